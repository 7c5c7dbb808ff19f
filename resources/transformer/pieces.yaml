# How tokens are put back together for the encoder, which learnt from ordinary writing.
attached to the word before: ". , ; : ? ! % ) ] } ... n't 's 'm 're 've 'll 'd ' - /"
attached to the word after: "( [ { $ # £ € - /"

# These head no argument and are no predicate, so their attention is not kept.
unlinked: >-
  . , ; : ? ! ( ) [ ] { } ... - -- / " ' 's n't the a an of to and or but in on at for with by from as
