"""Packages in which each module is one thing that users name: `some-name` is the module `some_name`."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def names_in(package: str) -> list[str]:
    """None of the modules is imported."""
    return sorted(module.name.replace("_", "-") for module in iter_modules(import_module(package).__path__))


def module_named(package: str, name: str) -> ModuleType:
    return import_module(f"{package}.{name.replace('-', '_')}")
