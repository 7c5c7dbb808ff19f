# A particular company, business, stake, property or item is bought, sold, taken over or bid for.
version: 1
table: deals
columns: {buyer: party, seller: party, asset: thing, price: money}
events:
  buy.01: &buy {A0: buyer, A1: asset, A2: seller, A3: price}
  purchase.01: *buy
  acquire.01: *buy
  buy_out.03: *buy
  buy_up.02: *buy
  repurchase.01: *buy
  snap_up.08: *buy
  pick_up.04: {A0: buyer, A1: asset, A2: seller, A3: price, needs: price}
  take_over.12: {A0: buyer, A1: asset, A2: seller}
  order.02: {A0: buyer, A1: asset, A3: seller, needs: [buyer, asset]}
  bid.01: {A0: buyer, A1: asset, A2: price, status: possible}
  offer.01: {A0: buyer, A1: asset, A2: price, needs: [buyer, price], status: possible}
  sell.01: &sell {A0: seller, A1: asset, A2: buyer, A3: price}
  sell_off.04: *sell
  resell.01: *sell
  auction.02: *sell
  auction_off.01: *sell
  divest.01: {A0: seller, A1: asset}
  dispose.01: {A0: seller, A1: asset}
  offload.01: {A0: seller, A1: asset}
  fetch.01: {A0: asset, A1: price, needs: price}
