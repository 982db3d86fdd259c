const UNHURRIED = { seconds: null, confirm_defeat: true };

/** @type {import("../../types.js").GameNotes} */
export const masterWordNotes = {
  tagline: "Close in on a secret word, all together.",
  cover: "images/master-word.svg",
  howToPlay: [
    "The Guide knows a secret word. The Seekers get only a Hint, such as “Animal”. You all win or lose together.",
    "In each of seven rounds, the Seekers confer and then write one Clue each, such as “Has stripes”. A Clue is one idea about meaning, never about spelling or sound.",
    "The Guide gives the row a token for each Clue that is on the right track, without saying which. Once a game, the Guide’s Joker shows one for certain.",
    "From round 2, a Seeker who thinks they know can place a Solution instead. The right word wins at once. You have only three.",
    "Never write the word itself on a Clue: that loses the game. And only the Guide may look things up.",
  ],
  soloRoles: [
    {
      name: "Seeker",
      about: "Write Clues and find the word",
      side: "seekers",
      bots: ["guide", "seekers"],
      options: UNHURRIED,
    },
    {
      name: "Guide",
      about: "Know the word and score the Clues",
      side: "guide",
      bots: ["seekers", "seekers"],
      options: UNHURRIED,
    },
  ],
  handles: [
    "master_word.accept",
    "master_word.answer",
    "master_word.ask",
    "master_word.begin",
    "master_word.change_card",
    "master_word.clue",
    "master_word.foul",
    "master_word.joker",
    "master_word.mark",
    "master_word.pass",
    "master_word.reject",
    "master_word.solution",
    "master_word.tokens",
    "master_word.write_card",
  ],
  options: {
    seconds: { label: "Seconds a round", none: "No timer" },
    difficulty: { label: "Difficulty", none: "Any", order: ["easy", "medium", "hard"] },
    confirm_defeat: { label: "The Guide checks the last Solution for typos" },
    deck: { label: "Words", none: "The usual deck", deck: "words" },
    grace_seconds: { label: "Seconds of grace", rare: true },
    first_card: { label: "Start at card", none: "Shuffled", rare: true },
  },
  initialOptions: { confirm_defeat: true },
  secretOptions: ["first_card"],
};
