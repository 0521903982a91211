"""How the program looks: colours, fonts and icons, in light and dark."""

import sys
from dataclasses import dataclass, fields
from functools import cache
from string import Template

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QFileDialog, QHeaderView, QWidget

from spanloom.core.setup import Language
from spanloom.gui.shell.user_settings import settings
from spanloom.resources import FOLDER

TEXT_SIZES = range(9, 41)
DEFAULT_TEXT_SIZE = 15

# Unless a Simplified Chinese family is named, Qt draws Han characters with a Japanese face.
_CHINESE = ("Noto Sans CJK SC", "Noto Sans SC", "Microsoft YaHei UI", "PingFang SC")
_PERSIAN = ("Vazirmatn", "Noto Sans Arabic", "Noto Naskh Arabic", "Segoe UI", "Geeza Pro")


@dataclass(frozen=True, slots=True)
class Colours:
    window: QColor
    surface: QColor  # the paper under text and lists
    raised: QColor  # hovered things and chips
    border: QColor
    text: QColor
    muted: QColor
    accent: QColor
    on_accent: QColor
    selection: QColor
    good: QColor
    warning: QColor
    danger: QColor


_SHADES = {  # light, dark
    "window": ("#f5f6f9", "#171920"),
    "surface": ("#ffffff", "#1f222b"),
    "raised": ("#eaecf2", "#2b2f3b"),
    "border": ("#d8dbe4", "#383d4c"),
    "text": ("#1c2030", "#e6e8ef"),
    "muted": ("#62697c", "#9ba2b5"),
    "accent": ("#4a55d2", "#939dff"),
    "on_accent": ("#ffffff", "#14162b"),
    "selection": ("#dde1fb", "#363d6b"),
    "good": ("#187a4b", "#5fd39a"),
    "warning": ("#a85d00", "#f2b455"),
    "danger": ("#c62f3e", "#ff8791"),
}


class Theme(QObject):
    changed = Signal()

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._application = application
        self.dark = False
        # The colours change in place, so the icons that hold them follow the theme.
        self.colours = Colours(**{role: QColor() for role in _SHADES})
        application.setStyle("Fusion")
        application.setFont(_interface_font(application.font()))
        application.styleHints().colorSchemeChanged.connect(self._paint)
        application.focusChanged.connect(_fit_file_columns)
        self._paint()

    @property
    def mode(self) -> str:
        """`system`, `light` or `dark`."""
        return str(settings().value("theme", "system"))

    def set_mode(self, mode: str) -> None:
        settings().setValue("theme", mode)
        self._paint()

    @property
    def text_size(self) -> int:
        """Of documents, in points."""
        size = str(settings().value("text_size"))
        return int(size) if size.isdecimal() and int(size) in TEXT_SIZES else DEFAULT_TEXT_SIZE

    def set_text_size(self, points: int) -> None:
        if points in TEXT_SIZES:
            settings().setValue("text_size", points)
            self.changed.emit()

    def text_font(self, language: Language) -> QFont:
        font = QApplication.font()
        first = {Language.CHINESE: _CHINESE, Language.PERSIAN: _PERSIAN}.get(language, ())
        font.setFamilies([*_installed(first), *font.families()])
        font.setPointSize(self.text_size)
        return font

    def tint(self, colour: QColor | str, strength: float = 1.0) -> QColor:
        """A label's colour as a fill that text stays legible on."""
        return _mix(self.colours.surface, QColor(colour), strength * (0.32 if self.dark else 0.2))

    def ink(self, colour: QColor | str) -> QColor:
        """A label's colour as text or an outline: darkened or lightened until it stands out from its tint."""
        ink, paper = QColor(colour), self.tint(colour)
        while contrast(ink, paper) < 4.5:
            ink = _mix(ink, QColor("white" if self.dark else "black"), 0.1)
        return ink

    def _paint(self) -> None:
        system_is_dark = self._application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.dark = self.mode == "dark" or (self.mode != "light" and system_is_dark)
        for role, shades in _SHADES.items():
            getattr(self.colours, role).setRgba(QColor(shades[self.dark]).rgba())
        self._application.setPalette(_palette(self.colours))
        self._application.setStyleSheet(self._style_sheet())
        self.changed.emit()

    def _style_sheet(self) -> str:
        colours, points = self.colours, QApplication.font().pointSizeF()
        return Template((FOLDER / "style.qss").read_text(encoding="utf-8")).substitute(
            {field.name: getattr(colours, field.name).name() for field in fields(colours)},
            accent_hover=_mix(colours.accent, colours.text, 0.18).name(),
            faint=_faint(colours).name(),
            icons=(FOLDER / "icons").as_posix(),
            mode="dark" if self.dark else "light",
            title_size=f"{points * 1.6:.1f}pt",
            heading_size=f"{points * 1.1:.1f}pt",
        )


@cache
def theme() -> Theme:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return Theme(application)


@cache
def icon(name: str, role: str = "text") -> QIcon:
    """A Material Design icon, such as `mdi6.magnify`, in one of the theme's colours."""
    import qtawesome  # it loads its fonts, which a window with no icons in sight need not wait for

    colours = theme().colours
    drawn: QIcon = qtawesome.icon(name, color=getattr(colours, role), color_disabled=colours.muted)
    return drawn


def paint_icon(painter: QPainter, box: QRect, name: str, role: str) -> None:
    """For lists, which paint many: the icon's own engine draws it afresh each time, in Python."""
    size, colour = box.width(), getattr(theme().colours, role).rgba()
    pixmap = _pixmap(name, role, colour, size, painter.device().devicePixelRatioF())
    painter.drawPixmap(box.left(), box.top() + (box.height() - size) // 2, pixmap)


@cache
def _pixmap(name: str, role: str, colour: int, size: int, density: float) -> QPixmap:
    return icon(name, role).pixmap(QSize(size, size), density)


def swatch(colour: QColor | str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(6, 6, 36, 36), 11, 11)
    drawn = QIcon(pixmap)
    drawn.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it in a selected row
    return drawn


def application_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "spanloom.svg"))


def contrast(one: QColor, other: QColor) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21; text needs 4.5."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _fit_file_columns(_: QWidget | None, focused: QWidget | None) -> None:
    """Qt's own file dialog sizes its columns for English. Its static functions give no other hold on it."""
    if focused and isinstance(dialog := focused.window(), QFileDialog):
        for header in dialog.findChildren(QHeaderView):
            header.setStretchLastSection(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)


def _luminance(colour: QColor) -> float:
    channels = colour.redF(), colour.greenF(), colour.blueF()
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _mix(base: QColor, other: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        base.redF() + share * (other.redF() - base.redF()),
        base.greenF() + share * (other.greenF() - base.greenF()),
        base.blueF() + share * (other.blueF() - base.blueF()),
    )


def _faint(colours: Colours) -> QColor:
    return _mix(colours.window, colours.muted, 0.6)


def _installed(families: tuple[str, ...]) -> list[str]:
    return [family for family in families if QFontDatabase.hasFamily(family)]


def _interface_font(system: QFont) -> QFont:
    # A bare Linux falls back to DejaVu, which is wide and stacks Vietnamese accents badly.
    latin = _installed(("Noto Sans",)) if sys.platform == "linux" else []
    font = QFont(system)
    font.setFamilies([*latin, system.family(), *_installed(_CHINESE)])
    font.setPointSizeF(max(system.pointSizeF(), 10))
    return font


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colours.raised, colours.window)
    texts = role.WindowText, role.Text, role.ButtonText
    for roles, colour in (
        ((role.Base, role.ToolTipBase), colours.surface),
        ((role.AlternateBase,), colours.window),
        ((*texts, role.ToolTipText, role.HighlightedText), colours.text),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight,), colours.selection),
        ((role.Link, role.Accent), colours.accent),
        ((role.Mid,), colours.border),
    ):
        for one in roles:
            palette.setColor(one, colour)
    for one in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, one, _faint(colours))
    return palette
