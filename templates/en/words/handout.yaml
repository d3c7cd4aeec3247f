# The parts of a handout that printkit adds.
question: "**Question {{number}}.** {{question}}"
try-it: "Try it"
reveal: "Show the answer"
no-image: "[Image: {{description}}]"
answers: "Answers to the questions"
marks:
  one: "({{count}} mark)"
  other: "({{count}} marks)"
total-marks:
  one: "**Total: {{count}} mark**"
  other: "**Total: {{count}} marks**"
marking: "Each cell gives the answer. Any line below it is the working: the parities or remainders of the board as printed, or the number in binary."
same-for-all: "The same for everyone"
alt-halving: "A bar chart. Each bar is half as long as the one above: {{list}}."
before: "Before."
before-story: "The key is on {{key}}; the board says {{state}}."
flip: "flip coin {{flip}}"
after: "After."
after-story: "Now the board says {{key}}."
frame: "The frame marks the key’s square."

# Tables that the solver fills.
in-regions: "Regions that it lies in"
how-many: "Squares like that"
squares: "Squares"
boards: "Positions"
each-class: "Per class"
left-over: "Left over"
primes: "Prime factors"
sides: "{{sides}} sides"
wins: "wins"
loses: "–"

card-place: "Card {{place}}: value {{key}}"
card-check: "Card {{place}}: check"

alt-cube: "Every position of {{squares}} coins is a corner, joined to the positions that are one flip away. Their classes are: {{classes}}."
alt-stuck: "These positions have a dashed ring: {{boards}}."
