"""The tasks in other frameworks. Each module needs its framework, so none is imported here."""
