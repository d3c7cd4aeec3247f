# Text that no font can draw.
no-glyph: "no font can draw the character %{character} in %{text}"
no-glyph-hint: "leave it out, or install a font that has it"
unusable-font: "the font %{font} has it only as a picture that printkit cannot read: leave it out, or install another font that has it"
