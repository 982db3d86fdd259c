"""A view as HTML, for Jupyter. All text is escaped, since players wrote some of it."""

import base64
import mimetypes
from collections.abc import Iterable
from html import escape

from parlour_sdk._local import local_picture
from parlour_sdk.agents._describe import position
from parlour_sdk.models import MuseView, Picture, View


def as_html(view: View) -> str:
    text = escape(position(view))
    cards = "".join(map(_figure, _pictures(view)))
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><b>{escape(repr(view).strip("<>"))}</b>'
        f'<div style="display: flex; flex-wrap: wrap; gap: 8px">{cards}</div>'
        f'<pre style="white-space: pre-wrap">{text}</pre></div>'
    )


def _pictures(view: View) -> Iterable[Picture]:
    state = MuseView.of(view).state if view.game == "muse" else None
    if state is None:
        return []
    if state.result:
        return [card for team in state.teams for card in team.claimed]
    if state.masterpiece and not state.table:
        return [state.masterpiece]
    return state.table or (state.hand.masterpieces if state.hand else [])


def _figure(card: Picture) -> str:
    source = card.image if card.image.startswith(("http://", "https://")) else ""
    if content := local_picture(card.image):
        kind = mimetypes.guess_type(card.image)[0] or "image/webp"
        source = f"data:{kind};base64,{base64.b64encode(content).decode()}"
    image = f'<img src="{escape(source)}" alt="{escape(card.description)}" width="130">'
    return f'<figure style="margin: 0">{image}<figcaption>{escape(card.id)}</figcaption></figure>'
