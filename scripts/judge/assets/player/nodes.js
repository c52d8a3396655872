// Draws a search without a map as labelled nodes, with a row for each layer.

import { canvas, reveal, svg } from "./dom.js";

/** @import { Layout, Painter, Picture } from "./timeline.js" */

/** @param {Picture} picture @param {Layout} layout @param {Element} stage @returns {Painter} */
export function nodesPainter({ states, route, links }, layout, stage) {
  const [width, height] = layout.node;
  const drawing = canvas(stage, layout.size, [0.7, 2.2]);
  drawing.append(svg("text", { class: "axis", x: 20, y: 9 }, "layer"));
  layout.rows.forEach((y, layer) => drawing.append(svg("text", { class: "axis", x: 20, y }, `${layer}`)));

  const edges = layout.edges.map(({ ends, path, name, middle: [x, y] }) => {
    const between = links.filter(({ from, to }) => ends.includes(from) && ends.includes(to) && from !== to);
    const line = svg("path", { d: path });
    return { ends, isMove: between.some((link) => link.isMove), line, text: svg("text", { x, y }, name) };
  });
  const nodes = layout.centres.flatMap((centre, state) => {
    if (!centre) return [];
    const { label } = states[state];
    const box = svg("rect", { class: "tile", x: -width / 2, y: -height / 2, width, height, rx: 9 });
    const lines = label.map((text, line) => svg("text", { y: 18 * (line - (label.length - 1) / 2) }, text));
    return [{ state, node: svg("g", { transform: `translate(${centre})` }, box, ...lines) }];
  });
  drawing.append(...edges.map((edge) => edge.line), ...edges.map((edge) => edge.text));
  drawing.append(...nodes.map(({ node }) => node));
  stage.replaceChildren(drawing);

  return (frame) => {
    const walked = route.slice(0, frame.routeStep + 1);
    const waiting = new Set(frame.queue);
    for (const { ends, isMove, line, text } of edges) {
      const [a, b] = ends.map((state) => walked.indexOf(state));
      const isWalked = a >= 0 && b >= 0 && Math.abs(a - b) === 1;
      const look = ends.every((state) => frame.reached.has(state)) ? "" : " unseen";
      line.setAttribute("class", isWalked ? "route" : `edge${isMove ? "" : " unused"}${look}`);
      text.setAttribute("class", `move${isWalked ? " chosen" : look}`);
    }
    for (const { state, node } of nodes) {
      node.setAttribute("class", `node front-${states[state].front % 3}`);
      node.classList.toggle("unseen", !frame.reached.has(state));
      node.classList.toggle("waiting", waiting.has(state));
      node.classList.toggle("walked", walked.includes(state));
      node.classList.toggle("taken", state === frame.current);
      if (state === (frame.current ?? frame.queue[0])) reveal(stage, node);
    }
  };
}
