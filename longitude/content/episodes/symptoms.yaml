id: earwax
source: Model-written, after the 2017 AAO-HNS cerumen guideline; not checked against it
condition: cerumen_impaction
who: {age: [25, 100], weight: 4}
days: 10
systems: [heent]
details:
  side: [left, right]
contacts:
  - kind: office_note
    reason:
      why: ["<side> ear {plugged|blocked}", "{Muffled|Decreased} hearing, <side> ear"]
    history:
      onset:
        - "<side> ear {closed up|went muffled} after <a shower|a swim|using a cotton swab> <3..10> days ago and {has not reopened|stayed that way}"
        - "{Fullness|A plugged feeling} in the <side> ear {building|coming and going} for <2..6> weeks; {opens|clears} for a moment if <he> tugs the lobe"
        - "{Decreased|Muffled} hearing on the <side> x <2..4> {weeks|wks}, {most noticeable|mainly} <on the phone|with the TV|in conversation>"
      habit:
        - "{Wears|Uses} <foam earplugs to sleep|earbuds for hours a day|ear protection for yard work>"
        - "{Cleans|Swabs} <his> ears {every morning|after every shower}"
        - "{Tried|Used} <a bulb syringe|the shower spray|an ear candle>, {to no effect|which made it worse}"
      effect?:
        - "{Has been told|People say} <he> is talking too {loudly|loud}"
        - "Own footsteps and chewing {boom|echo} in that ear"
        - "{Cannot tell|Has trouble telling} where sounds come from"
      negatives:
        - "No {pain|otalgia}, drainage or {vertigo|spinning}"
        - "{Itches|Tickles} a little, {does not hurt|painless}. No known {perforation|hole in the drum}"
    exam:
      canal:
        - "<side> canal {occluded|completely filled} by {hard, dark|dry, packed} cerumen, {drum not visible|TM not seen}"
        - "{Dense|Firm} <amber|brown> plug deep in the <side> canal, {hiding|obscuring} the TM"
      other: ["Other side has {a little|scant} {nonobstructing|soft} wax and a normal drum"]
      outer?: ["Pinna and tragus nontender", "Finger rub {not heard|reduced} on the <side>"]
    assessment:
      diagnosis:
        - "Cerumen impaction, too {hard|adherent} to {curette|remove} comfortably today"
        - "Wax {occluding|blocking} the <side> canal, which {explains|accounts for} the muffling. Needs softening first"
    plan:
      soften: ["{A few|Several} drops of <mineral|olive> oil {at bedtime|nightly} for <3..5> nights, then nurse visit for {irrigation|lavage}"]
      warn?: ["May {feel|seem} more blocked {at first|as the wax swells}. No swabs"]
    instructions:
      drops?: ["Lie on your side for five minutes after the drops, then {catch|blot} what runs out with a tissue"]
  - kind: nursing_note
    after: [4, 7]
    procedure: cerumen_removal
    reason:
      why: ["Ear {lavage|irrigation}, <side>"]
    history:
      prep:
        - "Used the oil <3..4> nights {as directed|with a towel on the pillow}; {still plugged|no change in hearing}"
        - "{Here|In} for ear wash per order. {Denies|No} ear pain {today|or drainage}"
    course:
      wash:
        good: ["Irrigated with <120|180|240|300> mL of {warm|body-temperature} water. <Large|Moderate|Small> plug {removed|came out} intact"]
        poor: ["Took <3..5> {rounds|passes} and a {lighted|plastic} curette; wax came in {flakes|pieces}. {Briefly|Momentarily} dizzy, {settled|resolved} with sitting"]
      after: ["Drum {intact|seen and intact} afterward, canal {slightly|a little} pink"]
      remark?: ["{Reports|States} ear feels {open|clear} now"]
      hearing?: ["Hears finger rub {equally|on both sides} now", "Outer ear {dried|toweled}; {steady|no dizziness} on standing"]
    assessment:
      result: ["Canal clear, hearing {back to baseline|restored} per patient"]
    plan:
      prevent: ["{A drop|Two drops} of oil {weekly|once a week} to prevent buildup. {Call|Phone} for pain or {discharge|drainage}"]
---
id: stye
source: Model-written from general clinical knowledge; not checked against a source
condition: hordeolum
who: {weight: 2}
days: 14
systems: [heent]
details:
  lid: [left upper, right upper, left lower, right lower]
  warmer: [a warm rice sock, a heated gel mask, a warm washcloth, a warm compress]
contacts:
  - kind: [office_note, urgent_care_note]
    reason:
      why: ["{Swollen|Sore} <lid> eyelid", "Bump on {eyelid|the eyelid}"]
    history:
      onset:
        - "<lid> lid felt bruised {on blinking|with each blink} <2..5> days ago, then {a red bump came up|swelled} at the lash line"
        - "Woke <yesterday|two days ago> with the <lid> lid {puffy|swollen}; it has since {gathered into|narrowed to} one {sore|tender} spot"
        - "{Thought|Felt like} an eyelash was stuck, then found a {pimple|tender bump} on the <lid> lid <2..4> days ago"
      tried?:
        - "{Has tried|Tried} <a tea bag|OTC stye ointment|a cold pack> {without relief|with no change}"
        - "{Asks|Wants to know} if it can be {drained|lanced}"
      tearing?:
        - "{Waters|Tears} a bit, {slight|a little} crust in the morning"
        - "No {injury|trauma} to the eye"
      habit?: ["{Rubs|Admits rubbing} <his> eyes when tired", "[F] {Sometimes|Often} sleeps in mascara"]
      negatives: ["Vision {fine|unchanged}, no fever or pain {with eye movement|on moving the eye}"]
    exam:
      lid: ["<2..5> mm tender {red|erythematous} nodule at the <lid> lid margin, {pointing|with a yellow point} at the base of a lash"]
      eye: ["Eye itself white and quiet, {movements full|EOMI}; swelling {confined|limited} to the lid"]
      margin?:
        - "{Mild|Some} flaking along the lash {bases|line} on both sides"
        - "Lid {everted|flipped}: nothing on the inner surface"
      node?: ["No preauricular node", "Cornea {clear|bright}, pupils equal"]
    assessment:
      diagnosis:
        - "External hordeolum. No {preseptal spread|spread to the surrounding skin}, so {antibiotics not needed|no antibiotic}"
        - "Stye, <lid> lid. Most {drain|open} by themselves in {a week or so|one to two weeks}"
    plan:
      heat: ["Heat for <10|15> minutes {four|4} times a day, using <warmer>, then gentle massage toward the lashes"]
      care: ["{Do not|No attempts to} squeeze. Eye {doctor|clinic} if the whole lid reddens or a lump {outlasts|remains after} {a month|four weeks}"]
      spread?:
        - "Not contagious; {may|fine to} {carry on as usual|be around others}"
        - "{Replace|Toss} any old eye products and leave the lid bare"
    instructions:
      heat?: ["Test the compress on your wrist first, and {rewarm|reheat} it as it cools. The heat helps it {drain|open}"]
  - kind: portal_message
    by: primary_care
    after: [5, 12]
    chance: 0.6
    reason:
      subject: ["{Eyelid|Stye} {update|question}"]
    message:
      update:
        good: ["It {drained|opened} {by itself|on its own} <in the shower|overnight> and the swelling is gone. {How do I|Any way to} keep from getting another?"]
        poor: ["It {does not hurt anymore|stopped hurting} but there is {still a|a leftover} hard {bead|BB} in the lid. I have been using <warmer> <once|twice> a day"]
    reply:
      answer:
        good: ["{Glad it drained|Good to hear}. {Wash|Clean} along your lashes {nightly|each evening} with {diluted baby shampoo|a lid wipe}"]
        poor: ["That is a {blocked|plugged} oil gland, and most {go away|shrink} over {several|a few} weeks. {Step up|Increase} the heat to four times a day and {tell me|let me know} if it is there in a month"]
---
id: hemorrhoid_flare
source: Model-written, after the ASCRS hemorrhoid guideline; not checked against it
condition: hemorrhoids
who: {age: [24, 80], weight: 3, not_with: [bowel_disease, colon_cancer, anticoagulant]}
days: 21
systems: [abdomen]
details:
  cause: [a week of travel and hard stools, a long road trip, helping a friend move, a low-carb diet with little fiber, a weekend of laying pavers]
contacts:
  - kind: portal_message
    by: primary_care
    chance: 0.4
    reason:
      subject: ["{Embarrassing|Personal} question"]
    message:
      complaint: ["{This is a little embarrassing|Kind of embarrassing}. I have a {sore|painful} lump {on my bottom|down there} and {sitting is miserable|it hurts to sit}"]
    reply:
      visit: ["{Nothing to be embarrassed about|We see this every day}. {Likely|Probably} a hemorrhoid, but {it needs|we should do} an exam. Warm baths {will help|should help} until then"]
  - kind: office_note
    after: [1, 3]
    host: true
    prescribe: ["hydrocortisone_cream 1 application TOP BID for 7 days", ["psyllium 1 packet PO daily for 30 days", "polyethylene_glycol 17 g PO daily PRN for 14 days"]]
    reason:
      why: ["{Rectal|Anal} {discomfort|pain and itching}", "{Possible|Suspected} hemorrhoid"]
    history:
      onset:
        - "Tender lump at the anus for <5..9> days, {following|after} <cause>. {Peaked|Was worst} on day <2|3> and is {now more itchy than painful|starting to ease}"
        - "<2|3> weeks of anal {itching|burning} and {swelling|a sense of fullness} since <cause>; {sits|has been sitting} on <a pillow|one hip>"
        - "{Found|Felt} a grape-like {swelling|bump} when washing <5..10> days ago, after <cause>. {Aches|Throbs} for <20|30|40|50|60> minutes after each stool"
      blood:
        - "No {bleeding|blood} {seen|noticed} with this"
        - "{A streak|A spot} of bright red on the paper <once|twice> after straining, none {in|mixed with} the stool"
      habit:
        - "{Sits|Stays} on the toilet <15|20|25> minutes at a time, {strains|with straining}"
        - "{Drinks little water|Not much of a water drinker}, and vegetables {are rare|have been scarce} lately"
      tried?:
        - "<Witch hazel pads|An ice pack|A doughnut cushion> {gave|brought} {some|brief} relief"
        - "{Put off|Delayed} coming in out of embarrassment"
      stool?:
        - "Stools {have been|were} {hard pellets|large and dry}, every <2|3> days"
        - "{Holding back|Avoiding going} for fear of the pain"
      negatives: ["No fever, {pus|drainage} or {tearing|knife-like} pain with stools"]
    exam:
      outside: ["{Chaperoned|Chaperone present}. <0.8..1.5> cm {soft|swollen}, mildly tender external hemorrhoid, <left lateral|right posterior|right anterior>. No fissure or {abscess|fluctuance}"]
      inside: ["{Digital exam|DRE}: normal tone, no mass, brown stool"]
      skin?: ["Perianal skin {pink|irritated} from wiping", "Nothing prolapses {with|on} straining"]
    assessment:
      diagnosis:
        - "{Inflamed|Irritated} external hemorrhoid from straining. {Nothing to excise|No procedure needed}; {should settle|expect it to settle} in {a couple of|two or three} weeks"
        - "Symptomatic hemorrhoid, {already past its peak|not strangulated}. {Conservative|Nonoperative} management"
    plan:
      care: ["Sitz baths <2|3> times a day, {pat|rinse and pat} rather than wipe. Cream for one week only, {as it thins the skin|to spare the skin}"]
      habit: ["{Work up|Build} to <25|30> g of fiber a day with {more|extra} water; {five minutes|5 minutes} on the toilet at most"]
      back: ["{Ongoing|Continued} or heavier bleeding {would need|calls for} colon evaluation, {and <he> agrees to report it|so <he> should tell us}"]
    instructions:
      home?: ["Go when you feel the urge, and {rest|put} your feet on a low stool. {Do not|Try not to} hold your breath and push"]
  - kind: phone_note
    after: [12, 20]
    chance: 0.5
    history:
      status:
        good: ["Pain {gone|resolved}, stools {soft|easy}, no blood. {Only a|A} small soft tag {remains|is left}"]
        poor: ["{Smaller|Shrinking} but itches {at night|in the evening}. Has been using <scented wipes|extra soap>. No blood"]
    plan:
      advice:
        good: ["Tag is harmless. {Stay with|Keep up} the {fiber|high-fiber diet}"]
        poor: ["Plain water only, {then|followed by} petroleum jelly; {visit|recheck} if {not settled|no better} in two weeks"]
---
id: palpitations
source: Model-written from general clinical knowledge; not checked against a source
condition: benign_palpitations
who: {age: [22, 68], weight: 2, once: true, not_with: [heart_disease, graves_disease]}
days: 30
systems: [heart]
details:
  fuel: [cold brew, energy drinks, strong black tea, espresso, diet cola]
  feel: [a flip-flop, a skip and then a thud, a flutter, a thump in the chest]
contacts:
  - kind: office_note
    procedure: electrocardiogram
    tests: [bmp, tsh]
    reason:
      why: ["{Palpitations|Skipped beats}", "Heart {fluttering|skipping}"]
    history:
      onset:
        - "For <2..8> weeks has felt <feel>, {lasting a second|one beat at a time}, <3..15> times a day. {Taps out|Demonstrates} a regular rhythm with a pause"
        - "{Describes|Reports} <feel> that {is felt in the throat|goes up into the throat}, on and off for <3..10> weeks"
      when:
        - "{Mostly|Mainly} <lying in bed|sitting on the couch|after dinner>; {never|not} noticed when <he> is {active|moving around}"
        - "{Sometimes|Now and then} makes <him> cough. {Vanishes|Goes away} on a brisk walk"
      fuel: ["Up to <3..5> servings of <fuel> a day on <5|6> hours of sleep"]
      worry?: ["{Has been|Keeps} checking <his> pulse and reading online, {which has not helped|and is frightened}"]
      strain?:
        - "{Began|Started} during <a hectic month|a house move|a run of late nights>"
        - "[years 2019..] <his> watch {says|reads} <inconclusive|sinus rhythm> each time"
      stimulants?: ["No {decongestants|diet pills} or pre-workout {powders|mixes}", "{Climbs stairs|Exercises} as well as ever"]
      negatives: ["No {syncope|fainting}, sustained racing or chest {pain|pressure}"]
    exam:
      heart:
        - "Regular, with <one early beat|two early beats> in a full minute of listening; no {click|rub or click}"
        - "Rhythm {regular|steady} throughout, no ectopy {heard|caught} today"
      tracing: ["Office ECG: sinus rhythm, PR <136..180> ms, QTc <396..436> ms, no {pre-excitation|delta wave}"]
      hands?: ["Hands {dry|cool}, no lid lag"]
    assessment:
      view:
        - "{Sounds like|Most consistent with} isolated premature beats, {likely|probably} {related to|provoked by} caffeine and short sleep. No {high-risk|worrisome} features"
        - "Brief, {rest-related|nonexertional} skipped beats with a normal tracing. {Expect|Suspect} benign ectopy; checking electrolytes and thyroid"
    plan:
      monitor: ["48-hour {Holter|monitor} with a diary, to {match|tie} symptom to rhythm"]
      habit: ["{Taper|Cut} <fuel> to one a day. {ED|911} for fainting or racing that {does not stop|lasts over 15 minutes}"]
    instructions:
      diary?: ["Press the button and {jot down|note} the time whenever you feel one. {Keep to|Follow} your normal routine, but no showers with it on"]
  - kind: study_report
    by: cardiology
    after: [7, 16]
    procedure: holter_monitor
    reason:
      why: ["Palpitations"]
    technique:
      quality: ["<44..48> hours {analyzed|of analyzable data}, {good|adequate} quality"]
    findings:
      rhythm: ["Sinus throughout, {mean|average} <68..82> bpm, {range|ranging from} <48..58> to <118..146>"]
      ectopy: ["<180..900> {isolated|single} PVCs of one morphology and <20..160> PACs, {each|both} under 1% of beats"]
      absent: ["No sustained {arrhythmia|tachyarrhythmia}, {AV block|heart block} or pause over 2 seconds"]
      diary: ["<4..9> diary entries, {most|nearly all} {coinciding with|matching} a single PVC"]
    impression:
      read: ["{Rare|Low-burden} ventricular ectopy {that correlates with|accounting for} symptoms; {otherwise normal|no other finding}"]
  - kind: portal_message
    by: primary_care
    after: [2, 6]
    reason:
      subject: ["{Monitor|Heart monitor} results"]
    message:
      ask: ["I {saw|read} the report and {had to look up|do not know what to make of} PVC. {Hundreds|That many} sounds like a lot?"]
      update:
        good: ["Since cutting back on <fuel> I {hardly|barely} feel them"]
        poor: ["I still {get|feel} them {at night|most evenings}, though I have not {really|exactly} given up the <fuel>"]
    reply:
      answer: ["PVCs are early beats and are {very common|common}. Yours were under 1% of all beats, which is {a low amount|not concerning}"]
      next: ["No treatment {is needed|needed}. {Tell me|Let me know} if they {come in runs|turn into runs} or make you {faint|lightheaded}"]
---
id: chest_wall_pain
source: Model-written, after the 2021 AHA/ACC chest pain guideline; not checked against it
condition: chest_wall_pain
who: {age: [25, 62], weight: 2, not_with: [heart_disease, pregnancy, venous_thromboembolism]}
days: 21
systems: [heart, lungs, msk]
details:
  side: [left, left, right]
  cause: [splitting firewood, a first workout in months, carrying boxes upstairs, paddling a kayak, digging post holes, pushing a stalled car]
contacts:
  - kind: phone_note
    chance: 0.5
    reason:
      why: ["Chest pain"]
    history:
      call: ["{Called|Phoned} for a routine appointment and {mentioned|reported} <side>-sided chest pain since yesterday; {transferred|put through} to triage. {Speaking easily|No distress by voice}"]
    plan:
      send: ["{Advised|Directed to} ED now per protocol, not to drive <himself>. {Reluctant|Worried about the bill} but {agrees|will go}"]
  - kind: emergency_note
    host: true
    procedure: electrocardiogram
    tests: [troponin, bmp, cbc]
    prescribe: [["ibuprofen 600 mg PO TID PRN for 5 days", "naproxen 500 mg PO BID PRN for 7 days", "acetaminophen 650 mg PO q6h PRN for 7 days"]]
    reason:
      why: ["Chest {pain|discomfort}"]
    history:
      onset:
        - "{Sharp|Stabbing} pain {just to the|to the} <side> of the sternum, {present|there} for <18..36> hours. {Covers|Can cover} the spot with two fingers"
        - "Woke yesterday with a {knife-like|pinching} pain in the <side> front of the chest that {has not left|is still there}; {jabs|spikes} last a second or two"
      pattern: ["{Worse|Catches} with <twisting|reaching overhead|pushing a door open|rolling over>; {unchanged by|no worse with} walking or stairs"]
      cause: ["{On questioning|When asked}, recalls <cause> <2|3> days ago"]
      why?:
        - "Came in after {reading about heart attacks|looking it up} at <1..4> AM"
        - "<spouse_name> {was concerned|was worried} and drove <him> in"
      meals?: ["{Unrelated to|No link with} meals, {no better|unchanged} leaning forward", "No {recent cold|fever} or cough"]
      negatives: ["No {diaphoresis|sweats}, {dyspnea|shortness of breath} or radiation to the {jaw or arm|arm}. No {hemoptysis|coughing of blood} or one-sided leg swelling"]
    exam:
      wall: ["Pressure on the <side> <third and fourth|fourth and fifth> costochondral junctions {reproduces|exactly reproduces} the pain. No rash or {swelling|crepitus}"]
      chest: ["No {rub|friction rub}, breath sounds {equal|symmetric}, radial pulses {equal|match}"]
      arm?:
        - "{Resisted|Forced} adduction of the <side> arm {also brings it on|hurts in the same spot}"
        - "Calves {soft|nontender} and equal"
    course:
      ecg: ["ECG {shows|with} sinus rhythm and no {ST deviation|ischemic change}. {Uneventful|No events} on the monitor over <2..4> hours"]
      talk?:
        - "{Visibly|Much} relieved {on hearing|by} the results"
        - "{Walked|Ambulated} around the department {without symptoms|comfortably}"
    assessment:
      diagnosis: ["Chest wall pain after {unaccustomed|unusual} exertion. A {negative|normal} troponin this far from onset makes {a cardiac cause|ischemia} very unlikely, and HEART score is low"]
      others?: ["{Nothing to suggest|History and films do not suggest} dissection, pneumothorax or pericarditis"]
    plan:
      home: ["{Discharge|Home} with heat and {relative rest|no heavy pushing or pulling}; see <pcp> in {a week or two|1 to 2 weeks}. {Return|Call 911} for pressure, sweats or {breathlessness|trouble breathing}"]
    instructions:
      home?: ["Today's tests show no sign of heart damage. The soreness {can|may} take <2|3> weeks to {fade|go}"]
  - kind: imaging_report
    procedure: chest_radiograph
    indication: {asks: [pneumothorax, pneumonia, acute_chest_disease, collapsed_lung, lung_infiltrate, fracture], signs: [chest_pain], also: [pleural_effusion, dyspnea, cough_symptom, chest_wall_pain, bony_injury, injury, pleurisy, pericardial_disease, cardiomegaly, aortic_emergency, pulmonary_embolism, acute_coronary_syndrome, myocardial_infarction]}
    reason:
      why: ["<side>-sided chest pain"]
    findings:
      lungs: ["No {consolidation|focal opacity}, effusion or pneumothorax"]
      mediastinum: ["Mediastinum {is not widened|is of normal width}. No acute {osseous|rib} {abnormality|finding}"]
    impression:
      read: ["No acute {cardiopulmonary process|disease in the chest}"]
  - kind: office_note
    after: [6, 14]
    chance: 0.75
    reason:
      why: ["{ED|ER} follow-up, chest pain"]
    history:
      status:
        good: ["Pain {faded|wore off} over <4..6> days. {No recurrence|None since}"]
        poor: ["Still {twinges|catches} with <a sneeze|a seat belt|lifting a laundry basket>, and <he> {keeps pressing|presses} on it to check"]
      effort: ["Has {walked|been walking} <20|25|30|35|40|45> minutes at a good pace with no {chest symptoms|discomfort}"]
    exam:
      wall:
        good: ["Chest wall {nontender|no longer tender}"]
        poor: ["{Mild|Slight} residual <side> parasternal tenderness"]
    assessment:
      view: ["Musculoskeletal, {resolving|following the expected course}. No exertional symptoms, {low suspicion for|doubt} a cardiac cause"]
    plan:
      next: ["Doorway {pectoral|chest} stretches, and {ease|build} back into {lifting|heavy work} over <2|3> weeks"]
---
id: positional_vertigo
source: Model-written, after the 2017 AAO-HNS guideline; not checked against it
condition: benign_positional_vertigo
who: {age: [40, 92], weight: 3}
days: 21
systems: [neuro, heent]
details:
  side: [right, right, left]
  move: [looking up at a high shelf, tipping back to rinse hair, bending to tie a shoe, looking under the sink, lying back flat]
contacts:
  - kind: phone_note
    chance: 0.5
    reason:
      why: ["{Dizziness|Room spinning}"]
    history:
      call: ["Room {spun|whirled} on turning over in bed, {and has again|and again} several times since. {Stops|Settles} when <he> holds still"]
      screen: ["Speech clear. {Denies|No} facial droop, {limb|arm or leg} weakness or {severe|sudden} headache; {able to|can} walk"]
    plan:
      visit: ["{Appointment made|Visit booked}; {get a ride|not to drive}. 911 if any of those {appear|develop}"]
  - kind: office_note
    after: [0, 1]
    host: true
    procedure: canalith_repositioning
    reason:
      why: ["{Vertigo|Dizzy spells}", "Spinning {in bed|with head movement}"]
    history:
      onset:
        - "Rolled onto the <side> side <2..6> mornings ago and the {ceiling|room} {spun|was spinning} for about <15|20|25|30|35|40> seconds. {Resolved|Stopped} with lying still"
        - "<2..7> days of {brief|short}, {violent|intense} spinning, each under a minute, on {lying down|turning} to the <side>"
      trigger: ["Also {set off|triggered} by <move>. Between spells {only a little|just slightly} {off balance|queasy}"]
      coping?: ["{Sleeping|Has slept} <in a recliner|on three pillows> and moving <his> head {slowly|as little as possible}"]
      fear?:
        - "{Worried|Concerned} at first that it was something serious"
        - "{Vomited|Retched} with the first spell, not since"
      before?:
        - "{Came|Began} the day after <a long spell in a salon chair|painting baseboards|a yoga class|working under the car>"
        - "No {blow to the head|head injury} or preceding cold"
      negatives: ["No {new hearing change|change in hearing} or ear fullness. {Denies|No} {diplopia|double vision}, slurred speech or {weakness|clumsiness}"]
    exam:
      hallpike: ["Dix-Hallpike to the <side>: after <2..6> seconds, upbeating torsional nystagmus {lasting|for} <10..25> seconds, {with|reproducing} the vertigo. Other side {negative|quiet}"]
      neuro: ["No {spontaneous|resting} or gaze-evoked nystagmus, finger-to-nose {accurate|smooth}, {walks unaided|gait steady}"]
      ears?: ["Drums normal, {hears|detects} finger rub {equally|on both sides}"]
    assessment:
      diagnosis:
        - "{BPPV|Benign positional vertigo}, <side> posterior canal. {Nothing central|No central features}, so {no head imaging|head imaging not indicated} for this"
        - "Brief positional spells with {matching|classic} nystagmus, {consistent with|c/w} <side> BPPV. {Diagnosis|Cause} {explained|reviewed}"
    plan:
      epley: ["Epley {done|performed} <twice|three times> today, with {less|much less} nystagmus on the last pass. {Handout|Diagram} for home"]
      pills?: ["No motion sickness pills, {which only sedate|as they do not fix it}. {Night light|A light on at night}, no ladders"]
    instructions:
      home?: ["Sit on the edge of the bed for a minute before you stand. {Call 911|Get emergency help} for spinning that {will not stop|is constant} or trouble speaking"]
  - kind: therapy_note
    after: [5, 10]
    repeat: [1, 2]
    chance: 0.6
    reason:
      why: ["Vestibular {therapy|rehab}"]
    history:
      status:
        poor: ["{Milder|Weaker} but still a few seconds of spin when <move>. {Too nervous|Afraid} to try the maneuver alone"]
        good: ["No spinning for <3..5> days, {back to|down to} one pillow. {Slightly|A bit} floaty in <store aisles|crowds|the dark>"]
    exam:
      test:
        poor: ["<side> Dix-Hallpike {positive|still positive} for <5..10> seconds under goggles; roll test negative"]
        good: ["Dix-Hallpike and roll tests negative {bilaterally|on both sides}"]
    course:
      work:
        poor: ["Repositioning x <2|3>, {negative|clear} on retest"]
        good: ["Walking with head turns, {foam stance|standing on foam} with eyes closed <20..30> sec"]
    assessment:
      view:
        poor: ["Residual canalithiasis, {treated|cleared} today"]
        good: ["{Canal is clear|Resolved}; {leftover|residual} unsteadiness should fade with normal movement"]
    plan:
      next: ["{Resume|Return to} normal head movement. {Recurrence is common|It can come back}, so {self-treatment|the home maneuver} was {practiced|rehearsed}"]
