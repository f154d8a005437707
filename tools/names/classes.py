"""Groups words into classes by their vectors in a spaCy model, for tools/names.

usage: classes.py MODEL_FOLDER WORDFREQ.msgpack.gz > classes.tsv

Prints each common enough word, its broad class and its narrow class. Needs spaCy and scikit-learn.
"""
import gzip
import sys

import numpy
import srsly
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize
from spacy.vocab import Vocab

BROAD, NARROW = 63, 1023  # so that both fit in 16 bits
WORDS = 160_000
SAMPLE = 40_000  # vectors that place the classes: those of the commonest words


def main(model: str, frequencies: str) -> None:
    vectors = Vocab().from_disk(f"{model}/vocab").vectors
    with gzip.open(frequencies) as file:
        common = [word for band in srsly.msgpack_loads(file.read())[1:] for word in band][:WORDS]
    rows = {form: row for word in common for form in (word, word.title(), word.upper()) if (row := vectors.find(key=form)) >= 0}
    distinct = list(dict.fromkeys(rows.values()))
    points = vectors.data[distinct]
    points = normalize(points - numpy.mean(points, axis=0))
    broad, narrow = (
        dict(zip(distinct, KMeans(k, n_init=1, max_iter=15, init="random", random_state=0).fit(points[:SAMPLE]).predict(points)))
        for k in (BROAD, NARROW)
    )
    for form, row in rows.items():
        print(form, broad[row], narrow[row], sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
