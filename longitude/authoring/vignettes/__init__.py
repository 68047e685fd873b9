"""Makes patients of a user's case vignettes: a model proposes, and rules ground and join."""
