from string import capwords

from django import template

register = template.Library()


@register.filter
def facet_label(value: object, facet: str) -> str:
    """Facets are stored in lower case."""
    return capwords(str(value)) if facet == "place" else str(value)
