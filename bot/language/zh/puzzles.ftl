## Rules that do not fit the maze, or each other

twist-needs-marks = 规则 <code>{ $twist }</code> 需要{ $twist ->
        [goals] 用 G 标出的目标
        [keys] 钥匙（如 a）或上锁的门（如 A）
        [portals] 一个出现两次的数字
        [arrows] 箭头（&gt;、&lt;、^ 或 v）
       *[fire] 用 F 标出的火
    }，但这个迷宫里没有。请粘贴带有这种标记的网格，或去掉这条规则。
twist-needs-squares = 规则 <code>{ $twist }</code> 只适用于方格迷宫。试试 <code>/maze 15</code>。
twist-needs-blocks = 规则 <code>{ $twist }</code> 只适用于墙占整格的迷宫。试试 <code>/maze 15</code>。
twist-needs-diagonals = 规则 <code>{ $twist }</code> 里有斜向。请加上 <code>moves=8</code>，或改用上下左右。
twists-clash = 规则 <code>{ $one }</code> 和 <code>{ $other }</code> 放在一起没有意义。请去掉其中一条。
facing-needs-turn = 只有转弯有代价时，规则 <code>facing</code> 才有作用。请加上代价，例如 <code>turn=5</code>。
nowhere-to-go = 这个迷宫没有终点，需要一条规则说明路径在哪里结束：<code>goals=all</code>、<code>goals=any</code>、<code>keys</code> 或 <code>exit=edge</code>。
