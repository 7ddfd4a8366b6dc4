## Mistakes in a user's maze

place = Line { $line } (row { $row }), column { $column }
matrix-example = Example: <code>[[0,0,1], [1,0,0]]</code>
no-maze-in-text = I found no maze in that text. { matrix-example }
unknown-symbol = { place }: I do not know the symbol “{ $symbol }”. A wall is 1 or #, floor is 0 or a dot, and S and E mark the ends.
uneven-row = { place }: this row has a length of { $length }, but others have { $usual }. Every row must be as long as the rest. { matrix-example }
empty-cell = { place }: this cell is empty. Write 0 for open or 1 for wall.
size-differs = The text says { $said_rows } × { $said_cols }, but the grid is { $rows } × { $cols }. Is part of it missing?
all-wall = Every square is a wall. Write 0 for open and 1 for wall. { matrix-example }
second-start = There is a second start at ({ $row },{ $column }). Mark only one.
end-in-wall = ({ $row },{ $column }) is a wall, so it cannot be an end. Choose an open square; the top left is (1,1).
end-outside = ({ $row },{ $column }) is outside this { $rows } × { $cols } maze. The top left is (1,1).
maze-too-large = That maze is too large. I read up to { $most } squares a side.

crooked-line = { place }: this wall or post is out of line with those above and below it.
unclosed-bracket = The bracket that opens on line { $line } is never closed. Is part of the maze missing?
ask-for-code-block = Telegram may have changed this maze: it turns pairs of *, _, ~ and | into styles, and trims the spaces at the start of a message. Send it again as a code block, with ``` on a line before and after it, or as a .txt file.

## How the ends were chosen

ends-named = The ends are the ones you named.
ends-named-from-zero = The ends are the ones you named, read as indices that count from 0.
ends-markers = The ends are where you marked them.
ends-nearest-goal = The start is where you marked it, and the exit is the nearest of the goals.
ends-one-marker = Only one end is marked, so I chose the other.
ends-corners = No ends are marked, so it runs from top left to bottom right.
ends-gaps = The ends are the two gaps in the outer wall.
ends-first-and-last = No ends are marked, so it runs from the first open square to the last.
