// Node-link diagrams. Nodes keep one place through all frames.

const MAX_NODES = 400;
const NODE_RADIUS = 18;
const shortened = (value, most = 28) =>
  asText(value).length > most ? asText(value).slice(0, most - 1) + "…" : asText(value);
const nodeText = (node) => shortened(node.text ?? node.id);

function nodeShape(node, x, y, r, wide) {
  const style = styleOf(node);
  const d = outline(node.shape, x, y, r, wide);
  const series = style.length === 1; // told apart by hatching; the other styles by their outline
  return [
    svg("path", { d, class: `node ${style}`, "stroke-dasharray": series ? undefined : dashes(style, 2.5) }),
    series && svg("g", { class: "faint" }, hatching(d, style)),
    node.shape === "ring" && svg("path", { d: outline("circle", x, y, r * 0.78, wide - r * 0.22), class: `line ${style}` }),
  ];
}

function measuredNodes(picture, marks) {
  const nodes = new Map();
  function meet(id, mark = {}) {
    if (!nodes.has(keyOf(id))) nodes.set(keyOf(id), { id, index: nodes.size, words: 0, note: 0 });
    const node = nodes.get(keyOf(id));
    if ("text" in mark) node.words = Math.max(node.words, textWidth(nodeText(mark), 14) || 1);
    node.note = Math.max(node.note, textWidth(shortened(mark.note), 12));
    node.pointed ||= ["up", "down", "diamond", "star"].includes(mark.shape);
    node.at = mark.at ?? node.at;
  }
  marks.filter((mark) => mark.type === "Node").forEach((mark) => meet(mark.id, mark));
  marks.filter((mark) => mark.type === "Edge").forEach((mark) => [mark.source, mark.target].forEach((id) => meet(id)));
  const parents = new Set(marks.filter((mark) => mark.type === "Edge").map((mark) => keyOf(mark.source)));
  for (const node of nodes.values()) {
    const words = node.words || textWidth(nodeText(node), 14);
    node.r = NODE_RADIUS + (node.pointed ? 2 : 0);
    node.wide = Math.max(node.r, node.pointed ? words * 0.7 + 4 : words / 2 + 9);
    node.reach = node.pointed ? 1.2 : 1;
    const [wide, high] = [2 * node.wide * node.reach, 2 * node.r * node.reach];
    // Where edges leave downward, a note below would lie across them.
    node.noteBeside = ["tree", "down"].includes(picture.layout) && parents.has(keyOf(node.id));
    node.room = !node.note ? [wide, high]
      : node.noteBeside ? [wide + 2 * node.note, high] : [Math.max(wide, node.note), high + 18];
  }
  return nodes;
}

const touches = (node, [x, y], margin) =>
  Math.hypot(Math.max(0, Math.abs(x - node.x) - (node.wide - node.r)), y - node.y) < node.r + margin;

const crossesNote = (node, [x, y]) =>
  !node.noteBeside && Math.abs(x - node.x) < node.note / 2 && y > node.y && y < node.y + node.r + 22;

// The points of an edge: a flat arc that passes no other node, and keeps off the arcs drawn so far.
function arc(from, to, nodes, arcs, { directed, paired }) {
  if (from === to) {
    const loop = range(25).map((n) => 2.2 + n * 0.21).map((angle) =>
      [from.x + 13 * Math.cos(angle), from.y - from.r - 11 + 15 * Math.sin(angle)]);
    arcs.push(...loop);
    return loop;
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const steps = Math.ceil(clamp(length / 3, 10, 300));
  const bent = (bend) => range(steps + 1).map((n) => {
    const [t, lift] = [n / steps, (4 * bend * (n / steps) * (1 - n / steps)) / length];
    return [from.x + dx * t + dy * lift, from.y + dy * t - dx * lift];
  });
  const others = nodes.length > 80 ? [] : nodes.filter((node) => node !== from && node !== to);
  const bends = paired ? [14, 36, 56, 80] : [0, 20, -20, 38, -38, 58, -58, 84, -84, 116, -116];
  const hits = (points, margin) => points.filter((point) => others.some((node) => touches(node, point, margin) || crossesNote(node, point))).length;
  const crowding = (points) => points.filter(([x, y], n) =>
    n % 3 === 0 && arcs.some(([u, v]) => Math.abs(x - u) < 11 && Math.abs(y - v) < 11)).length / points.length;
  let points = bent(bends[0]);
  if (hits(points, 9)) {
    // Where no arc is clear, brushing past a node is far better than running through it.
    const cost = (bend, path = bent(bend)) => 20 * hits(path, 1) + 2 * hits(path, 9) + crowding(path) + Math.abs(bend) / 2000;
    points = bent(bends.map((bend) => [cost(bend), bend]).sort((a, b) => a[0] - b[0])[0][1]);
    if (arcs.length < 2000) arcs.push(...points.filter((_, n) => n % 3 === 0));
  }
  // Nodes cover the ends of a plain line, but an arrowhead must stop short.
  if (!directed) return points;
  const outside = points.filter((point) => !touches(from, point, from.pointed ? -9 : -3) && !touches(to, point, 2));
  return outside.length > 1 ? outside : points;
}

function placeEdges(picture, marks, nodes) {
  const edges = new Map();
  for (const mark of marks.filter((one) => one.type === "Edge")) {
    const key = edgeKey(picture, mark.source, mark.target);
    if (!edges.has(key)) edges.set(key, { from: nodes.get(keyOf(mark.source)), to: nodes.get(keyOf(mark.target)), words: 0 });
    edges.get(key).words = Math.max(edges.get(key).words, textWidth(shortened(mark.text), 13));
  }
  const list = [...nodes.values()];
  const rooms = list.map((node) => [...node.room]);
  // In a tree the edges fan out, so their texts stand near the children, which make room for them.
  const isTree = picture.layout === "tree";
  for (const { to, words } of isTree ? edges.values() : []) {
    rooms[to.index][0] = Math.max(rooms[to.index][0], words * 1.7);
    if (words) rooms[to.index][1] = to.room[1] + 12;
  }
  const links = [...edges.values()].map(({ from, to }) => [from.index, to.index]);
  const gap = 46 + extent([0, ...[...edges.values()].map((edge) => edge.words)])[1];
  const layout = picture.layout ?? "right";
  const places = list.every((node) => isPoint(node.at))
    ? spacedOut(list.map(({ at }) => [at[0], -at[1]]), rooms, gap * 0.7)
    : layOut(layout, rooms, picture.directed === false && ["right", "down"].includes(layout) ? bothWays(links) : links, gap);
  list.forEach((node, n) => ([node.x, node.y] = places[n]));
  const [taken, arcs] = [[], []];
  const directed = picture.directed !== false;
  const span = ({ from, to }) => Math.hypot(from.x - to.x, from.y - to.y);
  for (const edge of [...edges.values()].sort((a, b) => span(a) - span(b))) {
    const { from, to } = edge;
    edge.points = arc(from, to, list, arcs, { directed, paired: directed && edges.has(edgeKey(picture, to.id, from.id)) });
    if (!edge.words) continue;
    const spots = (isTree ? [0.62, 0.36] : [0.5, 0.36, 0.64, 0.24, 0.76]).map((share) => edge.points[Math.floor(edge.points.length * share)]);
    const free = ([x, y]) => taken.every(({ middle, words }) =>
      Math.abs(middle[0] - x) > (words + edge.words) / 2 + 6 || Math.abs(middle[1] - y) > 16);
    edge.middle = spots.find(free) ?? spots[0];
    taken.push(edge);
  }
  return edges;
}

function diagram(picture, marks) {
  const nodes = measuredNodes(picture, marks);
  if (nodes.size > MAX_NODES) return { note: `With ${nodes.size} nodes, this is too large to draw.` };
  if (!nodes.size) return { note: "There is nothing to draw." };
  const edges = placeEdges(picture, marks, nodes);
  const placed = (mark) => edges.get(edgeKey(picture, mark.source, mark.target));

  function drawEdge(mark) {
    const { points } = placed(mark);
    const style = styleOf(mark);
    const [[px, py], [x, y]] = [points[Math.max(0, points.length - 3)], points.at(-1)];
    const length = Math.hypot(x - px, y - py) || 1;
    const directed = picture.directed !== false;
    return svg("g", { class: style === "muted" ? "faint" : undefined },
      stroke(polyline(directed ? points.slice(0, -1) : points), style, 3, "edge"),
      directed && arrowhead(x, y, (x - px) / length, (y - py) / length, 9, `tip ${style}`));
  }

  function drawEdgeText(mark) {
    const [words, [x, y]] = [shortened(mark.text), placed(mark).middle];
    const plate = outline("circle", x, y, 8, Math.max(8, textWidth(words, 13) / 2 + 3));
    return [svg("path", { d: plate, class: "backing" }), text(words, x, y, 13)];
  }

  function drawRoute({ through, ...mark }) {
    const legs = through.slice(1).map((id, n) => {
      const ends = [through[n], id].map((end) => nodes.get(keyOf(end)));
      if (!ends.every(Boolean)) return "";
      return polyline(placed({ source: through[n], target: id })?.points ?? ends.map(({ x, y }) => [x, y]));
    });
    return stroke(legs.join(""), styleOf(mark), 8, "line route");
  }

  function drawNode(mark) {
    const { x, y, r, wide, reach, noteBeside } = nodes.get(keyOf(mark.id));
    const nudge = { up: 5, down: -5 }[mark.shape] ?? 0;
    return svg("g", { "data-node": asText(mark.id) },
      svg("title", {}, asText(mark.text ?? mark.id)),
      svg("path", { d: outline(mark.shape, x, y, r, wide), class: "backing" }),
      svg("g", { class: mark.style === "muted" ? "faint" : undefined },
        nodeShape(mark, x, y, r, wide),
        text(nodeText(mark), x, y + nudge, 14),
        "note" in mark && (noteBeside
          ? text(shortened(mark.note), x + wide * reach + 3, y, 12, "axis halo start")
          : text(shortened(mark.note), x, y + r * reach + 11, 12, "axis halo"))));
  }

  function draw(scene) {
    const links = scene.all("Edge");
    const named = links.flatMap((mark) => [mark.source, mark.target]).map((id) => [keyOf(id), { id }]);
    return [
      scene.all("Line").map(drawRoute),
      links.map(drawEdge),
      links.filter((mark) => asText(mark.text)).map(drawEdgeText),
      [...new Map([...named, ...scene.layer("Node")]).values()].map(drawNode),
    ];
  }

  const corners = [
    ...[...nodes.values()].flatMap(({ x, y, r, reach, room, note, noteBeside }) =>
      [[x - room[0] / 2 + (noteBeside ? note : 0), y - r * reach], [x + room[0] / 2, y - r * reach + room[1]]]),
    ...[...edges.values()].flatMap(({ points, middle, words }) =>
      middle ? [...points, [middle[0] - words / 2, middle[1]], [middle[0] + words / 2, middle[1]]] : points),
  ];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => extent(corners.map((corner) => corner[axis])));
  const highest = [...nodes.values()].reduce((a, b) => (b.y < a.y ? b : a));
  const middle = ["tree", "down"].includes(picture.layout) ? (highest.x - left) / (right - left) : 0;
  return { view: [left - 10, top - 10, right - left + 20, bottom - top + 20], draw, zoom: 1.5, middle };
}
