condition: hypothyroidism
source: Model-written, after the 2014 American Thyroid Association guideline; not checked against it
who: {age: [25, 72], weight: 5, not_with: [graves_disease]}
goes_with: [type_1_diabetes, celiac_disease, rheumatoid_arthritis]
specialty: endocrinology
referred: 0.15
visit_months: 9
poor_share: 0.18
systems: [neck]
details:
  tell: [feeling cold, afternoon exhaustion, constipation, brain fog, dry skin, puffy eyes]
  spot: [on the nightstand, by the bathroom sink, next to the alarm clock, on the dresser]
  gland: [normal in size, small and firm, slightly enlarged and rubbery, barely palpable]
physiology: {tsh: [1.9, 7.4], free_t4: [1.3, 0.9]}
monitoring: {tsh: 9}
steps:
  - start: "levothyroxine 50 > 75 > 88 > 100 > 112 > 125 mcg PO QAM"
onset:
  symptoms:
    - "{Tired|Run down} for <4..10> months {no matter how much <he> sleeps|despite 9 hours in bed}, and up <6..14> lb without eating more"
    - "{Cold|Chilly} when everyone else is comfortable, with {dry skin|flaky shins} and {slow bowels|constipation} for <3..8> months"
    - "{Hair is coming out|Shedding hair} in the {brush|shower}, and feels {mentally slow|foggy}. {Assumed|Figured} it was <just aging|stress|the time of year>"
  neck:
    - "{No|Denies} neck pain or {recent viral illness|tenderness}"
    - "Has not {noticed|felt} a lump in the neck or trouble swallowing"
  others:
    - "A friend {remarked|commented} that <his> {face looked puffy|voice sounded deeper}"
    - "{Relieved|Glad} to hear there {may be|could be} an explanation"
history:
  energy:
    good:
      - "Energy {is good|is normal for <him>|fine}"
      - "{Gets|Makes it} through the day without {tiring|needing a nap}"
      - "{Some|Mild} tiredness after a {full|long} day, {otherwise no fatigue|energy otherwise normal}"
    poor:
      - "{Very tired|Fatigued} by <1|2|3> PM"
      - "Sleeping <9..11> hours and {still tired|waking unrefreshed}"
      - "{Sluggish|Dragging} for the last <4..10> weeks"
  tell:
    good: ["{No|Denies} <tell>, {usually|typically} <his> first symptom when under-replaced"]
    poor: ["{Thinks|Suspects} the level is off, {reports|c/o} <tell>"]
  temperature:
    good: ["{No|Denies} cold or heat intolerance"]
    poor:
      - "{Wants|Needs} <a sweater|socks to bed|a blanket on the couch> when no one else does"
      - "[months 6..8] {Cannot stand|Freezes in} air conditioning"
      - "Keeps the thermostat {higher|warmer} than <his> <spouse> does"
  bowels:
    good: ["[lacks bowel_disease, lacks irritable_bowel_syndrome] Bowels {regular|move daily}"]
    poor: ["[lacks bowel_disease, lacks irritable_bowel_syndrome] {Going|Bowel movement} every <2..3> days, {harder than usual|with some straining}"]
  skin:
    good: ["No {unusual|new} dryness of the skin"]
    poor: ["<Elbows|Heels|Shins> {rough|dry} {despite|in spite of} lotion", "Nails {split|peel} {easily|at the tips}"]
  hair:
    good: ["Hair {shedding is normal|is not falling out}"]
    poor: ["More hair {in the drain|on the brush}, no {bald patches|patches}", "Outer eyebrows {look|seem} {thinner|sparse} to <him>"]
  weight:
    good: ["{Had hoped|Wishes} the thyroid pill would {do more for|help more with} weight"]
    poor: ["Feels {puffy|bloated}, and rings are {tight|snug} in the morning"]
  thinking:
    good: ["[lacks dementia] {Head is clear|Thinking clearly}, no {fog|brain fog}"]
    poor: ["{Trouble|Difficulty} concentrating, feels {slow|foggy}", "{Less|Not as} sharp at work as a(n) <job>"]
  excess:
    - "[lacks atrial_fibrillation] {No|Denies} palpitations, tremor or {jitteriness|feeling wired}"
    - "{Nothing to suggest|No symptoms of} {over-replacement|too much hormone}"
  routine:
    good:
      - "[on levothyroxine] {Keeps|Has} the levothyroxine <spot> and takes it with water {on waking|before anything else}"
      - "[on levothyroxine] {Waits|Gives it} <30|45|60> minutes between levothyroxine and breakfast"
    poor:
      - "[on levothyroxine] Has been {washing down|taking} levothyroxine with {coffee|<his> morning coffee}"
      - "[on levothyroxine] Mornings are {rushed|hectic}, so levothyroxine {goes down|gets taken} with breakfast"
  missed:
    good: ["[on levothyroxine] {Rarely|Seldom} {misses|forgets} levothyroxine"]
    poor: ["[on levothyroxine] {Forgets|Misses} levothyroxine about <3..8> days a month, {mostly|usually} when <sleeping in|away from home|the routine changes>"]
  tablets:
    - "[on levothyroxine] Levothyroxine tablets {changed|were a different} shape at one refill and <he> {asks|wonders} if that matters"
    - "[on levothyroxine] Gets levothyroxine {90 days at a time|in 90-day fills} from <pharmacy>"
  compressive:
    - "{No|Denies} {dysphagia|trouble swallowing} or neck {pressure|fullness}"
    - "Collars {fit as usual|are no tighter}, no {choking feeling|pressure} lying flat"
  voice:
    good: ["Voice {unchanged|normal}"]
    poor: ["Voice {a little|slightly} {gravelly|husky} {by evening|in the mornings}"]
  muscles:
    poor: ["{Stiff|Achy} in the <thighs|shoulders|calves> and slow to recover from exercise"]
    good: ["Exercise {recovery|tolerance} is {usual for <him>|unchanged}"]
  reading:
    - "{Asks about|Has questions about} <desiccated thyroid|adding T3|reverse T3 testing|a thyroid diet>, {saw it|read about it} online"
    - "{Asks|Wonders} whether <broccoli|soy|kale> is {bad for|a problem for} the thyroid"
  mornings:
    good:
      - "{Gets up|Up} with the alarm, {no trouble|without a struggle}"
      - "No {morning grogginess|trouble getting going in the morning}"
    poor:
      - "{Hard to get up|Trouble getting out of bed} <3..5> mornings a week"
      - "Takes until <10|11> to {feel awake|get going}, {even with|despite} coffee"
  drive:
    good:
      - "Has the energy for <hobby> {in the evenings|on weekends}"
      - "{Feels like <himself>|Feels well}, no thyroid {complaints|concerns}"
    poor:
      - "{Letting|Has let} {chores|the housework} {pile up|slide} for lack of energy"
      - "{Skipped|Canceled} <dinner out|a weekend trip|a movie> {due to|because of} fatigue"
  sweating:
    good: ["{No|Denies} {excess|unusual} sweating"]
    poor: ["{Hardly|Barely} breaks a sweat, even {with exertion|when working hard}", "Hands and feet {feel|are} cold {most of the day|much of the time}"]
  appetite:
    good: ["Appetite {steady|normal}"]
    poor: ["{No increase in appetite|Not eating more}, but clothes {feel tighter|are snug}"]
  eyes:
    - "{No|Denies} eye {bulging|prominence} or double vision"
  numbers:
    - "{Asks again|Wants to know} why a high TSH means a low thyroid"
    - "{Says|Believes} <he> feels best with a TSH {near|around} <1|2>"
    - "{Keeps|Has} a running list of <his> TSH results {on <his> phone|in a folder}"
  lifelong:
    - "[on levothyroxine] {Asks|Wonders} if <he> will ever {come off|be able to stop} levothyroxine"
    - "[on levothyroxine] {No problems|No issues} {taking|with} levothyroxine"
    - "[on levothyroxine] Keeps a few spare levothyroxine in <a travel kit|an overnight bag> {for trips|just in case}"
  season:
    - "[months 11..2] {Always|Usually} feels {slower|a bit slower} in winter and {cannot tell|is not sure} how much is thyroid"
exam:
  neck:
    - "Thyroid <gland>, {no|without} nodule"
    - "Gland <gland> and nontender, {moves|rises} with swallowing; no {adenopathy|cervical nodes}"
  reflexes:
    good: ["{Biceps|Arm} reflexes with {normal|brisk} relaxation"]
    poor: ["Relaxation phase of the biceps reflex {slightly|perhaps a little} {slow|delayed}"]
  hands:
    good: ["Hands warm and dry, no {fine tremor|tremor} outstretched"]
    poor: ["Hands {cool|cool and dry}, skin {rough|coarse} at the elbows"]
  face:
    good: ["No lid lag or periorbital {puffiness|edema}"]
    poor: ["{Slight|Mild} periorbital {puffiness|fullness}"]
assessment:
  status:
    good:
      - "{Clinically euthyroid|Euthyroid} {on replacement|on the current dose}"
      - "{Adequately|Well} replaced"
      - "{Stable|Controlled}, TSH {in range|at goal}"
    poor:
      - "{Under-replaced|Not adequately replaced}"
      - "TSH {above goal|is high}, with {compatible|matching} symptoms"
      - "Mildly hypothyroid {at present|on the current regimen}"
  cause:
    - "{Presumed|Most likely} {autoimmune|Hashimoto's}; replacement will be {lifelong|permanent}"
    - "Primary, so TSH {alone is enough|is the right test} to follow"
  reason:
    poor:
      - "{How|The way} the tablet is taken {may be|is probably} part of it"
      - "{Requirement|Dose requirement} may {be rising|have increased} with {disease progression|further loss of gland function}"
  target:
    - "[age ..69] {Aiming for|Goal is} a TSH within the reference range, not {suppressed|below it}"
    - "[age 70..] {High-normal|Upper-normal} TSH acceptable at <age>; avoid {over-replacement|suppression} given {arrhythmia and bone|cardiac and fracture} risk"
  symptoms:
    good: ["Any {leftover|residual} tiredness is {unlikely to be|probably not} thyroid"]
    poor: ["Symptoms may {lag|trail} the labs by {several weeks|a month or two}"]
  structure:
    - "No {palpable|discrete} nodule {on exam|today}"
plan:
  timing:
    - "[on levothyroxine] Levothyroxine on an empty stomach, {water only|with plain water}, <30|45|60> minutes before {food or coffee|breakfast}"
    - "[on levothyroxine] Take levothyroxine {the same way|at the same time} {every day|daily}"
  spacing:
    - "[on levothyroxine] {Standard|Usual} advice given to keep antacids and minerals four hours from levothyroxine"
  missed:
    - "[on levothyroxine] A {missed|forgotten} levothyroxine tablet can be {made up|taken} the next day"
  reminder:
    poor: ["[on levothyroxine] {Put|Set out} the levothyroxine and a glass of water <spot> {the night before|at bedtime}", "{Try|Suggested} a {weekly|seven-day} pillbox"]
  maker:
    - "{Stay with|Ask the pharmacy for} one manufacturer {if possible|where possible}"
  interval:
    poor: ["{Explained|Reviewed} that TSH takes 6 to 8 weeks to {respond|equilibrate} after any dose change"]
    good: ["Recheck TSH {sooner|early} for symptoms or a {large|major} weight change"]
  excess:
    - "{Call|Let us know} for racing heart, {tremor|shakiness} or new trouble sleeping"
  alternatives:
    - "{Advised against|Would not use} kelp or over-the-counter thyroid {support products|boosters}"
    - "No special diet {needed|required}; {ordinary|normal} amounts of vegetables and soy are fine"
  pregnancy:
    - "[F, age ..42, lacks pregnancy] {Call|Notify us} right away if pregnant, {dose would need to increase|will need a higher dose}"
  neck:
    - "{Report|Mention} any neck lump or {lasting|persistent} hoarseness"
  comfort:
    poor: ["{Moisturizer|Cream after bathing} for dry skin, daily walk {as tolerated|encouraged}"]
  refills:
    - "[on levothyroxine] {A year of|Twelve months of} levothyroxine refills {sent|authorized}"
    - "[on levothyroxine] {Check|Verify} levothyroxine strength on the label at each {pickup|refill}"
  draw_time:
    - "{Try to|Best to} have thyroid labs drawn at {about the same|a consistent} time of day"
  expectations:
    - "{Explained|Reviewed} that extra thyroid hormone {is not safe|should not be used} for weight loss or energy"
episodes:
  - id: letter
    who: {per_year: 0.3}
    contacts:
      - kind: result_letter
        tests: [thyroid_panel]
        reply:
          result:
            good: ["Your TSH is <result:tsh>, {which is normal|which is in range}. {Keep taking|Continue} your thyroid medicine", "Your thyroid {level|test} {looks good|is normal}"]
            poor: ["Your TSH is <result:tsh>. A high number means {too little|not quite enough} thyroid hormone. {Please take|Be sure to take} the tablet on an empty stomach, and we will {review|go over} the dose at your visit"]
  - id: tired
    who: {per_year: 0.25}
    contacts:
      - kind: portal_message
        reason:
          subject: ["Thyroid {question|check}", "{Is it my thyroid|Could this be thyroid}?"]
        message:
          ask:
            good: ["I feel {fine|pretty good}, but a friend {says|insists} I should get a full thyroid panel with T3 and antibodies. {Should I|Is that worth doing}?", "{Do I really have to|Is it necessary to} wait <30|45|60> minutes for coffee after my thyroid pill? {It's hard to do in the morning|I don't always have time}"]
            poor: ["I am {so tired|exhausted} {again|lately} and I have noticed <tell>. {Can|Could} I just take an extra half pill?"]
        reply:
          answer:
            good: ["TSH is the {main|only} test we need to follow this, and {the pill absorbs best|please keep taking the pill} on an empty stomach. {Happy to|We can} go over it next visit"]
            poor: ["{Please do not|I would rather you not} change it on your own, as too much is hard on the heart. Take it with water only, every day, and we will {go by|be guided by} your next blood test"]
  - id: manufacturer
    who: {per_year: 0.12, needs: [levothyroxine]}
    contacts:
      - kind: scanned_fax
        reason:
          why: ["{Pharmacy request|Prescriber notice}: levothyroxine manufacturer change"]
        history:
          ask: ["<pharmacy> {can no longer get|is out of} the usual generic and {asks|requests approval} to dispense <Mylan|Sandoz|Lannett> at the same strength"]
        plan:
          answer: ["{OK to switch|Approved}. {Pt|Patient} to report any change in {symptoms|how <he> feels}"]
  - id: left_behind
    who: {per_year: 0.08, needs: [levothyroxine]}
    contacts:
      - kind: phone_note
        reason:
          why: ["Out of town without levothyroxine"]
        history:
          story: ["{Pt|Patient} is away for <5..10> days and left the bottle <spot>. Has missed <one dose|two doses>, feels {fine|no different}"]
        plan:
          done: ["Reassured that it {lasts|stays} in the body about a week. {Short|Vacation} supply {called|sent} to a pharmacy there"]
  - id: pharmacist
    who: {per_year: 0.15, when: poor, needs: [levothyroxine]}
    contacts:
      - kind: pharmacist_note
        reason:
          why: ["Levothyroxine {counseling|administration review}"]
        history:
          fills: ["Fill history shows gaps of <6..18> days between refills. {Takes it|Swallows it} with <a latte|cereal and milk|toast and coffee> when {running late|rushed}"]
          storage?: ["Bottle is {kept|stored} <spot>, {often uncapped|with the cap loose}"]
        assessment:
          view: ["Timing and gaps {could|may} each {cost|account for} part of a dose"]
        plan:
          fix: ["Enrolled in auto-refill. {Take|Dose} on first waking, and keep tablets {dry|capped} and away from heat"]
  - id: fullness
    who: {per_year: 0.03, once: true}
    systems: [neck]
    contacts:
      - kind: office_note
        reason:
          why: ["Throat {fullness|tightness}"]
        history:
          story: ["{Feeling|Sense} of something {pressing|sitting} low in the throat for <3..6> weeks, {worse|more noticeable} in a high collar. Food and pills go down {fine|normally}"]
        exam:
          neck: ["Thyroid <gland>, surface {a little|slightly} irregular on the <left|right>; trachea midline"]
        assessment:
          dx: ["{Probably|Likely} globus, {cannot exclude|r/o} nodule"]
        plan:
          next: ["Thyroid ultrasound {ordered|requested}"]
      - kind: imaging_report
        after: [5, 14]
        procedure: thyroid_ultrasound
        indication: {asks: [thyroid_nodule, goiter], signs: [throat_fullness], also: [hypothyroidism, thyroid_disease, thyroiditis, thyroid_cancer, mass, dysphagia, swelling]}
        reason:
          why: ["Hypothyroidism, neck fullness"]
        findings:
          size: ["Right lobe <3.6..4.8> x <1.2..1.7> x <1.1..1.6> cm, left <3.4..4.6> x <1.1..1.6> x <1.0..1.5> cm, isthmus <2..4> mm"]
          texture: ["Diffusely {heterogeneous|coarse}, hypoechoic parenchyma with {fine|thin} echogenic septations. No discrete nodule"]
          nodes: ["No {abnormal|suspicious} cervical lymph nodes"]
        impression:
          read: ["{Appearance|Pattern} of chronic lymphocytic thyroiditis. No nodule to {follow|sample}"]
      - kind: result_letter
        after: [1, 4]
        reply:
          result: ["Your ultrasound shows the {patchy|uneven} texture we expect with an underactive thyroid. {There are no nodules|No nodules were seen}"]
  - id: too_much
    who: {per_year: 0.03, once: true, needs: [levothyroxine], not_with: [atrial_fibrillation, pregnancy]}
    days: 42
    physiology: {tsh: [0.04, 0.15], free_t4: [1.9, 2.3], pulse: [92, 104]}
    contacts:
      - kind: office_note
        tests: [thyroid_panel]
        reason:
          why: ["{Jittery|Shaky}, not sleeping"]
        history:
          story: ["{Wired|On edge}, sweaty and {aware of <his> heartbeat|with a pounding pulse} for <2..3> weeks. Brought <his> bottles: has been taking levothyroxine from both a mail-order and a local fill for <5..8> weeks, {thinking|believing} they were different drugs"]
        exam:
          signs: ["Fine tremor, warm {moist|damp} palms, pulse quick but regular"]
        assessment:
          dx: ["Over-replacement from {accidental|unintended} double dosing"]
        plan:
          fix: ["Skip <3..5> days, then resume the prescribed dose from one bottle. Duplicate {canceled|discontinued}; TSH in 8 weeks"]
      - kind: phone_note
        after: [54, 62]
        tests: [tsh]
        history:
          since: ["Tremor {gone|resolved}, sleeping {normally|well}. TSH <result:tsh> {relayed|given} to {pt|patient}"]
        plan:
          next: ["One pharmacy {from now on|only}"]
