// Short names for the SDK's types, and the client's own few.
import type { Api } from "parlour-client";

export type { HistoryEntry, Move, SavedSeat, Seat, UnknownAction } from "parlour-client";
export type Action = Api["Action"];
export type Clue = Api["Clue"];
export type DeckCard = Api["Deck"]["cards"][number];
export type DeckKind = Api["DeckSummary"]["kind"];
export type DeckSummary = Api["DeckSummary"];
export type GameInfo = Api["GameInfo"];
export type Inspiration = Api["Inspiration"];
export type JoinRequest = Api["JoinRequest"];
export type Lobby = Api["Lobby"];
export type MasterWordResult = Api["MasterWordResult"];
export type MasterWordState = Api["MasterWordState"];
export type Message = Api["Message"];
export type MuseOptions = Api["MuseShownOptions"];
export type MuseState = Api["MuseState"];
export type Person = Api["Person"] & Partial<Api["Player"]>;
export type Picture = Api["Picture"];
export type Row = Api["Row"];
export type RowCard = Api["RowCard"];
export type Turn = Api["Turn"];
export type UploadedDeck = Api["UploadedDeck"];
export type View = Api["View"];

/** The part of JSON Schema that the client reads. */
export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  $ref?: string;
  $defs?: Record<string, Schema>;
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export type Offer = Omit<Api["Offer"], "fields"> & { fields: Record<string, Schema> };

/** What to show for the current view. */
export interface Scene {
  /** Whose move it is. */
  headline: string;
  /** What they have to do, and why. */
  detail: string;
  /** What the board shows, in words for screen readers. */
  spoken?: string;
  /** What has just happened. It is shown with the controls, where the player is looking. */
  news?: string[];
  board: unknown;
  /** The main controls, which stay at the bottom of the screen. */
  dock?: unknown;
  /** True while the scene shows the turn that just ended, before the next one. */
  interlude?: boolean;
  /** The page scrolls to its top when this changes. The default is the view's step. */
  place?: string | number;
  festive?: boolean;
}

/** A part that one person can play among bots. */
export interface SoloRole {
  name: string;
  about: string;
  side: string;
  age?: number;
  /** The side of each bot. */
  bots: string[];
  options: Record<string, unknown>;
  /** The first move, where that is what gives the player the role. */
  opening?: (view: View) => Action;
}

/** What the client knows of a game besides its scenes. A game can be played without any of it. */
export interface GameNotes {
  tagline?: string;
  cover?: string;
  howToPlay?: string[];
  asksAge?: boolean;
  soloRoles?: SoloRole[];
  /** The actions that have controls of their own. Any other gets a generic form. */
  handles?: Action["type"][];
  /** Whether the sides are competing teams, so that a player's side is shown with their role. */
  hasTeams?: boolean;
  /** While the player's side knows what the others must not, a name for that secret. */
  sideSecret?: (view: View) => string | undefined;
  /** `none` is what null means. Rare options, and those not listed, go under "More options". */
  options?: Record<
    string,
    { label: string; none?: string; deck?: DeckKind; rare?: boolean; order?: unknown[] }
  >;
  /** Where a table that is opened here differs from the API's defaults. */
  initialOptions?: Record<string, unknown>;
  /** Options that views always show as null, besides `seed`. */
  secretOptions?: string[];
}
