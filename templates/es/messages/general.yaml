please-report: "es un fallo de printkit; por favor, comunícalo junto con tu comando"
seed: "Semilla %{seed}. El mismo número vuelve a dar las mismas páginas."
quoted: "«%{text}»"
on-line: "Línea %{line}:"
