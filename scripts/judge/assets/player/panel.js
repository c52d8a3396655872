// What stands beside the drawing: the counts, the queue or the route, and the answer.

import { byId, grouped, html, reveal, svg, worded } from "./dom.js";
import { positionOf } from "./model.js";

/** @import { Frame, Model } from "./model.js" */

const MOST_LISTED = 100;

/** @param {number[][]} cells A snake in small, which tells apart those with the same head. */
function shape(cells) {
  const [rows, cols] = [1, 2].map((axis) => cells.map((cell) => cell[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const [height, width] = [Math.max(...rows) - top + 1, Math.max(...cols) - left + 1];
  const points = cells.map(([, row, col]) => [col - left + 0.5, row - top + 0.5]);
  const size = Math.min(0.55, 2 / Math.max(width, height));
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width: `${width * size}em`, height: `${height * size}em` },
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx: points[0][0], cy: points[0][1], r: 0.45 }),
  );
}

/** @param {Model} model @param {number} state @param {string} look */
function chip(model, state, look) {
  const { cells, label, front, text } = model.states[state];
  const more = cells.length > 1 ? [shape(cells.map((cell) => positionOf(model, cell)))] : [];
  return html("span", { class: `chip front-${front % 3} ${look}` }, cells.length ? text : label.join("\n"), ...more);
}

/** @param {Model} model @param {Frame} frame */
function queueItems(model, { queue, added, forward, distances }) {
  const items = queue.slice(0, MOST_LISTED).flatMap((state, place) => {
    const look = `waiting${added.includes(state) ? " added" : ""}${forward.includes(state) ? " forward" : ""}`;
    const item = html("li", {}, chip(model, state, look));
    const startsLayer = place === 0 || distances[state] !== distances[queue[place - 1]];
    return startsLayer ? [html("li", { class: "heading" }, worded(model.captions.layerNumber, distances[state])), item] : [item];
  });
  const hidden = queue.length - MOST_LISTED;
  if (hidden > 0) items.push(html("li", { class: "heading" }, worded(model.captions.more, hidden)));
  return items.length ? items : [html("li", { class: "heading" }, model.captions.empty)];
}

/** @param {Model} model @param {number} last @param {(index: number) => (Node | string)[]} item The latest of a list that grows. */
function latestItems(model, last, item) {
  const first = Math.max(0, last + 1 - MOST_LISTED);
  const items = Array.from({ length: last + 1 - first }, (_, index) => html("li", {}, ...item(first + index)));
  return first > 0 ? [html("li", { class: "heading" }, worded(model.captions.more, first)), ...items] : items;
}

/** @param {Model} model @param {Frame} frame @returns {[title: string, items: Element[], showsEnd: boolean]} */
function listFor(model, frame) {
  const { route, routeMoves, captions, tally: { sizes } } = model;
  if (frame.routeStep >= 0) {
    return [captions.route, latestItems(model, frame.routeStep, (step) => [
      ...(step === 0 ? [] : [html("small", {}, `${routeMoves[step - 1] ?? ""} →`)]),
      chip(model, route[step], step === frame.routeStep ? "walked taken" : "walked"),
    ]), true];
  }
  if (model.listsAll) return [captions.queue, queueItems(model, frame), false];
  return [captions.sizes, latestItems(model, Math.min(frame.layer, sizes.length - 1), (layer) => [
    html("span", { class: `chip front-0${layer === frame.layer ? " waiting" : ""}` }, grouped(sizes[layer])),
  ]), true];
}

/** @param {Model} model @param {Frame} frame @returns {[string, number][]} */
function countsFor({ isByState, captions, tally: { isOfRegions, sizes } }, { layer, queue, reachedCount, kind }) {
  if (isByState) return [[captions.unit, layer], [captions.inQueue, queue.length], [captions.reached, reachedCount]];
  const total = sizes.slice(0, layer + 1).reduce((sum, size) => sum + size, 0);
  if (kind === "empty") return [[captions.inQueue, 0], [captions.reached, total]];
  return [[captions.unit, layer + Number(isOfRegions)], [captions.inUnit, sizes[layer]], [captions.reached, total]];
}

/** @param {Model} model @param {Frame} frame */
export function paintPanel(model, frame) {
  const counts = countsFor(model, frame).map(([name, count]) => (
    html("div", {}, html("dt", {}, name), html("dd", {}, grouped(count)))
  ));
  byId("counts").replaceChildren(...counts);
  byId("answer-box").hidden = !frame.isLast || model.answer.length === 0;

  const [title, items, showsEnd] = listFor(model, frame);
  byId("list-title").textContent = title;
  byId("list").replaceChildren(...items);
  if (items.length) reveal(byId("list"), items[showsEnd ? items.length - 1 : 0]);
}
