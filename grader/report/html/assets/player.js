// Turns each figure's data into a drawing with a legend and, if it has frames, a player.

const FIGURES = { Grid: grid, Diagram: diagram, Plot: plot };
const ICONS = {
  Play: "M3 1l10 6-10 6z", Pause: "M2 1h4v12H2zM8 1h4v12H8z",
  Back: "M9 1l2 2-4 4 4 4-2 2-6-6z", Forward: "M5 1L3 3l4 4-4 4 2 2 6-6z",
};

function swatch(mark, overHeat, theme) {
  const style = styleOf(mark);
  const square = box(5, 2, 16, 16);
  const drawings = {
    Fill: () => (overHeat ? framed : area)(square, style),
    Region: () => area(square, style, "region"),
    Bars: () => area(square, mark.style ?? "a", "bar"),
    Markers: () => marker(mark, 13, 10, mark.text ? 8 : 7),
    Node: () => nodeShape(mark, 13, 10, 7, 7),
    Arrows: () => arrowhead(19, 10, 1, 0, 11, style),
    Text: () => text("12", 13, 10, 13, `tinted ${style}`),
    Edge: () => stroke("M2 10H24", style, 3, "edge"),
    Line: () => stroke("M2 10H24", style, 2.5),
  };
  const drawing = drawings[mark.type]?.() ?? themeSwatch(mark, theme);
  return svg("svg", { width: 26, height: 20, "aria-hidden": true }, drawing);
}

function legend(marks, key, theme) {
  const isEmpty = (mark) => (mark.at ?? mark.cells ?? mark.through ?? mark.texts ?? mark.directions)?.length === 0;
  const labelled = marks.filter((mark) => mark.label && !["Heat", "Burst", "Banner"].includes(mark.type) && !isEmpty(mark));
  const entries = grouped(labelled, (mark) => keyOf([mark.label, mark.style]))
    .map(([, [mark]]) => html("span", {}, swatch(mark, Boolean(key), theme), asText(mark.label)));
  return (entries.length > 0 || key) && html("div", { class: "legend" }, entries, key);
}

// `team` holds the players that run in step. This one joins it.
function player(frames, show, team, opening) {
  const last = frames.length - 1;
  const icon = (name) => svg("svg", { width: 14, height: 14, "aria-hidden": true }, svg("path", { d: ICONS[name] }));
  const button = (name, key, ...face) => html("button", { "aria-label": name, title: `${name} (${key})` }, face);
  const back = button("Step back", "←", icon("Back"), "Step");
  const toggle = button("Play", "space", icon("Play"));
  const forward = button("Step forward", "→", "Step", icon("Forward"));
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
  const speed = html("select", { "aria-label": "Speed" }, [0.25, 1, 4].map((value) => html("option", { value }, `${value}×`)));
  const [caption, counter] = [html("p", { class: "step", "aria-live": "polite" }), html("span")];
  let [index, timer, end] = [opening, null, last];
  speed.value = 1;
  // About fifteen seconds in all, within what the eye can follow.
  const walks = (n) => frames[n]?.show?.some(({ type }) => type === "Actor");
  const pace = (n) => clamp(15000 / frames.length, ...(walks(n) ? [110, 320] : [30, 900])) / speed.value;

  function display(wanted, glide) {
    slider.value = index = clamp(wanted, 0, last);
    caption.textContent = asText(frames[index].caption);
    counter.textContent = `${String(index + 1).padStart(String(last + 1).length, "\u2007")} / ${last + 1}`;
    show(index, glide);
  }
  function go(wanted) {
    const glide = Math.abs(wanted - index) !== 1 ? 0 : timer ? pace(wanted) : 140;
    team.forEach((member) => member.display(wanted, glide));
  }
  const stopAll = () => team.forEach((member) => member.setPlaying(false));
  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(tick, pace(index)) : null;
    const name = playing ? "Pause" : "Play";
    fill(toggle, { "aria-label": name, title: `${name} (space)` }, []).replaceChildren(icon(name));
    caption.setAttribute("aria-live", playing ? "off" : "polite");
  }
  function tick() {
    timer = setTimeout(tick, pace(index + 1));
    go(index + 1);
    if (index === end) setPlaying(false);
  }
  function play(from, until) {
    go(from);
    end = until;
    setPlaying(from < until);
  }
  function playOrPause() {
    if (team.some((member) => member.isPlaying())) stopAll();
    else play(index === last ? 0 : index, last);
  }
  function jump(wanted) {
    stopAll();
    go(wanted);
  }

  const keys = {
    " ": playOrPause, ArrowLeft: () => jump(index - 1), ArrowRight: () => jump(index + 1),
    Home: () => jump(0), End: () => jump(last),
  };
  [back.onclick, toggle.onclick, forward.onclick] = [keys.ArrowLeft, playOrPause, keys.ArrowRight];
  slider.oninput = () => jump(+slider.value);
  speed.onchange = () => setPlaying(Boolean(timer));
  team.push({ display, setPlaying, isPlaying: () => Boolean(timer) });
  display(opening);
  const parts = [caption, html("div", { class: "controls" }, back, toggle, forward, slider, counter, speed)];
  return { keys, parts, autoplay: () => play(0, opening) };
}

// Neighbours that draw the same quantity share their scales, or a wrong answer could look right.
function quantity({ picture, marks }) {
  const { type, width, height, x_label, y_label, log_y } = picture;
  const heat = marks.find((mark) => mark.type === "Heat");
  if (picture.pixels || (type === "Plot" && !x_label && !y_label)) return picture;
  return keyOf([type, width, height, x_label, y_label, log_y, heat?.label, heat?.style]);
}

const storyline = ({ picture }) => keyOf((picture.frames ?? []).map((frame) => frame.caption));

// A folded section has no width to measure, so this counts the margins around the figure.
function widthFor(figure) {
  let width = document.querySelector("main").clientWidth - clamp(innerWidth * 0.06, 20, 64) - 30;
  for (let node = figure; (node = node.parentNode.closest(".inside")); ) width -= innerWidth > 520 ? 34 : 14;
  return width;
}

// What is too wide scrolls: it says so, takes the focus for the arrow keys, and opens on `middle`.
function scroller(canvas, middle) {
  const frame = html("div", { class: "scroll" }, canvas);
  const hint = html("p", { class: "note", hidden: "" }, "Scroll sideways for the rest: swipe, or select the picture and press ← or →.");
  new ResizeObserver(() => {
    const isWide = frame.scrollWidth > frame.clientWidth + 1;
    if (isWide !== hint.hidden) return;
    hint.hidden = !isWide;
    if (!isWide) return void frame.removeAttribute("tabindex");
    fill(frame, { tabindex: 0, role: "group", "aria-label": "Wide picture" }, []);
    frame.scrollLeft = middle * frame.scrollWidth - frame.clientWidth / 2;
  }).observe(frame);
  return [frame, hint];
}

// Returns the figure's player, if it is animated.
function mount(entry, row, stage) {
  const { figure, source, picture, marks } = entry;
  const isAlone = figure.parentNode.children.length === 1 && document.body.classList.contains("autoplay");
  const room = clamp(widthFor(figure), 240, stage ? 1200 : isAlone ? 860 : 540);
  turnActors(picture, marks, stage?.faced);
  const alike = row.filter((other) => other.quantity === entry.quantity).flatMap((other) => other.marks);
  const { view, draw, key, note, zoom = 1, middle = 0 } = FIGURES[picture.type](picture, marks, room, alike, stage);
  if (note) return void source.after(html("p", { class: "note" }, note));
  // What nearly fits is shrunk, so that two pictures stay side by side on a laptop.
  const least = room / view[2] > (room < 540 ? LEGIBLE / 12 : 0.72) ? Math.min(1, room / view[2]) : 1;
  const scale = clamp(Math.min(room / view[2], 520 / view[3]), least, zoom);
  const canvas = svg("svg", {
    viewBox: view.join(" "), width: view[2] * scale, height: view[3] * scale, role: "img", "aria-label": picture.title,
  });
  // Past this, scrolling reads better than shrinking.
  const hasWords = picture.type !== "Grid" || picture.rows || picture.columns || longestText(picture, marks);
  if (hasWords) canvas.style.minWidth = `${view[2] * Math.min(scale, picture.type === "Diagram" ? LEGIBLE / 12 : 1)}px`;
  const sceneAt = timeline(picture);
  const show = (index, glide) => canvas.replaceChildren(svg("g", {}, draw(sceneAt(index), glide)));
  const frames = picture.frames ?? [];
  const twins = row.filter((other) => other.storyline === entry.storyline);
  const controls = frames.length > 1
    ? player(frames, show, twins[0].team, +(figure.dataset.opening ?? frames.length - 1))
    : void show(0, stage?.glide);
  const lone = frames.length === 1 && frames[0].caption && html("p", { class: "note" }, asText(frames[0].caption));
  source.after(html("div", {}, scroller(canvas, middle), legend(marks, key, picture.theme), controls?.parts, lone));
  figure.classList.toggle("themed", Boolean(picture.theme));
  if (picture.theme) figure.style.setProperty("--floor", picture.theme.floor.fill);
  figure.classList.toggle("small", Boolean(picture.small));
  if (controls) fill(figure, { tabindex: 0 }, []).classList.add("animated");
  return controls;
}

function read(figure) {
  const source = figure.querySelector("script");
  const picture = JSON.parse(source.textContent);
  const entry = { figure, source, picture, marks: everyMark(picture), team: [] };
  return { ...entry, quantity: quantity(entry), storyline: storyline(entry) };
}

function start() {
  document.body.append(patterns());
  const players = new Map();
  for (const group of document.querySelectorAll(".pictures")) {
    const row = [...group.querySelectorAll("[data-picture]")].map(read);
    for (const entry of row) {
      try {
        const controls = mount(entry, row);
        if (controls) players.set(entry.figure, controls);
      } catch (error) {
        entry.figure.append(html("p", { class: "note" }, "This picture could not be drawn."));
        console.error(error);
      }
    }
  }
  const [first] = document.body.classList.contains("autoplay") ? players.values() : [];
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const native = target.matches("select") || (key !== " " && target.matches(".scroll[tabindex]")) || (key === " " && target.matches("button"));
    const keys = (target === document.body ? first : players.get(target.closest("figure")))?.keys;
    if (native || event.altKey || event.ctrlKey || event.metaKey || !keys?.[key]) return;
    event.preventDefault();
    keys[key]();
  });
  if (!prefersCalm()) first?.autoplay();
}

start();
