// The page of `grader play`. It knows no rules: it sends keys, and draws what comes back.

const KEY_FACES = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", " ": "space" };

function live() {
  const token = new URLSearchParams(location.search).get("token");
  const [menus, buttons] = [html("div", { class: "toolbar" }), html("div", { class: "toolbar keys" })];
  const [about, status] = [html("p"), html("p", { class: "status", role: "status" })];
  const [fault, prints] = [html("pre", { class: "fault", role: "alert" }), html("pre", { tabindex: 0 })];
  const board = html("div", { class: "pictures" });
  document.querySelector("main").append(menus, status, fault, board, buttons, about, prints);
  const stage = { stood: new Map(), faced: new Map() };
  let [view, wanted, pressed, isAgents, isPaused] = [null, {}, [], false, false];
  let wake = () => {};

  function restart(choices) {
    [wanted, pressed] = [choices, []];
    wake();
  }
  const chosen = () => Object.fromEntries([...menus.querySelectorAll("select")].map((one) => [one.name, one.value]));
  const commands = {
    a: () => ([isAgents, isPaused] = [!isAgents, false]),
    p: () => (isPaused = !isPaused),
    n: () => restart(chosen()),
  };
  function press(key) {
    if (commands[key]) commands[key]();
    else {
      // A move takes the keys back. A held key must not pile up.
      if (KEY_FACES[key]) [isAgents, isPaused] = [false, false];
      if (pressed.at(-1) !== key || !view.is_running) pressed = [...pressed.slice(-3), key];
    }
    label();
    wake();
  }

  function label() {
    buttons.querySelector("[data-key=a]")?.setAttribute("aria-pressed", isAgents);
    buttons.querySelector("[data-key=p]")?.setAttribute("aria-pressed", isPaused);
    const turn = view.is_over ? "Press N for a new game" : isPaused ? "Paused" : isAgents ? "Your agent has the keys" : "You have the keys";
    status.setAttribute("aria-live", isAgents || view.is_running ? "off" : "polite");
    status.textContent = `${view.status} · ${turn}`;
  }

  function furnish() {
    const focused = document.activeElement.name;
    menus.replaceChildren(...view.options.map(([name, values, value]) => {
      const menu = Object.assign(html("select", { name }, values.map((one) => html("option", {}, one))), { value });
      menu.onchange = () => restart(chosen());
      // One who chose with the mouse wants the arrows for the game next.
      menu.onpointerdown = () => menu.addEventListener("change", () => menu.blur(), { once: true });
      return html("label", {}, `${name} `, menu);
    }));
    [...menus.querySelectorAll("select")].find((menu) => menu.name === focused)?.focus();
    const keys = [...view.keys, ["a", "Agent plays"], ["p", "Pause"], ["n", "New game"]];
    buttons.replaceChildren(...keys.map(([key, name]) => {
      const button = html("button", { "data-key": key }, html("kbd", {}, KEY_FACES[key] ?? key.toUpperCase()), ` ${name}`);
      button.onclick = (event) => (press(key), event.detail && button.blur());
      return button;
    }));
    about.textContent = view.about;
    [stage.stood, stage.faced] = [new Map(), new Map()];
  }

  function draw() {
    const source = html("script", { type: "application/json" }, JSON.stringify(view.picture));
    const figure = html("figure", { "data-picture": "" }, source);
    board.replaceChildren(figure);
    const entry = read(figure);
    mount(entry, [entry], { ...stage, glide: view.pace * 1000, height: Math.max(260, innerHeight - 330) });
    if (fault.textContent !== view.fault) fault.textContent = view.fault;
    prints.textContent = view.prints && `Your code printed:\n${view.prints}`;
    label();
  }

  async function send(path, body) {
    const waiting = setTimeout(() => (status.textContent = "Your code is thinking…"), 600);
    try {
      const reply = await fetch(path, { method: "POST", headers: { "X-Token": token }, body: JSON.stringify(body) });
      if (!reply.ok) throw new Error(await reply.text());
      view = await reply.json();
    } finally {
      clearTimeout(waiting);
    }
  }

  async function beat() {
    const began = performance.now();
    if (wanted) {
      const choices = wanted;
      [wanted, isPaused] = [null, false];
      await send("/new", { choices });
      furnish();
      return draw();
    }
    const goesOn = view && !view.is_over && !isPaused && (isAgents || view.is_running);
    if (!view || !(pressed.length || goesOn)) return new Promise((resolve) => (wake = resolve));
    const key = pressed.shift() ?? "";
    await send("/step", { key, agent: isAgents && !key });
    if (view.has_failed) isAgents = false;
    draw();
    await new Promise((resolve) => setTimeout(resolve, began + view.pace * 1000 - performance.now()));
  }

  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const native = event.target.matches("select, pre") || (key === " " && event.target.matches("button"));
    const isOurs = view && (commands[key] || view.keys.some(([one]) => one === key));
    if (native || !isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || (KEY_FACES[key] && !pressed.length)) press(key);
  });
  addEventListener("resize", () => view && draw());
  (async () => {
    for (;;) {
      await beat().catch((error) => {
        fault.textContent = error instanceof TypeError ? "The game's server has stopped. Start it again in the terminal." : error.message;
        [pressed, isPaused] = [[], true];
      });
    }
  })();
}

live();
