id: common_cold
source: Model-written, after the 2016 ACP/CDC advice on respiratory infections; not checked against it
condition: upper_respiratory_infection
who: {weight: 10, months: [9, 10, 11, 12, 1, 2, 3, 4, 5]}
days: 12
systems: [heent, neck, lungs]
details:
  comfort: [hot tea with honey, chicken broth, long steamy showers, saltwater gargles, saline spray, a bedside humidifier, ginger and lemon in hot water, popsicles, an extra pillow]
physiology: {temperature: [36.8, 37.7]}
contacts:
  - kind: phone_note
    chance: 0.4
    reason:
      why: ["{Cold symptoms|Congestion and cough}", "{Sick call|Same-day request}", "Sore throat, {runny nose|stuffy}"]
    history:
      call:
        - "{Calling with|Reports} a {stuffy|plugged} nose and {scratchy|raw} throat, {asks whether|wants to know if} something can be called in"
        - "Left {a voicemail|a message on the nurse line} about a cough; reached on the <first|second|third> try. {Sounds|Audibly} congested"
        - "Has <a wedding|a flight|houseguests|a reunion|a long drive> coming up and {wants to get ahead of|is hoping to shake} a cold"
        - "{Pt|Caller} states <his> head feels <stuffed up|heavy|congested> and <he> {cannot stop sneezing|keeps sneezing}"
      screen:
        - "{Speaking in|Talks in} full sentences, {drinking fluids|keeping liquids down}, {no|denies} trouble breathing"
        - "{Neg|Negative} for {stiff neck|neck stiffness}, drooling {or|and} confusion {per triage protocol|on screening}"
    plan:
      slot:
        - "{Home care reviewed|Went over home measures}. Still {prefers|would like} to be seen, {so booked|scheduled} in {a sick slot|an acute slot}"
        - "{Explained|Advised} that we {do not|cannot} prescribe for this {by phone|without a visit}; {appt|appointment} {made|given}"
  - kind: [office_note, urgent_care_note]
    after: [0, 1]
    host: true
    reason:
      why:
        - "{Cough and congestion|Congestion, cough}"
        - "{Cold|URI} {symptoms|sx}"
        - "Sore throat {and|with} {runny nose|drainage}"
        - "{Head cold|Stuffed up}, not {sleeping|resting}"
    history:
      onset:
        - "<3..6> days of {runny nose|rhinorrhea}, sneezing and a {scratchy|raw} throat. The cough {came last|showed up later} and is {what bothers <him> most|the main complaint}"
        - "{Started|Began} <3..6> days ago with a {scratchy|sore} throat, {nasal congestion|stuffy nose} by the next <morning|afternoon|night>"
        - "Day <3..7> of a cold. Sore throat first, then {congestion|runny nose}, now {hoarse|with hoarseness}"
        - "Woke <3..5> days ago {feeling run down|achy and tired}, {then developed|followed by} {congestion|stuffiness}, watery eyes and {postnasal drip|drainage down the throat}"
        - "{Congested|Stuffy} x <4..7> days. Blowing <his> nose <all day|constantly|mostly in the morning>, {taste is decreased|cannot taste much}"
      contact:
        - "{Thinks <he> caught it|Probably picked it up} <on a plane|at a birthday party|at a potluck|on the bus|in a waiting room|at a basketball game|at a concert>"
        - "<spouse_name>, <his> <spouse>, {had the same thing|was sick with this} <last week|a few days earlier> and {is on the mend|has already bounced back}"
        - "Works as a(n) <job> and {says|reports} <several people|two coworkers|half the staff> {are coughing|have been out sick}"
        - "{Babysat|Looked after} <a neighbor's|a friend's|a cousin's> <toddler|preschooler|twins> who had {a cold|URI symptoms}"
        - "No {sick contacts|ill contacts} that <he> {knows of|can name}"
      mucus?:
        - "{Drainage|Mucus} is <clear|white|yellow first thing and clear by noon>, {without|no} tooth or one-sided face pain"
        - "Ears {pop|crackle} when <he> <swallows|yawns|blows hard> but {do not hurt|are not painful}"
        - "{Worried|Concerned} because the {mucus|discharge} turned <green|yellow> <yesterday|this morning>"
      sleep?:
        - "{Coughs|Cough picks up} as soon as <he> lies flat, so has been sleeping <in the recliner|on the couch|propped on pillows>"
        - "{Mouth breathing|Breathes through the mouth} all night and wakes {parched|with a dry throat}"
        - "{Still keeping|Has kept} up with <errands|chores|cooking>, {just slower|though dragging by afternoon}"
      tried:
        - "{Getting by on|Has been relying on} <comfort>, {which helps|with relief} for <an hour or so|a little while|part of the night>"
        - "{Tried|Using} <comfort> for <2..3> days, {not much change|little benefit}"
        - "Has not {tried|taken} any OTC cold medicine, {unsure|not sure} what is safe"
      voice?:
        - "Voice {gives out|fades} by <noon|midafternoon|evening>"
        - "Eyes {water|run} and <he> is sneezing {a lot|frequently}"
        - "{Dull|Mild} forehead {heaviness|pressure}, worse <in the morning|lying down>"
        - "Has {skipped|not felt up to} <hobby> this week"
      why?:
        - "{Mainly|Mostly} wants to be sure it {has not gone|is not going} to <his> chest"
        - "Came in because <a friend|a neighbor> {told <him> to get checked|urged <him> to}"
        - "{Wants to know|Asks} whether <he> is {still contagious|safe to be around}"
      negatives:
        - "{No|Denies} {rigors|shaking chills}, pleuritic pain or {trouble|difficulty} swallowing"
        - "{Felt|Was} a little {warm|chilled} the first <night|day|evening>, {not since|none since}. {Eating and drinking|Taking fluids} {fine|well}"
        - "{No|Denies} {significant|severe} body aches, {and no|no} {rash|stiff neck}"
      swab:
        - "[years 2022..] Home COVID {test|antigen} negative <once|twice|on two mornings>"
    exam:
      nose:
        - "Turbinates {red and swollen|erythematous, edematous} with <clear|thin white|mucoid> {discharge|drainage}; sinuses {nontender|not tender to percussion}"
        - "{Nasal voice|Sounds congested}, skin {chapped|raw} {under the nose|around the nares}, mucosa {injected|inflamed}"
        - "{Copious|Plenty of} clear rhinorrhea, <left|right> side more {obstructed|blocked}, no {pus|purulence}"
      throat:
        - "{Pharynx|Posterior pharynx|OP} mildly {red|injected} with {cobblestoning|a streak of mucus}, {no|without} exudate"
        - "Uvula midline, {minimal|faint} erythema, no {palatal petechiae|ulcers or exudate}"
      ears?:
        - "TMs {gray|pearly} and mobile {bilaterally|on both sides}"
        - "<Left|Right> {TM|drum} slightly retracted, {not red or bulging|no erythema}"
      neck?:
        - "{Shotty|A few small mobile} anterior cervical nodes, neck supple"
        - "Neck supple {without|with no} {adenopathy|enlarged nodes}"
      lungs:
        - "No crackles or {focal findings|egophony}, {breathing comfortably|effort normal}"
        - "Some {transmitted|referred} upper airway noise that clears with a cough; {bases clear|no rales}"
    assessment:
      diagnosis:
        - "{Viral URI|Viral upper respiratory infection}, {uncomplicated|running its usual course}"
        - "{Common cold|Acute URI}. No {sign|evidence} of bacterial infection on exam"
        - "{URI, likely viral|Likely viral URI}. {Does not meet criteria for|Doubt} bacterial sinusitis"
      reasoning?:
        - "Cough and coryza {argue against|point away from} strep, so {no throat culture|I did not culture the throat}"
        - "{Hoped for|Came in expecting} an antibiotic. {We talked through|Discussed} why it would not {shorten this|help}, and <he> {accepts that|is okay with waiting}"
        - "{Explained|Reassured <him>} that the color of mucus {does not tell|cannot separate} viral from bacterial"
    plan:
      care:
        - "{Supportive care|Symptomatic treatment}: fluids, rest, <comfort>"
        - "Saline {rinses|irrigation} <two|three> times a day with {distilled|boiled and cooled} water, {plus|and} <comfort> {PRN|as needed}"
        - "{No prescription needed|Nothing to prescribe}. {Sleep|Rest} with the head {raised|elevated} and {push fluids|drink plenty}"
      caution?:
        - "[has hypertension] {Avoid|Stay away from} oral decongestants {given|because of} <his> blood pressure"
        - "{Three days at most|No more than three days} of any decongestant nose spray, {to avoid|because of} rebound"
        - "{Wash hands often|Hand washing}, and {hold off on|postpone} visiting {newborns|anyone frail} this week"
      back:
        - "{Return|Recheck|Call} if {not improving|no better} by day 10, or if <he> improves and then {gets worse|spikes a fever}"
        - "{Expect|Anticipate} <7|8> to 10 days, with a cough that {may trail|can linger} for <two|three> weeks. {Sooner|Back sooner} for dyspnea or ear pain"
    instructions:
      home?:
        - "{Honey|A spoonful of honey} at bedtime can {quiet|calm} the cough. {Check with|Ask} the pharmacist before {buying|taking} a combination cold product"
        - "{Blow|Clear} one nostril at a time, gently, and {dab|put} petroleum jelly on {sore|chapped} skin"
        - "You are most contagious in the first {few|three} days. {Cough|Sneeze} into your elbow and {wipe down|clean} shared handles"
  - kind: portal_message
    after: [5, 8]
    chance: 0.3
    reason:
      subject: ["{Update|Follow up} on my cold", "{Cough|Cold} question"]
    message:
      update:
        good:
          - "{Just letting you know|Wanted to say} I am {a lot|much} better. I can <taste my food|breathe through my nose|sleep lying down> again"
          - "{Mostly|Pretty much} over it. Is it {ok|safe} to <go back to the gym|visit a friend with a new baby|keep my dentist appointment> {now|this week}?"
        poor:
          - "My nose {cleared up|is better} but this {tickle|little cough} will not quit, {especially|mostly} when I <talk on the phone|laugh|go outside|lie down>. No fever"
          - "{Still|I am still} {hoarse|croaky} and clearing my throat all <morning|day|evening>. {How long does this go on|Is that normal}?"
    reply:
      answer:
        good: ["{Glad to hear it|Good news}. You are {unlikely to be|probably no longer} contagious, so {go back to your usual routine|carry on as normal}"]
        poor: ["{That is|This is} the {usual|normal} tail end of a cold and {can last|often takes} a few weeks. Stick with <comfort>, and {come in|call us} if you get a fever or feel {winded|short of breath}"]
---
id: influenza
source: Model-written, after the 2018 IDSA influenza guideline; not checked against it
condition: influenza
who: {weight: 4, months: [12, 1, 2, 3]}
days: 10
systems: [general, heent, lungs]
details:
  strain: [A, A, A, B]
physiology: {temperature: [38.2, 39.4], pulse: [94, 112]}
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: ["oseltamivir 75 mg PO BID for 5 days"]
    reason:
      why: ["Fever{,| and} body aches", "{Flu-like|Flu} {symptoms|sx}", "Chills{,| and} cough since yesterday"]
    history:
      onset:
        - "Was fine at <breakfast|lunch> yesterday and {in bed with chills|having chills} by <3..8> PM. {Aches|Hurts} everywhere, {even|including} <the skin|the scalp|behind the eyes>"
        - "{Abrupt|Sudden} onset <20..40> hours ago of fever, {myalgias|muscle aches}, {frontal|pounding} headache and a {dry|hacking} cough"
        - "{Says|Reports} it came on <suddenly|all at once|within an hour> yesterday while <he> was <grocery shopping|driving home|making dinner>: chills, then sweats, then a burning cough"
      exposure:
        - "Flu {is going through|has been going around} <his> <apartment building|church|gym|circle of friends>"
        - "{Shared a car|Had dinner} <2..4> days ago with someone who {has since tested|later tested} positive"
        - "{Several|Multiple} people out {sick|with flu} where <he> works as a(n) <job>"
      intake:
        - "No appetite, but {getting down|managing} <broth|ginger ale|sports drink|juice and ice chips> and {still urinating|voiding normally}"
        - "{Queasy|Nauseated} {without|but no} vomiting. {Soaked|Sweated through} <the sheets|two T-shirts> overnight"
      function?:
        - "{Had to rest|Sat down} halfway through <a shower|getting dressed>; <a neighbor|a friend|a rideshare> {drove <him>|brought <him>} today"
        - "{Slept|In bed} <14..18> of the last 24 hours"
      cough?:
        - "Cough {burns|feels raw} behind the {sternum|breastbone} and brings up {nothing|very little}"
        - "{Aching|Soreness} behind the eyes, no {rash|vision change}"
      negatives: ["{No|Denies} {dyspnea|shortness of breath} at rest, {hemoptysis|bloody sputum} or {confusion|neck stiffness}"]
    exam:
      general:
        - "Flushed, {mildly ill-appearing|tired-appearing}, {nontoxic|not toxic}"
        - "{Lying on the exam table|Appears fatigued}, {alert|fully oriented}, skin {hot|warm} and damp"
      heent: ["Conjunctivae {mildly|slightly} injected, pharynx red {without|with no} exudate, {mucosa moist|moist membranes}"]
      lungs:
        - "{Frequent|Repeated} dry cough. No crackles{,| and no} {dullness|egophony}"
        - "{Air entry|Aeration} {symmetric|equal} to the bases, nothing focal"
      swab:
        - "{Rapid|Point-of-care} swab positive for influenza <strain>"
        - "[years 2021..] {Combined|Multiplex} swab: flu <strain> {detected|positive}, SARS-CoV-2 {not detected|negative}"
    assessment:
      diagnosis:
        - "Influenza <strain>, {inside|within} the 48-hour window {for treatment|for an antiviral}"
        - "{Classic|Typical} influenza <strain> with no sign of {pneumonia|lower tract disease}; {safe|appropriate} for home"
        - "Swab-confirmed flu. {Hydrating|Drinking} {adequately|well enough} and {oxygenating|breathing} comfortably, so outpatient care"
      risk?:
        - "[age 65..] Age puts <him> at {higher|increased} risk of complications, {so treating|hence treatment}"
        - "[has asthma] {Higher risk|At risk} for a flare of asthma over the next week"
        - "{Discussed|Explained} that an antiviral shortens symptoms by about a day; <he> {wants treatment|would like to take it}"
    plan:
      drug?: ["{First dose of|Start} <drug> {today|as soon as it is filled}, {with a snack|after a few bites of food} if queasy"]
      home:
        - "{Stay home|Isolate} until {fever-free|afebrile} for 24 hours. {Enough fluid|Drink enough} to keep urine pale"
        - "Off work <3..5> days, {note given|letter provided}; {separate|own} towels and cups at home"
      back:
        - "{ED|Emergency room} for {labored breathing|breathlessness}, chest pain or confusion. Fever that {leaves and returns|comes back} needs {a recheck|another look}"
        - "Close contacts who are {elderly or frail|at high risk} should {call|ask} their own doctors {today|promptly} about prophylaxis"
    instructions:
      home?:
        - "Keep a {full glass|water bottle} by the bed and have someone {check on|look in on} you {daily|once a day}"
        - "Stand up {slowly|in stages}, {especially|particularly} after a hot shower"
  - kind: phone_note
    after: [3, 5]
    chance: 0.7
    reason:
      why: ["Flu {follow-up|check-in}", "{Post-visit|Courtesy} call"]
    history:
      status:
        good:
          - "Fever {broke|let up} <yesterday|two nights ago>. Ate <toast and an egg|half a sandwich|a bowl of noodles> and {feels much better|is up and around}"
          - "{Aches|Body aches} gone, cough {looser|less frequent}, {tires|still tires} {quickly|easily}"
        poor:
          - "{No more|Done with the} chills but {wiped out|exhausted}; needs a nap after <a load of laundry|walking to the mailbox|a shower>"
          - "<Ribs|Stomach muscles> {sore|ache} from coughing, {sleeping|resting} poorly. {No|Denies} new fever or {breathlessness|SOB}"
    plan:
      advice: ["{Advised|Told <him>} that {fatigue|low energy} and cough {often|commonly} last <two|two to three> weeks. {Will call|To call} if going backward"]
---
id: covid_first_year
source: Model-written, after CDC home isolation advice of 2020; not checked against it
condition: covid_19
who: {weight: 3, years: [2020, 2020], months: [8, 9, 10, 11, 12], once: true}
days: 18
systems: [general, heent, lungs]
details:
  smell: [coffee, peanut butter, a scented candle, bleach, shampoo, frying onions]
  room: [the spare room, the basement, the bedroom, the den]
contacts:
  - kind: telehealth_note
    by: primary_care
    reason:
      why: ["{Possible|Suspected} COVID-19", "Fever, {loss of smell|cannot smell}"]
    history:
      onset:
        - "<2..4> days of {fatigue|exhaustion}, headache and {feverishness|chills}. This morning {realized|noticed} <he> could not smell <smell>"
        - "Dry cough and {back and leg aches|myalgias} x <2..4> days, {and now|now} no sense of taste; cannot smell <smell>"
      exposure:
        - "{Attended|Went to} <a small backyard dinner|an indoor birthday lunch|a card game> last week, and <one guest has|two guests have> since tested positive"
        - "{Has been careful|Masks everywhere} and goes out {only|mainly} for groceries, so {has no idea|cannot think} where <he> got it"
        - "Still working as a(n) <job>; {notified|was told} of a positive coworker"
      breathing: ["{No|Denies} {dyspnea|breathlessness} {walking|moving} around the house, {no|and no} chest {pressure|tightness}"]
      worry?: ["{Anxious|Worried} about having {exposed others|given it to someone}"]
      household?:
        - "<spouse_name> is {leaving|setting} meals outside the door of <room>"
        - "Has enough food in for <4..9> days, {and a thermometer|but no thermometer}"
      gut?: ["<1..3> loose stools a day, {little|no} appetite", "{Odd|Strange} burning in the nose {without|with no} congestion"]
    exam:
      video:
        - "{On video|By video}, tired but {conversant|speaking in full sentences}, no accessory muscle use"
        - "Walked {across the room|down the hall} and back on camera {without|with no} {visible|audible} distress, {occasional|intermittent} dry cough"
    assessment:
      diagnosis: ["{Presumed|Probable} COVID-19, mild {so far|at this point}. Anosmia {makes it very likely|is fairly specific}; {monitor closely|watch for worsening} days 7 to 10"]
    plan:
      test: ["PCR at the drive-through {tent|site} <today|tomorrow morning>; {results are taking|turnaround is} a few days"]
      isolate: ["{Isolate|Stay} in <room> for {at least|a minimum of} 10 days from onset. {Close contacts|Anyone exposed} should quarantine for 14"]
      oximeter: ["{Buy or borrow|Try to find} a pulse oximeter. {ED, calling ahead,|Call 911} for {air hunger|trouble breathing}, blue lips or confusion"]
    instructions:
      home?: ["{Open|Crack} a window, use your own bathroom if you {can|have one}, and wear a mask {whenever|any time} you leave <room>"]
  - kind: phone_note
    after: [3, 4]
    reason:
      why: ["COVID {result|test result}"]
    history:
      result:
        - "{Informed|Notified} that SARS-CoV-2 PCR {is positive|was detected}. {Not surprised|Had assumed as much}"
        - "Swab positive. <patient> {had already seen it on|read it on} the portal <last night|at 5 AM> and {has a list of|had several} questions"
      setup: ["{Keeping to|Staying in} <room>; groceries {left on the step|dropped off} by <a neighbor|a friend|a delivery service>"]
    plan:
      tracing: ["{Health department|A county contact tracer} {will be calling|should be in touch}. {Added to|Enrolled in} our home monitoring {list|calls}"]
  - kind: phone_note
    after: [2, 4]
    repeat: [2, 3]
    reason:
      why: ["COVID {monitoring|home monitoring} call"]
    history:
      status:
        poor:
          - "{Sweats|Chills} {return|come back} every <afternoon|evening>. {Sleeping|In bed} most of the day, {breathing unchanged|not short of breath}"
          - "Everything tastes like <cardboard|metal|nothing>, so {eating little|barely eating}. {Drinking|Fluids} {adequately|okay}"
        good:
          - "{Afebrile|No fever} for <2..4> days. Could {faintly|just barely} smell <smell> {today|this morning}"
          - "Energy about <half|two thirds> of normal, {mainly|mostly} bored. {Sat|Got} outside for <10|15|20|25|30> minutes"
    plan:
      next:
        poor: ["{Warning signs|Red flags} {repeated|reviewed again}; {will call again|next call} in a few days"]
        good: ["{May end|Can leave} isolation once 10 days have passed. No {retest|repeat swab} needed; {keep masking|continue to mask} in public"]
---
id: covid_mild
source: Model-written, after CDC and NIH outpatient advice; not checked against it
condition: covid_19
who: {age: [18, 64], weight: 7, years: [2021, 2024]}
days: 12
systems: [general, heent, lungs]
contacts:
  - kind: portal_message
    by: primary_care
    reason:
      subject: ["{Tested positive|Positive test}", "{I have|Looks like I have} COVID"]
    message:
      news:
        - "{Hi,|Hello,} I tested positive <this morning|last night> after {feeling off|a scratchy throat} {for a day or two|since the day before}"
        - "[years 2022..] {Took|Did} a home test and the {second line|line} {showed up|turned dark} <right away|in under a minute|before the timer went off>"
        - "I {thought|figured} it was <allergies|dry air|just being overtired> but my swab at <pharmacy> {says|came back} COVID"
      ask:
        - "{What do I do now|Is there anything I should be taking}? I {am supposed|was planning} to <travel|host a dinner|help a friend move|go to a graduation> next week"
        - "How long {do I have to|should I} stay {home|away from people}? The {rules|guidelines} {keep changing|confuse me}"
    reply:
      visit: ["{Sorry to hear it|Sorry you are sick}. {Please stay home for now|Stay put}, and {we will see you|I will have you seen} by video {to go over it|to talk it through}"]
  - kind: telehealth_note
    by: primary_care
    after: [0, 1]
    host: true
    reason:
      why: ["COVID {positive|infection}", "Positive {COVID test|test for COVID-19}"]
    history:
      symptoms:
        - "Day <2..4> of {sore throat|throat pain}, {congestion|stuffy nose} and {fatigue|heavy tiredness}. The first night was the worst, with {chills|sweats} and aching <hips|legs|shoulders>"
        - "{Describes|Has} a throat like <razor blades|sandpaper>, a {dull|band-like} headache and a {dry|barky} cough x <2..4> days"
        - "{Feels like|No worse than} a {bad|heavy} cold, {apart from|except for} <foggy thinking|a bitter taste|needing two naps a day>"
      source?:
        - "{Came down with it|Symptoms began} <2..4> days after <a wedding|a conference|a flight home|a crowded restaurant meal|a choir concert>"
        - "<spouse_name> <is still testing negative|has it too> and <is sleeping in another room|is staying home>"
      smell?:
        - "Taste and smell {intact|unaffected}"
        - "<Coffee|Toothpaste|Toast> tastes {flat|wrong}, though <he> can still smell"
      coping?:
        - "{Resting|Staying} <in bed|on the couch> most of the day, {taking|managing} <soup|popsicles|tea>"
        - "{Annoyed|Disappointed} to be missing <a trip|a concert|a birthday dinner>"
      negatives:
        - "{No|Denies} {dyspnea|shortness of breath} or chest pain, {keeping up with|tolerating} fluids"
        - "Can {climb the stairs|shower and dress} without {getting winded|stopping}. No {vomiting|calf pain}"
    exam:
      video:
        - "{Hoarse|Congested}, {seated|propped up} <in bed|on the couch|at the kitchen table>, {unlabored|breathing easily}"
        - "{Nontoxic|Not ill-appearing} on camera, {coughs|coughed} <once|twice|a few times> {during the call|while we spoke}, no audible wheeze"
    assessment:
      diagnosis:
        - "{Mild|Uncomplicated} COVID-19, {confined to the upper airway|no lower respiratory features}"
        - "COVID-19, {mild|not severe}, {expected|likely} to {resolve|clear} at home"
      therapy:
        - "[years 2022..] {Weighed|Discussed} an oral antiviral; {already improving|feeling a bit better today}, <he> {declines|would rather skip it}"
        - "{Symptomatic care|Supportive treatment} {is enough|only} {for now|at present}"
    plan:
      isolation:
        - "[years ..2021] {Isolate|Stay home} 10 days from {onset|first symptoms}"
        - "[years 2022..2023] {Isolate|Home} through day 5, then {mask|wear a good mask} through day 10"
        - "[years 2024..] {Home|Stay in} until improving and {fever-free|afebrile} for 24 hours, then mask {for five days|five more days}"
      back:
        - "{Call|Contact us} for {breathlessness|labored breathing}, chest pain or fever {beyond|past} day <5|6|7>"
        - "{Rest|Take it easy}, and {ease|build} back into exercise {gradually|over two weeks}"
    instructions:
      home?:
        - "Tell anyone you {were close to|spent time with} in the two days before you {got sick|felt ill}"
        - "{Open windows|Air out shared rooms} when you can and {sleep|stay} apart from others"
  - kind: office_memo
    after: [3, 7]
    chance: 0.4
    history:
      letter:
        - "{Needs|Requests} a letter with <his> isolation dates for <an airline refund|a travel insurance claim|a gym membership hold|jury duty postponement>"
        - "{Employer|HR} {wants|requires} a return-to-work note. {States|Says} <he> is <much better|nearly back to normal>; works as a(n) <job>"
    plan:
      sent: ["{Signed|Completed} and <sent through the portal|mailed|left at the front desk>"]
---
id: covid_treated
source: Model-written, after the NIH COVID-19 treatment guidelines; not checked against them
condition: covid_19
who: {age: [55, 100], weight: 6, years: [2022, 2024], not_with: [kidney_disease, simvastatin, lovastatin, anticoagulant, antiarrhythmic, p2y12_inhibitor, mood_stabilizer]}
days: 16
systems: [general, heent, lungs]
contacts:
  - kind: phone_note
    reason:
      why: ["{Positive home|Home positive} COVID test", "COVID {treatment|antiviral} request"]
    history:
      call:
        - "Tested positive <once|twice> at home {today|this morning}. {Symptoms began|Sick since} yesterday: {cough|hacking cough}, chills, {runny nose|sore throat}"
        - "{Calling|Called} about {the COVID pills|the five-day pills} <a neighbor|a friend> was given. Home test positive, {ill|symptomatic} since yesterday"
      triage: ["{No|Denies} {SOB|trouble breathing} or chest pain, {alert and clear|answers appropriately} on the phone"]
    plan:
      visit: ["Video visit {booked|arranged}; {asked|told} to have {pill bottles|medication bottles} {at hand|by the phone}"]
  - kind: telehealth_note
    by: primary_care
    host: true
    prescribe: [["nirmatrelvir_ritonavir 3 tablets PO BID for 5 days", "molnupiravir 800 mg PO BID for 5 days"]]
    reason:
      why: ["COVID-19, {discuss|consider} treatment"]
    history:
      symptoms:
        - "{Wet|Loose} cough, {chills|feverish spells} and {aching all over|myalgias}, with a positive antigen test. Slept <11..15> hours {last night|and still feels drained}"
        - "{Began with|First had} {hoarseness|a raspy voice} and a {dripping|streaming} nose, then {a headache|chills} overnight. Home kit positive"
        - "{Thought|Assumed} it was a cold until <he> {needed|had} to lie down after <breakfast|a shower>. {Sore|Raw} throat, {deep|heavy} cough, positive home swab"
      source?: ["{Suspects|Blames} <a bus tour|a church supper|a cruise|a retirement party|bingo night>, where <a few people|several others> {were coughing|also got sick}"]
      intake: ["{Drinking|Taking} <tea|water|broth> {steadily|through the day}, {steady on <his> feet|walking steadily}, {no|denies} resting dyspnea"]
      support?:
        - "<A neighbor|A friend> can {pick up|collect} the prescription {today|this afternoon}"
        - "<child_name> is {dropping off|bringing} groceries and {phoning|checking in} twice a day"
      negatives:
        - "{No|Denies} chest pain, {confusion|muddled thinking} or vomiting"
        - "{No trouble|No difficulty} swallowing pills, {no|denies} chest {tightness|pressure}"
    exam:
      video:
        - "Video {quality|connection} <fair|poor|adequate>. {Alert|Oriented}, {full sentences|no conversational dyspnea}"
        - "{Fatigued|Tired-appearing}, <seated|lying in bed>, {color good|no cyanosis}, {breathing|respirations} unlabored"
    assessment:
      diagnosis:
        - "Mild to moderate COVID-19, {well within|inside} five days of onset. At <age> <he> {qualifies for|stands to benefit from} an antiviral"
        - "COVID-19 {without|with no} respiratory distress; {treating|will treat} to {lower|cut} the {risk|chance} of admission"
    plan:
      drug: ["{Finish|Take} all five days of <drug> even if {better|feeling well}; pharmacist at <pharmacy> to {run an interaction check|screen for interactions} before dispensing"]
      statin:
        - "[on statin] {Ask|Check with} the pharmacist whether the statin {must|needs to} be paused {during the course|for these few days}"
      home: ["{Stay home|Keep apart from others} {while feverish|until clearly improving} and mask through day 10. {ED|Emergency care} for {breathlessness|labored breathing} or confusion"]
      rebound?: ["{Warned|Explained} that symptoms {sometimes|can} come back {a few days|shortly} after the last dose"]
    instructions:
      home?: ["Get up and {walk around|move about} the house every {couple of|few} hours, and drink even if you are not thirsty"]
  - kind: pharmacist_note
    after: [6, 8]
    chance: 0.6
    reason:
      why: ["{Antiviral|COVID treatment} follow-up"]
    history:
      course:
        good: ["{Completed|Finished} the course. {Improved|Felt better} by the <second|third> day, and only {a slight cough|some tiredness} {remains|is left}"]
        poor: ["{Felt well|Was nearly well} at the end of the course, then {congestion and sneezing|a runny nose and cough} came back <yesterday|this morning>. {Milder than|Not as bad as} the first round"]
      packs?: ["{Kept track of|Checked off} doses on <the box|a calendar|a sticky note>, {none left over|no pills remaining}"]
    assessment:
      view:
        good: ["{Recovering|Improving} as expected"]
        poor: ["{Sounds like|Consistent with} rebound, {usually|typically} brief and mild"]
    plan:
      next:
        good: ["No further {pharmacy follow-up|calls} {needed|planned}"]
        poor: ["No second course. Mask {around others|in company} again and {call|tell} <pcp> if {worsening|breathing changes}"]
---
id: sinusitis
source: Model-written, after the 2012 IDSA rhinosinusitis guideline; not checked against it
condition: acute_sinusitis
who: {weight: 7, not_with: [pregnancy]}
days: 14
systems: [heent, neck]
details:
  side: [left, right]
physiology: {temperature: [36.9, 38.1]}
contacts:
  - kind: portal_message
    by: primary_care
    chance: 0.4
    reason:
      subject: ["{Sinus infection|Sinuses}?", "Face {pressure|pain}"]
    message:
      complaint:
        - "I have been {stuffed up|congested} for {going on|close to} two weeks and now my <side> cheek {throbs|pounds} when I <tie my shoes|bend over|go down stairs>"
        - "{Pretty sure|I think} my cold turned into a sinus infection. {What comes out is|The stuff I blow out is} <green|dark yellow> and {smells bad|tastes awful}"
      ask:
        - "{Can|Could} you {send|call in} something to <pharmacy>?"
        - "Do I {need to|have to} come in? <Mornings|Afternoons|Lunch hours> {work best|are easiest}"
    reply:
      visit: ["{After this long|At this point} it is worth {an exam|being seen} before we {decide on|choose} an antibiotic. {Please take|Grab} a same-day {slot|appointment} or use {the walk-in|urgent care}"]
  - kind: [office_note, urgent_care_note]
    after: [0, 2]
    host: true
    prescribe: [["amoxicillin_clavulanate 875 mg PO BID for 7 days", "doxycycline 100 mg PO BID for 7 days", "cefpodoxime 200 mg PO BID for 7 days", "levofloxacin 500 mg PO daily for 5 days"]]
    reason:
      why:
        - "Sinus {pressure|pain}"
        - "{Facial pain|Face pain} and {congestion|drainage}"
        - "Cold {that will not clear|not going away}"
    history:
      course:
        - "Had a cold that was {nearly gone|clearing} by day <5..7>, then {relapsed|got worse again} with {thick|purulent} discharge and <side> {facial|cheek} pain. Now day <11..14>"
        - "<11..15> days of {nasal blockage|congestion} and <green|yellow-brown|thick yellow> drainage, {no better at all|with no improving trend}, pressure {centered|settling} under the <side> eye"
        - "{Nearly|About} two weeks of {sinus symptoms|postnasal drainage}, {worse|escalating} over the last <2..4> days, {mostly|mainly} on the <side>"
      pain:
        - "<side> upper {molars|teeth} ache {so much|enough} that <he> {almost called|thought of calling} the dentist"
        - "Face {throbs|pounds} when <he> leans over to <load the dishwasher|pick something up|put on socks|wash up at the sink>"
        - "{Pressure|The ache} {builds|peaks} <by midmorning|in the afternoon|overnight>, <4..7>/10 at worst"
      smell?:
        - "{Cannot smell much|Smell is blunted}, {apart from|except for} a foul {odor|taste} {at the back of the nose|on waking}"
        - "{Coughs up|Clears} thick {drainage|mucus} {in the morning|on waking}"
      tried:
        - "{Steam|Hot showers} and <a neti pot|a squeeze-bottle rinse|warm washcloths> {open things up|help} {only briefly|for less than an hour}"
        - "Saline {will not go through|backs up} on the <side> side"
        - "{Has been waiting|Tried to wait} it out with {fluids and rest|soup and sleep}"
      effect?:
        - "{Sleeping poorly|Poor sleep}; {wakes|up} with a {dry|parched} mouth at <2..5> AM"
        - "{Tired|Fatigued} all day, pain worse with <chewing|bending|lying on that side>"
      negatives:
        - "{No|Denies} {double vision|diplopia}, eyelid swelling or {stiff neck|neck stiffness}"
        - "{Feverish|Low-grade warmth} in the evenings, {but no|without} visual change or {confusion|severe headache}"
    exam:
      sinuses:
        - "{Tender|Winces with pressure} over the <side> maxillary sinus, {frontals|frontal sinuses} {nontender|spared}"
        - "{Percussion|Tapping} of the <side> cheek {reproduces the pain|is painful}; no {overlying|facial} redness or swelling"
      nose:
        - "{Pus|Mucopus} in the <side> middle meatus, turbinates {beefy|swollen and red}"
        - "<side> {naris|nostril} {nearly|almost} occluded by {edema|swollen mucosa} and {thick|tenacious} secretions, no polyps {seen|visible}"
      throat?:
        - "{Purulent|Yellow} {streak|drainage} down the posterior pharynx"
        - "No {gum swelling|dental abscess}, upper teeth {sound|not loose}"
      eyes: ["{EOMI|Eye movements full} and painless, no {proptosis|periorbital edema}"]
      neck?: ["Neck supple, {a small|one} {tender|sore} <side> submandibular node"]
    assessment:
      diagnosis:
        - "Acute {bacterial rhinosinusitis|maxillary sinusitis}, <side>. {Past|Beyond} ten days and {one-sided|lateralizing}, so {antibiotics are justified|I will treat}"
        - "{Meets|Fits} criteria for bacterial sinusitis by {duration|time course} and purulence. No {orbital or intracranial signs|sign of spread}"
      choice?:
        - "{Offered|Discussed} a few more days of {watchful waiting|observation}; <he> {wants treatment now|prefers to treat}"
        - "Sinus imaging not {needed|indicated}"
    plan:
      drug?:
        - "{Should feel|Expect} a difference within <3|4> days of starting <drug>"
        - "{Take|Finish} the {full|whole} course of <drug>; call for {watery diarrhea|persistent diarrhea}"
      rinse:
        - "{High-volume|Large-volume} saline rinse <morning and night|three times a day>, {distilled|sterile} water only"
        - "Warm {compresses|packs} to the cheek, {head of bed up|sleep propped up}, {keep|continue} irrigating"
      back:
        - "{Same-day|Urgent} evaluation for swelling around the eye or {vision change|double vision}"
        - "{Recheck|Return} if {unimproved|no better} in <5..7> days, and would {then involve|consider} ENT"
    instructions:
      rinse?: ["Lean over the sink, breathe through your mouth, and let the rinse run out the other side. {Wash|Clean} the bottle {after each use|every time}"]
  - kind: phone_note
    after: [4, 7]
    chance: 0.4
    reason:
      why: ["Sinus {update|follow-up}"]
    history:
      status:
        good:
          - "{Started draining|Sinus opened up} <in the shower|during a rinse|overnight> and the {pressure|toothache} is gone"
          - "{Reports|States} <70|75|80|85|90>% better, drainage {now clear|thinning}"
        poor:
          - "Face pain {eased|better} but <side> ear {feels plugged|will not pop}. {No|Denies} fever"
          - "{Improving|Coming along} {slowly|more slowly than hoped}, {asks if|wonders whether} <he> needs {a second round|more pills}"
    plan:
      advice:
        good: ["{Continue|Keep up} rinses {another week|until fully clear}"]
        poor: ["{Per provider|Discussed with provider}: {no added|no more} antibiotic, swelling {lags|takes longer to settle}. {Visit|Appt} if still bothered in <7..10> days"]
---
id: strep_throat
source: Model-written, after the 2012 IDSA pharyngitis guideline; not checked against it
condition: strep_pharyngitis
who: {age: [18, 55], weight: 3}
days: 7
systems: [heent, neck]
physiology: {temperature: [38.0, 39.1], pulse: [88, 104]}
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: [["penicillin_v 500 mg PO BID for 10 days", "amoxicillin 500 mg PO BID for 10 days", "cephalexin 500 mg PO BID for 10 days", "azithromycin 500 mg PO daily for 5 days", "clindamycin 300 mg PO TID for 10 days"]]
    reason:
      why: ["Sore throat{| and fever}", "{Hurts|Painful} to swallow", "{Rule out|Wants test for} strep"]
    history:
      onset:
        - "{Severe|Intense} sore throat that came on {over a few hours|overnight} <2|3> days ago, with {fever|chills} and {headache|a sour stomach}"
        - "<2|3> days of {odynophagia|pain with every swallow}, {shooting|radiating} to <the left ear|the right ear|both ears>. {Looked|Checked} with a phone flashlight and saw white {spots|patches}"
        - "Throat {so sore|bad enough} since <yesterday|the night before last> that {it hurts to swallow saliva|even swallowing saliva hurts}; {feverish|sweaty} overnight"
        - "Went to bed {fine|well} and woke <2|3> days ago {hardly able|barely able} to swallow. {Chills|Shivering} and {body aches|headache} since"
      viral:
        - "{No|Notably no} cough, {runny nose|coryza} or hoarseness"
        - "{Does not feel like|Unlike} a cold: nose is clear and <he> {is not coughing|has no cough}"
      exposure:
        - "{Spent|Recently spent} <a weekend|an afternoon> with <a friend's second grader|a neighbor's kids|a youth team>, {and strep turned up there afterward|where strep was going around}"
        - "No known {exposure|strep contact}"
      intake?: ["{Living on|Managing only} <ice pops|yogurt|milkshakes|lukewarm soup>, {liquids go down|able to drink}"]
      tried?:
        - "<Lozenges|Throat spray|Warm salt water> {barely touches it|helps for minutes}"
        - "{Hurts|Painful} to talk"
      negatives: ["{No|Denies} drooling, {muffled voice|voice change} or trouble opening the mouth"]
    exam:
      throat:
        - "Pharynx {beefy|fiery} red with {patchy|streaky} white exudate, uvula midline"
        - "{Palatal petechiae|Petechiae on the soft palate}, {marked|intense} erythema and {some|scattered} exudate; no {asymmetry|bulge} or trismus"
      neck:
        - "Tender anterior cervical nodes to <1.0..2.0> cm, {none posteriorly|no posterior nodes}"
        - "{Swollen|Enlarged}, {sore|tender} jugulodigastric nodes {bilaterally|on both sides}, neck moves freely"
      swab: ["Rapid strep {positive|antigen positive}", "{Throat swab|In-office swab} positive for group A strep"]
      skin?: ["No {sandpaper|scarlatiniform} rash", "Tongue {coated|furred}, breath {foul|sour}, {handling|managing} secretions"]
    assessment:
      diagnosis:
        - "{Group A strep|Streptococcal} pharyngitis, {confirmed by swab|test-confirmed}. {No|Nothing to suggest} peritonsillar abscess"
        - "Strep throat, with {fever, exudate, nodes and no cough|all four Centor features}"
        - "Exudative pharyngitis, {antigen|rapid test} positive. {Able to|Can} hydrate by mouth; {airway not a concern|no airway concern}"
      mono?: ["{Mono|Mononucleosis} {less likely|unlikely} {with|given} this {abrupt|short} course"]
    plan:
      drug:
        - "{Finish|Complete} the antibiotic even once {the throat feels normal|well}, to {prevent|guard against} rheumatic fever"
        - "Not contagious after {a day|24 hours} on <drug>"
      comfort:
        - "{Cold liquids|Cold drinks}, {soft food|soft diet}, saltwater gargles"
        - "{No sharing|Do not share} {cups|drinks} or utensils; {swap|replace} the toothbrush in <2|3> days"
      back: ["{ED|Emergency room} if {unable to swallow saliva|drooling} or one side {swells|gets much worse}"]
    instructions:
      home?:
        - "{Stay home|Stay in} until the fever is gone and you have had a full day of {medicine|treatment}"
        - "Set {a phone alarm|a reminder} for doses; {most people|you should} feel much better in <2|3> days"
  - kind: portal_message
    by: primary_care
    after: [2, 4]
    chance: 0.5
    reason:
      subject: ["Strep {question|update}"]
    message:
      update:
        good: ["{Much better|Big difference}, I ate <a real dinner|pizza|a sandwich> {yesterday|last night}. Do I {really|still} need {the rest of|to finish} the pills?"]
        poor: ["{Throat is better but|I am improving but} I {forgot|missed} a dose <last night|yesterday>. {Should I|Do I} double up?"]
    reply:
      answer:
        good: ["{Glad it is working|Glad you are better}. Yes, {please finish them|take every one}, or it {can|may} come right back"]
        poor: ["{No need to|Please do not} double. {Pick up|Carry on} with the next dose and {keep going|continue} until the bottle is empty"]
---
id: bronchitis
source: Model-written, after the 2016 ACP/CDC advice on respiratory infections; not checked against it
condition: acute_bronchitis
who: {weight: 6, months: [10, 11, 12, 1, 2, 3, 4], not_with: [copd, pregnancy]}
days: 21
systems: [lungs, heent]
details:
  trigger: [cold air, laughing, talking on the phone, lying down, a deep breath, cooking smells, perfume]
contacts:
  - kind: [office_note, urgent_care_note]
    prescribe: [["benzonatate 100 mg PO TID PRN for 10 days", "guaifenesin 600 mg PO BID PRN for 7 days"]]
    reason:
      why: ["{Persistent|Lingering|Nagging} cough", "Chest {congestion|cold}", "Cough, {not sleeping|up all night}"]
    history:
      course:
        - "A head cold {went to|settled in} <his> chest and <he> has now {been coughing|coughed} for <8..15> days"
        - "Cough x <8..14> days, {at first|initially} dry, now {bringing up|productive of} <white|yellow|grayish> {phlegm|sputum} {in the mornings|after a shower}"
        - "{Sniffles|Nasal symptoms} {cleared|are gone} but the cough {has continued|persists} into {a second|its second} week, with a {raw|burning} feeling behind the {breastbone|sternum}"
      fits:
        - "{Fits|Spasms} {are set off by|are triggered by} <trigger> and {last|go on for} <half a minute|a minute or two>"
        - "Had to {walk out of|leave} <a movie|a church service|a meeting|a restaurant> because of the {hacking|noise}; <trigger> {sets it off|brings it on}"
        - "Up <2..5> times a night, and <his> <ribs|stomach muscles|sides> {ache|are sore} from it"
      home?:
        - "<spouse_name> has moved to <the couch|another room> {because of the cough|due to the coughing at night}"
        - "{Going through|Using} <a bag of cough drops every two days|spoonfuls of honey|mugs of hot lemon water> {with little effect|for brief relief}"
      pertussis?: ["No {whoop|inspiratory whoop} or {post-tussive emesis|vomiting after coughing}"]
      worry?:
        - "{Worried about|Afraid of} pneumonia, since <a friend|a neighbor> {was just hospitalized with it|just had it}"
        - "{Asks|Wants to know} if <he> is still contagious"
      negatives:
        - "{No|Denies} fever {this week|since the first days}, {hemoptysis|blood in the sputum} or pleuritic pain"
        - "{Not winded|No dyspnea} between coughs, {no|denies} {rigors|chills}, appetite {intact|fine}"
    exam:
      lungs:
        - "{Scattered|A few} {coarse|low-pitched} rhonchi that {shift|clear} with coughing, no {consolidation|egophony}"
        - "Deep breaths {provoke|set off} a {wet|rattling} cough. {Faintly|Slightly} coarse sounds at the <left|right> base, {resonant|no dullness} to percussion"
      effort?: ["{Speaks easily|Talking comfortably}, no {retractions|accessory muscle use}"]
      heent:
        - "{Throat|Oropharynx} {mildly|a little} {irritated|red}, sinuses nontender"
        - "{Scant|Minimal} postnasal {drip|mucus}, TMs {normal|clear}"
    assessment:
      diagnosis:
        - "Acute bronchitis, {presumably|almost always} viral"
        - "{Post-viral airway inflammation|Chest cold}, {consistent with|in keeping with} acute bronchitis. {Low suspicion for|Doubt} pneumonia"
      antibiotic:
        - "{Asked about|Requested} an antibiotic. {Explained|Went over} that {this is viral|the cause is viral} and {risks outweigh benefit|side effects outweigh any benefit}"
        - "{Relieved|Content} to {skip|avoid} antibiotics; {mainly|mostly} wanted {someone to listen to|a check of} <his> lungs"
        - "Antibiotics {not indicated|would not help}"
    plan:
      expect:
        - "{Average|Typical} cough lasts {close to|about} three weeks, {discussed|pt aware}"
        - "{Humidifier|Humidified air}, warm {drinks|liquids}, {avoid|limit} {irritants|smoke and fumes}"
      drug?:
        - "[on benzonatate] Swallow benzonatate whole and keep it {away from|out of reach of} children"
        - "{Use|Try} <drug> {mainly|mostly} when the cough is at its worst"
      film: ["Chest film {ordered|requested} {for reassurance|to be safe}, to be done {if the cough drags on|should it persist}. {Call|Return} for fever or {breathlessness|dyspnea}"]
    instructions:
      home?:
        - "Sip something warm when you feel a {fit|spell} coming, and {sleep|lie} with your {shoulders|upper body} raised"
        - "Stay {away from|clear of} wood smoke and {strong cleaners|aerosol sprays} until this {clears|is over}"
  - kind: imaging_report
    after: [6, 10]
    chance: 0.4
    procedure: chest_radiograph
    indication: {asks: [pneumonia, lung_infiltrate], signs: [cough_symptom], also: [pneumothorax, collapsed_lung, pleural_effusion, acute_chest_disease, dyspnea, chest_pain, acute_bronchitis, insomnia, upper_respiratory_infection, sputum, crackles, wheeze, fever, mass]}
    reason:
      why: ["{Persistent|Ongoing} cough", "Cough, {evaluate for|rule out} {pneumonia|infiltrate}"]
    technique:
      views: ["PA and lateral {views|radiographs} of the chest", "Chest, {two|2} views"]
    findings:
      lungs:
        - "{Mild|Minimal} {central|perihilar} {peribronchial|bronchial wall} thickening. No {focal|airspace} consolidation"
        - "No {focal opacity|infiltrate}. Lung volumes {are normal|within normal limits}"
      pleura: ["No {pleural effusion|effusion} or pneumothorax", "Costophrenic {angles|sulci} are sharp"]
      mediastinum?: ["{Mediastinal|Hilar and mediastinal} contours {are unremarkable|appear normal}"]
    impression:
      read: ["No {radiographic evidence of pneumonia|acute airspace disease}", "{Negative for|No} pneumonia"]
  - kind: phone_note
    after: [3, 6]
    chance: 0.4
    history:
      status:
        good: ["Cough {down to|reduced to} a few {clears|bouts} in the morning. {Slept|Sleeping} through for the {first time|first night} <yesterday|this week>"]
        poor: ["{Phlegm|Sputum} gone, but <trigger> {still sets off|can still start} a dry {fit|spell}. {No fever|Afebrile}, {otherwise feels well|feels well apart from that}"]
    plan:
      advice: ["{Reassured|Reassurance given}. {Office visit|To be seen} if any cough remains at <6|8> weeks"]
---
id: otitis_externa
source: Model-written, after the 2014 AAO-HNS guideline; not checked against it
condition: otitis_externa
who: {age: [18, 80], weight: 2, months: [5, 6, 7, 8, 9]}
days: 10
systems: [heent]
details:
  side: [left, right]
  water: [a weekend at the lake, lap swimming, a water park trip, water aerobics, a hotel pool, tubing on a river]
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: [["neomycin_polymyxin_otic 4 drops EAR TID for 7 days", "ofloxacin_otic 10 drops EAR daily for 7 days", "acetic_acid_otic 5 drops EAR TID for 7 days"]]
    reason:
      why: ["<side> {ear pain|earache}", "Ear {pain|ache} after swimming"]
    history:
      onset:
        - "<side> ear {began to itch|felt waterlogged} after <water>, and over <2..4> days {became|has turned} {frankly|really} painful"
        - "<2..5> days of <side> {otalgia|ear pain} following <water>. {Cannot|Unable to} {lie|sleep} on that side or <wear an earbud|hold the phone to it|chew anything tough>"
        - "Water {got trapped|stayed} in the <side> ear after <water>. {Now|By today} it hurts to {touch|brush against} the ear or <pull a shirt over the head|open the mouth wide>"
      digging:
        - "{Admits to|Has been} {digging|poking} at it with <cotton swabs|a bobby pin|a twisted tissue|a fingernail>"
        - "{Tried|Attempted} to dry it out with <a hair dryer|head shaking|a towel corner>, {no luck|without success}"
      drainage?: ["{A little|Some} <cloudy|yellowish|watery> {drainage|discharge} on the pillowcase, hearing {slightly|a bit} muffled"]
      night?: ["{Throbbed|Ached} enough to keep <him> up until <1..4> AM", "{Itch|Itching} deep in the canal"]
      negatives: ["{No|Denies} fever, {vertigo|spinning} or facial weakness"]
    exam:
      pinna:
        - "{Pain|Flinches} with <side> tragal pressure and {traction on|tugging} the pinna"
        - "<side> tragus {exquisitely|very} tender; mastoid {nontender|not tender or boggy}"
      canal:
        - "Canal {red|erythematous} and narrowed by about <a third|half>, with {moist|macerated} white debris. {Visible part of the|What I can see of the} drum is intact"
        - "{Edematous|Swollen}, weepy canal, {cleared of|gently swabbed free of} debris; TM intact, no {black spores|fungal elements}"
      other?: ["{Opposite|Other} ear {normal|dry and clear}"]
      node?:
        - "{Small|Pea-sized} tender node {in front of|below} the <side> ear"
        - "Auricle {not swollen|normal}, no {vesicles|blisters}"
    assessment:
      diagnosis:
        - "Acute <side> otitis externa, {limited to the canal|without spread to the auricle}"
        - "Swimmer's ear. Canal {is open enough|will admit drops}, so no wick"
      risk: ["[has diabetes] Diabetic, low threshold to {recheck|re-examine}. No granulation tissue {today|seen}"]
    plan:
      drops:
        - "Lie {with the bad ear up|on the good side} for <3|5> minutes after each dose, {pumping|pressing} the tragus"
        - "Warm the bottle in {the hand|a pocket} first; {drops are enough|no oral antibiotic needed}"
      dry: ["No swimming for <7..10> days. {Cotton ball with petroleum jelly|Greased cotton ball} for showers, and nothing {else in the ear|else goes in}"]
      back:
        - "{Recheck|Return} in <2|3> days if {no better|unimproved}, sooner if the outer ear {reddens|swells}"
        - "Call if the drops {will not go in|cannot get in} or <he> can taste them"
    instructions:
      prevent?: ["After swimming, tip each ear down and dry it with a hair dryer on {low|cool}, held {a foot away|at arm's length}"]
  - kind: phone_note
    after: [3, 5]
    chance: 0.6
    reason:
      why: ["Ear {recheck by phone|follow-up}"]
    history:
      status:
        good:
          - "Pain {mostly|nearly} gone {by|after} the <second|third> day of drops, {sleeping on it|lying on that side} again"
          - "{Only|Just} itchy now. {Asks|Wants to know} when <he> can {get back in the water|swim}"
        poor: ["Less {sore|painful} but still {blocked|plugged}, and drops {seem to run|keep running} back out. {No|Denies} swelling behind the ear"]
    plan:
      advice:
        good: ["{Finish|Complete} the week of drops {before|prior to} swimming, then {use|wear} plugs"]
        poor: ["{Reviewed|Coached on} technique; have someone else {instill them|put them in} if possible. {To come in|Visit} for cleaning if no better in <2|3> days"]
---
id: otitis_media
source: Model-written from general clinical knowledge; not checked against a source
condition: acute_otitis_media
who: {age: [18, 65], weight: 2, months: [11, 12, 1, 2, 3, 4], not_with: [pregnancy]}
days: 12
systems: [heent]
details:
  side: [left, right]
physiology: {temperature: [37.2, 38.4]}
contacts:
  - kind: [urgent_care_note, office_note]
    prescribe: [["amoxicillin_clavulanate 875 mg PO BID for 7 days", "cefdinir 300 mg PO BID for 7 days", "doxycycline 100 mg PO BID for 7 days", "azithromycin 500 mg PO daily for 3 days"]]
    reason:
      why: ["<side> {earache|ear pain}", "Ear {pressure|pain}, {muffled|decreased} hearing"]
    history:
      onset:
        - "{Getting over|At the tail end of} a cold when a {deep|boring} pain in the <side> ear woke <him> at <1..4> AM"
        - "Flew home {congested|with a stuffy nose} <2..4> days ago. <side> ear {never cleared|would not pop} on descent and now {throbs|aches constantly}"
        - "<2..4> days of {mounting|building} pressure in the <side> ear after a week of {congestion|sniffles}, {now|today} a steady {stabbing|throbbing} pain"
      hearing:
        - "Hearing {muffled|decreased} on that side, feels <like being underwater|plugged|full>"
        - "Own {voice|chewing} {booms|echoes} in that ear, and <he> can hear <his> pulse in it when lying down"
      tried?: ["<A warm washcloth|A heating pad|Sitting upright> {takes the edge off|helps a little}"]
      lying?:
        - "{Worse|Much worse} lying down and with {swallowing|nose blowing}"
        - "Pain <4..7>/10, {worse|worst} at night"
      negatives: ["{No|Denies} {drainage|otorrhea}, {vertigo|spinning} or recent swimming"]
    exam:
      drum:
        - "<side> TM {red and bulging|bulging, erythematous}, landmarks {lost|obscured}, {intact|no perforation}"
        - "{Opaque|Cloudy yellow} effusion behind a(n) {injected|inflamed} <side> drum that {does not move|is immobile} on insufflation"
      outer:
        - "{Canal|Ear canal} normal, no tragal or mastoid tenderness"
        - "Mastoid {nontender|quiet}, {face symmetric|facial movement symmetric}"
      fork?: ["Weber {lateralizes|goes} to the <side>, {as expected with|in keeping with} a conductive loss"]
      nose?:
        - "{Congested|Swollen} turbinates with {mucoid|thick} discharge"
        - "Opposite drum {normal|clear}, pharynx {quiet|unremarkable}"
    assessment:
      diagnosis:
        - "Acute otitis media, <side>, {from|following} eustachian tube {blockage|dysfunction}"
        - "<side> middle ear infection {without|with no} complication. {Will treat|Treat with antibiotics}"
    plan:
      expect: ["Pain should {ease|let up} in <2|3> days; {fluid|fullness} {can|may} take <6..12> weeks"]
      back: ["{Call|Return} for {drainage|discharge}, or swelling behind the ear. {Put off|Avoid} flying {this week|until it clears} if <he> can"]
    instructions:
      home?: ["Sleep with the sore ear up and your head raised. {Do not|Try not to} blow your nose {hard|forcefully}"]
  - kind: office_note
    after: [18, 30]
    chance: 0.5
    reason:
      why: ["Ear {recheck|check}"]
    history:
      status:
        good: ["Ear {finally|at last} {popped|opened} <last week|a few days ago|with a yawn>, and hearing {is back|returned}"]
        poor: ["No {pain|more pain}, but the <side> ear still {crackles|sloshes} and <he> {turns up the TV|switches ears on the phone}"]
    exam:
      drum:
        good: ["<side> TM {translucent|gray} and mobile, light reflex {restored|back}"]
        poor: ["{Amber|Straw-colored} fluid with {bubbles|a level} behind a {neutral|noninflamed} <side> drum"]
    assessment:
      view:
        good: ["{Resolved|Cleared} {fully|without residual effusion}"]
        poor: ["{Residual|Leftover} serous effusion, {no longer infected|not infected}"]
    plan:
      next:
        good: ["{Nothing further|No more treatment} for the ear"]
        poor: ["{Gently pop|Autoinsufflate} the ears <3..5> times a day. ENT if it {outlasts|persists past} three months"]
---
id: conjunctivitis
source: Model-written, after the AAO preferred practice pattern; not checked against it
condition: acute_conjunctivitis
who: {weight: 3}
days: 7
systems: [heent]
details:
  side: [left, right]
contacts:
  - kind: portal_message
    by: primary_care
    chance: 0.5
    reason:
      subject: ["{Pink eye|Red eye}?", "Eye {gunk|problem}"]
    message:
      complaint:
        - "My <side> eye was {glued|stuck} shut {when I woke up|this morning} and it {looks|is} {awful|really red}. I {tried to attach|am sending} a picture, sorry it is <blurry|sideways|so dark>"
        - "I {keep wiping|have to wipe} <yellow|greenish> {goop|stuff} out of my <side> eye. {Am I|Is this} contagious?"
    reply:
      visit: ["{It may well be|That could be} pink eye, but {someone should|we need to} {look at it|see it up close}. {Until then|Meanwhile} wash your hands {often|after touching it}"]
  - kind: [urgent_care_note, office_note]
    after: [0, 1]
    host: true
    prescribe: [["polymyxin_trimethoprim 1 drop EYE QID for 7 days", "erythromycin_ophthalmic 1 application EYE QID for 5 days", "ofloxacin_ophthalmic 1 drop EYE QID for 5 days"]]
    reason:
      why: ["Red <side> eye", "Eye {discharge|drainage}"]
    history:
      onset:
        - "<side> eye red and {gritty|sandy} x <2|3> days, lashes {matted|crusted} so that <he> has to soak them {open|apart}"
        - "{Thick|Ropy} <yellow|green> discharge from the <side> eye since <yesterday|the day before yesterday>, {back|reaccumulating} within minutes of wiping"
        - "<side> eye {bloodshot|red} and {sticky|gummy} since <yesterday|two mornings ago>"
      exposure?:
        - "{Held|Played with} <a friend's|a neighbor's> <baby|toddler> who {had goopy eyes|was sent home from daycare with the same}"
        - "No known {contact with pink eye|sick contacts}"
      vision:
        - "{Blur|Any blurring} clears with a blink. {No|Denies} {photophobia|light sensitivity} or deep pain"
        - "Vision {unchanged|as usual}, {little|minimal} itch, no {injury|trauma} or chemical splash"
      tried?:
        - "{Drugstore|Over-the-counter} redness drops {stung and did nothing|did not help}"
        - "Has been {wiping|cleaning} it with <wet cotton balls|a washcloth|cooled tea bags>"
    exam:
      eye:
        - "{Diffuse|Generalized} <side> conjunctival injection {sparing the limbus|without ciliary flush}, {mucopus|purulent discharge} at the inner canthus"
        - "<side> conjunctiva {pink|injected} with {crusting|dried discharge} along the lashes; lids {barely|only slightly} puffy"
      cornea: ["Cornea clear, {no fluorescein uptake|no staining}, pupils {equal and reactive|react equally}"]
      node?: ["No preauricular {node|adenopathy}", "Acuity {at baseline|equal in the two eyes} {on the wall chart|by Snellen}"]
      other?:
        - "{Other|Fellow} eye white and quiet"
        - "No {vesicles|blisters} on the lids, no foreign body {under them|on eversion}"
    assessment:
      diagnosis:
        - "Acute conjunctivitis, {probably|likely} bacterial {given|from} the {all-day|steady} purulence"
        - "Bacterial conjunctivitis, <side>. {Nothing to suggest|No sign of} keratitis or iritis"
    plan:
      hygiene:
        - "{Own|Separate} towel, {fresh|clean} pillowcase, and {do not let|avoid letting} the tip touch the eye"
        - "{Warm|Wet} compresses for crusts. {Throw out|Discard} any eye makeup or lenses used this week"
      back: ["Eye doctor {the same day|right away} for pain or {reduced|a drop in} vision, or if {no better|unimproved} in <3|4> days"]
    instructions:
      use?: ["Pull the lower lid down to make a pocket, put the medicine in, and close the eye for {a minute|a count of thirty}. Wash your hands {before and after|each time}"]
  - kind: phone_note
    after: [2, 4]
    chance: 0.3
    history:
      status:
        good: ["Eye {nearly white|clearing}, no {crust|matting} this morning. {Asks|Checking} if <he> can be around people"]
        poor: ["<side> eye {improving|better}, but the other one {turned pink|started} <today|last night>. Vision {fine|OK}"]
    plan:
      advice:
        good: ["{OK|Fine} to resume usual activities; {finish|complete} the course"]
        poor: ["Per provider, {may treat|use the same medicine in} both eyes"]
---
id: stomach_bug
source: Model-written, after the 2016 ACG guideline on acute diarrhea; not checked against it
condition: gastroenteritis
who: {weight: 6}
days: 5
systems: [abdomen, general]
details:
  source: [a potluck, a buffet lunch, a child's birthday party, a cruise, a wedding reception, a visit to a nursing home, a church picnic, a tailgate]
  sip: [ginger ale, watered-down sports drink, ice chips, broth, weak tea, diluted apple juice]
physiology: {pulse: [88, 104], temperature: [36.9, 38.0]}
contacts:
  - kind: phone_note
    chance: 0.6
    reason:
      why: ["{Vomiting and diarrhea|N/V/D}", "Stomach {bug|flu}"]
    history:
      call:
        - "Up since <1..4> AM {throwing up|vomiting}, {now|and now has} diarrhea too"
        - "{Cannot|Unable to} keep {much|anything but sips} down {today|since last night}, {asks for|requests} something for nausea"
      screen: ["{No|Denies} blood, {fainting|passing out} or {severe|constant} belly pain. Last {voided|urinated} <2..6> hours ago"]
    plan:
      advice: ["A {teaspoon|small sip} of <sip> every {few|five} minutes, and {come in|be seen} {today|this afternoon}. {Get a ride|Should not drive} if lightheaded"]
  - kind: [office_note, urgent_care_note]
    host: true
    prescribe: [["ondansetron 4 mg PO q8h PRN for 3 days", "promethazine 12.5 mg PO q6h PRN for 2 days"]]
    reason:
      why: ["{Nausea, vomiting, diarrhea|Vomiting and loose stools}", "GI {illness|bug}"]
    history:
      onset:
        - "{Sudden|Abrupt} nausea <a day|a day and a half|two days> after <source>, {then|followed by} <3..8> {bouts|episodes} of vomiting and <4..9> watery stools"
        - "{Vomited|Threw up} <3..7> times overnight. That is {slowing|tapering}, but diarrhea {persists|continues} about every <hour|two hours>; was at <source> {shortly before|earlier in the week}"
      others:
        - "<2..6> others {who were there|from the same event} {are sick too|have the same thing}"
        - "{Suspects|Blames} the <potato salad|shrimp|deviled eggs|salad bar|fruit tray>, though {not sure|is not certain}"
        - "{Has heard of|Knows of} no one else {who is ill|getting sick}"
      cramps:
        - "Cramps {come in waves|build} {before|ahead of} each stool and {ease|let up} after"
        - "{Loud|Constant} gurgling and {diffuse|all-over} cramping, {nothing|no pain} that stays in one spot"
      intake:
        - "{Has kept down|Tolerating} <sip> for the last <2..5> hours. Urine {dark|darker than usual} but {still going|present}"
        - "{Tried|Attempted} <toast|crackers|a banana> and {vomited|threw it up}; <sip> {stays down|is staying down}"
      aches?:
        - "{Chilled|Shivery} and {achy|sore} in the <legs|back|shoulders>"
        - "{Dull|Mild} headache; the smell of <coffee|cooking|toothpaste> {turns <his> stomach|sets off retching}"
      negatives: ["No {blood or mucus|blood} in the stool, {emesis nonbloody|no coffee-ground emesis}, {no|denies} {well or stream water|untreated water}"]
    exam:
      general:
        - "{Pale|Washed out} and tired, {holding|clutching} an emesis bag. Lips dry, {tongue moist|cap refill brisk}"
        - "{Uncomfortable|Tired-appearing} but {nontoxic|alert}, mucosa {tacky|slightly dry}, {stands|gets up} without {swaying|dizziness}"
      abdomen:
        - "Soft, {hyperactive|increased} bowel sounds, {mild|slight} diffuse tenderness {without|and no} guarding or rebound"
        - "{Nondistended|No distention}, {vaguely|mildly} sore {around the umbilicus|in the epigastrium}, {nothing focal|no peritoneal signs}"
    assessment:
      diagnosis:
        - "Acute gastroenteritis, {likely|probably} {norovirus|viral}. {Benign|Reassuring} abdomen"
        - "{Self-limited|Viral} gastroenteritis; {should manage|a good candidate for} oral rehydration"
      tests?: ["Stool {studies|testing} only if it {passes|runs beyond} a week or turns bloody"]
    plan:
      fluids:
        - "{Small, frequent|Frequent small} sips, {working up to|aiming for} <2|3> liters a day, then <rice|toast|noodles|potatoes> as {tolerated|appetite returns}"
        - "Oral rehydration solution, or <sip> with salted crackers. {Go easy on|Skip} {dairy|milk} and grease for a few days"
      spread?: ["Soap and water {rather than|instead of} sanitizer, bleach {the bathroom|on bathroom surfaces}, and no cooking for others until two days {after it stops|symptom-free}"]
      back: ["{ED|Emergency room} for no urine in <8|10|12> hours, {bloody stool|blood} or pain that {localizes|settles in one place}"]
    instructions:
      home?:
        - "If you vomit, {wait|rest your stomach} <15|20|30> minutes and start again with {teaspoons|tiny sips}"
        - "Wash soiled {sheets|laundry} on hot, and {use|keep to} your own towel"
  - kind: phone_note
    after: [2, 3]
    chance: 0.5
    history:
      status:
        good:
          - "No vomiting since the visit. Ate <scrambled eggs|chicken and rice|a baked potato> {last night|yesterday}, stools {firming up|nearly formed}"
          - "{Much|A lot} better, {just|only} {weak|a bit shaky}. Keeping <fluids|food and fluids> down"
        poor: ["Still <2..4> loose stools a day, {worse|mainly} after <milk|coffee|a full meal>. {Drinking|Voiding} {well|normally}, no fever"]
    plan:
      advice:
        good: ["{Advance|Regular} diet{| as tolerated}, call {PRN|if needed}"]
        poor: ["Bland {diet|food} <3..5> more days. {Will order|Provider will order} stool tests if it {continues|persists} past a week"]
---
id: cystitis
source: Model-written, after the 2011 IDSA cystitis guideline; not checked against it
condition: acute_cystitis
who: {sex: F, weight: 8, not_with: [pregnancy]}
days: 5
systems: [urinary, abdomen]
physiology: {urine_wbc: [20, 80], urine_rbc: [3, 15]}
contacts:
  - kind: portal_message
    by: primary_care
    chance: 0.45
    reason:
      subject: ["{UTI|Bladder infection}?", "Burning {when I pee|with urination}"]
    message:
      complaint:
        - "I {am pretty sure|think} I have a UTI. It {burns|stings} and I have {been to the bathroom|gone} <5..9> times since <breakfast|I got up|lunch>"
        - "{Hi,|Hello,} I {constantly feel like|keep feeling like} I {have to go|need to pee} and {hardly anything|only a trickle} comes out"
      ask:
        - "Can I {just|maybe} drop off a sample? I {would hate|do not want} to be stuck like this <over the weekend|on a car trip|all night>"
        - "{Any chance of|Is there} an opening {today|soon}?"
    reply:
      visit: ["{That does sound like|Sounds like} a bladder infection. {Please be seen|Come in} {today or tomorrow|within a day} with a fairly full bladder, {sooner|right away} if you {get|develop} fever or back pain"]
  - kind: [office_note, urgent_care_note]
    after: [0, 1]
    host: true
    tests: [urinalysis]
    prescribe: [["nitrofurantoin 100 mg PO BID for 5 days", "trimethoprim_sulfamethoxazole 1 tablet PO BID for 3 days", "cephalexin 500 mg PO BID for 5 days", "fosfomycin 3 g PO once"]]
    reason:
      why: ["{Dysuria|Burning with urination}", "Urinary {frequency|urgency}{| and burning}", "{Possible|Suspected} UTI"]
    history:
      onset:
        - "<2..4> days of {dysuria|burning}, {worst|sharpest} at the end of the stream, with {urgency|sudden urges} and small volumes"
        - "Voiding every <20|25|30|35|40|45> minutes since <yesterday|the day before yesterday> and {never feels|does not feel} empty. {Burning|Dysuria} <4..8>/10"
        - "{Twinge|Slight sting} <2..4> days ago that <he> {tried to flush out|tried to treat} with water; last night was up <3..6> times"
        - "{Burning|Dysuria} since <yesterday|two mornings ago>, now {voiding|urinating} every <half hour|hour>"
      urine:
        - "Urine {looks cloudy|is cloudy} and smells {strong|off}"
        - "{Saw|Noticed} a pink tinge on the {paper|tissue} <once|twice>, no clots"
        - "{Heavy|Dull}, crampy pressure {low in the pelvis|over the bladder}"
      setup?:
        - "{Came on|Began} after <a long drive with few stops|a day of yard work in the heat|a hectic week of drinking too little|a camping weekend>"
        - "{Hard|Difficult} to get through <errands|shopping|a car ride> due to urgency"
        - "{Hard to get|Rarely gets} a bathroom break as a(n) <job>"
      tried?:
        - "{Sitting|Curling up} with a <heating pad|hot water bottle> {helps a little|takes the edge off}"
        - "Has {drunk|downed} <2..4> quarts of water a day, {without much change|with little relief}"
      upper:
        - "{No|Denies} fever, flank pain or {vomiting|nausea}"
        - "No {chills|rigors}, and nothing {in the back|over the kidneys}"
      vaginal:
        - "{No|Denies} vaginal discharge or {itching|irritation}"
        - "No {vaginal symptoms|discharge}, {no|and no} concern for an STI"
    exam:
      abdomen:
        - "{Mild|Slight} suprapubic tenderness, {otherwise|rest of abdomen} soft"
        - "Pressing {over the bladder|above the pubis} {brings on|produces} an urge to void; no {guarding|distention}"
      flank: ["No costovertebral angle tenderness{| on either side}", "Flanks {nontender|not tender} to percussion"]
    assessment:
      diagnosis:
        - "Acute cystitis, {with|supported by} pyuria. {Nothing to suggest|No sign of} {upper tract involvement|kidney involvement}"
        - "{Typical|Classic} lower UTI by {history|symptoms}, {UA consistent|UA supportive}; treating empirically"
    plan:
      culture:
        - "{Culture sent|Urine to culture}, {will call|we will phone} with {sensitivities|the result}"
        - "{Start|Begin} <drug> {now|today} and adjust {to|if needed by} the culture"
      habits?:
        - "{An extra|Add another} <liter|liter and a half> of water a day, and {do not put off|no delaying} voiding"
        - "{Asked about|Wondered about} cranberry juice; {advised|explained} it will not treat the infection"
        - "{Skip|Avoid} coffee and {citrus|soda} until the burning {stops|settles}"
      back: ["{Call|Be seen} {the same day|promptly} for fever or flank pain, or if {no better|still burning} in <48|72> hours"]
    instructions:
      home?: ["Some blood in the urine is common with this and should {clear|stop} in a day or two. {Tell us|Call} if you see it after treatment"]
  - kind: phone_note
    after: [2, 3]
    reason:
      why: ["Urine culture{| result}"]
    history:
      culture:
        - "Culture grew <E. coli|E. coli|Klebsiella pneumoniae>, {susceptible|sensitive} to {what was prescribed|the antibiotic given}"
        - "{Final|Finalized} culture shows E. coli, {pan-sensitive|no resistance}"
      status:
        good:
          - "Burning {stopped|was gone} within <a day|a day and a half>, {sleeping through|no longer up at night}"
          - "{Pt|Patient} {feels|reports feeling} {back to normal|like herself again}"
        poor: ["Burning {much less|mostly gone}, {some|a little} urgency {lingers|remains}. {No|Denies} fever or back pain"]
    plan:
      advice:
        - "No change {in treatment|needed}. {No repeat urine|No test of cure} unless symptoms {return|persist}"
        - "{Verbalized|Voiced} understanding, {will call|to call} if not fully clear in <3..5> days"
---
id: leg_cellulitis
source: Model-written, after the 2014 IDSA skin infection guideline; not checked against it
condition: cellulitis
who: {age: [28, 95], weight: 3}
days: 12
systems: [skin, extremities]
details:
  side: [left, right]
  entry: [a scratched mosquito bite, a small scrape, a thorn scratch, a shaving nick, a small cut, an abrasion]
physiology: {temperature: [37.1, 37.9], wbc: [9.5, 13.0]}
contacts:
  - kind: [office_note, urgent_care_note]
    tests: [cbc]
    prescribe: [["cephalexin 500 mg PO QID for 7 days", "clindamycin 300 mg PO QID for 7 days", "trimethoprim_sulfamethoxazole 1 tablet PO BID for 7 days", "amoxicillin_clavulanate 875 mg PO BID for 7 days"]]
    reason:
      why: ["Red, {swollen|painful} <side> {leg|shin}", "{Possible|Concern for} skin infection"]
    history:
      onset:
        - "{Started with|Had} <entry> on the <side> shin <5..8> days ago. Redness {appeared|showed up} <2|3> days ago and has {doubled|spread} since {yesterday|last night}"
        - "<side> lower leg {hot|warm}, tight and {sore|tender} x <2|3> days, {spreading out from|centered on} <entry>"
        - "{Ignored|Thought nothing of} <entry> until <yesterday|two days ago>, when the <side> shin {turned|became} {red and shiny|hot and puffy}"
      feel:
        - "{Throbs|Pounds} when <he> first {stands|puts the foot down}, and even <the bedsheet|a sock|a pant leg> {hurts|bothers it}"
        - "{Feels like|Compares it to} a bad sunburn; {a bit|somewhat} {run down|washed out} since yesterday"
      tried?: ["{Cleaned|Dabbed} it with <peroxide|soap and water|witch hazel> and {kept it covered|put a bandage on}"]
      negatives: ["{No|Denies} rigors or {drainage|pus}. No animal bite, {hot tub|lake water} or {long trip|recent immobility}"]
    exam:
      skin: ["<7..14> x <5..7> cm {area|patch} of warm, {poorly demarcated|ill-defined} erythema on the <side> {anterior shin|pretibial skin} around a small scab. No {fluctuance|abscess}, bullae or crepitus"]
      leg:
        - "{Mild|Modest} local edema, calf {soft|supple} {posteriorly|behind}, foot {warm|well perfused}"
        - "No {streaking|lymphangitis}; {one|a} {tender|sore} <side> groin node, ankle moves {freely|without pain}"
      toes?: ["Toe webs {intact|without fissures}", "Other leg {normal in color|cool and not red}"]
    assessment:
      diagnosis:
        - "Nonpurulent cellulitis of the <side> leg, {most likely|probably} streptococcal. {Mild enough|Suitable} for oral therapy"
        - "Cellulitis with {a clear|an obvious} portal of entry. Pain {is in proportion|fits the findings}, and {a clot|thrombosis} {is unlikely|seems unlikely} on exam"
    plan:
      mark: ["{Border|Edge} {outlined|traced} in {skin marker|ink}. It may {creep|spread} a little for a day before it {recedes|retreats}"]
      raise:
        - "{Leg|Foot} above heart level <3|4> times a day for {half an hour|30 minutes}"
        - "{Elevate|Keep it up} {as much as possible|whenever seated} to reduce {swelling|edema}"
      back: ["Recheck in {a few|2 to 3} days; {ED|hospital} for {high fever|shaking chills}, blisters or {rapid|fast} spread"]
    instructions:
      home?: ["Take a picture in the same light {each|every} morning so we can compare. Wash with {plain|mild} soap, and {skip|no} peroxide"]
  - kind: office_note
    after: [2, 3]
    reason:
      why: ["{Leg|Cellulitis} recheck"]
    history:
      status:
        good:
          - "{Less|Much less} {sore|tender}, and can get <a shoe|a sock> on again. {Has been|Is} taking {daily|morning} photos to compare"
          - "Redness {pulled back|started shrinking} on the second day of <drug>; {skin|it} now itches"
        poor: ["{No bigger|Not spreading} but {not much smaller|slow to fade}. {Admits|Concedes} <he> has been {on <his> feet|up and about} most of the day"]
    exam:
      skin:
        good: ["Erythema {faded to dusky pink|paler}, <1..3> cm inside the line, with fine wrinkling {as the edema leaves|of the skin}"]
        poor: ["Erythema {at|up to} the ink line but not {past|beyond} it, {cooler|less hot}, {lightens|blanches} with elevation. Still no fluctuance"]
    assessment:
      view:
        good: ["Cellulitis {responding|improving} {well|as hoped}"]
        poor: ["{Slow response|Slow to improve}, not spreading. {Likely|Suspect} dependent edema, {doubt|not} antibiotic failure"]
    plan:
      next:
        - "{Finish|Complete} the course, {keep elevating|leg up}. {Discoloration|Some staining} and peeling {may last|can persist} <2..4> weeks"
        - "Same antibiotic to the end. Moisturize {the shins|both legs} {afterward|once healed} to {prevent cracks|keep the skin intact}"
---
id: shingles
source: Model-written, after CDC clinical guidance on zoster; not checked against it
condition: herpes_zoster
who: {age: [42, 95], weight: 2, once: true, not_with: [recombinant_zoster_vaccine]}
days: 28
systems: [skin]
details:
  side: [left, right]
  level: [T5, T6, T7, T8, T9]
  guess: [a pulled muscle, spider bites, a new detergent, a heating pad burn, bedbugs]
contacts:
  - kind: [office_note, urgent_care_note]
    prescribe: [["valacyclovir 1000 mg PO TID for 7 days", "famciclovir 500 mg PO TID for 7 days"]]
    reason:
      why: ["Painful rash{|, <side> side}", "{Burning|Blisters} {along|on} the <side> ribs"]
    history:
      onset:
        - "<3..5> days of {burning|prickling} {along|around} the <side> ribs, then {blisters|bumps} <yesterday|two days ago>. {Put it down to|Assumed it was} <guess>"
        - "{Thought|Figured} <he> was dealing with <guess> until <he> {saw|noticed} a band of blisters <yesterday|this morning>, {running|wrapping} from the spine around the <side> side"
        - "A {sunburned|scalded} feeling on the <side> trunk with nothing to see for <2..4> days; red patches {came up|surfaced} yesterday and {are now blistering|blistered overnight}"
      pain:
        - "{Electric|Stabbing} jolts on top of a {steady|constant} ache; {cannot stand|can hardly bear} <a seat belt|a shirt seam|the shower spray> on it"
        - "More {itch|itch and tingle} than pain by day, but it {burns|flares} at night"
      background?:
        - "{Remembers|Recalls} chickenpox at about age <4..9>"
        - "{Short on sleep|Run down} lately with <a move|home repairs|a tax problem|houseguests>"
      malaise?:
        - "{Tired|Drained} and {off <his> food|not hungry}"
        - "{Asks|Wonders} whether <he> can give this to {anyone|other people}"
      negatives: ["Nothing on the face or near the {eye|eyes}, {no|denies} {fever|headache or fever}"]
    exam:
      rash:
        - "{Grouped|Clustered} vesicles on {a red|an erythematous} base in the <side> <level> dermatome, {stopping at|not crossing} the midline"
        - "<3..6> {crops|clusters} of clear and cloudy vesicles {following|along} <side> <level> from back to front, {none|not yet} crusted"
      rest: ["{Allodynia|Pain} to light {touch|stroking} in the band. No {scattered|outlying} lesions or {honey crust|superinfection}"]
    assessment:
      diagnosis:
        - "Herpes zoster, <side> <level>, {within|under} 72 hours of the rash"
        - "Shingles in a single {thoracic|truncal} dermatome. {Classic enough that|So typical that} no swab {is needed|was sent}"
      neuralgia?: ["{Discussed|Warned of} the {chance|possibility} of lingering nerve pain, {which rises with age|more common after 60}"]
    plan:
      drug: ["{Start|Begin} the antiviral {today|right away}, with {plenty of|extra} water"]
      cover:
        - "Keep it covered until crusted, and {stay away from|avoid} newborns and anyone {not immune to chickenpox|with a weak immune system}"
        - "Cool compresses, {loose|soft} cotton shirts, {no|avoid} adhesive on the rash"
      back?: ["{Call|Be seen} if blisters {turn up|appear} elsewhere on the body, or pain {prevents sleep|gets out of hand}"]
    instructions:
      home?: ["Pat dry after {showering|bathing} and wash your hands after touching the rash. It {should|will usually} scab in 7 to 10 days"]
  - kind: office_note
    after: [12, 20]
    reason:
      why: ["{Shingles|Zoster} follow-up"]
    history:
      status:
        good:
          - "{Scabs|Crusts} {mostly|nearly all} off. {An occasional|The odd} {zing|twinge}, {sleeping|sleeps} on that side again"
          - "{Finished|Completed} <drug>; {only|just} itch {remains|is left}"
        poor: ["Rash dried up, but the {strip|band} still {burns|feels scalded}, {worst|especially} <in the evening|in the car|under a waistband>. {Slowly|Gradually} {easing|lessening}"]
    exam:
      rash: ["{Pink|Violaceous} macules and {a few|scattered} dry crusts along <side> <level>, no {new|fresh} vesicles"]
    assessment:
      view:
        good: ["Zoster {healing|resolving} {without complication|well}, no longer contagious"]
        poor: ["{Subacute|Ongoing} zoster pain; too {early|soon} to call it postherpetic neuralgia"]
    plan:
      next:
        good: ["Marks {will|should} fade over {months|several months}; {keep them out of the sun|sun protection meanwhile}"]
        poor: ["{Prefers|Wants} to avoid anything sedating. {A soft undershirt|A nonstick dressing} to cut friction, and call in <3|4> weeks if it {has not faded|persists}"]
      vaccine?: ["[age 50..] Can {recur|happen again}, so {vaccination|the vaccine} is worth {discussing|considering} once fully recovered"]
---
id: yeast_vaginitis
source: Model-written, after the CDC STI treatment guidelines; not checked against them
condition: vulvovaginal_candidiasis
who: {sex: F, age: [18, 58], weight: 4, not_with: [pregnancy]}
days: 7
systems: [urinary]
contacts:
  - kind: [office_note, urgent_care_note]
    prescribe: [["fluconazole 150 mg PO once", "terconazole 1 applicator PV QHS for 3 days"]]
    reason:
      why: ["Vaginal {itching|irritation}", "{Possible|Thinks she has a} yeast infection"]
    history:
      onset:
        - "<3..6> days of {intense|marked} vulvar itch with {thick|clumpy} white discharge, no odor"
        - "{Itching|Itch} and {rawness|soreness} x <3..7> days, {worst|worse} <at night|after a shower|when sitting for long>. Discharge {like cottage cheese|white and pasty}"
        - "{Burning|Raw}, swollen feeling and itch for <3..6> days, with {more|heavier} white discharge than usual and no {fishy smell|odor}"
      trigger?:
        - "{Followed|Came on after} <a weekend in a damp swimsuit|long days in workout leggings|a hot tub soak|a stretch of sweaty travel>"
        - "{Recently|Just} switched to a scented <body wash|liner|bath soak>"
      urine: ["Urine stings {on the outside|where it touches the skin}, {but no|without} urgency or frequency"]
      tried?:
        - "{Thought about|Considered} a drugstore kit but {wanted to be sure first|was not sure what this was}"
        - "{Tried|Has tried} <eating yogurt|baking soda baths|a cold pack> {without relief|to little effect}"
      effect?:
        - "{Scratches|Wakes scratching} at night"
        - "{Uncomfortable|Miserable} in <jeans|anything fitted>, {hard to sit still|distracted all day}"
      negatives:
        - "{No|Denies} pelvic pain, fever or {sores|genital sores}"
        - "No {new partner|STI concern}; {declines|does not want} screening today"
    exam:
      vulva: ["{Chaperone present|Chaperoned exam}. Vulva {red and puffy|erythematous, mildly edematous} with {a small fissure|a few excoriations}, no ulcers"]
      vault: ["{Curdy|Thick} white discharge {adherent to|coating} the vaginal walls, no {adnexal|pelvic} tenderness"]
      slide: ["KOH prep {shows|with} {budding yeast|pseudohyphae}. No clue cells or trichomonads, whiff {negative|test negative}"]
    assessment:
      diagnosis:
        - "{Uncomplicated|Simple} vulvovaginal candidiasis, {confirmed on|seen on} microscopy"
        - "Yeast vaginitis; {findings do not fit|nothing to suggest} BV or trichomonas"
        - "Candidal vulvovaginitis, {mild to moderate|not severe}. {Reassured|Explained} that it is not {considered|classed as} sexually transmitted"
    plan:
      expect: ["{Relief|Improvement} {should begin|expected} in <1|2> to 3 days. {Culture|Will culture} if it {persists|does not clear} or {bounces back|recurs quickly}"]
      care:
        - "Plain water only, no douching, {change out of|get out of} damp clothes {promptly|right away}"
        - "Cotton underwear, unscented {products|soap}, {cool compress|a cool cloth} for itch"
    instructions:
      home?: ["Pat dry {rather than|instead of} rubbing, and {hold off on|avoid} sex until it is comfortable"]
  - kind: portal_message
    by: primary_care
    after: [3, 5]
    chance: 0.4
    reason:
      subject: ["{Follow up|Quick} question"]
    message:
      update:
        good: ["{All better|So much better}, {thank you|what a relief}. Is there {anything|something} I {should|can} do so it does not come back?"]
        poor: ["The discharge {is gone|stopped} but I am still {a little|kind of} {itchy|irritated} on the outside. {Did it not work|Do I need more}?"]
    reply:
      answer:
        good: ["{Glad to hear|Good}. {Staying dry|Keeping the area dry} and {skipping|avoiding} anything scented {are the main things|is most of it}"]
        poor: ["The skin {takes|can take} a full week to {calm down|heal}. Try a thin {layer|film} of petroleum jelly, and {write back|let me know} if it is not gone by then"]
