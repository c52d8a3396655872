// The model that picture/page.rs writes, and one step of it as a frame. It touches no page.

/** @typedef {[right: number, down: number]} Point */
/** @typedef {"start" | "take" | "restart" | "layer" | "empty"} Kind */
/** @typedef {{cells: number[], label: string[], front: number, distance: number | null, text: string}} State */
/** @typedef {{look: string, front: number, sample: string, meaning: string}} Entry */

/**
 * The words that scripts use, of those in picture/model/captions.rs. page.html names the others.
 * @typedef {Record<"play" | "pause" | "showAll" | "zoomToRead" | "layer" | "unit" | "states" | "level" | "layerNumber" | "isInLayer"
 *   | "inQueue" | "reached" | "inUnit" | "movesMade" | "movesLeft" | "queue" | "empty" | "more" | "route" | "sizes" | "count", string>} Captions
 */

/**
 * A map, in units of a cell.
 * @typedef {object} Sheet
 * @property {Point} size
 * @property {Point[]} corners
 * @property {number} gap
 * @property {{points: Point[], climbs: boolean}[]} arrows
 * @property {{from: number, at: Point, stays: boolean}[]} crosses
 * @property {Point[][]} partitions the two ends of each thin wall
 */

/**
 * Nodes, in pixels.
 * @typedef {object} Layout
 * @property {Point} size
 * @property {Point} node
 * @property {(Point | null)[]} centres
 * @property {{layer: number | null, y: number}[]} rows
 * @property {{ends: Point, isMove: boolean, routeStep: number | null, path: string, head: string | null, name: [string, Point] | null}[]} edges
 * @property {[state: number, ends: [Point, Point]][]} stubs the lines of refused moves
 * @property {([first: number, sources: number[]] | null)[]} counts what each state waits for
 */

/**
 * A state is known by its place in `states`, and a cell by its place in the map's `characters`.
 * @typedef {object} Model
 * @property {{levels: number, rows: number, cols: number, origin: number, characters: string, tables: string[], markedWalls: number[]}} map
 * @property {Sheet | null} sheet
 * @property {Layout | null} layout
 * @property {{name: string, range: Point, size: number, sizeText: string}[]} bars
 * @property {string} summary
 * @property {{isOfRegions: boolean, sizes: number[], costs: number[]}} tally
 * @property {string[]} whose what stands before the text of each front's states
 * @property {State[]} states
 * @property {boolean} listsAll
 * @property {boolean} isByState
 * @property {number} farthest
 * @property {number[]} order
 * @property {[state: number, distance: number, rank: number][]} joins
 * @property {[kind: Kind, layer: number, taken: number, joined: number][]} steps
 * @property {Record<number, string>} refusals what is said of a state's refused moves
 * @property {number[]} route
 * @property {string[]} routeMoves
 * @property {Entry[]} legend
 * @property {string | null} goal
 * @property {string} notes
 * @property {Captions} captions
 * @property {string[]} narration what is said at each step
 * @property {string} ending
 * @property {string[]} answer
 */

/**
 * One moment of the search, or of the route after it.
 * @typedef {object} Frame
 * @property {Kind} kind
 * @property {number} layer
 * @property {number | null} current the state just taken, or the one that the route has come to
 * @property {Int32Array} distances each state's, as far as it is known, or -1
 * @property {number} reachedCount
 * @property {number[]} queue front first
 * @property {Set<number>} done the nodes that have left the queue
 * @property {Set<number>} waiting what is drawn as in the queue, which on the route is nothing
 * @property {number[]} added what has just joined the queue for the first time
 * @property {number[]} forward what a cheaper move has just brought forward
 * @property {number} routeStep how many of the route's moves are made, or -1 during the search
 * @property {boolean} endsSearch
 * @property {boolean} isLast
 */

/** @typedef {(frame: Frame) => void} Painter */

/** @param {string} json @returns {Model} */
export function readModel(json) {
  const model = JSON.parse(json);
  /** @param {[number[], string[], number, number | null, string]} fields @returns {State} */
  const state = ([cells, label, front, distance, text]) => ({ cells, label, front, distance, text });
  return { ...model, states: model.states.map(state) };
}

/** @param {Model} model The search's steps come first, and then one for each state of the route. */
export function lastStep({ steps, route }) {
  return steps.length + route.length - 1;
}

/** @param {Model} model @param {number} layer The number that it is shown with, which in a heap is its cost. */
export function layerNumber({ tally }, layer) {
  return tally.costs[layer] ?? layer;
}

/** @param {Model} model The steps at which a layer has just been taken whole, and both ends. */
export function layerEnds(model) {
  const ends = model.steps.flatMap(([kind, layer], step) => {
    const next = model.steps[step + 1];
    return kind === "take" && next?.[0] === "take" && next[1] === layer ? [] : [step];
  });
  return [...ends, lastStep(model)];
}

/** @param {Model} model @param {number} step @returns {Frame} */
export function frameAt(model, step) {
  const { states, steps, joins, order, route } = model;
  const routeStep = Math.max(-1, step - steps.length);
  const [kind, layer, taken, joined] = steps[Math.min(step, steps.length - 1)];
  const firstNew = routeStep >= 0 || !model.isByState ? joined : steps[step - 1]?.[3] ?? 0;

  const distances = new Int32Array(states.length).fill(-1);
  const latest = new Int32Array(states.length);
  /** @type {[number[], number[]]} */
  const [added, forward] = [[], []];
  for (let join = 0; join < joined; join++) {
    const [state, distance] = joins[join];
    const isNew = distances[state] < 0;
    if (join >= firstNew && (isNew || latest[state] < firstNew)) (isNew ? added : forward).push(state);
    distances[state] = distance;
    latest[state] = join;
  }
  const queue = order.slice(taken).filter((state) => distances[state] >= 0);
  /** @param {number} state */
  const rank = (state) => joins[latest[state]][2];
  queue.sort((a, b) => distances[a] - distances[b] || rank(a) - rank(b) || latest[a] - latest[b]);
  // A large search lists the route's states, but they are in no step of it.
  for (const state of route.slice(0, routeStep + 1)) distances[state] = states[state].distance ?? -1;

  const justTaken = kind === "take" ? order[taken - 1] : null;
  return {
    kind,
    layer,
    current: routeStep >= 0 ? route[routeStep] : justTaken,
    distances,
    reachedCount: taken + queue.length,
    queue,
    done: new Set(model.layout ? order.slice(0, taken) : []),
    waiting: new Set(routeStep >= 0 ? [] : queue),
    added,
    forward,
    routeStep,
    endsSearch: step === steps.length - 1,
    isLast: step === lastStep(model),
  };
}

/** @param {Model} model @param {number} cell The level, the row and the column. */
export function positionOf({ map: { rows, cols } }, cell) {
  return [Math.floor(cell / cols / rows), Math.floor(cell / cols) % rows, cell % cols];
}
