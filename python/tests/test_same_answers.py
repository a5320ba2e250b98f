"""The same seed and options give the same answers as the command line, and as Java."""

import json

import jpype
import networkx as nx
import numpy as np
import pandas as pd
import pytest

import tiltwalk as tw


def options(keywords):
    words = []
    for name, value in keywords.items():
        words.append("--" + name.replace("_", "-"))
        if value is not True:
            words.append(",".join(map(str, value)) if isinstance(value, list) else value)
    return words


def listed(draws):
    return [draw.tolist() for draw in draws]


@pytest.mark.parametrize(
    ("model", "method"),
    [
        ({"size": 5}, {}),
        ({"expected_size": 4, "bandwidth": 0.3, "standardize": True}, {"first_draw": 7}),
        ({"size": 4, "include": [3], "exclude": [0, 1], "avoid": [9, 10]}, {"method": "reveal"}),
        ({"size": 4, "scores": "x", "diversity": 0.7}, {"method": "localize", "solver": "picard", "window": 4}),
        ({"size": 2, "kernel": "cosine", "columns": ["y", "x"]}, {"method": "walk", "tolerance": 0.001}),
        ({"size": 6, "kernel": "identity"}, {}),
    ],
)
def test_dpp_of_a_frame(cli, example, model, method):
    expected = cli.draws("sample", "dpp", "examples/points.csv", "--draws", 20, "--seed", 1, *options(model | method))
    assert listed(tw.dpp(example("points.csv"), **model).sample(20, seed=1, **method)) == expected


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("kernel", ["gaussian", "cosine"])
def test_dpp_of_an_array(cli, rng, tmp_path, dtype, kernel):
    rows = rng.normal(size=(200, 24)).astype(dtype)
    np.save(tmp_path / "rows.npy", rows)
    words = "dpp", tmp_path / "rows.npy", "--kernel", kernel, "--size", 10
    model = tw.dpp(rows, kernel=kernel, size=10)
    assert listed(model.sample(10, seed=2)) == cli.draws("sample", *words, "--draws", 10, "--seed", 2)
    assert [model.best().tolist()] == cli.draws("best", *words)
    assert [model.best(objective="coverage").tolist()] == cli.draws("best", *words, "--objective", "coverage")
    np.testing.assert_allclose(model.marginals(), cli.table("marginals", *words).probability, rtol=1e-9)


def test_java(rng):
    rows = rng.normal(size=(60, 3))
    draws = tw.dpp(rows, size=8).sample(5, seed=3)
    sampler = jpype.JClass("org.tiltwalk.dpp.Dpp").fromPoints(jpype.JArray.of(rows)).ofSize(8).sampler(3)
    assert listed(draws) == [list(sampler.sample()) for _ in draws]


def weighted_grid(rng, side=4):
    graph = nx.relabel_nodes(nx.grid_2d_graph(side, side), lambda node: f"v{node[0]}_{node[1]}")
    nx.set_edge_attributes(graph, {edge: rng.uniform(0.5, 2) for edge in graph.edges}, "weight")
    return graph


@pytest.mark.parametrize(
    ("family", "make", "keywords"),
    [
        ("tree", tw.trees, {"include": [2], "log_weights": True}),
        ("matching", tw.matchings, {}),
        ("arborescence", tw.arborescences, {"root": "v1_1", "single_root": True}),
        ("euler", tw.tours, {}),
    ],
)
def test_graphs(cli, rng, tmp_path, family, make, keywords):
    graph = weighted_grid(rng)
    graph = graph.to_directed() if family in ("arborescence", "euler") else graph
    nx.write_weighted_edgelist(graph, tmp_path / "graph.txt")
    words = family, tmp_path / "graph.txt", *options(keywords)
    model = make(graph, **keywords)
    assert model.edges == list(graph.edges)
    assert listed(model.sample(20, seed=4)) == cli.draws("sample", *words, "--draws", 20, "--seed", 4)
    assert model.count() == pytest.approx(float(cli.text("count", *words)), rel=1e-10)


@pytest.mark.parametrize("keywords", [{"beta": 2.5}, {"energy": True, "include": [1]}, {"qubo": True}])
def test_spins(cli, rng, tmp_path, keywords):
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(6, 6))
    nx.set_edge_attributes(graph, {edge: rng.normal() for edge in graph.edges}, "weight")
    nx.write_weighted_edgelist(graph, tmp_path / "glass.txt")
    words = "ising", tmp_path / "glass.txt", *options(keywords)
    model = tw.ising(graph, **keywords)
    assert listed(model.sample(10, seed=5)) == cli.draws("sample", *words, "--draws", 10, "--seed", 5)
    assert [model.best().tolist()] == cli.draws("best", *words)
    pd.testing.assert_frame_equal(
        pd.DataFrame(model.observe(seed=5)), cli.table("observe", *words, "--seed", 5), check_dtype=False
    )


def test_rerank(cli, rng):
    vectors, scores = rng.normal(size=(50, 8)), rng.normal(size=50)
    labels = [None, *rng.choice(list("abcde"), 49).tolist()]
    request = {"diversity": 0.7, "shown": [4, 2], "window": 5, "caps": [{"groups": labels, "most": 1, "per": 3}]}
    request |= {"groups": labels[::-1], "most_per_group": 4, "seed": 2**64 + 5}
    line = json.dumps({"vectors": vectors.tolist(), "scores": scores.tolist(), "size": 10, **request})
    answer = json.loads(cli.text("rerank", stdin=line))
    picks = tw.rerank(vectors, scores, 10, **request)
    assert picks.tolist() == answer["items"]
    assert tw.rerank_log_probability(picks, vectors, scores, **request) == pytest.approx(answer["log_probability"])


@pytest.mark.parametrize("keywords", [{}, {"k": 3, "fix": "N", "keep_case": True}, {"fix_masked": True}])
def test_shuffle(cli, rng, keywords):
    records = ["".join(rng.choice(list("ACGTACGTacgtN"), length)) for length in (80, 50)]
    fasta = "".join(f">r\n{record}\n" for record in records)
    printed = cli.text("shuffle", "-", "--draws", 3, "--seed", 6, "--width", 0, *options(keywords), stdin=fasta)
    shuffles = tw.shuffle(records, 3, seed=6, **keywords)
    assert shuffles[0] + shuffles[1] == printed.splitlines()[1::2]
    assert tw.shuffle(records[0], 3, seed=6, **keywords) == shuffles[0]


@pytest.mark.parametrize(("target", "response"), [("linear", "y"), ("logistic", "won")])
def test_regression_with_ids_factors_dates_and_gaps(cli, rng, tmp_path, target, response):
    frame = pd.DataFrame({"row_id": rng.permutation(80), "x": rng.normal(size=80), "y": rng.normal(size=80)})
    frame["site"] = rng.choice(["north", "south", "east"], 80)
    frame["day"] = pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 99, 80), "D")
    frame["won"] = rng.random(80) < 0.5
    frame.loc[3, "x"] = frame.loc[5, "site"] = None
    frame.to_csv(tmp_path / "table.csv", index=False)
    expected = cli.table(
        "langevin", target, tmp_path / "table.csv", "--response", response, "--skip-missing", "--seed", 7
    )
    draws = tw.langevin(getattr(tw, target)(frame, response, skip_missing=True), seed=7)
    pd.testing.assert_frame_equal(pd.DataFrame(draws.summary()), expected)
