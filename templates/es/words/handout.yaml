# The parts of a handout that printkit adds.
question: "**Pregunta {{number}}.** {{question}}"
reveal: "Ver la solución"
answers: "Soluciones a las preguntas"
alt-halving: "Un gráfico de barras. Cada barra mide la mitad que la de arriba: {{list}}."

# Tables that the solver fills.
in-regions: "Regiones en que está"
how-many: "Casillas así"
squares: "Casillas"
boards: "Tableros"
each-class: "Por clase"
left-over: "Sobran"
primes: "Factores primos"
sides: "{{sides}} caras"
wins: "gana"
loses: "–"

card-place: "Carta {{place}}: clave {{key}}"
card-check: "Carta {{place}}: control"

alt-cube: "Cada tablero de {{squares}} monedas es un vértice, unido a los tableros que quedan a un solo volteo. Sus clases son: {{classes}}."
alt-stuck: "Estos tableros llevan un círculo discontinuo: {{boards}}."
