## What people type for times and places, with | between. Every language's are understood.

schedule-on = 开 | 开启 | 打开 | 开始 | 启用 | 订阅
schedule-off = 关 | 关闭 | 关掉 | 停止 | 取消 | 取消订阅
schedule-at = 每天 | 每日 | 在 | 于 | 时间 | 时区 | 定时 | 发布 | 发送 | 整 | 钟
schedule-am = 早上 | 早晨 | 上午 | 凌晨 | 清晨 | 早
schedule-noon = 中午 | 正午
schedule-pm = 下午 | 傍晚
schedule-night = 晚上 | 夜里 | 半夜 | 晚
schedule-midnight = 午夜
period-today = 今天 | 今日
period-week = 本周 | 这周 | 周
period-month = 月 | 30天
period-season = 赛季 | 本赛季 | 本月 | 这个月
period-last = 上赛季 | 上个赛季 | 上月 | 上个月
period-all = 全部 | 总榜 | 所有

## Each is named for a city that has a time zone of its own.

zone-utc = 世界时
zone-london = 伦敦 | 英国
zone-berlin = 柏林 | 德国
zone-paris = 巴黎 | 法国
zone-madrid = 马德里
zone-rome = 罗马
zone-moscow = 莫斯科
zone-kolkata = 印度 | 新德里
zone-shanghai = 北京 | 上海 | 中国 | 广州 | 深圳 | 成都 | 杭州 | 武汉 | 南京 | 西安 | 重庆 | 东八区
zone-hong-kong = 香港
zone-taipei = 台北 | 台湾
zone-singapore = 新加坡
zone-tokyo = 东京 | 日本
zone-seoul = 首尔 | 韩国
zone-sydney = 悉尼
zone-new-york = 纽约 | 美东
zone-chicago = 芝加哥
zone-denver = 丹佛
zone-los-angeles = 洛杉矶 | 旧金山 | 美西
zone-toronto = 多伦多
zone-vancouver = 温哥华
zone-sao-paulo = 圣保罗
zone-kyiv = 基辅
zone-minsk = 明斯克
zone-yekaterinburg = 叶卡捷琳堡
zone-novosibirsk = 新西伯利亚
zone-vladivostok = 符拉迪沃斯托克
zone-almaty = 阿拉木图
zone-tashkent = 塔什干
zone-mexico-city = 墨西哥城
zone-bogota = 波哥大
zone-lima = 利马
zone-santiago = 智利
zone-buenos-aires = 布宜诺斯艾利斯

## Days and months, for /daily and /top.

date-today = 今天 | 今日
date-yesterday = 昨天 | 昨日
date-ereyesterday = 前天
date-tomorrow = 明天
date-monday = 周一 | 星期一
date-tuesday = 周二 | 星期二
date-wednesday = 周三 | 星期三
date-thursday = 周四 | 星期四
date-friday = 周五 | 星期五
date-saturday = 周六 | 星期六
date-sunday = 周日 | 星期日
date-jan = 一月
date-feb = 二月
date-mar = 三月
date-apr = 四月
date-may = 五月
date-jun = 六月
date-jul = 七月
date-aug = 八月
date-sep = 九月
date-oct = 十月
date-nov = 十一月
date-dec = 十二月
