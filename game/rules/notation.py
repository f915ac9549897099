"""What the text forms of every game's moves share."""

from collections.abc import Mapping

from game.packs.problems import quoted, unknown
from game.rules.protocol import MalformedMove
from game.words import _


def malformed(verb: str, forms: Mapping[str, str]) -> MalformedMove:
    """The error for a text that fits none of the forms, which go by verb. An empty text has an empty verb."""
    if not verb:
        return MalformedMove(_("the move is empty"))
    if verb in forms:
        return MalformedMove(_("write {verb} as {form}", verb=quoted(verb), form=quoted(forms[verb])))
    return MalformedMove(unknown(_("move"), verb, forms))
