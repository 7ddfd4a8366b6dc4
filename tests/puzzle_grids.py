"""Small puzzles, one for each twist and some combined, that the tests of games share."""

from bot.readers.text import read_text

GRIDS = {
    "keys": "#######\n#S.A.E#\n#.#####\n#..a###\n#######\nkeys",
    "every key": "#########\n#b.A.@.a#\n#########\nkeys",
    "goals": "#######\n#G.S.G#\n#.###.#\n#..G..#\n#######\ngoals=all",
    "goals and exit": "#######\n#S.E.G#\n#.###.#\n#..G..#\n#######\ngoals=all",
    "any goal": "#######\n#G..S.#\n#.###.#\n#....G#\n#######\ngoals=any",
    "portals": "#######\n#S.1#.#\n#.###.#\n#.#1.E#\n#######\nportals",
    "ice": "#######\n#S...##\n#.....#\n##....#\n#...E.#\n#...#.#\n#######\nslide",
    "arrows": "#######\n#S>.>.#\n#.#.#.#\n#>.<#E#\n#######\narrows",
    "only": "######\n#S...#\n#.#..#\n#.#.E#\n######\nonly=RD",
    "break": "#######\n#S.#.E#\n#..#..#\n#######\nbreak=1",
    "turn": "######\n#S...#\n#....#\n#...E#\n######\nturn=5 facing=E",
    "fire": "########\n#S....E#\n#.####.#\n#.####.#\n#F######\n########\nfire",
    "edge": "###.###\n#.....#\n#.#S#.#\n#######\nexit=edge",
    "ice with keys": "#######\n#S.a..#\n#.###A#\n#.###E#\n#######\nslide keys",
    "diagonal stars": "######\n#S..G#\n#.#..#\n#G..E#\n######\ngoals=all moves=8",
}


def puzzle(name):
    return read_text(GRIDS[name]).maze
