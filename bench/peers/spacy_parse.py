"""Tags, lemmatises and parses a text with spaCy's small English model, as `speclens parse --raw` does.

usage: spacy_parse.py FILE    (plain text, paragraphs apart by blank lines)
"""

import re
import sys
from pathlib import Path

import spacy


def main(path: Path) -> None:
    paragraphs = [" ".join(p.split()) for p in re.split(r"\n\s*\n", path.read_text(encoding="utf-8"))]
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    tokens = sum(len(doc) for doc in nlp.pipe(p for p in paragraphs if p))
    print(f"{tokens} tokens")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
