"""A feature in plain words."""

from spanloom.core.messages import Message


def describe_feature(column: str, text: str, side: int) -> Message:
    """What `column` notices in `text`, which lies before (-1), on (0) or after (1) the span."""
    if column == "bias":
        return Message("how common the label is")
    if column in ("word", "plain"):
        what = Message("“{text}”", text=text)
    elif column.endswith(("coarse", "middle", "fine")):
        what = Message("words used like “{text}”", text=text)
    elif column.startswith(("head", "first")):
        what = Message("how “{text}” begins", text=text)
    elif column.startswith(("tail", "last")):
        what = Message("how “{text}” ends", text=text)
    elif column in ("lead", "line"):
        return Message("the word that opens its clause or line")
    elif column.startswith("rule"):
        what = Message("a rule that matches at “{text}”", text=text)
    elif column in ("place", "kind", "size", "entry", "guess"):
        what = Message("the dictionary's word at “{text}”", text=text)
    else:
        what = Message("the form of “{text}”", text=text)
    if side < 0:
        return Message("before it, {what}", what=what)
    return Message("after it, {what}", what=what) if side else what
