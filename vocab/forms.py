"""The form of the import page."""

from typing import Any

from django import forms

from vocab.spreadsheets import LARGEST_FILE


class ImportForm(forms.Form):
    import_file = forms.FileField(label="CSV or Excel file", required=False)
    # Not stripped, so that line numbers are those of the box.
    lines = forms.CharField(label="Or paste its lines", required=False, strip=False, widget=forms.Textarea({"rows": 6}))

    def clean(self) -> dict[str, Any]:
        upload, lines = self.cleaned_data.get("import_file"), self.cleaned_data.get("lines", "")
        if self.errors:
            return {}
        if bool(upload) == bool(lines.strip()):
            raise forms.ValidationError("Choose a file or paste lines, one of the two.")
        if (upload.size if upload else len(lines)) > LARGEST_FILE:
            raise forms.ValidationError(f"The file is larger than {LARGEST_FILE // 2**20} MB. Import it in parts.")
        return {"content": upload.read() if upload else lines}
