"""Links, loading, and what the page leaves to the browser."""
from pathlib import Path

from selenium.webdriver import ActionChains, Keys

from .player import check

DOWN, ENTER = Keys.DOWN, Keys.ENTER


def check_a_timed_link_gives_a_result(player):
    player.resize(640, 360)
    player.visit("mode=pong&game=wall&seconds=2&seed=2&quality=low&events")
    said, end = player.stopped(), player.events("end")
    player.browser.save_screenshot("result.png")
    check(said, len(end) == 1 and said == f"pong, wall: stopped after 2 s. Score: {end[0]['score'][0]}")
    player.browser.find_element("id", "again").click()
    check("it can be played again", player.until(lambda: player.run("return !window.printed")) and player.stopped())

    player.visit("mode=pong&seats=hard,novice&seed=2&headless&events")
    said, score = player.stopped(), player.events("end")[0]["score"]
    check(said, "finished" in said and said.endswith(f"Score: {score[0]} – {score[1]}"))
    player.visit("seconds=1&quality=low")
    check("the menu stops too", "is up" in player.stopped())


def check_untidy_links_play(player):
    for link in ("mode=Pong&GAME=Tunnel", "mode=pong&amp;game=tunnel", "mode=pong&amp;amp;game=tunnel",
                 "mode=pong&amp%3Bgame=tunnel", "mode=pong?game=tunnel&&seed=", "mode=%20pong+&game=tunnel&mode=pong",
                 "mode=pong&game=tunnel&fbclid=aB_1&utm_source=x"):
        player.visit(link + "&seats=hard,%20hard&seconds=1&headless")
        check(link, player.stopped().startswith("pong, tunnel: stopped after 1 s"))


def check_bad_links_name_the_bad_part(player):
    player.expected.append("hardwood: ")
    player.resize(640, 360)
    for link, part in (("mode=pong&gmae=tunnel", "gmae"), ("mode=tennis", "tennis"), ("mode=bench", "bench"),
                       ("mode=--help", "--help"), ("pong", "pong"), ("game=tunnel", "game needs a mode"),
                       ("headless", "headless needs a mode"), ("mode=pong&mode=squash", "mode is given twice"),
                       ("mode=pong&game=tunel", "tunel"), ("mode=pong&seats=human,hrad", "hrad"), ("seed=-1", "-1"),
                       ("mode=pong&seconds=soon", "soon"), ("quality=ultra", "ultra"), ("seed=1%002", "seed"),
                       ("seed=" + "9" * 5000, "seed"), ("mode=<b>pong</b>", "<b>pong</b>"),
                       ("mode=pong&game=<img src=x>", "<img src=x>"), ("<i>=1", "<i>")):
        player.visit(link)
        said = player.stopped()
        check(said, part in said and "--" not in said.replace(part, "") and len(said) < 250
              and player.run("return document.getElementById('status').childElementCount") == 0)
    player.browser.save_screenshot("bad-link.png")
    player.resize(320, 180)
    ActionChains(player.browser).send_keys(ENTER).perform()
    check("Enter opens the menu", player.until(lambda: player.run("return !location.search && window.cover?.hidden")))


def check_a_failed_load_is_told_of(player):
    player.expected.append("")
    for name in ("hardwood.js", "hardwood.wasm", "page.js", "storage.js"):
        whole = Path(player.site, name).read_bytes()
        bodies = {"is missing": None, "is cut short": whole[:len(whole) * 3 // 4], "is a web page": b"<html>Sign in"}
        for fault, body in bodies.items():
            player.server.replaced = {"/" + name: body}
            player.visit("quality=low")
            said = player.stopped()
            check(f"{name} {fault}: {said[:100]}", "could not be loaded" in said and player.shown("again") == "Reload")
    player.server.replaced = {}
    player.visit("quality=low", "HTMLCanvasElement.prototype.getContext = () => null")
    check("so is a browser with no WebGL 2", "WebGL 2" in player.stopped())


def check_the_browser_keeps_its_keys(player):
    player.visit("quality=low")
    player.frames(4)

    def is_taken(key, code=None, **modifiers):
        return player.run("return !canvas.dispatchEvent(new KeyboardEvent('keydown', arguments[0]))",
                          {"key": key, "code": code or key, "bubbles": True, "cancelable": True, **modifiers})

    check("F3 to F12 and the Back key", not any(map(is_taken, [f"F{n}" for n in range(3, 13)] + ["BrowserBack"])))
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        check(f"shortcuts with {modifier}",
              not is_taken("ArrowLeft", **{modifier: True}) and not is_taken("r", "KeyR", **{modifier: True}))
    check("zooming by the wheel", player.run(
        "return canvas.dispatchEvent(new WheelEvent('wheel', {deltaY: 100, ctrlKey: true, cancelable: true}))"))
    check("the game keeps F1, F2, Tab and the arrows", all(map(is_taken, ["F1", "F2", "Tab", "ArrowLeft"])))


def check_a_name_can_be_pasted(player):
    def shortcut(letter):
        ActionChains(player.browser, 0).key_down(Keys.CONTROL).send_keys(letter).key_up(Keys.CONTROL).perform()

    player.go_to("blank.html")
    player.run("const field = document.createElement('textarea'); document.body.append(field);"
               "field.value = ' Zoë <b>\\n'; field.focus(); field.select()")
    shortcut("c")
    player.visit("quality=low")
    player.frames(8)
    player.press(*[DOWN] * 5, Keys.RIGHT, ENTER, DOWN, DOWN, ENTER)  # Players, then Name
    shortcut("v")
    player.press("x")
    name = player.until(lambda: player.saved("settings.json", "player0", "name"))
    check(f"Ctrl+V and then X give {name}", name == "Zoë <b>x")


def check_fullscreen_stays_left(player):
    def is_fullscreen():
        return player.run("return !!document.fullscreenElement")

    def setting():
        return player.saved("settings.json", "video", "fullscreen")

    player.visit("quality=low")
    player.frames(8)
    player.press(*[DOWN] * 7, ENTER, ENTER, *[DOWN] * 6, ENTER)  # Options, Picture, Fullscreen
    check("the setting fills the screen", player.until(is_fullscreen) and player.until(setting))
    player.run("document.exitFullscreen()")
    check("the setting follows when the browser leaves", player.until(lambda: not is_fullscreen() and not setting()))
    player.press(Keys.UP, Keys.UP, Keys.RIGHT, Keys.LEFT)
    check("changing another setting does not bring it back", not is_fullscreen())
    check("the picture fits the page again", player.run("return [canvas.width, canvas.height]") == [320, 180])
    player.press(DOWN, DOWN, ENTER)
    check("it can be asked for again", player.until(is_fullscreen))
