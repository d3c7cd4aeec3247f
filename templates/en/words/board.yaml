# The chessboard puzzle: labels, captions and the changing parts of the worked example.
heads-letter: "H"
tails-letter: "T"
columns:
  one: "column {{list}}"
  other: "columns {{list}}"
rows:
  one: "row {{list}}"
  other: "rows {{list}}"
files:
  one: "in chess, file {{list}}"
  other: "in chess, files {{list}}"
ranks:
  one: "in chess, rank {{list}}"
  other: "in chess, ranks {{list}}"
region-caption: "**Region {{place}}:** {{lines}}"
region-name: "Region {{place}}"
count-odd:
  one: "**Region {{place}}:** {{count}} head, odd → **1**"
  other: "**Region {{place}}:** {{count}} heads, odd → **1**"
count-even:
  one: "**Region {{place}}:** {{count}} head, even → **0**"
  other: "**Region {{place}}:** {{count}} heads, even → **0**"
membership:
  one: "Square {{square}} is {{binary}} in binary, so it lies in region {{regions}}."
  other: "Square {{square}} is {{sum}}, or {{binary}} in binary, so it lies in regions {{regions}}."

# Table labels. Keep them short: two tables stand side by side on a worksheet.
region: "Region"
place-value: "Place value"
square: "Square"
number: "Number"
sum: "Sum"
heads: "Heads"
state: "State"
key: "Key"
flip: "Flip"
xor: "XOR"
if-odd: "1 if odd"
in-binary: "in binary"
if-different: "1 if they differ"
over-boxes: "heads"
under-threads: "regions"

problem: |
  Every square holds a coin, heads ({{heads}}) or tails ({{tails}}). The squares are numbered from 0 to {{last}}: a square’s number is its row plus its column.

  The jailer has hidden the key on square **{{key}}**, which is framed. You must flip exactly one coin, so that your friend can read the key from the board alone.

  Your plan uses **regions**, one for each binary place value. A square lies in the regions that add up to its number.
move:
  one: |
    A 1 in Flip marks a region whose count is wrong. Here that is only region {{regions}}.

    Just one square lies in that region and no other.

    **Flip the coin on square {{flip}}.** This is the board afterwards, with that coin ringed.
  other: |
    Each 1 in Flip marks a region whose count is wrong. Here those are regions {{regions}}.

    Just one square lies in those regions and no others: {{flip-sum}}.

    **Flip the coin on square {{flip}}.** This is the board afterwards, with that coin ringed.
move-zero: |
  Flip is all 0s: the board names the key already.

  You must still flip a coin, so choose the one square that lies in no region. It changes no count.

  **Flip the coin on square {{flip}}.** This is the board afterwards, with that coin ringed.
shortcut: "**Another way to the state.** XOR the numbers of all the squares that show heads. For the first board that is {{nim-sum}}, just as the regions said."
shortcut-none: "**Another way to the state.** XOR the numbers of all the squares that show heads. The first board has none, and that gives 0, just as the regions said."
quick-count: |
  You need not count every region from scratch. Count the heads in each **row** and each **column** once, as in the boxes beside the board above. A region is made of whole rows or whole columns, and its **dots** show which. Add the boxes in line with those dots, and you have its count.

# What a screen reader says of a board.
alt-shape: "A board, {{rows}} by {{columns}}, numbered row by row from 0 at the top left to {{last}}."
alt-row: "Rank {{rank}}, from square {{first}}:"
alt-line: "Row {{first}}:"
alt-chess: "Its chess names run from {{first}} at the top left to {{last}} at the bottom right."
alt-region: "Region {{place}} is outlined: {{lines}}, which are squares {{squares}}."
alt-key: "The key is on square {{square}}."
alt-flip: "Square {{square}} is ringed."
alt-shaded: "These squares are outlined: {{squares}}."
alt-mat: "A playing mat, from square {{first}} at the top left to square {{last}} at the bottom right."

mat-title: "Playing mat, {{side}} by {{side}}"
