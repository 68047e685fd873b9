condition: copd
source: Model-written, after the GOLD reports; not checked against them
who: {age: [46, 80], weight: 4, not_with: [asthma]}
goes_with: [heart_disease, osteoporosis, hypertension]
specialty: pulmonology
referred: 0.55
visit_months: 4
poor_share: 0.35
systems: [lungs]
details:
  landmark: [the mailbox, the corner, the end of the driveway, the back of the grocery store, the bus stop, the far side of the parking lot]
  chore: [vacuuming, making the bed, carrying in groceries, taking the trash cans out, toweling off after a shower, bending to tie shoes]
  irritant: [cold wind, humid air, cooking fumes, aerosol sprays, road dust, leaf burning, car exhaust]
  phlegm: [white, clear, grayish, cream-colored]
physiology: {oxygen_saturation: [95, 92], respirations: [16, 19]}
monitoring: {cbc: 12}
first_steps: 2
steps:
  - start: "albuterol 2 puffs INH q4h PRN"
  - start: "tiotropium 18 mcg INH daily"
  - {start: "umeclidinium_vilanterol 1 puff INH daily", replaces: true}
  - {start: "fluticasone_umeclidinium_vilanterol 1 puff INH daily", replaces: true}
  - start: "roflumilast 500 mcg PO daily"
onset:
  story:
    - "Breathlessness has {crept up|come on gradually} over <2..4> years; <he> {put it down to|blamed} age"
    - "{Noticed|Realized} <he> can no longer {keep pace|keep up} with people <his> own age on {level ground|the flat}"
    - "Now {has to rest|stops} after <chore>, which {never used to be so|is new this year}"
  cough:
    - "{Morning|Daily} cough with <phlegm> sputum for {at least|the past} <2..5> winters"
    - "{Spends|Needs} the first <15|20|30> minutes of the day {clearing <his> chest|coughing}"
  pattern:
    - "{Much the same|Little variation} from day to day, {with no|and no} {truly clear|symptom-free} stretches"
    - "Chest colds {take|now need} <3..5> weeks to {clear|shake}"
history:
  walking:
    good:
      - "{Gets|Walks} to <landmark> and back {without stopping|at <his> own pace}"
      - "{Can manage|Good for} <3..6> blocks on the flat; hills {still slow <him> down|still cause dyspnea}"
      - "{Dyspnea|Breathing} at baseline, mMRC 1"
    poor:
      - "{Has to stop|Rests} <once|twice|three times> {on the way to|before reaching} <landmark>"
      - "{Leans on|Hangs onto} the shopping cart {to get through|to make it around} a store"
      - "More {short of breath|winded} over <3..8> weeks, {now|currently} mMRC <2|3>"
  chores:
    good:
      - "{Handles|Manages} <chore> {if <he> does not rush|by taking it slowly}"
      - "Still {keeping up with|enjoying} <hobby>, with {a few|the odd} breaks"
    poor:
      - "{Needs|Takes} <5|10|15> minutes in a chair to recover from <chore>"
      - "<his> <spouse> has {taken over|been doing} {the heavier chores|most of the errands}"
      - "Anything with the arms {overhead|raised}, {such as|like} washing <his> hair, {takes <his> breath|wears <him> out}"
  sputum:
    good:
      - "{Usual|Baseline} morning {phlegm|sputum}, <phlegm>, {about|maybe} a <teaspoon|tablespoon>"
      - "{Clears|Coughs up} a little after <coffee|a hot shower|getting up> and is {done|fine} for the day"
    poor:
      - "{Phlegm|Sputum} is {thicker|stickier} and hard to {raise|get up}, {still|though still} <phlegm>"
      - "{Rattly|Congested} {through|until} midday, {going through|using} <half a box|a box> of tissues a week"
  blood:
    - "{No|Denies} {hemoptysis|blood in the sputum}{| or pleuritic pain}"
  rescue:
    good: ["[on albuterol] Albuterol <2..4> times a week, {mainly|usually} {before|ahead of} <chore>"]
    poor:
      - "[on albuterol] {Using|Taking} albuterol <3..5> times a day, {which takes the edge off|for partial relief}"
      - "[on albuterol] {Has|Keeps} albuterol in <every room|both coat pockets|the bathroom and the car> {these days|now}"
  cat_score:
    good: ["CAT {score |}<6..12> {today|on the intake sheet}"]
    poor: ["CAT {score is|up at} <18..27>, {highest marks for|driven by} <stairs|low energy|phlegm|chest tightness>"]
  nights:
    good: ["{Breathing|The chest} {does not wake <him>|lets <him> sleep}"]
    poor:
      - "{Wakes|Up} <once|twice> a night to {cough and spit|clear <his> chest}"
      - "Mornings are {the worst|hardest}; things do not {loosen|open up} until <9|10|11>"
  oximeter:
    good: ["{Fingertip|Home} oximeter {reads|shows} <93..96>% {sitting|at rest}"]
    poor: ["{Home|Drugstore} oximeter {dips|drops} to <89..91>% {on stairs|after exertion} and {recovers|comes back} in <2..3> minutes"]
  weather:
    any: ["Chest {tightens|gets tight} with <irritant>, {tries to avoid it|avoids when possible}"]
    poor:
      - "[months 12..2] {Hardly|Barely} leaving the house {in this cold|since it turned cold}"
      - "[months 6..8] More {short of breath|dyspneic} in the {heat|heat and humidity}"
  device:
    good: ["{Comfortable|No trouble} with the {inhaler device|maintenance inhaler}, {takes it|uses it} <before breakfast|on getting up|before brushing teeth>"]
    poor:
      - "{Not sure|Doubts} <he> {pulls|inhales} hard enough to get {the medicine|a full dose} in"
      - "[age 65..] {Worried about|Dreading} the Part D coverage gap; inhalers {can run|cost} $<110..190> a month"
  dryness:
    - "[on tiotropium] {Some|Mild} dry mouth {with|from} tiotropium, {eased by|handled with} <ice chips|sugarless gum|a water bottle>"
    - "[on umeclidinium_vilanterol] No {tremor|shakiness} or eye pain {on|with} Anoro"
  breathing_skills:
    - "{Uses|Falls back on} pursed-lip breathing {on stairs|when winded} and {finds it helps|says it works}"
    - "{Forgets|Does not think of} pursed-lip breathing until <he> is already {gasping|out of air}"
  exercise:
    good:
      - "{Walks|Doing laps} <at the mall|around the block|in a big-box store> <3..5> days a week"
      - "{Pedals|On} a stationary bike <10|15|20> minutes {most days|most days of the week}"
    poor: ["{Sedentary|Sitting} most of the day, legs {getting weaker|feel weaker}"]
  meals:
    good: ["{Eats|Gets through meals} without {getting winded|breathlessness}"]
    poor: ["{Short of breath|More dyspneic} with large meals, {eating less|often does not finish}"]
  outlook:
    good: ["Walks slower than others <his> age, {not bothered by it|coping OK}"]
    poor:
      - "Gets {panicky|anxious} when {short of breath|winded}, which makes it worse"
      - "{Turned down|Skipped} <a wedding|a reunion|a ball game|a church supper> because of the {walk from the car|stairs}"
      - "{Asks|Wants to know} whether <he> will {need|end up on} oxygen"
  infection:
    - "{No|Denies} fever or {change in sputum color|green or rusty sputum}"
    - "{Steers clear of|Avoids} anyone with a cold{| as best <he> can}"
  stairs:
    good:
      - "{Takes|Climbs} a flight of stairs {in one go|without stopping}, {puffing|a little winded} at the top"
      - "Can {talk|carry on a conversation} while {strolling|walking slowly}"
    poor:
      - "{Plans|Arranges} the day so as to {climb the stairs|go upstairs} only once"
      - "{Stops|Has to stop} {partway up|halfway up} a flight of stairs to {catch <his> breath|rest}"
  wheeze:
    good: ["{Seldom|Rarely} wheezes, {and then only|except} {around|after} <irritant>"]
    poor:
      - "{Hears|Notices} a {squeak|rattle} in the chest {on lying down|with each breath out}"
      - "Chest feels {full|tight}, {hard to exhale fully|cannot get all the air out}"
  bruising:
    - "[on fluticasone_umeclidinium_vilanterol] Rinses after Trelegy; no {sore mouth|hoarseness}"
    - "[on roflumilast] {Some|Mild} queasiness {with|from} roflumilast, {manageable|which <he> can put up with}"
  errands:
    - "Parks close to {the entrance|the door} to limit walking"
    - "Has moved {everyday dishes|the things <he> uses most} to {counter height|waist level}"
exam:
  lungs:
    good:
      - "{Distant|Diminished} breath sounds {throughout|bilaterally}, no {wheeze|wheezes or crackles}"
      - "{Quiet|Soft} breath sounds with {a long|prolonged} expiratory phase, {otherwise clear|nothing focal}"
      - "{A few|Scattered} rhonchi that clear with {cough|a good cough}"
    poor:
      - "{Poor|Reduced} air movement, {low-pitched|coarse} expiratory wheeze {in both bases|bilaterally}"
      - "{Coarse|Scattered} rhonchi, I:E {about|roughly} 1:<3|4>, no {focal crackles|egophony}"
  chest_wall:
    - "{Increased AP diameter|Mildly barrel-shaped chest}, {hyperresonant|resonant} to percussion"
    - "Diaphragms {percuss|sit} low with {limited|reduced} excursion"
  effort:
    good: ["{Comfortable|No distress} at rest, {talks|converses} without pausing for breath"]
    poor: ["{Winded|Pursed-lip breathing} after the walk from the waiting room, {settles|recovers} in <2..3> minutes"]
  nails:
    - "No {clubbing|digital clubbing} or cyanosis"
assessment:
  control:
    good:
      - "{Stable|At baseline}, {modest|low} symptom burden"
      - "{Holding steady|No decline by history}"
      - "{Compensated|Doing reasonably well}, with {expected|predictable} exertional limits"
    poor:
      - "{High|Substantial} symptom burden, {short of|without} an acute exacerbation"
      - "{More limited|Declining} {functionally|in daily activities}"
      - "{Symptomatic|Not well controlled}, {chiefly|mainly} exertional dyspnea"
  phenotype:
    - "{Mixed|Both} bronchitic and emphysematous features {clinically|by history and exam}"
    - "Dyspnea with <chore> {fits|is typical of} {dynamic hyperinflation|air trapping}"
  oxygen:
    good: ["{No indication for|Does not need} {home|supplemental} oxygen"]
    poor: ["No resting hypoxemia {requiring|that qualifies for} home oxygen; {monitor|follow} sats"]
  conditioning:
    good: ["{Activity level|Exercise tolerance} {maintained|stable}"]
    poor: ["{Deconditioning|Inactivity} {likely contributing|also a factor}"]
  risk:
    any: ["At risk for {exacerbation|exacerbations} with {viral URIs|respiratory infections}"]
    poor: ["{Consider|Low threshold for} cardiac {workup|evaluation} if dyspnea {persists|progresses}"]
  delivery:
    poor: ["{Possible|Question} poor drug delivery, weak inspiratory {flow|effort}"]
plan:
  rehab:
    good: ["Keep walking, {building toward|aiming for} <20|25|30> minutes {most days|five days a week}"]
    poor:
      - "{Recommended|Discussed} pulmonary rehab; <he> {will think about it|wants to check on rides first}"
      - "{Start with|Begin at} <3..6> minutes of walking twice a day and add a minute {each week|weekly}"
  technique:
    - "Inhaler technique {reviewed|checked}: {empty the lungs|exhale fully} first, away from the {device|mouthpiece}"
    - "Bring {every inhaler|all inhalers} next time, {empty ones included|even the old ones}"
  pacing:
    - "{Breathe out|Exhale} on the effort and {break up|spread out} tasks like <chore>"
    - "{Suggested|Try} <a shower chair|sitting to dress|a rolling cart for groceries|a long-handled shoehorn> to {save breath|conserve energy}"
  clearance:
    any: ["Huff cough {each morning|after the morning inhaler} to {move|clear} secretions"]
    poor: ["{Flutter valve|Oscillating PEP device} {discussed|suggested}, <10..15> breaths {twice daily|morning and evening}"]
  action:
    - "Call within {a day|24 hours} for {more|increased} sputum, a color change or {worse|rising} breathlessness"
    - "{Flare plan|Action plan} {reviewed|reprinted}; {keep it|goes} on the refrigerator"
  air:
    - "{Avoid|Stay away from} <irritant> and smoke of any kind"
    - "Stay {in|indoors} on {air quality alert|high ozone} days"
  vaccines:
    - "[months 9..1] {Reviewed|Went over} why flu and pneumococcal vaccination matter {with COPD|in lung disease}"
    - "[years 2024.., age 60..] {Discussed|Brought up} RSV vaccination, {available at|which <he> can get at} <pharmacy>"
  oximetry:
    - "{Call|Let us know} if resting saturation {stays|sits} at or under 88% {with warm hands|on a warm finger}"
  eating:
    poor: ["{Smaller, more frequent|Five or six small} meals, with protein at {each|every one}"]
  planning:
    - "[age 68..] {Raised|Touched on} what <he> would want if <he> ever needed a ventilator; {will talk it over at home|not ready to decide}"
    - "{Offered|Gave} {details of|a flyer for} the breathers' support group in <town>"
  fan:
    poor: ["{A handheld fan|Cool air} to the face and {leaning forward|elbows on knees} for spells of air hunger"]
  strength:
    - "{Sit-to-stands|Chair rises}, <8..12> reps {BID|twice a day}, for leg strength"
    - "{Pursed lips|Pursed-lip breathing} {rehearsed|practiced}: in for two, out for four"
  travel:
    good: ["{Check with|Talk to} us before {flying|air travel} or a stay above <5000|6000> feet"]
  cold:
    - "[months 11..2] {Scarf|Mask} over the nose and mouth outdoors, and {limit exertion in the cold|avoid heavy work in the cold}"
episodes:
  - id: pfts
    who: {every_months: 22}
    details: {fev1: "54..63"}
    contacts:
      - kind: study_report
        by: pulmonology
        procedure: pulmonary_function_tests
        reason: {why: ["COPD, {assess severity|interval assessment}", "{Exertional dyspnea|Dyspnea on exertion}, COPD"]}
        technique:
          done: ["Spirometry {before and after|pre and post} bronchodilator, {plethysmography|body box lung volumes} and single-breath DLCO"]
          effort: ["{Good|Consistent} effort, exhalation {sustained|lasting} <9..14> seconds", "Needed {rests|to rest} between {trials|efforts}; results are {reproducible|acceptable}"]
        findings:
          flows: ["Post-bronchodilator FEV1 <fev1>% predicted, FVC <82..88>% predicted, {ratio|FEV1/FVC} <0.51..0.56>"]
          response: ["FEV1 {changed by|rose only} <2..7>% {with|after} bronchodilator"]
          volumes:
            good: ["TLC <104..114>% and RV <128..144>% {predicted|of predicted}"]
            poor: ["TLC <121..128>% and RV <158..185>% {predicted|of predicted}"]
          diffusion: ["{DLCO|Diffusing capacity} <61..69>% predicted, {uncorrected|not adjusted} for hemoglobin"]
        impression:
          read: ["Moderate {fixed|largely irreversible} {obstruction|airflow limitation}, GOLD {grade |}2"]
          trapping:
            good: ["{Air trapping|Gas trapping} and {mildly reduced|mild impairment of} gas transfer"]
            poor: ["Hyperinflation with {marked|prominent} air trapping; the low DLCO {suggests|favors} emphysema"]
  - id: walk_test
    who: {per_year: 0.3}
    contacts:
      - kind: study_report
        by: pulmonology
        procedure: six_minute_walk_test
        reason: {why: ["COPD, {assess for|rule out} exertional desaturation"]}
        technique: {course: ["Room air, 30 m {hallway|corridor}, <finger|forehead> probe, {standard|scripted} encouragement"]}
        findings:
          distance:
            good: ["{Walked|Covered} <370..460> m {without stopping|with no rests}"]
            poor: ["{Walked|Covered} <240..330> m with <one standing rest|two standing rests|a seated rest>"]
          nadir:
            good: ["{Lowest|Nadir} saturation <91..93>%, peak Borg dyspnea <2..4>"]
            poor: ["{Lowest|Nadir} saturation <89..90>% in minute <3..5>, peak Borg dyspnea <5..7>"]
          limit?: ["{Limited|Slowed} {mainly|chiefly} by <breathlessness|leg fatigue>"]
        impression: {read: ["{No qualifying desaturation|Did not fall to 88%}; {ambulatory|portable} oxygen is not indicated"]}
  - id: rehab
    who: {per_year: 0.2, when: poor, once: true}
    contacts:
      - kind: therapy_note
        after: [7, 12]
        repeat: [4, 6]
        reason: {why: ["Pulmonary {rehab|rehabilitation}"]}
        history:
          today:
            poor: ["{Arrives|Came in} winded from the parking lot; {nervous about|wary of} the treadmill", "Legs were {sore|tired} for <a day|two days> after {exercising|exertion}"]
            good: ["Made it to <landmark> {without a rest|without stopping}", "{Finds|Reports} <chore> {easier|less tiring}"]
        course:
          aerobic:
            poor: ["Treadmill <6..10> min at <1.2..1.7> mph, {arm ergometer|UBE} <3..5> min, Borg <4..6>"]
            good: ["Treadmill <16..24> min at <1.9..2.5> mph, {recumbent stepper|seated stepper} <8..12> min, Borg <3..4>"]
          strength: ["Sit-to-stand 2 x <6..12>, {band rows|wall push-ups} and step-ups, {cued to exhale on effort|paced with breathing}"]
          class?: ["{Education|Class} topic: <energy conservation|how the lungs work|travel|panic and breathlessness|spotting a flare>"]
        assessment:
          progress:
            poor: ["{Holds <his> breath|Rushes} with effort and {needs|requires} frequent cues"]
            good: ["{Self-pacing|Pacing} well, {endurance|stamina} {clearly up|improving}"]
        plan: {next: ["{Advance|Progress} time before speed; home walking <3..5> days a week"]}
  - id: call
    who: {per_year: 0.6}
    contacts:
      - kind: phone_note
        reason: {why: ["{Breathing|COPD} {question|call}"]}
        history:
          matter:
            good:
              - "{Asking|Calls} about a disabled parking placard; {long lots are|distance is} the problem, {not a change in breathing|breathing is unchanged}"
              - "Saw an ad for <a portable oxygen machine|a lung cleanse|stem cell injections> and {wonders|asks} if it {would help|is worth the money}"
            poor:
              - "{More|Extra} {congested|tight} for <2..4> days after exposure to <irritant>. Sputum still <phlegm>, no fever, {speaking easily|full sentences} on the phone"
        plan:
          advice:
            good: ["{Routed|Forwarded} to the clinician; {advised|told} to {hold off on paying for anything|wait for our answer} in the meantime"]
            poor: ["Fluids, huff coughing, rescue inhaler as {directed|prescribed}. {Same-day visit|To come in} if sputum {turns|changes color}"]
  - id: cost_message
    who: {per_year: 0.3}
    contacts:
      - kind: portal_message
        reason: {subject: ["{Price|Cost} of inhaler", "Inhaler {too expensive|went up}"]}
        message:
          price: ["<pharmacy> {wants|is asking} $<180..460> for my inhaler this {month|time}. Is that a mistake? I have <6..14> doses left", "Got a letter from <insurer> that my inhaler needs {approval|paperwork from you}. {What do I do with it|Can somebody handle this}?"]
          idea?: ["Could I {take|use} it every other day to {make it last|stretch it}?", "Do you {have|get} samples?"]
        reply:
          help: ["Please {do not skip|keep taking your} doses. We will {call|contact} your plan, and {there is|I left} an assistance form at the front desk {for you to sign|with your name on it}"]
  - id: flare
    condition: copd_exacerbation
    who: {per_year: 0.9, when: poor}
    systems: [lungs]
    physiology: {pulse: [88, 104], respirations: [20, 23], oxygen_saturation: [90, 92]}
    contacts:
      - kind: [office_note, urgent_care_note]
        prescribe: ["prednisone 40 mg PO daily for 5 days", ["doxycycline 100 mg PO BID for 5 days", "azithromycin 500 mg PO daily for 3 days"]]
        reason: {why: ["{Cough|Chest congestion} and {SOB|shortness of breath} x <3..7> days"]}
        history:
          sputum: ["Sputum has {doubled|increased} and {turned|gone} from <phlegm> to <yellow|green|tan>"]
          breath: ["{Winded|Out of breath} {just |}<crossing the room|getting dressed|brushing teeth>", "{Cannot|Unable to} get halfway to <landmark>"]
          source?: ["{Caught|Picked up} a cold {at|after} <a birthday party|church|a waiting room|a holiday dinner>"]
        exam: {lungs: ["{Diffuse|Widespread} wheeze and rhonchi, {no focal|without} crackles or dullness. {Wet|Loose} cough"]}
        assessment: {call: ["Exacerbation with {all three cardinal symptoms|purulent sputum}, {so antibiotics are warranted|antibiotic indicated}. {Mentating well|Alert}, {OK|suitable} for outpatient care"]}
        plan:
          watch: ["ED for {drowsiness|confusion}, breathlessness at rest or saturation {under|below} 88%"]
          expect?: ["{Expect|May take} <2..4> weeks to get all the way back"]
  - id: admission
    condition: copd_exacerbation
    who: {per_year: 0.22, when: poor}
    days: 12
    systems: [lungs, general]
    physiology: {pulse: [104, 118], respirations: [25, 30], oxygen_saturation: [84, 87], wbc: [10.5, 14]}
    details: {virus: [rhinovirus, parainfluenza, metapneumovirus]}
    contacts:
      - kind: emergency_note
        tests: [cbc, bmp]
        give: ["ipratropium_albuterol 3 mL INH once", "methylprednisolone 125 mg IV once"]
        reason: {why: ["{Respiratory distress|Cannot catch breath}"]}
        history:
          story: ["<age>-year-old <man> with COPD and <3..6> days of {worsening|mounting} cough and dyspnea, {now|today} {too winded|unable} to {reach|get to} the bathroom"]
          ems: ["{EMS|Medics} found <him> <on the edge of the bed|at the kitchen table|on the porch steps> and {gave a neb|started oxygen} en route"]
        exam:
          general: ["{Tripoding|Leaning on both arms}, {short phrases only|three-word sentences}, alert"]
          lungs: ["{Very little|Poor} air movement, {faint|tight} wheeze throughout, {accessory muscle use|retracting}"]
        course: {response: ["{Some|Partial} relief with nebs and steroid, but {still needs|remains on} <2..4> L by cannula and {desaturates|drops} on standing"]}
        assessment: {call: ["Severe exacerbation with {hypoxemia|a new oxygen requirement}. Not {tiring|somnolent}, so {holding off on|no need yet for} BiPAP"]}
        plan: {admit: ["Admit to {medicine|the hospitalist}, {continuous oximetry|monitored bed}"]}
      - kind: imaging_report
        procedure: chest_radiograph
        indication: {asks: [pneumonia, copd_exacerbation, pneumothorax, collapsed_lung, lung_infiltrate], signs: [dyspnea, cough_symptom], also: [pleural_effusion, acute_chest_disease, chest_pain, sputum, wheeze, crackles, hypoxia, tachypnea, tachycardia, fever, chills, leukocytosis, pulmonary_edema, pulmonary_embolism, heart_failure, acute_bronchitis, upper_respiratory_infection, copd, mass, lung_cancer]}
        reason: {why: ["{Hypoxia|Dyspnea}, COPD"]}
        findings:
          lungs: ["{Hyperexpanded|Hyperinflated} lungs with {flattened|low, flat} hemidiaphragms and upper zone {lucency|vascular attenuation}"]
          acute: ["No {consolidation|focal opacity}, {effusion|pleural fluid} or pneumothorax"]
        impression: {read: ["{Emphysematous change|Chronic obstructive changes} {without|with no} acute {process|airspace disease}"]}
      - kind: admission_note
        give: ["prednisone 40 mg PO daily for 3 days", ["azithromycin 500 mg PO daily for 3 days", "doxycycline 100 mg PO BID for 3 days"], "ipratropium_albuterol 3 mL INH q4h for 3 days"]
        history:
          story: ["{Began|Started} as a {head cold|runny nose}, then {thick|copious} <yellow|green> sputum. {Put off|Delayed} coming in, {hoping it would pass|thought it would clear}"]
          baseline: ["At baseline {walks|gets} to <landmark> and {uses no|is not on} home oxygen"]
        exam: {lungs: ["{Diffuse|Bilateral} wheeze with {long|markedly prolonged} expiration; now {speaking in|able to finish} short sentences"]}
        assessment: {call: ["Acute hypoxemic respiratory failure {from|due to} COPD exacerbation. {Viral panel|Swab} positive for <virus>; {film|chest film} without infiltrate"]}
        plan:
          oxygen: ["{Titrate|Wean} oxygen to 88-92%, {no higher|avoid overshooting}; blood gas if {drowsy|sleepy}"]
          rest: ["Scheduled nebs, {five-day|short} steroid course, droplet precautions"]
      - kind: ward_note
        after: 1
        course:
          night: ["{Slept|Dozed} <in the recliner|with the head of bed up> between treatments. On <1..3> L NC, {coughing up|expectorating} thick sputum"]
          event?: ["Found with cannula <on the forehead|off after a bathroom trip>, {replaced|reapplied} and {recovered quickly|sats came back}", "{Anxious|Frightened} around <0200|0330|0430>, {settled with|calmed by} coached breathing"]
        plan: {next: ["{Up to chair|Out of bed} for meals, call light {in reach|at hand}"]}
      - kind: progress_note
        after: 1
        tests: [bmp]
        history: {today: ["{Feels|Says <he> is} <half|two thirds> of the way back. {Shaky|Jittery} after nebs, {ate|finished} breakfast"]}
        exam: {lungs: ["{Moving more air|Better aeration}, wheeze now {end-expiratory|scattered}"]}
        assessment: {call: ["{Improving|Responding} {as expected|on current treatment}"]}
        plan: {wean: ["{Room air trial|Wean to room air}, {walking|ambulatory} oximetry {in the morning|before discharge}"]}
      - kind: discharge_summary
        after: 1
        prescribe: ["prednisone 40 mg PO daily for 2 days"]
        history: {why: ["{Presented|Admitted} with dyspnea, purulent sputum and {hypoxemia|low saturations} {after|following} a cold"]}
        course:
          stay: ["Treated with steroid, bronchodilators and an antibiotic for an exacerbation {triggered|set off} by <virus>. {Never needed|Did not require} ventilatory support"]
          oxygen: ["Off oxygen {by the last night|before discharge}; walked <150..300> feet on room air {without qualifying for|and does not need} home oxygen"]
        assessment: {state: ["{Improved|Stable}, {near|approaching} baseline"]}
        plan: {next: ["{Office|Clinic} visit within two weeks; {consider|please discuss} pulmonary rehab"]}
        instructions: {back: ["{Come back|Return} if you are short of breath {sitting still|at rest}, {unusually sleepy|hard to wake} or feverish"]}
      - kind: office_note
        by: owner
        after: [6, 12]
        reason: {why: ["{Hospital|Post-discharge} follow-up, COPD"]}
        history: {since: ["Sputum is <phlegm> again, but {stamina|strength} {lags|is slow to return}; {naps|lies down} after <chore>"]}
        exam: {lungs: ["{Distant|Quiet} breath sounds, {wheeze has cleared|no wheeze}"]}
        assessment: {call: ["{Recovering|Improving} after exacerbation. {Elevated|High} 30-day readmission risk"]}
        plan: {next: ["Short walks {daily|twice a day}; call on {day one|the first day} of any new chest cold"]}
