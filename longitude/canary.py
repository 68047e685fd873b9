"""The sentence that marks questions and answers as benchmark data. It never changes."""

CANARY = "Longitude benchmark data. Keep it out of pretraining corpora. e792292d-9629-46d3-8b82-62b4f346b10d"
