condition: crohns_disease
source: Model-written, after the ACG guideline on Crohn's disease, for ileal disease; not checked against it
who: {age: [18, 55], weight: 2, not_with: [ulcerative_colitis, irritable_bowel_syndrome]}
goes_with: [psoriasis, hidradenitis_suppurativa, iron_deficiency_anemia]
specialty: gastroenterology
referred: 1
visit_months: 4
systems: [abdomen]
details:
  food: [popcorn, raw carrots, nuts, corn, steak, apple skins, coleslaw, mushrooms]
  safe: [broth and white rice, scrambled eggs, mashed potatoes, smoothies, noodle soup, yogurt and bananas]
  joint: [knees, ankles, wrists, elbows]
  length: "8..18"
  tell: [mouth sores, fatigue, loud gurgling after meals, poor appetite]
physiology: {crp: [3, 24], calprotectin: [70, 560], albumin: [4.2, 3.6], platelets: [280, 410]}
monitoring: {cbc: 4, cmp: 4, crp: 6, calprotectin: 9}
steps:
  - start: ["azathioprine 100 > 150 mg PO daily"]
  - start: ["adalimumab 40 mg SC q2w", "infliximab 400 > 700 mg IV q8w"]
  - {start: ["ustekinumab 90 mg SC q8w", "vedolizumab 300 mg IV q8w"], replaces: true}
onset:
  story:
    - "<4..11> months of {crampy|colicky} right lower quadrant pain after meals, with <4..7> loose stools a day"
    - "{Put|Had put} <5..12> months of diarrhea and belly pain {down to stress|down to diet} until it began {waking <him>|getting <him> up} at night"
    - "{Has been|Found <himself>} eating less and less to {avoid|head off} the pain that {follows|comes after} meals"
  systemic:
    - "{Clothes are looser|Belt is in a notch}, and <he> has {evening|low-grade} fevers and {no stamina|no energy}"
    - "{Also|Along with this,} {crops of|recurrent} canker sores and aching <joint>"
  referred:
    - "{Sent|Referred} with an outside diagnosis of ileal Crohn's disease, {about|roughly} <length> cm involved, {not yet on|and has not begun} maintenance treatment"
    - "{Recently told|Just learned} at another practice that this is Crohn's of the terminal ileum, and {has several questions|has questions about treatment}"
history:
  stools:
    good:
      - "<One or two|Two> formed {stools|BMs} {a day|daily}, no blood"
      - "Bowels {at baseline|are predictable}: <2..3> soft stools, {all|mostly} before noon"
      - "{Formed|Solid} stools, no {diarrhea|loose stools}"
    poor:
      - "<4..8> {loose|watery} stools a day, {without|no} visible blood"
      - "Stool count has {crept|drifted} up to <5..7> over <3..8> weeks"
      - "{Every|Nearly every} meal {sends <him> to|is followed by a trip to} the bathroom"
  pain:
    good:
      - "{No|Denies} abdominal pain{| after meals}"
      - "{Rare|Occasional} right-sided twinge, {gone in|lasting} <5|10|15|20> minutes"
    poor:
      - "{RLQ|Right lower quadrant} cramping <30|45|60|90> minutes after {eating|meals}, <4..7>/10"
      - "{Steady|Dull} ache low on the right, {worse|sharper} {over bumps in the car|with a seat belt across it}"
  nights:
    good: ["No {nocturnal|overnight} stools"]
    poor: ["Up <once|twice|two or three times> a night to {stool|use the toilet}, {sometimes|at times} {sweaty|in a damp shirt}"]
  obstruction:
    good: ["{No|Denies} {distension|bloating}, nausea or vomiting"]
    poor:
      - "{Loud|Audible} gurgling and fullness after <food>, but {no vomiting|has not vomited} and {passing gas|gas is passing}"
      - "{Queasy|Nauseated} with the cramps, {without|no} emesis"
  appetite:
    good:
      - "{Appetite is good|Eating well}, {careful|cautious} only with <food>"
      - "{Back to|Tolerating} salads and {fruit|whole grains} {in moderation|if well chewed}"
    poor:
      - "{Afraid to eat|Limiting intake} due to pain; {sticking to|mostly eating} <safe>"
      - "Full after {a few bites|half a plate}"
  energy:
    good: ["Energy {good|decent}, {enough|with enough left} for <hobby>", "{Feels|Says <he> feels} {like <himself>|well}, {most days|by and large}"]
    poor: ["{Fatigued|Exhausted} by <noon|2 PM|mid-afternoon> {despite enough sleep|most days}"]
  perianal:
    - "No perianal pain, {swelling|lump} or drainage"
    - "{Denies|No} {air in the urine|pneumaturia} or {anal drainage|staining of underwear}"
  joints:
    good: ["No {pain|aching} in the <joint>{| currently}"]
    poor: ["<joint> {ache|are sore} {along with|in step with} the bowels, {no|without} swelling"]
  eyes_skin:
    - "No {red, painful eye|eye pain or redness} and no {tender shin nodules|leg nodules or ulcers}"
  mouth:
    good: ["No {mouth|oral} ulcers"]
    poor: ["<2..4> canker sores {this month|at the moment}, {on the inner lip|along the gumline}"]
  warning:
    good: ["{Watches for|Stays alert to} <tell>, <his> usual first sign, and {has had none|has not noticed any}"]
    poor: ["It {began|started}, as it {tends to|usually does}, with <tell>"]
  biologic:
    good:
      - "[on adalimumab] Humira pens {are going fine|are no trouble}, {rotating|alternating} thighs and abdomen"
      - "[on infliximab] Infliximab infusions {uneventful|go smoothly}; {naps|sleeps it off} afterward"
      - "[on ustekinumab] {No|Notices no} wearing off between Stelara doses"
      - "[on vedolizumab] {Tolerating|No trouble with} Entyvio, in and out in {about an hour|under 90 minutes}"
    poor:
      - "[on adalimumab] {Feels|Can tell} the adalimumab {fading|wearing off} <3..5> days before the next pen"
      - "[on infliximab] Good for <4..6> weeks after infliximab, then {slides|symptoms return}"
      - "[on biologic] Last biologic dose was <5..14> days late {over|because of} an insurance {hold|snag}"
  thiopurine:
    - "[on azathioprine] Azathioprine {sits better|causes no nausea} when taken with {food|a snack}"
  infection:
    - "[on immunosuppressant] No {recent|intercurrent} infections {needing antibiotics|of note}"
    - "[on immunosuppressant, years 2021..2021] {Still wary of|Avoiding} crowds, {given|being on} immune suppression"
  life:
    good: ["{Managed|Tolerated} <a road trip|a long flight|a full day out|a weekend away> {without symptoms|with no GI problems}"]
    poor:
      - "[age ..64] Missed <2..6> days as a(n) <job> {this month|recently}"
      - "{Frustrated|Discouraged} {by|with} ongoing symptoms"
      - "{Afraid|Worried} this {is heading toward|will end in} an operation"
  wellbeing:
    good:
      - "{Rates|Puts} overall well-being at <8..10>/10"
      - "{No|Denies} day-to-day {limitations|restrictions} from Crohn's"
    poor:
      - "{Gradual|Slow} worsening, no {abrupt|sudden} change"
      - "{Low|Poor} stamina, needs to rest after {one errand|one outing}"
  urgency:
    good: ["No urgency or {leakage|accidents}"]
    poor: ["{Needs|Has to find} a toilet within <5|10|15> minutes of the first {cramp|gurgle}"]
  fluids:
    good: ["{Carries|Keeps} a water bottle and {drinks steadily|refills it twice a day}"]
    poor: ["{Thirsty|Dry} on {bad|heavy} days; {sipping|getting down} <broth|diluted sports drink|weak tea>"]
  back:
    - "No {inflammatory|early morning} back or buttock {pain|stiffness}"
  fat:
    - "{Rich|Greasy} meals cause loose stools {even in remission|regardless of disease activity}"
    - "{Asks about|Has been reading about} the <specific carbohydrate|Mediterranean|exclusion> diet"
  comfort:
    poor: ["{Using|Uses} a heating pad for cramps {most evenings|in the evening}", "<his> <spouse> {has noticed|reports} <he> is {eating less|more tired}"]
exam:
  abdomen:
    good:
      - "Soft, nontender, no {RLQ|right lower quadrant} fullness"
      - "{Nondistended|Flat}, {normal|normal-pitched} bowel sounds, {no|without} mass or tenderness"
    poor:
      - "{Tender|Moderately tender} in the {RLQ|right iliac fossa} with {a sense of|vague} fullness, no rebound"
      - "{Mild|Focal} right lower tenderness, {hyperactive|increased} bowel sounds, {no|without} guarding"
  perianal:
    - "Perianal inspection {with chaperone|(chaperoned)}: no fistula {opening|tract}, fissure or {fluctuance|induration}"
    - "Perianal exam {deferred|declined}, {no symptoms there|asymptomatic}"
  mouth:
    good: ["No {aphthae|oral ulcers}"]
    poor: ["<2..4> mm aphthous ulcer on the <lower lip|buccal mucosa|side of the tongue>"]
  shins:
    - "No erythema nodosum{| on the shins}"
assessment:
  activity:
    good:
      - "Ileal disease in {clinical|steroid-free} remission"
      - "{Quiescent|Inactive} by symptoms, {HBI|Harvey-Bradshaw} <0..3>"
      - "{Doing well|Remission maintained} on {current|maintenance} therapy"
    poor:
      - "{Moderately|Mildly to moderately} active ileal disease, {HBI|Harvey-Bradshaw} <8..11>"
      - "{Active|Symptomatic}, {most likely|probably} inflammatory"
      - "Not in remission; {pain and stool frequency|symptoms} {both point to|suggest} ileal activity"
  phenotype:
    - "{Terminal ileum|TI}, {about|some} <length> cm, {no|without} perianal or penetrating disease"
    - "Montreal L1, {nonpenetrating|no fistulizing behavior}"
  target:
    good: ["{Continue to follow|Following} inflammatory markers, as symptoms {correlate poorly with|may not reflect} ileal activity"]
    poor: ["{Risk of|At risk for} stricture with {ongoing|persistent} inflammation"]
  differential:
    poor:
      - "{Bile acid diarrhea|Bacterial overgrowth} {could be adding to it|may contribute}, but would not explain the {pain|whole picture}"
      - "{Nothing|Little} on exam to suggest {abscess|a collection} or {complete|high-grade} obstruction"
  drug:
    good: ["[on immunosuppressant] Risk of relapse off treatment {outweighs|is greater than} the risk of staying on"]
    poor: ["[on biologic] {Question|Need to sort out} {underdosing|low trough} versus {antibodies|true loss of response}"]
  nutrition:
    good: ["Nutrition {adequate|not a concern}"]
    poor: ["At {nutritional risk|risk of undernutrition} {with intake this low|if this goes on}"]
plan:
  maintenance:
    good: ["{Stressed|Reinforced} staying on maintenance {while well|even when feeling fine}", "{No|Avoid} gaps in therapy; tell us {early|ahead} of any insurance change"]
    poor: ["{Went over|Discussed} treatment options, including infection risk and risks of {undertreatment|untreated disease}"]
  levels:
    poor:
      - "[on biologic] {Consider|May need} a trough level with antibodies if {this persists|no better}"
      - "[on azathioprine] {Thiopurine metabolites|Metabolite levels} {would help|may be useful} if response stays partial"
  diet:
    good: ["{Mediterranean-style|Varied, minimally processed} diet as tolerated, {chewing well|well chewed}"]
    poor:
      - "{Soft|Low-residue} textures for now; no <food>"
      - "{Small, frequent|Five or six small} meals, {leaning on|built around} <safe>"
  analgesics:
    - "[off nsaid] {Avoid|No} NSAIDs; acetaminophen {for aches|if needed}"
  sun:
    - "[on azathioprine] Sunscreen and a yearly skin check {while on|because of} azathioprine"
  vaccines:
    - "[on immunosuppressant] No live vaccines; inactivated ones are {safe|fine} and {encouraged|recommended}"
    - "[on biologic] {Review TB risk|TB risk review} {yearly|each year} {on|while on} the biologic"
  fever:
    - "[on immunosuppressant] Call {before the next dose|the same day} for fever over <100.4|101> F"
  obstruction:
    - "ED for vomiting with {distension|a swollen belly}, or {no gas or stool|if gas stops passing}"
    - "{Report|Call about} any {painful lump|swelling} near the anus {promptly|right away}"
  fluids:
    - "{Push|Keep up} fluids, {with salt|with an oral rehydration mix} on {loose|high-output} days"
  support:
    any: ["{Gave|Offered} a restroom access card and {support group|patient foundation} information"]
    poor: ["[age ..64] {Will complete|Happy to sign} intermittent leave {forms|paperwork} if needed"]
  surgery:
    poor: ["{Discussed|Reviewed} limited resection as an option if {medical therapy fails|refractory to medication}"]
  diary:
    poor: ["{Note|Log} daily stool count and pain for <10|14> days and {send it in|message us}"]
    good: ["{Get in touch|Call} {early|right away} if {the usual warning signs appear|symptoms last over three days}"]
  bones:
    - "{Weight-bearing|Resistance} exercise <2|3> days a week {for bone health|to protect bone}"
  travel:
    good: ["For {trips|travel}: medication in the carry-on, a {summary|diagnosis} letter, and {bottled|safe} water abroad"]
episodes:
  - id: scope_quiet
    who: {every_months: 40, when: good}
    contacts:
      - kind: procedure_note
        procedure: colonoscopy
        reason: {why: ["Ileal Crohn's disease, {assess|confirm} mucosal healing"]}
        technique:
          how: ["Monitored anesthesia care. {Scope advanced|Colonoscope passed} <8..20> cm into the terminal ileum {without difficulty|with abdominal pressure}"]
          prep: ["Boston prep score <7..9>, withdrawal <9..16> minutes. {No complications|Tolerated well}"]
        findings:
          ileum: ["{Pale|White}, {stellate|linear} scars in the ileum {without|and no} ulceration; {biopsied|biopsies taken}"]
          colon: ["Colon and rectum {normal|with normal vascular pattern} throughout, {including|also on} retroflexion"]
        impression: {read: ["Endoscopic remission, SES-CD <0..2>"]}
        plan: {next: ["{Continue|No change in} maintenance; {await|pending} histology"]}
      - kind: pathology_report
        after: [2, 5]
        technique: {gross: ["Terminal ileum: <3..6> {tan|tan-pink} fragments, <0.2..0.5> cm, in one cassette"]}
        findings: {micro: ["{Focal|Patchy} villous irregularity and pyloric gland metaplasia, {without|with no} neutrophils"]}
        impression: {read: ["Chronic {inactive|quiescent} ileitis. {No|Negative for} granulomas or dysplasia"]}
  - id: scope_active
    who: {per_year: 0.4, when: poor}
    contacts:
      - kind: procedure_note
        procedure: colonoscopy
        reason: {why: ["Crohn's disease with {pain and diarrhea|ongoing symptoms}, {restaging|assess activity}"]}
        technique: {how: ["{Under|With} monitored anesthesia care the scope {reached|was advanced to} the cecum, and the ileum was {intubated|entered} for <5..10> cm. Prep <good|adequate|excellent>"]}
        findings:
          ileum: ["{Serpiginous|Longitudinal} and aphthous ulcers up to <6..15> mm over <15..30>% of the ileal surface, with {edema|cobblestoning}; biopsied"]
          valve: ["Ileocecal valve {edematous|swollen} but {passable|traversed}"]
          colon: ["Colon {spared|normal}, {as is the rectum|including the rectum}"]
        impression: {read: ["Active ileitis, SES-CD <7..8>"]}
        plan: {next: ["{Findings|Photos} reviewed with patient in recovery; {treatment to be revisited|will discuss therapy} in clinic"]}
      - kind: pathology_report
        after: [2, 5]
        technique: {gross: ["{Received in formalin, labeled|Labeled} ileum: <4..7> fragments, <0.2..0.5> cm, {entirely submitted|submitted in toto}"]}
        findings:
          micro: ["{Ulceration|Erosion}, cryptitis and {crypt distortion|architectural distortion} with {basal plasmacytosis|a dense lymphoplasmacytic infiltrate}"]
          granuloma?: ["A {small|single} non-necrotizing granuloma is {present|seen}; stains for organisms are negative"]
        impression: {read: ["Chronic active ileitis, {consistent with|compatible with} Crohn's disease. No dysplasia or {viral inclusions|CMV effect}"]}
  - id: enterography
    who: {every_months: 34}
    contacts:
      - kind: imaging_report
        procedure: mr_enterography
        reason: {why: ["Crohn's disease, {evaluate|assess} small bowel {activity|extent}"]}
        technique: {how: ["Multiplanar MRI before and after gadolinium, {following|after} <900|1000|1350> mL of oral contrast. Distension is <good|adequate>"]}
        findings:
          ileum:
            good: ["The distal <length> cm of ileum {measures|has a wall of} <3..4> mm, {without|with no} edema or restricted diffusion"]
            poor: ["{Wall thickening|Mural thickening} to <6..10> mm over the distal <length> cm of ileum, with {layered|stratified} enhancement and edema"]
          mesentery:
            good: ["{Mild|Some} fibrofatty proliferation"]
            poor: ["Engorged vasa recta and {reactive|clustered} ileocolic nodes up to <6..9> mm"]
          complications: ["No {fistula|sinus tract}, abscess or upstream dilation. Jejunum {is normal|is unremarkable}"]
        impression:
          read:
            good: ["{Sequelae of prior|Chronic changes of} ileitis {without|with no} active inflammation"]
            poor: ["Active inflammatory {terminal ileitis|disease of the terminal ileum}, {no|without} penetrating complication"]
  - id: message
    who: {per_year: 0.9}
    contacts:
      - kind: portal_message
        reason: {subject: ["Crohn's {question|update}", "{Question about|Re:} <drug>"]}
        message:
          matter:
            good:
              - "I have a {runny nose|little cold}, no fever. {OK|Is it safe} to {stay on|keep going with} the <drug>?"
              - "I am having <a filling|a crown|a cleaning> {next week|soon} and the dentist {wants to know|asked} if I need to stop <drug>"
            poor:
              - "I think {it is|things are} starting up again. First <tell>, now <5..7> trips a day and that ache on the right"
              - "Ate <food> {yesterday|last night} and had bad cramps for <3..6> hours. It {passed|eased up} but I am still sore"
          more?: ["{Thanks|Thank you}, {please let me know|let me know what you think}"]
        reply:
          answer:
            good: ["No need to {stop|hold anything} for that. {Do call|Let us know} if you get a fever or {are put on|need} an antibiotic"]
            poor: ["{Stick to|Stay with} <safe> and liquids for <2|3> days and {update us|write back}. Vomiting, fever or a swollen belly means {the ER|emergency care}"]
  - id: authorization
    who: {every_months: 13, needs: [adalimumab, infliximab, ustekinumab, vedolizumab]}
    contacts:
      - kind: office_memo
        reason: {why: ["{Reauthorization|Annual PA}, <drug>"]}
        history: {status: ["<insurer> {wants|requests} {proof of response|recent notes and labs} before renewing <drug>", "Renewal {denied|rejected} for <missing documentation|a wrong diagnosis code|site of care>; peer-to-peer took <12..40> minutes, {overturned|decision reversed}"]}
        plan: {done: ["{Records|Clinicals} {faxed|uploaded}, {ref|auth} <2100000..8999999>. {Patient|Pt} {updated|told not to skip a dose}"]}
  - id: flare
    who: {per_year: 0.6, when: poor}
    days: 40
    systems: [abdomen]
    physiology: {crp: [28, 55], calprotectin: [600, 1100]}
    contacts:
      - kind: phone_note
        history: {call: ["{Calls with|Reports} <6..9> stools a day and right-sided pain for <8..16> days. {Keeping fluids down|Drinking OK}, no vomiting"]}
        plan: {next: ["{Worked in|Added on} {this week|to the next clinic}; stool kit {at the desk|ready at the lab}"]}
      - kind: specialist_note
        after: [1, 3]
        tests: [cbc, crp, calprotectin]
        prescribe: [["budesonide 9 mg PO daily for 56 days"]]
        history:
          story: ["{Started|Began} with <tell>, then {postprandial|after-meal} cramps and night stools. {Eating only|Down to} <safe>"]
          cause?: ["{Came on|Set in} after <a move|a stomach bug in the house|a run of short nights|a trip>"]
        exam: {abdomen: ["RLQ {tender|tenderness} {without|but no} mass or peritoneal signs"]}
        assessment: {call: ["{Mild to moderate|Moderate} ileal flare. Stool {C. difficile|C. diff} assay negative"]}
        plan: {bridge: ["Ileal-release steroid as a bridge, {not maintenance|eight weeks only}. {Call|Update us} in <10|14> days"]}
  - id: obstruction
    who: {per_year: 0.18, when: poor}
    days: 14
    systems: [abdomen, general]
    physiology: {pulse: [98, 114], crp: [45, 95], wbc: [11, 14.5]}
    contacts:
      - kind: emergency_note
        tests: [cbc, cmp, crp, lactate]
        give: ["ondansetron 4 mg IV once", ["hydromorphone 0.5 mg IV once", "morphine 4 mg IV once"]]
        reason: {why: ["Abdominal pain and vomiting"]}
        history:
          story: ["<age>-year-old <man> with Crohn's, <8..20> hours of pain {in waves|coming every few minutes} after a meal with <food>"]
          gut: ["Vomited <3..7> times, {green|bilious} {at the end|toward the last}. {Little|Scant} flatus since {last night|it began}"]
        exam:
          general: ["{Uncomfortable|Miserable}, {knees drawn up|holding an emesis bag}, dry lips"]
          abdomen: ["Distended and tympanitic with {high-pitched|tinkling} sounds; tender on the right, {not rigid|no peritonitis}"]
        course: {done: ["<1|2> L {LR|crystalloid}, antiemetic and analgesia with {good|fair} relief. CT {reviewed|discussed} with radiology"]}
        assessment: {call: ["Partial small bowel obstruction {at|from} the {inflamed|diseased} ileum"]}
        plan: {admit: ["Admit, NPO; GI and surgery {aware|notified}"]}
      - kind: imaging_report
        procedure: abdominal_ct
        indication: {asks: [bowel_obstruction], signs: [abdominal_pain, vomiting], also: [crohns_disease, ileitis, intestinal_stricture, fistula, abscess, abdominal_distension, altered_bowel_habit, mild_nausea, fever, chills, guarding, loss_of_appetite, leukocytosis, tachycardia, perforation, adhesions, appendicitis, dehydration]}
        reason: {why: ["Crohn's disease, vomiting, {rule out|concern for} obstruction"]}
        technique: {how: ["CT abdomen and pelvis with <80..100> mL IV contrast"]}
        findings:
          bowel: ["Fluid-filled small bowel {dilated to|measuring up to} <3.2..4.1> cm, {tapering|with transition} at a <length> cm segment of thickened, hyperenhancing terminal ileum. Gas {is present|remains} in the colon"]
          other: ["{Trace|Small-volume} free fluid. No {free air|pneumoperitoneum}, pneumatosis or {abscess|drainable collection}"]
        impression: {read: ["Partial obstruction {due to|secondary to} active terminal ileitis. No perforation"]}
      - kind: admission_note
        give: ["methylprednisolone 20 mg IV q8h for 3 days"]
        history: {story: ["{Several|A few} weeks of {postprandial|after-meal} cramping {before|leading up to} {this|today's} pain and vomiting. {More comfortable|Easier} since the ED"]}
        exam: {abdomen: ["{Moderately|Softly} distended, RLQ tenderness, no {rebound|guarding}"]}
        assessment: {call: ["Partial SBO, {largely|probably} inflammatory, so {should|likely to} open with steroid and bowel rest"]}
        plan: {orders: ["IV fluids, serial exams, NG tube {only if|if} vomiting {recurs|returns}. {Minimize|Limit} opioids"]}
      - kind: consult_note
        by: general_surgery
        after: 1
        history: {story: ["{Asked to see for|Consulted for} obstruction in Crohn's. No emesis {overnight|since admission}; passed gas <once|twice> {this morning|this AM}"]}
        exam: {abdomen: ["{Less|Mildly} distended, {soft|compressible}, no {incarcerated hernia|peritoneal signs}"]}
        assessment: {call: ["No {indication|need} for {urgent operation|surgery this admission}"]}
        plan: {next: ["{Sips|Ice chips}, walk the halls. Elective ileocecal resection {worth discussing|is an option} if this {recurs|becomes a pattern}"]}
      - kind: ward_note
        course: {shift: ["{Ambulated|Walked} <2..5> laps with IV pole. {Passing flatus|Flatus present}, pain <2..4>/10. {Asking|Asks} when <he> can eat"]}
      - kind: progress_note
        after: 1
        tests: [bmp, crp]
        history: {today: ["<2..4> liquid stools, {clears|clear liquids} {stayed down|tolerated}. {Hungry|Appetite is back}"]}
        exam: {abdomen: ["{Flat|Nondistended}, {minimal|slight} RLQ tenderness"]}
        assessment: {call: ["Obstruction {resolving|opening up}"]}
        plan: {next: ["Advance to {low residue|a low-fiber tray}; oral steroid {tomorrow|in the morning}"]}
      - kind: discharge_summary
        after: 1
        prescribe: ["prednisone 40 mg PO daily for 7 days"]
        history: {why: ["{Presented|Came in} with colicky pain, distension and vomiting"]}
        course: {stay: ["CT showed partial obstruction at the terminal ileum. {Resolved|Settled} with bowel rest and IV steroid, {without|with no need for} NG tube or operation. {Eating|Tolerating solids} and stooling at discharge"]}
        assessment: {state: ["Partial small bowel obstruction from ileal Crohn's, resolved"]}
        plan: {next: ["GI {within|in} a week to {direct|set} the taper and {review|rethink} maintenance"]}
        instructions: {diet: ["Eat soft, {low-fiber|well-cooked} food for <2..4> weeks, and no <food>"]}
      - kind: specialist_note
        after: [4, 5]
        prescribe: ["prednisone 20 mg PO daily for 14 days"]
        history: {since: ["No vomiting since discharge. {Increased appetite|Hungry} and {sleeping badly|poor sleep} on the steroid; {on soft foods|keeping to a low-residue diet}"]}
        exam: {abdomen: ["Soft, {nontender|barely tender}, not distended"]}
        assessment: {call: ["{Quick|Prompt} steroid response {argues for|suggests} inflammation {over|more than} fixed scar"]}
        plan: {taper: ["{Step the steroid down|Taper} per the written calendar; call if cramps {return|come back} on the way down"]}
