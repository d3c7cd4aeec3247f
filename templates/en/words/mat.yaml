# The playing mats. Their title is in board.yaml.
piece: "Piece {{piece}} of {{pieces}}."
join: "Cut round each piece, and tape them together on the back, as in the picture."
regions: "The numbers at the foot of a square are the regions that it lies in."
binary: "At the foot of each square is its number in binary."
alt-join: "The {{pieces}} pieces join in rows of {{across}}, in the order of their numbers. This is piece {{piece}}."
rules: |
  One prisoner looks away. The jailer lays a coin in every ring, and picks a square for the key.

  The other prisoner flips exactly one coin.

  The first prisoner counts the heads in each region, and adds up the regions that are odd. Is that the key’s square?
