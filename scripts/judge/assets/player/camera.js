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
 * @property {(frame: Frame) => Point | undefined} focus what should stay in sight
 * @property {(point: Point) => number[]} statesAt
 */

const ZOOM_STEP = 1.5;
const PADDING = 8;

/** @param {HTMLElement} scroller Lets a mouse drag the drawing, as a finger does. */
function dragWithMouse(scroller) {
  scroller.addEventListener("pointermove", (event) => {
    const isOnDrawing = event.target !== scroller;
    if (event.pointerType === "mouse" && event.buttons === 1 && isOnDrawing) {
      scroller.scrollBy(-event.movementX, -event.movementY);
    }
  });
}

/**
 * @param {Drawing} drawing
 * @param {Captions} captions
 * @param {(states: number[]) => void} onPick
 * @returns {Painter}
 */
export function cameraOn(drawing, captions, onPick) {
  const { size, margin, scales } = drawing;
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
  /** @param {Point | undefined} point @param {number} slack the share of the way to the edge that it may be off */
  const centreOn = (point, slack) => {
    const now = sight();
    const [right, down] = (point ? now.onScreen(point) : []).map((at, axis) => {
      const off = at - now.size[axis] / 2;
      return Math.abs(off) > (slack * now.size[axis]) / 2 ? off : 0;
    });
    if (point) scroller.scrollBy(right, down);
    paint();
  };
  /** @param {(scale: number) => number} choose */
  const zoom = (choose) => () => {
    const now = sight();
    const isWhole = now.scale <= whole();
    const middle = now.inDrawing([now.size[0] / 2, now.size[1] / 2]);
    chosen = Math.min(scales.most, choose(now.scale));
    centreOn((isWhole && frame && drawing.focus(frame)) || middle, 0);
  };

  byId("zoom-in").addEventListener("click", zoom((scale) => scale * ZOOM_STEP));
  byId("zoom-out").addEventListener("click", zoom((scale) => scale / ZOOM_STEP));
  toggle.addEventListener("click", zoom((scale) => (scale < scales.readable ? scales.readable * 1.6 : 0)));
  scroller.addEventListener("scroll", paint);
  dragWithMouse(scroller);
  scroller.addEventListener("click", (event) => {
    const { left, top } = scroller.getBoundingClientRect();
    onPick(drawing.statesAt(sight().inDrawing([event.clientX - left, event.clientY - top])));
  });
  new ResizeObserver(paint).observe(scroller);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);

  return (next) => {
    frame = next;
    centreOn(drawing.focus(frame), 0.75);
  };
}
