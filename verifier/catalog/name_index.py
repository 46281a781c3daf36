"""Name lookup that ignores case, spacing, punctuation and plurals."""

import difflib
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from verifier.errors import InputError

type HintProvider = Callable[[str], str | None]
"""Returns an explanation of why a name is unknown, or None."""
_NON_ALPHANUMERIC_BYTES = bytes(code for code in range(128) if not chr(code).isalnum())


def normalize_name(text: str) -> str:
    """Return only the letters and digits of `text`, without case or accents."""
    return _normalize_cached(text) if len(text) < 100 else _normalize_uncached(text)


def _normalize_uncached(text: str) -> str:
    if text.isascii():
        return text.encode().lower().translate(None, _NON_ALPHANUMERIC_BYTES).decode()
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


_normalize_cached = lru_cache(20_000)(_normalize_uncached)


def build_label_lookup(labels: Iterable[str]) -> Callable[[str], str | None]:
    """Return a function that maps text to the matching one of `labels`, or to None."""
    labels_by_key = {normalize_name(label): label for label in labels}
    return lambda text: labels_by_key.get(normalize_name(text))


def find_closest_name(text: str, names: Iterable[str]) -> str | None:
    """Return the element of `names` most similar to `text`, or None if none is close."""
    names_by_key = {normalize_name(name): name for name in names}
    normalized_text = normalize_name(text[:100])
    close_keys = difflib.get_close_matches(normalized_text, names_by_key, n=1, cutoff=0.6)
    if len(normalized_text) > 2:
        close_keys += [key for key in names_by_key if normalized_text in key]
    return names_by_key[close_keys[0]] if close_keys else None


def format_unknown_name(
    category: str, text: str, names: Iterable[str], hint: str | None = None
) -> str:
    """Return the message for the unknown name `text`, with `hint` or the closest of `names`."""
    if hint is None and (suggestion := find_closest_name(text, names)):
        hint = f"did you mean '{suggestion}'?"
    message = f"unknown {category} '{text[:80]}'"
    return f"{message}; {hint}" if hint else message


def build_unknown_name_error(
    category: str, text: str, names: Iterable[str], hint: str | None = None
) -> InputError:
    return InputError(format_unknown_name(category, text, names, hint))


class NameIndex:
    """Maps aliases to canonical names. It never corrects a typo."""

    def __init__(
        self,
        category: str,
        aliases: Iterable[tuple[str, str]],
        hint_provider: HintProvider | None = None,
        hidden_aliases: Iterable[tuple[str, str]] = (),
    ) -> None:
        """`hidden_aliases` are accepted in full, but are never abbreviated or inflected."""
        self.category = category
        self.hint_provider = hint_provider
        self.aliases = tuple(aliases)
        exact_keys = {normalize_name(alias): name for alias, name in self.aliases}
        inflected_keys = {
            article + key.removeprefix("the") + plural: name
            for key, name in exact_keys.items()
            for article in ("", "the")
            for plural in ("", "s", "es")
        }
        inflected_keys |= {
            key[:-1] + "ies": name for key, name in inflected_keys.items() if key.endswith("y")
        }
        hidden_keys = {normalize_name(alias): name for alias, name in hidden_aliases}
        self._names_by_key = frozendict(hidden_keys | inflected_keys | exact_keys)
        self._canonical_names = frozendict({name: name for name in exact_keys.values()})

    def find_name(self, text: str) -> str | None:
        """Return the canonical name for `text`, or None."""
        return self._canonical_names.get(text) or self._names_by_key.get(normalize_name(text))

    def find_continuations(self, text: str) -> frozenset[str]:
        """Return the characters that can follow `text` as a prefix of a different name."""
        name, prefix = self.find_name(text), normalize_name(text)
        other_keys = (key for key, other_name in self._names_by_key.items() if other_name != name)
        return frozenset(key[len(prefix) :][:1] for key in other_keys if key.startswith(prefix))

    def match_canonical_names(self, texts: Sequence[str]) -> tuple[str, ...] | None:
        """Return `texts` as a tuple if every one is a canonical name, otherwise None."""
        try:
            return tuple(map(self._canonical_names.__getitem__, texts))
        except KeyError:
            return None

    def __call__(self, text: str) -> str:
        """Return the canonical name for `text`. Raise `InputError` if it is unknown."""
        name = self._canonical_names.get(text) or self.find_name(text)
        if name is None:
            hint = self.hint_provider(text) if self.hint_provider else None
            raise build_unknown_name_error(self.category, text, sorted(self._canonical_names), hint)
        return name
