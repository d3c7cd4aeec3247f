# Dice in place of coins. A dial is one digit of a square's number, which goes round like a clock.
rule: "Auf jedem Feld liegt ein Würfel mit {{sides}} Seiten. Der erste Gefangene muss **genau einen Würfel um ein Auge weiterdrehen**: Aus 1 wird 2 und so weiter, aus {{sides}} wird wieder 1."
encode-problem: "Der Schlüssel liegt auf Feld {{key}}. Welchen Würfel drehst du weiter?"
working: "Uhr {{dial}}: {{sum}} = **{{total}}**"

# Table labels. Keep them short: two tables stand side by side on a worksheet.
dial: "Uhr"
size: "Größe"
total: "Summe"
advance: "Zug"
remainder: "Rest"
its-digits: "Faktoren"
difference: "Differenz"
over-boxes: "Augen"
under-threads: "Uhren"

problem: |
  {{rule}}

  Der Schlüssel liegt auf dem eingerahmten Feld **{{key}}**. Deine Freundin muss das allein an den Würfeln erkennen.

  Euer Plan nutzt **Uhren**, die mit Buchstaben benannt sind. Jede Uhr gibt jedem Feld eine Ziffer, die neben seiner Reihe oder unter seiner Spalte steht. Zusammen bestimmen die Ziffern genau ein Feld.
move: |
  Genau ein Feld hat die Ziffern des Zugs: {{digits}}.

  **Dreh den Würfel auf Feld {{move}} weiter**, von {{from}} auf {{to}}. So rückt jede Uhr um die Ziffer dieses Feldes vor.

  So sieht das Brett danach aus; der Würfel ist eingekreist.
move-zero: |
  Im Zug stehen nur Nullen: Die Würfel verraten den Schlüssel schon.

  Ziehen musst du trotzdem. **Dreh den Würfel auf Feld {{move}} weiter**, von {{from}} auf {{to}}. Alle seine Ziffern sind 0, also kommt nichts hinzu.

  So sieht das Brett danach aus; der Würfel ist eingekreist.

# What a screen reader says of the strips.
alt-ranks: "Von oben nach unten haben die Reihen auf Uhr {{dial}} diese Ziffern: {{digits}}."
alt-files: "Von links nach rechts haben die Spalten auf Uhr {{dial}} diese Ziffern: {{digits}}."
