condition: type_2_diabetes
source: Model-written, after the ADA Standards of Care; not checked against them
who: {age: [35, 76], weight: 7, not_with: [type_1_diabetes]}
goes_with: [obesity, hypertension, hyperlipidemia, fatty_liver]
specialty: endocrinology
referred: 0.2
visit_months: 4
poor_share: 0.38
details:
  meter: [OneTouch, Accu-Chek, Contour, True Metrix, ReliOn, FreeStyle]
  starch: [white rice, tortillas, pasta, potatoes, bread, breakfast cereal, biscuits, noodles]
  sweet: [sweet tea, regular soda, orange juice, ice cream, pastries, hard candy, cookies, flavored coffee creamer]
  walk: [around the block, at the mall, on a treadmill, at the high school track, along the river path, in the park]
  side: [left, right]
physiology: {hba1c: [6.7, 8.9], glucose: [122, 192]}
monitoring: {hba1c: 4, cmp: 12, lipid_panel: 12, urine_albumin_ratio: 12}
steps:
  - start: "metformin 500 > 1000 mg PO BID"
  - start: ["glipizide 5 > 10 mg PO daily", "glimepiride 2 > 4 mg PO daily", "empagliflozin 10 > 25 mg PO daily", "dapagliflozin 5 > 10 mg PO daily"]
  - start: ["dulaglutide 0.75 > 1.5 mg SC weekly", "semaglutide 0.5 > 1 mg SC weekly", "sitagliptin 100 mg PO daily"]
  - start: "insulin_glargine 10 > 18 > 26 > 36 units SC QHS"
onset:
  found:
    - "{Thirsty all the time|Cannot get enough to drink} for about <3..8> weeks and {up|getting up} <2..4> times a night to urinate"
    - "A fingerstick at <a health fair|a pharmacy screening|a church event> read <188..246>, and <he> was {told|advised} to see a doctor"
    - "Tried a friend's meter {once|recently} <after dinner|one morning|at a cookout> and got <204..268>"
    - "{Dragging|Worn out} after meals for <2..5> months, with vision that {blurs on and off|goes in and out of focus}"
  habits:
    - "{Usual diet|A typical day} {is heavy on|includes a lot of} <starch> and <sweet>"
    - "Often skips <breakfast|lunch>, then has {a large supper|most of the day's food at night} with <starch>"
  ketosis:
    - "{No|Denies} vomiting, abdominal pain or {rapid|labored} breathing"
    - "{Eating and drinking|Keeping food down} normally, {nothing to suggest|no symptoms of} ketosis"
  reaction:
    - "{Not entirely surprised|Had half expected this}, and {asks|wants to know} whether it can be reversed"
    - "{Upset|Shaken} by the word diabetes; {main|biggest} fear is <needles|losing a foot|going blind|dialysis>"
history:
  fasting:
    good:
      - "{Fasting sugars|AM fingersticks|Morning readings} {run|mostly|range} <92..108> to <118..134> {on|by} <his> <meter> meter"
      - "{Meter|Glucometer} {downloaded|reviewed}: <14|30>-day average <118..142>, {highest|peak} <168..196> after <starch>"
      - "Wakes up {around|near} <104..126> most days, {a little|somewhat} higher if supper was late"
    poor:
      - "{Fasting sugars|AM fingersticks|Morning readings} {are now|have climbed to} <152..174> to <188..226>"
      - "Left the {meter|log} at home. {Recalls|From memory,} mornings around <160..205>, and {seldom|rarely} checks later in the day"
      - "{Has not been testing|No home readings}; <the meter battery died|the strips expired|the lancing device broke> and <he> {has no replacement yet|needs a replacement}"
  after_meals:
    good:
      - "Two hours after {supper|dinner} <he> is {usually|typically} <132..168>"
      - "Has {figured out|learned} that a plate of <starch> {sends|pushes} <him> up about <35..60> points, and {keeps the portion small|takes less}"
    poor:
      - "{Suspects|Thinks} the evenings are the worst, as <he> feels {sleepy and dry|sluggish} after <starch>"
      - "{Nods off|Gets drowsy} after {big|heavy} meals <2..5> days a week"
  thirst:
    good:
      - "{No|Denies} polyuria or polydipsia"
      - "Not {unusually|especially} thirsty, {and vision is steady|no blurring}"
    poor:
      - "{Mouth is dry|Thirstier than usual}, {refilling|going through} a water bottle <4..7> times a day"
      - "{Voiding|Up to void} <2..3> times a night, which for <him> {tends to track with|usually means} high sugars"
  lows:
    - "[off insulin, off sulfonylurea] {No|Denies} shaky or sweaty spells{| between meals}"
    - "[on sulfonylurea] {Got|Felt} shaky <once|twice> when <lunch was late|doing yard work|out shopping>; {better|fine} within <10..20> minutes of <crackers|juice|a few mints>"
    - "[on sulfonylurea] {No|Denies} lows, {and knows|aware} not to skip lunch on a sulfonylurea"
    - "[on insulin] {No|Denies} overnight lows; keeps <glucose tablets|a juice box|jelly beans> {by the bed|on the nightstand}"
  starches:
    good:
      - "{Has halved|Cut way down on} the <starch> and fills {the plate|up} with <salad|greens|roasted vegetables|beans>"
      - "Breakfast is {now|usually} <eggs|plain yogurt and berries|oatmeal with walnuts|cottage cheese>, which {keeps <him> full|lasts <him>} until lunch"
      - "<his> <spouse> {is eating the same way|has joined in}, which makes it easier to {pass up|go light on} <starch>"
    poor:
      - "{Portions|Servings} of <starch> {are larger again|have increased}"
      - "[months 11..1] {Off diet|Eating more} over the holidays, {a lot of|more} <pie|cookies|desserts|leftovers>"
      - "{Grazes|Snacks} in front of the TV until <10|11> PM {most nights|many nights}"
  sweets:
    good:
      - "{Down to|Only has} <sweet> {about|roughly} <once a week|twice a month>"
      - "{No longer buys|Stopped buying} <sweet>; says the craving {has faded|is mostly gone}"
    poor:
      - "{Back on|Having} <sweet> <daily|most days|every afternoon>"
      - "{Craves|Tends to have} <sweet>, {especially|mostly} when <tired|stressed|bored>"
  activity:
    good:
      - "{Walks|Walking} <walk> <3..6> days a week{| after a meal}"
      - "Notices {better|lower} numbers the morning after <he> has {walked|been out} <20|30|40> minutes"
    poor:
      - "{Fell out of the habit of|Has gotten away from} walking <walk>"
      - "[months 12..2] Too {cold and dark|dark after supper} to walk, and has not found {a substitute|anything else}"
  feet:
    - "Looks {at|over} <his> feet <after showering|at bedtime|a few times a week>, {no|has seen no} sores or blisters"
    - "[lacks neuropathy] {No|Denies} burning, tingling or other {symptoms of|sign of} neuropathy in the feet"
    - "Heels {get dry and crack|are dry}; {uses|rubs in} <petroleum jelly|a urea cream|drugstore lotion> when <he> {remembers|thinks of it}"
  eyes:
    good: ["{No|Denies} new floaters or {dark spots|change in vision}"]
    poor: ["{Small print|The TV} {goes fuzzy|blurs} on some days and {clears|is fine} on others"]
  stomach:
    - "[on metformin] {Stomach is fine with|No GI upset from} metformin as long as it {is taken|is dosed} with food"
    - "[on metformin] {Occasional loose stool|Some urgency} with metformin after <greasy food|a big salad|coffee>, {tolerable|not enough to stop it}"
  injectable:
    - "[on glp_1_agonist] {Fills up faster|Smaller appetite} on the GLP-1 agonist; {mild|slight} queasiness the day after {the shot|injecting}"
    - "[on glp_1_agonist] {Comfortable|No trouble} with the GLP-1 agonist pen, which <he> {injects in|puts in} the <thigh|belly>"
  basal:
    good: ["[on insulin] {Rotates|Moves} insulin sites {across|around} the <abdomen|thighs>, fresh needle {each time|every time}"]
    poor: ["[on insulin] {Falls asleep|Dozes off} before <his> insulin <1..2> nights a week"]
  gu:
    - "[on sglt2_inhibitor] {No|Denies} genital itching or rash {on|with} the SGLT2 inhibitor"
    - "[on sglt2_inhibitor] Voids {a bit|somewhat} more in the mornings {on|with} the SGLT2 inhibitor, {not bothersome|manageable}"
  supplies:
    - "{Strips|Test strips} {cost|run} <him> $<12..45> a box at <pharmacy>"
    - "{Fingertips get sore|Dislikes the fingersticks}, so <he> {sticks to|favors} the <ring finger|side of the thumb|little finger>"
    - "[years 2020..] {Asks about|Curious about} the arm sensor <he> saw {advertised|on TV}"
  outlook:
    good:
      - "{Feels|Says <he> is} {on top of it|in a good routine} {right now|these days}"
      - "{Pleased|Happy} with <his> {home readings|numbers}"
    poor:
      - "{Tired of|Frustrated with} the diet, {not following it some weeks|follows it on and off}"
      - "{Admits|Reports} <he> has {not been watching|been off} <his> diet {lately|since last visit}"
  teeth:
    - "Gums bleed {a little|slightly} with <flossing|brushing>, {no|denies} loose teeth"
    - "Cuts and scrapes {heal|close up} {normally|in the usual time}"
exam:
  feet:
    - "{Feet|Shoes and socks off}: skin intact, no {ulcer|ulceration} or interdigital maceration"
    - "{Small|Thin} callus under the <side> <first|fifth> metatarsal head, {no|without} underlying hemorrhage"
    - "{Dry|Scaling} heels, nails {trimmed|in good repair}, no open areas"
  monofilament:
    - "[lacks neuropathy] {Monofilament|10 g filament} felt at {all sites|every site tested} bilaterally, no {sign|evidence} of neuropathy"
    - "[lacks neuropathy] Vibration {intact|preserved} at both great toes, {no|without} neuropathy on screening"
  pedal_pulses:
    - "{DP and PT|Pedal} pulses {2+|palpable} {bilaterally|on both sides}"
    - "Toes warm, {capillary|cap} refill {brisk|under 3 seconds}"
  sites:
    - "[on insulin] {Injection sites|Insulin sites} {soft|smooth}, {no|without} lipohypertrophy"
  acanthosis:
    - "[has obesity] {Velvety darkening|Acanthosis nigricans} at the {nape|back of the neck}"
assessment:
  control:
    good:
      - "{At goal|Controlled|Glycemic control is good}"
      - "{Doing well|Stable}, with {home readings|fingersticks} {in range|where they should be}"
      - "A1c {is in|remains in} an acceptable range for <his> age and {health|comorbidities}"
    poor:
      - "{Above goal|Uncontrolled|Not at target}"
      - "{Control worse|Poorly controlled}, {with|and} both fasting and post-meal {hyperglycemia|highs} likely"
      - "A1c {is higher than|is not where} {we want it|I want it}"
  driver:
    good:
      - "{Improved diet|Diet change} is helping, {less|cut back on} <starch> and <sweet>"
      - "{No reason to|Would not} push lower, as the {added benefit|gain} is small"
    poor:
      - "{Partly dietary|Diet contributing}, {likely also|possibly also} {disease progression|declining beta cell function}"
      - "Intake of <sweet> {likely contributing|is a factor}"
  target:
    - "[age ..69] {Target|Goal} A1c {under|below} 7 {if it can be had without lows|as long as lows are not a problem}"
    - "[age 70..] {Relaxed|Less strict} A1c goal given age, {avoid|priority is avoiding} hypoglycemia"
  low_risk:
    - "[off insulin, off sulfonylurea] {Regimen|Current therapy} carries {little|minimal} risk of hypoglycemia"
    - "[on sulfonylurea] {Risk of lows|Hypoglycemia risk} on the sulfonylurea if meals {are irregular|are missed}"
    - "[on insulin] {Knows|Can describe} <his> warning symptoms and {how to treat them|what to do}"
  complications:
    - "[lacks neuropathy] {Low-risk|Category 0} feet, {no|without} neuropathy or deformity"
    - "[has kidney_disease] Kidney function {limits|narrows} our drug {choices|options} and dosing"
    - "[has heart_disease] {Cardiac|Cardiovascular} benefit should {guide|drive} any future drug choice"
    - "{Increased|Elevated} {CV|cardiovascular} risk, {risk factors reviewed|discussed}"
plan:
  testing:
    good:
      - "{Fingersticks|Testing} <2..3> mornings a week {is enough|will do}, more when sick"
      - "{Vary|Rotate} the time of testing so we see some {post-meal|after-supper} numbers"
    poor:
      - "{Check|Test} fasting and two hours after {the largest meal|supper} for <7|10|14> days, then {send in|call with} the numbers"
      - "{Bring|Asked <him> to bring} the <meter> meter itself {next time|to every visit}"
  plate:
    - "{Plate method|Portions} reviewed, with <starch> {held|kept} to a quarter of the plate"
    - "{Aim for|Goal of} <30|45> to 60 g of {carbohydrate|carbs} a meal, protein {first|with each}"
  one_change:
    poor:
      - "{Agreed on|Picked} one change: {no|skip the} <sweet> on weekdays"
      - "No {eating|snacks} after <7|8> PM{| for the next month}"
  exercise:
    - "{Walk|Try walking} <10|15|20> minutes after {supper|the biggest meal}"
    - "{Work toward|Goal is} 150 minutes a week, {plus|with} <bands|light weights|sit-to-stands> twice weekly"
  foot_care:
    - "{Daily|Nightly} foot check, {no going barefoot|shoes on indoors}, lotion but not between the toes"
    - "{Call|Be seen} {within a day|right away} for any blister, crack or {redness|color change} on the feet"
  eye_exam:
    - "{Keep up|Reminded about} {yearly|annual} dilated eye exams"
    - "Asked <him> to have the eye doctor {send|fax} us {each report|a report after every exam}"
  low_plan:
    - "[on sulfonylurea] {Rule of 15|Treatment of lows} reviewed; {carry|keep} glucose tablets {when out|in a pocket}"
    - "[on insulin] {Test|Check} before driving, and call for {any reading|anything} under 70"
  sick_days:
    - "[on metformin] {Hold|Pause} metformin on any day <he> {cannot keep fluids down|is vomiting}, and call"
    - "[on sglt2_inhibitor] {Knows|Reminded} to stop the SGLT2 inhibitor when {fasting or acutely ill|not eating}"
  supplies:
    - "{Strips and lancets|Testing supplies} {renewed|reordered}{| for a year}"
    - "[on insulin] Pen needles {renewed|reordered}; used sharps go in {a detergent jug|a hard container}"
  support:
    good: ["{Encouraged to continue|Continue} current diet and {activity|exercise}"]
    poor:
      - "{Offered|Suggested} {a refresher|a session} with the diabetes educator; <will think about it|interested|not right now>"
      - "Call for {readings|sugars} over 300 {twice in a row|that do not come down}"
episodes:
  - id: sugars_sent
    who: {per_year: 0.7}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Sugar|Blood sugar|Glucose} {readings|log|numbers}", "{Question about|Update on} my sugars"]
        message:
          numbers:
            good:
              - "{Here is|Sending} this week before breakfast: <98..126>, <102..132>, <95..121>, <108..136>, <99..124>"
              - "I {have been|am} under <128..138> every morning {but one|except once}, and that was after <starch>"
            poor:
              - "My {sugar|number} was <208..262> {this morning|when I woke up} and I {did not eat a thing|had nothing} after <6|7|8> last night"
              - "{These are high|Here are my readings}: <168..204>, <182..231>, <159..198>, <190..244>. {All|Those are all} fasting"
          question?:
            - "{Why is it|How come it is} higher when I get up than when I go to bed?"
            - "I {tested|checked} two fingers in a row and they were <11..24> points apart. Is my <meter> {broken|going bad}?"
            - "{Is it OK to eat|Can I still have} <bananas|watermelon|grapes|corn on the cob>? I {keep reading|hear} different things"
        reply:
          advice:
            good:
              - "{Nice work|Very good}, {these are|you are} in range. {One odd reading|A single number} matters much less than the pattern"
              - "{I am happy with these|No concerns here}. {Keep|Stay with} your routine and {save up|bring} any questions for the visit"
            poor:
              - "{Thanks for|I appreciate you} sending these. The liver {releases|puts out} sugar overnight, which raises morning readings. {Try|Start with} a short walk after supper and go light on <starch>"
              - "{These are too high|These are above goal}. Call if over 300 or vomiting. {Cut out|Skip} <sweet>, drink water, and {write back|send more} in <a week|two weeks>"
  - id: strips
    who: {per_year: 0.25}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Diabetic|Testing} supplies", "{Prior authorization|PA}, test strips"]
        history:
          problem:
            - "{Fax|Notice} from <pharmacy>: <meter> strips {rejected|not going through}, <quantity over plan limit|diagnosis code missing|no longer preferred>"
            - "{Supplier|Mail-order supplier} {needs|is asking for} a signed order with testing frequency and {the last office note|recent chart notes}"
        plan:
          done:
            - "Form {completed|filled out}, signed and faxed {back|today}; {confirmation received|fax confirmed}"
            - "On hold <12..40> min with <insurer>. {Approved|Override given} for <6|12> months, ref <410000..989999>"
          told?: ["{Left VM for|Notified} {pt|patient}"]
  - id: eye_exam
    who: {every_months: 16}
    contacts:
      - kind: eye_note
        reason:
          why: ["{Diabetic|Dilated diabetic} eye exam", "Retinopathy screening"]
        history:
          vision:
            good: ["Vision {stable|unchanged} {OU|in both eyes}, {no|denies} flashes or floaters", "{No visual complaints|Seeing well}; eyes {tire|feel dry} after <reading|screen time|night driving>"]
            poor: ["Vision {fluctuates|varies} {day to day|through the week}, and reports sugars {have been high|are up}"]
        exam:
          acuity: ["{BCVA|Corrected acuity} 20/<20|25> OD, 20/<20|25> OS"]
          pressure: ["[lacks glaucoma] IOP <12..18> OD, <12..18> OS by <applanation|iCare|Tono-Pen>"]
          anterior: ["{Corneas clear|Clear corneas}, {no|without} iris neovascularization"]
          drops?: ["Dilated with {tropicamide 1%|1% tropicamide} {OU|in both eyes}"]
        findings:
          macula: ["{Maculae|Macula} flat and dry {OU|bilaterally}, no {exudate|hard exudates} or thickening"]
          retina: ["No microaneurysms, {hemorrhages|dot-blot heme} or cotton wool spots; no {NVD or NVE|new vessels}", "Vessels of normal {caliber|course and caliber}, periphery {flat 360|attached}, no heme"]
        assessment:
          result: ["{No diabetic retinopathy|Type 2 diabetes without retinopathy} {OU|in either eye}"]
          refraction:
            poor: ["Refractive shift {likely|probably} from glucose; would {wait|hold off} on new lenses"]
        plan:
          next: ["{Repeat dilation|Dilate again} in {1 year|12 months}, sooner for {any change|new floaters}", "{Report|Letter} to <pcp>; {recall|return} in a year"]
  - id: education
    who: {per_year: 0.2, when: poor}
    contacts:
      - kind: nutrition_note
        repeat: [2, 3]
        after: [21, 40]
        reason:
          why: ["{MNT|Medical nutrition therapy}, type 2 diabetes", "Diabetes self-management {education|training}"]
        history:
          breakfast:
            poor: ["{Recall|24-hour recall}: <a bagel|two toaster waffles|a large muffin|only coffee> in the morning, <a sub and chips|a drive-through combo|leftovers> at noon, <starch> with supper"]
            good: ["{Food log|Diary} kept <4..7> days of 7, with <eggs and one slice of toast|plain yogurt|peanut butter toast> for breakfast and {measured|smaller} servings of <starch>"]
          barrier?: ["{Hardest|Toughest} time is <mid-afternoon|after supper|the weekend>, when <he> {wants|reaches for} <sweet>", "{Shops|Buys groceries} <once a week|every few days> and finds produce {spoils too fast|expensive}"]
        course:
          taught:
            - "Used food models to show {a 15 g|one carb} serving; {reviewed|measured out} a portion of <starch>"
            - "{Practiced|Worked on} label reading with <a cereal box|a frozen dinner|a granola bar>, serving size first, then total carbohydrate"
            - "{Built|Wrote out} <3..5> {sample|easy} suppers from foods <he> already {likes|buys}"
        assessment:
          diagnosis:
            poor: ["{Excessive|Inconsistent} carbohydrate intake {related to|r/t} portion size, about <80..120> g at supper"]
            good: ["{Meeting|On track with} most goals; {teach-back accurate|counts carbohydrate correctly}"]
        plan:
          goal: ["{Goal|Patient's goal}: <45|50|60> g per meal and a walk <walk> <3..5> days a week", "{Measure|Portion} <starch> with a cup for <2..4> weeks; confidence <6..9>/10"]
  - id: pharmacist
    who: {per_year: 0.15, needs: [insulin, glp_1_agonist]}
    contacts:
      - kind: pharmacist_note
        reason:
          why: ["{Injection|Pen} technique review", "Diabetes {medication management|co-management}"]
        history:
          technique:
            - "{Talked|Walked} me through an injection. {Pulls|Takes} the pen {away|off the skin} early and {sometimes|at times} sees a drop at the site"
            - "{Favors|Keeps using} one spot {to the|just} <side> of the navel because it {does not sting|hurts least}"
          storage: ["Spare pens are in the <refrigerator|refrigerator door>, {never frozen|none frozen or expired}"]
          cost?: ["{Copay|Out-of-pocket cost} is $<25..140> a month {with|through} <insurer>"]
        assessment:
          view: ["{Technique|Delivery} {needs correction|suboptimal}; {teaching provided|reviewed today}"]
        plan:
          teach: ["{Count slowly to ten|Hold for ten seconds} before lifting the pen, and move {a finger's width|an inch} each time", "Site rotation chart {mailed|sent by portal}; {teach-back done|repeated the steps correctly}"]
  - id: low_sugar
    condition: hypoglycemia
    who: {per_year: 0.15, needs: [sulfonylurea, insulin]}
    days: 2
    contacts:
      - kind: phone_note
        reason:
          why: ["Low {blood sugar|reading}"]
        history:
          event:
            - "{Pt|Patient} {got|became} sweaty and {shaky|jittery} while <raking|grocery shopping|cleaning the garage|running errands>, having {missed|skipped} lunch. Meter read <54..66>"
            - "{Woke|Woke up} at <2|3|4> AM {drenched|damp} and hungry after a {very light|small} supper, fingerstick <55..67>"
          treated: ["{Drank|Had} <orange juice|half a can of soda|apple juice> and was <96..138> on recheck. {Needed no help|Treated it <himself>}, {feels fine now|back to normal}"]
        assessment:
          triage: ["{Mild|Self-treated} hypoglycemia with a clear cause; {alert|speech clear} on the phone"]
        plan:
          advice: ["{Reviewed|Went over} 15 g and 15 minutes, and regular meals. {Call|To call} if it {happens again|recurs}, as a dose may need to come down"]
  - id: foot_infection
    condition: diabetic_foot_infection
    who: {per_year: 0.05, when: poor, once: true}
    days: 21
    systems: [skin, extremities]
    details: {cause: [new boots, a pebble in the shoe, stiff dress shoes, a wrinkled sock on a long day of walking]}
    physiology: {wbc: [12.4, 15.8], crp: [48, 110], esr: [34, 56], temperature: [37.9, 38.6], glucose: [238, 320], pulse: [92, 106]}
    contacts:
      - kind: emergency_note
        tests: [cbc, bmp, crp, esr, lactate]
        give: ["ampicillin_sulbactam 3 g IV once"]
        reason:
          why: ["{Red, swollen|Infected} <side> foot"]
        history:
          story: ["{Blister|Sore} on the <side> great toe from <cause> {opened|broke} <4..7> days ago. Since yesterday the redness has {spread|moved} onto the top of the foot"]
          systemic: ["{Chills|Felt feverish} {overnight|last night}, and sugars {will not come|have not been} under <220..260>"]
        exam:
          wound: ["<0.8..1.6> cm shallow ulcer on the medial <side> hallux with {scant|a little} pus; does not probe to bone"]
          spread: ["Erythema and warmth {extend|reach} <5..8> cm up the dorsum, no crepitus or {fluctuance|bullae}. DP {palpable|2+}"]
        assessment:
          dx: ["Diabetic foot infection with {spreading cellulitis|cellulitis of the forefoot}; {too extensive for|not a candidate for} home treatment"]
        plan:
          admit: ["Border {marked|inked}, cultures {sent|drawn}, foot films. {Admit to|Accepted by} medicine"]
      - kind: imaging_report
        procedure: foot_radiograph
        indication: {asks: [osteomyelitis], signs: [skin_ulcer, redness], also: [diabetic_foot_infection, type_2_diabetes, diabetes, peripheral_neuropathy, neuropathy, peripheral_artery_disease, cellulitis, abscess, necrotizing_infection, foreign_body, bone_erosion, fracture, sepsis, swelling, joint_pain, fever, chills, leukocytosis, tachycardia]}
        reason:
          why: ["Great toe ulcer, {evaluate for|rule out} osteomyelitis"]
        technique:
          views: ["{Three views|AP, oblique and lateral views} of the <side> foot"]
        findings:
          soft: ["Soft tissue swelling {about|around} the first digit and dorsal forefoot. No gas or {radiopaque foreign body|foreign body}"]
          bone: ["No cortical {erosion|destruction} or periosteal reaction"]
        impression:
          read: ["{No radiographic evidence of|Soft tissue swelling without} osteomyelitis"]
      - kind: admission_note
        give: ["ampicillin_sulbactam 3 g IV q6h"]
        history:
          story: ["<age>-year-old with type 2 diabetes {admitted for|who presents with} an infected <side> great toe wound that began with <cause>. Had been {treating it|managing} with <peroxide|Epsom salt soaks|an adhesive bandage>"]
        exam:
          foot: ["{Dorsum|Forefoot} red and warm within the {inked|marked} line, no lymphangitic {streaking|streak}"]
        assessment:
          dx: ["Soft tissue infection of the <side> foot; {low|little} suspicion for bone involvement or {a deep|plantar} abscess"]
        plan:
          care: ["IV antibiotics, {elevate|elevation}, {podiatry to see|podiatry consult}"]
          sugar: ["{Hold|Holding} home glucose-lowering pills; {basal and correction|basal-bolus} insulin while {in house|inpatient}"]
      - kind: consult_note
        by: podiatry
        after: 1
        history:
          story: ["Asked to {see|evaluate} <side> hallux ulcer. {Throbbing|Pressure} has {eased|let up} since admission"]
        exam:
          wound: ["Callused rim and slough {pared|debrided} at bedside to a {bleeding|granular} base, <2..3> mm deep, no {tracking|sinus tract}"]
        assessment:
          dx: ["Superficial ulcer with adequate {perfusion|blood flow} to heal; {no need for the OR|nonoperative}"]
        plan:
          care: ["<Alginate|Foam|Moist gauze> dressing daily, {offloading|postoperative} shoe for all {walking|weight bearing}"]
      - kind: ward_note
        after: 1
        course:
          shift: ["Redness {receding from|well inside} the marked line. Dressing changed, {scant|small amount of} serous drainage. Foot up on <2..3> pillows; {needs reminders to wear|reminded to use} the shoe to the bathroom"]
      - kind: discharge_summary
        after: 1
        prescribe: ["amoxicillin_clavulanate 875 mg PO BID for 10 days"]
        history:
          story: ["{Presented|Came in} with fever and cellulitis {spreading from|around} a <side> great toe ulcer"]
        course:
          stay: ["{Defervesced|Fever resolved} on IV antibiotics. Films showed no bone involvement, and podiatry debrided at the bedside. Wound grew <MSSA|group B strep|MSSA and group B strep>; blood cultures {were|stayed} negative"]
        assessment:
          dx: ["Diabetic foot infection, {improving|responding}"]
        plan:
          next: ["{Finish|Complete} oral course, resume home diabetes regimen, podiatry in {about two weeks|10 to 14 days}"]
        instructions:
          call: ["{Keep the dressing dry|Do not soak the foot}. Come back for fever, {odor|a bad smell} or redness that spreads"]
      - kind: specialist_note
        by: podiatry
        after: [10, 14]
        history:
          story: ["No drainage on the dressing for <3..6> days. {Tired of|Eager to be out of} the offloading shoe"]
        exam:
          wound: ["<side> hallux {fully epithelialized|closed}, no erythema or warmth"]
        assessment:
          dx: ["Ulcer healed, infection {resolved|cleared}"]
        plan:
          next: ["{Return to|Back into} a roomy, seamless shoe; {check|feel} inside it before {putting it on|each wear}"]
