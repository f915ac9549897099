"""Translates those of argparse's own messages that a player is likely to meet."""

import argparse

from game.words import _


def translate_argparse() -> None:
    messages = {
        "usage: ": _("usage: "),
        "options": _("options"),
        "positional arguments": _("positional arguments"),
        "show this help message and exit": _("show this help message and exit"),
        "%(prog)s: error: %(message)s\n": _("%(prog)s: error: %(message)s\n"),
        "argument %(argument_name)s: %(message)s": _("argument %(argument_name)s: %(message)s"),
        "the following arguments are required: %s": _("the following arguments are required: %s"),
        "unrecognized arguments: %s": _("unrecognized arguments: %s"),
        "expected one argument": _("expected one argument"),
        "invalid choice: %(value)r (choose from %(choices)s)": _(
            "invalid choice: %(value)r (choose from %(choices)s)"
        ),
        "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)": _(
            "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"
        ),
        "not allowed with argument %s": _("not allowed with argument %s"),
    }
    # argparse has no hook for this: it asks gettext's global catalogue, which only the environment chooses.
    vars(argparse)["_"] = lambda message: messages.get(message, message)
