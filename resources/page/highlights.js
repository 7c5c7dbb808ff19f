// Underlines and labels arguments in the text. Neither takes up room, so no word moves.

let highlighted = new Set();

// Replace all highlights by those of these arguments.
function highlight(args) {
  for (const { paragraph, nodes } of highlighted) paragraph.replaceChildren(...nodes);
  highlighted = new Set(args.map((argument) => argument.home));
  for (const sentence of highlighted) {
    underline(sentence, args.filter((argument) => argument.home === sentence));
  }
  fitLabels();
}

// Arguments may nest or cross, so the sentence is cut wherever one starts or ends.
function underline(sentence, args) {
  const lines = stacked(sentence, args);
  const runs = [];
  for (const node of sentence.nodes) {
    const over = lines.filter((line) => line.nodes.includes(node));
    const key = over.map((line) => lines.indexOf(line)).join();
    if (runs.at(-1)?.key !== key) runs.push({ key, over, nodes: [] });
    runs.at(-1).nodes.push(node);
  }
  sentence.paragraph.replaceChildren(...runs.flatMap(markedRun));
}

// Each argument gets the nearest level that is free under all of its words, short ones first.
function stacked(sentence, args) {
  const lines = args.map((argument) => ({ argument, nodes: sentence.nodesOf(argument.span) }));
  lines.sort((a, b) => a.nodes.length - b.nodes.length);
  for (const line of lines) {
    const rivals = lines.filter((other) => other.nodes.some((node) => line.nodes.includes(node)));
    const taken = rivals.map((rival) => rival.level);
    line.level = 0;
    while (taken.includes(line.level)) line.level += 1;
  }
  return lines;
}

function markedRun({ over, nodes }) {
  const starting = over.filter((line) => line.nodes[0] === nodes[0]);
  let content = starting.length ? [labelsOf(starting), ...nodes] : nodes;
  for (const { argument, level } of over) {
    const mark = element("mark", styleOf(argument), ...content);
    mark.dataset.role = argument.role;
    mark.style.setProperty("--level", level);
    content = [mark];
  }
  return content;
}

// The words of a label are drawn by the style sheet, which keeps them out of copied text.
function labelsOf(lines) {
  const row = element("span", "labels");
  for (const { argument } of lines) {
    const label = row.appendChild(element("span", `label ${styleOf(argument)}`));
    label.dataset.role = argument.role.replace("AM-", "");
    label.dataset.meaning = argument.meaning;
  }
  const anchor = element("span", "anchor", row);
  anchor.ariaHidden = "true";
  return anchor;
}

function fitLabels() {
  for (const { paragraph } of highlighted) {
    const rows = [...paragraph.querySelectorAll(".labels")].map((node) => {
      node.style.maxWidth = "0";
      const { left, top } = node.parentElement.getBoundingClientRect();
      return { node, top: Math.round(top), anchor: left, leastWidth: node.offsetWidth };
    });
    const margin = paragraph.getBoundingClientRect().right;
    for (const line of Map.groupBy(rows, ({ top }) => top).values()) fitLine(line, margin);
  }
}

// A row of labels has the room up to the next row, or else up to the margin. Meanings are cut
// short to fit. Role names never are: they push the next row aside, and the margin pushes back.
function fitLine(rows, margin) {
  let taken = 0;
  for (const row of rows) {
    row.left = Math.max(row.anchor, taken);
    taken = row.left + row.leastWidth;
  }
  let limit = margin;
  for (const { node, anchor, left, leastWidth } of rows.toReversed()) {
    const start = Math.min(left, limit - leastWidth);
    node.style.left = `${start - anchor}px`;
    node.style.maxWidth = `${limit - start}px`;
    limit = start;
  }
}
