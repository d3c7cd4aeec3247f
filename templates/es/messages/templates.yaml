stays-english: "al idioma %{text} le faltan algunos textos, que quedan en inglés: %{files}"
stays-english-hint: "tradúzcalos también, a partir de la carpeta en"
