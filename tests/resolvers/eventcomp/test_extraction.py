import pytest

from impar.documents import InputChains, Span
from impar.resolvers.eventcomp import extraction
from impar.resolvers.eventcomp.extraction import find_clauses, read_scripts
from impar.resolvers.eventcomp.listing import text_lines
from impar.syntax import Tree
from tests.sentences import document, sentence


def figure_1():
    first = sentence(
        "Manville/NNP/2/compound Corp./NNP/3/nsubj said=say/VBD/0/root it/PRP/6/nsubj will/MD/6/aux"
        " build/VB/3/ccomp a/DT/12/det $/$/12/compound 24/CD/10/compound million/CD/8/nummod"
        " power/NN/12/compound plant/NN/6/obj to/TO/14/mark provide/VB/6/advcl"
        " electricity/NN/14/obj to/IN/22/case its/PRP$/22/nmod:poss Igaras/NNP/22/compound"
        " pulp/NN/22/compound and/CC/21/cc paper/NN/19/conj mill/NN/14/obl in/IN/24/case"
        " Brazil/NNP/22/nmod ././3/punct",
        scheme="ud",
    )
    second = sentence(
        "The/DT/2/det company/NN/3/nsubj said=say/VBD/0/root the/DT/5/det plant/NN/7/nsubj"
        " will/MD/7/aux ensure/VB/3/ccomp that/IN/10/mark it/PRP/10/nsubj has=have/VBZ/7/ccomp"
        " adequate/JJ/12/amod energy/NN/10/obj for/IN/15/case the/DT/15/det mill/NN/10/obl"
        " and/CC/18/cc will/MD/18/aux reduce/VB/7/conj the/DT/20/det mill/NN/23/nmod:poss"
        " 's/POS/20/case energy/NN/23/compound costs=cost/NNS/18/obj ././3/punct",
        scheme="ud",
    )
    spans = [("c", 0, 2), ("c", 3, 4), ("p", 6, 12), ("c", 16, 17), ("m", 16, 24)]
    first = first.add(InputChains([Span(*span) for span in spans]))
    spans = [("c", 0, 2), ("p", 3, 5), ("c", 8, 9), ("m", 13, 15), ("m", 18, 21)]
    second = second.add(InputChains([Span(*span) for span in spans]))
    return document(first, second, name="figure")


def test_figure_1_with_the_two_events_that_it_omits():
    (script,) = read_scripts([figure_1()])
    assert list(text_lines(script)) == [
        "# figure",
        "x0 = company (5 mentions)",
        "x1 = plant (2 mentions)",
        "x2 = mill (3 mentions)",
        "e0: (say-pred, x0-subj, -, -)",
        "e1: (build-pred, x0-subj, x1-dobj, -)",
        "e2: (provide-pred, -, electricity-dobj, x2-prep_to)",
        "e3: (say-pred, x0-subj, -, -)",
        "e4: (ensure-pred, x1-subj, -, -)",
        "e5: (have-pred, x0-subj, energy-dobj, x2-prep_for)",
        "e6: (reduce-pred, x1-subj, cost-dobj, -)",
        "",
    ]


@pytest.mark.parametrize(
    ("scheme", "tokens", "expected"),
    [
        (
            "ud",
            "mills/NNS/3/nsubj:pass were=be/VBD/3/aux:pass sold=sell/VBN/0/root by/IN/5/case"
            " Ann/NNP/3/obl:agent",
            ["sell Ann mills -"],
        ),
        (
            "ud",
            "mills/NNS/3/nsubjpass were=be/VBD/3/auxpass sold=sell/VBN/0/root by/IN/5/case"
            " Ann/NNP/3/nmod",
            ["sell Ann mills -"],
        ),
        (
            "conll2008",
            "mills/NNS/2/SBJ were=be/VBD/0/ROOT sold=sell/VBN/2/VC by/IN/3/LGS Ann/NNP/4/PMOD",
            ["sell Ann mills -"],
        ),
        (
            "spacy",
            "mills/NNS/3/nsubjpass were=be/VBD/3/auxpass sold=sell/VBN/0/ROOT by/IN/3/agent"
            " Ann/NNP/4/pobj",
            ["sell Ann mills -"],
        ),
        (
            "ud",
            "Ann/NNP/4/nsubj did=do/VBD/4/aux n't=not/RB/4/advmod give/VB/0/root"
            " up/RP/4/compound:prt hope/NN/4/obj",
            ["not_give_up Ann hope -"],
        ),
        (
            "conll2008",
            "Ann/NNP/2/SBJ did=do/VBD/0/ROOT n't/RB/2/ADV give/VB/2/VC up/RP/4/PRT hope/NN/4/OBJ",
            ["not_give_up Ann hope -"],
        ),
        (
            "ud",
            "In/IN/2/case May/NNP/4/obl Ann/NNP/4/nsubj went=go/VBD/0/root to/IN/6/case"
            " Rome/NNP/4/obl with/IN/8/case Bob/NNP/4/obl",
            ["go Ann - to:Rome"],
        ),
        (
            "ud",
            "Ann/NNP/2/nsubj told=tell/VBD/0/root Bob/NNP/2/obj to/TO/5/mark leave/VB/2/xcomp",
            ["tell Ann Bob -", "leave Bob - -"],
        ),
        (
            "ud",
            "mills/NNS/0/root that/WDT/4/obj Ann/NNP/4/nsubj sold=sell/VBD/1/acl:relcl",
            ["sell Ann mills -"],
        ),
        (
            "ud",
            "Ann/NNP/2/nsubj gave=give/VBD/0/root Bob/NNP/2/iobj books/NNS/2/obj",
            ["give Ann books to:Bob"],
        ),
        (
            "ud",
            "Bob/NNP/3/nsubj:pass was=be/VBD/3/aux:pass given=give/VBN/0/root books/NNS/3/obj",
            ["give - books to:Bob"],
        ),
        (
            "ud",
            "Ann/NNP/2/nsubj told=tell/VBD/0/root Bob/NNP/2/iobj",
            ["tell Ann Bob -"],
        ),
        ("ud", "Ann/NNP/3/nsubj is=be/VBZ/3/cop rich/JJ/0/root", []),
    ],
)
def test_events_are_normalised(scheme, tokens, expected):
    tree = Tree(sentence(tokens, scheme=scheme))
    found = []
    for event in find_clauses(tree):
        words = ["-" if head is None else tree.forms[head] for head in event.arguments]
        if event.preposition:
            words[2] = f"{event.preposition}:{words[2]}"
        found.append(" ".join([event.verb, *words]))
    assert found == expected


def _arrivals(count):
    return document(*(sentence("Ann/NNP/2/SBJ came=come/VBD/0/ROOT") for _ in range(count)))


def test_our_own_passes_link_a_text_without_coreference():
    (script,) = read_scripts([_arrivals(3)])
    assert not script.has_coreference
    assert [event.arguments[0].named for event in script.resolved_events()] == [3, 3, 3]


def test_a_long_document_is_cut_into_passages_and_loses_no_event(monkeypatch):
    monkeypatch.setattr(extraction, "PASSAGE_SENTENCES", 2)
    scripts = read_scripts([_arrivals(5)])
    assert [[e.sentence for e in script.events] for script in scripts] == [[0, 1], [2, 3], [4]]
