"""The chooser: a small graph network that gives each group of mentions the probability that a counter lists it."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heads import NONE, Record, numbers_of, optimiser_of, perceptron, step

SCALE, USUAL_TIES = 2, 8
NO_SOFTWARE_WEIGHT = 4.0  # A function found in a law or a handbook is worse than one too many in a specification.


@dataclass(frozen=True)
class Recipe:
    width: int = 64
    message: int = 32
    rounds: int = 2
    epochs: int = 5
    rate: float = 0.005
    decay: float = 0.05
    batch: int = 6  # documents


class Graph:
    """The groups of a document and their ties, with the right answers."""

    def __init__(self, record: Record) -> None:
        self.fold: int = record["fold"]
        self.weight = NO_SOFTWARE_WEIGHT if record["kind"] == "none" else 1.0
        self.functions, self.right = torch.tensor(record["functions"]), torch.tensor(record["right"])
        self.features = torch.from_numpy(numbers_of(record["features"], len(self.right)))
        self.ties = torch.tensor(record["ties"])
        self.tie_features = torch.from_numpy(numbers_of(record["tie_features"], len(self.ties)))


def read_graphs(path: Path) -> list[Graph]:
    with path.open(encoding="utf-8") as lines:
        return [Graph(record) for record in map(json.loads, lines) if record["ties"]]


class Batch:
    """Some graphs as one. A function goes by the place of the group that a reviewer would keep for it."""

    def __init__(self, graphs: list[Graph]) -> None:
        starts = np.cumsum([0, *(len(g.right) for g in graphs[:-1])])
        self.features, self.tie_features = torch.cat([g.features for g in graphs]), torch.cat([g.tie_features for g in graphs])
        self.weights = torch.cat([torch.full(g.right.shape, g.weight) for g in graphs])
        self.hearers, self.speakers = torch.cat([g.ties + start for g, start in zip(graphs, starts, strict=True)]).T.contiguous()
        self.right, self.real = torch.cat([g.right for g in graphs]), torch.cat([g.functions != NONE for g in graphs])
        self.functions = torch.cat(
            [((g.functions[:, None] == g.functions) & g.right).byte().argmax(1) + start for g, start in zip(graphs, starts, strict=True)]
        )


class Round(nn.Module):
    def __init__(self, tie_width: int, recipe: Recipe) -> None:
        super().__init__()
        self.ties, self.update = nn.Linear(tie_width, recipe.message), nn.Linear(2 * recipe.message, recipe.width)
        self.hearer, self.speaker = nn.Linear(recipe.width, recipe.message), nn.Linear(recipe.width, recipe.message)

    def forward(self, states: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        ends = self.hearer(states).index_select(0, batch.hearers) + self.speaker(states).index_select(0, batch.speakers)
        messages = torch.relu(self.ties(batch.tie_features.float() * SCALE) + ends)
        silence, hearers = messages.new_zeros(len(states), messages.shape[1]), batch.hearers[:, None].expand_as(messages)
        heard = [silence.scatter_add(0, hearers, messages) / USUAL_TIES, silence.scatter_reduce(0, hearers, messages, "amax")]
        return states + self.update(torch.cat(heard, 1)), messages


class Chooser(nn.Module):
    def __init__(self, example: Graph, recipe: Recipe) -> None:
        super().__init__()
        self.first = nn.Linear(example.features.shape[1], recipe.width)
        self.rounds = nn.ModuleList(Round(example.tie_features.shape[1], recipe) for _ in range(recipe.rounds))
        self.last = perceptron(recipe.width, recipe.width, 1)
        self.same = nn.Linear(recipe.message, 1)  # Only to teach the messages what a repeat is.

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        states = functional.gelu(self.first(batch.features.float() * SCALE))
        for one in self.rounds:
            states, messages = one(states, batch)
        return self.last(states)[:, 0], self.same(messages)[:, 0]


def loss_of(chooser: Chooser, batch: Batch, progress: float) -> Tensor:
    """Of the groups of one function, any one will do: once the chooser has a preference, that one is the answer."""
    scores, same = chooser(batch)
    want = batch.right
    if progress > 0.25:
        own = scores.detach().masked_fill(~batch.real, -1e9)
        want = batch.real & (own == own.scatter_reduce(0, batch.functions, own, "amax", include_self=False)[batch.functions])
    is_same = batch.functions[batch.hearers] == batch.functions[batch.speakers]
    repeats = functional.binary_cross_entropy_with_logits(same, is_same.float(), reduction="none")
    choices = functional.binary_cross_entropy_with_logits(scores, want.float(), batch.weights, reduction="sum")
    return choices / 500 + repeats[batch.real[batch.hearers] & batch.real[batch.speakers]].sum() / 2000


def fit(graphs: list[Graph], recipe: Recipe) -> Chooser:
    random.seed(len(graphs))
    torch.manual_seed(len(graphs))
    chooser, graphs = Chooser(graphs[0], recipe), random.sample(graphs, len(graphs))
    batches = [Batch(graphs[i : i + recipe.batch]) for i in range(0, len(graphs), recipe.batch)]
    optimiser = optimiser_of([(list(chooser.parameters()), recipe.rate)], recipe.decay)
    for done in range(recipe.epochs):
        for i, batch in enumerate(random.sample(batches, len(batches))):
            progress = (done + i / len(batches)) / recipe.epochs
            step(optimiser, loss_of(chooser, batch, progress), progress)
    return chooser.eval()


def tensors(panel: list[Chooser]) -> dict[str, Tensor]:
    return {
        f"{n}.{name}": tensor for n, one in enumerate(panel) for name, tensor in one.state_dict().items() if not name.startswith("same")
    }
