# The test sheet for two-sided printing.
title: "Testblatt für beidseitigen Druck"
front-long: |
  Drucken Sie dieses Blatt beidseitig in Originalgröße, über die lange Kante gewendet.

  Drehen Sie es dann um und halten Sie es gegen das Licht.
front-short: |
  Drucken Sie dieses Blatt beidseitig in Originalgröße, über die kurze Kante gewendet.

  Drehen Sie es dann um und halten Sie es gegen das Licht.
back: |
  Betrachten Sie diese Seite im Gegenlicht. Das Kreuz der Vorderseite scheint durch.

  Seine senkrechte Linie zeigt X auf der oberen Skala, seine waagerechte Y auf der seitlichen.

  Lesen Sie 1,5 und −2 ab, erstellen Sie die Karten mit `--offset=1.5,-2`

  Verfehlt das Kreuz die Skalen, hat der Drucker über die andere Kante gewendet.
