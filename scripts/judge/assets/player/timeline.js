// Replays the search from its description: what is in the queue at each step. It touches no page.

/** @typedef {[level: number, row: number, col: number]} Cell */
/** @typedef {[number, number]} Point */

/**
 * @typedef {object} State
 * @property {Cell[]} cells
 * @property {string[]} label
 * @property {number} front
 * @property {number} distance
 * @property {boolean} restarts
 */

/**
 * @typedef {object} Layout
 * @property {Point} size
 * @property {Point} node
 * @property {(Point | null)[]} centres
 * @property {number[]} rows
 * @property {{ends: Point, path: string, name: string, middle: Point}[]} edges
 */

/**
 * What picture/page.rs writes. A state is known by its place in `states`.
 * @typedef {object} Picture
 * @property {boolean} isWhole
 * @property {string[][] | null} map
 * @property {Layout | null} layout
 * @property {number} levelCount
 * @property {number} origin
 * @property {string[]} fronts
 * @property {number[]} sizes
 * @property {State[]} states
 * @property {number[]} order
 * @property {{from: number, to: number, name: string, isMove: boolean}[]} links
 * @property {number | null} stop
 * @property {number[]} route
 * @property {string[]} routeMoves
 * @property {string[]} notes
 * @property {string} outcome
 */

/**
 * One moment of the search, or of the route after it.
 * @typedef {object} Frame
 * @property {number} layer
 * @property {number | null} current the state just taken, or the one that the route has come to
 * @property {Map<number, number>} reached each state's distance, as far as it is known
 * @property {number} reachedCount
 * @property {number[]} queue front first
 * @property {number} queueLength
 * @property {number[]} added what has just joined the queue
 * @property {number} routeStep how many of the route's moves are made, or -1 during the search
 * @property {boolean} endsSearch
 */

/** @typedef {{length: number, at: (step: number) => Frame, stops: number[], byState: boolean}} Timeline */
/** @typedef {(frame: Frame) => void} Painter */

/** @param {string} json @returns {Picture} */
export function readPicture(json) {
  const picture = JSON.parse(json);
  /** @param {[Cell[], string[], number, number | null, boolean]} fields */
  const state = ([cells, label, front, distance, restarts]) => (
    { cells, label, front, distance: distance ?? 0, restarts }
  );
  return { ...picture, states: picture.states.map(state) };
}

/**
 * When each state joins the queue, as the number taken before, and with which distance. A free
 * move lets a state that waits join once more.
 * @param {Picture} picture
 */
function joinings({ states, order, links }) {
  const place = new Map(order.map((state, index) => [state, index]));
  const moves = links.filter((link) => link.isMove);
  const parent = new Map(moves.map((move) => [move.to, move.from]));
  const all = moves.map(({ from, to }) => ({
    state: to,
    after: Math.min((place.get(from) ?? 0) + 1, place.get(to) ?? 0),
    distance: parent.get(to) === from ? states[to].distance : states[from].distance + 1,
  }));
  let layerStart = 0;
  order.forEach((state, index) => {
    const { distance, restarts } = states[state];
    if (restarts || distance !== states[order[layerStart]].distance) layerStart = index;
    // Half a step later, so that the queue is seen empty before a new search begins.
    const after = restarts ? index + 0.5 : layerStart;
    if (!parent.has(state)) all.push({ state, after, distance });
  });
  return all.sort((a, b) => a.after - b.after);
}

/** @param {Picture} picture @returns {Timeline} A step takes one state from the queue. */
function stateByState(picture) {
  const { states, order, stop } = picture;
  const joins = joinings(picture);
  const place = new Map(order.map((state, index) => [state, index]));
  const last = stop === null ? order.length : order.indexOf(stop) + 1;
  const moments = [0];
  const stops = [0];
  for (let taken = 1; taken <= last; taken++) {
    moments.push(taken);
    const [before, next] = [states[order[taken - 1]], states[order[taken]]];
    if (taken < last && next.restarts) moments.push(taken + 0.5);
    if (taken === last || next.restarts || next.distance !== before.distance) {
      stops.push(moments.length - 1);
    }
  }

  /** @param {number} step @returns {Frame} */
  const at = (step) => {
    const moment = moments[step];
    const joined = joins.filter((join) => join.after <= moment);
    const reached = new Map(joined.map((join) => [join.state, join.distance]));
    const queue = [...reached.keys()].filter((state) => (place.get(state) ?? 0) + 1 > moment);
    /** @param {number} state */
    const rank = (state) => (reached.get(state) ?? 0) * order.length + (place.get(state) ?? 0);
    // One that a free move will bring forward stands for now where it first joined.
    const settled = queue.every((state) => reached.get(state) === states[state].distance);
    const turn = new Map(joined.map((join, index) => [join.state, index]));
    /** @param {number} a @param {number} b */
    const byTurn = (a, b) => (reached.get(a) ?? 0) - (reached.get(b) ?? 0)
      || (turn.get(a) ?? 0) - (turn.get(b) ?? 0);
    queue.sort(settled ? (a, b) => rank(a) - rank(b) : byTurn);
    const current = moment > 0 && Number.isInteger(moment) ? order[moment - 1] : null;
    return {
      layer: current === null ? 0 : states[current].distance,
      current,
      reached,
      reachedCount: reached.size,
      queue,
      queueLength: queue.length,
      added: joined.filter((join) => join.after === moment).map((join) => join.state),
      routeStep: -1,
      endsSearch: step === moments.length - 1,
    };
  };
  return { length: moments.length, at, stops, byState: true };
}

/** @param {Picture} picture @returns {Timeline} A step takes a whole layer. */
function layerByLayer({ states, order, sizes }) {
  const length = Math.max(1, sizes.length);
  let total = 0;
  const totals = sizes.map((size) => (total += size));
  /** @param {number} layer @returns {Frame} */
  const at = (layer) => {
    const reached = order.filter((state) => states[state].distance <= layer);
    const queue = reached.filter((state) => states[state].distance === layer);
    return {
      layer,
      current: null,
      reached: new Map(reached.map((state) => [state, states[state].distance])),
      reachedCount: totals[layer] ?? 0,
      queue,
      queueLength: sizes[layer] ?? 0,
      added: [],
      routeStep: -1,
      endsSearch: layer === length - 1,
    };
  };
  return { length, at, stops: Array.from({ length }, (_, layer) => layer), byState: false };
}

/** @param {Picture} picture @returns {Timeline} The search, and then the route. */
export function timelineOf(picture) {
  const { links, states, route, isWhole, stop } = picture;
  const knowsMoves = links.some((link) => link.isMove) || states.some((state) => state.restarts);
  const byState = isWhole && (knowsMoves || stop !== null);
  const search = byState ? stateByState(picture) : layerByLayer(picture);
  const end = search.at(search.length - 1);
  const length = search.length + route.length;
  /** @param {number} step @returns {Frame} */
  const at = (step) => {
    const routeStep = step - search.length;
    if (routeStep < 0) return search.at(step);
    return { ...end, current: route[routeStep], added: [], routeStep, endsSearch: false };
  };
  return { length, at, stops: [...search.stops, length - 1], byState };
}
