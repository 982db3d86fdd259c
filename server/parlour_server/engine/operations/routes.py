"""The method and path of each operation. Only the probes and admin routes are HTTP's alone."""

import re
from enum import Enum
from urllib.parse import unquote

from parlour_server.rules import Code, Refusal

SESSION = "/v1/sessions/{code}"


class Route(Enum):
    """Each is named by its operation's id in the OpenAPI document."""

    listGames = "GET", "/v1/games"
    createSession = "POST", "/v1/sessions"
    getLobby = "GET", f"{SESSION}/lobby"
    joinSession = "POST", f"{SESSION}/players"
    reclaimSeat = "POST", f"{SESSION}/reclaim"
    getView = "GET", SESSION
    deleteSession = "DELETE", SESSION
    act = "POST", f"{SESSION}/actions"
    listMessages = "GET", f"{SESSION}/messages"
    getHistory = "GET", f"{SESSION}/history"
    getRecord = "GET", f"{SESSION}/records/{{n}}"
    streamEvents = "GET", f"{SESSION}/events"
    getPresence = "GET", f"{SESSION}/presence"
    createTransfer = "POST", f"{SESSION}/transfers"
    listDecks = "GET", "/v1/decks"
    uploadDeck = "POST", "/v1/decks"
    getDeck = "GET", "/v1/decks/{id}"
    deleteDeck = "DELETE", "/v1/decks/{id}"
    getPicture = "GET", "/v1/pictures/{deck}/{digest}/{file}"

    def __init__(self, method: str, path: str) -> None:
        self.method, self.path = method, path
        self.pattern = re.compile(path.replace("{", "(?P<").replace("}", ">[^/]+)"))

    @property
    def is_for_members(self) -> bool:
        open_to_all = Route.getLobby, Route.joinSession, Route.reclaimSeat
        return self.path.startswith(SESSION) and self not in open_to_all


def find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """The route and its path's parameters, for an adapter that has no router of its own."""
    path = re.sub("/+", "/", f"/{unquote(path)}").rstrip("/")
    at_path = [(route, found) for route in Route if (found := route.pattern.fullmatch(path))]
    for route, found in at_path:
        if route.method == method:
            return route, found.groupdict()
    raise wrong_method() if at_path else no_such_path()


def no_such_path() -> Refusal:
    return Refusal(Code.not_found, "There is nothing at this path; see /docs.")


def wrong_method() -> Refusal:
    return Refusal(Code.method_not_allowed, "This path takes another method; see /docs.")
