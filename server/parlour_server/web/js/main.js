import { app, start } from "./app.js";
import { doorScreen, homeScreen, waitingScreen } from "./screens/door.js";
import { hostClaim } from "./screens/notices.js";
import { roomScreen } from "./screens/room.js";
import { dialog, shownDialog } from "./ui/dialog.js";
import { mount } from "./ui/draw.js";
import { toast } from "./ui/toast.js";
import { html, nothing } from "./vendor.js";

function screen() {
  if (app.table) return roomScreen(app.table);
  document.title = "Parlour";
  if (app.lobby) return doorScreen(app.lobby);
  return app.code || !app.games.length ? waitingScreen() : homeScreen();
}

// An open dialog covers the page, so it shows the toast itself.
mount(
  () =>
    html`${screen()} ${dialog(app.table && hostClaim(app.table))}
    ${shownDialog() ? nothing : toast()}`,
);
start();
