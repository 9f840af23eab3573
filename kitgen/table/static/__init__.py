"""The table on a static site, where Pyodide runs it in the reader's browser."""
