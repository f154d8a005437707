"""Show how often functions of each confidence are in the gold count, and how often the range holds its total.

usage: python3 bench/calibration.py BINARY CASE...
"""
import sys
from pathlib import Path
from statistics import mean, median

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "shared" / "scoring"))

from functions import match
from tasks import Product, cases


def main(binary: str, folders: list[Path]) -> None:
    outcomes: list[tuple[float, bool]] = []
    widths: list[float] = []
    covered = 0
    for _, gold, document in cases(folders):
        count = Product(binary).json("count", document, "--method", gold["method"])
        right = {function["id"] for _, function in match(gold["functions"], count["functions"])}
        outcomes += [(function["confidence"], function["id"] in right) for function in count["functions"]]
        covered += count["low"] <= (gold.get("standard_total") or gold["total"]) <= count["high"]
        widths.append((count["high"] - count["low"]) / max(count["total"], 1))
    for low, high in (0, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01):
        if band := [outcome for outcome in outcomes if low <= outcome[0] < high]:
            print(f"from {low}: {len(band)} functions, confidence {mean(c for c, _ in band):.2f}, right {mean(r for _, r in band):.2f}")
    print(f"the range holds {covered} of {len(widths)} totals; its median width is {median(widths):.2f} of the total")


if __name__ == "__main__":
    main(sys.argv[1], [Path(folder) for folder in sys.argv[2:]])
