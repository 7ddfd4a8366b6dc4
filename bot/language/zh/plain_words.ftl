## Plain words, with | between. Every language's are understood, and the longest phrase wins.

wish-start = 你好 | 您好 | 嗨 | 哈喽 | 在吗 | 在不在 | 早上好 | 晚上好 | 开始
wish-help =
    帮助 | 幫助 | 说明 | 菜单 | 命令 | 指令 | 教程 | 用法 | 功能 | 介绍 | 怎么用 | 怎么使用 | 如何使用 |
    怎么玩 | 如何玩 | 玩法 | 你是谁 | 能做什么 | 会做什么 | 会什么 | 能干什么 | 能干嘛 | 什么是 | 是什么 |
    看不懂 | 不会 | 不会玩 | 怎么操作 | 求助 | 帮帮我
wish-maze = { filler-maze } | 生成 | 创建 | 来一个 | 出题 | 一道题
wish-mazes = 个 | 個 | 张 | 份
wish-another = { filler-new } | 再来 | 再 | 换 | 下一个 | 重来 | 重新 | 重新开始 | 随机 | 还要 | 还有 | 下一题
wish-another-harder = 更难 | 难一点 | 难点 | 难一些 | 太简单 | 太容易 | 加大难度 | 提高难度 | 下一关
wish-another-easier = 更简单 | 更容易 | 简单一点 | 简单点 | 简单一些 | 容易一点 | 容易点 | 太难 | 降低难度
wish-another-bigger = 更大 | 大一点 | 大点 | 大一些 | 太小
wish-another-smaller = 更小 | 小一点 | 小点 | 小一些 | 太大
wish-another-play = 再来一局 | 再来一把 | 再玩 | 新游戏 | 下一局
wish-play = 玩 | 游戏 | 遊戲 | 走迷宫 | 开玩 | 一局 | 一把 | 继续
wish-hint = 提示 | 卡住 | 迷路 | 往哪走 | 走不出去 | 走不出来
wish-undo = 撤销 | 撤回 | 后退 | 退回 | 悔棋 | 上一步
wish-giveup = 放弃 | 认输 | 不玩
wish-stop = 停 | 停止 | 取消 | 结束 | 退出 | 算了 | 再见
wish-shortest =
    解 | 求解 | 解开 | 解决 | 解答 | 解法 | 破解 | 答案 | 答案是什么 | 最短路径是什么 | 最短路径 | 最短路线 | 最短路 | 路径 | 路线 |
    出路 | 出口在哪 | 怎么走 | 怎么解 | 走出去 | 怎么走出去 | 有解
wish-solve = 算法
wish-path = 搜索
wish-allpaths = 所有路径 | 全部路径 | 所有路线 | 所有解 | 多少条路 | 多少条路径 | 几条路 | 几条路径
wish-info = 信息 | 详情 | 多难
wish-mine = 我的迷宫 | 解我的迷宫 | 自己的迷宫 | 解我自己的迷宫 | 上传 | 拍照 | 照片 | 图片 | 截图
wish-shapes = 形状 | 其他形状 | 种类
wish-daily = 每日 | 今日 | 今天 | 每日一题 | 每日挑战 | 今日挑战
wish-daily-on = 订阅 | 每天
wish-daily-off = 取消订阅 | 退订
wish-race = 比赛 | 竞赛 | 竞速 | 对战 | 多人
wish-endrace = 结束比赛 | 停止比赛
wish-top = 排行榜 | 排行 | 排名 | 榜单 | 积分榜
wish-stats = 统计 | 成绩 | 战绩 | 记录
wish-print = 打印 | 列印
wish-print-book = 书 | 一本 | 册子
wish-print-worksheet = 练习纸 | 作业纸
wish-share = 分享 | 链接 | 发给朋友
wish-language = 语言 | 切换语言 | 换语言 | 设置
wish-language-en = 英文 | 英语 | 说英文 | 说英语 | 换成英文
wish-language-es = 西班牙语 | 西班牙文 | 说西班牙语
wish-language-ru = 俄语 | 俄文 | 说俄语
wish-language-zh = 中文 | 汉语 | 简体中文 | 说中文 | 换成中文

wanted-rows = 行 | 高 | 高度
wanted-columns = 列 | 宽 | 宽度
wanted-routes = 条路 | 条路径 | 条路线
wanted-routes-one = 一条路 | 一条路径 | 唯一解 | 唯一路径
wanted-routes-none = 无解 | 没有出路 | 走不通
wanted-heart = 情人节
wanted-small = 小 | 小型 | 迷你 | { wish-another-smaller }
wanted-big = 大 | 大型 | { wish-another-bigger }
wanted-huge = 巨大 | 超大 | 特大 | 最大
wanted-easy = 不要太难 | 别太难 | 不太难 | 最简单 | 簡單 | 入门 | 初级 | 新手 | 儿童 | 孩子 | 小孩 | 小朋友 | { wish-another-easier }
wanted-medium = 不要太简单 | 别太简单 | 普通 | 一般 | 中级 | 适中
wanted-hard = 难 | 困難 | 复杂 | 高级 | 高难度 | { wish-another-harder }
wanted-insane = 最难 | 超难 | 超级难 | 非常难 | 特别难 | 地狱 | 变态

polite-words = 请 | 請 | 谢谢 | 多谢 | 麻烦
filler-maze = 迷宫 | 迷宮
filler-new = 新 | 另一个 | 别的
filler-words =
    来 | 來 | 给 | 帮 | 帮忙 | 我 | 你 | 要 | 想 | 能 | 可以 | 能不能 | 做 | 画 | 发 | 弄 | 整 | 搞 | 出 | 看 | 显示 |
    查看 | 告诉 | 用 | 把 | 有 | 和 | 个 | 個 | 一个 | 一张 | 张 | 一下 | 这 | 那 | 它 | 很 | 比较 | 有点 | 的 | 了 |
    吧 | 吗 | 呢 | 啊 | 呀 | 嘛 | 难度 | 模式 | 级别 | 大小 | 尺寸 | 形状的 | 点 | 有没有 | 一次 | 随便 | 公布 | 机器人

way-up = 上面 | 上边
way-down = 下面 | 下边
way-left = 左面 | 左边
way-right = 右面 | 右边
