"""A hidden tab, and a lost WebGL context."""
from PIL import Image
from selenium.webdriver import Keys

from .pictures import share_different
from .player import check, with_arguments
from .storage import is_verified

MATCH = "mode=pong&seats=human,hard&quality=low&seed=2&events"
SAMPLES = with_arguments("--sample=0.05", "--set=game.instant_replays=false")

# As on a phone, which may hide a page and leave it the focus.
KEEP_FOCUS = "addEventListener('blur', (event) => event.stopImmediatePropagation(), true)"

NOTE_SOUND = """
window.sounds = [];
Module.SDL2.audioContext.addEventListener("statechange", ({target}) => sounds.push([document.hidden, target.state]));"""

# Loses the context within a frame, as the game next makes this call.
LOSE_DURING = """
const call = arguments[0], {ctx} = Module;
ctx[call] = (...parameters) => (delete ctx[call], graphics.loseContext(), ctx[call](...parameters));"""


def seconds_played(player):
    return max((event["t"] for event in player.events("ball")), default=0)


def start_match(player, *scripts, seconds=600):
    player.visit(f"{MATCH}&seconds={seconds}", SAMPLES, *scripts)
    player.run("window.graphics = Module.ctx.getExtension('WEBGL_lose_context')")
    player.until(lambda: seconds_played(player) > 0.5)


def is_paused(player):
    before = seconds_played(player)
    player.play_for(0.7)
    return seconds_played(player) == before


def restore(player):
    player.until(lambda: "graphics were reset" in player.shown("warning"))
    player.run("graphics.restoreContext()")
    player.until(lambda: not player.shown("warning"))


def hide_for_a_while(player):
    tab = player.browser.current_window_handle
    player.browser.switch_to.new_window("tab")
    player.browser.execute_async_script("setTimeout(arguments[0], 2000)")
    player.switch_to(tab)


def check_a_hidden_match_pauses_and_is_silent(player):
    start_match(player, KEEP_FOCUS)
    check("it plays", not is_paused(player))
    hide_for_a_while(player)
    check("it is paused when it is shown again", is_paused(player))
    player.press(Keys.ESCAPE)
    check("it resumes", not is_paused(player))

    player.start_sound()
    player.run(NOTE_SOUND)
    hide_for_a_while(player)
    player.until(lambda: player.run("return sounds.length") > 1)
    check("the sound stops meanwhile", player.run("return sounds") == [[True, "suspended"], [False, "running"]])


def check_a_match_outlasts_a_lost_context(player):
    player.resize(640, 360)
    player.expected.append("pending resume()")  # Emscripten's, at an Esc that could not start the sound
    start_match(player, seconds=6)
    player.run("graphics.loseContext()")
    check("it pauses", player.until(lambda: player.shown("warning")) and is_paused(player))
    restore(player)
    check("and stays paused", is_paused(player))
    player.play_for(1)
    player.browser.save_screenshot("restored.png")
    check("over its picture", len(set(Image.open("restored.png").getdata())) > 2000)

    player.resize(320, 180)
    player.press(Keys.ESCAPE)
    check("the same match is played to its end",
          "stopped after 6 s" in player.stopped() and len(player.events("start")) == 1)
    check("and its replay verifies", [is_verified(player, data) for data in player.replays().values()] == [True])


def check_the_picture_is_the_same_after_a_context_is_lost_within_a_frame(player):
    player.resize(640, 360)
    player.expected.append("(unknown error)")  # the log of a shader that was being compiled
    start_match(player, "navigator.getGamepads = () => []")
    player.press(Keys.ESCAPE)
    player.play_for(2)
    player.browser.save_screenshot("before-loss.png")
    for call in ("createShader", "compileShader", "createProgram", "createTexture", "checkFramebufferStatus"):
        player.run("graphics.loseContext()")
        player.until(lambda: player.shown("warning"))
        player.run(LOSE_DURING + "graphics.restoreContext()", call)
        player.until(lambda: player.run("return !Object.hasOwn(Module.ctx, arguments[0])", call))
        restore(player)
        player.frames(4)
        player.browser.save_screenshot("after-loss.png")
        share = share_different("before-loss.png", "after-loss.png")
        check(f"lost in {call}, {share:.2%} differs", share < 0.001 and player.run("return cover.hidden"))
