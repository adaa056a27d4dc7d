"""browser.py SITE PROGRAM [NAME...] runs the checks of the site, or those whose names hold a NAME.

PROGRAM is the game for Linux. Its events are read from the current folder, and pictures are saved there."""
import inspect
import sys

from browser_checks import online, page, pictures, play, storage
from browser_checks.player import Player, check, start_browser


def main(site, program, *names):
    parts = [part for module in (play, page, storage, pictures, online)
             for name, part in vars(module).items()
             if name.startswith("check_") and inspect.isfunction(part) and any(word in name for word in names or [""])]
    if not parts:
        sys.exit("no check has such a name")
    with start_browser() as browser:
        for part in parts:
            print(part.__name__, flush=True)
            with Player(browser, site, program) as player:
                part(player)
            check("there are no script or WebGL errors", not player.faults)


main(*sys.argv[1:])
