no-glyph: "ninguna fuente puede mostrar el carácter %{character} de %{text}"
no-glyph-hint: "quítalo o instala una fuente que lo tenga"
