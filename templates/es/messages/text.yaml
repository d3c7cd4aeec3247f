no-glyph: "ninguna fuente puede mostrar el carácter %{character} de %{text}"
no-glyph-hint: "quítalo o instala una fuente que lo tenga"
unusable-font: "la fuente %{font} solo lo tiene como una imagen que printkit no puede leer: quítalo o instala otra fuente que lo tenga"
