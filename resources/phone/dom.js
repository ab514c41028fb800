// Small helpers for the page. Words only ever go in as text.

export const $ = (id) => document.getElementById(id);
export const propUrl = (name) => `/prop/${encodeURIComponent(name)}`;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function personTag(person, ...below) {
  const avatar = make("img", { src: propUrl(person.avatar), alt: "" });
  const tag = make("span", { className: "person" }, avatar, make("span", { dir: "auto" }, person.name, ...below));
  tag.dataset.colour = person.colour;
  return tag;
}

const filledFrom = new WeakMap();

// Leaves each child alone while its data is the same, so that no button vanishes under a finger.
export function fill(element, items, makeChild) {
  while (element.children.length > items.length) element.lastChild.remove();
  items.forEach((item, at) => {
    const [old, data] = [element.children[at], JSON.stringify(item)];
    if (old && filledFrom.get(old) === data) return;
    const child = makeChild(item);
    filledFrom.set(child, data);
    old ? old.replaceWith(child) : element.append(child);
  });
}

// A browser that blocks storage still plays, but starts afresh after a reload.
export function store(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {}
}

export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function showOnly(id) {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== id;
  if (id !== "play") for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function onSubmit(id, act) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}

let noteEnds;

export function note(words) {
  Object.assign($("note"), { textContent: words, hidden: false });
  clearTimeout(noteEnds);
  noteEnds = setTimeout(() => ($("note").hidden = true), 3500);
}
