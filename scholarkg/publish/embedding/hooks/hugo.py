"""The head hook of a Hugo theme. It must be given each page, to tell the front page from the others."""

import re

from scholarkg.read.sites.builds.hugo import GO_COMMENT
from scholarkg.read.sites.detection import HUGO_CONFIGS
from scholarkg.read.sites.folder import Folder

_SINCE_2025 = "layouts/_partials/hooks/head-end/scholarkg.html"
_SINCE_2022 = "layouts/partials/hooks/head-end/scholarkg.html"
_FIRST = "layouts/partials/custom_head.html"
_HOOKS_ADDED, _HOOKS_GOT_THE_PAGE, _HOOKS_MOVED = "20220602234052", "20220621161532", "20250819232439"
# Blowfish runs its `extend-head` once for the whole site, so that counts only where its call can be seen.
_GIVEN_THE_PAGE = ("extend_head", "extend-head-uncached", "custom_head", "head_custom", "head/custom")
_NAMES = (*_GIVEN_THE_PAGE, "extend-head")
_BY_THEME = {"academic": "custom_head", "papermod": "extend_head", "blowfish": "extend-head-uncached"}
_MODULE = re.compile(
    r"(kit/modules/blox|(?:blox|wowchemy)-(?:tailwind|bootstrap)|/wowchemy)(?:/v5)?(?![\w/-])"
    r"(?:[ \t]+v(\d+)\.(\d+)\.\d+(?:-(?:[\w.]+\.)?(\d{14}))?)?"
)
_THEME = re.compile(rf"""^theme *[:=][ \["']*(?:hugo-)?({"|".join(_BY_THEME)})\b""", re.M | re.I)


def _paths(*names: str) -> list[str]:
    return [f"layouts/{folder}/{name}.html" for name in names for folder in ("_partials", "partials")]


HUGO_HOOKS = (_SINCE_2025, _SINCE_2022, *_paths(*_NAMES))


def hugo_hook(site: Folder) -> str | None:
    paths = ["go.mod", *HUGO_CONFIGS, *site.files("config/_default")]
    settings = "\n".join(site.text(path) or "" for path in paths if site.has(path))
    modules = list(_MODULE.finditer(settings))
    if module := next((one for one in modules if one[2]), modules[0] if modules else None):
        return _blox_hook(module[1], (int(module[2] or 99), int(module[3] or 0)), module[4])
    themes = [path for name in site.folders("themes") for path in site.files(f"themes/{name}/layouts", 4)]
    if themes or not re.search(r"\b(?:theme|imports)\b", settings):
        return _called_hook(site, themes)
    theme = _THEME.search(settings)
    by_theme = theme and f"layouts/partials/{_BY_THEME[theme[1].lower()]}.html"
    return site.first(*_paths(*_GIVEN_THE_PAGE)) or by_theme


def _blox_hook(module: str, version: tuple[int, int], commit_time: str | None) -> str | None:
    """By the history of `get_hook.html` in Hugo Blox's repository. A commit's version carries its time."""
    if module == "/wowchemy":
        if commit_time and _HOOKS_ADDED <= commit_time < _HOOKS_GOT_THE_PAGE:
            return None
        return _SINCE_2022 if (commit_time >= _HOOKS_ADDED if commit_time else version >= (5, 6)) else _FIRST
    if module == "blox-tailwind":
        has_moved = commit_time >= _HOOKS_MOVED if commit_time else version >= (0, 5)
        return _SINCE_2025 if has_moved else _SINCE_2022
    return _SINCE_2025 if module.startswith("kit") else _SINCE_2022


def _called_hook(site: Folder, themes: list[str]) -> str | None:
    """For a site that holds all of its templates."""
    paths = [path for path in (*site.files("layouts", 4), *themes) if path.endswith(".html")]
    templates = {path: GO_COMMENT.sub("", site.text(path) or "") for path in paths}
    for name in _NAMES:
        call = re.compile(rf'\bpartial\s+"{name}(?:\.html)?"\s+[.$]\s*-?\}}\}}')
        if not any(map(call.search, templates.values())):
            continue
        own = site.first(*_paths(name))
        hidden = [text for path, text in templates.items() if path.endswith(f"partials/{name}.html")]
        # A new file would take the place of the theme's, which the owner may have filled.
        if own or not "".join(hidden).strip():
            return own or f"layouts/partials/{name}.html"
    return None
