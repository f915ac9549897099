"""Asks what to do with a pack that could take something out of play."""

from collections.abc import Callable

from game import folders
from game.packs.library import Definitions, is_change
from game.packs.problems import one_line
from game.packs.renaming import name_of
from game.scenes.packs.switching import pack_names
from game.storage.packs.new_pack import NewPack
from game.ui.dialogs.dialog import Answer, Message
from game.ui.window import Window
from game.words import _, listed, local

_MOST_NAMES = 4
_LONGEST_NAME = 40


def pack_question(
    window: Window, new: NewPack, keep_both: Callable[[], object] | None, replace: Callable[[], object]
) -> Message:
    """Return the question. `keep_both` is None if the packs cannot both be in play."""
    cancel, name = Answer("cancel", _("Cancel")), pack_names([new.path])
    rules = [_house_rules(new.house_rules)] if new.house_rules else []
    if not new.rivals:
        text = "\n".join([name, *rules])
        answers = [cancel, Answer("add-pack", _("Add the pack"), keep_both)]
        return Message(window, _("This pack has house rules"), text, answers, "book")
    old = pack_names(new.rivals)
    lines = [
        *(
            _with_contents(_("You have: {file}", file=pack_names([pack])), held)
            for pack, held in new.rivals.items()
        ),
        _with_contents(_("New: {file}", file=name), new.definitions),
        *rules,
        "",
    ]
    answers = [cancel, Answer("replace", _("Replace"), replace)]
    if keep_both:
        answers.append(Answer("keep-both", _("Keep both"), keep_both))
        lines.append(_("“Keep both” adds the new pack beside yours, and nothing of yours changes."))
        if contested := {key: node for key, node in new.shared.items() if is_change(node)}:
            lines.append(_("Your own house rule then still holds for {names}.", names=_names(contested)))
    else:
        answers.reverse()  # Enter then gives the answer that changes nothing.
        lines.append(_("The two cannot both be in play."))
    folder = folders.replaced_packs().name
    lines.append(_("“Replace” takes {file} out of play, and keeps it in {folder}.", file=old, folder=folder))
    title = _("Two packs use the same ids") if new.shared else _("Two packs have the same name")
    return Message(window, title, "\n".join(lines), answers, "book")


def _house_rules(rules: Definitions) -> str:
    return _("In every new game, its house rules replace {names}.", names=_names(rules, by_id=True))


def _with_contents(file: str, held: Definitions) -> str:
    return _("{file}, with {names}", file=file, names=_names(held)) if held else file


def _names(held: Definitions, by_id: bool = False) -> str:
    """List a few of the things that are defined, by their names, or by their ids if they have none."""
    names = dict.fromkeys(key if by_id else local(name_of(node)) or key for (_in, key), node in held.items())
    shown = [_("“{name}”", name=one_line(name)[:_LONGEST_NAME]) for name in list(names)[:_MOST_NAMES]]
    more = len(names) - len(shown)
    return listed([*shown, _("{n:,} more", n=more)] if more else shown)
