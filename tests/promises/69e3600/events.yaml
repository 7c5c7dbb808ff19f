# EventComp as Cheng & Erk (2018, section 6.3) apply it to implicit arguments. docs/events.md
# explains each step. To change a setting, copy this file and pass the copy to --profile.
version: 1
algorithm: events

model: model.npz # the shipped model, or the path of one that `impar events train` wrote
window: 3 # sentences that offer candidates, the predicate's own included

# A role is filled if its confidence reaches the threshold. The weights of the fill / no-fill
# classifier are in log odds. Without both, every open role is filled while candidates last.
# What follows was fitted by scripts/fit_events.py.
threshold: 0.1
fill_weights:
  bias: -2.183
  verb: -0.521
  passive: 0.045
  plural: -0.103
  definite: -0.097
  compound: -0.755
  explicit_roles: -0.31
  agent: 0.814
  patient: 0.07
  explicit_rate: 2.091
  verb_rate: -0.053
  incorporated_rate: -2.701
  implicit_rate: 2.043
  news_rate: 3.162
  in_news: -0.903
  lead: 0.945
  role_lead: 0.254
fitted_on: [answers-20070404104007AAY1Chs_ans, answers-20070723111604AAzUvhb_ans,
  answers-20081229195853AAYQ8mR_ans, answers-20090205181308AAZghOH_ans, answers-20090705172848AAU56mj_ans,
  answers-20090717131757AAVh6rG_ans, answers-20111024210025AAVtDL7_ans, answers-20111105140228AANN2ZV_ans,
  answers-20111106032810AA43zpY_ans, answers-20111106210027AAhMxfE_ans, answers-20111106213308AA5Nh2g_ans,
  answers-20111107115952AAqfsHV_ans, answers-20111107154308AAKOZNX_ans, answers-20111107155302AAXXuM1_ans,
  answers-20111107173110AA0lVuB_ans, answers-20111107173224AA22AwU_ans, answers-20111107180248AAnQ3aE_ans,
  answers-20111107201700AAKdymq_ans, answers-20111107203006AA9ojw8_ans, answers-20111108024148AAO8oFI_ans,
  answers-20111108071348AAWu2FU_ans, answers-20111108072305AAPJTjj_ans, answers-20111108083304AAryBu9_ans,
  answers-20111108083850AAzIsFI_ans, answers-20111108093942AAYF9Dn_ans, answers-20111108102204AAIivYN_ans,
  answers-20111108102531AAqeDhx_ans, answers-20111108103447AAI7MDa_ans, answers-20111108104131AAWUQHU_ans,
  answers-20111108104636AAw51HV_ans, answers-20111108105022AA0Q5wb_ans, answers-20111108105146AAtiEx7_ans,
  answers-20111108110008AA7xHnL_ans, email-enronsent00_02, email-enronsent01_01, email-enronsent05_01,
  email-enronsent08_01, email-enronsent19_02, email-enronsent20_02, email-enronsent23_08,
  email-enronsent23_11, email-enronsent23_13, email-enronsent23_14, email-enronsent26_02,
  email-enronsent28_02, email-enronsent28_03, email-enronsent29_01, email-enronsent30_02,
  newsgroup-groups.google.com_JyotishRemedies_7596b7f4aa16afa6_ENG_20050713_030900,
  newsgroup-groups.google.com_KatrinaAlliance_5aa2d7f53b76354f_ENG_20051125_134100,
  newsgroup-groups.google.com_MeninLingerie_78adf09ead5e7e87_ENG_20041219_035800,
  newsgroup-groups.google.com_RagnarokOnlineII_5730bc7888fcee99_ENG_20051122_035600,
  newsgroup-groups.google.com_alt.animals.badgers_2044a3376e5a87a5_ENG_20040529_135300,
  newsgroup-groups.google.com_alt.animals.cat_0382388c4d68ddf5_ENG_20031019_125000,
  newsgroup-groups.google.com_citiesguide_c6edd53b8aaceb4c_ENG_20051102_022300, newsgroup-groups.google.com_eHolistic_b8e32f451114ecc2_ENG_20051118_192000,
  newsgroup-groups.google.com_eHolistic_e470976a8f836699_ENG_20050829_183800, newsgroup-groups.google.com_hiddennook_0bfb82789af9c3c5_ENG_20050309_232400,
  newsgroup-groups.google.com_hiddennook_23708a8afef2f3a8_ENG_20041226_230600, newsgroup-groups.google.com_hiddennook_5380fdd00f8e5e56_ENG_20050926_194800,
  newsgroup-groups.google.com_hiddennook_edef226e24a57863_ENG_20051116_085200, newsgroup-groups.google.com_homeopathyclinic_46a87f7e5ce279d5_ENG_20051107_133800,
  newsgroup-groups.google.com_marketplace_e019a6deff0a1c7f_ENG_20050922_024300, newsgroup-groups.google.com_n3td3v_a04e0c855b022009_ENG_20051207_035500,
  reviews-048198, reviews-057644, reviews-079827, reviews-097507, reviews-147825,
  reviews-205014, reviews-280170, reviews-313558, reviews-359014, weblog-blogspot.com_aggressivevoicedaily_20060814163400_ENG_20060814_163400,
  weblog-blogspot.com_alaindewitt_20060827093500_ENG_20060827_093500, weblog-blogspot.com_marketview_20040611132900_ENG_20040611_132900,
  weblog-blogspot.com_tacitusproject_20040712123425_ENG_20040712_123425, weblog-blogspot.com_thelameduck_20041119192207_ENG_20041119_192207,
  weblog-juancole.com_juancole_20040114085100_ENG_20040114_085100, weblog-juancole.com_juancole_20040324065800_ENG_20040324_065800,
  weblog-juancole.com_juancole_20040404101100_ENG_20040404_101100, weblog-juancole.com_juancole_20041111060900_ENG_20041111_060900,
  weblog-juancole.com_juancole_20041120060600_ENG_20041120_060600, weblog-typepad.com_ripples_20050410122300_ENG_20050410_122300,
  wsj_0001, wsj_0002, wsj_0003, wsj_0004, wsj_0005, wsj_0006, wsj_0007, wsj_0008,
  wsj_0009, wsj_0010, wsj_0011, wsj_0013, wsj_0016, wsj_0017, wsj_0018, wsj_0019,
  wsj_0020, wsj_0021, wsj_0022, wsj_0023, wsj_0025, wsj_0026, wsj_0027, wsj_0028,
  wsj_0029, wsj_0031, wsj_0033, wsj_0034, wsj_0036, wsj_0037, wsj_0040, wsj_0041,
  wsj_0042, wsj_0044, wsj_0046, wsj_0047, wsj_0048, wsj_0049, wsj_0050, wsj_0055,
  wsj_0056, wsj_0060, wsj_0062, wsj_0064, wsj_0066, wsj_0067, wsj_0069, wsj_0070,
  wsj_0071, wsj_0074, wsj_0075, wsj_0076, wsj_0079, wsj_0081, wsj_0082, wsj_0083,
  wsj_0084, wsj_0085, wsj_0086, wsj_0087, wsj_0088, wsj_0089, wsj_0091, wsj_0092,
  wsj_0093, wsj_0095, wsj_0096, wsj_0103, wsj_0104, wsj_0105, wsj_0106, wsj_0108,
  wsj_0110, wsj_0111, wsj_0112, wsj_0113, wsj_0114, wsj_0115, wsj_0118, wsj_0119,
  wsj_0120, wsj_0121, wsj_0122, wsj_0124, wsj_0128, wsj_0129, wsj_0130, wsj_0132,
  wsj_0135, wsj_0139, wsj_0142, wsj_0144, wsj_0145, wsj_0146, wsj_0150, wsj_0151,
  wsj_0152, wsj_0155, wsj_0156, wsj_0157, wsj_0158, wsj_0160, wsj_0161, wsj_0163,
  wsj_0164, wsj_0167, wsj_0168, wsj_0169, wsj_0170, wsj_0173, wsj_0175, wsj_0176,
  wsj_0177, wsj_0178, wsj_0179, wsj_0180, wsj_0181, wsj_0182, wsj_0184, wsj_0185,
  wsj_0187, wsj_0188, wsj_0189, wsj_0190, wsj_0193, wsj_0194, wsj_0195, wsj_0196,
  wsj_0197, wsj_0198, wsj_0199]
