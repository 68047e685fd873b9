condition: multiple_sclerosis
source: Model-written, after AAN guidance and US drug labels, for relapsing disease; not checked against them
who: {age: [19, 48], weight: 1}
goes_with: [vitamin_d_deficiency, major_depression]
specialty: neurology
referred: 1
visit_months: 6
poor_share: 0.22
systems: [neuro]
details:
  side: [left, right]
  eye: [left, right]
  feel: [tingling, tightness, burning, pins and needles, numbness]
  cooling: [a cooling vest, ice water, a cold neck wrap, a portable fan]
  exercise: [pool exercise, stationary cycling, yoga, rowing, Pilates]
monitoring: {cbc: 6, liver_panel: 6, vitamin_d_level: 24}
steps:
  - start: ["glatiramer 20 mg SC daily", "dimethyl_fumarate 240 mg PO BID"]
  - {start: ["ocrelizumab 600 mg IV q6mo", "natalizumab 300 mg IV q4w"], replaces: true}
onset:
  attack:
    - "Numbness {climbed|spread} from the <side> foot to the ribs over <3..6> days, with {dragging|heaviness} of that leg, and has only partly cleared after <5..9> weeks"
    - "<6..10> weeks ago the <side> leg {felt heavy|became weak}, with <feel>. {Slowly improving|Better but not normal}"
  earlier:
    - "{In hindsight|Looking back}, <2..3> years earlier had <2..4> weeks of {dim|washed-out} vision in the <eye> eye, painful on movement, that {cleared untreated|came back on its own}"
  diagnosis:
    - "{Given the diagnosis|Diagnosed} by an outside neurologist and {wants care closer to home|here to start treatment}. {Anxious|Worried} about {prognosis|future disability}"
history:
  relapse:
    good:
      - "No new {neurologic symptoms|symptoms} lasting over a day"
      - "{Nothing|No event} to suggest a relapse; {the usual|old} symptoms come and go"
      - "Feels {stable|at baseline}, no new {complaints|concerns}"
      - "{Minimal|Few} MS symptoms {day to day|most days}"
    poor:
      - "{Baseline|Old} symptoms {worse|more noticeable} for <3..8> weeks"
      - "More bad days {lately|recently}, <side> leg feels {weaker|less steady}"
      - "No new symptoms, but {less stamina|able to do less} than last <spring|summer|winter>"
  fatigue:
    good:
      - "{Fatigue|Tiredness} is manageable with a <15|20|30>-minute rest after lunch"
      - "{Saves|Schedules} hard tasks for the morning and {gets through them|does fine}"
      - "{Mild|Some} fatigue, {paces activities|manages by pacing}"
    poor:
      - "{Severe|Marked} fatigue by <11 AM|1 PM|2 PM> {most days|daily}"
      - "Needs to lie down after {a shower|one errand}"
      - "Spends {weekends|free days} recovering from the week"
  walking:
    good:
      - "Walks <1.5..3.0> miles {without aid|unaided}; the <side> foot {scuffs|slaps} only at the very end"
      - "Can walk <30|45|60> minutes with one or two rests"
    poor:
      - "The <side> toe {catches|drags} after <2..5> blocks"
      - "{Leans on|Needs} the cart to get through a store"
      - "Wearing through the toe of the <side> shoe; stairs {one at a time|by the rail}"
  sensory:
    good:
      - "{Mild|Residual} <feel> in the <side> leg, {stable|unchanged}"
      - "{Reduced|Decreased} temperature sensation in the <side> foot, {unchanged|as before}"
    poor:
      - "{More|Increased} <feel> up to the <side> <knee|thigh|hip>, {worse|most bothersome} at night"
      - "Cannot {bear|stand} the sheet on the <side> foot"
  heat:
    - "{Hot showers|Hot baths} blur the <eye> eye for <10|15|20> minutes"
    - "[months 6..9] {Legs weaker|More leg weakness} in the heat; {uses|relies on} <cooling>"
    - "[months 12..2] Leg {stiffer|tighter} in cold weather, {energy better|less fatigue}"
  vision:
    - "No eye pain or {double vision|diplopia}; reds {still look|remain} a little dull on the <eye>"
    - "Contrast is {poorer|a bit weak} in the <eye> eye at dusk, {as before|no change}"
  spasms:
    good:
      - "{A little|Mild} morning stiffness in the <side> calf, {stretches out|gone after stretching}"
      - "No night {spasms|cramps} as long as <he> stretches"
    poor:
      - "{Spasms|Calf and thigh spasms} wake <him> <2..5> nights a week"
      - "The <side> leg {bounces|jumps} by itself on stairs and {locks|stiffens} after sitting"
  bladder:
    good: ["{Mild|Some} urgency, {no accidents|always makes it}", "Up <once|at most once> a night, empties {fully|well}"]
    poor: ["{Urgency|Bladder urgency} is worse, with <2..3> near accidents; no {dysuria|burning} or fever"]
  cognition:
    good:
      - "Thinking is {sharp|clear} {if <he> does one thing at a time|when rested}"
      - "{No|Denies} new {memory or concentration problems|cognitive complaints}"
    poor:
      - "{Slower to process|Cog fog}; loses {words|the thread} {in noisy rooms|late in the day}"
      - "{Trouble|Difficulty} {multitasking|concentrating with distractions}"
  lhermitte:
    - "{Occasional|Infrequent} buzz down the spine on {looking down|bending the neck}"
    - "No electric sensation with neck flexion {lately|recently}"
  hug:
    poor: ["{Band-like tightness|MS hug} around the ribs {when tired|in the evenings} for <10|20|30> minutes, not exertional, no {dyspnea|shortness of breath}"]
  falls:
    good: ["No falls; {uses the rail on stairs|careful in the dark}"]
    poor:
      - "{Tripped|Went down} on <a curb|a rug|the stairs> <once|twice>, {unhurt|bruised only}"
      - "Touches {walls|furniture} to get across a dark room"
  hands:
    good: ["{No trouble with|Manages} buttons, keys and typing"]
    poor: ["{Fumbles|Drops} <coins|pills|earbuds> with the <side> hand when tired"]
  therapy:
    - "[on glatiramer] {Rotates|Rotating} glatiramer sites; {itchy lumps|small welts} for a day or two"
    - "[on dimethyl_fumarate] Flushes after dimethyl fumarate {unless taken with|if <he> skips} <peanut butter|yogurt|eggs>"
    - "[on ocrelizumab] {Drags|Feels run down} in the last weeks before ocrelizumab is due"
    - "[on natalizumab] No {personality change|new confusion} or progressive clumsiness on natalizumab"
  activity:
    good: ["{Exercises|Exercising} <2..4> days a week (<exercise>)", "{Exercising|Exercises} regularly (<exercise>), plus {balance drills|light weights}"]
    poor: ["{Stopped|Not doing} <his> usual exercise (<exercise>) {due to|because of} fatigue"]
  life:
    good:
      - "Still working as a(n) <job>{, with a few adjustments|}"
      - "{Uses|Participates in} an online MS support group"
    poor: ["{Frustrated|Discouraged} by {ongoing symptoms|<his> limitations}", "{Wonders|Asks} how long <he> can keep on as a(n) <job>"]
exam:
  eyes:
    - "{Mild|Subtle} temporal pallor of the <eye> disc, {no INO|eye movements full}"
    - "{Trace|Small} afferent pupillary defect on the <eye>, no nystagmus"
  neuro:
    good:
      - "Strength 5/5 {except|apart from} 5-/5 <side> {hip flexion|dorsiflexion}, tone {near normal|barely increased}"
      - "No drift, {bulk normal|full power in the arms}; only {slowed|slightly slow} foot tapping on the <side>"
    poor:
      - "4/5 <side> hip flexion and dorsiflexion with a spastic catch at the knee"
      - "The <side> leg is {spastic|stiff} and {fatigues|weakens} on repeated testing"
  reflexes:
    - "Reflexes {brisk|3+} at the <side> knee and ankle, toe {upgoing|extensor} on that side"
  sensation:
    - "Vibration {reduced|diminished} at the <side> great toe, <5..10> seconds; position sense {intact|preserved}"
    - "Pinprick {dulled|altered} below the <side> knee, Romberg {with slight sway|negative}"
  gait:
    good: ["Timed 25-foot walk <4.0..5.2> seconds, {unaided|no device}", "Gait {narrow based|normal}, {slight sway|a wobble} on tandem"]
    poor:
      - "Timed 25-foot walk <5.9..7.8> seconds, {circumducting|scuffing} on the <side>"
      - "Cannot {hop on the <side> foot|tandem more than a few steps}"
assessment:
  status:
    good:
      - "Relapsing-remitting, clinically {stable|quiet}"
      - "No clinical {evidence of activity|relapse or progression}; EDSS <1.5|2.0>"
      - "{Stable|Doing well} with mild residual <side> leg signs"
    poor:
      - "Relapsing-remitting, {more symptomatic|functionally worse}; EDSS <3.0|3.5>"
      - "{Concern for|Cannot exclude} breakthrough {activity|disease}"
      - "{Some|Mild} decline, {mainly|mostly} in {gait and stamina|walking}"
  pseudo:
    poor:
      - "Heat, poor sleep or infection can {unmask|amplify} old deficits and may {account for part|be contributing}"
      - "Deconditioning is {compounding|adding to} the deficit"
    good: ["Brief fluctuations reflect old {injury|lesions}, not new inflammation"]
  treatment:
    good: ["{Benefit|Expected benefit} of <drug> {outweighs|exceeds} risk"]
    poor: ["{Concern|Some concern} for {suboptimal|incomplete} response to disease-modifying therapy"]
  fatigue:
    poor: ["Fatigue is the most {disabling|limiting} symptom"]
    good: ["Fatigue is {present but managed|mild}"]
  course:
    - "{No convincing|Not seeing a} secondary progressive {course|pattern}"
    - "{Sensory and visual|Mild} early attacks, {favorable|good} recovery; has cord involvement"
plan:
  relapse:
    - "Call for any new symptom lasting over 24 hours; {check for fever first|we would rule out infection first}"
    - "{Reviewed|Went over} {relapse vs pseudorelapse|relapse symptoms and when to call}"
  imaging:
    good: ["Surveillance imaging {on the usual schedule|periodically}, same scanner if possible"]
    poor: ["{Will weigh|Consider} earlier imaging if this {persists|continues}"]
  exercise:
    - "{Encouraged|Recommend} regular exercise such as <exercise>, {avoid overheating|with breaks to cool down}"
  stretching:
    - "Calf and hamstring stretches {morning and night|twice daily}, <30|45|60> seconds each"
    - "{Get up|Change position} every <30|45> minutes to limit stiffness"
  energy:
    poor: ["{Energy conservation|Pacing} reviewed, including <a shower stool|grocery pickup|sitting to cook> and scheduled rests"]
    good: ["{Keep|Protect} the midday rest"]
  rehab:
    poor:
      - "{Offered|Discussed} PT for gait and {a brace evaluation|a trekking pole}"
      - "Night lights, {a grab bar|a shower mat} and no loose rugs"
    good: ["Single-leg stands at the counter, <2..3> minutes a day"]
  cooling:
    - "[months 5..9] Pre-cool, and {take along|use} <cooling>"
  bladder:
    - "Timed voiding every <2..3> hours; {do not restrict|keep up} daytime fluids"
    - "{Less|Limit} caffeine for urgency; call for burning or fever"
  vaccines:
    - "[on immunosuppressant] No live vaccines on <drug>; yearly flu shot {advised|is fine}"
    - "[on ocrelizumab] Time vaccines about a month before an infusion"
  safety:
    - "[on natalizumab] JC virus antibody {every six months|twice a year}; PML symptoms reviewed"
    - "[on dimethyl_fumarate] {Follow|Watching} lymphocytes on dimethyl fumarate"
    - "[on glatiramer] Avoid injecting into {dents|hardened areas}"
  childbearing:
    - "[F, age ..42] {Tell us|Let us know} ahead of any plan to conceive so therapy can be timed"
  wellness:
    - "No special diet is proven; {Mediterranean-style eating|a heart-healthy pattern} {is sensible|suggested}"
    - "{Pointed <him> to|Mentioned} the National MS Society {navigators|support groups}"
episodes:
  - id: brain_mri
    who: {every_months: 15}
    contacts:
      - kind: imaging_report
        procedure: brain_mri
        reason:
          why: ["Multiple sclerosis, {surveillance|assess disease activity}"]
        technique:
          how: ["Demyelination protocol at <1.5|3> T {including|with} 3D FLAIR, before and after gadolinium"]
        findings:
          lesions: ["{Multiple|Scattered} ovoid T2/FLAIR hyperintense lesions in the periventricular and juxtacortical white matter, {several perpendicular to the ventricles|with callososeptal involvement}"]
          activity:
            good: ["No {abnormal|associated} enhancement or restricted diffusion"]
            poor: ["A(n) <4..9> mm lesion in the <left|right> <frontal|parietal|periatrial> white matter {enhances|shows incomplete ring enhancement}"]
          fossa: ["Small nonenhancing focus in the <side> {middle cerebellar peduncle|brachium pontis}"]
          volume: ["Brain volume {within normal limits|preserved} for age. No {mass effect|hydrocephalus}"]
          pml?: ["No {confluent subcortical signal|findings} to suggest PML"]
        impression:
          read:
            good: ["{Mild to moderate|Moderate} burden of chronic demyelinating plaques, {without|no} active demyelination"]
            poor: ["Demyelinating disease with one enhancing lesion, {indicating|consistent with} active inflammation"]
  - id: cord_mri
    who: {every_months: 42}
    contacts:
      - kind: imaging_report
        procedure: cervical_spine_mri
        reason:
          why: ["MS with <side> leg {weakness|symptoms}"]
        technique:
          how: ["Sagittal T1, T2 and STIR and axial T2, {with and without|pre and post} contrast"]
        findings:
          cord: ["Short-segment T2 hyperintensity in the <side> dorsolateral cord in the {mid cervical region|mid cervical spine}, <8..11> mm long, {not enhancing|without enhancement or expansion}"]
          spine: ["Alignment and marrow signal normal. {Minimal|Shallow} disc bulge at C5-6 without {stenosis|cord contact}"]
        impression:
          read: ["{Chronic|Inactive} cervical cord plaque. No {compressive lesion|cord compression}"]
  - id: relapse
    who: {per_year: 0.8, when: poor}
    days: 42
    contacts:
      - kind: specialist_note
        grade: poor
        tests: [urinalysis, cbc]
        history:
          new: ["Urgent visit for <3..7> days of {increasing|progressive} <side> leg weakness, with new numbness to the <waist|ribs>. {Constant|Present on waking}, not relieved by rest or cooling"]
          infection: ["No fever, dysuria or {recent cold|cough}"]
        exam:
          neuro: ["<side> hip flexion 4-/5, <3..5> beats of ankle clonus, {holds the wall to walk|unable to tandem}"]
        assessment:
          relapse: ["{Clinical relapse|Acute relapse}, localizing to the cord, {and limiting enough to treat|with functional loss}"]
        plan:
          steroids: ["Three days of high-dose IV steroid to {speed recovery|shorten the relapse}. {Warned of|Reviewed risk of} insomnia and mood changes"]
      - kind: nursing_note
        after: 1
        repeat: 3
        give: ["methylprednisolone 1000 mg IV once"]
        history:
          today:
            - "Here for steroid infusion. Leg {about the same|no worse}; slept <3..6> hrs"
            - "Pulse steroid visit. {No new symptoms|No new complaints}{, denies fever|}"
            - "{Arrived|In} for infusion {with a driver|accompanied by a friend}, {no fever|feels well otherwise}"
        course:
          iv: ["<22|24> g IV in the <left|right> <forearm|hand>, run over <60|90> min"]
        assessment:
          tolerated: ["Tolerated, {with|c/o} <a metallic taste|facial flushing|some restlessness>"]
        plan:
          next: ["{Regular meals|Eat regularly}, limit sweets, call for {black stools|severe mood change}"]
      - kind: phone_note
        after: [14, 24]
        history:
          recovery: ["Pt estimates <60|70|80|90> percent recovered. {Stairs are easier|Walking without the wall}, numbness {receding|fading}"]
        plan:
          advice: ["Advised recovery can continue for months"]
  - id: authorization
    who: {per_year: 0.7}
    contacts:
      - kind: office_memo
        reason:
          what: ["{Annual reauthorization|Specialty PA}, <drug>"]
        history:
          issue: ["<insurer> {denied|pended} renewal for <missing chart notes|a change of specialty pharmacy|step therapy>. Letter of medical necessity {sent|faxed}"]
        plan:
          result: ["Approved for 12 months {on appeal|after review}. {Copay assistance|Assistance program} re-enrollment {done|confirmed}"]
  - id: symptom_message
    who: {per_year: 0.8}
    contacts:
      - kind: portal_message
        reason:
          subject: ["Is this {a relapse|my MS}?", "{Leg|Symptom} question"]
        message:
          what: ["After <being out in the heat|cooking all afternoon|a long day on my feet|a night of no sleep> my <side> leg {felt heavy|felt weak} and I had more <feel>. It was {back to normal|better} in <2..6> hours"]
          fear?: ["{Not sure if I need to be seen|Do I need to come in for this}"]
        reply:
          answer: ["That sounds like a temporary {flare|worsening} of old symptoms rather than a relapse. Rest and use <cooling>. {Call|Let us know} if anything is new or lasts over 24 hours"]
  - id: work_form
    who: {per_year: 0.2, age: [20, 62]}
    contacts:
      - kind: office_memo
        reason:
          form: ["{Accommodation|ADA} paperwork"]
        history:
          asks: ["{Supports|Requests} close parking, a cool work area and <two short rest breaks|an earlier shift|a stool>. Duration {listed as|marked} lifelong"]
        plan:
          sent: ["{Signed|Completed} and {uploaded|returned to pt}"]
