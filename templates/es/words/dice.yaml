# Dice in place of coins. A dial is one digit of a square's number, which goes round like a clock.
rule: "En cada casilla hay un dado de {{sides}} caras. El primer prisionero debe **avanzar un solo dado un solo punto**: el 1 pasa a 2, etcétera, y el {{sides}} vuelve a 1."
encode-problem: "La llave está en la casilla {{key}}. ¿Qué dado avanzas?"
working: "Dial {{dial}}: {{sum}} = **{{total}}**"

# Table labels. Keep them short: two tables stand side by side on a worksheet.
dial: "Dial"
size: "Marcas"
total: "Total"
advance: "Avance"
remainder: "resto"
its-digits: "números ×"
difference: "Llave − Estado"
over-boxes: "suma"
under-threads: "diales"

problem: |
  {{rule}}

  La llave está en la casilla **{{key}}**, la del marco. Tu amiga debe encontrarla con solo mirar los dados.

  Tu plan usa **diales**, cada uno con su letra. Cada dial asigna a cada casilla una cifra, que se lee junto a su fila o bajo su columna. Juntas, esas cifras señalan una sola casilla.
move: |
  Solo una casilla tiene las cifras de Avance: {{digits}}.

  **Avanza el dado de la casilla {{move}}** de {{from}} a {{to}}. Eso suma a cada dial la cifra de esa casilla.

  Así queda el tablero, con ese dado rodeado.
move-zero: |
  En Avance solo hay ceros: los dados ya señalan la llave.

  Aun así debes mover: **avanza el dado de la casilla {{move}}** de {{from}} a {{to}}. Todas sus cifras son 0, de modo que no suma nada.

  Así queda el tablero, con ese dado rodeado.

# What a screen reader says of the strips.
alt-ranks: "De arriba abajo, las filas tienen estas cifras en el dial {{dial}}: {{digits}}."
alt-files: "De izquierda a derecha, las columnas tienen estas cifras en el dial {{dial}}: {{digits}}."
