"""Draws one frame after another, borrowing a recent backdrop where that gives the same picture."""

from collections import deque
from typing import NamedTuple

from bayescog_helpers.explorer.plain import Drawing, Shape, course_style
from bayescog_helpers.explorer.scene import Scene
from bayescog_helpers.explorer.watching import Notes

SCENES_KEPT = 16  # for dragging back and forth


class Frame(NamedTuple):
    scene: Scene  # its `back` is this frame's backdrop
    caption: str
    front: str

    @property
    def digest(self) -> str:
        """Stands for the whole frame, for as long as this kernel runs."""
        return str(hash((self.scene.back, self.caption, self.front)))


class Painter:
    def __init__(self) -> None:
        self.scenes: deque[Scene] = deque(maxlen=SCENES_KEPT)  # the latest first
        self.may_reuse = True

    def paint(self, draw: Drawing, shape: Shape) -> Frame:
        return self._on_a_kept_scene(draw, shape) or self._on_a_new_scene(draw, shape)

    def correct(self, digest: str, draw: Drawing, shape: Shape) -> Frame | None:
        """What a new figure shows, if not the frame with this digest. Then no more are reused."""
        if (right := _drawn_afresh(draw, shape)).digest == digest:
            return None
        self.may_reuse = False
        self.scenes.clear()
        return right

    def _on_a_kept_scene(self, draw: Drawing, shape: Shape) -> Frame | None:
        notes = None  # the first try tells which other scenes are worth one
        for scene in list(self.scenes):
            if scene.can_be_reused and scene.shape == shape and (not notes or scene.suits(notes)):
                with course_style():
                    result = scene.reuse(draw)
                if not isinstance(result, Notes):
                    self.scenes.remove(scene)
                    self.scenes.appendleft(scene)
                    return Frame(scene, *result)
                if notes:  # marks stick out differently on each move, and a search would be slow
                    break
                notes = result
        return None

    def _on_a_new_scene(self, draw: Drawing, shape: Shape) -> Frame:
        frame = _drawn_afresh(draw, shape)
        if self.may_reuse and frame.scene.can_be_reused:
            self.scenes.appendleft(frame.scene)
        return frame


def _drawn_afresh(draw: Drawing, shape: Shape) -> Frame:
    with course_style():
        scene = Scene(draw, shape)
    return Frame(scene, scene.caption, scene.front)
