## Sharing

about-share = Share this maze
usage-share = Gives a code and links that open this very maze in any chat, for good. In any chat you can also type my name and a size or a code.
button-share = 📤 Share
button-send = 📨 Send to a chat
button-add-to-group = 👥 Open in a group
button-look = 👀 Open
shared-code = This opens the maze in any chat: <code>/maze { $code }</code>
shared-link = For a friend:
shared-group-link = For a group:
unknown-code = I know no maze by that code or link. Check it, or make a new one: <code>/maze 15 15</code>
inline-title = Maze, { $size }
inline-description = A puzzle with a Play button
inline-help = Type a size, such as 15 15, or a code
