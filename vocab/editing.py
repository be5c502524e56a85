"""Admin forms that save only what their user changed, and never overwrite another's edit unseen."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from vocab.counts import weight_conflicts

_CHANGED = "Someone else changed this to “{}” after you opened the page. Save again to replace that."
_DELETED = "Someone else deleted or moved this row after you opened the page. Save again to go on without it."


class MergingForm(forms.ModelForm):
    """Each field is sent back with the value that the page showed, which allows a three-way merge."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._editable = list(self.fields)  # a formset adds fields of its own later
        self._row_is_gone = not self.instance.pk and bool(self.data.get(self.add_prefix("id")))
        if self.instance.pk or self._row_is_gone:
            self.empty_permitted = True  # an untouched row is neither checked nor saved
            for field in self.fields.values():
                field.show_hidden_initial = True

    def has_changed(self) -> bool:
        return bool(self._edited()) if self._row_is_gone else super().has_changed()

    def clean(self) -> dict[str, Any] | None:
        if self._row_is_gone:
            for name in self._editable:
                self._take_as_shown(name, self[name].data)
            raise ValidationError(_DELETED)
        if self.instance.pk:
            self._merge()
        return super().clean()

    def _edited(self) -> list[str]:
        return [name for name in self._editable if name in self.changed_data]

    def _merge(self) -> None:
        edited = self._edited()
        for name in set(self._editable).intersection(self.cleaned_data):
            stored = getattr(self.instance, name)
            if name not in edited:
                self.cleaned_data[name] = stored
            elif self._is_stale(name) and self.cleaned_data[name] != stored:
                self._take_as_shown(name, self[name].initial)
                self.add_error(name, _CHANGED.format(stored))

    def _is_stale(self, name: str) -> bool:
        shown = self.data.get(self[name].html_initial_name)
        return shown is not None and self.fields[name].has_changed(self[name].initial, shown)

    def _take_as_shown(self, name: str, value: object) -> None:
        data = self.data = self.data.copy()  # type: ignore[attr-defined]
        data[self[name].html_initial_name] = str(value)


class CountWordForm(MergingForm):
    def clean(self) -> dict[str, Any] | None:
        super().clean()
        if not self.errors:
            word, number, weight = (self.cleaned_data[name] for name in ("word", "number", "weight"))
            conflicts = weight_conflicts([(word, number, weight)], replacing=str(self.instance))
            if conflicts:
                raise ValidationError({"weight": conflicts[word]})
        return self.cleaned_data


class CountWordFormSet(forms.BaseModelFormSet):
    """Checks the weights of a list's rows together, so that all the words for a number can change at once."""

    def clean(self) -> None:
        super().clean()
        edited = {str(form.instance): form for form in self.forms if form.has_changed() and not form.errors}
        counts = [(word, form.instance.number, form.instance.weight) for word, form in edited.items()]
        for word, conflict in weight_conflicts(counts).items():
            edited[word].add_error("weight", conflict)
