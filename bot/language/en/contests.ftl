## Races, the daily maze and standings

about-race = Start a race in a group
about-endrace = End the race now
about-daily = Today’s maze
about-top = This group’s standings
about-stats = Your own figures
about-privacy = What is stored about you
about-forget = Erase your records
usage-race = <code>/race</code>, <code>/race hard</code> or <code>/race 21 minutes=5</code>. The earliest finish wins; fewer moves break a tie.
usage-endrace = For whoever started the race, or an admin.
usage-daily = Everyone gets the same maze each UTC day, and the first attempt counts. An admin can have it posted with <code>/daily at 08:00 Europe/Berlin</code>, and stop that with <code>/daily off</code>.
usage-top = <code>/top week</code>, <code>/top month</code> or <code>/top all</code>. Finishing a race or a daily maze is 1 point, and a race’s podium adds 3, 2 and 1.
usage-stats = Games, races and your daily streak.
usage-privacy = /forget erases it.
usage-forget = It asks before it erases anything.
race =
    🏁 <b>Race!</b> { $size }, { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
    Tap Play, or reply with a route such as <code>r3 d2</code>. The earliest finish wins.
scoreboard = <b>Scoreboard</b>
scoreboard-final = <b>Final scores</b>
nobody-finished = No one has finished.
still-playing = Still playing: { $count }
and-more = … and { $count } more
race-over = 🏁 <b>The race is over.</b>
race-film = Each trail carries its player’s place.
race-is-on = A race is already on here. Its starter or an admin can end it with /endrace.
no-race =
    No race is on here.
    { example }
not-your-race = Only whoever started the race, or an admin, can end it.
groups-only =
    Races are for groups: add me to one. Here you can /play or try the /daily maze.
    { example }
race-minutes =
    A race lasts from 1 to { $most } minutes.
    { example }
race-size =
    A race’s maze has from { $low } to { $high } squares a side.
    { example }
race-options =
    A race needs a fresh maze with a way through, so it takes no seed, scatter, routes=none or routes=random.
    { example }
daily =
    🧩 <b>The daily maze, { $day }</b>
    Tap Play, or reply with a route such as <code>r3 d2</code>. Your first attempt counts.
daily-result = Your result, to paste anywhere:
daily-gave-up = You gave up on today’s maze.
daily-come-back = The next one comes at midnight UTC.
daily-on = I will post the daily maze here at { $at }. <code>/daily off</code> stops it.
daily-off = I will not post the daily maze here.
daily-how =
    Give a time, and a time zone unless it is UTC; or “off”.
    Example: <code>/daily at 08:00 Europe/Berlin</code>
admins-only = Only an admin can change that.
top-week = <b>The last 7 days</b>
top-month = <b>The last 30 days</b>
top-all = <b>All time</b>
top-points = { $points } { $points ->
        [one] point
       *[other] points
    }{ $wins ->
        [0] {""}
       *[other] , { $wins } won
    }
top-empty = No one has scored yet. Start a /race, or try the /daily maze.
top-in-groups = Standings belong to groups. Your own figures are in /stats.
stats =
    Mazes solved: { $solved } of { $begun }
    Hints taken: { $hints }
    Races finished: { $races }, won: { $wins }
    Daily mazes solved: { $dailies }
    Streak: { $streak } (longest { $longest })
privacy =
    <b>What I store</b>
    • Your games: your Telegram id and name, moves, times and hints, and the groups they count in.
    • Your language if you chose one, and your last ten mazes.
    • Mazes, and which messages show them, so that buttons and links keep working.
    • For a picture that you send, Telegram’s id for the file. I never store the picture.
    • A message for me, until I have answered it. Other talk is never stored.

    Your name shows only in chats where you played. /forget erases your records; mazes on a grid stay, with nothing that ties them to you.
forget-confirm = This erases your games, scores, streak and language in every chat, and cannot be undone. Tap the button, or send <code>/forget yes</code>.
button-forget = 🗑 Erase my records
forgotten = Your records are erased.
