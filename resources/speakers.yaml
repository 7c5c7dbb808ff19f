# What tells a speaker from a heading, and a person from an organisation. Case does not matter.

# These label a turn, but are not the name of whoever takes it.
placeholders: q a i me you us them question answer unknown
# After "Ann,", these show that Ann is spoken to.
signs of a request: you your please ?
# Speakers who are known by their part.
customers: customer visitor caller member user client guest resident employee tenant you me
agents: agent representative rep support operator advisor adviser assistant bot
other parts: >-
  interviewer interviewee moderator participant host witness court judge speaker chair chairman
  doctor patient teacher student reporter
# A greeting or a recipient that names nobody.
collectives: >-
  here channel
  all team both everyone everybody there sir sirs madam friends colleagues folks guys members
  gentlemen ladies customer undisclosed recipients

# A name with one of these is an organisation's.
organisation words: >-
  inc corp co ltd limited plc llc llp gmbh ag sa asa bv pte pty group holdings company corporation
  bank university college school hospital council authority bureau agency association society union
  cooperative trust foundation institute partners associates mutual insurance airways airlines
  motors hotel club fc church industries systems technologies solutions logistics inspectorate
# Parts of an organisation, and the desks at which it meets the public.
departments: >-
  department dept office team desk support service services care help helpdesk chat live customer
  player seller tech technical accounts payable billing payroll sales marketing finance legal hr it
  procurement purchasing operations engineering reservations claims workshop security relations
  information management maintenance portal development product enforcement compliance audit room
  committee conversation transcript complaints
posts: >-
  manager director officer president secretary treasurer chair chairman head chief ceo cfo cto coo
  vp evp svp executive supervisor coordinator assistant engineer analyst editor partner lead
  specialist consultant administrator archivist founder owner counsel attorney solicitor liquidator
  master superintendent senior agent representative accountant clerk

# Before "by", these introduce the writer of what follows.
bylines: posted reviewed written prepared presented submitted
# A name under one of these is not a signature.
contact headings: contact contacts enquiries inquiries
# The fields of a form that name its writer.
author keys: author writer auditor inspector reviewer technician
# Before a name, these address its bearer.
vocative openers: hi hello hey thanks thank you sorry morning afternoon evening good ok okay yes no dear
first and second person: i me my mine myself we us our ours you your yours yourself
# An address here says nothing of where its owner works.
mail providers: gmail googlemail yahoo hotmail outlook live icloud aol gmx proton protonmail fastmail
