"""Ranks the noun chunks of text files by frequency with spaCy: the fastest of the spaCy-based term extractors.

usage: terms.py PATH...    (text files, or folders of them)

The matching command is: speclens terms PATH... --top 100 --format json
"""
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import spacy


def paragraphs(paths: list[Path]) -> Iterator[str]:
    for path in paths:
        for file in sorted(path.rglob("*.txt")) if path.is_dir() else [path]:
            yield from filter(str.strip, file.read_text(encoding="utf-8").split("\n\n"))


def main(paths: list[Path]) -> None:
    pipeline = spacy.load("en_core_web_sm", exclude=["ner"])
    counts: Counter[str] = Counter()
    for document in pipeline.pipe(paragraphs(paths)):
        for chunk in document.noun_chunks:
            if words := [token.lemma_.lower() for token in chunk if token.is_alpha and not token.is_stop]:
                counts[" ".join(words)] += 1
    print(len(counts), "terms:", ", ".join(term for term, _ in counts.most_common(5)))


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
