no-glyph: "aucune police n’affiche le caractère %{character} dans %{text}"
no-glyph-hint: "retirez-le, ou installez une police qui le contient"
unusable-font: "la police %{font} ne le contient que sous forme d’une image que printkit ne sait pas lire : retirez-le, ou installez une autre police qui le contient"
