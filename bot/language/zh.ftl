# Simplified Chinese, model-written. The ids and their values are those of en.ftl.

## Welcome and help

welcome =
    <b>我会生成迷宫，也会解迷宫。</b>

    /maze 15 15 生成一个迷宫。
    /shortest 画出最短路径，/path 演示搜索过程，/allpaths 展示所有路径。

    也可以发来你自己的迷宫：文字、文件、截图或照片都行。用 /play 自己来走，在群里用 /race 比赛。更多用法见 /help 。
help-footer = 命令作用于它所回复的迷宫，否则作用于最近的迷宫。想看详细说明，可以试试 <code>/help maze</code>；想了解算法，试试 <code>/help astar</code>。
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
usage-help = <code>/help maze</code> 说明某一个命令；<code>/help astar</code> 或 <code>/help prim</code> 讲解某一种算法。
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
graded = 难度：{ grade }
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

## Studying

about-compare = 让几种算法同场比试
about-build = 观看迷宫的生成过程
about-info = 统计数据与难度
usage-compare =
    写出两到四种算法，如 <code>/compare bfs astar</code>。它们共用一个时钟，每拍走一步。
    算法：{ $solvers }。
usage-build = 重放生成这个迷宫的算法。
usage-info = 死路、岔口、环路、最短步数、路径数，以及按沿途迷惑程度评出的难度。
button-compare = 🏁 比试
button-build = 🔨 生成过程
button-info = 📊 信息
button-gif-file = 💾 .gif 文件
ties = { $few ->
        [1] 最短路径只有这一条。
       *[other] 并列最短的路径有 { $count } 条。
    }
routes-closing = 最后一幅图标出了所有路径会经过的格子。
compare-how-many =
    请写出两到四种不同的算法。
    示例：<code>/compare bfs astar</code>
compare-heading = 算法 步数 访问格数
compare-gave-up = 短横线表示该算法放弃了；这个迷宫其实有通路。
built = <b>{ $style }</b> 生成这个迷宫的过程。
built-halfway = 图中是进行到一半时的样子。
not-generated = 这个迷宫不是生成的，没有过程可以重放。先试试 <code>/maze 21 wilson</code>，再用 /build 。
grade = { $grade ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[insane] 极难
    }
info-shape =
    死路：{ $dead_ends }
    岔口：{ $forks }
    环路：{ $loops }
info-routes =
    最短路径：{ moves }
    路径数：{ $count }
    难度：<b>{ grade }</b>（{ $score } 分）
info-no-route = 路径数：0。没有通路。

explain-dfs = 只要有没走过的格子就继续前进，并把每一格压入栈。遇到死路就出栈，直到某一格还有没试过的方向。到达出口时，栈里就是一条路径，不过往往不是最短的。
explain-recursive = 一个格子能走出去，要么它就是出口，要么它的某个邻格能走出去。函数按上、左、下、右的顺序对邻格调用自身。这就是以函数调用为栈的深度优先搜索。
explain-bfs = 借助队列，先访问离起点一步的所有格子，再访问两步的，依此类推。所以第一次碰到出口时，走的一定是最短路径。
explain-astar = 总是访问“已走步数加剩余步数”最小的格子，剩余步数按没有墙来估计。估计永不偏高，所以得到的是最短路径，访问的格子通常比广度优先搜索少。
explain-bidirectional = 从起点和出口各做一次广度优先搜索，轮流扩展一层。两边相遇时，两半合起来就是最短路径。两片小范围通常比一片大范围省事。
explain-greedy = 总是访问看起来离出口最近的格子，不管来路有多长。它通常很快，有通路就一定能找到，但不一定最短。
explain-wall = 右手扶墙一直走。它不需要记忆，起点和出口都在外墙上时一定成功。如果出口不挨着它扶的那面墙，它就会绕圈，最后放弃。
explain-tremaux = 每走过一段通道就做一个记号。优先走没有记号的通道；新通道通向到过的地方就掉头；任何通道都不走第三遍。只有一个记号的通道连起来就是路径。
explain-deadend = 纵观全图，填掉所有死路，再填掉由此产生的新死路，直到填无可填。若只有一条路径，剩下的就是它。环路填不掉，所以最后用广度优先搜索从中选出最短的。
explain-backtracker = 不断随机挖向还没挖过的相邻房间，无路可挖就回退。通道长而曲折，死路较少。
explain-prim = 从一个房间向外生长，每次从已挖区域的边缘随机加入一个房间。短的死路很多，路径比较直接。
explain-kruskal = 一开始所有房间互不相通，然后按随机顺序查看每堵墙：只要墙两边还不连通，就把它拆掉。
explain-wilson = 从没挖过的房间出发随机游走，途中擦去形成的环，碰到迷宫后把这条路挖通。每一种可能的迷宫出现的概率都相同。
explain-eller = 逐行生成，只记住当前行里哪些房间已经连通。每一组至少向下开一个口，最后一行把各组全部连通。
explain-huntkill = 随机挖掘直到无路可走，然后寻找一个挨着迷宫、还没挖过的房间，把它连上，再从那里继续。
explain-growingtree = 维护一张可继续挖掘的房间列表。总取最新的就是回溯法，随机取就类似 Prim；这里把两者混合。
explain-sidewinder = 沿一行挖出随机长度的一段，再从这一段向上开一个口。最上面一行是一条长走廊。
explain-binarytree = 每个房间抛一次硬币，在固定的两个方向中打通一个。这是最简单的生成算法，迷宫会沿对角线倾斜。
explain-division = 从空房间开始，横贯它砌一堵留有一个缺口的墙，再对两半重复，直到每一部分都只剩走廊。
explain-cave = 从随机噪点开始，让每一格随周围多数格子而变，重复几轮，再用隧道连通各个洞室。
explain-scatter = 在空地上随机撒下墙，起点和出口也随机。可能有很多路径，也可能一条都没有。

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
inline-title = 迷宫 { $rows } × { $cols }
inline-description = 带“开始玩”按钮的谜题
inline-help = 输入大小（如 15 15）或代码

## Playing

about-play = 自己走迷宫
usage-play =
    打开私聊棋盘。每按一次箭头，就一直走到下一个岔口。
    <code>/play fog</code> 只显示你看到过的部分，<code>/play 21 fog</code> 则换一个新迷宫。
    也可以用路线回复谜题：<code>RRDDL</code>、<code>r3 d2</code>、箭头或 <code>右右下下左</code>。
button-play = ▶️ 开始玩
button-undo = ↩️ 撤销
button-hint = 💡 提示
button-give-up = 🏳 放弃
play-in-private = 每人都有自己的棋盘。点“开始玩”，或用 <code>右3 下2</code> 这样的路线回复谜题。
hints = { $hints } 次提示
board = { moves } · { hints }
board-free = 从 S 走到 E。每按一次箭头，就走到下一个岔口。
board-race = 你已加入比赛，正在计时。每按一次箭头，就走到下一个岔口。
board-daily = 今日迷宫，只有这一次计入成绩。每按一次箭头，就走到下一个岔口。
board-practice = 这是练习，不计成绩。
board-wall = 那边是墙。
board-at-start = 你已经在起点了。
board-hint = 沿着黄色走。
board-gave-up = 你放弃了。
board-way-out = 你放弃了。黄色是出去的路。
finished = <b>用时 { $time } 走出迷宫</b>，共 { moves }，{ hints }。最短路径是 { $fewest } 步。
finished-place = 你在比赛中排第 { $place } 名。
finished-too-late = 时间已到，不计成绩。
reading-by-squares = 每个字走一格
reading-by-forks = 每个字走到一个岔口
answer-hit-wall = 还不对。按{ $reading }来算，第 { $number } 步（{ $arrow }）在 ({ $row },{ $column }) 撞墙了。
answer-stopped = 还不对。按{ $reading }来算，停在了 ({ $row },{ $column })，还没到出口。
answer-anonymous = 答对了，但我分不清匿名管理员。请点“开始玩”，以自己的身份参加。
anonymous = 我分不清匿名管理员，请私聊我。
nothing-to-play = 这个迷宫没有可走的路。试试 <code>/play 15</code>。
too-large-to-play = 可以玩的迷宫每边最多 { $most } 格。试试 <code>/play 21</code>。
walk-too-long = 一局最多走 { $most } 步，这一局已经用完了。
not-your-game = 这是别人的游戏。
not-your-button = 这个按钮是给别人的。
game-over = 这一局已经结束。
locked = 🔒 这个迷宫正用于比赛或是今日迷宫，结束之前不能求解，也没有提示。

## Races, the daily maze and standings

about-race = 在群里发起比赛
about-endrace = 立即结束比赛
about-daily = 今日迷宫
about-top = 本群排行榜
about-stats = 你的个人数据
about-privacy = 保存了你的哪些数据
about-forget = 删除你的记录
usage-race = <code>/race</code>、<code>/race hard</code> 或 <code>/race 21 minutes=5</code>。最先走出者获胜，同时完成则步数少者胜。
usage-endrace = 比赛发起人或管理员可用。
usage-daily = 每个 UTC 日所有人得到同一个迷宫，只有第一次尝试计入成绩。管理员可用 <code>/daily at 08:00 Asia/Shanghai</code> 定时发布，用 <code>/daily off</code> 关闭。
usage-top = <code>/top week</code>、<code>/top month</code> 或 <code>/top all</code>。完成一场比赛或一次今日迷宫得 1 分，比赛前三名另加 3、2、1 分。
usage-stats = 游戏、比赛和连续天数。
usage-privacy = /forget 可以删除。
usage-forget = 删除之前会先向你确认。
race =
    🏁 <b>比赛开始！</b>{ $rows } × { $cols }，限时 { $minutes } 分钟。
    点“开始玩”，或用 <code>右3 下2</code> 这样的路线回复。最先走出者获胜。
scoreboard = <b>记分板</b>
scoreboard-final = <b>最终成绩</b>
nobody-finished = 没有人走出迷宫。
still-playing = 还在走：{ $count } 人
and-more = ……还有 { $count } 人
race-over = 🏁 <b>比赛结束。</b>
race-film = 每条轨迹上的数字是名次。
race-is-on = 这里已经有一场比赛了。发起人或管理员可以用 /endrace 结束它。
no-race =
    这里没有正在进行的比赛。
    { example }
not-your-race = 只有比赛发起人或管理员才能结束比赛。
groups-only =
    比赛要在群里进行，请把我加进群。在这里可以用 /play 或 /daily 。
    { example }
race-minutes =
    比赛时长为 1 到 { $most } 分钟。
    { example }
race-size =
    比赛迷宫每边须为 { $low } 到 { $high } 格。
    { example }
race-options =
    比赛需要全新且有通路的迷宫，所以不能使用 seed、scatter、routes=none 或 routes=random。
    { example }
daily =
    🧩 <b>今日迷宫 { $day }</b>
    点“开始玩”，或用 <code>右3 下2</code> 这样的路线回复。只有第一次尝试计入成绩。
daily-result = 你的成绩，可以粘贴到任何地方：
daily-gave-up = 你放弃了今天的迷宫。
daily-come-back = 下一个在 UTC 零点更新。
daily-on = 我会在每天 { $at } 在这里发布今日迷宫。<code>/daily off</code> 可以关闭。
daily-off = 我不会在这里定时发布今日迷宫。
daily-how =
    请给出时间和时区（默认 UTC），或者写“off”。
    示例：<code>/daily at 08:00 Asia/Shanghai</code>
admins-only = 只有管理员可以更改。
top-week = <b>最近 7 天</b>
top-month = <b>最近 30 天</b>
top-all = <b>总排行</b>
top-points = { $points } 分{ $wins ->
        [0] {""}
       *[other] ，{ $wins } 胜
    }
top-empty = 还没有人得分。用 /race 发起比赛，或试试 /daily 。
top-in-groups = 排行榜属于群组。你的个人数据见 /stats 。
stats =
    走出迷宫：{ $solved } / { $begun }
    使用提示：{ $hints }
    完成比赛：{ $races }，获胜：{ $wins }
    完成今日迷宫：{ $dailies }
    连续天数：{ $streak }（最长 { $longest }）
privacy =
    <b>我保存的数据</b>
    • 你的游戏：Telegram ID 和名字、走法、用时、提示次数，以及成绩计入的群。
    • 你选择的语言，以及你最近的十个迷宫。
    • 迷宫本身和显示它们的消息编号，以便按钮和链接一直可用。
    • 对于没有网格的图片，只保存 Telegram 的文件编号，从不保存图片。
    • 发给我的消息，回复之后即删除。其他聊天内容从不保存。

    你的名字只会出现在你参加过的聊天里。/forget 会删除你的记录；方格迷宫会保留，但不再与你有任何关联。
forget-confirm = 这会删除你在所有聊天里的游戏、成绩、连续天数和语言设置，且无法恢复。请点按钮，或发送 <code>/forget yes</code>。
button-forget = 🗑 删除我的记录
forgotten = 你的记录已删除。

## The web board

button-finger = ✏️ 用手指玩
shared-page = 在浏览器里打开：
page-play = 玩
page-watch = 看算法
page-new = 新建
page-board = 迷宫。可用方向键移动。
page-zoom = 放大或缩小
page-how = 把线从 S 拖到 E，或者滑动一下走到下一个岔口。
page-scored = 这一局计入成绩。
page-practice = 这是练习，不计成绩。
page-guest = 你是访客，不计成绩。
page-moves = 步数
page-undo = 撤销
page-hint = 提示
page-fog = 迷雾
page-give-up = 放弃
page-tap-again = 再点一次确认放弃。
page-gave-up = 你放弃了。
page-your-route = 你的路线
page-shortest = 最短路径
page-share = 分享
page-copied = 链接已复制。
page-again = 再来一次
page-offline = 没有网络连接。
page-sending-finish = 你走出来了！现在没有网络，我会继续尝试提交成绩。
page-no-link = 请通过 Telegram 里的“开始玩”按钮或分享链接打开迷宫。
page-solver = 算法
page-pause = 暂停
page-resume = 继续
page-step = 单步
page-speed = 速度
page-stack = 栈
page-queue = 队列
page-frontier = 待访问
page-options = 大小、风格或难度，例如“21 31 prim”或“hard”
page-make = 生成
page-paste = 或者粘贴一个迷宫
page-upload = 或者选择文件、截图或照片
page-read = 读取
page-reading = 正在读取……
page-ends = 起点和出口的字母
web-which-ends = 哪两个字母是起点和出口？
web-gave-up = { $solver }{ visited }后放弃了。这个迷宫其实有通路。
web-not-signed = 无法确认你的身份，请通过“开始玩”按钮重新打开。
web-expired = 页面打开太久了，请通过“开始玩”按钮重新打开，进度仍然保留。
web-no-game = 这一局已不存在。
web-through-wall = 这条路线穿墙了，或者到达出口后还在继续走。
web-needs-grid = 这个迷宫是没有网格的图片，不能作为棋盘。
web-too-many-squares = 棋盘每边最多 { $most } 格。
web-bad-request = 无法理解这个请求。
web-too-large = 请求太大了。
web-slow-down = 请求太频繁，请稍等。
web-busy = 我正忙或正在启动，请稍后再试。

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
    { $rows } × { $cols } 超出范围：每边须为 { $low } 到 { $high } 格。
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
file-too-large = 文件太大了，最多 { $megabytes } MB。

crooked-line = { place }：这堵墙或这根柱子与上下没有对齐。
unclosed-bracket = 第 { $line } 行的括号没有闭合。迷宫是不是少了一部分？
unknown-kind-of-file = 无法读取这种文件。请发送文本（UTF-8 编码的 .txt 或 .csv）或图片（PNG、JPEG、GIF、BMP、WebP、TIFF）。
file-gone = 没能取到这个文件，请再发一次。
maybe-cut = Telegram 会把很长的文字拆成几条消息，这可能只是其中一部分：{ $rows } × { $cols } 格。如果还有其余部分，请把迷宫存成 .txt 文件发来。
button-open = ✅ 这就是完整的迷宫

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

## Trouble on our side

apology = 抱歉，我这边出错了，已记入日志。
work-too-slow = 超过 { $seconds } 秒仍未完成，我已停止。请试试小一点的迷宫。
work-too-large = 所需内存超出了限制。请试试小一点的迷宫。
worker-died = 抱歉，处理过程被中断了，请再试一次。
flooded = 消息太多，我跟不上，所以跳过了一部分。请等我回复完再发其余的。
set-aside = 抱歉，这一条我反复处理失败，只好搁置了。
maybe-not-sent = Telegram 没有确认图片已送达。如果没看到，请再试一次。
no-right-to-send = 我在这里没有发送图片或文件的权限，管理员可以开启。
