"""The `Card:` line: a name followed by attributes in any order."""

import re
from difflib import get_close_matches
from typing import Any, get_args

import msgspec

from verifier.catalog.cards import CardType
from verifier.catalog.declarations import CardDeclaration
from verifier.catalog.name_index import build_unknown_name_error, normalize_name
from verifier.catalog.partial_facts import parse_amount
from verifier.errors import InputError

_ATTRIBUTES_BY_KEYWORD: dict[str, tuple[str, object]] = {
    **{kind: ("type", kind) for kind in get_args(CardType) if kind != "none"},
    "no type": ("type", "none"),
    "main deck": ("role", "main"),
    "Starter card": ("role", "starter"),
    "Kick card": ("role", "kick"),
    "Weakness card": ("role", "weakness"),
    "Curse": ("role", "curse"),
    "Nemesis": ("role", "nemesis"),
    "Transformed": ("role", "transformed"),
    "Reward card": ("role", "reward"),
    "Crisis": ("role", "crisis"),
    "Character": ("role", "character"),
    "Super Hero": ("side", "hero"),
    "Super-Villain": ("side", "villain"),
    "blue-backed": ("last", True),
    "not blue-backed": ("last", False),
    "with Reward": ("reward", True),
    "no Reward": ("reward", False),
    "nothing else": ("nothing_else", True),
}
_ATTRIBUTES_BY_NORMALIZED_KEYWORD = {
    normalize_name(word): attribute for word, attribute in _ATTRIBUTES_BY_KEYWORD.items()
}
_NUMBER_TEMPLATES = {
    "cost": "cost {}",
    "vp": "{} VP",
    "copies": "{} copies",
    "level": "Level {}",
    "power": "{} Power",
    "draws": "draws {}",
}
_AMOUNT_PATTERNS = {
    "power": re.compile(r"(?i)(?:gives? )?(.+?) ?power|power:? ?(.+)"),
    "draws": re.compile(r"(?i)draws?:? ?(.+?)(?: cards?)?|(.+?) ?draws?"),
}
_UNFILLED_PATTERN = re.compile(r"(?i)(cost |draws )?(up to )?N( VP| Power)?")
"""An attribute as a finding suggests it."""
_AMOUNTS_BY_WORD = {"no": 0, "nothing": 0, "a": 1}
_NUMBER_PATTERN = re.compile(
    r"(?i)(?:(cost|vp|copies|level)s?:? ?)?([-−–]?\d{1,4}) ?(vp|cop(?:y|ies)|cost)?s?"
)


def parse_declaration(text: str) -> CardDeclaration:
    name, *tokens = (token.strip() for token in text.split(","))
    attributes: dict[str, Any] = {}
    for token in filter(None, tokens):
        key, value = _parse_attribute(token)
        if key is None:
            if attributes or any(map(str.isdigit, token)) or _is_misspelled_attribute(token):
                examples = [
                    *_ATTRIBUTES_BY_KEYWORD,
                    "cost 4",
                    "1 VP",
                    "2 copies",
                    "Level 2",
                    "2 Power",
                    "up to 2 Power",
                    "draws 1",
                    "draws up to 1",
                ]
                raise build_unknown_name_error("attribute", token, examples)
            name += f", {token}"
        elif attributes.setdefault(key, value) != value:
            raise InputError(f"this line gives the card's {key} twice")
    if "side" in attributes:
        attributes.setdefault("role", "nemesis")
    try:
        return msgspec.convert({"name": name, **attributes}, CardDeclaration)
    except msgspec.ValidationError as error:
        raise InputError(f"cannot declare '{name[:80]}': {error}") from None


def _is_misspelled_attribute(token: str) -> bool:
    """Return whether `token` resembles an attribute, and so is not part of a name."""
    return bool(
        get_close_matches(normalize_name(token), _ATTRIBUTES_BY_NORMALIZED_KEYWORD, cutoff=0.8)
    )


def _parse_attribute(token: str) -> tuple[str | None, object]:
    """Return the field name and value that `token` states, or (None, None)."""
    if _UNFILLED_PATTERN.fullmatch(token):
        raise InputError(f"replace the N of '{token}' with the number on the card")
    for key, pattern in _AMOUNT_PATTERNS.items():
        if match := pattern.fullmatch(" ".join(token.split())):
            text = match[1] or match[2]
            if (amount := _AMOUNTS_BY_WORD.get(text.lower(), parse_amount(text))) is not None:
                return key, amount
    match = _NUMBER_PATTERN.fullmatch(token)
    if match and (word := match[1] or match[3]):
        return word.lower().replace("copy", "copies"), int(re.sub("[−–]", "-", match[2]))
    return _ATTRIBUTES_BY_NORMALIZED_KEYWORD.get(normalize_name(token), (None, None))


def format_declaration(card: CardDeclaration) -> str:
    words = [
        word for word, (key, value) in _ATTRIBUTES_BY_KEYWORD.items() if getattr(card, key) == value
    ]
    numbers = (
        template.format(number)
        for key, template in _NUMBER_TEMPLATES.items()
        if (number := getattr(card, key)) is not None
    )
    attributes = sorted([*words, *numbers], key=lambda text: text == "nothing else")
    return ", ".join([card.name, *attributes])
