"""The command line. The command `some` is `command` in the module `cli.commands.some`, imported only when run."""

import atexit
import gc
import io
import sys
from typing import Any

import click

from kitgen.cli import commands
from kitgen.cores import collect_seldom
from kitgen.discovery import module_named, names_in
from kitgen.inputs import files_read
from kitgen.problems import Fault, SourceError, suggestion


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return names_in(commands.__name__)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = module_named(commands.__name__, cmd_name).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        collect_seldom()
        atexit.register(gc.freeze)
        if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows would otherwise refuse Japanese
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        files_read.clear()
        try:
            return super().invoke(ctx)
        except click.NoSuchCommand as error:
            hint = suggestion(error.command_name, self.list_commands(ctx))
            raise click.UsageError(f"there is no command '{error.command_name}'{hint}", ctx) from None
        except click.NoSuchOption as error:  # click's own suggestions offer --formats for --fonts
            parameters = error.ctx.command.params if error.ctx else []
            names = [name for option in parameters for name in (*option.opts, *option.secondary_opts)]
            hint = suggestion(error.option_name, [name for name in names if name.startswith("--")])
            raise click.UsageError(f"there is no option '{error.option_name}'{hint}", error.ctx) from None
        except SourceError as error:
            click.echo(str(error), err=True)
        except Fault as fault:
            click.echo(f"{fault.code}: {fault.message}", err=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(f"{error.filename or 'kitgen'}: file: {error.strerror}", err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kitgen")
def main() -> None:
    """Turn rule sources into checked rulebooks, things to print and cut, and a rules website."""
