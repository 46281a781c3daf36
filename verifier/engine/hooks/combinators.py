"""How the implementations of one hook are combined into one function.

Each combinator takes the implementations in order of precedence, the highest first.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

type Handler = Callable[..., Any]
type Combinator = Callable[[Sequence[Handler]], Handler]

HOOK_COMBINATORS: dict[str, Combinator] = {}
"""The combinator of each hook, by the hook's name."""


def declare_hook[F: Handler](combinator: Combinator) -> Callable[[F], F]:
    """Return a decorator that declares a method as a hook with `combinator`."""

    def register_hook(method: F) -> F:
        HOOK_COMBINATORS[method.__name__] = combinator
        return method

    return register_hook


def use_highest(handlers: Sequence[Handler]) -> Handler:
    """Call only the implementation with the highest precedence."""
    return handlers[0]


def find_first(handlers: Sequence[Handler]) -> Handler:
    """Return the first result that is not None, from the highest precedence down."""

    def call_handlers(*args: Any) -> Any:
        for handler in handlers:
            if (result := handler(*args)) is not None:
                return result
        return None

    return call_handlers


def check_any(handlers: Sequence[Handler]) -> Handler:
    """Return whether any result is true, from the highest precedence down."""
    return lambda *args: any(handler(*args) for handler in handlers)


def call_all(handlers: Sequence[Handler]) -> Handler:
    """Call every implementation, from the lowest precedence up."""

    def call_handlers(*args: Any) -> None:
        for handler in reversed(handlers):
            handler(*args)

    return call_handlers


def concatenate_lists(handlers: Sequence[Handler]) -> Handler:
    """Concatenate the results, from the lowest precedence up."""
    return lambda *args: [item for handler in reversed(handlers) for item in handler(*args)]


def chain_iterators(handlers: Sequence[Handler]) -> Handler:
    """Chain the results lazily, from the lowest precedence up."""
    return lambda *args: chain.from_iterable(handler(*args) for handler in reversed(handlers))


def merge_dicts(handlers: Sequence[Handler]) -> Handler:
    """Merge the results. For each key, the value of the highest precedence is kept."""

    def call_handlers(*args: Any) -> dict[Any, Any]:
        results = [handler(*args) for handler in handlers]
        return {key: value for result in reversed(results) for key, value in result.items()}

    return call_handlers


def fold_value(handlers: Sequence[Handler]) -> Handler:
    """Pass the first argument through every implementation, from the lowest precedence up."""

    def call_handlers(value: Any, *args: Any) -> Any:
        for handler in reversed(handlers):
            value = handler(value, *args)
        return value

    return call_handlers
