# Day 0 is 8 weeks 2 days, and the gaps put the delivery on day 215, at 39 weeks.
id: pregnancy_vaginal
source: Model-written, after ACOG guidance on routine prenatal, intrapartum and postpartum care; not checked against it
condition: pregnancy
who: {sex: F}
days: 215
systems: [abdomen]
details:
  placenta: [anterior, posterior, fundal]
  grams: "3020..3840"
  tear: [first-degree perineal, second-degree perineal]
contacts:
  - kind: specialist_note  # 8 weeks
    by: obstetrics
    tests: [cbc, urinalysis]
    prescribe: ["prenatal_vitamin 1 tablet PO daily for 300 days"]
    reason:
      why: ["{New OB|Initial prenatal} visit", "Positive home {test|pregnancy test}"]
    history:
      dates: ["About 8 weeks by {a sure LMP|her last period}. {Took|Did} <two|three|four> home tests before she {believed it|called us}", "{Here|Presents} at 8 weeks by LMP, which she {tracks|logs} <on her phone|on a wall calendar>. <Planned|Unexpected but welcome> pregnancy"]
      symptoms: ["{Queasy|Nauseated} most of the day, {set off by|worst around} <coffee|frying onions|raw chicken|toothpaste>; {keeping|holding} fluids down", "Breasts {sore|tender}, and so tired that she is {asleep|in bed} by <7|8|9> PM. {Only|Just} passing nausea"]
      bleeding: ["{No|Denies} bleeding or {one-sided|lateralizing} pain"]
      work?: ["{Asks|Wants to know} whether she can keep working as a(n) <job>; went {through|over} her duties"]
    exam:
      pelvis: ["Uterus {soft|globular}, about 8-week size. Cervix {closed|long and closed}, adnexa {nontender|without tenderness}"]
    assessment:
      status: ["Early pregnancy, size {agrees with|consistent with} dates", "First trimester, with the {usual|expected} symptoms and nothing to suggest {an ectopic|early loss}"]
    plan:
      workup: ["{Prenatal|New OB} labs drawn; dating {scan|ultrasound} today"]
      teaching: ["{Reviewed|Went over} foods to skip (cold deli meat, raw milk, swordfish) and a caffeine {limit|ceiling} of 200 mg a day", "{Oriented to|Explained} the visit schedule and the {after-hours|on-call} line. To {check with|call} us before starting anything over the counter"]
  - kind: imaging_report
    procedure: pelvic_ultrasound
    reason:
      why: ["{Dating and viability|Confirm dates}, first trimester"]
    technique:
      method: ["{Transabdominal and endovaginal|Endovaginal} grayscale {views|images} with M-mode"]
    findings:
      embryo: ["{Single|One} intrauterine sac with a yolk sac and an embryo {measuring|of} <17..19> mm, crown to rump. {Heart rate|Cardiac activity at} <158..176> bpm"]
      adnexa: ["<1.5..2.6> cm corpus luteum on the <left|right>. No {free fluid|fluid in the cul-de-sac}", "No subchorionic {collection|hematoma} and no {extrauterine|ectopic} gestation"]
    impression:
      read: ["{Live|Viable} {singleton|single} intrauterine pregnancy at 8 weeks, {concordant with|matching} menstrual dates"]
  - kind: phone_note  # 10 weeks
    after: 14
    history:
      call: ["10 wks pregnant, {calling about|c/o} vomiting <once|twice> most mornings. {Keeps down|Tolerating} <popsicles|dry cereal|lemonade> and {voiding normally|urine is pale}", "Pt {called|phoning} at 10 wks: gags on {her prenatal|the prenatal vitamin} and {can't face|has gone off} <meat|eggs|leftovers>. Drinking {fine|well}, not dizzy"]
    plan:
      advice: ["{Advised|Suggested} small dry snacks every 2 hrs, vitamin {at bedtime|with an evening snack}. {Call back|To call} if no fluids stay down for 12 hrs"]
  - kind: specialist_note  # 12 weeks
    by: obstetrics
    after: 14
    history:
      interval: ["12 weeks. Nausea {easing|letting up}, now {mostly|only} <on an empty stomach|in the car|in the evening>", "{ROB|Return OB} at 12 weeks, still {green|queasy} some mornings but {living on|managing} <bagels|fruit|baked potatoes>. No spotting"]
      news?: ["{Plans|Means} to tell <her friends|the neighbors|everyone> after today's visit", "Her <spouse> {came along|is here} and recorded the heartbeat"]
    exam:
      abdomen: ["{FHT|Fetal heart tones} <150..166> by Doppler, fundus {just at|barely above} the symphysis"]
    assessment:
      status: ["{Viable|Ongoing} pregnancy at 12 weeks, {dated|due date set} by LMP and early scan", "12 weeks with a {good|strong} heartbeat; {told her|explained} that the chance of loss is now {low|small}"]
    plan:
      next: ["{Reviewed|Went over} the intake labs with her. {Call|To phone} for bleeding or {strong|persistent} cramps", "Walking and swimming {encouraged|are fine}; no hot tubs or {contact sports|sports with a risk of falling}"]
  - kind: specialist_note  # 16 weeks
    by: obstetrics
    after: 28
    history:
      interval: ["16 weeks and {feels like herself again|has her energy back}. {Craving|Cannot get enough} <grapefruit|pickles|cold cereal|mango>", "{Brief|Quick} stabs in the <left|right> groin when she <sneezes|rolls over|stands up fast>, at 16 weeks; {sounds like|typical of} round ligament stretch"]
      movement: ["No {definite|clear} movement yet", "{Thinks|Wonders if} she felt {a flutter|bubbles} <last night|in the bath|after lunch>"]
    exam:
      abdomen: ["Fundus {midway|halfway} between pubis and umbilicus, {FHR|fetal heart rate} <142..158>"]
    assessment:
      status: ["Second trimester, uterine growth {appropriate|as expected} for 16 weeks", "16 weeks and {on course|doing well}; too early to {rely on|expect regular} movement"]
    plan:
      next: ["Anatomy {scan|survey} {ordered|booked} for 20 weeks. She <does|does not> want to {know|be told} the sex"]
  - kind: imaging_report  # 20 weeks
    after: 28
    procedure: pelvic_ultrasound
    reason:
      why: ["Fetal {anatomic survey|anatomy}, 20 weeks"]
    findings:
      size: ["{Single|One} {active|live} fetus, heart rate <138..156>. BPD <46..49> mm, femur <32..34> mm, {EFW|estimated weight} <325..385> g"]
      anatomy: ["Fetal ventricles, posterior fossa, lips, spine, four-chamber heart, outflow tracts, stomach, kidneys, bladder and limbs {appear normal|are unremarkable}", "Fetal spine was {hidden|obscured} at first and {seen well|cleared} after the patient <walked the hall|turned on her side>. Head, face, heart, abdomen and limbs {appear normal|show no anomaly}"]
      placenta: ["Placenta <placenta>, {well clear of|away from} the os. Three-vessel cord, normal fluid. Cervix {measures|is} <3.4..4.4> cm"]
    impression:
      read: ["{Normal|Unremarkable} fetal survey, with biometry {matching|appropriate for} 20 weeks"]
  - kind: specialist_note
    by: obstetrics
    history:
      interval: ["20 weeks, {straight from|just out of} her scan with {a strip of|a handful of} pictures. {Feels|Notices} taps <after meals|at bedtime|when driving>", "Halfway, at 20 weeks. Quickening {has come|is definite now}; {has given up on|can no longer button} her <jeans|usual pants>"]
    exam:
      abdomen: ["Fundus at the umbilicus, {soft|nontender}; FHT <138..156>"]
    assessment:
      status: ["20 weeks with {reassuring|normal} anatomy and a(n) <placenta> placenta, {no previa|not low-lying}"]
    plan:
      next: ["{Explained|Told her} that a scan cannot {exclude|find} every problem. Lap belt {below|under} the belly", "{Gave|Handed her} the schedule for {hospital tours|unit tours} and {prenatal|labor} classes"]
  - kind: portal_message  # 22 weeks
    by: obstetrics
    after: 14
    message:
      ask: ["{Hi|Hello}, I'm 22 weeks and keep waking up {flat on|on} my back even though I {start|fall asleep} on my side. I read <online|in an app|in a forum> that this is bad for the baby. {Should I worry|Is it}?", "{Quick|Maybe a silly} question. I {woke up|was up} at <2|3|4> am rolled onto my back and {panicked|got scared}. Baby is kicking {like usual|normally}. Do I need one of those {giant|special} pillows?"]
    reply:
      answer: ["No harm done. {Settle|Go to sleep} on either side and {just|simply} roll back if you wake. Any pillow {behind you|between your knees} will do", "We {hear this a lot|get this question often}, and it is fine. Either side works, and {a rolled towel|an ordinary pillow} at your back {helps|is enough}"]
  - kind: specialist_note  # 24 weeks
    by: obstetrics
    after: 14
    history:
      interval: ["24 weeks. {Active baby|Good FM}, no {LOF, VB or ctx|leaking, bleeding or cramps}", "At 24 weeks the kicks can be {felt|seen} from outside. {No|Denies} tightening or {leaking|loss of fluid}"]
      bother?: ["Calf cramps {wake her|get her out of bed} <1..3> nights a week", "Gums {bleed a little|are pink} with {flossing|brushing}", "Strangers have {begun|started} to <guess the sex|offer advice|ask about twins>, which she finds {tiresome|wearing}"]
    exam:
      abdomen: ["{FH|Fundal height} <23..25> cm, {FHR|heart tones} <136..154>"]
    assessment:
      status: ["{Size equals dates|Growth on track} at 24 weeks", "24 weeks, measuring {as she should|to dates}, with a {quiet|soft} uterus"]
    plan:
      labor: ["{Reviewed|Taught} signs of preterm labor: {rhythmic|regular} cramps, pelvic pressure, a change in discharge"]
      sugar: ["[lacks diabetes] One-hour {glucola|50 g challenge} next visit; {no need to fast|fasting not required}"]
  - kind: specialist_note  # 28 weeks
    by: obstetrics
    after: 28
    tests: [cbc]
    vaccines: [tdap]
    history:
      interval: ["28 weeks; the baby is {busiest|most active} <around midnight|after dinner|at dawn>. No {contractions|cramping} or bleeding", "{Starting|Into} the third trimester at 28 weeks, {a bit|slightly} winded on stairs. Movement {strong|vigorous}"]
      drink?: ["[lacks diabetes] {Got|Kept} the <orange|lemon-lime|fruit punch> glucola down, {barely|with effort}"]
    exam:
      abdomen: ["{Measures|Fundal height} <27..29> cm. {FHT|Doppler} <134..152>, regular"]
    assessment:
      status: ["28 weeks, {appropriate|steady} interval growth", "Entering the last trimester with {an active|a lively} baby and {no obstetric concern|a normal fundal height}"]
    plan:
      kicks: ["Kick counts {taught|explained}: ten in two hours, {otherwise|or else} call", "{Pick|Choose} a time when the baby is usually awake and count to ten; {phone|call} if it takes over two hours"]
      household?: ["{Anyone|Adults} who will {look after|be around} the baby should be current on whooping cough shots"]
  - kind: specialist_note  # 32 weeks
    by: obstetrics
    after: 28
    history:
      interval: ["32 weeks. {A few|Scattered} painless tightenings <in the evening|after errands>, gone with {water and rest|sitting down}. Good movement", "Up <2..4> times a night to {void|urinate} at 32 weeks, and {has|reports} a foot lodged under her <left|right> ribs"]
      leave?: ["{Brought|Dropped off} leave forms for her job as a(n) <job>", "{Had|Was thrown} a baby shower and came away with <three diaper pails|no newborn sizes|a mountain of blankets>"]
    exam:
      abdomen: ["FH <31..33> cm, uterus {relaxed|soft}, {FHR|fetal heart} <132..150>"]
    assessment:
      status: ["{Ordinary|Expected} third-trimester discomforts at 32 weeks, no {sign|evidence} of preterm labor"]
    plan:
      feeding: ["{Plans|Hopes} to breastfeed; pump order {sent|faxed} to <insurer>", "{Wants|Intends} to nurse. {Gave|Provided} the lactation class dates and a list of pediatricians"]
  - kind: specialist_note  # 34 weeks
    by: obstetrics
    after: 14
    history:
      interval: ["34 weeks. Shoes {tight|snug} by evening, {fine|back to normal} by morning. No headache or {visual change|spots in her vision}", "{Asks about|Curious about} rhythmic little jerks low down, at 34 weeks; {these are|sounds like} fetal hiccups. Kick counts met in <10..30> minutes"]
    exam:
      abdomen: ["Fundus <33..35> cm, {cephalic|head down} by Leopold's, FHT <130..150>"]
    assessment:
      status: ["34 weeks, {growing well|fundal height tracking}"]
    plan:
      wishes: ["{Talked through|Discussed} labor preferences: open to an epidural, {would like|asks for} <dim lights|her own music|freedom to walk around>"]
      warning?: ["{Call|Come in} for a {bad|severe} headache, pain under the right ribs or {sudden|new} facial swelling"]
  - kind: specialist_note  # 36 weeks
    by: obstetrics
    after: 14
    history:
      interval: ["36 weeks. Breathing easier since the baby {dropped|settled lower}, {though|but} now she waddles. {No leaking|No LOF} or bleeding", "{Nesting|Busy} at 36 weeks: has <washed all the tiny clothes|filled the freezer|put the crib together>. Baby {active|moving well}"]
    exam:
      abdomen: ["{Vertex|Cephalic}, <35..37> cm, {heart tones|FHR} <128..148>"]
    assessment:
      status: ["36 weeks, head down; {anticipate|planning} vaginal delivery"]
    plan:
      swab: ["{GBS|Group B strep} swab {collected|sent}. Weekly visits {from here|now}", "Rectovaginal {swab|culture} done; {explained|she understands} that a positive would mean antibiotics in labor"]
  - kind: specialist_note  # 37 weeks
    by: obstetrics
    after: 7
    history:
      interval: ["37 weeks. Timed contractions for <two|three> hours {one night|one evening}, then they {fizzled|stopped} after a <bath|shower|nap>", "{Sleeping|Dozing} <in the recliner|on a heap of pillows> at 37 weeks. {Plenty of|Normal} movement, more pelvic pressure"]
    exam:
      abdomen: ["FH <36..38>, {vtx|vertex}, FHT <128..148>"]
    assessment:
      status: ["Early term, {not in labor|no labor yet}. GBS {negative|culture came back negative}"]
    plan:
      when: ["{Come in|Head to L&D} for contractions 5 minutes apart for an hour, {a gush of fluid|leaking}, bleeding or {less|decreased} movement"]
  - kind: specialist_note  # 38 weeks
    by: obstetrics
    after: 7
    history:
      interval: ["38 weeks and {ready to be done|tired of being asked when}. Has tried <long walks|spicy food|bouncing on a ball>, {to no effect|without result}", "{Passed|Lost} some mucus plug <yesterday|this morning>, at 38 weeks. {Irregular|Off-and-on} cramps, good movement"]
    exam:
      abdomen: ["Fundal height <36..39> cm, head {engaged|well down}, FHR <126..148>"]
      cervix: ["Cervix <1|2> cm, <50|60|70>% effaced, <posterior|mid-position>, station -2"]
    assessment:
      status: ["Term, cervix {ripening|beginning to change}"]
    plan:
      wait: ["Await {labor|spontaneous labor}; {would offer|will book} induction by 41 weeks. {Bag is packed|Hospital bag ready}, car seat in", "{Offered|Discussed} a membrane sweep next week. {Knows|Reviewed} which hospital door is open {at night|after hours}"]
  - kind: admission_note  # day 214
    by: obstetrics
    after: 4
    tests: [cbc]
    reason:
      why: ["{Leaking fluid|Water broke} at term"]
    history:
      story: ["Just short of 39 weeks, with a gush of clear fluid <while making breakfast|on getting out of bed|in the grocery store>. {Mild|Early} contractions every <7..12> minutes since", "{Steady|Continuous} clear trickle for <2..4> hours, {which she first took for|at first mistaken for} urine. Nearly 39 weeks, {cramping|contracting} irregularly"]
      course: ["Baby {moving as usual|active}, no bleeding. GBS negative, placenta <placenta>"]
    exam:
      abdomen: ["Gravid, {soft between contractions|nontender}, cephalic. Baseline <130|135|140|145>, moderate variability, {accelerations present|no decelerations}"]
      cervix: ["{Pooling and ferning|Gross pooling, nitrazine} positive. Cervix <2|3> cm, <70|80>%, -2"]
    assessment:
      status: ["Ruptured membranes at term, {latent|early} labor, {category I|reassuring} tracing"]
      scar: ["[has cesarean_delivery] {Wants|Chooses} a trial of labor after cesarean; risk of rupture {reviewed|discussed} and consent signed"]
    plan:
      admit: ["Admit to {L&D|labor and delivery}. Oxytocin if {no change|not progressing} in <4|6> hours, {few|limited} cervical checks, epidural {on request|when she wants it}"]
  - kind: ward_note
    course:
      labor: ["{Ctx|Contractions} q<5..8> min, {breathing|talking} through them. {Likes|Using} <the ball|the rocking chair>, fluid {clear|still clear}", "IV {started|placed} in <L|R> forearm, monitors on. FHR {reassuring|category I}. {Taking|Sipping} <apple juice|ice water|broth>"]
      company?: ["Her <spouse> is {at the bedside|in the room}, {timing contractions|rubbing her back}"]
  - kind: procedure_note  # day 215
    by: obstetrics
    after: 1
    reason:
      why: ["{Spontaneous vaginal delivery|Vaginal delivery} at 39 weeks"]
    technique:
      labor: ["{Augmented|Labor was helped along} with oxytocin and {reached|progressed to} full dilation under an epidural. Pushed for <25..95> minutes", "Slow latent phase, then {steady|brisk} progress on oxytocin with a working epidural. Second stage {lasted|took} <25..95> minutes"]
      head: ["Head delivered <LOA|ROA|OA>; {a loose|one loose} nuchal cord was {reduced|slipped over}. Shoulders {followed easily|came without difficulty}", "{Controlled|Gentle} delivery of the head, <LOA|ROA|OA>, no nuchal cord. Anterior shoulder {and body followed|came} with the next push"]
      cord: ["The baby {went|was placed} skin to skin, and the cord was {clamped|cut} after <60|90> seconds"]
      placenta: ["Placenta {delivered|came} intact at <4..12> minutes with {gentle|controlled} traction. Fundus firm with massage"]
      repair: ["A <tear> tear was {repaired|closed} with 3-0 {Vicryl|polyglactin}; sphincter intact. Counts correct"]
    findings:
      baby: ["{Vigorous|Live, crying} infant, <grams> g, Apgars <7|8> and 9. {EBL|Blood loss} <200|250|300|350> mL"]
    plan:
      after: ["Mother and baby {stable|doing well}, {recovering|resting} together in the room"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      fundus: ["Fundus firm, midline, at {U|the umbilicus}; lochia {moderate|mod rubra}", "Fundus {a little|slightly} off to the right, {midline and firm|firm and central} once bladder emptied", "{Pad|Peripad} changed, {one|a single} <dime|grape>-sized clot. Uterus firm"]
      care: ["Ice pack to perineum, peri bottle {shown|demonstrated}", "Legs {still heavy|tingling} from epidural, {knows|reminded} to call before standing", "Ate <a turkey sandwich|toast|a whole tray> and {asked for more|dozed off}", "Up to BR with {1 assist|standby help}, voided <400|550|700> mL", "{Cramping|Afterpains} <3..5>/10 with feeds, warm pack {given|applied}"]
      baby: ["Baby latched <10..25> min on the <left|right> with {some|minimal} help", "Skin to skin, baby {rooting|sleepy}. ID bands {matched|checked}", "{Shown|Taught} hand expression, {a few drops of|got some} colostrum", "Baby swaddled in bassinet, safe sleep {reviewed|taught}", "{Asking|Unsure} if baby is getting enough; diaper log {started|explained}"]
  - kind: progress_note
    by: obstetrics
    after: 1
    history:
      night: ["PPD 1. {Cramps|Afterpains} with nursing, bleeding {like a period|tapering}. Voiding and {walking|up and about}", "Postpartum day 1, {slept|got} about <2..4> hours. Sore {sitting|when she sits}, but has {showered|been up to shower}"]
    exam:
      abdomen: ["Fundus firm, <1|2> cm below the umbilicus, {nontender|not tender}. Repair intact, {mild|slight} swelling"]
    assessment:
      status: ["{Recovering well|Normal course} after vaginal delivery, no sign of uterine infection"]
    plan:
      today: ["Lactation to {see|visit} today; {home|discharge} tomorrow"]
  - kind: discharge_summary
    by: obstetrics
    after: 1
    prescribe: [["ibuprofen 600 mg PO q6h PRN for 7 days", "acetaminophen 650 mg PO q6h PRN for 7 days"]]
    history:
      story: ["{Admitted|Came in} at term with ruptured membranes and {early|latent} labor"]
    course:
      delivery: ["After oxytocin and an epidural she {delivered|had} a <grams> g infant vaginally at 39 weeks. A <tear> tear was {repaired|sutured}"]
      recovery: ["{Lochia|Bleeding} {slowed|tapered} as expected, and she was {nursing|breastfeeding} with <a football hold|a nipple shield|little help> by day 2"]
    assessment:
      status: ["Term pregnancy, delivered. Home {with the baby|with her newborn} in {good|stable} condition"]
    plan:
      visit: ["Postpartum {visit|check} in 6 weeks; the baby {sees|goes to} pediatrics in <2|3> days"]
    instructions:
      call: ["{Call us|Phone right away} if you soak a pad in an hour, or have a fever, a {bad|severe} headache, trouble breathing or {frightening thoughts|sadness that will not lift}"]
      care: ["The stitches dissolve {on their own|by themselves}. {Rinse|Squirt} with warm water after the toilet, and {put nothing|nothing goes} in the vagina for 6 weeks", "Sit in a few inches of warm water {twice a day|morning and night} for soreness. Bleeding {should|will} fade from red to brown over {a few|several} weeks"]
  - kind: specialist_note  # 6 weeks after
    by: obstetrics
    after: 40
    reason:
      why: ["{Six-week|Routine} postpartum {visit|check}"]
    history:
      recovery: ["Six weeks {out from|after} vaginal delivery. Bleeding {stopped|ended} around week <3..5> and she sits {comfortably|without thinking about it}"]
      feeding: ["{Nursing|Breastfeeding} every <2|3> hours; the early soreness has {passed|healed}", "{Mixing|Combining} breast and formula, <1..3> bottles a day, and {at peace with that|happy with the arrangement}", "Nursing went {badly|poorly} at first, {better|much better} since a lactation visit. Has <10..40> ounces {in the freezer|put by}"]
      mood: ["{Teary|Weepy} the first <week|ten days>, {since lifted|better now}. {Enjoying|Bonding with} the baby, who has begun to smile", "Tired, with a {longest|best} stretch of <3..5> hours, but {coping|managing}. No thoughts of harm to herself or the baby"]
    exam:
      pelvis: ["Perineum {well healed|healed, no granulation}. Uterus {involuted|back to normal size}, nontender"]
    assessment:
      status: ["Delivered, with a {normal|satisfactory} postpartum recovery"]
    plan:
      resume: ["{May resume|Cleared for} exercise and intercourse as {comfort allows|she feels ready}. Pelvic floor exercises {taught|reviewed}", "No {restrictions|limits} now. {Start|Begin} with brisk walking, and {tell us|call} if leaking or pelvic heaviness {appears|develops}"]
      handoff: ["Back to <pcp> for {ongoing|general} care"]
---
id: pregnancy_cesarean
source: Model-written, after ACOG guidance on prenatal care, breech presentation and cesarean delivery; not checked against it
condition: pregnancy
who: {sex: F}
days: 215
systems: [abdomen]
details:
  placenta: [anterior, posterior, fundal]
  breech: [frank, complete]
  side: [left, right]
  grams: "3080..3760"
contacts:
  - kind: specialist_note  # 8 weeks
    by: obstetrics
    tests: [cbc, urinalysis]
    prescribe: ["prenatal_vitamin 1 tablet PO daily for 300 days"]
    reason:
      why: ["{Establish|Begin} prenatal care", "{OB intake|First OB visit}"]
    history:
      dates: ["{Eight|About eight} weeks from her last period. {Tested|Took a test} when <coffee began to taste like metal|she fell asleep at dinner|she was a week late>", "LMP {puts her at|gives} 8 weeks. Had been {trying|hoping} for <3..10> months and is {cautiously happy|excited, a little nervous}"]
      symptoms: ["Nausea {peaks|is worst} <before breakfast|late in the afternoon|on car rides>, {helped by|better with} <saltines|sour candy|cold fruit>. {Rarely|Seldom} vomits", "{Mostly|Mainly} exhausted and bloated. {Cannot stand|Has to get away from} the smell of <the refrigerator|dish soap|gasoline>"]
      bleeding: ["{Faint|Mild} pulling low in the pelvis, {no|without} spotting"]
    exam:
      pelvis: ["Os closed, no blood in the vault. Uterus {mildly|slightly} enlarged, {in keeping with|right for} 8 weeks"]
    assessment:
      status: ["Pregnancy at 8 weeks by {dates|LMP}, to be {confirmed|checked} by scan", "{New|Early} pregnancy with {tolerable|manageable} nausea; {well hydrated|taking fluids well}"]
    plan:
      workup: ["Intake {bloodwork|labs} and urine sent. {Ultrasound|Sonogram} today to {fix|set} the due date"]
      teaching: ["{Covered|Talked about} food safety, low-mercury fish, and gloves for {soil or cat litter|yard work}", "{New OB|Prenatal} folder given. {Call|To call} for bleeding, {sharp|severe} pain on one side or a day without fluids"]
  - kind: imaging_report
    procedure: pelvic_ultrasound
    reason:
      why: ["Early pregnancy, {establish|assess} gestational age"]
    technique:
      method: ["Transvaginal {study|examination}, {chaperone present|with a chaperone}"]
    findings:
      embryo: ["{Well-formed|Normally shaped} gestational sac in the {upper cavity|fundus} with one embryo. {CRL|Crown-rump length} <17..19> mm, heart rate <160..178>"]
      around: ["Yolk sac <3.5..5.0> mm. No {perigestational|subchorionic} bleed", "Corpus luteum {noted|seen} on the <left|right>; {trace|physiologic} free fluid"]
    impression:
      read: ["{One|Single} living intrauterine embryo of 8 weeks. {No change to|Keep} the menstrual due date"]
  - kind: specialist_note  # 12 weeks
    by: obstetrics
    after: 28
    history:
      interval: ["12 weeks. {More good days than bad|Turning the corner} with nausea; can {eat|face} <chicken|vegetables|a real dinner> again", "{Nervous|On edge} before this 12-week visit because she feels less sick than she did. No {cramps|pain} or bleeding"]
    exam:
      abdomen: ["Heartbeat {found|picked up} by Doppler {just above|behind} the pubic bone, <150..168>"]
    assessment:
      status: ["End of the first trimester, {fetal heart heard|cardiac activity confirmed}", "12 weeks, {dates firm|well dated} by the early scan; the heartbeat was {a great relief|reassuring} to her"]
    plan:
      next: ["{Reassured|Explained} that symptoms {usually|often} fade about now. {Aim for|Encouraged} a half-hour walk most days", "First-visit labs {discussed|gone over}. Dental cleanings {are safe|can go ahead} in pregnancy"]
  - kind: portal_message  # 14 weeks
    by: obstetrics
    after: 14
    message:
      ask: ["I'm 14 weeks and ate <a cold turkey sub|some brie|a salami sandwich> at <a party|a friend's house|lunch yesterday> {without thinking|before I remembered}. I feel fine but now I {can't stop googling|am worried about} listeria. Do I need to {come in|be tested}?", "{Sorry to bother you|Hi there}, I just {realized|found out} the <cheese|cider> I had over the weekend {wasn't|may not have been} pasteurized. No fever or anything. Is the baby {ok|going to be ok}?"]
    reply:
      answer: ["The risk from one serving is {very small|tiny}, and no test is needed while you feel well. {Call|Let us know} if you get a fever with aches or diarrhea in the next two months", "{Try not to|Please don't} worry. Without symptoms there is {nothing to test or treat|no need to be seen}. If you {run|get} a temperature over 100.4, {phone|call} us that day"]
  - kind: specialist_note  # 16 weeks
    by: obstetrics
    after: 14
    history:
      interval: ["16 weeks, appetite {back in force|much improved}. {Holding|Keeping} her waistband together with a hair tie", "{Feels well|Doing well} at 16 weeks {apart from|except for} a stuffy nose and <vivid dreams|a dark line on her belly|tender gums>. No bleeding"]
      work?: ["Has told them at work, where she is a(n) <job>; {needs|asks for} a note for {water and bathroom|extra} breaks", "Still {enjoying|keeping up with} <hobby>, {at a gentler pace|in shorter spells}"]
    exam:
      abdomen: ["Uterus <3|4> fingerbreadths {below|under} the navel. {FHT|Heart tones} <140..158>"]
    assessment:
      status: ["16 weeks, {progressing normally|size matches dates}", "{Settled|Comfortably} into the second trimester, uterus {rising|growing} as it should"]
    plan:
      next: ["{Expect|Should feel} movement within the month. {Schedule|Set up} the 20-week {survey|scan}"]
  - kind: imaging_report  # 20 weeks
    after: 28
    procedure: pelvic_ultrasound
    reason:
      why: ["{Routine|Screening} second-trimester {survey|anatomy scan}"]
    findings:
      size: ["Singleton in {variable|changing} lie, {FHR|heart rate} <138..158>. Head circumference <172..182> mm, abdomen <147..158> mm, {EFW|weight about} <325..385> g"]
      anatomy: ["No {abnormality|anomaly} of the fetal head, face, spine, heart, diaphragm, abdominal wall, kidneys or {extremities|limbs}", "A hand {covered|lay over} the face for much of the study, but profile and lips were {eventually|finally} seen. {Fetal structures|All standard fetal views} appear normal"]
      placenta: ["The placenta is <placenta>, {without|with no} previa; {central|normal} cord insertion. Deepest pocket <3.8..5.8> cm. Cervix {closed|long and closed}"]
    impression:
      read: ["20-week fetus, {appropriately grown|size equal to dates}, with no structural {defect|anomaly} {seen|identified}"]
  - kind: specialist_note
    by: obstetrics
    history:
      interval: ["20 weeks. Movement feels like <popcorn|a goldfish|a muscle twitch>, {most days|on and off}", "{Relieved|Delighted} after today's 20-week scan. Had the sex <sealed in an envelope|kept a secret|told to her on the spot>"]
    exam:
      abdomen: ["{FH|Fundus} <19..21> cm, {level with|about at} the umbilicus; FHR <138..158>"]
    assessment:
      status: ["Mid-pregnancy, survey {complete and normal|without concerns}", "Halfway. {Went through|Reviewed} the scan with her: normal anatomy, <placenta> placenta"]
    plan:
      next: ["Movement will be {patchy|irregular} for a few more weeks; no {counting|kick counts} yet", "{Start|Begin} side sleeping. On long {drives|trips}, stop and walk every {couple of|two} hours"]
  - kind: specialist_note  # 24 weeks
    by: obstetrics
    after: 28
    history:
      interval: ["24 weeks. Ache over the <left|right> sacroiliac area after <standing to cook|a long day|vacuuming>, {eased by|better with} rest. Baby {active|kicking daily}", "{No complaints|Comfortable} at 24 weeks except an itchy, {stretching|tight} belly; palms and soles {spared|do not itch}. No leaking or cramps"]
    exam:
      abdomen: ["{Gravid|Soft}, fundal height <23..25> cm, {Doppler|FHT} <136..156>"]
    assessment:
      status: ["24 weeks, {normal|appropriate} growth, {minor|routine} discomforts only"]
    plan:
      comfort: ["{Try|Suggested} a maternity support belt. {Call|Phone us} for more than <four|six> tightenings in an hour", "Pelvic tilts, flat shoes and {a pillow between the knees|warm showers}. Preterm labor {precautions|warnings} given"]
      sugar: ["[lacks diabetes] {Glucola|Screening drink} handed out, to {finish|take} an hour before her 28-week draw"]
  - kind: specialist_note  # 28 weeks
    by: obstetrics
    after: 28
    tests: [cbc]
    vaccines: [tdap]
    history:
      interval: ["28 weeks. {+FM|Good fetal movement}, no {ctx, LOF or VB|contractions, fluid or bleeding}. {Pricing|Looking at} <day cares|strollers|secondhand cribs>", "At 28 weeks she {fills up|is full} after a few bites and {grazes|snacks} instead. The baby {jumps|startles} at <the blender|loud music|a slammed door>"]
    exam:
      abdomen: ["Fundus <27..29> cm above the symphysis, {fetal heart|FHR} <134..154>"]
    assessment:
      status: ["Third trimester {begins|reached}; {S=D|size equals dates}"]
    plan:
      shot: ["{Explained|Discussed} that pertussis antibody crosses the placenta and {covers|protects} the baby's first {months|weeks}", "{Warned|Told} to expect a sore arm for a day or two. {Visitors|Caregivers} should be {current|up to date} on whooping cough shots"]
      kicks: ["Count movements {once a day|each evening}, and call the same day if they {drop off|slow down}", "Visits every two weeks {from here|now}. Kick count {card|sheet} given and {explained|reviewed}"]
  - kind: phone_note  # 30 weeks
    after: 14
    history:
      call: ["30 wks, {hasn't felt|has not noticed} the baby much during a busy morning. {Had her|Asked her to} lie on her side and count; {called back with|reports} 10 kicks in <15..40> min", "Pt at 30 wks {reports|c/o} belly going hard <3|4> times after <a long walk|shopping|housework>. Painless, {stopped|quit} with water and rest. Baby moving, no {leaking|fluid} or blood"]
    plan:
      advice: ["{OB provider|On-call OB} aware. {Offered|Invited to come for} monitoring, prefers to stay home now that all is {back to normal|as usual}. To L&D if it {recurs|happens again}"]
  - kind: specialist_note  # 32 weeks
    by: obstetrics
    after: 14
    history:
      interval: ["32 weeks, no {further scares|repeat of what she called about}. Kicks land {low|down low}, {on|right on} the bladder", "{Hard to|Cannot} get comfortable in bed at 32 weeks; up to <3..5> pillows. Movement {reliable|normal} every day"]
    exam:
      abdomen: ["<31..33> cm. {Probably|Feels} breech, FHT <132..152> {near|at the level of} the umbilicus"]
    assessment:
      status: ["32 weeks. Breech is common at this {stage|point} and most {turn|will turn} unaided", "Growing {well|to dates}. Likely breech, which {means little|needs no action} at 32 weeks"]
    plan:
      next: ["Recheck {position|lie} in two weeks. {Preregister|Register} at the hospital and {choose|pick} a doctor for the baby"]
  - kind: specialist_note  # 34 weeks
    by: obstetrics
    after: 14
    history:
      interval: ["34 weeks. {A hard|A round} lump under the <side> ribs makes it {hard|awkward} to <tie her shoes|sit in the car|lean forward>", "No big {roll|somersault} felt as of 34 weeks, {though|but} the baby is active. {Denies|No} headache, leaking or contractions"]
    exam:
      abdomen: ["Head {ballotable|palpable} in the <side> upper quadrant. FH <33..35> cm, FHR <130..150>"]
    assessment:
      status: ["{Still|Remains} breech at 34 weeks, {growth appropriate|measuring well}", "34 weeks, head up. There is {still|yet} time to turn, {though|but} less room each week"]
    plan:
      next: ["{Scan|Ultrasound} at 36 weeks for {presentation|position}. {Introduced|Outlined} external version and cesarean so that she can {read ahead|think it over}"]
  - kind: imaging_report  # 36 weeks
    after: 14
    procedure: pelvic_ultrasound
    reason:
      why: ["{Suspected|Question} breech, 36 weeks"]
    findings:
      lie: ["The fetus is in <breech> breech presentation, head {flexed|not extended} in the maternal <side> upper quadrant. Heart rate <130..150>"]
      size: ["{EFW|Estimated weight} <2680..2980> g. {AFI|Amniotic fluid index} <9..16> cm. Placenta <placenta>, {clear of|away from} the cervix"]
    impression:
      read: ["Breech (<breech>) with {normal|appropriate} growth and fluid"]
  - kind: specialist_note
    by: obstetrics
    history:
      interval: ["36 weeks. Has tried <lying head-down on an ironing board|frozen peas on the fundus|handstands in a pool|music played low on her belly>; the baby {is unmoved|has not budged}", "{Disappointed|Not surprised} by today's 36-week scan. {Came with|Brought} {a list of|written} questions about <recovery time|the scar|holding the baby in the OR>"]
    exam:
      abdomen: ["Fundal height <35..37> cm, breech {not engaged|above the brim}, FHT <130..150>"]
    assessment:
      status: ["{Persistent|Confirmed} <breech> breech. Version {works|succeeds} about half the time, with a small {risk|chance} of urgent delivery; vaginal breech delivery {not advised|is not offered here}"]
    plan:
      choice: ["She will {think about|consider} version and {tell us|decide} next week. {GBS|Group B strep} culture {obtained|taken}"]
  - kind: specialist_note  # 37 weeks
    by: obstetrics
    after: 7
    history:
      interval: ["37 weeks. Has {decided against|declined} version: {does not like|uneasy about} <the odds|the idea of an emergency|how painful it sounds>. Good movement", "After {reading up|talking it over at home}, at 37 weeks she {prefers|would rather have} a planned cesarean {and no|with no} attempt at turning"]
    exam:
      abdomen: ["{Unchanged|Same} lie, head under the <side> ribs. <36..38> cm, FHR <128..150>"]
    assessment:
      status: ["Breech at term; {an informed|a reasonable} choice of cesarean"]
    plan:
      book: ["{Booking|Requesting} the OR for just after 39 weeks. Come {straight in|in at once} for labor or {ruptured membranes|leaking}, {given|because of} the risk of cord prolapse"]
  - kind: specialist_note  # 38 weeks
    by: obstetrics
    after: 7
    history:
      interval: ["38 weeks, {pre-op|preoperative} visit. {Occasional|Some} tightening, nothing regular. Has moved <the bassinet|a changing table|her own bed> {to save steps|to spare herself walking}", "{Counting the days|Ready} at 38 weeks. More {worried|nervous} about <the spinal|being awake|the catheter> than the surgery. Baby active"]
    exam:
      abdomen: ["Breech by {Leopold's|palpation}, FH <37..39> cm, {heart tones|FHT} <128..148>"]
    assessment:
      status: ["38 weeks, {still breech|has not turned}, not in labor"]
    plan:
      consent: ["Consent {signed|obtained} after {discussing|review of} bleeding, infection, injury to bladder or bowel, and {what a scar means for|the effect on} later pregnancies"]
      prep: ["Chlorhexidine {wash|shower} the night before, no {solids|food} for 8 hours, {do not shave|no shaving}", "{Arrive|Check in} two hours {early|ahead}, fasting, with jewelry {off|left at home}. {Expect|Plan on} three nights in the hospital"]
  - kind: admission_note  # day 215
    by: obstetrics
    after: 5
    tests: [cbc]
    reason:
      why: ["{Labor|Contractions} at 39 weeks, {known breech|breech}"]
    history:
      story: ["39 weeks, {booked|scheduled} for cesarean in the coming days, but {woke with|began having} contractions <3..6> hours ago, now every <4..6> minutes", "Did not {make it to|reach} her surgery date: {painful|regular} contractions since <midnight|before dawn>, at 39 weeks, with {a little|some} bloody show"]
      meal: ["No {leaking|gush of fluid}, baby moving. Last {ate|had} <toast|soup|a bowl of cereal> <8..12> hours ago"]
    exam:
      abdomen: ["Head in the <side> upper quadrant, {confirmed|verified} at the bedside. {Tracing|FHR} category I, baseline <130|135|140|145>"]
      cervix: ["<3|4> cm, <80|90>% effaced, membranes intact, no cord {felt|palpable}"]
    assessment:
      status: ["Early labor with a <breech> breech. Mother and fetus {stable|both well}; she {confirms|still wants} cesarean"]
    plan:
      go: ["To the OR {now|as soon as the room is ready} under spinal. {Anesthesia and nursery|Pediatrics and anesthesia} {notified|aware}"]
  - kind: operative_report
    by: obstetrics
    procedure: cesarean_delivery
    give: [["cefazolin 2 g IV once", "clindamycin 900 mg IV once"]]
    reason:
      why: ["Breech presentation in labor, {39 weeks|at term}"]
    findings:
      baby: ["{Live|Vigorous} infant, <breech> breech, <grams> g, Apgars <7|8> and 9. Clear fluid. Uterine cavity of normal {shape|contour}"]
    technique:
      start: ["Spinal {placed|dosed}, Foley inserted, and the patient {prepped|draped} supine with a leftward tilt. Time-out {done|held} and the block {tested|found adequate}", "Under spinal anesthesia, {wedged|tilted} to the left, she was catheterized and {prepped|cleansed} with chlorhexidine. The team {paused|stopped} for a time-out"]
      entry: ["Pfannenstiel incision {carried|taken} down to fascia, which was {nicked|scored} and extended. Recti {separated|parted} and peritoneum entered <bluntly|sharply>", "The abdomen was {opened|entered} {through|by} a low transverse skin incision, the fascia {freed|dissected} off the recti, and a bladder blade {placed|inserted}"]
      uterus: ["A low transverse hysterotomy was {made|created} and {widened|stretched} {with the fingers|bluntly}"]
      delivery: ["The buttocks were {lifted|brought} through the incision, then the legs. Each arm was swept across the chest and the head {delivered|eased out} in flexion", "Hips {grasped|held} in a moist towel and the body {delivered|drawn out} to the scapulae, rotating for each arm. The head {followed|came} with a Mauriceau maneuver"]
      placenta: ["Cord clamped at <30|45|60> seconds. Placenta {expressed|delivered} whole; tone {good|firm} with oxytocin"]
      repair: ["Uterus closed in two layers of 0 <Vicryl|Monocryl|chromic>, {hemostatic|dry} on {reinspection|a second look}", "Double-layer uterine closure, with one figure-of-eight {added|needed} at the <left|right> angle. Gutters {cleared|wiped clean}"]
      close: ["Fascia {run|closed} with 0 {Vicryl|polyglactin}, skin with {subcuticular suture|4-0 Monocryl}. Counts correct, urine clear. {EBL|Blood loss} <550|600|700|800> mL"]
    plan:
      after: ["To {recovery|PACU} in {good|stable} condition, holding the baby"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      checks: ["Dressing {CDI|dry}, fundus firm at {U|umbilicus}, lochia {small|light}", "<Dime|Quarter>-sized shadow on dressing, {outlined|marked}. Uterus firm", "Foley draining {clear yellow|well}, SCDs on, {scant|small} rubra on pad"]
      comfort: ["{Wiggling|Can move} toes, spinal {wearing off|receding}", "{Shivery|Shaking} after OR, {settled|better} with warm blankets", "Pain <2..5>/10, {mostly|worst} with fundal checks. {Taking|Tolerating} ice chips", "C/o itchy <nose|face|chest> since spinal, cool cloth {given|offered}", "{Turned|Repositioned} with help, {splinting|bracing} incision with a pillow"]
      baby: ["Football hold to {spare|protect} incision, baby fed <10..20> min", "Baby {skin to skin|on mom's chest}, legs still {folded up|frogged} from the breech", "Bassinet {moved|pulled} within reach; {will|to} call for help lifting the baby", "Baby {sleepy|drowsy} at breast, <1..3> mL colostrum {spoon fed|given by spoon}", "Bands {checked|verified}, baby rooming in; <1|2> wet so far"]
  - kind: progress_note
    by: obstetrics
    after: 1
    tests: [cbc]
    history:
      night: ["POD 1. Catheter out and has voided. First {walk|trip to the bathroom} was {slow|slow going} but she was not {dizzy|lightheaded}", "POD 1, {sore|pulling} at the <left|right> end of the incision. {Ate|Managed} breakfast; the baby {cluster fed|nursed} most of the night"]
    exam:
      abdomen: ["{Softly|Mildly} distended, fundus firm, {appropriately|expectedly} tender. Dressing {dry|without new drainage}"]
    assessment:
      status: ["Day 1 after cesarean for breech, {meeting milestones|on course}"]
    plan:
      today: ["Walk the hall <3|4> times, {abdominal binder|binder} for comfort, lactation {consult|visit}", "Regular diet, {saline lock the IV|IV fluids off}, may shower {tonight|this evening}. {Likely|Aim for} home on day 3"]
  - kind: ward_note
    after: 1
    course:
      day: ["Showered, dressing off, incision {well approximated|closed and dry}. Passing {gas|flatus}", "{Pushed|Wheeled} the bassinet <2..4> laps around the unit. Milk {coming in|starting to come in}, {a bit|briefly} tearful this afternoon", "Gas pain {this AM|after breakfast}, {relieved by|better with} walking and <hot tea|the rocking chair>. Incision {open to air|clean}"]
  - kind: discharge_summary
    by: obstetrics
    after: 1
    prescribe: [["ibuprofen 600 mg PO q6h PRN for 10 days", "acetaminophen 650 mg PO q6h PRN for 10 days"], ["oxycodone 5 mg PO q6h PRN for 3 days", "hydromorphone 2 mg PO q6h PRN for 3 days"]]
    history:
      story: ["Known <breech> breech, version declined; {presented|arrived} in labor at 39 weeks, {ahead of|before} her scheduled date"]
    course:
      delivery: ["Low transverse cesarean under spinal, {uncomplicated|without complication}, {delivering|for} a <grams> g infant"]
      recovery: ["By day 3 she was {walking|ambulating}, eating and voiding, and {comfortable|managing} on oral medication"]
    assessment:
      status: ["Delivered by cesarean; {fit|ready} for home with the baby"]
    plan:
      visit: ["{Postpartum|Office} visit at 6 weeks. Pediatrics {to follow|will follow} the baby's hips, {given|because of} the breech position"]
    instructions:
      limits: ["Lift nothing heavier than the baby {for now|until we see you}. {Do not drive|No driving} until you can do without the strong pain pills and can brake hard"]
      call: ["{Call|Phone us} for fever, a red or {draining|leaking} incision, {heavy bleeding|a pad soaked in an hour}, a severe headache or trouble breathing"]
  - kind: specialist_note  # 6 weeks after
    by: obstetrics
    after: 39
    reason:
      why: ["Postpartum {visit|exam}, 6 weeks after cesarean"]
    history:
      recovery: ["{Needs|Taking} nothing for the incision now. A numb {strip|patch} above the scar {feels odd|bothers her} under <waistbands|the seat belt>", "{Turned the corner|Felt human again} around week <2..4>; walks <15..40> minutes with the stroller. Lochia has {stopped|finished}"]
      feeding: ["{Breastfeeding|Nursing} and pumping, and the baby is {gaining well|past the newborn clothes}", "{Switched|Moved} to formula at <2..4> weeks after {a struggle with|trouble with} <supply|latch>; breasts comfortable"]
      mood: ["{Short of sleep|Worn out} but {bonding well|enjoying the baby}; no {frightening|intrusive} thoughts", "Was {sad|low} for a while about not having the delivery she had {pictured|imagined}, and has {made her peace with it|come to terms with it}"]
    exam:
      abdomen: ["Pfannenstiel scar {pink and flat|well healed}, no {bulge|fascial defect}. Uterus {no longer palpable|involuted}"]
    assessment:
      status: ["Delivered and {healing well|recovered as expected}. Numbness near the scar is {common|usual} and {fades|shrinks} over months"]
    plan:
      resume: ["Lifting limits {ended|removed}; {build up|return to} exercise gradually"]
      future: ["{Advised|Best} to wait 18 months before {another pregnancy|conceiving again}. {Told|Explained} that her uterine incision was low transverse", "{Went over|Reviewed} the operation and {why it was needed|the reason for it}. Breech {usually does not|does not often} recur"]
