import re

import pytest
from playwright.sync_api import expect

from browser.chromium import PHONE, PLAIN_HTTP_NAME, wait_for_game
from browser.hands import ROLL, button, faces, flick, hears, python, saves, shows, tap

BOXES = ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "3 of a kind", "4 of a kind", "Full house")
BOXES += ("Small straight", "Large straight", "5 of a kind", "Chance")


def test_a_match_is_played_to_its_end_by_touch_and_reviewed(visit):
    page = visit()
    tap(page, "Classic", "Start")
    for turn, box in enumerate(BOXES):
        flick(page) if turn % 4 == 0 else tap(page, ROLL)
        assert len(faces(page)) == 5
        tap(page, box)
    shows(page, "Well played")
    tap(page, "Review")
    shows(page, "The dice were")
    page.go_back()
    tap(page, "Home", "Records")
    shows(page, "Red")


def test_a_phone_plays_against_sharp_with_targets_of_44_pixels_through_a_rotation(visit):
    page = visit(size=PHONE, scale=3)
    tap(page, "Classic", "Add computer", "Change Normal", "Sharp", "Done", "Start", ROLL)
    shown = faces(page)
    for size in (PHONE, PHONE[::-1]):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        expect(page.locator("#picture")).to_have_attribute("width", str(3 * size[0]))
        assert faces(page) == shown
        for control in page.get_by_role("button").all():
            box = control.bounding_box()
            assert control.inner_text().startswith("Die") or min(box["width"], box["height"]) >= 43.5
        assert page.evaluate("document.scrollingElement.scrollHeight <= innerHeight")
    tap(page, "Chance")
    hears(page, "Sharp writes")
    assert not python(page, "len(app.toasts.waiting)")


def test_the_club_card_is_hinted_from_tables_fetched_for_it(visit):
    page = visit()
    tap(page, "Yamb", "Club", "Start", ROLL)
    assert len(faces(page)) == 6
    tap(page, "Hint", "Show hint")
    shows(page, "Sharp's estimate")


def test_real_dice_are_entered_and_corrected_in_place(visit):
    page = visit()
    tap(page, "Classic", "Add person", "Use real dice", "Start", "Full house", "25")
    hears(page, "Blue to play")
    tap(page, "Large straight", "40", "Correct 25 in Full house", "0")
    shows(page, "Red: 0 points")
    shows(page, "Blue: 40 points")


def test_a_screen_reader_keeps_a_die_and_throws_the_rest_without_a_touch(visit):
    page = visit("?play=classic")
    button(page, "Roll 5 dice").evaluate("control => control.click()")
    shown = faces(page)
    hears(page, "Thrown: " + ", ".join(map(str, shown)))
    button(page, "Die showing").evaluate("control => control.click()")
    expect(page.get_by_role("button", name="Die showing", pressed=True)).to_have_count(1)
    page.wait_for_function("diceTray.browser.app.scene.source.tray.can_throw", polling=100)  # a result lies a moment
    button(page, "Roll 4 dice").focus()
    page.keyboard.press("Enter")
    page.wait_for_function("diceTray.browser.app.scene.match.record.moves.length === 3", polling=200)
    assert [move.split()[0] for move in saves(page)[0]["moves"]][:2] == ["roll", "keep"]
    button(page, "Chance").focus()
    page.keyboard.press("Enter")
    expect(button(page, "Roll 5 dice")).to_be_focused()


def test_the_mouse_and_the_keys_work_as_on_the_desktop(visit):
    page = visit("?play=classic", has_touch=False, is_mobile=False)
    button(page, ROLL).wait_for()
    page.keyboard.press("Space")
    faces(page)
    page.keyboard.press("1")
    button(page, "Roll 4 dice").wait_for()
    page.get_by_role("button", name="Die showing", pressed=False).first.click()
    button(page, "Roll 3 dice").focus()
    page.keyboard.press("ArrowRight")
    assert python(page, "app.shows_focus") and not page.locator("button:focus").count()
    page.keyboard.press("Tab")
    expect(page.locator("button:focus-visible")).to_have_count(1)
    assert not python(page, "app.shows_focus")


def test_a_name_is_typed_on_the_devices_own_keyboard_and_stays_text(visit):
    page = visit()
    tap(page, "Players", "New player")
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("<b>Đorđe</b>!!")
    expect(page.get_by_role("textbox")).to_have_value("<b>Đorđe</b>")
    page.keyboard.press("Enter")
    shows(page, "<b>Đorđe</b>")
    assert not page.locator("#stage b").count()


def test_back_steps_out_of_a_screen_and_from_home_leaves_the_site(visit):
    page = visit()
    assert not page.get_by_role("button", name="Close Dice Tray").count()
    tap(page, "Records")
    shows(page, "High scores")
    expect(page.get_by_role("heading")).to_have_text("Records")
    page.go_back()
    button(page, "Classic").wait_for()
    page.wait_for_timeout(500)
    page.go_back()
    assert page.url == "about:blank"


def test_shaking_throws_and_the_landing_vibrates(new_page, site):
    page = new_page()
    page.add_init_script("navigator.vibrate = (length) => (window.ticks ??= []).push(length)")
    page.goto(site.url + "?play=classic")
    button(page, ROLL).wait_for()
    page.evaluate(
        """async () => {
            for (let frame = 0; frame < 60; frame++) {
                const accelerationIncludingGravity = {x: frame % 6 < 3 ? 20 : -20, y: 0, z: 9.8};
                dispatchEvent(new DeviceMotionEvent("devicemotion", {accelerationIncludingGravity}));
                await new Promise(requestAnimationFrame);
            }
        }"""
    )
    assert len(faces(page)) == 5 and page.evaluate("ticks.length") == 1


@pytest.mark.parametrize("decodes_ogg", [True, False])
def test_practice_speaks_after_the_first_touch(new_page, site, decodes_ogg):
    page = new_page()
    page.add_init_script(
        """window.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...given) {
            heard.push(Math.max(...this.buffer.getChannelData(0).subarray(0, 20000)));
            start.apply(this, given);
        };"""
    )
    if not decodes_ogg:
        page.add_init_script("AudioContext.prototype.decodeAudioData = () => Promise.reject(new Error())")
    page.goto(site.url)
    button(page, "Practice").wait_for()
    assert not page.evaluate("heard.length")
    tap(page, "Practice")
    page.wait_for_function("diceTray.page.speakers.speaking && heard.some((peak) => peak > 0.05)")


def test_arcade_is_thrown(visit):
    page = visit("?play=arcade")
    tap(page, "Throw")
    hears(page, "Thrown:")


def test_a_kiosk_wakes_to_its_menu_and_back_does_not_leave_it(visit, site):
    page = visit("?kiosk")
    hears(page, "No staff PIN")
    page.wait_for_timeout(1000)
    page.touchscreen.tap(600, 400)
    shows(page, "Choose a game")
    page.go_back()
    page.wait_for_function("history.state?.isTrap")  # the page steps forward again, which would abort a reload
    page.reload()
    shows(page, "Touch to play")
    assert page.url == site.url + "?kiosk"


def test_a_kiosk_with_a_pin_outlasts_its_tab(visit, site):
    page = visit()
    tap(page, "Settings", "Start kiosk", "Choose a PIN", *"2468", "Done", *"2468", "Done")
    shows(page, "Touch to play")
    page.goto(site.url)
    shows(page, "Touch to play")


def test_over_plain_http_it_plays_and_says_what_is_unavailable(new_page, site):
    page = new_page()
    page.goto(site.url.replace("127.0.0.1", PLAIN_HTTP_NAME) + "?play=classic")
    wait_for_game(page)
    hears(page, "not HTTPS")
    tap(page, ROLL)
    assert len(faces(page)) == 5


def test_a_shared_deal_reaches_a_friends_table_by_its_link(visit, new_page):
    page = visit()
    page.evaluate("void (navigator.share = async ({text}) => (window.shared = text))")
    tap(page, "Today's deal", re.compile("^Play$"))
    for box in BOXES:
        tap(page, ROLL, box)
    tap(page, "Share")
    text = page.wait_for_function("window.shared").json_value()
    score = python(page, "app.scene.score")

    friend = new_page()
    friend.goto(re.search(r"http\S+#deal=\S+", text)[0])
    hears(friend, f"scored {score}")
    assert "#" not in friend.url
    friend.evaluate("location.hash = 'deal=DT1-nonsense'")
    shows(friend, "link")
