## The words of a request for a maze, with | between. These are matched, and never shown.
## A message is read in one language, and its words here win over those of the other files.

cue-maze =
    maze | mazes | labyrinth | labyrinths | puzzle | puzzles | maize | maizes | mase | mases | maez |
    mzae | maz | mazs | mazze | labrynth | labirinth | labrinth | labirint |
    a nice maze | a good maze | a great maze
# A maze that is already there.
cue-existing =
    this maze | that maze | last maze | your maze | my maze | the maze is | the maze was | these mazes |
    those mazes | this puzzle | that puzzle | nice maze | great maze | good maze | solved | finished |
    thanks for | thank you for | thx for | loved | liked | enjoyed
cue-want =
    make | give | gimme | send | create | draw | generate | want | wants | need | needs | i'd like |
    would like | can i have | can i get | can you do | looking for | something | anything | another |
    how about | what about | got any | do you have
cue-not = no | not | don't | dont | do not | doesn't | never | without | hate | hates | stop sending | enough
cue-answers = answer | answers | solution | solutions | answer key | answer keys
cue-print = print | printable | printed | printing | printout | print out | pdf | paper | to colour | to color
cue-book = book | booklet | workbook | pack | packet
cue-worksheet = worksheet | worksheets | handout | handouts
cue-play = play
cue-sheets = pages | page | sheets | copies | of them
# A word between a number and what it counts.
cue-counter = different
cue-by = x | × | by | *

# A name may follow these.
cue-for = for
cue-called = named | called | name | name is | name's | name of
cue-spelling = spell | spells | spelling | spelling out | spells out | says | saying | the word | the letter | the letters
cue-child =
    kid | kids | kiddo | kiddos | child | children | son | sons | daughter | daughters | boy | boys | girl |
    girls | grandson | granddaughter | grandaughter | grandchild | grandchildren | grandkid | grandkids |
    niece | neice | nephew | twins | little one | little ones | little boy | little girl | little kid |
    little kids | small child | small children | little brother | little sister | baby | youngest
cue-adult =
    adult | adults | grown-up | grown-ups | grown up | grownups | wife | husband | girlfriend | boyfriend |
    for my mum | for my mom | for my dad | for my mother | for my father | for my grandma | for my grandpa |
    for grandma | for grandpa | for mum | for mom | for dad | friend | colleague | coworker | boss | seniors |
    elderly | teen | teens | teenager | teenagers | high school | college | university
cue-pupils = students | pupils | class of | people | guests
# A name may come before these.
cue-whose = 's
cue-is = is | she's | shes | he's | hes | they're | are | i'm | im | i am | who's | turns | turning | turned | will be | he'll be | she'll be | is about | almost | nearly
# A thing may follow these.
cue-likes = love | loves | likes | like | adores | into | obsessed with | crazy about | mad about | favourite | favorite
cue-about = about | with | of | theme | themed | featuring | and
cue-shaped = shape | shaped | shape of | shaped like | looks like | look like | form of | outline

cue-years = 1/2 | 1⁄2 | and a half | .5 | year | years | yr | yrs | yo | y/o | y.o | y | year old | years old | year-old | year-olds | year olds | yr old | yrs old | yearold
cue-aged = age | aged | ages | age of
cue-to = to | – | or
cue-nth = st | nd | rd | th
# These are neither names, things nor options, although they may look like one.
cue-other =
    he | she | they | him | her | his | them | our | their | your | who | what | which | each | every | all |
    both | everyone | someone | myself | but | so | at | on | too | as | has | was | gets | said | if |
    it's | that's | there's | here's | he'll | she'll | fun | free | practice | homework | home | work | school | class | classroom | lesson | teacher | family |
    tomorrow | tonight | later | weekend | monday | tuesday | wednesday | thursday | friday | saturday |
    sunday | bedtime | dinner | lunch | holiday | vacation | summer | winter | travel | testing | example |
    therapy | relaxing | math | maths | phone | printer | pencil | crayon | crayons | gift | present | card |
    car ride | car trip | car journey | in the car | for the car | on the train | on the plane | road trip |
    thanksgiving | mother's day | father's day | new year | english | spanish | science | art | computer |
    big fan | a little | a bit | party | lines | word | words | letter | letters | mum | mom | dad | grandma | grandpa

## Each of these phrases has a value after its colon.

value-number =
    one: 1 | two: 2 | three: 3 | four: 4 | five: 5 | six: 6 | seven: 7 | eight: 8 | nine: 9 | ten: 10 |
    eleven: 11 | twelve: 12 | thirteen: 13 | fourteen: 14 | fifteen: 15 | sixteen: 16 | seventeen: 17 |
    eighteen: 18 | nineteen: 19 | twenty: 20 | thirty: 30 | forty: 40 | fifty: 50 | sixty: 60 | seventy: 70 |
    eighty: 80 | ninety: 90 | hundred: 100 | dozen: 12 | half a dozen: 6 | two dozen: 24 | a couple: 2 |
    a few: 4 | some: 4 | several: 5 | a bunch: 8
value-ordinal =
    first: 1 | second: 2 | third: 3 | fourth: 4 | fifth: 5 | sixth: 6 | seventh: 7 | eighth: 8 | ninth: 9 | tenth: 10
value-age =
    toddler~: 3 | nursery: 3 | daycare: 3 | preschool~: 4 | pre-school~: 4 | pre-k: 4 | prek: 4 | reception: 4 |
    kindergart~: 5 | kindergarten~: 5 | kindergartner~: 5 | kindergarden~: 5 | kinder: 5 | primary school: 8 |
    elementary: 8 | middle school~: 12 | tween~: 11 | year 1: 5 | year 2: 6 | year 3: 7 | year 4: 8 | year 5: 9 |
    year 6: 10 | year 7: 11 | year 8: 12 | year one: 5 | year two: 6 | year three: 7
# Add this to the number of a school year to get the age.
value-school = grade: 5 | grader: 5 | graders: 5
# The ending that a name takes in a sentence, and the one that it has alone.
value-name-ending = { "" }

## Things are found by the names of their emoji in Unicode's CLDR.

# Everyday names that it lacks.
emoji-names =
    fire truck: 🚒 | truck: 🚚 | digger: 🚜 | train: 🚂 | plane: ✈️ | airplane: ✈️ | aeroplane: ✈️ | mermaid: 🧜 |
    pony: 🐎 | teddy: 🧸 | ladybug: 🐞 | ladybird: 🐞 | apple: 🍎 | animal: 🦁 | zoo: 🦁 | farm: 🐄 | monster: 👾 |
    wizard: 🧙 | witch: 🧙 | ball: ⚽ | bike: 🚲 | spaceship: 🚀 | doggy: 🐕 | dinasour: 🦖 | dinosour: 🦖 |
    smiley: 🙂 | mice: 🐁 | sheep: 🐑 | car: 🚗 | snowflake: ❄️ | music: 🎵 | wedding: 💍
# A name is also known without these.
emoji-parts = face
# These endings are ignored, in the names and in what is typed.
emoji-endings = s | es | e | y | ies
# Beside words, these show a feeling and ask for no picture.
emotion-signs = 🙏 | 👍 | 👋 | 😊 | 🙂 | 😀 | 😃 | 😄 | 😁 | 😅 | 😂 | 😍 | 🥰 | 😉 | 🥺 | 🤔 | 😭 | ❤ | ✨ | 🎲 | 🧩

# A message with one of these, and no request, gets a friendly word.
thanks-words =
    thanks | thank you | thankyou | thank u | thx | ty | cheers | awesome | brilliant | nice one | nice maze |
    great maze | love it | loved it | loves it | well done | good job | good bot | 👍 | 🙏
