condition: endometriosis
source: Model-written, after ACOG and 2022 ESHRE guidance; not checked against it
who: {age: [18, 36], over_by: 52, sex: F, weight: 3, not_with: [hysterectomy, pregnancy]}
specialty: gynecology
referred: 0.85
visit_months: 7
poor_share: 0.35
systems: [abdomen]
details:
  side: [left, right]
  quality: [sharp, stabbing, crampy, dull and heavy]
  comfort: [a heating pad, a hot water bottle, a TENS unit, a hot bath, stick-on heat wraps]
  food: [onions and garlic, fried food, big meals, carbonated drinks]
steps:
  - start: ["ethinyl_estradiol_norgestimate 1 tablet PO daily", "norethindrone 0.35 mg PO daily"]
  - start: ["naproxen 500 mg PO BID PRN", "ibuprofen 600 mg PO TID PRN"]
  - start: ["nortriptyline 10 > 25 mg PO QHS", "gabapentin 100 > 300 mg PO TID"]
onset:
  story:
    - "Periods {have been painful|have hurt} since her teens and she {was always told|assumed} that was normal. Over <2..3> years the pain has {spread to|extended to} the rest of the month"
    - "{Severe cramps|Severe menstrual pain}, at times with vomiting, starting <2..4> days before flow and {worse each year|steadily worsening}"
  more:
    - "Deep pain with intercourse, and {sharp|stabbing} rectal pain with bowel movements {during menses|on her period}"
    - "{A pulling|A dragging} pain low on the <side>, {down into the thigh|through to the sacrum}"
  tried:
    - "{Drugstore pain relievers|Over-the-counter remedies} and <comfort> {give little relief|barely help}"
  negatives:
    - "{No|Denies} fever or {abnormal|unusual} discharge"
history:
  pain:
    good:
      - "Pelvic pain <1..3>/10, {on|only} <2..5> days a month"
      - "{Mostly|Largely} pain-free, {an occasional|the odd} twinge on the <side>"
      - "{Minimal|Very little} pelvic pain {recently|over the past few weeks}"
      - "{Worst|Her worst} day this month was <3..4>/10, and she {carried on as usual|did not need to lie down}"
    poor:
      - "Pain on <12..22> days {of the last 30|a month}, {peaking at|up to} <7..9>/10"
      - "<side>-sided pelvic pain, <quality>, {lasting|for} <2..6> hours at a time"
      - "A {constant|daily} low ache with {sharp spikes|sharp episodes} that {stop activity|interrupt activity}. No fever or {syncope|fainting}"
      - "{Woke|Was woken} <2..5> nights {this month|recently} by <quality> pelvic pain"
  bleeding:
    good:
      - "[age ..50, lacks pregnancy] Bleeding {is light|is scant}, <2..4> days when it comes"
      - "[age ..50, lacks pregnancy] {Only|Just} {occasional|a little} spotting{ lately|}"
    poor:
      - "[age ..50, lacks pregnancy] {Breakthrough|Unscheduled} bleeding <6..12> days {last|this past} month, {and the pain comes with it|always with cramps}"
  cramps:
    good:
      - "[age ..50, lacks pregnancy] Cramps {are mild|mild and manageable}{ now|}"
    poor:
      - "[age ..50, lacks pregnancy] {In bed|Mostly in bed} for <2..3> days when she bleeds"
  intimacy:
    good:
      - "Intercourse {is comfortable|not painful} {in most positions|with some care}"
    poor:
      - "Deep dyspareunia, {aching|with an ache} {into the next day|for hours afterward}"
      - "{Avoiding|Has been avoiding} intimacy, which is {a strain on|hard on} her and her <spouse>"
  bowel:
    good:
      - "Bowel movements {painless|do not hurt}"
      - "No {rectal pain|dyschezia} or {bleeding with stools|blood in the stool}"
    poor:
      - "{Shooting|Sharp} rectal pain {with stools|on sitting} {during flares|on bad days}, no blood"
      - "{Swings between|Alternates} {loose and hard stools|constipation and urgency} when the pain is up"
  bloating:
    good:
      - "{Bloats|Bloating} only {with|after} <food>"
    poor:
      - "{Bloating|Abdominal distension} by evening {most days|on most days}, worse with <food>"
  bladder:
    - "{No|Denies} blood in the urine or flank pain"
    - "{Slight|Some} pressure with a very full bladder, {no burning|relieved by voiding}"
  radiation:
    poor:
      - "{Radiates|Spreads} to the {sacrum|tailbone} and <side> {thigh|hip}"
    good:
      - "No {leg|thigh} or tailbone pain {lately|at present}"
  energy:
    good:
      - "Energy {is good|has picked up}"
    poor:
      - "{Drained|Exhausted} for <2..3> days after each flare"
  comfort:
    - "{Uses|Relies on} <comfort> {as needed|for pain}{ on bad days|}"
  hormones:
    - "[on ethinyl_estradiol_norgestimate] {No|Denies} leg swelling or {new|severe} headaches on {Sprintec|ethinyl estradiol-norgestimate}"
    - "[on norethindrone] {Sets an alarm|Uses a phone reminder} for norethindrone, {mood steady|no acne to speak of}"
  work:
    good:
      - "Has not {missed work|had to call out} as a(n) <job> {lately|in months}"
      - "[age ..23] {Making it to|Keeping up with} {classes|her commitments}"
    poor:
      - "{Missed|Lost} <2..5> days of work as a(n) <job> {due to|because of} pain"
      - "{Canceled|Had to leave} <a birthday dinner|a weekend trip|a concert> {because of|on account of} pain"
  movement:
    good:
      - "{Doing|Keeps up} <yoga|swimming|walking|Pilates> <2..4> times a week"
    poor:
      - "{Running|Jumping} and core work {set it off|bring on the pain}"
  coping:
    good:
      - "{Coping well|Coping better} {with symptoms|overall}"
    poor:
      - "{Tearful|Discouraged} about {ongoing pain|the persistent pain}"
  tracking:
    - "{Logs|Tracks} pain in <an app|a planner|a spreadsheet> and {brought it today|brought the log}"
  fertility:
    - "[age 22..38, lacks pregnancy] {Asks|Worries about} what this {means|could mean} for fertility"
  chest:
    - "{No|Denies} cyclic shoulder-tip or {chest|rib} pain"
  nausea:
    good:
      - "No nausea{ with the pain|}"
    poor:
      - "{Nauseated|Sweaty and queasy} at the peaks, {has vomited once or twice|cannot eat}"
  sitting:
    good:
      - "{Sits|Can sit} through <a long drive|a movie|a full day at a desk> {comfortably|without trouble}"
    poor:
      - "{Pelvic pain|Pain increases} with sitting {over|longer than} <20|30|45> minutes"
  midcycle:
    - "[age ..48, lacks pregnancy] {An occasional|Now and then a} {pinch|pulling} on the <side> {when she stretches|on twisting}"
  clothes:
    poor:
      - "{Cannot stand|Avoids} {waistbands|anything tight} or {the lap belt|a seat belt} across the lower belly"
  medicine:
    good:
      - "{Content with|Happy to stay on} <drug>"
    poor:
      - "{Questions|Is unsure} whether <drug> is {worth it|doing anything}"
  stress:
    poor:
      - "Flares {cluster around|follow} <short sleep|deadlines|travel|long days on her feet>"
  understanding:
    - "{Has joined|Follows} an online endometriosis {support group|group}"
    - "{Has support from|Gets help from} <friend_name> {on bad days|during flares}"
  infection:
    - "No fever or {change in|unusual} discharge"
  hobby:
    good:
      - "{Enjoying|Has time and energy for} <hobby>"
  asks:
    - "{Asks|Wonders} about <acupuncture|an anti-inflammatory diet|supplements|cutting out dairy>"
exam:
  abdomen:
    good:
      - "{Soft|Abdomen soft}, {nontender|minimally tender low on the <side>}, no mass"
    poor:
      - "{Tender|Sore} {suprapubically and in|in} the <side> lower quadrant, {no rebound|no guarding}, Carnett negative"
  bimanual:
    good:
      - "Uterus {mobile|anteverted, mobile} and nontender, no adnexal {mass|fullness}. Chaperone present"
      - "Pelvic exam {deferred|not needed} today"
    poor:
      - "{Tender|Exquisitely tender} <side> uterosacral ligament, uterine mobility {reduced|limited}, no adnexal mass. Chaperone present"
      - "{Single-digit|Gentle} exam with chaperone: posterior fornix tender, <side> levator {tight|in spasm}, {reproducing|which reproduces} her pain"
  back:
    - "No flank or {sacroiliac|SI joint} tenderness"
  skin:
    poor:
      - "{Faint|Mild} {lacy|mottled} discoloration of the lower abdomen from heat"
  wall:
    - "No umbilical nodule or {abdominal wall|groin} {mass|bulge}"
  hips:
    - "Hip {flexion and rotation|motion} {does not provoke|fails to reproduce} the pain"
  posture:
    good:
      - "{Comfortable|At ease}, moves {freely|easily} on the table"
    poor:
      - "{Sits curled forward|Hunched}, {arm|a hand} across the lower abdomen"
assessment:
  control:
    good:
      - "{Well suppressed|Symptoms controlled} on {current|medical} therapy"
      - "{Stable|Doing well}, pain {no longer limiting|tolerable}"
      - "{Quiescent|Quiet}, with {few|only scattered} pain days"
      - "{Good|Satisfactory} response, {functioning fully|back to normal activity}"
    poor:
      - "{Breakthrough|Persistent} pelvic pain {despite|on} treatment"
      - "{Flaring|Poorly controlled}, with {real|significant} loss of function"
      - "{Symptomatic|Active symptoms}, <side>-sided, {as is usual for her|in her familiar pattern}"
  overlay:
    poor:
      - "{Likely|Probably} a pelvic floor {myofascial|muscle} component {on top|as well}"
      - "{Some|An element of} central sensitization, {given|judging by} the spread beyond bleeding days"
  deep:
    - "{Nothing to suggest|No symptoms of} {ureteral|ureteric} or {obstructing bowel|thoracic} disease"
  acute:
    poor: ["Not {an acute abdomen|acute}, and {torsion is unlikely|no features of torsion or infection}"]
  course:
    - "[age ..44] {Chronic|A long-term condition}, {likely to recur|apt to return} off suppression"
    - "[age 45..] {Should|Expected to} {improve|subside} {with|around} menopause"
  surgery:
    good: ["{No indication for surgery|Surgery not indicated} {at this time|with symptoms controlled}"]
    poor: ["Surgery {is an option|could be considered}, {risk of recurrent pain|pain may recur}"]
  extent:
    - "Extent of disease {cannot be judged|not determinable} from {symptoms|pain level} alone"
  mood:
    poor:
      - "{Chronic|Ongoing} pain {affecting|is affecting} {mood|mood and quality of life}"
  tolerance:
    good:
      - "{Tolerating|No difficulty with} {treatment|her regimen}, {benefit is clear|worth continuing}"
plan:
  goals:
    good: ["{Goal is|Treatment goal:} {pain control|symptom control} and {normal activity|normal function}"]
    poor: ["{Reviewed|Went through} other hormonal and surgical options, {with risks and benefits|including side effects}. {Allow|Give} any change three months"]
  timing:
    - "[on nsaid] Take the NSAID {at onset of|at the first sign of} pain, with food"
  heat:
    - "{Continue|Use} <comfort> as needed{, taking care not to burn the skin|}"
  relaxation:
    - "{Diaphragmatic|Belly} breathing and {supported squats|hip-opening stretches}, <5|10> minutes {daily|at night}; {no|skip} Kegels"
  diary:
    - "{Keep logging|Log} pain, bleeding and {bowel symptoms|missed days}"
  intimacy:
    poor: ["{Discussed|Suggested} lubricant and positions that {let her control depth|limit depth}"]
  diet:
    - "{May try|OK to try} {limiting|cutting back on} <food> for bloating"
  fertility:
    - "[age 22..38, lacks pregnancy] {If|Whenever} she tries to conceive, {refer|evaluate} after six months {rather than|and not} twelve"
  support:
    poor: ["{Support|Reassurance} provided. {Offered|Gave information on} {pain-focused counseling|a support group}"]
  exercise:
    - "{Low-impact|Gentle} exercise {as able|on most days}"
  call:
    - "{ER|Urgent evaluation} for sudden one-sided pain with vomiting, fever or {fainting|faintness}"
  flare_kit:
    - "Flare plan {reviewed|updated}: <comfort>, {rest on her side|knees to chest}, {light meals|fluids}"
  bowels:
    - "Keep stools soft with {fiber and water|fluids and fruit}, and {a footstool at the toilet|avoid straining}"
  sleep:
    poor:
      - "{Sleep hygiene|Regular sleep schedule} {reviewed|encouraged}"
  accommodation:
    poor:
      - "{Will sign|Happy to complete} forms for {flexible hours|rest breaks} if {needed|she wants}"
  acupuncture:
    - "{No objection to|Fine to try} {acupuncture|massage} {alongside|as an add-on to} treatment"
  gaps:
    - "{Avoid gaps in|Do not run out of} hormonal treatment, as pain {often returns|can be back} within a cycle or two"
  reading:
    - "{Gave|Sent} {reading|a handout} on {chronic pelvic pain|pelvic pain}"
episodes:
  - id: ultrasound
    who: {per_year: 0.3, when: poor, age: [18, 50], not_with: [pregnancy, hysterectomy]}
    contacts:
      - kind: imaging_report
        procedure: pelvic_ultrasound
        reason:
          why: ["{Pelvic pain|Chronic pelvic pain}, <side> {greater|worse}; {endometriosis|evaluate for endometrioma}"]
        technique:
          how: ["Transabdominal and {transvaginal|endovaginal} {imaging|scanning} with color Doppler"]
        findings:
          uterus: ["Uterus <7.2..8.2> x <3.5..4.2> x <4.4..5.1> cm, {homogeneous|without fibroids}. Endometrium <2..6> mm"]
          ovaries: ["Right ovary <2.6..3.4> x <1.6..2.3> cm, left <2.6..3.4> x <1.6..2.3> cm, {each|both} with small follicles and normal flow"]
          sliding: ["The <side> ovary {slides poorly|has limited mobility} and is tender {to probe pressure|under the probe}"]
          fluid?: ["{Trace|No significant} free fluid"]
        impression:
          read: ["No endometrioma. {Reduced|Limited} <side> ovarian mobility {may reflect|suggests} adhesions"]
          caveat?: ["Superficial disease is not {excluded|visible} by ultrasound"]
  - id: message
    who: {per_year: 0.7, age: [18, 49], not_with: [pregnancy, hysterectomy]}
    contacts:
      - kind: portal_message
        reason:
          subject: ["Endo {question|update}", "{Spotting|Bleeding} question"]
        message:
          ask:
            good:
              - "{Pain has been so much better|I have been feeling pretty good}, but I have had {brown|light} spotting for <4..9> days. {Is that normal|Does that mean it stopped working}?"
            poor:
              - "{Bad flare|Flaring} since <Tuesday|last night|the weekend>, the usual <side> side, <quality>. Some spotting too. I am {using|getting by with} <comfort>. {What else can I do|Any ideas}?"
              - "I {had to go home|left} in the middle of the day again and {had to lie down|spent the afternoon in bed}. I {need something else for the pain|need a better plan}. Can I get a note?"
        reply:
          answer:
            good: ["Spotting is {common|expected} on hormonal treatment and {does not mean it has failed|usually settles}. {Tell me|Write back} if it gets heavy or lasts {past two weeks|three weeks}"]
            poor: ["I am {so sorry|sorry it is this bad}. Use heat and rest, and I {can write|will send} a note if you need one. If it {feels different from|is not like} your usual pain, or you have fever or vomiting, {be seen today|go to the ER}"]
  - id: leave_form
    who: {per_year: 0.15, when: poor, age: [20, 50]}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Intermittent leave|Medical leave} {paperwork|certification}"]
        history:
          request: ["{Needs|Requests} forms to cover {flare days|absences for pelvic pain}, due in <5..14> days"]
        plan:
          done: ["Certified for <2..3> {episodes|flares} a month of up to <2|3> days. {Faxed|Sent} with her {release|written consent}"]
  - id: flare_call
    who: {per_year: 0.35, when: poor, age: [18, 50], not_with: [pregnancy]}
    contacts:
      - kind: phone_note
        reason:
          why: ["Pelvic pain {flare|worse}"]
        history:
          call: ["Pain <7..8>/10 since <last night|this morning|yesterday>, {usual location|same <side> side as always}, <quality>. {Queasy|Nauseated} but keeping fluids down"]
          screen: ["{No|Denies} fever, faintness or heavy bleeding"]
        plan:
          advice: ["{Advised|Reviewed} <comfort> and rest. {ER precautions given|Knows when to go to the ER}, {will call|to update us} tomorrow"]
  - id: laparoscopy
    who: {per_year: 0.2, when: poor, once: true, age: [19, 44], not_with: [pregnancy, hysterectomy, anticoagulant]}
    days: 60
    contacts:
      - kind: specialist_note
        by: gynecology
        grade: poor
        tests: [cbc]
        reason:
          why: ["{Preoperative|Pre-op} visit"]
        history:
          decision: ["Pain on <15..24> days a month {despite|in spite of} medication. {Has thought it over|Has considered the options} and wants surgery, keeping uterus and ovaries"]
        assessment:
          case: ["{Reasonable|Appropriate} candidate for excision. {Understands|Aware} that relief may be partial or temporary"]
        plan:
          consent: ["{Consented|Consent signed} after review of bleeding, infection, and injury to bowel, bladder or ureter. {Ride home arranged|Has a driver}"]
      - kind: operative_report
        by: gynecology
        after: [7, 20]
        procedure: endometriosis_excision
        prescribe: ["oxycodone 5 mg PO q6h PRN for 2 days"]
        reason:
          why: ["Chronic pelvic pain {refractory to|not controlled by} medical therapy"]
        findings:
          lesions: ["{Powder-burn and red|Black and white fibrotic} implants on the <side> uterosacral ligament, <side> ovarian fossa and posterior cul-de-sac. Filmy adhesions {tethered|held} the <side> ovary to the sidewall"]
          rest: ["Bladder peritoneum, rectum and diaphragm {were clear|were free of disease}. {rASRM stage|Stage} II"]
        technique:
          entry: ["Under general anesthesia in lithotomy, the abdomen was entered at the umbilicus {with a Veress needle|under direct vision} and insufflated to 15 mmHg. <Two|Three> 5 mm ports were {added|placed under vision}"]
          excision: ["The ureter was {identified|traced} and {swept laterally|freed}. Involved peritoneum was tented and excised with {scissors|sparing use of energy}, and the adhesions {divided|lysed}"]
          close: ["{Hemostatic|Dry} at low pressure. Skin closed with 4-0 Monocryl. {EBL|Blood loss} <10|20|25|50> mL, counts correct"]
        plan:
          home: ["Home {today|the same day} once voiding"]
      - kind: pathology_report
        after: [3, 6]
        technique:
          gross: ["Received in formalin: <3..5> {fragments|pieces} of tan-{pink|gray} membranous tissue, up to <0.9..2.4> cm, {entirely|all} submitted"]
        findings:
          micro: ["{Fibroadipose|Fibrous} tissue with endometrial-type glands and stroma and {hemosiderin-laden macrophages|old hemorrhage}. No atypia"]
        impression:
          read: ["Peritoneum, <side> uterosacral and cul-de-sac, excision: endometriosis"]
      - kind: specialist_note
        by: gynecology
        after: [10, 16]
        grade: good
        history:
          recovery: ["Shoulder pain from the gas for <2..3> days, {now only|now just} {tender|sore} at the navel. {No|Denies} fever or wound drainage"]
        exam:
          wounds: ["Port sites {healing well|clean and closed}, abdomen soft"]
        assessment:
          result: ["{Recovering well|Normal recovery}, pathology {confirms|confirmed} the diagnosis"]
        plan:
          next: ["{Activity as tolerated|Ease back into exercise}. {Continue|Stay on} medical treatment to {delay|lower the odds of} recurrence"]
