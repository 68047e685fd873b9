"""Who may see which part of a record, and the index that finds its FHIR resources."""
