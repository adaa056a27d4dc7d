"""The game is played on a phone, held either way, with real touch events."""
import base64
import io
import math

from PIL import Image

from .player import MODES, check, with_arguments

# In CSS pixels: a phone's screen, and what its notch and home bar take.
UPRIGHT = {"width": 390, "height": 844}, {"top": 47, "bottom": 34, "left": 0, "right": 0}
SIDEWAYS = {"width": 844, "height": 390}, {"top": 0, "bottom": 21, "left": 47, "right": 47}
CORNER = 28, 28  # of the canvas, where the back and pause buttons are
BUTTON_A, BUTTON_B = (-62, -60), (-154, -45)
ROW_GAP, ROW_END = 5, 358  # the second is past a row's text

# A button, and the events that show that it was pressed. A caveman who has no ball jumps.
DEEDS = {"shootout": (BUTTON_A, ["shot"]), "squash": (BUTTON_A, ["serve", "stroke"]), "pong": (BUTTON_B, ["dash"]),
         "caveman": (BUTTON_A, ["shot"])}


class Phone:
    """Its places are in CSS pixels from the canvas's top left, or if negative, from its bottom right."""

    def __init__(self, player, shape, ratio=1):
        self.player, self.fingers = player, {}
        player.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.turn(shape, ratio)

    def turn(self, shape, ratio=1):
        screen, self.insets = shape
        self.player.command("Emulation.setSafeAreaInsetsOverride", insets=self.insets)
        self.player.command("Emulation.setDeviceMetricsOverride", deviceScaleFactor=ratio, mobile=True, **screen)
        self.screen = screen["width"], screen["height"]
        self.width = screen["width"] - self.insets["left"] - self.insets["right"]
        self.height = screen["height"] - self.insets["top"] - self.insets["bottom"]

    def point(self, finger):
        x, y = self.fingers[finger]
        return {"id": finger, "x": self.insets["left"] + x % self.width, "y": self.insets["top"] + y % self.height}

    def put(self, finger, x, y):
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = x, y
        self.player.command("Input.dispatchTouchEvent", type=kind, touchPoints=list(map(self.point, self.fingers)))

    def lift(self, finger):
        self.player.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[self.point(finger)])
        del self.fingers[finger]

    def tap(self, x, y):
        self.put(0, x, y)
        self.lift(0)
        self.player.play_for(0.3)

    def drag(self, x, y, down):
        for step in range(5):
            self.put(0, x, y + down * step / 4)
        self.player.play_for(0.3)
        self.lift(0)
        self.player.play_for(0.2)

    def picture(self, name):
        """Of the canvas."""
        data = base64.b64decode(self.player.command("Page.captureScreenshot")["data"])
        left, top = self.insets["left"], self.insets["top"]
        whole = Image.open(io.BytesIO(data)).convert("RGB").resize(self.screen)
        whole.save(f"touch-{name}-{self.width}.png")
        return whole.crop((left, top, left + self.width, top + self.height))

    def lit_row(self, name):
        """The top and the height of the row in focus, which is the lowest deep band of bright colour."""
        picture, run, row = self.picture(name), 0, None
        for y in range(57, self.height):
            run = run + 1 if max(picture.getpixel((ROW_END, y))) > 200 else 0
            row = (y + 1 - run, run) if run > 20 else row
        return row

    def choose(self, name, below=0):
        """Taps the row that is so many below the one in focus, where rows are of one height."""
        top, height = self.lit_row(name)
        check(f"the row in focus on {name} is {height} high, which is enough for a finger", height >= 44)
        self.tap(200, top + height / 2 + below * (height + ROW_GAP))

    def is_steady(self):
        return self.player.run("return scrollX == 0 && scrollY == 0 && visualViewport.scale == 1 &&"
                               "visualViewport.pageTop == 0 && getSelection().isCollapsed")


def play_with_two_fingers(phone, mode):
    """Returns whether the player moved and did the sport's deed, with a finger on the stick and another on a button."""
    button, deeds = DEEDS[mode]
    phone.player.run("printed.length = 0")
    phone.player.play_for(2.5)
    phone.put(1, 110, -110)
    for turn in range(40):
        phone.put(1, 110 + 30 * math.cos(2 * turn), -110 + 30 * math.sin(2 * turn))
        phone.put(2, *button)
        phone.player.play_for(0.5)
        phone.lift(2)
        phone.player.play_for(0.2)
        places = [event["pos"] for event in phone.player.events("player") if event["seat"] == 0]
        did = any(event["seat"] == 0 for name in deeds for event in phone.player.events(name))
        did |= mode == "caveman" and any(place[1] > 0.3 for place in places)
        if did and any(math.dist(places[0][::2], place[::2]) > 0.3 for place in places):
            phone.picture(mode)
            phone.lift(1)
            return True
    return False


def play_each_sport(player, shape):
    phone = Phone(player, shape)
    player.visit("events&quality=low&seed=1", with_arguments("--sample=0.1", "--set=game.instant_replays=false"))
    player.play_for(0.3)
    for mode in MODES:
        phone.choose("title", below=mode != MODES[0])
        phone.choose("setup")
        check(f"two taps start {mode}", player.events("start")[-1]["mode"] == mode)
        check("two fingers play it", play_with_two_fingers(phone, mode))
        phone.tap(*CORNER)
        printed = player.run("return printed.length")
        player.play_for(0.3)
        check("its button pauses it", player.run("return printed.length") == printed and not player.events("end"))
        phone.choose("pause", below=4)
        check("it can be left", player.events("end"))
    check("the page has not scrolled or zoomed", phone.is_steady())


def check_each_sport_plays_sideways(player):
    play_each_sport(player, SIDEWAYS)


def check_each_sport_plays_upright(player):
    play_each_sport(player, UPRIGHT)


def check_a_drag_moves_the_list_and_not_the_page(player):
    phone = Phone(player, SIDEWAYS)
    player.visit("events&quality=low")
    player.play_for(0.3)
    before = phone.lit_row("title")
    phone.drag(200, 300, -16)
    check("the list follows a finger", abs(before[1] - phone.lit_row("dragged")[1] - 16) <= 2)
    phone.put(1, 500, 150)
    for step in range(1, 5):
        phone.put(2, 520 + 40 * step, 150 + 10 * step)
    phone.lift(1)
    phone.lift(2)
    phone.tap(600, 100)
    phone.tap(600, 100)
    check("a pinch and a double tap neither zoom nor scroll", phone.is_steady())
    check("and nothing has been chosen", not player.events("start"))


def check_the_canvas_is_clear_of_the_notch_and_no_denser_than_it_need_be(player):
    phone = Phone(player, UPRIGHT, ratio=3)
    player.visit("quality=low")
    for shape in (UPRIGHT, SIDEWAYS):
        phone.turn(shape, ratio=3)
        player.frames(3)
        place = player.run("const box = canvas.getBoundingClientRect(); return [box.x, box.y, box.width, box.height]")
        check("it fills the safe area", place == [phone.insets["left"], phone.insets["top"], phone.width, phone.height])
        check("with two pixels to a CSS pixel",
              player.run("return [canvas.width, canvas.height]") == [2 * phone.width, 2 * phone.height])
        check("and rows a finger high", phone.lit_row("dense")[1] >= 44)
