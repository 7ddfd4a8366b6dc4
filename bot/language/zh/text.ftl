## Mistakes in a user's maze

place = 第 { $line } 行文字（迷宫第 { $row } 行）第 { $column } 列
matrix-example = 示例：<code>[[0,0,1], [1,0,0]]</code>
no-maze-in-text = 这段文字里没有找到迷宫。{ matrix-example }
unknown-symbol = { place }：我不知道符号“{ $symbol }”在这个迷宫里表示什么。如果是笔误，请改正；如果不是，请加一行说明，如 <code>'{ $symbol }' = 墙</code>。“墙”也可以换成“通路”“起点”或“终点”。
uneven-row = { place }：这一行有 { $length } 格，而这个迷宫的行一般有 { $usual } 格。请把每一行改成一样长。
empty-cell = { place }：这一格是空的。请在两个分隔符之间填上它的值。
size-differs = 文字里写的大小是 { $said_rows } × { $said_cols }，但迷宫实际是 { $rows } × { $cols }。请检查迷宫是否完整，或者改正大小。
all-wall = 每一格都是墙，没有路可走。如果我把通路当成了墙，请加一行说明通路的符号，如 <code>1 = 通路</code>。
second-start = ({ $row },{ $column }) 处有第二个起点，请只标一个。
end-in-wall = ({ $row },{ $column }) 是墙，不能作为起点或终点。请选通路格；左上角是 ({ $base },{ $base })。
end-outside = ({ $row },{ $column }) 不在这个 { $rows } × { $cols } 的迷宫里。左上角是 ({ $base },{ $base })，先写行，再写列。
maze-too-large = 迷宫太大了，每边最多 { $most } 格。

crooked-line = { place }：这堵墙或这个墙角没有和其他行对齐。请增减空格，让它对齐。
unclosed-bracket = 第 { $line } 行的括号没有闭合。迷宫是不是少了一部分？
row-or-ends = { place }：我把这一行当作迷宫的一行，但不知道其中的“{ $symbol }”表示什么。如果这一行写的是起点和终点，请这样写：{ ends-example }
not-a-row = 第 { $line } 行看起来是迷宫的一部分，但我无法把它读成迷宫的一行。请改正或删掉它。
several-mazes = 从第 { $line } 行起像是另一个迷宫或另一层。我一次只读一个平面迷宫，请只发你要的那个。如果这是同一个迷宫，请删掉各行之间的空行或文字。
too-many-words = 迷宫以外的文字太多了。请删减到 { $most } 个字符以内，或者只发迷宫。
legend-unclear = 我没看懂第 { $line } 行对“{ $symbol }”的说明。请加一行，如 <code>'{ $symbol }' = 墙</code>。“墙”也可以换成“通路”“起点”或“终点”。
legend-contradicts = 第 { $line } 行对“{ $symbol }”的说明与其他说明矛盾。每个符号请只给一种含义，如 <code>0 = 通路，1 = 墙</code>，终点也只用一种符号。
ends-example = <code>起点 (1,1)，终点 (3,4)</code>，先行后列。
end-not-understood = 第 { $line } 行像是在说起点或终点，但我看不出指的是哪一格。请这样写：{ ends-example }
ends-differ = 第 { $line } 行又给了一个起点或终点。请各写一个：{ ends-example }
ends-on-ones = 你写的起点和终点在 1 上，而我把 1 当作墙。如果这个迷宫里 1 是通路，请加一行 <code>1 = 通路</code>。
numbers-unclear = 看不出第 { $line } 行的数字是迷宫的一行、大小，还是起点和终点。请删掉，或者这样写起点和终点：{ ends-example }
ask-for-code-block = Telegram 可能改动了这个迷宫：成对的 *、_、~、| 会变成文字样式，消息开头的空格也会被删掉。请用代码块重发（前后各加一行 ```），或者发 .txt 文件。

## How the text was read

legend-followed = 已按你的说明读取。墙：<code>{ $walls }</code> 通路：<code>{ $floors }</code>
maybe-swapped = 我把 1 当作墙。如果这个迷宫里 1 表示通路，就能走通。要这样读，请把墙与通路互换，或者加一行 <code>1 = 通路</code>。
counted-from = 行和列从 { $base } 开始数。
other-base-fits = 如果行和列从 { $base } 开始数，你写的起点和终点也成立。如果你是这个意思，请加一行 <code>下标从{ $base }开始</code>。
counted-in-cells = 我按你写的行号和列号数格子时，没有把格子之间的墙算进去。
counted-in-squares = 我按你写的行号和列号数格子时，把格子之间的墙也算作一格。

## How the ends were chosen

ends-named = 起点和终点是你写明的位置，行和列从 1 开始数。
ends-named-from-zero = 起点和终点是你写明的位置，行和列从 0 开始数。
ends-markers = 起点和终点是你标记的位置。
ends-nearest-goal = 起点是你标记的位置。你标记了多个终点，我选了最近的一个。
ends-one-marker = 只标记了一端，另一端由我选定。
ends-corners = 没有标记起点和终点，因此从左上角走到右下角。
ends-gaps = 起点和终点是外墙上的两个缺口。
ends-first-and-last = 没有标记起点和终点，因此从第一个通路格走到最后一个。
