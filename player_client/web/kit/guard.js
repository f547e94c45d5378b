// A group of buttons declares its `meaning`. When it appears, or that changes, it ignores taps for a moment.

/** @typedef {Element & {liveAt?: number, guardTimer?: number}} Guarded */

// A thumb already heading for "Call 20" must not land on "Call 900".
const GUARD_MS = 700;

/** @param {Guarded} group @param {boolean} [on] */
export function guard(group, on = true) {
  const lift = () => group.removeAttribute("aria-disabled");
  clearTimeout(group.guardTimer);
  group.toggleAttribute("data-guarded", on);
  if (!on) return lift();
  group.liveAt = performance.now() + GUARD_MS;
  group.setAttribute("aria-disabled", "true");
  group.guardTimer = setTimeout(lift, GUARD_MS);
}

export function enforceGuards() {
  let pressedAt = 0;
  let releasedAt = -Infinity;
  addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);
  addEventListener("pointerup", (event) => (releasedAt = event.timeStamp), true);
  addEventListener(
    "click",
    (event) => {
      /** @type {Guarded | null} */
      const group = /** @type {Element} */ (event.target).closest("[data-guarded]");
      // A press is judged by when it began, however long it is held. Keys and screen readers do not press.
      const began = event.detail && event.timeStamp - releasedAt < GUARD_MS ? pressedAt : event.timeStamp;
      if (began >= (group?.liveAt ?? 0)) return;
      event.stopPropagation();
      event.preventDefault();
    },
    true,
  );
}
