"""The game plays in a browser as it does on Linux."""
from selenium.webdriver import Keys

from .player import MODES, check

BOTTOM, DPAD_DOWN = 0, 13  # in the standard mapping


def check_hashes_agree(player):
    for mode in MODES:
        player.visit(f"mode={mode}&seats=hard,normal&seed=7&seconds=60&headless&events")
        player.stopped()
        with open(mode + ".jsonl") as linux:
            check(mode + " has the events and hash that it has on Linux",
                  player.run("return printed") == linux.read().splitlines())


def check_keys_play_from_the_menu(player):
    player.visit("events&quality=low&seed=1")
    check("the loading bar fills and goes", player.run("return bar.value == 1 && cover.hidden"))
    player.frames(8)
    player.press(Keys.ENTER, Keys.ENTER)
    check("two presses start a match", player.until(lambda: player.events("start"))[0]["game"] == "arcade")
    player.until(lambda: player.hold(Keys.SPACE, 0.5) or any(shot["seat"] == 0 for shot in player.events("shot")))
    if player.browser.name != "firefox":  # which has none without a sound card
        check("sound is running", player.run("return Module.SDL2.audioContext.state") == "running")


def check_a_pad_plays_from_the_menu(player):
    player.visit("events&quality=low")
    player.frames(8)
    for button in (DPAD_DOWN, DPAD_DOWN, BOTTOM, BOTTOM):
        player.push(button)
    check("a pad starts a match", player.until(lambda: player.events("start"))[0]["mode"] == "pong")
