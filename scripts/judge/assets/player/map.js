// Draws the search on a map, whose levels stand side by side.

import { cellsOf, ROOMY } from "./cells.js";
import { worded } from "./dom.js";
import { positionOf } from "./model.js";
import { LEAST_TEXT, widthOf } from "./pen.js";

/** @import { Drawing, Sight } from "./camera.js" */
/** @import { Frame, Model, Point, Sheet } from "./model.js" */
/** @import { Box, Pen } from "./pen.js" */

/** In pixels. Smaller cells have only their colours, and the route is a line. */
const DETAILED = 14;
const LARGEST_CELL = 120;
const THICKEST_PARTITION = 6;
/** With more marks than this, small cells do without their badges. */
const MOST_BADGES = 40;

/** @param {Model} model @param {Sheet} sheet @param {Sight} sight The rows and columns in sight, level by level. */
function windows({ map }, sheet, sight) {
  const [[left, top], [right, bottom]] = [sight.inDrawing([0, 0]), sight.inDrawing(sight.size)];
  /** @param {number} from @param {number} to @param {number} count */
  const range = (from, to, count) => {
    const first = Math.max(0, Math.floor(from));
    return Array.from({ length: Math.min(count, Math.ceil(to)) - first }, (_, index) => first + index);
  };
  const all = sheet.corners.map(([x, y], level) => (
    { level, x, y, rows: range(top - y, bottom - y, map.rows), cols: range(left - x, right - x, map.cols) }
  ));
  return all.filter(({ rows, cols }) => rows.length && cols.length);
}

/** @param {Sight} sight @param {Point[]} points Whether the box around them meets the screen. */
function isInSight({ size }, points) {
  return size.every((side, axis) => points.some((point) => point[axis] >= 0) && points.some((point) => point[axis] <= side));
}

/** @param {Model} model @param {Sheet} sheet @param {Pen} pen @param {Sight} sight */
function paintAxes(model, sheet, pen, sight) {
  const { levels, origin, rows, cols, tables } = model.map;
  const look = { colour: pen.colours.faint, isThin: true };
  const size = sight.scale > ROOMY ? 13 : LEAST_TEXT + 1;
  const [wide, room] = [widthOf(`${Math.max(rows, cols)}`) * size, levels > 1 ? sheet.gap * sight.scale : Infinity];
  const every = [1, 2, 5, 10, 20, 50, 100].find((count) => count * sight.scale > wide + 6) ?? 500;
  const hasNumbers = room > 2.4 * size;
  for (const shown of windows(model, sheet, sight)) {
    const [x, y] = sight.onScreen([shown.x, shown.y]);
    const name = tables[shown.level] ?? worded(cols * sight.scale > 64 ? model.captions.level : "{}", shown.level + origin);
    if (levels > 1 && room > size) {
      pen.text(name, [x + (widthOf(name) * size) / 2, y - size * (hasNumbers ? 1.8 : 0.6)], size);
    }
    if (!hasNumbers) continue;
    // The numbers stay at the edge of the screen when the map's own edge has left it.
    const [left, top] = [Math.max(wide / 2 + 2, x - wide / 2 - 5), Math.max(size / 2 + 1, y - size * 0.7)];
    if (x < wide + 6) pen.box([0, y, wide + 6, rows * sight.scale], pen.colours.paper);
    if (y < size + 2) pen.box([x, 0, cols * sight.scale, size + 2], pen.colours.paper);
    for (const col of shown.cols.filter((col) => (col + origin) % every === 0)) {
      pen.text(`${col + origin}`, [x + (col + 0.5) * sight.scale, top], size, look);
    }
    for (const row of shown.rows.filter((row) => (row + origin) % every === 0)) {
      pen.text(`${row + origin}`, [left, y + (row + 0.5) * sight.scale], size, look);
    }
  }
}

/** @param {Model} model @param {Sheet} sheet @returns {Drawing} */
export function mapDrawing(model, sheet) {
  const { map, states, route } = model;
  const cells = cellsOf(model);
  const marked = Array.from(map.characters, (_, cell) => cell).filter(cells.markOf);
  /** In a smaller cell than this, the number leaves no room for an arrow or a ring. */
  const loose = 7 + 9 * `${model.farthest}`.length;
  /** @param {number} cell @param {number} inset @returns {Point} */
  const within = (cell, inset) => {
    const [level, row, col] = positionOf(model, cell);
    return [sheet.corners[level][0] + col + inset, sheet.corners[level][1] + row + inset];
  };
  const routeCentres = route.map((state) => within(states[state].cells[0], 0.5));
  /** @param {Sight} sight @param {number} cell @param {number} inset in pixels @returns {Box} */
  const boxOf = ({ onScreen, scale }, cell, inset) => {
    const [x, y] = onScreen(within(cell, 0));
    return [x + inset, y + inset, scale - 2 * inset, scale - 2 * inset];
  };
  /** @param {Pen} pen @param {number} cell */
  const groundOf = ({ colours }, cell) => {
    if (cells.isWall(cell)) return colours.wall;
    return map.characters[cell] === " " ? colours.outside : colours.floor;
  };
  /** @param {Frame} frame A snake is drawn before it is taken too, so that its start is seen. */
  const bodyOf = (frame) => {
    const body = states[frame.current ?? (frame.layer === 0 ? frame.queue[0] : -1)]?.cells ?? [];
    return body.length > 1 ? body : [];
  };

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame */
  const paintOverview = (pen, sight, frame) => {
    for (const { level, x, y, rows, cols } of windows(model, sheet, sight)) {
      const corner = sight.onScreen([x + cols[0], y + rows[0]]);
      pen.mosaic(corner, sight.scale, [cols.length, rows.length], (right, down) => {
        const cell = (level * map.rows + rows[down]) * map.cols + cols[right];
        return cells.tile(pen, frame, cell)?.colour ?? groundOf(pen, cell);
      });
      const outline = pen.rounded([...sight.onScreen([x, y]), map.cols * sight.scale, map.rows * sight.scale], 0);
      pen.stroke(outline, pen.colours.line, 1);
    }
    const centres = routeCentres.slice(0, frame.routeStep + 1).map(sight.onScreen);
    const steps = centres.slice(1).map((to, step) => [centres[step], to]);
    for (const climbs of [true, false]) {
      const path = pen.pathOf(steps.filter((ends, step) => sheet.arrows[step].climbs === climbs && isInSight(sight, ends)));
      pen.stroke(path, pen.colours.route, climbs ? 1.5 : Math.max(2, sight.scale / 3), climbs ? [0.1, 4] : []);
    }
    if (bodyOf(frame).length) pen.body(bodyOf(frame).map((cell) => sight.onScreen(within(cell, 0.5))), sight.scale);
  };

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame */
  const paintInDetail = (pen, sight, frame) => {
    const side = sight.scale;
    const shown = windows(model, sheet, sight).flatMap(({ level, rows, cols }) => (
      rows.flatMap((row) => cols.map((col) => (level * map.rows + row) * map.cols + col))
    ));
    const tiles = shown.map((cell) => cells.tile(pen, frame, cell));
    shown.forEach((cell, index) => {
      const tile = tiles[index];
      pen.box(boxOf(sight, cell, -0.5), pen.colours.line);
      pen.box(boxOf(sight, cell, 0.5), groundOf(pen, cell));
      const box = boxOf(sight, cell, cells.isWall(cell) ? side * 0.14 : 0.5);
      if (tile) pen.box(box, tile.colour);
      if (tile?.front) pen.cutCorner(box, tile.ink);
    });
    const body = bodyOf(frame);
    if (body.length) pen.body(body.map((cell) => sight.onScreen(within(cell, 0.5))), side);
    shown.forEach((cell, index) => {
      const [tile, hasBadge] = [tiles[index], cells.markOf(cell) !== ""];
      if (!tile || (hasBadge && side < ROOMY)) return;
      const colour = body.includes(cell) ? pen.colours.onBody : tile.ink;
      cells.write(pen, frame, cell, { corner: sight.onScreen(within(cell, 0)), side, colour, edgeColour: tile.ink, hasBadge });
    });
  };

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame */
  const paintMoves = (pen, sight, frame) => {
    const { onScreen, scale } = sight;
    for (const arrow of sheet.arrows.slice(0, Math.max(0, frame.routeStep))) {
      const points = arrow.points.map(onScreen);
      const hasRoom = scale >= loose || points.length > 2;
      if (hasRoom && isInSight(sight, points)) pen.arrow(points, Math.min(4, Math.max(1.3, scale / 18)), arrow.climbs);
    }
    for (const { from, at, stays } of sheet.crosses) {
      const isMade = frame.distances[from] >= 0 && !frame.waiting.has(from);
      const isShown = from === frame.current || (stays && isMade);
      if (isShown && isInSight(sight, [onScreen(at)])) pen.cross(onScreen(at), Math.min(7, Math.max(2.5, scale / 10)));
    }
  };

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame */
  const paintMarks = (pen, sight, frame) => {
    const side = sight.scale;
    for (const cell of side >= DETAILED || marked.length <= MOST_BADGES ? marked : []) {
      const isAside = side >= ROOMY && (cells.tile(pen, frame, cell) !== undefined || bodyOf(frame).includes(cell));
      const radius = Math.max(7, side * (isAside ? 0.14 : 0.32));
      pen.badge(cells.markOf(cell), sight.onScreen(within(cell, isAside ? (radius + 1) / side : 0.5)), radius);
    }
  };

  const margin = 10 + 8 * `${Math.max(map.rows, map.cols)}`.length;
  const carries = states.some((state) => state.label.length);
  return {
    size: sheet.size,
    margin,
    scales: { least: Math.max(1, 12 / Math.min(...sheet.size)), start: 0, readable: carries ? ROOMY : loose, most: LARGEST_CELL },
    paint(pen, sight, frame) {
      const isDetailed = sight.scale >= DETAILED;
      (isDetailed ? paintInDetail : paintOverview)(pen, sight, frame);
      const partitions = sheet.partitions.map((ends) => ends.map(sight.onScreen)).filter((ends) => isInSight(sight, ends));
      const thickness = Math.min(THICKEST_PARTITION, Math.max(1, sight.scale / 8));
      pen.stroke(pen.pathOf(partitions), pen.colours.wall, thickness);
      // A ring on the cell's edge would look like a thin wall.
      const inset = sheet.partitions.length ? thickness + 1 : 1;
      /** @param {number} state @param {"taken" | "added" | "forward"} look */
      const ring = (state, look) => pen.ring(boxOf(sight, states[state].cells[0], sight.scale >= loose ? inset : -2), look);
      if (isDetailed) frame.added.forEach((state) => ring(state, "added"));
      frame.forward.forEach((state) => ring(state, "forward"));
      if (frame.current !== null) ring(frame.current, "taken");
      paintMarks(pen, sight, frame);
      if (isDetailed) paintMoves(pen, sight, frame);
      paintAxes(model, sheet, pen, sight);
    },
    reach: [0.6, 0.6],
    cover: [margin, 16],
    focus({ current, queue, added, forward }) {
      const focused = [...(current === null ? queue.slice(0, 1) : [current]), ...added, ...forward];
      return focused.map((state) => within(states[state].cells[0], 0.5));
    },
    statesAt([x, y]) {
      const level = sheet.corners.findIndex(([left, top]) => x >= left && x < left + map.cols && y >= top && y < top + map.rows);
      if (level < 0) return [];
      const [left, top] = sheet.corners[level];
      return cells.visitsTo((level * map.rows + Math.floor(y - top)) * map.cols + Math.floor(x - left));
    },
  };
}
