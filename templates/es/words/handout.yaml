# The parts of a handout that printkit adds.
question: "**Pregunta {{number}}.** {{question}}"
try-it: "Pruébalo"
reveal: "Ver la solución"
no-image: "[Imagen: {{description}}]"
answers: "Soluciones a las preguntas"
marks:
  one: "({{count}} punto)"
  other: "({{count}} puntos)"
total-marks:
  one: "**Total: {{count}} punto**"
  other: "**Total: {{count}} puntos**"
marking: "Cada celda da la solución. Si hay una línea debajo, es el cálculo: las paridades o los restos del tablero impreso, o el número en binario."
same-for-all: "Igual para todos"
alt-halving: "Un gráfico de barras. Cada barra mide la mitad que la de arriba: {{list}}."
before: "Antes."
before-story: "Llave en {{key}}; el tablero dice {{state}}."
flip: "voltea la {{flip}}"
after: "Después."
after-story: "Ahora el tablero dice {{key}}."
frame: "El marco indica dónde está la llave."

# Tables that the solver fills.
in-regions: "Regiones en que está"
how-many: "Casillas así"
squares: "Casillas"
boards: "Disposiciones"
each-class: "Por clase"
left-over: "Sobran"
primes: "Factores primos"
sides: "{{sides}} caras"
wins: "gana"
loses: "–"

card-place: "Carta {{place}}: valor {{key}}"
card-check: "Carta {{place}}: control"

alt-cube: "Cada disposición de {{squares}} monedas es un vértice, unido a las disposiciones que quedan a un solo volteo. Sus clases son: {{classes}}."
alt-stuck: "Estas disposiciones llevan un círculo discontinuo: {{boards}}."
