# The parts of a handout that printkit adds.
question: "**Frage {{number}}.** {{question}}"
try-it: "Probier’s"
reveal: "Lösung zeigen"
no-image: "[Bild: {{description}}]"
answers: "Lösungen zu den Fragen"
marks:
  one: "({{count}} Punkt)"
  other: "({{count}} Punkte)"
total-marks:
  one: "**Insgesamt: {{count}} Punkt**"
  other: "**Insgesamt: {{count}} Punkte**"
marking: "Jede Zelle zeigt die Lösung. Eine Zeile darunter ist der Rechenweg: die Paritäten oder Reste des gedruckten Bretts oder die Zahl in Binärschreibweise."
same-for-all: "Für alle gleich"
alt-halving: "Ein Balkendiagramm. Jeder Balken ist halb so lang wie der darüber: {{list}}."
before: "Vorher."
before-story: "Schlüssel auf {{key}}, das Brett sagt {{state}}."
flip: "Münze {{flip}} umdrehen"
after: "Nachher."
after-story: "Jetzt sagt das Brett {{key}}."
frame: "Der Rahmen zeigt das Schlüsselfeld."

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

card-place: "Karte {{place}}: Wert {{key}}"
card-check: "Karte {{place}}: Prüfkarte"

alt-cube: "Jede Stellung von {{squares}} Münzen ist eine Ecke, verbunden mit den Stellungen, die einen Zug entfernt sind. Ihre Klassen: {{classes}}."
alt-stuck: "Diese Stellungen sind gestrichelt eingekreist: {{boards}}."
