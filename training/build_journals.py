"""List the journals whose names hold a comma or "and": python -m training.build_journals PUBLIC_DATA"""

import re
import sys
from pathlib import Path

from scholarkg.read.extract.duties.venue_lists import JOINED_NAMES, name_key
from training.public import PublicData

_JOINED = re.compile(r", | and | \\?& ")

if __name__ == "__main__":
    pools = PublicData(Path(sys.argv[1])).pools
    keys = {name_key(name) for name in pools["listed-journal"] + pools["cs-venue"] if _JOINED.search(name)}
    JOINED_NAMES.write_text("".join(f"{key}\n" for key in sorted(keys)), encoding="utf-8")
    print(f"{JOINED_NAMES.name}: {len(keys)} names")
