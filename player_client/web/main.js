import { enforceGuards } from "./kit/guard.js";
import { Page } from "./page.js";

const TICK_MS = 250;

export const page = new Page(/** @type {Element} */ (document.getElementById("page")));
enforceGuards();

// Handlers only change state. The page is drawn again after each of them, and often enough for the clocks.
for (const type of ["click", "input", "change", "submit", "keydown", "pointerdown"]) {
  addEventListener(type, () => page.redraw());
}
setInterval(() => document.hidden || page.redraw(), TICK_MS);

document.addEventListener("visibilitychange", () => document.hidden || page.session.wake());
addEventListener("pageshow", (event) => event.persisted && page.session.wake());
addEventListener("online", () => page.session.wake());

addEventListener("hashchange", () => location.hash.includes("ticket=") && page.arrive());

page.arrive();
page.redraw();
