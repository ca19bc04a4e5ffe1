// Plots. The axes span all frames, so that they stand still during an animation.

let plotsMade = 0;

// Maps values to pixels from..to, with round ticks.
function axis(values, given, from, to, logarithmic) {
  const forward = logarithmic ? Math.log10 : (value) => value;
  // The span of a diverging answer could itself overflow.
  let [low, high] = extent((given ?? values).map(forward).filter(Number.isFinite).map((value) => clamp(value, -1e300, 1e300)));
  if (low > high) [low, high] = [0, 1];
  if (high - low <= Math.abs(high) * 1e-9 + 1e-300) {
    const margin = Math.abs(high) > 1e-290 ? Math.abs(high) / 2 : 0;
    [low, high] = [low - margin, high + (margin || 1)];
  }
  const rough = high / 6 - low / 6;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const round = [1, 2, 5, 10].map((factor) => factor * unit).find((size) => size >= rough * 0.999) ?? rough;
  const step = logarithmic || ((high - low > 1 || low > 0 || !given) && values.every(Number.isInteger)) ? Math.max(1, round) : round;
  if (!given) [low, high] = [Math.floor(low / step + 1e-9) * step, Math.ceil(high / step - 1e-9) * step];
  const first = Math.ceil(low / step - 1e-9);
  const ticks = range(clamp(Math.floor(high / step + 1e-9) - first + 1, 0, 12)).map((n) => (first + n) * step);
  return {
    ticks: logarithmic ? ticks.map((power) => 10 ** power).filter((tick) => tick > 0 && tick < Infinity) : ticks,
    at: (value) => clamp(from + ((forward(value) - low) / (high - low)) * (to - from), -1e6, 1e6),
  };
}

function plot(picture, marks, room, alike) {
  const width = Math.min(room, 680);
  const height = Math.max(250, Math.round(width * 0.62));
  const [left, right, top] = [picture.y_label ? 70 : 52, width - 18, 16];
  const bars = marks.filter((mark) => mark.type === "Bars").flatMap((mark) => mark.heights);
  const names = [...new Set(bars.map(([name]) => asText(name)))];
  const band = (right - left) / (names.length || 1);
  const longest = extent([0, ...names.map((name) => textWidth(shortened(name, 18), 12))])[1];
  const slanted = longest > band - 4;
  const bottom = height - (picture.x_label ? 22 : 0) - (slanted ? 20 + longest * 0.7 : 26);
  const drawable = (point) => isPoint(point) && (!picture.log_y || point[1] > 0);
  const points = alike.flatMap((mark) => mark.through ?? mark.at ?? mark.corners ?? []).filter(drawable);
  const heights = alike.flatMap((mark) => mark.heights ?? []).map(([, value]) => value).filter(Number.isFinite);
  const x = axis(points.map((point) => point[0]), picture.x_range, left, right);
  const y = axis([...points.map((point) => point[1]), ...heights, ...(bars.length ? [0] : [])], picture.y_range, bottom, top, picture.log_y);
  const pixel = (point) => [x.at(point[0]), y.at(point[1])];
  const clip = `plot-${plotsMade++}`;

  function barName(name, n) {
    if (n % Math.ceil(14 / band)) return null;
    const at = left + (n + 0.5) * band;
    if (!slanted) return text(name, at, bottom + 14, 12, "axis");
    return svg("g", { transform: `translate(${at} ${bottom + 10}) rotate(-45)` }, text(shortened(name, 18), 0, 0, 12, "axis end"));
  }

  const fixed = svg("g", {},
    svg("clipPath", { id: clip }, svg("path", { d: box(left - 7, top - 14, right - left + 14, bottom - top + 21) })),
    y.ticks.map((tick) => [
      svg("path", { d: `M${left} ${y.at(tick)}H${right}`, class: "rule" }),
      text(brief(tick), left - 9, y.at(tick), 12, "axis end"),
    ]),
    names.length ? names.map(barName) : x.ticks.map((tick) => [
      svg("path", { d: `M${x.at(tick)} ${top}V${bottom}`, class: "rule" }),
      text(brief(tick), x.at(tick), bottom + 15, 12, "axis"),
    ]),
    picture.x_label && text(picture.x_label, (left + right) / 2, height - 10, 13, "axis"),
    picture.y_label && upright(picture.y_label, 9, (top + bottom) / 2));

  const drawBars = (mark, series, all) => mark.heights.map(([name, value]) => {
    const wide = Math.min(band * 0.84, 90 * all.length) / all.length;
    const start = left + (names.indexOf(asText(name)) + 0.5) * band + (series - all.length / 2) * wide;
    const base = Math.min(bottom, y.at(0) || bottom);
    if (!drawable([0, value])) return text(value, start + wide / 2, base - 9, 11, "axis");
    const end = y.at(value);
    const shown = Number.isInteger(value) ? brief(value) : brief(+value.toPrecision(3));
    return [
      area(box(start, end, wide * 0.96, base - end), mark.style ?? "a", "bar"),
      textWidth(shown, 11) < wide + 2 && text(shown, start + wide / 2, Math.min(base, end) - 8, 11, "halo"),
    ];
  });

  // A gap where a point is missing, so that a curve does not hide a NaN.
  const curve = (through) => through
    .map((point, n) => (drawable(point) ? `${drawable(through[n - 1]) ? "" : `M${pixel(point)}`}L${pixel(point)}` : ""))
    .join("");

  const draw = (scene) => [fixed, svg("g", { "clip-path": `url(#${clip})` },
    scene.all("Region").map((mark) => area(polyline(mark.corners.filter(drawable).map(pixel)), styleOf(mark), "region")),
    scene.all("Bars").map(drawBars),
    scene.all("Line").map((mark) => stroke(curve(mark.through), styleOf(mark), 2.5)),
    scene.all("Markers").filter(({ at }) => drawable(at))
      .map(({ mark, at }) => marker(mark, ...pixel(at), mark.shape === "ring" ? 7.5 : 5.5)))];
  return { view: [0, 0, width, height], draw };
}
