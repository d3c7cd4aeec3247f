stays-english: "der Sprache %{text} fehlen einige Texte, die englisch bleiben: %{files}"
stays-english-hint: "übersetzen Sie auch diese, ausgehend vom Ordner en"
