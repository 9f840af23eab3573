"""What runs in each build's own process. It is imported once, so that every build starts with its work half done."""

import signal
import sys
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection

import kitgen.build.frame
import kitgen.build.jobs
import kitgen.web.downloads  # noqa: F401
from kitgen.build.fingerprint import digest_kitgen
from kitgen.build.run import Summary
from kitgen.problems import Fault, SourceError
from kitgen.web.page import page_template

digest_kitgen()  # of the code as it was loaded, whatever happens to its files later
page_template()


def report(build: Callable[[], Summary], parent: Connection) -> None:
    """Build, and send the problems as lines of text."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C too, and stops this process
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        problems = list(map(str, build().problems))
    except SourceError as error:
        problems = list(map(str, error.problems))
    except (Fault, OSError) as error:
        problems = [str(error)]
    except Exception:  # as from a designer's own engine
        problems = [traceback.format_exc()]
    parent.send(problems)
