// The Parlour server that this client plays on: by default, the one that serves this file.
// To host the client elsewhere, name the server here, as in "https://games.example.org/parlour".
// It is never read from the page's address, so no link can send a saved token to another server.
export const API = new URL(".", import.meta.url).href;
