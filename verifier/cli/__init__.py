"""The entry points of the `dcverify` command."""

import gc
import sys

lazy from verifier.cli.app import run_app
lazy from verifier.cli.signals import install_signal_handlers
lazy from verifier.cli.terminal import print_error
lazy from verifier.errors import InputError
lazy from verifier.exit_codes import ExitCode

_GC_THRESHOLD = 30_000
"""Allocations between two collections. Most objects live until the process exits."""
_SIGINT_EXIT_CODE = 130


def run_process() -> None:
    """Run `main` in a process that exits afterwards, with the garbage collector tuned for that."""
    gc.set_threshold(_GC_THRESHOLD)
    try:
        main()
    except KeyboardInterrupt:  # Raised only before the signal handlers are installed.
        sys.stderr.write("\nInterrupted.\n")
        sys.exit(_SIGINT_EXIT_CODE)
    finally:
        gc.freeze()


def main() -> None:
    """Run the command in `sys.argv`, and exit with its status."""
    install_signal_handlers()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        run_app()
    except (InputError, OSError) as error:
        print_error(str(error))
        sys.exit(ExitCode.INVALID_INPUT)
    except Exception as error:
        print_error(f"a bug in dcverify: {error!r}")
        sys.exit(ExitCode.UNDETERMINED)  # Python's default of 1 would mean `illegal`.
