## Plain words, with | between. Every language's are understood, and the longest phrase wins.

# wish-COMMAND or wish-COMMAND-OPTION. A phrase of one word also works after a slash, and a command's
# own name needs no entry.

wish-start = hi | hello | hey | hiya | yo | good morning | good afternoon | good evening | begin | get started | home screen
wish-help =
    help | commands | menu | options | instructions | manual | usage | guide | about | explain |
    what can you do | what do you do | who are you | what are you | what is | what's | how to |
    how do i | how do you | how does | how can i | how it works | don't understand |
    what do i do | what now
wish-maze = maze | labyrinth | puzzle | one | gen | generate | create | build a | build me
wish-mazes = mazes | puzzles
wish-another = { filler-new } | again | next | more | one more | one more time | once more | newmaze | restart | reset | start over | random | surprise me | try again
wish-another-harder =
    harder | tougher | more difficult | more challenging | too easy | too simple | level up | next level |
    that's too easy | that was too easy | this is too easy | it's too easy
wish-another-easier =
    easier | simpler | less difficult | not so hard | too hard | too difficult |
    that's too hard | that was too hard | this is too hard | it's too hard
wish-another-bigger = bigger | larger | too small
wish-another-smaller = smaller | too big | too large
wish-another-play = new game | newgame | another game | play again | next game
wish-play = play | game | let's go | start game | start a game | start the game | start playing | walk | continue | resume
wish-hint =
    hint | hints | clue | tip | stuck | i'm stuck | i am stuck | i'm lost | i am lost | which way |
    can't solve | cant solve | can't find | cant find
wish-undo = undo | back | go back | oops
wish-giveup = give up | giveup | surrender | resign | quit
wish-stop = stop | cancel | end | exit | forget it | never mind | bye | goodbye
wish-shortest =
    solve | solved | solution | answer | reveal | shortest path | shortest route | shortest way |
    best route | best path | the way | way out | the path | the route | the exit | help me solve |
    how to solve | how do i solve | how do i get out | what is the answer | what's the answer |
    what is the solution | what's the solution | what is the shortest path |
    what's the shortest path | solvable | is it solvable | is there a way out |
    is there a solution | where is the exit | how to get out | show me how | help solve
wish-solve = solver | solvers | algorithm | algorithms
wish-path = search
wish-allpaths =
    all paths | all routes | all solutions | all the paths | all the routes | all the solutions |
    every route | every path | how many routes | how many paths | how many solutions | paths
wish-info = how hard | how hard is | how difficult | how difficult is | details
wish-mine =
    solve mine | mine | my own | my maze | solve my maze | solve my own maze | upload | photo |
    picture | screenshot | solve a photo | solve a picture | solve my photo | solve my picture
wish-shapes = shapes | other shapes | kinds | types
wish-daily = daily | today | today's | todays | maze of the day | daily challenge
wish-daily-on = daily on | subscribe | every day
wish-daily-off = daily off | unsubscribe | stop daily | stop the daily
wish-race = compete | contest | multiplayer | with friends | with my friends | start a race | start race
wish-endrace = end race | end the race | stop race | stop the race | stoprace
wish-top = leaderboard | leaderboards | scoreboard | scores | high scores | highscores | ranking | rankings | standings
wish-stats = statistics | score | streak | profile | my record
wish-print = printable | pdf | print out | download
wish-print-book = book | booklet
wish-print-worksheet = worksheet | worksheets
wish-share = invite | link | send to a friend
wish-language = lang | languages | settings | change language
wish-language-en = english | speak english | in english
wish-language-es = spanish | speak spanish | in spanish
wish-language-ru = russian | speak russian | in russian
wish-language-zh = chinese | cn | speak chinese | in chinese

# Options of a new maze.

wanted-rows = row | high | tall | height
wanted-columns = column | cols | col | wide | width
wanted-routes = paths | solutions
wanted-routes-one = one route | one path | one solution | single solution | unique solution
wanted-routes-none = no route | no solution | no way out | unsolvable
wanted-heart = valentines | valentine's | valentine's day | valentines day
wanted-small = little | tiny | mini | { wish-another-smaller }
wanted-big = large | { wish-another-bigger }
wanted-huge = giant | enormous | massive | biggest | largest | very big | very large
wanted-easy = easiest | beginner | beginners | kid | kids | child | children | not too hard | not too difficult | nothing too hard | { wish-another-easier }
wanted-medium = not too easy | intermediate | moderate | regular
wanted-hard = tough | tricky | challenging | complex | complicated | advanced | { wish-another-harder }
wanted-insane = hardest | expert | impossible | very hard | extra hard | really hard | super hard | most difficult

# Words that change nothing. The polite ones are dropped after any command.

polite-words = please | pls | plz | thanks | thank you | thx
filler-maze = maze | mazes | labyrinth | puzzle
filler-new = new | another | different | fresh
filler-words =
    a | an | any | something | we | the | this | that | it | some | my | me | us | i | you | just | now | ok | okay | bot |
    and | then | of | from | for | with | using | use | in | to | there | very | really | super | bit |
    can | could | would | will | may | want | wanna | need | like | i'd | let's | lets | let |
    make | give | gimme | show | send | get | have | see | find | draw | try | do | go | move | turn |
    level | difficulty | mode | shaped | shape of | sized

# Directions on a board.

way-up = upward | upwards
way-down = downward | downwards
way-left = leftward | leftwards
way-right = rightward | rightwards
