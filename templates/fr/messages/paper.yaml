too-small: "l’impression serait illisible sur ce papier"
too-small-hint: "aucun papier n’est assez grand : réduisez le plateau, l’intervalle ou le tableau, ou renoncez aux gros caractères"
use: "choisissez le papier %{paper}"
