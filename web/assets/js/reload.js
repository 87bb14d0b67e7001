// Loads the author's page again when a scenario file has been saved.

import { one } from "./dom.js";

const PAUSE_MS = 400;
const shown = one(document, 'meta[name="reloads"]', HTMLMetaElement).content;

/** @returns {Promise<void>} */
async function look() {
  // A server that is restarting gives no answer, and is simply asked again.
  const answer = document.hidden ? null : await fetch("/author/reloads").catch(() => null);
  if (answer?.ok && (await answer.text()) !== shown) location.reload();
  else setTimeout(look, PAUSE_MS);
}

setTimeout(look, PAUSE_MS);
