## The web board's Watch and New tabs, and its refusals.

page-solver = 算法
page-pause = 暂停
page-resume = 继续
page-step = 下一步
page-step-back = 上一步
page-replay = 重播
page-moment = 搜索进度
page-speed = 速度
page-loading = 正在加载……
page-try-again = 重试
page-stack = 栈
page-queue = 队列
page-heap = 堆
page-key-next = 下一格
page-key-now = 当前
page-key-waiting = 待访问
page-key-flood = 已访问
page-key-flood-from-exit = 从终点出发
page-key-walked = 足迹
page-key-dead-end = 已退回
page-key-ruled-out = 已填掉
page-key-found = 路线
page-kind = 迷宫种类
page-outline = 轮廓
page-no-outline = 不用轮廓
page-own-words = 文字或表情
web-kind-blocks = 方块
web-kind-thin = 细墙
web-kind-hex = 六边形
web-kind-triangle = 三角形
web-kind-round = 圆形
web-kind-weave = 编织
web-outline-heart = 心形
web-outline-star = 星形
web-outline-flower = 花朵
web-outline-moon = 月亮
web-outline-house = 房子
web-outline-tree = 树
web-outline-fish = 鱼
web-outline-diamond = 菱形
web-outline-hexagon = 六边形
web-outline-pyramid = 金字塔
page-options = 大小、风格或难度（可不填），例如“21 prim”或“hard”
page-make = 生成
page-paste = 粘贴一个迷宫
page-upload = 或者选择文件、截图或照片
page-read = 读取
page-ends = 起点和终点的字母
web-tap-ends = 请在图上先点起点，再点终点。
web-tap-others = 想换起点和终点，直接在图上点选即可。
page-tap-exit = 现在请点终点。
web-not-signed = 无法确认你的身份，请通过“开始玩”按钮重新打开。
web-expired = 页面打开太久了，请通过“开始玩”按钮重新打开，进度仍然保留。
web-bad-request = 无法理解这个请求。请刷新页面后再试。
web-too-large = 这次请求的数据太多了。请换小一些的迷宫或文件。
web-slow-down = 请求太频繁，请稍等再试。
web-busy = 我正忙或正在启动，请稍后再试。
page-pane-make = 生成
page-pane-bring = 粘贴
page-pane-draw = 手绘
page-pane-edit = 修改
page-pane-print = 打印
page-working = 正在处理……
page-ready = 刚才的请求已处理完，点此查看
page-drawing = 用来画墙的网格
page-draw-how = 拖动即可画墙，从墙上开始拖动则是擦除。起点 S 和终点 E 也可以拖动。
page-rows = 行
page-columns = 列
page-take-back = 撤销
page-clear = 清空
page-drawn = 完成
page-move-ends = 想换起点和终点，请在图上先点起点，再点终点。
page-tapped-wall = 那是墙，请点可以走的格子。
page-print-options = 选项（可不填），例如“count=12 easy..hard mixed”或“letter”
page-print-this = 当前迷宫，附答案
page-print-worksheet = 练习纸
page-print-books = 一本新的迷宫书
page-print-child = 幼儿
page-print-older = 大孩子
page-print-adult = 成人
page-swap = 墙路互换
page-redraw = 改画
page-allow-diagonals = 斜着走就有通路，点此允许
web-rule-moves = 方向数
web-rule-diagonal = 斜走的代价
web-rule-corners = 可擦过墙角
web-rule-costs = 计算代价
web-rule-base = 行列起始编号
web-rule-open = 表示路的数字
web-rule-order = 方向顺序
web-rule-axes = 坐标
web-rule-goals = 目标
web-rule-keys = 钥匙
web-rule-portals = 传送门
web-rule-arrows = 箭头
web-rule-fire = 火
web-rule-others = 其他规则
web-rule-value = { $word ->
        [sqrt2] √2
        [yes] 是
        [no] 否
        [rc] 行列
        [xy] x, y
        [all] 全部
        [any] 最近的
       *[other] { $word }
    }
web-no-grid = 这张图里没有找到网格，所以不能玩，也不能看算法。
web-members-only = 要生成或修改迷宫，请在 Telegram 里通过机器人打开本页。
web-one-at-a-time = 上一个迷宫还在处理，请稍等。

## On the page, each of these stands in for the message of that name.

on-page-explain-dfs = 每走进一个新格子就把它入栈。遇到死路就出栈，直到还有没试过的方向。
on-page-explain-recursive = 函数调用自己，依次问每个邻格能不能走出去。层层调用就是栈。
on-page-explain-bfs = 从队列里依次取格子：先是一步远的，再是两步远的，依此类推。g 是步数。
on-page-explain-dijkstra = 每次取已走代价 g 最小的格子。它不做估计，所以 h = 0，f = g。
on-page-explain-astar = 每次取 f = g + h 最小的格子：g 是已走的代价，h 是对余下路程的估计。f 相同时取 h 小的。
on-page-explain-greedy = 每次取看起来离终点最近的格子，所以 f = h。已走的代价 g 只在 f 相同时起作用。
on-page-explain-bidirectional = 从起点和终点轮流各向外扩展一层。每一步从队列中取出一个格子。
on-page-explain-lefthand = 左手始终扶着墙走。栈里是它的足迹，绕过的圈不算。
on-page-explain-wall = 右手始终扶着墙走。栈里是它的足迹，绕过的圈不算。
on-page-explain-tremaux = 每走一条通道就做个记号，同一条不走第三次。只有一个记号的通道就是路线。
on-page-explain-deadend = 把死路逐个填掉，直到没有死路，再用队列在剩下的通道里找出最短路线。
on-page-explain-floodfill = 从终点漫过整个迷宫，g 是到终点的步数。然后从起点出发，总是走向 g 更小的格子。
on-page-gave-up = { $solver }{ visited }后放弃了。这个迷宫其实有通路。
on-page-unknown-code = 找不到这个链接对应的迷宫，请检查链接是否完整。
on-page-hidden-teaser = 🔒 每日迷宫只在玩家自己的棋盘上显示，并从那时开始计时。请在 Telegram 里通过机器人打开。
on-page-nothing-to-play = 这个迷宫从起点到终点没有通路，所以不能玩。请换一个迷宫。
on-page-too-large-to-play = 这个迷宫太大，不能玩。请选每边不超过 { $most } 格的迷宫。
on-page-needs-grid = 这需要有网格的迷宫，而这个迷宫只是一张图片。请把它作为文字粘贴，或者手绘出来。
on-page-shape-how = 请输入用作形状的文字或表情。
on-page-no-costs = 这个迷宫没有代价。请粘贴由数字 1 到 9 组成的网格，用 # 表示墙。
on-page-diagonals-need-blocks = 只有方块迷宫才能斜着走。请先生成一个“方块”迷宫。
on-page-ends-are-letters = 请输入图上的两个字母，例如“A B”。
on-page-no-such-spot = 请从图上的 A 到 { $last } 中选两个不同的字母。
on-page-moving-picture = 这是一段视频。请暂停后截图，再选择截图。
on-page-picture-of-costs = 这些格子深浅不一，像是代价不同的地形，而我无法从图片读出代价。请改为粘贴数字。
