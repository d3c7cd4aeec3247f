quoted: "„%{text}“"
on-line: "Zeile %{line}:"
