// Draws each kind of mark on a canvas. The legend uses the same pen, so it shows the same marks.

/** @import { Point } from "./model.js" */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/** @typedef {ReturnType<typeof penFor>} Pen */

/** No text is ever smaller, in pixels. What would be is left out. */
export const LEAST_TEXT = 10;
const FRONTS = 3;
const SHADES = 12;

/** @param {string} words Their width on a canvas, as a multiple of their height. Chinese characters are square. */
export function widthOf(words) {
  return [...words].reduce((width, letter) => width + (letter >= "\u2e80" ? 1 : 0.61), 0);
}

/** @param {string} colour `#rrggbb` */
function partsOf(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** @param {string} near @param {string} far The colours from one to the other. */
function blend(near, far) {
  const [from, to] = [near, far].map(partsOf);
  return Array.from({ length: SHADES + 1 }, (_, shade) => {
    const parts = from.map((part, index) => Math.round(part + ((to[index] - part) * shade) / SHADES));
    return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  });
}

/** The style sheet's colours, which follow the light or dark setting. */
function palette() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name */
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  const fronts = Array.from({ length: FRONTS }, (_, front) => front);
  return {
    paper: colour("paper"), ink: colour("ink"), faint: colour("faint"), line: colour("line"),
    wall: colour("wall"), floor: colour("floor"), outside: colour("outside"),
    route: colour("route"), walked: colour("walked"), refused: colour("refused"), forward: colour("forward"),
    body: colour("body"), onBody: colour("on-body"), onStrong: colour("on-strong"),
    strong: fronts.map((front) => colour(`strong-${front}`)),
    shades: fronts.map((front) => blend(colour(`pale-${front}`), colour(`deep-${front}`))),
  };
}

/**
 * Clears the canvas, and gives it this size in the page's pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {Point} size
 */
export function penFor(canvas, [width, height]) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  const colours = palette();

  /** @param {Path2D} path @param {string} colour @param {number} lineWidth @param {number[]} dashes */
  const stroke = (path, colour, lineWidth, dashes = []) => {
    Object.assign(context, { strokeStyle: colour, lineWidth }).setLineDash(dashes);
    context.stroke(path);
  };
  /** @param {Path2D} path @param {string} colour */
  const fill = (path, colour) => Object.assign(context, { fillStyle: colour }).fill(path);
  /** @param {Point[][]} lines */
  const pathOf = (lines) => new Path2D(lines.map((points) => `M${points.join("L")}`).join(""));
  /** @param {Box} box @param {number} radius */
  const rounded = (box, radius) => {
    const path = new Path2D();
    path.roundRect(...box, radius);
    return path;
  };
  /** @param {Point} centre @param {number} radius */
  const circle = ([x, y], radius) => rounded([x - radius, y - radius, 2 * radius, 2 * radius], radius);

  /**
   * @param {string} words
   * @param {Point} centre
   * @param {number} size
   * @param {{colour?: string, isThin?: boolean, backing?: string}} look
   */
  const text = (words, [x, y], size, { colour = colours.ink, isThin = false, backing } = {}) => {
    if (size < LEAST_TEXT) return;
    context.font = `${isThin ? 400 : 700} ${Math.floor(size)}px ui-monospace, monospace`;
    if (backing && words) {
      const wide = context.measureText(words).width + 2;
      fill(rounded([x - wide / 2, y - size * 0.55, wide, size * 1.1], 3), backing);
    }
    context.fillStyle = colour;
    context.fillText(words, x, y + 1);
  };

  return {
    context, colours, stroke, fill, pathOf, rounded, text,

    /** @param {Box} box @param {string} colour */
    box(box, colour) {
      context.fillStyle = colour;
      context.fillRect(...box);
    },
    /**
     * Many small squares at once, as an image with a pixel for each.
     * @param {Point} corner @param {number} side @param {Point} counts @param {(right: number, down: number) => string} colourAt
     */
    mosaic(corner, side, [across, high], colourAt) {
      const image = new ImageData(across, high);
      const pixels = new Uint32Array(image.data.buffer);
      /** @type {Record<string, number>} */
      const packed = {};
      for (let at = 0; at < pixels.length; at++) {
        const colour = colourAt(at % across, Math.floor(at / across));
        pixels[at] = packed[colour] ??= new Uint32Array(Uint8Array.of(...partsOf(colour), 255).buffer)[0];
      }
      const small = Object.assign(document.createElement("canvas"), { width: across, height: high });
      small.getContext("2d")?.putImageData(image, 0, 0);
      context.imageSmoothingEnabled = false;
      context.drawImage(small, ...corner, across * side, high * side);
    },
    /** @param {number} front @param {number} share of the way to the farthest layer */
    shade: (front, share) => colours.shades[front % FRONTS][Math.round(Math.min(1, share) * SHADES)],
    /** @param {number} front */
    strong: (front) => colours.strong[front % FRONTS],
    /** @param {Box} box @param {string} colour Tells every front but the first by more than its hue. */
    cutCorner([x, y, wide, high], colour) {
      const cut = Math.min(wide, high) * 0.3;
      fill(pathOf([[[x + wide, y + high - cut], [x + wide, y + high], [x + wide - cut, y + high]]]), colour);
    },
    /** @param {Box} box @param {"taken" | "added" | "forward"} look */
    ring(box, look) {
      const path = rounded(box, 3);
      if (look === "taken") return stroke(path, colours.route, 3.5);
      stroke(path, colours.paper, 5);
      if (look === "added") stroke(path, colours.ink, 2, [3, 5]);
      else stroke(path, colours.forward, 3.5);
    },
    /** @param {string} mark @param {Point} centre @param {number} radius */
    badge(mark, centre, radius) {
      fill(circle(centre, radius), colours.paper);
      stroke(circle(centre, radius), colours.ink, 1.2);
      text(mark, centre, radius * 1.5);
    },
    /** @param {Point} centre @param {number} reach */
    cross([x, y], reach) {
      const path = pathOf([reach, -reach].map((down) => [[x - reach, y - down], [x + reach, y + down]]));
      stroke(path, colours.paper, reach * 0.6 + 3);
      stroke(path, colours.refused, reach * 0.6);
    },
    /** @param {Point[]} points @param {number} weight @param {boolean} isDotted It has a rim, so it shows on a wall too. */
    arrow(points, weight, isDotted) {
      const [[fromX, fromY], [x, y]] = points.slice(-2);
      const angle = Math.atan2(y - fromY, x - fromX);
      /** @param {number} turn @returns {Point} */
      const barb = (turn) => [x - 2.8 * weight * Math.cos(angle + turn), y - 2.8 * weight * Math.sin(angle + turn)];
      const [shaft, head] = [pathOf([points]), pathOf([[barb(-0.6), [x, y], barb(0.6)]])];
      for (const path of [shaft, head]) stroke(path, colours.paper, weight + 2.5);
      stroke(shaft, colours.route, weight, isDotted ? [0.1, 2 * weight] : []);
      stroke(head, colours.route, weight);
    },
    /** @param {Point[]} points head first @param {number} side a cell's */
    body(points, side) {
      stroke(pathOf([points]), colours.body, side * 0.55);
      fill(circle(points[0], side * 0.42), colours.body);
      stroke(circle(points[0], side * 0.42), colours.onBody, 1.5);
      const [x, y] = points[0];
      for (const eye of [-0.13, 0.13]) fill(circle([x + eye * side, y - 0.27 * side], side * 0.05), colours.onBody);
    },
  };
}
