// The controls: the buttons, the slider and the keys all choose one step of the model.

import { barsPainter } from "./bars.js";
import { cameraOn } from "./camera.js";
import { byId, html, worded, writeCaptions } from "./dom.js";
import { paintLegend } from "./legend.js";
import { mapDrawing } from "./map.js";
import { frameAt, lastStep, layerEnds, layerNumber, readModel } from "./model.js";
import { nodesDrawing } from "./nodes.js";
import { paintPanel } from "./panel.js";

/** @import { Frame, Model } from "./model.js" */

/** Each speed has its own time for a step. Only the fastest shortens it, so that the whole takes no longer than this. */
const WHOLE_MS = 15_000;
const SHORTEST_TICK_MS = 50;

/** @param {Model} model @param {(states: number[]) => void} onPick */
function painterFor(model, onPick) {
  if (model.sheet) return cameraOn(mapDrawing(model, model.sheet), model.captions, onPick);
  if (model.layout) return cameraOn(nodesDrawing(model, model.layout), model.captions, onPick);
  return barsPainter(model);
}

/** @param {Model} model @param {string} text @param {boolean} isLast The last step has the result, whatever else is said. */
function statusOf({ ending }, text, isLast) {
  // No line breaks inside a cell's place.
  const unbroken = text.replace(/(\d,) (?=\d)/g, "$1\u00a0");
  return isLast ? [unbroken, " ", html("strong", {}, ending)] : [unbroken];
}

/** @param {Model} model Keeps room for the longest status, so that the drawing does not move from step to step. */
function reserveStatus(model) {
  const longest = model.narration.reduce((a, b) => (b.length > a.length ? b : a));
  const statuses = [statusOf(model, longest, false), statusOf(model, model.narration[lastStep(model)], true)];
  byId("status").after(...statuses.map((status) => html("p", { class: "reserve" }, ...status)));
}

/** @param {Model} model @param {Frame} frame @param {number[]} picked What a click has found. */
function detailsOf(model, { distances, waiting }, picked) {
  const { states, whose, refusals, captions } = model;
  const details = picked.filter((state) => distances[state] >= 0).map((state) => {
    const layer = worded(captions.isInLayer, whose[states[state].front] + states[state].text, layerNumber(model, distances[state]));
    return state in refusals && !waiting.has(state) ? `${layer} ${refusals[state]}` : layer;
  });
  return [...new Set(details)].join(" ");
}

/** @param {Map<string, () => void>} actions They are the player's, whichever control has the focus. */
function listenToKeys(actions) {
  /** @param {KeyboardEvent} event */
  const actionFor = (event) => (event.altKey || event.ctrlKey || event.metaKey ? undefined : actions.get(event.key));
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    // Firefox lets a menu take the key all the same, unless the menu has lost the focus.
    if (event.target instanceof HTMLSelectElement) event.target.blur();
    action();
  }, { capture: true });
  // Otherwise letting go of Space would also press the button that was last used.
  document.addEventListener("keyup", (event) => actionFor(event) && event.preventDefault());
}

/** @param {Model} model */
function start(model) {
  const [last, stops] = [lastStep(model), layerEnds(model)];
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  byId("goal").textContent = model.goal;
  byId("notes").textContent = model.notes;
  byId("answer").textContent = model.answer.join("\n");
  writeCaptions(model.captions);
  reserveStatus(model);
  paintLegend(model);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => paintLegend(model));
  slider.max = `${last}`;
  let [step, timer, frame] = [0, 0, frameAt(model, 0)];

  /** @param {number[]} picked With none that is reached, it tells of the step. */
  const tell = (picked) => {
    byId("status").replaceChildren(...statusOf(model, detailsOf(model, frame, picked) || model.narration[step], frame.isLast));
  };
  const paint = painterFor(model, tell);
  /** @param {number} wanted */
  const show = (wanted) => {
    step = Math.max(0, Math.min(last, wanted));
    slider.value = `${step}`;
    frame = frameAt(model, step);
    tell([]);
    paintPanel(model, frame);
    paint(frame);
  };
  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    byId("play").textContent = model.captions.play;
  };
  const schedule = () => {
    const each = Math.min(Number(speed.value), speed.selectedIndex === speed.length - 1 ? WHOLE_MS / (last + 1) : Infinity);
    const steps = Math.ceil(SHORTEST_TICK_MS / each);
    timer = setTimeout(() => {
      show(step + steps);
      if (step < last) schedule();
      else pause();
    }, each * steps);
  };
  const togglePlay = () => {
    if (timer) return pause();
    if (step === last) show(0);
    byId("play").textContent = model.captions.pause;
    schedule();
  };
  /** @param {() => number} choose */
  const jump = (choose) => () => {
    pause();
    show(choose());
  };

  const back = jump(() => step - 1);
  const forward = jump(() => step + 1);
  const layerBack = jump(() => stops.filter((stop) => stop < step).pop() ?? 0);
  const layerForward = jump(() => stops.find((stop) => stop > step) ?? last);
  const buttons = { back, forward, play: togglePlay, "layer-back": layerBack, "layer-forward": layerForward };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  slider.addEventListener("input", jump(() => Number(slider.value)));

  /** @param {string} id */
  const press = (id) => () => document.getElementById(id)?.click();
  // A presenter's remote control sends Page Up and Page Down.
  listenToKeys(new Map([
    ["ArrowLeft", back], ["PageUp", back], ["ArrowRight", forward], ["PageDown", forward],
    ["ArrowUp", layerBack], ["ArrowDown", layerForward],
    ["Home", jump(() => 0)], ["End", jump(() => last)], [" ", togglePlay],
    ["+", press("zoom-in")], ["=", press("zoom-in")], ["-", press("zoom-out")],
  ]));
  addEventListener("resize", () => paintPanel(model, frame));
  show(0);
}

start(readModel(byId("data").textContent ?? ""));
