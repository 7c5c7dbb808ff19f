# Written by `impar fit`. docs/default-profile.md explains each setting.
version: 1
algorithm: ranker
min_confidence: 0.16
carry_confidence: 0.3
min_prospect: 0.043
calibration:
  slope: 0.73
  intercept: -0.35

# Which candidate? The weight of each cue of a candidate, in log odds.
rank: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.32  0.05    0.06    0.01    0.08      0.05 -0.02  0.14  carried: confirmed
       0  0.01    0.03   -0.03   -0.04      0.04 -0.09  0.09  carried: contradicted
    0.13  0.02       0    0.03    0.04      0.01 -0.01  0.06  carried: damping = 0
    0.24  0.03    0.01    0.07    0.09      0.01 -0.02  0.11  carried: damping = 1
    0.26  0.06   -0.05    0.09    0.12     -0.01 -0.02  0.12  carried: damping = 2
     0.3  0.12   -0.11    0.11    0.16     -0.04 -0.02  0.14  carried: damping = 3
     0.3  0.16   -0.15    0.11    0.18     -0.06 -0.02  0.14  carried: damping = 4
    0.31  0.16   -0.17    0.13    0.17     -0.05 -0.03  0.15  carried: damping = 5
    0.27  0.17   -0.18    0.12    0.15     -0.05 -0.02  0.13  carried: damping = 6
    0.39  0.07    0.01    0.08    0.13      0.02 -0.03  0.19  carried: guessed before
    0.07  0.01   -0.08    0.11    0.09     -0.06  0.07 -0.04  carried: no role to compare
    0.37 -0.16    0.19    0.11       0      0.15     0  0.15  default: an older one
    0.72   0.1     0.1    0.09    0.14      0.15  0.05  0.24  default: confirmed
    0.35 -0.03    0.03    0.15    0.03      0.11  0.09  0.05  default: contradicted
    0.21  0.03    0.02    0.04    0.03      0.05     0  0.08  default: damping = 0
    0.48  0.05    0.06    0.09    0.05      0.14  0.02  0.17  default: damping = 1
    0.42  0.02    0.03    0.12   -0.02      0.19     0  0.17  default: damping = 2
     0.4     0    0.03    0.13   -0.06      0.22 -0.01  0.17  default: damping = 3
    0.35 -0.02    0.02    0.14   -0.09      0.23 -0.03  0.17  default: damping = 4
    0.28 -0.04    0.02    0.13   -0.12      0.24 -0.05  0.16  default: damping = 5
    0.18 -0.06    0.01    0.12   -0.14      0.21 -0.05  0.12  default: damping = 6
    0.63   0.1    0.05    0.11     0.1      0.16  0.01  0.24  default: explicit
   -0.36 -0.06   -0.03   -0.05   -0.11     -0.04  0.01 -0.16  default: holds another role
    -0.1  0.03   -0.04   -0.03    0.03     -0.07 -0.04     0  default: later in the sentence
    0.09 -0.02    0.11   -0.06   -0.02      0.06  -0.1  0.13  default: no role to compare
    0.39  0.11       0    0.04    0.15         0  0.02  0.13  default: of the same word
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  distance: sentences back = 0
   -0.36 -0.01   -0.04    -0.1   -0.06     -0.09 -0.07 -0.07  distance: sentences back = 1
   -0.81 -0.07   -0.09   -0.17   -0.19     -0.14 -0.18 -0.15  distance: sentences back = 2
   -0.98 -0.08   -0.14   -0.17   -0.25     -0.15 -0.16 -0.23  distance: sentences back = 3
   -1.07 -0.07   -0.19   -0.18   -0.29     -0.14 -0.18 -0.25  distance: sentences back = 4
   -1.31 -0.16   -0.19   -0.17   -0.38     -0.14  -0.2 -0.32  distance: sentences back = 5
   -1.49  -0.2    -0.2    -0.2   -0.44     -0.16 -0.22 -0.38  distance: sentences back = 6
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: first sentence = 0
   -0.35  0.02   -0.11   -0.05       0     -0.14  0.01 -0.15  entity: first sentence = 1
   -0.47 -0.02   -0.13   -0.04    0.03     -0.22  0.01  -0.2  entity: first sentence = 2
   -0.61 -0.05   -0.07   -0.12       0     -0.25 -0.05 -0.19  entity: first sentence = 3
   -0.65 -0.12   -0.08   -0.07   -0.05     -0.21 -0.05 -0.21  entity: first sentence = 4
   -0.66 -0.11   -0.05   -0.11   -0.11     -0.16 -0.08 -0.19  entity: first sentence = 5
   -0.67 -0.12   -0.07   -0.08   -0.07      -0.2  -0.1 -0.17  entity: first sentence = 6
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: head count = 0
   -0.27 -0.03   -0.03   -0.04    -0.1     -0.01 -0.09 -0.01  entity: head count = 1
   -0.31 -0.07   -0.03   -0.03   -0.24      0.12 -0.13     0  entity: head count = 2
   -0.28  -0.1    0.06   -0.07   -0.25      0.13  -0.1 -0.01  entity: head count = 3
   -0.32  -0.1    0.05   -0.07   -0.26      0.13 -0.17  0.04  entity: head count = 4
   -0.24  -0.1    0.06   -0.06    -0.2       0.1  -0.2   0.1  entity: head count = 5
   -0.32 -0.08    0.05   -0.09   -0.18      0.05 -0.21  0.08  entity: head count = 6
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: mentions = 0
    -0.2 -0.03   -0.02   -0.03   -0.04     -0.04 -0.04 -0.04  entity: mentions = 1
   -0.16  0.06   -0.04   -0.08   -0.06         0 -0.03 -0.03  entity: mentions = 2
   -0.09  0.02    0.05    -0.1   -0.04         0 -0.07  0.04  entity: mentions = 3
   -0.09 -0.07    0.07   -0.03   -0.05      0.02 -0.09  0.06  entity: mentions = 4
   -0.07 -0.09    0.15   -0.09   -0.04      0.01 -0.08  0.05  entity: mentions = 5
   -0.13 -0.11    0.19   -0.13   -0.06      0.01 -0.11  0.06  entity: mentions = 6
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: named mentions = 0
   -0.14     0   -0.03   -0.03    0.02     -0.07 -0.07  0.01  entity: named mentions = 1
   -0.13  0.05   -0.02   -0.08       0     -0.06 -0.09  0.04  entity: named mentions = 2
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: nominal mentions = 0
   -0.17 -0.02    0.03   -0.08   -0.06     -0.01 -0.06 -0.01  entity: nominal mentions = 1
   -0.12 -0.07    0.05   -0.02    0.03     -0.08 -0.04 -0.01  entity: nominal mentions = 2
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: pronouns = 0
    0.07   0.1   -0.08    0.01    0.04     -0.01  0.01  0.02  entity: pronouns = 1
    0.02   0.1   -0.08   -0.02    0.07     -0.06 -0.02  0.02  entity: pronouns = 2
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: rank among agents = 0
   -0.12 -0.02    0.03   -0.06   -0.07      0.02 -0.01 -0.04  entity: rank among agents = 1
   -0.19 -0.07    0.09   -0.09   -0.05     -0.02  0.02 -0.09  entity: rank among agents = 2
   -0.28 -0.15    0.14    -0.1   -0.07     -0.04 -0.01  -0.1  entity: rank among agents = 3
   -0.26  -0.2    0.16   -0.06   -0.05     -0.05 -0.04 -0.06  entity: rank among agents = 4
   -0.11 -0.01   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  entity: subject mentions = 0
    0.07  0.11    0.02    -0.1    0.01      0.02 -0.04  0.07  entity: subject mentions = 1
    0.04  0.05    0.06   -0.09    0.07     -0.06 -0.06  0.08  entity: subject mentions = 2
   -0.09     0    0.05   -0.08     0.1     -0.14 -0.05  0.01  entity: subject mentions = 3
   -0.05  0.06       0   -0.08   -0.12       0.1 -0.12   0.1  entity: the most mentioned agent
    0.05 -0.04    0.13   -0.07    0.01      0.01 -0.04  0.06  form: bare plural
   -0.23 -0.11   -0.07    0.09   -0.16      0.06 -0.05 -0.04  form: bare singular
   -0.07  0.17    -0.1    -0.1   -0.06      0.03 -0.06  0.03  form: definite plural
    0.19 -0.06       0    0.13    0.15     -0.07  0.04  0.04  form: definite singular
   -0.03     0   -0.02       0    0.02     -0.04  0.01 -0.02  form: indefinite plural
    0.05 -0.01       0    0.03    0.04     -0.02  0.17 -0.15  form: indefinite singular
    0.04  0.05   -0.05    0.02   -0.05      0.07  0.02     0  form: name
    0.07  0.02    0.01       0    0.08     -0.05 -0.02  0.04  form: nominal
    0.14  0.05    0.03   -0.02    0.07     -0.02 -0.02  0.07  form: possessed plural
   -0.03  0.01    0.05   -0.07       0     -0.01 -0.07  0.06  form: possessed singular
   -0.43 -0.08    0.01    -0.1   -0.08     -0.09 -0.08  -0.1  form: pronoun
   -0.08 -0.03       0       0   -0.03         0  0.04 -0.07  kind: act
    -0.2 -0.02   -0.08    0.02   -0.07     -0.02 -0.04 -0.05  kind: amount
    0.06 -0.03    0.05       0   -0.04      0.07 -0.06  0.09  kind: asset
    -0.1  0.01    0.05    -0.1   -0.05      0.01 -0.01 -0.03  kind: clause
   -0.21     0   -0.01   -0.08   -0.19       0.1 -0.02 -0.06  kind: message
    0.27  0.12   -0.03    0.02    0.25     -0.14   0.2 -0.09  kind: organisation
    0.06  0.06   -0.02   -0.02    0.14     -0.11  0.11 -0.08  kind: person
    0.11 -0.02   -0.01    0.07    0.18     -0.13  0.02  0.03  kind: place
   -0.06 -0.04    0.01    0.01   -0.23      0.21 -0.18  0.15  kind: quality
    0.14 -0.02       0    0.07   -0.01      0.06 -0.05  0.11  kind: thing
   -0.52 -0.06       0   -0.14   -0.11     -0.09 -0.02 -0.19  kind: time
    0.21  0.01    0.02    0.05    0.12     -0.03 -0.05  0.14  kind: unknown
    0.15  0.11   -0.01   -0.04     0.1     -0.04 -0.04  0.09  link: A0 of a dependent
    -0.1 -0.02   -0.01   -0.01   -0.03     -0.01     0 -0.04  link: A0 of a noun that holds the predicate as A0
    0.07  0.13   -0.02   -0.09    0.01      0.02  0.02  0.01  link: A0 of a noun that holds the predicate as A1
    0.11  0.06       0   -0.02    0.05     -0.01     0  0.04  link: A0 of a noun that holds the predicate as another role
   -0.11 -0.02   -0.02   -0.01   -0.02     -0.03  0.01 -0.06  link: A0 of a noun that takes the predicate as A1
   -0.07     0   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  link: A0 of a noun that takes the predicate as another role
    0.18  0.09   -0.05    0.03     0.1     -0.03 -0.06  0.13  link: A0 of a predicate that shares an argument
    0.24   0.2   -0.05   -0.06    0.15     -0.05  0.03  0.07  link: A0 of a verb that holds the predicate as A0
    0.02  0.15   -0.17    0.03   -0.05      0.05  0.04 -0.03  link: A0 of a verb that holds the predicate as A1
   -0.16 -0.03    0.02   -0.06   -0.04     -0.02 -0.05 -0.02  link: A0 of a verb that holds the predicate as another role
    0.04  0.03    0.03   -0.05   -0.02      0.04     0  0.02  link: A0 of a verb that takes the predicate as A1
    0.12  0.07   -0.03    0.01    0.05         0  0.02  0.03  link: A0 of a verb that takes the predicate as another role
    0.05  0.08   -0.01   -0.05    0.13     -0.11 -0.06  0.08  link: A0 of an argument
   -0.05 -0.01    0.01   -0.02   -0.02         0     0 -0.02  link: A0 of the governing noun
   -0.05  0.04   -0.06    0.01       0     -0.02 -0.04  0.02  link: A0 of the governing verb
   -0.07  0.02       0   -0.05   -0.05      0.02 -0.01 -0.02  link: A1 of a dependent
   -0.03 -0.01       0       0   -0.01         0 -0.01 -0.01  link: A1 of a noun that holds the predicate as A0
    0.04  0.04    0.02   -0.04    0.03     -0.01 -0.01  0.03  link: A1 of a noun that holds the predicate as A1
    0.13  0.03    0.04   -0.01    0.04      0.02 -0.01  0.06  link: A1 of a noun that holds the predicate as another role
    0.02  0.03    0.01   -0.04    0.06     -0.05     0  0.01  link: A1 of a noun that takes the predicate as another role
     0.2  0.01    0.03    0.04    0.02      0.07 -0.02   0.1  link: A1 of a predicate that shares an argument
    0.02 -0.03    0.03       0   -0.03      0.04     0  0.01  link: A1 of a verb that holds the predicate as A0
    0.06     0    0.01    0.02       0      0.03  0.13 -0.11  link: A1 of a verb that holds the predicate as A1
    0.21     0    0.12   -0.04       0      0.08  0.07  0.01  link: A1 of a verb that holds the predicate as another role
   -0.06 -0.01       0   -0.01    0.04     -0.06     0 -0.02  link: A1 of a verb that takes the predicate as A0
    0.39  0.04    0.07    0.04    0.01      0.15  0.01  0.15  link: A1 of a verb that takes the predicate as another role
   -0.14     0   -0.05   -0.01   -0.03     -0.03 -0.04 -0.01  link: A1 of an argument
    0.16  0.06    0.04   -0.03    0.02      0.04  0.01  0.05  link: A1 of the governing noun
    0.12 -0.14    0.13    0.06   -0.05       0.1 -0.05   0.1  link: A1 of the governing verb
   -0.13 -0.04   -0.04    0.03   -0.05         0 -0.06     0  link: another role of a dependent
    0.09     0    0.04       0    0.04         0     0  0.04  link: another role of a noun that holds the predicate as A0
    0.03  0.03   -0.01   -0.01    0.02     -0.01     0  0.01  link: another role of a noun that holds the predicate as A1
    0.17  0.08    0.01   -0.02    0.07         0     0  0.07  link: another role of a noun that holds the predicate as another role
     0.1     0    0.02    0.02    0.04         0     0  0.04  link: another role of a noun that takes the predicate as A0
     0.2 -0.01       0    0.09   -0.02       0.1     0  0.09  link: another role of a noun that takes the predicate as A1
    0.03  0.01       0       0    0.01         0     0  0.01  link: another role of a noun that takes the predicate as another role
     0.2  0.03    0.01    0.03     0.1     -0.02 -0.02   0.1  link: another role of a predicate that shares an argument
   -0.06 -0.03    0.03   -0.02   -0.04      0.02     0 -0.02  link: another role of a verb that holds the predicate as A0
    0.16 -0.03    0.01    0.08    0.06         0  0.04  0.02  link: another role of a verb that holds the predicate as A1
    0.06  0.06   -0.02   -0.01    0.06     -0.04 -0.01  0.03  link: another role of a verb that holds the predicate as another role
    0.09  0.03    0.07   -0.07    0.03      0.01  0.01  0.03  link: another role of a verb that takes the predicate as A0
    0.26 -0.01    0.06    0.05   -0.04      0.15 -0.02  0.13  link: another role of a verb that takes the predicate as A1
    0.08 -0.05       0    0.08    0.08     -0.04  0.05 -0.01  link: another role of an argument
    0.04 -0.03   -0.01    0.05       0      0.01  0.04 -0.02  link: another role of the governing noun
   -0.02 -0.05    0.01    0.03   -0.04      0.03  0.02 -0.03  link: another role of the governing verb
   -0.49  0.11   -0.07   -0.23    0.04     -0.23  0.04 -0.23  path: above the predicate
    0.07 -0.07   -0.01     0.1   -0.02      0.05 -0.04  0.07  path: after
    0.36  0.06    0.08    0.01    0.09      0.06   0.1  0.05  path: before
    0.04 -0.01    0.08   -0.06       0      0.02  0.03 -0.01  path: below its adverbial
    -0.1 -0.02   -0.03    0.01   -0.02     -0.01     0 -0.04  path: below its apposition
    -0.2 -0.01    0.03   -0.09   -0.08      0.01 -0.08     0  path: below its complement
    0.21  0.08    0.04   -0.04     0.1     -0.01     0  0.09  path: below its compound
   -0.19 -0.04   -0.03   -0.01   -0.01     -0.07 -0.05 -0.02  path: below its conjunct
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  path: below its modifier
    0.13 -0.08   -0.03    0.16       0      0.05  0.05     0  path: below its object
     0.1 -0.07    0.05    0.05   -0.01      0.05     0  0.04  path: below its oblique
    0.13  0.06       0       0    0.01      0.04  0.05     0  path: below its open complement
     0.1  0.02    0.02       0    0.05     -0.01     0  0.04  path: below its other
   -0.04  0.03   -0.02   -0.03    0.01     -0.03 -0.01     0  path: below its parenthetical
   -0.03 -0.03    0.03   -0.02   -0.04      0.03     0 -0.01  path: below its possessor
   -0.03 -0.03   -0.06    0.08    -0.1      0.09     0 -0.01  path: below its relative
   -0.11 -0.02   -0.02   -0.01    0.04     -0.09 -0.03 -0.01  path: below its subject
   -0.06 -0.12    0.08    0.02   -0.07      0.05 -0.07  0.04  path: below the predicate
    0.09 -0.05   -0.06    0.15    0.15     -0.11  0.08 -0.04  path: in the adverbial of a verb 0 clauses up
   -0.03 -0.02    0.07   -0.05   -0.05      0.04  0.01 -0.03  path: in the adverbial of a verb 1 clauses up
   -0.01 -0.01    0.03   -0.02    0.04     -0.04 -0.01     0  path: in the adverbial of a verb 2 clauses up
   -0.07     0   -0.01   -0.02   -0.01     -0.02 -0.01 -0.02  path: in the adverbial, the predicate in the adverbial
    0.06 -0.01    0.05   -0.02    0.03     -0.01 -0.01  0.03  path: in the adverbial, the predicate in the complement
    0.04 -0.02    0.01    0.02    0.02         0  0.02     0  path: in the adverbial, the predicate in the conjunct
    0.12     0    0.03    0.02     0.1     -0.05 -0.01  0.06  path: in the adverbial, the predicate in the object
    0.04     0   -0.04    0.06    0.03     -0.01  0.01     0  path: in the adverbial, the predicate in the oblique
   -0.01  0.03   -0.01   -0.02    0.02     -0.02 -0.01  0.01  path: in the adverbial, the predicate in the open complement
   -0.04 -0.02       0       0   -0.01     -0.01 -0.01 -0.01  path: in the adverbial, the predicate in the parenthetical
    0.16  0.03       0    0.04    0.03      0.04  0.06     0  path: in the adverbial, the predicate in the predicative
    -0.2 -0.11    0.01    0.02   -0.07     -0.01  0.04 -0.12  path: in the adverbial, the predicate in the subject
   -0.04  0.01       0   -0.02    0.01     -0.02     0 -0.01  path: in the agent of a verb 0 clauses up
   -0.03  0.01       0   -0.02    0.01     -0.02     0 -0.01  path: in the agent, the predicate in the subject
   -0.06 -0.01       0       0   -0.02         0     0 -0.02  path: in the apposition of a noun 0 clauses up
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: in the apposition of a noun 2 clauses up
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  path: in the apposition, the predicate in the relative
   -0.18  0.01   -0.05   -0.03       0     -0.08 -0.04 -0.03  path: in the complement of a verb 0 clauses up
   -0.06  0.02   -0.02   -0.03       0     -0.03     0 -0.03  path: in the complement of a verb 1 clauses up
    0.01 -0.01    0.03   -0.01   -0.02      0.02 -0.01  0.01  path: in the complement of a verb 2 clauses up
   -0.03  0.03   -0.03   -0.02    0.01     -0.03 -0.02  0.01  path: in the complement, the predicate in the adverbial
    0.08 -0.01    0.04       0   -0.01      0.04     0  0.03  path: in the complement, the predicate in the conjunct
   -0.13 -0.03   -0.02       0       0     -0.05 -0.01 -0.04  path: in the complement, the predicate in the oblique
    0.06  0.03   -0.01       0    0.03     -0.01 -0.01  0.03  path: in the complement, the predicate in the predicative
    -0.2     0   -0.03   -0.04   -0.05     -0.03     0 -0.08  path: in the complement, the predicate in the subject
   -0.19 -0.03   -0.01   -0.04   -0.03     -0.04 -0.02 -0.06  path: in the conjunct of a noun 0 clauses up
    0.08  -0.1    0.03    0.09   -0.12      0.15 -0.04  0.07  path: in the conjunct of a verb 0 clauses up
    0.05  0.04   -0.04    0.02    0.09     -0.07 -0.01  0.03  path: in the conjunct of a verb 1 clauses up
   -0.08 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: in the conjunct of a verb 2 clauses up
   -0.14 -0.02   -0.02   -0.02   -0.03     -0.03 -0.02 -0.04  path: in the conjunct, the predicate in the adverbial
    0.03 -0.01    0.02   -0.01    0.02     -0.01     0  0.01  path: in the conjunct, the predicate in the complement
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: in the conjunct, the predicate in the compound
   -0.12 -0.01       0   -0.03   -0.01     -0.04     0 -0.05  path: in the conjunct, the predicate in the conjunct
   -0.23 -0.03   -0.03   -0.03   -0.02     -0.08     0 -0.09  path: in the conjunct, the predicate in the object
   -0.05  0.01   -0.04       0    0.01     -0.03     0 -0.02  path: in the conjunct, the predicate in the oblique
     0.1  0.03   -0.02    0.03    0.06     -0.02 -0.01  0.05  path: in the conjunct, the predicate in the open complement
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  path: in the conjunct, the predicate in the other
    0.17 -0.01     0.1   -0.02       0      0.07 -0.01  0.07  path: in the conjunct, the predicate in the predicative
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  path: in the conjunct, the predicate in the relative
    0.19 -0.03   -0.04    0.15   -0.08      0.16 -0.01  0.09  path: in the conjunct, the predicate in the subject
   -0.04  0.06   -0.07       0    0.04     -0.05 -0.01     0  path: in the object of a verb 0 clauses up
       0 -0.04    0.02    0.02   -0.03      0.03  0.02 -0.02  path: in the object of a verb 1 clauses up
    0.24  0.03    0.11   -0.05    0.02      0.08  0.01  0.09  path: in the object of a verb 2 clauses up
     0.1  0.01    0.03       0    0.06     -0.02     0  0.04  path: in the object, the predicate in the adverbial
    0.11  0.02    0.08   -0.05   -0.03      0.07  0.01  0.04  path: in the object, the predicate in the conjunct
   -0.09     0   -0.03       0   -0.02     -0.02 -0.01 -0.03  path: in the object, the predicate in the oblique
    0.09 -0.01    0.02    0.02   -0.01      0.04  0.02  0.01  path: in the object, the predicate in the open complement
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  path: in the object, the predicate in the parenthetical
    0.04  0.04   -0.03    0.01    0.02         0     0  0.02  path: in the object, the predicate in the subject
   -0.08 -0.03   -0.01    0.01   -0.04      0.01 -0.03     0  path: in the oblique of a noun 0 clauses up
    0.05  0.03       0   -0.01    0.02         0     0  0.02  path: in the oblique of a noun 1 clauses up
   -0.12 -0.05    0.01   -0.01   -0.11      0.07 -0.02 -0.02  path: in the oblique of a verb 0 clauses up
   -0.06  0.04   -0.02   -0.05    0.02     -0.04 -0.01 -0.02  path: in the oblique of a verb 1 clauses up
   -0.05  0.02   -0.03       0    0.01     -0.03     0 -0.02  path: in the oblique of a verb 2 clauses up
   -0.03 -0.03    0.03   -0.01   -0.05      0.04 -0.02  0.01  path: in the oblique, the predicate in the adverbial
    0.03  0.03   -0.01   -0.01    0.02     -0.01 -0.01  0.02  path: in the oblique, the predicate in the complement
    0.06 -0.01   -0.03    0.07   -0.01      0.03     0  0.03  path: in the oblique, the predicate in the compound
   -0.18     0   -0.02   -0.06   -0.01     -0.06 -0.01 -0.06  path: in the oblique, the predicate in the conjunct
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  path: in the oblique, the predicate in the indirect
    0.11  0.04    0.02   -0.01   -0.02      0.06     0  0.04  path: in the oblique, the predicate in the object
    0.22  0.02    0.07       0    0.02      0.07     0  0.09  path: in the oblique, the predicate in the oblique
   -0.05 -0.01       0       0   -0.01         0     0 -0.02  path: in the oblique, the predicate in the open complement
    0.09  0.04       0       0    0.04         0     0  0.04  path: in the oblique, the predicate in the other
    0.11  0.05   -0.01       0    0.05     -0.01  0.02  0.03  path: in the oblique, the predicate in the parenthetical
   -0.12 -0.01   -0.04       0   -0.01     -0.04     0 -0.05  path: in the oblique, the predicate in the predicative
    -0.1 -0.03       0   -0.01   -0.03     -0.01 -0.02 -0.02  path: in the oblique, the predicate in the relative
   -0.32 -0.07   -0.04   -0.01   -0.08     -0.05 -0.01 -0.12  path: in the oblique, the predicate in the subject
     0.2 -0.01    0.02    0.07   -0.02       0.1 -0.02   0.1  path: in the open complement of a verb 0 clauses up
   -0.11 -0.01   -0.02   -0.01   -0.02     -0.03 -0.01 -0.04  path: in the open complement of a verb 1 clauses up
    0.07     0    0.04   -0.01   -0.01      0.03     0  0.03  path: in the open complement of a verb 2 clauses up
   -0.07     0   -0.02   -0.01   -0.01     -0.02 -0.02 -0.01  path: in the open complement, the predicate in the adverbial
   -0.06 -0.01       0   -0.02   -0.02     -0.01     0 -0.03  path: in the open complement, the predicate in the conjunct
    0.33  0.02    0.02    0.09    0.04      0.09     0  0.13  path: in the open complement, the predicate in the oblique
     0.1     0    0.04       0       0      0.04     0  0.04  path: in the open complement, the predicate in the parenthetical
   -0.12 -0.03    0.01   -0.03   -0.03     -0.01 -0.01 -0.04  path: in the open complement, the predicate in the subject
   -0.12 -0.03       0   -0.02   -0.03     -0.02     0 -0.05  path: in the other of a noun 0 clauses up
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  path: in the other of a verb 0 clauses up
   -0.08 -0.01       0   -0.01   -0.01     -0.02     0 -0.03  path: in the other, the predicate in the other
   -0.08 -0.01   -0.01   -0.02   -0.02     -0.01 -0.01 -0.03  path: in the other, the predicate in the subject
    0.09  0.03       0       0    0.03         0  0.03     0  path: in the parenthetical of a noun 0 clauses up
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: in the parenthetical of a noun 1 clauses up
    0.06 -0.01    0.04       0    0.03         0     0  0.03  path: in the parenthetical of a noun 2 clauses up
    0.01  0.01   -0.03    0.02       0      0.01     0  0.01  path: in the parenthetical of a verb 0 clauses up
    -0.1 -0.02       0   -0.02   -0.03         0 -0.02 -0.02  path: in the parenthetical of a verb 1 clauses up
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.02  path: in the parenthetical of a verb 2 clauses up
    0.09  0.03       0       0    0.03         0  0.03     0  path: in the parenthetical, the predicate in the adverbial
    0.06  0.01   -0.01    0.02       0      0.02     0  0.02  path: in the parenthetical, the predicate in the object
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: in the parenthetical, the predicate in the oblique
   -0.08 -0.02       0   -0.01   -0.03     -0.01 -0.02 -0.01  path: in the parenthetical, the predicate in the parenthetical
   -0.04     0   -0.01       0   -0.01     -0.01     0 -0.01  path: in the parenthetical, the predicate in the predicative
    0.03 -0.01    0.03       0    0.02     -0.01     0  0.01  path: in the parenthetical, the predicate in the relative
    0.07     0       0    0.03       0      0.03     0  0.03  path: in the possessor of a noun 0 clauses up
    0.07     0       0    0.03       0      0.03     0  0.03  path: in the possessor, the predicate in the oblique
    0.02  0.02       0   -0.01   -0.01      0.01  0.06 -0.05  path: in the predicative of a verb 0 clauses up
    0.12  0.02       0    0.03    0.06     -0.01  0.02  0.03  path: in the predicative of a verb 1 clauses up
    0.16  0.02    0.01    0.04    0.06         0  0.02  0.05  path: in the predicative, the predicate in the adverbial
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  path: in the predicative, the predicate in the conjunct
   -0.09     0   -0.01   -0.02   -0.02     -0.01     0 -0.04  path: in the predicative, the predicate in the oblique
    0.11  0.03    0.01       0    0.02      0.02  0.07 -0.03  path: in the predicative, the predicate in the subject
    0.11  0.07   -0.01   -0.02    0.07     -0.03  0.01  0.03  path: in the relative of a noun 0 clauses up
    0.03 -0.02       0    0.03    0.02         0 -0.01  0.02  path: in the relative of a noun 1 clauses up
    0.02  0.03   -0.01   -0.01    0.01     -0.01     0  0.01  path: in the relative, the predicate in the compound
    0.05  0.04   -0.01   -0.01    0.03     -0.01     0  0.02  path: in the relative, the predicate in the conjunct
    0.13     0    0.01    0.04    0.06         0     0  0.05  path: in the relative, the predicate in the oblique
   -0.03  0.07   -0.01   -0.07   -0.01         0  0.04 -0.05  path: in the subject of a verb 0 clauses up
   -0.09     0   -0.04       0   -0.02     -0.02     0 -0.04  path: in the subject of a verb 1 clauses up
    0.19 -0.01    0.06    0.03       0      0.08 -0.03   0.1  path: in the subject of a verb 2 clauses up
       0  0.01    0.03   -0.05   -0.01      0.01     0     0  path: in the subject, the predicate in the adverbial
    0.05 -0.01       0    0.03    0.02         0     0  0.02  path: in the subject, the predicate in the agent
    0.05 -0.02    0.03    0.01   -0.02      0.05  0.03 -0.01  path: in the subject, the predicate in the complement
    0.13     0       0    0.05    0.02      0.03  0.03  0.02  path: in the subject, the predicate in the conjunct
       0  0.04   -0.04       0   -0.01      0.01  0.01 -0.01  path: in the subject, the predicate in the object
   -0.05  0.04   -0.03   -0.04   -0.02         0 -0.04  0.01  path: in the subject, the predicate in the oblique
   -0.08  0.02   -0.02   -0.03       0     -0.03 -0.01 -0.03  path: in the subject, the predicate in the open complement
    0.05 -0.01       0    0.03    0.02         0 -0.01  0.03  path: in the subject, the predicate in the parenthetical
   -0.08     0    0.03   -0.06   -0.03         0 -0.01 -0.03  path: in the subject, the predicate in the predicative
    0.14     0    0.02    0.04    0.02      0.03  0.02  0.04  path: steps = 0
    0.29     0    0.04    0.07    0.04      0.07  0.04  0.07  path: steps = 1
    0.05 -0.02   -0.05    0.09    0.05     -0.03 -0.03  0.06  path: steps = 2
   -0.29  0.02   -0.09   -0.04    0.01     -0.13 -0.09 -0.03  path: steps = 3
   -0.39 -0.05   -0.14    0.03   -0.01     -0.15 -0.12 -0.03  path: steps = 4
   -0.55 -0.05   -0.13   -0.04       0     -0.23 -0.13 -0.09  path: steps = 5
   -0.59  -0.1    -0.1   -0.03    0.01     -0.25 -0.19 -0.05  path: steps = 6
   -0.68 -0.14   -0.09   -0.04   -0.07      -0.2 -0.24 -0.03  path: steps = 7
    0.07  0.06       0   -0.02    0.01      0.01  0.01  0.02  path: the adverbial of a verb 0 clauses up
    0.11 -0.01    0.03    0.03   -0.02      0.06  0.02  0.02  path: the adverbial of a verb 1 clauses up
    0.08     0       0    0.04       0      0.03     0  0.03  path: the adverbial of a verb 2 clauses up
    0.14     0    0.03    0.03       0      0.06  0.02  0.03  path: the adverbial, the predicate in the conjunct
    0.07 -0.01       0    0.04   -0.01      0.04     0  0.03  path: the adverbial, the predicate in the object
     0.1  0.03    0.01       0       0      0.04     0  0.04  path: the adverbial, the predicate in the oblique
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  path: the adverbial, the predicate in the open complement
    0.04  0.03   -0.01       0    0.02         0  0.03 -0.01  path: the adverbial, the predicate in the predicative
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  path: the adverbial, the predicate in the subject
   -0.02 -0.01   -0.01    0.01   -0.04      0.03 -0.01     0  path: the agent of a verb 0 clauses up
    0.06 -0.02    0.01    0.03    0.03         0 -0.02  0.04  path: the agent of a verb 1 clauses up
   -0.07 -0.02       0   -0.01   -0.02         0 -0.02 -0.01  path: the agent, the predicate in the adverbial
   -0.13 -0.04       0   -0.01   -0.05         0     0 -0.05  path: the agent, the predicate in the oblique
    0.23  0.03       0    0.07    0.06      0.03     0  0.09  path: the agent, the predicate in the subject
    0.05     0       0    0.02       0      0.02     0  0.02  path: the apposition of a noun 0 clauses up
    0.07     0       0    0.03       0      0.03     0  0.03  path: the apposition, the predicate in the oblique
    0.07     0    0.03       0       0      0.03     0  0.03  path: the complement of a verb 0 clauses up
    0.04     0    0.02       0       0      0.02  0.02 -0.01  path: the complement of a verb 1 clauses up
    0.04     0    0.02       0       0      0.02  0.02     0  path: the complement, the predicate in the conjunct
    0.08     0    0.03       0       0      0.03     0  0.03  path: the complement, the predicate in the oblique
   -0.01     0   -0.01    0.01   -0.03      0.03 -0.02  0.01  path: the compound of a noun 0 clauses up
    0.08  0.05       0   -0.02       0      0.03     0  0.03  path: the compound of a noun 1 clauses up
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: the compound of a noun 2 clauses up
    0.03  0.02       0       0    0.02     -0.01     0  0.01  path: the compound, the predicate in the apposition
     0.1     0       0    0.04       0      0.04     0  0.04  path: the compound, the predicate in the compound
    -0.1 -0.02   -0.02   -0.01   -0.02     -0.02     0 -0.04  path: the compound, the predicate in the conjunct
   -0.08 -0.01   -0.01   -0.01   -0.02     -0.02     0 -0.03  path: the compound, the predicate in the oblique
    0.08     0    0.03       0       0      0.03     0  0.03  path: the compound, the predicate in the parenthetical
    0.02  0.05   -0.01   -0.03   -0.01      0.02 -0.01  0.02  path: the compound, the predicate in the relative
   -0.09 -0.01   -0.01   -0.01   -0.02     -0.02 -0.01 -0.03  path: the conjunct of a noun 0 clauses up
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  path: the conjunct of a noun 2 clauses up
   -0.04 -0.01       0       0   -0.01     -0.01     0 -0.02  path: the conjunct, the predicate in the conjunct
   -0.03     0       0   -0.01   -0.01     -0.01 -0.01 -0.01  path: the conjunct, the predicate in the relative
    0.03  0.01    0.04   -0.04   -0.02      0.03  0.01  0.01  path: the indirect of a verb 0 clauses up
   -0.06 -0.01       0   -0.01   -0.02     -0.01     0 -0.02  path: the indirect of a verb 1 clauses up
   -0.05 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  path: the indirect of a verb 2 clauses up
    0.03 -0.02    0.04   -0.01   -0.02      0.03  0.01     0  path: the indirect, the predicate in the object
   -0.03  0.02       0   -0.03   -0.01         0     0 -0.02  path: the indirect, the predicate in the subject
    -0.1 -0.02   -0.01   -0.01   -0.03     -0.02     0 -0.04  path: the modifier of a noun 0 clauses up
   -0.06 -0.02       0       0   -0.02         0     0 -0.03  path: the modifier, the predicate in the conjunct
   -0.04     0       0   -0.01       0     -0.01     0 -0.02  path: the modifier, the predicate in the oblique
    0.11     0    0.05       0       0      0.05  0.05     0  path: the object of a noun 0 clauses up
    0.03 -0.08    0.05    0.04    0.08     -0.07 -0.01  0.02  path: the object of a verb 0 clauses up
    0.07     0   -0.07     0.1   -0.04      0.06  0.07 -0.04  path: the object of a verb 1 clauses up
    -0.1 -0.01   -0.03       0   -0.01     -0.03 -0.01 -0.03  path: the object of a verb 2 clauses up
    0.06 -0.08    0.01    0.09   -0.01      0.03  0.11 -0.08  path: the object, the predicate in the adverbial
   -0.03  0.02   -0.01   -0.03       0     -0.01 -0.02     0  path: the object, the predicate in the complement
    0.05  0.02   -0.03    0.02    0.03     -0.01  0.04 -0.02  path: the object, the predicate in the conjunct
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  path: the object, the predicate in the indirect
    0.11 -0.06    0.01    0.09       0      0.04 -0.02  0.06  path: the object, the predicate in the oblique
    -0.1 -0.05       0    0.01   -0.05         0  0.02 -0.06  path: the object, the predicate in the open complement
    0.14 -0.01    0.02    0.04    0.02      0.04 -0.03  0.09  path: the object, the predicate in the parenthetical
   -0.19  0.02       0   -0.09   -0.01     -0.07     0 -0.07  path: the object, the predicate in the subject
    0.05  0.01   -0.07    0.08    0.04     -0.02  0.01  0.01  path: the oblique of a noun 0 clauses up
    0.17  0.04    0.04   -0.02    0.06      0.01     0  0.07  path: the oblique of a noun 1 clauses up
   -0.08 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  path: the oblique of a noun 2 clauses up
    0.13 -0.08    0.01    0.12    0.03      0.02 -0.01  0.06  path: the oblique of a verb 0 clauses up
    0.07  0.13   -0.04   -0.06    0.04     -0.01 -0.02  0.05  path: the oblique of a verb 1 clauses up
    0.15  0.02   -0.02    0.06    0.05      0.01     0  0.06  path: the oblique of a verb 2 clauses up
    0.03  0.01   -0.01    0.01    0.01         0  0.01  0.01  path: the oblique, the predicate in the adverbial
    0.06  0.04       0   -0.01    0.03     -0.01     0  0.02  path: the oblique, the predicate in the apposition
   -0.12 -0.02   -0.01   -0.02   -0.03     -0.02 -0.01 -0.03  path: the oblique, the predicate in the complement
    0.22  0.01   -0.02     0.1    0.06      0.03     0  0.09  path: the oblique, the predicate in the compound
     0.1  0.15   -0.05   -0.07     0.1     -0.06 -0.01  0.05  path: the oblique, the predicate in the conjunct
    0.15     0       0    0.06    0.06         0 -0.01  0.07  path: the oblique, the predicate in the object
    0.05  0.02   -0.03    0.03    0.04     -0.02 -0.01  0.03  path: the oblique, the predicate in the oblique
    0.16 -0.01       0    0.07   -0.01      0.07  0.03  0.04  path: the oblique, the predicate in the open complement
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  path: the oblique, the predicate in the other
   -0.08 -0.01   -0.01   -0.01   -0.02     -0.02 -0.01 -0.02  path: the oblique, the predicate in the predicative
    0.11     0    0.03    0.01    0.05         0  0.04     0  path: the oblique, the predicate in the relative
    -0.1 -0.07    0.02    0.01   -0.07      0.03 -0.03 -0.01  path: the oblique, the predicate in the subject
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  path: the open complement, the predicate in the adverbial
    -0.1 -0.02   -0.01   -0.01   -0.02     -0.02     0 -0.04  path: the other of a noun 0 clauses up
    0.09  0.03    0.02   -0.02    0.04     -0.01  0.02  0.02  path: the other of a verb 0 clauses up
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  path: the other, the predicate in the adverbial
    -0.1 -0.02   -0.01   -0.01   -0.02     -0.02     0 -0.04  path: the other, the predicate in the other
    0.05     0    0.02       0    0.02         0     0  0.02  path: the other, the predicate in the predicative
    0.06 -0.04    0.02    0.04   -0.02      0.04  0.05 -0.03  path: the possessor of a noun 0 clauses up
    0.15  0.09       0   -0.04    0.05      0.01     0  0.06  path: the possessor of a noun 1 clauses up
   -0.03     0       0       0   -0.01         0     0 -0.01  path: the possessor of a noun 2 clauses up
   -0.16 -0.05   -0.01   -0.01   -0.06         0 -0.02 -0.04  path: the possessor, the predicate in the apposition
   -0.02 -0.02    0.02   -0.01   -0.03      0.02     0 -0.01  path: the possessor, the predicate in the compound
    0.23  0.07       0    0.03    0.11     -0.01  0.02  0.07  path: the possessor, the predicate in the conjunct
   -0.01 -0.06   -0.02    0.07   -0.04      0.04  0.04 -0.04  path: the possessor, the predicate in the oblique
    0.13   0.1    0.02   -0.07    0.05         0     0  0.05  path: the possessor, the predicate in the relative
    0.05  0.01   -0.02    0.03   -0.02      0.04  0.01  0.01  path: the predicative of a verb 0 clauses up
    0.14 -0.01    0.04    0.03    0.03      0.03     0  0.05  path: the predicative of a verb 1 clauses up
    0.17     0    0.05    0.02   -0.03      0.09  0.05  0.02  path: the predicative, the predicate in the adverbial
   -0.11 -0.02   -0.01   -0.01   -0.03     -0.01 -0.03 -0.02  path: the predicative, the predicate in the conjunct
    0.13  0.03   -0.02    0.05    0.06     -0.01     0  0.06  path: the predicative, the predicate in the subject
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.02  path: the relative of a noun 0 clauses up
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.02  path: the relative, the predicate in the oblique
    0.07     0       0    0.03    0.03         0  0.03 -0.01  path: the subject of a noun 0 clauses up
   -0.04 -0.01       0   -0.01   -0.01         0     0 -0.02  path: the subject of a noun 1 clauses up
    0.21 -0.05    0.14       0       0      0.08  0.09 -0.01  path: the subject of a verb 0 clauses up
    0.01 -0.06    0.07   -0.01   -0.01      0.01 -0.15  0.16  path: the subject of a verb 1 clauses up
    0.06  0.02   -0.07    0.07    0.03     -0.01  0.03 -0.01  path: the subject of a verb 2 clauses up
    0.12 -0.08    0.06    0.07    0.06     -0.01 -0.04  0.09  path: the subject, the predicate in the adverbial
   -0.14 -0.03   -0.01   -0.01   -0.03     -0.02     0 -0.05  path: the subject, the predicate in the agent
   -0.44 -0.03    -0.1   -0.05   -0.07     -0.11 -0.09 -0.09  path: the subject, the predicate in the complement
    0.03  0.01   -0.02    0.02       0      0.02 -0.03  0.04  path: the subject, the predicate in the conjunct
    0.02  0.03   -0.01   -0.01    0.02     -0.01     0  0.01  path: the subject, the predicate in the indirect
    0.07     0   -0.02    0.05    0.11     -0.08  0.06 -0.04  path: the subject, the predicate in the object
    0.31   0.1    0.08   -0.05   -0.08       0.2  0.01  0.11  path: the subject, the predicate in the oblique
    0.18     0    0.03    0.05   -0.05      0.12  0.09 -0.02  path: the subject, the predicate in the open complement
    0.06 -0.04       0    0.06    0.05     -0.02  0.03 -0.01  path: the subject, the predicate in the parenthetical
    0.25     0    0.14   -0.04     0.1         0  0.01  0.09  path: the subject, the predicate in the predicative
    0.17 -0.02     0.1   -0.01   -0.03      0.09  0.07     0  path: up () down (adverbial)
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  path: up () down (adverbial, agent)
    0.12  0.04   -0.01    0.03    0.01      0.04  0.05     0  path: up () down (adverbial, object)
   -0.03 -0.01       0       0       0     -0.01 -0.01     0  path: up () down (adverbial, object, oblique)
   -0.06     0       0   -0.03       0     -0.02 -0.02     0  path: up () down (adverbial, oblique)
       0 -0.01    0.02   -0.01    0.04     -0.04  0.01 -0.01  path: up () down (adverbial, subject)
    0.08     0       0    0.04       0      0.03     0  0.03  path: up () down (apposition)
   -0.06     0   -0.01   -0.01   -0.01     -0.02     0 -0.02  path: up () down (apposition, oblique)
    0.07     0    0.03       0       0      0.03  0.03     0  path: up () down (complement)
   -0.06     0       0   -0.03   -0.02     -0.01 -0.03     0  path: up () down (complement, subject)
    0.25  0.08    0.04   -0.03    0.11     -0.01     0  0.11  path: up () down (compound)
   -0.11 -0.01   -0.03   -0.01   -0.01     -0.03     0 -0.04  path: up () down (conjunct)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up () down (conjunct, conjunct)
    0.03     0   -0.01    0.02    0.03     -0.02  0.01     0  path: up () down (conjunct, object)
    0.13  0.02    0.01    0.02    0.01      0.04 -0.02  0.07  path: up () down (conjunct, oblique)
   -0.07 -0.01       0   -0.01   -0.02     -0.01 -0.02     0  path: up () down (conjunct, subject)
   -0.04 -0.01   -0.01       0   -0.02         0 -0.02     0  path: up () down (conjunct, subject, possessor)
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  path: up () down (object)
    0.26 -0.01       0    0.11    0.07      0.04   0.1     0  path: up () down (object, compound)
   -0.11 -0.01   -0.01   -0.02   -0.01     -0.03 -0.04     0  path: up () down (object, oblique)
    0.06     0       0    0.03   -0.01      0.03  0.03     0  path: up () down (object, oblique, oblique)
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: up () down (object, oblique, possessor)
   -0.12 -0.03       0   -0.02   -0.04     -0.01 -0.05     0  path: up () down (object, possessor)
    0.05     0       0    0.02       0      0.02  0.02     0  path: up () down (object, relative)
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  path: up () down (object, relative, object)
     0.1     0       0    0.04    0.04     -0.01  0.04     0  path: up () down (object, relative, oblique)
    0.62  0.12   -0.01    0.14    0.12      0.12  0.13  0.11  path: up () down (oblique)
    0.08     0    0.03       0    0.03         0     0  0.03  path: up () down (oblique, adverbial, subject)
   -0.05 -0.01       0       0   -0.02         0     0 -0.02  path: up () down (oblique, apposition, oblique)
   -0.08  0.02       0   -0.05   -0.03         0 -0.04  0.01  path: up () down (oblique, compound)
   -0.05     0       0   -0.01   -0.01     -0.01     0 -0.02  path: up () down (oblique, conjunct, oblique)
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  path: up () down (oblique, modifier)
    -0.1 -0.07    0.04   -0.01   -0.04         0 -0.01 -0.03  path: up () down (oblique, oblique)
   -0.09 -0.01       0   -0.02   -0.02     -0.02 -0.01 -0.03  path: up () down (oblique, oblique, oblique)
   -0.15 -0.09    0.01    0.02   -0.01     -0.05 -0.02 -0.04  path: up () down (oblique, possessor)
    0.13     0    0.02    0.04       0      0.05     0  0.05  path: up () down (oblique, relative)
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.02  path: up () down (oblique, relative, object)
   -0.03 -0.01       0       0   -0.01         0 -0.01 -0.01  path: up () down (oblique, relative, oblique)
     0.1     0       0    0.04   -0.01      0.05  0.04     0  path: up () down (open complement)
    0.06  0.03       0       0    0.03         0  0.03     0  path: up () down (open complement, oblique)
    0.12  0.03    0.02       0    0.05     -0.01     0  0.05  path: up () down (other)
   -0.02 -0.03    0.04   -0.01   -0.04      0.03     0 -0.01  path: up () down (possessor)
    0.04     0    0.04   -0.02       0      0.02     0  0.02  path: up () down (relative)
    0.13  0.04    0.02       0   -0.01      0.06     0  0.05  path: up () down (relative, agent)
   -0.05 -0.01       0       0   -0.02         0     0 -0.02  path: up () down (relative, agent, oblique)
   -0.11 -0.01   -0.03       0   -0.04         0     0 -0.04  path: up () down (relative, complement, subject)
    0.04 -0.03   -0.01    0.05    0.03     -0.02     0  0.02  path: up () down (relative, object)
    0.09  0.01   -0.01    0.03    0.01      0.02     0  0.03  path: up () down (relative, object, oblique)
    0.29 -0.03    0.03    0.11    0.02       0.1     0  0.12  path: up () down (relative, oblique)
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  path: up () down (relative, oblique, oblique)
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  path: up () down (relative, open complement, object)
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  path: up () down (relative, predicative)
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.02  path: up () down (relative, predicative, oblique)
    0.02  0.06   -0.04   -0.01       0         0     0  0.01  path: up () down (relative, subject)
    0.03  0.02       0   -0.01    0.02     -0.01  0.01     0  path: up () down (subject, compound)
   -0.13 -0.02       0   -0.03   -0.04     -0.01 -0.05     0  path: up () down (subject, oblique)
    0.09  0.04       0       0    0.04         0  0.04     0  path: up () down (subject, oblique, possessor)
       0 -0.02       0    0.03    0.02     -0.02     0     0  path: up () down (subject, possessor)
   -0.04     0   -0.01   -0.01       0     -0.02 -0.02     0  path: up () down (subject, relative)
    0.44 -0.01    0.14    0.04    0.03      0.14   0.1  0.08  path: up (adverbial) down ()
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: up (adverbial) down (conjunct, subject)
    0.23 -0.03       0    0.12    0.03      0.06  0.08  0.01  path: up (adverbial) down (object)
    0.02 -0.01       0    0.03    0.02     -0.01  0.01     0  path: up (adverbial) down (oblique)
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  path: up (adverbial) down (open complement)
    0.09     0       0    0.04   -0.02      0.05  0.04     0  path: up (adverbial) down (predicative)
   -0.07  0.01    0.02   -0.06   -0.01     -0.02 -0.01 -0.02  path: up (adverbial) down (subject)
   -0.07 -0.02       0   -0.01   -0.02         0 -0.02 -0.01  path: up (adverbial) down (subject, oblique)
    0.06  0.03       0   -0.01    0.03         0  0.03     0  path: up (adverbial) down (subject, possessor)
    0.05  0.02       0       0    0.02         0  0.02     0  path: up (adverbial, adverbial) down (subject)
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  path: up (adverbial, complement) down (subject)
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  path: up (adverbial, oblique) down (subject)
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (agent) down (subject)
    0.04  0.02       0       0    0.02         0     0  0.02  path: up (apposition) down (compound)
    -0.1 -0.03       0       0   -0.04         0 -0.02 -0.02  path: up (apposition) down (possessor)
   -0.08     0   -0.01   -0.02       0     -0.03 -0.03     0  path: up (complement) down ()
   -0.04 -0.01       0   -0.01   -0.01         0 -0.02     0  path: up (complement) down (object)
    0.01 -0.02   -0.02    0.04    0.02     -0.01     0     0  path: up (complement) down (subject)
    0.04  0.02       0       0    0.02         0  0.02     0  path: up (complement) down (subject, compound)
    0.13  0.03       0    0.03    0.02      0.03  0.05     0  path: up (complement) down (subject, oblique)
   -0.04 -0.01       0       0   -0.02         0 -0.02     0  path: up (complement, open complement) down (object)
   -0.06  0.02   -0.02   -0.02       0     -0.02     0 -0.02  path: up (compound) down ()
     0.1     0       0    0.04       0      0.04     0  0.04  path: up (compound) down (compound)
    0.22  0.01   -0.02     0.1    0.06      0.03     0  0.09  path: up (compound) down (oblique)
    0.09     0       0    0.04       0      0.04     0  0.04  path: up (compound) down (oblique, compound)
   -0.07     0   -0.03       0       0     -0.03     0 -0.03  path: up (compound) down (oblique, conjunct)
    0.07     0       0    0.04       0      0.03     0  0.03  path: up (compound) down (oblique, oblique)
   -0.02 -0.02    0.02   -0.01   -0.03      0.02     0 -0.01  path: up (compound) down (possessor)
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  path: up (compound) down (relative, object)
    0.08  0.03       0       0    0.03         0     0  0.03  path: up (compound) down (relative, subject)
    0.06  0.01   -0.01    0.03    0.04     -0.02     0  0.02  path: up (compound, object) down (subject)
   -0.06 -0.01   -0.01       0   -0.02     -0.01     0 -0.02  path: up (compound, oblique) down ()
    0.08  0.04       0       0    0.03         0     0  0.03  path: up (compound, oblique) down (oblique)
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  path: up (compound, oblique) down (subject)
    0.05  0.04   -0.02       0    0.04     -0.02     0  0.02  path: up (compound, predicative) down (subject)
    -0.1 -0.04    0.04   -0.04   -0.08      0.04  0.02 -0.06  path: up (conjunct) down ()
    0.08     0       0    0.03    0.03         0  0.03     0  path: up (conjunct) down (adverbial, subject)
   -0.07 -0.01   -0.02       0   -0.02     -0.01     0 -0.03  path: up (conjunct) down (compound)
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  path: up (conjunct) down (modifier)
   -0.04 -0.01    0.01   -0.01   -0.01     -0.01 -0.01     0  path: up (conjunct) down (object)
   -0.04     0       0   -0.01   -0.01     -0.01 -0.02     0  path: up (conjunct) down (object, oblique)
    0.05  0.08       0   -0.06    0.01      0.01 -0.01  0.02  path: up (conjunct) down (oblique)
    0.03     0    0.01       0       0      0.01  0.01     0  path: up (conjunct) down (open complement)
    0.14  0.06       0       0    0.06         0     0  0.05  path: up (conjunct) down (possessor)
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  path: up (conjunct) down (predicative)
   -0.08 -0.02       0       0   -0.07      0.04 -0.03     0  path: up (conjunct) down (subject)
   -0.04     0       0   -0.01   -0.02         0 -0.02     0  path: up (conjunct, complement) down (subject)
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (conjunct, conjunct) down ()
    0.07  0.04   -0.01       0    0.03         0     0  0.03  path: up (conjunct, object, relative) down ()
    0.19  0.08    0.01   -0.02    0.08         0     0  0.08  path: up (conjunct, oblique) down ()
    0.01 -0.02   -0.01    0.03    0.02     -0.01     0     0  path: up (conjunct, oblique) down (oblique)
    0.06     0    0.03       0       0      0.03     0  0.03  path: up (conjunct, oblique) down (subject)
    0.01  0.04   -0.02   -0.01    0.03     -0.02     0     0  path: up (conjunct, predicative) down (subject)
    0.03     0    0.01       0       0      0.01     0  0.01  path: up (conjunct, subject) down ()
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (indirect) down (object)
    0.03  0.03   -0.01       0    0.02     -0.01     0  0.01  path: up (indirect) down (subject)
   -0.26     0   -0.08   -0.02   -0.01      -0.1     0  -0.1  path: up (object) down ()
   -0.04     0       0   -0.01       0     -0.01     0 -0.02  path: up (object) down (adverbial)
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  path: up (object) down (adverbial, agent)
   -0.04 -0.01   -0.01    0.01   -0.01         0     0 -0.02  path: up (object) down (adverbial, object)
    0.19   0.1   -0.01   -0.02    0.09     -0.02     0  0.08  path: up (object) down (adverbial, subject)
   -0.08 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: up (object) down (conjunct, object)
    0.05     0       0    0.03    0.03     -0.01     0  0.02  path: up (object) down (conjunct, oblique)
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  path: up (object) down (conjunct, subject)
       0 -0.02    0.03   -0.01   -0.02      0.02     0     0  path: up (object) down (indirect)
    0.16 -0.02    0.01    0.07    0.02      0.05     0  0.06  path: up (object) down (oblique)
     0.1  0.04       0       0    0.04         0     0  0.04  path: up (object) down (oblique, possessor)
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  path: up (object) down (open complement, oblique)
    0.05  0.02       0       0    0.02         0     0  0.02  path: up (object) down (parenthetical, subject)
   -0.07 -0.08    0.04    0.01    0.08      -0.1     0 -0.03  path: up (object) down (subject)
    0.05  0.05   -0.02   -0.01    0.03     -0.01     0  0.02  path: up (object) down (subject, oblique)
   -0.12 -0.03   -0.01   -0.01   -0.04     -0.01     0 -0.05  path: up (object) down (subject, possessor)
   -0.03     0       0       0       0     -0.01     0 -0.01  path: up (object, adverbial) down ()
   -0.08 -0.02    0.01   -0.03   -0.04      0.01     0 -0.03  path: up (object, adverbial) down (object)
    -0.2 -0.06   -0.02       0   -0.03     -0.05     0 -0.08  path: up (object, adverbial) down (subject)
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  path: up (object, complement) down ()
    0.03     0    0.01       0       0      0.01     0  0.01  path: up (object, complement) down (adverbial)
   -0.23 -0.08   -0.01       0   -0.08     -0.02     0 -0.09  path: up (object, complement) down (subject)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (object, conjunct) down ()
    -0.1  0.01   -0.04   -0.01       0     -0.04     0 -0.04  path: up (object, conjunct) down (object)
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (object, conjunct) down (oblique)
    0.11  0.08   -0.03   -0.01    0.04      0.01     0  0.05  path: up (object, conjunct) down (subject)
    0.06  0.03       0       0       0      0.02     0  0.02  path: up (object, conjunct, complement) down ()
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  path: up (object, open complement) down ()
    -0.1 -0.02   -0.01   -0.01   -0.04     -0.01     0 -0.04  path: up (object, open complement) down (object)
    0.11  0.01    0.07   -0.04   -0.02      0.06     0  0.04  path: up (object, open complement) down (subject)
     0.2  0.13   -0.01   -0.04    0.12     -0.04     0  0.08  path: up (object, relative) down ()
    0.11  0.03    0.02   -0.01    0.05         0     0  0.04  path: up (object, relative) down (oblique)
    0.14  0.08    0.01   -0.03    0.04      0.01     0  0.05  path: up (object, relative) down (possessor)
     0.1 -0.08    0.09    0.03   -0.05      0.09     0  0.04  path: up (oblique) down ()
    0.12  0.03    0.01       0       0      0.05     0  0.05  path: up (oblique) down (adverbial)
    0.07     0       0    0.03       0      0.03     0  0.03  path: up (oblique) down (adverbial, adverbial)
    0.07  0.04   -0.01       0    0.04     -0.01     0  0.03  path: up (oblique) down (adverbial, subject)
   -0.04     0       0   -0.01   -0.01         0     0 -0.02  path: up (oblique) down (agent)
    0.08     0    0.03       0       0      0.03     0  0.03  path: up (oblique) down (complement)
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  path: up (oblique) down (complement, object)
   -0.07     0   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: up (oblique) down (compound)
    0.04     0       0    0.02       0      0.02     0  0.02  path: up (oblique) down (conjunct, object)
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  path: up (oblique) down (modifier)
    0.12 -0.04       0    0.09    0.05         0     0  0.05  path: up (oblique) down (object)
   -0.06 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  path: up (oblique) down (object, compound)
    0.03     0   -0.01    0.02   -0.01      0.02     0  0.01  path: up (oblique) down (object, oblique)
    0.07  0.03       0   -0.01    0.03         0     0  0.03  path: up (oblique) down (object, possessor)
    0.01 -0.02   -0.02    0.05   -0.03      0.03     0  0.01  path: up (oblique) down (oblique)
    0.06 -0.01    0.04   -0.01   -0.01      0.04     0  0.02  path: up (oblique) down (oblique, oblique)
    0.12     0    0.01    0.04       0      0.05     0  0.05  path: up (oblique) down (oblique, relative)
    0.15     0    0.08   -0.01       0      0.06     0  0.06  path: up (oblique) down (open complement, object)
    -0.1 -0.06   -0.02    0.04   -0.04         0     0 -0.04  path: up (oblique) down (possessor)
    0.07     0       0    0.03       0      0.03     0  0.03  path: up (oblique) down (possessor, compound)
   -0.05     0   -0.01   -0.01   -0.02     -0.01     0 -0.02  path: up (oblique) down (predicative, oblique)
   -0.03     0   -0.01   -0.01       0     -0.01     0 -0.01  path: up (oblique) down (relative)
     0.1     0    0.04       0       0      0.04     0  0.04  path: up (oblique) down (relative, object)
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  path: up (oblique) down (relative, oblique)
    0.02   0.1    -0.1    0.01   -0.04      0.05     0  0.01  path: up (oblique) down (subject)
    0.03  0.02       0   -0.01    0.02     -0.01     0  0.01  path: up (oblique) down (subject, compound)
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (oblique) down (subject, oblique)
    0.05  0.02       0   -0.01    0.02         0     0  0.02  path: up (oblique) down (subject, possessor)
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  path: up (oblique, adverbial) down (object)
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  path: up (oblique, adverbial) down (oblique)
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.03  path: up (oblique, adverbial) down (subject)
   -0.03 -0.01   -0.01       0   -0.01         0     0 -0.01  path: up (oblique, agent) down (subject)
    0.07  0.04       0   -0.01    0.04     -0.01     0  0.03  path: up (oblique, apposition) down (oblique)
    0.06 -0.01    0.02    0.02    0.04     -0.01     0  0.02  path: up (oblique, complement) down (subject)
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.01  path: up (oblique, conjunct) down ()
    0.05     0    0.02       0       0      0.02     0  0.02  path: up (oblique, conjunct) down (object)
    0.14  0.07       0   -0.01    0.07     -0.02     0  0.06  path: up (oblique, conjunct) down (oblique)
    0.04  0.02       0       0    0.02         0     0  0.02  path: up (oblique, conjunct) down (possessor)
    0.04     0    0.02       0    0.02     -0.01     0  0.01  path: up (oblique, conjunct) down (subject)
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  path: up (oblique, object) down ()
    0.04 -0.01       0    0.03    0.04     -0.02     0  0.02  path: up (oblique, object) down (oblique)
   -0.02  0.03   -0.02   -0.02       0     -0.01     0 -0.01  path: up (oblique, object) down (subject)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (oblique, object, relative) down ()
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: up (oblique, oblique) down ()
   -0.05     0       0   -0.01       0     -0.02     0 -0.02  path: up (oblique, oblique) down (oblique)
    0.02 -0.02    0.04       0       0      0.01     0  0.01  path: up (oblique, oblique) down (subject)
       0 -0.03    0.05   -0.02   -0.03      0.03     0     0  path: up (oblique, open complement) down (subject)
    0.04     0    0.02       0       0      0.02     0  0.02  path: up (oblique, parenthetical) down ()
    0.08     0    0.03       0       0      0.03     0  0.03  path: up (oblique, parenthetical) down (compound)
    0.27     0    0.04    0.07    0.04      0.07     0  0.11  path: up (oblique, parenthetical) down (object)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (oblique, predicative) down ()
   -0.14 -0.02   -0.02   -0.02   -0.03     -0.02     0 -0.06  path: up (oblique, predicative) down (subject)
    0.16  0.01    0.01    0.04    0.06      0.01     0  0.06  path: up (oblique, relative) down ()
    0.14  0.07       0   -0.01    0.02      0.03     0  0.05  path: up (oblique, relative) down (compound)
    0.04     0    0.02   -0.01       0      0.02     0  0.02  path: up (oblique, subject) down (adverbial)
    0.03     0   -0.01    0.02       0      0.02     0  0.01  path: up (oblique, subject) down (oblique)
   -0.08     0   -0.02   -0.01       0     -0.03 -0.03     0  path: up (open complement) down ()
    0.08     0       0    0.03       0      0.03  0.03     0  path: up (open complement) down (oblique)
    0.03  -0.1    0.01     0.1   -0.05      0.07  0.04 -0.03  path: up (open complement) down (subject)
    0.07 -0.01       0    0.04   -0.01      0.04  0.03     0  path: up (open complement, conjunct) down (object)
    0.11  0.05       0       0    0.05         0  0.05     0  path: up (open complement, relative) down ()
   -0.04 -0.01       0       0   -0.01         0 -0.02     0  path: up (other) down (oblique)
   -0.05     0   -0.01       0       0     -0.02 -0.01 -0.01  path: up (parenthetical) down ()
   -0.08     0   -0.01   -0.02   -0.01     -0.02 -0.03 -0.01  path: up (parenthetical) down (object)
    0.03     0       0    0.02       0      0.02     0  0.01  path: up (parenthetical) down (oblique)
    0.08     0    0.03       0       0      0.03     0  0.03  path: up (predicative) down ()
     0.1     0       0    0.04       0      0.04     0  0.04  path: up (predicative) down (adverbial, object)
    0.09  0.04       0       0    0.04         0  0.04     0  path: up (predicative) down (adverbial, subject)
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: up (predicative) down (conjunct, subject)
    0.03 -0.05    0.11   -0.04   -0.05      0.06 -0.01  0.02  path: up (predicative) down (subject)
    0.04  0.02       0       0    0.02         0     0  0.01  path: up (predicative) down (subject, possessor)
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  path: up (predicative, conjunct) down (oblique)
   -0.05 -0.01       0       0   -0.02         0     0 -0.02  path: up (predicative, conjunct) down (subject)
    0.07  0.03       0       0    0.05     -0.02     0  0.03  path: up (predicative, relative) down ()
    0.01 -0.02   -0.01    0.03   -0.02      0.02     0     0  path: up (relative) down ()
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: up (relative) down (compound)
    0.11 -0.01    0.03    0.03    0.03      0.02  0.05     0  path: up (relative) down (oblique)
    0.01  0.01    0.02   -0.03    0.01         0  0.01     0  path: up (relative) down (possessor)
    0.09  0.04       0       0    0.04         0  0.03     0  path: up (relative) down (relative, agent)
    0.09     0    0.04       0       0      0.04  0.04     0  path: up (relative, conjunct) down ()
   -0.05 -0.04   -0.01    0.03       0     -0.01 -0.02     0  path: up (relative, object) down (subject)
    0.03 -0.01   -0.01    0.03   -0.01      0.02  0.01     0  path: up (relative, oblique) down ()
     0.1 -0.01    0.03    0.02   -0.01      0.05  0.04     0  path: up (relative, oblique) down (subject)
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  path: up (relative, oblique, relative) down ()
    0.06  0.03       0       0    0.02         0  0.02     0  path: up (relative, predicative) down (subject)
   -0.09 -0.01   -0.01   -0.02   -0.01     -0.02     0 -0.04  path: up (subject) down ()
   -0.06     0   -0.02   -0.01       0     -0.02     0 -0.02  path: up (subject) down (adverbial)
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (subject) down (adverbial, object)
   -0.03     0   -0.01       0   -0.01     -0.01     0 -0.01  path: up (subject) down (adverbial, oblique)
   -0.01 -0.03   -0.01    0.04    0.01     -0.02     0     0  path: up (subject) down (adverbial, subject)
    0.17  0.04       0    0.03    0.04      0.03     0  0.07  path: up (subject) down (agent)
    0.06  0.02    0.03   -0.03   -0.01      0.03     0  0.02  path: up (subject) down (complement, subject)
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  path: up (subject) down (conjunct, object)
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (subject) down (conjunct, oblique)
   -0.06 -0.03    0.03   -0.03   -0.05      0.03     0 -0.02  path: up (subject) down (conjunct, subject)
   -0.02  0.02       0   -0.03   -0.01         0  0.01 -0.01  path: up (subject) down (indirect)
   -0.19 -0.01       0   -0.07   -0.01     -0.07     0 -0.08  path: up (subject) down (object)
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  path: up (subject) down (object, compound)
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: up (subject) down (object, oblique)
    0.14  0.06       0       0    0.06         0     0  0.06  path: up (subject) down (object, possessor)
   -0.07 -0.05   -0.01    0.03   -0.06      0.03     0 -0.03  path: up (subject) down (oblique)
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  path: up (subject) down (oblique, compound)
   -0.03 -0.01   -0.01    0.01   -0.03      0.01     0 -0.01  path: up (subject) down (oblique, oblique)
    0.06  0.03   -0.01    0.01    0.03         0     0  0.03  path: up (subject) down (predicative)
    0.12     0    0.05       0       0      0.05     0  0.05  path: up (subject) down (predicative, conjunct)
    0.12  0.04   -0.01    0.02    0.06     -0.01     0  0.04  path: up (subject) down (predicative, oblique)
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: up (subject) down (predicative, subject)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (subject, adverbial) down ()
    0.02  0.03   -0.02   -0.01    0.02     -0.01     0  0.01  path: up (subject, adverbial) down (oblique)
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: up (subject, adverbial) down (other)
    0.08     0    0.04   -0.01       0      0.03     0  0.03  path: up (subject, adverbial) down (predicative)
    0.06     0    0.04   -0.02    0.05     -0.03     0  0.03  path: up (subject, adverbial) down (subject)
   -0.07     0   -0.02   -0.01       0     -0.03     0 -0.03  path: up (subject, complement) down ()
   -0.03  0.03   -0.01   -0.03       0     -0.01     0 -0.01  path: up (subject, complement) down (subject)
   -0.04     0       0   -0.01       0     -0.01     0 -0.02  path: up (subject, conjunct) down (object)
    0.06     0   -0.01    0.03    0.04     -0.02     0  0.02  path: up (subject, conjunct) down (subject)
    0.14     0    0.02    0.04    0.02      0.03  0.02  0.04  path: words between = 0
    0.26  0.01    0.03    0.07    0.06      0.04  0.05  0.05  path: words between = 1
    0.38  0.07    0.02    0.06    0.01      0.15  0.06  0.09  path: words between = 2
    0.29  0.07    0.02    0.02   -0.07      0.19  0.05  0.07  path: words between = 3
    0.24  0.09    0.06   -0.05   -0.14      0.23  0.01  0.08  path: words between = 4
    0.23  0.07    0.08   -0.05   -0.17      0.26     0  0.09  path: words between = 5
    0.13 -0.04    0.04    0.05       0      0.05  0.05     0  preference: act for a role that is mostly act
     0.1     0   -0.03    0.07       0      0.04  0.01  0.03  preference: act for a role that is mostly amount
   -0.08     0   -0.02   -0.01       0     -0.03  0.01 -0.05  preference: act for a role that is mostly asset
     0.3     0    0.12       0       0      0.12  0.01  0.11  preference: act for a role that is mostly clause
   -0.03     0    0.02   -0.03       0     -0.01 -0.03  0.02  preference: act for a role that is mostly message
   -0.03 -0.04    0.02       0   -0.02      0.01 -0.03  0.02  preference: act for a role that is mostly organisation
   -0.21  0.06   -0.09   -0.05       0     -0.08  0.06 -0.14  preference: act for a role that is mostly person
   -0.14     0   -0.01   -0.04       0     -0.05 -0.01 -0.05  preference: act for a role that is mostly place
   -0.06     0   -0.04    0.01       0     -0.02 -0.01 -0.01  preference: act for a role that is mostly quality
   -0.01     0   -0.01       0       0         0 -0.03  0.02  preference: act for a role that is mostly thing
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  preference: act for a role that is mostly time
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  preference: act for function CAU
       0     0       0       0    0.01     -0.01  0.04 -0.04  preference: act for function COM
   -0.17     0       0   -0.07   -0.04     -0.03  0.01 -0.08  preference: act for function DIR
    0.06     0       0    0.02       0      0.02  0.03 -0.01  preference: act for function EXT
    0.12     0       0    0.05    0.02      0.03  0.05     0  preference: act for function GOL
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.02  preference: act for function LOC
   -0.08 -0.03       0       0    0.05     -0.08 -0.02 -0.01  preference: act for function PAG
       0     0       0       0   -0.06      0.06 -0.01  0.02  preference: act for function PPT
   -0.17     0       0   -0.07   -0.01     -0.06 -0.03 -0.04  preference: act for function PRD
    0.05     0       0    0.02       0      0.02     0  0.02  preference: act for function PRP
    0.22     0       0    0.09       0      0.09 -0.02  0.11  preference: act for function VSP
   -0.16     0   -0.01   -0.06       0     -0.07     0 -0.06  preference: amount for a role that is mostly act
    0.56     0    0.05    0.18       0      0.22 -0.01  0.24  preference: amount for a role that is mostly amount
     0.1     0   -0.02    0.07       0      0.04  0.04     0  preference: amount for a role that is mostly asset
   -0.06     0   -0.01   -0.01       0     -0.02 -0.01 -0.02  preference: amount for a role that is mostly clause
   -0.07     0   -0.02   -0.01       0     -0.03 -0.01 -0.02  preference: amount for a role that is mostly message
   -0.27 -0.04   -0.02   -0.06   -0.07     -0.04 -0.01  -0.1  preference: amount for a role that is mostly organisation
   -0.08  0.02       0   -0.06       0     -0.04 -0.02 -0.01  preference: amount for a role that is mostly person
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  preference: amount for a role that is mostly place
   -0.16     0   -0.05   -0.02       0     -0.06 -0.01 -0.06  preference: amount for a role that is mostly thing
   -0.07     0       0   -0.03       0     -0.03     0 -0.02  preference: amount for function CAU
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  preference: amount for function COM
   -0.15     0       0   -0.06   -0.01     -0.05     0 -0.06  preference: amount for function DIR
    0.19     0       0    0.08       0      0.08  0.04  0.04  preference: amount for function EXT
   -0.21     0       0   -0.09   -0.03     -0.05 -0.06 -0.02  preference: amount for function GOL
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: amount for function LOC
    0.06     0       0    0.02       0      0.02     0  0.03  preference: amount for function MNR
   -0.05 -0.02       0       0       0     -0.02 -0.02     0  preference: amount for function PAG
   -0.21     0   -0.08       0       0     -0.08 -0.01 -0.07  preference: amount for function PPT
    0.11     0       0    0.04       0      0.04  0.02  0.02  preference: amount for function PRD
    0.21     0       0    0.08       0      0.08  0.02  0.06  preference: amount for function VSP
   -0.12 -0.01   -0.01   -0.03       0     -0.05 -0.02 -0.03  preference: asset for a role that is mostly act
    0.22     0    0.06    0.03       0      0.09 -0.03  0.11  preference: asset for a role that is mostly amount
    0.09     0       0    0.03       0      0.04 -0.02  0.05  preference: asset for a role that is mostly clause
    0.09  0.03   -0.02    0.02       0      0.03  0.02  0.02  preference: asset for a role that is mostly message
    0.11 -0.04    0.05    0.04   -0.01      0.05     0  0.04  preference: asset for a role that is mostly organisation
   -0.17     0   -0.02   -0.06   -0.03     -0.04 -0.02 -0.05  preference: asset for a role that is mostly person
   -0.06     0   -0.01   -0.01       0     -0.02     0 -0.02  preference: asset for a role that is mostly place
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: asset for a role that is mostly quality
   -0.03     0    0.01   -0.02       0     -0.01 -0.01 -0.01  preference: asset for a role that is mostly thing
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  preference: asset for function COM
    0.06     0       0    0.02   -0.02      0.05 -0.02  0.04  preference: asset for function DIR
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: asset for function EXT
    -0.2     0       0   -0.08   -0.06     -0.02 -0.04 -0.04  preference: asset for function GOL
    0.07     0       0    0.03       0      0.03     0  0.03  preference: asset for function MNR
   -0.07 -0.03       0       0   -0.01     -0.01 -0.01 -0.02  preference: asset for function PAG
    0.12     0    0.05       0    0.07     -0.02  0.01  0.04  preference: asset for function PPT
     0.2     0       0    0.08       0      0.08 -0.01  0.09  preference: asset for function PRD
   -0.04     0       0   -0.02       0     -0.01  0.02 -0.03  preference: asset for function VSP
    0.09     0    0.07   -0.03       0      0.03 -0.02  0.06  preference: clause for a role that is mostly act
   -0.04     0   -0.02       0       0     -0.02 -0.02     0  preference: clause for a role that is mostly amount
   -0.07     0   -0.02   -0.01       0     -0.03     0 -0.03  preference: clause for a role that is mostly asset
    0.24  0.02    0.05    0.02       0       0.1  0.02  0.08  preference: clause for a role that is mostly clause
   -0.05     0       0   -0.02       0     -0.02  0.02 -0.04  preference: clause for a role that is mostly message
    -0.2     0   -0.05   -0.03   -0.02     -0.06     0 -0.08  preference: clause for a role that is mostly organisation
   -0.07     0   -0.04    0.01   -0.03      0.01 -0.02 -0.01  preference: clause for a role that is mostly person
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: clause for a role that is mostly place
    0.17 -0.01    0.07    0.01       0      0.07  0.03  0.04  preference: clause for a role that is mostly quality
   -0.12     0   -0.02   -0.02       0     -0.05 -0.01 -0.04  preference: clause for a role that is mostly thing
    0.05     0       0    0.02       0      0.02 -0.05  0.07  preference: clause for function CAU
   -0.04     0       0   -0.02       0     -0.01     0 -0.02  preference: clause for function COM
   -0.08     0       0   -0.03       0     -0.03 -0.02 -0.01  preference: clause for function DIR
    -0.2     0       0   -0.08   -0.04     -0.05 -0.02 -0.06  preference: clause for function GOL
   -0.04     0       0   -0.02       0     -0.02 -0.02     0  preference: clause for function LOC
   -0.04     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: clause for function MNR
    0.12     0    0.05       0   -0.03      0.07  0.13 -0.08  preference: clause for function PPT
    0.03     0       0    0.01    0.03     -0.02     0  0.01  preference: clause for function PRD
    0.03     0       0    0.01       0      0.01 -0.02  0.03  preference: clause for function PRP
    0.06     0       0    0.03       0      0.03 -0.01  0.03  preference: clause for function VSP
    0.21  0.01    0.02    0.05    0.12     -0.03 -0.05  0.14  preference: kind unknown
    0.06 -0.01    0.02    0.02       0      0.03     0  0.03  preference: message for a role that is mostly act
   -0.18     0   -0.02   -0.05       0     -0.07 -0.01 -0.06  preference: message for a role that is mostly amount
    0.23  0.04    0.03    0.03       0      0.09  0.01  0.08  preference: message for a role that is mostly asset
   -0.16     0   -0.03   -0.03       0     -0.06     0 -0.06  preference: message for a role that is mostly clause
     0.1 -0.02    0.01    0.06       0      0.04  0.03  0.01  preference: message for a role that is mostly message
   -0.04 -0.02    0.05   -0.05    -0.1      0.08 -0.03  0.01  preference: message for a role that is mostly organisation
   -0.18  0.03   -0.05   -0.05   -0.09      0.02  0.03  -0.1  preference: message for a role that is mostly person
    -0.1     0   -0.02   -0.02       0     -0.04 -0.02 -0.02  preference: message for a role that is mostly quality
    0.09     0    0.02    0.01       0      0.03 -0.02  0.05  preference: message for a role that is mostly thing
   -0.04     0       0   -0.01       0     -0.02     0 -0.02  preference: message for a role that is mostly time
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  preference: message for function CAU
   -0.06     0       0   -0.03   -0.02         0     0 -0.02  preference: message for function COM
    0.05     0       0    0.02    0.07     -0.05  0.06 -0.04  preference: message for function DIR
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  preference: message for function EXT
   -0.01     0       0   -0.01   -0.08      0.07 -0.04  0.03  preference: message for function GOL
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  preference: message for function LOC
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: message for function MNR
    0.01     0       0       0   -0.06      0.07  0.07 -0.06  preference: message for function PAG
   -0.02     0   -0.01       0   -0.08      0.08 -0.03  0.02  preference: message for function PPT
    0.13  0.03    0.02       0    0.01      0.04  0.04  0.02  preference: organisation for a role that is mostly act
   -0.18  0.03   -0.04   -0.07       0     -0.07     0 -0.07  preference: organisation for a role that is mostly amount
   -0.03 -0.01    0.04   -0.04       0     -0.01  0.01 -0.02  preference: organisation for a role that is mostly asset
   -0.24 -0.01   -0.06   -0.03       0      -0.1 -0.02 -0.07  preference: organisation for a role that is mostly clause
   -0.17 -0.02       0   -0.04       0     -0.07 -0.02 -0.05  preference: organisation for a role that is mostly message
    0.08 -0.05    0.03    0.05     0.1     -0.07 -0.02  0.06  preference: organisation for a role that is mostly organisation
    0.15  0.09    0.07    -0.1    0.11     -0.04  0.13 -0.07  preference: organisation for a role that is mostly person
    0.42  0.08   -0.02    0.11    0.04      0.13  0.04  0.13  preference: organisation for a role that is mostly place
    0.05 -0.01    0.02    0.02       0      0.02  0.03     0  preference: organisation for a role that is mostly quality
   -0.12 -0.02   -0.07    0.04   -0.01     -0.04  0.02 -0.06  preference: organisation for a role that is mostly thing
    0.16     0       0    0.07       0      0.06     0  0.07  preference: organisation for a role that is mostly time
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: organisation for function 
     0.1     0       0    0.04    0.04         0     0  0.04  preference: organisation for function ADJ
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: organisation for function ADV
    0.06     0       0    0.03   -0.01      0.03 -0.01  0.03  preference: organisation for function CAU
   -0.01     0       0       0       0         0 -0.03  0.03  preference: organisation for function COM
    0.15     0       0    0.06   -0.03      0.09  0.01  0.05  preference: organisation for function DIR
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: organisation for function EXT
    0.15     0       0    0.06    0.06         0   0.1 -0.04  preference: organisation for function GOL
    0.11     0       0    0.04       0      0.04  0.04  0.01  preference: organisation for function LOC
     0.1     0       0    0.04       0      0.04  0.05 -0.02  preference: organisation for function MNR
    0.29  0.12       0       0     0.1      0.02  0.13 -0.02  preference: organisation for function PAG
   -0.07     0   -0.03       0    0.12     -0.15 -0.05  0.02  preference: organisation for function PPT
   -0.15     0       0   -0.06   -0.03     -0.03 -0.02 -0.04  preference: organisation for function PRD
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: organisation for function PRP
   -0.23     0       0   -0.09       0     -0.09 -0.01 -0.08  preference: organisation for function VSP
   -0.17     0   -0.08    0.01    0.03      -0.1 -0.02 -0.05  preference: person for a role that is mostly act
   -0.21 -0.01   -0.05   -0.03       0     -0.09 -0.03 -0.06  preference: person for a role that is mostly amount
   -0.01  0.02   -0.04    0.01       0     -0.01  0.01 -0.01  preference: person for a role that is mostly asset
   -0.12  0.01   -0.07    0.01       0     -0.05     0 -0.05  preference: person for a role that is mostly clause
   -0.37 -0.01   -0.07   -0.07       0     -0.15 -0.01 -0.14  preference: person for a role that is mostly message
    0.37  0.11   -0.01    0.05    0.01      0.14  0.19 -0.04  preference: person for a role that is mostly organisation
    0.18 -0.12     0.1    0.09    0.07      0.01 -0.02  0.09  preference: person for a role that is mostly person
    0.13  0.04    0.04   -0.02       0      0.05  0.01  0.04  preference: person for a role that is mostly place
    0.07  0.03    0.01   -0.01       0      0.03 -0.02  0.05  preference: person for a role that is mostly quality
    0.23 -0.01    0.14   -0.04    0.02      0.07 -0.01   0.1  preference: person for a role that is mostly thing
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  preference: person for a role that is mostly time
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for function ADJ
    0.06     0       0    0.02   -0.01      0.03 -0.01  0.04  preference: person for function CAU
   -0.02     0       0   -0.01   -0.04      0.03 -0.02  0.02  preference: person for function COM
    0.08     0       0    0.03    0.02      0.01  0.07 -0.04  preference: person for function DIR
   -0.04     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  preference: person for function EXT
    0.19     0       0    0.08     0.1     -0.02  0.08     0  preference: person for function GOL
    0.09     0       0    0.03   -0.01      0.04 -0.01  0.04  preference: person for function LOC
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: person for function MNR
    0.16  0.06       0       0    0.08     -0.02 -0.02  0.08  preference: person for function PAG
   -0.06     0   -0.02       0    0.07     -0.09  0.01 -0.04  preference: person for function PPT
   -0.05     0       0   -0.02   -0.04      0.02  0.05 -0.07  preference: person for function PRD
   -0.19     0       0   -0.08   -0.03     -0.05 -0.01 -0.06  preference: person for function VSP
   -0.15 -0.01   -0.02   -0.03       0     -0.06 -0.02 -0.04  preference: place for a role that is mostly act
    0.02     0       0    0.01       0      0.01  0.04 -0.03  preference: place for a role that is mostly amount
   -0.06     0   -0.02   -0.01       0     -0.02     0 -0.02  preference: place for a role that is mostly asset
   -0.07     0   -0.02   -0.01       0     -0.03     0 -0.02  preference: place for a role that is mostly clause
    0.07 -0.01    0.02    0.02       0      0.03 -0.01  0.04  preference: place for a role that is mostly message
    0.19   0.1    0.03   -0.05    0.09     -0.01  0.03  0.05  preference: place for a role that is mostly organisation
    0.18 -0.09    0.04    0.12    0.09     -0.02     0  0.07  preference: place for a role that is mostly person
    0.01     0   -0.02    0.03       0      0.01 -0.01  0.01  preference: place for a role that is mostly place
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.01  preference: place for a role that is mostly quality
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: place for a role that is mostly thing
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: place for function 
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  preference: place for function CAU
    0.12     0       0    0.05    0.06     -0.01     0  0.05  preference: place for function COM
   -0.04     0       0   -0.02       0     -0.02  0.01 -0.02  preference: place for function DIR
    0.07     0       0    0.03       0      0.03  0.05 -0.03  preference: place for function GOL
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: place for function LOC
   -0.05 -0.02       0       0    0.02     -0.03 -0.05  0.03  preference: place for function PAG
   -0.02     0   -0.01       0    0.06     -0.07  0.03 -0.04  preference: place for function PPT
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: place for function PRD
    0.19     0       0    0.08    0.05      0.02     0  0.08  preference: place for function VSP
    0.27 -0.01    0.01    0.11       0      0.11 -0.05  0.16  preference: quality for a role that is mostly act
   -0.21     0   -0.02   -0.06       0     -0.08 -0.01 -0.07  preference: quality for a role that is mostly amount
   -0.03 -0.01    0.02   -0.02       0     -0.01 -0.01     0  preference: quality for a role that is mostly clause
    0.27  0.03    0.05    0.02       0      0.11  0.01   0.1  preference: quality for a role that is mostly message
   -0.09     0    0.02   -0.06   -0.03     -0.01 -0.02 -0.02  preference: quality for a role that is mostly organisation
    0.02 -0.05   -0.05    0.11    -0.2       0.2 -0.05  0.05  preference: quality for a role that is mostly person
   -0.07     0   -0.01   -0.02       0     -0.03     0 -0.02  preference: quality for a role that is mostly place
   -0.12     0   -0.01   -0.04       0     -0.05 -0.02 -0.02  preference: quality for a role that is mostly quality
   -0.08     0       0   -0.03       0     -0.03 -0.01 -0.03  preference: quality for a role that is mostly thing
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  preference: quality for function COM
    0.18     0       0    0.07   -0.02      0.09 -0.04  0.11  preference: quality for function DIR
   -0.05     0       0   -0.02       0     -0.02     0 -0.01  preference: quality for function EXT
    0.17     0       0    0.07   -0.07      0.14 -0.04  0.11  preference: quality for function GOL
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: quality for function LOC
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: quality for function MNR
    -0.1 -0.04       0       0    -0.1      0.05     0 -0.04  preference: quality for function PAG
    0.03     0    0.01       0   -0.02      0.03 -0.06  0.07  preference: quality for function PPT
   -0.11     0       0   -0.04       0     -0.04 -0.01 -0.04  preference: quality for function VSP
   -0.18 -0.01   -0.02   -0.05   -0.06     -0.01 -0.01 -0.06  preference: share of its kind = 0
   -0.02     0   -0.04    0.03   -0.06      0.05  0.04 -0.05  preference: share of its kind = 1
    0.06  0.04   -0.09    0.07    0.01      0.02  0.07 -0.04  preference: share of its kind = 2
    0.31  0.01   -0.08    0.19    0.07      0.05  0.11  0.01  preference: share of its kind = 3
    0.52 -0.09    0.05    0.25    0.09      0.12  0.19  0.02  preference: share of its kind = 4
     0.6 -0.16    0.04    0.36       0      0.24  0.25 -0.01  preference: share of its kind = 5
    0.74 -0.17    0.06    0.41    0.06      0.24  0.28  0.02  preference: share of its kind = 6
    0.89 -0.15     0.1     0.4    0.14      0.22  0.32  0.04  preference: share of its kind = 7
   -0.35 -0.03   -0.06   -0.05   -0.04      -0.1 -0.01 -0.13  preference: the predicate's own word
   -0.13 -0.02   -0.02   -0.02       0     -0.05 -0.02 -0.03  preference: thing for a role that is mostly act
   -0.05     0   -0.02       0       0     -0.02 -0.02     0  preference: thing for a role that is mostly amount
    0.06     0    0.03       0       0      0.02  0.02     0  preference: thing for a role that is mostly asset
    0.07     0   -0.01    0.04       0      0.03  0.04 -0.01  preference: thing for a role that is mostly clause
    0.14  0.03   -0.04    0.07       0      0.05  0.02  0.03  preference: thing for a role that is mostly message
   -0.09 -0.07       0    0.03   -0.01     -0.02 -0.06  0.02  preference: thing for a role that is mostly organisation
   -0.03  0.07   -0.09       0    0.01     -0.02 -0.03  0.01  preference: thing for a role that is mostly person
   -0.08 -0.02    0.02   -0.03       0     -0.03 -0.01 -0.02  preference: thing for a role that is mostly place
    0.06     0   -0.03    0.06       0      0.02  0.06 -0.03  preference: thing for a role that is mostly quality
    0.21 -0.01    0.15   -0.05       0      0.09 -0.06  0.14  preference: thing for a role that is mostly thing
   -0.03     0   -0.01   -0.01       0     -0.01     0 -0.01  preference: thing for a role that is mostly time
    0.02     0       0    0.01       0      0.01  0.04 -0.03  preference: thing for function CAU
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  preference: thing for function COM
    0.19     0       0    0.07    0.07      0.01 -0.03  0.11  preference: thing for function DIR
   -0.04     0       0   -0.02       0     -0.01 -0.01 -0.01  preference: thing for function EXT
    0.03     0       0    0.01       0      0.01 -0.04  0.05  preference: thing for function GOL
    0.04     0       0    0.02       0      0.02 -0.02  0.03  preference: thing for function LOC
    0.03     0       0    0.01       0      0.01  0.03 -0.02  preference: thing for function MNR
   -0.04 -0.02       0       0    0.02     -0.04 -0.03  0.01  preference: thing for function PAG
   -0.01     0       0       0   -0.06      0.06 -0.07  0.06  preference: thing for function PPT
    0.07     0       0    0.03       0      0.03  0.08 -0.05  preference: thing for function PRD
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: thing for function PRP
   -0.04     0       0   -0.02       0     -0.01 -0.01     0  preference: thing for function VSP
    0.22     0    0.12   -0.03       0      0.09  0.04  0.05  preference: time for a role that is mostly act
   -0.08     0   -0.01   -0.03       0     -0.03 -0.01 -0.02  preference: time for a role that is mostly amount
   -0.06     0   -0.01   -0.01       0     -0.02 -0.01 -0.02  preference: time for a role that is mostly asset
   -0.04     0   -0.01       0       0     -0.02     0 -0.01  preference: time for a role that is mostly clause
   -0.08     0   -0.02   -0.01       0     -0.03 -0.01 -0.03  preference: time for a role that is mostly message
   -0.19 -0.03   -0.02   -0.03   -0.05     -0.02 -0.01 -0.06  preference: time for a role that is mostly organisation
   -0.15 -0.03   -0.01   -0.01   -0.06         0 -0.01 -0.05  preference: time for a role that is mostly person
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: time for a role that is mostly place
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  preference: time for a role that is mostly thing
   -0.08     0       0   -0.03       0     -0.03 -0.01 -0.02  preference: time for function DIR
    -0.1     0       0   -0.04   -0.03     -0.01 -0.01 -0.03  preference: time for function GOL
   -0.16 -0.06       0       0   -0.06     -0.01 -0.01 -0.05  preference: time for function PAG
   -0.01     0       0       0   -0.02      0.02  0.03 -0.03  preference: time for function PPT
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: time for function PRD
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: time for function VSP
    0.44  0.02    0.01    0.14    0.01      0.17  0.05  0.13  preference: word names the role
    0.56  0.15    0.04    0.03     0.1      0.12  0.07  0.16  preference: word seen in the role
    0.16 -0.03     0.1   -0.01    0.01      0.05     0  0.06  related: damping = 0
    0.28 -0.07    0.18       0    0.03      0.08     0  0.11  related: damping = 1
    0.36 -0.09    0.23       0    0.03      0.12  0.02  0.13  related: damping = 2
    0.25 -0.13    0.23       0       0      0.11     0   0.1  related: damping = 3
    0.15 -0.16    0.24   -0.02   -0.04       0.1     0  0.07  related: damping = 4
    0.08 -0.17    0.23   -0.03   -0.06      0.09 -0.01  0.04  related: damping = 5
    0.05 -0.18    0.23   -0.03   -0.07      0.08 -0.01  0.03  related: damping = 6
    0.48 -0.09     0.3   -0.02    0.04      0.15     0  0.19  related: holds the like role
    0.18  0.02       0    0.05    0.21     -0.13  0.09 -0.02  speaker: I
   -0.15 -0.08    0.04   -0.01   -0.04     -0.02 -0.06     0  speaker: I for a predicate that is VB without subject
    0.18   0.1       0   -0.03    0.08     -0.01  0.07     0  speaker: I for a predicate that is VBG without subject
    0.18  0.07       0       0    0.07         0  0.07     0  speaker: I for a predicate that is VBP without subject
    0.07     0       0    0.03    0.03         0  0.03     0  speaker: I for a predicate that is VBZ without subject
       0 -0.02    0.03   -0.01    0.01     -0.01     0     0  speaker: I for a predicate that is active
   -0.13 -0.02   -0.01   -0.02   -0.04     -0.01     0 -0.05  speaker: I for a predicate that is bare plural
    0.11 -0.04    0.01    0.07       0      0.04     0  0.04  speaker: I for a predicate that is bare singular
   -0.03     0   -0.02       0       0     -0.01     0 -0.01  speaker: I for a predicate that is definite plural
   -0.16 -0.03   -0.03   -0.02   -0.04     -0.02     0 -0.07  speaker: I for a predicate that is definite singular
    0.02  0.03   -0.02   -0.01    0.05     -0.05     0  0.01  speaker: I for a predicate that is indefinite singular
   -0.03  0.01       0   -0.02       0     -0.01 -0.01     0  speaker: I for a predicate that is passive
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  speaker: I for a predicate that is possessed plural
    0.08     0   -0.01    0.04    0.06     -0.03     0  0.03  speaker: I for a predicate that is possessed singular
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for access.01 A0
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  speaker: I for agree.01 A0
   -0.07     0       0   -0.03   -0.03         0     0 -0.03  speaker: I for agree.01 A2
    0.15  0.06       0       0    0.06         0  0.02  0.04  speaker: I for attach.01 A0
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  speaker: I for buy.01 A0
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  speaker: I for call.01 A0
   -0.12 -0.05       0       0   -0.05         0     0 -0.05  speaker: I for care.03 A0
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  speaker: I for change.01 A0
    0.07     0    0.03       0    0.03         0  0.03     0  speaker: I for come.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for copy.01 A0
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  speaker: I for discuss.01 A2
   -0.04     0       0   -0.02   -0.02         0 -0.02     0  speaker: I for get.01 A2
   -0.04 -0.02       0       0   -0.02         0 -0.01     0  speaker: I for help.01 A0
    0.22     0       0    0.09    0.09         0  0.02  0.07  speaker: I for help.01 A2
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  speaker: I for let.01 A0
    0.11  0.04       0       0    0.04         0  0.03  0.01  speaker: I for love.01 A0
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  speaker: I for make.01 A0
    0.11     0       0    0.05    0.05         0  0.05     0  speaker: I for mention.01 A2
    0.06  0.03       0       0    0.03         0     0  0.03  speaker: I for negotiate.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for price.01 A0
    0.09     0       0    0.04    0.04         0     0  0.04  speaker: I for question.01 A2
    0.03  0.01       0       0    0.01         0  0.01     0  speaker: I for read.01 A0
    0.03  0.01       0       0    0.01         0 -0.01  0.02  speaker: I for report.01 A0
    0.07  0.03       0       0    0.03         0     0  0.03  speaker: I for respond.01 A0
    0.03  0.01       0       0    0.01         0  0.03 -0.02  speaker: I for review.01 A0
    0.03  0.01       0       0    0.01         0  0.01     0  speaker: I for see.01 A0
    0.06     0       0    0.03    0.03         0  0.03     0  speaker: I for seem.01 A2
    0.07  0.03       0       0    0.03         0  0.03     0  speaker: I for send.01 A0
    -0.1 -0.04       0       0   -0.04         0 -0.01 -0.03  speaker: I for serve.01 A0
    0.04     0       0    0.02    0.02         0 -0.01  0.03  speaker: I for serve.01 A2
   -0.11 -0.04       0       0   -0.04         0     0 -0.04  speaker: I for talk.01 A0
    0.07     0       0    0.03    0.03         0     0  0.03  speaker: I for talk.01 A2
   -0.09 -0.03       0       0   -0.03         0 -0.03     0  speaker: I for tell.01 A0
    0.54  0.22       0       0    0.22         0  0.04  0.18  speaker: I for thank.01 A0
   -0.17     0   -0.07       0   -0.07         0     0 -0.07  speaker: I for thank.01 A1
     0.1  0.04       0       0    0.04         0  0.04     0  speaker: I for try.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for way.01 A0
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  speaker: I for work.01 A0
    0.17     0       0    0.07    0.07         0     0  0.07  speaker: I for work.01 A2
    0.24 -0.01    0.07    0.04   -0.01      0.11 -0.01  0.11  speaker: quoted message
    0.18  -0.2    0.01    0.26    0.04      0.03 -0.02  0.09  speaker: quoted organisation
   -0.03     0       0       0   -0.01         0     0 -0.01  speaker: quoted other
   -0.27 -0.01   -0.06   -0.03   -0.12      0.02 -0.07 -0.04  speaker: quoted person
    0.06 -0.01    0.04       0    0.03         0     0  0.03  speaker: quoted place
    0.01 -0.04   -0.05    0.09    0.02     -0.02  0.06 -0.05  speaker: we
    0.06     0       0    0.03    0.03         0  0.02     0  speaker: we for a predicate that is VB without subject
    0.05  0.03       0   -0.01    0.02         0  0.02     0  speaker: we for a predicate that is VBG without subject
    0.11     0       0    0.05    0.05     -0.01  0.04     0  speaker: we for a predicate that is active
   -0.06 -0.05   -0.01    0.03   -0.02     -0.01     0 -0.02  speaker: we for a predicate that is bare plural
   -0.01 -0.06    0.01    0.04   -0.04      0.03     0 -0.01  speaker: we for a predicate that is bare singular
   -0.07 -0.02       0       0   -0.03         0     0 -0.03  speaker: we for a predicate that is definite plural
   -0.05  0.04   -0.03   -0.03       0     -0.02     0 -0.02  speaker: we for a predicate that is definite singular
    0.03 -0.01       0    0.03    0.01         0     0  0.01  speaker: we for a predicate that is indefinite plural
    0.09  0.06   -0.01   -0.02    0.04     -0.01     0  0.04  speaker: we for a predicate that is indefinite singular
   -0.06 -0.01       0   -0.01   -0.02         0 -0.02     0  speaker: we for a predicate that is passive
   -0.03     0       0       0   -0.01         0     0 -0.01  speaker: we for a predicate that is possessed plural
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  speaker: we for a predicate that is possessed singular
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  speaker: we for act.02 A0
   -0.03 -0.01       0       0   -0.01         0 -0.01 -0.01  speaker: we for call.02 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: we for care.03 A0
    0.03     0    0.01       0    0.01         0     0  0.01  speaker: we for care.03 A1
     0.1     0       0    0.04    0.04         0  0.04     0  speaker: we for help.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  speaker: we for pay.01 A2
    0.08  0.03       0       0    0.03         0     0  0.03  speaker: we for process.02 A0
    0.04     0       0    0.02    0.02         0  0.02     0  speaker: we for receive.01 A2
    0.17     0       0    0.07    0.07         0  0.07     0  speaker: we for seem.01 A2
    0.14  0.05    0.09   -0.09   -0.03      0.08  0.09 -0.03  speaker: you
    0.28  0.15       0   -0.04    0.11         0  0.11     0  speaker: you for a predicate that is VB without subject
    0.07  0.03       0       0    0.03         0  0.03     0  speaker: you for a predicate that is VBD without subject
   -0.04 -0.04    0.03   -0.01   -0.05      0.03 -0.02     0  speaker: you for a predicate that is VBG without subject
    0.03 -0.02   -0.01    0.04   -0.02      0.04  0.01     0  speaker: you for a predicate that is active
   -0.18 -0.08   -0.01    0.02   -0.06     -0.01     0 -0.07  speaker: you for a predicate that is bare plural
    0.29  0.05    0.09   -0.03    0.15     -0.04     0  0.12  speaker: you for a predicate that is bare singular
   -0.13 -0.03   -0.01   -0.01   -0.04     -0.01     0 -0.05  speaker: you for a predicate that is definite plural
   -0.16 -0.05   -0.03    0.01   -0.08      0.01     0 -0.06  speaker: you for a predicate that is definite singular
    0.08  0.03       0       0    0.03         0     0  0.03  speaker: you for a predicate that is indefinite plural
    0.03  0.03    0.03   -0.05   -0.06      0.07     0  0.01  speaker: you for a predicate that is indefinite singular
    -0.1 -0.02       0   -0.01   -0.03     -0.01 -0.04     0  speaker: you for a predicate that is passive
   -0.06 -0.02       0       0   -0.02         0 -0.01 -0.01  speaker: you for answer.01 A0
     0.1  0.04       0       0    0.04         0     0  0.04  speaker: you for assume.02 A0
    0.14  0.06       0       0    0.06         0  0.06     0  speaker: you for buy.01 A0
   -0.04     0       0   -0.02   -0.02         0 -0.02     0  speaker: you for buy.01 A2
    0.08  0.03       0       0    0.03         0  0.01  0.02  speaker: you for call.02 A0
    0.14  0.06       0       0    0.06         0     0  0.06  speaker: you for care.03 A0
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  speaker: you for care.03 A1
   -0.04     0       0   -0.02       0     -0.02 -0.02     0  speaker: you for come.01 A4
    -0.1 -0.04       0       0   -0.04         0     0 -0.04  speaker: you for err.01 A0
    0.11     0       0    0.05       0      0.05  0.05     0  speaker: you for feel.01 A2
    0.03  0.01       0       0    0.01         0  0.01     0  speaker: you for make.01 A0
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  speaker: you for move.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  speaker: you for pay.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: you for price.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: you for purchase.01 A0
    0.06  0.02       0       0    0.02         0  0.02     0  speaker: you for put.01 A0
    0.06     0    0.02       0    0.02         0     0  0.02  speaker: you for respect.01 A0
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  speaker: you for respect.01 A1
    0.05  0.02       0       0    0.02         0 -0.03  0.04  speaker: you for review.01 A0
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  speaker: you for state.01 A2
    0.12  0.05       0       0    0.05         0  0.01  0.04  speaker: you for talk.01 A0
   -0.16 -0.06       0       0   -0.06         0     0 -0.06  speaker: you for thank.01 A0
    0.21     0    0.08       0    0.08         0     0  0.08  speaker: you for thank.01 A1
    0.05  0.02       0       0    0.02         0  0.03 -0.01  speaker: you for think.01 A0
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  speaker: you for trade.01 A0
    0.04  0.02       0       0    0.02         0  0.02     0  speaker: you for try.01 A0
   -0.04  0.03   -0.02   -0.03   -0.08      0.06  0.05 -0.07  syntax: adverbial
    0.21  0.02    0.05    0.01   -0.04      0.12  0.11 -0.02  syntax: adverbial in this sentence
   -0.01  0.01    0.02   -0.04   -0.06      0.05  0.04 -0.04  syntax: adverbial of the main clause
       0 -0.02    0.05   -0.03   -0.03      0.03 -0.03  0.03  syntax: after about
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  syntax: after across
    0.04  0.05    0.02   -0.05    0.02     -0.01 -0.03  0.04  syntax: after against
    0.03     0    0.01       0       0      0.01  0.02 -0.01  syntax: after although
    0.05  0.02    0.02   -0.02    0.02         0     0  0.02  syntax: after among
   -0.06     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  syntax: after around
   -0.25 -0.03   -0.05   -0.02   -0.09     -0.01 -0.04 -0.06  syntax: after as
    0.33  0.02   -0.07    0.19       0      0.13  0.01  0.12  syntax: after at
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  syntax: after before
    0.21  0.01    0.02    0.05       0      0.08  0.02  0.07  syntax: after between
    0.21  0.08   -0.01    0.02    0.08         0 -0.05  0.14  syntax: after by
   -0.11 -0.02   -0.01   -0.02   -0.02     -0.02 -0.01 -0.03  syntax: after during
    0.53 -0.06    0.19    0.08    0.19      0.02  0.16  0.05  syntax: after for
    0.34  0.21    -0.1    0.03    0.18     -0.04  0.07  0.07  syntax: after from
    0.17  0.04   -0.05    0.07       0      0.07 -0.01  0.08  syntax: after if
   -0.21  0.01   -0.01   -0.09    -0.1      0.01   0.1 -0.19  syntax: after in
   -0.12 -0.02   -0.01   -0.02   -0.03     -0.02 -0.01 -0.04  syntax: after include
    0.03     0   -0.02    0.03   -0.02      0.03 -0.03  0.04  syntax: after into
   -0.14 -0.01   -0.01   -0.03   -0.03     -0.03 -0.01 -0.05  syntax: after like
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  syntax: after near
   -0.08 -0.16    0.31   -0.18   -0.15      0.11 -0.22  0.19  syntax: after of
       0     0   -0.03    0.03   -0.01      0.01 -0.01     0  syntax: after on
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  syntax: after outside
   -0.05 -0.01   -0.04    0.03   -0.02         0 -0.01 -0.02  syntax: after over
    0.11  0.04       0       0       0      0.04     0  0.04  syntax: after regard
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  syntax: after since
   -0.11  0.01   -0.01   -0.04       0     -0.04 -0.01 -0.03  syntax: after than
   -0.17     0   -0.05   -0.02       0     -0.06 -0.02 -0.04  syntax: after that
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  syntax: after though
    0.15  0.06    0.03   -0.03    0.05      0.01 -0.02  0.08  syntax: after through
    0.31 -0.14   -0.04     0.3    0.17     -0.05   0.1  0.02  syntax: after to
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  syntax: after towards
   -0.05 -0.05   -0.02    0.06   -0.08      0.06  0.03 -0.05  syntax: after under
   -0.04     0       0   -0.01   -0.01         0 -0.01 -0.01  syntax: after unlike
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  syntax: after until
    0.06     0    0.03       0       0      0.03     0  0.03  syntax: after upon
    0.05     0    0.02       0       0      0.02 -0.01  0.02  syntax: after whether
    0.29  0.07   -0.11    0.15    0.07      0.04 -0.05  0.17  syntax: after with
    0.06     0   -0.01    0.04   -0.01      0.03 -0.01  0.03  syntax: after without
       0 -0.03    0.03       0       0         0 -0.03  0.04  syntax: agent
     0.2  0.06       0    0.02    0.01      0.07 -0.01  0.09  syntax: agent in this sentence
   -0.22 -0.04   -0.01   -0.03    -0.1      0.02 -0.01 -0.07  syntax: agent of the main clause
    0.15  0.09    0.02   -0.05   -0.01      0.07 -0.06  0.12  syntax: apposition
   -0.05 -0.05    0.02    0.01   -0.07      0.05 -0.02     0  syntax: apposition in this sentence
    0.03 -0.01   -0.01    0.03   -0.01      0.02     0  0.01  syntax: apposition of the main clause
    0.09  0.02    0.07   -0.05   -0.01      0.05 -0.02  0.05  syntax: complement
   -0.05  0.02    0.01   -0.05   -0.01     -0.01  0.02 -0.04  syntax: complement in this sentence
    0.16  0.02    0.06   -0.02   -0.01      0.07     0  0.07  syntax: complement of the main clause
   -0.59 -0.06   -0.11   -0.08   -0.09     -0.15 -0.08 -0.16  syntax: compound
   -0.07  0.06   -0.05   -0.05   -0.05      0.02  0.01 -0.04  syntax: compound in this sentence
    0.05 -0.01    0.03       0   -0.01      0.03     0  0.02  syntax: compound of the main clause
    0.23  0.03   -0.04     0.1    0.14     -0.05  0.06  0.04  syntax: indirect
   -0.01 -0.04    0.01    0.04    0.02     -0.02 -0.03  0.03  syntax: indirect in this sentence
    0.22  0.12   -0.02   -0.01     0.1     -0.01  0.14 -0.05  syntax: indirect of the main clause
   -0.87 -0.08   -0.16    -0.1   -0.17     -0.18 -0.08 -0.27  syntax: later conjunct
   -0.04 -0.01   -0.07    0.07   -0.01     -0.01 -0.05  0.03  syntax: modifier
   -0.23 -0.03   -0.02   -0.04   -0.04     -0.05 -0.03 -0.06  syntax: modifier in this sentence
    0.05  0.02       0       0    0.02         0     0  0.02  syntax: name
    0.13 -0.13    0.16    0.02   -0.04       0.1  0.03  0.02  syntax: object
    0.07 -0.14   -0.03    0.21   -0.05      0.08  0.02  0.01  syntax: object in this sentence
    0.02     0   -0.08    0.09    0.17     -0.16  0.03 -0.03  syntax: object of the main clause
   -0.12 -0.11   -0.04     0.1   -0.08      0.03 -0.11  0.06  syntax: oblique
    0.03  0.14   -0.14    0.02    0.05     -0.04 -0.05  0.06  syntax: oblique in this sentence
   -0.24 -0.04   -0.02   -0.03   -0.06     -0.03  0.07 -0.16  syntax: oblique of the main clause
   -0.14 -0.03   -0.01   -0.01   -0.05         0  0.02 -0.08  syntax: open complement
       0 -0.02    0.04   -0.02   -0.03      0.03  0.04 -0.04  syntax: open complement in this sentence
    -0.1     0   -0.01   -0.03   -0.01     -0.03  0.02 -0.06  syntax: open complement of the main clause
   -0.06  0.03    0.01   -0.06    0.04     -0.07 -0.03  0.01  syntax: other
    0.04  0.04    0.01   -0.04    0.06     -0.04     0  0.01  syntax: other in this sentence
    0.06  0.05    0.01   -0.04    0.07     -0.04 -0.01  0.04  syntax: other of the main clause
   -0.14 -0.04    0.03   -0.05   -0.05     -0.01     0 -0.06  syntax: parenthetical
   -0.12 -0.01   -0.01   -0.02   -0.02     -0.03 -0.01 -0.04  syntax: parenthetical in this sentence
   -0.05     0       0   -0.01   -0.01     -0.01 -0.01 -0.01  syntax: parenthetical of the main clause
    0.15  0.11   -0.01   -0.03    0.11     -0.05  0.19 -0.13  syntax: possessor
    0.18  0.07    0.06   -0.06    0.13     -0.06  0.06  0.01  syntax: possessor in this sentence
   -0.05 -0.01   -0.01       0   -0.02         0     0 -0.02  syntax: possessor of the main clause
   -0.29 -0.12   -0.03    0.03   -0.14      0.03 -0.03 -0.08  syntax: predicative
    0.14 -0.03   -0.01    0.09   -0.01      0.07  0.03  0.02  syntax: predicative in this sentence
   -0.09 -0.05   -0.02    0.03   -0.04         0     0 -0.04  syntax: predicative of the main clause
   -0.17 -0.02    -0.1    0.05    0.01     -0.08 -0.07     0  syntax: relative
     0.1 -0.01   -0.04    0.09    0.02      0.02 -0.03  0.07  syntax: relative in this sentence
    0.34  0.02    0.13   -0.02    0.14         0 -0.03  0.17  syntax: root
   -0.02 -0.07    0.09   -0.04    0.01     -0.02 -0.08  0.07  syntax: root in this sentence
   -0.04     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  syntax: root of the main clause
    0.14  0.18   -0.02    -0.1    0.05      0.01  0.09 -0.03  syntax: subject
    0.01 -0.03    0.09   -0.05    0.07     -0.06  0.02 -0.02  syntax: subject in this sentence
       0  0.08    0.04   -0.12    0.08     -0.08  0.06 -0.06  syntax: subject of the main clause
     0.3 -0.04   -0.06    0.22   -0.06      0.18 -0.04  0.16  word: $
    0.03 -0.01    0.02       0   -0.02      0.03  0.02     0  word: %
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: 's
    -0.1  0.03   -0.06       0     0.1     -0.14 -0.12  0.08  word: a name
    0.27  0.04    0.08   -0.01       0      0.11     0  0.11  word: ability
   -0.05     0       0   -0.01       0     -0.02     0 -0.02  word: abortion
   -0.03     0   -0.01       0   -0.01     -0.01 -0.01     0  word: account
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: act
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  word: action
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: activity
   -0.09 -0.01   -0.02   -0.01   -0.02     -0.02     0 -0.03  word: ad
   -0.05 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: addition
    0.01  0.07   -0.02   -0.04   -0.01      0.01  0.08 -0.08  word: administration
    0.16  0.08       0   -0.01    0.07         0  0.04  0.03  word: administrator
    0.08     0       0    0.03       0      0.04     0  0.03  word: adult
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  word: advantage
   -0.07 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  word: advertiser
   -0.08 -0.02       0   -0.01   -0.02     -0.01     0 -0.03  word: advocate
    0.04  0.01       0       0    0.02         0     0  0.02  word: affiliate
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  word: age
    0.01  0.01       0   -0.01    0.02     -0.02 -0.02  0.03  word: agency
    0.08 -0.01    0.02    0.02   -0.01      0.05  0.03     0  word: agent
    0.04 -0.01    0.04   -0.01   -0.01      0.03  0.01     0  word: agreement
   -0.03     0   -0.01       0       0     -0.01 -0.01 -0.01  word: aid
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: air
    0.08     0    0.05   -0.01    0.03         0     0  0.03  word: ambassador
    0.11 -0.01    0.02    0.03   -0.01      0.06     0  0.05  word: amount
   -0.05  0.01   -0.01   -0.02   -0.01     -0.01 -0.01 -0.01  word: analyst
    0.04  0.02       0       0    0.02         0     0  0.02  word: announcement
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  word: announcer
   -0.06 -0.01       0   -0.01   -0.02         0 -0.01 -0.01  word: anybody
    0.16  0.06   -0.01    0.02    0.05      0.02  0.05  0.01  word: anyone
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: application
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: approach
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: appropriation
   -0.04 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  word: arbitrage
   -0.05     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  word: area
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  word: argument
    0.09  0.04       0       0    0.04         0  0.04 -0.01  word: arm
     0.1     0    0.04       0       0      0.04     0  0.04  word: arrangement
    0.03     0    0.01       0       0      0.01     0  0.01  word: art
    0.08  0.05   -0.01       0    0.04     -0.01  0.04 -0.01  word: article
    0.09     0       0    0.04       0      0.04  0.04     0  word: ask
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  word: asset
    0.14  0.04    0.03   -0.01    0.07     -0.02  0.01  0.05  word: association
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: attack
    0.03     0    0.01       0       0      0.01     0  0.01  word: attend
   -0.07     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  word: attention
    0.14  0.07       0   -0.01    0.07     -0.02 -0.01  0.07  word: attorney
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: auction
    0.17  0.08   -0.01   -0.01    0.08     -0.01  0.04  0.03  word: author
    0.05  0.03       0   -0.01    0.02         0  0.03     0  word: authority
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  word: backlog
   -0.03     0       0       0       0     -0.01     0 -0.01  word: ban
    0.31   0.2   -0.02   -0.06     0.1      0.03  0.18 -0.05  word: bank
    0.08     0       0    0.04       0      0.03  0.04 -0.01  word: banking
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: basis
   -0.06 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  word: battle
   -0.13  0.04   -0.06   -0.02   -0.01     -0.04  0.02 -0.07  word: be
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: become
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: begin
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: benefit
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: bid
    0.09  0.04       0       0       0      0.04     0  0.04  word: bidder
    0.23  0.08   -0.02    0.03    0.08      0.02 -0.01   0.1  word: bill
     0.1  0.01    0.04       0    0.01      0.03     0  0.04  word: black
   -0.11 -0.02   -0.02   -0.01   -0.03     -0.01     0 -0.04  word: board
    0.08 -0.01    0.05   -0.01    0.03         0 -0.01  0.04  word: bond
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  word: bottom
   -0.09 -0.02       0   -0.01   -0.02     -0.02 -0.01 -0.03  word: branch
    -0.1 -0.02   -0.01   -0.01   -0.02     -0.01 -0.01 -0.03  word: breaker
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  word: bring
    -0.1     0   -0.01   -0.03   -0.02     -0.02     0 -0.04  word: broker
    0.08     0    0.04       0       0      0.03     0  0.03  word: build
    0.11     0       0    0.04    0.04         0  0.05     0  word: bunch
   -0.04 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  word: bus
   -0.29 -0.04   -0.02   -0.06   -0.06     -0.06 -0.02 -0.09  word: business
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: buy-outs
    -0.1     0   -0.01   -0.03   -0.04         0 -0.03 -0.01  word: buyer
   -0.06     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  word: call
   -0.02 -0.03       0    0.03       0         0     0     0  word: caller
    0.08 -0.01    0.01    0.03   -0.02      0.05     0  0.04  word: campaign
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  word: candidate
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: capacity
    0.12     0    0.02    0.03    0.04         0     0  0.05  word: capital
    0.08     0    0.04       0       0      0.03     0  0.03  word: car
     0.1     0    0.04       0       0      0.04     0  0.04  word: card
    0.16  0.08       0   -0.02    0.04      0.03  0.03  0.04  word: cartoonist
   -0.14 -0.01   -0.03   -0.02   -0.01     -0.04 -0.01 -0.05  word: case
   -0.07     0   -0.01   -0.01       0     -0.03     0 -0.03  word: cash
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: catch
   -0.03 -0.01       0   -0.01   -0.01         0     0 -0.01  word: category
   -0.04     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  word: cause
   -0.03     0       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: ceiling
    0.03     0   -0.01    0.02       0      0.02  0.03 -0.02  word: cent
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  word: center
    0.08 -0.01       0    0.04    0.03         0  0.03     0  word: ceo
    0.21  0.01       0    0.08    0.02      0.06  0.05  0.04  word: chairman
   -0.05     0   -0.01       0       0     -0.02     0 -0.02  word: change
    0.17 -0.02   -0.04    0.13    0.06      0.01  0.02  0.05  word: charge
   -0.03     0       0       0   -0.01         0     0 -0.01  word: chief
   -0.04     0       0   -0.01   -0.02         0 -0.01 -0.01  word: child
    0.07     0       0    0.03    0.03         0     0  0.03  word: chinese
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: chunk
    0.04 -0.01       0    0.03   -0.01      0.03 -0.01  0.02  word: church
   -0.03     0   -0.01   -0.01       0     -0.01 -0.01 -0.01  word: cigarette
   -0.07     0   -0.02       0       0     -0.03     0 -0.03  word: circuit
    0.05 -0.01       0    0.03    0.02         0  0.02     0  word: citizen
    0.09 -0.02   -0.01    0.06    0.05     -0.01 -0.01  0.04  word: city
    0.04     0    0.02       0       0      0.02     0  0.02  word: claim
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  word: class
   -0.11 -0.01   -0.02   -0.01   -0.01     -0.03 -0.01 -0.03  word: client
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: collar
   -0.06 -0.01       0   -0.01   -0.02     -0.01 -0.02 -0.01  word: column
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  word: combination
    0.03     0       0    0.01    0.01         0     0  0.01  word: combine
   -0.03     0       0       0       0     -0.01     0 -0.01  word: come
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: comment
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: commission
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: committee
     0.1     0       0    0.04       0      0.04     0  0.04  word: commodity
   -0.13  0.02   -0.01   -0.06       0     -0.05 -0.02 -0.04  word: company
    0.02  0.03   -0.01   -0.01    0.01         0 -0.01  0.02  word: competitor
    0.09     0   -0.01    0.04       0      0.04     0  0.04  word: complete
    -0.1 -0.01   -0.02   -0.01   -0.01     -0.03     0 -0.04  word: computer
    0.11  0.03    0.02       0    0.07     -0.03 -0.04  0.08  word: concern
    0.07     0       0    0.03       0      0.03     0  0.03  word: condition
   -0.04 -0.01       0       0   -0.02         0 -0.01 -0.01  word: conference
    0.08     0    0.03       0       0      0.03  0.02  0.01  word: consent
     0.2  0.03    0.06   -0.01    0.04      0.04 -0.01  0.09  word: consumer
    0.14     0    0.04    0.01       0      0.06     0  0.06  word: continue
   -0.11 -0.01   -0.03   -0.01   -0.01     -0.04     0 -0.05  word: contract
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: contractor
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: control
    0.13     0    0.06   -0.01       0      0.06     0  0.05  word: copy
       0 -0.03   -0.01    0.04    0.01     -0.01 -0.01  0.01  word: corporation
   -0.12 -0.01   -0.03   -0.01   -0.01     -0.04     0 -0.05  word: cost
    0.27  0.04   -0.01    0.08    0.11     -0.01     0  0.11  word: counterparty
   -0.22 -0.05   -0.03       0    -0.1      0.02  0.01  -0.1  word: country
   -0.07 -0.02   -0.01       0   -0.02         0 -0.02 -0.01  word: couple
   -0.18 -0.01   -0.03   -0.04   -0.04     -0.03  0.02 -0.09  word: court
    0.04 -0.01    0.03   -0.01    0.02     -0.01     0  0.02  word: cousin
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: crash
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: credit
    0.07  0.03       0       0    0.03         0     0  0.03  word: creditor
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: crew
    0.05     0   -0.01    0.04   -0.01      0.03 -0.01  0.03  word: crime
   -0.03     0       0       0       0     -0.01     0 -0.01  word: crisis
   -0.09 -0.02       0   -0.01   -0.02     -0.01 -0.01 -0.03  word: critic
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: crop
    0.07 -0.01       0    0.04    0.03         0     0  0.03  word: crowd
   -0.14 -0.03   -0.01   -0.02   -0.05     -0.01 -0.02 -0.04  word: customer
    0.18     0    0.08       0       0      0.08     0  0.07  word: cut
    0.02     0   -0.02    0.03   -0.01      0.02     0  0.01  word: damage
   -0.08 -0.01       0   -0.02   -0.02     -0.01 -0.01 -0.02  word: data
   -0.12 -0.02   -0.02       0   -0.04         0     0 -0.05  word: daughter
   -0.06     0   -0.01   -0.01       0     -0.02     0 -0.02  word: day
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: deal
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  word: dealer
   -0.04     0   -0.01       0       0     -0.01 -0.01 -0.01  word: death
   -0.02     0   -0.03    0.02   -0.01         0     0 -0.01  word: debt
   -0.07     0   -0.02   -0.01   -0.01     -0.02     0 -0.03  word: decision
    0.07     0    0.03       0       0      0.03     0  0.03  word: declare
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.02  word: decline
    0.16  0.05    0.03   -0.02    0.07     -0.01  0.02  0.04  word: defendant
    0.06     0    0.03       0       0      0.03     0  0.02  word: deficit
   -0.04     0   -0.01       0   -0.01     -0.01     0 -0.01  word: demand
    0.07  0.05   -0.01   -0.01    0.05     -0.02 -0.01  0.03  word: deposit
     0.1  0.05       0   -0.01    0.05     -0.01     0  0.04  word: development
    0.04     0    0.02   -0.01       0      0.02     0  0.02  word: device
   -0.05 -0.01   -0.01       0   -0.01     -0.02     0 -0.02  word: difference
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  word: director
    0.05     0    0.03       0       0      0.02     0  0.02  word: disaster
    0.03     0    0.01       0       0      0.01     0  0.01  word: discrimination
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: discussion
    0.11     0    0.02    0.02       0      0.05     0  0.04  word: disease
    0.05     0       0    0.02       0      0.02     0  0.02  word: disposal
    0.07     0    0.03       0       0      0.03     0  0.03  word: dispute
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  word: district
   -0.04     0   -0.01       0       0     -0.02     0 -0.02  word: dividend
    0.06  0.02   -0.01    0.02    0.04     -0.02  0.03 -0.01  word: division
    0.06     0    0.03       0       0      0.03 -0.01  0.03  word: do
    0.16  0.05    0.02       0    0.05      0.02     0  0.07  word: document
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: dollar
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: dozen
    0.09     0    0.04       0       0      0.04  0.04     0  word: drink
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: drought
   -0.06     0   -0.01   -0.01   -0.01     -0.02     0 -0.02  word: drug
       0  0.02   -0.01   -0.02    0.02     -0.02  0.04 -0.04  word: earnings
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  word: earthquake
   -0.09 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  word: economist
    0.04  0.02    0.01   -0.02    0.02         0     0  0.02  word: economy
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: edition
    0.15  0.02   -0.01    0.04    0.02      0.04  0.05  0.01  word: editor
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: effect
   -0.07 -0.01   -0.02   -0.01   -0.01     -0.02     0 -0.02  word: effort
   -0.03 -0.01       0       0   -0.01         0 -0.01 -0.01  word: egg
    0.15     0       0    0.06    0.08     -0.02  0.03  0.03  word: employee
   -0.17 -0.02   -0.01   -0.03   -0.05     -0.01 -0.01 -0.06  word: end
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: enforcement
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: error
    0.11     0    0.05       0       0      0.05     0  0.04  word: evacuation
   -0.04     0   -0.01   -0.01       0     -0.01 -0.01 -0.01  word: event
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: evidence
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  word: execution
    0.16  0.09    0.01   -0.03    0.08     -0.02     0  0.07  word: executive
    0.04     0    0.02       0       0      0.02 -0.01  0.02  word: expect
    0.11     0       0    0.05       0      0.05     0  0.05  word: expense
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  word: expert
   -0.07 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  word: export
    0.06     0    0.03       0       0      0.03     0  0.02  word: extent
    0.07     0    0.03       0       0      0.03     0  0.03  word: face
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.02  word: facility
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: fact
    0.14     0   -0.01    0.07    0.07     -0.02     0  0.06  word: factory
   -0.08 -0.03   -0.01    0.01   -0.05      0.02  0.02 -0.05  word: family
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: fan
     0.1  0.06       0   -0.01    0.05         0  0.01  0.03  word: farmer
    0.21 -0.01    0.09       0   -0.01      0.09     0  0.08  word: fastener
    -0.1     0   -0.02   -0.02   -0.01     -0.03     0 -0.04  word: fee
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: field
   -0.05 -0.01   -0.01       0   -0.01     -0.01 -0.01 -0.01  word: fight
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: figure
    0.08     0    0.03       0    0.01      0.03     0  0.04  word: file
    0.16     0    0.07       0       0      0.07     0  0.06  word: filing
    0.19     0       0    0.08    0.04      0.04  0.04  0.04  word: fill
    0.08     0    0.04   -0.01       0      0.04  0.04 -0.01  word: financing
   -0.08     0   -0.03   -0.01       0     -0.03     0 -0.03  word: find
    0.08     0    0.04   -0.01    0.04     -0.01     0  0.04  word: fine
   -0.13 -0.01   -0.03   -0.01   -0.06      0.01 -0.02 -0.03  word: firm
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  word: focus
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  word: foot
    0.17  0.08   -0.02    0.01    0.04      0.02  0.01  0.06  word: force
   -0.08 -0.01   -0.03    0.01   -0.01     -0.02  0.01 -0.05  word: form
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: freedom
   -0.05 -0.01   -0.01       0   -0.01         0 -0.01 -0.01  word: friend
    0.17 -0.01    0.07    0.01       0      0.07 -0.01  0.08  word: fund
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: funding
    0.21  0.04    0.06   -0.02   -0.01      0.09     0  0.09  word: future
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.02  word: gain
    0.05 -0.01    0.03       0   -0.01      0.03     0  0.02  word: gas
       0     0   -0.03    0.03       0         0 -0.01  0.01  word: get
    0.03  0.05   -0.03   -0.01    0.02     -0.01     0  0.01  word: girl
   -0.04     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  word: give
   -0.05     0   -0.01   -0.01       0     -0.02 -0.02 -0.01  word: go
    0.04     0    0.03   -0.01   -0.01      0.02     0  0.02  word: good
   -0.13  0.01   -0.06   -0.01       0     -0.05  0.01 -0.06  word: government
    0.09     0    0.06   -0.03    0.07     -0.03 -0.03  0.06  word: group
    0.07     0   -0.01    0.04    0.04     -0.01     0  0.03  word: growth
    0.04     0    0.01       0       0      0.01     0  0.01  word: guarantee
       0  0.02   -0.02       0   -0.04      0.04     0     0  word: guerrilla
   -0.04 -0.01       0   -0.01   -0.01     -0.01     0 -0.01  word: guy
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: half
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  word: halt
    0.07     0       0    0.04       0      0.03  0.04 -0.01  word: hand
    0.07     0    0.03       0       0      0.03     0  0.03  word: handle
    0.12     0    0.02    0.03       0      0.05  0.03  0.02  word: have
     0.1     0       0    0.04    0.04         0     0  0.04  word: head
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  word: headquarters
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.02  word: health
    0.08     0       0    0.04       0      0.04  0.04     0  word: hearing
   -0.05     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  word: help
   -0.05 -0.01   -0.01       0   -0.01     -0.01 -0.01 -0.01  word: hire
    0.05     0    0.02       0       0      0.02  0.03 -0.01  word: hold
   -0.04     0   -0.01       0   -0.01     -0.01     0 -0.01  word: holder
    0.11  0.05       0       0    0.04         0     0  0.05  word: host
    0.11  0.03    0.02       0    0.02      0.02     0  0.04  word: hotel
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: house
    0.22  0.09       0       0    0.09         0     0  0.09  word: hundred
    0.05  0.04       0   -0.01    0.03     -0.01     0  0.02  word: husband
    0.04 -0.01    0.02       0   -0.01      0.02 -0.01  0.02  word: idea
    0.08     0    0.03       0       0      0.03     0  0.03  word: identify
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: impact
   -0.04 -0.01       0       0   -0.01     -0.01     0 -0.01  word: import
   -0.01 -0.01    0.03   -0.02   -0.01         0     0     0  word: income
    0.03     0    0.05   -0.04   -0.01      0.02 -0.01  0.02  word: increase
    0.17 -0.01    0.08       0   -0.01      0.08     0  0.07  word: index
   -0.06 -0.01       0   -0.01   -0.02     -0.01 -0.01 -0.01  word: individual
   -0.18 -0.05   -0.01       0   -0.06     -0.02 -0.03 -0.05  word: industry
   -0.04 -0.01    0.02   -0.02   -0.01         0 -0.01     0  word: information
    0.15     0    0.07   -0.01    0.07     -0.01  0.01  0.05  word: institution
    0.08     0    0.03       0       0      0.03  0.03     0  word: intend
    0.03     0    0.02   -0.01   -0.01      0.02     0  0.01  word: interest
    0.21 -0.01    0.11   -0.01   -0.01       0.1 -0.01  0.09  word: investment
    0.14 -0.16    0.02     0.2    0.07     -0.01  0.02  0.03  word: investor
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: island
    0.11 -0.02     0.1   -0.04   -0.03      0.08  0.03  0.01  word: issue
    0.06     0    0.03   -0.01    0.02         0 -0.01  0.03  word: issuer
   -0.09 -0.01   -0.01   -0.01   -0.02     -0.02 -0.02 -0.02  word: it
    0.17  0.05       0    0.03    0.04      0.03     0  0.07  word: japanese
    0.06     0   -0.01    0.04       0      0.03  0.04 -0.02  word: job
    0.07 -0.03   -0.02    0.07    0.01      0.01 -0.03  0.06  word: judge
    0.04  0.04   -0.01   -0.02    0.04     -0.02     0  0.02  word: junk
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: keep
     0.1 -0.01    0.04    0.01    0.04         0     0  0.04  word: kid
     0.1  0.05   -0.01       0    0.05     -0.01     0  0.04  word: kidnapping
    0.06     0       0    0.03       0      0.02     0  0.02  word: kill
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: kind
    0.08     0   -0.01    0.04       0      0.03     0  0.03  word: land
    0.06     0    0.02       0       0      0.02     0  0.02  word: language
    0.02 -0.01   -0.03    0.05   -0.07      0.08   0.1 -0.09  word: law
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: lawsuit
   -0.06 -0.02    0.01   -0.01    0.01     -0.04 -0.02     0  word: lawyer
    0.02 -0.02    0.03       0   -0.02      0.03     0  0.01  word: leader
   -0.06     0   -0.02   -0.01       0     -0.02 -0.02 -0.01  word: let
   -0.04     0   -0.01       0       0     -0.01 -0.01 -0.01  word: letter
   -0.07     0   -0.01   -0.01   -0.01     -0.02     0 -0.03  word: level
    0.03 -0.01    0.04   -0.02   -0.01      0.02 -0.02  0.03  word: life
    -0.1 -0.01   -0.01   -0.01   -0.02     -0.02     0 -0.04  word: limit
   -0.16 -0.02   -0.01   -0.03   -0.05     -0.01 -0.02 -0.05  word: line
    0.06 -0.01    0.04   -0.01    0.02         0 -0.02  0.04  word: link
   -0.08     0   -0.02       0       0     -0.03     0 -0.03  word: loan
    0.09     0    0.04       0       0      0.04  0.04 -0.01  word: look
   -0.09 -0.01   -0.03       0   -0.01     -0.02     0 -0.03  word: loss
   -0.04     0       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: lot
    0.03     0   -0.02    0.04    0.04     -0.03 -0.01  0.03  word: magazine
   -0.01     0   -0.03    0.02       0         0     0 -0.01  word: make
    0.16 -0.02    0.05    0.04    0.07     -0.01  0.03  0.03  word: maker
   -0.04 -0.01       0   -0.01   -0.01         0 -0.01 -0.01  word: male
   -0.04 -0.02   -0.01    0.02   -0.03      0.02 -0.02     0  word: man
   -0.02 -0.02    0.03   -0.02   -0.02      0.01     0 -0.01  word: management
   -0.19 -0.04   -0.03   -0.01   -0.06     -0.02  0.01 -0.09  word: manager
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: mark
    0.35  0.03    0.12   -0.01    0.06      0.08  0.07  0.07  word: market
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: marketing
   -0.03     0       0       0   -0.01         0     0 -0.01  word: master
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.02  word: material
    0.08  0.04   -0.01   -0.01       0      0.04     0  0.04  word: matter
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: measure
    0.11  0.05       0       0    0.05         0  0.05     0  word: mechanism
    0.04     0    0.01       0    0.03     -0.02  0.09 -0.07  word: meeting
   -0.01  0.07   -0.03   -0.04    0.01     -0.02 -0.02  0.02  word: member
    0.09  0.03    0.01       0    0.03         0 -0.01  0.05  word: men
    0.25     0    0.08    0.03   -0.01      0.11     0   0.1  word: merger
    0.24     0    0.08    0.02       0       0.1     0  0.09  word: message
    0.08     0    0.04       0       0      0.03     0  0.03  word: model
   -0.04 -0.01       0   -0.01   -0.02         0 -0.02     0  word: money
   -0.06     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: month
    0.05     0    0.02       0       0      0.02 -0.01  0.03  word: most
   -0.03 -0.01   -0.01    0.01   -0.02      0.01 -0.01     0  word: move
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: name
    -0.1 -0.04       0    0.01   -0.05      0.01 -0.02 -0.02  word: nation
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  word: net
    0.04 -0.01    0.04   -0.02    0.03     -0.01 -0.01  0.03  word: network
   -0.03 -0.01       0       0       0     -0.01 -0.01     0  word: newspaper
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: nomination
   -0.12     0   -0.01   -0.03   -0.01     -0.04 -0.02 -0.03  word: note
   -0.04 -0.01       0   -0.01   -0.01     -0.01     0 -0.01  word: nothing
    -0.1     0   -0.03   -0.01   -0.01     -0.03     0 -0.04  word: number
   -0.03 -0.01       0       0   -0.01         0 -0.01 -0.01  word: offender
   -0.07     0   -0.02       0   -0.01     -0.02 -0.01 -0.02  word: offer
    0.07     0   -0.01    0.04       0      0.03     0  0.03  word: offering
   -0.11     0   -0.01   -0.03   -0.01     -0.03 -0.01 -0.04  word: office
   -0.03     0       0       0   -0.01         0     0 -0.01  word: officer
    0.31  0.18   -0.03   -0.03    0.16     -0.03 -0.04  0.16  word: official
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  word: oil
   -0.13 -0.01   -0.01   -0.03   -0.01     -0.04 -0.01 -0.04  word: one
    0.07 -0.01    0.05   -0.02    0.02      0.01 -0.01  0.03  word: operation
    0.07     0    0.03       0   -0.01      0.03     0  0.03  word: opportunity
    -0.1 -0.01   -0.03   -0.01   -0.01     -0.03  0.01 -0.05  word: order
    0.07  0.04       0   -0.01    0.03         0     0  0.03  word: organization
   -0.08 -0.01   -0.02   -0.01   -0.02     -0.02 -0.01 -0.03  word: others
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: overhead
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  word: owner
   -0.03     0    0.01   -0.02   -0.05      0.04 -0.01     0  word: package
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: panel
    0.14     0    0.07       0    0.02      0.04 -0.01  0.06  word: paper
    0.14 -0.01    0.06    0.01       0      0.05  0.01  0.05  word: parent
   -0.09 -0.01   -0.02   -0.01   -0.01     -0.03     0 -0.03  word: part
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.01  word: participant
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: partisan
    0.02 -0.02   -0.01    0.04    0.01         0     0  0.01  word: partner
    0.04 -0.02       0    0.04       0      0.02  0.01     0  word: party
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: pass
    0.07 -0.01    0.04   -0.01   -0.01      0.03     0  0.03  word: patent
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  word: patient
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: pay
   -0.05 -0.01       0   -0.02   -0.01     -0.01 -0.01 -0.01  word: payment
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: peace
    0.08 -0.04    0.09   -0.02   -0.01      0.05 -0.03  0.07  word: people
   -0.03     0       0       0       0     -0.01     0 -0.01  word: performance
    0.03     0   -0.02    0.03   -0.02      0.03 -0.04  0.05  word: person
    -0.1 -0.02   -0.01   -0.02   -0.03     -0.01 -0.02 -0.02  word: pet
   -0.03     0   -0.01       0   -0.01     -0.01     0 -0.01  word: photo
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: piece
   -0.06     0   -0.01       0   -0.01     -0.02 -0.01 -0.01  word: place
    0.17  0.04   -0.01    0.03    0.07         0 -0.01  0.08  word: plaintiff
   -0.08 -0.01   -0.03    0.01   -0.01     -0.02     0 -0.03  word: plan
    -0.2 -0.02   -0.04   -0.02   -0.01     -0.07 -0.01 -0.07  word: plant
   -0.07 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  word: pocket
   -0.05     0       0   -0.01       0     -0.02     0 -0.02  word: point
   -0.07 -0.01   -0.01   -0.01   -0.03         0     0 -0.02  word: politician
   -0.05     0   -0.01       0   -0.02         0     0 -0.02  word: population
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.01  word: portfolio
   -0.03 -0.01   -0.01    0.01   -0.01         0     0 -0.01  word: position
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  word: post
   -0.08     0   -0.01   -0.01   -0.01     -0.03     0 -0.03  word: power
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: practice
    0.03 -0.01   -0.01    0.03   -0.01      0.02     0  0.01  word: premium
   -0.25     0   -0.03   -0.07   -0.08     -0.03  0.02 -0.12  word: president
    0.11     0       0    0.05    0.04         0     0  0.04  word: press
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  word: pressure
   -0.31 -0.02   -0.06   -0.05   -0.04     -0.09 -0.03  -0.1  word: price
     0.1     0       0    0.04       0      0.04     0  0.04  word: principal
   -0.08 -0.01       0   -0.02   -0.03     -0.01 -0.02 -0.01  word: problem
    0.08     0    0.03       0       0      0.03     0  0.03  word: procedure
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: process
    0.03 -0.01    0.03       0    0.01         0     0  0.01  word: processor
       0 -0.07   -0.01    0.08       0         0  0.01 -0.01  word: producer
       0 -0.01    0.03   -0.02   -0.02      0.02 -0.01  0.01  word: product
    0.04     0       0    0.02       0      0.02  0.02 -0.01  word: production
   -0.01 -0.02    0.04   -0.02   -0.02      0.02     0     0  word: profit
   -0.07  0.01   -0.06    0.01    0.01     -0.03 -0.01 -0.02  word: program
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: project
    0.14  0.07   -0.01   -0.01    0.08     -0.02     0  0.06  word: proposal
   -0.09 -0.01       0   -0.03   -0.04         0 -0.02 -0.01  word: prosecutor
    0.17  0.04       0    0.03    0.07         0     0  0.07  word: provider
   -0.07     0   -0.01   -0.01       0     -0.02     0 -0.02  word: provision
   -0.08 -0.03       0       0   -0.03         0 -0.01 -0.02  word: public
     0.1  0.03    0.01       0       0      0.04     0  0.04  word: purchase
   -0.05     0       0   -0.01       0     -0.01     0 -0.02  word: quarter
    0.07     0   -0.01    0.05   -0.01      0.04 -0.01  0.04  word: question
    0.12     0       0    0.05       0      0.05     0  0.05  word: radio
    0.05     0       0    0.02       0      0.02  0.03 -0.01  word: rape
    0.22     0     0.1   -0.01   -0.01       0.1  0.04  0.05  word: rate
   -0.06     0   -0.02   -0.01   -0.01     -0.02 -0.01 -0.02  word: rating
    0.05     0    0.02       0       0      0.02     0  0.02  word: read
    0.22     0    0.04    0.04    0.04      0.04  0.09     0  word: reader
    0.12     0       0    0.05       0      0.05     0  0.05  word: real-estate
   -0.04     0   -0.02       0       0     -0.01 -0.01 -0.01  word: receive
   -0.04 -0.01       0   -0.01   -0.01         0 -0.01 -0.01  word: recipient
   -0.07     0       0   -0.02       0     -0.02     0 -0.03  word: recognition
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: record
    0.07     0    0.03       0       0      0.03     0  0.03  word: redeem
    0.24  0.06   -0.01    0.04    0.07      0.03  0.04  0.06  word: reduction
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.02  word: relationship
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: remain
    -0.1 -0.01   -0.02   -0.01   -0.01     -0.03     0 -0.03  word: report
    0.09     0    0.04       0       0      0.03  0.04     0  word: require
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: requirement
     0.2 -0.01    0.05    0.04    0.01      0.07     0  0.08  word: research
    0.08  0.05   -0.01   -0.01    0.04     -0.01     0  0.03  word: researcher
    0.08     0       0    0.04       0      0.03     0  0.03  word: reserve
    0.21     0    0.04    0.04       0      0.09     0  0.09  word: resolution
   -0.03     0       0       0       0     -0.01     0 -0.01  word: rest
    0.08  0.03       0       0    0.03         0 -0.01  0.04  word: restaurant
    0.08  0.04       0   -0.01   -0.01      0.04  0.04 -0.01  word: restriction
    0.12     0    0.06       0    0.04      0.01     0  0.05  word: restructuring
   -0.12 -0.03   -0.02   -0.01   -0.03     -0.02     0 -0.05  word: result
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: resume
   -0.03     0   -0.01       0   -0.01     -0.01  0.01 -0.02  word: return
   -0.04     0   -0.02    0.01   -0.01     -0.01     0 -0.01  word: review
    0.07     0    0.06   -0.03   -0.01      0.04     0  0.03  word: right
   -0.03     0       0       0       0     -0.01     0 -0.01  word: rise
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: risk
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: road
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: rock
    0.06 -0.01       0    0.03   -0.01      0.03  0.03 -0.01  word: room
   -0.04 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: round
    0.15 -0.01    0.02    0.04   -0.01      0.07     0  0.06  word: rule
   -0.06     0   -0.02   -0.01   -0.01     -0.01     0 -0.02  word: ruling
    0.03     0    0.01       0       0      0.01  0.01     0  word: run
   -0.06 -0.02   -0.03    0.03    0.02     -0.05  0.04 -0.06  word: sale
   -0.22     0   -0.05   -0.03   -0.01     -0.08 -0.03 -0.05  word: say
    0.09  0.01    0.01    0.02    0.05     -0.01  0.01  0.02  word: school
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: scientist
   -0.03     0       0       0   -0.01         0     0 -0.01  word: score
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: screen
    0.04 -0.02    0.05   -0.01   -0.04      0.05  0.02     0  word: seat
   -0.13     0   -0.03   -0.02   -0.01     -0.05 -0.03 -0.03  word: section
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: sector
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  word: security
   -0.04 -0.01   -0.01       0       0     -0.02     0 -0.01  word: see
    0.16  0.04    0.04   -0.01    0.04      0.03     0  0.07  word: segment
   -0.05     0   -0.01   -0.02       0     -0.02 -0.01 -0.01  word: sell
     0.1  0.04       0       0    0.04         0     0  0.04  word: seller
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: send
    0.14  0.04       0    0.02    0.06         0  0.01  0.04  word: sender
    0.11     0    0.05       0    0.05         0     0  0.04  word: sentiment
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: series
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: set
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  word: settle
   -0.06 -0.01       0   -0.01   -0.02         0     0 -0.02  word: settlement
     0.1  0.02       0    0.02       0      0.04  0.02  0.02  word: share
   -0.18 -0.05       0   -0.02   -0.07         0 -0.01 -0.06  word: shareholder
   -0.02 -0.01       0    0.01   -0.03      0.02 -0.01     0  word: she
    0.05     0    0.03   -0.01       0      0.02  0.03 -0.01  word: show
    0.08     0    0.04       0       0      0.04     0  0.04  word: sign
    0.05 -0.01   -0.01    0.04   -0.01      0.03     0  0.02  word: situation
   -0.03     0       0       0       0     -0.01     0 -0.01  word: size
    0.05     0    0.02       0       0      0.02     0  0.02  word: skill
    0.07  0.03       0       0    0.03         0     0  0.03  word: society
    0.12  0.06       0   -0.01    0.05         0  0.02  0.03  word: someone
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  word: something
     0.1  0.05       0       0       0      0.04  0.04     0  word: sound
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  word: source
   -0.09 -0.02       0   -0.01   -0.03         0 -0.01 -0.02  word: specialist
    0.11     0    0.04       0       0      0.04     0  0.05  word: speculate
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: speculator
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: spending
   -0.11 -0.01   -0.01   -0.03   -0.01     -0.04     0 -0.04  word: spinoff
   -0.07 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  word: spokesman
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: stable
    0.02 -0.02       0    0.04    0.01     -0.01     0  0.01  word: staff
    0.03     0    0.01       0       0      0.01     0  0.01  word: stage
   -0.04  0.01   -0.02   -0.01    0.01     -0.02     0 -0.01  word: stake
    0.06     0       0    0.03       0      0.03  0.03     0  word: stall
    0.11     0    0.05       0       0      0.05     0  0.05  word: start
   -0.04 -0.01       0   -0.01   -0.01         0     0 -0.01  word: state
    0.23  0.04    0.03    0.03    0.11     -0.01     0  0.09  word: station
    0.11  0.05       0       0    0.05         0  0.05     0  word: statute
    0.05     0    0.03   -0.01       0      0.02     0  0.02  word: steel
   -0.22 -0.01   -0.03   -0.04       0     -0.09 -0.01 -0.07  word: stock
   -0.09 -0.02   -0.01   -0.01   -0.03     -0.01 -0.01 -0.03  word: stockbroker
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: stockholder
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: storm
   -0.05     0       0   -0.01       0     -0.01 -0.01 -0.01  word: street
    0.09     0    0.04       0       0      0.04     0  0.04  word: strike
    0.03 -0.03   -0.01    0.04    0.02     -0.01  0.06 -0.05  word: student
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  word: study
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: submit
    0.09     0       0    0.04   -0.01      0.04  0.04 -0.01  word: subsidiary
    0.04 -0.02       0    0.03   -0.02      0.03 -0.01  0.03  word: successor
    0.06  0.03       0       0       0      0.02     0  0.02  word: suggest
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.02  word: suit
   -0.04 -0.01   -0.01       0   -0.02         0     0 -0.02  word: supplier
   -0.05 -0.01   -0.01       0       0     -0.01     0 -0.02  word: survey
    0.05     0    0.02       0       0      0.02     0  0.02  word: survival
     0.1     0    0.04       0       0      0.04  0.04     0  word: survive
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: suspension
    0.07  0.04   -0.01   -0.01    0.04     -0.01     0  0.03  word: system
   -0.04 -0.01       0       0   -0.01     -0.01 -0.01 -0.01  word: table
   -0.07     0   -0.02       0   -0.01     -0.02 -0.01 -0.02  word: talk
    0.12     0       0    0.05       0      0.05     0  0.05  word: taste
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: tax
   -0.04 -0.01       0   -0.01   -0.01         0     0 -0.01  word: team
    0.08     0    0.04       0       0      0.03 -0.01  0.04  word: tell
   -0.07     0   -0.01   -0.01       0     -0.02 -0.01 -0.02  word: test
    0.23  0.02    0.04    0.04    0.09      0.01 -0.02  0.11  word: they
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  word: thing
    0.05     0   -0.01    0.03       0      0.02 -0.02  0.04  word: think
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: threat
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: threaten
   -0.08     0   -0.02   -0.01   -0.03         0     0 -0.03  word: thrift
    0.05     0    0.03   -0.01       0      0.02     0  0.02  word: ticket
   -0.06     0   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  word: time
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: toll
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  word: total
    0.02 -0.01    0.03   -0.01   -0.01      0.02     0  0.01  word: trade
    0.25  0.04    0.01    0.05    0.14     -0.04 -0.02  0.12  word: trader
   -0.22 -0.01   -0.05   -0.03   -0.02     -0.07 -0.01 -0.08  word: trading
    0.08     0    0.04   -0.01    0.04     -0.01     0  0.03  word: transaction
    0.03     0    0.02       0       0      0.02     0  0.02  word: transplant
     0.1  0.05       0       0    0.05         0     0  0.04  word: treatment
   -0.05 -0.01       0       0   -0.02         0     0 -0.02  word: trend
   -0.05 -0.01       0   -0.01   -0.01     -0.01 -0.02 -0.01  word: troops
    0.11     0    0.05       0       0      0.05     0  0.05  word: trouble
   -0.01 -0.01   -0.02    0.03       0     -0.01 -0.01  0.01  word: truck
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  word: tune
    0.03 -0.09   -0.02    0.13    -0.1      0.11  0.03 -0.01  word: unit
   -0.04     0       0   -0.01   -0.02         0 -0.01 -0.01  word: university
    0.06     0    0.03       0       0      0.03     0  0.02  word: us
    0.03 -0.01    0.03   -0.01    0.01         0 -0.02  0.03  word: user
   -0.04     0       0   -0.01   -0.03      0.02 -0.01     0  word: utility
    0.02     0    0.02   -0.01   -0.01      0.01  0.04 -0.03  word: value
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  word: venture
    0.06     0   -0.01    0.03       0      0.03  0.03 -0.01  word: version
    0.13 -0.01   -0.01    0.07   -0.01      0.06     0  0.05  word: veto
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  word: vice
    0.04 -0.01    0.04   -0.02   -0.04      0.05     0  0.02  word: victim
    0.04     0    0.02       0       0      0.02     0  0.02  word: violate
    0.08 -0.01    0.05   -0.01   -0.01      0.05 -0.01  0.04  word: violation
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  word: visit
    0.17  0.04   -0.01    0.04    0.08     -0.01  0.04  0.02  word: visitor
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: voice
    0.06     0    0.03   -0.01   -0.01      0.03     0  0.03  word: volatility
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  word: volume
    0.03     0   -0.01    0.03       0      0.01 -0.01  0.02  word: want
   -0.06 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  word: warning
    0.07     0       0    0.03       0      0.03  0.03     0  word: water
   -0.14 -0.01   -0.03   -0.02   -0.01     -0.04 -0.02 -0.03  word: way
    0.05     0    0.02       0       0      0.02     0  0.02  word: weapon
    0.11     0       0    0.05    0.05         0  0.04     0  word: website
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  word: week
    0.04     0    0.02       0       0      0.02     0  0.02  word: win
   -0.06  0.04   -0.05   -0.01    0.03     -0.06  0.04 -0.06  word: wine
    0.06     0    0.02       0       0      0.02     0  0.02  word: withdraw
    0.12 -0.03    0.01    0.07    0.06     -0.01  0.04  0.01  word: woman
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: word
    0.03     0   -0.01    0.03       0      0.02 -0.01  0.02  word: work
   -0.08 -0.02       0   -0.01   -0.02     -0.01 -0.02 -0.02  word: worker
   -0.01 -0.01   -0.03    0.03   -0.02      0.01     0     0  word: world
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  word: writer
    0.57     0   -0.01    0.24       0      0.23     0  0.23  word: wrongdoing
   -0.17 -0.01   -0.03   -0.03   -0.02     -0.05 -0.01 -0.06  word: year
   -0.07     0       0   -0.02       0     -0.02 -0.01 -0.02  word: yen
    0.03 -0.01    0.04   -0.01   -0.01      0.03     0  0.01  word: yield

# Any at all? The weight of each cue of the role and its predicate.
fill: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.13  0.12   -0.04   -0.04    0.05     -0.01  0.04     0  context: VB without subject
   -0.26  0.06   -0.02   -0.12   -0.06     -0.01 -0.08     0  context: VBD without subject
   -0.09 -0.04    0.06   -0.04    0.03     -0.06 -0.03     0  context: VBG without subject
   -0.13     0   -0.01   -0.03   -0.02     -0.01 -0.04     0  context: VBN without subject
    0.05  0.07       0   -0.06    0.03     -0.01  0.02     0  context: VBP without subject
    0.09 -0.01       0    0.03    0.03         0  0.03     0  context: VBZ without subject
   -0.07 -0.22    0.06    0.15    0.05     -0.07 -0.14  0.12  context: a writer or reader is mentioned
   -0.39 -0.19   -0.08    0.16   -0.17      0.06 -0.12     0  context: active
   -0.02     0    0.06   -0.07       0     -0.01     0 -0.01  context: adverbial
   -0.22 -0.07       0    0.01    -0.1      0.03 -0.08  0.01  context: after about
    0.17 -0.04    0.15   -0.06    -0.1      0.15  -0.1  0.15  context: after after
    0.12  0.03    0.04   -0.04   -0.04      0.08     0  0.04  context: after against
    0.27  0.04       0    0.05    0.03      0.06  0.08     0  context: after although
    0.25  0.02    0.07   -0.01       0      0.07     0  0.08  context: after among
     0.8  0.14   -0.04    0.15    0.17      0.06  0.22  0.02  context: after as
    0.15 -0.06   -0.07    0.18   -0.04      0.09 -0.04  0.08  context: after at
     0.1 -0.02    0.07   -0.02    0.06     -0.03  0.08 -0.05  context: after because
   -0.07  0.01    0.02   -0.04   -0.03      0.01     0 -0.02  context: after before
   -0.39 -0.04       0   -0.08   -0.04     -0.08     0 -0.12  context: after between
     0.1  0.06   -0.03       0    0.06     -0.03  0.06 -0.03  context: after beyond
    0.07     0   -0.03    0.04     0.1     -0.08  0.11 -0.09  context: after by
   -0.17  0.01   -0.11    0.05    0.03     -0.08     0 -0.05  context: after despite
   -0.08     0   -0.01   -0.02   -0.07      0.05     0 -0.02  context: after during
    0.08  0.17    0.13   -0.28   -0.03      0.05  0.09 -0.06  context: after for
    0.12   0.1    0.06   -0.12    0.06     -0.02     0  0.04  context: after from
   -0.03 -0.05       0    0.04    0.05     -0.06 -0.01     0  context: after if
    0.02  -0.2   -0.09     0.3    0.02     -0.02  0.03 -0.03  context: after in
    0.09  0.04       0   -0.01    0.04     -0.01     0  0.03  context: after include
   -0.13  0.07    -0.1       0    0.03     -0.06     0 -0.04  context: after into
    0.11  -0.2    0.07    0.16   -0.07       0.1 -0.02  0.06  context: after of
   -0.12 -0.03       0   -0.01   -0.03     -0.01     0 -0.04  context: after off
    0.07   0.1       0   -0.08    0.08     -0.06 -0.03  0.05  context: after on
    0.34  0.04    0.09   -0.03    0.04      0.07     0  0.11  context: after over
   -0.14 -0.03       0   -0.02   -0.04     -0.01 -0.04     0  context: after since
   -0.28  0.03   -0.07   -0.04    0.02      -0.1 -0.02 -0.07  context: after than
    0.15  0.07   -0.03    0.01    0.09     -0.05  0.04     0  context: after that
   -0.12     0       0   -0.04   -0.01     -0.02 -0.04     0  context: after though
     0.4  0.05    0.02    0.05    0.01      0.11     0  0.12  context: after through
   -0.03  0.11    0.01   -0.12     0.1     -0.11   0.1  -0.1  context: after to
    0.24  -0.1    0.15    0.02    -0.1      0.17     0  0.07  context: after under
    0.32     0    0.05    0.04    0.06      0.03     0  0.09  context: after upon
   -0.18     0   -0.02   -0.03   -0.02     -0.03 -0.05     0  context: after when
    0.05 -0.01    -0.1    0.13   -0.06      0.08 -0.02  0.03  context: after with
   -0.14 -0.09    0.05   -0.01   -0.02     -0.02     0 -0.04  context: agent
       0 -0.09   -0.05    0.15    0.07     -0.07 -0.01  0.01  context: apposition
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  context: auxiliary
   -0.13  0.01   -0.09    0.04    0.01     -0.05     0 -0.04  context: bare plural
   -0.11 -0.29    0.04    0.21    0.04     -0.07     0 -0.03  context: bare singular
    -0.1     0   -0.06    0.04    0.06     -0.09 -0.03     0  context: complement
   -0.54 -0.13   -0.35    0.31   -0.08     -0.09 -0.09 -0.08  context: compound
    0.13  0.06   -0.07    0.05   -0.08      0.12     0  0.04  context: definite plural
    0.18  0.15       0    -0.1   -0.02      0.07     0  0.05  context: definite singular
   -0.29 -0.01   -0.02   -0.06   -0.04     -0.05 -0.05 -0.04  context: explicit roles = 0
   -0.55  0.04   -0.02   -0.19   -0.07     -0.09 -0.13 -0.03  context: explicit roles = 1
   -0.67 -0.01   -0.04   -0.15   -0.06     -0.14 -0.16 -0.04  context: explicit roles = 2
   -0.45 -0.03   -0.01    -0.1   -0.04      -0.1 -0.13 -0.01  context: explicit roles = 3
   -0.04 -0.01   -0.02    0.03    0.02     -0.03 -0.06  0.05  context: has A0
    -0.1 -0.01    0.01   -0.02   -0.08      0.05     0 -0.03  context: has A1
   -0.16 -0.02    0.04   -0.07   -0.09      0.04 -0.06  0.01  context: has A2
   -0.15 -0.04    0.14   -0.15    0.15     -0.19 -0.06  0.01  context: has A3
   -0.14 -0.04    0.07   -0.08    0.02     -0.06  -0.1  0.06  context: has A4
    0.19  0.05   -0.08    0.08    0.09     -0.04     0  0.06  context: has A8
   -0.11  0.03   -0.02   -0.04   -0.01     -0.02     0 -0.03  context: has A9
   -0.09 -0.02       0       0   -0.07      0.04 -0.03     0  context: has AM-LOC
   -0.05     0       0   -0.01       0     -0.01 -0.02     0  context: has AM-TMP
   -0.18 -0.04       0   -0.01    0.04      -0.1     0 -0.05  context: indefinite plural
   -0.01  0.13    0.12   -0.25     0.1     -0.11     0     0  context: indefinite singular
   -0.26  0.09    -0.1   -0.06    0.04     -0.12     0 -0.08  context: indirect
   -0.18  0.02   -0.11    0.03   -0.04     -0.02     0 -0.05  context: is its own argument
   -0.03  0.12    0.02   -0.14   -0.04      0.03     0 -0.01  context: kind act
    0.01     0    0.06   -0.06   -0.09      0.09     0     0  context: kind amount
   -0.06  -0.1    0.08       0   -0.09      0.07     0 -0.02  context: kind asset
    0.12  -0.1    0.15   -0.01    0.02      0.02     0  0.03  context: kind message
   -0.21  0.08   -0.17    0.03   -0.04     -0.02     0 -0.06  context: kind organisation
   -0.11  0.08   -0.24    0.12    0.12     -0.16     0 -0.03  context: kind person
   -0.23 -0.05    0.06   -0.09    0.02     -0.09     0 -0.07  context: kind place
    0.16 -0.03    0.06    0.01     0.1     -0.06     0  0.05  context: kind quality
   -0.01 -0.13   -0.09    0.21   -0.12      0.11     0     0  context: kind thing
   -0.04  0.04    0.06   -0.11    0.01     -0.02     0 -0.01  context: kind time
    0.11  0.06    0.02   -0.05    0.08     -0.05     0  0.03  context: kind unknown
    0.24  0.03    0.05       0    0.03      0.05  0.07     0  context: marker
   -0.07 -0.19    0.07     0.1    0.06     -0.08     0 -0.02  context: mentioned before
   -0.03  0.09   -0.07   -0.03   -0.08      0.07     0 -0.01  context: object
   -0.21  0.07   -0.03    -0.1   -0.02     -0.05     0 -0.06  context: oblique
    0.01 -0.12    0.12       0   -0.05      0.05  0.02 -0.02  context: open complement
   -0.02  0.13   -0.04    -0.1    0.12     -0.13  -0.1  0.09  context: other
   -0.48 -0.16   -0.04    0.06   -0.22      0.08 -0.12 -0.03  context: parenthetical
    0.12 -0.02    0.05       0    0.04     -0.01  0.04     0  context: passive
   -0.03  0.01    0.11   -0.13    0.02     -0.03     0 -0.01  context: possessed plural
   -0.13 -0.06   -0.09    0.11   -0.14      0.11     0 -0.04  context: possessed singular
     0.1  0.08   -0.01   -0.04    0.06     -0.03     0  0.03  context: possessor
    0.19 -0.07    0.27   -0.14    0.03      0.03  0.07 -0.01  context: predicative
   -0.21 -0.01   -0.11    0.05   -0.06         0 -0.03 -0.04  context: relative
    0.39  0.14    0.18   -0.21    0.01       0.1 -0.09   0.2  context: root
   -0.29 -0.01   -0.02   -0.06   -0.04     -0.05 -0.05 -0.04  context: sentence = 0
   -0.07  0.03    0.01   -0.06    0.04     -0.06 -0.06  0.04  context: sentence = 1
    0.01  0.11   -0.04   -0.07    0.07     -0.06 -0.01  0.01  context: sentence = 2
    0.08  0.15    0.03   -0.15    0.02         0  0.06 -0.03  context: sentence = 3
    0.01  0.08    0.05   -0.13   -0.07      0.08  0.05 -0.05  context: sentence = 4
    0.11  0.14   -0.03   -0.08   -0.03      0.06  0.14 -0.11  context: sentence = 5
       0  0.07   -0.05   -0.03   -0.02      0.02  0.14 -0.14  context: sentence = 6
    0.33     0     0.1       0   -0.01      0.11  0.15 -0.05  context: subject
   -0.16 -0.07    0.05   -0.03   -0.03     -0.02     0 -0.05  context: tag NN
   -0.21  0.04   -0.06   -0.05    0.01     -0.07     0 -0.06  context: tag NNS
    -0.2  0.11   -0.11   -0.05   -0.05     -0.01 -0.06     0  context: tag VB
    0.13 -0.05    0.06    0.04    0.13     -0.09  0.04     0  context: tag VBD
    0.04 -0.09    0.09    0.01   -0.03      0.04  0.01     0  context: tag VBG
   -0.18 -0.03   -0.04    0.02    0.02     -0.08 -0.05     0  context: tag VBN
   -0.08  0.12    0.01   -0.15       0     -0.03 -0.03     0  context: tag VBP
   -0.19 -0.07   -0.04    0.05   -0.15      0.09 -0.06     0  context: tag VBZ
    0.24 -0.17     0.1    0.14    0.28      -0.2  0.11 -0.04  default: there is one
   -0.29 -0.01   -0.02   -0.06   -0.04     -0.05 -0.05 -0.04  human: filled = 0
   -0.42 -0.03   -0.06   -0.04    0.03     -0.15 -0.06 -0.06  human: filled = 1
   -0.13 -0.08   -0.07    0.12     0.1     -0.14  -0.1  0.06  human: filled = 2
   -0.04 -0.13   -0.07    0.19    0.15     -0.17  -0.1  0.09  human: filled = 3
    0.13 -0.17   -0.02    0.23    0.17     -0.13 -0.02  0.06  human: filled = 4
    0.05 -0.23   -0.04    0.28    0.23     -0.21  0.02     0  human: filled = 5
   -0.11 -0.36    0.07    0.25    0.18     -0.21     0 -0.03  human: filled = 6
   -0.01 -0.35    0.11    0.24    0.22     -0.22  0.02 -0.02  human: filled = 7
   -0.02 -0.01    0.04   -0.03    0.01     -0.01     0 -0.01  human: filled in news = 0
   -0.06 -0.02    0.08   -0.08       0     -0.02     0 -0.02  human: filled in news = 1
    -0.1 -0.03    0.12   -0.11       0     -0.03     0 -0.03  human: filled in news = 2
   -0.02 -0.04    0.12   -0.09    0.01     -0.02     0     0  human: filled in news = 3
    0.14 -0.05    0.16   -0.06    0.03      0.02     0  0.04  human: filled in news = 4
    0.29 -0.06    0.19   -0.04    0.04      0.05     0  0.09  human: filled in news = 5
    0.48 -0.06    0.22   -0.02    0.06      0.08     0  0.14  human: filled in news = 6
    0.55 -0.04    0.22   -0.02    0.09      0.08     0  0.17  human: filled in news = 7
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: ability.01-n A0
    0.03  0.01       0       0    0.01         0     0  0.01  lexical: access.01 A0
    0.23     0       0    0.07       0      0.07  0.07     0  lexical: account.01 A2
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: account.01-n A1
    0.11  0.03       0       0    0.03         0 -0.01  0.05  lexical: acquire.01 A0
   -0.34     0       0    -0.1    -0.1         0 -0.07 -0.03  lexical: acquire.01 A2
   -0.13     0       0   -0.04       0     -0.04 -0.04     0  lexical: acquire.01 A3
   -0.07     0       0   -0.02   -0.02         0 -0.02     0  lexical: acquire.01 A4
     0.3  0.09       0       0    0.09         0     0  0.09  lexical: act.02 A0
    0.11     0    0.03       0       0      0.03     0  0.03  lexical: act.02 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: act.02 A2
    0.06  0.02       0       0    0.02         0     0  0.02  lexical: activity.01-n A0
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: add.02 A0
    -0.2     0   -0.06       0       0     -0.06 -0.02 -0.05  lexical: add.02 A2
   -0.13     0   -0.04       0       0     -0.04     0 -0.04  lexical: administer.01 A1
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: administer.01 A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: administer.01 A3
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: admit.01 A2
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  lexical: advertise.01 A0
   -0.46     0   -0.14       0       0     -0.14     0 -0.14  lexical: advertise.01 A1
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  lexical: affiliate.01 A0
    0.08  0.02       0       0    0.02         0     0  0.02  lexical: agree.01 A0
   -0.29     0   -0.09       0       0     -0.09     0 -0.09  lexical: agree.01 A1
     0.2     0       0    0.06    0.06         0     0  0.06  lexical: agree.01 A2
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: aid.01 A1
   -0.05     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: allege.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: allocate.01 A0
   -0.07     0       0   -0.02       0     -0.02 -0.02     0  lexical: amend.01 A2
    0.17     0    0.05       0       0      0.05     0  0.05  lexical: amount.01-n A1
   -0.11     0   -0.03       0       0     -0.03     0 -0.03  lexical: analyze.01 A1
   -0.14     0       0   -0.04   -0.04         0 -0.03 -0.01  lexical: announce.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: announce.01 A3
   -0.33  -0.1       0       0    -0.1         0 -0.05 -0.05  lexical: answer.01 A0
    0.08     0       0    0.02       0      0.02     0  0.02  lexical: answer.01 A1
   -0.07     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: answer.01 A2
    0.16  0.05       0       0    0.05         0     0  0.05  lexical: appeal.01 A0
   -0.25 -0.08       0       0   -0.08         0     0 -0.08  lexical: apply.01 A0
    0.14     0    0.04       0       0      0.04     0  0.04  lexical: apply.01 A1
   -0.13     0       0   -0.04   -0.04         0  0.04 -0.08  lexical: apply.01 A2
    0.12  0.04       0       0    0.04         0     0  0.04  lexical: appoint.01 A0
   -0.38 -0.12       0       0   -0.12         0     0 -0.12  lexical: approve.01 A0
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  lexical: approve.01 A2
     0.2     0       0    0.06    0.06         0  0.06     0  lexical: argue.01 A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: article.01-n A1
   -0.15 -0.05       0       0   -0.05         0 -0.05     0  lexical: ask.01 A0
   -0.11     0   -0.03       0       0     -0.03 -0.03     0  lexical: ask.01 A1
    0.08     0       0    0.02    0.02         0  0.02     0  lexical: ask.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: assist.01 A2
   -0.11 -0.03       0       0   -0.03         0 -0.01 -0.02  lexical: associate.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: association.01-n A2
    0.17  0.05       0       0    0.05         0  0.02  0.03  lexical: assume.02 A0
    -0.1     0       0   -0.03   -0.03         0 -0.01 -0.02  lexical: assume.02 A2
    0.31  0.09       0       0    0.09         0  0.04  0.05  lexical: attach.01 A0
    0.13     0    0.04       0       0      0.04     0  0.04  lexical: attach.01 A1
    0.38     0    0.11       0       0      0.11 -0.02  0.13  lexical: attach.01 A2
    0.32   0.1       0       0     0.1         0     0   0.1  lexical: attack.01 A0
    0.23     0    0.07       0    0.03      0.04     0  0.07  lexical: attack.01 A1
    0.26  0.08       0       0    0.08         0  0.03  0.05  lexical: attempt.01 A0
    0.03  0.01       0       0    0.01         0  0.03 -0.02  lexical: attend.01 A0
    0.12  0.04       0       0    0.04         0     0  0.04  lexical: attend.02 A0
    -0.2     0   -0.06       0       0     -0.06     0 -0.06  lexical: attend.02 A1
    0.19     0       0    0.06       0      0.06  0.06     0  lexical: attract.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: average.01 A0
   -0.04 -0.01       0       0   -0.01         0  0.02 -0.04  lexical: bar.01 A0
   -0.09     0       0   -0.03       0     -0.03 -0.01 -0.02  lexical: bar.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: bar.01 A3
    0.11  0.03       0       0    0.03         0     0  0.03  lexical: base.01 A0
    0.08     0       0    0.02    0.02         0     0  0.02  lexical: battle.01 A1
   -0.14 -0.04       0       0   -0.04         0 -0.04     0  lexical: begin.01 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: begin.01 A2
   -0.12     0       0   -0.04       0     -0.04     0 -0.04  lexical: behave.01 A1
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: behave.01 A2
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  lexical: bid.01 A0
    0.22     0    0.07       0       0      0.07     0  0.07  lexical: bid.01 A1
   -0.16     0       0   -0.05       0     -0.05     0 -0.05  lexical: bid.01 A2
   -0.06     0   -0.02       0   -0.02         0     0 -0.02  lexical: board.01-n A1
    0.24     0       0    0.07       0      0.07  0.07     0  lexical: book.03 A4
    0.04  0.01       0       0       0      0.01     0  0.01  lexical: boost.01 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: boost.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: boost.01 A4
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  lexical: borrow.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: break.01 A2
   -0.08     0   -0.02       0       0     -0.02 -0.01 -0.02  lexical: brief.01 A2
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: bring.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: bring.01 A4
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: broadcast.01 A2
    0.19     0       0    0.06       0      0.06     0  0.06  lexical: broadcast.01 A3
    -0.1     0       0   -0.03   -0.03         0     0 -0.03  lexical: broker.01 A2
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: budget.01 A1
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: budget.01 A2
    0.07  0.02       0       0    0.02         0     0  0.02  lexical: business.01-n A0
    0.18  0.05       0       0    0.05         0  0.05     0  lexical: buy.01 A0
    0.34     0     0.1       0       0       0.1     0   0.1  lexical: buy.01 A1
    0.37     0       0    0.11    0.11         0  0.05  0.06  lexical: buy.01 A2
    0.13     0       0    0.04       0      0.04  0.05 -0.01  lexical: buy.01 A3
   -0.14     0       0   -0.04   -0.04         0 -0.02 -0.02  lexical: buy.01 A4
    0.19     0       0    0.06    0.06         0     0  0.06  lexical: buy.03 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: buy.03 A3
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  lexical: call.01 A0
    0.07  0.02       0       0    0.02         0 -0.01  0.03  lexical: call.02 A0
   -0.04     0       0   -0.01   -0.01         0 -0.01 -0.01  lexical: call.02 A2
    0.15  0.04       0       0    0.04         0     0  0.04  lexical: care.03 A0
   -0.13     0   -0.04       0   -0.04         0     0 -0.04  lexical: care.03 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: career.01-n A1
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: case.03-n A2
   -0.06     0   -0.02       0   -0.02         0     0 -0.02  lexical: chairman.01-n A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: chairman.01-n A3
     0.1  0.03       0       0    0.03         0 -0.01  0.04  lexical: change.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: change.01 A1
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: change.01 A2
   -0.36 -0.11       0       0   -0.11         0     0 -0.11  lexical: charge.01 A0
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: charge.01 A1
    0.39     0       0    0.12    0.12         0  0.03  0.09  lexical: charge.01 A2
    0.62     0       0    0.19       0      0.19  0.06  0.12  lexical: charge.01 A3
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: charge.05 A0
    0.16  0.05       0       0    0.05         0  0.02  0.03  lexical: cheat.02 A0
   -0.15     0   -0.04       0       0     -0.04     0 -0.04  lexical: choose.01 A1
   -0.08     0       0   -0.02   -0.02         0 -0.02     0  lexical: claim.01 A2
   -0.09     0   -0.03       0       0     -0.03 -0.01 -0.01  lexical: clash.01 A2
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  lexical: close.01 A0
    0.11     0       0    0.03    0.03         0  0.03     0  lexical: close.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: collect.01 A2
    0.23     0    0.07       0       0      0.07 -0.01  0.08  lexical: combine.01 A2
    0.15     0    0.05       0    0.05         0  0.05     0  lexical: come.01 A1
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: come.01 A2
    -0.1     0       0   -0.03       0     -0.03 -0.03     0  lexical: come.01 A3
    0.31     0       0    0.09       0      0.09  0.09     0  lexical: come.01 A4
   -0.05     0   -0.01       0       0     -0.01  0.01 -0.02  lexical: comment.01 A1
    0.33     0       0     0.1     0.1         0 -0.01  0.11  lexical: comment.01 A2
    0.36  0.11       0       0    0.11         0     0  0.11  lexical: commit.01 A0
    0.01     0       0       0    0.05     -0.05 -0.05  0.05  lexical: commit.01 A1
   -0.11     0       0   -0.03   -0.01     -0.02     0 -0.03  lexical: communicate.01 A2
    0.13  0.04       0       0    0.04         0     0  0.04  lexical: compensate.01 A0
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  lexical: compensate.01 A1
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  lexical: compete.01 A0
   -0.12     0       0   -0.03   -0.03         0     0 -0.03  lexical: compete.01 A1
   -0.11     0       0   -0.03       0     -0.03     0 -0.03  lexical: compete.01 A2
    0.18     0    0.06       0       0      0.06  0.02  0.04  lexical: complain.01 A1
    0.25  0.07       0       0    0.07         0  0.07     0  lexical: complete.01 A0
    0.13     0    0.04       0       0      0.04 -0.04  0.08  lexical: compromise.01 A1
    0.18     0       0    0.05    0.05         0 -0.02  0.08  lexical: compromise.01 A2
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  lexical: conceive.01 A0
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  lexical: concern.02 A1
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: condemn.01 A3
     0.1  0.03       0       0       0      0.03     0  0.03  lexical: conflict.01 A0
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: conflict.01 A2
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: conglomerate.01-n A2
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: connect.01 A0
    0.13     0    0.04       0       0      0.04     0  0.04  lexical: connect.01 A1
   -0.14 -0.04       0       0   -0.04         0 -0.04     0  lexical: consider.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.01  lexical: consult.01 A2
    0.07  0.02       0       0    0.02         0  0.08 -0.06  lexical: contact.01 A0
   -0.21 -0.06       0       0   -0.06         0 -0.06     0  lexical: continue.01 A0
    0.14  0.04       0       0    0.04         0     0  0.04  lexical: contract.02 A0
   -0.21     0       0   -0.06       0     -0.06     0 -0.06  lexical: contract.02 A1
   -0.08     0   -0.03       0   -0.03         0     0 -0.03  lexical: contract.02 A2
   -0.31     0       0   -0.09       0     -0.09     0 -0.09  lexical: contract.02 A3
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: contrast.01 A0
    0.06  0.02       0       0    0.02         0  0.03 -0.01  lexical: control.01 A0
    0.16     0    0.05       0       0      0.05  0.04  0.01  lexical: control.01 A1
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  lexical: control.01 A2
   -0.15 -0.05       0       0   -0.05         0     0 -0.05  lexical: copy.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: copy.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: copy.01 A3
   -0.03 -0.01       0       0   -0.01         0  0.01 -0.02  lexical: correct.01 A0
    0.06     0    0.02       0       0      0.02     0  0.02  lexical: cost.01 A1
   -0.22     0       0   -0.07       0     -0.07     0 -0.07  lexical: cost.01 A2
    0.23     0       0    0.07    0.07         0     0  0.07  lexical: cost.01 A3
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: cost.01 A4
   -0.08 -0.03       0       0       0     -0.03     0 -0.03  lexical: crash.01 A0
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: crash.01 A1
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: create.01 A3
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  lexical: create.01 A4
    0.04     0       0    0.01   -0.06      0.07     0  0.01  lexical: credit.02 A2
    0.26     0    0.08       0       0      0.08     0  0.08  lexical: customer.01-n A1
    0.09  0.03       0       0    0.03         0  0.03 -0.01  lexical: cut.02 A0
   -0.09     0       0   -0.03       0     -0.03 -0.02 -0.01  lexical: cut.02 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: cut.02 A3
   -0.14     0       0   -0.04       0     -0.04 -0.03 -0.01  lexical: cut.02 A4
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: damage.01 A3
    0.19  0.06       0       0    0.06         0  0.03  0.03  lexical: decide.01 A0
    0.22     0    0.07       0       0      0.07  0.04  0.02  lexical: decide.01 A1
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: decide.01 A2
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: decide.01 A3
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.01  lexical: decline.01 A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.01  lexical: decline.01 A3
   -0.11     0       0   -0.03       0     -0.03     0 -0.03  lexical: decline.01 A4
    0.12  0.04       0       0    0.04         0     0  0.04  lexical: decrease.01 A0
   -0.14     0       0   -0.04       0     -0.04     0 -0.04  lexical: decrease.01 A2
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  lexical: decrease.01 A3
    0.08     0       0    0.02       0      0.02     0  0.02  lexical: decrease.01 A4
   -0.26 -0.08       0       0   -0.08         0     0 -0.08  lexical: deliver.01 A0
    0.11     0    0.03       0       0      0.03     0  0.03  lexical: deliver.01 A1
    0.18     0       0    0.05    0.05         0  0.08 -0.03  lexical: deliver.01 A2
   -0.42 -0.12       0       0   -0.12         0     0 -0.12  lexical: demand.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: demand.01 A1
   -0.17     0       0   -0.05   -0.05         0     0 -0.05  lexical: demand.01 A2
   -0.06     0       0   -0.02   -0.02         0 -0.02     0  lexical: deny.01 A2
    0.31     0       0    0.09       0      0.09     0  0.09  lexical: depart.01 A1
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  lexical: deteriorate.01 A0
    0.12     0    0.03       0       0      0.03 -0.01  0.05  lexical: develop.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: develop.02 A3
    0.09     0    0.03       0    0.03         0     0  0.03  lexical: die.01 A1
   -0.07 -0.02       0       0       0     -0.02     0 -0.02  lexical: differ.01 A0
   -0.16     0   -0.05       0       0     -0.05     0 -0.05  lexical: differ.01 A2
   -0.05 -0.01       0       0       0     -0.01     0 -0.01  lexical: differ.02 A1
   -0.11     0   -0.03       0       0     -0.03     0 -0.03  lexical: differ.02 A2
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  lexical: differ.02 A3
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  lexical: direct.01 A1
    0.08     0       0    0.02    0.02         0     0  0.02  lexical: direct.01 A2
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: direct.01 A3
    0.18     0       0    0.05    0.05         0 -0.01  0.06  lexical: disagree.01 A1
     0.2  0.06       0       0    0.06         0  0.06     0  lexical: disclose.01 A0
    0.14     0       0    0.04    0.04         0  0.04     0  lexical: disclose.01 A2
    0.01     0       0       0       0         0  0.05 -0.05  lexical: discuss.01 A0
    0.38     0    0.11       0       0      0.11  0.01   0.1  lexical: discuss.01 A1
    0.12  0.04       0       0    0.04         0     0  0.04  lexical: dispute.01 A0
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: dispute.01 A1
    -0.2     0   -0.06       0       0     -0.06     0 -0.06  lexical: dispute.01 A2
    0.12  0.03       0       0    0.03         0     0  0.03  lexical: disseminate.01 A0
    0.16  0.05       0       0    0.05         0     0  0.05  lexical: distribute.01 A0
    0.24     0       0    0.07    0.07         0  0.03  0.04  lexical: distribute.01 A2
    0.13     0    0.04       0    0.04         0     0  0.04  lexical: division.01-n A1
    0.08     0    0.03       0       0      0.03 -0.05  0.08  lexical: do.02 A1
   -0.12     0       0   -0.03   -0.02     -0.02 -0.02 -0.02  lexical: do.02 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: do.02 A3
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: do.02 A4
   -0.17     0       0   -0.05       0     -0.05 -0.05     0  lexical: draw.02 A2
   -0.05     0       0   -0.02       0     -0.02 -0.02     0  lexical: drop.05 A2
    0.28  0.08       0       0    0.08         0     0  0.08  lexical: earn.01 A0
    0.07     0       0    0.02    0.04     -0.02 -0.01  0.03  lexical: earn.01 A2
   -0.24     0       0   -0.07       0     -0.07 -0.01 -0.07  lexical: earn.01 A3
   -0.15     0   -0.04       0       0     -0.04     0 -0.04  lexical: economy.01-n A1
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  lexical: edit.01 A0
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  lexical: edit.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: edit.01 A3
   -0.11 -0.03       0       0       0     -0.03     0 -0.03  lexical: effect.01-n A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: effect.01-n A2
   -0.18 -0.05       0       0   -0.05         0 -0.03 -0.02  lexical: elect.01 A0
   -0.08     0   -0.02       0   -0.02         0     0 -0.02  lexical: elect.01 A1
   -0.11     0       0   -0.03   -0.03         0 -0.02 -0.01  lexical: elect.01 A2
    -0.1     0       0   -0.03       0     -0.03 -0.03     0  lexical: eliminate.01 A2
    0.06  0.02       0       0    0.02         0     0  0.02  lexical: email.01 A0
    0.17     0    0.05       0       0      0.05     0  0.05  lexical: email.01 A1
    -0.1     0       0   -0.03   -0.03         0     0 -0.03  lexical: email.01 A2
   -0.06     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: emphasize.01 A2
       0     0       0       0    0.04     -0.04 -0.01  0.02  lexical: end.01 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: end.01 A2
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  lexical: engineer.01 A0
   -0.14     0   -0.04       0       0     -0.04     0 -0.04  lexical: engineer.01 A1
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: engineer.01-n A1
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  lexical: enroll.01 A0
   -0.15     0   -0.05       0   -0.05         0     0 -0.05  lexical: enroll.01 A1
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: equip.01 A0
   -0.44 -0.13       0       0   -0.13         0     0 -0.13  lexical: err.01 A0
    -0.2     0   -0.06       0       0     -0.06     0 -0.06  lexical: err.01 A1
    0.16     0    0.05       0       0      0.05     0  0.05  lexical: err.01 A2
    0.04     0       0    0.01       0      0.01 -0.01  0.02  lexical: escape.01 A1
    0.16  0.05       0       0    0.05         0  0.03  0.01  lexical: estimate.01 A0
   -0.13     0       0   -0.04       0     -0.04 -0.04     0  lexical: estimate.01 A2
    0.07  0.02       0       0    0.02         0 -0.02  0.05  lexical: evaluate.01 A0
   -0.07 -0.02       0       0       0     -0.02     0 -0.02  lexical: evidence.01 A0
    0.08  0.03       0       0    0.03         0     0  0.03  lexical: exchange.01 A0
     0.1     0       0    0.03    0.03         0     0  0.03  lexical: exchange.01 A2
   -0.08     0       0   -0.02   -0.02         0     0 -0.02  lexical: exchange.01 A4
   -0.05     0       0   -0.02   -0.02         0 -0.01     0  lexical: execute.02 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: executive.01-n A1
    0.05     0       0    0.02    0.02         0     0  0.02  lexical: executive.01-n A2
    -0.1     0       0   -0.03   -0.03         0     0 -0.03  lexical: executive.01-n A3
    0.09  0.03       0       0    0.03         0     0  0.03  lexical: expand.01 A0
    0.12     0    0.04       0       0      0.04     0  0.04  lexical: expand.01 A1
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: expand.01 A2
    -0.1     0       0   -0.03   -0.02     -0.02 -0.02 -0.02  lexical: expand.01 A4
   -0.14 -0.04       0       0   -0.04         0 -0.06  0.02  lexical: expect.01 A0
    0.14     0    0.04       0       0      0.04  0.01  0.04  lexical: expect.01 A1
   -0.06     0   -0.02       0   -0.02         0     0 -0.02  lexical: experience.01 A0
   -0.17     0       0   -0.05       0     -0.05     0 -0.05  lexical: experience.01 A1
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  lexical: expert.01-n A2
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: export.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: export.01 A1
   -0.25     0       0   -0.08   -0.08         0     0 -0.08  lexical: export.01 A2
   -0.09     0       0   -0.03   -0.03         0 -0.01 -0.02  lexical: express.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: extend.01 A3
     0.2     0       0    0.06       0      0.06 -0.02  0.07  lexical: extend.01 A4
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: fail.01 A0
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: fail.01 A3
    0.18     0       0    0.05       0      0.05  0.07 -0.02  lexical: fall.01 A2
   -0.06     0       0   -0.02       0     -0.02 -0.01     0  lexical: fall.01 A3
   -0.21     0       0   -0.06       0     -0.06 -0.05 -0.01  lexical: fall.01 A4
   -0.34     0       0    -0.1    -0.1         0     0  -0.1  lexical: family.01-n A2
    0.03     0    0.01       0    0.01         0     0  0.01  lexical: fear.01 A0
    0.14     0       0    0.04   -0.03      0.07  0.04     0  lexical: feel.01 A2
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: fight.01 A0
     0.1     0       0    0.03   -0.03      0.06     0  0.03  lexical: fight.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: fight.01 A2
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: figure.04 A0
    0.03     0    0.01       0       0      0.01     0  0.01  lexical: file.01 A1
    0.26     0       0    0.08       0      0.08     0  0.08  lexical: file.01 A2
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: file.01 A3
    0.06  0.02       0       0    0.04     -0.02  0.02     0  lexical: fill.01 A0
   -0.29 -0.09       0       0   -0.09         0     0 -0.09  lexical: finance.01 A0
   -0.19     0   -0.06       0       0     -0.06     0 -0.06  lexical: finance.01 A1
    0.38     0       0    0.11       0      0.11     0  0.11  lexical: finance.01 A2
    0.11     0       0    0.03    0.04         0     0  0.03  lexical: finance.01 A3
    -0.2 -0.06       0       0   -0.06         0 -0.08  0.02  lexical: find.01 A0
    0.19     0    0.06       0       0      0.06  0.06     0  lexical: find.01 A1
   -0.17     0       0   -0.05   -0.05         0 -0.04 -0.01  lexical: find.01 A2
    0.27     0       0    0.08       0      0.08  0.08     0  lexical: find.01 A3
    0.03  0.01       0       0    0.01         0 -0.07  0.08  lexical: fine.01 A0
    0.21     0       0    0.06       0      0.06 -0.05  0.12  lexical: fine.01 A3
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: fire.01 A0
    0.08     0    0.02       0       0      0.02 -0.02  0.04  lexical: fire.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: fluctuate.01 A2
   -0.15 -0.04       0       0   -0.04         0     0 -0.04  lexical: fly.01 A0
    -0.1     0   -0.03       0   -0.03         0     0 -0.03  lexical: fly.01 A1
    0.24     0       0    0.07       0      0.07     0  0.07  lexical: fly.01 A2
     0.2     0       0    0.06    0.06         0     0  0.06  lexical: fly.01 A4
   -0.05 -0.01       0       0   -0.01         0 -0.02  0.01  lexical: focus.01 A0
   -0.13     0   -0.04       0       0     -0.04     0 -0.03  lexical: focus.01 A1
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  lexical: follow.01 A0
    0.06  0.02       0       0    0.02         0     0  0.02  lexical: forecast.01 A0
    0.28  0.08       0       0    0.08         0  0.04  0.05  lexical: form.01 A0
    0.09     0       0    0.03       0      0.03     0  0.03  lexical: fund.01 A1
    0.21     0    0.06       0       0      0.06  0.07 -0.01  lexical: fund.01 A2
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: fund.01 A3
    0.19     0       0    0.06       0      0.06     0  0.06  lexical: gain.01 A4
    0.21  0.06       0       0    0.06         0     0  0.06  lexical: gain.02 A0
    0.03     0       0    0.01       0      0.01 -0.01  0.02  lexical: gain.02 A2
   -0.05     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: gain.02 A3
    -0.1     0       0   -0.03   -0.03         0 -0.03     0  lexical: get.01 A2
   -0.16     0       0   -0.05   -0.05         0 -0.05     0  lexical: get.01 A4
   -0.09 -0.03       0       0   -0.03         0 -0.03     0  lexical: get.05 A0
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: go.01 A3
   -0.06     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: go.02 A1
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: go.02 A3
   -0.15 -0.04       0       0   -0.04         0 -0.04     0  lexical: go.06 A0
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: go.06 A2
   -0.07     0   -0.02       0   -0.01     -0.01     0 -0.02  lexical: govern.01 A1
    0.43     0       0    0.13       0      0.13     0  0.13  lexical: govern.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: govern.01 A3
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  lexical: group.01-n A1
    -0.1     0       0   -0.03   -0.03         0     0 -0.03  lexical: group.01-n A2
   -0.14 -0.04       0       0       0     -0.04     0 -0.04  lexical: grow.01 A0
    0.25     0    0.08       0       0      0.08     0  0.08  lexical: grow.01 A1
   -0.12     0       0   -0.04       0     -0.04 -0.01 -0.03  lexical: grow.01 A2
    0.25     0       0    0.07       0      0.07     0  0.08  lexical: grow.01 A3
    0.15     0       0    0.05       0      0.05 -0.01  0.06  lexical: grow.01 A4
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: grow.02 A3
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: gyrate.01 A0
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: hand.03-n A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: handle.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: harm.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: headquarters.01-n A1
   -0.24     0   -0.07       0       0     -0.07 -0.07     0  lexical: hear.01 A1
   -0.21 -0.06       0       0   -0.06         0 -0.04 -0.03  lexical: help.01 A0
    0.01     0       0       0       0         0 -0.05  0.06  lexical: help.01 A1
    0.67     0       0     0.2     0.2         0  0.07  0.13  lexical: help.01 A2
   -0.09     0       0   -0.03   -0.03         0 -0.02 -0.01  lexical: hold.01 A2
   -0.08     0       0   -0.02   -0.02         0 -0.02     0  lexical: hold.02 A2
    0.19  0.06       0       0    0.06         0     0  0.06  lexical: honor.01 A0
   -0.16     0       0   -0.05       0     -0.05     0 -0.05  lexical: honor.01 A2
    0.04     0    0.01       0    0.01         0     0  0.01  lexical: house.01 A1
    0.21  0.06       0       0    0.06         0     0  0.06  lexical: idea.01-n A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: idea.01-n A2
   -0.15 -0.05       0       0   -0.05         0     0 -0.05  lexical: imagine.01 A0
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: imagine.01 A2
   -0.19     0   -0.06       0       0     -0.06     0 -0.06  lexical: impact.01 A1
    0.08  0.02       0       0    0.02         0 -0.03  0.06  lexical: implement.01 A0
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  lexical: implicate.01 A1
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  lexical: implicate.01 A2
     0.3  0.09       0       0    0.09         0     0  0.09  lexical: import.01 A0
    0.25     0       0    0.07       0      0.07     0  0.07  lexical: import.01 A2
    0.11     0       0    0.03       0      0.03  0.01  0.02  lexical: impose.01 A2
   -0.15 -0.05       0       0   -0.05         0 -0.05     0  lexical: include.01 A0
   -0.24 -0.07       0       0   -0.07         0  0.03  -0.1  lexical: increase.01 A0
    0.33     0       0     0.1       0       0.1   0.1     0  lexical: increase.01 A2
    0.16     0       0    0.05       0      0.05  0.06 -0.02  lexical: increase.01 A3
   -0.18     0       0   -0.05       0     -0.05 -0.03 -0.02  lexical: increase.01 A4
   -0.08     0       0   -0.02   -0.02         0 -0.02     0  lexical: indicate.01 A2
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  lexical: inform.01 A0
   -0.15     0       0   -0.05   -0.05         0 -0.05     0  lexical: inform.01 A1
   -0.32     0    -0.1       0       0      -0.1 -0.01 -0.09  lexical: inform.01 A2
    0.23     0    0.07       0       0      0.07     0  0.07  lexical: inquire.01 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: insure.02 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: insure.02 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: insure.02 A3
   -0.11     0       0   -0.03       0     -0.03     0 -0.03  lexical: insure.02 A4
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  lexical: integrate.01 A0
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: intend.01 A2
   -0.04 -0.01       0       0       0     -0.01     0 -0.01  lexical: interest.01 A0
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  lexical: interest.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: interest.01 A3
    0.04  0.01       0       0    0.01         0  0.05 -0.04  lexical: interview.01 A0
   -0.03     0   -0.01       0       0     -0.01     0     0  lexical: interview.01 A2
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: introduce.02 A0
   -0.09     0   -0.03       0       0     -0.03 -0.02 -0.01  lexical: introduce.02 A2
   -0.14 -0.04       0       0   -0.04         0  0.05 -0.09  lexical: invest.01 A0
    0.28     0    0.08       0       0      0.08     0  0.09  lexical: invest.01 A1
    0.02     0       0    0.01       0      0.01  0.03 -0.02  lexical: invest.01 A2
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: investigate.01 A2
    0.07  0.02       0       0    0.02         0 -0.01  0.03  lexical: involve.01 A0
   -0.04     0   -0.01       0       0     -0.01 -0.04  0.03  lexical: involve.01 A2
    0.26  0.08       0       0    0.08         0  0.03  0.05  lexical: issue.01 A0
   -0.04     0       0   -0.01   -0.01         0  0.02 -0.03  lexical: issue.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  lexical: issue.01 A3
   -0.35 -0.11       0       0   -0.11         0     0 -0.11  lexical: job.01-n A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: judge.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: judge.01 A3
   -0.13     0       0   -0.04   -0.04         0 -0.04     0  lexical: kid.01 A1
    0.14     0    0.04       0       0      0.04  0.04     0  lexical: kid.01 A2
   -0.08     0   -0.02       0   -0.02         0     0 -0.02  lexical: kidnap.01 A1
    0.03     0       0    0.01    0.04     -0.03  0.01     0  lexical: know.01 A2
   -0.13     0   -0.04       0   -0.04         0     0 -0.04  lexical: lawyer.01-n A1
    -0.1     0       0   -0.03   -0.03         0     0 -0.03  lexical: lawyer.01-n A2
   -0.13     0       0   -0.04   -0.04         0     0 -0.04  lexical: lawyer.01-n A4
    0.06     0    0.02       0       0      0.02  0.02     0  lexical: lead.01 A1
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: lead.01 A4
   -0.26     0   -0.08       0   -0.08         0     0 -0.08  lexical: lead.02 A1
    0.04  0.01       0       0    0.01         0  0.01     0  lexical: let.01 A0
    0.13     0       0    0.04    0.04         0     0  0.04  lexical: license.01 A2
    0.19     0       0    0.06       0      0.06 -0.03  0.08  lexical: limit.01 A0
    0.21     0    0.06       0       0      0.06     0  0.06  lexical: limit.01 A1
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: limit.01 A2
    0.18  0.05       0       0    0.05         0 -0.03  0.09  lexical: list.01 A0
   -0.09     0       0   -0.03   -0.03         0 -0.01 -0.02  lexical: list.01 A2
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  lexical: live.01 A1
   -0.23 -0.07       0       0   -0.07         0     0 -0.07  lexical: loan.01 A0
   -0.21     0   -0.06       0       0     -0.06     0 -0.06  lexical: loan.01 A1
    0.16     0       0    0.05       0      0.05     0  0.05  lexical: loan.01 A2
    0.23     0       0    0.07       0      0.07     0  0.07  lexical: loan.01 A3
    0.13     0       0    0.04    0.04         0     0  0.04  lexical: loan.01 A4
     0.1  0.03       0       0    0.03         0     0  0.03  lexical: look.01 A0
    0.12  0.04       0       0    0.04         0     0  0.04  lexical: lose.02 A0
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  lexical: lose.02 A1
   -0.28     0       0   -0.09   -0.09         0     0 -0.08  lexical: lose.02 A2
     0.2     0       0    0.06       0      0.06     0  0.06  lexical: lose.02 A3
     0.1  0.03       0       0    0.03         0  0.05 -0.02  lexical: love.01 A0
    0.34     0     0.1       0       0       0.1     0   0.1  lexical: love.01 A1
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  lexical: make.01 A0
    0.17     0       0    0.05       0      0.05     0  0.05  lexical: make.01 A1
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: make.01 A2
   -0.19     0       0   -0.06   -0.06         0 -0.03 -0.02  lexical: make.01 A3
   -0.03     0   -0.01       0    0.09      -0.1     0 -0.01  lexical: manage.01 A1
    0.16     0       0    0.05    0.05         0     0  0.05  lexical: manage.01 A2
    -0.1     0       0   -0.03   -0.03         0     0 -0.03  lexical: manage.01 A3
       0     0       0       0       0         0  0.04 -0.04  lexical: market.01 A2
   -0.06     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: market.01 A4
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  lexical: measure.01 A0
    0.11     0       0    0.03    0.03         0 -0.04  0.07  lexical: meet.03 A1
   -0.12     0   -0.03       0   -0.03         0     0 -0.03  lexical: meet.03 A1-meeting.01
     0.2     0       0    0.06    0.06         0     0  0.06  lexical: meet.03 A2
   -0.11     0       0   -0.03       0     -0.03     0 -0.03  lexical: meet.03 A8
    -0.2     0       0   -0.06       0     -0.06     0 -0.06  lexical: meet.03 A9
    0.22     0       0    0.07    0.07         0  0.07     0  lexical: mention.01 A2
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: merge.01 A0
    0.06     0    0.02       0    0.02         0     0  0.02  lexical: merge.01 A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: merge.01 A3
   -0.09     0   -0.03       0       0     -0.03 -0.01 -0.01  lexical: mix.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: mix.01 A3
    0.23  0.07       0       0    0.07         0     0  0.07  lexical: modify.01 A0
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: month.01-n A2
   -0.11     0   -0.03       0   -0.03         0     0 -0.03  lexical: move.01 A1
   -0.12     0       0   -0.04       0     -0.04 -0.01 -0.03  lexical: move.01 A2
   -0.09 -0.03       0       0   -0.03         0 -0.02 -0.01  lexical: murder.01 A0
    0.09  0.03       0       0    0.03         0  0.03     0  lexical: name.01 A0
   -0.21     0   -0.06       0   -0.06         0 -0.06     0  lexical: name.01 A1
   -0.11     0       0   -0.03   -0.03         0 -0.03     0  lexical: name.01 A2
   -0.15 -0.05       0       0   -0.05         0 -0.04 -0.01  lexical: need.01 A0
    0.18  0.05       0       0    0.05         0     0  0.05  lexical: negotiate.01 A0
    0.16     0       0    0.05    0.05         0     0  0.05  lexical: negotiate.01 A1
    0.05     0    0.02       0       0      0.02     0  0.02  lexical: negotiate.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: news.01-n A0
   -0.03 -0.01       0       0   -0.01         0  0.03 -0.04  lexical: nominate.01 A0
    0.19     0       0    0.06       0      0.06 -0.02  0.07  lexical: nominate.01 A2
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  lexical: oblige.02 A0
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: oblige.02 A3
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: observe.02 A2
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: occupy.01 A1
   -0.14 -0.04       0       0   -0.04         0 -0.02 -0.02  lexical: offer.01 A0
    0.09     0    0.03       0       0      0.03     0  0.03  lexical: offer.01 A1
    0.09     0       0    0.03       0      0.03     0  0.03  lexical: offer.01 A2
    0.16     0       0    0.05    0.05         0  0.08 -0.03  lexical: offer.01 A3
   -0.18     0   -0.06       0   -0.06         0     0 -0.06  lexical: office.02-n A1
    0.16     0       0    0.05    0.05         0     0  0.05  lexical: officer.01-n A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: official.01-n A1
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: open.01 A3
    0.03     0    0.01       0       0      0.01     0  0.01  lexical: operate.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: operate.01 A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: operate.01 A3
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: operate.01 A4
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: opine.01 A1
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: opine.01 A2
   -0.01     0       0       0       0         0 -0.04  0.03  lexical: order.01 A1
   -0.22 -0.07       0       0   -0.07         0     0 -0.07  lexical: order.02 A0
     0.2     0    0.06       0       0      0.06     0  0.06  lexical: order.02 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: order.02 A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: participate.01 A2
   -0.15     0   -0.05       0   -0.05         0 -0.04 -0.01  lexical: party.01 A1
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: patent.01 A1
   -0.18 -0.05       0       0   -0.05         0     0 -0.05  lexical: pay.01 A0
    0.01     0       0       0       0         0  0.03 -0.03  lexical: pay.01 A2
    0.23     0    0.07       0       0      0.07     0  0.07  lexical: pay.01 A3
    -0.1     0   -0.03       0       0     -0.03 -0.02 -0.01  lexical: perform.01 A1
    0.05     0    0.01       0       0      0.01     0  0.01  lexical: period.01-n A1
    0.13     0       0    0.04    0.04         0     0  0.04  lexical: petition.01 A2
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: photograph.01 A0
     0.1     0    0.03       0       0      0.03     0  0.03  lexical: photograph.01 A1
    0.23  0.07       0       0    0.07         0     0  0.07  lexical: plan.01 A0
    0.21     0    0.06       0       0      0.06     0  0.06  lexical: plan.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: plan.01 A2
    0.13     0       0    0.04    0.04         0     0  0.04  lexical: plan.01 A3
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: play.01 A2
    0.19     0       0    0.06       0      0.06  0.06     0  lexical: pledge.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: point.01-n A2
    0.14  0.04       0       0    0.04         0     0  0.04  lexical: point.02-n A0
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: policy.01-n A1
   -0.13     0       0   -0.04   -0.04         0     0 -0.04  lexical: policy.01-n A2
   -0.16 -0.05       0       0       0     -0.05     0 -0.05  lexical: portion.01-n A0
   -0.11     0   -0.03       0       0     -0.03 -0.03     0  lexical: post.01 A1
   -0.08     0       0   -0.02       0     -0.02 -0.02     0  lexical: post.01 A2
    -0.2     0       0   -0.06       0     -0.06     0 -0.06  lexical: power.01-n A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: power.01-n A3
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: prepare.01 A0
   -0.14     0       0   -0.04       0     -0.04 -0.04     0  lexical: prepare.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: president.01-n A1
    0.52     0       0    0.16    0.16         0     0  0.16  lexical: president.01-n A2
    -0.1     0       0   -0.03       0     -0.03     0 -0.03  lexical: president.01-n A3
    0.08  0.02       0       0       0      0.02     0  0.02  lexical: pressure.01 A0
    0.09     0    0.03       0       0      0.03     0  0.03  lexical: pressure.01 A1
    0.29  0.09       0       0    0.09         0     0  0.09  lexical: price.01 A0
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: price.01 A1
     0.1     0       0    0.03       0      0.03     0  0.03  lexical: price.01 A2
    0.23     0       0    0.07    0.07         0     0  0.07  lexical: price.01 A3
   -0.05     0       0   -0.02   -0.02         0 -0.01     0  lexical: print.01 A2
    0.05     0    0.01       0    0.01         0     0  0.01  lexical: problem.01-n A0
   -0.09     0   -0.03       0   -0.03         0     0 -0.03  lexical: problem.01-n A1
    0.13  0.04       0       0    0.04         0     0  0.04  lexical: process.02 A0
   -0.04 -0.01       0       0   -0.07      0.06     0 -0.01  lexical: produce.01 A0
   -0.12     0       0   -0.04   -0.02     -0.02     0 -0.03  lexical: produce.01 A2
   -0.11     0       0   -0.03   -0.02     -0.01 -0.02 -0.02  lexical: produce.01 A3
   -0.05     0   -0.02       0       0     -0.02 -0.02     0  lexical: prohibit.01 A2
    0.19     0    0.06       0       0      0.06     0  0.06  lexical: propose.01 A1
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: propose.01 A2
   -0.13     0       0   -0.04   -0.04         0 -0.01 -0.02  lexical: propose.01 A3
    0.34     0       0     0.1       0       0.1  0.04  0.06  lexical: prosecute.01 A2
   -0.11 -0.03       0       0   -0.02     -0.02 -0.02 -0.02  lexical: protect.01 A0
   -0.26     0   -0.08       0   -0.02     -0.05     0 -0.08  lexical: protect.01 A1
    0.13     0    0.04       0       0      0.04 -0.01  0.05  lexical: protect.01 A2
    0.23     0       0    0.07       0      0.07  0.07     0  lexical: protect.01 A3
    0.01     0       0       0       0         0  0.04 -0.04  lexical: prove.01 A0
   -0.07     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: prove.01 A2
    0.07  0.02       0       0   -0.01      0.04  0.04 -0.01  lexical: provide.01 A0
   -0.07     0       0   -0.02    0.01     -0.03  0.04 -0.07  lexical: provide.01 A2
    0.24  0.07       0       0    0.07         0     0  0.07  lexical: purchase.01 A0
     0.5     0       0    0.15    0.15         0     0  0.15  lexical: purchase.01 A2
    0.18     0       0    0.05       0      0.05     0  0.05  lexical: purchase.01 A3
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: purchase.01 A4
   -0.21 -0.06       0       0   -0.06         0     0 -0.06  lexical: question.01 A0
   -0.24     0       0   -0.07   -0.07         0 -0.03 -0.04  lexical: question.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: raise.01 A2
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: raise.01 A4
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: range.01 A3
    0.08     0       0    0.02       0      0.02     0  0.02  lexical: range.01 A4
   -0.06 -0.02       0       0   -0.01     -0.01     0 -0.02  lexical: rank.01 A0
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: rank.01 A3
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  lexical: rate.01 A0
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  lexical: rate.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: rate.01 A3
     0.2     0    0.06       0       0      0.06     0  0.06  lexical: rate.01-n A1
   -0.15 -0.05       0       0   -0.05         0     0 -0.04  lexical: read.01 A0
    0.25     0    0.08       0       0      0.08 -0.01  0.08  lexical: read.01 A1
   -0.09     0       0   -0.03       0     -0.03 -0.02 -0.01  lexical: read.01 A2
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  lexical: read.01 A3
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: realize.02 A2
   -0.01     0       0       0       0         0  0.04 -0.04  lexical: receive.01 A2
   -0.08     0       0   -0.02       0     -0.02 -0.02     0  lexical: receive.01 A3
   -0.05     0       0   -0.02       0     -0.02 -0.01     0  lexical: receive.01 A4
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: record.01 A0
   -0.15     0   -0.04       0       0     -0.04     0 -0.04  lexical: record.01 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: record.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: record.01 A3
    0.12     0    0.04       0       0      0.04     0  0.04  lexical: record.02-n A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: record.02-n A3
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  lexical: reduce.01 A0
   -0.11     0       0   -0.03       0     -0.03 -0.03     0  lexical: reduce.01 A2
   -0.09     0       0   -0.03       0     -0.03 -0.02 -0.01  lexical: reduce.01 A4
    0.14     0       0    0.04    0.04         0 -0.02  0.06  lexical: refuse.01 A2
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  lexical: regard.01 A0
   -0.18     0   -0.05       0       0     -0.05     0 -0.05  lexical: regard.01 A1
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: regulate.01 A2
    0.14  0.04       0       0    0.04         0  0.04     0  lexical: reject.01 A0
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: remain.01 A2
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: remark.01 A2
     0.2  0.06       0       0    0.06         0  0.04  0.02  lexical: remove.01 A0
    0.39     0       0    0.12       0      0.12  0.14 -0.02  lexical: remove.01 A2
   -0.02     0       0       0       0         0 -0.04  0.03  lexical: reply.01 A0
    0.28     0       0    0.08       0      0.08  0.05  0.03  lexical: reply.01 A1
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: reply.01 A2
   -0.02 -0.01       0       0   -0.01         0  0.04 -0.04  lexical: report.01 A0
     0.1     0    0.03       0       0      0.03     0  0.03  lexical: report.01 A1
   -0.08     0       0   -0.03   -0.03         0  0.06 -0.08  lexical: report.01 A2
    0.13     0    0.04       0       0      0.04     0  0.04  lexical: request.01 A1
    0.08     0       0    0.02    0.02         0     0  0.02  lexical: request.01 A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: request.01 A3
   -0.21 -0.06       0       0       0     -0.06 -0.03 -0.04  lexical: require.01 A0
    0.12     0       0    0.04    0.04         0  0.06 -0.03  lexical: require.01 A2
   -0.13 -0.04       0       0   -0.04         0     0 -0.04  lexical: research.01 A0
    0.12     0    0.04       0       0      0.04     0  0.04  lexical: research.01 A1
    0.24  0.07       0       0    0.07         0     0  0.07  lexical: reserve.01-n A0
   -0.31 -0.09       0       0   -0.09         0     0 -0.09  lexical: resist.01 A0
    0.05     0    0.01       0    0.01         0     0  0.01  lexical: respect.01 A0
    0.11  0.03       0       0    0.03         0     0  0.03  lexical: respect.01 A1
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: respect.01 A2
    0.21  0.06       0       0    0.06         0     0  0.06  lexical: respond.01 A0
    0.21     0    0.06       0       0      0.06 -0.01  0.08  lexical: respond.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: restrict.01 A2
    0.36  0.11       0       0    0.11         0     0  0.11  lexical: restructure.01 A0
    0.23     0    0.07       0       0      0.07  0.06  0.01  lexical: result.01 A1
    0.24  0.07       0       0    0.07         0  0.01  0.06  lexical: review.01 A0
    0.12     0    0.04       0       0      0.04     0  0.04  lexical: review.01 A1
   -0.08     0       0   -0.02   -0.02         0 -0.01 -0.02  lexical: review.01 A2
     0.3     0       0    0.09       0      0.09     0  0.09  lexical: review.01 A3
   -0.23 -0.07       0       0   -0.07         0     0 -0.07  lexical: right.01-n A0
   -0.17     0   -0.05       0       0     -0.05     0 -0.05  lexical: right.01-n A1
    0.13     0       0    0.04       0      0.04     0  0.04  lexical: right.01-n A3
   -0.06     0       0   -0.02       0     -0.02 -0.06  0.04  lexical: rise.01 A2
    -0.1     0       0   -0.03       0     -0.03 -0.01 -0.02  lexical: rise.01 A3
   -0.11     0       0   -0.03       0     -0.03 -0.05  0.02  lexical: rise.01 A4
    0.26  0.08       0       0    0.08         0     0  0.08  lexical: risk.01 A0
   -0.11     0   -0.03       0       0     -0.03 -0.01 -0.02  lexical: risk.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: role.01-n A2
   -0.23 -0.07       0       0   -0.11      0.04     0 -0.07  lexical: rule.01 A0
   -0.31     0   -0.09       0       0     -0.09     0 -0.09  lexical: rule.01 A1
   -0.08     0       0   -0.02       0     -0.02 -0.01 -0.02  lexical: rule.01 A2
   -0.18     0       0   -0.06       0     -0.06     0 -0.05  lexical: rule.01 A3
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  lexical: rumor.02 A0
   -0.05     0       0   -0.01   -0.01         0 -0.01 -0.01  lexical: run.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: safety.01-n A2
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  lexical: safety.01-n A3
   -0.27 -0.08       0       0   -0.08         0 -0.08     0  lexical: say.01 A0
     0.1     0       0    0.03    0.03         0  0.03     0  lexical: say.01 A2
    -0.2     0       0   -0.06   -0.01     -0.05 -0.06     0  lexical: say.01 A3
   -0.15 -0.04       0       0   -0.04         0     0 -0.04  lexical: scenario.01-n A0
     0.2  0.06       0       0    0.06         0  0.06     0  lexical: schedule.01 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: schedule.01 A2
    0.27     0       0    0.08    0.08         0     0  0.08  lexical: sector.01-n A2
   -0.07 -0.02       0       0       0     -0.02     0 -0.02  lexical: secure.01 A0
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  lexical: secure.01 A1
    0.22     0       0    0.07    0.07         0  0.09 -0.02  lexical: secure.01 A3
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: secure.02 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: see.01 A2
    -0.1     0       0   -0.03       0     -0.03 -0.03     0  lexical: seek.01 A2
    0.24     0       0    0.07    0.07         0  0.07     0  lexical: seem.01 A2
   -0.08     0       0   -0.02   -0.02         0     0 -0.02  lexical: segment.01-n A2
    0.15  0.04       0       0    0.04         0     0  0.04  lexical: sell.01 A0
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  lexical: sell.01 A1
    -0.3     0       0   -0.09   -0.09         0     0 -0.09  lexical: sell.01 A2
   -0.29     0       0   -0.09       0     -0.09 -0.01 -0.07  lexical: sell.01 A3
   -0.21     0       0   -0.06   -0.06         0 -0.02 -0.05  lexical: sell.01 A4
    0.12  0.04       0       0    0.04         0  0.06 -0.03  lexical: send.01 A0
     0.2     0    0.06       0       0      0.06     0  0.06  lexical: send.01 A1
    0.07     0       0    0.02    0.02         0  0.02     0  lexical: send.01 A2
    0.07  0.02       0       0    0.02         0 -0.03  0.05  lexical: serve.01 A0
   -0.31     0   -0.09       0   -0.02     -0.07 -0.02 -0.07  lexical: serve.01 A1
    0.07     0       0    0.02    0.02         0 -0.03  0.05  lexical: serve.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: serve.02 A1
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: serve.02 A2
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: set.01 A0
    0.13     0       0    0.04       0      0.04  0.04     0  lexical: set.01 A2
   -0.48 -0.14       0       0   -0.14         0     0 -0.14  lexical: share.01 A0
   -0.14     0   -0.04       0    0.04     -0.08     0 -0.04  lexical: share.01 A1
   -0.13     0       0   -0.04   -0.04         0     0 -0.04  lexical: share.01 A2
   -0.38     0       0   -0.11       0     -0.11     0 -0.11  lexical: share.01 A2-share.01
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: share.01 A3
    -0.2 -0.06       0       0   -0.06         0     0 -0.06  lexical: sheet.02-n A0
    0.13  0.04       0       0    0.04         0     0  0.04  lexical: ship.01 A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: ship.01 A2
    0.12     0       0    0.03    0.03         0  0.04 -0.01  lexical: show.01 A2
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: shrink.01 A0
    0.17     0       0    0.05    0.05         0  0.05     0  lexical: sign.02 A2
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  lexical: signal.01 A0
    0.07     0       0    0.02   -0.02      0.04 -0.02  0.04  lexical: signal.01 A2
    0.07     0    0.02       0    0.02         0     0  0.02  lexical: situation.01-n A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: specialist.01-n A2
    0.27     0       0    0.08    0.08         0     0  0.08  lexical: specialist.01-n A4
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: speculate.01 A0
   -0.27 -0.08       0       0   -0.08         0     0 -0.08  lexical: spend.01 A0
   -0.17     0   -0.05       0       0     -0.05 -0.01 -0.05  lexical: spend.01 A1
   -0.24     0       0   -0.07   -0.07         0     0 -0.07  lexical: spend.01 A2
    0.26     0       0    0.08       0      0.08     0  0.08  lexical: spend.01 A3
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  lexical: spend.01 A4
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: spokesman.01-n A1
   -0.19 -0.06       0       0   -0.06         0 -0.06     0  lexical: start.01 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: start.01 A2
   -0.18     0       0   -0.05   -0.05         0 -0.01 -0.05  lexical: state.01 A2
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  lexical: state.01 A3
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: stay.01 A2
    0.06  0.02       0       0    0.02         0     0  0.02  lexical: step.01-n A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: step.01-n A2
   -0.23 -0.07       0       0   -0.07         0     0 -0.07  lexical: stock.01-n A0
    0.05     0       0    0.02       0      0.02     0  0.02  lexical: stock.01-n A2
    0.19     0    0.06       0       0      0.06     0  0.06  lexical: study.01 A1
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: study.01 A2
    0.15     0       0    0.05       0      0.05  0.05     0  lexical: succeed.02 A2
   -0.27 -0.08       0       0   -0.08         0     0 -0.08  lexical: sue.01 A0
    0.24     0    0.08   -0.01    0.07         0     0  0.07  lexical: sue.01 A1
   -0.11     0   -0.06    0.02       0     -0.03     0 -0.03  lexical: sue.01 A2
   -0.12     0       0   -0.04   -0.04         0     0 -0.04  lexical: sue.01 A2-lawsuit.01
    0.25     0       0    0.08       0      0.08     0  0.08  lexical: sue.01 A3
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: suggest.01 A2
   -0.26 -0.08       0       0   -0.08         0     0 -0.08  lexical: supply.01 A0
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: supply.01 A1
    0.13     0    0.04       0    0.02      0.02     0  0.04  lexical: support.01 A1
    0.17  0.05       0       0       0      0.05     0  0.05  lexical: surprise.01 A0
   -0.15     0   -0.04       0   -0.04         0     0 -0.04  lexical: surprise.01 A1
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: survey.01 A0
     0.2     0    0.06       0    0.06         0     0  0.06  lexical: survey.01 A1
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: survey.01 A2
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: survive.01 A1
    0.51  0.15       0       0    0.15         0  0.09  0.06  lexical: suspend.01 A0
    0.06     0       0    0.02       0      0.02 -0.02  0.04  lexical: suspend.01 A2
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: suspend.01 A3
   -0.05     0       0   -0.02       0     -0.02 -0.02     0  lexical: take.01 A3
    0.21  0.06       0       0    0.06         0  0.01  0.05  lexical: talk.01 A0
    -0.1     0       0   -0.03   -0.03         0 -0.04  0.01  lexical: talk.01 A2
   -0.21 -0.06       0       0       0     -0.06     0 -0.06  lexical: target.01 A0
    0.22     0       0    0.07       0      0.07  0.07     0  lexical: target.01 A2
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: tax.01 A0
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: tax.01 A1
   -0.08     0       0   -0.02   -0.02     -0.01     0 -0.02  lexical: tax.01 A2
   -0.17     0       0   -0.05       0     -0.05     0 -0.05  lexical: tax.01 A3
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  lexical: teach.01 A0
   -0.28     0       0   -0.08   -0.08         0     0 -0.08  lexical: teach.01 A2
    0.15     0       0    0.05    0.05         0     0  0.05  lexical: team.01-n A2
   -0.25 -0.07       0       0   -0.07         0 -0.07     0  lexical: tell.01 A0
    0.05  0.02       0       0    0.02         0     0  0.02  lexical: test.01 A0
    0.15     0       0    0.05       0      0.05     0  0.05  lexical: test.01 A1
    0.09     0    0.03       0       0      0.03 -0.01  0.04  lexical: test.01 A2
    0.13  0.04       0       0    0.04         0     0  0.04  lexical: text.01-n A0
    0.59  0.18       0       0    0.18         0  0.06  0.12  lexical: thank.01 A0
    0.23     0    0.07       0    0.07         0     0  0.07  lexical: thank.01 A1
    0.22     0       0    0.07       0      0.07 -0.01  0.07  lexical: thank.01 A2
    0.05  0.02       0       0    0.02         0  0.06 -0.05  lexical: think.01 A0
   -0.24     0       0   -0.07       0     -0.07 -0.01 -0.06  lexical: think.01 A2
    0.15     0       0    0.04       0      0.04  0.03  0.01  lexical: threaten.01 A2
    -0.2     0   -0.06       0   -0.06         0     0 -0.06  lexical: time.01-n A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: time.01-n A2
   -0.13     0   -0.04       0       0     -0.04     0 -0.04  lexical: total.01-n A1
   -0.16 -0.05       0       0   -0.05         0 -0.03 -0.02  lexical: trade.01 A0
   -0.19     0   -0.06       0       0     -0.06  0.03 -0.09  lexical: trade.01 A1
   -0.36     0       0   -0.11   -0.11         0 -0.02 -0.09  lexical: trade.01 A2
   -0.39     0   -0.12       0   -0.08     -0.03 -0.01 -0.11  lexical: trade.01 A3
    0.21     0       0    0.06    0.06         0     0  0.06  lexical: trade.01 A3-trader.01
   -0.23     0       0   -0.07       0     -0.07 -0.01 -0.06  lexical: trade.01 A4
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: transact.01 A1
    0.03     0       0    0.01    0.01         0     0  0.01  lexical: transact.01 A2
    0.23     0       0    0.07       0      0.07     0  0.07  lexical: transact.01 A3
   -0.13 -0.04       0       0   -0.04         0     0 -0.04  lexical: transplant.01 A0
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: transplant.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: transplant.01 A3
   -0.05 -0.02       0       0       0     -0.02     0 -0.02  lexical: transport.01 A0
     0.1     0       0    0.03       0      0.03 -0.01  0.04  lexical: transport.01 A2
    0.21     0       0    0.06       0      0.06 -0.01  0.07  lexical: transport.01 A3
    0.27     0       0    0.08       0      0.08  0.09 -0.01  lexical: transport.01 A4
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: treat.03 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: treat.03 A3
   -0.39 -0.12       0       0   -0.12         0     0 -0.12  lexical: trouble.01 A0
    0.49  0.15       0       0    0.15         0  0.04  0.11  lexical: try.01 A0
    0.29     0       0    0.09       0      0.09     0  0.09  lexical: try.01 A2
    0.18  0.05       0       0    0.05         0     0  0.05  lexical: try.02 A0
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  lexical: try.02 A1
    0.03     0       0    0.01    0.01         0     0  0.01  lexical: try.02 A2-case.01
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  lexical: try.02 A4
    0.36  0.03    0.13   -0.05    0.02      0.09  0.06  0.05  lexical: under $
   -0.09     0    0.02   -0.05   -0.07      0.04     0 -0.03  lexical: under %
   -0.09 -0.04    0.07   -0.06   -0.11      0.08  0.03 -0.06  lexical: under 's
   -0.14     0   -0.02   -0.03   -0.02     -0.02     0 -0.04  lexical: under abandon
    0.15     0       0    0.04    0.06     -0.02  0.04     0  lexical: under able
     0.1     0    0.05   -0.02   -0.01      0.04  0.03     0  lexical: under about
   -0.12 -0.03       0       0   -0.03         0     0 -0.03  lexical: under account
    0.22  0.09   -0.04    0.02    0.08     -0.01     0  0.07  lexical: under acquire
   -0.28 -0.06       0   -0.02   -0.08     -0.01     0 -0.08  lexical: under activity
   -0.01 -0.02    0.08   -0.06   -0.07      0.07     0     0  lexical: under add
   -0.11 -0.06    0.08   -0.05    -0.1      0.06 -0.07  0.04  lexical: under admit
    0.07     0   -0.02    0.04    0.05     -0.03     0  0.02  lexical: under advantage
   -0.11 -0.03   -0.02    0.02       0     -0.03     0 -0.03  lexical: under agree
   -0.21 -0.05   -0.04    0.03   -0.02     -0.05 -0.01 -0.05  lexical: under agreement
   -0.21     0   -0.01   -0.05   -0.05     -0.01 -0.06     0  lexical: under allow
    0.36 -0.04    0.09    0.05    0.03      0.08  0.02  0.09  lexical: under amount
   -0.08  0.01   -0.03       0    0.01     -0.03 -0.04  0.01  lexical: under announce
   -0.18 -0.01   -0.04       0   -0.01     -0.04     0 -0.05  lexical: under anyone
   -0.41 -0.03   -0.06   -0.03    -0.1     -0.03     0 -0.12  lexical: under appeal
   -0.08  0.01   -0.02   -0.01   -0.01     -0.01 -0.01 -0.02  lexical: under appear
    0.31  0.02    0.05    0.02    0.04      0.06  0.04  0.05  lexical: under apply
   -0.02     0   -0.04    0.03    0.03     -0.04 -0.01  0.01  lexical: under approach
   -0.02 -0.09       0    0.08   -0.03      0.02  0.06 -0.07  lexical: under approve
    0.07     0    0.06   -0.03       0      0.02 -0.02  0.04  lexical: under area
   -0.08     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  lexical: under argue
   -0.12 -0.03       0   -0.01   -0.03         0     0 -0.04  lexical: under arise
   -0.09  0.03   -0.01   -0.05       0     -0.02     0 -0.02  lexical: under ask
    -0.2 -0.03       0   -0.03   -0.04     -0.02     0 -0.06  lexical: under assume
    0.14 -0.01    0.06       0   -0.01      0.05     0  0.04  lexical: under attend
   -0.27     0   -0.04   -0.05       0     -0.08     0 -0.08  lexical: under attribute
    0.18     0    0.06       0       0      0.06  0.07 -0.01  lexical: under average
    0.03  0.03       0   -0.02    0.03     -0.02     0  0.01  lexical: under avert
   -0.16 -0.04       0       0   -0.04     -0.01     0 -0.05  lexical: under avoid
   -0.27 -0.01   -0.06       0   -0.02     -0.06     0 -0.08  lexical: under backlog
   -0.25 -0.07       0       0   -0.07         0     0 -0.07  lexical: under bar
   -0.25 -0.07   -0.03    0.02   -0.04     -0.04     0 -0.08  lexical: under base
    0.29  0.06    0.04   -0.01    0.05      0.04     0  0.09  lexical: under battle
    0.12   0.2   -0.21    0.04    0.05     -0.02  0.11 -0.08  lexical: under be
   -0.39 -0.07   -0.01   -0.04   -0.09     -0.02     0 -0.12  lexical: under beat
     0.3     0    0.04    0.05   -0.08      0.17  0.05  0.04  lexical: under become
   -0.12 -0.09    0.01    0.04   -0.04         0     0 -0.04  lexical: under begin
   -0.08     0   -0.02   -0.01       0     -0.02 -0.02     0  lexical: under believe
     0.1  0.04       0   -0.01    0.04     -0.01     0  0.03  lexical: under benefit
   -0.17     0   -0.02   -0.03       0     -0.05     0 -0.05  lexical: under better
    0.03  0.01       0       0    0.01         0  0.02 -0.01  lexical: under bid
     0.3  0.02       0    0.07    0.01      0.08  0.09     0  lexical: under bill
   -0.13 -0.01   -0.03       0   -0.01     -0.03     0 -0.04  lexical: under blame
   -0.13 -0.05    0.01   -0.01   -0.05      0.01     0 -0.04  lexical: under bond
   -0.37 -0.02   -0.02   -0.07   -0.04     -0.08     0 -0.11  lexical: under booklet
    0.15 -0.05    0.13   -0.04   -0.01      0.05     0  0.05  lexical: under boost
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  lexical: under breach
   -0.12 -0.05    0.04   -0.03   -0.01     -0.03     0 -0.04  lexical: under break
    0.07  0.02    0.01   -0.02    0.06     -0.04     0  0.02  lexical: under bring
   -0.05 -0.02    0.01   -0.01   -0.08      0.07     0 -0.02  lexical: under build
    0.21 -0.03    0.02    0.07    0.09     -0.03     0  0.06  lexical: under buy
    -0.1 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  lexical: under calculate
    0.11  0.03   -0.02    0.02    0.05     -0.02     0  0.04  lexical: under call
   -0.05 -0.04   -0.07    0.09   -0.08      0.07 -0.02     0  lexical: under cause
   -0.24 -0.06   -0.01       0   -0.06     -0.01     0 -0.07  lexical: under ceiling
    0.14 -0.01    0.07   -0.02   -0.04      0.08     0  0.04  lexical: under center
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  lexical: under chairman
   -0.26 -0.02   -0.04   -0.02   -0.03     -0.05 -0.01 -0.07  lexical: under change
    0.11  0.01   -0.06    0.08    0.12     -0.09 -0.12  0.15  lexical: under charge
   -0.04  0.04   -0.04   -0.01    0.09      -0.1     0 -0.01  lexical: under cite
    0.01 -0.02   -0.01    0.03    0.02     -0.01 -0.04  0.04  lexical: under claim
    0.05  0.01    0.01       0    0.01      0.01     0  0.01  lexical: under climb
       0 -0.08    0.16   -0.08   -0.09      0.09     0     0  lexical: under close
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: under collapse
   -0.15     0   -0.01   -0.03   -0.04         0     0 -0.04  lexical: under combination
    0.09 -0.01    0.03       0   -0.01      0.03 -0.02  0.05  lexical: under combine
   -0.37  0.01   -0.09   -0.03   -0.07     -0.04 -0.07 -0.05  lexical: under come
    0.23  0.01       0    0.06    0.07         0  0.07     0  lexical: under commodity
   -0.47 -0.04   -0.03   -0.08    -0.1     -0.04 -0.04  -0.1  lexical: under company
    0.05     0    0.03   -0.02   -0.02      0.03     0  0.01  lexical: under compare
   -0.16 -0.03       0   -0.02   -0.03     -0.02     0 -0.05  lexical: under complain
    0.33 -0.02   -0.06    0.18    0.03      0.07  0.06  0.04  lexical: under complete
    0.22  0.06    0.03   -0.02    0.05      0.02     0  0.07  lexical: under concern
   -0.08     0    0.01   -0.03   -0.04      0.02     0 -0.02  lexical: under conduct
   -0.05  0.03       0   -0.04   -0.01     -0.01     0 -0.02  lexical: under confirm
    0.08  0.03       0   -0.01    0.03     -0.01     0  0.02  lexical: under connection
    0.14  0.05    0.03   -0.04    0.04      0.01     0  0.04  lexical: under consider
    0.05  0.02   -0.02    0.02    0.04     -0.02  0.04 -0.02  lexical: under contact
   -0.26 -0.02   -0.02   -0.03   -0.03     -0.05 -0.04 -0.04  lexical: under continue
   -0.07  0.05   -0.06   -0.01    0.04     -0.06     0 -0.02  lexical: under contrast
    0.19  0.13   -0.02   -0.05     0.1     -0.04     0  0.06  lexical: under cost
   -0.01  0.03       0   -0.04    0.02     -0.03     0     0  lexical: under cover
   -0.01  0.04   -0.03   -0.01    0.03     -0.03     0     0  lexical: under curb
    -0.1     0       0   -0.03       0     -0.02 -0.03     0  lexical: under customer
    0.34  0.08    0.04   -0.02    0.06      0.04     0   0.1  lexical: under cut
    0.35 -0.01    0.02     0.1    0.06      0.04     0  0.11  lexical: under date
   -0.07 -0.02       0       0       0     -0.02     0 -0.02  lexical: under deal
    0.13 -0.02    0.03    0.03    0.05     -0.01 -0.01  0.05  lexical: under decline
   -0.29 -0.05   -0.04       0   -0.08     -0.01     0 -0.09  lexical: under demand
    0.07  0.02   -0.02    0.02    0.02         0     0  0.02  lexical: under deny
   -0.08     0   -0.02       0    0.01     -0.03     0 -0.02  lexical: under describe
   -0.18  0.02   -0.07       0   -0.03     -0.02     0 -0.05  lexical: under deserve
    0.22  0.07   -0.02    0.02    0.07     -0.01     0  0.07  lexical: under develop
   -0.18 -0.05       0   -0.01   -0.05         0     0 -0.05  lexical: under difference
    0.27     0    0.04    0.04    0.08         0 -0.01  0.09  lexical: under director
   -0.01 -0.02    0.02       0   -0.03      0.02     0     0  lexical: under discharge
   -0.18 -0.05   -0.01       0   -0.05     -0.01     0 -0.05  lexical: under disclose
   -0.03     0   -0.02    0.01       0     -0.01     0 -0.01  lexical: under discourage
   -0.05  0.08   -0.04   -0.05    0.03     -0.04     0 -0.01  lexical: under discuss
   -0.34 -0.05   -0.04   -0.01   -0.06     -0.04 -0.01  -0.1  lexical: under distribute
    0.14  0.12    -0.1    0.03    0.11     -0.07  0.12 -0.07  lexical: under do
   -0.01 -0.09    0.03    0.05   -0.04      0.03     0     0  lexical: under dominate
    0.21  0.07       0   -0.01    0.07     -0.01     0  0.06  lexical: under double
   -0.16 -0.06    0.04   -0.02   -0.06      0.01     0 -0.05  lexical: under down
   -0.14  0.01   -0.01   -0.04   -0.01     -0.03 -0.03 -0.02  lexical: under drive
    -0.1  0.06   -0.04   -0.04    0.03     -0.07     0 -0.03  lexical: under drop
    0.15  0.03    0.03   -0.01   -0.01      0.06     0  0.04  lexical: under due
    0.15  0.01    0.07   -0.03   -0.01      0.05     0  0.04  lexical: under earn
   -0.03 -0.01    0.01       0       0     -0.01     0 -0.01  lexical: under ease
    0.09     0       0    0.03   -0.03      0.06  0.03     0  lexical: under effort
    -0.1 -0.07   -0.04    0.08   -0.05      0.02     0 -0.03  lexical: under eliminate
   -0.16 -0.01   -0.02   -0.02   -0.01     -0.03     0 -0.05  lexical: under encourage
   -0.02  0.02   -0.06    0.04   -0.01         0  0.04 -0.05  lexical: under end
    0.14  0.06   -0.01   -0.01    0.06     -0.02  0.02  0.02  lexical: under enjoy
   -0.09     0       0   -0.02       0     -0.02 -0.02 -0.01  lexical: under estimate
   -0.08 -0.01   -0.03    0.02   -0.01     -0.01     0 -0.02  lexical: under evolve
    0.51  0.09       0    0.06    0.09      0.07  0.03  0.12  lexical: under exchange
    0.17     0    0.06   -0.01   -0.01      0.06     0  0.05  lexical: under execute
   -0.22     0   -0.04   -0.02   -0.02     -0.04     0 -0.07  lexical: under executive
   -0.19     0   -0.05   -0.01   -0.05     -0.01 -0.01 -0.05  lexical: under expand
   -0.08 -0.06   -0.04    0.07       0     -0.02 -0.08  0.06  lexical: under expect
   -0.12 -0.03       0   -0.01   -0.03         0 -0.02 -0.01  lexical: under experience
   -0.05     0    0.01   -0.02    0.01     -0.02     0 -0.01  lexical: under expire
     0.2  0.03    0.07   -0.04       0      0.06 -0.03  0.09  lexical: under extend
    0.19  0.03    0.03   -0.01   -0.01      0.07     0  0.06  lexical: under face
   -0.04 -0.03    0.02   -0.01   -0.03      0.02     0 -0.01  lexical: under fall
   -0.04     0       0   -0.01   -0.01     -0.01 -0.01     0  lexical: under fare
   -0.11 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  lexical: under feature
    0.15 -0.06   -0.03    0.13    0.05         0  0.06 -0.01  lexical: under fee
   -0.15 -0.04   -0.02    0.01   -0.05         0 -0.03 -0.01  lexical: under fell
   -0.02 -0.02    0.04   -0.02   -0.03      0.02     0     0  lexical: under fight
    0.52  0.09    0.09   -0.03    0.11      0.04     0  0.16  lexical: under file
    0.19  0.03       0    0.03    0.06         0     0  0.06  lexical: under finance
    0.26  0.08    0.03   -0.03    0.05      0.03     0  0.08  lexical: under find
    0.09 -0.09       0    0.11   -0.09      0.11     0  0.03  lexical: under fine
   -0.14 -0.03       0   -0.01   -0.02     -0.03 -0.03 -0.02  lexical: under firm
   -0.25 -0.05   -0.01   -0.02   -0.06     -0.01 -0.01 -0.07  lexical: under first
   -0.37 -0.08       0   -0.03    -0.1     -0.01     0 -0.11  lexical: under focus
    0.03 -0.02    0.01    0.02    0.03     -0.02 -0.03  0.04  lexical: under follow
    0.21 -0.03   -0.05    0.14    0.12     -0.05     0  0.07  lexical: under force
   -0.42 -0.04   -0.04   -0.04   -0.06     -0.06     0 -0.13  lexical: under form
    0.11 -0.02    0.06       0   -0.02      0.05     0  0.03  lexical: under forward
   -0.01  0.04       0   -0.04       0         0     0     0  lexical: under fuel
   -0.06 -0.04   -0.03    0.05   -0.05      0.03 -0.01 -0.01  lexical: under fund
    -0.2 -0.05       0       0   -0.06         0     0 -0.06  lexical: under funding
   -0.04   0.1   -0.05   -0.06    0.04     -0.05     0 -0.01  lexical: under gain
    0.03  0.07    0.08   -0.15    0.12     -0.11  0.08 -0.08  lexical: under get
    0.16  0.15   -0.05   -0.05    0.11     -0.07 -0.04  0.08  lexical: under give
    0.06  0.12   -0.06   -0.05   -0.06      0.07  0.04 -0.03  lexical: under go
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: under grant
    0.11  0.05       0   -0.02    0.04     -0.01 -0.01  0.04  lexical: under group
    0.01  0.01    0.04   -0.05   -0.02      0.03     0     0  lexical: under grow
   -0.22 -0.02   -0.02   -0.03   -0.05     -0.02     0 -0.07  lexical: under growth
   -0.28 -0.04   -0.04       0   -0.05     -0.03     0 -0.08  lexical: under halt
   -0.29 -0.04   -0.01   -0.04   -0.05     -0.04 -0.05 -0.04  lexical: under harder
    0.24  0.06   -0.11    0.12    0.12     -0.05  0.08 -0.01  lexical: under have
    0.21     0   -0.01    0.07    0.01      0.05 -0.05  0.11  lexical: under hear
   -0.16  0.07   -0.05   -0.07   -0.01     -0.04 -0.06  0.01  lexical: under help
   -0.07  0.02   -0.01   -0.03    0.01     -0.03     0 -0.02  lexical: under hit
    0.12  0.06    0.05   -0.07       0      0.04 -0.02  0.06  lexical: under hold
    0.29     0    0.02    0.07       0      0.09  0.08  0.01  lexical: under hop
    0.26  0.08    0.03   -0.03    0.02      0.06  0.03  0.05  lexical: under hope
    0.12  0.04       0       0    0.04         0  0.04     0  lexical: under idea
    0.08  0.01    0.02       0    0.01      0.01  0.03 -0.01  lexical: under identify
    0.16     0    0.05       0       0      0.05     0  0.05  lexical: under impact
    0.17  0.02    0.03       0    0.02      0.03     0  0.05  lexical: under implication
   -0.26 -0.04   -0.03   -0.01   -0.05     -0.03     0 -0.08  lexical: under imply
    0.29  0.05       0    0.04    0.02      0.07     0  0.09  lexical: under impose
   -0.03     0       0       0       0     -0.01     0 -0.01  lexical: under improve
    0.45  0.05    0.07    0.01    0.01      0.12     0  0.13  lexical: under include
    0.25  0.03   -0.06     0.1    0.03      0.05  0.04  0.03  lexical: under increase
   -0.05  0.04   -0.05       0   -0.02         0     0 -0.01  lexical: under index
    0.18  0.03    0.03       0    0.06         0     0  0.05  lexical: under indicator
   -0.11 -0.03       0       0   -0.03         0 -0.02 -0.01  lexical: under information
    0.22     0    0.08   -0.02   -0.02      0.08     0  0.07  lexical: under insist
   -0.04 -0.01    0.01   -0.01   -0.03      0.02  0.04 -0.05  lexical: under interest
    0.07  0.03    0.06   -0.08   -0.01      0.03     0  0.02  lexical: under interpret
    0.07  0.06       0   -0.04    0.03     -0.01 -0.04  0.06  lexical: under invest
    0.05  0.05   -0.04       0       0      0.02     0  0.02  lexical: under investigation
   -0.09     0   -0.02       0   -0.02     -0.01     0 -0.03  lexical: under investment
   -0.23  0.04   -0.09   -0.02   -0.01     -0.06 -0.01 -0.06  lexical: under involve
   -0.14 -0.07    0.03   -0.01   -0.02     -0.02  0.03 -0.07  lexical: under issue
    0.04  0.04       0   -0.03    0.04     -0.03     0  0.01  lexical: under jump
     0.2  0.08    0.06   -0.08    0.04      0.02  0.03  0.03  lexical: under keep
     0.2     0    0.07   -0.01    0.06         0 -0.01  0.07  lexical: under kid
    0.05  0.04   -0.02       0    0.04     -0.02     0  0.02  lexical: under kind
   -0.32 -0.01   -0.06   -0.03   -0.02     -0.07 -0.03 -0.07  lexical: under know
    0.05  0.03    0.02   -0.03    0.03     -0.01     0  0.02  lexical: under lack
   -0.15 -0.04   -0.01       0   -0.04     -0.01     0 -0.05  lexical: under launch
    0.16  0.04    0.04   -0.03    0.06     -0.02     0  0.05  lexical: under lead
    0.17 -0.04   -0.03    0.12    0.03      0.02     0  0.05  lexical: under leave
   -0.09     0   -0.01   -0.01       0     -0.03 -0.01 -0.01  lexical: under let
    0.27 -0.03   -0.02    0.13     0.1     -0.02  0.13 -0.05  lexical: under letter
   -0.12 -0.03       0   -0.01       0     -0.04     0 -0.04  lexical: under level
   -0.21     0   -0.06       0   -0.06         0     0 -0.06  lexical: under life
    0.28     0    0.09   -0.01    0.08         0  0.03  0.06  lexical: under like
    0.15  0.05       0   -0.01    0.03      0.01  0.04     0  lexical: under likely
    0.18  0.01   -0.03    0.07    0.02      0.03     0  0.05  lexical: under limit
    0.07  0.09   -0.05   -0.02    0.03     -0.01     0  0.02  lexical: under line
   -0.18 -0.01   -0.02   -0.03   -0.01     -0.04 -0.02 -0.04  lexical: under loan
   -0.07 -0.07       0    0.05   -0.07      0.05  0.01 -0.03  lexical: under look
   -0.22 -0.04   -0.01   -0.01   -0.03     -0.04     0 -0.07  lexical: under lose
   -0.06     0   -0.02       0   -0.02         0     0 -0.02  lexical: under majority
    0.11  0.12   -0.02   -0.06    0.03      0.01     0  0.04  lexical: under make
   -0.07 -0.03    0.04   -0.02       0     -0.02     0 -0.02  lexical: under manager
   -0.14 -0.03       0   -0.01   -0.04         0 -0.02 -0.02  lexical: under market
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: under mean
   -0.12 -0.02   -0.01       0   -0.02     -0.01     0 -0.04  lexical: under measure
   -0.22 -0.05   -0.01       0   -0.06         0     0 -0.07  lexical: under meet
   -0.23 -0.05   -0.01   -0.02   -0.07         0 -0.06 -0.01  lexical: under meeting
   -0.21  0.03   -0.04   -0.06   -0.02     -0.04     0 -0.06  lexical: under member
   -0.09     0       0   -0.02   -0.02         0 -0.03     0  lexical: under men
   -0.12 -0.02       0   -0.01   -0.03         0     0 -0.04  lexical: under model
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: under money
   -0.08  0.03   -0.04   -0.02   -0.01     -0.01  0.02 -0.05  lexical: under more
   -0.05     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under move
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  lexical: under name
   -0.07  0.02   -0.01   -0.03    0.01     -0.03     0 -0.02  lexical: under narrow
    -0.2 -0.02   -0.04   -0.01   -0.02     -0.04 -0.06     0  lexical: under nation
   -0.16 -0.11   -0.01    0.07    0.01     -0.06 -0.06  0.01  lexical: under need
   -0.06 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  lexical: under not
   -0.09 -0.02    0.03   -0.03   -0.08      0.05 -0.02 -0.01  lexical: under note
   -0.06 -0.01       0   -0.01   -0.02         0 -0.01 -0.01  lexical: under nothing
    0.31  0.03   -0.02    0.08    0.09      0.01  0.04  0.05  lexical: under notify
    0.03  0.13   -0.08   -0.05    0.05     -0.04  0.06 -0.05  lexical: under number
    0.17 -0.01   -0.01    0.07    0.07     -0.02     0  0.05  lexical: under objective
    -0.2 -0.01   -0.05       0   -0.01     -0.05     0 -0.06  lexical: under occur
    0.05  0.08   -0.01   -0.06    0.01         0     0  0.01  lexical: under offer
   -0.06     0       0   -0.01   -0.01         0     0 -0.02  lexical: under office
    0.23     0    0.08   -0.01       0      0.07     0  0.07  lexical: under officer
   -0.02  0.08   -0.06   -0.02    0.04     -0.05     0 -0.01  lexical: under offset
   -0.18 -0.06       0    0.01   -0.04     -0.01 -0.02 -0.04  lexical: under one
   -0.01 -0.02    0.06   -0.04    0.04     -0.04     0     0  lexical: under open
   -0.19 -0.03       0   -0.02   -0.04     -0.02 -0.04 -0.01  lexical: under operation
    0.13     0   -0.03    0.07    0.07     -0.03  0.04     0  lexical: under opportunity
   -0.42  0.02   -0.08   -0.06   -0.05     -0.08     0 -0.13  lexical: under oppose
    0.25  0.06   -0.01    0.02     0.1     -0.02  0.14 -0.07  lexical: under order
   -0.37 -0.05   -0.04   -0.02   -0.05     -0.06     0 -0.11  lexical: under outbreak
   -0.22 -0.05   -0.01   -0.01   -0.05     -0.01     0 -0.07  lexical: under outlaw
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: under package
     0.1  0.06   -0.03   -0.01    0.06     -0.03     0  0.03  lexical: under part
    0.13 -0.01    0.05       0    0.04         0     0  0.04  lexical: under partner
    0.51  0.02   -0.08    0.21   -0.03      0.18  0.05   0.1  lexical: under pay
    0.21  0.04    0.02       0    0.04      0.02     0  0.06  lexical: under payment
   -0.06     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under people
    -0.1     0   -0.02       0   -0.03         0     0 -0.03  lexical: under pick
   -0.09 -0.04    0.03   -0.02   -0.01     -0.02     0 -0.03  lexical: under piece
   -0.08 -0.02       0   -0.01   -0.02     -0.01     0 -0.02  lexical: under place
   -0.04 -0.03   -0.01    0.02   -0.01     -0.01 -0.13  0.12  lexical: under plan
   -0.08     0       0   -0.03       0     -0.03     0 -0.03  lexical: under point
     0.4  0.06   -0.01    0.07    0.04      0.08     0  0.12  lexical: under portfolio
   -0.03  0.02   -0.02       0       0         0     0 -0.01  lexical: under pose
   -0.18     0    0.03   -0.08       0     -0.05     0 -0.05  lexical: under post
   -0.03  0.02   -0.01   -0.02       0     -0.01     0 -0.01  lexical: under power
   -0.12 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  lexical: under practice
    0.11  0.04       0       0    0.04         0     0  0.03  lexical: under prepare
    0.58  0.07    0.02    0.08     0.2     -0.02     0  0.17  lexical: under president
   -0.02  0.04       0   -0.05    0.03     -0.04     0 -0.01  lexical: under prevent
   -0.01 -0.06       0    0.05   -0.06      0.06 -0.04  0.04  lexical: under price
   -0.17 -0.03   -0.02       0   -0.03     -0.02     0 -0.05  lexical: under print
   -0.36 -0.06   -0.04   -0.01    -0.1     -0.01 -0.02 -0.09  lexical: under problem
   -0.21 -0.06    0.02   -0.02   -0.07      0.01     0 -0.06  lexical: under process
   -0.12     0       0   -0.04   -0.03         0     0 -0.04  lexical: under producer
   -0.09     0   -0.01   -0.01       0     -0.02     0 -0.03  lexical: under profit
   -0.07 -0.01       0   -0.01   -0.02     -0.01 -0.04  0.01  lexical: under program
    0.14     0    0.09   -0.05   -0.02      0.06     0  0.04  lexical: under prohibit
    0.35  0.02    0.05    0.04    0.07      0.03     0  0.11  lexical: under promise
    0.24  0.07   -0.03    0.03    0.04      0.03     0  0.08  lexical: under promote
    0.11  0.02       0    0.01    0.02      0.01     0  0.03  lexical: under prompt
   -0.14     0   -0.02   -0.02   -0.01     -0.03 -0.02 -0.02  lexical: under propose
    0.01 -0.03    0.04   -0.01    0.02     -0.02     0     0  lexical: under prosecute
    0.18  0.04    0.03   -0.01    0.03      0.02     0  0.06  lexical: under protect
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: under prove
    0.22  0.09   -0.04    0.01    0.12     -0.05     0  0.07  lexical: under provide
   -0.29 -0.01   -0.03   -0.04   -0.05     -0.04     0 -0.08  lexical: under provoke
    0.08  0.05       0   -0.03    0.03         0     0  0.02  lexical: under purchase
    0.15     0       0    0.05    0.05         0     0  0.05  lexical: under pursue
    0.16  0.06       0   -0.01    0.05     -0.01     0  0.05  lexical: under push
     0.1  0.07   -0.02   -0.02       0      0.03     0  0.03  lexical: under put
   -0.06     0       0   -0.02   -0.01         0 -0.01     0  lexical: under quarter
    0.05     0   -0.04    0.05       0      0.02  0.09 -0.08  lexical: under question
   -0.11     0   -0.04       0   -0.05      0.02 -0.02 -0.01  lexical: under raise
    0.17  0.06       0   -0.01    0.05         0     0  0.05  lexical: under range
   -0.54 -0.02   -0.02   -0.12   -0.07     -0.09 -0.07 -0.09  lexical: under rate
   -0.41 -0.05   -0.07       0   -0.02      -0.1     0 -0.12  lexical: under reach
   -0.07  0.01       0   -0.04   -0.02         0 -0.04  0.02  lexical: under read
    0.68  0.04    0.03    0.14    0.12      0.09     0  0.21  lexical: under reason
   -0.06     0    0.02   -0.04    0.02     -0.04     0 -0.02  lexical: under recall
    0.13  0.06    -0.1    0.07     0.1     -0.06     0  0.04  lexical: under receive
   -0.31  0.04   -0.08   -0.05    0.03     -0.12     0 -0.09  lexical: under record
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: under redeem
   -0.18  0.04   -0.04   -0.06    0.04     -0.09     0 -0.05  lexical: under reduce
   -0.35 -0.05   -0.04   -0.01   -0.05     -0.05     0  -0.1  lexical: under refer
    0.09 -0.06   -0.05    0.14       0      0.03     0  0.03  lexical: under reflect
    0.27  0.03    0.09   -0.03       0      0.08     0  0.08  lexical: under register
   -0.13 -0.12    0.07    0.01   -0.13      0.09     0 -0.04  lexical: under reject
   -0.09  0.04   -0.05   -0.01    0.01     -0.03     0 -0.03  lexical: under relate
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  lexical: under relation
   -0.25  0.03   -0.05   -0.06    0.02      -0.1 -0.03 -0.04  lexical: under remain
    -0.1  0.03       0   -0.05    0.02     -0.05     0 -0.03  lexical: under remove
   -0.24  0.02    0.02   -0.11    0.01     -0.08 -0.05 -0.03  lexical: under repay
    0.19  0.05    0.02   -0.01    0.07     -0.02 -0.01  0.07  lexical: under report
    0.29  0.01    0.02    0.06    0.06      0.03     0  0.09  lexical: under represent
   -0.05 -0.02    0.02   -0.01   -0.03      0.02 -0.01     0  lexical: under require
   -0.17 -0.03    0.03   -0.05   -0.05         0     0 -0.05  lexical: under requirement
   -0.15     0   -0.01   -0.03       0     -0.04 -0.01 -0.03  lexical: under research
    0.26  0.05   -0.03    0.05    0.11     -0.03  0.03  0.05  lexical: under researcher
    0.03  0.04   -0.02   -0.01   -0.01      0.02  0.04 -0.03  lexical: under reserve
    0.12  0.02    0.03   -0.01    0.05     -0.01  0.01  0.03  lexical: under resolution
    0.03  0.05   -0.04       0    0.05     -0.04     0  0.01  lexical: under resolve
    0.26  0.03       0    0.05    0.08         0     0  0.08  lexical: under response
    0.11 -0.03    0.06    0.01       0      0.03 -0.04  0.07  lexical: under result
    0.21     0    0.07       0       0      0.06     0  0.06  lexical: under retain
    -0.1 -0.08       0    0.06   -0.08      0.05     0 -0.03  lexical: under return
    0.31  0.09    0.06   -0.06    0.06      0.03  0.01  0.08  lexical: under review
    0.08     0    0.04   -0.01   -0.01      0.04     0  0.02  lexical: under revise
    0.12  0.07    0.02   -0.05    0.02      0.01  0.02  0.02  lexical: under right
   -0.11     0       0   -0.03    0.01     -0.05     0 -0.03  lexical: under ring
    0.35  0.04    0.01    0.06       0       0.1  0.03  0.08  lexical: under rise
   -0.15     0   -0.04       0   -0.02     -0.02 -0.02 -0.02  lexical: under risk
    0.08     0       0    0.02       0      0.02     0  0.03  lexical: under rumor
    0.06  0.03       0   -0.01    0.02         0 -0.01  0.03  lexical: under run
    -0.3 -0.01   -0.03   -0.06       0     -0.09 -0.04 -0.05  lexical: under sale
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: under save
    0.15  0.01   -0.08    0.12    0.09     -0.05  0.07 -0.03  lexical: under say
    0.17  0.02       0    0.03    0.02      0.03  0.02  0.03  lexical: under schedule
    0.24     0    0.06    0.02    0.02      0.06     0  0.07  lexical: under section
   -0.06 -0.02   -0.07    0.07   -0.08      0.06 -0.03  0.01  lexical: under see
    0.46  0.02    0.09    0.03    0.08      0.06 -0.01  0.14  lexical: under seek
   -0.08     0   -0.11    0.08    0.05     -0.07  0.01 -0.04  lexical: under seem
    0.23  0.08   -0.01       0    0.03      0.04 -0.07  0.14  lexical: under sell
    0.12 -0.01    0.06   -0.02   -0.02      0.05 -0.01  0.05  lexical: under send
   -0.06 -0.06    0.04       0   -0.06      0.04     0 -0.02  lexical: under series
   -0.07     0   -0.01   -0.01   -0.02         0     0 -0.02  lexical: under serve
    0.12  0.03       0    0.01       0      0.04  0.06 -0.02  lexical: under service
    0.23  0.02    0.03    0.02    0.09     -0.02 -0.01  0.08  lexical: under set
   -0.18 -0.04    0.02   -0.04   -0.07      0.02     0 -0.05  lexical: under settle
   -0.15  0.03    0.03    -0.1    0.02     -0.06 -0.03 -0.02  lexical: under share
   -0.28 -0.11    0.04   -0.01   -0.08         0     0 -0.09  lexical: under show
     0.6   0.1    0.08       0    0.13      0.05 -0.01  0.18  lexical: under sign
   -0.14 -0.05       0       0   -0.02     -0.02     0 -0.04  lexical: under signal
   -0.06     0   -0.04    0.02    0.02     -0.04     0 -0.02  lexical: under slow
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  lexical: under soar
   -0.15 -0.02   -0.02   -0.01   -0.02     -0.02 -0.02 -0.02  lexical: under software
    0.02 -0.01   -0.01    0.03   -0.02      0.03     0  0.01  lexical: under some
    0.14  0.04    0.02   -0.02    0.07     -0.02     0  0.04  lexical: under sort
   -0.03  0.04       0   -0.05    0.04     -0.05     0 -0.01  lexical: under speak
   -0.03     0   -0.01       0   -0.01         0 -0.01     0  lexical: under speculation
   -0.31 -0.04   -0.02   -0.04   -0.07     -0.03 -0.05 -0.04  lexical: under speech
   -0.13 -0.05    0.06   -0.05   -0.06      0.02     0 -0.04  lexical: under spend
   -0.07     0       0   -0.02   -0.01     -0.01 -0.02     0  lexical: under stand
    0.15  0.02    0.03       0    0.04         0     0  0.04  lexical: under start
   -0.13 -0.05    0.03   -0.02       0     -0.04     0 -0.04  lexical: under stem
    0.08 -0.01    0.02    0.01       0      0.02 -0.01  0.03  lexical: under step
     0.3  0.03       0    0.06    0.09         0  0.09     0  lexical: under stir
    -0.2 -0.03   -0.01   -0.03   -0.03     -0.03     0 -0.06  lexical: under stock
   -0.19 -0.07    0.05   -0.04   -0.11      0.05  0.03 -0.08  lexical: under stop
   -0.16 -0.01   -0.03   -0.01   -0.04     -0.01  0.02 -0.07  lexical: under stress
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: under study
    0.23  0.06   -0.06    0.07    0.08     -0.01     0  0.07  lexical: under submit
    0.05  0.03       0   -0.02    0.01         0 -0.02  0.03  lexical: under sue
     0.2  0.07   -0.01       0    0.06         0     0  0.06  lexical: under suffer
    0.11 -0.04    0.08   -0.01   -0.04      0.08     0  0.03  lexical: under suggest
    -0.3 -0.03   -0.05   -0.01   -0.04     -0.05     0 -0.09  lexical: under support
    0.13  0.05       0   -0.01    0.04         0     0  0.04  lexical: under survive
   -0.06  0.02   -0.02   -0.02    0.02     -0.03  0.02 -0.03  lexical: under suspend
   -0.08 -0.02       0   -0.01   -0.02         0     0 -0.03  lexical: under swing
   -0.12  0.04   -0.12    0.04    0.04     -0.07  0.07 -0.11  lexical: under take
   -0.19     0   -0.01   -0.05   -0.04     -0.02 -0.04 -0.02  lexical: under talk
    0.28 -0.03    0.13   -0.01   -0.03      0.12     0  0.09  lexical: under target
   -0.01 -0.01    0.05   -0.04   -0.04      0.03     0     0  lexical: under team
    0.02  0.04   -0.03       0    0.04     -0.03     0  0.01  lexical: under technology
     0.5  0.02       0    0.14    0.04      0.11 -0.01  0.16  lexical: under tell
   -0.08     0       0   -0.02   -0.02     -0.01     0 -0.02  lexical: under text
    0.14  0.06   -0.01   -0.01    0.06     -0.02  0.06 -0.02  lexical: under thanks
    0.12 -0.01    0.06   -0.01    0.05     -0.01     0  0.04  lexical: under thing
    0.47     0    0.08    0.06    0.04       0.1  0.05  0.09  lexical: under think
   -0.05     0   -0.02       0       0     -0.02     0 -0.01  lexical: under time
    0.03  0.01       0       0    0.03     -0.02     0  0.01  lexical: under total
   -0.26 -0.07   -0.01       0   -0.07     -0.01     0 -0.08  lexical: under track
    0.51  0.02    0.03    0.11    0.02      0.14     0  0.15  lexical: under trade
    0.36  0.07       0    0.04    0.07      0.04     0  0.11  lexical: under transfer
    0.04 -0.05    0.02    0.04   -0.02      0.03     0  0.01  lexical: under treat
     0.4     0     0.1    0.02       0      0.12     0  0.12  lexical: under trigger
    0.37     0    0.05    0.06    0.06      0.05     0  0.11  lexical: under trust
    0.32     0   -0.02    0.12    0.06      0.04  0.03  0.06  lexical: under try
    0.28  0.02    0.04    0.02    0.05      0.03  0.04  0.04  lexical: under turn
    0.38     0    0.12   -0.01    0.07      0.04  0.05  0.06  lexical: under underwriter
   -0.09     0       0   -0.02   -0.02         0     0 -0.03  lexical: under urge
   -0.19 -0.04    0.02   -0.04   -0.09      0.04 -0.02 -0.04  lexical: under use
    0.13 -0.03   -0.01    0.08   -0.03      0.07     0  0.04  lexical: under value
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: under veto
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: under victim
   -0.14  0.01   -0.02   -0.03   -0.03     -0.01     0 -0.04  lexical: under violate
   -0.36 -0.03   -0.02   -0.06   -0.05     -0.06  0.02 -0.13  lexical: under violation
    0.06     0   -0.01    0.03   -0.01      0.03  0.03 -0.01  lexical: under visit
    0.08 -0.03    0.09   -0.04       0      0.02  0.08 -0.06  lexical: under want
   -0.05 -0.01       0   -0.01   -0.01         0 -0.01     0  lexical: under watch
    0.01 -0.03   -0.01    0.05   -0.04      0.04 -0.05  0.05  lexical: under way
   -0.04     0   -0.05    0.04    0.04     -0.05 -0.01     0  lexical: under willing
    0.28  0.02       0    0.06    0.08         0     0  0.08  lexical: under win
   -0.04  0.01       0   -0.02       0     -0.02     0 -0.01  lexical: under withdraw
   -0.22 -0.03    0.01   -0.04   -0.06         0 -0.02 -0.04  lexical: under work
    0.22     0   -0.01    0.07       0      0.06  0.07 -0.01  lexical: under worry
    -0.1 -0.01       0   -0.02   -0.01     -0.02 -0.02 -0.01  lexical: under worth
    0.09  0.02   -0.01    0.02       0      0.03 -0.01  0.04  lexical: under write
   -0.18 -0.04   -0.01       0   -0.03     -0.02 -0.01 -0.05  lexical: under year
    0.07     0    0.06   -0.04       0      0.02     0  0.02  lexical: under yield
   -0.04 -0.01       0       0   -0.01         0  0.06 -0.07  lexical: use.01 A0
    0.27     0    0.08       0       0      0.08     0  0.08  lexical: use.01 A1
   -0.19     0       0   -0.06       0     -0.06 -0.04 -0.02  lexical: use.01 A2
   -0.39 -0.12       0       0   -0.12         0 -0.04 -0.08  lexical: value.01 A0
    0.11     0    0.03       0       0      0.03     0  0.03  lexical: value.01 A1
    0.27     0       0    0.08       0      0.08     0  0.08  lexical: value.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: value.01-n A3
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: vary.01 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: veto.01 A2
    0.15  0.05       0       0       0      0.05     0  0.05  lexical: violate.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: violate.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: virtue.01-n A3
   -0.17     0   -0.05       0       0     -0.05 -0.02 -0.03  lexical: vote.01 A1
    -0.1     0   -0.03       0   -0.03         0 -0.03     0  lexical: walk.01 A1
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: want.01 A2
   -0.09     0       0   -0.03   -0.03         0 -0.03     0  lexical: want.01 A4
    0.12  0.04       0       0    0.04         0     0  0.04  lexical: war.01 A0
   -0.19     0       0   -0.06       0     -0.06     0 -0.06  lexical: war.01 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: war.01 A2
    -0.3 -0.09       0       0   -0.09         0     0 -0.09  lexical: way.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: way.01 A1
    0.12  0.03       0       0    0.03         0     0  0.03  lexical: way.01-n A0
    0.33     0       0     0.1       0       0.1     0   0.1  lexical: way.01-n A2
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: wed.01 A0
    -0.1     0   -0.03       0   -0.03         0     0 -0.03  lexical: wed.01 A2
   -0.11 -0.03       0       0   -0.03         0 -0.03     0  lexical: win.01 A0
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: win.01 A2
    0.27     0       0    0.08    0.08         0  0.08     0  lexical: win.01 A3
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: word.01 A0
   -0.13     0   -0.04       0       0     -0.04     0 -0.04  lexical: word.01 A1
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  lexical: work.01 A0
    0.17     0    0.05       0       0      0.05  0.11 -0.05  lexical: work.01 A1
    0.36     0       0    0.11    0.11         0 -0.06  0.17  lexical: work.01 A2
    -0.1     0       0   -0.03   -0.03         0 -0.01 -0.02  lexical: work.01 A3
   -0.13     0       0   -0.04       0     -0.04 -0.01 -0.03  lexical: work.01 A4
    0.09  0.03       0       0    0.03         0  0.03     0  lexical: write.01 A0
    0.11     0    0.03       0    0.03         0     0  0.03  lexical: year.01-n A0
    0.07  0.02       0       0       0      0.02     0  0.02  lexical: yield.03 A0
    0.18     0       0    0.05    0.05         0     0  0.05  lexical: yield.03 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  meaning: ablative
    0.03  0.01       0       0    0.01         0     0  0.01  meaning: accessor
    0.17     0   -0.02    0.07       0      0.05     0  0.05  meaning: account
    0.23     0       0    0.07       0      0.07  0.07     0  meaning: accounted
    0.02     0   -0.07    0.08    0.03     -0.02  0.08 -0.07  meaning: acquired
   -0.54     0   -0.13   -0.03       0     -0.16 -0.01 -0.15  meaning: action
    0.48  0.11    0.04   -0.01    0.15     -0.01     0  0.15  meaning: actor
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  meaning: adder
   -0.22     0       0   -0.07   -0.06         0     0 -0.07  meaning: adjudicator
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: adverse
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  meaning: advertiser
    0.25     0    0.04    0.03    0.04      0.04     0  0.07  meaning: against
   -0.12 -0.05   -0.02    0.04    0.01     -0.04 -0.02 -0.02  meaning: agent
   -0.11 -0.03       0       0   -0.06      0.03 -0.02 -0.01  meaning: agentive
    0.05     0    0.02       0       0      0.02     0  0.02  meaning: agreement
    0.16  0.05       0       0    0.05         0  0.03  0.02  meaning: agreer
    0.24     0       0    0.07       0      0.07     0  0.07  meaning: aircraft
     0.2     0       0    0.06    0.06         0     0  0.06  meaning: airline
    0.45  0.14       0       0    0.11      0.03  0.07  0.07  meaning: allower
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  meaning: ammount
    0.25     0    0.07    0.01   -0.01      0.09   0.1 -0.03  meaning: amount
   -0.15 -0.05       0       0   -0.05         0 -0.06  0.02  meaning: announcer
    0.08     0    0.02       0       0      0.02 -0.02  0.05  meaning: answer
     0.2     0       0    0.06    0.06         0     0  0.06  meaning: anti
    0.16  0.05       0       0    0.05         0     0  0.05  meaning: appealer
   -0.27     0   -0.02   -0.06   -0.06     -0.02  0.04 -0.12  meaning: applied
   -0.09 -0.03       0       0   -0.03         0 -0.04  0.01  meaning: applier
    0.12  0.04       0       0    0.04         0     0  0.04  meaning: appointer
   -0.38 -0.12       0       0   -0.12         0     0 -0.12  meaning: approver
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: arg
     0.2  0.03       0    0.03    0.08     -0.02 -0.01  0.07  meaning: arguer
   -0.08     0    0.05   -0.07   -0.07      0.05 -0.03  0.01  meaning: asked
   -0.33 -0.09       0   -0.01   -0.09     -0.01 -0.02 -0.08  meaning: asker
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: asking
   -0.05     0       0   -0.02       0     -0.02     0 -0.01  meaning: aspect
    0.07  0.02       0       0    0.02         0     0  0.02  meaning: assaulter
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  meaning: assessor
    -0.1 -0.03       0       0   -0.02     -0.01 -0.02 -0.01  meaning: assigner
    0.05  0.04   -0.02       0       0      0.02  0.02     0  meaning: at
    0.23     0    0.07       0    0.03      0.04     0  0.07  meaning: attacked
    0.11  0.03       0       0    0.03         0 -0.06   0.1  meaning: attacker
    0.03  0.01       0       0    0.01         0  0.03 -0.02  meaning: attending
     0.3     0   -0.02    0.11   -0.02      0.11  0.11 -0.02  meaning: attracted
   -0.46     0       0   -0.14    0.01     -0.15     0 -0.14  meaning: attribute
   -0.07     0       0   -0.02   -0.04      0.02 -0.06  0.04  meaning: attributive
   -0.27     0       0   -0.08   -0.08         0 -0.06 -0.02  meaning: audience
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: background
    0.06 -0.05    0.07       0   -0.05      0.07     0  0.02  meaning: becoming
   -0.14 -0.04       0       0   -0.04         0 -0.04     0  meaning: beginner
    0.13     0   -0.03    0.07    0.04         0  0.01  0.03  meaning: being
   -0.25     0       0   -0.08       0     -0.07 -0.18  0.11  meaning: benefactive
   -0.19     0     0.1   -0.15   -0.09      0.03 -0.01 -0.05  meaning: beneficiary
   -0.25 -0.07       0       0   -0.08         0     0 -0.07  meaning: bidder
    0.26     0    0.08   -0.01       0      0.08 -0.01  0.09  meaning: book
    0.24     0       0    0.07       0      0.07  0.07     0  meaning: booking
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: borrowed
   -0.26  0.03   -0.05   -0.06   -0.08         0     0 -0.08  meaning: borrower
    0.15     0    0.05       0    0.02      0.02 -0.01  0.05  meaning: bought
   -0.09     0       0   -0.03       0     -0.03 -0.03     0  meaning: brought
    0.41 -0.07       0    0.19    0.12         0   0.1  0.02  meaning: buyer
    0.02     0       0       0       0         0 -0.02  0.03  meaning: caller
   -0.25     0   -0.07       0   -0.02     -0.05 -0.02 -0.05  meaning: candidate
    0.15  0.04       0       0    0.04         0     0  0.04  meaning: care
    -0.1     0   -0.03       0   -0.03         0     0 -0.03  meaning: cargo
    0.08  0.02       0       0    0.03         0 -0.04  0.06  meaning: causal
    0.16  0.05       0       0    0.05         0 -0.02  0.07  meaning: causative
    0.39  0.08   -0.03    0.06     0.1      0.02  0.04  0.08  meaning: cause
   -0.15 -0.04       0       0   -0.01     -0.04 -0.08  0.03  meaning: causer
   -0.35 -0.08       0   -0.02   -0.08     -0.02 -0.07 -0.03  meaning: causing
   -0.15     0   -0.04       0   -0.04         0     0 -0.05  meaning: challenged
    0.12  0.04       0       0    0.04         0     0  0.04  meaning: challenger
   -0.29 -0.09       0       0   -0.09         0     0 -0.09  meaning: champion
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  meaning: changing
    0.16  0.05       0       0    0.05         0  0.02  0.03  meaning: cheater
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: circumstances
   -0.07     0       0   -0.02   -0.02         0 -0.02     0  meaning: claimed
   -0.26     0   -0.05   -0.02   -0.02     -0.06 -0.01 -0.06  meaning: clashed
     0.1  0.03       0       0       0      0.03     0  0.03  meaning: clasher
    0.18     0       0    0.06    0.06         0  0.05  0.01  meaning: co
   -0.07     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  meaning: cognate
   -0.12     0       0   -0.04       0     -0.04     0 -0.04  meaning: collateral
   -0.08     0       0   -0.02   -0.02         0 -0.01 -0.02  meaning: comitative
    0.15     0       0    0.04    0.05     -0.01 -0.01  0.05  meaning: committed
    0.85     0    0.12    0.14       0      0.25  0.05   0.2  meaning: commodity
   -0.11     0       0   -0.03   -0.01     -0.02     0 -0.03  meaning: communicator
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  meaning: companion
   -0.07     0   -0.02       0       0     -0.02 -0.02     0  meaning: compared
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  meaning: competitor
     0.3     0    0.06    0.03    0.03      0.06  0.02  0.07  meaning: complain
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  meaning: conceiver
   -0.16     0       0   -0.05   -0.05         0     0 -0.05  meaning: consultant
    0.07  0.02       0       0    0.02         0  0.08 -0.06  meaning: contactor
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  meaning: content
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: context
    0.09     0    0.03       0    0.03         0     0  0.03  meaning: contracted
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: contrast
    0.08     0    0.04   -0.01       0      0.02 -0.01  0.04  meaning: contrentrated
    0.18     0    0.07   -0.01       0      0.05  0.03  0.02  meaning: controlled
    0.06  0.02       0       0    0.02         0  0.03 -0.01  meaning: controller
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: copy
   -0.15 -0.05       0       0   -0.05         0     0 -0.05  meaning: copyist
   -0.08 -0.02       0       0   -0.02         0  0.01 -0.03  meaning: corrector
   -0.11     0       0   -0.03   -0.03         0 -0.01 -0.02  meaning: coworker
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: crashed
    -0.4     0   -0.03   -0.09       0     -0.12 -0.05 -0.07  meaning: created
    0.33     0    0.05    0.05       0       0.1  0.02  0.08  meaning: creation
    0.24  0.07       0       0    0.04      0.03 -0.01  0.08  meaning: creator
    0.44     0    0.07    0.07       0      0.13     0  0.13  meaning: credited
    0.18     0    0.02    0.03       0      0.05  0.03  0.02  meaning: crime
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  meaning: criminal
    0.09  0.03       0       0    0.03         0  0.03 -0.01  meaning: cutter
   -0.04     0    0.04   -0.05       0     -0.01 -0.01     0  meaning: danger
    0.23  0.07       0       0    0.07         0     0  0.07  meaning: dealer
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  meaning: dealt
    0.09     0    0.03       0    0.03         0     0  0.03  meaning: deceased
   -0.13 -0.04       0       0   -0.04         0  0.03 -0.07  meaning: decider
    0.12     0    0.04       0       0      0.04  0.09 -0.05  meaning: decision
   -0.14     0       0   -0.04       0     -0.04     0 -0.04  meaning: decreased
    0.47     0    0.06    0.08    0.14         0     0  0.14  meaning: defendant
    0.06 -0.06       0    0.07    0.02         0     0  0.02  meaning: defender
    0.31     0       0    0.09       0      0.09     0  0.09  meaning: departed
   -0.18     0   -0.05       0       0     -0.05     0 -0.05  meaning: described
    -0.1 -0.03       0       0   -0.02     -0.01     0 -0.03  meaning: describer
    -0.1     0       0   -0.03       0     -0.03 -0.02 -0.01  meaning: description
   -0.24     0   -0.07       0   -0.03     -0.04     0 -0.07  meaning: descriptor
   -0.14     0   -0.02   -0.02   -0.02     -0.02 -0.08  0.04  meaning: destination
    0.12     0    0.03       0       0      0.03 -0.01  0.05  meaning: developed
   -0.29     0       0   -0.09   -0.01     -0.07 -0.07 -0.01  meaning: direction
    0.01     0       0       0       0         0  0.05 -0.05  meaning: discussant
    0.17     0       0    0.05    0.05         0  0.01  0.04  meaning: distributed
    0.04  0.01       0       0    0.01         0 -0.04  0.05  meaning: distributor
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  meaning: doctor
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  meaning: doing
   -0.17     0   -0.02   -0.03       0     -0.05 -0.01 -0.04  meaning: domain
    0.03     0    0.06   -0.05   -0.03      0.04 -0.05  0.06  meaning: done
    0.31  0.09       0       0    0.09         0  0.01  0.08  meaning: earner
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  meaning: editor
    0.17     0    0.05       0       0      0.05     0  0.05  meaning: email
    0.06  0.02       0       0    0.02         0     0  0.02  meaning: emailer
    0.31  0.03    0.06       0    0.06      0.03     0  0.09  meaning: emitting
    0.34  0.02   -0.06    0.14    0.02      0.08  -0.1   0.2  meaning: employer
   -0.05     0       0   -0.01   -0.02         0 -0.08  0.07  meaning: end
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  meaning: engineer
   -0.15     0   -0.05       0   -0.05         0     0 -0.05  meaning: enrolled
    0.26  -0.1   -0.12    0.29    0.09     -0.01  0.01  0.07  meaning: entity
    -0.5 -0.15       0       0   -0.15         0 -0.04 -0.11  meaning: establishing
   -0.03     0    0.03   -0.04       0     -0.01 -0.04  0.03  meaning: estimated
    0.16  0.05       0       0    0.05         0  0.03  0.01  meaning: estimator
    0.17 -0.01    0.06       0   -0.01      0.06     0  0.05  meaning: etc
   -0.14     0   -0.03   -0.01       0     -0.04     0 -0.04  meaning: event
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: evidence
   -0.15     0   -0.09    0.05       0     -0.04 -0.01 -0.04  meaning: examined
   -0.31 -0.09       0       0   -0.09         0     0 -0.09  meaning: examiner
   -0.09     0   -0.01   -0.01       0     -0.03 -0.02 -0.01  meaning: exchange
   -0.26     0       0   -0.08   -0.08         0 -0.02 -0.06  meaning: exchanger
    0.05     0    0.01       0       0      0.01     0  0.01  meaning: existing
    0.11     0    0.04   -0.01   -0.01      0.04     0  0.04  meaning: expected
   -0.14 -0.04       0       0   -0.04         0 -0.06  0.02  meaning: expecter
    0.18   0.1   -0.04       0    0.06         0     0  0.06  meaning: experiencer
   -0.02     0       0   -0.01    0.05     -0.05 -0.02  0.01  meaning: explicit
    0.29  0.01       0    0.07    0.01      0.07     0  0.09  meaning: exporter
   -0.18     0   -0.03   -0.02       0     -0.05     0 -0.06  meaning: ext
   -0.09     0       0   -0.03       0     -0.03 -0.03     0  meaning: extent
   -0.17     0       0   -0.05   -0.05         0 -0.03 -0.02  meaning: extracted
    0.09     0    0.03       0       0      0.03     0  0.03  meaning: favor
   -0.02 -0.04    0.04       0       0         0     0     0  meaning: feeling
    0.08     0       0    0.02    0.02         0     0  0.02  meaning: fight
       0 -0.03       0    0.03   -0.06      0.06     0     0  meaning: fighter
    0.03     0    0.01       0       0      0.01     0  0.01  meaning: file
     0.2     0       0    0.06       0      0.06     0  0.06  meaning: filed
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  meaning: financ
    0.04     0       0    0.01       0      0.01     0  0.01  meaning: financed
    -0.2 -0.06       0       0   -0.06         0 -0.08  0.02  meaning: finder
    0.03  0.01       0       0    0.01         0 -0.07  0.08  meaning: finer
    0.25  0.07       0       0    0.07         0  0.07     0  meaning: finisher
    0.02  -0.1     0.1       0   -0.08      0.08     0  0.01  meaning: first
    0.24     0       0    0.07       0      0.07     0  0.07  meaning: flown
   -0.26 -0.03   -0.04   -0.02   -0.03     -0.05 -0.02 -0.06  meaning: focussed
   -0.05 -0.01       0       0   -0.01         0 -0.02  0.01  meaning: focusser
   -0.01     0    0.02   -0.03       0         0 -0.05  0.05  meaning: for
    0.12     0     0.1   -0.06   -0.06       0.1  0.04 -0.01  meaning: found
    0.47     0   -0.01    0.15    0.01      0.13  0.11  0.03  meaning: from
     0.1     0       0    0.03    0.04     -0.01  0.06 -0.03  meaning: gained
   -0.04 -0.02       0    0.01   -0.01         0 -0.02  0.01  meaning: getting
     0.1     0   -0.06    0.09    0.06     -0.03  0.04 -0.01  meaning: given
    0.26  0.01       0    0.06    0.09     -0.01  0.03  0.05  meaning: giver
   -0.45     0   -0.08   -0.05       0     -0.14     0 -0.14  meaning: goal
    0.08     0       0    0.02    0.02         0     0  0.02  meaning: governemental
   -0.28 -0.08       0       0   -0.08         0     0 -0.08  meaning: granter
    0.13     0    0.06   -0.02       0      0.04 -0.02  0.06  meaning: grounds
    0.12     0   -0.01    0.05       0      0.03  0.01  0.02  meaning: group
    0.37     0    0.11       0       0      0.11     0  0.11  meaning: grown
    0.08     0    0.02       0       0      0.02 -0.02  0.04  meaning: gun
   -0.13     0   -0.04       0   -0.04         0     0 -0.04  meaning: half
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  meaning: handled
       0  0.02    0.03   -0.05       0         0 -0.01  0.01  meaning: hearer
    -0.4 -0.12       0       0   -0.12         0 -0.04 -0.09  meaning: helper
   -0.06     0       0   -0.02   -0.01     -0.01     0 -0.02  meaning: high
   -0.05 -0.02       0       0   -0.02         0 -0.05  0.04  meaning: holder
    0.19  0.06       0       0    0.06         0     0  0.06  meaning: honorer
    0.04     0    0.01       0    0.01         0     0  0.01  meaning: housed
   -0.16     0       0   -0.05       0     -0.05     0 -0.05  meaning: how
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  meaning: i
    -0.1     0       0   -0.03       0     -0.03 -0.01 -0.02  meaning: if
    0.08     0    0.06   -0.03    0.01      0.01 -0.05  0.07  meaning: impelled
   -0.08 -0.02       0       0   -0.02         0 -0.06  0.04  meaning: implementer
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  meaning: implicated
    0.05  0.09       0   -0.08    0.01         0     0  0.01  meaning: importer
    0.11     0       0    0.03       0      0.03  0.01  0.02  meaning: imposed
    0.14 -0.02    0.03    0.03    0.04         0  0.04     0  meaning: in
    0.14     0       0    0.04       0      0.04  0.09 -0.04  meaning: increased
   -0.08     0       0   -0.02   -0.02         0 -0.02     0  meaning: indicated
   -0.32     0    -0.1       0       0      -0.1 -0.01 -0.09  meaning: information
   -0.03     0   -0.04    0.03    0.03     -0.04 -0.05  0.04  meaning: informed
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  meaning: informer
     0.2     0    0.06       0    0.02      0.04 -0.02  0.08  meaning: ingredient
   -0.38     0       0   -0.11       0     -0.11  0.02 -0.13  meaning: instrument
   -0.04     0       0   -0.01       0     -0.01  0.05 -0.06  meaning: instrumental
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  meaning: integrater
    0.26     0       0    0.08       0      0.08     0  0.08  meaning: intended
   -0.11 -0.03       0       0    0.01     -0.04     0 -0.03  meaning: intentional
    0.26     0       0    0.08    0.04      0.04     0  0.08  meaning: interest
   -0.11     0   -0.01   -0.02   -0.01     -0.02     0 -0.03  meaning: interested
    0.04  0.01       0       0    0.01         0  0.05 -0.04  meaning: interviewer
   -0.08     0   -0.02       0       0     -0.02 -0.02     0  meaning: into
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: invention
    0.12     0    0.01    0.02       0      0.04  0.03  0.01  meaning: invested
   -0.14 -0.04       0       0   -0.04         0  0.05 -0.09  meaning: investor
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  meaning: involved
   -0.09     0       0   -0.03   -0.01     -0.01  0.01 -0.04  meaning: issued
    0.01  0.06   -0.05       0       0         0  0.03 -0.02  meaning: issuer
   -0.28     0   -0.08       0       0     -0.08 -0.02 -0.06  meaning: item
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: itself
    0.09  0.04   -0.08    0.07   -0.03      0.06  0.18 -0.15  meaning: job
   -0.06     0   -0.02       0       0     -0.02 -0.01 -0.01  meaning: journey
    0.23  0.07       0       0    0.07         0  0.03  0.04  meaning: judge
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  meaning: judgement
   -0.15 -0.05       0       0   -0.05         0 -0.01 -0.04  meaning: justifier
    0.34     0       0     0.1       0       0.1  0.04  0.06  meaning: justifying
   -0.08     0   -0.02       0   -0.02         0     0 -0.02  meaning: kidnapped
    -0.1 -0.03       0       0   -0.03         0 -0.02 -0.01  meaning: killer
   -0.09     0       0   -0.03   -0.03         0 -0.01 -0.02  meaning: label
    0.33     0       0     0.1       0       0.1  0.04  0.06  meaning: law
   -0.26     0   -0.08       0   -0.08         0     0 -0.08  meaning: lead
   -0.06  0.01       0   -0.03    -0.1      0.08     0 -0.02  meaning: leader
    0.23     0    0.07       0    0.05      0.02  0.02  0.05  meaning: led
    0.21     0   -0.02    0.08    0.02      0.04     0  0.06  meaning: licensed
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  meaning: life
   -0.07     0       0   -0.02       0     -0.02 -0.01 -0.01  meaning: limit
    0.16     0    0.05       0       0      0.05     0  0.05  meaning: limited
    0.02     0       0    0.01       0      0.01 -0.03  0.03  meaning: limiter
   -0.09     0       0   -0.03   -0.03         0 -0.01 -0.02  meaning: list
     0.2     0       0    0.06    0.06         0  0.06     0  meaning: listener
    0.18  0.05       0       0    0.05         0 -0.03  0.09  meaning: lister
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  meaning: litigant
    0.23     0       0    0.07       0      0.07     0  0.07  meaning: loan
   -0.26     0       0   -0.08   -0.08         0     0 -0.08  meaning: loaner
     0.1  0.03       0       0    0.03         0     0  0.03  meaning: looker
    0.27     0       0    0.08    0.08         0  0.08     0  meaning: loser
    0.12  0.04       0       0    0.04         0     0  0.04  meaning: losing
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  meaning: lost
    0.34     0     0.1       0       0       0.1     0   0.1  meaning: loved
     0.1  0.03       0       0    0.03         0  0.05 -0.02  meaning: lover
   -0.09     0   -0.04    0.02    0.02     -0.04     0 -0.03  meaning: made
    0.06     0       0    0.02   -0.03      0.05     0  0.02  meaning: mailed
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  meaning: maker
   -0.55 -0.16       0       0   -0.16         0  0.03 -0.19  meaning: making
   -0.12     0       0   -0.04       0     -0.04     0 -0.04  meaning: manner
   -0.13     0   -0.03   -0.01       0     -0.04 -0.02 -0.02  meaning: medium
    0.16     0    0.05       0       0      0.05     0  0.05  meaning: message
   -0.17     0   -0.05       0       0     -0.05     0 -0.05  meaning: messed
    0.21     0       0    0.06       0      0.06 -0.05  0.12  meaning: misdeed
   -0.28 -0.09       0       0   -0.09         0 -0.02 -0.07  meaning: mixer
    0.46     0    0.03    0.11       0      0.14  0.05  0.09  meaning: money
   -0.11     0   -0.03       0   -0.03         0     0 -0.03  meaning: moved
   -0.16     0       0   -0.05       0     -0.05     0 -0.05  meaning: much
   -0.11     0       0   -0.03   -0.03         0 -0.03     0  meaning: name
   -0.21     0   -0.06       0   -0.06         0 -0.06     0  meaning: named
    0.09  0.03       0       0    0.03         0  0.03     0  meaning: namer
   -0.24 -0.07       0       0   -0.07         0 -0.04 -0.03  meaning: needer
    0.17  0.05       0       0    0.05         0     0  0.05  meaning: negotiator
    0.13     0       0    0.04       0      0.04  0.08 -0.04  meaning: new
   -0.03 -0.01       0       0   -0.01         0  0.03 -0.04  meaning: nominator
    0.18  0.07       0   -0.01    0.07     -0.01     0  0.06  meaning: non
   -0.07     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  meaning: object
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: occupied
     0.2  0.04   -0.04    0.06    0.03      0.03  -0.1  0.16  meaning: of
   -0.14 -0.04       0       0   -0.04         0 -0.02 -0.02  meaning: offering
   -0.11     0       0   -0.03   -0.03         0 -0.02 -0.01  meaning: office
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  meaning: old
    0.07     0    0.06   -0.04       0      0.02 -0.01  0.03  meaning: on
    0.04  0.01       0       0    0.01         0     0  0.01  meaning: one
    0.03     0    0.01       0       0      0.01     0  0.01  meaning: operated
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: opinion
   -0.12     0       0   -0.03   -0.03         0     0 -0.03  meaning: opponent
    0.26 -0.05    0.15   -0.03   -0.01      0.08  0.04  0.03  meaning: or
    0.17     0    0.06   -0.01   -0.01      0.06     0  0.05  meaning: ordered
   -0.22 -0.07       0       0   -0.07         0     0 -0.07  meaning: orderer
   -0.14     0    0.04   -0.09   -0.08      0.04     0 -0.04  meaning: original
   -0.06     0   -0.09    0.07    0.04     -0.06 -0.08  0.06  meaning: other
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: over
   -0.22 -0.06       0   -0.01   -0.02     -0.05 -0.01 -0.06  meaning: owner
    0.16     0    0.03    0.02       0      0.05 -0.05   0.1  meaning: paid
    0.05     0    0.02       0    0.02         0     0  0.02  meaning: participant
   -0.11     0   -0.04       0   -0.03         0 -0.01 -0.02  meaning: partner
    0.01 -0.01   -0.05    0.06       0         0 -0.07  0.07  meaning: party
    -0.1     0   -0.03       0   -0.03         0     0 -0.03  meaning: passenger
   -0.14     0   -0.01   -0.03       0     -0.04 -0.01 -0.03  meaning: path
    0.17     0    0.06   -0.01    0.01      0.04     0  0.05  meaning: patient
    0.12  0.04       0       0    0.04         0     0  0.04  meaning: paying
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  meaning: payment
    0.05     0       0    0.01    0.01         0  0.01     0  meaning: perceiver
     0.3 -0.06   -0.03    0.18    0.01      0.08  0.03  0.06  meaning: person
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  meaning: photographer
   -0.15     0   -0.04       0       0     -0.04     0 -0.04  meaning: picked
   -0.15 -0.04       0       0   -0.04         0     0 -0.04  meaning: pilot
   -0.07     0       0   -0.02       0     -0.02 -0.01 -0.01  meaning: place
    0.04  0.01       0       0    0.01         0  0.01     0  meaning: planner
   -0.07     0       0   -0.02       0     -0.02 -0.01 -0.01  meaning: please
    0.02     0       0    0.01   -0.02      0.02 -0.03  0.03  meaning: point
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  meaning: position
   -0.18     0   -0.03   -0.02       0     -0.06 -0.06     0  meaning: posted
    0.09     0       0    0.03    0.03         0     0  0.03  meaning: potential
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: precursor
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: predicate
   -0.26     0   -0.02   -0.06       0     -0.08 -0.05 -0.03  meaning: predication
    0.08     0    0.03       0       0      0.02     0  0.02  meaning: pressed
    0.08  0.02       0       0       0      0.02     0  0.02  meaning: presser
   -0.14     0       0   -0.04       0     -0.04 -0.04 -0.01  meaning: price
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  meaning: pricer
    0.23     0    0.07       0       0      0.07  0.06  0.01  meaning: prior
    0.14     0       0    0.04       0      0.04     0  0.04  meaning: prize
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  meaning: probably
   -0.15 -0.04       0       0   -0.04         0 -0.04     0  meaning: proceeding
   -0.14     0   -0.01   -0.03       0     -0.04 -0.01 -0.03  meaning: product
   -0.18     0   -0.03   -0.02   -0.02     -0.04  0.03 -0.08  meaning: project
    0.08     0    0.02       0       0      0.02 -0.02  0.04  meaning: projectile
    0.15     0       0    0.05   -0.01      0.06  0.06 -0.01  meaning: promised
   -0.07 -0.02       0       0       0     -0.02     0 -0.02  meaning: proof
    0.19     0    0.06       0       0      0.06     0  0.06  meaning: proposed
   -0.18     0   -0.05   -0.01       0     -0.05 -0.04 -0.02  meaning: proposition
   -0.13     0   -0.04       0   -0.02     -0.01     0 -0.04  meaning: protected
   -0.11 -0.03       0       0   -0.02     -0.02 -0.02 -0.02  meaning: protector
   -0.07     0       0   -0.02   -0.02         0 -0.01 -0.01  meaning: proved
    0.01     0       0       0       0         0  0.04 -0.04  meaning: prover
   -0.09     0   -0.04    0.01    0.01     -0.04  0.04 -0.07  meaning: provided
   -0.36 -0.08       0   -0.03   -0.14      0.03  0.04 -0.14  meaning: provider
   -0.01     0       0       0   -0.03      0.02     0     0  meaning: providing
    0.35   0.1       0       0     0.1         0     0   0.1  meaning: purchaser
   -0.33     0    0.03   -0.13       0      -0.1 -0.05 -0.05  meaning: purpose
    0.11  0.03       0       0    0.05     -0.02     0  0.04  meaning: putter
    0.05     0    0.02       0    0.06     -0.04     0  0.02  meaning: quantified
    0.06     0    0.02       0       0      0.02 -0.03  0.05  meaning: question
   -0.65     0       0   -0.19   -0.15     -0.05     0 -0.19  meaning: rank
   -0.08     0       0   -0.02       0     -0.02 -0.02     0  meaning: rare
    0.11  0.03       0       0    0.03         0     0  0.03  meaning: rarely
   -0.15 -0.05       0       0   -0.05         0     0 -0.04  meaning: reader
   -0.24     0   -0.05   -0.03   -0.08      0.01 -0.02 -0.05  meaning: reason
    0.19     0       0    0.06       0      0.06   0.1 -0.04  meaning: received
    0.26  0.08       0       0    0.08         0 -0.03  0.11  meaning: receiver
   -0.04     0       0   -0.01    0.13     -0.14 -0.04  0.03  meaning: recipient
   -0.15     0   -0.04       0       0     -0.04     0 -0.04  meaning: record
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  meaning: recorder
   -0.18     0   -0.03   -0.03       0     -0.06 -0.02 -0.04  meaning: reduced
    0.05     0    0.01       0    0.01         0     0  0.01  meaning: regarder
   -0.06     0   -0.02       0       0     -0.02     0 -0.01  meaning: regards
    0.14  0.04       0       0    0.04         0  0.04     0  meaning: rejecter
    0.05     0       0    0.02   -0.01      0.03  0.03 -0.02  meaning: removed
    0.14  0.04       0       0    0.08     -0.04  0.02  0.02  meaning: removing
   -0.14 -0.04       0       0   -0.04         0 -0.09  0.05  meaning: replier
   -0.08     0       0   -0.03   -0.03         0  0.06 -0.08  meaning: reported
    0.21  0.06       0       0    0.06         0  0.04  0.02  meaning: reporter
   -0.04     0   -0.04    0.03    0.03     -0.04  0.06 -0.07  meaning: required
   -0.29 -0.09       0       0       0     -0.09 -0.03 -0.06  meaning: requirer
   -0.31 -0.09       0       0   -0.09         0     0 -0.09  meaning: resister
    0.11  0.03       0       0    0.03         0     0  0.03  meaning: respected
    0.05     0    0.01       0    0.01         0     0  0.01  meaning: respecter
    0.36     0       0    0.11       0      0.11  0.05  0.06  meaning: response
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  meaning: result
   -0.03     0       0   -0.01       0     -0.01     0     0  meaning: resulting
    0.12     0    0.04       0       0      0.04     0  0.04  meaning: reviewed
    0.24  0.07       0       0    0.07         0  0.01  0.06  meaning: reviewer
    0.16  0.05       0       0    0.05         0     0  0.05  meaning: risking
    0.37     0       0    0.11       0      0.11  0.03  0.08  meaning: role
     0.3  0.04    0.05       0       0      0.09     0  0.09  meaning: rule
    0.38  0.08    0.03       0    0.08      0.03     0  0.11  meaning: s
   -0.19 -0.06       0       0   -0.06         0 -0.02 -0.04  meaning: sayer
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  meaning: schedule
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  meaning: scheduled
    0.07     0    0.02       0       0      0.02 -0.02  0.04  meaning: search
   -0.11     0   -0.12    0.09   -0.05      0.02 -0.06  0.03  meaning: second
   -0.31     0   -0.02   -0.08       0     -0.09 -0.02 -0.07  meaning: secondary
    0.18     0       0    0.05    0.05         0  0.05     0  meaning: seeming
    0.18     0       0    0.05    0.01      0.04  0.02  0.03  meaning: seer
    0.42 -0.03       0    0.16    0.07      0.05     0  0.13  meaning: seller
    0.12  0.04       0       0    0.04         0  0.11 -0.07  meaning: sender
     0.7     0    0.03    0.18    0.08      0.13   0.2  0.01  meaning: sent
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: seondary
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: seperated
   -0.12     0   -0.01   -0.03   -0.03     -0.01     0 -0.04  meaning: served
    0.11  0.03       0       0   -0.01      0.05  0.03     0  meaning: setter
   -0.07     0       0   -0.02   -0.01     -0.01     0 -0.02  meaning: setting
   -0.39     0   -0.08   -0.04   -0.04     -0.08 -0.01 -0.11  meaning: shared
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  meaning: shooter
    0.05 -0.05       0    0.06   -0.05      0.06     0  0.01  meaning: shower
    0.17     0       0    0.05    0.05         0  0.05     0  meaning: signer
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: skill
   -0.17     0   -0.05       0       0     -0.05     0 -0.05  meaning: sold
   -0.08     0       0   -0.02       0     -0.02 -0.03  0.01  meaning: sought
   -0.05     0   -0.02       0    0.06     -0.07 -0.07  0.06  meaning: sound
    0.02     0    0.06   -0.05   -0.01      0.01 -0.13  0.14  meaning: source
       0  0.09       0   -0.09       0         0  0.08 -0.08  meaning: speaker
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: specific
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  meaning: speculator
   -0.27 -0.08       0       0   -0.08         0     0 -0.08  meaning: spender
   -0.16     0   -0.03   -0.01       0     -0.05     0 -0.05  meaning: spoils
   -0.31     0       0   -0.09   -0.01     -0.08 -0.01 -0.08  meaning: start
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  meaning: starter
    0.06     0       0    0.02       0      0.02  0.02     0  meaning: starting
   -0.07     0       0   -0.02   -0.01     -0.01  0.05 -0.07  meaning: state
     0.1  0.05   -0.02       0   -0.02      0.05     0  0.03  meaning: stimulus
   -0.01     0       0       0       0         0  0.02 -0.03  meaning: stopper
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  meaning: student
    0.36     0    0.15   -0.04   -0.02      0.13  0.01  0.09  meaning: subject
   -0.29     0   -0.09       0   -0.09         0     0 -0.09  meaning: surprised
    0.13  0.04       0       0    0.04         0  0.01  0.03  meaning: talker
    0.35     0     0.1       0       0       0.1     0   0.1  meaning: target
   -0.21 -0.06       0       0       0     -0.06     0 -0.06  meaning: targeter
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  meaning: task
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  meaning: taxer
   -0.08     0       0   -0.02   -0.02     -0.01     0 -0.02  meaning: taxpayer
    -0.1 -0.03       0   -0.01   -0.03         0 -0.01 -0.03  meaning: teacher
    0.15  0.06       0   -0.01    0.04         0  0.05     0  meaning: teller
   -0.13     0   -0.04       0   -0.04         0     0 -0.04  meaning: tended
    -0.1     0   -0.03       0       0     -0.03 -0.01 -0.02  meaning: text
    0.23     0    0.07       0    0.07         0     0  0.07  meaning: thanked
    0.59  0.18       0       0    0.18         0  0.06  0.12  meaning: thanker
    0.17  0.03    0.05   -0.03       0      0.05 -0.04  0.09  meaning: that
    0.38  0.02       0    0.09    0.11      0.01  0.04  0.07  meaning: the
   -0.26 -0.04    0.15   -0.18   -0.13      0.05  0.08 -0.16  meaning: theme
    0.21   0.1   -0.04       0       0      0.06  0.12 -0.06  meaning: thing
    0.09  0.03       0       0       0      0.03     0  0.03  meaning: things
   -0.23 -0.04   -0.03       0   -0.07         0 -0.04 -0.03  meaning: thinker
    0.04     0    0.01       0       0      0.01 -0.02  0.03  meaning: thought
    0.38     0    0.11       0       0      0.11 -0.02  0.13  meaning: tied
   -0.12     0       0   -0.04       0     -0.04     0 -0.03  meaning: time
   -0.08     0   -0.02       0   -0.01     -0.02     0 -0.02  meaning: title
    0.14     0    0.02    0.02   -0.07      0.11  0.08 -0.04  meaning: to
    0.01 -0.02    0.08   -0.06       0         0  0.05 -0.04  meaning: topic
    0.23     0       0    0.07       0      0.07  0.07     0  meaning: towards
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: transacted
    0.03     0       0    0.01    0.01         0     0  0.01  meaning: transactor
   -0.05 -0.02       0       0       0     -0.02     0 -0.02  meaning: transporter
    0.24     0    0.03    0.04       0      0.07     0  0.07  meaning: tried
     0.2     0    0.06       0    0.02      0.04 -0.02  0.08  meaning: two
   -0.27     0   -0.06   -0.03   -0.03     -0.05     0 -0.08  meaning: type
   -0.14     0   -0.04       0       0     -0.04     0 -0.04  meaning: used
    0.09  0.03       0       0    0.03         0  0.06 -0.03  meaning: user
   -0.13     0   -0.02   -0.02       0     -0.04 -0.03     0  meaning: usually
     0.1     0    0.03       0       0      0.03 -0.06  0.09  meaning: utterance
    0.04     0   -0.09     0.1       0      0.01     0  0.01  meaning: value
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  meaning: venue
    -0.2     0   -0.03   -0.03   -0.04     -0.02 -0.02 -0.04  meaning: victim
    0.24     0    0.07       0    0.07         0  0.07     0  meaning: viewer
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  meaning: violated
    0.15  0.05       0       0       0      0.05     0  0.05  meaning: violator
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  meaning: volitional
   -0.18 -0.05       0       0   -0.05         0 -0.03 -0.02  meaning: voters
   -0.22     0   -0.01   -0.06       0     -0.07     0 -0.07  meaning: war
    0.12  0.04       0       0    0.04         0     0  0.04  meaning: warmonger
   -0.15     0   -0.08    0.03       0     -0.04 -0.01 -0.03  meaning: what
   -0.09     0   -0.03       0       0     -0.03 -0.02 -0.01  meaning: where
    0.06     0       0    0.02       0      0.02     0  0.02  meaning: which
    0.18     0    0.01    0.05    0.04      0.02     0  0.05  meaning: whole
   -0.11 -0.03       0       0   -0.03         0 -0.03     0  meaning: winner
   -0.12     0   -0.03   -0.01   -0.04         0 -0.05  0.01  meaning: with
   -0.17 -0.05       0       0   -0.05         0 -0.03 -0.02  meaning: worker
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  meaning: worth
    0.07  0.02       0       0    0.02         0  0.03 -0.01  meaning: writer
   -0.33     0    -0.1       0       0      -0.1 -0.08 -0.02  meaning: written
    -0.1     0       0   -0.03       0     -0.03     0 -0.03  meaning: yield
   -0.29 -0.01   -0.02   -0.06   -0.04     -0.05 -0.05 -0.04  rate: explicit = 0
       0 -0.05    0.02    0.04    0.01     -0.01     0     0  rate: explicit = 1
    0.19  0.06   -0.01    0.01    0.04      0.02  0.02  0.04  rate: explicit = 2
    0.56  0.19   -0.13    0.11    0.07       0.1  0.13  0.04  rate: explicit = 3
    0.88  0.28   -0.17    0.15    0.22      0.05  0.12  0.14  rate: explicit = 4
    1.11  0.25    -0.1    0.18    0.24      0.09  0.19  0.14  rate: explicit = 5
    1.29  0.28   -0.02    0.13    0.23      0.16  0.22  0.17  rate: explicit = 6
    1.36  0.39   -0.05    0.07    0.23      0.18  0.31   0.1  rate: explicit = 7
   -0.13 -0.01       0   -0.03   -0.01     -0.03     0 -0.04  rate: explicit with the verb = 0
       0 -0.03   -0.01    0.04    0.05     -0.05     0     0  rate: explicit with the verb = 1
    0.05 -0.02   -0.06    0.09    0.05     -0.03     0  0.02  rate: explicit with the verb = 2
   -0.14  -0.1   -0.09    0.14   -0.07      0.03     0 -0.04  rate: explicit with the verb = 3
    0.01 -0.09   -0.18    0.28   -0.11      0.12     0     0  rate: explicit with the verb = 4
    0.17 -0.04   -0.24    0.33   -0.02      0.07     0  0.05  rate: explicit with the verb = 5
    0.15 -0.13   -0.13     0.3   -0.05       0.1     0  0.05  rate: explicit with the verb = 6
    0.22 -0.14   -0.08    0.28   -0.03      0.09     0  0.06  rate: explicit with the verb = 7
   -0.13 -0.01       0   -0.03   -0.01     -0.03     0 -0.04  rate: incorporated = 0
   -0.27 -0.02   -0.01   -0.05   -0.04     -0.05     0 -0.08  rate: incorporated = 1
   -0.42 -0.02   -0.05   -0.06   -0.04     -0.09     0 -0.12  rate: incorporated = 2
   -0.29 -0.01   -0.02   -0.06   -0.04     -0.05 -0.05 -0.04  rate: instances = 0
   -0.17 -0.01    0.02   -0.06   -0.11      0.06 -0.05     0  rate: instances = 1
   -0.13  0.04   -0.04   -0.04   -0.14       0.1 -0.03     0  rate: instances = 2
   -0.17  0.03    0.02    -0.1   -0.11      0.06 -0.03 -0.03  rate: instances = 3
   -0.31 -0.08    0.15   -0.16   -0.05     -0.05 -0.09 -0.01  rate: instances = 4
   -0.54 -0.05    0.14   -0.24   -0.01     -0.15 -0.11 -0.05  rate: instances = 5
       0 -0.05    0.06   -0.01   -0.05      0.05 -0.07  0.07  role: A0
   -0.07  0.02   -0.07    0.03   -0.16      0.14  0.01 -0.03  role: A1
   -0.13     0   -0.04       0    0.14     -0.18  0.04 -0.08  role: A2
   -0.28     0       0   -0.08    0.09     -0.18  0.02  -0.1  role: A3
    0.08     0       0    0.02   -0.11      0.13 -0.11  0.14  role: A4
   -0.16     0       0   -0.05   -0.02     -0.03 -0.03 -0.02  role: A5
   -0.11     0       0   -0.03       0     -0.03     0 -0.03  role: A8
    -0.2     0       0   -0.06       0     -0.06     0 -0.06  role: A9
   -0.86 -0.03   -0.05   -0.18   -0.11     -0.15 -0.14 -0.11  role: any
   -0.19 -0.02    0.05   -0.09   -0.02     -0.04     0 -0.06  role: class ability
   -0.04 -0.03   -0.17    0.18   -0.13      0.12     0 -0.01  role: class ability-with-agent
   -0.05     0   -0.07    0.06       0     -0.01     0 -0.02  role: class actrel
    0.19  0.06     0.1    -0.1    0.01      0.05     0  0.06  role: class attribute
    0.16     0       0    0.05       0      0.05     0  0.05  role: class attribute-with-owner
   -0.13 -0.02   -0.02   -0.01   -0.02     -0.02     0 -0.04  role: class business-or-bank-account
    0.15     0   -0.03    0.07    0.07     -0.03     0  0.04  role: class consultant
     0.2   0.2   -0.01   -0.13    0.09     -0.03     0  0.06  role: class deverbal
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  role: class discourse-connective
    0.19     0   -0.01    0.07       0      0.06     0  0.06  role: class discourse-connective-2-is-subtype-of-1
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  role: class discourse-connective-if-then
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  role: class discourse-connective-when
   -0.54     0   -0.08   -0.08   -0.08     -0.08     0 -0.16  role: class environment
    -0.2     0   -0.02   -0.05   -0.09      0.03     0 -0.06  role: class group
   -0.15 -0.03       0   -0.01       0     -0.04     0 -0.04  role: class have
   -0.18 -0.05       0   -0.01   -0.05     -0.01     0 -0.05  role: class interest-bearing-security-e.g.-a-bond
    0.14     0    0.05       0    0.05         0     0  0.04  role: class issue
   -0.16  0.04   -0.03   -0.06       0     -0.05     0 -0.05  role: class job
    0.07  0.02       0       0    0.02         0     0  0.02  role: class nomadj-active
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  role: class nomadj-expert
   -0.06 -0.03   -0.03    0.04   -0.05      0.03     0 -0.02  role: class partitive-part
       0     0    0.04   -0.04       0         0     0     0  role: class partitive-quant
   -0.01 -0.06    0.05    0.01    0.04     -0.04     0     0  role: class share
    0.15     0    0.05       0       0      0.04     0  0.04  role: class trade
   -0.17     0   -0.05       0       0     -0.05     0 -0.05  role: class type
    0.22 -0.01   -0.01    0.09    0.08     -0.01     0  0.07  role: class version
   -0.39 -0.11    0.01   -0.02   -0.05     -0.07     0 -0.12  role: class work-of-art
   -0.31     0       0   -0.09       0     -0.09     0 -0.09  role: function 
     0.1     0       0    0.03    0.04     -0.01     0  0.03  role: function ADJ
   -0.23     0       0   -0.07   -0.02     -0.05 -0.06 -0.01  role: function ADV
    0.05     0       0    0.01   -0.04      0.05 -0.12  0.13  role: function CAU
    0.09     0       0    0.03    0.05     -0.02 -0.06  0.08  role: function COM
    0.28     0       0    0.08    0.05      0.04  0.02  0.06  role: function DIR
   -0.04     0       0   -0.01   -0.02         0  0.05 -0.06  role: function EXT
    0.01     0       0       0   -0.19       0.2  0.01 -0.01  role: function GOL
    0.11     0       0    0.03   -0.03      0.06  0.02  0.01  role: function LOC
    0.11     0       0    0.03       0      0.03  0.13  -0.1  role: function MNR
   -0.11 -0.03       0       0    0.01     -0.05 -0.01 -0.02  role: function PAG
   -0.17     0   -0.05       0    0.14     -0.19 -0.04 -0.01  role: function PPT
    -0.2     0       0   -0.06   -0.12      0.06  0.09 -0.15  role: function PRD
    -0.2     0       0   -0.06       0     -0.06 -0.04 -0.02  role: function PRP
   -0.07     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  role: function TMP
       0     0       0       0    0.03     -0.03 -0.13  0.13  role: function VSP
   -0.01 -0.13     0.1    0.03    0.07     -0.07 -0.04  0.04  role: mostly act
   -0.26  0.03   -0.19    0.08       0     -0.08 -0.19  0.12  role: mostly amount
    0.07  0.08   -0.07    0.02       0      0.02  0.15 -0.13  role: mostly asset
   -0.14  0.01   -0.01   -0.04       0     -0.04 -0.01 -0.03  role: mostly clause
   -0.01  0.12   -0.13       0       0         0     0     0  role: mostly message
   -0.08 -0.14    0.13   -0.01   -0.06      0.04     0 -0.03  role: mostly organisation
   -0.15 -0.06    0.02   -0.01   -0.18      0.14  0.06 -0.11  role: mostly person
    0.22  0.17   -0.07   -0.04    0.07         0  0.02  0.04  role: mostly place
    0.05     0    0.03   -0.01       0      0.01  0.04 -0.03  role: mostly quality
   -0.32 -0.09    0.21   -0.21    0.01      -0.1 -0.16  0.07  role: mostly thing
   -0.24 -0.01   -0.07    0.02       0     -0.07 -0.02 -0.05  role: mostly time
    0.05     0    0.01       0       0      0.01     0  0.01  role: one of 1
   -0.28 -0.14    0.01    0.04     0.1     -0.18 -0.11  0.03  role: one of 2
   -0.11   0.1    0.03   -0.16   -0.02     -0.01  0.03 -0.06  role: one of 3
   -0.27 -0.04   -0.11    0.07   -0.02     -0.06 -0.09  0.01  role: one of 4
   -0.25  0.05       0   -0.12   -0.17      0.09  0.03 -0.11  role: one of 5

# A first look, without candidates: a role under min_prospect gets no more confidence.
screen: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.02  0.05   -0.01   -0.04   -0.09       0.1     0     0  context: VB without subject
   -0.05  0.05   -0.01   -0.06       0     -0.01 -0.01     0  context: VBD without subject
    0.03  0.06    0.02   -0.06     0.1     -0.09  0.01     0  context: VBG without subject
   -0.08     0   -0.01   -0.01   -0.01     -0.01 -0.02     0  context: VBN without subject
    0.16  0.08       0   -0.03    0.06     -0.01  0.05     0  context: VBP without subject
    0.12 -0.02       0    0.05    0.04         0  0.04     0  context: VBZ without subject
   -0.07 -0.24    0.19    0.03    0.13     -0.15 -0.05  0.03  context: a writer or reader is mentioned
   -0.38  -0.1       0   -0.01   -0.16      0.05 -0.11     0  context: active
    0.03 -0.02    0.03       0   -0.04      0.05  0.11  -0.1  context: adverbial
   -0.33 -0.11    0.01       0   -0.17      0.06 -0.08 -0.02  context: after about
    0.32 -0.12    0.16    0.05   -0.11      0.21 -0.06  0.16  context: after after
   -0.12 -0.01   -0.01   -0.02   -0.02     -0.02     0 -0.04  context: after against
    0.18  0.08       0   -0.02    0.06     -0.01  0.05     0  context: after although
    0.39  0.06    0.03    0.03    0.04      0.08     0  0.12  context: after among
    0.83  0.13       0    0.11    0.05       0.2  0.17  0.08  context: after as
    0.45  0.05   -0.07    0.15    0.06      0.07 -0.03  0.16  context: after at
   -0.21 -0.08    0.05   -0.04   -0.11      0.05 -0.02 -0.04  context: after because
    0.13  0.03   -0.02    0.03    0.02      0.02     0  0.04  context: after before
    -0.3 -0.07       0   -0.02   -0.07     -0.02     0 -0.09  context: after between
   -0.09 -0.02   -0.01       0   -0.02     -0.01 -0.02 -0.01  context: after beyond
   -0.01     0   -0.01       0    0.08     -0.09  0.06 -0.06  context: after by
   -0.22 -0.02   -0.03   -0.02   -0.02     -0.05     0 -0.07  context: after despite
   -0.17     0   -0.04   -0.01   -0.04     -0.01     0 -0.05  context: after during
    0.07   0.1    0.12    -0.2   -0.04      0.06  0.02     0  context: after for
    0.08  0.06    0.06    -0.1    0.06     -0.03     0  0.02  context: after from
    0.09 -0.03   -0.01    0.07    0.06     -0.04  0.03     0  context: after if
   -0.11 -0.08    0.09   -0.04   -0.01     -0.03 -0.02 -0.02  context: after in
   -0.15 -0.04       0   -0.01   -0.04         0     0 -0.04  context: after include
    0.09  0.03   -0.06    0.06    0.02      0.01     0  0.03  context: after into
    -0.2 -0.07   -0.03    0.05   -0.03     -0.03 -0.03 -0.03  context: after of
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  context: after off
     0.1  0.11    0.06   -0.14    0.09     -0.06 -0.03  0.06  context: after on
    0.19  0.05    0.02   -0.02    0.04      0.02 -0.02  0.07  context: after over
   -0.09 -0.02       0   -0.01   -0.02         0 -0.03     0  context: after since
    -0.1  0.04   -0.03   -0.04    0.03     -0.06  0.03 -0.06  context: after than
    0.12 -0.01   -0.01    0.06    0.09     -0.06  0.03     0  context: after that
   -0.09     0       0   -0.03   -0.01     -0.01 -0.03     0  context: after though
    0.57  0.06    0.03    0.08    0.03      0.14     0  0.17  context: after through
    0.07 -0.11    0.15   -0.02    0.14     -0.12  0.07 -0.05  context: after to
    0.07 -0.04    0.03    0.03   -0.04      0.06     0  0.02  context: after under
    0.33     0    0.03    0.07    0.12     -0.02     0   0.1  context: after upon
   -0.04     0   -0.01       0   -0.01         0 -0.01     0  context: after when
   -0.01 -0.06   -0.09    0.15   -0.03      0.02 -0.01  0.01  context: after with
    0.14 -0.01       0    0.05    0.04         0     0  0.05  context: after without
    0.08 -0.01    0.07   -0.03    0.01      0.02     0  0.03  context: agent
   -0.09  0.06   -0.05   -0.03    0.12     -0.15  0.02 -0.04  context: apposition
   -0.18     0   -0.05       0   -0.05         0 -0.05     0  context: auxiliary
   -0.12  0.15   -0.16   -0.02    0.05     -0.09     0 -0.04  context: bare plural
   -0.13 -0.06   -0.01    0.04    0.04     -0.08     0 -0.04  context: bare singular
   -0.16 -0.01   -0.05    0.01    0.11     -0.16 -0.05     0  context: complement
   -0.36  0.12   -0.29    0.06    0.12     -0.23 -0.07 -0.04  context: compound
    -0.1  -0.1    -0.1    0.17   -0.07      0.04     0 -0.03  context: definite plural
    0.05  0.07       0   -0.06   -0.04      0.05     0  0.02  context: definite singular
   -0.24     0   -0.01   -0.06   -0.02     -0.05 -0.04 -0.03  context: explicit roles = 0
   -0.46  0.03    0.03   -0.19   -0.06     -0.08 -0.03 -0.11  context: explicit roles = 1
   -0.51   0.1   -0.07   -0.18   -0.08     -0.07 -0.07 -0.08  context: explicit roles = 2
   -0.44  0.08   -0.05   -0.16   -0.06     -0.07 -0.05 -0.09  context: explicit roles = 3
   -0.07 -0.03   -0.08    0.09   -0.05      0.03  -0.1  0.08  context: has A0
    0.01  0.13   -0.08   -0.04   -0.02      0.02 -0.03  0.04  context: has A1
    0.01  0.02    0.01   -0.03   -0.07      0.07  0.11 -0.11  context: has A2
    0.06  0.15    0.13   -0.27    0.18     -0.16  0.11 -0.09  context: has A3
   -0.45 -0.09   -0.02   -0.03   -0.08     -0.06 -0.03  -0.1  context: has A4
    0.19  0.03   -0.03    0.05    0.07     -0.02     0  0.06  context: has A8
    0.04  0.05   -0.01   -0.03    0.03     -0.01     0  0.01  context: has A9
   -0.15 -0.01       0   -0.03   -0.03     -0.02 -0.05     0  context: has AM-LOC
   -0.06 -0.05       0    0.03   -0.01     -0.01 -0.02     0  context: has AM-TMP
    0.04 -0.07    0.01    0.07    0.01         0     0  0.01  context: indefinite plural
    0.15  0.03    0.12    -0.1     0.1     -0.06     0  0.05  context: indefinite singular
   -0.09  0.04   -0.04   -0.04    0.02     -0.05     0 -0.03  context: indirect
   -0.12  0.03   -0.03   -0.04   -0.13      0.09     0 -0.04  context: is its own argument
   -0.04  0.13   -0.07   -0.08   -0.12      0.11     0 -0.01  context: kind act
    0.04  0.01       0       0   -0.06      0.07     0  0.01  context: kind amount
       0 -0.11       0    0.11   -0.06      0.06     0     0  context: kind asset
   -0.05 -0.12    0.14   -0.04   -0.07      0.06     0 -0.01  context: kind message
    -0.2  0.15   -0.18   -0.04    0.05     -0.11     0 -0.06  context: kind organisation
   -0.08  0.02   -0.13    0.09    0.08      -0.1     0 -0.02  context: kind person
   -0.16  0.05   -0.09   -0.01    0.05      -0.1     0 -0.05  context: kind place
   -0.04 -0.06    0.15    -0.1   -0.02      0.01     0 -0.01  context: kind quality
   -0.06 -0.13    0.05    0.06   -0.06      0.04     0 -0.02  context: kind thing
    0.08  0.01    0.12    -0.1    0.08     -0.06     0  0.02  context: kind time
     0.2  0.02   -0.06     0.1    0.08     -0.02     0  0.06  context: kind unknown
    0.08  0.03   -0.01       0    0.03     -0.01  0.02     0  context: marker
    0.05 -0.03   -0.01    0.05    -0.1      0.11     0  0.01  context: mentioned before
   -0.19 -0.05       0       0   -0.05         0     0 -0.06  context: modifier
    0.12 -0.07    0.02    0.09   -0.02      0.06     0  0.04  context: object
    0.09  0.01    0.07   -0.05   -0.04      0.07     0  0.03  context: oblique
   -0.14 -0.09   -0.02    0.07    0.02     -0.06 -0.08  0.04  context: open complement
    0.07  0.07   -0.03   -0.02    0.05     -0.03 -0.01  0.03  context: other
   -0.31 -0.06   -0.01   -0.03   -0.11      0.02 -0.03 -0.06  context: parenthetical
   -0.21  -0.1    0.04       0    0.05     -0.11 -0.06     0  context: passive
       0  0.08    0.14   -0.22   -0.03      0.03     0     0  context: possessed plural
    -0.2 -0.11   -0.04    0.09    -0.1      0.04     0 -0.06  context: possessed singular
    0.29  0.02    0.11   -0.03    0.04      0.05     0  0.09  context: possessor
   -0.05 -0.09    0.06    0.01    0.02     -0.03 -0.07  0.06  context: predicative
   -0.11 -0.16    0.02    0.11   -0.05      0.02  0.04 -0.07  context: relative
    0.06   0.1    0.14   -0.22   -0.04      0.06 -0.02  0.03  context: root
   -0.24     0   -0.01   -0.06   -0.02     -0.05 -0.04 -0.03  context: sentence = 0
   -0.24 -0.01    0.04    -0.1   -0.02     -0.05 -0.06 -0.01  context: sentence = 1
   -0.08  0.06    0.06   -0.15   -0.03      0.01 -0.04  0.02  context: sentence = 2
   -0.36  0.01    0.06   -0.18   -0.05     -0.06 -0.03 -0.07  context: sentence = 3
   -0.49  -0.1    0.03   -0.07   -0.07     -0.07 -0.05  -0.1  context: sentence = 4
   -0.34 -0.08       0   -0.01   -0.06     -0.04  0.06 -0.17  context: sentence = 5
   -0.54 -0.15   -0.02    0.01   -0.18      0.02  0.08 -0.25  context: sentence = 6
    0.16  0.11   -0.02   -0.05    -0.2      0.24  0.09 -0.04  context: subject
   -0.16 -0.07    0.05   -0.03       0     -0.05     0 -0.05  context: tag NN
   -0.17  0.06   -0.11       0   -0.05     -0.01     0 -0.05  context: tag NNS
   -0.05  0.07   -0.02   -0.07    0.02     -0.03 -0.02     0  context: tag VB
    0.07     0    0.04   -0.02   -0.12      0.14  0.02     0  context: tag VBD
   -0.25     0    0.04   -0.12    0.03     -0.11 -0.08     0  context: tag VBG
   -0.06 -0.11   -0.03    0.12    0.12     -0.14 -0.02     0  context: tag VBN
   -0.07   0.1       0   -0.12    0.03     -0.05 -0.02     0  context: tag VBP
   -0.02 -0.06   -0.01    0.07    -0.1      0.09 -0.01     0  context: tag VBZ
    0.71  -0.1    0.18    0.14    0.17      0.04  0.18  0.04  default: there is one
   -0.24     0   -0.01   -0.06   -0.02     -0.05 -0.04 -0.03  human: filled = 0
   -0.28  0.01   -0.01   -0.08    0.06     -0.15 -0.03 -0.06  human: filled = 1
    -0.1 -0.02    0.03   -0.03    0.19     -0.22 -0.01 -0.02  human: filled = 2
    0.03 -0.12    0.08    0.05    0.32     -0.31  0.04 -0.03  human: filled = 3
    0.02 -0.22    0.19    0.04    0.38     -0.37  0.02 -0.01  human: filled = 4
   -0.01 -0.36    0.27     0.1     0.4      -0.4  0.04 -0.04  human: filled = 5
     0.1 -0.42    0.33    0.13    0.41     -0.38  0.12 -0.09  human: filled = 6
    0.38  -0.4    0.37    0.15    0.46     -0.34  0.19 -0.07  human: filled = 7
   -0.02     0    0.03   -0.03    0.01     -0.01     0     0  human: filled in news = 0
   -0.07     0    0.05   -0.08       0     -0.03     0 -0.02  human: filled in news = 1
   -0.12     0    0.08   -0.12       0     -0.04     0 -0.04  human: filled in news = 2
    0.05     0     0.1   -0.09    0.05     -0.03     0  0.01  human: filled in news = 3
     0.2     0    0.12   -0.06    0.09     -0.03     0  0.06  human: filled in news = 4
    0.32 -0.01    0.14   -0.04    0.14     -0.04     0   0.1  human: filled in news = 5
    0.46 -0.03    0.16    0.01    0.16     -0.02     0  0.14  human: filled in news = 6
    0.44 -0.04    0.16    0.01    0.15     -0.02     0  0.13  human: filled in news = 7
    0.06  0.02       0       0    0.02         0     0  0.02  lexical: ability.01-n A0
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: access.01 A0
    0.27     0       0    0.08       0      0.08  0.08     0  lexical: account.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: account.01-n A1
    0.08  0.02       0       0    0.02         0  0.06 -0.03  lexical: acquire.01 A0
    -0.1     0       0   -0.03   -0.03         0 -0.02 -0.01  lexical: acquire.01 A2
    -0.1     0       0   -0.03       0     -0.03 -0.02 -0.01  lexical: acquire.01 A3
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: acquire.01 A4
    0.23  0.07       0       0    0.07         0     0  0.07  lexical: act.02 A0
    0.24     0    0.07       0       0      0.07     0  0.07  lexical: act.02 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: act.02 A2
     0.1  0.03       0       0    0.03         0     0  0.03  lexical: activity.01-n A0
    0.15     0    0.04       0       0      0.04     0  0.04  lexical: activity.01-n A1
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: add.02 A0
   -0.09     0   -0.03       0       0     -0.03 -0.01 -0.02  lexical: add.02 A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: addition.01-n A2
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: administer.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: administer.01 A2
   -0.21 -0.06       0       0   -0.06         0     0 -0.06  lexical: advertise.01 A0
   -0.18     0   -0.05       0       0     -0.05     0 -0.05  lexical: advertise.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: affiliate.01 A0
   -0.14     0   -0.04       0   -0.04         0     0 -0.04  lexical: affiliate.01 A2
   -0.19 -0.06       0       0   -0.06         0     0 -0.06  lexical: agree.01 A0
   -0.25     0   -0.07       0       0     -0.07     0 -0.07  lexical: agree.01 A1
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  lexical: allocate.01 A0
    0.34     0     0.1       0       0       0.1     0   0.1  lexical: amount.01-n A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: analyze.01 A1
    0.11     0       0    0.03    0.03         0     0  0.03  lexical: analyze.01 A2
   -0.07     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: announce.01 A2
   -0.24 -0.07       0       0   -0.07         0 -0.01 -0.06  lexical: answer.01 A0
    0.09     0       0    0.03       0      0.03     0  0.03  lexical: answer.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: answer.01 A2
    0.15  0.04       0       0    0.04         0     0  0.04  lexical: appeal.01 A0
   -0.32  -0.1       0       0    -0.1         0     0  -0.1  lexical: apply.01 A0
    0.15     0    0.04       0       0      0.04     0  0.04  lexical: apply.01 A1
     0.2  0.06       0       0    0.06         0     0  0.06  lexical: appoint.01 A0
   -0.33  -0.1       0       0    -0.1         0     0  -0.1  lexical: approve.01 A0
   -0.14 -0.04       0       0   -0.04         0 -0.04     0  lexical: ask.01 A0
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  lexical: ask.01 A1
    0.19     0       0    0.06    0.06         0  0.06     0  lexical: ask.01 A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: assist.01 A2
   -0.07 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: associate.01 A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: association.01-n A2
    0.07  0.02       0       0    0.02         0  0.05 -0.03  lexical: assume.02 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: assume.02 A2
    0.18  0.05       0       0    0.05         0  0.08 -0.02  lexical: attach.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: attach.01 A1
    0.22     0    0.07       0       0      0.07 -0.01  0.08  lexical: attach.01 A2
    0.27  0.08       0       0    0.08         0     0  0.08  lexical: attack.01 A0
    0.13     0    0.04       0   -0.04      0.08     0  0.04  lexical: attack.01 A1
   -0.13 -0.04       0       0   -0.04         0 -0.02 -0.02  lexical: attempt.01 A0
    0.02  0.01       0       0    0.01         0 -0.03  0.03  lexical: attend.01 A0
   -0.15     0   -0.04       0       0     -0.04     0 -0.04  lexical: attend.02 A1
    0.31     0       0    0.09       0      0.09  0.09     0  lexical: attract.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: average.01 A0
   -0.13 -0.04       0       0   -0.04         0 -0.02 -0.02  lexical: bar.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: bar.01 A2
    0.23  0.07       0       0    0.07         0     0  0.07  lexical: base.01 A0
     0.1  0.03       0       0    0.03         0  0.03     0  lexical: base.02 A0
    0.13     0       0    0.04    0.04         0     0  0.04  lexical: battle.01 A1
   -0.11 -0.03       0       0   -0.03         0 -0.03     0  lexical: begin.01 A0
   -0.13 -0.04       0       0   -0.04         0     0 -0.04  lexical: bid.01 A0
    0.15     0    0.04       0       0      0.04     0  0.04  lexical: bid.01 A1
   -0.17     0       0   -0.05       0     -0.05     0 -0.05  lexical: bid.01 A2
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  lexical: board.01-n A1
    0.27     0       0    0.08       0      0.08  0.08     0  lexical: book.03 A4
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  lexical: boost.01 A0
   -0.05     0   -0.01       0       0     -0.01 -0.01 -0.01  lexical: borrow.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: break.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: broadcast.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: broadcast.01 A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: broadcast.01 A3
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: broker.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: budget.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: budget.01 A2
    0.19  0.06       0       0    0.06         0     0  0.06  lexical: business.01-n A0
     0.3  0.09       0       0    0.09         0  0.09     0  lexical: buy.01 A0
    0.22     0    0.07       0       0      0.07     0  0.07  lexical: buy.01 A1
   -0.19     0       0   -0.06   -0.06         0 -0.02 -0.03  lexical: buy.01 A2
    0.18     0       0    0.06       0      0.06  0.07 -0.02  lexical: buy.01 A3
   -0.05     0       0   -0.02   -0.02         0 -0.01     0  lexical: buy.01 A4
    0.28     0       0    0.08    0.08         0     0  0.08  lexical: buy.03 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: buy.03 A3
   -0.17 -0.05       0       0   -0.05         0 -0.05     0  lexical: call.01 A0
    0.23  0.07       0       0    0.07         0  0.03  0.04  lexical: call.02 A0
   -0.06     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: call.02 A2
    0.16  0.05       0       0    0.05         0     0  0.05  lexical: care.03 A0
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  lexical: care.03 A1
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: career.01-n A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: case.03-n A2
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: chairman.01-n A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: chairman.01-n A3
   -0.13     0   -0.04       0       0     -0.04     0 -0.04  lexical: change.01 A1
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: change.01 A2
   -0.36 -0.11       0       0   -0.11         0 -0.02 -0.09  lexical: charge.01 A0
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: charge.01 A1
    0.22     0       0    0.07    0.07         0  0.07     0  lexical: charge.01 A2
    0.38     0       0    0.11       0      0.11 -0.01  0.12  lexical: charge.01 A3
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: charge.05 A0
    -0.1 -0.03       0       0   -0.03         0 -0.02 -0.01  lexical: cheat.02 A0
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: choose.01 A1
   -0.06     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: clash.01 A2
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: client.01-n A1
   -0.07 -0.02       0       0   -0.02         0 -0.02     0  lexical: close.01 A0
    0.23     0       0    0.07    0.07         0  0.07     0  lexical: close.01 A2
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  lexical: collect.01 A2
    0.13     0    0.04       0    0.04         0  0.04     0  lexical: come.01 A1
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: come.01 A2
    0.23     0       0    0.07       0      0.07  0.07     0  lexical: come.01 A4
   -0.02     0   -0.01       0       0     -0.01  0.02 -0.03  lexical: comment.01 A1
     0.2     0       0    0.06    0.06         0     0  0.06  lexical: comment.01 A2
    0.23  0.07       0       0    0.07         0     0  0.07  lexical: commit.01 A0
   -0.13     0   -0.04       0   -0.03     -0.01 -0.01 -0.03  lexical: commit.01 A1
   -0.05     0       0   -0.01   -0.01     -0.01     0 -0.01  lexical: communicate.01 A2
    0.29  0.09       0       0    0.09         0     0  0.09  lexical: compensate.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: compensate.01 A1
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  lexical: compete.01 A0
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: compete.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: compete.01 A2
    0.35     0    0.11       0       0      0.11  0.03  0.08  lexical: complain.01 A1
    0.11  0.03       0       0    0.03         0  0.03     0  lexical: complete.01 A0
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  lexical: compromise.01 A1
    0.12     0       0    0.04    0.04         0 -0.01  0.04  lexical: compromise.01 A2
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  lexical: conceive.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: concern.02 A1
    0.22  0.07       0       0       0      0.07     0  0.07  lexical: conflict.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: conflict.01 A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: conglomerate.01-n A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: connect.01 A0
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: connect.01 A1
   -0.13 -0.04       0       0   -0.04         0 -0.04     0  lexical: consider.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: consult.01 A2
    0.07  0.02       0       0    0.02         0  0.04 -0.02  lexical: contact.01 A0
   -0.12 -0.04       0       0   -0.04         0 -0.04     0  lexical: continue.01 A0
   -0.13 -0.04       0       0   -0.04         0     0 -0.04  lexical: contract.02 A0
   -0.13     0       0   -0.04       0     -0.04     0 -0.04  lexical: contract.02 A1
   -0.05     0   -0.01       0   -0.01         0     0 -0.01  lexical: contract.02 A2
   -0.24     0       0   -0.07       0     -0.07     0 -0.07  lexical: contract.02 A3
    0.24  0.07       0       0    0.07         0  0.06  0.02  lexical: control.01 A0
    0.07     0    0.02       0       0      0.02 -0.02  0.04  lexical: control.01 A1
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  lexical: control.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: copy.01 A0
   -0.16 -0.05       0       0   -0.05         0 -0.04     0  lexical: correct.01 A0
   -0.19     0   -0.06       0       0     -0.06     0 -0.06  lexical: cost.01 A1
   -0.18     0       0   -0.05       0     -0.05     0 -0.05  lexical: cost.01 A2
    0.47     0       0    0.14    0.14         0     0  0.14  lexical: cost.01 A3
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: cost.01 A4
   -0.05 -0.01       0       0       0     -0.01     0 -0.01  lexical: crash.01 A0
    0.09     0    0.03       0       0      0.03     0  0.03  lexical: crash.01 A1
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  lexical: credit.02 A0
    0.06     0       0    0.02   -0.02      0.04     0  0.02  lexical: credit.02 A2
    0.24     0    0.07       0       0      0.07     0  0.07  lexical: customer.01-n A1
   -0.21 -0.06       0       0   -0.06         0 -0.04 -0.02  lexical: cut.02 A0
   -0.07     0       0   -0.02       0     -0.02 -0.01 -0.01  lexical: cut.02 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: cut.02 A3
   -0.09     0       0   -0.03       0     -0.03 -0.02 -0.01  lexical: cut.02 A4
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: damage.01 A3
    0.16  0.05       0       0    0.05         0 -0.02  0.07  lexical: decide.01 A0
    0.11     0    0.03       0       0      0.03  0.06 -0.02  lexical: decide.01 A1
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: decide.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: decline.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: decline.01 A3
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: decline.01 A4
    0.24  0.07       0       0    0.07         0     0  0.07  lexical: decrease.01 A0
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  lexical: decrease.01 A2
    0.27     0       0    0.08       0      0.08     0  0.08  lexical: decrease.01 A4
   -0.32  -0.1       0       0    -0.1         0 -0.02 -0.08  lexical: deliver.01 A0
    0.05     0    0.01       0       0      0.01     0  0.01  lexical: deliver.01 A1
    0.18     0       0    0.05    0.05         0  0.11 -0.06  lexical: deliver.01 A2
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  lexical: demand.01 A0
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: demand.01 A1
   -0.11     0       0   -0.03   -0.03         0     0 -0.03  lexical: demand.01 A2
   -0.06     0       0   -0.02   -0.02         0 -0.02     0  lexical: deny.01 A2
    0.27     0       0    0.08       0      0.08     0  0.08  lexical: depart.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: deteriorate.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: develop.01 A2
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: develop.02 A3
   -0.05 -0.02       0       0       0     -0.02     0 -0.02  lexical: differ.01 A0
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: differ.01 A2
   -0.13 -0.04       0       0       0     -0.04     0 -0.04  lexical: differ.02 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: differ.02 A2
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: direct.01 A1
    0.27     0       0    0.08    0.08         0     0  0.08  lexical: direct.01 A2
    0.26     0       0    0.08    0.08         0 -0.01  0.08  lexical: disagree.01 A1
    0.15  0.05       0       0    0.05         0  0.05     0  lexical: disclose.01 A0
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: disclose.01 A2
   -0.16 -0.05       0       0   -0.05         0 -0.04 -0.01  lexical: discuss.01 A0
    0.24     0    0.07       0       0      0.07  0.02  0.06  lexical: discuss.01 A1
    0.08     0       0    0.02    0.02         0 -0.03  0.05  lexical: discuss.01 A2
    0.13  0.04       0       0    0.04         0     0  0.04  lexical: dispute.01 A0
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  lexical: dispute.01 A2
     0.2  0.06       0       0    0.06         0     0  0.06  lexical: disseminate.01 A0
    0.06  0.02       0       0    0.02         0     0  0.02  lexical: distribute.01 A0
    0.33     0       0     0.1     0.1         0  0.12 -0.02  lexical: distribute.01 A2
    0.09     0    0.03       0    0.03         0     0  0.03  lexical: division.01-n A1
    0.27     0    0.08       0       0      0.08 -0.04  0.12  lexical: do.02 A1
   -0.08     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  lexical: do.02 A2
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: do.02 A3
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: do.02 A4
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: draw.02 A2
    0.36  0.11       0       0    0.11         0     0  0.11  lexical: earn.01 A0
   -0.11     0       0   -0.03       0     -0.03 -0.01 -0.03  lexical: earn.01 A3
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  lexical: economy.01-n A1
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: edit.01 A0
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: edit.01 A1
   -0.07 -0.02       0       0       0     -0.02     0 -0.02  lexical: effect.01-n A0
   -0.13 -0.04       0       0   -0.04         0 -0.02 -0.01  lexical: elect.01 A0
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  lexical: elect.01 A1
   -0.05     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: elect.01 A2
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: eliminate.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: email.01 A0
    0.09  0.03       0       0    0.06     -0.03 -0.01  0.04  lexical: end.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: end.01 A2
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: engineer.01 A0
   -0.11     0   -0.03       0       0     -0.03     0 -0.03  lexical: engineer.01 A1
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: enroll.01 A0
   -0.17     0   -0.05       0   -0.05         0     0 -0.05  lexical: enroll.01 A1
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  lexical: equip.01 A0
   -0.22 -0.07       0       0   -0.07         0     0 -0.07  lexical: err.01 A0
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: err.01 A1
    0.18     0    0.05       0       0      0.05     0  0.05  lexical: err.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: escape.01 A1
    0.17  0.05       0       0    0.05         0  0.07 -0.02  lexical: estimate.01 A0
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: estimate.01 A2
    0.16  0.05       0       0    0.05         0 -0.02  0.07  lexical: evaluate.01 A0
    0.28  0.08       0       0    0.08         0     0  0.08  lexical: exchange.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: exchange.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: exchange.01 A2
   -0.05     0       0   -0.02   -0.02         0 -0.01     0  lexical: execute.02 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: executive.01-n A1
   -0.21     0       0   -0.06   -0.06         0     0 -0.06  lexical: executive.01-n A2
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: executive.01-n A3
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: expand.01 A0
    0.06     0    0.02       0       0      0.02     0  0.02  lexical: expand.01 A1
   -0.06     0       0   -0.02       0     -0.02     0 -0.01  lexical: expand.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: expand.01 A4
    -0.1 -0.03       0       0   -0.03         0 -0.01 -0.02  lexical: expect.01 A0
    0.03     0    0.01       0       0      0.01  0.03 -0.03  lexical: expect.01 A1
    0.12     0    0.04       0    0.04         0     0  0.04  lexical: experience.01 A0
   -0.11     0       0   -0.03       0     -0.03     0 -0.03  lexical: experience.01 A1
    0.09  0.03       0       0    0.03         0     0  0.03  lexical: export.01 A0
    0.09     0    0.03       0       0      0.03     0  0.03  lexical: export.01 A1
   -0.21     0       0   -0.06   -0.06         0     0 -0.06  lexical: export.01 A2
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: express.01 A2
    0.15     0       0    0.05       0      0.05     0  0.05  lexical: extend.01 A4
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.01  lexical: fall.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: fall.01 A3
   -0.12     0       0   -0.04       0     -0.04 -0.03 -0.01  lexical: fall.01 A4
   -0.15     0       0   -0.04   -0.04         0     0 -0.04  lexical: family.01-n A2
   -0.18     0   -0.05       0   -0.05         0     0 -0.05  lexical: fear.01 A0
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: feel.01 A2
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: fight.01 A0
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: fight.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: fight.01 A2
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: figure.04 A0
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  lexical: figure.04 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: file.01 A1
    0.19     0       0    0.06       0      0.06     0  0.06  lexical: file.01 A2
    0.23  0.07       0       0    0.07         0  0.07     0  lexical: fill.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: finance.01 A1
    0.37     0       0    0.11       0      0.11     0  0.11  lexical: finance.01 A2
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: finance.01 A3
   -0.19 -0.06       0       0   -0.06         0 -0.02 -0.04  lexical: find.01 A0
    0.13     0    0.04       0       0      0.04  0.04     0  lexical: find.01 A1
   -0.13     0       0   -0.04   -0.04         0 -0.03     0  lexical: find.01 A2
   -0.19 -0.06       0       0   -0.06         0 -0.03 -0.03  lexical: fine.01 A0
   -0.07     0       0   -0.02       0     -0.02 -0.02     0  lexical: fine.01 A3
    0.12  0.04       0       0    0.04         0     0  0.04  lexical: fire.01 A0
     0.1     0    0.03       0       0      0.03 -0.02  0.05  lexical: fire.01 A1
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: fly.01 A0
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  lexical: fly.01 A1
    0.06  0.02       0       0    0.02         0 -0.02  0.04  lexical: focus.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: focus.01 A1
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: follow.01 A0
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: forecast.01 A0
    0.11  0.03       0       0    0.03         0  0.05 -0.02  lexical: form.01 A0
    0.07  0.02       0       0    0.02         0     0  0.02  lexical: fund.01 A0
    0.06     0       0    0.02       0      0.02     0  0.02  lexical: fund.01 A1
    0.04     0    0.01       0       0      0.01     0  0.02  lexical: fund.01 A2
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: fund.01 A3
     0.2     0       0    0.06       0      0.06     0  0.06  lexical: gain.01 A4
    0.22  0.07       0       0    0.07         0     0  0.07  lexical: gain.02 A0
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: gain.02 A2
   -0.05     0       0   -0.02   -0.02         0     0 -0.01  lexical: gain.02 A3
    0.05     0       0    0.02    0.02         0  0.02     0  lexical: get.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: get.01 A3
   -0.06     0       0   -0.02   -0.02         0 -0.02     0  lexical: get.01 A4
   -0.16     0   -0.05       0   -0.05         0 -0.05     0  lexical: get.03 A1
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  lexical: get.05 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: go.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: go.01 A4
   -0.15 -0.04       0       0   -0.04         0 -0.04     0  lexical: go.06 A0
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: go.06 A2
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: govern.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: govern.01 A2
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: group.01-n A1
   -0.13     0       0   -0.04   -0.04         0     0 -0.04  lexical: group.01-n A2
    -0.1 -0.03       0       0       0     -0.03     0 -0.03  lexical: grow.01 A0
    0.03     0       0    0.01       0      0.01 -0.01  0.02  lexical: grow.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: grow.01 A3
    0.23     0       0    0.07       0      0.07 -0.01  0.07  lexical: grow.01 A4
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  lexical: gyrate.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: headquarters.01-n A1
   -0.09     0   -0.03       0       0     -0.03 -0.03     0  lexical: hear.01 A1
   -0.12 -0.04       0       0   -0.04         0 -0.01 -0.02  lexical: help.01 A0
   -0.11     0   -0.03       0       0     -0.03 -0.01 -0.02  lexical: help.01 A1
    0.48     0       0    0.14    0.14         0     0  0.14  lexical: help.01 A2
   -0.06     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: hold.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: honor.01 A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: honor.01 A2
   -0.14     0   -0.04       0   -0.04         0     0 -0.04  lexical: house.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: hurt.01 A0
    0.19  0.06       0       0    0.06         0     0  0.06  lexical: idea.01-n A0
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: imagine.01 A0
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  lexical: impact.01 A1
    0.13  0.04       0       0    0.04         0 -0.03  0.07  lexical: implement.01 A0
     0.1     0    0.03       0    0.03         0     0  0.03  lexical: implicate.01 A1
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: implicate.01 A2
    0.33   0.1       0       0     0.1         0     0   0.1  lexical: import.01 A0
    0.13     0       0    0.04       0      0.04     0  0.04  lexical: import.01 A2
   -0.09     0       0   -0.03       0     -0.03 -0.01 -0.02  lexical: impose.01 A2
   -0.23 -0.07       0       0   -0.07         0 -0.07     0  lexical: include.01 A0
   -0.02 -0.01       0       0   -0.01         0  0.03 -0.03  lexical: increase.01 A0
    0.31     0       0    0.09       0      0.09  0.09     0  lexical: increase.01 A2
    0.21     0       0    0.06       0      0.06  0.08 -0.02  lexical: increase.01 A3
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: increase.01 A4
    0.16  0.05       0       0    0.05         0     0  0.05  lexical: index.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: indicate.01 A2
   -0.19 -0.06       0       0   -0.06         0     0 -0.06  lexical: inform.01 A0
   -0.19     0       0   -0.06   -0.06         0 -0.01 -0.05  lexical: inform.01 A1
   -0.16     0   -0.05       0       0     -0.05 -0.01 -0.04  lexical: inform.01 A2
   -0.12     0   -0.03       0       0     -0.03     0 -0.03  lexical: inquire.01 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: institution.01-n A2
   -0.05 -0.01       0       0   -0.01         0 -0.01     0  lexical: integrate.01 A0
    0.16     0    0.05       0    0.05         0     0  0.05  lexical: interest.01 A1
    0.15  0.05       0       0    0.05         0  0.07 -0.02  lexical: interview.01 A0
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: introduce.02 A0
   -0.07     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: introduce.02 A2
    0.02  0.01       0       0    0.01         0  0.05 -0.04  lexical: invest.01 A0
    0.03     0    0.01       0       0      0.01 -0.01  0.02  lexical: invest.01 A1
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: invest.01 A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: investigate.01 A2
    0.19  0.06       0       0    0.06         0 -0.01  0.06  lexical: involve.01 A0
   -0.14     0   -0.04       0       0     -0.04 -0.01 -0.03  lexical: involve.01 A2
    0.27  0.08       0       0    0.08         0   0.1 -0.02  lexical: issue.01 A0
    0.11     0       0    0.03    0.03         0  0.05 -0.02  lexical: issue.01 A2
   -0.29 -0.09       0       0   -0.09         0     0 -0.09  lexical: job.01-n A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: job.01-n A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: judge.01 A3
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: kid.01 A1
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  lexical: kid.01 A2
   -0.12     0   -0.04       0   -0.04         0     0 -0.04  lexical: kidnap.01 A1
     0.1     0    0.03       0       0      0.03  0.03     0  lexical: know.01 A1
    -0.1     0       0   -0.03   -0.02     -0.01 -0.03     0  lexical: know.01 A2
   -0.06     0   -0.02       0   -0.02         0     0 -0.02  lexical: lawyer.01-n A1
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: lawyer.01-n A2
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: lawyer.01-n A4
    0.21     0    0.06       0       0      0.06  0.06     0  lexical: lead.01 A1
   -0.13     0   -0.04       0   -0.04         0     0 -0.04  lexical: lead.02 A1
    0.32   0.1       0       0     0.1         0   0.1     0  lexical: let.01 A0
    0.19     0       0    0.06    0.06         0     0  0.06  lexical: license.01 A2
    0.14     0       0    0.04       0      0.04     0  0.05  lexical: limit.01 A0
    0.03     0    0.01       0       0      0.01     0  0.01  lexical: limit.01 A1
   -0.05     0       0   -0.02       0     -0.02     0 -0.01  lexical: limit.01 A2
    0.16  0.05       0       0    0.05         0 -0.02  0.07  lexical: list.01 A0
   -0.12     0       0   -0.04   -0.04         0     0 -0.03  lexical: list.01 A2
   -0.22 -0.07       0       0   -0.07         0     0 -0.07  lexical: loan.01 A0
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  lexical: loan.01 A2
    0.11     0       0    0.03       0      0.03     0  0.03  lexical: loan.01 A3
   -0.11     0       0   -0.03   -0.03         0     0 -0.03  lexical: loan.01 A4
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  lexical: look.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: lose.02 A1
    -0.2     0       0   -0.06   -0.06         0  0.05 -0.11  lexical: lose.02 A2
    0.35     0       0    0.11       0      0.11     0  0.11  lexical: lose.02 A3
     0.3  0.09       0       0    0.09         0  0.05  0.04  lexical: love.01 A0
    0.15     0    0.05       0       0      0.05     0  0.05  lexical: love.01 A1
    -0.1 -0.03       0       0   -0.03         0 -0.03     0  lexical: make.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: make.01 A1
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  lexical: make.01 A2
   -0.12     0       0   -0.04   -0.04         0 -0.02 -0.02  lexical: make.01 A3
    0.09     0    0.03       0    0.06     -0.04     0  0.03  lexical: manage.01 A1
    0.28     0       0    0.08    0.08         0     0  0.08  lexical: manage.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: manage.01 A3
   -0.12     0       0   -0.04   -0.04         0 -0.02 -0.02  lexical: market.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: market.01 A4
    0.07  0.02       0       0    0.02         0     0  0.02  lexical: measure.01 A0
    0.21     0       0    0.06    0.06         0 -0.01  0.07  lexical: meet.03 A1
   -0.19     0   -0.06       0   -0.06         0     0 -0.06  lexical: meet.03 A1-meeting.01
    0.26     0       0    0.08    0.08         0     0  0.08  lexical: meet.03 A2
   -0.12     0       0   -0.04       0     -0.04     0 -0.04  lexical: meet.03 A8
   -0.13     0       0   -0.04       0     -0.04     0 -0.04  lexical: meet.03 A9
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: merge.01 A0
    0.14     0    0.04       0    0.04         0     0  0.04  lexical: merge.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: mix.01 A2
    0.31  0.09       0       0    0.09         0     0  0.09  lexical: modify.01 A0
    0.06  0.02       0       0    0.02         0 -0.03  0.05  lexical: move.01 A0
    0.05     0    0.01       0    0.01         0     0  0.01  lexical: move.01 A1
   -0.06     0       0   -0.02       0     -0.02     0 -0.01  lexical: move.01 A2
   -0.06 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: murder.01 A0
    0.13  0.04       0       0    0.04         0  0.04     0  lexical: name.01 A0
   -0.09     0   -0.03       0   -0.03         0 -0.03     0  lexical: name.01 A1
   -0.05     0       0   -0.02   -0.02         0 -0.02     0  lexical: name.01 A2
    0.05  0.01       0       0    0.01         0 -0.04  0.05  lexical: need.01 A0
     0.2  0.06       0       0    0.06         0     0  0.06  lexical: negotiate.01 A0
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: negotiate.01 A2
    0.27  0.08       0       0    0.08         0  0.05  0.03  lexical: nominate.01 A0
    0.13     0       0    0.04       0      0.04 -0.01  0.05  lexical: nominate.01 A2
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  lexical: oblige.02 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: oblige.02 A3
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: observe.02 A2
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: occupy.01 A1
   -0.16 -0.05       0       0   -0.05         0 -0.03 -0.02  lexical: offer.01 A0
   -0.15     0   -0.04       0       0     -0.04     0 -0.04  lexical: offer.01 A1
    0.13     0       0    0.04       0      0.04 -0.01  0.05  lexical: offer.01 A2
    0.11     0       0    0.03    0.03         0  0.06 -0.03  lexical: offer.01 A3
    -0.1     0   -0.03       0   -0.03         0     0 -0.03  lexical: office.02-n A1
    0.33     0       0     0.1     0.1         0     0   0.1  lexical: officer.01-n A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: official.01-n A1
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: operate.01 A1
    0.18     0    0.05       0       0      0.05     0  0.05  lexical: opine.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: opine.01 A2
    0.07     0       0    0.02    0.02         0 -0.02  0.04  lexical: order.01 A1
   -0.25 -0.07       0       0   -0.07         0     0 -0.07  lexical: order.02 A0
    0.06     0    0.02       0       0      0.02     0  0.02  lexical: order.02 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: own.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: participate.01 A2
   -0.14     0   -0.04       0   -0.04         0 -0.03 -0.01  lexical: party.01 A1
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  lexical: patent.01 A1
   -0.24 -0.07       0       0   -0.07         0     0 -0.07  lexical: pay.01 A0
    0.07     0       0    0.02    0.02         0 -0.05  0.07  lexical: pay.01 A2
    0.29     0    0.09       0       0      0.09  0.08  0.01  lexical: pay.01 A3
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: perform.01 A1
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: period.01-n A1
   -0.08     0       0   -0.03   -0.03         0     0 -0.03  lexical: petition.01 A2
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  lexical: photograph.01 A0
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: photograph.01 A1
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: plan.01 A0
    0.16     0    0.05       0       0      0.05     0  0.05  lexical: plan.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: plan.01 A2
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: plan.01 A3
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: play.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: point.01-n A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: point.02-n A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: policy.01-n A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: policy.01-n A2
   -0.09 -0.03       0       0       0     -0.03     0 -0.03  lexical: portion.01-n A0
   -0.11     0   -0.03       0       0     -0.03 -0.03     0  lexical: post.01 A1
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: post.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: power.01-n A2
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: power.01-n A3
    0.11  0.03       0       0    0.03         0  0.03     0  lexical: prepare.01 A0
   -0.05     0       0   -0.02       0     -0.02 -0.02     0  lexical: prepare.01 A2
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: president.01-n A1
    0.37     0       0    0.11    0.11         0     0  0.11  lexical: president.01-n A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: president.01-n A3
    -0.1 -0.03       0       0       0     -0.03     0 -0.03  lexical: pressure.01 A0
    0.31     0    0.09       0       0      0.09     0  0.09  lexical: pressure.01 A1
     0.1  0.03       0       0    0.03         0     0  0.03  lexical: price.01 A0
    0.13     0    0.04       0       0      0.04     0  0.04  lexical: price.01 A1
    0.17     0       0    0.05       0      0.05     0  0.05  lexical: price.01 A2
    0.22     0       0    0.06    0.06         0     0  0.06  lexical: price.01 A3
   -0.09     0       0   -0.03   -0.03         0 -0.03     0  lexical: print.01 A2
   -0.06     0   -0.02       0   -0.02         0     0 -0.02  lexical: problem.01-n A0
   -0.21     0   -0.06       0   -0.06         0     0 -0.06  lexical: problem.01-n A1
    0.38  0.11       0       0    0.11         0     0  0.11  lexical: process.02 A0
    0.08  0.02       0       0   -0.04      0.07     0  0.02  lexical: produce.01 A0
   -0.05     0       0   -0.01   -0.01     -0.01     0 -0.01  lexical: produce.01 A2
   -0.06     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  lexical: produce.01 A3
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  lexical: prohibit.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: propose.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: propose.01 A3
   -0.14 -0.04       0       0   -0.04         0 -0.04 -0.01  lexical: prosecute.01 A0
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: prosecute.01 A2
   -0.15 -0.05       0       0   -0.04         0 -0.04     0  lexical: protect.01 A0
   -0.12     0   -0.04       0   -0.01     -0.02     0 -0.04  lexical: protect.01 A1
    0.19     0    0.06       0       0      0.06 -0.01  0.06  lexical: protect.01 A2
    0.12     0       0    0.04       0      0.04  0.04     0  lexical: protect.01 A3
   -0.12 -0.04       0       0   -0.04         0 -0.03 -0.01  lexical: prove.01 A0
   -0.06     0       0   -0.02   -0.02         0 -0.01     0  lexical: prove.01 A2
   -0.15 -0.04       0       0   -0.04         0     0 -0.04  lexical: provide.01 A0
   -0.02     0       0       0       0     -0.01  0.02 -0.03  lexical: provide.01 A2
    0.19     0       0    0.06       0      0.06 -0.01  0.07  lexical: publish.01 A1
    0.36  0.11       0       0    0.11         0     0  0.11  lexical: purchase.01 A0
    0.15     0    0.04       0       0      0.04     0  0.04  lexical: purchase.01 A1
    0.23     0       0    0.07    0.07         0     0  0.07  lexical: purchase.01 A2
    0.11     0       0    0.03       0      0.03     0  0.03  lexical: purchase.01 A3
    0.09  0.03       0       0    0.03         0  0.03     0  lexical: put.01 A0
   -0.19 -0.06       0       0   -0.06         0     0 -0.06  lexical: question.01 A0
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: question.01 A1
    0.19     0       0    0.06    0.06         0 -0.02  0.07  lexical: question.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: raise.01 A2
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  lexical: raise.01 A4
    0.14     0       0    0.04       0      0.04     0  0.04  lexical: range.01 A4
   -0.21 -0.06       0       0   -0.06         0     0 -0.06  lexical: rate.01 A0
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: rate.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: rate.01 A3
    0.12     0    0.04       0       0      0.04     0  0.04  lexical: rate.01-n A1
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: rate.01-n A3
   -0.05 -0.02       0       0   -0.02         0  0.02 -0.03  lexical: read.01 A0
   -0.14     0   -0.04       0       0     -0.04 -0.02 -0.02  lexical: read.01 A1
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: read.01 A2
    0.05     0       0    0.02    0.02         0  0.04 -0.02  lexical: receive.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: receive.01 A3
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  lexical: record.01 A0
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: record.01 A1
    0.29     0    0.09       0       0      0.09     0  0.09  lexical: record.02-n A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: record.02-n A3
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: reduce.01 A0
   -0.07     0       0   -0.02       0     -0.02 -0.02     0  lexical: reduce.01 A2
   -0.07     0       0   -0.02       0     -0.02 -0.02 -0.01  lexical: reduce.01 A4
    0.24     0       0    0.07    0.07         0 -0.01  0.08  lexical: refuse.01 A2
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  lexical: regard.01 A0
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  lexical: regard.01 A1
   -0.08     0       0   -0.02   -0.02         0     0 -0.02  lexical: regulate.01 A2
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  lexical: reject.01 A0
   -0.09     0       0   -0.03   -0.03         0 -0.03     0  lexical: remain.01 A2
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: remark.01 A2
   -0.03 -0.01       0       0   -0.01         0  0.03 -0.04  lexical: remove.01 A0
    0.41     0       0    0.12       0      0.12  0.15 -0.03  lexical: remove.01 A2
   -0.16 -0.05       0       0   -0.05         0 -0.03 -0.02  lexical: reply.01 A0
    0.16     0       0    0.05       0      0.05  0.06 -0.01  lexical: reply.01 A1
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  lexical: reply.01 A2
     0.1  0.03       0       0    0.03         0 -0.01  0.04  lexical: report.01 A0
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  lexical: report.01 A1
   -0.13     0       0   -0.04   -0.04         0 -0.01 -0.03  lexical: report.01 A2
    0.26     0    0.08       0       0      0.08     0  0.08  lexical: request.01 A1
    0.28     0       0    0.08    0.08         0     0  0.08  lexical: request.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: request.01 A3
   -0.13 -0.04       0       0       0     -0.04     0 -0.04  lexical: require.01 A0
   -0.07     0       0   -0.02   -0.02         0 -0.03  0.01  lexical: require.01 A2
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: research.01 A0
    0.33     0     0.1       0       0       0.1     0   0.1  lexical: research.01 A1
    0.37  0.11       0       0    0.11         0     0  0.11  lexical: reserve.01-n A0
   -0.18 -0.05       0       0   -0.05         0     0 -0.05  lexical: resist.01 A0
    0.07     0    0.02       0    0.02         0     0  0.02  lexical: respect.01 A0
    0.31  0.09       0       0    0.09         0     0  0.09  lexical: respect.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: respect.01 A2
    0.34   0.1       0       0     0.1         0     0   0.1  lexical: respond.01 A0
   -0.12     0       0   -0.04       0     -0.04     0 -0.04  lexical: respond.01 A1
   -0.04     0   -0.01       0       0     -0.01 -0.01 -0.01  lexical: respond.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: restrict.01 A2
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  lexical: restructure.01 A0
       0     0       0       0       0         0  0.08 -0.08  lexical: result.01 A1
    0.17  0.05       0       0    0.05         0 -0.02  0.08  lexical: review.01 A0
    0.25     0    0.07       0       0      0.07     0  0.07  lexical: review.01 A1
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: review.01 A2
    0.31     0       0    0.09       0      0.09     0  0.09  lexical: review.01 A3
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: right.01-n A0
   -0.12     0   -0.04       0       0     -0.04     0 -0.04  lexical: right.01-n A1
    0.07     0       0    0.02       0      0.02     0  0.02  lexical: right.01-n A3
    0.11     0    0.03       0    0.03         0     0  0.03  lexical: right.05 A1
   -0.16     0       0   -0.05       0     -0.05 -0.02 -0.02  lexical: rise.01 A2
   -0.05     0       0   -0.01       0     -0.01 -0.01 -0.01  lexical: rise.01 A3
   -0.15     0       0   -0.04       0     -0.04 -0.02 -0.02  lexical: rise.01 A4
    0.06  0.02       0       0    0.02         0     0  0.02  lexical: risk.01 A0
   -0.05     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: risk.01 A2
   -0.23 -0.07       0       0   -0.06     -0.01     0 -0.07  lexical: rule.01 A0
   -0.16     0   -0.05       0       0     -0.05     0 -0.05  lexical: rule.01 A1
    0.11     0       0    0.03       0      0.03     0  0.03  lexical: rule.01 A2
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: rule.01 A3
   -0.13 -0.04       0       0   -0.04         0     0 -0.04  lexical: rumor.02 A0
   -0.06     0       0   -0.02   -0.02         0     0 -0.01  lexical: run.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: safety.01-n A2
    -0.2 -0.06       0       0   -0.06         0 -0.06     0  lexical: say.01 A0
    0.07     0       0    0.02    0.02         0  0.02     0  lexical: say.01 A2
   -0.14     0       0   -0.04   -0.01     -0.04 -0.04     0  lexical: say.01 A3
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: scenario.01-n A0
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  lexical: schedule.01 A0
    0.17     0       0    0.05    0.05         0     0  0.05  lexical: sector.01-n A2
    0.16  0.05       0       0       0      0.05     0  0.05  lexical: secure.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: secure.01 A3
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: secure.02 A0
    0.11  0.03       0       0    0.03         0  0.03     0  lexical: see.01 A0
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: seek.01 A2
    0.13     0       0    0.04    0.04         0  0.04     0  lexical: seem.01 A2
     0.1     0       0    0.03    0.03         0     0  0.03  lexical: segment.01-n A2
    0.44  0.13       0       0    0.13         0  0.03  0.11  lexical: sell.01 A0
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  lexical: sell.01 A1
   -0.32     0       0    -0.1    -0.1         0  0.03 -0.12  lexical: sell.01 A2
   -0.11     0       0   -0.03       0     -0.03 -0.03 -0.01  lexical: sell.01 A3
   -0.15     0       0   -0.05   -0.05         0 -0.02 -0.03  lexical: sell.01 A4
    0.27  0.08       0       0    0.08         0  0.05  0.03  lexical: send.01 A0
    0.05     0    0.02       0       0      0.02     0  0.02  lexical: send.01 A1
    0.26     0       0    0.08    0.08         0  0.05  0.03  lexical: send.01 A2
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  lexical: serve.01 A0
   -0.19     0   -0.06       0   -0.01     -0.05 -0.01 -0.05  lexical: serve.01 A1
    0.15     0       0    0.04    0.04         0 -0.02  0.06  lexical: serve.01 A2
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: serve.02 A2
     0.1  0.03       0       0    0.03         0  0.03     0  lexical: set.01 A0
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: set.01 A2
   -0.37 -0.11       0       0   -0.11         0     0 -0.11  lexical: share.01 A0
    0.05     0    0.02       0    0.05     -0.04     0  0.02  lexical: share.01 A1
   -0.13     0       0   -0.04   -0.04         0     0 -0.04  lexical: share.01 A2
   -0.15     0       0   -0.04       0     -0.04     0 -0.04  lexical: share.01 A2-share.01
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: share.01 A3
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: sheet.02-n A0
    0.18  0.05       0       0    0.05         0     0  0.05  lexical: ship.01 A0
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: ship.01 A2
   -0.06     0       0   -0.02   -0.02         0 -0.01     0  lexical: show.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: shrink.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: sign.02 A2
    0.27     0       0    0.08    0.01      0.07     0  0.08  lexical: signal.01 A2
    0.13     0    0.04       0    0.04         0     0  0.04  lexical: situation.01-n A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: specialist.01-n A2
    0.31     0       0    0.09    0.09         0     0  0.09  lexical: specialist.01-n A4
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: speculate.01 A0
   -0.22 -0.06       0       0   -0.06         0     0 -0.06  lexical: spend.01 A0
   -0.11     0   -0.03       0       0     -0.03 -0.01 -0.02  lexical: spend.01 A1
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  lexical: spend.01 A2
    0.22     0       0    0.07       0      0.07     0  0.07  lexical: spend.01 A3
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: spokesman.01-n A1
   -0.09 -0.03       0       0   -0.03         0 -0.03     0  lexical: start.01 A0
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: state.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: stay.01 A2
   -0.12 -0.03       0       0   -0.03         0     0 -0.03  lexical: step.01-n A0
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  lexical: step.01-n A2
   -0.21 -0.06       0       0   -0.06         0     0 -0.06  lexical: stock.01-n A0
     0.2     0       0    0.06       0      0.06     0  0.06  lexical: stock.01-n A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: stock.01-n A3
    0.13     0    0.04       0       0      0.04     0  0.04  lexical: study.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: study.01 A2
    0.03  0.01       0       0    0.01         0     0  0.01  lexical: sue.01 A0
    0.14     0    0.02    0.02    0.04         0     0  0.04  lexical: sue.01 A1
   -0.12     0   -0.02   -0.02       0     -0.04     0 -0.04  lexical: sue.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: sue.01 A2-lawsuit.01
    0.17     0       0    0.05       0      0.05     0  0.05  lexical: sue.01 A3
   -0.13 -0.04       0       0   -0.04         0     0 -0.04  lexical: supply.01 A0
    -0.1     0   -0.03       0       0     -0.03     0 -0.03  lexical: supply.01 A1
     0.2     0       0    0.06    0.06         0     0  0.06  lexical: supply.01 A2
    0.12     0    0.04       0   -0.03      0.07     0  0.04  lexical: support.01 A1
    0.07  0.02       0       0       0      0.02     0  0.02  lexical: surprise.01 A0
    -0.1     0   -0.03       0   -0.03         0     0 -0.03  lexical: surprise.01 A1
    0.21     0    0.06       0    0.06         0     0  0.06  lexical: survey.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: survey.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: survive.01 A1
   -0.34  -0.1       0       0    -0.1         0 -0.03 -0.07  lexical: suspend.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: suspend.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: suspend.01 A3
   -0.07     0       0   -0.02       0     -0.02 -0.02     0  lexical: take.01 A2
    0.27  0.08       0       0    0.08         0  0.05  0.03  lexical: talk.01 A0
   -0.24     0   -0.07       0       0     -0.07 -0.01 -0.06  lexical: talk.01 A1
   -0.19     0       0   -0.06   -0.06         0 -0.01 -0.05  lexical: talk.01 A2
   -0.04 -0.01       0       0       0     -0.01     0 -0.01  lexical: target.01 A0
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  lexical: tax.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: tax.01 A1
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: tax.01 A2
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: tax.01 A3
   -0.24     0       0   -0.07   -0.07         0     0 -0.07  lexical: teach.01 A2
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  lexical: team.01-n A2
   -0.12 -0.04       0       0   -0.04         0 -0.04     0  lexical: tell.01 A0
    0.17  0.05       0       0    0.05         0     0  0.05  lexical: test.01 A0
    0.25     0       0    0.08       0      0.08     0  0.08  lexical: test.01 A1
    0.06     0    0.02       0       0      0.02     0  0.02  lexical: test.01 A2
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: text.01-n A0
    0.56  0.17       0       0    0.17         0  0.07   0.1  lexical: thank.01 A0
     0.3     0    0.09       0    0.09         0     0  0.09  lexical: thank.01 A1
     0.2     0       0    0.06       0      0.06 -0.01  0.07  lexical: thank.01 A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: thing.01-n A2
    0.24  0.07       0       0    0.07         0  0.03  0.04  lexical: think.01 A0
    0.08     0    0.02       0       0      0.02 -0.02  0.04  lexical: think.01 A1
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  lexical: think.01 A2
    0.08     0       0    0.02       0      0.02  0.03 -0.01  lexical: threaten.01 A2
    -0.2     0   -0.06       0   -0.06         0     0 -0.06  lexical: time.01-n A0
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: time.01-n A2
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  lexical: total.01-n A1
   -0.28 -0.09       0       0   -0.09         0 -0.01 -0.07  lexical: trade.01 A0
    0.04     0    0.01       0       0      0.01  0.05 -0.04  lexical: trade.01 A1
    -0.1     0       0   -0.03   -0.03         0 -0.01 -0.02  lexical: trade.01 A2
   -0.34     0    -0.1       0   -0.07     -0.03 -0.01 -0.09  lexical: trade.01 A3
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: trade.01 A3-trader.01
   -0.16     0       0   -0.05       0     -0.05 -0.01 -0.04  lexical: trade.01 A4
    0.18     0    0.05       0       0      0.05     0  0.05  lexical: transact.01 A1
    0.08     0       0    0.03    0.03         0     0  0.03  lexical: transact.01 A2
    0.37     0       0    0.11       0      0.11     0  0.11  lexical: transact.01 A3
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  lexical: transplant.01 A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: transplant.01 A2
    0.09     0       0    0.03       0      0.03 -0.01  0.03  lexical: transport.01 A2
    0.21     0       0    0.06       0      0.06     0  0.06  lexical: transport.01 A3
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: treat.03 A0
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  lexical: trouble.01 A0
    0.08  0.03       0       0    0.03         0  0.06 -0.04  lexical: try.01 A0
    0.26     0       0    0.08       0      0.08     0  0.08  lexical: try.01 A2
    0.16  0.05       0       0    0.05         0     0  0.05  lexical: try.02 A0
    0.08     0    0.02       0    0.02         0     0  0.02  lexical: try.02 A1
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  lexical: try.02 A2
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  lexical: try.02 A2-case.01
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: try.02 A4
    0.34 -0.09    0.09     0.1    0.04      0.06  0.03  0.07  lexical: under $
   -0.39 -0.03   -0.07   -0.02   -0.05     -0.06     0 -0.12  lexical: under %
    0.03  0.02    0.04   -0.05   -0.02      0.03 -0.02  0.02  lexical: under 's
   -0.21     0   -0.05   -0.02   -0.01     -0.05     0 -0.06  lexical: under abandon
   -0.08     0       0   -0.02   -0.01     -0.01 -0.02     0  lexical: under able
   -0.07     0   -0.01   -0.01   -0.01     -0.01 -0.02     0  lexical: under about
   -0.05 -0.01       0       0   -0.01         0     0 -0.02  lexical: under account
    0.19  0.11   -0.02   -0.04    0.07     -0.02     0  0.06  lexical: under acquire
     0.1  0.03       0       0    0.03         0  0.03     0  lexical: under acquisition
   -0.13 -0.02       0   -0.01   -0.03     -0.01     0 -0.04  lexical: under activity
     0.1 -0.01    0.08   -0.04   -0.04      0.07     0  0.03  lexical: under add
    0.13 -0.05    0.12   -0.04   -0.06       0.1 -0.06   0.1  lexical: under admit
    0.16     0       0    0.05    0.05     -0.01     0  0.05  lexical: under advantage
    0.06 -0.01   -0.01    0.04    0.04     -0.03     0  0.02  lexical: under agree
   -0.23     0   -0.02   -0.05   -0.03     -0.03  0.02 -0.08  lexical: under agreement
   -0.03     0       0       0   -0.01         0     0 -0.01  lexical: under all
   -0.06     0   -0.01   -0.01   -0.01     -0.01 -0.02     0  lexical: under allow
    0.48  0.04    0.12   -0.02    0.09      0.06  0.06  0.09  lexical: under amount
    0.09  0.04   -0.01       0    0.04     -0.01 -0.03  0.05  lexical: under announce
   -0.08 -0.01   -0.02       0   -0.01     -0.02     0 -0.02  lexical: under anyone
   -0.21 -0.03   -0.02   -0.01   -0.05     -0.01     0 -0.06  lexical: under appeal
    0.14  0.03   -0.01    0.03    0.01      0.03  0.01  0.03  lexical: under appear
    0.34 -0.04    0.06    0.08    0.01       0.1  0.06  0.05  lexical: under apply
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  lexical: under approach
    0.02 -0.02       0    0.02   -0.03      0.04 -0.01  0.02  lexical: under approve
    -0.1     0   -0.01   -0.01       0     -0.03 -0.01 -0.02  lexical: under area
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: under argue
   -0.13 -0.03       0   -0.01   -0.04         0     0 -0.04  lexical: under arise
   -0.05 -0.01   -0.01    0.01    0.01     -0.02  0.01 -0.02  lexical: under ask
   -0.25 -0.05       0   -0.02   -0.05     -0.02     0 -0.07  lexical: under assume
   -0.27 -0.06   -0.01       0   -0.06     -0.02     0 -0.08  lexical: under attend
    0.05  0.04   -0.03       0    0.06     -0.05     0  0.02  lexical: under attribute
    0.21     0    0.06       0       0      0.06  0.06     0  lexical: under average
    0.12  0.05       0   -0.01    0.05     -0.01     0  0.04  lexical: under avert
   -0.04 -0.01       0   -0.01   -0.01     -0.01     0 -0.01  lexical: under avoid
   -0.11 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  lexical: under backlog
   -0.19 -0.06       0       0   -0.06         0     0 -0.06  lexical: under bar
   -0.16 -0.03   -0.05    0.04    0.02     -0.06     0 -0.05  lexical: under base
    0.07 -0.02    0.05       0   -0.02      0.05     0  0.02  lexical: under battle
    0.09  0.16   -0.12   -0.01    0.02      0.01  0.02  0.01  lexical: under be
   -0.24 -0.06       0   -0.01   -0.06     -0.01     0 -0.07  lexical: under beat
    0.29     0   -0.02    0.11    0.05      0.04  0.01  0.08  lexical: under become
    0.06 -0.05    0.02    0.05    0.01         0  0.04 -0.03  lexical: under begin
    0.18  0.06       0   -0.01    0.06     -0.01     0  0.05  lexical: under benefit
   -0.12     0   -0.01   -0.03       0     -0.03     0 -0.03  lexical: under better
   -0.11 -0.03       0   -0.01   -0.03     -0.01 -0.02 -0.01  lexical: under bid
     0.5  0.08       0    0.07    0.07      0.08  0.09  0.06  lexical: under bill
   -0.06 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under blame
       0 -0.05    0.06   -0.01   -0.06      0.06     0     0  lexical: under bond
   -0.23 -0.02   -0.02   -0.03   -0.03     -0.04     0 -0.07  lexical: under booklet
   -0.24 -0.03   -0.02   -0.02   -0.05     -0.02     0 -0.07  lexical: under boost
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  lexical: under breach
    -0.1 -0.08    0.06   -0.01   -0.01     -0.02     0 -0.03  lexical: under break
   -0.25 -0.05   -0.02       0   -0.06     -0.01     0 -0.07  lexical: under bring
    0.03  0.04   -0.03       0    0.02     -0.01     0  0.01  lexical: under build
    0.01 -0.02   -0.05    0.08    0.04     -0.03     0     0  lexical: under buy
   -0.06 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under calculate
    0.43  0.09   -0.01    0.05    0.14     -0.01     0  0.13  lexical: under call
   -0.41 -0.03   -0.04   -0.05   -0.06     -0.07 -0.01 -0.11  lexical: under cause
   -0.11 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  lexical: under ceiling
    0.18     0    0.08   -0.02   -0.03      0.08     0  0.06  lexical: under center
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  lexical: under chairman
   -0.02  0.03   -0.03   -0.01    0.03     -0.03     0     0  lexical: under change
   -0.07 -0.02   -0.03    0.03   -0.04      0.02 -0.03  0.01  lexical: under charge
    -0.2 -0.01   -0.04   -0.01   -0.02     -0.04     0 -0.06  lexical: under cite
    0.25  0.03   -0.01    0.06    0.09     -0.01 -0.03   0.1  lexical: under claim
    0.12  0.03       0       0    0.03         0     0  0.03  lexical: under climb
    0.19 -0.06    0.16   -0.04   -0.07      0.12     0  0.06  lexical: under close
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: under collapse
   -0.07     0   -0.01   -0.02   -0.02         0     0 -0.02  lexical: under combination
   -0.15 -0.03   -0.01       0   -0.03     -0.01 -0.01 -0.04  lexical: under combine
   -0.09  0.03   -0.04   -0.02   -0.02     -0.01 -0.06  0.04  lexical: under come
    0.09  0.05       0   -0.02    0.03         0  0.03     0  lexical: under commodity
   -0.36 -0.03   -0.02   -0.06   -0.08     -0.02 -0.03 -0.08  lexical: under company
   -0.02 -0.03    0.03   -0.01   -0.03      0.03     0 -0.01  lexical: under compare
   -0.07 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  lexical: under complain
    0.25 -0.07    0.03    0.11   -0.06      0.13     0  0.08  lexical: under complete
    0.06 -0.04    0.07   -0.01   -0.05      0.07     0  0.02  lexical: under concern
    0.08 -0.02    0.06   -0.02   -0.05      0.07     0  0.02  lexical: under conduct
   -0.21 -0.05       0   -0.02   -0.06         0     0 -0.06  lexical: under confirm
    0.15  0.06       0   -0.01    0.06     -0.01     0  0.05  lexical: under connection
    0.23  0.05    0.06   -0.05    0.02      0.04     0  0.07  lexical: under consider
    0.12 -0.03       0    0.07    0.04     -0.01  0.04     0  lexical: under contact
    -0.2 -0.03   -0.02   -0.02   -0.04     -0.02 -0.02 -0.04  lexical: under continue
    0.11  0.06   -0.01   -0.01    0.05     -0.01     0  0.03  lexical: under contrast
       0  0.01    0.03   -0.04   -0.01      0.01     0     0  lexical: under cost
   -0.19 -0.01       0   -0.05   -0.05     -0.01     0 -0.06  lexical: under cover
   -0.18 -0.03   -0.02   -0.01   -0.03     -0.02     0 -0.05  lexical: under curb
    0.18  0.06       0   -0.01    0.05         0     0  0.05  lexical: under curtail
    0.31 -0.03    0.09    0.04    0.05      0.04     0  0.09  lexical: under cut
    0.14     0   -0.02    0.07    0.08     -0.04     0  0.05  lexical: under date
   -0.05 -0.01       0       0   -0.01     -0.01 -0.01 -0.01  lexical: under deal
   -0.01 -0.01    0.03   -0.02   -0.02      0.02  0.01 -0.02  lexical: under decline
   -0.34 -0.02   -0.03   -0.05    -0.1     -0.01     0  -0.1  lexical: under demand
    0.29  0.06   -0.02    0.05    0.06      0.03     0  0.09  lexical: under deny
   -0.18 -0.05       0       0   -0.04     -0.01     0 -0.05  lexical: under describe
    0.01  0.05   -0.04       0    0.02     -0.01     0     0  lexical: under deserve
    0.35  0.07   -0.02    0.06    0.07      0.04     0  0.11  lexical: under develop
   -0.13 -0.03       0   -0.01   -0.04         0     0 -0.04  lexical: under difference
    0.23     0   -0.01    0.08    0.07         0     0  0.07  lexical: under director
    0.06 -0.02    0.04       0   -0.02      0.04     0  0.02  lexical: under discharge
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  lexical: under disclose
   -0.13     0   -0.01   -0.03       0     -0.04     0 -0.04  lexical: under discourage
    0.09  0.06   -0.01   -0.02    0.04     -0.01     0  0.03  lexical: under discuss
   -0.19 -0.02   -0.02   -0.02   -0.03     -0.03 -0.01 -0.05  lexical: under distribute
    0.03  0.05   -0.06    0.02    0.08     -0.07 -0.04  0.05  lexical: under do
    0.23 -0.05    0.06    0.06    0.01      0.06     0  0.07  lexical: under dominate
    0.32  0.11       0   -0.01     0.1     -0.01     0   0.1  lexical: under double
   -0.12 -0.06    0.04   -0.02   -0.07      0.03     0 -0.04  lexical: under down
   -0.23 -0.05   -0.01   -0.02   -0.06     -0.01 -0.01 -0.06  lexical: under drive
    0.35  0.06    0.03    0.02    0.13     -0.03     0  0.11  lexical: under drop
   -0.18 -0.04   -0.01   -0.01   -0.03     -0.02     0 -0.05  lexical: under due
   -0.18 -0.03   -0.01   -0.02   -0.04     -0.02     0 -0.06  lexical: under earn
       0 -0.03    0.03       0       0         0     0     0  lexical: under ease
    0.14     0       0    0.04   -0.03      0.07  0.04     0  lexical: under effort
   -0.01 -0.04   -0.03    0.06   -0.07      0.07     0     0  lexical: under eliminate
   -0.17 -0.02   -0.01   -0.02   -0.02     -0.03     0 -0.05  lexical: under encourage
    0.03   0.1   -0.04   -0.05    0.04     -0.03 -0.02  0.03  lexical: under end
    0.11  0.04   -0.01       0    0.04     -0.01  0.07 -0.04  lexical: under enjoy
   -0.07 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under estimate
   -0.17     0   -0.01   -0.03   -0.01     -0.05     0 -0.05  lexical: under evolve
    0.53  0.13       0    0.03    0.13      0.03  0.06   0.1  lexical: under exchange
    0.22     0    0.07   -0.01   -0.01      0.07     0  0.07  lexical: under execute
   -0.13     0   -0.03   -0.01   -0.01     -0.03     0 -0.04  lexical: under executive
   -0.07     0   -0.02       0   -0.02         0     0 -0.02  lexical: under expand
    0.01 -0.07    0.03    0.04   -0.01      0.01 -0.03  0.03  lexical: under expect
   -0.09 -0.02       0       0   -0.02         0 -0.01 -0.02  lexical: under experience
    0.06     0    0.03   -0.01    0.03     -0.01     0  0.02  lexical: under expire
    0.23 -0.02    0.14   -0.05   -0.03       0.1 -0.01  0.08  lexical: under extend
   -0.08 -0.01       0       0   -0.01     -0.01     0 -0.02  lexical: under face
   -0.17 -0.02   -0.02   -0.01   -0.03     -0.03     0 -0.05  lexical: under fall
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: under fare
   -0.06 -0.01       0       0   -0.01         0     0 -0.02  lexical: under feature
    0.17 -0.04   -0.02    0.11    0.09     -0.04  0.04  0.01  lexical: under fee
    0.01 -0.06   -0.01    0.07   -0.06      0.07     0  0.01  lexical: under fell
   -0.25 -0.03   -0.04   -0.01   -0.03     -0.04 -0.02 -0.06  lexical: under fight
    0.03  0.05   -0.04   -0.01    0.02     -0.01     0  0.01  lexical: under file
     0.3  0.05       0    0.04    0.09         0     0  0.09  lexical: under finance
    0.24  0.04    0.02    0.02       0      0.07     0  0.07  lexical: under find
   -0.05 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  lexical: under fine
   -0.04 -0.01       0   -0.01   -0.01         0     0 -0.01  lexical: under firm
   -0.09 -0.01       0   -0.01   -0.02         0 -0.01 -0.02  lexical: under first
   -0.21 -0.03   -0.02   -0.02   -0.04     -0.02     0 -0.06  lexical: under focus
    0.11  0.05    0.01   -0.03    0.04     -0.01 -0.08  0.11  lexical: under follow
     0.1 -0.03   -0.01    0.07    0.05     -0.02     0  0.03  lexical: under force
   -0.25 -0.04   -0.02   -0.02   -0.04     -0.03     0 -0.08  lexical: under form
   -0.05 -0.01       0       0   -0.01     -0.01     0 -0.02  lexical: under forward
   -0.08 -0.01       0   -0.01       0     -0.02     0 -0.02  lexical: under fuel
   -0.12 -0.06   -0.01    0.03   -0.07      0.03 -0.04     0  lexical: under fund
   -0.14 -0.03       0   -0.01   -0.04         0     0 -0.04  lexical: under funding
    0.29  0.15    0.01   -0.08    0.08      0.01     0  0.09  lexical: under gain
    -0.2  0.06   -0.05   -0.07    0.05     -0.11 -0.03 -0.03  lexical: under get
    0.34  0.15       0   -0.04    0.06      0.04  0.02  0.08  lexical: under give
    0.07   0.1   -0.03   -0.06   -0.06      0.08 -0.03  0.05  lexical: under go
    -0.1 -0.02       0   -0.01   -0.02     -0.01 -0.01 -0.02  lexical: under group
    0.36  0.02    0.13   -0.04       0       0.1     0  0.11  lexical: under grow
   -0.09 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.03  lexical: under growth
   -0.13 -0.02   -0.02       0   -0.03     -0.01     0 -0.04  lexical: under halt
   -0.19 -0.02   -0.01   -0.03   -0.02     -0.03 -0.02 -0.03  lexical: under harder
    0.27     0    0.01    0.07    0.01      0.07  0.01  0.07  lexical: under have
   -0.03  0.04       0   -0.05       0     -0.01 -0.05  0.05  lexical: under hear
   -0.36 -0.04   -0.04   -0.03   -0.04     -0.07 -0.08 -0.03  lexical: under help
    0.05  0.06   -0.01   -0.03    0.05     -0.03     0  0.02  lexical: under hit
    0.11  0.09   -0.01   -0.04    0.06     -0.03 -0.01  0.04  lexical: under hold
    0.11     0    0.05   -0.01       0      0.04 -0.01  0.04  lexical: under hop
    0.11  0.05   -0.02   -0.01    0.05     -0.02 -0.05  0.08  lexical: under hope
   -0.09 -0.02       0       0   -0.03         0 -0.03     0  lexical: under idea
    0.24  0.02    0.05       0    0.02      0.05  0.03  0.04  lexical: under identify
   -0.05     0   -0.01   -0.01       0     -0.01     0 -0.01  lexical: under impact
    0.33  0.05    0.05       0    0.05      0.05     0   0.1  lexical: under implication
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  lexical: under imply
   -0.18 -0.01       0   -0.05   -0.03     -0.02     0 -0.05  lexical: under impose
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: under improve
    0.12  0.08   -0.05    0.01    0.04         0     0  0.04  lexical: under include
    0.46  0.03   -0.05    0.16    0.03      0.11  0.08  0.05  lexical: under increase
    0.01  0.05   -0.04   -0.01       0         0 -0.01  0.01  lexical: under index
    0.22  0.04    0.03       0    0.07         0     0  0.07  lexical: under indicator
    0.28     0    0.09   -0.01   -0.01      0.09     0  0.09  lexical: under insist
   -0.28 -0.02   -0.05   -0.02   -0.05     -0.03 -0.02 -0.06  lexical: under interest
   -0.16 -0.02       0   -0.02   -0.03     -0.02     0 -0.05  lexical: under interpret
     0.2  0.08       0   -0.02    0.07     -0.01 -0.02  0.08  lexical: under invest
    0.14  0.06   -0.02       0       0      0.04     0  0.04  lexical: under investigation
   -0.05     0   -0.01       0   -0.01     -0.01     0 -0.01  lexical: under investment
   -0.26  0.03   -0.05   -0.06   -0.05     -0.03     0 -0.07  lexical: under involve
   -0.23 -0.05   -0.04    0.02   -0.09      0.02  0.04 -0.11  lexical: under issue
    0.03     0   -0.02    0.02    0.02     -0.01     0  0.01  lexical: under join
    0.18  0.07       0   -0.02    0.07     -0.02     0  0.06  lexical: under jump
    0.03  0.04    0.01   -0.05   -0.01      0.02 -0.01  0.01  lexical: under keep
    0.21     0    0.07   -0.01    0.06         0 -0.01  0.07  lexical: under kid
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  lexical: under kind
   -0.16     0   -0.03   -0.02   -0.01     -0.04 -0.01 -0.04  lexical: under know
    0.38  0.07    0.07   -0.02    0.07      0.05     0  0.11  lexical: under lack
   -0.05 -0.02   -0.02    0.02       0     -0.02     0 -0.02  lexical: under launch
    0.14  0.04    0.03   -0.02    0.08     -0.04     0  0.04  lexical: under lead
   -0.11 -0.04    0.03   -0.02    0.03     -0.06     0 -0.03  lexical: under leave
   -0.11     0   -0.03       0       0     -0.03 -0.02 -0.01  lexical: under let
    0.52 -0.01   -0.01    0.18    0.17     -0.02  0.18 -0.03  lexical: under letter
   -0.11 -0.02       0   -0.02       0     -0.03     0 -0.03  lexical: under level
   -0.15     0   -0.04       0   -0.04         0     0 -0.04  lexical: under life
    0.04     0    0.02   -0.01    0.01         0  0.04 -0.03  lexical: under like
    0.05  0.05       0   -0.03    0.04     -0.02  0.02     0  lexical: under likely
    0.14 -0.05   -0.02    0.11   -0.06       0.1     0  0.04  lexical: under limit
   -0.33 -0.03   -0.01   -0.05   -0.07     -0.03     0  -0.1  lexical: under line
    0.14  0.04       0       0    0.04         0 -0.01  0.05  lexical: under list
   -0.11 -0.01   -0.01   -0.02   -0.01     -0.03 -0.01 -0.02  lexical: under loan
   -0.02 -0.03   -0.03    0.05   -0.03      0.02  0.02 -0.03  lexical: under look
   -0.08  0.03   -0.04   -0.01       0     -0.02     0 -0.02  lexical: under lose
   -0.07     0   -0.02       0   -0.02         0     0 -0.02  lexical: under majority
    -0.1  0.21    -0.2   -0.04    0.06     -0.09 -0.04  0.01  lexical: under make
   -0.05 -0.01       0       0   -0.01         0 -0.01     0  lexical: under maker
   -0.19 -0.01   -0.03   -0.01   -0.05     -0.01 -0.01 -0.05  lexical: under manager
   -0.09 -0.02       0   -0.01   -0.02     -0.01 -0.01 -0.01  lexical: under market
    -0.1 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  lexical: under measure
   -0.18 -0.04   -0.01       0   -0.05         0     0 -0.06  lexical: under meet
   -0.08 -0.01       0   -0.01   -0.02         0 -0.02     0  lexical: under meeting
    -0.2 -0.01   -0.02   -0.03   -0.03     -0.03     0 -0.06  lexical: under member
   -0.05     0       0   -0.01   -0.01         0 -0.02     0  lexical: under men
   -0.06 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  lexical: under model
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: under money
    0.01  0.05   -0.03   -0.02    0.01     -0.01  0.04 -0.03  lexical: under more
   -0.04     0       0   -0.01   -0.01     -0.01 -0.01     0  lexical: under move
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: under name
   -0.21 -0.05       0   -0.01   -0.05     -0.01     0 -0.06  lexical: under narrow
    -0.1 -0.01   -0.02       0   -0.01     -0.02 -0.03     0  lexical: under nation
   -0.11  -0.1   -0.04     0.1    0.04     -0.08 -0.05  0.02  lexical: under need
   -0.26 -0.03   -0.04   -0.01   -0.07     -0.01 -0.01 -0.07  lexical: under note
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: under nothing
    0.29 -0.02       0    0.11    0.11     -0.02  0.12 -0.03  lexical: under notify
   -0.18 -0.02   -0.02   -0.01   -0.04     -0.01 -0.02 -0.03  lexical: under number
   -0.03     0       0       0       0         0     0 -0.01  lexical: under objective
   -0.09     0   -0.02       0       0     -0.02     0 -0.03  lexical: under occur
    0.15  0.14   -0.01   -0.09    0.09     -0.05     0  0.05  lexical: under offer
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: under office
    0.19  0.04   -0.02    0.03    0.03      0.03     0  0.06  lexical: under offset
   -0.03 -0.04   -0.02    0.05    0.02     -0.03 -0.02  0.01  lexical: under one
    0.13 -0.01    0.08   -0.03    0.07     -0.03     0  0.04  lexical: under open
   -0.01  0.01       0   -0.01       0     -0.01 -0.03  0.03  lexical: under operation
    0.18     0   -0.02    0.07    0.07     -0.02  0.06     0  lexical: under opportunity
   -0.26 -0.02   -0.03   -0.02   -0.05     -0.03     0 -0.08  lexical: under oppose
    0.15  0.01   -0.02    0.05    0.07     -0.02  0.14 -0.09  lexical: under order
   -0.14 -0.02   -0.01   -0.01   -0.02     -0.02     0 -0.04  lexical: under outbreak
    -0.2 -0.05   -0.01   -0.01   -0.05     -0.01     0 -0.06  lexical: under outlaw
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: under package
    0.28  0.11   -0.02   -0.01    0.11     -0.03     0  0.09  lexical: under part
    0.21 -0.01    0.07       0    0.06         0     0  0.06  lexical: under partner
    0.73  0.03   -0.06    0.25   -0.04      0.26  0.01  0.21  lexical: under pay
    0.53  0.09    0.07       0    0.09      0.07     0  0.16  lexical: under payment
   -0.14     0   -0.04       0       0     -0.04 -0.01 -0.03  lexical: under people
   -0.08     0   -0.02       0   -0.02         0     0 -0.02  lexical: under pick
     0.1 -0.02    0.06   -0.01    0.04     -0.01     0  0.03  lexical: under piece
   -0.27 -0.05   -0.04    0.01   -0.03     -0.05 -0.11  0.03  lexical: under plan
   -0.08 -0.01   -0.01       0   -0.01     -0.01 -0.01 -0.02  lexical: under portfolio
    -0.1 -0.02   -0.01       0   -0.03         0     0 -0.03  lexical: under pose
    -0.2     0       0   -0.06    0.04      -0.1     0 -0.06  lexical: under post
   -0.17 -0.03   -0.01   -0.01   -0.04     -0.01 -0.04 -0.01  lexical: under power
   -0.06 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under practice
    0.16  0.05       0       0    0.05         0     0  0.05  lexical: under prepare
    0.18  0.05   -0.03    0.03    0.07     -0.01     0  0.05  lexical: under president
   -0.23 -0.05       0   -0.01   -0.06     -0.01     0 -0.07  lexical: under prevent
    0.09 -0.05    0.02    0.05   -0.08      0.11 -0.02  0.04  lexical: under price
   -0.09 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  lexical: under print
   -0.12  0.01   -0.05       0   -0.03         0 -0.01 -0.03  lexical: under problem
   -0.26 -0.05   -0.02   -0.01   -0.05     -0.03 -0.04 -0.04  lexical: under process
    0.08  0.03       0   -0.01    0.03         0     0  0.03  lexical: under produce
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: under producer
   -0.05     0   -0.01   -0.01       0     -0.01     0 -0.02  lexical: under profit
    0.11  0.04       0       0    0.04         0 -0.02  0.05  lexical: under program
    0.11 -0.04    0.09   -0.02   -0.05      0.08     0  0.03  lexical: under prohibit
    0.14  0.06   -0.01   -0.01    0.05     -0.01     0  0.04  lexical: under promise
    0.01     0   -0.02    0.03   -0.01      0.01     0     0  lexical: under promote
    0.14  0.06       0   -0.02    0.06     -0.02     0  0.04  lexical: under prompt
   -0.13     0    0.02   -0.05   -0.07      0.03 -0.01 -0.03  lexical: under propose
    0.11 -0.02    0.07   -0.01    0.04     -0.01     0  0.03  lexical: under prosecute
    0.11  0.07   -0.02   -0.01    0.06     -0.02     0  0.03  lexical: under protect
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: under prove
   -0.09  0.07   -0.06   -0.04       0     -0.03     0 -0.03  lexical: under provide
   -0.07  0.03   -0.01   -0.04       0     -0.02     0 -0.02  lexical: under provoke
   -0.17 -0.04       0   -0.01   -0.05     -0.01     0 -0.05  lexical: under purchase
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  lexical: under pursue
    0.11  0.05       0   -0.01    0.04     -0.01     0  0.03  lexical: under push
    0.01  0.04       0   -0.03   -0.07      0.07     0     0  lexical: under put
   -0.08     0       0   -0.02   -0.02         0 -0.02     0  lexical: under quarter
   -0.04 -0.02   -0.01    0.02   -0.02      0.01  0.12 -0.13  lexical: under question
    0.26  0.04   -0.03    0.07       0      0.07 -0.01  0.09  lexical: under raise
    0.14  0.06       0   -0.02    0.04         0     0  0.04  lexical: under range
    -0.3 -0.02   -0.02   -0.05   -0.04     -0.05 -0.04 -0.05  lexical: under rate
   -0.06 -0.04   -0.02    0.04    0.01     -0.03     0 -0.02  lexical: under reach
    -0.1 -0.02       0   -0.01   -0.03         0 -0.01 -0.01  lexical: under read
    0.43 -0.06   -0.02    0.21    0.12      0.01     0  0.13  lexical: under reason
    0.07     0    0.03   -0.01    0.03     -0.01     0  0.02  lexical: under recall
   -0.13  0.03   -0.04   -0.03    0.01     -0.05     0 -0.04  lexical: under receive
    -0.2 -0.01   -0.03   -0.02   -0.02     -0.04     0 -0.06  lexical: under record
   -0.08     0   -0.02   -0.01       0     -0.03     0 -0.03  lexical: under redeem
   -0.03  0.07   -0.02   -0.06    0.06     -0.07     0 -0.01  lexical: under reduce
   -0.15 -0.02   -0.03       0   -0.02     -0.03     0 -0.04  lexical: under refer
    0.08 -0.01   -0.02    0.05    0.03         0     0  0.03  lexical: under reflect
   -0.15 -0.01   -0.01   -0.03   -0.03     -0.02     0 -0.05  lexical: under register
    0.17 -0.02       0    0.06   -0.02      0.07     0  0.05  lexical: under reject
    0.25  0.06    0.02   -0.01    0.09     -0.01     0  0.07  lexical: under relate
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  lexical: under relation
    0.32  0.08    0.02       0    0.07      0.03 -0.01  0.11  lexical: under remain
    0.09  0.06       0   -0.03    0.06     -0.03     0  0.03  lexical: under remove
    0.06  0.05    0.03   -0.06    0.04     -0.03  0.02     0  lexical: under repay
    0.04  0.03    0.05   -0.06    0.07     -0.05  0.04 -0.03  lexical: under report
    0.23  0.02    0.07   -0.02    0.03      0.04     0  0.07  lexical: under represent
    0.03  0.03   -0.01   -0.02    0.03     -0.02 -0.04  0.05  lexical: under require
   -0.11  0.02   -0.02   -0.04   -0.01     -0.02     0 -0.03  lexical: under requirement
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: under research
   -0.05 -0.01       0   -0.01   -0.01         0 -0.01 -0.01  lexical: under researcher
    0.01  0.02   -0.01       0    0.03     -0.02 -0.02  0.02  lexical: under reserve
     0.4  0.06    0.07   -0.01    0.13     -0.01  0.05  0.07  lexical: under resolution
    0.08 -0.01   -0.02    0.05    0.04     -0.02     0  0.02  lexical: under resolve
    0.15  0.07       0   -0.02    0.05         0     0  0.05  lexical: under response
    0.19  0.04    0.04   -0.02   -0.04       0.1 -0.03  0.09  lexical: under result
    0.16     0    0.05       0       0      0.05     0  0.05  lexical: under retain
   -0.06 -0.12    0.03    0.08   -0.08      0.06     0 -0.02  lexical: under return
    0.46  0.12    0.12    -0.1    0.06      0.08  0.05  0.09  lexical: under review
    0.24     0    0.08   -0.01   -0.01      0.08     0  0.07  lexical: under revise
    0.22  0.05    0.04   -0.03    0.02      0.04  0.02  0.05  lexical: under right
    0.04     0    0.03   -0.02    0.04     -0.03     0  0.01  lexical: under ring
    0.63     0    0.04    0.15   -0.06      0.25  0.02  0.17  lexical: under rise
   -0.09     0   -0.03       0   -0.02         0     0 -0.02  lexical: under risk
    0.05  0.06       0   -0.04    0.06     -0.04     0  0.02  lexical: under run
    0.03 -0.01    0.02       0    0.05     -0.04 -0.04  0.05  lexical: under sale
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: under save
   -0.06  0.13   -0.17    0.03    0.08      -0.1  0.02 -0.04  lexical: under say
    0.46  0.06       0    0.08    0.06      0.08  0.06  0.08  lexical: under schedule
    0.22  0.04    0.05   -0.02    0.02      0.05     0  0.07  lexical: under section
   -0.03 -0.11    0.03    0.07   -0.14      0.13 -0.04  0.03  lexical: under see
    0.55  0.07     0.1       0    0.17         0 -0.01  0.17  lexical: under seek
   -0.16     0   -0.03   -0.02   -0.01     -0.04 -0.01 -0.03  lexical: under seem
    0.41  0.14   -0.05    0.03    0.05      0.07 -0.02  0.14  lexical: under sell
   -0.12  0.04   -0.04   -0.03    0.03     -0.07     0 -0.03  lexical: under send
    0.05 -0.03    0.04       0   -0.03      0.04     0  0.02  lexical: under series
    0.13 -0.01       0    0.05    0.04         0  0.05 -0.01  lexical: under service
   -0.06 -0.01    0.03   -0.04   -0.02         0     0 -0.01  lexical: under set
    0.03 -0.02    0.07   -0.03   -0.06      0.06     0  0.01  lexical: under settle
   -0.33 -0.07   -0.01   -0.02   -0.07     -0.03 -0.01 -0.09  lexical: under share
    0.07 -0.06     0.1   -0.02   -0.01      0.03     0  0.02  lexical: under show
   -0.01 -0.01   -0.02    0.03       0         0     0     0  lexical: under sign
    0.17     0   -0.02    0.07    0.07     -0.02     0  0.05  lexical: under slow
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  lexical: under soar
   -0.14 -0.01   -0.02   -0.01   -0.01     -0.03 -0.01 -0.03  lexical: under software
   -0.11 -0.01       0   -0.02   -0.01     -0.02     0 -0.03  lexical: under some
     0.1 -0.02    0.06   -0.01    0.04     -0.01     0  0.03  lexical: under sort
    -0.1 -0.02       0   -0.01   -0.02     -0.01     0 -0.03  lexical: under speak
   -0.13 -0.03       0   -0.01   -0.03     -0.01 -0.03 -0.01  lexical: under speech
   -0.25 -0.03   -0.02   -0.02   -0.03     -0.04     0 -0.07  lexical: under spend
    0.05 -0.04    0.05       0    0.01         0     0  0.01  lexical: under start
   -0.01 -0.04    0.04   -0.01    0.01     -0.02     0     0  lexical: under stem
    0.03 -0.01    0.04   -0.02   -0.02      0.03 -0.01  0.02  lexical: under step
    0.24 -0.01       0    0.08    0.07         0  0.07     0  lexical: under stir
   -0.12 -0.03       0   -0.01   -0.03     -0.01     0 -0.04  lexical: under stock
   -0.13 -0.09    0.08   -0.03   -0.11      0.07 -0.03 -0.01  lexical: under stop
    0.02  0.03   -0.03       0    0.01         0  0.06 -0.05  lexical: under stress
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  lexical: under study
    0.02  0.01   -0.03    0.03    0.04     -0.03     0  0.01  lexical: under submit
   -0.05 -0.01       0       0   -0.02         0     0 -0.01  lexical: under sue
    -0.1 -0.01   -0.01   -0.01   -0.03         0     0 -0.03  lexical: under suffer
    -0.2 -0.03   -0.02       0   -0.03     -0.03     0 -0.06  lexical: under suggest
   -0.13 -0.01   -0.02   -0.01   -0.02     -0.02     0 -0.04  lexical: under support
    0.25  0.09       0   -0.01    0.08     -0.01     0  0.08  lexical: under survive
   -0.16 -0.02   -0.01   -0.01   -0.03     -0.02 -0.02 -0.03  lexical: under suspend
   -0.07 -0.02       0   -0.01   -0.02         0     0 -0.02  lexical: under swing
   -0.13  0.06   -0.12    0.02    0.01     -0.05 -0.01 -0.03  lexical: under take
   -0.01  0.03   -0.01   -0.03    0.01     -0.01  0.01 -0.02  lexical: under talk
    0.02  0.03   -0.02       0    0.03     -0.02     0  0.01  lexical: under target
   -0.13 -0.01       0   -0.02   -0.03     -0.01     0 -0.04  lexical: under team
   -0.14 -0.03   -0.01       0   -0.03     -0.01     0 -0.04  lexical: under technology
   -0.02 -0.04   -0.01    0.05    0.01     -0.02     0 -0.01  lexical: under tell
   -0.05 -0.01       0   -0.01   -0.01         0     0 -0.02  lexical: under text
    0.07  0.03   -0.01       0    0.03     -0.01  0.03 -0.01  lexical: under thanks
   -0.08 -0.01   -0.01       0   -0.02         0     0 -0.02  lexical: under thing
    0.32 -0.02    0.05    0.06   -0.02      0.11 -0.01   0.1  lexical: under think
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: under time
   -0.15  0.02   -0.07       0   -0.03     -0.01     0 -0.04  lexical: under total
   -0.18 -0.05       0       0   -0.05     -0.01     0 -0.05  lexical: under track
    0.64  0.01    0.05    0.13       0      0.19     0  0.19  lexical: under trade
    0.18  0.07       0   -0.01    0.06     -0.01     0  0.05  lexical: under transfer
    0.16     0   -0.03    0.07   -0.03      0.08     0  0.05  lexical: under treat
   -0.15     0   -0.03   -0.02       0     -0.04     0 -0.04  lexical: under trigger
    0.46     0    0.07    0.07    0.07      0.07 -0.01  0.14  lexical: under trust
    0.08 -0.03   -0.01    0.06    0.04     -0.02 -0.02  0.04  lexical: under try
   -0.18     0   -0.01   -0.04   -0.03     -0.03 -0.02 -0.03  lexical: under turn
    0.22     0    0.07       0   -0.01      0.07  0.08 -0.01  lexical: under underwriter
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: under urge
   -0.27 -0.02   -0.02   -0.04   -0.04     -0.04 -0.05 -0.03  lexical: under use
   -0.17 -0.01       0   -0.04   -0.01     -0.04     0 -0.05  lexical: under value
   -0.04 -0.01       0   -0.01   -0.01         0     0 -0.01  lexical: under veto
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: under victim
   -0.07 -0.03   -0.01    0.02       0     -0.02     0 -0.02  lexical: under violate
    0.18  0.03       0    0.03    0.08     -0.02  0.06 -0.01  lexical: under violation
    0.12     0   -0.01    0.04   -0.01      0.04  0.04 -0.01  lexical: under visit
    0.07  0.03       0   -0.01    0.03     -0.01     0  0.02  lexical: under volume
    0.09  0.03       0       0    0.03         0  0.03     0  lexical: under vote
   -0.32 -0.02   -0.02   -0.05   -0.07     -0.02 -0.09 -0.01  lexical: under want
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  lexical: under watch
   -0.24 -0.05   -0.02   -0.01   -0.05     -0.02 -0.07 -0.01  lexical: under way
    0.19  0.06       0       0    0.06         0     0  0.06  lexical: under weigh
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: under will
   -0.06     0   -0.01   -0.01   -0.01     -0.01 -0.02     0  lexical: under willing
    0.12 -0.03       0    0.07    0.04         0     0  0.04  lexical: under win
   -0.17 -0.05    0.02   -0.02   -0.06      0.01     0 -0.05  lexical: under withdraw
   -0.02 -0.02    0.05   -0.03   -0.04      0.03 -0.01     0  lexical: under work
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: under worry
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: under worth
    0.03  0.05       0   -0.04    0.04     -0.03 -0.01  0.02  lexical: under write
   -0.06 -0.02       0       0   -0.01         0     0 -0.01  lexical: under year
    -0.1     0   -0.01   -0.02       0     -0.03     0 -0.03  lexical: under yield
    0.12  0.04       0       0    0.04         0  0.07 -0.03  lexical: use.01 A0
    0.12     0    0.04       0       0      0.04     0  0.04  lexical: use.01 A1
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.01  lexical: use.01 A2
   -0.16 -0.05       0       0   -0.05         0 -0.02 -0.03  lexical: value.01 A0
     0.2     0    0.06       0       0      0.06     0  0.06  lexical: value.01 A1
   -0.11     0       0   -0.03       0     -0.03     0 -0.03  lexical: value.01 A2
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  lexical: vary.01 A0
     0.1  0.03       0       0       0      0.03     0  0.03  lexical: violate.01 A0
   -0.23     0   -0.07       0       0     -0.07     0 -0.07  lexical: violate.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: virtue.01-n A3
    -0.1     0   -0.03       0       0     -0.03 -0.02 -0.01  lexical: vote.01 A1
   -0.04     0   -0.01       0   -0.01         0 -0.01     0  lexical: walk.01 A1
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  lexical: want.01 A3
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: want.01 A4
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: war.01 A0
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  lexical: war.01 A1
   -0.18 -0.06       0       0   -0.06         0     0 -0.06  lexical: way.01 A0
    0.14     0       0    0.04       0      0.04     0  0.04  lexical: way.01 A1
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  lexical: way.01-n A0
    0.09     0       0    0.03       0      0.03     0  0.03  lexical: way.01-n A2
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  lexical: wed.01 A0
   -0.11     0   -0.03       0   -0.03         0     0 -0.03  lexical: wed.01 A1
   -0.05     0   -0.01       0   -0.01         0     0 -0.01  lexical: wed.01 A2
    0.07  0.02       0       0    0.02         0  0.02     0  lexical: win.01 A0
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  lexical: word.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: word.01 A1
    0.29     0    0.09       0       0      0.09  0.11 -0.02  lexical: work.01 A1
    0.44     0       0    0.13    0.13         0 -0.06  0.19  lexical: work.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: work.01 A3
   -0.08     0       0   -0.02       0     -0.02 -0.01 -0.02  lexical: work.01 A4
    0.14     0    0.04       0    0.04         0     0  0.04  lexical: year.01-n A0
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  lexical: yield.03 A0
   -0.16     0       0   -0.05   -0.05         0     0 -0.05  lexical: yield.03 A2
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  meaning: accessor
    0.09     0   -0.01    0.04       0      0.03     0  0.03  meaning: account
    0.27     0       0    0.08       0      0.08  0.08     0  meaning: accounted
     0.2     0   -0.03    0.09    0.07     -0.01  0.09 -0.03  meaning: acquired
   -0.23     0   -0.06   -0.01       0     -0.07     0 -0.07  meaning: action
    0.13  0.05   -0.01   -0.01    0.05     -0.01     0  0.04  meaning: actor
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  meaning: adder
   -0.15     0       0   -0.04   -0.04         0     0 -0.04  meaning: adjudicator
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: adverse
   -0.21 -0.06       0       0   -0.06         0     0 -0.06  meaning: advertiser
   -0.12     0   -0.04       0       0     -0.04     0 -0.04  meaning: affected
   -0.14     0   -0.04       0   -0.04         0     0 -0.04  meaning: affiliated
    0.38     0    0.08    0.03    0.02      0.09     0  0.12  meaning: against
    0.01 -0.08   -0.02     0.1   -0.04      0.04  0.03 -0.02  meaning: agent
    0.08  0.02       0       0   -0.04      0.07 -0.02  0.05  meaning: agentive
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: agreement
    0.03  0.01       0       0    0.01         0  0.06 -0.06  meaning: agreer
    0.43  0.13       0       0    0.14     -0.01  0.05  0.08  meaning: allower
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  meaning: ammount
    0.07     0       0    0.02   -0.01      0.03  0.07 -0.05  meaning: amount
    0.11     0       0    0.03    0.03         0     0  0.03  meaning: analysis
   -0.16 -0.05       0       0   -0.05         0 -0.02 -0.03  meaning: announcer
   -0.12     0   -0.03       0       0     -0.03 -0.02 -0.01  meaning: answer
    0.43     0       0    0.13    0.13         0  0.05  0.08  meaning: anti
    0.15  0.04       0       0    0.04         0     0  0.04  meaning: appealer
   -0.22     0   -0.02   -0.05   -0.05     -0.02 -0.01 -0.06  meaning: applied
   -0.16 -0.05       0       0   -0.05         0 -0.03 -0.02  meaning: applier
     0.2  0.06       0       0    0.06         0     0  0.06  meaning: appointer
   -0.33  -0.1       0       0    -0.1         0     0  -0.1  meaning: approver
    0.21 -0.02       0    0.08    0.08     -0.02 -0.01  0.07  meaning: arguer
    0.17     0   -0.01    0.06    0.06     -0.01 -0.02  0.07  meaning: asked
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: asking
    0.15  0.04       0       0    0.04         0     0  0.04  meaning: assaulter
   -0.22 -0.06       0       0   -0.06         0     0 -0.06  meaning: assigner
   -0.06 -0.01   -0.01       0       0     -0.02 -0.02     0  meaning: at
    0.13     0    0.04       0   -0.04      0.08     0  0.04  meaning: attacked
    0.18  0.05       0       0    0.05         0 -0.03  0.08  meaning: attacker
    0.02  0.01       0       0    0.01         0 -0.03  0.03  meaning: attending
    0.23     0   -0.01    0.08   -0.01      0.08  0.08 -0.01  meaning: attracted
   -0.34     0       0    -0.1   -0.03     -0.07     0  -0.1  meaning: attribute
   -0.24     0       0   -0.07   -0.02     -0.06 -0.04 -0.03  meaning: attributive
   -0.11     0       0   -0.03   -0.03         0 -0.02 -0.02  meaning: audience
    0.19     0       0    0.06       0      0.06     0  0.06  meaning: award
    -0.1 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  meaning: becoming
   -0.11 -0.03       0       0   -0.03         0 -0.03     0  meaning: beginner
     0.2     0   -0.04     0.1    0.09     -0.03 -0.06  0.12  meaning: being
   -0.04     0       0   -0.01    0.01     -0.02 -0.14  0.12  meaning: benefactive
   -0.11     0    0.01   -0.04   -0.04      0.01  0.05 -0.09  meaning: beneficiary
   -0.16 -0.04       0   -0.01   -0.05         0     0 -0.04  meaning: bidder
    0.11     0   -0.02    0.06       0      0.03 -0.01  0.04  meaning: book
    0.27     0       0    0.08       0      0.08  0.08     0  meaning: booking
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  meaning: bookkeeper
   -0.05     0   -0.01       0       0     -0.01 -0.01 -0.01  meaning: borrowed
   -0.26  0.05    -0.1   -0.02   -0.08         0     0 -0.08  meaning: borrower
    0.02     0       0       0   -0.02      0.03 -0.01  0.01  meaning: bought
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  meaning: brought
     0.6 -0.01       0    0.19    0.18         0  0.15  0.03  meaning: buyer
    0.06  0.02       0       0    0.02         0 -0.02  0.04  meaning: caller
   -0.15     0   -0.05       0   -0.02     -0.03 -0.02 -0.02  meaning: candidate
    0.16  0.05       0       0    0.05         0     0  0.05  meaning: care
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  meaning: cargo
    0.01     0       0       0    0.01         0 -0.02  0.03  meaning: causal
    -0.1 -0.03       0       0   -0.03         0 -0.02 -0.01  meaning: causative
    0.35  0.01    0.04    0.05   -0.04      0.15  0.07  0.04  meaning: cause
   -0.32 -0.09       0       0   -0.03     -0.07     0  -0.1  meaning: causer
   -0.26 -0.07       0   -0.01   -0.08         0 -0.02 -0.06  meaning: causing
   -0.11     0   -0.03       0   -0.03         0     0 -0.03  meaning: challenged
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  meaning: challenger
   -0.25 -0.08       0       0   -0.08         0     0 -0.08  meaning: champion
   -0.13     0   -0.04       0       0     -0.04     0 -0.04  meaning: changing
    -0.1 -0.03       0       0   -0.03         0 -0.02 -0.01  meaning: cheater
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: circumstances
   -0.12     0   -0.03   -0.01   -0.01     -0.03 -0.01 -0.03  meaning: clashed
    0.22  0.07       0       0       0      0.07     0  0.07  meaning: clasher
    0.04     0       0    0.01    0.01         0 -0.01  0.02  meaning: co
   -0.03     0       0       0       0     -0.01     0     0  meaning: cognate
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  meaning: collateral
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  meaning: comitative
    0.05     0    0.01       0       0      0.01  0.02 -0.01  meaning: commented
   -0.17     0   -0.04   -0.01   -0.03     -0.02 -0.02 -0.03  meaning: committed
    0.72     0    0.12     0.1       0      0.21  0.11  0.11  meaning: commodity
   -0.05     0       0   -0.01   -0.01     -0.01     0 -0.01  meaning: communicator
   -0.03     0       0   -0.01   -0.01         0     0     0  meaning: companion
   -0.06     0   -0.02       0       0     -0.02 -0.01     0  meaning: compared
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  meaning: competitor
    0.23     0    0.11   -0.04   -0.04      0.11  0.03  0.04  meaning: complain
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  meaning: conceiver
   -0.13     0       0   -0.04   -0.04         0     0 -0.04  meaning: consultant
    0.07  0.02       0       0    0.02         0  0.04 -0.02  meaning: contactor
     0.3     0    0.09       0    0.09         0     0  0.09  meaning: contracted
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: contrentrated
    0.09     0    0.04   -0.01       0      0.03 -0.03  0.06  meaning: controlled
    0.24  0.07       0       0    0.07         0  0.06  0.02  meaning: controller
    0.08     0       0    0.02    0.02         0 -0.03  0.05  meaning: conversation
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  meaning: copyist
   -0.19 -0.06       0       0   -0.06         0 -0.04 -0.01  meaning: corrector
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  meaning: coworker
    0.09     0    0.03       0       0      0.03     0  0.03  meaning: crashed
   -0.17     0   -0.01   -0.04       0     -0.05 -0.03 -0.03  meaning: created
   -0.09     0   -0.02   -0.01       0     -0.03 -0.01 -0.02  meaning: creation
    0.19  0.06       0       0    0.01      0.05  0.04  0.02  meaning: creator
    0.12     0       0    0.04       0      0.04     0  0.04  meaning: credited
       0     0    0.05   -0.05       0         0 -0.01  0.01  meaning: crime
   -0.21 -0.06       0       0   -0.06         0 -0.04 -0.02  meaning: cutter
    0.14     0    0.06   -0.01       0      0.04 -0.01  0.05  meaning: danger
    0.15  0.04       0       0    0.04         0     0  0.04  meaning: dealer
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: dealt
   -0.19 -0.06       0       0   -0.06         0 -0.02 -0.04  meaning: decider
   -0.01     0       0       0       0         0  0.05 -0.05  meaning: decision
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  meaning: decreased
    0.23     0    0.07       0    0.07         0     0  0.07  meaning: defendant
   -0.06 -0.01   -0.03    0.02   -0.02         0     0 -0.02  meaning: defender
    0.27     0       0    0.08       0      0.08     0  0.08  meaning: departed
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  meaning: described
    -0.1 -0.03       0       0   -0.03         0     0 -0.03  meaning: describer
   -0.16     0   -0.05       0    0.01     -0.06     0 -0.05  meaning: descriptor
   -0.03     0   -0.01       0   -0.01      0.01 -0.02  0.02  meaning: destination
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  meaning: determined
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: developed
   -0.13     0       0   -0.04       0     -0.04 -0.02 -0.02  meaning: direction
   -0.16 -0.05       0       0   -0.05         0 -0.04 -0.01  meaning: discussant
    0.29     0       0    0.09    0.09         0  0.11 -0.02  meaning: distributed
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  meaning: doctor
   -0.07 -0.02       0       0   -0.02         0 -0.02     0  meaning: doing
   -0.06     0    0.02   -0.04       0     -0.02     0 -0.02  meaning: domain
    0.27     0    0.12   -0.04   -0.02       0.1 -0.03  0.11  meaning: done
    0.47  0.14       0       0    0.14         0  0.03  0.11  meaning: earner
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  meaning: editor
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  meaning: emailer
    0.16 -0.02    0.07       0    0.07     -0.02     0  0.05  meaning: emitting
    0.61  0.03   -0.04    0.19    0.09      0.09 -0.08  0.26  meaning: employer
    0.29     0       0    0.09       0      0.09 -0.01   0.1  meaning: end
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  meaning: engineer
   -0.17     0   -0.05       0   -0.05         0     0 -0.05  meaning: enrolled
    0.25  0.02    0.05       0    0.08         0  0.09 -0.01  meaning: entity
   -0.37 -0.11       0       0   -0.11         0 -0.02 -0.09  meaning: establishing
    0.03     0    0.03   -0.02       0      0.01 -0.02  0.03  meaning: estimated
    0.17  0.05       0       0    0.05         0  0.07 -0.02  meaning: estimator
   -0.05 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  meaning: etc
   -0.17     0   -0.04   -0.01   -0.01     -0.05 -0.01 -0.05  meaning: event
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: evidence
    0.12     0   -0.04    0.08       0      0.04     0  0.04  meaning: examined
   -0.09 -0.03       0       0   -0.03         0     0 -0.03  meaning: examiner
   -0.08     0   -0.02       0       0     -0.02 -0.02     0  meaning: exchange
   -0.14     0       0   -0.04   -0.04         0 -0.01 -0.03  meaning: exchanger
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: existing
       0     0    0.01   -0.01   -0.01      0.01  0.03 -0.03  meaning: expected
    -0.1 -0.03       0       0   -0.03         0 -0.01 -0.02  meaning: expecter
    0.29  0.13   -0.04       0    0.09         0     0  0.09  meaning: experiencer
   -0.12     0       0   -0.04   -0.01     -0.03 -0.01 -0.03  meaning: explicit
    0.23  0.03       0    0.04    0.03      0.04     0  0.07  meaning: exporter
   -0.31     0   -0.01   -0.08       0     -0.09     0 -0.09  meaning: ext
   -0.08     0       0   -0.02       0     -0.02 -0.02     0  meaning: extent
   -0.04     0       0   -0.01   -0.01         0 -0.01 -0.01  meaning: extracted
     0.1     0    0.03       0       0      0.03  0.03     0  meaning: fact
    0.31     0    0.09       0       0      0.09     0  0.09  meaning: favor
    -0.1 -0.02   -0.01       0   -0.03         0     0 -0.03  meaning: feeling
    0.13     0       0    0.04    0.04         0     0  0.04  meaning: fight
   -0.11 -0.02       0   -0.01   -0.03         0     0 -0.03  meaning: fighter
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  meaning: file
    0.17     0       0    0.05       0      0.05     0  0.05  meaning: filed
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  meaning: financ
   -0.17     0   -0.02   -0.03       0     -0.05     0 -0.05  meaning: financed
   -0.19 -0.06       0       0   -0.06         0 -0.02 -0.04  meaning: finder
   -0.19 -0.06       0       0   -0.06         0 -0.03 -0.03  meaning: finer
    0.11  0.03       0       0    0.03         0  0.03     0  meaning: finisher
    0.11     0       0    0.03    0.03         0     0  0.03  meaning: firm
    -0.1 -0.02   -0.01       0   -0.02     -0.01 -0.01 -0.03  meaning: focussed
    0.06  0.02       0       0    0.02         0 -0.02  0.04  meaning: focusser
    0.14     0    0.06   -0.02       0      0.04 -0.03  0.07  meaning: for
   -0.13 -0.03       0   -0.01   -0.04         0     0 -0.04  meaning: fortune
   -0.04     0    0.03   -0.04   -0.04      0.03 -0.01     0  meaning: found
    0.52     0       0    0.16    0.04      0.12   0.2 -0.05  meaning: from
    -0.1     0       0   -0.03   -0.03         0 -0.01 -0.02  meaning: gained
   -0.24 -0.02       0   -0.05   -0.07         0 -0.02 -0.05  meaning: getting
    0.07     0       0    0.02    0.06     -0.04  0.05 -0.03  meaning: given
   -0.06 -0.03       0    0.01   -0.02         0  0.01 -0.02  meaning: giver
   -0.16     0   -0.06    0.02       0     -0.05     0 -0.05  meaning: goal
    0.15     0       0    0.05    0.05         0     0  0.05  meaning: governemental
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  meaning: granter
    0.22     0    0.08   -0.01       0      0.07 -0.01  0.08  meaning: grounds
    0.11     0   -0.04    0.08       0      0.03  0.07 -0.04  meaning: group
    0.08     0    0.02       0       0      0.02     0  0.02  meaning: grown
     0.1     0    0.03       0       0      0.03 -0.02  0.05  meaning: gun
   -0.19     0   -0.06       0   -0.06         0     0 -0.06  meaning: half
     0.2  0.06    0.03   -0.03    0.06         0  0.04  0.02  meaning: hearer
    -0.2 -0.06       0       0   -0.06         0 -0.01 -0.05  meaning: helper
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  meaning: high
   -0.03     0       0   -0.01   -0.01         0     0     0  meaning: highest
   -0.03 -0.01       0       0   -0.01         0 -0.02  0.02  meaning: holder
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  meaning: honorer
   -0.14     0   -0.04       0   -0.04         0     0 -0.04  meaning: housed
   -0.17     0       0   -0.05       0     -0.05     0 -0.05  meaning: how
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  meaning: i
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  meaning: if
    0.13     0    0.03    0.01   -0.02      0.06 -0.02  0.06  meaning: impelled
    0.01     0       0       0       0         0 -0.04  0.04  meaning: implementer
     0.1     0    0.03       0    0.03         0     0  0.03  meaning: implicated
    0.12   0.1       0   -0.06    0.04         0     0  0.04  meaning: importer
   -0.09     0       0   -0.03       0     -0.03 -0.01 -0.02  meaning: imposed
    0.22 -0.01    0.07    0.01    0.09     -0.03  0.06     0  meaning: in
    0.27     0       0    0.08       0      0.08  0.07  0.01  meaning: increased
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  meaning: indicated
   -0.16     0   -0.05       0       0     -0.05 -0.01 -0.04  meaning: information
   -0.05     0   -0.02       0       0     -0.02 -0.01     0  meaning: informed
   -0.19 -0.06       0       0   -0.06         0     0 -0.06  meaning: informer
    0.09     0    0.03       0    0.04     -0.01 -0.01  0.03  meaning: ingredient
   -0.38     0       0   -0.11       0     -0.11 -0.02 -0.09  meaning: instrument
    0.06     0       0    0.02       0      0.02  0.06 -0.04  meaning: instrumental
   -0.05 -0.01       0       0   -0.01         0 -0.01     0  meaning: integrater
    0.04  0.01       0       0    0.04     -0.03  0.03 -0.02  meaning: intentional
   -0.14     0       0   -0.04   -0.03     -0.01     0 -0.04  meaning: interest
    0.14     0    0.05   -0.01    0.05     -0.01     0  0.04  meaning: interested
    0.15  0.05       0       0    0.05         0  0.07 -0.02  meaning: interviewer
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  meaning: into
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  meaning: invention
    0.21     0    0.05    0.01       0      0.06 -0.02  0.08  meaning: invested
    0.02  0.01       0       0    0.01         0  0.05 -0.04  meaning: investor
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: involved
    0.09     0       0    0.03    0.03         0  0.05 -0.02  meaning: issued
    0.03  0.11    -0.1       0    0.01         0   0.1 -0.09  meaning: issuer
   -0.14     0   -0.04       0       0     -0.04 -0.01 -0.03  meaning: item
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: itself
    0.08  0.02    0.01       0   -0.08       0.1  0.14 -0.11  meaning: job
    0.04  0.01       0       0    0.01         0  0.06 -0.04  meaning: judge
    -0.1 -0.03       0       0   -0.03         0  0.03 -0.06  meaning: justifier
   -0.03     0       0   -0.01       0     -0.01     0     0  meaning: justifying
   -0.12     0   -0.04       0   -0.04         0     0 -0.04  meaning: kidnapped
   -0.19 -0.06       0       0   -0.06         0 -0.05 -0.01  meaning: killer
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  meaning: label
   -0.03     0       0   -0.01       0     -0.01     0     0  meaning: law
   -0.13     0   -0.04       0   -0.04         0     0 -0.04  meaning: lead
   -0.12 -0.03       0       0   -0.13      0.09     0 -0.03  meaning: leader
    0.16     0    0.05       0   -0.02      0.06  0.06 -0.02  meaning: led
     0.2     0   -0.02    0.08    0.04      0.02     0  0.06  meaning: licensed
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: limit
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: limited
    0.06     0       0    0.02       0      0.02     0  0.02  meaning: limiter
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: liquid
   -0.12     0       0   -0.04   -0.04         0     0 -0.03  meaning: list
    0.16  0.05       0       0    0.05         0 -0.02  0.07  meaning: lister
    0.05  0.01       0       0    0.01         0     0  0.01  meaning: litigant
    0.11     0       0    0.03       0      0.03     0  0.03  meaning: loan
   -0.13     0       0   -0.04   -0.04         0     0 -0.04  meaning: loaner
    0.05     0       0    0.02       0      0.02 -0.02  0.04  meaning: location
   -0.12 -0.04       0       0   -0.04         0     0 -0.04  meaning: looker
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: lost
    0.15     0    0.05       0       0      0.05     0  0.05  meaning: loved
     0.3  0.09       0       0    0.09         0  0.05  0.04  meaning: lover
     0.3     0    0.04    0.05    0.05      0.04     0  0.09  meaning: made
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  meaning: mailed
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  meaning: maker
   -0.24 -0.07       0       0   -0.07         0  0.07 -0.14  meaning: making
    -0.1     0   -0.02   -0.01       0     -0.03 -0.01 -0.02  meaning: medium
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  meaning: messed
   -0.07     0       0   -0.02       0     -0.02 -0.02     0  meaning: misdeed
   -0.15 -0.05       0       0   -0.05         0 -0.01 -0.03  meaning: mixer
    0.33     0       0     0.1       0       0.1 -0.03  0.13  meaning: money
    0.05     0    0.01       0    0.01         0     0  0.01  meaning: moved
   -0.01     0       0       0       0         0 -0.03  0.03  meaning: mover
   -0.17     0       0   -0.05       0     -0.05     0 -0.05  meaning: much
   -0.05     0       0   -0.02   -0.02         0 -0.02     0  meaning: name
   -0.09     0   -0.03       0   -0.03         0 -0.03     0  meaning: named
    0.13  0.04       0       0    0.04         0  0.04     0  meaning: namer
   -0.18 -0.05       0       0   -0.05         0 -0.04 -0.01  meaning: needer
    0.18  0.06       0       0    0.06         0     0  0.06  meaning: negotiator
   -0.05     0       0   -0.02       0     -0.02     0 -0.01  meaning: new
    0.27  0.08       0       0    0.08         0  0.05  0.03  meaning: nominator
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: non
   -0.03     0       0       0       0     -0.01     0     0  meaning: object
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  meaning: occupied
    0.25  0.05    0.06   -0.04       0      0.08 -0.22   0.3  meaning: of
   -0.16 -0.05       0       0   -0.05         0 -0.03 -0.02  meaning: offering
   -0.05     0       0   -0.02   -0.02         0 -0.01 -0.01  meaning: office
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  meaning: old
    0.08     0    0.08   -0.06       0      0.02 -0.01  0.03  meaning: on
       0  0.03   -0.03       0       0         0     0     0  meaning: one
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  meaning: operated
    0.18     0    0.05       0       0      0.05     0  0.05  meaning: opinion
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  meaning: opponent
   -0.02 -0.09    0.09       0   -0.04      0.04  0.01 -0.01  meaning: or
    0.04     0    0.02   -0.01   -0.01      0.02     0  0.01  meaning: ordered
   -0.25 -0.07       0       0   -0.07         0     0 -0.07  meaning: orderer
   -0.19     0   -0.02   -0.03   -0.02     -0.04     0 -0.06  meaning: original
   -0.21     0   -0.02   -0.04   -0.02     -0.04 -0.03 -0.03  meaning: other
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: over
    -0.1 -0.02       0   -0.01       0     -0.03 -0.01 -0.02  meaning: owner
    0.43     0    0.07    0.06       0      0.13  0.06  0.06  meaning: paid
    0.27     0    0.08       0    0.08         0     0  0.08  meaning: participant
   -0.07     0   -0.04    0.02   -0.02         0 -0.04  0.02  meaning: partner
    0.26  0.09   -0.04    0.03    0.08         0 -0.04  0.12  meaning: party
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  meaning: passenger
    0.03     0   -0.01    0.02       0      0.01 -0.02  0.03  meaning: path
   -0.22     0   -0.06       0   -0.02     -0.05     0 -0.07  meaning: patient
   -0.14 -0.04       0       0   -0.04         0 -0.02 -0.02  meaning: payer
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  meaning: payment
    0.22     0       0    0.07    0.07         0  0.07     0  meaning: perceiver
   -0.05     0       0   -0.01   -0.01     -0.01     0 -0.01  meaning: period
   -0.12 -0.07   -0.11    0.14    -0.1      0.06 -0.12  0.09  meaning: person
   -0.16 -0.05       0       0   -0.05         0     0 -0.05  meaning: photographer
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: picked
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  meaning: pilot
   -0.09     0       0   -0.03       0     -0.03     0 -0.02  meaning: place
   -0.11 -0.03       0       0   -0.03         0 -0.03     0  meaning: planner
   -0.11     0       0   -0.03   -0.03         0     0 -0.03  meaning: position
   -0.15     0   -0.03   -0.01       0     -0.05 -0.05     0  meaning: posted
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  meaning: potential
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: precursor
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: predicate
   -0.13     0   -0.01   -0.03       0     -0.03 -0.02 -0.02  meaning: predication
     0.3     0    0.09       0       0      0.09     0  0.09  meaning: pressed
    -0.1 -0.03       0       0       0     -0.03     0 -0.03  meaning: presser
    0.18     0       0    0.05       0      0.05 -0.02  0.07  meaning: price
   -0.17 -0.05       0       0   -0.05         0     0 -0.05  meaning: pricer
       0     0       0       0       0         0  0.08 -0.08  meaning: prior
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  meaning: prize
   -0.15 -0.04       0       0   -0.04         0 -0.04     0  meaning: proceeding
    0.04     0    0.03   -0.01       0      0.01     0  0.02  meaning: product
    0.05     0    0.02   -0.01   -0.01      0.02  0.06 -0.05  meaning: project
     0.1     0    0.03       0       0      0.03 -0.02  0.05  meaning: projectile
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: proposed
   -0.28     0   -0.08       0       0     -0.08 -0.01 -0.08  meaning: proposition
   -0.14 -0.04       0       0   -0.04         0 -0.04 -0.01  meaning: prosecutor
   -0.08     0   -0.02       0   -0.01     -0.01     0 -0.02  meaning: protected
   -0.15 -0.05       0       0   -0.04         0 -0.04     0  meaning: protector
   -0.06     0       0   -0.02   -0.02         0 -0.01     0  meaning: proved
   -0.12 -0.04       0       0   -0.04         0 -0.03 -0.01  meaning: prover
    0.07     0   -0.04    0.06    0.06     -0.04  0.02     0  meaning: provided
    -0.4  -0.1       0   -0.02   -0.11     -0.01     0 -0.12  meaning: provider
   -0.08 -0.02       0       0   -0.01     -0.01     0 -0.02  meaning: providing
    0.15     0    0.04       0       0      0.04     0  0.04  meaning: purchased
     0.3  0.09       0       0    0.09         0     0  0.09  meaning: purchaser
   -0.15     0    0.04   -0.09       0     -0.04 -0.01 -0.03  meaning: purpose
    0.29  0.09       0       0    0.09     -0.01  0.03  0.06  meaning: putter
    0.12     0    0.04       0    0.09     -0.06     0  0.04  meaning: quantified
   -0.15     0   -0.04       0       0     -0.04 -0.01 -0.03  meaning: question
   -0.47     0       0   -0.14   -0.11     -0.03     0 -0.14  meaning: rank
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  meaning: rare
    0.23  0.07       0       0    0.07         0     0  0.07  meaning: rarely
   -0.05 -0.02       0       0   -0.02         0  0.02 -0.03  meaning: reader
   -0.14     0   -0.07    0.02   -0.07      0.03 -0.01 -0.04  meaning: reason
    0.03     0       0    0.01    0.02     -0.01  0.03 -0.02  meaning: received
   -0.35 -0.11       0       0   -0.11         0 -0.07 -0.03  meaning: receiver
   -0.25     0       0   -0.07   -0.03     -0.04 -0.02 -0.05  meaning: recipient
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  meaning: record
   -0.08 -0.02       0       0   -0.02         0     0 -0.02  meaning: recorder
   -0.11     0   -0.01   -0.02       0     -0.03 -0.02 -0.01  meaning: reduced
    0.07     0    0.02       0    0.02         0     0  0.02  meaning: regarder
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  meaning: regards
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  meaning: rejecter
     0.3     0       0    0.09   -0.02      0.11  0.12 -0.03  meaning: removed
    0.08  0.02       0       0    0.04     -0.02  0.06 -0.04  meaning: removing
   -0.05 -0.02       0       0   -0.02         0 -0.04  0.03  meaning: replier
    0.19     0       0    0.06       0      0.06 -0.01  0.07  meaning: report
   -0.13     0       0   -0.04   -0.04         0 -0.01 -0.03  meaning: reported
     0.1  0.03       0       0    0.03         0 -0.01  0.05  meaning: reporter
   -0.12     0   -0.01   -0.02   -0.02     -0.01 -0.03     0  meaning: required
   -0.14 -0.04       0       0       0     -0.04     0 -0.04  meaning: requirer
   -0.18 -0.05       0       0   -0.05         0     0 -0.05  meaning: resister
    0.31  0.09       0       0    0.09         0     0  0.09  meaning: respected
    0.07     0    0.02       0    0.02         0     0  0.02  meaning: respecter
    0.13     0       0    0.04       0      0.04  0.06 -0.02  meaning: response
    0.25     0    0.07       0       0      0.07     0  0.07  meaning: reviewed
    0.17  0.05       0       0    0.05         0 -0.02  0.08  meaning: reviewer
   -0.13 -0.04       0       0   -0.04         0     0 -0.04  meaning: risking
    0.11     0       0    0.03       0      0.03     0  0.03  meaning: role
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  meaning: rule
   -0.12 -0.01   -0.01   -0.02   -0.03     -0.01     0 -0.03  meaning: s
   -0.14 -0.04       0       0   -0.04         0 -0.01 -0.03  meaning: sayer
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  meaning: schedule
    0.04     0    0.01       0       0      0.01 -0.01  0.02  meaning: search
    -0.2     0   -0.09    0.03   -0.04     -0.02 -0.04 -0.02  meaning: second
       0     0   -0.01    0.01    0.02     -0.03  0.02 -0.02  meaning: secondary
   -0.09     0       0   -0.03   -0.03         0 -0.03     0  meaning: seeming
    0.22     0       0    0.07       0      0.07 -0.02  0.08  meaning: seer
    0.08 -0.03       0    0.06    0.03         0 -0.07  0.09  meaning: seller
    0.46     0    0.01    0.12    0.13      0.01  0.15 -0.01  meaning: sent
   -0.09     0   -0.01   -0.02   -0.02     -0.01     0 -0.03  meaning: served
    0.05  0.02       0       0    0.03     -0.01  0.02     0  meaning: setter
   -0.05     0       0   -0.01   -0.01     -0.01     0 -0.01  meaning: setting
   -0.25     0   -0.04   -0.04   -0.04     -0.04     0 -0.07  meaning: shared
    0.12  0.04       0       0    0.04         0     0  0.04  meaning: shooter
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  meaning: signer
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  meaning: skill
   -0.14     0   -0.04       0       0     -0.04     0 -0.04  meaning: sold
    0.16     0       0    0.05       0      0.05 -0.01  0.06  meaning: sought
    0.16     0    0.05       0    0.07     -0.03 -0.03  0.07  meaning: sound
   -0.01     0   -0.01    0.01   -0.05      0.05 -0.07  0.07  meaning: source
   -0.13 -0.01       0   -0.02   -0.04         0 -0.02 -0.02  meaning: speaker
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: specific
   -0.07 -0.02       0       0   -0.02         0     0 -0.02  meaning: speculator
   -0.22 -0.06       0       0   -0.06         0     0 -0.06  meaning: spender
   -0.08     0   -0.01   -0.01       0     -0.02     0 -0.02  meaning: spoils
    -0.3     0       0   -0.09       0     -0.09  0.01  -0.1  meaning: start
   -0.11 -0.03       0       0   -0.03         0     0 -0.03  meaning: starter
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  meaning: starting
   -0.18     0       0   -0.05       0     -0.05 -0.01 -0.05  meaning: state
   -0.08 -0.01   -0.01       0       0     -0.02     0 -0.02  meaning: stimulus
   -0.11 -0.03       0       0   -0.03         0 -0.02 -0.02  meaning: stopper
   -0.13 -0.02       0   -0.02   -0.04         0     0 -0.04  meaning: student
    0.03     0    0.02   -0.01   -0.01      0.01 -0.01  0.02  meaning: subject
   -0.16     0   -0.05       0   -0.05         0     0 -0.05  meaning: surprised
    0.05  0.02       0       0       0      0.02     0  0.02  meaning: surpriser
   -0.07     0       0   -0.02       0     -0.02 -0.02     0  meaning: taken
    0.19  0.06       0       0    0.06         0  0.05  0.01  meaning: talker
    0.32     0     0.1       0       0       0.1     0   0.1  meaning: target
   -0.04 -0.01       0       0       0     -0.01     0 -0.01  meaning: targeter
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: task
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  meaning: taxer
   -0.07     0       0   -0.02   -0.02         0     0 -0.02  meaning: taxpayer
    0.09  0.03       0   -0.01    0.03         0  0.07 -0.04  meaning: teller
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  meaning: tended
   -0.07     0   -0.02       0       0     -0.02 -0.01 -0.01  meaning: text
     0.3     0    0.09       0    0.09         0     0  0.09  meaning: thanked
    0.56  0.17       0       0    0.17         0  0.07   0.1  meaning: thanker
   -0.05 -0.03    0.03   -0.01       0     -0.01  0.02 -0.03  meaning: that
    0.46 -0.02    0.02    0.14    0.08      0.06  0.05  0.08  meaning: the
   -0.34 -0.01    0.01    -0.1   -0.21       0.1  0.07 -0.17  meaning: theme
    0.22  0.04    0.01    0.02    0.13     -0.07  0.09 -0.02  meaning: thing
    -0.1 -0.03       0       0       0     -0.03     0 -0.03  meaning: things
    0.11  0.04   -0.01       0    0.03         0     0  0.03  meaning: thinker
    0.22     0    0.07       0       0      0.07 -0.01  0.08  meaning: tied
   -0.15     0       0   -0.04       0     -0.04 -0.01 -0.04  meaning: time
   -0.06     0   -0.02       0   -0.01     -0.01     0 -0.02  meaning: title
    0.16     0   -0.03    0.08    0.08     -0.03   0.2 -0.15  meaning: to
    0.07 -0.01    0.04   -0.01       0      0.02     0  0.02  meaning: topic
    0.18     0    0.05       0       0      0.05     0  0.05  meaning: transacted
    0.08     0       0    0.03    0.03         0     0  0.03  meaning: transactor
   -0.11     0   -0.01   -0.02       0     -0.03     0 -0.03  meaning: tried
    0.09     0    0.03       0    0.04     -0.01 -0.01  0.03  meaning: two
   -0.11     0   -0.03   -0.01   -0.01     -0.02     0 -0.03  meaning: type
   -0.08     0   -0.02       0       0     -0.02     0 -0.02  meaning: used
    0.31  0.09       0       0    0.09         0  0.07  0.02  meaning: user
   -0.09     0   -0.02   -0.01       0     -0.03 -0.02     0  meaning: usually
   -0.12     0   -0.04       0       0     -0.04 -0.05  0.01  meaning: utterance
     0.2     0   -0.05    0.11       0      0.06     0  0.06  meaning: value
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: venue
   -0.16     0   -0.03   -0.02   -0.03     -0.02 -0.01 -0.04  meaning: victim
    0.07  0.03   -0.01       0    0.02         0  0.02     0  meaning: viewer
   -0.23     0   -0.07       0       0     -0.07     0 -0.07  meaning: violated
     0.1  0.03       0       0       0      0.03     0  0.03  meaning: violator
    0.06  0.02       0       0    0.02         0     0  0.02  meaning: volitional
   -0.13 -0.04       0       0   -0.04         0 -0.02 -0.01  meaning: voters
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: war
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  meaning: warmonger
    0.12     0   -0.05    0.09       0      0.04 -0.01  0.05  meaning: what
   -0.07     0   -0.02       0       0     -0.02 -0.01 -0.01  meaning: where
   -0.07     0       0   -0.02       0     -0.02     0 -0.02  meaning: which
   -0.01     0    0.02   -0.02    0.03     -0.03     0     0  meaning: whole
    0.07  0.02       0       0    0.02         0  0.02     0  meaning: winner
    0.09     0    0.05   -0.02    0.01      0.01 -0.05  0.07  meaning: with
   -0.07 -0.02       0       0   -0.02         0 -0.02     0  meaning: worker
   -0.08     0       0   -0.02       0     -0.02     0 -0.02  meaning: worth
   -0.18     0   -0.05       0       0     -0.05 -0.05 -0.01  meaning: written
   -0.22     0       0   -0.07       0     -0.07     0 -0.07  meaning: yield
   -0.24     0   -0.01   -0.06   -0.02     -0.05 -0.04 -0.03  rate: explicit = 0
   -0.02 -0.02    0.03   -0.02    0.02     -0.03 -0.05  0.04  rate: explicit = 1
     0.1  0.03       0       0    0.03         0     0  0.03  rate: explicit = 2
    0.34  0.05   -0.02    0.08     0.1      0.01  0.04  0.06  rate: explicit = 3
    0.69   0.1    0.02    0.09    0.23     -0.02  0.05  0.15  rate: explicit = 4
    0.83  0.06    0.02    0.17    0.22      0.03  0.06  0.18  rate: explicit = 5
    1.03  0.03    0.16    0.12    0.29      0.02  0.04  0.27  rate: explicit = 6
     0.9  0.06    0.11     0.1    0.27         0  0.03  0.24  rate: explicit = 7
   -0.11     0   -0.02   -0.01   -0.02     -0.02     0 -0.03  rate: explicit with the verb = 0
    0.06 -0.03   -0.01    0.06    0.01      0.01     0  0.02  rate: explicit with the verb = 1
    0.03 -0.04   -0.06    0.11   -0.03      0.03     0  0.01  rate: explicit with the verb = 2
   -0.05 -0.13    -0.1    0.21   -0.12       0.1     0 -0.01  rate: explicit with the verb = 3
   -0.04 -0.08   -0.18    0.25   -0.15      0.13     0 -0.01  rate: explicit with the verb = 4
    0.19 -0.01   -0.23     0.3   -0.07      0.13     0  0.06  rate: explicit with the verb = 5
     0.2 -0.05   -0.16    0.28   -0.12      0.18     0  0.06  rate: explicit with the verb = 6
    0.05 -0.15   -0.11    0.27   -0.21      0.23     0  0.02  rate: explicit with the verb = 7
   -0.11     0   -0.02   -0.01   -0.02     -0.02     0 -0.03  rate: incorporated = 0
   -0.15 -0.01       0   -0.04   -0.04     -0.01     0 -0.05  rate: incorporated = 1
   -0.24 -0.01   -0.02   -0.04   -0.04     -0.04     0 -0.07  rate: incorporated = 2
   -0.24     0   -0.01   -0.06   -0.02     -0.05 -0.04 -0.03  rate: instances = 0
   -0.22 -0.02    0.01   -0.05   -0.05     -0.01 -0.05 -0.02  rate: instances = 1
   -0.14  0.03   -0.01   -0.06   -0.06      0.02  0.01 -0.05  rate: instances = 2
   -0.24  0.06   -0.03    -0.1    0.01     -0.08 -0.01 -0.06  rate: instances = 3
   -0.33  0.04    0.01   -0.14    0.04     -0.14 -0.03 -0.07  rate: instances = 4
   -0.32  0.16   -0.02   -0.23    0.05     -0.15 -0.05 -0.05  rate: instances = 5
    0.01  0.01    0.01   -0.02    0.07     -0.06     0  0.01  role: A0
    0.04 -0.01   -0.03    0.05   -0.08      0.09  0.08 -0.06  role: A1
    0.03     0   -0.04    0.04    0.11     -0.11 -0.03  0.04  role: A2
    -0.3     0    0.02   -0.11   -0.02     -0.07  -0.1  0.01  role: A3
   -0.15     0       0   -0.04   -0.14       0.1 -0.05     0  role: A4
   -0.09     0       0   -0.03       0     -0.02 -0.01 -0.01  role: A5
   -0.12     0       0   -0.04       0     -0.04     0 -0.04  role: A8
   -0.13     0       0   -0.04       0     -0.04     0 -0.04  role: A9
   -0.72     0   -0.04   -0.18   -0.07     -0.15 -0.11  -0.1  role: any
    0.04  0.02    0.04   -0.05    0.02         0     0  0.01  role: class ability
    0.33   0.1   -0.11    0.11   -0.01      0.11     0   0.1  role: class ability-with-agent
    0.38     0       0    0.11    0.09      0.03     0  0.11  role: class actrel
    0.38  0.06    0.16    -0.1    0.02       0.1     0  0.12  role: class attribute
    0.26     0       0    0.08       0      0.08     0  0.08  role: class attribute-with-owner
   -0.11 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  role: class business-or-bank-account
    0.19  0.08   -0.03    0.01    0.19     -0.14     0  0.06  role: class deverbal
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  role: class discourse-connective
    0.12     0       0    0.04       0      0.04     0  0.04  role: class discourse-connective-2-is-subtype-of-1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  role: class discourse-connective-if-then
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  role: class discourse-connective-when
   -0.36     0   -0.04   -0.06   -0.02     -0.09     0 -0.11  role: class environment
   -0.13     0   -0.02   -0.02   -0.06      0.02     0 -0.04  role: class group
   -0.09 -0.02       0   -0.01       0     -0.03     0 -0.03  role: class have
   -0.14 -0.04       0       0   -0.04         0     0 -0.04  role: class interest-bearing-security-e.g.-a-bond
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  role: class issue
   -0.09  0.02   -0.02   -0.03   -0.01     -0.02     0 -0.03  role: class job
    0.24  0.03    0.04       0    0.03      0.04     0  0.07  role: class nomadj-active
   -0.11 -0.01   -0.01   -0.02   -0.01     -0.02     0 -0.03  role: class partitive-part
   -0.15     0   -0.01   -0.03       0     -0.05     0 -0.05  role: class partitive-quant
     0.2 -0.02    0.03    0.05    0.04      0.02     0  0.06  role: class share
    0.07     0    0.02       0       0      0.02     0  0.02  role: class trade
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  role: class type
   -0.27 -0.08       0       0   -0.08         0     0 -0.08  role: class version
   -0.54 -0.11   -0.03   -0.02   -0.12     -0.04     0 -0.16  role: class work-of-art
   -0.26     0       0   -0.08       0     -0.08     0 -0.08  role: function 
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  role: function ADJ
   -0.15     0       0   -0.05   -0.01     -0.04 -0.04     0  role: function ADV
    0.09     0       0    0.03   -0.01      0.04 -0.09  0.11  role: function CAU
    0.11     0       0    0.03    0.07     -0.03 -0.05  0.08  role: function COM
    0.29     0       0    0.09    0.05      0.04  0.03  0.06  role: function DIR
    0.12     0       0    0.04   -0.01      0.05  0.03     0  role: function EXT
   -0.01     0       0       0   -0.08      0.08 -0.04  0.03  role: function GOL
   -0.11     0       0   -0.03       0     -0.03 -0.05  0.01  role: function LOC
    0.23     0       0    0.07       0      0.07  0.11 -0.04  role: function MNR
   -0.01     0       0       0    0.11     -0.11  0.01 -0.01  role: function PAG
   -0.12     0   -0.04       0   -0.01     -0.02  0.03 -0.06  role: function PPT
   -0.24     0       0   -0.07   -0.12      0.05  0.05 -0.12  role: function PRD
   -0.32     0       0    -0.1       0      -0.1 -0.01 -0.09  role: function PRP
   -0.07     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  role: function TMP
   -0.09     0       0   -0.03       0     -0.03 -0.08  0.05  role: function VSP
   -0.09 -0.03   -0.04    0.05    0.09     -0.12 -0.04  0.01  role: mostly act
    0.07  0.05    -0.1    0.08       0      0.02 -0.12  0.15  role: mostly amount
   -0.17 -0.04   -0.08    0.07       0     -0.05 -0.03 -0.02  role: mostly asset
   -0.08     0    0.03   -0.06       0     -0.02 -0.01 -0.02  role: mostly clause
   -0.01 -0.03    0.03       0   -0.01         0  0.09  -0.1  role: mostly message
    0.13 -0.08    0.08    0.04   -0.06       0.1  0.07 -0.03  role: mostly organisation
   -0.16  0.08    0.14   -0.26   -0.07      0.02 -0.04 -0.01  role: mostly person
   -0.03  0.12   -0.14    0.01   -0.03      0.02  0.04 -0.05  role: mostly place
   -0.19 -0.02    0.02   -0.06       0     -0.06  0.03 -0.09  role: mostly quality
   -0.01 -0.04    0.08   -0.04    0.01     -0.01 -0.09  0.09  role: mostly thing
   -0.16     0   -0.04   -0.01       0     -0.05 -0.02 -0.03  role: mostly time
   -0.07     0   -0.02       0       0     -0.02     0 -0.02  role: one of 1
   -0.16 -0.05   -0.03    0.02    0.02     -0.07 -0.04 -0.01  role: one of 2
   -0.09  0.13   -0.09   -0.07    0.02     -0.05 -0.04  0.01  role: one of 3
   -0.18 -0.05   -0.05    0.04    0.09     -0.14 -0.12  0.07  role: one of 4
   -0.22 -0.04    0.15   -0.17   -0.19      0.13  0.09 -0.15  role: one of 5

fitted_on: [answers-20070404104007AAY1Chs_ans, answers-20070723111604AAzUvhb_ans,
  answers-20081229195853AAYQ8mR_ans, answers-20090205181308AAZghOH_ans, answers-20090705172848AAU56mj_ans,
  answers-20090717131757AAVh6rG_ans, answers-20111024210025AAVtDL7_ans, answers-20111105140228AANN2ZV_ans,
  answers-20111106032810AA43zpY_ans, answers-20111106210027AAhMxfE_ans, answers-20111106213308AA5Nh2g_ans,
  answers-20111107115952AAqfsHV_ans, answers-20111107154308AAKOZNX_ans, answers-20111107155302AAXXuM1_ans,
  answers-20111107173110AA0lVuB_ans, answers-20111107173224AA22AwU_ans, answers-20111107180248AAnQ3aE_ans,
  answers-20111107201700AAKdymq_ans, answers-20111107203006AA9ojw8_ans, answers-20111108024148AAO8oFI_ans,
  answers-20111108071348AAWu2FU_ans, answers-20111108072305AAPJTjj_ans, answers-20111108083304AAryBu9_ans,
  answers-20111108083850AAzIsFI_ans, answers-20111108093942AAYF9Dn_ans, answers-20111108102204AAIivYN_ans,
  answers-20111108102531AAqeDhx_ans, answers-20111108103447AAI7MDa_ans, answers-20111108104131AAWUQHU_ans,
  answers-20111108104636AAw51HV_ans, answers-20111108105022AA0Q5wb_ans, answers-20111108105146AAtiEx7_ans,
  answers-20111108110008AA7xHnL_ans, email-enronsent00_02, email-enronsent01_01, email-enronsent05_01,
  email-enronsent08_01, email-enronsent19_02, email-enronsent20_02, email-enronsent23_08,
  email-enronsent23_11, email-enronsent23_13, email-enronsent23_14, email-enronsent26_02,
  email-enronsent28_02, email-enronsent28_03, email-enronsent29_01, email-enronsent30_02,
  newsgroup-groups.google.com_JyotishRemedies_7596b7f4aa16afa6_ENG_20050713_030900,
  newsgroup-groups.google.com_KatrinaAlliance_5aa2d7f53b76354f_ENG_20051125_134100,
  newsgroup-groups.google.com_MeninLingerie_78adf09ead5e7e87_ENG_20041219_035800,
  newsgroup-groups.google.com_RagnarokOnlineII_5730bc7888fcee99_ENG_20051122_035600,
  newsgroup-groups.google.com_alt.animals.badgers_2044a3376e5a87a5_ENG_20040529_135300,
  newsgroup-groups.google.com_alt.animals.cat_0382388c4d68ddf5_ENG_20031019_125000,
  newsgroup-groups.google.com_citiesguide_c6edd53b8aaceb4c_ENG_20051102_022300, newsgroup-groups.google.com_eHolistic_b8e32f451114ecc2_ENG_20051118_192000,
  newsgroup-groups.google.com_eHolistic_e470976a8f836699_ENG_20050829_183800, newsgroup-groups.google.com_hiddennook_0bfb82789af9c3c5_ENG_20050309_232400,
  newsgroup-groups.google.com_hiddennook_23708a8afef2f3a8_ENG_20041226_230600, newsgroup-groups.google.com_hiddennook_5380fdd00f8e5e56_ENG_20050926_194800,
  newsgroup-groups.google.com_hiddennook_edef226e24a57863_ENG_20051116_085200, newsgroup-groups.google.com_homeopathyclinic_46a87f7e5ce279d5_ENG_20051107_133800,
  newsgroup-groups.google.com_marketplace_e019a6deff0a1c7f_ENG_20050922_024300, newsgroup-groups.google.com_n3td3v_a04e0c855b022009_ENG_20051207_035500,
  reviews-048198, reviews-057644, reviews-079827, reviews-097507, reviews-147825,
  reviews-205014, reviews-280170, reviews-313558, reviews-359014, weblog-blogspot.com_aggressivevoicedaily_20060814163400_ENG_20060814_163400,
  weblog-blogspot.com_alaindewitt_20060827093500_ENG_20060827_093500, weblog-blogspot.com_marketview_20040611132900_ENG_20040611_132900,
  weblog-blogspot.com_tacitusproject_20040712123425_ENG_20040712_123425, weblog-blogspot.com_thelameduck_20041119192207_ENG_20041119_192207,
  weblog-juancole.com_juancole_20040114085100_ENG_20040114_085100, weblog-juancole.com_juancole_20040324065800_ENG_20040324_065800,
  weblog-juancole.com_juancole_20040404101100_ENG_20040404_101100, weblog-juancole.com_juancole_20041111060900_ENG_20041111_060900,
  weblog-juancole.com_juancole_20041120060600_ENG_20041120_060600, weblog-typepad.com_ripples_20050410122300_ENG_20050410_122300,
  wsj_0001, wsj_0002, wsj_0003, wsj_0004, wsj_0005, wsj_0006, wsj_0007, wsj_0008,
  wsj_0009, wsj_0010, wsj_0011, wsj_0013, wsj_0016, wsj_0017, wsj_0018, wsj_0019,
  wsj_0020, wsj_0021, wsj_0022, wsj_0023, wsj_0025, wsj_0026, wsj_0027, wsj_0028,
  wsj_0029, wsj_0031, wsj_0033, wsj_0034, wsj_0036, wsj_0037, wsj_0040, wsj_0041,
  wsj_0042, wsj_0044, wsj_0046, wsj_0047, wsj_0048, wsj_0049, wsj_0050, wsj_0055,
  wsj_0056, wsj_0060, wsj_0062, wsj_0064, wsj_0066, wsj_0067, wsj_0069, wsj_0070,
  wsj_0071, wsj_0074, wsj_0075, wsj_0076, wsj_0079, wsj_0081, wsj_0082, wsj_0083,
  wsj_0084, wsj_0085, wsj_0086, wsj_0087, wsj_0088, wsj_0089, wsj_0091, wsj_0092,
  wsj_0093, wsj_0095, wsj_0096, wsj_0103, wsj_0104, wsj_0105, wsj_0106, wsj_0108,
  wsj_0110, wsj_0111, wsj_0112, wsj_0113, wsj_0114, wsj_0115, wsj_0118, wsj_0119,
  wsj_0120, wsj_0121, wsj_0122, wsj_0124, wsj_0128, wsj_0129, wsj_0130, wsj_0132,
  wsj_0135, wsj_0139, wsj_0142, wsj_0144, wsj_0145, wsj_0146, wsj_0150, wsj_0151,
  wsj_0152, wsj_0155, wsj_0156, wsj_0157, wsj_0158, wsj_0160, wsj_0161, wsj_0163,
  wsj_0164, wsj_0167, wsj_0168, wsj_0169, wsj_0170, wsj_0173, wsj_0175, wsj_0176,
  wsj_0177, wsj_0178, wsj_0179, wsj_0180, wsj_0181, wsj_0182, wsj_0184, wsj_0185,
  wsj_0187, wsj_0188, wsj_0189, wsj_0190, wsj_0193, wsj_0194, wsj_0195, wsj_0196,
  wsj_0197, wsj_0198, wsj_0199]
