// Draws a search that is too large to draw whole: a bar for each layer, and then the route.

import { byId, html, reveal } from "./dom.js";

/** @import { Model, Painter } from "./model.js" */

/** @param {Model} model @param {number} step */
function moveCards(model, step) {
  /** @param {number} state @param {string} look */
  const card = (state, look) => {
    const { cells, label, text } = model.states[state];
    return html("pre", { class: look }, cells.length ? text : label.join("\n"));
  };
  const now = card(model.route[step], "walked taken");
  if (step === 0) return [now];
  const arrow = html("p", {}, model.routeMoves[step - 1] ?? "", html("br"), "→");
  return [card(model.route[step - 1], "walked"), arrow, now];
}

/** @param {Model} model @returns {Painter} */
export function barsPainter(model) {
  const largest = Math.max(1, ...model.bars.map((bar) => bar.size));
  const rows = model.bars.map(({ name, size, sizeText }) => {
    const bar = html("div", { class: "bar", style: `width: ${(100 * size) / largest}%` });
    return html("tr", {}, html("th", {}, name), html("td", {}, sizeText), html("td", {}, bar));
  });
  const heading = html("tr", {}, html("th", {}, model.captions.unit), html("th", {}, model.captions.states));
  const table = html("table", {}, html("caption", {}, model.summary), heading, ...rows);
  const cards = html("div", { class: "cards" });
  const scroller = byId("scroller");
  scroller.replaceChildren(html("div", { class: "bars" }, cards, table));
  byId("zoom").remove();

  return ({ layer, routeStep }) => {
    cards.replaceChildren(...(routeStep < 0 ? [] : moveCards(model, routeStep)));
    if (routeStep >= 0) reveal(scroller, cards);
    model.bars.forEach(({ range: [start, end] }, index) => {
      const isCurrent = routeStep < 0 && start <= layer && layer < end;
      rows[index].setAttribute("class", `front-0${isCurrent ? " waiting" : ""}${layer < start ? " unseen" : ""}`);
      if (isCurrent) reveal(scroller, rows[index]);
    });
  };
}
