# Faults in the answers that are to be marked.
too-many-answers: "the sheet has %{problems} problems, but there are %{answers} answers"
too-many-answers-hint: "give one answer for each problem; write a list without spaces, as 8,4,1"
blank: "blank: the answer is %{answer}"
right: "right: %{answer}"
wrong: "wrong: %{given} should be %{answer}"
no-such-square: "wrong: there is no square %{given}; the answer is %{answer}"
recount:
  one: "recount region %{regions}"
  other: "recount regions %{regions}"
digits: "look again under %{places}"
dial: "look again at dial %{dial}"
score: "%{score} of %{of} right."
