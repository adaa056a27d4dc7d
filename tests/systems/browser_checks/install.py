"""The site as an installed app: what it fetches first, starting with no network, and new versions."""
import gzip
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

from .player import check
from .storage import MENU, WALL, finish_wall, settle, start_wall

LARGEST_FIRST_DOWNLOAD = 5_000_000  # bytes, after gzip
LIST_SITE = Path(__file__).parents[3] / "cmake/list_site.py"

NOTE_EARLY_FETCHES = """
const plainFetch = fetch;
window.early = [];
window.fetch = (name, options) => (window.cover?.hidden || early.push(name), plainFetch(name, options));"""

# Gives the loudest sample of about half a second.
LISTEN = """
const done = arguments[0], {audioContext, audio} = Module.SDL2, samples = new Float32Array(16384);
const analyser = new AnalyserNode(audioContext, {fftSize: samples.length});
audio.scriptProcessorNode.connect(analyser);
setTimeout(() => done((analyser.getFloatTimeDomainData(samples), Math.max(...samples))), 500);"""


def publish(player, version):
    """Serves a copy of the site under /hardwood/. Its first and last scripts to be loaded tell their version."""
    site = Path("served/hardwood")
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(player.site, site)
    for name in ("words.js", "hardwood.js"):
        with open(site / name, "a") as script:
            script.write(f"\n(window.versions ??= []).push({version});\n")
    subprocess.run([sys.executable, LIST_SITE, site], check=True)
    player.server.folder = "served"
    player.address = player.address.removesuffix("/hardwood") + "/hardwood"


def worker_state(player, role):
    return player.browser.execute_async_script(
        "navigator.serviceWorker.getRegistration().then((found) => arguments[1](found?.[arguments[0]]?.state))", role)


def wait_until_stored(player):
    player.until(lambda: worker_state(player, "active") == "activated")


def versions(player):
    player.until(lambda: player.run("return window.cover?.hidden && window.versions?.length == 2"))
    return player.run("return versions")


def loudness(player):
    return player.browser.execute_async_script(LISTEN)


def check_the_first_download_is_small_and_the_music_follows(player):
    player.server.may_send_late.clear()
    player.visit(MENU, NOTE_EARLY_FETCHES)
    player.frames(8)
    names = {path.lstrip("/") or "index.html" for path in player.server.asked if not path.startswith("/late/")}
    files = [Path(player.site, name) for name in names - {"favicon.ico"}]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    check(f"the menu is up after {len(files)} files, {size / 1e6:.2f} MB with gzip",
          "hardwood.wasm" in names and size <= LARGEST_FIRST_DOWNLOAD)
    early = player.run("return early")
    check("no late file was asked for before it", early and not any("late/" in name for name in early))
    player.start_sound()
    check("the menu is silent", loudness(player) == 0)
    player.server.may_send_late.set()
    check("until its tune arrives", player.until(lambda: loudness(player) > 0.001))


def check_it_can_be_installed(player):
    publish(player, 1)
    player.visit(MENU)
    wait_until_stored(player)
    manifest = player.command("Page.getAppManifest")
    check("the manifest is sound",
          manifest["url"].endswith("/hardwood/manifest.webmanifest") and not manifest["errors"])
    for icon in manifest["manifest"]["icons"]:
        name = icon["url"].split("/")[-1]
        check(f"{name} is {icon['sizes']}", "%dx%d" % Image.open(Path(player.site, name)).size == icon["sizes"])
    errors = player.command("Page.getInstallabilityErrors")["installabilityErrors"]
    check(f"Chromium has nothing against installing it {errors}", not errors)


def check_it_starts_with_no_network(player):
    publish(player, 1)
    player.visit(MENU)
    wait_until_stored(player)
    player.server.is_down = True
    player.close_tab()
    player.open_tab()
    player.go_to("index.html?" + MENU)
    check("the menu opens", versions(player) == [1, 1])
    player.visit(WALL)
    check("a link plays", player.until(lambda: player.events("serve")))
    player.visit(MENU)
    player.start_sound()
    check("the menu has its music", player.until(lambda: loudness(player) > 0.001))


def check_the_relay_is_never_stale(player):
    def relay():
        player.visit(MENU)
        return [word for word in player.run("return arguments_") if "online.relay" in word]

    player.server.replaced["/relay.json"] = b'{"relay": ":4001"}'
    check("it is read", relay() == ["--set=online.relay=127.0.0.1:4001"])
    wait_until_stored(player)
    player.server.replaced["/relay.json"] = b'{"relay": ":4002"}'
    check("a change shows at the next start", relay() == ["--set=online.relay=127.0.0.1:4002"])
    player.server.is_down = True
    check("with no network, the latest stands", relay() == ["--set=online.relay=127.0.0.1:4002"])


def check_an_update_is_taken_whole_between_visits_and_keeps_saves(player):
    publish(player, 1)
    start_wall(player, "Ann")
    finish_wall(player, "Ann")
    wait_until_stored(player)
    settle(player)
    saves = player.files()

    publish(player, 2)
    player.server.replaced["/hardwood/hardwood.js"] = Path(player.site, "hardwood.js").read_bytes()
    player.expected.append("integrity")
    player.server.asked.clear()
    player.visit(MENU)
    player.until(lambda: "/hardwood/hardwood.js" in player.server.asked and not worker_state(player, "installing"))
    check("a version that is half uploaded is not taken", not worker_state(player, "waiting"))

    del player.server.replaced["/hardwood/hardwood.js"]
    player.visit("mode=pong&seats=hard,hard&quality=low&events")
    playing = player.browser.current_window_handle
    player.until(lambda: worker_state(player, "waiting") == "installed")
    check("a whole one waits, while the old one plays", versions(player) == [1, 1])
    player.open_tab()
    player.visit(MENU)
    check("another tab has the old one too", versions(player) == [1, 1])
    player.close_tab()
    player.switch_to(playing)
    check("and the match has gone on", len(player.events("start")) == 1 and player.run("return cover.hidden"))

    player.server.is_down = True
    player.browser.get(f"{player.address}/?{MENU}")  # it loads again by itself, so no script can be put before it
    check("the next start has all of the new one", versions(player) == [2, 2])
    files = player.files()
    check("with the same saves", all(files[path] == data for path, data in saves.items() if path != "replays.json"))
    check("and the old one is gone",
          len(player.browser.execute_async_script("caches.keys().then(arguments[0])")) == 1)
