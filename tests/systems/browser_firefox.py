"""Firefox, behind the calls that the checks make of Chromium. WebDriver BiDi stands in for Chromium's own protocol."""
import json
import os
import shutil

import websocket
from selenium import webdriver
from selenium.webdriver.firefox.service import Service

from browser_checks.player import DOWNLOADS, PATIENCE, NeedsChromium


class Firefox(webdriver.Firefox):
    """It needs a display, for WebGL."""

    def __init__(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.set_capability("webSocketUrl", True)
        for name, value in {"webgl.force-enabled": True, "browser.download.folderList": 2,
                            "browser.download.dir": str(DOWNLOADS), "browser.download.alwaysOpenPanel": False,
                            "network.manage-offline-status": False}.items():
            options.set_preference(name, value)
        DOWNLOADS.mkdir(exist_ok=True)
        os.environ["HOME"] = os.getcwd()  # in its namespace this process is root, which needs a home that it owns
        super().__init__(service=Service(shutil.which("geckodriver")), options=options)
        self.set_script_timeout(PATIENCE)
        self.bidi = websocket.create_connection(self.capabilities["webSocketUrl"], suppress_origin=True)
        self.entries = []
        self.ask("session.subscribe", events=["log.entryAdded"])

    def ask(self, method, **parameters):
        self.bidi.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (message := json.loads(self.bidi.recv())):
            self.entries.append(message["params"])
        if "error" in message:
            raise RuntimeError(message["message"])
        return message["result"]

    def execute_cdp_cmd(self, method, given):
        tab = self.current_window_handle
        if method == "Page.addScriptToEvaluateOnNewDocument":
            return self.ask("script.addPreloadScript", functionDeclaration=f"() => {{{given['source']}}}",
                            contexts=[tab])
        if method == "Page.removeScriptToEvaluateOnNewDocument":
            return self.ask("script.removePreloadScript", **given)
        if method == "Emulation.setDeviceMetricsOverride" and not given["mobile"]:
            return self.ask("browsingContext.setViewport", context=tab,
                            viewport={"width": given["width"], "height": given["height"]})
        raise NeedsChromium(method)

    def get_log(self, _):
        """What scripts have thrown or printed as errors. Firefox's own warnings about WebGL are not among them."""
        self.ask("browsingContext.getTree")
        entries, self.entries = self.entries, []
        return [{"level": "SEVERE", "message": entry["text"]} for entry in entries if entry["level"] == "error"]
