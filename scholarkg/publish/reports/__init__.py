"""Documents that are made from a graph for people to hand in: publication lists and collaborators."""

FORMATS = {
    "text": (".txt",),
    "markdown": (".md", ".markdown"),
    "html": (".html", ".htm"),
    "csv": (".csv",),
    "xlsx": (".xlsx",),
}
DEFAULT_STYLE = "apa"
DEFAULT_MONTHS = 48
