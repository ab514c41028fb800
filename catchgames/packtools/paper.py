"""Pages of a PDF, measured in millimetres, each with a heading and the art credit."""

from collections.abc import Iterator
from typing import Literal

from PySide6.QtCore import QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPen

from catchgames.art import theme
from catchgames.translation import tr

PaperSize = Literal["a4", "letter"]
FAINT = QColor("#5d5880")
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
_DPI = 300
_MARGIN, _HEADING, _FOOTING = 12, 15, 8
_TYPE_SCALE = 20  # fonts come in whole pixels, so text is set large and scaled down


def pdf_writer(file: str | QIODevice, title: str, size: PaperSize) -> QPdfWriter:
    writer = QPdfWriter(file)
    writer.setTitle(title)
    writer.setCreator("Catch Games")
    writer.setResolution(_DPI)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4 if size == "a4" else QPageSize.PageSizeId.Letter))
    writer.setPageMargins(QMarginsF())
    return writer


class Paper:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self.painter, self.pages = writer, painter, 0
        painter.scale(_DPI / 25.4, _DPI / 25.4)
        sheet = writer.pageLayout().pageSize().rect(QPageSize.Unit.Millimeter)
        self._page = sheet.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    def cells(self, columns: int, rows: int, title: str, aside: str) -> Iterator[QRectF]:
        """Yield the boxes of a grid, starting a new page whenever one is needed."""
        body = self._page.adjusted(0, _HEADING, 0, -_FOOTING)
        width, height = body.width() / columns, body.height() / rows
        while True:
            self._new_page(title, aside)
            for index in range(columns * rows):
                row, column = divmod(index, columns)
                yield QRectF(body.x() + column * width, body.y() + row * height, width, height)

    def end_sheet(self, note: str) -> None:
        """Fill the back of the last page, so that what follows has a sheet to itself when double-sided."""
        if self.pages % 2:
            self._new_page("", "")
            self.text(self._page, note, 4, colour=FAINT)

    def text(
        self,
        box: QRectF,
        text: str,
        height: float,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
        colour: QColor = theme.NIGHT,
    ) -> None:
        """Set text in a box, wrapping and shrinking it until it fits."""
        big = QRectF(box.topLeft() * _TYPE_SCALE, box.size() * _TYPE_SCALE)
        flags = int(align) | int(Qt.TextFlag.TextWordWrap)
        pixels = theme.size_that_fits(text, big, flags, height * _TYPE_SCALE, _TYPE_SCALE)
        self.painter.save()
        self.painter.scale(1 / _TYPE_SCALE, 1 / _TYPE_SCALE)
        self.painter.setFont(theme.font(pixels))
        self.painter.setPen(colour)
        self.painter.drawText(big, flags, text)
        self.painter.restore()

    def outline(self, box: QRectF, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
        """Draw a box, or a line if the box has no width or height."""
        self.painter.setPen(QPen(FAINT, 0.25, style))
        if box.isEmpty():
            self.painter.drawLine(box.topLeft(), box.bottomRight())
        else:
            self.painter.drawRect(box)

    def _new_page(self, title: str, aside: str) -> None:
        if self.pages:
            self._writer.newPage()
        self.pages += 1
        page, half = self._page, self._page.width() / 2
        self.text(QRectF(page.x(), page.y(), half - 2, 11), title, 8, LEFT)
        self.text(QRectF(page.x() + half, page.y(), half, 11), aside, 4, RIGHT, FAINT)
        credit = tr(
            "Made with Catch Games. Props include Twemoji, by Twitter, Inc. and other contributors, "
            "licensed CC BY 4.0 (creativecommons.org/licenses/by/4.0); some are recoloured or cut.",
        )
        foot = QRectF(page.x(), page.bottom() - 6, page.width(), 6)
        self.text(foot.adjusted(0, 0, -14, 0), credit, 2.3, LEFT, FAINT)
        self.text(foot, str(self.pages), 3, RIGHT, FAINT)
