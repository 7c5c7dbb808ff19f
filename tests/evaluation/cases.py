"""One small set of gold and predictions, whose scores were worked out on paper.

slot            gold mentions (head*)      prediction        dice  overlap  head
a:2:5 sale A0   0: 0* 1   and   1: 3*      0: 0* 1           1     1        1
a:2:5 sale A1   1: 4 5 6* 7                1: 5 6*           2/3   2/3      1
a:2:5 sale A2   0: 4 5*                    0: 3* 4           0     1/2      0
a:2:5 sale A3   none                       2: 0*             counts only if open
b:1:2 plan A0   1: 0*                      none
b:6:2 plan A0   1: 0*                      0: 0*             0     0        0
b:7:1 cost A1   none                       7: 4*             counts only if open
b:8:1 bid  A0   not a target               8: 0*             never counts
"""

import json


def line(predicate, lemma, role, sentence, words, head=None):
    """A line of predictions or, with a head, of gold."""
    name = predicate.rsplit(":", 2)[0]
    pointers = [f"{name}:{sentence}:{word}:0" for word in (head, *words) if word is not None]
    return f"{predicate}:0 {lemma} {role} {' '.join(pointers)}\n"


def json_line(predicate, lemma, role, sentence, words, head, origin):
    name, at, position = predicate.rsplit(":", 2)
    record = {
        "version": 1,
        "document": name,
        "predicate": {"sentence": int(at), "position": int(position), "lemma": lemma},
        "role": role,
        "filler": {"sentence": sentence, "head": head, "span": [words[0], words[-1] + 1]},
        "origin": origin,
    }
    return json.dumps(record) + "\n"


def xml_line(predicate, lemma, role, sentence, words, head, origin):
    name = predicate.rsplit(":", 2)[0]
    return (
        f'<annotations for_node="{predicate}:0" lemma="{lemma}"><annotation value="Arg{role[1]}" '
        f'node="{name}:{sentence}:{head}:0" span="{words[0]}:{words[-1] + 1}" origin="{origin}">'
        "<attributes></attributes></annotation></annotations>\n"
    )


TARGETS = "a:2:5:0 sale\nb:1:2:0 plan\nb:6:2:0 plan\nb:7:1:0 cost\n"
GOLD = "".join(
    line(*mention)
    for mention in [
        ("a:2:5", "sale", "A0", 0, [0, 1], 0),
        ("a:2:5", "sale", "A0", 1, [3], 3),
        ("a:2:5", "sale", "A1", 1, [4, 5, 6, 7], 6),
        ("a:2:5", "sale", "A2", 0, [4, 5], 5),
        ("b:1:2", "plan", "A0", 1, [0], 0),
        ("b:6:2", "plan", "A0", 1, [0], 0),
    ]
)
_FOUND = [
    ("a:2:5", "sale", "A0", 0, [0, 1], 0, "explicit default"),
    ("a:2:5", "sale", "A1", 1, [5, 6], 6, "explicit default"),
    ("a:2:5", "sale", "A2", 0, [3, 4], 3, "salience"),
    ("a:2:5", "sale", "A3", 2, [0], 0, "salience"),
    ("b:6:2", "plan", "A0", 0, [0], 0, "carried default"),
    ("b:7:1", "cost", "A1", 7, [4], 4, "salience"),
    ("b:8:1", "bid", "A0", 8, [0], 0, "salience"),
]
PREDICTIONS = {
    "lines": "".join(line(*found[:5]) for found in _FOUND),
    "jsonl": "".join(json_line(*found) for found in _FOUND),
    "bnb": '<?xml version="1.0" encoding="UTF-8"?><root version="1" pointers="words">\n'
    + "".join(xml_line(*found) for found in _FOUND)
    + "</root>\n",
}


def argument(role, sentence, start, end, head, implicit=True, **more):
    place = {"sentence": sentence, "head": head, "span": [start, end]}
    return {"role": role, "implicit": implicit, **place, **more}


def event(predicate, lemma, *arguments, **marks):
    """A line of `--format events`, with the fields that are read."""
    name, at, position = predicate.rsplit(":", 2)
    place = {"sentence": int(at), "position": int(position), "lemma": lemma}
    record = {"version": 1, "document": name, "predicate": place, "arguments": arguments}
    return json.dumps(record | marks) + "\n"
