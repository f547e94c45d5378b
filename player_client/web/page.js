// Chooses the screen for the session's state. Screens are handed this object to reach what they share.

import { Cue } from "./kit/cue.js";
import { h, patch } from "./kit/dom.js";
import { Memory } from "./memory.js";
import { Confirmation } from "./parts/confirmation.js";
import { announcement } from "./parts/news.js";
import { PromptPanel } from "./parts/prompt.js";
import { Door } from "./screens/door.js";
import { HandScreen } from "./screens/hand.js";
import { Lobby } from "./screens/lobby.js";
import { Menu } from "./screens/menu.js";
import { standings } from "./screens/standings.js";
import { Session } from "./session.js";

export class Page {
  memory = new Memory();
  session = new Session(this.memory, () => this.redraw());
  confirmation = new Confirmation(this.session);
  prompt = new PromptPanel(this);
  menu = new Menu(this);

  #door = new Door(this);
  #lobby = new Lobby(this);
  #hand = new HandScreen(this);
  #cue = new Cue(this.memory);
  #due = false;
  #root;

  /** @param {Element} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * A `meaning` for guard.js. It also changes when the buttons come back into use, so that a tap meant for
   * a closing question, or for waking the phone, does nothing.
   * @param {unknown[]} facts
   */
  meaning(...facts) {
    return JSON.stringify([this.session.live, this.confirmation.open, facts]);
  }

  redraw() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#draw();
    });
  }

  #draw() {
    const { view, live } = this.session;
    const question = this.confirmation.draw();
    const colours = this.memory.get("twoColours") && "two-colours";
    patch(this.#root, [
      h("div.screens", { class: colours, inert: Boolean(question) }, this.#screen()),
      question ?? "",
      h("p.unseen", { role: "status" }, announcement(this.session)),
    ]);
    this.confirmation.moveFocus();

    const { offer, prompt } = (live && view?.you) || {};
    document.title = offer ? "Your turn · Cardroom" : "Cardroom";
    if (prompt?.urgent) this.#cue.give(`prompt ${prompt.id}`);
    else if (offer) this.#cue.give(`turn ${offer.turn}`);
  }

  #screen() {
    const { view } = this.session;
    if (!view) {
      this.menu.open = false;
      return this.#door.draw();
    }
    if (this.menu.open) return this.menu.draw(view);
    if (view.night.phase === "lobby") return this.#lobby.draw(view);
    if (view.night.phase === "finished") return standings(this, view);
    return this.#hand.draw(view);
  }
}
