condition: osteoarthritis
source: Model-written, after the 2019 ACR/Arthritis Foundation guideline; not checked against it
who: {age: [38, 82], weight: 7}
goes_with: [obesity]
specialty: orthopedics
referred: 0.3
visit_months: 7
poor_share: 0.35
systems: [msk]
details:
  side: [right, left]
  stairs: [the basement stairs, the porch steps, the stairs to the bedroom, the front steps, the back steps]
  route: [around the block, around the park, through the mall, on the school track, along the river path]
  support: [a neoprene sleeve, a hinged drugstore brace, an elastic wrap, a knit compression sleeve]
  relief: [an ice bag, a heating pad, a gel ice pack, a warm bath]
steps:
  - start: ["diclofenac_gel 4 g TOP QID PRN", "acetaminophen 650 mg PO TID PRN"]
  - {start: ["meloxicam 7.5 > 15 mg PO daily PRN", "celecoxib 200 mg PO daily PRN", "naproxen 375 > 500 mg PO BID PRN"], replaces: true}
  - start: ["duloxetine 30 > 60 mg PO daily"]
onset:
  story:
    - "{Gradual|Slowly building} ache along the inner <side> knee over <6..18> months, {no injury that <he> recalls|no known injury}"
    - "The <side> knee {has hurt|has bothered <him>} off and on for <2..4> years and {is now painful most days|now hurts most days}. {First noticed|Worst} on <stairs>"
    - "Sore <side> knee {since|ever since} <a trip with a lot of walking|a weekend of yard work|helping someone move>, {ongoing|has lingered} for months"
  pattern:
    - "{Worse with|Brought on by} weight bearing and {eased by|better with} rest, stiff under <10|15|20> minutes in the morning"
    - "{Fine|Tolerable} early in the day and {aching|sore} by evening"
  negatives:
    - "It has {never been|not been} red or hot{| to the touch}"
    - "{No|Denies} pop, true locking or pain {from the hip|in the groin}"
history:
  pain:
    good:
      - "Pain in the <side> knee {about|stays around} <1..3>/10{| most days}"
      - "{Goes|Can go} <2..5> days at a {stretch|time} without knee pain"
      - "Knee {hurts|aches} only after <a long day standing|yard work|a big shopping trip> and is {fine|settled} by morning"
      - "{Calls it|Describes it as} {more stiff than painful|mild}, {mainly|mostly} <on first standing|on hills|late in the day>"
    poor:
      - "{Medial|Inner} <side> knee pain <5..8>/10 {by evening|with any distance}, {worse|building} over <3..8> weeks"
      - "{Describes|Has} a {grinding|deep} ache in the <side> knee, with {sharp jabs|a stab} on {pivoting|turning}"
      - "Knee {has been worse|has been flared up} since <a day on a ladder|a long walk on concrete|kneeling to clean|a long drive> and {will not settle|has stayed that way}"
      - "{Pain|Aching} on the inside of the <side> knee with {any weight bearing|every step}"
  walking:
    good:
      - "{Walks|Gets out} <route> <3..6> days a week, <20..45> minutes{| at a time}"
      - "{Averaging|Phone shows} about <5|6|7|8>,000 steps a day"
    poor:
      - "{Has to sit|Needs to rest} after <5..15> minutes {on foot|of walking}"
      - "{Gave up|Has stopped} walking <route> and {leans on|hangs onto} the cart at the store"
      - "{Parks close|Limits walking} {because of|due to} the knee"
  stairs:
    good:
      - "{Takes|Manages} <stairs> foot over foot{, hand on the rail|}"
    poor:
      - "{Goes down|Takes} <stairs> {one at a time|sideways}, down {being worse|worse} than up"
      - "{Avoids|Tries to avoid} <stairs> {due to|because of} knee pain"
  startup:
    good:
      - "{A few|Three or four} stiff steps after sitting, then it {eases|loosens}"
    poor:
      - "Knee {stiff|very stiff} for {a minute or so|the first minute} on standing after <a car ride|a meal out|an hour on the couch>"
      - "{Pushes off with both arms|Needs <his> arms} to get {out of|up from} <a low chair|the car|the tub>"
  swelling:
    good:
      - "{No|Has not noticed} swelling {lately|to speak of}"
    poor:
      - "{Puffs up|Swells} {by night|after activity} and feels {tight|full} behind the knee"
      - "Pant leg {feels snug|pulls} over the <side> knee by {afternoon|the end of the day}"
  night:
    good:
      - "{Not|No longer} {kept awake|woken} by the knee"
    poor:
      - "{Aches|Throbs} in bed, {needs|sleeps with} a pillow between the knees"
      - "{Wakes|Is woken} <2..4> nights a week {on rolling over|when the knees touch}"
  mechanical:
    good:
      - "{Clicks and creaks|Noisy}, but {no|there is no} locking or giving way"
      - "{Crepitus|Grinding} with squatting, {painless|not painful}"
    poor:
      - "{Nearly buckled|Felt it start to give} <once|twice> <on a curb|in the kitchen|getting out of the car>, {no fall, no locking|did not fall, denies locking}"
  kneeling:
    - "{Avoids|Does not attempt} kneeling {without a pad|on hard floors}"
    - "{Difficulty|Has trouble} getting up from the floor, {uses|holds onto} furniture"
  brace:
    - "{Wears|Puts on} <support> for {errands|longer outings} and {feels steadier|thinks it helps}"
    - "Has <support>, {rarely wears it|does not use it much}"
  remedies:
    - "{Uses|Has been using} <relief> {in the evening|after a busy day}, {good for an hour or two|with some relief}"
  exercise:
    good:
      - "{Doing|Keeps up} <leg raises|chair squats|a stationary bike|water aerobics> <2..4> times a week and {can tell when <he> skips|notices the difference}"
    poor:
      - "{Has been resting it|Quit exercising} for fear of {wearing it out faster|doing more damage}"
  other_knee:
    good:
      - "{Other|Opposite} knee {gives no trouble|is quiet}"
    poor:
      - "{Other|Opposite} knee is {starting to ache|sore too} from {taking the load|favoring this one}"
  medicine:
    good:
      - "{Finds|Says} <drug> {takes the edge off|does enough}"
    poor:
      - "{Gets|Getting} only {partial|a few hours of} relief from <drug>"
  stomach:
    - "[on nsaid] {No|Denies} black stools or {epigastric|stomach} pain {with|on} NSAID use"
  life:
    good:
      - "Knee {is not getting in the way of|does not keep <him> from} <hobby>"
      - "{Gets through|Tolerates} a day's work as a(n) <job>"
    poor:
      - "{Skipped|Missed} <a family outing|a social event|a day trip|a ball game> {because of|due to} knee pain"
      - "{Cannot keep pace with|Lags behind} <his> <spouse> {when they are out|on walks}"
  weather:
    - "Knee {aches more|is worse} {in rainy weather|with weather changes}"
    - "[months 11..3] {Cold|Winter} {stiffens it|makes it worse}{, as every year|}"
  asks:
    - "{Asks about|Saw an ad for} <stem cell shots|gel injections|platelet injections|a copper-threaded sleeve> and {wants an opinion|wonders if it is worth the money}"
  standing:
    good:
      - "Can stand {long enough|comfortably} to <cook a big meal|wait out a long line|finish the ironing>"
    poor:
      - "{Has to sit|Sits down} to <cook|fold laundry|do the dishes>, {knee pain|pain} with standing over <10..20> minutes"
  car:
    good:
      - "{Gets in and out of|Manages} the car {easily|without difficulty}"
    poor:
      - "{Lifts|Swings} the <side> leg into the car with {both hands|<his> hands}"
  terrain:
    - "{More pain|Knee is worse} {on uneven ground|on uneven surfaces} and {downhill|going downhill}"
  shoes:
    - "{Does best|Is most comfortable} in <thick-soled running shoes|rocker-bottom sneakers|cushioned boots>, {worst in dress shoes|worst barefoot on tile}"
exam:
  knee:
    good:
      - "<side> knee cool, {no|without} effusion, {mild|slight} bony enlargement medially"
      - "{Minimal|Trace} medial joint line tenderness on the <side>, {no effusion|knee is dry}"
    poor:
      - "<Small|Moderate> {cool effusion|effusion without erythema}, <side> knee, {tender|sore} along the medial joint line"
      - "{Marked|Definite} tenderness at the <side> medial joint line{ and pes anserine|}, bulge sign {positive|present}"
  motion:
    good:
      - "{ROM|Knee motion} 0 to <120|125|130> degrees with {fine|painless} crepitus"
    poor:
      - "{Lacks|Short} <3|5> degrees of extension, {flexes|flexion} to <105|110|115> with {coarse crepitus|pain at end range}"
  ligaments:
    - "{Stable|No laxity} to varus and valgus stress, Lachman {negative|firm}"
  gait:
    good:
      - "Gait {even|nonantalgic}, {slight|mild} varus {on standing|alignment}"
    poor:
      - "{Antalgic|Limps}, with {shortened|brief} stance on the <side>"
  quadriceps:
    - "{Mild|Some} loss of {quadriceps|VMO} bulk on the <side>, {straight leg raise intact|no extensor lag}"
  hip:
    - "Hip rotation {painless|free} and does not {reproduce|bring on} the knee pain"
  patella:
    - "{Mild|Some} patellofemoral crepitus, {grind test mildly positive|tracking normal}"
  popliteal:
    - "No popliteal {mass|fullness to palpation}, calf {soft|supple and nontender}"
  rise:
    good:
      - "{Rises|Gets up} from the chair {without hands|in one motion}"
    poor:
      - "{Rises|Gets up} slowly, with the <side> foot {out in front|placed forward}"
assessment:
  control:
    good:
      - "<side> knee, {mild symptoms|symptoms manageable} {with conservative care|on current measures}"
      - "{Stable|Holding steady}, <side> knee, {function good|staying active}"
      - "{Minimally symptomatic|Mild symptoms at present}, {not limiting activity|no activity limitation}"
    poor:
      - "{Symptomatic flare|Flare}, <side> knee, {mainly|chiefly} medial compartment"
      - "<side> knee {is now limiting|increasingly limits} {daily activity|walking and stairs}"
      - "{More painful|Worse}, with {an irritable|a reactive} <side> knee {on exam|today}"
  cause:
    good:
      - "{Benefiting from|Doing well with} {regular activity|regular exercise}"
    poor:
      - "{Deconditioning|Disuse weakness} {likely contributing|is contributing}"
      - "{Likely|Most likely} {OA flare|flare of OA} from overuse, {doubt|low suspicion for} new injury"
  differential:
    - "{Nothing to suggest|No features of} a septic or crystal {arthritis|process}"
    - "Pattern {remains|is} mechanical, {not referred from hip or spine|with no sign of referred pain}"
  surgery:
    good:
      - "{No indication for|Does not need} {joint replacement|arthroplasty} at this time"
    poor:
      - "{Not ready|Does not want} to {consider|talk about} replacement {yet|for now}, {which is reasonable|prefers nonoperative care}"
      - "[age ..55] Young for arthroplasty, {would defer|prefer to delay} {as long as possible|if possible}"
  load:
    - "[has obesity] {Weight|Obesity} {contributing|is a contributing factor} to knee pain"
  drug_risk:
    - "[on nsaid, age 60..] NSAID exposure {should be kept low|is best minimized} at <his> age"
  outlook:
    - "{Intermittent|Occasional} flares {expected|are expected}"
plan:
  strength:
    - "{Quad sets|Straight leg raises}, bridges and sit-to-stands, <2..3> sets {every other day|three days a week}"
    - "{Handout|Sheet} on quadriceps and hip strengthening {given|printed}, {expect|allow} <6..8> weeks to feel it"
  aerobic:
    good:
      - "{Keep|Continue} walking <route>, {adding|mixing in} <a bike|the pool|an elliptical> on sore days"
    poor:
      - "{Swap|Trade} pavement for <the pool|a recumbent bike> for <2..4> weeks, {then increase as tolerated|then resume walking}"
  pacing:
    - "{Explained|Reassured} that soreness with exercise is not damage if it {is gone by next day|settles within a day}"
    - "{Limit|Go easy on} deep squats and {twisting under load|prolonged kneeling}"
  ice:
    poor:
      - "Ice <15|20> minutes {after activity|in the evening}, leg {up|elevated}"
  cane:
    poor:
      - "{Cane|A cane or trekking pole} in the hand opposite the <side> knee for {distance|longer outings}, {demonstrated|height checked}"
  footwear:
    - "{Cushioned|Supportive} shoes, {indoors too|replaced when the heel wears}"
    - "{Fine|OK} to use <support> {as desired|if it helps}"
  weight:
    - "[has obesity] {Encouraged|Recommended} 5 to 10% weight loss for {the knee|knee pain}"
  injection:
    poor:
      - "{Discussed|Went over} injection as an option, {relief is temporary|no more often than every three months}"
  unproven:
    - "{Advised against|Would not recommend} paying {out of pocket|cash} for regenerative injections, {limited evidence|insufficient evidence}"
  gel:
    - "[on diclofenac_gel] Diclofenac gel: {use the dosing card|cover front and sides of the knee}, {wash hands after|let it dry before dressing}"
    - "[on meloxicam] No {over-the-counter|OTC} anti-inflammatories on top of meloxicam"
  call:
    - "{Call|Return} {sooner|promptly} for a hot, red or locked knee{, or inability to bear weight|}"
  sleep:
    poor:
      - "{Pillow|A cushion} between the knees at night, {not|never} {under|behind} them, to {keep|protect} extension"
  seating:
    - "{Higher|Firm} chairs with arms, and {straighten|move} the knee every half hour on {long rides|trips}"
  class:
    good:
      - "{Suggested|Mentioned} <tai chi|water aerobics|a walking group> {for low-impact exercise|as a low-impact option}"
  stairs:
    poor:
      - "On stairs, up with the {good|better} leg and down with the {sore|<side>} one"
episodes:
  - id: films
    who: {every_months: 42}
    contacts:
      - kind: imaging_report
        procedure: knee_radiograph
        reason:
          why: ["{Chronic|Ongoing} <side> knee pain{, no trauma|}", "Osteoarthritis, <side> knee"]
        technique:
          views: ["{Standing|Weight-bearing} AP, {lateral|PA flexion, lateral} and {sunrise|Merchant} views of the <side> knee"]
        findings:
          medial: ["Moderate {narrowing of the medial compartment|medial joint space loss} with {marginal osteophytes|marginal spurring} and subchondral sclerosis"]
          rest: ["Lateral compartment {is preserved|space is maintained}. {Small|Tiny} {patellofemoral|patellar} osteophytes{| and peaking of the tibial spines}"]
          fluid:
            good: ["No {significant|appreciable} effusion"]
            poor: ["<Small|Small to moderate> suprapatellar effusion"]
          bone: ["No acute {osseous|bony} abnormality{| or destructive lesion}"]
          incidental?: ["{Small|Minor} enthesophyte at the quadriceps insertion"]
        impression:
          read:
            good: ["Moderate medial-predominant {osteoarthritis|degenerative change}{, Kellgren-Lawrence grade 3|}"]
            poor: ["Moderate {osteoarthritis|degenerative change}, {greatest|worst} medially, with {joint effusion|an effusion}"]
  - id: injection
    who: {per_year: 0.9, when: poor}
    contacts:
      - kind: procedure_note
        procedure: joint_injection
        give: [["triamcinolone_injection 40 mg IA once", "methylprednisolone 40 mg IA once"]]
        reason:
          why: ["Painful osteoarthritis, <side> knee", "<side> knee pain {despite|not relieved by} conservative measures"]
        history:
          timing?: ["{Hoping for relief before|Wants to be able to walk for} <a trip|a reunion|a busy month|a graduation>", "Pain <6..8>/10 {today|this week}, {no fever|skin intact}"]
        technique:
          consent: ["Risks {reviewed|discussed}, including infection, bleeding and {steroid flare|a day or two of increased pain}. {Consent obtained|Agreed to proceed} and site {marked|verified}"]
          approach:
            - "{Seated|Sitting} with the <side> knee at 90 degrees, skin {prepped|cleansed} with <chlorhexidine|povidone-iodine>. Anterolateral {portal|approach}, <22|25>-gauge needle, {free flow|no resistance}"
            - "Supine, sterile prep{| and cold spray}. From a superolateral approach <8..30> mL of clear {straw-colored|yellow} fluid was {drawn off|aspirated} and the joint injected through the same needle"
          after: ["{Tolerated well|No immediate complication}, {walked out unassisted|adhesive bandage applied}"]
        instructions:
          care: ["Take it easy for {two days|48 hours} and {stay out of pools and tubs|do not soak the knee}. Relief {can take|may take} up to a week", "Ice {tonight|this evening} if sore. Call {us|the office} if the knee turns red or hot or you {run|get} a fever"]
          sugar?: ["[has diabetes] Your sugars may run high for {three to five|several} days"]
  - id: message
    who: {per_year: 0.5}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Knee|My knee}", "<side> knee {question|again}"]
        message:
          ask:
            good:
              - "The knee has been {pretty good|decent} and I have been walking <route>. Is <pickleball|hiking|bowling|a spin class> {ok|safe} or am I {going to make it worse|going to wear it out}?"
              - "My <side> knee {crunches|makes an awful noise} on <stairs> but {it doesn't really hurt|there is hardly any pain}. {Should I be worried|Is that bad}?"
            poor:
              - "I {overdid it|did too much} <cleaning the garage|at a festival|in the yard> and my <side> knee is <really|pretty> {swollen|puffy}. Not red, no fever. I have been using <relief>. {Anything else I can do|What else should I do}?"
              - "I can {barely|hardly} do <stairs> this week and the <drug> {isn't cutting it|is not doing much}. Do I {rest it or push through|stay off it or keep walking}?"
        reply:
          answer:
            good: ["{That is fine|That should not harm the knee}. {Cut back if it hurts or swells|Ease off if you get pain or swelling}, and keep {the thigh muscles strong|up the leg exercises}"]
            poor: ["{Cut back|Ease off} for <3..5> days without stopping altogether, and use ice and <support>. {We should see you|Come in} if it turns red or hot or is no better in {two weeks|ten days}"]
  - id: parking_form
    who: {per_year: 0.15, when: poor, age: [55, 100]}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Parking placard|Disabled parking} {form|application}"]
        history:
          request: ["Patient {dropped off|mailed in} the state form, {says|states} <he> cannot {cross a large lot|walk 200 feet} without stopping for the <side> knee"]
        plan:
          done: ["{Signed|Completed} as temporary, <3|6> months. {At the front desk for pickup|Mailed back}, copy {scanned|kept}"]
  - id: arthroscopy
    who: {per_year: 0.04, when: poor, once: true, age: [38, 64], not_with: [anticoagulant]}
    days: 45
    contacts:
      - kind: specialist_note
        by: orthopedics
        grade: poor
        reason:
          why: ["{Locking|Catching and locking}, <side> knee"]
        history:
          locking: ["For <2..4> months the <side> knee has {jammed|locked} <2..3> times a week, and <he> has to {wiggle|shake} it free. {Feels|Can feel} something moving {above the kneecap|around in the joint}"]
        exam:
          knee: ["Small effusion, with a mobile {pea-sized|firm} body {palpable|felt} in the suprapatellar pouch"]
        assessment:
          cause: ["{Symptomatic loose body|Loose body} in an arthritic knee. Removal should {stop|end} the locking but {will not relieve|not} the arthritis pain, {and <he> understands this|discussed with patient}"]
        plan:
          book: ["{Schedule|Book} outpatient arthroscopy. Infection, stiffness and {persistent pain|anesthetic risk} {discussed|reviewed}"]
      - kind: operative_report
        by: orthopedics
        after: [14, 35]
        procedure: knee_arthroscopy
        give: ["cefazolin 2 g IV once"]
        reason:
          why: ["Loose body and osteoarthritis, <side> knee"]
        findings:
          body: ["A <8..14> mm osteochondral loose body {lay|was found} in the <medial gutter|lateral gutter|suprapatellar pouch>"]
          cartilage: ["Grade 3 {wear|chondral loss} of the medial femoral condyle, grade 2 at the {trochlea|patella}. Medial meniscus frayed but stable. {Cruciates|ACL and PCL} and lateral compartment {intact|well preserved}"]
        technique:
          setup: ["{After|Following} time-out and general anesthesia the <side> leg was prepped and draped{ in a leg holder|}. {Standard|Routine} anterolateral and anteromedial portals were {made|established} and all compartments {inspected|probed}"]
          work: ["The body was {pinned|trapped} with a spinal needle and {withdrawn|removed} with a grasper. Unstable cartilage flaps were {smoothed|trimmed} with a shaver"]
          close: ["Joint {irrigated|flushed} and portals closed with <3-0|4-0> nylon. Tourniquet time <16..32> minutes, blood loss minimal, counts correct"]
        plan:
          after: ["Home {today|from recovery}, weight bearing as tolerated{ with crutches for a few days|}"]
      - kind: specialist_note
        by: orthopedics
        after: [10, 14]
        grade: good
        history:
          after: ["No locking since {surgery|the scope}. Off crutches {by|since} day <2..5>, {some soreness|still tender} at the portals"]
        exam:
          wound: ["Portals {healed|clean and dry}, calf soft, flexion <105|110|120> degrees"]
        assessment:
          course: ["{Expected|Uneventful} early recovery"]
        plan:
          next: ["Sutures {out|removed}. {Bike|Stationary bike} and quad work now, {no kneeling|avoid impact} for <3..4> more weeks"]
  - id: therapy
    who: {per_year: 0.3, when: poor}
    days: 70
    contacts:
      - kind: therapy_note
        grade: poor
        reason:
          why: ["{Initial evaluation|PT evaluation}, <side> knee osteoarthritis"]
        history:
          problem: ["Medial knee pain, <2..3>/10 at best and <7..8>/10 at worst, {provoked by|worst with} <stairs> and {rising from low seats|long standing}"]
          goal: ["{Goal is|Would like} to walk <route> {without a rest|without pain afterward}"]
        exam:
          motion: ["Flexion <105..114> degrees, {lacks|short} <3..6> of extension. Quadriceps 4-/5, hip abductors <3+|4->/5"]
          score: ["LEFS <30..44>/80, 30-second chair stand <7..9>"]
        assessment:
          summary: ["{Quadriceps and hip weakness|Proximal weakness} with {poor|reduced} eccentric control. {Good candidate for|Should respond to} progressive loading"]
        plan:
          course: ["{One to two visits|1-2 visits} a week. {Issued|Started} heel slides, quad sets and bridges for home"]
      - kind: therapy_note
        after: [4, 8]
        repeat: [5, 9]
        history:
          today:
            poor:
              - "Knee <5..7>/10 {on arrival|today} after <a big grocery run|standing at the stove|a long drive>"
              - "Thigh {was sore|ached} for <2..3> days after last visit, {joint no worse|but the joint did not swell}"
              - "{Still|Continues} taking <stairs> one at a time"
              - "{Doubts|Not convinced} that exercise can help {a worn-out joint|worn cartilage}"
              - "{Stiff|Knee stiff} after <sitting|the drive in|a poor night>, {slow to get going|needs a longer warm-up}"
              - "{One|A} sharp twinge <turning in the shower|stepping off a curb|getting out of bed>, {no buckling|gone in minutes}"
            good:
              - "Pain <1..3>/10, {best week so far|and some hours with none}"
              - "{Came down|Did} <stairs> normally {this week|for the first time in months}"
              - "Walked <route> for <18..35> minutes, {only mild soreness|no swelling} after"
              - "{Got up|Stood} from <a restaurant booth|the couch|a lawn chair> without {hands|pushing off}"
              - "{Forgot|Went out without} <support> and {did not miss it|was fine}"
              - "<spouse_name> {remarked|noticed} that the limp is {gone|much less}"
          home?:
            poor:
              - "{HEP|Home exercises} done <2..4> times {since last visit|this week}"
              - "Skips the <bridges|wall sits|side leg lifts>, which {bother the knee|feel awkward}"
              - "Using <relief> {nightly|after the exercises}"
            good:
              - "{Does|Completing} the {HEP|home exercises} <daily|most days|every other day>"
              - "{Bought|Borrowed} <ankle weights|a pedal exerciser|a set of bands> for home"
              - "Home {set|program} {is getting easy|is no longer challenging}"
        exam:
          measure:
            poor:
              - "Flexion <108..116> degrees, extension {lacking|short by} <2..5>"
              - "Knee {drifts|collapses} inward on a 4-inch step-down"
              - "Sweep test <trace|1+>, {no warmth|joint cool}"
              - "Shifts {off|away from} the <side> leg {in sit to stand|when squatting}"
            good:
              - "Flexion <120..128> degrees, extension {full|to neutral}"
              - "{Controls|Steady on} a <6|8>-inch step-down, pelvis level"
              - "Quadriceps <4|4+>/5, {no|without} pain on resistance"
              - "Single-leg stance <14..28> seconds on the <side>"
        course:
          warmup:
            - "{Upright|Recumbent} bike <6..10> min, level <1..4>"
            - "NuStep <6..10> min{, legs only|}"
            - "Treadmill <5..8> min at <1.8..2.6> mph{, cued for heel strike|}"
            - "Heel slides {with a strap|on the wall} and hamstring {stretch|stretching}, <5..8> min"
          strength:
            poor:
              - "Quad sets and short arc quads, <2..3> x 10, {towel roll|bolster} under the knee"
              - "Straight leg raise {in three planes|front and side}, 2 x <8..12>"
              - "Sit to stand from a {raised mat|high seat}, <2..3> x <5..8>"
              - "Bridges and clamshells{ with yellow band|}, 2 x <10..12>"
              - "Terminal knee extension {into a ball|against a band} x<15..20>"
            good:
              - "Leg press <50|60|70|80> lb, 3 x <10..12>"
              - "{Forward and lateral step-ups|Step-ups}, <6|8>-inch, 2 x <10..12>"
              - "Box squats {holding|with} <8|10|15> lb, {slow lowering|three-count descent}"
              - "Side-stepping with <green|blue> band, <3..5> {lengths|laps}"
              - "Wall sits <20|30|40> seconds x<3..4>, {then|plus} calf raises"
          other?:
            - "Patellar {glides|mobilization} and grade <II|III> tibiofemoral {mobs|mobilization}"
            - "Soft tissue work to {distal quadriceps|the hamstrings and calf}, <5..10> min"
            - "{Tandem|Narrow} stance on foam, <3..4> x 30 seconds"
            - "Stair {practice|training}, <2..3> flights with {one rail|the rail}"
            - "{Cold pack|Ice} <10..12> min to finish"
        assessment:
          response:
            poor:
              - "Quadriceps {fatigues|tires} {early|by the second set}, form {declines|worsens} with fatigue"
              - "{Guarded|Apprehensive} with loading, {better after|eased by} reassurance"
              - "Pain {fell|eased} <2..3> points {during|over} the session"
              - "{Still needs|Requires} {tactile|verbal} cues for knee alignment"
            good:
              - "{Tolerated|Took} the progression {well|without a rise in pain}"
              - "Eccentric control {much improved|improving}"
              - "{Self-corrects|Corrects own} alignment {without the mirror|unprompted}"
              - "Strength gains {are carrying over|now showing up} {at home|on stairs}"
        plan:
          next:
            poor: ["{Stay with|Keep to} table exercises {one more visit|for now}", "{Try|Trial} patellar taping {next time|if still sore}", "{Continue|Carry on}, {emphasis on|priority is} full extension"]
            good: ["{Add|Introduce} <split squats|floor transfers|uneven ground|loaded carries> next {visit|time}", "{Raise|Increase} load {about 10%|as tolerated}", "{Draft|Put together} a <gym|pool|home> routine for after discharge"]
      - kind: therapy_note
        after: [5, 10]
        grade: good
        history:
          end: ["{Reports|Estimates} <60|70|75|80>% improvement, {back to|again} walking <route>"]
        exam:
          score: ["LEFS <54..66>/80, 30-second chair stand <12..15>"]
        assessment:
          goals: ["Walking and stair goals {met|achieved}. Kneeling {remains|is still} uncomfortable"]
        plan:
          discharge: ["{Discharge|Discharged} to independent strengthening {three days a week|every other day}"]
