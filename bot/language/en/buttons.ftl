## Buttons

button-path = 🐭 Search
button-shortest = ⚡ Shortest
button-shortest-gif = 🌊 Animate
button-allpaths = 🌈 All routes
button-routes = 📄 List the routes
button-solve = 🧠 Solvers
button-matrix = 🔢 Matrix
button-matrix-path = ➡️ With the route
button-another = 🎲 New maze
button-help = ❓ Help
