# The chessboard puzzle: labels, captions and the changing parts of the worked example.
heads-letter: "F"
tails-letter: "P"
columns:
  one: "colonne {{list}}"
  other: "colonnes {{list}}"
rows:
  one: "rangée {{list}}"
  other: "rangées {{list}}"
files:
  one: "aux échecs, colonne {{list}}"
  other: "aux échecs, colonnes {{list}}"
ranks:
  one: "aux échecs, rangée {{list}}"
  other: "aux échecs, rangées {{list}}"
region-caption: "**Région {{place}} :** {{lines}}"
region-name: "Région {{place}}"
count-odd:
  one: "**Région {{place}} :** {{count}} face, impair → **1**"
  other: "**Région {{place}} :** {{count}} faces, impair → **1**"
count-even:
  one: "**Région {{place}} :** {{count}} face, pair → **0**"
  other: "**Région {{place}} :** {{count}} faces, pair → **0**"
membership:
  one: "{{square}} s’écrit {{binary}} en binaire : cette case est dans la région {{regions}}."
  other: "{{square}} = {{sum}}, soit {{binary}} en binaire : cette case est dans les régions {{regions}}."

# Table labels. Keep them short: two tables stand side by side on a worksheet.
region: "Région"
place-value: "Poids"
square: "Case"
number: "Nombre"
sum: "Somme"
heads: "Faces"
state: "État"
key: "Clé"
flip: "Coup"
xor: "XOR"
if-odd: "1 si impair"
in-binary: "en binaire"
if-different: "1 si différents"
over-boxes: "faces"
under-threads: "régions"

problem: |
  Chaque case porte une pièce, côté face ({{heads}}) ou pile ({{tails}}). Les cases vont de 0 à {{last}} : le numéro d’une case est sa rangée plus sa colonne.

  La geôlière a caché la clé sous la case **{{key}}**, encadrée. Tu dois retourner une seule pièce pour que ton amie trouve la clé rien qu’en lisant le plateau.

  Ton plan utilise des **régions**, une par poids binaire (1, 2, 4…). Une case est dans les régions dont la somme donne son numéro.
move:
  one: |
    Un 1 dans le Coup signale une région à corriger. Ici, il n’y a que la région {{regions}}.

    Une seule case est dans cette région et dans aucune autre.

    **Retourne la pièce de la case {{flip}}.** Voici le plateau après ton coup, avec cette pièce entourée.
  other: |
    Chaque 1 du Coup signale une région à corriger. Ici, ce sont les régions {{regions}}.

    Une seule case est dans ces régions et dans aucune autre : {{flip-sum}}.

    **Retourne la pièce de la case {{flip}}.** Voici le plateau après ton coup, avec cette pièce entourée.
move-zero: |
  Le Coup n’a que des 0 : le plateau désigne déjà la clé.

  Il faut quand même retourner une pièce. Choisis donc la seule case qui n’est dans aucune région : aucun compte ne change.

  **Retourne la pièce de la case {{flip}}.** Voici le plateau après ton coup, avec cette pièce entourée.
shortcut: "**L’état, autrement.** Fais le XOR des numéros de toutes les cases côté face. Pour le premier plateau, on trouve {{nim-sum}}, comme avec les régions."
shortcut-none: "**L’état, autrement.** Fais le XOR des numéros de toutes les cases côté face. Le premier plateau n’en a aucune : on trouve 0, comme avec les régions."
quick-count: |
  Inutile de tout recompter pour chaque région. Compte une fois les faces de chaque **rangée** et de chaque **colonne**, comme dans les cadres du plateau ci-dessus. Une région est faite de rangées ou de colonnes entières ; ses **points** montrent lesquelles. Additionne les cadres en face de ces points : tu as son compte.

# What a screen reader says of a board.
alt-shape: "Un plateau de {{rows}} sur {{columns}}, numéroté rangée par rangée, de 0, en haut à gauche, à {{last}}."
alt-row: "Rangée {{rank}}, à partir de la case {{first}} :"
alt-line: "Rangée {{first}} :"
alt-chess: "Ses noms d’échecs vont de {{first}}, en haut à gauche, à {{last}}, en bas à droite."
alt-region: "La région {{place}} est délimitée : {{lines}}. Elle contient : {{squares}}."
alt-key: "La clé est sous la case {{square}}."
alt-flip: "La case {{square}} est entourée."
alt-shaded: "Cases délimitées : {{squares}}."
alt-mat: "Un tapis de jeu, de la case {{first}}, en haut à gauche, à la case {{last}}, en bas à droite."

mat-title: "Tapis de jeu, {{side}} sur {{side}}"
