"""Refusing to keep games in a folder that ends with its container."""

import re
from pathlib import Path

_MOUNTS = Path("/proc/self/mountinfo")
# Engines give an anonymous volume a random name, and the next container a new one.
_THROWAWAY = re.compile(r"/([0-9a-f]{64}|buildah-volumes|kubernetes\.io~empty-dir)(/|$)")


def require_lasting_volume(folder: Path) -> None:
    folder = folder.resolve()
    lasts: dict[Path, bool] = {}
    for line in _MOUNTS.read_text(errors="replace").splitlines():
        source, place = line.split()[3:5]
        is_in_memory = line.partition(" - ")[2].startswith(("tmpfs ", "ramfs "))
        is_throwaway = place == "/" or is_in_memory or _THROWAWAY.search(source)
        lasts[Path(place.replace("\\040", " "))] = not is_throwaway
    if not next((lasts[each] for each in (folder, *folder.parents) if each in lasts), False):
        raise ValueError(
            "It is not on a volume that outlasts the container, so a redeploy would lose every "
            f"game. Mount one (-v parlour-data:{folder}), set PARLOUR_REDIS, or accept that loss "
            "with PARLOUR_REQUIRE_VOLUME=0."
        )
