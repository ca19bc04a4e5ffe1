"use strict";
// Drawing primitives. Text only ever enters the page through text nodes.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}
const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const LEGIBLE = 11; // the smallest text, in pixels
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const range = (count) => Array.from({ length: count }, (_, index) => index);
const extent = (values) =>
  values.reduce(([low, high], v) => [Math.min(low, v), Math.max(high, v)], [Infinity, -Infinity]);
const isPoint = (point) => Array.isArray(point) && Number.isFinite(point[0]) && Number.isFinite(point[1]);
const brief = (number) =>
  number && (Math.abs(number) >= 1e6 || Math.abs(number) < 1e-4)
    ? number.toExponential(2).replace(/\.?0*e/, "e")
    : String(+number.toPrecision(4));
const asText = (value) => (Array.isArray(value) ? `(${value.map(asText).join(", ")})` : String(value ?? ""));
const textWidth = (value, size) => asText(value).length * size * 0.6;
const styleOf = (mark) => mark.style ?? "plain";
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const polyline = (points) => (points.length ? "M" + points.join("L") : "");
const text = (value, x, y, size, classes = "") =>
  svg("text", { x, y, "font-size": size, class: classes }, asText(value));
const upright = (value, x, y) =>
  svg("g", { transform: `translate(${x} ${y}) rotate(-90)` }, text(value, 0, 0, 13, "axis"));

// Each style has a dash and a hatching of its own, so that none rests on colour.
const DASHES = {
  muted: [0.1, 2.5], pending: [2, 2], bad: [1, 2], expected: [3, 2.2],
  b: [4, 2], c: [0.1, 2], d: [4, 2, 0.1, 2], e: [1.5, 2], f: [7, 2.5],
};
const HATCHES = {
  pending: "M-1 9L9-1", bad: "M0 8L8 0M0 0L8 8", good: "M2 2h.6M6 6h.6", expected: "M-1-1L9 9",
  yours: "M0 4h8", a: "M0 4h8", b: "M-1 9L9-1", c: "M2 2h.6M6 6h.6", d: "M4 0v8", e: "M-1-1L9 9",
  f: "M0 4h8M4 0v8",
};
const dashes = (style, width) => DASHES[style]?.map((length) => length * width).join(" ");

function patterns() {
  const pattern = ([style, d]) =>
    svg("pattern", { id: `hatch-${style}`, width: 8, height: 8, patternUnits: "userSpaceOnUse" },
      svg("path", { d, class: `hatch ${style}` }));
  return svg("svg", { class: "patterns", "aria-hidden": true }, Object.entries(HATCHES).map(pattern));
}

const hatching = (d, style) => HATCHES[style] && svg("path", { d, fill: `url(#hatch-${style})` });
const area = (d, style, classes) =>
  svg("g", { class: classes }, svg("path", { d, class: `tint ${style}` }), hatching(d, style));
const stroke = (d, style, width, classes = "line") =>
  svg("path", { d, class: `${classes} ${style}`, "stroke-width": width, "stroke-dasharray": dashes(style, width) });

const POLYGONS = {
  square: [[-0.88, -0.88], [0.88, -0.88], [0.88, 0.88], [-0.88, 0.88]],
  diamond: [[0, -1.2], [1.2, 0], [0, 1.2], [-1.2, 0]],
  up: [[0, -1.2], [1.2, 0.85], [-1.2, 0.85]],
  down: [[0, 1.2], [1.2, -0.85], [-1.2, -0.85]],
  star: range(10).map((n) => {
    const reach = n % 2 ? 0.58 : 1.25;
    return [reach * Math.sin((n * Math.PI) / 5), -reach * Math.cos((n * Math.PI) / 5)];
  }),
};

// The outline of a shape; `wide` stretches it to hold a text.
function outline(shape, x, y, r, wide = r) {
  if (POLYGONS[shape]) return polyline(POLYGONS[shape].map(([dx, dy]) => [x + dx * wide, y + dy * r])) + "z";
  const flat = wide - r;
  return `M${x - flat} ${y - r}h${2 * flat}a${r} ${r} 0 0 1 0 ${2 * r}h${-2 * flat}a${r} ${r} 0 0 1 0 ${-2 * r}z`;
}

function marker(mark, x, y, r) {
  const { shape = "circle" } = mark;
  const hollow = shape === "ring" || shape === "cross";
  const arm = r * 0.8;
  const d = shape === "cross"
    ? `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`
    : outline(shape, x, y, shape === "dot" ? Math.max(2.2, r * 0.38) : shape === "ring" ? r * 1.15 : r);
  const size = (r * 1.25) / Math.max(1, asText(mark.text).length * 0.6);
  return [
    svg("path", { d, class: `marker ${styleOf(mark)} ${hollow ? "hollow" : ""}` }),
    mark.text && (size < LEGIBLE - 1
      ? text(mark.text, x + r + 4, y - r - 2, 12, "start halo")
      : text(mark.text, x, y, Math.max(size, LEGIBLE), hollow ? "halo" : "reversed")),
  ];
}

// A triangle whose tip is at (x, y), pointing along the unit vector (dx, dy).
function arrowhead(x, y, dx, dy, size, classes) {
  const [bx, by, half] = [x - dx * size, y - dy * size, size * 0.55];
  const d = polyline([[x, y], [bx - dy * half, by + dx * half], [bx + dy * half, by - dx * half]]) + "z";
  return svg("path", { d, class: `solid ${classes}` });
}
