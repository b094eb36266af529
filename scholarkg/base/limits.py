"""Limits of size and nesting, each well above what users really bring. The manual states them."""

MEGABYTE = 1 << 20

MAX_FILE_BYTES = 50 * MEGABYTE
MAX_PAGE_CHARACTERS = 2_000_000  # of text in a page or CV; embedded images and scripts do not count
MAX_PAGE_WORDS = 400_000  # with signs, for the model to read; a CV of 100 pages has a quarter of that
MAX_PAGE_LINES = 100_000
MAX_HTML_DEPTH = 1_000
MAX_HTML_TAGS = 500_000
MAX_STYLE_CHARACTERS = 10_000_000  # in all the sheets of one page
MAX_STYLE_MATCHES = 200_000_000  # elements times the selectors that could match them
MAX_LATEX_TOKENS = 2_000_000  # in all, as macros are expanded
MAX_LATEX_DEPTH = 100
MAX_PDF_PAGES = 500
MAX_DOCX_XML_BYTES = 30 * MEGABYTE  # once unpacked
MAX_XML_DEPTH = 200
MAX_DATA_DEPTH = 100  # of YAML and JSON
MAX_DATA_VALUES = 2_000_000  # in one YAML or JSON file
MAX_ALIAS_GROWTH = 1_000_000  # characters that YAML aliases may add
MAX_DOCX_ELEMENTS = 1_000_000
MAX_TABLE_ROWS = 100_000
MAX_TABLE_CELLS = 2_000_000
MAX_WORKBOOK_BYTES = 30 * MEGABYTE  # once unpacked
MAX_QUERY_CHARACTERS = 50_000
MAX_SITE_FILES = 50_000  # that are listed; theme, build and blog folders are never opened
MAX_SITE_BYTES = 100 * MEGABYTE  # that are read
MAX_INCLUDE_DEPTH = 10
MAX_INCLUDES = 2_000  # in one page
MAX_TEMPLATE_DEPTH = 50  # of Liquid's blocks
MAX_TEMPLATE_STEPS = 1_000_000  # tags that are run and items that are filtered
MAX_TEMPLATE_CHARACTERS = 10_000_000  # that one page prints, in loops too
MAX_REQUEST_BYTES = 1 * MEGABYTE  # of a request's head, and of its body
MAX_RESULT_BYTES = 64 * MEGABYTE  # of one answer from the endpoint
MAX_QUERY_MEMORY = 1024 * MEGABYTE  # beyond what the graph itself takes
MAX_RUNNING_QUERIES = 4
