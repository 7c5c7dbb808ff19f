// What the text and the panel both build on.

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

// A sentence's paragraph, with its nodes as they stand before anything is highlighted.
class Sentence {
  constructor(paragraph) {
    this.paragraph = paragraph;
    this.index = Number(paragraph.dataset.sentence);
    this.tokens = [...paragraph.children];
    this.nodes = [...paragraph.childNodes];
  }

  // The tokens of a span, and the spaces between them.
  nodesOf([start, end]) {
    const position = (token) => this.nodes.indexOf(this.tokens[token]);
    return this.nodes.slice(position(start), position(end - 1) + 1);
  }

  textOf(span) {
    return this.nodesOf(span).map((node) => node.textContent).join("");
  }
}
