"""What a table's rows are made of."""

NumberedRow = tuple[int, list[str]]  # its line, and its cells


class Cell(str):
    """A workbook's cell as it is shown, where that is not all there is to know."""

    value: str  # as it would be with no number format
    fault: str = ""  # why it cannot be printed
    is_sum: bool = False  # a formula adds it up from other cells
