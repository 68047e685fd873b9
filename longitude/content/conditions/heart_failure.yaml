# Heart failure with a reduced ejection fraction.
condition: heart_failure
source: Model-written, after the 2013 and 2022 ACC/AHA heart failure guidelines; not checked against them
who: {age: [54, 84], weight: 2, not_with: [pregnancy]}
goes_with: [coronary_artery_disease, hypertension, diabetes, atrial_fibrillation, kidney_disease]
specialty: cardiology
referred: 0.9
visit_months: 4
poor_share: 0.28
systems: [heart, lungs, extremities, neck]
details:
  salt: [canned soup, ham, Chinese takeout, hot dogs, pickles, frozen pot pies, fast food, corned beef]
  landmark: [the mailbox, the corner, the far end of the grocery store, the end of the block]
  sign: [tight shoes, a snug waistband, a cough on lying down, tight rings, loss of appetite]
  log: [a wall calendar, a spiral notebook, a pad by the scale, a log sheet]
  ef: ["30", "35"]
physiology: {nt_probnp: [520, 2300], oxygen_saturation: [97, 94], urea_nitrogen: [20, 27]}
monitoring: {bmp: 4, nt_probnp: 12, magnesium: 18, cbc: 12}
first_steps: 3
steps:
  - start: ["lisinopril 5 > 10 > 20 mg PO daily", "losartan 25 > 50 > 100 mg PO daily"]
  - start: ["carvedilol 6.25 > 12.5 > 25 mg PO BID", "metoprolol_succinate 25 > 50 > 100 mg PO daily"]
  - start: ["furosemide 20 > 40 > 80 mg PO QAM", "torsemide 10 > 20 > 40 mg PO QAM"]
  - start: ["spironolactone 12.5 > 25 mg PO daily", "eplerenone 25 > 50 mg PO daily"]
onset:
  breath:
    - "{Progressively|Increasingly} short of breath over <4..10> weeks; now {has to stop|must rest} on the way to <landmark>"
    - "Thought <he> had a bug that {would not clear|hung on} for <3..6> weeks, with {breathlessness|dyspnea} {on stairs|on any incline}"
  nights:
    - "{Has gone|Went} from one pillow to <2..3>, and woke {gasping|short of air} <2..4> times last week"
    - "{Sleeping|Has been sleeping} in a recliner {due to orthopnea|because it is easier to breathe}"
  fluid:
    - "Ankles {swell|puff up} by afternoon and <he> is up <7..14> lb {despite eating less|with a poor appetite}"
    - "First {noticed|sign was} <sign>, then swelling {to the shins|of both legs}"
history:
  exertion:
    good:
      - "{Walks|Gets} to <landmark> and back without {stopping|a rest}"
      - "Breathing {at baseline|is about usual}; winded only {with hills|if <he> hurries} or {a full flight of stairs|a heavy load}"
      - "{Manages|Can do} <10|15|20> minutes of level walking at <his> own pace"
    poor:
      - "{Stops|Has to rest} <once|twice> on the way to <landmark>"
      - "{Winded|Short of breath} {just|even} <showering|making the bed|getting dressed> for the past <2..3> weeks"
      - "{Leans on|Needs} the cart to get {around|through} a store {now|lately}"
  orthopnea:
    good: ["Sleeps {flat|comfortably} on one pillow", "{No|Denies} orthopnea or PND"]
    poor:
      - "Up to <2..3> pillows{| from the usual one}"
      - "{Finishes|Ends} the night in the recliner <2..4> times a week"
      - "{Woke|Has woken} short of breath <once|twice> and {sat on the edge of the bed|stood at a window} until it passed"
  weights:
    good:
      - "{Home weights|Morning weights} {steady|flat} within <2..3> lb, {kept|recorded} on <log>"
      - "Weighs {daily|every morning} and is {at|right around} <his> dry weight"
    poor:
      - "Up <4..8> lb on <his> own scale over <7..14> days"
      - "{Stopped|Has not been} weighing; {many gaps|many days missing} in <his> log"
  edema:
    good: ["{No|Minimal} ankle swelling{| to speak of}", "{Slight|A little} puffiness by evening, gone {by morning|overnight}"]
    poor:
      - "Swelling {no longer goes down|persists} overnight; {came in wearing|is wearing} <slippers|unlaced sneakers|sandals>"
      - "Socks leave deep {marks|indentations}, and legs feel {heavy|tight}"
  early_sign:
    good: ["{Watches for|Knows to look for} <sign>, <his> {usual|own} early warning, and has had none of it"]
    poor: ["{Has|Reports} <sign> again, {which is how it usually starts|<his> usual first sign of fluid}"]
  sodium:
    good:
      - "{Counting|Tracks} sodium and {stays near|keeps to about} 2 g; {misses|still craves} <salt>"
      - "{Cooks|Seasons} with <vinegar|garlic and lemon|dried herbs> and {rarely|seldom} eats out"
    poor:
      - "Had <salt> <2..4> times {last week|in the past week}"
      - "Too tired to cook, {relying on|eating mostly} {convenience food|canned and packaged food}"
  fluids:
    good: ["{Keeps|Holds} fluids {near|to about} two quarts, using <a marked pitcher|one refillable bottle|ice chips for thirst>"]
    poor: ["{Always|Very} thirsty and {not measuring|has lost track of} what <he> drinks"]
  diuretic:
    good: ["[on loop_diuretic] {Brisk|Good} response to the loop diuretic for <3..5> hours"]
    poor:
      - "[on loop_diuretic] {Skips|Puts off} the loop diuretic on days <he> {goes out|has errands}, for fear of not finding a bathroom"
      - "[on loop_diuretic] The loop diuretic {does not seem to kick in|is not producing} {like it should|as much}"
  energy:
    good: ["Energy {fair|decent}; {one|a short} nap after lunch", "Still {gets to|has energy for} <hobby>"]
    poor: ["{Wiped out|Spent} by <noon|early afternoon>; legs feel {heavy|weak}"]
  belly:
    good: ["Appetite {good|fine}, no {bloating|early satiety}"]
    poor: ["{Full|Bloated} after a few bites, and {belt|waistband} is {tighter|digging in}"]
  bending:
    poor: ["{Short of breath|Breathless} bending to {tie shoes|put on socks}"]
  cough:
    poor: ["{Dry|Nagging} cough on lying down, no fever or {sputum|colored sputum}"]
    good: ["[lacks copd, lacks asthma] No {nighttime|nocturnal} cough"]
  dizziness:
    - "{Briefly|Mildly} lightheaded {an hour or so|soon} after morning pills, {no|never} syncope"
    - "{No|Denies} syncope or {near-syncope|presyncope}"
  cramps:
    - "[on loop_diuretic] {Occasional|Some} <calf|hand|foot> cramps at night with the loop diuretic"
    - "[M, on spironolactone] {No|Denies} breast tenderness {on|with} spironolactone"
  support:
    - "<his> <spouse> {keeps|is in charge of} the weight log and {reads labels|watches the salt}"
    - "<his> <child> {calls|checks in} {most days|every few days} to ask about <his> weight"
    - "{Has|Had} questions about {the diagnosis and prognosis|what heart failure means long term}"
  nocturia:
    good: ["Up {once|about once} a night to void"]
    poor: ["Voiding <3..5> times {overnight|a night}, {more than|more often than} during the day"]
  chest:
    - "[lacks coronary_artery_disease] {No|Denies} chest {pain|pressure}"
    - "[lacks atrial_fibrillation] {No|Denies} {sustained palpitations|racing heart}"
  chores:
    good:
      - "Does {laundry|light housework} and <his> own shopping, {with rest breaks|pacing <himself>}"
      - "{Able to go|Goes} out for <errands|shopping|social events> {without trouble|without dyspnea}"
    poor:
      - "{Sits|Uses a stool} to <shower|cook|brush teeth> {now|lately}"
      - "Has {hardly|barely} left the house {this week|in days}"
  weather:
    - "[months 6..8] {Humidity|Heat} {worsens fatigue|is hard on <him>}; stays in the air conditioning {after|past} <10|11> AM"
    - "[months 12..2] Cold air {takes <his> breath|makes breathing harder}, so <he> walks {indoors|inside}"
  restaurants:
    - "{Looks up|Checks} sodium content {before eating out|on restaurant menus}"
    - "Says low-sodium {groceries|versions} <cost more|are hard to find>"
  spirits:
    good: ["{Coping well with|Adjusting to} activity limits"]
    poor: ["{Frustrated|Discouraged} at having to ask for help with {simple|ordinary} things"]
exam:
  neck:
    good: ["JVP <6..8> cm, {no|negative} hepatojugular reflux", "Neck veins {flat|not distended} at 45 degrees"]
    poor: ["JVP <11..14> cm {with|and positive} hepatojugular reflux", "Neck veins {full|distended} {to mid-neck|halfway to the jaw} sitting"]
  heart:
    good: ["PMI {laterally displaced|displaced}, no S3", "{Soft|Grade 1-2/6} apical holosystolic murmur, no gallop"]
    poor: ["S3 {present|audible} at the apex, 2/6 {holosystolic|MR} murmur"]
  lungs:
    good: ["No {crackles|rales}, bases {resonant|well aerated}"]
    poor: ["{Fine|Faint} {crackles|rales} at both bases", "Breath sounds {reduced|diminished} at the right base with {a few|scattered} crackles"]
  extremities:
    good: ["{No|Trace or no} pedal edema, {warm|warm and well perfused}"]
    poor: ["<1|2>+ pitting edema to the <ankles|mid-shins> bilaterally, {warm|feet warm}"]
  effort:
    good: ["{Speaks|Talks} in full sentences after walking {to the room|down the hall}"]
    poor: ["{Needed|Took} a minute to catch <his> breath after {the hallway|getting on the table}"]
assessment:
  status:
    good:
      - "{HFrEF|Reduced EF}, {euvolemic|compensated}, NYHA {II|class II}"
      - "{Warm and dry|Well compensated}"
      - "{Stable|Steady} stage C, no {congestion|sign of fluid}"
    poor:
      - "{HFrEF|Reduced EF}, {volume up|congested}, NYHA {III|class III}"
      - "{Warm and wet|Mildly decompensated}; {can be managed|manageable} at home for now"
      - "{Carrying|Holding} {perhaps|an estimated} <4..8> lb of extra fluid"
  cause:
    poor:
      - "{Sodium|Dietary salt} is the {likeliest|most likely} {precipitant|trigger}"
      - "Nothing to suggest {infection|an infection} or new ischemia {behind this|as the cause}"
    good: ["{Good|Consistent} {self-care|self-management}, {reinforced|encouraged to continue}"]
  therapy:
    good:
      - "{Stable|Compensated} on {GDMT|medical therapy}; {reviewed|discussed} need for long-term treatment"
      - "Low-normal pressure without symptoms {is acceptable|would not concern me}"
    poor: ["[on beta_blocker] {Well perfused|Perfusion adequate} on the beta blocker, no {low-output signs|signs of low output}"]
  renal:
    - "{Will accept|Can tolerate} a {small|modest} creatinine rise {with|during} {diuresis|decongestion}"
    - "[on mineralocorticoid_antagonist] {Monitor|Follow} potassium on a mineralocorticoid antagonist"
  outlook:
    good: ["{No|None of the} markers of advanced disease {at present|today}"]
    poor: ["{At risk for|High risk of} admission if {not improving|congestion worsens}"]
plan:
  weights:
    - "{Daily|Morning} weights after voiding; call for 3 lb {in a day|overnight} or 5 in a week"
    - "{Keep|Continue} recording weights on <log> and bring {it|the numbers} {each visit|along}"
  sodium:
    - "{2 g|Two-gram} sodium {diet|limit} {reinforced|reviewed}; {steer clear of|no} <salt>"
    - "[months 11..12] {Counseled on|Reviewed} sodium in holiday meals, {avoid|limit} <gravy and stuffing|ham|casseroles>"
  fluid:
    poor: ["{Limit|Hold} fluids to 2 L, counting {soup and ice|coffee and soup}"]
    good: ["{Drink to thirst|No strict fluid limit}, {within reason|up to about 2 L}"]
  zones:
    - "{Green, yellow and red zones|Action plan} reviewed; {teach-back correct|<he> can say when to call}"
    - "{ER|911} for breathlessness at rest, fainting or chest pain"
  legs:
    poor: ["{Elevate legs|Legs up} when sitting; compression socks on {before getting up|first thing}"]
  activity:
    good: ["{Walk|Keep walking} daily, adding {a minute or two|a little} each week", "{Exercise|Regular activity} is safe and {encouraged|helpful}; rest on {bad|off} days"]
    poor: ["{Light|Gentle} activity only until the fluid is off"]
  avoid:
    - "[off nsaid] {No|Avoid} NSAID use, which {worsens|promotes} fluid retention"
    - "{No|Avoid} salt substitutes or {fizzy antacid|effervescent} tablets"
  timing:
    - "[on loop_diuretic] On {outing|errand} days, {delay|shift} the loop diuretic until back home {rather than skip it|instead of skipping}"
    - "[on loop_diuretic] Call before taking the loop diuretic if {vomiting|there is vomiting} or diarrhea"
  check_in:
    poor: ["{Nurse|RN} to {call|phone} in <3..5> days for weights and symptoms"]
  device:
    good: ["Defibrillator {indications|criteria} {discussed|revisited}; <he> {has questions|will think about it}"]
  goals:
    - "[age 70..] {Encouraged|Asked} <him> to discuss {goals of care|<his> wishes} with family"
    - "[months 9..11] {Fall vaccines|Seasonal vaccines} {advised|encouraged}"
episodes:
  - id: echo
    about: [cardiomyopathy]
    who: {every_months: 20}
    contacts:
      - kind: study_report
        by: cardiology
        procedure: echocardiogram
        reason:
          why: ["{HFrEF|Systolic heart failure}, reassess {LV function|EF}"]
        technique:
          how: ["Complete 2D, color and spectral Doppler transthoracic study; image quality <good|fair|adequate>"]
        findings:
          lv:
            good: ["LV mildly dilated, LVIDd <5.7..6.1> cm, {global|diffuse} hypokinesis. Biplane EF <36..40>%"]
            poor: ["LV moderately dilated, LVIDd <6.1..6.5> cm, {global|diffuse} hypokinesis. EF {estimated at|about} <ef>%"]
          atria: ["Left atrium {enlarged|dilated}, <38..47> mL/m2. RV size normal, TAPSE <1.7..2.1> cm"]
          valves:
            good: ["Mild {functional|secondary} mitral regurgitation; aortic valve {opens well|without stenosis}"]
            poor: ["Moderate {functional|secondary} mitral regurgitation with tethered leaflets; no aortic stenosis"]
          filling:
            good: ["IVC {normal in size|small} and collapses; RVSP <26..34> mmHg"]
            poor: ["IVC <2.2..2.5> cm with {blunted|reduced} collapse; RVSP <42..52> mmHg"]
          other?: ["No pericardial effusion or apical mass"]
        impression:
          read:
            good: ["Moderately reduced systolic function with normal {right-sided|right atrial} pressure"]
            poor: ["{Moderately to severely|Significantly} reduced systolic function with {elevated|raised} filling pressures"]
  - id: weight_call
    who: {per_year: 1.2, when: poor, needs: [loop_diuretic]}
    contacts:
      - kind: phone_note
        reason:
          why: ["Weight gain", "{HF|Heart failure} line call"]
        history:
          gain: ["{Pt|Patient} {reports|calling with} a <4..6> lb gain in <3..6> days and <sign>. Had <salt> {over the weekend|at a get-together}"]
          screen: ["{Speaking|Talking} in full sentences. {Denies|No} chest pain or {SOB|dyspnea} at rest"]
        plan:
          orders: ["Per {provider|standing protocol}, one extra dose of the loop diuretic at {midday|noon} for <2..3> days, then back to usual. {Read back correctly|Pt wrote it down}"]
      - kind: phone_note
        after: [3, 5]
        tests: [bmp]
        history:
          result: ["{Call back|Follow-up call}: down <3..5> lb, breathing {easier|better}. {Good urine output|Voiding more}, no dizziness"]
        plan:
          next: ["{Usual dose|Regular dosing} from here, {keep|continue} daily weights"]
  - id: message
    who: {per_year: 0.4}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Weights|My weights}", "{Salt|Sodium} question"]
        message:
          ask:
            good: ["Weight has {stayed|been} within <2..3> pounds all month. I {am invited to|have} <a wedding|a reunion|a fish fry> coming up, {how do I handle the food|any tips on what to eat}?", "Is <sea salt|pink salt|kosher salt> any better than regular? {Food is so bland|Food has no taste without it}"]
            poor: ["My ankles {look puffy|are puffier} and I am up <2..3> pounds this week. Breathing is {about the same|not too bad}. {Not sure if this counts as a reason to call|Did not want to bother anyone}"]
        reply:
          answer:
            good: ["{Keep sodium under 2 g a day|Stay under 2,000 mg of sodium a day}, counting all types of salt. {Use|Try} lemon, pepper and herbs, ask for sauces on the side, and {watch|check} the scale after any big meal"]
            poor: ["{Thanks for letting us know|Thank you for the update}. Be strict with salt for the next few days, and {phone|call} rather than message if you gain 2 more pounds or {cannot lie flat|your breathing changes}"]
  - id: pharmacist
    who: {per_year: 0.2}
    contacts:
      - kind: pharmacist_note
        reason:
          why: ["Heart failure medication {review|teaching}"]
        history:
          system: ["{Read|Went through} each bottle {aloud|with me}. {Keeps|Stores} them in <a box|a kitchen cabinet|a drawer>; {unsure|not clear} which are for the heart", "Feels {washed out|woozy} <1..2> h after taking everything together {at breakfast|in the morning}"]
          cost?: ["{Spends|Pays} about $<30..180> a month {in copays|out of pocket}"]
        assessment:
          view: ["{Main|Biggest} risk is {complexity|pill burden}; {motivated|engaged} and asks good questions"]
        plan:
          fix: ["{Made|Mailed} a one-page chart of what each drug is for. {To take|Should take} doses with food and {rise|stand up} slowly", "{Asked|Arranged for} the pharmacy to {sync|line up} refills to one day a month"]
  - id: placard
    who: {per_year: 0.1, once: true}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Parking placard|Disabled parking} form"]
        history:
          ask: ["{Pt|Patient} {requests|asking for} a placard; on bad days cannot {get across|cross} a parking lot without stopping"]
        plan:
          done: ["Form signed, {at front desk for pickup|left up front}"]
  - id: sglt2_added
    lasting: true
    who: {per_year: 0.6, once: true, years: [2022, 2030], not_with: [sglt2_inhibitor, type_1_diabetes]}
    contacts:
      - kind: specialist_note
        tests: [bmp]
        prescribe: [["dapagliflozin 10 mg PO daily", "empagliflozin 10 mg PO daily"]]
        reason:
          why: ["{GDMT|Heart failure therapy} {review|optimization}"]
        history:
          talk: ["{Here|In} to go over newer treatment. {No|Denies} orthostatic symptoms or genital rash. {Wary of|Asks about} the cost"]
        assessment:
          why: ["An SGLT2 inhibitor {lowers|cuts} admissions and mortality in HFrEF, with or without diabetes"]
        plan:
          counsel: ["Hygiene and sick-day holds {reviewed|discussed}; call if {lightheaded|dizzy}, as the diuretic may need {trimming|to come down}"]
      - kind: office_memo
        after: [1, 4]
        reason:
          why: ["{PA|Prior authorization}, <drug>"]
        history:
          pa: ["Plan {rejected|kicked back} the claim. Resubmitted with the heart failure diagnosis and {EF|ejection fraction}"]
        plan:
          done: ["{Approved|Authorized} for a year, copay $<10..47>"]
  - id: admission
    condition: acute_heart_failure
    who: {per_year: 0.35, when: poor}
    days: 8
    systems: [heart, lungs, extremities, neck, general]
    physiology: {nt_probnp: [4800, 9800], oxygen_saturation: [87, 91], respirations: [22, 28], pulse: [92, 108], sodium: [132, 136]}
    details: {gain: "9..15", trigger: [a week of restaurant meals, a string of salty meals, several skipped diuretic doses on a trip]}
    contacts:
      - kind: emergency_note
        tests: [bmp, cbc, nt_probnp, troponin]
        give: ["furosemide 80 mg IV once"]
        reason:
          why: ["{Shortness of breath|Dyspnea}, leg swelling"]
        history:
          story: ["Known {HFrEF|heart failure}, {worsening|building} dyspnea for <4..8> days after <trigger>. Up <gain> lb, and spent last night {upright in a chair|sitting up}"]
          negatives: ["{No|Denies} fever, chest pain or {purulent|colored} sputum"]
        exam:
          general: ["Sitting bolt upright, speaking in {short sentences|phrases}"]
          lungs: ["{Crackles|Rales} <a third of the way|halfway> up bilaterally"]
          volume: ["JVD to the {jaw|angle of the jaw}, <2|3>+ edema to the knees, {warm|extremities warm}"]
        course:
          ed: ["{Improved|More comfortable} on <2..4> L by cannula. <6..11>00 mL out within two hours of IV diuretic; {did not need|no need for} BiPAP"]
        assessment:
          dx: ["Acute decompensated heart failure with {hypoxemia|an oxygen requirement}"]
        plan:
          admit: ["Admit to telemetry for {diuresis|IV diuresis}"]
      - kind: imaging_report
        procedure: chest_radiograph
        indication: {asks: [pulmonary_edema, acute_heart_failure, heart_failure], signs: [dyspnea, swelling], also: [pneumonia, lung_infiltrate, pneumothorax, collapsed_lung, pleural_effusion, acute_chest_disease, cough_symptom, chest_pain, sputum, wheeze, crackles, hypoxia, tachypnea, tachycardia, fever, chills, leukocytosis, pulmonary_embolism, acute_bronchitis, upper_respiratory_infection, weight_gain, neck_vein_distension, cardiomegaly, cardiomyopathy, structural_heart_disease]}
        reason:
          why: ["Dyspnea"]
        technique:
          view: ["{Portable|Single} upright AP view"]
        findings:
          lungs: ["{Vascular congestion|Cephalization} with interstitial {opacities|thickening} and Kerley B lines. Small effusions, <right greater than left|symmetric>"]
          heart: ["Cardiac silhouette {enlarged|is enlarged}. No pneumothorax or {focal|lobar} consolidation"]
        impression:
          read: ["Cardiomegaly with {interstitial pulmonary edema|pulmonary edema} and small effusions"]
      - kind: admission_note
        give: ["furosemide 80 mg IV BID"]
        history:
          story: ["<age>-year-old <man> with {HFrEF|systolic heart failure}, <gain> lb over dry weight {following|after} <trigger>. Noticed <sign> first but {hoped it would pass|did not want to call}"]
        exam:
          volume: ["JVP <14..17> cm, S3, bibasilar crackles, pitting to the knees"]
        assessment:
          dx: ["Acute on chronic systolic heart failure, {warm and wet|congested but well perfused}. NT-proBNP <result:nt_probnp>"]
        plan:
          diuresis: ["Goal net negative <1.5|2> L a day. Strict I/O, standing weights, 2 g sodium"]
          lytes: ["Keep K over 4 and Mg over 2; {wean|titrate off} oxygen"]
      - kind: progress_note
        after: 1
        repeat: [2, 3]
        tests: [bmp, magnesium]
        history:
          night:
            poor: ["{Some|A little} better, {still|but} needs the head of the bed up. Little sleep {because of|between} trips to the bathroom"]
            good: ["Slept {nearly flat|on one pillow}. {Walked the hall|Did a lap} and {asking|wants to know} when <he> can go home"]
          output: ["Net negative <1.3..2.4> L {in 24 hours|yesterday}"]
        exam:
          volume:
            poor: ["JVP <12..14> cm, crackles at the bases, 2+ edema"]
            good: ["JVP <8..10> cm, lungs {nearly clear|clearing}, skin {wrinkling|starting to wrinkle} over the shins"]
        assessment:
          dx:
            poor: ["{Responding|Diuresing}, still {overloaded|wet}"]
            good: ["{Approaching|Close to} dry weight"]
        plan:
          next:
            poor: ["{Continue|Same} IV diuresis, replete electrolytes"]
            good: ["{Transition|Change} to oral diuretic {when at dry weight|within a day}; ambulatory oximetry"]
      - kind: ward_note
        course:
          shift: ["Standing weight {done|obtained}. Fluid limit {reinforced|explained again}; {visitor brought in|found with} <a bag of chips|takeout|a large soda>, teaching done. Heart failure booklet {reviewed|at bedside}, {steady|independent} to bathroom"]
      - kind: discharge_summary
        after: 1
        tests: [bmp]
        history:
          story: ["{Admitted|Presented} with orthopnea, edema and a(n) <gain> lb gain after <trigger>"]
        course:
          stay: ["Diuresed <4.0..6.0> L with IV furosemide and {weaned|returned} to room air. No ischemia or sustained ventricular arrhythmia. Weight held on oral dosing. Seen by {the dietitian|the heart failure educator}"]
        assessment:
          dx: ["Acute on chronic HFrEF, {euvolemic|compensated} at discharge"]
        plan:
          next: ["Home regimen resumed, as the trigger was {clear|identifiable}. Home health {arranged|ordered}; cardiology within 2 weeks"]
        instructions:
          scale: ["Weigh yourself tomorrow morning; that is your {new baseline|dry weight}. Call if you gain 3 lb in a day or 5 in a week"]
      - kind: home_visit_note
        after: [2, 3]
        history:
          home: ["{Glad|Relieved} to be home, {tires easily|still weak}. Breathing {comfortable|easy} at rest"]
        exam:
          volume: ["Lungs clear, {trace|slight} ankle edema"]
        course:
          done: ["Moved scale from <carpet|a bath mat> to hard floor. Went through the {pantry|cupboards} and set aside <4..12> high-sodium items. Pillbox {filled|set up}"]
        assessment:
          view: ["Stable; {needs reinforcement on|still learning} label reading"]
        plan:
          next: ["{Phone checks|Telephone follow-up} twice weekly for a month"]
      - kind: specialist_note
        after: [4, 9]
        tests: [bmp]
        reason:
          why: ["{Post-discharge|Hospital follow-up} visit"]
        history:
          since: ["Within <1..3> lb of discharge weight. {Breathing at baseline|No dyspnea at rest}, has {cut out|stopped eating} <salt>"]
        exam:
          volume: ["JVP <7..9> cm, lungs clear, {trace|minimal} edema"]
        assessment:
          dx: ["{Holding|Remains} euvolemic; {high|elevated} 30-day readmission risk"]
        plan:
          next: ["Call {same day|promptly} for weight gain or <sign>"]
