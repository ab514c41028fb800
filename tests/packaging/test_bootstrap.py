import ast
import subprocess
import sys

from tests.paths import ROOT

SCRIPT = ROOT / "packaging" / "bootstrap.py"


def test_an_old_python_is_told_what_is_needed_before_anything_is_defined():
    ast.parse(SCRIPT.read_text("utf-8"), feature_version=(3, 6))
    as_old = "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path(sys.argv[1])"
    old = subprocess.run([sys.executable, "-c", as_old, SCRIPT], capture_output=True, text=True)
    assert old.returncode == 1
    assert old.stderr.startswith("Catch Games needs Python 3.11 or later")
