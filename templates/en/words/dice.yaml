# Dice in place of coins. A dial is one digit of a square's number, which goes round like a clock.
rule: "Every square holds a die with {{sides}} sides. The first prisoner must **advance exactly one die by one pip**: 1 goes to 2, and so on, and {{sides}} goes back to 1."
encode-problem: "The key is on square {{key}}. Which die do you advance?"
working: "Dial {{dial}}: {{sum}} = **{{total}}**"

# Table labels. Keep them short: two tables stand side by side on a worksheet.
dial: "Dial"
size: "Size"
total: "Total"
advance: "Advance"
remainder: "remainder"
its-digits: "its × numbers"
difference: "Key − State"
over-boxes: "sum"
under-threads: "dials"

problem: |
  {{rule}}

  The key is on square **{{key}}**, which is framed. Your friend must read it from the dice alone.

  Your plan uses **dials**, named by letters. Each dial gives every square a digit, which stands beside its row or below its column. Together, its digits pick out one square.
move: |
  Just one square has the digits of Advance: {{digits}}.

  **Advance the die on square {{move}}** from {{from}} to {{to}}. That adds the square’s digit to each dial.

  This is the board afterwards, with that die ringed.
move-zero: |
  Advance is all 0s: the dice name the key already.

  You must still move, so **advance the die on square {{move}}** from {{from}} to {{to}}. All its digits are 0, so it adds nothing.

  This is the board afterwards, with that die ringed.

# What a screen reader says of the strips.
alt-ranks: "From top to bottom, the rows have these digits on dial {{dial}}: {{digits}}."
alt-files: "From left to right, the columns have these digits on dial {{dial}}: {{digits}}."
