/** @type {import("../../types.js").GameNotes} */
export const museNotes = {
  tagline: "Six strange pictures and one small clue.",
  cover: "images/muse.svg",
  asksAge: true,
  hasTeams: true,
  howToPlay: [
    "On its turn, a team chooses one of its players to be the Muse.",
    "The rival team looks at six pictures, the Masterpieces, and gives the Muse one of them. It adds an Inspiration, which limits what the clue may be.",
    "The Muse gives one clue that obeys the Inspiration, and then keeps quiet.",
    "All six pictures are laid out. The Muse’s team talks, points, and makes one guess. A right guess wins the picture; a wrong one gives it to the rivals.",
    "The first team with five pictures wins. Two or three players play together instead: find five before you miss three.",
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
    teams: { label: "Teams", none: "Automatic" },
    first_side: { label: "Who begins", none: "The youngest" },
    rotate_muse: { label: "Take turns to be the Muse" },
    typed_only: { label: "Typed clues only, no acting" },
    deck: { label: "Pictures", none: "The usual deck", deck: "pictures" },
    inspiration_deck: { label: "Inspirations", none: "The usual deck", deck: "inspirations" },
  },
};
