"""Little corpora with a planted pattern, and a short notation for scripts."""

import random

from impar.resolvers.eventcomp.script import Script, ScriptEvent, ScriptMention

NOUNS = ("clerk", "farmer", "nurse", "pilot", "sailor", "tailor", "singer", "driver")
# Whoever undergoes the first verb of a plot undergoes the others too. The nouns say nothing.
PLOTS = (
    ("arrest", "charge", "convict"),
    ("hire", "train", "promote"),
    ("infect", "treat", "cure"),
    ("nominate", "elect", "swear"),
)
# Here it is the noun that goes with the verbs.
REGULARITIES = {
    "bread": ("knead", "bake", "slice"),
    "letter": ("write", "sign", "post"),
    "car": ("drive", "park", "repair"),
    "song": ("hum", "sing", "record"),
}
TINY = {
    "min_count": 1,
    "embedding_size": 12,
    "word2vec_epochs": 2,
    "word2vec_sample": 0,
    "tune_embeddings": True,
    "argument_layers": [24, 16],
    "pair_layers": [32, 16],
    "contexts": 11,
    "rivals": 3,
    "dropout": 0,
    "l2": 0,
    "learning_rate": 0.01,
    "batch_size": 32,
    "epochs": 12,
}
TINY_OPTIONS = [f"--set={name}={value}" for name, value in TINY.items()]


def plots(count, seed):
    """CoNLL-U documents in which four people each live through a plot, in shuffled order."""
    rng = random.Random(seed)
    casts = (dict(zip(rng.sample(NOUNS, len(PLOTS)), PLOTS, strict=True)) for _ in range(count))
    return "".join(_story(f"plot{number}", cast, rng) for number, cast in enumerate(casts))


def regularities(count, seed):
    rng = random.Random(seed)
    return "".join(_story(f"habit{number}", REGULARITIES, rng) for number in range(count))


def _story(name, cast, rng):
    events = [(verb, noun) for noun, verbs in cast.items() for verb in verbs]
    rng.shuffle(events)
    return f"# newdoc id = {name}\n# global.Entity = eid-etype\n" + "".join(
        f"1\t{verb}\t{verb}\tVERB\tVB\t_\t0\troot\t_\t_\n"
        f"2\t{noun}\t{noun}\tNOUN\tNN\t_\t1\tobj\t_\tEntity=({noun}-object)\n\n"
        for verb, noun in events
    )


def script(*sentences):
    """A sentence is `verb subject object oblique`, with - for none.

    A mention is `chain:word`, or just `word` in a chain of that name. ClozeCase makes a name, and
    "it" is a pronoun.
    """
    built, chains = Script("story", has_coreference=True), {}
    for index, (verb, *arguments) in enumerate(map(str.split, sentences)):
        numbers = [None] * 3
        for position, argument in enumerate(arguments):
            if argument != "-":
                chain, word = argument.split(":")[0], argument.split(":")[-1]
                kind = "name" if word.istitle() else "pronoun" if word == "it" else "nominal"
                numbers[position] = len(built.mentions)
                number = chains.setdefault(chain, len(chains))
                built.mentions.append(ScriptMention(number, index, word.lower(), "", kind))
        built.events.append(
            ScriptEvent(index, 0, verb, "" if numbers[2] is None else "to", numbers)
        )
    return built
