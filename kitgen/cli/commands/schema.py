from pathlib import Path

import click

from kitgen.build.schema import schema_files
from kitgen.build.writing import write_files


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the JSON Schemas of the YAML files into a folder, for an editor to use."""
    for path in write_files(folder, schema_files().items()):
        click.echo(path)
