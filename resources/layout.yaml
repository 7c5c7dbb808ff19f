# The words by which the labels of mail, chats and reports are known. docs/text.md lists the kinds.
# Case does not matter, and "_" stands for a space.

# The keys of a mail's header.
sender keys: from von de
recipient keys: to an à para
subject keys: subject betreff objet asunto re
other keys: cc bcc date sent reply-to importance attachments message-id gesendet datum envoyé
reply prefixes: re fw fwd aw wg sv
# Between a message and the one that it quotes.
dividers: original_message forwarded_message begin_forwarded_message reply_message
# What a line such as "On 3 May, Ann Lee wrote:" says that she did.
attribution verbs: wrote writes replied commented responded posted
# Between the speaker and the time of a chat's turn.
turn verbs: said says

greetings: dear hi hello hey hiya greetings good_morning good_afternoon good_evening good_day morning
closings: >-
  regards kind_regards best_regards warm_regards warmest_regards with_regards with_kind_regards rgds br
  best best_wishes with_best_wishes all_the_best warmly cheers thanks many_thanks thank_you thx
  thanks_again thanks_in_advance with_thanks thanks_and_regards thanks_&_regards sincerely
  yours yours_sincerely yours_faithfully yours_truly sincerely_yours very_truly_yours respectfully
  respectfully_submitted cordially love with_love take_care talk_soon speak_soon
  mit_freundlichen_grüßen cordialement saludos un_abrazo
# A mail program adds a line that starts so.
footers: sent_from_my get_outlook_for sent_from_mail_for sent_from_outlook

# The last word of a heading that may run into its paragraph, as "Summary." does.
headings: >-
  summary background overview introduction abstract context purpose scope objective objectives method
  methods result results finding findings analysis discussion conclusion conclusions recommendation
  recommendations impact cause causes timeline resolution remediation mitigation detection outcome
  action actions steps update report note notes status description details facts issue decision
  lessons follow-up business agenda attendance apologies minutes outlook

titles: >-
  mr mrs ms mx dr prof capt rev sen rep gov gen lt col sgt st cllr hon eng engr det insp supt smt shri
name particles: al bin da de del della den der di dos du el la las le los van von of and &
months: >-
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec
weekdays: >-
  monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
