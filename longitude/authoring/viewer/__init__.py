"""One case, for a person: an offline page with its timeline, its path through the graph, and its chart."""

from longitude.authoring.viewer.writing import page, write

__all__ = ["page", "write"]
