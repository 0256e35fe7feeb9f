"""What a kiosk keeps from one visit to the next."""

import contextlib
import datetime
import itertools
from collections.abc import Sequence
from pathlib import Path

import filelock
import msgspec

from game.kiosk.config import Config
from game.kiosk.overrides import OverridesFile
from game.kiosk.visit import Visit, kiosk_folder, resume_visit
from game.levels.first_ids import FIRST_RUN
from game.levels.library import load_library
from game.play.chase import board_of_way
from game.rules.record import Record
from game.store.kiosk import MIGRATIONS, Contender, Ledger, NewScore, Period, Score
from game.store.kiosk_use import Usage, Use
from game.store.outcome import Leaderboard, outcome_of
from game.store.pin import STAFF_PIN_FILE
from game.store.settings import Settings
from game.store.store import Store
from game.store.writer import Ticket

Standings = dict[Leaderboard, dict[Period, list[Score]]]
_TAKEN_OVER = ("dice_style", "felt_style", "effects_volume", "music_volume", "speech_volume")


def _usual_board(game: str, playlist: str | None) -> Leaderboard:
    return board_of_way("short", playlist) if game == "arcade" else Leaderboard(game)


def activity_of(record: Record) -> str:
    return "deal" if record.source == "deal" else record.game


def claim(data_dir: Path) -> filelock.BaseFileLock | None:
    """A lock to hold while the kiosk runs, or None if another has it: each would clear the other's visitors."""
    lock = filelock.FileLock(kiosk_folder(data_dir) / "running.lock", blocking=False, thread_local=False)
    with contextlib.suppress(OSError):  # where no lock can be made, nothing can be saved or cleared either
        try:
            kiosk_folder(data_dir).mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            return None
    return lock


class Venue:
    """Making one reads the disk. The owner's own saves, settings and records in `data` are left alone."""

    def __init__(self, data: Store, config: Config, looks: Settings | None = None) -> None:
        """`looks` gives each visitor's dice, felt and volumes, and a new kiosk's other settings too."""
        folder = kiosk_folder(data.folder)
        self.house = Store(data.folder, play_dir=folder, records_dir=folder, inline=data.inline, now=data.now)
        self.overrides, self._configured = OverridesFile(folder, self.house.writer), config
        self.config = self.overrides.current.over(config)
        """With what staff have set on screen."""
        if looks and self.house.settings != Settings():
            self.house.change_settings(**{name: getattr(looks, name) for name in _TAKEN_OVER})
        elif looks:
            private: dict[str, object] = {"last_setup": {}, "regulars": None, "classroom_lock": False}
            if config.policy().language:  # the file's, or else the staff's, and not the owner's
                private["language"] = self.house.settings.language
            self.house.change_settings(**msgspec.structs.asdict(looks) | private)
        database = self.house.database("kiosk", MIGRATIONS)
        self.ledger, self.usage = Ledger(database), Usage(database)
        self.pin = data.pin(STAFF_PIN_FILE)
        usual = (stage for stage in load_library().stages.values() if stage.id in FIRST_RUN)
        self.stages = list(config.arcade.stages if config.arcade else usual)
        self._earlier_days: dict[str | None, datetime.date] = {}
        """By a match's id, the day on which it was left behind."""
        self.visit = resume_visit(self.house, config.classroom_lock, self)
        self._clearing: Ticket | None = None
        left = self.visit.saves.unfinished()
        self._earlier_days = {record.id: day for record in left if (day := self._day_begun(record)) < self.today}
        self.broken_off = next(filter(self._can_go_on, left), None)
        """The match that a power cut interrupted, if that was today."""

    @property
    def today(self) -> datetime.date:
        return self.config.hours.day_of(self.house.now())

    def leaders_today(self, board: Leaderboard) -> list[Score]:
        return self.ledger.leaders(board, Period.TODAY, self.today)

    def high_scorers(self, record: Record) -> list[Contender]:
        return self.ledger.high_scorers(record, self.today)

    def sign(self, score_id: str, initials: str) -> None:
        self.ledger.sign(score_id, initials)

    def override(self, **changes: object) -> None:
        """Of `hours`, `games` or `max_volume`. None gives one back to the configuration."""
        self.overrides.change(**changes)
        self.config = self.overrides.current.over(self._configured)

    def next_visit(self) -> None:
        """Clears the visitor's matches, names and settings, in the background."""
        self._clearing = self.visit.discard()
        self.visit = Visit(self.house, self.config.classroom_lock, self)

    def standings(self, games: Sequence[str]) -> Standings:
        """In the order of `games`. Before anyone has scored, the first one's empty board stands as an invitation."""
        if self._clearing:
            self._clearing.wait()  # for the score of whoever has just walked away
        playlist = self.config.arcade.mark if self.config.arcade else None
        # Another playlist's tables are kept, out of sight until it returns.
        scored = [
            board
            for board in self.ledger.boards()
            if board.game != "arcade" or board.options.get("playlist") == playlist
        ]
        boards = [board for game, board in itertools.product(games, scored) if board.game == game]
        return {
            board: {period: self.ledger.leaders(board, period, self.today) for period in Period}
            for board in boards or [_usual_board(game, playlist) for game in games[:1]]
        }

    def close(self) -> None:
        """Waits for what is being saved. A visit that was not cleared is resumed at the next start."""
        if self._clearing:
            self._clearing.wait()
        self.visit.close()
        self.house.close()

    def enter(self, record: Record) -> list[NewScore]:
        if outcome_of(record).finished:
            self.usage.count(self.house.now(), activity_of(record), Use(finished=1))
        return self.ledger.enter(record, self._earlier_days.get(record.id, self.today))

    def _day_begun(self, record: Record) -> datetime.date:
        try:
            return self.config.hours.day_of(datetime.datetime.fromisoformat(record.started or ""))
        except (ValueError, OverflowError):
            return self.today

    def _can_go_on(self, record: Record) -> bool:
        return record.id not in self._earlier_days and self.config.policy().offers(activity_of(record))
