#!/usr/bin/env python3
"""Plays pong from the near side by following the ball. Arguments go to the game, such as --seed 7."""
import json
import subprocess
import sys

game = subprocess.Popen(
    ["hardwood", "pong", "--seats", "script,novice", "--headless", "--events", "-", "--sample", "0.05", *sys.argv[1:]],
    stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

ball = paddle = [0, 0, 0]
for line in game.stdout:
    event = json.loads(line)
    if event["event"] == "ball":
        ball = event["pos"]
    elif event["event"] == "player" and event["seat"] == 0:
        paddle = event["pos"]
    elif event["event"] == "ask":
        across = max(-1, min(1, 3 * (ball[0] - paddle[0])))
        print(across, 0, "a" if abs(ball[2] - paddle[2]) < 1.5 else "-", file=game.stdin, flush=True)
    elif event["event"] == "end":
        print(json.dumps(event))
sys.exit(game.wait())
