# Written by `impar fit`. docs/default-profile.md explains each setting.
version: 1
algorithm: ranker
min_confidence: 0.31
carry_confidence: 0.3
min_prospect: 0.31
calibration:
  slope: 0.92
  intercept: 0.6

# Which candidate? The weight of each cue of a candidate, in log odds.
rank: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.06  0.02    0.01   -0.01    0.01      0.01     0  0.02  default: damping = 0
    0.13  0.03    0.03   -0.01    0.02      0.03     0  0.05  default: damping = 1
    0.32  0.07    0.04    0.02    0.07      0.06 -0.02  0.14  default: explicit
   -0.14 -0.02       0   -0.04   -0.03     -0.03     0 -0.05  default: holds another role
    0.36  0.07    0.05    0.02    0.07      0.08     0  0.14  default: no role to compare
    0.09  0.02    0.01    0.01    0.02      0.01 -0.02  0.05  default: of the same word
   -0.05     0       0   -0.02    0.01     -0.02 -0.01 -0.01  distance: sentences back = 0
   -0.11 -0.01   -0.02   -0.02   -0.02     -0.03 -0.02 -0.02  distance: sentences back = 1
    -0.2 -0.02   -0.02   -0.03   -0.05     -0.03 -0.01 -0.07  distance: sentences back = 2
    -0.2 -0.03   -0.02   -0.03   -0.06     -0.02     0 -0.08  distance: sentences back = 3
   -0.22 -0.03   -0.02   -0.04   -0.07     -0.02 -0.01 -0.08  distance: sentences back = 4
   -0.05     0       0   -0.02    0.01     -0.02 -0.01 -0.01  entity: first sentence = 0
   -0.13  0.01   -0.03   -0.03    0.01     -0.06 -0.03 -0.03  entity: first sentence = 1
   -0.22  0.02   -0.06   -0.05    0.03     -0.12 -0.04 -0.05  entity: first sentence = 2
   -0.26  0.03   -0.07   -0.06    0.04     -0.14 -0.06 -0.05  entity: first sentence = 3
   -0.31  0.03    -0.1   -0.05    0.03     -0.16 -0.07 -0.06  entity: first sentence = 4
   -0.07     0    0.02   -0.04   -0.01     -0.02 -0.02 -0.01  entity: head count = 1
   -0.01 -0.01    0.06   -0.05   -0.01      0.01 -0.03  0.02  entity: head count = 2
   -0.07     0   -0.01   -0.02    0.01     -0.04 -0.01 -0.02  entity: mentions = 0
   -0.14     0   -0.03   -0.03    0.01     -0.07 -0.02 -0.04  entity: mentions = 1
   -0.12 -0.01       0   -0.05    0.03     -0.07 -0.01 -0.04  entity: mentions = 2
   -0.14 -0.01    0.02   -0.07    0.02     -0.08     0 -0.05  entity: mentions = 3
   -0.05     0       0   -0.02    0.01     -0.02 -0.01 -0.01  entity: named mentions = 0
   -0.05     0   -0.01   -0.02       0     -0.02 -0.01 -0.01  entity: named mentions = 1
   -0.08  0.01   -0.01   -0.03       0     -0.03 -0.01 -0.02  entity: named mentions = 2
   -0.05     0       0   -0.02    0.01     -0.02 -0.01 -0.01  entity: nominal mentions = 0
   -0.12     0       0   -0.05   -0.01     -0.04 -0.02 -0.03  entity: nominal mentions = 1
   -0.08 -0.01    0.02   -0.04       0     -0.03 -0.03 -0.01  entity: nominal mentions = 2
   -0.05     0       0   -0.02    0.01     -0.02 -0.01 -0.01  entity: pronouns = 0
   -0.01  0.01    0.02   -0.03    0.03     -0.03     0 -0.01  entity: pronouns = 1
   -0.02 -0.01    0.05   -0.05    0.01     -0.02  0.01 -0.02  entity: pronouns = 2
   -0.05     0       0   -0.02    0.01     -0.02 -0.01 -0.01  entity: rank among agents = 0
   -0.06     0       0   -0.03       0     -0.03 -0.02     0  entity: rank among agents = 1
   -0.09  0.01   -0.01   -0.03   -0.01     -0.02 -0.03     0  entity: rank among agents = 2
   -0.09  0.02   -0.03   -0.03   -0.02     -0.02 -0.04     0  entity: rank among agents = 3
    -0.1  0.03   -0.04   -0.03   -0.02     -0.02 -0.05  0.01  entity: rank among agents = 4
   -0.05     0       0   -0.02    0.01     -0.02 -0.01 -0.01  entity: subject mentions = 0
   -0.04     0       0   -0.02    0.03     -0.04 -0.01 -0.01  entity: subject mentions = 1
   -0.12     0   -0.01   -0.04    0.02     -0.06 -0.01 -0.04  entity: subject mentions = 2
   -0.09     0   -0.01   -0.03    0.04     -0.07 -0.01 -0.02  entity: subject mentions = 3
    -0.1  0.01    0.03   -0.08   -0.01     -0.03     0 -0.04  entity: the first agent named
   -0.02 -0.02    0.04   -0.02    0.02     -0.03     0 -0.01  entity: the most mentioned agent
   -0.06  0.01   -0.01   -0.02    0.03     -0.06     0 -0.02  form: bare plural
   -0.17 -0.04   -0.01   -0.03   -0.06     -0.01 -0.01 -0.06  form: bare singular
   -0.07  0.01   -0.04       0    0.03     -0.06 -0.04  0.01  form: definite singular
   -0.01  0.02    0.02   -0.04    0.01     -0.02 -0.01     0  form: indefinite singular
       0  0.05   -0.07    0.02    0.01     -0.01     0     0  form: name
   -0.27 -0.02   -0.02   -0.07   -0.04     -0.07 -0.06 -0.04  form: nominal
    0.08     0    0.02    0.02   -0.03      0.06 -0.01  0.04  form: possessed singular
    0.13 -0.03    0.08       0    0.04      0.01  0.03  0.02  form: pronoun
    0.67  0.13    0.13    0.02    0.12      0.15 -0.02  0.29  history: held a role of this meaning
   -0.04     0   -0.02       0       0     -0.02 -0.02     0  history: held this function beside one of the arguments
   -0.17 -0.02   -0.03   -0.02   -0.03     -0.04     0 -0.06  kind: act
    0.02 -0.01    0.01    0.01   -0.02      0.03     0  0.01  kind: amount
   -0.09 -0.02       0   -0.02   -0.03     -0.01     0 -0.03  kind: asset
   -0.07 -0.02    0.02   -0.02   -0.03         0  0.03 -0.06  kind: message
    0.09  0.03   -0.01    0.02    0.06     -0.02     0  0.04  kind: organisation
    0.01 -0.01   -0.01    0.03    0.03     -0.02 -0.02  0.02  kind: person
    0.06  0.03       0   -0.01    0.03     -0.01     0  0.02  kind: place
    0.08 -0.01    0.06   -0.02   -0.03      0.06 -0.02  0.05  kind: thing
   -0.18 -0.02   -0.03   -0.02   -0.04     -0.04 -0.01 -0.07  kind: time
    0.12  0.05   -0.02    0.02    0.07     -0.02     0  0.05  kind: unknown
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  link: A0 of a verb that holds the predicate as A1
   -0.05 -0.07    0.01    0.04       0     -0.02     0 -0.02  link: A0 of a verb that takes the predicate as A1
    0.08  0.04   -0.01       0    0.04     -0.01     0  0.03  link: A0 of a verb that takes the predicate as another role
    0.03  0.01    0.05   -0.04   -0.01      0.02     0  0.01  link: A0 of the governing verb
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  link: A1 of a verb that takes the predicate as A0
    0.08 -0.01   -0.01    0.06    0.05     -0.01     0  0.04  link: A1 of the governing verb
    0.02  0.03   -0.01   -0.01    0.01     -0.01     0  0.01  path: above the predicate
    -0.2     0   -0.03   -0.06   -0.04     -0.04     0 -0.08  path: after
    0.23  0.01    0.08    0.01    0.12     -0.02     0   0.1  path: before
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  path: in the conjunct of a verb 0 clauses up
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: in the conjunct, the predicate in the object
    0.01     0    0.02   -0.02    0.03     -0.02     0  0.01  path: steps = 0
    0.02  0.01    0.03   -0.03    0.05     -0.04     0  0.01  path: steps = 1
    0.04  0.01    0.05   -0.05    0.08     -0.06     0  0.02  path: steps = 2
    0.02  0.03    0.05   -0.08    0.09     -0.09 -0.01  0.01  path: steps = 3
   -0.02  0.03    0.05   -0.09    0.09      -0.1 -0.01     0  path: steps = 4
   -0.03  0.03    0.04   -0.09    0.09      -0.1 -0.01 -0.01  path: steps = 5
   -0.07 -0.03   -0.02    0.03       0     -0.02     0 -0.02  path: the object of a verb 0 clauses up
    0.04  0.02    0.01   -0.01    0.06     -0.04     0  0.02  path: the object of a verb 1 clauses up
    0.04  0.02    0.01   -0.01    0.06     -0.04     0  0.02  path: the object, the predicate in the conjunct
       0 -0.02   -0.01    0.03    0.01     -0.01     0     0  path: the object, the predicate in the oblique
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: the object, the predicate in the subject
   -0.04 -0.01       0       0   -0.01     -0.01     0 -0.01  path: the oblique of a verb 0 clauses up
    0.03  0.02   -0.01   -0.01    0.02     -0.01     0  0.01  path: the oblique of a verb 1 clauses up
    0.03  0.02   -0.01   -0.01    0.02     -0.01     0  0.01  path: the oblique, the predicate in the conjunct
    0.12     0    0.05       0    0.05         0     0  0.04  path: the subject of a verb 0 clauses up
   -0.03  0.01   -0.01   -0.01   -0.01     -0.01     0 -0.01  path: the subject of a verb 1 clauses up
   -0.01 -0.02   -0.01    0.03       0     -0.01     0     0  path: the subject, the predicate in the object
    0.11  0.04    0.04   -0.04    0.04         0     0  0.04  path: the subject, the predicate in the oblique
       0 -0.02   -0.01    0.03    0.01         0     0     0  path: up (object) down (subject)
    0.05  0.04   -0.01       0    0.04     -0.02     0  0.02  path: up (object, conjunct) down (object)
   -0.03 -0.01       0       0   -0.01     -0.01     0 -0.01  path: up (object, conjunct) down (subject)
       0 -0.02   -0.01    0.03    0.01     -0.01     0     0  path: up (oblique) down (object)
    0.09  0.01    0.04   -0.01    0.03      0.01     0  0.04  path: up (oblique) down (subject)
    0.05  0.02       0       0    0.02         0     0  0.02  path: up (oblique, oblique) down (subject)
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (subject) down (object)
    0.02 -0.02    0.03   -0.01    0.02     -0.02     0  0.01  path: up (subject, conjunct) down (object)
    0.06  0.03       0       0    0.03         0     0  0.02  path: up (subject, conjunct) down (oblique)
    0.04     0       0    0.02    0.01      0.01     0  0.02  path: up (subject, conjunct) down (subject)
    0.03     0    0.04   -0.03    0.05     -0.04     0  0.02  path: words between = 1
    0.07     0    0.05   -0.02    0.09     -0.06     0  0.03  path: words between = 2
    0.09  0.01    0.05   -0.03     0.1     -0.06     0  0.04  path: words between = 3
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.02  preference: act for a role that is mostly act
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: act for a role that is mostly organisation
   -0.06 -0.01       0   -0.01   -0.02         0     0 -0.02  preference: act for a role that is mostly person
   -0.04 -0.02       0       0   -0.01         0     0 -0.02  preference: act for function PAG
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  preference: act for function PPT
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: amount for a role that is mostly organisation
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: amount for a role that is mostly person
    0.03     0    0.02   -0.01       0      0.01     0  0.01  preference: amount for a role that is mostly thing
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: amount for function PAG
    0.03     0    0.01       0       0      0.01     0  0.01  preference: amount for function PPT
    0.05     0    0.02       0       0      0.02     0  0.02  preference: asset for a role that is mostly message
   -0.05 -0.01       0       0   -0.02         0     0 -0.02  preference: asset for a role that is mostly person
   -0.04 -0.02       0       0   -0.02         0     0 -0.01  preference: asset for function PAG
    0.04     0    0.02   -0.01       0      0.02     0  0.02  preference: clause for a role that is mostly clause
    0.04     0    0.01       0       0      0.01     0  0.02  preference: clause for function PPT
    0.12  0.05   -0.02    0.02    0.07     -0.02     0  0.05  preference: kind unknown
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: message for a role that is mostly clause
    0.05     0    0.03   -0.01       0      0.02  0.04 -0.02  preference: message for a role that is mostly message
   -0.02 -0.02    0.02   -0.01   -0.03      0.02     0     0  preference: message for a role that is mostly person
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: message for a role that is mostly thing
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: message for function PAG
    0.04     0    0.02       0       0      0.02  0.04 -0.02  preference: message for function PPT
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  preference: organisation for a role that is mostly act
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.02  preference: organisation for a role that is mostly amount
    0.04  0.03   -0.01   -0.01    0.03     -0.01     0  0.02  preference: organisation for a role that is mostly organisation
    0.08 -0.01    0.04       0    0.03         0     0  0.03  preference: organisation for a role that is mostly person
    0.03     0       0    0.01       0      0.01     0  0.01  preference: organisation for a role that is mostly place
    0.12     0    0.01    0.04       0      0.05     0  0.05  preference: organisation for a role that is mostly thing
    0.07     0       0    0.03    0.01      0.02     0  0.03  preference: organisation for function DIR
    0.02     0       0    0.01   -0.02      0.03     0  0.01  preference: organisation for function GOL
    0.06  0.03       0       0    0.03         0     0  0.03  preference: organisation for function PAG
   -0.02     0   -0.01       0    0.04     -0.05     0 -0.01  preference: organisation for function PPT
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: person for a role that is mostly act
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: person for a role that is mostly amount
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: person for a role that is mostly clause
    0.03     0    0.01       0       0      0.01     0  0.02  preference: person for a role that is mostly message
   -0.09 -0.05    0.01    0.01   -0.06      0.03     0 -0.03  preference: person for a role that is mostly organisation
     0.2  0.03       0    0.04    0.09     -0.01 -0.01  0.09  preference: person for a role that is mostly person
    0.07     0    0.03       0       0      0.03     0  0.03  preference: person for a role that is mostly quality
   -0.07     0   -0.02   -0.01       0     -0.03     0 -0.03  preference: person for a role that is mostly thing
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: person for function DIR
    0.08     0       0    0.03    0.03         0     0  0.03  preference: person for function GOL
   -0.03     0   -0.01       0    0.01     -0.02  0.01 -0.02  preference: person for function PPT
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  preference: person for function VSP
    0.08  0.04       0       0    0.03         0     0  0.03  preference: place for a role that is mostly person
    0.08  0.03       0       0    0.03         0     0  0.03  preference: place for function PAG
   -0.09 -0.02       0   -0.02   -0.02     -0.02 -0.01 -0.03  preference: share of its kind = 0
   -0.08 -0.02    0.01   -0.03   -0.01     -0.02 -0.02 -0.01  preference: share of its kind = 1
    0.03 -0.01    0.04   -0.02    0.02         0 -0.02  0.03  preference: share of its kind = 2
    0.16 -0.01    0.07       0    0.03      0.03 -0.02  0.08  preference: share of its kind = 3
     0.3     0    0.09    0.03    0.06      0.07 -0.02  0.14  preference: share of its kind = 4
    0.52  0.03    0.13    0.05     0.1      0.11 -0.02  0.22  preference: share of its kind = 5
    0.65  0.06    0.15    0.04    0.13      0.12     0  0.26  preference: share of its kind = 6
    0.64  0.08    0.15    0.03    0.14      0.12 -0.01  0.27  preference: share of its kind = 7
    0.12     0    0.05       0       0      0.05     0  0.05  preference: thing for a role that is mostly act
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: thing for a role that is mostly clause
    0.04 -0.01    0.01    0.01       0      0.02     0  0.02  preference: thing for a role that is mostly organisation
   -0.07     0   -0.01   -0.01   -0.02         0     0 -0.02  preference: thing for a role that is mostly person
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: thing for a role that is mostly quality
   -0.04     0       0   -0.02   -0.01         0     0 -0.01  preference: thing for function GOL
   -0.03 -0.01       0       0   -0.01     -0.01     0 -0.01  preference: thing for function PAG
    0.15     0    0.06       0   -0.01      0.07 -0.02  0.08  preference: thing for function PPT
   -0.03 -0.01       0   -0.01   -0.01         0     0 -0.01  preference: time for a role that is mostly organisation
   -0.07 -0.02   -0.01   -0.01   -0.03         0     0 -0.02  preference: time for a role that is mostly person
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: time for function PAG
   -0.07     0   -0.03       0   -0.01     -0.02     0 -0.02  preference: time for function PPT
    0.03  0.01    0.01       0    0.01         0     0  0.02  preference: word names the role
    0.08  0.03    0.01   -0.01    0.03         0  0.04 -0.01  preference: word seen in the role
    0.15  0.03    0.01    0.02    0.05      0.01     0  0.06  related: damping = 0
    0.22  0.05    0.02    0.02    0.08      0.01     0  0.09  related: damping = 1
    0.26  0.06    0.02    0.03    0.09      0.01     0   0.1  related: damping = 2
     0.3  0.07    0.02    0.04    0.11      0.01     0  0.12  related: damping = 3
    0.44   0.1    0.02    0.05    0.16      0.02     0  0.18  related: holds the like role
   -0.03 -0.01    0.02   -0.02       0     -0.02     0 -0.01  speaker: quoted organisation
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  syntax: after after
   -0.11 -0.02   -0.01   -0.01   -0.03     -0.01     0 -0.04  syntax: after at
    0.07     0    0.01    0.03   -0.01      0.04     0  0.03  syntax: after for
    0.14  0.05   -0.02    0.03    0.04      0.02     0  0.06  syntax: after from
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.02  syntax: after in
    0.05 -0.01   -0.01    0.04       0      0.02     0  0.02  syntax: after to
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  syntax: after with
    0.13 -0.01    0.02    0.04       0      0.06     0  0.05  syntax: indirect
   -0.06     0   -0.02   -0.01   -0.01     -0.02     0 -0.03  syntax: modifier
    0.19     0    0.14   -0.06    0.03      0.04 -0.02  0.09  syntax: object
    0.01  0.01   -0.01       0    0.06     -0.06     0  0.01  syntax: object in this sentence
    0.11  0.04    0.03   -0.03    0.09     -0.04 -0.02  0.06  syntax: object of the main clause
   -0.18 -0.01   -0.07    0.01   -0.05     -0.02 -0.01 -0.06  syntax: oblique
   -0.09  0.01   -0.03   -0.02   -0.01     -0.03     0 -0.03  syntax: oblique in this sentence
   -0.09  0.01   -0.01   -0.03   -0.01     -0.03     0 -0.03  syntax: oblique of the main clause
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  syntax: open complement
   -0.11 -0.02   -0.01   -0.01   -0.03     -0.01     0 -0.05  syntax: possessor
   -0.06     0   -0.01   -0.01       0     -0.02     0 -0.02  syntax: root
   -0.06  0.04   -0.07       0    0.08      -0.1     0 -0.02  syntax: subject
    0.02  0.01    0.03   -0.02    0.04     -0.03     0  0.01  syntax: subject in this sentence
    0.04  0.09   -0.06   -0.01     0.1     -0.09 -0.04  0.05  syntax: subject of the main clause
   -0.06     0   -0.02   -0.01   -0.01     -0.02     0 -0.03  word: $
    0.08     0    0.03       0       0      0.03     0  0.03  word: be
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: week
   -0.04     0   -0.01       0   -0.01     -0.01     0 -0.01  word: year

# Any at all? The weight of each cue of the role and its predicate.
fill: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    -0.1 -0.01       0       0   -0.01         0     0 -0.02  context: after after
    0.07  0.01   -0.02    0.02    0.01         0     0  0.01  context: after for
   -0.13  0.02   -0.03   -0.01    0.02     -0.04     0 -0.02  context: after of
   -0.08  0.01   -0.01       0       0     -0.01     0 -0.01  context: after with
   -0.17  0.01   -0.03       0    0.01     -0.04     0 -0.03  context: bare plural
    0.18  0.01    0.05   -0.03    0.03         0     0  0.03  context: bare singular
     0.1 -0.01    0.04   -0.01   -0.04      0.06     0  0.02  context: definite singular
   -0.09     0       0   -0.01       0     -0.02 -0.01 -0.01  context: explicit roles = 0
   -0.04     0       0   -0.01    0.01     -0.02 -0.01     0  context: explicit roles = 1
   -0.12     0   -0.01   -0.01       0     -0.02     0 -0.02  context: has A0
   -0.09  0.02   -0.06    0.03    0.05     -0.06     0 -0.01  context: indefinite singular
    0.14 -0.01    0.05   -0.01       0      0.02     0  0.02  context: kind act
    0.04  0.02   -0.02    0.01    0.02     -0.01     0  0.01  context: kind asset
   -0.12  0.04   -0.04   -0.01    0.04     -0.06     0 -0.02  context: kind message
    0.02     0    0.01   -0.01    0.03     -0.03     0     0  context: object
   -0.37  0.03   -0.07   -0.02    0.02     -0.08     0 -0.06  context: oblique
   -0.16     0   -0.01   -0.01   -0.01     -0.02     0 -0.03  context: possessed singular
   -0.08     0       0   -0.01       0     -0.02 -0.01 -0.01  context: sentence = 0
   -0.17     0       0   -0.03    0.01     -0.03 -0.02 -0.01  context: sentence = 1
   -0.34 -0.01       0   -0.05       0     -0.06 -0.02 -0.03  context: sentence = 2
   -0.57 -0.02       0   -0.08   -0.01     -0.09 -0.03 -0.06  context: sentence = 3
   -0.63 -0.02    0.01   -0.09   -0.01     -0.09 -0.04 -0.06  context: sentence = 4
    0.21     0    0.04       0   -0.01      0.05     0  0.03  context: subject
    0.04  0.01    0.02   -0.03    0.03     -0.02     0  0.01  context: tag NN
   -0.17  0.01   -0.03       0    0.01     -0.04     0 -0.03  context: tag NNS
   -0.04  0.01   -0.02       0    0.02     -0.02 -0.01  0.01  default: there is one
   -0.09     0       0   -0.01       0     -0.02 -0.01 -0.01  human: filled = 0
   -0.15     0       0   -0.02    0.01     -0.04 -0.02 -0.01  human: filled = 1
   -0.26     0       0   -0.04    0.03     -0.07 -0.02 -0.02  human: filled = 2
   -0.34     0       0   -0.06    0.04      -0.1 -0.02 -0.04  human: filled = 3
   -0.36  0.01       0   -0.06    0.07     -0.13 -0.02 -0.04  human: filled = 4
   -0.48  0.01   -0.02   -0.06    0.08     -0.16 -0.02 -0.06  human: filled = 5
   -0.48  0.01   -0.01   -0.08    0.09     -0.16 -0.02 -0.06  human: filled = 6
   -0.58  0.01   -0.01   -0.09    0.08     -0.17 -0.02 -0.07  human: filled = 7
    -0.1  0.01   -0.02   -0.01    0.01     -0.03     0 -0.02  lexical: under ask
   -0.06 -0.02    0.02   -0.01   -0.02      0.01  0.02 -0.03  lexical: under begin
   -0.05     0       0   -0.01    0.01     -0.02     0 -0.01  lexical: under get
    0.07     0       0    0.01    0.01         0     0  0.01  lexical: under take
   -0.32 -0.05       0       0   -0.05         0     0 -0.05  meaning: agent
    -0.1     0   -0.02       0       0     -0.02     0 -0.02  meaning: answer
   -0.16     0       0   -0.03   -0.03         0     0 -0.03  meaning: anti
    0.07     0       0    0.01    0.02     -0.01     0  0.01  meaning: being
   -0.32     0       0   -0.05   -0.05         0     0 -0.05  meaning: benefactive
    0.03     0    0.01       0       0      0.01     0     0  meaning: entity
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: examined
    0.03     0       0       0       0         0     0     0  meaning: examiner
   -0.03     0       0   -0.01       0         0     0     0  meaning: for
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  meaning: hearer
   -0.24     0   -0.01   -0.03   -0.02     -0.02     0 -0.04  meaning: in
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: instrument
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  meaning: of
    0.04  0.01    0.01   -0.01    0.02     -0.01     0  0.01  meaning: or
    0.05  0.01       0       0    0.01         0     0  0.01  meaning: payer
    0.22     0    0.01    0.03    0.04         0  0.01  0.03  meaning: person
    0.05     0       0    0.01       0      0.01     0  0.01  meaning: price
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  meaning: response
     0.1     0    0.01    0.01    0.02         0     0  0.02  meaning: seller
    0.08     0       0    0.01       0      0.02     0  0.02  meaning: source
    0.13     0       0    0.02    0.02         0     0  0.02  meaning: to
   -0.12     0   -0.02       0       0     -0.02     0 -0.02  meaning: utterance
   -0.09     0       0   -0.01       0     -0.02 -0.01 -0.01  rate: explicit = 0
    0.02     0       0    0.01    0.04     -0.03 -0.02  0.02  rate: explicit = 1
    0.04 -0.01    0.01    0.01    0.06     -0.05 -0.02  0.03  rate: explicit = 2
    0.23     0    0.02    0.02    0.08     -0.04 -0.02  0.06  rate: explicit = 3
    0.39  0.01    0.02    0.03     0.1     -0.04 -0.02  0.08  rate: explicit = 4
     0.5  0.01    0.04    0.03    0.11     -0.03 -0.01  0.09  rate: explicit = 5
    0.61  0.01    0.05    0.03    0.11     -0.01 -0.01  0.11  rate: explicit = 6
    0.66  0.02    0.06    0.03    0.11     -0.01 -0.01  0.11  rate: explicit = 7
   -0.04  0.01   -0.01   -0.01    0.01     -0.02     0 -0.01  rate: explicit with the verb = 0
    0.02  0.02   -0.01       0    0.04     -0.04     0     0  rate: explicit with the verb = 1
    0.18  0.02   -0.01    0.01    0.08     -0.05     0  0.03  rate: explicit with the verb = 2
    0.29  0.03   -0.01    0.02    0.11     -0.06     0  0.05  rate: explicit with the verb = 3
    0.35  0.04   -0.01    0.03    0.13     -0.08     0  0.06  rate: explicit with the verb = 4
    0.45  0.05   -0.01    0.02    0.16     -0.09     0  0.07  rate: explicit with the verb = 5
    0.63  0.07       0    0.03    0.19     -0.09     0   0.1  rate: explicit with the verb = 6
     0.7  0.08       0    0.03    0.19     -0.08     0  0.11  rate: explicit with the verb = 7
   -0.04  0.01   -0.01   -0.01    0.01     -0.02     0 -0.01  rate: incorporated = 0
   -0.09     0       0   -0.01       0     -0.02 -0.01 -0.01  rate: instances = 0
   -0.27     0   -0.01   -0.03       0     -0.05 -0.02 -0.03  rate: instances = 1
   -0.19  0.01   -0.02   -0.02    0.03     -0.06 -0.02 -0.01  rate: instances = 2
   -0.19  0.02   -0.03   -0.02    0.03     -0.06 -0.02 -0.01  rate: instances = 3
    -0.1  0.02   -0.02   -0.02    0.03     -0.05 -0.02     0  rate: instances = 4
    0.25     0    0.03    0.01    0.04         0  0.02  0.02  role: A1
   -0.21     0   -0.02   -0.02    0.01     -0.04 -0.01 -0.03  role: A2
   -0.13     0   -0.01   -0.01   -0.02         0 -0.01 -0.01  role: A3
   -0.18     0       0   -0.03   -0.02     -0.01     0 -0.03  role: A4
   -0.28     0       0   -0.04    0.01     -0.06 -0.02 -0.02  role: any
   -0.13  0.02   -0.02   -0.03    0.04     -0.06     0 -0.02  role: class deverbal
   -0.11     0       0   -0.02       0     -0.02     0 -0.02  role: function CAU
   -0.09     0       0   -0.01       0     -0.02 -0.01 -0.01  role: function DIR
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  role: function MNR
   -0.02     0       0       0    0.02     -0.03  0.01 -0.02  role: function PPT
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  role: function PRD
   -0.09     0       0   -0.01   -0.02         0     0 -0.01  role: function VSP
   -0.19     0   -0.01   -0.02       0     -0.03     0 -0.03  role: mostly act
    0.03     0       0    0.01       0         0     0     0  role: mostly amount
   -0.08     0   -0.01   -0.01       0     -0.01     0 -0.01  role: mostly asset
   -0.27     0   -0.03   -0.02       0     -0.04 -0.01 -0.04  role: mostly clause
    0.07     0    0.04   -0.03       0      0.01  0.02 -0.01  role: mostly message
    0.13     0    0.01    0.02       0      0.02     0  0.03  role: mostly organisation
     0.1     0    0.03   -0.01    0.01      0.01 -0.02  0.04  role: mostly person
   -0.22     0   -0.03       0       0     -0.04     0 -0.04  role: mostly quality
    0.16     0       0    0.02       0      0.03 -0.01  0.04  role: mostly thing
    0.12 -0.04    0.04    0.02   -0.02      0.04     0  0.02  role: one of 2
   -0.17  0.01    0.01   -0.05       0     -0.02 -0.02 -0.01  role: one of 3
   -0.11  0.03   -0.04   -0.01    0.05     -0.07     0 -0.01  role: one of 4

# A first look, without candidates, at how likely a right filler is.
screen: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.08  0.01    0.01   -0.01    0.01         0     0  0.01  context: after after
   -0.08  0.01   -0.03       0    0.01     -0.02     0 -0.01  context: after for
   -0.23 -0.03   -0.01       0   -0.01     -0.03     0 -0.04  context: after of
    0.05  0.03   -0.01   -0.01    0.02     -0.01     0  0.01  context: after with
   -0.11 -0.01   -0.02    0.01    0.01     -0.02     0 -0.02  context: bare plural
    0.37  0.01    0.05       0    0.01      0.05     0  0.06  context: definite singular
   -0.08     0       0   -0.02    0.01     -0.02 -0.01 -0.01  context: explicit roles = 0
   -0.06     0       0   -0.02    0.01     -0.02 -0.01     0  context: explicit roles = 1
   -0.08     0   -0.01   -0.01       0     -0.01 -0.01     0  context: has A0
   -0.25     0   -0.04       0    0.03     -0.07     0 -0.04  context: indefinite singular
    0.18  0.04    0.03   -0.03    0.06     -0.03     0  0.03  context: kind act
   -0.04 -0.04    0.01    0.02   -0.03      0.02     0 -0.01  context: kind asset
    -0.1  0.02   -0.04       0    0.03     -0.05     0 -0.02  context: kind message
   -0.23 -0.02   -0.03    0.01    0.02     -0.06     0 -0.04  context: object
   -0.15  0.06   -0.05   -0.04    0.05     -0.07     0 -0.02  context: oblique
   -0.12     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  context: possessed singular
   -0.09 -0.01    0.01   -0.02    0.01     -0.02 -0.01 -0.01  context: sentence = 0
   -0.19 -0.01    0.01   -0.03    0.01     -0.04 -0.01 -0.02  context: sentence = 1
   -0.33 -0.01    0.01   -0.05    0.02     -0.07 -0.02 -0.03  context: sentence = 2
   -0.51 -0.02    0.01   -0.08    0.02      -0.1 -0.03 -0.06  context: sentence = 3
   -0.51 -0.01    0.02   -0.09    0.02      -0.1 -0.03 -0.05  context: sentence = 4
    0.25 -0.03    0.07       0   -0.02      0.06     0  0.04  context: subject
   -0.01  0.03    0.01   -0.04    0.05     -0.05     0     0  context: tag NN
   -0.11 -0.01   -0.02    0.01    0.01     -0.02     0 -0.02  context: tag NNS
   -0.08     0       0   -0.02   -0.01         0 -0.01     0  context: tag VB
    0.43  0.05    0.02       0    0.03      0.04 -0.02  0.08  default: there is one
   -0.08     0       0   -0.02    0.01     -0.02 -0.01 -0.01  human: filled = 0
   -0.17     0       0   -0.03    0.02     -0.05 -0.01 -0.01  human: filled = 1
   -0.27 -0.01    0.01   -0.04    0.03     -0.07 -0.02 -0.03  human: filled = 2
   -0.24 -0.01    0.01   -0.05    0.04     -0.08 -0.01 -0.03  human: filled = 3
   -0.27     0    0.01   -0.05    0.06     -0.11 -0.02 -0.03  human: filled = 4
   -0.31     0       0   -0.05    0.08     -0.13 -0.02 -0.03  human: filled = 5
   -0.25  0.02    0.01   -0.06     0.1     -0.14 -0.02 -0.02  human: filled = 6
   -0.29  0.02    0.01   -0.08     0.1     -0.14 -0.02 -0.03  human: filled = 7
   -0.12     0   -0.03    0.01       0     -0.02     0 -0.02  lexical: under ask
    0.09 -0.01    0.03   -0.01   -0.01      0.02  0.02     0  lexical: under begin
    -0.1 -0.02       0    0.01       0     -0.02     0 -0.02  lexical: under come
   -0.14 -0.02   -0.02    0.02       0     -0.02     0 -0.02  lexical: under get
   -0.06 -0.02       0    0.01   -0.01         0     0 -0.01  lexical: under take
   -0.28 -0.05       0       0   -0.05         0     0 -0.05  meaning: agent
   -0.11     0       0   -0.02   -0.02         0     0 -0.02  meaning: anti
    0.13     0       0    0.02    0.02         0     0  0.02  meaning: being
   -0.36     0       0   -0.06   -0.06         0 -0.01 -0.05  meaning: benefactive
    0.05     0    0.01       0       0      0.01     0  0.01  meaning: commodity
    0.09  0.01    0.01   -0.01       0      0.01     0  0.01  meaning: entity
    0.13  0.02       0       0    0.02         0     0  0.02  meaning: examiner
    0.03     0    0.01       0       0         0     0     0  meaning: for
   -0.12     0       0   -0.02   -0.02         0     0 -0.02  meaning: hearer
   -0.13     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  meaning: in
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: instrument
   -0.04  0.01       0   -0.01    0.01     -0.01     0     0  meaning: of
   -0.16     0   -0.02   -0.01   -0.02     -0.01     0 -0.02  meaning: or
    0.17     0    0.01    0.01    0.03         0  0.01  0.01  meaning: person
    0.03     0       0       0       0         0     0     0  meaning: price
    -0.2 -0.03       0       0   -0.03         0     0 -0.03  meaning: replier
   -0.03     0       0       0       0         0     0     0  meaning: response
    0.09  0.01   -0.02    0.02    0.01         0     0  0.01  meaning: seller
   -0.12     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  meaning: source
    0.26     0       0    0.04    0.04         0     0  0.04  meaning: to
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  meaning: utterance
   -0.08     0       0   -0.02    0.01     -0.02 -0.01 -0.01  rate: explicit = 0
    0.01  0.01       0   -0.01    0.05     -0.05 -0.01  0.01  rate: explicit = 1
    0.13  0.02    0.01   -0.01    0.09     -0.07 -0.01  0.03  rate: explicit = 2
    0.31  0.04    0.02   -0.01    0.13     -0.08 -0.01  0.06  rate: explicit = 3
    0.42  0.05    0.03   -0.01    0.16     -0.09 -0.01  0.07  rate: explicit = 4
    0.47  0.06    0.04   -0.03    0.17     -0.09     0  0.07  rate: explicit = 5
     0.6  0.07    0.05   -0.03    0.18     -0.08  0.01  0.09  rate: explicit = 6
    0.61  0.07    0.05   -0.03    0.18     -0.09  0.01  0.09  rate: explicit = 7
   -0.04  0.01       0   -0.01    0.02     -0.02     0 -0.01  rate: explicit with the verb = 0
    0.03  0.01       0       0    0.05     -0.04     0  0.01  rate: explicit with the verb = 1
    0.17  0.02       0    0.01    0.08     -0.06     0  0.03  rate: explicit with the verb = 2
    0.22  0.02       0    0.01    0.11     -0.08     0  0.03  rate: explicit with the verb = 3
    0.28  0.02    0.01    0.01    0.14     -0.09     0  0.05  rate: explicit with the verb = 4
    0.27  0.02    0.02       0    0.15     -0.11     0  0.04  rate: explicit with the verb = 5
    0.32  0.03    0.02       0    0.17     -0.11     0  0.05  rate: explicit with the verb = 6
    0.48  0.05    0.03       0    0.19     -0.11     0  0.08  rate: explicit with the verb = 7
   -0.04  0.01       0   -0.01    0.02     -0.02     0 -0.01  rate: incorporated = 0
   -0.08     0       0   -0.02    0.01     -0.02 -0.01 -0.01  rate: instances = 0
   -0.02     0    0.01   -0.02    0.04     -0.04 -0.01  0.01  rate: instances = 1
    0.03     0       0       0    0.06     -0.06 -0.02  0.02  rate: instances = 2
    0.12  0.01       0    0.01    0.08     -0.06 -0.02  0.04  rate: instances = 3
    0.26  0.02    0.01    0.02    0.09     -0.04 -0.02  0.06  rate: instances = 4
    0.19     0    0.04   -0.01    0.04     -0.01  0.02  0.01  role: A1
   -0.17     0   -0.02   -0.01    0.03     -0.05 -0.01 -0.01  role: A2
   -0.06     0   -0.01       0   -0.02      0.01 -0.01     0  role: A3
   -0.21     0       0   -0.03   -0.03     -0.01     0 -0.03  role: A4
   -0.25     0    0.01   -0.05    0.03     -0.07 -0.02 -0.02  role: any
   -0.12  0.02   -0.01   -0.03    0.05     -0.07     0 -0.02  role: class deverbal
    -0.1     0       0   -0.02       0     -0.02     0 -0.01  role: function CAU
   -0.14     0       0   -0.02    0.02     -0.04 -0.01 -0.01  role: function DIR
    0.06     0       0    0.01   -0.01      0.02 -0.01  0.02  role: function GOL
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  role: function MNR
    0.03     0    0.01       0    0.03     -0.02  0.02 -0.01  role: function PPT
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  role: function PRD
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  role: function VSP
   -0.19     0   -0.01   -0.02       0     -0.03     0 -0.03  role: mostly act
     0.1     0    0.01       0       0      0.02     0  0.02  role: mostly amount
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  role: mostly asset
   -0.31     0   -0.04   -0.01       0     -0.05 -0.01 -0.04  role: mostly clause
    0.05     0    0.03   -0.02       0         0  0.02 -0.01  role: mostly message
    0.01     0    0.02   -0.01   -0.02      0.03 -0.01  0.01  role: mostly organisation
    0.41     0    0.04    0.03    0.05      0.01 -0.01  0.08  role: mostly person
    0.04     0       0    0.01       0      0.01     0  0.01  role: mostly place
   -0.27     0   -0.04   -0.01       0     -0.04     0 -0.04  role: mostly quality
   -0.05     0       0   -0.01    0.01     -0.02     0 -0.01  role: one of 2
   -0.23  0.02    0.02   -0.07       0     -0.04 -0.01 -0.03  role: one of 3
   -0.07 -0.02   -0.01    0.02    0.01     -0.02 -0.01     0  role: one of 4

fitted_on: [cellar, clinic, court, merger, review, storm]
