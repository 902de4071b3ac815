"""The `mhing` command."""

import signal
import sys

from ._native import run_command


def main() -> None:
    # The command never returns to Python while it works, so Ctrl-C must end the process itself.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["mhing", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
