id: appendicitis_operation
source: Model-written, after the WSES guideline on appendicitis; not checked against it
condition: appendicitis
who: {age: [18, 65], weight: 0.6, once: true, not_with: [appendectomy, pregnancy, anticoagulant, p2y12_inhibitor]}
days: 4
systems: [general, abdomen]
details:
  hours: "14..30"
  width: "10..14"
  lie: [retrocecal, pelvic, medial to the cecum]
physiology: {temperature: [37.7, 38.4], pulse: [92, 108], wbc: [12.5, 17]}
contacts:
  - kind: emergency_note
    tests: [cbc, cmp, lipase, urinalysis]
    give:
      - ["morphine 4 mg IV once", "hydromorphone 0.5 mg IV once"]
      - "metronidazole 500 mg IV once"
      - ["ceftriaxone 2 g IV once", "ciprofloxacin 400 mg IV once"]
    reason:
      why: ["{RLQ|Right lower abdominal} pain", "{Stomach|Belly} pain, nausea"]
    history:
      onset: ["{Vague|Dull} ache around the navel <hours> hours ago that has {moved|migrated} to the right lower quadrant and {sharpened|become constant}", "{Put it down to|Thought it was} <bad takeout|a pulled muscle|gas> at first. <hours> hours later <he> can {point to it|cover the spot} with one finger"]
      motion: ["{Felt|Winced at} every <pothole|speed bump|stair> on the way in", "{Worse with|Hurts with} coughing or {straightening up|standing tall}"]
      gut: ["No appetite, vomited <once|twice>. {No|Denies} diarrhea or dysuria", "{Skipped|Could not face} <dinner|breakfast>, which is unlike <him>. One {normal|ordinary} stool {did not help|brought no relief}"]
    exam:
      general: ["{Lies|Lying} very still with the right hip flexed", "Walked in {stooped|bent over}, {hand pressed to|holding} the right side"]
      abdomen: ["Tender at McBurney's point with {guarding|local rebound}; <Rovsing|psoas|heel-tap> sign positive"]
      groin?: ["[M] Testes {nontender|normal in lie and nontender}"]
    course:
      hcg: ["[F, age ..50] hCG negative"]
      care: ["{Made|Kept} NPO, fluids running. Radiology {phoned with|called with} the CT result and surgery was paged", "{More comfortable|Easier} after analgesia, exam {unchanged|just as focal}. Surgeon {saw <him>|evaluated} in the department"]
    assessment:
      read: ["Acute appendicitis, {not perforated|uncomplicated} by CT", "{Classic|Textbook} story, and the scan {agrees|confirms it}: appendicitis"]
    plan:
      admit: ["{To|Admit to} general surgery; antibiotics {started|given} here"]
  - kind: imaging_report
    procedure: abdominal_ct
    indication: {asks: [appendicitis], signs: [abdominal_pain], also: [vomiting, mild_nausea, fever, chills, guarding, loss_of_appetite, leukocytosis, tachycardia, perforation, abscess, cough_symptom, ileitis, diverticulitis, gastroenteritis, bowel_obstruction, ovarian_cyst, ovarian_torsion, kidney_stone, ureteral_stone, obstructing_stone]}
    reason:
      why: ["{Migratory|Right lower quadrant} pain, {leukocytosis|question appendicitis}"]
    technique:
      method: ["{Contrast-enhanced|Portal venous phase} CT of the abdomen and pelvis, no oral contrast"]
    findings:
      appendix: ["The appendix, <lie> in position, is {dilated to|fluid-filled and measures} <width> mm, with {an enhancing wall|mural hyperemia} and {surrounding|adjacent} stranding"]
      stone?: ["<3..7> mm appendicolith {at|near} the base"]
      perforation: ["No {extraluminal|free} gas or {abscess|collection}", "The wall enhances {continuously|without a gap}. {Trace|Minimal} free fluid, nothing {organized|loculated}"]
      nodes?: ["{A few|Several} {small|subcentimeter} ileocolic nodes, {likely|presumably} reactive"]
    impression:
      read: ["Acute appendicitis {without|with no sign of} perforation", "{Uncomplicated|Nonperforated} acute appendicitis; surgical consultation {advised|recommended}"]
      called: ["{Called to|Discussed with} the emergency {physician|team} at the time of {reading|dictation}"]
  - kind: admission_note
    by: general_surgery
    history:
      story: ["<hours> hours of {periumbilical, then right-sided,|migrating} pain with anorexia. {Still|Remains} <4..6>/10 after analgesia", "{Well|Fine} until <hours> hours ago. Pain came first, {then|followed by} nausea, and it has {steadily|only} {worsened|gotten worse}"]
      meal: ["Last {ate|had} <a few crackers|half a sandwich|some cereal>, <8..12> hours ago"]
      timing?: ["{Upset|Annoyed} about missing <a concert|a weekend trip|a friend's party>", "{Asking|Wants to know} how long <he> will be off work as a(n) <job>"]
    exam:
      abdomen: ["{Focal|Localized} peritonism in the RLQ, no {palpable mass|mass}", "{Percussion|Cough} tenderness in the right iliac fossa; no groin hernia"]
    assessment:
      read: ["Appendicitis. {Offered|Discussed} antibiotics alone, with its {real|sizable} chance of recurrence; <he> {prefers|chooses} surgery", "{Early|Acute} appendicitis in a {reasonable|good} operative candidate. Nonoperative care {explained|reviewed}, but <he> {wants it out|would rather be done with it}"]
    plan:
      operate: ["Laparoscopic appendectomy, {next available room|added on to the schedule}"]
      consent: ["{Consented|Consent signed} after {review|discussion} of bleeding, abscess, stump leak, injury to {bowel or bladder|nearby organs} and conversion to open"]
  - kind: consult_note
    by: anesthesiology
    reason:
      why: ["{Pre-anesthesia|Preoperative} {evaluation|assessment}, urgent case"]
    history:
      capacity: ["When well, {climbs|manages} <two|three> flights {without stopping|at a normal pace}"]
      teeth: ["{No|Denies} loose teeth", "Has a {crown|cap} on an upper <left|right> incisor"]
      worry?: ["{Afraid of|Asks about} waking up during the operation; {reassured|monitoring explained}"]
    exam:
      airway: ["Mallampati <I|II>, {full|good} neck extension, thyromental distance {over|at least} three fingers", "{Wide|Normal} mouth opening, uvula {fully|easily} seen, {no|without} limit to neck movement"]
    assessment:
      risk: ["{Acceptable|Fit} for emergency surgery. {Treat as|Assume} a full stomach"]
    plan:
      method: ["General endotracheal with rapid-sequence induction; {sore throat|nausea} and dental injury {discussed|mentioned}", "{Asleep|General} with a breathing tube, {full-stomach|aspiration} precautions. {Agrees|Consents} after hearing the risks"]
  - kind: operative_report
    procedure: appendectomy
    reason:
      why: ["Acute appendicitis"]
    findings:
      seen: ["{Thickened, injected|Swollen, suppurative} appendix, <lie> in position, with {a healthy|a soft} base. No perforation"]
      fluid?: ["{A little|Scant} {cloudy|turbid} fluid in the pelvis, suctioned"]
    technique:
      start: ["{Supine|Positioned supine}, left arm tucked, under general anesthesia. {Prepped and draped|Abdomen prepped with chlorhexidine} and time-out {held|completed}", "General anesthesia was {induced|established}, compression sleeves applied, and the team {paused|stopped} to confirm patient and procedure"]
      entry: ["{Open|Hasson} entry at the umbilicus and insufflation to 15 mmHg. Two 5 mm ports {placed|went in} under vision, suprapubic and left lower quadrant", "Veress needle {at Palmer's point|in the left upper quadrant}, then a 12 mm umbilical and two 5 mm {trocars|working ports}; no entry injury"]
      dissect: ["The teniae were {followed|traced} to the appendix, which was {freed|peeled} from {adherent omentum|the sidewall} {bluntly|with blunt dissection}", "In Trendelenburg with the right side up, small bowel was {swept|moved} away and the appendix {grasped by its mesentery|elevated}"]
      divide: ["A window was made in the mesoappendix, which was {taken|divided} with <a vessel sealer|a vascular load|ultrasonic shears>. The base was {stapled|transected with a stapler} flush with the cecum", "The appendiceal artery was {sealed|controlled} and the mesentery {divided|taken down} to the base, which was {cut|transected} between <two|three> pretied loops"]
      remove: ["Specimen {out|removed} in a {bag|retrieval pouch}. Stump {dry|hemostatic} and intact", "It was {withdrawn|extracted} through the umbilicus in a pouch. The stump and pelvis were {inspected|rechecked} and were dry"]
      close: ["Fascia closed with 0 {Vicryl|polyglactin}, skin with 4-0 {Monocryl|subcuticular suture} and glue. Counts correct; EBL <5|10|15> mL", "Gas {released|evacuated}, umbilical fascia {approximated|closed} with a figure-of-eight, skin glued. {Negligible|Minimal} blood loss; sponge and needle counts correct"]
    plan:
      after: ["Extubated, to {PACU|recovery} {stable|in good condition}. No further antibiotics"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      wounds: ["Lap sites x3 {CDI|clean and dry}, glue intact", "{Pinpoint|Scant} ooze at umbilicus, {gauze applied|not spreading}", "Abd soft, {slightly|a little} rounded; incisions {open to air|approximated}", "Ice pack to {abdomen|navel incision}, {small|quarter-sized} bruise there"]
      comfort: ["C/o right shoulder ache; {explained|told} it is from the gas", "Pain <2..5>/10, {mostly|only} when {sitting up|getting out of bed}", "Throat {scratchy|sore}, {ice chips|lozenge} given", "{Drowsy|Sleepy} but {wakes|rouses} to voice, comfortable", "{Afraid|Reluctant} to {laugh|cough}; shown how to brace with a folded blanket"]
      function: ["Voided <250|350|500> mL {without difficulty|on own}", "Walked to {the door|the hall} and back, {hugging|holding} a pillow", "{Took|Tolerated} <crackers|apple juice|broth>, no nausea", "IS to <1500|2000|2250> mL x10", "{Hungry|Asking for food}, diet {advanced|upgraded} per order"]
  - kind: progress_note
    by: general_surgery
    after: 1
    history:
      night: ["POD 1. The {old|original} pain is gone, {just|only} sore at the ports", "POD 1, {slept in snatches|dozed on and off}. {Hungry|Ate breakfast} and passing gas"]
    exam:
      abdomen: ["Soft, {appropriately|mildly} tender, incisions {clean|without erythema}", "{Nondistended|Flat}, RLQ tenderness {gone|resolved}, glue intact"]
    assessment:
      status: ["{Doing well|On track} after laparoscopic appendectomy", "{Expected|Uneventful} first night; {meets|has met} discharge criteria"]
    plan:
      today: ["Regular diet, oral analgesia, home {after lunch|today}"]
  - kind: discharge_summary
    by: general_surgery
    prescribe: ["acetaminophen 650 mg PO q6h for 4 days", ["oxycodone 5 mg PO q6h PRN for 2 days", "hydromorphone 2 mg PO q6h PRN for 2 days"]]
    history:
      brief: ["{Presented with|Admitted after} <hours> hours of abdominal pain; CT showed a(n) <width> mm inflamed appendix"]
    course:
      stay: ["{Underwent|Had} an {uneventful|uncomplicated} laparoscopic appendectomy. {By morning|The next day} <he> was eating, voiding and {walking|up on <his> own}", "{Taken|Went} to the OR the day of admission, where the appendix was {inflamed but intact|found unruptured}. {One quiet night|Observed overnight}, no fever or ileus"]
    assessment:
      final: ["Acute {nonperforated|uncomplicated} appendicitis"]
    plan:
      next: ["Surgery clinic in {about two|2 to 3} weeks. Pathology pending"]
    instructions:
      care: ["You may shower tomorrow. Let the glue {flake|peel} off by itself, and lift nothing over <10|15|20> pounds for two weeks"]
      back: ["Call for fever, vomiting or {pus|drainage} from a cut. Do not drive while taking <drug>"]
  - kind: pathology_report
    after: [2, 4]
    reason:
      specimen: ["Appendix, {appendectomy|laparoscopic excision}"]
    technique:
      gross: ["A(n) <5.5..9.0> cm appendix with a closed proximal margin and attached fat. Serosa {dusky|congested}, with {gray-white|patchy} exudate. {Tip, margin and cross sections|Representative sections} in <two|three> cassettes"]
    findings:
      micro: ["Neutrophils {extend through|infiltrate} the muscularis propria, with mucosal {ulceration|erosion} and luminal pus", "Transmural acute inflammation with {fibrinopurulent serositis|a fibrinous coat}; the margin is {viable|uninvolved}"]
    impression:
      read: ["Acute {suppurative |}appendicitis with {periappendicitis|serositis}. {No neoplasm|Negative for dysplasia}"]
  - kind: phone_note
    by: general_surgery
    after: [0, 2]
    history:
      home: ["Post-op call. {Took|Used} <2..5> of the pain pills in all; first BM {yesterday|this morning}", "{Calls|Phoned} about a yellow-green bruise below the navel. No {warmth|redness}, drainage or fever", "{Checked on|Called} pt. {Bloated|Puffy}, in <sweatpants|pajamas>, but eating and {walking the block|up and around}"]
    plan:
      next: ["{Reassured|Expected course}. Keep walking, {prunes|fluids and fruit} for the bowels"]
  - kind: specialist_note
    by: general_surgery
    after: [9, 14]
    reason:
      why: ["{Post-op|Postoperative} {check|visit}"]
    history:
      recovery: ["{Back to|Resumed} most things; a {tug|pull} at the navel when <he> <sneezes|rolls over|reaches up>", "Eating {well|normally}, bowels regular, {off|needs no} pain medicine"]
    exam:
      abdomen: ["Port sites {healed|well healed}, {firm healing ridge|a normal ridge} at the umbilicus, no bulge", "Three {small|tidy} scars, {last of the glue|glue} lifting; soft, nontender"]
    assessment:
      read: ["{Recovered|Healing well}. {Benign pathology|Pathology} {shared|reviewed} with <him>", "No sign of wound infection or abscess. Pathology {confirmed|showed} appendicitis {and nothing else|only}"]
    plan:
      next: ["{Ease back into|Return to} full activity; follow up {as needed|PRN}", "{Work|Activity} note {given|provided}. Keep the scars out of the sun; no {further|more} visits needed"]
---
id: cholecystitis_operation
source: Model-written, after the 2018 Tokyo guidelines; not checked against them
condition: acute_cholecystitis
who: {age: [26, 82], weight: 0.8, once: true, not_with: [cholecystectomy, pregnancy, anticoagulant, p2y12_inhibitor, cirrhosis]}
days: 5
systems: [general, abdomen]
details:
  meal: [fried chicken, a cheeseburger, lasagna, enchiladas, ribs, ice cream, biscuits and gravy]
  hours: "9..20"
  stone: "1.2..2.4"
physiology: {temperature: [37.8, 38.5], pulse: [92, 106], wbc: [12, 16.5]}
contacts:
  - kind: emergency_note
    tests: [cbc, cmp, lipase]
    give:
      - ["morphine 4 mg IV once", "hydromorphone 0.5 mg IV once"]
      - ["ceftriaxone 2 g IV daily", "piperacillin_tazobactam 3.375 g IV q6h", "moxifloxacin 400 mg IV daily"]
    reason:
      why: ["{RUQ|Right upper abdominal} pain", "Pain under the ribs, vomiting"]
    history:
      onset: ["{Gripping|Steady} pain under the right ribs for <hours> hours, {starting|which began} after <meal> and {wrapping around|spreading} to the shoulder blade", "Ate <meal>, and {within|after about} an hour was {pacing the floor|doubled over}. <hours> hours on, it has not {eased|let up}"]
      before: ["{Has had|Recalls} <2..4> milder spells after rich food that {passed|went away} in an hour or so", "{No|Denies} similar attacks"]
      other: ["Vomited <2..4> times; no dark urine or chest pressure"]
    exam:
      general: ["{Uncomfortable|Restless}, not jaundiced", "{Sitting|Perched} forward, {splinting|holding} the right side, sclerae white"]
      abdomen: ["{Catches|Arrests} <his> breath on RUQ palpation; {lower abdomen|elsewhere} soft"]
    course:
      care: ["{Partial|Only partial} relief with analgesia; {still|remains} tender on {re-exam|recheck} after ultrasound"]
    assessment:
      read: ["Acute calculous cholecystitis. {Too long|Too prolonged} for simple colic, and nothing {points to|suggests} cholangitis", "{Fever|Feverish}, a positive Murphy sign and an impacted stone: cholecystitis. {No ductal dilation|Duct is not dilated}"]
    plan:
      admit: ["NPO; surgery {will admit|accepts}"]
  - kind: imaging_report
    procedure: abdominal_ultrasound
    indication: {asks: [acute_cholecystitis, gallstones], signs: [abdominal_pain], also: [vomiting, mild_nausea, fever, chills, guarding, loss_of_appetite, leukocytosis, tachycardia, perforation, abscess, biliary_obstruction, peptic_ulcer, back_pain, chest_pain, acute_pancreatitis, joint_pain]}
    reason:
      why: ["{Postprandial RUQ|Right upper quadrant} pain"]
    technique:
      method: ["{Real-time|Grayscale and color Doppler} sonography of the right upper quadrant"]
    findings:
      stones: ["{Distended|Tense} gallbladder with {several|multiple} shadowing stones. One of <stone> cm is {lodged|fixed} in the neck {and does not move|despite repositioning}"]
      wall: ["Wall <4..7> mm, with {a sliver of|trace} pericholecystic fluid. Sonographic Murphy sign {positive|present}"]
      duct: ["Common bile duct <3..6> mm, no stone {seen|in the visible part}"]
    impression:
      read: ["{Gallstones|Cholelithiasis} with acute cholecystitis; no {biliary|duct} dilation", "Impacted neck stone with {secondary|sonographic} signs of acute cholecystitis"]
  - kind: admission_note
    by: general_surgery
    history:
      story: ["{Unremitting|Persistent} biliary pain after <meal>, with nausea and {low-grade fever|feeling feverish}. {Hurts|Worse} to take a {full|deep} breath", "{Kept|Went on} waiting for it to {pass|ease} and tried <antacids|a heating pad|making it to morning>. Now a {constant|steady} <5..7>/10, {and off food|with no appetite}"]
      stools: ["No pale stools or itching"]
      question?: ["{Asks|Wonders} if the stones can just be {dissolved|taken out}; explained why the whole gallbladder goes"]
    exam:
      abdomen: ["{Positive Murphy sign|Murphy positive}, {fullness|a tender fullness} below the costal margin", "{Guards|Tender with guarding} under the right costal margin {only|and nowhere else}"]
    assessment:
      read: ["Cholecystitis, {early in its course|well within the window} for same-admission surgery. {Low|Little} suspicion of a duct stone", "{Mild|Grade I} acute cholecystitis. Operating {now|this admission} is {safer|better} than cooling it off and coming back"]
    plan:
      operate: ["Laparoscopic cholecystectomy tomorrow; <drug> and fluids {until then|overnight}"]
      consent: ["{Went over|Explained} bile leak, duct injury, retained stone, {looser stools|diarrhea} and possible open surgery, {with a sketch|using a diagram}. Consent signed"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      waiting: ["NPO {for OR|after midnight}, swabs {for dry mouth|at bedside}", "CHG wipes {done|completed}; <ring|earrings|watch> {locked up|sent to security}", "Pre-op checklist {started|in progress}, consent {on chart|verified}", "Asking {when|what time} surgery will be; {add-on case|on the add-on list}, time not set"]
      pain: ["RUQ pain <5..7>/10, {eased|better} after PRN", "{Nauseated|Queasy}, basin in reach; {lying|resting} on left side", "{Anxious|Nervous} about surgery, {questions answered|talked through what to expect}", "{Resting|Dozing} after IV analgesic, {rates|reports} pain <2..4>/10"]
  - kind: consult_note
    by: anesthesiology
    after: 1
    reason:
      why: ["{Anesthesia|Preoperative} evaluation for cholecystectomy"]
    history:
      fasting: ["Nothing by mouth since {midnight|last evening}; no vomiting {overnight|this morning}"]
      capacity: ["{Ordinarily|Normally} {does|handles} <housework|yard work|the grocery shopping> and a flight of stairs {unaided|without a rest}"]
      sick?: ["Gets {carsick|motion sick} easily"]
    exam:
      airway: ["Mallampati <I|II|III>, mouth opens <4|5> cm, {teeth secure|nothing loose}", "{Airway|Airway exam} reassuring: {full|normal} extension, can bite the upper lip"]
    assessment:
      risk: ["{May proceed|OK to proceed}; no {further|added} testing would change the plan"]
    plan:
      method: ["{GETA|General anesthesia with a tube}, {two-agent|dual} nausea prophylaxis. Risks {accepted|discussed and accepted}", "General, {head-up|ramped} induction, local at the ports. {Told|Warned} to expect a sore throat and shoulder-tip pain"]
  - kind: operative_report
    procedure: cholecystectomy
    reason:
      why: ["Acute {calculous |}cholecystitis"]
    findings:
      seen: ["{Tense, edematous|Thick-walled, inflamed} gallbladder {wrapped in|covered by} omentum, stone impacted in the infundibulum"]
    technique:
      start: ["After induction and time-out, the abdomen was entered {by open technique|under direct vision} at the umbilicus. Three {more|further} ports were placed {below the right costal margin|in the epigastrium and right flank}", "Supine, asleep and {prepped|draped}; pause completed. An optical trocar was {introduced|placed} and {pneumoperitoneum|insufflation} established, {then|followed by} three working ports"]
      drain?: ["Too tight to grasp, it was {needle-decompressed|aspirated} of <30|40|60> mL of <white|dark green|turbid> bile"]
      view: ["With the fundus {lifted|retracted} over the liver, the hepatocystic triangle was {cleared|dissected} front and back. The critical view of safety was {obtained|achieved} and photographed", "Edematous peritoneum was {stripped|peeled} from the infundibulum until two, and only two, structures {entered|were seen entering} the gallbladder, with the lower cystic plate {exposed|bared}"]
      clip: ["Cystic duct and artery were {each doubly clipped|clipped twice on the staying side} and {cut|divided}", "The duct was {milked|swept} toward the gallbladder, {secured|closed} with three clips and cut; the artery {likewise|in the same way}"]
      bed: ["The gallbladder was {taken|dissected} off its bed with {hook cautery|the hook} and bagged. {Oozing from the fossa|A small bleeder} was cauterized; irrigation {returned|ran} clear, with no bile", "{Dissection|Removal} from the liver was {tedious|slow} but stayed in plane. The extraction site was {stretched|widened} to pass the stone. Clips {rechecked|inspected} and secure"]
      close: ["Ports out under vision, fascia and skin closed with absorbable suture. No drain. EBL <20|30|50|75> mL, counts correct", "The field was {dry|hemostatic} at low pressure. Umbilical fascia {repaired|sutured}, skin closed {subcuticularly|with buried stitches}. Counts correct twice"]
    plan:
      after: ["{Awakened|Extubated} and taken to recovery. Stop antibiotics"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      wounds: ["4 lap sites {dry|CDI}", "{Dime-sized|Small} spot on epigastric dressing, {circled|outlined}", "Abd soft, {bowel sounds faint|mildly bloated}; strips intact", "{Bruising|Ecchymosis} starting {around|below} navel, no drainage"]
      comfort: ["Pain <3..5>/10 at the {top|upper} incision, oral {med|PRN} effective", "{Gas|Referred} pain in right shoulder, {better after walking|warm blanket applied}", "{Brief|One wave of} nausea on first standing, {passed|resolved}", "{Resting|Asleep} on rounds, resps even"]
      function: ["{Up|Ambulated} <100|150|250> ft with {standby|one} assist", "Clears {tolerated|taken well}, {advanced|moving on} to toast", "Voiding {freely|adequately}; SCDs on in bed", "{Coached on|Encouraged} cough and deep breathing with a splint pillow", "{Belching|Burping}, no flatus yet; {rocking chair|walking} encouraged"]
  - kind: progress_note
    by: general_surgery
    after: 1
    repeat: [1, 2]
    tests: [liver_panel]
    history:
      night:
        poor: ["{Sore|Stiff} and a bit {queasy|nauseated}; {picked at|hardly touched} breakfast", "{Bloated|Gassy}, {slow|reluctant} to get out of bed"]
        good: ["{Much|Far} better than before surgery. {Ate|Finished} <pancakes|oatmeal|a muffin>", "Walking {laps|the hall}, pain {controlled|fine} on pills", "The {deep|gripping} pain is gone; {feels like|likens it to} having done too many sit-ups"]
    exam:
      abdomen: ["Soft, {incisional|port-site} tenderness only", "Anicteric; {wounds|ports} clean and dry"]
    assessment:
      status:
        poor: ["{Slow but ordinary|Expected} early recovery, nothing to suggest a leak", "Nausea {likely|probably} from anesthetic and opioid; abdomen is {reassuring|benign}"]
        good: ["{Recovering well|Progressing nicely} after cholecystectomy"]
    plan:
      today: ["Diet as tolerated, {mobilize|walk}", "Home {once|when} {eating and comfortable|meals and pills stay down}"]
  - kind: discharge_summary
    by: general_surgery
    prescribe: ["acetaminophen 650 mg PO q6h for 5 days", ["oxycodone 5 mg PO q6h PRN for 3 days", "hydromorphone 2 mg PO q6h PRN for 3 days"]]
    history:
      brief: ["RUQ pain and fever, with an impacted <stone> cm stone and {wall thickening|a thick wall} on ultrasound"]
    course:
      stay: ["{Given|Received} IV antibiotics and {taken|went} to the OR on hospital day 2 for laparoscopic cholecystectomy, {without complication|which was uneventful}. {Tolerating|Managing} food and oral analgesia at discharge", "An {acutely inflamed|edematous} gallbladder was removed laparoscopically {the day after admission|on the second day}. No drain was {left|needed}, and there was no {sign of|evidence of} a bile leak"]
    assessment:
      final: ["Acute cholecystitis, {s/p|treated by} cholecystectomy"]
    plan:
      next: ["{Post-op|Clinic} visit in 2 to 3 weeks; pathology {to follow|pending}"]
    instructions:
      care: ["Go {light|easy} on greasy food at first. No {baths or pools|soaking} and no heavy lifting for two weeks"]
      back: ["Call {right away|the same day} for yellow eyes, fever or {growing|worsening} belly pain"]
  - kind: pathology_report
    after: [2, 4]
    reason:
      specimen: ["Gallbladder"]
    technique:
      gross: ["A(n) <8.0..11.5> x <3.0..4.2> cm gallbladder with a clipped duct. {Holds|Contains} <4..20> <faceted yellow|mulberry-like yellow-green|smooth brown> calculi, the largest <stone> cm. Mucosa {red and eroded|hemorrhagic}, no mass"]
    findings:
      micro: ["Mural edema and neutrophils {over|on a background of} fibrosis and Rokitansky-Aschoff sinuses", "{Ulcerated|Denuded} mucosa, {hemorrhage|congestion} and acute inflammation in a {thickened|hypertrophied} muscular wall"]
      node?: ["One {reactive|benign} cystic duct lymph node"]
    impression:
      read: ["Acute {and|on} chronic cholecystitis with cholelithiasis. No dysplasia"]
  - kind: portal_message
    by: general_surgery
    after: [1, 4]
    message:
      question: ["I had <pizza|a grilled cheese|french fries> and had to {run|rush} to the bathroom. Is that {how it will be now|going to be permanent}?", "One of the little tape strips {came off|fell off} in the shower. The cut looks closed. {Do I replace it|Is that a problem}?"]
    reply:
      answer: ["That is {common|very common} {this soon after surgery|in the first weeks} and {nothing to worry about|should not be a lasting problem}. We will {check|look you over} at your visit"]
  - kind: specialist_note
    by: general_surgery
    after: [8, 14]
    reason:
      why: ["{Post-op visit after|Follow-up after} cholecystectomy"]
    history:
      recovery: ["No {more|further} attacks. Stools {a bit|slightly} loose after fatty meals, {improving|less so each week}", "{Feels|Is} {well|nearly back to normal}; {disappointed|sorry} not to have been given the stones"]
    exam:
      abdomen: ["Four {healing|well-healed} incisions, no {bulge|hernia} with cough"]
    assessment:
      read: ["{Routine|Uncomplicated} recovery, benign pathology", "{Healed|Doing well}. Report {gone over|explained}: inflammation and stones, nothing {more|unexpected}"]
    plan:
      next: ["No {diet or lifting |}restrictions {from here|after this week}. {Discharged from|Released from} clinic", "{Reintroduce|Add back} richer foods gradually. {Call|Return} for jaundice or pain like the old attack"]
---
id: ureteral_stone_operation
source: Model-written, after the AUA guideline on surgical management of stones; not checked against it
condition: ureteral_stone
about: [cystoscopy]
who: {age: [24, 75], weight: 0.6, once: true, not_with: [pregnancy, anticoagulant, chronic_kidney_disease]}
days: 14
systems: [general, abdomen, urinary]
details:
  side: [left, right]
  size: "6..9"
physiology: {pulse: [90, 104], urine_rbc: [25, 80]}
contacts:
  - kind: emergency_note
    tests: [bmp, cbc, urinalysis]
    give: ["ondansetron 4 mg IV once", ["ketorolac 15 mg IV once", "acetaminophen 1000 mg IV once"], ["hydromorphone 0.5 mg IV q4h PRN", "morphine 4 mg IV q4h PRN"]]
    reason:
      why: ["<side> flank pain", "{Severe|Sudden} side pain, vomiting"]
    history:
      onset: ["{Struck|Hit} {out of nowhere|without warning} while <driving|asleep|in the shower|making dinner>: <side> flank pain in waves, {shooting|radiating} toward the groin", "<3..7> hours of <side>-sided colic, 10/10 at its {peak|worst}. Tried <a hot bath|lying on the floor|pacing> and {can find|found} no position that helps"]
      urine: ["Urine looked {pink|like iced tea}; {constant|frequent} urge with little result", "{Keeps|Is} trying to urinate and {passing|getting} only drops; no burning"]
      fever: ["Vomited <2..5> times. {No|Denies} fever or chills"]
    exam:
      general: ["{Writhing|Pacing the room}, {sweaty|diaphoretic}", "{On hands and knees|Kneeling} on the stretcher, {unable to|cannot} hold still"]
      abdomen: ["<side> costovertebral angle tenderness; {belly|abdomen} soft, no pulsatile mass"]
    course:
      care: ["Relief {lasted|held} under an hour after each of <three|four> rounds of analgesia. {Could not keep down|Vomited} {water|a trial of fluids}", "{Brief|Short-lived} relief, then {back to|again} <8|9>/10 while {waiting for|dressing for} discharge. Plan changed"]
    assessment:
      read: ["Obstructing <size> mm stone with {intractable|uncontrolled} pain. Urine {does not look|is not} infected", "Renal colic from a {distal|low} stone, {failing|not controlled by} ED treatment. No fever to {suggest|signal} an infected system"]
    plan:
      admit: ["Urology {to admit|will take <him>}; strain all urine"]
  - kind: imaging_report
    procedure: abdominal_ct
    indication: {asks: [ureteral_stone, kidney_stone, obstructing_stone], signs: [flank_pain], also: [back_pain, urinary_symptoms, hematuria, hydronephrosis, pyelonephritis, urinary_tract_infection, acute_kidney_injury, abdominal_pain, vomiting, mild_nausea, tachycardia, aortic_emergency]}
    reason:
      why: ["<side> flank pain, hematuria"]
    technique:
      method: ["{Low-dose noncontrast|Unenhanced} CT, {kidneys through bladder|stone protocol}"]
    findings:
      stone: ["<size> mm calculus in the distal <side> ureter, <1..4> cm {above|from} the bladder, {about|measuring} <700|850|1000|1150> HU"]
      upstream: ["{Moderate|Mild to moderate} hydroureteronephrosis {with|and} perinephric stranding", "The ureter and pelvis above it are {dilated|distended}, and the kidney is {mildly enlarged|edematous}"]
      other: ["The {opposite|other} collecting system is not dilated"]
      limits?: ["Solid organs are {incompletely|not fully} assessed without contrast"]
    impression:
      read: ["Obstructing distal <side> ureteral {calculus|stone}, <size> mm", "<size> mm stone near the <side> ureterovesical junction, {causing|with} obstruction"]
  - kind: admission_note
    by: urology
    history:
      story: ["Renal colic {not controlled|that could not be controlled} in the ED. {Drowsy|Comfortable} for the moment and {dreading|bracing for} the next wave", "Pain {began|started} in the back and has {worked its way|traveled} {down and forward|toward the groin}. {Wants it out|Asks for it to be removed}, whatever that takes"]
      fluid: ["{Drinks|Gets by on} mostly <iced tea|cola|coffee>, {little|not much} water", "{Admits|Says} <he> {forgets|rarely stops} to drink during the day"]
    exam:
      abdomen: ["Tender <side> flank and lower quadrant; bladder not {palpable|distended}"]
    assessment:
      read: ["At <size> mm it {may or may not|might eventually} pass, and <he> {cannot wait it out|is too miserable to wait}. {Compared|Discussed} observation, shock wave and ureteroscopy", "{Distal|Lower} ureteral stone with {refractory|recurring} pain and vomiting. Ureteroscopy {gives|offers} the best chance of clearing it in one {sitting|procedure}"]
    plan:
      operate: ["Ureteroscopy with laser tomorrow {unless it passes|if no stone is caught}. NPO at midnight"]
      consent: ["{Understands|Counseled on} stent discomfort, infection, ureteral injury and the chance of a second {procedure|stage}"]
      fever: ["{Page|Call} for any fever, which would mean {urgent|emergency} drainage"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      pain: ["Flank pain {spiked|up} to <8..10>/10, <3..4> after IV dose", "{Standing|Leaning} over the bed rocking; {heat pack|warm pack} given", "{Pain-free|Comfortable} for <2|3> hours and {slept|napped}", "Pain now {lower|more toward the groin}, {comes and goes|in waves}", "{Walking|Pacing} the hall with the IV pole, says {moving|it} helps"]
      strain: ["Urine strained, {no stone|nothing caught}", "Voided <150|200|300> mL, pink; {strainer empty|no fragments}", "Forgot the strainer once, {reminded|re-taught}", "{Frequent|Many} small voids, all strained", "A {speck|fleck} in the strainer {proved|turned out} to be a tiny clot"]
      other?: ["{Retching|Nauseated} with the pain, cool cloth given", "IV fluids {infusing|running}, site {WNL|clean}", "{Reminded|Aware} of NPO at midnight, {sign on door|pitcher to be removed}"]
  - kind: consult_note
    by: anesthesiology
    after: 1
    reason:
      why: ["{Pre-op|Anesthesia} interview, ureteroscopy"]
    history:
      fasting: ["NPO since midnight, last {emesis|vomited} <8..14> hours ago"]
      other: ["No {recent cold|cough or cold}. Hips {move freely|flex comfortably} for lithotomy"]
    exam:
      airway: ["Class <I|II> airway, {good|normal} jaw protrusion", "{Opens|Mouth opens} <4|5> cm, neck {supple|mobile}, no loose teeth"]
    assessment:
      risk: ["{Suitable|Fit} for a short general anesthetic", "No {anesthetic|airway} concern {beyond|apart from} recent vomiting"]
    plan:
      method: ["{LMA|Supraglottic airway} if nausea stays {quiet|settled}, otherwise intubate. {Questions answered|Consent obtained}", "General, {since|as} the patient must be still for the laser. {Usual|Common} risks {covered|reviewed}"]
  - kind: operative_report
    by: urology
    procedure: ureteroscopy
    give: [["cefazolin 2 g IV once", "ciprofloxacin 400 mg IV once"]]
    reason:
      why: ["Obstructing <side> ureteral stone"]
    findings:
      seen: ["{Jagged|Spiculated} <dark brown|tan|yellow-brown> stone in the distal ureter with {surrounding|mucosal} edema. Bladder {unremarkable|without lesions}"]
    technique:
      start: ["General anesthesia, dorsal lithotomy, side {confirmed|verified} against the CT. A <21|22> Fr cystoscope was {passed|introduced}", "Asleep and in stirrups, {padded|well padded}, with laser eye protection for all. Cystoscopy {showed|revealed} both orifices in normal position"]
      wire: ["A {guidewire|safety wire} was {negotiated|advanced} past the stone under fluoroscopy, {releasing|with a gush of} {old, dark|blood-tinged} urine", "The <side> orifice was {cannulated|intubated} and a hydrophilic wire {coiled|passed up} in the kidney. No dilation was {needed|required}"]
      laser: ["Through a semirigid ureteroscope the stone was {broken up|fragmented} with a <200|270|365> micron holmium fiber. Pieces were {basketed|removed by basket} and sent for analysis", "The ureteroscope was {eased|advanced} alongside the wire. At <0.6|0.8> J and <8|10> Hz the stone {cracked|broke} into <4..7> pieces, each {extracted|withdrawn} with a nitinol basket"]
      check: ["{Final inspection|A last look} and retrograde pyelogram showed no {residual fragment|fragments} or extravasation", "The ureter was {inspected|surveyed} to the iliac vessels and was {clear and intact|free of stone and injury}"]
      stent: ["A 6 Fr x <24|26> cm double-J stent was {left|placed}, with good curls {at both ends|in the renal pelvis and bladder}. Bladder drained"]
    plan:
      after: ["Stent out in the office in {about a week|7 to 10 days}"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      urine: ["Urine {cherry|fruit punch} colored, no clots", "Voided <200|300|400> mL, {stings|burning}; {light pink|clearing}", "{Feels|Reports} constant urge, bladder scan <10..50> mL", "Urine {lighter|clearer} with each void, {pushing|encouraging} fluids"]
      comfort: ["Flank {twinge|ache} during voiding, {told|explained} this is the stent", "Ate {supper|a sandwich}, {no nausea|first food to stay down}", "Up {ad lib|independently}, pain <2..4>/10", "Bladder spasm x<1..3>, {warm pack|heat} {helped|effective}"]
  - kind: progress_note
    by: urology
    after: 1
    history:
      night: ["Colic {gone|has not returned}. Up <3..6> times to void; {calls the stent|finds the stent} {annoying|a nuisance} but bearable", "{Slept|Rested} for the first time since this began. {Stings|Burns} to void, urine {rose-colored|pink}"]
    exam:
      abdomen: ["Soft, {minimal|little} flank tenderness"]
    assessment:
      status: ["{Stone cleared|Obstruction relieved}, {usual|expected} stent symptoms", "POD 1, {comfortable|doing well} and {afebrile|without fever}"]
    plan:
      today: ["{Home|Discharge} this morning"]
  - kind: discharge_summary
    by: urology
    prescribe: ["tamsulosin 0.4 mg PO QHS for 10 days", "acetaminophen 650 mg PO q6h PRN for 7 days"]
    history:
      brief: ["{Refractory|Uncontrolled} colic from a(n) <size> mm distal <side> ureteral stone"]
    course:
      stay: ["The stone did not pass {overnight|with hydration}, so <he> {had|underwent} ureteroscopy, laser lithotripsy and stenting. No fever {at any point|during the stay}", "{Admitted|Kept} for pain control. The next day the stone was {lasered|fragmented} and {extracted|cleared}, and a stent left for {ureteral swelling|edema}. {Voiding|Urinating} freely at discharge"]
    assessment:
      final: ["<side> ureteral stone, {removed|treated}; stent in place"]
    plan:
      next: ["Office stent removal {is booked|scheduled}; stone analysis pending"]
    instructions:
      stent: ["The stent is temporary and {must|has to} come out. Pink urine and {urgency|frequent urges} are normal until then"]
      back: ["{Go to the ER|Come back} for fever, or if you cannot urinate"]
  - kind: phone_note
    by: urology
    after: [2, 3]
    history:
      home: ["Urine {turned|went} red again after <a long walk|vacuuming|carrying groceries>. No clots or fever", "{Calls|Phoned} to ask if the stent can come out {early|sooner}; {feels it|aware of it} with every step"]
    plan:
      next: ["{Expected|Typical} with a stent. More water, less activity, {keep|same} appointment", "{Reassured|Advised} that this is the stent {rubbing|irritating the bladder}. Call for clots or fever"]
  - kind: procedure_note
    by: urology
    after: [5, 7]
    procedure: cystoscopy
    reason:
      why: ["Stent removal"]
    technique:
      removal: ["After {prep and anesthetic jelly|sterile prep}, a flexible cystoscope was passed and the <side> stent {grasped and withdrawn|removed with graspers}, intact. {Took|Done in} under <two|three> minutes", "{Flexible|Office} cystoscopy under topical anesthetic. Stent {seen|found} at the <side> orifice, not encrusted, and {pulled|drawn out} whole; {shown to|inspected with} the patient"]
    instructions:
      after: ["You may have {cramping|a spasm} in that side tonight. Call if it lasts {past tomorrow|more than a day} or you run a fever"]
  - kind: imaging_report
    after: [30, 42]
    procedure: abdominal_ultrasound
    reason:
      why: ["{After|Follow-up of} ureteroscopy; {exclude|check for} silent obstruction"]
    findings:
      kidney: ["<side> collecting system {is decompressed|no longer dilated}. Both ureteral jets {seen|present}", "No {residual|remaining} {dilation|caliectasis} on the <side>. Bladder {well distended|partly filled}, with a jet from that side"]
    impression:
      read: ["Hydronephrosis {has resolved|resolved}", "No obstruction {after|following} stone removal"]
  - kind: specialist_note
    by: urology
    after: [2, 7]
    reason:
      why: ["Stone follow-up"]
    history:
      recovery: ["No pain or {visible blood|hematuria} since the stent came out. {Never wants|Does not want} to go through that again", "Voiding normally. {Bought|Carries} a <32|40> ounce bottle and {refills it|gets through it} twice a day"]
    exam:
      abdomen: ["{No flank tenderness|Flanks nontender}"]
    assessment:
      read: ["{Good|Satisfactory} result. Stone was <70|80|90>% calcium oxalate{| monohydrate}", "{Draining well|Unobstructed} on ultrasound. Analysis: calcium oxalate with {a little|some} phosphate, {the commonest kind|the usual type}"]
    plan:
      prevent: ["{Enough fluid for|Drink to make} 2.5 liters of urine daily, less salt, and go easy on <spinach|almonds|black tea>", "Water with every meal and {between|at bedtime}, {lemon|citrus} if <he> likes it. {Keep|Do not cut} dairy; cut salt"]
      next: ["24-hour urine {if it recurs|offered should another form}"]
---
id: ankle_fracture_operation
source: Model-written from general orthopedic practice
condition: ankle_fracture
who: {age: [20, 78], weight: 0.6, once: true, not_with: [pregnancy, anticoagulant, p2y12_inhibitor]}
days: 110
systems: [msk, extremities]
details:
  side: [left, right]
  injury: [missed the bottom stair, stepped off a curb into a pothole, slipped on a wet deck, came off a stepladder, slid on loose gravel, caught a foot in a hole in the lawn]
  aid: [crutches, a walker]
contacts:
  - kind: emergency_note
    give: [["morphine 4 mg IV once", "hydromorphone 0.5 mg IV once"]]
    reason:
      why: ["<side> ankle injury", "Fall, {cannot|unable to} bear weight"]
    history:
      injury: ["<he> <injury> and the <side> ankle {rolled|twisted} under <him> with a {crack|snap}. {Could not stand|Unable to take a step} afterward"]
      other: ["{Purely mechanical|No dizziness beforehand}; no head strike or neck pain"]
      arrival?: ["{Crawled|Scooted} to a phone and called a <neighbor|friend>", "{Splinted|Wrapped} in a pillow by EMS"]
    exam:
      msk: ["{Swollen|Grossly swollen} and {mildly|visibly} deformed, tender over both malleoli. Proximal fibula and midfoot nontender"]
      extremities: ["Skin {closed|intact}, not tented. DP pulse {palpable|present}, toes {warm|pink} and moving"]
    course:
      reduce: ["{Reduced|Realigned} under a hematoma block and {placed|held} in a posterior and stirrup splint; {circulation|neurovascular exam} unchanged after"]
    assessment:
      read: ["Closed, {unstable|displaced} bimalleolar fracture that {will not hold|is slipping} in plaster"]
    plan:
      admit: ["Orthopedics {admitting|to admit} for fixation"]
  - kind: imaging_report
    procedure: ankle_radiograph
    indication: {asks: [fracture, ankle_fracture, bony_injury], signs: [injury, deformity], also: [joint_pain, swelling, bruising, dislocation, stiffness, inability_to_bear_weight, ankle_sprain]}
    reason:
      why: ["{Twisting injury|Fall}, deformity"]
    technique:
      views: ["{Three views|AP, mortise and lateral views} of the <side> ankle"]
    findings:
      fibula: ["{Oblique|Spiral} fracture of the distal fibula at the {level of the syndesmosis|joint line}, displaced <3..6> mm"]
      medial: ["Transverse medial malleolar fracture, with {lateral shift|lateral subluxation} of the talus. Posterior malleolus intact"]
    impression:
      read: ["Displaced bimalleolar fracture{, Weber B| with an incongruent mortise}"]
  - kind: admission_note
    by: orthopedics
    history:
      story: ["{Isolated|Single} injury: <injury>. {Walked|Got around} without aids before this. Pain <4..6>/10 in the splint, no {numbness|tingling} that is new"]
      home: ["<2..6> steps into the home, {rail on one side|with a rail}"]
    exam:
      msk: ["Splint {windowed|loosened}: skin wrinkles, no blisters. Compartments soft, no pain on passive toe stretch"]
    assessment:
      read: ["Unstable <side> ankle fracture. Swelling {permits|allows} early surgery, which gives the best chance of a {congruent|well-aligned} joint"]
    plan:
      operate: ["ORIF {in the morning|tomorrow}; ice, elevate, NPO after midnight"]
      consent: ["Risks {reviewed|covered}: wound trouble, infection, nerve injury, nonunion, {prominent|irritating} hardware, later arthritis. Leg marked"]
  - kind: consult_note
    by: anesthesiology
    after: 1
    reason:
      why: ["Anesthesia {plan|evaluation} for ankle fixation"]
    history:
      fasting: ["{Fasted|NPO} since midnight. {Slept little|Awake most of the night} with throbbing"]
      wish: ["{Does not want to|Would rather not} hear the drill", "{Hopes|Wants} to keep pain pills to a minimum"]
    exam:
      airway: ["Mallampati <I|II|III>, neck {supple|moves freely}; popliteal skin clear"]
    assessment:
      risk: ["{Good|Reasonable} candidate for a regional block {plus|with} general"]
    plan:
      method: ["Ultrasound-guided popliteal and saphenous blocks. {Warned|Told} that they wear off in 12 to 24 hours, {often|sometimes} abruptly"]
  - kind: operative_report
    by: orthopedics
    procedure: ankle_fixation
    give: [["cefazolin 2 g IV once", "clindamycin 900 mg IV once", "vancomycin 1000 mg IV once"]]
    reason:
      why: ["<side> bimalleolar ankle fracture"]
    findings:
      seen: ["Periosteum {folded|trapped} in the medial fracture. Talar cartilage {intact|without a visible defect}"]
    technique:
      start: ["Supine with a bump under the hip. After time-out the limb was {exsanguinated|elevated} and the thigh tourniquet {raised|inflated} to <250|275> mmHg"]
      fibula: ["Through a lateral incision, {protecting|watching for} the superficial peroneal nerve, the fibula was {cleaned|cleared of hematoma}, brought out to length and clamped. A 3.5 mm lag screw and a(n) <6..8>-hole one-third tubular plate were {applied|placed}"]
      medial: ["The medial malleolus was {opened|exposed}, reduced and {fixed|secured} with two 4.0 x <40|45|50> mm partially threaded screws"]
      stress: ["Syndesmosis stable to {Cotton|external rotation stress} testing. Fluoroscopy {confirmed|showed} an anatomic mortise"]
      close: ["{Irrigated and closed|Closed} in layers, nylon to skin, padded splint in neutral. Tourniquet time <48..82> minutes"]
    plan:
      after: ["{Non-weight-bearing|NWB} six weeks"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      checks: ["Toes {warm|pink}, cap refill brisk, {still numb|numb} from block", "CMS checks {unchanged|stable}; splint dry", "{Two fingers fit|Room for a finger} under splint edge, toes {slightly|a bit} puffy", "Neurovascular {check|checks} done q4h, no {drainage|strike-through}"]
      care: ["Leg on <2|3> pillows, ice {behind knee|refreshed}", "Pivoted to commode, {kept|maintained} NWB with cues", "Oral pain med given ahead of block {wearing off|fading}", "Ate {well|most of tray}; {worried|fretting} about managing stairs"]
  - kind: progress_note
    by: orthopedics
    after: 1
    history:
      night: ["Block wore off {around|at about} <2|3|4|5> AM, {a bad hour|rough for a while}, now <3..5>/10", "Pins and needles, then {aching|throbbing}; pills are {holding it|enough}"]
    exam:
      msk: ["Splint intact, {wiggles|flexes and extends} toes, sensation {returning|back}"]
    assessment:
      status: ["POD 1 from ORIF, no sign of compartment syndrome"]
    plan:
      today: ["Therapy {this morning|today}, home {if|once} safe"]
  - kind: therapy_note
    by: occupational_therapy
    history:
      home: ["Plans to {sleep|camp} on the <couch|recliner> and {sponge bathe|wash at the sink} at first"]
    course:
      session: ["{Hopped|Covered} <40|60|80> ft with <aid>; {practiced|trained in} toilet transfers and dressing the injured leg first"]
    assessment:
      read: ["{Keeps|Holds} weight off reliably, {tires|fatigues} quickly"]
    plan:
      next: ["{Cleared for|OK for} home with a tub bench; {pick up|remove} throw rugs"]
  - kind: social_work_note
    chance: 0.6
    history:
      needs: ["{Concerned|Worried} about six weeks off work as a(n) <job>; leave forms {started|given to the surgeon}", "{Needs|Will need} rides and help with {shopping|groceries}. <friend_name> has offered", "Asked what equipment <insurer> will {pay for|cover}"]
    assessment:
      read: ["{Coping|Managing}, with a workable plan for home"]
    plan:
      next: ["{Ordered|Arranged} <aid>; {loan closet|lending closet} number given for a bench. Temporary parking placard form {completed|signed}"]
  - kind: discharge_summary
    by: orthopedics
    prescribe: ["acetaminophen 650 mg PO q6h for 10 days", ["oxycodone 5 mg PO q4h PRN for 4 days", "hydromorphone 2 mg PO q4h PRN for 4 days"]]
    history:
      brief: ["Closed <side> bimalleolar fracture, sustained when <he> <injury>"]
    course:
      stay: ["{Splinted|Reduced} in the ED and fixed with plate and screws the next day. {Mobilized|Up} on <aid>, pain {managed|controlled} by mouth"]
    assessment:
      final: ["Ankle fracture, {s/p|after} ORIF"]
    plan:
      next: ["Sutures out {at|in} two weeks"]
    instructions:
      care: ["No weight on that foot. Keep the splint dry and your toes above your {nose|heart}"]
      back: ["{Call|Get seen} at once for calf pain, shortness of breath, or toes that turn {blue or numb|cold}"]
  - kind: phone_note
    by: orthopedics
    after: [2, 4]
    history:
      home: ["Foot {throbs|turns dusky} when down and {recovers|pinks up} when raised. {Spacing out|Cutting back} the <drug>", "{Itching|An itch} under the splint is {driving <him> crazy|the worst part}; pain {easing|less each day}"]
    plan:
      next: ["Keep elevating; {nothing|no objects} down the splint"]
  - kind: specialist_note
    by: orthopedics
    after: [10, 13]
    reason:
      why: ["{First post-op|Wound} check"]
    history:
      recovery: ["{Staying|Has stayed} off it, apart from one {stumble|toe touch} in the <bathroom|kitchen>. No fever"]
    exam:
      msk: ["Both incisions {sealed|dry}, {fading|yellowing} bruise to the toes, calf soft"]
    assessment:
      read: ["Wounds {healing|healing well}"]
    plan:
      next: ["Sutures removed, {into a|fitted with a} boot. {Out of it|Remove it} three times a day for gentle motion; still no weight"]
  - kind: imaging_report
    after: [27, 31]
    procedure: ankle_radiograph
    reason:
      why: ["{Follow-up|Check} of <side> ankle fixation"]
    findings:
      hardware: ["Fibular plate and two medial screws {intact|in place}, no lucency. Fracture lines {less distinct|fading}; mortise {symmetric|congruent}"]
    impression:
      read: ["Healing in {anatomic|good} alignment"]
  - kind: specialist_note
    by: orthopedics
    history:
      recovery: ["{Little|Hardly any} pain. {Thoroughly sick|Tired} of <aid> and {startled by|dismayed at} how thin the calf is"]
    exam:
      msk: ["Nontender over both malleoli; dorsiflexion {to neutral|stiff, just to neutral}"]
    assessment:
      read: ["{Uniting|Healing} on today's films"]
    plan:
      next: ["{Advance|Begin} weight in the boot, {wean|move} to a shoe over a month. Start PT"]
  - kind: therapy_note
    after: [5, 8]
    repeat: [5, 8]
    history:
      report:
        poor: ["Ankle {balloons|swells} by <noon|mid-afternoon|evening>", "Heel {prickles|tingles} with the first steps", "{Hesitant|Afraid} to trust it with full weight", "Sore <3..5>/10 after {trying|attempting} <the grocery store|cooking a meal|laundry>", "{Stiff as a board|Very stiff} in the morning"]
        good: ["In a sneaker {all|most of the} day", "Walked <15|20|30> minutes {outdoors|outside}, mild ache after", "{Going down|Descending} stairs is the last hard thing", "{Can feel|Notices} the plate in cold air or high-top shoes", "{Forgot about|Did not think about} the ankle for a whole <morning|afternoon>"]
    exam:
      motion:
        poor: ["DF <0..5>, PF <22..32> degrees", "Figure-of-eight girth <1.5..3.0> cm over the other side", "Short stance, {no push-off|foot turned out}"]
        good: ["DF <8..14>, PF <38..48> degrees", "Single-leg stance <12..28> seconds", "Knee-to-wall <5..9> cm, {near-even|symmetric} stride"]
    course:
      work:
        poor: ["Towel stretch, ankle alphabet, seated heel raises 2 x <10|15>", "Weight shifts {on a scale|in the bars}, bike <5..8> min", "Scar {massage|mobilization}, talocrural glides, {ice|compression} to finish", "<Yellow|Red> band in four directions; marble pickups"]
        good: ["Step-downs from <4|6> inches, standing heel raises 3 x <10|12>", "{Foam|Wobble board} balance with ball toss", "Treadmill <8..12> min, {lateral|side} stepping with a band", "Lunges, tandem walking, {slant board|calf} stretch"]
    assessment:
      status:
        poor: ["Stiffness and edema {typical|as expected} for this stage", "{Guarded|Apprehensive}, but loads better with cues", "Dorsiflexion is the {main|chief} limit on gait"]
        good: ["{Steady|Good} gains in motion and balance", "Calf strength {still lags|trails}, otherwise {near|close to} goals", "Limp shows only {with fatigue|when tired}"]
    plan:
      next: ["{Continue|Keep on} weekly", "Home program {updated|advanced}, <2|3> times a day", "{Add|Progress} load as swelling allows", "Elevate after exercise; {recheck|remeasure} motion next time"]
---
id: inguinal_hernia_operation
source: Model-written, after the HerniaSurge guideline; not checked against it
condition: inguinal_hernia
who: {age: [28, 82], sex: M, weight: 0.9, once: true, not_with: [inguinal_hernia_repair, anticoagulant, p2y12_inhibitor, cirrhosis]}
days: 70
systems: [abdomen]
details:
  side: [left, right]
  trigger: [moving a couch, hauling bags of mulch, a bad coughing spell, lifting a cooler, changing a tire, stacking firewood]
  bulge: [walnut, golf ball, small egg, plum]
contacts:
  - kind: office_note
    reason:
      why: ["{Lump|Bulge} in the <side> groin", "Groin swelling"]
    history:
      onset: ["{Noticed|Found} a soft lump in the <side> groin {in the shower|while dressing}, some days after <trigger>", "Felt a {pull|burn} in the <side> groin with <trigger>, and now {there is|has} a bulge the size of a <bulge>"]
      pattern: ["{Gone|Flat} in the morning, {out|back} by afternoon", "{Slips|Goes} back in when he lies down, {sometimes with a gurgle|with light pressure}"]
      danger: ["Never {stuck|hard} or discolored; no vomiting", "{Bowels and urine|Bowel habit and stream} unchanged, and it has {always|so far always} gone back"]
      fear?: ["{Relieved|Glad} to hear it is not a tumor", "Has been {reading|looking it up} online and {suspects|guessed} a hernia"]
      work?: ["{Notices|Feels} it most {near the end of|late in} a day's work as a(n) <job>"]
    exam:
      groin: ["{Reducible|Easily reduced} <side> inguinal bulge {on standing|with cough}. Testes {normal|without mass}", "{Impulse|A clear impulse} against the fingertip at the <side> external ring; overlying skin {normal|not red}"]
    assessment:
      read: ["Symptomatic <side> inguinal hernia, {not incarcerated|reducible}", "Groin hernia on the <side>. {Not urgent|No emergency}, but {it bothers him|he would like it dealt with}"]
    plan:
      refer: ["{Refer to|Referral placed for} general surgery. {Activity|Lifting} as comfort allows", "{Drew|Sketched} the anatomy for him. Surgical {opinion|consult} {requested|ordered}"]
      danger: ["ED if it {will not go back|becomes stuck} or is {very|suddenly} painful"]
  - kind: specialist_note
    by: general_surgery
    after: [12, 24]
    reason:
      why: ["{Consultation|New patient}, groin hernia"]
    history:
      bother: ["{Dragging|Heavy} ache after <2..4> hours on his feet; {catches himself|finds himself} holding it when he sneezes", "{Getting|Growing} {bigger|more noticeable} and {interfering with|keeping him from} <yard work|long walks|exercise>", "{Pushes|Has to push} it back <3..8> times a day, and it {burns|smarts} on long drives"]
      truss?: ["{Bought|Tried} a support belt, which {chafed|would not stay put}"]
      strain: ["{No|Denies} scrotal pain or symptoms on the other side", "Dates it to <trigger>. No {episodes|spells} of {obstruction|cramping with distention}"]
    exam:
      groin: ["Examined standing: <bulge>-sized {swelling|hernia} above the inguinal ligament, {not reaching|stops short of} the scrotum", "{Visible|Obvious} asymmetry {upright|when standing}; reduces {fully|completely} supine, ring about a {fingertip|finger} wide"]
      other: ["No impulse on the {opposite|other} side, no femoral {fullness|mass}"]
    assessment:
      read: ["{Bothersome enough|Symptomatic enough} to fix. Waiting is safe but it will not {close|heal} by itself", "{Primary|Unilateral}, reducible inguinal hernia. Strangulation is {rare|uncommon}, so the reason to operate is {comfort|his symptoms}"]
    plan:
      choice: ["{Compared|Went over} open and laparoscopic repair; he {chose|opts for} open with mesh", "{Recommended|Advised} a Lichtenstein repair as an outpatient, and he {agrees|wants to schedule}"]
      risk: ["Discussed recurrence of a few percent, {lasting|chronic} groin pain, numbness, retention and cord injury", "{Consent|Our talk} covered infection, hematoma, trouble urinating, nerve pain that {persists|lingers}, and {its coming back|recurrence}"]
      mesh?: ["Has seen lawsuit ads about mesh; {talked it through|showed him a sample}"]
      recovery: ["{Desk work|Light duty} in about a week, heavy work in {four|three to four}"]
  - kind: office_memo
    after: [1, 4]
    reason:
      why: ["Surgery scheduling"]
    history:
      booked: ["Date {set|booked}; <insurer> {needs no prior authorization|approved, reference on file}", "{Offered|Gave him} two dates and he took the <earlier|later>. Packet {mailed|sent by portal}", "{Left a message|No answer on first try}; he called back and {picked|settled on} a <Tuesday|Wednesday|Thursday>. Soap and instructions {at the desk|mailed}"]
      estimate?: ["{Asked for|Wants} an out-of-pocket estimate; {sent|transferred} to billing"]
  - kind: specialist_note
    by: anesthesiology
    after: [8, 16]
    reason:
      why: ["{Pre-anesthesia|Preadmission} {clinic|interview}"]
    history:
      capacity: ["Can walk <four|six|ten> blocks and {climb|take} a flight of stairs; {the groin|only the hernia} slows him", "{Over|At least} 4 METs: {mows|does the yard}, {carries|brings in} groceries"]
      cold: ["No {fever or cough|cold or fever} in the past two weeks", "{Getting over|Just past} a mild sniffle, chest clear, no fever"]
      teeth: ["{Nothing loose|No loose teeth}", "{Removable|Wears a removable} <upper|lower> partial, {will leave it out|to come out on the day}"]
      wish?: ["{Prefers|Would like} not to have a spinal", "{Hates|Dislikes} needles and {asks|would like} to lie down for the IV"]
    exam:
      airway: ["Mallampati <I|II|III>, {adequate|good} opening, <full beard|clean-shaven|short mustache>", "{Thick|Muscular} neck with good extension; thyromental distance <6|7> cm"]
    assessment:
      risk: ["Low-risk operation; {suitable|appropriate} for same-day discharge", "{Nothing|No finding} today calls for {more|further} workup before {a minor|an outpatient} procedure"]
    plan:
      method: ["General with {an LMA|a laryngeal mask} and a field block", "{Offered|Discussed} sedation with local, or general; he {wants|prefers} to be fully asleep"]
      fasting: ["No solids after midnight, clears until two hours before. {Must have|Needs} a driver"]
  - kind: ward_note
    after: [4, 9]
    course:
      arrival: ["{Arrived in|Checked in to} pre-op at 0<6..9>:<00|15|30>, ID and {NPO status|fasting} verified", "{Ambulatory to|Walked into} day surgery with driver. Last ate at <6..9> PM, {showered with|used} the CHG soap"]
      prep: ["Groin clipped; <side> side {initialed|marked} by surgeon. <18|20> g IV in the <left|right> hand", "{States|Confirms} procedure and side in own words. IV {in|placed} on <first|second> attempt; voided {on call|before transport}"]
      belongings?: ["{Phone and wallet|Belongings} {in locker|with driver}; warming gown on"]
  - kind: operative_report
    procedure: inguinal_hernia_repair
    give: [["cefazolin 2 g IV once", "clindamycin 900 mg IV once", "vancomycin 1000 mg IV once"]]
    reason:
      why: ["{Reducible|Symptomatic} <side> inguinal hernia"]
    findings:
      seen: ["Indirect sac, <4..7> cm, {empty|containing only omentum}. Floor {somewhat lax|attenuated}"]
      lipoma?: ["{Small|Moderate} cord lipoma, {reduced|returned to the preperitoneal space}"]
    technique:
      open: ["After time-out, a(n) <5..7> cm {oblique|skin-crease} incision was {carried|deepened} through Scarpa's fascia. The external oblique was {opened|split} along its fibers {to|through} the external ring", "The marked groin was {prepped|prepared} and incised. The superficial epigastric vein was {tied|ligated}, and the aponeurosis {exposed|cleared} and opened, raising flaps {above and below|on both sides}"]
      nerve: ["The ilioinguinal nerve was {identified|seen} and {preserved|kept out of harm's way}, and the cord {encircled|looped} with a Penrose drain", "The cord was {mobilized|lifted} at the tubercle. Ilioinguinal and iliohypogastric nerves were {left|kept} in their beds"]
      sac: ["The sac was {teased|dissected} off the vas and vessels {up to|as far as} the deep ring and {reduced|inverted}", "Cremaster was {split|opened} lengthwise and the sac {found|located} anteromedially, {freed|separated} to its neck and returned to the abdomen"]
      mesh: ["{Lightweight|Flat} polypropylene mesh was {sewn|secured} over the pubic tubercle, run along the shelving edge and tacked to the conjoint tendon. Its tails were {crossed|overlapped} around the cord, {admitting|leaving room for} a fingertip", "A 3 x 6 inch mesh was {trimmed|cut to fit}, slit for the cord and {fixed|anchored} with 2-0 {Prolene|polypropylene}, overlapping the pubis by 2 cm. It lay {flat|without wrinkles or tension}"]
      close: ["{Layered|Three-layer} absorbable closure, local anesthetic {infiltrated|injected}. Testis {confirmed|checked} in the scrotum. Counts correct, {minimal blood loss|EBL under 10 mL}", "External oblique {reapproximated|closed} over the cord, then Scarpa's and skin. {Sponge and instrument|All} counts correct; blood loss {negligible|about 5 mL}"]
    plan:
      after: ["Home {today|from recovery} after voiding"]
  - kind: ward_note
    prescribe: ["acetaminophen 650 mg PO q6h for 5 days", "docusate 100 mg PO BID for 7 days", ["oxycodone 5 mg PO q6h PRN for 2 days", "hydromorphone 2 mg PO q6h PRN for 2 days"]]
    course:
      waking: ["{Woke|Awake} in PACU {calm|groggy but calm}, pain <1..4>/10", "{Shivering|Shivery} on arrival to recovery, {settled|stopped} with warm blankets", "Oral airway out {on arrival|within minutes}; {asked|keeps asking} if the surgery has {started|happened} yet"]
      wound: ["Incision dry, no {hematoma|swelling}; ice {on|applied}", "{Glue|Dressing} intact, groin soft, scrotum {not swollen|without swelling}"]
      void: ["Voided <200|275|350> mL {after|following} <one|two> cups of <coffee|juice>", "{Slow|Took a while} to void, {managed|succeeded} standing with the tap running"]
      leaving: ["Instructions {reviewed|gone over} with pt and <spouse>; out by wheelchair", "{Teaching done|Discharge teaching completed}, left with a friend at 1<1..5>:<10..55>"]
      walk: ["{Stood|Up} and walked <30|50> ft, {stiffly|slowly}, {no|denies} dizziness"]
  - kind: phone_note
    by: general_surgery
    after: [1, 2]
    reason:
      why: ["{Post-op|Day-surgery} call"]
    history:
      pain: ["{Sorer|More sore} now that the numbing has worn off, {worst|mainly} getting out of <bed|a chair|the car>", "Pain <3..5>/10; walking {bent over|like an old cowboy} but {up and about|getting around}", "{Sneezed|Coughed} once and {saw stars|will not do it again}; otherwise {manageable|tolerable} with ice"]
      function: ["Urinating {fine|normally}, {no BM yet|passing gas}", "{Constipated|Bowels slow}, {but eating|no nausea}; no fever, incision dry"]
    plan:
      next: ["Ice 20 minutes at a time, {snug|supportive} briefs, roll to the side to get up", "{Short|Frequent} walks, {keep up|continue} the stool softener, press on the area to cough"]
  - kind: portal_message
    by: general_surgery
    after: [2, 4]
    chance: 0.6
    message:
      question: ["{Nobody warned me|I was not expecting} that things would turn purple down there. It {looks worse than it feels|does not hurt much}. {Normal|Is that OK}?", "There is a hard {ridge|roll} under the cut, like a <finger|pencil|rope>. {Did the hernia come back|Is that the mesh}?", "When can I {drive|get back in the car}? It still pulls when I {lift that leg|climb stairs} and there is some puffiness. {Is that expected|Should it}?"]
    reply:
      answer: ["That is {a normal|an expected} part of healing and will {fade|settle} over {a few|several} weeks. Call if you get a fever or swelling that {grows quickly|is tense}", "What you describe is {usual|typical} in the first week. {Let comfort guide you|Go by how you feel}, and do not drive until you are off <drug> and can brake hard"]
  - kind: specialist_note
    by: general_surgery
    after: [11, 17]
    reason:
      why: ["{Post-op|Postoperative} visit, hernia repair"]
    history:
      recovery: ["The dragging is gone. {Occasional|A rare} {zing|twinge} toward the inner thigh", "{Driving|Back behind the wheel} and walking <2..3> miles; {done with|off} pain pills within days", "{Keeps|Still} checking for the lump out of habit. Bruising {has cleared|nearly gone}"]
      numb?: ["{Numb|Dull} patch below the scar, not {bothersome|painful}"]
    exam:
      groin: ["{Clean|Well-healed} incision with a healing ridge. Repair {solid|intact} on cough, testis nontender", "{Flat|No bulge} standing and with Valsalva; scar {pink|thin} and dry"]
    assessment:
      read: ["{Good|Satisfactory} early result, no seroma", "{Sound|Intact} repair. The firmness will {soften|flatten} over {two or three|a few} months"]
    plan:
      next: ["{Build up|Increase} lifting {by feel|as comfort allows}, unrestricted at four weeks. Return {PRN|if a bulge or pain develops}", "{Cleared|Released} for {exercise|normal activity}, starting light. No routine {follow-up|visit}"]
---
id: rotator_cuff_operation
source: Model-written, after the AAOS guideline on rotator cuff injuries; not checked against it
condition: rotator_cuff_tear
who: {age: [44, 72], weight: 0.6, once: true, not_with: [pregnancy, anticoagulant, p2y12_inhibitor, copd, heart_failure]}
days: 170
systems: [msk]
details:
  side: [left, right]
  injury: [yanking a starter cord, catching a falling box, grabbing a railing during a slip, heaving a suitcase overhead, pulling open a stuck garage door]
  tear: "1.4..2.6"
contacts:
  - kind: specialist_note
    by: orthopedics
    reason:
      why: ["<side> shoulder pain and weakness"]
    history:
      onset: ["Felt something {tear|give} in the <side> shoulder while <injury> <4..8> weeks ago. {Rest and ice have|Time has} not brought the strength back"]
      function: ["{Needs|Uses} the other hand to lift <a coffee pot|a gallon of milk|plates to a shelf>", "{Cannot|Struggles to} <wash hair|reach the seat belt|put on a coat> with that arm"]
      night: ["{Wakes|Up} whenever <he> rolls onto it; no {tingling|pain} below the elbow", "{Deep|Toothache-like} ache down the outer arm, {worst|worse} at night. Neck {moves freely|is not painful}"]
    exam:
      msk: ["Active elevation <85..120> degrees with a shrug, passive {full|nearly full}. {Empty can|Jobe test} weak and painful; belly press {strong|intact}", "Painful arc, and the arm {drops|sags} when lowered from 90 degrees. Tender over the greater tuberosity; Spurling negative"]
    assessment:
      read: ["{True|Real} weakness after an injury, {suspicious for|likely} a full-thickness cuff tear", "{Exam|This} {points to|suggests} a torn supraspinatus {rather than|and not just} bursitis"]
    plan:
      next: ["MRI. Pendulums {meanwhile|in the meantime}; no injection, {as|since} repair may be needed"]
  - kind: imaging_report
    after: [5, 12]
    procedure: shoulder_mri
    indication: {asks: [rotator_cuff_tear, tendon_tear], signs: [joint_pain, weakness], also: [injury, stiffness, rotator_cuff_tendinopathy, shoulder_impingement, calcific_tendinitis, frozen_shoulder, labral_tear, osteoarthritis, degenerative_change, fracture, bony_injury, dislocation, tendon_rupture, rotator_cuff_repair]}
    reason:
      why: ["Weakness after injury, {question|evaluate for} cuff tear"]
    technique:
      method: ["Multiplanar noncontrast MRI of the <side> shoulder at <1.5|3> T{|; mild motion artifact}"]
    findings:
      cuff: ["Full-thickness supraspinatus tear, <tear> cm {front to back|wide}, retracted <8..18> mm. {Infraspinatus tendinosis|Mild infraspinatus fraying}; subscapularis intact"]
      muscle: ["Muscle bulk {preserved|maintained}, {no significant|minimal} fatty infiltration", "No {edema or atrophy|volume loss} in the cuff muscles; Goutallier <0|1>"]
      other: ["Fluid in the subacromial bursa. Type <I|II> acromion; biceps {in its groove|normally located}"]
    impression:
      read: ["{Full-thickness|Retracted full-thickness} tear of the supraspinatus without atrophy", "<tear> cm complete supraspinatus tear with {mild|modest} retraction; {bursitis|bursal fluid}"]
  - kind: specialist_note
    by: orthopedics
    after: [4, 9]
    reason:
      why: ["MRI {review|results}"]
    history:
      same: ["{No better|Unchanged}. {Wants|Hopes} above all to <sleep through the night|reach overhead again>", "Still weak, and has {given up|put aside} <hobby> for now"]
    assessment:
      read: ["{Repairable|Medium-sized} tear with healthy muscle. {Showed <him>|Went through} the images; tears like this tend to {enlarge|grow}", "MRI {confirms|bears out} the exam. A {recent|traumatic} tear {does best|heals best} when fixed within months"]
    plan:
      choice: ["{Weighed|Discussed} therapy against repair, and <he> {elects|wants} surgery. Sling six weeks, {full recovery|strength} six months or more; stiffness and retear {explained|discussed}", "Arthroscopic repair. {Stressed|Made clear} that the {rehab|recovery} is long and the first weeks of sleep are poor; <he> {accepts that|is ready}"]
      prepare: ["{Borrow|Line up} a recliner, {freeze|prepare} some meals, and practice with the other hand"]
  - kind: specialist_note
    by: anesthesiology
    after: [7, 14]
    reason:
      why: ["Pre-anesthesia {visit|interview}, shoulder arthroscopy"]
    history:
      capacity: ["{Manages|Can do} stairs and {brisk walking|a hill} without stopping. No {current|recent} chest infection"]
      block: ["{Uneasy|Squeamish} about a needle in the neck; {will be|told <he> will be} sedated for it", "A friend {raved about|recommended} the nerve block and <he> {wants|would like} one"]
    exam:
      airway: ["Mallampati <I|II|III>; neck {landmarks easily felt|range good}; grip equal", "{Normal|Reassuring} airway; no {baseline|existing} numbness in the <side> hand"]
    assessment:
      risk: ["No {barrier|contraindication} to an interscalene block or the sitting position", "{Appropriate|Suitable} for outpatient surgery; {rare|small risk of} lasting nerve injury {disclosed|explained}"]
    plan:
      method: ["Block plus general. {Droopy eyelid|Hoarseness} and a sense of shallow breathing {can occur|are possible} and pass. Bring a {loose|large} button-front shirt"]
  - kind: operative_report
    by: orthopedics
    after: [5, 12]
    procedure: rotator_cuff_repair
    give: [["cefazolin 2 g IV once", "clindamycin 900 mg IV once", "vancomycin 1000 mg IV once"]]
    reason:
      why: ["<side> supraspinatus tear"]
    findings:
      seen: ["{Crescent|Crescent-shaped} tear of about <tear> cm, {mobile|easily reduced}, tissue of {good|fair} quality. Joint surfaces {smooth|well preserved}; {mild|minor} labral fraying"]
    technique:
      start: ["{Beach-chair|Seated} position, head secured, {pressure points|bony prominences} padded. Motion under anesthesia was full. Time-out {performed|done}", "After the block and induction <he> was {sat up|brought upright} slowly, neck neutral, arm in a {pneumatic|padded} holder. Site {confirmed|verified} aloud"]
      scope: ["The joint was {surveyed|inspected} from a posterior portal. In the subacromial space, {thickened|inflamed} bursa was {resected|shaved away} through a lateral portal", "Diagnostic arthroscopy {showed|found} a stable biceps anchor. The scope was {redirected|moved} above the cuff and a bursectomy {done|performed} for exposure"]
      bed: ["The footprint was {freshened|debrided} to bleeding bone", "Tendon edge {trimmed|debrided}; the tuberosity was {lightly decorticated|abraded} and vented"]
      repair: ["Two <4.5|4.75|5.5> mm medial anchors were {set|inserted} at the articular margin. Sutures were passed in mattress fashion and {bridged|brought across} to <one lateral anchor|two lateral anchors>, {compressing|laying down} the tendon without tension", "{Tapes|Suture tapes} from two medial anchors were {shuttled|passed} through the tendon, crossed, and {locked|secured} laterally with knotless anchors. The footprint was {fully|completely} covered"]
      close: ["Repair stable through rotation. Portals closed with nylon; abduction sling {applied|placed} before waking"]
    plan:
      after: ["Passive motion only for six weeks"]
  - kind: ward_note
    prescribe: ["acetaminophen 650 mg PO q6h for 10 days", "senna 8.6 mg PO QHS for 7 days", ["oxycodone 5 mg PO q4h PRN for 5 days", "hydromorphone 2 mg PO q4h PRN for 5 days"]]
    course:
      block: ["PACU: arm {numb and heavy|insensate} from block, pain 0/10. Fingers warm, radial pulse {strong|present}"]
      care: ["{Bulky dressing|Dressing} {dry|with faint pink drainage}, cold wrap on. {Took|Had} <ginger ale|juice> and crackers", "{Slight|Mild} lid droop on the block side, {explained|expected}. Breathing {easy|unlabored}, sling {positioned|adjusted}"]
      leaving: ["Driver {shown|taught} how the sling {fastens|goes on}. To start pills {before bed|at the first tingle}, not wait for pain"]
  - kind: phone_note
    by: orthopedics
    after: [1, 2]
    history:
      home: ["Block {quit|wore off} overnight and it was {fierce|worse than expected}; now <4..6>/10", "{Sleeping|Living} in the recliner. Feeling is back in all fingers; bruise {tracking|spreading} down the biceps"]
    plan:
      next: ["Ice, {squeeze the ball|open and close the hand}, straighten the elbow {a few|several} times a day", "{Alternate|Keep up} ice and scheduled medicine; dressing {off|may come off} on day 3"]
  - kind: specialist_note
    by: orthopedics
    after: [9, 12]
    reason:
      why: ["First post-op visit"]
    history:
      recovery: ["Days {tolerable|are fine}, nights {hard|still poor}. {Getting good at|Learning} one-handed <dressing|cooking|typing>", "{Down to|Needs only} a pain pill at bedtime. The sling {rubs|chafes} <his> neck"]
    exam:
      msk: ["Portals {clean|healed}, deltoid fires, {axillary|lateral arm} sensation intact"]
    assessment:
      read: ["{As expected|On course}. Arthroscopy photos {reviewed|shown}", "No infection or {early|undue} stiffness. {Reminded <him>|Explained} that only stitches hold it {for now|at this point}"]
    plan:
      next: ["Sutures out. {Begin|Start} PT per protocol; {no active lifting|nothing heavier than a fork}"]
  - kind: therapy_note
    after: [7, 11]
    repeat: [7, 10]
    history:
      report:
        poor: ["Sleeps <2..4> hours at a {stretch|time}, propped up", "{Jolted|Jerked} the arm reaching for a falling <phone|cup|towel>, sore for a day", "Neck {aches|is tight} from guarding", "Pendulums <2|3> times a day; {pain|ache} <3..6>/10", "{Discouraged|Impatient} with the pace", "{Dressing|Getting a shirt on} takes {forever|ten minutes}"]
        good: ["Slept {in bed|lying flat} all night", "{Washed|Combed} <his> hair with the <side> hand", "Reached <the first shelf|the turn signal|a light switch> without thinking", "{Ache|Soreness} <1..3>/10, {only|mainly} after exercises", "Behind the back is {still|the last thing} tight", "{Has to be|Needs to be} reminded not to overdo it"]
    exam:
      motion:
        poor: ["PROM flexion <85..120>, ER <15..35> degrees", "{Guards|Muscle guarding} at end range, passive scaption <80..110>", "Upper trapezius {tight|tender}; elbow and wrist motion full", "Portals {mobile|flat}, passive ER <20..35> in the scapular plane"]
        good: ["AROM flexion <120..155>, ER <45..65> degrees", "{Slight|Mild} shrug above <100|110|120> degrees", "Hand behind back to <the sacrum|L5|L3>", "Passive elevation <150..168>, {soft|capsular} end feel"]
    course:
      work:
        poor: ["Supine passive range x <12|15|20> min, {heat before|ice after}", "Table slides, scapular {squeezes|setting}, putty", "Grade I-II glides and soft tissue work to the {pectorals|neck}", "{Corrected|Reviewed} pendulum form; pillow positions for sleep"]
        good: ["Pulleys <3..5> min, wall walks, wand {flexion|press}", "Side-lying ER, unweighted, 3 x <10|12>; prone rows", "Submaximal isometrics and rhythmic stabilization", "Scaption to shoulder height {at a mirror|with mirror feedback}, ball circles on the wall"]
    assessment:
      status:
        poor: ["Motion {within|in line with} protocol", "Pain, {not|more than} capsule, is the limit", "{Relaxes|Lets go} better with breathing cues", "{A little|Slightly} tight; {watching|will watch} rotation"]
        good: ["Scapular control {improving|coming along}", "Active range {catching up with|approaching} passive", "{Fatigues|Tires} quickly overhead, form {good|sound}", "{Meeting|On pace for} functional goals"]
    plan:
      next: ["{Continue|Proceed} per surgeon's protocol", "Home sheet {revised|updated} with pictures", "{Progress|Advance} only if soreness clears within a day", "Remeasure next visit; ice {as needed|after exercise}"]
  - kind: specialist_note
    by: orthopedics
    after: [7, 14]
    reason:
      why: ["{Follow-up of|Recheck after} cuff repair"]
    history:
      recovery: ["Night pain {gone|has gone}; {about|roughly} <65|75|80>% of normal by <his> estimate", "{Glad|Happy} <he> did it, though {would not have said so|not} in the first month"]
    exam:
      msk: ["Elevates to <140..165> degrees {smoothly|without a shrug}, supraspinatus 4+/5", "{Near-full|Almost symmetric} motion, {slightly|a little} tight in internal rotation; holds against {resistance|moderate resistance}"]
    assessment:
      read: ["Repair {clinically intact|behaving as healed}", "{Where I want <him>|On schedule}; strength {keeps improving|will build} for a year"]
    plan:
      next: ["{Strengthen|Band work} at home; no heavy overhead lifting until six months. Return {as needed|if progress stalls}"]
---
id: cataract_operation
source: Model-written, after the AAO practice pattern on adult cataract; not checked against it
condition: cataract
who: {age: [62, 90], weight: 1, once: true, not_with: [cataract_surgery, glaucoma]}
days: 80
details:
  task: [reading road signs, reading medicine labels, following the captions on TV, recognizing faces across a room, threading a needle]
  power: ["19.0", "19.5", "20.5", "21.0", "21.5", "22.0", "23.0"]
contacts:
  - kind: eye_note
    by: ophthalmology
    reason:
      why: ["Cataract {evaluation|consultation}", "{Blurred|Cloudy} vision, {right worse than left|OD more than OS}"]
    history:
      blur: ["{Gradual|Slowly worsening} haze, like {a smeared windshield|looking through wax paper}, worse on the right. Trouble <task>", "Keeps cleaning <his> glasses {to no effect|and it does not help}. {Struggles with|Has difficulty} <task>", "Colors {look|seem} {muddy|washed out} and print {fades|swims}. {Gave up on|Frustrated by} <task>"]
      glare: ["Headlights {starburst|have halos}, so <he> {stays in|avoids the road} after dark", "{Dazzled|Blinded} by low sun and {needs|wants} ever brighter lamps"]
      retina: ["{No|Denies} flashes, curtain or eye pain", "No {distortion|wavy lines} or double vision; no eye injury {recalled|that <he> recalls}"]
      hobby?: ["It is {starting|beginning} to {spoil|get in the way of} <hobby>"]
    exam:
      acuity: ["{Best corrected|Bcostovertebral} 20/<50|60|70> OD, 20/<40|50> OS; {with glare|glare testing} 20/<100|200> OU"]
      pressure: ["IOP <12..18> OD, <12..18> OS. No APD"]
      lens: ["3+ nuclear sclerosis OD, 2+ OS, with {cortical spokes|early cortical change}. Corneas clear", "{Dense|Brunescent} nucleus OD, {moderate|less so} OS; {dulled|dim} red reflex. Chambers deep"]
      pupil: ["[off tamsulosin] Dilates {well, to|to} <7|8> mm, no pseudoexfoliation", "[on tamsulosin] Dilates to only 5 mm; on tamsulosin, so expect a floppy iris"]
    assessment:
      read: ["Visually significant cataract OU. {New glasses will not|A change of glasses would not} help enough", "Lens opacity {accounts for|matches} the acuity and is limiting daily life. {Elective|No urgency}, and <he> {is ready|wants to go ahead}"]
    plan:
      operate: ["Phaco with implant, right eye first. Infection, retinal detachment, capsule rupture and {need for glasses|refractive surprise} {discussed|reviewed}", "Surgery OD, then OS about two weeks later. {Went over|Explained} the small risk of {losing vision|a serious complication} and of a second procedure"]
      lens: ["{Chooses|Prefers} a standard monofocal set for distance; {does not mind|happy to wear} readers", "{Considered|Asked about} a multifocal but {balked at|declined because of} the cost. Monofocal, distance target"]
  - kind: study_report
    by: ophthalmology
    after: [6, 15]
    reason:
      why: ["{Optical biometry|Lens calculations}"]
    findings:
      length: ["Axial length 23.<30..55> mm OD, 23.<30..55> mm OS; {good|strong} signal"]
      cornea: ["Mean K <43.2..44.1> D OD, <43.2..44.1> D OS, cylinder under 1 D", "Topography {regular|shows a regular surface}; astigmatism 0.<25|50|75> D OD and 0.<25|50> D OS"]
      chamber: ["Anterior chamber depth <2.8..3.3> mm"]
    impression:
      read: ["{Symmetric|Consistent} measurements. +<power> D {predicts|targets} near plano; toric not needed", "{Reliable|Repeatable} scans; {formulas agree on|selected} +<power> D for each eye"]
  - kind: phone_note
    by: anesthesiology
    after: [4, 10]
    reason:
      why: ["{Pre-anesthesia|Pre-op} phone interview"]
    history:
      flat: ["{Can|Thinks <he> can} lie {flat|still} for 20 minutes with a pillow under the knees", "No {tremor|restless movements} or cough that would {keep <him> from holding|make it hard to hold} still"]
      worry: ["{Afraid|Worried} <he> will blink or see the {instruments|knife}; {told|explained} it is mostly colored light", "{Relaxed|Unworried}; several friends have had it done", "{Mildly|A bit} claustrophobic about the drape; air will be blowing underneath"]
      ride: ["<child_name> is driving", "A <neighbor|friend> will {drive|bring <him>} and stay"]
      hearing?: ["{Asks|Would like} staff to speak up, as masks {muffle voices|make it hard to follow}"]
    plan:
      method: ["Numbing drops with light IV sedation. Nothing to eat after midnight, no {face cream|lotion} or makeup", "{Awake but relaxed|Monitored sedation}; about {two|three} hours door to door. Wear a shirt that buttons"]
  - kind: operative_report
    by: ophthalmology
    after: [4, 8]
    procedure: cataract_surgery
    prescribe: [["ofloxacin_eye_drops 1 drop EYE QID for 7 days", "tobramycin_eye_drops 1 drop EYE QID for 7 days"], "prednisolone_eye_drops 1 drop EYE QID for 42 days"]
    reason:
      why: ["{Nuclear|Age-related} cataract, right eye"]
    technique:
      start: ["Eye and implant {verified|confirmed} at time-out. Topical anesthesia, povidone-iodine prep, lid speculum", "The dilated right eye was {cleaned|prepared} with dilute iodine, lashes {taped back|draped away}, and the microscope brought in after the safety pause"]
      wound: ["A paracentesis was made, the chamber {filled|deepened} with viscoelastic, and a <2.2|2.4|2.6> mm temporal clear corneal incision {created|fashioned}", "Side port {made|placed} at <10|11> o'clock; intracameral anesthetic and dispersive viscoelastic {instilled|injected}. The main wound was {cut|made} with a keratome"]
      nucleus: ["After a {continuous|round} capsulorhexis and hydrodissection, the nucleus was {removed|emulsified} by <divide and conquer|stop and chop|horizontal chop>, CDE <5.0..12.0>. Cortex was {aspirated|stripped} and the capsule polished", "The anterior capsule was {opened|torn} in a <5.0..5.5> mm circle. A {firm|dense} nucleus was {grooved, cracked|split} and consumed, and {remaining|residual} cortex {cleared|removed} with irrigation and aspiration"]
      implant: ["A +<power> D {one-piece|foldable} acrylic lens was {injected into|placed in} the bag and centered", "The bag was {reinflated|refilled} and the +<power> D implant {dialed|rotated} into place, with {good|even} overlap of the rim"]
      close: ["Viscoelastic removed; wounds hydrated and {watertight|Seidel negative}. No suture, no complication", "Incisions {checked|tested} with a sponge and found dry; pressure {normal|physiologic} to touch"]
    plan:
      after: ["Shield on; {see|recheck} tomorrow"]
  - kind: ward_note
    course:
      recovery: ["{Alert|Awake} on return, shield {taped|in place} over right eye. {Says|Remarks} it was {over before <he> knew it|like a light show}", "{To|Back in} the recliner after a <12..20> minute case. No pain or nausea, {pupil still wide|vision blurry as expected}"]
      leaving: ["Had <coffee and a muffin|tea and toast|juice>, IV out. Drop chart and dark glasses {given|sent home}; no rubbing or bending", "{Practiced|Demonstrated} putting in a drop; {driver|escort} {listened in|present for teaching}. Steady on feet at discharge"]
  - kind: eye_note
    by: ophthalmology
    after: 1
    reason:
      why: ["{Day 1|First post-op check}, right eye"]
    history:
      report: ["{Scratchy|Gritty}, like a lash in the eye, but {already brighter|no real pain}", "{Foggy|Hazy} on waking, {clearing|clearer} by the hour; halos around lamps", "{Read|Could read} the <kitchen clock|cereal box|TV crawl> this morning {without glasses|unaided}"]
    exam:
      eye: ["20/<25|30|40> uncorrected, IOP <14..22>. {Trace|Mild} corneal edema at the wound, 1+ cell, lens centered", "Wound {tight|Seidel negative}, {a few|faint} Descemet folds, chamber deep. VA 20/<30|40>, pressure <13..21>"]
    assessment:
      read: ["{Routine|Expected} early appearance", "{Good|Satisfactory} start; the {swelling|edema} should clear {within days|this week}"]
    plan:
      next: ["Drops as charted, five minutes apart; shield at night. Call for pain or {dimming|worsening} vision", "Shake the {milky|white} bottle well. {May|OK to} read, watch TV and shower, keeping water out of the eye"]
  - kind: portal_message
    by: ophthalmology
    after: [2, 4]
    chance: 0.5
    message:
      question: ["Half the drop {runs|ends up} down my cheek. Should I put in another? {I am afraid of running out|The bottle is tiny}", "I see a little {flicker|curved shadow} at the outer edge of the eye you did. No pain. {Is that the new lens|Will it go away}?", "I {mixed up|confused} the two bottles and {did one twice|doubled one} this morning. The eye feels fine. {Did I do any harm|What should I do}?"]
    reply:
      answer: ["{We hear that a lot|That is very common}, and there is no need to do anything differently. Call {right away|at once} for a shower of floaters or a dark curtain"]
  - kind: eye_note
    by: ophthalmology
    after: [5, 8]
    reason:
      why: ["Post-op OD; {plan|discuss} left eye"]
    history:
      report: ["{Amazed|Astonished} at how {white|blue} things are; the left eye now looks {yellow|tea-stained} by comparison", "{Delighted|Pleased}, except that <he> can now see <the dust|every wrinkle|the state of the kitchen floor>"]
      balance: ["Old glasses are useless and <he> feels {lopsided|off balance} between the two eyes", "{Popped|Had the shop take} the right lens out of <his> glasses, which {only half works|helps a little}"]
    exam:
      eye: ["OD 20/<20|25>, cornea clear, {rare|trace} cell", "Right: 20/<20|25> unaided, IOP <12..18>, {quiet|nearly quiet}, implant {stable|centered}"]
    assessment:
      read: ["Right eye on target. Left cataract {remains limiting|still symptomatic}", "{Pleased with|Good outcome in} the first eye, and the imbalance is {a reason|reason enough} to do the second"]
    plan:
      next: ["{Proceed with|Go ahead with} the left eye; consent {renewed|signed}"]
  - kind: operative_report
    by: ophthalmology
    after: [6, 10]
    procedure: cataract_surgery
    prescribe: [["ofloxacin_eye_drops 1 drop EYE QID for 7 days", "tobramycin_eye_drops 1 drop EYE QID for 7 days"]]
    reason:
      why: ["Cataract, left eye"]
    technique:
      start: ["The left eye was marked, {anesthetized topically|numbed with drops}, and prepped and draped under monitored care", "Second eye. Laterality and lens power were {read back|confirmed aloud}; topical anesthetic and {sterile|iodine} prep {as usual|in the usual way}"]
      nucleus: ["Through a {self-sealing|stepped} temporal incision, a <5.0..5.5> mm capsulorhexis was {torn|completed}. The lens {rotated freely|was mobilized} and was {phacoemulsified|removed} in quadrants, CDE <3.5..9.0>", "Paracentesis, viscoelastic, clear corneal entry and capsulorhexis {went smoothly|were routine}. The {softer|moderate} nucleus was {chopped|divided} and aspirated with {little|low} energy"]
      implant: ["Posterior capsule intact. A +<power> D implant {unfolded|was seated} in the bag", "After cortical cleanup, an acrylic lens of +<power> D was {delivered|inserted} and {centered well|sat squarely}"]
      close: ["Chamber {formed|deep}, wound {dry|sealed}. {Tolerated well|To recovery in good condition}", "Stromal hydration {sealed|closed} both incisions. Drapes off, shield {applied|taped on}"]
    plan:
      after: ["Same drop {routine|schedule} for this eye"]
  - kind: eye_note
    by: ophthalmology
    after: 1
    reason:
      why: ["First check, left eye"]
    history:
      report: ["{Felt|Seemed} more awake for this one, {but no pain|though comfortable}", "{Slept fine|Good night}; {a little|mild} watering", "{Relieved|Glad} to have the two eyes {working together|matching} again"]
    exam:
      eye: ["OS 20/<25|30|40>, IOP <13..21>, wound sealed, implant {in the bag|well positioned}", "Left cornea {nearly clear|with trace edema}, 1+ cell, 20/<25|30>. Right eye {quiet|white and quiet}"]
      spot?: ["Small subconjunctival hemorrhage {temporally|near the incision}"]
    assessment:
      read: ["{Doing well|Uncomplicated}, both eyes", "{Normal|Expected} early findings OS"]
    plan:
      next: ["No swimming or {dusty work|gardening} for two weeks; refract in a month"]
  - kind: eye_note
    by: ophthalmology
    after: [27, 35]
    reason:
      why: ["Final post-op {visit|check} and refraction"]
    history:
      report: ["No more trouble <task>, with readers for close work. {Keeps|Still catches <himself>} reaching for the old glasses", "Glare {gone|much less}. Has {bought|scattered} <3..6> pairs of drugstore readers around the house", "{Passed|Breezed through} the eye chart and {feels safe|is comfortable} out after dark again"]
      dry?: ["Eyes {feel dry|get tired} by evening"]
    exam:
      eye: ["20/<20|25> OD, 20/<20|25> OS without correction. Chambers quiet, capsules clear"]
      refraction: ["OD <plano|-0.25|+0.25>, OS <plano|-0.25|-0.50>, add +2.50"]
    assessment:
      read: ["Pseudophakia OU, {excellent|good} result", "{Healed|Fully healed}, both eyes on refractive target"]
    plan:
      next: ["{Finish|Stop} drops. The capsule can {cloud|haze} later and is easily lasered; {yearly|annual} exams", "Glasses prescription {given|printed}, optional. Artificial tears {as needed|PRN}; call for new floaters or flashes"]
---
id: septoplasty_operation
source: Model-written, after the AAO-HNS consensus statement on septoplasty; not checked against it
condition: deviated_septum
who: {age: [19, 62], weight: 0.4, once: true, not_with: [septoplasty, pregnancy, anticoagulant, antiplatelet]}
days: 110
systems: [heent]
details:
  side: [left, right]
  cause: [an elbow in a pickup basketball game, a childhood fall off a bicycle, a softball to the face as a teenager, a sledding mishap as a child]
contacts:
  - kind: specialist_note
    by: ent
    prescribe: ["fluticasone_nasal_spray 2 sprays NASAL daily for 42 days"]
    reason:
      why: ["Nasal {obstruction|blockage}", "Cannot breathe through the <side> nostril"]
    history:
      blocked: ["{Blocked|Plugged} on the <side> {year round|in every season}, for as long as <he> can remember. {Suspects|Blames} <cause>", "{Gets|Moves} almost no air on the <side>, {worse|more so} lying down. Dates it to <cause>", "{Always|Constantly} stuffy on the <side>; the sides {never|do not} alternate. Nose has not been the same since <cause>"]
      effect: ["{Wakes|Gets up} with a {dry mouth|parched throat}", "Has to mouth-breathe {on any exertion|when exercising} and {while chewing|at meals}", "Can {fall asleep|sleep} only on one side, or the good nostril {closes|shuts} too", "{Whistles|Makes a whistling noise} when breathing, which others {have noticed|point out}"]
      tried: ["{Adhesive|Drugstore} nose strips {help a little|barely help}", "Sleeps with a hand pulling the cheek {aside|outward}", "<A humidifier|A neti pot|Menthol rub> {made no difference|did nothing}"]
      sinus: ["{No|Denies} facial pressure or {discolored|thick} drainage", "Sense of smell is {fine|intact}; {a little|some} crusting on the narrow side in dry weather"]
    exam:
      septum: ["Septum {deflected|bowed} to the <side>, narrowing the airway by {about|roughly} <70|80|90>%, with a {bony|low} spur", "{C-shaped|Sharp} deviation to the <side> {hides|blocks the view of} the middle turbinate, even after decongestion"]
      turbinates: ["{Opposite|Contralateral} inferior turbinate {enlarged|hypertrophied}. No polyps on anterior rhinoscopy"]
      outside: ["Dorsum {straight|midline}, no valve collapse", "{Slight|Small} dorsal hump; tip support {good|strong}, Cottle maneuver {equivocal|adds little}"]
    assessment:
      read: ["Deviated septum with {compensatory|secondary} turbinate hypertrophy. NOSE score <55|60|70|75|80>", "{Mostly|Largely} a structural problem, with {some|an element of} mucosal swelling on top. {Worth|Will start by} treating the lining first"]
    plan:
      trial: ["{Six-week|Full} trial of <drug> with saline rinses {first|before talking surgery}; aim {away from the septum|toward the ear}", "<drug> {daily|every day} for six weeks; technique {shown|demonstrated}. It will not straighten anything but may {buy|open} enough room"]
  - kind: specialist_note
    by: ent
    after: [42, 50]
    reason:
      why: ["{Recheck|Return} after medical trial"]
    history:
      trial: ["Used the spray {faithfully|every day}. The good side is {a bit|slightly} better, the <side> {no different|unchanged}", "{Maybe|At most} <10|20>% better, and {ready|wants} to have it fixed", "{Stuck with|Completed} the spray and rinses. On the <side> the spray {just runs back out|will not even go in}"]
      looks?: ["{Asks|Wants to know} if <his> nose will look different; it should not"]
    exam:
      septum: ["Mucosa {less boggy|healthier}; the {deflection|obstruction} is {fixed|unchanged}", "Turbinate {a little|somewhat} smaller. A cotton wisp {barely moves|hardly stirs} under the <side> nostril"]
    assessment:
      read: ["Structural obstruction that has {failed|not yielded to} medical therapy", "{Persistent|Ongoing} symptoms that match the anatomy; {good|reasonable} odds that surgery will help"]
    plan:
      operate: ["Septoplasty {with|and} turbinate reduction. {Discussed|Reviewed} bleeding, perforation, numb front teeth, change in smell and {residual|persistent} blockage", "{Offered|Recommended} straightening the septum and shrinking the turbinates, all through the nostrils. Risks, including a hole in the septum and {revision|a second operation}, {accepted|understood}"]
      recovery: ["Plan on a {congested|stuffy} week {at home|off}; no black eyes {expected|as a rule}"]
  - kind: office_memo
    after: [3, 8]
    reason:
      why: ["Prior authorization"]
    history:
      request: ["<insurer> {asked for|wanted} proof that this is not cosmetic. {Faxed|Sent} both office notes; approved", "{On hold|Waited} <20..50> minutes with <insurer>. Authorization {granted|issued} for 90 days", "{First request|Initial submission} {pended|held} for dates of the spray trial. {Resubmitted|Sent again} through the <insurer> portal and approved"]
    plan:
      next: ["Patient {notified|told}, date {confirmed|booked}", "{Scheduler|Surgery desk} to {call|phone} with an arrival time the day before"]
  - kind: specialist_note
    by: anesthesiology
    after: [6, 12]
    reason:
      why: ["{Pre-anesthesia|Preoperative} interview, nasal surgery"]
    history:
      capacity: ["{Active|Gets around well}; {two flights|stairs} {no problem|without difficulty} apart from the nose", "Walks {briskly|at a good clip} for <20|30|45> minutes, {mouth open|breathing by mouth}"]
      cold: ["No {cough|cold or fever} {at present|this week}"]
      worry: ["{Nervous|Anxious} about waking with <his> nose blocked; {rehearsed|practiced} slow mouth breathing", "{Mostly|Chiefly} worried about {nausea|throwing up} afterward"]
      piercing?: ["Has a(n) <ear|eyebrow> piercing that will {need to come out|be removed beforehand}"]
    exam:
      airway: ["Mallampati <I|II>, dentition {sound|intact}, neck {mobile|with full range}", "{Good|Generous} oral opening, {high|arched} palate, front teeth {unrestored|without chips}"]
    assessment:
      risk: ["{Fine|Appropriate} for outpatient general anesthesia", "Mask ventilation may {need|call for} an oral airway; otherwise {routine|straightforward}"]
    plan:
      method: ["Oral tube, stomach suctioned before a smooth wake-up. Fasting rules {given|provided} in writing", "General, with {nausea prophylaxis|antiemetics} because swallowed blood {upsets|irritates} the stomach. Consent {signed|obtained}"]
  - kind: operative_report
    by: ent
    after: [4, 10]
    procedure: septoplasty
    reason:
      why: ["Deviated septum, turbinate hypertrophy"]
    findings:
      seen: ["Quadrangular cartilage {off|displaced from} the maxillary crest to the <side>, with a {vomerine|posterior} spur {touching|contacting} the turbinate", "{Old|Healed} buckle through the cartilage, with the perpendicular plate {angled|pushed} to the <side>"]
    technique:
      start: ["Under general anesthesia the nose was decongested with pledgets and the septum {infiltrated|injected} with <4..8> mL of 1% lidocaine", "{Intubated|Asleep}, eyes taped, head {raised|elevated} 20 degrees. After time-out, both sides were {injected|infiltrated} and {given time|left} to blanch"]
      flaps: ["A <hemitransfixion|Killian> incision was made and a mucoperichondrial flap {raised|elevated} with a <Cottle|Freer>. The cartilage was {incised|crossed} and the opposite flap lifted", "The subperichondrial plane was {entered|found} through a caudal incision and {followed|developed} back onto bone. The bony-cartilaginous junction was {separated|disarticulated}"]
      resect: ["Deviated cartilage and bone were {removed|resected}, {leaving|preserving} an L-strut of {at least|over} 1 cm. The spur was taken with <an osteotome|Takahashi forceps>", "The {bent|crooked} segment was {excised|cut out} with a swivel knife, sparing dorsal and caudal struts. A {straight|flattened} piece was {put back|replaced} between the flaps"]
      tear?: ["A small one-sided mucosal {tear|rent} over the spur was left {for drainage|open to drain}"]
      turbinates: ["Both inferior turbinates were reduced submucosally with <a microdebrider|radiofrequency> and outfractured", "Through {stab|small} incisions the inferior turbinates were {debulked|thinned}, mucosa preserved, and {lateralized|pushed laterally}"]
      close: ["Flaps quilted with 4-0 gut; silicone splints {placed|sutured in}. EBL <15|25|40> mL", "Incision closed with chromic. Doyle splints {secured|fixed} with one nylon stitch; {throat|pharynx} suctioned, counts correct"]
    plan:
      after: ["Splints out in {a week|about 7 days}"]
  - kind: ward_note
    prescribe: ["acetaminophen 650 mg PO q6h for 5 days", ["oxycodone 5 mg PO q6h PRN for 2 days", "hydromorphone 2 mg PO q6h PRN for 2 days"]]
    course:
      waking: ["PACU: HOB up, humidified face tent, {mouth breathing|breathing by mouth} {calmly|without distress}", "{Restless|Pawing at nose} on first waking, {calmed|settled} when reminded to breathe by mouth"]
      bleeding: ["Drip pad changed <once|twice>, {light|small amount of} red drainage; none down the throat", "{Scant|Slow} ooze on mustache dressing, {not swallowing blood|oropharynx clear}"]
      comfort: ["{Pressure|Ache} across the bridge <3..5>/10, cold pack to {eyes|cheeks}", "{Queasy|Nauseated} briefly, then {took|enjoyed} a popsicle", "{Main|Only} complaint is a {dry|raw} throat; ice chips {given|helping}"]
      leaving: ["{Taught|Reviewed} no blowing, sneeze with mouth open. Home with {driver|escort} and spare gauze", "{Dressed|Up} and voided. {Will|Told to} sleep on <2|3> pillows; after-hours number {given|highlighted}"]
  - kind: pathology_report
    after: [1, 3]
    chance: 0.5
    reason:
      specimen: ["Nasal septum"]
    technique:
      gross: ["{Multiple|Several} {flat|irregular} pieces of {pearly|white} cartilage and tan bone, <2.0..3.5> cm {in aggregate|together}. No sections {taken|submitted}", "{Received in formalin|In formalin} are <3..8> {plates|fragments} of firm gray-white tissue, the largest <1.5..2.8> cm, {without|with no} lesion"]
    impression:
      read: ["Cartilage and bone, gross {examination|diagnosis} only"]
  - kind: phone_note
    by: ent
    after: [1, 2]
    history:
      home: ["{Feels like|Describes} the worst head cold of <his> life. Oozing has {stopped|slowed to pink}", "{Cannot taste|Tasting nothing} and {sleeping|dozing} upright; upper teeth {ache|feel odd}. No fever", "{Ears pop|Ears click} with every swallow and <his> eyes {water|keep watering}. {Done with|No longer needs} the drip pad"]
    plan:
      next: ["Saline mist every {couple of|2 to 3} hours, humidifier at night. Call for {brisk|steady} bleeding", "{All|This is all} from the splints. {Ointment|Petroleum jelly} at the nostril rims, no {bending or straining|hot showers or straining}"]
  - kind: specialist_note
    by: ent
    after: [3, 5]
    reason:
      why: ["Splint removal"]
    history:
      recovery: ["{Counting|Has counted} the hours to this visit. {Stuffy|Congested} more than sore", "{Rough|Miserable} few nights, {little|not much} pain; the stitch at the front {pokes|tickles}"]
    exam:
      septum: ["Splints {removed|slid out} and crusts suctioned. Septum midline, no hematoma", "Stitch cut and both splints {withdrawn|taken out}. Flaps {flat|well apposed}, airway {wide|open} on each side"]
      reaction?: ["{Astonished at|Could not believe} the size of the splints, and at the first breath"]
    assessment:
      read: ["Healing {well|as it should}", "{Straight|Good position}; some swelling will {return|come back} for a few weeks before the final result"]
    plan:
      next: ["Rinse twice daily; gentle blowing is {fine|allowed}. No {contact sports|ball sports} for six weeks", "{Large-volume|Squeeze-bottle} saline morning and night. Light exercise {now|from today}, {lifting|weights} in another week"]
  - kind: portal_message
    by: ent
    after: [5, 9]
    chance: 0.4
    message:
      question: ["A piece of {thread|string} came out with my rinse {today|this morning}, along with a big scab. {Did I undo something|Is that bad}?", "I could breathe {great|so well} the day the splints came out and now I am {stuffy|plugged} again. {Did it not work|Did it move back}?"]
    reply:
      answer: ["That is a dissolving stitch {doing its job|on its way out}. Keep rinsing and {do not pick|leave any crusts alone}", "This is {normal|expected} healing, with crusts and swelling that {come and go|vary} for about a month. Keep {rinsing|up the saline}"]
  - kind: specialist_note
    by: ent
    after: [24, 34]
    reason:
      why: ["{Post-op visit after|Follow-up after} septoplasty"]
    history:
      result: ["Sleeping with <his> mouth {shut|closed}; {wishes <he> had done it|should have done it} years ago", "Air on both sides. {Did not know|Had no idea} that other people {breathe|breathed} like this", "{No longer|Has stopped} waking with a dry mouth; food {tastes|seems to taste} better"]
      tip?: ["Tip {still a little|slightly} tender if bumped"]
    exam:
      septum: ["{Straight|Midline} and intact, no adhesions; turbinates {well reduced|small}", "Mucosa {healed|pink and moist}, no perforation; middle turbinate {now visible|seen} on both sides"]
    assessment:
      read: ["{Good|Excellent} airway. NOSE score now <5|10|15|20>"]
    plan:
      next: ["Saline {in dry weather|as needed}; {return|follow up} PRN", "No restrictions. {Discharged|Released} to <pcp>"]
