// Draws a search without a map as labelled nodes, with a row for each layer.

import { worded } from "./dom.js";
import { layerNumber } from "./model.js";
import { LEAST_TEXT } from "./pen.js";

/** @import { Drawing, Sight } from "./camera.js" */
/** @import { Frame, Layout, Model, Point } from "./model.js" */
/** @import { Box, Pen } from "./pen.js" */

/** In the layout's pixels. */
const [LABEL_SIZE, LABEL_LINE, NAME_SIZE] = [16, 18, 13];
export const [UNUSED_DASHES, UNSEEN_DASHES] = [[5, 5], [1, 4]];

/** @param {Model} model @param {Layout} layout @returns {Drawing} */
export function nodesDrawing(model, layout) {
  const { states, route, farthest, captions } = model;
  const [width, height] = layout.node;
  const hasCounts = layout.counts.some((count) => count !== null);

  /** @param {Frame} frame @param {number} state Its label, and then how many arrows it still waits for. */
  const linesOf = ({ done }, state) => {
    const [{ label }, count] = [states[state], layout.counts[state]];
    if (!count) return label;
    const [first, sources] = count;
    return [...label, worded(captions.count, first - sources.filter((source) => done.has(source)).length)];
  };

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame */
  const paintEdges = (pen, { onScreen, scale }, frame) => {
    const { colours } = pen;
    const matrix = new DOMMatrix([scale, 0, 0, scale, ...onScreen([0, 0])]);
    const names = [];
    /** @param {string} path */
    const placed = (path) => {
      const line = new Path2D();
      line.addPath(new Path2D(path), matrix);
      return line;
    };
    for (const { ends, isMove, routeStep, path, head, name } of layout.edges) {
      const line = placed(path);
      // An arrow is followed only from its start.
      const isSeen = head ? frame.done.has(ends[0]) : ends.every((state) => frame.distances[state] >= 0);
      const isWalked = routeStep !== null && routeStep <= frame.routeStep;
      if (isWalked) pen.stroke(line, colours.route, 3.5);
      else if (hasCounts) pen.stroke(line, colours.faint, 1.2, isSeen ? UNUSED_DASHES : []);
      else if (isSeen) pen.stroke(line, colours.faint, 1.2, isMove ? [] : UNUSED_DASHES);
      else pen.stroke(line, colours.faint, 0.8, UNSEEN_DASHES);
      if (head && (isSeen || hasCounts)) pen.fill(placed(head), isWalked ? colours.route : colours.faint);
      if (name && isSeen) names.push({ name, isThin: !isWalked });
    }
    for (const { name: [words, place], isThin } of names) {
      pen.text(words, onScreen(place), NAME_SIZE * scale, { isThin, backing: colours.paper });
    }
    for (const [state, ends] of layout.stubs) {
      if (frame.distances[state] < 0 || frame.waiting.has(state)) continue;
      pen.stroke(pen.pathOf([ends.map(onScreen)]), colours.refused, 1.2);
      pen.cross(onScreen(ends[1]), Math.min(7, 4.5 * scale));
    }
  };

  /** @param {Pen} pen @param {Sight} sight @param {Frame} frame @param {number} state @param {Point} centre */
  const paintNode = (pen, { scale }, frame, state, [x, y]) => {
    const { colours } = pen;
    const [{ front }, label] = [states[state], linesOf(frame, state)];
    /** @type {Box} */
    const box = [x - (width * scale) / 2, y - (height * scale) / 2, width * scale, height * scale];
    const outline = pen.rounded(box, 6 * scale);
    /** @param {{colour: string, isThin?: boolean}} look */
    const write = (look) => label.forEach((line, number) => {
      pen.text(line, [x, y + LABEL_LINE * scale * (number - (label.length - 1) / 2)], LABEL_SIZE * scale, look);
    });
    if (frame.distances[state] < 0) {
      pen.fill(outline, colours.paper);
      pen.stroke(outline, colours.faint, 1, UNSEEN_DASHES);
      return write({ colour: colours.faint, isThin: true });
    }

    const isWaiting = frame.waiting.has(state);
    const isWalked = route.includes(state) && route.indexOf(state) <= frame.routeStep;
    const resting = isWalked ? colours.walked : pen.shade(front, frame.distances[state] / Math.max(1, farthest));
    const colour = isWaiting ? colours.onStrong : colours.ink;
    pen.fill(outline, isWaiting ? pen.strong(front) : resting);
    if (front > 0) pen.cutCorner(box, colour);
    write({ colour });
    if (state === frame.current) pen.ring(box, "taken");
    if (frame.added.includes(state)) pen.ring(box, "added");
    if (frame.forward.includes(state)) pen.ring(box, "forward");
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
      pen.text(captions.layer, [left, sight.onScreen([0, 9])[1]], size, look);
      for (const { layer, y } of layout.rows) {
        if (layer !== null) pen.text(`${layerNumber(model, layer)}`, [left, sight.onScreen([0, y])[1]], size, look);
      }
    },
    reach: [width / 2 + 6, height / 2 + 6],
    cover: [50, 0],
    focus({ current, queue, added, forward, routeStep }) {
      // The status names the state that was taken, so what it adds matters most.
      const focused = [...added, ...forward, current ?? queue[0], route[routeStep - 1]];
      return focused.map((state) => layout.centres[state]).filter((centre) => !!centre);
    },
    statesAt: ([x, y]) => layout.centres.flatMap((centre, state) => (
      centre && Math.abs(centre[0] - x) < width / 2 && Math.abs(centre[1] - y) < height / 2 ? [state] : []
    )),
  };
}
