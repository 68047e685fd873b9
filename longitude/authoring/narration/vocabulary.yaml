# What the checker knows of English. Any word that is not here must survive a rewrite, in some form of its stem.

# Read as the words on the right, on both sides. The renderer's own shorthand, routes and frequencies are added.
spellings: {
  pts: patient, wk: week, mo: month, yr: year, yrs: years, hr: hour, mins: minutes, sec: seconds, appts: appointments,
  med: medication, medicine: medication, medicines: medications, cont: continue, dispo: disposition, rx: prescription,
  dx: diagnosis, hx: history, abx: antibiotics, approx: about, vs: versus, ok: okay, info: information, max: maximum,
  rtc: return to clinic, lvm: left voicemail, dob: date birth, id: identity, identification: identity, l: left,
  r: right, ed: emergency department, er: emergency department, emergency room: emergency department, exam: examination,
  pcp: primary care, lab: laboratory, labs: laboratory, prophy: prophylaxis, fyi: information, tab: tablet,
  tabs: tablets, orally: by mouth, oral: by mouth, inh: inhaled, intramuscular: into the muscle,
  intramuscularly: into the muscle, subcutaneous: under the skin, subcutaneously: under the skin,
  intravenous: intravenously, nightly: every night, daily: every day, once daily: every day, once a day: every day,
  once per day: every day, once every: every, weekly: every week, once weekly: every week, once a week: every week,
  monthly: every month, yearly: every year, annual: every year, annually: every year, once a year: every year,
  hourly: every hour, "%": percent, $: dollars, milligrams: mg, micrograms: mcg, millimeters: mm, centimeters: cm,
  milliliters: ml, grams: g, "&": and, h: hour, lb: pound, lbs: pounds, ref: reference, ft: feet, oz: ounces,
  r/t: related to, s/p: after, r/o: rule out, c/w: consistent with, c/o: complains of, d/c: discontinue,
  followup: follow up, telephone: phone, photograph: photo, voice mail: voicemail, cannot: can not, cant: can not,
  ca n t: can not, can t: can not, wont: will not, wo n t: will not, won t: will not, n t: not, dont: do not,
  doesnt: does not, didnt: did not, havent: have not, hasnt: has not, hadnt: had not, isnt: is not, wasnt: was not,
  arent: are not, werent: were not, couldnt: could not, wouldnt: would not, shouldnt: should not, unable: not able,
  inability: not able, im: into the muscle, ive: i have, thats: that, whats: what,
}
forms: {
  ate: eat, eaten: eat, began: begin, begun: begin, bent: bend, bit: bite, bitten: bite, bled: bleed, blew: blow,
  bought: buy, broke: break, broken: break, brought: bring, built: build, came: come, caught: catch, chose: choose,
  chosen: choose, drank: drink, drawn: draw, drew: draw, driven: drive, drove: drive, fallen: fall, fed: feed,
  fell: fall, felt: feel, flew: fly, forgot: forget, forgotten: forget, found: find, froze: freeze, frozen: freeze,
  gave: give, given: give, gone: go, goes: go, got: get, gotten: get, grew: grow, grown: grow, heard: hear, held: hold,
  kept: keep, knew: know, known: know, lain: lie, led: lead, lost: lose, loss: lose, made: make, meant: mean, met: meet,
  paid: pay, ran: run, risen: rise, rode: ride, rose: rise, said: say, sat: sit, saw: see, seen: see, sent: send,
  shown: show, slept: sleep, sold: sell, spent: spend, spoke: speak, spoken: speak, stood: stand, stuck: stick,
  swam: swim, swollen: swell, taken: take, taught: teach, thought: think, threw: throw, thrown: throw, told: tell,
  took: take, tore: tear, torn: tear, understood: understand, went: go, woke: wake, woken: wake, wore: wear, worn: wear,
  written: write, wrote: write, feet: foot, teeth: tooth, children: child, diagnosis: diagnose, advice: advise,
  underwent: undergo, undergone: undergo, became: become,
}

# One of a group may stand for another. None may be lost, and none added.
denials: [no, no thank, "no, thank", without, denies, denial, neither, nothing, nobody, free of, lack, absence]
denials_of_the_subject: [not, never, none, absent]  # these reach back as well as forward
opposites:
  side: [[left], [right], [bilateral, both]]
  height: [[upper], [lower]]
  face: [[anterior], [posterior]]
  depth: [[inner, medial], [outer, lateral]]
  order: [[before, prior to, beforehand, ahead of], [after, afterward, afterwards], [during],
          [since, ever since], [until, till]]
  course: [[start, begin, initiate], [stop, discontinue, quit],
           [continue, stay on, remain on], [resume, restart], [hold]]
  change: [[increase, raise, rise], [decrease, reduce, reduction],
           [unchanged, no change, not changed, without change]]
  amount: [[more, greater], [less, fewer], [at least], [at most], [most, mostly], [few], [many], [several], [all]]
  bound: [[above], [below, under], [within]]
  trend: [[better, improve, improvement], [worse, worsen], [stable]]
  result: [[positive], [negative]]
  norm: [[normal], [abnormal]]
  way: [[up], [down]]
  level: [[high], [low], [higher], [elevated]]
  degree: [[mild], [moderate], [severe], [slight]]
  pace: [[acute], [chronic], [sudden, abrupt], [gradual]]
  when: [[ago], [last], [next], [yesterday], [tomorrow], [early, earlier], [late, later]]
  hour: [[morning], [afternoon], [evening], [night], [bedtime]]
  age: [[new], [old, older], [young, younger]]
  often: [[always], [usually], [often, frequent], [sometimes, occasional], [rarely, rare, seldom], [again]]
  certainty:
    - [can, could, may, might, able, possible, perhaps, maybe]
    - [likely, probable]
    - [unlikely, doubt]
    - [suspect, suspicion]
    - [confirm, verify]
  consent: [[accept, agree], [decline, refuse], [against], [avoid]]
marked:
  [[only], [except], [unless], [instead, rather], [former, formerly, previous, used to, prior], [no longer, anymore],
   [ever], [almost, nearly], [every other], [immediately, at once, right away], [same], [resolve], [very], [twin],
   [maternal], [paternal], [half], [step], [in law], [adopt], [family], [another, other, else], [outside, elsewhere],
   [want, would like, wish], [try, attempt], [consider], [think, believe], [recent, lately], [past], [off], [well],
   [doctor, physician], [nurse], [pharmacist], [dentist], [staff], [dog], [cat], [someone, somebody]]
causes: [because, due to, cause, owing to, as a result, therefore, thanks to]
units:
  [mg, mcg, g, kg, pound, ml, liter, mm, cm, inch, mile, percent, dollar, unit, second, minute, hour, day, week,
   month, year, tablet, capsule, pill, puff, drop, cup]
people:
  F: [[mother, mom], [sister], [daughter], [wife], [aunt], [niece], [grandmother], [granddaughter], [girlfriend]]
  M: [[father, dad], [brother], [son], [husband], [uncle], [nephew], [grandfather], [grandson], [boyfriend]]
  "": [[cousin], [parent], [sibling], [child], [spouse], [partner], [friend], [neighbor], [coworker], [roommate],
       [relative], [grandchild], [grandparent], [baby]]
pronouns:
  M: [he, him, his, himself]
  F: [she, her, hers, herself]
  writer: [i, me, my, mine, myself]
  reader: [you, your, yours, yourself]

# One of a group may stand for another, or be added, but the last of them may not be lost.
kept:
  [[about, approximately, around, roughly], [if, whether, when, whenever, in case], [will, ll, plan, going to, intend],
   [advise, recommend, suggest, instruct, encourage, counsel, tell, inform, should], [still, remain], [take], [use],
   [ask, request, inquire], [need, require], [call, phone], [give, administer, provide], [over], [out], [back, return],
   [now, current, at present, right now, at the moment], [visit, appointment], [follow up], [order], [send],
   [discuss, review, go over], [goal, target, aim], [prescribe, prescription], [buy, purchase], [speak, talk],
   [also, too, as well, in addition, additionally], [who, whom, whose]]
# Each may be added to a statement that has one of the words after it.
implied:
  continue: [unchanged, keep, still, ongoing]
  start: [prescribe, order, onset, since]
  after: [following, then, post, later]
  during: [with, in, at, while, on, through]
  both: [and]
  last: [for, x, duration, length]
  up: [increase]
  old: [age, year]
# These may be lost or added.
plain: >-
  a an the this that these those it its itself they them their there here we us our ours which what where how
  why s t d m re ve am is are was were be been being has have had having do does did done doing would shall must
  to of in on at by for from with into onto upon as per via through throughout across along toward towards between among
  and but so yet nor or although though while whereas however then plus than any some each every either
  just such like including regarding concerning following x time get go come make keep put let say report state
  note mention describe explain show find see perform complete occur present
  please out_of
# These may be added, as they claim nothing alone.
addable: >-
  accompany accomplish accord account achieve acknowledge acquire act activity add address aid allow already amount
  answer appear apply approach area arrange arrive aspect assess assist associate attend attention attribute available
  aware base become behalf belong bring carry case characterize check choice choose circumstance clarify classify clinic
  clinical collect comment compare completion comprise concern conclude conclusion condition conduct consequently
  consist constitute consume contact contain context convey correspond count course cover data date define deliver
  demonstrate department designate detail determine develop direct direction disclose discover discussion display
  document documentation dose draw drink due duration eat effect elicit emphasize employ encounter end endorse engage
  ensure entry episode establish evaluate event evidence examination exercise exhibit exist expect experience express
  extent fact feature feel field figure file finally finding fit focus follow form frequency further gather handle
  happen hear help highlight idea identify image impression include indicate information instance interpretation
  interval introduce involve issue item job kind kindly know label lasted lasting lasts lead learn leave length letter
  level line list live located location look maintain manage material matter mean meanwhile measure meet message method
  mind moreover move name namely nature nevertheless notice number observe obtain occasion office option otherwise
  outcome outline overall overview own paper part participate pass patient period person pick picture place point
  portion position practice prepare presence presentation procedure proceed process produce provider purpose pursue
  quantity question range rate reach read reading reason recall receive record refer reference reflect regard regimen
  region relate relay relevant remark remind render reply represent respond response rest result reveal room run sample
  schedule score seek seem sense separately serve session set setting share sheet side sign signify site situation size
  something sort source specifically specify specimen spend stage stand status stay story study subject summary supply
  sure surface system task technique term test text thing title today together tooth topic total track training turn
  type undergo understand upcoming update usage utilize value verbalize view voice watch way wear whole word work write

reporting:
  [say, advise, report, state, note, mention, describe, explain, add, recall, share, learn, ask, know, hear, write]
# What staff do. A statement of a history may open with "I" only before one of these.
# The patient may be put before none of the first.
advising: [advised, told, explained, reassured, assured, recommended, suggested, counseled, prescribed, instructed]
clerking:
  [review, give, send, mail, call, return, read, check, query, verify, speak, reach, update, remove, reset, ask, walk,
   listen, apologize, obtain, receive, route, offer, answer, show, leave, try, put, add, note, help, print, enter, see,
   let, pass, transfer, forward, notify, stay, address, look, fax, book, thank, remind, go, identify, merge]
