from pathlib import Path

ROOT = Path(__file__).parent.parent
SCENARIOS = ROOT / "scenarios"
NOTEBOOKS = ROOT / "notebooks"
THREE = ["Ana", "Ben", "Cho"]
