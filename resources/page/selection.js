// A phrase that the person is selecting in the text, by keys, by taps or by dragging.

// It runs from the token `anchor` to the token `cursor`, either way round.
class SpanSelection {
  constructor(home, [start, end]) {
    Object.assign(this, { home, anchor: start, cursor: end - 1, awaitsEnd: false });
  }

  get span() {
    return [Math.min(this.anchor, this.cursor), Math.max(this.anchor, this.cursor) + 1];
  }

  moveTo(home, token) {
    Object.assign(this, { home, anchor: token, cursor: token, awaitsEnd: false });
  }

  extend(direction) {
    this.cursor = Math.max(0, Math.min(this.cursor + direction, this.home.tokens.length - 1));
  }

  moveByToken(direction) {
    const token = direction < 0 ? this.span[0] - 1 : this.span[1];
    const neighbour = this.neighbour(direction);
    if (this.home.tokens[token]) this.moveTo(this.home, token);
    else if (neighbour) this.moveTo(neighbour, direction < 0 ? neighbour.tokens.length - 1 : 0);
  }

  moveBySentence(direction) {
    this.moveTo(this.neighbour(direction) ?? this.home, 0);
  }

  neighbour(direction) {
    const sentence = sentences[this.home.order + direction];
    return sentence?.article === this.home.article ? sentence : null;
  }

  // One tap marks the first word and the next the last. A third starts again.
  tap(home, token) {
    const isEnd = this.awaitsEnd && home === this.home;
    if (isEnd) this.cursor = token;
    else this.moveTo(home, token);
    this.awaitsEnd = !isEnd;
  }
}

// The { home, span } of each sentence that has a word in the browser's own selection.
function selectedSpans() {
  const selection = getSelection();
  if (selection.isCollapsed) return [];
  const range = selection.getRangeAt(0);
  // A range also touches the word at whose very edge it starts or ends.
  const isCovered = ({ firstChild: letters }) =>
    letters !== null &&
    range.intersectsNode(letters) &&
    !(range.startContainer === letters && range.startOffset === letters.length) &&
    !(range.endContainer === letters && range.endOffset === 0);
  return sentences
    .filter(({ paragraph }) => range.intersectsNode(paragraph))
    .map((home) => ({
      home,
      span: [home.tokens.findIndex(isCovered), home.tokens.findLastIndex(isCovered) + 1],
    }))
    .filter(({ span }) => span[0] >= 0);
}

function tappedSpans(node) {
  const home = sentences.find(({ paragraph }) => paragraph === node.closest("p"));
  const token = home?.tokens.indexOf(node) ?? -1;
  return token < 0 ? [] : [{ home, span: [token, token + 1] }];
}
