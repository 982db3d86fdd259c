# The parts of the OpenAPI document that do not follow from the code. document.py fills in the rest.
document:
  openapi: 3.1.0
  info:
    title: Parlour
    version: null
    description: |
      Hidden-information party games over REST.

      Create a game session, share its code, and each member gets a token. A token's view holds only what
      that member may see, and lists the actions that they may send now, so a frontend needs no rules.
      Clients must put up with fields, enum values, actions, events and error codes that they do not know.

      Every error is a `Problem`, whose schema lists all codes. Besides an operation's own, any request
      can meet `method_not_allowed`, `headers_too_large` and `internal_error`. In the examples, ids of
      cards and members stand for those that a view's `actions` offer.
    license: {name: MIT, identifier: MIT}
  servers: null
  tags:
    - name: sessions
      description: Creating, joining and ending game sessions.
    - name: play
      description: Views, actions, streams, chat, history and records.
    - name: decks
      description: Built-in decks, and people's own.
    - name: operations
      description: Probes and metrics.
    - name: admin
      description: For the operator. They are 404 unless the server has an admin key.
    - name: webhooks
      description: What the server posts to `--webhook-url`, signed as standardwebhooks.com says.
  paths: {}
  webhooks:
    session.changed:
      post:
        operationId: sessionChanged
        tags: [webhooks]
        summary: New history entries of a managed session
        security: []
        requestBody:
          required: true
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookMessage"}
        responses:
          "204": {description: Any 2xx will do. Else it is sent again.}
  components:
    schemas: null
    securitySchemes:
      token:
        type: http
        scheme: bearer
        description: A seat's `token`; for reading, also its `stream_token`.
      streamToken:
        type: apiKey
        in: query
        name: token
        description: A seat's `stream_token`, for a browser's EventSource.
      deckToken:
        type: http
        scheme: bearer
        description: The `token` that a deck's upload gave.
      apiKey:
        type: apiKey
        in: header
        name: X-API-Key
        description: Needed if the server has a key. On any request, it lifts rate limits.
      backendKey:
        type: http
        scheme: bearer
        description: Does all that the API key does, and runs managed sessions.
      user:
        type: apiKey
        in: header
        name: Parlour-User
        description: "The back end's id for whoever it acts for: up to 200 characters of UTF-8."
      adminKey:
        type: http
        scheme: bearer
        description: Needed if the server has an admin key. If not, all admin routes are 404.
      apiKeyAsBearer:
        type: http
        scheme: bearer
        description: The same key, as Prometheus sends it.

streams:
  Event:
    description: One Server-Sent Event.
    oneOf: []
    discriminator: {propertyName: event, mapping: {}}
  StreamItem:
    description: >-
      What a client reads from a stream. Some give a whole `Event`, and others, such as
      @hey-api/openapi-ts, only its `data`, decoded.
  # It has a name because, for a bare list in a union, Java's generator writes broken code.
  Patch:
    description: A JSON Patch (RFC 6902).

# The pattern for the schema of each kind of event.
event:
  description: null
  type: object
  properties:
    event: {description: The event's name., type: string}
    id: {description: Send it back as `Last-Event-ID`., type: string}
    retry: {description: Milliseconds to wait before a reconnect., type: integer}
    data: {description: One line of JSON., type: string, contentMediaType: application/json}
  required: [event, data]

# By status.
error_headers:
  401:
    WWW-Authenticate:
      description: Always `Bearer`.
      required: true
      schema: {type: string}
  429: &retry
    Retry-After:
      description: How many seconds to wait before trying again.
      required: true
      schema: {type: integer, minimum: 1}
  503: *retry

# By media type, the schema of a body that is a file. Any bytes are a well-formed one.
files:
  # Java's generated client can send a file only as a string, so text is not called binary.
  text/csv: &text {description: A file., type: string}
  text/tab-separated-values: *text
  other: &binary {description: A file., type: string, format: binary}
  multipart/form-data:
    type: object
    properties:
      files: {description: Under any field name., type: array, items: *binary}
    additionalProperties: true

# From an operation's reply to the next operations. A link cannot carry the token's header.
links:
  getView: &view
    act:
      operationId: act
      parameters: {code: "$response.body#/code"}
    getRecord:
      operationId: getRecord
      parameters: {code: "$response.body#/code", n: "$response.body#/game_number"}
  act: *view
  uploadDeck:
    getDeck:
      operationId: getDeck
      parameters: {id: "$response.body#/id"}
    deleteDeck:
      operationId: deleteDeck
      parameters: {id: "$response.body#/id"}

parameter_examples:
  uploadDeck: {kind: words}

# By operation, media type and name.
body_examples:
  joinSession:
    application/json:
      player: {name: Bo}
      shared_screen: {name: Television, screen: true}
  createTransfer:
    application/json:
      own: {}
      by_the_host: {player: p2}
  reclaimSeat:
    application/json:
      key: {key: 7KQM-2XWD}
  uploadDeck:
    text/csv:
      words: "hint,word,aliases\nBird,Owl,Owls\nFood,Doughnut,Donut|Donuts\n"
    text/tab-separated-values:
      words: "hint\tword\nBird\tOwl\nFood\tDoughnut\n"
    application/json:
      words: '[{"hint": "Bird", "word": "Owl", "aliases": ["Owls"]}]'

# Each game adds examples of its own actions.
action_examples:
  - {type: session.start}
  - {type: session.say, text: "Is everybody here?"}
  - {type: session.set_side, side: spectator}
  - {type: session.set_options, options: {seed: 7}}
  - {type: session.seat, player: p4}
  - {type: session.add_bot}
  - {type: session.kick, player: p3}
  - {type: session.mute, player: p2, muted: true}
  - {type: session.lock, locked: false}
  - {type: session.rename, name: Alfie}
  - {type: session.pass_host, player: p2}
  - {type: session.claim_host}
  - {type: session.keep_host}
  - {type: session.abort}
  - {type: session.rematch}
  - {type: session.leave}
