# The playing mats. Their title is in board.yaml.
piece: "Pieza {{piece}} de {{pieces}}."
join: "Recorta las piezas y únelas por detrás con cinta, como en el dibujo."
regions: "Al pie de cada casilla figuran las regiones en las que está."
binary: "Al pie de cada casilla figura su número en binario."
alt-join: "Las {{pieces}} piezas se unen por orden, en filas de {{across}}. Esta es la pieza {{piece}}."
rules: |
  Un prisionero aparta la vista. La carcelera pone una moneda en cada círculo y elige la casilla de la llave.

  El otro prisionero voltea una sola moneda.

  El primero cuenta las caras de cada región y suma las regiones impares. ¿Está ahí la llave?
