please-report: "das ist ein Fehler in printkit; bitte melden Sie ihn zusammen mit Ihrem Befehl"
seed: "Startwert %{seed}. Dieselbe Zahl ergibt wieder dieselben Seiten."
quoted: "„%{text}“"
on-line: "Zeile %{line}:"
