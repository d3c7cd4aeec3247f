# The parts of a handout that printkit adds.
question: "**Question {{number}}.** {{question}}"
reveal: "Show the answer"
answers: "Answers to the questions"
alt-halving: "A bar chart. Each bar is half as long as the one above: {{list}}."

# Tables that the solver fills.
in-regions: "Regions that it lies in"
how-many: "Squares like that"
squares: "Squares"
boards: "Boards"
each-class: "In each class"
left-over: "Left over"
primes: "Prime factors"
sides: "{{sides}} sides"
wins: "wins"
loses: "–"

card-place: "Card {{place}}: key {{key}}"
card-check: "Card {{place}}: a check"

alt-cube: "Every board of {{squares}} coins is a corner, joined to the boards that are one flip away. Their classes are: {{classes}}."
alt-stuck: "These boards have a dashed ring: {{boards}}."
