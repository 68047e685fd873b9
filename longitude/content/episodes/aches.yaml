id: lumbar_strain
source: Model-written, after the 2017 ACP low back pain guideline; not checked against it
condition: lumbar_strain
who: {age: [18, 64], weight: 6, not_with: [pregnancy, cancer]}
days: 28
systems: [msk]
details:
  side: [left, right]
  how: [lifting a bag of mulch, moving a couch, pulling a suitcase from the trunk, scrubbing the tub, yanking a mower cord, hoisting a case of water, flipping a mattress, bending to pick something up]
contacts:
  - kind: [office_note, urgent_care_note]
    prescribe: [["naproxen 500 mg PO BID PRN for 10 days", "methocarbamol 750 mg PO TID PRN for 7 days", "cyclobenzaprine 5 mg PO QHS PRN for 7 days"]]
    reason:
      why: ["{Low back|Lower back} {pain|spasm}", "{Threw out|Hurt} <his> back"]
    history:
      onset:
        - "Felt a {grab|sharp pull} in the <side> low back while <how> <2..5> days ago, and {could not straighten up|was stuck bent over} for several minutes"
        - "{Twinge|Small tweak} while <how>; {kept going|finished the job}, and by morning had to {roll|crawl} out of bed. {Now|This is} day <2..6>"
        - "<2..6> days of <side>-sided lumbar pain after <how>, {a dull ache|steady soreness} with {spasms|jolts} on {changing position|twisting}"
      pattern:
        - "Worst <putting on socks|getting out of the car|rising from the toilet|leaning over the sink>, {best|eased} <walking slowly|flat on the floor with the knees up|in a hot shower>"
        - "Can sit about <10|15|20|25> minutes. {Spreads|Extends} to the top of the buttock {but not down the leg|and no farther}"
      tried?:
        - "{Has tried|Using} <a heating pad|a tennis ball against the wall|a borrowed back brace|stretches from a video> with {some|partial} relief"
        - "Spent {most of yesterday|a full day} in bed and {got up stiffer|felt worse for it}"
      work?:
        - "{Missed|Has lost} <2|3> shifts as a(n) <job>"
        - "{Needs|Wants} to be {mobile|upright} for <a road trip|a move|a family cookout> in <2|3> weeks"
      sleep?:
        - "Turning over in bed {wakes <him>|wakes <him> up}"
        - "Sleeps {best|only} on <his> side with a pillow between the knees"
      flags:
        - "No saddle numbness, {new leg weakness|foot drop} or {change in|loss of} bowel or bladder control"
        - "{Denies|No} fever, {fall|direct blow} or {retention|trouble emptying the bladder}"
    exam:
      back:
        - "{Rises|Gets up} by {walking the hands up the thighs|pushing off the chair}. <side> paraspinals {ropy and tender|in spasm}, no midline tenderness"
        - "Flexes {only to|to about} <the knees|mid-thigh|mid-shin>, with a {slight|mild} list. Tender {beside|lateral to} <L3-4|L4-5> on the <side>"
      legs:
        - "Straight leg raise {negative|gives back pain only}; {walks on heels and toes|heel and toe walking intact}"
        - "Great toe extension {strong|5/5} {bilaterally|on both sides}, no root tension signs"
    assessment:
      diagnosis:
        - "Acute {lumbar strain|mechanical low back pain} {without|with no} radicular features"
        - "Muscular back strain. {Most|The majority} {settle|are much better} within a month or so"
      imaging?: ["{Asked about|Wondered about} a lumbar MRI; {explained|discussed} that it would not change {treatment|anything} at this stage"]
    plan:
      move:
        - "{Keep moving|Stay active}: short walks <3..5> times a day, heat, no bed rest"
        - "Nothing over <10|15|20> lb for {a week|the next week}, {change position|get up} every half hour"
      back: ["PT if {slow to settle|not improving} in <1|2> to 3 weeks. {ED|Emergency care} for leg weakness or {incontinence|loss of bladder control}"]
    instructions:
      home?: ["To get up, roll to your side, drop your legs off the bed and push with your arms. {Hurting|Soreness} with movement does not mean harm"]
  - kind: therapy_note
    after: [7, 12]
    repeat: [2, 4]
    chance: 0.4
    reason:
      why: ["{Low back pain|LBP}"]
    history:
      status:
        poor:
          - "Back {locks up|seizes} after <20|25|30|35|40> minutes of <driving|sitting|standing at the stove>"
          - "{Afraid|Reluctant} to bend, {avoids|is avoiding} <lifting from the floor|laundry|loading the dishwasher>"
        good:
          - "{Carried|Brought in} <the laundry|groceries|the trash cans> {without thinking about it|with no flare}"
          - "Only {a little|brief} morning stiffness. {Exercises|HEP} done <4..6> days {this week|of seven}"
    exam:
      motion:
        poor: ["Lumbar flexion <40|45|50|55|60>% with a catch on return, <side> hip flexors {tight|short}"]
        good: ["Fingertips to <ankles|toes|lower shins>, side plank <25..50> {seconds|sec}"]
    course:
      work:
        poor: ["{Pelvic tilts|Cat-camel}, {knee rolls|lower trunk rotation}, prone press-ups x <10|15>; {log roll|bed mobility} taught"]
        good: ["{Bird dog|Dead bug}, bridges, {hip hinge|box lift} with <15|20|25|30|35> lb"]
    assessment:
      progress:
        poor: ["{Guarding|Fear of movement} {is as limiting as|limits more than} pain"]
        good: ["{Moving|Lifting} with {confidence|good mechanics}"]
    plan:
      next: ["{Daily|Keep up the} walk, <15|20|25|30> minutes, {plus|and} the {printed|home} routine"]
  - kind: portal_message
    by: primary_care
    after: [8, 14]
    chance: 0.3
    reason:
      subject: ["{Back|My back} update"]
    message:
      update: ["My back is about <70|75|80|85|90> percent. {When can I|Is it too soon to} <go bowling|lift weights|do yard work|take a long drive>?"]
    reply:
      answer: ["{OK to try now|You can try it now}, {just start slowly|but take breaks}. {Some|Mild} soreness {afterward|the next day} does not mean {damage|you have reinjured it}"]
---
id: rotator_cuff
source: Model-written, after the AAOS rotator cuff guideline; not checked against it
condition: rotator_cuff_tendinopathy
who: {age: [35, 82], weight: 4}
days: 90
systems: [msk]
details:
  side: [left, right]
  cause: [painting a ceiling, trimming tall hedges, a new overhead press routine, hanging cabinets, washing windows, stacking boxes in the attic]
  task: [reaching the back seat, putting on a coat, getting plates from the top shelf, washing hair, tucking in a shirt, reaching out at a drive-through]
contacts:
  - kind: office_note
    prescribe: [["naproxen 500 mg PO BID PRN for 14 days", "meloxicam 15 mg PO daily for 14 days", "acetaminophen 650 mg PO q6h PRN for 14 days"]]
    reason:
      why: ["<side> shoulder {pain|ache}"]
    history:
      onset:
        - "<4..10> weeks of {aching|pain} {over the outer|down the side of the} <side> upper arm, {which began|starting} after <cause>. No {fall|single injury}"
        - "<side> shoulder has {hurt|bothered <him>} since <cause>, {no better|not improving} after <5..9> weeks"
        - "{Gradual|Insidious} <side> shoulder pain over <2..4> months; {points to|rubs} the deltoid. {Only change|The one new thing} <he> can think of was <cause>"
      function:
        - "{Sharp|Catching} pain when <task>, {fine|no trouble} with the elbow at <his> side"
        - "Has switched {arms|hands} for <task>"
      night:
        - "{Wakes|Woken} <2..3> times a night {on rolling onto it|when <he> rolls that way}"
        - "Sleeps {hugging|with the arm on} a pillow"
      tried?:
        - "<Ice|A heating pad|A massage gun|Resting it> {helps only briefly|has not done much}"
        - "{Has cut back on|Is missing} <hobby> because of it"
      negatives: ["{Nothing|No pain} below the elbow, {not affected by|unrelated to} neck movement or exertion"]
    exam:
      range: ["Painful arc from <60|65|70|75|80> to <110..130> degrees on the <side>; passive {range|external rotation} {full|preserved}"]
      signs: ["{Hawkins and Neer|Impingement signs} positive. Empty can {painful but strong|hurts without true weakness}, no {drop arm|lag sign}"]
      joint?: ["AC joint and {bicipital|biceps} groove {nontender|quiet}, no {wasting|atrophy}"]
    assessment:
      diagnosis:
        - "Rotator cuff tendinopathy, {mainly|chiefly} supraspinatus. {Preserved|Good} strength {argues against|speaks against} a full-thickness tear"
        - "Subacromial pain from cuff overload. Passive motion preserved, doubt {frozen shoulder|adhesive capsulitis}"
    plan:
      rehab: ["{Plain films|X-ray}, and PT for <6|8> weeks. No sling; {lift only|keep loads} {close to the body|below shoulder height}"]
      later?: ["{Injection|A subacromial injection} {is the next step|can follow} if night pain {persists|blocks rehab}"]
    instructions:
      home?: ["Lean on a table and let the arm {swing|hang and circle} for a minute, {several|a few} times a day"]
  - kind: imaging_report
    after: [0, 4]
    procedure: shoulder_radiograph
    indication: {asks: [rotator_cuff_tendinopathy, shoulder_impingement, calcific_tendinitis, osteoarthritis, degenerative_change], signs: [joint_pain], also: [injury, stiffness, weakness, rotator_cuff_tear, tendon_tear, frozen_shoulder, labral_tear, fracture, bony_injury, dislocation]}
    reason:
      why: ["<side> shoulder pain, {no trauma|atraumatic}"]
    technique:
      views: ["{AP, Grashey and scapular Y|Three} views, <side> shoulder"]
    findings:
      joint: ["Glenohumeral {joint space|alignment} is {preserved|maintained}. Acromiohumeral interval <8..11> mm"]
      acromion:
        - "{Mild|Minor} acromioclavicular {spurring|hypertrophy}"
        - "Type <I|II> acromion, {slight|subtle} sclerosis of the greater tuberosity"
      soft?: ["No {calcific deposit|soft tissue calcification}"]
    impression:
      read: ["No acute {osseous|bony} {abnormality|finding} of the <side> shoulder"]
  - kind: therapy_note
    after: [7, 14]
    repeat: [3, 6]
    chance: 0.85
    reason:
      why: ["<side> shoulder {pain|rehab}"]
    history:
      status:
        poor:
          - "Still {gets a jab|winces} when <task>"
          - "{Overdid it|Flared it} <vacuuming|carrying luggage|throwing a ball> and {had more pain|was sore} for <2|3> days"
          - "{HEP|Band exercises} done <twice|three times> this week"
        good:
          - "Woke up lying on the <side> side {and it did not hurt|with no pain}"
          - "{No pain|No longer has pain} when <task>"
          - "{Tired|Fatigued} rather than sore after {exercises|the home set}"
    exam:
      measures:
        poor: ["Active flexion <125..148> degrees with {a shrug|early scapular hike}, ER 4/5 {and painful|with pain}"]
        good: ["Active flexion <160..175> degrees, hand behind back to <T8|T9|T10>, ER {4+/5|nearly equal to the other side}"]
    course:
      work:
        poor: ["{Table slides|Pulleys}, isometric ER <5..10> x 10 sec, {posterior|inferior} glides, {scapular setting|low rows}"]
        good: ["Side-lying ER with <2..4> lb, {scaption|full can} 3 x <10|12>, {wall push-up plus|serratus wall slides}"]
    assessment:
      progress:
        poor: ["Tendon still {irritable|reactive}; {needs|requires} cues for {scapular control|form}"]
        good: ["{Tolerating|Accepting} {more|heavier} load, arc {nearly|almost} pain-free"]
    plan:
      next:
        poor: ["{Hold|Stay} at this level; soreness should {settle|clear} {within a day|by next morning}"]
        good: ["{Advance|Move up} to <green|blue> band, {space out|taper} visits"]
---
id: plantar_fasciitis
source: Model-written, after the JOSPT heel pain guideline; not checked against it
condition: plantar_fasciitis
who: {age: [28, 72], weight: 3}
days: 100
systems: [msk, extremities]
details:
  side: [left, right]
  cause: [a vacation spent walking in flat sandals, a step-count challenge, weeks of going barefoot on tile, training for a 5K, standing on concrete at a fundraiser]
contacts:
  - kind: office_note
    reason:
      why: ["<side> {heel|foot} pain"]
    history:
      onset:
        - "<side> heel pain x <4..12> weeks, {dating from|since} <cause>"
        - "{Thought|Assumed} <he> had a stone bruise after <cause>, but the <side> heel {is no better|still hurts} <5..10> weeks on"
      pattern:
        - "First steps out of bed feel like <a nail|a tack|a bruise> in the heel. {Loosens|Eases} after <5|10|15> minutes, {returns|then comes back} after sitting"
        - "{Holds on to|Grabs} <the dresser|the wall> for the first few steps {each|every} morning; {aches|throbs} again by evening"
      shoes?: ["{Everyday|Usual} shoes are <2..5> years old. Drugstore {gel cups|inserts} {did little|helped slightly}"]
      effect?:
        - "{Has stopped|Gave up} <his> <evening|morning> walks"
        - "{Hobbles|Limps} for a minute after every car ride"
        - "{Long|Full} days as a(n) <job> make it worse"
      tried?:
        - "{Bought|Ordered} <compression socks|a spiky massage ball|arch wraps> online"
        - "<Ice|Soaking|Rubbing the arch> {feels good|helps} but does not last"
      negatives: ["No {pop|sudden snap}, swelling or pain {at rest|in bed}"]
    exam:
      heel: ["Point tender at the <side> medial calcaneal {tubercle|tuberosity}, {worse|more so} with the toes {dorsiflexed|pulled back}"]
      other: ["Calcaneal squeeze {negative|painless}, Achilles {nontender|normal}. {Tight calves|Gastrocnemius tight}, dorsiflexion <2..6> degrees"]
      skin?: ["No {warmth|redness}, wart or {puncture|foreign body}; heel pad {full|intact}"]
    assessment:
      diagnosis:
        - "Plantar fasciitis, {classic|typical} history. Foot {x-ray|imaging} not {needed|indicated}"
        - "Overload of the <side> plantar fascia. First-step pain and a painless squeeze {argue against|point away from} a bone stress injury"
    plan:
      stretch: ["{Towel|Calf and arch} stretch before getting up and <2|3> more times a day; roll the foot on <a frozen bottle|a golf ball|a soup can>"]
      shoes: ["{Supportive|Cushioned} shoes {even indoors|in the house too}. {Warned|Told <him>} it takes months; podiatry if {stuck|no progress}"]
    instructions:
      home?: ["Keep shoes {by|next to} the bed and put them on before you stand. {Cycling|Swimming} is fine {meanwhile|while it heals}"]
  - kind: specialist_note
    by: podiatry
    after: [35, 60]
    chance: 0.6
    reason:
      why: ["{Persistent|Ongoing} <side> heel pain"]
    history:
      status:
        good: ["{Roughly|About} <50|55|60|65|70|75>% better with stretching and new shoes; {kept the appointment|came anyway} to ask about orthotics"]
        poor: ["{Stretches|Does the stretches} {when <he> remembers|on and off}. Mornings {unchanged|no different}, and the opposite <hip|knee> {aches|is sore} from limping"]
    exam:
      foot: ["Tender at the fascial origin, {no|without} {defect|nodule}. Windlass positive, Tinel negative at the tarsal tunnel"]
      stance: ["{Flexible|Mild} <low|high> arch; shoes {worn|broken down} at the {outer|lateral} heel"]
    assessment:
      view:
        good: ["{Resolving|Improving} fasciitis. Custom devices {do no better than|offer little over} a firm prefabricated insert"]
        poor: ["{Stubborn|Persistent} fasciitis with {equinus|calf tightness} {driving it|as the main factor}"]
    plan:
      next:
        good: ["{Fitted|Dispensed} {semi-rigid|over-the-counter} arch supports, to {break in|wear in} over a week"]
        poor: ["Low-Dye {taping|strapping} today, night splint for <4..8> weeks. {Holding off on|Deferring} injection"]
  - kind: portal_message
    by: primary_care
    after: [30, 50]
    chance: 0.4
    reason:
      subject: ["{Heel|Foot} {update|question}"]
    message:
      update: ["My heel is {a lot|much} better, {no more limping|I am not limping} <in the morning|when I get up>. How long {should I|do I need to} {keep stretching|do the stretches}?"]
    reply:
      answer: ["{Good news|Glad to hear it}. Once a day for {another|a further} <2|3> months, and replace {worn|worn-out} shoes"]
---
id: tennis_elbow
source: Model-written from general clinical knowledge; not checked against a source
condition: lateral_epicondylitis
who: {age: [32, 66], weight: 2}
days: 90
systems: [msk]
details:
  side: [right, right, left]
  cause: [driving deck screws, pruning with hand shears, playing pickleball, scraping wallpaper, assembling flat-pack furniture, pressure washing]
  task: [lifting a coffee pot, pouring from a milk jug, wringing a cloth, picking up a laptop, lifting a skillet]
contacts:
  - kind: office_note
    prescribe: [["diclofenac_gel 2 g TOP QID PRN for 21 days", "acetaminophen 650 mg PO q6h PRN for 14 days"]]
    reason:
      why: ["<side> elbow {pain|soreness}"]
    history:
      onset:
        - "{Outer|Lateral} <side> elbow {sore|painful} for <3..9> weeks, {after|since} <cause>"
        - "{Burning|Aching} from the <side> elbow down the {top|back} of the forearm, <2..3> months now. {Traces it to|Blames} <cause>"
        - "Spent a weekend <cause> about <4..10> weeks ago, and the <side> elbow has {been sore|hurt} ever since"
      function:
        - "{Nearly drops things|Grip gives out from pain} when <task>; {palm-up lifting|carrying palm up} is fine"
        - "<task> is the worst of it, and <he> {avoids|dreads} firm handshakes"
      tried?:
        - "A drugstore sleeve {does little|has not helped}"
        - "Rested it <a week|two weeks>, and it {came straight back|returned} with use"
      aside?:
        - "No {direct injury|trauma} to the elbow"
        - "{Flares|Worse} after a day as a(n) <job>"
        - "Mouse and keyboard {aggravate|stir up} it by afternoon"
      negatives: ["No {locking|catching}, swelling or {neck pain|pain from the neck}"]
    exam:
      elbow: ["{Point|Focal} tenderness {just distal to|at} the <side> lateral epicondyle. Full {range|flexion and extension}, no effusion"]
      resist: ["Pain {reproduced|provoked} by resisted {wrist|wrist and middle finger} extension; radial tunnel {nontender|not tender}"]
      grip?: ["Grip {hurts more|is weaker} with the elbow straight than bent", "Medial side {nontender|quiet}, ligaments stable"]
    assessment:
      diagnosis:
        - "Lateral epicondylitis, {an overload problem|from overuse} of the wrist extensors. {Self-limited|It resolves}, but over months"
        - "Tennis elbow: common extensor tendinopathy. {Elbow films not needed|Clinical diagnosis}"
      shot?: ["{Asked about|Hoped for} a cortisone shot; {explained|told <him>} results at a year are {worse|poorer} with one"]
    plan:
      load: ["Counterforce strap {two fingerbreadths|an inch or so} below the elbow {for chores|during activity}, {fatter|padded} grips, and {hand therapy|OT} for eccentric loading"]
      back?:
        - "{Recheck|Return} in <2|3> months if {no headway|not improving}"
        - "Ice {after|following} use; {avoid|limit} <cause> for now"
    instructions:
      home?: ["Lift with your palm up and your elbow {close to|near} your body. Use a {jar opener|power driver} instead of twisting"]
  - kind: therapy_note
    by: occupational_therapy
    after: [10, 18]
    repeat: [2, 4]
    chance: 0.7
    history:
      status:
        poor:
          - "Uses two hands for <task>. {Stiff|Hard to straighten} first thing in the morning"
          - "{Bumped|Knocked} it on <a door frame|the car door> and {was sore all day|it hurt the rest of the day}"
        good:
          - "<task> {is manageable|no longer hurts}; {twinges|notices it} only after {long|prolonged} gripping"
          - "{Leaves|Has been leaving} the strap off {most days|at home}"
    exam:
      grip:
        poor: ["Pain-free grip <18..34> lb with the elbow {straight|extended}"]
        good: ["Pain-free grip <45..68> lb, {minimal|slight} epicondylar tenderness"]
    course:
      work:
        - "{Cross-friction|Soft tissue} massage, extensor stretch, {eccentric|slow} wrist lowering with <1..3> lb"
        - "{Rubber bar|FlexBar} twists 3 x <10|15>; {reviewed|adjusted} <mouse position|tool grips|lifting technique>"
    assessment:
      progress:
        poor: ["{Load tolerance|Tolerance for gripping} {remains|still} low"]
        good: ["{Responding|Improving} {well|steadily} with graded loading"]
    plan:
      next: ["{Once|One session} daily at home; {mild|some} discomfort is {acceptable|expected}, sharp pain is not"]
---
id: carpal_tunnel
source: Model-written, after the AAOS carpal tunnel guideline; not checked against it
condition: carpal_tunnel_syndrome
who: {age: [30, 75], weight: 2, once: true, not_with: [neuropathy]}
days: 100
systems: [neuro, extremities]
details:
  side: [right, right, left]
  task: [holding the phone, gripping the steering wheel, holding a book, using a hair dryer, riding a bike]
contacts:
  - kind: office_note
    reason:
      why: ["<side> hand {numbness|tingling}", "Hand {falls|falling} asleep at night"]
    history:
      onset:
        - "For <2..6> months the <side> hand has {gone numb|fallen asleep} <3..6> nights a week. {Shakes|Flicks} it {over the side of the bed|out} until feeling returns"
        - "Wakes at <2..5> AM with {pins and needles|burning and tingling} in the <side> hand, which feels {fat|swollen} but looks normal. Going on <2..7> months"
      map: ["{Thumb, index and middle fingers|The first three digits}, {spares|not} the little finger"]
      day:
        - "By day it {buzzes|tingles} after <5|10|15> minutes of <task>"
        - "{Fumbles|Clumsy with} <coins|small buttons|a needle> now and then, and <task> {brings it on|sets it off}"
      guess?: ["{Assumed|Thought} it was {poor circulation|how <he> sleeps}", "Uses <his> hands all day as a(n) <job>"]
      negatives: ["No neck pain or {symptoms|numbness} {above the elbow|in the upper arm}"]
    exam:
      provoke:
        - "Phalen positive on the <side> at <15..40> seconds, Tinel <positive|equivocal> at the wrist"
        - "Carpal compression {reproduces|brings on} the tingling in <10..25> seconds"
      motor: ["Thenar bulk {preserved|full}, thumb abduction {strong|5/5}, two-point <5|6> mm"]
      neck?: ["Spurling negative, no {Tinel|tenderness} at the elbow", "Hand warm, {no|without} color change or swelling"]
    assessment:
      diagnosis:
        - "Carpal tunnel syndrome, <side>, {intermittent|sensory only} and {without|with no} motor loss"
        - "Median nerve compression at the <side> wrist by history and {provocation|provocative tests}. {Early|Mild} enough for a trial of splinting"
    plan:
      splint: ["{Neutral|Rigid} wrist splint {every night|nightly} for <6|8> weeks. Nerve testing to {grade it|gauge severity}"]
      habits?: ["{Avoid|Try to avoid} sleeping with the wrists curled; {breaks from|limit} {sustained grip|vibrating tools}"]
    instructions:
      splint?: ["The splint should hold your wrist straight and leave the fingers free. {Snug|Firm}, not tight"]
  - kind: study_report
    by: neurology
    after: [18, 35]
    procedure: nerve_conduction_study
    reason:
      why: ["<side> hand paresthesias, {evaluate for|query} median entrapment"]
    technique:
      how: ["{Surface recordings|Motor and sensory studies} of the <side> upper limb, hand {warmed|kept above 32 C}, with needle exam of <3..5> muscles"]
    findings:
      sensory: ["Median sensory peak latency {prolonged at|is delayed at} <3.8..4.3> ms, amplitude <16..30> uV"]
      motor: ["Median distal motor latency <3.7..4.2> ms, {within normal limits|normal}. Ulnar responses {are normal|unremarkable}"]
      needle: ["No {denervation|spontaneous activity} in abductor pollicis brevis"]
    impression:
      read: ["Mild <side> median {mononeuropathy|entrapment} at the wrist. No {evidence of|sign of} cervical radiculopathy"]
  - kind: [office_note, telehealth_note]
    by: primary_care
    after: [20, 35]
    reason:
      why: ["{Hand|Carpal tunnel} follow-up"]
    history:
      status:
        good: ["{Sleeping through|No longer waking} since about the <second|third> week in the splint. Tingles only with {a long spell of|prolonged} <task>"]
        poor: ["{Takes|Pulls} the splint off in <his> sleep <2..4> nights a week. {Better|Fewer symptoms} on nights it stays on; no constant numbness"]
    assessment:
      view:
        good: ["Mild on testing and {responding to|controlled with} splinting"]
        poor: ["Mild on testing; splint {helps but use is inconsistent|works when worn}"]
    plan:
      next:
        good: ["{Continue|Keep splinting} another month, then {as needed|only for flares}"]
        poor: ["Try a {softer|lower-profile} brace. Hand {surgeon|specialist} if numbness {becomes constant|stops clearing} or the thumb weakens"]
---
id: trigger_finger
source: Model-written from general clinical knowledge; not checked against a source
condition: trigger_finger
about: [corticosteroid]
who: {age: [45, 85], weight: 2}
days: 60
systems: [msk]
details:
  finger: [right ring finger, left ring finger, right middle finger, left middle finger]
contacts:
  - kind: portal_message
    by: primary_care
    reason:
      subject: ["Finger {getting stuck|locks}"]
    message:
      complaint: ["{Hi,|Hello,} my <finger> {gets stuck|locks} bent and I have to {pry|pull} it {open|straight} with the other hand. It {snaps|clicks} and is worst <in the morning|after gripping things>"]
      ask?: ["Is this arthritis? I did not {hurt|jam} it {that I know of|as far as I know}"]
    reply:
      refer: ["That {sounds like|is most likely} trigger finger, a tendon catching in its {tunnel|sleeve}. {Very treatable|It is usually easy to treat}; I {sent|put in} a referral to the hand clinic"]
  - kind: specialist_note
    by: orthopedics
    after: [12, 28]
    host: true
    reason:
      why: ["{Triggering|Locking} of the <finger>"]
    history:
      onset:
        - "<finger> {began|started} clicking <2..5> months ago and now locks {most mornings|on waking}. {Loosens|Frees up} under warm water"
        - "{Painful|Sore} catching of the <finger> for <6..16> weeks, {without|with no} injury. Feels it {at|in} the {PIP|middle knuckle}"
      function:
        - "{Hangs up|Catches} after gripping <a steering wheel|grocery bags|garden shears|a broom>, with a sore spot in the palm"
        - "{Interferes with|Gets in the way of} <hobby>"
      tried?: ["{Taped|Splinted} it to <a popsicle stick|the next finger> at night, {which helped a little|with slight benefit}"]
      negatives?:
        - "No {numbness|tingling}; other fingers {unaffected|move normally}"
        - "{Dropped|Lost hold of} <a mug|a plate|the keys> when it snapped"
    exam:
      hand: ["Tender nodule at the A1 pulley of the <finger>, with {palpable|visible} triggering on {making a fist|active flexion}"]
      rest: ["PIP {straightens fully|has no contracture}; no palmar cords"]
      signs?:
        - "No {warmth|redness} or fusiform swelling, {sensation|fingertip sensation} intact"
        - "Demonstrates the lock {on request|readily} and {frees|releases} it with the other hand"
    assessment:
      diagnosis:
        - "Stenosing flexor tenosynovitis. One injection {settles|cures} {more than half|most} of these"
        - "Trigger finger, {passively correctable|not fixed}. {Anatomy|Diagnosis} {reviewed|explained}"
    plan:
      choice: ["{Went over|Discussed} splinting, injection and release; <he> {chose|opts for} injection today"]
      sugar: ["[has diabetes] Sugars may {run high|rise} for {several|a few} days afterward"]
      later?:
        - "A second injection or {a small release|surgical release} if it {recurs|comes back}"
        - "{Pad|Build up} handles and {avoid|limit} sustained gripping for <2|3> weeks"
  - kind: procedure_note
    by: orthopedics
    procedure: tendon_sheath_injection
    technique:
      consent: ["{Consent obtained|Verbal consent} after {reviewing|discussing} flare, skin {lightening|dimpling} and infection. Site confirmed: <finger>"]
      shot: ["Palm {prepped|cleaned} with <alcohol|chlorhexidine>. 1 mL of corticosteroid and local anesthetic {injected|placed} at the A1 pulley through a <25|27>-gauge needle, {flowing freely|without resistance}"]
    impression:
      result: ["{Tolerated well|No complications}"]
    instructions:
      after: ["Your finger may be numb for {a few|several} hours and sore {tomorrow|for a day or two}. {Give it|Allow} <2|3> weeks to work"]
    findings:
      after?:
        - "Fluid {felt|palpated} tracking along the sheath; fingertip {pink|well perfused} afterward"
        - "{Moved|Flexed} the finger {painlessly|without pain} once numb"
  - kind: phone_note
    after: [24, 40]
    chance: 0.6
    history:
      status:
        good: ["Locking {stopped|quit} about <5..14> days after the shot. {Full|Makes a full} fist, {no pain|palm no longer sore}"]
        poor: ["Pain gone, {still|but still} a {faint|small} click {some mornings|on waking}. {Does not lock|No locking}"]
    plan:
      next: ["{Will call|To call} the hand clinic if it {starts sticking|locks} again"]
---
id: kneecap_pain
source: Model-written, after the 2019 JOSPT patellofemoral pain guideline; not checked against it
condition: patellofemoral_pain
who: {age: [18, 45], weight: 3}
days: 70
systems: [msk]
details:
  side: [left, right]
  cause: [a couch-to-5K program, a boot camp class, a hill running program, a month-long squat challenge, a new spin class]
contacts:
  - kind: office_note
    reason:
      why: ["<side> knee pain", "Pain {at the front of|around} the <side> knee"]
    history:
      onset:
        - "{Ache|Dull pain} {behind|around} the <side> kneecap for <3..10> weeks, {coming on|beginning} with <cause>. {Cups|Circles} the whole kneecap when asked where"
        - "Within <2..4> weeks of starting <cause>, the front of the <side> knee {began to ache|was sore}. {Rest|Time off} helps until <he> starts again"
      pattern:
        - "{Worse|Hurts more} going down stairs than up, and after sitting through <a movie|a long drive|a flight>"
        - "No pain with level walking, {hurts|painful} with <squatting|kneeling|lunging>. {Notes|Reports} <grinding|clicking|crunching>"
      worry?:
        - "{Afraid|Worried} <he> is wearing out the cartilage"
        - "{Frustrated|Discouraged} about missing {workouts|exercise}"
      tried?:
        - "<A knee sleeve|Kinesiology tape|Foam rolling|New shoes> {made little difference|helped a bit}"
        - "{Relieved|Better} with the leg {stretched out|straight}"
      negatives: ["No {twist|twisting injury}, swelling, locking or {giving way|buckling}"]
    exam:
      knee: ["No effusion. Tender {under|along} the <medial|lateral> patellar facet; joint lines {nontender|quiet}, Lachman and McMurray negative"]
      squat: ["Single-leg squat {reproduces it|brings on the pain}, with the knee {collapsing|drifting} inward"]
      hip?:
        - "Hip rotation {full and painless|does not reproduce it}"
        - "Patellar tendon nontender, {no apprehension|apprehension negative}"
        - "{Tight|Short} <quadriceps|hamstrings> on the <side>"
    assessment:
      diagnosis:
        - "Patellofemoral pain from {doing too much too soon|a jump in training load}. {Nothing suggests|No sign of} internal derangement, knee {films|imaging} not needed"
        - "Anterior knee pain, patellofemoral {pattern|type}. {Responds|Usually responds} to strengthening in <6|8> to 12 weeks"
    plan:
      load: ["{Cut|Reduce} volume by half {rather than|instead of} stopping, {skip|avoid} hills and deep squats, PT for hip and quad strength"]
      noise?: ["{Reassured|Told <him>} that the {noise|crunching} is harmless"]
    instructions:
      home?: ["Mild pain that {settles|is gone} by the next morning is okay to work through. {Swelling|A swollen knee} is not, so call if you see that"]
  - kind: therapy_note
    after: [8, 15]
    repeat: [2, 5]
    chance: 0.75
    history:
      status:
        poor:
          - "Pain {starts|comes on} <8..15> minutes into a workout and {lingers|stays} into the evening"
          - "{Takes|Opts for} the elevator down. Has to {straighten|stretch out} the leg when sitting"
        good:
          - "{Did|Finished} <25|30|35|40|45> minutes of exercise with no knee pain {during or after|that day or the next}"
          - "No pain {on|with} stairs. Mild {glute|hip} soreness after {HEP|exercises}"
      goal?:
        - "Goal is to {get back to|finish} <cause>"
        - "{Fits in|Does} the exercises <before breakfast|during TV ads|at the gym>"
    exam:
      control:
        poor: ["<side> hip abduction 4-/5, pelvis drops on a <6|8>-inch step-down"]
        good: ["<12..20> step-downs with {level pelvis|good alignment}, hip abduction 5-/5"]
    course:
      work:
        - "{Clamshells|Side planks}, {band walks|monster walks}, wall sit <20..45> sec; {patellar|McConnell} taping"
        - "Leg press {in a pain-free arc|to 45 degrees}, {single-leg bridge|hip thrust} 3 x <8..12>, mirror feedback"
    assessment:
      progress:
        poor: ["{Hip weakness|Poor proximal control} {remains the driver|still evident}"]
        good: ["{Control|Mechanics} much {improved|better}"]
    plan:
      next: ["Strength work <3|4> days a week; {increase|raise} training time by {no more than|at most} 10% weekly"]
    reason:
      why: ["<side> {anterior knee|patellofemoral} pain"]
---
id: jaw_pain
source: Model-written from general clinical knowledge; not checked against a source
condition: temporomandibular_disorder
who: {age: [18, 52], weight: 2}
days: 60
systems: [heent]
details:
  side: [left, right]
  food: [bagels, steak, raw carrots, crusty bread, a tall sandwich, jerky]
contacts:
  - kind: office_note
    prescribe: [["naproxen 500 mg PO BID for 10 days", "cyclobenzaprine 5 mg PO QHS PRN for 10 days"]]
    reason:
      why: ["<side> {ear and jaw|jaw} pain", "{Earache|Ear pain}, <side>"]
    history:
      onset:
        - "{Thinks <he> has|Concerned for} an ear infection. <2..6> weeks of ache {in front of|deep by} the <side> ear, {spreading|reaching} to the temple"
        - "<side> jaw {sore and tired|tight} on waking for <3..8> weeks, with {an audible click|audible clicking}"
        - "Bit into <food> <2..5> weeks ago, {felt|heard} a pop on the <side>, and the jaw has {ached|been sore} since"
      chewing: ["Has given up <food>; yawning {hurts|catches}", "{Flares|Worse} after <food> or a long {phone call|conversation}"]
      habit:
        - "{Catches <himself>|Notices <he> is} clenching <in traffic|at the computer|while watching the news>"
        - "Chews <gum|ice|pen caps> {much of|most of} the day"
        - "<spouse_name> {hears|reports} grinding at night"
      strain?:
        - "Under {pressure|strain} lately with <deadlines|a move|money|car trouble>"
        - "Temple {headache|ache} on <2..5> mornings a week"
      tried?:
        - "{Rubbing|Massaging} the cheek and <a warm cloth|a hot shower> {ease|loosen} it"
        - "{Cuts|Has been cutting} food small and chewing on the other side"
      negatives: ["Has not locked open or shut. No {ear drainage|fever}, {no|and no} tooth sensitivity"]
    exam:
      jaw: ["<side> masseter and {TMJ|joint} tender, {reproducing|which reproduces} the pain. Opens <32..40> mm with a {soft|reciprocal} click"]
      ear: ["{Canals and drums|Both TMs} normal, parotid {not enlarged|nontender}"]
      mouth?:
        - "Jaw {deviates|swings} {slightly|a little} to the <side> on opening"
        - "No {gum swelling|oral lesion}; temporal arteries {soft|nontender}"
    assessment:
      diagnosis:
        - "Temporomandibular {disorder|pain}, {mostly|mainly} muscular. Any ear pain is referred"
        - "TMJ pain from {clenching|overuse}. Clicking alone {is common and needs no treatment|is harmless}"
    plan:
      rest: ["Soft {diet|foods} for two weeks, no gum, moist heat. {Lips together, teeth apart|Rest the tongue on the palate with teeth apart}"]
      dentist: ["{See|Ask} the dentist about a night guard"]
    instructions:
      home?: ["Put a fist under your chin when you yawn. {Check|Watch} for clenching during the day and relax your jaw"]
  - kind: dental_note
    after: [12, 30]
    reason:
      why: ["{TMJ|Jaw} evaluation"]
    history:
      status:
        good: ["Pain {about half|a fraction of} what it was on soft foods; click {unchanged|persists}"]
        poor: ["Still wakes with a {tight|sore} jaw. A boil-and-bite guard {made <him> gag|would not stay in}"]
    exam:
      teeth: ["Wear facets on the {canines|canines and premolars}, {scalloped tongue|linea alba on both cheeks}. No cracked cusp or percussion tenderness"]
    course:
      impression: ["{Impressions|Records} and bite registration taken for a(n) <upper|lower> hard acrylic splint"]
    assessment:
      view: ["Bruxism with <side> {myalgia|masticatory muscle pain}; no {dental|odontogenic} source"]
    plan:
      next: ["{Deliver|Seat} in <2|3> weeks. {Estimate|Fee} of $<350|425|475|550|600> {reviewed|given}, {coverage uncertain|may not be covered}"]
