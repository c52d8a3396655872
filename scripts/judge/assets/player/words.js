// What the player says about a state and about a step.

/** @import { Frame, Picture } from "./timeline.js" */

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} names */
function listed(names) {
  return [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" and ");
}

/** @param {Picture} picture @param {number} state */
export function placeOf({ states, levelCount, origin }, state) {
  const [head] = states[state].cells;
  if (!head) return "";
  return `(${head.slice(levelCount > 1 ? 0 : 1).map((number) => number + origin).join(", ")})`;
}

/** @param {Picture} picture @param {number} state */
function placeAndLabelOf(picture, state) {
  return [placeOf(picture, state), picture.states[state].label.join("/")].filter(Boolean).join(" ");
}

/** @param {Picture} picture @param {number} state */
export function nameOf(picture, state) {
  const whose = picture.fronts.length > 1 ? `${picture.fronts[picture.states[state].front]} at ` : "";
  return whose + placeAndLabelOf(picture, state);
}

/** @param {Picture} picture @param {number} step */
function routeSentence(picture, step) {
  const { route, routeMoves, outcome } = picture;
  const name = placeAndLabelOf(picture, route[step]);
  const place = placeOf(picture, route[step]);
  // A long route is not searched again at each step.
  const before = picture.map && place ? route.slice(0, step) : [];
  const isRevisit = before.some((state) => placeOf(picture, state) === place);
  const move = routeMoves[step - 1] ? `${routeMoves[step - 1]}, to` : "to";
  const sentence = step === 0
    ? `The route starts at ${name}.`
    : `Move ${grouped(step)} of ${grouped(route.length - 1)}: ${move} ${name}.`;
  const again = isRevisit ? " It has been on this cell before, in another state." : "";
  return sentence + again + (step === route.length - 1 ? ` Result: ${outcome}.` : "");
}

/** @param {Picture} picture @param {Frame} frame */
function takingSentence(picture, { current, added }) {
  const names = added.length > 3
    ? counted(added.length, "state")
    : listed(added.map((state) => nameOf(picture, state)));
  if (current === null) {
    const restarts = added.some((state) => picture.states[state].restarts);
    if (restarts) return `The queue is empty, so a new search starts at ${names}.`;
    return `The queue starts with ${names || "nothing"}.`;
  }
  const taking = `Take ${nameOf(picture, current)} from the queue`;
  if (current === picture.stop) return `${taking}. The search has found what it looks for.`;
  return added.length ? `${taking}, and add ${names}.` : `${taking}. It leads to nothing new.`;
}

/** @param {Picture} picture @param {Frame} frame @param {boolean} byState */
export function sentenceFor(picture, frame, byState) {
  if (frame.routeStep >= 0) return routeSentence(picture, frame.routeStep);
  const sentence = byState
    ? takingSentence(picture, frame)
    : `Layer ${grouped(frame.layer)} has ${counted(frame.queueLength, "state")}.`;
  const isOver = frame.endsSearch && picture.route.length === 0;
  return isOver ? `${sentence} Result: ${picture.outcome}.` : sentence;
}
