"""The rules of the Justice League Dark Expansion."""
