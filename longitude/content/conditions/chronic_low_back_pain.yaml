condition: chronic_low_back_pain
source: Model-written, after the 2017 ACP guideline; not checked against it
who: {age: [20, 72], weight: 7}
goes_with: [obesity, major_depression]
specialty: pain_medicine
referred: 0.2
visit_months: 7
poor_share: 0.35
systems: [msk]
details:
  side: [right, left]
  trigger: [vacuuming, yard work, driving, washing dishes, doing laundry, mopping, grocery shopping]
  position: [lying on the floor with legs on a chair, lying on one side with a pillow between the knees, walking around, lying face down]
  aid: [a heating pad, a TENS unit, a foam roller, a massage ball, a hot shower]
  routine: [yoga, core exercise, lap swimming, mat Pilates, brisk walking]
steps:
  - start: ["naproxen 375 > 500 mg PO BID PRN", "meloxicam 7.5 > 15 mg PO daily PRN", "acetaminophen 650 mg PO TID PRN"]
  - start: ["tizanidine 2 > 4 mg PO QHS PRN", "methocarbamol 500 > 750 mg PO TID PRN", "lidocaine_patch 1 patch TOP daily PRN"]
  - start: ["duloxetine 30 > 60 mg PO daily"]
onset:
  story:
    - "{Hurt|Strained} <his> back <moving a couch|lifting a cooler|shoveling gravel|catching a falling box> <4..9> months ago and it {never fully settled|has ached ever since}"
    - "{Low back ache|Lumbar pain} on most days for <5..14> months, {no injury|with no clear start}. {Used to come in spells|It once came and went} but {is now constant|now persists}"
  place:
    - "{Runs|Sits} {in a band across the beltline|at the base of the spine}, {more on the <side>|<side> side worse}, {stopping at|no lower than} the buttock"
    - "{Points to|Puts a hand on} the <side> lumbosacral area. {Worst with|Brought on by} <trigger>"
  flags:
    - "{No|Denies} fever, saddle numbness or {leg weakness|loss of bowel control}"
    - "{Eases with|Relieved by} change of position, {and there is no|without} prolonged morning stiffness"
history:
  pain:
    good:
      - "Back {is at its baseline|has been manageable}, <1..3>/10 {most days|on average}"
      - "{Mild|Low-grade} back ache {by evening|at the end of the day}, {not limiting|does not limit activity}"
      - "{Only|About} <2..5> {bad|painful} days in the past month"
      - "Back {is mostly|described as} {tight|stiff}, {little|minimal} pain"
    poor:
      - "{Aching|Pain} across the beltline <5..8>/10, {worse on the <side>|mostly <side>-sided}, for <2..8> weeks"
      - "Back pain {described as|is} <tight|sharp|burning|a stiff ache>, {present most of the day|lasting most of the day}"
      - "{Went out|Seized} again while <tying a shoe|sneezing|reaching into the trunk|making the bed> and {is slow to recover|has not come back to baseline}"
      - "{No comfortable position|Cannot get comfortable} for more than <10..25> minutes, {constantly shifting|up and down all evening}"
      - "{Constant|Steady} ache over the <side> low back that {builds through the day|is worse by evening}"
  trigger:
    good:
      - "{Tolerates|Can handle} <trigger> if <he> {takes breaks|paces <himself>}"
    poor:
      - "{Increased|Worse} pain after <trigger>{ for a day or two|}"
      - "{Avoiding|Has been putting off} <trigger> {altogether|whenever possible}"
  radiation:
    good:
      - "{Stays in|Confined to} the {back|low back}{, nothing down the legs|}"
    poor:
      - "{Spreads|Refers} into the <side> buttock and {back of the thigh|upper thigh} {when bad|late in the day}"
  sitting:
    good:
      - "{Sits|Can sit} through <a movie|a long meal|an hour's drive> {with a little shifting|comfortably}"
    poor:
      - "{Sitting tolerance|Can sit} about <10|15|20|30> minutes{, then has to stand|}"
      - "{Getting out of the car|Straightening up from a chair} {takes a few tries|is painful}"
  morning:
    good:
      - "{Stiff|Back stiff} for <5..15> minutes on rising, {then fine|gone after a shower}"
    poor:
      - "{Has to|Must} {log-roll|roll sideways} out of bed and sit to put on socks"
  sleep:
    good:
      - "Back {lets <him> sleep|is not waking <him>}{ lately| these days|}"
    poor:
      - "{Wakes|Is woken} <2..4> times a night {turning over|on rolling}, {settles once repositioned|but can get comfortable again}"
      - "{Ends up|Finishes the night} <in the recliner|on the couch|on the floor> {some nights|a few times a week}"
  relief:
    - "{Best relief|Most relief} {comes from|is from} <position>"
    - "{Uses|Relies on} <aid> {in the evening|after a long day}, {good for an hour or so|which takes the edge off}"
  exercise:
    good:
      - "{Sticking with|Doing} <routine> <3..5> days a week and {finds it helps|feels it helps}"
      - "{Up to|Walking} <1..3>.5 miles {most days|several days a week}"
    poor:
      - "{Dropped|Stopped} <routine> when the pain rose and {has not restarted|is afraid to go back}"
  flags:
    - "{No|Denies} saddle {anesthesia|numbness}, foot drop or {bowel incontinence|loss of bowel control}"
    - "Legs {feel strong|have not been weak}, {no|without} tripping or {foot slap|dragging a toe}"
  work:
    good:
      - "{Full duty|No lost time} as a(n) <job>, {changes position often|moves around every half hour}"
    poor:
      - "{Left work early|Called out} <2..4> times {this month|lately} and {worries about|is uneasy about} keeping up as a(n) <job>"
  outlook:
    good:
      - "{Less worried|Less anxious} about {minor flares|occasional pain} {now|than before}"
    poor:
      - "{Fears|Worries} that {bending or lifting|activity} will {damage the back|cause more damage}"
      - "{Irritable|Frustrated} {due to|because of} {the pain|ongoing pain}"
  stress:
    poor:
      - "{Notices|Agrees} it tightens with stress, {lately|currently} <money|a deadline|car trouble|a houseful of guests>"
  medicine:
    good:
      - "{Satisfied with|Gets enough from} <drug>"
    poor:
      - "Says <drug> {dulls it|helps} {only a little|by a point or two}"
  other_care:
    - "{Tried|Paid for} <a massage|a chiropractic adjustment|acupuncture>, {felt better|looser} for <2..5> days"
    - "{Asks about|Is thinking of buying} <an inversion table|a firmer mattress|a standing desk|a massage gun>"
  life:
    good:
      - "{Back to|Enjoying} <hobby>{, with breaks|}"
    poor:
      - "{Bending|Getting down} to feed <pet_name> {is painful|hurts}"
      - "{Turned down|Backed out of} <a road trip|a concert|a camping weekend> {because of the sitting|over the back}"
  standing:
    good:
      - "{Stands|Can stand} <45|60|90> minutes {at a stretch|before it tightens}"
    poor:
      - "{Prolonged standing|Standing still}, as in <a checkout line|the shower|the kitchen>, is {worse|more painful} than walking"
  lifting:
    good:
      - "{Lifted|Carried} <a suitcase|a bag of soil|a case of water> {without a flare|and was fine next day}"
    poor:
      - "{Will not|Does not} lift {more than|anything beyond} <a grocery bag|a gallon of milk|a light backpack>"
  pacing:
    good:
      - "{Has learned to|Now will} {stop before it hurts|split big jobs over two days}"
    poor:
      - "{Overdoes|Does too many} chores on good days, then {more pain|worse} for {a day or two|the next couple of days}"
  cough:
    - "{No|Denies} {leg pain|shooting pain} with {cough or strain|bearing down}"
  constitutional:
    - "{No|Denies} fevers or {drenching sweats|unrelenting pain at rest}"
  weather:
    - "[months 11..3] {Tighter|Stiffer} in {cold|raw} weather, {uses the seat warmer|slower to warm up}"
  mattress:
    - "{Worse|More back pain} {on a soft mattress|after sleeping on a soft bed}"
exam:
  back:
    good:
      - "{Mild|Slight} <side> lumbar paraspinal tenderness, {no spasm|muscles soft}, {midline nontender|no step-off}"
      - "Lumbar spine nontender {to palpation|to percussion}, {level pelvis|normal lordosis}"
    poor:
      - "{Taut, tender|Ropy} paraspinals from L<3|4> to S1, {more on the <side>|<side> greater}, {no|without} midline percussion pain"
      - "{Tender|Sore} over the <side> {PSIS|iliac crest} and quadratus lumborum, lordosis {flattened|reduced}"
  motion:
    good:
      - "{Flexes|Bends} to <the ankles|mid-shin|the toes> and {returns smoothly|comes up without a catch}"
    poor:
      - "{Flexion|Forward bend} only to <the knees|mid-thigh>, {walks hands up the legs to rise|with a catch on return}"
  tension:
    - "{SLR|Straight leg raise} negative {bilaterally|on both sides}, hamstrings tight at <60|65|70> degrees"
  strength:
    - "{5/5|Full strength} at hip flexors, quadriceps, {dorsiflexors and EHL|ankles and great toes}"
    - "{Heel and toe walks|Walks on heels and toes} {well|without difficulty}, knee jerks {symmetric|equal}"
  hips:
    - "{FABER|Hip rotation} {does not reproduce the pain|unremarkable}"
  behavior:
    poor:
      - "{Stands|Shifts and stands} for {part|much} of the {visit|interview}"
    good:
      - "{Sits|Moves} comfortably and {gets on the table|changes position} {with ease|without guarding}"
  facets:
    good:
      - "{Extension|Extension with rotation} {comfortable|nearly full}"
    poor:
      - "{Extension-rotation|Facet loading} {provokes|reproduces} <side>-sided pain"
  sensation:
    - "{Light touch|Sensation} {intact|preserved} L3 to S1{ bilaterally|}"
  sacroiliac:
    - "{Thigh thrust|Sacroiliac compression} and distraction {negative|painless}"
assessment:
  control:
    good:
      - "{Mechanical|Nonspecific}, {at baseline|stable}, {function good|and self-managed}"
      - "{Doing well|Well managed} with {an active approach|exercise and pacing}"
      - "{Low-grade|Mild} and {not limiting|not limiting activity}"
      - "{Improved|Better}, with flares {short|brief} and {self-limited|handled at home}"
    poor:
      - "{Flare|Exacerbation} of <his> usual {mechanical|axial} pain, {neurologically intact|no deficit}"
      - "{Worse|Poorly controlled}, and {interfering with|cutting into} {sleep and activity|daily life}"
      - "{Persistent|Ongoing} <side>-sided {axial|lumbar} pain with {muscle guarding|spasm}, {no red flags|no red flag symptoms}"
  source:
    - "{Likely|Probably} {multifactorial|mixed}, {myofascial and degenerative|muscular and degenerative}"
    - "Nothing {suggests|points to} infection, cauda equina or {an inflammatory cause|spondylitis}"
  drivers:
    good:
      - "{Improved|Doing better} with {regular exercise|regular activity}"
    poor:
      - "{Guarding|Fear of movement} and {lost conditioning|inactivity} are {contributing|likely contributing}"
      - "{Poor sleep|Broken sleep} and stress are {probably contributing|likely contributing}"
  function:
    good: ["{PEG|PEG scale} <1.0..3.3>{ today|}"]
    poor: ["{PEG|PEG scale} <5.0..7.7>, {interference|loss of enjoyment} {scoring highest|the main burden}"]
  prognosis:
    - "{Chronic|Recurrent} course, {intermittent|occasional} flares expected"
  surgery:
    - "No {surgical indication|role for an operation} {at present|on today's exam}"
  load:
    - "[has obesity] {Weight|Obesity} {likely contributing|is a contributing factor}"
plan:
  active:
    good:
      - "{Keep up|Continue} <routine>, {especially|even} when feeling well"
      - "Add {light|gradual} strength work, {starting with|such as} <hip hinges|loaded carries|side planks>"
    poor:
      - "{No bed rest|Stay out of bed}. Walk <5|10> minutes <2..4> times a day and {add a little each week|build from there}"
  education:
    - "{Reassured|Advised} that {activity|movement} is safe {despite some pain|even with mild pain}"
  heat:
    - "{Fine to use|Continue} <aid> {as needed|before activity}"
  ergonomics:
    - "{Change position|Get up} every <20|30|45> minutes, {rolled towel|lumbar roll} in the car"
    - "{Take|Advised} {frequent|regular} breaks {with|during} <trigger>"
  lifting:
    poor:
      - "{Limit lifting to|Nothing over} <15|20|25> lb for <2..3> weeks, {then as tolerated|load held close}"
    good:
      - "No lifting {limits|restrictions}; {build up|progress} gradually"
  flare_plan:
    good:
      - "Flare plan {reviewed|written out}: <position>, short walks, {normal routine|usual activity} as tolerated"
  imaging:
    - "{Discussed|Reviewed} {indications for|when to consider} imaging, {such as|including} new weakness or numbness"
  opioids:
    poor:
      - "[off opioid] {Would avoid|No role for} opioids {for chronic back pain|for long-term management}"
  mind:
    poor:
      - "{Offered|Suggested} <pain-focused CBT|a mindfulness course|a pain skills workbook>, {will think about it|some interest}"
  adjuncts:
    - "{No objection to|Reasonable to try} <massage|acupuncture|yoga|tai chi> {alongside|in addition to} exercise"
  sedation:
    - "[on muscle_relaxant] No driving {after|within hours of} a muscle relaxant"
  precautions:
    - "{To the ER|Emergency care} for saddle numbness, {new leg weakness|a weak leg} or inability to {void|urinate}"
  sleep:
    poor:
      - "{Side-lying|Sleep on the side} with a pillow between the knees, and {a fixed wake time|regular hours}"
  goal:
    poor:
      - "{Picked|Agreed on} one goal for the month: <a daily walk to the corner|cooking dinner twice a week|one social outing a week>"
  brace:
    - "{Discouraged|Would skip} {a back belt|all-day bracing}, which {does not prevent flares|adds little}"
  pool:
    - "{Pool walking|Warm-water exercise} {is a good fallback|suggested} for {stiff|bad} days"
episodes:
  - id: spasm
    who: {per_year: 0.35}
    days: 14
    contacts:
      - kind: [urgent_care_note, office_note]
        grade: poor
        prescribe: [["cyclobenzaprine 5 mg PO TID PRN for 7 days", "methocarbamol 750 mg PO TID PRN for 7 days"]]
        reason:
          why: ["{Back spasm|Acute on chronic back pain}", "{Threw out|Tweaked} <his> back"]
        history:
          event:
            - "{Bent|Leaned over} to pick up <a sock|a case of water|a dropped key|a bag of mulch> <yesterday|two days ago|this morning> and {could not straighten|felt the back grab}"
            - "{Woke locked up|Could barely get out of bed} the day after <moving boxes|painting a ceiling|a long car trip>. {Usual spot|Same place as always}, {but|only} <7..9>/10"
          flags: ["{No|Denies} fall, fever, leg weakness or {saddle numbness|change in bowel or bladder control}"]
          tried?: ["{Tried|Has used} <aid> {without much effect|with brief relief}"]
        exam:
          back: ["{Lists|Leans} to one side, {visible|palpable} spasm of the <side> paraspinals, {midline nontender|no bony tenderness}"]
          legs: ["Leg strength {full|5/5}, {SLR|straight leg raise} {gives back pain only|negative}"]
        assessment:
          cause: ["{Lumbar strain|Muscular flare} on a chronic background, {no red flags|neurologically intact}"]
        plan:
          care: ["Heat and {frequent short walks|gentle movement}, {expect|should see} improvement in <7..14> days. {Cautioned about|Warned of} drowsiness"]
  - id: message
    who: {per_year: 0.6}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Back|My back}", "Back {question|update}"]
        message:
          ask:
            good:
              - "I have a(n) <5..9> hour <flight|drive> coming up and my back has been {good|ok}. {Any tips to avoid|How do I avoid} {a flare|making it worse}?"
              - "The <routine> {is really helping|has made a difference}. I am going away for <4..10> days and will be {sitting a lot|in the car a lot}, {anything I should do|any advice}?"
            poor:
              - "My back {is acting up|went out} again after <trigger>. Same spot on the <side>, nothing down my leg. The only thing that helps is <position>. {How long do I give it|Do I need to come in}?"
              - "{Day|This is day} <4..9> of a bad stretch and I am {tired of it|getting discouraged}. I have been using <aid>. {Should I be resting or moving|Is walking making it worse}?"
        reply:
          answer:
            good: ["{Stand and walk|Get up and move} every hour, {put|tuck} a rolled towel behind your low back, and {pack light|use a bag with wheels}. {Enjoy the trip|Safe travels}"]
            poor: ["This sounds like {your usual flare|a flare and not new damage}. Take short walks and give it {two weeks|10 to 14 days}. {Go to the ER|Get seen right away} for a weak leg, groin numbness or trouble urinating"]
  - id: work_form
    who: {per_year: 0.15, age: [20, 63]}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Accommodation|Activity restriction} {form|letter}"]
        history:
          request: ["{Employer|HR} {sent|faxed} paperwork about <his> duties as a(n) <job>", "Patient {requests|asks for} a letter {for jury duty|for the jury office} saying <he> needs to stand at intervals"]
        plan:
          done: ["{Completed|Signed}: change of position every <30|45> minutes. {Copy to patient|Released to the portal}"]
  - id: films
    who: {per_year: 0.15, when: poor, once: true}
    contacts:
      - kind: imaging_report
        procedure: lumbar_radiograph
        reason:
          why: ["{Persistent|Chronic} low back pain, {no trauma|not improving}"]
        technique:
          views: ["{Standing|Upright} AP, lateral and {coned|spot} lumbosacral views"]
        findings:
          alignment: ["Five {lumbar-type|non-rib-bearing} vertebrae. {Mild straightening of the lordosis|Lordosis is slightly reduced}, {no|without} listhesis or pars defect"]
          discs: ["Mild disc space {narrowing|height loss} at {L4-5 and L5-S1|the lowest two levels}. Vertebral heights {maintained|preserved}"]
          joints?: ["Sacroiliac joints {are symmetric|appear normal}"]
        impression:
          read: ["Mild lower lumbar {degenerative change|spondylosis}, {nothing acute|no acute finding}"]
  - id: sciatica
    who: {per_year: 0.1, when: poor, once: true, not_with: [anticoagulant, pregnancy]}
    days: 90
    contacts:
      - kind: office_note
        grade: poor
        reason:
          why: ["Back pain {now going|radiating} down the <side> leg"]
        history:
          leg: ["<6..9> weeks of {burning|electric} pain from the <side> buttock down the outer calf to the top of the foot, {unlike|different from} <his> usual ache. Worse with {coughing|sneezing} and sitting"]
          flags: ["{No|Denies} foot drop, saddle numbness or fever. Home exercise {has not helped|made no difference}"]
        exam:
          root: ["{SLR|Straight leg raise} positive on the <side> at <35|40|45> degrees, {light touch|pinprick} reduced in the first web space, strength {full|5/5}"]
        assessment:
          cause: ["<side> L5 {radiculopathy|radicular pain}, {persisting|not settling} past six weeks"]
        plan:
          next: ["Lumbar MRI, {then|with a view to} an epidural if it {matches|is concordant}"]
      - kind: imaging_report
        after: [8, 20]
        procedure: lumbar_mri
        indication: {asks: [radiculopathy, disc_herniation], signs: [back_pain, leg_pain], also: [numbness, weakness, stiffness, muscle_spasm, spinal_stenosis, spondylolisthesis, degenerative_change, osteoarthritis, lumbar_strain, chronic_low_back_pain, cough_symptom, epidural_steroid_injection]}
        reason:
          why: ["Low back pain with <side> L5 {radiculopathy|symptoms}"]
        technique:
          how: ["Sagittal T1, T2 and STIR and axial T2 {images|sequences} at <1.5|3> T, {without contrast|noncontrast}"]
        findings:
          general: ["Vertebral heights and marrow signal are {normal|preserved}. The conus {ends|terminates} at <T12-L1|L1|L1-2>"]
          upper: ["L1-2 through L3-4: no {significant|notable} canal or foraminal narrowing"]
          l4: ["L4-5: disc desiccation with a <4..7> mm <side> {paracentral|subarticular} protrusion that {narrows the lateral recess and contacts|displaces} the traversing L5 root"]
          l5: ["L5-S1: {shallow|small} bulge{ with an annular fissure|}, mild facet {arthropathy|hypertrophy}, foramina patent"]
        impression:
          read: ["<side> L4-5 protrusion {affecting|impinging on} the L5 root. No {high-grade|significant} central stenosis"]
      - kind: procedure_note
        by: pain_medicine
        after: [10, 24]
        procedure: epidural_steroid_injection
        reason:
          why: ["<side> L5 radicular pain"]
        technique:
          setup: ["Consent and time-out {completed|done}. Prone, sterile prep, {skin anesthetized|local anesthesia only}"]
          needle: ["Under fluoroscopy a <22|25>-gauge spinal needle was {guided|advanced} into the <side> L5-S1 foramen. Contrast {outlined the root and spread epidurally|showed epidural flow} with no vascular uptake. Dexamethasone 10 mg was {injected|given} slowly"]
        impression:
          result: ["Leg pain <7..8>/10 before and <1..3>/10 after. {Walked out|Discharged} with strength intact"]
        instructions:
          care: ["No driving today and no {soaking|baths} for two days. Call for fever, {new weakness|a weak leg} or a headache on standing"]
      - kind: phone_note
        after: [12, 18]
        grade: good
        history:
          result: ["{Post-injection call|Follow-up call}: leg pain about <60|70|80>% better, back ache {as usual|unchanged}. Site {healed|fine}"]
  - id: trigger_points
    who: {per_year: 0.2, when: poor}
    contacts:
      - kind: procedure_note
        procedure: trigger_point_injection
        reason:
          why: ["Myofascial {pain|spasm}, <side> lumbar region"]
        technique:
          needle: ["With consent, <3..5> {taut bands|trigger points} in the <side> {paraspinals and gluteus medius|lumbar paraspinals} were marked and {prepped|cleaned}. Each was needled with a <25|27>-gauge needle and {infiltrated|injected} with local anesthetic, {twitch responses seen|aspiration negative}"]
        impression:
          result: ["Pain {fell|went} from <6..8> to <2..4>. {No complications|Tolerated well}"]
  - id: therapy
    who: {per_year: 0.35, when: poor}
    days: 70
    contacts:
      - kind: therapy_note
        grade: poor
        reason:
          why: ["{Initial evaluation|PT evaluation}, {chronic low back pain|lumbar pain}"]
        history:
          problem: ["{Beltline|Lumbosacral} pain, <side> more than central, {aggravated|provoked} by <trigger> and {eased|relieved} by <position>"]
          goal: ["{Wants|Would like} to <sit through a movie|lift without pain|sleep through the night|drive an hour without stopping>"]
        exam:
          motion: ["Flexion <40|50|60>% with {an aberrant return|a painful arc}, slump test negative, hip extensors <3+|4->/5"]
          score: ["Oswestry <32|36|40|44>%, STarT Back {medium risk|in the medium-risk group}"]
        assessment:
          summary: ["{Movement coordination deficit|Poor trunk control} with {guarding|fear avoidance}. Prognosis {good|favorable} with graded exposure"]
        plan:
          course: ["{One to two visits|1-2 visits} a week for motor control, {hip mobility|manual therapy} and lifting practice"]
      - kind: therapy_note
        after: [4, 8]
        repeat: [5, 9]
        history:
          today:
            poor:
              - "Back <5..7>/10 {today|on arrival}, {blames|after} <trigger>"
              - "{Felt looser|Had relief} for <3..8> hours after last visit, {then pain returned|but it did not last}"
              - "{Rough|Broken} night, {woke|up} <2..4> times {to change position|with the back}"
              - "{Had a spasm|Brief spasm} <reaching for a seat belt|sneezing|stepping out of the shower>, {settled by evening|eased with walking}"
              - "{Nervous about|Leery of} bending, {squats for everything|keeps the back rigid}"
              - "{Stiff|Tight} from <traffic|a long meeting|the waiting room>, {asks to stand|prefers to start on <his> feet}"
            good:
              - "Pain <1..3>/10, {more stiff than sore|and in a smaller area}"
              - "{Got through|Managed} <trigger> with {no flare|only mild tightness}"
              - "Sat <45|60|90> minutes {without|with no} back pain"
              - "{Put on socks|Tied shoes} {standing up|without sitting}, {first time in months|no pain}"
              - "{Small|Brief} flare <Saturday|midweek> that <he> {managed|handled} {independently|at home}"
              - "{Slept through|Unbroken sleep} <4..6> nights {this week|of seven}"
          home?:
            poor:
              - "{HEP|Home program} {hit or miss|spotty}, <2..3> days this week"
              - "{Not sure|Unsure} <he> is doing the <pelvic tilts|bracing|bridges> {right|correctly}"
              - "{Relying on|Mostly using} <aid> {instead of|more than} the exercises"
            good:
              - "{HEP|Exercises} {done|fitted in} <before breakfast|at lunch|before bed> {most days|nearly daily}"
              - "{Has restarted|Back to} <routine>"
              - "{Set|Uses} a timer to {stand|move} every <30|40> minutes"
        exam:
          measure:
            poor:
              - "Fingertips <22..38> cm from the floor, {guarded|hinging at one level}"
              - "{Hypomobile and tender|Stiff and sore} to PA pressure at L<4|5>"
              - "Side plank <8..18> seconds on the <side>{, from the knees|}"
              - "{Holds breath|Over-braces} with {rolling|transfers}"
            good:
              - "Fingertips <4..14> cm from the floor, {smooth|even} return"
              - "Paraspinal tone {near normal|much reduced}, {minimal|little} tenderness"
              - "Side plank <28..45> seconds, {sides about equal|good line}"
              - "{Picks a pen off|Reaches} the floor {without hesitation|spontaneously}"
        course:
          warmup:
            - "Treadmill <5..10> min at <2.0..3.0> mph{, arms swinging|}"
            - "Cat-camel and lower trunk rotation x<10..15>{ each|}"
            - "{Moist heat|Hot pack} <8..10> min with diaphragmatic breathing"
            - "{Hip flexor|Piriformis} and hamstring stretches, <2..3> x 30 seconds"
          exercise:
            poor:
              - "Abdominal bracing with {marching|heel slides}, 2 x <8..12>"
              - "Bridges <2..3> x 10, {partial range|small lift}, and clamshells"
              - "Quadruped {rocking|rock-backs} and {arm lifts|single-limb lifts} x<8..12>"
              - "Hip hinge {with a dowel|to the wall}, <2..3> x <6..10>"
              - "Prone {on elbows|press-ups} x<8..10>, {then|and} knees to chest"
            good:
              - "Bird dog and dead bug, <2..3> x <8..12> {a side|each}"
              - "Kettlebell deadlift <15|20|25|35> lb from {a step|blocks}, 3 x <6..10>"
              - "Suitcase carry <15|20|25> lb, <3..5> {lengths|laps} each hand"
              - "Pallof press, <green|blue|black> band, and {planks|front plank} <20|30|40> seconds"
              - "Crate lifts floor to {waist|shelf}, <15|20|30> lb x<8..12>"
          other?:
            - "Grade <II|III|IV> lumbar {PA mobilization|mobs}, <5..10> min"
            - "Soft tissue {work|release} to <side> {QL|quadratus} and gluteals"
            - "Pain education: {flare does not mean damage|pain sensitization}, <5..10> min"
            - "{Rehearsed|Problem-solved} body position for <trigger>"
            - "{Adjusted|Reviewed} <car seat|desk|sleeping> setup {from a photo|by demonstration}"
        assessment:
          response:
            poor:
              - "{Still|Remains} protective, {though moves|but moves} better when distracted"
              - "Pain {down|eased} <2..3> points by the end{ of the session|}"
              - "Trunk endurance {is poor|limits sets}, {loses neutral|form fades} after <5..8> reps"
              - "{Needs|Required} {hands-on|frequent} cues to {separate hip from spine motion|keep breathing}"
            good:
              - "{Lifting|Loading} with {confidence|good control} and no {flare|after-pain}"
              - "{Much less|Little} guarding, {movement looks natural|transitions are fluid}"
              - "{Meeting|Has met} the sitting goal, lifting goal {in progress|close}"
              - "{Relying less on|No longer needs} {hands-on|passive} treatment"
        plan:
          next:
            poor: ["{Hold|Keep} the same level, {add|plus} a daily <10|15>-minute walk", "{Film|Record} the exercises on <his> phone next visit", "{Begin|Try} graded bending {if tolerated|next time}"]
            good: ["Add <5|10> lb to {lifts|carries} next {visit|time}", "{Introduce|Work in} {rotation|twisting} under load", "{Write|Draft} a flare plan {ahead of|before} discharge"]
      - kind: therapy_note
        after: [5, 10]
        grade: good
        history:
          end: ["{Feels|Reports being} <50|60|70|80>% better and {knows what to do|has a plan} when it flares"]
        exam:
          score: ["Oswestry <10|14|16|20>%, flexion {full|near full} and painless"]
        assessment:
          goals: ["{Meaningful|Clinically important} gain, goals {met|met or nearly so}"]
        plan:
          discharge: ["{Discharged|Discharge} to <routine> and {twice-weekly|regular} strength work"]
