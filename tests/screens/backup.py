"""The backup's screens."""

from pathlib import Path

from game.ui.screens.menus.backup import BackupScene, RestoringScene, offer_restore

SAMPLE = Path(__file__).parents[1] / "samples" / "backup-1.zip"


def earlier(d):
    for second in range(10, 22):
        (d.store.folder / "replaced" / f"2026-09-28 20.48.{second}").mkdir(parents=True)
    d.open(BackupScene(d.app))


def asked(d):
    offer_restore(d.app, SAMPLE)
    d.settle()


def restoring(d):
    scene = RestoringScene(d.app, lambda: None, lambda kept: None)
    d.open(scene)


SCREENS = {
    "backup": lambda d: d.open(BackupScene(d.app)),
    "backup-earlier": earlier,
    "backup-asked": asked,
    "backup-restoring": restoring,
}
