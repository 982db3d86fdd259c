// Whose move it is in Master Word, and why.
/** @import { Table } from "../../table.js" */
/** @import { MasterWordState } from "../../types.js" */
import { counted, named } from "../../ui/words.js";
import { awaited, genericPrompt } from "../generic.js";
import { endingPrompt } from "./ending.js";
import { myCards } from "./sending.js";

/** @param {Table} table @param {MasterWordState} state */
export function prompt(table, state) {
  const guide = named(table.nameOf(state.guide));
  const { you } = table.view;
  const isGuide = state.guide === you.id;
  const say = (/** @type {string} */ headline, /** @type {string} */ detail) => ({
    headline,
    detail,
  });

  switch (state.phase) {
    case "setup":
      return isGuide
        ? say("Read your secret word", "Keep it from the others. Begin when they are ready.")
        : say(`${guide} is reading the card`, "The Guide knows the word. You will get a Hint.");
    case "seekers": {
      const { sending, left } = myCards(table, state);
      if (left)
        return say(
          `Place ${left === 1 ? "a card" : counted(left, "card")}`,
          "Talk it over, then test one idea on each card.",
        );
      if (sending.length) return say("Sending…", "There is no need to write it again.");
      return say(
        `Waiting for ${awaited(table)}`,
        isGuide
          ? "The Seekers are writing. Not a word from you."
          : "The Guide scores the row once it is full.",
      );
    }
    case "guide":
      return isGuide
        ? say(
            "Score the row",
            "One token for each card on the right track. Tap a card to ask about it.",
          )
        : say(
            `${guide} is scoring the row`,
            "Each token stands for a card on the right track. But which?",
          );
    case "verdict":
      return isGuide
        ? say(
            "Is that the word?",
            "The last Solution did not match. You can forgive a typo or a synonym in this row.",
          )
        : say(
            `${guide} has the last word`,
            "The last Solution did not match, but the Guide may still accept one of this row.",
          );
    case "over":
      return state.result ? endingPrompt(table, state, state.result) : genericPrompt(table);
    default:
      return genericPrompt(table);
  }
}
