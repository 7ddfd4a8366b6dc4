// Draws a maze with tints, lines and fog. It redraws at most once a frame, and only on request.

import { Camera, RULER } from "./camera.js";
import { Layer } from "./layer.js";
import { element, on } from "./page.js";
import { Walls } from "./walls.js";

const RULER_STEPS = [1, 2, 5, 10, 20, 50];

export class View {
  /** Each is `{squares, colour, width, head}`. */
  lines = [];
  #colours = new Map();
  #following = null;
  #requested = false;

  constructor(maze, signal) {
    const canvas = element("board");
    Object.assign(this, {
      maze,
      signal,
      canvas,
      pen: canvas.getContext("2d"),
      camera: new Camera(maze),
    });
    this.clear();
    this.restyle();
    this.#resize();
    const watcher = new ResizeObserver(() => this.#resize());
    watcher.observe(canvas);
    signal.addEventListener("abort", () => watcher.disconnect());
    on(document, "restyle", signal, () => this.restyle());
    on("zoom", "click", signal, () => {
      this.camera.toggle(this.lines[0]?.squares.at(-1) ?? maze.start);
      this.update();
    });
  }

  clear() {
    this.tints = new Layer(this.maze, this.#colour);
    this.fog = new Layer(this.maze, this.#colour);
    this.lines = [];
    this.update();
  }

  restyle() {
    this.#colours.clear();
    this.walls = new Walls(this.maze, this.#colour("wall"));
    this.tints.repaint();
    this.fog.repaint();
    this.update();
  }

  /** Glides until the square is well in view. Null stops it. */
  follow(square) {
    this.#following = square;
    this.update();
  }

  update() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      if (this.signal.aborted) return;
      this.#glide();
      this.#draw();
    });
  }

  #colour = (name) => {
    if (!this.#colours.has(name)) {
      this.#colours.set(name, getComputedStyle(this.canvas).getPropertyValue(`--${name}`));
    }
    return this.#colours.get(name);
  };

  #resize() {
    const { clientWidth, clientHeight } = this.canvas;
    if (Math.min(clientWidth, clientHeight) <= 2 * RULER) return;
    this.canvas.width = Math.round(clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(clientHeight * devicePixelRatio);
    this.camera.resize(clientWidth, clientHeight);
    element("zoom").hidden = !this.camera.isLarge;
    this.#draw();
  }

  #glide() {
    if (this.#following === null) return;
    const { x, y } = this.camera;
    this.camera.pan(...this.camera.offsetTo(this.#following).map((pixels) => pixels / 5));
    if (Math.hypot(this.camera.x - x, this.camera.y - y) < 0.2) this.#following = null;
    else this.update();
  }

  #draw() {
    const { pen, camera, maze } = this;
    if (!camera.cell) return;
    const scale = camera.cell * devicePixelRatio;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.setTransform(scale, 0, 0, scale, camera.x * devicePixelRatio, camera.y * devicePixelRatio);
    this.tints.draw(pen);
    Object.assign(pen, { strokeStyle: this.#colour("control"), lineWidth: 1 / camera.cell });
    pen.strokeRect(0, 0, maze.cols, maze.rows); // For a maze with no outer wall.
    const visible = [...camera.at(0, 0).map(Math.floor), ...camera.at(camera.width, camera.height)];
    this.walls.draw(pen, scale, visible);
    this.fog.draw(pen);
    for (const line of this.lines) this.#drawLine(line);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    this.#drawRulers();
    this.#drawDisc(maze.exit, "exit", "E");
    this.#drawDisc(maze.start, "start", "S");
    for (const { squares, colour, head } of this.lines) {
      if (head && squares.length > 1) this.#drawDisc(squares.at(-1), colour, "");
    }
    // Says where the squares are, to anything that drives the page from outside.
    this.canvas.dataset.grid = [camera.x, camera.y, camera.cell].join(" ");
  }

  #drawLine({ squares, colour, width }) {
    const { pen, camera } = this;
    pen.beginPath();
    for (const square of squares) {
      const [row, column] = this.maze.position(square);
      pen.lineTo(column + 0.5, row + 0.5);
    }
    const lineWidth = Math.min(2.2 * width, Math.max(width, (7 * width) / camera.cell));
    Object.assign(pen, {
      strokeStyle: this.#colour(colour),
      lineWidth,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.stroke();
  }

  #drawDisc(square, colour, letter) {
    const { pen, camera } = this;
    const [x, y] = camera.centreOf(square);
    const radius = Math.max(camera.cell * (letter ? 0.44 : 0.38), 7);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(pen, {
      fillStyle: this.#colour(colour),
      strokeStyle: "white",
      lineWidth: radius / 7,
    });
    pen.fill();
    pen.stroke();
    Object.assign(pen, {
      fillStyle: "white",
      font: `bold ${radius * 1.25}px system-ui, sans-serif`,
    });
    pen.fillText(letter, x, y + radius * 0.08);
  }

  #drawRulers() {
    const { pen, camera, maze } = this;
    const [left, top] = [Math.max(camera.x, RULER), Math.max(camera.y, RULER)];
    pen.clearRect(0, 0, camera.width, top - 1);
    pen.clearRect(0, 0, left - 1, camera.height);
    Object.assign(pen, { fillStyle: this.#colour("ruler"), font: "10px system-ui, sans-serif" });
    const step =
      RULER_STEPS.find((squares) => squares * camera.cell >= (squares < 5 ? 16 : 26)) ?? 100;
    for (let number = step; number <= Math.max(maze.rows, maze.cols); number += step) {
      const [x, y] = [camera.x, camera.y].map((corner) => corner + (number - 0.5) * camera.cell);
      if (number <= maze.cols && x > left) pen.fillText(number, x, top - RULER / 2);
      if (number <= maze.rows && y > top) pen.fillText(number, left - RULER / 2, y);
    }
  }
}
