// Made from the OpenAPI document by `make openapi`. Do not edit.
export type paths = Record<string, never>;
export interface webhooks {
    "session.changed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** New history entries of a managed session */
        post: operations["sessionChanged"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description Something that a member does. */
        Action: {
            /**
             * @description Says which type this is.
             * @enum {string}
             */
            type?: "session.set_options" | "session.set_game" | "session.start" | "session.kick" | "session.mute" | "session.lock" | "session.seat" | "session.add_bot" | "session.pass_host" | "session.keep_host" | "session.abort" | "session.rematch" | "session.set_side" | "session.say" | "session.rename" | "session.leave" | "session.claim_host" | "master_word.change_card" | "master_word.write_card" | "master_word.begin" | "master_word.tokens" | "master_word.joker" | "master_word.accept" | "master_word.reject" | "master_word.foul" | "master_word.ask" | "master_word.clue" | "master_word.solution" | "master_word.pass" | "master_word.answer" | "master_word.mark" | "muse.choose_muse" | "muse.pick" | "muse.choose_inspiration" | "muse.clue" | "muse.point" | "muse.guess";
        } & (components["schemas"]["SessionSetOptions"] | components["schemas"]["SessionSetGame"] | components["schemas"]["SessionStart"] | components["schemas"]["SessionKick"] | components["schemas"]["SessionMute"] | components["schemas"]["SessionLock"] | components["schemas"]["SessionSeat"] | components["schemas"]["SessionAddBot"] | components["schemas"]["SessionPassHost"] | components["schemas"]["SessionKeepHost"] | components["schemas"]["SessionAbort"] | components["schemas"]["SessionRematch"] | components["schemas"]["SessionSetSide"] | components["schemas"]["SessionSay"] | components["schemas"]["SessionRename"] | components["schemas"]["SessionLeave"] | components["schemas"]["SessionClaimHost"] | components["schemas"]["MasterWordChangeCard"] | components["schemas"]["MasterWordWriteCard"] | components["schemas"]["MasterWordBegin"] | components["schemas"]["MasterWordTokens"] | components["schemas"]["MasterWordJoker"] | components["schemas"]["MasterWordAccept"] | components["schemas"]["MasterWordReject"] | components["schemas"]["MasterWordFoul"] | components["schemas"]["MasterWordAsk"] | components["schemas"]["MasterWordClue"] | components["schemas"]["MasterWordSolution"] | components["schemas"]["MasterWordPass"] | components["schemas"]["MasterWordAnswer"] | components["schemas"]["MasterWordMark"] | components["schemas"]["MuseChooseMuse"] | components["schemas"]["MusePick"] | components["schemas"]["MuseChooseInspiration"] | components["schemas"]["MuseClue"] | components["schemas"]["MusePoint"] | components["schemas"]["MuseGuess"]);
        /**
         * AdminDeck
         * @description An uploaded deck.
         */
        AdminDeck: {
            /** @description Names it in a game's options. */
            id: string;
            /** @description What its cards are. Null if it cannot be read. */
            kind: string | null;
            /** @description How many cards it has. */
            count: number | null;
            /** @description What its cards take. Null if an old release stored it. */
            bytes: number | null;
            /** @description The same for all of one address. Null if it had no limits. */
            uploader: string | null;
            /** @description When it expires, unless it is used. */
            expires_at: string | null;
        };
        /**
         * AdminDecks
         * @description A page of uploaded decks.
         */
        AdminDecks: {
            /** @description In no order. One may be on two pages. */
            decks: components["schemas"]["AdminDeck"][];
            /** @description Send it as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * AdminSession
         * @description A game session. Of one that cannot be read, only the first three fields are known.
         */
        AdminSession: {
            /** @description The join code. */
            code: string;
            /** @description What the log has as `session`. */
            log_hash: string;
            /**
             * @description `cannot_open` if it needs a newer release, or a game that is not installed.
             * @enum {string}
             */
            status: "cannot_open" | "damaged" | "finished" | "lobby" | "playing";
            /** @description The game's id. */
            game: string | null;
            /** @description How many players and spectators it has. */
            members: number | null;
            /** @description The ids of the uploaded decks that it uses. */
            decks: string[];
            /** @description When it was created. */
            created_at: string | null;
            /** @description When it last changed. */
            changed_at: string | null;
            /** @description When it expires, unless it changes. */
            expires_at: string | null;
        };
        /**
         * AdminSessions
         * @description A page of game sessions.
         */
        AdminSessions: {
            /** @description In no order. One may be on two pages. */
            sessions: components["schemas"]["AdminSession"][];
            /** @description Send it as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * Closed
         * @description The stream has ended for good; do not reconnect.
         */
        Closed: {
            /**
             * @description The member is gone or has a new device, or the game session is gone or unreadable.
             * @enum {string}
             */
            reason: "damaged" | "deleted" | "expired" | "removed" | "transferred";
        };
        /**
         * Clue
         * @description The Muse's clue.
         */
        Clue: {
            /** @description What was typed; null if it was performed, or never came. */
            text: string | null;
            /** @description Whether it was given aloud or acted. */
            performed: boolean;
        };
        /**
         * ClueRule
         * @description What the server checks of a typed clue.
         */
        ClueRule: {
            /**
             * @description Exactly or at most `count` words or letters, a number, or 1 to `count` emoji.
             * @enum {string}
             */
            kind: "emoji" | "letters" | "max_letters" | "max_words" | "number" | "words";
            /** @description How many; null for `number`, or for any amount of emoji. */
            count: number | null;
        };
        /** @description A new game session, and its host. */
        CreateRequest: {
            /**
             * @description Says which game this is.
             * @enum {string}
             */
            game?: "master_word" | "muse";
        } & (components["schemas"]["MasterWordCreateRequest"] | components["schemas"]["MuseCreateRequest"]);
        /**
         * Dealt
         * @description A card that was drawn.
         */
        Dealt: {
            /** @description The option that names its deck. */
            deck: string;
            /** @description Its place in that deck, from 1. */
            number: number;
            /** @description The card, as its deck holds it. */
            card: Record<string, never>;
        };
        /** @description A deck and its cards. */
        Deck: {
            /**
             * @description Says which kind this is.
             * @enum {string}
             */
            kind?: "words" | "pictures" | "inspirations";
        } & (components["schemas"]["WordsDeck"] | components["schemas"]["PicturesDeck"] | components["schemas"]["InspirationsDeck"]);
        /**
         * DeckSummary
         * @description A deck, without its cards.
         */
        DeckSummary: {
            /** @description Names it in a game's options. */
            id: string;
            /**
             * @description What its cards are.
             * @enum {string}
             */
            kind: "inspirations" | "pictures" | "words";
            /** @description How many cards it has. */
            count: number;
            /** @description Its name, for people; null for an upload that gives none. */
            title: string | null;
            /** @description Its cards' language, such as `fr`; null if not known. */
            language: string | null;
        };
        /** @description One Server-Sent Event. */
        Event: {
            /**
             * @description Says which event this is.
             * @enum {string}
             */
            event?: "view" | "patch" | "message" | "happened" | "presence" | "closed";
        } & (components["schemas"]["StreamView"] | components["schemas"]["StreamPatch"] | components["schemas"]["StreamMessage"] | components["schemas"]["StreamHappened"] | components["schemas"]["StreamPresence"] | components["schemas"]["StreamClosed"]);
        /**
         * FormerPlayer
         * @description Somebody whose seat has been given to another.
         */
        FormerPlayer: {
            /** @description The id that their cards and turns still carry. */
            id: string;
            /** @description Their name. */
            name: string;
        };
        /**
         * GameInfo
         * @description A game that this server plays.
         */
        GameInfo: {
            /** @description Names it in requests. */
            id: string;
            /** @description Its name, for people. */
            name: string;
            /** @description The fewest who can play. */
            min_players: number;
            /** @description The most who can play. */
            max_players: number;
            /** @description The sides that players can choose. */
            sides: string[];
            /** @description The JSON Schema of its options. */
            options_schema: Record<string, never>;
        };
        /**
         * Hand
         * @description The cards drawn for this turn: the left team's, or in co-op the Muse's.
         */
        Hand: {
            /** @description The six to pick from; in co-op, one. */
            masterpieces: components["schemas"]["Picture"][];
            /** @description The two to choose from. */
            inspirations: components["schemas"]["Inspiration"][];
        };
        /**
         * Health
         * @description A probe's answer.
         */
        Health: {
            /**
             * @description Anything else is an error response.
             * @enum {string}
             */
            status: "ok";
        };
        /**
         * History
         * @description Part of the history, which is the same for every member.
         */
        History: {
            /** @description Oldest first. */
            entries: components["schemas"]["HistoryEntry"][];
        };
        /** @description Something that happened. */
        HistoryEntry: {
            /**
             * @description Says which type this is.
             * @enum {string}
             */
            type?: "session.joined" | "session.left" | "session.removed" | "session.renamed" | "session.side_set" | "session.seated" | "session.bot_added" | "session.bot_failed" | "session.transfer_granted" | "session.transferred" | "session.host_changed" | "session.host_claimed" | "session.host_kept" | "session.locked" | "session.muted" | "session.options_set" | "session.game_set" | "session.started" | "session.moved" | "session.narrated" | "session.time_up" | "session.finished" | "session.stopped" | "session.aborted" | "session.rematched" | "master_word.card_changed" | "master_word.hint_announced" | "master_word.round_opened" | "master_word.card_placed" | "master_word.passed" | "master_word.card_missed" | "master_word.row_closed" | "master_word.tokens_placed" | "master_word.joker_played" | "master_word.asked" | "master_word.answered" | "master_word.marked" | "master_word.verdict_awaited" | "master_word.ended" | "muse.turn_opened" | "muse.appointed" | "muse.picked" | "muse.inspiration_chosen" | "muse.clue_given" | "muse.guessed" | "muse.turn_missed" | "muse.card_claimed" | "muse.card_set_aside" | "muse.ended";
        } & (components["schemas"]["SessionJoined"] | components["schemas"]["SessionLeft"] | components["schemas"]["SessionRemoved"] | components["schemas"]["SessionRenamed"] | components["schemas"]["SessionSideSet"] | components["schemas"]["SessionSeated"] | components["schemas"]["SessionBotAdded"] | components["schemas"]["SessionBotFailed"] | components["schemas"]["SessionTransferGranted"] | components["schemas"]["SessionTransferred"] | components["schemas"]["SessionHostChanged"] | components["schemas"]["SessionHostClaimed"] | components["schemas"]["SessionHostKept"] | components["schemas"]["SessionLocked"] | components["schemas"]["SessionMuted"] | components["schemas"]["SessionOptionsSet"] | components["schemas"]["SessionGameSet"] | components["schemas"]["SessionStarted"] | components["schemas"]["SessionMoved"] | components["schemas"]["SessionNarrated"] | components["schemas"]["SessionTimeUp"] | components["schemas"]["SessionFinished"] | components["schemas"]["SessionStopped"] | components["schemas"]["SessionAborted"] | components["schemas"]["SessionRematched"] | components["schemas"]["MasterWordCardChanged"] | components["schemas"]["MasterWordHintAnnounced"] | components["schemas"]["MasterWordRoundOpened"] | components["schemas"]["MasterWordCardPlaced"] | components["schemas"]["MasterWordPassed"] | components["schemas"]["MasterWordCardMissed"] | components["schemas"]["MasterWordRowClosed"] | components["schemas"]["MasterWordTokensPlaced"] | components["schemas"]["MasterWordJokerPlayed"] | components["schemas"]["MasterWordAsked"] | components["schemas"]["MasterWordAnswered"] | components["schemas"]["MasterWordMarked"] | components["schemas"]["MasterWordVerdictAwaited"] | components["schemas"]["MasterWordEnded"] | components["schemas"]["MuseTurnOpened"] | components["schemas"]["MuseAppointed"] | components["schemas"]["MusePicked"] | components["schemas"]["MuseInspirationChosen"] | components["schemas"]["MuseClueGiven"] | components["schemas"]["MuseGuessed"] | components["schemas"]["MuseTurnMissed"] | components["schemas"]["MuseCardClaimed"] | components["schemas"]["MuseCardSetAside"] | components["schemas"]["MuseEnded"]);
        /**
         * HostClaim
         * @description A player's claim to be host. Any action of the host's cancels it.
         */
        HostClaim: {
            /** @description Who claims. */
            player: string;
            /**
             * Format: date-time
             * @description When they become host.
             */
            deadline: string;
        };
        /**
         * Inspiration
         * @description A card that restricts the form of a clue.
         */
        Inspiration: {
            /** @description Names the card in actions: `i` and its number in the deck. */
            id: string;
            /** @description What the clue must be. */
            text: string;
            /**
             * @description Whether it asks for words or an act.
             * @enum {string}
             */
            form: "performed" | "typed";
            /** @description A clue that obeys it; null if it is performed. */
            example: string | null;
            /** @description What the server checks; null if it checks nothing. */
            rule: components["schemas"]["ClueRule"] | null;
        };
        /**
         * InspirationsDeck
         * @description A deck of inspirations.
         */
        InspirationsDeck: {
            /**
             * @description Says which kind this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            kind: "inspirations";
            /** @description Names it in a game's options. */
            id: string;
            /** @description How many cards it has. */
            count: number;
            /** @description Its name, for people; null for an upload that gives none. */
            title: string | null;
            /** @description Its cards' language, such as `fr`; null if not known. */
            language: string | null;
            /** @description In order; the first is number 1. */
            cards: components["schemas"]["Inspiration"][];
        };
        /**
         * JoinRequest
         * @description Somebody who wants to take part.
         */
        JoinRequest: {
            /** @description Shown to everybody. It must differ from the others by more than case. */
            name: string;
            /**
             * @description One of the game's sides; null to be dealt one.
             * @default null
             */
            side?: string | null;
            /**
             * @description May decide who begins. Never shown.
             * @default null
             */
            age?: number | null;
            /**
             * @description Watch instead of playing.
             * @default false
             */
            spectator?: boolean;
            /** @description Be a shared screen: a spectator, never seated or host. */
            screen?: boolean;
        };
        /**
         * Lobby
         * @description What anybody with the join code may know.
         */
        Lobby: {
            /** @description The join code. */
            code: string;
            /** @description The game's id. */
            game: string;
            /**
             * @description Whether a game is running.
             * @enum {string}
             */
            status: "finished" | "lobby" | "playing";
            /** @description In joining order. */
            players: components["schemas"]["Player"][];
            /** @description In joining order. */
            spectators: components["schemas"]["Person"][];
            /** @description Whether somebody could join as a player now. */
            seat_free: boolean;
            /** @description Whether the host has closed it to newcomers. */
            locked: boolean;
            /** @description Whether a back end runs it, and alone gives out its seats. */
            managed: boolean;
        };
        /**
         * MasterWordAccept
         * @description The Guide rules that a Solution is the word after all, which wins.
         */
        MasterWordAccept: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.accept";
            /** @description A Solution of the current row. */
            card: string;
        };
        /**
         * MasterWordAnswer
         * @description A card's writer answers the Guide's question about it.
         */
        MasterWordAnswer: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.answer";
            /** @description One's own card, with a question and no answer yet. */
            card: string;
            /** @description The answer. It is never compared with the word. */
            text: string;
        };
        /**
         * MasterWordAnswered
         * @description A card's writer answered the Guide.
         */
        MasterWordAnswered: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.answered";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The card's id in its row. */
            card: string;
            /** @description The answer. */
            answer: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordAsk
         * @description The Guide, before scoring, asks what a card means. It replaces an earlier question.
         */
        MasterWordAsk: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.ask";
            /** @description A card of the current row that is not blank. */
            card: string;
            /** @description The question. It may not contain the word. */
            text: string;
        };
        /**
         * MasterWordAsked
         * @description The Guide asked what a card means.
         */
        MasterWordAsked: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.asked";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The card's id in its row. */
            card: string;
            /** @description The question. */
            question: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordBegin
         * @description The Guide announces the Hint, and round 1 opens.
         */
        MasterWordBegin: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.begin";
        };
        /**
         * MasterWordCardChanged
         * @description The Guide drew or wrote another card. Which of the two is secret.
         */
        MasterWordCardChanged: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.card_changed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordCardMissed
         * @description The rules placed a blank for a card that did not come.
         */
        MasterWordCardMissed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.card_missed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The round, from 1 to 7. */
            round: number;
            /** @description The card's id in its row. */
            card: string;
            /** @description Whose card it was. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /**
             * @description Their time ran out, or they had left.
             * @enum {string}
             */
            reason: "timeout" | "vacant";
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordCardPlaced
         * @description A Seeker placed a Clue or a Solution.
         */
        MasterWordCardPlaced: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.card_placed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The round, from 1 to 7. */
            round: number;
            /** @description The card's id in its row. */
            card: string;
            /**
             * @description Which of the two it is.
             * @enum {string}
             */
            kind: "clue" | "solution";
            /** @description What is written on it. */
            written: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordChangeCard
         * @description The Guide, in set-up, draws another card.
         */
        MasterWordChangeCard: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.change_card";
        };
        /**
         * MasterWordClue
         * @description A Seeker places a Clue. One that contains the word loses the game.
         */
        MasterWordClue: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.clue";
            /** @description One idea, about meaning. */
            text: string;
        };
        /**
         * MasterWordCreateRequest
         * @description A new game session for Master Word, and its host.
         */
        MasterWordCreateRequest: {
            /**
             * @description Says which game this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            game: "master_word";
            /** @description Shown to everybody. It must differ from the others by more than case. */
            name: string;
            /**
             * @description One of the game's sides; null to be dealt one.
             * @default null
             */
            side?: string | null;
            /**
             * @description May decide who begins. Never shown.
             * @default null
             */
            age?: number | null;
            /**
             * @description Watch instead of playing.
             * @default false
             */
            spectator?: boolean;
            /** @description Be a shared screen: a spectator, never seated or host. */
            screen?: boolean;
            /** @description Any that differ. */
            options?: components["schemas"]["MasterWordOptions"];
            /** @description For a managed session: how many seconds it may go unchanged. */
            ttl?: number;
        };
        /**
         * MasterWordEnded
         * @description The game was won or lost. `player` is the Guide if they ruled, and else null.
         */
        MasterWordEnded: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.ended";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Whether the word was found. */
            won: boolean;
            /**
             * @description What ended the game.
             * @enum {string}
             */
            reason: "out_of_rounds" | "out_of_solutions" | "solved" | "word_on_clue";
            /** @description How early it was won; null for a loss. */
            rank: ("bloodhound" | "eagle_eye" | "master_fox") | null;
            /** @description The Master Word. */
            word: string;
            /** @description The card that ended it; null if the rounds ran out. */
            card: string | null;
            /** @description Whether the Guide accepted, rejected or called a foul on it. */
            ruled: boolean;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordFoul
         * @description The Guide rules that a Clue shows the word, which loses.
         */
        MasterWordFoul: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.foul";
            /** @description A Clue of the current row. */
            card: string;
        };
        /**
         * MasterWordHintAnnounced
         * @description The Guide announced the Hint.
         */
        MasterWordHintAnnounced: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.hint_announced";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The Hint. */
            hint: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordJoker
         * @description The Guide, once a game, shows which card a token stands for.
         */
        MasterWordJoker: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.joker";
            /** @description A card that is not blank, in a row with a token. */
            card: string;
        };
        /**
         * MasterWordJokerPlayed
         * @description The Guide showed which card a token stands for.
         */
        MasterWordJokerPlayed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.joker_played";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The round of the card's row. */
            round: number;
            /** @description The card's id in its row. */
            card: string;
            /** @description What is written on it. */
            written: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordMark
         * @description A Seeker marks a card as a note for the others. It has no effect on the game.
         */
        MasterWordMark: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.mark";
            /** @description Any card that is not blank. */
            card: string;
            /** @description The mark; null removes it. */
            mark: ("no" | "yes") | null;
        };
        /**
         * MasterWordMarked
         * @description A Seeker changed a card's mark.
         */
        MasterWordMarked: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.marked";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The card's id in its row. */
            card: string;
            /** @description The mark; null if it was removed. */
            mark: ("no" | "yes") | null;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordOptions
         * @description How Master Word is played.
         */
        MasterWordOptions: {
            /** @description Makes games repeatable, for scripts. Views always show null, but a seed that can be guessed can be found from a record, and then gives away the session's next games. Default: `null`. */
            seed?: number | null;
            /** @description The Seekers' time in each round; null for no timer. Default: `90`. */
            seconds?: number | null;
            /** @description How long after the deadline a card is still taken. Default: `5`. */
            grace_seconds?: number;
            /** @description Draw from the first, middle or last third of the deck. Default: `null`. */
            difficulty?: ("easy" | "hard" | "medium") | null;
            /** @description Play in order from this number, whatever `difficulty` is. Views always show null, but after one game every player can look the next word up in a public deck. Default: `null`. */
            first_card?: number | null;
            /** @description Let the Guide rule on every third wrong Solution, and not only after a typing slip. Default: `false`. */
            confirm_defeat?: boolean;
            /** @description A words deck; null for the built-in one. An upload shows as `custom`. Default: `null`. */
            deck?: string | null;
        };
        /**
         * MasterWordPass
         * @description A Seeker places a blank.
         */
        MasterWordPass: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.pass";
        };
        /**
         * MasterWordPassed
         * @description A Seeker chose to place a blank.
         */
        MasterWordPassed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.passed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The round, from 1 to 7. */
            round: number;
            /** @description The card's id in its row. */
            card: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordRecord
         * @description A finished game of Master Word: enough to replay it.
         */
        MasterWordRecord: {
            /**
             * @description Says which game this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            game: "master_word";
            /** @description The version of the record's format. */
            format: number;
            /** @description The version of the server that finished the game. */
            engine: string;
            /** @description Which of its session's games it was. */
            game_number: number;
            /**
             * Format: date-time
             * @description When it started.
             */
            started_at: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finished_at: string;
            /** @description By the option that names each. */
            decks: {
                [key: string]: components["schemas"]["RecordedDeck"];
            };
            /** @description How the game was played. */
            options: components["schemas"]["MasterWordShownOptions"];
            /** @description Whether a secret option was set. */
            seeded: boolean;
            /** @description This game's own seed. It gives away others only if the option was guessable. */
            seed: string;
            /** @description Who played, and in which role. */
            players: components["schemas"]["RecordedPlayer"][];
            /** @description Which side or player ages or chance put first. */
            youngest: string[];
            /** @description Every card that was drawn, in order. */
            dealt: components["schemas"]["Dealt"][];
            /** @description All that happened, in order. */
            actions: components["schemas"]["MasterWordRecordedAction"][];
            /** @description How it ended. */
            result: components["schemas"]["MasterWordResult"];
            /**
             * @description If the server was upgraded from format 1 during the game, how much the old rulings judged: 1 for the set-up, and 1 for each action after it. Otherwise 0.
             * @default 0
             */
            old_rulings?: number;
            /** @description If the server was upgraded during the game, the format whose rulings judged the set-up and each action until then. */
            earlier_formats?: number[];
            /**
             * @description Who won; empty if all lost. Null if the game does not say, and before format 4.
             * @default null
             */
            winners?: string[] | null;
        };
        /**
         * MasterWordRecordedAction
         * @description Something that changed a game of Master Word.
         */
        MasterWordRecordedAction: {
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /**
             * @description A player's action, the timer, or a seat that was left or taken over.
             * @enum {string}
             */
            kind: "action" | "fill" | "timeout" | "vacate";
            /** @description Who acted, left or came; null for a timeout. */
            player: string | null;
            /** @description What was sent, for kind `action`. */
            action: ({
                /**
                 * @description Says which type this is.
                 * @enum {string}
                 */
                type?: "master_word.change_card" | "master_word.write_card" | "master_word.begin" | "master_word.tokens" | "master_word.joker" | "master_word.accept" | "master_word.reject" | "master_word.foul" | "master_word.ask" | "master_word.clue" | "master_word.solution" | "master_word.pass" | "master_word.answer" | "master_word.mark";
            } & (components["schemas"]["MasterWordChangeCard"] | components["schemas"]["MasterWordWriteCard"] | components["schemas"]["MasterWordBegin"] | components["schemas"]["MasterWordTokens"] | components["schemas"]["MasterWordJoker"] | components["schemas"]["MasterWordAccept"] | components["schemas"]["MasterWordReject"] | components["schemas"]["MasterWordFoul"] | components["schemas"]["MasterWordAsk"] | components["schemas"]["MasterWordClue"] | components["schemas"]["MasterWordSolution"] | components["schemas"]["MasterWordPass"] | components["schemas"]["MasterWordAnswer"] | components["schemas"]["MasterWordMark"])) | null;
        };
        /**
         * MasterWordReject
         * @description The Guide, in phase `verdict`, confirms that no Solution of the row is the word.
         */
        MasterWordReject: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.reject";
            /** @description The third Solution. */
            card: string;
        };
        /**
         * MasterWordResult
         * @description How a game of Master Word ended.
         */
        MasterWordResult: {
            /** @description Whether the word was found. */
            won: boolean;
            /**
             * @description What ended the game.
             * @enum {string}
             */
            reason: "out_of_rounds" | "out_of_solutions" | "solved" | "word_on_clue";
            /** @description How early it was won; null for a loss. */
            rank: ("bloodhound" | "eagle_eye" | "master_fox") | null;
            /**
             * @description Whether the Guide wrote the card; null before format 4.
             * @default null
             */
            own_card?: boolean | null;
        };
        /**
         * MasterWordRoundOpened
         * @description The Seekers may place their cards.
         */
        MasterWordRoundOpened: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.round_opened";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The round, from 1 to 7. */
            round: number;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordRowClosed
         * @description The row is full, and waits for the Guide's tokens.
         */
        MasterWordRowClosed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.row_closed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The round, from 1 to 7. */
            round: number;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordShownOptions
         * @description Every option of Master Word, with the secret ones masked.
         */
        MasterWordShownOptions: {
            /** @description Makes games repeatable, for scripts. Views always show null, but a seed that can be guessed can be found from a record, and then gives away the session's next games. */
            seed: number | null;
            /** @description The Seekers' time in each round; null for no timer. */
            seconds: number | null;
            /** @description How long after the deadline a card is still taken. */
            grace_seconds: number;
            /** @description Draw from the first, middle or last third of the deck. */
            difficulty: ("easy" | "hard" | "medium") | null;
            /** @description Play in order from this number, whatever `difficulty` is. Views always show null, but after one game every player can look the next word up in a public deck. */
            first_card: number | null;
            /** @description Let the Guide rule on every third wrong Solution, and not only after a typing slip. */
            confirm_defeat: boolean;
            /** @description A words deck; null for the built-in one. An upload shows as `custom`. */
            deck: string | null;
        };
        /**
         * MasterWordSolution
         * @description A Seeker, from round 2 on, uses one of the three Solutions.
         */
        MasterWordSolution: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.solution";
            /** @description The guess at the Master Word. */
            text: string;
        };
        /**
         * MasterWordState
         * @description A game of Master Word, as one viewer may see it.
         */
        MasterWordState: {
            /**
             * @description What the game is waiting for.
             * @enum {string}
             */
            phase: "guide" | "over" | "seekers" | "setup" | "verdict";
            /** @description From 1 to 7; 0 in set-up. */
            round: number;
            /** @description Null in set-up, for all but the Guide. */
            hint: string | null;
            /** @description The Master Word. Only the Guide sees it before the end. */
            word: string | null;
            /** @description The word's other forms; as secret as the word. */
            aliases: string[];
            /** @description Other words that win; as secret as the word. */
            synonyms: string[];
            /** @description Warns the Guide, in set-up, that the Hint gives the word away. Else false. */
            hint_shows_word: boolean;
            /** @description The card's number; as secret as the word. Null for the Guide's own card. */
            number: number | null;
            /** @description Every round so far, the open one included. */
            rows: components["schemas"]["Row"][];
            /** @description How many of the three Solutions are unused. */
            solutions_left: number;
            /** @description Whether the Guide has played the Joker. */
            joker_used: boolean;
            /** @description Who holds the Guide's seat, or last held it. */
            guide: string;
            /** @description Whether the Guide has left. */
            guide_vacant: boolean;
            /** @description The Seekers' seats. */
            seekers: components["schemas"]["Seeker"][];
            /** @description Null until the game is over. */
            result: components["schemas"]["MasterWordResult"] | null;
        };
        /**
         * MasterWordTokens
         * @description The Guide scores the row, and the next round opens.
         */
        MasterWordTokens: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.tokens";
            /** @description How many of the row's cards are on the right track. */
            count: number;
        };
        /**
         * MasterWordTokensPlaced
         * @description The Guide scored a row.
         */
        MasterWordTokensPlaced: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.tokens_placed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The round, from 1 to 7. */
            round: number;
            /** @description How many of its cards are on the right track. */
            count: number;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordVerdictAwaited
         * @description The third Solution was not the word, and the Guide must rule.
         */
        MasterWordVerdictAwaited: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.verdict_awaited";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The card's id in its row. */
            card: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MasterWordView
         * @description A game session of Master Word, as one member may see it.
         */
        MasterWordView: {
            /**
             * @description Says which game this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            game: "master_word";
            /** @description The join code. */
            code: string;
            /**
             * @description Whether a game is running.
             * @enum {string}
             */
            status: "finished" | "lobby" | "playing";
            /**
             * Format: int64
             * @description Rises with every change, not always by one.
             */
            version: number;
            /** @description Rises when a new decision opens. Send it as `?step=`. */
            step: number;
            /** @description How many games have been started. */
            game_number: number;
            /** @description Whether a secret option is set: somebody may know the cards. */
            seeded: boolean;
            /**
             * Format: date-time
             * @description The store's clock. Count down by it, not by the device's.
             */
            now: string;
            /** @description When the time is up. Any grace comes after it. */
            deadline: string | null;
            /**
             * Format: date-time
             * @description When the game session is deleted, unless it changes.
             */
            expires_at: string;
            /** @description Whether the host has closed it to newcomers. */
            locked: boolean;
            /** @description Whether a back end runs it, and alone gives out its seats. */
            managed: boolean;
            /** @description The viewer. */
            you: components["schemas"]["Person"];
            /** @description In joining order. */
            players: components["schemas"]["Player"][];
            /** @description In joining order. */
            spectators: components["schemas"]["Person"][];
            /** @description Those replaced during this game. */
            former_players: components["schemas"]["FormerPlayer"][];
            /** @description All who have finished a game: most wins first, then in joining order. */
            standings: components["schemas"]["Standing"][];
            /** @description Who can move the game on: the host in the lobby, or for a vacancy. */
            waiting_for: string[];
            /** @description Whether nobody can move until the host fills a vacant seat, or aborts. */
            waiting_for_seat: boolean;
            /** @description A claim to be host that is pending. */
            host_claim: components["schemas"]["HostClaim"] | null;
            /** @description In the lobby, why the game cannot start yet. */
            cannot_start: components["schemas"]["Obstacle"] | null;
            /** @description In the lobby, the side that each would be dealt, of the fewest bots with which the game could start. Empty if it can start, or if bots would not help. */
            bots_needed: (string | null)[];
            /** @description In the lobby, the deck of each option that shows as `custom`. */
            own_decks: {
                [key: string]: components["schemas"]["OwnDeck"];
            };
            /** @description In the lobby, the other games whose options and sides the table has kept. */
            earlier_games: string[];
            /** @description Why the viewer may not chat: `muted` by the host, or `wrong_role` by the rules. */
            cannot_chat: components["schemas"]["Obstacle"] | null;
            /** @description Set if the game's own code has failed. `state` may be null, and the host can abort. */
            fault: components["schemas"]["Obstacle"] | null;
            /**
             * Format: int64
             * @description The id of the newest message on any channel, or 0. When it rises, fetch the chat.
             */
            last_message_id: number;
            /** @description How the game is played. */
            options: components["schemas"]["MasterWordShownOptions"];
            /** @description The game; null in the lobby. */
            state: components["schemas"]["MasterWordState"] | null;
            /** @description Exactly what the viewer may do now. */
            actions: components["schemas"]["Offer"][];
        };
        /**
         * MasterWordWriteCard
         * @description The Guide, in set-up, plays a card of their own.
         */
        MasterWordWriteCard: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "master_word.write_card";
            /** @description What the Seekers are told. */
            hint: string;
            /** @description The Master Word. */
            word: string;
            /**
             * @description Its other forms. They win as a Solution and lose as a Clue.
             * @default []
             */
            aliases?: string[];
            /**
             * @description Other words for it. They win, and never lose a Clue.
             * @default []
             */
            synonyms?: string[];
        };
        /**
         * Message
         * @description A chat message.
         */
        Message: {
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /** @description Who sent it. */
            player: string;
            /** @description Their name, for when they have left. */
            name: string;
            /** @description Exactly as it was typed. Show it as text. */
            text: string;
            /**
             * @description Whether it went to everybody or to one side.
             * @enum {string}
             */
            channel: "all" | "side";
            /**
             * Format: date-time
             * @description When it was sent.
             */
            at: string;
        };
        /**
         * Messages
         * @description Part of the chat.
         */
        Messages: {
            /** @description Those that the caller may read, oldest first. */
            messages: components["schemas"]["Message"][];
        };
        /**
         * MuseAppointed
         * @description The turn got its Muse. `player` chose them, unless by rotation or timeout.
         */
        MuseAppointed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.appointed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /** @description The Muse. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseCardClaimed
         * @description A team won the Muse's Masterpiece.
         */
        MuseCardClaimed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.card_claimed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /** @description Its id. */
            card: string;
            /**
             * @description The team that won it.
             * @enum {string}
             */
            side: "blue" | "green" | "red";
            /** @description How many that team now has. */
            score: number;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseCardSetAside
         * @description The Muse's Masterpiece was missed in a co-operative game.
         */
        MuseCardSetAside: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.card_set_aside";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /** @description Its id. */
            card: string;
            /** @description How many have now been missed. */
            misses: number;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseChooseInspiration
         * @description The Muse of a co-operative game chooses an Inspiration.
         */
        MuseChooseInspiration: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.choose_inspiration";
            /** @description One of the hand's two Inspirations. */
            inspiration: string;
        };
        /**
         * MuseChooseMuse
         * @description The active team picks its Muse.
         */
        MuseChooseMuse: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.choose_muse";
            /** @description A member of the active team. */
            player: string;
        };
        /**
         * MuseClue
         * @description The Muse gives the clue.
         */
        MuseClue: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.clue";
            /**
             * @description A typed clue that obeys the Inspiration. Send either this or `performed: true`.
             * @default null
             */
            text?: string | null;
            /**
             * @description The clue was said, hummed or mimed instead.
             * @default false
             */
            performed?: boolean;
        };
        /**
         * MuseClueGiven
         * @description The Muse gave the clue, and the table was laid.
         */
        MuseClueGiven: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.clue_given";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /** @description What was typed; null if it was performed. */
            clue: string | null;
            /** @description The ids of the six Masterpieces, in the order shown. */
            table: string[];
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseCreateRequest
         * @description A new game session for Muse, and its host.
         */
        MuseCreateRequest: {
            /**
             * @description Says which game this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            game: "muse";
            /** @description Shown to everybody. It must differ from the others by more than case. */
            name: string;
            /**
             * @description One of the game's sides; null to be dealt one.
             * @default null
             */
            side?: string | null;
            /**
             * @description May decide who begins. Never shown.
             * @default null
             */
            age?: number | null;
            /**
             * @description Watch instead of playing.
             * @default false
             */
            spectator?: boolean;
            /** @description Be a shared screen: a spectator, never seated or host. */
            screen?: boolean;
            /** @description Any that differ. */
            options?: components["schemas"]["MuseOptions"];
            /** @description For a managed session: how many seconds it may go unchanged. */
            ttl?: number;
        };
        /**
         * MuseEnded
         * @description The game was won or lost.
         */
        MuseEnded: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.ended";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The winning side; null for a co-operative loss. */
            winner: ("blue" | "green" | "red") | null;
            /** @description The id of the Masterpiece that ended it. */
            card: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseGuess
         * @description An artist makes the team's one guess.
         */
        MuseGuess: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.guess";
            /** @description One of the six on the table. */
            card: string;
        };
        /**
         * MuseGuessed
         * @description An artist made the team's guess, or the timer took the card that most pointed at.
         */
        MuseGuessed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.guessed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /**
             * @description The team whose turn it is.
             * @enum {string}
             */
            side: "blue" | "green" | "red";
            /** @description The id of the Masterpiece that was guessed. */
            card: string;
            /** @description The id of the Muse's Masterpiece. */
            answer: string;
            /** @description Whether they are the same. */
            right: boolean;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseInspirationChosen
         * @description The Muse of a co-operative game, or the timer, chose the Inspiration.
         */
        MuseInspirationChosen: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.inspiration_chosen";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /** @description What the clue must obey. */
            inspiration: components["schemas"]["Inspiration"];
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseOptions
         * @description How Muse is played. Two or three players always play co-operatively.
         */
        MuseOptions: {
            /** @description Makes games repeatable, for scripts. Views always show null, but a seed that can be guessed can be found from a record, and then gives away the session's next games. Default: `null`. */
            seed?: number | null;
            /** @description Null means three if players chose three sides, else two. Default: `null`. */
            teams?: (2 | 3) | null;
            /** @description How many Masterpieces win the game. Default: `5`. */
            target?: number;
            /** @description How many wrong guesses lose a co-op game. Default: `3`. */
            misses?: number;
            /** @description The team that begins; null for the one with the youngest player. Default: `null`. */
            first_side?: ("blue" | "green" | "red") | null;
            /** @description A team's players are the Muse in turn, instead of being picked. Default: `false`. */
            rotate_muse?: boolean;
            /** @description Leave out the performed Inspirations, and take typed clues only. Bots need it. Default: `false`. */
            typed_only?: boolean;
            /** @description A pictures deck; null for the built-in one. An upload shows as `custom`. Default: `null`. */
            deck?: string | null;
            /** @description An inspirations deck; like `deck`. Default: `null`. */
            inspiration_deck?: string | null;
            /** @description The time for each decision; null for no timer. Default: `null`. */
            seconds?: number | null;
        };
        /**
         * MusePick
         * @description The left team hands the Muse one Masterpiece and one Inspiration.
         */
        MusePick: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.pick";
            /** @description One of the hand's six Masterpieces. */
            masterpiece: string;
            /** @description One of the hand's two Inspirations. */
            inspiration: string;
        };
        /**
         * MusePicked
         * @description A rival or the timer picked the Inspiration, and a Masterpiece that stays secret.
         */
        MusePicked: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.picked";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /** @description What the clue must obey. */
            inspiration: components["schemas"]["Inspiration"];
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MusePoint
         * @description Point at a card for one's team-mates: rivals while picking, artists while guessing.
         */
        MusePoint: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.point";
            /** @description A card of the hand or the table. It replaces one's pointer at that kind of card. */
            card: string;
        };
        /**
         * MuseRecord
         * @description A finished game of Muse: enough to replay it.
         */
        MuseRecord: {
            /**
             * @description Says which game this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            game: "muse";
            /** @description The version of the record's format. */
            format: number;
            /** @description The version of the server that finished the game. */
            engine: string;
            /** @description Which of its session's games it was. */
            game_number: number;
            /**
             * Format: date-time
             * @description When it started.
             */
            started_at: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finished_at: string;
            /** @description By the option that names each. */
            decks: {
                [key: string]: components["schemas"]["RecordedDeck"];
            };
            /** @description How the game was played. */
            options: components["schemas"]["MuseShownOptions"];
            /** @description Whether a secret option was set. */
            seeded: boolean;
            /** @description This game's own seed. It gives away others only if the option was guessable. */
            seed: string;
            /** @description Who played, and in which role. */
            players: components["schemas"]["RecordedPlayer"][];
            /** @description Which side or player ages or chance put first. */
            youngest: string[];
            /** @description Every card that was drawn, in order. */
            dealt: components["schemas"]["Dealt"][];
            /** @description All that happened, in order. */
            actions: components["schemas"]["MuseRecordedAction"][];
            /** @description How it ended. */
            result: components["schemas"]["MuseResult"];
            /**
             * @description If the server was upgraded from format 1 during the game, how much the old rulings judged: 1 for the set-up, and 1 for each action after it. Otherwise 0.
             * @default 0
             */
            old_rulings?: number;
            /** @description If the server was upgraded during the game, the format whose rulings judged the set-up and each action until then. */
            earlier_formats?: number[];
            /**
             * @description Who won; empty if all lost. Null if the game does not say, and before format 4.
             * @default null
             */
            winners?: string[] | null;
        };
        /**
         * MuseRecordedAction
         * @description Something that changed a game of Muse.
         */
        MuseRecordedAction: {
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /**
             * @description A player's action, the timer, or a seat that was left or taken over.
             * @enum {string}
             */
            kind: "action" | "fill" | "timeout" | "vacate";
            /** @description Who acted, left or came; null for a timeout. */
            player: string | null;
            /** @description What was sent, for kind `action`. */
            action: ({
                /**
                 * @description Says which type this is.
                 * @enum {string}
                 */
                type?: "muse.choose_muse" | "muse.pick" | "muse.choose_inspiration" | "muse.clue" | "muse.point" | "muse.guess";
            } & (components["schemas"]["MuseChooseMuse"] | components["schemas"]["MusePick"] | components["schemas"]["MuseChooseInspiration"] | components["schemas"]["MuseClue"] | components["schemas"]["MusePoint"] | components["schemas"]["MuseGuess"])) | null;
        };
        /**
         * MuseResult
         * @description How a game of Muse ended.
         */
        MuseResult: {
            /** @description The winning side; null for a co-operative loss. */
            winner: ("blue" | "green" | "red") | null;
        };
        /**
         * MuseShownOptions
         * @description Every option of Muse, with the secret ones masked.
         */
        MuseShownOptions: {
            /** @description Makes games repeatable, for scripts. Views always show null, but a seed that can be guessed can be found from a record, and then gives away the session's next games. */
            seed: number | null;
            /** @description Null means three if players chose three sides, else two. */
            teams: (2 | 3) | null;
            /** @description How many Masterpieces win the game. */
            target: number;
            /** @description How many wrong guesses lose a co-op game. */
            misses: number;
            /** @description The team that begins; null for the one with the youngest player. */
            first_side: ("blue" | "green" | "red") | null;
            /** @description A team's players are the Muse in turn, instead of being picked. */
            rotate_muse: boolean;
            /** @description Leave out the performed Inspirations, and take typed clues only. Bots need it. */
            typed_only: boolean;
            /** @description A pictures deck; null for the built-in one. An upload shows as `custom`. */
            deck: string | null;
            /** @description An inspirations deck; like `deck`. */
            inspiration_deck: string | null;
            /**
             * @description The time for each decision; null for no timer.
             * @default null
             */
            seconds?: number | null;
        };
        /**
         * MuseState
         * @description A game of Muse, as one viewer may see it.
         */
        MuseState: {
            /**
             * @description Two or three players play `coop`.
             * @enum {string}
             */
            mode: "coop" | "teams";
            /**
             * @description What the game is waiting for.
             * @enum {string}
             */
            phase: "choose_inspiration" | "choose_muse" | "clue" | "guess" | "over" | "pick";
            /**
             * @description The team whose turn it is.
             * @enum {string}
             */
            active_side: "blue" | "green" | "red";
            /** @description The team that picks and plays next; null in co-op. */
            left_side: ("blue" | "green" | "red") | null;
            /** @description This turn's Muse, once there is one. */
            muse: string | null;
            /** @description Null for all but those who drew it. */
            hand: components["schemas"]["Hand"] | null;
            /** @description The card to be found. Only the Muse and the left team see it. */
            masterpiece: components["schemas"]["Picture"] | null;
            /** @description The chosen Inspiration. */
            inspiration: components["schemas"]["Inspiration"] | null;
            /** @description This turn's clue, once it is given. */
            clue: components["schemas"]["Clue"] | null;
            /** @description The six to guess from; empty before the clue. */
            table: components["schemas"]["Picture"][];
            /** @description Who points at what. In `pick`, only the left team sees them. */
            pointers: components["schemas"]["Pointer"][];
            /** @description In clockwise order. */
            teams: components["schemas"]["Team"][];
            /** @description The teams' players who have left. */
            vacant: string[];
            /** @description The Masterpieces missed in co-op. */
            set_aside: components["schemas"]["Picture"][];
            /** @description The finished turns, oldest first. */
            turns: components["schemas"]["Turn"][];
            /** @description Null until the game is over. */
            result: components["schemas"]["MuseResult"] | null;
        };
        /**
         * MuseTurnMissed
         * @description No clue or no guess came in time, which loses the turn.
         */
        MuseTurnMissed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.turn_missed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /**
             * @description The team whose turn it is.
             * @enum {string}
             */
            side: "blue" | "green" | "red";
            /**
             * @description What did not come.
             * @enum {string}
             */
            missing: "clue" | "guess";
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseTurnOpened
         * @description A turn began.
         */
        MuseTurnOpened: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "muse.turn_opened";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The turn, from 1. */
            turn: number;
            /**
             * @description The team whose turn it is.
             * @enum {string}
             */
            side: "blue" | "green" | "red";
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * MuseView
         * @description A game session of Muse, as one member may see it.
         */
        MuseView: {
            /**
             * @description Says which game this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            game: "muse";
            /** @description The join code. */
            code: string;
            /**
             * @description Whether a game is running.
             * @enum {string}
             */
            status: "finished" | "lobby" | "playing";
            /**
             * Format: int64
             * @description Rises with every change, not always by one.
             */
            version: number;
            /** @description Rises when a new decision opens. Send it as `?step=`. */
            step: number;
            /** @description How many games have been started. */
            game_number: number;
            /** @description Whether a secret option is set: somebody may know the cards. */
            seeded: boolean;
            /**
             * Format: date-time
             * @description The store's clock. Count down by it, not by the device's.
             */
            now: string;
            /** @description When the time is up. Any grace comes after it. */
            deadline: string | null;
            /**
             * Format: date-time
             * @description When the game session is deleted, unless it changes.
             */
            expires_at: string;
            /** @description Whether the host has closed it to newcomers. */
            locked: boolean;
            /** @description Whether a back end runs it, and alone gives out its seats. */
            managed: boolean;
            /** @description The viewer. */
            you: components["schemas"]["Person"];
            /** @description In joining order. */
            players: components["schemas"]["Player"][];
            /** @description In joining order. */
            spectators: components["schemas"]["Person"][];
            /** @description Those replaced during this game. */
            former_players: components["schemas"]["FormerPlayer"][];
            /** @description All who have finished a game: most wins first, then in joining order. */
            standings: components["schemas"]["Standing"][];
            /** @description Who can move the game on: the host in the lobby, or for a vacancy. */
            waiting_for: string[];
            /** @description Whether nobody can move until the host fills a vacant seat, or aborts. */
            waiting_for_seat: boolean;
            /** @description A claim to be host that is pending. */
            host_claim: components["schemas"]["HostClaim"] | null;
            /** @description In the lobby, why the game cannot start yet. */
            cannot_start: components["schemas"]["Obstacle"] | null;
            /** @description In the lobby, the side that each would be dealt, of the fewest bots with which the game could start. Empty if it can start, or if bots would not help. */
            bots_needed: (string | null)[];
            /** @description In the lobby, the deck of each option that shows as `custom`. */
            own_decks: {
                [key: string]: components["schemas"]["OwnDeck"];
            };
            /** @description In the lobby, the other games whose options and sides the table has kept. */
            earlier_games: string[];
            /** @description Why the viewer may not chat: `muted` by the host, or `wrong_role` by the rules. */
            cannot_chat: components["schemas"]["Obstacle"] | null;
            /** @description Set if the game's own code has failed. `state` may be null, and the host can abort. */
            fault: components["schemas"]["Obstacle"] | null;
            /**
             * Format: int64
             * @description The id of the newest message on any channel, or 0. When it rises, fetch the chat.
             */
            last_message_id: number;
            /** @description How the game is played. */
            options: components["schemas"]["MuseShownOptions"];
            /** @description The game; null in the lobby. */
            state: components["schemas"]["MuseState"] | null;
            /** @description Exactly what the viewer may do now. */
            actions: components["schemas"]["Offer"][];
        };
        /**
         * Obstacle
         * @description Why something cannot be done now: the refusal that a request would meet.
         */
        Obstacle: {
            /** @description The error's code. */
            code: string;
            /** @description What to change. */
            detail: string;
            /** @description The numbers and names in `detail`. */
            params?: Record<string, never>;
            /**
             * @description `detail` with a `{name}` for each of `params`.
             * @default
             */
            template?: string;
        };
        /**
         * Offer
         * @description An action that the viewer may send now. One with two forms is offered twice.
         */
        Offer: {
            /** @description The action's `type`. */
            type: string;
            /** @description Each field's JSON Schema; an `enum` lists the choices. */
            fields: {
                [key: string]: Record<string, never>;
            };
            /** @description The fields that must be sent. */
            required: string[];
            /**
             * @description What the action does, in English.
             * @default
             */
            description?: string;
            /**
             * @description Whether to send the view's `step` with it.
             * @default true
             */
            needs_step?: boolean;
        };
        /**
         * OwnDeck
         * @description An uploaded deck, without the id that would let anybody play with it.
         */
        OwnDeck: {
            /** @description Its title, if it has one. Show it as text. */
            title: string | null;
            /** @description How many cards it has. */
            count: number;
        };
        /** @description A JSON Patch (RFC 6902). */
        Patch: components["schemas"]["PatchOperation"][];
        /**
         * PatchOperation
         * @description One operation of a JSON Patch (RFC 6902).
         */
        PatchOperation: {
            /**
             * @description What to do.
             * @enum {string}
             */
            op: "add" | "copy" | "remove" | "replace";
            /** @description Where, as a JSON Pointer (RFC 6901). */
            path: string;
            /** @description The value to add, or to replace with. */
            value?: unknown;
            /** @description Where to copy from, as a JSON Pointer. */
            from?: string;
        };
        /**
         * Person
         * @description A member of the game session.
         */
        Person: {
            /** @description Counts up in joining order, and is never reused. */
            id: string;
            /** @description Exactly as they typed it. Show it as text. */
            name: string;
            /** @description Their role now. Null for a player outside a game, or if it is secret. */
            role: string | null;
            /** @description Null for a spectator, and until one is chosen or dealt. */
            side: string | null;
            /** @description Whether they are the host. */
            host: boolean;
            /** @description Whether this is a shared screen, which is never seated or host. */
            screen: boolean;
            /** @description Whether the host has muted them. */
            muted: boolean;
            /** @description Whether the server plays for them. A bot is never host. */
            bot: boolean;
        };
        /**
         * Picture
         * @description A picture card.
         */
        Picture: {
            /** @description Names the card in actions: `m` and its number in the deck. */
            id: string;
            /** @description The picture's URL. It needs no token and never changes. */
            image: string;
            /** @description The picture in words, for those who cannot see it. */
            description: string;
        };
        /**
         * PicturesDeck
         * @description A deck of pictures.
         */
        PicturesDeck: {
            /**
             * @description Says which kind this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            kind: "pictures";
            /** @description Names it in a game's options. */
            id: string;
            /** @description How many cards it has. */
            count: number;
            /** @description Its name, for people; null for an upload that gives none. */
            title: string | null;
            /** @description Its cards' language, such as `fr`; null if not known. */
            language: string | null;
            /** @description In order; the first is number 1. */
            cards: components["schemas"]["Picture"][];
        };
        /**
         * Player
         * @description A player, or the last holder of a vacant seat.
         */
        Player: {
            /** @description Counts up in joining order, and is never reused. */
            id: string;
            /** @description Exactly as they typed it. Show it as text. */
            name: string;
            /** @description Their role now. Null for a player outside a game, or if it is secret. */
            role: string | null;
            /** @description Null for a spectator, and until one is chosen or dealt. */
            side: string | null;
            /** @description Whether they are the host. */
            host: boolean;
            /** @description Whether this is a shared screen, which is never seated or host. */
            screen: boolean;
            /** @description Whether the host has muted them. */
            muted: boolean;
            /** @description Whether the server plays for them. A bot is never host. */
            bot: boolean;
            /** @description Whether they have left their seat in a game. */
            vacant: boolean;
        };
        /**
         * Pointer
         * @description A player's suggestion to their team. A picker has one for each kind of card.
         */
        Pointer: {
            /** @description Who points. */
            player: string;
            /** @description The id of the card that they point at. */
            card: string;
        };
        /**
         * Presence
         * @description Who has a stream or a long poll open, or had one or made a request a moment ago.
         */
        Presence: {
            /** @description Members' ids, in joining order. */
            online: string[];
        };
        /**
         * Problem
         * @description Why a request failed. Except after a 5xx, it has changed nothing.
         */
        Problem: {
            /** @description Always `about:blank`; branch on `code`. */
            type: string;
            /** @description The HTTP status in words. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /**
             * @description A stable name for the cause. Later releases may add more.
             *
             *     - `invalid_request` (400): The body, a parameter or a header is not of the documented shape.
             *     - `unauthorized` (401): The token is missing, or does not belong to this game session or deck.
             *     - `api_key_required` (401): This request needs the server's key in `X-API-Key`.
             *     - `admin_key_required` (401): This request needs the server's admin key as a Bearer token.
             *     - `uploads_off` (403): This server takes no uploads.
             *     - `wrong_role` (403): The caller's role may not do this.
             *     - `not_host` (403): Only the host may do this.
             *     - `managed` (403): Only the back end of a managed session may do this, or nobody may.
             *     - `muted` (403): The host has muted the caller.
             *     - `read_only_token` (403): A stream token can only read.
             *     - `session_not_found` (404): No game session has this code; it may have expired.
             *     - `deck_not_found` (404): No deck has this id.
             *     - `record_not_found` (404): That game is not over, was aborted, or is too old to be kept.
             *     - `transfer_not_found` (404): The transfer's key is wrong, has been used, or has expired.
             *     - `not_found` (404): There is nothing at this path.
             *     - `method_not_allowed` (405): The path does not take this method.
             *     - `wrong_phase` (409): The action belongs to another phase or round.
             *     - `wrong_game` (409): The action belongs to another game.
             *     - `stale_step` (409): The game has moved on since the given `step`.
             *     - `nothing_left` (409): The caller has used up what the action needs.
             *     - `full` (409): There is no room for another player or member.
             *     - `locked` (409): The host has locked the game session against newcomers.
             *     - `name_taken` (409): Another member has this name.
             *     - `player_online` (409): The host can transfer only a member who is offline.
             *     - `game_in_progress` (409): During a game only spectators can join.
             *     - `too_few_players` (409): The game needs more players.
             *     - `too_many_players` (409): The game takes fewer players.
             *     - `illegal_sides` (409): The game cannot be played with the sides that were chosen.
             *     - `deck_too_small` (409): The deck could run out before the game ends.
             *     - `bot_cannot_play` (409): A bot could only guess there, or this server has no bots.
             *     - `too_many_actions` (409): The caller has reached the limit of actions in one game.
             *     - `game_stopped` (409): The game has a fault and cannot go on; the host can abort it.
             *     - `session_damaged` (409): The stored game session cannot be read; the host can delete it.
             *     - `too_large` (413): The body, or what it unpacks to, is over a limit.
             *     - `no_room_for_deck` (413): Uploaded decks have used up the address's budget, or the server's.
             *     - `unsupported_media_type` (415): The body must be sent as `application/json`.
             *     - `no_such_card` (422): The card is not one that this action can take.
             *     - `no_such_member` (422): The member or seat is not one that this action can take.
             *     - `no_such_side` (422): The game has no such side.
             *     - `invalid_text` (422): A name or text is blank, or cannot be used.
             *     - `clue_breaks_rule` (422): The clue is not of the form that is asked for.
             *     - `too_many_tokens` (422): There are more tokens than cards that are not blank.
             *     - `word_in_question` (422): The Guide's question gives the word away.
             *     - `invalid_options` (422): The options do not suit this game or its deck.
             *     - `unreadable_deck` (422): The file cannot be read as a deck.
             *     - `idempotency_key_reused` (422): The `Idempotency-Key` was used before with another body.
             *     - `against_rules` (422): The action breaks a rule that has no code of its own.
             *     - `rate_limited` (429): Too many requests; wait for `Retry-After` seconds.
             *     - `too_many_streams` (429): The member, game session or address has too many streams open.
             *     - `headers_too_large` (431): The URL and the headers are over the limit.
             *     - `internal_error` (500): A fault in the server.
             *     - `store_unavailable` (503): The database cannot be reached. Send the request again.
             *     - `shutting_down` (503): This server is stopping. Send the request again.
             *     - `overloaded` (503): This server is too busy, and has not begun the request. Send it again.
             *     - `cannot_open` (503): The game session needs a newer release, or a missing game or deck.
             * @enum {string}
             */
            code: "invalid_request" | "unauthorized" | "api_key_required" | "admin_key_required" | "uploads_off" | "wrong_role" | "not_host" | "managed" | "muted" | "read_only_token" | "session_not_found" | "deck_not_found" | "record_not_found" | "transfer_not_found" | "not_found" | "method_not_allowed" | "wrong_phase" | "wrong_game" | "stale_step" | "nothing_left" | "full" | "locked" | "name_taken" | "player_online" | "game_in_progress" | "too_few_players" | "too_many_players" | "illegal_sides" | "deck_too_small" | "bot_cannot_play" | "too_many_actions" | "game_stopped" | "session_damaged" | "too_large" | "no_room_for_deck" | "unsupported_media_type" | "no_such_card" | "no_such_member" | "no_such_side" | "invalid_text" | "clue_breaks_rule" | "too_many_tokens" | "word_in_question" | "invalid_options" | "unreadable_deck" | "idempotency_key_reused" | "against_rules" | "rate_limited" | "too_many_streams" | "headers_too_large" | "internal_error" | "store_unavailable" | "shutting_down" | "overloaded" | "cannot_open";
            /** @description What is wrong and what to do, for people. Show it as text. */
            detail: string;
            /** @description `detail` with a `{name}` for each of `params`, to translate. */
            template: string;
            /** @description The field, parameter or header at fault, if one is. */
            field: string | null;
            /** @description The numbers and names in `detail`, to translate it. */
            params: Record<string, never>;
        };
        /**
         * ReclaimRequest
         * @description Takes a member's place on a new device.
         */
        ReclaimRequest: {
            /** @description A transfer's key. Case, spaces and hyphens do not matter. */
            key: string;
        };
        /** @description A finished game: enough to replay it. */
        Record: {
            /**
             * @description Says which game this is.
             * @enum {string}
             */
            game?: "master_word" | "muse";
        } & (components["schemas"]["MasterWordRecord"] | components["schemas"]["MuseRecord"]);
        /**
         * RecordedDeck
         * @description A deck that a game was played with.
         */
        RecordedDeck: {
            /** @description SHA-256 of its cards. */
            hash: string;
            /** @description How many cards it has. */
            count: number;
        };
        /**
         * RecordedPlayer
         * @description Somebody who played in a game.
         */
        RecordedPlayer: {
            /** @description Their member id. */
            id: string;
            /** @description Their name. */
            name: string;
            /** @description Their side. */
            side: string | null;
            /** @description The role in which they began. */
            role: string | null;
            /** @description Whose seat they took; null if there at the start. */
            replaces: string | null;
            /**
             * @description Whether the server played for them; null before format 4.
             * @default null
             */
            bot?: boolean | null;
        };
        /**
         * Row
         * @description One round's cards.
         */
        Row: {
            /** @description From 1 to 7. */
            round: number;
            /** @description The Guide's score, any Joker included; null until placed. */
            tokens: number | null;
            /** @description In the order in which they were placed. */
            cards: components["schemas"]["RowCard"][];
        };
        /**
         * RowCard
         * @description A card in a row. All of it is public.
         */
        RowCard: {
            /** @description Names the card in actions. */
            id: string;
            /** @description Who placed it, or ran out of time to. */
            player: string;
            /**
             * @description A blank is a pass, or a card that did not come in time.
             * @enum {string}
             */
            kind: "blank" | "clue" | "solution";
            /** @description What is written on it; null for a blank. */
            text: string | null;
            /** @description Whether the Guide played the Joker on it. */
            joker: boolean;
            /** @description The Seekers' shared mark. */
            mark: ("no" | "yes") | null;
            /** @description What the Guide asked about it. */
            question: string | null;
            /** @description What its writer answered. */
            answer: string | null;
        };
        /**
         * Seat
         * @description A member's keys to a game session. The server keeps only their hashes.
         */
        Seat: {
            /** @description The join code, to share with others. */
            code: string;
            /** @description Reads and acts as this member. Send it as a Bearer token. */
            token: string;
            /** @description Reads the same, and cannot act. It may go in a URL. */
            stream_token: string;
            /** @description The member's view. */
            view: components["schemas"]["View"];
        };
        /**
         * Seeker
         * @description A Seeker's seat.
         */
        Seeker: {
            /** @description Who holds it, or last held it. */
            player: string;
            /** @description How many cards it has yet to place in this round. */
            cards_left: number;
            /** @description Whether its holder has left. */
            vacant: boolean;
        };
        /**
         * SessionAbort
         * @description The host gives up the running game and returns to the lobby. It leaves no record.
         */
        SessionAbort: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.abort";
        };
        /**
         * SessionAborted
         * @description The host gave up the running game.
         */
        SessionAborted: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.aborted";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionAddBot
         * @description The host seats a bot: in the lobby, or in a vacant seat.
         */
        SessionAddBot: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.add_bot";
            /**
             * @description One of the game's sides; null to be dealt one.
             * @default null
             */
            side?: string | null;
            /**
             * @description In a game, the id of the seat's last holder; null for the first vacant seat.
             * @default null
             */
            seat?: string | null;
            /**
             * @description Seconds before each of its moves; null for a pace that people can follow.
             * @default null
             */
            pause?: number | null;
        };
        /**
         * SessionBotAdded
         * @description The host seated a bot.
         */
        SessionBotAdded: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.bot_added";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The bot. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /** @description Whose vacant seat it took; null in the lobby. */
            seat: string | null;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionBotFailed
         * @description A bot could not make its move. It is asked again until it does, or the host removes it.
         */
        SessionBotFailed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.bot_failed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The bot. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /** @description The view's `step` at the time. Each step has its own entry. */
            step: number;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionChange
         * @description New history entries, and the session as it was when the message was made.
         */
        SessionChange: {
            /** @description The join code. */
            code: string;
            /** @description The game's id. */
            game: string;
            /**
             * @description As in a view.
             * @enum {string}
             */
            status: "finished" | "lobby" | "playing";
            /** @description As in a view. */
            step: number;
            /** @description One or more, oldest first. */
            entries: components["schemas"]["HistoryEntry"][];
            /** @description As in a spectator's view. */
            waiting_for: string[];
            /** @description The back end's own id of each member. */
            users: {
                [key: string]: string;
            };
        };
        /**
         * SessionClaimHost
         * @description A member becomes host in 60 seconds, unless the host acts first.
         */
        SessionClaimHost: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.claim_host";
        };
        /**
         * SessionFinished
         * @description The game is over, and has a record.
         */
        SessionFinished: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.finished";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description How it ended, as in its record. */
            result: Record<string, never>;
            /**
             * @description Who won; empty if all lost. Null if the game does not say, and before format 4.
             * @default null
             */
            winners?: string[] | null;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionGameSet
         * @description The host chose the game.
         */
        SessionGameSet: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.game_set";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Its id. */
            game: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionHostChanged
         * @description There is a new host. `player` is the last one, if they passed it on.
         */
        SessionHostChanged: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.host_changed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description The new host. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionHostClaimed
         * @description A member claimed to be host.
         */
        SessionHostClaimed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.host_claimed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: date-time
             * @description When they become host, unless the host acts first.
             */
            deadline: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionHostKept
         * @description The host acted, which cancelled a claim.
         */
        SessionHostKept: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.host_kept";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionJoined
         * @description Somebody joined. The first is the host, unless that is a screen.
         */
        SessionJoined: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.joined";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Whether they came to watch. */
            spectator: boolean;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionKeepHost
         * @description The host cancels a claim, as any other action of theirs would.
         */
        SessionKeepHost: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.keep_host";
        };
        /**
         * SessionKick
         * @description The host removes a member, as if they had left.
         */
        SessionKick: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.kick";
            /** @description Another player or spectator. */
            player: string;
            /** @description Take all their messages out of the chat too. */
            remove_messages?: boolean;
        };
        /**
         * SessionLeave
         * @description Leave for good: both tokens die. In a game the seat stays, vacant.
         */
        SessionLeave: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.leave";
        };
        /**
         * SessionLeft
         * @description A member left of their own accord.
         */
        SessionLeft: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.left";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionLock
         * @description The host closes the game session to newcomers, or opens it again.
         */
        SessionLock: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.lock";
            /** @description False opens it again. */
            locked: boolean;
        };
        /**
         * SessionLocked
         * @description The game session was closed to newcomers, or opened again.
         */
        SessionLocked: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.locked";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description False if it was opened. */
            locked: boolean;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionMoved
         * @description In a game with no entries of its own, a move changed what spectators see.
         */
        SessionMoved: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.moved";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionMute
         * @description The host stops a member from chatting, renaming and claiming host, or lets them again.
         */
        SessionMute: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.mute";
            /** @description Another player or spectator. */
            player: string;
            /** @description False lets them speak again. */
            muted: boolean;
        };
        /**
         * SessionMuted
         * @description The host muted a member, or let them speak again.
         */
        SessionMuted: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.muted";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Who was muted. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /** @description False if they may speak again. */
            muted: boolean;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionNarrated
         * @description A game with no entries of its own tells what its rules did.
         */
        SessionNarrated: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.narrated";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionOptionsSet
         * @description The host changed options. The view has those that are not secret.
         */
        SessionOptionsSet: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.options_set";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionPassHost
         * @description The host makes another member the host.
         */
        SessionPassHost: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.pass_host";
            /** @description Another player or spectator, other than a screen or a bot. */
            player: string;
        };
        /**
         * SessionRematch
         * @description The host returns to the lobby after a game. A game may rotate its sides.
         */
        SessionRematch: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.rematch";
        };
        /**
         * SessionRematched
         * @description The host returned to the lobby after a game.
         */
        SessionRematched: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.rematched";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionRemoved
         * @description The host removed a member.
         */
        SessionRemoved: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.removed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Who was removed. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionRename
         * @description Change one's own name. Whoever may not chat may not do this either.
         */
        SessionRename: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.rename";
            /** @description Shown to everybody. It must differ from the others by more than case. */
            name: string;
        };
        /**
         * SessionRenamed
         * @description A member changed their name to `name`.
         */
        SessionRenamed: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.renamed";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Their name until then. */
            old_name: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionSay
         * @description Send a chat message.
         */
        SessionSay: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.say";
            /** @description The message. */
            text: string;
            /**
             * @description `side` reaches those now on one's side; a spectator's, the spectators.
             * @default all
             * @enum {string}
             */
            channel?: "all" | "side";
        };
        /**
         * SessionSeat
         * @description The host gives a spectator a vacant seat or, in the lobby, a new one.
         */
        SessionSeat: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.seat";
            /** @description A spectator, other than a screen. */
            player: string;
            /**
             * @description The id of the seat's last holder; null for the first vacant seat.
             * @default null
             */
            seat?: string | null;
        };
        /**
         * SessionSeated
         * @description The host made a spectator a player.
         */
        SessionSeated: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.seated";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Who was seated. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /** @description Whose vacant seat they took; null in the lobby. */
            seat: string | null;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionSetGame
         * @description The host changes the game, in the lobby. One of `earlier_games` gets its sides back.
         */
        SessionSetGame: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.set_game";
            /**
             * @description The id of a game.
             * @enum {string}
             */
            game: "master_word" | "muse";
            /** @description Changes to its defaults. With none, one of `earlier_games` gets its options back. */
            options?: components["schemas"]["MasterWordOptions"] | components["schemas"]["MuseOptions"];
        };
        /**
         * SessionSetOptions
         * @description The host changes options, in the lobby.
         */
        SessionSetOptions: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.set_options";
            /** @description Only the keys that change. Null is a value. */
            options: components["schemas"]["MasterWordOptions"] | components["schemas"]["MuseOptions"];
        };
        /**
         * SessionSetSide
         * @description Choose a side, in the lobby. The host can choose for anybody.
         */
        SessionSetSide: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.set_side";
            /** @description One of the game's sides, or `spectator`. */
            side: string;
            /**
             * @description Whose side; null for one's own.
             * @default null
             */
            player?: string | null;
        };
        /**
         * SessionSideSet
         * @description A member's side was chosen, by them or by the host.
         */
        SessionSideSet: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.side_set";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Whose side it is. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /** @description One of the game's sides, or `spectator`. */
            side: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionStart
         * @description The host starts the game. Players with no side are dealt one.
         */
        SessionStart: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.start";
        };
        /**
         * SessionStarted
         * @description The host started a game.
         */
        SessionStarted: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.started";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Its id. */
            game: string;
            /** @description Who plays, in joining order. */
            players: string[];
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionStopped
         * @description The game's own code failed, and it can only be aborted.
         */
        SessionStopped: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.stopped";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionTimeUp
         * @description The game's timer ran out. The next entries say what followed.
         */
        SessionTimeUp: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.time_up";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionTransferGranted
         * @description The host got a key to the seat of a member who was offline, and so could see their view.
         */
        SessionTransferGranted: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.transfer_granted";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /** @description Whose seat it is. */
            member: string;
            /** @description That member's name at the time. */
            member_name: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * SessionTransferred
         * @description A key that the host had got was used: `player`'s seat is now on another device.
         */
        SessionTransferred: {
            /**
             * @description Says which type this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "session.transferred";
            /** @description Who did it; null if the rules did, or it is secret. */
            player: string | null;
            /** @description An English sentence. It holds what people typed: show it as text. */
            text: string;
            /**
             * Format: int64
             * @description Rises, not always by one.
             */
            id: number;
            /**
             * Format: date-time
             * @description When it happened; for a timeout, when it fell due.
             */
            at: string;
            /** @description How many games had been started. */
            game_number: number;
            /** @description The name of `player` at the time. */
            name: string | null;
        };
        /**
         * Standing
         * @description A member's score over the session's games. A game counts for whoever finished it.
         */
        Standing: {
            /** @description A member who is still here, perhaps as a spectator. */
            player: string;
            /** @description How many games they have finished. */
            played: number;
            /** @description How many of those they won. */
            won: number;
        };
        /** @description One `closed` event. */
        StreamClosed: {
            /**
             * @description The event's name. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            event: "closed";
            /** @description Send it back as `Last-Event-ID`. */
            id?: string;
            /** @description Milliseconds to wait before a reconnect. */
            retry?: number;
            /** @description One line of JSON. */
            data: string;
        };
        /** @description One `happened` event. */
        StreamHappened: {
            /**
             * @description The event's name. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            event: "happened";
            /** @description Send it back as `Last-Event-ID`. */
            id?: string;
            /** @description Milliseconds to wait before a reconnect. */
            retry?: number;
            /** @description One line of JSON. */
            data: string;
        };
        /** @description What a client reads from a stream. Some give a whole `Event`, and others, such as @hey-api/openapi-ts, only its `data`, decoded. */
        StreamItem: components["schemas"]["View"] | components["schemas"]["Patch"] | components["schemas"]["Message"] | components["schemas"]["HistoryEntry"] | components["schemas"]["Presence"] | components["schemas"]["Closed"] | components["schemas"]["StreamView"] | components["schemas"]["StreamPatch"] | components["schemas"]["StreamMessage"] | components["schemas"]["StreamHappened"] | components["schemas"]["StreamPresence"] | components["schemas"]["StreamClosed"];
        /** @description One `message` event. */
        StreamMessage: {
            /**
             * @description The event's name. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            event: "message";
            /** @description Send it back as `Last-Event-ID`. */
            id?: string;
            /** @description Milliseconds to wait before a reconnect. */
            retry?: number;
            /** @description One line of JSON. */
            data: string;
        };
        /** @description One `patch` event. */
        StreamPatch: {
            /**
             * @description The event's name. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            event: "patch";
            /** @description Send it back as `Last-Event-ID`. */
            id?: string;
            /** @description Milliseconds to wait before a reconnect. */
            retry?: number;
            /** @description One line of JSON. */
            data: string;
        };
        /** @description One `presence` event. */
        StreamPresence: {
            /**
             * @description The event's name. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            event: "presence";
            /** @description Send it back as `Last-Event-ID`. */
            id?: string;
            /** @description Milliseconds to wait before a reconnect. */
            retry?: number;
            /** @description One line of JSON. */
            data: string;
        };
        /** @description One `view` event. */
        StreamView: {
            /**
             * @description The event's name. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            event: "view";
            /** @description Send it back as `Last-Event-ID`. */
            id?: string;
            /** @description Milliseconds to wait before a reconnect. */
            retry?: number;
            /** @description One line of JSON. */
            data: string;
        };
        /**
         * Team
         * @description A team. A co-operative game has only `red`.
         */
        Team: {
            /**
             * @description Its colour.
             * @enum {string}
             */
            side: "blue" | "green" | "red";
            /** @description Its players, including those who left. */
            players: string[];
            /** @description The Masterpieces that it has won. */
            claimed: components["schemas"]["Picture"][];
        };
        /**
         * Transfer
         * @description Moves a member to another device, once. Until then it is as good as their token.
         */
        Transfer: {
            /** @description Eight letters and digits, to read aloud or to put in a QR code. */
            key: string;
            /**
             * Format: date-time
             * @description When the key stops working.
             */
            expires_at: string;
        };
        /**
         * TransferRequest
         * @description Asks for a key that moves a member to another device.
         */
        TransferRequest: {
            /**
             * @description Null for oneself. The host may name a member who is offline.
             * @default null
             */
            player?: string | null;
        };
        /**
         * Turn
         * @description A finished turn.
         */
        Turn: {
            /**
             * @description The team that guessed.
             * @enum {string}
             */
            side: "blue" | "green" | "red";
            /** @description Who gave the clue. */
            muse: string;
            /** @description What the clue had to obey. */
            inspiration: components["schemas"]["Inspiration"];
            /** @description The clue; neither typed nor performed if none came in time. */
            clue: components["schemas"]["Clue"];
            /** @description The six Masterpieces, in the order shown; with no clue, only the Muse's. */
            table: components["schemas"]["Picture"][];
            /** @description The id of the Muse's Masterpiece. */
            answer: string;
            /** @description The id of the one that was guessed; empty if none was in time. */
            guess: string;
            /** @description Who won the card; null if it was set aside. */
            claimed_by: ("blue" | "green" | "red") | null;
        };
        /**
         * UploadedDeck
         * @description A new deck. Anybody with its id can play it.
         */
        UploadedDeck: {
            /** @description Names it in a game's options. */
            id: string;
            /**
             * @description What its cards are.
             * @enum {string}
             */
            kind: "inspirations" | "pictures" | "words";
            /** @description How many cards it has. */
            count: number;
            /** @description Its name, for people; null for an upload that gives none. */
            title: string | null;
            /** @description Its cards' language, such as `fr`; null if not known. */
            language: string | null;
            /** @description Reads and deletes the deck. Send it as a Bearer token. */
            token: string;
            /** @description What was dropped or assumed while reading the file. */
            warnings: string[];
        };
        /** @description A game session, as one member may see it. */
        View: {
            /**
             * @description Says which game this is.
             * @enum {string}
             */
            game?: "master_word" | "muse";
        } & (components["schemas"]["MasterWordView"] | components["schemas"]["MuseView"]);
        /**
         * WebhookMessage
         * @description What a webhook posts.
         */
        WebhookMessage: {
            /**
             * @description Ignore types that you do not know.
             * @enum {string}
             */
            type: "session.changed";
            /**
             * Format: date-time
             * @description When the session last changed.
             */
            timestamp: string;
            /** @description What has happened. */
            data: components["schemas"]["SessionChange"];
        };
        /**
         * WordCard
         * @description A secret word and the hint that is announced for it.
         */
        WordCard: {
            /** @description What everybody is told, such as `Animal`. */
            hint: string;
            /** @description The word to find, such as `Tiger`. */
            word: string;
            /** @description The word's other forms, such as a plural. They win as a Solution and lose as a Clue. */
            aliases: string[];
            /**
             * @description Other words for it. They win as a Solution, and never lose a Clue.
             * @default []
             */
            synonyms?: string[];
        };
        /**
         * WordsDeck
         * @description A deck of words.
         */
        WordsDeck: {
            /**
             * @description Says which kind this is. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            kind: "words";
            /** @description Names it in a game's options. */
            id: string;
            /** @description How many cards it has. */
            count: number;
            /** @description Its name, for people; null for an upload that gives none. */
            title: string | null;
            /** @description Its cards' language, such as `fr`; null if not known. */
            language: string | null;
            /** @description In order; the first is number 1. */
            cards: components["schemas"]["WordCard"][];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    sessionChanged: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookMessage"];
            };
        };
        responses: {
            /** @description Any 2xx will do. Else it is sent again. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
