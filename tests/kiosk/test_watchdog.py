import os

from game.kiosk.watchdog import Watchdog


def test_it_says_ready_once_and_then_feeds_four_times_a_timeout(supervisor):
    watchdog = Watchdog(supervisor.environment(seconds=8))
    for frame in range(8 * 60 + 1):
        watchdog.feed(frame / 60)
    assert supervisor.heard() == ["READY=1"] + ["WATCHDOG=1"] * 4


def test_a_watchdog_meant_for_another_process_is_not_fed(supervisor):
    watchdog = Watchdog(supervisor.environment(seconds=8) | {"WATCHDOG_PID": str(os.getpid() + 1)})
    for second in range(20):
        watchdog.feed(second)
    assert supervisor.heard() == ["READY=1"]


def test_a_supervisor_that_does_not_read_never_holds_up_a_frame(supervisor):
    watchdog = Watchdog(supervisor.environment(seconds=1))
    for second in range(2000):
        watchdog.feed(second)
    assert 0 < len(supervisor.heard()) < 2000
