"""What the keys of each page do, and their defaults. `keys.KeyMap` lets the user change them.

The Annotate page takes no letter or digit: those belong to labels and to typing a label's name.
No first choice is a letter or a bracket, which Telex rewrites, or Shift+Space, which Pinyin takes.
"""

from dataclasses import dataclass

from spanloom.core.messages import Message


@dataclass(frozen=True, slots=True)
class Command:
    name: str  # `page.action`; two pages may use the same key
    title: Message
    keys: tuple[str, ...]
    repeats: bool = False  # whether holding the key down does it again
    mac: tuple[str, ...] = ()  # in place of `keys` there: a MacBook needs Fn for Del, Home and F1 to F12

    def defaults(self, on_mac: bool) -> tuple[str, ...]:
        return self.mac if on_mac and self.mac else self.keys


def _once(name: str, title: Message, *keys: str, mac: tuple[str, ...] = ()) -> Command:
    return Command(name, title, keys, mac=mac)


def _held(name: str, title: Message, *keys: str) -> Command:
    return Command(name, title, keys, repeats=True)


GROUPS: tuple[tuple[Message, tuple[Command, ...]], ...] = (
    (
        Message("Labelling"),
        (
            _once(
                "annotate.accept", Message("Accept the suggestion; when segmenting, split or join"), "Space"
            ),
            _once(
                "annotate.remove",
                Message("Reject the suggestion or delete the span"),
                "Del",
                "-",
                mac=("-", "Del"),
            ),
            _once("annotate.next_reading", Message("Take the model's next reading of the span"), ";"),
            _once("annotate.pick", Message("Choose a label by typing its name"), "/"),
            _once("annotate.accept_all", Message("Accept every suggestion"), "+", "Shift+Space"),
            _once(
                "annotate.reject_all",
                Message("Reject every suggestion"),
                "Shift+Del",
                "_",
                mac=("_", "Shift+Del"),
            ),
            _held("annotate.start_left", Message("Move the span's start left"), "Ctrl+Left"),
            _held("annotate.start_right", Message("Move the span's start right"), "Ctrl+Right"),
            _held("annotate.end_left", Message("Move the span's end left"), "Alt+Left"),
            _held("annotate.end_right", Message("Move the span's end right"), "Alt+Right"),
            _once("annotate.split", Message("Split the word"), "\\"),
            _once("annotate.join", Message("Join the word to the next"), "="),
            _once("annotate.occurrences", Message("Find other occurrences"), "Ctrl+D"),
            _once("annotate.explain", Message("Say why it is suggested"), "?"),
            _once(
                "annotate.show_only", Message("Show only the selected span's label, or all again"), "Ctrl+K"
            ),
            _once("annotate.choose_shown", Message("Choose the labels to show"), "Ctrl+Shift+K"),
        ),
    ),
    (
        Message("Relations and chains"),
        (
            _once("annotate.relate", Message("Start a relation at the span, or end it there"), ">"),
            _once("annotate.chain", Message("Put the span in a chain with the one chosen next"), "~"),
            _once("annotate.unchain", Message("Take the span out of its chain"), "|"),
            _held("annotate.next_link", Message("Next relation or suggested link"), "<"),
        ),
    ),
    (
        Message("Moving and selecting"),
        (
            _held("annotate.left", Message("One token left"), "Left"),
            _held("annotate.right", Message("One token right"), "Right"),
            _held("annotate.up", Message("One line up"), "Up"),
            _held("annotate.down", Message("One line down"), "Down"),
            _once("annotate.first", Message("First token"), "Home", mac=("Ctrl+Up", "Home")),
            _once("annotate.last", Message("Last token"), "End", mac=("Ctrl+Down", "End")),
            _held("annotate.extend_left", Message("Select a token to the left"), "Shift+Left"),
            _held("annotate.extend_right", Message("Select a token to the right"), "Shift+Right"),
            _held("annotate.letter_left", Message("Select a character to the left"), "Ctrl+Shift+Left"),
            _held("annotate.letter_right", Message("Select a character to the right"), "Ctrl+Shift+Right"),
            _held("annotate.next_mark", Message("Next span or suggestion"), "Tab"),
            _held("annotate.previous_mark", Message("Previous span or suggestion"), "Shift+Tab"),
            _held("annotate.next_doubt", Message("Likeliest error, then the next"), "."),
            _held("annotate.previous_doubt", Message("Back through the likely errors"), ","),
            _once("annotate.select_all", Message("Select the whole text"), "Ctrl+A"),
            _once("annotate.copy", Message("Copy the selection"), "Ctrl+C"),
            _once("annotate.deselect", Message("Select nothing"), "Esc"),
        ),
    ),
    (
        Message("Documents"),
        (
            _once("annotate.confirm", Message("Confirm and open the next"), "Return"),
            _once("annotate.skip", Message("Skip"), "Ctrl+Return"),
            _once("annotate.back", Message("Go back"), "Shift+Return"),
            _held("annotate.below", Message("Next in the list"), "Alt+Down"),
            _held("annotate.above", Message("Previous in the list"), "Alt+Up"),
            _once("annotate.flag", Message("Flag or unflag"), "Ctrl+B"),
            _once("annotate.note", Message("Write a note"), "F2", mac=("Ctrl+Shift+N", "F2")),
            _once("annotate.menu", Message("More for this document"), "F4", mac=("Ctrl+J", "F4")),
            _once("annotate.list", Message("Between the text and the list"), "F6", mac=("Ctrl+L", "F6")),
        ),
    ),
    (
        Message("Search"),
        (
            _once("search.tick", Message("Tick or untick"), "Space"),
            _once("search.label", Message("Label the ticked"), "Ctrl+Return"),
            _once("search.open", Message("Open in the editor"), "Return"),
        ),
    ),
    (
        Message("Records"),
        (
            _once("records.type", Message("Type a value"), "Return", "F2"),
            _once("records.clear", Message("Empty the cell"), "Del", mac=("Ctrl+Backspace", "Del")),
            _once(
                "records.read_again",
                Message("Remove the typed value"),
                "Shift+Del",
                mac=("Ctrl+Shift+Backspace", "Shift+Del"),
            ),
            _once("records.filter", Message("Filter this column…"), "Alt+Down"),
            _once("records.text", Message("Between the table and the text"), "F6", mac=("Ctrl+L", "F6")),
            _once("records.open", Message("Open in the editor"), "Ctrl+Return"),
        ),
    ),
    (
        Message("Review"),
        (
            # On macOS, a plain `a` that a Telex tool puts back cannot be told from the key.
            _once("review.fix", Message("Fix as proposed"), "Return", "A", mac=("Return",)),
            _once("review.dismiss", Message("Dismiss"), "Del", "-", "X", mac=("-", "Del", "X")),
            _once("review.open", Message("Open in the editor"), "Ctrl+Return", "O"),
            _once("review.first", Message("Take the first version"), "1"),
            _once("review.second", Message("Take the second version"), "2"),
        ),
    ),
)

COMMANDS = {command.name: command for _, commands in GROUPS for command in commands}
