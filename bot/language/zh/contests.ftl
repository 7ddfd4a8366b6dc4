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
    🏁 <b>比赛开始！</b>{ $size }，限时 { $minutes } 分钟。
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
    • 对于你发来的图片，只保存 Telegram 的文件编号，从不保存图片。
    • 发给我的消息，回复之后即删除。其他聊天内容从不保存。

    你的名字只会出现在你参加过的聊天里。/forget 会删除你的记录；方格迷宫会保留，但不再与你有任何关联。
forget-confirm = 这会删除你在所有聊天里的游戏、成绩、连续天数和语言设置，且无法恢复。请点按钮，或发送 <code>/forget yes</code>。
button-forget = 🗑 删除我的记录
forgotten = 你的记录已删除。
