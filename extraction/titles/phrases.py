"""Turns of phrase that tell an item's heading from the other headings of an article."""

import re

from extraction.titles.words import word_set

WORD = re.compile(r"[^\W\d_]{2,}")
FUNCTION_WORDS = word_set(
    """a about after all also an and any are as at be because been before but by can could did do does each for from
    had has have he her his how if in into is it its just like may more most much my no not of on one only or other our
    out over she should so some such than that the their them then there these they this those through to up us very
    vs was we were what when where which while who why will with would you your"""
)
PERSONAL_WORDS = word_set("you your yourself we our us my me")
QUESTION_WORDS = word_set("what why how when where which who is are can do does should will")
# Concepts whose items are sentences, in which a colon or a comma starts no tagline.
ADVICE = word_set(
    """tip way step reason trend habit mistake lesson rule strategy practice idea thing sign secret principle benefit
    myth fact question trick hack prediction challenge resolution method technique takeaway factor"""
)

BACK_MATTER = word_set("references citations footnotes notes sources see_also external_links further_reading")

CLOSING = re.compile(
    r"\b(?:conclusions?|final (?:thoughts?|words?|verdict|take\w*|notes?)|wrap(?:ping)?[ -](?:it |things )?up"
    r"|bottom line|in summary|faqs?|frequently asked|takeaways?|next steps?|closing|summing up|to sum up|ready to)\b"
    r"|^(?:introduction|summary|the verdict|get started)"
)
NEVER_AN_ITEM = re.compile(
    r"(?:in |the |our |my )?(?:introduction|conclusions?|final (?:thoughts?|words?|verdict)|summary|faqs?|bottom line"
    r"|frequently asked questions.*|wrapping up|see also|references|external links|further reading|sources"
    r"|related (?:posts|articles)|(?:table of )?contents|advertisement|leave a (?:reply|comment))\W*",
    re.I,
)
AFTERTHOUGHT = re.compile(r"bonus|honou?rable|conclusion|final|summary|faq|wrap", re.I)
ELSEWHERE = re.compile(
    r"(?:related|similar|you (?:may|might)|more (?:from|stories|news|articles|like)|read (?:next|more)|up next"
    r"|(?:recent|latest|popular) (?:posts|articles|stories)|recently viewed|(?:customers|people) (?:also|who)"
    r"|frequently bought|recommended for you)",
    re.I,
)
APPARATUS = re.compile(
    r"^(?:related|see also|references|sources|notes|external links|further reading|(?:table of )?contents|comments?"
    r"|leave a|share|subscribe|sign up|newsletter|about|more |read (?:more|next)|you (?:may|might)|recent|latest"
    r"|popular|categories|tags|follow|contact|introduction|overview|author|meet |join |explore |advertisement"
    r"|in this|recommended|resources|additional|learn more|methodology|background|history)"
)
GUIDANCE = re.compile(
    r"\b(?:how (?:to|we|i|do)|what (?:to|is|are|makes|we)|why (?:you|trust|we|should|choose|use)|consider\w*|factors"
    r"|buy(?:ing|er.?s?) (?:guide|advice)|choos(?:e|ing)|look for|criteria|benefits|compar(?:ison|ed?|ing)"
    r"|at a glance|our (?:testing|process|experts?))\b"
)
ALSO_RAN = re.compile(
    r"\b(?:bonus|honou?rable|others?|also|runners?[ -]up|competition|coming soon|notable|worth|mentions?|sponsored)\b"
)
ASPECT = re.compile(
    r"^(?:the |key |top |main |our )?(?:pros|cons|features?|pric(?:e|es|ing)|specs|specifications|verdict|ratings?"
    r"|reasons to|what we|why (?:we|it)|best for\W*$|who it|drawbacks|limitations|strengths|weaknesses|cost|details"
    r"|highlights|performance|design|examples?|note|pro tip|tip\W*$)"
)
AWARD = re.compile(
    r"^(?:the |our |my |a |an |also )?(?:overall |very |next |another )?(?:best|top pick|(?:\w+ ){1,2}(?:pick|choice)\b"
    r"|runner[ -]up|winner|most \w+|budget\b|upgrade\b|also great|favou?rite|editor|honou?rable mention|cheapest)"
)
BUTTON = re.compile(
    r"(?:check|view|see|buy|shop|visit|add to|read|learn|get|try|compare|show)\b[^.]{0,30}$|\W?\d[^a-z]*$"
)
PRICE = re.compile(r"[$€£₹]\s?\d")
