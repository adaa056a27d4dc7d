"""ANGLE, in Chromium, draws what Mesa draws."""
import subprocess
from pathlib import Path

from PIL import Image, ImageChops

from .player import check, with_arguments

SIZE = (640, 360)
SCENES = (("shootout", "arcade", "high"), ("squash", "match", "high"), ("pong", "versus", "high"),
          ("caveman", "match", "high"), ("shootout", "classic", "medium"), ("squash", "open", "medium"),
          ("pong", "tunnel", "low"), ("caveman", "match", "low"))
NOTICEABLE = 24  # levels of 255, in any channel
MOST_DIFFERENT = 0.01  # of the picture


def share_different(first, second):
    """Each 2×2 block is averaged first, because the two may place an edge's samples differently."""
    halved = (Image.open(path).convert("RGB").reduce(2) for path in (first, second))
    red, green, blue = ImageChops.difference(*halved).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[NOTICEABLE:]) / sum(counts)


def check_pictures_match_mesa(player):
    player.resize(*SIZE)
    for mode, game, quality in SCENES:
        seats = "hard" if game == "classic" else "hard,hard"
        words = [mode, f"--game={game}", f"--seats={seats}", f"--quality={quality}", "--seed=7", "--seconds=6",
                 "--headless", "--size=%dx%d" % SIZE]
        mesa, angle = (f"{mode}-{game}-{quality}-{name}.png" for name in ("mesa", "angle"))
        subprocess.run([player.program, *words, "--screenshot", mesa, "--data-dir", "none"], check=True,
                       stdout=subprocess.DEVNULL)
        player.visit("", with_arguments(*words, "--screenshot=/tmp/picture.png"))
        player.stopped()
        Path(angle).write_bytes(player.files("/tmp")["picture.png"])
        share = share_different(mesa, angle)
        check(f"{mode} {game} at {quality} differs in {share:.2%} of the picture",
              share <= MOST_DIFFERENT and len(set(Image.open(angle).getdata())) > 2000)
