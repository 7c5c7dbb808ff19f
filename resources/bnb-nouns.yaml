# The ten nouns of Beyond NomBank (Gerber & Chai 2010) with their forms. Its XML names no lemmas,
# so the scorer groups predicates by the word in the tree, or by a part of it ("stock-price").
bid: bid bids
cost: cost costs
fund: fund funds
investment: investment investments
investor: investor investors
loan: loan loans
loss: loss losses
plan: plan plans
price: price prices
sale: sale sales
