condition: rheumatoid_arthritis
source: Model-written, after the 2021 ACR guideline; not checked against it
who: {age: [20, 74], weight: 2, not_with: [systemic_lupus_erythematosus, pregnancy, cirrhosis]}
specialty: rheumatology
referred: 1
visit_months: 4
poor_share: 0.3
systems: [msk]
details:
  side: [right, left]
  knuckles: [second and third MCPs, index MCP and long finger PIP, second through fourth MCPs, index and long finger PIPs]
  chore: [opening jars, turning a key, wringing out a washcloth, doing up buttons, lifting a full pot, squeezing the gas pump handle, using a can opener]
  comfort: [a paraffin bath, compression gloves, a microwaved rice bag, a warm water soak, a long hot shower]
  trigger: [a stretch of poor sleep, a stressful week, a day of heavy housework, a change in the weather, a long day on the road]
physiology: {crp: [3.5, 24], esr: [14, 46]}
monitoring: {cbc: 4, cmp: 4, crp: 4, esr: 8}
first_steps: 2
steps:
  - start: ["methotrexate 15 > 20 > 25 mg PO weekly"]
  - start: ["folic_acid 1 mg PO daily"]
  - start: ["hydroxychloroquine 200 > 300 mg PO daily", "sulfasalazine 500 > 1000 mg PO BID"]
  - start: ["adalimumab 40 mg SC q2w", "etanercept 50 mg SC weekly"]
onset:
  story:
    - "<7..16> weeks of {pain and swelling|swelling and aching} across the knuckles of both hands, {starting|beginning} on the <side> and {since spreading to|now also in} the wrists"
    - "{First noticed|It began with} sore feet on getting out of bed, {and blamed|put down to} <new shoes|a hard floor|too much walking>. Over <2..5> months the fingers and wrists {became involved|became swollen too}"
    - "Woke one morning unable to close the <side> hand. {The other followed|Both hands were involved} within <2..4> weeks and {it has not let up|neither has settled}"
  stiff:
    - "{Stiff for|Morning stiffness of} <60|90|120> minutes or more, {easing with use|better once moving}"
    - "Needs until <mid-morning|almost noon> to {loosen up|get the hands working} and gels again after sitting"
  mimics:
    - "{No|Denies} preceding tick bite, {viral illness|febrile illness} or scaly rash"
    - "{No|Denies} sausage digits, nail pitting or {inflammatory-type spine pain|heel pain}"
  toll:
    - "{Now needs help|Has real trouble} <chore>, {which is what brought <him> in|and that prompted the visit}"
history:
  stiffness:
    good:
      - "{AM stiffness|Morning stiffness} {lasts|is down to|runs} <5|10|15|20> minutes{| at most}"
      - "Hands {loosen up|are no longer stiff} <by breakfast|after a shower|within half an hour of waking>"
      - "{Barely any|Minimal} stiffness on waking, {and no|no} gelling after {sitting|rest}"
    poor:
      - "{AM stiffness|Morning stiffness} {is back up to|now|stretching to} <60|75|90|120> minutes"
      - "{Gets up|Has to get up} <30|45|60> minutes early {because of|due to} hand stiffness"
      - "Stiff until <lunch|10 or 11 AM> and {locks up|gels} again after <a car ride|a movie|any long sit>"
  hands:
    good:
      - "{Has not seen|No} swelling in the hands, can make a {full|tight} fist"
      - "{Occasional|Intermittent} pain at the <side> <knuckles> after heavy use, gone {by morning|overnight}"
      - "Hand pain {is|about} <0..2>/10 {most days|on an average day}"
    poor:
      - "{Swelling|Puffiness} and {throbbing|aching} in the <knuckles>, {worse on the <side>|<side> more than the other side}, for <2..7> weeks"
      - "Fingers {swollen|puffy} and warm, {cannot make a full fist|unable to fully close the hands}"
      - "{Rates|Puts} the hand pain <5..8>/10, {constant ache|aching, constant}"
  wrists:
    good:
      - "Wrists {tolerate|are fine with} <pushing up from a chair|carrying groceries|an hour at a keyboard>"
    poor:
      - "The <side> wrist {is painful|hurts} when <he> {lifts|picks up} <a skillet|a gallon of milk|a laundry basket>"
      - "{Watchband|A shirt cuff} is tight over the <side> wrist {by morning|on waking}"
  feet:
    good:
      - "Feet {comfortable|doing fine} in <sneakers|wide shoes|cushioned clogs>, walks <20..45> minutes {without stopping|at a time}"
    poor:
      - "First steps {of the day|out of bed} feel like walking on <marbles|gravel|bruises>"
      - "Balls of both feet {ache|are sore}, {down to|can wear only} one pair of shoes"
  function:
    good:
      - "{Managing|No trouble} <chore>{ at present|}"
      - "{Keeping up with|Able to continue} <hobby> {these days|at present}"
    poor:
      - "{Struggling with|Having difficulty} <chore>"
      - "{Dropped|Lost hold of} <a mug|a plate|a full pot> <last week|the other day> because {of poor grip|of weak grip}"
      - "{Needs|Asks for} help from <his> <spouse> with <chore>"
  energy:
    good:
      - "Energy {is decent|holds up} {through the day|until evening}"
    poor:
      - "{Fatigued|Very tired} by <2|3|4> PM {most days|on most days}"
      - "{Worn out|Drained}, {napping|lying down} <2..5> afternoons a week"
  flares:
    good:
      - "{One|A single} {minor flare|mild flare} after <trigger>, {settled|cleared} by itself in <2..4> days"
      - "{Mostly good days|Few bad days} {lately|this past month}"
    poor:
      - "{Thinks|Suspects} <trigger> set this off, but it {has outlasted|is going on longer than} the usual few days"
      - "{Counts|Reports} <8..18> bad days in the {past|last} month"
  night:
    good:
      - "Joints {do not wake <him>|are not disturbing sleep}"
    poor:
      - "{Wakes|Awake} around <2|3|4> AM with {throbbing hands|aching hands and shoulders}, {hard to pull up the covers|cannot find a position}"
  methotrexate:
    - "[on methotrexate] {No|Denies} mouth sores or {hair thinning|shedding} on {methotrexate|MTX}"
    - "[on methotrexate] {A little washed out|Slightly foggy} the day after {methotrexate|MTX} {now and then|once in a while}, {tolerable|manageable}"
    - "[on methotrexate] Keeps track of {methotrexate|MTX} with <a phone alarm|a mark on the calendar|a separate pillbox>"
  injector:
    - "[on adalimumab] {Injects|Gives} {adalimumab|Humira} in the <thigh|abdomen>, {stings less if it warms up first|sites look fine}"
    - "[on etanercept] {Comfortable|No trouble} with the {etanercept|Enbrel} autoinjector, {rotates sites|ices the spot beforehand}"
  infection:
    - "[on immunosuppressant] {No|Denies} {fever, chills|fevers} or {non-healing cuts|skin sores} {at present|this week}"
    - "[on immunosuppressant] {Wary of|Steers clear of} sick {contacts|people} and {carries hand gel|washes hands often}"
    - "[on immunosuppressant, years 2020..2022] {Still masking|Wears a mask} in stores {because of the immunosuppression|and avoids crowds}"
  eyes:
    - "{No|Denies} red or painful eye"
    - "Eyes {a bit gritty|feel dry} <in the evening|after screen time|in heated rooms>, {no redness|mouth is not dry}"
  neck:
    - "{No|Denies} occipital pain or {electric|shock-like} sensations on bending the neck"
  self_care:
    - "{Uses|Gets some relief from} <comfort> {for the hands|for hand stiffness}"
    - "{Bought|Has picked up} <an electric jar opener|fat-handled utensils|lever door handles|spring-loaded scissors> and {finds this helpful|says this helps}"
  work:
    good:
      - "{Working full days|Holding up well} as a(n) <job>"
    poor:
      - "{Missed|Lost} <2..4> days of work as a(n) <job> {this month|recently} {because of <his> hands|over the joints}"
  weather:
    - "[months 11..3] Hand pain {worse|increased} in {cold, damp|cold} weather"
    - "[months 6..8] {Humidity|Muggy weather} makes the fingers feel {tight|thick}"
  questions:
    - "{Asks|Wonders} whether <cutting out nightshades|a Mediterranean diet|giving up sugar|acupuncture> would {make a difference|help the joints}"
    - "{Worried|Concerned} about {long-term hand deformity|future joint damage in the hands}"
  large_joints:
    good:
      - "{No|Denies} shoulder or knee {pain|symptoms}"
    poor:
      - "{Hard|Painful} to reach {overhead|behind <his> back} for <a seat belt|a coat sleeve|the top shelf> {in the morning|early in the day}"
  mood:
    good:
      - "{Less worried|Less anxious} about the {RA|arthritis} {lately|now}"
    poor:
      - "{Frustrated|Discouraged} by {unpredictable symptoms|day-to-day variation in pain}"
exam:
  hands:
    good:
      - "No synovitis {of|at} the MCPs or PIPs{| bilaterally}, {full fist|fist closure 100%}"
      - "{Slight|Mild} chronic thickening of the <side> <knuckles>, {cool and nontender|without warmth or tenderness}"
      - "Joint count: <0..1> tender, 0 swollen {of 28|(28-joint)}"
    poor:
      - "{Boggy, tender|Warm, spongy} synovitis of the <knuckles> bilaterally, <side> {worse|greater}; fist <60|70|80>%"
      - "Joint count: <6..11> tender, <4..7> swollen, {chiefly|mostly} the <knuckles>"
      - "{Swelling|Fullness} between the metacarpal heads, MCP squeeze {positive|painful} {bilaterally|on both sides}"
  wrists:
    good:
      - "Wrists {cool|without swelling}, extension <55|60|65|70> degrees"
    poor:
      - "{Dorsal swelling|Synovial fullness} of the <side> wrist, {painful at|limited to} <30|35|40|45> degrees of extension"
  feet:
    good:
      - "MTP {squeeze|compression} {negative|painless}"
    poor:
      - "MTP {squeeze|compression} {tender bilaterally|painful bilaterally}, {most at|especially} the <second|third|fifth>"
  elbows:
    - "Elbows {extend fully|without contracture}, no {olecranon|extensor surface} nodules"
  deformity:
    - "No ulnar drift, {swan neck or boutonniere|subluxation or tendon rupture}"
  grip:
    good:
      - "Grip {firm|strong} and {symmetric|equal}"
    poor:
      - "Grip {weak|reduced}, limited by pain{| on the <side> especially}"
assessment:
  activity:
    good:
      - "{Low disease activity|Low activity}, CDAI <3..8>"
      - "{Clinically quiet|At or near remission} on {the present regimen|current therapy}"
      - "{Doing well|At target}, with no {active synovitis|inflamed joint} {today|on exam}"
      - "{In good control|Well controlled}, patient global <0..2>/10 {today|this visit}"
    poor:
      - "{Moderate activity|Moderately active}, CDAI <17..22>"
      - "{Active|Flaring}, with {synovitis|joint swelling} on exam"
      - "{Not at target|Inadequately controlled}, hands {most involved|worst affected}"
      - "{Breakthrough synovitis|Increased synovitis}, patient global <5..8>/10"
  reasoning:
    good:
      - "{Residual|Remaining} joint pain {likely mechanical|appears use-related}, not inflammatory"
      - "{History|Duration of stiffness} and exam {consistent with|c/w} controlled disease"
    poor:
      - "{Prolonged stiffness|The morning pattern} and symmetry {point to|argue for} inflammation {rather than|over} overuse"
      - "{At risk for|Risk of} {erosions|joint damage} if activity persists"
  systemic:
    - "{No|Nothing to suggest} extra-articular disease{| today}"
    - "No {sign|evidence} of vasculitis, scleritis or {nodulosis|cervical instability}"
  safety:
    - "[on methotrexate] {High-risk medication|Long-term DMARD use}: {methotrexate|MTX} {needs|calls for} continued count and liver monitoring"
    - "[on biologic] {Immunosuppressed|On a biologic}, so {low threshold|the threshold is low} to work up any fever"
  function:
    good:
      - "Function {preserved|is good}, RAPID3 <1.0..5.5>"
    poor:
      - "{Function worse|Daily tasks affected}, RAPID3 <8.0..15.0>"
  heart_risk:
    - "[age 40..] {Increased|Elevated} {CV|cardiovascular} risk {due to|with} RA"
plan:
  target:
    good:
      - "{Discussed|Reviewed} risk of {relapse|flare} with {tapering|stopping treatment}"
      - "{Goal remains|Aim is still} no swollen joints and under 30 minutes of stiffness"
    poor:
      - "Treat-to-target {discussed|reviewed}, DMARD response takes {about 12 weeks|up to three months}"
      - "{Reviewed|Laid out} the remaining options, with {infection risk|risks} and {cost|likely copays} of each"
  sick_days:
    - "[on methotrexate] {Hold|Skip} methotrexate and call {for fever|if febrile} or if {put on|prescribed} treatment for an infection"
    - "[on biologic] {Delay|Hold} the injection during any febrile illness and {let us know|call} before a planned operation"
  vaccines:
    - "[on immunosuppressant] {No|Avoid} live vaccines{| while immunosuppressed}"
    - "[months 9..12] Inactivated vaccines are {safe and encouraged|fine to get} this season"
  exercise:
    good:
      - "{Keep up|Encouraged} <walking|swimming|cycling|tai chi> plus light resistance work {twice a week|a couple of days a week}"
    poor:
      - "{Gentle|Unloaded} range of motion {daily|each morning} after <comfort>, no {forceful gripping|putty or grippers} while swollen"
  protection:
    - "Joint protection {reviewed|tips given}: {carry bags on the forearm|use both palms to lift}, {built-up handles|larger grips}"
    - "{Suggested|Try} an adaptive aid for <chore>"
  splint:
    poor:
      - "{Resting|Neutral} splint for the <side> wrist {at night|overnight} for <2..4> weeks"
  shoes:
    - "{Wide toe box|Roomy shoes} and {metatarsal pads|a cushioned insole} for the forefoot"
  photos:
    - "{Photograph|Take a picture of} any swollen joint {between visits|at home}, {with the other side for comparison|and note how long it lasts}"
  call:
    - "{Call|Be seen} the same day for one hot joint out of proportion to the {rest|others}"
    - "[on methotrexate] {Report|Call about} new dry cough, breathlessness or mouth ulcers {promptly|right away}"
  eye_checks:
    - "[on hydroxychloroquine] {Reminded|Aware} that hydroxychloroquine {calls for|needs} retinal screening"
  gums:
    - "{Encouraged|Keep up} regular dental {cleanings|care}"
episodes:
  - id: flare_call
    who: {per_year: 0.9, when: poor}
    days: 12
    contacts:
      - kind: phone_note
        grade: poor
        prescribe: [["prednisone 10 mg PO daily for 7 days", "prednisone 15 mg PO daily for 5 days"]]
        reason:
          why: ["{Flare|Joint flare}", "{Swollen hands|Hands swollen}, asks for {advice|a call back}"]
        history:
          joints:
            - "{Calls with|Reports} <3..6> days of swelling in the <knuckles> and <side> wrist after <trigger>"
            - "{Says|States} both hands {swelled|swelled up} <over the weekend|three days ago> and <he> cannot manage <chore>"
            - "Pain <6..8>/10 in hands and feet, stiff {until noon|all morning}. {Feels like|Same as} <his> usual flare"
          screen: ["{No|Denies} fever, {single red joint|wound} or sick contact", "Afebrile {at home|per patient}, {nothing red or hot|no one joint stands out}"]
          tried?: ["{Little|Only brief} relief from <comfort>"]
        plan:
          order: ["{Discussed with|Routed to} the rheumatologist, short course {sent to|called in to} <pharmacy>", "{Provider approved|Order received for} a short burst, to be taken {with breakfast|in the morning with food}"]
          back: ["{To call|Will call} if no better in <3..4> days or if it {rebounds|comes back} afterward"]
          sugar?: ["[has diabetes] {Warned|Advised} that sugars will run {high|higher} for a few days"]
  - id: question
    who: {per_year: 0.7}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{My hands|Hands}", "{Update|Quick update} on my joints", "RA question"]
        message:
          state:
            good:
              - "My hands have been {really good|a lot better} lately and I am even <chore> again. {Do I still need|Is there any chance of cutting back on} the <drug>?"
              - "I feel {almost normal|so much better} most mornings. {Would it be ok|Is it safe} to try <rowing|a yoga class|light weights|pickleball> or will that {cause a flare|hurt my joints}?"
            poor:
              - "My <side> hand has been {puffy|swollen} again since <Sunday|last week|Thursday> and <chore> is {out of the question|about impossible}. I think it was <trigger>"
              - "{Mornings are getting bad again|Rough couple of weeks}. It takes me <an hour|two hours> to make a fist and <comfort> only helps {a little|for a little while}"
          extra?: ["{No rush|Not urgent}, just {wanted to ask before I forget|wanted you to know}", "Sorry for any typos, {I am dictating this|doing this on my phone}"]
        reply:
          answer:
            good:
              - "{Glad to hear it|That is good news}. The treatment is working, so please {stay on it|do not cut back}. Activity is {good for you|encouraged}, just build up {slowly|over a few weeks}"
            poor:
              - "{Sorry to hear this|Thanks for telling me}. {Send a photo|Please take a picture} of both hands side by side, and call the nurse line {if it lasts another three days|if it is not easing in a few days} or you get a fever"
  - id: authorization
    who: {every_months: 12, needs: [adalimumab, etanercept]}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Prior authorization|PA} renewal, {specialty pharmacy|specialty drug}"]
        history:
          request:
            - "[on adalimumab] <insurer> {requires|is asking for} reauthorization of {Humira|adalimumab} before the next shipment"
            - "[on etanercept] {Enbrel|Etanercept} {claim rejected|shipment on hold}, authorization with <insurer> {has lapsed|expired}"
            - "Specialty pharmacy {faxed|called to say} that the authorization on file {runs out|ends} in <7..21> days"
          sent: ["{Submitted|Sent} office notes, joint counts and DMARD history {by fax|through the payer portal}, ref <410000..989999>"]
      - kind: office_memo
        after: [3, 12]
        history:
          outcome: ["{Approved|Approval received} for 12 months", "{Denied at first|Initial denial} for <a missing activity score|a wrong diagnosis code>, {overturned|approved} {on resubmission|after peer-to-peer}"]
        plan:
          told: ["{Patient notified|Left message for patient}, {to call the pharmacy to|will} schedule delivery"]
  - id: hand_films
    who: {every_months: 36}
    contacts:
      - kind: imaging_report
        procedure: hand_radiograph
        reason:
          why: ["Rheumatoid arthritis, {assess for|evaluate for} erosions", "{RA|Inflammatory arthritis}, {structural survey|hand pain}"]
        technique:
          views: ["PA, oblique and {ball-catcher|lateral} views of {both hands|each hand}"]
        findings:
          bone: ["{Mild|Subtle} periarticular demineralization{| about the MCP joints}", "Mineralization {is slightly reduced|appears mildly decreased} around the small joints"]
          spaces: ["{Slight|Minimal} uniform narrowing at the <side> <knuckles>. {Carpal|Radiocarpal and intercarpal} spaces are {preserved|maintained}"]
          erosions: ["No {definite|discrete} marginal erosion. The ulnar styloids are {intact|smooth}"]
          tissue:
            good: ["Soft tissues are {unremarkable|within normal limits}"]
            poor: ["{Fusiform|Periarticular} soft tissue swelling, {greater|more evident} on the <side>"]
          alignment?: ["Alignment is {anatomic|normal}, {without|no} subluxation"]
        impression:
          read:
            good: ["{Mild|Early} changes of inflammatory arthropathy, {nonerosive|without erosion}"]
            poor: ["Soft tissue swelling {compatible with|suggesting} active synovitis. No {erosive change|erosions}"]
  - id: wrist_injection
    who: {per_year: 0.3, when: poor}
    contacts:
      - kind: procedure_note
        procedure: joint_injection
        give: ["triamcinolone_injection 20 mg IA once"]
        reason:
          why: ["{Persistent|Ongoing} synovitis, <side> wrist"]
        technique:
          consent: ["{Verbal|Written} consent {obtained|given} after review of infection, skin {depigmentation|thinning} and post-injection flare. {Side confirmed|Time-out done}"]
          needle: ["Dorsum of the <side> wrist {prepped|cleaned} with <chlorhexidine|povidone-iodine>. A <25|27>-gauge needle {entered|was passed into} the radiocarpal joint just distal to Lister's tubercle and the injectate {flowed freely|went in without resistance}"]
          after: ["{Tolerated well|No complications}, {bandage applied|fingers warm with normal sensation}"]
        instructions:
          care: ["{Rest|Go easy on} the wrist for {two days|48 hours} and ice it tonight. Call {for|if you get} redness, fever or {mounting|worsening} pain"]
  - id: therapy
    who: {per_year: 0.12}
    days: 70
    contacts:
      - kind: therapy_note
        grade: poor
        reason:
          why: ["{Initial evaluation|Evaluation}: RA with loss of hand function and {endurance|conditioning}"]
        history:
          problem: ["{Referred for|Comes with} weak grip, stiff wrists and sore forefeet. {Hardest task|Main difficulty} is <chore>"]
          goal: ["{Wants|Hopes} to <cook a whole meal without help|walk a mile|get through a grocery trip|write a page by hand>"]
        exam:
          grip: ["Grip <22..32> lb on the <side>, <34..44> lb opposite; key pinch <6..9> lb"]
          score: ["QuickDASH <42..60>, {six-minute walk|6MWT} <310..400> m"]
        assessment:
          summary: ["{Weakness and guarding|Disuse weakness} {secondary to|due to} RA. Rehab potential {good|is good}"]
        plan:
          course: ["{Weekly|About once a week} for mobility, graded strengthening and joint protection"]
      - kind: therapy_note
        after: [5, 9]
        repeat: [5, 8]
        history:
          today:
            poor:
              - "{Arrives|Comes in} stiff, hands <5..7>/10, {and asks for|would prefer} later appointments"
              - "{Sore|Achy} for <a day|two days> after last session, {mainly|mostly} the <side> wrist"
              - "{Sore after|More pain after} <folding laundry|chopping vegetables|scrubbing the tub> {yesterday|on the weekend}"
              - "{Says|Reports} fingers are <swollen|stiff|sore and stiff> {today|this morning}"
              - "Feet {are the bigger problem|hurt more than hands} today after <errands|standing in line>"
              - "{Tired|Low on energy} and {nearly canceled|thought about canceling}"
            good:
              - "Hands <1..3>/10, {loosening|stiffness resolving} {sooner|faster} in the morning"
              - "{Reports|States} <he> managed <chore> {unaided|without help}"
              - "Walked <15..30> minutes {on the weekend|yesterday} with no {increased pain|soreness} next day"
              - "{Noticed|Realized} <he> is {carrying|lifting} <a mug|a plate|a small pan> one-handed again"
              - "{No|Denies} soreness after last {visit|session}, {ready for more|asks to progress}"
              - "{Handwriting|Typing} {holds up|is comfortable} for <10..25> minutes now"
          home?:
            poor:
              - "Did the home program <2..3> days {out of seven|this week}"
              - "{Unsure|Not sure} how much discomfort is {safe|okay}, so {stops early|has been holding back}"
              - "{Mislaid|Lost} the exercise sheet, {reprinted|new copy given}"
            good:
              - "{Does|Runs through} the glides right after <comfort>, {nearly daily|most days}"
              - "{Using|Working with} the putty at home <4..7> days a week"
              - "{Breaking up|Spreading} chores across the day {as taught|and resting before it hurts}"
        exam:
          measure:
            poor:
              - "Fingertips <1.0..2.5> cm short of the distal palmar crease on the <side>{| before heat}"
              - "Wrist extension <35..45>, flexion <35..50> degrees on the <side>"
              - "Grip <23..33> lb on the <side>, {pain-limited|stops for pain}"
              - "{Short steps with little|Flat-footed gait, poor} push-off"
            good:
              - "{Full|Complete} composite fist {bilaterally|both hands} after warm-up"
              - "Wrist extension <52..62> degrees on the <side>, {easy|comfortable} end feel"
              - "Grip <34..42> lb on the <side>, {mean|average} of three"
              - "{Rolls through|Pushes off} the forefoot {evenly|without guarding}"
        course:
          warmup:
            - "Paraffin {dip|wrap} to both hands, <8..12> min"
            - "Fluidotherapy <10..15> min with active {motion|finger movement}"
            - "{Recumbent bike|Seated stepper} <6..12> min, {open-hand hold|easy pace}"
            - "{Moist heat|Warm packs} to wrists while {reviewing the week|going over the log}"
          hands:
            poor:
              - "Tendon glides (hook, tabletop, fist) x<5..10> {each|per hand}"
              - "Radial finger walking and thumb opposition, <2..3> {sets|rounds}"
              - "{Submaximal|Gentle} wrist isometrics, <5..8> holds each {way|direction}"
              - "Retrograde massage and {active-assisted|assisted} wrist motion, <8..12> min"
            good:
              - "<Yellow|Red> putty press, roll and pinch, <4..8> min"
              - "Wrist curls and {extension|reverse curls} with <1|2> lb, 2 x <10..15>"
              - "{Task practice|Practiced} with <lids and caps|clothespins|coins and buttons|a weighted pan>, wrist {neutral|kept straight}"
              - "Finger {extension|spreads} against a rubber band, <2..3> x 10"
          body?:
            - "Band rows with {wrist cuffs|looped handles} to spare the fingers, 2 x <10..15>"
            - "Sit to stand {without hands|arms crossed}, <2..3> x <6..10>"
            - "Calf {stretch|stretching}, towel scrunches and {short-foot|arch} drill"
            - "Wall slides and {scapular sets|shoulder blade squeezes} x<10..15>"
          teaching?:
            - "{Taught|Reviewed} pacing, {reduce activity|scale back} if pain lasts over two hours"
            - "{Trialed|Tried out} <a rocker knife|a key turner|a button hook|foam pen grips>"
            - "{Showed|Demonstrated} opening lids with the palm to {avoid|limit} ulnar stress"
        assessment:
          response:
            poor:
              - "{Irritable|Reactive} today, so {load kept low|intensity was held down}"
              - "Motion {improves|frees up} with heat but {does not yet carry over|gains fade between visits}"
              - "Needs {cues|reminders} to {avoid a tight grip|stop before pain}"
              - "Fatigue {limited|shortened} the session, <2..4> rest breaks"
            good:
              - "{Took|Handled} added resistance with no {new swelling|joint reaction}"
              - "Using joint protection {unprompted|without cues}"
              - "{Steady|Measurable} gains in {grip and dexterity|strength and stamina}"
              - "{On track for|Progressing toward} functional goals"
        plan:
          next:
            poor: ["{Same|Hold} load next visit, {recheck|remeasure} swelling first", "{Trim|Cut} home program to <3|4> exercises", "{Try|Trial} compression gloves {overnight|for sleep}"]
            good: ["{Advance|Step up} resistance {next time|as tolerated}", "Add <carrying tasks|overhead reaching|a pool routine> {next visit|to the program}", "{Start|Begin} shifting to self-management"]
      - kind: therapy_note
        after: [6, 12]
        grade: good
        history:
          end: ["{Feels|Rates <himself>} <60|70|80>% better and {is managing|can cope with} <chore>"]
        exam:
          score: ["QuickDASH <14..28>, grip <38..46> lb on the <side>"]
        assessment:
          goals: ["Goals {met|largely met}, {independent with|confident in} the home program"]
        plan:
          discharge: ["{Discharged|Discharge from therapy}, with {HEP and flare modifications|a lighter routine to use in flares}"]
