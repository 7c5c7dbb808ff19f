// Reads the sentences and the records that impar/writers/html.py wrote.

// A sentence's paragraph, with its nodes as they stand before anything is highlighted.
class Sentence {
  constructor(paragraph) {
    const { digest, columns, events } = JSON.parse(paragraph.nextElementSibling.textContent);
    Object.assign(this, { paragraph, digest, columns, events });
    this.article = paragraph.parentElement;
    this.index = Number(paragraph.dataset.sentence);
    this.tokens = [...paragraph.children];
    this.nodes = [...paragraph.childNodes];
    const sentence = columns.pieces.join("");
    for (const { record } of events) record.sentence = sentence;
  }

  // The tokens of a span, and the spaces between them.
  nodesOf([start, end]) {
    const position = (token) => this.nodes.indexOf(this.tokens[token]);
    return this.nodes.slice(position(start), position(end - 1) + 1);
  }

  textOf(span) {
    return this.nodesOf(span).map((node) => node.textContent).join("");
  }

  // A span as event records have it: without a leading preposition, or punctuation or "'s" at an end.
  trimmed(span) {
    const isLoose = (token) => this.columns.links[token] !== "";
    let [start, end] = span;
    while (start < end && isLoose(start)) start += 1;
    while (start < end && isLoose(end - 1)) end -= 1;
    return start < end ? [start, end] : span;
  }

  // A span's fields in an event record, where positions count words and not their pieces.
  fieldsOf([start, end]) {
    const { pieces, depths, words, offsets } = this.columns;
    const word = (token) => words?.[token] ?? token;
    const head = depths.lastIndexOf(Math.min(...depths.slice(start, end)), end - 1);
    return {
      sentence: this.index,
      head: word(head),
      span: [word(start), word(end - 1) + 1],
      ...(offsets && { characters: [offsets[start][0], offsets[end - 1][1]] }),
      text: pieces.slice(start, end).join("").replace(/^ /, ""),
    };
  }

  // Where a span is in a record's `sentence`. Records count code points, as Python does.
  inSentence([start, end]) {
    const lengthTo = (token) => [...this.columns.pieces.slice(0, token).join("")].length;
    return [lengthTo(start) + Number(this.columns.pieces[start].startsWith(" ")), lengthTo(end)];
  }

  // Each span whose tokens spell `phrase`, however they are spaced.
  spansOf(phrase) {
    const unspaced = (words) => words.replace(/\s/g, "").normalize();
    const forms = (this.forms ??= this.columns.pieces.map(unspaced));
    const letters = unspaced(phrase);
    return forms.flatMap((_, start) => {
      let [end, length] = [start, 0];
      while (length < letters.length && end < forms.length && letters.startsWith(forms[end], length)) {
        length += forms[end++].length;
      }
      return length > 0 && length === letters.length ? [[start, end]] : [];
    });
  }

  prepositionBefore(token) {
    const { links, pieces } = this.columns;
    return links[token - 1] === "preposition" ? pieces[token - 1].trim().toLowerCase() : null;
  }
}

// `unfilled` is null where no frame file knows the roleset.
// The `home` of a predicate or an argument is the sentence that holds it. Spans count tokens.
function predicateOf(home, { record, token, views, unfilled, isNotable, statusConfidence }, digest) {
  const args = record.arguments.map((argument, position) => ({
    record: argument,
    role: argument.role,
    meaning: argument.meaning,
    isImplicit: argument.implicit,
    home: home.siblings.get(argument.sentence),
    ...views[position],
  }));
  const { lemma, roleset } = record.predicate;
  return {
    key: `${digest}:${home.index}:${token}:${roleset}`,
    word: home.tokens[token],
    explicit: args.filter(({ isImplicit }) => !isImplicit),
    implicit: args.filter(({ isImplicit }) => isImplicit),
    ...{ record, home, token, lemma, roleset, unfilled, isNotable, statusConfidence },
  };
}

// `digest` stands for the document's name and words, and `digests` for the words of each sentence.
function documentOf(article, order) {
  const sentences = [...article.querySelectorAll("p")].map((paragraph) => new Sentence(paragraph));
  const siblings = new Map(sentences.map((sentence) => [sentence.index, sentence]));
  const [name, digest] = [article.querySelector("h2").textContent, article.querySelector("data").value];
  const own = { order, name, digest, sentences, digests: new Set(sentences.map((each) => each.digest)) };
  for (const home of sentences) {
    Object.assign(home, { siblings, document: own });
    home.predicates = home.events.map((event) => predicateOf(home, event, digest));
  }
  own.predicates = sentences.flatMap((sentence) => sentence.predicates);
  own.instances = Map.groupBy(own.predicates, ({ record }) => record.instance);
  return own;
}

// The predicates that tell of the same real event, in text order. This one is among them.
function mentionsOf(predicate) {
  const { home, record } = predicate;
  return record.instance === null ? [predicate] : home.document.instances.get(record.instance);
}

const articles = [...text.querySelectorAll("article")];
const documents = articles.map(documentOf);
const sentences = documents.flatMap((each) => each.sentences);
for (const [order, sentence] of sentences.entries()) sentence.order = order;
const predicates = sentences.flatMap((sentence) => sentence.predicates);
const predicateAt = new Map(predicates.map((predicate) => [predicate.word, predicate]));
