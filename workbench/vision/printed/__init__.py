"""Reading any letter grid as print, with no knowledge of its game. `grid.py` runs these stages:

1. `letters`: the glyph network picks out the shapes that are lone letters, for lattices to grow from.
2. `cells`: each cell's print is separated from its tile by colour, with its accent but not its corner number.
3. `layouts`: the whole board votes for capitals, small letters, dice, numbers, or a turned picture.
4. `outline`: rows at the edge that hold something else, such as a heading, are dropped.
5. `tiles` and `badges`: doubtful letters get a closer look; the text reader names long tiles and badges.
6. `lookalikes`: rows that spell words, or that are a keyboard's or a table's, are refused.

Once a grid is chosen, `numbers` and `words` read what is printed on its tiles' corners and round it.
"""
