# Dice in place of coins. A dial is one digit of a square's number, which goes round like a clock.
rule: "Chaque case porte un dé à {{sides}} faces. Le premier prisonnier doit **avancer un seul dé d’un point** : 1 devient 2, et ainsi de suite, et {{sides}} revient à 1."
encode-problem: "La clé est sous la case {{key}}. Quel dé avances-tu ?"
working: "Cadran {{dial}} : {{sum}} = **{{total}}**"

# Table labels. Keep them short: two tables stand side by side on a worksheet.
dial: "Cadran"
size: "Taille"
total: "Total"
advance: "Coup"
remainder: "reste"
its-digits: "nombres ×"
difference: "Clé − État"
over-boxes: "somme"
under-threads: "cadrans"

problem: |
  {{rule}}

  La clé est sous la case **{{key}}**, encadrée. Ton amie doit la trouver rien qu’en lisant les dés.

  Ton plan utilise des **cadrans**, nommés par des lettres. Chaque cadran donne à chaque case un chiffre, que tu lis à côté de sa rangée ou sous sa colonne. Ensemble, ces chiffres désignent une seule case.
move: |
  Une seule case a les chiffres du Coup : {{digits}}.

  **Avance le dé de la case {{move}}** de {{from}} à {{to}}. Sur chaque cadran, cela ajoute le chiffre de la case.

  Voici le plateau après ton coup, avec ce dé entouré.
move-zero: |
  Le Coup n’a que des 0 : les dés désignent déjà la clé.

  Il faut quand même jouer : **avance le dé de la case {{move}}** de {{from}} à {{to}}. Tous ses chiffres sont des 0, donc il n’ajoute rien.

  Voici le plateau après ton coup, avec ce dé entouré.

# What a screen reader says of the strips.
alt-ranks: "De haut en bas, les rangées ont ces chiffres sur le cadran {{dial}} : {{digits}}."
alt-files: "De gauche à droite, les colonnes ont ces chiffres sur le cadran {{dial}} : {{digits}}."
