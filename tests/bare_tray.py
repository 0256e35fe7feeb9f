"""A scene with nothing on it but a tray, which notes all that the tray reports."""

from game.ui.engine.scene import Scene
from game.ui.engine.widget import Widget
from game.ui.tray.view import TrayView


class BareTray(Scene):
    def __init__(self, app, count=5, **options):
        super().__init__(app)
        self.launches, self.results, self.taps, self.felt_taps = [], [], [], []
        self.view = view = TrayView(app, count, **options)
        view.on_release, view.on_rest = self.launches.append, self.results.append
        view.on_tap, view.on_tap_felt = self.taps.append, self.felt_taps.append

    def build(self):
        return Widget(self.view.sized(self.theme.width * 0.64 if not self.theme.portrait else 760, 600))


def bare_tray(drive, size=(1280, 800), count=5, options=None, **settings):
    driver = drive(size, home=lambda app: BareTray(app, count, **options or {}), **settings)
    driver.settle()
    return driver, driver.scene, driver.scene.view
