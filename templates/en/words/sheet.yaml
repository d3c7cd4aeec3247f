# Worksheets and their keys.
name: "Name"
date: "Date"
code: "Sheet {{code}}"
key-title: "Answers: {{title}}"

key-footer: "ANSWERS · {{footer}}"

board-title: "The prisoners’ chessboard"
board-story: |
  Every square holds a coin, heads ({{heads}}) or tails ({{tails}}), and one square hides a key. The first prisoner knows where it is, and must flip **exactly one coin**. The second sees only the board, and must name the key’s square. This is their plan.
board-encode: |
  1. **Count** the heads in each region. The bars beside each board mark its files (columns) or ranks (rows).
  2. **State.** Write 1 under each odd count, and 0 under each even one.
  3. **Key.** Write the number of the key’s square in binary.
  4. **Flip.** XOR those two rows: write 1 where they differ and 0 where they agree.
  5. **Square.** In each row, add the region numbers above the 1s. The last total is the square to flip. It lies under just those bars: ring its coin.
board-decode: |
  1. **Count** the heads in each region. The bars beside each board show the regions.
  2. **Key.** The coin has been flipped already, so the counts spell out the key. Under each count, write 1 if it is odd and 0 if it is even.
  3. **Add** the region numbers above your 1s to get the square. Draw a box round it.
board-mixed: |
  1. **Count** the heads in each region; the bars beside each board show the regions. Under each count, write 1 if it is odd and 0 if it is even.
  2. **To find the key,** add the region numbers above your 1s. Draw a box round that square.
  3. **To choose a flip,** write the key in binary under that row. XOR the two rows: 1 where they differ, 0 where they agree. Add the region numbers above those 1s. Ring that coin.
regions:
  one: "The region"
  other: "The regions"
encode-problem: "{{number}}. Key on {{key}}. Which coin do you flip?"
decode-problem: "{{number}}. Where is the key?"
