# The magic cards. The audience reads these, so they must not give the method away.
title: "The magic cards"
question: "Is your number here?"
instructions: |
  Think of a number from 1 to {{max}}, and keep it secret.

  Look carefully at each card, and say whether your number is on it.

  Now think of it as hard as you can.
ruler: "{{length}} mm at actual size"
none-is-max: "**On no card means {{max}}.** It is the one number that is printed nowhere."
none-is-slip: "Every number up to {{max}} is on a card. If you hear only no, ask the spectator to look again."
key: "Key of the card"
answer: "Answer"
yes: "yes"
no: "no"
