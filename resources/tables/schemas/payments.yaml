# Particular money is paid, refunded, reimbursed or credited.
version: 1
table: payments
columns: {payer: party, payee: party, amount: money}
events:
  pay.01: &pay {A0: payer, A1: amount, A2: payee}
  pay_out.03: *pay
  pay_off.02: *pay
  refund.01: *pay
  reimburse.01: *pay
  remit.01: *pay
  repay.01: &repay {A0: payer, A2: payee, A3: amount}
  compensate.01: *repay
  credit.01: {A0: payer, A1: payee, A2: amount, needs: amount}
  credit.02: &send {A0: payer, A1: amount, A2: payee, needs: amount}
  send.01: *send
  transfer.01: *send
  wire.01: *send
  give.01: *send
  donate.01: *send
  contribute.01: *send
  award.01: *send
  deposit.01: *send
  rebate.01: *send
  return.02: *send
  give_back.03: *send
  advance.03: *send
  distribute.01: *send
  hand.01: *send
  prepay.01: {A0: payer, A2: payee, A3: amount}
  cover.01: {A0: payer, A1: amount, needs: amount}
  settle.02: {A0: payer, A2: payee, A3: amount, needs: amount}
  receive.01: &receive {A0: payee, A1: amount, A2: payer, needs: amount}
  get.01: *receive
  collect.01: *receive
  recover.02: *receive
  want.01: {A0: payee, A1: amount, needs: amount, status: requested}
