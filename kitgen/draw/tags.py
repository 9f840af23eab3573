"""What a group of shapes is to a reader who cannot see it. A group inside another's is a part of it."""

from kitgen.frozen import Frozen


class Tag(Frozen):
    role: str  # one of PDF's standard structure types
    text: str = ""  # what a figure shows, or where a link leads
    language: str = ""  # if it is not the document's
    #: Groups that share a key are pieces of one element, such as a paragraph's lines. With none, a group is whole.
    key: object = None


#: Repeated or decorative, and not to be read out. So is whatever has no tag.
ARTIFACT = Tag("Artifact")
LEAF = "Leaf"


def element(role: str, text: str = "") -> Tag:
    """A new tag for all the pieces of one element."""
    return Tag(role, text, "", object())


def leaf(number: int) -> Tag:
    """For one page of several on a sheet, which are read in the order of their numbers."""
    return Tag(LEAF, str(number))
