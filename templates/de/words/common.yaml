# Words that every page may use.
page: "Seite {{page}} von {{pages}}"
and: "{{others}} und {{last}}"
thousands: "{{high}} {{low}}"
