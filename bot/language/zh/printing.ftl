## /print

about-print = 打印迷宫、迷宫书或练习纸
usage-print =
    /print 把当前迷宫做成 PDF，附答案。<code>/print round hard</code> 会新做一个。

    <b>迷宫书</b>：<code>/print count=12 easy..hard mixed title="小明的迷宫"</code>
    可以用 /maze 的选项，还有 <code>shape="小明"</code>、每页个数 <code>per=2</code>、<code>4</code> 或 <code>6</code>、加宽通道的 <code>crayon</code>，以及 <code>cover=no</code>。<code>/print child</code>、<code>older</code> 和 <code>adult</code> 是现成的。

    <b>谜题</b>：<code>/print keys count=4</code>，也可以用 <code>collect</code>、<code>portals</code> 或 <code>ice</code>
    <b>课堂练习</b>：<code>/print worksheet bfs steps count=30</code>
    <b>绘图仪或切割机</b>：<code>/print svg</code>

    纸张默认是 A4，加上 <code>letter</code> 则用美式信纸。<code>answers=no</code> 不附答案。
button-print = 🖨 打印
button-print-child = 🖍 给幼儿的迷宫书
button-print-older = ✏️ 给大孩子的迷宫书
button-print-adult = 🖋 给成人的迷宫书
print-what =
    这里还没有迷宫，不过我可以做一整本，答案附在书后。
    点一个按钮，或者自己选：<code>/print count=12 easy..hard mixed title="小明的迷宫"</code>
print-more = 想要一整本，请点下面的按钮，或查看 <code>/help print</code>。
print-progress = 正在做迷宫：{ $done } / { $total }
paper-size = { $paper ->
        [letter] 美式信纸
       *[a4] A4
    }
printed-maze = <b>{ $size }</b>，{ paper-size }。{ $answer ->
        [0] {""}
       *[other] 答案在第 2 页。
    }
printed-svg = <b>{ $size }</b>，SVG，单位是毫米。
printed-book =
    <b>{ $title }</b>
    { $contents } · { paper-size }{ $answers ->
        [0] {""}
       *[other] {" "}· 答案在书后
    }
printed-worksheets = <b>{ $count } 份练习</b> · { $solver } · { paper-size }{ $key ->
        [0] {""}
       *[other] {" "}· 答案在最后
    }
printed-other-grades = 按这些选项做不出你要的每一种难度。迷宫仍然由易到难排列，每个都标着实际的难度。
printed-locked = 🔒 正用于比赛的迷宫和今日迷宫不附答案。结束后再打印一次就有答案了。

## On the page

paper-maze = 迷宫
paper-mazes = 迷宫书
paper-worksheet = 练习
paper-start = 起点
paper-exit = 终点
paper-answer = 答案
paper-answers = 答案
paper-name = 姓名
paper-date = 日期
paper-owner = 这本书属于
paper-route = 路径
paper-span = 从{ $first }到{ $last }
paper-count = { $count } 个迷宫
paper-no-route = 这个迷宫没有通路。
paper-locked = 这个迷宫正用于比赛，不附答案。
paper-task = { $solver }：找出从 { $start } 到 { $exit } 的路径。位置写作{ $kind ->
        [round] （圈,格）
       *[other] （行,列）
    }。
paper-task-puzzle = { $solver }：从 { $start } 出发。{ $task }位置写作{ $kind ->
        [round] （圈,格）
       *[other] （行,列）
    }。
paper-task-order = 按这个顺序尝试相邻格：{ $order }。
paper-task-clockwise = 从{ $kind ->
        [round] 外侧
       *[other] 右侧
    }开始，按顺时针尝试相邻格。
paper-task-ties = 并列时{ $ranks_by ->
        [g] {""}
       *[other] 先取 h 较小的，再取 g 较小的，再
    }取{ $last ->
        [oldest] 等待最久的
        [straight] 到终点直线距离最近的
       *[other] 按行、列排在最前的
    }格子。
paper-task-costs = 格子里的数字是进入它的代价。
paper-task-route = 画出路径，并依次写下经过的位置。
paper-task-steps = 写下每一步，以及这一步之后还在等待的格子。

## Mistakes

too-fine =
    这个迷宫对这张纸来说太密了：通道只有 { $corridor } 毫米宽，而{ $tool ->
        [crayon] 蜡笔
        [pencil] 铅笔
       *[other] 上面的数字
    }需要 { $needed } 毫米。最多放得下 { $kind ->
        [round] { $rows } 圈
       *[other] { $rows } × { $cols }
    }{ $per ->
        [1] 。
       *[other] ，也可以每页少放几个。
    }
too-large-for-svg =
    这个迷宫是 { $rows } × { $cols }，而 SVG 最大只能是 { $most } × { $most }。请换一个小一些的迷宫。
    示例：<code>/print svg 101</code>
too-many-steps-to-print =
    这次搜索有 { $steps } 步，手写不完。请换小一些的迷宫，或者去掉 <code>steps</code>。
    示例：<code>/print worksheet 9 9 steps</code>
too-few-mazes = 这个尺寸找不到足够多不同的迷宫。请加大尺寸，或者减少数量。
count-how =
    无法使用“count={ $word }”。数量必须是 1 到 { $most } 的整数。
    示例：<code>/print count=12</code>
per-how =
    无法使用“per={ $word }”。每页可以放 1、2、4 或 6 个迷宫。
    示例：<code>/print count=12 per=4</code>
title-too-long = 标题“{ $start }…”有 { $length } 个字符。请缩短到 { $most } 个以内。
text-needs-quotes =
    我没能从 <code>{ $typed }</code> 中读出 { $name } 的文字。请把它写在一对引号里，不要换行。
    示例：<code>/print { $name }="小明"</code>
unknown-print-option =
    我不认识选项“{ $word }”。<code>/help print</code> 列出了所有选项。
    { example }
unknown-after-title =
    我不认识选项“{ $word }”。如果它是标题的一部分，请给整个标题加上引号。
    { example }
only-for-worksheets =
    “{ $word }”只用于练习纸。请加上 <code>worksheet</code>，或者去掉它。
    示例：<code>/print worksheet bfs steps</code>
new-or-this-maze = 你给了我一个迷宫，但这些选项是用来做新迷宫的。要打印你的迷宫，请只用 /print 发送它。要做新迷宫，请单独发送 <code>{ $example }</code>。
one-maze-for-files = --png、--svg 和 --json 只用于单个迷宫，而你要了好几个。请去掉这些参数，或者去掉数量。

## What people type

word-worksheet = 练习纸 | 练习 | 作业纸
word-mixed = 混合
word-child = 幼儿
word-older = 大孩子
word-adult = 成人
word-crayon = 蜡笔
