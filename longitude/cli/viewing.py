"""The command that shows one case."""
