# Roles of different predicates that one participant tends to hold, as EVENT:ROLE. They overrule the
# families that FrameNet's links give. After a change, run `make resources`.
seller: >-
  sell.01:A0 sell.02:A0 buy.01:A2 purchase.01:A2 acquire.01:A2 price.01:A0 market.01:A0 auction.01:A0
  issue.01:A0 export.01:A0 ship.01:A0 supply.01:A0 charge.01:A0 divest.01:A0 resell.01:A0
buyer: >-
  sell.01:A2 buy.01:A0 buy.02:A0 purchase.01:A0 acquire.01:A0 bid.01:A0 cost.01:A3 pay.01:A0
  spend.01:A0 order.02:A0 import.01:A0 offer.01:A0 invest.01:A0 take.19:A0 takeover.01:A0 tender.01:A2
goods: >-
  sell.01:A1 buy.01:A1 purchase.01:A1 acquire.01:A1 bid.01:A1 price.01:A1 cost.01:A1 pay.01:A3
  market.01:A1 auction.01:A1 issue.01:A1 export.01:A1 import.01:A1 ship.01:A1 supply.01:A1 order.02:A1
  offer.01:A1 trade.01:A1 invest.01:A2 own.01:A1 value.01:A1 resell.01:A1 takeover.01:A1 divest.01:A1
price: >-
  sell.01:A3 buy.01:A3 purchase.01:A3 acquire.01:A3 bid.01:A2 price.01:A2 cost.01:A2 pay.01:A1
  offer.01:A2 value.01:A2 invest.01:A1 spend.01:A1 charge.01:A1
lender: lend.01:A0 loan.01:A0 borrow.01:A2 finance.01:A0 fund.01:A0 owe.01:A2 repay.01:A2
borrower: lend.01:A2 loan.01:A2 borrow.01:A0 owe.01:A0 repay.01:A0 default.01:A0
earner: earn.01:A0 lose.02:A0 profit.01:A0 gain.02:A0
proposer: plan.01:A0 propose.01:A0 intend.01:A0 aim.01:A0
proposal: plan.01:A1 propose.01:A1 intend.01:A1 aim.01:A1
employer: employ.01:A0 hire.01:A0 fire.02:A0 work.01:A2 resign.01:A2 retire.01:A1 join.01:A1
