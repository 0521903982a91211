"""Ending a command quietly on Ctrl+C or a request to stop, once it has removed what it had begun."""

import signal
import sys
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_AGAIN_SECONDS = 0.05


@contextmanager
def stoppable() -> Iterator[None]:
    """Inside, each of those signals raises KeyboardInterrupt. The exit status is a shell's for the signal."""
    received: list[signal.Signals] = []

    def stop(number: int, frame: object) -> None:
        received.append(signal.Signals(number))
        raise KeyboardInterrupt

    def stop_again(ignored: "sys.UnraisableHookArgs") -> None:
        """Python ignores what is raised in a finaliser or a callback from C, of which numba runs many."""
        if not received:
            hook(ignored)
        elif ignored.exc_type is KeyboardInterrupt:
            Timer(_AGAIN_SECONDS, interrupt_main, received[:1]).start()

    heeded = [number for number in STOPS if signal.getsignal(number) is not signal.SIG_IGN]  # as by nohup
    handlers = {number: signal.signal(number, stop) for number in heeded}
    hook, sys.unraisablehook = sys.unraisablehook, stop_again
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, signal.SIG_DFL if received else handler)
        if received:  # whatever a library has turned the interruption into
            sys.exit(128 + received[0])
        sys.unraisablehook = hook
