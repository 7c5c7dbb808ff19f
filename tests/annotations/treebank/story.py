"""A short document of our own, as trees and as the CoNLL-2008 parse of the same words."""

from tests.sentences import sentence

# Terminal 3 of the first tree is a trace, so "mill" is word 6 and terminal 7.
TREES = """\
( (S (NP-SBJ-1 (NNP Acme) (NNP Corp.))
     (VP (VBD agreed)
         (S (NP-SBJ (-NONE- *-1))
            (VP (TO to)
                (VP (VB sell) (NP (DT the) (NN mill))
                    (PP-DTV (TO to) (NP (DT a) (JJ family-owned) (NN firm)))))))
     (. .)) )
( (S (NP-SBJ (NNS Shares)) (VP (VBD rose)) (. .)) )
( (S (NP-SBJ-1 (DT The) (JJ long-planned) (NN sale))
     (VP (VBD was) (VP (VBN praised) (NP (-NONE- *-1))))
     (. .)) )
( (S (NP-SBJ (NNS Analysts))
     (VP (VBD said) (SBAR (-NONE- 0) (S (NP-SBJ (DT the) (NN price)) (VP (VBD fell)))))
     (. .)) )
"""


def sentences():
    """Hyphenated words are cut, as in the CoNLL-2008 release."""
    parsed = [
        sentence(
            "Acme/NNP/3/SBJ Corp./NNP/1/POSTHON agreed=agree/VBD/0/ROOT to/TO/3/OPRD sell/VB/4/IM "
            "the/DT/7/NMOD mill/NN/5/OBJ to/TO/5/DTV a/DT/13/NMOD family/NN/12/HMOD "
            "-/HYPH/10/HYPH owned=own/VBN/13/NMOD firm/NN/8/PMOD ././3/P",
            "5 sell.01 A0:1 A1:7 A2:8",
        ),
        sentence("Shares=share/NNS/2/SBJ rose=rise/VBD/0/ROOT ././2/P"),
        sentence(
            "The/DT/5/NMOD long/RB/4/HMOD -/HYPH/2/HYPH planned=plan/VBN/5/NMOD sale/NN/6/SBJ "
            "was=be/VBD/0/ROOT praised=praise/VBN/6/VC ././6/P",
            "5 sale.01",
        ),
        sentence(
            "Analysts=analyst/NNS/2/SBJ said=say/VBD/0/ROOT the/DT/4/NMOD price/NN/5/SBJ "
            "fell=fall/VBD/2/OBJ ././2/P",
            "4 price.01",
        ),
    ]
    for index, member in enumerate(parsed):
        member.index = index
    return parsed


def write_trees(folder, **documents):
    """A folder of trees: the story's, unless others are given."""
    folder.mkdir(exist_ok=True, parents=True)
    for name, text in (documents or {"story": TREES}).items():
        (folder / f"{name}.mrg").write_text(text)
    return folder
