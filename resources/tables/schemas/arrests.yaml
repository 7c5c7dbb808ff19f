# A person is arrested or detained.
version: 1
table: arrests
columns: {authority: party, person: party, charge: thing}
events:
  arrest.01: &arrest {A0: authority, A1: person, A2: charge}
  detain.01: *arrest
  apprehend.01: *arrest
  nab.01: {A0: authority, A1: person, needs: person}
  capture.01: {A0: authority, A1: person, needs: person}
  pick_up.04: {A0: authority, A1: person, needs: [authority, person]}
