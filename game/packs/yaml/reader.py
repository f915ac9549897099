"""Reads a YAML tree into msgspec types, collecting every problem on the way."""

import functools
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar

from msgspec import inspect

from game.packs.fields import ID_PATTERN, compose, fold
from game.packs.limits import MOST_CHARACTERS, MOST_DIGITS
from game.packs.notices import give_notice
from game.packs.problems import BadFile, Problem, quoted, unknown
from game.packs.yaml import errors
from game.packs.yaml.tree import Node
from game.words import _

MOST_PROBLEMS = 200

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ID = re.compile(ID_PATTERN)
_WHOLE = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,20}(\.[0-9]{0,40})?|\.[0-9]{1,40})(e[+-]?[0-9]{1,2})?")

_PLAIN: Mapping[str, Any] = {}
_FOLDED = {"folded": True}
_TEXT = inspect.StrType()

_shape_of = functools.cache(inspect.type_info)
_compiled = functools.cache(re.compile)


def check_format(root: Node, newest: int) -> int:
    """Return a file's format number. Raises BadFile if it has none, or is from a newer release."""
    if root.pairs is None:
        cause = _("the file is empty") if root.empty else _("expected keys and values, such as 'format: 1'")
        raise BadFile(root.problem(errors.typo_in_text(root.text or "") or cause))
    node = root.get("format")
    if node is None:
        raise BadFile(root.problem(_("the line 'format: {format}' is missing", format=newest)))
    reader = Reader()
    version: int = reader.read(node, int)
    reader.finish()
    if version > newest:
        newer = _(
            "this is format {found}, from a newer Ink & Dice; this one reads format {ours}",
            found=version,
            ours=newest,
        )
        raise BadFile(node.problem(newer))
    if version < 1:
        raise BadFile(node.problem(_("there is no format {found}", found=version)))
    return version


def newer_format(root: Node, newest: int) -> int | None:
    written = root.get("format")
    found = written and Reader().read(written, int)
    return found if found and found > newest else None


def _not_a_text(node: Node, shape: inspect.Type) -> str:
    if not node.empty:
        return _("expected a single value; put a text in quotes if it has brackets or a colon")
    if isinstance(shape, inspect.StrType) and node.typed:
        return errors.needs_quotes(node.typed)
    if isinstance(shape, inspect.StrType):
        return _("a value is missing; one that starts with # must be in quotes")
    return _("a value is missing")


class Reader:
    """Reads nodes as typed values. A result of `read` is valid only if it added nothing to `problems`."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def finish(self) -> None:
        if self.problems:
            raise BadFile(*self.problems)

    def refuse(self, node: Node, cause: str) -> Any:
        self.problems.append(node.problem(cause))
        if len(self.problems) >= MOST_PROBLEMS:
            raise BadFile(*self.problems, node.problem(_("too many problems; reading stopped here")))

    def read(self, node: Node, schema: Any) -> Any:
        return self._value(node, _shape_of(schema))

    def keyed(self, node: Node, schema: Any) -> Iterator[tuple[Any, Node]]:
        """Yield a mapping's keys, read as the type `schema`, each with its unread value."""
        for key, _written, value in self._pairs(node, _shape_of(schema)):
            yield key, value

    def _value(self, node: Node, shape: inspect.Type, extra: Mapping[str, Any] = _PLAIN) -> Any:
        while isinstance(shape, inspect.Metadata):
            extra, shape = shape.extra or extra, shape.type
        if nested := self._NESTED.get(type(shape)):
            return nested(self, node, shape)
        if node.text is None:
            return self.refuse(node, _not_a_text(node, shape))
        if len(node.text) > MOST_CHARACTERS:
            return self.refuse(node, _("this text is longer than {most:,} characters", most=MOST_CHARACTERS))
        if isinstance(shape, inspect.StrType):
            text = fold(node.text) if extra.get("folded") else compose(node.text)
            if shape.pattern and not _compiled(shape.pattern).match(text):
                cause = _(
                    "expected something like {like}, not {text}", like=extra["like"], text=quoted(node.text)
                )
                return self.refuse(node, errors.typo_in_brackets(node.text) or cause)
            if node.typed and not extra.get("folded"):  # Ids and moves never contain #, & or !.
                give_notice(Problem(node.file, node.line, errors.partly_read(node.typed, text)))
            return text
        return self._word(node, fold(node.text), shape)

    def _word(self, node: Node, word: str, shape: inspect.Type) -> Any:
        match shape:
            case inspect.BoolType():
                if word in _TRUTH:
                    return _TRUTH[word]
                return self.refuse(node, _("expected true or false, not {text}", text=quoted(word)))
            case inspect.LiteralType():
                if word in shape.values:
                    return word
                return self.refuse(node, unknown(_("word"), word, map(str, shape.values)))
            case inspect.IntType():
                if not _WHOLE.fullmatch(word):
                    return self.refuse(node, _("expected a whole number, not {text}", text=quoted(word)))
                if len(word.lstrip("+-")) > MOST_DIGITS:
                    return self.refuse(node, _("this number has more than {most} digits", most=MOST_DIGITS))
                return self._within(node, int(word), shape.ge, shape.le)
            case inspect.FloatType():
                if _DECIMAL.fullmatch(word):
                    return self._within(node, float(word), shape.ge, shape.le)
                return self.refuse(node, _("expected a number, not {text}", text=quoted(word)))
        raise TypeError(f"no reader for {shape}")

    def _within(self, node: Node, number: float, least: float | None, most: float | None) -> Any:
        if least is not None and number < least:
            cause = _("{number} is too small; the least is {least}", number=number, least=least)
            return self.refuse(node, cause)
        if most is not None and number > most:
            return self.refuse(node, _("{number} is too large; the most is {most}", number=number, most=most))
        return number

    def _either(self, node: Node, shape: inspect.UnionType) -> Any:
        choices = [choice for choice in shape.types if not isinstance(choice, inspect.NoneType)]
        if len(choices) < len(shape.types) and (node.empty or fold(node.text or "") == "null"):
            return None
        if "/" in fold(node.text or ""):  # A fraction is read as a text, where one is allowed.
            choices.sort(key=lambda choice: isinstance(choice, inspect.IntType))
        mappings = (inspect.DictType, inspect.StructType)
        fitting = (choice for choice in choices if isinstance(choice, mappings) == (node.pairs is not None))
        return self._value(node, next(fitting, choices[0]))

    def _list(self, node: Node, shape: inspect.VarTupleType) -> Any:
        if node.entries is None and not node.empty:
            typo = errors.typo_in_text(node.text or "") or errors.typo_in_brackets(node.text or "")
            return self.refuse(node, typo or _("expected a list, such as [a, b]"))
        entries = node.entries or []
        least, most = shape.min_length or 0, shape.max_length
        if len(entries) < least:
            cause = _("{count} in this list; it needs {least}", count=len(entries), least=least)
            return self.refuse(
                node, errors.typo_in_brackets("".join(it.text or "" for it in entries)) or cause
            )
        if most is not None and len(entries) > most:
            return self._too_many(entries[most], len(entries), most)
        return tuple(self._value(entry, shape.item_type) for entry in entries)

    def _mapping(self, node: Node, shape: inspect.DictType) -> Any:
        if node.pairs and shape.max_length and len(node.pairs) > shape.max_length:
            return self._too_many(node.pairs[shape.max_length][0], len(node.pairs), shape.max_length)
        pairs = self._pairs(node, shape.key_type)
        return {key: self._value(value, shape.value_type) for key, _written, value in pairs}

    def _too_many(self, first: Node, count: int, most: int) -> Any:
        return self.refuse(first, _("{count:,} in this list; the most is {most:,}", count=count, most=most))

    def _pairs(self, node: Node, key_shape: inspect.Type) -> Iterator[tuple[Any, Node, Node]]:
        if node.pairs is None and not node.empty:
            text = node.text or ""
            typo = errors.typo_in_text(text) or errors.typo_in_brackets(text[:1])
            self.refuse(node, typo or _("expected keys and values, such as 'key: value'"))
        seen: dict[object, int] = {}
        for written, value in node.pairs or ():
            if (
                value.empty
                and (typo := errors.typo_in_text(written.text or ""))
                and not _ID.match(written.text or "")
            ):
                self.refuse(written, typo)  # As in {glory:2}, which is one key.
                continue
            key = self._value(written, key_shape, _FOLDED)
            if key in seen:
                cause = _("the key {key} is repeated from line {line}", key=quoted(str(key)), line=seen[key])
                self.refuse(written, cause)
            elif key is not None:
                seen[key] = written.line
                yield key, written, value

    def _struct(self, node: Node, shape: inspect.StructType) -> Any:
        before = len(self.problems)
        fields = {field.encode_name: field for field in shape.fields}
        values = {}
        known = 0
        for key, written, value in self._pairs(node, _TEXT):
            if key in fields:
                known += 1
                values[fields[key].name] = self._value(value, fields[key].type)
            else:
                self.refuse(written, unknown(_("key"), key, fields))
        # A misspelt key is reported as unknown, and not as missing too.
        if known == len(node.pairs or ()) and (node.pairs is not None or node.empty):
            for key, field in fields.items():
                if field.required and field.name not in values:
                    self.refuse(node, _("the key {key} is missing", key=quoted(key)))
        return shape.cls(**values) if len(self.problems) == before else None

    _NESTED: ClassVar[Mapping[type, Callable[..., Any]]] = {
        inspect.UnionType: _either,
        inspect.StructType: _struct,
        inspect.DictType: _mapping,
        inspect.VarTupleType: _list,
    }
