"""What the game saves stays saved."""
import base64
import json
import subprocess
from pathlib import Path

from selenium.webdriver import Keys

from .player import DATA_FOLDER, check, with_arguments

SAVED = Path(__file__).parents[2] / "app/saved"
MENU = "quality=low"
WALL = "mode=pong&game=wall&quality=low&seed=2&events"  # whose first ball comes straight to the paddle
IDLE = "mode=pong&headless&seconds=0.1"  # which has the saved files, and reads none

# The worst timing for two tabs: neither has heard of what the other has saved.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"

# The worst timing for closing: the database finishes no write until the page has gone.
STALL = """
const [name, done] = arguments, request = indexedDB.open(name);
request.onsuccess = () => {
    const store = request.result.transaction("FILE_DATA", "readwrite").objectStore("FILE_DATA");
    (function again() { store.count().onsuccess = again; })();
    done();
};"""

# Every frame is then the longest that the game allows, a tenth of a second, so keys held for so many frames play alike
# on any machine.
SLOW_CLOCK = """
let now = 0;
performance.now = () => now;
(function next() { now += 200; requestAnimationFrame(next); })();"""

# In practice, rolls the ball to where the first power is nearly right, eases that, and shoots.
MAKE_A_BASKET = """
const done = arguments[0], send = (type, code, keyCode) => dispatchEvent(new KeyboardEvent(type, {code, keyCode}));
(async () => {
    for (const [frames, ...key] of [[4], [8, "ArrowRight", 39], [1, "KeyS", 83], [5], [1, "Space", 32], [40]]) {
        if (key.length) send("keydown", ...key);
        for (let frame = 0; frame < frames && !printed.join().includes('"basket"'); frame++)
            await new Promise(requestAnimationFrame);
        if (key.length) send("keyup", ...key);
    }
})().then(done);"""

# Stores files as 0.1.0 did, through Emscripten's IDBFS, and keeps the database open as its page did.
STORE_AS_IDBFS = """
const [name, files, done] = arguments, request = indexedDB.open(name, 21), timestamp = new Date(2024, 0, 2);
request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("FILE_DATA");
    store.createIndex("timestamp", "timestamp");
    for (const folder of ["replays", "replays/kept"]) store.put({timestamp, mode: 0o40777}, `${name}/${folder}`);
    for (const [path, text] of Object.entries(files))
        store.put({timestamp, mode: 0o100666, contents: Int8Array.from(atob(text), (c) => c.charCodeAt(0))},
                  `${name}/${path}`);
};
request.onsuccess = () => done(void (window.database = request.result));"""


def start_wall(player, name, *scripts):
    player.visit(WALL, with_arguments(f"--set=player0.name={name}"), *scripts)


def wall_records(player):
    return player.saved("records.json", "pong", "wall", "any") or {}


def finish_wall(player, name):
    player.until(lambda: name in wall_records(player) and player.events("end"))


def keep_the_replay(player):
    """From the result page. Up goes round to Main menu, and then to Keep the replay."""
    player.play_for(3)  # until that page is up and takes keys
    player.press(Keys.UP, Keys.UP, Keys.ENTER)
    player.until(lambda: any("/kept/" in path for path in player.replays()))


def settle(player):
    player.until(lambda: player.run("return localStorage.length") == 0)


def reopened(player):
    """Closes this tab, and gives the files that a new one finds."""
    player.close_tab()
    player.open_tab()
    player.visit(MENU)
    return player.files()


def is_verified(player, replay):
    Path("verify.hwr").write_bytes(replay)
    return subprocess.run([player.program, "replay", "verify.hwr", "--verify", "--data-dir", "none"],
                          stdout=subprocess.DEVNULL).returncode == 0


def write(player, name, text):
    player.run("FS.mkdirTree(arguments[0].replace(/[^/]*$/, '')); FS.writeFile(...arguments)",
               f"{DATA_FOLDER}/{name}", text)


def check_closing_at_once_loses_nothing(player):
    start_wall(player, "Ann")
    player.browser.execute_async_script(STALL, DATA_FOLDER)
    finish_wall(player, "Ann")
    keep_the_replay(player)
    before = player.files()
    check("the record and the kept replay are as they were", reopened(player) == before)
    check("the replay verifies on Linux", [is_verified(player, data) for data in player.replays().values()] == [True])
    settle(player)
    check("they are there once more, with the journal empty", reopened(player) == before)


def check_a_practice_record_outlasts_the_tab(player):
    player.visit("mode=shootout&game=practice&quality=low&seed=1&events", SLOW_CLOCK)
    player.browser.execute_async_script(STALL, DATA_FOLDER)
    player.browser.execute_async_script(MAKE_A_BASKET)
    check("a basket is made, and practice goes on", player.events("basket") and not player.events("end"))
    reopened(player)
    check("it is a record", player.saved("records.json", "shootout", "practice", "any") == {"Blue": 1})
    check("the replay so far is there", [len(data) > 0 for data in player.replays().values()] == [True])


def check_an_idle_tab_erases_nothing(player):
    idle = player.browser.current_window_handle
    player.visit(MENU)
    player.open_tab()
    start_wall(player, "Ann")
    finish_wall(player, "Ann")
    keep_the_replay(player)
    before = player.files()
    player.close_tab()
    player.switch_to(idle)
    check("the idle tab comes to have the same files", player.until(lambda: player.files() == before))
    player.press(Keys.ENTER, Keys.ENTER)
    player.until(lambda: len(player.replays()) == 2)
    after = reopened(player)
    check("they outlast a match of its own", all(after[path] == data for path, data in before.items()
                                                 if path == "records.json" or path.endswith(".hwr")))


def check_two_tabs_keep_both_records_and_replays(player):
    tabs, replays = {"Ann": player.browser.current_window_handle, "Bob": player.open_tab()}, []
    for name, tab in tabs.items():
        player.switch_to(tab)
        player.visit(MENU + "&seed=2&events", DEAF, with_arguments(f"--set=player0.name={name}", "--set=menu.mode=pong",
                                                                   "--set=menu.pong=wall"))
    for name, tab in tabs.items():
        player.switch_to(tab)
        player.press(Keys.ENTER, Keys.ENTER)
    for name, tab in tabs.items():
        player.switch_to(tab)
        finish_wall(player, name)
        replays += player.replays().items()
    check("both tabs gave their replay the same name", len(replays) == 2 and replays[0][0] == replays[1][0])
    reopened(player)
    check("both records are there", set(wall_records(player)) == set(tabs))
    check("both replays are whole", sorted(player.replays().values()) == sorted(data for _, data in replays))


def check_edits_of_one_file_merge(player):
    edits = [{"records.json": '{"a":{"Blue":9,"__proto__":2},"b":1}', "settings.json": '{"v":{"x":9,"y":2}}',
              "replays.json": '{"replays":{"b":{},"c":{}}}'},
             {"records.json": '{"a":{"Blue":5,"Zoë":3},"b":4}', "settings.json": '{"v":{"x":5,"y":1,"z":3}}',
              "replays.json": '{"replays":{"a":{},"b":{},"d":{}}}'}]
    tabs = [player.browser.current_window_handle]
    player.visit(MENU, DEAF)
    write(player, "records.json", '{"a":{"Blue":1},"b":1}')
    write(player, "settings.json", '{"v":{"x":1,"y":1}}')
    write(player, "replays.json", '{"replays":{"a":{},"b":{}}}')
    settle(player)
    tabs.append(player.open_tab())
    player.expected += ["settings.json", "records.json"]  # whose keys here mean nothing to the game
    player.visit(MENU, DEAF)
    for tab, edit in zip(tabs, edits):
        player.switch_to(tab)
        for name, text in edit.items():
            write(player, name, text)
        settle(player)
    files = reopened(player)
    check("the higher record stays",
          json.loads(files["records.json"]) == {"a": {"Blue": 9, "__proto__": 2, "Zoë": 3}, "b": 4})
    check("the later setting stays", json.loads(files["settings.json"]) == {"v": {"x": 5, "y": 2, "z": 3}})
    check("entries are added and removed, in order",
          list(json.loads(files["replays.json"])["replays"]) == ["b", "c", "d"])


def check_two_tabs_lose_no_progress_cup_or_host(player):
    def write_all(files):
        for name, value in files.items():
            write(player, name, json.dumps(value))
        settle(player)

    def profiles(**others):
        return {"profiles": others}

    def ann(stars, wins, rating, best, ghost):
        return {"stars": stars, "wins": {"Bob": wins}, "ratings": {"pong": rating}, "best": {"e": best},
                "ghosts": {"e": ghost}}

    def cup(played, awaits_pick):
        return {"awaits_pick": awaits_pick, "rounds": [{"points": [1]}] * played + [{}] * (3 - played)}

    def hosts(key, *addresses):
        return {"key": key, "recent": [{"address": address} for address in addresses]}

    states = (
        (profiles(Ann=ann({"a": 1}, 3, 1100, 5, 50), Cy={"stars": {"a": 1}}), {"7": cup(0, False)}, hosts("", "a")),
        (profiles(Ann=ann({"a": 3}, 4, 1130, 9, 10), Cy={"stars": {"a": 2}}, Di={"trophies": {"cup": 1}}),
         {"7": cup(2, False), "8": cup(0, False)}, hosts("1", "b", "a")),
        (profiles(Ann=ann({"a": 2, "b": 1}, 4, 1080, 7, 90), Di={"trophies": {"cup": 1}}),
         {"7": cup(1, True), "9": cup(1, False)}, hosts("2", "c", "a")),
        (profiles(Ann=ann({"a": 3, "b": 1}, 5, 1110, 9, 10), Cy={"stars": {"a": 2}}, Di={"trophies": {"cup": 2}}),
         {"7": cup(2, False), "8": cup(0, False), "9": cup(1, False)}, hosts("1", "c", "b", "a")))
    base, first, second, merged = ({"progress.json": progress, "cups.json": {"waiting": cups}, "online.json": online}
                                   for progress, cups, online in states)
    tabs = [player.browser.current_window_handle]
    player.visit(MENU, DEAF)
    write_all(base)
    tabs.append(player.open_tab())
    player.visit(IDLE, DEAF)
    for tab, files in zip(tabs, (first, second)):
        player.switch_to(tab)
        write_all(files)
    player.visit(IDLE)
    for name, value in merged.items():
        check(f"{name} has what each tab added", player.saved(name) == value)


def check_a_replay_kept_in_one_tab_is_not_pruned_by_another(player):
    for first_keeps in (True, False):
        name = f"{first_keeps}.hwr"
        player.visit(MENU, DEAF)
        write(player, "replays/" + name, "whole")
        settle(player)
        tabs = [player.browser.current_window_handle, player.open_tab()]
        player.visit(MENU, DEAF)
        for tab, keeps in zip(tabs, (first_keeps, not first_keeps)):
            player.switch_to(tab)
            player.run("FS.mkdirTree(arguments[0] + 'kept'); FS.chdir(arguments[0]);"
                       + ("FS.rename(arguments[1], 'kept/' + arguments[1])" if keeps else "FS.unlink(arguments[1])"),
                       DATA_FOLDER + "/replays/", name)
            player.frames(4)
            settle(player)
        files = reopened(player)
        check("kept first" if first_keeps else "pruned first",
              files.get("replays/kept/" + name) == b"whole" and "replays/" + name not in files)
    player.run("FS.unlink(arguments[0])", f"{DATA_FOLDER}/replays/kept/{name}")
    check("one that is only deleted stays deleted", not any(name in path for path in reopened(player)))


def check_files_of_the_first_version_open_whole(player):
    files = {"settings.json": (SAVED / "settings-1.json").read_bytes(),
             "records.json": (SAVED / "records-1.json").read_bytes(),
             "replays/000001-pong-versus.hwr": (SAVED / "replays/pong-1.hwr").read_bytes(),
             "replays/kept/000002-squash-match.hwr": (SAVED / "replays/squash-1.hwr").read_bytes(),
             "replays/000003-pong-wall.hwr": b""}
    old = player.browser.current_window_handle
    player.go_to("blank.html")
    player.browser.execute_async_script(STORE_AS_IDBFS, DATA_FOLDER,
                                        {path: base64.b64encode(data).decode() for path, data in files.items()})
    new = player.open_tab()
    player.go_to("?" + MENU)
    check("a tab of that version must close first", player.until(lambda: "older version" in player.shown("status")))
    player.switch_to(old)
    player.close_tab()
    player.switch_to(new)
    player.until(lambda: player.run("return cover.hidden"))
    check("every file has its bytes", player.files() == files)
    check("and its date", player.run("return FS.stat(arguments[0]).mtime.getFullYear()",
                                     DATA_FOLDER + "/replays/000001-pong-versus.hwr") == 2024)
    player.run("FS.chdir(arguments[0]); FS.rename('000001-pong-versus.hwr', 'kept/000001-pong-versus.hwr')",
               DATA_FOLDER + "/replays")
    files["replays/kept/000001-pong-versus.hwr"] = files.pop("replays/000001-pong-versus.hwr")
    check("its replays can be kept", reopened(player) == files)


def check_blocked_storage_is_told_of(player):
    refuse = "Object.defineProperty(window, '%s', {get() { throw new DOMException('Denied', 'SecurityError'); }})"
    player.resize(640, 360)
    player.visit(WALL, refuse % "indexedDB", refuse % "localStorage")
    check("the game plays", player.until(lambda: player.events("serve")))
    player.browser.save_screenshot("blocked.png")
    check(player.shown("warning"), "is blocked" in player.shown("warning"))
    player.browser.find_element("css selector", "#notice button").click()
    check("the notice can be hidden", not player.shown("warning"))

    player.visit(MENU, refuse % "localStorage")
    write(player, "list.txt", "a\n")
    player.frames(30)
    check("with IndexedDB alone it saves, and says nothing",
          not player.shown("warning") and "list.txt" in reopened(player))


def check_full_storage_is_told_of(player):
    player.command("Storage.overrideQuotaForOrigin", origin=player.address, quotaSize=1)
    start_wall(player, "Ann")
    check("a notice says that it is full", "is full" in player.until(lambda: player.shown("warning")))
    finish_wall(player, "Ann")
    before = player.files()
    player.command("Storage.overrideQuotaForOrigin", origin=player.address)
    check("it goes when there is room", player.until(lambda: not player.shown("warning")))
    settle(player)
    check("and all is then saved", reopened(player) == before)
