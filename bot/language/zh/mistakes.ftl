## Mistakes in commands

unknown-command = 没有 /{ $command } 这个命令。/help 列出全部命令，也可以试试 <code>/maze 15 15</code>。
command-near-miss = 没有 /{ $command } 这个命令。你是想用 /{ $guess } 吗？
not-understood = 我只懂迷宫哦！点个按钮，说“来个迷宫”，或者发一个迷宫让我来解。
fog-is-for-play = 迷雾是一种玩法，请这样用：<code>/play 21 fog</code>
none-bigger = 这种迷宫已经到顶了。换一种试试，比如 <code>/maze insane hex</code>。
none-smaller = 这种迷宫不能再小了。换一种试试，比如 <code>/maze easy</code>。
just-posted = 这个刚刚在群里发过了。
example = 示例：<code>{ $example }</code>
near-miss =
    无法识别“{ $word }”。你是想写 <code>{ $guess }</code> 吗？
    { example }
unknown-option =
    无法识别“{ $word }”。可选的有：{ $known }。
    { example }
takes-no-options =
    这个命令没有选项，却收到了“{ $word }”。
    { example }
options-clash =
    “{ $first }”和“{ $second }”不能同时使用，请只留一个。
    { example }
not-a-number =
    “{ $word }”不是 18 位以内的非负整数。
    { example }
too-many-numbers =
    大小是一个或两个数：先行数，后列数。
    { example }
size-out-of-range =
    { $rows } × { $cols } 超出范围：每边须为 { $low } 到 { $high } 格。
    示例：<code>/maze 15 15</code>
style-has-no-routes =
    { $style } 风格无法保证 routes={ $routes }。
    示例：<code>/maze 15 15 prim routes={ $routes }</code>
style-has-no-walls =
    只有 scatter 风格接受 walls=，而这里是 { $style }。
    示例：<code>/maze 10 10 scatter walls=20</code>
too-many-walls =
    放不下 { $walls } 堵墙：起点和终点要留空，这个大小最多 { $most } 堵。
    示例：<code>/maze 10 10 scatter walls=20</code>
style-too-plain =
    { $style } 风格的路线太容易看出，找不到难度为{ grade }的迷宫。
    示例：<code>/maze { $grade }</code>
grade-out-of-reach =
    按这些选项找不到难度为{ grade }的迷宫。不写大小，我会自己挑选。
    示例：<code>/maze { $grade }</code>
race-shape-size =
    这个迷宫会有 { $rows } 行 { $cols } 列，但比赛迷宫的行数和列数都须在 { $low } 到 { $high } 之间。
    { example }
race-spare-maze = 我没能生成你们要的那种迷宫，所以下一轮改用普通迷宫。
race-no-film = 我没能生成这场比赛的回放。请稍后再试。
stale-button = 这个按钮已失效。
options-too-long = 命令的选项太长了，最多 { $most } 个字符。
allowance-spent = 你今天已经生成了很多大迷宫，而每一个我都会保存。它们仍然可用，小迷宫也照常能生成；{ $hours } 小时内可以再生成大迷宫。
