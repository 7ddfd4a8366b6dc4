## Mistakes in a user's maze

place = Line { $line } (row { $row }), column { $column }
matrix-example = Example: <code>[[0,0,1], [1,0,0]]</code>
no-maze-in-text = I found no maze in that text. { matrix-example }
unknown-symbol = { place }: I cannot tell what the symbol “{ $symbol }” means in this maze. If it is a mistake, correct it. If not, add a line such as <code>'{ $symbol }' = wall</code>. Instead of “wall”, you can write “open”, “start” or “exit”.
uneven-row = { place }: this row has a length of { $length }, but the usual length in this maze is { $usual }. Make every row the same length.
empty-cell = { place }: this square is empty. Write its value between the two separators.
size-differs = The text says { $said_rows } × { $said_cols }, but the grid is { $rows } × { $cols }. Check that the whole maze is there, or correct the size.
all-wall = Every square is a wall, so there is nowhere to walk. If I took your floor for wall, add a line that names its symbol, such as <code>1 = open</code>.
second-start = There is a second start at ({ $row },{ $column }). Mark only one start.
end-in-wall = ({ $row },{ $column }) is a wall, so it cannot be an end. Choose an open square; the top left is ({ $base },{ $base }).
end-outside = ({ $row },{ $column }) is outside this { $rows } × { $cols } maze. The top left is ({ $base },{ $base }), and the row comes first.
maze-too-large = That maze is too large. I can read up to { $most } squares a side.

crooked-line = { place }: this wall or corner is out of line with the other rows. Add or remove spaces until it lines up.
unclosed-bracket = The bracket that opens on line { $line } is never closed. Is part of the maze missing?
row-or-ends = { place }: I read this line as a row, but I cannot tell what “{ $symbol }” means in it. If the line gives the ends instead, write it like this: { ends-example }
not-a-row = Line { $line } looks like part of the maze, but I cannot read it as a row. Correct it or remove it.
several-mazes = Line { $line } seems to begin a second maze or a second layer. I read one flat maze at a time, so send only the one that you want. If this is all one maze, delete the blank lines or words between its rows.
too-many-words = There is too much text around the maze. Shorten it to at most { $most } characters, or send only the maze.
legend-unclear = Line { $line } says something about “{ $symbol }” that I do not understand. Add a line such as <code>'{ $symbol }' = wall</code>. Instead of “wall”, you can write “open”, “start” or “exit”.
legend-contradicts = What line { $line } says about “{ $symbol }” conflicts with the other meanings that you gave. Give each symbol one meaning, as in <code>0 = open, 1 = wall</code>, and use only one symbol for the exit.
ends-example = <code>start (1,1), exit (3,4)</code>, with the row first.
end-not-understood = Line { $line } seems to give the start or the exit, but I cannot tell which square it means. Write it like this: { ends-example }
ends-differ = Line { $line } gives a second start or a second exit. Give only one of each, like this: { ends-example }
ends-on-ones = The ends that you named are on a 1, which I read as a wall. If 1 means floor in this maze, add the line <code>1 = open</code>.
numbers-unclear = I cannot tell whether the numbers on line { $line } are a row, the size or the ends. Remove them, or write the ends like this: { ends-example }
ask-for-code-block = Telegram may have changed this maze: it turns pairs of *, _, ~ and | into styles, and trims the spaces at the start of a message. Send it again as a code block, with ``` on a line before and after it, or as a .txt file.

## How the text was read

legend-followed = I followed your legend. Wall: <code>{ $walls }</code> Floor: <code>{ $floors }</code>
maybe-swapped = I read 1 as wall. If 1 means floor in this maze, there is a route. To read it that way, swap wall and floor, or add the line <code>1 = open</code>.
counted-from = I counted rows and columns from { $base }.
other-base-fits = Your ends would also fit if rows and columns were counted from { $base }. If you meant that, add the line <code>{ $base }-based</code>.
counted-in-cells = I read your row and column numbers as counting only the cells, and not the walls between them.
counted-in-squares = I read your row and column numbers as counting both the cells and the walls between them.

## How the ends were chosen

ends-named = The ends are the ones you named. I counted rows and columns from 1.
ends-named-from-zero = The ends are the ones you named. I counted rows and columns from 0.
ends-markers = The ends are where you marked them.
ends-nearest-goal = The start is where you marked it. You marked several exits, so I chose the nearest.
ends-one-marker = Only one end is marked, so I chose the other.
ends-corners = No ends are marked, so the maze runs from top left to bottom right.
ends-gaps = The ends are the two gaps in the outer wall.
ends-first-and-last = No ends are marked, so the maze runs from the first open square to the last.
