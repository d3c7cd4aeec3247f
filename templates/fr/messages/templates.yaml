stays-english: "il manque des textes à la langue %{text} ; ils restent en anglais : %{files}"
stays-english-hint: "traduisez-les aussi, à partir du dossier en"
