## Tilings and outlines

size-blocks = { $rows } × { $cols }
size-thin = { $rows } × { $cols } cells
size-hex = { $rows } × { $cols } hexagons
size-triangle = { $rows } × { $cols } triangles
size-round = { $rows } rings
size-weave = { $rows } × { $cols } woven cells
as-code = <code>{ $text }</code>
route-in-arrows = A move for each arrow:
matrix-of-neighbours = This maze has no matrix, so each line is a cell and the cells one move from it.
about-shape = A maze in the shape of a word or a picture
usage-shape =
    <code>/shape Emma</code>, <code>/shape 迷宫</code> or <code>/shape 🐱</code>. Or send /shape with a picture, or in reply to a picture or a sticker.
    The options of /maze can follow: <code>/shape Emma hex routes=3</code>. To give the number of rows, put the words in quotes: <code>/shape "Mia 7" 24</code>.
shape-how =
    Give me a word or an emoji, or reply to a picture or a sticker.
    Example: <code>/shape Emma</code>
shape-options =
    Your words or picture give the outline, so I take no other, and only one number: the rows.
    { example }
kind-has-no-outline =
    A { $kind } maze cannot fill an outline. These can: thin, hex, triangle, weave.
    Example: <code>/maze heart hex 20</code>
outline-too-small =
    At that size too little of the outline is left for a maze. Give it more rows.
    Example: <code>/maze heart 20</code>
cells-out-of-range =
    A { $kind } maze has from { $low } to { $rows } rows, and from { $low } to { $cols } columns.
    Example: <code>/maze { $kind } 15</code>
rings-out-of-range =
    A round maze’s size is one number: from { $low } to { $high } rings.
    Example: <code>/maze round 10</code>
end-outside-rings = ({ $row },{ $column }) is outside this maze. Give the ring, from 1 at the centre to { $rows }, and the cell, clockwise from the top.
style-needs-rows =
    The { $style } style needs whole rows of squares. These suit any shape: { $styles }.
    Example: <code>/maze hex prim</code>
style-needs-blocks =
    The { $style } style needs a maze of blocks. These suit any shape: { $styles }.
    Example: <code>/maze 21 { $style }</code>
routes-out-of-range =
    I can promise up to { $most } routes.
    Example: <code>/maze 21 routes=7</code>
routes-out-of-reach =
    I found no maze of that size with exactly { $routes } routes. Try a larger one.
    Example: <code>/maze 31 routes={ $routes }</code>
