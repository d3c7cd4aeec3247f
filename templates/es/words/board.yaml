# The chessboard puzzle: labels, captions and the changing parts of the worked example.
heads-letter: "C"
tails-letter: "X"
columns:
  one: "columna {{list}}"
  other: "columnas {{list}}"
rows:
  one: "fila {{list}}"
  other: "filas {{list}}"
files:
  one: "en ajedrez, columna {{list}}"
  other: "en ajedrez, columnas {{list}}"
ranks:
  one: "en ajedrez, fila {{list}}"
  other: "en ajedrez, filas {{list}}"
region-caption: "**Región {{place}}:** {{lines}}"
region-name: "Región {{place}}"
count-odd:
  one: "**Región {{place}}:** {{count}} cara, impar → **1**"
  other: "**Región {{place}}:** {{count}} caras, impar → **1**"
count-even:
  one: "**Región {{place}}:** {{count}} cara, par → **0**"
  other: "**Región {{place}}:** {{count}} caras, par → **0**"
membership:
  one: "La casilla {{square}} es {{binary}} en binario, así que está en la región {{regions}}."
  other: "La casilla {{square}} es {{sum}}, o {{binary}} en binario: está en las regiones {{regions}}."

# Table labels. Keep them short: two tables stand side by side on a worksheet.
region: "Región"
place-value: "Valor"
square: "Casilla"
number: "Número"
sum: "Suma"
heads: "Caras"
state: "Estado"
key: "Llave"
flip: "Volteo"
xor: "XOR"
if-odd: "1 si es impar"
in-binary: "en binario"
if-different: "1 si difieren"
over-boxes: "caras"
under-threads: "regiones"

problem: |
  En cada casilla hay una moneda: cara ({{heads}}) o cruz ({{tails}}). Las casillas van del 0 al {{last}}: el número de cada una es su fila más su columna.

  La carcelera ha escondido la llave en la casilla **{{key}}**, la del marco. Debes voltear exactamente una moneda para que tu amiga encuentre la llave con solo mirar el tablero.

  Tu plan usa **regiones**, una por cada valor posicional binario. Cada casilla está en las regiones que suman su número.
move:
  one: |
    Un 1 en Volteo señala una región que hay que corregir. Aquí es solo la región {{regions}}.

    Hay una única casilla que está en esa región y en ninguna otra.

    **Voltea la moneda de la casilla {{flip}}.** Así queda el tablero, con esa moneda rodeada.
  other: |
    Cada 1 de Volteo señala una región que hay que corregir. Aquí son las regiones {{regions}}.

    Hay una única casilla que está en esas regiones y en ninguna otra: {{flip-sum}}.

    **Voltea la moneda de la casilla {{flip}}.** Así queda el tablero, con esa moneda rodeada.
move-zero: |
  En Volteo solo hay ceros: el tablero ya señala la llave.

  Aun así debes voltear una moneda. Elige la única casilla que no está en ninguna región: no cambia ningún recuento.

  **Voltea la moneda de la casilla {{flip}}.** Así queda el tablero, con esa moneda rodeada.
shortcut: "**Otro camino al estado.** Haz el XOR de los números de todas las casillas con cara. En el primer tablero sale {{nim-sum}}, igual que con las regiones."
shortcut-none: "**Otro camino al estado.** Haz el XOR de los números de todas las casillas con cara. En el primer tablero no hay ninguna, así que sale 0, igual que con las regiones."
quick-count: |
  No hace falta contar cada región desde el principio. Cuenta una vez las caras de cada **fila** y de cada **columna**, como en los recuadros del tablero de arriba. Una región está hecha de filas o de columnas enteras, y sus **puntos** indican cuáles. Suma los recuadros alineados con esos puntos y tendrás su recuento.

# What a screen reader says of a board.
alt-shape: "Un tablero de {{rows}} por {{columns}}, numerado fila por fila del 0, arriba a la izquierda, al {{last}}."
alt-row: "Fila {{rank}}, desde la casilla {{first}}:"
alt-line: "Fila {{first}}:"
alt-chess: "Sus nombres de ajedrez van de {{first}}, arriba a la izquierda, a {{last}}, abajo a la derecha."
alt-region: "La región {{place}} está resaltada: {{lines}}. Sus casillas: {{squares}}."
alt-key: "La llave está en la casilla {{square}}."
alt-flip: "La casilla {{square}} está rodeada con un círculo."
alt-shaded: "Casillas resaltadas: {{squares}}."
alt-mat: "Un tapete de juego, desde la casilla {{first}}, arriba a la izquierda, hasta la {{last}}, abajo a la derecha."

mat-title: "Tapete de {{side}} por {{side}}"
