// What this tab remembers across a reload. Some school browsers forbid storage, and the pages work without it.

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value Empty to forget.
 */
export function keep(key, value) {
  try {
    if (value) sessionStorage.setItem(key, value);
    else sessionStorage.removeItem(key);
  } catch {
    // Nothing depends on it.
  }
}

export function forgetAll() {
  try {
    sessionStorage.clear();
  } catch {
    // Then nothing was kept.
  }
}
