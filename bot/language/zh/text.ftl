## Mistakes in a user's maze

place = 第 { $line } 行文字（迷宫第 { $row } 行）第 { $column } 列
matrix-example = 示例：<code>[[0,0,1], [1,0,0]]</code>
no-maze-in-text = 这段文字里没有找到迷宫。{ matrix-example }
unknown-symbol = { place }：无法识别符号“{ $symbol }”。墙写 1 或 #，通路写 0 或句点，S 和 E 标记起点和出口。
uneven-row = { place }：这一行有 { $length } 格，其他行却有 { $usual } 格。每行必须一样长。{ matrix-example }
empty-cell = { place }：这一格是空的。通路写 0，墙写 1。
size-differs = 文字里写的是 { $said_rows } × { $said_cols }，矩阵却是 { $rows } × { $cols }。是不是少了一部分？
all-wall = 每一格都是墙。通路写 0，墙写 1。{ matrix-example }
second-start = ({ $row },{ $column }) 处有第二个起点，请只标一个。
end-in-wall = ({ $row },{ $column }) 是墙，不能作为起点或出口。请选通路格；左上角是 (1,1)。
end-outside = ({ $row },{ $column }) 不在这个 { $rows } × { $cols } 的迷宫里。左上角是 (1,1)。
maze-too-large = 迷宫太大了，每边最多 { $most } 格。

crooked-line = { place }：这堵墙或这根柱子与上下没有对齐。
unclosed-bracket = 第 { $line } 行的括号没有闭合。迷宫是不是少了一部分？
ask-for-code-block = Telegram 可能改动了这个迷宫：成对的 *、_、~、| 会变成文字样式，消息开头的空格也会被删掉。请用代码块重发（前后各加一行 ```），或者发 .txt 文件。

## How the ends were chosen

ends-named = 起点和出口按你写明的位置。
ends-named-from-zero = 起点和出口按你写明的位置，视为从 0 开始的下标。
ends-markers = 起点和出口按你的标记。
ends-nearest-goal = 起点按你的标记，出口是最近的目标。
ends-one-marker = 只标记了一端，另一端由我选定。
ends-corners = 没有标记起点和出口，因此从左上角走到右下角。
ends-gaps = 起点和出口是外墙上的两个缺口。
ends-first-and-last = 没有标记起点和出口，因此从第一个通路格走到最后一个。
