# Faults in a sheet's code.
no-such-character: "a sheet code has no character %{text}"
wrong-length: "a sheet code has 10 characters, or for some sheets 12, 13 or 15, but %{text} has %{length}"
wrong-character: "the code %{text} has a wrong character in it"
newer: "the code %{text} belongs to a kind of sheet that this printkit does not know"
newer-hint: "check its first character, or install a newer printkit"
no-sheet: "the code %{text} belongs to no sheet"
copy-again: "copy it again from the foot of the sheet; it looks like %{sample}"
