## Tilings and outlines

size-blocks = { $rows } × { $cols }
size-thin = { $rows } × { $cols } 细墙
size-hex = { $rows } × { $cols } 六边形
size-triangle = { $rows } × { $cols } 三角形
size-round = { $rows } 圈
size-weave = { $rows } × { $cols } 编织
as-code = <code>{ $text }</code>
route-in-arrows = 每个箭头是一步：
matrix-of-neighbours = 这个迷宫没有矩阵形式，所以每行列出一个格子，以及从它走一步能到的格子。
about-shape = 做一个文字或图片形状的迷宫
usage-shape =
    <code>/shape 迷宫</code>、<code>/shape Emma</code> 或 <code>/shape 🐱</code>。也可以在发图片时附上 /shape，或用它回复一张图片或贴纸。
    后面可以接 /maze 的选项：<code>/shape 迷宫 hex routes=3</code>。要指定行数，请给文字加引号：<code>/shape "小明 7" 40</code>。
shape-how =
    请给我一个词或一个表情，或者回复一张图片或贴纸。
    示例：<code>/shape 迷宫</code>
shape-options =
    轮廓由你的文字或图片决定，所以不能再选别的轮廓，数字也只能给一个：行数。
    { example }
kind-has-no-outline =
    { $kind } 迷宫不能填充轮廓。可以用：thin、hex、triangle、weave。
    示例：<code>/maze heart hex 20</code>
outline-too-small =
    这个尺寸下轮廓太小，放不下迷宫。请多给几行。
    示例：<code>/maze heart 20</code>
cells-out-of-range =
    { $kind } 迷宫有 { $low } 到 { $rows } 行，{ $low } 到 { $cols } 列。
    示例：<code>/maze { $kind } 15</code>
rings-out-of-range =
    圆形迷宫的尺寸是一个数：{ $low } 到 { $high } 圈。
    示例：<code>/maze round 10</code>
end-outside-rings = ({ $row },{ $column }) 在迷宫之外。请给出第几圈（中心为 1，最外为 { $rows }），以及从顶部顺时针数的第几格。
style-needs-rows =
    { $style } 风格需要整行的方格。这些风格适合任何形状：{ $styles }。
    示例：<code>/maze hex prim</code>
style-needs-blocks =
    { $style } 风格只用于方块迷宫。这些风格适合任何形状：{ $styles }。
    示例：<code>/maze 21 { $style }</code>
routes-out-of-range =
    最多可以指定 { $most } 条路径。
    示例：<code>/maze 21 routes=7</code>
routes-out-of-reach =
    在这个尺寸下没有找到恰好 { $routes } 条路径的迷宫，请试试更大的。
    示例：<code>/maze 31 routes={ $routes }</code>
