"""Online play through the real relay, with the game for Linux at the other end."""
import contextlib
import json
import socket
import subprocess
import time
from pathlib import Path

from selenium.webdriver import Keys

from .player import PRELUDE, check

DOWN, ENTER = Keys.DOWN, Keys.ENTER
RELAY = Path(__file__).parents[3] / "cmake" / "relay.sh"


@contextlib.contextmanager
def running(*command, log):
    with open(log, "w") as errors, subprocess.Popen(command, stderr=errors) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def relay_for(player):
    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", 8222)) == 0

    player.server.replaced["/relay.json"] = b'{"relay": ":4222"}'
    with running(RELAY, "--bind", "127.0.0.1", "--no-site", log="relay.log"):
        player.until(is_up)
        yield


def on_linux(player, *words):
    Path("linux.jsonl").write_text("")
    return running(player.program, *words, "--headless", "--data-dir=none", "--events=linux.jsonl", "--sample=1",
                   log="linux.log")


def logged():
    return [json.loads(line) for line in Path("linux.jsonl").read_text().split("\n")[:-1]]


def seconds_played():
    return max((event["t"] for event in logged()), default=0)


def check_a_link_joins_and_the_match_outlasts_a_hidden_tab_and_a_reload(player):
    code = Path("code")
    code.unlink(missing_ok=True)
    with relay_for(player), on_linux(player, "host", "squash", "--seats=hard,remote", "--seconds=40", "--invite=code",
                                     "--set=online.relay=127.0.0.1") as host:
        player.until(code.exists)
        player.visit(f"events&quality=low#join={code.read_text().strip().lower()}")
        player.until(lambda: seconds_played() >= 1)

        tab = player.browser.current_window_handle
        player.run("document.addEventListener('visibilitychange', () => (window.wasHidden ||= document.hidden))")
        player.browser.switch_to.new_window("tab")
        before = seconds_played()
        time.sleep(15)
        played = seconds_played() - before
        player.switch_to(tab)
        check(f"{played:.0f} s of the 15 are played while hidden", played >= 8 and player.run("return wasHidden"))
        check("the host drops nobody", "has gone" not in Path("linux.log").read_text())

        added = player.command("Page.addScriptToEvaluateOnNewDocument", source=PRELUDE)
        player.browser.refresh()
        player.command("Page.removeScriptToEvaluateOnNewDocument", **added)
        player.until(lambda: host.poll() is not None)
        check("a reload takes the seat back", host.wait() == 0 and player.events("start"))
        player.stopped()
        check("and both have the same events", list(map(json.loads, player.run("return printed")))
              == [event for event in logged() if event["event"] not in ("ball", "player")])


def check_a_browser_hosts_and_copies_a_link(player):
    with relay_for(player):
        player.visit("events&quality=low")
        player.run("addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text/plain')))")
        player.frames(8)
        player.press(*[DOWN] * 5, ENTER, ENTER, DOWN, ENTER)  # Online, Host a game, Invite
        link = player.until(lambda: player.press(DOWN, ENTER, Keys.UP) or player.run("return window.copied"))
        check("the link leads to this page", link.startswith(player.address + "/#join=HW1-"))
        with on_linux(player, "join", link, "--seats=hard"):
            player.press(Keys.ESCAPE, Keys.UP, ENTER)  # Ready
            player.until(lambda: seconds_played() >= 5)
        check("Linux joins by it, and plays", player.events("start")[0] == logged()[0])


def check_a_mistyped_code_is_caught_and_not_repeated(player):
    player.expected.append("hardwood: ")
    for link in ("#join=HW1-ABCDE-FGHJK", "join=--record=x"):
        player.visit(link)
        said = player.stopped()
        check(said, "mistyped" in said and "ABCDE" not in said.upper())
