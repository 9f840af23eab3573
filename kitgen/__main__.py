"""The `kitgen` program."""

import signal


def run() -> None:
    # Until the command line is loaded there is nothing to tidy up, and nobody to catch a KeyboardInterrupt.
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from kitgen.cli import main

    signal.signal(signal.SIGINT, on_ctrl_c)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    main(prog_name="kitgen")


if __name__ == "__main__":
    run()
