## Trouble on our side

apology = 抱歉，我这边出错了，已记入日志。
work-too-slow = 超过 { $seconds } 秒仍未完成，我已停止。请试试小一点的迷宫。
work-too-large = 所需内存超出了限制。请试试小一点的迷宫。
worker-died = 抱歉，处理过程被中断了，请再试一次。
flooded = 消息太多，我跟不上，所以跳过了一部分。请等我回复完再发其余的。
set-aside = 抱歉，这一条我反复处理失败，只好搁置了。
maybe-not-sent = Telegram 没有确认我的上一条消息已送达。如果没看到，请再试一次。
maybe-sent-twice = 第一次发送时 Telegram 没有确认，所以这条消息可能会出现两次。
album-hidden = 这组文件中，Telegram 只让我看到了一个。请回复这条消息并重新发送整组文件，我就能全部看到。
not-sent = 完整的回复没能发到 Telegram。请再试一次，或者换个小一点的迷宫。
no-right-to-send = 我在这里没有发送图片或文件的权限，管理员可以开启。
