"""Trains and measures the page classifier and the locator. Only this part needs scikit-learn."""
