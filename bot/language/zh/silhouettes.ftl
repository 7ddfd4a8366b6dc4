## The outline for /shape

shape-too-long = 文字太长，做成迷宫就看不清了。最多 { $letters } 个字母，或 { $wide } 个汉字或表情。
shape-no-glyph = 我画不出“{ $character }”（{ $code }）。我支持拉丁、西里尔和希腊字母，以及中文、日文、韩文和表情。
shape-no-figure = 这张图里找不到清晰的图形。可以试试贴纸、简笔画，或纯色背景上的单个物体。
