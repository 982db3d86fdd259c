"""What the clients of a chaos run were told, and whether the server kept its word."""

from collections import defaultdict
from dataclasses import dataclass, field

UNRECORDED = ("muse.point",)


@dataclass
class Ledger:
    """One game session. Lists are in the order of events, and keyed by member."""

    moves: dict = field(default_factory=lambda: defaultdict(list))  # also keyed by game number
    said: dict = field(default_factory=lambda: defaultdict(list))
    streamed_versions: dict = field(default_factory=lambda: defaultdict(list))
    streamed_chat: dict = field(default_factory=lambda: defaultdict(list))
    streamed_history: dict = field(default_factory=lambda: defaultdict(list))
    streamed_view: dict = field(default_factory=dict)
    statuses: list = field(default_factory=list)
    # What the server holds at the end.
    records: dict = field(default_factory=dict)
    chat: list = field(default_factory=list)
    history: list = field(default_factory=list)
    final_views: dict = field(default_factory=dict)

    def streams_have_caught_up(self):
        return all(
            self.streamed_view.get(member, {}).get("version") == view["version"]
            and len(self.streamed_chat[member]) >= len(self.chat)
            and self.streamed_history[member][-1:] == self.history[-1:]
            for member, view in self.final_views.items()
        )

    def broken_promises(self):
        return [*self._of_moves(), *self._of_chat(), *self._of_streams(), *self._of_statuses()]

    def _of_moves(self):
        recorded = defaultdict(list)
        for number, record in self.records.items():
            for event in record["actions"]:
                if event["kind"] == "action":
                    recorded[number, event["player"]].append(event["action"])
        for key in sorted(recorded.keys() | self.moves.keys()):
            sent = [move for move in self.moves[key] if move["type"] not in UNRECORDED]
            kept = recorded[key]
            # A record also spells out the fields that a move left to their defaults.
            same = (a.items() <= b.items() for a, b in zip(sent, kept, strict=False))
            if len(sent) != len(kept) or not all(same):
                yield f"Moves of {key}: acknowledged {sent}, recorded {kept}"

    def _of_chat(self):
        for member in self.final_views:
            kept = [message["text"] for message in self.chat if message["player"] == member]
            if kept != self.said[member]:
                yield f"Chat of {member}: acknowledged {self.said[member]}, kept {kept}"

    def _of_streams(self):
        for member, final in self.final_views.items():
            versions = self.streamed_versions[member]
            if versions != sorted(versions):
                yield f"The stream of {member} went backwards: {versions}"
            if self.streamed_view.get(member, {}) | {"now": None} != final | {"now": None}:
                yield f"The stream of {member} did not end on the final view"
            if self.streamed_chat[member] != self.chat:
                yield f"The stream of {member} did not carry each message once"
            # A long run outgrows what the server keeps.
            if self.streamed_history[member][-len(self.history) :] != self.history:
                yield f"The stream of {member} did not carry each history entry once"

    def _of_statuses(self):
        for status in sorted(set(self.statuses)):
            if status >= 500 and status != 503:
                yield f"A request was answered {status}"
