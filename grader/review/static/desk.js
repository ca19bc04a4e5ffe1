"use strict";
// Forms are sent from here, so that a refusal never costs what was typed.

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const drafts = new Set(); // the forms that hold something unsaved
const DRAFT = `draft:${location.pathname}`;
let isSending = false;
let fading;

function toast(text, { isError = false, label = "", act = null } = {}) {
  const box = one("#toast");
  box.replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
  if (label) box.append(Object.assign(document.createElement("button"), { textContent: label, onclick: act }));
  box.className = isError ? "error" : "";
  box.hidden = false;
  clearTimeout(fading);
  fading = setTimeout(() => (box.hidden = true), isError ? 20000 : 5000);
}

async function send(address, form) {
  if (isSending) return;
  isSending = true;
  let reply;
  try {
    const body = new URLSearchParams(form ? new FormData(form) : "");
    const response = await fetch(address, { method: "POST", body });
    const isJson = response.headers.get("Content-Type").includes("json");
    reply = isJson ? await response.json() : { error: await response.text() };
  } catch {
    reply = { error: "The desk does not answer, so this may not be saved. Start it again, and retry." };
  }
  if (reply.error) {
    isSending = false;
    const show = () => (drafts.delete(form), reload());
    return toast(reply.error, { isError: true, label: reply.is_stale ? "Show it" : "", act: show });
  }
  drafts.delete(form);
  if (reply.said) sessionStorage.toast = JSON.stringify(reply);
  if (reply.go && reply.go !== location.pathname) {
    isSending = drafts.size === 0; // the marker may yet choose to stay
    location.assign(reply.go);
  } else reload();
}

// Keeps the place on the page, and what was typed into its other forms.
function reload() {
  const kept = [...drafts].filter((form) => form.hasAttribute("id"));
  const fields = kept.map((form) => [form.getAttribute("id"), [...new FormData(form)]]);
  sessionStorage[DRAFT] = JSON.stringify({ fields, top: scrollY });
  kept.forEach((form) => drafts.delete(form));
  isSending = drafts.size === 0;
  location.reload();
}

function restore() {
  const { fields = [], top = null } = JSON.parse(sessionStorage[DRAFT] ?? "{}");
  sessionStorage.removeItem(DRAFT);
  for (const [id, pairs] of fields) {
    const form = document.getElementById(id);
    for (const input of form ? all("[name]", form) : []) {
      const values = pairs.filter(([name]) => name === input.name).map(([, value]) => value);
      if (input.type === "checkbox") input.checked = values.includes(input.value);
      else input.value = values[0] ?? input.value;
    }
    if (form) drafts.add(form);
  }
  const line = one("[data-focus]");
  if (top !== null) scrollTo(0, top);
  else if (line && line.getBoundingClientRect().top > innerHeight / 2) line.scrollIntoView();
}

function showTotal() {
  const form = one("#mark");
  if (!form) return;
  const { cases, start, most } = form.dataset;
  const ticked = all("[data-points]:checked", form).reduce((sum, box) => sum + +box.dataset.points, 0);
  const further = Number(one("[name=points]", form).value.replace(",", ".").replace("−", "-")) || 0;
  const total = Math.max(0, +cases + Math.min(+start + ticked + further, +most));
  one("#total").textContent = +total.toFixed(2);
}

function openComment(anchor, values) {
  const file = anchor.closest(".file");
  const form = one("#comment-form").content.firstElementChild.cloneNode(true);
  form.setAttribute("action", file.dataset.action);
  for (const [name, value] of Object.entries({ file: file.dataset.file, seen: file.dataset.seen, ...values })) {
    one(`[name=${name}]`, form).value = value;
  }
  anchor.after(form);
  one("textarea", form).focus();
}

function reuse(button) {
  const box = one("#mark textarea");
  box.value = `${box.value} ${button.dataset.reuses}`.trim();
  drafts.add(box.form);
  button.blur(); // so that Enter saves
}

// The viewer gets a copy, since the file's own address holds the marker's token.
async function viewPdf(place) {
  const bytes = await (await fetch(place.dataset.pdf)).arrayBuffer();
  const src = `${URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }))}#navpanes=0&view=FitH`;
  place.replaceChildren(Object.assign(document.createElement("iframe"), { src, title: "The PDF" }));
}

let searches = 0;
async function search(form) {
  const address = `?${new URLSearchParams(new FormData(form))}`;
  const number = ++searches;
  await new Promise((resume) => setTimeout(resume, 120));
  if (number !== searches) return;
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  if (number !== searches) return;
  one("#found").replaceWith(one("#found", page));
  history.replaceState(null, "", address);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  // One Enter too many must not give a zero, nor full marks for a missing answer.
  if (form.matches("[data-asks]") && !one(":checked", form) && !one("[name=points]", form).value) {
    form.removeAttribute("data-asks");
    return toast(`Nothing is ticked. Save again for a score of ${one("#total").textContent}.`);
  }
  send(form.getAttribute("action") ?? location.pathname, form);
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-draft]")) drafts.add(target.form);
  if (target.form?.matches("#search")) search(target.form);
  if (target.dataset.ticks) all(`[name=${target.dataset.ticks}]`).forEach((box) => (box.checked = target.checked));
  showTotal();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("button[data-line]")) openComment(target.parentElement, { line: target.dataset.line });
  else if (target.matches("[data-edits]")) {
    const remark = target.closest(".remark");
    openComment(remark, { ...remark.dataset, text: one(".text", remark).textContent });
  } else if (target.matches("[data-cancels]")) {
    drafts.delete(target.form);
    target.form.remove();
  } else if (target.dataset.opens) document.getElementById(target.dataset.opens).showModal();
  else if (target.matches("[data-closes]")) target.closest("dialog").close();
  else if (target.dataset.reuses) reuse(target);
  else if (target.matches("[data-views]")) viewPdf(target.closest("[data-pdf]"));
  else if (target.matches("[data-selects]")) target.select();
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.isComposing || one("dialog[open]")) return;
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) return target.form?.requestSubmit();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") return target.blur();
  const isCommand = target.matches("#mark [name=points]") && /^[a-z?]$/.test(key); // no part of a number
  if (target.matches("textarea, select, input:not([type=checkbox])") && !isCommand) return;
  if (key === "Enter" && target.matches("a, button, summary")) return;
  const control = all("[data-key]").find((each) => each.dataset.key === key);
  if (!control) return;
  event.preventDefault();
  // A key that is held down must not mark answers that nobody has read.
  if (event.repeat || isSending) return;
  if (control.matches("textarea, input:not([type=checkbox])")) control.focus();
  else control.click();
});

addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
addEventListener("pageshow", (event) => event.persisted && location.reload());

for (const details of all("[data-remembers]")) {
  details.open = sessionStorage[details.id] === "true";
  details.addEventListener("toggle", () => (sessionStorage[details.id] = details.open));
}
if (sessionStorage.toast) {
  const { said, undo, label = "Undo" } = JSON.parse(sessionStorage.toast);
  sessionStorage.removeItem("toast");
  toast(said, { label: undo ? label : "", act: () => send(undo) });
}
if (one("[data-waits]")) setTimeout(() => location.reload(), 1500);
all("[data-at-once]").forEach(viewPdf);
restore();
showTotal();
