"""Trains fastText and scikit-learn on one corpus, from raw text and on one thread.

usage: python peers.py TRAIN.jsonl.gz TEST.jsonl.gz
Each line of standard input is "PEER fit SECONDS" or "PEER predict SECONDS", and is answered with a line of JSON.
The work is repeated until it fills that long. Times are the median in CPU seconds, and include tokenising.
"""
import os

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ[variable] = "1"

import gzip
import json
import statistics
import sys
import tempfile
import time
import unicodedata

import fasttext
import jieba
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier


def load(path):
    texts, labels = [], []
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for row in map(json.loads, file):
            joined = row.get("title", "") + "\n" + row["text"]
            texts.append(unicodedata.normalize("NFKC", joined.strip()).lower())
            labels.append(row.get("labels") or [row["label"]])
    return texts, labels


def by_word(text):
    return [word for word in jieba.cut(text) if word.strip()]


def by_character(text):
    return "".join(text.split())


class Scikit:
    def __init__(self, vectorizer, model):
        self.vectorizer, self.model = vectorizer, model

    def fit(self, texts, labels):
        self.model.fit(self.vectorizer.fit_transform(texts), [own[0] for own in labels])

    def predict(self, texts):
        return [[label] for label in self.model.predict(self.vectorizer.transform(texts))]


class ScikitMultiLabel(Scikit):
    """Accepts every category with a positive score, and at least the best."""

    def fit(self, texts, labels):
        self.names = MultiLabelBinarizer()
        self.model.fit(self.vectorizer.fit_transform(texts), self.names.fit_transform(labels))

    def predict(self, texts):
        scores = self.model.decision_function(self.vectorizer.transform(texts))
        return [list(self.names.classes_[(row > 0) | (row == row.max())]) for row in scores]


class FastText:
    def __init__(self, split, ngrams):
        self.split, self.ngrams = split, ngrams

    def fit(self, texts, labels):
        names = sorted({own[0] for own in labels})
        tags = {name: f"__label__{number}" for number, name in enumerate(names)}
        self.names = {tag: name for name, tag in tags.items()}
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
            for text, own in zip(texts, labels):
                print(tags[own[0]], " ".join(self.split(text)), file=file)
            file.flush()
            self.model = fasttext.train_supervised(
                file.name, epoch=25, lr=1.0, dim=20, wordNgrams=self.ngrams, thread=1, verbose=0
            )

    def predict(self, texts):
        tags, _ = self.model.predict([" ".join(self.split(text)) for text in texts])
        return [[self.names[tag] for tag in own] for own in tags]


def word_weights():
    return TfidfVectorizer(analyzer=by_word, sublinear_tf=True)


def character_weights():
    return TfidfVectorizer(analyzer="char", ngram_range=(1, 2), sublinear_tf=True)


PEERS = {
    "fasttext-words": lambda: FastText(by_word, 1),
    "fasttext-chars": lambda: FastText(by_character, 2),
    "sklearn-nb-words": lambda: Scikit(word_weights(), MultinomialNB(alpha=0.05)),
    "sklearn-svm-words": lambda: Scikit(word_weights(), LinearSVC(random_state=0)),
    "sklearn-svm-chars": lambda: Scikit(character_weights(), LinearSVC(random_state=0)),
    "sklearn-tree-words": lambda: Scikit(CountVectorizer(analyzer=by_word), DecisionTreeClassifier(random_state=0)),
    "sklearn-svm-multilabel": lambda: ScikitMultiLabel(character_weights(), OneVsRestClassifier(LinearSVC(random_state=0))),
}


def timed(work, seconds):
    times = []
    while not times or sum(times) < seconds:
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    return result, statistics.median(times)


def main(train_path, test_path):
    jieba.setLogLevel("ERROR")
    training, (texts, _) = load(train_path), load(test_path)
    peers = {name: make() for name, make in PEERS.items()}
    for line in sys.stdin:
        name, action, least_seconds = line.split()
        peer = peers[name]
        if name.endswith("words"):
            jieba.initialize()
        work = (lambda: peer.fit(*training)) if action == "fit" else (lambda: peer.predict(texts))
        predictions, seconds = timed(work, float(least_seconds))
        tree = getattr(peer.model, "tree_", None)
        answer = {"seconds": seconds, "nodes": tree.node_count if tree else None, "predictions": predictions}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
