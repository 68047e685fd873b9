"""This file keeps a stray `benchmarks` package of a dependency from hiding the folder."""
