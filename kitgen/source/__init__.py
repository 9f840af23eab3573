"""Reading folders into typed sources, each value with its file and line. Knows nothing of drawing."""
