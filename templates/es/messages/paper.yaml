too-small: "esto no se puede imprimir de forma legible en este papel"
too-small-hint: "ningún papel es tan grande: reduce el tablero, el intervalo o la tabla, o usa letra normal"
use: "elige el papel %{paper}"
