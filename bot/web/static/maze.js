// The one model of a maze. A cell is a number, and lengths are in corridors.
//
//   start, exit, size, ruled      `size` is [width, height]; `ruled` if rulers suit it
//   ways(cell)                    each is {move, to, point}: the digit that the server stores, the
//                                 neighbour, and its point of the compass, clockwise from the east
//   hasSlants                     whether any way lies between the four arrows
//   centre(cell), label(cell)     where it is, and the two numbers that users see
//   inSight(cell)                 what standing there clears of fog
//   room(cell)                    the radius of the largest disc that it holds
//   pitch                         how far apart two corridors run
//   lineWidth, wallWidth          of a route, and of a wall that has no cell of its own
//   lay(pen, cells, camera)       adds a route to the pen's path
//   scenery(colourOf, redraw)     what draws its walls, tints and fog: it has clear(foggy),
//                                 tint(cell, name), reveal(cell), restyle() and draw(pen, camera)

import { call } from "./api.js";
import { BlockMaze } from "./block_maze.js";
import { CellMaze } from "./cell_maze.js";

export async function loadMaze(link) {
  const path = `mazes/${encodeURIComponent(link)}`;
  const described = await call(path);
  if (described.kind === "blocks") return new BlockMaze(described);
  const { cells, ...looks } = await call(`${path}/cells`);
  const maze = new CellMaze({ ...described, ...looks });
  maze.learn(cells);
  return maze;
}
