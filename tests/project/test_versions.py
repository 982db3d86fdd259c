"""The image's pinned versions, and the lowest ones, follow the packages' requirements."""

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import versions


def by_name(lines):
    pairs = (line.split("==") for line in lines if not line.startswith("#"))
    return {canonicalize_name(name): version for name, version in pairs}


@pytest.mark.parametrize("requirement", [*map(Requirement, versions.requirements())], ids=str)
def test_a_requirement_has_a_pin_and_a_lowest_version_that_meet_it(requirement):
    pins = (versions.ROOT / "constraints.txt").read_text("utf-8").splitlines()
    for lines in (pins, versions.lowest()):
        version = by_name(lines).get(canonicalize_name(requirement.name))
        assert version and version in requirement.specifier, "Give it a >=, and run `make pins`."
