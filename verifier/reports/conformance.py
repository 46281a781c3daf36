"""Terminal output for an engine's conformance grades."""

from collections.abc import Iterator

from verifier.conformance.grader import Grades
from verifier.reports.text import StyledLine


def iter_grade_lines(grades: Grades) -> Iterator[StyledLine]:
    for failure in grades.failed:
        yield [("failed", "bold red"), (f": {failure.id}", "bold")]
        for difference in failure.differences:
            yield [(f"  {difference}", "")]
        for ruling, reading in failure.readings.items():
            yield [(f"  It reads the open ruling {ruling} as '{reading}'.", "dim")]
    counts = (f"{len(results)} {name}" for name, results in grades)
    yield [(", ".join(counts), "bold")]
