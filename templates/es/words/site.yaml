# The web site.
read: "Para leer y jugar"
print: "Para imprimir"
bare-title: "Lecturas"
pages: "Páginas"
next: "Sigue leyendo:"
download: "Descargar esta página ({{format}})"
alt-preview: "La primera página de «{{title}}»."

# What each printable is.
worksheet: "La historia, el método en cuatro pasos y cuatro problemas."
answers: "La ficha, ya resuelta."
regions: "Un tablero numerado por cada valor posicional, para tenerlo a mano."
example: "Un problema resuelto, de las monedas al volteo."
cards: "Siete cartas para recortar, en una hoja."
cards-guide: "Cómo presentar el truco y por qué funciona."
mat-4x4: "Dieciséis casillas, con sitio para monedas de verdad."
mat-8x8: "El tablero entero, con sitio para 64 monedas de verdad."
lesson-plan: "Una hora, minuto a minuto, con errores frecuentes y ampliaciones."

# These would otherwise share their titles with a handout.
worksheet-title: "Ficha de trabajo"
cards-title: "Cartas para recortar"
cards-guide-title: "La guía del mago"
