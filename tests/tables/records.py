"""Event records written by hand, so that no test of tables depends on a labeller."""

import json
from pathlib import Path

import impar
from impar.lexicon.events import events_named


def event(sentence, word, name, status="happened", instance=None, **roles):
    """A role is a phrase of the sentence, or a dictionary of an argument's keys."""
    return {
        "text": sentence,
        "word": word,
        "event": name,
        "status": status,
        "instance": instance,
        "roles": {role.replace("_", "-"): filler for role, filler in roles.items()},
    }


def implicit(text, confidence=0.9, **keys):
    return {"text": text, "implicit": True, "confidence": confidence} | keys


def records(*events, document="doc", date=None):
    """The records of a text that consists of the events' sentences."""
    starts, size = {}, 0
    for text in dict.fromkeys(each["text"] for each in events):
        starts[text] = len(starts), size
        size += len(text) + 1

    def place(words, own):
        text = own if words in own else next(each for each in starts if words in each)
        (number, start), at = starts[text], text.index(words)
        inside = [at, at + len(words)]
        return {
            "sentence": number,
            "characters": [start + offset for offset in inside],
            "in_sentence": inside if text == own else None,
        }, text.count(" ", 0, at)

    made = []
    for each in events:
        text, word, name = each["text"], each["word"], each["event"]
        arguments = []
        for role, filler in each["roles"].items():
            keys = filler if isinstance(filler, dict) else {"text": filler}
            where, first = place(keys["text"], text)
            usual = {"event_role": role, "implicit": False, "entity": keys["text"]}
            arguments.append(usual | where | {"span": [first, first + 1]} | keys)
        where, position = place(word, text)
        is_noun = text[: text.index(word)].lower().endswith("the ") and events_named(word)
        lemma = word if is_noun else name.partition(".")[0]
        made.append(
            {
                "version": 1,
                "document": document,
                "event": name,
                "predicate": {"word": word, "lemma": lemma, "position": position} | where,
                "status": each["status"],
                "instance": each["instance"],
                "sentence": text,
                "sentence_characters": [starts[text][1], starts[text][1] + len(text)],
                "arguments": arguments,
            }
            | ({"document_date": date} if date else {})
        )
    return made


def save(made, path="saved.events.jsonl"):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("".join(f"{json.dumps(each)}\n" for each in made), encoding="utf-8")
    return path


def rows(schema, *events, date=None, **settings):
    return list(impar.table(save(records(*events, date=date)), schema, **settings))


def bought(buyer="Nordvik Group", asset="Harbor Foods", **more):
    return event(f"{buyer} bought {asset}.", "bought", "buy.01", A0=buyer, A1=asset, **more)
