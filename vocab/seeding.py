"""Brings the shipped defaults into the database, and leaves alone whatever an admin has edited or deleted."""

from typing import Any

from django.db import transaction

from extraction.titles.defaults import data_rows, default_vocabulary, split_cell
from vocab.models import CountWord, Criterion, Entry, Meaning, NoiseWord, Revision, ShippedEntry, SynonymGroup

Rows = dict[str, dict[str, Any]]  # key -> the row's other values


@transaction.atomic
def seed_defaults() -> None:
    revision, _ = Revision.objects.select_for_update().get_or_create(pk=1)  # other workers wait here
    version = default_vocabulary().version
    if revision.defaults_version != version:
        for model, rows in shipped_rows().items():
            _merge(model, rows)
        Revision.objects.update(defaults_version=version)


def shipped_rows() -> dict[type[Entry], Rows]:
    """Returns the default rows of each table, with meanings before the criteria that refer to them."""
    defaults = default_vocabulary()
    return {
        Meaning: {
            meaning.key: {
                "weight": meaning.weight,
                "direction": meaning.direction,
                "measures": ", ".join(meaning.measures),
            }
            for meaning in defaults.criteria.values()
        },
        Criterion: {phrase: {"meaning": meaning.key} for phrase, meaning in defaults.criteria.items()},
        CountWord: {word: {"number": count.number, "weight": count.weight} for word, count in defaults.counts.items()},
        SynonymGroup: {
            row["word"]: {"synonyms": ", ".join(split_cell(row["synonyms"]))} for row in data_rows("synonyms.csv")
        },
        NoiseWord: {word: {} for word in defaults.noise_words},
    }


def _merge(model: type[Entry], shipped: Rows) -> None:
    """A three-way merge of the last defaults, the new ones and the table."""
    table = model.__name__.lower()
    before = dict(ShippedEntry.objects.filter(table=table).values_list("key", "values"))
    stored = {str(entry): entry for entry in model.objects.select_related()}
    meanings = {meaning.key: meaning for meaning in Meaning.objects.all()}
    added = []
    for key, values in shipped.items():
        if "meaning" in values and values["meaning"] not in meanings:
            continue  # the admin deleted the meaning
        fields = {name: meanings[value] if name == "meaning" else value for name, value in values.items()}
        if key not in before and key not in stored:
            added.append(model(**{model.key_field: key}, **fields))
        elif key in before and before[key] != values and _is_untouched(stored.get(key), before[key]):
            model.objects.filter(pk=stored[key].pk).update(**fields)
    model.objects.bulk_create(added)
    for key in before.keys() - shipped.keys():
        # A withdrawn meaning stays, since the admin's own phrases may stand under it.
        if model is not Meaning and _is_untouched(stored.get(key), before[key]):
            stored[key].delete()
            ShippedEntry.objects.filter(table=table, key=key).delete()
    ShippedEntry.objects.bulk_create(
        [
            ShippedEntry(table=table, key=key, values=values)
            for key, values in shipped.items()
            if before.get(key) != values
        ],
        update_conflicts=True,
        unique_fields=["table", "key"],
        update_fields=["values"],
    )


def _is_untouched(entry: Entry | None, values: dict[str, Any]) -> bool:
    return entry is not None and all(str(getattr(entry, name)) == str(value) for name, value in values.items())
