// The legend: a small sample of each mark that the model lists, and what it means.

import { byId, html } from "./dom.js";
import { UNSEEN_DASHES, UNUSED_DASHES } from "./nodes.js";
import { penFor } from "./pen.js";

/** @import { Entry, Model, Point } from "./model.js" */
/** @import { Box, Pen } from "./pen.js" */

/** @type {Point} */
const SAMPLE = [30, 22];
/** @type {Box} */
const TILE = [6, 2, 18, 18];
/** @type {Point[]} */
const ACROSS = [[3, 11], [27, 11]];

/** @param {Pen} pen @param {string} colour */
function paintSquare(pen, colour) {
  pen.box(TILE, colour);
  pen.stroke(pen.rounded(TILE, 0), pen.colours.line, 1);
}

/** @type {Record<string, (pen: Pen, entry: Entry, isMap: boolean) => void>} A look that is not here is text. */
const SAMPLES = {
  wall: (pen) => paintSquare(pen, pen.colours.wall),
  partition: (pen) => pen.stroke(pen.pathOf([[[15, 3], [15, 19]]]), pen.colours.wall, 4),
  floor: (pen) => paintSquare(pen, pen.colours.floor),
  outside: (pen) => paintSquare(pen, pen.colours.outside),
  mark: (pen, { sample }) => pen.badge(sample[0], [15, 11], 9),
  reached(pen, { front }) {
    [0, 0.5, 1].forEach((share) => pen.box([6 + 12 * share, 2, 6, 18], pen.shade(front, share)));
    if (front > 0) pen.cutCorner(TILE, pen.colours.ink);
  },
  waiting(pen, { front }) {
    pen.box(TILE, pen.strong(front));
    if (front > 0) pen.cutCorner(TILE, pen.colours.onStrong);
  },
  taken: (pen) => pen.ring(TILE, "taken"),
  added: (pen) => pen.ring(TILE, "added"),
  forward: (pen) => pen.ring(TILE, "forward"),
  route(pen, _, isMap) {
    pen.box(TILE, pen.colours.walked);
    if (isMap) pen.arrow(ACROSS, 2, false);
    else pen.stroke(pen.pathOf([ACROSS]), pen.colours.route, 3.5);
  },
  climb: (pen) => pen.arrow(ACROSS, 2, true),
  refused: (pen) => pen.cross([15, 11], 5),
  body: (pen) => pen.body([[20, 11], [6, 11]], 20),
  edge: (pen) => pen.stroke(pen.pathOf([ACROSS]), pen.colours.faint, 1.2),
  unused: (pen) => pen.stroke(pen.pathOf([ACROSS]), pen.colours.faint, 1.2, UNUSED_DASHES),
  unseen: (pen) => pen.stroke(pen.rounded(TILE, 4), pen.colours.faint, 1, UNSEEN_DASHES),
};

/** @param {Model} model */
export function paintLegend({ legend, sheet }) {
  const items = legend.map((entry) => {
    const { look, sample, meaning } = entry;
    if (!(look in SAMPLES)) return html("li", {}, html("b", { class: look }, sample), meaning);
    const canvas = document.createElement("canvas");
    SAMPLES[look](penFor(canvas, SAMPLE), entry, sheet !== null);
    return html("li", {}, canvas, sample.length > 1 ? `${meaning} (${[...sample].join(", ")})` : meaning);
  });
  byId("legend").replaceChildren(...items);
}
