// The walls, tints and fog of a maze of blocks.

import { Layer } from "./block_layer.js";
import { Walls } from "./block_walls.js";

export class BlockScenery {
  constructor(maze, colourOf) {
    Object.assign(this, { maze, colourOf, walls: new Walls(maze, colourOf("wall")) });
    this.clear(false);
  }

  clear(foggy) {
    this.tints = new Layer(this.maze, this.colourOf);
    this.fog = new Layer(this.maze, this.colourOf);
    if (!foggy) return;
    for (let square = 0; square < this.maze.walls.length; square++)
      this.fog.set(square, "fog", false);
  }

  tint(square, name) {
    this.tints.set(square, name);
  }

  reveal(square) {
    this.fog.set(square, undefined, false);
  }

  restyle() {
    this.walls = new Walls(this.maze, this.colourOf("wall"));
    this.tints.repaint();
    this.fog.repaint();
  }

  draw(pen, camera) {
    this.tints.draw(pen);
    Object.assign(pen, { strokeStyle: this.colourOf("control"), lineWidth: 1 / camera.scale });
    pen.strokeRect(0, 0, ...this.maze.size); // For a maze with no outer wall.
    const [left, top, right, bottom] = camera.visible;
    const squares = [Math.floor(top), Math.floor(left), bottom, right];
    this.walls.draw(pen, camera.scale * devicePixelRatio, squares);
    this.fog.draw(pen);
  }
}
