"""Read-only access to a cohort as an EHR: a FHIR server, chart tools and episodes. It never opens the gold."""
