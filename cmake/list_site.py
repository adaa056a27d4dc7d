"""list_site.py FOLDER lists a site's late files for its page, and then all its files for its service worker."""
import base64
import hashlib
import json
import sys
from pathlib import Path

site = Path(sys.argv[1])
worker = Path(__file__).parent / "browser/service_worker.js"


def hashes_under(folder):
    """As JavaScript: each file's path from there, with the hash that fetch() checks it by."""
    return json.dumps({path.relative_to(folder).as_posix():
                       "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
                       for path in sorted(folder.rglob("*"))
                       if path.is_file() and path.name not in ("relay.json", worker.name)})


(site / "late_files.js").write_text(f"export const LATE_FILES = {hashes_under(site / 'late')};\n")
files = hashes_under(site)
version = hashlib.sha256(files.encode()).hexdigest()[:16]
(site / worker.name).write_text(f'const VERSION = "{version}", FILES = {files};\n{worker.read_text()}')
