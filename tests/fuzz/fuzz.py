"""A coverage-guided mutation fuzzer for the targets in `targets.py`, built on `sys.monitoring`.

Usage: python -m tests.fuzz.fuzz TARGET OUTPUT_DIRECTORY [SECONDS]

An input that takes a new branch joins the corpus. The first input for each distinct exception is
saved in OUTPUT_DIRECTORY, and the exit status is then 1. An input that hangs ends the run with a
stack dump, and is left in the file TARGET-current.
"""

import faulthandler
import sys
import traceback
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from random import Random
from time import monotonic

import verifier
from tests.fuzz.targets import TARGETS

_INPUT_TIMEOUT_SECONDS = 120
_TOOL_ID = 4
_SOURCE_DIRECTORY = str(Path(verifier.__file__).parent)


@contextmanager
def record_branches():
    """Yield a list that gains an entry the first time each branch of the package is taken."""
    monitoring, branches = sys.monitoring, []

    def record_branch(code, _offset, destination):
        if code.co_filename.startswith(_SOURCE_DIRECTORY):
            branches.append((code, destination))
        return monitoring.DISABLE

    left, right = monitoring.events.BRANCH_LEFT, monitoring.events.BRANCH_RIGHT
    monitoring.use_tool_id(_TOOL_ID, "fuzz")
    monitoring.register_callback(_TOOL_ID, left, record_branch)
    monitoring.register_callback(_TOOL_ID, right, record_branch)
    monitoring.set_events(_TOOL_ID, left | right)
    try:
        yield branches
    finally:
        monitoring.free_tool_id(_TOOL_ID)


def mutate_input(corpus, random):
    """Return an entry of `corpus` with up to three runs of lines, words or bytes replaced."""
    data = random.choice(corpus)
    for _ in range(random.randint(1, 3)):
        separator = random.choice([b"\n", b" ", b'"', b""])
        donor = random.choice([data, random.choice(corpus), random.randbytes(4)])
        tokens, donor_tokens = split_tokens(data, separator), split_tokens(donor, separator)
        start, donor_start = random.randint(0, len(tokens)), random.randint(0, len(donor_tokens))
        replacement = donor_tokens[donor_start : donor_start + random.randrange(5)]
        tokens[start : start + random.randrange(3)] = replacement
        data = separator.join(tokens)
    return data


def split_tokens(data, separator):
    return data.split(separator) if separator else [bytes([byte]) for byte in data]


def iter_failures(target, seeds, random, should_continue):
    """Yield (input, exception) for each distinct failure of `target`, seeds first."""
    corpus, pending, signatures = list(seeds), list(seeds), set()
    with record_branches() as branches:
        while should_continue():
            is_seed, branch_count = bool(pending), len(branches)
            data = pending.pop() if is_seed else mutate_input(corpus, random)
            try:
                target(data)
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                detail = str(error)[:90] if isinstance(error, AssertionError) else ""
                signature = frame.filename, frame.lineno, type(error), detail
                if signature not in signatures:
                    signatures.add(signature)
                    yield data, error
            if len(branches) > branch_count and not is_seed:
                corpus.append(data)


def main(name, output_directory, seconds=600):
    (target, load_seeds), directory = TARGETS[name], Path(output_directory)
    directory.mkdir(parents=True, exist_ok=True)
    seeds, input_count, exit_status = load_seeds(), 0, 0
    deadline = monotonic() + float(seconds)

    def run_target(data):
        nonlocal input_count
        input_count += 1
        (directory / f"{name}-current").write_bytes(data)
        faulthandler.dump_traceback_later(_INPUT_TIMEOUT_SECONDS, exit=True)
        target(data)

    for data, error in iter_failures(run_target, seeds, Random(), lambda: monotonic() < deadline):
        path = directory / f"{name}-failure-{sha256(data).hexdigest()[:8]}"
        path.write_bytes(data)
        print(f"{path}: {error!r:.300}", flush=True)
        exit_status = 1
    print(f"{input_count} inputs")
    return exit_status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
