"""The command, without the seconds that a new process spends on its imports."""

import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from longitude.cli import main


def run(*arguments):
    command, out, err, status = ["longitude", *map(str, arguments)], io.StringIO(), io.StringIO(), 0
    with patch.object(sys, "argv", command), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as ended:
            status = ended.code or 0
    if isinstance(status, str):  # as Python does on its way out
        print(status, file=err)
        status = 1
    return subprocess.CompletedProcess(command, status, out.getvalue(), err.getvalue())
