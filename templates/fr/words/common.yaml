# Words that every page may use.
page: "Page {{page}} sur {{pages}}"
and: "{{others}} et {{last}}"
thousands: "{{high}} {{low}}"
