from pathlib import Path

import click

from kitgen.build.output import write_file
from kitgen.build.schema import schema_files


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the JSON Schemas of the YAML files into a folder, for an editor to use."""
    for name, content in schema_files().items():
        write_file(folder / name, content)
        click.echo(folder / name)
