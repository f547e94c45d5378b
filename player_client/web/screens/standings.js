// The end of a game: what this player pays or collects, and then how everyone did.

import { h } from "../kit/dom.js";
import { portrait } from "../kit/faces.js";
import { isolated, playerName } from "../kit/text.js";
import { debtControls, otherSheetControls, shortcuts } from "../parts/controls.js";
import { figures } from "../parts/figures.js";
import { scrollingPage, section } from "../parts/frame.js";

/**
 * @import { Page } from "../page.js"
 * @import { Payment, Settlement, View } from "../wire/types.js"
 */

/** @param {Page} page @param {View} view */
export function standings(page, view) {
  const { night, settlement, you } = view;
  const rows = night.standings.map(({ name, place, prize, face }) =>
    h(
      "li",
      { class: place === 1 && "first", "aria-current": name === you.name },
      h("b.place", {}, String(place)),
      portrait({ face }),
      h("span.who", {}, playerName(name), name === you.name && h("small", {}, "You")),
      h("b.prize", {}, prize),
    ),
  );
  return scrollingPage(page, view, {
    name: "standings",
    title: "Final standings",
    body: [
      settlement && ownPart(settlement, you.name),
      shortcuts(page, debtControls(view)),
      rows.length > 0 && h("ol.seats.standings", { "aria-label": "Standings" }, rows),
      ...(settlement ? everyonesPart(settlement, you.name) : []),
      shortcuts(page, otherSheetControls(view)),
    ],
  });
}

/** @param {Settlement} settlement @param {string} name */
function ownPart({ accounts, payments, paid }, name) {
  const account = accounts.find((other) => other.name === name);
  const lines = payments.flatMap(({ payer, payee, amount }) => {
    const sum = h("b", {}, amount);
    if (payer === name) return [h("li", {}, "Pay ", h("bdi", {}, payee), " ", sum)];
    return payee === name ? [h("li", {}, h("bdi", {}, payer), " pays you ", sum)] : [];
  });
  const made = paid.flatMap(({ payer, payee, amount }) => {
    const sum = h("b", {}, amount);
    if (payer === name) return [h("p.hint", {}, "You have already paid ", h("bdi", {}, payee), " ", sum)];
    return payee === name ? [h("p.hint", {}, h("bdi", {}, payer), " has already paid you ", sum)] : [];
  });
  if (!account && !lines.length) return null;
  return h(
    "section.dues",
    { "aria-label": "Your payments" },
    h("ul", {}, lines.length ? lines : h("li", {}, "Nothing to pay or collect")),
    ...made,
    account && h("p.hint", {}, `Tonight you paid in ${account.paid_in} and got back ${account.paid_out}`),
  );
}

/** @param {Settlement} settlement @param {string} name */
function everyonesPart({ accounts, payments, paid }, name) {
  /** @param {Payment[]} list @param {string} verb */
  const ofOthers = (list, verb) =>
    list
      .filter(({ payer, payee }) => payer !== name && payee !== name)
      .map(({ payer, payee, amount }) => ({
        cells: [`${isolated(payer)} ${verb} ${isolated(payee)}`, amount],
      }));
  const [others, made] = [ofOthers(payments, "pays"), ofOthers(paid, "has paid")];
  const totals = accounts.map((each) => ({
    cells: [each.name, each.paid_in, each.paid_out, each.net],
    own: each.name === name,
  }));
  return [
    others.length > 0 && section("Other payments", figures([], others)),
    made.length > 0 && section("Already paid", figures([], made)),
    totals.length > 1 && section("The night", figures(["Player", "Paid in", "Got back", "Net"], totals)),
  ];
}
