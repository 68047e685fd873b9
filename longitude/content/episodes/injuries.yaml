id: ankle_sprain
source: Model-written, after the Ottawa ankle rules; not checked against them
condition: ankle_sprain
who: {age: [18, 72], weight: 4}
days: 35
systems: [msk, extremities]
details:
  side: [left, right]
  how: [stepping off a curb, coming down from a rebound, crossing a rutted lawn, missing the bottom stair, hiking over tree roots, dancing at a wedding, climbing out of a pickup bed, carrying groceries across gravel]
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: [["naproxen 500 mg PO BID PRN for 7 days", "ibuprofen 600 mg PO TID PRN for 5 days", "acetaminophen 650 mg PO q6h PRN for 7 days"]]
    reason:
      why: ["<side> ankle {injury|pain}", "{Twisted|Rolled} <side> ankle"]
    history:
      mechanism:
        - "{Rolled|Turned} the <side> ankle {inward|under <him>} while <how> <yesterday|last evening|two days ago>. {Swelled|Swollen} {within the hour|almost at once}"
        - "Inversion injury <yesterday|this morning>, <how>. {Felt|Heard} a {pop|crunch} on the {outside|outer side} of the <side> ankle and had to sit down where <he> was"
        - "Was <how> <yesterday|earlier today> when the <side> foot {folded|went over} sideways. {Tried to walk it off|Kept going}, then could not get the shoe back on"
      walking:
        - "Able to {walk|bear weight} right after with a limp, {stiffer|more stiff} after resting"
        - "Can {bear weight|walk} on the {toes|ball of the foot}; {got here|came in} using <a borrowed cane|borrowed crutches|one crutch>"
      tried?: ["{Iced|Has been icing} it with <frozen peas|a bag of frozen corn|a cooler pack> and {propped it on|kept it up on} <pillows|the arm of the couch>"]
      night?:
        - "{Throbbed|Ached} whenever it {hung down|was not propped up}"
        - "{Concerned about|Worried about} the bruising, and {wonders|asks} if it is broken"
      plans?: ["{Needs|Has} to be on <his> feet as a(n) <job>", "Has <a 5K|a camping trip|a city vacation> in <3..6> weeks"]
      negatives:
        - "No {knee|upper shin} pain, {did not hit <his> head|no other injury}"
        - "{Denies|No} pain {in the midfoot|along the arch} or at the back of the heel"
    exam:
      look:
        - "{Egg-sized|Moderate} swelling over the <side> lateral malleolus, {bruising|ecchymosis} {tracking|pooling} toward the heel"
        - "Lateral <side> ankle {puffy|swollen}, skin intact, no deformity. {Antalgic gait|Limps} for {four|a few} steps"
      touch: ["{Maximally|Most} tender over the ATFL, {with some|but also some} tenderness at the {posterior edge|tip} of the distal fibula. Navicular and fifth metatarsal base {nontender|spared}"]
      stability: ["Anterior drawer {guarded but with a firm endpoint|painful, not lax}; squeeze test negative, Achilles {intact|in continuity}"]
      foot?:
        - "Foot warm, {toes move freely|wiggles toes}; proximal fibula {nontender|not tender}"
        - "No {medial|deltoid} tenderness, peroneal tendons {do not sublux|stable}"
    assessment:
      diagnosis:
        - "Lateral ankle sprain, grade <1|2>. {Bony tenderness|The fibular tenderness} {meets|satisfies} Ottawa criteria, so {films|x-rays} were {obtained|taken}; no break on my read"
        - "<side> ATFL sprain, {stable|without instability}. Imaged {because of|for} malleolar tenderness, and {the bones look intact|films are negative}"
    plan:
      support:
        - "{Lace-up|Stirrup} brace for <2..4> weeks, weight bearing as {tolerated|pain allows}"
        - "Ice <15|20> minutes {several|a few} times a day, {elastic wrap|compression}, elevation"
      motion: ["{Trace|Draw} the alphabet with the {big toe|foot} {starting tomorrow|twice a day}. PT {if still unsteady|if lagging} in two weeks"]
    instructions:
      home?: ["Bruising may {drift|travel} down to your toes, {which is normal|and that is expected}. Come back if you cannot walk on it in <5|7> days"]
  - kind: imaging_report
    procedure: ankle_radiograph
    indication: {asks: [fracture, ankle_fracture, bony_injury], signs: [injury, joint_pain], also: [swelling, bruising, deformity, dislocation, stiffness, ankle_sprain, inability_to_bear_weight]}
    reason:
      why: ["{Inversion|Twisting} injury, <side> lateral ankle pain"]
    technique:
      views: ["<side> ankle, {three views|AP, mortise and lateral}"]
    findings:
      bones: ["No {acute|displaced} fracture or dislocation. {Mortise|Ankle mortise} is {congruent|symmetric} and the talar dome {smooth|intact}"]
      soft:
        - "Soft tissue swelling {overlies|is seen over} the lateral malleolus"
        - "{Lateral|Anterolateral} soft tissue {edema|swelling} with a {small|trace} joint effusion"
      extra?: ["{Incidental|Incidentally noted} <os trigonum|os peroneum|tiny plantar calcaneal spur>"]
    impression:
      read: ["Soft tissue swelling {without|with no} {acute osseous abnormality|bony injury}"]
  - kind: therapy_note
    after: [7, 12]
    repeat: [2, 4]
    chance: 0.45
    reason:
      why: ["<side> ankle {sprain|rehab}"]
    history:
      status:
        poor:
          - "{Swells|Puffs up} by <noon|evening>; takes stairs {one at a time|sideways} going down"
          - "{Does not trust|Wary of} the ankle on <grass|gravel|a wet floor>, {afraid of|worried about} rolling it again"
        good:
          - "Walked <2..3> miles {without the brace|in regular shoes}, {only|just} mild {stiffness|ache} after"
          - "No {pain|ankle pain} with daily {activities|tasks}. Doing balance {work|exercises} <3..6> days a week"
    exam:
      measures:
        poor: ["Dorsiflexion <2..7> degrees, eversion 4-/5, single-leg stance <4..12> {seconds|sec}"]
        good: ["Dorsiflexion <12..18> degrees, single-leg stance <25..45> {seconds|sec}, <15..25> heel raises"]
    course:
      work:
        poor: ["{Talocrural|Posterior talar} glides, {four-way|4-way} ankle with <yellow|red> band, seated {wobble|rocker} board"]
        good: ["{Foam pad|Airex} balance with ball toss, {lateral|side} step-downs <2|3> x <10|12>, {line hops|agility ladder}"]
    assessment:
      progress:
        poor: ["{Limited by|Main deficits are} stiffness and {proprioception|balance}"]
        good: ["{Nearing|Close to meeting} goals, {good|improved} control on {uneven|unstable} surfaces"]
    plan:
      next: ["{HEP|Home program} {updated|progressed}; brace for {sports|uneven ground} {this season|for a few months}"]
---
id: wrist_fracture
source: Model-written, after the AAOS distal radius guideline; not checked against it
condition: distal_radius_fracture
who: {age: [18, 85], weight: 1, once: true, not_with: [pregnancy]}
days: 70
systems: [msk, extremities]
details:
  side: [left, right]
  how: [fell off a bicycle, fell backward while roller skating, came off the third rung of a ladder, fell playing pickleball, was knocked down by a dog]
contacts:
  - kind: [emergency_note, urgent_care_note]
    prescribe: [["acetaminophen 650 mg PO q6h PRN for 10 days", "ibuprofen 600 mg PO TID PRN for 7 days"]]
    reason:
      why: ["Fall, <side> wrist {pain|injury}"]
    history:
      mechanism: ["<patient> <how> <2..4> hours ago and {landed|caught <himself>} on the outstretched <side> hand. {Immediate|Instant} pain, {then|followed by} swelling"]
      since: ["Cannot turn <a doorknob|a key> or {hold|lift} a cup. {Arrived|Came in} with it <in a homemade sling|wrapped in an elastic bandage|on ice>"]
      rings?:
        - "{Worked|Got} a {ring|watch} off with soap before the swelling {took hold|set in}"
        - "{Felt sick|Was nauseated} from the pain {at first|for a few minutes}"
      negatives: ["No head strike, {no|and no} {faintness|dizziness} beforehand. Fingers {feel normal|are not numb}"]
    exam:
      wrist: ["{Swollen and tender|Focal tenderness} over the <side> distal radius {without|with no} deformity; skin closed. Snuffbox and elbow {nontender|not tender}"]
      distal: ["Radial pulse {strong|2+}, {can make|makes} an OK sign and {thumbs-up|extends the thumb}, median sensation intact"]
    course:
      splint: ["{Sugar-tong|Well-padded sugar-tong} splint {applied|molded}; {circulation and sensation|neurovascular status} {unchanged|intact} afterward"]
    assessment:
      diagnosis: ["Closed, {minimally displaced|well-aligned} <side> distal radius fracture. No reduction {needed|required}"]
    plan:
      next: ["Hand above the heart, splint dry, {orthopedics|ortho} in {about a week|a week or so}. {Return|Come back} for numb, {dusky|blue} fingers or {mounting|escalating} pain"]
    instructions:
      splint?: ["Wiggle your fingers {often|every hour}. If the splint feels tight, loosen the outer wrap but {leave it on|do not take it off}"]
  - kind: imaging_report
    procedure: wrist_radiograph
    indication: {asks: [fracture, distal_radius_fracture, bony_injury], signs: [injury, joint_pain], also: [swelling, bruising, deformity, dislocation, stiffness, weakness, osteoporosis]}
    reason:
      why: ["{Fall on outstretched hand|FOOSH}, <side> wrist pain"]
    technique:
      views: ["{PA, oblique and lateral|Three} views of the <side> wrist"]
    findings:
      radius: ["Transverse fracture {through|of} the distal radial metaphysis with {slight|minimal} impaction and <2..5> degrees of dorsal tilt. No {articular|intra-articular} extension"]
      rest:
        - "Ulnar styloid and scaphoid {are intact|appear intact}. Pronator fat pad is {displaced|bowed}"
        - "{Tiny|Small} ulnar styloid tip avulsion. Carpal alignment is {normal|preserved}"
    impression:
      read: ["Acute extra-articular fracture of the <side> distal radius, {minimally displaced|in near-anatomic alignment}"]
  - kind: specialist_note
    by: orthopedics
    after: [5, 8]
    reason:
      why: ["<side> wrist fracture, {new patient|first visit}"]
    history:
      interval: ["{Injured when|Hurt it when} <he> <how>. Throbbing has {settled|eased}, splint {is getting loose|now slides}"]
      coping:
        - "{Struggling|Having trouble} one-handed with <buttons|shoelaces|jar lids|washing hair>"
        - "{Anxious to know|Asks} how soon <he> can get back to <hobby>"
    exam:
      wrist: ["Splint off: {yellowing|fading} bruise to mid-forearm, {swelling down|less swollen}, EPL {intact|fires}. Office films show no {shift|loss of position}"]
    assessment:
      view: ["{Stable|Acceptable} pattern that {should heal well|can be treated} closed. {Small|Some} chance it settles and needs fixation, {which we discussed|and <he> knows that}"]
    plan:
      cast: ["Short arm fiberglass cast {applied|placed}. {Full|Make a full} fist hourly, nothing heavier than a {coffee cup|phone}; {repeat films|x-rays} at two weeks, cast off at {about six|roughly six}"]
  - kind: specialist_note
    by: orthopedics
    after: [33, 38]
    reason:
      why: ["Cast {removal|off}"]
    history:
      interval: ["No pain {to speak of|in the cast}, {mostly|only} itch. {No|Denies} numbness or tingling"]
    exam:
      wrist: ["{Dry, flaky|Peeling} skin, fracture site {nontender|not tender}. Flexion <25..40>, extension <20..35> degrees. Office films show bridging {callus|bone} and {maintained|unchanged} alignment"]
    assessment:
      view: ["{Healed|United} clinically, {stiff as expected|with the usual stiffness}"]
    plan:
      next: ["{Removable|Velcro} brace, {wean|weaning} over <2|3> weeks. {Hand therapy|OT} {ordered|referral placed}; {back here|return} {as needed|only if stalled}"]
  - kind: therapy_note
    by: occupational_therapy
    after: [6, 10]
    repeat: [2, 4]
    history:
      function:
        poor:
          - "Cannot turn the palm up {far enough|fully} to <take change|carry a plate|wash the face>"
          - "{Aches|Sore} on the little-finger side after <typing|folding laundry|driving>"
        good:
          - "{Opened|Managed} <a jar|a heavy door|a water bottle> this week"
          - "{Pushes|Can push} up from a chair with {only a twinge|little discomfort}"
    exam:
      measures:
        poor: ["Supination <40..58> degrees, grip <30..48>% of the other hand"]
        good: ["Supination <70..85> degrees, grip <65..85>% of the other hand"]
    course:
      work: ["{Moist heat|Fluidotherapy}, {tendon glides|prayer stretch}, hammer turns, {putty|therapy putty} x <5..10> min"]
    assessment:
      progress:
        poor: ["Rotation {is the main limit|lags flexion}; {tolerated|did well with} stretch"]
        good: ["{Functional|Useful} range regained, strength {following|catching up}"]
    plan:
      next: ["Home {exercises|stretches} <3..5> times daily, {adding|increasing} load {gradually|as comfort allows}"]
---
id: hand_laceration
source: Model-written from general clinical knowledge; not checked against a source
condition: hand_laceration
who: {weight: 3}
days: 14
systems: [skin, extremities]
details:
  side: [left, right]
  how: [pitting an avocado, slicing a bagel, breaking down boxes with a utility knife, prying up a can lid, reaching into dishwater, trimming sheet metal, cutting a zip tie]
  stitches: "4..6"
contacts:
  - kind: [urgent_care_note, emergency_note]
    procedure: laceration_repair
    vaccines: [td]
    reason:
      why: ["Cut to <side> {hand|palm}", "<side> hand {laceration|lac}"]
    history:
      mechanism:
        - "{Cut|Sliced} the fleshy base of the <side> thumb while <how> about <30|40|50|60|70|80|90> minutes ago"
        - "Was <how>, {in a hurry|distracted}, and {opened|gashed} the <side> palm {below|at the base of} the thumb"
        - "{Hand slipped|Lost <his> grip} while <how>. {Barely felt it|No pain at first}, then saw {fat|yellow tissue} in the <side> palm and {decided|figured} it needed stitches"
      bleeding:
        - "{Bled through|Soaked} <a dish towel|a wad of paper towels|a clean sock> {before slowing|but slowed} with pressure; {reopens|gapes} when <he> spreads the hand"
        - "{Rinsed it|Ran it} under the tap and {wrapped|bound} it with <gauze|a washcloth> and <painter's tape|electrical tape|a hair tie>"
      tried?:
        - "{Tried|Attempted} to close it with <butterfly strips|household glue|three bandages>, {which would not hold|without success}"
        - "{Got|Felt} {woozy|queasy} at the sight of it and sat on the floor for a minute"
      use?: ["{Asks|Wants to know} when <he> can get back to <hobby>", "Pain <2..5>/10 {now|at present}"]
      negatives: ["No numbness or weakness {in the|of the} fingers, {and nothing broke off in it|no foreign body sensation}"]
    exam:
      wound: ["<2.0..3.0> cm {clean|linear} laceration of the <side> {thenar eminence|proximal palm} into {fat|subcutaneous tissue}. Base {seen|explored} in a dry field: no tendon or debris"]
      function: ["{Flexion and opposition|Thumb and finger flexion} full against resistance, two-point {discrimination|sensation} <4|5> mm, {brisk|normal} capillary refill"]
      edges?:
        - "Edges {sharp|clean} and {viable|pink}, slow {venous ooze|oozing} only"
        - "Gapes <3..6> mm with the thumb {extended|spread}"
    course:
      repair: ["{Infiltrated|Numbed} with <2..4> mL of 1% lidocaine and irrigated with <200|250|500> mL {saline|of saline}. Closed with <stitches> {simple interrupted|interrupted} <4-0|5-0> nylon sutures"]
      how?:
        - "{Tolerated well|Tolerated the procedure well}"
        - "No {complications|immediate complications}, {minimal|scant} blood loss"
      dress?:
        - "{Nonstick|Petrolatum} gauze and a {bulky|soft} wrap applied"
        - "Good {eversion|edge alignment}; {dressed|bandaged}, and motion rechecked"
    assessment:
      diagnosis:
        - "Simple hand laceration, {no deep structure involved|tendons and nerves intact}. {Clean|Fresh} wound, so no {prophylactic antibiotic|antibiotic}"
        - "Palm laceration, {closed primarily|repaired}. {Too much tension|Too mobile a spot} for glue"
    plan:
      care: ["Dry for {24 hours|a day}, then {soap and water|wash gently} and petroleum jelly. No {soaking|dishwater}; sutures out in 10 to 14 days"]
      back: ["{Return|Come back} for {pus|drainage}, {spreading redness|red streaks} or fever"]
    instructions:
      home?: ["Keep the hand {raised|up on a pillow} tonight. It {will|may} throb when the numbing wears off in {an hour or two|a couple of hours}"]
  - kind: nursing_note
    after: [10, 13]
    reason:
      why: ["{Suture|Stitch} removal"]
    history:
      interval:
        - "{Itchy|Pulling a little} but not painful. Has been showering with <a bread bag|a rubber glove|plastic wrap> over it"
        - "{Knots|Suture ends} keep {catching|snagging} on <sleeves|pockets|towels>. No {drainage|fever}"
      use?:
        - "{Back to|Managing} <typing|cooking|driving>, {favoring|guarding} the hand a little"
        - "{Nervous|Anxious} that removal will hurt"
    course:
      removal:
        good: ["<stitches> sutures {removed|out} intact; edges {well approximated|closed}, no redness"]
        poor: ["All <stitches> removed, one {buried|hidden} under scab. <2|3> mm {superficial|shallow} gap at one end, {reinforced|supported} with adhesive strips"]
    assessment:
      view:
        - "{Healing|Clean} wound {without|with no sign of} infection"
        - "{Uncomplicated|Normal} healing, thumb moves {fully|freely}"
    plan:
      scar: ["{Avoid|No} {heavy gripping|hard gripping} for another week, then {massage|rub} the scar with lotion {daily|twice a day}"]
---
id: forearm_burn
source: Model-written, after American Burn Association referral criteria; not checked against them
condition: forearm_burn
who: {weight: 2}
days: 18
systems: [skin]
details:
  side: [left, right]
  cause: [boiling pasta water, spattering bacon grease, the edge of an oven rack, a lawn mower muffler, steam from a pressure cooker, a spilled mug of tea, a grill lid]
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: [["bacitracin 1 application TOP daily for 10 days", "mupirocin 1 application TOP BID for 10 days"]]
    reason:
      why: ["Burn{,| to} <side> {forearm|arm}"]
    history:
      mechanism:
        - "{Burn to|Burned area on} the inner <side> forearm from <cause> <last night|this morning|yesterday afternoon>. {Just red|Only red} at first, then blistered"
        - "<side> forearm burn from <cause>, <3..20> hours old. {Stings|Painful} when {uncovered|open to air}"
        - "{Accidental burn|Thermal burn} from <cause> <last night|this morning>; <side> forearm {blistered|bubbled up} within <2..3> hours"
      aid:
        - "{Held it|Kept it} under {the tap|cool water} for <5|10|15> minutes"
        - "{Put|Used} <aloe|butter|burn gel|ice> on it {at home|before coming in}"
      why?:
        - "Came in because {a blister tore|the skin slid off one spot} when <he> {pulled off|changed} a shirt"
        - "{Mostly|Mainly} {concerned about|asking about} a scar"
      cover?:
        - "Has had it {covered|wrapped} with <plastic wrap|a clean dish towel|a gauze pad>"
        - "Could {rest|settle} only with a wet cloth on it"
      negatives: ["Hand and face {spared|not involved}, {no|denies} smoke exposure"]
    exam:
      burn: ["<4..8> x <2..4> cm {moist pink|weeping, pink} area on the volar <side> forearm with <one|two> {collapsed|ruptured} and one intact blister. {Blanches|Blanching} briskly, {sensate|very sensitive} throughout"]
      extent: ["{Not circumferential|Noncircumferential}, {does not cross|clear of} the wrist crease, {under|well under} 1% {TBSA|of body surface}"]
      depth?:
        - "No {white or leathery|waxy or charred} areas; hairs {hold|do not pull out}"
        - "{Thin|Narrow} rim of simple erythema, grip {full|normal}"
    assessment:
      diagnosis:
        - "Superficial partial-thickness burn. {Should|Expect it to} {heal|close} in about two weeks; {no burn center referral needed|fine to manage here}"
        - "{Small|Minor} second-degree burn. {Blanching and sensate|Moist, blanches}, {appears superficial|no deep component}"
    plan:
      dressing: ["{Washed|Cleansed}, loose skin trimmed, {nonstick|petrolatum} gauze applied. {Change|Redress} daily {after a shower|after washing}"]
      teach?: ["{Leave|Do not pop} the intact blister{| for now}. Burn first aid {reviewed|discussed}"]
      check:
        - "Nurse {wound check|recheck} in {a few|3 to 5} days, as depth can {progress|evolve}"
        - "{Recheck|Wound check} within the week; sooner for {fever|odor} or spreading redness"
    instructions:
      home?: ["If the gauze sticks, wet it and wait {a few|five} minutes. {No|Do not use} peroxide or ice"]
  - kind: nursing_note
    after: [3, 5]
    repeat: [1, 2]
    reason:
      why: ["{Burn|Wound} check", "Dressing change"]
    history:
      interval:
        poor:
          - "Gauze {stuck|dried on} <once|twice> and had to be soaked off. {Worried by|Asks about} the yellow {film|fluid}"
          - "{Dreads|Puts off} the dressing change, {comfortable|fine} the rest of the day"
        good: ["{Itches|Itching} more than it hurts. {Managing|Doing} the wrap {alone|without help}, held on with <a cut-off sock|net bandage|paper tape>"]
    course:
      wound:
        poor: ["{Scant|Small amount of} serous drainage, base pink, no odor or {surrounding|spreading} redness. {Redressed|Rewrapped} with {more|a thicker layer of} ointment"]
        good: ["{New|Shiny new} epithelium over about <50|60|70|80|90>% of the {area|wound}. {Light|Fresh} dressing applied"]
    assessment:
      view: ["{On track|Healing as expected}, {not infected|no infection}"]
    plan:
      next: ["{Supplies|Extra gauze} {given|sent home}. Once closed, {moisturize|plain lotion} and {keep it out of the sun|use sunscreen} for a year"]
---
id: dog_bite
source: Model-written, after the 2014 IDSA skin infection guideline; not checked against it
condition: dog_bite
who: {weight: 1, once: true, not_with: [pregnancy]}
days: 10
systems: [skin, extremities]
details:
  side: [left, right]
  breed: [terrier, shepherd mix, dachshund, cattle dog, elderly beagle, husky]
contacts:
  - kind: [urgent_care_note, emergency_note]
    vaccines: [td]
    prescribe: [["amoxicillin_clavulanate 875 mg PO BID for 5 days", "doxycycline 100 mg PO BID for 5 days", "moxifloxacin 400 mg PO daily for 5 days"]]
    reason:
      why: ["Dog bite{,| to} <side> {forearm|arm}"]
    history:
      mechanism:
        - "Bitten <2..5> hours ago by a neighbor's <breed> while <reaching over a fence|breaking up a scuffle between two dogs|returning a package|freeing its tangled leash>. {One bite, then it let go|It let go at once}"
        - "A neighbor's <breed> {startled|woke} when <he> {bent|leaned} over it and {clamped on|caught} the <side> forearm through a sleeve"
        - "{Offered a hand to|Went to pet} a neighbor's <breed> that was {eating|guarding a bone}, and it bit the <side> forearm. {Happened|This was} <2..4> hours ago"
      animal: ["Owner {says|believes} its shots are current and is {looking for|hunting for} the certificate. Dog {was acting normally|seemed healthy} and can be observed"]
      aid: ["{Washed|Scrubbed} it with <dish soap|hand soap|bottled water> right away; {aches deeply|feels bruised} but the hand works"]
      feeling?: ["{Concerned|Worried} about {infection|the wound getting infected}", "Still {shaky|rattled}"]
      negatives?: ["No other bites, and <he> {was not knocked down|did not fall}", "{No|Denies} {tingling|numbness} in the hand"]
    exam:
      wound: ["<2..4> punctures on the dorsal <side> forearm, the {deepest|largest} <4..8> mm, with {surrounding|a ring of} bruising and {a few|shallow} {drag marks|scratches}"]
      function: ["Wrist and finger extension {full|strong}, compartments soft, {sensation|light touch} intact. No bony tenderness or {retained|visible} tooth"]
      joint?:
        - "Wounds lie {well away from|clear of} the wrist and elbow joints"
        - "Bleeding {has stopped|controlled}, no {devitalized|dead} tissue"
    course:
      wash: ["{Irrigated|Flushed} with <300|500> mL of saline and {left open|not closed}"]
      explain?:
        - "{Explained|Told <him>} that stitching punctures {traps|seals in} bacteria"
        - "Probed {gently|under local}; fascia {not breached|intact}. {Dry|Loose} dressing"
    assessment:
      diagnosis: ["Provoked dog bite with {deep|true} punctures, which {warrant|justify} preemptive antibiotics"]
      rabies: ["Rabies prophylaxis {deferred|not needed} {while|so long as} the animal stays well through 10 days of observation"]
    plan:
      report: ["Bite report {faxed|sent} to animal control. {Elevate|Keep the arm up}, wash {twice a day|morning and night}, wound check in {2 days|48 hours}"]
    instructions:
      home?:
        - "Come back {at once|right away} for red streaks, {pus|cloudy drainage} or pain when you move your fingers"
        - "Tell us {immediately|the same day} if the dog gets sick or {goes missing|disappears}"
  - kind: office_note
    after: [2, 3]
    reason:
      why: ["{Bite|Wound} recheck"]
    history:
      interval:
        good: ["{Less|Hardly} sore, no fever. Washing it <once|twice> a day"]
        poor: ["Arm {stiff|achy} and {more discolored|more bruised}, one puncture still {oozes|weeps} on the bandage. No {fever|chills}"]
      nerves?:
        - "{Nervous|Uneasy} around dogs since the bite"
        - "Dog {remains|is still} well per owner"
    exam:
      wound: ["Punctures {clean|without pus}, <1..3> mm pink rims, no {streaking|lymphangitis} or {fluctuance|abscess}"]
      motion?: ["Fingers and wrist move {freely|without pain}, no {epitrochlear|axillary} nodes"]
    assessment:
      view: ["{No infection|Not infected}; {the soreness is|what remains is} {crush injury|bruising}"]
    plan:
      next: ["{Finish|Complete} the antibiotic and let the wounds {close|fill in} on their own. {Call|Phone us} for {spreading|new} redness"]
  - kind: phone_note
    after: [9, 11]
    history:
      dog: ["Animal control {confirms|reports} the <breed> is {healthy|well} at the end of quarantine, with rabies vaccination {verified|on file}. Patient {informed|notified}"]
      arm?: ["Scabs {dry|nearly off}, small {firm|hard} lump under one"]
    plan:
      done: ["No rabies {series|shots} {needed|required}"]
---
id: tick_bite
source: Model-written, after the IDSA Lyme disease guideline; not checked against it
condition: tick_bite
who: {age: [18, 82], weight: 2, months: [5, 6, 7, 10], not_with: [pregnancy]}
days: 7
systems: [skin]
details:
  site: [behind the left knee, behind the right knee, at the waistband, under the left arm, on the right hip, below the shoulder blade]
  trip: [camping in Wisconsin, hiking in Pennsylvania, clearing brush for a friend in Connecticut, staying at a cabin in Minnesota, walking trails in Maine]
contacts:
  - kind: portal_message
    by: primary_care
    reason:
      subject: ["{Tick|Found a tick}", "Tick bite, {what now|photo attached}"]
    message:
      found:
        - "I {found|pulled off} a tick <site> {last night|this morning} after <trip>. I {saved|have} it in <a sandwich bag|a pill bottle|a jar>"
        - "{Just got back from|I was} <trip> and what I {took for|thought was} a <skin tag|scab|freckle> <site> {was actually a tick|turned out to be a tick}"
      ask:
        - "{Should I be worried about|Do I need a test for} Lyme?"
        - "I {think|am afraid} {the head|part of it} {is still in there|broke off}"
    reply:
      visit: ["{Please do not dig at it|Leave the spot alone}. Prevention works {best|only} within three days, so {be seen|come in} {today or tomorrow|soon} and bring the tick if you {have it|can}"]
  - kind: [office_note, urgent_care_note]
    host: true
    prescribe: ["doxycycline 200 mg PO once"]
    reason:
      why: ["Tick {bite|exposure}"]
    history:
      bite:
        - "{Removed|Pulled} a tick <site> with <tweezers|fingernails|a tick key> within the last day. {Going by|From} when <he> was <trip>, it {was attached|had been on} {roughly|about} <2|3> days"
        - "{Felt|Came across} it <site> while {toweling off|showering} within the past day, {roughly|some} <2|3> days after <trip>. {Came off|Pulled free} with a bit of skin"
      habit?: ["{Wore|Was in} shorts, no repellent", "{Did|Had done} a tick check but {missed it|could not see that spot}"]
      first?:
        - "{First tried|Started with} <a hot match|petroleum jelly|dish soap>, {which did nothing|to no effect}"
        - "Cleaned the spot with <rubbing alcohol|soap and water>; it {itches|is itchy} a little"
      worry?:
        - "<A friend|A neighbor> had a {rough|hard} time with Lyme, {so <he> is anxious|hence the concern}"
        - "{Asks about|Wonders about} mailing the tick to a lab"
      negatives: ["{Feels well|Feels fine}: no fever, {headache|stiff neck} or {joint aches|new joint pain}"]
    exam:
      site: ["<5..12> mm {pink|red} papule <site> with a {central punctum|pinpoint scab}; no {expanding ring|annular rash}"]
      tick: ["{Specimen|The tick} is a partly engorged {Ixodes|blacklegged tick}, <2..4> mm"]
      survey?: ["No other ticks {found|seen} on {scalp|hairline}, axillae or back"]
      parts?:
        - "{Tiny|Pinpoint} dark speck of mouthpart, {left in place|not removed}"
        - "No retained {parts|mouthparts} under magnification"
    assessment:
      diagnosis:
        - "{High-risk|Qualifying} bite: deer tick, endemic area, {over|more than} 36 hours attached. {Meets criteria for|Candidate for} single-dose prophylaxis"
        - "Engorged deer tick from a Lyme-endemic {region|area}, off {less than|under} 72 hours. Risk is a few percent, {and one dose cuts it further|lower with prophylaxis}"
      local?: ["The {small bump|local redness} is a reaction to {saliva|the bite}, not erythema migrans"]
    plan:
      tests: ["No serology, {which would be negative this early|as antibodies take weeks}. {Dose|Take the dose} with food and a full glass of water"]
      watch: ["{Watch|Monitor} {for 30 days|for a month}; call for fever or a rash {wider|larger} than two inches"]
      prevent?: ["{Repellent|Insect repellent}, treated clothing and a shower {after time in|on coming in from} the woods"]
    instructions:
      next?:
        - "Next time, grip the tick {close to|right at} the skin with fine tweezers and pull straight {out|up}"
        - "{Circle|Outline} the spot with a pen and {photograph|take a picture of} it if it grows"
---
id: concussion
source: Model-written, after CDC guidance on mild brain injury in adults; not checked against it
condition: concussion
who: {age: [18, 58], weight: 1, once: true, not_with: [anticoagulant, antiplatelet, pregnancy]}
days: 24
systems: [neuro, heent, neck]
details:
  how: [stood up into an open cabinet door, collided with another player at softball, was hit by a closing car hatch, walked into a low basement beam, took a volleyball to the temple]
  bother: [phone scrolling, supermarket lighting, restaurant noise, riding in the car, reading small print]
contacts:
  - kind: [urgent_care_note, emergency_note]
    prescribe: ["acetaminophen 650 mg PO q6h PRN for 5 days"]
    reason:
      why: ["{Head injury|Hit head}{|, headache}"]
    history:
      mechanism: ["<patient> <how> <yesterday|last evening>. {Saw stars|Was dazed} for <a few seconds|a minute or so> {but did not black out|without loss of consciousness}, and {remembers|recalls} all of it"]
      since: ["Since then a {pressure|dull} headache, {queasiness|mild nausea} and feeling <slowed down|foggy|off>. {Worse with|Aggravated by} <bother>"]
      slip?: ["{Some|Mild} trouble <concentrating|focusing on reading|keeping track of tasks>, no {disorientation|confusion}"]
      sleep?:
        - "Slept <10..13> hours and {woke unrefreshed|still feels tired}"
        - "Slept {poorly|badly}, {woke|up} <2..4> times"
      effect?:
        - "More {emotional|tearful} than usual today"
        - "{Had to leave|Left} <a store|a restaurant> because of the noise"
      negatives: ["No vomiting, {seizure|convulsion} or {neck pain|midline neck pain}; headache {is not escalating|not getting worse}"]
    exam:
      scalp: ["<2|3> cm tender {lump|scalp swelling} {without|with no} step-off. No hemotympanum or {Battle sign|mastoid bruising}; neck {moves freely|nontender}"]
      neuro: ["GCS 15, pupils {equal|symmetric}, no drift, {tandem gait|heel-to-toe} {slightly wobbly|a little unsteady}. Recalls <3|4> of 5 words at five minutes"]
      eyes?: ["{Rapid saccades|Quick gaze shifts} {provoke|bring on} headache; near point of convergence <7..12> cm"]
    assessment:
      diagnosis: ["Concussion {without|with no} loss of consciousness. No {high-risk features|red flags}, so {no head CT|head CT not indicated}"]
      outlook?:
        - "Most adults {recover|are well} in two to four weeks. {Discussed|Reviewed} risk of repeat head injury"
        - "{Wanted|Expected} a scan. {Explained|Discussed} that concussion does not show on one"
    plan:
      rest: ["{Quiet|Light} activity for {a day or two|24 to 48 hours}, then {build up|add things back} as {tolerated|symptoms allow}. No {ladders|heights} or contact sports until cleared"]
      back: ["{ED|911} for {repeated vomiting|vomiting}, {worsening|severe} headache or {unusual drowsiness|being hard to wake}"]
    instructions:
      home?: ["It is {safe|fine} to sleep. Have someone stay with you tonight, and do not drive until you {feel sharp|can concentrate}"]
  - kind: office_note
    after: [6, 10]
    repeat: [2, 2]
    reason:
      why: ["Concussion {follow-up|recheck}"]
    history:
      status:
        poor:
          - "{Good|Clear} until about <11 AM|1 PM|3 PM>, then the headache {builds|creeps in}. Tolerates <15|20|25|30|35|40> minutes of <bother>"
          - "{Short-tempered|Irritable} and {napping daily|sleeping more than usual}, though {each day is a bit better|slowly gaining}"
        good:
          - "Headache-free for <3..6> days, and <bother> {no longer bothers <him>|is no trouble now}"
          - "{Back to|Managing} full days. {Tried|Did} <a brisk walk|a light jog|a stationary bike> with no {flare|symptoms}"
    exam:
      neuro:
        poor: ["Months backward {slow but correct|accurate, effortful}; <3..6> errors on balance testing, {otherwise nonfocal|no focal deficit}"]
        good: ["{Brisk|Quick} on months backward, tandem gait {steady|normal}, eye movements {do not provoke symptoms|symptom-free}"]
    assessment:
      view:
        poor: ["Still symptomatic, {within|inside} the usual {window|time frame} for recovery"]
        good: ["Concussion {resolved|symptoms have cleared}"]
    plan:
      next:
        poor: ["{Half days|Shortened days} with {screen|rest} breaks, a <15|20>-minute walk daily, {regular|fixed} bedtime"]
        good: ["{Cleared|Released} for {usual activity|normal activity}, with a stepwise return to sport"]
---
id: whiplash
source: Model-written, after the Canadian C-spine rule; not checked against it
condition: cervical_strain
who: {age: [18, 64], weight: 2, not_with: [pregnancy]}
days: 40
systems: [neck, msk]
details:
  side: [left, right]
  where: [at a red light, in a drive-through line, at a yield sign, in stop-and-go traffic, behind a school bus]
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: [["cyclobenzaprine 5 mg PO QHS PRN for 7 days", "methocarbamol 750 mg PO TID PRN for 7 days"]]
    reason:
      why: ["Neck {pain|stiffness} after {MVC|car accident}"]
    history:
      crash:
        - "{Belted|Restrained} driver, rear-ended at {roughly|about} <10|15|20> mph while stopped <where> <yesterday|two days ago>. No airbags; car {drivable|was driven home}"
        - "Stopped <where> <yesterday|two days ago>, belted, when a(n) <pickup|SUV|delivery van> {rolled into|struck} the back of <his> car. Head {snapped|whipped} back against the headrest; bumper damage only"
      onset:
        - "{Felt fine|Was only shaken} at the scene and {declined|waved off} the ambulance. Woke {next morning|the next day} {barely able|hardly able} to turn <his> head to the <side>"
        - "Stiffness {set in|crept in} <3..8> hours later, {spreading|running} from the base of the skull to the <side> shoulder blade"
      headache?:
        - "{Dull|Tight} headache {at the back of the head|behind the ears}"
        - "Has to {lift|support} <his> head with a hand to get off the pillow"
      negatives: ["No head strike or {LOC|blackout}. {Denies|No} arm {tingling|paresthesias} or weakness"]
      hassle?: ["{Has filed|Filed} a claim with the other driver's {insurer|insurance}"]
    exam:
      neck: ["No midline tenderness. <side> trapezius and paraspinals {tight and sore|in spasm}; rotates {past|beyond} 45 degrees each way, {slowly|with discomfort}"]
      arms: ["Upper limb strength {5/5|full}, Spurling negative, no seat belt {mark|bruise}"]
    assessment:
      diagnosis: ["Cervical strain {from|after} a low-speed collision. {Cleared clinically|Low risk} by the Canadian rule, C-spine {imaging not indicated|films not needed}"]
      outlook?:
        - "{Often|Usually} peaks on day two or three, {then|and then} eases over {weeks|several weeks}"
        - "{Early movement|Staying active} {gives|predicts} the best recovery"
    plan:
      move: ["No collar. {Heat|Warm showers} and gentle {range of motion|turning} every {hour or two|few hours}; PT {referral given|ordered}"]
      drug?: ["No driving after <drug>, {which is sedating|as it causes drowsiness}"]
    instructions:
      home?: ["Use one {supportive|firm} pillow and {avoid|stay away from} sleeping on your stomach. Come back for {numbness|tingling} or weakness in an arm"]
  - kind: therapy_note
    after: [6, 9]
    repeat: [3, 5]
    chance: 0.8
    reason:
      why: ["Neck pain {s/p|after} {MVC|collision}"]
    history:
      status:
        poor:
          - "Turns <his> whole body to {check the blind spot|back out of a space}"
          - "Headache {from|starting at} the base of the skull after <20|25|30|35|40|45> minutes of <reading|computer use|cooking>"
          - "{Tense|Anxious} when driving, neck {tightens|stiffens} after <15|20|30> minutes"
        good:
          - "{Slept|Sleeping} through on <his> usual pillow; {stiff|tight} for only <5|10|15> minutes on waking"
          - "Drove <2..3> hours {with one stop|without trouble}"
          - "{Back to|Has resumed} <hobby> in short {stretches|sessions}"
    exam:
      range:
        poor: ["Rotation <46..55> degrees to the <side>, deep neck flexor hold <6..14> {seconds|sec}"]
        good: ["Rotation <68..80> degrees to the <side>, deep neck flexor hold <22..35> {seconds|sec}"]
    course:
      work:
        - "{Suboccipital release|Soft tissue work to upper trap}, chin tucks <2|3> x 10, {band rows|scapular retraction}"
        - "Thoracic {mobilization|extension over a roller}, {levator|scalene} stretch, isometrics in <4|6> directions"
    assessment:
      progress:
        poor: ["{Guarded|Protective}, but {gains|picks up} range within the session"]
        good: ["{Steady|Good} gains, {little|minimal} guarding left"]
    plan:
      next: ["{Continue|Keep up} home {program|exercises}, with a {posture|movement} break every <30|45> minutes"]
  - kind: office_memo
    after: [14, 35]
    chance: 0.6
    history:
      request: ["{Records request|Request for records} from <an auto insurer|a claims adjuster|a law office> {regarding|about} the collision. Signed authorization {attached|on file}"]
    plan:
      sent: ["<6..24> pages and an itemized bill {released|sent} by <fax|mail>"]
---
id: rib_contusion
source: Model-written from general clinical knowledge; not checked against a source
condition: rib_contusion
who: {age: [25, 85], weight: 2, not_with: [pregnancy]}
days: 30
systems: [lungs, msk]
details:
  side: [left, right]
  struck: [the edge of the bathtub, a truck tailgate, the corner of a counter, a porch railing, a wheelbarrow handle, the rim of a chest freezer]
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: ["lidocaine_patch 1 patch TOP daily for 10 days", ["acetaminophen 650 mg PO q6h PRN for 10 days", "naproxen 500 mg PO BID PRN for 7 days"]]
    reason:
      why: ["<side> rib {pain|injury}"]
    history:
      mechanism:
        - "{Lost <his> footing|Slipped} <2..3> days ago and {came down|landed} with the <side> ribs against <struck>. {Had the wind knocked out of <him>|Was winded for a minute}"
        - "{Leaned|Lunged} hard over <struck> <2..3> days ago and {felt a crunch|felt something give} on the <side>. {More|Even more} painful today than when it happened"
      pain:
        - "{Sharp|Stabbing} catch with <laughing|rolling over|getting out of the car|reaching up>; {worst|severe} with sneezing"
        - "{Tolerable|Fine} when still, but {can only sleep|has been sleeping} <in a recliner|propped upright>"
      effect?:
        - "{Hard|Painful} to <get out of bed|pull on a shirt|put on shoes>"
        - "{Wrapped|Bound} the chest with an elastic bandage, {which felt better|for comfort}"
      urine?: ["Urine {normal in color|not bloody}", "No {shoulder tip|referred shoulder} pain or lightheadedness"]
      negatives: ["No {hemoptysis|coughing of blood} or {belly|abdominal} pain, {did not hit <his> head|no head strike}. Not {short of breath|breathless}, {just|only} breathing shallowly"]
    exam:
      wall: ["<4..9> cm bruise over the <side> lateral <sixth and seventh|seventh and eighth> ribs, tender {without|with no} crepitus or step-off"]
      lungs: ["Breath sounds {equal|symmetric} to the apices, {splints|catches} on deep inspiration. Upper abdomen {soft|nontender}"]
      spine?: ["{Thoracic spine|Spine} and sternum nontender", "No subcutaneous {air|emphysema}, trachea midline"]
    assessment:
      diagnosis:
        - "Rib contusion. A hairline crack {cannot be excluded|is possible} but {would be treated the same|would not change care}"
        - "Bruised <side> ribs. {Pain control|Analgesia} and deep breathing to {prevent|lower risk of} pneumonia"
    plan:
      film: ["Chest film today {to check|to look at} the lung underneath"]
      breathe: ["Ten {deep|slow, full} breaths {hourly|every waking hour}, hugging a pillow to cough. No {binding|rib belt}"]
      expect: ["{Expect|Allow} <3|4> to 6 weeks. {Return|Be seen} for fever or {breathlessness|dyspnea}"]
    instructions:
      home?:
        - "Ice for <15|20> minutes at a time, and keep {walking|moving} around the house"
        - "Patches stay on 12 hours and off 12. {Do not|Never} put a heating pad over one"
  - kind: imaging_report
    procedure: chest_radiograph
    indication: {asks: [fracture, pneumothorax, collapsed_lung, bony_injury], signs: [injury, chest_pain], also: [pneumonia, lung_infiltrate, pleural_effusion, acute_chest_disease, dyspnea, cough_symptom, rib_contusion, chest_wall_pain, bruising, hemothorax]}
    reason:
      why: ["<side> chest wall {trauma|injury}"]
    findings:
      pleura: ["No pneumothorax or {pleural fluid|effusion}"]
      lungs:
        - "{Shallow|Low-volume} inspiration with {minimal|linear} <side> basilar atelectasis"
        - "No {pulmonary contusion|focal opacity}"
      ribs: ["No displaced rib fracture {is seen|identified}; {nondisplaced ones may be occult|sensitivity for nondisplaced injury is limited}"]
    impression:
      read: ["No acute {traumatic finding|intrathoracic injury}"]
  - kind: portal_message
    by: primary_care
    after: [10, 16]
    chance: 0.5
    reason:
      subject: ["{Ribs|My ribs}"]
    message:
      update:
        good: ["My ribs are {a lot|much} better, {it barely hurts|hardly any pain} when I sneeze. {Can I|OK to} go back to <mowing|lifting groceries|swimming>?"]
        poor: ["The bruise {is gone|has faded} but it still {grabs|catches} when I <roll over|put on a seat belt|reach a shelf>. {Could they have missed something|Should it take this long}?"]
    reply:
      answer:
        good: ["{Yes|Go ahead}, start with {half|less than} your usual and let {pain|soreness} be the guide"]
        poor: ["Bruised ribs {can take|often take} up to 6 weeks to heal. {This is expected|That is normal at this stage} {as long as|provided} you have no fever or {trouble breathing|new cough}"]
---
id: corneal_abrasion
source: Model-written from general clinical knowledge; not checked against a source
condition: corneal_abrasion
who: {age: [18, 80], weight: 2}
days: 5
systems: [heent]
details:
  side: [left, right]
  object: [a shrub branch, the corner of an envelope, a fingernail, a houseplant leaf, a jacket drawstring, the edge of a cardboard box]
contacts:
  - kind: [urgent_care_note, emergency_note]
    prescribe: [["erythromycin_ophthalmic 1 application EYE QID for 4 days", "polymyxin_trimethoprim 1 drop EYE QID for 5 days", "ofloxacin_ophthalmic 1 drop EYE QID for 5 days"]]
    reason:
      why: ["<side> eye {pain|injury}", "{Scratched|Something in} <side> eye"]
    history:
      mechanism:
        - "{Caught|Poked} in the <side> eye by <object> <2..10> hours ago. {Streaming tears|Tearing} since, and {can hardly|cannot} keep it open"
        - "{Scratched|Struck} the <side> eye on <object> <earlier today|last night>. {Instant|Immediate} sharp pain, {no better|unrelieved} with the eye shut"
      feel:
        - "{Certain|Convinced} something is still under the lid {despite|even after} rinsing <in the shower|at the sink|with bottled water>"
        - "{Pain|Foreign body sensation} with blinking, {light sensitive|+ photophobia}"
      rubbed?: ["{Rubbed|Has been rubbing} it, which made it worse", "Nose {runs|is running} on that side from the tearing"]
      ride?:
        - "{Could not|Unable to} drive; <a friend|a neighbor|a rideshare> brought <him>"
        - "Vision {watery|smeared} but no {curtain|flashes or floaters}"
      negatives: ["No {grinding or hammering|high-speed projectile}, no chemical, {no lens in at the time|was not wearing contacts}"]
    exam:
      cornea: ["{Prompt|Complete} relief with anesthetic drop. Fluorescein shows a <2..4> mm {linear|oblong} defect at <4..8> o'clock, {off|sparing} the visual axis; Seidel negative"]
      lid: ["Lid {everted|flipped} and swept, no foreign body. Pupil round, no {hyphema|infiltrate}"]
      acuity: ["Acuity 20/<25|30> in that eye {through tears|once numbed}"]
      white?:
        - "Conjunctiva {injected|diffusely pink}, lids {in spasm|squeezed shut} until numbed"
        - "Other eye {normal|unaffected}"
    assessment:
      diagnosis:
        - "{Simple|Uncomplicated} <side> corneal abrasion, {globe intact|no sign of penetration}"
        - "Superficial scratch of the <side> cornea. These {usually|typically} {close|heal over} in one to three days"
    plan:
      care:
        - "No patch, no rubbing. {Asked for|Wanted} the numbing drops to take home; {explained|went over} how they can delay healing"
        - "{Cool compress|Cold pack} and a dim room {tonight|today}, {do not|try not to} rub"
      follow: ["Eye {clinic|doctor} in {a day or two|24 to 48 hours}, {sooner|at once} if vision {drops|dims}"]
    instructions:
      home?: ["Wear sunglasses for comfort, and {keep makeup and lenses away from|put nothing but the medicine in} the eye until it {is rechecked|has healed}"]
  - kind: eye_note
    after: [1, 2]
    reason:
      why: ["Abrasion {check|follow-up}, <side> eye"]
    history:
      status:
        good: ["{Woke|Got up} today {nearly|almost} pain-free, {slight|a little} blur after each dose"]
        poor: ["About <50|55|60|65|70|75>% better, still {scratchy|gritty} and {squinting|watering} outdoors"]
      cause?: ["{Injured|Scratched} by <object>; using <drug> {as directed|on schedule}"]
    exam:
      lamp:
        good: ["Epithelium {closed|healed} with a faint {healing line|ridge}, no {uptake|staining}"]
        poor: ["Defect down to <0.5..1.0> mm with {clean|flat} edges, no loose epithelium"]
      chamber: ["Stroma clear, {AC|anterior chamber} deep and quiet"]
    assessment:
      view: ["{Healing|Recovering} {well|on schedule} {without|with no} infection"]
    plan:
      next: ["{Finish|Complete} the antibiotic, then lubricating gel at bedtime for <2..4> weeks. {Call|Return} for sharp pain on waking, {a sign of|which can mean} recurrent erosion"]
      protect?: ["Safety glasses for {yard work|yard and shop work}", "No change in {refraction|vision} expected"]
