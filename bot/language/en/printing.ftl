## /print

about-print = Print a maze, a book or worksheets
usage-print =
    /print sends the current maze as a PDF, with its answer. <code>/print round hard</code> makes a new one.

    <b>A book</b>: <code>/print count=12 easy..hard mixed title="Emma's mazes"</code>
    A book takes the options of /maze. <code>shape="Emma"</code> gives each maze the shape of a word, <code>per=4</code> puts four on a page, <code>crayon</code> widens the corridors, and <code>cover=no</code> leaves out the cover.
    For a ready-made book, send <code>/print child</code>, <code>/print older</code> or <code>/print adult</code>.

    <b>Puzzles</b>: <code>/print keys count=4</code>, or <code>collect</code>, <code>portals</code> or <code>ice</code>
    <b>For a class</b>: <code>/print worksheet bfs steps count=30</code>
    <b>For a plotter or a cutter</b>: <code>/print svg</code>

    The paper is A4 unless you add <code>letter</code>. <code>answers=no</code> leaves the answers out.
button-print = 🖨 Print
button-print-child = 🖍 A book for a small child
button-print-older = ✏️ A book for an older child
button-print-adult = 🖋 A book for an adult
print-what =
    There is no maze here yet, but I can make a whole book of them, with the answers at the back.
    Tap one, or choose for yourself: <code>/print count=12 easy..hard mixed title="Emma's mazes"</code>
print-more = For a whole book, tap below or see <code>/help print</code>.
print-progress = Making mazes: { $done } of { $total }
paper-size = { $paper ->
        [letter] US Letter
       *[a4] A4
    }
printed-maze = <b>{ $size }</b> on { paper-size }{ $answer ->
        [0] .
       *[other] . The answer is on page 2.
    }
printed-svg = <b>{ $size }</b> as SVG, in millimetres.
printed-book =
    <b>{ $title }</b>
    { $contents } · { paper-size }{ $answers ->
        [0] {""}
       *[other] {" "}· answers at the back
    }
printed-worksheets = <b>{ $count } { $count ->
        [one] worksheet
       *[other] worksheets
    }</b> · { $solver } · { paper-size }{ $key ->
        [0] {""}
       *[other] {" "}· key at the back
    }
printed-other-grades = With these options I could not reach every grade that you asked for. The mazes still go from easier to harder, and each is labelled with its real grade.
printed-locked = 🔒 No answer is printed while a maze is in a race or is today’s daily maze. Print it again afterwards to get the answer.

## On the page

paper-maze = Maze
paper-mazes = Mazes
paper-worksheet = Worksheet
paper-start = Start
paper-exit = Finish
paper-answer = Answer
paper-answers = Answers
paper-name = Name
paper-date = Date
paper-owner = This book belongs to
paper-route = Route
paper-span = { $first } to { $last }
paper-count = { $count } { $count ->
        [one] maze
       *[other] mazes
    }
paper-no-route = This maze has no way through.
paper-locked = No answer while this maze is in a contest.
paper-task = { $solver }: find a route from { $start } to { $exit }. A position is { $kind ->
        [round] (ring,cell)
       *[other] (row,column)
    }.
paper-task-puzzle = { $solver }: start at { $start }. { $task } A position is { $kind ->
        [round] (ring,cell)
       *[other] (row,column)
    }.
paper-task-order = Try the neighbours in this order: { $order }.
paper-task-clockwise = Try the neighbours clockwise, beginning { $kind ->
        [round] outwards
       *[other] on the right
    }.
paper-task-ties = Ties go to { $ranks_by ->
        [g] {""}
       *[other] the lower h, then the lower g, then{" "}
    }{ $last ->
        [oldest] the square that has waited longest
        [straight] the square nearest to the exit in a straight line
       *[other] the first in reading order
    }.
paper-task-costs = A square’s digit is the cost of entering it.
paper-task-route = Draw the route, and write down its positions.
paper-task-steps = Write down each step, and the cells that are waiting after it.

## Mistakes

too-fine =
    This maze is too fine for the page. Its corridors would be { $corridor } mm wide, and { $tool ->
        [crayon] a crayon needs
        [pencil] a pencil needs
       *[other] its numbers need
    } { $needed } mm. Choose a maze of up to { $kind ->
        [round] { $rows } rings
       *[other] { $rows } × { $cols }
    }{ $per ->
        [1] .
       *[other] , or put fewer mazes on a page.
    }
too-large-for-svg =
    This maze is { $rows } × { $cols }, and an SVG can hold up to { $most } × { $most }. Choose a smaller maze.
    Example: <code>/print svg 101</code>
too-many-steps-to-print =
    That search has too many steps to write out by hand ({ $steps }). Choose a smaller maze, or leave out <code>steps</code>.
    Example: <code>/print worksheet 9 9 steps</code>
too-few-mazes = I could not find enough different mazes of that size. Ask for larger mazes, or for fewer.
count-how =
    I cannot use “count={ $word }”. The count must be a number from 1 to { $most }.
    Example: <code>/print count=12</code>
per-how =
    I cannot use “per={ $word }”. A page holds 1, 2, 4 or 6 mazes.
    Example: <code>/print count=12 per=4</code>
title-too-long = The title “{ $start }…” has { $length } characters. Shorten it to { $most } or fewer.
text-needs-quotes =
    I could not read the { $name } in <code>{ $typed }</code>. Put it between two quotes, on one line.
    Example: <code>/print { $name }="Emma Rose"</code>
unknown-print-option =
    I do not know the option “{ $word }”. <code>/help print</code> lists the options.
    { example }
unknown-after-title =
    I do not know the option “{ $word }”. If it is part of the title, the whole title needs quotes.
    { example }
only-for-worksheets =
    “{ $word }” is for worksheets only. Add <code>worksheet</code>, or leave it out.
    Example: <code>/print worksheet bfs steps</code>
new-or-this-maze = You gave me a maze, but your options ask for new mazes. To print your maze, send it with just /print. For new mazes, send <code>{ $example }</code> by itself.
one-maze-for-files = --png, --svg and --json are for one maze, but you asked for several. Leave them out, or leave out the count.

## What people type

word-worksheet = worksheets | work sheet
word-mixed = mix | varied
word-child = kid | kids | small child
word-older = older child
word-adult = adults
word-crayon = crayons
