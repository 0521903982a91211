"""Numbers and dates as the interface's language writes them: 1,500.25 is 1.500,25 in Vietnamese.

They follow Qt's default locale, as spin boxes and `%Ln` do. `install_language` sets it.
"""

from datetime import datetime
from numbers import Real
from string import Formatter

from PySide6.QtCore import QLocale


def with_local_marks(digits: str) -> str:
    """A number that Python has formatted, with the language's marks for thousands and decimals."""
    locale = QLocale()
    return digits.translate({ord(","): locale.groupSeparator(), ord("."): locale.decimalPoint()})


class _LocalFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return with_local_marks(text) if isinstance(value, Real) else text


def fill(template: str, /, **values: object) -> str:
    """The window's `str.format`. Only numbers change: a user's text keeps its commas."""
    return _LocalFormatter().vformat(template, (), values)


def number_text(number: float, spec: str = ",") -> str:
    return with_local_marks(format(number, spec))


def moment_text(moment: datetime, seconds: bool = False) -> str:
    day = "%d/%m/%Y" if QLocale().language() == QLocale.Language.Vietnamese else "%Y-%m-%d"
    return moment.strftime(f"{day}  %H:%M:%S" if seconds else f"{day}  %H:%M")
