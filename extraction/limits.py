"""How much of a page is read. Each limit is well above what real pages need; past one, a page is refused whole."""

MAX_PAGE_BYTES = 20_000_000  # after decompression
MAX_TEXT_BYTES = 3_000_000  # without markup, scripts and white space
MAX_ELEMENTS = 150_000
MAX_ATTRIBUTES = 500  # of one tag; libxml2 takes quadratic time over them
MAX_DEPTH = 2_000  # libxml2 gives up at 2,048
MAX_TAG_PATHS = 15_000
MAX_COLSPAN = 1_000  # the HTML standard's own bounds
MAX_ROWSPAN = 65_534
MAX_TABLE_CELLS = 1_000_000  # on one page, with spans filled in

TOO_LARGE = f"The page is larger than {MAX_PAGE_BYTES // 1_000_000} MB."
TOO_DEEP = f"The page nests elements more than {MAX_DEPTH:,} deep."
