# Words by the pronoun that they take, in lower case. The lists are model-written.
titles:
  he: mr sir lord king prince pope father brother uncle duke monsieur herr
  she: mrs ms miss lady queen princess dame madam madame mother sister aunt duchess frau
nouns:
  he: >-
    man boy gentleman lad guy father dad papa son brother husband uncle nephew grandfather grandson
    boyfriend widower king prince duke lord sir emperor monk spokesman businessman policeman
    salesman congressman landlord waiter
  she: >-
    woman girl lady mother mum mom mamma daughter sister wife aunt niece grandmother granddaughter
    girlfriend widow bride queen princess duchess empress nun maid mistress madam spokeswoman
    businesswoman policewoman chairwoman congresswoman landlady waitress actress hostess
# A name that is common for both, such as Alex, Dana or Sam, is in neither list.
given names:
  she: >-
    aaliyah abby abigail ada adaeze adele adriana agatha agnes agnieszka aiko aileen aimee aisha
    alejandra alexandra alice alicia alina alison allison alma alyssa amanda amara amber amelia
    amina amy ana ananya anastasia angela anika anita anja anjali ann anna anne annette annie annika
    anouk antonia aoife astrid audrey ava ayesha barbara beatrice beatriz becky bella bernadette
    beth bethany betsy betty beverly bianca bonnie brenda brianna bridget brigitte brittany caitlin
    camila camille carla carmen carol carolina caroline carolyn carrie catherine cathy cecilia celia
    charlotte cheryl chiara chloe christina christine cindy claire clara clare claudia colette
    colleen connie constance cora corinne cristina cynthia daisy daniela danielle daphne dawn debbie
    deborah debra deepa deirdre delia denise diana diane divya dolores donna dora doreen doris
    dorothy edith edna eileen elaine eleanor elena eleni elif elinor elisa elisabeth elise eliza
    elizabeth ella ellen ellie elsa emilia emily emma erica erika erin esther ethel eva eve evelyn
    fanny farah fatima felicity fiona flora florence frances francesca freya gabriela gabrielle gail
    gemma georgina geraldine gertrude gillian gina giulia gladys gloria grace greta gwen hana hanna
    hannah harriet hazel heather heidi helen helena helga hilary hilda hillary holly ida ilse imogen
    ines inga ingrid irene irina iris isabel isabella isabelle ivy jacqueline jane janet janice
    jasmine jeanne jen jenna jennifer jenny jessica jill joan joanna joanne josephine joy joyce
    judith judy julia julie juliet karen karin kate katharine katherine kathleen kathryn kathy katie
    katja kavita kayla keiko kimberly kirsten kristen kristin lakshmi lara laura lauren layla leah
    leila lena leonie lila lillian lily linda lisa liz lois lola lorna lorraine louisa louise lucia
    lucy luisa lydia mabel madeleine maeve magda magdalena maggie maja mara marcia margaret margot
    maria mariam marian mariana marianne marie marilyn marina marion marisol marjorie marlene marta
    martha martina mary matilda maud maureen maya meera meg megan mei melanie melinda melissa mia
    michelle mildred mina mira miranda miriam moira molly mona monica monique nadia nadine nancy
    naomi natalia natalie natasha neha nell ngozi niamh nicole nina noor nora norma odile olga
    olivia paige pam pamela paola patricia paula pauline peggy penelope penny petra philippa phoebe
    phyllis pilar polly pooja priscilla priya rachel rebecca regina renata renee rhoda rhonda rita
    roberta rosa rosalind rose rosemary rosie ruby ruth sabine sabrina sally salma samantha samira
    sandra sara sarah selma shannon sharon sheila shirley sigrid silvia simone sinead siobhan sofia
    sonia sonja sophia sophie stacy stella stephanie sue sunita susan susanna suzanne svetlana
    sylvia tamara tanya tara tatiana teresa tess tessa thea theresa tiffany tina ursula valentina
    valerie vanessa vera veronica vicky victoria violet virginia vivian wanda wendy ximena yasmin
    yoko yolanda yvette yvonne zainab zara zoe
  he: >-
    aaron abdul abdullah abraham adam adrian ahmad ahmed aidan alan albert alberto alejandro
    alexander alexei alfred ali alistair ambrose amir amit anders andre andreas andrei andrew andy
    angus anil anthony anton antonio arjun arnold arthur arturo barack barnaby barry ben benedict
    benjamin bernard bill billy bob boris brad brandon brendan brett brian bruce bruno bryan caleb
    callum calvin carl carlos cedric charles chinedu christian christopher clarence claude clive
    colin connor conrad craig curtis cyril dan daniel danny darren dave david dean declan deepak
    dennis derek desmond dick diego dieter dirk dmitri dominic don donald doug douglas duncan dylan
    ed eddie edgar edmund eduardo edward edwin eli elias elliot emeka emil emmanuel enrique eric
    erik ernest ethan eugene evan farid felipe felix fergus fernando francis francisco frank franz
    fred frederick gabriel gareth gary gavin geoff geoffrey george gerald gerard gilbert giovanni
    glenn gordon graham greg gregor gregory gustavo hamid hank hans harold harry harvey hassan
    hector henrik henry herbert hiroshi howard hugh hugo hussein ian ibrahim igor imran isaac ivan
    jack jacob jacques jake jamal james jared jason jasper javier jeff jeffrey jens jeremy jerome
    jerry jim jimmy joe joel johan john johnny jon jonas jonathan jorge jose joseph josh joshua juan
    julian julio justin karim karl keith ken kenji kenneth kevin khalid kieran klaus kofi kurt kwame
    kyle lachlan larry lars laurence lawrence leo leon leonard lewis liam lionel lloyd lorenzo louis
    luca lucas luis lukas luke magnus mahmoud malcolm malik manuel marc marcel marco marcus marek
    mario mark martin marvin mateo matt matteo matthew maurice max mehmet michael miguel mike
    mikhail miles mohamed mohammed muhammad mustafa nathan nathaniel neil nelson nicholas nick
    nicolas nigel nikhil nikolai nils noah norman oleg oliver omar oscar otto owen pablo paolo
    patrick paul pavel pedro percy pete peter phil philip phillip pierre pieter piotr rafael rahul
    raj rajesh ralph ramon randy raul ravi ray raymond reggie ricardo richard rick rob robert
    roberto rodney roger rohan roland ron ronald rory ross roy rupert russell ryan samir samuel
    sanjay scott sean sebastian sergei sergio seth simon stanley stefan stephen steve steven stuart
    suresh sven takeshi tariq ted terence thaddeus theo theodore thomas tim timothy tobias toby todd
    tom tomas tomasz tommy tony travis trevor tunde victor vijay vikram viktor vincent vladimir
    walter warren wayne william xavier yusuf zachary
