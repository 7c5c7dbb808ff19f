# The preposition of a role that prepositions.tsv does not list, by PropBank's function tag.
GOL: to
DIR: from
LOC: in
VSP: for
PRP: for
CAU: for
EXT: by
PAG: by
MNR: with
COM: with
PRD: as
TMP: in
else: of
