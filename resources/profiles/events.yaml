# EventComp as Cheng & Erk (2018, section 6.3) apply it to implicit arguments. docs/events.md
# explains each step. To change a setting, copy this file and pass the copy to --profile.
version: 1
algorithm: events

model: eventcomp # the shipped model, or the path of one that `impar events train` wrote
window: 3 # sentences that offer candidates, the predicate's own included

# A role is filled if its confidence reaches the threshold. The weights of the fill / no-fill
# classifier are in log odds. Without both, every open role is filled while candidates last.
# What follows was fitted by scripts/fit_events.py.
threshold: 0.08
fill_weights:
  bias: -2.411
  verb: -0.527
  passive: -0.028
  plural: -0.117
  definite: -0.191
  compound: -0.65
  explicit_roles: -0.283
  agent: 0.83
  patient: 0.172
  explicit_rate: 2.874
  verb_rate: -0.419
  incorporated_rate: -2.532
  implicit_rate: 1.645
  news_rate: 2.942
  in_news: -0.606
  lead: 0.902
  role_lead: 0.231
fitted_on: [wsj_0001, wsj_0002, wsj_0003, wsj_0004, wsj_0005, wsj_0006, wsj_0007,
  wsj_0008, wsj_0009, wsj_0010, wsj_0011, wsj_0013, wsj_0016, wsj_0017, wsj_0018,
  wsj_0019, wsj_0020, wsj_0021, wsj_0022, wsj_0023, wsj_0025, wsj_0026, wsj_0027,
  wsj_0028, wsj_0029, wsj_0031, wsj_0033, wsj_0034, wsj_0036, wsj_0037, wsj_0040,
  wsj_0041, wsj_0042, wsj_0044, wsj_0046, wsj_0047, wsj_0048, wsj_0049, wsj_0050,
  wsj_0055, wsj_0056, wsj_0060, wsj_0062, wsj_0064, wsj_0066, wsj_0067, wsj_0069,
  wsj_0070, wsj_0071, wsj_0074, wsj_0075, wsj_0076, wsj_0079, wsj_0081, wsj_0082,
  wsj_0083, wsj_0084, wsj_0085, wsj_0086, wsj_0087, wsj_0088, wsj_0089, wsj_0091,
  wsj_0092, wsj_0093, wsj_0095, wsj_0096, wsj_0103, wsj_0104, wsj_0105, wsj_0106,
  wsj_0108, wsj_0110, wsj_0111, wsj_0112, wsj_0113, wsj_0114, wsj_0115, wsj_0118,
  wsj_0119, wsj_0120, wsj_0121, wsj_0122, wsj_0124, wsj_0128, wsj_0129, wsj_0130,
  wsj_0132, wsj_0135, wsj_0139, wsj_0142, wsj_0144, wsj_0145, wsj_0146, wsj_0150,
  wsj_0151, wsj_0152, wsj_0155, wsj_0156, wsj_0157, wsj_0158, wsj_0160, wsj_0161,
  wsj_0163, wsj_0164, wsj_0167, wsj_0168, wsj_0169, wsj_0170, wsj_0173, wsj_0175,
  wsj_0176, wsj_0177, wsj_0178, wsj_0179, wsj_0180, wsj_0181, wsj_0182, wsj_0184,
  wsj_0185, wsj_0187, wsj_0188, wsj_0189, wsj_0190, wsj_0193, wsj_0194, wsj_0195,
  wsj_0196, wsj_0197, wsj_0198, wsj_0199]
