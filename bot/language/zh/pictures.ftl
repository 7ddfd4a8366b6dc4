## A user's own maze

about-ends = 移动起点和出口
usage-ends = <code>/ends 2 1 10 11</code> 依次是起点的行、列和出口的行、列。对于没有网格的图片，/ends 会用字母标出若干位置，再用 <code>/ends A C</code> 选出两个。
ends-how =
    请依次给出起点的行、列和出口的行、列。
    示例：<code>{ $example }</code>
ends-coloured-marks = 起点和出口是图中的彩色标记。
ends-chosen = 起点和出口按你的选择。
button-swap = 🔁 墙与通路互换
button-ends = 📍 移动起点和出口
which-ends = 这个迷宫从哪里开始，到哪里结束？请点选起点，或发送两个字母：<code>/ends A B</code>
which-exit = 起点是 { $start }。出口是哪一个？
no-such-spot =
    请从图中 A 到 { $last } 里选两个不同的字母。
    示例：<code>/ends A B</code>
ends-are-letters = 这张图没有行和列。先发送 /ends 查看用字母标出的位置，再发送两个字母：<code>/ends A B</code>
drawing = 这个迷宫不在方格上，所以我直接在图片上求解。
drawing-solved = <b>最短路径</b>已画在你的图片上。
drawing-no-route = 这两端之间<b>看不到通路</b>。
drawing-has-route = 它有通路。用 --png 可以画出来。
ends-unclear = 需要选择这个迷宫的起点和出口。--png 会画出带字母的位置，再用 --ends "A B" 选出两个。
needs-grid = 这需要方格迷宫，而这个迷宫是在图片上求解的。可以使用 /shortest 和 <code>/shortest gif</code>。
no-maze-in-picture = 这张图里没有找到迷宫。
wall-or-floor = 我分不清图中哪种颜色是墙：两种看法都构成迷宫。请在起点画一个绿点、在出口画一个红点，或者以文本发送。
picture-unclear = 我没法可靠地读出这个迷宫。请从正上方拍一张更清晰、完整的照片，或以文件形式发送。
picture-broken = 图片已损坏，无法打开。
picture-too-large = 图片太大了，最多 { $megapixels } 百万像素。

## Files and long pastes

file-too-large = 文件太大了，最多 { $megabytes } MB。
unknown-kind-of-file = 无法读取这种文件。请发送文本（UTF-8 编码的 .txt 或 .csv）或图片（PNG、JPEG、GIF、BMP、WebP、TIFF）。
file-gone = 没能取到这个文件，请再发一次。
maybe-cut = Telegram 会把很长的文字拆成几条消息，这可能只是其中一部分：{ $rows } × { $cols } 格。如果还有其余部分，请把迷宫存成 .txt 文件发来。
button-open = ✅ 这就是完整的迷宫
