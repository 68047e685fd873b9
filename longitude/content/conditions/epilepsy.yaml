condition: epilepsy
source: Model-written, after ILAE definitions and AAN quality measures, for focal epilepsy; not checked against them
who: {age: [18, 72], weight: 2}
goes_with: [major_depression]
specialty: neurology
referred: 0.92
visit_months: 6
poor_share: 0.22
systems: [neuro]
details:
  side: [left, right]
  aura: [a rising feeling in the stomach, intense deja vu, a smell of burning rubber, a wave of fear, a metallic taste]
  automatism: [lip smacking, picking at clothing, repeated swallowing, fumbling with one hand]
  trigger: [short sleep, a stressful week, a late dose, being sick with a cold]
  reminder: [a phone alarm, a weekly pillbox, keeping the bottle by the toothbrush, a timer cap]
monitoring: {cmp: 12, cbc: 12}
steps:
  - start: ["levetiracetam 500 > 1000 > 1500 mg PO BID", "oxcarbazepine 300 > 600 mg PO BID"]
  - start: ["lacosamide 50 > 100 > 150 mg PO BID"]
onset:
  spells:
    - "<3..6> {spells|episodes} in <4..9> months, each {beginning|starting} with <aura>, then a minute or so of staring and <automatism> that <he> does not recall"
    - "Has had moments of <aura> for {a year or more|a long while} and {thought nothing of them|took them for nerves}. Lately two ran on into unresponsiveness with <automatism>"
  witness:
    - "<A friend|A neighbor|A relative> caught one on video, which shows {behavioral arrest|a blank stare} and {slow|gradual} return of speech"
  convulsion:
    - "Once woke with a bitten tongue and {diffuse muscle soreness|sore muscles}, did not seek care at the time"
    - "No {convulsion|generalized shaking} so far {as <he> knows|as anyone has seen}"
  risks:
    - "No febrile seizures, meningitis or {serious head injury|head trauma with loss of consciousness}"
history:
  seizures:
    good:
      - "No seizures {in recent months|to report}, {witnessed or suspected|per patient}"
      - "Seizure {calendar|diary} is {blank|empty} for the past <2..3> months"
      - "{No|Denies} {staring spells|lost time} {lately|recently}"
      - "Nobody around <him> has {seen|noticed} <automatism> or blanking out"
    poor:
      - "<2..4> focal seizures with impaired awareness in the past <6..10> weeks"
      - "Had one <at the dinner table|in a checkout line|on the phone>; was told of <automatism> for {about a minute|a minute or two}"
      - "{Cluster|A run} of <2..3> in one weekend, {none since|then quiet}"
      - "<2..3> episodes of {lost time|unresponsiveness} lasting a few minutes, {likely|presumed} seizures"
  auras:
    good:
      - "{No|Denies} auras"
      - "One {possible|questionable} aura (<aura>), {did not progress|no loss of awareness}"
      - "{No recent|Has not had <his> usual} aura (<aura>)"
    poor:
      - "Gets <aura> <2..3> times a week, lasting <10|20|30> seconds"
      - "Warning is {long enough|just enough} to sit down"
      - "Some now come with {no warning|hardly any warning}, which {unsettles|frightens} <him>"
  postictal:
    poor:
      - "{Muddled|Confused} for <10|15|20> minutes afterward, then {sleeps|wants to sleep} <2..3> hours"
      - "{Tired with a headache|Tired and slow} for the rest of the day after {a seizure|an event}"
      - "{Speech is confused|Does not make sense} for several minutes afterward, {no recall|amnestic for this}"
  nocturnal:
    good:
      - "No waking with {a bitten tongue|blood on the pillow} or {wet sheets|unexplained soreness}"
      - "No {signs|evidence} of {nocturnal seizures|seizures in sleep}"
    poor: ["Woke once with {a chewed cheek|the bedding on the floor} and {suspects|wonders about} one in sleep"]
  triggers:
    good:
      - "{Keeps|Keeping} a regular sleep schedule"
      - "No {events|seizures} despite <recent travel|a recent cold|recent stress>"
      - "{Usual|Known} trigger is <trigger>"
    poor: ["{Most|The last two} followed <trigger>", "Has been getting only <4..6> hours a night"]
  doses:
    good:
      - "{Relies on|Stays on track with} <reminder> for <his> seizure medication"
      - "Carries a spare seizure dose <on a key chain|in a wallet|in a jacket>"
    poor:
      - "{Missed|Forgot} <2..3> evening doses of seizure medication {this month|recently}"
      - "Does not think <he> missed {a seizure pill|any seizure medication} beforehand"
      - "Fell asleep before the evening seizure dose <once|twice>, despite <reminder>"
  toxicity:
    - "{No|Denies} double vision or {unsteadiness|staggering} after doses"
    - "{A little|Mildly} drowsy for an hour after the morning dose, {manageable|used to it}"
    - "{Brief|Transient} blurred vision if the morning dose is taken on an empty stomach"
  drug_effects:
    - "[on levetiracetam] {No|Denies} irritability {or mood change |}on levetiracetam"
    - "[on levetiracetam] {Slightly|A bit} more irritable on levetiracetam, {tolerable|manageable}"
    - "[on oxcarbazepine] No confusion or {cramps|nausea} to suggest low sodium on oxcarbazepine"
    - "[on lacosamide] Takes lacosamide with food, {less|no} dizziness that way"
  memory:
    good:
      - "Memory {stable|no worse}; {writes things down|keeps lists}"
      - "Keeps up with {books|conversation} and {appointments|dates} without trouble"
    poor:
      - "{Losing|Blanking on} names and {repeating stories|whole conversations} more than usual"
      - "{Poor recall of|Trouble remembering} recent <conversations|events|appointments>"
  transport:
    good: ["{Knows|Aware of} the state's seizure-free rule for driving", "Getting around {without difficulty|independently}"]
    poor:
      - "Not driving; {relies|depends} on <the bus|rides from friends|a neighbor>"
      - "Not driving, {spending|paying} about $<40|60|80|100> a week for rides"
  injury:
    good:
      - "No falls, burns or {other injuries|unexplained bruises}"
      - "Swims only {with a companion|where there is a lifeguard}"
    poor:
      - "{Dropped|Let go of} <a mug|a plate|a bag of groceries> during one, {not hurt|no injury}"
      - "{Minor injury|Small injury} during one event (<bruised shin|scraped knuckle>), no head strike"
  outlook:
    good:
      - "{Coping|Doing} well, {little|not much} worry about seizures"
      - "{Not limiting|No limits on} {social|usual} activities {because of|due to} seizures"
    poor:
      - "{Afraid|Scared} of having one in public and {staying in more|going out less}"
      - "{Frustrated|Discouraged} by {loss of independence|ongoing seizures}"
  others:
    - "<spouse_name> {knows|has learned} to time it and turn <him> on <his> side"
    - "Has told <a few close friends|the neighbors|only one friend> what to do"
    - "Keeps a first aid card {on the refrigerator|by the door} for visitors"
  work:
    good: ["No {restrictions|trouble} in <his> work as a(n) <job> beyond the usual precautions"]
    poor: ["{Worried about|Fears for} <his> position as a(n) <job>"]
  identification:
    - "{Wears|Has} <a medical ID bracelet|a wallet card|a medical ID on the phone>"
    - "Keeps meaning to {order|get} a medical ID"
  generic:
    - "Tablets came from a different manufacturer {last fill|this month}; {checked with the pharmacist|label verified}"
exam:
  neuro:
    - "{Alert|Awake and attentive}, language fluent, {cranial nerves II-XII intact|face symmetric}, no drift"
    - "{Nonfocal|No focal deficit}; strength and reflexes {symmetric|equal}"
    - "Speech clear, naming {intact|normal}, fields full, {gait normal|walks normally}"
  coordination:
    - "No nystagmus or dysmetria, tandem gait {steady|intact}"
    - "{A few beats of|Trace} end-gaze nystagmus, finger-to-nose {accurate|smooth}"
    - "Romberg negative, no {truncal sway|asterixis}"
  recall:
    good: ["{Recalls|Recall} 3 of 3 {at five minutes|after delay}"]
    poor: ["{Recalls|Recall} 2 of 3, the third with a {cue|hint}"]
  tongue:
    - "No {tongue laceration|lateral tongue injury}"
    - "Oral mucosa {intact|without bite marks}"
assessment:
  status:
    good:
      - "Focal epilepsy, {controlled|well controlled} {on|with} the present regimen"
      - "{No recent seizures|Currently seizure free}, {tolerating treatment|no toxicity}"
      - "{Stable|Doing well}"
    poor:
      - "Focal epilepsy with breakthrough {seizures|events}"
      - "{Not controlled|Uncontrolled}; goal is {seizure freedom|no seizures}"
      - "{Recurrent|Ongoing} impaired-awareness seizures of <his> usual type"
  localization:
    - "Semiology {suggests|points to} temporal lobe onset"
    - "{Stereotyped|Consistent} events; {little|nothing} to suggest a nonepileptic cause"
  provocation:
    poor:
      - "{Possible|Likely} trigger was <trigger>, but {control is inadequate|still not adequately controlled}"
      - "Count is {probably|likely} an underestimate, since <he> is amnestic for events"
    good: ["{Good|Consistent} sleep habits and seizure medication adherence"]
  duration:
    good:
      - "{Relapse risk|Chance of recurrence} off medication is {substantial|too high}, so {would continue|I advise continuing}"
      - "{Controlled|Seizure free} on medication; {expect|anticipate} long-term treatment"
    poor: ["Medication {not yet optimized|options not exhausted}"]
  sudep:
    good: ["SUDEP risk is low while {control holds|seizures are controlled}"]
    poor: ["{Increased|Higher} risk of injury and SUDEP with continued seizures, {discussed|reviewed with patient}"]
plan:
  driving:
    poor:
      - "No driving until seizure free for the {state-required|legally required} period; {understands|not happy, but agrees}"
      - "{Advised|Instructed} not to drive; {state law|driving restrictions} reviewed"
    good: ["{Must|Knows to} stop driving and call after any {lapse of awareness|seizure}"]
  precautions:
    - "Showers {rather than|not} baths, no swimming alone, {no ladders|back burners for cooking}"
    - "Microwave over stovetop when alone; bathroom door {unlocked|left unlatched}"
  first_aid:
    - "{Reviewed|Went over} first aid: on the side, nothing in the mouth, 911 at five minutes"
    - "Seizure action plan {updated|printed} to share"
  missed:
    - "Take a missed dose {when remembered|as soon as noticed} unless the next is near; never stop abruptly"
    - "If a dose is vomited or <he> cannot keep pills down, call {the same day|right away}"
  diary:
    - "{Log|Record} events with date, time and circumstances; video {if someone can|helps}"
  sleep:
    - "{Protect|Aim for} 7 to 8 hours of sleep; {no all-nighters|avoid overnight shifts and red-eye flights}"
    - "{Wind down|Turn in} at a regular hour, especially {in stressful weeks|when ill}"
  supply:
    - "90-day fills, with <3..7> days' spare in <a bag|the car|a coat pocket>"
    - "{When traveling|On trips}, pills go in the carry-on and doses stay 12 hours apart"
  interactions:
    - "{Check with us|Call} before any new prescription, as some lower the seizure threshold"
  childbearing:
    - "[F, age ..44] {Asked|Reminded} <him> to {talk with us|call} before trying to conceive, and not to stop treatment"
  monitoring_unit:
    poor: ["{Would consider|Introduced the idea of} video monitoring at an epilepsy center if two drugs at full dose fail"]
  bones:
    good: ["Weight-bearing exercise {for bone health|encouraged}, given long-term therapy"]
  mood:
    - "{Report|Call about} any change in mood, which {these drugs|seizure medication} can cause"
  support:
    poor: ["{Gave|Provided} Epilepsy Foundation and {paratransit|reduced-fare transit} information"]
episodes:
  - id: eeg
    who: {every_months: 48}
    contacts:
      - kind: study_report
        by: neurology
        procedure: electroencephalogram
        reason:
          why: ["Focal seizures, {assess|evaluate for} interictal activity"]
        technique:
          how: ["<25..45>-minute {digital|video} recording, 10-20 electrode placement, with a single ECG channel"]
        findings:
          background: ["{Well-formed|Symmetric} <9|9.5|10|10.5> Hz posterior dominant rhythm, {reactive to|attenuating with} eye opening"]
          sleep:
            - "Drowsiness and N2 sleep {recorded|reached}, with symmetric {spindles|vertex waves and spindles}"
            - "Drowsiness {seen|attained} but no deeper sleep"
          activation: ["Photic stimulation {produced symmetric driving|elicited no abnormal response}"]
          discharges:
            good: ["{Rare|Occasional} <side> temporal theta slowing. No epileptiform discharges"]
            poor: ["{Occasional|Frequent} <side> anterior temporal sharp waves, {more in drowsiness|with after-going slow waves}. No seizures"]
        impression:
          read:
            good: ["Mildly abnormal, with nonspecific <side> temporal slowing. Absence of discharges does not exclude epilepsy"]
            poor: ["Abnormal EEG, {indicating|consistent with} a tendency to focal seizures of <side> temporal origin"]
  - id: mri
    who: {per_year: 0.5, once: true, not_with: [multiple_sclerosis]}
    contacts:
      - kind: imaging_report
        procedure: brain_mri
        reason:
          why: ["Focal epilepsy, {evaluate for|question} structural lesion"]
        technique:
          how: ["3 T seizure protocol with thin coronal T2 and FLAIR through the temporal lobes, no contrast"]
        findings:
          hippocampi:
            good: ["Hippocampi {symmetric|equal} in size, signal and internal architecture"]
            poor: ["The <side> hippocampus is {slightly|mildly} smaller, with increased FLAIR signal"]
          cortex: ["No cortical dysplasia, heterotopia or {encephalocele|cavernous malformation}"]
          rest: ["No mass or restricted diffusion. {Ventricles normal|No hydrocephalus}"]
        impression:
          read:
            good: ["No {epileptogenic lesion|structural cause for seizures} identified"]
            poor: ["Findings {suggest|are suspicious for} <side> mesial temporal sclerosis"]
  - id: convulsion
    who: {per_year: 0.45, when: poor}
    days: 2
    physiology: {pulse: [96, 112]}
    contacts:
      - kind: emergency_note
        tests: [bmp, cbc, magnesium]
        reason:
          why: ["Seizure{|, by EMS}"]
        history:
          event: ["Known epilepsy. Felt <aura> <at a bus stop|in a store|at a friend's house>, then {stiffened and convulsed|had generalized shaking} for <1..2> min per bystanders. Eased to the {ground|floor}, no head strike"]
          cause: ["{Attributes it to|Preceded by} <trigger>. Postictal for EMS, {clearing|improving} en route"]
        exam:
          neuro: ["{Drowsy|Slow} but oriented, moves all limbs equally"]
          trauma: ["Small lateral tongue bite, {no repair needed|not bleeding}. Scalp atraumatic, shoulders {located|with full motion}"]
        course:
          watch: ["{Observed|Monitored} <3..5> hours with no recurrence, {back to baseline|walking steadily}. Discussed with neurology on call"]
        assessment:
          dx: ["Breakthrough focal to bilateral tonic-clonic seizure, {now back to baseline|fully recovered}. {No sign|No evidence} of head injury"]
        plan:
          home: ["Home with a companion. No driving, heights or swimming; call neurology {tomorrow|this week}"]
      - kind: phone_note
        after: [1, 3]
        history:
          call: ["Post-ED call. No more events. {Sore|Achy} in the <calves|back|shoulders>, {tongue healing|eating soft food}; {discouraged|upset} about not driving"]
        plan:
          advice: ["Dose schedule {confirmed|read back}. Salt water rinses. {Message to|Routed to} neurologist"]
  - id: spell_message
    who: {per_year: 1.0, when: poor}
    contacts:
      - kind: portal_message
        reason:
          subject: ["Had {one|a seizure}", "For my {seizure log|chart}"]
        message:
          event: ["I had one <Sunday|Tuesday|last night> while <folding laundry|watching TV|eating lunch>. Got <aura> and next thing {it was a few minutes later|someone was saying my name}"]
          why?: ["Could be from <trigger>. {I'm ok, just tired|Didn't get hurt}"]
        reply:
          answer: ["{Thanks for reporting it|Noted, and I am glad you are safe}. Keep every dose on time and {no driving|please do not drive}. Call if you have two in a day, and 911 for one over five minutes"]
  - id: license_form
    who: {per_year: 0.4, when: good}
    contacts:
      - kind: office_memo
        reason:
          form: ["{DMV|Driver licensing} medical review form"]
        history:
          form: ["Pt {dropped off|mailed in} form, due in <10..30> days. Date of last seizure {verified|confirmed} with pt and entered"]
        plan:
          sent: ["{Signed|Completed} and faxed to the state medical review unit, {copy to pt|original mailed}"]
  - id: supply_gap
    who: {per_year: 0.3}
    contacts:
      - kind: phone_note
        history:
          gap: ["Pt has <2..3> days of <drug> left; <mail order is delayed|the claim needs a new prior authorization|the pharmacy is out of stock>. No doses missed {yet|so far}"]
        plan:
          fix: ["Marked urgent. <7|10|14>-day bridge {arranged|ready today} {locally|at another branch}"]
