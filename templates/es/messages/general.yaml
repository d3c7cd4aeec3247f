quoted: "«%{text}»"
on-line: "Línea %{line}:"
