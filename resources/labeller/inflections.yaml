# How to guess a lemma that the input lacks or has wrong. irregular.tsv has the irregular forms.
#
# For each Penn Treebank tag: pairs of an ending and what replaces it. The first pair that gives a
# word with a roleset wins. "-e" comes first, since WordNet lists "hopped" but not "hoped".
endings:
  # "-es" is an ending only after a hiss or an "o": "wines" is no form of "win".
  NNS: &s [[s, ""], [ses, s], [xes, x], [zes, z], [ches, ch], [shes, sh], [oes, o], [ies, "y"], [men, man]]
  VBZ: *s
  VBD: &ed [[ed, e], [ed, ""], [ied, "y"]]
  VBN: *ed
  VBG: [[ing, e], [ing, ""]]
contractions:
  "'s": be
  "'re": be
  "'m": be
  "'ve": have
# After one of these, a verb keeps its irregular forms, which WordNet does not always list: "resold".
prefixes: [re, un, out, over, under, mis, pre]
