no-glyph: "aucune police n’affiche le caractère %{character} dans %{text}"
no-glyph-hint: "retirez-le, ou installez une police qui le contient"
