"""Plays the site in the folder given. It reads Linux's events from the current folder, and saves pictures there."""
import functools
import http.server
import json
import shutil
import sys
import threading
import time

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import WebDriverWait

BOTTOM, DPAD_DOWN = 0, 13  # in the standard mapping

# Runs before the page: it keeps what is printed, and adds a pad that the test can work.
PRELUDE = """
window.printed = [];
console.log = (line) => printed.push(line);
window.pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
              buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => [pad];
"""


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def start_browser():
    options = webdriver.ChromeOptions()
    # In its namespace this process is root, and Chromium's sandbox will not run as root.
    for flag in ("headless", "no-sandbox", "use-angle=swiftshader", "enable-unsafe-swiftshader", "disable-quic",
                 "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync",
                 "window-size=960,680"):
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": PRELUDE})
    return browser


def check(what, holds):
    if not holds:
        sys.exit("FAILED: " + what)
    print("ok:", what, flush=True)


class Player:
    def __init__(self, browser, address):
        self.browser, self.address, self.run = browser, address, browser.execute_script

    def until(self, condition, seconds=120):
        return WebDriverWait(self.browser, seconds, 0.1).until(lambda _: condition())

    def visit(self, query):
        self.browser.get(f"{self.address}/?{query}")
        self.until(lambda: self.run("return Module.calledRun"))

    def events(self, name):
        return [event for event in map(json.loads, self.run("return printed")) if event["event"] == name]

    def frames(self, count):
        self.browser.execute_async_script(
            "let [left, done] = arguments; (function next() { left-- ? requestAnimationFrame(next) : done(); })();", count)

    def press(self, *keys, frames=3):
        for key in keys:
            ActionChains(self.browser).key_down(key).perform()
            self.frames(frames)
            ActionChains(self.browser).key_up(key).perform()
            self.frames(4)

    def push(self, button):
        for down in (True, False):
            self.run("pad.buttons[arguments[0]] = {pressed: arguments[1], value: +arguments[1]}; pad.timestamp++", button, down)
            self.frames(4)

    def saved(self, name):
        return self.run("try { return JSON.parse(FS.readFile(DATA_FOLDER + '/' + arguments[0], {encoding: 'utf8'})); }"
                        "catch { return null; }", name)


def hashes_agree(player):
    for mode in ("shootout", "squash", "pong", "caveman"):
        player.visit(f"mode={mode}&seats=hard,normal&seed=7&seconds=60&headless&events")
        with open(mode + ".jsonl") as linux:
            check(mode + " has the events and hash that it has on Linux",
                  player.run("return printed") == linux.read().splitlines())


def keys_play_from_the_menu(player):
    player.visit("events&quality=low&seed=1")
    check("the loading bar fills and goes", player.run("return bar.value == 1 && cover.hidden"))
    player.frames(20)
    player.browser.save_screenshot("menu.png")
    player.press(Keys.ENTER, Keys.ENTER)
    check("two presses start a match", player.until(lambda: player.events("start"))[0]["game"] == "arcade")
    player.until(lambda: player.press(Keys.SPACE, frames=6) or any(shot["seat"] == 0 for shot in player.events("shot")))
    check("sound is running", player.run("return Module.SDL2.audioContext.state") == "running")
    player.browser.save_screenshot("shootout.png")


def a_pad_plays_from_the_menu(player):
    player.visit("events&quality=low")
    player.frames(8)
    for button in (DPAD_DOWN, DPAD_DOWN, BOTTOM, BOTTOM):
        player.push(button)
    check("a pad starts a match", player.until(lambda: player.events("start"), 20)[0]["mode"] == "pong")
    player.frames(20)
    player.browser.save_screenshot("pong.png")


def a_record_survives_a_reload(player):
    player.visit("mode=pong&game=wall&quality=low&seed=2")  # whose first ball comes straight to the paddle
    player.until(lambda: player.saved("records.json") and not player.run("return saving"))
    before = [player.saved(name) for name in ("settings.json", "records.json")]
    player.visit("quality=low")
    check("settings and records survive a reload",
          all(before) and before == [player.saved(name) for name in ("settings.json", "records.json")])


def the_other_modes_draw(player):
    for mode, quality in (("squash", "medium"), ("caveman", "high")):
        player.visit(f"mode={mode}&seats=hard,hard&quality={quality}")
        player.frames(12)
        player.browser.save_screenshot(mode + ".png")


def main():
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=sys.argv[1]))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with start_browser() as browser:
        browser.set_script_timeout(120)
        player = Player(browser, f"http://127.0.0.1:{server.server_port}")
        try:
            for part in (hashes_agree, keys_play_from_the_menu, a_pad_plays_from_the_menu, a_record_survives_a_reload,
                         the_other_modes_draw):
                part(player)
        finally:
            faults = [entry["message"] for entry in browser.get_log("browser")
                      if entry["level"] == "SEVERE" or "INVALID_" in entry["message"]]
            print(*faults[:10], sep="\n", end="")
        check("there are no script or WebGL errors", not faults)


main()
