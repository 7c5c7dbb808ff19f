// What the text and the panel both build on.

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

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

// Only implicit arguments have an origin. Colour tells the role, and line style the kind.
function styleOf(argument) {
  const number = /^(?:[CR]-)?A(\d)/.exec(argument.role)?.[1];
  return `role-${number ?? "other"} ${argument.origin ? "implicit" : "explicit"}`;
}
