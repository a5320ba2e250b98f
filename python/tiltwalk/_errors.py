"""Java's exceptions as Python's."""

import re
from typing import Any


class TiltwalkError(Exception):
    """The base of this package's errors."""


class InvalidInputError(TiltwalkError, ValueError):
    """The data or keywords are wrong, or past a stated limit."""


class NoDrawError(InvalidInputError):
    """No draw meets the conditions."""


class SamplingError(TiltwalkError, RuntimeError):
    """The answer could not have been trusted."""


class JvmError(TiltwalkError, RuntimeError):
    """Java cannot run here, or failed."""


_BY_JAVA_CLASS: dict[str, type[BaseException]] = {
    "org.tiltwalk.NoDrawException": NoDrawError,
    "org.tiltwalk.InvalidInputException": InvalidInputError,
    "org.tiltwalk.cli.InputException": InvalidInputError,
    "org.tiltwalk.SamplingException": SamplingError,
    "java.util.concurrent.CancellationException": KeyboardInterrupt,
    "java.lang.OutOfMemoryError": MemoryError,
}


def with_keywords(message: str) -> str:
    """Spells each of the command line's options as its keyword."""
    return re.sub(r"(?<![\w-])--([a-z][a-z-]*)", lambda option: f"`{option[1].replace('-', '_')}`", message)


def translated(thrown: Any) -> BaseException:
    for java_class in type(thrown).__mro__:
        if kind := _BY_JAVA_CLASS.get(java_class.__name__):
            advice = "; JAVA_OPTS=-Xmx… sets the heap's limit" if kind is MemoryError else ""
            return kind(with_keywords(str(thrown.getMessage())) + advice)
    return JvmError(str(thrown.stacktrace()))
