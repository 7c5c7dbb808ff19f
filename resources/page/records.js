// Reads the sentences and the records that impar/writers/html.py wrote.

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

// Each record gains its `word`; records and arguments gain `home`, the sentence that holds them.
function predicatesOf(article) {
  const sentences = [...article.querySelectorAll("p")].map((paragraph) => new Sentence(paragraph));
  const byIndex = new Map(sentences.map((sentence) => [sentence.index, sentence]));
  return sentences.flatMap((home) =>
    JSON.parse(home.paragraph.nextElementSibling.textContent).map((record) => {
      for (const argument of [...record.explicit, ...record.implicit]) {
        argument.home = byIndex.get(argument.sentence);
      }
      return { ...record, home, word: home.tokens[record.token] };
    }),
  );
}
