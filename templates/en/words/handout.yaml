# The parts of a handout that printkit adds.
question: "**Question {{number}}.** {{question}}"
reveal: "Show the answer"
answers: "Answers"
alt-halving: "A bar chart. Each bar is half as long as the one above: {{list}}."
