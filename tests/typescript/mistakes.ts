// The compiler must catch each of these. If the generated types decay to `any`, it says so.
import type { Action, View } from "../../server/parlour_server/web/js/types.js";

// @ts-expect-error A guess needs its card.
export const noCard: Action = { type: "muse.guess" };

// @ts-expect-error A count is a number.
export const textCount: Action = { type: "master_word.tokens", count: "2" };

// @ts-expect-error Only Master Word has rows.
export const rowsOfMuse = (view: View) => view.game === "muse" && view.state?.rows;

// @ts-expect-error There is no state in the lobby.
export const unguarded = (view: View) => view.game === "master_word" && view.state.rows;
