# The chessboard puzzle: labels, captions and the changing parts of the worked example.
heads-letter: "K"
tails-letter: "Z"
columns:
  one: "Spalte {{list}}"
  other: "Spalten {{list}}"
rows:
  one: "Reihe {{list}}"
  other: "Reihen {{list}}"
files:
  one: "im Schach Linie {{list}}"
  other: "im Schach Linien {{list}}"
ranks:
  one: "im Schach Reihe {{list}}"
  other: "im Schach Reihen {{list}}"
region-caption: "**Bereich {{place}}:** {{lines}}"
region-name: "Bereich {{place}}"
count-odd:
  one: "**Bereich {{place}}:** {{count}} Kopf, ungerade → **1**"
  other: "**Bereich {{place}}:** {{count}} Köpfe, ungerade → **1**"
count-even:
  one: "**Bereich {{place}}:** {{count}} Kopf, gerade → **0**"
  other: "**Bereich {{place}}:** {{count}} Köpfe, gerade → **0**"
membership:
  one: "Feld {{square}} ist binär {{binary}} und liegt daher in Bereich {{regions}}."
  other: "Feld {{square}} ist {{sum}}, binär {{binary}}, und liegt daher in den Bereichen {{regions}}."

# Table labels. Keep them short: two tables stand side by side on a worksheet.
region: "Bereich"
place-value: "Stellenwert"
square: "Feld"
number: "Zahl"
sum: "Summe"
heads: "Köpfe"
state: "Zustand"
key: "Schlüssel"
flip: "Zug"
xor: "XOR"
if-odd: "1: ungerade"
in-binary: "binär"
if-different: "1: verschieden"
over-boxes: "Köpfe"
under-threads: "Bereiche"

problem: |
  Auf jedem Feld liegt eine Münze, Kopf ({{heads}}) oder Zahl ({{tails}}). Die Felder sind von 0 bis {{last}} nummeriert: Die Nummer ist Reihe plus Spalte.

  Die Wärterin hat den Schlüssel auf dem eingerahmten Feld **{{key}}** versteckt. Du musst genau eine Münze so umdrehen, dass deine Freundin das Versteck allein am Brett erkennt.

  Euer Plan nutzt **Bereiche**, einen für jeden binären Stellenwert. Ein Feld liegt in den Bereichen, die zusammen seine Nummer ergeben.
move:
  one: |
    Eine 1 im Zug steht für einen Bereich, der nicht stimmt. Hier ist das nur Bereich {{regions}}.

    Genau ein Feld liegt in diesem Bereich und in keinem anderen.

    **Dreh die Münze auf Feld {{flip}} um.** So sieht das Brett danach aus; die Münze ist eingekreist.
  other: |
    Jede 1 im Zug steht für einen Bereich, der nicht stimmt. Hier sind das die Bereiche {{regions}}.

    Genau ein Feld liegt in diesen Bereichen und in keinem anderen: {{flip-sum}}.

    **Dreh die Münze auf Feld {{flip}} um.** So sieht das Brett danach aus; die Münze ist eingekreist.
move-zero: |
  Im Zug stehen nur Nullen: Das Brett verrät den Schlüssel schon.

  Eine Münze musst du trotzdem umdrehen. Nimm das einzige Feld, das in keinem Bereich liegt. So ändert sich keine Anzahl.

  **Dreh die Münze auf Feld {{flip}} um.** So sieht das Brett danach aus; die Münze ist eingekreist.
shortcut: "**Ein anderer Weg zum Zustand:** Verknüpfe die Nummern aller Felder, die Kopf zeigen, mit XOR. Beim ersten Brett ergibt das {{nim-sum}}, genau wie mit den Bereichen."
shortcut-none: "**Ein anderer Weg zum Zustand:** Verknüpfe die Nummern aller Felder, die Kopf zeigen, mit XOR. Das erste Brett hat keine, das ergibt 0, genau wie mit den Bereichen."
quick-count: |
  Du musst nicht jeden Bereich von vorn zählen. Zähle die Köpfe in jeder **Reihe** und jeder **Spalte** einmal, wie in den Kästchen am Brett oben. Ein Bereich besteht aus ganzen Reihen oder ganzen Spalten; seine **Punkte** zeigen, aus welchen. Addiere die Kästchen neben diesen Punkten, und du hast seine Anzahl.

# What a screen reader says of a board.
alt-shape: "Ein Brett mit {{rows}} mal {{columns}} Feldern, Reihe für Reihe nummeriert, von 0 oben links bis {{last}}."
alt-row: "Reihe {{rank}}, ab Feld {{first}}:"
alt-line: "Reihe {{first}}:"
alt-chess: "Seine Schachnamen reichen von {{first}} oben links bis {{last}} unten rechts."
alt-region: "Bereich {{place}} ist umrandet: {{lines}}, mit den Feldnummern {{squares}}."
alt-key: "Der Schlüssel liegt auf Feld {{square}}."
alt-flip: "Feld {{square}} ist eingekreist."
alt-shaded: "Diese Felder sind umrandet: {{squares}}."
alt-mat: "Eine Spielmatte, von Feld {{first}} oben links bis Feld {{last}} unten rechts."

mat-title: "Spielmatte, {{side}} mal {{side}}"
