"""The `longitude` command. Results go to standard output, and everything else to standard error."""

from __future__ import annotations

import io
import os
import sys

from longitude.errors import LongitudeError

_ORDER = (
    *("build", "reference", "verify", "audit", "view", "release", "export"),
    *("prompts", "score", "run", "matrix", "recall", "report", "serve", "mcp"),
    *("check", "narrate", "vignettes", "backbones"),
)


def main() -> None:
    from longitude.cli import authoring, cohorts, ehr, narration, runs, tasks, viewing  # noqa: F401 (they add their commands)
    from longitude.cli.app import app

    app.registered_commands.sort(key=lambda each: _ORDER.index(each.name or getattr(each.callback, "__name__", "")))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name or an answer may be beyond the terminal's encoding
    try:
        app(prog_name="longitude")
    except BrokenPipeError:  # such as `longitude prompts ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except LongitudeError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.strerror}{f': {error.filename}' if error.filename else ''}. Mend that, and try again.")
