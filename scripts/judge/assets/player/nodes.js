// Draws a search without a map as labelled nodes, with a row for each layer.

import { LEAST_TEXT } from "./pen.js";

/** @import { Drawing, Sight } from "./camera.js" */
/** @import { Frame, Layout, Model, Point } from "./model.js" */
/** @import { Box, Pen } from "./pen.js" */

/** In the layout's pixels. */
const [LABEL_SIZE, LABEL_LINE, NAME_SIZE] = [16, 18, 13];
export const UNUSED_DASHES = [3, 5];

/** @param {Model} model @param {Layout} layout @returns {Drawing} */
export function nodesDrawing({ states, route, refusals, farthest, captions }, layout) {
  const [width, height] = layout.node;

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame */
  const paintEdges = (pen, { onScreen, scale }, frame) => {
    const { colours } = pen;
    const matrix = new DOMMatrix([scale, 0, 0, scale, ...onScreen([0, 0])]);
    const seen = layout.edges.filter(({ ends }) => ends.every((state) => frame.distances[state] >= 0));
    /** @param {{routeStep: number | null}} edge */
    const isWalked = ({ routeStep }) => routeStep !== null && routeStep <= frame.routeStep;
    for (const edge of seen) {
      const path = new Path2D();
      path.addPath(new Path2D(edge.path), matrix);
      if (isWalked(edge)) pen.stroke(path, colours.route, 3.5);
      else pen.stroke(path, colours.faint, 1.2, edge.isMove ? [] : UNUSED_DASHES);
    }
    // The route's names come last, so that no other covers them.
    for (const edge of [...seen.filter((edge) => !isWalked(edge)), ...seen.filter(isWalked)]) {
      pen.text(edge.name, onScreen(edge.middle), NAME_SIZE * scale, { isThin: !isWalked(edge), backing: colours.paper });
    }
  };

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame @param {number} state @param {Point} centre */
  const paintNode = (pen, { scale }, frame, state, [x, y]) => {
    const { colours } = pen;
    const { label, front } = states[state];
    /** @type {Box} */
    const box = [x - (width * scale) / 2, y - (height * scale) / 2, width * scale, height * scale];
    const outline = pen.rounded(box, 6 * scale);
    if (frame.distances[state] < 0) return pen.stroke(outline, colours.line, 1, [2, 4]);

    const isWaiting = frame.waiting.has(state);
    const isWalked = route.includes(state) && route.indexOf(state) <= frame.routeStep;
    const resting = isWalked ? colours.walked : pen.shade(front, frame.distances[state] / Math.max(1, farthest));
    const colour = isWaiting ? colours.onStrong : colours.ink;
    pen.fill(outline, isWaiting ? pen.strong(front) : resting);
    if (front > 0) pen.cutCorner(box, colour);
    label.forEach((line, number) => {
      pen.text(line, [x, y + LABEL_LINE * scale * (number - (label.length - 1) / 2)], LABEL_SIZE * scale, { colour });
    });
    if (state === frame.current) pen.ring(box, "taken");
    if (frame.added.includes(state)) pen.ring(box, "added");
    if (frame.forward.includes(state)) pen.ring(box, "forward");
    if (state in refusals && !isWaiting) pen.cross([box[0] + box[2], box[1] + box[3]], Math.min(7, 4.5 * scale));
  };

  const readable = (LEAST_TEXT + 0.5) / NAME_SIZE;
  return {
    size: layout.size,
    margin: 4,
    scales: { least: 0.02, start: readable, readable, most: 1.8 },
    paint(pen, sight, frame) {
      paintEdges(pen, sight, frame);
      layout.centres.forEach((centre, state) => centre && paintNode(pen, sight, frame, state, sight.onScreen(centre)));
      // The layers' numbers stay at the edge of the screen.
      const size = Math.min(15, NAME_SIZE * sight.scale);
      const left = Math.max(1.7 * size, sight.onScreen([20, 0])[0]);
      const look = { colour: pen.colours.faint, isThin: true };
      if (size >= LEAST_TEXT) pen.box([0, 0, left + 1.6 * size, sight.size[1]], pen.colours.paper);
      pen.text(captions.unit, [left, sight.onScreen([0, 9])[1]], size, look);
      layout.rows.forEach((y, layer) => pen.text(`${layer}`, [left, sight.onScreen([0, y])[1]], size, look));
    },
    focus: (frame) => layout.centres[frame.current ?? frame.queue[0]] ?? undefined,
    statesAt: ([x, y]) => layout.centres.flatMap((centre, state) => (
      centre && Math.abs(centre[0] - x) < width / 2 && Math.abs(centre[1] - y) < height / 2 ? [state] : []
    )),
  };
}
