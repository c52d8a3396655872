// Draws the search on a map, whose levels stand side by side.

import { canvas, reveal, svg } from "./dom.js";
import { nameOf } from "./words.js";

/** @import { Cell, Frame, Painter, Picture, Point } from "./timeline.js" */

const SIDE = 60;
/** Room for the numbers of the rows and columns. */
const AXIS = 26;
const MOST_LINES = 3;

/**
 * Puts as many levels in a row as makes them largest.
 * @param {string[][]} map
 * @param {Element} stage
 */
function arrange(map, stage) {
  const top = map.length > 1 ? AXIS + 34 : AXIS;
  const [width, height] = [AXIS + map[0][0].length * SIDE + 14, top + map[0].length * SIDE + 8];
  /** @param {number} across @returns {Point} */
  const size = (across) => [across * width, Math.ceil(map.length / across) * height];
  /** @param {number} across */
  const scale = (across) => Math.min(
    stage.clientWidth / size(across)[0],
    stage.clientHeight / size(across)[1],
  );
  // Where it makes little difference, one row reads best.
  const across = map.map((_, index) => index + 1).reduce((a, b) => (1.2 * scale(b) >= scale(a) ? b : a));
  /** @param {Cell} cell @returns {Point} */
  const corner = ([level, row, col]) => [
    (level % across) * width + AXIS + col * SIDE,
    Math.floor(level / across) * height + top + row * SIDE,
  ];
  return { size: size(across), corner };
}

/** @param {string[][]} map @param {number} origin @param {(cell: Cell) => Point} corner */
function ground(map, origin, corner) {
  const group = svg("g");
  map.forEach((rows, level) => {
    const [x, y] = corner([level, 0, 0]);
    if (map.length > 1) {
      group.append(svg("text", { class: "level", x, y: y - AXIS - 6 }, `level ${level + origin}`));
    }
    /** @param {number} number @param {number} right @param {number} down */
    const axis = (number, right, down) => group.append(
      svg("text", { class: "axis", x: x + right, y: y + down }, `${number + origin}`),
    );
    [...rows[0]].forEach((_, col) => axis(col, (col + 0.5) * SIDE, -13));
    rows.forEach((characters, row) => {
      axis(row, -14, (row + 0.5) * SIDE);
      [...characters].forEach((character, col) => {
        const place = { x: x + col * SIDE, y: y + row * SIDE, width: SIDE, height: SIDE };
        group.append(svg("rect", { class: character === "#" ? "wall" : "floor", ...place }));
      });
    });
  });
  return group;
}

/**
 * A cell's visits, a line for each: the distance, and what the state carries.
 * @param {Picture} picture
 * @param {Frame} frame
 * @param {number[]} visits
 * @param {boolean} hasMark
 */
function visitTexts({ states }, frame, visits, hasMark) {
  /** @param {number} state */
  const distance = (state) => `${frame.reached.get(state)}`;
  /** @param {string} text */
  const corner = (text) => svg("text", { class: "count", x: 56, y: 9 }, text);
  const isLong = states[visits[0]].cells.length > 1;
  if (isLong || (visits.length === 1 && states[visits[0]].label.length === 0)) {
    const place = hasMark ? { x: 34, y: 39 } : { x: 30, y: 31 };
    const number = svg("text", { ...place, "font-size": 24 }, distance(visits[0]));
    return visits.length > 1 ? [number, corner(`×${visits.length}`)] : [number];
  }
  // Where not all fit, the state just taken is kept, and then the first and the latest.
  const room = hasMark ? MOST_LINES - 1 : MOST_LINES;
  const taken = visits.filter((state) => state === frame.current);
  const kept = [...new Set([...taken, visits[0], ...visits.slice(1).reverse()])];
  const lines = visits.filter((state) => kept.indexOf(state) < room);
  const middle = hasMark ? 39 : 30 + 4 * Number(visits.length > room);
  const texts = lines.map((state, line) => {
    const label = states[state].label.join(" ");
    const size = Math.min(lines.length > 2 ? 12 : 14, 80 / (distance(state).length + label.length + 1));
    const place = { x: 30, y: middle + (line - (lines.length - 1) / 2) * (lines.length > 2 ? 13 : 15) };
    const look = { "font-size": size, class: visits.length > 1 && taken.includes(state) ? "chosen" : "" };
    const carried = svg("tspan", { class: "carried" }, label && ` ${label}`);
    return svg("text", { ...place, ...look }, distance(state), carried);
  });
  return visits.length > room ? [...texts, corner(`+${visits.length - room}`)] : texts;
}

/**
 * An arrow for each move, which leaves the cells' middles free for their text. Where the route
 * also goes the other way, each arrow keeps to its right.
 * @param {Cell[]} cells
 * @param {(cell: Cell) => Point} corner
 */
function routeArrows(cells, corner) {
  const moves = cells.slice(1).map((to, step) => [cells[step], to]);
  const made = new Set(moves.map((move) => `${move}`));
  return moves.map(([from, to]) => {
    const [[x1, y1], [x2, y2]] = [corner(from), corner(to)];
    const length = Math.hypot(x2 - x1, y2 - y1);
    const aside = made.has(`${[to, from]}`) ? 11 : 0;
    const inset = from[1] !== to[1] && from[2] !== to[2] ? 18 : 23;
    const [start, end] = [inset, Math.max(length - inset, inset + 1)];
    const climbs = from[0] !== to[0];
    const shaft = climbs
      ? `M${start} -12Q${length / 2} -60 ${end - 7} -14`
      : `M${start} ${aside}H${end - 7}`;
    const head = `M${end} ${climbs ? -12 : aside}l-9 -6v12z`;
    const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
    const transform = `translate(${x1 + SIDE / 2} ${y1 + SIDE / 2}) rotate(${turn})`;
    return svg(
      "g",
      { class: "route arrow", transform },
      svg("path", { class: climbs ? "climb" : "", d: shaft }),
      svg("path", { class: "head", d: head }),
    );
  });
}

/** @param {Picture} picture @param {string[][]} map @param {Element} stage @returns {Painter} */
export function mapPainter(picture, map, stage) {
  const { states, route } = picture;
  const { size, corner } = arrange(map, stage);
  const [tiles, lines, texts, above] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const drawing = canvas(stage, size, [0.24, 2.2]);
  drawing.append(ground(map, picture.origin, corner), tiles, texts, lines, above);
  stage.replaceChildren(drawing);

  /** @param {Cell} cell @param {string} look @param {Element[]} children */
  const onCell = (cell, look, ...children) => (
    svg("g", { class: look, transform: `translate(${corner(cell)})` }, ...children)
  );
  /** @param {string} look @param {number} inset */
  const square = (look, inset) => svg("rect", {
    class: look, x: inset, y: inset, width: SIDE - 2 * inset, height: SIDE - 2 * inset,
  });
  /** @type {Map<string, {cell: Cell, mark: string}>} */
  const marks = new Map();
  map.forEach((rows, level) => rows.forEach((characters, row) => [...characters].forEach((mark, col) => {
    if (!"#.".includes(mark)) marks.set(`${[level, row, col]}`, { cell: [level, row, col], mark });
  })));

  return (frame) => {
    /** @type {Map<string, number[]>} */
    const visited = new Map();
    for (const state of frame.reached.keys()) {
      const key = `${states[state].cells[0]}`;
      visited.set(key, [...(visited.get(key) ?? []), state]);
    }
    const waiting = new Set(frame.queue);
    const walked = route.slice(0, frame.routeStep + 1);
    const onRoute = new Set(walked);
    // A snake is drawn before it is taken too, so that its start is seen.
    const first = states[frame.queue[0]]?.cells ?? [];
    const idle = first.length > 1 ? first : [];
    const body = frame.current === null ? idle : states[frame.current].cells;
    const covered = new Set(body.length > 1 ? body.map((cell) => `${cell}`) : []);
    const walkedCells = walked.map((state) => `${states[state].cells[0]}`);
    [tiles, texts, above].forEach((group) => group.replaceChildren());

    // The route's cells are among these, unless the search is too large to draw.
    for (const state of walked) {
      const [cell] = states[state].cells;
      if (!visited.has(`${cell}`)) tiles.append(onCell(cell, "walked", square("tile", 2)));
    }
    for (const [key, all] of visited) {
      // Beside the route, only its own visits are told, or else a cell's first.
      // A route of bare cells has no state of the search, so its steps tell which are its own.
      const named = all.filter((state) => onRoute.has(state));
      const own = named.length ? named : all.filter((state) => walkedCells[states[state].distance] === key);
      const visits = frame.routeStep < 0 ? all : [...own, ...all].slice(0, Math.max(1, own.length));
      const { cells: [cell], front } = states[visits[0]];
      const isWaiting = visits.some((state) => waiting.has(state));
      const look = `front-${front % 3}${isWaiting ? " waiting" : ""}${walkedCells.includes(key) ? " walked" : ""}`;
      const names = all.map((state) => `${nameOf(picture, state)}: ${frame.reached.get(state)}`);
      const tile = onCell(cell, look, square("tile", 2), svg("title", {}, names.join("\n")));
      if (front > 0) tile.append(svg("path", { class: "badge", d: "M58 42v16H42z" }));
      tiles.append(tile);
      if (!covered.has(key)) {
        texts.append(onCell(cell, `visits ${look}`, ...visitTexts(picture, frame, visits, marks.has(key))));
      }
    }
    for (const [key, { cell, mark }] of marks) {
      const place = visited.has(key) ? { x: 13, y: 13, r: 11 } : { x: 30, y: 30, r: 20 };
      const letter = svg("text", { x: place.x, y: place.y, "font-size": place.r * 1.45 }, mark);
      above.append(onCell(cell, "mark", svg("circle", { cx: place.x, cy: place.y, r: place.r }), letter));
    }

    lines.replaceChildren(...routeArrows(walked.map((state) => states[state].cells[0]), corner));
    if (body.length > 1) {
      const points = body.map((cell) => corner(cell).map((number) => number + SIDE / 2));
      const eyes = [22, 38].map((cx) => svg("circle", { class: "eye", cx, cy: 26, r: 4 }));
      const head = onCell(body[0], "snake", svg("circle", { cx: 30, cy: 30, r: 23 }), ...eyes);
      above.append(svg("polyline", { class: "body", points: points.join(" ") }), head);
      reveal(stage, head);
    } else if (body.length === 1) {
      const ring = onCell(body[0], "", square("current", 1));
      texts.append(ring);
      reveal(stage, ring);
    }
  };
}
