# The note that takes a fact which a user wrote by hand, on a day of their choosing.
id: written_note
source: Model-written
contacts:
  - kind: office_memo
    reason:
      why: ["{Update for the chart|Information for the record|Chart update}"]
    history:
      lead: ["{Added to the record today|Noted for the record|The following was passed on today}"]
