## Rules that do not fit the maze, or each other

twist-needs-marks = The rule <code>{ $twist }</code> needs { $twist ->
        [goals] a goal, marked G
        [keys] a key such as a, or a locked door such as A
        [portals] a digit that appears twice
        [arrows] an arrow: &gt;, &lt;, ^ or v
       *[fire] a fire, marked F
    }, and this maze has none. Paste a grid that has one, or leave the rule out.
twist-needs-squares = The rule <code>{ $twist }</code> works only on a maze of squares. Try <code>/maze 15</code>.
twist-needs-blocks = The rule <code>{ $twist }</code> works only where the walls are whole squares. Try <code>/maze 15</code>.
twist-needs-diagonals = The rule <code>{ $twist }</code> names a diagonal direction. Add <code>moves=8</code>, or name a straight one.
twists-clash = The rules <code>{ $one }</code> and <code>{ $other }</code> mean nothing together. Leave one of them out.
facing-needs-turn = The rule <code>facing</code> matters only when turning has a cost. Add one, such as <code>turn=5</code>.
nowhere-to-go = This maze has no exit, so it needs a rule that says where a route ends: <code>goals=all</code>, <code>goals=any</code>, <code>keys</code> or <code>exit=edge</code>.
