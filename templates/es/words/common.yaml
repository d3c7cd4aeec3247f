# Words that every page may use.
page: "Página {{page}} de {{pages}}"
and: "{{others}} y {{last}}"
thousands: "{{high}} {{low}}"
