# Words that many commands share.
please-report: "this is a fault in printkit; please report it with your command"
seed: "Seed %{seed}. The same number gives the same pages again."
seed@terminal: "Seed %{seed}. Add --seed %{seed} to make the same pages again."
quoted: "“%{text}”"
on-line: "Line %{line}:"
usual-seed: "Seed %{seed}. Another number gives other problems."
usual-seed@terminal: "Seed %{seed}. Every run makes the same problems, until you give another --seed."
