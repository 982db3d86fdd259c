"""A view as HTML, for Jupyter. All text is escaped, since players wrote some of it."""

import base64
import mimetypes
from html import escape

from parlour_sdk._local import local_picture
from parlour_sdk.agents._describe import pictures, position
from parlour_sdk.models import Picture, View


def as_html(view: View) -> str:
    text = escape(position(view))
    cards = "".join(map(_figure, pictures(view)))
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><b>{escape(repr(view).strip("<>"))}</b>'
        f'<div style="display: flex; flex-wrap: wrap; gap: 8px">{cards}</div>'
        f'<pre style="white-space: pre-wrap">{text}</pre></div>'
    )


def _figure(card: Picture) -> str:
    source = card.image if card.image.startswith(("http://", "https://")) else ""
    if content := local_picture(card.image):
        kind = mimetypes.guess_type(card.image)[0] or "image/webp"
        source = f"data:{kind};base64,{base64.b64encode(content).decode()}"
    image = f'<img src="{escape(source)}" alt="{escape(card.description)}" width="130">'
    return f'<figure style="margin: 0">{image}<figcaption>{escape(card.id)}</figcaption></figure>'


def enable() -> None:
    """Give views the method that Jupyter looks for. `View` cannot import what it needs."""
    View._repr_html_ = as_html  # type: ignore[attr-defined]
