no-such-region-hint: "les choix sont %{choices}"
number-out-of-range-hint: "indiquez un nombre de %{least} à %{most}"
