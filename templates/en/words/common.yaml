# Words that every page may use.
page: "Page {{page}} of {{pages}}"
and: "{{others}} and {{last}}"
thousands: "{{high}},{{low}}"
