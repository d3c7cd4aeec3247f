no-glyph: "keine Schrift kann das Zeichen %{character} in %{text} darstellen"
no-glyph-hint: "lassen Sie es weg oder installieren Sie eine Schrift, die es enthält"
