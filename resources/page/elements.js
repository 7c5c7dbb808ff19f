// What the text and the panel both build on.

const text = document.querySelector("main");
const panel = document.querySelector("aside");

function byId(id) {
  return document.getElementById(id);
}

// Strings among `children` become text nodes, so nothing from the input is ever read as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function note(words) {
  return element("span", "note", words);
}

function figure(number) {
  return number.toLocaleString("en");
}

function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

// Colour tells the role, and line style the kind.
function styleOf({ role, isImplicit }) {
  const number = /^(?:[CR]-)?A(\d)/.exec(role)?.[1];
  return `role-${number ?? "other"} ${isImplicit ? "implicit" : "explicit"}`;
}
