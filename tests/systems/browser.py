"""browser.py SITE PROGRAM [NAME...] runs the checks of the site, or those whose names or modules' names hold a NAME.

PROGRAM is the game for Linux. Its events are read from the current folder, and pictures are saved there. With
HARDWOOD_BROWSER=firefox the checks run in that, but for any that needs Chromium's own protocol."""
import importlib
import inspect
import os
import pkgutil
import sys
import traceback

import browser_checks
from browser_checks.player import NeedsChromium, Player, check, start_browser


def find_checks(names):
    for found in pkgutil.iter_modules(browser_checks.__path__, "browser_checks."):
        for name, part in vars(importlib.import_module(found.name)).items():
            if (name.startswith("check_") and inspect.isfunction(part) and part.__module__ == found.name
                    and any(word in f"{found.name.split('.')[1]}.{name}" for word in names or [""])):
                yield part


def main(site, program, *names):
    parts, failed = list(find_checks(names)), []
    if not parts:
        sys.exit("no check has such a name")
    in_firefox = os.environ.get("HARDWOOD_BROWSER") == "firefox"
    with importlib.import_module("browser_firefox").Firefox() if in_firefox else start_browser() as browser:
        for part in parts:
            print(part.__name__, flush=True)
            try:
                with Player(browser, site, program) as player:
                    part(player)
                check("there are no script or WebGL errors", not player.faults)
            except NeedsChromium as need:
                print(f"  skipped from here: only Chromium has {need}", flush=True)
            except (Exception, SystemExit):
                traceback.print_exc()
                failed.append(part.__name__)
    if failed:
        sys.exit("FAILED: " + ", ".join(failed))


main(*sys.argv[1:])
