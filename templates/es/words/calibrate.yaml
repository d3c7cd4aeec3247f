# The test sheet for two-sided printing.
title: "Hoja de prueba a doble cara"
front-long: |
  Imprime esta hoja a doble cara, por el borde largo y a tamaño real.

  Después, dale la vuelta y mírala al trasluz.
front-short: |
  Imprime esta hoja a doble cara, por el borde corto y a tamaño real.

  Después, dale la vuelta y mírala al trasluz.
back: |
  Mira este lado al trasluz: verás la cruz del anverso.

  Lee X donde su línea vertical corta la escala de arriba, e Y donde la horizontal corta la escala lateral.

  Anota los dos en los recuadros, con su signo. Cuando hagas cartas con dorso, indícalos como desplazamiento, primero X.

  Si la cruz cae fuera de las escalas, la impresora giró la hoja por el otro borde.
