"""Where the repository and its fixtures are."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
FORMAT_1 = FIXTURES / "format-1.catchpack"
