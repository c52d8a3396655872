// Draws a search that is too large to draw whole: a bar for each layer, and then the route.

import { html, svg } from "./dom.js";
import { mapPainter } from "./map.js";
import { counted, grouped, nameOf } from "./words.js";

/** @import { Painter, Picture } from "./timeline.js" */

const MOST_BARS = 120;

/** @param {number[]} sizes @param {number} width @param {number} height */
function chart(sizes, width, height) {
  const span = Math.ceil(sizes.length / MOST_BARS);
  const count = Math.ceil(sizes.length / span);
  const heights = Array.from({ length: count }, (_, bar) => (
    sizes.slice(bar * span, (bar + 1) * span).reduce((a, b) => Math.max(a, b))
  ));
  const largest = Math.max(1, ...heights);
  const [left, top, bottom] = [12 + 9 * grouped(largest).length, 34, height - 44];
  const pitch = Math.min(90, (width - left - 16) / count);
  const bars = heights.map((size, bar) => {
    const tall = Math.max(2, (size / largest) * (bottom - top));
    const place = { x: left + bar * pitch, y: bottom - tall, width: pitch * 0.85, height: tall };
    return svg("g", {}, svg("rect", { class: "tile", ...place }));
  });
  const every = Math.ceil((14 + 9 * grouped(sizes.length).length) / pitch);
  /** @param {number} x @param {number} y @param {string} text */
  const axis = (x, y, text) => svg("text", { class: "axis", x, y }, text);
  const numbers = heights.flatMap((_, bar) => (
    bar % every ? [] : [axis(left + (bar + 0.42) * pitch, bottom + 14, grouped(bar * span))]
  ));
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, role: "img" },
    svg("path", { class: "edge unused", d: `M${left} ${top}h${count * pitch}` }),
    axis(left / 2, top, grouped(largest)),
    axis(left / 2, bottom, "0"),
    axis(width / 2, 10, "Too large to draw whole: states in each layer"),
    axis(left + (count * pitch) / 2, bottom + 34, "layer"),
    ...bars,
    ...numbers,
  );
  /** @param {number} layer */
  const light = (layer) => bars.forEach((bar, index) => {
    const later = index - Math.floor(layer / span);
    bar.setAttribute("class", `front-0${later > 0 ? " unseen" : ""}${later === 0 ? " waiting" : ""}`);
  });
  return { drawing, light };
}

/** @param {Picture} picture @param {number} step */
function moveCards(picture, step) {
  /** @param {number} state @param {string} look */
  const card = (state, look) => {
    const { cells, label } = picture.states[state];
    return html("pre", { class: look }, cells.length ? nameOf(picture, state) : label.join("\n"));
  };
  const now = card(picture.route[step], "front-0 waiting");
  if (step === 0) return [now];
  const arrow = html("p", {}, picture.routeMoves[step - 1] ?? "", html("br"), "→");
  return [card(picture.route[step - 1], "front-0"), arrow, now];
}

/** @param {Picture} picture @param {Element} stage @returns {Painter} */
export function sizesPainter(picture, stage) {
  const { drawing, light } = chart(picture.sizes, stage.clientWidth - 8, stage.clientHeight - 8);
  const paintMap = picture.map && mapPainter(picture, picture.map, stage);
  const board = stage.firstElementChild;
  const total = counted(picture.sizes.reduce((a, b) => a + b, 0), "state");
  drawing.setAttribute("aria-label", `${total} in ${counted(picture.sizes.length, "layer")}`);

  return (frame) => {
    light(frame.layer);
    if (frame.routeStep < 0) {
      stage.replaceChildren(drawing);
    } else if (paintMap && board) {
      if (!board.isConnected) stage.replaceChildren(board);
      paintMap(frame);
    } else {
      stage.replaceChildren(html("div", { class: "cards" }, ...moveCards(picture, frame.routeStep)));
    }
  };
}
