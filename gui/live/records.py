"""The journal's review, as a page under the banner."""

from gui.live.page import Page
from gui.live.session import Session
from gui.review.page import ReviewPage
from gui.widgets import column


class RecordsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.review = ReviewPage(session.home)
        self.setLayout(column(self.review))
