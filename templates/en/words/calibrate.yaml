# The test sheet for two-sided printing.
title: "Two-sided test sheet"
front-long: |
  Print this sheet two-sided, turning on the long edge, at actual size.

  Then turn it over and hold it up to the light.
front-short: |
  Print this sheet two-sided, turning on the short edge, at actual size.

  Then turn it over and hold it up to the light.
back: |
  Hold this side towards you, against the light. The cross on the front shows through.

  Read X where its upright line cuts the upper scale, and Y where its level line cuts the side scale.

  If you read 1.5 and −2, make your cards with `--offset=1.5,-2`

  If the cross misses the scales, the printer turned the sheet about the other edge.
