"""The one path from a list of parts to sheets: tiling, backs, packing, marks and the guide."""
