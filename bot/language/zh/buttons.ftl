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
