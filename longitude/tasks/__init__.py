"""What is asked of a model. Each task is one module, with its prompt, its gold and its score."""
