# The parts of a handout that printkit adds.
question: "**Frage {{number}}.** {{question}}"
reveal: "Lösung zeigen"
answers: "Lösungen zu den Fragen"
alt-halving: "Ein Balkendiagramm. Jeder Balken ist halb so lang wie der darüber: {{list}}."

# Tables that the solver fills.
in-regions: "Anzahl der Bereiche"
how-many: "Solche Felder"
squares: "Felder"
boards: "Stellungen"
each-class: "Pro Klasse"
left-over: "Rest"
primes: "Primfaktoren"
sides: "{{sides}} Seiten"
wins: "Sieg"
loses: "–"

card-place: "Karte {{place}}: Kennzahl {{key}}"
card-check: "Karte {{place}}: Prüfkarte"

alt-cube: "Jede Stellung von {{squares}} Münzen ist eine Ecke, verbunden mit den Stellungen, die einen Zug entfernt sind. Ihre Klassen: {{classes}}."
alt-stuck: "Diese Stellungen sind gestrichelt eingekreist: {{boards}}."
