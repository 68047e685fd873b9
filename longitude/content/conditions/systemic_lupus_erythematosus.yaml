condition: systemic_lupus_erythematosus
source: Model-written, after the 2019 EULAR recommendations; not checked against them
who: {age: [18, 52], sex: F, weight: 1.5, not_with: [rheumatoid_arthritis, pregnancy]}
specialty: rheumatology
referred: 1
visit_months: 4
poor_share: 0.25
systems: [msk, skin]
details:
  warning: [a sore on the roof of the mouth, burning cheeks, increased fatigue, aching wrists, tender glands in the neck]
  cover: [a wide-brimmed hat, a UPF shirt, a sun umbrella, UV sleeves]
  fingers: [index and long fingers, ring and little fingers, fingertips]
  patch: [upper arm, upper back, forearm]
physiology: {complement_c3: [104, 68], complement_c4: [19, 9], dsdna: [16, 95], esr: [16, 48], wbc: [4.9, 3.4]}
monitoring: {cbc: 4, cmp: 6, lupus_panel: 4, urinalysis: 6, esr: 12}
steps:
  - start: ["hydroxychloroquine 200 > 300 mg PO daily"]
  - start: ["azathioprine 50 > 100 mg PO daily", "mycophenolate 500 > 1000 mg PO BID"]
  - start: ["belimumab 700 mg IV q4w"]
onset:
  story:
    - "<3..8> months of {exhaustion|heavy fatigue} and {aching|swollen} hands, {then|followed by} a rash across the cheeks after <a day at the beach|an outdoor wedding|an afternoon at a ball game>"
    - "{Has not felt well|Unwell} for <4..10> months, with joint pain that {moves around|migrates}, {evening|low-grade} fevers and a facial rash she {took for|assumed was} sunburn"
  more:
    - "Hair {coming out|shedding} {in the shower|with brushing}, and {painless|recurring} sores on the palate"
    - "Her <fingers> {go white, then blue|blanch} in the cold, {new this year|which is new}"
  organs:
    - "{No|Denies} frothy urine, {pain on breathing|pleuritic pain} or confusion"
  feelings:
    - "{Frustrated|Discouraged} by {how long symptoms have gone on|the duration of symptoms}"
    - "{Worried|Concerned} by what she has {read online|been reading}"
history:
  fatigue:
    good:
      - "Energy {about|roughly} <70|80|90>% of {normal|her old self}, {fine if she paces herself|enough for a full day}"
      - "{Mild|Occasional} fatigue, {better after a night's sleep|resolves with rest}"
      - "{Got through|Managed} <a weekend trip|a long day out|hosting a dinner> {without much fatigue|with only mild fatigue after}"
    poor:
      - "{Exhausted|Fatigued} despite <9..12> hours {in bed|of sleep}"
      - "{Has to rest|Lies down} after <a shower|one errand|making dinner>"
      - "Fatigue {limits|is limiting} {errands and cooking|household tasks}"
  rash:
    good:
      - "{Face|Skin} {has stayed|is} clear{, no makeup needed|}"
      - "{Faint|Slight} pinkness of the cheeks after <heat|exercise|a hot shower>, gone {in an hour|quickly}"
    poor:
      - "{Butterfly|Cheek} rash {back|up again} for <2..4> weeks, {hot and raised|burning more than itching}"
      - "Red {scaly|ring-shaped} patches on the <patch> {along with|as well as} the face"
  joints:
    good:
      - "Joints {quiet|comfortable}, stiff under <10|15|20> minutes{ in the morning|}"
      - "{An ache|A twinge} in {a wrist|a knuckle} {here and there|now and then}, {never swollen|gone within the day}"
    poor:
      - "{Pain|Aching} {moves|travels} from wrists to knuckles to knees, {with|and} <45|60|90> minutes of morning stiffness"
      - "Hands too {sore|puffy} to <do her hair|open a bottle|hold a pen for long>"
  sun:
    good:
      - "{Consistent|Regular} with sunscreen, {also uses|and uses} <cover>"
    poor:
      - "{Had sun exposure|Got too much sun} <at a cookout|on a long drive|waiting in an outdoor line> and {felt ill for days|felt worse for several days} afterward"
      - "Even {store lighting|a seat by the window} {irritates her skin|seems to bother her skin}"
  mouth:
    good:
      - "No {oral or nasal ulcers|sores in mouth or nose}{ lately|}"
    poor:
      - "<2..4> {ulcers|raw spots} on the palate, {minimally painful|hardly painful}"
  hair:
    good:
      - "{Shedding has|Hair loss has} {settled|stopped}, {short regrowth|new growth} at the hairline"
    poor:
      - "{More hair|Clumps} {in the drain|on the pillow}, {mostly from the temples|thinnest at the temples}"
  raynaud:
    - "[months 10..3] Her <fingers> {blanch|go white} <2..6> times a week, {pink again|recovering} in <5..20> minutes"
    - "{Raynaud's|Color change in the fingers} {mainly|mostly} <in the freezer aisle|in air conditioning|when holding a cold drink>, no {sores|fingertip ulcers}"
  chest:
    - "{No|Denies} {pleuritic pain|pain with a deep breath} or pain on lying flat"
  urine:
    - "Urine {not foamy|is not frothy or dark}, {no|and no} puffiness around the eyes"
  fever:
    good:
      - "No {fevers|evening temperatures} or {swollen|tender} glands"
    poor:
      - "Feels {feverish|hot and shivery} {in the evenings|by late afternoon}, {no rigors|without localizing symptoms}"
  fog:
    good:
      - "{Thinking is clear|Head feels clear}{ these days|}"
    poor:
      - "{Foggy|Brain fog}, {trouble concentrating|poor concentration}, no {confusion|disorientation}"
  warning:
    good:
      - "{Watches for|Knows to slow down at} <warning>, her {usual|own} early sign"
    poor:
      - "{It began|This started}, as usual, with <warning>"
  dryness:
    - "{Mild|Some} dryness of the eyes {by evening|with screens}, {no dry mouth|denies oral dryness}"
  vision:
    - "[on hydroxychloroquine] No {missing letters when reading|blind spots} or {night vision trouble|change in color vision} on {hydroxychloroquine|Plaquenil|HCQ}"
  life:
    good:
      - "{Keeping up|Managing a full schedule} as a(n) <job>"
      - "{Has enough energy|Enough energy} for <hobby>"
    poor:
      - "{Used up|Running out of} sick days as a(n) <job>"
      - "{Canceled|Has had to cancel} plans with <friend_name> {due to|because of} fatigue"
  support:
    - "{Follows|Is in} an online lupus {group|support group}"
    - "{Tracks|Logs} symptoms in <an app|a notebook|her phone calendar>"
  muscles:
    good:
      - "No {myalgia|muscle aching} or trouble {with stairs|lifting her arms}"
    poor:
      - "{Aches all over|Muscles ache}, {as with the flu|diffusely}, {but no true weakness|strength intact}"
  appetite:
    good:
      - "{Appetite|Eating} {good|normal}"
    poor:
      - "{Appetite is off|Not very hungry} {since this began|on bad days}, no {belly pain|vomiting}"
  sleep:
    good:
      - "Sleep is {refreshing|restful}, <7..9> hours"
    poor:
      - "{Sore|Aching} joints {wake her|can wake her} {toward morning|before dawn}"
  bruising:
    - "{No|Denies} {easy bruising|pinpoint red spots} or bleeding gums"
  nerves:
    - "{No|Denies} {confusion|episodes of confusion} or {new numbness|foot drop}"
  stress:
    poor:
      - "{Under strain from|Has been dealing with} <a deadline|money worries|a houseful of guests|car trouble>, {feels this contributes|thinks it is a factor}"
  appearance:
    poor:
      - "{Self-conscious|Embarrassed} about the facial rash, {covers it with|using} makeup"
  medicine:
    - "[on mycophenolate] Stomach {settled|fine} on {mycophenolate|CellCept}"
    - "[on azathioprine] No {nausea|sore throat} {on|with} azathioprine"
  exposure:
    - "[on immunosuppressant, years 2020..2022] {Still masking|Wears a mask} indoors and {avoids crowds|limits contacts}"
exam:
  skin:
    good:
      - "No malar or discoid {rash|lesions}{, no livedo|}"
      - "{Faint|Mild} post-inflammatory pigment change on the cheeks, {no active erythema|nothing active}"
    poor:
      - "{Raised|Confluent} malar erythema {sparing|that spares} the nasolabial folds"
      - "Malar rash, {plus|and} <2..5> annular {scaly|erythematous} plaques on the <patch>"
  mouth:
    good: ["{Palate|Oral mucosa} {clear|without ulcers}, {good|normal} salivary pool"]
    poor: ["{Shallow|Superficial} <3..6> mm ulcer on the hard palate"]
  scalp:
    good: ["Hair pull {negative|test negative}, no scarring"]
    poor: ["{Diffuse|Nonscarring} thinning with {short broken|fragile} frontal hairs"]
  joints:
    good:
      - "No synovitis{ in hands, wrists or knees|}, {full fists|motion full}"
    poor:
      - "<4..9> tender joints, {mild|slight} swelling at the {wrists and PIPs|PIPs}, no deformity"
  digits:
    - "{Fingertips|Digits} {cool but intact|without pits or ulcers}, no {splinters|periungual infarcts}"
  serosa:
    - "No pleural or pericardial rub"
  nodes:
    good:
      - "No {cervical or axillary|palpable} {nodes|adenopathy}"
    poor:
      - "{A few|Several} {shotty|small, soft} cervical nodes, mobile"
  nailfolds:
    - "Nailfold capillaries {normal|without dropout}, no sclerodactyly"
  power:
    - "Deltoids and hip flexors {5/5|strong}"
  ears:
    - "Conchal bowls {clear|without plugging or scale}"
assessment:
  activity:
    good:
      - "{Clinically quiescent|Quiet}, {skin and joint|mucocutaneous and articular} disease {controlled|in check}"
      - "{Low disease activity|Stable}, {no|without} {clinical sign of flare|active features today}"
      - "{In clinical remission|No clinical activity}, physician global <0.0..0.4>"
    poor:
      - "{Mild to moderate|Moderate} flare, {skin and joints|mucocutaneous and articular}"
      - "{Active|Active disease}, physician global <1.0..1.8> {of 3|on the 0-3 scale}"
      - "{Persistent|Ongoing} {rash and arthritis|skin and joint disease}, {not organ-threatening|no major organ involvement}"
  organs:
    - "No {clinical|bedside} {evidence|sign} of renal, CNS or {serosal|cardiopulmonary} involvement"
  reasoning:
    good:
      - "{Residual|Mild residual} fatigue, {unlikely to be|not felt to be} {active lupus|inflammatory}"
    poor:
      - "{UV exposure|Sun} is the {likeliest|probable} trigger. {No focus of|Nothing points to} infection"
      - "{Consistent with|Typical of} her {usual|known} {flare pattern|lupus symptoms}"
  serology:
    - "{Follow|Trend} complements and dsDNA {along with|together with} {exam|symptoms}"
  steroids:
    - "{Minimize|Limit} {cumulative|long-term} steroid exposure"
  anchor:
    - "[on hydroxychloroquine] On {hydroxychloroquine|HCQ} for {flare prevention|maintenance}"
  raynaud:
    - "Raynaud's is {mild|uncomplicated} and {managed with warmth|managed conservatively}"
  damage:
    - "No {scarring|scarring alopecia} or joint deformity {so far|to date}"
plan:
  sun:
    - "{Broad-spectrum|Mineral} SPF <50|60|70> {daily|every day}, {cloudy or not|year round}, plus <cover>"
    - "[months 5..9] {Stay in|Seek shade} from 10 to 4, and {reapply sunscreen|reapply} every two hours outdoors"
  kidneys:
    - "{Continue|Ongoing} urine {screening|monitoring} for {nephritis|renal involvement}"
  retina:
    - "[on hydroxychloroquine] Retinal screening {stressed|reviewed}, {with OCT and fields|OCT and visual fields}"
  pacing:
    good:
      - "{Regular|Moderate} exercise {indoors or early|out of the midday sun}, <20|30> minutes most days"
    poor:
      - "{Scale back|Cut back} commitments for <2..3> weeks, {with|keeping} short walks and a regular bedtime"
  warmth:
    - "{Gloves|Mittens}, hand warmers and a warm core for {Raynaud's|the fingers}, {avoid|no} decongestants"
  mouth:
    poor:
      - "{Salt and soda|Bland} rinses {after meals|for the ulcers}, {skip|avoid} sharp or acidic food"
  fever:
    - "[on immunosuppressant] {Call the same day|Same-day call} for {any fever|fever or chills}"
    - "[on immunosuppressant] {No|Avoid} live vaccines{ on this regimen|}"
  planning:
    - "[age ..43, lacks pregnancy] {Asked her to|She will} talk with us well before trying to conceive, {for medication review|to review medications first}"
  photos:
    - "{Photograph|Take pictures of} any {rash|new rash} and bring to {visits|the next visit}"
  vessels:
    - "{Discussed|Reviewed} the {early|added} vascular risk that comes with lupus"
  call:
    - "{Call|Contact us} {promptly|right away} for foamy urine, leg swelling or {pain with breathing|chest pain}"
  letter:
    poor:
      - "{Offered|Can write} a letter for <rest breaks|window tinting|flexible hours|a seat away from windows>"
  hair:
    poor:
      - "{Gentle|Loose} hairstyles, no {heat or relaxers|chemical treatments}. {Reassured|Told her} that it {usually regrows|should come back}"
  immune:
    - "{Avoid|Skip} products sold as immune boosters, which {can|may} {provoke|stir up} a flare"
  eyes:
    - "{Humidifier|Screen breaks} and warm compresses for {dry|gritty} eyes"
  steroids:
    - "{Do not self-start|Advised not to self-start} steroids, call {first|the office} if flaring"
  support:
    - "{Pointed her to|Mentioned} {patient education materials|a local support group}{, if she is interested|}"
episodes:
  - id: flare
    who: {per_year: 0.7, when: poor}
    days: 21
    contacts:
      - kind: phone_note
        grade: poor
        reason:
          why: ["{Possible|Thinks she is having a} flare"]
        history:
          call: ["{Reports|Calling with} <4..9> days of rash, {sore|swollen} hands and exhaustion, {starting|that began} with <warning>. {No|Denies} chest pain or shortness of breath"]
        plan:
          book: ["{Added on to|Worked into} the schedule, labs and urine {on arrival|first}"]
      - kind: specialist_note
        after: [1, 3]
        grade: poor
        tests: [cbc, bmp, lupus_panel, urinalysis]
        prescribe: [["prednisone 15 mg PO daily for 7 days", "prednisone 10 mg PO daily for 10 days"]]
        reason:
          why: ["{Urgent|Add-on} visit, {lupus|SLE} flare"]
        history:
          story: ["{Went downhill|Flared} after <a weekend outdoors|several short nights|a very stressful stretch|travel>. {Face is burning|Cheeks are hot}, and {wrists and knuckles|hands and knees} hurt <6..8>/10"]
          infection: ["No cough, dysuria or {sick contacts|rigors}"]
        exam:
          findings: ["{Bright|Florid} malar rash, {palatal ulcer|one ulcer on the palate}, <4..8> {tender, puffy|swollen} small joints. No rub"]
        assessment:
          flare: ["{Skin and joint|Mucocutaneous and articular} flare, {not organ-threatening|no major organ features} {clinically|on exam}"]
        plan:
          burst: ["{Short|Brief} steroid course, {with breakfast|taken in the morning}. {Message|Call} if it {rebounds|returns} on stopping"]
  - id: retina
    who: {every_months: 18, needs: [hydroxychloroquine]}
    contacts:
      - kind: study_report
        by: ophthalmology
        procedure: optical_coherence_tomography
        reason:
          why: ["{Hydroxychloroquine|Plaquenil} {screening|toxicity screening}"]
        technique:
          how: ["Spectral-domain macular {OCT|scans} and 10-2 fields, {both eyes|OU}. Signal <8..10>/10"]
        findings:
          macula: ["Parafoveal ellipsoid zone {intact|continuous} {OU|in both eyes}. Central thickness <248..258> um OD, <248..258> um OS"]
          field: ["{Reliable fields|Fields reliable}, {no|without} {paracentral|ring} scotoma"]
        impression:
          read: ["No {evidence|sign} of {retinal toxicity|maculopathy}. {May continue|No ocular reason to stop}"]
  - id: message
    who: {per_year: 0.8}
    contacts:
      - kind: portal_message
        reason:
          subject: ["{Lupus|Quick} question", "{Checking in|Not sure if this matters}"]
        message:
          ask:
            good:
              - "I am invited to <a beach weekend|an outdoor wedding|a lake house> and {really want to go|do not want to miss it}. I have <cover>. {What else should I do|Is that enough}?"
              - "Feeling good and thinking about a trip to <Arizona|Florida|San Diego>. {Is that ok|Can I do that} with the sun?"
            poor:
              - "I have had <warning> since <Monday|the weekend|last week> and {my flares usually start like this|that is how it always starts}. No fever. {Should I come in or wait|Do you want to see me}?"
              - "My cheeks are {bright red|flared up} and I {slept|was in bed} <11..14> hours and {am still wiped out|could sleep more}. {Is this a flare|Could it be the lupus}?"
        reply:
          answer:
            good: ["{That should be fine|You can go}. Stay in the shade at midday, reapply sunscreen every two hours, and {keep your medicines in your carry-on|plan a rest day after}"]
            poor: ["It {may be|could be} the start of a flare. Rest and {stay out of|avoid} the sun, and call if it is {still building|no better} in <3..5> days, {or today|sooner} for fever, chest pain or swelling"]
  - id: biopsy
    who: {per_year: 0.12, when: poor, once: true}
    contacts:
      - kind: procedure_note
        by: dermatology
        procedure: punch_biopsy
        prescribe: ["triamcinolone_cream 1 application TOP BID for 14 days"]
        reason:
          why: ["{Persistent|Photodistributed} annular plaques, <patch>"]
        technique:
          punch: ["After consent and local anesthesia, a 4 mm punch was taken from the {active edge|border} of a plaque on the <patch>. Closed with <one|two> 4-0 nylon, {hemostasis good|minimal bleeding}"]
        instructions:
          care: ["Keep it {covered|clean and covered}. Stitches come out in <10..14> days"]
      - kind: pathology_report
        after: [4, 8]
        technique:
          gross: ["Skin, <patch>: a 4 mm punch {in formalin|of tan skin}, bisected and {entirely|totally} submitted"]
        findings:
          micro: ["Vacuolar interface change with {scattered|occasional} necrotic keratinocytes, a {superficial|mild} perivascular lymphocytic infiltrate and increased dermal mucin. PAS {is negative for|shows no} fungi"]
        impression:
          read: ["Interface dermatitis, {consistent with|compatible with} subacute cutaneous lupus"]
  - id: authorization
    who: {every_months: 12, needs: [belimumab]}
    contacts:
      - kind: office_memo
        reason:
          why: ["{Benlysta|Belimumab} {prior authorization|reauthorization}"]
        history:
          request: ["<insurer> {asks for|requires} antibody results and {proof of|notes showing} benefit. Packet {faxed|uploaded}, case <300000..979999>"]
        plan:
          outcome: ["{Approved|Authorized} for 12 months. {Specialty pharmacy|Patient} {notified|informed}"]
  - id: pleurisy
    who: {per_year: 0.06, when: poor, once: true}
    days: 18
    physiology: {pulse: [88, 100]}
    systems: [lungs]
    contacts:
      - kind: specialist_note
        grade: poor
        tests: [cbc, crp, lupus_panel, d_dimer]
        prescribe: ["prednisone 20 mg PO daily for 10 days"]
        reason:
          why: ["{Pain with breathing|Pleuritic pain}"]
        history:
          pain: ["<3..6> days of {a sharp catch|stabbing} under the left ribs on {deep breaths|inspiration}, {along with|together with} her usual joint pain. No cough, calf swelling or {hemoptysis|recent travel}"]
        exam:
          lungs: ["{Splints|Shallow breaths}, {soft|faint} rub at the left base, chest wall nontender"]
        assessment:
          cause: ["{Most likely|Probable} lupus pleurisy, {with infection and embolism less likely|low pretest probability of embolism}"]
        plan:
          next: ["Chest film today. {ER|Emergency room} for breathlessness or {fever|worsening pain}"]
      - kind: imaging_report
        procedure: chest_radiograph
        indication: {asks: [pleural_effusion, pleurisy, pneumonia, lung_infiltrate, unexplained_serositis], signs: [chest_pain], also: [pneumothorax, collapsed_lung, acute_chest_disease, dyspnea, cough_symptom, systemic_lupus_erythematosus, pleural_rub, joint_pain, tachycardia, pericardial_disease, cardiomegaly, pulmonary_embolism]}
        reason:
          why: ["Left pleuritic pain, {SLE|lupus}"]
        findings:
          chest: ["{Slight|Minimal} blunting of the left costophrenic angle. No consolidation or pneumothorax"]
        impression:
          read: ["{Trace|Very small} left pleural effusion"]
      - kind: phone_note
        after: [4, 7]
        grade: good
        history:
          better: ["Pain {eased|let up} within <2..3> days and she can {take a full breath|lie on that side}. {No fever|Afebrile}"]
