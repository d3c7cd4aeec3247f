no-glyph: "no font can draw the character %{character} in %{text}"
no-glyph-hint: "leave it out, or install a font that has it"
