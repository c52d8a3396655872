// What stands beside the drawing: the counts, the queue or the route, and the legend.

import { byId, html, reveal, svg } from "./dom.js";
import { grouped, placeOf } from "./words.js";

/** @import { Cell, Frame, Picture } from "./timeline.js" */

const MOST_LISTED = 200;

/** @param {Cell[]} cells A snake in small, which tells apart those with the same head. */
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

/** @param {Picture} picture @param {number} state @param {string} look */
function chip(picture, state, look) {
  const { cells, label, front } = picture.states[state];
  const text = [placeOf(picture, state), label.join("\n")].filter(Boolean).join(" ");
  const more = cells.length > 1 ? [shape(cells)] : [];
  return html("span", { class: `chip front-${front % 3} ${look}` }, text, ...more);
}

/** @param {Picture} picture @param {Frame} frame */
function queueItems(picture, { queue, added, reached }) {
  const items = queue.slice(0, MOST_LISTED).flatMap((state, place) => {
    const item = html("li", {}, chip(picture, state, added.includes(state) ? "waiting new" : "waiting"));
    const startsLayer = place === 0 || reached.get(state) !== reached.get(queue[place - 1]);
    return startsLayer ? [html("li", { class: "heading" }, `layer ${reached.get(state)}`), item] : [item];
  });
  const hidden = queue.length - MOST_LISTED;
  if (hidden > 0) items.push(html("li", { class: "heading" }, `and ${grouped(hidden)} more`));
  return items.length ? items : [html("li", { class: "heading" }, "empty")];
}

/** @param {Picture} picture @param {number} last */
function routeItems(picture, last) {
  const first = Math.max(0, last + 1 - MOST_LISTED);
  return picture.route.slice(first, last + 1).map((state, index) => {
    const step = first + index;
    const move = step === 0 ? [] : [html("small", {}, `${picture.routeMoves[step - 1] ?? ""} →`)];
    return html("li", {}, ...move, chip(picture, state, step === last ? "walked taken" : "walked"));
  });
}

/** @param {Picture} picture @param {number} last */
function sizeItems({ sizes }, last) {
  const first = Math.max(0, last + 1 - MOST_LISTED);
  return sizes.slice(first, last + 1).map((size, index) => {
    const look = first + index === last ? " waiting" : "";
    return html("li", {}, html("span", { class: `chip front-0${look}` }, grouped(size)));
  });
}

/** @param {Picture} picture @param {Frame} frame */
export function paintPanel(picture, frame) {
  byId("layer").textContent = grouped(frame.layer);
  byId("waiting").textContent = grouped(frame.queueLength);
  byId("reached").textContent = grouped(frame.reachedCount);
  const list = byId("list");
  /** @param {string} title @param {Element[]} items */
  const show = (title, items) => {
    byId("list-title").textContent = title;
    list.replaceChildren(...items);
  };
  if (frame.routeStep >= 0) show("The route", routeItems(picture, frame.routeStep));
  else if (picture.isWhole) show("The queue, front first", queueItems(picture, frame));
  else show("The sizes of the layers", sizeItems(picture, frame.layer));
  const isQueue = frame.routeStep < 0 && picture.isWhole;
  const wanted = isQueue ? list.firstElementChild : list.lastElementChild;
  if (wanted) reveal(list, wanted);
}

/** @param {Picture} picture @param {boolean} byState */
export function paintLegend({ fronts, isWhole, map }, byState) {
  /** @param {string} look @param {string} text */
  const entry = (look, text) => html("li", {}, html("span", { class: `chip ${look}` }), text);
  const entries = [entry("front-0 waiting", "in the queue"), entry("front-0", "done")];
  if (byState) entries.push(entry("front-0 taken", "just taken"), entry("front-0 waiting new", "just added"));
  if (fronts.length > 1) {
    entries.push(...fronts.map((name, front) => entry(`front-${front % 3} waiting`, name)));
  }
  if (map && isWhole) entries.push(html("li", {}, "A number is a distance from the start."));
  byId("legend").replaceChildren(...entries);
}
