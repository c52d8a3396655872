// The controls: the buttons, the slider and the keys all choose one step of the timeline.

import { byId } from "./dom.js";
import { mapPainter } from "./map.js";
import { nodesPainter } from "./nodes.js";
import { paintLegend, paintPanel } from "./panel.js";
import { sizesPainter } from "./sizes.js";
import { readPicture, timelineOf } from "./timeline.js";
import { sentenceFor } from "./words.js";

/** @import { Picture } from "./timeline.js" */

/** At the normal speed a step takes this long, unless the whole would take more than a minute. */
const STEP_MS = 650;
const WHOLE_MS = 60_000;
const SHORTEST_TICK_MS = 50;

/** @param {Picture} picture */
function painterFor(picture) {
  const stage = byId("stage");
  if (picture.layout) return nodesPainter(picture, picture.layout, stage);
  if (picture.map && picture.isWhole) return mapPainter(picture, picture.map, stage);
  return sizesPainter(picture, stage);
}

/** @param {Picture} picture */
function start(picture) {
  const timeline = timelineOf(picture);
  const last = timeline.length - 1;
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  byId("notes").textContent = picture.notes.join(" ");
  paintLegend(picture, timeline.byState);
  slider.max = `${last}`;
  let [step, timer] = [0, 0];
  let paint = painterFor(picture);

  /** @param {number} wanted */
  const show = (wanted) => {
    step = Math.max(0, Math.min(last, wanted));
    slider.value = `${step}`;
    const frame = timeline.at(step);
    byId("status").textContent = sentenceFor(picture, frame, timeline.byState);
    paintPanel(picture, frame);
    paint(frame);
  };
  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    byId("play").textContent = "Play";
  };
  const schedule = () => {
    const each = Math.min(STEP_MS, WHOLE_MS / timeline.length) / Number(speed.value);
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
    byId("play").textContent = "Pause";
    schedule();
  };
  /** @param {() => number} choose */
  const jump = (choose) => () => {
    pause();
    show(choose());
  };

  const back = jump(() => step - 1);
  const forward = jump(() => step + 1);
  const layerBack = jump(() => timeline.stops.filter((stop) => stop < step).pop() ?? 0);
  const layerForward = jump(() => timeline.stops.find((stop) => stop > step) ?? last);
  const buttons = { back, forward, play: togglePlay, "layer-back": layerBack, "layer-forward": layerForward };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  slider.addEventListener("input", jump(() => Number(slider.value)));

  // A presenter's remote control sends Page Up and Page Down.
  const keys = new Map([
    ["ArrowLeft", back], ["PageUp", back], ["ArrowRight", forward], ["PageDown", forward],
    ["ArrowUp", layerBack], ["ArrowDown", layerForward],
    ["Home", jump(() => 0)], ["End", jump(() => last)], [" ", togglePlay],
  ]);
  document.addEventListener("keydown", (event) => {
    const action = keys.get(event.key);
    const isForMenu = event.target === speed && !["ArrowLeft", "ArrowRight"].includes(event.key);
    if (!action || isForMenu || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  window.addEventListener("resize", () => {
    paint = painterFor(picture);
    show(step);
  });
  show(0);
}

start(readPicture(byId("data").textContent ?? ""));
