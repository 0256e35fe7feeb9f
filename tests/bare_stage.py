"""A scene with nothing on it but a stage's tray."""

from functools import cache

from game.levels.library import load_library
from game.ui.engine.scene import Scene
from game.ui.engine.widget import Widget
from game.ui.screens.shared.stage.view import StageView


@cache
def stages():
    return load_library().stages


class BareStage(Scene):
    def __init__(self, app, stage):
        super().__init__(app)
        self.launches = []
        self.view = StageView(app, stage)
        self.view.on_release = self.launches.append

    def build(self):
        return Widget(self.view.sized(self.theme.width, self.theme.height))
