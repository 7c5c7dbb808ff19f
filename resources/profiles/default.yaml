# Written by `impar fit`. docs/default-profile.md explains each setting.
version: 1
algorithm: ranker
min_confidence: 0.16
carry_confidence: 0.3
min_prospect: 0.067
calibration:
  slope: 0.73
  intercept: -0.39

# Which candidate? The weight of each cue of a candidate, in log odds.
rank: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
    0.12 -0.02    0.05    0.02   -0.05       0.1 -0.03  0.08  carried: confirmed
    0.04     0   -0.01    0.02    0.01      0.01     0  0.02  carried: damping = 0
    0.09  0.02   -0.02    0.04    0.03      0.01 -0.01  0.04  carried: damping = 1
    0.13  0.07   -0.07    0.05    0.08     -0.03     0  0.06  carried: damping = 2
    0.17  0.12   -0.11    0.06    0.13     -0.06     0  0.07  carried: damping = 3
    0.24  0.17   -0.14    0.06    0.18     -0.08  0.01  0.09  carried: damping = 4
    0.29  0.19   -0.15    0.07     0.2     -0.08  0.02   0.1  carried: damping = 5
    0.29   0.2   -0.15    0.07     0.2     -0.09  0.03  0.09  carried: damping = 6
    0.01 -0.03   -0.05    0.09   -0.01      0.01 -0.11  0.11  carried: dropped
    0.13  0.01   -0.02    0.06    0.02      0.03 -0.01  0.06  carried: guessed before
    0.01  0.04   -0.07    0.04    0.07     -0.07  0.02 -0.02  carried: no role to compare
   -0.11 -0.05       0       0   -0.02     -0.02  0.01 -0.05  default: an older one, confirmed
    0.35 -0.08    0.17    0.05    0.01      0.13     0  0.14  default: an older one, contradicted
    0.25 -0.03    0.07    0.06    0.07      0.03 -0.02  0.12  default: an older one, no role to compare
    0.38   0.1       0    0.06    0.09      0.07 -0.01  0.16  default: confirmed
    0.11  0.04    0.01       0    0.01      0.03 -0.03  0.07  default: damping = 0
     0.3  0.06    0.04    0.01    0.02       0.1 -0.05  0.17  default: damping = 1
    0.31  0.06    0.04    0.02   -0.02      0.15 -0.07  0.19  default: damping = 2
    0.31  0.04    0.06    0.03   -0.05      0.18 -0.07  0.19  default: damping = 3
    0.26  0.02    0.06    0.02   -0.06      0.17 -0.07  0.17  default: damping = 4
    0.25  0.01    0.06    0.03   -0.07      0.18 -0.07  0.17  default: damping = 5
    0.19     0    0.05    0.02   -0.09      0.16 -0.06  0.14  default: damping = 6
    0.85  0.15    0.02    0.17    0.16      0.18   0.1  0.25  default: dropped
    0.34  0.11    0.02       0    0.04       0.1 -0.09  0.22  default: explicit
   -0.34 -0.04   -0.03   -0.06   -0.15      0.01 -0.01 -0.13  default: holds another role
   -0.05  0.04   -0.03   -0.03    0.05     -0.07 -0.02     0  default: later in the sentence
   -0.05  0.02    0.02   -0.06   -0.05      0.03 -0.08  0.06  default: no role to compare
     0.2  0.09   -0.04    0.03    0.07      0.01 -0.03  0.11  default: of the same word
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  distance: sentences back = 0
   -0.43 -0.01   -0.05   -0.12   -0.06     -0.11 -0.07  -0.1  distance: sentences back = 1
   -0.88  -0.1   -0.07   -0.19   -0.21     -0.14 -0.17 -0.18  distance: sentences back = 2
   -1.09 -0.12   -0.12   -0.19   -0.29     -0.14 -0.17 -0.27  distance: sentences back = 3
   -1.19  -0.1   -0.15   -0.23   -0.32     -0.15 -0.19 -0.29  distance: sentences back = 4
   -1.46 -0.15   -0.18   -0.25   -0.39      -0.2 -0.23 -0.36  distance: sentences back = 5
    -1.6 -0.13   -0.21   -0.31   -0.39     -0.26 -0.24  -0.4  distance: sentences back = 6
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: first sentence = 0
    -0.4 -0.01   -0.11   -0.03   -0.03     -0.13     0 -0.16  entity: first sentence = 1
   -0.55 -0.08   -0.14   -0.01   -0.01     -0.21  0.02 -0.24  entity: first sentence = 2
   -0.64  -0.1   -0.07   -0.08   -0.03     -0.23 -0.02 -0.24  entity: first sentence = 3
   -0.67 -0.15   -0.08   -0.05   -0.08     -0.19 -0.02 -0.25  entity: first sentence = 4
   -0.63 -0.12   -0.05   -0.08   -0.11     -0.14     0 -0.25  entity: first sentence = 5
   -0.64 -0.15   -0.08   -0.02   -0.08     -0.18 -0.04 -0.22  entity: first sentence = 6
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: head count = 0
   -0.29 -0.01   -0.04   -0.07   -0.11         0 -0.06 -0.05  entity: head count = 1
    -0.4 -0.07   -0.02   -0.07   -0.27      0.11 -0.13 -0.03  entity: head count = 2
    -0.4 -0.14    0.07   -0.09   -0.28      0.12 -0.13 -0.03  entity: head count = 3
   -0.43 -0.15    0.04   -0.07   -0.26      0.09 -0.19  0.02  entity: head count = 4
   -0.38 -0.15    0.06   -0.07   -0.23      0.08 -0.23  0.08  entity: head count = 5
   -0.43 -0.14    0.07    -0.1   -0.21      0.04 -0.24  0.07  entity: head count = 6
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: mentions = 0
   -0.26 -0.02   -0.03   -0.05   -0.04     -0.06 -0.04 -0.07  entity: mentions = 1
   -0.16  0.09   -0.06    -0.1   -0.06     -0.01 -0.02 -0.04  entity: mentions = 2
   -0.12  0.03    0.01   -0.09   -0.06      0.01 -0.08  0.04  entity: mentions = 3
   -0.11 -0.08    0.04   -0.01   -0.05         0  -0.1  0.06  entity: mentions = 4
   -0.07 -0.08    0.12   -0.07    0.01     -0.03 -0.07  0.04  entity: mentions = 5
   -0.12  -0.1    0.16   -0.11   -0.03     -0.02  -0.1  0.05  entity: mentions = 6
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: named mentions = 0
   -0.17  0.02   -0.03   -0.05       0     -0.07 -0.06 -0.01  entity: named mentions = 1
   -0.25  0.02   -0.02    -0.1   -0.06     -0.04  -0.1     0  entity: named mentions = 2
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: nominal mentions = 0
   -0.15  0.04    0.02   -0.11   -0.04     -0.02 -0.03 -0.03  entity: nominal mentions = 1
   -0.12 -0.04    0.05   -0.06   -0.01     -0.04 -0.01 -0.04  entity: nominal mentions = 2
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: pronouns = 0
   -0.03  0.12   -0.12   -0.01   -0.02      0.01 -0.02  0.01  entity: pronouns = 1
   -0.09  0.13   -0.13   -0.03    0.01     -0.05 -0.07  0.03  entity: pronouns = 2
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: rank among agents = 0
   -0.22 -0.07    0.01   -0.03   -0.11      0.02 -0.02 -0.06  entity: rank among agents = 1
   -0.29 -0.14    0.09   -0.06   -0.13      0.01 -0.01  -0.1  entity: rank among agents = 2
   -0.39 -0.21    0.12   -0.06   -0.12     -0.03 -0.09 -0.07  entity: rank among agents = 3
    -0.4 -0.24    0.12   -0.04   -0.08     -0.07 -0.17  0.01  entity: rank among agents = 4
   -0.14 -0.01   -0.01   -0.04   -0.02     -0.03 -0.03 -0.03  entity: subject mentions = 0
     0.1  0.16   -0.01   -0.12    0.06     -0.02 -0.01  0.05  entity: subject mentions = 1
     0.1  0.11    0.04   -0.11    0.14      -0.1 -0.03  0.07  entity: subject mentions = 2
   -0.01  0.06    0.03   -0.09    0.15     -0.16  0.01 -0.01  entity: subject mentions = 3
    0.14  0.18   -0.05   -0.07    0.14     -0.08 -0.05  0.11  entity: the first agent named
   -0.14  0.05   -0.01   -0.09   -0.15      0.09 -0.08  0.02  entity: the most mentioned agent
    0.03 -0.03    0.16   -0.12    0.06     -0.05 -0.05  0.06  form: bare plural
   -0.24 -0.11    -0.1    0.11   -0.12      0.03 -0.02 -0.08  form: bare singular
   -0.08  0.16    -0.1   -0.09   -0.03         0 -0.08  0.05  form: definite plural
    0.22  0.06   -0.02    0.04     0.2     -0.12  0.03  0.06  form: definite singular
   -0.06 -0.15    0.05    0.08   -0.07      0.05  0.15 -0.17  form: indefinite singular
   -0.02     0   -0.04    0.04   -0.06      0.05 -0.01     0  form: name
    0.02  0.01    0.06   -0.06    0.12     -0.11     0     0  form: nominal
    0.15  0.04    0.03   -0.01    0.06         0 -0.02  0.08  form: possessed plural
    0.02  0.03    0.05   -0.07    0.04     -0.03 -0.02  0.03  form: possessed singular
   -0.42 -0.03   -0.06   -0.08   -0.13     -0.04 -0.08 -0.09  form: pronoun
    0.86 -0.11    0.17    0.28    0.21      0.14  0.16  0.18  history: held a role of this meaning
    0.58  0.13   -0.07    0.16    0.16      0.07   0.2  0.03  history: held this function beside one of the arguments
   -0.11 -0.03    0.01   -0.02   -0.04         0  0.03 -0.07  kind: act
    -0.2 -0.01   -0.09    0.02   -0.06     -0.02 -0.05 -0.02  kind: amount
    0.07 -0.05    0.06    0.01    0.03         0  0.01  0.02  kind: asset
   -0.06     0    0.05   -0.07   -0.02         0 -0.03  0.01  kind: clause
   -0.19  0.03   -0.01   -0.09   -0.17      0.09  0.02 -0.09  kind: message
    0.17  0.09       0   -0.02    0.22     -0.16  0.14 -0.08  kind: organisation
    0.01  0.01   -0.02    0.01    0.11     -0.11  0.09 -0.08  kind: person
    0.18  0.01   -0.05    0.11    0.16     -0.09 -0.02  0.09  kind: place
   -0.01 -0.04       0    0.03    -0.2       0.2 -0.16  0.15  kind: quality
    0.08     0    0.01    0.02   -0.05      0.09 -0.02  0.05  kind: thing
   -0.56 -0.06   -0.05   -0.12    -0.1     -0.12 -0.06 -0.17  kind: time
    0.19  0.04    0.03       0    0.05      0.03 -0.03  0.11  kind: unknown
    0.16  0.14   -0.02   -0.05    0.13     -0.06 -0.03  0.09  link: A0 of a dependent
    -0.1 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.04  link: A0 of a noun that holds the predicate as A0
    0.12  0.15   -0.02   -0.09   -0.01      0.05  0.02  0.03  link: A0 of a noun that holds the predicate as A1
    0.09  0.06    0.01   -0.03    0.04         0     0  0.04  link: A0 of a noun that holds the predicate as another role
   -0.08 -0.03   -0.02    0.02       0     -0.03  0.02 -0.05  link: A0 of a noun that takes the predicate as A1
   -0.09 -0.01   -0.02   -0.02   -0.02     -0.02 -0.01 -0.03  link: A0 of a noun that takes the predicate as another role
    0.03 -0.01   -0.04    0.06    0.02     -0.01 -0.11  0.12  link: A0 of a predicate that shares an argument
     0.2   0.2   -0.06   -0.06    0.15     -0.07  0.03  0.05  link: A0 of a verb that holds the predicate as A0
    0.01  0.15   -0.14       0    0.03     -0.02  0.04 -0.03  link: A0 of a verb that holds the predicate as A1
   -0.16 -0.02    0.01   -0.05   -0.04     -0.03 -0.04 -0.02  link: A0 of a verb that holds the predicate as another role
   -0.01  0.03    0.02   -0.05       0     -0.01 -0.01  0.01  link: A0 of a verb that takes the predicate as A1
    0.11  0.08   -0.03       0    0.07     -0.03  0.02  0.02  link: A0 of a verb that takes the predicate as another role
    0.06   0.1   -0.02   -0.05    0.14     -0.11 -0.07  0.09  link: A0 of an argument
   -0.05 -0.02    0.02   -0.02   -0.03      0.01     0 -0.02  link: A0 of the governing noun
    0.01  0.04   -0.04    0.01    0.01         0 -0.05  0.05  link: A0 of the governing verb
   -0.09  0.01       0   -0.04   -0.05      0.01 -0.02 -0.02  link: A1 of a dependent
   -0.04 -0.01       0       0   -0.01     -0.01 -0.01 -0.01  link: A1 of a noun that holds the predicate as A0
    0.03  0.04    0.01   -0.04    0.03     -0.01 -0.02  0.04  link: A1 of a noun that holds the predicate as A1
    0.12  0.02    0.04   -0.02    0.04      0.01 -0.01  0.06  link: A1 of a noun that holds the predicate as another role
    0.02  0.03    0.01   -0.04    0.06     -0.05     0  0.01  link: A1 of a noun that takes the predicate as another role
    0.12  0.01       0    0.04    0.01      0.04 -0.04  0.08  link: A1 of a predicate that shares an argument
    0.05 -0.03    0.03    0.02   -0.02      0.04     0  0.02  link: A1 of a verb that holds the predicate as A0
    0.06 -0.01       0    0.03       0      0.03   0.1 -0.07  link: A1 of a verb that holds the predicate as A1
    0.26     0    0.13   -0.02    0.01       0.1  0.07  0.04  link: A1 of a verb that holds the predicate as another role
   -0.09 -0.01   -0.03   -0.01    0.04     -0.08     0 -0.03  link: A1 of a verb that takes the predicate as A0
    0.38  0.05    0.09    0.01   -0.03      0.18  0.01  0.14  link: A1 of a verb that takes the predicate as another role
   -0.16 -0.02   -0.05       0   -0.07         0 -0.07     0  link: A1 of an argument
    0.13  0.06    0.02   -0.03    0.02      0.03  0.02  0.03  link: A1 of the governing noun
    0.16 -0.13    0.13    0.07   -0.01      0.08 -0.07  0.13  link: A1 of the governing verb
   -0.09 -0.03   -0.02    0.01   -0.04      0.01 -0.06  0.02  link: another role of a dependent
    0.09     0    0.04       0    0.04         0     0  0.04  link: another role of a noun that holds the predicate as A0
    0.03  0.02       0   -0.01    0.02     -0.01     0  0.01  link: another role of a noun that holds the predicate as A1
    0.21  0.09    0.01   -0.02    0.08         0     0  0.09  link: another role of a noun that holds the predicate as another role
    0.11     0    0.02    0.02    0.05         0     0  0.05  link: another role of a noun that takes the predicate as A0
    0.15 -0.02       0    0.08   -0.05      0.11     0  0.06  link: another role of a noun that takes the predicate as A1
    0.12  0.04    0.01       0    0.07     -0.03 -0.05   0.1  link: another role of a predicate that shares an argument
   -0.04 -0.03    0.03   -0.02   -0.03      0.01  0.01 -0.03  link: another role of a verb that holds the predicate as A0
    0.16 -0.03    0.02    0.08    0.06         0  0.04  0.03  link: another role of a verb that holds the predicate as A1
    0.01  0.06   -0.04   -0.01    0.06     -0.05 -0.02  0.03  link: another role of a verb that holds the predicate as another role
    0.12  0.03    0.08   -0.06    0.03      0.01  0.01  0.03  link: another role of a verb that takes the predicate as A0
    0.25     0    0.04    0.05   -0.04      0.14 -0.02  0.12  link: another role of a verb that takes the predicate as A1
       0 -0.06    0.01    0.05    0.04     -0.04  0.02 -0.02  link: another role of an argument
   -0.01 -0.02   -0.01    0.03   -0.04      0.04  0.03 -0.03  link: another role of the governing noun
   -0.12 -0.06    0.01    0.01   -0.04     -0.01  0.02 -0.06  link: another role of the governing verb
   -0.36  0.04   -0.08   -0.11    0.01     -0.15  0.05  -0.2  path: above the predicate
    0.05 -0.04   -0.04     0.1   -0.03      0.05 -0.05  0.06  path: after
    0.38  0.03     0.1    0.03    0.08      0.08  0.09  0.06  path: before
    0.09     0    0.08   -0.04    0.01      0.03  0.05 -0.01  path: below its adverbial
   -0.14 -0.02   -0.02   -0.02   -0.02     -0.04     0 -0.06  path: below its apposition
   -0.24 -0.01    0.03   -0.11    -0.1         0  -0.1     0  path: below its complement
     0.2  0.09    0.04   -0.04    0.08     -0.01     0  0.08  path: below its compound
    -0.2 -0.04   -0.03   -0.01    0.01     -0.09 -0.05 -0.03  path: below its conjunct
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  path: below its modifier
    0.13 -0.08   -0.03    0.16   -0.01      0.06  0.05     0  path: below its object
    0.14 -0.06    0.07    0.04   -0.01      0.06  0.03  0.03  path: below its oblique
    0.16  0.07       0       0    0.01      0.05  0.06     0  path: below its open complement
    0.13  0.03    0.03       0    0.06     -0.01     0  0.06  path: below its other
   -0.05  0.03   -0.02   -0.03    0.01     -0.03 -0.02     0  path: below its parenthetical
   -0.06 -0.03    0.03   -0.02   -0.05      0.02     0 -0.02  path: below its possessor
   -0.01 -0.05   -0.04    0.09   -0.08      0.07     0     0  path: below its relative
   -0.13 -0.02   -0.02   -0.01    0.03     -0.08 -0.04 -0.01  path: below its subject
   -0.05 -0.11    0.11   -0.02   -0.04      0.02 -0.03  0.01  path: below the predicate
    0.16 -0.04   -0.06    0.17    0.15     -0.08  0.08 -0.01  path: in the adverbial of a verb 0 clauses up
   -0.01 -0.03    0.08   -0.06   -0.05      0.05     0 -0.01  path: in the adverbial of a verb 1 clauses up
   -0.03 -0.02    0.03   -0.03    0.03     -0.05 -0.01     0  path: in the adverbial of a verb 2 clauses up
   -0.08     0   -0.01   -0.02   -0.01     -0.02 -0.02 -0.02  path: in the adverbial, the predicate in the adverbial
    0.08 -0.01    0.06   -0.02    0.04     -0.01 -0.01  0.04  path: in the adverbial, the predicate in the complement
    0.05 -0.01    0.02    0.01    0.02         0  0.02     0  path: in the adverbial, the predicate in the conjunct
    0.11     0    0.03    0.01    0.14     -0.09 -0.01  0.05  path: in the adverbial, the predicate in the object
    0.06 -0.01   -0.04    0.07    0.02         0  0.01  0.02  path: in the adverbial, the predicate in the oblique
   -0.03  0.02   -0.01   -0.02    0.01     -0.02 -0.02  0.01  path: in the adverbial, the predicate in the open complement
   -0.03 -0.02    0.01       0   -0.01     -0.01 -0.01     0  path: in the adverbial, the predicate in the parenthetical
    0.16  0.03       0    0.04   -0.02      0.08  0.07     0  path: in the adverbial, the predicate in the predicative
   -0.13 -0.08    0.01    0.01   -0.06      0.01  0.05 -0.11  path: in the adverbial, the predicate in the subject
   -0.04  0.01       0   -0.02       0     -0.02     0 -0.02  path: in the agent of a verb 0 clauses up
   -0.04  0.01       0   -0.02       0     -0.02     0 -0.02  path: in the agent, the predicate in the subject
   -0.04 -0.01       0       0   -0.02      0.01     0 -0.01  path: in the apposition of a noun 0 clauses up
   -0.03     0   -0.01       0   -0.01         0 -0.01     0  path: in the complement of a noun 0 clauses up
   -0.17  0.01   -0.05   -0.03   -0.01     -0.06 -0.04 -0.03  path: in the complement of a verb 0 clauses up
    -0.1  0.02   -0.03   -0.03   -0.01     -0.03     0 -0.04  path: in the complement of a verb 1 clauses up
    0.01 -0.01    0.03   -0.01   -0.02      0.02 -0.01  0.01  path: in the complement of a verb 2 clauses up
   -0.07  0.02   -0.03   -0.02       0     -0.03 -0.02 -0.01  path: in the complement, the predicate in the adverbial
    0.07 -0.01    0.04       0   -0.01      0.04     0  0.03  path: in the complement, the predicate in the conjunct
    -0.1 -0.02   -0.02    0.01    0.01     -0.05 -0.01 -0.03  path: in the complement, the predicate in the oblique
    0.04  0.02   -0.01       0    0.02     -0.01 -0.01  0.02  path: in the complement, the predicate in the predicative
    -0.2     0   -0.03   -0.05   -0.06     -0.02     0 -0.08  path: in the complement, the predicate in the subject
   -0.23 -0.05   -0.01   -0.03   -0.05     -0.04 -0.02 -0.07  path: in the conjunct of a noun 0 clauses up
    0.08 -0.08    0.03    0.07    -0.1      0.14 -0.04  0.07  path: in the conjunct of a verb 0 clauses up
     0.1  0.05   -0.03    0.02     0.1     -0.06 -0.01  0.05  path: in the conjunct of a verb 1 clauses up
   -0.09 -0.01   -0.01   -0.02   -0.01     -0.03     0 -0.03  path: in the conjunct of a verb 2 clauses up
   -0.12 -0.01   -0.02   -0.02   -0.02     -0.03 -0.02 -0.03  path: in the conjunct, the predicate in the adverbial
    0.03 -0.01    0.03   -0.01    0.02     -0.01     0  0.02  path: in the conjunct, the predicate in the complement
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  path: in the conjunct, the predicate in the compound
   -0.16 -0.03       0   -0.03   -0.03     -0.03     0 -0.06  path: in the conjunct, the predicate in the conjunct
   -0.25 -0.03   -0.04   -0.03   -0.02     -0.08     0  -0.1  path: in the conjunct, the predicate in the object
   -0.05  0.02   -0.02   -0.01    0.01     -0.03     0 -0.02  path: in the conjunct, the predicate in the oblique
     0.1  0.03   -0.02    0.03    0.06     -0.02 -0.01  0.05  path: in the conjunct, the predicate in the open complement
   -0.04 -0.01       0       0   -0.01         0 -0.02     0  path: in the conjunct, the predicate in the other
    0.19     0     0.1   -0.02    0.02      0.06 -0.01  0.09  path: in the conjunct, the predicate in the predicative
    0.21 -0.03   -0.04    0.15   -0.07      0.15 -0.01   0.1  path: in the conjunct, the predicate in the subject
   -0.04  0.06   -0.06   -0.01    0.05     -0.06 -0.01     0  path: in the object of a verb 0 clauses up
   -0.04 -0.04    0.02    0.01   -0.05      0.04  0.02 -0.03  path: in the object of a verb 1 clauses up
    0.26  0.03    0.12   -0.05    0.03      0.07  0.01  0.09  path: in the object of a verb 2 clauses up
    0.07     0    0.04   -0.01    0.05     -0.02     0  0.03  path: in the object, the predicate in the adverbial
    0.14  0.02    0.08   -0.05   -0.01      0.07     0  0.06  path: in the object, the predicate in the conjunct
   -0.11 -0.01   -0.03       0   -0.03     -0.02 -0.01 -0.04  path: in the object, the predicate in the oblique
    0.11 -0.01    0.02    0.03   -0.01      0.05  0.03  0.01  path: in the object, the predicate in the open complement
   -0.04     0   -0.01       0   -0.01     -0.01 -0.01     0  path: in the object, the predicate in the parenthetical
    0.02  0.05   -0.03   -0.02    0.03     -0.02     0  0.01  path: in the object, the predicate in the subject
   -0.13 -0.06   -0.01    0.02   -0.06      0.01 -0.05 -0.01  path: in the oblique of a noun 0 clauses up
    0.08  0.04       0   -0.01    0.03         0     0  0.03  path: in the oblique of a noun 1 clauses up
   -0.14 -0.04       0   -0.02   -0.07      0.01 -0.02 -0.04  path: in the oblique of a verb 0 clauses up
    -0.1  0.03   -0.01   -0.05       0     -0.04 -0.01 -0.03  path: in the oblique of a verb 1 clauses up
   -0.01  0.01   -0.03    0.01    0.01     -0.01     0     0  path: in the oblique of a verb 2 clauses up
    0.02 -0.03    0.03       0   -0.05      0.06 -0.02  0.03  path: in the oblique, the predicate in the adverbial
    0.03  0.03   -0.01   -0.01    0.02     -0.01     0  0.02  path: in the oblique, the predicate in the complement
    0.04 -0.01   -0.04    0.07       0      0.02     0  0.02  path: in the oblique, the predicate in the compound
   -0.18     0   -0.02   -0.05   -0.02     -0.05 -0.01 -0.06  path: in the oblique, the predicate in the conjunct
   -0.05 -0.01       0   -0.01   -0.02         0 -0.01 -0.01  path: in the oblique, the predicate in the indirect
    0.16  0.05    0.02   -0.01    0.03      0.03     0  0.06  path: in the oblique, the predicate in the object
    0.13     0    0.06   -0.01       0      0.06     0  0.05  path: in the oblique, the predicate in the oblique
   -0.05 -0.01       0       0   -0.01         0     0 -0.02  path: in the oblique, the predicate in the open complement
    0.09  0.04       0       0    0.04         0 -0.01  0.04  path: in the oblique, the predicate in the other
    0.12  0.05   -0.01       0    0.05     -0.01  0.02  0.03  path: in the oblique, the predicate in the parenthetical
   -0.17 -0.01   -0.05       0   -0.01     -0.06     0 -0.07  path: in the oblique, the predicate in the predicative
   -0.11 -0.03       0   -0.01   -0.04         0 -0.03 -0.01  path: in the oblique, the predicate in the relative
   -0.33 -0.07   -0.04   -0.02   -0.09     -0.05 -0.01 -0.13  path: in the oblique, the predicate in the subject
    0.23  0.01    0.01    0.07       0      0.09 -0.01   0.1  path: in the open complement of a verb 0 clauses up
   -0.11 -0.01   -0.02   -0.01   -0.02     -0.03 -0.01 -0.04  path: in the open complement of a verb 1 clauses up
    0.09  0.01    0.04   -0.01       0      0.04     0  0.04  path: in the open complement of a verb 2 clauses up
   -0.06  0.01   -0.02   -0.01       0     -0.02 -0.02 -0.01  path: in the open complement, the predicate in the adverbial
   -0.04 -0.01       0   -0.02   -0.01         0  0.01 -0.03  path: in the open complement, the predicate in the conjunct
   -0.02     0   -0.02    0.02   -0.03      0.02     0 -0.01  path: in the open complement, the predicate in the object
    0.36  0.03    0.02    0.09    0.05      0.09     0  0.15  path: in the open complement, the predicate in the oblique
    0.11     0    0.04       0       0      0.04     0  0.04  path: in the open complement, the predicate in the parenthetical
   -0.12 -0.02       0   -0.03   -0.02     -0.03 -0.01 -0.04  path: in the open complement, the predicate in the subject
   -0.12 -0.03       0   -0.02   -0.03     -0.02     0 -0.05  path: in the other of a noun 0 clauses up
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  path: in the other of a verb 0 clauses up
   -0.09 -0.02       0   -0.01   -0.02     -0.02     0 -0.04  path: in the other, the predicate in the other
   -0.08 -0.01   -0.01   -0.02   -0.02     -0.01 -0.01 -0.02  path: in the other, the predicate in the subject
     0.1  0.04       0       0    0.04         0  0.04     0  path: in the parenthetical of a noun 0 clauses up
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: in the parenthetical of a noun 1 clauses up
    0.08 -0.01    0.04       0    0.03         0     0  0.03  path: in the parenthetical of a noun 2 clauses up
   -0.01  0.01   -0.03    0.02       0         0 -0.01     0  path: in the parenthetical of a verb 0 clauses up
   -0.09 -0.02       0   -0.01   -0.03         0 -0.02 -0.01  path: in the parenthetical of a verb 1 clauses up
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  path: in the parenthetical of a verb 2 clauses up
    0.09  0.04       0       0    0.04         0  0.04     0  path: in the parenthetical, the predicate in the adverbial
    0.05  0.01   -0.01    0.02       0      0.02     0  0.02  path: in the parenthetical, the predicate in the object
   -0.05     0   -0.01   -0.01   -0.01     -0.02     0 -0.02  path: in the parenthetical, the predicate in the oblique
   -0.07 -0.02       0   -0.01   -0.02         0 -0.02 -0.01  path: in the parenthetical, the predicate in the parenthetical
   -0.04     0   -0.01       0   -0.01     -0.01     0 -0.01  path: in the parenthetical, the predicate in the predicative
    0.05 -0.01    0.03       0    0.03     -0.01     0  0.02  path: in the parenthetical, the predicate in the relative
    0.08     0       0    0.03       0      0.03     0  0.03  path: in the possessor of a noun 0 clauses up
    0.08     0       0    0.03       0      0.03     0  0.03  path: in the possessor, the predicate in the oblique
    0.01  0.02   -0.01   -0.01       0      0.01  0.07 -0.06  path: in the predicative of a verb 0 clauses up
    0.09  0.01       0    0.02    0.05     -0.02  0.01  0.02  path: in the predicative of a verb 1 clauses up
    0.09 -0.01    0.01    0.04    0.04         0  0.01  0.02  path: in the predicative, the predicate in the adverbial
    -0.1     0   -0.02   -0.02   -0.02     -0.02     0 -0.04  path: in the predicative, the predicate in the oblique
    0.14  0.05    0.01       0    0.04      0.02  0.07 -0.02  path: in the predicative, the predicate in the subject
    0.08  0.06   -0.02   -0.01    0.06     -0.02  0.01  0.02  path: in the relative of a noun 0 clauses up
    0.05 -0.01       0    0.04    0.02         0 -0.01  0.03  path: in the relative of a noun 1 clauses up
    0.05  0.04   -0.01   -0.01    0.03     -0.01     0  0.03  path: in the relative, the predicate in the conjunct
    0.13     0    0.01    0.05    0.05         0     0  0.05  path: in the relative, the predicate in the oblique
       0  0.08   -0.02   -0.06   -0.03      0.03  0.06 -0.06  path: in the subject of a verb 0 clauses up
   -0.08  0.03   -0.04   -0.02    0.02     -0.05  0.01 -0.04  path: in the subject of a verb 1 clauses up
    0.22  0.01    0.06    0.02   -0.02      0.11 -0.03  0.12  path: in the subject of a verb 2 clauses up
   -0.01  0.01    0.03   -0.05   -0.01         0     0 -0.01  path: in the subject, the predicate in the adverbial
    0.05 -0.01       0    0.03    0.02         0     0  0.02  path: in the subject, the predicate in the agent
    0.12  0.01    0.03    0.01    0.01      0.04  0.05     0  path: in the subject, the predicate in the complement
    0.14     0    0.01    0.04       0      0.06  0.02  0.04  path: in the subject, the predicate in the conjunct
   -0.05  0.05   -0.06       0   -0.01     -0.01  0.01 -0.03  path: in the subject, the predicate in the object
       0  0.04   -0.01   -0.03   -0.04      0.04 -0.03  0.03  path: in the subject, the predicate in the oblique
   -0.06  0.03   -0.02   -0.04    0.01     -0.03     0 -0.02  path: in the subject, the predicate in the open complement
    0.05 -0.01       0    0.04    0.02         0 -0.01  0.03  path: in the subject, the predicate in the parenthetical
    -0.1     0    0.02   -0.06   -0.03     -0.01 -0.01 -0.03  path: in the subject, the predicate in the predicative
    0.14 -0.01    0.02    0.04    0.02      0.04  0.02  0.04  path: steps = 0
    0.29 -0.01    0.04    0.08    0.03      0.08  0.03  0.08  path: steps = 1
    0.12 -0.02   -0.03    0.09    0.03      0.01 -0.03  0.08  path: steps = 2
   -0.25  0.01   -0.07   -0.04   -0.03     -0.07 -0.09 -0.01  path: steps = 3
   -0.38 -0.06   -0.13    0.03   -0.05      -0.1 -0.13 -0.02  path: steps = 4
   -0.53 -0.07   -0.13   -0.01   -0.04     -0.17 -0.11  -0.1  path: steps = 5
   -0.56 -0.14   -0.09       0   -0.04     -0.19 -0.16 -0.06  path: steps = 6
   -0.62 -0.17   -0.07       0   -0.12     -0.13  -0.2 -0.05  path: steps = 7
    0.01  0.05       0   -0.04    0.01     -0.01     0     0  path: the adverbial of a verb 0 clauses up
    0.09 -0.01    0.02    0.03   -0.01      0.05  0.03  0.01  path: the adverbial of a verb 1 clauses up
    0.08     0       0    0.04       0      0.03     0  0.03  path: the adverbial of a verb 2 clauses up
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  path: the adverbial, the predicate in the adverbial
    0.16     0    0.03    0.03       0      0.07  0.03  0.04  path: the adverbial, the predicate in the conjunct
    0.06     0       0    0.03   -0.01      0.03     0  0.02  path: the adverbial, the predicate in the object
    0.07  0.03       0       0       0      0.03     0  0.03  path: the adverbial, the predicate in the oblique
   -0.03     0   -0.01   -0.01       0     -0.01 -0.01     0  path: the adverbial, the predicate in the open complement
   -0.03     0       0       0       0     -0.01     0 -0.01  path: the adverbial, the predicate in the parenthetical
    0.03  0.02   -0.01       0    0.02         0  0.02 -0.01  path: the adverbial, the predicate in the predicative
   -0.04 -0.02       0    0.01   -0.04      0.02 -0.01 -0.01  path: the agent of a verb 0 clauses up
    0.07 -0.01    0.01    0.03   -0.01      0.04 -0.02  0.05  path: the agent of a verb 1 clauses up
   -0.06 -0.01       0   -0.01   -0.02         0 -0.02 -0.01  path: the agent, the predicate in the adverbial
   -0.16 -0.05       0   -0.01   -0.06         0     0 -0.06  path: the agent, the predicate in the oblique
    0.24  0.03       0    0.07    0.03      0.07     0   0.1  path: the agent, the predicate in the subject
    0.05     0       0    0.02       0      0.02     0  0.02  path: the apposition of a noun 0 clauses up
    0.07     0       0    0.03       0      0.03     0  0.03  path: the apposition, the predicate in the oblique
    0.07     0    0.03   -0.01       0      0.03     0  0.03  path: the complement of a verb 0 clauses up
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: the complement of a verb 2 clauses up
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  path: the complement, the predicate in the adverbial
    0.08     0    0.04   -0.01       0      0.03     0  0.03  path: the complement, the predicate in the oblique
   -0.02 -0.01       0    0.01   -0.03      0.03 -0.02  0.01  path: the compound of a noun 0 clauses up
    0.07  0.05       0   -0.02       0      0.02     0  0.03  path: the compound of a noun 1 clauses up
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  path: the compound of a noun 2 clauses up
    0.04  0.02       0       0    0.02         0     0  0.02  path: the compound, the predicate in the apposition
    0.08 -0.01       0    0.04   -0.01      0.04     0  0.03  path: the compound, the predicate in the compound
   -0.11 -0.01   -0.02   -0.01   -0.02     -0.02     0 -0.04  path: the compound, the predicate in the conjunct
   -0.09 -0.01   -0.01   -0.02   -0.02     -0.02     0 -0.04  path: the compound, the predicate in the oblique
    0.09     0    0.04       0       0      0.04     0  0.04  path: the compound, the predicate in the parenthetical
    0.01  0.05   -0.02   -0.03   -0.01      0.01 -0.02  0.02  path: the compound, the predicate in the relative
   -0.09 -0.02   -0.01   -0.01   -0.02     -0.02 -0.01 -0.03  path: the conjunct of a noun 0 clauses up
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  path: the conjunct of a noun 2 clauses up
   -0.04 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  path: the conjunct, the predicate in the conjunct
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: the conjunct, the predicate in the relative
    0.03     0    0.05   -0.04   -0.03      0.04  0.02     0  path: the indirect of a verb 0 clauses up
   -0.05 -0.01       0   -0.01   -0.02     -0.01     0 -0.02  path: the indirect of a verb 1 clauses up
   -0.05 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  path: the indirect of a verb 2 clauses up
    0.01 -0.03    0.04   -0.01   -0.03      0.04  0.01     0  path: the indirect, the predicate in the object
   -0.01  0.03       0   -0.03       0         0  0.01 -0.02  path: the indirect, the predicate in the subject
   -0.11 -0.02   -0.01   -0.01   -0.03     -0.01     0 -0.04  path: the modifier of a noun 0 clauses up
   -0.07 -0.02       0       0   -0.02         0     0 -0.03  path: the modifier, the predicate in the conjunct
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  path: the modifier, the predicate in the oblique
    0.09     0    0.04       0       0      0.04  0.04     0  path: the object of a noun 0 clauses up
    0.07 -0.07    0.06    0.04    0.07     -0.04 -0.01  0.04  path: the object of a verb 0 clauses up
    0.07  0.01   -0.08     0.1   -0.04      0.07  0.08 -0.05  path: the object of a verb 1 clauses up
   -0.11 -0.02   -0.03       0   -0.02     -0.03 -0.01 -0.03  path: the object of a verb 2 clauses up
    0.05 -0.07    0.01    0.08   -0.01      0.03   0.1 -0.08  path: the object, the predicate in the adverbial
   -0.03  0.02   -0.01   -0.02   -0.01     -0.01 -0.02     0  path: the object, the predicate in the complement
    0.02  0.02   -0.05    0.04    0.03     -0.02  0.03 -0.02  path: the object, the predicate in the conjunct
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  path: the object, the predicate in the indirect
    0.11 -0.06    0.02    0.08   -0.02      0.06 -0.02  0.06  path: the object, the predicate in the oblique
   -0.11 -0.06    0.01    0.01   -0.06      0.01  0.02 -0.07  path: the object, the predicate in the open complement
    0.15 -0.01    0.02    0.04    0.02      0.04 -0.03  0.09  path: the object, the predicate in the parenthetical
   -0.14  0.02       0   -0.08    0.01     -0.06     0 -0.05  path: the object, the predicate in the subject
    0.07  0.01   -0.07    0.08    0.03     -0.01     0  0.03  path: the oblique of a noun 0 clauses up
    0.13  0.04    0.04   -0.02    0.04      0.01     0  0.05  path: the oblique of a noun 1 clauses up
   -0.08 -0.01   -0.01   -0.01   -0.02     -0.02 -0.01 -0.02  path: the oblique of a noun 2 clauses up
    0.15 -0.06       0    0.12    0.03      0.03 -0.01  0.07  path: the oblique of a verb 0 clauses up
    0.08  0.13   -0.05   -0.05    0.02      0.02 -0.02  0.06  path: the oblique of a verb 1 clauses up
    0.04 -0.01   -0.01    0.04    0.04     -0.02     0  0.02  path: the oblique of a verb 2 clauses up
    0.07  0.04       0   -0.01    0.04     -0.01     0  0.03  path: the oblique, the predicate in the apposition
    -0.1 -0.01   -0.01   -0.02   -0.01     -0.02 -0.02 -0.02  path: the oblique, the predicate in the complement
    0.24     0   -0.02    0.11    0.04      0.05     0   0.1  path: the oblique, the predicate in the compound
   -0.04  0.09   -0.04   -0.07    0.03     -0.05 -0.02  0.01  path: the oblique, the predicate in the conjunct
    0.18  0.01    0.01    0.05    0.05      0.02 -0.01  0.08  path: the oblique, the predicate in the object
    0.09  0.04   -0.05    0.04    0.08     -0.05 -0.01  0.04  path: the oblique, the predicate in the oblique
    0.16     0       0    0.07   -0.01      0.07  0.02  0.04  path: the oblique, the predicate in the open complement
   -0.07 -0.02       0   -0.01   -0.02         0 -0.02     0  path: the oblique, the predicate in the other
   -0.07 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  path: the oblique, the predicate in the predicative
    0.04     0    0.03   -0.01    0.03     -0.01  0.03 -0.02  path: the oblique, the predicate in the relative
   -0.07 -0.05    0.01    0.01   -0.05      0.02 -0.02 -0.01  path: the oblique, the predicate in the subject
   -0.03     0       0   -0.01       0     -0.01 -0.02     0  path: the open complement of a verb 0 clauses up
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  path: the open complement, the predicate in the adverbial
    -0.1 -0.02   -0.01   -0.01   -0.02     -0.02     0 -0.04  path: the other of a noun 0 clauses up
    0.09  0.03    0.02   -0.01    0.04     -0.01  0.02  0.01  path: the other of a verb 0 clauses up
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  path: the other, the predicate in the adverbial
    -0.1 -0.02   -0.01   -0.01   -0.02     -0.02     0 -0.04  path: the other, the predicate in the other
    0.05     0    0.02       0    0.02         0     0  0.02  path: the other, the predicate in the predicative
    0.06 -0.03    0.02    0.04       0      0.03  0.05 -0.03  path: the possessor of a noun 0 clauses up
    0.16   0.1       0   -0.04    0.03      0.04 -0.02  0.08  path: the possessor of a noun 1 clauses up
   -0.03     0       0       0   -0.01         0     0 -0.01  path: the possessor of a noun 2 clauses up
   -0.16 -0.05       0   -0.01   -0.06         0 -0.02 -0.04  path: the possessor, the predicate in the apposition
   -0.04 -0.02    0.02   -0.01   -0.02      0.01     0 -0.01  path: the possessor, the predicate in the compound
    0.24  0.08       0    0.03    0.09         0  0.03  0.07  path: the possessor, the predicate in the conjunct
       0 -0.05   -0.01    0.06   -0.03      0.03  0.03 -0.03  path: the possessor, the predicate in the oblique
    0.14  0.11    0.01   -0.07    0.03      0.03 -0.01  0.07  path: the possessor, the predicate in the relative
    0.07  0.02   -0.03    0.04   -0.02      0.05  0.03     0  path: the predicative of a verb 0 clauses up
    0.15 -0.01    0.04    0.02    0.02      0.04     0  0.06  path: the predicative of a verb 1 clauses up
    0.21     0    0.05    0.03   -0.03      0.11  0.06  0.02  path: the predicative, the predicate in the adverbial
   -0.09 -0.01   -0.01   -0.02   -0.02     -0.01 -0.02 -0.02  path: the predicative, the predicate in the conjunct
    0.12  0.03   -0.03    0.05    0.06     -0.01 -0.01  0.05  path: the predicative, the predicate in the subject
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  path: the relative of a noun 0 clauses up
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  path: the relative, the predicate in the oblique
    0.07     0       0    0.03    0.03         0  0.03 -0.01  path: the subject of a noun 0 clauses up
   -0.04 -0.01       0   -0.01   -0.01         0     0 -0.01  path: the subject of a noun 1 clauses up
    0.16 -0.07    0.15   -0.01    0.05      0.02  0.06  0.01  path: the subject of a verb 0 clauses up
    0.03 -0.05     0.1   -0.04       0      0.01 -0.17  0.18  path: the subject of a verb 1 clauses up
    0.08  0.04   -0.09    0.09    0.06     -0.02  0.06 -0.02  path: the subject of a verb 2 clauses up
    0.11 -0.11    0.08    0.07    0.05     -0.01 -0.04  0.09  path: the subject, the predicate in the adverbial
   -0.13 -0.03   -0.01   -0.01   -0.03     -0.02     0 -0.05  path: the subject, the predicate in the agent
   -0.42 -0.01   -0.09   -0.07   -0.12     -0.04 -0.11 -0.06  path: the subject, the predicate in the complement
    0.08  0.04   -0.02    0.01    0.03      0.01 -0.02  0.06  path: the subject, the predicate in the conjunct
    0.03  0.03   -0.02       0    0.03     -0.02     0  0.01  path: the subject, the predicate in the indirect
    0.09 -0.02   -0.01    0.06    0.09     -0.05  0.06 -0.03  path: the subject, the predicate in the object
    0.27  0.09    0.06   -0.04       0      0.11     0  0.11  path: the subject, the predicate in the oblique
    0.15 -0.01    0.01    0.05   -0.03      0.09  0.09 -0.03  path: the subject, the predicate in the open complement
       0 -0.05   -0.01    0.06    0.04     -0.04  0.03 -0.03  path: the subject, the predicate in the parenthetical
    0.23  0.01    0.16   -0.07    0.12     -0.02 -0.01  0.11  path: the subject, the predicate in the predicative
    0.16 -0.02     0.1   -0.02   -0.03       0.1  0.06     0  path: up () down (adverbial)
     0.2  0.03   -0.02    0.06       0      0.07  0.08     0  path: up () down (adverbial, object)
   -0.03 -0.01       0       0       0     -0.01 -0.01     0  path: up () down (adverbial, object, oblique)
   -0.04  0.02       0   -0.03    0.01     -0.03 -0.02     0  path: up () down (adverbial, oblique)
   -0.02 -0.02    0.02   -0.01    0.04     -0.04     0 -0.01  path: up () down (adverbial, subject)
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.02  path: up () down (apposition, oblique)
    0.07     0    0.03       0       0      0.03  0.03     0  path: up () down (complement)
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: up () down (complement, object)
   -0.08     0       0   -0.03   -0.03     -0.01 -0.03     0  path: up () down (complement, subject)
    0.24  0.09    0.04   -0.03     0.1         0     0   0.1  path: up () down (compound)
   -0.11     0   -0.03   -0.01   -0.01     -0.03     0 -0.04  path: up () down (conjunct)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up () down (conjunct, conjunct)
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  path: up () down (conjunct, indirect)
    0.03     0   -0.01    0.03    0.04     -0.02  0.01     0  path: up () down (conjunct, object)
     0.1  0.02       0    0.02    0.02      0.02 -0.02  0.06  path: up () down (conjunct, oblique)
   -0.09 -0.02       0   -0.01   -0.02     -0.01 -0.03     0  path: up () down (conjunct, subject)
   -0.08 -0.03       0       0   -0.03         0 -0.03     0  path: up () down (object)
    0.23 -0.01       0    0.11    0.06      0.04  0.09     0  path: up () down (object, compound)
   -0.08 -0.01   -0.01   -0.01       0     -0.03 -0.03     0  path: up () down (object, oblique)
   -0.04     0       0   -0.02       0     -0.02 -0.02     0  path: up () down (object, oblique, modifier)
    0.07     0       0    0.03       0      0.03  0.03     0  path: up () down (object, oblique, oblique)
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: up () down (object, oblique, possessor)
   -0.11 -0.02       0   -0.03   -0.03     -0.02 -0.04     0  path: up () down (object, possessor)
    0.06     0       0    0.02       0      0.03  0.02     0  path: up () down (object, relative)
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  path: up () down (object, relative, object)
    0.07     0       0    0.03    0.03         0  0.03     0  path: up () down (object, relative, oblique)
    0.62  0.07    0.02    0.16    0.09      0.16  0.12  0.13  path: up () down (oblique)
    0.07     0    0.03       0    0.03         0     0  0.03  path: up () down (oblique, adverbial, subject)
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  path: up () down (oblique, apposition, oblique)
   -0.01  0.05   -0.01   -0.05       0     -0.01 -0.01  0.01  path: up () down (oblique, compound)
   -0.05     0       0   -0.01   -0.01     -0.01     0 -0.02  path: up () down (oblique, conjunct, oblique)
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  path: up () down (oblique, modifier)
   -0.08 -0.06    0.04   -0.02   -0.05      0.02 -0.01 -0.03  path: up () down (oblique, oblique)
   -0.08 -0.01       0   -0.02   -0.02     -0.01     0 -0.03  path: up () down (oblique, oblique, oblique)
   -0.14 -0.09    0.02    0.01       0     -0.06 -0.01 -0.05  path: up () down (oblique, possessor)
    0.08     0       0    0.03       0      0.03     0  0.04  path: up () down (oblique, relative)
    0.03     0       0    0.02    0.02         0     0  0.02  path: up () down (oblique, relative, agent)
   -0.07     0   -0.02       0   -0.01     -0.02     0 -0.03  path: up () down (oblique, relative, object)
   -0.04 -0.01       0       0   -0.01         0 -0.01 -0.01  path: up () down (oblique, relative, oblique)
     0.1     0       0    0.04   -0.01      0.05  0.04     0  path: up () down (open complement)
   -0.01 -0.01       0    0.01   -0.03      0.02     0     0  path: up () down (open complement, object)
    0.05  0.02       0       0    0.02         0  0.02     0  path: up () down (open complement, oblique)
    0.15  0.04    0.03       0    0.07     -0.01     0  0.06  path: up () down (other)
   -0.03     0       0   -0.01   -0.01     -0.01 -0.01     0  path: up () down (parenthetical, object)
   -0.03  0.01       0   -0.01   -0.01         0 -0.01     0  path: up () down (parenthetical, subject)
   -0.04 -0.03    0.03   -0.02   -0.04      0.03     0 -0.02  path: up () down (possessor)
    0.03     0    0.04   -0.02       0      0.02     0  0.01  path: up () down (relative)
    0.14  0.04    0.02       0    0.03      0.02     0  0.06  path: up () down (relative, agent)
    -0.1 -0.01   -0.03       0   -0.04         0     0 -0.04  path: up () down (relative, complement, subject)
    0.09 -0.03    0.01    0.05    0.04     -0.01     0  0.03  path: up () down (relative, object)
     0.1  0.02   -0.01    0.03    0.01      0.02     0  0.04  path: up () down (relative, object, oblique)
    0.31 -0.03    0.03    0.12    0.02      0.11     0  0.12  path: up () down (relative, oblique)
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up () down (relative, oblique, oblique)
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.02  path: up () down (relative, open complement, object)
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  path: up () down (relative, open complement, oblique)
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  path: up () down (relative, predicative)
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  path: up () down (relative, predicative, oblique)
   -0.04  0.03   -0.04   -0.01   -0.02      0.01     0 -0.01  path: up () down (relative, subject)
    0.04  0.02       0       0    0.02     -0.01  0.02 -0.01  path: up () down (subject)
    0.03  0.03       0   -0.01    0.02     -0.01  0.01     0  path: up () down (subject, compound)
   -0.11 -0.02       0   -0.03   -0.03     -0.01 -0.04     0  path: up () down (subject, oblique)
    0.06  0.02       0       0    0.02         0  0.02     0  path: up () down (subject, oblique, possessor)
       0 -0.03       0    0.03    0.02     -0.01     0     0  path: up () down (subject, possessor)
   -0.04     0   -0.01   -0.01       0     -0.01 -0.01     0  path: up () down (subject, relative)
     0.1 -0.01       0    0.04    0.04         0  0.04     0  path: up (adverbial) down ()
    0.22 -0.03       0    0.11    0.03      0.05  0.09     0  path: up (adverbial) down (object)
    0.03 -0.02       0    0.03    0.02     -0.01  0.01     0  path: up (adverbial) down (oblique)
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  path: up (adverbial) down (open complement)
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  path: up (adverbial) down (open complement, object)
    0.11     0       0    0.05   -0.03      0.07  0.05     0  path: up (adverbial) down (predicative)
    0.06     0    0.07   -0.05       0      0.03     0  0.03  path: up (adverbial) down (subject)
   -0.08 -0.02       0   -0.01   -0.03         0 -0.02 -0.01  path: up (adverbial) down (subject, oblique)
    0.07  0.03       0       0    0.03         0  0.03     0  path: up (adverbial) down (subject, possessor)
    0.06  0.02       0       0    0.02         0  0.02     0  path: up (adverbial, adverbial) down (subject)
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  path: up (adverbial, complement) down (subject)
   -0.04 -0.01       0       0   -0.01         0 -0.02     0  path: up (adverbial, oblique) down (subject)
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.02  path: up (agent) down (subject)
    0.05  0.02       0       0    0.02         0     0  0.02  path: up (apposition) down (compound)
   -0.09 -0.03       0       0   -0.04         0 -0.01 -0.02  path: up (apposition) down (possessor)
   -0.03     0       0   -0.02   -0.02         0     0 -0.01  path: up (apposition, oblique) down (subject)
   -0.04 -0.01       0   -0.01   -0.01         0 -0.02     0  path: up (complement) down (object)
   -0.03     0       0       0       0     -0.01 -0.01     0  path: up (complement) down (oblique)
   -0.03 -0.02   -0.03    0.03    0.01     -0.02 -0.01     0  path: up (complement) down (subject)
    0.05  0.02       0       0    0.02         0  0.02     0  path: up (complement) down (subject, compound)
    0.15  0.03       0    0.03    0.03      0.03  0.06     0  path: up (complement) down (subject, oblique)
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  path: up (complement, open complement) down (object)
   -0.08  0.02   -0.03   -0.02       0     -0.03     0 -0.03  path: up (compound) down ()
    0.08 -0.01       0    0.04   -0.01      0.04     0  0.03  path: up (compound) down (compound)
    0.24     0   -0.02    0.11    0.04      0.05     0   0.1  path: up (compound) down (oblique)
     0.1 -0.01       0    0.05       0      0.04     0  0.04  path: up (compound) down (oblique, compound)
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  path: up (compound) down (oblique, conjunct)
    0.05     0       0    0.03       0      0.02     0  0.02  path: up (compound) down (oblique, oblique)
   -0.04 -0.02    0.02   -0.01   -0.02      0.01     0 -0.01  path: up (compound) down (possessor)
   -0.03     0   -0.01   -0.01   -0.01         0     0 -0.01  path: up (compound) down (relative, object)
    0.07  0.03       0       0    0.03         0     0  0.03  path: up (compound) down (relative, subject)
   -0.03 -0.01       0       0   -0.01     -0.01     0 -0.01  path: up (compound, object, relative) down ()
   -0.09 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.03  path: up (compound, oblique) down ()
    0.09  0.04       0       0    0.04         0     0  0.04  path: up (compound, oblique) down (oblique)
   -0.04 -0.01   -0.01       0       0     -0.01     0 -0.02  path: up (compound, oblique) down (subject)
    0.03  0.04   -0.02       0    0.04     -0.02     0  0.01  path: up (compound, predicative) down (subject)
    0.03  0.02   -0.01       0    0.02         0     0  0.01  path: up (compound, subject) down (object)
   -0.16 -0.03       0   -0.03   -0.07      0.01     0 -0.06  path: up (conjunct) down ()
    0.08     0       0    0.03    0.03         0  0.03     0  path: up (conjunct) down (adverbial, subject)
   -0.08 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  path: up (conjunct) down (compound)
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  path: up (conjunct) down (modifier)
   -0.05 -0.01    0.01   -0.01       0     -0.02 -0.02     0  path: up (conjunct) down (object)
   -0.04     0       0   -0.01   -0.01     -0.01 -0.02     0  path: up (conjunct) down (object, oblique)
    0.04  0.07    0.01   -0.06       0      0.01 -0.01  0.03  path: up (conjunct) down (oblique)
    0.06  0.03       0       0    0.03         0     0  0.03  path: up (conjunct) down (oblique, possessor)
    0.12  0.06       0   -0.01    0.05         0     0  0.05  path: up (conjunct) down (possessor)
   -0.03     0       0       0   -0.01         0 -0.01     0  path: up (conjunct) down (predicative)
   -0.07 -0.02       0   -0.01   -0.07      0.04 -0.03     0  path: up (conjunct) down (subject)
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: up (conjunct, complement) down (subject)
   -0.05 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  path: up (conjunct, conjunct) down ()
   -0.05 -0.01       0   -0.01   -0.01     -0.01  0.01 -0.03  path: up (conjunct, conjunct) down (oblique)
    0.06  0.04   -0.01       0    0.03         0     0  0.02  path: up (conjunct, object, relative) down ()
    0.13  0.08   -0.01   -0.02    0.07     -0.02     0  0.05  path: up (conjunct, oblique) down ()
    0.08     0    0.04       0       0      0.03     0  0.03  path: up (conjunct, oblique) down (object)
   -0.02 -0.02   -0.02    0.03    0.01     -0.02     0 -0.01  path: up (conjunct, oblique) down (oblique)
    0.06 -0.01    0.03       0   -0.01      0.03     0  0.02  path: up (conjunct, oblique) down (subject)
    0.03  0.04   -0.02   -0.01    0.04     -0.02     0  0.01  path: up (conjunct, predicative) down (subject)
    0.05     0    0.02       0       0      0.02     0  0.02  path: up (conjunct, subject) down (oblique)
    0.03  0.03   -0.02       0    0.03     -0.02     0  0.01  path: up (indirect) down (subject)
   -0.07     0       0   -0.02       0     -0.02     0 -0.03  path: up (object) down (adverbial)
   -0.06 -0.02       0       0   -0.02     -0.01     0 -0.03  path: up (object) down (adverbial, agent)
   -0.06 -0.02   -0.01    0.01   -0.02         0     0 -0.02  path: up (object) down (adverbial, object)
    0.03     0       0    0.02       0      0.02     0  0.01  path: up (object) down (adverbial, oblique)
     0.2  0.11   -0.01   -0.02    0.11     -0.03     0  0.08  path: up (object) down (adverbial, subject)
   -0.08 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: up (object) down (conjunct, object)
    0.04     0       0    0.02    0.02     -0.01     0  0.01  path: up (object) down (conjunct, oblique)
   -0.02 -0.03    0.03   -0.01   -0.03      0.02     0 -0.01  path: up (object) down (indirect)
    0.19 -0.01    0.03    0.06       0      0.08     0  0.08  path: up (object) down (oblique)
    0.14  0.06       0       0    0.06         0     0  0.05  path: up (object) down (oblique, possessor)
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  path: up (object) down (open complement, oblique)
    0.04  0.02       0       0    0.02         0     0  0.02  path: up (object) down (parenthetical, subject)
   -0.07 -0.05    0.03       0    0.08      -0.1     0 -0.03  path: up (object) down (subject)
    0.04  0.04   -0.02   -0.01    0.03     -0.01     0  0.02  path: up (object) down (subject, oblique)
   -0.16 -0.03   -0.01   -0.02   -0.05     -0.01     0 -0.06  path: up (object) down (subject, possessor)
   -0.08 -0.02    0.02   -0.03   -0.04      0.01     0 -0.03  path: up (object, adverbial) down (object)
    0.02  0.02    0.02   -0.03   -0.03      0.04     0  0.01  path: up (object, adverbial) down (oblique)
   -0.18 -0.03   -0.04       0       0     -0.07     0 -0.07  path: up (object, adverbial) down (subject)
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: up (object, adverbial, relative) down ()
   -0.23 -0.09   -0.01    0.01   -0.07     -0.02     0 -0.09  path: up (object, complement) down (subject)
   -0.11     0   -0.04       0   -0.01     -0.03     0 -0.04  path: up (object, conjunct) down (object)
   -0.05 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  path: up (object, conjunct) down (oblique)
    0.13  0.09   -0.03   -0.01    0.04      0.01     0  0.05  path: up (object, conjunct) down (subject)
    -0.1 -0.03   -0.01   -0.01   -0.04         0     0 -0.04  path: up (object, open complement) down (object)
    0.13  0.02    0.07   -0.04   -0.02      0.07     0  0.05  path: up (object, open complement) down (subject)
   -0.04 -0.02       0       0   -0.01         0     0 -0.02  path: up (object, parenthetical) down (subject)
    0.21  0.14   -0.01   -0.05    0.13     -0.04     0  0.08  path: up (object, relative) down ()
    0.08  0.03    0.01   -0.01    0.04     -0.01     0  0.03  path: up (object, relative) down (oblique)
    0.19   0.1       0   -0.03    0.03      0.04     0  0.08  path: up (object, relative) down (possessor)
    0.02 -0.06    0.05    0.02   -0.04      0.05     0  0.01  path: up (oblique) down ()
    0.09  0.03    0.01       0       0      0.04     0  0.04  path: up (oblique) down (adverbial)
    0.08     0       0    0.03       0      0.03     0  0.03  path: up (oblique) down (adverbial, adverbial)
    0.06 -0.01    0.02    0.01   -0.01      0.04     0  0.02  path: up (oblique) down (adverbial, object)
    0.06  0.03   -0.01       0    0.03     -0.01     0  0.02  path: up (oblique) down (adverbial, subject)
   -0.04     0       0   -0.01   -0.01         0     0 -0.02  path: up (oblique) down (agent)
    0.09     0    0.04       0       0      0.03     0  0.03  path: up (oblique) down (complement)
   -0.08 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: up (oblique) down (compound)
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  path: up (oblique) down (modifier)
    0.08 -0.03   -0.02    0.09    0.02      0.01     0  0.03  path: up (oblique) down (object)
   -0.07 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  path: up (oblique) down (object, compound)
    0.03     0   -0.01    0.02       0      0.01     0  0.01  path: up (oblique) down (object, oblique)
    0.05  0.02       0       0    0.02         0     0  0.02  path: up (oblique) down (object, possessor)
    0.07     0   -0.03    0.06    0.01      0.01     0  0.03  path: up (oblique) down (oblique)
    0.06 -0.01    0.04   -0.01   -0.01      0.04     0  0.03  path: up (oblique) down (oblique, oblique)
    0.09     0    0.01    0.02       0      0.04     0  0.04  path: up (oblique) down (oblique, relative)
    0.15     0    0.08   -0.01       0      0.06     0  0.06  path: up (oblique) down (open complement, object)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (oblique) down (open complement, oblique)
   -0.09 -0.05   -0.01    0.03   -0.03         0     0 -0.03  path: up (oblique) down (possessor)
    0.08     0       0    0.03       0      0.03     0  0.03  path: up (oblique) down (possessor, compound)
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (oblique) down (predicative, oblique)
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.02  path: up (oblique) down (relative)
    0.11     0    0.05       0       0      0.04     0  0.04  path: up (oblique) down (relative, object)
   -0.04     0       0   -0.01       0     -0.01     0 -0.02  path: up (oblique) down (relative, oblique)
    0.03  0.11    -0.1       0   -0.02      0.03     0  0.01  path: up (oblique) down (subject)
    0.03  0.02   -0.01   -0.01    0.03     -0.02     0  0.01  path: up (oblique) down (subject, compound)
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.03  path: up (oblique) down (subject, oblique)
    0.13  0.03    0.02    0.01    0.04      0.02     0  0.05  path: up (oblique) down (subject, possessor)
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  path: up (oblique, adverbial) down (object)
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  path: up (oblique, adverbial) down (oblique)
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  path: up (oblique, adverbial) down (subject)
    0.08  0.04       0   -0.01    0.04     -0.01     0  0.03  path: up (oblique, apposition) down (oblique)
   -0.01 -0.03    0.01    0.01    0.02     -0.02     0     0  path: up (oblique, complement) down (subject)
    0.03     0       0    0.01       0      0.01     0  0.01  path: up (oblique, complement, relative) down ()
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (oblique, conjunct) down ()
    0.14  0.08   -0.01   -0.02    0.08     -0.02     0  0.06  path: up (oblique, conjunct) down (oblique)
    0.05  0.02       0       0    0.02         0     0  0.02  path: up (oblique, conjunct) down (possessor)
    0.04     0    0.02       0    0.04     -0.02     0  0.02  path: up (oblique, conjunct) down (subject)
    0.03     0       0    0.01       0      0.01     0  0.01  path: up (oblique, object) down (adverbial)
    0.03 -0.01       0    0.02    0.04     -0.02     0  0.01  path: up (oblique, object) down (oblique)
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  path: up (oblique, object, relative) down ()
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.03  path: up (oblique, oblique) down ()
   -0.04     0       0   -0.01       0     -0.01     0 -0.02  path: up (oblique, oblique) down (oblique)
   -0.02 -0.03    0.02       0    0.02     -0.03     0 -0.01  path: up (oblique, oblique) down (subject)
   -0.01 -0.03    0.05   -0.02   -0.03      0.02     0     0  path: up (oblique, open complement) down (subject)
     0.1     0    0.04       0       0      0.04     0  0.04  path: up (oblique, parenthetical) down (compound)
    0.27     0    0.04    0.07    0.04      0.07     0  0.11  path: up (oblique, parenthetical) down (object)
   -0.11 -0.02   -0.01   -0.02   -0.03     -0.02     0 -0.05  path: up (oblique, predicative) down (subject)
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: up (oblique, predicative, relative) down ()
    0.12     0    0.01    0.04    0.03      0.01     0  0.05  path: up (oblique, relative) down ()
    0.11  0.06       0   -0.01    0.01      0.03     0  0.04  path: up (oblique, relative) down (compound)
    0.06     0    0.03       0       0      0.02     0  0.02  path: up (oblique, subject) down (adverbial)
    0.05     0    0.02       0       0      0.03     0  0.02  path: up (oblique, subject) down (object)
    0.07     0       0    0.03       0      0.03  0.03     0  path: up (open complement) down (oblique)
    0.03 -0.11    0.01    0.11   -0.05      0.06  0.05 -0.03  path: up (open complement) down (subject)
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  path: up (open complement) down (subject, oblique)
    0.07 -0.01       0    0.04   -0.01      0.04  0.03     0  path: up (open complement, conjunct) down (object)
   -0.05     0       0   -0.02   -0.02         0 -0.02     0  path: up (open complement, predicative) down (subject)
    0.11  0.05       0       0    0.05         0  0.05     0  path: up (open complement, relative) down ()
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  path: up (other) down (oblique)
   -0.07     0   -0.01   -0.02   -0.01     -0.01 -0.02     0  path: up (parenthetical) down (object)
   -0.05 -0.02   -0.03    0.02    0.01     -0.03     0 -0.01  path: up (parenthetical) down (subject)
    0.09     0       0    0.04       0      0.04     0  0.04  path: up (predicative) down (adverbial, object)
    0.09  0.04       0       0       0      0.04  0.04     0  path: up (predicative) down (adverbial, subject)
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: up (predicative) down (conjunct, subject)
    0.07 -0.05    0.14   -0.06   -0.04      0.07 -0.01  0.04  path: up (predicative) down (subject)
    0.04  0.02       0       0    0.02         0     0  0.02  path: up (predicative) down (subject, possessor)
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  path: up (predicative, conjunct) down (oblique)
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  path: up (predicative, conjunct) down (subject)
    0.07  0.03       0       0    0.05     -0.02     0  0.03  path: up (predicative, relative) down ()
   -0.04     0       0   -0.01   -0.01     -0.01 -0.01     0  path: up (relative) down (compound)
    0.09 -0.01    0.03    0.02    0.02      0.02  0.04     0  path: up (relative) down (oblique)
    0.01  0.01    0.02   -0.03    0.01     -0.01     0     0  path: up (relative) down (possessor)
    0.08  0.03       0       0    0.03         0  0.03     0  path: up (relative) down (relative, agent)
    0.06     0    0.03       0       0      0.03  0.02     0  path: up (relative, conjunct) down ()
   -0.08 -0.06   -0.01    0.04   -0.01     -0.02 -0.03     0  path: up (relative, object) down (subject)
    0.03 -0.01   -0.01    0.03   -0.01      0.03  0.01     0  path: up (relative, oblique) down ()
    0.08 -0.03    0.03    0.03    0.01      0.02  0.03     0  path: up (relative, oblique) down (subject)
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  path: up (relative, oblique, relative) down ()
    0.05  0.02       0       0    0.02         0  0.02     0  path: up (relative, predicative) down (subject)
   -0.07     0   -0.02   -0.01       0     -0.03     0 -0.03  path: up (subject) down (adverbial)
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  path: up (subject) down (adverbial, object)
    0.06  0.01   -0.01    0.03    0.01      0.02  0.04 -0.02  path: up (subject) down (adverbial, subject)
    0.17  0.04       0    0.03    0.04      0.03     0  0.07  path: up (subject) down (agent)
    0.06  0.02    0.03   -0.03   -0.01      0.04     0  0.02  path: up (subject) down (complement, subject)
   -0.05     0   -0.01       0       0     -0.02     0 -0.02  path: up (subject) down (conjunct, object)
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.02  path: up (subject) down (conjunct, oblique)
   -0.05 -0.03    0.03   -0.03   -0.05      0.02     0 -0.02  path: up (subject) down (conjunct, subject)
       0  0.03       0   -0.03       0         0  0.01 -0.02  path: up (subject) down (indirect)
    -0.2 -0.02       0   -0.06   -0.01     -0.07     0 -0.08  path: up (subject) down (object)
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  path: up (subject) down (object, compound)
   -0.09 -0.01   -0.01   -0.02   -0.01     -0.03     0 -0.04  path: up (subject) down (object, oblique)
    0.15  0.07       0   -0.01    0.06         0     0  0.06  path: up (subject) down (object, possessor)
   -0.05 -0.03   -0.03    0.04   -0.04      0.02     0 -0.02  path: up (subject) down (oblique)
   -0.07 -0.02       0   -0.01   -0.03         0     0 -0.03  path: up (subject) down (oblique, compound)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (subject) down (open complement, oblique)
    0.05  0.03   -0.01    0.01    0.03     -0.01 -0.01  0.03  path: up (subject) down (predicative)
    0.12     0    0.05       0       0      0.05     0  0.05  path: up (subject) down (predicative, conjunct)
    0.11  0.03   -0.01    0.02    0.06     -0.01  0.01  0.04  path: up (subject) down (predicative, oblique)
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  path: up (subject) down (predicative, subject)
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  path: up (subject, adverbial) down (object)
    0.02  0.04   -0.02   -0.01    0.02     -0.01     0  0.01  path: up (subject, adverbial) down (oblique)
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  path: up (subject, adverbial) down (other)
    0.08     0    0.04   -0.01       0      0.04     0  0.03  path: up (subject, adverbial) down (predicative)
    0.04     0    0.03   -0.02    0.05     -0.03     0  0.02  path: up (subject, adverbial) down (subject)
   -0.02  0.02    0.01   -0.04       0     -0.01     0     0  path: up (subject, complement) down (subject)
    0.02     0   -0.02    0.02    0.03     -0.02     0  0.01  path: up (subject, conjunct) down (subject)
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  path: up (subject, relative) down ()
    0.14 -0.01    0.02    0.04    0.02      0.04  0.02  0.04  path: words between = 0
    0.27  0.01    0.03    0.07    0.05      0.05  0.05  0.06  path: words between = 1
    0.35  0.07       0    0.07   -0.02      0.16  0.05  0.09  path: words between = 2
    0.26  0.07   -0.01    0.05   -0.06      0.17  0.06  0.05  path: words between = 3
     0.2  0.08    0.02   -0.02   -0.11      0.19  0.03  0.05  path: words between = 4
    0.18  0.05    0.04   -0.02   -0.14      0.21  0.02  0.06  path: words between = 5
   -0.11 -0.03   -0.04    0.03   -0.01     -0.04 -0.01 -0.03  preference: act for a role that is mostly act
    0.14     0   -0.02    0.08       0      0.06  0.01  0.04  preference: act for a role that is mostly amount
   -0.08     0   -0.01   -0.01       0     -0.03     0 -0.03  preference: act for a role that is mostly asset
    0.33     0    0.14   -0.01       0      0.13  0.02  0.11  preference: act for a role that is mostly clause
    0.07 -0.01    0.05   -0.01   -0.01      0.03 -0.03  0.06  preference: act for a role that is mostly message
   -0.04 -0.04       0    0.03   -0.01     -0.01   0.1 -0.12  preference: act for a role that is mostly organisation
   -0.21  0.04   -0.03    -0.1   -0.01     -0.07 -0.03 -0.06  preference: act for a role that is mostly person
   -0.16 -0.02   -0.01   -0.04       0     -0.06 -0.01 -0.06  preference: act for a role that is mostly place
   -0.03     0   -0.03    0.02       0     -0.01     0 -0.01  preference: act for a role that is mostly quality
       0  0.04   -0.03   -0.01       0         0 -0.03  0.03  preference: act for a role that is mostly thing
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  preference: act for advertise.01 A1
    0.07     0       0    0.03    0.03         0  0.03     0  preference: act for argue.01 A2
    0.11     0    0.04       0       0      0.04     0  0.04  preference: act for attach.01 A2
     0.1     0       0    0.04       0      0.04     0  0.04  preference: act for charge.01 A3
     0.1     0       0    0.04    0.04         0  0.04     0  preference: act for come.01 A4
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  preference: act for comment.01 A1
    0.11     0    0.05       0       0      0.05     0  0.05  preference: act for customer.01-n A1
    0.15     0    0.06       0       0      0.06 -0.01  0.07  preference: act for do.02 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: act for earn.01 A3
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: act for err.01 A1
    0.12     0       0    0.05       0      0.05  0.05     0  preference: act for fall.01 A2
    0.09     0       0    0.04       0      0.04     0  0.04  preference: act for fine.01 A3
   -0.04     0       0   -0.02       0     -0.02 -0.01     0  preference: act for function CAU
    0.02     0       0    0.01    0.02     -0.01  0.04 -0.03  preference: act for function COM
   -0.24     0       0    -0.1   -0.03     -0.07 -0.02 -0.08  preference: act for function DIR
    0.07     0       0    0.03       0      0.03  0.04 -0.01  preference: act for function EXT
    0.18     0       0    0.07   -0.04      0.11  0.07     0  preference: act for function GOL
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: act for function LOC
   -0.07     0       0   -0.03       0     -0.03 -0.01 -0.01  preference: act for function MNR
   -0.08 -0.03       0       0    0.02     -0.05     0 -0.03  preference: act for function PAG
    0.04     0    0.01       0       0      0.02 -0.01  0.02  preference: act for function PPT
   -0.16     0       0   -0.07       0     -0.06 -0.02 -0.04  preference: act for function PRD
    0.04     0       0    0.02       0      0.02     0  0.02  preference: act for function PRP
    0.24     0       0    0.09       0       0.1 -0.02  0.12  preference: act for function VSP
    0.22     0       0    0.09       0      0.09     0  0.09  preference: act for fund.01 A1
    0.09     0    0.04       0       0      0.04  0.04 -0.01  preference: act for fund.01 A2
   -0.04     0       0   -0.02       0     -0.02     0 -0.01  preference: act for gain.02 A2
    0.03     0       0    0.01       0      0.01  0.01     0  preference: act for impose.01 A2
    0.11  0.04       0       0    0.04         0  0.04     0  preference: act for increase.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: act for inquire.01 A1
   -0.06     0   -0.02       0       0     -0.02 -0.01 -0.02  preference: act for involve.01 A2
   -0.07     0       0   -0.03       0     -0.03 -0.01 -0.02  preference: act for limit.01 A0
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: act for limit.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: act for loan.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: act for lose.02 A3
     0.1     0    0.04       0    0.04         0     0  0.04  preference: act for meet.03 A1-meeting.01
    0.04     0    0.02       0       0      0.02     0  0.02  preference: act for operate.01 A1
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  preference: act for pay.01 A1
    0.06     0    0.02       0       0      0.02  0.01  0.02  preference: act for pay.01 A3
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: act for period.01-n A1
    0.15     0    0.06       0       0      0.06     0  0.06  preference: act for plan.01 A1
    0.03     0    0.01       0       0      0.01     0  0.01  preference: act for price.01 A1
    0.12     0    0.05       0    0.05         0     0  0.05  preference: act for problem.01-n A0
    0.06     0    0.02       0       0      0.02     0  0.02  preference: act for rate.01-n A1
    0.06     0       0    0.02       0      0.02     0  0.02  preference: act for reply.01 A1
    0.06     0    0.02       0       0      0.02     0  0.02  preference: act for request.01 A1
    0.12  0.05       0       0    0.05         0     0  0.05  preference: act for restructure.01 A0
   -0.12     0   -0.05       0       0     -0.05     0 -0.05  preference: act for result.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: act for review.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: act for rule.01 A1
    0.12     0       0    0.05    0.05         0     0  0.05  preference: act for sector.01-n A2
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: act for sell.01 A0
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  preference: act for sell.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: act for send.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: act for serve.01 A0
    0.11     0       0    0.04    0.04         0  0.04     0  preference: act for sign.02 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  preference: act for study.01 A1
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  preference: act for sue.01 A2
    0.03     0       0    0.01       0      0.01     0  0.01  preference: act for sue.01 A3
     0.2     0    0.08       0       0      0.08     0  0.07  preference: act for talk.01 A1
   -0.04     0       0   -0.02       0     -0.02     0 -0.02  preference: act for tax.01 A3
    0.08     0       0    0.03       0      0.03  0.03     0  preference: act for threaten.01 A2
    -0.1     0   -0.04       0       0     -0.04     0 -0.04  preference: act for trade.01 A1
    0.06     0    0.03       0       0      0.03     0  0.03  preference: act for transact.01 A1
    0.06     0       0    0.02       0      0.02     0  0.02  preference: act for try.01 A2
    0.09     0    0.04       0       0      0.04     0  0.04  preference: act for use.01 A1
    0.18     0       0    0.07       0      0.07     0  0.07  preference: act for way.01-n A2
   -0.12     0   -0.02   -0.03       0     -0.05 -0.01 -0.04  preference: amount for a role that is mostly act
    0.48     0    0.04    0.15       0      0.19 -0.03  0.22  preference: amount for a role that is mostly amount
   -0.01     0   -0.05    0.04       0         0  0.04 -0.05  preference: amount for a role that is mostly asset
   -0.08     0   -0.01   -0.02       0     -0.03 -0.01 -0.02  preference: amount for a role that is mostly clause
   -0.04     0   -0.01   -0.01       0     -0.02     0 -0.01  preference: amount for a role that is mostly message
   -0.24 -0.03   -0.01   -0.05   -0.07     -0.03 -0.01 -0.08  preference: amount for a role that is mostly organisation
   -0.02  0.03       0   -0.04    0.01     -0.01 -0.02  0.01  preference: amount for a role that is mostly person
   -0.05 -0.01       0   -0.01       0     -0.02     0 -0.02  preference: amount for a role that is mostly place
   -0.08     0   -0.02   -0.01       0     -0.03 -0.01 -0.03  preference: amount for a role that is mostly thing
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: amount for acquire.01 A3
    0.09     0       0    0.04       0      0.04     0  0.04  preference: amount for addition.01-n A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: amount for bid.01 A2
    0.11     0       0    0.05       0      0.05  0.05     0  preference: amount for buy.01 A3
    -0.1     0       0   -0.04       0     -0.04     0 -0.04  preference: amount for contract.02 A3
   -0.07     0       0   -0.03       0     -0.03     0 -0.03  preference: amount for cost.01 A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: amount for decrease.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: amount for decrease.01 A3
    0.06     0       0    0.02       0      0.02     0  0.02  preference: amount for decrease.01 A4
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: amount for estimate.01 A2
   -0.06     0       0   -0.02       0     -0.02 -0.02     0  preference: amount for fall.01 A4
    0.08     0       0    0.03       0      0.03     0  0.03  preference: amount for finance.01 A2
   -0.06     0       0   -0.03       0     -0.03     0 -0.02  preference: amount for function CAU
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: amount for function COM
   -0.12     0       0   -0.05   -0.01     -0.04 -0.01 -0.04  preference: amount for function DIR
     0.2     0       0    0.08       0      0.08  0.03  0.05  preference: amount for function EXT
    -0.2     0       0   -0.08   -0.04     -0.04 -0.07 -0.01  preference: amount for function GOL
    0.06     0       0    0.02       0      0.02     0  0.03  preference: amount for function MNR
   -0.03 -0.01       0       0    0.01     -0.02 -0.02  0.01  preference: amount for function PAG
   -0.22     0   -0.09       0   -0.01     -0.08 -0.01 -0.07  preference: amount for function PPT
    0.11     0       0    0.04       0      0.04  0.02  0.02  preference: amount for function PRD
    0.14     0       0    0.06       0      0.06  0.02  0.03  preference: amount for function VSP
    0.07     0       0    0.03       0      0.03     0  0.03  preference: amount for gain.01 A4
    0.11     0       0    0.04       0      0.04     0  0.04  preference: amount for grow.01 A3
    0.09     0       0    0.04       0      0.04     0  0.04  preference: amount for grow.01 A4
    0.15     0       0    0.06       0      0.06  0.06     0  preference: amount for increase.01 A2
    0.08     0       0    0.03       0      0.03  0.04     0  preference: amount for increase.01 A3
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: amount for increase.01 A4
    0.22     0    0.09       0       0      0.09     0  0.09  preference: amount for invest.01 A1
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: amount for limit.01 A0
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: amount for loan.01 A3
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  preference: amount for lose.02 A1
    0.06     0       0    0.03       0      0.03     0  0.03  preference: amount for offer.01 A2
    0.05     0       0    0.02       0      0.02     0  0.02  preference: amount for pay.01 A1
    0.07     0       0    0.03       0      0.03     0  0.03  preference: amount for price.01 A2
    0.08     0       0    0.03       0      0.03     0  0.03  preference: amount for purchase.01 A3
    0.05     0       0    0.02       0      0.02     0  0.02  preference: amount for range.01 A4
   -0.04     0       0   -0.02       0     -0.02 -0.01     0  preference: amount for reduce.01 A2
   -0.01     0       0   -0.01       0     -0.01 -0.03  0.02  preference: amount for rise.01 A2
   -0.06     0   -0.03       0       0     -0.03     0 -0.03  preference: amount for sell.01 A1
   -0.09     0       0   -0.03       0     -0.03     0 -0.03  preference: amount for sell.01 A3
   -0.15     0       0   -0.06       0     -0.06     0 -0.06  preference: amount for share.01 A2-share.01
     0.1     0       0    0.04       0      0.04     0  0.04  preference: amount for spend.01 A3
    0.04     0       0    0.02       0      0.02     0  0.02  preference: amount for stock.01-n A2
     0.1     0       0    0.04       0      0.04     0  0.04  preference: amount for sue.01 A3
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  preference: amount for suspend.01 A2
    0.13     0       0    0.05       0      0.05     0  0.05  preference: amount for transact.01 A3
     0.2     0    0.03    0.05       0      0.08  0.09 -0.01  preference: asset for a role that is mostly act
    0.16     0    0.03    0.04       0      0.06 -0.03   0.1  preference: asset for a role that is mostly amount
   -0.13 -0.01   -0.02   -0.03       0     -0.05  0.01 -0.06  preference: asset for a role that is mostly asset
    0.04     0   -0.01    0.03       0      0.02 -0.02  0.04  preference: asset for a role that is mostly clause
       0     0   -0.02    0.03       0         0  0.02 -0.02  preference: asset for a role that is mostly message
     0.1  0.01    0.01    0.02    0.07     -0.03 -0.03  0.07  preference: asset for a role that is mostly organisation
   -0.18 -0.01       0   -0.07   -0.04     -0.03 -0.02 -0.05  preference: asset for a role that is mostly person
   -0.12 -0.01   -0.01   -0.02    0.01     -0.05     0 -0.05  preference: asset for a role that is mostly place
   -0.06     0   -0.02   -0.01       0     -0.02     0 -0.02  preference: asset for a role that is mostly quality
    0.06 -0.01    0.07   -0.03       0      0.03 -0.01  0.03  preference: asset for a role that is mostly thing
    0.11     0       0    0.05       0      0.05  0.05     0  preference: asset for account.01 A2
   -0.04     0       0   -0.02       0     -0.02     0 -0.02  preference: asset for addition.01-n A2
    0.08     0    0.03       0       0      0.03     0  0.03  preference: asset for amount.01-n A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: asset for apply.01 A1
    0.08     0    0.03       0       0      0.03     0  0.03  preference: asset for buy.01 A1
     0.1     0       0    0.04       0      0.04     0  0.04  preference: asset for charge.01 A3
    0.06     0    0.02       0       0      0.02     0  0.03  preference: asset for compromise.01 A1
   -0.04     0   -0.02       0   -0.02         0     0 -0.02  preference: asset for contract.02 A2
    0.07     0    0.03       0       0      0.03     0  0.03  preference: asset for cost.01 A1
   -0.04     0   -0.02       0   -0.02         0     0 -0.02  preference: asset for crash.01 A1
   -0.04 -0.01       0       0       0     -0.01     0 -0.01  preference: asset for differ.02 A1
   -0.07     0       0   -0.03       0     -0.03     0 -0.03  preference: asset for earn.01 A3
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  preference: asset for function COM
    0.09     0       0    0.04   -0.03      0.06 -0.02  0.06  preference: asset for function DIR
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: asset for function EXT
   -0.19     0       0   -0.08    0.01     -0.09 -0.03 -0.04  preference: asset for function GOL
    0.17     0       0    0.07       0      0.07  0.04  0.03  preference: asset for function MNR
   -0.11 -0.05       0       0    0.03     -0.07 -0.01 -0.04  preference: asset for function PAG
    0.16     0    0.06       0    0.04      0.02  0.04  0.02  preference: asset for function PPT
    0.17     0       0    0.07   -0.01      0.07 -0.01  0.08  preference: asset for function PRD
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: asset for function PRP
   -0.08     0       0   -0.03       0     -0.03  0.02 -0.05  preference: asset for function VSP
    0.05     0    0.02       0       0      0.02     0  0.02  preference: asset for fund.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: asset for gain.02 A2
   -0.07 -0.03       0       0   -0.01     -0.02     0 -0.03  preference: asset for invest.01 A0
   -0.07     0       0   -0.03       0     -0.03  0.02 -0.05  preference: asset for invest.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: asset for limit.01 A0
    0.16     0    0.06       0       0      0.06     0  0.06  preference: asset for limit.01 A1
    0.08  0.03       0       0    0.03         0     0  0.03  preference: asset for loan.01 A0
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  preference: asset for loan.01 A1
    0.09     0       0    0.03    0.03         0     0  0.03  preference: asset for loan.01 A2
    0.19     0       0    0.08       0      0.08     0  0.08  preference: asset for loan.01 A3
    0.14     0       0    0.06    0.06         0     0  0.06  preference: asset for loan.01 A4
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: asset for lose.02 A0
    0.08     0    0.03       0       0      0.03     0  0.03  preference: asset for lose.02 A1
    0.09     0       0    0.03       0      0.03     0  0.03  preference: asset for lose.02 A3
    0.04     0    0.01       0    0.02         0     0  0.01  preference: asset for manage.01 A1
    0.03     0    0.01       0       0      0.01     0  0.01  preference: asset for offer.01 A1
     0.1     0    0.04       0       0      0.04     0  0.04  preference: asset for opine.01 A1
    0.08  0.03       0       0    0.03         0     0  0.03  preference: asset for pay.01 A0
    0.11     0       0    0.04       0      0.04  0.03  0.01  preference: asset for pay.01 A1
   -0.04     0       0   -0.02   -0.02         0 -0.01 -0.01  preference: asset for pay.01 A2
    0.11     0    0.04       0       0      0.04  0.02  0.02  preference: asset for pay.01 A3
    0.07     0    0.03       0       0      0.03     0  0.03  preference: asset for period.01-n A1
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: asset for plan.01 A1
    0.11  0.05       0       0    0.05         0     0  0.05  preference: asset for pressure.01 A0
    0.08  0.03       0       0    0.03         0     0  0.03  preference: asset for price.01 A0
   -0.09     0   -0.04       0       0     -0.04     0 -0.04  preference: asset for price.01 A1
    0.19  0.08       0       0    0.08         0     0  0.08  preference: asset for provide.01 A0
    0.03     0    0.01       0       0      0.01     0  0.01  preference: asset for purchase.01 A1
    0.04     0    0.02       0       0      0.02  0.03 -0.02  preference: asset for result.01 A1
   -0.18     0   -0.07       0       0     -0.07     0 -0.07  preference: asset for sell.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: asset for signal.01 A0
    0.12     0       0    0.05       0      0.05     0  0.05  preference: asset for suspend.01 A2
   -0.07     0   -0.03       0       0     -0.03  0.03 -0.06  preference: asset for trade.01 A1
   -0.05     0   -0.02       0   -0.01     -0.01     0 -0.02  preference: asset for trade.01 A3
    0.03     0    0.01       0       0      0.01     0  0.01  preference: asset for value.01 A1
    0.12     0       0    0.05       0      0.05     0  0.05  preference: asset for value.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: asset for violate.01 A1
    0.05     0    0.03   -0.01       0      0.02 -0.03  0.05  preference: clause for a role that is mostly act
   -0.11     0   -0.01   -0.04       0     -0.04 -0.02 -0.03  preference: clause for a role that is mostly amount
   -0.09     0   -0.02   -0.01       0     -0.04 -0.01 -0.03  preference: clause for a role that is mostly asset
    0.15  0.02    0.01    0.03       0      0.06     0  0.06  preference: clause for a role that is mostly clause
    0.02     0    0.03   -0.03       0      0.01  0.02 -0.01  preference: clause for a role that is mostly message
   -0.12     0   -0.02   -0.02   -0.02     -0.03     0 -0.04  preference: clause for a role that is mostly organisation
   -0.02 -0.01   -0.03    0.04       0         0  0.01 -0.02  preference: clause for a role that is mostly person
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  preference: clause for a role that is mostly place
    0.21 -0.01    0.08    0.01       0      0.08  0.02  0.07  preference: clause for a role that is mostly quality
    -0.1     0   -0.01   -0.03       0     -0.04 -0.02 -0.02  preference: clause for a role that is mostly thing
   -0.08     0   -0.03       0       0     -0.03     0 -0.03  preference: clause for agree.01 A1
     0.1     0    0.04       0       0      0.04     0  0.04  preference: clause for apply.01 A1
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  preference: clause for ask.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: clause for bid.01 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  preference: clause for comment.01 A1
    0.11     0    0.04       0       0      0.04  0.02  0.03  preference: clause for complain.01 A1
    0.12     0    0.05       0       0      0.05  0.03  0.02  preference: clause for decide.01 A1
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: clause for demand.01 A1
    0.06     0    0.02       0       0      0.02     0  0.03  preference: clause for expect.01 A1
    0.07     0       0    0.03       0      0.03     0  0.03  preference: clause for experience.01 A1
     0.1     0    0.04       0       0      0.04  0.04     0  preference: clause for find.01 A1
    0.11     0       0    0.04       0      0.04  0.05     0  preference: clause for find.01 A3
    0.06     0       0    0.03       0      0.03 -0.05  0.07  preference: clause for function CAU
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: clause for function COM
   -0.11     0       0   -0.04       0     -0.04 -0.04 -0.01  preference: clause for function DIR
   -0.16     0       0   -0.07   -0.02     -0.04 -0.01 -0.05  preference: clause for function GOL
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: clause for function MNR
    0.12     0    0.05       0   -0.02      0.06  0.11 -0.06  preference: clause for function PPT
    0.04     0       0    0.01    0.03     -0.02     0  0.02  preference: clause for function PRD
    0.03     0       0    0.01       0      0.01 -0.01  0.03  preference: clause for function PRP
    0.07     0       0    0.03       0      0.03 -0.01  0.04  preference: clause for function VSP
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  preference: clause for hear.01 A1
   -0.04     0   -0.02       0       0     -0.02 -0.01     0  preference: clause for help.01 A1
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: clause for inform.01 A2
    0.21     0    0.08       0       0      0.08     0  0.08  preference: clause for inquire.01 A1
    0.07     0    0.03       0       0      0.03  0.03     0  preference: clause for know.01 A1
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: clause for opine.01 A1
     0.1     0    0.04       0       0      0.04  0.02  0.02  preference: clause for pay.01 A3
    0.07     0    0.03       0       0      0.03     0  0.03  preference: clause for plan.01 A1
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: clause for prepare.01 A2
    0.03     0    0.01       0       0      0.01     0  0.01  preference: clause for propose.01 A1
    0.06     0    0.03       0       0      0.03     0  0.03  preference: clause for question.01 A1
    0.08     0       0    0.03       0      0.03  0.03     0  preference: clause for reply.01 A1
    0.06     0    0.03       0       0      0.03     0  0.03  preference: clause for report.01 A1
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: clause for rule.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  preference: clause for rule.01 A3
   -0.04     0       0   -0.02   -0.02         0 -0.02     0  preference: clause for seem.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: clause for serve.01 A2
    0.04     0       0    0.02       0      0.02     0  0.02  preference: clause for sue.01 A3
    0.07  0.03       0       0       0      0.03     0  0.03  preference: clause for surprise.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: clause for suspend.01 A2
   -0.08     0   -0.03       0       0     -0.03 -0.01 -0.02  preference: clause for talk.01 A1
    0.17     0       0    0.07       0      0.07     0  0.07  preference: clause for thank.01 A2
    0.03     0    0.01       0       0      0.01     0  0.01  preference: clause for think.01 A1
   -0.04     0       0   -0.02       0     -0.02     0 -0.01  preference: clause for think.01 A2
   -0.04     0       0   -0.02       0     -0.02 -0.01     0  preference: clause for use.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: clause for word.01 A1
    0.11     0    0.05       0       0      0.05  0.07 -0.02  preference: clause for work.01 A1
    0.19  0.04    0.03       0    0.05      0.03 -0.03  0.11  preference: kind unknown
    0.14 -0.01    0.04    0.03       0      0.06 -0.01  0.06  preference: message for a role that is mostly act
   -0.16     0   -0.02   -0.05       0     -0.06 -0.01 -0.05  preference: message for a role that is mostly amount
    0.21  0.04       0    0.05       0      0.09  0.01  0.07  preference: message for a role that is mostly asset
   -0.07     0    0.01   -0.04       0     -0.03 -0.02 -0.01  preference: message for a role that is mostly clause
    0.04 -0.01       0    0.02       0      0.01  0.01  0.01  preference: message for a role that is mostly message
   -0.11 -0.01    0.05   -0.08   -0.12      0.07  0.03 -0.07  preference: message for a role that is mostly organisation
   -0.17  0.04   -0.08   -0.03   -0.05     -0.02  0.06 -0.13  preference: message for a role that is mostly person
   -0.04 -0.01   -0.01    0.01       0     -0.01 -0.01 -0.01  preference: message for a role that is mostly place
   -0.08     0   -0.01   -0.02       0     -0.03 -0.01 -0.02  preference: message for a role that is mostly quality
    0.07     0    0.01    0.02       0      0.03 -0.02  0.04  preference: message for a role that is mostly thing
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: message for a role that is mostly time
    0.11     0    0.04       0       0      0.04     0  0.04  preference: message for act.02 A1
   -0.03     0   -0.01       0       0     -0.01 -0.01 -0.01  preference: message for add.02 A2
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: message for advertise.01 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  preference: message for agree.01 A1
    0.06     0       0    0.03       0      0.03     0  0.03  preference: message for answer.01 A1
    0.03     0    0.01       0       0      0.01     0  0.01  preference: message for apply.01 A1
    0.05     0    0.02       0       0      0.02     0  0.02  preference: message for attach.01 A1
     0.1     0    0.04       0       0      0.04     0  0.04  preference: message for attach.01 A2
    0.12     0       0    0.05    0.05         0  0.05     0  preference: message for buy.01 A2
    0.12  0.05       0       0    0.05         0     0  0.05  preference: message for cut.02 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: message for deliver.01 A1
     0.1     0    0.04       0       0      0.04     0  0.04  preference: message for discuss.01 A1
    0.11     0    0.04       0       0      0.04     0  0.04  preference: message for email.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: message for err.01 A1
    0.11     0    0.05       0       0      0.05     0  0.05  preference: message for err.01 A2
    0.05     0    0.02       0       0      0.02     0  0.02  preference: message for file.01 A1
   -0.04     0       0   -0.02   -0.01         0     0 -0.02  preference: message for function COM
   -0.01     0       0       0    0.03     -0.03  0.07 -0.07  preference: message for function DIR
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: message for function EXT
    -0.1     0       0   -0.04   -0.06      0.02 -0.04     0  preference: message for function GOL
   -0.04     0       0   -0.02       0     -0.02     0 -0.01  preference: message for function LOC
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: message for function MNR
    0.07  0.03       0       0   -0.03      0.06  0.12 -0.09  preference: message for function PAG
   -0.02     0   -0.01       0   -0.07      0.06 -0.05  0.04  preference: message for function PPT
    0.09     0       0    0.03   -0.01      0.05 -0.01  0.04  preference: message for function PRD
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: message for function PRP
    0.02     0       0    0.01       0      0.01 -0.02  0.03  preference: message for function VSP
    0.09     0       0    0.04       0      0.04     0  0.04  preference: message for govern.01 A2
    0.12     0       0    0.05       0      0.05     0  0.04  preference: message for invest.01 A2
    0.09     0       0    0.04       0      0.04     0  0.04  preference: message for limit.01 A0
    0.11     0       0    0.04       0      0.04     0  0.04  preference: message for make.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: message for negotiate.01 A2
    0.03     0    0.01       0       0      0.01     0  0.01  preference: message for operate.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: message for order.02 A1
   -0.04     0       0   -0.02       0     -0.02 -0.01     0  preference: message for pay.01 A1
   -0.04     0   -0.02       0       0     -0.02 -0.01     0  preference: message for pay.01 A3
    0.19     0    0.07       0       0      0.07     0  0.07  preference: message for price.01 A1
    0.17     0    0.07       0       0      0.07     0  0.07  preference: message for read.01 A1
    0.08     0       0    0.03       0      0.03  0.03     0  preference: message for remove.01 A2
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  preference: message for report.01 A1
    0.09     0    0.04       0       0      0.04     0  0.04  preference: message for review.01 A1
   -0.06 -0.02       0       0       0     -0.02     0 -0.02  preference: message for rule.01 A0
   -0.07     0   -0.03       0       0     -0.03     0 -0.03  preference: message for sell.01 A1
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: message for send.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: message for serve.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: message for sue.01 A2
   -0.04     0   -0.02       0       0     -0.02  0.01 -0.03  preference: message for talk.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: message for test.01 A1
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  preference: message for test.01 A2
   -0.04     0       0   -0.02       0     -0.02     0 -0.02  preference: message for thank.01 A2
   -0.06     0   -0.02       0       0     -0.02 -0.01 -0.02  preference: message for trade.01 A1
    0.12     0    0.08   -0.04    0.02      0.03  0.04     0  preference: organisation for a role that is mostly act
    -0.2     0   -0.04   -0.04       0     -0.08     0 -0.08  preference: organisation for a role that is mostly amount
   -0.29 -0.01   -0.08   -0.03       0     -0.12 -0.02 -0.09  preference: organisation for a role that is mostly clause
   -0.12  0.03   -0.04   -0.03    0.04     -0.09  0.01 -0.05  preference: organisation for a role that is mostly message
    0.02 -0.12     0.1    0.02    0.06     -0.06 -0.07  0.08  preference: organisation for a role that is mostly organisation
     0.2  0.03    0.03    0.02    0.11     -0.03  0.16 -0.08  preference: organisation for a role that is mostly person
    0.36  0.18   -0.04    0.01       0      0.14     0  0.14  preference: organisation for a role that is mostly place
    0.05 -0.01    0.02    0.02       0      0.02  0.03     0  preference: organisation for a role that is mostly quality
   -0.09  0.01   -0.02   -0.02   -0.01     -0.03  0.02 -0.06  preference: organisation for a role that is mostly thing
    0.12     0   -0.02    0.07       0      0.05     0  0.05  preference: organisation for a role that is mostly time
    0.07  0.03       0       0    0.03         0  0.01  0.02  preference: organisation for acquire.01 A0
   -0.13     0       0   -0.05   -0.05         0 -0.03 -0.02  preference: organisation for acquire.01 A2
    0.03  0.01       0       0    0.01         0     0  0.01  preference: organisation for activity.01-n A0
    0.05     0    0.02       0       0      0.02     0  0.02  preference: organisation for activity.01-n A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for add.02 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  preference: organisation for administer.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: organisation for advertise.01 A1
    0.03  0.01       0       0    0.01         0     0  0.01  preference: organisation for agree.01 A0
   -0.07     0   -0.03       0       0     -0.03     0 -0.03  preference: organisation for agree.01 A1
    0.11     0       0    0.04    0.04         0     0  0.04  preference: organisation for agree.01 A2
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  preference: organisation for analyze.01 A1
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: organisation for announce.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for answer.01 A0
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for apply.01 A0
    0.03  0.01       0       0    0.01         0     0  0.01  preference: organisation for appoint.01 A0
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for approve.01 A0
   -0.06 -0.02       0       0   -0.02         0 -0.01 -0.02  preference: organisation for associate.01 A0
    0.17  0.07       0       0    0.07         0     0  0.07  preference: organisation for attack.01 A0
    0.04     0    0.02       0    0.03     -0.01     0  0.02  preference: organisation for attack.01 A1
   -0.06 -0.03       0       0   -0.03         0 -0.01 -0.02  preference: organisation for attempt.01 A0
   -0.05 -0.02       0       0   -0.02         0 -0.01 -0.01  preference: organisation for attend.01 A0
    0.06  0.02       0       0    0.02         0     0  0.02  preference: organisation for attend.02 A0
    0.07  0.03       0       0    0.03         0     0  0.03  preference: organisation for base.01 A0
   -0.06     0       0   -0.03   -0.03         0     0 -0.03  preference: organisation for battle.01 A1
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  preference: organisation for begin.01 A0
   -0.17 -0.07       0       0   -0.07         0     0 -0.07  preference: organisation for bid.01 A0
    0.15     0    0.06       0       0      0.06     0  0.06  preference: organisation for bid.01 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for broker.01 A2
    0.05  0.02       0       0    0.02         0     0  0.02  preference: organisation for business.01-n A0
    0.08     0    0.03       0       0      0.03     0  0.03  preference: organisation for buy.01 A1
   -0.01     0       0       0       0         0 -0.04  0.04  preference: organisation for buy.01 A2
    0.06     0       0    0.02    0.02         0     0  0.02  preference: organisation for buy.03 A2
    0.11  0.05       0       0    0.05         0     0  0.05  preference: organisation for care.03 A0
    0.11     0    0.04       0       0      0.04     0  0.04  preference: organisation for change.01 A1
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for charge.01 A0
    0.07     0       0    0.03    0.03         0 -0.01  0.03  preference: organisation for charge.01 A2
   -0.06 -0.03       0       0   -0.03         0 -0.03     0  preference: organisation for close.01 A0
    0.07     0       0    0.03    0.03         0  0.03     0  preference: organisation for close.01 A2
    0.11     0    0.04       0       0      0.04     0  0.04  preference: organisation for combine.01 A2
    0.07     0       0    0.03   -0.01      0.04  0.03     0  preference: organisation for come.01 A4
    0.08     0       0    0.03    0.03         0     0  0.03  preference: organisation for comment.01 A2
     0.1  0.04       0       0    0.04         0     0  0.04  preference: organisation for commit.01 A0
    0.07  0.03       0       0    0.03         0     0  0.03  preference: organisation for compensate.01 A0
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: organisation for complete.01 A0
    0.09     0       0    0.04    0.04         0 -0.01  0.04  preference: organisation for compromise.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for conceive.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: organisation for connect.01 A1
    0.11  0.04       0       0    0.04         0  0.05     0  preference: organisation for contact.01 A0
   -0.08 -0.03       0       0   -0.03         0 -0.03     0  preference: organisation for continue.01 A0
   -0.09 -0.04       0       0   -0.04         0     0 -0.04  preference: organisation for contract.02 A0
   -0.08     0   -0.03       0   -0.03         0     0 -0.03  preference: organisation for contract.02 A2
    0.04  0.02       0       0    0.02         0  0.01  0.01  preference: organisation for control.01 A0
    0.14     0       0    0.06    0.06         0     0  0.06  preference: organisation for cost.01 A3
    0.09     0    0.03       0    0.03         0     0  0.03  preference: organisation for crash.01 A1
    0.08  0.03       0       0    0.03         0     0  0.03  preference: organisation for credit.02 A0
    0.01     0       0       0       0         0  0.04 -0.03  preference: organisation for cut.02 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for deliver.01 A0
   -0.09 -0.04       0       0   -0.04         0     0 -0.04  preference: organisation for demand.01 A0
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  preference: organisation for demand.01 A2
    0.19     0       0    0.08       0      0.08     0  0.08  preference: organisation for depart.01 A1
    0.06     0    0.02       0    0.02         0     0  0.02  preference: organisation for die.01 A1
    0.03  0.01       0       0       0      0.01     0  0.01  preference: organisation for differ.01 A0
    0.07     0       0    0.03    0.03         0     0  0.03  preference: organisation for direct.01 A2
     0.1     0       0    0.04    0.04         0     0  0.04  preference: organisation for disagree.01 A1
    0.03  0.01       0       0    0.01         0  0.01     0  preference: organisation for disclose.01 A0
    0.08     0       0    0.03    0.03         0  0.03     0  preference: organisation for disclose.01 A2
    0.04  0.02       0       0    0.02         0  0.02     0  preference: organisation for discuss.01 A0
    0.12     0       0    0.05    0.05         0  0.03  0.02  preference: organisation for discuss.01 A2
    0.08  0.03       0       0    0.03         0     0  0.03  preference: organisation for dispute.01 A0
    0.04     0       0    0.02    0.02         0     0  0.02  preference: organisation for dispute.01 A1
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: organisation for dispute.01 A2
    0.11  0.04       0       0    0.04         0     0  0.04  preference: organisation for distribute.01 A0
    0.08     0       0    0.03    0.03         0  0.01  0.02  preference: organisation for distribute.01 A2
    0.08     0    0.03       0    0.03         0     0  0.03  preference: organisation for division.01-n A1
    0.08  0.03       0       0    0.03         0     0  0.03  preference: organisation for earn.01 A0
   -0.04     0       0   -0.02   -0.01     -0.01     0 -0.02  preference: organisation for earn.01 A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: organisation for earn.01 A3
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: organisation for elect.01 A0
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for email.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for engineer.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: organisation for engineer.01 A1
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: organisation for enroll.01 A1
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for equip.01 A0
    0.03  0.01       0       0    0.01         0  0.02 -0.01  preference: organisation for estimate.01 A0
    0.06  0.02       0       0    0.02         0 -0.01  0.03  preference: organisation for evaluate.01 A0
    0.05  0.02       0       0    0.02         0     0  0.02  preference: organisation for exchange.01 A0
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  preference: organisation for exchange.01 A2
    0.05     0       0    0.02    0.02         0     0  0.02  preference: organisation for executive.01-n A2
    0.06     0    0.02       0       0      0.02     0  0.02  preference: organisation for expand.01 A1
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: organisation for expand.01 A4
   -0.03 -0.01       0       0   -0.01         0 -0.03  0.02  preference: organisation for expect.01 A0
   -0.06 -0.02       0       0       0     -0.02     0 -0.02  preference: organisation for export.01 A0
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  preference: organisation for family.01-n A2
    0.06  0.02       0       0    0.02         0     0  0.02  preference: organisation for fight.01 A0
    0.06     0       0    0.02   -0.01      0.03     0  0.02  preference: organisation for fight.01 A1
    0.06  0.02       0       0       0      0.02     0  0.02  preference: organisation for figure.04 A0
    0.11     0       0    0.04    0.04         0     0  0.04  preference: organisation for file.01 A2
    0.03  0.01       0       0    0.02     -0.01  0.01     0  preference: organisation for fill.01 A0
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for finance.01 A0
     0.1     0       0    0.04    0.04         0     0  0.04  preference: organisation for finance.01 A3
   -0.04 -0.02       0       0   -0.02         0 -0.02  0.01  preference: organisation for find.01 A0
    0.29  0.12       0       0    0.12         0  0.04  0.08  preference: organisation for fine.01 A0
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: organisation for fine.01 A3
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for fly.01 A0
    0.09     0       0    0.03    0.03         0     0  0.03  preference: organisation for fly.01 A4
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for forecast.01 A0
     0.1     0       0    0.04    0.04         0     0  0.04  preference: organisation for function ADJ
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: organisation for function ADV
    0.04     0       0    0.02   -0.01      0.02 -0.01  0.03  preference: organisation for function CAU
    0.05     0       0    0.02       0      0.02 -0.04  0.06  preference: organisation for function COM
    0.21     0       0    0.09   -0.02      0.11  0.03  0.06  preference: organisation for function DIR
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: organisation for function EXT
    0.08     0       0    0.03    0.09     -0.05  0.11 -0.08  preference: organisation for function GOL
     0.1     0       0    0.04       0      0.04  0.03  0.01  preference: organisation for function LOC
     0.1     0       0    0.04       0      0.04  0.06 -0.02  preference: organisation for function MNR
    0.22  0.09       0       0    0.06      0.03  0.09     0  preference: organisation for function PAG
   -0.01     0       0       0    0.12     -0.12 -0.05  0.05  preference: organisation for function PPT
   -0.29     0       0   -0.12   -0.04     -0.07 -0.04 -0.08  preference: organisation for function PRD
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: organisation for function PRP
   -0.22     0       0   -0.09       0     -0.08 -0.01 -0.08  preference: organisation for function VSP
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for fund.01 A0
   -0.11     0       0   -0.04       0     -0.04     0 -0.04  preference: organisation for fund.01 A1
    0.06  0.03       0       0    0.03         0     0  0.03  preference: organisation for gain.02 A0
   -0.04     0       0   -0.02       0     -0.02     0 -0.02  preference: organisation for gain.02 A2
    0.04     0       0    0.02    0.02         0  0.02     0  preference: organisation for get.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: organisation for get.01 A4
   -0.07 -0.03       0       0       0     -0.03     0 -0.03  preference: organisation for grow.01 A0
     0.1     0       0    0.04    0.04         0  0.04     0  preference: organisation for help.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  preference: organisation for hold.01 A2
   -0.08     0   -0.03       0   -0.03         0     0 -0.03  preference: organisation for house.01 A1
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for idea.01-n A0
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: organisation for impact.01 A1
    0.07  0.03       0       0    0.03         0     0  0.03  preference: organisation for implement.01 A0
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: organisation for implicate.01 A1
    0.05  0.02       0       0       0      0.02     0  0.02  preference: organisation for import.01 A0
    0.09     0       0    0.04       0      0.04     0  0.04  preference: organisation for import.01 A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: organisation for impose.01 A2
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: organisation for include.01 A0
   -0.13 -0.05       0       0   -0.05         0 -0.01 -0.04  preference: organisation for increase.01 A0
    0.03  0.01       0       0    0.01         0     0  0.01  preference: organisation for index.01 A0
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for inform.01 A0
    0.02     0       0    0.01    0.01         0 -0.02  0.03  preference: organisation for inform.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: organisation for inform.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for insure.02 A3
    0.04     0    0.01       0    0.01         0     0  0.01  preference: organisation for interest.01 A1
    0.04  0.02       0       0    0.02         0  0.03 -0.02  preference: organisation for interview.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for introduce.02 A0
   -0.04     0   -0.01       0       0     -0.01 -0.01 -0.01  preference: organisation for introduce.02 A2
    -0.1 -0.04       0       0   -0.01     -0.03 -0.01 -0.03  preference: organisation for invest.01 A0
    0.08  0.03       0       0    0.03         0  0.02  0.01  preference: organisation for issue.01 A0
   -0.13 -0.05       0       0   -0.05         0     0 -0.05  preference: organisation for job.01-n A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for lawyer.01-n A4
     0.1     0    0.04       0       0      0.04  0.04     0  preference: organisation for lead.01 A1
   -0.08     0   -0.03       0   -0.03         0     0 -0.03  preference: organisation for lead.02 A1
    0.05     0       0    0.02    0.02         0     0  0.02  preference: organisation for license.01 A2
    0.14     0       0    0.06       0      0.06     0  0.06  preference: organisation for limit.01 A0
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: organisation for limit.01 A1
    -0.1 -0.04       0       0   -0.04         0 -0.01 -0.03  preference: organisation for list.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for list.01 A2
   -0.16 -0.06       0       0   -0.06         0     0 -0.06  preference: organisation for loan.01 A0
   -0.08     0       0   -0.03   -0.03         0     0 -0.03  preference: organisation for loan.01 A2
   -0.07     0       0   -0.03   -0.03         0     0 -0.03  preference: organisation for loan.01 A4
    0.04  0.02       0       0    0.02         0     0  0.02  preference: organisation for lose.02 A0
   -0.04     0       0   -0.01   -0.01         0  0.02 -0.03  preference: organisation for lose.02 A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: organisation for lose.02 A3
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: organisation for make.01 A0
   -0.04     0       0   -0.01   -0.01         0 -0.01 -0.01  preference: organisation for make.01 A3
   -0.04     0   -0.01       0    0.01     -0.02     0 -0.01  preference: organisation for manage.01 A1
    0.04     0       0    0.02    0.02         0     0  0.02  preference: organisation for manage.01 A2
   -0.04     0       0   -0.01   -0.01         0 -0.01 -0.01  preference: organisation for market.01 A2
    0.07  0.03       0       0    0.03         0     0  0.03  preference: organisation for measure.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: organisation for meet.03 A1
   -0.08     0   -0.03       0   -0.03         0     0 -0.03  preference: organisation for meet.03 A1-meeting.01
    0.03     0    0.01       0    0.01         0     0  0.01  preference: organisation for merge.01 A2
    0.12  0.05       0       0    0.05         0     0  0.05  preference: organisation for modify.01 A0
    0.08  0.03       0       0    0.03         0     0  0.03  preference: organisation for move.01 A0
    0.16  0.06       0       0    0.06         0  0.06     0  preference: organisation for name.01 A0
   -0.04     0   -0.02       0   -0.02         0 -0.02     0  preference: organisation for name.01 A1
   -0.06 -0.02       0       0   -0.02         0 -0.02 -0.01  preference: organisation for need.01 A0
   -0.09 -0.04       0       0   -0.04         0 -0.01 -0.03  preference: organisation for nominate.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: organisation for nominate.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for oblige.02 A0
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: organisation for occupy.01 A1
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for offer.01 A0
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  preference: organisation for offer.01 A1
    0.12     0       0    0.05    0.05         0     0  0.05  preference: organisation for officer.01-n A2
    0.03     0       0    0.01    0.01         0 -0.02  0.03  preference: organisation for order.01 A1
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for order.02 A0
    0.05     0       0    0.02    0.02         0  0.07 -0.05  preference: organisation for pay.01 A2
   -0.04     0   -0.02       0       0     -0.02 -0.01 -0.01  preference: organisation for pay.01 A3
     0.1     0    0.04       0       0      0.04     0  0.04  preference: organisation for photograph.01 A1
    0.12  0.05       0       0    0.05         0     0  0.05  preference: organisation for plan.01 A0
   -0.05     0       0   -0.02   -0.02         0     0 -0.02  preference: organisation for plan.01 A3
    0.22     0       0    0.09    0.09         0     0  0.09  preference: organisation for president.01-n A2
   -0.11 -0.05       0       0   -0.05         0     0 -0.05  preference: organisation for pressure.01 A0
    0.06     0    0.02       0    0.02         0     0  0.02  preference: organisation for pressure.01 A1
    0.09  0.03       0       0    0.03         0     0  0.03  preference: organisation for price.01 A0
    0.09     0    0.03       0       0      0.03     0  0.03  preference: organisation for price.01 A1
   -0.06     0   -0.03       0   -0.03         0     0 -0.03  preference: organisation for problem.01-n A0
   -0.09     0   -0.04       0   -0.04         0     0 -0.04  preference: organisation for problem.01-n A1
    0.05  0.02       0       0    0.02         0     0  0.02  preference: organisation for process.02 A0
    0.02  0.01       0       0   -0.03      0.04     0  0.01  preference: organisation for produce.01 A0
   -0.07 -0.03       0       0   -0.03         0 -0.02 -0.01  preference: organisation for prosecute.01 A0
    0.04  0.01       0       0    0.02     -0.01  0.02     0  preference: organisation for protect.01 A0
   -0.06     0   -0.03       0   -0.01     -0.02     0 -0.03  preference: organisation for protect.01 A1
    0.08     0       0    0.03       0      0.03  0.03     0  preference: organisation for protect.01 A3
   -0.06 -0.02       0       0   -0.02         0 -0.01 -0.01  preference: organisation for prove.01 A0
   -0.14 -0.06       0       0   -0.05         0     0 -0.05  preference: organisation for provide.01 A0
    0.04     0       0    0.01    0.02         0  0.03 -0.01  preference: organisation for provide.01 A2
    0.07  0.03       0       0    0.03         0     0  0.03  preference: organisation for purchase.01 A0
    0.11     0       0    0.04    0.04         0     0  0.04  preference: organisation for purchase.01 A2
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for question.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for rate.01 A2
   -0.08 -0.03       0       0   -0.03         0 -0.01 -0.02  preference: organisation for read.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: organisation for read.01 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for receive.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for record.01 A0
    0.11  0.04       0       0    0.04         0  0.04     0  preference: organisation for reject.01 A0
    0.03  0.01       0       0    0.01         0  0.03 -0.01  preference: organisation for report.01 A0
    0.04     0       0    0.02    0.02         0  0.04 -0.02  preference: organisation for report.01 A2
    0.07     0       0    0.03    0.03         0     0  0.03  preference: organisation for request.01 A2
   -0.03     0       0   -0.01   -0.01         0  0.01 -0.03  preference: organisation for require.01 A2
    0.12  0.05       0       0    0.05         0     0  0.05  preference: organisation for reserve.01-n A0
   -0.16 -0.06       0       0   -0.06         0     0 -0.06  preference: organisation for resist.01 A0
    0.03  0.01       0       0       0      0.01     0  0.01  preference: organisation for respect.01 A1
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for respond.01 A0
    0.32     0    0.13       0       0      0.13     0  0.13  preference: organisation for result.01 A1
    0.04  0.02       0       0    0.02         0     0  0.02  preference: organisation for review.01 A0
    0.05     0       0    0.02       0      0.02     0  0.02  preference: organisation for right.01-n A3
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for risk.01 A0
    0.07     0       0    0.03       0      0.03     0  0.03  preference: organisation for rule.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for rumor.02 A0
   -0.07 -0.03       0       0   -0.03         0 -0.03     0  preference: organisation for say.01 A0
    -0.1     0       0   -0.04   -0.04         0 -0.04     0  preference: organisation for say.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: organisation for say.01 A3
    0.08  0.03       0       0    0.03         0  0.03     0  preference: organisation for schedule.01 A0
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  preference: organisation for sector.01-n A2
   -0.05 -0.02       0       0       0     -0.02     0 -0.02  preference: organisation for secure.01 A0
     0.1     0       0    0.04    0.04         0  0.05 -0.01  preference: organisation for secure.01 A3
    0.05  0.02       0       0    0.02         0  0.02     0  preference: organisation for see.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: organisation for seem.01 A2
   -0.14     0   -0.06       0       0     -0.06     0 -0.06  preference: organisation for sell.01 A1
   -0.13     0       0   -0.05   -0.05     -0.01 -0.02 -0.04  preference: organisation for sell.01 A2
   -0.06     0       0   -0.03   -0.03         0 -0.01 -0.02  preference: organisation for sell.01 A4
    0.12  0.05       0       0    0.03      0.01  0.02  0.03  preference: organisation for send.01 A0
    0.09  0.04       0       0    0.04         0 -0.01  0.04  preference: organisation for serve.01 A0
   -0.03     0       0   -0.01    0.01     -0.02     0 -0.01  preference: organisation for serve.01 A2
    0.05  0.02       0       0    0.02         0  0.02     0  preference: organisation for set.01 A0
    -0.1 -0.04       0       0   -0.04         0     0 -0.04  preference: organisation for share.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for share.01 A2
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for sheet.02-n A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: organisation for sign.02 A2
    0.05  0.02       0       0    0.02         0     0  0.02  preference: organisation for signal.01 A0
    0.05     0       0    0.02    0.02         0 -0.01  0.03  preference: organisation for signal.01 A2
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for speculate.01 A0
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for spend.01 A0
   -0.06     0       0   -0.03   -0.03         0     0 -0.03  preference: organisation for spend.01 A2
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for stock.01-n A0
   -0.11 -0.04       0       0   -0.04         0     0 -0.04  preference: organisation for sue.01 A0
    0.18     0    0.06    0.02    0.07         0     0  0.07  preference: organisation for sue.01 A1
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  preference: organisation for sue.01 A2-lawsuit.01
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for supply.01 A0
    0.12     0       0    0.05    0.05         0     0  0.05  preference: organisation for supply.01 A2
    0.16     0    0.06       0    0.03      0.03     0  0.06  preference: organisation for support.01 A1
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  preference: organisation for surprise.01 A0
   -0.04     0   -0.02       0   -0.02         0     0 -0.02  preference: organisation for surprise.01 A1
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  preference: organisation for survey.01 A1
    0.44  0.17       0       0    0.17         0     0  0.17  preference: organisation for suspend.01 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: organisation for take.01 A2
    0.04     0    0.02       0       0      0.02  0.01     0  preference: organisation for talk.01 A1
   -0.09     0       0   -0.03   -0.03         0 -0.01 -0.03  preference: organisation for talk.01 A2
   -0.07 -0.03       0       0       0     -0.03     0 -0.03  preference: organisation for target.01 A0
     0.1     0       0    0.04       0      0.04  0.04     0  preference: organisation for target.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for teach.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: organisation for teach.01 A2
   -0.04 -0.02       0       0       0     -0.02     0 -0.02  preference: organisation for test.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: organisation for test.01 A1
    0.04  0.02       0       0    0.02         0     0  0.02  preference: organisation for text.01-n A0
    -0.1 -0.04       0       0   -0.04         0     0 -0.04  preference: organisation for thank.01 A0
    0.13     0    0.05       0    0.05         0     0  0.05  preference: organisation for thank.01 A1
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: organisation for time.01-n A0
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for trade.01 A0
    0.07     0    0.03       0       0      0.03     0  0.03  preference: organisation for trade.01 A1
   -0.09     0       0   -0.04   -0.04         0 -0.01 -0.03  preference: organisation for trade.01 A2
   -0.08     0   -0.03       0   -0.03         0     0 -0.03  preference: organisation for trade.01 A3
    0.06     0       0    0.02    0.02         0     0  0.02  preference: organisation for transact.01 A2
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: organisation for transplant.01 A0
    0.06     0       0    0.03       0      0.03     0  0.03  preference: organisation for transport.01 A2
    0.09     0       0    0.04       0      0.04     0  0.04  preference: organisation for transport.01 A3
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: organisation for trouble.01 A0
    0.08  0.03       0       0    0.03         0 -0.02  0.05  preference: organisation for try.01 A0
    0.03  0.01       0       0    0.01         0     0  0.01  preference: organisation for try.02 A0
    0.15     0    0.06       0    0.06         0     0  0.06  preference: organisation for try.02 A1
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  preference: organisation for try.02 A2-case.01
   -0.05 -0.02       0       0   -0.02         0 -0.01 -0.01  preference: organisation for value.01 A0
    0.04     0    0.02       0       0      0.02     0  0.02  preference: organisation for value.01 A1
    0.09  0.04       0       0       0      0.04     0  0.04  preference: organisation for violate.01 A0
    0.06  0.02       0       0       0      0.02     0  0.02  preference: organisation for war.01 A0
   -0.12 -0.05       0       0   -0.05         0     0 -0.05  preference: organisation for way.01-n A0
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  preference: organisation for win.01 A0
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: organisation for word.01 A0
    0.08  0.03       0       0    0.03         0  0.03     0  preference: organisation for write.01 A0
   -0.05 -0.02       0       0       0     -0.02     0 -0.02  preference: organisation for yield.03 A0
    0.09     0       0    0.04    0.04         0     0  0.04  preference: organisation for yield.03 A2
   -0.19 -0.03   -0.03   -0.01   -0.01     -0.07     0 -0.08  preference: person for a role that is mostly act
    -0.1 -0.01   -0.05    0.02       0     -0.04 -0.03 -0.01  preference: person for a role that is mostly amount
   -0.12 -0.01   -0.09    0.04       0     -0.05  0.04 -0.09  preference: person for a role that is mostly clause
   -0.24  0.02   -0.03   -0.08    0.02     -0.11 -0.01 -0.08  preference: person for a role that is mostly message
     0.3  0.05    0.04    0.02    0.03      0.09  0.09  0.03  preference: person for a role that is mostly organisation
    0.19 -0.04    0.07    0.05    0.04      0.03  0.02  0.06  preference: person for a role that is mostly person
    0.13 -0.01    0.02    0.04    0.01      0.04  0.01  0.04  preference: person for a role that is mostly place
       0  0.03   -0.03   -0.01       0         0  0.01 -0.01  preference: person for a role that is mostly quality
    0.07 -0.03    0.09   -0.04    0.02      0.01 -0.04  0.06  preference: person for a role that is mostly thing
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  preference: person for a role that is mostly time
    0.05  0.02       0       0    0.02         0     0  0.02  preference: person for access.01 A0
    0.09  0.04       0       0    0.04         0     0  0.04  preference: person for act.02 A0
   -0.13     0       0   -0.05   -0.05         0     0 -0.05  preference: person for agree.01 A2
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  preference: person for answer.01 A0
    0.08  0.03       0       0    0.03         0     0  0.03  preference: person for appeal.01 A0
   -0.06 -0.03       0       0   -0.03         0     0 -0.03  preference: person for apply.01 A0
   -0.05     0       0   -0.02   -0.02         0  0.01 -0.02  preference: person for apply.01 A2
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: person for approve.01 A0
   -0.04 -0.02       0       0   -0.02         0 -0.02     0  preference: person for ask.01 A0
    0.06     0       0    0.02    0.02         0  0.02     0  preference: person for ask.01 A2
    0.09  0.03       0       0    0.03         0  0.02  0.02  preference: person for assume.02 A0
    0.16  0.06       0       0    0.06         0  0.03  0.03  preference: person for attach.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for attack.01 A0
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: person for attack.01 A1
    0.15  0.06       0       0    0.06         0  0.02  0.04  preference: person for attempt.01 A0
     0.1  0.04       0       0    0.04         0  0.03  0.01  preference: person for attend.01 A0
    0.07     0       0    0.03       0      0.03  0.03     0  preference: person for attract.01 A2
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: person for base.02 A0
    0.09     0       0    0.04    0.04         0     0  0.04  preference: person for battle.01 A1
    0.08  0.03       0       0    0.03         0     0  0.03  preference: person for bid.01 A0
    0.04     0    0.02       0       0      0.02     0  0.02  preference: person for bid.01 A1
     0.1     0       0    0.04    0.04         0  0.04     0  preference: person for book.03 A4
    0.03  0.01       0       0    0.01         0     0  0.01  preference: person for broadcast.01 A0
    0.09  0.04       0       0    0.04         0  0.04     0  preference: person for buy.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  preference: person for buy.01 A4
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: person for call.01 A0
    0.04  0.01       0       0    0.01         0 -0.01  0.02  preference: person for call.02 A0
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  preference: person for care.03 A1
    0.06  0.02       0       0    0.02         0 -0.01  0.03  preference: person for change.01 A0
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  preference: person for charge.01 A0
     0.1     0       0    0.04    0.04         0  0.03  0.01  preference: person for charge.01 A2
    0.09  0.04       0       0    0.04         0  0.02  0.02  preference: person for cheat.02 A0
    0.06  0.02       0       0    0.02         0  0.02     0  preference: person for close.01 A0
    0.09     0    0.04       0    0.04         0  0.04     0  preference: person for come.01 A1
   -0.09     0       0   -0.04   -0.01     -0.02 -0.04     0  preference: person for come.01 A4
    0.12     0    0.05       0       0      0.05     0  0.05  preference: person for comment.01 A1
    0.06     0       0    0.02    0.02         0     0  0.02  preference: person for comment.01 A2
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: person for commit.01 A1
    0.15  0.06       0       0    0.06         0  0.06     0  preference: person for complete.01 A0
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  preference: person for conflict.01 A0
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  preference: person for consider.01 A0
   -0.06 -0.03       0       0   -0.03         0     0 -0.02  preference: person for contact.01 A0
    0.05  0.02       0       0    0.02         0     0  0.02  preference: person for contract.02 A0
   -0.04     0   -0.02       0   -0.02         0     0 -0.02  preference: person for contract.02 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for control.01 A0
     0.1     0    0.04       0       0      0.04  0.04     0  preference: person for control.01 A1
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: person for copy.01 A0
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: person for crash.01 A1
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: person for credit.02 A0
     0.1     0       0    0.04   -0.02      0.06     0  0.04  preference: person for credit.02 A2
   -0.05 -0.02       0       0   -0.02         0 -0.01 -0.01  preference: person for cut.02 A0
    0.09  0.04       0       0    0.04         0  0.02  0.01  preference: person for decide.01 A0
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  preference: person for deliver.01 A0
    0.05     0       0    0.02    0.02         0  0.04 -0.02  preference: person for deliver.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: person for demand.01 A0
   -0.06 -0.02       0       0       0     -0.02     0 -0.02  preference: person for differ.01 A0
   -0.04 -0.02       0       0       0     -0.02     0 -0.02  preference: person for differ.02 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for direct.01 A2
    0.06  0.02       0       0    0.02         0  0.02     0  preference: person for disclose.01 A0
   -0.09     0       0   -0.03   -0.03         0 -0.01 -0.02  preference: person for discuss.01 A2
    0.05  0.02       0       0    0.02         0     0  0.02  preference: person for disseminate.01 A0
    0.03     0       0    0.01    0.01         0  0.01     0  preference: person for distribute.01 A2
    0.09  0.04       0       0    0.04         0     0  0.04  preference: person for earn.01 A0
     0.1     0       0    0.04    0.04         0     0  0.04  preference: person for earn.01 A2
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: person for edit.01 A0
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  preference: person for elect.01 A0
    0.06  0.02       0       0    0.02         0     0  0.02  preference: person for email.01 A0
    0.05     0       0    0.02    0.02         0     0  0.02  preference: person for email.01 A2
   -0.17 -0.07       0       0   -0.07         0     0 -0.07  preference: person for err.01 A0
    0.09  0.04       0       0    0.04         0 -0.01  0.04  preference: person for estimate.01 A0
     0.1     0       0    0.04    0.04         0     0  0.04  preference: person for exchange.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for executive.01-n A3
   -0.06     0       0   -0.03       0     -0.03     0 -0.03  preference: person for experience.01 A1
   -0.09     0       0   -0.03   -0.03         0     0 -0.03  preference: person for family.01-n A2
    0.11     0       0    0.04       0      0.04  0.04     0  preference: person for feel.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: person for fight.01 A0
    0.05  0.02       0       0    0.02         0 -0.02  0.04  preference: person for find.01 A0
   -0.05     0       0   -0.02   -0.02         0 -0.02     0  preference: person for find.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for focus.01 A0
    0.04     0       0    0.02   -0.01      0.03 -0.02  0.03  preference: person for function CAU
    0.01     0       0    0.01    0.01     -0.01 -0.02  0.03  preference: person for function COM
    0.06     0       0    0.03    0.03         0  0.07 -0.04  preference: person for function DIR
   -0.04     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  preference: person for function EXT
     0.2     0       0    0.08    0.04      0.04  0.04  0.04  preference: person for function GOL
    0.04     0       0    0.02    0.04     -0.02  0.03 -0.01  preference: person for function MNR
    0.02  0.01       0       0    0.03     -0.02 -0.04  0.04  preference: person for function PAG
   -0.04     0   -0.02       0    0.06     -0.07  0.01 -0.02  preference: person for function PPT
   -0.04     0       0   -0.01   -0.04      0.02  0.06 -0.07  preference: person for function PRD
   -0.19     0       0   -0.08   -0.02     -0.05 -0.01 -0.06  preference: person for function VSP
   -0.11 -0.04       0       0   -0.04         0     0 -0.04  preference: person for fund.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: person for fund.01 A1
    0.17     0       0    0.07       0      0.07     0  0.07  preference: person for gain.02 A2
   -0.06     0       0   -0.02   -0.02         0 -0.02     0  preference: person for get.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: person for get.01 A4
    0.06     0    0.02       0    0.02         0  0.02     0  preference: person for get.03 A1
   -0.04 -0.02       0       0   -0.02         0 -0.02     0  preference: person for go.06 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for group.01-n A2
   -0.04 -0.02       0       0       0     -0.02     0 -0.02  preference: person for grow.01 A0
   -0.06 -0.03       0       0   -0.03         0 -0.02 -0.01  preference: person for help.01 A0
   -0.05     0   -0.02       0       0     -0.02 -0.01 -0.01  preference: person for help.01 A1
    0.18     0       0    0.07    0.07         0  0.01  0.07  preference: person for help.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: person for honor.01 A0
    0.09     0    0.04       0    0.04         0     0  0.04  preference: person for house.01 A1
    0.05  0.02       0       0    0.02         0     0  0.02  preference: person for idea.01-n A0
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: person for imagine.01 A0
    0.04     0    0.02       0    0.02         0     0  0.02  preference: person for implicate.01 A1
    0.04     0       0    0.02       0      0.02 -0.01  0.03  preference: person for impose.01 A2
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  preference: person for increase.01 A0
   -0.08     0       0   -0.03   -0.03         0 -0.01 -0.02  preference: person for inform.01 A1
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: person for inform.01 A2
    0.12     0    0.05       0       0      0.05     0  0.05  preference: person for introduce.02 A2
    0.12  0.05       0       0    0.01      0.03  0.03  0.02  preference: person for invest.01 A0
   -0.04     0       0   -0.02       0     -0.02     0 -0.01  preference: person for invest.01 A2
    0.04  0.02       0       0    0.02         0     0  0.02  preference: person for involve.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: person for kid.01 A1
    0.07     0       0    0.03    0.03         0  0.03     0  preference: person for know.01 A2
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: person for lawyer.01-n A1
    0.05  0.02       0       0    0.02         0  0.02     0  preference: person for let.01 A0
    0.11     0       0    0.04       0      0.04     0  0.04  preference: person for limit.01 A0
    0.03  0.01       0       0    0.01         0 -0.01  0.02  preference: person for list.01 A0
    0.08     0       0    0.03    0.03         0     0  0.03  preference: person for loan.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: person for look.01 A0
    0.09  0.04       0       0    0.04         0     0  0.04  preference: person for lose.02 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for lose.02 A2
   -0.04     0       0   -0.02       0     -0.02     0 -0.02  preference: person for lose.02 A3
    0.11  0.04       0       0    0.04         0  0.04  0.01  preference: person for love.01 A0
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: person for love.01 A1
    0.03  0.01       0       0    0.01         0  0.01     0  preference: person for make.01 A0
   -0.05     0       0   -0.02   -0.02         0 -0.01     0  preference: person for make.01 A3
    0.14     0    0.06       0    0.06     -0.01     0  0.06  preference: person for manage.01 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for manage.01 A3
    0.07     0       0    0.03    0.03         0  0.04 -0.01  preference: person for market.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: person for measure.01 A0
    0.03  0.01       0       0    0.01         0     0  0.01  preference: person for meet.03 A0
    0.04     0       0    0.02    0.02         0     0  0.02  preference: person for meet.03 A1
   -0.05     0   -0.02       0   -0.02         0     0 -0.02  preference: person for meet.03 A1-meeting.01
     0.1     0       0    0.04    0.04         0     0  0.04  preference: person for meet.03 A2
     0.1     0       0    0.04    0.04         0  0.04     0  preference: person for mention.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for modify.01 A0
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: person for move.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: person for move.01 A2
   -0.04 -0.01       0       0   -0.01         0 -0.01 -0.01  preference: person for murder.01 A0
   -0.11 -0.04       0       0   -0.04         0 -0.04     0  preference: person for name.01 A0
   -0.03     0   -0.01       0   -0.01         0 -0.01     0  preference: person for name.01 A1
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: person for name.01 A2
    0.13  0.05       0       0    0.05         0     0  0.05  preference: person for negotiate.01 A0
    0.12  0.05       0       0    0.05         0  0.03  0.02  preference: person for nominate.01 A0
    0.06     0       0    0.03       0      0.03     0  0.03  preference: person for nominate.01 A2
    0.12     0    0.05       0       0      0.05     0  0.05  preference: person for occupy.01 A1
    0.08  0.03       0       0    0.03         0     0  0.03  preference: person for offer.01 A0
    0.07     0    0.03       0       0      0.03     0  0.03  preference: person for offer.01 A1
    0.11     0       0    0.05    0.05         0  0.05 -0.01  preference: person for offer.01 A3
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: person for office.02-n A1
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  preference: person for officer.01-n A2
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: person for order.02 A0
   -0.06     0   -0.02       0   -0.02         0 -0.02 -0.01  preference: person for party.01 A1
   -0.12 -0.05       0       0   -0.05         0     0 -0.05  preference: person for pay.01 A0
    0.07     0       0    0.03    0.03         0 -0.03  0.06  preference: person for pay.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: person for perform.01 A1
     0.1     0       0    0.04    0.04         0     0  0.04  preference: person for petition.01 A2
    0.03  0.01       0       0    0.01         0     0  0.01  preference: person for plan.01 A0
    0.08     0       0    0.03    0.03         0     0  0.03  preference: person for plan.01 A3
    0.09     0       0    0.04       0      0.04  0.04     0  preference: person for pledge.01 A1
    0.05  0.02       0       0    0.02         0     0  0.02  preference: person for point.02-n A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for policy.01-n A2
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  preference: person for prepare.01 A0
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: person for pressure.01 A0
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: person for pressure.01 A1
    0.04  0.02       0       0    0.02         0     0  0.02  preference: person for price.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: person for price.01 A1
    0.23     0       0    0.09    0.06      0.04     0  0.09  preference: person for price.01 A3
   -0.08     0   -0.03       0   -0.03         0     0 -0.03  preference: person for problem.01-n A0
    0.04  0.01       0       0    0.01         0     0  0.01  preference: person for process.02 A0
    0.04  0.02       0       0       0      0.02     0  0.02  preference: person for produce.01 A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: person for propose.01 A3
    0.07  0.03       0       0    0.03         0  0.03     0  preference: person for prosecute.01 A0
   -0.04 -0.02       0       0   -0.01     -0.01 -0.01     0  preference: person for protect.01 A0
    0.03  0.01       0       0   -0.02      0.03  0.03 -0.02  preference: person for provide.01 A0
    0.06  0.02       0       0    0.02         0     0  0.02  preference: person for purchase.01 A0
   -0.06     0       0   -0.02   -0.02         0 -0.01 -0.02  preference: person for question.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: person for rate.01 A0
    0.07     0       0    0.03    0.03         0  0.04 -0.01  preference: person for receive.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for reduce.01 A0
    0.08     0       0    0.03    0.03         0     0  0.04  preference: person for refuse.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for regard.01 A0
    0.06  0.03       0       0    0.03         0  0.03     0  preference: person for remove.01 A0
   -0.04     0       0   -0.02   -0.02         0 -0.01 -0.01  preference: person for report.01 A2
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  preference: person for require.01 A0
    0.06     0       0    0.02    0.02         0  0.03 -0.01  preference: person for require.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for research.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: person for research.01 A1
    0.07  0.03       0       0    0.03         0     0  0.03  preference: person for resist.01 A0
    0.03     0    0.01       0    0.01         0     0  0.01  preference: person for respect.01 A0
    0.04  0.02       0       0       0      0.02     0  0.02  preference: person for respect.01 A1
    0.12  0.05       0       0    0.05         0     0  0.05  preference: person for respond.01 A0
   -0.04     0       0   -0.02       0     -0.02     0 -0.02  preference: person for respond.01 A1
    0.07  0.03       0       0    0.03         0  0.01  0.02  preference: person for review.01 A0
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: person for right.01-n A0
    0.17  0.07       0       0    0.07         0     0  0.07  preference: person for risk.01 A0
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: person for rule.01 A0
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  preference: person for rule.01 A2
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  preference: person for say.01 A0
    0.17     0       0    0.07    0.07         0  0.07     0  preference: person for say.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for scenario.01-n A0
    0.05  0.02       0       0       0      0.02     0  0.02  preference: person for secure.01 A0
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: person for see.01 A0
    0.19     0       0    0.08    0.08         0  0.08     0  preference: person for seem.01 A2
    0.06  0.03       0       0    0.03         0     0  0.03  preference: person for sell.01 A0
    0.18     0    0.07       0       0      0.07     0  0.07  preference: person for sell.01 A1
       0     0       0       0    0.01     -0.01  0.03 -0.03  preference: person for sell.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  preference: person for sell.01 A4
   -0.03     0       0   -0.01   -0.01         0  0.01 -0.03  preference: person for send.01 A2
   -0.06     0   -0.02       0   -0.01     -0.02 -0.01 -0.02  preference: person for serve.01 A1
    0.18     0       0    0.07    0.06      0.02 -0.02  0.09  preference: person for serve.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for serve.02 A2
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  preference: person for set.01 A0
   -0.12 -0.05       0       0   -0.05         0     0 -0.05  preference: person for share.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for share.01 A2
    0.03  0.01       0       0    0.01         0     0  0.01  preference: person for ship.01 A0
    0.06     0       0    0.03    0.03         0  0.03     0  preference: person for show.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: person for signal.01 A0
    0.01     0       0       0   -0.02      0.03     0  0.01  preference: person for signal.01 A2
    0.05     0    0.02       0    0.02         0     0  0.02  preference: person for situation.01-n A0
    0.11     0       0    0.04    0.04         0     0  0.04  preference: person for specialist.01-n A4
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: person for speculate.01 A0
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  preference: person for spend.01 A0
   -0.06 -0.02       0       0   -0.02         0 -0.02     0  preference: person for start.01 A0
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  preference: person for state.01 A2
    0.04  0.02       0       0    0.02         0     0  0.02  preference: person for step.01-n A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: person for stock.01-n A0
    0.11     0    0.05       0       0      0.05     0  0.05  preference: person for study.01 A1
    0.09     0       0    0.04       0      0.04  0.04     0  preference: person for succeed.02 A2
    0.07  0.03       0       0    0.03         0     0  0.03  preference: person for sue.01 A0
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  preference: person for supply.01 A2
    0.03  0.01       0       0       0      0.01     0  0.01  preference: person for surprise.01 A0
    0.13     0    0.05       0    0.05         0     0  0.05  preference: person for survey.01 A1
   -0.02 -0.01       0       0   -0.01         0  0.03 -0.04  preference: person for suspend.01 A0
     0.1     0       0    0.04       0      0.04  0.04     0  preference: person for take.01 A2
   -0.04     0       0   -0.02   -0.02         0 -0.02     0  preference: person for take.01 A3
    0.13  0.05       0       0    0.05         0     0  0.05  preference: person for talk.01 A0
   -0.09     0   -0.04       0       0     -0.04 -0.01 -0.03  preference: person for talk.01 A1
   -0.04     0       0   -0.02   -0.02         0 -0.01     0  preference: person for talk.01 A2
    0.05  0.02       0       0    0.02         0     0  0.02  preference: person for teach.01 A0
   -0.06     0       0   -0.02   -0.02         0     0 -0.02  preference: person for teach.01 A2
   -0.07 -0.03       0       0   -0.03         0 -0.03     0  preference: person for tell.01 A0
    0.11  0.05       0       0       0      0.05     0  0.05  preference: person for test.01 A0
    0.12     0       0    0.05       0      0.05     0  0.05  preference: person for test.01 A1
    0.03  0.01       0       0    0.01         0     0  0.01  preference: person for text.01-n A0
     0.4  0.16       0       0    0.16         0  0.03  0.13  preference: person for thank.01 A0
    0.05     0    0.02       0    0.02         0     0  0.02  preference: person for thank.01 A1
    0.02  0.01       0       0    0.01         0  0.03 -0.02  preference: person for think.01 A0
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  preference: person for trade.01 A1
    0.04     0       0    0.02    0.02         0     0  0.02  preference: person for trade.01 A2
    0.08     0       0    0.03    0.03         0     0  0.03  preference: person for trade.01 A3-trader.01
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: person for trade.01 A4
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: person for trouble.01 A0
    0.04  0.02       0       0    0.02         0  0.05 -0.03  preference: person for try.01 A0
    0.06     0       0    0.03       0      0.03     0  0.03  preference: person for try.01 A2
    0.04  0.01       0       0    0.01         0     0  0.01  preference: person for try.02 A0
   -0.12     0   -0.05       0   -0.05         0     0 -0.05  preference: person for try.02 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: person for try.02 A2
    0.07     0       0    0.03    0.03         0     0  0.03  preference: person for try.02 A2-case.01
    0.05  0.02       0       0    0.02         0  0.03 -0.01  preference: person for use.01 A0
   -0.09 -0.04       0       0   -0.04         0 -0.01 -0.03  preference: person for value.01 A0
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: person for vary.01 A0
   -0.03     0   -0.01       0   -0.01         0 -0.01     0  preference: person for walk.01 A1
    -0.1 -0.04       0       0   -0.04         0     0 -0.04  preference: person for way.01 A0
    0.16  0.06       0       0    0.06         0     0  0.06  preference: person for way.01-n A0
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: person for wed.01 A0
   -0.11     0   -0.04       0   -0.04         0     0 -0.04  preference: person for wed.01 A1
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  preference: person for wed.01 A2
   -0.06 -0.02       0       0   -0.02         0     0 -0.02  preference: person for work.01 A0
    0.08     0       0    0.03    0.03         0 -0.01  0.04  preference: person for work.01 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: person for work.01 A3
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  preference: person for write.01 A0
    0.06     0    0.03       0    0.03         0     0  0.03  preference: person for year.01-n A0
    0.11  0.04       0       0       0      0.04     0  0.04  preference: person for yield.03 A0
   -0.12 -0.01   -0.04       0       0     -0.05 -0.01 -0.04  preference: place for a role that is mostly act
       0     0   -0.01       0       0         0  0.03 -0.03  preference: place for a role that is mostly amount
   -0.06     0   -0.01   -0.01       0     -0.02 -0.01 -0.02  preference: place for a role that is mostly asset
   -0.09     0   -0.02   -0.02       0     -0.03 -0.01 -0.03  preference: place for a role that is mostly clause
    0.18  0.06    0.07   -0.06    0.07         0  0.01  0.06  preference: place for a role that is mostly organisation
    0.17 -0.05    0.05    0.06    0.08     -0.01 -0.02  0.09  preference: place for a role that is mostly person
    0.15  0.02   -0.03    0.07    0.02      0.04  0.02  0.04  preference: place for a role that is mostly place
   -0.04     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  preference: place for a role that is mostly quality
    0.02     0   -0.04    0.06       0      0.01 -0.01  0.02  preference: place for a role that is mostly thing
    0.11  0.04       0       0    0.04         0     0  0.04  preference: place for act.02 A0
    0.06  0.02       0       0    0.02         0     0  0.02  preference: place for agree.01 A0
    0.18     0       0    0.07    0.07         0     0  0.07  preference: place for agree.01 A2
    0.06     0       0    0.02    0.02         0  0.03 -0.01  preference: place for buy.01 A2
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  preference: place for come.01 A4
    0.08  0.03       0       0    0.03         0     0  0.03  preference: place for commit.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: place for compete.01 A0
    0.06  0.02       0       0    0.02         0     0  0.02  preference: place for contract.02 A0
    0.19     0    0.08       0    0.08         0     0  0.08  preference: place for contract.02 A2
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: place for deliver.01 A2
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: place for demand.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: place for dispute.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: place for dispute.01 A1
    0.09     0       0    0.04       0      0.04     0  0.04  preference: place for escape.01 A1
    0.08  0.03       0       0       0      0.03     0  0.03  preference: place for export.01 A0
   -0.07     0       0   -0.03   -0.02     -0.01     0 -0.03  preference: place for export.01 A2
   -0.04 -0.02       0       0   -0.02         0     0 -0.01  preference: place for fine.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: place for fire.01 A0
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  preference: place for forecast.01 A0
   -0.06     0       0   -0.03       0     -0.03     0 -0.03  preference: place for function 
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.02  preference: place for function CAU
    0.16     0       0    0.06    0.08     -0.01     0  0.07  preference: place for function COM
    0.02     0       0    0.01       0      0.01  0.03 -0.03  preference: place for function DIR
    0.08     0       0    0.03       0      0.04  0.03     0  preference: place for function GOL
    0.06     0       0    0.02       0      0.03 -0.01  0.03  preference: place for function LOC
    0.02  0.01       0       0    0.01     -0.01 -0.08  0.09  preference: place for function PAG
   -0.13     0   -0.05       0    0.05     -0.11  0.04 -0.09  preference: place for function PPT
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: place for function PRD
    0.17     0       0    0.07    0.03      0.04     0  0.07  preference: place for function VSP
    0.12  0.05       0       0    0.05         0     0  0.05  preference: place for fund.01 A0
    0.09     0       0    0.04       0      0.04     0  0.04  preference: place for govern.01 A2
    0.04  0.02       0       0       0      0.02     0  0.02  preference: place for import.01 A0
    0.06     0       0    0.03       0      0.03  0.03     0  preference: place for impose.01 A2
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  preference: place for invest.01 A0
    0.05     0       0    0.02       0      0.02     0  0.02  preference: place for invest.01 A2
     0.2  0.08       0       0    0.08         0     0  0.08  preference: place for list.01 A0
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: place for measure.01 A0
    0.07     0       0    0.03    0.03         0     0  0.03  preference: place for meet.03 A1
   -0.04     0   -0.02       0   -0.02         0     0 -0.02  preference: place for meet.03 A1-meeting.01
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  preference: place for meet.03 A9
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  preference: place for negotiate.01 A0
     0.1     0       0    0.04    0.04         0     0  0.04  preference: place for negotiate.01 A1
   -0.07     0   -0.03       0       0     -0.03     0 -0.03  preference: place for occupy.01 A1
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  preference: place for price.01 A0
     0.1     0    0.04       0    0.04         0     0  0.04  preference: place for problem.01-n A0
    0.06  0.02       0       0    0.02         0  0.02     0  preference: place for prove.01 A0
    0.05  0.02       0       0       0      0.02     0  0.02  preference: place for rule.01 A0
    0.07     0       0    0.03    0.03         0     0  0.03  preference: place for sector.01-n A2
     0.1  0.04       0       0    0.04         0     0  0.04  preference: place for sell.01 A0
    0.03     0       0    0.01    0.02     -0.01 -0.01  0.02  preference: place for sell.01 A2
    0.08     0       0    0.03    0.03         0     0  0.03  preference: place for send.01 A2
   -0.05     0       0   -0.02   -0.01     -0.01     0 -0.02  preference: place for serve.01 A2
    0.11     0       0    0.04       0      0.04  0.04     0  preference: place for set.01 A2
   -0.07 -0.03       0       0   -0.03         0     0 -0.03  preference: place for suspend.01 A0
    0.09     0       0    0.04    0.04         0     0  0.04  preference: place for talk.01 A2
    0.11     0       0    0.05    0.05         0     0  0.05  preference: place for team.01-n A2
    0.08     0       0    0.03       0      0.03     0  0.03  preference: place for threaten.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  preference: place for trade.01 A0
   -0.06     0       0   -0.03   -0.03         0     0 -0.02  preference: place for trade.01 A2
    0.12     0       0    0.05    0.05         0  0.05     0  preference: place for win.01 A3
    0.33 -0.01    0.02    0.13       0      0.13 -0.03  0.16  preference: quality for a role that is mostly act
   -0.18     0   -0.02   -0.05       0     -0.07 -0.01 -0.06  preference: quality for a role that is mostly amount
   -0.16     0   -0.03   -0.04       0     -0.07 -0.01 -0.06  preference: quality for a role that is mostly asset
    0.03     0    0.05   -0.03       0      0.01 -0.01  0.02  preference: quality for a role that is mostly clause
    0.24  0.02    0.03    0.04       0       0.1  0.01  0.09  preference: quality for a role that is mostly message
     0.1 -0.03   -0.03     0.1   -0.08      0.12 -0.05  0.09  preference: quality for a role that is mostly organisation
   -0.13 -0.01       0   -0.04   -0.12      0.07 -0.03 -0.02  preference: quality for a role that is mostly person
   -0.08     0   -0.01   -0.02       0     -0.03     0 -0.03  preference: quality for a role that is mostly place
   -0.12     0   -0.01   -0.03       0     -0.05 -0.02 -0.03  preference: quality for a role that is mostly quality
   -0.03     0    0.01   -0.02       0     -0.01 -0.01 -0.01  preference: quality for a role that is mostly thing
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: quality for commit.01 A1
   -0.04     0       0   -0.02       0     -0.02 -0.02     0  preference: quality for draw.02 A2
   -0.04     0       0   -0.02       0     -0.02     0 -0.02  preference: quality for escape.01 A1
    0.04     0       0    0.02       0      0.02     0  0.02  preference: quality for extend.01 A4
    0.12     0       0    0.05       0      0.05     0  0.05  preference: quality for fine.01 A3
    0.07     0       0    0.03       0      0.03     0  0.03  preference: quality for function CAU
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  preference: quality for function COM
    0.11     0       0    0.04   -0.01      0.06 -0.03  0.08  preference: quality for function DIR
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: quality for function EXT
    0.21     0       0    0.08   -0.07      0.15 -0.04  0.12  preference: quality for function GOL
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.02  preference: quality for function MNR
    -0.1 -0.04       0       0   -0.11      0.07     0 -0.04  preference: quality for function PAG
       0     0       0       0    0.01     -0.01 -0.05  0.05  preference: quality for function PPT
   -0.05     0       0   -0.02       0     -0.02 -0.02     0  preference: quality for function PRD
   -0.08     0       0   -0.03       0     -0.03     0 -0.03  preference: quality for function VSP
     0.1  0.04       0       0       0      0.04     0  0.04  preference: quality for grow.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: quality for grow.01 A2
   -0.08     0       0   -0.03       0     -0.03     0 -0.03  preference: quality for limit.01 A0
    0.25     0       0     0.1       0       0.1     0   0.1  preference: quality for lose.02 A3
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: quality for manage.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: quality for power.01-n A2
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: quality for president.01-n A3
    0.07     0    0.03       0       0      0.03     0  0.03  preference: quality for protect.01 A2
    0.08     0    0.03       0       0      0.03     0  0.03  preference: quality for research.01 A1
    0.11     0       0    0.04       0      0.04     0  0.04  preference: quality for respond.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: quality for result.01 A1
    0.12     0       0    0.05       0      0.05     0  0.05  preference: quality for review.01 A3
    0.09     0       0    0.04       0      0.04     0  0.04  preference: quality for right.01-n A3
    0.19     0    0.08       0       0      0.08     0  0.08  preference: quality for send.01 A1
    0.08     0   -0.01    0.04       0      0.03     0  0.03  preference: quality for sue.01 A2
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: quality for support.01 A1
    0.04     0    0.02       0       0      0.02     0  0.02  preference: quality for talk.01 A1
    0.05     0       0    0.02       0      0.02     0  0.02  preference: quality for test.01 A1
    0.16     0    0.07       0       0      0.07     0  0.07  preference: quality for test.01 A2
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: quality for threaten.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: quality for trade.01 A1
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  preference: quality for violate.01 A1
   -0.21 -0.02   -0.02   -0.04   -0.04     -0.04 -0.02 -0.06  preference: share of its kind = 0
   -0.03 -0.02   -0.06    0.07   -0.03      0.02  0.05 -0.06  preference: share of its kind = 1
    0.11     0   -0.12    0.16    0.03      0.01  0.05 -0.01  preference: share of its kind = 2
    0.33 -0.05   -0.09    0.27    0.06      0.07   0.1  0.03  preference: share of its kind = 3
    0.51 -0.09   -0.01     0.3    0.04      0.16  0.16  0.05  preference: share of its kind = 4
    0.77 -0.13    0.05    0.39    0.05      0.26  0.23  0.08  preference: share of its kind = 5
    0.97 -0.13    0.08    0.44    0.13      0.25  0.21  0.18  preference: share of its kind = 6
    1.12 -0.13    0.12    0.45    0.21      0.24  0.25   0.2  preference: share of its kind = 7
   -0.36 -0.03   -0.05   -0.06   -0.05      -0.1     0 -0.14  preference: the predicate's own word
   -0.17 -0.01   -0.02   -0.03       0     -0.07 -0.02 -0.05  preference: thing for a role that is mostly act
   -0.04     0   -0.02    0.01       0     -0.01 -0.02  0.01  preference: thing for a role that is mostly amount
    0.15     0    0.08   -0.02       0      0.06  0.01  0.05  preference: thing for a role that is mostly asset
     0.1     0       0    0.04       0      0.04  0.04     0  preference: thing for a role that is mostly clause
    0.19  0.02   -0.03    0.08       0      0.08  0.03  0.05  preference: thing for a role that is mostly message
   -0.07 -0.02   -0.05    0.04   -0.01     -0.01 -0.04  0.01  preference: thing for a role that is mostly organisation
    0.03  0.04   -0.02   -0.02   -0.04      0.05 -0.02  0.03  preference: thing for a role that is mostly person
    -0.1 -0.02    0.01   -0.03       0     -0.04 -0.02 -0.02  preference: thing for a role that is mostly place
    0.12     0   -0.03    0.08       0      0.05  0.08 -0.03  preference: thing for a role that is mostly quality
   -0.11 -0.01    0.09   -0.13       0     -0.05 -0.07  0.03  preference: thing for a role that is mostly thing
   -0.03     0   -0.01   -0.01       0     -0.01     0 -0.01  preference: thing for a role that is mostly time
    0.11     0    0.04       0       0      0.04     0  0.04  preference: thing for agree.01 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: thing for attend.02 A1
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  preference: thing for buy.01 A1
     0.1     0       0    0.04       0      0.04  0.04     0  preference: thing for charge.01 A3
    0.11     0       0    0.04       0      0.04  0.04     0  preference: thing for come.01 A4
    0.11  0.04       0       0    0.04         0     0  0.04  preference: thing for contract.02 A0
    0.18     0    0.07       0       0      0.07     0  0.07  preference: thing for deliver.01 A1
    0.14     0    0.06       0       0      0.06     0  0.06  preference: thing for demand.01 A1
    0.08     0    0.03       0       0      0.03     0  0.03  preference: thing for develop.01 A2
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  preference: thing for die.01 A1
    0.04     0    0.02       0       0      0.02  0.02     0  preference: thing for discuss.01 A1
    0.09     0       0    0.03       0      0.03     0  0.04  preference: thing for earn.01 A3
    0.08  0.03       0       0    0.03         0     0  0.03  preference: thing for expand.01 A0
    0.06     0    0.02       0       0      0.02     0  0.02  preference: thing for expand.01 A1
    0.05     0       0    0.02       0      0.02     0  0.02  preference: thing for extend.01 A4
    0.08     0    0.03       0       0      0.03     0  0.03  preference: thing for fire.01 A1
    0.12     0       0    0.05       0      0.05     0  0.05  preference: thing for fly.01 A2
    0.04     0       0    0.01       0      0.01  0.04 -0.02  preference: thing for function CAU
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  preference: thing for function COM
    0.26     0       0     0.1    0.08      0.02 -0.03  0.13  preference: thing for function DIR
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  preference: thing for function EXT
   -0.09     0       0   -0.03   -0.02     -0.01 -0.02 -0.02  preference: thing for function GOL
   -0.06     0       0   -0.02       0     -0.02 -0.01 -0.01  preference: thing for function LOC
   -0.05     0       0   -0.02       0     -0.02     0 -0.02  preference: thing for function MNR
    0.03     0    0.01       0   -0.08      0.09 -0.06  0.08  preference: thing for function PPT
     0.1     0       0    0.04       0      0.04  0.11 -0.07  preference: thing for function PRD
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  preference: thing for function VSP
    0.12     0    0.05       0       0      0.05     0  0.05  preference: thing for grow.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: thing for lose.02 A3
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: thing for manage.01 A1
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  preference: thing for mix.01 A2
    0.13     0    0.05       0       0      0.05     0  0.05  preference: thing for order.02 A1
   -0.15     0   -0.06       0       0     -0.06     0 -0.06  preference: thing for price.01 A1
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  preference: thing for produce.01 A0
    0.03  0.01       0       0    0.01         0  0.01     0  preference: thing for prove.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  preference: thing for purchase.01 A1
    0.12     0       0    0.05    0.05         0     0  0.05  preference: thing for purchase.01 A2
     0.1     0       0    0.04       0      0.04  0.04     0  preference: thing for remove.01 A2
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  preference: thing for require.01 A0
    0.07     0       0    0.03    0.03         0     0  0.03  preference: thing for require.01 A2
    0.26     0    0.11       0       0      0.11     0  0.11  preference: thing for sell.01 A1
    0.17     0    0.07       0       0      0.07     0  0.07  preference: thing for trade.01 A1
    0.11  0.04       0       0    0.04         0     0  0.05  preference: thing for try.01 A0
    0.11     0       0    0.04    0.04         0     0  0.05  preference: thing for work.01 A2
   -0.07     0       0   -0.02       0     -0.03 -0.01 -0.02  preference: time for a role that is mostly amount
   -0.07     0   -0.02   -0.01       0     -0.03     0 -0.02  preference: time for a role that is mostly asset
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: time for a role that is mostly clause
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  preference: time for a role that is mostly message
   -0.16 -0.03   -0.01   -0.03   -0.05     -0.01 -0.01 -0.05  preference: time for a role that is mostly organisation
   -0.12 -0.02   -0.01   -0.02   -0.04         0 -0.01 -0.04  preference: time for a role that is mostly person
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: time for a role that is mostly place
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: time for a role that is mostly thing
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: time for a role that is mostly time
   -0.06     0       0   -0.03       0     -0.02 -0.01 -0.02  preference: time for function DIR
   -0.09     0       0   -0.04   -0.02     -0.01 -0.01 -0.03  preference: time for function GOL
   -0.14 -0.06       0       0   -0.05     -0.01 -0.01 -0.04  preference: time for function PAG
   -0.12     0   -0.05       0   -0.02     -0.03 -0.01 -0.04  preference: time for function PPT
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  preference: time for function VSP
    0.12     0    0.05       0       0      0.05     0  0.05  preference: time for involve.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  preference: time for sell.01 A1
    0.42 -0.01    0.02    0.15    0.05      0.12  0.05  0.11  preference: word names the role
    0.63  0.15    0.09    0.02    0.17      0.08   0.1  0.15  preference: word seen in the role
    0.12 -0.02    0.09   -0.02       0      0.05 -0.01  0.06  related: damping = 0
    0.21 -0.06    0.16   -0.03       0      0.08     0  0.09  related: damping = 1
    0.28 -0.07    0.21   -0.03       0      0.11  0.01   0.1  related: damping = 2
    0.17  -0.1    0.21   -0.04   -0.03      0.09     0  0.07  related: damping = 3
    0.09 -0.13    0.21   -0.05   -0.06      0.09 -0.01  0.04  related: damping = 4
    0.02 -0.14    0.21   -0.06   -0.07      0.08 -0.01  0.02  related: damping = 5
   -0.01 -0.15    0.21   -0.06   -0.08      0.08 -0.01  0.01  related: damping = 6
    0.36 -0.07    0.28   -0.07       0      0.14 -0.02  0.17  related: holds the like role
    0.13  0.03       0    0.02     0.2     -0.14  0.05  0.01  speaker: I
   -0.12 -0.05    0.02   -0.02   -0.03     -0.01 -0.05     0  speaker: I for a predicate that is VB without subject
   -0.05     0       0   -0.02   -0.02         0 -0.02     0  speaker: I for a predicate that is VBD without subject
    0.16  0.09       0   -0.03    0.07     -0.01  0.06     0  speaker: I for a predicate that is VBG without subject
    0.18  0.07       0       0    0.07         0  0.07     0  speaker: I for a predicate that is VBP without subject
    0.07     0       0    0.03    0.03         0  0.03     0  speaker: I for a predicate that is VBZ without subject
    0.01 -0.02    0.03       0    0.02     -0.01  0.01     0  speaker: I for a predicate that is active
   -0.13 -0.02   -0.01   -0.02   -0.04     -0.01     0 -0.05  speaker: I for a predicate that is bare plural
    0.11 -0.05    0.02    0.07    0.03      0.02     0  0.04  speaker: I for a predicate that is bare singular
   -0.17 -0.01   -0.04   -0.02   -0.07         0     0 -0.07  speaker: I for a predicate that is definite singular
   -0.11 -0.07    0.02       0   -0.03     -0.01 -0.04     0  speaker: I for a predicate that is imperative
     0.1     0       0    0.04    0.04         0     0  0.04  speaker: I for a predicate that is indefinite plural
    0.08  0.09   -0.02   -0.03    0.08     -0.04     0  0.03  speaker: I for a predicate that is indefinite singular
   -0.04  0.01       0   -0.02       0     -0.01 -0.01     0  speaker: I for a predicate that is passive
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  speaker: I for a predicate that is possessed plural
    0.08     0   -0.01    0.04    0.06     -0.03     0  0.03  speaker: I for a predicate that is possessed singular
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  speaker: I for agree.01 A0
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  speaker: I for agree.01 A2
    0.19  0.08       0       0    0.08         0  0.03  0.04  speaker: I for attach.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for attend.02 A0
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  speaker: I for buy.01 A0
   -0.09 -0.04       0       0   -0.04         0 -0.04     0  speaker: I for call.01 A0
   -0.08 -0.03       0       0   -0.03         0     0 -0.03  speaker: I for care.03 A0
   -0.03 -0.01       0       0   -0.01         0 -0.01 -0.01  speaker: I for change.01 A0
    0.08     0    0.03       0    0.03         0  0.03     0  speaker: I for come.01 A1
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for copy.01 A0
    0.05  0.02       0       0    0.02         0  0.03 -0.01  speaker: I for discuss.01 A0
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  speaker: I for discuss.01 A2
     0.1     0       0    0.04    0.04         0  0.04     0  speaker: I for distribute.01 A2
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  speaker: I for get.01 A2
   -0.05 -0.02       0       0   -0.02         0 -0.01 -0.01  speaker: I for help.01 A0
    0.22     0       0    0.09    0.09         0  0.02  0.07  speaker: I for help.01 A2
   -0.09 -0.04       0       0   -0.04         0 -0.04     0  speaker: I for let.01 A0
    0.12  0.05       0       0    0.05         0  0.04  0.01  speaker: I for love.01 A0
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  speaker: I for make.01 A0
    0.06     0       0    0.02    0.02         0  0.02     0  speaker: I for mention.01 A2
    0.07  0.03       0       0    0.03         0     0  0.03  speaker: I for negotiate.01 A0
     0.1     0       0    0.04    0.04         0     0  0.04  speaker: I for pay.01 A2
    0.09  0.03       0       0    0.03         0     0  0.03  speaker: I for plan.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for price.01 A0
     0.1     0       0    0.04    0.04         0     0  0.04  speaker: I for question.01 A2
    0.04  0.01       0       0    0.01         0 -0.01  0.03  speaker: I for report.01 A0
    0.07  0.03       0       0    0.03         0     0  0.03  speaker: I for respond.01 A0
    0.06  0.02       0       0    0.02         0  0.03     0  speaker: I for review.01 A0
    0.05     0       0    0.02    0.02         0  0.02     0  speaker: I for say.01 A2
    0.07  0.03       0       0    0.03         0  0.03     0  speaker: I for see.01 A0
    0.07     0       0    0.03    0.03         0  0.03     0  speaker: I for seem.01 A2
    0.08  0.03       0       0    0.03         0  0.03     0  speaker: I for send.01 A0
    -0.1 -0.04       0       0   -0.04         0 -0.01 -0.03  speaker: I for serve.01 A0
    0.03     0       0    0.01    0.01         0 -0.01  0.03  speaker: I for serve.01 A2
    0.09  0.03       0       0    0.03         0     0  0.03  speaker: I for step.01-n A0
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  speaker: I for take.01 A3
   -0.11 -0.04       0       0   -0.04         0     0 -0.04  speaker: I for talk.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  speaker: I for talk.01 A1
    0.07     0       0    0.03    0.03         0     0  0.03  speaker: I for talk.01 A2
   -0.07 -0.03       0       0   -0.03         0 -0.03     0  speaker: I for tell.01 A0
    0.16  0.06       0       0       0      0.06     0  0.06  speaker: I for test.01 A0
   -0.12     0       0   -0.05       0     -0.05     0 -0.05  speaker: I for test.01 A1
    0.45  0.18       0       0    0.18         0  0.04  0.14  speaker: I for thank.01 A0
   -0.14     0   -0.06       0   -0.06         0     0 -0.06  speaker: I for thank.01 A1
     0.1  0.04       0       0    0.04         0  0.04     0  speaker: I for try.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: I for way.01 A0
    0.17     0       0    0.07    0.07         0 -0.01  0.07  speaker: I for work.01 A2
    0.22 -0.01    0.06    0.04   -0.01       0.1 -0.01   0.1  speaker: quoted message
     0.1 -0.26    0.04    0.26    0.02      0.02 -0.04  0.08  speaker: quoted organisation
   -0.22  0.01   -0.06   -0.04   -0.07     -0.01 -0.09     0  speaker: quoted person
    0.06 -0.01    0.04       0    0.03         0     0  0.02  speaker: quoted place
   -0.11 -0.07   -0.05    0.08    0.01     -0.05  0.02 -0.07  speaker: we
    0.04 -0.01       0    0.03    0.02         0  0.02     0  speaker: we for a predicate that is VB without subject
    0.06  0.03       0   -0.01    0.03         0  0.02     0  speaker: we for a predicate that is VBG without subject
    0.09     0       0    0.04    0.05     -0.01  0.04     0  speaker: we for a predicate that is active
   -0.06 -0.05   -0.01    0.03   -0.02     -0.01     0 -0.02  speaker: we for a predicate that is bare plural
   -0.04 -0.06    0.01    0.04   -0.05      0.03     0 -0.01  speaker: we for a predicate that is bare singular
   -0.08 -0.02       0   -0.01   -0.03         0     0 -0.03  speaker: we for a predicate that is definite plural
   -0.07  0.03   -0.02   -0.03    0.01     -0.04     0 -0.03  speaker: we for a predicate that is definite singular
   -0.05 -0.02       0       0   -0.02         0 -0.02     0  speaker: we for a predicate that is imperative
    0.04 -0.01       0    0.03    0.02         0     0  0.02  speaker: we for a predicate that is indefinite plural
    0.09  0.06   -0.01   -0.02    0.04     -0.01     0  0.04  speaker: we for a predicate that is indefinite singular
   -0.06 -0.01       0   -0.01   -0.02         0 -0.02     0  speaker: we for a predicate that is passive
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  speaker: we for a predicate that is possessed singular
   -0.04 -0.02       0       0   -0.02         0     0 -0.02  speaker: we for act.02 A0
    0.08  0.03       0       0    0.03         0  0.03     0  speaker: we for call.01 A0
    0.03     0    0.01       0    0.01         0     0  0.01  speaker: we for care.03 A1
    0.09     0       0    0.04    0.04         0  0.04     0  speaker: we for help.01 A2
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  speaker: we for pay.01 A2
    0.09  0.03       0       0    0.03         0     0  0.03  speaker: we for process.02 A0
    0.06     0       0    0.03    0.03         0     0  0.03  speaker: we for question.01 A2
    0.05     0       0    0.02    0.02         0  0.02     0  speaker: we for receive.01 A2
    0.17     0       0    0.07    0.07         0  0.07     0  speaker: we for seem.01 A2
    0.12     0       0    0.05    0.05         0     0  0.05  speaker: we for serve.01 A2
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  speaker: we for share.01 A0
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  speaker: we for thank.01 A0
    0.05  0.05    0.07    -0.1    0.01      0.02  0.06 -0.04  speaker: you
   -0.01 -0.04       0    0.03   -0.04      0.03 -0.01     0  speaker: you for a predicate that is VB without subject
    0.07  0.03       0       0    0.03         0  0.03     0  speaker: you for a predicate that is VBD without subject
    -0.1 -0.03       0   -0.01   -0.04         0 -0.04     0  speaker: you for a predicate that is VBG without subject
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  speaker: you for a predicate that is VBP without subject
   -0.09 -0.01   -0.01   -0.01   -0.07      0.04 -0.03     0  speaker: you for a predicate that is active
   -0.18 -0.08   -0.01    0.01   -0.06     -0.02     0 -0.07  speaker: you for a predicate that is bare plural
    0.31  0.04    0.11   -0.03    0.18     -0.06     0  0.12  speaker: you for a predicate that is bare singular
   -0.14 -0.03   -0.01   -0.01   -0.05     -0.01     0 -0.05  speaker: you for a predicate that is definite plural
   -0.13 -0.07   -0.04    0.05   -0.06      0.01     0 -0.05  speaker: you for a predicate that is definite singular
    0.39  0.21       0   -0.05    0.19     -0.03  0.16     0  speaker: you for a predicate that is imperative
    0.06  0.03       0       0    0.03         0     0  0.02  speaker: you for a predicate that is indefinite plural
    0.01  0.03    0.02   -0.05   -0.06      0.07     0     0  speaker: you for a predicate that is indefinite singular
   -0.07 -0.01       0   -0.02   -0.02     -0.01 -0.03     0  speaker: you for a predicate that is passive
   -0.09 -0.04       0       0   -0.04         0 -0.02 -0.02  speaker: you for answer.01 A0
    0.11  0.04       0       0    0.04         0     0  0.05  speaker: you for assume.02 A0
    0.16  0.06       0       0    0.06         0  0.06     0  speaker: you for buy.01 A0
   -0.04     0       0   -0.02   -0.02         0 -0.02     0  speaker: you for buy.01 A2
    0.06  0.03       0       0    0.03         0     0  0.03  speaker: you for call.02 A0
    0.14  0.06       0       0    0.06         0     0  0.06  speaker: you for care.03 A0
   -0.06     0   -0.02       0   -0.02         0     0 -0.02  speaker: you for care.03 A1
   -0.05     0       0   -0.02       0     -0.02 -0.02     0  speaker: you for come.01 A4
    0.08     0       0    0.03    0.03         0     0  0.03  speaker: you for comment.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  speaker: you for cost.01 A3
   -0.07     0       0   -0.03   -0.03         0 -0.03     0  speaker: you for distribute.01 A2
   -0.13 -0.05       0       0   -0.05         0     0 -0.05  speaker: you for err.01 A0
    0.12     0       0    0.05       0      0.05  0.05     0  speaker: you for feel.01 A2
    0.08  0.03       0       0    0.03         0     0  0.03  speaker: you for lose.02 A0
    0.04  0.02       0       0    0.02         0  0.02     0  speaker: you for make.01 A0
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  speaker: you for move.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  speaker: you for purchase.01 A0
    0.07  0.03       0       0    0.03         0  0.03     0  speaker: you for put.01 A0
    0.07  0.03       0       0    0.03         0     0  0.03  speaker: you for question.01 A0
    0.05  0.02       0       0    0.02         0 -0.01  0.03  speaker: you for reply.01 A0
    0.06     0    0.02       0    0.02         0     0  0.02  speaker: you for respect.01 A0
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  speaker: you for respect.01 A1
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  speaker: you for see.01 A0
    0.03     0       0    0.01    0.01         0  0.01     0  speaker: you for send.01 A2
   -0.04     0       0   -0.02   -0.02         0     0 -0.02  speaker: you for state.01 A2
    0.12  0.05       0       0    0.05         0     0  0.04  speaker: you for talk.01 A0
    0.09     0       0    0.04       0      0.04     0  0.04  speaker: you for test.01 A1
   -0.12 -0.05       0       0   -0.05         0     0 -0.05  speaker: you for thank.01 A0
    0.28     0    0.11       0    0.11         0     0  0.11  speaker: you for thank.01 A1
    0.04  0.02       0       0    0.02         0  0.03 -0.02  speaker: you for think.01 A0
    0.04  0.02       0       0    0.02         0  0.02     0  speaker: you for try.01 A0
   -0.06  0.03   -0.01   -0.05   -0.02     -0.01  0.03 -0.06  syntax: adverbial
    0.24  0.01    0.09       0   -0.01      0.11   0.1 -0.01  syntax: adverbial in this sentence
   -0.02     0    0.04   -0.05   -0.07      0.06  0.04 -0.05  syntax: adverbial of the main clause
   -0.01 -0.02    0.04   -0.03   -0.03      0.03 -0.03  0.02  syntax: after about
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  syntax: after across
   -0.03 -0.01   -0.02    0.02   -0.02      0.01 -0.01 -0.01  syntax: after after
    0.07  0.06    0.01   -0.04    0.01      0.02 -0.02  0.05  syntax: after against
    0.04  0.02    0.01   -0.02    0.02         0     0  0.01  syntax: after among
   -0.07     0   -0.01   -0.02   -0.01     -0.02     0 -0.03  syntax: after around
   -0.25 -0.04   -0.05   -0.02    -0.1         0 -0.04 -0.06  syntax: after as
    0.26  0.02   -0.06    0.15   -0.02      0.12 -0.01  0.11  syntax: after at
   -0.07     0   -0.01   -0.01   -0.01     -0.02     0 -0.02  syntax: after before
    0.23     0    0.02    0.07   -0.03      0.12  0.01  0.08  syntax: after between
    0.19  0.06   -0.01    0.02     0.1     -0.02 -0.05  0.13  syntax: after by
    -0.1 -0.02   -0.01   -0.01   -0.02     -0.02 -0.01 -0.03  syntax: after during
    0.48 -0.07    0.16    0.11    0.19         0  0.21 -0.02  syntax: after for
    0.21  0.13   -0.09    0.04    0.11     -0.03  0.01  0.07  syntax: after from
    0.19  0.04   -0.04    0.07       0      0.08     0  0.08  syntax: after if
    -0.2  0.03    0.05   -0.15   -0.13      0.05  0.12  -0.2  syntax: after in
   -0.12 -0.02   -0.01   -0.02   -0.04     -0.01 -0.01 -0.04  syntax: after include
    0.03  0.01   -0.03    0.03    0.03     -0.02 -0.03  0.04  syntax: after into
   -0.18 -0.02   -0.01   -0.03   -0.04     -0.03 -0.01 -0.06  syntax: after like
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  syntax: after near
   -0.07 -0.15    0.28   -0.16   -0.14      0.11 -0.21  0.19  syntax: after of
    0.01     0   -0.02    0.02   -0.02      0.03     0     0  syntax: after on
   -0.06     0   -0.01   -0.01   -0.02     -0.01     0 -0.02  syntax: after outside
   -0.05 -0.01   -0.04    0.03   -0.02     -0.01 -0.01 -0.01  syntax: after over
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  syntax: after per
     0.1  0.04       0       0       0      0.04     0  0.04  syntax: after regard
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  syntax: after since
   -0.09  0.01   -0.01   -0.03    0.01     -0.04 -0.01 -0.02  syntax: after than
   -0.11     0   -0.02   -0.03   -0.01     -0.04 -0.02 -0.02  syntax: after that
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  syntax: after though
    0.14  0.05    0.04   -0.04    0.04      0.02 -0.02  0.07  syntax: after through
    0.31 -0.12       0    0.25    0.16     -0.04   0.1  0.02  syntax: after to
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  syntax: after towards
    0.05 -0.02   -0.03    0.06   -0.03      0.05  0.03 -0.01  syntax: after under
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  syntax: after unlike
   -0.05     0       0   -0.02       0     -0.02 -0.02     0  syntax: after until
    0.05 -0.01    0.03       0   -0.01      0.03     0  0.02  syntax: after upon
    0.07     0    0.04   -0.01       0      0.03 -0.01  0.04  syntax: after whether
   -0.04     0   -0.01       0       0     -0.02     0 -0.01  syntax: after while
    0.33  0.08   -0.12    0.17    0.16     -0.03 -0.07   0.2  syntax: after with
    0.06     0   -0.01    0.04   -0.01      0.04 -0.01  0.04  syntax: after without
   -0.03 -0.07    0.03    0.02   -0.02      0.01 -0.03  0.02  syntax: agent
     0.2  0.06       0    0.02    0.02      0.06 -0.01  0.09  syntax: agent in this sentence
   -0.27 -0.07   -0.01   -0.03   -0.13      0.02 -0.01  -0.1  syntax: agent of the main clause
    0.42  0.32   -0.01   -0.15     0.2     -0.03 -0.01  0.17  syntax: apposition
   -0.25 -0.11    0.03   -0.02   -0.13      0.03 -0.04 -0.06  syntax: apposition in this sentence
   -0.08 -0.02   -0.01   -0.01   -0.02     -0.01     0 -0.03  syntax: apposition of the main clause
    0.18 -0.01    0.13   -0.05   -0.01      0.09 -0.02  0.09  syntax: complement
    0.13     0     0.1   -0.04   -0.01      0.06  0.04  0.01  syntax: complement in this sentence
    0.19     0    0.08       0   -0.01      0.08     0  0.08  syntax: complement of the main clause
   -0.66 -0.12   -0.09   -0.05   -0.09     -0.17  -0.1 -0.17  syntax: compound
   -0.02  0.11   -0.05   -0.07    0.01     -0.02  0.04 -0.05  syntax: compound in this sentence
    0.05 -0.01    0.03       0   -0.01      0.03     0  0.02  syntax: compound of the main clause
    0.21  0.04   -0.04    0.09    0.13     -0.05  0.05  0.03  syntax: indirect
    0.01 -0.04       0    0.04    0.03     -0.02 -0.03  0.04  syntax: indirect in this sentence
    0.22  0.13   -0.03   -0.01     0.1     -0.02  0.13 -0.05  syntax: indirect of the main clause
   -0.86 -0.12   -0.14   -0.08   -0.15      -0.2 -0.09 -0.26  syntax: later conjunct
   -0.02 -0.01   -0.08    0.08   -0.05      0.04 -0.06  0.05  syntax: modifier
   -0.26 -0.03   -0.02   -0.05   -0.05     -0.05 -0.04 -0.06  syntax: modifier in this sentence
    0.05  0.02       0       0       0      0.02     0  0.02  syntax: name
    0.12 -0.12    0.12    0.05   -0.03      0.08  0.07 -0.02  syntax: object
    0.01 -0.12   -0.08    0.21   -0.07      0.07     0     0  syntax: object in this sentence
   -0.04 -0.04   -0.09    0.12    0.15     -0.17  0.03 -0.05  syntax: object of the main clause
   -0.16 -0.15   -0.01    0.09   -0.09      0.03 -0.13  0.07  syntax: oblique
   -0.01  0.15   -0.16    0.01       0     -0.01 -0.04  0.04  syntax: oblique in this sentence
   -0.24 -0.05   -0.03   -0.02   -0.11      0.01 -0.01 -0.08  syntax: oblique of the main clause
   -0.12 -0.04   -0.03    0.03   -0.01     -0.04 -0.01 -0.04  syntax: open complement
   -0.04 -0.01    0.01   -0.02   -0.03      0.01 -0.01 -0.01  syntax: open complement in this sentence
   -0.15     0   -0.02   -0.03   -0.01     -0.05 -0.02 -0.04  syntax: open complement of the main clause
   -0.05  0.03       0   -0.06    0.04     -0.06 -0.05  0.03  syntax: other
    0.06  0.05    0.01   -0.04    0.07     -0.04     0  0.02  syntax: other in this sentence
    0.06  0.04    0.01   -0.03    0.06     -0.04 -0.03  0.05  syntax: other of the main clause
   -0.22 -0.03   -0.02   -0.04   -0.04     -0.05 -0.03 -0.06  syntax: parenthetical
   -0.11 -0.01   -0.01   -0.02   -0.02     -0.03 -0.01 -0.03  syntax: parenthetical in this sentence
   -0.05 -0.01       0   -0.01   -0.01     -0.01     0 -0.01  syntax: parenthetical of the main clause
    0.09  0.08    0.02   -0.07    0.01      0.03  0.14 -0.11  syntax: possessor
    0.11  0.05    0.04   -0.04    0.15     -0.11  0.03  0.02  syntax: possessor in this sentence
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  syntax: possessor of the main clause
   -0.28 -0.11   -0.02    0.02   -0.14      0.03 -0.01  -0.1  syntax: predicative
    0.17 -0.01       0    0.08       0      0.07  0.05  0.01  syntax: predicative in this sentence
    -0.1 -0.05   -0.02    0.02   -0.04         0  0.02 -0.07  syntax: predicative of the main clause
   -0.19 -0.02   -0.09    0.03    0.01     -0.09 -0.07 -0.01  syntax: relative
    0.06 -0.01   -0.04    0.07    0.02         0 -0.04  0.06  syntax: relative in this sentence
    0.27     0    0.07    0.04    0.12     -0.01  0.03  0.08  syntax: root
    0.15 -0.06    0.06    0.06    0.01      0.05 -0.03  0.09  syntax: root in this sentence
    0.04  0.14   -0.02    -0.1   -0.08       0.1   0.1 -0.09  syntax: subject
       0 -0.03     0.1   -0.07    0.05     -0.04  0.03 -0.03  syntax: subject in this sentence
    0.03  0.08    0.04   -0.11    0.02     -0.01  0.07 -0.06  syntax: subject of the main clause
    0.29 -0.04   -0.05    0.21   -0.07      0.19 -0.05  0.17  word: $
    0.03 -0.01    0.02       0   -0.02      0.03  0.01  0.01  word: %
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: 1:30
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: 3\/4
   -0.04     0       0   -0.01   -0.01         0     0 -0.02  word: I
   -0.09  0.06   -0.05   -0.05    0.09     -0.13  -0.1  0.06  word: a name
    0.34  0.04    0.12   -0.02       0      0.14     0  0.14  word: ability
   -0.05     0   -0.01   -0.01       0     -0.02     0 -0.02  word: abortion
   -0.06     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  word: account
   -0.03     0   -0.01   -0.01       0     -0.01     0 -0.01  word: act
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  word: action
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: activity
   -0.09 -0.01   -0.02   -0.01   -0.02     -0.02     0 -0.03  word: ad
   -0.04     0       0   -0.01       0     -0.01 -0.01 -0.01  word: addition
       0  0.06   -0.02   -0.04    0.02     -0.02  0.07 -0.07  word: administration
    0.15  0.07       0   -0.01    0.06         0  0.03  0.03  word: administrator
    0.08     0       0    0.03    0.03         0     0  0.03  word: adult
   -0.08     0   -0.02       0       0     -0.03     0 -0.03  word: advantage
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  word: advertiser
   -0.07 -0.02       0   -0.01   -0.02         0     0 -0.02  word: advocate
   -0.03     0       0       0       0     -0.01     0 -0.01  word: age
   -0.03 -0.05    0.02    0.02   -0.03      0.01  0.01 -0.02  word: agent
    0.04 -0.01    0.03   -0.01   -0.01      0.02  0.01     0  word: agreement
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  word: aid
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  word: aide
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: airline
    0.06     0    0.04   -0.02    0.03         0     0  0.03  word: ambassador
    0.06     0       0    0.03   -0.01      0.04     0  0.03  word: amount
   -0.01  0.03   -0.01   -0.02    0.01     -0.02 -0.01  0.01  word: analyst
    0.03  0.01       0       0    0.01         0     0  0.01  word: announcement
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: announcer
   -0.03     0       0       0       0     -0.01     0 -0.01  word: answer
   -0.06 -0.01       0   -0.01   -0.02         0 -0.02 -0.01  word: anybody
    0.33  0.12   -0.02    0.04     0.1      0.03  0.11  0.02  word: anyone
    0.15  0.04    0.03       0    0.04      0.02  0.07 -0.01  word: appeal
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: application
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: approach
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: appropriation
   -0.05 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.01  word: area
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  word: argument
    0.08  0.04       0   -0.01    0.04         0  0.04 -0.01  word: arm
    0.11     0    0.04       0       0      0.04     0  0.04  word: arrangement
    0.07  0.04   -0.01   -0.01    0.04     -0.01  0.04 -0.01  word: article
     0.1     0       0    0.04       0      0.04  0.04     0  word: ask
    0.03     0    0.02       0       0      0.02     0  0.01  word: assault
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: asset
   -0.05     0   -0.01   -0.01   -0.01     -0.02     0 -0.02  word: attack
   -0.06     0   -0.01   -0.01   -0.01     -0.02 -0.01 -0.01  word: attention
    0.15  0.07   -0.01       0    0.08     -0.02 -0.01  0.07  word: attorney
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: auction
    0.16  0.08   -0.01   -0.01    0.07     -0.01  0.04  0.03  word: author
    0.07  0.04       0   -0.01    0.03         0  0.03     0  word: authority
    0.04     0       0    0.02    0.02     -0.01     0  0.02  word: automobile
   -0.04 -0.01       0       0   -0.01         0     0 -0.02  word: backlog
   -0.03     0       0       0       0     -0.01     0 -0.01  word: ban
    0.32  0.19   -0.02   -0.05    0.13         0  0.18 -0.05  word: bank
    0.08     0       0    0.03       0      0.03  0.04 -0.01  word: banking
    0.03     0    0.02       0       0      0.01 -0.01  0.02  word: base
   -0.04 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: basis
   -0.05 -0.01   -0.01       0       0     -0.02     0 -0.02  word: battle
   -0.18  0.04   -0.08   -0.03   -0.01     -0.07     0 -0.08  word: be
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: begin
   -0.05     0   -0.01   -0.01       0     -0.01     0 -0.01  word: benefit
     0.1  0.04       0       0    0.04         0     0  0.04  word: bidder
     0.2  0.07   -0.02    0.03    0.06      0.01 -0.01  0.09  word: bill
    0.11  0.01    0.04   -0.01       0      0.04     0  0.05  word: black
   -0.05  0.01   -0.02   -0.01   -0.01     -0.01  0.03 -0.05  word: board
     0.1 -0.01    0.06   -0.01    0.03      0.01     0  0.04  word: bond
   -0.04 -0.01       0   -0.01   -0.01         0 -0.01     0  word: bottom
   -0.08 -0.02       0   -0.01   -0.02     -0.01 -0.01 -0.02  word: branch
   -0.09 -0.02   -0.01   -0.01   -0.02     -0.02 -0.01 -0.03  word: breaker
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  word: bring
   -0.08  0.01   -0.01   -0.03   -0.01     -0.02     0 -0.03  word: broker
    0.09     0    0.04       0       0      0.04     0  0.04  word: build
    0.12     0       0    0.05    0.05         0  0.05     0  word: bunch
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: bus
   -0.31 -0.04   -0.02   -0.06   -0.08     -0.05 -0.03  -0.1  word: business
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: buy-outs
   -0.11     0   -0.01   -0.04   -0.04         0 -0.03 -0.01  word: buyer
   -0.04     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  word: call
    0.02 -0.02       0    0.03    0.01         0     0  0.01  word: caller
    0.05 -0.01    0.02    0.01   -0.01      0.04     0  0.02  word: campaign
   -0.05 -0.01       0   -0.01   -0.01         0     0 -0.02  word: candidate
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: capacity
    0.12     0    0.02    0.03    0.04         0 -0.01  0.05  word: capital
    0.07     0    0.03       0       0      0.03     0  0.03  word: car
     0.1     0    0.04       0       0      0.04     0  0.04  word: card
    0.17  0.08       0   -0.01    0.04      0.02  0.03  0.04  word: cartoonist
   -0.13 -0.01   -0.03   -0.02   -0.01     -0.04 -0.01 -0.05  word: case
    -0.1     0   -0.02   -0.01       0     -0.04     0 -0.04  word: cash
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: catch
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: category
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  word: cause
   -0.04     0       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: ceiling
    0.03     0   -0.01    0.02       0      0.01  0.03 -0.02  word: cent
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  word: center
    0.08 -0.01       0    0.04    0.03         0  0.03     0  word: ceo
    0.18     0       0    0.07    0.02      0.06  0.04  0.03  word: chairman
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: change
    0.13 -0.02   -0.04    0.12    0.05      0.01  0.03  0.02  word: charge
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: chief
   -0.05 -0.01       0   -0.01   -0.02         0 -0.01 -0.01  word: child
    0.06     0       0    0.02    0.02         0     0  0.02  word: chinese
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: chunk
    0.03 -0.01       0    0.02   -0.01      0.02 -0.01  0.02  word: church
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  word: cigarette
   -0.07     0   -0.03       0       0     -0.03     0 -0.03  word: circuit
    0.06 -0.01       0    0.04    0.02      0.01  0.02     0  word: citizen
    0.05 -0.02   -0.01    0.05    0.03     -0.02 -0.01  0.02  word: city
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  word: class
    -0.1 -0.01   -0.02   -0.01   -0.05      0.01 -0.01 -0.03  word: client
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  word: club
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: collapse
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: collar
   -0.06 -0.02       0   -0.01   -0.02         0 -0.01 -0.01  word: column
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  word: combination
   -0.05 -0.01   -0.01       0   -0.02         0     0 -0.02  word: commission
   -0.05     0   -0.01   -0.01   -0.02         0     0 -0.02  word: committee
     0.1     0       0    0.04       0      0.04     0  0.04  word: commodity
   -0.03     0       0       0       0     -0.01     0 -0.01  word: community
   -0.12  0.03   -0.02   -0.05    0.02     -0.07  0.01 -0.06  word: company
     0.1     0       0    0.04       0      0.04     0  0.04  word: complete
    -0.1 -0.01   -0.03   -0.01   -0.01     -0.03     0 -0.04  word: computer
    0.09  0.03    0.01       0    0.06     -0.02 -0.04  0.08  word: concern
    0.08     0       0    0.03       0      0.03     0  0.03  word: condition
    0.03     0    0.01       0       0      0.01  0.02     0  word: consent
     0.2  0.03    0.06   -0.01    0.04      0.04 -0.01  0.09  word: consumer
   -0.11 -0.01   -0.03   -0.01   -0.01     -0.04     0 -0.05  word: contract
   -0.05 -0.02       0       0   -0.02         0     0 -0.02  word: contractor
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: control
     0.2     0    0.09   -0.01       0      0.08     0  0.08  word: copy
       0 -0.03   -0.01    0.04    0.04     -0.04 -0.01  0.01  word: corporation
   -0.11     0   -0.03   -0.01   -0.01     -0.04     0 -0.04  word: cost
    0.22  0.03   -0.01    0.06    0.09         0     0  0.09  word: counterparty
   -0.12 -0.04   -0.02    0.01   -0.07      0.02  0.03 -0.08  word: country
   -0.07 -0.02   -0.01       0   -0.03         0 -0.02 -0.01  word: couple
   -0.17     0   -0.03   -0.04   -0.04     -0.03  0.02 -0.09  word: court
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: crash
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: credit
    0.07  0.03       0       0    0.03         0     0  0.03  word: creditor
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: crew
    0.03     0   -0.01    0.03   -0.01      0.02 -0.01  0.03  word: crime
   -0.09 -0.02       0   -0.01   -0.02     -0.01 -0.01 -0.03  word: critic
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: crop
    0.07 -0.01       0    0.04    0.03         0     0  0.03  word: crowd
   -0.12 -0.03   -0.01   -0.01   -0.04     -0.01 -0.02 -0.03  word: customer
    0.12     0    0.05       0       0      0.05     0  0.05  word: cut
    0.04     0   -0.02    0.04   -0.01      0.02     0  0.02  word: damage
   -0.12 -0.02   -0.02       0   -0.04     -0.01     0 -0.05  word: daughter
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: day
   -0.04 -0.01   -0.01   -0.01       0     -0.01     0 -0.02  word: deal
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  word: dealer
   -0.04     0   -0.01       0       0     -0.01 -0.01 -0.01  word: death
       0     0   -0.03    0.03   -0.01      0.01     0     0  word: debt
   -0.08 -0.01   -0.02   -0.01   -0.01     -0.02     0 -0.03  word: decision
    0.07     0    0.03       0       0      0.03     0  0.03  word: declare
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: decline
    0.15  0.06    0.03   -0.02    0.07     -0.01  0.03  0.03  word: defendant
    0.08     0    0.04       0       0      0.04     0  0.03  word: deficit
   -0.04 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  word: demand
    0.05  0.05   -0.01   -0.01    0.05     -0.03     0  0.02  word: deposit
     0.1  0.05       0   -0.01    0.05     -0.01     0  0.04  word: development
   -0.05 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  word: difference
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  word: director
    0.06     0    0.03       0   -0.01      0.03     0  0.02  word: disaster
    0.11     0    0.03    0.02       0      0.05     0  0.04  word: disease
    0.04     0       0    0.02       0      0.02     0  0.02  word: disposal
    0.06     0    0.03       0       0      0.03     0  0.03  word: dispute
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: district
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: dividend
    0.06  0.02   -0.02    0.02    0.04     -0.02  0.03 -0.01  word: division
    0.08     0    0.03       0       0      0.03     0  0.03  word: do
    0.15  0.05    0.02       0    0.05      0.01     0  0.06  word: document
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: dollar
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: dozen
   -0.08     0   -0.02   -0.01   -0.01     -0.02     0 -0.03  word: drug
   -0.01  0.03   -0.01   -0.02    0.02     -0.03  0.05 -0.05  word: earnings
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  word: earthquake
   -0.07 -0.01   -0.01       0   -0.03         0     0 -0.03  word: economist
    0.08  0.02    0.03   -0.02    0.02      0.02 -0.01  0.04  word: economy
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: edition
    0.16  0.03   -0.01    0.04    0.02      0.04  0.06     0  word: editor
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: effect
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.02  word: effort
   -0.03 -0.01       0       0   -0.01         0 -0.01 -0.01  word: egg
    0.12     0       0    0.05    0.06     -0.01  0.03  0.02  word: employee
   -0.23 -0.04   -0.01   -0.05   -0.06     -0.04 -0.01 -0.08  word: end
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: enforcement
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: error
    0.11     0    0.05       0       0      0.05     0  0.04  word: evacuation
   -0.04     0   -0.01       0       0     -0.01 -0.01 -0.01  word: event
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: evidence
   -0.05 -0.01   -0.01   -0.01   -0.02         0 -0.02     0  word: exchange
   -0.09     0   -0.03       0       0     -0.03     0 -0.03  word: execution
    0.15  0.08    0.01   -0.03    0.07     -0.01     0  0.06  word: executive
    0.08     0    0.03       0       0      0.03     0  0.03  word: expect
    0.11     0       0    0.05       0      0.05     0  0.05  word: expense
   -0.06 -0.02   -0.01       0   -0.02     -0.01     0 -0.02  word: expert
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: export
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: facility
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  word: fact
    0.15     0   -0.01    0.07    0.08     -0.02     0  0.06  word: factory
   -0.11 -0.03   -0.02    0.01   -0.06      0.01  0.01 -0.06  word: family
   -0.03     0       0   -0.01   -0.01     -0.01 -0.01     0  word: fan
    0.16  0.08       0   -0.01    0.07         0  0.02  0.04  word: farmer
    0.21 -0.01    0.09       0   -0.01      0.09     0  0.08  word: fastener
   -0.03     0       0       0       0     -0.01     0 -0.01  word: fear
    -0.1     0   -0.02   -0.02   -0.01     -0.03     0 -0.04  word: fee
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: field
   -0.04 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  word: fight
   -0.04     0   -0.02       0       0     -0.02     0 -0.02  word: figure
     0.1     0    0.03    0.01    0.01      0.03     0  0.04  word: file
    0.16     0    0.07       0       0      0.07     0  0.06  word: filing
    0.21     0       0    0.09    0.04      0.04  0.04  0.04  word: fill
   -0.03     0   -0.01   -0.01       0     -0.01 -0.01     0  word: film
    0.09     0    0.05   -0.01       0      0.04  0.04     0  word: financing
    0.03     0    0.03   -0.02   -0.01      0.02     0  0.02  word: finding
    0.08     0    0.04   -0.01    0.04     -0.01     0  0.04  word: fine
   -0.11     0   -0.03   -0.01   -0.08      0.04 -0.02 -0.03  word: firm
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: food
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  word: foot
    0.14  0.08   -0.02       0    0.05      0.01 -0.01  0.06  word: force
   -0.06 -0.01   -0.02    0.01   -0.01     -0.01  0.01 -0.03  word: form
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: format
   -0.05 -0.01   -0.01       0   -0.02         0 -0.01 -0.01  word: friend
    0.19 -0.02     0.1   -0.01       0      0.08 -0.01  0.09  word: fund
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: funding
    0.24  0.04    0.07   -0.01    0.04      0.06     0   0.1  word: future
   -0.03  0.01   -0.01   -0.01       0     -0.01     0 -0.01  word: gain
    0.06 -0.01    0.03       0   -0.01      0.03     0  0.03  word: gas
    0.04  0.05   -0.03   -0.01       0      0.02     0  0.02  word: girl
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: give
   -0.04     0   -0.01   -0.01       0     -0.01 -0.01 -0.01  word: go
   -0.06 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  word: good
   -0.18 -0.02   -0.05       0   -0.03     -0.04     0 -0.07  word: government
    0.11  0.02    0.04   -0.02    0.07     -0.03 -0.02  0.06  word: group
    0.08     0   -0.01    0.04    0.04     -0.01     0  0.04  word: growth
    0.07     0    0.03       0       0      0.03     0  0.03  word: guarantee
    0.01  0.03   -0.02       0   -0.03      0.04     0  0.01  word: guerrilla
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.01  word: guy
   -0.04     0       0   -0.01       0     -0.02     0 -0.02  word: half
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  word: halt
    0.07 -0.01   -0.01    0.04   -0.01      0.03  0.04 -0.01  word: hand
    0.11     0    0.04       0       0      0.04     0  0.04  word: handle
    0.12     0    0.02    0.03       0      0.05  0.02  0.03  word: have
     0.1     0       0    0.04    0.05     -0.01     0  0.04  word: head
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: headquarters
   -0.06     0   -0.01   -0.01       0     -0.02     0 -0.02  word: health
     0.1     0       0    0.04    0.04         0  0.04     0  word: hearing
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: help
    0.06     0    0.03       0       0      0.02  0.03 -0.01  word: hold
   -0.06 -0.01       0   -0.01   -0.02         0     0 -0.02  word: holder
    0.03     0    0.02       0       0      0.01     0  0.01  word: hope
     0.1  0.05       0       0    0.04         0     0  0.04  word: host
    0.13  0.03    0.02       0    0.03      0.02     0  0.05  word: hotel
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: house
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  word: human
    0.22  0.09       0       0    0.09         0     0  0.09  word: hundred
    0.07  0.04       0   -0.01    0.04     -0.01     0  0.03  word: husband
    0.05 -0.01    0.03       0   -0.01      0.03 -0.01  0.03  word: idea
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: impact
   -0.05 -0.01    0.01   -0.03   -0.01     -0.01     0 -0.02  word: income
    0.07     0    0.05   -0.01   -0.01      0.04     0  0.03  word: increase
    0.16 -0.01    0.07       0   -0.01      0.07     0  0.06  word: index
   -0.05 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: individual
   -0.21 -0.06   -0.03       0   -0.07     -0.01 -0.03 -0.05  word: industry
   -0.05 -0.02    0.01   -0.02   -0.01     -0.01 -0.02     0  word: information
    0.17     0    0.07       0    0.07     -0.01  0.01  0.06  word: institution
    0.25 -0.01    0.12   -0.01   -0.01      0.11 -0.01  0.11  word: investment
    0.18 -0.15    0.02     0.2    0.06      0.01  0.02  0.05  word: investor
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: island
    0.09 -0.02    0.09   -0.04   -0.03      0.07  0.03     0  word: issue
    0.06     0    0.03   -0.01    0.03         0 -0.01  0.03  word: issuer
   -0.08 -0.01   -0.01   -0.01   -0.01     -0.02 -0.02 -0.02  word: it
    0.16  0.04       0    0.03    0.01      0.06     0  0.06  word: japanese
    0.06     0   -0.01    0.04       0      0.03  0.04 -0.02  word: job
    0.03 -0.03   -0.02    0.07       0      0.01 -0.04  0.05  word: judge
    0.05  0.05   -0.02   -0.01    0.04     -0.02 -0.01  0.02  word: junk
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: keep
     0.1  0.05   -0.01       0    0.05     -0.01     0  0.04  word: kidnapping
    0.08     0       0    0.03       0      0.03     0  0.03  word: kill
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: kind
   -0.04     0   -0.01   -0.01       0     -0.01 -0.01 -0.01  word: know
    0.09     0       0    0.04   -0.01      0.04     0  0.04  word: land
    0.04     0    0.02       0       0      0.02     0  0.02  word: language
    0.21  0.04   -0.03    0.07    0.03      0.06  0.08  0.01  word: law
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: lawsuit
   -0.06 -0.03    0.02   -0.01    0.01     -0.03 -0.03     0  word: lawyer
    0.02 -0.02    0.03   -0.01   -0.02      0.03     0  0.01  word: leader
   -0.03     0       0       0       0     -0.01     0 -0.01  word: legislation
   -0.04     0   -0.01   -0.01       0     -0.02 -0.01     0  word: let
    0.04     0    0.02       0       0      0.02 -0.01  0.03  word: letter
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.02  word: level
    0.01 -0.01    0.03   -0.02   -0.01      0.02 -0.02  0.02  word: life
   -0.09 -0.01   -0.01   -0.01   -0.02     -0.02     0 -0.03  word: limit
   -0.15 -0.02   -0.01   -0.03   -0.05     -0.01 -0.02 -0.04  word: line
    0.06 -0.01    0.04   -0.01    0.02         0 -0.02  0.04  word: link
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: list
    -0.1     0   -0.03   -0.01       0     -0.03 -0.01 -0.03  word: loan
    0.05     0    0.02       0       0      0.02  0.03 -0.01  word: look
   -0.09 -0.01   -0.03       0   -0.01     -0.03 -0.01 -0.03  word: loss
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: lot
   -0.08 -0.01   -0.01   -0.01   -0.01     -0.03 -0.01 -0.02  word: magazine
    0.06     0       0    0.03       0      0.03  0.03     0  word: make
    0.14 -0.03    0.06    0.03    0.07     -0.01  0.02  0.03  word: maker
   -0.04     0       0   -0.01   -0.01         0 -0.01 -0.01  word: male
   -0.03 -0.02   -0.01    0.02   -0.03      0.02 -0.02  0.01  word: man
   -0.04 -0.02    0.02   -0.02   -0.02         0 -0.01 -0.01  word: management
   -0.15 -0.02   -0.03   -0.01   -0.03     -0.03  0.01 -0.08  word: manager
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: mark
   -0.04  -0.1    0.14   -0.06   -0.12       0.1  0.01 -0.03  word: market
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: marketing
   -0.04 -0.01   -0.01       0   -0.01         0     0 -0.01  word: master
   -0.07 -0.01   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  word: material
    0.07  0.04   -0.01   -0.01       0      0.03     0  0.03  word: matter
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  word: measure
    0.11  0.05       0       0    0.05         0  0.05     0  word: mechanism
     0.1  0.01    0.01    0.01    0.04         0  0.08 -0.04  word: meeting
   -0.05  0.06   -0.03   -0.05       0     -0.02 -0.02     0  word: member
    0.08  0.03       0       0    0.03         0 -0.01  0.04  word: men
    0.23     0    0.08    0.02   -0.01       0.1     0   0.1  word: merger
     0.2 -0.01    0.08       0       0      0.08     0  0.08  word: message
    0.05     0    0.02       0       0      0.02 -0.01  0.02  word: model
   -0.04 -0.01       0   -0.01   -0.01         0 -0.02  0.01  word: money
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  word: month
   -0.04     0   -0.01       0       0     -0.02     0 -0.02  word: more
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: mortgage
    0.04     0    0.02       0       0      0.02 -0.01  0.02  word: most
   -0.03 -0.01   -0.01    0.01   -0.02      0.01 -0.01     0  word: move
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: name
   -0.05 -0.01   -0.01   -0.01       0     -0.01 -0.01 -0.01  word: net
    0.02     0    0.03   -0.02    0.02     -0.02 -0.02  0.02  word: network
   -0.03 -0.01       0       0       0     -0.01 -0.01 -0.01  word: newspaper
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  word: nomination
   -0.12     0   -0.01   -0.04   -0.01     -0.04 -0.02 -0.03  word: note
   -0.05 -0.01   -0.01       0   -0.02         0     0 -0.02  word: nothing
   -0.06     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: number
   -0.07 -0.01   -0.02   -0.01   -0.01     -0.02 -0.01 -0.02  word: offer
    0.12     0   -0.01    0.06       0      0.05     0  0.05  word: offering
   -0.09     0   -0.01   -0.02   -0.01     -0.02 -0.01 -0.03  word: office
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: officer
    0.34  0.21   -0.03   -0.04    0.17     -0.04 -0.03  0.17  word: official
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: oil
   -0.13 -0.01   -0.01   -0.03   -0.01     -0.04 -0.02 -0.04  word: one
    0.03 -0.01    0.03   -0.01    0.01         0 -0.01  0.02  word: operation
    0.07     0    0.04       0   -0.01      0.03     0  0.03  word: opportunity
   -0.04 -0.01       0       0   -0.01     -0.01  0.01 -0.02  word: order
    0.07  0.04       0   -0.01    0.03     -0.01     0  0.03  word: organization
   -0.09 -0.02   -0.01   -0.01   -0.03     -0.01 -0.01 -0.02  word: others
   -0.06     0   -0.02       0       0     -0.02     0 -0.02  word: overhead
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  word: owner
   -0.02     0    0.01   -0.02   -0.05      0.04 -0.01     0  word: package
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: panel
    0.12     0    0.06   -0.01    0.01      0.04 -0.01  0.05  word: paper
    0.17 -0.01    0.06    0.02    0.01      0.06  0.02  0.05  word: parent
   -0.08     0   -0.01   -0.01       0     -0.03     0 -0.03  word: part
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: participant
    0.01 -0.02   -0.01    0.03    0.01         0 -0.01  0.02  word: partner
    0.04 -0.02       0    0.03   -0.01      0.03  0.02     0  word: party
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: pass
    0.04 -0.01    0.03       0   -0.01      0.02     0  0.02  word: patent
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: patient
   -0.04     0   -0.01       0       0     -0.01     0 -0.02  word: pay
   -0.07 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: payment
   -0.07     0   -0.02       0       0     -0.03     0 -0.03  word: peace
    0.06 -0.05    0.09   -0.02   -0.02      0.04 -0.03  0.05  word: people
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: performance
    0.06  0.01   -0.02    0.03       0      0.03 -0.03  0.06  word: person
    -0.1 -0.02   -0.01   -0.02   -0.03     -0.01 -0.02 -0.02  word: pet
   -0.03     0   -0.01       0   -0.01     -0.01     0 -0.01  word: photo
   -0.06 -0.01   -0.01   -0.01   -0.01     -0.02 -0.01 -0.01  word: place
    0.18  0.04   -0.01    0.03    0.07         0 -0.01  0.08  word: plaintiff
   -0.09 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  word: plan
   -0.16 -0.02   -0.04   -0.01   -0.01     -0.06 -0.01 -0.05  word: plant
   -0.07 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  word: pocket
   -0.05     0       0   -0.01       0     -0.02     0 -0.02  word: point
   -0.09 -0.01   -0.02   -0.01   -0.03         0     0 -0.03  word: politician
   -0.05 -0.01   -0.01       0   -0.02         0     0 -0.02  word: population
   -0.05     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  word: portfolio
   -0.03     0   -0.01       0   -0.01         0     0 -0.01  word: post
   -0.09     0   -0.01   -0.02   -0.01     -0.03     0 -0.03  word: power
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: practice
    0.04 -0.01   -0.01    0.03   -0.01      0.02     0  0.02  word: premium
   -0.21  0.02   -0.03   -0.07   -0.05     -0.03  0.01 -0.09  word: president
    0.05 -0.01       0    0.03    0.02         0 -0.02  0.04  word: press
   -0.03     0       0   -0.01       0     -0.01 -0.01 -0.01  word: pressure
   -0.33 -0.02   -0.07   -0.05   -0.04     -0.09 -0.02 -0.11  word: price
    0.12  0.01       0    0.05    0.01      0.04     0  0.04  word: principal
   -0.02 -0.02    0.03   -0.02   -0.03      0.02 -0.02  0.01  word: problem
    0.09     0    0.04       0       0      0.04     0  0.04  word: procedure
   -0.05     0   -0.01       0   -0.01     -0.02 -0.01 -0.02  word: process
    0.03 -0.02    0.03       0    0.01         0     0  0.01  word: processor
   -0.05 -0.08   -0.01    0.07   -0.01         0     0 -0.02  word: producer
    0.02 -0.01    0.04   -0.02   -0.02      0.03 -0.01  0.01  word: product
    0.05     0       0    0.02       0      0.02  0.03 -0.01  word: production
       0 -0.01    0.03   -0.02   -0.01      0.01     0     0  word: profit
   -0.04  0.02   -0.05    0.01    0.01     -0.03 -0.01 -0.01  word: program
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: project
    0.11  0.06   -0.01   -0.01    0.07     -0.03     0  0.05  word: proposal
   -0.06 -0.01       0   -0.01   -0.02         0 -0.01 -0.02  word: prosecutor
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: prospect
    0.05     0    0.03       0       0      0.02     0  0.02  word: protect
    0.15  0.04       0    0.02    0.07     -0.01     0  0.06  word: provider
   -0.08     0   -0.02   -0.01       0     -0.03 -0.01 -0.03  word: provision
   -0.09 -0.03   -0.01       0   -0.04         0 -0.02 -0.02  word: public
    0.13  0.04    0.01       0       0      0.06     0  0.05  word: purchase
   -0.04     0       0   -0.01   -0.01     -0.01     0 -0.01  word: quarter
    0.07     0   -0.02    0.05   -0.01      0.04 -0.01  0.04  word: question
    0.12     0       0    0.05       0      0.05     0  0.05  word: radio
    0.07     0       0    0.03       0      0.03  0.03 -0.01  word: rape
   -0.03 -0.01    0.03   -0.03   -0.03      0.02  0.02 -0.03  word: rate
   -0.06     0   -0.01   -0.01       0     -0.02 -0.01 -0.02  word: rating
    0.04     0    0.02       0       0      0.01     0  0.02  word: read
    0.23     0    0.05    0.05    0.05      0.05  0.09     0  word: reader
    0.12     0       0    0.05       0      0.05     0  0.05  word: real-estate
   -0.07     0   -0.03       0       0     -0.03 -0.01 -0.02  word: receive
   -0.04 -0.01       0   -0.01   -0.02         0 -0.01 -0.01  word: recipient
   -0.06     0       0   -0.02       0     -0.02     0 -0.02  word: recognition
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: record
    0.08     0    0.03       0       0      0.03     0  0.03  word: redeem
    0.22  0.05       0    0.04    0.05      0.03  0.04  0.05  word: reduction
    0.03     0       0    0.01       0      0.01     0  0.01  word: reflect
   -0.08 -0.02   -0.01       0   -0.02     -0.01 -0.03     0  word: regulator
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.02  word: relationship
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: remain
    -0.1 -0.01   -0.02   -0.01   -0.01     -0.03 -0.01 -0.03  word: report
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: requirement
    0.22     0    0.05    0.05    0.01      0.08 -0.01  0.09  word: research
    0.08  0.05   -0.01   -0.01    0.05     -0.01  0.01  0.02  word: researcher
    0.09     0       0    0.04   -0.01      0.04     0  0.04  word: reserve
    0.22     0    0.04    0.04       0      0.09     0  0.09  word: resolution
    0.08  0.04       0       0    0.03         0 -0.01  0.04  word: restaurant
    0.07  0.04       0   -0.01   -0.01      0.04  0.04 -0.01  word: restriction
    0.16     0    0.07   -0.01    0.05      0.01     0  0.07  word: restructuring
   -0.12 -0.02   -0.02       0   -0.03     -0.02     0 -0.05  word: result
   -0.03     0   -0.02    0.01   -0.01         0  0.02 -0.03  word: return
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: review
    0.03     0    0.04   -0.03   -0.01      0.02 -0.01  0.02  word: right
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  word: risk
   -0.03 -0.01       0       0   -0.01     -0.01     0 -0.01  word: road
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: rock
    0.06 -0.01       0    0.03   -0.01      0.03  0.03 -0.01  word: room
   -0.04 -0.01       0   -0.01   -0.01     -0.01     0 -0.01  word: round
    0.13 -0.01    0.02    0.05   -0.01      0.06     0  0.06  word: rule
   -0.07     0   -0.02   -0.01   -0.01     -0.01     0 -0.03  word: ruling
    0.05     0    0.02       0       0      0.02  0.02     0  word: run
   -0.06 -0.02   -0.03    0.02    0.03     -0.05  0.04 -0.06  word: sale
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: saving
   -0.11     0   -0.03   -0.02       0     -0.04 -0.02 -0.03  word: say
     0.1  0.01    0.01    0.02    0.06     -0.02  0.02  0.03  word: school
   -0.03     0       0   -0.01   -0.01         0 -0.01 -0.01  word: scientist
   -0.03     0   -0.01       0   -0.01     -0.01     0 -0.01  word: score
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  word: screen
    0.04 -0.02    0.04       0   -0.03      0.05  0.01     0  word: seat
   -0.13 -0.01   -0.03   -0.01   -0.01     -0.04 -0.03 -0.02  word: section
   -0.15 -0.02   -0.03   -0.01   -0.04     -0.02 -0.01 -0.05  word: sector
   -0.05 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: security
   -0.04 -0.01   -0.01       0       0     -0.02     0 -0.01  word: see
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: seek
    0.17  0.04    0.04   -0.01    0.04      0.02     0  0.07  word: segment
   -0.08     0   -0.01   -0.02       0     -0.03 -0.02 -0.01  word: sell
    0.09  0.04       0       0    0.04         0     0  0.04  word: seller
   -0.04     0       0   -0.01       0     -0.02     0 -0.01  word: send
    0.14  0.04       0    0.01    0.06         0  0.01  0.04  word: sender
    0.11     0    0.05       0    0.05         0     0  0.05  word: sentiment
   -0.03 -0.01    0.01   -0.02   -0.01         0 -0.01     0  word: service
   -0.04 -0.01       0   -0.01   -0.01         0     0 -0.01  word: set
   -0.07     0   -0.03       0       0     -0.03     0 -0.03  word: settle
    0.14  0.02    0.02    0.01    0.04      0.01  0.02  0.04  word: share
   -0.17 -0.04       0   -0.03   -0.07         0 -0.02 -0.05  word: shareholder
   -0.04 -0.03       0    0.02   -0.05      0.04 -0.01 -0.01  word: she
    0.05     0    0.03   -0.01       0      0.02  0.03 -0.01  word: show
   -0.03     0       0       0   -0.01         0     0 -0.01  word: showing
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: side
    0.07 -0.01    0.04       0       0      0.03     0  0.03  word: sign
    0.04 -0.01   -0.01    0.03       0      0.02     0  0.02  word: situation
    0.06     0    0.02       0       0      0.02     0  0.03  word: skill
    0.05  0.03       0       0    0.02         0     0  0.02  word: society
    0.13  0.06       0   -0.01    0.06         0  0.03  0.02  word: someone
   -0.05     0   -0.02       0       0     -0.02     0 -0.02  word: something
     0.1  0.05       0       0       0      0.04  0.04     0  word: sound
   -0.07 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.03  word: source
   -0.09 -0.02       0   -0.01   -0.03         0 -0.01 -0.02  word: specialist
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: speculator
   -0.07     0   -0.01   -0.01   -0.01     -0.02     0 -0.03  word: spinoff
   -0.11 -0.02   -0.01   -0.02   -0.03     -0.01 -0.02 -0.02  word: spokesman
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  word: stable
    0.01 -0.03   -0.01    0.04    0.01     -0.01     0  0.01  word: staff
    0.04     0    0.02       0       0      0.02     0  0.02  word: stage
   -0.03  0.01   -0.02   -0.01    0.01     -0.02 -0.01 -0.01  word: stake
    0.05     0       0    0.02       0      0.02  0.02     0  word: stall
    0.12     0    0.05       0       0      0.05     0  0.05  word: start
   -0.05 -0.01       0   -0.01   -0.02         0     0 -0.02  word: state
    0.16  0.02    0.02    0.02    0.07     -0.01 -0.01  0.08  word: station
    0.11  0.05       0       0    0.05         0  0.05     0  word: statute
    0.05     0    0.03   -0.01       0      0.02     0  0.02  word: steel
   -0.18 -0.02   -0.01   -0.04    0.01     -0.08 -0.01 -0.06  word: stock
   -0.08 -0.01       0   -0.02   -0.03     -0.01     0 -0.03  word: stockbroker
   -0.03 -0.01       0       0   -0.02         0     0 -0.01  word: stockholder
   -0.04 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  word: street
     0.1     0    0.04       0       0      0.04     0  0.04  word: strike
   -0.01 -0.03   -0.01    0.04    0.01     -0.01  0.07 -0.07  word: student
   -0.04     0   -0.01   -0.01   -0.01     -0.01     0 -0.01  word: study
    0.03     0    0.01       0       0      0.01     0  0.01  word: subject
    0.09     0       0    0.04   -0.01      0.04  0.04 -0.01  word: subsidiary
    0.05 -0.01       0    0.03   -0.02      0.04 -0.01  0.03  word: successor
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: suit
   -0.05 -0.01   -0.01   -0.01   -0.02         0     0 -0.02  word: supplier
    0.06     0    0.03       0       0      0.03     0  0.03  word: supply
   -0.05 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  word: survey
    0.03     0    0.01       0       0      0.01     0  0.01  word: survival
     0.1     0    0.04       0       0      0.04  0.04     0  word: survive
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: suspension
    0.07  0.04   -0.01   -0.01    0.04     -0.01     0  0.03  word: system
   -0.04 -0.01       0       0   -0.01     -0.01     0 -0.01  word: table
    0.04     0    0.02   -0.01       0      0.01     0  0.02  word: take
   -0.08 -0.01   -0.02   -0.01   -0.01     -0.02 -0.01 -0.02  word: talk
    0.12     0       0    0.05       0      0.05     0  0.05  word: taste
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: tax
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  word: team
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  word: temptation
   -0.06     0   -0.01   -0.01       0     -0.02 -0.01 -0.02  word: test
    0.26  0.04    0.03    0.04     0.1         0 -0.01  0.12  word: they
   -0.08 -0.01   -0.02   -0.01   -0.01     -0.02 -0.01 -0.03  word: thing
    0.07     0   -0.01    0.04       0      0.03 -0.01  0.04  word: think
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: thought
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  word: threat
   -0.09     0   -0.03   -0.01   -0.03         0     0 -0.03  word: thrift
    0.05     0    0.03   -0.01       0      0.02     0  0.02  word: ticket
   -0.05     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  word: time
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  word: toll
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  word: total
    0.05 -0.01    0.04   -0.01   -0.01      0.03     0  0.02  word: trade
    0.29  0.06       0    0.05    0.16     -0.05 -0.02  0.14  word: trader
   -0.19 -0.01   -0.03   -0.03   -0.01     -0.06 -0.01 -0.07  word: trading
    0.08     0    0.04   -0.01    0.04     -0.01     0  0.03  word: transaction
    0.11  0.05       0       0    0.05         0     0  0.04  word: treatment
   -0.07 -0.02       0       0   -0.02         0     0 -0.03  word: trend
   -0.05 -0.01       0   -0.01   -0.01     -0.01 -0.02     0  word: troops
    0.11     0    0.05       0       0      0.05     0  0.05  word: trouble
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  word: tune
    0.01 -0.11   -0.03    0.14   -0.11      0.12  0.03 -0.02  word: unit
   -0.04     0       0   -0.01   -0.01         0 -0.01 -0.01  word: university
    0.04     0    0.02       0       0      0.02     0  0.02  word: us
    0.01 -0.01    0.03   -0.01    0.01         0 -0.02  0.03  word: user
   -0.01  0.01       0   -0.01   -0.03      0.02 -0.01     0  word: utility
   -0.05 -0.01    0.01   -0.02   -0.01     -0.01  0.04 -0.06  word: value
    0.06     0   -0.01    0.03       0      0.03  0.03 -0.01  word: version
    0.14 -0.01   -0.01    0.07   -0.01      0.06     0  0.06  word: veto
   -0.04     0       0   -0.01       0     -0.02     0 -0.02  word: vice
    0.04 -0.01    0.04   -0.02   -0.05      0.06  0.01  0.01  word: victim
    0.06     0    0.03       0       0      0.03     0  0.03  word: violate
     0.1     0    0.06   -0.02   -0.01      0.05     0  0.04  word: violation
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  word: visit
    0.16  0.03   -0.01    0.03    0.07     -0.01  0.04  0.02  word: visitor
   -0.03     0       0       0   -0.01     -0.01     0 -0.01  word: voice
    0.06     0    0.03   -0.01       0      0.03     0  0.03  word: volatility
   -0.05     0       0   -0.02       0     -0.02 -0.01 -0.01  word: volume
    0.06     0   -0.01    0.03       0      0.02     0  0.02  word: want
   -0.09 -0.02   -0.01       0       0     -0.03     0 -0.03  word: warning
    0.07     0       0    0.03       0      0.03  0.03     0  word: water
   -0.14 -0.01   -0.03   -0.02   -0.01     -0.04 -0.02 -0.04  word: way
    0.06     0    0.03       0       0      0.03     0  0.02  word: weapon
    0.11     0       0    0.05    0.05         0  0.05     0  word: website
   -0.03     0       0   -0.01   -0.01     -0.01     0 -0.01  word: week
    0.03     0    0.01       0       0      0.01     0  0.01  word: win
   -0.06  0.04   -0.05   -0.01   -0.01     -0.02  0.04 -0.06  word: wine
    0.07     0    0.03       0       0      0.03     0  0.03  word: withdraw
    0.13 -0.03    0.02    0.06    0.07     -0.02  0.04  0.01  word: woman
   -0.04     0   -0.01   -0.01       0     -0.01     0 -0.01  word: word
    0.04     0   -0.01    0.03       0      0.02 -0.01  0.03  word: work
   -0.08 -0.03       0       0   -0.03     -0.01 -0.02 -0.01  word: worker
   -0.04 -0.01   -0.02    0.01   -0.03      0.02     0 -0.01  word: world
   -0.06 -0.01       0   -0.01   -0.02         0     0 -0.02  word: writer
    0.54     0   -0.02    0.24       0      0.22     0  0.22  word: wrongdoing
   -0.14 -0.01   -0.02   -0.02   -0.02     -0.04 -0.01 -0.05  word: year
   -0.05     0       0   -0.01       0     -0.02 -0.01 -0.01  word: yen
       0 -0.02    0.03   -0.01   -0.02      0.02     0     0  word: yield

# Any at all? The weight of each cue of the role and its predicate.
fill: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
   -0.04  0.06       0   -0.07    0.02     -0.03 -0.01     0  context: VB without subject
   -0.26  0.03   -0.01   -0.05   -0.04     -0.01 -0.04     0  context: VBD without subject
   -0.13 -0.01       0   -0.01    0.01     -0.04 -0.02     0  context: VBG without subject
    -0.1     0   -0.01   -0.01   -0.01     -0.01 -0.02     0  context: VBN without subject
    0.03  0.03       0   -0.02    0.01     -0.01  0.01     0  context: VBP without subject
    0.06 -0.01       0    0.01    0.01         0  0.01     0  context: VBZ without subject
   -0.03 -0.14    0.03     0.1    0.03     -0.04 -0.09  0.09  context: a writer or reader is mentioned
   -0.43  -0.1   -0.05    0.08    -0.1      0.03 -0.07     0  context: active
   -0.07  0.01   -0.02       0    0.03     -0.04  0.01 -0.03  context: adverbial
   -0.19 -0.04    0.01       0   -0.05      0.02 -0.03     0  context: after about
    0.11 -0.02    0.07   -0.03   -0.03      0.05 -0.05  0.06  context: after after
    0.09  0.01    0.02   -0.02       0      0.02     0  0.01  context: after against
    0.27  0.02       0    0.02    0.02      0.03  0.04     0  context: after although
    0.25  0.01    0.03       0    0.01      0.03     0  0.04  context: after among
    0.67  0.05   -0.03    0.08    0.08      0.03   0.1  0.01  context: after as
    0.03 -0.05   -0.03    0.08   -0.04      0.05 -0.02  0.03  context: after at
    0.05 -0.01    0.03   -0.02    0.02     -0.01  0.03 -0.03  context: after because
   -0.05     0    0.01   -0.02       0     -0.01     0 -0.01  context: after before
   -0.29 -0.01       0   -0.03   -0.01     -0.03     0 -0.05  context: after between
     0.1  0.03   -0.01       0    0.03     -0.01  0.03 -0.01  context: after beyond
   -0.01 -0.01   -0.02    0.03    0.04     -0.04  0.05 -0.05  context: after by
   -0.12     0   -0.04    0.01    0.01     -0.03     0 -0.02  context: after despite
   -0.05     0       0   -0.01   -0.03      0.02     0 -0.01  context: after during
    0.06  0.09    0.05   -0.14       0      0.01  0.03 -0.02  context: after for
    0.14  0.04    0.05   -0.07    0.03         0     0  0.02  context: after from
   -0.01 -0.02       0    0.02    0.02     -0.03     0     0  context: after if
    0.04  -0.1   -0.07    0.17       0      0.01  0.01 -0.01  context: after in
   -0.13  0.03   -0.05    0.01    0.01     -0.03     0 -0.02  context: after into
    0.17 -0.14    0.07    0.09   -0.04      0.07     0  0.03  context: after of
   -0.09 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  context: after off
    0.12  0.06   -0.01   -0.04    0.04     -0.02 -0.01  0.03  context: after on
     0.3  0.02    0.04   -0.01    0.02      0.03     0  0.05  context: after over
   -0.11 -0.01       0   -0.01   -0.01         0 -0.02     0  context: after since
   -0.21  0.01   -0.03   -0.02    0.01     -0.04 -0.01 -0.03  context: after than
    0.09  0.03   -0.02       0    0.04     -0.02  0.01     0  context: after that
   -0.11     0       0   -0.02   -0.01     -0.01 -0.02     0  context: after though
    0.29  0.02    0.01    0.02    0.01      0.04     0  0.05  context: after through
    0.04  0.08   -0.01   -0.06    0.08     -0.08   0.1 -0.09  context: after to
    0.03 -0.03    0.02    0.02   -0.03      0.04     0  0.01  context: after under
    0.26     0    0.03    0.02    0.03      0.02     0  0.04  context: after upon
   -0.15     0   -0.01   -0.01   -0.01     -0.01 -0.02     0  context: after when
    0.12  0.01   -0.03    0.04   -0.02      0.04 -0.01  0.03  context: after with
    0.03 -0.01       0    0.01    0.01         0 -0.01  0.01  context: after without
   -0.21 -0.05    0.01       0   -0.01     -0.03     0 -0.03  context: agent
   -0.07 -0.06   -0.03    0.07    0.02     -0.03 -0.01     0  context: apposition
   -0.16  0.04   -0.09    0.03    0.03     -0.05     0 -0.03  context: bare plural
   -0.15 -0.19    0.04    0.12   -0.01     -0.01     0 -0.02  context: bare singular
    0.02     0   -0.03    0.03    0.04     -0.03     0     0  context: complement
   -0.46 -0.02    -0.2    0.15       0     -0.07 -0.03 -0.04  context: compound
    0.13  0.02   -0.03    0.04   -0.05      0.07     0  0.02  context: definite plural
    0.23   0.1    0.01   -0.07       0      0.04     0  0.04  context: definite singular
   -0.29     0   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  context: explicit roles = 0
    -0.5     0   -0.01   -0.07   -0.05     -0.03 -0.07 -0.01  context: explicit roles = 1
   -0.63 -0.01   -0.04   -0.05   -0.02     -0.08 -0.07 -0.03  context: explicit roles = 2
   -0.46 -0.02   -0.02   -0.03   -0.01     -0.06 -0.06 -0.01  context: explicit roles = 3
   -0.06     0   -0.06    0.05       0     -0.01 -0.01     0  context: has A0
   -0.06  0.01    0.03   -0.05   -0.03      0.02 -0.01     0  context: has A1
   -0.18  0.01    0.02   -0.06   -0.01     -0.02 -0.05  0.02  context: has A2
   -0.21 -0.07    0.06   -0.03    0.08     -0.11 -0.04  0.01  context: has A3
   -0.11 -0.02    0.04   -0.03    0.03     -0.04 -0.04  0.02  context: has A4
    0.11  0.02   -0.03    0.03    0.03     -0.02     0  0.02  context: has A8
   -0.12  0.01   -0.01   -0.02   -0.01     -0.01     0 -0.02  context: has A9
    0.35  0.03       0    0.03    0.05      0.01  0.06     0  context: imperative
   -0.19 -0.02       0   -0.01    0.02     -0.05     0 -0.03  context: indefinite plural
   -0.01  0.08    0.07   -0.16    0.06     -0.06     0     0  context: indefinite singular
   -0.27  0.04   -0.06   -0.02    0.02     -0.06     0 -0.04  context: indirect
   -0.14 -0.02   -0.07    0.06   -0.05      0.03     0 -0.02  context: is its own argument
       0  0.13    0.02   -0.16   -0.01      0.01     0     0  context: kind act
    0.21  0.01    0.03       0    0.01      0.03     0  0.03  context: kind amount
    0.03 -0.09    0.03    0.07   -0.02      0.02     0  0.01  context: kind asset
    0.14     0    0.07   -0.04    0.03     -0.01     0  0.02  context: kind message
   -0.26 -0.01   -0.05    0.02   -0.06      0.02     0 -0.04  context: kind organisation
    -0.1  0.04   -0.13    0.08    0.08      -0.1     0 -0.02  context: kind person
   -0.24 -0.02    0.03   -0.04       0     -0.04     0 -0.04  context: kind place
    0.15  0.01    0.01       0       0      0.02     0  0.02  context: kind quality
   -0.08 -0.09   -0.01    0.09   -0.05      0.04     0 -0.01  context: kind thing
   -0.08  0.02    0.02   -0.05       0     -0.02     0 -0.01  context: kind time
    -0.1 -0.02    0.01   -0.01   -0.02         0     0 -0.02  context: kind unknown
    0.19  0.02    0.01       0    0.02      0.01  0.03     0  context: marker
    0.01 -0.09    0.02    0.07    0.04     -0.03     0     0  context: mentioned before
    0.03  0.01       0   -0.01    0.01     -0.01     0     0  context: modifier
   -0.02  0.02   -0.02   -0.01   -0.06      0.06     0     0  context: object
   -0.22  0.02       0   -0.06   -0.01     -0.03     0 -0.04  context: oblique
    0.06 -0.05    0.08   -0.01   -0.03      0.04  0.02 -0.01  context: open complement
    0.11  0.08   -0.02   -0.04    0.07     -0.06     0  0.01  context: other
   -0.53 -0.09   -0.01    0.02   -0.12      0.03 -0.07 -0.02  context: parenthetical
     0.1 -0.02    0.03    0.01    0.02         0  0.02     0  context: passive
   -0.03     0    0.07   -0.07    0.01     -0.01     0 -0.01  context: possessed plural
   -0.17 -0.05   -0.05    0.07   -0.08      0.06     0 -0.03  context: possessed singular
    0.08  0.03       0   -0.02    0.02     -0.01     0  0.01  context: possessor
    0.11 -0.02    0.11   -0.07       0      0.02  0.03 -0.01  context: predicative
    -0.2 -0.01   -0.04    0.02   -0.02     -0.01 -0.01 -0.02  context: relative
    0.33  0.09    0.09   -0.13    0.03      0.02 -0.13  0.18  context: root
   -0.29     0   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  context: sentence = 0
   -0.07  0.03   -0.01   -0.03    0.04     -0.05 -0.03  0.01  context: sentence = 1
    0.06  0.07   -0.03   -0.03    0.05     -0.04  0.01     0  context: sentence = 2
    0.16   0.1    0.01   -0.08    0.04     -0.01  0.05 -0.02  context: sentence = 3
    0.09  0.07    0.01   -0.07       0      0.01  0.05 -0.03  context: sentence = 4
    0.14   0.1   -0.03   -0.05    0.04     -0.02  0.09 -0.07  context: sentence = 5
    0.03  0.08   -0.04   -0.03    0.05     -0.04  0.11  -0.1  context: sentence = 6
    0.33 -0.03    0.09       0   -0.07      0.12  0.07 -0.02  context: subject
   -0.18 -0.05    0.06   -0.04   -0.04      0.01     0 -0.03  context: tag NN
   -0.25  0.04   -0.06   -0.02    0.01     -0.05     0 -0.04  context: tag NNS
   -0.15  0.07   -0.04   -0.05   -0.01     -0.02 -0.02     0  context: tag VB
    0.19 -0.03    0.03    0.03    0.07     -0.04  0.03     0  context: tag VBD
    0.03 -0.03    0.02    0.02   -0.02      0.02     0     0  context: tag VBG
   -0.13 -0.02   -0.01    0.01    0.01     -0.03 -0.02     0  context: tag VBN
   -0.11  0.05    0.01   -0.07   -0.01     -0.01 -0.02     0  context: tag VBP
   -0.27 -0.03   -0.04    0.03   -0.07      0.03 -0.04     0  context: tag VBZ
       0 -0.11    0.16   -0.04    0.05     -0.05  0.03 -0.03  default: there is one
   -0.29     0   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  human: filled = 0
   -0.39 -0.02   -0.03   -0.02    0.01     -0.07 -0.05 -0.02  human: filled = 1
   -0.07 -0.06   -0.03    0.08    0.05     -0.06 -0.07  0.06  human: filled = 2
    0.07 -0.08   -0.04    0.12    0.09     -0.08 -0.06  0.07  human: filled = 3
    0.18 -0.13    0.01    0.15    0.08     -0.05 -0.02  0.05  human: filled = 4
    0.13 -0.16    0.01    0.17    0.11     -0.09     0  0.02  human: filled = 5
   -0.03 -0.23    0.07    0.16    0.09     -0.09 -0.01     0  human: filled = 6
    0.06 -0.23    0.09    0.15    0.11      -0.1     0  0.01  human: filled = 7
   -0.05 -0.01    0.05   -0.04    0.01     -0.02     0 -0.01  human: filled in news = 1
   -0.09 -0.01    0.07   -0.07    0.02     -0.03     0 -0.01  human: filled in news = 2
    0.01 -0.02    0.08   -0.06    0.03     -0.03     0     0  human: filled in news = 3
    0.19 -0.02     0.1   -0.04    0.04     -0.01     0  0.03  human: filled in news = 4
    0.35 -0.03    0.12   -0.03    0.05         0     0  0.06  human: filled in news = 5
    0.51 -0.03    0.14   -0.02    0.06      0.02     0  0.08  human: filled in news = 6
    0.56 -0.02    0.14   -0.02    0.07      0.02     0  0.09  human: filled in news = 7
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: ability.01-n A0
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: access.01 A0
    0.21     0       0    0.03       0      0.03  0.03     0  lexical: account.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: account.01-n A1
    0.06  0.01       0       0    0.01         0     0  0.01  lexical: acquire.01 A0
   -0.31     0       0   -0.05   -0.05         0 -0.03 -0.02  lexical: acquire.01 A2
   -0.09     0       0   -0.01       0     -0.01 -0.01     0  lexical: acquire.01 A3
   -0.07     0       0   -0.01   -0.01         0 -0.01     0  lexical: acquire.01 A4
     0.3  0.05       0       0    0.05         0     0  0.05  lexical: act.02 A0
    0.11     0    0.02       0       0      0.02     0  0.02  lexical: act.02 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: act.02 A2
    0.03     0       0       0       0         0     0     0  lexical: activity.01-n A1
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: add.02 A0
    -0.2     0   -0.03       0       0     -0.03 -0.01 -0.02  lexical: add.02 A2
    0.03     0       0    0.01       0      0.01     0  0.01  lexical: addition.01-n A2
   -0.14     0   -0.02       0       0     -0.02     0 -0.02  lexical: administer.01 A1
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: administer.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: administer.01 A3
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: admit.01 A2
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  lexical: advertise.01 A0
   -0.38     0   -0.06       0       0     -0.06     0 -0.06  lexical: advertise.01 A1
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: affiliate.01 A0
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: affiliate.01 A2
    0.03     0       0       0       0         0     0     0  lexical: agree.01 A0
   -0.25     0   -0.04       0       0     -0.04     0 -0.04  lexical: agree.01 A1
    0.25     0       0    0.04    0.04         0     0  0.04  lexical: agree.01 A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: aid.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: allege.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: allocate.01 A0
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  lexical: amend.01 A2
    0.14     0    0.02       0       0      0.02     0  0.02  lexical: amount.01-n A1
   -0.16     0   -0.02       0   -0.02         0     0 -0.02  lexical: analyze.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: analyze.01 A2
   -0.12     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: announce.01 A2
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: announce.01 A3
   -0.28 -0.04       0       0   -0.04         0 -0.02 -0.02  lexical: answer.01 A0
    0.06     0       0    0.01       0      0.01     0  0.01  lexical: answer.01 A1
   -0.04     0   -0.01       0       0     -0.01     0     0  lexical: answer.01 A2
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: appeal.01 A0
   -0.32 -0.05       0       0   -0.05         0     0 -0.05  lexical: apply.01 A0
    0.13     0    0.02       0       0      0.02     0  0.02  lexical: apply.01 A1
    -0.1     0       0   -0.02   -0.02         0  0.02 -0.03  lexical: apply.01 A2
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: appoint.01 A0
   -0.32 -0.05       0       0   -0.05         0     0 -0.05  lexical: approve.01 A0
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: approve.01 A2
    0.17     0       0    0.03    0.03         0  0.03     0  lexical: argue.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: article.01-n A1
   -0.14 -0.02       0       0   -0.02         0 -0.02     0  lexical: ask.01 A0
   -0.08     0   -0.01       0       0     -0.01 -0.01     0  lexical: ask.01 A1
    0.07     0       0    0.01    0.01         0  0.01     0  lexical: ask.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: assist.01 A2
   -0.13 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: associate.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: association.01-n A2
    0.13  0.02       0       0    0.02         0  0.01  0.01  lexical: assume.02 A0
   -0.08     0       0   -0.01   -0.01         0 -0.01 -0.01  lexical: assume.02 A2
    0.29  0.05       0       0    0.05         0  0.03  0.02  lexical: attach.01 A0
    0.08     0    0.01       0       0      0.01     0  0.01  lexical: attach.01 A1
    0.38     0    0.06       0       0      0.06     0  0.06  lexical: attach.01 A2
    0.26  0.04       0       0    0.04         0     0  0.04  lexical: attack.01 A0
    0.19     0    0.03       0    0.01      0.02     0  0.03  lexical: attack.01 A1
    0.16  0.03       0       0    0.03         0  0.01  0.01  lexical: attempt.01 A0
    0.03  0.01       0       0    0.01         0  0.01 -0.01  lexical: attend.01 A0
    0.11  0.02       0       0    0.02         0     0  0.02  lexical: attend.02 A0
   -0.16     0   -0.03       0       0     -0.03     0 -0.03  lexical: attend.02 A1
    0.13     0       0    0.02       0      0.02  0.02     0  lexical: attract.01 A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: bar.01 A2
     0.1  0.02       0       0    0.02         0     0  0.02  lexical: base.01 A0
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: base.02 A0
    0.03     0       0    0.01    0.01         0     0  0.01  lexical: battle.01 A1
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  lexical: begin.01 A0
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: behave.01 A1
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: behave.01 A2
    -0.2 -0.03       0       0   -0.03         0     0 -0.03  lexical: bid.01 A0
    0.21     0    0.03       0       0      0.03     0  0.03  lexical: bid.01 A1
   -0.13     0       0   -0.02       0     -0.02     0 -0.02  lexical: bid.01 A2
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: board.01-n A1
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: book.03 A2
    0.19     0       0    0.03    0.03         0  0.03     0  lexical: book.03 A4
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: boost.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: boost.01 A4
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  lexical: borrow.01 A1
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: brief.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: bring.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: bring.01 A4
   -0.03     0       0       0       0         0     0     0  lexical: broadcast.01 A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: broadcast.01 A2
    0.16     0       0    0.03       0      0.03     0  0.03  lexical: broadcast.01 A3
   -0.11     0       0   -0.02   -0.02         0     0 -0.02  lexical: broker.01 A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: budget.01 A1
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  lexical: budget.01 A2
    0.06  0.01       0       0    0.01         0     0  0.01  lexical: business.01-n A0
    0.15  0.02       0       0    0.02         0  0.02     0  lexical: buy.01 A0
    0.31     0    0.05       0       0      0.05     0  0.05  lexical: buy.01 A1
     0.3     0       0    0.05    0.05         0  0.03  0.02  lexical: buy.01 A2
    0.15     0       0    0.02       0      0.02  0.03     0  lexical: buy.01 A3
   -0.13     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: buy.01 A4
    0.11     0       0    0.02    0.02         0     0  0.02  lexical: buy.03 A2
   -0.07 -0.01       0       0   -0.01         0 -0.01     0  lexical: call.01 A0
    0.03  0.01       0       0    0.01         0 -0.01  0.02  lexical: call.02 A0
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: call.02 A2
     0.2  0.03       0       0    0.03         0     0  0.03  lexical: care.03 A0
   -0.12     0   -0.02       0   -0.02         0     0 -0.02  lexical: care.03 A1
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: career.01-n A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: case.03-n A2
   -0.05     0   -0.01       0   -0.01         0     0 -0.01  lexical: chairman.01-n A1
   -0.03     0       0       0       0         0     0     0  lexical: chairman.01-n A3
     0.1  0.02       0       0    0.02         0 -0.01  0.02  lexical: change.01 A0
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: change.01 A2
   -0.29 -0.05       0       0   -0.05         0     0 -0.05  lexical: charge.01 A0
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  lexical: charge.01 A1
    0.29     0       0    0.05    0.05         0  0.01  0.03  lexical: charge.01 A2
     0.6     0       0     0.1       0       0.1  0.03  0.06  lexical: charge.01 A3
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: charge.05 A0
    0.13  0.02       0       0    0.02         0  0.01  0.01  lexical: cheat.02 A0
   -0.09     0   -0.02       0       0     -0.02     0 -0.02  lexical: choose.01 A1
   -0.07     0       0   -0.01   -0.01         0 -0.01     0  lexical: claim.01 A2
   -0.06     0   -0.01       0       0     -0.01     0     0  lexical: clash.01 A2
    0.12     0       0    0.02    0.02         0  0.02     0  lexical: close.01 A2
    0.19     0    0.03       0       0      0.03     0  0.03  lexical: combine.01 A2
    0.11     0    0.02       0    0.02         0  0.02     0  lexical: come.01 A1
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  lexical: come.01 A2
   -0.09     0       0   -0.01       0     -0.01 -0.01     0  lexical: come.01 A3
    0.29     0       0    0.05       0      0.05  0.05     0  lexical: come.01 A4
    0.26     0       0    0.04    0.04         0     0  0.04  lexical: comment.01 A2
    0.29  0.05       0       0    0.05         0     0  0.05  lexical: commit.01 A0
   -0.09     0       0   -0.01   -0.01     -0.01     0 -0.01  lexical: communicate.01 A2
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: compensate.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: compensate.01 A1
   -0.21 -0.03       0       0   -0.03         0     0 -0.03  lexical: compete.01 A0
   -0.11     0       0   -0.02   -0.02         0     0 -0.02  lexical: compete.01 A1
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: compete.01 A2
    0.16     0    0.03       0       0      0.03  0.01  0.02  lexical: complain.01 A1
    0.23  0.04       0       0    0.04         0  0.04     0  lexical: complete.01 A0
     0.1     0    0.02       0       0      0.02 -0.01  0.03  lexical: compromise.01 A1
    0.14     0       0    0.02    0.02         0 -0.01  0.03  lexical: compromise.01 A2
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  lexical: conceive.01 A0
   -0.09     0   -0.02       0       0     -0.02     0 -0.02  lexical: concern.02 A1
    0.07  0.01       0       0       0      0.01     0  0.01  lexical: conflict.01 A0
    -0.1     0   -0.02       0       0     -0.02     0 -0.02  lexical: conflict.01 A2
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: conglomerate.01-n A2
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: connect.01 A0
    0.08     0    0.01       0       0      0.01     0  0.01  lexical: connect.01 A1
   -0.13 -0.02       0       0   -0.02         0 -0.02     0  lexical: consider.01 A0
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: consult.01 A2
    0.05  0.01       0       0    0.01         0  0.03 -0.03  lexical: contact.01 A0
   -0.17 -0.03       0       0   -0.03         0 -0.03     0  lexical: continue.01 A0
    0.16  0.03       0       0    0.03         0     0  0.03  lexical: contract.02 A0
   -0.17     0       0   -0.03       0     -0.03     0 -0.03  lexical: contract.02 A1
   -0.28     0       0   -0.04       0     -0.04     0 -0.04  lexical: contract.02 A3
   -0.03     0       0       0       0         0     0     0  lexical: contrast.01 A0
    0.06  0.01       0       0    0.01         0  0.01     0  lexical: control.01 A0
    0.14     0    0.02       0       0      0.02  0.02     0  lexical: control.01 A1
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: control.01 A2
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  lexical: copy.01 A0
    0.05     0    0.01       0       0      0.01     0  0.01  lexical: cost.01 A1
    -0.2     0       0   -0.03       0     -0.03     0 -0.03  lexical: cost.01 A2
     0.2     0       0    0.03    0.03         0     0  0.03  lexical: cost.01 A3
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: cost.01 A4
   -0.07 -0.01       0       0       0     -0.01     0 -0.01  lexical: crash.01 A0
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: create.01 A3
   -0.03     0       0       0       0         0     0     0  lexical: create.01 A4
    0.03     0       0       0   -0.03      0.03     0     0  lexical: credit.02 A2
    0.21     0    0.03       0       0      0.03     0  0.03  lexical: customer.01-n A1
    0.12  0.02       0       0    0.02         0  0.02     0  lexical: cut.02 A0
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: cut.02 A2
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: cut.02 A3
    -0.1     0       0   -0.02       0     -0.02 -0.01     0  lexical: cut.02 A4
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: damage.01 A3
    0.15  0.02       0       0    0.02         0  0.01  0.01  lexical: decide.01 A0
    0.17     0    0.03       0       0      0.03  0.02  0.01  lexical: decide.01 A1
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: decide.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: decide.01 A3
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: decline.01 A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: decline.01 A3
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  lexical: decline.01 A4
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: decrease.01 A0
   -0.11     0       0   -0.02       0     -0.02     0 -0.02  lexical: decrease.01 A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: decrease.01 A3
     0.1     0       0    0.02       0      0.02     0  0.02  lexical: decrease.01 A4
   -0.26 -0.04       0       0   -0.04         0     0 -0.04  lexical: deliver.01 A0
    0.06     0    0.01       0       0      0.01     0  0.01  lexical: deliver.01 A1
    0.17     0       0    0.03    0.03         0  0.04 -0.01  lexical: deliver.01 A2
   -0.35 -0.06       0       0   -0.06         0     0 -0.06  lexical: demand.01 A0
    0.05     0    0.01       0       0      0.01     0  0.01  lexical: demand.01 A1
   -0.13     0       0   -0.02   -0.02         0     0 -0.02  lexical: demand.01 A2
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: deny.01 A2
    0.28     0       0    0.05       0      0.05     0  0.05  lexical: depart.01 A1
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: deteriorate.01 A0
    0.07     0    0.01       0       0      0.01 -0.01  0.02  lexical: develop.01 A2
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: develop.02 A3
    0.09     0    0.02       0    0.02         0     0  0.02  lexical: die.01 A1
   -0.04 -0.01       0       0       0     -0.01     0 -0.01  lexical: differ.01 A0
   -0.14     0   -0.02       0       0     -0.02     0 -0.02  lexical: differ.01 A2
    -0.1     0   -0.02       0       0     -0.02     0 -0.02  lexical: differ.02 A2
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: differ.02 A3
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: direct.01 A1
    0.08     0       0    0.01    0.01         0     0  0.01  lexical: direct.01 A2
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: direct.01 A3
    0.16     0       0    0.03    0.03         0     0  0.03  lexical: disagree.01 A1
    0.17  0.03       0       0    0.03         0  0.03     0  lexical: disclose.01 A0
    0.12     0       0    0.02    0.02         0  0.02     0  lexical: disclose.01 A2
    0.08  0.01       0       0    0.01         0  0.03 -0.02  lexical: discuss.01 A0
    0.37     0    0.06       0       0      0.06  0.01  0.05  lexical: discuss.01 A1
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: dispute.01 A0
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: dispute.01 A1
   -0.16     0   -0.03       0       0     -0.03     0 -0.03  lexical: dispute.01 A2
    0.13  0.02       0       0    0.02         0     0  0.02  lexical: distribute.01 A0
    0.21     0       0    0.03    0.03         0  0.01  0.02  lexical: distribute.01 A2
    0.11     0    0.02       0    0.02         0     0  0.02  lexical: division.01-n A1
    0.14     0    0.02       0       0      0.02 -0.01  0.04  lexical: do.02 A1
   -0.09     0       0   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: do.02 A2
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: do.02 A3
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: do.02 A4
   -0.13     0       0   -0.02       0     -0.02 -0.02     0  lexical: draw.02 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: drop.05 A2
    0.24  0.04       0       0    0.04         0     0  0.04  lexical: earn.01 A0
    0.04     0       0    0.01    0.02     -0.01     0  0.01  lexical: earn.01 A2
   -0.25     0       0   -0.04       0     -0.04     0 -0.04  lexical: earn.01 A3
    -0.1     0   -0.02       0       0     -0.02     0 -0.02  lexical: economy.01-n A1
   -0.17 -0.03       0       0   -0.03         0     0 -0.03  lexical: edit.01 A0
    -0.1     0   -0.02       0       0     -0.02     0 -0.02  lexical: edit.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: edit.01 A3
    -0.1 -0.02       0       0       0     -0.02     0 -0.02  lexical: effect.01-n A0
   -0.03     0       0       0       0         0     0     0  lexical: effect.01-n A2
   -0.19 -0.03       0       0   -0.03         0 -0.02 -0.01  lexical: elect.01 A0
   -0.09     0   -0.01       0   -0.01         0     0 -0.01  lexical: elect.01 A1
    -0.1     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: elect.01 A2
   -0.08     0       0   -0.01       0     -0.01 -0.01     0  lexical: eliminate.01 A2
    0.15     0    0.02       0       0      0.02     0  0.02  lexical: email.01 A1
    0.06     0       0    0.01    0.01         0     0  0.01  lexical: email.01 A2
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: emphasize.01 A2
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: end.01 A2
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: engineer.01 A0
   -0.15     0   -0.02       0       0     -0.02     0 -0.02  lexical: engineer.01 A1
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: engineer.01-n A1
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: enroll.01 A0
   -0.14     0   -0.02       0   -0.02         0     0 -0.02  lexical: enroll.01 A1
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: equip.01 A0
   -0.39 -0.06       0       0   -0.06         0     0 -0.06  lexical: err.01 A0
   -0.22     0   -0.04       0       0     -0.04     0 -0.04  lexical: err.01 A1
    0.15     0    0.02       0       0      0.02     0  0.02  lexical: err.01 A2
    0.04     0       0    0.01       0      0.01     0  0.01  lexical: escape.01 A1
    0.18  0.03       0       0    0.03         0  0.01  0.02  lexical: estimate.01 A0
   -0.12     0       0   -0.02       0     -0.02 -0.02     0  lexical: estimate.01 A2
    0.05  0.01       0       0    0.01         0 -0.01  0.02  lexical: evaluate.01 A0
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: evidence.01 A0
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: exchange.01 A0
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: exchange.01 A1
    0.09     0       0    0.01    0.01         0     0  0.01  lexical: exchange.01 A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: exchange.01 A4
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: execute.02 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: executive.01-n A1
    0.06     0       0    0.01    0.01         0     0  0.01  lexical: executive.01-n A2
   -0.09     0       0   -0.01   -0.01         0     0 -0.01  lexical: executive.01-n A3
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: expand.01 A0
     0.1     0    0.02       0       0      0.02     0  0.02  lexical: expand.01 A1
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: expand.01 A2
   -0.09     0       0   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: expand.01 A4
    -0.1 -0.02       0       0   -0.02         0 -0.02  0.01  lexical: expect.01 A0
    0.13     0    0.02       0       0      0.02  0.01  0.01  lexical: expect.01 A1
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: experience.01 A0
   -0.13     0       0   -0.02       0     -0.02     0 -0.02  lexical: experience.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: expert.01-n A2
   -0.22     0       0   -0.04   -0.03     -0.01     0 -0.04  lexical: export.01 A2
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: express.01 A2
    0.16     0       0    0.03       0      0.03 -0.01  0.03  lexical: extend.01 A4
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: fail.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: fail.01 A3
    0.15     0       0    0.02       0      0.02  0.03     0  lexical: fall.01 A2
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: fall.01 A3
   -0.17     0       0   -0.03       0     -0.03 -0.02     0  lexical: fall.01 A4
    -0.3     0       0   -0.05   -0.05         0     0 -0.05  lexical: family.01-n A2
    0.04     0    0.01       0    0.01         0     0  0.01  lexical: fear.01 A0
    0.13     0       0    0.02   -0.01      0.03  0.02     0  lexical: feel.01 A2
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: fight.01 A0
    0.05     0       0    0.01   -0.02      0.02     0  0.01  lexical: fight.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: fight.01 A2
    0.06  0.01       0       0       0      0.01     0  0.01  lexical: figure.04 A0
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: figure.04 A1
    0.16     0       0    0.03    0.03         0     0  0.03  lexical: file.01 A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: file.01 A3
    0.03  0.01       0       0    0.01     -0.01  0.01     0  lexical: fill.01 A0
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  lexical: finance.01 A0
   -0.16     0   -0.03       0       0     -0.03     0 -0.03  lexical: finance.01 A1
    0.31     0       0    0.05       0      0.05     0  0.05  lexical: finance.01 A2
    0.12     0       0    0.02    0.02         0     0  0.02  lexical: finance.01 A3
   -0.07 -0.01       0       0   -0.01         0 -0.05  0.03  lexical: find.01 A0
     0.2     0    0.03       0       0      0.03  0.03     0  lexical: find.01 A1
   -0.17     0       0   -0.03   -0.03         0 -0.03     0  lexical: find.01 A2
     0.2     0       0    0.03       0      0.03  0.03     0  lexical: find.01 A3
    0.42  0.07       0       0    0.07         0  0.01  0.05  lexical: fine.01 A0
    0.16     0       0    0.03       0      0.03 -0.03  0.05  lexical: fine.01 A3
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: fire.01 A0
    0.07     0    0.01       0       0      0.01 -0.01  0.02  lexical: fire.01 A1
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: fly.01 A0
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  lexical: fly.01 A1
    0.22     0       0    0.03       0      0.03     0  0.03  lexical: fly.01 A2
    0.16     0       0    0.03    0.03         0     0  0.03  lexical: fly.01 A4
   -0.09 -0.01       0       0   -0.01         0 -0.01     0  lexical: focus.01 A0
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: focus.01 A1
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  lexical: follow.01 A0
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: forecast.01 A0
    0.22  0.04       0       0    0.04         0  0.02  0.02  lexical: form.01 A0
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: fund.01 A0
    0.09     0       0    0.01       0      0.01     0  0.01  lexical: fund.01 A1
    0.14     0    0.02       0       0      0.02  0.03 -0.01  lexical: fund.01 A2
   -0.09     0       0   -0.01   -0.01         0     0 -0.01  lexical: fund.01 A3
   -0.03     0       0       0       0         0     0     0  lexical: gain.01 A3
    0.13     0       0    0.02       0      0.02     0  0.02  lexical: gain.01 A4
     0.1  0.02       0       0    0.02         0     0  0.02  lexical: gain.02 A0
    0.03     0       0    0.01       0      0.01     0  0.01  lexical: gain.02 A2
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: gain.02 A3
   -0.09     0       0   -0.02   -0.02         0 -0.02     0  lexical: get.01 A2
   -0.13     0       0   -0.02   -0.02         0 -0.02     0  lexical: get.01 A4
    0.05     0    0.01       0    0.01         0  0.01     0  lexical: get.03 A1
   -0.07 -0.01       0       0   -0.01         0 -0.01     0  lexical: get.05 A0
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: go.01 A3
   -0.04     0   -0.01       0       0     -0.01     0     0  lexical: go.02 A1
   -0.11 -0.02       0       0   -0.02         0 -0.02     0  lexical: go.06 A0
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: govern.01 A1
    0.34     0       0    0.05       0      0.05     0  0.05  lexical: govern.01 A2
   -0.03     0       0   -0.01       0         0     0 -0.01  lexical: govern.01 A3
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: group.01-n A1
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  lexical: group.01-n A2
    -0.1 -0.02       0       0       0     -0.02     0 -0.02  lexical: grow.01 A0
     0.2     0    0.03       0       0      0.03     0  0.03  lexical: grow.01 A1
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: grow.01 A2
    0.18     0       0    0.03       0      0.03     0  0.03  lexical: grow.01 A3
    0.13     0       0    0.02       0      0.02     0  0.02  lexical: grow.01 A4
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: gyrate.01 A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: hand.03-n A2
   -0.03     0       0       0       0         0     0     0  lexical: handle.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: headquarters.01-n A1
   -0.13     0   -0.02       0       0     -0.02 -0.02     0  lexical: hear.01 A1
    -0.2 -0.03       0       0   -0.03         0 -0.02 -0.02  lexical: help.01 A0
    0.03     0    0.01       0       0      0.01 -0.02  0.03  lexical: help.01 A1
    0.56     0       0    0.09    0.09         0  0.04  0.05  lexical: help.01 A2
   -0.09     0       0   -0.01   -0.01         0 -0.01 -0.01  lexical: hold.01 A2
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: hold.02 A2
    0.13  0.02       0       0    0.02         0     0  0.02  lexical: honor.01 A0
   -0.12     0       0   -0.02       0     -0.02     0 -0.02  lexical: honor.01 A2
   -0.04 -0.01       0       0       0         0     0     0  lexical: hurt.01 A0
    0.17  0.03       0       0    0.03         0     0  0.03  lexical: idea.01-n A0
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  lexical: imagine.01 A0
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: imagine.01 A2
   -0.15     0   -0.02       0       0     -0.02     0 -0.02  lexical: impact.01 A1
    0.04  0.01       0       0    0.01         0 -0.02  0.02  lexical: implement.01 A0
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: implicate.01 A2
    0.17  0.03       0       0       0      0.03     0  0.03  lexical: import.01 A0
    0.22     0       0    0.03       0      0.03     0  0.03  lexical: import.01 A2
    0.14     0       0    0.02       0      0.02  0.01  0.02  lexical: impose.01 A2
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  lexical: include.01 A0
   -0.23 -0.04       0       0   -0.04         0     0 -0.04  lexical: increase.01 A0
    0.27     0       0    0.04       0      0.04  0.04     0  lexical: increase.01 A2
    0.13     0       0    0.02       0      0.02  0.03 -0.01  lexical: increase.01 A3
   -0.13     0       0   -0.02       0     -0.02 -0.01 -0.01  lexical: increase.01 A4
   -0.08     0       0   -0.01   -0.01         0 -0.01     0  lexical: indicate.01 A2
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  lexical: inform.01 A0
   -0.16     0       0   -0.03   -0.03         0 -0.02     0  lexical: inform.01 A1
   -0.32     0   -0.05       0       0     -0.05     0 -0.05  lexical: inform.01 A2
    0.22     0    0.03       0       0      0.03     0  0.03  lexical: inquire.01 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: institution.01-n A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: insure.02 A1
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: insure.02 A3
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: insure.02 A4
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  lexical: integrate.01 A0
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: intend.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: interest.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: interest.01 A3
    0.03     0       0       0       0         0  0.02 -0.02  lexical: interview.01 A0
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: introduce.02 A0
    0.08     0    0.01       0       0      0.01 -0.02  0.03  lexical: introduce.02 A2
   -0.08 -0.01       0       0   -0.01         0  0.01 -0.03  lexical: invest.01 A0
    0.29     0    0.05       0       0      0.05     0  0.05  lexical: invest.01 A1
    0.09     0       0    0.01       0      0.01  0.01     0  lexical: invest.01 A2
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: investigate.01 A2
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: involve.01 A0
   -0.04     0   -0.01       0       0     -0.01 -0.02  0.01  lexical: involve.01 A2
    0.11  0.02       0       0    0.02         0  0.01  0.01  lexical: issue.01 A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: issue.01 A2
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: issue.01 A3
   -0.28 -0.05       0       0   -0.05         0     0 -0.05  lexical: job.01-n A0
   -0.03     0       0       0       0         0     0     0  lexical: judge.01 A3
   -0.12     0       0   -0.02   -0.02         0 -0.02     0  lexical: kid.01 A1
   -0.07     0   -0.01       0       0     -0.01 -0.01     0  lexical: kid.01 A2
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  lexical: kidnap.01 A1
    0.04     0    0.01       0       0      0.01  0.01     0  lexical: know.01 A1
    0.06     0       0    0.01    0.02     -0.01  0.01     0  lexical: know.01 A2
   -0.11     0   -0.02       0   -0.02         0     0 -0.02  lexical: lawyer.01-n A1
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: lawyer.01-n A2
   -0.11     0       0   -0.02   -0.02         0     0 -0.02  lexical: lawyer.01-n A4
    0.08     0    0.01       0       0      0.01  0.01     0  lexical: lead.01 A1
   -0.24     0   -0.04       0   -0.04         0     0 -0.04  lexical: lead.02 A1
    0.06  0.01       0       0    0.01         0  0.01     0  lexical: let.01 A0
    0.09     0       0    0.01    0.01         0     0  0.01  lexical: license.01 A2
     0.2     0       0    0.03       0      0.03 -0.01  0.05  lexical: limit.01 A0
    0.15     0    0.02       0       0      0.02     0  0.02  lexical: limit.01 A1
    0.22  0.04       0       0    0.04         0 -0.02  0.05  lexical: list.01 A0
   -0.09     0       0   -0.02   -0.02         0     0 -0.01  lexical: list.01 A2
   -0.25 -0.04       0       0   -0.04         0     0 -0.04  lexical: loan.01 A0
   -0.22     0   -0.04       0       0     -0.04     0 -0.04  lexical: loan.01 A1
    0.08     0       0    0.01    0.01         0     0  0.01  lexical: loan.01 A2
    0.22     0       0    0.03       0      0.03     0  0.03  lexical: loan.01 A3
    0.06     0       0    0.01    0.01         0     0  0.01  lexical: loan.01 A4
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: look.01 A0
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: lose.02 A0
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  lexical: lose.02 A1
   -0.17     0       0   -0.03   -0.03         0  0.01 -0.04  lexical: lose.02 A2
    0.19     0       0    0.03       0      0.03     0  0.03  lexical: lose.02 A3
    0.11  0.02       0       0    0.02         0  0.02     0  lexical: love.01 A0
    0.27     0    0.04       0       0      0.04     0  0.04  lexical: love.01 A1
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  lexical: make.01 A0
    0.14     0       0    0.02       0      0.02     0  0.02  lexical: make.01 A1
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: make.01 A2
   -0.19     0       0   -0.03   -0.03         0 -0.02 -0.01  lexical: make.01 A3
    0.07     0    0.01       0    0.06     -0.05     0  0.01  lexical: manage.01 A1
    0.07     0       0    0.01    0.01         0     0  0.01  lexical: manage.01 A2
   -0.09     0       0   -0.01   -0.01         0     0 -0.01  lexical: manage.01 A3
    0.04     0       0    0.01    0.01         0  0.02 -0.01  lexical: market.01 A2
   -0.05     0       0   -0.01   -0.01         0     0     0  lexical: market.01 A4
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  lexical: measure.01 A0
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: meet.03 A0
     0.1     0       0    0.02    0.02         0 -0.02  0.03  lexical: meet.03 A1
   -0.17     0   -0.03       0   -0.03         0     0 -0.03  lexical: meet.03 A1-meeting.01
    0.14     0       0    0.02    0.02         0     0  0.02  lexical: meet.03 A2
    -0.1     0       0   -0.02       0     -0.02     0 -0.02  lexical: meet.03 A8
   -0.18     0       0   -0.03       0     -0.03     0 -0.03  lexical: meet.03 A9
    0.16     0       0    0.03    0.03         0  0.03     0  lexical: mention.01 A2
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: merge.01 A0
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: merge.01 A3
   -0.07     0   -0.01       0       0     -0.01 -0.01 -0.01  lexical: mix.01 A2
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: mix.01 A3
    0.15  0.02       0       0    0.02         0     0  0.02  lexical: modify.01 A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: month.01-n A2
    -0.1     0   -0.02       0   -0.02         0     0 -0.02  lexical: move.01 A1
   -0.14     0       0   -0.02       0     -0.02     0 -0.02  lexical: move.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: move.01 A3
    -0.1 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: murder.01 A0
    0.07  0.01       0       0    0.01         0  0.01     0  lexical: name.01 A0
   -0.15     0   -0.02       0   -0.02         0 -0.02     0  lexical: name.01 A1
    -0.1     0       0   -0.02   -0.02         0 -0.02     0  lexical: name.01 A2
   -0.16 -0.03       0       0   -0.03         0 -0.02 -0.01  lexical: need.01 A0
    0.16  0.03       0       0    0.03         0     0  0.03  lexical: negotiate.01 A0
    0.13     0       0    0.02    0.02         0     0  0.02  lexical: negotiate.01 A1
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: negotiate.01 A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: news.01-n A0
    0.03     0       0       0       0         0  0.02 -0.01  lexical: nominate.01 A0
    0.17     0       0    0.03       0      0.03     0  0.03  lexical: nominate.01 A2
   -0.09 -0.02       0       0   -0.02         0     0 -0.02  lexical: oblige.02 A0
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: oblige.02 A3
   -0.03     0       0       0       0         0     0     0  lexical: observe.02 A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: occupy.01 A1
    -0.1 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: offer.01 A0
    0.09     0    0.01       0       0      0.01     0  0.01  lexical: offer.01 A1
    0.09     0       0    0.01       0      0.01     0  0.02  lexical: offer.01 A2
    0.15     0       0    0.02    0.02         0  0.03 -0.01  lexical: offer.01 A3
   -0.15     0   -0.02       0   -0.02         0     0 -0.02  lexical: office.02-n A1
    0.14     0       0    0.02    0.02         0     0  0.02  lexical: officer.01-n A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: official.01-n A1
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: open.01 A3
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: operate.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: operate.01 A3
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: operate.01 A4
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: opine.01 A2
   -0.26 -0.04       0       0   -0.04         0     0 -0.04  lexical: order.02 A0
    0.12     0    0.02       0       0      0.02     0  0.02  lexical: order.02 A1
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: participate.01 A2
   -0.14     0   -0.02       0   -0.02         0 -0.02 -0.01  lexical: party.01 A1
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: patent.01 A1
   -0.17 -0.03       0       0   -0.03         0     0 -0.03  lexical: pay.01 A0
     0.1     0       0    0.02       0      0.02     0  0.02  lexical: pay.01 A1
    0.04     0       0    0.01    0.01         0  0.02 -0.01  lexical: pay.01 A2
    0.21     0    0.03       0       0      0.03     0  0.03  lexical: pay.01 A3
   -0.11     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: perform.01 A1
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: period.01-n A1
     0.1     0       0    0.02    0.02         0     0  0.02  lexical: petition.01 A2
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: photograph.01 A0
    0.11     0    0.02       0       0      0.02     0  0.02  lexical: photograph.01 A1
    0.18  0.03       0       0    0.03         0     0  0.03  lexical: plan.01 A0
    0.21     0    0.03       0       0      0.03     0  0.03  lexical: plan.01 A1
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: plan.01 A2
    0.04     0       0    0.01    0.01         0     0  0.01  lexical: plan.01 A3
    0.16     0       0    0.03       0      0.03  0.03     0  lexical: pledge.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: point.01-n A2
    0.07  0.01       0       0    0.01         0     0  0.01  lexical: point.02-n A0
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: policy.01-n A1
   -0.11     0       0   -0.02   -0.02         0     0 -0.02  lexical: policy.01-n A2
   -0.12 -0.02       0       0       0     -0.02     0 -0.02  lexical: portion.01-n A0
   -0.08     0   -0.01       0       0     -0.01 -0.01     0  lexical: post.01 A1
    -0.1     0       0   -0.02       0     -0.02 -0.02     0  lexical: post.01 A2
   -0.16     0       0   -0.03       0     -0.03     0 -0.03  lexical: power.01-n A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: power.01-n A3
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: prepare.01 A0
   -0.13     0       0   -0.02       0     -0.02 -0.02     0  lexical: prepare.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: president.01-n A1
    0.42     0       0    0.07    0.07         0     0  0.07  lexical: president.01-n A2
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: president.01-n A3
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: pressure.01 A0
     0.2  0.03       0       0    0.03         0     0  0.03  lexical: price.01 A0
    0.08     0       0    0.01       0      0.01     0  0.01  lexical: price.01 A2
    0.29     0       0    0.05    0.03      0.01     0  0.05  lexical: price.01 A3
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: print.01 A2
     0.1     0    0.02       0    0.02         0     0  0.02  lexical: problem.01-n A0
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  lexical: problem.01-n A1
    0.13  0.02       0       0    0.02         0     0  0.02  lexical: process.02 A0
    0.01     0       0       0   -0.03      0.03     0     0  lexical: produce.01 A0
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: produce.01 A2
   -0.06     0       0   -0.01   -0.01         0     0     0  lexical: produce.01 A3
   -0.03     0   -0.01       0       0     -0.01 -0.01     0  lexical: prohibit.01 A2
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: propose.01 A1
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: propose.01 A2
   -0.11     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: propose.01 A3
    0.31     0       0    0.05       0      0.05  0.02  0.03  lexical: prosecute.01 A2
   -0.04 -0.01       0       0    0.01     -0.02     0 -0.01  lexical: protect.01 A0
   -0.24     0   -0.04       0   -0.01     -0.03     0 -0.04  lexical: protect.01 A1
    0.09     0    0.01       0       0      0.01     0  0.02  lexical: protect.01 A2
    0.18     0       0    0.03       0      0.03  0.03     0  lexical: protect.01 A3
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: prove.01 A2
    0.09  0.01       0       0       0      0.02  0.02     0  lexical: provide.01 A0
   -0.04     0       0   -0.01    0.01     -0.01  0.03 -0.03  lexical: provide.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: publish.01 A1
     0.2  0.03       0       0    0.03         0     0  0.03  lexical: purchase.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: purchase.01 A1
     0.4     0       0    0.06    0.06         0     0  0.06  lexical: purchase.01 A2
    0.13     0       0    0.02       0      0.02     0  0.02  lexical: purchase.01 A3
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: purchase.01 A4
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  lexical: question.01 A0
   -0.21     0       0   -0.03   -0.03         0 -0.02 -0.02  lexical: question.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: raise.01 A4
    0.08     0       0    0.01       0      0.01     0  0.01  lexical: range.01 A4
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: rank.01 A0
   -0.03     0       0   -0.01       0         0     0 -0.01  lexical: rank.01 A3
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: rate.01 A0
   -0.12     0       0   -0.02   -0.02         0     0 -0.02  lexical: rate.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: rate.01 A3
    0.23     0    0.04       0       0      0.04     0  0.04  lexical: rate.01-n A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: rate.01-n A3
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: read.01 A0
    0.18     0    0.03       0       0      0.03     0  0.03  lexical: read.01 A1
   -0.09     0       0   -0.01       0     -0.01 -0.01     0  lexical: read.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: read.01 A3
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: realize.02 A2
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: receive.01 A3
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: receive.01 A4
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: record.01 A0
   -0.13     0   -0.02       0       0     -0.02     0 -0.02  lexical: record.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: record.01 A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: record.01 A3
    0.06     0    0.01       0       0      0.01     0  0.01  lexical: record.02-n A1
   -0.03     0       0       0       0         0     0     0  lexical: record.02-n A3
   -0.09 -0.02       0       0   -0.02         0     0 -0.02  lexical: reduce.01 A0
    -0.1     0       0   -0.02       0     -0.02 -0.01     0  lexical: reduce.01 A2
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  lexical: reduce.01 A4
    0.12     0       0    0.02    0.02         0 -0.01  0.03  lexical: refuse.01 A2
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: regard.01 A0
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  lexical: regard.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: regulate.01 A2
    0.14  0.02       0       0    0.02         0  0.02     0  lexical: reject.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: remain.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: remark.01 A2
     0.2  0.03       0       0    0.03         0  0.02  0.01  lexical: remove.01 A0
    0.29     0       0    0.05       0      0.05  0.05 -0.01  lexical: remove.01 A2
   -0.04 -0.01       0       0   -0.01         0 -0.02  0.01  lexical: reply.01 A0
    0.24     0       0    0.04       0      0.04  0.02  0.02  lexical: reply.01 A1
   -0.04     0   -0.01       0       0     -0.01     0     0  lexical: reply.01 A2
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  lexical: report.01 A1
   -0.06     0       0   -0.01   -0.01         0  0.02 -0.03  lexical: report.01 A2
    0.09     0    0.01       0       0      0.01     0  0.01  lexical: request.01 A1
    0.09     0       0    0.01    0.01         0     0  0.01  lexical: request.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: request.01 A3
   -0.18 -0.03       0       0       0     -0.03 -0.01 -0.02  lexical: require.01 A0
    0.14     0       0    0.02    0.02         0  0.03 -0.01  lexical: require.01 A2
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  lexical: research.01 A0
    0.08     0    0.01       0       0      0.01     0  0.01  lexical: research.01 A1
    0.21  0.03       0       0    0.03         0     0  0.03  lexical: reserve.01-n A0
   -0.21 -0.03       0       0   -0.03         0     0 -0.03  lexical: resist.01 A0
    0.03     0       0       0       0         0     0     0  lexical: respect.01 A0
    0.11  0.02       0       0       0      0.02     0  0.02  lexical: respect.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: respect.01 A2
    0.18  0.03       0       0    0.03         0     0  0.03  lexical: respond.01 A0
    0.03     0       0       0       0         0     0     0  lexical: respond.01 A1
    0.27  0.04       0       0    0.04         0     0  0.04  lexical: restructure.01 A0
    0.27     0    0.04       0       0      0.04  0.02  0.02  lexical: result.01 A1
     0.2  0.03       0       0    0.03         0  0.01  0.02  lexical: review.01 A0
    0.07     0    0.01       0       0      0.01     0  0.01  lexical: review.01 A1
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: review.01 A2
    0.23     0       0    0.04       0      0.04     0  0.04  lexical: review.01 A3
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: right.01-n A0
   -0.12     0   -0.02       0       0     -0.02     0 -0.02  lexical: right.01-n A1
    0.14     0       0    0.02       0      0.02     0  0.02  lexical: right.01-n A3
    0.06     0    0.01       0    0.01         0     0  0.01  lexical: right.05 A1
   -0.06     0       0   -0.01       0     -0.01 -0.03  0.02  lexical: rise.01 A2
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: rise.01 A3
   -0.07     0       0   -0.01       0     -0.01 -0.02  0.01  lexical: rise.01 A4
    0.23  0.04       0       0    0.04         0     0  0.04  lexical: risk.01 A0
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: risk.01 A2
   -0.22 -0.03       0       0   -0.03     -0.01     0 -0.03  lexical: rule.01 A0
   -0.22     0   -0.04       0       0     -0.04     0 -0.04  lexical: rule.01 A1
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: rule.01 A2
   -0.19     0       0   -0.03       0     -0.03     0 -0.03  lexical: rule.01 A3
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  lexical: rumor.02 A0
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: run.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: safety.01-n A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: safety.01-n A3
   -0.26 -0.04       0       0   -0.04         0 -0.04     0  lexical: say.01 A0
    0.06     0       0    0.01    0.01         0  0.01     0  lexical: say.01 A2
   -0.18     0       0   -0.03       0     -0.03 -0.03     0  lexical: say.01 A3
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  lexical: scenario.01-n A0
    0.15  0.02       0       0    0.02         0  0.02     0  lexical: schedule.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: schedule.01 A2
     0.3     0       0    0.05    0.05         0     0  0.05  lexical: sector.01-n A2
   -0.08 -0.01       0       0       0     -0.01     0 -0.01  lexical: secure.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: secure.01 A1
    0.15     0       0    0.02    0.02         0  0.04 -0.01  lexical: secure.01 A3
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: secure.02 A0
    0.03     0       0       0       0         0     0     0  lexical: see.01 A0
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  lexical: seek.01 A2
    0.21     0       0    0.03    0.03         0  0.03     0  lexical: seem.01 A2
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: segment.01-n A2
    0.23  0.04       0       0    0.04         0     0  0.03  lexical: sell.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: sell.01 A1
   -0.29     0       0   -0.05   -0.03     -0.02     0 -0.04  lexical: sell.01 A2
    -0.3     0       0   -0.05       0     -0.05 -0.01 -0.04  lexical: sell.01 A3
   -0.24     0       0   -0.04   -0.04         0 -0.01 -0.03  lexical: sell.01 A4
    0.13  0.02       0       0    0.01      0.01  0.03 -0.01  lexical: send.01 A0
    0.22     0    0.04       0       0      0.04     0  0.04  lexical: send.01 A1
    0.12     0       0    0.02    0.02         0  0.01     0  lexical: send.01 A2
    0.05  0.01       0       0    0.01         0 -0.01  0.02  lexical: serve.01 A0
   -0.25     0   -0.04       0   -0.01     -0.03 -0.01 -0.03  lexical: serve.01 A1
     0.1     0       0    0.02    0.04     -0.02 -0.01  0.03  lexical: serve.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: serve.02 A1
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  lexical: serve.02 A2
    0.13     0       0    0.02       0      0.02  0.02     0  lexical: set.01 A2
   -0.48 -0.08       0       0   -0.08         0     0 -0.08  lexical: share.01 A0
   -0.13     0   -0.02       0    0.02     -0.04     0 -0.02  lexical: share.01 A1
   -0.15     0       0   -0.02   -0.02         0     0 -0.02  lexical: share.01 A2
   -0.34     0       0   -0.05       0     -0.05     0 -0.05  lexical: share.01 A2-share.01
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: share.01 A3
   -0.16 -0.02       0       0   -0.02         0     0 -0.02  lexical: sheet.02-n A0
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: ship.01 A0
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: ship.01 A2
     0.1     0       0    0.02    0.02         0  0.02     0  lexical: show.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: shrink.01 A0
    0.13     0       0    0.02    0.02         0  0.02     0  lexical: sign.02 A2
   -0.11 -0.02       0       0   -0.02         0     0 -0.02  lexical: signal.01 A0
    0.03     0       0       0   -0.01      0.02 -0.01  0.02  lexical: signal.01 A2
    0.06     0    0.01       0    0.01         0     0  0.01  lexical: situation.01-n A0
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: specialist.01-n A2
    0.18     0       0    0.03    0.03         0     0  0.03  lexical: specialist.01-n A4
   -0.17 -0.03       0       0   -0.03         0     0 -0.03  lexical: speculate.01 A0
   -0.31 -0.05       0       0   -0.05         0     0 -0.05  lexical: spend.01 A0
   -0.15     0   -0.02       0       0     -0.02     0 -0.02  lexical: spend.01 A1
   -0.19     0       0   -0.03   -0.03         0     0 -0.03  lexical: spend.01 A2
    0.18     0       0    0.03       0      0.03     0  0.03  lexical: spend.01 A3
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: spend.01 A4
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: spokesman.01-n A1
   -0.15 -0.02       0       0   -0.02         0 -0.02     0  lexical: start.01 A0
   -0.13     0       0   -0.02   -0.02         0     0 -0.02  lexical: state.01 A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: state.01 A3
   -0.03     0       0   -0.01   -0.01         0 -0.01     0  lexical: stay.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: stay.01 A3
   -0.03     0       0       0       0         0     0     0  lexical: step.01-n A2
   -0.23 -0.04       0       0   -0.04         0     0 -0.04  lexical: stock.01-n A0
    0.04     0       0    0.01       0      0.01     0  0.01  lexical: stock.01-n A2
    0.17     0    0.03       0       0      0.03     0  0.03  lexical: study.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: study.01 A2
    0.15     0       0    0.02       0      0.02  0.02     0  lexical: succeed.02 A2
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  lexical: sue.01 A0
    0.18     0    0.03       0    0.03         0     0  0.03  lexical: sue.01 A1
   -0.09     0   -0.03    0.01       0     -0.01     0 -0.01  lexical: sue.01 A2
   -0.12     0       0   -0.02   -0.02         0     0 -0.02  lexical: sue.01 A2-lawsuit.01
    0.26     0       0    0.04       0      0.04     0  0.04  lexical: sue.01 A3
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: suggest.01 A2
   -0.22 -0.03       0       0   -0.03         0     0 -0.03  lexical: supply.01 A0
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: supply.01 A1
    0.07     0       0    0.01    0.01         0     0  0.01  lexical: supply.01 A2
    0.15     0    0.02       0    0.01      0.01     0  0.02  lexical: support.01 A1
    0.12  0.02       0       0       0      0.02     0  0.02  lexical: surprise.01 A0
   -0.15     0   -0.02       0   -0.02         0     0 -0.02  lexical: surprise.01 A1
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: survey.01 A0
    0.13     0    0.02       0    0.02         0     0  0.02  lexical: survey.01 A1
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: survey.01 A2
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: survive.01 A1
    0.64   0.1       0       0     0.1         0  0.02  0.08  lexical: suspend.01 A0
    0.05     0       0    0.01       0      0.01 -0.01  0.02  lexical: suspend.01 A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: suspend.01 A3
    0.03     0       0       0       0         0     0     0  lexical: take.01 A2
    -0.1     0       0   -0.02   -0.02         0 -0.02     0  lexical: take.01 A3
    0.19  0.03       0       0    0.03         0     0  0.03  lexical: talk.01 A0
    0.14     0    0.02       0       0      0.02  0.01  0.01  lexical: talk.01 A1
   -0.11     0       0   -0.02   -0.02         0 -0.02     0  lexical: talk.01 A2
   -0.17 -0.03       0       0       0     -0.03     0 -0.03  lexical: target.01 A0
    0.18     0       0    0.03       0      0.03  0.03     0  lexical: target.01 A2
   -0.08 -0.01       0       0       0     -0.01     0 -0.01  lexical: tax.01 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: tax.01 A1
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  lexical: tax.01 A2
   -0.16     0       0   -0.03       0     -0.03     0 -0.03  lexical: tax.01 A3
   -0.22     0       0   -0.04   -0.04         0     0 -0.04  lexical: teach.01 A2
    0.14     0       0    0.02    0.02         0     0  0.02  lexical: team.01-n A2
   -0.15 -0.02       0       0   -0.02         0 -0.02     0  lexical: tell.01 A0
    0.06  0.01       0       0       0      0.01     0  0.01  lexical: test.01 A0
    0.13     0       0    0.02       0      0.02     0  0.02  lexical: test.01 A1
    0.11     0    0.02       0       0      0.02 -0.01  0.03  lexical: test.01 A2
    0.11  0.02       0       0    0.02         0     0  0.02  lexical: text.01-n A0
    0.59  0.09       0       0    0.09         0  0.02  0.07  lexical: thank.01 A0
    0.32     0    0.05       0    0.05         0     0  0.05  lexical: thank.01 A1
    0.16     0       0    0.03       0      0.03     0  0.03  lexical: thank.01 A2
    0.03     0       0       0       0         0  0.02 -0.02  lexical: think.01 A0
    -0.2     0       0   -0.03       0     -0.03 -0.01 -0.03  lexical: think.01 A2
    0.15     0       0    0.02       0      0.02  0.02  0.01  lexical: threaten.01 A2
   -0.15     0   -0.02       0   -0.02         0     0 -0.02  lexical: time.01-n A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: time.01-n A2
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: total.01-n A1
    -0.2 -0.03       0       0   -0.03         0 -0.01 -0.02  lexical: trade.01 A0
   -0.21     0   -0.03       0       0     -0.03  0.02 -0.05  lexical: trade.01 A1
   -0.31     0       0   -0.05   -0.05         0 -0.01 -0.04  lexical: trade.01 A2
   -0.35     0   -0.06       0   -0.04     -0.02     0 -0.05  lexical: trade.01 A3
    0.14     0       0    0.02    0.02         0     0  0.02  lexical: trade.01 A3-trader.01
   -0.17     0       0   -0.03       0     -0.03     0 -0.02  lexical: trade.01 A4
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: transact.01 A1
    0.03     0       0       0       0         0     0     0  lexical: transact.01 A2
    0.19     0       0    0.03       0      0.03     0  0.03  lexical: transact.01 A3
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: transplant.01 A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: transplant.01 A2
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: transport.01 A0
     0.1     0       0    0.02       0      0.02 -0.01  0.02  lexical: transport.01 A2
    0.17     0       0    0.03       0      0.03     0  0.03  lexical: transport.01 A3
    0.22     0       0    0.04       0      0.04  0.04     0  lexical: transport.01 A4
   -0.03     0       0       0       0         0     0     0  lexical: treat.03 A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: treat.03 A3
   -0.26 -0.04       0       0   -0.04         0     0 -0.04  lexical: trouble.01 A0
    0.43  0.07       0       0    0.07         0  0.02  0.05  lexical: try.01 A0
    0.23     0       0    0.04       0      0.04     0  0.04  lexical: try.01 A2
    0.09  0.01       0       0    0.01         0     0  0.01  lexical: try.02 A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: try.02 A4
    0.33     0    0.04    0.02    0.02      0.03  0.02  0.03  lexical: under $
    -0.1 -0.01    0.02   -0.03   -0.02         0     0 -0.02  lexical: under %
   -0.05 -0.02    0.04   -0.03   -0.06      0.06  0.01 -0.02  lexical: under 's
   -0.11     0       0   -0.02   -0.01         0     0 -0.02  lexical: under abandon
    0.11     0       0    0.02    0.02     -0.01  0.02     0  lexical: under able
    0.09     0    0.02   -0.01   -0.01      0.02  0.02     0  lexical: under about
   -0.11 -0.02       0       0   -0.02         0     0 -0.02  lexical: under account
    0.19  0.04   -0.02    0.01    0.03         0     0  0.03  lexical: under acquire
    -0.2 -0.03       0       0   -0.03     -0.01     0 -0.03  lexical: under activity
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: under ad
    0.01 -0.01    0.04   -0.03   -0.03      0.03     0     0  lexical: under add
   -0.11 -0.03    0.04   -0.03   -0.05      0.03 -0.03  0.02  lexical: under admit
    0.05     0   -0.01    0.02    0.02     -0.01     0  0.01  lexical: under advantage
   -0.07 -0.01   -0.01    0.01       0     -0.01     0 -0.01  lexical: under agree
   -0.21 -0.02   -0.02    0.01   -0.01     -0.02     0 -0.03  lexical: under agreement
   -0.18     0       0   -0.02   -0.02         0 -0.03     0  lexical: under allow
    0.25 -0.01    0.03    0.02    0.01      0.03  0.01  0.03  lexical: under amount
   -0.08     0   -0.01       0       0     -0.01 -0.02     0  lexical: under announce
   -0.16 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  lexical: under anyone
   -0.38 -0.02   -0.03   -0.02   -0.05     -0.01     0 -0.06  lexical: under appeal
    0.33  0.01    0.02    0.02    0.02      0.03  0.02  0.03  lexical: under apply
   -0.03     0   -0.02    0.01    0.01     -0.02     0     0  lexical: under approach
       0 -0.03       0    0.03   -0.01      0.01  0.03 -0.03  lexical: under approve
    0.09     0    0.03   -0.01       0      0.01 -0.01  0.02  lexical: under area
   -0.08     0   -0.01   -0.01   -0.01         0     0 -0.01  lexical: under argue
    0.12 -0.01    0.03       0   -0.02      0.03     0  0.02  lexical: under arise
   -0.16 -0.01       0   -0.01   -0.02     -0.01     0 -0.02  lexical: under assume
    0.12     0    0.02       0       0      0.02     0  0.02  lexical: under attend
   -0.22     0   -0.02   -0.02       0     -0.03     0 -0.03  lexical: under attribute
    0.14     0    0.02       0       0      0.02  0.03 -0.01  lexical: under average
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  lexical: under avoid
   -0.22 -0.01   -0.03       0   -0.01     -0.03     0 -0.03  lexical: under backlog
   -0.21 -0.03       0       0   -0.03         0     0 -0.03  lexical: under bar
   -0.11 -0.03       0    0.01   -0.01         0     0 -0.02  lexical: under base
    0.24  0.02    0.02       0    0.02      0.02     0  0.04  lexical: under battle
    0.11  0.12   -0.12    0.02    0.02     -0.01  0.08 -0.06  lexical: under be
   -0.27 -0.02       0   -0.02   -0.01     -0.03     0 -0.04  lexical: under beat
     0.3     0    0.02    0.03   -0.03      0.08  0.02  0.02  lexical: under become
   -0.13 -0.03       0    0.01   -0.02         0  0.01 -0.03  lexical: under begin
   -0.09     0   -0.01       0       0     -0.01 -0.01     0  lexical: under believe
    0.11  0.02       0       0    0.02         0     0  0.02  lexical: under benefit
   -0.13     0   -0.01   -0.01       0     -0.02     0 -0.02  lexical: under better
    0.22  0.01       0    0.03       0      0.03  0.04     0  lexical: under bill
   -0.11     0   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under blame
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  lexical: under bond
    -0.3 -0.01   -0.01   -0.03   -0.01     -0.04     0 -0.05  lexical: under booklet
    0.08 -0.02    0.05   -0.01   -0.01      0.02     0  0.01  lexical: under boost
   -0.16 -0.02       0       0   -0.02         0     0 -0.03  lexical: under breach
   -0.09 -0.02    0.02   -0.01       0     -0.01     0 -0.01  lexical: under break
    0.12  0.02    0.01   -0.01    0.03     -0.02     0  0.02  lexical: under bring
   -0.04     0       0       0   -0.03      0.02     0 -0.01  lexical: under build
    0.16 -0.02    0.01    0.03    0.04     -0.01     0  0.03  lexical: under buy
   -0.08     0   -0.01       0   -0.01     -0.01     0 -0.01  lexical: under calculate
    0.06  0.01       0       0    0.01         0     0  0.01  lexical: under call
    0.01 -0.01   -0.03    0.04   -0.04      0.04 -0.01  0.01  lexical: under cause
   -0.16 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  lexical: under ceiling
    0.09 -0.01    0.03   -0.01   -0.02      0.03     0  0.01  lexical: under center
   -0.05     0       0       0       0         0     0 -0.01  lexical: under chairman
   -0.26 -0.01   -0.01   -0.02   -0.03     -0.02     0 -0.04  lexical: under change
    0.09  0.01   -0.02    0.03    0.03     -0.02 -0.05  0.06  lexical: under charge
    -0.1  0.02   -0.03       0    0.02     -0.03     0 -0.02  lexical: under cite
    0.08     0   -0.01    0.02    0.03     -0.02 -0.01  0.02  lexical: under claim
   -0.05 -0.04    0.07   -0.03   -0.05      0.04     0 -0.01  lexical: under close
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: under collapse
   -0.15     0   -0.01   -0.02   -0.02         0     0 -0.02  lexical: under combination
     0.1     0    0.02       0       0      0.02 -0.01  0.03  lexical: under combine
   -0.34     0   -0.04   -0.01   -0.04     -0.01 -0.03 -0.02  lexical: under come
    0.21  0.01       0    0.02    0.03         0  0.03     0  lexical: under commodity
   -0.41 -0.02   -0.01   -0.03   -0.04     -0.03 -0.02 -0.05  lexical: under company
    0.06  0.01    0.01   -0.01       0      0.01     0  0.01  lexical: under compare
   -0.09 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  lexical: under complain
    0.36     0   -0.02    0.07    0.03      0.02  0.03  0.03  lexical: under complete
     0.2  0.03    0.02   -0.01    0.02      0.01     0  0.03  lexical: under concern
   -0.05     0       0   -0.01   -0.02      0.01     0 -0.01  lexical: under conduct
   -0.04  0.01       0   -0.02       0     -0.01     0 -0.01  lexical: under confirm
    0.06  0.01       0       0    0.01         0     0  0.01  lexical: under connection
    0.17  0.02    0.02   -0.01    0.01      0.02     0  0.03  lexical: under consider
    0.08  0.01   -0.01    0.01    0.02     -0.01  0.02 -0.01  lexical: under contact
   -0.24 -0.01   -0.01   -0.01   -0.01     -0.02 -0.02 -0.02  lexical: under continue
   -0.06  0.01   -0.01   -0.01    0.01     -0.02     0 -0.01  lexical: under contrast
    0.17  0.06   -0.01   -0.02    0.04     -0.01     0  0.03  lexical: under cost
   -0.08     0       0   -0.01       0     -0.01 -0.01     0  lexical: under customer
    0.24  0.05   -0.01       0    0.04         0     0  0.04  lexical: under cut
    0.27     0    0.01    0.04    0.02      0.02     0  0.04  lexical: under date
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: under deal
    0.07 -0.01    0.01    0.01    0.02     -0.01 -0.01  0.02  lexical: under decline
   -0.28 -0.03   -0.02       0   -0.02     -0.02     0 -0.04  lexical: under demand
    0.06  0.01   -0.01    0.01       0      0.01     0  0.01  lexical: under deny
   -0.05     0   -0.01       0    0.01     -0.01     0 -0.01  lexical: under describe
   -0.14  0.01   -0.03       0   -0.02         0     0 -0.02  lexical: under deserve
    0.17  0.03   -0.01    0.01       0      0.03     0  0.03  lexical: under develop
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  lexical: under difference
    0.16     0    0.02    0.01    0.03         0     0  0.03  lexical: under director
   -0.03 -0.01    0.01       0   -0.01      0.01     0     0  lexical: under discharge
   -0.16 -0.02       0       0   -0.02         0     0 -0.03  lexical: under disclose
   -0.06  0.03   -0.02   -0.02    0.01     -0.02     0 -0.01  lexical: under discuss
   -0.32 -0.02   -0.02   -0.01   -0.03     -0.02     0 -0.05  lexical: under distribute
    0.12  0.05   -0.05    0.01    0.06     -0.04  0.05 -0.04  lexical: under do
   -0.03 -0.04    0.02    0.02   -0.02      0.02     0 -0.01  lexical: under dominate
    0.15  0.03       0       0    0.03         0     0  0.02  lexical: under double
   -0.18 -0.03    0.01   -0.01   -0.03         0     0 -0.03  lexical: under down
   -0.16     0       0   -0.02   -0.03      0.01 -0.01 -0.02  lexical: under drive
   -0.03  0.03   -0.02   -0.02    0.02     -0.03     0     0  lexical: under drop
     0.1  0.01    0.01   -0.01       0      0.02     0  0.02  lexical: under due
    0.05     0    0.02   -0.02   -0.02      0.02     0  0.01  lexical: under earn
   -0.03     0       0       0    0.02     -0.02     0     0  lexical: under ease
    0.08     0       0    0.01   -0.01      0.03  0.01     0  lexical: under effort
    -0.1 -0.03   -0.02    0.03   -0.03      0.01     0 -0.02  lexical: under eliminate
   -0.16 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  lexical: under encourage
   -0.03 -0.01   -0.02    0.02    0.01     -0.01  0.02 -0.03  lexical: under end
    0.11  0.02       0       0    0.02     -0.01  0.01  0.01  lexical: under enjoy
   -0.09     0       0   -0.01       0     -0.01 -0.01     0  lexical: under estimate
   -0.07     0   -0.02    0.01   -0.01     -0.01     0 -0.01  lexical: under evolve
    0.39  0.03       0    0.03    0.03      0.03  0.01  0.05  lexical: under exchange
    0.16     0    0.03       0       0      0.03     0  0.03  lexical: under execute
   -0.19     0   -0.02   -0.01   -0.01     -0.02     0 -0.03  lexical: under executive
   -0.17     0   -0.02       0   -0.02         0     0 -0.02  lexical: under expand
   -0.07 -0.03   -0.01    0.03   -0.01         0 -0.03  0.02  lexical: under expect
   -0.08 -0.01       0       0   -0.01     -0.01 -0.01     0  lexical: under experience
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: under expire
    0.23  0.01    0.03   -0.01    0.01      0.02 -0.01  0.05  lexical: under extend
    0.04  0.02   -0.01       0       0      0.01     0  0.01  lexical: under face
   -0.05 -0.01    0.01       0   -0.01         0     0 -0.01  lexical: under fall
   -0.03     0       0       0       0         0     0     0  lexical: under fare
   -0.12 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under feature
    0.11 -0.02   -0.01    0.05    0.02         0  0.02 -0.01  lexical: under fee
   -0.12 -0.02   -0.01    0.01   -0.02         0 -0.01 -0.01  lexical: under fell
   -0.05 -0.01    0.01   -0.01   -0.01      0.01     0 -0.01  lexical: under fight
    0.25  0.04    0.01   -0.01    0.05     -0.01     0  0.04  lexical: under file
    0.11  0.01       0    0.01    0.02         0     0  0.02  lexical: under finance
    0.26  0.03    0.02   -0.01    0.02      0.03     0  0.04  lexical: under find
    0.47  0.03       0    0.04    0.03      0.04     0  0.08  lexical: under fine
   -0.11 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under firm
   -0.17 -0.01       0   -0.01   -0.02         0     0 -0.02  lexical: under first
   -0.34 -0.04       0   -0.02   -0.04     -0.01     0 -0.05  lexical: under focus
    0.17 -0.01   -0.02    0.06    0.05     -0.02     0  0.03  lexical: under force
   -0.39 -0.03   -0.02   -0.02   -0.03     -0.03     0 -0.06  lexical: under form
    0.07 -0.01    0.02       0   -0.01      0.02     0  0.01  lexical: under forward
   -0.08 -0.02   -0.01    0.02   -0.02      0.01     0 -0.01  lexical: under fund
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: under funding
    0.07  0.05   -0.01   -0.03   -0.01      0.03     0  0.01  lexical: under gain
    0.03  0.03    0.04   -0.07    0.01         0  0.04 -0.03  lexical: under get
    0.06  0.06   -0.03   -0.02    0.05     -0.04 -0.02  0.02  lexical: under give
    0.08  0.05   -0.03   -0.01   -0.03      0.04  0.01     0  lexical: under go
    0.09  0.02       0   -0.01    0.02         0     0  0.02  lexical: under group
    0.05     0    0.03   -0.02   -0.01      0.02     0  0.01  lexical: under grow
   -0.16 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.03  lexical: under growth
    -0.2 -0.02   -0.02       0   -0.02     -0.01     0 -0.03  lexical: under halt
   -0.24 -0.02       0   -0.02   -0.02     -0.02 -0.02 -0.01  lexical: under harder
    0.19  0.02   -0.04    0.06    0.05     -0.02  0.04 -0.01  lexical: under have
    0.17     0       0    0.03    0.01      0.02 -0.02  0.04  lexical: under hear
   -0.17  0.03   -0.01   -0.04   -0.01     -0.02 -0.02     0  lexical: under help
   -0.09     0   -0.01   -0.01       0     -0.02     0 -0.01  lexical: under hit
    0.09  0.02    0.02   -0.03       0      0.02 -0.01  0.02  lexical: under hold
    0.22     0    0.01    0.03       0      0.04  0.03     0  lexical: under hop
    0.19  0.02    0.02   -0.01       0      0.03  0.01  0.02  lexical: under hope
    0.09  0.02       0       0    0.01         0  0.01     0  lexical: under idea
    0.09     0    0.01       0       0      0.01  0.01     0  lexical: under identify
    0.12     0    0.02       0       0      0.02     0  0.02  lexical: under impact
     0.1     0    0.01       0       0      0.01     0  0.02  lexical: under implication
   -0.22 -0.02   -0.01       0   -0.02     -0.01     0 -0.03  lexical: under imply
    0.25  0.02       0    0.02    0.01      0.03     0  0.04  lexical: under impose
    0.43  0.02    0.04    0.01    0.01      0.06     0  0.07  lexical: under include
    0.15  0.01   -0.02    0.03    0.01      0.02  0.01  0.01  lexical: under increase
   -0.06  0.01   -0.02       0   -0.01         0     0 -0.01  lexical: under index
    0.14  0.01    0.01       0    0.02         0     0  0.02  lexical: under indicator
   -0.11 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: under information
    0.15     0    0.03   -0.01   -0.01      0.03     0  0.03  lexical: under insist
   -0.02 -0.01    0.01       0   -0.02      0.01  0.02 -0.03  lexical: under interest
    0.09  0.01    0.03   -0.03       0      0.02     0  0.01  lexical: under interpret
    0.08  0.02       0   -0.01    0.02     -0.01 -0.01  0.03  lexical: under invest
   -0.09     0   -0.01       0   -0.01     -0.01     0 -0.01  lexical: under investment
   -0.23  0.01   -0.04   -0.01   -0.01     -0.02     0 -0.03  lexical: under involve
   -0.18 -0.04    0.01   -0.01   -0.02     -0.01  0.01 -0.04  lexical: under issue
   -0.03     0   -0.01       0       0         0     0     0  lexical: under join
    0.16  0.03    0.04   -0.04    0.01      0.01  0.01  0.02  lexical: under keep
    0.15     0    0.03       0    0.03         0     0  0.03  lexical: under kid
    0.08  0.02   -0.01       0    0.02     -0.01     0  0.01  lexical: under kind
   -0.28     0   -0.03   -0.02   -0.01     -0.03 -0.01 -0.03  lexical: under know
    -0.1 -0.02       0       0   -0.01     -0.01     0 -0.02  lexical: under launch
    0.08  0.01    0.01   -0.01    0.02         0     0  0.01  lexical: under lead
    0.17 -0.02   -0.01    0.05    0.02      0.01     0  0.03  lexical: under leave
   -0.03     0       0   -0.01       0         0     0     0  lexical: under let
    0.14 -0.02   -0.01    0.05    0.03     -0.01  0.05 -0.02  lexical: under letter
    -0.1 -0.01       0       0       0     -0.02     0 -0.02  lexical: under level
   -0.17     0   -0.02       0   -0.03         0     0 -0.03  lexical: under life
    0.32     0    0.06       0    0.02      0.03  0.03  0.03  lexical: under like
    0.06  0.01       0       0       0      0.01  0.01     0  lexical: under likely
     0.2  0.01   -0.01    0.03    0.02      0.01     0  0.03  lexical: under limit
    0.04  0.04   -0.02   -0.02    0.01         0     0  0.01  lexical: under line
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: under list
    -0.2     0   -0.01   -0.02       0     -0.03 -0.01 -0.02  lexical: under loan
   -0.13 -0.03   -0.02    0.02   -0.03      0.01 -0.01 -0.01  lexical: under look
   -0.13 -0.02       0       0   -0.01     -0.02     0 -0.02  lexical: under lose
   -0.05     0   -0.01       0   -0.01         0     0 -0.01  lexical: under majority
    0.09  0.06       0   -0.05    0.01         0     0  0.01  lexical: under make
    -0.1 -0.02    0.01   -0.01       0     -0.01     0 -0.01  lexical: under manager
   -0.14 -0.02       0       0   -0.02         0 -0.02 -0.01  lexical: under market
   -0.04     0       0   -0.01       0         0 -0.01     0  lexical: under mean
   -0.09 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  lexical: under measure
    -0.2 -0.03   -0.01       0   -0.03         0     0 -0.03  lexical: under meet
   -0.16 -0.02       0       0   -0.03         0 -0.02     0  lexical: under meeting
   -0.18  0.01   -0.02   -0.02   -0.01     -0.02     0 -0.03  lexical: under member
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: under men
   -0.08 -0.01       0   -0.01   -0.01     -0.01     0 -0.01  lexical: under model
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under money
   -0.08  0.01   -0.02   -0.01       0     -0.01  0.01 -0.02  lexical: under more
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: under move
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: under name
   -0.04  0.01       0   -0.01    0.01     -0.01     0 -0.01  lexical: under narrow
   -0.13     0   -0.01       0   -0.01     -0.01 -0.02     0  lexical: under nation
   -0.07 -0.03       0    0.02    0.02     -0.04 -0.02  0.01  lexical: under need
   -0.04     0       0       0       0         0     0     0  lexical: under not
   -0.09 -0.01    0.01   -0.02   -0.03      0.02 -0.01     0  lexical: under note
   -0.09 -0.01       0   -0.01   -0.01         0 -0.01 -0.01  lexical: under nothing
     0.3  0.01       0    0.04    0.04      0.01  0.02  0.03  lexical: under notify
    0.04  0.05   -0.03   -0.02    0.03     -0.03  0.02 -0.02  lexical: under number
    0.14     0   -0.01    0.03    0.03     -0.01     0  0.02  lexical: under objective
   -0.18 -0.01   -0.02       0   -0.01     -0.02     0 -0.03  lexical: under occur
    0.01  0.03       0   -0.02    0.01     -0.01     0     0  lexical: under offer
   -0.03     0       0       0       0         0     0     0  lexical: under office
    0.19     0    0.03       0       0      0.03     0  0.03  lexical: under officer
   -0.06  0.03   -0.03   -0.01    0.01     -0.02     0 -0.01  lexical: under offset
   -0.15 -0.03       0    0.01   -0.01     -0.01 -0.01 -0.01  lexical: under one
   -0.17 -0.01       0   -0.01   -0.02     -0.01 -0.02 -0.01  lexical: under operation
    0.12     0   -0.01    0.03    0.03     -0.01  0.02     0  lexical: under opportunity
   -0.37  0.01   -0.04   -0.03   -0.02     -0.04     0 -0.06  lexical: under oppose
    0.17  0.02       0    0.01    0.04     -0.01  0.06 -0.03  lexical: under order
   -0.31 -0.02   -0.02   -0.01   -0.01     -0.04     0 -0.05  lexical: under outbreak
   -0.15 -0.02       0       0   -0.02     -0.01     0 -0.02  lexical: under outlaw
   -0.16 -0.02       0       0   -0.02         0     0 -0.03  lexical: under package
    0.08  0.03   -0.01       0    0.03     -0.02     0  0.01  lexical: under part
    0.07 -0.01    0.02       0    0.01         0     0  0.01  lexical: under partner
    0.38     0   -0.03    0.08   -0.02      0.08  0.02  0.04  lexical: under pay
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: under payment
   -0.03     0       0       0       0         0     0     0  lexical: under people
   -0.11     0   -0.01       0   -0.02         0     0 -0.02  lexical: under pick
   -0.07 -0.02    0.01   -0.01       0     -0.01     0 -0.01  lexical: under piece
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: under place
   -0.02     0       0       0       0         0 -0.05  0.04  lexical: under plan
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: under point
    0.31  0.02       0    0.03    0.02      0.03     0  0.05  lexical: under portfolio
   -0.17     0    0.01   -0.04       0     -0.02     0 -0.03  lexical: under post
    -0.1 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under practice
    0.07  0.02       0   -0.01    0.02         0     0  0.01  lexical: under prepare
    0.52  0.03    0.01    0.04    0.09     -0.01     0  0.08  lexical: under president
   -0.03  0.02       0   -0.02    0.01     -0.02     0     0  lexical: under prevent
   -0.04 -0.03       0    0.02   -0.02      0.02 -0.02  0.01  lexical: under price
   -0.16 -0.01   -0.01       0   -0.01     -0.01     0 -0.03  lexical: under print
   -0.24 -0.03   -0.01       0   -0.03         0 -0.01 -0.03  lexical: under problem
   -0.17 -0.03    0.01   -0.01   -0.03         0  0.01 -0.04  lexical: under process
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: under produce
    -0.1     0       0   -0.02   -0.01     -0.01     0 -0.02  lexical: under producer
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: under profit
   -0.11 -0.01       0       0   -0.01         0 -0.02     0  lexical: under program
    0.11     0    0.04   -0.02       0      0.02     0  0.02  lexical: under prohibit
    0.32  0.01    0.02    0.02    0.03      0.02     0  0.05  lexical: under promise
    0.21  0.03   -0.01    0.01    0.02      0.02     0  0.04  lexical: under promote
    0.11  0.01       0       0    0.01         0     0  0.02  lexical: under prompt
   -0.11     0   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under propose
    0.13  0.01    0.01   -0.01    0.01      0.01     0  0.02  lexical: under protect
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: under prove
    0.21  0.03   -0.01    0.01    0.06     -0.03     0  0.03  lexical: under provide
   -0.24     0   -0.01   -0.02   -0.02     -0.02     0 -0.04  lexical: under provoke
    0.04  0.02       0   -0.02    0.01         0     0  0.01  lexical: under purchase
    0.15     0       0    0.03    0.03         0     0  0.02  lexical: under pursue
    0.11  0.02       0       0    0.02         0     0  0.02  lexical: under push
    0.09  0.03   -0.01   -0.01       0      0.01     0  0.01  lexical: under put
   -0.03     0       0       0       0         0     0     0  lexical: under quarter
    0.02     0   -0.02    0.02       0      0.01  0.04 -0.03  lexical: under question
   -0.07     0   -0.01       0   -0.02      0.01 -0.01     0  lexical: under raise
    0.13  0.03       0       0    0.02         0     0  0.02  lexical: under range
   -0.47 -0.02   -0.02   -0.04   -0.04     -0.03 -0.02 -0.05  lexical: under rate
    -0.3 -0.02   -0.03       0   -0.01     -0.03     0 -0.05  lexical: under reach
   -0.05     0       0   -0.01   -0.01         0 -0.02  0.01  lexical: under read
    0.65  0.02    0.02    0.06    0.06      0.05     0   0.1  lexical: under reason
   -0.07     0    0.01   -0.02    0.01     -0.02     0 -0.01  lexical: under recall
    0.12  0.02   -0.04    0.04    0.04     -0.02     0  0.02  lexical: under receive
   -0.23  0.02   -0.03   -0.03    0.01     -0.05     0 -0.04  lexical: under record
   -0.04     0       0       0       0     -0.01     0 -0.01  lexical: under redeem
   -0.21  0.01   -0.02   -0.03    0.01     -0.04     0 -0.03  lexical: under reduce
   -0.25 -0.02   -0.02       0   -0.02     -0.02     0 -0.04  lexical: under refer
    0.12 -0.02   -0.02    0.06       0      0.02     0  0.02  lexical: under reflect
    0.18     0    0.04   -0.02   -0.01      0.04     0  0.03  lexical: under register
   -0.06 -0.05    0.03    0.01   -0.06      0.05     0 -0.01  lexical: under reject
   -0.06  0.01   -0.02   -0.01       0     -0.01     0 -0.01  lexical: under relate
   -0.18  0.02   -0.02   -0.03    0.01     -0.04 -0.01 -0.02  lexical: under remain
   -0.25  0.01    0.01   -0.06       0     -0.04 -0.01 -0.03  lexical: under repay
    0.08  0.01    0.01   -0.01    0.02     -0.01     0  0.02  lexical: under report
    0.29  0.01    0.01    0.03    0.03      0.02     0  0.05  lexical: under represent
   -0.17 -0.01   -0.01       0   -0.02     -0.01 -0.02     0  lexical: under require
   -0.15 -0.02    0.01   -0.02   -0.02         0     0 -0.02  lexical: under requirement
   -0.13     0   -0.01   -0.01       0     -0.02 -0.01 -0.01  lexical: under research
    0.21  0.02   -0.01    0.02    0.04     -0.01  0.01  0.02  lexical: under researcher
    0.04  0.02   -0.01       0       0      0.01  0.02 -0.01  lexical: under reserve
    0.13  0.01    0.01       0    0.03         0  0.01  0.01  lexical: under resolution
    0.22  0.01       0    0.02    0.04         0     0  0.04  lexical: under response
    0.12 -0.01    0.03    0.01       0      0.02 -0.02  0.04  lexical: under result
    0.18     0    0.03       0       0      0.03     0  0.03  lexical: under retain
   -0.12 -0.03       0    0.02   -0.01     -0.01     0 -0.02  lexical: under return
     0.3  0.04    0.03   -0.03    0.03      0.02  0.01  0.04  lexical: under review
    0.03     0    0.01   -0.01   -0.01      0.01     0  0.01  lexical: under revise
    0.09  0.02    0.01   -0.02       0      0.01     0  0.01  lexical: under right
    0.26 -0.01    0.02    0.03   -0.03      0.08  0.02  0.03  lexical: under rise
   -0.13     0   -0.02       0   -0.01     -0.01 -0.01 -0.01  lexical: under risk
    0.09     0       0    0.01       0      0.01     0  0.02  lexical: under rumor
   -0.23     0   -0.01   -0.03       0     -0.04 -0.02 -0.02  lexical: under sale
    0.12     0   -0.04    0.07    0.04     -0.02  0.01  0.01  lexical: under say
    0.13  0.01       0    0.01    0.01      0.01  0.01  0.01  lexical: under schedule
     0.2     0    0.02    0.01   -0.01      0.04     0  0.03  lexical: under section
    -0.1 -0.02   -0.03    0.03   -0.05      0.03 -0.02     0  lexical: under see
    0.43  0.01    0.04    0.02    0.04      0.03     0  0.07  lexical: under seek
   -0.06     0   -0.04    0.03    0.02     -0.03     0 -0.01  lexical: under seem
    0.16  0.03       0       0    0.01      0.02 -0.03  0.05  lexical: under sell
    0.08     0    0.02       0   -0.01      0.02 -0.01  0.02  lexical: under send
   -0.05 -0.02    0.02       0   -0.02      0.02     0 -0.01  lexical: under series
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: under serve
    0.14  0.01       0    0.01    0.01      0.01  0.03 -0.01  lexical: under service
    0.16  0.01    0.01    0.01    0.04     -0.01     0  0.03  lexical: under set
   -0.18 -0.02    0.01   -0.02   -0.04      0.01     0 -0.03  lexical: under settle
   -0.18  0.01    0.01   -0.05       0     -0.03 -0.01 -0.02  lexical: under share
   -0.25 -0.05    0.02   -0.01   -0.04         0     0 -0.04  lexical: under show
    0.46  0.04    0.03       0    0.05      0.02     0  0.08  lexical: under sign
   -0.06 -0.02    0.01       0   -0.01         0     0 -0.01  lexical: under signal
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: under soar
   -0.16 -0.01   -0.01       0   -0.01     -0.01 -0.01 -0.01  lexical: under software
    0.12  0.02    0.01   -0.01    0.03     -0.01     0  0.02  lexical: under sort
   -0.06  0.01       0   -0.02    0.01     -0.02     0 -0.01  lexical: under speak
   -0.31 -0.02   -0.01   -0.02   -0.03     -0.01 -0.03 -0.02  lexical: under speech
   -0.08 -0.02    0.02   -0.01   -0.02      0.01     0 -0.01  lexical: under spend
   -0.07     0       0   -0.01   -0.01         0 -0.01     0  lexical: under stand
    0.14  0.01    0.01       0    0.02         0     0  0.02  lexical: under start
   -0.15 -0.02    0.01   -0.01    0.02     -0.05     0 -0.02  lexical: under stem
    0.09     0    0.01       0       0      0.01 -0.01  0.02  lexical: under step
    0.26  0.01       0    0.03    0.04         0  0.04     0  lexical: under stir
   -0.17 -0.02       0   -0.01   -0.02     -0.01     0 -0.03  lexical: under stock
   -0.03     0    0.02   -0.02   -0.03      0.03  0.01 -0.01  lexical: under stop
    -0.1     0   -0.02       0   -0.01         0  0.01 -0.03  lexical: under stress
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: under study
    0.24  0.03   -0.02    0.03    0.04         0     0  0.04  lexical: under submit
    0.03  0.01       0   -0.01       0         0 -0.01  0.01  lexical: under sue
    0.15  0.03       0       0    0.03         0     0  0.02  lexical: under suffer
    0.05 -0.02    0.03       0   -0.02      0.03     0  0.01  lexical: under suggest
   -0.23 -0.02   -0.01       0   -0.02     -0.02     0 -0.04  lexical: under support
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: under survive
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under swing
   -0.08  0.03   -0.06    0.02    0.03     -0.04  0.03 -0.04  lexical: under take
   -0.19 -0.01       0   -0.02   -0.02     -0.01 -0.02 -0.01  lexical: under talk
    0.22 -0.02    0.06       0   -0.02      0.06     0  0.03  lexical: under target
    0.06  0.02   -0.01       0    0.02     -0.01     0  0.01  lexical: under technology
    0.32     0   -0.02    0.07    0.03      0.02     0  0.06  lexical: under tell
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: under text
    0.09  0.02   -0.01       0    0.02     -0.01  0.02 -0.01  lexical: under thanks
    0.08 -0.01    0.02       0    0.02         0     0  0.01  lexical: under thing
    0.48     0    0.04    0.04    0.02      0.06  0.03  0.05  lexical: under think
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: under time
   -0.21 -0.03       0       0       0     -0.03     0 -0.03  lexical: under track
    0.46  0.01    0.02    0.05    0.01      0.07     0  0.07  lexical: under trade
     0.3  0.03       0    0.02    0.05         0     0  0.05  lexical: under transfer
    0.03 -0.02    0.01    0.02   -0.01      0.02     0     0  lexical: under treat
    0.33     0    0.04    0.01       0      0.05     0  0.05  lexical: under trigger
    0.27     0    0.02    0.03    0.03      0.02     0  0.05  lexical: under trust
    0.29     0   -0.01    0.05    0.03      0.02  0.02  0.03  lexical: under try
    0.23  0.01    0.02    0.01    0.02      0.02  0.02  0.02  lexical: under turn
    0.28     0    0.05       0    0.03      0.02  0.02  0.02  lexical: under underwriter
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: under urge
   -0.08 -0.03       0    0.01   -0.03      0.02 -0.01 -0.01  lexical: under use
    0.08 -0.01   -0.01    0.03   -0.01      0.03     0  0.01  lexical: under value
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: under veto
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: under victim
   -0.08  0.01   -0.01   -0.01   -0.01         0     0 -0.01  lexical: under violate
   -0.34 -0.03   -0.01   -0.02   -0.03     -0.03     0 -0.06  lexical: under violation
    0.03  0.01       0       0    0.01         0     0  0.01  lexical: under volume
    0.06 -0.02    0.04   -0.01    0.01         0  0.03 -0.02  lexical: under want
    0.09  0.02       0       0    0.01         0     0  0.01  lexical: under weigh
    0.21  0.01       0    0.02    0.03         0     0  0.03  lexical: under win
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: under withdraw
   -0.22 -0.02       0   -0.02   -0.03     -0.01 -0.01 -0.02  lexical: under work
    0.17     0       0    0.03       0      0.03  0.03     0  lexical: under worry
    -0.1 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under worth
    0.11  0.01       0    0.01       0      0.01     0  0.02  lexical: under write
   -0.15 -0.02       0       0   -0.02     -0.01     0 -0.02  lexical: under year
    0.11     0    0.03   -0.01       0      0.02     0  0.02  lexical: under yield
   -0.03     0       0       0       0         0     0     0  lexical: understand.01 A2
    0.05  0.01       0       0    0.01         0  0.03 -0.02  lexical: use.01 A0
    0.22     0    0.04       0       0      0.04     0  0.04  lexical: use.01 A1
   -0.18     0       0   -0.03       0     -0.03 -0.02 -0.01  lexical: use.01 A2
   -0.34 -0.05       0       0   -0.05         0 -0.02 -0.04  lexical: value.01 A0
     0.1     0    0.02       0       0      0.02     0  0.02  lexical: value.01 A1
    0.26     0       0    0.04       0      0.04     0  0.04  lexical: value.01 A2
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: vary.01 A0
    0.13  0.02       0       0       0      0.02     0  0.02  lexical: violate.01 A0
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: virtue.01-n A3
   -0.14     0   -0.02       0       0     -0.02 -0.01 -0.02  lexical: vote.01 A1
   -0.08     0   -0.01       0   -0.01         0 -0.01     0  lexical: walk.01 A1
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: want.01 A2
   -0.07     0       0   -0.01   -0.01         0 -0.01     0  lexical: want.01 A4
    0.07  0.01       0       0       0      0.01     0  0.01  lexical: war.01 A0
   -0.15     0       0   -0.02       0     -0.02     0 -0.02  lexical: war.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: war.01 A2
   -0.23 -0.04       0       0   -0.04         0     0 -0.04  lexical: way.01 A0
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: way.01 A1
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: way.01-n A0
    0.28     0       0    0.05       0      0.05     0  0.05  lexical: way.01-n A2
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: wed.01 A0
   -0.11     0   -0.02       0   -0.02         0     0 -0.02  lexical: wed.01 A2
   -0.09 -0.01       0       0   -0.01         0 -0.01     0  lexical: win.01 A0
    0.21     0       0    0.03    0.03         0  0.03     0  lexical: win.01 A3
   -0.11 -0.02       0       0   -0.02         0     0 -0.02  lexical: word.01 A0
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: word.01 A1
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  lexical: work.01 A0
    0.15     0    0.02       0       0      0.02  0.05 -0.03  lexical: work.01 A1
     0.3     0       0    0.05    0.05         0 -0.02  0.07  lexical: work.01 A2
    -0.1     0       0   -0.02   -0.02         0     0 -0.01  lexical: work.01 A3
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: work.01 A4
    0.08  0.01       0       0    0.01         0  0.01     0  lexical: write.01 A0
    0.07     0    0.01       0    0.01         0     0  0.01  lexical: year.01-n A0
    0.08  0.01       0       0       0      0.01     0  0.01  lexical: yield.03 A0
    0.15     0       0    0.02    0.02         0     0  0.02  lexical: yield.03 A2
   -0.03     0       0       0       0         0     0     0  meaning: ablative
    0.05  0.01       0       0    0.01         0     0  0.01  meaning: accessor
    0.15     0   -0.01    0.03       0      0.02     0  0.02  meaning: account
    0.21     0       0    0.03       0      0.03  0.03     0  meaning: accounted
   -0.01     0   -0.04    0.03    0.01     -0.01  0.03 -0.04  meaning: acquired
   -0.58     0   -0.08   -0.01    0.01     -0.11     0 -0.09  meaning: action
    0.46  0.06    0.02       0    0.08         0     0  0.07  meaning: actor
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: adder
    -0.2     0       0   -0.03   -0.03         0     0 -0.03  meaning: adjudicator
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: adverse
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: advertiser
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  meaning: affiliated
    0.23     0    0.02    0.02    0.02      0.02     0  0.04  meaning: against
   -0.13 -0.04   -0.01    0.03       0     -0.02     0 -0.02  meaning: agent
   -0.07 -0.01       0       0   -0.02      0.01 -0.01     0  meaning: agentive
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: agreement
    0.11  0.02       0       0    0.02         0  0.01     0  meaning: agreer
    0.22     0       0    0.03       0      0.03     0  0.03  meaning: aircraft
    0.16     0       0    0.03    0.03         0     0  0.03  meaning: airline
    0.48  0.08       0       0    0.06      0.01  0.04  0.04  meaning: allower
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  meaning: ammount
    0.22     0    0.03    0.01   -0.01      0.04  0.04     0  meaning: amount
   -0.03     0       0       0       0         0     0     0  meaning: analysis
   -0.15 -0.02       0       0   -0.02         0 -0.03     0  meaning: announcer
    -0.1     0   -0.02       0       0     -0.02 -0.01 -0.01  meaning: answer
     0.2     0       0    0.03    0.03         0  0.01  0.03  meaning: anti
    0.12  0.02       0       0    0.02         0     0  0.02  meaning: appealer
   -0.23     0   -0.01   -0.03   -0.03     -0.01  0.02 -0.05  meaning: applied
   -0.11 -0.02       0       0   -0.02         0 -0.02     0  meaning: applier
    0.08  0.01       0       0    0.01         0     0  0.01  meaning: appointer
   -0.32 -0.05       0       0   -0.05         0     0 -0.05  meaning: approver
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  meaning: arg
    0.16  0.01       0    0.02    0.03     -0.01     0  0.03  meaning: arguer
   -0.06     0    0.02   -0.03   -0.03      0.02 -0.02  0.01  meaning: asked
   -0.44 -0.07       0       0   -0.07         0 -0.02 -0.06  meaning: asker
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  meaning: asking
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: aspect
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  meaning: assessor
   -0.11 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: assigner
    0.03  0.02   -0.01       0       0         0     0     0  meaning: at
    0.19     0    0.03       0    0.01      0.02     0  0.03  meaning: attacked
     0.1  0.02       0       0    0.02         0 -0.03  0.04  meaning: attacker
    0.03  0.01       0       0    0.01         0  0.01 -0.01  meaning: attending
    0.24     0   -0.01    0.05   -0.01      0.05  0.05 -0.01  meaning: attracted
    -0.5     0       0   -0.08    0.01     -0.09     0 -0.08  meaning: attribute
   -0.05     0       0   -0.01   -0.02      0.01 -0.03  0.02  meaning: attributive
   -0.24     0       0   -0.04   -0.04         0 -0.03 -0.01  meaning: audience
    0.07     0       0    0.01       0      0.01     0  0.01  meaning: award
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: background
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  meaning: beginner
    0.11     0   -0.02    0.03    0.02         0  0.01  0.01  meaning: being
   -0.29     0       0   -0.05   -0.02     -0.03 -0.09  0.04  meaning: benefactive
   -0.37     0    0.05   -0.11   -0.07      0.01     0 -0.06  meaning: beneficiary
   -0.21 -0.03       0       0   -0.03         0     0 -0.03  meaning: bidder
    0.18     0    0.03       0       0      0.03     0  0.03  meaning: book
    0.19     0       0    0.03    0.03         0  0.03     0  meaning: booking
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: borrowed
   -0.18  0.01   -0.01   -0.03   -0.03         0     0 -0.03  meaning: borrower
    0.16     0    0.03       0    0.01      0.01     0  0.03  meaning: bought
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  meaning: brought
    0.36 -0.05       0     0.1    0.06     -0.01  0.05  0.01  meaning: buyer
   -0.04 -0.01       0       0   -0.01         0 -0.02  0.02  meaning: caller
   -0.22     0   -0.04       0   -0.01     -0.02 -0.01 -0.03  meaning: candidate
     0.2  0.03       0       0    0.03         0     0  0.03  meaning: care
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  meaning: cargo
    0.03     0       0       0    0.01         0 -0.02  0.02  meaning: causal
     0.1  0.02       0       0    0.02         0 -0.01  0.03  meaning: causative
    0.35  0.03   -0.01    0.03    0.03      0.02  0.02  0.03  meaning: cause
   -0.15 -0.02       0       0   -0.03         0 -0.06  0.03  meaning: causer
   -0.31 -0.04       0   -0.01   -0.04     -0.01 -0.03 -0.02  meaning: causing
   -0.12     0   -0.02       0       0     -0.02     0 -0.02  meaning: challenged
     0.1  0.02       0       0    0.02         0     0  0.02  meaning: challenger
   -0.32 -0.05       0       0   -0.05         0     0 -0.05  meaning: champion
    0.13  0.02       0       0    0.02         0  0.01  0.01  meaning: cheater
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: circumstances
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  meaning: claimed
   -0.23     0   -0.02   -0.01   -0.01     -0.03     0 -0.03  meaning: clashed
    0.07  0.01       0       0       0      0.01     0  0.01  meaning: clasher
    0.15     0       0    0.02    0.02         0  0.02     0  meaning: co
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: cognate
    -0.1     0       0   -0.02       0     -0.02     0 -0.02  meaning: collateral
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  meaning: comitative
    0.15     0       0    0.02    0.02         0     0  0.02  meaning: committed
    0.87     0    0.07    0.07       0      0.14  0.03   0.1  meaning: commodity
   -0.09     0       0   -0.01   -0.01     -0.01     0 -0.01  meaning: communicator
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  meaning: companion
   -0.08     0   -0.01       0       0     -0.01 -0.01     0  meaning: compared
   -0.21 -0.03       0       0   -0.03         0     0 -0.03  meaning: competitor
    0.26     0    0.03    0.02    0.02      0.03  0.01  0.03  meaning: complain
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: conceiver
   -0.13     0       0   -0.02   -0.02         0     0 -0.02  meaning: consultant
    0.05  0.01       0       0    0.01         0  0.03 -0.03  meaning: contactor
   -0.03     0       0       0       0         0     0     0  meaning: content
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: context
    0.04     0    0.01       0    0.01         0     0  0.01  meaning: contracted
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: contrast
     0.1     0    0.02       0       0      0.02     0  0.02  meaning: contrentrated
    0.16     0    0.03   -0.01       0      0.03  0.02  0.01  meaning: controlled
    0.06  0.01       0       0    0.01         0  0.01     0  meaning: controller
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  meaning: copyist
   -0.07 -0.01       0       0   -0.01         0  0.01 -0.02  meaning: corrector
   -0.11     0       0   -0.02   -0.02         0     0 -0.01  meaning: coworker
   -0.36     0   -0.01   -0.04       0     -0.06 -0.03 -0.03  meaning: created
    0.16     0       0    0.02       0      0.03 -0.01  0.04  meaning: creation
     0.2  0.03       0       0    0.01      0.02 -0.01  0.04  meaning: creator
    0.37     0    0.03    0.03       0      0.06     0  0.06  meaning: credited
    0.28     0    0.01    0.03       0      0.04  0.02  0.03  meaning: crime
   -0.05     0   -0.01       0   -0.01         0     0 -0.01  meaning: criminal
    0.12  0.02       0       0    0.02         0  0.02     0  meaning: cutter
   -0.05     0    0.01   -0.02       0     -0.01     0     0  meaning: danger
    0.18  0.03       0       0    0.03         0     0  0.03  meaning: dealer
   -0.09     0   -0.02       0       0     -0.02     0 -0.02  meaning: dealt
    0.09     0    0.02       0    0.02         0     0  0.02  meaning: deceased
   -0.11 -0.02       0       0   -0.02         0  0.01 -0.03  meaning: decider
    0.01     0       0       0       0         0  0.04 -0.03  meaning: decision
   -0.11     0       0   -0.02       0     -0.02     0 -0.02  meaning: decreased
    0.41     0    0.03    0.03    0.06         0     0  0.06  meaning: defendant
    0.04 -0.02   -0.01    0.04    0.01         0     0  0.01  meaning: defender
    0.28     0       0    0.05       0      0.05     0  0.05  meaning: departed
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  meaning: described
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: describer
   -0.05     0       0   -0.01       0     -0.01     0     0  meaning: description
   -0.19     0   -0.03       0   -0.02     -0.01     0 -0.03  meaning: descriptor
   -0.15     0   -0.01   -0.01   -0.02         0 -0.04  0.02  meaning: destination
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: determined
    0.07     0    0.01       0       0      0.01 -0.01  0.02  meaning: developed
   -0.24     0       0   -0.04   -0.01     -0.03 -0.03     0  meaning: direction
    0.08  0.01       0       0    0.01         0  0.03 -0.02  meaning: discussant
    0.15     0       0    0.02    0.02         0     0  0.02  meaning: distributed
    0.04  0.01       0       0    0.01         0 -0.01  0.02  meaning: distributor
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  meaning: doctor
   -0.08     0       0   -0.02       0     -0.01     0 -0.01  meaning: domain
    0.08     0    0.03   -0.02   -0.02      0.03 -0.01  0.03  meaning: done
    0.29  0.05       0       0    0.05         0  0.01  0.04  meaning: earner
   -0.17 -0.03       0       0   -0.03         0     0 -0.03  meaning: editor
    0.15     0    0.02       0       0      0.02     0  0.02  meaning: email
    0.29  0.02    0.02       0    0.02      0.02     0  0.05  meaning: emitting
    0.32  0.01   -0.02    0.06    0.07     -0.01 -0.04  0.09  meaning: employer
    0.01     0       0       0   -0.01      0.01 -0.04  0.04  meaning: end
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  meaning: engineer
   -0.14     0   -0.02       0   -0.02         0     0 -0.02  meaning: enrolled
    0.25 -0.06   -0.07    0.16    0.01      0.03  0.02  0.02  meaning: entity
   -0.48 -0.08       0       0   -0.08         0 -0.02 -0.06  meaning: establishing
   -0.05     0    0.01   -0.02       0     -0.01 -0.02  0.01  meaning: estimated
    0.18  0.03       0       0    0.03         0  0.01  0.02  meaning: estimator
    0.11     0    0.02       0       0      0.02     0  0.02  meaning: etc
   -0.11     0   -0.01   -0.01       0     -0.02     0 -0.02  meaning: event
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: evidence
   -0.08     0   -0.03    0.02       0     -0.01     0 -0.01  meaning: examined
   -0.24 -0.04       0       0   -0.05      0.01     0 -0.04  meaning: examiner
   -0.08     0   -0.01   -0.01       0     -0.01 -0.01     0  meaning: exchange
   -0.22     0       0   -0.03   -0.03         0 -0.01 -0.03  meaning: exchanger
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: existing
    0.09     0    0.02   -0.01   -0.01      0.02     0  0.01  meaning: expected
    -0.1 -0.02       0       0   -0.02         0 -0.02  0.01  meaning: expecter
    0.19  0.04   -0.01       0    0.03         0     0  0.03  meaning: experiencer
     0.2     0       0    0.03       0      0.03     0  0.03  meaning: exporter
   -0.17     0   -0.02   -0.01       0     -0.03     0 -0.02  meaning: ext
   -0.09     0       0   -0.01       0     -0.01 -0.01     0  meaning: extent
   -0.14     0       0   -0.02   -0.02         0 -0.01 -0.01  meaning: extracted
    0.04     0    0.01       0       0      0.01  0.01     0  meaning: fact
    0.13     0    0.02       0       0      0.02     0  0.02  meaning: favor
    0.03 -0.02    0.02       0       0         0     0     0  meaning: feeling
    0.03     0       0    0.01    0.01         0     0  0.01  meaning: fight
   -0.02 -0.01       0    0.01   -0.03      0.02     0     0  meaning: fighter
    0.11     0       0    0.02    0.03     -0.01     0  0.02  meaning: filed
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  meaning: financ
   -0.07 -0.01       0       0   -0.01         0 -0.05  0.03  meaning: finder
    0.42  0.07       0       0    0.07         0  0.01  0.05  meaning: finer
    0.23  0.04       0       0    0.04         0  0.04     0  meaning: finisher
   -0.03     0       0       0       0         0     0     0  meaning: firm
   -0.01 -0.03    0.03       0   -0.03      0.03     0     0  meaning: first
    0.22     0       0    0.03       0      0.03     0  0.03  meaning: flown
   -0.19 -0.01   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  meaning: focussed
   -0.09 -0.01       0       0   -0.01         0 -0.01     0  meaning: focusser
   -0.01     0    0.01   -0.01       0         0 -0.03  0.02  meaning: for
    0.14     0    0.05   -0.03   -0.03      0.05  0.02     0  meaning: found
    0.46     0       0    0.08       0      0.08  0.06  0.01  meaning: from
    0.05     0       0    0.01    0.01         0  0.02 -0.01  meaning: gained
   -0.05 -0.01       0    0.01   -0.01         0 -0.01  0.01  meaning: getting
   -0.01     0   -0.04    0.03    0.04     -0.04  0.02 -0.02  meaning: given
    0.25  0.01       0    0.03    0.04         0  0.01  0.03  meaning: giver
   -0.38     0   -0.03   -0.03       0     -0.06     0 -0.06  meaning: goal
    0.09     0       0    0.01    0.01         0     0  0.01  meaning: governemental
   -0.26 -0.04       0       0   -0.04         0     0 -0.04  meaning: granter
    0.12     0    0.03   -0.01       0      0.02 -0.01  0.03  meaning: grounds
    0.11     0   -0.01    0.02       0      0.02  0.01  0.01  meaning: group
     0.3     0    0.05       0       0      0.05     0  0.05  meaning: grown
    0.07     0    0.01       0       0      0.01 -0.01  0.02  meaning: gun
   -0.13     0   -0.02       0   -0.02         0     0 -0.02  meaning: half
   -0.04     0       0   -0.01       0     -0.01     0     0  meaning: handled
    -0.1     0    0.01   -0.03   -0.01     -0.01 -0.02  0.01  meaning: hearer
   -0.37 -0.06       0       0   -0.05     -0.01 -0.02 -0.04  meaning: helper
   -0.03     0       0   -0.01       0         0     0 -0.01  meaning: high
    0.13  0.02       0       0    0.02         0     0  0.02  meaning: honorer
   -0.13     0       0   -0.02       0     -0.02     0 -0.02  meaning: how
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  meaning: i
    -0.1     0       0   -0.02       0     -0.02 -0.01 -0.01  meaning: if
    0.06     0    0.02   -0.01       0      0.01 -0.02  0.03  meaning: impelled
   -0.13 -0.02       0       0   -0.02         0 -0.03  0.01  meaning: implementer
   -0.05  0.03       0   -0.04   -0.03      0.02     0 -0.01  meaning: importer
    0.14     0       0    0.02       0      0.02  0.01  0.02  meaning: imposed
    0.22 -0.01    0.02    0.02    0.01      0.02  0.01  0.02  meaning: in
    0.12     0       0    0.02       0      0.02  0.04 -0.02  meaning: increased
   -0.08     0       0   -0.01   -0.01         0 -0.01     0  meaning: indicated
   -0.32     0   -0.05       0       0     -0.05     0 -0.05  meaning: information
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  meaning: informer
    0.14     0    0.02       0       0      0.02 -0.01  0.03  meaning: ingredient
   -0.34     0       0   -0.05       0     -0.05  0.01 -0.06  meaning: instrument
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  meaning: integrater
     0.2     0       0    0.03       0      0.03     0  0.03  meaning: intended
   -0.11 -0.02       0       0       0     -0.02 -0.01 -0.01  meaning: intentional
    0.19     0       0    0.03    0.01      0.02     0  0.03  meaning: interest
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  meaning: interested
    0.03     0       0       0       0         0  0.02 -0.02  meaning: interviewer
   -0.07     0   -0.01       0       0     -0.01 -0.01     0  meaning: into
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  meaning: invention
    0.11     0       0    0.02       0      0.02  0.01     0  meaning: invested
   -0.08 -0.01       0       0   -0.01         0  0.01 -0.03  meaning: investor
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  meaning: involved
   -0.09     0       0   -0.01   -0.01     -0.01     0 -0.01  meaning: issued
   -0.09     0   -0.01       0   -0.01         0  0.01 -0.02  meaning: issuer
   -0.25     0   -0.04       0       0     -0.04 -0.01 -0.03  meaning: item
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: itself
    0.11  0.02   -0.04    0.04   -0.01      0.03  0.08 -0.07  meaning: job
   -0.04     0   -0.01       0       0     -0.01     0     0  meaning: journey
    0.27  0.04       0       0    0.04         0  0.01  0.03  meaning: judge
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.02  meaning: justifier
    0.31     0       0    0.05       0      0.05  0.02  0.03  meaning: justifying
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  meaning: kidnapped
    -0.1 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: killer
   -0.07     0       0   -0.01   -0.01         0 -0.01     0  meaning: label
     0.3     0       0    0.05       0      0.05  0.02  0.03  meaning: law
   -0.24     0   -0.04       0   -0.04         0     0 -0.04  meaning: lead
   -0.04     0       0   -0.01   -0.03      0.03     0 -0.01  meaning: leader
    0.18     0    0.03       0    0.02      0.01  0.01  0.02  meaning: led
    0.19     0   -0.01    0.04    0.01      0.02     0  0.03  meaning: licensed
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  meaning: limit
    0.08     0    0.01       0       0      0.01     0  0.01  meaning: limited
    0.06     0       0    0.01       0      0.01 -0.01  0.02  meaning: limiter
   -0.09     0       0   -0.02   -0.02         0     0 -0.01  meaning: list
    0.17     0       0    0.03    0.03         0  0.03     0  meaning: listener
    0.22  0.04       0       0    0.04         0 -0.02  0.05  meaning: lister
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: litigant
    0.22     0       0    0.03       0      0.03     0  0.03  meaning: loan
   -0.18     0       0   -0.03   -0.03         0     0 -0.03  meaning: loaner
   -0.03     0       0       0       0         0  0.01 -0.01  meaning: location
    0.08  0.01       0       0    0.01         0     0  0.01  meaning: looker
    0.21     0       0    0.03    0.03         0  0.03     0  meaning: loser
    0.12  0.02       0       0    0.02         0     0  0.02  meaning: losing
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  meaning: lost
    0.27     0    0.04       0       0      0.04     0  0.04  meaning: loved
    0.11  0.02       0       0    0.02         0  0.02     0  meaning: lover
   -0.06     0   -0.02    0.01    0.01     -0.02     0 -0.01  meaning: made
    0.19     0       0    0.03    0.01      0.02     0  0.03  meaning: mailed
   -0.12 -0.02       0       0   -0.01     -0.01     0 -0.02  meaning: maker
   -0.49 -0.08       0       0   -0.08         0  0.01 -0.09  meaning: making
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  meaning: manner
    0.04     0    0.01   -0.01       0      0.01 -0.02  0.02  meaning: medium
    0.14     0    0.02       0       0      0.02     0  0.02  meaning: message
    -0.2     0   -0.03       0       0     -0.03     0 -0.03  meaning: messed
    0.16     0       0    0.03       0      0.03 -0.03  0.05  meaning: misdeed
   -0.25 -0.04       0       0   -0.04         0 -0.01 -0.03  meaning: mixer
    0.44     0    0.01    0.06       0      0.07  0.02  0.05  meaning: money
    -0.1     0   -0.02       0   -0.02         0     0 -0.02  meaning: moved
   -0.13     0       0   -0.02       0     -0.02     0 -0.02  meaning: much
    -0.1     0       0   -0.02   -0.02         0 -0.02     0  meaning: name
   -0.15     0   -0.02       0   -0.02         0 -0.02     0  meaning: named
    0.07  0.01       0       0    0.01         0  0.01     0  meaning: namer
   -0.19 -0.03       0       0   -0.03         0 -0.02 -0.01  meaning: needer
    0.15  0.03       0       0    0.02         0     0  0.02  meaning: negotiator
    0.09     0       0    0.01       0      0.01  0.03 -0.02  meaning: new
    0.03     0       0       0       0         0  0.02 -0.01  meaning: nominator
    0.16  0.03       0       0    0.03         0     0  0.03  meaning: non
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: object
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: occupied
    0.21  0.01   -0.01    0.04   -0.02      0.05 -0.07   0.1  meaning: of
    -0.1 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: offering
    -0.1     0       0   -0.02   -0.02         0 -0.01 -0.01  meaning: office
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  meaning: old
    0.06     0    0.02   -0.01       0      0.01     0  0.01  meaning: on
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: operated
   -0.11     0       0   -0.02   -0.02         0     0 -0.02  meaning: opponent
    0.21 -0.02    0.06   -0.01    0.01      0.02  0.02  0.01  meaning: or
     0.1     0    0.02       0       0      0.02     0  0.02  meaning: ordered
   -0.26 -0.04       0       0   -0.04         0     0 -0.04  meaning: orderer
   -0.06     0    0.02   -0.03   -0.03      0.02     0 -0.01  meaning: original
       0     0   -0.04    0.04    0.03     -0.03 -0.04  0.03  meaning: other
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: over
   -0.25 -0.03       0   -0.01   -0.02     -0.02 -0.01 -0.03  meaning: owner
    0.14     0    0.02       0       0      0.02 -0.01  0.03  meaning: paid
    0.06     0    0.01       0    0.03     -0.02     0  0.01  meaning: participant
   -0.08     0   -0.01       0   -0.01         0     0 -0.01  meaning: partner
   -0.02 -0.01   -0.02    0.03       0         0 -0.03  0.03  meaning: party
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  meaning: passenger
   -0.13     0   -0.01   -0.01       0     -0.02     0 -0.02  meaning: path
    0.11  0.02       0       0    0.02         0     0  0.02  meaning: paying
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  meaning: payment
    0.03     0       0       0       0         0     0     0  meaning: perceiver
    0.29 -0.02   -0.02    0.08    0.01      0.04  0.02  0.03  meaning: person
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  meaning: photographer
   -0.09     0   -0.02       0       0     -0.02     0 -0.02  meaning: picked
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: pilot
   -0.04     0       0   -0.01       0     -0.01     0     0  meaning: place
    0.04  0.01       0       0    0.01         0  0.01     0  meaning: planner
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  meaning: please
    0.03     0       0       0   -0.01      0.01 -0.02  0.03  meaning: point
   -0.18     0   -0.01   -0.02       0     -0.03 -0.03     0  meaning: posted
    0.08     0       0    0.01       0      0.01     0  0.01  meaning: potential
   -0.03     0       0       0       0         0     0     0  meaning: precursor
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: predicate
    -0.2     0   -0.01   -0.03       0     -0.03 -0.02 -0.01  meaning: predication
    0.05  0.01       0       0    0.01         0     0  0.01  meaning: presser
   -0.16     0       0   -0.03       0     -0.03 -0.01 -0.02  meaning: price
    0.27     0    0.04       0       0      0.04  0.02  0.02  meaning: prior
     0.1     0       0    0.02       0      0.02     0  0.02  meaning: prize
   -0.03     0       0       0       0         0     0     0  meaning: probably
   -0.11 -0.02       0       0   -0.02         0 -0.02     0  meaning: proceeding
   -0.09     0       0   -0.02       0     -0.01 -0.01 -0.01  meaning: product
    -0.1     0       0   -0.01   -0.01     -0.01  0.01 -0.03  meaning: project
    0.07     0    0.01       0       0      0.01 -0.01  0.02  meaning: projectile
    0.14     0       0    0.02       0      0.03  0.03     0  meaning: promised
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  meaning: proof
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: proposed
   -0.16     0   -0.02       0       0     -0.03 -0.01 -0.01  meaning: proposition
   -0.14     0   -0.02       0   -0.01     -0.01     0 -0.02  meaning: protected
   -0.04 -0.01       0       0    0.01     -0.02     0 -0.01  meaning: protector
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  meaning: proved
       0     0   -0.02    0.02    0.02     -0.02  0.03 -0.03  meaning: provided
   -0.31 -0.03       0   -0.02   -0.06      0.02  0.02 -0.07  meaning: provider
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: purchased
    0.34  0.05       0       0    0.05         0     0  0.05  meaning: purchaser
   -0.28     0    0.01   -0.06       0     -0.05 -0.02 -0.03  meaning: purpose
     0.1  0.02       0       0    0.02     -0.01     0  0.02  meaning: putter
    0.08     0    0.01       0       0      0.01 -0.01  0.03  meaning: question
   -0.59     0       0   -0.09   -0.07     -0.02     0 -0.09  meaning: rank
   -0.08     0       0   -0.01       0     -0.01 -0.01     0  meaning: rare
     0.1  0.02       0       0    0.02         0     0  0.02  meaning: rarely
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  meaning: reader
   -0.26     0   -0.03   -0.01   -0.05      0.01 -0.01 -0.03  meaning: reason
    0.17     0       0    0.03       0      0.03  0.05 -0.02  meaning: received
    0.59   0.1       0       0     0.1         0  0.03  0.07  meaning: receiver
    0.04     0       0    0.01    0.07     -0.06 -0.02  0.03  meaning: recipient
   -0.13     0   -0.02       0       0     -0.02     0 -0.02  meaning: record
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: recorder
   -0.13     0   -0.01   -0.01       0     -0.02 -0.01 -0.02  meaning: reduced
    0.03     0       0       0       0         0     0     0  meaning: regarder
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  meaning: regards
    0.14  0.02       0       0    0.02         0  0.02     0  meaning: rejecter
    0.04     0       0    0.01       0      0.01  0.01 -0.01  meaning: removed
    0.15  0.02       0       0    0.04     -0.02  0.01  0.01  meaning: removing
   -0.14 -0.02       0       0   -0.02         0 -0.05  0.02  meaning: replier
   -0.03     0       0       0       0         0     0     0  meaning: report
   -0.06     0       0   -0.01   -0.01         0  0.02 -0.03  meaning: reported
    0.22  0.03       0       0    0.03         0  0.02  0.01  meaning: reporter
   -0.27 -0.04       0       0       0     -0.04 -0.01 -0.03  meaning: requirer
   -0.21 -0.03       0       0   -0.03         0     0 -0.03  meaning: resister
    0.11  0.02       0       0       0      0.02     0  0.02  meaning: respected
    0.03     0       0       0       0         0     0     0  meaning: respecter
    0.32     0       0    0.05       0      0.05  0.02  0.03  meaning: response
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  meaning: result
    0.07     0    0.01       0       0      0.01     0  0.01  meaning: reviewed
     0.2  0.03       0       0    0.03         0  0.01  0.02  meaning: reviewer
    0.16  0.03       0       0    0.03         0     0  0.03  meaning: risking
    0.35     0       0    0.06       0      0.06  0.02  0.04  meaning: role
    0.25  0.02    0.02       0    0.02      0.02     0  0.04  meaning: rule
    0.28  0.03    0.02       0    0.03      0.02     0  0.05  meaning: s
   -0.19 -0.03       0       0   -0.03         0 -0.01 -0.02  meaning: sayer
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  meaning: schedule
   -0.03     0       0       0       0         0     0     0  meaning: scheduled
    0.09     0    0.01       0       0      0.01 -0.01  0.03  meaning: search
   -0.09     0   -0.05    0.04   -0.02      0.01 -0.03  0.01  meaning: second
   -0.35     0   -0.01   -0.05       0     -0.05 -0.01 -0.05  meaning: secondary
    0.16     0       0    0.03    0.03         0  0.03     0  meaning: seeming
    0.13     0       0    0.02       0      0.02  0.01  0.01  meaning: seer
    0.38     0       0    0.06    0.05      0.01     0  0.06  meaning: seller
    0.04  0.01       0       0       0      0.01  0.05 -0.04  meaning: sender
    0.65     0    0.01    0.09    0.05      0.06   0.1     0  meaning: sent
   -0.03     0       0       0       0         0     0     0  meaning: seondary
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  meaning: seperated
   -0.12     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  meaning: served
    0.13  0.02       0       0       0      0.02  0.02     0  meaning: setter
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  meaning: setting
   -0.38     0   -0.04   -0.02   -0.02     -0.04     0 -0.06  meaning: shared
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: shooter
    0.05 -0.02       0    0.03   -0.02      0.03     0  0.01  meaning: shower
    0.13     0       0    0.02    0.02         0  0.02     0  meaning: signer
   -0.04     0       0       0       0     -0.01     0 -0.01  meaning: skill
   -0.12     0   -0.02       0       0     -0.02     0 -0.02  meaning: sold
       0     0    0.03   -0.03       0         0 -0.06  0.06  meaning: source
       0  0.04       0   -0.04       0         0  0.03 -0.03  meaning: speaker
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: specific
   -0.17 -0.03       0       0   -0.03         0     0 -0.03  meaning: speculator
   -0.31 -0.05       0       0   -0.05         0     0 -0.05  meaning: spender
   -0.14     0   -0.01   -0.01       0     -0.02     0 -0.02  meaning: spoils
   -0.29     0       0   -0.05       0     -0.04 -0.01 -0.04  meaning: start
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: starter
    0.06     0       0    0.01       0      0.01  0.01     0  meaning: starting
   -0.08     0       0   -0.01   -0.01     -0.01  0.02 -0.03  meaning: state
    0.06  0.02   -0.01       0   -0.01      0.02     0  0.01  meaning: stimulus
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  meaning: student
    0.35     0    0.07   -0.02   -0.03      0.09  0.01  0.04  meaning: subject
   -0.28     0   -0.04       0   -0.04         0     0 -0.04  meaning: surprised
    0.03     0       0       0       0         0     0     0  meaning: taken
    0.13  0.02       0       0    0.02         0     0  0.02  meaning: talker
     0.3     0    0.05       0       0      0.05     0  0.05  meaning: target
   -0.17 -0.03       0       0       0     -0.03     0 -0.03  meaning: targeter
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  meaning: task
   -0.08 -0.01       0       0       0     -0.01     0 -0.01  meaning: taxer
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  meaning: taxpayer
    0.13  0.03       0   -0.01    0.02         0  0.03     0  meaning: teller
   -0.12     0   -0.02       0   -0.02         0     0 -0.02  meaning: tended
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  meaning: text
    0.32     0    0.05       0    0.05         0     0  0.05  meaning: thanked
    0.59  0.09       0       0    0.09         0  0.02  0.07  meaning: thanker
    0.22  0.02    0.03   -0.01       0      0.04 -0.01  0.04  meaning: that
    0.44  0.01    0.03    0.03    0.04      0.03  0.02  0.05  meaning: the
   -0.43 -0.02    0.04    -0.1   -0.05     -0.02  0.01 -0.08  meaning: theme
    0.17  0.05   -0.03    0.01   -0.01      0.04  0.07 -0.04  meaning: thing
    0.11  0.02       0       0       0      0.02     0  0.02  meaning: things
   -0.25 -0.03   -0.01       0   -0.04         0 -0.02 -0.02  meaning: thinker
    0.05     0    0.01       0       0      0.01 -0.01  0.01  meaning: thought
    0.38     0    0.06       0       0      0.06     0  0.06  meaning: tied
   -0.11     0       0   -0.02       0     -0.02     0 -0.02  meaning: time
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  meaning: title
    0.15     0    0.01    0.02   -0.04      0.06  0.04 -0.02  meaning: to
   -0.01 -0.01    0.03   -0.02       0         0     0     0  meaning: topic
    0.19     0       0    0.03       0      0.03  0.03     0  meaning: towards
    0.04     0    0.01       0       0      0.01     0  0.01  meaning: transacted
    0.03     0       0       0       0         0     0     0  meaning: transactor
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  meaning: transporter
    0.24     0    0.02    0.02       0      0.04     0  0.04  meaning: tried
    0.14     0    0.02       0       0      0.02 -0.01  0.03  meaning: two
   -0.24     0   -0.03   -0.01   -0.02     -0.02     0 -0.04  meaning: type
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: used
    0.13  0.02       0       0    0.02         0  0.03     0  meaning: user
   -0.08     0   -0.01       0       0     -0.01 -0.01     0  meaning: usually
    0.01     0       0       0       0         0 -0.04  0.05  meaning: utterance
    0.01     0   -0.04    0.04   -0.02      0.02     0     0  meaning: value
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: venue
   -0.17     0   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  meaning: victim
    0.21     0    0.03       0    0.03         0  0.03     0  meaning: viewer
    0.13  0.02       0       0       0      0.02     0  0.02  meaning: violator
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  meaning: volitional
   -0.19 -0.03       0       0   -0.03         0 -0.02 -0.01  meaning: voters
   -0.18     0       0   -0.02       0     -0.03     0 -0.03  meaning: war
    0.07  0.01       0       0       0      0.01     0  0.01  meaning: warmonger
   -0.13     0   -0.03    0.01       0     -0.02 -0.01 -0.01  meaning: what
    0.08     0    0.01       0       0      0.01 -0.02  0.03  meaning: where
    0.06     0       0    0.01       0      0.01     0  0.01  meaning: which
    0.13     0       0    0.02       0      0.02     0  0.02  meaning: whole
   -0.09 -0.01       0       0   -0.01         0 -0.01     0  meaning: winner
   -0.19     0   -0.01   -0.02       0     -0.03 -0.02 -0.01  meaning: with
   -0.14 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: worker
   -0.12     0       0   -0.02   -0.02         0     0 -0.02  meaning: worth
    0.06  0.01       0       0    0.01         0  0.01     0  meaning: writer
   -0.26     0   -0.04       0       0     -0.04 -0.03 -0.01  meaning: written
   -0.12     0       0   -0.02       0     -0.02     0 -0.02  meaning: yield
   -0.29     0   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  rate: explicit = 0
   -0.02 -0.03   -0.01    0.03       0     -0.01  0.01 -0.01  rate: explicit = 1
    0.22  0.01   -0.02    0.05    0.02      0.02  0.02  0.01  rate: explicit = 2
    0.64  0.07   -0.08    0.12    0.06      0.04  0.08  0.02  rate: explicit = 3
    0.98  0.11   -0.12    0.16    0.15      0.01  0.09  0.07  rate: explicit = 4
    1.25  0.11    -0.1    0.19    0.17      0.03  0.13  0.07  rate: explicit = 5
    1.47  0.13   -0.07    0.17    0.17      0.07  0.14   0.1  rate: explicit = 6
    1.54  0.19   -0.08    0.14    0.18      0.07  0.17  0.08  rate: explicit = 7
   -0.14 -0.01       0   -0.02   -0.01     -0.01     0 -0.02  rate: explicit with the verb = 0
   -0.03 -0.01       0    0.01    0.02     -0.02     0     0  rate: explicit with the verb = 1
    0.04 -0.01   -0.02    0.04    0.03     -0.02     0  0.01  rate: explicit with the verb = 2
   -0.14 -0.05   -0.05    0.08   -0.02         0     0 -0.02  rate: explicit with the verb = 3
    0.03 -0.06   -0.08    0.15   -0.03      0.03     0     0  rate: explicit with the verb = 4
    0.25 -0.04   -0.11    0.18    0.02      0.02     0  0.04  rate: explicit with the verb = 5
    0.24 -0.07   -0.07    0.18    0.01      0.03     0  0.04  rate: explicit with the verb = 6
     0.3 -0.08   -0.04    0.17       0      0.05     0  0.05  rate: explicit with the verb = 7
   -0.14 -0.01       0   -0.02   -0.01     -0.01     0 -0.02  rate: incorporated = 0
   -0.25     0   -0.01   -0.03   -0.02     -0.02     0 -0.04  rate: incorporated = 1
   -0.38     0   -0.02   -0.03   -0.02     -0.04     0 -0.06  rate: incorporated = 2
   -0.29     0   -0.01   -0.03   -0.02     -0.03 -0.02 -0.02  rate: instances = 0
   -0.21     0       0   -0.03   -0.04      0.01 -0.03     0  rate: instances = 1
   -0.13  0.03   -0.03   -0.02   -0.02         0 -0.02     0  rate: instances = 2
   -0.25 -0.01    0.02   -0.05   -0.04         0 -0.02 -0.02  rate: instances = 3
   -0.39 -0.04    0.07   -0.09    0.01     -0.07 -0.05 -0.01  rate: instances = 4
   -0.72 -0.03    0.07   -0.16    0.01     -0.13 -0.08 -0.04  rate: instances = 5
       0 -0.04    0.03    0.01   -0.02      0.02 -0.03  0.03  role: A0
   -0.02  0.02   -0.05    0.03   -0.09      0.09  0.01 -0.01  role: A1
   -0.14     0   -0.03       0    0.12     -0.14  0.04 -0.06  role: A2
   -0.35     0    0.01   -0.07    0.02     -0.08 -0.01 -0.05  role: A3
    0.09     0       0    0.01   -0.08      0.09 -0.07  0.08  role: A4
   -0.15     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  role: A5
    -0.1     0       0   -0.02       0     -0.02     0 -0.02  role: A8
   -0.19     0       0   -0.03       0     -0.03     0 -0.03  role: A9
   -0.86 -0.01   -0.04   -0.09   -0.06     -0.08 -0.07 -0.07  role: any
   -0.23 -0.01    0.01   -0.04   -0.01     -0.02     0 -0.04  role: class ability
   -0.05 -0.02   -0.07    0.08   -0.06      0.05     0 -0.01  role: class ability-with-agent
   -0.07     0   -0.04    0.02       0     -0.01     0 -0.01  role: class actrel
    0.29  0.03    0.07   -0.06    0.03      0.02     0  0.05  role: class attribute
    0.14     0       0    0.02       0      0.02     0  0.02  role: class attribute-with-owner
   -0.12 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  role: class business-or-bank-account
    0.15     0   -0.01    0.03    0.03     -0.01     0  0.02  role: class consultant
     0.3  0.14   -0.02   -0.08    0.06     -0.02     0  0.05  role: class deverbal
    0.15     0   -0.01    0.03       0      0.02     0  0.02  role: class discourse-connective-2-is-subtype-of-1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  role: class discourse-connective-if-then
   -0.03     0       0       0       0         0     0     0  role: class discourse-connective-when
   -0.48     0   -0.04   -0.04   -0.04     -0.04     0 -0.08  role: class environment
   -0.16     0   -0.01   -0.02   -0.03      0.01     0 -0.03  role: class group
   -0.13 -0.02       0       0       0     -0.02     0 -0.02  role: class have
   -0.23 -0.03       0   -0.01   -0.03     -0.01     0 -0.04  role: class interest-bearing-security-e.g.-a-bond
    0.13     0    0.02       0    0.02         0     0  0.02  role: class issue
   -0.11  0.02   -0.01   -0.02       0     -0.02     0 -0.02  role: class job
    0.03     0       0       0       0         0     0     0  role: class nomadj-active
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  role: class nomadj-expert
   -0.04 -0.02   -0.01    0.02   -0.02      0.02     0 -0.01  role: class partitive-part
   -0.06 -0.03    0.02       0    0.01     -0.02     0 -0.01  role: class share
    0.13     0    0.02       0       0      0.02     0  0.02  role: class trade
   -0.14     0   -0.02       0       0     -0.02     0 -0.02  role: class type
    0.19     0       0    0.04    0.03         0     0  0.03  role: class version
   -0.48 -0.08    0.02   -0.01   -0.06     -0.02     0 -0.08  role: class work-of-art
   -0.29     0       0   -0.05       0     -0.05     0 -0.05  role: function 
    0.11     0       0    0.02    0.02         0     0  0.02  role: function ADJ
   -0.19     0       0   -0.03       0     -0.03 -0.03     0  role: function ADV
    0.08     0       0    0.01   -0.02      0.03 -0.06  0.07  role: function CAU
    0.01     0       0       0    0.02     -0.01 -0.03  0.03  role: function COM
    0.28     0       0    0.05    0.02      0.02  0.02  0.02  role: function DIR
   -0.02     0       0       0   -0.08      0.08  0.01 -0.01  role: function GOL
    0.11     0       0    0.02   -0.02      0.03     0  0.01  role: function LOC
    0.09     0       0    0.01    0.03     -0.02  0.06 -0.04  role: function MNR
   -0.08 -0.01       0       0   -0.01         0     0 -0.02  role: function PAG
   -0.22     0   -0.04       0    0.06      -0.1 -0.04  0.01  role: function PPT
   -0.24     0       0   -0.04   -0.06      0.02  0.05 -0.09  role: function PRD
   -0.23     0       0   -0.04       0     -0.04 -0.02 -0.02  role: function PRP
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  role: function TMP
    0.01     0       0       0   -0.01      0.01 -0.05  0.05  role: function VSP
   -0.02  -0.1    0.02    0.08       0         0  0.01 -0.01  role: mostly act
   -0.22 -0.01    -0.1    0.08       0     -0.03  -0.1  0.07  role: mostly amount
    0.01  0.03   -0.01   -0.02       0         0  0.02 -0.02  role: mostly asset
   -0.18 -0.01   -0.02       0       0     -0.03 -0.01 -0.02  role: mostly clause
    0.08  0.05   -0.05    0.01    0.02     -0.01  0.02 -0.01  role: mostly message
       0 -0.07    0.09   -0.02   -0.06      0.05 -0.02  0.02  role: mostly organisation
   -0.17     0    0.07   -0.09   -0.06      0.03  0.04 -0.07  role: mostly person
     0.1  0.11   -0.09   -0.01    0.03     -0.01 -0.01  0.03  role: mostly place
    0.02     0   -0.03    0.03       0         0  0.07 -0.07  role: mostly quality
   -0.32 -0.01    0.11   -0.15       0     -0.06 -0.09  0.04  role: mostly thing
   -0.16 -0.01   -0.03    0.01       0     -0.02 -0.01 -0.02  role: mostly time
    0.04     0    0.01       0       0      0.01     0  0.01  role: one of 1
   -0.27 -0.08    0.01    0.03    0.02     -0.06 -0.04     0  role: one of 2
   -0.11  0.05   -0.01   -0.06   -0.02      0.01  0.01 -0.02  role: one of 3
   -0.25 -0.02   -0.05    0.03   -0.01     -0.04 -0.05  0.01  role: one of 4
   -0.27  0.03    0.01   -0.09   -0.05      0.01  0.02 -0.06  role: one of 5

# A first look, without candidates, at how likely a right filler is.
screen: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
   -0.13 -0.03    0.01       0   -0.05      0.03 -0.02     0  context: VB without subject
    0.01  0.04   -0.02   -0.02    0.03     -0.03     0     0  context: VBG without subject
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  context: VBN without subject
     0.1 -0.01       0    0.02    0.02         0  0.02     0  context: VBZ without subject
    -0.2 -0.12    0.07    0.01    0.12     -0.15 -0.01 -0.02  context: a writer or reader is mentioned
   -0.36 -0.07   -0.03    0.05   -0.05         0 -0.06     0  context: active
   -0.02     0    0.02   -0.03   -0.02      0.02  0.03 -0.04  context: adverbial
   -0.23 -0.06    0.03   -0.01   -0.05      0.01 -0.04     0  context: after about
    0.26 -0.05    0.06    0.03   -0.04      0.08 -0.03  0.07  context: after after
   -0.09 -0.01       0   -0.01   -0.01     -0.01     0 -0.01  context: after against
    0.17  0.04       0   -0.01    0.03     -0.01  0.03     0  context: after although
    0.21  0.03    0.02   -0.02   -0.02      0.05     0  0.03  context: after among
    0.81  0.06   -0.02    0.09    0.05      0.08  0.07  0.06  context: after as
    0.42  0.03   -0.03    0.07    0.04      0.03 -0.01  0.08  context: after at
    0.06     0    0.04   -0.03       0      0.01 -0.02  0.03  context: after because
   -0.21 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  context: after before
   -0.22 -0.02       0   -0.01   -0.02     -0.01     0 -0.04  context: after between
   -0.07 -0.01       0       0   -0.01         0 -0.01     0  context: after beyond
   -0.05     0       0       0    0.03     -0.04  0.06 -0.07  context: after by
   -0.03 -0.01   -0.01    0.02   -0.01      0.01     0     0  context: after despite
   -0.15     0   -0.02       0   -0.02     -0.01     0 -0.02  context: after during
    0.13  0.09    0.04    -0.1       0      0.02  0.01  0.01  context: after for
    0.05  0.02    0.04   -0.05    0.01         0     0  0.01  context: after from
     0.1 -0.02       0    0.03    0.04     -0.02  0.02     0  context: after if
   -0.09  -0.1    0.08       0   -0.02      0.01 -0.01 -0.01  context: after in
   -0.17 -0.02       0       0   -0.02         0     0 -0.03  context: after include
    0.02  0.01   -0.03    0.02       0         0     0     0  context: after into
   -0.21 -0.01   -0.01   -0.01    0.04     -0.07 -0.01 -0.03  context: after of
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  context: after off
    0.14  0.08       0   -0.06    0.03     -0.01 -0.01  0.03  context: after on
    0.16  0.02    0.01   -0.01    0.02      0.01 -0.01  0.04  context: after over
   -0.08 -0.01       0       0   -0.01         0 -0.01     0  context: after since
    -0.2 -0.01   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  context: after than
    0.07  0.01   -0.01    0.01    0.04     -0.03  0.01     0  context: after that
   -0.07     0       0   -0.01   -0.01     -0.01 -0.01     0  context: after though
    0.48  0.04    0.02    0.03    0.02      0.05     0  0.08  context: after through
    0.15 -0.01    0.06   -0.03     0.1     -0.07   0.1 -0.07  context: after to
   -0.33 -0.05   -0.02    0.02   -0.04     -0.01     0 -0.05  context: after under
    0.23     0    0.01    0.03    0.05     -0.01     0  0.04  context: after upon
   -0.03     0       0       0       0         0     0     0  context: after when
    0.14 -0.01   -0.03    0.06    0.01      0.01 -0.01  0.03  context: after with
    0.11 -0.01       0    0.02    0.02         0     0  0.02  context: after without
    0.03     0    0.02   -0.01    0.03     -0.03     0  0.01  context: agent
   -0.16     0   -0.04    0.01    0.05     -0.07 -0.02     0  context: apposition
   -0.11     0   -0.02       0   -0.02         0 -0.02     0  context: auxiliary
   -0.11  0.09   -0.12    0.01    0.05     -0.06     0 -0.02  context: bare plural
   -0.19 -0.05    0.02   -0.01    0.06     -0.09     0 -0.03  context: bare singular
   -0.05 -0.01       0    0.01    0.02     -0.03 -0.01     0  context: complement
   -0.39  0.08   -0.11   -0.02    0.01     -0.07 -0.03 -0.04  context: compound
    0.02  0.02   -0.05    0.04   -0.09      0.09     0     0  context: definite plural
    0.13 -0.08    0.04    0.07    0.01      0.01     0  0.02  context: definite singular
   -0.25     0   -0.01   -0.03   -0.01     -0.03 -0.02 -0.02  context: explicit roles = 0
   -0.41  0.01       0   -0.08   -0.01     -0.05 -0.02 -0.05  context: explicit roles = 1
   -0.48  0.04   -0.03   -0.09   -0.02     -0.06 -0.02 -0.06  context: explicit roles = 2
   -0.32  0.03   -0.02   -0.06       0     -0.05 -0.01 -0.05  context: explicit roles = 3
   -0.15 -0.01   -0.03    0.02   -0.08      0.06 -0.07  0.05  context: has A0
   -0.07  0.11   -0.12       0       0     -0.01 -0.05  0.04  context: has A1
   -0.11  0.01   -0.01   -0.03   -0.05      0.03  0.13 -0.15  context: has A2
    0.05  0.03    0.09   -0.12     0.1     -0.09  0.04 -0.03  context: has A3
    -0.1 -0.02    0.02   -0.02    0.01     -0.02 -0.04  0.02  context: has A4
    0.09  0.01   -0.02    0.02    0.02     -0.01     0  0.01  context: has A8
    0.27  0.02    0.02       0    0.03      0.01  0.04     0  context: imperative
    0.08  0.05    0.06    -0.1    0.04     -0.02     0  0.01  context: indefinite singular
   -0.11  0.02   -0.02   -0.02    0.01     -0.03     0 -0.02  context: indirect
   -0.16 -0.07    0.04    0.01    0.01     -0.04     0 -0.03  context: is its own argument
   -0.01  0.14   -0.04    -0.1   -0.03      0.03     0     0  context: kind act
    0.16  0.02    0.03   -0.02    0.02         0     0  0.03  context: kind amount
    0.04 -0.07    0.03    0.05   -0.04      0.04     0  0.01  context: kind asset
    0.01 -0.04    0.07   -0.03   -0.03      0.03     0     0  context: kind message
    -0.2  0.07   -0.04   -0.06   -0.01     -0.02     0 -0.03  context: kind organisation
   -0.03  0.01   -0.13    0.12    0.07     -0.07     0 -0.01  context: kind person
   -0.18 -0.01   -0.01   -0.01    0.02     -0.05     0 -0.03  context: kind place
   -0.03 -0.02    0.05   -0.03   -0.07      0.07     0     0  context: kind quality
   -0.13 -0.12    0.06    0.04   -0.03      0.01     0 -0.02  context: kind thing
   -0.17  0.01       0   -0.04    0.06     -0.09     0 -0.03  context: kind time
    0.24  0.02   -0.03    0.04    0.05     -0.01     0  0.04  context: kind unknown
    0.26  0.01    0.03       0    0.01      0.03  0.04     0  context: marker
   -0.01 -0.04   -0.02    0.06   -0.04      0.04     0     0  context: mentioned before
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  context: modifier
    0.11 -0.02    0.02    0.02   -0.05      0.07     0  0.02  context: object
    0.01 -0.02    0.06   -0.04   -0.02      0.02     0     0  context: oblique
   -0.03 -0.02    0.01    0.01    0.01     -0.01 -0.01  0.01  context: open complement
   -0.25 -0.06   -0.01    0.03   -0.07      0.03 -0.01 -0.03  context: parenthetical
   -0.23  0.02    0.02   -0.08   -0.01     -0.03 -0.04     0  context: passive
   -0.17  0.01    0.05   -0.08   -0.03         0     0 -0.03  context: possessed plural
    -0.1 -0.01   -0.01    0.01   -0.04      0.02     0 -0.02  context: possessed singular
    0.26  0.01    0.05   -0.02    0.03      0.01     0  0.04  context: possessor
       0 -0.03   -0.02    0.05    0.03     -0.03     0     0  context: predicative
   -0.19 -0.04   -0.04    0.05    0.05     -0.07  0.01 -0.04  context: relative
   -0.03   0.1    0.06   -0.17    0.01     -0.02 -0.09  0.09  context: root
   -0.25     0   -0.01   -0.03   -0.01     -0.03 -0.02 -0.02  context: sentence = 0
   -0.18 -0.01    0.03   -0.05       0     -0.03 -0.03     0  context: sentence = 1
       0  0.02    0.04   -0.06    0.01     -0.01 -0.02  0.02  context: sentence = 2
   -0.26 -0.02    0.05   -0.07   -0.02     -0.02 -0.02 -0.02  context: sentence = 3
   -0.36 -0.08    0.06   -0.04   -0.04     -0.01 -0.04 -0.01  context: sentence = 4
   -0.21  -0.1     0.1   -0.03   -0.02     -0.01  0.01 -0.04  context: sentence = 5
   -0.38 -0.17    0.12       0   -0.06         0  0.03 -0.09  context: sentence = 6
    0.07 -0.02   -0.01    0.04   -0.11      0.12  0.04 -0.03  context: subject
   -0.11 -0.09     0.1   -0.03    0.06     -0.08     0 -0.02  context: tag NN
   -0.23  0.09   -0.12   -0.02   -0.07      0.03     0 -0.04  context: tag NNS
   -0.09     0    0.02   -0.03   -0.02         0 -0.02     0  context: tag VB
    0.12 -0.02    0.02    0.02       0      0.02  0.02     0  context: tag VBD
    -0.3  0.03   -0.02   -0.05       0     -0.05 -0.05     0  context: tag VBG
   -0.08  0.01       0   -0.02    0.03     -0.04 -0.01     0  context: tag VBN
    0.05  0.01       0       0    0.01         0  0.01     0  context: tag VBP
   -0.12 -0.03   -0.02    0.03   -0.05      0.03 -0.02     0  context: tag VBZ
    0.46 -0.03    0.21   -0.11   -0.01      0.08  0.09 -0.01  default: there is one
   -0.25     0   -0.01   -0.03   -0.01     -0.03 -0.02 -0.02  human: filled = 0
   -0.36     0   -0.03   -0.03    0.03     -0.09 -0.03 -0.03  human: filled = 1
   -0.08 -0.03   -0.01    0.03    0.11     -0.13     0 -0.01  human: filled = 2
    0.06  -0.1    0.02    0.08    0.15     -0.14  0.04 -0.04  human: filled = 3
    0.12 -0.12    0.08    0.06    0.16     -0.14  0.05 -0.03  human: filled = 4
    0.08 -0.16     0.1    0.08    0.17     -0.16  0.09 -0.08  human: filled = 5
    0.15 -0.18    0.13    0.08    0.17     -0.15  0.14 -0.12  human: filled = 6
    0.46 -0.18    0.16    0.09    0.21     -0.14  0.18 -0.11  human: filled = 7
   -0.09     0    0.01   -0.02   -0.01         0     0 -0.01  human: filled in news = 0
   -0.08 -0.01    0.03   -0.03       0     -0.01     0 -0.01  human: filled in news = 1
   -0.05 -0.01    0.04   -0.04    0.01     -0.01     0 -0.01  human: filled in news = 2
    0.03 -0.02    0.05   -0.02    0.02     -0.01     0     0  human: filled in news = 3
    0.18 -0.02    0.06   -0.01    0.03         0     0  0.03  human: filled in news = 4
    0.35 -0.02    0.07       0    0.05         0     0  0.06  human: filled in news = 5
    0.59 -0.04     0.1    0.04    0.07      0.03     0  0.09  human: filled in news = 6
     0.6 -0.04     0.1    0.04    0.07      0.03     0   0.1  human: filled in news = 7
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: ability.01-n A0
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: access.01 A0
    0.21     0       0    0.03       0      0.03  0.03     0  lexical: account.01 A2
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: account.01-n A1
    -0.2 -0.03       0       0   -0.03         0 -0.02 -0.01  lexical: acquire.01 A0
    -0.1     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: acquire.01 A2
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  lexical: acquire.01 A3
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: acquire.01 A4
    0.32  0.05       0       0    0.05         0     0  0.05  lexical: act.02 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: act.02 A1
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: activity.01-n A0
    0.15     0    0.02       0       0      0.02     0  0.02  lexical: activity.01-n A1
   -0.03     0       0       0       0         0     0     0  lexical: add.02 A0
    -0.1     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: add.02 A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: addition.01-n A2
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: administer.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: administer.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: administer.01 A3
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  lexical: advertise.01 A0
   -0.16     0   -0.03       0       0     -0.03     0 -0.03  lexical: advertise.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: affiliate.01 A0
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: agree.01 A0
   -0.22     0   -0.04       0       0     -0.04     0 -0.04  lexical: agree.01 A1
     0.3     0       0    0.05    0.05         0     0  0.05  lexical: agree.01 A2
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: allocate.01 A0
     0.3     0    0.05       0       0      0.05     0  0.05  lexical: amount.01-n A1
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  lexical: analyze.01 A1
    0.09     0       0    0.01    0.01         0     0  0.01  lexical: analyze.01 A2
   -0.08     0       0   -0.01   -0.01         0 -0.01 -0.01  lexical: announce.01 A2
   -0.21 -0.03       0       0   -0.03         0 -0.01 -0.02  lexical: answer.01 A0
    0.22     0       0    0.04       0      0.04     0  0.04  lexical: answer.01 A1
   -0.03     0   -0.01       0       0     -0.01     0     0  lexical: answer.01 A2
    0.13  0.02       0       0    0.02         0     0  0.02  lexical: appeal.01 A0
   -0.32 -0.05       0       0   -0.05         0     0 -0.05  lexical: apply.01 A0
    0.09     0    0.01       0       0      0.01     0  0.01  lexical: apply.01 A1
    0.09     0       0    0.01    0.01         0  0.02 -0.01  lexical: apply.01 A2
    0.21  0.03       0       0    0.03         0     0  0.03  lexical: appoint.01 A0
   -0.25 -0.04       0       0   -0.04         0     0 -0.04  lexical: approve.01 A0
   -0.09 -0.02       0       0   -0.02         0 -0.02     0  lexical: ask.01 A0
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  lexical: ask.01 A1
    0.16     0       0    0.03    0.03         0  0.03     0  lexical: ask.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: assist.01 A2
   -0.05 -0.01       0       0   -0.01         0     0     0  lexical: associate.01 A0
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: association.01-n A2
    0.07  0.01       0       0    0.01         0  0.02 -0.01  lexical: assume.02 A0
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: assume.02 A2
    0.18  0.03       0       0    0.03         0  0.04 -0.01  lexical: attach.01 A0
    0.17     0    0.03       0       0      0.03     0  0.03  lexical: attach.01 A1
    0.19     0    0.03       0       0      0.03     0  0.03  lexical: attach.01 A2
    0.39  0.06       0       0    0.06         0     0  0.06  lexical: attack.01 A0
    0.09     0    0.01       0   -0.02      0.03     0  0.01  lexical: attack.01 A1
   -0.12 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: attempt.01 A0
    0.19  0.03       0       0    0.03         0  0.02  0.01  lexical: attend.01 A0
    0.24  0.04       0       0    0.04         0     0  0.04  lexical: attend.02 A0
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  lexical: attend.02 A1
    -0.1 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: bar.01 A0
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: bar.01 A2
     0.2  0.03       0       0    0.03         0     0  0.03  lexical: base.01 A0
    0.05  0.01       0       0    0.01         0  0.01     0  lexical: base.02 A0
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: battle.01 A1
   -0.09 -0.02       0       0   -0.02         0 -0.02     0  lexical: begin.01 A0
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  lexical: bid.01 A0
    0.26     0    0.04       0       0      0.04     0  0.04  lexical: bid.01 A1
   -0.15     0       0   -0.02       0     -0.02     0 -0.02  lexical: bid.01 A2
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  lexical: board.01-n A1
    0.23     0       0    0.04    0.04         0  0.04     0  lexical: book.03 A4
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: boost.01 A0
   -0.04     0   -0.01       0       0     -0.01     0     0  lexical: borrow.01 A1
   -0.03     0   -0.01       0       0     -0.01     0     0  lexical: brief.01 A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: broadcast.01 A2
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: broadcast.01 A3
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: broker.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: budget.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: budget.01 A2
    0.19  0.03       0       0    0.03         0     0  0.03  lexical: business.01-n A0
    0.29  0.05       0       0    0.05         0  0.05     0  lexical: buy.01 A0
    0.08     0    0.01       0       0      0.01     0  0.01  lexical: buy.01 A1
    0.06     0       0    0.01    0.01         0 -0.03  0.04  lexical: buy.01 A2
    0.12     0       0    0.02       0      0.02  0.03 -0.01  lexical: buy.01 A3
   -0.09     0       0   -0.01   -0.01         0 -0.01     0  lexical: buy.01 A4
    0.21     0       0    0.03    0.03         0     0  0.03  lexical: buy.03 A2
   -0.03     0       0       0       0         0     0     0  lexical: buy.03 A3
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  lexical: call.01 A0
    0.16  0.03       0       0    0.03         0  0.01  0.02  lexical: call.02 A0
   -0.09     0       0   -0.01   -0.01         0 -0.01 -0.01  lexical: call.02 A2
    0.15  0.02       0       0    0.02         0     0  0.02  lexical: care.03 A0
   -0.03     0       0       0       0         0     0     0  lexical: care.03 A1
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: career.01-n A1
   -0.05     0   -0.01       0   -0.01         0     0 -0.01  lexical: chairman.01-n A1
   -0.03     0       0       0       0         0     0     0  lexical: chairman.01-n A3
    0.13  0.02       0       0    0.02         0     0  0.03  lexical: change.01 A0
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  lexical: change.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: change.01 A2
   -0.32 -0.05       0       0   -0.05         0 -0.01 -0.04  lexical: charge.01 A0
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: charge.01 A1
    0.34     0       0    0.05    0.05         0  0.02  0.03  lexical: charge.01 A2
    0.28     0       0    0.05       0      0.05  0.03  0.01  lexical: charge.01 A3
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: charge.05 A0
   -0.11 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: cheat.02 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: choose.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: claim.01 A2
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: clash.01 A2
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  lexical: close.01 A0
     0.2     0       0    0.03    0.03         0  0.03     0  lexical: close.01 A2
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: collect.01 A2
    0.21     0    0.03       0       0      0.03     0  0.03  lexical: combine.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: come.01 A2
    0.12     0       0    0.02    0.03     -0.01  0.02     0  lexical: come.01 A4
   -0.03     0       0       0       0         0  0.01 -0.01  lexical: comment.01 A1
    0.17     0       0    0.03    0.03         0     0  0.03  lexical: comment.01 A2
    0.37  0.06       0       0    0.06         0     0  0.06  lexical: commit.01 A0
   -0.16     0   -0.03       0   -0.01     -0.01 -0.01 -0.01  lexical: commit.01 A1
   -0.05     0       0   -0.01       0         0     0 -0.01  lexical: communicate.01 A2
    0.26  0.04       0       0    0.04         0     0  0.04  lexical: compensate.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: compensate.01 A1
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  lexical: compete.01 A0
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: compete.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: compete.01 A2
    0.36     0    0.06       0       0      0.06  0.02  0.04  lexical: complain.01 A1
    0.11  0.02       0       0    0.02         0  0.02     0  lexical: complete.01 A0
   -0.06     0   -0.01       0       0     -0.01 -0.01     0  lexical: compromise.01 A1
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: compromise.01 A2
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: conceive.01 A0
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: concern.02 A1
    0.19  0.03       0       0       0      0.03     0  0.03  lexical: conflict.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: conflict.01 A2
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: conglomerate.01-n A2
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: connect.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: connect.01 A1
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  lexical: consider.01 A0
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: consult.01 A2
    0.06  0.01       0       0    0.01         0  0.02 -0.01  lexical: contact.01 A0
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  lexical: continue.01 A0
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: contract.02 A0
   -0.11     0       0   -0.02       0     -0.02     0 -0.02  lexical: contract.02 A1
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: contract.02 A2
   -0.26     0       0   -0.04       0     -0.04     0 -0.04  lexical: contract.02 A3
    0.24  0.04       0       0    0.04         0  0.02  0.01  lexical: control.01 A0
     0.1     0    0.02       0       0      0.02     0  0.02  lexical: control.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: control.01 A2
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: copy.01 A0
   -0.08 -0.01       0       0   -0.01         0 -0.01     0  lexical: correct.01 A0
   -0.16     0   -0.02       0       0     -0.02     0 -0.02  lexical: cost.01 A1
   -0.18     0       0   -0.03       0     -0.03     0 -0.03  lexical: cost.01 A2
    0.57     0       0    0.09    0.09         0     0  0.09  lexical: cost.01 A3
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: cost.01 A4
   -0.03 -0.01       0       0       0     -0.01     0 -0.01  lexical: crash.01 A0
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  lexical: credit.02 A0
    0.06     0       0    0.01   -0.01      0.02     0  0.01  lexical: credit.02 A2
    0.21     0    0.03       0       0      0.03     0  0.03  lexical: customer.01-n A1
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.01  lexical: cut.02 A0
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: cut.02 A2
   -0.03     0       0       0       0         0     0     0  lexical: cut.02 A3
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  lexical: cut.02 A4
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: damage.01 A3
    0.09  0.02       0       0    0.02         0 -0.01  0.03  lexical: decide.01 A0
    0.18     0    0.03       0       0      0.03  0.02  0.01  lexical: decide.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: decide.01 A2
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: decline.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: decline.01 A3
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: decline.01 A4
    0.21  0.03       0       0    0.03         0     0  0.03  lexical: decrease.01 A0
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: decrease.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: decrease.01 A3
     0.2     0       0    0.03       0      0.03     0  0.03  lexical: decrease.01 A4
   -0.34 -0.05       0       0   -0.05         0 -0.01 -0.04  lexical: deliver.01 A0
    0.06     0    0.01       0       0      0.01     0  0.01  lexical: deliver.01 A1
    0.18     0       0    0.03    0.03         0  0.06 -0.03  lexical: deliver.01 A2
   -0.24 -0.04       0       0   -0.04         0     0 -0.04  lexical: demand.01 A0
   -0.11     0       0   -0.02   -0.02         0     0 -0.02  lexical: demand.01 A2
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: deny.01 A2
    0.21     0       0    0.03       0      0.03     0  0.03  lexical: depart.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: deteriorate.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: develop.01 A2
   -0.07 -0.01       0       0       0     -0.01     0 -0.01  lexical: differ.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: differ.01 A2
   -0.11 -0.02       0       0       0     -0.02     0 -0.02  lexical: differ.02 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: differ.02 A2
   -0.03     0       0       0       0         0     0     0  lexical: differ.02 A3
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: direct.01 A1
     0.3     0       0    0.05    0.05         0     0  0.05  lexical: direct.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: direct.01 A3
    0.18     0       0    0.03    0.03         0     0  0.03  lexical: disagree.01 A1
     0.1  0.02       0       0    0.02         0  0.02     0  lexical: disclose.01 A0
   -0.13 -0.02       0       0   -0.02         0 -0.02     0  lexical: discuss.01 A0
     0.2     0    0.03       0       0      0.03  0.01  0.02  lexical: discuss.01 A1
    0.04     0       0    0.01    0.01         0 -0.02  0.02  lexical: discuss.01 A2
     0.1  0.02       0       0    0.02         0     0  0.02  lexical: dispute.01 A0
    0.17     0       0    0.03    0.03         0     0  0.03  lexical: dispute.01 A1
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: dispute.01 A2
    0.15  0.02       0       0    0.02         0     0  0.02  lexical: disseminate.01 A0
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: distribute.01 A0
    0.13     0       0    0.02    0.02         0  0.03 -0.01  lexical: distribute.01 A2
    0.07     0    0.01       0    0.01         0     0  0.01  lexical: division.01-n A1
    0.15     0    0.02       0       0      0.02 -0.01  0.03  lexical: do.02 A1
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: do.02 A2
   -0.03     0       0       0       0         0     0     0  lexical: draw.02 A2
    0.57  0.09       0       0    0.09         0     0  0.09  lexical: earn.01 A0
   -0.12     0       0   -0.02       0     -0.02     0 -0.02  lexical: earn.01 A3
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: economy.01-n A1
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: edit.01 A0
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: edit.01 A1
   -0.08 -0.01       0       0       0     -0.01     0 -0.01  lexical: effect.01-n A0
   -0.13 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: elect.01 A0
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: elect.01 A1
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: elect.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: eliminate.01 A2
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: email.01 A0
    0.19     0       0    0.03    0.03         0     0  0.03  lexical: email.01 A2
    0.05  0.01       0       0    0.02     -0.01 -0.01  0.01  lexical: end.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: end.01 A2
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: engineer.01 A0
   -0.09     0   -0.02       0       0     -0.02     0 -0.02  lexical: engineer.01 A1
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: enroll.01 A0
   -0.13     0   -0.02       0   -0.02         0     0 -0.02  lexical: enroll.01 A1
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: equip.01 A0
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  lexical: err.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: err.01 A1
    0.17     0    0.03       0       0      0.03     0  0.03  lexical: err.01 A2
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: escape.01 A1
    0.31  0.05       0       0    0.05         0  0.02  0.03  lexical: estimate.01 A0
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  lexical: estimate.01 A2
    0.12  0.02       0       0    0.02         0 -0.01  0.03  lexical: evaluate.01 A0
    0.28  0.04       0       0    0.04         0     0  0.04  lexical: exchange.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: exchange.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: exchange.01 A2
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: execute.02 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: executive.01-n A1
   -0.15     0       0   -0.02   -0.02         0     0 -0.02  lexical: executive.01-n A2
   -0.09     0       0   -0.01   -0.01         0     0 -0.01  lexical: executive.01-n A3
    0.07  0.01       0       0    0.01         0     0  0.01  lexical: expand.01 A0
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: expand.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: expand.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: expand.01 A4
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: expect.01 A0
    0.09     0    0.01       0       0      0.01  0.02 -0.01  lexical: expect.01 A1
    0.12     0    0.02       0    0.02         0     0  0.02  lexical: experience.01 A0
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  lexical: experience.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: expert.01-n A2
    0.11     0    0.02       0       0      0.02     0  0.02  lexical: export.01 A1
   -0.14     0       0   -0.02   -0.02         0     0 -0.02  lexical: export.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: express.01 A2
    0.07     0       0    0.01       0      0.01     0  0.01  lexical: extend.01 A4
   -0.03     0       0       0       0         0     0     0  lexical: fail.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: fail.01 A3
   -0.06     0       0   -0.01       0     -0.01     0     0  lexical: fall.01 A2
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  lexical: fall.01 A3
   -0.11     0       0   -0.02       0     -0.02 -0.01     0  lexical: fall.01 A4
   -0.14     0       0   -0.02   -0.02         0     0 -0.02  lexical: family.01-n A2
   -0.11     0   -0.02       0   -0.02         0     0 -0.02  lexical: fear.01 A0
   -0.04     0       0   -0.01       0         0 -0.01     0  lexical: feel.01 A2
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  lexical: fight.01 A0
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: fight.01 A1
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: figure.04 A0
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: figure.04 A1
    0.16     0    0.03       0       0      0.03     0  0.03  lexical: file.01 A1
    0.29     0       0    0.05    0.05         0     0  0.05  lexical: file.01 A2
    0.18  0.03       0       0    0.03         0  0.03     0  lexical: fill.01 A0
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: finance.01 A0
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: finance.01 A1
    0.38     0       0    0.06       0      0.06     0  0.06  lexical: finance.01 A2
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  lexical: finance.01 A3
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.02  lexical: find.01 A0
     0.1     0    0.02       0       0      0.02  0.02     0  lexical: find.01 A1
   -0.15     0       0   -0.02   -0.02         0 -0.02     0  lexical: find.01 A2
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.01  lexical: fine.01 A0
    0.15     0       0    0.02       0      0.02 -0.01  0.03  lexical: fine.01 A3
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: fire.01 A0
    0.12     0    0.02       0       0      0.02 -0.01  0.02  lexical: fire.01 A1
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: fly.01 A0
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: fly.01 A1
    0.22     0       0    0.04    0.04         0     0  0.04  lexical: fly.01 A4
   -0.04     0   -0.01       0       0     -0.01     0     0  lexical: focus.01 A1
   -0.04 -0.01       0       0   -0.01         0 -0.01     0  lexical: follow.01 A0
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: forecast.01 A0
     0.1  0.02       0       0    0.02         0  0.03 -0.01  lexical: form.01 A0
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: fund.01 A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: fund.01 A1
   -0.23     0   -0.04       0       0     -0.04     0 -0.03  lexical: fund.01 A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: fund.01 A3
   -0.03     0       0       0       0         0     0     0  lexical: gain.01 A3
     0.2     0       0    0.03       0      0.03     0  0.03  lexical: gain.01 A4
    0.25  0.04       0       0    0.04         0     0  0.04  lexical: gain.02 A0
    0.21     0       0    0.03       0      0.03     0  0.04  lexical: gain.02 A2
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: gain.02 A3
     0.1     0       0    0.02    0.02         0  0.02     0  lexical: get.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: get.01 A3
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: get.01 A4
   -0.09     0   -0.02       0   -0.02         0 -0.02     0  lexical: get.03 A1
   -0.07 -0.01       0       0   -0.01         0 -0.01     0  lexical: get.05 A0
   -0.03     0       0       0       0         0     0     0  lexical: go.01 A2
   -0.03     0       0   -0.01       0     -0.01 -0.01     0  lexical: go.01 A4
   -0.03     0       0       0       0         0     0     0  lexical: go.02 A1
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  lexical: go.06 A0
   -0.03     0       0       0       0         0     0     0  lexical: go.06 A2
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: govern.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: govern.01 A2
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: group.01-n A1
   -0.13     0       0   -0.02   -0.02         0     0 -0.02  lexical: group.01-n A2
    -0.1 -0.02       0       0       0     -0.02     0 -0.02  lexical: grow.01 A0
   -0.12     0       0   -0.02       0     -0.02     0 -0.02  lexical: grow.01 A2
     0.2     0       0    0.03       0      0.03     0  0.03  lexical: grow.01 A3
    0.17     0       0    0.03       0      0.03     0  0.03  lexical: grow.01 A4
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: gyrate.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: headquarters.01-n A1
   -0.08     0   -0.01       0       0     -0.01 -0.01     0  lexical: hear.01 A1
   -0.13 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: help.01 A0
    -0.1     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: help.01 A1
    0.49     0       0    0.08    0.08         0  0.02  0.06  lexical: help.01 A2
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: hold.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: hold.02 A2
    0.18  0.03       0       0    0.03         0     0  0.03  lexical: honor.01 A0
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: honor.01 A2
    0.05     0    0.01       0    0.01         0     0  0.01  lexical: house.01 A1
   -0.04 -0.01       0       0       0         0     0     0  lexical: hurt.01 A0
    0.11  0.02       0       0    0.02         0     0  0.02  lexical: idea.01-n A0
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: imagine.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: impact.01 A1
    0.09  0.02       0       0    0.02         0 -0.01  0.03  lexical: implement.01 A0
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  lexical: implicate.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: implicate.01 A2
    0.21  0.03       0       0       0      0.03     0  0.03  lexical: import.01 A0
    0.11     0       0    0.02       0      0.02     0  0.02  lexical: import.01 A2
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  lexical: impose.01 A2
   -0.15 -0.02       0       0   -0.02         0 -0.02     0  lexical: include.01 A0
   -0.06 -0.01       0       0   -0.01         0  0.01 -0.02  lexical: increase.01 A0
     0.3     0       0    0.05       0      0.05  0.05     0  lexical: increase.01 A2
    0.15     0       0    0.02       0      0.02  0.03 -0.01  lexical: increase.01 A3
   -0.03     0       0       0       0         0     0     0  lexical: increase.01 A4
    0.15  0.02       0       0    0.02         0     0  0.02  lexical: index.01 A0
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: indicate.01 A2
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  lexical: inform.01 A0
   -0.15     0       0   -0.02   -0.02         0 -0.01 -0.02  lexical: inform.01 A1
   -0.17     0   -0.03       0       0     -0.03     0 -0.02  lexical: inform.01 A2
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: inquire.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: institution.01-n A2
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  lexical: integrate.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: interest.01 A0
    0.16     0    0.03       0    0.03         0     0  0.03  lexical: interest.01 A1
    0.13  0.02       0       0    0.02         0  0.03 -0.01  lexical: interview.01 A0
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: introduce.02 A0
   -0.05     0   -0.01       0       0     -0.01     0     0  lexical: introduce.02 A2
     0.2     0    0.03       0       0      0.03     0  0.04  lexical: invest.01 A1
    0.17  0.03       0       0    0.03         0     0  0.03  lexical: involve.01 A0
   -0.12     0   -0.02       0       0     -0.02 -0.01 -0.01  lexical: involve.01 A2
    0.17  0.03       0       0    0.03         0  0.04 -0.01  lexical: issue.01 A0
     0.1     0       0    0.02    0.02         0  0.02 -0.01  lexical: issue.01 A2
   -0.21 -0.03       0       0   -0.03         0     0 -0.03  lexical: job.01-n A0
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: kid.01 A1
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  lexical: kid.01 A2
    0.05     0    0.01       0    0.01         0     0  0.01  lexical: kidnap.01 A1
    0.03     0       0       0       0         0     0     0  lexical: know.01 A1
   -0.06     0       0   -0.01       0         0 -0.01     0  lexical: know.01 A2
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: lawyer.01-n A1
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: lawyer.01-n A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: lawyer.01-n A4
   -0.12     0   -0.02       0   -0.02         0     0 -0.02  lexical: lead.02 A1
     0.1  0.02       0       0    0.02         0  0.02     0  lexical: let.01 A0
    0.14     0       0    0.02    0.02         0     0  0.02  lexical: license.01 A2
    0.03     0       0       0       0         0     0  0.01  lexical: limit.01 A0
    0.16     0    0.03       0       0      0.03     0  0.03  lexical: limit.01 A1
   -0.16 -0.03       0       0   -0.03         0     0 -0.02  lexical: list.01 A0
    -0.1     0       0   -0.02   -0.02         0     0 -0.01  lexical: list.01 A2
   -0.36 -0.06       0       0   -0.06         0     0 -0.06  lexical: loan.01 A0
   -0.16     0       0   -0.02   -0.02         0     0 -0.02  lexical: loan.01 A2
    0.09     0       0    0.01       0      0.01     0  0.01  lexical: loan.01 A3
   -0.09     0       0   -0.01   -0.01         0     0 -0.01  lexical: loan.01 A4
   -0.11 -0.02       0       0   -0.02         0     0 -0.02  lexical: look.01 A0
    0.11  0.02       0       0    0.02         0     0  0.02  lexical: lose.02 A0
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: lose.02 A1
   -0.17     0       0   -0.03   -0.03         0  0.02 -0.05  lexical: lose.02 A2
    0.35     0       0    0.06       0      0.06     0  0.06  lexical: lose.02 A3
    0.08  0.01       0       0    0.01         0 -0.01  0.03  lexical: love.01 A0
    0.11     0    0.02       0       0      0.02     0  0.02  lexical: love.01 A1
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  lexical: make.01 A0
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: make.01 A2
   -0.13     0       0   -0.02   -0.02         0 -0.01 -0.01  lexical: make.01 A3
   -0.14     0   -0.02       0       0     -0.03     0 -0.02  lexical: manage.01 A1
    0.21     0       0    0.03    0.03         0     0  0.03  lexical: manage.01 A2
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: manage.01 A3
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: market.01 A2
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: measure.01 A0
    0.18     0       0    0.03    0.03         0     0  0.03  lexical: meet.03 A1
    -0.2     0   -0.03       0   -0.03         0     0 -0.03  lexical: meet.03 A1-meeting.01
    0.18     0       0    0.03    0.03         0     0  0.03  lexical: meet.03 A2
   -0.11     0       0   -0.02       0     -0.02     0 -0.02  lexical: meet.03 A8
   -0.12     0       0   -0.02       0     -0.02     0 -0.02  lexical: meet.03 A9
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: merge.01 A0
    0.07     0    0.01       0    0.01         0     0  0.01  lexical: merge.01 A2
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: modify.01 A0
   -0.13 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: move.01 A0
    0.08     0    0.01       0    0.01         0     0  0.01  lexical: move.01 A1
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: move.01 A2
   -0.07 -0.01       0       0   -0.01         0 -0.01     0  lexical: murder.01 A0
    0.12  0.02       0       0    0.02         0  0.02     0  lexical: name.01 A0
   -0.07     0   -0.01       0   -0.01         0 -0.01     0  lexical: name.01 A1
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: name.01 A2
    0.03     0       0       0       0         0 -0.02  0.02  lexical: need.01 A0
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: negotiate.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: news.01-n A0
    0.09  0.01       0       0    0.01         0  0.03 -0.02  lexical: nominate.01 A0
    0.09     0       0    0.01       0      0.01     0  0.02  lexical: nominate.01 A2
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: oblige.02 A0
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: oblige.02 A3
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: occupy.01 A1
   -0.12 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: offer.01 A0
    0.03     0    0.01       0       0      0.01     0  0.01  lexical: offer.01 A1
    0.08     0       0    0.01       0      0.01 -0.01  0.02  lexical: offer.01 A2
    0.29     0       0    0.05    0.05         0  0.06 -0.01  lexical: offer.01 A3
    -0.1     0   -0.02       0   -0.02         0     0 -0.02  lexical: office.02-n A1
    0.29     0       0    0.05    0.05         0     0  0.05  lexical: officer.01-n A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: official.01-n A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: official.01-n A3
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: operate.01 A1
     0.1     0    0.02       0       0      0.02     0  0.02  lexical: opine.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: opine.01 A2
   -0.09     0       0   -0.01   -0.01         0 -0.01 -0.01  lexical: order.01 A1
   -0.25 -0.04       0       0   -0.04         0     0 -0.04  lexical: order.02 A0
    0.19     0    0.03       0       0      0.03     0  0.03  lexical: order.02 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: order.02 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: own.01 A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: participate.01 A2
    -0.1     0   -0.02       0   -0.02         0 -0.01     0  lexical: party.01 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: patent.01 A1
   -0.22 -0.04       0       0   -0.04         0     0 -0.04  lexical: pay.01 A0
    0.18     0       0    0.03       0      0.03  0.02  0.01  lexical: pay.01 A1
    0.15     0       0    0.02    0.02         0     0  0.02  lexical: pay.01 A2
    0.25     0    0.04       0       0      0.04  0.01  0.03  lexical: pay.01 A3
   -0.04     0   -0.01       0       0     -0.01     0     0  lexical: perform.01 A1
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: period.01-n A1
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: petition.01 A2
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: photograph.01 A0
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: photograph.01 A1
    0.05  0.01       0       0    0.01         0     0  0.01  lexical: plan.01 A0
    0.27     0    0.04       0       0      0.04     0  0.04  lexical: plan.01 A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: plan.01 A2
    0.08     0       0    0.01    0.01         0     0  0.01  lexical: plan.01 A3
    0.16  0.03       0       0    0.03         0     0  0.03  lexical: point.02-n A0
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: policy.01-n A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: policy.01-n A2
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: portion.01-n A0
   -0.07     0   -0.01       0       0     -0.01 -0.01     0  lexical: post.01 A1
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  lexical: post.01 A2
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: power.01-n A2
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  lexical: power.01-n A3
     0.1  0.02       0       0    0.02         0  0.02     0  lexical: prepare.01 A0
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: prepare.01 A2
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  lexical: president.01-n A1
    0.39     0       0    0.06    0.06         0     0  0.06  lexical: president.01-n A2
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: president.01-n A3
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: pressure.01 A0
    0.21     0    0.03       0    0.03         0     0  0.03  lexical: pressure.01 A1
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: price.01 A0
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: price.01 A1
    0.19     0       0    0.03       0      0.03     0  0.03  lexical: price.01 A2
   -0.15     0       0   -0.02   -0.03      0.01     0 -0.02  lexical: price.01 A3
   -0.08     0       0   -0.01   -0.01         0 -0.01     0  lexical: print.01 A2
   -0.13     0   -0.02       0   -0.02         0     0 -0.02  lexical: problem.01-n A1
    0.32  0.05       0       0    0.05         0     0  0.05  lexical: process.02 A0
    0.04  0.01       0       0   -0.02      0.03     0  0.01  lexical: produce.01 A0
   -0.04     0       0   -0.01       0         0     0     0  lexical: produce.01 A2
   -0.04     0       0   -0.01       0         0     0     0  lexical: produce.01 A3
    0.14     0    0.02       0       0      0.02     0  0.02  lexical: propose.01 A1
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: propose.01 A3
    -0.1 -0.02       0       0   -0.02         0 -0.01     0  lexical: prosecute.01 A0
     0.2     0       0    0.03       0      0.03  0.04     0  lexical: prosecute.01 A2
   -0.09 -0.02       0       0   -0.01     -0.01 -0.01     0  lexical: protect.01 A0
   -0.13     0   -0.02       0   -0.01     -0.02     0 -0.02  lexical: protect.01 A1
    0.13     0    0.02       0       0      0.02     0  0.03  lexical: protect.01 A2
    0.08     0       0    0.01       0      0.01  0.01     0  lexical: protect.01 A3
    -0.1 -0.02       0       0   -0.02         0 -0.01 -0.01  lexical: prove.01 A0
   -0.08     0       0   -0.01   -0.01         0 -0.01     0  lexical: prove.01 A2
    -0.2 -0.03       0       0   -0.03         0     0 -0.03  lexical: provide.01 A0
    0.15     0       0    0.02       0      0.02 -0.01  0.03  lexical: publish.01 A1
    0.27  0.04       0       0    0.04         0     0  0.04  lexical: purchase.01 A0
    0.16     0    0.03       0       0      0.03     0  0.03  lexical: purchase.01 A1
    0.13     0       0    0.02    0.02         0     0  0.02  lexical: purchase.01 A2
    0.09     0       0    0.01       0      0.01     0  0.01  lexical: purchase.01 A3
    0.07  0.01       0       0    0.01         0  0.01     0  lexical: put.01 A0
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: question.01 A1
    0.04     0       0    0.01    0.01         0 -0.01  0.01  lexical: question.01 A2
   -0.04     0       0   -0.01       0     -0.01 -0.01     0  lexical: raise.01 A4
    0.12     0       0    0.02       0      0.02     0  0.02  lexical: range.01 A4
   -0.03     0       0       0       0         0     0     0  lexical: rank.01 A0
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  lexical: rate.01 A0
    -0.1     0       0   -0.02   -0.02         0     0 -0.02  lexical: rate.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: rate.01 A3
    0.18     0    0.03       0       0      0.03     0  0.03  lexical: rate.01-n A1
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: rate.01-n A3
   -0.07 -0.01       0       0   -0.01         0  0.01 -0.02  lexical: read.01 A0
    0.06     0    0.01       0       0      0.01 -0.01  0.02  lexical: read.01 A1
   -0.08     0       0   -0.01       0     -0.01 -0.01     0  lexical: read.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: realize.02 A2
    0.15     0       0    0.02    0.02         0  0.03 -0.01  lexical: receive.01 A2
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: receive.01 A3
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: record.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: record.01 A1
    0.32     0    0.05       0       0      0.05     0  0.05  lexical: record.02-n A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: record.02-n A3
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: reduce.01 A0
   -0.03     0       0   -0.01       0     -0.01     0     0  lexical: reduce.01 A2
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: reduce.01 A4
    0.18     0       0    0.03    0.03         0 -0.01  0.03  lexical: refuse.01 A2
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: regard.01 A0
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: regard.01 A1
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  lexical: regulate.01 A2
    0.11  0.02       0       0    0.02         0  0.02     0  lexical: reject.01 A0
    -0.1     0       0   -0.02   -0.02         0 -0.02     0  lexical: remain.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: remark.01 A2
    0.35     0       0    0.06       0      0.06  0.07 -0.01  lexical: remove.01 A2
   -0.14 -0.02       0       0   -0.02         0 -0.02 -0.01  lexical: reply.01 A0
    0.12     0       0    0.02       0      0.02  0.02     0  lexical: reply.01 A1
   -0.04     0   -0.01       0       0     -0.01 -0.01     0  lexical: reply.01 A2
     0.3  0.05       0       0    0.05         0  0.03  0.02  lexical: report.01 A0
    0.13     0    0.02       0       0      0.02     0  0.02  lexical: report.01 A1
   -0.12     0       0   -0.02   -0.02         0     0 -0.02  lexical: report.01 A2
    0.22     0    0.04       0       0      0.04     0  0.04  lexical: request.01 A1
    0.28     0       0    0.04    0.04         0     0  0.04  lexical: request.01 A2
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: require.01 A2
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: research.01 A0
    0.13     0    0.02       0       0      0.02     0  0.02  lexical: research.01 A1
    0.14  0.02       0       0    0.02         0     0  0.02  lexical: reserve.01-n A0
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  lexical: resist.01 A0
    0.04     0    0.01       0    0.01         0     0  0.01  lexical: respect.01 A0
    0.14  0.02       0       0       0      0.02     0  0.02  lexical: respect.01 A1
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: respect.01 A2
     0.3  0.05       0       0    0.05         0     0  0.05  lexical: respond.01 A0
   -0.12     0       0   -0.02       0     -0.02     0 -0.02  lexical: respond.01 A1
    0.09  0.01       0       0    0.01         0     0  0.01  lexical: restructure.01 A0
    0.13     0    0.02       0       0      0.02  0.03 -0.01  lexical: result.01 A1
    0.22  0.03       0       0    0.03         0 -0.01  0.04  lexical: review.01 A0
    0.21     0    0.03       0       0      0.03     0  0.03  lexical: review.01 A1
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: review.01 A2
    0.23     0       0    0.04       0      0.04     0  0.04  lexical: review.01 A3
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  lexical: right.01-n A1
    0.17     0       0    0.03       0      0.03     0  0.03  lexical: right.01-n A3
     0.1     0    0.02       0    0.02         0     0  0.02  lexical: right.05 A1
    -0.1     0       0   -0.02       0     -0.02 -0.01 -0.01  lexical: rise.01 A2
   -0.07     0       0   -0.01       0     -0.01 -0.01 -0.01  lexical: rise.01 A3
   -0.13     0       0   -0.02       0     -0.02 -0.01 -0.01  lexical: rise.01 A4
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: risk.01 A0
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: risk.01 A2
   -0.11 -0.02       0       0   -0.01     -0.01     0 -0.02  lexical: rule.01 A0
   -0.13     0   -0.02       0       0     -0.02     0 -0.02  lexical: rule.01 A1
    -0.1     0       0   -0.02       0     -0.02     0 -0.02  lexical: rule.01 A2
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  lexical: rule.01 A3
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  lexical: rumor.02 A0
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: run.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: safety.01-n A2
   -0.18 -0.03       0       0   -0.03         0 -0.03     0  lexical: say.01 A0
    0.03     0       0       0       0         0     0     0  lexical: say.01 A2
   -0.12     0       0   -0.02       0     -0.02 -0.02     0  lexical: say.01 A3
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: scenario.01-n A0
   -0.03 -0.01       0       0   -0.01         0 -0.01     0  lexical: schedule.01 A0
    0.14     0       0    0.02    0.02         0     0  0.02  lexical: sector.01-n A2
   -0.07 -0.01       0       0       0     -0.01     0 -0.01  lexical: secure.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: secure.01 A1
   -0.04     0       0   -0.01   -0.01         0     0 -0.01  lexical: secure.01 A3
   -0.03     0       0       0       0         0     0     0  lexical: secure.02 A0
    0.06  0.01       0       0    0.01         0  0.01     0  lexical: see.01 A0
    0.09     0       0    0.01    0.01         0  0.01     0  lexical: seem.01 A2
    0.11     0       0    0.02    0.02         0     0  0.02  lexical: segment.01-n A2
     0.5  0.08       0       0    0.08         0  0.01  0.07  lexical: sell.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: sell.01 A1
   -0.37     0       0   -0.06   -0.05     -0.01 -0.02 -0.04  lexical: sell.01 A2
    -0.1     0       0   -0.02       0     -0.02 -0.01     0  lexical: sell.01 A3
   -0.22     0       0   -0.03   -0.03         0 -0.01 -0.02  lexical: sell.01 A4
    0.44  0.07       0       0    0.04      0.03  0.03  0.04  lexical: send.01 A0
    0.16     0       0    0.03    0.03         0  0.04 -0.02  lexical: send.01 A2
   -0.05 -0.01       0       0   -0.01         0 -0.01     0  lexical: serve.01 A0
   -0.14     0   -0.02       0       0     -0.02     0 -0.02  lexical: serve.01 A1
    0.23     0       0    0.04    0.04         0 -0.01  0.04  lexical: serve.01 A2
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: serve.02 A2
    0.09  0.01       0       0    0.01         0  0.01     0  lexical: set.01 A0
   -0.05     0       0   -0.01       0     -0.01 -0.01     0  lexical: set.01 A2
    -0.3 -0.05       0       0   -0.05         0     0 -0.05  lexical: share.01 A0
   -0.16     0       0   -0.03   -0.03         0     0 -0.02  lexical: share.01 A2
   -0.16     0       0   -0.02       0     -0.02     0 -0.02  lexical: share.01 A2-share.01
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: share.01 A3
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: sheet.02-n A0
    0.17  0.03       0       0    0.03         0     0  0.03  lexical: ship.01 A0
   -0.06     0       0   -0.01   -0.01         0 -0.01     0  lexical: show.01 A2
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: sign.02 A2
    0.03  0.01       0       0    0.01         0     0  0.01  lexical: signal.01 A0
    0.25     0       0    0.04    0.01      0.03     0  0.04  lexical: signal.01 A2
   -0.11     0   -0.02       0   -0.02         0     0 -0.02  lexical: situation.01-n A0
   -0.03     0       0       0       0         0     0     0  lexical: specialist.01-n A2
    0.22     0       0    0.04    0.04         0     0  0.04  lexical: specialist.01-n A4
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: speculate.01 A0
   -0.18 -0.03       0       0   -0.03         0     0 -0.03  lexical: spend.01 A0
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: spend.01 A1
   -0.15     0       0   -0.02   -0.02         0     0 -0.02  lexical: spend.01 A2
    0.25     0       0    0.04       0      0.04     0  0.04  lexical: spend.01 A3
   -0.03     0       0   -0.01   -0.01         0     0     0  lexical: spend.01 A4
   -0.03     0       0       0       0         0     0     0  lexical: spokesman.01-n A1
   -0.08 -0.01       0       0   -0.01         0 -0.01     0  lexical: start.01 A0
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: state.01 A2
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: stay.01 A2
     0.1  0.02       0       0    0.02         0     0  0.02  lexical: step.01-n A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: step.01-n A2
   -0.26 -0.04       0       0   -0.04         0     0 -0.04  lexical: stock.01-n A0
    0.11     0       0    0.02       0      0.02     0  0.02  lexical: stock.01-n A2
   -0.03     0       0       0       0         0     0     0  lexical: stock.01-n A3
    0.13     0    0.02       0       0      0.02     0  0.02  lexical: study.01 A1
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: study.01 A2
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  lexical: sue.01 A0
    0.19     0    0.02    0.01    0.03         0     0  0.03  lexical: sue.01 A1
   -0.09     0   -0.01   -0.01       0     -0.01     0 -0.01  lexical: sue.01 A2
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: sue.01 A2-lawsuit.01
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: sue.01 A3
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: supply.01 A0
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: supply.01 A1
    0.18     0       0    0.03    0.03         0     0  0.03  lexical: supply.01 A2
   -0.09     0   -0.01       0   -0.01     -0.01     0 -0.01  lexical: support.01 A1
    0.06  0.01       0       0       0      0.01     0  0.01  lexical: surprise.01 A0
   -0.08     0   -0.01       0   -0.01         0     0 -0.01  lexical: surprise.01 A1
    0.15     0    0.02       0    0.02         0     0  0.02  lexical: survey.01 A1
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: survey.01 A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: survive.01 A1
   -0.32 -0.05       0       0   -0.05         0 -0.02 -0.04  lexical: suspend.01 A0
   -0.03     0       0       0       0         0     0     0  lexical: suspend.01 A2
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  lexical: take.01 A2
    0.12  0.02       0       0    0.02         0  0.02     0  lexical: talk.01 A0
   -0.08     0   -0.01       0       0     -0.01  0.02 -0.03  lexical: talk.01 A1
   -0.22     0       0   -0.04   -0.04         0 -0.01 -0.03  lexical: talk.01 A2
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: target.01 A0
   -0.04 -0.01       0       0       0     -0.01     0 -0.01  lexical: tax.01 A0
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: tax.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: tax.01 A3
    0.07  0.01       0       0    0.01         0     0  0.01  lexical: teach.01 A0
   -0.16     0       0   -0.03   -0.03         0     0 -0.03  lexical: teach.01 A2
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  lexical: team.01-n A2
   -0.09 -0.01       0       0   -0.01         0 -0.01     0  lexical: tell.01 A0
    0.33  0.05       0       0       0      0.05     0  0.05  lexical: test.01 A0
     0.1     0    0.02       0       0      0.02     0  0.02  lexical: test.01 A2
     0.1  0.02       0       0    0.02         0     0  0.02  lexical: text.01-n A0
    0.63   0.1       0       0     0.1         0  0.04  0.07  lexical: thank.01 A0
    0.31     0    0.05       0    0.05         0     0  0.05  lexical: thank.01 A1
     0.1     0       0    0.02       0      0.02     0  0.02  lexical: thank.01 A2
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: thing.01-n A2
    0.21  0.03       0       0    0.03         0  0.02  0.01  lexical: think.01 A0
    0.04     0    0.01       0       0      0.01     0  0.01  lexical: think.01 A1
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: think.01 A2
    0.06     0       0    0.01       0      0.01  0.01 -0.01  lexical: threaten.01 A2
   -0.13     0   -0.02       0   -0.02         0     0 -0.02  lexical: time.01-n A0
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  lexical: time.01-n A2
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: total.01-n A1
   -0.33 -0.05       0       0   -0.05         0     0 -0.05  lexical: trade.01 A0
   -0.08     0   -0.01       0       0     -0.01  0.03 -0.04  lexical: trade.01 A1
    -0.1     0       0   -0.02   -0.02         0     0 -0.01  lexical: trade.01 A2
    -0.3     0   -0.05       0   -0.03     -0.01     0 -0.05  lexical: trade.01 A3
    0.18     0       0    0.03    0.03         0     0  0.03  lexical: trade.01 A3-trader.01
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  lexical: trade.01 A4
    0.09     0    0.01       0       0      0.01     0  0.01  lexical: transact.01 A1
    0.07     0       0    0.01    0.01         0     0  0.01  lexical: transact.01 A2
    0.29     0       0    0.05       0      0.05     0  0.05  lexical: transact.01 A3
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: transplant.01 A0
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  lexical: transplant.01 A2
    0.07     0       0    0.01       0      0.01     0  0.01  lexical: transport.01 A2
    0.16     0       0    0.03       0      0.03     0  0.03  lexical: transport.01 A3
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  lexical: trouble.01 A0
     0.4  0.06       0       0    0.06         0  0.02  0.04  lexical: try.01 A0
    0.23     0       0    0.04       0      0.04     0  0.04  lexical: try.01 A2
    -0.1     0   -0.02       0   -0.02         0     0 -0.02  lexical: try.02 A1
    0.16     0       0    0.03       0      0.03     0  0.03  lexical: try.02 A2
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: try.02 A2-case.01
    0.53 -0.04    0.03    0.09    0.02      0.06  0.05  0.03  lexical: under $
   -0.38 -0.02   -0.03   -0.01   -0.03     -0.03     0 -0.06  lexical: under %
   -0.31 -0.05    0.02   -0.02   -0.05         0 -0.01 -0.04  lexical: under 's
   -0.18     0   -0.02   -0.01   -0.01     -0.02     0 -0.03  lexical: under abandon
   -0.09     0       0   -0.01   -0.01     -0.01 -0.01     0  lexical: under able
   -0.08     0   -0.01       0       0     -0.01 -0.01     0  lexical: under about
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under account
     0.1  0.05   -0.02   -0.02    0.02     -0.01     0  0.02  lexical: under acquire
     0.1  0.02       0       0    0.02         0  0.02     0  lexical: under acquisition
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  lexical: under activity
   -0.11 -0.01       0   -0.01   -0.02         0     0 -0.02  lexical: under add
   -0.03 -0.02    0.03   -0.02   -0.03      0.02 -0.03  0.02  lexical: under admit
    0.13     0       0    0.02    0.02         0     0  0.02  lexical: under advantage
   -0.03     0   -0.01    0.01    0.01     -0.02  0.01 -0.01  lexical: under agreement
   -0.09     0       0   -0.01   -0.01         0 -0.01     0  lexical: under allow
    0.58  0.01    0.05    0.03    0.04      0.05  0.02  0.07  lexical: under amount
    0.05  0.02   -0.01       0    0.02     -0.01 -0.01  0.02  lexical: under announce
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: under anyone
   -0.12 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  lexical: under appeal
     0.3  0.01    0.02    0.01    0.01      0.04  0.01  0.04  lexical: under appear
    0.21 -0.02    0.03    0.02   -0.02      0.06  0.03  0.01  lexical: under apply
   -0.04     0       0       0       0         0     0 -0.01  lexical: under approach
   -0.13 -0.03       0    0.01   -0.04      0.02     0 -0.02  lexical: under approve
   -0.09     0   -0.01   -0.01       0     -0.01     0 -0.01  lexical: under area
   -0.04     0   -0.01       0       0         0     0 -0.01  lexical: under argue
   -0.13 -0.01       0       0   -0.02         0     0 -0.02  lexical: under arise
    -0.2 -0.02       0   -0.01   -0.02     -0.01     0 -0.03  lexical: under assume
    0.05  0.02   -0.01       0    0.03     -0.03     0  0.01  lexical: under attribute
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  lexical: under average
    0.13  0.02       0       0    0.02         0     0  0.02  lexical: under avert
   -0.04     0       0       0       0         0     0 -0.01  lexical: under avoid
   -0.12 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under backlog
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  lexical: under bar
   -0.04 -0.02       0    0.02       0     -0.01     0 -0.01  lexical: under base
   -0.03 -0.01       0       0   -0.01         0     0 -0.01  lexical: under battle
    0.02   0.1   -0.12    0.02       0         0  0.03 -0.02  lexical: under be
   -0.17 -0.02       0   -0.01       0     -0.03     0 -0.03  lexical: under beat
    0.23     0   -0.01    0.04    0.02      0.01     0  0.04  lexical: under become
    0.04 -0.03    0.01    0.02       0      0.01  0.02 -0.02  lexical: under begin
   -0.03     0       0       0       0     -0.01 -0.01     0  lexical: under believe
    0.13  0.02       0       0    0.02         0     0  0.02  lexical: under benefit
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: under better
    0.07  0.02       0       0    0.02         0  0.02 -0.01  lexical: under bid
    0.25  0.01       0    0.03    0.01      0.03  0.04     0  lexical: under bill
   -0.06     0       0       0   -0.01         0     0 -0.01  lexical: under blame
    0.03 -0.02    0.03       0   -0.02      0.02     0     0  lexical: under bond
   -0.19 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  lexical: under booklet
    0.15 -0.02    0.06   -0.01       0      0.03     0  0.02  lexical: under boost
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: under breach
   -0.12 -0.03    0.02       0   -0.01     -0.01     0 -0.02  lexical: under break
   -0.22 -0.02   -0.01       0   -0.03     -0.01     0 -0.03  lexical: under bring
    0.16  0.01    0.02       0       0      0.03     0  0.03  lexical: under build
   -0.01 -0.01   -0.02    0.03    0.02     -0.02     0     0  lexical: under buy
   -0.06     0       0       0   -0.01         0     0 -0.01  lexical: under calculate
    0.35  0.03       0    0.03    0.06     -0.01     0  0.06  lexical: under call
   -0.09 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  lexical: under ceiling
    0.17     0    0.03       0   -0.01      0.04     0  0.03  lexical: under center
   -0.05     0       0       0       0     -0.01     0 -0.01  lexical: under chairman
   -0.05  0.01   -0.01   -0.01    0.01     -0.01     0 -0.01  lexical: under change
   -0.07 -0.01   -0.01    0.01   -0.03      0.02 -0.02  0.01  lexical: under charge
   -0.24 -0.01   -0.03       0   -0.03     -0.01     0 -0.04  lexical: under cite
    0.24  0.02   -0.01    0.03    0.05     -0.01 -0.01  0.05  lexical: under claim
    0.08  0.01       0       0    0.01         0     0  0.01  lexical: under climb
    0.09 -0.03    0.06   -0.02   -0.03      0.05     0  0.01  lexical: under close
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: under collapse
   -0.06     0       0   -0.01   -0.01         0     0 -0.01  lexical: under combination
   -0.15 -0.02   -0.01       0   -0.02     -0.01     0 -0.02  lexical: under combine
   -0.12  0.01   -0.02   -0.01   -0.02         0 -0.03  0.01  lexical: under come
    0.11  0.03       0   -0.01    0.02         0  0.02     0  lexical: under commodity
   -0.25 -0.01   -0.01   -0.02   -0.02     -0.02 -0.01 -0.03  lexical: under company
    0.09  0.02       0       0    0.01         0     0  0.01  lexical: under compare
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under complain
    0.34 -0.04    0.01    0.08    0.01      0.05 -0.01  0.06  lexical: under complete
   -0.04 -0.02    0.02   -0.01   -0.03      0.02     0 -0.01  lexical: under concern
    0.03 -0.01    0.02   -0.01   -0.02      0.03     0     0  lexical: under conduct
    0.03  0.01       0   -0.01    0.01         0     0     0  lexical: under confirm
    0.14  0.03       0   -0.01    0.03         0     0  0.02  lexical: under connection
   -0.21 -0.02       0   -0.01   -0.03     -0.01     0 -0.03  lexical: under consider
    0.14 -0.01       0    0.03    0.03         0  0.03     0  lexical: under contact
   -0.18 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  lexical: under continue
    0.13  0.03   -0.01   -0.01    0.03     -0.01     0  0.02  lexical: under contrast
   -0.31 -0.03       0   -0.02   -0.04     -0.01     0 -0.05  lexical: under cover
   -0.16 -0.01   -0.01       0   -0.02     -0.01     0 -0.03  lexical: under curb
    0.13  0.03       0       0    0.02         0     0  0.02  lexical: under curtail
    0.05 -0.01       0    0.02    0.02     -0.02     0  0.01  lexical: under cut
    0.19     0   -0.01    0.04    0.03         0     0  0.03  lexical: under date
   -0.03 -0.01       0       0       0         0     0     0  lexical: under deal
   -0.03     0    0.01   -0.01   -0.01      0.01     0 -0.01  lexical: under decline
   -0.26 -0.01   -0.01   -0.02   -0.03     -0.01     0 -0.04  lexical: under demand
    0.34  0.04   -0.01    0.02    0.02      0.03     0  0.05  lexical: under deny
   -0.11 -0.01       0       0   -0.01     -0.01     0 -0.02  lexical: under describe
    0.04  0.03   -0.02       0   -0.01      0.02     0  0.01  lexical: under deserve
    0.12  0.03       0   -0.01       0      0.02     0  0.02  lexical: under develop
    -0.1 -0.01       0       0   -0.01         0     0 -0.02  lexical: under difference
    0.16     0   -0.01    0.03    0.03         0     0  0.03  lexical: under director
    0.04 -0.01    0.02       0   -0.01      0.02     0  0.01  lexical: under discharge
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: under disclose
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: under discourage
     0.1  0.03   -0.01   -0.01    0.02     -0.01     0  0.02  lexical: under discuss
   -0.18 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.03  lexical: under distribute
    0.16  0.05   -0.04    0.01    0.04     -0.02  0.01  0.01  lexical: under do
    0.18 -0.02    0.03    0.02       0      0.03     0  0.03  lexical: under dominate
    0.04  0.01       0       0    0.01         0     0  0.01  lexical: under double
   -0.08 -0.03    0.02   -0.01   -0.03      0.01     0 -0.01  lexical: under down
   -0.24 -0.03       0   -0.01   -0.03         0 -0.01 -0.03  lexical: under drive
    0.37  0.03    0.01    0.01    0.07     -0.01     0  0.06  lexical: under drop
   -0.15 -0.01       0   -0.01       0     -0.02     0 -0.02  lexical: under due
   -0.18 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.03  lexical: under earn
   -0.05 -0.02    0.01       0    0.01     -0.02     0 -0.01  lexical: under ease
    0.14     0       0    0.02   -0.01      0.03  0.02     0  lexical: under effort
     0.1 -0.02   -0.01    0.05   -0.01      0.03     0  0.02  lexical: under eliminate
   -0.13 -0.01   -0.01   -0.01   -0.01     -0.01     0 -0.02  lexical: under encourage
    0.19  0.03   -0.01    0.01    0.02      0.01 -0.01  0.04  lexical: under end
    0.07  0.01       0       0    0.01         0  0.03 -0.02  lexical: under enjoy
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: under estimate
   -0.12     0   -0.01   -0.01       0     -0.02     0 -0.02  lexical: under evolve
    0.41  0.05       0    0.01    0.05      0.01  0.02  0.04  lexical: under exchange
    0.19     0    0.03       0       0      0.03     0  0.03  lexical: under execute
    -0.1     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  lexical: under executive
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: under expand
   -0.01 -0.04    0.02    0.01       0         0 -0.02  0.01  lexical: under expect
   -0.06 -0.01       0       0       0         0 -0.01     0  lexical: under experience
    0.04     0    0.01   -0.01    0.01     -0.01     0  0.01  lexical: under expire
    0.14 -0.01    0.06   -0.03   -0.03      0.05     0  0.02  lexical: under extend
   -0.08 -0.01       0       0       0     -0.01     0 -0.01  lexical: under face
   -0.16 -0.01   -0.01       0   -0.01     -0.01     0 -0.03  lexical: under fall
   -0.03     0       0       0       0         0     0     0  lexical: under fare
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: under feature
    0.19 -0.01       0    0.05    0.04     -0.01  0.02  0.01  lexical: under fee
   -0.24 -0.02   -0.02       0   -0.02     -0.02 -0.01 -0.03  lexical: under fight
     0.2  0.06   -0.02   -0.01    0.04     -0.01     0  0.03  lexical: under file
    0.05 -0.01       0    0.02    0.01         0     0  0.01  lexical: under finance
    0.03 -0.02    0.01    0.01   -0.04      0.04     0     0  lexical: under find
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: under fine
   -0.06 -0.01       0       0       0     -0.01 -0.01     0  lexical: under firm
    -0.1 -0.01       0   -0.01   -0.01         0     0 -0.01  lexical: under first
    -0.2 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.03  lexical: under focus
    0.08  0.03       0   -0.02    0.02     -0.01 -0.04  0.05  lexical: under follow
    0.07 -0.01   -0.01    0.03    0.02     -0.01     0  0.01  lexical: under force
   -0.22 -0.02   -0.01   -0.01   -0.02     -0.01     0 -0.04  lexical: under form
    0.17 -0.01    0.03       0   -0.01      0.03     0  0.03  lexical: under forward
   -0.08 -0.01       0   -0.01       0     -0.01     0 -0.01  lexical: under fuel
   -0.13 -0.03   -0.01    0.01   -0.03      0.01 -0.02     0  lexical: under fund
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: under funding
    0.31  0.09       0   -0.04    0.01      0.04     0  0.05  lexical: under gain
   -0.17  0.04   -0.03   -0.04    0.04     -0.06  0.02 -0.05  lexical: under get
    0.19  0.06   -0.01   -0.02    0.02      0.01 -0.02  0.05  lexical: under give
    0.11  0.04       0   -0.03   -0.03      0.05 -0.01  0.02  lexical: under go
   -0.09 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under group
    0.18 -0.03    0.07   -0.01   -0.03      0.06     0  0.03  lexical: under grow
   -0.08     0       0       0   -0.01     -0.01     0 -0.01  lexical: under growth
   -0.13 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under halt
   -0.16 -0.01       0   -0.01   -0.01     -0.02 -0.01 -0.01  lexical: under harder
    0.22  0.04    0.01   -0.01    0.05     -0.01     0  0.03  lexical: under have
   -0.27 -0.02   -0.01   -0.02   -0.02     -0.02 -0.02 -0.02  lexical: under help
    0.03  0.03       0   -0.02    0.02     -0.02     0  0.01  lexical: under hit
    0.08  0.04   -0.01   -0.02    0.03     -0.01     0  0.02  lexical: under hold
     0.1     0    0.02   -0.01       0      0.02     0  0.02  lexical: under hop
    0.03  0.02   -0.01   -0.01    0.02     -0.01 -0.03  0.03  lexical: under hope
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  lexical: under idea
    0.07 -0.01    0.03       0   -0.01      0.03 -0.02  0.03  lexical: under identify
   -0.04     0       0       0       0     -0.01     0 -0.01  lexical: under impact
    0.33  0.02    0.03       0    0.02      0.03     0  0.05  lexical: under implication
   -0.06     0       0       0   -0.01         0     0 -0.01  lexical: under imply
    0.07  0.03       0   -0.02   -0.01      0.02     0  0.01  lexical: under impose
   -0.03     0       0       0       0         0     0 -0.01  lexical: under improve
    0.24  0.03   -0.03    0.03    0.05     -0.01     0  0.04  lexical: under include
    0.27 -0.01   -0.02    0.07   -0.01      0.05  0.03  0.01  lexical: under increase
    0.08  0.02   -0.01       0    0.01         0     0  0.02  lexical: under index
     0.2  0.02    0.02       0    0.03         0     0  0.03  lexical: under indicator
    0.21     0    0.04       0       0      0.04     0  0.03  lexical: under insist
   -0.18 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  lexical: under interest
    0.03 -0.01    0.03   -0.01   -0.02      0.02     0  0.01  lexical: under interpret
    0.17  0.03       0   -0.01    0.03         0 -0.01  0.03  lexical: under invest
   -0.03     0   -0.01       0       0     -0.01     0 -0.01  lexical: under investigation
   -0.05     0   -0.01       0       0         0     0 -0.01  lexical: under investment
   -0.13  0.01   -0.03       0       0     -0.02     0 -0.02  lexical: under involve
   -0.15 -0.02   -0.01    0.01   -0.03      0.01  0.02 -0.04  lexical: under issue
    0.14  0.03       0   -0.01    0.03     -0.01     0  0.02  lexical: under jump
   -0.16 -0.02    0.01   -0.02   -0.03      0.01 -0.01 -0.02  lexical: under keep
   -0.05     0   -0.01       0   -0.01         0     0     0  lexical: under kid
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: under kind
   -0.15     0   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  lexical: under know
    0.13  0.03   -0.01       0    0.03     -0.01     0  0.02  lexical: under lack
    0.11  0.02    0.01   -0.01    0.04     -0.02     0  0.02  lexical: under lead
    0.26  0.01       0    0.03    0.07     -0.03     0  0.04  lexical: under leave
    -0.1     0   -0.01       0       0     -0.02 -0.01     0  lexical: under let
    0.38 -0.01   -0.01    0.07    0.07     -0.01  0.07 -0.01  lexical: under letter
    -0.1 -0.01       0   -0.01       0     -0.01     0 -0.02  lexical: under level
   -0.11     0   -0.02       0   -0.02         0     0 -0.02  lexical: under life
    0.15     0    0.03       0   -0.01      0.03  0.03 -0.01  lexical: under like
   -0.21 -0.01   -0.01   -0.02   -0.01     -0.02     0 -0.03  lexical: under limit
   -0.09  0.02   -0.01   -0.03       0     -0.01     0 -0.01  lexical: under line
    0.15  0.02       0       0    0.02         0     0  0.03  lexical: under list
   -0.11     0   -0.01   -0.01       0     -0.01 -0.01 -0.01  lexical: under loan
   -0.07  0.01   -0.02   -0.01       0     -0.01     0 -0.01  lexical: under lose
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  lexical: under majority
    0.05  0.08   -0.04   -0.04    0.04     -0.04 -0.02  0.03  lexical: under make
   -0.05 -0.01       0       0   -0.01         0 -0.01     0  lexical: under maker
   -0.09 -0.01       0   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under market
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  lexical: under measure
   -0.17 -0.02       0       0   -0.03         0     0 -0.03  lexical: under meet
   -0.07 -0.01       0       0   -0.01         0 -0.01     0  lexical: under meeting
   -0.15     0   -0.01   -0.01   -0.02     -0.01     0 -0.02  lexical: under member
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: under men
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  lexical: under model
   -0.11     0   -0.01   -0.01   -0.01         0 -0.01 -0.01  lexical: under more
   -0.03     0       0       0       0         0     0     0  lexical: under move
   -0.04     0       0       0       0         0     0     0  lexical: under name
   -0.16 -0.01       0   -0.01   -0.01     -0.01     0 -0.03  lexical: under narrow
   -0.06     0   -0.01       0       0     -0.01 -0.01     0  lexical: under nation
   -0.03 -0.04   -0.01    0.05    0.03     -0.03 -0.01  0.01  lexical: under need
    -0.2 -0.01   -0.02   -0.01   -0.03     -0.01     0 -0.03  lexical: under note
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under nothing
     0.3 -0.01       0    0.06    0.05     -0.01  0.06 -0.01  lexical: under notify
   -0.11 -0.01   -0.01       0   -0.01     -0.01 -0.01 -0.01  lexical: under number
   -0.04     0       0       0       0         0     0 -0.01  lexical: under objective
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  lexical: under occur
   -0.05  0.04       0   -0.04       0     -0.01     0 -0.01  lexical: under offer
     0.2  0.03   -0.01    0.02    0.03      0.01     0  0.03  lexical: under offset
    -0.2 -0.01   -0.01   -0.01   -0.02     -0.01 -0.01 -0.02  lexical: under one
    0.07 -0.01    0.03   -0.01    0.02     -0.01     0  0.01  lexical: under open
    0.16     0   -0.01    0.03    0.03     -0.01  0.03     0  lexical: under opportunity
   -0.05  0.02   -0.02   -0.02    0.01     -0.02     0 -0.01  lexical: under oppose
    0.12     0   -0.01    0.02    0.03     -0.01  0.05 -0.03  lexical: under order
   -0.11 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under outbreak
   -0.11 -0.01       0       0   -0.01         0     0 -0.02  lexical: under outlaw
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under package
    0.03  0.02   -0.01       0    0.01     -0.01     0  0.01  lexical: under part
    0.14     0    0.03       0    0.02         0     0  0.02  lexical: under partner
    0.66 -0.03   -0.01    0.14   -0.05      0.16  0.03  0.07  lexical: under pay
    0.31  0.02    0.03       0    0.02      0.03     0  0.05  lexical: under payment
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  lexical: under people
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  lexical: under pick
   -0.09 -0.01       0       0   -0.01         0     0 -0.02  lexical: under piece
   -0.28 -0.01   -0.02   -0.02   -0.03     -0.02 -0.04 -0.01  lexical: under plan
   -0.07 -0.01       0       0   -0.01     -0.01     0 -0.01  lexical: under portfolio
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: under pose
   -0.19     0       0   -0.03    0.02     -0.05     0 -0.03  lexical: under post
   -0.14 -0.01   -0.01       0   -0.02         0 -0.01 -0.01  lexical: under power
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  lexical: under practice
    0.11  0.02       0       0    0.02         0     0  0.02  lexical: under prepare
     0.3  0.05   -0.02    0.01    0.06     -0.01     0  0.05  lexical: under president
   -0.21 -0.03       0   -0.01   -0.03         0     0 -0.03  lexical: under prevent
    0.05 -0.02    0.01    0.02   -0.01      0.02 -0.01  0.02  lexical: under price
   -0.08 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  lexical: under print
   -0.03     0   -0.01       0       0         0 -0.01     0  lexical: under problem
   -0.23 -0.02   -0.01       0   -0.02     -0.01 -0.02 -0.02  lexical: under process
    0.06  0.01       0       0    0.01         0     0  0.01  lexical: under produce
   -0.04     0       0   -0.01       0         0     0 -0.01  lexical: under producer
   -0.05     0       0       0       0     -0.01     0 -0.01  lexical: under profit
    0.09  0.02       0       0    0.02         0 -0.01  0.02  lexical: under program
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  lexical: under prohibit
    0.12  0.03   -0.01       0    0.03     -0.01     0  0.02  lexical: under promise
    -0.1 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  lexical: under prompt
   -0.12     0       0   -0.02   -0.03      0.01     0 -0.02  lexical: under propose
    -0.1 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under prosecute
    0.31  0.03    0.03       0    0.03      0.02     0  0.05  lexical: under protect
   -0.03     0       0       0       0         0     0     0  lexical: under prove
     0.1  0.06   -0.02   -0.02    0.03     -0.02     0  0.02  lexical: under provide
   -0.22 -0.02   -0.01   -0.01   -0.03     -0.01     0 -0.03  lexical: under provoke
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  lexical: under purchase
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  lexical: under pursue
    0.08  0.02       0       0    0.02         0     0  0.01  lexical: under push
    0.06  0.02       0   -0.01   -0.02      0.03     0  0.01  lexical: under put
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  lexical: under quarter
    0.13 -0.01   -0.01    0.04   -0.01      0.03  0.05 -0.03  lexical: under question
    0.36  0.03   -0.01    0.04    0.03      0.03 -0.01  0.06  lexical: under raise
    0.09  0.02       0   -0.01    0.01         0     0  0.01  lexical: under range
   -0.29 -0.01   -0.01   -0.02   -0.02     -0.03 -0.01 -0.03  lexical: under rate
    -0.1 -0.02   -0.01    0.02       0     -0.02     0 -0.02  lexical: under reach
    0.12  0.02       0   -0.01    0.02         0 -0.01  0.03  lexical: under read
    0.37 -0.02   -0.01    0.09    0.05      0.01     0  0.06  lexical: under reason
    0.06     0    0.02   -0.01    0.01     -0.01     0  0.01  lexical: under recall
   -0.18     0   -0.02   -0.01   -0.01     -0.02     0 -0.03  lexical: under record
   -0.07     0   -0.01   -0.01       0     -0.01     0 -0.01  lexical: under redeem
   -0.02  0.03   -0.01   -0.02    0.03     -0.03     0     0  lexical: under reduce
   -0.09 -0.01       0       0   -0.01     -0.01     0 -0.01  lexical: under refer
    0.07     0   -0.01    0.03    0.01         0     0  0.01  lexical: under reflect
   -0.15 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.02  lexical: under register
    0.27 -0.02    0.04    0.02   -0.02      0.06     0  0.04  lexical: under reject
     0.2  0.03    0.01   -0.01    0.04     -0.01     0  0.03  lexical: under relate
       0 -0.03    0.01    0.01   -0.01      0.01 -0.01  0.01  lexical: under remain
   -0.08     0       0   -0.01       0     -0.01     0 -0.01  lexical: under remove
    0.08  0.02    0.02   -0.02    0.02     -0.01  0.01     0  lexical: under repay
    0.12  0.01    0.02   -0.01    0.03     -0.01  0.02     0  lexical: under report
    0.03  0.02       0   -0.01    0.02     -0.02     0  0.01  lexical: under represent
   -0.12  0.01   -0.01   -0.02   -0.01     -0.01     0 -0.02  lexical: under requirement
   -0.04     0       0       0       0     -0.01     0     0  lexical: under research
   -0.05     0       0       0   -0.01         0     0     0  lexical: under researcher
    0.29  0.02    0.03       0    0.05         0  0.02  0.03  lexical: under resolution
    0.06     0   -0.01    0.02    0.02     -0.01     0  0.01  lexical: under resolve
    0.09  0.02       0   -0.01    0.02         0     0  0.01  lexical: under response
    0.13  0.01    0.01   -0.01   -0.02      0.04 -0.01  0.03  lexical: under result
    0.17     0    0.03       0       0      0.03     0  0.03  lexical: under retain
   -0.15 -0.04    0.01    0.01   -0.02     -0.01     0 -0.02  lexical: under return
    0.29  0.06    0.02   -0.04    0.04         0  0.02  0.03  lexical: under review
    0.17     0    0.03   -0.01       0      0.03     0  0.03  lexical: under revise
    0.36  0.05    0.02   -0.01    0.04      0.02  0.04  0.02  lexical: under right
    0.09     0    0.02   -0.01    0.02     -0.01     0  0.01  lexical: under ring
    0.58     0    0.02    0.07   -0.02      0.11  0.01  0.08  lexical: under rise
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  lexical: under risk
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: under rumor
   -0.16 -0.01       0   -0.01   -0.01     -0.01     0 -0.02  lexical: under run
     0.2  0.03       0       0    0.06     -0.03 -0.01  0.05  lexical: under sale
   -0.07  0.03   -0.01   -0.04    0.02     -0.03  0.04 -0.05  lexical: under say
    0.36  0.02       0    0.03    0.02      0.03  0.02  0.03  lexical: under schedule
    0.19  0.02    0.02   -0.01   -0.02      0.05     0  0.03  lexical: under section
   -0.18 -0.06       0    0.03   -0.07      0.04 -0.02     0  lexical: under see
    0.25  0.01    0.06   -0.02    0.04         0     0  0.04  lexical: under seek
    0.05     0   -0.01    0.02       0      0.01 -0.01  0.02  lexical: under seem
    0.37  0.07   -0.02    0.01    0.02      0.03 -0.01  0.07  lexical: under sell
    0.03  0.04   -0.02   -0.02    0.04     -0.04     0  0.01  lexical: under send
    0.03 -0.01    0.02       0   -0.01      0.02     0     0  lexical: under series
   -0.03     0       0       0       0         0     0 -0.01  lexical: under serve
    0.12 -0.01       0    0.03    0.03     -0.01  0.02 -0.01  lexical: under service
    0.03 -0.01    0.03   -0.02   -0.01      0.02     0  0.01  lexical: under set
    -0.2 -0.01   -0.01   -0.01   -0.02     -0.01     0 -0.03  lexical: under settle
   -0.16 -0.01   -0.01   -0.01   -0.01     -0.02 -0.01 -0.02  lexical: under share
    0.06 -0.03    0.05   -0.01       0      0.01     0  0.01  lexical: under show
    0.02  0.03   -0.01   -0.02    0.01         0     0     0  lexical: under sign
    0.06 -0.01    0.02       0   -0.01      0.02     0  0.01  lexical: under signal
    0.13     0   -0.01    0.03    0.03     -0.01     0  0.02  lexical: under slow
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: under soar
   -0.11     0   -0.01       0       0     -0.01 -0.01 -0.01  lexical: under software
   -0.08     0       0   -0.01   -0.01     -0.01     0 -0.01  lexical: under some
    0.28  0.03    0.02   -0.01    0.05     -0.01     0  0.04  lexical: under sort
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  lexical: under speak
   -0.12 -0.01       0   -0.01   -0.01         0 -0.01 -0.01  lexical: under speech
   -0.19 -0.01   -0.01   -0.01   -0.01     -0.02     0 -0.03  lexical: under spend
   -0.03     0       0       0       0         0     0     0  lexical: under stand
    0.06 -0.01    0.02       0    0.01         0     0  0.01  lexical: under start
   -0.15 -0.01   -0.01       0       0     -0.02     0 -0.02  lexical: under stem
    0.02     0    0.03   -0.02   -0.02      0.02     0  0.01  lexical: under step
     0.2     0       0    0.04    0.03         0  0.03     0  lexical: under stir
   -0.11 -0.01       0       0   -0.01         0     0 -0.02  lexical: under stock
   -0.31 -0.03       0   -0.02   -0.04     -0.01 -0.01 -0.04  lexical: under stop
    0.03  0.02   -0.01       0    0.01         0  0.03 -0.02  lexical: under stress
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: under study
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under sue
    -0.1 -0.01       0       0   -0.01         0     0 -0.02  lexical: under suffer
   -0.14 -0.01   -0.01       0   -0.01     -0.01     0 -0.02  lexical: under support
    0.22  0.04       0       0    0.04         0     0  0.04  lexical: under survive
   -0.14 -0.01   -0.01   -0.01   -0.01     -0.01 -0.01 -0.01  lexical: under suspend
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  lexical: under swing
   -0.07  0.01   -0.05    0.03       0     -0.01 -0.01     0  lexical: under take
   -0.05  0.01       0   -0.01       0     -0.01     0 -0.01  lexical: under talk
    0.04 -0.02    0.03       0   -0.02      0.03     0  0.01  lexical: under target
    0.07 -0.01    0.03   -0.01   -0.02      0.03     0  0.01  lexical: under team
   -0.11 -0.01       0       0   -0.01         0     0 -0.02  lexical: under technology
   -0.05 -0.02   -0.01    0.02       0     -0.01     0 -0.01  lexical: under tell
   -0.04     0       0       0   -0.01         0     0 -0.01  lexical: under text
     0.1  0.02       0       0    0.02     -0.01  0.02 -0.01  lexical: under thanks
   -0.09 -0.01   -0.01       0   -0.01         0     0 -0.01  lexical: under thing
    0.48 -0.01    0.04    0.05    0.02      0.05  0.03  0.05  lexical: under think
   -0.03     0       0       0       0         0     0     0  lexical: under time
   -0.08  0.01   -0.02       0   -0.01     -0.01     0 -0.01  lexical: under total
   -0.09 -0.01       0       0       0     -0.01     0 -0.02  lexical: under track
     0.4  0.01   -0.01    0.06    0.01      0.05     0  0.06  lexical: under trade
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: under transfer
   -0.05 -0.03   -0.01    0.03   -0.03      0.02     0 -0.01  lexical: under treat
   -0.13     0   -0.01   -0.01       0     -0.02     0 -0.02  lexical: under trigger
    0.42     0    0.04    0.03    0.03      0.03     0  0.07  lexical: under trust
    0.27 -0.02       0    0.06    0.02      0.03  0.03  0.02  lexical: under try
    0.04 -0.01    0.03   -0.02   -0.02      0.02 -0.01  0.02  lexical: under turn
   -0.04     0       0       0       0         0     0     0  lexical: under underwriter
   -0.11 -0.02   -0.01    0.01    0.01     -0.02 -0.03  0.01  lexical: under use
    0.05 -0.01       0    0.02   -0.01      0.01     0  0.01  lexical: under value
   -0.04     0       0       0   -0.01         0     0 -0.01  lexical: under veto
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under victim
   -0.13 -0.02       0       0   -0.01     -0.01     0 -0.02  lexical: under violate
   -0.12 -0.03       0    0.02       0     -0.02 -0.01 -0.01  lexical: under violation
    0.11     0       0    0.02       0      0.02  0.02 -0.01  lexical: under visit
    0.06  0.01       0       0    0.01         0     0  0.01  lexical: under volume
    0.08  0.01       0       0    0.01         0  0.01     0  lexical: under vote
   -0.07  0.01   -0.01   -0.01    0.01     -0.02 -0.01 -0.01  lexical: under want
   -0.03     0       0       0       0         0     0     0  lexical: under watch
   -0.25 -0.03   -0.01       0   -0.03     -0.01 -0.04     0  lexical: under way
    0.12  0.02       0       0    0.02         0     0  0.02  lexical: under weigh
    0.13     0   -0.01    0.03    0.03     -0.01  0.02     0  lexical: under willing
   -0.07 -0.01       0   -0.01   -0.01         0     0 -0.01  lexical: under win
   -0.14 -0.02       0   -0.01   -0.02         0     0 -0.02  lexical: under withdraw
    0.01 -0.01    0.03   -0.01   -0.02      0.02     0  0.01  lexical: under work
   -0.03     0       0       0       0         0     0     0  lexical: under worry
   -0.04     0       0       0       0         0     0     0  lexical: under worth
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: under year
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  lexical: under yield
    0.17  0.03       0       0    0.03         0  0.01  0.02  lexical: use.01 A0
    -0.1     0   -0.02       0       0     -0.02     0 -0.02  lexical: use.01 A1
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  lexical: use.01 A2
   -0.19 -0.03       0       0   -0.03         0 -0.01 -0.02  lexical: value.01 A0
    0.28     0    0.04       0       0      0.04     0  0.04  lexical: value.01 A1
    0.12     0       0    0.02       0      0.02     0  0.02  lexical: value.01 A2
   -0.03     0       0       0       0         0     0     0  lexical: value.01-n A3
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: vary.01 A0
    0.09  0.01       0       0       0      0.01     0  0.01  lexical: violate.01 A0
   -0.12     0   -0.02       0       0     -0.02     0 -0.02  lexical: violate.01 A1
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  lexical: vote.01 A1
   -0.03     0       0       0       0         0     0     0  lexical: walk.01 A1
   -0.04     0       0   -0.01   -0.01         0 -0.01     0  lexical: want.01 A4
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  lexical: war.01 A1
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  lexical: way.01 A0
    0.09     0       0    0.01       0      0.01     0  0.01  lexical: way.01 A1
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: way.01-n A0
    0.19     0       0    0.03       0      0.03     0  0.03  lexical: way.01-n A2
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  lexical: wed.01 A0
    -0.1     0   -0.02       0   -0.02         0     0 -0.02  lexical: wed.01 A1
   -0.08     0   -0.01       0   -0.01         0     0 -0.01  lexical: wed.01 A2
    0.12  0.02       0       0    0.02         0  0.02     0  lexical: win.01 A0
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  lexical: word.01 A0
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  lexical: word.01 A1
    0.08     0    0.01       0       0      0.01 -0.01  0.02  lexical: work.01 A1
    0.31     0       0    0.05    0.05         0 -0.02  0.07  lexical: work.01 A2
   -0.04     0       0   -0.01   -0.01         0     0     0  lexical: work.01 A3
   -0.04     0       0   -0.01       0     -0.01     0     0  lexical: work.01 A4
    0.16     0    0.03       0    0.03         0     0  0.03  lexical: year.01-n A0
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  lexical: yield.03 A0
   -0.12     0       0   -0.02   -0.02         0     0 -0.02  lexical: yield.03 A2
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  meaning: accessor
    0.09     0   -0.01    0.02       0      0.01     0  0.01  meaning: account
    0.21     0       0    0.03       0      0.03  0.03     0  meaning: accounted
   -0.08     0   -0.01       0   -0.01         0     0 -0.01  meaning: acquired
   -0.36     0   -0.05       0   -0.01     -0.04     0 -0.06  meaning: action
    0.22  0.04   -0.01       0    0.04         0     0  0.04  meaning: actor
   -0.16     0       0   -0.03   -0.02         0     0 -0.03  meaning: adjudicator
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: adverse
   -0.19 -0.03       0       0   -0.03         0     0 -0.03  meaning: advertiser
    0.14     0    0.02       0       0      0.02     0  0.02  meaning: affected
    0.27     0    0.03    0.01    0.01      0.04     0  0.04  meaning: against
   -0.07 -0.02   -0.01    0.01    0.06     -0.07 -0.03  0.02  meaning: agent
    0.06  0.01       0       0   -0.02      0.03 -0.01  0.02  meaning: agentive
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  meaning: agreement
     0.1  0.02       0       0    0.02         0  0.02 -0.01  meaning: agreer
    0.22     0       0    0.04    0.04         0     0  0.04  meaning: airline
    0.29  0.05       0       0    0.05         0     0  0.05  meaning: allower
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  meaning: ammount
       0     0       0       0   -0.01      0.01  0.04 -0.04  meaning: amount
    0.09     0       0    0.01    0.01         0     0  0.01  meaning: analysis
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.01  meaning: announcer
    -0.1     0   -0.02       0       0     -0.02 -0.01 -0.01  meaning: answer
    0.35     0       0    0.06    0.06         0  0.02  0.03  meaning: anti
    0.13  0.02       0       0    0.02         0     0  0.02  meaning: appealer
   -0.09     0   -0.01       0       0     -0.01  0.02 -0.04  meaning: applied
   -0.18 -0.03       0       0   -0.03         0 -0.02 -0.01  meaning: applier
    0.21  0.03       0       0    0.03         0     0  0.03  meaning: appointer
   -0.25 -0.04       0       0   -0.04         0     0 -0.04  meaning: approver
   -0.03     0       0       0       0         0     0     0  meaning: arg
    0.29 -0.01       0    0.06    0.06     -0.01     0  0.05  meaning: arguer
   -0.12 -0.02       0       0   -0.02         0  0.01 -0.03  meaning: asker
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  meaning: asking
    0.13  0.02       0       0    0.02         0     0  0.02  meaning: assaulter
   -0.03     0       0       0       0         0     0     0  meaning: assessor
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: assigner
   -0.06 -0.01       0       0       0     -0.01 -0.01     0  meaning: at
    0.09     0    0.01       0   -0.02      0.03     0  0.01  meaning: attacked
     0.3  0.05       0       0    0.05         0 -0.01  0.06  meaning: attacker
    0.19  0.03       0       0    0.03         0  0.02  0.01  meaning: attending
    0.16     0   -0.01    0.03   -0.01      0.03  0.03 -0.01  meaning: attracted
   -0.38     0       0   -0.06   -0.01     -0.05 -0.01 -0.05  meaning: attribute
   -0.27     0       0   -0.04   -0.01     -0.03 -0.03 -0.02  meaning: attributive
   -0.13     0       0   -0.02   -0.02         0 -0.01 -0.01  meaning: audience
   -0.03     0       0       0       0         0     0     0  meaning: award
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: becoming
   -0.09 -0.02       0       0   -0.02         0 -0.02     0  meaning: beginner
    0.23     0   -0.02    0.06    0.05     -0.02  0.01  0.03  meaning: being
    0.06     0       0    0.01    0.03     -0.02 -0.05  0.06  meaning: benefactive
   -0.13     0    0.02   -0.04       0     -0.02  0.02 -0.05  meaning: beneficiary
   -0.16 -0.02       0       0   -0.03         0     0 -0.02  meaning: bidder
    0.26     0    0.02    0.02       0      0.04 -0.01  0.05  meaning: book
    0.23     0       0    0.04    0.04         0  0.04     0  meaning: booking
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  meaning: bookkeeper
   -0.04     0   -0.01       0       0     -0.01     0     0  meaning: borrowed
   -0.39 -0.01   -0.04   -0.01   -0.06         0     0 -0.06  meaning: borrower
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  meaning: bought
    0.43     0       0    0.07    0.07         0  0.04  0.03  meaning: buyer
    0.07  0.01       0       0    0.01         0 -0.01  0.02  meaning: caller
   -0.14     0   -0.02       0   -0.01     -0.01     0 -0.02  meaning: candidate
    0.15  0.02       0       0    0.02         0     0  0.02  meaning: care
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  meaning: cargo
    0.18  0.03       0       0    0.03         0 -0.01  0.04  meaning: causal
   -0.08 -0.01       0       0   -0.01         0 -0.01     0  meaning: causative
    0.48     0    0.03    0.05   -0.02       0.1  0.03  0.05  meaning: cause
    -0.2 -0.03       0       0    0.01     -0.04 -0.02 -0.01  meaning: causer
   -0.24 -0.03       0       0   -0.03         0 -0.01 -0.02  meaning: causing
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  meaning: challenged
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: challenger
   -0.24 -0.04       0       0   -0.04         0     0 -0.04  meaning: champion
   -0.11     0   -0.02       0       0     -0.02     0 -0.02  meaning: changing
   -0.11 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: cheater
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: circumstances
   -0.13     0   -0.02       0       0     -0.02     0 -0.02  meaning: clashed
    0.19  0.03       0       0       0      0.03     0  0.03  meaning: clasher
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  meaning: collateral
   -0.03     0       0       0       0         0     0     0  meaning: comitative
    0.03     0   -0.03    0.03   -0.01      0.02  0.02 -0.01  meaning: committed
    0.67     0    0.07    0.04       0      0.11  0.05  0.05  meaning: commodity
   -0.05     0       0   -0.01       0         0     0 -0.01  meaning: communicator
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: compared
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  meaning: competitor
    0.31     0    0.06   -0.01   -0.01      0.06  0.02  0.03  meaning: complain
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  meaning: conceiver
    -0.1     0       0   -0.02   -0.02         0     0 -0.02  meaning: consultant
    0.06  0.01       0       0    0.01         0  0.02 -0.01  meaning: contactor
    0.21     0    0.03       0    0.03         0     0  0.03  meaning: contracted
   -0.04     0       0       0       0     -0.01     0     0  meaning: contrentrated
     0.1     0    0.02       0       0      0.02 -0.01  0.02  meaning: controlled
    0.24  0.04       0       0    0.04         0  0.02  0.01  meaning: controller
    0.04     0       0    0.01    0.01         0 -0.02  0.02  meaning: conversation
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  meaning: copyist
   -0.11 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: corrector
   -0.05     0       0   -0.01   -0.01         0     0 -0.01  meaning: coworker
   -0.17     0   -0.01   -0.02       0     -0.03 -0.01 -0.02  meaning: created
   -0.09     0   -0.01       0       0     -0.01 -0.01 -0.01  meaning: creation
    0.19  0.03       0       0    0.01      0.02  0.03     0  meaning: creator
    0.11     0       0    0.02       0      0.02     0  0.02  meaning: credited
    -0.2     0   -0.01   -0.02       0     -0.03 -0.01 -0.03  meaning: crime
   -0.03     0       0       0       0         0     0     0  meaning: criminal
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.01  meaning: cutter
     0.1     0    0.02       0       0      0.02     0  0.02  meaning: danger
    0.31  0.05       0       0    0.05         0     0  0.05  meaning: dealer
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: dealt
   -0.27 -0.04       0       0   -0.02     -0.02 -0.01 -0.03  meaning: decider
    0.23     0    0.04       0       0      0.04  0.05 -0.01  meaning: decision
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: decreased
    0.11     0    0.02       0    0.02         0     0  0.02  meaning: defendant
   -0.06     0   -0.02    0.01   -0.01         0     0 -0.01  meaning: defender
    0.21     0       0    0.03       0      0.03     0  0.03  meaning: departed
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  meaning: described
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: describer
   -0.03     0       0       0       0         0     0     0  meaning: description
   -0.21     0   -0.03       0       0     -0.03     0 -0.03  meaning: descriptor
   -0.04     0   -0.01       0   -0.01         0 -0.02  0.01  meaning: destination
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  meaning: determined
   -0.03     0       0       0       0         0     0     0  meaning: developed
   -0.13     0       0   -0.02       0     -0.02 -0.02 -0.01  meaning: direction
   -0.13 -0.02       0       0   -0.02         0 -0.02     0  meaning: discussant
    0.11     0       0    0.02    0.02         0  0.03 -0.01  meaning: distributed
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.02  meaning: distributor
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  meaning: doctor
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  meaning: doing
     0.2     0    0.05   -0.02   -0.01      0.05  0.01  0.02  meaning: done
    0.44  0.07       0       0    0.07         0 -0.02  0.09  meaning: earner
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  meaning: editor
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  meaning: emailer
    0.15 -0.01    0.03       0    0.03     -0.01     0  0.02  meaning: emitting
    0.56  0.03   -0.01    0.08    0.07      0.02 -0.03  0.12  meaning: employer
    0.37     0       0    0.06    0.02      0.04  0.01  0.05  meaning: end
   -0.05 -0.01       0       0   -0.01         0     0 -0.01  meaning: engineer
   -0.13     0   -0.02       0   -0.02         0     0 -0.02  meaning: enrolled
    0.18 -0.02   -0.01    0.05    0.03         0  0.01  0.02  meaning: entity
   -0.35 -0.06       0       0   -0.06         0 -0.01 -0.05  meaning: establishing
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  meaning: estimated
    0.31  0.05       0       0    0.05         0  0.02  0.03  meaning: estimator
   -0.04     0       0       0       0         0     0 -0.01  meaning: etc
   -0.15     0   -0.02       0       0     -0.02     0 -0.02  meaning: event
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  meaning: examined
    0.12  0.02       0       0   -0.03      0.05     0  0.02  meaning: examiner
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: exchange
   -0.15     0       0   -0.02   -0.02         0     0 -0.02  meaning: exchanger
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: existing
    0.07     0    0.01       0       0      0.01  0.02 -0.01  meaning: expected
   -0.09 -0.01       0       0   -0.01         0     0 -0.01  meaning: expecter
    0.28  0.07   -0.02       0    0.05         0     0  0.05  meaning: experiencer
   -0.11     0       0   -0.02       0     -0.01     0 -0.01  meaning: explicit
     0.1     0       0    0.02       0      0.02     0  0.02  meaning: exporter
   -0.29     0   -0.01   -0.04       0     -0.05     0 -0.04  meaning: ext
   -0.08     0       0   -0.01       0     -0.01 -0.01     0  meaning: extent
   -0.04     0       0   -0.01   -0.01         0     0     0  meaning: extracted
    0.03     0       0       0       0         0     0     0  meaning: fact
    0.24     0    0.04       0       0      0.04     0  0.04  meaning: favor
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  meaning: feeling
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  meaning: fight
   -0.25 -0.03       0   -0.01   -0.04         0     0 -0.04  meaning: fighter
    0.16     0    0.03       0       0      0.03     0  0.03  meaning: file
    0.27     0       0    0.04    0.05         0     0  0.04  meaning: filed
   -0.11 -0.02       0       0   -0.02         0     0 -0.02  meaning: financ
   -0.11     0   -0.01   -0.01       0     -0.02     0 -0.02  meaning: financed
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.02  meaning: finder
   -0.16 -0.03       0       0   -0.03         0 -0.01 -0.01  meaning: finer
    0.11  0.02       0       0    0.02         0  0.02     0  meaning: finisher
    0.09     0       0    0.01    0.01         0     0  0.01  meaning: firm
   -0.09 -0.05    0.03       0   -0.03      0.02     0 -0.01  meaning: first
   -0.09 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  meaning: focussed
    0.03     0   -0.01    0.01       0      0.01 -0.02  0.02  meaning: for
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  meaning: fortune
    -0.1     0    0.01   -0.03   -0.03      0.01 -0.01     0  meaning: found
    0.32     0       0    0.05   -0.01      0.06  0.07 -0.02  meaning: from
    -0.1     0       0   -0.02   -0.01         0 -0.01 -0.01  meaning: gained
   -0.15 -0.01       0   -0.02   -0.02         0 -0.01 -0.02  meaning: getting
   -0.04     0       0   -0.01       0         0  0.02 -0.02  meaning: given
   -0.04 -0.02       0    0.02       0         0  0.01 -0.02  meaning: giver
   -0.15     0   -0.03    0.01       0     -0.02     0 -0.02  meaning: goal
    0.12     0       0    0.02    0.02         0     0  0.02  meaning: governemental
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: granter
   -0.05     0       0       0       0     -0.01     0     0  meaning: grounds
    0.08     0   -0.02    0.03       0      0.01  0.03 -0.01  meaning: group
    0.06     0    0.01       0       0      0.01     0  0.01  meaning: grown
    0.12     0    0.02       0       0      0.02 -0.01  0.02  meaning: gun
    -0.2     0   -0.03       0   -0.03         0     0 -0.03  meaning: half
    0.08  0.02    0.01   -0.02    0.02         0     0  0.01  meaning: hearer
   -0.19 -0.03       0       0   -0.03         0 -0.01 -0.02  meaning: helper
   -0.03     0       0       0       0         0     0     0  meaning: high
    0.18  0.03       0       0    0.03         0     0  0.03  meaning: honorer
    0.05     0    0.01       0    0.01         0     0  0.01  meaning: housed
   -0.15     0       0   -0.02       0     -0.02     0 -0.02  meaning: how
   -0.11 -0.02       0       0   -0.02         0     0 -0.02  meaning: i
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: if
   -0.05     0    0.01   -0.02   -0.03      0.02 -0.01     0  meaning: impelled
   -0.07     0   -0.01       0   -0.01         0     0 -0.01  meaning: implicated
    0.06  0.03       0   -0.02   -0.02      0.03     0  0.01  meaning: importer
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  meaning: imposed
    0.27     0    0.03    0.01    0.01      0.03  0.01  0.04  meaning: in
    0.14     0       0    0.02       0      0.02  0.04 -0.02  meaning: increased
   -0.04     0       0   -0.01   -0.01         0     0     0  meaning: indicated
   -0.17     0   -0.03       0       0     -0.03     0 -0.02  meaning: information
   -0.06     0   -0.01       0       0     -0.01 -0.01     0  meaning: informed
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  meaning: informer
    0.26     0    0.04       0    0.01      0.03     0  0.04  meaning: ingredient
   -0.36     0       0   -0.06       0     -0.06 -0.02 -0.04  meaning: instrument
    0.08     0       0    0.01       0      0.01  0.03 -0.01  meaning: instrumental
   -0.06 -0.01       0       0   -0.01         0 -0.01     0  meaning: integrater
   -0.13     0       0   -0.02   -0.01     -0.01     0 -0.02  meaning: interest
    0.13     0    0.03   -0.01    0.03     -0.01     0  0.02  meaning: interested
    0.13  0.02       0       0    0.02         0  0.03 -0.01  meaning: interviewer
   -0.05     0   -0.01       0       0     -0.01 -0.01     0  meaning: into
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: invention
    0.12     0    0.02       0       0      0.02 -0.01  0.03  meaning: invested
   -0.04     0       0   -0.01       0     -0.01     0 -0.01  meaning: involved
    0.08     0       0    0.01    0.02         0  0.02 -0.01  meaning: issued
    0.01  0.04   -0.04       0       0         0  0.04 -0.04  meaning: issuer
   -0.13     0   -0.02       0       0     -0.02     0 -0.02  meaning: item
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: itself
   -0.07  0.01   -0.02       0   -0.03      0.02  0.01 -0.02  meaning: job
   -0.03     0       0       0       0         0     0     0  meaning: journey
    0.04  0.01       0       0    0.01         0  0.03 -0.02  meaning: judge
    -0.1 -0.02       0       0   -0.02         0  0.01 -0.02  meaning: justifier
     0.2     0       0    0.03       0      0.03  0.04     0  meaning: justifying
    0.05     0    0.01       0    0.01         0     0  0.01  meaning: kidnapped
   -0.15 -0.02       0       0   -0.02         0 -0.02     0  meaning: killer
   -0.03     0       0       0       0         0     0     0  meaning: label
    0.19     0       0    0.03       0      0.03  0.04     0  meaning: law
   -0.12     0   -0.02       0   -0.02         0     0 -0.02  meaning: lead
   -0.12 -0.01       0   -0.01   -0.06      0.04     0 -0.02  meaning: leader
   -0.06     0   -0.01       0   -0.01         0     0 -0.01  meaning: led
    0.27     0   -0.01    0.05    0.02      0.03     0  0.04  meaning: licensed
    0.08     0    0.01       0       0      0.01     0  0.01  meaning: limited
   -0.03     0       0       0       0         0     0     0  meaning: liquid
    -0.1     0       0   -0.02   -0.02         0     0 -0.01  meaning: list
   -0.16 -0.03       0       0   -0.03         0     0 -0.02  meaning: lister
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  meaning: litigant
    0.09     0       0    0.01       0      0.01     0  0.01  meaning: loan
    -0.1     0       0   -0.02   -0.02         0     0 -0.02  meaning: loaner
   -0.11 -0.02       0       0   -0.02         0     0 -0.02  meaning: looker
    0.11  0.02       0       0    0.02         0     0  0.02  meaning: losing
   -0.09     0   -0.01       0       0     -0.01     0 -0.01  meaning: lost
    0.11     0    0.02       0       0      0.02     0  0.02  meaning: loved
    0.08  0.01       0       0    0.01         0 -0.01  0.03  meaning: lover
    0.26     0    0.02    0.02    0.02      0.02     0  0.04  meaning: made
    0.17     0       0    0.03    0.03         0     0  0.03  meaning: mailed
   -0.05 -0.01       0       0       0         0     0 -0.01  meaning: maker
    -0.1 -0.02       0       0   -0.02         0  0.02 -0.03  meaning: making
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  meaning: medium
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  meaning: messed
    0.15     0       0    0.02       0      0.02 -0.01  0.03  meaning: misdeed
   -0.15 -0.02       0       0   -0.02         0 -0.01 -0.02  meaning: mixer
    0.27     0   -0.04    0.08       0      0.04  0.01  0.04  meaning: money
    0.08     0    0.01       0    0.01         0     0  0.01  meaning: moved
   -0.11 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: mover
   -0.15     0       0   -0.02       0     -0.02     0 -0.02  meaning: much
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  meaning: name
   -0.07     0   -0.01       0   -0.01         0 -0.01     0  meaning: named
    0.12  0.02       0       0    0.02         0  0.02     0  meaning: namer
   -0.16 -0.03       0       0   -0.03         0 -0.02 -0.01  meaning: needer
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: new
    0.09  0.01       0       0    0.01         0  0.03 -0.02  meaning: nominator
   -0.04     0       0       0       0         0     0     0  meaning: non
   -0.08     0   -0.01       0       0     -0.01     0 -0.01  meaning: occupied
    0.19  0.04    0.02   -0.03    0.02      0.01 -0.13  0.17  meaning: of
   -0.12 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: offering
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  meaning: office
   -0.03     0       0   -0.01   -0.01         0     0 -0.01  meaning: old
    0.04     0    0.03   -0.02    0.03     -0.03 -0.01  0.01  meaning: on
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  meaning: operated
     0.1     0    0.02       0       0      0.02     0  0.02  meaning: opinion
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  meaning: opponent
     0.1 -0.01    0.03       0   -0.05      0.06  0.04 -0.03  meaning: or
    0.16     0    0.03   -0.01   -0.01      0.03     0  0.03  meaning: ordered
   -0.25 -0.04       0       0   -0.04         0     0 -0.04  meaning: orderer
   -0.18     0   -0.01   -0.02   -0.01     -0.02     0 -0.03  meaning: original
   -0.18     0   -0.04    0.01   -0.01     -0.02 -0.01 -0.02  meaning: other
   -0.18 -0.02       0       0   -0.02     -0.01     0 -0.03  meaning: owner
    0.39     0    0.03    0.03       0      0.06     0  0.06  meaning: paid
    0.16     0    0.03       0    0.03     -0.01     0  0.03  meaning: participant
   -0.07     0   -0.02    0.01   -0.01         0 -0.02  0.01  meaning: partner
    0.24  0.04   -0.02    0.01    0.04         0 -0.01  0.05  meaning: party
   -0.04     0   -0.01       0   -0.01         0     0 -0.01  meaning: passenger
   -0.03     0       0       0       0         0 -0.01  0.01  meaning: path
    0.11     0    0.02       0   -0.02      0.04     0  0.02  meaning: patient
   -0.18 -0.03       0       0   -0.03         0 -0.01 -0.01  meaning: payer
    0.24  0.04       0       0    0.04         0     0  0.04  meaning: paying
   -0.09     0       0   -0.01       0     -0.01     0 -0.01  meaning: payment
    0.16     0       0    0.02    0.02         0  0.02     0  meaning: perceiver
   -0.05     0       0   -0.01       0         0     0 -0.01  meaning: period
   -0.06 -0.03   -0.05    0.07       0     -0.01 -0.03  0.02  meaning: person
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  meaning: photographer
   -0.04     0   -0.01       0       0     -0.01     0 -0.01  meaning: picked
   -0.04 -0.01       0       0   -0.01         0     0 -0.01  meaning: pilot
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  meaning: place
   -0.08 -0.01       0       0   -0.01         0 -0.01     0  meaning: planner
    0.09     0       0    0.01    0.02     -0.01 -0.01  0.02  meaning: point
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  meaning: position
   -0.13     0   -0.01   -0.01       0     -0.02 -0.02     0  meaning: posted
    0.05     0       0    0.01       0      0.01     0  0.01  meaning: potential
   -0.03     0       0   -0.01       0     -0.01     0 -0.01  meaning: predicate
   -0.11     0       0   -0.01       0     -0.02 -0.01 -0.01  meaning: predication
     0.2     0    0.03       0    0.03         0     0  0.03  meaning: pressed
   -0.15 -0.02       0       0   -0.02         0     0 -0.02  meaning: presser
    0.17     0       0    0.03       0      0.03 -0.01  0.04  meaning: price
    0.04  0.01       0       0    0.01         0     0  0.01  meaning: pricer
    0.13     0    0.02       0       0      0.02  0.03 -0.01  meaning: prior
   -0.05     0       0   -0.01       0     -0.01     0 -0.01  meaning: prize
   -0.03     0       0       0       0         0     0     0  meaning: probably
    -0.1 -0.02       0       0   -0.02         0 -0.02     0  meaning: proceeding
    0.06     0    0.02   -0.01       0      0.01     0  0.01  meaning: product
   -0.08     0   -0.01       0       0     -0.01 -0.02  0.01  meaning: project
    0.12     0    0.02       0       0      0.02 -0.01  0.02  meaning: projectile
   -0.03     0       0       0       0         0     0     0  meaning: promised
    0.14     0    0.02       0       0      0.02     0  0.02  meaning: proposed
   -0.29     0   -0.04       0       0     -0.05 -0.01 -0.04  meaning: proposition
    -0.1 -0.02       0       0   -0.02         0 -0.01     0  meaning: prosecutor
   -0.07     0   -0.01       0   -0.01     -0.01     0 -0.01  meaning: protected
   -0.09 -0.02       0       0   -0.01     -0.01 -0.01     0  meaning: protector
   -0.08     0       0   -0.01   -0.01         0 -0.01     0  meaning: proved
    -0.1 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: prover
    0.09     0   -0.02    0.03    0.03     -0.02  0.02     0  meaning: provided
    -0.2 -0.02       0   -0.01   -0.03     -0.01     0 -0.03  meaning: provider
   -0.09 -0.01       0       0   -0.01     -0.01     0 -0.01  meaning: providing
    0.16     0    0.03       0       0      0.03     0  0.03  meaning: purchased
    0.31  0.05       0       0    0.05         0     0  0.05  meaning: purchaser
   -0.15     0    0.02   -0.04       0     -0.02 -0.01 -0.02  meaning: purpose
    0.23  0.04       0       0    0.04         0  0.01  0.02  meaning: putter
    0.19     0    0.03       0    0.06     -0.03     0  0.03  meaning: quantified
    0.05     0    0.01       0       0      0.01 -0.01  0.02  meaning: question
   -0.43     0       0   -0.07   -0.05     -0.02     0 -0.07  meaning: rank
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  meaning: rare
     0.2  0.03       0       0    0.03         0     0  0.03  meaning: rarely
   -0.07 -0.01       0       0   -0.01         0  0.01 -0.02  meaning: reader
   -0.19     0   -0.04    0.01   -0.04      0.01     0 -0.03  meaning: reason
    0.12     0       0    0.02    0.02         0  0.03 -0.01  meaning: received
   -0.26 -0.04       0       0   -0.04         0 -0.02 -0.02  meaning: receiver
    -0.1     0       0   -0.02    0.01     -0.03 -0.01 -0.01  meaning: recipient
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  meaning: record
   -0.06 -0.01       0       0   -0.01         0     0 -0.01  meaning: recorder
   -0.08     0       0   -0.01       0     -0.01 -0.01 -0.01  meaning: reduced
    0.04     0    0.01       0    0.01         0     0  0.01  meaning: regarder
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  meaning: regards
    0.11  0.02       0       0    0.02         0  0.02     0  meaning: rejecter
    0.26     0       0    0.04   -0.01      0.05  0.06 -0.01  meaning: removed
    0.07  0.01       0       0    0.02     -0.01  0.03 -0.02  meaning: removing
   -0.06 -0.01       0       0   -0.01         0 -0.03  0.02  meaning: replier
    0.15     0       0    0.02       0      0.02 -0.01  0.03  meaning: report
   -0.12     0       0   -0.02   -0.02         0     0 -0.02  meaning: reported
    0.27  0.04       0       0    0.04         0  0.03  0.02  meaning: reporter
   -0.12     0   -0.01   -0.01   -0.01     -0.01 -0.01     0  meaning: required
   -0.03 -0.01       0       0       0     -0.01 -0.01     0  meaning: requirer
   -0.16 -0.03       0       0   -0.03         0     0 -0.03  meaning: resister
    0.14  0.02       0       0       0      0.02     0  0.02  meaning: respected
    0.04     0    0.01       0    0.01         0     0  0.01  meaning: respecter
    0.22     0       0    0.04       0      0.04  0.02  0.01  meaning: response
    0.21     0    0.03       0       0      0.03     0  0.03  meaning: reviewed
    0.22  0.03       0       0    0.03         0 -0.01  0.04  meaning: reviewer
   -0.12 -0.02       0       0   -0.02         0     0 -0.02  meaning: risking
    0.03     0       0    0.01       0      0.01     0  0.01  meaning: role
     0.4  0.03    0.03       0    0.03      0.03     0  0.06  meaning: rule
    0.09 -0.01    0.03   -0.01   -0.02      0.03     0  0.01  meaning: s
   -0.15 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: sayer
   -0.03     0       0       0       0         0     0     0  meaning: schedule
    0.09     0    0.01       0       0      0.01     0  0.02  meaning: search
   -0.03     0   -0.04    0.03       0     -0.01 -0.02  0.01  meaning: second
    0.02     0       0    0.01    0.03     -0.03  0.02 -0.02  meaning: secondary
   -0.08     0       0   -0.01   -0.01         0 -0.01     0  meaning: seeming
    0.19     0       0    0.03       0      0.03 -0.01  0.04  meaning: seer
    0.35  0.04       0    0.02    0.03      0.03 -0.03  0.08  meaning: seller
    0.15  0.02       0       0   -0.01      0.03 -0.01  0.03  meaning: sender
    0.37     0    0.01    0.05    0.05      0.01  0.09 -0.03  meaning: sent
   -0.03     0       0       0       0         0     0     0  meaning: seperated
   -0.09     0       0   -0.01   -0.01         0     0 -0.01  meaning: served
    0.04  0.01       0       0    0.01     -0.01  0.01     0  meaning: setter
   -0.04     0       0   -0.01       0         0     0 -0.01  meaning: setting
   -0.29     0   -0.02   -0.03   -0.03     -0.02     0 -0.04  meaning: shared
    0.08  0.01       0       0    0.01         0     0  0.01  meaning: shooter
   -0.05     0       0   -0.01   -0.01         0 -0.01     0  meaning: signer
   -0.03     0       0       0       0     -0.01     0 -0.01  meaning: skill
    -0.1     0   -0.02       0       0     -0.02     0 -0.02  meaning: sold
   -0.05     0       0   -0.01       0     -0.01     0     0  meaning: sought
   -0.12     0   -0.02       0   -0.01     -0.01 -0.01 -0.01  meaning: sound
   -0.06     0   -0.01       0   -0.02      0.01 -0.04  0.03  meaning: source
   -0.34 -0.05       0   -0.01   -0.05         0 -0.05 -0.01  meaning: speaker
   -0.08 -0.01       0       0   -0.01         0     0 -0.01  meaning: speculator
   -0.18 -0.03       0       0   -0.03         0     0 -0.03  meaning: spender
   -0.07     0   -0.01       0       0     -0.01     0 -0.01  meaning: spoils
    -0.3     0       0   -0.05       0     -0.05 -0.02 -0.03  meaning: start
    -0.1 -0.02       0       0   -0.02         0     0 -0.02  meaning: starter
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  meaning: starting
   -0.18     0       0   -0.03       0     -0.03 -0.01 -0.02  meaning: state
   -0.08 -0.01       0       0       0     -0.01     0 -0.01  meaning: stimulus
   -0.09 -0.01       0       0   -0.01         0 -0.01 -0.01  meaning: stopper
   -0.14 -0.01       0   -0.01   -0.02         0     0 -0.02  meaning: student
   -0.05     0       0   -0.01   -0.01      0.01  0.01 -0.02  meaning: subject
   -0.13     0   -0.02       0   -0.02         0     0 -0.02  meaning: surprised
   -0.07     0       0   -0.01       0     -0.01 -0.01     0  meaning: taken
    0.06  0.01       0       0    0.01         0  0.02 -0.01  meaning: talker
    0.41     0    0.07       0       0      0.07     0  0.07  meaning: target
   -0.06 -0.01       0       0       0     -0.01     0 -0.01  meaning: targeter
   -0.06     0   -0.01       0       0     -0.01     0 -0.01  meaning: task
   -0.04 -0.01       0       0       0     -0.01     0 -0.01  meaning: taxer
   -0.07     0       0   -0.01   -0.01         0     0 -0.01  meaning: taxpayer
    0.05  0.01       0       0    0.01         0     0  0.01  meaning: teacher
    0.04  0.01       0       0    0.01         0  0.03 -0.02  meaning: teller
   -0.03     0       0       0       0         0     0     0  meaning: tended
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: text
    0.31     0    0.05       0    0.05         0     0  0.05  meaning: thanked
    0.63   0.1       0       0     0.1         0  0.04  0.07  meaning: thanker
    0.13 -0.01    0.04       0       0      0.02     0  0.02  meaning: that
    0.57  0.02    0.02    0.05    0.04      0.06  0.01  0.08  meaning: the
   -0.28     0    0.04   -0.08   -0.09      0.04  0.03 -0.07  meaning: theme
    0.12  0.06   -0.07    0.03    0.04     -0.02  0.05 -0.03  meaning: thing
   -0.08 -0.01       0       0       0     -0.01     0 -0.01  meaning: things
    0.11  0.02       0       0    0.02         0  0.01  0.01  meaning: thinker
   -0.03     0   -0.01       0       0     -0.01     0     0  meaning: thought
    0.19     0    0.03       0       0      0.03     0  0.03  meaning: tied
   -0.14     0       0   -0.02       0     -0.02     0 -0.02  meaning: time
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  meaning: title
    0.09     0   -0.02    0.03       0      0.01  0.12 -0.11  meaning: to
    0.09     0    0.01       0       0      0.01     0  0.01  meaning: transacted
    0.07     0       0    0.01    0.01         0     0  0.01  meaning: transactor
    0.12     0   -0.01    0.03       0      0.02     0  0.02  meaning: tried
    0.26     0    0.04       0    0.01      0.03     0  0.04  meaning: two
    -0.1     0   -0.01       0   -0.01     -0.01     0 -0.02  meaning: type
    -0.2     0   -0.03       0       0     -0.03     0 -0.03  meaning: used
    0.32  0.05       0       0    0.05         0  0.01  0.04  meaning: user
   -0.08     0   -0.01       0       0     -0.01 -0.01     0  meaning: usually
    -0.1     0   -0.02       0       0     -0.02 -0.02  0.01  meaning: utterance
    0.28     0   -0.03    0.07   -0.02      0.06     0  0.04  meaning: value
   -0.14     0   -0.02   -0.01   -0.01     -0.01 -0.01 -0.02  meaning: victim
    0.05  0.01       0       0    0.01         0  0.01     0  meaning: viewer
   -0.12     0   -0.02       0       0     -0.02     0 -0.02  meaning: violated
    0.09  0.01       0       0       0      0.01     0  0.01  meaning: violator
   -0.14 -0.02       0       0   -0.02         0     0 -0.02  meaning: volitional
   -0.13 -0.02       0       0   -0.02         0 -0.01 -0.01  meaning: voters
   -0.06     0       0   -0.01       0     -0.01     0 -0.01  meaning: war
    0.03     0   -0.02    0.02       0         0 -0.01  0.01  meaning: what
   -0.05     0   -0.01       0       0     -0.01     0     0  meaning: where
    0.22     0       0    0.04       0      0.04     0  0.04  meaning: which
   -0.04     0    0.01   -0.01    0.01     -0.01     0 -0.01  meaning: whole
    0.12  0.02       0       0    0.02         0  0.02     0  meaning: winner
    0.24     0    0.04       0    0.07     -0.03 -0.02  0.06  meaning: with
   -0.07 -0.01       0       0   -0.01         0 -0.01     0  meaning: worker
    -0.1     0       0   -0.02   -0.02         0     0 -0.02  meaning: worth
   -0.03     0       0       0       0         0     0     0  meaning: writer
   -0.14     0   -0.02       0       0     -0.02 -0.02     0  meaning: written
   -0.25     0       0   -0.04       0     -0.04     0 -0.04  meaning: yield
   -0.25     0   -0.01   -0.03   -0.01     -0.03 -0.02 -0.02  rate: explicit = 0
   -0.12 -0.02       0       0    0.02     -0.04 -0.01 -0.01  rate: explicit = 1
    0.21 -0.01   -0.01    0.05    0.06     -0.02  0.03     0  rate: explicit = 2
    0.49 -0.02   -0.02    0.12    0.06      0.01  0.08     0  rate: explicit = 3
    0.82 -0.01   -0.02    0.15    0.15     -0.02  0.11  0.03  rate: explicit = 4
       1 -0.03    0.01    0.19    0.18     -0.02  0.15  0.01  rate: explicit = 5
    1.23 -0.04    0.06    0.18    0.22     -0.03  0.16  0.04  rate: explicit = 6
    1.18     0    0.02    0.16    0.25     -0.06  0.17  0.01  rate: explicit = 7
   -0.12     0       0   -0.01       0     -0.02     0 -0.02  rate: explicit with the verb = 0
   -0.02 -0.01   -0.02    0.03       0         0     0     0  rate: explicit with the verb = 2
   -0.05 -0.05   -0.03    0.07   -0.04      0.03     0 -0.01  rate: explicit with the verb = 3
   -0.03 -0.03   -0.04    0.07   -0.06      0.06     0     0  rate: explicit with the verb = 4
    0.17  0.03   -0.08    0.08   -0.02      0.05     0  0.03  rate: explicit with the verb = 5
     0.2 -0.01   -0.05    0.09   -0.06      0.09     0  0.03  rate: explicit with the verb = 6
    0.11 -0.03   -0.03    0.08   -0.09      0.11     0  0.02  rate: explicit with the verb = 7
   -0.12     0       0   -0.01       0     -0.02     0 -0.02  rate: incorporated = 0
    -0.2     0       0   -0.03   -0.01     -0.02     0 -0.03  rate: incorporated = 1
   -0.29     0   -0.01   -0.03   -0.01     -0.04     0 -0.05  rate: incorporated = 2
   -0.25     0   -0.01   -0.03   -0.01     -0.03 -0.02 -0.02  rate: instances = 0
    -0.3 -0.01       0   -0.04   -0.05         0 -0.04 -0.01  rate: instances = 1
   -0.36 -0.01   -0.01   -0.04   -0.04     -0.01 -0.02 -0.04  rate: instances = 2
   -0.41  0.03   -0.03   -0.06    0.02     -0.09 -0.05 -0.01  rate: instances = 3
   -0.52  0.05   -0.01   -0.12    0.05     -0.14 -0.11  0.03  rate: instances = 4
   -0.51   0.1   -0.02   -0.17    0.07     -0.15 -0.13  0.05  rate: instances = 5
    0.13  0.02    0.03   -0.02    0.01      0.01     0  0.02  role: A0
   -0.05 -0.01    0.01       0   -0.09      0.08  0.03 -0.04  role: A1
   -0.02     0   -0.04    0.04     0.1      -0.1 -0.03  0.03  role: A2
   -0.36     0   -0.01   -0.04   -0.05     -0.01 -0.05 -0.01  role: A3
   -0.13     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  role: A4
    -0.1     0       0   -0.02   -0.01     -0.01 -0.01 -0.01  role: A5
   -0.11     0       0   -0.02       0     -0.02     0 -0.02  role: A8
   -0.13     0       0   -0.02       0     -0.02     0 -0.02  role: A9
   -0.76     0   -0.02    -0.1   -0.03     -0.09 -0.07 -0.06  role: any
    0.11  0.04    0.01   -0.03    0.04     -0.02     0  0.02  role: class ability
     0.3  0.02   -0.05    0.08   -0.02      0.07     0  0.05  role: class ability-with-agent
    0.22     0   -0.01    0.04    0.03         0     0  0.03  role: class actrel
    0.17  0.01    0.06   -0.04    0.01      0.02     0  0.03  role: class attribute
    0.22     0       0    0.03       0      0.03     0  0.03  role: class attribute-with-owner
   -0.09 -0.01   -0.01       0   -0.01     -0.01     0 -0.01  role: class business-or-bank-account
    0.17  0.03    0.01   -0.01     0.1     -0.07     0  0.03  role: class deverbal
   -0.07     0       0   -0.01       0     -0.01     0 -0.01  role: class discourse-connective
    0.09     0       0    0.02       0      0.01     0  0.01  role: class discourse-connective-2-is-subtype-of-1
   -0.47     0   -0.04   -0.03   -0.03     -0.04     0 -0.08  role: class environment
   -0.21     0   -0.02   -0.02   -0.03         0     0 -0.03  role: class group
    -0.1 -0.01       0       0       0     -0.02     0 -0.02  role: class have
   -0.13 -0.02       0       0   -0.02         0     0 -0.02  role: class interest-bearing-security-e.g.-a-bond
   -0.04     0       0       0       0         0     0 -0.01  role: class issue
   -0.06  0.01   -0.01   -0.01       0     -0.01     0 -0.01  role: class job
    0.23  0.01    0.02       0    0.01      0.02     0  0.04  role: class nomadj-active
   -0.03     0       0       0       0         0     0     0  role: class nomadj-expert
   -0.13     0   -0.01   -0.01   -0.01     -0.01     0 -0.02  role: class partitive-part
   -0.14     0   -0.01   -0.01       0     -0.02     0 -0.02  role: class partitive-quant
    0.22 -0.02    0.04    0.01    0.03         0     0  0.04  role: class share
    0.07     0    0.01       0       0      0.01     0  0.01  role: class trade
   -0.07 -0.01       0       0   -0.01         0     0 -0.01  role: class version
   -0.48 -0.04   -0.02   -0.01   -0.05     -0.03     0 -0.08  role: class work-of-art
   -0.24     0       0   -0.04       0     -0.04     0 -0.04  role: function 
   -0.08     0       0   -0.01   -0.01         0     0 -0.01  role: function ADJ
   -0.13     0       0   -0.02       0     -0.02 -0.02     0  role: function ADV
    0.06     0       0    0.01   -0.01      0.02 -0.01  0.02  role: function CAU
    0.05     0       0    0.01    0.02     -0.01 -0.03  0.04  role: function COM
    0.43     0       0    0.07    0.02      0.05 -0.03   0.1  role: function DIR
    0.04     0       0    0.01   -0.01      0.01  0.02 -0.01  role: function EXT
   -0.09     0       0   -0.01    0.02     -0.04 -0.02  0.01  role: function GOL
   -0.11     0       0   -0.02       0     -0.01  0.01 -0.02  role: function LOC
    0.25     0       0    0.04    0.04         0  0.04     0  role: function MNR
   -0.15     0   -0.02       0   -0.01     -0.01 -0.01 -0.01  role: function PPT
   -0.28     0       0   -0.04   -0.07      0.03  0.02 -0.06  role: function PRD
   -0.31     0       0   -0.05       0     -0.05 -0.01 -0.04  role: function PRP
   -0.06     0       0   -0.01       0     -0.01 -0.01     0  role: function TMP
   -0.08     0       0   -0.01       0     -0.01 -0.02  0.01  role: function VSP
   -0.09 -0.04   -0.02    0.05    0.01     -0.02  0.02 -0.03  role: mostly act
     0.1 -0.01   -0.09    0.12       0      0.02 -0.06  0.07  role: mostly amount
    0.05  0.01   -0.01    0.01       0      0.01  0.01     0  role: mostly asset
   -0.08 -0.02    0.01   -0.01       0     -0.01  0.03 -0.04  role: mostly clause
    0.07  0.04   -0.04    0.01    0.01         0  0.05 -0.03  role: mostly message
       0 -0.06    0.11   -0.05    0.03     -0.03 -0.01  0.01  role: mostly organisation
   -0.19  0.06   -0.01   -0.08   -0.06      0.03 -0.04  0.01  role: mostly person
   -0.02  0.05   -0.06       0   -0.03      0.03     0     0  role: mostly place
   -0.16 -0.01    0.02   -0.03       0     -0.03  0.02 -0.05  role: mostly quality
   -0.28 -0.03    0.08    -0.1    0.01     -0.05 -0.07  0.03  role: mostly thing
   -0.17     0   -0.02   -0.01       0     -0.03 -0.01 -0.02  role: mostly time
   -0.05     0   -0.01       0       0     -0.01     0 -0.01  role: one of 1
   -0.23 -0.04       0       0    0.04     -0.08 -0.01 -0.03  role: one of 2
    0.01  0.07   -0.02   -0.04    0.01     -0.01  0.05 -0.05  role: one of 3
   -0.15 -0.04   -0.01    0.03    0.01     -0.03 -0.11  0.09  role: one of 4
   -0.35  0.01    0.02   -0.09    -0.1      0.04     0 -0.06  role: one of 5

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
