import sys

from tests.paths import ROOT

# The scripts in packaging/ import one another by bare name.
sys.path.append(str(ROOT / "packaging"))
