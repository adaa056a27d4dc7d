"""Every relative link, #anchor and path of a script in README.md and docs/ leads somewhere."""
import re
import sys
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parents[2]


def prose(page):
    """The page, with the lines of its blocks of code left blank."""
    return re.sub(r"(?ms)^```.*?^```", lambda block: "\n" * block[0].count("\n"), page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    found = []
    for heading in re.findall(r"(?m)^#+ (.*)", prose(page)):
        found.append(re.sub(r"[^\w -]", "", re.sub(r"\]\(.*?\)", "", heading).lower()).replace(" ", "-"))
    return {f"{name}-{found[:i].count(name)}".removesuffix("-0") for i, name in enumerate(found)}


def resolves(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or target.suffix == ".md" and anchor in anchors(target))


checked, faults = 0, []
for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
    links = [link for link in re.findall(r"\]\(([^)\s]+)", prose(page)) if not re.match(r"[a-z]+:", link)]
    scripts = re.findall(r"\b(?:benchmarks|cmake|tests)/[\w/-]+\.sh\b", page.read_text("utf-8"))
    checked += len(links) + len(scripts)
    broken = [link for link in links if not resolves(page, link)]
    if page.name != "changelog.md":  # an upgrade step names what has gone
        broken += [script for script in scripts if not (ROOT / script).exists()]
    faults += [f"{page.relative_to(ROOT)}: {link} leads nowhere" for link in broken]
print(f"{checked} checked", *faults, sep="\n")
sys.exit(bool(faults) or checked == 0)
