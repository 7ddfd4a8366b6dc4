## Mistakes in commands

unknown-command = I have no command /{ $command }. /help lists them all, or try <code>/maze 15 15</code>.
command-near-miss = I have no command /{ $command }. Did you mean /{ $guess }?
not-understood = Mazes are all I know! Tap a button, say “hard maze”, or send me one to solve.
fog-is-for-play = Fog is a way to play, so ask for it like this: <code>/play 21 fog</code>
none-bigger = That is as far up as this sort of maze goes. Try another, such as <code>/maze insane hex</code>.
none-smaller = That is as far down as this sort of maze goes. Try another, such as <code>/maze easy</code>.
just-posted = That has just been posted in this chat.
example = Example: <code>{ $example }</code>
near-miss =
    I do not know “{ $word }”. Did you mean <code>{ $guess }</code>?
    { example }
unknown-option =
    I do not know “{ $word }”. Choose from: { $known }.
    { example }
takes-no-options =
    This command takes no options, but got “{ $word }”.
    { example }
options-clash =
    “{ $first }” and “{ $second }” do not go together. Choose one.
    { example }
not-a-number =
    “{ $word }” is not a whole number from 0 up, of at most 18 digits.
    { example }
too-many-numbers =
    A size is one or two numbers: rows, then columns.
    { example }
size-out-of-range =
    { $rows } × { $cols } is out of range: each side is from { $low } to { $high } squares.
    Example: <code>/maze 15 15</code>
style-has-no-routes =
    The { $style } style cannot promise routes={ $routes }.
    Example: <code>/maze 15 15 prim routes={ $routes }</code>
style-has-no-walls =
    Only the scatter style takes walls=, and this is { $style }.
    Example: <code>/maze 10 10 scatter walls=20</code>
too-many-walls =
    { $walls } walls do not fit: this size holds { $most }, as the ends stay open.
    Example: <code>/maze 10 10 scatter walls=20</code>
style-too-plain =
    I found no { $grade } maze in the style { $style }: its way is too easy to see.
    Example: <code>/maze { $grade }</code>
grade-out-of-reach =
    I found no { $grade } maze with those options. Leave out the size and I will choose one.
    Example: <code>/maze { $grade }</code>
race-shape-size =
    That maze would have { $rows } rows and { $cols } columns, but a race’s maze has from { $low } to { $high } of each.
    { example }
race-spare-maze = I could not make the kind of maze that you asked for, so the next round has a plain one.
race-no-film = I could not make the film of that race. Try again in a moment.
stale-button = This button no longer works.
options-too-long = That is too long for a command’s options, which take up to { $most } characters.
allowance-spent = You have made a great many large mazes today, and I keep them all. They still work, and so do small new ones. Large ones are back within { $hours } h.
