"""Starts the JVM at the first call, and makes every call into it."""

import functools
import gc
import logging
import os
import shlex
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jpype
import jpype.config

from ._errors import JvmError, translated, with_keywords
from ._interrupts import Watcher

_RUNTIME = Path(__file__).parent / "runtime"
_FLAGS = (
    "--add-modules=jdk.incubator.vector",
    "--enable-native-access=ALL-UNNAMED",
    "-Xrs",  # Python keeps its signals.
    "-XX:+DisableAttachMechanism",  # Under -Xrs, the JVM would leave a socket in the temporary folder.
    "-XX:-UsePerfData",
    "-XX:MaxRAMPercentage=80",
)
_NO_JDK = (
    "Tiltwalk needs JDK 25: run `conda install -c conda-forge openjdk=25`, or get one from https://adoptium.net "
    "and set JAVA_HOME to its folder."
)
_FORKED = (
    "the JVM does not survive a fork; start processes with multiprocessing.get_context('spawn'), or use threads, "
    "since calls release the GIL"
)

_LOG = logging.getLogger("tiltwalk")
_starting = threading.Lock()
_started = False
_forked = False


@functools.cache
def java(name: str) -> Any:
    """A class, by its name below org.tiltwalk. A bare name is one of the bridge's."""
    global _started
    if _forked:
        raise JvmError(_FORKED)
    with _starting:
        if not _started:
            _start()
            _started = True
    return jpype.JClass("org.tiltwalk." + (name if "." in name else "python." + name))


def require_jvm() -> None:
    """Call this before JPype's own functions, which would fail with no JVM, and hang in a forked child."""
    java("Calls")


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """A call that is sure to be short."""
    if _forked:
        raise JvmError(_FORKED)
    try:
        return function(*arguments)
    except jpype.JException as thrown:
        raise translated(thrown) from None


def long_call(function: Callable[..., Any], *arguments: Any) -> Any:
    """A call that Ctrl-C stops."""
    if _forked or threading.get_ident() != _MAIN_THREAD:
        return call(function, *arguments)
    return call(_watcher().run, function, arguments)


@functools.cache
def _watcher() -> Watcher:
    java("Calls").watchThisThread()
    return Watcher(java("Calls").interrupt)


def _start() -> None:
    jars = sorted(_RUNTIME.glob("*.jar"))
    if not jars:
        raise JvmError("this copy of the package has no jars; install it with pip, which builds them")
    if jpype.isJVMStarted():
        for jar in jars:
            jpype.addClassPath(str(jar))
    else:
        library = next(Path(find_jdk(), "lib", "server").glob("libjvm.*"))
        flags = (*_FLAGS, *shlex.split(os.environ.get("JAVA_OPTS", "")))
        # JPype's own handling of Ctrl-C, which interrupt=False turns on, would take the signal from Python.
        jpype.startJVM(*flags, jvmpath=str(library), classpath=[str(jar) for jar in jars], interrupt=True)
    jpype.JClass("org.tiltwalk.python.Calls").sendNotesTo(_note)


def _note(text: Any) -> None:
    if _LOG.isEnabledFor(logging.INFO):
        _LOG.info(with_keywords(str(text)))


def find_jdk() -> str:
    """Searches as the command line does. Conda's JDK is found even if its environment is not active."""
    script = 'source "$1" && printf %s "$JAVA_HOME"'
    conda = Path(sys.prefix, "lib", "jvm", "bin")
    found = subprocess.run(
        ["bash", "-c", script, "bash", _RUNTIME / "jdk.sh"],
        env={**os.environ, "PATH": os.pathsep.join([str(conda), *os.get_exec_path(), os.defpath])},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    if found.returncode != 0:
        raise JvmError(_NO_JDK)
    return os.fsdecode(found.stdout)


def _after_fork() -> None:
    """The child has none of the JVM's threads, so whatever waits for them would hang."""
    global _forked, _MAIN_THREAD
    _MAIN_THREAD = threading.get_ident()
    if _starting.locked() or jpype.isJVMStarted():
        _forked = True
        java.cache_clear()
        jpype.config.onexit = False
        gc.callbacks[:] = [hook for hook in gc.callbacks if getattr(hook, "__module__", None) != "_jpype"]


_MAIN_THREAD = threading.main_thread().ident
os.register_at_fork(after_in_child=_after_fork)
