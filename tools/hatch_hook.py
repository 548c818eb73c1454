"""Put the bundled assets, the weights and the course in the wheel, so that using it needs no Node."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_COURSE = ("mkdocs.yml", "docs", "snippets")


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        subprocess.run([sys.executable, root / "tools" / "bundle.py"], check=True)
        subprocess.run([sys.executable, "-m", "tools.train"], cwd=root, check=True)
        if version != "editable":
            build_data["force_include"] |= {str(root / name): f"chambers/course/{name}" for name in _COURSE}
