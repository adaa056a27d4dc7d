"""name_characters.py FILE writes the Chinese, Japanese and Korean characters that a player's name is drawn with."""
import sys
from pathlib import Path

# The national character sets, each as Python's codec and the range of its first bytes.
CHARACTER_SETS = [
    ("gb2312", 0xA1, 0xF7),  # simplified Chinese
    ("big5", 0xA4, 0xC6),  # the frequent half of traditional Chinese
    ("cp932", 0x81, 0xFC),  # Japanese, with the variants that surnames use
    ("euc_jis_2004", 0xAE, 0xCF),  # the rarer kanji that the law allows in names
    ("euc_jis_2004", 0xF4, 0xFE),
    ("euc_kr", 0xA4, 0xC8),  # Korean
]

# These are in none of them, though they are often given as names.
OTHERS = "珺堃垚瑄芃祎袆祾翀骉赟嫄媖姞玙玡琤瑀瑱璠昫暐曈翾荺莯蒨薆锳镕頔飏骎婳婻媞珽琍璘甦祐筼芊苪蕓鋆铚靘𠮷똠믜펲"

FIRST_WIDE, PRIVATE_USE = 0x2E80, range(0xE000, 0xF900)

characters = set(OTHERS)
for codec, first, last in CHARACTER_SETS:
    for lead in range(first, last + 1):
        for trail in range(0x40, 0xFF):
            characters.update(bytes([lead, trail]).decode(codec, errors="ignore"))
wide = sorted(each for each in characters if ord(each) >= FIRST_WIDE and ord(each) not in PRIVATE_USE)
Path(sys.argv[1]).write_text("".join(wide), encoding="utf-8")
