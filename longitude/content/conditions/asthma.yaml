condition: asthma
source: Model-written, after the NAEPP and GINA step care guidance; not checked against it
who: {age: [18, 62], weight: 6, not_with: [copd]}
goes_with: [allergic_rhinitis, atopic_dermatitis, obesity, gastroesophageal_reflux]
specialty: pulmonology
referred: 0.25
visit_months: 6
systems: [lungs]
details:
  trigger: [cold air, cats, wood smoke, strong perfume, bleach fumes, dusty rooms, damp basements, mowed grass, diesel exhaust, scented candles]
  exertion: [climbing stairs, jogging, carrying laundry upstairs, walking uphill, hurrying across a parking lot, riding a bike]
  kept: [a coat pocket, the glove box, a backpack, the nightstand, a gym bag, a kitchen drawer]
  feels: [a belt around the chest, breathing through a straw, an itch deep in the chest, someone sitting on the breastbone, a tight band]
monitoring: {cbc: 36}
first_steps: 2
steps:
  - start: "albuterol 2 puffs INH q4h PRN"
  - start: "fluticasone_inhaler 110 > 220 mcg INH BID"
  - {start: ["budesonide_formoterol 2 puffs INH BID", "fluticasone_salmeterol 1 puff INH BID"], replaces: true}
  - start: "montelukast 10 mg PO QHS"
  - start: "tiotropium 2.5 mcg INH daily"
onset:
  story:
    - "{Reports|Describes} <3..9> months of {on-and-off|intermittent} wheeze and chest tightness, {set off|brought on} by <trigger>"
    - "Every cold {goes to|settles in} <his> chest, and the cough {hangs on|lingers} for <3..6> weeks afterward"
    - "Has been {getting winded|whistling} when <exertion> and {assumed|figured} <he> was just out of shape"
  quality:
    - "{Says|States} it {feels like|is like} <feels>, {lasting|for} <10|15|20|30> minutes at a stretch"
    - "Getting air out is {harder|more work} than getting it in, and {between spells|in between} <he> feels {normal|fine}"
  timing:
    - "{Worst|Most noticeable} <before dawn|on first lying down|in the early morning>, {with|along with} a dry cough"
    - "Comes and goes, {about|roughly} <3..5> days in a {typical|usual} week"
  tried:
    - "Tried <a friend's|a neighbor's> inhaler {once|one night} and {opened up|could breathe} within minutes"
    - "{Cough drops and steam|Lozenges and hot showers} have {done nothing|not helped}"
history:
  days:
    good:
      - "{Daytime symptoms|Wheeze or tightness} {no more than|at most} <once a week|twice a month|once a month>"
      - "{Breathing|Chest} has been {fine|good}; goes <2..6> weeks at a time without {wheeze|symptoms}"
      - "{Does not|Cannot} recall the last time <he> {wheezed|felt tight}"
    poor:
      - "{Tight and wheezy|Symptomatic} <3..6> days a week, {like|which <he> likens to} <feels>"
      - "Chest has {felt|been} tight for {about|the past} <2..6> weeks"
      - "Can hear <himself> {whistling|wheezing} <on the phone|in a quiet room|when lying down>"
  nights:
    good:
      - "{Sleeps|Sleeping} through without {cough|chest symptoms|reaching for the inhaler}"
      - "{No|Denies} {nocturnal|nighttime} {awakenings from wheeze|cough or tightness} {this past month|lately}"
    poor:
      - "{Wakes|Up} coughing <2..4> nights a week, {usually|typically} around <2|3|4> AM"
      - "Cough has been {keeping|waking} <his> <spouse> up, {who pushed for this visit|too}"
      - "[months 11..2] Nights {have been worse|have been rough} since the heat came on"
  rescue:
    good:
      - "[on albuterol] {Needs|Reaches for} albuterol <2..3> times a month, {mostly|usually} around <trigger>"
      - "[on albuterol] Albuterol {kept|stays} in <kept>, {rarely needed|seldom used}; counter {reads|shows} <120..185>"
    poor:
      - "[on albuterol] Albuterol {use is up to|needed} <4..12> times a week, {with relief for|good for} <2..4> hours"
      - "[on albuterol] {Went through|Emptied} a canister of albuterol in <5..9> weeks"
      - "[on albuterol] {Will not|Afraid to} leave the house without {checking for|packing} the albuterol"
  activity:
    good:
      - "{No trouble|No wheeze} <exertion>"
      - "Breathing {does not limit|is not interfering with} <hobby>"
    poor:
      - "Has to {stop and cough|pause for breath} {after|when} <exertion>"
      - "Has {skipped|backed off} <hobby> {lately|for now} because of {the chest|<his> breathing}"
      - "{Laughing hard|A good laugh} {sets off|brings on} a coughing fit"
  triggers:
    good:
      - "{Knows to steer clear of|Does well as long as <he> avoids} <trigger>"
      - "Was around <trigger> <last weekend|recently|on a trip> and {got by with only a brief cough|barely noticed}"
    poor:
      - "{Has not been able to|Cannot} get away from <trigger> {lately|this month}"
      - "{Blames|Traces it to} <a head cold|drywall dust from a remodel|a run of bad air days|a musty motel room|a neighbor burning brush>"
      - "[months 3..5] {More wheeze|Chest tighter} {with the spring pollen|since pollen counts went up}"
  act_score:
    good: ["{ACT|Asthma Control Test} {score |}<21..25> {today|on the rooming form}"]
    poor: ["{ACT|Asthma Control Test} {is down to|only|scored at} <12..18>"]
  peak_flow:
    good:
      - "Peak flows {at home|on <his> own meter} {stay|run} at <86..98>% of personal best"
      - "{Owns|Has} a peak flow meter, {only uses it when sick|does not check when well}"
    poor:
      - "{Morning|AM} peak flows {have slipped to|are around} <62..78>% of best, {better|recovering} by afternoon"
  controller:
    good:
      - "Keeps the {controller|maintenance inhaler} {next to|by} <the toothbrush|the coffee maker|the phone charger> and {seldom|rarely} forgets it"
      - "Misses {maybe|perhaps} <2..3> inhaler doses a month, {generally|usually} <when traveling|on weekends>"
    poor:
      - "{Admits|Says} <he> uses the inhalers only {on bad days|when symptomatic}"
      - "Inhaler {copay|cost} is $<55..140> {under|with} <insurer>, {so <he> is tempted to stretch it|which is a strain}"
  spacer:
    - "{Has|Owns} a spacer, {though|but} it is {usually|generally} <at home in a drawer|in the dish rack|in the other bag>"
    - "{Finds|Says} the spacer {is too bulky to carry|will not fit in a pocket}, {uses it at home|so it stays home}"
  throat:
    - "{No|Denies} hoarseness or {sore mouth|white patches in the mouth}"
    - "Voice gets {a little husky|raspy} if <he> {forgets to|does not} rinse after {inhalers|puffs}"
  cough:
    good: ["{Little or no|Minimal} cough, {nothing coming up|no phlegm}"]
    poor:
      - "Cough is {mostly|largely} dry, {now and then|occasionally} {bringing up|with} a {plug|bead} of <clear|white> mucus"
      - "Coughs in {fits|jags} until <his> <ribs ache|eyes water|stomach muscles hurt>"
  home:
    - "{Changed|Replaced} the furnace filter and {washes|is washing} bedding in hot water <weekly|every other week>"
    - "<pet_name> the <pet> is {supposed to stay|meant to be kept} out of the bedroom, with {mixed|limited} success"
    - "{Runs|Uses} a HEPA {unit|purifier} in the <bedroom|living room>, {unsure whether it helps|thinks it helps some}"
  work:
    good: ["[age ..64] Has not {missed|lost} any time as a(n) <job> {over|because of} breathing"]
    poor: ["[age ..64] {Left early|Went home} <once|twice> from <his> job as a(n) <job> {because of|with} the cough"]
  nose:
    - "[has allergic_rhinitis] Chest {tends to follow|tracks with} the nose, {by a few days|in both directions}"
    - "[has gastroesophageal_reflux] {Notices|Finds} that a late meal {can bring on|is apt to cause} a cough"
  colds:
    good: ["Had a {cold|URI}, {no chest symptoms with it|no wheeze with it}"]
    poor: ["{No|Denies} fever, {discolored sputum|purulent sputum} or {pleuritic pain|pain with breathing} {with this|alongside the wheeze}"]
  weather:
    - "[months 12..2] {Wraps|Wears} a scarf over <his> mouth {outdoors|on cold mornings}"
    - "[months 6..8] {Muggy|Humid} days feel heavy, so <he> {does errands|gets outside} {early|before noon}"
    - "[years 2020..2021, months 5..12] {Finds masks stuffy|Finds a mask stifling} but {can tolerate one|manages}"
  confidence:
    good:
      - "{Recognizes|Aware of} early symptoms ({cough|dry cough}, tightness) and {rests|slows down} when they start"
      - "Tolerated <a hike|a long walk|several flights of stairs|a workout> {without rescue inhaler|with no wheeze}"
    poor:
      - "{Often feels|Feels at times} <he> cannot get a {full|deep} breath"
      - "{Daily cough|Coughing most days}, {had not thought it was the asthma|did not connect it with asthma}"
  jitters:
    - "[on albuterol] {Shaky|Jittery} for <10|15|20> minutes after albuterol, {tolerable|resolves on its own}"
    - "[on montelukast] No {vivid dreams|nightmares} or mood change {on|with} montelukast"
exam:
  lungs:
    good:
      - "{Clear|CTA} {bilaterally|throughout}, no wheeze {even on|with} forced {expiration|exhalation}"
      - "Good air {movement|entry} to the bases, {normal|unprolonged} expiratory phase"
      - "{Unlabored|Easy} respirations, {vesicular|normal} breath sounds, {no adventitious sounds|no wheezes or rhonchi}"
    poor:
      - "{Scattered|Faint} end-expiratory wheezes, {best heard|loudest} <at the bases|in the upper fields|posteriorly>"
      - "{Mildly|Slightly} prolonged expiration with {polyphonic|musical} wheeze {on forced exhalation|bilaterally}, no crackles"
      - "Deep {breaths provoke|inspiration triggers} cough; {fair|adequate} air movement with {a few|occasional} wheezes"
  effort:
    - "{Speaks|Talking} in full sentences, no accessory muscle use{| or stridor}"
  technique:
    good: ["Inhaler technique {observed|checked}: {slow|steady} breath in, <8..10> second hold"]
    poor: ["On {demonstration|teach-back} <he> <inhales too fast|fires the inhaler before breathing in|skips the breath hold|does not exhale first>"]
  palate:
    - "No {plaques|white coating} on the {palate|soft palate} or buccal mucosa"
assessment:
  control:
    good:
      - "{Persistent, well controlled|Well controlled} {by symptoms|on both day and night criteria}"
      - "{Quiet|Stable}, with {little|minimal} impairment"
      - "{Doing well|Good control} {this season|at present}"
    poor:
      - "{Not well controlled|Uncontrolled} {by symptom frequency|by history}"
      - "{Persistent|Ongoing} symptoms {well above|beyond} the twice-a-week {threshold|mark}"
      - "{Symptomatic|Active}, though {not in distress|not an acute attack} today"
  driver:
    good: ["{Doing better|Fewer symptoms} {avoiding|staying away from} <trigger>"]
    poor:
      - "{Suspect|Likely} trigger exposure and {inhaler technique|poor technique}, {doubt|less likely} refractory disease"
      - "{Likely|Probably} {triggered|aggravated} by <trigger>"
  risk:
    good: ["{Low|Currently low} {exacerbation risk|risk of exacerbation}"]
    poor:
      - "{Elevated|Increased} exacerbation risk, {esp.|especially} with URIs"
      - "{Tends to underreport|Likely underperceives} symptoms"
  alternatives:
    poor:
      - "{Doubt|Low suspicion for} {vocal cord dysfunction|VCD}, no stridor"
      - "{No sign of|Doubt} bacterial infection"
  step:
    good:
      - "{Consider|Can consider} step-down {in future|later on} if control holds"
      - "{Pt|Patient} {satisfied|comfortable} with current control"
  goal:
    - "{Goal|Treatment goal}: no symptoms <exertion>, no {night waking|nocturnal symptoms}"
plan:
  action_plan:
    - "{Action plan|Written action plan} {updated|reviewed}, copy <printed|sent to the portal|photographed on the phone>"
    - "{Went over|Walked through} green, yellow and red zones {with teach-back|and what to do in each}"
  technique:
    any: ["{Use a spacer|Spacer} with any metered-dose inhaler, {one puff at a time|a single puff per breath}"]
    poor: ["{Coached|Practiced} with a {placebo|demo} device until <he> had it {right|down}"]
  rinse:
    - "{Rinse|Gargle} and spit after {controller doses|the steroid inhaler}"
  avoid:
    - "{Limit|Minimize} time around <trigger> {where possible|as far as is practical}"
    - "{Check|Look at} the air quality index before {long stretches outdoors|outdoor exercise}, and move {indoors|inside} over <100|150>"
  exercise:
    - "[on albuterol] {May pretreat|OK to premedicate} with albuterol <10|15|20> minutes before {exercise|hard exertion}"
    - "{Encouraged|Keep up} exercise, {starting with|after} a <10..15> minute warm-up"
  diary:
    poor:
      - "{Log|Record} peak flow {morning and evening|twice a day} for <2..4> weeks and {send it in|bring the sheet}"
      - "{Track|Log} rescue inhaler use on <a calendar|a phone note|paper> and bring to next visit"
  adherence:
    good: ["{Reminded|Advised} not to stop the controller when {feeling well|asymptomatic}"]
    poor: ["{Reviewed|Explained} controller vs rescue inhaler and {need for regular controller use|importance of adherence}"]
  supply:
    - "Check the {dose counter|counter and expiration date} on the inhaler kept in <kept>"
    - "Ask <pharmacy> {to flag|to alert us to} any formulary change before <he> runs out"
  prevention:
    - "[months 9..12] {Stressed|Discussed} yearly flu vaccination {given the airway disease|and hand washing through the winter}"
    - "{Call|Get in touch} {early in|at the start of} any chest cold {instead of|rather than} waiting it out"
  emergency:
    poor:
      - "{ED|911} for trouble {speaking|finishing a sentence}, blue lips, or relief lasting under <2|3> hours"
      - "{Same-day visit|Be seen that day} if peak flow {falls|drops} {below|under} 60% of best"
episodes:
  - id: spirometry
    who: {every_months: 26}
    contacts:
      - kind: study_report
        by: pulmonology
        procedure: spirometry
        reason:
          why: ["Asthma, {periodic assessment|assess control}", "{Known|Established} asthma, {evaluate|measure} airflow"]
        technique:
          quality:
            - "{Good|Maximal} effort on <3..6> {maneuvers|trials}; ATS criteria for acceptability and repeatability {were met|met}"
            - "Cough {spoiled|interrupted} the first <2..3> blows, {after which|but then} three {repeatable|acceptable} efforts were {obtained|recorded}"
          post: ["Repeated <12..20> minutes after {inhaled bronchodilator|four puffs of bronchodilator by spacer}"]
        findings:
          flows:
            good: ["FVC <94..102>% predicted, FEV1 <89..97>% predicted, {ratio|FEV1/FVC} <0.76..0.80>"]
            poor: ["FVC <88..94>% predicted, FEV1 <68..75>% predicted, {ratio|FEV1/FVC} <0.61..0.66>"]
          response:
            good: ["{Post-bronchodilator|After bronchodilator,} FEV1 {rose|increased} <2..7>%"]
            poor: ["FEV1 {improved|increased} <14..22>% (<340..520> mL) {after|following} bronchodilator"]
          loop:
            good: ["Flow-volume loop {has a normal contour|is unremarkable}"]
            poor: ["{Scooped|Concave} expiratory limb; inspiratory limb {is preserved|is not flattened}"]
        impression:
          read:
            good: ["{Normal spirometry|No airflow obstruction}, which {does not exclude|is compatible with} treated asthma"]
            poor: ["{Airflow obstruction|Obstructive defect} with {significant|marked} reversibility, {consistent with|in keeping with} active asthma"]
  - id: inhaler_message
    who: {per_year: 0.5}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Inhaler|Asthma} question", "{Breathing|Wheezing} update", "{Quick question|Question} about my inhaler"]
        message:
          news:
            good:
              - "I am {going away|traveling} for <5..14> days and will be <up in the mountains|staying in an old cabin|on a cruise ship>. Anything I should do {differently|ahead of time} for my asthma?"
              - "My inhaler {got left|sat} in a <hot|freezing> car {all weekend|for a couple of days}. Is it {still good|ruined}?"
              - "Breathing has been {great|really good}. Do I {really|still} need the daily one when I feel {fine|this well}?"
            poor:
              - "I was around <trigger> on <Saturday|Sunday|Friday> and have been {wheezy|tight} ever since. Not an emergency, {just not bouncing back|but it is hanging on}"
              - "The night cough is back, <3..5> nights {running|in a row}. It feels like <feels>"
          more?: ["{Also|By the way,} the new one {tastes|sprays} different, {is that normal|should it}?", "I use <pharmacy> if you need to send {anything|something}"]
        reply:
          advice:
            good: ["{Please stay|Keep going} on your usual routine, and {carry|have} an in-date rescue inhaler {with you|on you} at room temperature. When in doubt about a canister, {replace it|swap it out}"]
            poor: ["{Follow|Use} the yellow zone of your plan {starting now|today}. If you are no better in <2|3> days, or have trouble talking, {we need to see you|be seen} right away"]
  - id: formulary
    who: {per_year: 0.25, needs: [budesonide_formoterol, fluticasone_salmeterol]}
    contacts:
      - kind: office_memo
        reason: {why: ["{Prior authorization|PA request}, {maintenance|combination} inhaler"]}
        history:
          notice: ["{Fax|Rejection} from <pharmacy>: <insurer> {moved the inhaler to a nonpreferred tier|now requires step therapy}", "Patient was {quoted|charged} $<210..420> at the counter and {left without it|walked away}"]
          supply?: ["Has {about|roughly} <5..16> days {left|on the counter}"]
        plan: {sent: ["{Submitted|Sent} continuity-of-care request with {office notes|chart notes}, {case|ref} <410000..989999>"]}
      - kind: phone_note
        after: [2, 7]
        history: {answer: ["Inhaler {approved|authorized} for 12 months, copay $<25..70>. {Patient|Pt} {notified|aware} and will pick up <today|tomorrow|this weekend>"]}
  - id: teaching
    who: {per_year: 0.3, when: poor}
    contacts:
      - kind: nursing_note
        reason: {why: ["{Inhaler|Asthma} {teaching|education}"]}
        history:
          brought: ["Brought {inhalers|all devices} in <a sandwich bag|a shoebox|a makeup pouch>; one was <empty|expired|missing its cap>"]
          belief: ["{Was unsure|Had mixed up} which {one|color} is for {rescue|quick relief}", "Thought {a taste|feeling the spray} in the mouth meant it was {working|going in right}"]
        course:
          taught: ["{Demonstrated|Reviewed} priming, full exhalation, {slow|unhurried} inhalation and breath hold. Return demo correct on the <second|third> try"]
          meter?: ["{Showed|Taught} peak flow, standing, best of three; {got|blew} <300..430> L/min"]
        assessment: {learned: ["{Receptive|Engaged}, {technique much improved|able to teach back} by the end of the visit"]}
        plan: {next: ["{Labeled|Marked} the inhalers with colored tape. Wash spacer <weekly|every other week> and {air dry|let it drip dry}"]}
  - id: flare
    condition: asthma_exacerbation
    who: {per_year: 0.6, when: poor}
    days: 10
    systems: [lungs]
    physiology: {pulse: [92, 108], respirations: [18, 22], oxygen_saturation: [94, 96]}
    contacts:
      - kind: [office_note, urgent_care_note]
        give: ["ipratropium_albuterol 3 mL INH once"]
        prescribe: [["prednisone 40 mg PO daily for 5 days", "prednisone 50 mg PO daily for 5 days"]]
        reason: {why: ["{Wheezing|Chest tightness} x <2..5> days", "Asthma {acting up|flare}"]}
        history:
          start: ["Began with <a scratchy throat|sniffles|a head cold> that {moved into|dropped to} the chest", "{Tight|Wheezing} since {heavy|prolonged} exposure to <trigger>"]
          rescue: ["Rescue inhaler every <3|4> hours {with about an hour of relief|with only brief relief}; slept <in a recliner|propped on three pillows|very little>"]
          negatives?: ["{No|Denies} fever, {rigors|shaking chills} or {bloody sputum|hemoptysis}"]
        exam:
          lungs: ["{Diffuse|Bilateral} expiratory wheeze, {much looser|with better air movement} after a {neb|nebulizer treatment}"]
          flow: ["Peak flow <55..68>% of {best|predicted} before treatment, <76..88>% after"]
        assessment: {call: ["{Moderate|Mild to moderate} exacerbation, {responding|good response} to bronchodilator. {Safe for|Appropriate for} home treatment"]}
        plan:
          steroid: ["Take the burst {with breakfast|in the morning}; {warned of|may cause} poor sleep and {appetite|irritability}"]
          back: ["{Recheck|Return} if not {improving|clearly better} in <48|72> hours, ED if worse"]
      - kind: phone_note
        after: [2, 4]
        chance: 0.6
        history: {check: ["{Called to check on|Follow-up call about} breathing: {about|says} <60|70|80>% better, {slept lying flat|slept through} last night", "{Left voicemail|No answer}; called back <at lunch|late in the day> to say the wheeze is {nearly gone|breaking up}"]}
        plan: {finish: ["{Finish|Complete} the course and {call|let us know} if it {rebounds|comes back}"]}
  - id: attack
    condition: asthma_exacerbation
    who: {per_year: 0.12, when: poor}
    days: 12
    systems: [lungs, general]
    physiology: {pulse: [108, 124], respirations: [24, 30], oxygen_saturation: [91, 93]}
    contacts:
      - kind: emergency_note
        tests: [bmp, cbc]
        give: ["ipratropium_albuterol 3 mL INH once", "methylprednisolone 125 mg IV once"]
        prescribe: ["prednisone 40 mg PO daily for 5 days"]
        reason: {why: ["{Shortness of breath|Difficulty breathing}, {asthma|wheezing}"]}
        history:
          story: ["<age>-year-old <man> with asthma, {worsening|increasing} wheeze for <2..4> days, {now|today} {acutely short of breath|with acute dyspnea} after exposure to <trigger>"]
          home: ["Took <8..16> rescue puffs {at home|before coming in} {without|with little} relief. <Driven in by a neighbor|Came by ambulance|Came by taxi>"]
        exam:
          general: ["{Sitting forward|Upright on the stretcher}, speaking in {phrases|four- or five-word bursts}"]
          lungs: ["Inspiratory and expiratory wheeze {in all fields|throughout}, {tight|diminished} at the bases, {some|mild} neck muscle use"]
        course:
          treated: ["{Nebs|Nebulized bronchodilator} and IV steroid {on arrival|started at triage}. Peak flow {went|climbed} from <38..48>% to <72..84>% of predicted over <3..5> hours"]
          walk: ["{Walked the department|Ambulated} on room air without {desaturating|distress}"]
        assessment: {call: ["{Severe|Moderate to severe} exacerbation with {sustained|good} response. {Admission considered, but not needed|Does not need admission}"]}
        plan: {home: ["{Discharge|Home} with spacer; see <pcp> {within the week|in the next week}", "{Discharged|Released} with {strict|clear} return precautions and {office follow-up|a clinic recheck} in a week"]}
      - kind: imaging_report
        procedure: chest_radiograph
        indication: {asks: [pneumonia, pneumothorax, asthma_exacerbation, collapsed_lung, lung_infiltrate], signs: [dyspnea, wheeze], also: [pleural_effusion, acute_chest_disease, cough_symptom, chest_pain, sputum, crackles, hypoxia, tachypnea, tachycardia, fever, chills, leukocytosis, pulmonary_edema, pulmonary_embolism, heart_failure, acute_bronchitis, upper_respiratory_infection, asthma]}
        reason: {why: ["{Dyspnea|Shortness of breath} and wheezing"]}
        technique: {views: ["<PA and lateral views|Portable upright AP view> of the chest"]}
        findings:
          lungs: ["Lungs are {mildly|slightly} hyperinflated with {central|perihilar} peribronchial {cuffing|thickening}. No {consolidation|focal airspace opacity}"]
          pleura: ["No {pneumothorax|pleural air} or pneumomediastinum"]
        impression: {read: ["{Findings of|Changes compatible with} airways disease, {without|no} focal infiltrate"]}
      - kind: office_note
        by: owner
        after: [4, 8]
        reason: {why: ["{ED|Emergency room} follow-up, asthma"]}
        history:
          since: ["{Much|Far} better, though <his> {ribs are still sore|chest wall still aches} from coughing", "Wheeze {cleared|resolved} by day <2..4>; had <insomnia|increased appetite|irritability> on the steroid"]
          lesson: ["{In hindsight|Looking back}, {ignored|pushed through} several bad nights {beforehand|first}", "The episode {frightened|shook} <him>"]
        exam: {lungs: ["{Rare|Faint} end-expiratory wheeze, {otherwise clear|good air movement}"]}
        assessment: {call: ["Exacerbation {resolving|improving}. {Increased|Higher} risk of recurrence"]}
        plan: {early: ["{Reviewed|Went over} early warning signs; call {at first night symptoms|early} next time"]}
