// Underlines and labels arguments in the text. Neither takes up room, so no word moves.

let highlighted = new Set();

// Replace all highlights by those of these arguments.
function highlight(args) {
  const focused = document.activeElement;
  for (const { paragraph, nodes } of highlighted) paragraph.replaceChildren(...nodes);
  highlighted = new Set(args.map((argument) => argument.home));
  for (const sentence of highlighted) {
    underline(sentence, args.filter((argument) => argument.home === sentence));
  }
  // Moving a word in the tree takes the focus from it.
  if (predicateAt.has(focused)) focused.focus({ preventScroll: true });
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
    mark.classList.toggle("selection", argument.isSelection === true);
    mark.dataset.role = argument.role;
    mark.style.setProperty("--level", level);
    content = [mark];
  }
  return content;
}
