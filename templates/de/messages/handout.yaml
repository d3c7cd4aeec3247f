no-such-region-hint: "zur Auswahl stehen %{choices}"
number-out-of-range-hint: "geben Sie eine Zahl von %{least} bis %{most} ein"
