# The test sheet for two-sided printing.
title: "Feuille de test recto verso"
front-long: |
  Imprimez cette feuille en recto verso, reliure sur le bord long, en taille réelle.

  Retournez-la, puis regardez-la à contre-jour.
front-short: |
  Imprimez cette feuille en recto verso, reliure sur le bord court, en taille réelle.

  Retournez-la, puis regardez-la à contre-jour.
back: |
  Tenez ce côté vers vous, à contre-jour. La croix du recto apparaît par transparence.

  Lisez X là où son trait vertical coupe la graduation du haut, et Y là où son trait horizontal coupe celle du côté.

  Notez les deux dans les cadres, avec leur signe. Pour des cartes avec dos, indiquez-les comme décalage, X en premier.

  Si la croix tombe hors des graduations, l’imprimante a retourné la feuille sur l’autre bord.
