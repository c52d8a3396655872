// Which part of a drawing is in sight, and how large. Only that part is ever painted, so a large
// map costs no more than the screen can show. The browser does the scrolling, over an empty box.

import { byId } from "./dom.js";
import { penFor } from "./pen.js";

/** @import { Captions, Frame, Painter, Point } from "./model.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @typedef {object} Sight
 * @property {number} scale pixels for one of the drawing's units
 * @property {Point} size of the screen's part
 * @property {(point: Point) => Point} onScreen
 * @property {(point: Point) => Point} inDrawing
 */

/**
 * @typedef {object} Drawing
 * @property {Point} size
 * @property {number} margin room in pixels on the left and at the top
 * @property {{least: number, start: number, readable: number, most: number}} scales it starts whole, but at `start` or more
 * @property {(pen: Pen, sight: Sight, frame: Frame) => void} paint
 * @property {(frame: Frame) => Point[]} focus the centres of what should be in sight, the most wanted first
 * @property {Point} reach how far each of those reaches from its centre
 * @property {Point} cover how many pixels the axes hide, on the left and at the top
 * @property {(point: Point) => number[]} statesAt
 */

const ZOOM_STEP = 1.5;
const PADDING = 8;
/** A mouse that moves farther than this, in pixels, is dragging. */
const LONGEST_CLICK = 4;

/**
 * Lets a mouse drag the drawing, as a finger does. A drag is no click.
 * @param {HTMLElement} scroller
 * @param {(point: Point) => void} onClick
 */
function listenToPointer(scroller, onClick) {
  let dragged = 0;
  /** @type {Point} */
  let last = [0, 0];
  scroller.addEventListener("pointerdown", (event) => {
    [dragged, last] = [0, [event.clientX, event.clientY]];
  });
  scroller.addEventListener("pointermove", (event) => {
    const isOnDrawing = event.target !== scroller;
    if (event.pointerType !== "mouse" || event.buttons !== 1 || !isOnDrawing) return;
    const [left, up] = [last[0] - event.clientX, last[1] - event.clientY];
    scroller.scrollBy(left, up);
    [dragged, last] = [dragged + Math.hypot(left, up), [event.clientX, event.clientY]];
  });
  scroller.addEventListener("click", (event) => {
    const { left, top } = scroller.getBoundingClientRect();
    if (dragged <= LONGEST_CLICK) onClick([event.clientX - left, event.clientY - top]);
  });
}

/**
 * How far to scroll along one axis, so that as many of the places as fit are between `from` and `to`.
 * @param {number[]} places the most wanted first
 * @param {number} from
 * @param {number} to
 */
function scrollFor(places, from, to) {
  let [low, high] = [places[0], places[0]];
  for (const place of places) {
    if (Math.max(high, place) - Math.min(low, place) <= to - from) [low, high] = [Math.min(low, place), Math.max(high, place)];
  }
  return low < from || high > to ? (low + high - from - to) / 2 : 0;
}

/**
 * @param {Drawing} drawing
 * @param {Captions} captions
 * @param {(states: number[]) => void} onPick
 * @returns {Painter}
 */
export function cameraOn(drawing, captions, onPick) {
  const { size, margin, scales, reach, cover } = drawing;
  const [scroller, extent, toggle] = ["scroller", "extent", "zoom-toggle"].map(byId);
  const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  /** @type {Frame | undefined} */
  let frame;
  /** @type {number | undefined} The scale that the reader has chosen. */
  let chosen;

  const whole = () => {
    const room = [scroller.offsetWidth, scroller.offsetHeight].map((side) => side - margin - PADDING - 1);
    return Math.max(scales.least, Math.min(scales.most, room[0] / size[0], room[1] / size[1]));
  };
  /** @returns {Sight} */
  const sight = () => {
    const scale = Math.max(whole(), chosen ?? scales.start);
    const [width, height] = size.map((side) => side * scale + margin + PADDING);
    Object.assign(extent.style, { width: `${width}px`, height: `${height}px` });
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = scroller;
    const left = Math.round(margin + Math.max(0, (clientWidth - width) / 2) - scrollLeft);
    const top = Math.round(margin + Math.max(0, (clientHeight - height) / 2) - scrollTop);
    return {
      scale,
      size: [clientWidth, clientHeight],
      onScreen: ([x, y]) => [left + x * scale, top + y * scale],
      inDrawing: ([x, y]) => [(x - left) / scale, (y - top) / scale],
    };
  };
  const paint = () => {
    const now = sight();
    const [isReadable, isWhole] = [now.scale >= scales.readable, now.scale <= whole()];
    toggle.textContent = isReadable ? captions.showAll : captions.zoomToRead;
    toggle.toggleAttribute("disabled", isReadable && isWhole);
    byId("zoom-out").toggleAttribute("disabled", isWhole);
    byId("zoom-in").toggleAttribute("disabled", now.scale >= scales.most);
    if (frame) drawing.paint(penFor(canvas, now.size), now, frame);
  };
  /** How far to scroll, so that what the step does is in sight. */
  const wayToFocus = () => {
    const now = sight();
    const points = frame ? drawing.focus(frame).map(now.onScreen) : [];
    return now.size.map((side, axis) => {
      const room = reach[axis] * now.scale;
      return points.length ? scrollFor(points.map((point) => point[axis]), cover[axis] + room, side - room) : 0;
    });
  };
  const follow = () => {
    const [right, down] = wayToFocus();
    scroller.scrollBy(right, down);
    paint();
  };
  /** @param {(scale: number) => number} choose The step stays in sight, unless the reader has left it. */
  const zoom = (choose) => () => {
    const before = sight();
    const [first] = frame ? drawing.focus(frame).map(before.onScreen) : [];
    const isFollowing = first?.every((at, axis) => at >= 0 && at <= before.size[axis]);
    const middle = before.inDrawing([before.size[0] / 2, before.size[1] / 2]);
    chosen = Math.min(scales.most, choose(before.scale));
    const now = sight();
    const [x, y] = now.onScreen(middle);
    scroller.scrollBy(x - now.size[0] / 2, y - now.size[1] / 2);
    if (isFollowing) follow();
    else paint();
  };

  byId("zoom-in").addEventListener("click", zoom((scale) => scale * ZOOM_STEP));
  byId("zoom-out").addEventListener("click", zoom((scale) => scale / ZOOM_STEP));
  toggle.addEventListener("click", zoom((scale) => (scale < scales.readable ? scales.readable * 1.6 : 0)));
  scroller.addEventListener("scroll", paint);
  listenToPointer(scroller, (point) => onPick(drawing.statesAt(sight().inDrawing(point))));
  // Painting may add a scroll bar, which changes the content box.
  new ResizeObserver(paint).observe(scroller, { box: "border-box" });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);

  return (next) => {
    frame = next;
    follow();
  };
}
