# Written by `impar fit`. docs/default-profile.md explains each setting.
version: 1
algorithm: ranker
min_confidence: 0.31
carry_confidence: 0.3
min_prospect: 0.31
candidates: narrow
calibration:
  slope: 1.23
  intercept: 1.02

# Which candidate? The weight of each cue of a candidate, in log odds.
rank: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
     0.1  0.01    0.01       0    0.01      0.01     0  0.02  default: damping = 0
    0.18  0.02    0.02       0    0.01      0.02     0  0.03  default: damping = 1
     0.5     0       0       0       0         0     0     0  default: explicit
   -0.19     0       0       0       0         0     0     0  default: holds another role
    0.53     0       0       0       0         0     0     0  default: no role to compare
    0.13     0       0       0       0         0     0     0  default: of the same word
   -0.06     0       0   -0.01    0.01     -0.02 -0.01     0  distance: sentences back = 0
   -0.15     0   -0.01   -0.02       0     -0.03 -0.01 -0.01  distance: sentences back = 1
   -0.26     0   -0.02   -0.02   -0.01     -0.04 -0.02 -0.03  distance: sentences back = 2
   -0.29 -0.01   -0.02   -0.02   -0.01     -0.04 -0.02 -0.03  distance: sentences back = 3
    -0.3 -0.01   -0.02   -0.02   -0.01     -0.04 -0.02 -0.03  distance: sentences back = 4
   -0.06     0       0   -0.01    0.01     -0.02 -0.01     0  entity: first sentence = 0
   -0.17  0.01   -0.01   -0.02    0.02     -0.04 -0.01 -0.02  entity: first sentence = 1
   -0.25  0.01   -0.02   -0.04    0.02     -0.07 -0.02 -0.02  entity: first sentence = 2
   -0.28  0.02   -0.02   -0.05    0.03     -0.07 -0.02 -0.02  entity: first sentence = 3
   -0.32  0.02   -0.03   -0.04    0.03     -0.08 -0.03 -0.03  entity: first sentence = 4
   -0.11  0.01       0   -0.03    0.01     -0.03 -0.01     0  entity: head count = 1
   -0.05     0    0.02   -0.03    0.01     -0.02 -0.02  0.01  entity: head count = 2
   -0.08  0.01   -0.01   -0.01    0.01     -0.02 -0.01 -0.01  entity: mentions = 0
   -0.15  0.01   -0.01   -0.02    0.02     -0.05 -0.01 -0.01  entity: mentions = 1
   -0.15  0.01   -0.01   -0.03    0.04     -0.06 -0.02 -0.01  entity: mentions = 2
   -0.18  0.01       0   -0.04    0.04     -0.07 -0.02 -0.01  entity: mentions = 3
   -0.06     0       0   -0.01    0.01     -0.02 -0.01     0  entity: named mentions = 0
   -0.08  0.01   -0.01   -0.01    0.01     -0.03 -0.01 -0.01  entity: named mentions = 1
    -0.1  0.01   -0.01   -0.02    0.01     -0.03 -0.01 -0.01  entity: named mentions = 2
   -0.06     0       0   -0.01    0.01     -0.02 -0.01     0  entity: nominal mentions = 0
   -0.14  0.01       0   -0.03    0.01     -0.03 -0.01 -0.01  entity: nominal mentions = 1
   -0.11     0    0.01   -0.03    0.01     -0.03 -0.02     0  entity: nominal mentions = 2
   -0.06     0       0   -0.01    0.01     -0.02 -0.01     0  entity: pronouns = 0
   -0.07     0    0.01   -0.02    0.02     -0.04 -0.01     0  entity: pronouns = 2
   -0.06     0       0   -0.01    0.01     -0.02 -0.01     0  entity: rank among agents = 0
   -0.11  0.01       0   -0.02    0.01     -0.03 -0.01     0  entity: rank among agents = 1
   -0.15  0.01       0   -0.03    0.01     -0.03 -0.02     0  entity: rank among agents = 2
   -0.18  0.01   -0.01   -0.04    0.01     -0.04 -0.03     0  entity: rank among agents = 3
   -0.21  0.02   -0.01   -0.04       0     -0.04 -0.04     0  entity: rank among agents = 4
   -0.06     0       0   -0.01    0.01     -0.02 -0.01     0  entity: subject mentions = 0
   -0.08  0.01   -0.01   -0.02    0.03     -0.05 -0.01     0  entity: subject mentions = 1
   -0.13  0.02   -0.01   -0.02    0.03     -0.05 -0.01 -0.01  entity: subject mentions = 2
   -0.09  0.02   -0.01   -0.02    0.04     -0.06 -0.01     0  entity: subject mentions = 3
   -0.13     0       0       0       0         0     0     0  entity: the first agent named
   -0.06     0       0       0       0         0     0     0  entity: the foremost person
   -0.07     0       0       0       0         0     0     0  form: bare plural
   -0.18     0       0       0       0         0     0     0  form: bare singular
   -0.09     0       0       0       0         0     0     0  form: definite singular
   -0.17     0       0       0       0         0     0     0  form: name as oblique
    0.09     0       0       0       0         0     0     0  form: name as subject
   -0.27 -0.01    0.01   -0.05   -0.01     -0.03 -0.02 -0.02  form: nominal
   -0.07     0       0       0       0         0     0     0  form: nominal as modifier
    -0.1     0       0       0       0         0     0     0  form: nominal as oblique
   -0.06     0       0       0       0         0     0     0  form: nominal as root
   -0.05     0       0       0       0         0     0     0  form: nominal as subject
    0.11     0       0       0       0         0     0     0  form: possessed singular
    0.08     0       0       0       0         0     0     0  form: pronoun
    0.17     0       0       0       0         0     0     0  form: pronoun as object
   -0.08     0       0       0       0         0     0     0  form: pronoun as possessor
    -0.1     0       0       0       0         0     0     0  form: pronoun as subject
   -0.09     0       0       0       0         0     0     0  form: the pronoun he
    0.07     0       0       0       0         0     0     0  form: the pronoun she
    0.14     0       0       0       0         0     0     0  form: the pronoun they
     0.9     0       0       0       0         0     0     0  history: held a role of this meaning
   -0.09     0       0       0       0         0     0     0  kind: a named organisation
     0.1     0       0       0       0         0     0     0  kind: a named person
   -0.05     0       0       0       0         0     0     0  kind: a named time
    -0.2     0       0       0       0         0     0     0  kind: act
    -0.1     0       0       0       0         0     0     0  kind: asset
   -0.15     0       0       0       0         0     0     0  kind: message
     0.1     0       0       0       0         0     0     0  kind: organisation
    0.07     0       0       0       0         0     0     0  kind: person
    0.13     0       0       0       0         0     0     0  kind: thing
   -0.21     0       0       0       0         0     0     0  kind: time
    0.12     0       0       0       0         0     0     0  kind: unknown
   -0.05     0       0       0       0         0     0     0  link: A0 of a verb that holds the predicate as A1
    0.07     0       0       0       0         0     0     0  link: A0 of a verb that takes the predicate as another role
    0.06     0       0       0       0         0     0     0  link: A0 of the governing verb
   -0.05     0       0       0       0         0     0     0  link: A1 of a verb that takes the predicate as A0
    0.07     0       0       0       0         0     0     0  link: A1 of the governing verb
   -0.21     0       0       0       0         0     0     0  path: after
    0.27     0       0       0       0         0     0     0  path: before
   -0.06     0       0       0       0         0     0     0  path: in the conjunct of a verb 0 clauses up
    0.06  0.02    0.02   -0.03    0.05     -0.04     0  0.01  path: steps = 2
    0.04  0.03    0.02   -0.04    0.06     -0.05     0  0.01  path: steps = 3
    0.01  0.03    0.02   -0.05    0.06     -0.06     0     0  path: steps = 4
   -0.01  0.03    0.02   -0.05    0.06     -0.06     0     0  path: steps = 5
    0.14     0       0       0       0         0     0     0  path: the last agent before the predicate
    0.08     0       0       0       0         0     0     0  path: the last subject before the predicate
   -0.07     0       0       0       0         0     0     0  path: the object of a verb 0 clauses up
    0.05     0       0       0       0         0     0     0  path: the object of a verb 1 clauses up, for definite singular
    0.05     0       0       0       0         0     0     0  path: the object of a verb 1 clauses up, for indefinite singular
   -0.05     0       0       0       0         0     0     0  path: the object, the predicate in the subject
    0.18     0       0       0       0         0     0     0  path: the subject of a verb 0 clauses up
    0.13     0       0       0       0         0     0     0  path: the subject of a verb 0 clauses up, for bare plural
    0.09     0       0       0       0         0     0     0  path: the subject of a verb 0 clauses up, for bare singular
   -0.09     0       0       0       0         0     0     0  path: the subject of a verb 1 clauses up, for indefinite singular
    0.14     0       0       0       0         0     0     0  path: the subject, the predicate in the oblique
    0.05     0       0       0       0         0     0     0  path: up (object, conjunct) down (object), for indefinite singular
   -0.08     0       0       0       0         0     0     0  path: up (object, conjunct) down (subject), for indefinite singular
    0.13     0       0       0       0         0     0     0  path: up (oblique) down (subject)
    0.07     0       0       0       0         0     0     0  path: up (oblique) down (subject), for bare singular
    0.05     0       0       0       0         0     0     0  path: up (oblique, oblique) down (subject)
   -0.05     0       0       0       0         0     0     0  path: up (subject) down (object)
    0.07     0       0       0       0         0     0     0  path: up (subject, conjunct) down (object), for definite singular
    0.05     0       0       0       0         0     0     0  path: up (subject, conjunct) down (oblique)
    0.06     0       0       0       0         0     0     0  path: up (subject, conjunct) down (oblique), for definite singular
    0.06     0       0       0       0         0     0     0  path: up (subject, conjunct) down (subject)
    0.06     0       0       0       0         0     0     0  path: up (subject, conjunct) down (subject), for definite singular
    0.08  0.01    0.02   -0.02    0.05     -0.04     0  0.01  path: words between = 2
    0.08  0.02    0.02   -0.02    0.06     -0.04     0  0.01  path: words between = 3
   -0.05     0       0       0       0         0     0     0  preference: act for a role that is mostly act
   -0.06     0       0       0       0         0     0     0  preference: act for a role that is mostly person
    -0.1     0       0       0       0         0     0     0  preference: act for function PPT
    0.05     0       0       0       0         0     0     0  preference: amount for function PPT
    0.05     0       0       0       0         0     0     0  preference: asset for a role that is mostly message
   -0.05     0       0       0       0         0     0     0  preference: asset for a role that is mostly person
    0.12     0       0       0       0         0     0     0  preference: kind unknown
   -0.05     0       0       0       0         0     0     0  preference: message for function PAG
    -0.1     0       0       0       0         0     0     0  preference: organisation for a role that is mostly act
   -0.06     0       0       0       0         0     0     0  preference: organisation for a role that is mostly amount
    0.07     0       0       0       0         0     0     0  preference: organisation for a role that is mostly organisation
    0.12     0       0       0       0         0     0     0  preference: organisation for a role that is mostly person
    0.13     0       0       0       0         0     0     0  preference: organisation for a role that is mostly thing
    0.06     0       0       0       0         0     0     0  preference: organisation for function DIR
    0.13     0       0       0       0         0     0     0  preference: organisation for function PAG
   -0.07     0       0       0       0         0     0     0  preference: person for a role that is mostly clause
    -0.1     0       0       0       0         0     0     0  preference: person for a role that is mostly organisation
    0.33     0       0       0       0         0     0     0  preference: person for a role that is mostly person
    0.05     0       0       0       0         0     0     0  preference: person for a role that is mostly quality
   -0.07     0       0       0       0         0     0     0  preference: person for a role that is mostly thing
     0.1     0       0       0       0         0     0     0  preference: person for function GOL
    0.06     0       0       0       0         0     0     0  preference: place for a role that is mostly person
    0.07     0       0       0       0         0     0     0  preference: place for function PAG
    -0.1     0       0   -0.01       0     -0.02 -0.01 -0.01  preference: share of its kind = 0
   -0.07     0       0   -0.02    0.02     -0.03 -0.01     0  preference: share of its kind = 1
    0.07  0.01    0.02   -0.02    0.04     -0.03 -0.02  0.03  preference: share of its kind = 2
    0.24  0.02    0.03   -0.01    0.06     -0.02 -0.02  0.06  preference: share of its kind = 3
    0.43  0.03    0.04       0    0.08     -0.01 -0.03   0.1  preference: share of its kind = 4
    0.66  0.05    0.05    0.01    0.11         0 -0.03  0.14  preference: share of its kind = 5
    0.81  0.07    0.06    0.01    0.13         0 -0.03  0.16  preference: share of its kind = 6
    0.83  0.08    0.06       0    0.14         0 -0.03  0.17  preference: share of its kind = 7
    0.13     0       0       0       0         0     0     0  preference: thing for a role that is mostly act
    0.08     0       0       0       0         0     0     0  preference: thing for a role that is mostly organisation
   -0.08     0       0       0       0         0     0     0  preference: thing for a role that is mostly person
    0.23     0       0       0       0         0     0     0  preference: thing for function PPT
   -0.09     0       0       0       0         0     0     0  preference: time for a role that is mostly person
   -0.07     0       0       0       0         0     0     0  preference: time for function PAG
   -0.08     0       0       0       0         0     0     0  preference: time for function PPT
    0.05     0       0       0       0         0     0     0  preference: word names the role
    0.17  0.02       0    0.01    0.03         0     0  0.03  related: damping = 0
    0.25  0.03    0.01    0.01    0.04      0.01     0  0.04  related: damping = 1
     0.3  0.03    0.01    0.01    0.04      0.01     0  0.05  related: damping = 2
    0.35  0.04    0.01    0.02    0.05      0.01     0  0.06  related: damping = 3
    0.51     0       0       0       0         0     0     0  related: holds the like role
    0.08     0       0       0       0         0     0     0  route: up (object, conjunct) down (object) for A0 PAG
    0.07     0       0       0       0         0     0     0  route: up (oblique) down (object) for A2 GOL
    0.05     0       0       0       0         0     0     0  route: up (oblique) down (subject) for A0 PAG
    0.07     0       0       0       0         0     0     0  route: up (oblique) down (subject) for A2 PPT
    0.05     0       0       0       0         0     0     0  route: up (oblique, oblique) down (subject) for A0 PAG
   -0.05     0       0       0       0         0     0     0  route: up (subject, conjunct) down (object) for A0 PAG
   -0.06     0       0       0       0         0     0     0  speaker: quoted organisation
   -0.05     0       0       0       0         0     0     0  syntax: after after
    -0.1     0       0       0       0         0     0     0  syntax: after at
    0.07     0       0       0       0         0     0     0  syntax: after for
    0.12     0       0       0       0         0     0     0  syntax: after from
   -0.07     0       0       0       0         0     0     0  syntax: after in
    0.06     0       0       0       0         0     0     0  syntax: after to
   -0.05     0       0       0       0         0     0     0  syntax: after with
    0.12     0       0       0       0         0     0     0  syntax: indirect
   -0.07     0       0       0       0         0     0     0  syntax: modifier
    0.21     0       0       0       0         0     0     0  syntax: object
    0.23     0       0       0       0         0     0     0  syntax: object in the sentence before
     0.1     0       0       0       0         0     0     0  syntax: object of the main clause
   -0.21     0       0       0       0         0     0     0  syntax: oblique
    -0.1     0       0       0       0         0     0     0  syntax: oblique in this sentence
    -0.1     0       0       0       0         0     0     0  syntax: oblique of the main clause
   -0.12     0       0       0       0         0     0     0  syntax: possessor
   -0.08     0       0       0       0         0     0     0  syntax: possessor in the sentence before
   -0.06     0       0       0       0         0     0     0  syntax: root
   -0.06     0       0       0       0         0     0     0  syntax: root in the sentence before
   -0.07     0       0       0       0         0     0     0  syntax: subject
    0.09     0       0       0       0         0     0     0  syntax: subject in this sentence
    0.14     0       0       0       0         0     0     0  syntax: subject of the main clause
   -0.07     0       0       0       0         0     0     0  word: $
    0.07     0       0       0       0         0     0     0  word: be

# Any at all? The weight of each cue of the role and its predicate.
fill: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.05     0       0       0       0         0     0     0  context: A0 of a predicate that is bare singular
    0.12     0       0       0       0         0     0     0  context: A0 of a predicate that is indefinite singular
    0.07     0       0       0       0         0     0     0  context: A1 beside ()
   -0.06     0       0       0       0         0     0     0  context: A1 beside (A0)
    0.07     0       0       0       0         0     0     0  context: A1 beside (A2)
    0.17     0       0       0       0         0     0     0  context: A1 of a predicate that is bare singular
    0.13     0       0       0       0         0     0     0  context: A1 of a predicate that is definite singular
   -0.11     0       0       0       0         0     0     0  context: A1 of a predicate that is indefinite singular
   -0.06     0       0       0       0         0     0     0  context: A1 of a predicate that is possessed singular
   -0.08     0       0       0       0         0     0     0  context: A2 beside ()
   -0.07     0       0       0       0         0     0     0  context: A2 beside (A0)
   -0.08     0       0       0       0         0     0     0  context: A2 of a predicate that is bare plural
   -0.13     0       0       0       0         0     0     0  context: A3 beside ()
   -0.11     0       0       0       0         0     0     0  context: A3 of a predicate that is indefinite singular
   -0.13     0       0       0       0         0     0     0  context: A4 beside ()
   -0.07     0       0       0       0         0     0     0  context: after after
    0.06     0       0       0       0         0     0     0  context: after for
   -0.08     0       0       0       0         0     0     0  context: after of
   -0.12     0       0       0       0         0     0     0  context: bare plural
    0.13     0       0       0       0         0     0     0  context: bare singular
    0.05     0       0       0       0         0     0     0  context: bare singular as object
    0.09     0       0       0       0         0     0     0  context: bare singular as subject
    0.08     0       0       0       0         0     0     0  context: definite singular
    0.17     0       0       0       0         0     0     0  context: definite singular as subject
   -0.08     0       0   -0.01    0.01     -0.02 -0.01     0  context: explicit roles = 0
   -0.08     0   -0.01   -0.01    0.01     -0.02 -0.01     0  context: explicit roles = 1
   -0.16     0       0       0       0         0     0     0  context: has A0
   -0.34     0       0       0       0         0     0     0  context: has a dependent marker
    0.12     0       0       0       0         0     0     0  context: has a dependent oblique
    -0.1     0       0       0       0         0     0     0  context: has a dependent possessor
    0.09     0       0       0       0         0     0     0  context: has a dependent relative
   -0.07     0       0       0       0         0     0     0  context: indefinite singular
   -0.07     0       0       0       0         0     0     0  context: indefinite singular as oblique
    0.11     0       0       0       0         0     0     0  context: kind act
   -0.11     0       0       0       0         0     0     0  context: kind message
   -0.19     0       0       0       0         0     0     0  context: oblique
    -0.1     0       0       0       0         0     0     0  context: possessed singular
   -0.07     0       0   -0.01    0.01     -0.01 -0.01     0  context: sentence = 0
   -0.15     0       0   -0.02    0.01     -0.03 -0.01     0  context: sentence = 1
   -0.28  0.01       0   -0.03    0.02     -0.05 -0.02 -0.01  context: sentence = 2
   -0.45     0   -0.01   -0.04    0.02     -0.07 -0.02 -0.02  context: sentence = 3
   -0.51     0       0   -0.05    0.02     -0.07 -0.03 -0.02  context: sentence = 4
    0.14     0       0       0       0         0     0     0  context: subject
   -0.12     0       0       0       0         0     0     0  context: tag NNS
   -0.09     0       0       0       0         0     0     0  context: tag VB
   -0.23     0       0       0       0         0     0     0  context: unified rolesets
   -0.08     0       0   -0.01    0.01     -0.02 -0.01     0  human: filled = 0
   -0.12  0.01       0   -0.02    0.02     -0.03 -0.01     0  human: filled = 1
    -0.2  0.01       0   -0.03    0.03     -0.05 -0.02     0  human: filled = 2
   -0.25  0.01       0   -0.03    0.04     -0.06 -0.02 -0.01  human: filled = 3
   -0.25  0.02       0   -0.04    0.05     -0.07 -0.02 -0.01  human: filled = 4
   -0.33  0.02   -0.01   -0.04    0.06     -0.09 -0.02 -0.02  human: filled = 5
   -0.34  0.02   -0.01   -0.05    0.06     -0.09 -0.02 -0.02  human: filled = 6
   -0.41  0.02   -0.01   -0.06    0.06      -0.1 -0.02 -0.02  human: filled = 7
   -0.14     0       0       0       0         0     0     0  lexical: under begin
   -0.06     0       0       0       0         0     0     0  lexical: under get
    0.07     0       0       0       0         0     0     0  lexical: under take
   -0.18     0       0       0       0         0     0     0  meaning: agent
   -0.07     0       0       0       0         0     0     0  meaning: answer
   -0.11     0       0       0       0         0     0     0  meaning: anti
   -0.23     0       0       0       0         0     0     0  meaning: benefactive
   -0.15     0       0       0       0         0     0     0  meaning: in
   -0.07     0       0       0       0         0     0     0  meaning: of
    0.14     0       0       0       0         0     0     0  meaning: person
   -0.06     0       0       0       0         0     0     0  meaning: response
    0.09     0       0       0       0         0     0     0  meaning: seller
    0.11     0       0       0       0         0     0     0  meaning: to
   -0.09     0       0       0       0         0     0     0  meaning: utterance
   -0.08     0       0   -0.01    0.01     -0.02 -0.01     0  rate: explicit = 0
    0.11  0.01       0       0    0.05     -0.04 -0.02  0.03  rate: explicit = 3
    0.22  0.02    0.01       0    0.06     -0.04 -0.02  0.04  rate: explicit = 4
    0.28  0.02    0.01       0    0.07     -0.04 -0.02  0.05  rate: explicit = 5
    0.33  0.02    0.02       0    0.07     -0.04 -0.02  0.06  rate: explicit = 6
    0.36  0.02    0.02       0    0.07     -0.04 -0.02  0.06  rate: explicit = 7
    0.14  0.02       0   -0.01    0.05     -0.03     0  0.01  rate: explicit with the verb = 2
    0.23  0.02       0       0    0.06     -0.04     0  0.02  rate: explicit with the verb = 3
     0.3  0.03       0       0    0.08     -0.05     0  0.03  rate: explicit with the verb = 4
    0.38  0.04    0.01   -0.01    0.09     -0.06     0  0.04  rate: explicit with the verb = 5
    0.52  0.05    0.01   -0.01    0.11     -0.05     0  0.05  rate: explicit with the verb = 6
    0.59  0.05    0.01   -0.01    0.11     -0.05     0  0.06  rate: explicit with the verb = 7
   -0.08     0       0   -0.01    0.01     -0.02 -0.01     0  rate: instances = 0
    -0.2  0.01       0   -0.02    0.01     -0.03 -0.01 -0.01  rate: instances = 1
   -0.19  0.01   -0.01   -0.02    0.03     -0.05 -0.01     0  rate: instances = 2
    -0.2  0.02   -0.02   -0.02    0.03     -0.05 -0.02     0  rate: instances = 3
   -0.15  0.02   -0.01   -0.02    0.03     -0.05 -0.02     0  rate: instances = 4
    0.09     0       0       0       0         0     0     0  role: A0
    0.08     0       0       0       0         0     0     0  role: A1
   -0.18     0       0       0       0         0     0     0  role: A2
    -0.1     0       0       0       0         0     0     0  role: A3
   -0.13     0       0       0       0         0     0     0  role: A4
   -0.23     0       0       0       0         0     0     0  role: any
   -0.08     0       0       0       0         0     0     0  role: class deverbal
   -0.08     0       0       0       0         0     0     0  role: function CAU
   -0.08     0       0       0       0         0     0     0  role: function DIR
    0.09     0       0       0       0         0     0     0  role: function PAG
   -0.05     0       0       0       0         0     0     0  role: function PPT
   -0.06     0       0       0       0         0     0     0  role: function PRD
   -0.06     0       0       0       0         0     0     0  role: function VSP
   -0.14     0       0       0       0         0     0     0  role: mostly act
   -0.06     0       0       0       0         0     0     0  role: mostly asset
   -0.23     0       0       0       0         0     0     0  role: mostly clause
   -0.08     0       0       0       0         0     0     0  role: mostly message
    0.09     0       0       0       0         0     0     0  role: mostly organisation
    0.23     0       0       0       0         0     0     0  role: mostly person
   -0.14     0       0       0       0         0     0     0  role: mostly quality
    0.13     0       0       0       0         0     0     0  role: mostly thing
    0.06     0       0       0       0         0     0     0  role: one of 2
   -0.12     0       0       0       0         0     0     0  role: one of 3
   -0.13     0       0       0       0         0     0     0  role: one of 4

# A first look, without candidates, at how likely a right filler is.
screen: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.07     0       0       0       0         0     0     0  context: A0 beside (A2)
    0.08     0       0       0       0         0     0     0  context: A0 of a predicate that is definite singular
    0.09     0       0       0       0         0     0     0  context: A1 beside ()
   -0.05     0       0       0       0         0     0     0  context: A1 beside (A0)
    0.08     0       0       0       0         0     0     0  context: A1 of a predicate that is bare singular
     0.2     0       0       0       0         0     0     0  context: A1 of a predicate that is definite singular
   -0.17     0       0       0       0         0     0     0  context: A1 of a predicate that is indefinite singular
   -0.06     0       0       0       0         0     0     0  context: A1 of a predicate that is possessed singular
   -0.09     0       0       0       0         0     0     0  context: A2 beside (A0)
   -0.07     0       0       0       0         0     0     0  context: A2 of a predicate that is bare plural
    0.06     0       0       0       0         0     0     0  context: A2 of a predicate that is indefinite singular
   -0.07     0       0       0       0         0     0     0  context: A3 beside ()
   -0.07     0       0       0       0         0     0     0  context: A3 of a predicate that is indefinite singular
   -0.11     0       0       0       0         0     0     0  context: A4 beside ()
   -0.06     0       0       0       0         0     0     0  context: after of
    0.06     0       0       0       0         0     0     0  context: bare plural as oblique
    0.17     0       0       0       0         0     0     0  context: definite singular
    0.19     0       0       0       0         0     0     0  context: definite singular as subject
   -0.06     0       0   -0.01    0.02     -0.02     0     0  context: explicit roles = 0
    -0.1  0.01       0   -0.02    0.02     -0.03 -0.01     0  context: explicit roles = 1
   -0.17     0       0       0       0         0     0     0  context: has A0
   -0.18     0       0       0       0         0     0     0  context: has a dependent marker
    0.13     0       0       0       0         0     0     0  context: has a dependent modifier
    0.07     0       0       0       0         0     0     0  context: has a dependent oblique
   -0.09     0       0       0       0         0     0     0  context: has a dependent possessor
   -0.17     0       0       0       0         0     0     0  context: indefinite singular
    -0.1     0       0       0       0         0     0     0  context: indefinite singular as oblique
     0.2     0       0       0       0         0     0     0  context: kind act
   -0.13     0       0       0       0         0     0     0  context: kind asset
   -0.07     0       0       0       0         0     0     0  context: kind message
   -0.06     0       0       0       0         0     0     0  context: object
   -0.11     0       0       0       0         0     0     0  context: oblique
   -0.09     0       0       0       0         0     0     0  context: possessed singular
   -0.07     0       0   -0.01    0.01     -0.02     0     0  context: sentence = 0
   -0.13     0    0.01   -0.03    0.03     -0.04 -0.01     0  context: sentence = 1
    -0.2  0.01    0.01   -0.04    0.04     -0.06 -0.01 -0.01  context: sentence = 2
   -0.32  0.01    0.01   -0.05    0.05     -0.08 -0.02 -0.01  context: sentence = 3
   -0.34  0.01    0.01   -0.06    0.05     -0.09 -0.02 -0.01  context: sentence = 4
    0.12     0       0       0       0         0     0     0  context: subject
   -0.05     0       0       0       0         0     0     0  context: tag NN
   -0.12     0       0       0       0         0     0     0  context: tag VB
   -0.19     0       0       0       0         0     0     0  context: unified rolesets
    0.29     0       0       0       0         0     0     0  default: there is one
   -0.06     0       0   -0.01    0.02     -0.02     0     0  human: filled = 0
   -0.09  0.01       0   -0.02    0.03     -0.04 -0.01     0  human: filled = 1
   -0.13  0.01    0.01   -0.03    0.04     -0.05 -0.01     0  human: filled = 2
   -0.09  0.01    0.01   -0.03    0.06     -0.06 -0.02  0.01  human: filled = 3
   -0.03  0.02    0.01   -0.04    0.07     -0.07 -0.02  0.01  human: filled = 4
    -0.1  0.02    0.01   -0.04    0.08     -0.09 -0.02  0.01  human: filled = 5
   -0.08  0.03    0.01   -0.04    0.08     -0.09 -0.02  0.01  human: filled = 6
   -0.12  0.03    0.01   -0.05    0.09      -0.1 -0.02  0.01  human: filled = 7
   -0.07     0       0       0       0         0     0     0  lexical: under begin
   -0.06     0       0       0       0         0     0     0  lexical: under come
   -0.06     0       0       0       0         0     0     0  lexical: under get
    0.06     0       0       0       0         0     0     0  lexical: under give
   -0.15     0       0       0       0         0     0     0  meaning: agent
   -0.07     0       0       0       0         0     0     0  meaning: anti
    0.06     0       0       0       0         0     0     0  meaning: being
    -0.2     0       0       0       0         0     0     0  meaning: benefactive
    0.05     0       0       0       0         0     0     0  meaning: entity
    0.08     0       0       0       0         0     0     0  meaning: examiner
   -0.07     0       0       0       0         0     0     0  meaning: hearer
    -0.1     0       0       0       0         0     0     0  meaning: in
   -0.05     0       0       0       0         0     0     0  meaning: instrument
    0.11     0       0       0       0         0     0     0  meaning: person
    0.18     0       0       0       0         0     0     0  meaning: seller
   -0.08     0       0       0       0         0     0     0  meaning: source
    0.08     0       0       0       0         0     0     0  meaning: thing
    0.17     0       0       0       0         0     0     0  meaning: to
   -0.08     0       0       0       0         0     0     0  meaning: utterance
   -0.06     0       0   -0.01    0.02     -0.02     0     0  rate: explicit = 0
    0.11  0.02    0.01   -0.02    0.06     -0.05 -0.01  0.02  rate: explicit = 2
    0.25  0.03    0.01   -0.02    0.09     -0.06 -0.02  0.04  rate: explicit = 3
    0.36  0.04    0.02   -0.02     0.1     -0.07 -0.02  0.05  rate: explicit = 4
    0.43  0.04    0.03   -0.03    0.11     -0.06 -0.02  0.06  rate: explicit = 5
    0.48  0.04    0.03   -0.03    0.11     -0.06 -0.02  0.07  rate: explicit = 6
    0.48  0.04    0.03   -0.03    0.11     -0.06 -0.02  0.06  rate: explicit = 7
    0.13  0.02    0.01   -0.02    0.06     -0.05     0  0.01  rate: explicit with the verb = 2
    0.18  0.02    0.02   -0.02    0.08     -0.06     0  0.02  rate: explicit with the verb = 3
    0.24  0.03    0.02   -0.03    0.09     -0.07     0  0.02  rate: explicit with the verb = 4
    0.27  0.03    0.02   -0.03     0.1     -0.07     0  0.03  rate: explicit with the verb = 5
    0.33  0.04    0.03   -0.03    0.11     -0.08     0  0.03  rate: explicit with the verb = 6
    0.43  0.04    0.03   -0.03    0.12     -0.07     0  0.04  rate: explicit with the verb = 7
   -0.06     0       0   -0.01    0.02     -0.02     0     0  rate: instances = 0
    -0.1  0.01       0   -0.02    0.03     -0.04 -0.01     0  rate: instances = 1
   -0.11  0.01   -0.01   -0.02    0.05     -0.06 -0.01     0  rate: instances = 2
   -0.13  0.02   -0.01   -0.02    0.05     -0.07 -0.02     0  rate: instances = 3
   -0.08  0.02   -0.01   -0.02    0.06     -0.07 -0.02  0.01  rate: instances = 4
    0.12     0       0       0       0         0     0     0  role: A0
    0.05     0       0       0       0         0     0     0  role: A1
   -0.13     0       0       0       0         0     0     0  role: A2
   -0.13     0       0       0       0         0     0     0  role: A3
   -0.11     0       0       0       0         0     0     0  role: A4
   -0.19     0       0       0       0         0     0     0  role: any
   -0.05     0       0       0       0         0     0     0  role: class deverbal
   -0.08     0       0       0       0         0     0     0  role: function CAU
   -0.12     0       0       0       0         0     0     0  role: function DIR
   -0.05     0       0       0       0         0     0     0  role: function GOL
   -0.05     0       0       0       0         0     0     0  role: function MNR
    0.12     0       0       0       0         0     0     0  role: function PAG
    0.06     0       0       0       0         0     0     0  role: function PPT
   -0.05     0       0       0       0         0     0     0  role: function PRD
    -0.2     0       0       0       0         0     0     0  role: mostly act
   -0.05     0       0       0       0         0     0     0  role: mostly asset
   -0.28     0       0       0       0         0     0     0  role: mostly clause
   -0.05     0       0       0       0         0     0     0  role: mostly message
    0.52     0       0       0       0         0     0     0  role: mostly person
   -0.09     0       0       0       0         0     0     0  role: mostly place
   -0.11     0       0       0       0         0     0     0  role: mostly quality
    0.08     0       0       0       0         0     0     0  role: mostly thing
   -0.08     0       0       0       0         0     0     0  role: one of 3
   -0.19     0       0       0       0         0     0     0  role: one of 4

fitted_on: [cellar, clinic, court, merger, review, storm]
