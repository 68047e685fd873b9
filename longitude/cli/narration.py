"""The command that has a model rewrite the notes of a cohort."""
