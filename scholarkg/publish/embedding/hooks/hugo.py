"""The head hook of a Hugo theme. That of Hugo Blox has moved twice, so its version decides."""

import re

from scholarkg.read.sites.detection import HUGO_CONFIGS
from scholarkg.read.sites.folder import Folder

_SINCE_2025 = "layouts/_partials/hooks/head-end/scholarkg.html"
_SINCE_2022 = "layouts/partials/hooks/head-end/scholarkg.html"
_FIRST = "layouts/partials/custom_head.html"
_OF_OTHER_THEMES = [
    f"layouts/{folder}/{name}.html"
    for folder in ("_partials", "partials")
    for name in ("extend_head", "extend-head", "custom_head", "head/custom")
]
_MODULE = re.compile(
    r"(kit/modules/blox|blox-tailwind|blox-bootstrap|/wowchemy)(?:/v5)?(?![\w/-])"
    r"(?:[ \t]+v(\d+)\.(\d+)\.\d+(?:-(?:0\.)?(\d{6}))?)?"
)
_THEME = re.compile(r"""^theme *[:=][ \["']*(?:hugo-)?(academic|papermod)\b""", re.M | re.I)


def hugo_hook(site: Folder) -> str | None:
    paths = ["go.mod", *HUGO_CONFIGS, *site.files("config/_default")]
    settings = "\n".join(site.text(path) or "" for path in paths if site.has(path))
    modules = list(_MODULE.finditer(settings))
    if module := next((one for one in modules if one[2]), modules[0] if modules else None):
        return _blox_hook(module[1], (int(module[2] or 99), int(module[3] or 0)), module[4])
    theme = _THEME.search(settings)
    by_theme = theme and (_FIRST if theme[1].lower() == "academic" else "layouts/partials/extend_head.html")
    return site.first(*_OF_OTHER_THEMES) or by_theme


def _blox_hook(module: str, version: tuple[int, int], month: str | None) -> str:
    """A version that names a commit carries its date."""
    if module == "/wowchemy":
        return _SINCE_2022 if (month >= "202206" if month else version >= (5, 6)) else _FIRST
    if module == "blox-tailwind":
        return _SINCE_2025 if (month >= "202508" if month else version >= (0, 4)) else _SINCE_2022
    return _SINCE_2022 if module == "blox-bootstrap" else _SINCE_2025
