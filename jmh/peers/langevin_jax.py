"""BAOAB in doubles as a jitted JAX scan, with explicit gradients and all chains in one array."""

from collections.abc import Callable
from functools import partial

import jax
import jax.numpy as jnp

from timing import Arguments, Race, versions

jax.config.update("jax_enable_x64", True)


def double_well(arguments: Arguments) -> Race:
    return baoab(lambda x: 4 * x * (x * x - 1), (int(arguments["chains"]),), arguments)


def logistic(arguments: Arguments) -> Race:
    table = jnp.asarray(arguments.matrix("table"))
    design, response = table[:, :-1], table[:, -1]

    def gradient(x: jax.Array) -> jax.Array:
        return (jax.nn.sigmoid(x @ design.T) - response) @ design + x / 100

    return baoab(gradient, (int(arguments["chains"]), design.shape[1]), arguments)


def baoab(gradient: Callable[[jax.Array], jax.Array], shape: tuple[int, ...], arguments: Arguments) -> Race:
    step, steps = float(arguments["step"]), int(arguments["steps"])
    kept = jnp.exp(-step)

    def advance(state: tuple[jax.Array, ...], noise: jax.Array) -> tuple[tuple[jax.Array, ...], None]:
        x, p, slope = state
        p -= step / 2 * slope
        x += step / 2 * p
        p = kept * p + jnp.sqrt(1 - kept**2) * noise
        x += step / 2 * p
        slope = gradient(x)
        return (x, p - step / 2 * slope, slope), None

    def run(key: jax.Array, ahead: bool) -> jax.Array:
        start = (jnp.zeros(shape), jnp.zeros(shape), gradient(jnp.zeros(shape)))
        if ahead:
            return jax.lax.scan(advance, start, jax.random.normal(key, (steps, *shape)))[0][0]
        keys = jax.random.split(key, steps)
        return jax.lax.scan(lambda state, own: advance(state, jax.random.normal(own, shape)), start, keys)[0][0]

    def compiled(generator: str, ahead: bool) -> Callable[[], jax.Array]:
        key = jax.random.key(1, impl=generator)
        program = jax.jit(partial(run, ahead=ahead)).lower(key).compile()
        return lambda: program(key).block_until_ready()

    modes = {
        "rbg, noise drawn ahead": compiled("rbg", True),
        "threefry, noise drawn ahead": compiled("threefry2x32", True),
        "threefry, noise each step": compiled("threefry2x32", False),
    }
    return Race(modes, lambda x: bool(jnp.isfinite(x).all()), versions("jax"), steps * shape[0])
