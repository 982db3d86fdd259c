// Whose move it is in Muse, and why.
/** @import { Table } from "../../table.js" */
/** @import { MuseState } from "../../types.js" */
import { humanize, named } from "../../ui/words.js";
import { awaited, genericPrompt } from "../generic.js";

/** @param {Table} table @param {MuseState} state */
export function prompt(table, state) {
  const coop = state.mode === "coop";
  const team = humanize(state.active_side);
  const rivals = humanize(state.left_side ?? "");
  const muse = named(table.nameOf(state.muse));
  const isMuse = state.muse === table.view.you.id;
  const say = (/** @type {string} */ headline, /** @type {string} */ detail) => ({
    headline,
    detail,
  });

  switch (state.phase) {
    case "choose_muse":
      return table.offer("muse.choose_muse")
        ? say(
            "Choose your Muse",
            "The Muse sees the secret picture and gives the clue. The rest of you guess.",
          )
        : say(`${team} is choosing a Muse`, `Then ${rivals} will pick a picture for them.`);
    case "pick":
      return table.offer("muse.pick")
        ? say(
            `Make it hard for ${muse}`,
            "Pick one Inspiration and one picture. Only your team sees these.",
          )
        : say(
            `${rivals} is picking a picture`,
            isMuse
              ? "You are the Muse, so it will come to you."
              : `${muse} is the Muse, and will give the clue.`,
          );
    case "choose_inspiration":
      return isMuse
        ? say(
            "Choose an Inspiration",
            "This picture is your secret. Which kind of clue would suit it?",
          )
        : say(
            `${muse} is the Muse`,
            "They have a secret picture, and are choosing what kind of clue to give.",
          );
    case "clue":
      return isMuse
        ? say("Give your clue", "Lead them to this picture. It will be hidden among five others.")
        : say(
            `${muse} is thinking of a clue`,
            "It must obey this Inspiration. Then the pictures are laid out.",
          );
    case "guess":
      return table.offer("muse.guess")
        ? say(
            `Which one does ${muse} mean?`,
            "Tap a picture to point at it. The first guess stands for you all.",
          )
        : say(
            coop ? `Over to ${awaited(table)}` : `${team} is guessing`,
            isMuse ? "Not a word, and keep a straight face." : `Which picture does ${muse} mean?`,
          );
    case "over": {
      const winner = state.result?.winner;
      if (!winner) return say("You lose together", "Too many pictures got away. Here they are.");
      if (coop) return say("You win together!", "Here is the collection that you found.");
      return say(
        `${humanize(winner)} wins!`,
        winner === table.view.you.side ? "Here is your collection." : "Here is their collection.",
      );
    }
    default:
      return genericPrompt(table);
  }
}
