# Words that every page may use.
page: "Página {{page}} de {{pages}}"
and: "{{others}} y {{last}}"
# Before the sound i: Ana e Inés, but Ana y Yolanda.
and-before-i: "{{others}} e {{last}}"
thousands: "{{high}} {{low}}"
