too-small: "das lässt sich auf diesem Papier nicht lesbar drucken"
too-small-hint: "kein Papier ist groß genug: Verkleinern Sie Brett, Zahlenbereich oder Tabelle, oder verzichten Sie auf Großdruck"
use: "wählen Sie das Papier %{paper}"
