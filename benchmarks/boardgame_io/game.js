// Master Word for boardgame.io. Its state has the fields that Parlour's has, to be of like size.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const DECK = require("../../server/parlour_server/games/master_word/cards/words.json");

const ROUNDS = 7;
const SOLUTIONS = 3;

const words = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const forms = (G) => [G.card.word, ...G.card.aliases].map((form) => words(form).join(" "));

function enter(G, phase) {
  G.phase = phase;
  G.step += 1;
  G.deadline = null;
}

function openRound(G) {
  enter(G, "seekers");
  G.rows.push({ round: G.rows.length + 1, tokens: null, cards: [] });
  for (const seeker of G.seekers) seeker.cards_left = 1;
  G.deadline = new Date(Date.now() + G.options.seconds * 1000).toISOString();
}

function finish(G, reason) {
  enter(G, "over");
  G.result = { won: reason === "solved", reason };
}

function place(G, player, kind, text) {
  const seeker = G.seekers.find((each) => each.player === player);
  if (G.phase !== "seekers" || !seeker?.cards_left || !text?.trim()) return INVALID_MOVE;
  const { round, cards } = G.rows.at(-1);
  const id = `r${round}c${cards.length + 1}`;
  cards.push({ id, player, kind, text, joker: false, mark: null, question: null, answer: null });
  seeker.cards_left -= 1;
  const said = words(text).join(" ");
  if (kind === "clue" && forms(G).some((form) => ` ${said} `.includes(` ${form} `))) {
    finish(G, "word_on_clue");
  } else if (kind === "solution" && forms(G).includes(said)) {
    finish(G, "solved");
  } else if (kind === "solution" && --G.solutions_left === 0) {
    finish(G, "out_of_solutions");
  } else if (G.seekers.every((each) => !each.cards_left)) {
    enter(G, "guide");
  }
}

const moves = {
  start({ G, ctx, playerID, random }) {
    if (G.phase !== "lobby" || playerID !== "0") return INVALID_MOVE;
    do G.number = random.Die(DECK.length);
    while (G.seen.includes(G.number) && G.seen.length < DECK.length);
    G.seen.push(G.number);
    G.card = { aliases: [], ...DECK[G.number - 1] };
    G.seekers = ctx.playOrder
      .filter((player) => player !== G.guide)
      .map((player) => ({ player, cards_left: 0, vacant: false }));
    enter(G, "setup");
  },
  begin({ G, playerID }) {
    if (G.phase !== "setup" || playerID !== G.guide) return INVALID_MOVE;
    openRound(G);
  },
  clue: ({ G, playerID }, { text }) => place(G, playerID, "clue", text),
  solution: ({ G, playerID }, { text }) =>
    G.rows.length > 1 ? place(G, playerID, "solution", text) : INVALID_MOVE,
  tokens({ G, playerID }, { count }) {
    if (G.phase !== "guide" || playerID !== G.guide) return INVALID_MOVE;
    if (!(count >= 0 && count <= G.seekers.length)) return INVALID_MOVE;
    G.rows.at(-1).tokens = count;
    if (G.rows.length === ROUNDS) finish(G, "out_of_rounds");
    else openRound(G);
  },
  rematch({ G, ctx, playerID }) {
    if (G.phase !== "over" || playerID !== "0") return INVALID_MOVE;
    const guide = String((Number(G.guide) + 1) % ctx.numPlayers);
    return { ...lobby(), guide, seen: G.seen, step: G.step + 1 };
  },
};

const lobby = () => ({
  options: { seconds: 90, grace_seconds: 5, difficulty: null, confirm_defeat: false, deck: null },
  phase: "lobby",
  step: 0,
  guide: "0",
  seekers: [],
  card: null,
  number: null,
  seen: [],
  rows: [],
  solutions_left: SOLUTIONS,
  deadline: null,
  result: null,
});

module.exports = {
  name: "master_word",
  setup: lobby,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: Object.fromEntries(
    Object.entries(moves).map(([name, move]) => [
      name,
      { move, client: false, ignoreStaleStateID: true },
    ]),
  ),
  playerView({ G: { card, number, seen, ...open }, playerID }) {
    const knows = card && (open.phase === "over" || playerID === open.guide);
    return {
      ...open,
      hint: knows || open.rows.length ? card.hint : null,
      word: knows ? card.word : null,
      aliases: knows ? card.aliases : [],
      number: knows ? number : null,
    };
  },
};
