# The web site.
read: "Read and play"
print: "Print for a class"
bare-title: "Handouts"
pages: "Pages"
next: "Read next:"
download: "Download this page ({{format}})"
alt-preview: "The first page of “{{title}}”."

# What each printable is.
worksheet: "The story, the method in four steps, and four boards to solve."
answers: "The worksheet, filled in."
regions: "A numbered board for each place value, to keep on the table."
example: "One problem, worked from the coins to the flip."
cards: "Seven cards to cut out, on one sheet."
cards-guide: "How to perform the trick, and why it works."
mat-4x4: "Sixteen squares, large enough for real coins."
mat-8x8: "The whole chessboard, large enough for 64 real coins."
lesson-plan: "A timed hour, with usual mistakes and extensions."

# These would otherwise share their titles with a handout.
worksheet-title: "Worksheet"
cards-title: "Cards to cut out"
cards-guide-title: "The performer’s guide"
