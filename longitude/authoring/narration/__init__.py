"""Has a model rewrite the prose of a cohort, and keeps only the rewrites that still say the same."""
