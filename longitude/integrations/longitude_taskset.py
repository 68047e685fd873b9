"""verifiers 0.4 cannot load a taskset by a dotted name, so this file is imported as a top-level module."""

from longitude.integrations.taskset import LongitudeEnv, LongitudeTaskset

__all__ = ["LongitudeEnv", "LongitudeTaskset"]
