no-glyph: "keine Schrift kann das Zeichen %{character} in %{text} darstellen"
no-glyph-hint: "lassen Sie es weg oder installieren Sie eine Schrift, die es enthält"
unusable-font: "die Schrift %{font} enthält es nur als Bild, das printkit nicht lesen kann: Lassen Sie es weg oder installieren Sie eine andere Schrift, die es enthält"
