"""Works the site in Chromium as a player would."""
import base64
import http.server
import json
import shutil
import sys
import threading
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import WebDriverWait

MODES = ("shootout", "squash", "pong", "caveman")
DATA_FOLDER = "/home/web_user/.local/share/hardwood"
DOWNLOADS = Path("downloads").resolve()
PATIENCE = 240  # seconds

# Runs before the page: it keeps what is printed, and adds a pad that the test can work.
PRELUDE = """
window.printed = [];
console.log = (line) => printed.push(line);
window.pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
              buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => [pad];
"""

LIST_FILES = """
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const list = (path) => FS.isDir(FS.stat(path).mode)
    ? FS.readdir(path).slice(2).flatMap((name) => list(`${path}/${name}`))
    : [[path.slice(arguments[0].length + 1), btoa(textOf(FS.readFile(path)))]];
return list(arguments[0]);
"""


def with_arguments(*words):
    """A script for before the page, which gives the game arguments that a link cannot."""
    return """Object.defineProperty(window, "Module", {configurable: true, set(value) {
        value.arguments.push(...%s);
        Object.defineProperty(window, "Module", {value, writable: true});
    }});""" % json.dumps(words)


class NeedsChromium(Exception):
    pass


def check(what, holds):
    if not holds:
        sys.exit("FAILED: " + what)
    print("  ok:", what, flush=True)


def start_browser():
    options = webdriver.ChromeOptions()
    # In its namespace this process is root, and Chromium's sandbox will not run as root.
    for flag in ("headless", "no-sandbox", "use-angle=swiftshader", "enable-unsafe-swiftshader", "disable-quic",
                 "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync",
                 "screen-info={640x360}"):
        options.add_argument("--" + flag)
    # ChromeDriver would keep hidden tabs running as if they were not.
    options.add_experimental_option("excludeSwitches", ["disable-background-timer-throttling",
                                                        "disable-backgrounding-occluded-windows"])
    options.add_experimental_option("prefs", {"download.default_directory": str(DOWNLOADS)})
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    browser.set_script_timeout(PATIENCE)
    return browser


class Files(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        self.directory = self.server.folder
        if self.server.is_down:
            return None
        self.server.asked.append(self.path.split("?")[0])
        if "/late/" in self.path:
            self.server.may_send_late.wait()
        body = self.server.replaced.get(self.path, ...)
        if body is ...:
            return super().do_GET()
        if body is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(self.path))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class Player:
    """Has a server on a port of its own, and so starts with empty storage."""

    def __init__(self, browser, site, program):
        self.browser, self.site, self.program, self.run = browser, site, program, browser.execute_script
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Files)
        self.server.folder, self.server.is_down, self.server.asked = site, False, []
        self.server.may_send_late = threading.Event()
        self.server.may_send_late.set()
        self.server.handle_error = lambda *_: None  # a tab may close during a download
        self.server.replaced = {"/blank.html": b""}  # path: what to send in place of that file, or None for a 404
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        self.home = browser.window_handles[0]
        self.expected, self.faults = [], []  # words in the errors that a check provokes, and all other errors

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.open_tab()
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.browser.save_screenshot("failed.png")
        for tab in set(self.browser.window_handles) - {self.home}:
            self.switch_to(tab)
            self.close_tab()
        self.server.may_send_late.set()
        self.server.shutdown()
        self.faults = [entry["message"] for entry in self.browser.get_log("browser")
                       if (entry["level"] == "SEVERE" or "INVALID_" in entry["message"])
                       and not any(word in entry["message"] for word in self.expected + ["favicon.ico"])]
        for fault in self.faults[:10]:
            print(fault)

    def open_tab(self, size=(320, 180)):
        """In a window of its own, so that the other tabs go on running."""
        self.browser.switch_to.new_window("window")
        self.resize(*size)
        return self.browser.current_window_handle

    def resize(self, width, height):
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                     mobile=False)

    def switch_to(self, tab):
        self.browser.switch_to.window(tab)

    def close_tab(self):
        self.browser.close()
        self.switch_to(self.home)

    def command(self, method, **parameters):
        return self.browser.execute_cdp_cmd(method, parameters)

    def until(self, condition):
        return WebDriverWait(self.browser, PATIENCE, 0.1).until(lambda _: condition())

    def go_to(self, path, *scripts):
        source = ";".join([PRELUDE, *scripts])
        added = self.command("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.browser.get(f"{self.address}/{path}")
        self.command("Page.removeScriptToEvaluateOnNewDocument", **added)

    def visit(self, query, *scripts):
        """Waits until the game runs or the page says why it does not. The scripts run before the page."""
        self.go_to("?" + query, *scripts)
        self.until(lambda: self.run("return cover.hidden || !choices.hidden"))

    def shown(self, element):
        return self.browser.find_element("id", element).text

    def stopped(self):
        """Waits for the game to stop, and gives what the page says."""
        self.until(lambda: self.shown("menu"))
        return self.shown("status")

    def events(self, name):
        return [event for event in map(json.loads, self.run("return printed")) if event["event"] == name]

    def frames(self, count):
        self.browser.execute_async_script(
            "let [left, done] = arguments;"
            "(function next() { left-- ? requestAnimationFrame(next) : done(); })();", count)

    def play_for(self, seconds):
        """Of the game's time, to which a slow frame adds no more than a tenth of a second."""
        self.browser.execute_async_script("""let [left, done] = arguments, before = Infinity;
            requestAnimationFrame(function next(now) {
                left -= Math.min(Math.max(now - before, 0) / 1000, 0.1);
                before = now;
                left > 0 ? requestAnimationFrame(next) : done();
            });""", seconds)

    def press(self, *keys, frames=2):
        for key in keys:
            ActionChains(self.browser, 0).key_down(key).perform()
            self.frames(frames)
            ActionChains(self.browser, 0).key_up(key).perform()
            self.frames(2)

    def hold(self, key, seconds):
        ActionChains(self.browser, 0).key_down(key).perform()
        self.play_for(seconds)
        ActionChains(self.browser, 0).key_up(key).perform()
        self.frames(2)

    def start_sound(self):
        if self.browser.name == "firefox":
            raise NeedsChromium("sound with no sound card")
        self.press("x")
        self.until(lambda: self.run("return Module.SDL2.audioContext.state") == "running")

    def push(self, button):
        for down in (True, False):
            self.run("pad.buttons[arguments[0]] = {pressed: arguments[1], value: +arguments[1]}; pad.timestamp++",
                     button, down)
            self.frames(2)  # so few that a direction never repeats, however slow they are

    def files(self, folder=DATA_FOLDER):
        """The folder as this tab's game sees it."""
        return {path: base64.b64decode(text) for path, text in self.run(LIST_FILES, folder)}

    def replays(self):
        return {path: data for path, data in self.files().items() if path.endswith(".hwr")}

    def saved(self, name, *keys):
        """The value under these keys in a JSON file, or None."""
        value = json.loads(self.files().get(name, "null"))
        for key in keys:
            value = value and value.get(key)
        return value
