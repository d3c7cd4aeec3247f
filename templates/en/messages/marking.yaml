too-many-answers: "the sheet has %{problems} problems, but there are %{answers} answers"
too-many-answers-hint: "give one answer for each problem; write a list without spaces, as 8,4,1"
