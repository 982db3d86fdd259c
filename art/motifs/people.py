"""Small people, about 100 tall, facing right."""

from art.kit import GOLD, INK, RED, at, circle, curve, darker, lighter, line, linear, path, points

SKINS = ("#f6cfa8", "#dda276", "#a96c48", "#70452f")

# Far arm, near arm, far leg, near leg: each is joint and tip, from a shoulder or a hip.
_POSES = {
    "stand": ("-9,-56 -10,-43", "8,-56 10,-43", "-4,-18 -5,-2", "5,-18 5,-2"),
    "walk": ("-11,-58 -18,-47", "9,-56 20,-50", "-6,-18 -18,-4", "11,-20 14,-2"),
    "run": ("-15,-63 -23,-52", "13,-58 25,-66", "-10,-19 -28,-22", "18,-27 17,-8"),
    "reach": ("13,-79 19,-97", "17,-74 27,-90", "-4,-18 -9,-2", "5,-18 5,-2"),
    "point": ("-9,-56 -10,-43", "16,-69 31,-76", "-4,-18 -7,-2", "6,-18 7,-2"),
    "hold": ("12,-60 26,-62", "11,-55 26,-58", "-5,-18 -10,-2", "7,-18 8,-2"),
    "cheer": ("-16,-76 -23,-92", "16,-76 24,-92", "-6,-18 -10,-2", "7,-18 10,-2"),
    "climb": ("15,-77 20,-94", "13,-60 24,-69", "2,-18 3,-2", "19,-35 17,-18"),
    "sit": ("10,-58 24,-56", "9,-54 24,-52", "19,-35 17,-14", "22,-34 25,-14"),
}
_HATS = {
    "": "",
    "cap": "M-11-87Q-8-101 4-98Q10-96 11-90L19-87Z",
    "brim": "M-19-88Q-11-91-9-93Q-8-102 1-102Q9-102 10-93L20-89Q0-85-19-88Z",
    "top": "M-15-89L-8-93-9-112H10L9-93 16-89Z",
    "point": "M-11-87Q-18-98-27-92Q-18-112 2-100Q10-96 11-89Z",
    "crown": "M-8-92L-11-106-4-99 1-109 5-99 12-106 9-92Z",
}


def person(
    pose: str = "stand",
    coat: str = RED,
    skin: str = SKINS[0],
    hair: str = "#35222b",
    hat: str = "",
    trim: str = GOLD,
    dress: bool = False,
    scarf: bool = False,
) -> str:
    """Feet are on the origin, except in the pose "sit", where the seat is.

    The near hand is at (31, -76) for "point", (26, -58) for "hold", (27, -90) for "reach" and
    (24, -22) for "sit". `trim` colours the hat and scarf; a dress comes with long hair.
    """
    far_arm, near_arm, *legs = _POSES[pose]
    dark = darker(coat, 0.72)

    def arm(joints: str, sleeve: str) -> str:
        return line(curve("0,-68 " + joints), sleeve, 6.4) + circle(*points(joints)[-1], 3.4, skin)

    art = arm(far_arm, darker(coat))
    art += line("".join(curve("0,-36 " + leg) + "l5 .5" for leg in legs), dark, 5.4)
    if pose == "sit":
        body = "M-6-73H6Q11-58 10-43Q22-42 22-31L-12-29Q-15-54-6-73Z"
    elif dress:
        body = "M-6-73H6L8-55Q18-40 20-22Q-2-15-24-24Q-18-42-8-55Z"
    else:
        body = "M-6-73H6Q12-56 13-30Q-1-25-16-31Q-13-58-6-73Z"
    art += path(body, linear(darker(coat, 0.2), lighter(coat, 0.12), to=(1, 0)))
    if dress:
        art += path("M-2-95C-18-92-11-78-25-68Q-8-62-1-78Z", hair)
    art += circle(1, -84, 10.5, skin) + circle(11, -83, 2, skin)
    art += path("M11-89C6-101-14-97-11-82Q-10-76-5-75Q-1-82-1-87Q5-86 11-89Z", hair)
    art += circle(6.5, -84.5, 1.1, INK) + circle(4, -80, 2.3, RED, 0.3)
    if hat:
        art += path(_HATS[hat], trim)
    art += arm(near_arm, darker(coat, 0.1))
    if scarf:
        art += path("M7-75V-69Q-8-66-18-66T-40-64L-37-73Q-28-70-19-73T7-75Z", trim)
    return at(0, 30, art) if pose == "sit" else art
