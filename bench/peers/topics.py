"""Fit a topic model with scikit-learn or gensim, and print its fit by the measure that speclens prints.

usage: topics.py lsi|nmf|lda TOPICS COUNTS.mtx

COUNTS.mtx comes from `speclens topics --code DIR --format mtx`, so both sides fit the same matrix,
and the peer is spared the work of reading the code.
"""
import sys

import numpy as np
from scipy.io import mmread
from scipy.sparse import csr_matrix


def tfidf(counts: csr_matrix) -> csr_matrix:
    from sklearn.preprocessing import normalize

    weights = counts.astype(np.float64)
    idf = np.log((counts.shape[0] + 1) / (counts.getnnz(axis=0) + 0.5))
    weights.data = (1 + np.log(weights.data)) * idf[weights.indices]
    return normalize(weights)


def lsi(counts: csr_matrix, topics: int) -> str:
    from sklearn.decomposition import TruncatedSVD

    weights = tfidf(counts)
    documents = TruncatedSVD(topics, random_state=0).fit_transform(weights)
    return f"{100 * np.square(documents).sum() / np.square(weights.data).sum():.2f}% explained"


def nmf(counts: csr_matrix, topics: int) -> str:
    from sklearn.decomposition import NMF

    weights = tfidf(counts)
    error = NMF(topics, random_state=0).fit(weights).reconstruction_err_
    return f"{100 * (1 - error**2 / np.square(weights.data).sum()):.2f}% explained"


def lda(counts: csr_matrix, topics: int) -> str:
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    corpus = list(Sparse2Corpus(counts, documents_columns=False))
    model = LdaModel(corpus, num_topics=topics, random_state=0, eval_every=None)
    documents, _ = model.inference(corpus)
    documents /= documents.sum(axis=1, keepdims=True)
    terms, cells = model.get_topics().T.copy(), counts.tocoo()
    likelihoods = np.einsum("ij,ij->i", documents[cells.row], terms[cells.col])
    return f"perplexity {np.exp(-(cells.data * np.log(likelihoods)).sum() / cells.data.sum()):.1f}"


def main() -> None:
    name, topics, path = sys.argv[1:]
    fit = {"lsi": lsi, "nmf": nmf, "lda": lda}[name]
    print(name, fit(mmread(path, spmatrix=True).tocsr(), int(topics)))


if __name__ == "__main__":
    main()
