"""Finds the names in a text with spaCy's small English model, and nothing else.

usage: spacy_names.py FILE    (plain text, paragraphs apart by blank lines)

Compare with: speclens names FILE --raw
"""

import sys
from pathlib import Path

import spacy


def main(path: Path) -> None:
    nlp = spacy.load("en_core_web_sm", enable=["ner"])
    names = sum(len(doc.ents) for doc in nlp.pipe(path.read_text(encoding="utf-8").split("\n\n")))
    print(f"{names} names")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
