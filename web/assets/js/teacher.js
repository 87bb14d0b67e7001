// The teacher's pages: local times, the print button, and a progress table that keeps itself current.

const REFRESH_MILLISECONDS = 10_000;
const { lang } = document.documentElement;
// The page knows the language, and the browser the country.
const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
const timeFormat = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {ParentNode} root */
function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    time.textContent = timeFormat.format(new Date(time.dateTime));
  }
}

/** @param {Element} live */
async function refresh(live) {
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.querySelector("[data-live]");
  if (!fresh) {
    // An ended session must not look like a quiet class.
    if (response.redirected) location.reload();
    return;
  }
  showLocalTimes(fresh);
  fresh.querySelector("details")?.toggleAttribute("open", live.querySelector("details")?.open ?? false);
  if (fresh.isEqualNode(live)) return;

  const focused = controls(live).findIndex((control) => control === document.activeElement);
  live.replaceChildren(...fresh.childNodes);
  controls(live)[focused]?.focus({ preventScroll: true });
}

/**
 * @param {Element} live
 * @returns {HTMLElement[]}
 */
function controls(live) {
  return [...live.querySelectorAll("a, summary, [tabindex]")].filter((control) => control instanceof HTMLElement);
}

showLocalTimes(document);

for (const button of document.querySelectorAll("[data-print]")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => window.print());
}

const live = document.querySelector("[data-live]");
const liveSwitch = document.querySelector("[data-live-switch]");
if (live && liveSwitch) {
  liveSwitch.removeAttribute("hidden");
  setInterval(() => {
    // A dropped connection is tried again next time.
    if (liveSwitch.querySelector("input")?.checked) refresh(live).catch(() => {});
  }, REFRESH_MILLISECONDS);
}
