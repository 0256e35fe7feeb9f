"""The pick of one of three after a stage, and the swap when there is no room."""

from functools import partial

import pygame
from pygame import Rect

from game.language import formats
from game.levels.bosses import BOSSES
from game.rules.run.charms import CHARMS
from game.rules.run.dice import PLAIN
from game.rules.run.moves import Pass, Pick
from game.rules.run.terms import ITEMS, TWISTS
from game.ui.engine.app import App
from game.ui.engine.claims import Turn
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.motion import Counter, clamp, ease_in_out, lerp, overshoot
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import TARGET, WHITE, faded
from game.ui.screens.arcade import hud
from game.ui.screens.arcade.boss_faces import paint_boss
from game.ui.screens.arcade.items import ItemCard, Shown, Slots, charms_of, dice_of, paint_die, paint_item
from game.ui.screens.arcade.parts import SpaceShy, lit_panel, neon_title, paint_thumbnail
from game.ui.screens.arcade.pause import RunPause
from game.ui.screens.arcade.receipt import sum_button
from game.ui.screens.arcade.session import Session, SessionScreen
from game.ui.screens.shared.seats import turn_of
from game.ui.screens.shared.stage.worlds import GOLD, HEART, LOOKS
from game.ui.widgets import (
    Action,
    Button,
    Canvas,
    Column,
    Gap,
    Grid,
    Label,
    Line,
    Row,
    Widget,
    icon_button,
    squares_in_row,
)
from game.ui.widgets.effects import confetti, together
from game.ui.widgets.moments import Moment, Moments

_EXPLAINED_PICKS = 3
_DEAL_SECONDS, _DEAL_GAP = 0.35, 0.18


class Offer(ItemCard):
    """It is dealt from below, and fades if another is taken."""

    animated = True

    def __init__(self, scene: "PickScene", index: int, shown: Shown, on_tap: Action | None) -> None:
        super().__init__(shown, on_tap, 23 if scene.theme.compact else 28)
        self._scene, self._index = scene, index

    def look(self) -> float:
        age = self._scene.app.time - self._scene.dealt_at - _DEAL_GAP * self._index
        return 1.0 if self.theme.reduced_motion else clamp(age / _DEAL_SECONDS)

    def paint(self, painter: Painter) -> None:
        dealt, place, taken = self.look(), self.rect, self._scene.taken
        self.rect = place.move(0, round(painter.px(110) * (1 - overshoot(dealt))))
        painter.alpha = round(255 * clamp(2 * dealt)) if taken in (None, self.item.id) else 50
        super().paint(painter)
        self.rect, painter.alpha = place, 255


class PickScene(SessionScreen, SpaceShy):
    in_play = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.state = session.run
        self.dealt_at = app.time
        self.wanted: str | None = None
        """Chosen, and waiting for something to make room."""
        self.taken: str | None = None
        self._cards: list[ItemCard] = []
        self.moments = Moments(app.sounds)
        # Whoever was tapping to hurry the score must not pick by accident.
        self.moments.add(*(Moment(_DEAL_GAP, sound=Sfx.TILE_FLIP, hold=_DEAL_GAP) for _card in range(4)))
        app.announce(self._title())

    @property
    def is_playing_out(self) -> bool:
        return self.moments.busy

    def skip(self) -> bool:
        return self.moments.skip()

    @property
    def whose_turn(self) -> Turn | None:
        return turn_of(self.match.record.players, self.seats, self.state.seat)

    def on_key(self, key: Key) -> bool:
        if key.digit and key.digit <= len(self._cards) and not self.moments.busy:
            self._cards[key.digit - 1].activate()
        elif key.code == pygame.K_c:
            self._slots.open()
        else:
            return super().on_key(key)
        return True

    def back(self) -> None:
        if self.wanted and not self.taken:
            self._want(None)
        else:
            self.app.push(RunPause(self))

    def build(self) -> Widget:
        theme, state = self.theme, self.state
        gap, pad = (8, 10) if theme.compact else (18, 22)
        colour = self.seats[state.seat].colour if len(self.seats) > 1 else GOLD
        corner = icon_button("arrow-left" if self.wanted else "pause-fill", self.back)
        title = neon_title(self._title(), 52 if theme.compact else 72, colour)
        standing = None if self.wanted else self._standing(gap)
        beside = None if theme.portrait else standing or Gap(TARGET)
        header = Row(corner.keyed("back" if self.wanted else "pause"), title, beside, gap=gap)
        header.sized(height=TARGET if theme.compact else 92)
        self._slots = Slots(self.app, state.me)
        body = (
            [self._swap(self.wanted, gap)] if self.wanted else [self._offers(gap), self._glossary(), self._footer(gap)]
        )
        return Widget(Column(header, standing if theme.portrait else None, *body, gap=gap, pad=pad), self.moments)

    def _standing(self, gap: float) -> Widget:
        """How the run stands, and the way back to the throw that ended the stage."""
        state, score = self.state, Counter(self.state.score)
        board = (
            hud.standings(self.seats, state.totals, state.seat, score)
            if state.is_party
            else hud.score_board(score, self.look, None)
        )
        lives = hud.hearts(state.lives, state.options.lives).sized(110, 36) if state.options.lives else None
        last = sum_button(self.app, *self.session.last_sums.get(state.seat, ((), {})))
        return Row(lives, board, last, gap=gap).sized(530 if self.theme.portrait else 470, TARGET).as_section()

    def _glossary(self) -> Widget | None:
        """A newcomer may clear the first stages without ever meeting a ziltch."""
        state = self.state
        twists = (TWISTS[terms.twist] for terms in state.options.stages[state.stage + 1 :][:1] if terms.twist)
        is_used = any("ziltch" in item.text for item in (*map(ITEMS.__getitem__, state.offers), *twists))
        if not (is_used and self.may_be_new and state.stage < _EXPLAINED_PICKS):
            return None
        # Translators: no longer than the English.
        return Label(_("A ziltch is a throw with nothing that scores."), 22).sized(height=26)

    def _footer(self, gap: float) -> Widget:
        upright, skip = self.theme.portrait, Button(_("Skip"), self._pass, style="quiet")
        held = Column(self._slots.sized(height=TARGET), Canvas(self._paint_dice).sized(height=32), gap=8)
        build = Row(held.sized(366), skip.sized(140, TARGET), gap=gap).as_section()
        height = 132 if self.theme.compact and not upright else 112  # there a boss's rule may take three lines
        footer = Line(self._next_stage().sized(height=height), build.sized(530, 112), across=not upright, gap=gap)
        return footer.sized(*((720, 224 + gap) if upright else (1120, height)))

    def _title(self) -> str:
        if self.wanted:
            return _("Swap which one?")
        if len(self.seats) > 1:
            return _("{name}, pick one!").format(name=self.seats[self.state.seat].name)
        return _("Pick one!")

    def _offers(self, gap: float) -> Widget:
        self._cards = [
            Offer(
                self,
                index,
                Shown(ITEMS[item], self._note(item)),
                None if item in self.state.me.charms else partial(self._choose, item),
            )
            for index, item in enumerate(self.state.offers)
        ]
        if first := next((card for card in self._cards if card.on_tap), None):
            first.takes_focus_first = True
        line = Line(*self._cards, across=not self.theme.portrait, gap=gap + 6)
        return Widget(line.sized(*((720, 720) if self.theme.portrait else (1120, 480)))).as_section()

    def _note(self, item: str) -> str:
        """Offers are the same whatever the build, so one that needs a build says how this one stands."""
        count = sum(kind != PLAIN for kind in self.state.me.dice)
        if item != "backpack":
            return ""
        # Translators: how many special dice.
        return _("You have {count}.").format(count=count) if count else _("You have none yet.")

    def _swap(self, wanted: str, gap: float) -> Widget:
        held = charms_of(self.state.me) if wanted in CHARMS else dice_of(self.state.me)
        new, portrait = ItemCard(Shown(ITEMS[wanted])), self.theme.portrait
        new.selected, new.key = True, "new"
        size = 20 if self.theme.compact and not portrait else 23
        self._cards = [ItemCard(each, partial(self._take, wanted, each.item.id), size) for each in held]
        # Translators: over the charm or die that is about to be taken.
        coming = Column(Label(_("New"), 26, GOLD, weight="black").sized(height=32), new, gap=2).as_section()
        heading = Label(_("Choose the one to give up for it"), 26).sized(height=32)
        going = Column(heading, Grid(self._cards, 1 if portrait else 2, 3, gap=gap), gap=2).as_section()
        if portrait:
            return Column(coming.sized(height=160), going, gap=gap).sized(720)
        return Widget(Row(coming.sized(220 if self.theme.compact else 270), going, gap=2 * gap).sized(1200, 560))

    def _next_stage(self) -> Widget:
        stages = self.state.options.stages
        number = min(self.state.stage + 1, len(stages) - 1)
        terms, twist = stages[number], TWISTS.get(stages[number].twist or "")
        stage = self.campaign.shipped.get(terms.id) or self.session.stage
        boss = BOSSES.get(stage.id) if twist else None
        words = _("Next, a boss: {title}") if twist else _("Next: {title}")
        words = words.format(title=_(boss.name) if boss else stage.shown_title)
        detail = _("Target {points}").format(points=formats.number(terms.target))
        if twist:
            detail = f"{detail} · {_(twist.text)}"

        def paint_trail(painter: Painter, rect: Rect) -> None:
            for index, place in enumerate(squares_in_row(rect, len(stages), "left", 0.2)):
                dot, passed = square_in(place, 1 if stages[index].twist else 0.7), index < number
                fill = GOLD if passed else HEART if stages[index].twist else faded(WHITE, 70)
                painter.disc(dot, fill, WHITE if index == number else None, 3)

        trail = Canvas(paint_trail).saying(_("Stage {stage} of {stages}").format(stage=number + 1, stages=len(stages)))
        lines = (
            Label(words, 23, HEART if twist else None, "left", "black"),
            Label(detail, 20, align="left", wrap=True).sized(grow=2.6),
        )
        picture = Canvas(partial(paint_boss, stage=stage.id) if boss else partial(paint_thumbnail, stage=stage))
        return lit_panel(
            LOOKS[stage.world],
            Row(
                picture.sized(64 if boss and self.theme.compact else 130),
                Column(*lines, trail.sized(height=16), gap=0),
                gap=8,
            ),
            pad=8,
        ).as_section()

    def _paint_dice(self, painter: Painter, rect: Rect) -> None:
        for kind, place in zip(
            self.state.me.dice,
            squares_in_row(rect, len(self.state.me.dice)),
            strict=True,
        ):
            paint_die(painter, place, kind)

    def _choose(self, item: str) -> None:
        if self.state.must_give_up(item):
            self._want(item)
        else:
            self._take(item, None)

    def _want(self, item: str | None) -> None:
        self.wanted = item
        self.app.announce(self._title())
        self.moments.add(Moment(0.3, hold=0.3))
        self.refresh()

    def _take(self, item: str, instead_of: str | None) -> None:
        if self.taken:
            return
        self.match.play(Pick(item, instead_of))
        self.taken, me = item, self.session.run.runners[self.state.seat]
        # Translators: {name} is a charm or a special die.
        self.app.announce(_("You took {name}.").format(name=_(ITEMS[item].name)))
        slot = me.charms.index(item) if item in CHARMS else None

        def place_of(key: str) -> Rect:
            return next(each.rect for each in self.tree.widgets if each.key == key)

        start = partial(place_of, "new" if instead_of else item)

        def fly(painter: Painter, share: float) -> None:
            end = self._slots.rect.move(0, painter.px(56)) if slot is None else self._slots.places[slot]
            end = place_of(instead_of) if instead_of else end
            flown = 1.0 if painter.theme.reduced_motion else ease_in_out((share - 0.25) / 0.5)
            side = painter.px(lerp(190, 52, round(6 * flown) / 6))  # in steps, so that few pictures are made
            centre = (round(lerp(a, b, flown)) for a, b in zip(start().center, end.center, strict=True))
            paint_item(painter, Rect(0, 0, side, side).move_to(center=tuple(centre)), ITEMS[item])

        self.moments.add(Moment(1.0, together(confetti(start, 30), fly), Sfx.BONUS), Moment(begin=self.go_on))
        self.refresh()

    def _pass(self) -> None:
        if not self.taken:
            self.match.play(Pass())
            self.go_on()
