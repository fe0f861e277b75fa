"""The benchmark's Python peers. `cargo xtask bench` runs this in a workload's folder.

A peer gets node ids in memory and one graph for each component. Building the graphs is not timed.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import networkit
import networkx
import numpy
from numpy.typing import NDArray

# A solver gets as many of the pairs as it answers in this time.
SECONDS = 1.0
ROUNDS = 5

Numbers = NDArray[numpy.int64]
Solver = Callable[[Any, int, int], int]


def read_rows(name: str, width: int) -> Numbers:
    return numpy.fromfile(name, dtype="<u4").astype(numpy.int64).reshape(-1, width)


def components() -> Iterator[tuple[int, Numbers]]:
    """The size and the edges of each component."""
    edges, start = read_rows("edges.bin", 2), 0
    for size, edge_count in read_rows("sizes.bin", 2).tolist():
        yield size, edges[start : start + edge_count]
        start += edge_count


def networkit_graph(size: int, edges: Numbers) -> Any:
    graph = networkit.Graph(size)
    graph.addEdges((edges[:, 0].copy(), edges[:, 1].copy()))
    return graph


def networkx_graph(_size: int, edges: Numbers) -> Any:
    return networkx.Graph(edges.tolist())


# Reusing a BidirectionalBFS through setSource gives wrong answers, so each pair gets a new one.
def bfs_path(graph: Any, source: int, target: int) -> int:
    search = networkit.distance.BidirectionalBFS(graph, source, target, True)
    search.run()
    return len(search.getPath()) + 2


def bfs_length(graph: Any, source: int, target: int) -> int:
    search = networkit.distance.BidirectionalBFS(graph, source, target, False)
    search.run()
    return int(search.getDistance()) + 1


def networkx_path(graph: Any, source: int, target: int) -> int:
    return len(networkx.bidirectional_shortest_path(graph, source, target))


def trial(solve: Solver, questions: list[tuple[Any, int, int]]) -> dict[str, Any]:
    """The first pass warms the solver up and settles how many pairs it gets."""
    lengths, deadline = [], time.perf_counter() + SECONDS
    for graph, source, target in questions:
        lengths.append(solve(graph, source, target))
        if time.perf_counter() > deadline:
            break
    rounds, sample = [], questions[: len(lengths)]
    for _ in range(ROUNDS):
        start = time.perf_counter()
        for graph, source, target in sample:
            solve(graph, source, target)
        rounds.append((time.perf_counter() - start) / len(sample))
    return {"rounds": rounds, "lengths": lengths}


def pruned_landmark_labeling(pairs: list[list[int]]) -> dict[str, Any]:
    graphs = [networkit_graph(*component) for component in components()]
    start = time.perf_counter()
    labels = [networkit.distance.PrunedLandmarkLabeling(graph) for graph in graphs]
    for labeling in labels:
        labeling.run()
    build = time.perf_counter() - start
    questions = [(labels[number], source, target) for number, source, target in pairs]
    # The method is called directly, since a wrapper would add a good part to its time.
    result = trial(networkit.distance.PrunedLandmarkLabeling.query, questions)
    return result | {"lengths": [steps + 1 for steps in result["lengths"]], "build": build}


def search(name: str, pairs: list[list[int]]) -> dict[str, Any]:
    solve, build = {
        "paths": (bfs_path, networkit_graph),
        "lengths": (bfs_length, networkit_graph),
        "networkx": (networkx_path, networkx_graph),
    }[name]
    used = {number for number, _, _ in pairs}
    graphs = {number: build(*parts) for number, parts in enumerate(components()) if number in used}
    return trial(solve, [(graphs[number], source, target) for number, source, target in pairs])


def main(name: str) -> None:
    pairs = read_rows("pairs.bin", 3).tolist()
    print(json.dumps(pruned_landmark_labeling(pairs) if name == "pll" else search(name, pairs)))


if __name__ == "__main__":
    main(sys.argv[1])
