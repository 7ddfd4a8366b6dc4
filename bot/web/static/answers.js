// The types of the API's answers. Only the type checker reads this file.

/**
 * This type gives the answer for each path under /api/.
 * @template {string} Path
 * @typedef {Path extends "setup" ? Setup
 *   : Path extends "games" | `games/${string}` ? GameAnswer
 *   : Path extends "make" | "draw" | `mazes/${string}/${"ends" | "swap" | "rules"}` ? NewMaze
 *   : Path extends `read?${string}` ? NewMaze | Question
 *   : Path extends "print" ? Printed
 *   : Path extends `mazes/${string}/cells` ? CellsAnswer
 *   : Path extends `mazes/${string}/about` ? About
 *   : Path extends `mazes/${string}/solvers/${string}` ? SolverAnswer
 *   : Path extends `mazes/${string}` ? MazeAnswer | {covered: true}
 *   : never} AnswerTo
 */

/**
 * The page needs this before it shows anything. The fields after `workshop` are sent only if the
 * visitor may use the New tab.
 * @typedef {object} Setup
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {Record<string, string>} solvers This gives each solver's title.
 * @property {boolean} guest
 * @property {boolean} local It is true under `mazebot web`, where there is no Telegram.
 * @property {boolean} workshop
 * @property {number} mostBytes
 * @property {string} tooLarge This is the message for a file of more than `mostBytes`.
 * @property {Record<string, {title: string, outlined: boolean}>} kinds
 * @property {Record<string, string>} outlines
 */

/**
 * The page uses these fields of the maze's rules.
 * @typedef {{moves: number, diagonal: string, corners: boolean, base: number, costs: boolean}} Rules
 */

/**
 * @typedef {object} MazeAnswer
 * @property {string} kind
 * @property {string} code
 * @property {string} title
 * @property {number} rows
 * @property {number} cols
 * @property {number} start
 * @property {number} exit
 * @property {Rules} rules
 * @property {boolean} hidden A hidden maze is sent in batches, as the player sees more of it.
 * @property {boolean} playable
 * @property {boolean} locked A locked maze is in a contest, so its solution may not be shown.
 * @property {string} telegramLink
 * @property {string} [walls] A maze of blocks has one digit for each square, and 1 is a wall.
 * @property {string} [ground] Each digit is the cost of entering one square.
 */

/**
 * This completes a maze with thin walls. A hidden one has `ends` in place of `cells`.
 * @typedef {object} CellsAnswer
 * @property {[width: number, height: number]} size
 * @property {boolean} ruled It is true if row and column numbers suit this tiling.
 * @property {number} wallWidth
 * @property {number} lineWidth
 * @property {CellBatch} [cells]
 * @property {Record<number, {x: number, y: number, room: number}>} [ends]
 */

/**
 * Each array but `shapes` has one entry for each cell. From `id` to `turn`, an entry is the
 * difference from the entry before. Lengths and angles are in thousandths.
 * @typedef {object} CellBatch
 * @property {number[]} id
 * @property {number[]} row
 * @property {number[]} column
 * @property {number[]} x
 * @property {number[]} y
 * @property {number[]} turn
 * @property {ShapeAnswer[]} shapes
 * @property {number[]} shape Each entry is an index into `shapes`.
 * @property {number[][]} to These are the strides of the cell's doors.
 * @property {number[][]} points These are the compass points of the cell's doors.
 * @property {number[][]} [sight] Add each to the cell to get a further cell that it can see.
 */

/**
 * Cells that look the same apart from their rotation share a shape. A path is x, y, x, y and so on.
 * @typedef {object} ShapeAnswer
 * @property {number[]} moves These are the directions of the doors.
 * @property {number} room This is the radius of the largest disc that fits in the cell.
 * @property {number[]} outline
 * @property {number[][]} floors
 * @property {number[][]} walls
 * @property {number[][][]} lines `lines[i][j]` runs from door i to door j, or to the centre if
 *   i and j are the same.
 */

/** @typedef {{squares: number[], walls: string, ground?: string, stoodOn: number[]}} BlockBatch */
/** @typedef {BlockBatch | CellBatch} Batch */
/** @typedef {"playing" | "won" | "gave-up"} GameState */

/**
 * @typedef {object} Hint
 * @property {number} number The game's first hint is number 1.
 * @property {number} at This many moves were made before the hint.
 * @property {number[]} cells
 */

/**
 * @typedef {object} GameAnswer
 * @property {string} id
 * @property {string} maze This is the maze's code.
 * @property {GameState} state
 * @property {string} moves Each digit is the direction of one move.
 * @property {number} routeLength
 * @property {boolean} fog
 * @property {number} hints
 * @property {number} seconds
 * @property {number | null} secondsLeft It is null unless the game is part of a contest.
 * @property {boolean} locked
 * @property {boolean} hidden
 * @property {Batch} [seen] This much of a hidden maze has just come into sight.
 * @property {Hint} [hint]
 * @property {number[]} [shortest] The best route is sent when the game is over.
 * @property {string} [result] The winner reads this.
 * @property {string} [boast] The winner can share this.
 * @property {string} [challenge] This link invites a friend to beat the winner.
 */

/**
 * A stay is the time that one cell spends in the frontier. `stays` has an array for each fact.
 * @typedef {object} SolverRun
 * @property {number[]} steps Each entry says what kind of step was taken.
 * @property {number[]} squares Each entry is the cell of one step.
 * @property {number[]} route
 * @property {"stack" | "queue" | "heap"} frontier
 * @property {object} stays
 * @property {number[]} stays.cell
 * @property {number[]} stays.from The cell joins the frontier after this many steps.
 * @property {number[]} stays.until It has left after this many steps.
 * @property {Record<string, number[]>} stays.figures These are g, and for a heap also h and f.
 */

/** @typedef {{run: SolverRun, words: {explanation: string, outcome: string}}} SolverAnswer */

/**
 * This says how a maze was understood, and what the Edit pane can change.
 * @typedef {object} About
 * @property {string} note
 * @property {string} news It is empty unless the maze has no route.
 * @property {number[]} reached If there is no route, the start can reach these cells.
 * @property {string} opener If there is no route, this rule would give one.
 * @property {boolean} swaps
 * @property {boolean} redraws
 * @property {RuleSetting[]} rules
 */

/**
 * @typedef {object} RuleSetting
 * @property {string} name
 * @property {string} title
 * @property {string} value
 * @property {[value: string, title: string][]} [choices] A rule with no choices is typed in.
 */

/** @typedef {{code: string, solvable?: boolean, note?: string}} NewMaze */

/**
 * The server answers with this when it has read a file but has no maze to play yet.
 * @typedef {object} Question
 * @property {string} [offer] This asks whether the digits are costs.
 * @property {string} [note]
 * @property {string} [picture] This is the user's picture, drawn on, as a data URL.
 * @property {number} [margin] The server added this many pixels round the picture.
 * @property {number} [side] This is the picture's longer side in pixels, without the margin.
 * @property {boolean} [lettered] It is true if the possible ends are marked with letters.
 */

/** @typedef {{files: {name: string, url: string}[], note: string}} Printed */

export {};
