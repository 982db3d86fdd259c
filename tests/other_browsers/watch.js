// Runs before the client, and notes what goes wrong: WebKit's driver cannot read the console.
// The notes are in the tab's storage, so that they outlast a reload.
{
  const note = (fault) =>
    sessionStorage.setItem("faults", `${sessionStorage.getItem("faults") ?? ""}${fault}\n`);
  addEventListener(
    "error",
    ({ message, target }) => note(message ?? `Could not load ${target.src ?? target.href}`),
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  const { error } = console;
  console.error = (...words) => {
    note(words.join(" "));
    error(...words);
  };
}
