"""A second task: which phrases people linked a noun to, by which preposition."""

from collections import defaultdict

from impar.analysis.instances import analyse
from impar.annotations.links import Links
from impar.profiles.transformer import stated
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.implicit import Follower
from impar.profiles.transformer.network import Panel
from impar.profiles.transformer.reading import read
from impar.profiles.transformer.sheets import Question
from impar.profiles.transformer.training import Answer, Course
from impar.records import Document


def add_links(course, document, links, encoder, senses, roles):
    follower = Follower(encoder)
    ends = defaultdict(list)
    for name, (s, _, end) in links.phrases.items():
        ends[s, end - 1].append(name)
    for reading in read(document.sentences, encoder):
        stated.label(reading, encoder, senses, roles)
        analysed = analyse(reading.sentence)
        follower.begin_sentence(reading, analysed)
        for instance in analysed.instances:
            anchors = ends.get((reading.sentence.index, instance.predicate.token))
            if anchors and (asked := follower.open_roles(instance)):
                worths = []
                for c in asked.candidates:
                    names = ends.get((c.mention.tree.sentence.index, c.mention.head), ())
                    members = {m for n in names for m in links.entities.get(n, (n,))}
                    worths.append(any((a, m) in links.pairs for a in anchors for m in members) if names else None)
                offers = [(n, ()) for n, w in enumerate(worths) if w is not None]
                if offers:
                    question = Question(encoder.gloss("related to"), ["task: links"], offers)
                    known = [w for w in worths if w is not None]
                    course.add(reading, instance.predicate.token, [question], asked.options, [Answer(known, 0, -1)])
    course.end_lesson()
