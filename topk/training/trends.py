"""Features that may only speak for a list or an order, or only against it. It keeps a small corpus from misleading."""

_FOR = """
    subject in titles; subject in summary; subject in text; weight of subject in titles; kind asked; family asked;
    concept asked; conditions implied; same criterion; same measurable criterion; same count; page's own measure;
    main list; other list's heading asked; confidence; list: main; list: confidence; list: head in headers;
    list: head is name column; list: words in own titles; evidence; has evidence; measure in header;
    last measure word in header; measure in titles, bare header; words in header; header asked;
    header's number asked; criterion's measure; criterion's measure, no other named; criterion's dimension;
    total asked; margin asked; own order, stated
"""
_AGAINST = """
    rarest word not in titles; rarest noun not in summary; rarest noun not in text;
    rarest required word not in titles; rarest required word not in summary; name not in text;
    required word seldom used; required word has a rival; head not in titles; head not in text; kind not asked;
    rarest title word not asked; a word in another's place; a word in another's place, seldom used;
    family not listed; rarest concept word not asked; modifiers not asked; qualifier words not asked;
    place not asked; years not asked; year not stated; other criterion; no criterion; list: words unmet; measure unmet;
    header words not asked; header's number not asked; derivative; equals; measure in header: behind the best;
    header asked: behind the best; evidence: behind the best; words in header: behind the best
"""

TRENDS = {name.strip(): sign for names, sign in ((_FOR, 1), (_AGAINST, -1)) for name in names.split(";")}
