# Everyday care: lists, orders and prescriptions. docs/storylines.md describes the format.
- {fact: condition, say: ["<name>"]}
- {fact: condition, section: problems, say: ["<name> (noted <year>)", "<name>, dx <year>", "<name> (<year>)"]}
- {fact: procedure, section: surgical, say: ["<name> (<year>)", "<name>, <year>"]}
- {fact: procedure, say: ["<name>"]}
- {fact: allergy, section: allergies, say: ["<name> (<effect>)", "<name> - <effect>"]}
- {fact: finding, concept: no_known_allergies, say: ["NKDA", "No known drug allergies"]}
- {fact: finding, concept: allergies_not_reviewed, say: ["Not reviewed", "Not on file", "Not yet reconciled"]}
- {fact: finding, say: ["<name>"]}
- {fact: immunization, say: ["<name> {given|administered}"]}
- fact: order
  say: ["<short> {before next visit|ahead of the next visit|next time}", "{Ordered|Order in for} <name>, to be drawn before the next visit", "{Check|Future order:} <short>"]

- {fact: medication, section: medications, when: {action: [prescribe, adjust, take, list]}, say: ["<name> <sig>"]}
- {fact: medication, section: medications, when: {action: list}, say: ["<name>, as directed"]}
- fact: medication
  section: plan
  again: true
  when: {action: [prescribe, adjust, take]}
  say: ["{Continue|Cont.|Stay on} <name> <sig>", "<name> <sig>, {unchanged|continue|no change}"]
- {fact: medication, when: {action: prescribe}, say: ["{Start|Begin|Rx:|Prescribed} <name> <sig>", "<name> <sig> {prescribed|sent to pharmacy|ordered}"]}
- {fact: medication, section: reply, when: {action: prescribe}, say: ["I {sent|have sent|called in} <name> <sig> to your pharmacy"]}
- {fact: medication, when: {action: adjust}, say: ["{Increase|Raise|Titrate} <name> to <sig>"]}
- {fact: medication, when: {action: stop}, say: ["{Stop|Discontinue|D/C} <name>"]}
- {fact: medication, when: {action: give, frequency: once}, say: ["<name> <sig> {given|administered}", "{Received|Given} <name> <sig>"]}
- {fact: medication, when: {action: give}, say: ["{On|Started on|Receiving} <name> <sig>"]}

- {fact: exposure, concept: occupation, when: {value: retired}, say: ["Retired"]}
- {fact: exposure, concept: occupation, say: ["Works as a(n) <value>", "Occupation: <value>"]}
- {fact: exposure, concept: residence, say: ["Lives in <value>"]}
- {fact: exposure, concept: insurance, say: ["Coverage: <value>", "Insured through <value>"]}
- {fact: exposure, concept: usual_pharmacy, say: ["Preferred pharmacy: <value>"]}
- {fact: exposure, concept: pastime, say: ["Enjoys <value>", "Hobbies: <value>"]}
- {fact: exposure, concept: pet, say: ["Has a <value>", "Pets: <value>"]}
- {fact: exposure, concept: tobacco_use, when: {value: never}, say: ["Never smoker", "Tobacco: never"]}
- {fact: exposure, concept: tobacco_use, when: {value: former}, say: ["Former smoker", "Tobacco: former"]}
- {fact: exposure, concept: alcohol_use, when: {value: none}, say: ["No alcohol", "EtOH: none"]}
- {fact: exposure, concept: alcohol_use, when: {value: rare}, say: ["Alcohol a few times a year", "EtOH: rare"]}
- {fact: exposure, concept: alcohol_use, when: {value: light}, say: ["One or two drinks a week", "EtOH: 1-2/week"]}
- {fact: condition, section: family, say: ["<relation>: <name>", "<name> in <relation>"]}
- {fact: finding, concept: death, section: family, say: ["<relation>: died <year>", "<relation> deceased (<year>)"]}
- {fact: order, section: reply, say: ["An order for the <name> is at the lab; please go in a few weeks", "I have put in a repeat <name> for you to do within the month or so"]}

# News, told at the next visit.
- {fact: exposure, concept: occupation, section: history, when: {value: retired}, say: ["{Has just retired|Newly retired}, and {is still getting used to it|does not miss the alarm clock}"]}
- {fact: exposure, concept: occupation, section: history, say: ["{Has changed jobs and now works|Started a new job} as a(n) <value>"]}
- {fact: exposure, concept: residence, section: history, say: ["{Has moved|Just moved} to <value>{, still living out of boxes| but wants to keep coming here|}"]}
- {fact: exposure, concept: insurance, section: history, say: ["{Coverage has changed|Switched plans} to <value>"]}
- {fact: exposure, concept: usual_pharmacy, section: history, say: ["Wants prescriptions sent to <value> from now on"]}
- {fact: exposure, concept: travel, say: ["{Recently back from|Just spent a week in|Enjoyed a trip to} <value>"]}
- {fact: finding, concept: death, say: ["<who> died in <month>{; condolences offered|, and <he> is handling the estate|}"]}
- {fact: condition, section: history, say: ["{Family update|Mentions news}: <who> has been diagnosed with <name>"]}

# A list that lags gives no sign of it.
- {fact: condition, section: problems, when: {status: superseded}, say: ["<name>"]}
- {fact: medication, section: medications, when: {action: [prescribe, adjust, take], status: superseded}, say: ["<name> <sig>"]}
- {fact: medication, section: medications, when: {action: list, status: superseded}, say: ["<brand> <sig> (patient reported)"]}

# What strays into the wrong chart.
- {fact: condition, section: history, say: ["Also reports a diagnosis of <lay> at another clinic last month"]}
- fact: condition
  when: {status: entered_in_error}
  say: ["The mention of <lay> in the note of <earlier> belongs to another patient with a similar name, and was entered here in error"]
- {fact: observation, say: ["Outside result: <name> <value>. The name on the page is that of <who>"]}

# An export may leave out a dose or a reaction, and its procedures have no report.
- {fact: medication, section: medications, when: {action: [prescribe, take], coded: true, dose: [null]}, say: ["<name>"]}
- {fact: medication, section: plan, again: true, when: {action: [prescribe, take], coded: true, dose: [null]}, say: ["{Continue|Renewed} <name>"]}
- {fact: medication, when: {action: prescribe, coded: true, dose: [null]}, say: ["{Start|Prescribed} <name>"]}
- {fact: medication, when: {action: give, coded: true, dose: [null]}, say: ["<name> {given|administered}"]}
- {fact: allergy, section: allergies, when: {effect: [null], coded: true}, say: ["<name>", "<name> (reaction not recorded)"]}
- {fact: procedure, section: plan, when: {coded: true}, say: ["<name> {done|performed}"]}
- {fact: exposure, concept: tobacco_use, when: {value: current}, say: ["Current smoker", "Tobacco: current"]}

# A vignette's story and signs.
- {fact: finding, concept: symptom, section: history, when: {reach: organization}, say: ["{Reports|Describes|Has had|Complains of} <name>"]}
- {fact: finding, concept: symptom, section: history, when: {reach: organization, status: ruled_out}, say: ["{Denies|No} <name>"]}
- {fact: finding, concept: symptom, section: exam, when: {details.examined: "yes"}, say: ["<name> {noted|present|found}"]}
- {fact: finding, concept: symptom, section: exam, when: {details.examined: "yes", status: ruled_out}, say: ["No <name>"]}
- {fact: condition, section: history, when: {reach: organization, status: ruled_out}, say: ["No history of <name>"]}
