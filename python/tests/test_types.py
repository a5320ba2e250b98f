"""Python's types go in and come out."""

import itertools
import math
import pickle

import arviz
import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest
import scipy.sparse
import scipy.special

import tiltwalk as tw


def test_any_layout_gives_the_same_model(rng):
    rows = rng.integers(-9, 9, size=(40, 6))
    expected = tw.dpp(rows.astype(float), size=5).marginals()
    frozen = rows.astype(np.float32)
    frozen.flags.writeable = False
    columns = {f"c{j}": rows[:, j] for j in range(6)}
    labels = {"user_id": np.arange(40) * 1000, "name": [f"n{i}" for i in range(40)]}
    for table in (
        rows,
        rows.tolist(),
        frozen,
        np.asfortranarray(rows.astype(float)),
        np.repeat(rows, 2, axis=0).astype(float)[::2],
        *(rows.astype(dtype) for dtype in (np.int8, np.float16, ">f8")),
        pd.DataFrame(rows),
        pd.DataFrame(labels | columns, index=np.arange(40)[::-1]).convert_dtypes(),
        pd.DataFrame(labels | {"class": rows[:, 0], "embedding": list(rows)}),
        pl.DataFrame(labels | columns),
        pl.DataFrame(labels | {"embedding": rows}),
        pl.DataFrame(labels | {"embedding": rows.tolist()}),
    ):
        np.testing.assert_allclose(tw.dpp(table, size=5).marginals(), expected, rtol=1e-9)


def test_graphs_of_every_kind():
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(3, 4))
    nx.set_edge_attributes(graph, {edge: 1 + k for k, edge in enumerate(graph.edges)}, "weight")
    resistance = nx.resistance_distance(graph, weight="weight", invert_weight=False)
    square = nx.to_scipy_sparse_array(graph)
    for given in graph, square, scipy.sparse.tril(square), list(graph.edges(data="weight")):
        model = tw.trees(given)
        expected = [graph[u][v]["weight"] * resistance[u][v] for u, v in model.edges]
        assert len(expected) == 17
        np.testing.assert_allclose(model.marginals(), expected, rtol=1e-9)
    assert tw.trees(nx.complete_graph(30)).count() == 30**28
    assert tw.trees(nx.MultiGraph([(0, 1), (0, 1), (1, 2)])).marginals().tolist() == pytest.approx([0.5, 0.5, 1])


def test_fit_pairs_and_score():
    target = np.array([0.2, 0.4, 0.6, 0.8])
    plain = tw.dpp(4, kernel="identity", size=2)
    model = plain.given(field=plain.fit(target))
    pairs = model.marginals(pairs=True)
    np.testing.assert_allclose(np.diag(pairs), target, atol=1e-6)
    for pair in itertools.combinations(range(4), 2):
        assert math.exp(model.score(pair)) == pytest.approx(pairs[pair])
    named = tw.dpp(pd.DataFrame({"pi": target}), kernel="identity", size=2, target="pi")
    np.testing.assert_allclose(named.marginals(), target, atol=1e-6)
    learnt = plain.given(field=plain.fit(observed=model.sample(4000, seed=1)))
    np.testing.assert_allclose(learnt.marginals(), target, atol=0.03)


def test_a_kernel_function_gives_the_built_in_law(rng):
    points = rng.normal(size=(30, 2))

    def gaussian(item, others):
        return np.exp(-((points[others] - points[item]) ** 2).sum(axis=1) / 2)

    own, built_in = tw.dpp(points, kernel=gaussian, size=4), tw.dpp(points, bandwidth=1, size=4)
    np.testing.assert_allclose(own.marginals(), built_in.marginals(), rtol=1e-8)


def enumerating_oracle(log_weights, subsets):
    def half_log_odds(fields):
        pinned = np.isinf(fields)
        allowed = ~((pinned[:, None] & ((fields > 0)[:, None] != subsets)).any(axis=2))
        tilted = np.where(allowed, log_weights + 2 * np.where(pinned, 0, fields) @ subsets.T, -np.inf)[:, :, None]
        inside, outside = (scipy.special.logsumexp(np.where(s, tilted, -np.inf), axis=1) for s in (subsets, ~subsets))
        return (inside - outside) / 2

    return half_log_odds


@pytest.mark.parametrize("method", [{}, {"method": "localize", "solver": "picard", "window": 4}])
def test_an_oracle_s_draws_follow_its_law_and_no_other(rng, method):
    subsets = np.array(list(itertools.product([False, True], repeat=4)))
    log_weights = rng.normal(size=16)
    law = scipy.special.softmax(log_weights)
    model = tw.oracle(enumerating_oracle(log_weights, subsets), 4)
    np.testing.assert_allclose(model.marginals(), law @ subsets)
    counts = np.bincount([(8 >> draw).sum() for draw in model.sample(1000, seed=1, **method)], minlength=16)
    independent = np.where(subsets, law @ subsets, 1 - law @ subsets).prod(axis=1)
    right, wrong = (((counts - 1000 * p) ** 2 / (1000 * p)).sum() for p in (law, independent))
    assert right < 37.7 < wrong  # the 99.9% point of chi-square on 15 degrees of freedom


def test_a_potential_s_draws_go_into_arviz():
    mean, sd = np.array([1.0, -2, 3]), np.array([1, 0.1, 10])
    potential = tw.potential(
        3, lambda x: (x - mean) / sd**2, lambda x: (((x - mean) / sd) ** 2).sum(axis=1) / 2, names=["a", "b/c", "draw"]
    )
    draws = tw.langevin(potential, seed=1)
    assert draws["b/c"].mean() == pytest.approx(-2, abs=0.01)
    summary = arviz.summary(draws.to_arviz(), round_to="none")
    assert list(summary.index) == ["a", "b_c", "draw_"]
    np.testing.assert_allclose((summary["mean"] - mean) / sd, 0, atol=0.1)
    np.testing.assert_allclose(summary["sd"], sd, rtol=0.1)


def test_a_regression_on_arrays(rng):
    x = rng.normal(size=(200, 2))
    y = 1 + x @ [2, -3] + rng.normal(size=200)
    means = [row["mean"] for row in tw.langevin(tw.linear(x, y), seed=1).summary()]
    np.testing.assert_allclose(means[:3], np.linalg.lstsq(np.c_[np.ones(200), x], y)[0], atol=0.01)


def test_an_ordered_response_keeps_its_order(rng):
    x = rng.normal(size=200)
    risk = pd.Categorical(np.where(x + rng.normal(size=200) > 0, "high", "low"), ["low", "high"], ordered=True)
    frame = pd.DataFrame({"x": x, "risk": risk})
    for potential in tw.logistic(frame, "risk"), tw.logistic(frame[["x"]], risk):
        assert pickle.loads(pickle.dumps(tw.langevin(potential, seed=1)))["x"].mean() > 1
    assert frame.risk.dtype == "category"


def test_rerank_by_a_query_and_with_no_hits(rng):
    vectors, query = rng.normal(size=(30, 4)), rng.normal(size=4)
    expected = np.argsort(-vectors @ query / np.linalg.norm(vectors, axis=1))[:5]
    assert tw.rerank(vectors, query=query, size=5, diversity=0).tolist() == expected.tolist()
    assert tw.rerank([], [], 10).tolist() == []


def test_parses(rng):
    scores = [rng.normal(size=(n, n)) for n in (3, 5)]
    trees = tw.DependencyTrees(scores)
    short = scores[0]
    weights = np.exp([short[0, 1] + short[0, 2], short[0, 1] + short[1, 2], short[0, 2] + short[2, 1]])
    assert trees.log_counts()[0] == pytest.approx(np.log(weights.sum()))
    assert trees.marginals()[0][1, 2] == pytest.approx(weights[1] / weights.sum())
    assert trees.best()[0].tolist() == [[-1, 0, 0], [-1, 0, 1], [-1, 2, 0]][weights.argmax()]
    assert [draws.shape for draws in trees.sample(4, seed=1)] == [(4, 3), (4, 5)]


def test_estimates_and_checks():
    model = tw.trees(nx.cycle_graph(4))
    estimate = model.estimate_marginals(draws=400, seed=1)
    assert estimate.states == 400
    assert (abs(estimate.probabilities - 0.75) < 4 * estimate.standard_errors).all()
    assert model.method() == "exact"
    assert model.check(2000, seed=1).passed
    assert not model.check(2000, seed=1, method="localize", scheme="euler", step=0.01, steps=1, finish="sign").passed


POINTS = np.arange(20.0).reshape(10, 2) ** 2


@pytest.mark.parametrize(
    ("job", "error", "message"),
    [
        (lambda: tw.dpp(POINTS, size=2, expected_size=3), ValueError, "`expected_size` applies only without `size`"),
        (lambda: tw.dpp(POINTS, size=3, kernel="linear").best(), tw.NoDrawError, "gaussian allows"),
        (lambda: tw.dpp(POINTS, kernel="rbf"), tw.InvalidInputError, "is one of gaussian"),
        (lambda: tw.dpp(POINTS, sise=3), TypeError, "sise"),
        (lambda: tw.dpp(POINTS, size=2.5), TypeError, "integer"),
        (lambda: tw.dpp(POINTS, include=[True, False]), ValueError, "whole numbers"),
        (lambda: tw.dpp(POINTS, include=[2**32]), ValueError, "too large"),
        (lambda: tw.dpp(POINTS * 1j), ValueError, "real numbers"),
        (lambda: tw.dpp(np.ma.masked_equal(POINTS, 4), size=2).best(), ValueError, "row 1"),
        (lambda: tw.dpp(np.eye(3)), ValueError, "is square"),
        (lambda: tw.dpp(pd.DataFrame({"x": [1, None, 3]})), ValueError, "row 1 has no number in column 'x'; drop"),
        (lambda: tw.dpp(POINTS).sample(scheme="euler"), ValueError, "`scheme` applies only with `method` localize"),
        (lambda: tw.rerank(POINTS, [1, 2], 3), ValueError, "2 scores"),
        (lambda: tw.trees(nx.path_graph(3).to_directed()), ValueError, "to_undirected"),
        (lambda: tw.trees([("a", "b", -1.0)]), ValueError, r"edge 0 \(a b\)"),
        (lambda: tw.trees(nx.path_graph(3), weight="length"), ValueError, "has no 'length'"),
        (lambda: tw.trees(scipy.sparse.csr_array([[0, 1], [2, 0]])), ValueError, "neither symmetric"),
        (lambda: tw.tours(nx.cycle_graph(3, nx.DiGraph)).marginals(), ValueError, "every edge"),
        (lambda: tw.ising(nx.Graph([(0, 1, {"J": -1})])), ValueError, "pass weight='J'"),
        (lambda: tw.ising(nx.path_graph(3)).energy([1, 1, 0]), ValueError, "repeats"),
        (lambda: tw.linear(pd.DataFrame(POINTS), pd.Series(POINTS[:, 0])[::-1]), ValueError, "another index"),
        (lambda: tw.dpp(pl.DataFrame(POINTS).lazy()), ValueError, "collect"),
        (lambda: tw.oracle(lambda h: 2 * h, 3), ValueError, "not by 2.0"),
        (lambda: tw.oracle(lambda h: h[0], 3).sample(), ValueError, r"shape \(1, 3\), not \(3,\)"),
        (lambda: tw.oracle(lambda h: h * np.nan, 3).marginals(), tw.SamplingError, "NaN"),
        (
            lambda: tw.oracle(lambda h: h + 1 // (len(h) == 1), 3).sample(500, method="localize"),
            ZeroDivisionError,
            "zero",
        ),
    ],
)
def test_errors(job, error, message):
    with pytest.raises(error, match=message):
        job()
