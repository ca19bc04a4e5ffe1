// Grids. Like the other figures, this gives a size and a function from a scene to its drawing.

const SHADES = 40;

function grouped(items, nameOf) {
  const groups = new Map();
  for (const item of items) {
    const name = nameOf(item);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(item);
  }
  return [...groups];
}

function heatScale(picture, heats, alike) {
  const values = alike.filter((mark) => mark.type === "Heat")
    .flatMap((mark) => mark.values.map(([, value]) => value)).filter(Number.isFinite);
  if (!heats.length || !values.length) return null;
  const [low, high] = picture.scale ?? extent([0, ...values]);
  const printed = heats.some((mark) => "digits" in mark);
  const isImage = picture.small || picture.pixels;
  const strongest = printed ? 0.55 : isImage ? 1 : 0.92;
  const positive = heats[0].style ?? (isImage && low >= 0 ? "plain" : "a");
  const shade = (value) => {
    const share = low < 0 ? value / Math.max(-low, high) : (value - low) / (high - low || 1);
    const level = clamp(share, low < 0 ? -1 : 0, 1);
    // With no numbers to read, a thin spread must still show. A little always differs from nothing.
    return Math.sign(level) * Math.ceil(Math.abs(level) ** (printed || isImage ? 1 : 0.6) * SHADES);
  };
  const paint = (d, level) => [
    svg("path", { d, class: `solid ${level < 0 ? "b" : positive}`, opacity: (Math.abs(level) / SHADES) * strongest }),
    level < 0 && !printed && hatching(d, "b"),
  ];
  const steps = range(12).map((n) => paint(box(n * 8, 0, 8, 12), shade(low + ((high - low) * n) / 11)));
  const label = heats.find((mark) => mark.label)?.label;
  const key = html("span", {}, label && `${label}: `, brief(low), svg("svg", { width: 96, height: 12 }, steps), brief(high));
  return { shade, paint, key };
}

// A tint would muddy a heat map, so there a filled cell gets a frame instead.
const framed = (d, style) => [hatching(d, style), stroke(d, style, 3)];

const printedValue = ({ digits }, value) =>
  !Number.isFinite(value) ? value : Math.abs(value) < 1e6 ? value.toFixed(digits) : brief(value);

// The width of the longest text that must fit a cell, at a font size of 1.
function longestText(picture, marks) {
  const texts = marks.flatMap((mark) =>
    mark.type === "Heat" && "digits" in mark ? mark.values.map(([, value]) => printedValue(mark, value))
      : mark.type === "Text" && !mark.corner && !picture.pixels ? mark.texts.map(([, value]) => value) : []);
  return extent([0, ...texts.map((value) => textWidth(value, 1))])[1];
}

// A live game passes its `stage`: the height that it may take, and where its actors stood.
function grid(picture, marks, room, alike, stage = {}) {
  const { width, height, columns = [], rows = [], blocks = 0 } = picture;
  const heats = marks.filter((mark) => mark.type === "Heat");
  const heat = heatScale(picture, heats, alike);
  const printed = heats.some((mark) => "digits" in mark);
  const worded = printed || (!picture.pixels && marks.some((mark) => mark.type === "Text" && !mark.corner));
  const crossed = !heat && marks.some((mark) => mark.type === "Line");
  const arrowed = marks.some((mark) => mark.type === "Arrows");
  const left = 1 + (rows.length ? extent(rows.map((row) => textWidth(row, 12)))[1] + 10 : 0) + (picture.y_label ? 22 : 0);
  const fitting = Math.floor(Math.min((room - left - 1) / width, (stage.height ?? Math.max(room * 0.75, 400)) / height));
  const share = arrowed ? 0.66 : 0.88;
  const legible = Math.ceil(LEGIBLE * Math.max(longestText(picture, marks) / share, ...columns.map((name) => textWidth(name, 1))));
  const least = Math.max(printed ? 30 : worded ? 20 : rows.length ? LEGIBLE : 4, Math.min(legible, 120));
  const size = picture.small
    ? Math.max(1, Math.floor(96 / Math.max(width, height)))
    : clamp(fitting, least, picture.pixels ? 24 : worded ? (stage.height ? 110 : 76) : 52);
  const headroom = marks.some((mark) => mark.type === "Banner") ? Math.max(0, 27 - (columns.length ? 0 : size)) : 0;
  const top = 1 + headroom + (columns.length ? 20 : 0) + (picture.x_label ? 22 : 0);
  const inside = (cell) => isPoint(cell) && cell[0] >= 0 && cell[0] < width && cell[1] >= 0 && cell[1] < height;
  const corner = ([x, y]) => [left + x * size, top + (picture.origin === "top" ? y : height - 1 - y) * size];
  const centre = (cell) => corner(cell).map((value) => value + size / 2);
  const cells = (list, inset = 0) => list.filter(inside).map(corner)
    .map(([x, y]) => box(x + inset, y + inset, size - 2 * inset, size - 2 * inset)).join("");
  const rules = (step) =>
    range(Math.floor(width / step) + 1).map((n) => `M${left + n * step * size} ${top}v${height * size}`).join("") +
    range(Math.floor(height / step) + 1).map((n) => `M${left} ${top + n * step * size}h${width * size}`).join("");
  const fitted = (value, most) => Math.min(most, (size * share) / textWidth(value, 1));
  const cornerTexts = marks.filter((mark) => mark.corner).flatMap((mark) => mark.texts);
  const cornerRoom = extent([20, ...cornerTexts.map(([, value]) => Math.min(30, textWidth(value, LEGIBLE) + 8))])[1];
  const headSize = Math.min(12, ...columns.map((name) => size / textWidth(name, 1)));

  const bounds = { x: left, y: top, width: width * size, height: height * size };
  const themed = picture.theme && scenery(picture, { size, centre, inside, bounds }, stage.stood);
  const fixed = svg("g", {},
    size >= 10 && !picture.small && !picture.pixels && (!themed || worded) && svg("path", { d: rules(1), class: "rule" }),
    !picture.pixels && !themed && svg("path", { d: box(left, top, width * size, height * size), class: "rule" }),
    themed?.walls ?? svg("path", { d: cells(picture.walls ?? []), class: "wall" }),
    blocks > 0 && svg("path", { d: rules(blocks), class: "heavy" }),
    columns.map((name, x) => text(name, centre([x, 0])[0], top - 11, headSize, "axis")),
    rows.map((name, y) => text(name, left - 6, centre([0, y])[1], Math.min(12, size), "axis end")),
    picture.x_label && text(picture.x_label, left + (width * size) / 2, 9, 13, "axis"),
    picture.y_label && upright(picture.y_label, 9, top + (height * size) / 2));

  function arrows({ mark, at, value }, occupied) {
    const [x, y] = centre(at);
    return [value].flat().map((direction) => {
      const style = styleOf(mark);
      if (!COMPASS.has(direction)) {
        const reach = size * (worded ? 0.42 : 0.14);
        return stroke(box(x - reach, y - reach, 2 * reach, 2 * reach), style, 1.5);
      }
      const [dx, dy] = COMPASS.get(direction);
      // From under a marker, an arrow must reach into the next cell to be seen.
      const reach = size * (worded ? 0.48 : occupied ? 0.8 : 0.36);
      const tail = occupied || (Array.isArray(value) && value.length > 1) ? 0 : -0.8;
      const along = (share) => [x + dx * reach * share, y + dy * reach * share];
      return [
        !worded && stroke(polyline([along(tail), along(occupied ? 0.75 : 0.5)]), style, size / 16),
        arrowhead(...along(1), dx, dy, size * (worded ? 0.14 : 0.24), style),
      ];
    });
  }

  function words(scene) {
    const numbers = scene.all("Heat").filter(({ mark, at }) => "digits" in mark && inside(at));
    const numbered = new Set(numbers.map(({ at }) => keyOf(at)));
    const covered = new Set(scene.all("Actor").map(({ cell }) => keyOf(cell)));
    const number = ({ mark, at, value }) => {
      const shown = printedValue(mark, value);
      return text(shown, ...centre(at), fitted(shown, clamp(size * 0.3, 12, 17)), covered.has(keyOf(at)) ? "halo" : "");
    };
    const word = ({ mark, at, value }) => {
      const [x, y] = centre(at);
      const classes = mark.style ? `tinted ${mark.style}` : "";
      if (picture.pixels) return text(value, x - size / 2, y - size / 2 + 8, 13, `start ${classes}`);
      if (mark.corner) {
        return size >= cornerRoom && text(value, x - size * 0.47, y - size / 2 + 7, clamp(size * 0.26, LEGIBLE, 13), `start ${classes}`);
      }
      return numbered.has(keyOf(at))
        ? text(value, x, y - size * 0.25, fitted(value, Math.max(LEGIBLE, size * 0.19)), classes)
        : text(value, x, y, fitted(value, Math.min(22, size * 0.55)), crossed ? `halo ${classes}` : classes);
    };
    return [numbers.map(number), within(scene, "Text").map(word)];
  }

  const within = (scene, type) => scene.all(type).filter(({ at }) => inside(at));
  const filled = (list, style) => (heat ? framed(cells(list, Math.min(2.5, size / 4)), style) : area(cells(list), style));

  function allArrows(scene) {
    const markers = scene.all("Markers").filter(({ mark }) => mark.shape !== "dot").map(({ at }) => at);
    const occupied = new Set([...markers, ...scene.all("Actor").map(({ cell }) => cell)].map(keyOf));
    return within(scene, "Arrows").map((entry) => arrows(entry, occupied.has(keyOf(entry.at))));
  }

  // A lettered marker that would hide a sprite, or be hidden by an actor, is a badge on its corner.
  function isBadge(scene, { mark, at }) {
    if (!mark.text || printed) return false;
    const taken = [...scene.all("Sprites").map((sprite) => sprite.at), ...scene.all("Actor").map(({ cell }) => cell)];
    return taken.some((cell) => keyOf(cell) === keyOf(at));
  }
  function badge({ mark, at }) {
    const [x, y] = centre(at);
    return marker(mark, x + size * 0.36, y - size * 0.36, Math.max(10, size * 0.22));
  }

  const draw = (scene, glide) => [
    themed?.below(scene),
    heat && grouped(scene.all("Heat").filter(({ value }) => Number.isFinite(value)), ({ value }) => heat.shade(value))
      .map(([level, entries]) => heat.paint(cells(entries.map(({ at }) => at)), level)),
    grouped(scene.all("Fill"), ({ mark }) => styleOf(mark))
      .map(([style, entries]) => filled(entries.map(({ at }) => at), style)),
    fixed,
    scene.all("Line").map((mark) =>
      stroke(polyline(mark.through.filter(inside).map(centre)), styleOf(mark), clamp(size / 6, 2, 5))),
    themed?.things(scene),
    allArrows(scene),
    within(scene, "Markers").filter((entry) => !isBadge(scene, entry)).map(({ mark, at }) => {
      const [x, y] = centre(at);
      if (!printed) return marker(mark, x, y, Math.max(3, size * 0.36));
      // Out of the way of the cell's number.
      return marker(mark, x - size * 0.31, y + size * 0.31, size * 0.14);
    }),
    printed ? [themed?.actors(scene, glide), words(scene)] : [words(scene), themed?.actors(scene, glide)],
    within(scene, "Markers").filter((entry) => isBadge(scene, entry)).map(badge),
    themed?.above(scene),
  ];
  const view = [0, 0, left + width * size + 1, top + height * size + 1];
  return { view, draw, key: !picture.small && heat?.key };
}
