// Aligns the sentences of two versions of a document, each given as a list of digests.

// For each position in `before`, its position in `after`, or undefined. An edited sentence has one
// if nothing was added or removed beside it.
function alignSentences(before, after) {
  const alignment = Array.from(before, () => undefined);
  const taken = new Set();
  const pair = (from, to) => taken.add((alignment[from] = to));
  const isFree = (from, to) => alignment[from] === undefined && !taken.has(to);

  // Heckel (1978): sentences that occur once in each version anchor their equal neighbours.
  const [old, current] = [before, after].map((digests) => Map.groupBy(digests.keys(), (at) => digests[at]));
  for (const [digest, [from, ...repeats]] of old) {
    if (repeats.length === 0 && current.get(digest)?.length === 1) pair(from, current.get(digest)[0]);
  }
  const aligned = (from) => (from < 0 ? -1 : from < before.length ? alignment[from] : after.length);
  for (const [direction, positions] of [[1, [...before.keys()]], [-1, [...before.keys()].reverse()]]) {
    for (const from of positions) {
      const to = aligned(from - direction) + direction;
      if (before[from] === after[to] && isFree(from, to)) pair(from, to);
    }
  }

  for (let start = 0, end = 0; start < before.length; start = end += 1) {
    while (aligned(end) === undefined) end += 1;
    const limit = aligned(end);
    let next = aligned(start - 1) + 1;
    const isSameLength = limit - next === end - start;
    for (let from = start; from < end; from += 1) {
      const to = isSameLength ? next++ : current.get(before[from])?.find((at) => at >= next);
      if (!(to < limit && isFree(from, to))) continue;
      pair(from, to);
      next = to + 1;
    }
  }
  return alignment;
}
