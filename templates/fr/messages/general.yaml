quoted: "« %{text} »"
on-line: "Ligne %{line} :"
