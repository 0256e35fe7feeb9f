"""The classroom lock: what children should not change waits behind an adult's PIN."""

from functools import partial

from game.store.pin import CLASSROOM_PIN_FILE, STAFF_PIN_FILE, Pin
from game.ui.engine.app import App, Watcher
from game.ui.engine.i18n import _
from game.ui.engine.input import Input
from game.ui.engine.scene import Scene
from game.ui.engine.widget import Action
from game.ui.screens.shared.pin import EnterPinScene, SetPinScene, new_pin_advice
from game.ui.screens.shared.pin_reset import ResettablePinScene
from game.ui.widgets.dialog import Dialog

UNATTENDED_S = 300.0
"""Adults' pages that nobody touches for this long close, so that the next child does not find them open."""


class _Visit(Watcher):
    """An adult has given the PIN, and is not asked again while the page it opened is on the stack."""

    def __init__(self, app: App, page: Scene) -> None:
        self.app, self.page = app, page
        self.touched_at = app.time

    @property
    def is_open(self) -> bool:
        return self.page in self.app.scenes[1:]

    def see(self, event: Input) -> bool:
        self.touched_at = self.app.time
        return False

    def update(self, dt: float) -> None:
        if not self.is_open:
            self.app.watchers.remove(self)
        elif is_locked(self.app) and self.app.time - self.touched_at > UNATTENDED_S:
            self.app.pop_to(self.app.scenes[self.app.scenes.index(self.page) - 1])


def is_locked(app: App) -> bool:
    return app.policy.classroom_lock or app.settings.classroom_lock


def classroom_pin(app: App) -> Pin:
    return app.store.pin(CLASSROOM_PIN_FILE)


def as_adult(app: App, action: Action) -> None:
    """Runs `action`, which usually opens a scene: at once, or under the lock once the PIN has been given."""
    if not is_locked(app) or any(isinstance(each, _Visit) and each.is_open for each in app.watchers):
        action()
        return
    pins = [classroom_pin(app), app.store.pin(STAFF_PIN_FILE)] if app.policy.kiosk else [classroom_pin(app)]
    app.wait_for(
        lambda: next((pin for pin in pins if pin.is_set), None), partial(_ask, app, partial(let_in, app, action))
    )


def behind_any_pin(app: App, action: Action) -> None:
    """As `as_adult`, but a PIN that has been set is asked for even while the lock is off."""
    if is_locked(app):
        as_adult(app, action)
        return
    pin = classroom_pin(app)
    app.wait_for(lambda: pin.is_set, lambda is_set: _ask(app, action, pin) if is_set else action())


def open_settings(app: App) -> None:
    if app.policy.can_open_settings:
        as_adult(app, lambda: app.push(app.routes.settings()))
    else:
        app.push(app.routes.access_settings())


def turn_on(app: App, reopen: Action) -> None:
    """Asks for a PIN and locks. That closes every page that was opened without it; `reopen` brings one back."""

    def lock() -> None:
        app.change_settings(classroom_lock=True)
        app.go_home()
        let_in(app, reopen)

    app.push(SetPinScene(app, classroom_pin(app), lock))


def _ask(app: App, admit: Action, pin: Pin | None) -> None:
    if pin and app.policy.kiosk:
        app.push(EnterPinScene(app, pin, admit, _("For adults"), new_pin_advice(app, pin)))
    elif pin:
        app.push(ResettablePinScene(app, pin, admit, _("For adults")))
    elif app.policy.kiosk:
        # Whoever came first would choose it, and at a kiosk that is anyone.
        app.push(
            Dialog(app, _("For adults"), _("These pages stay shut until the kiosk has a staff PIN."), picture="🔒")
        )
    else:
        app.push(SetPinScene(app, classroom_pin(app), admit, _("Choose a new PIN")))


def let_in(app: App, action: Action) -> None:
    """As `as_adult`, for someone who has just given the PIN."""
    before = list(app.scenes)
    action()
    if opened := [scene for scene in app.scenes[1:] if scene not in before]:
        app.watchers.append(_Visit(app, opened[0]))
