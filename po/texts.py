#!/usr/bin/env python3
"""Gathers every text that a player sees, from the C sources, the Tour's files and the browser's page.

texts.py update    brings each .po file up to date with them, leaving the new texts empty
texts.py check     fails if a translation is missing, outdated, or has other placeholders than the English
texts.py page      prints the translations of the browser page's texts, as a JavaScript module
"""
import gettext
import io
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = sorted((ROOT / "po").glob("*.po"))

KEYWORDS = ["tr", "N_", "N_IN:1c,2", "tr_plural:1,2", "N_PLURAL:1,2", "tr_in:1c,2", "error_set:2", "warn_player:2",
            "warn_player_of:3"]

# What these say is about the command line, a script or a file that was edited by hand, and stays English.
ENGLISH_ONLY = re.compile(r"/cli/|/(main|parse|verify|script_seats|event_log|settings|settings_file|daily|"
                          r"tour_reader)\.c$")

TOUR_FIELDS = {"title", "goal", "hint", "name", "habit", "greeting", "if_beaten", "if_winning"}

PRINTF = re.compile(r"%(?:(\d)\$)?([-+#0-9.]*[lz]*[a-zA-Z%])")
CONTROL = re.compile(r"\{\w+\}")


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], cwd=ROOT, capture_output=True, encoding="utf-8", **options)
    if done.returncode != 0 or "warning" in done.stderr:
        sys.exit(done.stderr)
    return done.stdout


def tour_entries():
    """As a template's text, since xgettext cannot read JSON."""
    for path in sorted(ROOT.glob("assets/tour/*.json")):
        for item in json.loads(path.read_text(encoding="utf-8-sig")):
            for field, text in {**item, **item.get("rival", {})}.items():
                if field in TOUR_FIELDS:
                    yield (f"#. {item.get('id', item['title'])}: {field}\n#: {path.relative_to(ROOT).as_posix()}\n"
                           f"msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr \"\"\n")


def make_template(folder):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    tour, template = folder / "tour.pot", folder / "hardwood.pot"
    run("msguniq", "-o", tour, input=header + "\n".join(tour_entries()))
    paths = sorted([*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("cmake/browser/*.js")])
    sources = [name for name in (path.relative_to(ROOT).as_posix() for path in paths) if not ENGLISH_ONLY.search(name)]
    run("xgettext", "-o", template, "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file",
        *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources, tour)
    return template


def update(template):
    for path in TRANSLATIONS:
        merged = run("msgmerge", "--quiet", "--previous", "--add-location=file", path, template)
        run("msgattrib", "--no-obsolete", "--no-wrap", "--add-location=file", "-o", path, input=merged)


def placeholders(text):
    """What each argument is printed as, by its number, and the controls that a hint names."""
    found = [(number, form) for number, form in PRINTF.findall(text) if form != "%"]
    numbered = sorted((int(number or place), form) for place, (number, form) in enumerate(found, 1))
    return numbered, sorted(CONTROL.findall(text))


def texts_of(source):
    """The translations in a .po file's text, by their English."""
    compiled = subprocess.run(["msgfmt", "-o", "-", "-"], input=source.encode(), capture_output=True).stdout
    return gettext.GNUTranslations(io.BytesIO(compiled))._catalog if compiled else {}


def page_module():
    languages = {path.stem: texts_of(run("msggrep", "--location=cmake/browser/*", path)) for path in TRANSLATIONS}
    for texts in languages.values():
        del texts[""]  # the header
    return f"export const TRANSLATIONS = {json.dumps(languages)};"


def faults_of(path, template):
    for command in (["msgcmp", path, template], ["msgfmt", "--check", "-o", os.devnull, path]):
        yield from subprocess.run(command, capture_output=True, encoding="utf-8").stderr.splitlines()
    for key, text in texts_of(path.read_text(encoding="utf-8-sig")).items():
        english = (key if isinstance(key, str) else key[0]).split("\x04")[-1]
        if english and placeholders(text) != placeholders(english):
            yield f"{path}: '{text}' must have the placeholders of '{english}'"


def main(action):
    if action == "page":
        return print(page_module())
    with tempfile.TemporaryDirectory() as name:
        template = make_template(Path(name))
        if action == "update":
            return update(template)
        return "\n".join(fault for path in TRANSLATIONS for fault in faults_of(path, template)) or None


sys.exit(main(sys.argv[1]) if sys.argv[1:] in (["update"], ["check"], ["page"]) else __doc__)
