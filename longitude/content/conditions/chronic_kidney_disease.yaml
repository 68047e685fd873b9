# Stage 3, with albuminuria.
condition: chronic_kidney_disease
source: Model-written, after the 2012 and 2024 KDIGO guidelines; not checked against them
who: {age: [52, 82], weight: 3, not_with: [pregnancy]}
goes_with: [hypertension, diabetes, heart_failure, gout]
specialty: nephrology
referred: 0.55
visit_months: 6
poor_share: 0.25
details:
  potassium_food: [bananas, orange juice, baked potatoes, tomato sauce, cantaloupe, dried fruit]
  processed: [lunch meat, boxed dinners, canned chili, fast food, sausage, processed cheese]
  protein: [steak, pork chops, chicken, hamburger, barbecue]
  bottle: [a quart bottle, a refillable bottle, a large cup, a marked pitcher]
physiology: {creatinine: [1.45, 1.72], urea_nitrogen: [24, 32], potassium: [4.5, 4.9], bicarbonate: [24, 22], urine_albumin_ratio: [70, 260]}
monitoring: {bmp: 5, urine_albumin_ratio: 12, cbc: 12, phosphorus: 18, urinalysis: 24}
steps:
  - start: ["lisinopril 10 > 20 > 40 mg PO daily", "losartan 25 > 50 > 100 mg PO daily"]
onset:
  found:
    - "Was told after <an insurance exam|a community screening|outside blood work> that <his> kidney numbers were {off|low}, and a repeat months later was {no better|the same}"
    - "{Here about|Comes to discuss} reduced kidney function. {Feels entirely well|Has no symptoms} and {was not aware of it|was surprised}"
    - "{Noticed|Has seen} foam in the toilet for <3..8> months and {read|was told} it can mean protein"
  urinary:
    - "{No|Denies} visible blood in the urine or flank pain"
  systemic:
    - "{No|Denies} hemoptysis or {purpuric rash|purple spots on the legs}"
  fear:
    - "{First|Immediate} question is whether this means dialysis"
    - "{Looked it up|Read about it} online and {is anxious|is worried}"
history:
  overall:
    good:
      - "{Feels well|No complaints} from a {kidney|renal} standpoint"
      - "{Asymptomatic|No symptoms} {from|related to} {CKD|kidney disease}"
    poor:
      - "{A bit|Somewhat} more tired {than usual|lately}, {nothing specific|no other new symptoms}"
      - "{Saw|Noticed} the flagged results {on the portal|on a printout} and is {worried|uneasy}"
  uremic:
    - "{No|Denies} nausea, metallic taste or {hiccups|loss of appetite}"
    - "Food {tastes normal|still tastes right}, no morning {nausea|queasiness}"
    - "No uremic symptoms{| on review}"
  urine:
    good: ["Urine {pale|light yellow}, {usual|normal} amount, {little or no|not much} foam"]
    poor: ["Urine {looks|has been} {foamier|more frothy}, {mostly|especially} first thing in the morning"]
  blood:
    - "{No|Denies} gross hematuria or {tea-colored|cola-colored} urine"
  nocturia:
    - "Up <once|twice> a night to void, {used to it|not bothered}"
  swelling:
    good: ["[lacks heart_failure] {No|Denies} {facial|eyelid} puffiness or {significant|real} leg swelling"]
    poor: ["[lacks heart_failure] Shoes {snug|a little tight} by evening, {more so|worse} after <processed>"]
  hydration:
    good:
      - "[lacks heart_failure] {Gets through|Drinks} about <5..8> cups of water a day, {from|using} <bottle>"
    poor:
      - "{Forgets to drink|Drinks very little} until {supper|late afternoon}"
      - "[months 6..8] {Has been|Spent time} out in the heat {without much water|and not drinking enough}"
  analgesics:
    - "[off nsaid] {Knows to avoid|Stays away from} NSAID pain relievers, and {checks|reads} labels on cold remedies"
    - "[off nsaid] {Avoiding|Not taking} NSAID pain relievers; uses <a heating pad|ice|stretching> for aches"
  sodium:
    good: ["{Has cut out|Rarely buys} <processed> {now|anymore}", "{Cooking|Eating} at home {most nights|nearly every day}, {little|hardly any} added salt"]
    poor: ["{Eating|Having} <processed> <3..5> times a week{| for convenience}"]
  protein:
    good: ["{Keeps|Holds} <protein> to {small portions|about 3 oz}, with <2..3> meatless days a week"]
    poor: ["{Large|Generous} servings of <protein> {most nights|at supper}, {has not cut back|not limiting protein}"]
  potassium:
    - "{Fond of|Likes} <potassium_food> and {asks|wonders} how much is too much"
    - "{Confused by|Frustrated with} diet lists that {contradict each other|rule out everything}"
  pressure:
    good: ["Home pressures {mostly|generally} in the <110s|120s>"]
    poor: ["{Not checking|Has not been taking} pressures at home {regularly|much}"]
  skin:
    - "[months 11..3] Shins {itch|are itchy} in {the dry weather|winter}, {better|relieved} with lotion"
    - "{No|Denies} generalized {itching|pruritus}"
  legs:
    - "{No|Denies} restless legs"
    - "{Rare|Occasional} nighttime calf cramp, {walks it off|eases with stretching}"
  blockade:
    - "[on ace_inhibitor] {Asks|Wonders} why <he> takes an ACE inhibitor when the leaflet {warns about|mentions} kidneys"
    - "[on angiotensin_receptor_blocker] {No trouble with|Tolerating} the angiotensin receptor blocker"
  understanding:
    - "{Tracks|Keeps a record of} <his> GFR {results|numbers} <on paper|on the portal|on a phone>"
    - "{Asks|Wants to know} whether <cranberry juice|lemon water|alkaline water|a kidney cleanse> would help"
    - "Knows someone on dialysis and {is worried about needing|wants to avoid} it"
  activity:
    good:
      - "{Walks|Is out walking} <15|20|30> minutes {most days|several days a week}"
      - "{Keeping up with|Still busy with} <hobby>"
    poor:
      - "{Less active|Moving less} {lately|these past months}, {mostly|largely} from lack of {motivation|energy}"
  drinks:
    good:
      - "{Traded|Swapped} cola for <ginger ale|iced tea|seltzer> to {cut|lower} phosphate"
    poor:
      - "{Still has|Drinks} <2..3> dark colas {a day|daily}"
      - "Has been {drinking|buying} sports drinks, {thinking|assuming} they were good for the kidneys"
  labels:
    good:
      - "{Rinses|Drains and rinses} canned vegetables and {buys|looks for} no-salt-added {versions|brands}"
      - "{Brought in|Shows me} a label from <a broth|a frozen meal|a bread> to {check|ask if it is all right}"
    poor:
      - "{Gave up on|Quit} reading labels; {the print is too small|too many things to track}"
  emptying:
    - "[lacks benign_prostatic_hyperplasia] {Feels|Thinks} <he> empties {fully|well}, no {straining|hesitancy}"
    - "{No change in|Normal} urine {output|volume} per patient"
  back:
    - "{Asks|Wonders} whether {a stiff back|an occasional backache} {could be|is} the kidneys; no fever or dysuria, {explained|told <him>} this is unlikely to be renal"
  advocacy:
    - "{Tells|Reminds} {every|each} new prescriber about <his> kidneys"
    - "{Checks with|Asks} the pharmacist at <pharmacy> before {buying|trying} anything off the shelf"
    - "<his> <spouse> {has taken over|does} the cooking and {sent along|wrote out} questions"
  cold:
    - "[lacks anemia] {No|Denies} {unusual|new} pallor or craving for ice"
  draws:
    - "{Says <he> is|Is} a hard stick, and {asks for|prefers} the <left|right> arm"
    - "{Gets nervous|Is on edge} for a few days before {each|every} kidney test"
  sleep:
    good: ["{No|Denies} daytime {drowsiness|sleepiness} or day-night reversal"]
    poor: ["{Some|Occasional} trouble sleeping, {worried|anxious} about kidney function"]
exam:
  volume:
    good: ["[lacks heart_failure] {Euvolemic|Appears euvolemic}, {no|without} periorbital edema"]
    poor: ["[lacks heart_failure] {Faint|Slight} sock-line indentation, otherwise {euvolemic|no sign of overload}"]
  flank:
    - "No {costovertebral angle|flank} tenderness"
  bruit:
    - "No {abdominal|flank} bruit"
  uremia:
    - "No asterixis or {pericardial rub|rub}"
    - "No excoriations or uremic {fetor|odor}"
  mucosa:
    - "{Oral mucosa|Mucous membranes} moist"
assessment:
  status:
    good:
      - "Stage 3, {stable|holding steady}"
      - "{Creatinine|Kidney function} {at baseline|within <his> usual range}"
      - "{CKD 3|Stage 3} with {modest|low-grade} albuminuria, no {sign|evidence} of progression"
    poor:
      - "Stage 3, {running above|a little worse than} <his> best creatinine"
      - "{Slight decline in|Mild decline in} function, {which may be|possibly} hemodynamic"
      - "Albuminuria {not adequately suppressed|higher than I want}"
  cause:
    - "[has diabetes] {Presumed|Most likely} diabetic and vascular {in origin|disease}"
    - "[has hypertension, lacks diabetes] {Presumed|Most likely} hypertensive nephrosclerosis"
    - "Course {does not suggest|is not that of} an active glomerulonephritis"
  prognosis:
    good:
      - "{Low|Low near-term} risk of progression to dialysis, {discussed|reviewed} with patient"
      - "{Cardiovascular|Vascular} risk {exceeds|is greater than} the risk of kidney failure"
    poor: ["{Will follow|Follow} creatinine trend {on repeat labs|over the next few draws}", "Albuminuria {increases|raises} risk of progression, {discussed|reviewed} with patient"]
  electrolytes:
    good: ["No {indication|need} for alkali or a binder"]
    poor: ["{Monitor|Follow} potassium and bicarbonate"]
  blockade:
    - "[on ace_inhibitor] On ACE inhibitor for {renal protection|albuminuria}; {small|mild} creatinine rise acceptable"
    - "[on angiotensin_receptor_blocker] On angiotensin receptor blocker for {proteinuria|albuminuria} and BP"
  equation:
    - "[years 2022..2022] Lab now {uses|reports} the race-free equation, so eGFR may {shift|differ} a few points with no true change"
plan:
  nephrotoxins:
    - "[off nsaid] {Avoid|No} NSAID use"
    - "{Check|Talk} with us before any contrast study or {bowel prep|phosphate enema}"
    - "{Renally dose|Adjust for GFR} {all|any} new {medications|prescriptions}"
  sodium:
    - "Sodium {under|below} 2 g; {start with|the main source is} <processed>"
  protein:
    - "{Moderate|Modest} protein, about 0.8 g/kg, {more of it|with more} from plants"
    - "{No|Avoid} high-protein {diets|fad diets}; smaller {portions|servings} of <protein>"
  potassium:
    good: ["No need to {restrict|cut out} fruit and vegetables {at present|for now}"]
    poor: ["{Go easy on|Limit} <potassium_food>, and no salt substitute"]
  phosphate:
    - "{Skip|Limit} dark colas and foods with phos- {in the ingredients|on the label}"
  fluids:
    - "[lacks heart_failure] Drink to thirst; {forcing|pushing} water {does not help|will not improve} the kidneys"
    - "[lacks heart_failure] Come to blood draws {well hydrated|having had water}, and not after a {big meat meal|steak dinner}"
  sick_days:
    - "[on ace_inhibitor] {Hold|Pause} the ACE inhibitor during vomiting or diarrhea, and call"
    - "[on angiotensin_receptor_blocker] {Hold|Pause} the angiotensin receptor blocker if unable to keep fluids down"
  pressure:
    - "{Pressure goal|BP target} {under|below} 130/80{| at home}"
    - "{Bring|Keep} a week of home pressures {for|before} each visit"
  education:
    - "{Reviewed|Explained} CKD stages and {<his> current stage|<his> results}"
    - "{Kidney class|CKD education class} offered; <interested|declined|will consider>"
  report:
    - "{Report|Call for} falling urine output, new swelling or {persistent|ongoing} nausea"
  planning:
    poor: ["{No indication yet|No need yet} for access or transplant planning"]
  activity:
    - "{Regular|Daily} walking {encouraged|advised}; no {kidney-related|renal} limits on activity"
  cleanses:
    - "{No|Avoid} kidney cleanses or detox teas; {some are|a few are} {nephrotoxic|harmful}"
  veins:
    poor: ["{Prefer|Use} hand veins for draws {where possible|when practical}"]
  sharing:
    - "{Copy of|Printout of} kidney results given to {show|carry to} other offices"
episodes:
  - id: ultrasound
    who: {per_year: 0.3, once: true}
    contacts:
      - kind: imaging_report
        procedure: renal_ultrasound
        reason:
          why: ["{CKD|Chronic kidney disease}, {evaluate for|exclude} obstruction"]
        technique:
          how: ["Grayscale and color Doppler {images|sonography} of the kidneys and bladder"]
        findings:
          size: ["Right kidney <9.2..10.4> cm, left <9.4..10.7> cm"]
          cortex: ["Mildly {increased cortical echogenicity|echogenic cortex} bilaterally, cortical thickness <0.9..1.2> cm"]
          collecting: ["No hydronephrosis or solid mass"]
          bladder?: ["Bladder {unremarkable|smooth-walled}, both ureteral jets seen"]
        impression:
          read: ["{Findings of|Appearance consistent with} medical renal disease, {without|no} obstruction"]
  - id: flagged
    who: {per_year: 0.4}
    contacts:
      - kind: portal_message
        tests: [bmp]
        reason:
          subject: ["{Kidney|GFR} {numbers|result}", "Red flags on my labs"]
        message:
          ask:
            - "I {saw|see} my GFR is <result:egfr> and it is {in red|marked low}. {Is that bad|How worried should I be}?"
            - "My kidney results {came through|showed up} on the portal and {some are flagged|several are in red}. {Are my kidneys getting worse|Does this mean dialysis}?"
        reply:
          answer:
            good: ["That is {your usual range|about where you normally run}. It is flagged because of your kidney disease, but {there is no significant change|it is stable}"]
            poor: ["It is {a little below your best|on the low side for you}, but not near dialysis range. These numbers {bounce|move} with fluids and diet, so we will {follow the trend|keep watching}"]
  - id: drug_review
    who: {per_year: 0.15}
    contacts:
      - kind: pharmacist_note
        reason:
          why: ["Renal {dosing|medication safety} review"]
        history:
          review: ["{Reached|Spoke with} {pt|patient} for <15..30> minutes. {Did not know|Was unaware} that <some laxatives contain phosphate|some antacids contain aluminum|nighttime cold remedies can hide a pain reliever>"]
        assessment:
          view: ["Reduced clearance; {highest|main} risk is from {over-the-counter products|self-treatment} and prescriptions written elsewhere"]
        plan:
          teach: ["{Mailed|Sent} a wallet card {listing|with} products to avoid. Asked <pharmacy> to {flag|note} kidney function on <his> profile", "To {mention|bring up} kidney function at any urgent care or dental visit"]
  - id: dietitian
    who: {per_year: 0.12}
    contacts:
      - kind: nutrition_note
        reason:
          why: ["{Renal|Kidney} diet {education|counseling}"]
        history:
          recall: ["{Recall|Food record} shows <processed> {at lunch|midday} and <7..10> oz of <protein> at supper. {Has|Eats} <potassium_food> most days"]
          confusion?: ["Had {given up|cut out} <beans|whole wheat bread|nuts> because of a list {from the internet|found online} meant for dialysis patients"]
        course:
          taught: ["{Showed|Taught} how to {spot|find} phosphate additives and {size|judge} a 3 oz portion. {Planned|Wrote out} <3..5> days of meals"]
        assessment:
          view: ["Sodium {about|near} <3.2..4.6> g and protein <1.1..1.4> g/kg, both above {target|goal}; {no|without} sign of malnutrition"]
        plan:
          goal: ["Halve the meat at supper, {swap in|try} <egg salad|home-roasted turkey|leftover stir-fry> at lunch"]
  - id: high_potassium
    condition: hyperkalemia
    who: {per_year: 0.12, when: poor}
    days: 6
    physiology: {potassium: [5.6, 5.9]}
    contacts:
      - kind: phone_note
        tests: [bmp]
        reason:
          why: ["{Abnormal|High} potassium"]
        history:
          call: ["Called {pt|patient} with K <result:potassium>, not hemolyzed. {No|Denies} weakness or palpitations"]
          cause: ["Has been {using a salt substitute and having|having a lot of} <potassium_food> {daily|every day}"]
        plan:
          orders: ["Per provider, {stop|cut out} high-potassium foods and any salt substitute, repeat in {a week|one week}. ER for weakness or a slow pulse"]
      - kind: result_letter
        after: [7, 9]
        tests: [bmp]
        reply:
          result: ["Your potassium {is down to|has come back to} <result:potassium>. {Thank you for acting quickly|The diet change worked}. Small servings of <potassium_food> are fine"]
  - id: acute_on_chronic
    condition: acute_kidney_injury
    about: [gastroenteritis, dehydration]
    who: {per_year: 0.05, once: true, not_with: [heart_failure]}
    days: 9
    systems: [general, heent, abdomen]
    physiology: {creatinine: [2.9, 3.6], urea_nitrogen: [56, 74], bicarbonate: [17, 20], systolic: [94, 106], diastolic: [54, 64], pulse: [94, 108]}
    contacts:
      - kind: emergency_note
        tests: [bmp, cbc, urinalysis, lactate]
        give: ["ondansetron 4 mg IV once"]
        reason:
          why: ["Weakness, {not urinating much|low urine output}"]
        history:
          story: ["Reports <3..4> days of vomiting and watery diarrhea after <a potluck|visiting a sick friend|a buffet>. Kept taking <his> usual pills. {Dizzy|Lightheaded} on standing, and voided only <once|twice> since yesterday"]
          negatives: ["No blood in {stool or emesis|the stool}, no flank pain"]
        exam:
          general: ["{Tired|Washed out}, {dry tongue|mucosa dry}, flat neck veins"]
          abdomen: ["Soft, nontender, bladder not palpable"]
        course:
          ed: ["Creatinine <result:creatinine>, well above baseline. Bladder scan <30..90> mL. {Felt better|Less dizzy} after <1.5|2> L of {LR|crystalloid}"]
        assessment:
          dx: ["{AKI|Acute kidney injury} on CKD 3 from {volume depletion|GI losses}"]
        plan:
          admit: ["Admit for fluids and {serial|repeat} chemistries"]
      - kind: admission_note
        history:
          story: ["<age>-year-old <man> with stage 3 CKD, {admitted|here} with a rise in creatinine after several days of gastroenteritis and {poor|little} intake. Diarrhea {is slowing|already easing}"]
        exam:
          volume: ["Dry axillae, no edema, no asterixis"]
        assessment:
          dx: ["Prerenal injury {most likely|by history}; tubular injury if slow to {respond|turn around}"]
        plan:
          fluids: ["{LR|Lactated Ringer's} at <100|125> mL/h, strict I/O"]
          hold: ["Hold {pressure-lowering|antihypertensive} and renally cleared drugs; no contrast"]
      - kind: consult_note
        by: nephrology
        after: 1
        tests: [bmp, phosphorus]
        history:
          story: ["Asked to see for acute on chronic kidney injury. Made <8..14>00 mL overnight and {kept down|tolerated} <broth|toast|applesauce>"]
        exam:
          sediment: ["Urine {spun|examined} by me: hyaline casts, {no|without} muddy brown or cellular casts"]
        assessment:
          dx: ["Bland sediment and {early|prompt} response {fit|point to} a prerenal cause. No indication for dialysis"]
        plan:
          recs: ["{Continue|Keep} fluids until drinking well. {Expect|Anticipate} return to baseline in 1 to 2 weeks"]
      - kind: ward_note
        after: 1
        course:
          shift: ["No emesis, <one loose stool|no stools> this shift. Urine {clear yellow|lighter}, <5..9>00 mL. Up to chair without dizziness. Ate <50|75|100>% of {tray|lunch}"]
      - kind: discharge_summary
        after: 1
        tests: [bmp]
        history:
          story: ["{Presented|Came in} volume depleted after a diarrheal illness, with acute kidney injury"]
        course:
          stay: ["Creatinine {fell|improved} daily with IV fluids, to <result:creatinine> at discharge. Nephrology {agreed with|favored} a prerenal cause. Eating and drinking {normally|well}"]
        assessment:
          dx: ["Prerenal AKI on CKD 3, {recovering|resolving}"]
        plan:
          next: ["Chemistries in about a week; held drugs {resume|restart} once those are {reviewed|back}"]
        instructions:
          sick: ["Next time you cannot keep fluids down, call the same day to ask which pills to {skip|hold}"]
      - kind: phone_note
        after: [7, 9]
        tests: [bmp]
        history:
          since: ["{Post-discharge|Follow-up} call. Appetite {back|normal}, {voiding|urinating} as usual. Creatinine <result:creatinine>"]
        plan:
          next: ["Provider reviewed; {OK to resume|may restart} everything that was held"]
