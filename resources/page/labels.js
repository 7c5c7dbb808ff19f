// The labels above highlighted phrases, and how they share the room over a line.

const LONGEST_MEANING = 32; // characters
const LEAST_OVERLAP = 12; // pixels that a label has in common with its phrase

// The words of a label are drawn by the style sheet, which keeps them out of copied text.
function labelsOf(lines) {
  const row = element("span", "labels");
  for (const { argument } of lines) {
    const label = row.appendChild(element("span", `label ${styleOf(argument)}`));
    label.dataset.role = argument.role.replace("AM-", "");
    label.dataset.whole = argument.meaning;
  }
  const anchor = element("span", "anchor", row);
  anchor.ariaHidden = "true";
  return anchor;
}

function fitLabels() {
  for (const { paragraph } of highlighted) {
    const rows = [...paragraph.querySelectorAll(".labels")].map((node) => {
      for (const { dataset } of node.children) {
        dataset.meaning = dataset.whole;
        while (dataset.meaning.length > LONGEST_MEANING) dataset.meaning = shorter(dataset.meaning);
      }
      const anchor = node.parentElement;
      const { left, top } = anchor.getBoundingClientRect();
      const end = anchor.parentElement.getClientRects()[0].right;
      return { node, top: Math.round(top), start: left, end };
    });
    const margins = paragraph.getBoundingClientRect();
    for (const line of Map.groupBy(rows, ({ top }) => top).values()) fitLine(line, margins);
  }
}

// A meaning loses a word at a time, and then goes altogether: dots alone would say nothing.
function shorter(meaning) {
  const rest = meaning.split(" ").slice(0, -1).join(" ").replace(/[,;:]$/, "");
  return rest && `${rest}…`;
}

// Rows of labels slide along the line. While that takes one off its phrase, the longest meaning
// among those that crowd each other is cut. Role names never are.
function fitLine(rows, margins) {
  const isAstray = ({ left, width, start, end }) => {
    const overlap = Math.min(left + width, end) - Math.max(left, start);
    return left < margins.left || overlap < Math.min(LEAST_OVERLAP, end - start) - 0.5;
  };
  const hasSlid = (row) => row !== undefined && row.left !== row.start;
  for (slide(rows, margins); rows.some(isAstray); slide(rows, margins)) {
    const [longest] = rows
      .filter((_, position) => [-1, 0, 1].some((step) => hasSlid(rows[position + step])))
      .flatMap(({ node }) => [...node.children].map(({ dataset }) => dataset))
      .sort((a, b) => b.meaning.length - a.meaning.length);
    if (!longest?.meaning) break;
    longest.meaning = shorter(longest.meaning);
  }
  for (const { node, left, start } of rows) node.style.left = `${left - start}px`;
}

// Each row pushes the next aside, as far as that one's phrase reaches; then the margin pushes back.
function slide(rows, margins) {
  let taken = margins.left;
  for (const row of rows) {
    row.width = row.node.offsetWidth;
    row.left = Math.max(row.start, Math.min(taken, row.end - LEAST_OVERLAP));
    taken = row.left + row.width;
  }
  let limit = margins.right;
  for (const row of rows.toReversed()) limit = row.left = Math.min(row.left, limit - row.width);
}
