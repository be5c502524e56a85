from string import capwords

from django import template

register = template.Library()


@register.filter
def facet_label(value: object, facet: str) -> str:
    """Returns a facet's value for display: places, which are stored in lower case, get capitals."""
    return capwords(str(value)) if facet == "place" else str(value)
