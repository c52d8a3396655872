// What one cell of a map shows in a frame: its colour, and as much text as there is room for.

import { LEAST_TEXT, widthOf } from "./pen.js";

/** @import { Frame, Model, Point } from "./model.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {ReturnType<typeof cellsOf>} Cells */
/** @typedef {{lines: {words: string, isThin?: boolean}[], count?: number}} Wording `count` is given where not all the states are told. */

/** A cell at least this wide has room for a mark or a count in a corner, beside its number. */
export const ROOMY = 36;
const MOST_LINES = 3;

/** @param {Model} model @param {number[]} states For each cell, those whose head is there. */
function byCell(model, states) {
  /** @type {(number[] | undefined)[]} */
  const lists = new Array(model.map.characters.length);
  for (const state of states) (lists[model.states[state].cells[0]] ??= []).push(state);
  return lists;
}

/** @param {Model} model */
export function cellsOf(model) {
  const { states, route, map } = model;
  const [visits, onRoute] = [byCell(model, model.order), byCell(model, route)];
  const routeSteps = new Map(route.map((state, step) => [state, step]));
  const markedWalls = new Set(map.markedWalls);
  /** @type {number[]} */
  const none = [];

  /** @param {Frame} frame @param {number} cell */
  const reached = (frame, cell) => visits[cell]?.filter((state) => frame.distances[state] >= 0) ?? none;
  /** @param {Frame} frame @param {number} cell */
  const walked = (frame, cell) => onRoute[cell]?.filter((state) => (routeSteps.get(state) ?? 0) <= frame.routeStep) ?? none;

  /**
   * The texts that the cell could have, the fullest first.
   * @param {Frame} frame
   * @param {number} cell
   * @returns {Wording[]}
   */
  const wordings = (frame, cell) => {
    const [isRoute, here, own] = [frame.routeStep >= 0, reached(frame, cell), walked(frame, cell)];
    // The first visit always leads. One that came to nothing is often the reason for the route's detour.
    const onTheWay = [...here.slice(0, 1), ...own].filter((state) => frame.distances[state] >= 0);
    /** @param {number} state */
    const number = (state) => `${frame.distances[state]}`;
    const all = isRoute ? onTheWay.filter((state, at) => !onTheWay.slice(at + 1).map(number).includes(number(state))) : here;
    if (all.length === 0) return [];
    /** @param {number} state */
    const label = (state) => states[state].label.join(" ");
    /** @param {number} state */
    const line = (state) => ({ words: `${number(state)} ${label(state)}`.trim(), isThin: own.length > 0 && !own.includes(state) });
    const [first, count] = [all[0], isRoute ? 1 : all.length];
    return [
      ...(all.length > 1 && all.length <= MOST_LINES && all.some(label) ? [{ lines: all.map(line) }] : []),
      ...(all.length > 1 && isRoute ? [{ lines: [{ words: all.map(number).join("/") }] }] : []),
      ...(label(first) ? [{ lines: [{ words: number(first) }, { words: label(first), isThin: true }], count }] : []),
      { lines: [{ words: number(first) }], count },
    ];
  };

  return {
    /** @param {number} cell */
    visitsTo: (cell) => [...new Set([...visits[cell] ?? none, ...onRoute[cell] ?? none])],
    /** @param {number} cell */
    isWall: (cell) => map.characters[cell] === "#" || markedWalls.has(cell),
    /** @param {number} cell */
    markOf: (cell) => ("#. ".includes(map.characters[cell]) ? "" : map.characters[cell]),

    /**
     * The colour of the search's tile on the cell, that of its text, and whose it is.
     * @param {Pen} pen @param {Frame} frame @param {number} cell
     */
    tile({ colours, shade, strong }, frame, cell) {
      if (walked(frame, cell).length) return { colour: colours.walked, ink: colours.ink, front: 0 };
      const here = reached(frame, cell);
      if (here.length === 0) return undefined;
      const { front } = states[here[0]];
      if (here.some((state) => frame.waiting.has(state))) return { colour: strong(front), ink: colours.onStrong, front };
      return { colour: shade(front, frame.distances[here[0]] / Math.max(1, model.farthest)), ink: colours.ink, front };
    },

    /**
     * @param {Pen} pen @param {Frame} frame @param {number} cell
     * @param {{corner: Point, side: number, colour: string, edgeColour: string, hasBadge: boolean}} place
     */
    write(pen, frame, cell, { corner: [x, y], side, colour, edgeColour, hasBadge }) {
      const choices = wordings(frame, cell);
      // The edges are kept for arrows, unless even the shortest text needs them.
      const tries = [...choices.map((wording) => ({ ...wording, edge: 0.16 })), ...choices.slice(-1).map((wording) => ({ ...wording, edge: 0.03 }))];
      for (const { lines, count = 1, edge } of tries) {
        const showsCount = count > 1 && side >= ROOMY;
        const top = hasBadge || showsCount ? Math.max(12, side * 0.3) : side * edge;
        const [width, height] = [side * (1 - 2 * edge), side * (1 - edge + 0.03) - top];
        const longest = Math.max(...lines.map(({ words }) => widthOf(words)));
        const size = Math.min(Math.max(LEAST_TEXT, side * (lines.length > 1 ? 0.26 : 0.38)), width / longest, height / lines.length);
        if (size < LEAST_TEXT) continue;
        lines.forEach(({ words, isThin }, number) => {
          const down = top + height / 2 + (number - (lines.length - 1) / 2) * size;
          pen.text(words, [x + side / 2, y + down - 1], size, { colour, isThin });
        });
        if (showsCount) {
          const [words, small] = [`×${count}`, Math.max(LEAST_TEXT, side * 0.18)];
          pen.text(words, [x + side - 3 - (widthOf(words) * small) / 2, y + 2 + small / 2], small, { colour: edgeColour, isThin: true });
        }
        return;
      }
    },
  };
}
