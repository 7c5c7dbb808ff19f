# A person is named, hired, elected or promoted to a post.
version: 1
table: appointments
columns: {person: party, post: thing, organisation: party}
events:
  appoint.01: &appoint {A0: organisation, A1: person, A2: post}
  reappoint.01: *appoint
  name.03: *appoint
  hire.01: *appoint
  elect.01: *appoint
  reelect.01: *appoint
  nominate.01: *appoint
  recruit.01: *appoint
  promote.01: {A0: organisation, A1: person, A2: post, needs: person}
  name.01: {A0: organisation, A1: person, A2: post, needs: [person, post]}
  swear_in.06: {A1: person, A2: post}
  succeed.02: {A0: person, A2: post}
  join.04: {A0: person, A1: organisation, A2: post, needs: post}
  employ.01: {A0: organisation, A1: person, A2: post, needs: [person, post]}
  designate.01: {A0: organisation, A1: person, A2: post, needs: [person, post]}
  install.01: {A0: organisation, A1: person, A2: post, needs: [person, post]}
  take_on.09: {A0: organisation, A1: person, needs: person}
