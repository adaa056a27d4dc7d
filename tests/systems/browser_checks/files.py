"""Replays and progress go in and out as files."""
import base64
import json
import shutil
import subprocess
from pathlib import Path

from selenium.webdriver import Keys

from .player import DOWNLOADS, check
from .stalls import is_paused, start_match
from .storage import MENU, SAVED, finish_wall, reopened, start_wall, wall_records

DOWN, UP, ENTER, RIGHT = Keys.DOWN, Keys.UP, Keys.ENTER, Keys.RIGHT
PONG, SQUASH = (SAVED / f"replays/{name}-1.hwr" for name in ("pong", "squash"))

DROP = """
const [name, text] = arguments, dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
return ["dragover", "drop"].map((type) => new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true}))
    .every((event) => !canvas.dispatchEvent(event));"""

# WebDriver cannot work a file dialog, but it can fill the field that the dialog would.
NOTE_DIALOG = "HTMLInputElement.prototype.click = () => (window.dialogIsOpen = true)"


def drop(player, name, data):
    check(f"the page takes {name} from the browser", player.run(DROP, name, base64.b64encode(data).decode()))
    player.frames(8)


def choose(player, path):
    player.until(lambda: player.run("return window.dialogIsOpen"))
    player.browser.find_element("id", "chooser").send_keys(str(Path(path).resolve()))


def download(player, *keys):
    for old in DOWNLOADS.glob("*"):
        old.unlink()
    player.press(*keys)
    player.until(lambda: [file.suffix in (".hwr", ".json") and file.stat().st_size > 0
                          for file in DOWNLOADS.glob("*")] == [True])
    return next(DOWNLOADS.glob("*"))


def kept(player):
    return sorted(data for path, data in player.replays().items() if "/kept/" in path)


def press_on_linux(player, keys):
    """In the menu of a real window, which then quits."""
    script = ('"$0" --data-dir linux --quality low --size 320x180 &'
              'xdotool search --sync --name Hardwood windowfocus &&'
              f'xdotool key --delay 200 {keys} Escape Escape Escape Escape Return && wait $!')
    subprocess.run(["xvfb-run", "--auto-servernum", "timeout", "120", "sh", "-c", script, player.program], check=True,
                   env={"PATH": "/usr/bin:/bin", "SDL_AUDIODRIVER": "dummy", "HOME": "."})


def check_a_replay_is_opened_and_saved_by_buttons(player):
    player.visit(MENU, NOTE_DIALOG)
    player.frames(8)
    player.press(UP, UP, ENTER, RIGHT, ENTER)  # Replays, Open a file
    choose(player, PONG)
    check("it is kept", player.until(lambda: kept(player)) == [PONG.read_bytes()])
    player.frames(4)
    saved = download(player, Keys.ESCAPE, RIGHT, ENTER, DOWN, ENTER)  # Leave, its date, Save to a file
    check(f"{saved.name} has the same bytes", saved.read_bytes() == PONG.read_bytes())


def check_a_drop_leaves_a_match_alone(player):
    start_match(player)
    drop(player, "<b> (1).HWR", SQUASH.read_bytes())
    drop(player, "again", SQUASH.read_bytes())
    drop(player, "notes.txt", b"hello")
    check("the match goes on", not is_paused(player) and len(player.events("start")) == 1)
    reopened(player)
    check("the replay is kept, once", kept(player) == [SQUASH.read_bytes()])


def check_a_file_dragged_from_the_desktop_is_watched(player):
    player.resize(640, 360)
    player.visit(MENU)
    for kind in ("dragEnter", "dragOver", "drop"):
        player.command("Input.dispatchDragEvent", type=kind, x=100, y=100,
                       data={"items": [], "files": [str(PONG)], "dragOperationsMask": 1})
    check("it is kept", player.until(lambda: kept(player)) == [PONG.read_bytes()])
    player.play_for(1)
    player.browser.save_screenshot("dropped.png")
    check("and no copy is left over", not player.files("/tmp/opened"))


def check_progress_moves_between_the_page_and_linux(player):
    start_wall(player, "Ann")
    finish_wall(player, "Ann")
    ann = wall_records(player)["Ann"]
    player.visit(MENU, NOTE_DIALOG)
    player.frames(8)
    exported = download(player, UP, ENTER, *[DOWN] * 5, ENTER, ENTER)  # Options, Progress, Save to a file

    shutil.rmtree("linux", ignore_errors=True)
    Path("linux/downloads").mkdir(parents=True)
    Path("linux/ghosts").mkdir()
    shutil.copy(exported, "linux/downloads/from the page.json")
    subprocess.run([player.program, "tour", "beat-the-buzzer", "--seats=hard", "--headless", "--data-dir=none",
                    "--record=linux/ghosts/5.hwr"], check=True, stdout=subprocess.DEVNULL)
    Path("linux/records.json").write_text('{"pong": {"wall": {"any": {"Zoë": 77}}}}')
    Path("linux/settings.json").write_text('{"player0": {"name": "Zoë"}, "caveman": {"rung": 3}}')
    Path("linux/progress.json").write_text(json.dumps({"profiles": {"Zoë": {
        "stars": {"beat-the-buzzer": 2}, "ghosts": {"beat-the-buzzer": 5}}}}))
    # Options, Progress, Open a file, that one, Save to a file
    press_on_linux(player, "Up Return " + "Down " * 5 + "Return Down Return Return Return")
    both = {"Zoë": 77, "Ann": ann}
    check("Linux gains the page's record",
          json.loads(Path("linux/records.json").read_text())["pong"]["wall"]["any"] == both)

    player.resize(640, 360)
    player.press(DOWN, ENTER)
    choose(player, "linux/downloads/hardwood-progress.json")
    player.until(lambda: wall_records(player) == both)
    player.play_for(0.5)
    player.browser.save_screenshot("imported.png")
    files = reopened(player)
    zoe = player.saved("progress.json", "profiles", "Zoë")
    check("the page gains Linux's record, stars, rung and name", wall_records(player) == both
          and zoe["stars"] == {"beat-the-buzzer": 2} and player.saved("settings.json", "caveman", "rung") == 3
          and player.saved("settings.json", "player0", "name") == "Zoë")
    check("and its ghost",
          files[f"ghosts/{zoe['ghosts']['beat-the-buzzer']}.hwr"] == Path("linux/ghosts/5.hwr").read_bytes())
    whole = Path("linux/downloads/hardwood-progress.json").read_bytes()
    drop(player, "again.json", whole)
    drop(player, "cut.json", whole[:300])
    check("neither changes anything", player.files() == files)
