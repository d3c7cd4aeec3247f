# The playing mats. Their title is in board.yaml.
piece: "Teil {{piece}} von {{pieces}}."
join: "Schneide die Teile aus und klebe sie auf der Rückseite zusammen, wie im Bild."
regions: "Unten in jedem Feld stehen die Bereiche, in denen es liegt."
binary: "Unten in jedem Feld steht seine Nummer binär."
alt-join: "Die {{pieces}} Teile liegen der Nummer nach in Reihen zu je {{across}}. Dies ist Teil {{piece}}."
rules: |
  Ein Gefangener schaut weg. Die Wärterin legt in jeden Kreis eine Münze und wählt ein Feld für den Schlüssel.

  Der andere Gefangene dreht genau eine Münze um.

  Der erste zählt in jedem Bereich die Köpfe und addiert die ungeraden Bereiche. Liegt dort der Schlüssel?
