"""free_throws.py GAME FILE flies each throw of a CSV file through the game's shot lab, and compares the outcomes."""
import csv
import io
import json
import math
import subprocess
import sys

LARGEST_FILE = 1 << 20  # characters
RANGES = {"depth_m": (-1, 1), "lateral_m": (-1, 1), "entry_angle_deg": (10, 90)}
OUTCOMES = {"1": True, "true": True, "made": True, "0": False, "false": False, "missed": False}

RIM_FRONT_X, RIM_TOP, GRAVITY = 12.425 - 0.225, 3.05, 9.81
SPEED, BACKSPIN = 5.6, 1.5 * math.tau  # m/s at the rim, and rad/s; the data has neither
LEAD = 0.12  # seconds by which a throw starts early, since many of the measured points overlap the rim


def read_number(row, column):
    low, high = RANGES[column]
    try:
        number = float(row[column].replace(",", "."))
    except ValueError:
        number = math.nan
    if not low <= number <= high:
        raise ValueError(f"{column} must be a number from {low} to {high}, not {row[column][:40]!r}")
    return number


def read_throw(row):
    if row["made"].lower() not in OUTCOMES:
        raise ValueError(f"made must be 1 or 0, not {row['made'][:40]!r}")
    return OUTCOMES[row["made"].lower()], [read_number(row, column) for column in RANGES]


def read_throws(path):
    """Returns whether each was made, and its numbers in the order of RANGES."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read(LARGEST_FILE + 1)
    if len(text) > LARGEST_FILE:
        raise ValueError("it is over 1 MiB")
    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=text.lstrip().partition("\n")[0].count))
    rows = ([cell.strip() for cell in row] for row in reader if "".join(row).strip())
    header = [name.lower() for name in next(rows, [])]
    for column in ("made", *RANGES):
        if header.count(column) != 1:
            raise ValueError(f"it must be CSV in UTF-8, whose first line names one column '{column}'")
    throws = []
    for row in rows:
        try:
            if len(row) != len(header):
                raise ValueError(f"it has {len(row)} cells, and the first line has {len(header)}")
            throws.append(read_throw(dict(zip(header, row))))
        except ValueError as error:
            raise ValueError(f"line {reader.line_num}: {error}") from None
    if not throws:
        raise ValueError("it holds no throws")
    return throws


def launch_line(depth, lateral, angle):
    forward, down = SPEED * math.cos(math.radians(angle)), SPEED * math.sin(math.radians(angle))
    position = RIM_FRONT_X + depth - forward * LEAD, RIM_TOP + down * LEAD - GRAVITY * LEAD**2 / 2, lateral
    return " ".join(map(str, (*position, forward, GRAVITY * LEAD - down, 0, 0, 0, BACKSPIN))) + "\n"


def main(game, path):
    try:
        throws = read_throws(path)
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(f"{path}: {getattr(error, 'strerror', error)}")
    trace = subprocess.run([game, "trace", "basketball", "--seconds", "4"], text=True, capture_output=True,
                           input="".join(launch_line(*numbers) for _, numbers in throws))
    if trace.returncode:
        sys.exit(f"{path}: a throw cannot be flown; counting throws as lines, {trace.stderr.strip()}")
    baskets = {event["ball"] for event in map(json.loads, trace.stdout.splitlines()) if event["event"] == "basket"}
    agreed = sum(made == (number in baskets) for number, (made, _) in enumerate(throws))
    print(f"{agreed} of {len(throws)} come out as they did; {sum(made for made, _ in throws)} really went in, "
          f"and {len(baskets)} do here")


main(*sys.argv[1:])
