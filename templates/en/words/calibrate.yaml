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

  Write both in the boxes, with their signs. When you make cards with backs, give them as the offset, X first.

  If the cross misses the scales, the printer turned the sheet about the other edge.
