// What the player says about a state and about a step.

import { positionOf } from "./model.js";

/** @import { Frame, Model } from "./model.js" */

const MOST_NAMED = 3;

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} names @param {string} word */
function listed(names, word) {
  return [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(` ${word} `);
}

/** @param {Model} model @param {number | undefined} cell */
export function placeOf(model, cell) {
  if (cell === undefined) return "";
  const numbers = positionOf(model, cell).slice(model.map.levels > 1 ? 0 : 1);
  return `(${numbers.map((number) => number + model.map.origin).join(", ")})`;
}

/** @param {Model} model @param {number} state */
export function textOf(model, state) {
  const { cells, label } = model.states[state];
  return [placeOf(model, cells[0]), label.join("/")].filter(Boolean).join(" ");
}

/** @param {Model} model @param {number} state With several fronts, also whose it is. */
function nameOf(model, state) {
  const whose = model.fronts.length > 1 ? `${model.fronts[model.states[state].front]} at ` : "";
  return whose + textOf(model, state);
}

/** @param {Model} model @param {number[]} states */
function namesOf(model, states) {
  if (states.length > MOST_NAMED) return counted(states.length, "state");
  return listed(states.map((state) => nameOf(model, state)), "and");
}

/** @param {Model} model @param {number} state A sentence for each reason. */
function refusalsOf(model, state) {
  const own = model.refusals.filter(([from]) => from === state);
  return [...new Set(own.map(([, , why]) => why))].map((reason) => {
    const places = own.flatMap(([, cell, why]) => (why === reason && cell !== null ? [placeOf(model, cell)] : []));
    return `${places.length ? `It cannot go to ${listed(places, "or")}` : "Refused"}: ${reason}.`;
  });
}

/** @param {Model} model @param {number} step */
function routeSentences(model, step) {
  const { route, routeMoves, states, sheet } = model;
  const name = textOf(model, route[step]);
  if (step === 0) return [`The route starts at ${name}.`, ...refusalsOf(model, route[step])];
  const move = routeMoves[step - 1] ? `${routeMoves[step - 1]}, to` : "to";
  /** @param {number} state */
  const isHere = (state) => states[state].cells[0] === states[route[step]].cells[0];
  return [
    `Move ${grouped(step)} of ${grouped(route.length - 1)}: ${move} ${name}.`,
    sheet && route.findIndex(isHere) < step ? "It has been on this cell before, in another state." : "",
    ...refusalsOf(model, route[step]),
  ];
}

/** @param {Model} model @param {Frame} frame @param {number} state */
function takingSentences(model, { added, forward, distances, layer, endsSearch }, state) {
  const taking = `Take ${nameOf(model, state)} from the queue`;
  if (endsSearch && model.stopsAtGoal) return [`${taking}. It is the goal, so the search stops.`];
  const free = added.filter((other) => distances[other] === layer);
  const paid = added.filter((other) => distances[other] !== layer);
  const isBarren = added.length + forward.length === 0;
  return [
    paid.length ? `${taking}, and add ${namesOf(model, paid)}.` : `${taking}.`,
    free.length ? `A free move adds ${namesOf(model, free)} to this layer.` : "",
    forward.length ? `A free move brings ${namesOf(model, forward)} forward, from layer ${layer + 1} to ${layer}.` : "",
    ...refusalsOf(model, state),
    isBarren ? "It leads to nothing new." : "",
    endsSearch ? "The queue is empty." : "",
  ];
}

/** @param {Model} model @param {Frame} frame */
function layerSentences({ tally: { unit, first, sizes, isUnfinished }, stopsAtGoal }, frame) {
  const name = `${unit[0].toUpperCase()}${unit.slice(1)}`;
  if (frame.kind === "empty") {
    return [`${sizes.length ? "Nothing new can be reached" : "There is no start"}, so the queue is empty.`];
  }
  const size = `${frame.endsSearch && isUnfinished ? "at least " : ""}${counted(sizes[frame.layer], "state")}`;
  const goal = frame.endsSearch && stopsAtGoal ? "The goal is in it, so the search stops." : "";
  return [`${name} ${grouped(frame.layer + first)} has ${size}.`, goal];
}

/** @param {Model} model @param {Frame} frame */
function sentences(model, frame) {
  if (frame.routeStep >= 0) return routeSentences(model, frame.routeStep);
  if (frame.current !== null) return takingSentences(model, frame, frame.current);
  if (!model.isByState) return layerSentences(model, frame);
  const opening = frame.kind === "restart" ? "The queue is empty, so a new search starts at" : "The queue starts with";
  return [`${opening} ${namesOf(model, frame.added)}.`];
}

/** @param {string[]} parts No line breaks inside a cell's place. */
function paragraph(parts) {
  return parts.filter(Boolean).join(" ").replace(/(\d,) (?=\d)/g, "$1\u00a0");
}

/** @param {Model} model @param {Frame} frame */
export function sentenceFor(model, frame) {
  return paragraph(sentences(model, frame));
}

/** @param {Model} model @param {Frame} frame @param {number[]} states What a click has found. */
export function detailsOf(model, { distances, waiting }, states) {
  const details = states.flatMap((state) => [
    `${nameOf(model, state)} is in layer ${grouped(distances[state])}.`,
    ...(waiting.has(state) ? [] : refusalsOf(model, state)),
  ]);
  return paragraph(details);
}
