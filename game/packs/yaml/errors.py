"""Explains typing mistakes in YAML: the line that each is really on, and how to fix it."""

import re

import yaml

from game.packs.fields import fold
from game.packs.problems import quoted
from game.words import _

# Characters that look like a space, or like nothing, but that YAML does not accept as an indent.
ODD_SPACES = (*"\t\xa0\u202f\u205f\u3000\ufeff", *map(chr, range(0x2000, 0x200C)))

_KEY = r"[\w.-]{1,64}"
_WIDE_SIGN = re.compile(rf"(?:{_KEY} ?)?(：)|(－|ー(?=\s)|[–—−•・])")
_ODD_INDENT = re.compile(rf" *[{''.join(ODD_SPACES)}][\s{''.join(ODD_SPACES)}]*+(- |{_KEY}:)")
_GLUED = re.compile(rf"({_KEY}):([^\s:]\S*)")
_OTHER_SIGN = re.compile(rf"({_KEY}) ?[=;] *(\S+)")
_GLUED_DASH = re.compile(r"-[^\s\d-]")
_WIDE_IN_BRACKETS = re.compile("[，、［］｛｝]")
_ENTRY = re.compile(rf" *(?:- +)*(?:({_KEY}) *:(?: +|$))?(.*)")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'| #.*""")
_CLOSERS = {"[": "]", "{": "}"}
_OPENERS = {"]": "[", "}": "{"}


def odd_indent() -> str:
    return _("indent with plain spaces: this line has a tab, or a full-width or no-break space")


def typo_in_text(text: str) -> str | None:
    """Explain the mistake that made a key and its value, or a list, parse as one text, if there is one."""
    if wide := _WIDE_SIGN.match(text):
        return _wide(wide[1], ":") if wide[1] else _wide(wide[2], "-")
    if glued := _GLUED.match(text):
        return _("put a space after the colon: {right}", right=quoted(f"{glued[1]}: {glued[2]}"))
    if other := _OTHER_SIGN.match(text):
        return _("put a colon and a space after the key: {right}", right=quoted(f"{other[1]}: {other[2]}"))
    if _GLUED_DASH.match(text):
        return _("put a space after the dash")
    return None


def typo_in_brackets(text: str) -> str | None:
    """Explain a full-width comma or bracket in the text, if there is one."""
    wide = _WIDE_IN_BRACKETS.search(text)
    return _wide(wide[0], fold(wide[0]).replace("、", ",")) if wide else None


def explain(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """Return the line and the remedy for a parser error. The parser often stops after the faulty line."""
    lines = text.removesuffix("\n").split("\n")
    context, problem = error.context or "", error.problem or ""
    stop = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    start = min(error.context_mark.line if error.context_mark else stop, stop)
    if (odd := next((at for at in range(stop + 1) if _ODD_INDENT.match(lines[at])), None)) is not None:
        return odd + 1, odd_indent()
    in_flow = "flow" in context
    if in_flow or "quoted" in context or "simple key" in context:
        suspects = [start, stop] if in_flow else [start]
    else:
        suspects = [*_run_on(lines, stop), stop]
    for at in suspects:
        if cause := _in_line(lines[at], in_flow):
            return at + 1, cause
    if "escape" in problem or "hex" in problem:
        return stop + 1, _("a backslash is special between double quotes; use single quotes")
    if (opened := start if "quoted" in context else _open_quote(lines, stop)) is not None:
        return opened + 1, _("a quote opens on this line, and is not closed")
    if in_flow:
        return _in_flow(lines, start, stop, "]" if "sequence" in context else "}")
    for at in suspects:
        if cause := _in_value(lines[at]):
            return at + 1, cause
    if "simple key" in context or (len(suspects) > 1 and not _parts(lines[suspects[0]])[0]):
        return suspects[0] + 1, _("write 'key: value', with a colon and a space, or start a note with #")
    if "scanning" in context and _parts(lines[stop])[1].startswith(tuple(_CLOSERS)):
        return stop + 1, _between_brackets()
    at = _misaligned(lines, stop)
    return at + 1, _("this line is out of step; indent it exactly as far as the others of its kind")


def _wide(sign: str, plain: str) -> str:
    return _("type {sign} as a plain {plain}", sign=quoted(sign), plain=quoted(plain))


def _parts(line: str) -> tuple[str, str]:
    """Return a line's key, if it has one, and the rest of the line."""
    key, value = _ENTRY.match(line).groups("")  # type: ignore[union-attr]
    return key, "" if value.startswith("#") else value


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _above(lines: list[str], at: int) -> list[int]:
    """Return the indexes of the lines above that are not blank or comments, nearest first."""
    return [n for n in range(at - 1, max(-1, at - 200), -1) if lines[n].strip()[:1] not in ("", "#")]


def _run_on(lines: list[str], stop: int) -> list[int]:
    """Return the lines just above that have no key, which the parser took for the start of one long text."""
    found: list[int] = []
    for at in _above(lines, stop):
        if any(sign in lines[at] + " " for sign in (": ", "- ")) or _indent(lines[at]) > _indent(lines[stop]):
            break
        found.insert(0, at)
    return found


def _in_line(line: str, in_flow: bool) -> str | None:
    written = line.lstrip(" ")
    if written.startswith(ODD_SPACES):
        return odd_indent()
    if written.startswith("```"):
        return _("remove the ``` lines around the text")
    if written.startswith("//"):
        return _("write 'key: value', with a colon and a space, or start a note with #")
    if in_flow:
        return None
    key, value = _parts(line)
    return None if key else typo_in_text(value)


def _open_quote(lines: list[str], stop: int) -> int | None:
    """Find a line above whose quote is not closed, and so runs on to the next quote in the file."""
    for at in _above(lines, stop):
        value = _parts(lines[at])[1]
        if value[:1] in ("'", '"') and value.count(value[0]) == 1 and value[0] in lines[stop]:
            return at
    return None


def _in_flow(lines: list[str], start: int, stop: int, closer: str) -> tuple[int, str]:
    for at in range(start, stop + 1):
        comments = (part for part in _QUOTED.findall(lines[at]) if part.startswith(" #"))
        if any(comment.count(closer) > comment.count(_OPENERS[closer]) for comment in comments):
            return at + 1, _("a # starts a comment, even between brackets; put a text with one in quotes")
    bare = _QUOTED.sub("", lines[start])
    if any(bare.count(opener) > bare.count(it) for opener, it in _CLOSERS.items()) and (
        start == stop
        or _indent(lines[stop]) <= _indent(lines[start])
        or not bare.rstrip().endswith((*",[{",))
    ):
        missing = _("a bracket opens on this line, and its {closer} is missing", closer=closer)
        return start + 1, typo_in_brackets(bare[-1:]) or missing
    # The parser notices a comma missing at the end of a line only on the next line.
    before = next(iter(_above(lines, stop)), stop)
    late = start < stop and not lines[before].partition(" #")[0].rstrip().endswith((*",[{",))
    at = before if late else stop
    return at + 1, typo_in_brackets(_QUOTED.sub("", lines[at])) or _between_brackets()


def _between_brackets() -> str:
    return _("between brackets, put a comma after each entry, and quotes round any text with signs in it")


def _in_value(line: str) -> str | None:
    key, value = _parts(line)
    value = value.partition(" #")[0].rstrip()
    if value[:1] in _CLOSERS and value[-1] in "]},":
        spare = sum(value.count(closer) - value.count(opener) for opener, closer in _CLOSERS.items())
        return _("remove what follows the closing bracket") if spare > 0 or value[-1] == "," else None
    if value.startswith((*"\"'[]{}@`%*&!|>,", "- ", "? ")) or (key and ": " in value + " "):
        if value in ("|", ">") or (len(value) > 1 and _QUOTED.fullmatch(value)):
            return None
        return needs_quotes(value)
    return None


def needs_quotes(text: str) -> str:
    return _(
        "this text has a sign that means something in YAML; put it in quotes: {right}", right=_in_quotes(text)
    )


def partly_read(typed: str, read: str) -> str:
    """Return the notice for a text of which YAML took a part for a comment, an anchor or a tag."""
    fields = {"read": quoted(read), "right": _in_quotes(typed)}
    if typed.startswith(("&", "!")):
        return _(
            "read as {read}, since {sign} means something in YAML; put the text in quotes: {right}",
            sign=typed[0],
            **fields,
        )
    return _(
        "read as {read}, since # starts a comment; put the text in quotes: {right}, "
        "or put two spaces before a comment's # and one after it",
        **fields,
    )


def after_comma(words: str) -> str:
    return _(
        "{words} has no colon after it; if it belongs to the text before the comma, put that text in quotes",
        words=quoted(words),
    )


def _in_quotes(text: str) -> str:
    right = f'"{text}"' if not {'"', "\\"} & set(text) else "'{}'".format(text.replace("'", "''"))
    return right if len(right) <= 60 else f"{right[:40]}…{right[-10:]}"


def _misaligned(lines: list[str], stop: int) -> int:
    """Return the misaligned line. If it is the first of its block, the parser stops only at the second."""
    above = _above(lines, stop)
    if len(above) > 1 and not _parts(lines[above[1]])[1]:
        first, parent, here = (_indent(lines[at]) for at in (*above[:2], stop))
        if parent < here != first and (first - parent) % 2 and not (here - parent) % 2:
            return above[0]
    return stop
