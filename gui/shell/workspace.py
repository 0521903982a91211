"""What the window shows of an open project: the top bar, and under it one page."""

from pkgutil import resolve_name

from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from spanloom.gui.shell.encoder_bar import EncoderBar
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.top_bar import TopBar


class Workspace(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._pages: dict[str, QWidget] = {}
        self.top_bar = TopBar(session)
        self.encoder_bar = EncoderBar(session)
        self._stack = QStackedLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.top_bar)
        column.addWidget(self.encoder_bar)
        self.encoder_bar.refresh()
        column.addLayout(self._stack, 1)
        session.page_asked.connect(self.show_page)

    def show_page(self, name: str) -> QWidget:
        """A page is imported and built when it is first asked for, so start-up pays for one."""
        if name not in self._pages:
            self._pages[name] = resolve_name(f"spanloom.gui.pages.{name}:{name.title()}Page")(self._session)
            self._stack.addWidget(self._pages[name])
        page = self._pages[name]
        self._session.page = name
        self._stack.setCurrentWidget(page)
        self.top_bar.mark_page(name)
        page.setFocus()
        return page
