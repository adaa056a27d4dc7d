"""The page and the game speak the browser's language, and take names through an input method."""
import io

from PIL import Image
from selenium.webdriver import Keys

from .player import check


def speaking(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{value: {list(tags)}}})"


def language_of(player):
    return player.run("return document.documentElement.lang")


def picture_of(player, name):
    picture = Image.open(io.BytesIO(player.browser.get_screenshot_as_png())).convert("RGB")
    picture.save(f"languages-{name}.png")
    return picture


def check_the_first_language_that_the_game_has_is_spoken(player):
    player.visit("mode=chess", speaking("nl-NL", "de-AT", "en"))
    check("a wrong link is refused in German", player.stopped().startswith("Dieser Link ist nicht spielbar: mode"))
    check("and the way out is too", player.shown("menu") == "Menü öffnen")
    for tags, code in ((["pt-BR"], "pt"), (["nl", "zh-CN"], "zh"), (["nl"], "en")):
        player.visit("quality=low", speaking(*tags))
        player.frames(2)
        check(f"the game takes {tags} for {code}", language_of(player) == code)


def check_the_page_follows_the_language_under_options(player):
    player.visit("quality=low", speaking("ko"))
    player.press(Keys.UP, Keys.ENTER, Keys.UP, Keys.UP, Keys.RIGHT, Keys.RIGHT)
    check("it changes at once", language_of(player) == "es")
    player.visit("mode=pong&seconds=0.1&quality=low", speaking("ko"))
    check("and is kept", "Marcador" in player.stopped())


def open_the_name_page(player):
    player.press(Keys.UP, Keys.UP, Keys.UP, Keys.RIGHT, Keys.ENTER, Keys.DOWN, Keys.DOWN, Keys.ENTER)
    player.until(lambda: player.run("return document.activeElement.tagName") == "INPUT")


def check_a_name_is_typed_through_an_input_method(player):
    player.resize(640, 360)
    player.visit("quality=low")
    open_the_name_page(player)
    player.command("Input.imeSetComposition", text="たろう", selectionStart=3, selectionEnd=3)
    player.frames(3)
    player.command("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", code="Enter", windowsVirtualKeyCode=229)
    player.command("Input.insertText", text="太郎")
    player.frames(3)
    picture_of(player, "typing")
    check("the input method's Enter does not close the page", player.run("return document.activeElement.value") == "太郎")
    player.press("x", Keys.ENTER)
    check("the next one does", player.run("return document.activeElement == canvas"))
    check("and the name is saved", player.saved("settings.json", "player0", "name") == "太郎x")
    picture_of(player, "name")


def check_a_name_can_be_typed_from_fullscreen(player):
    player.visit("quality=low")
    player.press("x")
    player.run("canvas.requestFullscreen()")
    player.until(lambda: player.run("return document.fullscreenElement == canvas"))
    open_the_name_page(player)
    check("the field is not behind the canvas", player.run("return !document.fullscreenElement"))
