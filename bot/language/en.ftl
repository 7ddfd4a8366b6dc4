# Messages are Telegram's HTML. Button labels, notices and about-* lines are plain text.

## Welcome and help

welcome =
    <b>I make mazes and solve them.</b>

    /maze 15 15 makes one.
    /shortest draws the best route, /path animates a search, and /allpaths shows every route.

    You can also send a maze of your own: pasted text, a file, a screenshot or a photo. /play lets you walk it yourself, and a group can /race. /help has the rest.
help-footer = A command acts on the maze it replies to, or else on the latest one. For details try <code>/help maze</code>, or ask about an algorithm: <code>/help astar</code>.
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
usage-help = <code>/help maze</code> explains a command; <code>/help astar</code> or <code>/help prim</code> explains an algorithm.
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
graded = Difficulty: { grade }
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

## Studying

about-compare = Race solvers side by side
about-build = Watch the maze being carved
about-info = Figures and difficulty
usage-compare =
    Name two to four, as in <code>/compare bfs astar</code>. They run on one clock, a step a tick.
    Solvers: { $solvers }.
usage-build = Replays the generator that made the maze.
usage-info = Dead ends, forks, loops, the shortest length, the number of routes, and a grade for how often the way tempts you wrong.
button-compare = 🏁 Compare
button-build = 🔨 Build
button-info = 📊 Info
button-gif-file = 💾 As a .gif file
ties = { $few ->
        [one] No other route is as short.
       *[other] { $count } routes tie for shortest.
    }
routes-closing = The last picture tints every square that some route uses.
compare-how-many =
    Name two to four different solvers.
    Example: <code>/compare bfs astar</code>
compare-heading = solver moves visited
compare-gave-up = A dash means that the solver gave up; the maze does have a route.
built = How <b>{ $style }</b> made this maze.
built-halfway = The picture shows it halfway through.
not-generated = This maze was not made by a generator, so there is no carving to replay. Try <code>/maze 21 wilson</code>, then /build.
grade = { $grade }
info-shape =
    Dead ends: { $dead_ends }
    Forks: { $forks }
    Loops: { $loops }
info-routes =
    Shortest route: { moves }
    Routes: { $count }
    Difficulty: <b>{ grade }</b> (score { $score })
info-no-route = Routes: 0. There is no way through.

explain-dfs = Keeps walking while there is a new square to enter, and pushes each one on a stack. At a dead end it pops the stack until a square has a way not yet tried. When it reaches the exit, the stack is the route, though often a long one.
explain-recursive = A square leads out if it is the exit, or if one of its neighbours leads out. The function asks that of each neighbour by calling itself: up, left, down, right. It is depth-first search with the calls as the stack.
explain-bfs = Visits every square one move from the start, then every square two moves away, and so on, using a queue. So the first time it touches the exit, it has come by a shortest route.
explain-astar = Always visits the square with the least moves made plus moves to go, guessing the second as if there were no walls. The guess is never too high, so its route is a shortest one, and it usually visits fewer squares than breadth-first search.
explain-bidirectional = Runs one breadth-first search from the start and one from the exit, a layer each in turn. Where they touch, the two halves make a shortest route. Two small floods often cover less than one large one.
explain-greedy = Always visits the square that looks nearest to the exit, however long the way there was. It is often quick, and it finds a route if there is one, but not always the shortest.
explain-wall = Keeps its right hand on a wall and walks. It needs no memory, and it always works when both ends are in the outer wall. If the exit is not beside the wall it follows, it goes round in a circle and gives up.
explain-tremaux = Chalks each passage as it walks it. It takes unmarked passages first, turns back when a new passage leads to a known place, and never walks one a third time. The passages marked once are the route.
explain-deadend = Looks at the whole map and fills in every dead end, then the dead ends that this makes, until none is left. With one route, only that remains. Loops survive, so a breadth-first search then picks the shortest way through them.
explain-backtracker = Digs to a random untouched neighbour for as long as it can, and backs up when it is stuck. This gives long winding corridors and few dead ends.
explain-prim = Grows outward from one room, each time adding a random room from the edge of what is dug. This gives many short dead ends and a fairly direct route.
explain-kruskal = Starts with every room apart, and takes the walls in random order. It removes a wall whenever the rooms on its two sides are not yet joined.
explain-wilson = Walks at random from an untouched room until it meets the maze, erasing any loop it makes, then digs that walk. Every possible maze is equally likely.
explain-eller = Works one row at a time, remembering only which rooms of that row are already joined. Each group gets at least one way down, and the last row joins them all.
explain-huntkill = Digs a random walk until it is stuck. Then it hunts for an untouched room beside the maze, joins it, and walks on from there.
explain-growingtree = Keeps a list of rooms to dig from. Taking the newest would be the backtracker and taking a random one would be like Prim; this mixes the two.
explain-sidewinder = Digs along a row for a random length, then opens one way up from that run. The top row is one long corridor.
explain-binarytree = Every room opens one of two walls, always the same two, by the toss of a coin. It is the simplest generator, and its mazes lean along a diagonal.
explain-division = Starts with an empty room and builds a wall across it with one gap. Then it does the same to each half, until the parts are corridors.
explain-cave = Starts with random noise, and lets each square become what most of its neighbours are, a few times over. Tunnels then join the chambers.
explain-scatter = Drops walls at random on open floor, with a random start and exit. There may be many routes, or none.

## Sharing

about-share = Share this maze
usage-share = Gives a code and links that open this very maze in any chat, for good. In any chat you can also type my name and a size or a code.
button-share = 📤 Share
button-send = 📨 Send to a chat
button-add-to-group = 👥 Open in a group
button-look = 👀 Open
shared-code = This opens the maze in any chat: <code>/maze { $code }</code>
shared-link = For a friend:
shared-group-link = For a group:
unknown-code = I know no maze by that code or link. Check it, or make a new one: <code>/maze 15 15</code>
inline-title = Maze, { $rows } × { $cols }
inline-description = A puzzle with a Play button
inline-help = Type a size, such as 15 15, or a code

## Playing

about-play = Walk the maze yourself
usage-play =
    Opens a private board. Each arrow runs to the next fork.
    <code>/play fog</code> shows only what you have seen, and <code>/play 21 fog</code> does so on a new maze.
    You can also reply to a puzzle with a route: <code>RRDDL</code>, <code>r3 d2</code> or arrows.
button-play = ▶️ Play
button-undo = ↩️ Undo
button-hint = 💡 Hint
button-give-up = 🏳 Give up
play-in-private = Each player gets a board of their own. Tap Play, or reply to the puzzle with a route such as <code>r3 d2</code>.
hints = { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }
board = { moves } · { hints }
board-free = Steer from S to E. Each arrow runs to the next fork.
board-race = You are in the race, and its clock is running. Each arrow runs to the next fork.
board-daily = Today’s maze. This attempt is the one that counts. Each arrow runs to the next fork.
board-practice = This is practice, and is not scored.
board-wall = There is a wall that way.
board-at-start = You are at the start.
board-hint = Follow the yellow.
board-gave-up = You gave up.
board-way-out = You gave up. The way out is in yellow.
finished = <b>Solved in { $time }</b>, with { moves } and { hints }. The shortest route takes { $fewest }.
finished-place = You are number { $place } in the race.
finished-too-late = Time was up, so this is not scored.
reading-by-squares = a letter a square
reading-by-forks = a letter a fork
answer-hit-wall = Not yet. Read as { $reading }, move { $number } ({ $arrow }) hits a wall at ({ $row },{ $column }).
answer-stopped = Not yet. Read as { $reading }, it stops at ({ $row },{ $column }), short of the exit.
answer-anonymous = That is right, but I cannot tell anonymous admins apart. Tap Play to enter as yourself.
anonymous = I cannot tell anonymous admins apart. Ask me in a private chat.
nothing-to-play = This maze has no route to walk. Try <code>/play 15</code>.
too-large-to-play = A maze to play has up to { $most } squares a side. Try <code>/play 21</code>.
walk-too-long = A game has room for { $most } moves, and this one has used them up.
not-your-game = This is someone else’s game.
not-your-button = This button is for someone else.
game-over = This game is over.
locked = 🔒 This maze is in a race or is today’s daily maze, so solvers and hints are off until that ends.

## Races, the daily maze and standings

about-race = Start a race in a group
about-endrace = End the race now
about-daily = Today’s maze
about-top = This group’s standings
about-stats = Your own figures
about-privacy = What is stored about you
about-forget = Erase your records
usage-race = <code>/race</code>, <code>/race hard</code> or <code>/race 21 minutes=5</code>. The earliest finish wins; fewer moves break a tie.
usage-endrace = For whoever started the race, or an admin.
usage-daily = Everyone gets the same maze each UTC day, and the first attempt counts. An admin can have it posted with <code>/daily at 08:00 Europe/Berlin</code>, and stop that with <code>/daily off</code>.
usage-top = <code>/top week</code>, <code>/top month</code> or <code>/top all</code>. Finishing a race or a daily maze is 1 point, and a race’s podium adds 3, 2 and 1.
usage-stats = Games, races and your daily streak.
usage-privacy = /forget erases it.
usage-forget = It asks before it erases anything.
race =
    🏁 <b>Race!</b> { $rows } × { $cols }, { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
    Tap Play, or reply with a route such as <code>r3 d2</code>. The earliest finish wins.
scoreboard = <b>Scoreboard</b>
scoreboard-final = <b>Final scores</b>
nobody-finished = No one has finished.
still-playing = Still playing: { $count }
and-more = … and { $count } more
race-over = 🏁 <b>The race is over.</b>
race-film = Each trail carries its player’s place.
race-is-on = A race is already on here. Its starter or an admin can end it with /endrace.
no-race =
    No race is on here.
    { example }
not-your-race = Only whoever started the race, or an admin, can end it.
groups-only =
    Races are for groups: add me to one. Here you can /play or try the /daily maze.
    { example }
race-minutes =
    A race lasts from 1 to { $most } minutes.
    { example }
race-size =
    A race’s maze has from { $low } to { $high } squares a side.
    { example }
race-options =
    A race needs a fresh maze with a way through, so it takes no seed, scatter, routes=none or routes=random.
    { example }
daily =
    🧩 <b>The daily maze, { $day }</b>
    Tap Play, or reply with a route such as <code>r3 d2</code>. Your first attempt counts.
daily-result = Your result, to paste anywhere:
daily-gave-up = You gave up on today’s maze.
daily-come-back = The next one comes at midnight UTC.
daily-on = I will post the daily maze here at { $at }. <code>/daily off</code> stops it.
daily-off = I will not post the daily maze here.
daily-how =
    Give a time, and a time zone unless it is UTC; or “off”.
    Example: <code>/daily at 08:00 Europe/Berlin</code>
admins-only = Only an admin can change that.
top-week = <b>The last 7 days</b>
top-month = <b>The last 30 days</b>
top-all = <b>All time</b>
top-points = { $points } { $points ->
        [one] point
       *[other] points
    }{ $wins ->
        [0] {""}
       *[other] , { $wins } won
    }
top-empty = No one has scored yet. Start a /race, or try the /daily maze.
top-in-groups = Standings belong to groups. Your own figures are in /stats.
stats =
    Mazes solved: { $solved } of { $begun }
    Hints taken: { $hints }
    Races finished: { $races }, won: { $wins }
    Daily mazes solved: { $dailies }
    Streak: { $streak } (longest { $longest })
privacy =
    <b>What I store</b>
    • Your games: your Telegram id and name, moves, times and hints, and the groups they count in.
    • Your language if you chose one, and your last ten mazes.
    • Mazes, and which messages show them, so that buttons and links keep working.
    • For a picture with no grid, Telegram’s id for the file. I never store the picture.
    • A message for me, until I have answered it. Other talk is never stored.

    Your name shows only in chats where you played. /forget erases your records; mazes on a grid stay, with nothing that ties them to you.
forget-confirm = This erases your games, scores, streak and language in every chat, and cannot be undone. Tap the button, or send <code>/forget yes</code>.
button-forget = 🗑 Erase my records
forgotten = Your records are erased.

## The web board. The page gets every page-* message as plain text.

button-finger = ✏️ Play with a finger
shared-page = In any browser:
page-play = Play
page-watch = Watch
page-new = New
page-board = The maze. Use the arrow keys to move.
page-zoom = Zoom in or out
page-how = Drag from S to E, or swipe to the next fork.
page-scored = This game is scored.
page-practice = This is practice, and is not scored.
page-guest = You are a guest, so this is not scored.
page-moves = Moves
page-undo = Undo
page-hint = Hint
page-fog = Fog
page-give-up = Give up
page-tap-again = Tap again to give up.
page-gave-up = You gave up.
page-your-route = Your route
page-shortest = Shortest
page-share = Share
page-copied = The link is copied.
page-again = Again
page-offline = No connection.
page-sending-finish = You made it! There is no connection, so I will keep trying to send your finish.
page-no-link = Open a maze with its Play button in Telegram, or with a shared link.
page-solver = Solver
page-pause = Pause
page-resume = Go on
page-step = Step
page-speed = Speed
page-stack = Stack
page-queue = Queue
page-frontier = Frontier
page-options = Size, style or difficulty, such as “21 31 prim” or “hard”
page-make = Make
page-paste = Or paste a maze
page-upload = Or choose a file, a screenshot or a photo
page-read = Read it
page-reading = Reading…
page-ends = The letters of the start and the exit
web-which-ends = Which two letters are the start and the exit?
web-gave-up = { $solver } gave up, with { visited }. The maze does have a route.
web-not-signed = I cannot tell who you are. Open the maze again from its Play button.
web-expired = This page has been open too long. Open it again from its Play button; your game is kept.
web-no-game = That game no longer exists.
web-through-wall = That route goes through a wall, or on past the exit.
web-needs-grid = This maze is a picture with no grid, so it cannot be a board.
web-too-many-squares = The board takes up to { $most } squares a side.
web-bad-request = That request is not one that I understand.
web-too-large = That request is too large.
web-slow-down = Too many requests. Wait a moment.
web-busy = I am busy or starting up. Try again in a moment.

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
    { $rows } × { $cols } is out of range: each side is from { $low } to { $high } squares.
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
file-too-large = That file is too large. I read up to { $megabytes } MB.

crooked-line = { place }: this wall or post is out of line with those above and below it.
unclosed-bracket = The bracket that opens on line { $line } is never closed. Is part of the maze missing?
unknown-kind-of-file = I cannot read that kind of file. Send text (.txt or .csv, saved as UTF-8) or a picture (PNG, JPEG, GIF, BMP, WebP, TIFF).
file-gone = I could not fetch that file. Please send it again.
maybe-cut = Telegram cuts long pastes into several messages, and this may be only one part: { $rows } × { $cols } squares. If there is more, send the maze as a .txt file.
button-open = ✅ That is the whole maze

## A user's own maze

about-ends = Move the start and the exit
usage-ends = <code>/ends 2 1 10 11</code> is the start's row and column, then the exit's. On a picture with no grid, /ends letters some spots, and <code>/ends A C</code> picks two.
ends-how =
    Give the start's row and column, then the exit's.
    Example: <code>{ $example }</code>
ends-coloured-marks = The ends are the coloured marks.
ends-chosen = The ends are the ones you chose.
button-swap = 🔁 Swap wall and floor
button-ends = 📍 Move the ends
which-ends = Where does this maze start, and where does it end? Tap the start, or send both letters: <code>/ends A B</code>
which-exit = The start is { $start }. Which is the exit?
no-such-spot =
    Choose two different letters from the picture, A to { $last }.
    Example: <code>/ends A B</code>
ends-are-letters = This picture has no rows and columns. Send /ends to see lettered spots, then two letters: <code>/ends A B</code>
drawing = This maze is not on a square grid, so I work on the picture itself.
drawing-solved = <b>The shortest route</b>, drawn on your picture.
drawing-no-route = <b>I see no way through</b> between these ends.
drawing-has-route = It has a way through. --png draws it.
ends-unclear = The ends of this maze need choosing. --png draws lettered spots; pick two with --ends "A B".
needs-grid = That needs a maze on a square grid, and this one is solved on its picture. /shortest and <code>/shortest gif</code> work on it.
no-maze-in-picture = I see no maze in that picture.
wall-or-floor = I cannot tell which colour is wall in that picture: it is a maze either way. Put a green dot on the start and a red one on the exit, or send it as text.
picture-unclear = I could not read this maze reliably. Try a sharper picture from straight above, with the whole maze in view, or send it as a file.
picture-broken = That picture is damaged, and I cannot open it.
picture-too-large = That picture is too large. I read up to { $megapixels } megapixels.

## Trouble on our side

apology = Sorry, that went wrong on my side. It is in the log.
work-too-slow = That took over { $seconds } seconds, so I stopped. Try a smaller maze.
work-too-large = That needs more memory than I may use. Try a smaller maze.
worker-died = Sorry, the work on that was cut off. Please try again.
flooded = That is more than I can keep up with, so I skipped some of your messages. Please wait for my answers, then send the rest.
set-aside = Sorry, I keep failing on this one, so I have set it aside.
maybe-not-sent = Telegram did not confirm the picture. If it is missing, ask for it again.
no-right-to-send = I may not send pictures or files here. An admin can allow it.
