condition: osteoporosis
source: Model-written, after the 2020 AACE guideline; not checked against it
who: {age: [52, 84], sex: F, weight: 5}
goes_with: [rheumatoid_arthritis, vitamin_d_deficiency, celiac_disease, copd]
specialty: endocrinology
referred: 0.25
visit_months: 10
poor_share: 0.2
details:
  dairy: [Greek yogurt, cottage cheese, fortified almond milk, canned salmon, cheddar, calcium-set tofu]
  activity: [tai chi, strength class, walking, line dancing, low-impact aerobics]
  hazard: [a throw rug in the hall, the dark basement stairs, a high-sided tub, a cord across the den, loose slippers]
monitoring: {bmp: 12, vitamin_d_level: 24}
first_steps: 2
steps:
  - start: ["cholecalciferol 1000 units PO daily", "cholecalciferol 2000 units PO daily"]
  - start: ["alendronate 70 mg PO weekly", "risedronate 35 mg PO weekly"]
  - {start: ["denosumab 60 mg SC q6mo", "zoledronic_acid 5 mg IV yearly"], replaces: true}
onset:
  found:
    - "{Thinks|Believes} she has {lost height|gotten shorter} and {wants to discuss|is here about} bone {health|density}"
    - "{Here to discuss|Comes in about} low bone density, {first flagged|picked up} at <a health fair|a community screening>. {Feels well|No symptoms} and {was surprised by the result|had not expected it}"
  risks:
    - "{Never much of a|Has never been a} milk drinker, {and has done little|with little} {weight-bearing exercise|strength training}"
    - "{Small|Slight} frame, {mostly|largely} indoors and {sedentary|seated} during the day"
  feelings:
    - "{Concerned|Worried} about {side effects of|risks of} osteoporosis medication, {has|brings} questions"
    - "{Main fear is|Most afraid of} {losing her independence|a broken hip}"
history:
  back:
    good:
      - "{No|Denies} {new|sudden} mid-back pain"
      - "{No|Denies} {bone pain|back or hip pain}"
    poor:
      - "{Aching|Dull ache} between the shoulder blades after <15..40> minutes {at the counter|on her feet}, {gone on lying down|nothing sudden or sharp}"
  balance:
    good:
      - "{Steady|Sure} on her feet, {can dress standing|puts on slacks standing up}"
      - "{Confident|Comfortable} on {curbs and stairs|uneven ground}"
      - "{Walked|Managed} <a nature trail|a sandy beach|a hilly street> {recently|last month} {without difficulty|with no unsteadiness}"
    poor:
      - "{Caught her foot|Stumbled} on <a curb|a doorsill|a garden hose|a parking block> and {caught herself, no injury|did not fall}"
      - "{Touches|Steadies herself on} furniture {crossing a room|at night}, {less sure|wobblier} on turning"
      - "{Feels|Is} {unsteady|insecure} in the shower {with her eyes shut|when rinsing her hair}"
  fear:
    good:
      - "{No|Denies} fear of falling{, goes out as usual|}"
    poor:
      - "{Going out less|Staying in more} for fear of {falling|a fall}, {especially|above all} <after dark|in the rain|in crowds>"
  diet:
    good:
      - "{Gets|Counts} <2..3> calcium-rich servings a day, {mostly|often} <dairy>"
      - "{Has worked|Is working} <dairy> into {breakfast|lunch} {most days|as a habit}"
    poor:
      - "Diet recall {comes to|gives} only <400|500|600> mg of calcium{ a day|}"
      - "{Tired of|Stopped having} <dairy>, {has not replaced it|no other calcium source added}"
  protein:
    good:
      - "Has <eggs|fish|beans|chicken> or {similar|other protein} at {most meals|two meals a day}"
    poor:
      - "Supper is {often|some nights} just <toast|cereal|crackers and tea>"
  exercise:
    good:
      - "{Keeps up|Enjoys} <activity> <2..4> times a week"
      - "{Lifting|Using} <3|5|8>-lb weights {at home|for home exercise}{, and feels stronger|}"
      - "{Takes|Uses} the stairs {for exercise|when she can}"
    poor:
      - "{Let|Has let} <activity> {lapse|slide} {these past months|recently}"
      - "{Sedentary|Sitting} {most of the day|much of the day}, {little|not much} walking"
  posture:
    - "{Thinks|Feels} her posture is <slightly|somewhat> {stooped|rounded}"
    - "{Working on|Paying attention to} {posture|upright posture}"
  home:
    good:
      - "{Has dealt with|Is mindful of} <hazard>, and {keeps a night light on|lights the way to the bathroom}"
    poor:
      - "{Still has|Has not addressed} <hazard>"
      - "{Admits to|Reports} climbing on <a kitchen chair|a step stool|the counter> to reach things"
  routine:
    good:
      - "[on alendronate] Takes {alendronate|Fosamax} fasting with plain water and {stays upright|remains upright} {afterward|as directed}"
      - "[on risedronate] Has the {risedronate|Actonel} routine down, {water only|empty stomach} and no lying back"
    poor:
      - "[on alendronate] {Forgot|Missed} {alendronate|Fosamax} <2..4> times lately, {eats before remembering|remembers only after breakfast}"
      - "[on risedronate] {Has been taking|Sometimes takes} risedronate with <coffee|juice|breakfast>"
  swallowing:
    - "[on alendronate] {No|Denies} pain on swallowing or {pills sticking|food sticking}"
    - "[on denosumab] {No|Denies} cramps or {tingling around the mouth|perioral tingling} after {denosumab|Prolia}"
  thigh:
    - "[on bone_drug] {No|Denies} {dull|aching} thigh or groin pain {with walking|on weight bearing}"
  jaw:
    - "[on bone_drug] No jaw pain or {exposed bone|unhealed spot in the mouth}"
    - "[on bone_drug] {No extraction or implant|No dental surgery} {is planned|coming up}"
  lifting:
    - "{Asks for|Has} the groceries {packed|bagged} light and {makes extra trips|carries them in two trips}"
    - "Has <his> <child> {do|handle} the {ladder work|heavy lifting}"
  season:
    - "[months 11..2] {Watches for|Wary of} {slick|slippery} steps {this time of year|in winter}"
    - "[months 5..9] {Outdoors|Outside} {most mornings|a good deal} {in this weather|now that it is warm}"
  pet:
    - "Her <pet> {gets underfoot|is often underfoot}, {aware of the trip risk|careful not to trip}"
  questions:
    - "{Asks|Wants to know} whether <a weighted vest|a vibration plate|jumping exercises|eating prunes> would {build bone|do any good}"
    - "{Heard about|Was told about} bone medication side effects {from a friend|secondhand} and {has questions|is concerned}"
  legs:
    good:
      - "{Gets out of|Rises from} {a low couch|the tub} {unaided|without trouble}"
    poor:
      - "Legs {feel weaker|tire} on {stairs|steps}, {pulls herself up by|leans on} the rail"
  clothes:
    - "{No|Has not noticed} {further|recent} height loss{ per patient|}"
  dizziness:
    - "{No|Denies} {faintness|graying out} on {getting out of bed|first standing}"
  eyesight:
    - "{Takes extra care|Looks down} on steps in her {bifocals|progressive lenses}"
  phone:
    - "{Carries|Keeps} her phone {in a pocket|with her} around the house, {just in case|in case of a fall}"
  sunshine:
    - "{Gets|Spends} <10..30> minutes outdoors {in good weather|most days}, {covered up|with a hat}"
  hobby:
    - "{Still enjoys|Keeps busy with} <hobby> and {is careful with bending|avoids heavy bending}"
  vitamin:
    - "[on cholecalciferol] {Takes|Has} her vitamin D with {a meal|food}"
exam:
  spine:
    - "{No|Without} {percussion|point} tenderness {over|along} the thoracic or lumbar {spine|spinous processes}"
    - "{Mild|Slight} thoracic kyphosis, {nontender|partly correctable}"
  posture:
    - "Occiput-to-wall <2..4> cm, rib-to-pelvis {gap|distance} <2|3> fingerbreadths"
  mobility:
    good:
      - "{Timed Up and Go|TUG} <7..10> seconds, {turns smoothly|no device}"
      - "{Rises|Stands} from the chair {with arms crossed|without using her hands}"
    poor:
      - "{Timed Up and Go|TUG} <12..16> seconds, {several steps to turn|cautious on the turn}"
      - "{Pushes off the armrests|Needs her hands} to {stand|rise}"
  stance:
    good:
      - "{Holds|Maintains} tandem stance {a full 10 seconds|for 10 seconds}"
    poor:
      - "Tandem stance {lost at|only} <3..7> seconds"
  mouth:
    - "[on bone_drug] Gums {intact|healthy}, no exposed bone"
  shoes:
    good: ["Wearing {flat, laced|sturdy} shoes"]
    poor: ["{Came in|Wearing} {backless|loose} <sandals|clogs|slip-ons>"]
  hips:
    - "Hips {rotate|move} {freely|without pain}, no {thigh|femoral shaft} tenderness"
  strength:
    good:
      - "Hip flexors and quadriceps {5/5|strong}"
    poor:
      - "Hip abductors {4/5|a little weak} {bilaterally|on both sides}"
  feet:
    - "{Position sense|Proprioception} {intact|normal} at the {toes|great toes}"
assessment:
  control:
    good:
      - "{Postmenopausal|Age-related}, {clinically stable|stable} on {treatment|current therapy}"
      - "{Doing well|No concerns}, {tolerating|comfortable with} <drug>"
      - "{Stable|Clinically stable}, {active|physically active} and {following|keeping up with} diet and exercise advice"
      - "{Treated|On therapy} and {without symptoms|asymptomatic}, spine {the lowest site|more affected than hip}"
    poor:
      - "Fracture risk {remains high|still high}, {prevention measures not optimized|needs better fall prevention}"
      - "{Not optimized|Suboptimal}: {balance and intake|strength and diet} have both {slipped|fallen off}"
      - "{Increased|Elevated} fracture risk, {several|multiple} modifiable {factors|risk factors}"
  falls:
    good:
      - "Fall risk {low|is low} {on today's screen|by office testing}"
    poor:
      - "{Increased|Elevated} fall risk {due to|from} {unsteadiness|impaired balance}"
  intake:
    good:
      - "{Dietary calcium|Intake from food} {is about right|near target}"
    poor:
      - "{Intake|Dietary calcium} is {roughly half of|well short of} what she needs"
  benefit:
    - "[on bone_drug] Benefit {far outweighs|clearly exceeds} the {rare|small} jaw and femur risks{ at her level of risk|}"
  duration:
    - "[on bisphosphonate] On bisphosphonate, {reassess|review} {duration|need for drug holiday} {based on|per} hip density"
    - "[on denosumab] Denosumab {should not be interrupted|should not be delayed}, {given|because of} rebound bone loss"
  spine:
    - "{Nothing on exam|No clinical sign} {to suggest|of} {vertebral collapse|a new compression}"
  secondary:
    - "No {new|clinical} {evidence of|sign of} a secondary cause{ today|}"
  drugs:
    - "[on proton_pump_inhibitor] Long-term acid suppression {is a modest added risk|may add to fracture risk}"
    - "[on sedative] Sedative use {adds to|raises} her {chance of falling|fall risk}"
plan:
  calcium:
    - "{Aim for|Target} 1,200 mg of calcium a day, {food first|from food where possible}, {such as|including} <dairy>"
    - "{Gave|Printed} the calcium food list, {to tally|she will count} <3..7> typical days"
  exercise:
    good:
      - "{Continue|Keep up} <activity>, {plus|and add} resistance work {twice a week|two days a week}"
    poor:
      - "{Restart|Get back to} <activity>, {beginning with|at first} <10|15|20> minutes"
  balance:
    - "{Practice|Try} standing on one leg at the counter {daily|once a day}"
  spine_care:
    - "{Avoid|No} sit-ups, toe touches or {twisting with a load|deep twists}; {hinge|bend} at the hips"
  home:
    poor:
      - "{Fix|Deal with} <hazard> {this week|first}, home safety checklist {given|provided}"
    good:
      - "{Grab bars|Handrails} and good lighting {encouraged|reviewed}"
  dosing:
    - "[on alendronate] {Reviewed|Went over} alendronate technique: full glass of water, {upright and fasting|no food or lying down} for 30 minutes"
    - "[on denosumab] {Keep|Book} denosumab on time and {call|tell us} if travel {would delay it|gets in the way}"
  dental:
    - "[on bone_drug] {Tell|Remind} the dentist about her bone treatment before any {extraction|invasive work}"
  protein:
    - "Protein at {each|every} meal{, to hold on to muscle|}"
  vision:
    - "Keep {glasses|her eyeglass prescription} current, {and take care with bifocals on stairs|as poor vision causes falls}"
  density:
    - "{DXA|Bone density} about every two years, on the same {machine|scanner} {if possible|where she can}"
  call:
    - "{Call|Be seen} for {sudden|abrupt} back pain, {a new thigh ache|aching in the thigh} or any fall"
  shoes:
    - "{Closed-heel|Well-fitting} shoes with {grip|rubber soles}, {in the house too|indoors and out}"
  winter:
    - "[months 11..2] {Stay off|Avoid} {icy|slick} walks, {exercise indoors|use the mall} in bad weather"
  posture:
    - "{Wall angels|Shoulder blade squeezes} and chin tucks {daily|each morning} for the {upper back|extensors}"
  lifting:
    - "{Keep loads|Hold things} close, and {no ladders|stay off ladders}"
episodes:
  - id: dxa
    who: {every_months: 26}
    contacts:
      - kind: imaging_report
        procedure: bone_density_scan
        reason:
          why: ["Osteoporosis, {monitoring|assess density}", "Postmenopausal {osteoporosis|bone loss}"]
        technique:
          how: ["{DXA|Dual-energy absorptiometry} of the lumbar spine and left hip on a Hologic {unit|scanner}. {Positioning is satisfactory|Technically adequate}"]
        findings:
          spine:
            good: ["{L1-L4|Lumbar spine}: BMD <0.772 g/cm2, T-score -2.5|0.761 g/cm2, T-score -2.6|0.756 g/cm2, T-score -2.6|0.750 g/cm2, T-score -2.7>"]
            poor: ["{L1-L4|Lumbar spine}: BMD <0.739 g/cm2, T-score -2.8|0.733 g/cm2, T-score -2.9|0.728 g/cm2, T-score -2.9>"]
          neck:
            good: ["Femoral neck: BMD <0.616 g/cm2, T-score -2.1|0.609 g/cm2, T-score -2.2|0.603 g/cm2, T-score -2.2>"]
            poor: ["Femoral neck: BMD <0.594 g/cm2, T-score -2.3|0.583 g/cm2, T-score -2.4>"]
          hip: ["Total hip: BMD <0.735 g/cm2, T-score -1.7|0.727 g/cm2, T-score -1.8|0.720 g/cm2, T-score -1.8|0.712 g/cm2, T-score -1.9>"]
          caveat?: ["{Mild|Some} facet sclerosis may {raise|overstate} the spine value"]
        impression:
          read: ["Osteoporosis by WHO criteria, {lowest at|based on} the lumbar spine"]
          next?: ["{Repeat|Follow-up} in about two years {is suggested|as clinically indicated}"]
      - kind: result_letter
        after: [2, 8]
        reply:
          result: ["Your {scan|bone density test} {is in|falls in} the osteoporosis range at the spine, and the hip is {somewhat|a little} better than that. Bone density {changes slowly|is slow to change}"]
          advice: ["Please keep up {weight-bearing exercise|your exercise} and calcium-rich foods. We {can|will} go over the numbers {at your next visit|when I see you}"]
  - id: dentist
    who: {per_year: 0.12, needs: [bone_drug]}
    contacts:
      - kind: phone_note
        reason:
          why: ["{Dental office|Dentist} {calling|asking} about bone medication"]
        history:
          ask: ["{Patient needs|She is to have} <a crown|a deep cleaning|a root canal|two fillings> and the dental office {asks|wants to know} whether her osteoporosis treatment {must be held|is a problem}"]
        plan:
          answer: ["Per {provider|prescriber}, no {interruption|hold} for this work. {They will|Asked them to} call before any extraction. Note {faxed|sent}"]
  - id: message
    who: {per_year: 0.4}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Bone|Osteoporosis} question", "{About|Question about} my bones"]
        message:
          ask:
            good:
              - "I would like to {join|try} a(n) <yoga|Pilates|aerobics> class <at the library|at the rec center|with a neighbor>. {Are there moves I should skip|Is anything off limits} with my bones?"
              - "I am {enjoying|keeping up with} <activity>. {Do I have any restrictions|Is there anything I should avoid} because of the osteoporosis?"
            poor:
              - "I {read|saw} something <online|in a magazine|on the news> about bone drugs making the jaw {break down|deteriorate} and now I am {scared|nervous}. {Is it really worth it|Do I truly need treatment}? I feel fine"
        reply:
          answer:
            good: ["Exercise is {good for your bones|encouraged}. {Skip|Leave out} deep forward bends, crunches and hard twists, and {stay near a wall|keep a chair handy} for balance moves"]
            poor: ["{I understand the worry|That is a common concern}. The jaw problem is {very rare|rare} at osteoporosis doses, and a broken hip is {far|much} more likely without treatment. Please {do not stop|keep going} until we {talk|have talked}"]
  - id: authorization
    who: {every_months: 12, needs: [denosumab]}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Prolia|Denosumab} {prior authorization|benefits check}"]
        history:
          request: ["<insurer> {wants|requires} T-scores and {prior therapy|treatment history} before {covering|paying for} the next dose. {Faxed|Sent} with a request to expedite"]
        plan:
          outcome: ["{Approved|Authorized} for two doses, ref <200000..899999>. {Patient aware|Patient told}"]
  - id: denosumab_dose
    who: {every_months: 6, needs: [denosumab]}
    contacts:
      - kind: nursing_note
        tests: [calcium]
        reason:
          why: ["{Prolia|Denosumab} injection"]
        history:
          screen: ["{Feels well|No complaints}. {No|Denies} skin infection, jaw pain or {upcoming|planned} dental surgery"]
        course:
          given: ["Syringe {brought to|at} room temperature, given subcutaneously in the <left upper arm|right upper arm|abdomen>, lot <1100000..1189999>"]
        assessment:
          result: ["{Tolerated well|No reaction} after <10|15> minutes"]
        plan:
          next: ["Next dose {booked|scheduled}, {reminded|told} not to delay it"]
  - id: near_fall
    who: {per_year: 0.2, when: poor}
    contacts:
      - kind: phone_note
        reason:
          why: ["{Slipped|Lost balance} at home"]
        history:
          event: ["{Lost her footing|Tripped} <carrying laundry|hurrying to the phone|on a wet floor> <yesterday|this morning> and {sat down hard|landed} against <the couch|the bed|an armchair>. Did not {hit her head|strike her head} or black out"]
          now: ["Walking {normally|as usual}, {no|denies} groin, wrist or spine pain. {Shaken|No injury reported}"]
        plan:
          advice: ["{Same-day visit|To be seen at once} if it hurts to bear weight or back pain {develops|sets in}. {Urged|Reminded} her to address <hazard>"]
  - id: therapy
    who: {per_year: 0.15}
    days: 70
    contacts:
      - kind: therapy_note
        grade: poor
        reason:
          why: ["{Initial evaluation|PT evaluation}: osteoporosis, {balance and posture|fall prevention}"]
        history:
          problem: ["{Unsure|Does not know} which movements are safe and {has become|feels} {tentative|less steady} on {curbs and grass|uneven ground}"]
          goal: ["{Wants|Hopes} to <get up from the floor alone|carry her own groceries|travel without worry|stand straighter>"]
        exam:
          score: ["Berg <42..47>/56, {TUG|Timed Up and Go} <12..15> seconds, five chair stands in <14..19> seconds"]
          posture: ["Forward head, back extensors <3|3+>/5, {rounds|flexes} the spine to reach the floor"]
        assessment:
          summary: ["{Raised|Elevated} fall risk with {weak hips and extensors|proximal weakness}. {Motivated|Good potential}"]
        plan:
          course: ["{Weekly|Once a week} for balance, {progressive resistance|loading} and spine-safe movement"]
      - kind: therapy_note
        after: [5, 9]
        repeat: [5, 8]
        history:
          today:
            poor:
              - "Legs {were tired|felt fatigued} {the day after|after} last session, {no joint pain|recovered by the next day}"
              - "{Wobbled|Had to grab the counter} <turning in the kitchen|reaching a shelf|stepping out of the tub>"
              - "{Afraid|Worried} that the weights will {break something|hurt her spine}"
              - "{Took|Held} someone's arm <in a parking lot|on a gravel path|at a restaurant> {this week|on the weekend}"
              - "Upper back {tires|aches} after <10..20> minutes of {sitting tall|holding the new posture}"
              - "{Keeps catching herself|Finds herself} bending from the waist <at the dryer|making the bed|at the oven>"
            good:
              - "{Crossed|Walked over} <a lawn|a gravel lot|an uneven sidewalk> {without looking down|on her own}"
              - "{Reports|Notes} {improved|more upright} posture"
              - "Carried <a watering can|two grocery bags|a laundry basket> {with ease|without strain}"
              - "{Tripped slightly|Caught a toe} and {recovered with one step|righted herself at once}"
              - "{Back at|Has returned to} <activity>"
              - "{No|Denies} soreness, {asks for|ready for} {heavier weights|more of a challenge}"
          home?:
            poor:
              - "Home exercises <2..3> days, {only when someone is around|holding on with both hands}"
              - "{Has yet to|Did not get to} {fix|deal with} <hazard>"
              - "{Mixed up|Could not follow} the handout, {wants|asks for} larger pictures"
            good:
              - "{Practices|Does} heel-to-toe along the counter {daily|every morning}"
              - "{Logs|Logging} her exercises, <5..7> days this week"
              - "{Bought|Now has} <hand weights|a reacher|a nonslip mat>{ and uses her hip hinge|}"
        exam:
          measure:
            poor:
              - "Single-leg stance <2..5> seconds, {either side|right and left}"
              - "Gait speed <0.75..0.92> m/s, {eyes on the floor|short steps}"
              - "Functional reach <6..8> inches"
              - "{Sways|Steps out} on foam with eyes closed at <3..8> seconds"
            good:
              - "Single-leg stance <9..18> seconds{, hands free|}"
              - "Gait speed <1.00..1.20> m/s, {head up|good arm swing}"
              - "Five chair stands in <10..12> seconds"
              - "{Keeps|Holds} a neutral spine {reaching to the floor|through the lift}"
        course:
          balance:
            poor:
              - "Semi-tandem and tandem {holds|stance} in the bars, <3..5> x 20 seconds"
              - "Weight shifts and {marching|toe taps} with fingertip support, <4..8> min"
              - "Side and backward {stepping|walking} along the rail, <3..6> lengths"
              - "{Turning practice|Figure eights} around cones, {contact guard|gait belt on}"
            good:
              - "Obstacle course with <4|6>-inch hurdles and foam, <3..5> {passes|rounds}"
              - "Walking with head turns while {counting back by threes|naming animals}"
              - "Reactive stepping to {nudges|light pushes}, <8..15> trials"
              - "Floor {transfer|recovery} by half-kneel x<2..4>, {standby only|no assist}"
          strength:
            poor:
              - "Sit to stand 2 x <6..10> and heel raises x<10..15>"
              - "Rows with <yellow|red> band, 2 x <10..12>, {plus|and} chin tucks"
              - "Standing hip abduction and extension, <1|2>-lb {cuffs|ankle weights}"
              - "Wall push-ups and wall angels x<8..12>"
            good:
              - "Goblet squat <8|10|12> lb, <2..3> x <8..10>"
              - "Step-ups with <3|5>-lb weights, {then|and} heel drops x<15..25>"
              - "Prone {back extension|trunk lifts} over a pillow, 2 x <8..10>"
              - "Farmer carry <8|10|12> lb a hand, <3..5> {laps|lengths}"
          teaching?:
            - "Hip hinge {rehearsed|practiced} for <the dishwasher|the car trunk|a low drawer>"
            - "{Taught|Reviewed} log roll and {supporting the spine|a hand on the thigh} when sneezing"
            - "{Went through|Reviewed} {footwear|shoes} and night lighting"
        assessment:
          response:
            poor:
              - "{Relies|Depends} heavily on vision {for balance|to stay steady}"
              - "{Caution|Fear} limits her more than strength{ does| today}"
              - "<2..4> losses of balance, {all caught at the rail|steadied by therapist}"
              - "Hinge {breaks down|is lost} {with fatigue|when distracted}"
            good:
              - "{Quicker|Brisker} stepping reactions, no {assist|hands-on help} needed"
              - "{Handled|Took} more load with {sound|good} form"
              - "Safe bending {is becoming|now looks} {automatic|habitual}"
              - "{Balance confidence|Confidence with mobility} {improving|improved}"
        plan:
          next:
            poor: ["{Reduce|Wean} hand support {as able|next visit}", "{Simplify|Pare} home program to <3|4> items", "{Repeat|Revisit} hinge training {with a mirror|with a dowel}"]
            good: ["{Add|Try} <outdoor curbs|stairs with a load|dim-light walking> next {time|visit}", "{Go up|Progress} <1|2> lb {next week|if no soreness}", "{Look into|Line up} a community class for after discharge"]
      - kind: therapy_note
        after: [6, 12]
        grade: good
        history:
          end: ["{Feels|Says she is} {steadier|surer on her feet} and {no longer afraid to|willing to} exercise alone"]
        exam:
          score: ["Berg <51..55>/56, {TUG|Timed Up and Go} <8..10> seconds"]
        assessment:
          goals: ["Goals {met|achieved}, fall risk {now low|reduced}"]
        plan:
          discharge: ["{Discharged|Discharge} with daily balance drills and weights {twice a week|two or three days a week}"]
