"""The zone editor with its tools. It stands alone, and as a step of the job start."""

from functools import partial

from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from core.journal.events import Note
from core.site.model import Camera, Role
from core.video.stills import encode_jpeg
from gui.language import tr
from gui.live.session import VIEW_CHANGED, Session
from gui.options import Options
from gui.setup.step import StepPage
from gui.widgets import STRETCH, Line, button, column, label, row, scrolling, set_kind
from gui.wording import label_name
from gui.zones.canvas import ZoneCanvas
from gui.zones.editor import Editor, Tool

ZOOM_STEP = 1.5
SIDE_PX = 250
TOOLS = {
    Role.LASER: (Tool.DRAW, Tool.CROSSHAIR, Tool.PROTECT, Tool.TIGHTEN),
    Role.SITE: (Tool.DRAW, Tool.LIVE_EQUIPMENT, Tool.EARTHING_POINT),
}


class ZonesPage(StepPage):
    def __init__(self, session: Session, alone: bool = True) -> None:
        super().__init__(session)
        self.canvas, self.cameras = ZoneCanvas(session), Options({})
        self.cameras.chosen.connect(lambda: self.canvas.edit(self.cameras.value))
        self.advice, self.facts = Line(kind="bold"), label(kind="muted", wrap=True)
        self.tools = {
            Tool.DRAW: self._tool(Tool.DRAW, tr("New zone"), "zones"),
            Tool.CROSSHAIR: self._tool(Tool.CROSSHAIR, tr("Set crosshair"), "crosshair"),
            Tool.PROTECT: self._tool(Tool.PROTECT, tr("Protect equipment"), "outline"),
            Tool.TIGHTEN: self._tool(Tool.TIGHTEN, tr("Tighten insulator"), "outline"),
            Tool.LIVE_EQUIPMENT: self._tool(Tool.LIVE_EQUIPMENT, tr("Live equipment"), "live"),
            Tool.EARTHING_POINT: self._tool(Tool.EARTHING_POINT, tr("Earthing point"), "earth"),
        }
        self.clear_outlines = button(
            tr("Clear outlines"), lambda: self.editor.clear_outlines(), "tool", "delete"
        )
        self.finish = button(tr("Finish shape"), lambda: self.editor.finish(), "primary")
        self.done = button(tr("Confirm zones"), self._confirm_and_leave, "primary")
        side = QWidget()
        side.setLayout(column(*self.tools.values(), self.clear_outlines, self.facts, STRETCH))
        tools = scrolling(side)
        tools.setFixedWidth(SIDE_PX)
        buttons = column(tools, self.finish, self.done, grow=tools)
        picture = column(self.canvas, self.advice, grow=self.canvas)
        body = row(picture, buttons, grow=picture)
        top = row(self.cameras, *self._edit_buttons(), grow=self.cameras)
        self.setLayout(column(top, body, grow=body))
        self.done.setVisible(alone)
        self._alone = alone

    @property
    def editor(self) -> Editor:
        return self.canvas.editor

    def hint(self) -> str:
        return tr("Next confirms that these zones are right for today's picture.")

    def commit(self) -> bool:
        """Confirms the camera in view. True once no other camera wants attention."""
        self.canvas.put_down()
        if not self._confirm(self.editor.camera):
            return False
        waiting = self._waiting()
        if waiting:
            self._show_camera(waiting[0])
        return not waiting

    def showEvent(self, event: QShowEvent) -> None:
        if cameras := self.session.cameras:
            self.cameras.offer({camera.name: camera.name for camera in cameras})
            self._show_camera(next(iter(self._waiting()), cameras[0]))

    def hideEvent(self, event: QHideEvent) -> None:
        self.canvas.put_down()

    def refresh(self) -> None:
        if self.canvas.camera is None:
            return
        self.canvas.refresh()
        editor = self.editor
        for tool, tool_button in self.tools.items():
            tool_button.setChecked(tool is editor.tool)
            tool_button.setVisible(tool in TOOLS[editor.camera.role])
        self.finish.setVisible(editor.is_drawing)
        self.finish.setEnabled(len(editor.draft) >= 3)
        self.done.setVisible(self._alone and not editor.is_drawing)
        self.undo.setEnabled(editor.can_undo)
        self.redo.setEnabled(editor.can_redo)
        self.delete.setEnabled(editor.zone is not None)
        self.delete.setText(tr("Delete zone") if editor.vertex is None else tr("Delete corner"))
        names = " · ".join(sorted({label_name(mark.label) for mark in editor.blockers()}))
        blocked = tr("This zone would be blocked by: {things}").format(things=names)
        self.advice.setText(blocked if names else _instruction(editor))
        set_kind(self.advice, "problem" if names else "bold")
        self.facts.setText(self._smallest_people())

    def _edit_buttons(self) -> list[QPushButton]:
        self.undo = button(tr("Undo"), lambda: self.editor.undo(), icon_name="undo")
        self.redo = button(tr("Redo"), lambda: self.editor.redo(), icon_name="redo")
        self.delete = button(tr("Delete zone"), lambda: self.editor.delete(), icon_name="delete")
        self.zoom_in = button("", partial(self.canvas.zoom, ZOOM_STEP), icon_name="zoom-in")
        zoom_out = button("", partial(self.canvas.zoom, 1 / ZOOM_STEP), icon_name="zoom-out")
        self.zoom_in.setAccessibleName(tr("Zoom in"))
        zoom_out.setAccessibleName(tr("Zoom out"))
        self.fit = button(tr("Fit"), self.canvas.fit)
        keys = {
            "Del": self.delete,
            "Ctrl+Z": self.undo,
            "Ctrl+Y": self.redo,
            "-": zoom_out,
            "+": self.zoom_in,
            "0": self.fit,
        }
        for key, keyed in keys.items():
            keyed.setToolTip(key)
            QShortcut(QKeySequence(key), self, keyed.click)
        return list(keys.values())

    def _tool(self, tool: Tool, name: str, icon_name: str) -> QPushButton:
        def toggle() -> None:
            self.editor.use(Tool.ADJUST if self.editor.tool is tool else tool)
            self.canvas.setFocus()

        result = button(name, toggle, "tool", icon_name)
        result.setCheckable(True)
        return result

    def _show_camera(self, camera: Camera) -> None:
        self.cameras.select(camera.name)
        self.canvas.edit(camera.name)

    def _waiting(self) -> list[Camera]:
        return [c for c in self.session.cameras if not self.session.preparation.is_confirmed(c)]

    def _confirm(self, camera: Camera) -> bool:
        session, picture = self.session, self.session.picture(camera.name)
        if picture is None:
            session.told.emit(tr("Zones can be confirmed only against a live picture."))
        elif not camera.zones:
            session.told.emit(tr("Draw a zone on this camera first."))
        elif camera.role is Role.LASER and camera.boresight is None:
            self.editor.use(Tool.CROSSHAIR)
            session.told.emit(tr("Set the crosshair first: click where the beam lands."))
        elif session.station:
            reasons = session.station.status.reasons
            if any(r.cause in VIEW_CHANGED and r.camera == camera.name for r in reasons):
                session.station.declarations.confirm_view(camera.name)
            session.preparation.confirm_zones(camera)
            pictures = {camera.name: encode_jpeg(picture)}
            session.record(Note("zones_confirmed", {"camera": camera.name}, pictures))
            return True
        return False

    def _confirm_and_leave(self) -> None:
        if self.commit():
            self.wants.emit("monitor")

    def _smallest_people(self) -> str:
        heights = self.canvas.overlay.smallest_person_px if self.canvas.overlay else ()
        text = tr("Zone {number}: {height} px")
        lines = [text.format(number=i + 1, height=height) for i, height in enumerate(heights)]
        heading = tr("The small figure is the smallest person that a zone can see.")
        return "\n".join([heading, *lines]) if lines else ""


def _instruction(editor: Editor) -> str:
    if editor.is_drawing:
        return tr("Click each corner, then the first one again to finish.")
    if editor.tool is Tool.ADJUST and editor.camera.zones:
        return tr("Drag a corner to move it, or a small dot to add one. Drag the picture to pan.")
    if editor.tool is Tool.ADJUST and editor.camera.role is Role.LASER:
        return tr("Click the debris for a proposed zone, or click corners round it.")
    if editor.tool is Tool.TIGHTEN and editor.insulator is None:
        return tr("Click the insulator whose box is too loose.")
    return {
        Tool.ADJUST: tr("Click corners round the ground that must stay empty."),
        Tool.DRAW: tr("Click the zone's first corner."),
        Tool.EARTHING_POINT: tr("Click where the earthing lead is to be fixed."),
        Tool.CROSSHAIR: tr("Click where the beam lands in the picture."),
    }.get(editor.tool, tr("Click corners closely round the whole of the equipment."))
