# Simplified Chinese, model-written. The ids and their values are those of en.ftl.

## Welcome and help

welcome =
    <b>我会生成迷宫，也会解迷宫。</b>

    /maze 15 15 生成一个迷宫。
    /shortest 画出最短路径，/path 演示搜索过程，/allpaths 展示所有路径。

    也可以直接粘贴你自己的迷宫。更多用法见 /help 。
help-footer = 命令作用于它所回复的迷宫，否则作用于最近的迷宫。想看详细说明，可以试试 <code>/help maze</code>。
about-maze = 生成迷宫
about-path = 观看深度优先搜索
about-shortest = 画出最短路径
about-allpaths = 展示并统计所有路径
about-solve = 观看九种求解算法
about-matrix = 用 0 和 1 表示迷宫
about-language = 选择语言
about-help = 使用说明
about-start = 从这里开始
usage-maze =
    <code>/maze 10 16</code> 是 10 行 16 列，每边 5 到 1001 格。
    <code>/maze hard</code> 按难度挑选：easy、medium、hard 或 insane。
    <code>/maze 21 prim routes=one seed=7</code> 指定全部选项。

    路径数（routes）：none、one、many 或 random。
    风格：{ $styles }。
    <code>/maze scatter walls=30</code> 在空地上恰好撒下 30 堵墙。
usage-path = 搜索使用链栈，依次尝试东、南、西、北。路径以三元组 (i,j,d) 给出：行、列，以及按上述顺序编号为 1 到 4 的方向。
usage-shortest = 用广度优先搜索求得。<code>/shortest gif</code> 演示扩散过程。
usage-allpaths = 每条路径都不重复经过同一格。路径太多时只展示各不相同的一部分，按钮可把路径导出为文件。
usage-solve =
    例如 <code>/solve astar</code>。
    算法：{ $solvers }。
usage-matrix = 0 是通路，1 是墙。<code>/matrix path</code> 用箭头标出 /path 的路径。两种输出粘贴回来都是同一个迷宫。
usage-language = <code>/language zh</code> 或 <code>/language en</code>。未选择时跟随你的 Telegram 语言。
usage-help = <code>/help maze</code> 说明某一个命令。
usage-start = 显示欢迎语。
choose-language = 请选择语言。
language-chosen = 已切换为简体中文。

## Buttons

button-path = 🐭 搜索
button-shortest = ⚡ 最短路径
button-shortest-gif = 🌊 动画
button-allpaths = 🌈 所有路径
button-routes = 📄 导出路径
button-solve = 🧠 算法
button-matrix = 🔢 矩阵
button-matrix-path = ➡️ 标出路径
button-another = 🎲 新迷宫
button-help = ❓ 帮助

## Mazes

ends = 起点 { $start }，出口 { $exit }
graded = 难度：{ $grade ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[insane] 极难
    }
no-route = <b>这个迷宫没有通路。</b>从起点只能到达 { $squares } 格，已用颜色标出。
no-maze-yet = 这里还没有迷宫。点下面的按钮，或者试试 <code>/maze 15 15</code>。
ends-named = 起点和出口按你写明的位置。
ends-named-from-zero = 起点和出口按你写明的位置，视为从 0 开始的下标。
ends-markers = 起点和出口按你的标记。
ends-nearest-goal = 起点按你的标记，出口是最近的目标。
ends-one-marker = 只标记了一端，另一端由我选定。
ends-corners = 没有标记起点和出口，因此从左上角走到右下角。
ends-gaps = 起点和出口是外墙上的两个缺口。
ends-first-and-last = 没有标记起点和出口，因此从第一个通路格走到最后一个。

## Solving

name-dfs = 深度优先搜索
name-recursive = 递归搜索
name-bfs = 广度优先搜索
name-astar = A*
name-bidirectional = 双向搜索
name-greedy = 贪心最佳优先
name-wall = 沿墙法
name-tremaux = Trémaux 算法
name-deadend = 死路填充
choose-solver = 要用哪种算法？
moves = { $moves } 步
visited = 访问了 { $visited } 格
solved = <b>{ $solver }</b>：{ moves }，{ visited }。
gave-up = <b>{ $solver }</b>{ visited }后放弃了。这个迷宫其实有通路，试试 /shortest 。
shortest = <b>最短路径：{ moves }。</b>广度优先搜索{ visited }。
route-of-dfs = { triples-key }
route-of-recursive = 路径：
triples-key = (i,j,d) 表示行、列、方向：1 东，2 南，3 西，4 北。
direction-words = 右 下 左 上
too-large-to-animate = 这是静态图：每边超过 { $most } 格时，动画会细得看不清。
cannot-animate = 每边超过 { $most } 格时，动画会细得看不清。请改用 --png。
at-least = 至少 { $number }
routes = 这个迷宫有 <b>{ $count } 条路径</b>。
routes-shortest = 最短的要走 { moves }。
routes-sample = 路径太多，这里只展示其中各不相同的 { $shown } 条。
routes-still = 线条是最短路径，着色的是所有路径会经过的格子。
too-long-to-list = 这个迷宫的路径涉及超过 { $most } 格，太长了，无法列出。
listed-all = 全部 { $count } 条路径。
listed-first = 前 { $count } 条路径。列表最多 { $most } 条或 { $megabytes } MB。

## Mistakes in commands

unknown-command = 没有 /{ $command } 这个命令。/help 列出全部命令，也可以试试 <code>/maze 15 15</code>。
command-near-miss = 没有 /{ $command } 这个命令。你是想用 /{ $guess } 吗？
not-understood = 这既不是命令，也不是我能读懂的迷宫。试试 <code>/maze 15 15</code>，或者粘贴由 0 和 1 组成的矩阵。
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
    { $rows } × { $cols } 超出范围：每边须为 { $low } 到 { NUMBER($high, useGrouping: 0) } 格。
    示例：<code>/maze 15 15</code>
style-has-no-routes =
    { $style } 风格无法保证 routes={ $routes }。
    示例：<code>/maze 15 15 prim routes={ $routes }</code>
style-has-no-walls =
    只有 scatter 风格接受 walls=，而这里是 { $style }。
    示例：<code>/maze 10 10 scatter walls=20</code>
too-many-walls =
    放不下 { $walls } 堵墙：起点和出口要留空，这个大小最多 { $most } 堵。
    示例：<code>/maze 10 10 scatter walls=20</code>
grade-out-of-reach =
    按这些选项找不到难度为 { $grade } 的迷宫。不写大小，我会自己挑选。
    示例：<code>/maze { $grade }</code>
stale-button = 这个按钮已失效。

## Mistakes in a user's maze

place = 第 { $line } 行文字（迷宫第 { $row } 行）第 { $column } 列
matrix-example =
    示例：
    <pre>0 0 1
    1 0 0</pre>
no-maze-in-text = 这段文字里没有找到迷宫。{ matrix-example }
unknown-symbol = { place }：无法识别符号“{ $symbol }”。矩阵中 0 是通路，1 是墙。{ matrix-example }
uneven-row = { place }：这一行有 { $length } 格，其他行却有 { $usual } 格。每行必须一样长。{ matrix-example }
empty-cell = { place }：这一格是空的。通路写 0，墙写 1。
size-differs = 第一行写的是 { $said_rows } × { $said_cols }，下面的矩阵却是 { $rows } × { $cols }。是不是少了一部分？
all-wall = 每一格都是墙。通路写 0，墙写 1。{ matrix-example }
second-start = ({ $row },{ $column }) 处有第二个起点，请只标一个。
end-in-wall = ({ $row },{ $column }) 是墙，不能作为起点或出口。请选通路格；左上角是 (1,1)。
end-outside = ({ $row },{ $column }) 不在这个 { $rows } × { $cols } 的迷宫里。左上角是 (1,1)。
maze-too-large = 迷宫太大了，每边最多 { $most } 格。
file-too-large = 文件太大了，最多 { $megabytes } MB。

## Trouble on our side

apology = 抱歉，我这边出错了，已记入日志。
work-too-slow = 超过 { $seconds } 秒仍未完成，我已停止。请试试小一点的迷宫。
work-too-large = 所需内存超出了限制。请试试小一点的迷宫。
worker-died = 抱歉，处理过程被中断了，请再试一次。
