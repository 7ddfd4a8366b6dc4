## Sharing

about-share = 分享这个迷宫
usage-share = 给出一个代码和两个链接，在任何聊天里都能永久打开这个迷宫。也可以在任意聊天里输入我的用户名，再加上大小或代码。
button-share = 📤 分享
button-send = 📨 发到聊天
button-add-to-group = 👥 在群里打开
button-look = 👀 打开
shared-code = 在任何聊天里这样打开它：<code>/maze { $code }</code>
shared-link = 发给朋友：
shared-group-link = 发到群里：
unknown-code = 没有与这个代码或链接对应的迷宫。请核对一下，或者生成一个新的：<code>/maze 15 15</code>
inline-title = 迷宫 { $size }
inline-description = 带“开始玩”按钮的谜题
inline-help = 输入大小（如 15 15）或代码
