"""Trains gensim's word2vec with its defaults on a text, and lists the words nearest to one.

usage: word2vec.py WORD FILE    (plain text, paragraphs apart by blank lines)

Compare with: speclens similar WORD FILE --raw
"""

import os
import sys
import time
from pathlib import Path

from gensim.models import Word2Vec
from gensim.utils import simple_preprocess


def main(word: str, path: Path) -> None:
    paragraphs = [simple_preprocess(p) for p in path.read_text(encoding="utf-8").split("\n\n")]
    start = time.perf_counter()
    model = Word2Vec(paragraphs, workers=os.cpu_count() or 1)
    seconds = time.perf_counter() - start
    nearest = ", ".join(other for other, _ in model.wv.most_similar(word, topn=5))
    print(f"trained on {model.corpus_total_words} words in {seconds:.2f} s: {nearest}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
