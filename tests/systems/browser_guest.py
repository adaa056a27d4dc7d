"""browser_guest.py LINK opens an invitation in Chromium, plays the host's match, and prints its events."""
import sys

from selenium.webdriver.support.ui import WebDriverWait

from browser_checks.player import PATIENCE, PRELUDE, start_browser

with start_browser() as browser:
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                            {"width": 320, "height": 180, "deviceScaleFactor": 1, "mobile": False})
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": PRELUDE})
    browser.get(sys.argv[1])
    WebDriverWait(browser, 3 * PATIENCE, 0.5).until(lambda _: browser.execute_script("return !choices.hidden"))
    print(browser.find_element("id", "status").text, file=sys.stderr)
    print(*browser.execute_script("return printed"), sep="\n")
