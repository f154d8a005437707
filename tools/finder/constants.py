"""Fits the finder's regressions and thresholds to examples made out of fold, and writes them into its Go source."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from heads import Record

SOURCE = Path(__file__).parents[2] / "internal/size/finder/fitted.go"
ANNEX = 10  # functions that a whole annex weighs as, however it is divided
LOST = 0.005  # of the specifications, which the screen may take for other texts


def read(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as lines:
        return [record for record in map(json.loads, lines) if record["fold"] >= 0]


def write(name: str, value: float | LogisticRegression) -> None:
    text = (
        f"{value:.3f}"
        if isinstance(value, float)
        else "linear{" + ", ".join(f"{x:.2f}" for x in np.append(value.intercept_, value.coef_)) + "}"
    )
    source, found = re.subn(rf"(?m)^(\t{name} +=) .*$", rf"\1 {text}", SOURCE.read_text("utf-8"))
    if found != 1:
        raise ValueError(f"{SOURCE} has no {name}")
    SOURCE.write_text(source, "utf-8")


def regression() -> LogisticRegression:
    return LogisticRegression(C=3, solver="newton-cholesky")


def fit_specifications(documents: list[Record]) -> None:
    signs, right = np.array([d["signs"] for d in documents]), np.array([d["kind"] != "none" for d in documents])
    model = regression().fit(signs, right)
    write("isSpecification", model)
    write("leastSpecification", float(np.quantile(model.predict_proba(signs[right])[:, 1], LOST)))


def fit_sections(documents: list[Record]) -> None:
    """A section is worth the functions that rest on it. One of a specification that no label cites may go either way."""
    features, right, stakes = [], [], []
    for d in documents:
        citing = Counter(function for s in d["sections"] for function in set(s["functions"]))
        annexed = sum(s["annex"] for s in d["sections"])
        for s in d["sections"]:
            if s["annex"] or s["functions"]:
                features.append(s["features"])
                right.append(not s["annex"])
                stakes.append(ANNEX / annexed if s["annex"] else sum(1 / citing[function] for function in set(s["functions"])))
    write("onSubject", regression().fit(features, right, sample_weight=stakes))


def fit_links(documents: list[Record]) -> None:
    """Each kind of link is taken from the probability that gives the best F1."""
    links = [link for d in documents for link in d["links"]]
    for name in sorted({link["threshold"] for link in links}):
        right, probabilities = zip(*((link["right"], link["probability"]) for link in links if link["threshold"] == name), strict=True)
        precision, recall, thresholds = precision_recall_curve(right, probabilities)
        write(name, float(thresholds[np.argmax(precision * recall / (precision + recall + 1e-9))]))
