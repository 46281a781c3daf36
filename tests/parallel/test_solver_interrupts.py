"""Ctrl-C in and around Z3 is a `KeyboardInterrupt`: never discarded, never a verdict."""

import os
import signal
import sys
from itertools import combinations
from threading import Timer

import pytest
import z3

import verifier
from verifier.solver.z3_backend import Z3Context, check_satisfiability


def build_pigeonhole_problem(hole_count):
    pigeons = [[f"p{p}h{h}" for h in range(hole_count)] for p in range(hole_count + 1)]
    lines = [f"(declare-const {name} Bool)" for pigeon in pigeons for name in pigeon]
    lines += [f"(assert (or {' '.join(pigeon)}))" for pigeon in pigeons]
    for hole in zip(*pigeons, strict=True):
        lines += [f"(assert (not (and {a} {b})))" for a, b in combinations(hole, 2)]
    return "".join(lines)


def test_ctrl_c_cancels_a_check_that_would_take_years():
    solver = Z3Context().create_solver(build_pigeonhole_problem(25))
    solver.set("rlimit", 0)
    with pytest.raises(KeyboardInterrupt):
        Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
        check_satisfiability(solver)
    solver.from_string("(assert false)")
    assert check_satisfiability(solver) is False


@pytest.mark.parametrize("function_name", ["__del__", "from_param"])
def test_ctrl_c_inside_the_bindings_reaches_the_caller(function_name):
    log = next(verifier.simulate(detail="table"))
    handler = signal.getsignal(signal.SIGINT)

    def raise_sigint_in_function(frame, event, _argument):
        if frame.f_code.co_name == function_name and frame.f_globals["__package__"] == z3.__name__:
            sys.setprofile(None)
            signal.getsignal(signal.SIGINT)(signal.SIGINT, frame)

    try:
        with pytest.raises(KeyboardInterrupt):
            sys.setprofile(raise_sigint_in_function)
            verifier.Auditor().game(log)
    finally:
        sys.setprofile(None)
    assert signal.getsignal(signal.SIGINT) is handler
