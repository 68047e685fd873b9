id: pneumonia_admission
source: Model-written, after the 2019 ATS/IDSA guideline; not checked against it
condition: pneumonia
who: {age: [45, 95], weight: 1, not_with: [pregnancy]}
days: 9
systems: [general, lungs]
details:
  side: [left, right]
  sputum: [rust-colored, thick yellow, green, tan]
  sick_days: "3..6"
physiology: {temperature: [38.3, 39.3], pulse: [102, 116], respirations: [22, 26], oxygen_saturation: [88, 91], wbc: [13.5, 18.5], crp: [90, 210]}
contacts:
  - kind: emergency_note
    tests: [cbc, bmp, lactate]
    give:
      - ["azithromycin 500 mg IV daily for 3 days", "doxycycline 100 mg PO BID for 5 days"]
      - ["ceftriaxone 1 g IV daily", "ceftriaxone 2 g IV daily", "ampicillin_sulbactam 3 g IV q6h"]
    reason:
      why: ["{Cough and fever|Fever, cough}", "{Short of breath|SOB}, fever"]
    history:
      onset:
        - "<sick_days> days of {worsening|deepening} cough with <sputum> sputum. Today {got winded|was out of breath} <walking to the mailbox|getting dressed|on a single flight of stairs>"
        - "Thought <he> {had a chest cold|was fighting a cold} for <sick_days> days, {until|but then} a shaking chill {rattled the bed|woke <him>} last night. Bringing up <sputum> phlegm"
      pleurisy: ["{Sharp|Stabbing} pain low on the <side> {with a deep breath|when <he> coughs}", "<side> ribs {ache|are sore} from coughing"]
      negatives: ["{No|Denies} hemoptysis, calf pain or {recent travel|long trips}"]
      arrival?: ["{Driven|Brought} in by <his> <spouse>, who {did not like|was worried by} <his> color", "A <neighbor|friend> heard <him> on the phone and {insisted on the ED|drove <him> here}"]
    exam:
      general: ["{Ill-appearing|Tired} and {flushed|sweaty}, speaking in short sentences"]
      lungs: ["{Crackles|Coarse crackles} at the <side> base {with egophony|with dullness to percussion}", "Bronchial breath sounds {low on the|over the lower} <side> {side|chest}, no stridor"]
    course:
      care: ["{Placed|Started} on <2|3> L by nasal cannula with {good response|improvement}. Blood cultures {drawn|sent} before antibiotics"]
      swab: ["[years ..2019] Rapid influenza {negative|swab negative}", "[years 2020..] Viral {PCR|swab} negative, including SARS-CoV-2"]
      walk?: ["Desaturated {walking|on a walk} to the bathroom off oxygen"]
    assessment:
      read: ["Community-acquired pneumonia with {hypoxemia|a new oxygen requirement}. {Focal findings and fever|The exam and film} make {other causes of dyspnea unlikely|a second diagnosis unlikely}", "{Febrile and hypoxemic|Hypoxic} with a lobar infiltrate. {Not safe|Too sick} for home treatment of this pneumonia, {though not in shock|but perfusing well}"]
    plan:
      admit: ["{Admit to|Accepted by} {medicine|the hospitalist service}, {floor bed|no need for ICU}"]
  - kind: imaging_report
    procedure: chest_radiograph
    indication: {asks: [pneumonia, lung_infiltrate], signs: [cough_symptom, fever], also: [pneumothorax, collapsed_lung, pleural_effusion, acute_chest_disease, dyspnea, chest_pain, sputum, wheeze, crackles, hypoxia, tachypnea, tachycardia, chills, leukocytosis, pulmonary_edema, pulmonary_embolism, heart_failure, acute_bronchitis, upper_respiratory_infection, sepsis, abscess, pleurisy, influenza, covid_19]}
    reason:
      why: ["{Fever and cough|Productive cough}, {hypoxia|low saturation}"]
    technique:
      views: ["PA and lateral {chest|views}", "{Portable|Single} upright AP {chest|view}"]
    findings:
      lungs: ["{Dense|Confluent} airspace opacity in the <side> lower lobe {with|containing} air bronchograms", "Patchy consolidation at the <side> base {obscures|partly silhouettes} the hemidiaphragm"]
      pleura: ["{Trace|Minimal} blunting of the <side> costophrenic angle. No pneumothorax", "No {sizable|layering} effusion or pneumothorax"]
    impression:
      read: ["<side> lower lobe {pneumonia|consolidation, consistent with pneumonia}"]
  - kind: admission_note
    history:
      story: ["{Well|At baseline} until <sick_days> days ago, when {cough and chills|fever and cough} began. Has {barely left|mostly been in} <bed|the recliner> since and {eaten little but|lived on} <toast|broth|crackers>", "{Admitted from|Comes up from} the ED with <sick_days> days of fever, <sputum> sputum and {mounting|increasing} dyspnea. <Cough syrup|Honey and tea|Steam> did {nothing|not help}"]
      exposure: ["{No|Denies} choking on food, hot tub use or {bird|farm animal} exposure", "Was around someone coughing at <a birthday party|a community supper|the store> {the week before|beforehand}"]
      code: ["Full code, {confirmed|discussed} {at the bedside|with patient}"]
    exam:
      general: ["{Fatigued|Worn out} but {oriented|alert}, cannula in place"]
      lungs: ["<side> basilar {crackles|rales} {a third of the way up|that do not clear with cough}; no accessory muscle use"]
    assessment:
      read: ["{CAP|Community-acquired pneumonia}, <side> lower lobe, {needing|requiring} low-flow oxygen. {Standard coverage should do|No reason yet to cover MRSA or Pseudomonas}", "{Lobar|Bacterial} pneumonia on the <side>. The oxygen need is what {keeps <him> here|earns the bed}; expect {three to five|several} days"]
    plan:
      drug: ["{Continue|Keep on} <drug> {with|plus} atypical coverage"]
      micro: ["Sputum {Gram stain and culture|culture if <he> can produce one}; urine Legionella and pneumococcal antigens"]
      oxygen: ["{Wean|Titrate} oxygen as able, incentive spirometer {hourly while awake|at the bedside}"]
  - kind: ward_note
    repeat: 2
    course:
      breathing:
        - "O2 at <2|3> L NC. {Winded|Short of breath} after <using the commode|a bed bath|turning for linens>, {recovers|settles} in a few minutes"
        - "{Coughing|Coughs} in long {spells|fits}, <sputum> sputum. HOB {up|raised} to <30|45> degrees"
        - "Cannula {found|was} on <his> <forehead|pillow> at rounds; {replaced|put back} and ears padded"
        - "Crackles <side> base. {Pulls|Reaches} <500|750|1000> mL on IS with {coaching|encouragement}"
        - "RT {in to see|at bedside}; {suctioning not needed|clears own secretions}, cough {strong|effective}"
      comfort:
        - "{Sweated through|Soaked} <his> gown, linens changed <once|twice>"
        - "{Chilled|Shivering} and asking for {warm blankets|another blanket}"
        - "Ate <10|25>% of tray, {taking|sipping} <ginger ale|apple juice|ice water>"
        - "{Shown how|Taught} to splint {the ribs|<his> side} with a pillow"
        - "{Mouth|Oral} care done, <he> {says|states} everything tastes like cardboard"
      line?: ["<20|22> g IV <left|right> forearm, {flushes well|site clean}", "Call light in reach, {bed low|nonskid socks on}"]
  - kind: progress_note
    after: 1
    repeat: [3, 4]
    tests: [cbc]
    history:
      night:
        poor: ["{Rough|Poor} night, {coughing|up with cough} until <2|3|4> AM", "Sweats {again |}overnight. Feels {about the same|no worse, no better}", "Still {breathless|winded} getting to the {chair|bathroom}; no appetite", "{Side|Chest wall} hurts with each cough, so <he> is {holding back|breathing shallowly}"]
        good: ["{Slept|Slept about} <5..7> hours {straight|in a row} and {feels more like <himself>|woke hungry}", "Cough is {looser|breaking up}, sputum {paler|thinner}", "{Walked|Made it} to <the nurses' station|the end of the hall|the elevators> and back. Asking {about going home|when <he> can leave}", "Took the cannula off to <wash|eat|phone a friend> and {did not miss it|felt fine}"]
      other?: ["No {loose stools|diarrhea} on antibiotics", "{Complains of|Bothered by} a dry nose", "{Unimpressed by|Complains about} <the food|the 4 AM blood draw|the beeping pump>"]
    exam:
      lungs:
        poor: ["{Persistent|Unchanged} crackles, <side> base", "Coarse on the <side>, {coughs with|cannot finish} a deep breath", "{Dull|Reduced sounds} at the <side> base, {other side clear|no spread to the other side}"]
        good: ["{Better|Improved} air entry on the <side>, {a few|scattered} crackles remain", "{Unlabored|Breathing easily}; faint <side> basilar rales"]
    assessment:
      status:
        poor: ["Pneumonia, {slow to turn|not yet improved}. Too early to call it {treatment failure|a failure}", "{Still|Remains} oxygen dependent, {though|but} not tiring"]
        good: ["Pneumonia, {responding|clearly improving}", "{Turning the corner|Recovering}; oxygen need {falling|nearly gone}", "{Meeting|Close to} stability criteria; {mostly|mainly} deconditioned now"]
      micro: ["Blood cultures {no growth so far|NGTD}", "Nothing {growing|on cultures} to {narrow to|guide a change}"]
    plan:
      today:
        poor: ["{Continue|Stay on} <drug>; {repeat the film|re-image} only if <he> worsens", "Flutter valve, {up to|out of bed to} chair for meals", "{Encourage|Push} oral fluids; {rescan|look at} the pleural space if fever {persists|drags on}"]
        good: ["{Trial|Try} room air, {check|with} a walking saturation", "{Oral|PO} antibiotics at discharge; {walk|ambulate} three times today"]
  - kind: therapy_note
    by: occupational_therapy
    chance: 0.5
    history:
      home: ["Bathroom at home has <a tub with no grab bar|a walk-in shower|a tub and a handheld sprayer>. {Says|Reports} <his> legs feel like {rubber|jelly}"]
    course:
      session: ["{Stood|Groomed} at the sink <3..7> minutes and dressed with <two|three> seated {rests|breaks}; {taught|practiced} pacing and pursed-lip breathing"]
    assessment:
      read: ["Limited by endurance {only|rather than balance}; {safe|appropriate} for home"]
    plan:
      next: ["{Suggest|Recommend} a shower chair for {a couple of weeks|now}. No further {inpatient OT|OT needs}"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      breathing: ["On room air since <morning|lunch>, {denies SOB|no distress}", "{Ambulated|Walked} <150|200|300> ft off oxygen, {one standing rest|steady}", "IS to <1250|1500|1750> mL, {using it unprompted|on <his> own}"]
      day: ["{Showered|Washed up} and ate <75|100>% of <breakfast|lunch|dinner>", "<friend_name> {visited|came by} with clean clothes", "{In good spirits|Cheerful}, watching <a ball game|a cooking show|the news>", "{Asking|Asks} about discharge time so <he> can {arrange|line up} a ride"]
  - kind: discharge_summary
    after: 1
    prescribe: [["cefpodoxime 200 mg PO BID for 2 days", "amoxicillin_clavulanate 875 mg PO BID for 2 days", "levofloxacin 750 mg PO daily for 2 days"]]
    history:
      brief: ["{Presented|Came in} with <sick_days> days of fever and productive cough, {hypoxemic|needing oxygen}, with a <side> lower lobe {infiltrate|consolidation}"]
    course:
      treatment: ["{Treated with|Received} IV antibiotics and low-flow oxygen. Fever {broke|settled} and <he> was {weaned to|back on} room air {by the day before discharge|without difficulty}", "{Slow|Little change} for the first two days, then improved {steadily|quickly} on parenteral therapy. {Walked|Ambulated} on room air without desaturating before {leaving|discharge}"]
      micro: ["Blood cultures {stayed|remained} negative; sputum {grew|showed} <only oral flora|Streptococcus pneumoniae|Haemophilus influenzae>"]
    exam:
      lungs: ["{Comfortable|No distress}; {residual|a few} crackles at the <side> base"]
    assessment:
      final: ["Community-acquired pneumonia, {improved|resolving}. Hypoxemia resolved"]
    plan:
      next: ["Home, no oxygen. {Finish|Complete} <drug> and see <pcp> {within|in about} two weeks"]
    instructions:
      expect: ["The cough {can|may} {hang on|last} for a month, and the tiredness longer. {Walk|Do} a little more each day"]
      back: ["{Come back|Return} for {new|more} fever, confusion or {harder breathing|trouble catching your breath}"]
  - kind: phone_note
    after: [1, 2]
    reason:
      why: ["{Post-discharge|Transition of care} call"]
    history:
      home: ["{Tired|Wiped out} but breathing {easier|comfortably}; {naps|napping} after <a shower|lunch>", "No fever {at home|since leaving}. {Sleeping|Spent the night} propped on <2|3> pillows for the cough"]
      drug: ["{Has|Picked up} the <drug> and knows {when it ends|to finish it}"]
    plan:
      next: ["Visit {confirmed|booked}; {reviewed|went over} reasons to call"]
  - kind: office_note
    after: [7, 11]
    reason:
      why: ["{Hospital|Post-hospital} follow-up, pneumonia"]
    history:
      recovery: ["{About|Feels} <60|70|80>% {recovered|back to normal}. {Dry cough|Cough} mostly <in the morning|when talking|in cold air>", "{Surprised|Frustrated} by how {weak|drained} it left <him>; {no further|no more} fevers or sweats"]
    exam:
      lungs: ["{Nearly clear|Almost clear}, with a rare crackle at the <side> base", "Good air movement {to both bases|throughout}, no dullness"]
    assessment:
      read: ["Pneumonia, {clinically resolved|resolving as expected}. Discharge summary {reviewed|read}", "{Good|Satisfactory} recovery from lobar pneumonia. Fatigue {commonly|often} {trails|outlasts} the infection by weeks"]
    plan:
      next: ["No more antibiotics. {Film|Repeat imaging} if the cough {outlasts|goes beyond} six weeks"]
---
id: pyelonephritis_admission
source: Model-written, after the IDSA guidance on urinary infection; not checked against it
condition: pyelonephritis
who: {age: [18, 88], sex: F, weight: 0.8, not_with: [pregnancy]}
days: 7
systems: [general, abdomen, urinary]
details:
  side: [left, right]
  germ: [E. coli, E. coli, E. coli, Klebsiella pneumoniae, Proteus mirabilis]
physiology: {temperature: [38.6, 39.6], pulse: [104, 120], wbc: [13, 19], urine_wbc: [50, 100], urine_rbc: [4, 15]}
contacts:
  - kind: emergency_note
    tests: [cbc, bmp, urinalysis, lactate]
    give:
      - "acetaminophen 1000 mg PO once"
      - ["ceftriaxone 1 g IV daily", "ciprofloxacin 400 mg IV q12h", "piperacillin_tazobactam 3.375 g IV q6h"]
    reason:
      why: ["Fever and <side> flank pain", "Back pain, {vomiting|fever and vomiting}"]
    history:
      onset:
        - "{Burning|Dysuria} and frequency for <3..6> days, which she tried to {flush out|treat} with <cranberry juice|extra water>. Since {last night|yesterday}, <side> flank pain and {rigors|teeth-chattering chills}"
        - "{Blamed|She blamed} a <side>-sided backache on <lifting boxes|yard work|a bad mattress> until the fever {started|came}. Urine has been {cloudy|cloudy and foul} for <2..4> days"
      vomiting: ["{Vomited|Threw up} <3..6> times and {cannot keep|is not keeping} water down", "{Too nauseated|Too sick} to drink; last {emesis|vomited} in the <car|waiting room>"]
      negatives: ["Pain is {steady|constant}, not colicky. {No|Denies} vaginal discharge"]
    exam:
      general: ["{Flushed|Hot to touch}, {curled on her side|huddled under blankets}"]
      abdomen: ["{Marked|Exquisite} <side> costovertebral angle tenderness; {mild|some} suprapubic tenderness {without|and no} guarding"]
    course:
      care: ["Urine and blood {cultured|cultures sent}, <1|2> L crystalloid {given|infused}. {Failed|Vomited after} an oral challenge", "Cultures {collected|obtained}, then antibiotics and fluids. Shook with chills {again|a second time} in the department"]
      hcg: ["[age ..50] Urine hCG negative"]
    assessment:
      read: ["{Acute pyelonephritis|Pyelonephritis}, {unable to take|not tolerating} pills. {Imaged|CT obtained} because an infected, blocked kidney {would need drainage tonight|cannot wait}", "{Upper tract infection|Kidney infection} with vomiting and {dehydration|volume loss}. {Would fail|Not a candidate for} oral therapy tonight"]
    plan:
      admit: ["{Admit|To the floor} for IV antibiotics and fluids"]
  - kind: imaging_report
    procedure: abdominal_ct
    indication: {asks: [pyelonephritis, hydronephrosis, obstructing_stone, abscess, kidney_stone, ureteral_stone], signs: [fever, flank_pain], also: [abdominal_pain, vomiting, mild_nausea, chills, guarding, loss_of_appetite, leukocytosis, tachycardia, perforation, back_pain, urinary_symptoms, hematuria, urinary_tract_infection, acute_kidney_injury, acute_cystitis, sepsis, dehydration]}
    reason:
      why: ["Fever, <side> flank pain; {rule out|evaluate for} obstruction"]
    technique:
      method: ["{Helical|Axial} CT of the abdomen and pelvis {with|after} IV contrast{, nephrographic phase|, with coronal reformats}"]
    findings:
      kidney: ["{Striated|Patchy} nephrogram on the <side> with perinephric {stranding|fat stranding}", "{Wedge-shaped|Ill-defined} hypoenhancement in the <upper|lower> pole of the <side> kidney, which is {mildly swollen|edematous}"]
      drainage: ["No hydronephrosis, ureteral calculus or {rim-enhancing|drainable} collection"]
      bladder?: ["Bladder wall {mildly|slightly} thickened"]
      bowel: ["Bowel {is not dilated|normal in caliber}; no free air"]
    impression:
      read: ["{Findings of acute|Acute} <side> pyelonephritis {without|with no} abscess or obstruction"]
  - kind: admission_note
    history:
      story: ["{Lower urinary|Bladder} symptoms for several days, {then|followed by} fever, <side> flank pain and vomiting. {Has kept nothing down|No real intake} since <yesterday's lunch|last night's supper>", "{Describes|Reports} a {deep|heavy} ache under the <side> ribs in back, <7..9>/10, {jarred by|worse with} every bump on the ride here"]
      now: ["{A little|Somewhat} better after fluids, still {queasy|nauseated}", "{Exhausted|Worn out} and {asks|wants} mainly to be left to sleep"]
      risk: ["No catheter {at home|use}; {feels|believes} she empties {fully|completely}"]
    exam:
      general: ["{Uncomfortable|Ill} but {mentating well|clear-headed}, lips dry"]
      abdomen: ["{Winces|Jumps} with light percussion of the <side> flank. Belly soft"]
    assessment:
      read: ["<side> pyelonephritis, {unobstructed|no obstruction} on CT. {Perfusing well|No sign of shock}", "{Ascending|Febrile} urinary infection involving the <side> kidney. {Enteric gram-negatives|Coliforms} most likely; {nothing to drain|no drainage needed}"]
    plan:
      drug: ["<drug> {pending|until we have} sensitivities"]
      fluids: ["{LR|Lactated Ringer's} at <100|125> mL/h until {drinking|she can drink}; antiemetic as needed"]
      other: ["Bladder scan {once|after next void}. Full code"]
  - kind: ward_note
    repeat: 2
    course:
      fever: ["Rigors {lasting|for} <10|15|20> min, then {drenching sweat|diaphoretic}. {MD|Provider} aware", "{Feels|C/o feeling} hot and cold by turns; cool cloth {to forehead|given}", "{Dozing|Sleeping} between checks, {lights off|room dark} at her request", "Flank pain <5..8>/10, {eased by|better with} a warm pack", "{Face flushed|Cheeks red}, {headache|head aching} with the fever; extra blankets {removed|taken off}"]
      output: ["Voided <200|250|350> mL {cloudy|hazy} amber urine, {burning|stings} at the end", "Up to {BR|bathroom} <3..6> times with {standby assist|the IV pole}", "PVR <10..60> mL by {scanner|bladder scan}", "Hat in toilet for {strict I&O|measuring}; urine {concentrated|dark}"]
      intake: ["Emesis x1, {small|about 100 mL}; ice chips {only|since}", "{Managed|Took} a few {bites|spoonfuls} of <gelatin|broth|applesauce>", "{Refused|Declined} tray, says the smell {turns her stomach|is too much}", "Nausea {eased|better} after PRN, {sipping|working on} <ginger ale|ice water|tea>"]
  - kind: progress_note
    after: 1
    repeat: [2, 3]
    tests: [cbc, bmp]
    history:
      night:
        poor: ["Chills {again|once more} around <1|3|5> AM. Flank {no better|still throbbing}", "Nausea {persists|lingers}, {sips only|not eating}", "{Worried|Concerned} that the antibiotic is not working", "{Headache and body aches|Aches all over} whenever the fever {climbs|comes back}"]
        good: ["First {decent|good} night. Flank is {down to a dull ache|just sore}", "{Kept down|Ate} <oatmeal|toast and eggs|soup>; burning {gone|has stopped}", "No chills {overnight|since yesterday}, {wants|asking for} a shower", "{Lay|Slept} on the sore side {for the first time|without noticing}"]
      urine?: ["Voiding {often|all night} on the IV fluids", "No {visible|gross} blood in the urine"]
    exam:
      abdomen:
        poor: ["<side> costovertebral angle {still quite|remains} tender", "Tender <side> flank, no {rebound|peritoneal signs}", "{Flinches|Pulls away} at the <side> costovertebral angle; bladder not {distended|palpable}"]
        good: ["{Minimal|Only slight} costovertebral angle tenderness", "{Soft|Abdomen soft}; {tolerates|allows} percussion of the flank", "{Sitting up|Upright in bed}, flank {barely|only faintly} sore"]
    assessment:
      status:
        poor: ["Pyelonephritis. Fever for 48 to 72 hours is {expected|usual} even on the right drug", "{Still symptomatic|Not yet better}, hemodynamics {holding|stable}", "{Early|Still early} in treatment; no {sign|evidence} of {deterioration|evolving shock}"]
        good: ["Pyelonephritis, {improving|responding}", "{Good|Steady} response to <drug>", "Fever curve {flattening|coming down} and intake {picking up|adequate}"]
      culture:
        poor: ["Urine culture {in process|pending}", "Awaiting {the culture|speciation}"]
        good: ["Urine {grew|with} <germ>; blood cultures {negative|no growth}", "<germ> in the urine, {susceptible to|covered by} current therapy"]
    plan:
      today:
        poor: ["{Continue|Same} <drug> and fluids", "{Re-image|Look for an abscess} if febrile {past|beyond} 72 hours", "Antiemetic {before|ahead of} meals; {reculture|repeat blood cultures} for another rigor"]
        good: ["{Stop|Cap} IV fluids, regular diet", "{Choose|Pick} an oral agent from the sensitivities; home {soon|once eating reliably}"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      day: ["Pain <1..3>/10, {declined|did not want} anything for it", "Walking the {unit|hall} {independently|on her own}", "{Washed|Shampooed} her hair and {says she feels human|is in her own pajamas}", "<friend_name> {brought|dropped off} <a phone charger|magazines|soup>; pt {brighter|more talkative}"]
      fluids: ["Urine {clear yellow|pale and clear}; drank <3..5> cups this shift", "IV {saline locked|capped}, {no nausea|meals staying down}", "{Pitcher refilled|Fresh water} <twice|three times>; voiding {freely|without pain}"]
  - kind: discharge_summary
    after: 1
    prescribe: [["ciprofloxacin 500 mg PO BID for 5 days", "trimethoprim_sulfamethoxazole 1 tablet PO BID for 10 days", "cefpodoxime 200 mg PO BID for 10 days"]]
    history:
      brief: ["{Admitted|Came in} with fever, vomiting and <side> flank pain {after|following} several days of urinary symptoms"]
    course:
      imaging: ["CT {confirmed|showed} pyelonephritis {without|with no} obstruction or abscess"]
      treatment: ["She {defervesced|became afebrile} on IV therapy and {was eating|tolerated meals} before discharge. Urine grew {over 100,000 CFU/mL of|a pure culture of} <germ>, {susceptible|sensitive} to <drug>; blood was sterile", "Fevers {tailed off|subsided} with IV antibiotics and hydration. Culture {yielded|identified} <germ>, and she was {switched|changed} to <drug> once vomiting {stopped|had ceased}"]
    exam:
      abdomen: ["{Well-appearing|Looks well}, {trace|barely any} flank tenderness"]
    assessment:
      final: ["Acute <side> pyelonephritis {due to|from} <germ>"]
    plan:
      next: ["{Home|Discharged home} on <drug>. Final blood cultures {pending|still out}; we will call if they turn"]
    instructions:
      finish: ["Take every {pill|dose} even {once|after} you feel well, and drink enough to keep your urine {pale|light}"]
      back: ["{Return|Come back} if you {cannot keep the pills down|are vomiting} or the fever {returns|comes back}"]
  - kind: phone_note
    after: [1, 3]
    reason:
      why: ["{Discharge|Hospital} follow-up call"]
    history:
      home: ["No fever. Back {aches|twinges} {by evening|when she overdoes it}", "{Better each day|Improving}, {mostly|just} tired; bruised where the IV was"]
      drug: ["{Taking|On} <drug> {as labeled|on schedule} with <a phone alarm|a note on the fridge> to remind her"]
    plan:
      next: ["{Call|To call} for vaginal itching or watery diarrhea", "{Finish|Complete} the course. {Office visit|Appointment} confirmed, no questions"]
  - kind: office_note
    after: [10, 15]
    reason:
      why: ["{Follow-up|Recheck} after kidney infection"]
    history:
      recovery: ["{Finished|Done with} the antibiotic. No {dysuria|burning}, urgency or flank pain", "{Back to|Has resumed} her routine, {though|but} energy took {a good week|longer than she expected}"]
      question?: ["{Wishes|Says she wishes} she had not {tried to wait|waited} it out at home"]
    exam:
      abdomen: ["No costovertebral or suprapubic tenderness", "Flanks {nontender|not tender} to percussion"]
    assessment:
      read: ["Pyelonephritis, {resolved|cured clinically}. No test of cure {needed|indicated} without symptoms", "{Fully|Completely} recovered. With no blockage on CT, {urology is not needed|no referral} for a single episode"]
    plan:
      next: ["{Same-day|Prompt} urine culture if burning {starts up|comes back}", "{Keep up|Maintain} fluids and {avoid holding urine|void regularly}"]
---
id: cellulitis_admission
source: Model-written, after the 2014 IDSA guideline on skin infection; not checked against it
condition: cellulitis
who: {age: [35, 92], weight: 0.7, not_with: [pregnancy]}
days: 8
systems: [general, skin, extremities]
details:
  side: [left, right]
  entry: [a scrape from the dishwasher door, a scratched mosquito bite, a blister from new shoes, a thorn scratch, a cracked heel, a nick from a shopping cart]
physiology: {temperature: [38.2, 39.0], pulse: [98, 112], wbc: [12.5, 17], crp: [70, 160]}
contacts:
  - kind: emergency_note
    tests: [cbc, bmp, crp]
    give: [["cefazolin 2 g IV q8h", "ceftriaxone 2 g IV daily", "clindamycin 600 mg IV q8h", "vancomycin 1250 mg IV q12h"]]
    reason:
      why: ["Red, {swollen|painful} <side> leg", "Leg {redness|infection}, fever"]
    history:
      onset:
        - "{Started with|Began as} <entry> on the <side> side. A {palm-sized|small} red patch yesterday has {climbed|spread} {most of the way to the knee|up the shin} today"
        - "{Felt flu-like|Had chills} last night, then {woke to|found} a hot, tight <side> lower leg. {Recalls|Mentions} <entry> <4..8> days ago"
      walking: ["{Throbs|Pounds} when <he> {stands|puts it down}; {could not get|cannot fit} a shoe on"]
      negatives: ["No {animal bite|bite from an animal}, and no lake or {seawater|salt water} exposure"]
    exam:
      general: ["{Feverish|Warm and flushed}, {nontoxic|not toxic}", "{Shivering|Chilled} under a blanket, {conversant|answers appropriately}"]
      skin: ["{Confluent|Bright} erythema, <16..26> cm long, over the <side> {shin and calf|lower leg}, hot and tender. No {fluctuance|pus}, bullae or crepitus"]
      nodes?: ["{Faint streak|Lymphangitic streak} up the inner thigh with a tender groin node"]
    course:
      marked: ["{Border|Edge} {outlined|marked} in ink and timed. It had {crossed|moved past} the line by <1..3> cm on recheck"]
    assessment:
      read: ["Nonpurulent cellulitis, {spreading quickly|advancing}, with fever. Pain is {in proportion|proportionate} and compartments soft, so {necrotizing infection is unlikely|I doubt fasciitis}", "{Extensive|Fast-moving} leg cellulitis with systemic {signs|symptoms}; {too much|too far along} for pills and a recheck"]
    plan:
      admit: ["{Admit|Hospitalist to admit} for IV therapy"]
  - kind: imaging_report
    procedure: leg_ultrasound
    indication: {asks: [abscess, deep_vein_thrombosis], signs: [redness], also: [cellulitis, swelling, leg_pain, fever, chills, leukocytosis, tachycardia, skin_ulcer, injury, inability_to_bear_weight, necrotizing_infection, foreign_body, sepsis, venous_thromboembolism, superficial_vein_clot, popliteal_cyst]}
    reason:
      why: ["<side> calf swelling and {redness|erythema}"]
    technique:
      method: ["{Targeted|Focused} grayscale and color {imaging|sonography} of the {soft tissues|area of concern}"]
    findings:
      tissue: ["{Cobblestone|Reticular} edema of the subcutaneous fat with {increased flow|hyperemia}", "Skin and subcutaneous {thickening|swelling}, up to <9..18> mm deep"]
      fluid: ["No {loculated|drainable} fluid, gas or foreign body"]
    impression:
      read: ["{Changes of|Compatible with} cellulitis. No abscess"]
  - kind: admission_note
    history:
      story: ["{One to two days|Under two days} of {spreading|advancing} redness of the <side> leg with {chills|fever}; likely portal is <entry>", "Had been {dabbing|treating} <entry> with <peroxide|drugstore ointment|witch hazel>. {Came in|Decided to come} when the redness {doubled|raced upward} in a day"]
      pain: ["{Describes it as|Feels like} a bad sunburn, <5..7>/10, {better|less} with the leg up", "{Burning|Tight, stretched} feeling, {worst|most intense} in the first steps out of bed"]
      joint: ["Ankle and knee {move freely|do not hurt to move}"]
    exam:
      skin: ["{Warm|Hot}, {shiny|tense} erythema with an indistinct edge; small {scab|crust} distally", "{Orange-peel|Peau d'orange} texture over the shin, {blanching|tender} redness {nearly circumferential|wrapping to the calf}"]
      extremities: ["<side> calf <2..4> cm larger than the other. Foot {warm|well perfused}, sensation {unchanged|at baseline}"]
      webs?: ["{Maceration|Scaling} in the fourth web space"]
    assessment:
      read: ["Cellulitis of the <side> leg, {most likely|presumably} streptococcal. {One-sided and febrile|Unilateral with fever}, so not stasis change", "Skin and soft tissue infection {entering through|from} <entry>. No pus, so {strep|streptococcus} is the {main target|likely organism}"]
    plan:
      drug: ["{Continue|IV} <drug>; {follow|track} the inked margin"]
      elevate: ["Leg above {heart level|the heart} on <2|3> pillows"]
      surgery: ["{Surgery to see|Call surgery} urgently for {blistering|dusky skin} or pain out of proportion"]
  - kind: ward_note
    repeat: 2
    course:
      leg: ["Redness {at|just over} the marked line <medially|behind the calf|near the knee>; {re-marked|new line drawn} and timed", "Leg {hot|warm} and tight, {no weeping|skin not draining}. Pedal pulse {palpable|present}", "{Photo|Picture} of the leg {taken|added} for the chart", "{Cannot stand|Dislikes} the sheet touching it; {bed cradle placed|linens tented}", "Calf {measured|circumference} <37..44> cm at the pen mark, {toes warm|cap refill brisk}"]
      position: ["{Found|Sitting} with leg dangling, {reminded|re-educated} to elevate", "{Elevated|Propped} on pillows {all|most of the} shift, heel floated", "{Hops|Limps} to the bathroom with <a walker|one assist>", "Foot of bed {raised|gatched}; {slides|keeps sliding} off the pillows when asleep"]
      pain: ["Pain <5..7>/10, down to <2..4> after {PRN|medication}", "{Cool compress|Cool damp towel} {helped|gave some relief}", "IV {dose|antibiotic} {infused|hung} on time, site {benign|without redness}", "{Declined|Refused} pain med, {says it is bearable|comfortable} as long as <he> lies still"]
  - kind: progress_note
    after: 1
    repeat: [2, 4]
    tests: [cbc]
    history:
      night:
        poor: ["Thinks it looks {angrier|redder} today", "{Throbbing|The ache} kept <him> {awake|up}; chills {less|milder}", "{Rush|Surge} of pain {whenever|each time} the foot goes down", "{Groin gland|The node in the groin} is {sore|tender}; no new areas of pain"]
        good: ["{Less tight|Looser}; can {see|make out} <his> ankle bone again", "{Itches|Itching} more than it hurts", "{Walked|Got} to the <bathroom|window|hall> {without limping|on it comfortably}", "{Compared|Showed me} phone photos from admission and {is encouraged|can see the difference}"]
      other?: ["Appetite {fair|so-so}, no diarrhea", "{Bored|Restless}; back {stiff|sore} from lying with the leg up"]
    exam:
      skin:
        poor: ["Erythema {at|about 1 cm beyond} the line, {still hot|deep red}; no bullae", "{Unchanged|Same} extent, {tender|indurated} without fluctuance", "{Scattered|A few} petechiae within the red area, {no|without} crepitus or anesthesia"]
        good: ["{Receded|Pulled back} <2..6> cm from the ink, {fine wrinkling|skin wrinkling}", "{Fading|Dulling} to {pink-brown|a dusky pink}, much less warm", "{Patchy|Islands of} clearing {from the top down|proximally}, calf {supple|softer}"]
    assessment:
      status:
        poor: ["Cellulitis. It often looks worse {before it looks better|for the first day or two}; no sign of deep infection", "{Little|Not much} local change {yet|so far}, {not surprising|as expected} this early", "{Systemically|Overall} a little better though the leg {lags|is not}; this is {inflammation|toxin effect} rather than failure"]
        good: ["Cellulitis, {receding|improving} on <drug>", "{Clear|Definite} response, {edema lagging|swelling slower to go}", "Infection {controlled|under control}, {nearing|close to} oral step-down"]
    plan:
      today:
        poor: ["No change {in|of} antibiotic. {Strict|Better} elevation", "{Recheck|Look again} this afternoon; {repeat ultrasound|rescan} if a soft spot forms", "{Re-mark|Redraw} the border; {broaden|add coverage} only if {fever and spread continue|it is still advancing} tomorrow"]
        good: ["{Step down to|Switch to} pills at discharge", "{Light|Gentle} elastic wrap {when up|for walking}", "{Moisturize|Emollient to} peeling skin, {increase|more} walking"]
  - kind: social_work_note
    chance: 0.4
    reason:
      why: ["Discharge {planning|needs}"]
    history:
      home: ["{Worried|Concerned} about <stairs to the bedroom|getting groceries|laundry in the basement> while keeping the leg up", "{Anxious|Fretting} about who is feeding <pet_name>; a neighbor {has a key|is covering}"]
      cost: ["Asked what the stay will cost under <insurer>; {referred to|gave the number for} the financial counselor"]
    assessment:
      read: ["{Adequate|Enough} informal support, no skilled need"]
    plan:
      next: ["Home {with a friend driving|by private car}. {List of|Handout on} grocery delivery options {given|left at bedside}"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      leg: ["Redness well {inside|within} the markings", "Leg {cooler|less warm}, {flaking|peeling} at the shin; lotion applied", "Calf {softer|less swollen}, sock {fits|goes on} again", "{Denies|No} pain at rest, <1..3>/10 {walking|on standing}"]
      teaching: ["{Taught|Showed <him> how} to check the border daily; {teach-back correct|repeated it back}", "{Independent|Up ad lib} in room, {elevating|puts leg up} without reminders", "IV {resited|moved} to the <left|right> hand after it {leaked|became tender}", "{Wrap|Elastic bandage} applied toes to knee; pt {did it back correctly|practiced it}"]
  - kind: discharge_summary
    after: 1
    prescribe: [["cephalexin 500 mg PO QID for 5 days", "clindamycin 300 mg PO QID for 5 days", "amoxicillin_clavulanate 875 mg PO BID for 5 days"]]
    history:
      brief: ["Fever and {rapidly spreading|advancing} redness of the <side> leg {after|following} <entry>"]
    course:
      treatment: ["Ultrasound {showed|found} no collection. With IV antibiotics and elevation the erythema {stalled, then receded|began to retreat}, and fever {resolved|did not recur}. No {drainage|procedure} was needed", "Redness {crept|extended} a little {on the first night|at first}, then {faded|regressed} on parenteral therapy. {Nothing to drain|No abscess} on ultrasound. {Walking|Bearing weight} comfortably by discharge"]
    exam:
      skin: ["{Faint|Dull} pink patch, <6..12> cm, {barely|minimally} warm"]
    assessment:
      final: ["Nonpurulent cellulitis, <side> lower leg, {improving|much improved}"]
    plan:
      next: ["<drug> to {finish|complete} the course; {leg|skin} check with <pcp>"]
    instructions:
      care: ["Put the leg up {whenever you sit|several times a day}. {Peeling|Flaking} and some discoloration are part of healing", "Wash the leg {gently|with mild soap}, pat it dry, and take a photo each {morning|day} to compare"]
      back: ["{Come back|Return} for fever, blisters or redness {past|outside} the pen line"]
  - kind: portal_message
    by: primary_care
    after: [2, 3]
    chance: 0.6
    message:
      question: ["My leg is {still|kind of} puffy by {supper|evening} and the skin is peeling like a sunburn. {Is that normal|Should I worry}?", "It {turns|goes} purple when I stand {in the shower|up} but fades when I lie down. No fever. {Is this OK|Do I need to come in}?", "The leg itches {like crazy|terribly} now, {mostly|especially} at night. The red part is smaller. {Can I put lotion on it|Is that a bad sign}?"]
    reply:
      answer: ["That is {typical|expected} {at this stage|while it heals}. Keep elevating and finish the <drug>. Call if it {gets hot again|starts to spread}"]
  - kind: office_note
    after: [6, 10]
    reason:
      why: ["{Leg check|Recheck leg} after admission"]
    history:
      recovery: ["Antibiotic {finished|completed}. Back in {regular|<his> own} shoes, {slight|some} swelling late in the day", "No pain or fever; {asks|wonders} if the {stain|dark patch} is permanent"]
    exam:
      skin: ["{Tan|Brownish} discoloration and fine scale on the <side> shin, {cool|not warm} and nontender", "Original break in the skin {healed|closed}. {Trace|Slight} pitting at the <side> ankle, no {erythema|redness}"]
    assessment:
      read: ["Cellulitis {resolved|has cleared}. The color is postinflammatory and {will fade|should fade} over months", "{Cured|Infection gone}. Lymphatics {recover slowly|take time}, hence the {leftover|lingering} puffiness"]
    plan:
      prevent: ["{Moisturize|Lotion} daily, dry between the toes, {wash and cover|clean} any break in the skin", "{Light|Knee-high} support sock for a few weeks; {be seen|call} the same day if it {flares|reddens} again"]
---
id: diverticulitis_admission
source: Model-written, after the AGA guidance on diverticulitis; not checked against it
condition: diverticulitis
who: {age: [42, 90], weight: 0.7, not_with: [pregnancy, crohns_disease, ulcerative_colitis]}
days: 8
systems: [general, abdomen]
details:
  pain_days: "2..4"
  blamed: [popcorn, a bag of almonds, corn on the cob, a big barbecue dinner, strawberries]
physiology: {temperature: [38.0, 38.8], pulse: [94, 108], wbc: [13, 17.5], crp: [90, 190]}
contacts:
  - kind: emergency_note
    tests: [cbc, cmp, crp, urinalysis]
    give:
      - ["morphine 4 mg IV once", "hydromorphone 0.5 mg IV once"]
      - "metronidazole 500 mg IV q8h"
      - ["ceftriaxone 2 g IV daily", "ciprofloxacin 400 mg IV q12h"]
    reason:
      why: ["{LLQ|Left lower abdominal} pain", "Abdominal pain and fever"]
    history:
      onset: ["<pain_days> days of {steady|constant} left lower quadrant pain, now <7..9>/10 and worse {with walking|when <he> coughs}", "{Took it for|Assumed it was} gas, but over <pain_days> days it has {settled|localized} low on the left and {a waistband|the seat belt} hurts"]
      bowels: ["{Constipated|No real stool} since it began; no {blood|rectal bleeding}", "{Small|A few} loose stools {without|with no} blood or relief"]
      other: ["{Nauseated|Off food}, with chills {today|this morning}"]
    exam:
      general: ["{Lying still|Holding <his> left side}, uncomfortable"]
      abdomen: ["{Focal|Marked} LLQ tenderness with voluntary guarding; {the rest is|elsewhere} soft"]
    course:
      care: ["Pain {eased|improved} after IV analgesia and a liter of fluid. CT {reviewed|discussed} with {radiology|the radiologist}", "{Serial exams|Re-examined twice}, tenderness {still|remains} confined to the left. Antibiotics {begun|hung} once the scan was read"]
    assessment:
      read: ["Sigmoid diverticulitis with a {contained|walled-off} microperforation. No {diffuse|generalized} peritonitis", "CT-proven diverticulitis with {specks|flecks} of gas outside the wall. {Febrile and guarding|Given that and the fever}, not one to send home"]
    plan:
      admit: ["{Admit to medicine|Medicine admission}, surgery to {consult|follow}"]
  - kind: imaging_report
    procedure: abdominal_ct
    indication: {asks: [diverticulitis], signs: [abdominal_pain], also: [vomiting, mild_nausea, fever, chills, guarding, loss_of_appetite, leukocytosis, tachycardia, perforation, abscess, altered_bowel_habit, cough_symptom, abdominal_distension, bowel_obstruction, fistula, ileitis, mass, colon_cancer, appendicitis, kidney_stone, ureteral_stone, obstructing_stone, ovarian_cyst, sepsis]}
    reason:
      why: ["{LLQ|Left lower quadrant} pain, {fever|leukocytosis}"]
    technique:
      method: ["CT abdomen and pelvis with <80|90|100> mL of IV contrast; {multiplanar|coronal and sagittal} reformats"]
    findings:
      colon: ["A(n) <5..9> cm segment of <proximal|mid> sigmoid is thick-walled, with {stranding|inflamed fat} {centered on|around} a diverticulum"]
      gas: ["{Two or three|A few} {locules|bubbles} of extraluminal gas {hug|lie beside} the wall. No distant free air"]
      fluid: ["{Trace|A little} pelvic fluid, no {organized|drainable} collection"]
      other?: ["No upstream {dilation|obstruction}", "No gas in the bladder to suggest a fistula"]
    impression:
      read: ["Acute sigmoid diverticulitis with {contained microperforation|a few pericolic gas bubbles}; no abscess"]
  - kind: admission_note
    history:
      story: ["{Progressive|Worsening} left lower abdominal pain for <pain_days> days with fever. {Blames|Is sure it was} <blamed>", "Tried <a heating pad|peppermint tea|lying on the other side> for <pain_days> days {before giving in|without relief}. Last {meal|solid food} was yesterday"]
      urine: ["{No|Denies} air or debris in the urine"]
      flatus: ["{Still passing|Passing} gas, has not vomited"]
    exam:
      abdomen: ["{Mildly|Slightly} distended, {quiet|hypoactive}, tender {over the sigmoid|in the left iliac fossa} without rigidity"]
    assessment:
      read: ["Diverticulitis with pericolic gas, {which usually settles|likely to settle} without an operation", "Sigmoid diverticulitis, {locally perforated but sealed|with a sealed leak}. {Watching|Will watch} for abscess over the next few days"]
    plan:
      drug: ["<drug> {with|plus} anaerobic coverage"]
      diet: ["{Sips and chips|Bowel rest} tonight, {maintenance|IV} fluids"]
      watch: ["Serial {abdominal exams|exams}. Full code"]
  - kind: consult_note
    by: general_surgery
    reason:
      why: ["Diverticulitis with {extraluminal gas|microperforation}"]
    history:
      story: ["{Asked to see|Consulted} for CT findings. Pain has stayed in one place and is {no worse|a bit better} since arrival"]
      fear?: ["{Main|Chief} fear is {waking up with a bag|a colostomy}"]
    exam:
      abdomen: ["{Localized|Focal} tenderness {about a hand's breadth across|in the LLQ only}, no {percussion tenderness|rebound} elsewhere"]
    assessment:
      read: ["Images {personally |}reviewed. Nothing to drain and no {indication|reason} to operate", "Hinchey Ia. {Most|The large majority} of these {resolve|get better} with antibiotics, and I expect <he> will"]
    plan:
      next: ["{Agree with|Continue} antibiotics. {Spreading peritonitis|Diffuse tenderness} would mean sigmoid resection, which <he> understands"]
  - kind: ward_note
    repeat: 2
    course:
      pain: ["LLQ pain <5..8>/10, {guards|holds} abdomen when {turning|getting up}", "{Cramping|Cramps} in waves; {PRN|analgesic} given with {fair|good} effect", "{Most comfortable|Resting} with knees {bent|drawn up}", "Abd tender, {not rigid|soft}; {no change from|same as} report", "{Warm blanket|Warm pack} to lower abdomen, {dozing|asleep} at recheck"]
      gut: ["{Ice chips|Sips} only. Mouth swabs and lip balm {given|at bedside}", "Bowel sounds {hypoactive|faint}, no BM", "{C/o|Reports} a metallic taste, no emesis", "{Passing|Passed} a little gas; {queasy|nauseated} when {antibiotic is running|first sitting up}"]
      safety?: ["{SCDs|Compression sleeves} on while in bed", "Fluids {running|infusing} at <75|100|125> mL/h"]
  - kind: progress_note
    after: 1
    repeat: [2, 4]
    tests: [cbc]
    history:
      pain:
        poor: ["Pain {still|about} <5..7>/10, same spot", "{Needed|Asked for} pain medicine <twice|three times> overnight", "{Bloated|Feels full}, no interest in food", "{Pressure|A pulling pain} low on the left when the bladder {fills|empties}"]
        good: ["{Sore|Tender} only {if pressed|when <he> twists}", "{Hungry|Wants real food}; {tired of|done with} <broth|gelatin>", "No pain medicine {since yesterday|overnight}", "{Rolled over|Got out of bed} {without thinking about it|without bracing}"]
      bowels:
        poor: ["{Some|A little} flatus, no stool", "No BM{| yet}; no vomiting", "{Urge|Feels the need} to go but {only mucus|nothing comes}"]
        good: ["{Soft|Small formed} stool this morning, no blood", "Bowels {moved|have moved}, {plenty of|passing} gas"]
    exam:
      abdomen:
        poor: ["LLQ tenderness {unchanged|persists}, not spreading", "{Guards|Some guarding} on the left, right side {soft|benign}", "{Fullness|Vague fullness} and tenderness over the sigmoid, {sparse|few} bowel sounds"]
        good: ["Soft, {mild|slight} tenderness to deep palpation", "{Nondistended|Flat}, active bowel sounds, no guarding"]
    assessment:
      status:
        poor: ["Diverticulitis, {stable|holding} but not yet better", "Still {contained|localized} by exam", "{No worse|Not deteriorating}, which {at this point|this early} is acceptable"]
        good: ["Diverticulitis, {cooling off|settling}", "{Responding to|Improving with} nonoperative care"]
    plan:
      today:
        poor: ["Clears {as tolerated|at most}; continue <drug>", "{Repeat CT|Rescan} for abscess if no {progress|better} by day 5"]
        good: ["Advance to {low-fiber|soft, low-residue} diet", "{Stop|Off} IV fluids; home {when|once} solids {stay down|are tolerated}", "{Change|Convert} to oral antibiotics at discharge; {walk|ambulate} after meals"]
  - kind: nutrition_note
    chance: 0.6
    reason:
      why: ["Diet {teaching|education} before discharge"]
    history:
      usual: ["Usual {intake|diet} has {roughly|about} <9..15> g of fiber a day. {Afraid|Scared} to eat <blamed> again"]
    course:
      taught: ["{Explained|Taught} two phases: white rice, eggs and canned fruit {for now|while healing}, then {adding back|building up} beans, oats and vegetables. Nuts and seeds {need not be avoided|are not to blame}"]
    assessment:
      read: ["{Engaged|Receptive}, {named|listed} <3|4> suitable meals"]
    plan:
      goal: ["Add 5 g of fiber a week {toward|up to} <25|30> g, with {water|fluids} to match"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      diet: ["{Tolerated|Ate} <mashed potatoes|scrambled eggs|cream of wheat> {without|with no} cramping", "Finished <50|75>% of tray, {denies|no} nausea", "{Drinking|Taking fluids} well, IV {locked|capped}", "{Hesitant|Afraid} to eat at first, then {finished|managed} <noodles|a turkey sandwich|pudding>"]
      activity: ["<2..5> laps of the unit", "BM x1, {soft|loose} brown", "{Up in chair|Sitting up} with <a crossword|a paperback|a tablet> most of shift", "{Showered|Bathed} with IV covered, pain <1..3>/10"]
  - kind: discharge_summary
    after: 1
    prescribe:
      - "metronidazole 500 mg PO TID for 6 days"
      - ["ciprofloxacin 500 mg PO BID for 6 days", "cefpodoxime 200 mg PO BID for 6 days", "trimethoprim_sulfamethoxazole 1 tablet PO BID for 6 days"]
    history:
      brief: ["<pain_days> days of LLQ pain and fever; CT {showed|demonstrated} sigmoid diverticulitis with {contained|a little pericolic} gas"]
    course:
      treatment: ["{Managed|Treated} with bowel rest and IV antibiotics. Surgery {followed|consulted} and {advised against|saw no need for} an operation. Diet was advanced {stepwise|slowly} as {tenderness faded|pain settled}", "Pain and fever {subsided|came down} on IV therapy, {without|with no} need for drainage or resection. {Eating|Tolerating} soft food and moving <his> bowels {at|by} discharge"]
    exam:
      abdomen: ["Soft, with {minimal|trace} LLQ tenderness"]
    assessment:
      final: ["Acute sigmoid diverticulitis with microperforation, {improved|treated medically}"]
    plan:
      next: ["{Complete|Finish} oral antibiotics. PCP to {review|decide} whether the colon needs to be looked at once {healed|this has settled}"]
    instructions:
      diet: ["{Stay with|Eat} low-fiber foods for {about two|two} weeks. No alcohol {while on|with} these antibiotics"]
      back: ["{Return|Come back} at once for a hard belly, fever or {worsening|spreading} pain"]
  - kind: phone_note
    after: [1, 3]
    history:
      home: ["{Reached at home|Post-discharge call}. Pain <1..3>/10, {eating|managing} small meals, bowels moving", "{Called|Checked in} after discharge. Everything tastes {like pennies|of metal}, but no fever and {little|hardly any} pain"]
    plan:
      next: ["{Advised|Suggested} taking the pills with food and {finishing|seeing out} the course", "{Stay on|Continue} soft foods; {ED|go in} for fever or a return of the pain"]
  - kind: office_note
    after: [10, 16]
    reason:
      why: ["{Follow-up of|Recheck after} diverticulitis"]
    history:
      recovery: ["{An occasional|A rare} twinge on the left {before a stool|with gas}, otherwise {well|back to normal}", "Pain {gone|resolved}. {Nervous about|Wary of} every gurgle and still eating {blandly|mostly white food}"]
    exam:
      abdomen: ["{Soft and nontender|Nontender}, no LLQ {mass|fullness}", "{No tenderness|Nothing tender} even on deep pressure over the sigmoid"]
    assessment:
      read: ["Diverticulitis, resolved. {About|Roughly} one in five {have|get} another attack; elective surgery {not advised|is not warranted} now", "{Settled|Healed} clinically. {Reassured <him>|Explained} that <blamed> {did not cause it|was a coincidence}"]
    plan:
      fiber: ["{Start|Begin} {working fiber back in|raising fiber} slowly, and {stay active|walk daily}. {Call|Be seen} early if the same pain returns"]
---
id: pancreatitis_admission
source: Model-written, after the ACG guideline on acute pancreatitis; not checked against it
condition: acute_pancreatitis
who: {age: [28, 82], weight: 0.3, once: true, not_with: [pregnancy, cholecystectomy, heart_failure, glp_1_agonist, dpp_4_inhibitor, azathioprine, divalproex, alcohol_use_disorder]}
days: 8
systems: [general, abdomen]
details:
  hours: "6..14"
  meal: [a fish fry, a steak dinner, pizza, an ordinary supper, a potluck]
physiology: {pulse: [100, 114], lipase: [900, 2800], wbc: [11.5, 15]}
contacts:
  - kind: emergency_note
    tests: [cbc, cmp, lipase, troponin]
    give: [["ondansetron 4 mg IV once", "prochlorperazine 10 mg IV once"], ["hydromorphone 0.5 mg IV q4h PRN", "morphine 4 mg IV q4h PRN"]]
    reason:
      why: ["{Epigastric|Upper abdominal} pain, vomiting"]
    history:
      onset: ["<hours> hours of {boring|severe} epigastric pain {going straight through|radiating} to the back, {beginning|starting} after <meal>", "Pain {came on|built} over half an hour after <meal> and has not let up in <hours> hours. {Like|Feels like} a {belt|band} pulled tight under the ribs"]
      position: ["{Cannot|Unable to} lie flat; {a little|slightly} better {leaning forward|hunched over}", "{Antacids|Chewable antacids} did nothing; {curls up|draws <his> knees up} to get any relief"]
      vomiting: ["{Vomited|Retched} <4..8> times {without relief|and felt no better}, no blood"]
    exam:
      general: ["{Sitting|Rocking} on the edge of the stretcher, {pale and sweaty|in obvious pain}"]
      abdomen: ["{Very|Markedly} tender epigastrium with guarding, no {flank|periumbilical} bruising"]
    course:
      care: ["{Bolused|Given a bolus of} lactated Ringer's. Pain <9|10>/10 down to <4..6> after {two doses|repeat dosing}", "{Fluids|Crystalloid} started early. {Still|Continued} retching until a second round of {medication|antiemetic}"]
    assessment:
      read: ["Acute pancreatitis: {typical|classic} pain and lipase of <result:lipase>", "{Pain and enzymes|History and lipase} {establish|make the diagnosis of} pancreatitis; CT would add {little|nothing} today"]
    plan:
      admit: ["Ultrasound for stones, {then admit|admit to medicine}"]
  - kind: imaging_report
    procedure: abdominal_ultrasound
    indication: {asks: [gallstones, acute_pancreatitis, acute_cholecystitis, biliary_obstruction], signs: [abdominal_pain, vomiting], also: [mild_nausea, fever, chills, guarding, loss_of_appetite, leukocytosis, tachycardia, perforation, abscess, peptic_ulcer, back_pain, chest_pain, aortic_emergency]}
    reason:
      why: ["Pancreatitis, {evaluate for|question} biliary cause"]
    technique:
      method: ["{Right upper quadrant|Limited abdominal} sonogram, {supine and decubitus|grayscale and color}"]
    findings:
      gallbladder: ["Gallbladder {thin-walled|of normal wall thickness}, {without|with no} stones or sludge"]
      duct: ["Common duct <3..5> mm; no intrahepatic {dilation|ductal dilation}"]
      pancreas: ["{Visible|Imaged} pancreas is {swollen and hypoechoic|edematous}; tail {hidden|obscured} by gas", "{Thin rim|Sliver} of fluid {along|anterior to} the pancreatic body"]
    impression:
      read: ["No gallstones or biliary {obstruction|dilation}. Peripancreatic changes {fit|in keeping with} the clinical diagnosis"]
  - kind: admission_note
    tests: [triglycerides]
    history:
      story: ["{Abrupt|Sudden} upper abdominal pain into the back, with {repeated|persistent} vomiting. Others who {shared|ate} the meal are {fine|well}", "{Calls it|Says it is} the worst stomach pain <he> has {had|known}. {Waited|Held out} <hours> hours {hoping it was|thinking it was} food poisoning"]
      cause: ["No {blow to the abdomen|abdominal trauma}, dark urine or pale stools"]
      thirst?: ["{Very|Intensely} thirsty"]
    exam:
      abdomen: ["{Distended|Mildly distended} and quiet, tender across the upper abdomen; no {jaundice|icterus}", "{Tender|Guarded} above the umbilicus, {lower quadrants|below it} soft. No Cullen or Grey Turner sign"]
    assessment:
      read: ["Acute pancreatitis, {predicted mild|no organ failure}. Cause {not evident|unclear} so far, with {a normal duct|no stones} on ultrasound", "{Interstitial|Mild} pancreatitis by bedside criteria, {but|though} the first 48 hours will tell. {No biliary source|Nothing biliary} found"]
    plan:
      fluids: ["{LR|Lactated Ringer's} at <125|150|175> mL/h, {reassess|adjust} by urine output and BUN"]
      pain: ["<drug> for pain. No {role for|indication for} antibiotics"]
      feed: ["{Offer|Start} food as soon as nausea {allows|lifts}"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      pain: ["Pain <7..9>/10 to back, <3..5> after IV {dose|PRN}", "{Sleeping|Dozing} upright {over|against} the bedside table with a pillow", "{Calls|Rings} for pain med {right at|just before} the 4 hour mark; {rouses easily|alert}", "{Warm pack|Heat} to mid back {helps a little|per request}", "{Tearful|Frustrated} about the pain; {stayed|sat} with pt until dose took effect"]
      fluids: ["UOP <300|400|550> mL this shift, {amber|dark yellow}", "LR {infusing|running} per order; fingers {slightly|a bit} puffy", "Strict I&O {kept|maintained}, no {dyspnea|SOB} with fluids", "Pump alarming with elbow bent, {arm board applied|IV retaped}", "{Weighed|Daily weight done} on the standing scale; {ring|watchband} removed for swelling"]
      nausea: ["Dry heaves x<1..3>", "Sips of water {stayed down|tolerated}", "Tray {sent back|untouched}", "Hiccups {on and off|for an hour}", "{Asked|Requested} that the door be shut when the meal cart {passes|comes by}"]
      teaching?: ["IS {encouraged|reinforced}, {shallow|limited} due to pain", "{Explained|Reviewed} why fluids are running so fast"]
  - kind: progress_note
    after: 1
    repeat: [3, 4]
    tests: [bmp, cbc]
    history:
      pain:
        poor: ["Pain {returns|is back} as each dose wears off", "Tried <juice|broth|a cracker> and {regretted it|the pain flared}", "{Bloated|Belly feels tight}, back {aching|still aches}", "{Slept|Dozed} only in the chair; the pain is {a steady|a constant} <6..8>/10"]
        good: ["Pain <2..4>/10, {slept flat|able to lie flat}", "Ate <toast|rice and chicken|oatmeal> {with no flare|and it sat fine}", "{Going|Stretching to} <8..12> hours between doses", "{First|Some} real appetite; {asking about|thinking about} <coffee|a sandwich|what is for lunch>"]
      breathing?: ["No {shortness of breath|dyspnea}", "{Passing|Has passed} gas"]
    exam:
      abdomen:
        poor: ["Epigastrium {still|remains} tender, {sparse|few} bowel sounds", "{Tympanitic|Distended}, tender, no rebound", "{Full|Firm} upper abdomen, {voluntary guarding|guards}; flanks {clear|not discolored}"]
        good: ["{Softer|Soft}, mild epigastric tenderness", "Bowel sounds {back|active}, {guarding gone|no guarding}", "{Allows|Tolerates} deep palpation, no {fullness|mass}"]
    assessment:
      status:
        poor: ["Pancreatitis with {mild|some} ileus; no organ failure", "{Still|Remains} painful, {adequately|well} resuscitated", "Course so far is {that of|typical of} interstitial disease"]
        good: ["Mild pancreatitis, {resolving|settling}", "{Improving|Better} by the measures that {matter|count}: eating and pain", "{Past the worst|Over the peak}; no {clinical hint|sign} of necrosis or a collection"]
    plan:
      today:
        poor: ["{Continue|Keep} fluids, {watching for|checking for} overload", "No {value|point} in trending lipase. CT if {worse|not improving} at 72 hours", "{Sips|Clears} as <he> wishes; {out of bed|up to chair}"]
        good: ["Low-fat solids, {stop|discontinue} IV fluids", "{Wean|Come off} IV analgesia", "{Walk|Ambulate}; home when {eating enough|meals are reliable}", "{Dietary|Diet} teaching; discharge {likely tomorrow|when off IV medication}"]
  - kind: consult_note
    by: gastroenterology
    reason:
      why: ["Pancreatitis {of unclear cause|without an obvious cause}"]
    history:
      story: ["{Much|Considerably} better than on arrival. No {greasy stools|steatorrhea} or biliary-type attacks {beforehand|leading up to this}"]
    exam:
      abdomen: ["{Anicteric|No icterus}; no epigastric {mass|fullness}"]
    assessment:
      read: ["{Idiopathic|Unexplained} for now. {Tiny stones|Microlithiasis} missed by ultrasound {would be my first guess|remains possible}", "{Single|One} mild attack, {source|etiology} unproven. {A fair share|Up to a quarter} are never explained, and most {do not recur|happen once}"]
    plan:
      next: ["No ERCP. {Further|More} imaging can be {weighed|considered} as an outpatient once the swelling is down"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      day: ["Low-fat tray, ate <50|75|100>%", "No IV pain med {needed|requested} this shift", "{Asking|Asked} what <he> can eat at home; {handout|diet sheet} given"]
      activity: ["{Walking|Ambulating} in hall, {upright|no longer hunched}", "Voiding {large amounts|frequently}, swelling in hands {down|gone}", "BM x1, {feels much better|relieved}", "{Lying|Sleeping} flat, {no complaints|comfortable} on rounds"]
  - kind: discharge_summary
    after: 1
    prescribe: ["acetaminophen 650 mg PO q6h PRN for 5 days"]
    history:
      brief: ["Epigastric pain {radiating to the back|and vomiting} with lipase {far above|well over} three times normal"]
    course:
      treatment: ["{Supported|Treated} with IV fluids and analgesia. {There was no|Never developed} organ failure, and <he> {was eating|tolerated} a low-fat diet by discharge", "{Needed|Required} IV opioid for the first days, with a {brief|short-lived} ileus. Food was {reintroduced|restarted} as pain {eased|allowed} and {stayed down|was tolerated}"]
      cause: ["Ultrasound {showed|found} no stones. GI {saw <him>|consulted}, and no cause was {established|identified}"]
    assessment:
      final: ["Mild acute pancreatitis, {idiopathic|cause undetermined}"]
    plan:
      next: ["{Home|Discharge home}; GI clinic in {about a month|4 to 6 weeks}"]
    instructions:
      diet: ["Eat small, low-fat meals for {a few|2 to 3} weeks and {avoid|do not drink} alcohol"]
      back: ["{Return|Come back} for the same pain, fever or yellow {eyes|skin}"]
  - kind: phone_note
    after: [2, 3]
    history:
      home: ["{Discharge|Follow-up} call. {Fills up|Gets full} quickly but no vomiting; {living on|eating} <soup and toast|baked potatoes|rice and turkey>", "{Doing OK|Managing} at home, {dull|mild} ache after meals that {passes|fades} within the hour"]
    plan:
      next: ["{Five or six|Several} small meals a day; GI {appointment|visit} confirmed", "{Keep|Stay} low in fat; {ED|return} if pain {builds|goes to the back} or vomiting starts"]
  - kind: specialist_note
    by: gastroenterology
    after: [26, 38]
    reason:
      why: ["{Follow-up|Clinic visit} after pancreatitis"]
    history:
      recovery: ["Eating normally {again|now}, {even|including} <a burger|some cheese|eggs and bacon>, with no pain", "No {recurrence|further attacks}. {Bothered|Unsettled} that nobody can say why it happened"]
      stools: ["Stools {normal|formed}, not {oily|greasy}"]
    exam:
      abdomen: ["{Benign|Nontender}, no {palpable mass|fullness}"]
    assessment:
      read: ["{Recovered|Full recovery} from a single mild attack. Nothing {suggests|to suggest} a pseudocyst", "{Clinically|Symptomatically} {resolved|well} after unexplained pancreatitis, no sign of {maldigestion|exocrine trouble}"]
    plan:
      next: ["{Discussed|Offered} MRCP or endoscopic ultrasound; <he> {prefers to wait|would like to think it over}. A second attack would {settle the question|make it necessary}"]
      early: ["{Come in|Present} early with any repeat, so that liver tests can be {caught|drawn} during the pain"]
---
id: syncope_admission
source: Model-written, after the 2017 ACC/AHA/HRS syncope guideline; not checked against it
condition: syncope
who: {age: [55, 92], weight: 0.6, once: true, not_with: [heart_disease, anticoagulant]}
days: 4
systems: [heart, neuro]
details:
  place: [in a checkout line, at a crowded reception, in a warm restaurant, at an outdoor market, in line at the post office, at a graduation]
  seconds: [15, 20, 30, 40]
physiology: {systolic: [102, 114], diastolic: [60, 70]}
contacts:
  - kind: emergency_note
    tests: [cbc, bmp, troponin]
    reason:
      why: ["{Passed out|Fainted}", "Syncope, by {EMS|ambulance}"]
    history:
      event: ["{Had been|Was} standing <place> when <he> {went gray|turned pale} and {slumped|crumpled}. A bystander {eased|lowered} <him> down. Out {about|for perhaps} <seconds> seconds", "{Remembers|Recalls} feeling warm <place>, {then|and next} faces looking down at <him>. Witnesses {say|estimate} <seconds> seconds; someone caught <him>"]
      after: ["{Knew where <he> was|Oriented} right away. No {jerking|convulsion}, tongue bite or incontinence", "{Came to|Woke} {clammy|drenched} and nauseated but {lucid|making sense}. Nobody saw {shaking|seizure activity}"]
      cardiac: ["{No|Denies} chest pain or palpitations, and did not {hit|strike} <his> head"]
      ems?: ["Medics {found|report} <him> pale and sitting against a wall, {in sinus rhythm|with a regular rhythm}", "{Tried|Wanted} to refuse transport, then {grayed out|nearly went down} again on getting up"]
    exam:
      heart: ["Regular, no {systolic murmur|outflow murmur}"]
      neuro: ["Alert, {speech clear|fluent}, face symmetric, no drift; scalp atraumatic"]
    course:
      standing: ["{Lightheaded|Woozy} again on standing for orthostatics. {A liter of saline given|Given IV fluid}, {still|and still} unsteady", "{Monitored|On the monitor} <3..5> hours without an event, but {could not|unable to} walk to the bathroom without {dizziness|feeling faint}"]
    assessment:
      read: ["Syncope, {probably|likely} reflex or orthostatic, but the warning was {brief|short} and at <age> {an arrhythmia|a rhythm problem} needs excluding. No {indication|reason} to image the head", "{Witnessed|Brief} faint with a nonfocal exam. {Sounds|Story is} benign; {persistent|ongoing} postural symptoms and age {argue for|favor} a night of monitoring"]
    plan:
      admit: ["{Observation|Overnight stay} on telemetry"]
  - kind: study_report
    by: cardiology
    procedure: electrocardiogram
    reason:
      why: ["Syncope"]
    findings:
      rhythm: ["{Sinus rhythm|Normal sinus rhythm}, rate <62..84>"]
      intervals: ["PR <148..194>, QRS <82..102>, QTc <404..442> ms"]
      pattern: ["No {pre-excitation|delta wave}, Brugada pattern or {pathologic Q waves|bundle branch block}"]
    impression:
      read: ["No conduction {disease|abnormality} or acute {ischemia|ischemic change}", "{Normal|Unremarkable} tracing, with nothing to {explain|account for} a faint"]
  - kind: admission_note
    tests: [troponin]
    history:
      story: ["On {closer|further} questioning, had been on <his> feet <20|30|45> minutes, {overdressed|in a heavy layer}, with only <coffee|half a muffin|a banana> since waking", "{With prompting|Thinking back}, recalls {sounds going distant|tunnel vision} and a wave of nausea {just before|seconds before}. Had {skipped lunch|drunk little} that day"]
      exertion: ["{Not|Was not} exerting <himself>, {turning <his> head|coughing} or straining", "{Has noticed|Gets} an occasional head rush on {getting up fast|rising from a crouch}, never with effort"]
      bleeding: ["No {black stools|melena}, vomiting or diarrhea"]
      feeling: ["{Mostly|Chiefly} embarrassed and {wants|would like} to go home", "{Shaken|Rattled}; {keeps asking|asks} whether it was <his> heart"]
    exam:
      heart: ["{RRR|Regular rhythm}, carotid upstrokes {brisk|normal}, neck veins flat"]
      neuro: ["{Nonfocal|No focal deficit}; finger-to-nose {intact|accurate}"]
    assessment:
      read: ["{Transient|Brief} loss of consciousness with {quick|prompt} recovery. {Favor|Most consistent with} a vasovagal faint on a background of {low intake|mild volume depletion}", "Syncope {after prolonged standing|while upright}. Seizure {is unlikely|does not fit} given the {rapid|immediate} recovery; {need to|will} exclude valve disease and heart block"]
    plan:
      monitor: ["Telemetry, {echo|echocardiogram} in the morning"]
      standing: ["Orthostatics {each shift|every shift}; {gentle|slow} IV fluids overnight"]
      falls: ["Fall precautions. Full code"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      monitor: ["Tele: {SR|sinus}, {rare|occasional} PACs", "Monitor tech {reports|called with} no events", "Alarm at 0<1..5>:<10..55> was {a loose lead|artifact}; electrodes {replaced|changed}", "Sinus {all shift|throughout}, no pauses", "Tele box battery {changed|swapped}, rhythm {unchanged|sinus}", "{Single|Isolated} PVCs on tele, pt {unaware|asymptomatic}; strip {posted|in chart}"]
      mobility: ["{Dangled|Sat} at bedside before standing, {slight|brief} head rush", "To bathroom with {standby|one} assist, gait steady", "{Set off|Triggered} the bed alarm getting up alone; {reminded|asked} to call first", "Yellow socks and fall band on, {uses|using} call light", "Orthostatics {done|completed}, {mildly|slightly} woozy at one minute and {fine|clear} at three"]
      other: ["Drank <400|600|800> mL with {encouragement|reminders}", "{Says|States} <he> feels {like a fraud|silly} taking up a bed", "<child_name> {phoned|called} for an update, given with pt's permission", "Slept {poorly|little} due to <hall noise|the wires|a roommate's TV>", "Neuro checks {unchanged|WNL}, A&O x4", "Ate <75|100>% of {meal|tray}, {salted|seasoned} it liberally"]
  - kind: imaging_report
    by: cardiology
    after: 1
    procedure: echocardiogram
    indication: {asks: [structural_heart_disease, valve_disease, cardiomyopathy, heart_disease], signs: [syncope], also: [dizziness, seizure, vasovagal_spell, arrhythmia, dehydration, vomiting, mild_nausea, heart_failure, pericardial_disease]}
    reason:
      why: ["Syncope; {assess for|exclude} structural disease"]
    technique:
      method: ["{Complete|Bedside} transthoracic study with Doppler; image quality <good|fair|adequate>"]
    findings:
      ventricle: ["LV {normal in size|cavity normal}, EF <56..67>%, no regional wall motion abnormality or outflow gradient"]
      aortic: ["Aortic valve {opens well|opens normally}, peak velocity <1.1..1.6> m/s"]
      right: ["RV size and function normal. {Trace|Trivial} <mitral|tricuspid> regurgitation"]
      other: ["No pericardial effusion; IVC {small and collapsing|collapses with inspiration}"]
    impression:
      read: ["No structural {cause of|explanation for} syncope", "{Preserved|Normal} systolic function and no {obstructive|stenotic} valve lesion"]
  - kind: progress_note
    history:
      night: ["No {further spells|recurrence}. {A little|Mildly} lightheaded on first rising, fine after breakfast", "{Feels|Says <he> is} {entirely|back to} normal and {is already dressed|wants the wires off}", "{Walked|Went} to the echo lab and back {without|with no} symptoms. {Wants to know|Asks} if <he> can still drive"]
      sore?: ["<Left|Right> hip {a bit|slightly} sore from the floor"]
    exam:
      heart: ["Regular; {stood|stands} for three minutes {with only a moment's|with brief} unsteadiness", "{RRR|Regular}, {color good|no pallor}, steady on <his> feet"]
    assessment:
      status: ["Telemetry {quiet|unrevealing} and echo {reassuring|without a culprit}; {a cardiac cause|arrhythmia} now {looks|seems} unlikely", "{No rhythm disturbance|Nothing on the monitor} overnight. {Everything so far|The picture} fits a reflex faint {plus|and} too little to drink"]
    plan:
      today: ["{Stop|Discontinue} fluids, therapy to {walk|clear} <him>, home {tomorrow|in the morning} if steady", "{Push|Encourage} oral fluids, {repeat|recheck} standing pressures, one more night of {monitoring|telemetry}"]
  - kind: consult_note
    by: cardiology
    chance: 0.6
    reason:
      why: ["Syncope"]
    history:
      story: ["History {retaken|confirmed}: upright, warm, pale, {quickly|rapidly} clear afterward. {No|Denies} spells when supine or {exercising|on exertion}", "{Spoke|Talked} by phone with a witness, who {describes|recalls} yawning and {sweating|pallor} before the fall"]
    exam:
      heart: ["No murmur at rest or with Valsalva"]
    assessment:
      read: ["{Reflex|Neurally mediated} syncope. I {reviewed|went through} the strips; {no pause or block|nothing but sinus rhythm and a few early beats}", "{Low-risk|Benign} features throughout, with a structurally sound heart. No {case|indication} for a pacemaker or EP study"]
    plan:
      next: ["No tilt or stress test. {Patch|Event} monitor only if it {recurs|happens} without warning. {Signing off|Will sign off}"]
  - kind: therapy_note
    by: occupational_therapy
    chance: 0.7
    history:
      home: ["{Independent|Manages alone} with self-care. Gets up <once|twice> a night, {usually|often} in the dark", "{Likes|Takes} long hot showers and {stands|is on <his> feet} to cook. {Now|Newly} {afraid of|nervous about} going out alone"]
    course:
      session: ["{Practiced|Rehearsed} sitting before standing, ankle pumps, and {leg crossing with tensing|hand gripping} at the first warning", "Toilet and shower transfers {done|completed} without symptoms; picked {a shoe|an object} off the floor safely"]
    assessment:
      read: ["At baseline, {good|sound} safety awareness", "{Independent|No assistance needed}; {recognizes|can name} <his> warning signs"]
    plan:
      next: ["Night light, {lukewarm|shorter} showers. No {follow-up|further} therapy"]
  - kind: discharge_summary
    after: 1
    history:
      brief: ["{Fainted|Lost consciousness} for about <seconds> seconds while standing <place>, {without injury|and was not injured}"]
    course:
      workup: ["{Serial troponins|Troponins}, ECG and echocardiogram {gave no cardiac explanation|were unrevealing}, and telemetry {showed|recorded} no {significant|important} arrhythmia", "{Monitoring|Telemetry} showed only sinus rhythm with {rare|occasional} ectopy. {The heart was structurally normal|No outflow obstruction} on echo, and troponin did not rise"]
      response: ["Postural symptoms {cleared|resolved} with fluids; walking the halls {freely|unaided} at discharge"]
    assessment:
      final: ["Vasovagal syncope, {with|helped along by} {poor intake|mild volume depletion}", "Reflex syncope {after|from} prolonged standing; cardiac evaluation {negative|unrevealing}"]
    plan:
      next: ["<pcp> to {recheck|repeat} standing pressures"]
    instructions:
      warning: ["If you feel {hot, queasy or dim|it coming on}, {lie down|get low} right away. Do not try to {walk it off|make it outside}", "Sit on the edge of the bed for a minute before {standing|you get up}, and do not {skip meals|go out on an empty stomach}"]
      back: ["Call 911 if you faint {while sitting or lying|without warning} or with chest pain"]
  - kind: phone_note
    after: [1, 3]
    history:
      home: ["{Post-discharge|Follow-up} call: no {dizziness|spells}. {Carrying|Keeps} a water bottle {everywhere|with <him>}", "{Well|Fine} since getting home, {apart from|except for} {itchy|red} squares from the electrodes", "{Reached|Spoke with} pt after discharge. {Went|Walked} to <the store|the corner|the library> {with company|with a friend} and was fine"]
    plan:
      next: ["Visit {scheduled|confirmed}; {rise slowly|take time getting up}", "{Reviewed|Repeated} the advice to lie down at the first warning"]
  - kind: office_note
    after: [6, 12]
    reason:
      why: ["{Follow-up|Seen} after fainting spell"]
    history:
      recovery: ["No recurrence. {Eats|Now eats} breakfast before going out", "Felt it {start|begin} once in <a hot shower|a slow line>, sat down, and it {passed|went away}", "{Has felt|Feels} well. {Went back|Returned} to thank the {person|stranger} who caught <him>"]
      confidence?: ["{Has been avoiding|Uneasy in} crowds"]
    exam:
      heart: ["Regular. No symptoms {on|after} standing {three minutes|from the table}", "{Steady|No sway} on rising, rhythm {regular|regular with no pauses}"]
    assessment:
      read: ["{Simple|Vasovagal} faint with a {reassuring|negative} hospital workup", "Hospital records {reviewed|read}; I {agree|concur} that this was vasovagal. {Outlook|Prognosis} is good"]
    plan:
      next: ["{Regular|Steady} meals and fluids, {shift weight|keep the calves moving} in lines. No more testing unless it recurs", "A {big|large} glass of water before {a|any} long spell on <his> feet; {tell us|call} about any repeat"]
---
id: dehydration_admission
source: Model-written, after the IDSA guideline on infectious diarrhea; not checked against it
condition: dehydration
about: [gastroenteritis, acute_kidney_injury]
who: {age: [40, 95], weight: 0.6, not_with: [pregnancy, heart_failure, chronic_kidney_disease, crohns_disease, ulcerative_colitis]}
days: 5
systems: [general, heent, abdomen]
details:
  sick_days: "2..4"
  source: [a potluck, a child's birthday party, a visit to a nursing home, a buffet lunch, a bus trip]
physiology: {pulse: [104, 118], systolic: [94, 106], diastolic: [56, 66], urea_nitrogen: [32, 46], creatinine: [1.5, 1.9], potassium: [3.1, 3.4], bicarbonate: [18, 21], urine_gravity: [1.027, 1.032]}
contacts:
  - kind: emergency_note
    tests: [bmp, cbc, magnesium, urinalysis]
    give: ["potassium_chloride 40 mEq PO once", ["ondansetron 4 mg IV q8h PRN", "prochlorperazine 5 mg IV q6h PRN"]]
    reason:
      why: ["{Vomiting and diarrhea|N/V/D}, {weak|weakness}"]
    history:
      onset: ["<sick_days> days of vomiting and watery diarrhea, {up to|as many as} <8..14> stools a day, {starting|which began} soon after <source>", "{Hit|Came on} suddenly after <source>; has spent <sick_days> days between bed and {bathroom|toilet}. Even <ice chips|sports drink|weak tea> will not stay down"]
      volume: ["{Has barely|Hardly} urinated today, and {the room dims|sees spots} on standing", "{Too weak|Too dizzy} to {shower|stand at the sink}; calves cramping"]
      negatives: ["No blood in {stool or emesis|either}, no foreign travel", "{Low fever|Felt feverish} and achy the first day only. Stool {like water|watery}, never black or bloody"]
    exam:
      general: ["{Drawn|Washed out}, {eyes sunken|voice weak}", "{Lying|Curled} with a basin, {dry-eyed|listless}, slow to sit up"]
      heent: ["Tongue {dry and furrowed|parched}"]
      abdomen: ["Soft, {hyperactive|noisy}, no focal tenderness"]
    course:
      care: ["{Two liters|2 L} {in|infused}, with {only a small|one dark} void. {Still|Remains} orthostatic and {taking only sips|unable to drink much}", "{Antiemetic and boluses|Fluids and antiemetic} helped {briefly|for an hour}; then {three|two} more large stools in the department"]
    assessment:
      read: ["{Likely|Presumed} viral gastroenteritis with {significant|marked} volume depletion and prerenal azotemia. {Benign|Nonsurgical} abdomen, no imaging", "{Dry|Volume depleted} from a stomach virus, {with the kidneys showing it|and creatinine is up}. {Cannot|Unlikely to} keep pace at home"]
    plan:
      admit: ["{Admit|Bring in} for rehydration, contact {isolation|precautions}"]
  - kind: admission_note
    history:
      story: ["<sick_days> days of GI losses with {almost no|next to no} intake. Has {since heard|learned} that <2..5> others from <source> {got sick too|have the same thing}", "Vomiting {came first|led} and is {easing|slowing}; the diarrhea is not. {Thought|Figured} it was a 24-hour bug and {tried to ride it out|stayed home}"]
      pain: ["Cramps before each stool, {none|no pain} between", "{Abdominal muscles|Stomach muscles} sore from retching; {dull|pounding} headache since yesterday"]
      water: ["No {well water|untreated water} or raw shellfish"]
    exam:
      general: ["{Tired|Listless} but oriented, axillae dry"]
      abdomen: ["{Nondistended|Not distended}, {mild diffuse|vague} soreness, no guarding"]
    assessment:
      read: ["Dehydration from {a viral enteritis|gastroenteritis}, {norovirus by the sound of it|probably norovirus}", "{Hypovolemia|Volume depletion} from acute {infectious|viral} diarrhea. Nothing {inflammatory|dysenteric} in the story"]
      kidney: ["Creatinine {rise|bump} {should reverse|ought to correct} with volume"]
    plan:
      fluids: ["{LR|Balanced crystalloid} at <125|150> mL/h, {replace|replete} electrolytes, BMP in the morning"]
      stool: ["Stool {testing|studies} including C. difficile; no antibiotics"]
      avoid: ["{Avoid|No} nephrotoxins. Full code"]
  - kind: ward_note
    repeat: [2, 3]
    course:
      losses: ["Liquid stool x<2..5>, {no blood|nonbloody}", "Emesis x1 after {gulping|drinking} <juice|water> too fast", "{Did not make it|Could not get} to the commode in time, {very embarrassed|apologetic}; bathed and linens changed", "Stool {specimen|sample} {sent|to lab}", "{Cramping|Gurgling} on and off, <2|3> trips to commode", "No emesis this shift, stool {still watery|remains liquid}, about <200|300|400> mL"]
      care: ["Barrier cream to {sore|reddened} perianal skin", "Ice chips {by the spoonful|q15 min}, lips {moistened|coated with balm}", "Hard stick, IV placed on {second|third} try in the <left|right> <hand|forearm>", "Dizzy when upright; {assist x1|one assist} to commode", "Calf cramp {at 0300|overnight}, {relieved|eased} by stretching", "{Cold|Chilly} from the IV fluids, warm blankets x2"]
      isolation?: ["Enteric precautions {in place|maintained}", "Visitor {told|instructed} to use soap and water, not gel", "Voided <150|200|250> mL, {dark|concentrated}"]
  - kind: progress_note
    after: 1
    repeat: [2, 3]
    tests: [bmp]
    history:
      gut:
        poor: ["<4..7> stools overnight, vomiting {has stopped|less}", "{Queasy|Nauseated} at the sight of the tray", "{Wrung out|Exhausted}, up {all night|every hour} to the commode", "{Even a few|A few} sips send <him> {back to the commode|running}"]
        good: ["{Only|Just} <1|2> loose BM since {midnight|yesterday evening}", "{Kept down|Managed} <toast|a banana|noodle soup> and {wants more|is drinking freely}", "{Stood|Up} to brush <his> teeth {without|with no} dizziness", "{Slept through|Undisturbed} from <10|11> PM to morning labs"]
      urine:
        poor: ["Urine still {dark|scant}", "{Voiding|Urinating} a little more"]
        good: ["Urine {pale|light} again", "Voiding {often|every few hours}"]
    exam:
      heent:
        poor: ["Mucosa {tacky|still dry}", "Lips {cracked|chapped}, tongue dry"]
        good: ["{Moist|Wet} mucous membranes", "{Color|Skin turgor} better, mouth moist", "{Eyes|Face} less sunken, voice {stronger|back}"]
      abdomen: ["Soft, nontender", "{Active|Lively} bowel sounds, no distention", "{Gurgling|Borborygmi}, {no|without} focal tenderness"]
    assessment:
      status:
        poor: ["{Still behind|Not yet caught up} on volume with {ongoing|continuing} losses", "Gastroenteritis, {intake not yet matching|drinking less than} output", "Prerenal picture, {starting|beginning} to respond; {diarrhea|output} still {brisk|heavy}"]
        good: ["{Rehydrated|Euvolemic}, kidneys {recovering|responding}", "Illness {running its course|burning out}", "{Losses|Stools} have slowed {enough|to the point} that <he> can match them by mouth"]
    plan:
      today:
        poor: ["{Continue|Keep} IV fluids; <drug> before meals if needed", "Oral rehydration solution {in sips|by the ounce}, repeat chemistries tomorrow", "{Match|Replace} stool losses, {strict|accurate} ins and outs"]
        good: ["{Stop|Hold} the IV and see if <he> keeps up", "Bland diet, {walk in the room|out of bed for meals}", "Home {tomorrow|soon} if {chemistries hold|numbers hold} off fluids"]
  - kind: social_work_note
    chance: 0.35
    reason:
      why: ["{Routine discharge|Discharge} screen"]
    history:
      home: ["Did not {call|tell} anyone outside the house while sick because <he> {hates to be a bother|did not want to spread it}. {Little|Not much} in the fridge that <he> can eat", "{Fretting|Worried} about <a pile of soiled laundry|a missed bill|cleaning the bathroom> waiting at home, and {too weak|too tired} to shop"]
    assessment:
      read: ["{Manages|Copes} at baseline; short-term need only"]
    plan:
      next: ["A <friend|neighbor> will {stock the kitchen|bring groceries} and {look in|phone} daily. {Declined|Does not want} delivered meals"]
  - kind: ward_note
    repeat: [1, 2]
    course:
      intake: ["PO intake <700|900|1100> mL, no nausea", "Ate {half|most} of a bland tray", "{Asked for|Requested} <a popsicle|more crackers|real coffee>", "{Keeping|Tracking} own tally of cups on the whiteboard, <5..8> so far"]
      output: ["Stool {thickening|now mushy}, x1", "{Steady|No dizziness} walking to bathroom", "{Showered|Washed} {independently|on own}, skin {less sore|improving}", "Urine {light yellow|clear}, no {stool|BM} this shift"]
  - kind: discharge_summary
    after: 1
    history:
      brief: ["<sick_days> days of vomiting and diarrhea after <source>, {arriving|presenting} orthostatic with a raised creatinine"]
    course:
      treatment: ["{Rehydrated|Volume restored} intravenously and potassium replaced. Kidney function {improved|recovered} {steadily|day by day}", "{Needed|Took} <4..6> liters of crystalloid over the stay. Vomiting {stopped|ended} first and the diarrhea {tapered|slowed} after; creatinine {fell|came down} with volume alone"]
      stool: ["C. difficile {negative|was not detected}; {no bacterial pathogen found|bacterial studies negative}. {Drinking|Keeping up by mouth} before discharge"]
    assessment:
      final: ["Viral gastroenteritis with dehydration and prerenal kidney injury, {resolving|improved}"]
    plan:
      next: ["{Repeat|Recheck} BMP at the {office|follow-up} visit"]
    instructions:
      home: ["Clean the bathroom with bleach, and do not cook for others until {two days|48 hours} after the diarrhea {stops|ends}", "Wash your hands with soap, since gel {does not kill|works poorly on} this virus. Start with <rice|toast|soup> and add foods back {slowly|as you can}"]
      back: ["{Come back|Return} if you {go 8 hours without urinating|stop making urine} or see blood"]
  - kind: phone_note
    after: [1, 3]
    history:
      home: ["{Called|Reached} after discharge. Stools {formed|nearly normal}, drinking <5..8> glasses a day", "{Home and improving|Better}, though <milk|ice cream> {brought back|set off} the cramps", "{Post-discharge|Follow-up} call: {wobbly|weak} on stairs but no vomiting. {Has scrubbed|Bleached} every doorknob"]
    plan:
      next: ["{Go easy on|Limit} dairy for {a week or two|now}; labs {at|with} the visit"]
  - kind: office_note
    after: [5, 10]
    tests: [bmp]
    reason:
      why: ["{Hospital|Discharge} follow-up, dehydration"]
    history:
      recovery: ["Appetite {is back|has returned}; no {lightheadedness|dizziness}", "{Over|Past} the stomach bug, {stamina|strength} {nearly|almost} back. {Had no idea|Surprised} it could {land <him> in|lead to} the hospital", "Bowels {regular|back to normal}, though <he> {cannot face|still cannot look at} <egg salad|sports drink|gelatin>"]
    exam:
      general: ["{Well hydrated|Looks well}, rises from the chair {briskly|without symptoms}"]
    assessment:
      read: ["{Recovered from|Resolved} gastroenteritis and volume depletion", "{Volume|Hydration} restored; {checking|confirming} today that the kidneys {are back to baseline|have recovered}"]
    plan:
      next: ["Next time, {call|phone us} after one day of not keeping fluids down", "{Keep|Stock} rehydration packets at home; {small, frequent sips|sip early and often} when ill"]
