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

  Tragen Sie beide mit Vorzeichen in die Kästchen ein. Geben Sie sie bei Karten mit Rückseiten als Versatz an, X zuerst.

  Verfehlt das Kreuz die Skalen, hat der Drucker über die andere Kante gewendet.
