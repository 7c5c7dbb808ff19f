"""Resolved sentences built by hand, so that the page's tests depend on no profile's choices."""

from typing import NamedTuple

from impar.events import assemble
from impar.records import Filler, ResolvedSentence
from impar.stages.event_coreference import EventInstances
from impar.stages.roles.frames import Frames, frames_of
from impar.stages.status import PredictedStatus, Statuses
from impar.syntax import Tree
from impar.writers import html
from tests.sentences import sentence

FACTORS = (("far away", -0.5), ("kind", 0.25), ("subject", 1.5))
# What lights up for the "sale" of `deal`.
SALE = {"A0 implicit": "Acme", "A1 implicit": "its mill", "AM-TMP explicit": "June"}


class Handmade(NamedTuple):
    """A sentence whose lists of predicates and fillers a test may change."""

    tree: Tree
    instances: list

    def layered(self):
        """Each predicate is an event that happened, and has no other mention."""
        member, tokens = self.tree.sentence, [each.predicate.token for each in self.instances]
        statuses = Statuses(dict.fromkeys(tokens, PredictedStatus("happened", 0.875)))
        numbers = EventInstances({token: 100 * member.index + token for token in tokens})
        return member.add(self.tree, Frames(self.instances), statuses, numbers)


def resolved(member):
    """A sentence with its predicates, as yet without fillers."""
    tree = Tree(member)
    return Handmade(tree, [each._replace(fillers=[]) for each in frames_of(tree).instances])


def fill(instance, role, source, start, end, confidence, origin="salience", factors=FACTORS):
    """Make the tokens of `source` from `start` up to `end` an implicit argument of `instance`."""
    filler = Filler(
        document="doc",
        predicate=instance.phrase,
        lemma=instance.lemma,
        roleset=instance.predicate.roleset,
        role=role,
        meaning=instance.roleset.roles[role].meaning,
        phrase=source.tree.sentence.phrase(start, start, end),
        origin=origin,
        score=sum(share for _, share in factors) if factors else None,
        confidence=confidence,
        factors=factors,
    )
    instance.fillers.append(filler)


def deal(first_index=0):
    """Acme sold its mill to Birch. / The June sale closed. / The price rose."""
    sold, closed, rose = sentences = [
        resolved(sentence(*parts, index=first_index + number)) for number, parts in enumerate(_DEAL)
    ]
    sale, price = closed.instances[0], rose.instances[0]
    fill(sale, "A0", sold, 0, 1, 0.9, "explicit default")
    fill(sale, "A1", sold, 2, 4, 0.6)
    fill(price, "A1", closed, 0, 3, 0.3, "carried default")
    return sentences


def deals(count):
    """The same three sentences, `count` times over."""
    return [member for number in range(count) for member in deal(3 * number)]


def far_deals(count):
    """Deals, of which the last "price" has its seller in the very first sentence."""
    sentences = deals(count)
    fill(sentences[-1].instances[0], "A0", sentences[0], 0, 1, 0.5)
    return sentences


def assembled(name, sentences, detail="participants"):
    """Their records. A test may also change these, and give them in place of the sentences."""
    if isinstance(sentences, list) and all(isinstance(s, ResolvedSentence) for s in sentences):
        return sentences
    return assemble(name, (each.layered() for each in sentences), detail)


def written(writer, name, sentences):
    """What another format makes of the same sentences."""
    return "".join(writer.render(name, assembled(name, sentences, writer.DETAIL)))


def rendered(name, sentences):
    return html.render(name, assembled(name, sentences))


def page_of(*documents):
    """The page for these (name, sentences)."""
    parts = [part for name, sentences in documents for part in rendered(name, sentences)]
    return html.header() + "".join(parts) + html.footer()


_DEAL = [
    (
        "Acme/NNP/2/SBJ sold=sell/VBD/0/ROOT its/PRP$/4/NMOD mill/NN/2/OBJ to/TO/2/DTV"
        " Birch/NNP/5/PMOD ././2/P",
        "2 sell.01 A0:1 A1:4 A2:5",
    ),
    (
        "The/DT/3/NMOD June/NNP/3/NMOD sale/NN/4/SBJ closed=close/VBD/0/ROOT ././4/P",
        "3 sale.01 AM-TMP:2",
        "4 close.03 A1:3",
    ),
    ("The/DT/2/NMOD price/NN/3/SBJ rose=rise/VBD/0/ROOT ././3/P", "2 price.01", "3 rise.01 A1:2"),
]
