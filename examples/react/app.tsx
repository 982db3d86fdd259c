// Master Word in React. It knows no rules: each form is there because the view offers its action.
// With a server running: npm ci && npm run react, then open three tabs.
import { Client, type Api, type Offer, type Seat } from "parlour-client";
import { useSeat } from "parlour-client/react";
import { StrictMode, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const client = new Client("http://127.0.0.1:8000", { storage: sessionStorage });

function App({ restored }: { restored?: Seat }) {
  const [seat, setSeat] = useState(restored);
  const [error, setError] = useState("");
  const { view, history, sending, connected, closed } = useSeat(seat) ?? {};
  useEffect(() => seat?.on("failed", ({ message }) => setError(message)), [seat]);

  function enter(form: FormData) {
    const [name, code] = [String(form.get("name")), String(form.get("code")).trim()];
    const game = "master_word";
    const asked = code ? client.join(code, { name }) : client.create({ game, name, side: "guide" });
    setError("");
    asked.then(setSeat, ({ message }) => setError(message));
  }

  function send(type: string, fields: object) {
    setError("");
    seat?.act({ type, ...fields }).catch(() => {}); // `failed` reports it, even after a reload.
  }

  const alert = <p role="alert">{connected === false ? "Reconnecting…" : error}</p>;
  if (!view || closed) {
    return (
      <form action={enter}>
        <input name="name" aria-label="Name" placeholder="Name" required />
        <input name="code" aria-label="Code" placeholder="Code, or none for a new table" />
        <button>Play</button>
        {alert}
      </form>
    );
  }
  return (
    <main>
      <h1>Table {view.code}</h1>
      <p>{view.players.map(({ name, side }) => `${name} (${side ?? "no side"})`).join(", ")}</p>
      {view.game === "master_word" && view.state && <Board state={view.state} />}
      <p role="status">{history?.at(-1)?.text}</p>
      {sending?.map(({ key, action }) => (
        <p key={key}>Sending {"text" in action ? action.text : action.type}…</p>
      ))}
      {view.actions.filter(isGameMove).map((offer) => (
        <OfferForm key={offer.type} offer={offer} send={send} />
      ))}
      {alert}
    </main>
  );
}

const isGameMove = ({ type }: Offer) =>
  !type.startsWith("session.") || type === "session.start" || type === "session.rematch";

function Board({ state }: { state: Api["MasterWordState"] }) {
  return (
    <>
      <h2>
        {state.hint ?? "?"}: {state.word ?? "?"}
      </h2>
      <ol>
        {state.rows.map(({ round, cards, tokens }) => (
          <li key={round}>
            {cards.map(({ id, text }) => `${text ?? "blank"} (${id})`).join(", ")}
            {tokens !== null && ` — ${tokens} right`}
          </li>
        ))}
      </ol>
      {state.result && <h2>{state.result.won ? "You won" : "You lost"}</h2>}
    </>
  );
}

function OfferForm({ offer, send }: { offer: Offer; send(type: string, fields: object): void }) {
  const isNumber = (name: string) => offer.fields[name].type === "integer";
  function submit(form: FormData) {
    const fields = [...form].map(([name, value]) => [name, isNumber(name) ? Number(value) : value]);
    send(offer.type, Object.fromEntries(fields));
  }
  return (
    <form action={submit} aria-label={offer.type}>
      {offer.required.map((name) => (
        <input key={name} name={name} aria-label={name} placeholder={name} required />
      ))}
      <button>{offer.type.split(".")[1]}</button> <small>{offer.description}</small>
    </form>
  );
}

const restored = await client.restore().catch(() => undefined);
createRoot(document.body).render(
  <StrictMode>
    <App restored={restored} />
  </StrictMode>,
);
