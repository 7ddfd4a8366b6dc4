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
