# Messages are Telegram's HTML. Button labels, notices and about-* lines are plain text.

## Welcome and help

welcome =
    <b>I make mazes and solve them.</b>

    /maze 15 15 makes one.
    /shortest draws the best route, /path animates a search, and /allpaths shows every route.

    You can also paste a maze of your own. /help has the rest.
help-footer = A command acts on the maze it replies to, or else on the latest one. For details try <code>/help maze</code>.
about-maze = Make a maze
about-path = Watch a depth-first search
about-shortest = Draw the shortest route
about-allpaths = Show and count every route
about-solve = Watch any of nine solvers
about-matrix = The maze as 0 and 1
about-language = Choose a language
about-help = What the bot can do
about-start = Begin here
usage-maze =
    <code>/maze 10 16</code> is 10 rows of 16 squares, from 5 to 1001 a side.
    <code>/maze hard</code> picks by difficulty: easy, medium, hard or insane.
    <code>/maze 21 prim routes=one seed=7</code> sets everything.

    Routes: none, one, many or random.
    Styles: { $styles }.
    <code>/maze scatter walls=30</code> strews exactly 30 walls on open floor.
usage-path = The search uses a linked stack and tries east, south, west, north. The route comes as triples (i,j,d): row, column, and the direction 1 to 4 in that order.
usage-shortest = Breadth-first search finds it. <code>/shortest gif</code> animates the flood.
usage-allpaths = No route uses a square twice. With too many to show, you get a varied sample. A button lists them in a file.
usage-solve =
    For example <code>/solve astar</code>.
    Solvers: { $solvers }.
usage-matrix = 0 is open and 1 is wall. <code>/matrix path</code> marks the route of /path with arrows. Either pastes back as the same maze.
usage-language = <code>/language zh</code> or <code>/language en</code>. Until you choose, I follow your Telegram language.
usage-help = <code>/help maze</code> explains one command.
usage-start = Shows the welcome.
choose-language = Choose a language.
language-chosen = I will speak English.

## Buttons

button-path = 🐭 Search
button-shortest = ⚡ Shortest
button-shortest-gif = 🌊 Animate
button-allpaths = 🌈 All routes
button-routes = 📄 List the routes
button-solve = 🧠 Solvers
button-matrix = 🔢 Matrix
button-matrix-path = ➡️ With the route
button-another = 🎲 New maze
button-help = ❓ Help

## Mazes

ends = start { $start }, exit { $exit }
graded = Difficulty: { $grade }
no-route = <b>This maze has no way through.</b> The start can reach { $squares } { $squares ->
        [one] square
       *[other] squares
    }, shown in colour.
no-maze-yet = There is no maze here yet. Tap the button, or try <code>/maze 15 15</code>.
ends-named = The ends are the ones you named.
ends-named-from-zero = The ends are the ones you named, read as indices that count from 0.
ends-markers = The ends are where you marked them.
ends-nearest-goal = The start is where you marked it, and the exit is the nearest of the goals.
ends-one-marker = Only one end is marked, so I chose the other.
ends-corners = No ends are marked, so it runs from top left to bottom right.
ends-gaps = The ends are the two gaps in the outer wall.
ends-first-and-last = No ends are marked, so it runs from the first open square to the last.

## Solving

name-dfs = Depth-first search
name-recursive = Recursive search
name-bfs = Breadth-first search
name-astar = A*
name-bidirectional = Bidirectional search
name-greedy = Greedy best-first
name-wall = Wall follower
name-tremaux = Trémaux
name-deadend = Dead-end filling
choose-solver = Which solver shall I run?
moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
visited = { $visited } { $visited ->
        [one] square
       *[other] squares
    } visited
solved = <b>{ $solver }</b>: { moves }, { visited }.
gave-up = <b>{ $solver }</b> gave up, with { visited }. The maze does have a route: try /shortest.
shortest = <b>Shortest route: { moves }.</b> Breadth-first search, { visited }.
route-of-dfs = { triples-key }
route-of-recursive = The route:
triples-key = (i,j,d) is row, column, direction: 1 east, 2 south, 3 west, 4 north.
# East, south, west and north, in that order.
direction-words = right down left up
too-large-to-animate = This is a still: past { $most } squares a side, an animation is too fine to read.
cannot-animate = Past { $most } squares a side, an animation is too fine to read. Use --png instead.
at-least = at least { $number }
routes = This maze has <b>{ $count } { $few ->
        [one] route
       *[other] routes
    }</b>.
routes-shortest = The shortest takes { moves }.
routes-sample = That is too many to show, so this is a varied sample of { $shown }.
routes-still = The line is the shortest route; the tint is every square that some route uses.
too-long-to-list = The routes of this maze run over more than { $most } squares, which is too long to list.
listed-all = Every route, { $count } in all.
listed-first = The first { $count }. A list stops at { $most } routes or { $megabytes } MB.

## Mistakes in commands

unknown-command = I have no command /{ $command }. /help lists them all, or try <code>/maze 15 15</code>.
command-near-miss = I have no command /{ $command }. Did you mean /{ $guess }?
not-understood = That is neither a command nor a maze that I can read. Try <code>/maze 15 15</code>, or paste rows of 0 and 1.
example = Example: <code>{ $example }</code>
near-miss =
    I do not know “{ $word }”. Did you mean <code>{ $guess }</code>?
    { example }
unknown-option =
    I do not know “{ $word }”. Choose from: { $known }.
    { example }
takes-no-options =
    This command takes no options, but got “{ $word }”.
    { example }
options-clash =
    “{ $first }” and “{ $second }” do not go together. Choose one.
    { example }
not-a-number =
    “{ $word }” is not a whole number from 0 up, of at most 18 digits.
    { example }
too-many-numbers =
    A size is one or two numbers: rows, then columns.
    { example }
size-out-of-range =
    { $rows } × { $cols } is out of range: each side is from { $low } to { NUMBER($high, useGrouping: 0) } squares.
    Example: <code>/maze 15 15</code>
style-has-no-routes =
    The { $style } style cannot promise routes={ $routes }.
    Example: <code>/maze 15 15 prim routes={ $routes }</code>
style-has-no-walls =
    Only the scatter style takes walls=, and this is { $style }.
    Example: <code>/maze 10 10 scatter walls=20</code>
too-many-walls =
    { $walls } walls do not fit: this size holds { $most }, as the ends stay open.
    Example: <code>/maze 10 10 scatter walls=20</code>
grade-out-of-reach =
    I found no { $grade } maze with those options. Leave out the size and I will choose one.
    Example: <code>/maze { $grade }</code>
stale-button = This button no longer works.

## Mistakes in a user's maze

place = Line { $line } (row { $row }), column { $column }
matrix-example =
    Example:
    <pre>0 0 1
    1 0 0</pre>
no-maze-in-text = I found no maze in that text. { matrix-example }
unknown-symbol = { place }: I do not know the symbol “{ $symbol }”. In a matrix, 0 is open and 1 is wall. { matrix-example }
uneven-row = { place }: this row has a length of { $length }, but others have { $usual }. Every row must be as long as the rest. { matrix-example }
empty-cell = { place }: this cell is empty. Write 0 for open or 1 for wall.
size-differs = The first line says { $said_rows } × { $said_cols }, but the grid below it is { $rows } × { $cols }. Is part of it missing?
all-wall = Every square is a wall. Write 0 for open and 1 for wall. { matrix-example }
second-start = There is a second start at ({ $row },{ $column }). Mark only one.
end-in-wall = ({ $row },{ $column }) is a wall, so it cannot be an end. Choose an open square; the top left is (1,1).
end-outside = ({ $row },{ $column }) is outside this { $rows } × { $cols } maze. The top left is (1,1).
maze-too-large = That maze is too large. I read up to { $most } squares a side.
file-too-large = That file is too large. I read up to { $megabytes } MB.

## Trouble on our side

apology = Sorry, that went wrong on my side. It is in the log.
work-too-slow = That took over { $seconds } seconds, so I stopped. Try a smaller maze.
work-too-large = That needs more memory than I may use. Try a smaller maze.
worker-died = Sorry, the work on that was cut off. Please try again.
