// Bots cannot see a clue acted, so every one is typed.
const IN_TEAMS = {
  side: "red",
  bots: ["red", "green", "green"],
  options: { typed_only: true, first_side: "red" },
};

/** @type {import("../../types.js").GameNotes} */
export const museNotes = {
  tagline: "Six strange pictures and one small clue.",
  cover: "images/muse.svg",
  asksAge: true,
  hasTeams: true,
  sideSecret: ({ game, game_number, state, you }) =>
    game === "muse" && state?.muse !== you.id && (state?.hand || state?.masterpiece)
      ? `${game_number}:${state.turns.length}`
      : undefined,
  howToPlay: [
    "On its turn, a team chooses one of its players to be the Muse.",
    "The rival team looks at six pictures, the Masterpieces, and gives the Muse one of them. It adds an Inspiration, which limits what the clue may be.",
    "The Muse gives one clue that obeys the Inspiration, and then keeps quiet.",
    "All six pictures are laid out. The Muse’s team talks, points, and makes one guess. A right guess wins the picture; a wrong one gives it to the rivals.",
    "The first team with five pictures wins. Two or three players play together instead: find five before you miss three.",
  ],
  soloRoles: [
    {
      ...IN_TEAMS,
      name: "Muse",
      about: "Give a clue to a picture",
      opening: ({ you }) => ({ type: "muse.choose_muse", player: you.id }),
    },
    {
      ...IN_TEAMS,
      name: "Artist",
      about: "Find the picture from a clue",
      opening: ({ players }) => ({ type: "muse.choose_muse", player: players[1]?.id ?? "" }),
    },
    {
      ...IN_TEAMS,
      name: "Rival",
      about: "Pick a hard one for the other team",
      options: { typed_only: true, first_side: "green" },
    },
    // The youngest is the first Muse, and any age is younger than none.
    {
      name: "Together",
      about: "Take turns with one bot",
      side: "red",
      age: 0,
      bots: ["red"],
      options: { typed_only: true },
    },
  ],
  handles: [
    "muse.choose_muse",
    "muse.pick",
    "muse.choose_inspiration",
    "muse.clue",
    "muse.point",
    "muse.guess",
  ],
  options: {
    target: { label: "Pictures to win" },
    misses: { label: "Misses, in co-op" },
    seconds: { label: "Seconds for each decision", none: "No timer" },
    teams: { label: "Teams", none: "Automatic" },
    first_side: { label: "Who begins", none: "The youngest" },
    rotate_muse: { label: "Take turns to be the Muse" },
    typed_only: { label: "Typed clues only, no acting" },
    deck: { label: "Pictures", none: "The usual deck", deck: "pictures" },
    inspiration_deck: { label: "Inspirations", none: "The usual deck", deck: "inspirations" },
  },
};
