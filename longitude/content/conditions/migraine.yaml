condition: migraine
source: Model-written, after ICHD-3 and American Headache Society guidance; not checked against them
who: {age: [18, 48], weight: 6, not_with: [coronary_artery_disease, cerebrovascular_event]}
goes_with: [generalized_anxiety_disorder, major_depression, fibromyalgia]
specialty: neurology
referred: 0.35
visit_months: 6
poor_share: 0.3
details:
  side: [left, right]
  spot: [temple, eye, forehead and brow]
  trigger: [skipped meals, weather changes, strong perfume, sleeping late, glare, stress, fluorescent lights]
  prodrome: [repeated yawning, a stiff neck, craving sweets, unexplained crankiness, feeling chilled]
  comfort: [an ice pack, a wet washcloth, a gel ice cap, a cold compress, an eye mask]
steps:
  - start: ["sumatriptan 50 > 100 mg PO daily PRN", "rizatriptan 5 > 10 mg PO daily PRN"]
  - start: ["topiramate 25 > 50 mg PO BID", "amitriptyline 10 > 25 > 50 mg PO QHS", "nortriptyline 10 > 25 > 50 mg PO QHS"]
  - {start: ["erenumab 70 > 140 mg SC q4w", "galcanezumab 120 mg SC q4w"], replaces: true}
onset:
  attacks:
    - "{Throbbing|Pounding} headaches over the <side> <spot>, <3..6> a month, lasting <6..24> hours, with nausea and {a need for dark and quiet|light and sound sensitivity}"
    - "Has had what <he> calls sinus headaches since <high school|the late teens>, {now more often|lately more frequent}. They are <side>-sided, {pulsing|throbbing}, worse on stairs, and send <him> to bed"
  aura:
    - "No {zigzags|visual aura}, numbness or speech trouble {beforehand|with them}"
  childhood:
    - "{Was carsick|Got motion sick} {often|constantly} as a child"
    - "Drugstore remedies {used to work|once handled them} and now {barely touch them|only take the edge off}"
    - "{Remembers|Recalls} being sent home from school with sick headaches"
history:
  frequency:
    good:
      - "<2..4> {migraine|headache} days a month, {clear-headed in between|none back to back}"
      - "{Calendar|Diary} shows <4..8> attacks in the last three months"
      - "Went <3..6> weeks without one, {a good run for <him>|longest stretch in a while}"
      - "{About|Roughly} one attack every <10|14|20> days, {each over by bedtime|none lasting overnight}"
    poor:
      - "{Up to|Now} <8..13> headache days a month, <4..7> of them {severe|disabling}"
      - "{Two or three|A couple of} attacks a week, {barely recovering between|some running into each other}"
      - "{Brought|Shows me} a calendar with <9..14> days {circled|marked in red} last month"
      - "Only about <17..21> headache-free days last month"
  character:
    - "Same {pattern|headache} as ever, {throbbing|pulsing} at the <side> <spot>"
    - "{Builds|Ramps up} over <30|60|90> minutes, {usually|nine times in ten} on the <side>, {worse with bending|worse with any movement}"
    - "{Describes|Reports} <stabbing pain|pressure and throbbing|pulsing pain> at the <side> <spot>"
  severity:
    good: ["{Peaks|Tops out} at <3..5>/10 and <he> can {carry on|stay upright}", "An hour with <comfort> and <he> is {back up|functional}"]
    poor:
      - "{Reaches|Gets to} <7..9>/10; lies in the dark with <comfort> for <5..12> hours"
      - "The worst one ran <2..3> days, {in bed throughout|unable to function}"
  prodrome:
    - "Can {tell one is coming|often predict one} from <prodrome> {a few hours ahead|the evening before}"
    - "{Others|People around <him>} notice <he> goes {pale|quiet} before <he> feels the pain"
  nausea:
    good:
      - "{Mild queasiness|Slight nausea} with attacks, {keeps pills down|no vomiting}"
      - "{Puts on sunglasses|Dims the lights} during one but can eat"
    poor:
      - "{Vomited|Threw up} with <2..3> recent attacks"
      - "During attacks cannot bear <cooking smells|the sound of dishes|a phone screen>"
  rescue:
    good:
      - "[on triptan] Triptan {works|clears it} in <45|60|90> minutes {if taken early|most times}"
      - "[on triptan] {Rarely|Seldom} needs a second triptan dose and has tablets left at month's end"
    poor:
      - "[on triptan] Triptan {dulls it|helps}, but it is back {by morning|within the day}"
      - "[on triptan] {Rations|Hoards} the triptan and so takes it too late"
      - "Often wakes with it {full-blown|already established}"
  triptan_effects:
    - "[on triptan] {Brief|Ten minutes of} <scalp tingling|warmth in the face|heavy arms> after the triptan, {familiar|not bothersome}"
  overuse:
    good: ["{Treats|Takes something} on {fewer than|no more than} <5|6> days a month"]
    poor: ["Taking something for headache <3..4> days a week, {counting drugstore products|sometimes just in case}"]
  triggers:
    good: ["Most attacks {trace to|follow} <trigger>", "Less {sensitive to|affected by} <trigger> {lately|than before}"]
    poor:
      - "Blames <trigger> for some; {the rest come from nowhere|others have no cause <he> can find}"
      - "[months 3..6] {Spring weather swings|Spring storms} have been {brutal|hard on <him>}"
      - "{Usually|Often} gets one with <trigger> plus {poor sleep|a short night}"
  postdrome:
    - "{Washed out|Wrung out} and {slow|foggy} for <half a day|a day> afterward"
    - "Head feels {sore|tender} the day after"
  allodynia:
    poor: ["Scalp is so tender in an attack that <combing hair|wearing a hat|the pillow> hurts"]
    good: ["No scalp {tenderness|soreness} with recent attacks"]
  disability:
    good:
      - "Has not {canceled anything|lost a day} to headache {lately|this season}"
      - "Got through <a road trip|a wedding weekend|a stressful week> {without one|headache free}"
    poor:
      - "{Missed|Lost} <2..4> days of work as a(n) <job> last month"
      - "Missed <a wedding reception|a birthday dinner|a day of vacation> and {now hesitates to make plans|feels unreliable}"
      - "Shows up and {pushes through|works at half speed} on days <he> should be in bed"
      - "Had to pull over and {call for a ride|wait it out} once"
  habits:
    good:
      - "{Regular|Steady} meals and bedtime, {carries a water bottle|keeps a snack in the car}"
      - "One <coffee|tea> at the same hour daily, {no more and no less|weekends too}"
    poor:
      - "{Routine|Schedule} has been {erratic|all over the place}, lunch often <a granola bar|just coffee|forgotten>"
      - "On screens <8..12> hours a day with {few|no real} breaks"
  neck:
    - "{Neck|Upper neck} tightens on the <side> with attacks and {is fine otherwise|loosens after}"
    - "{Wakes with|Notices} a clenched jaw on some headache days"
  red_flags:
    - "{No|Denies} thunderclap onset, positional headache or {cough-induced pain|pain with straining}"
    - "No aura, and no {new features|change in character}"
  preventive:
    - "[on topiramate] {Soda tastes flat|Fingertips tingle now and then} on topiramate; {no word-finding trouble|thinking is clear}"
    - "[on tricyclic] {A little|Mild} dry mouth {on|from} the tricyclic, {tolerable|worth it}"
    - "[on erenumab] Gives the erenumab in the <thigh|belly>, {no constipation|site is fine}"
    - "[on galcanezumab] Galcanezumab {stings|burns} for a few seconds; {lets the pen warm up first|no other complaint}"
exam:
  head:
    - "Temporal arteries {nontender|soft}, {no sinus tenderness|jaw opens without click}"
    - "No {scalp|temporal} tenderness or cranial bruit"
  fundi:
    - "{Discs sharp|Optic disc margins crisp} {bilaterally|on both sides}"
    - "No papilledema, venous pulsations {present|seen}"
    - "Fundi {benign|normal}, fields full to confrontation"
  pericranial:
    good:
      - "Occipital notches {nontender|not tender}, trapezii {soft|supple}"
      - "{Comfortable|At ease} under the exam room lights, no scalp allodynia"
    poor:
      - "{Tender|Sore} over the <side> occipital notch and upper trapezius"
      - "{Asked for|Prefers} the overhead light off; {suboccipital muscles tight|winces at the penlight}"
assessment:
  status:
    good:
      - "Episodic, without aura, {well controlled|low frequency}"
      - "{Stable|Doing well}; attacks {infrequent|few} and {treatable|respond to treatment}"
      - "{At goal|Acceptable control}, little disability"
    poor:
      - "High-frequency episodic, {with real disability|and disabling}"
      - "{Worsening|More frequent}, {at risk of becoming chronic|though short of the chronic threshold}"
      - "{Inadequate control|Not controlled}; MIDAS <21..48>"
  secondary:
    - "{No red flags|Typical migraine features} {by history|on review today}"
    - "Pattern is {typical for <him>|stereotyped}; {low|no} suspicion of a secondary headache"
  rebound:
    poor: ["{At risk for|Approaching} medication overuse"]
    good: ["No {medication overuse|rebound}", "Acute medication use is {well within|under} limits"]
  prevention:
    poor:
      - "{Burden|Frequency} {justifies|calls for} more attention to prevention"
      - "{Anticipatory anxiety|Worry} about attacks {adds to disability|is also limiting <him>}"
    good: ["{Benefiting from|Doing well with} regular sleep and meals", "{Frequency|Headache burden} {acceptable|low} at present"]
  acute:
    poor:
      - "Late treatment {probably explains|accounts for} some of the failures"
      - "Gastric stasis in attacks may be {slowing|blunting} oral treatment"
    good: ["Acute plan {meets|achieves} the goal of {pain freedom|normal function} at two hours"]
plan:
  early:
    - "Treat {at the first sign of pain|while pain is mild}; keep a dose <in the car|in a wallet|by the bed>"
    - "[on triptan] May repeat the triptan once after 2 hours"
    - "Keep a kit {packed|handy}: medication, water, sunglasses, {earplugs|a snack}"
  limits:
    - "{Limit|Hold} acute medication to {2 days a week|under 10 days a month}"
    - "{Avoid|Stay away from} butalbital and caffeine-containing headache products"
  diary:
    poor: ["Keep a {headache calendar|headache diary}, {rate each day mild, moderate or severe|note severity daily}", "Mark treatment days as well as headache days"]
    good: ["{Keep counting|Tally} headache days; {call|tell us} if over <6|8> a month"]
  routine:
    - "{Same|Consistent} wake time, three meals, and {steady|unchanging} caffeine, weekends too"
    - "{Something to eat|A snack} every <3..4> hours and water through the day"
  triggers:
    - "{Avoid|Limit} known triggers (<trigger>) as able; {no need for an elimination diet|no food restrictions}"
    - "At first sign of prodrome (<prodrome>), {eat, hydrate and rest|rest and have medication ready}"
  exercise:
    - "<30|40> minutes of {cardio|aerobic exercise} three times a week, {warming up slowly|after a snack}"
  trial:
    poor: ["{Preventives take|Explained that a preventive takes} 8 to 12 weeks; goal is {half as many headache days|a 50 percent reduction}"]
    good: ["[on tricyclic] {Discussed|Reviewed} possible taper of the preventive in future, after {a year of good control|a long stable period}"]
  behavioral:
    poor: ["{Suggested|Discussed} <biofeedback|relaxation training|acupuncture|neck physical therapy> as an add-on"]
    good: ["Ten minutes of {relaxation|paced breathing} daily"]
  light:
    - "{Try|Consider} <rose-tinted lenses|a desk lamp in place of overheads|lower screen brightness> and {hourly|regular} screen breaks"
  topiramate:
    - "[on topiramate, F, age ..45] {Reviewed|Reminded <him>} that topiramate can cause birth defects"
    - "[on topiramate] {Extra|Plenty of} fluids on topiramate; {call|same-day call} for eye pain"
  warning:
    - "{ED|Emergency care} for a sudden worst-ever headache, or one with fever, weakness or confusion"
    - "Call if an attack {passes|runs beyond} 72 hours"
episodes:
  - id: diary_message
    who: {per_year: 0.7}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Headache|Migraine} {log|count|update}"]
        message:
          count:
            good:
              - "Only <1..3> headaches last month! {So much better|Big improvement}"
              - "Sending my log. <2..4> headaches, {mostly|all but one} from <trigger>"
            poor:
              - "I've had <9..13> headaches in the last month and {I have one now|have another one today}"
              - "{Bad|Awful} few weeks of migraines. I'm lying down with <comfort> {a lot|every few days}"
          ask?:
            - "Someone told me an ear piercing cures these. {Any truth to that|Is that real}?"
            - "Is it the weather? {I swear I can feel rain coming|My app seems to think so}"
        reply:
          answer:
            good: ["{Great|That is a good month}. Keep the routine {as it is|going} and bring the log to your next visit. We can go over any questions then"]
            poor: ["{That is too many|I am sorry, that is a lot}. Keep rescue medicine to two days a week and {schedule|book} a visit so we can go over prevention and any questions. Go to the ER for a sudden severe headache, weakness or confusion"]
  - id: prolonged_attack
    who: {per_year: 0.4, when: poor}
    contacts:
      - kind: phone_note
        prescribe: [["prochlorperazine 10 mg PO TID PRN for 3 days", "methylprednisolone 16 mg PO daily for 4 days"]]
        history:
          call: ["Pt on day <3..4> of {usual|typical} migraine, <6..8>/10, {eases and comes right back|will not break}. {Keeping fluids down|Able to drink}"]
          screen: ["No fever, stiff neck, weakness or {vision loss|confusion}"]
        plan:
          advice: ["Per provider, short course sent to <pharmacy>. {ED|Go in} if vomiting or no better in 48 hrs"]
  - id: emergency
    who: {per_year: 0.18, when: poor}
    days: 2
    systems: [general]
    physiology: {pain_score: [8, 9], pulse: [84, 100]}
    contacts:
      - kind: emergency_note
        give: [["prochlorperazine 10 mg IV once", "metoclopramide 10 mg IV once"], "diphenhydramine 25 mg IV once", "dexamethasone 10 mg IV once"]
        reason:
          why: ["{Headache|Migraine} {and|with} vomiting"]
        history:
          attack: ["<18..60> hours of {throbbing|pounding} pain at the <side> <spot>, gradual in onset, {like <his> usual migraine|typical for <him>} but unrelenting. Vomited <3..7> times and {cannot keep pills down|lost <his> rescue dose}"]
          negatives: ["No {trauma|head injury}, fever or neck stiffness. Not {the worst of <his> life|maximal at onset}"]
        exam:
          general: ["{Lying still|Curled up} in a dark room, {towel over the eyes|sunglasses on}, nontoxic"]
          cranial: ["Pupils equal, face symmetric, no drift, {neck supple|no meningismus}"]
        course:
          response: ["{One liter of fluid|IV fluids} with medication. Slept <1..2> hr, pain {down to|now} <1..3>/10, {tolerating|kept down} {crackers|juice}. No akathisia"]
        assessment:
          dx: ["{Intractable|Refractory} migraine, {resolved|broken}. {Nothing to suggest|Low concern for} a bleed or meningitis; imaging not indicated"]
        plan:
          home: ["Home {with a driver|with a ride} to sleep. {Discuss prevention|Follow up} with <pcp>"]
  - id: quantity_limit
    who: {per_year: 0.3, needs: [triptan]}
    contacts:
      - kind: refill_request
        history:
          reject: ["Triptan refill {rejected|denied} as too soon; <insurer> allows <9|12> tablets per 30 days. Pt {is traveling|leaves town} <Friday|next week>"]
        plan:
          fix: ["Vacation override {obtained|approved}, pt {notified|aware}"]
  - id: antibody_authorization
    who: {per_year: 0.8, years: [2019, 2024], needs: [cgrp_antibody]}
    contacts:
      - kind: office_memo
        reason:
          what: ["{PA renewal|Reauthorization}, <drug>"]
        history:
          need: ["<insurer> {wants|requires} monthly headache counts and {prior preventive trials|oral preventives tried}. {Diary|Log} obtained from pt"]
        plan:
          result: ["{Approved|Authorized} for <6|12> months {after peer-to-peer|on second submission}"]
  - id: leave_form
    who: {per_year: 0.25, age: [20, 62]}
    contacts:
      - kind: office_memo
        reason:
          form: ["Intermittent FMLA, migraine"]
        history:
          content: ["Certified for up to <2..4> episodes a month of 1 to 2 days each. {Also asks for|Added a request for} <a fragrance-free area|a glare filter|a dark place to rest>"]
        plan:
          sent: ["{Faxed|Sent}, {copy scanned|confirmation received}"]
  - id: nerve_block
    who: {per_year: 0.15, when: poor}
    contacts:
      - kind: procedure_note
        by: neurology
        procedure: occipital_nerve_block
        reason:
          why: ["{Prolonged|Refractory} migraine with occipital tenderness"]
        technique:
          consent: ["{Consent signed|Risks reviewed}, time-out done. Seated with the {neck flexed|head forward}, scalp prepped"]
          block: ["<1.5|2|2.5> mL of 1% lidocaine at each greater occipital nerve by <25|27|30>-gauge needle, {after negative aspiration|medial to the artery}"]
        findings:
          effect: ["Posterior scalp numb at <5|10> minutes; pain <6..8> before, <1..3> after. {No complications|Tolerated well}"]
        instructions:
          after: ["The back of your head will be numb for a few hours. {Ice|A cold pack} helps any soreness"]
  - id: mri
    who: {per_year: 0.08, when: poor, once: true, not_with: [multiple_sclerosis, epilepsy]}
    contacts:
      - kind: imaging_report
        procedure: brain_mri
        reason:
          why: ["Headaches, {increasing in frequency|change in pattern}"]
        technique:
          how: ["Multiplanar, multisequence {imaging|MRI} at <1.5|3> T without contrast"]
        findings:
          brain: ["No restricted diffusion, mass or {extra-axial collection|abnormal susceptibility}. Ventricles {normal in size|and sulci normal}"]
          white: ["<2..4> punctate FLAIR {hyperintensities|foci} in the frontal subcortical white matter, none periventricular"]
          midline: ["Sella and craniocervical junction {normal|unremarkable}. Major flow voids {preserved|maintained}"]
          sinuses?: ["{Small|Incidental} <left|right> maxillary retention cyst"]
        impression:
          read: ["No {acute abnormality|structural cause of headache}. A few nonspecific white matter foci, {as may be seen with|common in} migraine"]
