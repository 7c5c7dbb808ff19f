# How English writes dates. Words are in lower case and without full stops.
months: >-
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec
weekdays: monday tuesday wednesday thursday friday saturday sunday
short weekdays: mon tue tues wed thu thur thurs fri sat sun
# The label of a header that dates a message, and of a line that dates an article.
header labels: date sent dated
byline labels: published posted updated released issued

# Times that count from the document's date, as [unit, distance].
deictic times:
  today: [days, 0]
  tonight: [days, 0]
  this morning: [days, 0]
  this afternoon: [days, 0]
  this evening: [days, 0]
  yesterday: [days, -1]
  last night: [days, -1]
  the day before yesterday: [days, -2]
  tomorrow: [days, 1]
  the day after tomorrow: [days, 2]
  this month: [months, 0]
  last month: [months, -1]
  next month: [months, 1]
  this year: [years, 0]
  last year: [years, -1]
  next year: [years, 1]
# Words that may stand around a date and leave it the date of the event, unlike "by" and "since".
neutral words: >-
  on in at during the of effective as with effect from early earlier late later mid morning
  afternoon evening night noon just only back
# Other words that tell when, without settling a date.
time words: >-
  ago day days week weeks weekend month months quarter year years spring summer autumn fall winter
  morning afternoon evening night noon midnight christmas easter
# A phrase that starts with one of these tells how long or how often.
durations: for every each per twice once
