## Mazes

ends = start { $start }, exit { $exit }
graded = Difficulty: { grade }
no-route = <b>This maze has no way through.</b> The start can reach { $squares } { $squares ->
        [one] square
       *[other] squares
    }, shown in colour.
no-maze-yet = There is no maze here yet. Tap the button, or try <code>/maze 15 15</code>.
