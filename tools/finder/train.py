"""Trains the function finder: its weights and constants in internal/size/finder, and its range in fp/spread.go.

usage: PYTHONPATH=tools/encoder python tools/finder/train.py [--new FOLDER]... FOLDER...

Each folder holds counted documents. Those of a folder called "dev" are only measured, and those of one called "train"
set the cut and the range. Every network is fitted once without each fold, so that the next stage learns from text
that the one before has not seen. A network that is already in the work folder is kept, and the constants are always fitted again.

Five taggers take hours without a graphics processor. So documents that come later can be given with --new: only the
tagger that ships is taught further on them, and the later stages learn from them as from the others.
"""

import argparse
import gc
import multiprocessing
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import torch

import batches
import calibration
import chooser
import constants
import judge
import tagger
import weights
from heads import DEVICE, Record

ALL = -1  # the fold of the networks that ship, and of the documents that are only measured
FOLDS = [ALL, 0, 1, 2, 3]
PIECES = "embeddings.word_embeddings.weight"
ROOT = Path(__file__).parents[2]


class Training:
    def __init__(self, work: Path, folders: list[str], new: list[str]) -> None:
        self.work, self.folders, self.new = work, folders, new

    def path(self, network: str, fold: int = ALL) -> Path:
        return self.work / (f"{network}.bin" if fold == ALL else f"{network}-{fold}.bin")

    def examples(self, stage: str, folders: list[str] | None = None) -> Path:
        """The tool is built each time, since the constants fitted so far are in its source."""
        subprocess.run(
            ["go", "run", ROOT / "tools/finder", "-work", str(self.work), stage, *(folders or self.folders + self.new)], check=True
        )
        return self.work / f"{stage}.jsonl"

    def prune(self) -> None:
        from vocabulary import pruned_model  # Only this stage needs the model hub.

        weights.write(self.path("pretrained"), pruned_model(batches.ROW))

    def fit_taggers(self) -> None:
        documents, pretrained = batches.read_documents(self.examples("words", self.folders)), weights.read(self.path("pretrained"))
        weights.write(self.path("pieces"), {PIECES: pretrained[PIECES]})

        def fit(fold: int) -> None:
            teachers = [tagger.load(pretrained, self.path("tagger", other)) for other in FOLDS[1:] if fold == ALL]
            recipe = tagger.TAUGHT if fold == ALL else tagger.Recipe()
            network = tagger.fit(pretrained, [d for d in documents if d.fold not in (ALL, fold)], recipe, teachers)
            tagger.save(network, self.path("first-tagger" if fold == ALL else "tagger", fold))
            print("tagger", fold, tagger.measure(network, [d for d in documents if d.fold == ALL]), flush=True)

        for_each_fold(fit, FOLDS[1:])
        for_each_fold(fit, [ALL])  # The one that ships also learns from the others, whose mean is better than any of them.

    def teach_further(self) -> None:
        network = tagger.load(weights.read(self.path("pretrained")), self.path("first-tagger"))
        if self.new:
            old, new = (batches.read_documents(self.examples("words", folders)) for folders in (self.folders, self.new))
            tagger.fit_further(network, new, [d for d in old if d.fold != ALL])
            print("tagger", tagger.measure(network, [d for d in old if d.fold == ALL]), flush=True)
        tagger.save(network, self.path("tagger"))

    def fit_judges(self) -> None:
        """The judge that ships is the panel of the folds' judges."""
        parts = judge.read_parts(self.examples("mentions"))

        def fit(fold: int) -> None:
            network = judge.fit([part for part in parts if part.fold not in (ALL, fold)], judge.Recipe())
            weights.write(self.path("judge", fold), judge.tensors(network))
            print("judge", fold, judge.measure(network, [part for part in parts if part.fold == ALL]), flush=True)

        for_each_fold(fit, FOLDS[1:])
        weights.write(self.path("judge"), judge.panel_of([weights.read(self.path("judge", fold)) for fold in FOLDS[1:]]))

    def fit_choosers(self) -> None:
        """Again the folds' networks ship as a panel."""
        graphs = chooser.read_graphs(self.examples("groups"))
        networks = {fold: chooser.fit([g for g in graphs if g.fold not in (ALL, fold)], chooser.Recipe()) for fold in FOLDS[1:]}
        for fold in FOLDS:
            weights.write(
                self.path("chooser", fold), chooser.tensors([network for unseen, network in networks.items() if fold in (ALL, unseen)])
            )

    def train(self, network: str, fit: Callable[[], None]) -> None:
        if not self.path(network).exists():
            fit()

    def run(self) -> None:
        self.train("pretrained", self.prune)
        self.train("first-tagger", self.fit_taggers)
        self.train("tagger", self.teach_further)
        constants.fit_specifications(constants.read(self.examples("sections")))
        constants.fit_sections(constants.read(self.examples("sections")))  # Their features rest on the regression before.
        self.train("judge", self.fit_judges)
        self.train("chooser", self.fit_choosers)
        for network in ("pieces", "tagger", "judge", "chooser"):
            shutil.copyfile(self.path(network), ROOT / f"internal/size/finder/model/{network}.bin")
        constants.fit_links(constants.read(self.examples("links")))
        constants.write("Cut", calibration.best_cut(self.counts()))
        print(calibration.fit_range(self.counts(), ROOT / "fp/spread.go"))

    def counts(self) -> list[Record]:
        return calibration.of_business(constants.read(self.examples("counts")))


def for_each_fold(fit: Callable[[int], None], folds: list[int]) -> None:
    """One small network leaves a graphics processor mostly idle, so there the folds run side by side."""
    if DEVICE.type == "cpu":
        for fold in folds:
            fit(fold)
        return
    gc.freeze()
    processes = [multiprocessing.get_context("fork").Process(target=fit, args=[fold]) for fold in folds]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    if any(process.exitcode for process in processes):
        raise RuntimeError("a fold failed")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--new", action="append", default=[], help="a folder of documents that the first taggers do not learn from")
    parser.add_argument("--work", type=Path, default=Path("build/finder"))
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    if DEVICE.type != "cpu":
        torch.set_num_threads(1)  # A pool of threads does not survive a fork.
    Training(arguments.work, arguments.folders, arguments.new).run()
