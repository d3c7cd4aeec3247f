no-such-region-hint: "las opciones son %{choices}"
number-out-of-range-hint: "escribe un número entre %{least} y %{most}"
