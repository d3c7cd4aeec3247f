# The chessboard puzzle: labels, captions and the changing parts of the worked example.
heads-letter: "C"
tails-letter: "X"
files:
  one: "columna {{list}}"
  other: "columnas {{list}}"
ranks:
  one: "fila {{list}}"
  other: "filas {{list}}"
region-caption: "**Región {{place}}:** {{lines}}"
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

problem: |
  En cada casilla hay una moneda: cara ({{heads}}) o cruz ({{tails}}). Las casillas se numeran fila por fila, del 0 (arriba a la izquierda) al {{last}}.

  La carcelera ha escondido la llave en la casilla **{{key}}**, la del marco. Debes voltear exactamente una moneda para que tu pareja encuentre la llave con solo mirar el tablero.

  Tu plan usa **regiones**, una por cada valor posicional binario. Cada casilla está en las regiones que suman su número. Las barras de los bordes indican por dónde pasan.
move:
  one: |
    Un 1 en la última fila señala una región que hay que corregir. Aquí es solo la región {{regions}}.

    Hay una única casilla que está en esa región y en ninguna otra.

    **Voltea la moneda de la casilla {{flip}}.** Así queda el tablero, con esa moneda rodeada.
  other: |
    Cada 1 de la última fila señala una región que hay que corregir. Aquí son las regiones {{regions}}.

    Hay una única casilla que está en esas regiones y en ninguna otra: {{flip-sum}}.

    **Voltea la moneda de la casilla {{flip}}.** Así queda el tablero, con esa moneda rodeada.
move-zero: |
  En la última fila solo hay ceros: el tablero ya señala la llave.

  Aun así debes voltear una moneda. Elige la única casilla que no está en ninguna región: no cambia ningún recuento.

  **Voltea la moneda de la casilla {{flip}}.** Así queda el tablero, con esa moneda rodeada.
shortcut: "**Otro camino al estado.** Haz el XOR de los números de todas las casillas con cara. En el primer tablero sale {{nim-sum}}, igual que con las regiones."
shortcut-none: "**Otro camino al estado.** Haz el XOR de los números de todas las casillas con cara. En el primer tablero no hay ninguna, así que sale 0, igual que con las regiones."

# What a screen reader says of a board.
alt-shape: "Un tablero de {{rows}} por {{columns}}, numerado fila por fila del 0, arriba a la izquierda, al {{last}}."
alt-row: "Fila {{rank}}, desde la casilla {{first}}:"
alt-region: "La región {{place}} está sombreada: {{lines}}. Sus casillas: {{squares}}."
alt-key: "La llave está en la casilla {{square}}."
alt-flip: "La casilla {{square}} está rodeada con un círculo."
alt-shaded: "Casillas sombreadas: {{squares}}."
alt-mat: "Un tapete de juego, desde la casilla {{first}}, arriba a la izquierda, hasta la {{last}}, abajo a la derecha."

mat-title: "Tapete de {{side}} por {{side}}"
