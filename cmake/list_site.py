"""list_site.py FOLDER tells the page which late files the site has, and their hashes."""
import base64
import hashlib
import json
import sys
from pathlib import Path

site = Path(sys.argv[1])


def hashes_under(folder):
    """As JavaScript: each file's path from there, with the hash that fetch() checks it by."""
    return json.dumps({path.relative_to(folder).as_posix():
                       "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
                       for path in sorted(folder.rglob("*")) if path.is_file()})


(site / "late_files.js").write_text(f"export const LATE_FILES = {hashes_under(site / 'late')};\n")
