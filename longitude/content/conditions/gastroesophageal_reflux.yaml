condition: gastroesophageal_reflux
source: Model-written, after the ACG reflux guidelines; not checked against them
who: {age: [20, 76], weight: 7}
goes_with: [obesity, obstructive_sleep_apnea, asthma]
specialty: gastroenterology
referred: 0.15
visit_months: 9
details:
  food: [tomato sauce, fried food, raw onion, chocolate, hot sauce, orange juice, pepperoni pizza, chili, garlic, barbecue]
  drink: [coffee, cola, sparkling water, lemonade, iced tea, energy drinks]
  bed: [a foam wedge, risers under the head of the bed, an adjustable bed base, blocks under the bedposts]
  word: [burning, a hot feeling, an acid feeling, a raw burning, a burning ache]
steps:
  - start: ["omeprazole 20 > 40 mg PO daily", "pantoprazole 20 > 40 mg PO daily", "esomeprazole 20 > 40 mg PO daily", "lansoprazole 15 > 30 mg PO daily"]
  - start: "famotidine 20 > 40 mg PO QHS"
onset:
  story:
    - "{Burning|Heat} {rising|that climbs} behind the breastbone after meals, <3..6> days a week for <2..10> months"
    - "{Previously occasional|Formerly infrequent} heartburn now {almost daily|most days}, described as <word>"
    - "{Woke|Sat up} choking on sour fluid <twice|three times> {this month|recently} and {decided to come in|it scared <him>}"
  provoked:
    - "{Worst|Reliably worse} after <food> and {on lying down|when bending over}"
    - "{Eases|Lets up} with {sitting up|standing} and {a glass of milk|sips of water}, for {a while|half an hour or so}"
  not_cardiac:
    - "{Not brought on by|Unrelated to} {exertion|walking or stairs}, and does not {go|spread} to the arm or jaw"
history:
  heartburn:
    good:
      - "Heartburn {down to|no more than} <once|twice> a month, {food related|usually diet related}"
      - "{No|Hardly any} burning {to speak of|in weeks}"
      - "{Asymptomatic|No symptoms} unless <he> {overeats|has a large meal}"
    poor:
      - "{Burning|Heartburn} <3..6> days a week, {starting|coming on} <20|30|45|60> minutes after {eating|dinner}"
      - "{Feels|Describes} <word> {behind the sternum|in the chest} {most evenings|by late afternoon}"
      - "{Even|Lately even} <toast|oatmeal|a banana|plain water> {can set it off|brings it on}"
  regurgitation:
    good: ["{No|Denies} {regurgitation|sour taste} or water brash"]
    poor:
      - "{Sour|Bitter} fluid comes up when <he> {bends|leans over} to <tie shoes|load the dishwasher|pick something up>"
      - "{Wet|Acid} burps {after|following} {most|larger} meals"
  nights:
    good:
      - "{Nights are quiet|No night symptoms} {with|since getting} <bed>"
      - "{Sleeps|Sleeping} undisturbed {provided|as long as} dinner is {done|over} by <6:30|7|7:30>"
    poor:
      - "{Wakes|Up} with burning <2..3> nights a week and {finishes the night|ends up} {sitting up|in a chair}"
      - "{Has|Bought} <bed> but {slides down|ends up flat anyway} by morning"
  food:
    good:
      - "{Generally avoids|Mostly avoids} <food>"
      - "Can {get away with|tolerate} a little <food> {at lunch|early in the day}"
    poor:
      - "{Worse|Symptoms} after <food>, {still eating it|has not cut it out}"
      - "[months 11..1] Holiday {eating|food} {has not helped|made it worse}"
      - "Living on {drive-through|takeout} {lately|these past weeks}, {eaten fast|often in the car}"
  drink:
    good: ["{Cut|Has cut} back on <drink> and {noticed a difference|thinks it helped}"]
    poor: ["{Up to|Having} <3..5> servings of <drink> a day, {some|the first} on an empty stomach"]
  timing:
    good: ["{Stops eating|No food} {about|at least} three hours before bed"]
    poor:
      - "Dinner is {often|usually} at <8:30|9|9:30>, {then straight to|followed by} the couch"
      - "{Skips|Misses} lunch and {makes up for it|eats one huge meal} at night"
  swallowing:
    - "{No|Denies} {dysphagia|food sticking} or {odynophagia|pain with swallowing}"
    - "{Solids and liquids|Bread and meat} go down {without difficulty|normally}"
  alarm:
    - "{No|Denies} {hematemesis|vomiting of blood} or {coffee-ground emesis|forceful vomiting}"
  throat:
    good: ["Voice {clear|normal}, no {lump in the throat|globus}"]
    poor:
      - "{Hoarse|Gravelly} {until mid-morning|on waking}, with {a lot of|constant} throat clearing"
      - "{Sense of|Feels} a lump in the throat between meals that {goes away|disappears} while eating"
  dosing:
    good: ["[on proton_pump_inhibitor] {Takes|Remembers} the PPI {before food|ahead of eating}, and {can tell by evening|knows within a day} if <he> skips it"]
    poor:
      - "[on proton_pump_inhibitor] {Turns out|On questioning,} the PPI often goes down {with food or after it|only once the burning has started}"
      - "[on famotidine] Famotidine {seems less effective|not helping as much} lately"
  worry:
    - "[on proton_pump_inhibitor, years 2016..] {Read|Saw} {an article|something online} about long-term PPI risks and {has questions|is uneasy}"
    - "{Asks|Wonders} whether this is {for life|something <he> will always have}"
  belching:
    good: ["{Little|No troublesome} belching"]
    poor: ["{Belching|Burping} {enough to be embarrassing|a great deal}, with upper abdominal fullness after {dinner|big meals}"]
  stress:
    poor:
      - "{Worse|Flares} with stress, {more stress lately|has had a stressful month}"
      - "[age ..64] Meals are {rushed|irregular} on days <he> works as a(n) <job>"
  posture:
    - "{Tight waistbands|A snug belt} and <sit-ups|weeding|heavy lifting> after a meal {bring it on|make it worse}"
    - "{Does better|More comfortable} lying on the left side than the right"
  remedies:
    - "{Chews gum|Takes a short walk} after {dinner|meals}, which {seems to help|settles things}"
    - "{Asks about|Read about} <apple cider vinegar|ginger tea|alkaline water|aloe juice> for reflux, {has not tried it|not using it}"
  eating_out:
    good:
      - "{No symptoms|Did fine} {with|after} <a barbecue|a birthday dinner|a restaurant meal>, kept portions small"
      - "{Avoids|Skips} fried and greasy food when eating out, {does fine|no symptoms}"
    poor:
      - "{Avoiding|Cutting back on} dinners out {because of|due to} night symptoms"
      - "{Symptoms|Heartburn} for <2..3> days after {eating out|a restaurant meal}"
  exercise:
    good: ["Can {exercise|work out} without {acid coming up|burning} if <he> waits <60|90> minutes after eating"]
    poor: ["{Bending|Stooping} {for|during} chores {brings it on|brings acid up}", "{Floor exercise|Anything head-down} {sends|brings} acid to the throat"]
  cough:
    good: ["No {cough|coughing} after meals"]
    poor: ["{Dry|Tickly} cough for <5|10|15|20> minutes after {lying down|large meals}"]
  taste:
    good: ["No {bad|bitter} taste {on waking|in the morning}"]
    poor:
      - "{Wakes with|Gets up with} a {sour|bitter} taste, {little|poor} appetite for breakfast"
      - "Mouth {floods|fills} with {salty|thin} saliva just before the burn"
  severity:
    good: ["Rates it <1..2>/10 {at worst|on a bad day}"]
    poor: ["{Rates|Puts} the burn at <5..8>/10, lasting <30|45|60|90|120> minutes"]
  portions:
    - "{Eats fast|Tends to eat quickly}{| per patient}"
    - "{Large portions|Big meals} are a {bigger|worse} trigger than specific foods"
  mint:
    - "Had not {realized|known} that {mints|peppermint tea} could make it worse"
    - "<his> <spouse> {has adjusted|is adapting} some {recipes|family favorites} for <him>"
exam:
  epigastrium:
    good:
      - "{Epigastrium|Upper abdomen} {nontender|soft and nontender}"
      - "No {epigastric|subxiphoid} tenderness {to deep palpation|or fullness}"
    poor:
      - "{Slight|Minimal} {discomfort|burning} {reported |}on deep epigastric pressure, no guarding"
      - "Pressing {below the xiphoid|on the epigastrium} {brings up a belch|gives a sour taste} but no pain"
  teeth:
    - "No {enamel erosion|acid wear} on the {lingual|inner} surfaces of the teeth"
  voice:
    good: ["Voice {strong|of normal quality}"]
    poor: ["Clears throat {often|repeatedly} {during the visit|while talking}"]
  chest_wall:
    - "{Sternum|Chest wall} {nontender|not tender} to {pressure|palpation}"
assessment:
  control:
    good:
      - "{Controlled|Well controlled}, {no|without} alarm features"
      - "{Minimal|Rare} breakthrough, {all|and only} dietary"
      - "{Quiet|Asymptomatic or nearly so} {on treatment|with acid suppression and habits}"
    poor:
      - "{Frequent|Troublesome} typical symptoms, {no|without} alarm features"
      - "{Active|Uncontrolled}, {including|with} a {nocturnal|supine} component"
      - "{Symptomatic|Bothersome} {most|several} days of the week"
  cause:
    poor:
      - "{Late, large meals|Meal size and timing} {likely|probably} contributing"
      - "{Regurgitation component|Regurgitation} may not respond fully to acid suppression"
    good: ["{Improved|Better} with {diet|lifestyle} changes"]
  long_term:
    - "[on proton_pump_inhibitor] Benefit of the PPI {outweighs|exceeds} its {small|mostly observational} risks {for now|in this case}"
    - "{Chronic, relapsing|Chronic}; {goal is|aim for} lowest effective dose"
  differential:
    poor: ["{Postprandial and positional|Tied to meals and posture}, so {a cardiac source is unlikely|I doubt this is cardiac}"]
  weight:
    - "[has obesity] {Obesity|Weight} {contributing|likely a factor}"
  throat:
    poor: ["{Possible|Question of} {LPR|laryngopharyngeal} component"]
  sensitivity:
    good: ["{Occasional|Rare} diet-related breakthrough, {acceptable|expected}"]
    poor:
      - "{Some|An element of} esophageal hypersensitivity is possible, {as|since} symptoms {rise and fall with|follow} stress"
      - "Not {clearly|yet} refractory; {reinforce|optimize} medication timing and diet"
plan:
  meals:
    - "{Nothing to eat|No food} within <2|3> hours of {lying down|bed}"
    - "{Smaller|Lighter} dinners; {larger meal at lunch|eat more earlier in the day}"
  bed:
    good: ["{Keep using|Continue with} <bed>"]
    poor: ["{Raise|Elevate} head of bed 6 to 8 inches, {not just|rather than} extra pillows"]
  triggers:
    any: ["{Limit|Go easy on} <food>; no need to {ban|cut out} foods that do not bother <him>"]
    poor:
      - "{Two-week|Ten-day} trial without <drink>"
      - "{Keep|Jot down} a food and symptom {diary|log} for <2..3> weeks"
  dosing:
    - "[on proton_pump_inhibitor] PPI {works best|is most effective} 30 to 60 minutes before {food|eating}; {reviewed|explained} why"
  taper:
    good:
      - "[on proton_pump_inhibitor] {Could try|Offered} a slow PPI taper {in future|at some point}; {warned about|expect} <1 to 2|2> weeks of rebound"
      - "{Revisit|Reassess} the need for {treatment|acid suppression} {yearly|once a year}"
  analgesics:
    - "[off nsaid] {Prefer|Choose} acetaminophen {to|over} NSAIDs for {aches|minor pain}"
    - "{Swallow|Take} pills upright, with a full glass of water"
  weight:
    - "[has obesity] {Even|As little as} <10|15> lb off {often makes a difference|can cut symptoms}"
    - "{Loosen|Avoid} tight {belts|waistbands} and {wait an hour|hold off} before bending or lifting after meals"
  alarm:
    - "{Report|Call for} food sticking, black stool or {unplanned|unexplained} weight loss"
    - "{911|ED} for chest pain with exertion, {sweating|diaphoresis} or {SOB|shortness of breath}"
  escalate:
    poor: ["If no better after 8 weeks of {consistent|regular} treatment, {will discuss|consider} further {evaluation|testing}"]
  breathing:
    poor: ["{Taught|Showed} diaphragmatic breathing for {belching|after meals}, <5|10> minutes at a time"]
  side:
    - "{Sleep|Start the night} on the left side {if <he> can|when possible}"
    - "{Short|Easy} walk after {dinner|the evening meal} {before lying down|instead of lying down}"
  pace:
    - "{Slow down|Take twenty minutes} at meals, and stop {short of|before feeling} full"
    - "{Sip|Drink} between meals {more than|rather than} with them"
  occasions:
    good: ["{If having|When eating} trigger foods, {keep portions small|small amounts} and {at midday|early in the day}"]
  teeth:
    poor: ["After regurgitation, rinse with water and {wait|hold off} 30 minutes before brushing"]
episodes:
  - id: endoscopy
    who: {per_year: 0.25, when: poor, once: true}
    details: {line: "37..41", hernia: ["2", "3"]}
    contacts:
      - kind: procedure_note
        by: gastroenterology
        procedure: upper_endoscopy
        reason: {why: ["{Heartburn|Reflux symptoms} {despite|persisting on} acid suppression"]}
        technique:
          how: ["{After consent and time-out|Consent obtained}; monitored anesthesia care, left lateral position. The {gastroscope|scope} was {advanced|passed} under direct vision to the second part of the duodenum"]
          tolerated: ["{No immediate complications|Tolerated well}, {blood loss minimal|minimal blood loss}"]
        findings:
          esophagus: ["<Two|Three> {mucosal breaks|erosions} under 5 mm just above the Z-line at <line> cm. No {rings, furrows|furrows, exudate} or stricture; {mid and distal|two-level} biopsies taken"]
          hernia: ["{Sliding|A sliding} hiatal hernia of <hernia> cm, Hill grade <II|III> {on retroflexion|flap valve}"]
          stomach: ["{Patchy|Streaky} antral erythema, {biopsied|sampled with cold forceps}. No ulcer"]
          duodenum: ["{Duodenum|Examined duodenum} {unremarkable|normal in appearance}"]
        impression: {read: ["LA grade A esophagitis and {small|a small} hiatal hernia. No {salmon-colored mucosa|endoscopic Barrett's}"]}
        plan: {next: ["{Await|Follow up} pathology; {continue|stay on} acid suppression and antireflux measures"]}
        instructions: {home: ["{No driving|Do not drive} today. A {scratchy|sore} throat for a day is {normal|expected}"]}
      - kind: pathology_report
        after: [2, 5]
        reason: {why: ["Reflux; {rule out|evaluate for} eosinophilic esophagitis and H. pylori"]}
        technique: {gross: ["{Received in formalin|Two formalin jars}: A, antrum, <2..4> tan fragments; B, esophagus, <3..6> {gray-white|pale} fragments up to <0.2..0.4> cm. {Entirely|All} submitted"]}
        findings: {micro: ["Squamous mucosa {shows|with} basal cell hyperplasia and {elongated|lengthened} papillae, up to <2..6> eosinophils per high-power field"]}
        impression:
          stomach: ["A. Antral mucosa with {mild|minimal} reactive gastropathy; {negative for|no} Helicobacter"]
          esophagus: ["B. {Changes consistent with|Features of} reflux; {negative for|no} intestinal metaplasia or dysplasia"]
      - kind: result_letter
        by: gastroenterology
        after: [2, 7]
        reply:
          result: ["{The|Your} biopsies {show|found} irritation from acid and {nothing worrisome|nothing precancerous}. There was no stomach infection"]
          next: ["You do not need {routine repeat scopes|a scheduled repeat}. {Tell us|Please call} if food {ever sticks|starts to stick}"]
  - id: esophagram
    who: {per_year: 0.06, when: poor, once: true}
    contacts:
      - kind: imaging_report
        procedure: esophagram
        reason: {why: ["Regurgitation and {globus|throat fullness}"]}
        technique: {how: ["{Double-contrast|Biphasic} study, upright and prone. Fluoroscopy time <1.1..2.8> minutes"]}
        findings:
          swallow: ["No {aspiration|laryngeal penetration} or {diverticulum|pouch}. Primary peristalsis is {normal|preserved}"]
          lumen: ["No {stricture|narrowing} or mass; a 13 mm tablet {passed|entered the stomach} {promptly|without delay}"]
          reflux: ["Reflux to the <mid|upper|lower> esophagus {with|during} <water siphon|coughing|rolling supine>, above a small sliding hernia"]
        impression: {read: ["Small hiatal hernia with {demonstrated|elicited} reflux. {No obstruction|Otherwise normal}"]}
  - id: message
    who: {per_year: 0.4}
    contacts:
      - kind: portal_message
        reason: {subject: ["{Heartburn|Reflux}", "Question about <drug>"]}
        message:
          matter:
            good:
              - "{Somebody|A friend} {sent me|showed me} a scary article about <drug>. I feel fine on it. Should I be {worried|trying to get off}?"
              - "I {forgot to pack|went without} my <drug> for <2..4> days and {the heartburn came back|the burning came right back}. Does that mean I need it forever?"
            poor:
              - "Had <food> {last night|for dinner} and was up until <1|2|3> with <word> in my chest. That is <3..5> times this week"
              - "The acid is {back|bad again} and I keep getting a {nasty|sour} taste {when I lie down|in my mouth at night}. I can swallow {OK|fine}"
        reply:
          answer:
            good: ["For most people the risks are small, and {stopping suddenly|quitting all at once} {can cause|often brings} a rebound. {Stay on it for now|No change today} and we can talk about tapering {at your visit|in person}"]
            poor: ["For the next two weeks, {eat early and light|keep dinner small and early} and skip the <drink>. {If it comes with|With any} sweating or shortness of breath, {call 911|go to the ER}"]
  - id: coverage
    who: {per_year: 0.12, needs: [proton_pump_inhibitor]}
    contacts:
      - kind: office_memo
        reason: {why: ["{Quantity limit|Prior auth}, PPI"]}
        history: {notice: ["<insurer> {covers|allows} only <90|120|180> days a year without {review|authorization}; claim {rejected|denied} at <pharmacy>"]}
        plan: {done: ["Form {sent|submitted} {citing|documenting} relapse off therapy. {Approved|Authorized} <the same day|by phone|on resubmission>", "{Told|Advised} patient that a discount card {brings it to|makes it} $<8..19>; {will pay cash|prefers that}"]}
  - id: dietitian
    who: {per_year: 0.12, when: poor}
    contacts:
      - kind: nutrition_note
        reason: {why: ["Reflux, {diet|meal pattern} review"]}
        history:
          recall: ["{24-hour recall|Typical day}: <drink> {for|in place of} breakfast, <a sandwich|leftovers|a vending machine snack> at midday, large dinner, then <ice cream|chips|cereal|cookies> {in front of the TV|near bedtime}"]
          speed?: ["{Finishes|Clears} a plate in <5|10> minutes"]
        course: {taught: ["{Worked out|Planned} swaps for <food> and {a smaller|an earlier} evening meal, {using food models|from foods already in the house}"]}
        assessment: {call: ["{About|Roughly} <50..70>% of calories come after 6 PM. {Ready|Willing} to change {timing|portions} first"]}
        plan: {goals: ["Goals: breakfast <4..6> days a week, eat slowly, <10|15|20>-minute walk after dinner"]}
  - id: flare
    who: {per_year: 0.25, when: poor}
    days: 10
    contacts:
      - kind: [office_note, urgent_care_note]
        procedure: electrocardiogram
        reason: {why: ["{Burning in chest|Chest burning} x <2..5> days"]}
        history:
          story: ["{Severe|Bad} retrosternal burning since <a cookout|a buffet|a weekend of road food|a late birthday dinner>, with {acid in the throat|sour regurgitation} lying down"]
          negatives: ["{Walking|Activity} {does not worsen it|makes no difference}. No {diaphoresis|sweats} or radiation"]
        exam:
          epigastrium: ["{Mild|Slight} epigastric tenderness, no {rebound|guarding}"]
          tracing: ["ECG {here|in the office} {without|shows no} {ischemic|acute ST} change"]
        assessment: {call: ["Reflux flare {after|from} dietary {indiscretion|excess}; {low suspicion for|history not suggestive of} a cardiac cause"]}
        plan: {care: ["{Bland|Low-fat}, small meals for {a week|several days}, sleep {propped up|on an incline}. ED if the pain {changes character|turns to pressure}"]}
