// What stands beside the drawing: the counts, the queue or the route, and the answer.

import { byId, grouped, html, reveal, svg, worded } from "./dom.js";
import { layerNumber, positionOf } from "./model.js";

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

/** @param {Frame} frame The queue's places, the most wanted first: its front, what the step added, and then from both ends. */
function wantedPlaces({ queue, added, forward }) {
  const fresh = [...added, ...forward].slice(0, MOST_LISTED).map((state) => queue.indexOf(state));
  const ends = queue.slice(0, MOST_LISTED).flatMap((_, place) => [place, queue.length - 1 - place]);
  return [...new Set([...ends.slice(0, 1), ...fresh, ...ends])].slice(0, MOST_LISTED);
}

/** @param {Model} model @param {Frame} frame @param {number[]} places Those that are left out are counted. */
function queueItems(model, { queue, added, forward, distances }, places) {
  const { captions } = model;
  /** @param {number} count */
  const gap = (count) => (count > 0 ? [html("li", { class: "gap" }, worded(captions.more, count))] : []);
  const sorted = [...places].sort((a, b) => a - b);
  const items = sorted.flatMap((place, index) => {
    const [state, before] = [queue[place], sorted[index - 1] ?? -1];
    const look = `waiting${added.includes(state) ? " added" : ""}${forward.includes(state) ? " forward" : ""}`;
    const startsLayer = distances[state] !== distances[queue[before]];
    const heading = startsLayer ? [html("li", { class: "heading" }, worded(captions.layerNumber, layerNumber(model, distances[state])))] : [];
    return [...gap(place - before - 1), ...heading, html("li", {}, chip(model, state, look))];
  });
  if (items.length === 0) return [html("li", { class: "heading" }, captions.empty)];
  return [...items, ...gap(queue.length - 1 - sorted[sorted.length - 1])];
}

/** @param {Element} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

/** @param {Model} model @param {Frame} frame Lists as much of the queue as there is room for. */
function paintQueue(model, frame) {
  const [list, places] = [byId("list"), wantedPlaces(frame)];
  /** @param {number} count */
  const fits = (count) => {
    list.replaceChildren(...queueItems(model, frame, places.slice(0, count)));
    return !overflows(list);
  };
  if (fits(places.length)) return;
  let [most, tooMany] = [1, places.length];
  while (tooMany - most > 1) {
    const count = Math.floor((most + tooMany) / 2);
    if (fits(count)) most = count;
    else tooMany = count;
  }
  fits(most);
}

/** @param {Model} model @param {number} last @param {(index: number) => (Node | string)[]} item The latest of a list that grows. */
function latestItems(model, last, item) {
  const first = Math.max(0, last + 1 - MOST_LISTED);
  const items = Array.from({ length: last + 1 - first }, (_, index) => html("li", {}, ...item(first + index)));
  return first > 0 ? [html("li", { class: "heading" }, worded(model.captions.more, first)), ...items] : items;
}

/** @param {Model} model @param {Frame} frame */
function paintList(model, frame) {
  const { route, routeMoves, captions, listsAll, tally: { sizes } } = model;
  const isRoute = frame.routeStep >= 0;
  const title = listsAll ? captions.queue : captions.sizes;
  byId("list-title").textContent = isRoute ? captions.route : title;
  byId("list").classList.toggle("queue", !isRoute && listsAll);
  if (!isRoute && listsAll) return paintQueue(model, frame);
  const items = isRoute
    ? latestItems(model, frame.routeStep, (step) => [
      ...(step === 0 ? [] : [html("small", {}, `${routeMoves[step - 1] ?? ""} →`)]),
      chip(model, route[step], step === frame.routeStep ? "walked taken" : "walked"),
    ])
    : latestItems(model, Math.min(frame.layer, sizes.length - 1), (layer) => [
      html("span", { class: `chip front-0${layer === frame.layer ? " waiting" : ""}` }, grouped(sizes[layer])),
    ]);
  byId("list").replaceChildren(...items);
  if (items.length) reveal(byId("list"), items[items.length - 1]);
}

/** @param {Model} model @param {Frame} frame @returns {[string, number][]} */
function countsFor(model, frame) {
  const { isByState, captions, route, tally: { isOfRegions, sizes } } = model;
  const { layer, queue, reachedCount, kind, routeStep } = frame;
  if (routeStep >= 0) return [[captions.movesMade, routeStep], [captions.movesLeft, route.length - 1 - routeStep]];
  if (isByState) return [[captions.layer, layerNumber(model, layer)], [captions.inQueue, queue.length], [captions.reached, reachedCount]];
  const total = sizes.slice(0, layer + 1).reduce((sum, size) => sum + size, 0);
  if (kind === "empty") return [[captions.inQueue, 0], [captions.reached, total]];
  return [[captions.unit, isOfRegions ? layer + 1 : layerNumber(model, layer)], [captions.inUnit, sizes[layer]], [captions.reached, total]];
}

/** @param {Model} model @param {Frame} frame */
export function paintPanel(model, frame) {
  const counts = countsFor(model, frame).map(([name, count]) => (
    html("div", {}, html("dt", {}, name), html("dd", {}, grouped(count)))
  ));
  byId("counts").replaceChildren(...counts);
  byId("answer-box").hidden = !frame.isLast || model.answer.length === 0;
  byId("answer-is-cut").hidden = !overflows(byId("answer"));
  if (frame.isLast) byId("side").scrollTop = 0;
  paintList(model, frame);
}
