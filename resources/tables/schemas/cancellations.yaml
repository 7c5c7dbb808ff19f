# An order, contract, service, booking or planned event is cancelled, terminated or called off.
version: 1
table: cancellations
columns: {canceller: party, thing: thing}
events:
  cancel.01: &cancel {A0: canceller, A1: thing}
  terminate.01: *cancel
  call_off.06: *cancel
  scrap.01: *cancel
  rescind.01: *cancel
  revoke.01: *cancel
  annul.01: *cancel
  void.01: *cancel
  end.01: &end {A0: canceller, A1: thing, needs: [canceller, thing]}
  discontinue.01: *end
  tear_up.04: *end
  rip_up.05: *end
