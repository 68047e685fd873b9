# The presenting visit of a user's storyline that names no other. It states nothing that a question could turn on.
id: chart_review_today
source: Model-written
contacts:
  - kind: office_note
    reason:
      why: ["{Review of the record|Chart review|Appointment to go over the record}"]
    history:
      wish: ["{Comes in|Here today} {to go over|to talk through} <his> {record|chart} as a whole, and {has brought a list of questions|has a question about it}"]
    assessment:
      summary: ["{Ten years|A decade} of notes from several offices, {never read together|not yet read side by side}"]
    plan:
      summary: ["{Go through|Review} the old notes, outside ones included, and {call with what is found|write back within the week}"]
