"""The FHIR R4 routes."""
