"""What a page says of itself: its title, date, next page and structured data."""

from extraction.about.data_dates import LONE_YEAR, byline_date, data_date
from extraction.about.dates import page_date
from extraction.about.jsonld import item_lists
from extraction.about.keywords import common_words
from extraction.about.metadata import Metadata, read_metadata
from extraction.about.navigation import next_page, related_links
from extraction.about.publisher import read_publisher
from extraction.about.signals import page_features
from extraction.about.subject import Subject, read_subject

__all__ = [
    "LONE_YEAR",
    "Metadata",
    "Subject",
    "byline_date",
    "common_words",
    "data_date",
    "item_lists",
    "next_page",
    "page_date",
    "page_features",
    "read_metadata",
    "read_publisher",
    "read_subject",
    "related_links",
]
