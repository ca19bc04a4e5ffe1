// Themed grids: surfaces, sprites, and actors that glide and turn. All the art is the picture's.

const COMPASS = new Map([["north", [0, -1]], ["south", [0, 1]], ["east", [1, 0]], ["west", [-1, 0]]]);
const BEARINGS = { east: 0, south: 90, west: 180, north: 270 };
const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const named = (pairs, name) => pairs.find(([key]) => key === name)?.[1];
let themesMade = 0;

const inked = (sprite = []) => sprite.map(({ path, fill, stroke, width = 3 }) =>
  svg("path", { d: path, fill: fill ?? "none", stroke, "stroke-width": width, class: "ink" }));
const placed = ([x, y], size, ...children) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${size / 100})` }, children);

// Turns each actor the way that it last went. `before` has the earlier marks, by id.
function turnActors(picture, marks, before = new Map()) {
  for (const mark of marks.filter(({ type, cell }) => type === "Actor" && isPoint(cell))) {
    const last = before.get(keyOf(mark.id));
    const step = last && [mark.cell[0] - last.cell[0], (mark.cell[1] - last.cell[1]) * (picture.origin === "top" ? 1 : -1)];
    mark.facing ??= [...COMPASS].find(([, way]) => keyOf(way) === keyOf(step))?.[0] ?? last?.facing;
    before.set(keyOf(mark.id), mark);
  }
}

function themeSwatch(mark, theme) {
  if (mark.type !== "Patch") return placed([13, 10], 20, inked(named(theme.sprites, mark.sprite)));
  const { fill, edge, detail } = named(theme.surfaces, mark.surface);
  return placed([13, 10], 20, inked([{ path: outline("circle", 0, 0, 42, 56), fill, stroke: edge, width: 8 }]), inked(detail));
}

// `stood` remembers where each actor was last drawn.
function scenery(picture, { size, centre, inside, bounds }, stood = new Map()) {
  const { theme, width, height } = picture;
  const [prefix, art] = [`theme-${themesMade++}`, new Map()];
  const defs = svg("defs");
  function use(sprite, [x, y], turn = 0) {
    if (!art.has(sprite)) {
      art.set(sprite, `${prefix}-${art.size}`);
      defs.append(svg("g", { id: art.get(sprite) }, inked(sprite)));
    }
    return svg("use", { href: `#${art.get(sprite)}`, transform: `translate(${x} ${y}) scale(${size / 100}) rotate(${turn})` });
  }
  const scatter = ([x, y]) => Math.floor(Math.abs(Math.sin(x * 12.9898 + y * 78.233)) * 43758) % 360;
  const details = ({ detail }, cells, turning) => detail && size >= 12 && cells.length < 2500 &&
    cells.map((cell) => use(detail, centre(cell), turning * scatter(cell)));

  // A thick round pen, led from each cell to its neighbours, makes one shape of them.
  function blob(surface, cells, thickness, lift) {
    const all = new Set(cells.map(keyOf));
    const has = (...cell) => all.has(keyOf(cell));
    const d = cells.map(([x, y]) => {
      const to = (...cell) => `M${centre([x, y])}L${centre(cell)}`;
      const isSolid = has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1);
      return to(x, y) + (has(x + 1, y) ? to(x + 1, y) : "") + (has(x, y + 1) ? to(x, y + 1) : "") + (isSolid ? to(x + 1, y + 1) : "");
    }).join("");
    const pen = (stroke, share, down) =>
      svg("path", { d, stroke, "stroke-width": size * share, class: "ink", transform: `translate(0 ${down * size})` });
    return [pen(surface.edge, thickness + 0.1, lift), pen(surface.fill, thickness, -lift / 2), details(surface, cells, 1)];
  }

  const everyCell = range(width * height).map((n) => [n % width, Math.floor(n / width)]);
  const floor = svg("g", {}, defs,
    svg("rect", { ...bounds, rx: Math.min(12, size / 2), fill: theme.floor.fill }),
    details(theme.floor, everyCell.filter((cell) => scatter(cell) < 60), 0));
  const walls = svg("g", {}, blob(theme.wall, (picture.walls ?? []).filter(inside), 0.76, 0.06));

  function actor(mark, glide) {
    const [x, y] = centre(mark.cell);
    const now = { x, y, turn: BEARINGS[mark.facing] ?? 0 };
    const was = stood.get(keyOf(mark.id));
    stood.set(keyOf(mark.id), now);
    const body = svg("g", { transform: `rotate(${now.turn})` }, use(named(theme.sprites, mark.sprite), [0, 0]));
    const whole = svg("g", { transform: `translate(${x} ${y})`, "data-actor": asText(mark.id), "data-facing": mark.facing }, body);
    if (glide && was && Math.hypot(was.x - x, was.y - y) < size * 1.01) {
      whole.animate({ transform: [was, now].map((at) => `translate(${at.x}px, ${at.y}px)`) }, glide);
      const from = now.turn + ((was.turn - now.turn + 540) % 360) - 180;
      body.animate({ transform: [`rotate(${from}deg)`, `rotate(${now.turn}deg)`] }, Math.min(glide, 90));
    }
    return whole;
  }

  function burst(mark) {
    const [x, y] = centre(mark.cell);
    const rays = range(10).map((n) => [Math.cos(n * 0.628), Math.sin(n * 0.628)])
      .map(([dx, dy]) => polyline([0.62, 0.9].map((reach) => [dx * reach * size, dy * reach * size]))).join("");
    const half = textWidth(mark.text, 17) / 2 + 4;
    const [across, down] = [clamp(x, half, bounds.x + bounds.width - half), y + (y < size * 2.6 ? 1 : -1) * (size * 0.9 + 8)];
    return [
      svg("g", { transform: `translate(${x} ${y})` },
        svg("path", { d: rays, class: `line burst ${styleOf(mark)}`, "stroke-width": clamp(size / 9, 2, 5) })),
      mark.text && text(mark.text, across, down, 15, `halo tinted ${styleOf(mark)}`),
    ];
  }

  function banner(mark) {
    const font = clamp((bounds.width - 24) / textWidth(mark.text, 1), LEGIBLE, 16);
    const [x, y] = [bounds.x + bounds.width / 2, picture.columns ? 14 : Math.max(14, size / 2)];
    return svg("g", { class: "banner" },
      svg("path", { d: outline("circle", x, y, 13, textWidth(mark.text, font) / 2 + 12), class: `marker ${styleOf(mark)}` }),
      text(mark.text, x, y, font, "reversed"));
  }

  const onCells = (scene, type) => scene.all(type).filter((entry) => inside(entry.at ?? entry.cell));
  const patches = (scene) => grouped(onCells(scene, "Patch"), ({ mark }) => mark.surface)
    .map(([name, entries]) => blob(named(theme.surfaces, name), entries.map(({ at }) => at), 0.88, 0));
  return {
    walls,
    below: (scene) => [floor, patches(scene)],
    things: (scene) => onCells(scene, "Sprites").map(({ mark, at }) => use(named(theme.sprites, mark.sprite), centre(at))),
    actors: (scene, glide) => onCells(scene, "Actor").map((mark) => actor(mark, prefersCalm() ? 0 : glide)),
    above: (scene) => [onCells(scene, "Burst").map(burst), scene.all("Banner").map(banner)],
  };
}
