"""test_free_throws.py GAME tries the benchmark on made-up throws: a swish, a miss, and a swish marked as a miss."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GAME = sys.argv.pop()
SCRIPT = Path(__file__).resolve().parents[2] / "benchmarks/free_throws.py"
HEADER = "made,depth_m,lateral_m,entry_angle_deg\n"
CLEAN = HEADER + "1,0.225,0,55\n0,0.225,0.6,55\n0,0.225,0,55\n"


def run(contents):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "throws.csv")
        if contents is not None:
            path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return subprocess.run([sys.executable, "-B", SCRIPT, GAME, path], capture_output=True, text=True)


class FreeThrows(unittest.TestCase):
    def test_a_file_as_a_spreadsheet_saves_it_reads_like_a_clean_one(self):
        for contents in (CLEAN, "\ufeff" + CLEAN.replace("\n", "\r\n") + ",,,\r\n\r\n", CLEAN.replace("\n", "\r"),
                         CLEAN.replace(",", ";").replace(".", ","), CLEAN.upper().replace(",", "\t"),
                         CLEAN.replace("0.225", '"0,225"').replace("\n1,", "\nTRUE,"),
                         CLEAN.replace("\n", ",°\n").encode("cp1252")):
            with self.subTest(contents):
                self.assertEqual(run(contents).stdout, "2 of 3 come out as they did; 1 really went in, and 2 do here\n")

    def test_a_wrong_file_gets_one_line_that_names_the_cause(self):
        for contents, words in ((None, "No such file"), ("", "one column 'made'"), (HEADER, "no throws"),
                                (CLEAN.encode("utf-16"), "UTF-8"), (CLEAN.replace("lateral_m", "x"), "'lateral_m'"),
                                (CLEAN + "1,9.1,0,55", "line 5: depth_m"), (CLEAN + "1,0,nan,55", "line 5: lateral_m"),
                                (CLEAN + "1,0,2,0,55", "line 5: it has 5 cells"), (CLEAN + "2,0,0,55", "line 5: made"),
                                (CLEAN + "1,0.61,0,89", "cannot be flown"), (CLEAN * 20000, "over 1 MiB")):
            with self.subTest(words):
                result = run(contents)
                self.assertEqual((result.returncode, result.stdout, result.stderr.count("\n")), (1, "", 1))
                self.assertIn(words, result.stderr)


unittest.main()
