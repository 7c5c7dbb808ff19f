// The browser's storage, which a reader's settings can forbid and which can be full.

// Stored values outlive the page that wrote them: a new shape needs a new number, and a migration.
const STORAGE_PREFIX = "impar:1:";

function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(STORAGE_PREFIX + key));
  } catch {
    return null;
  }
}

function storedKeys(store, start) {
  try {
    const keys = Object.keys(window[store]).filter((key) => key.startsWith(STORAGE_PREFIX + start));
    return keys.map((key) => key.slice(STORAGE_PREFIX.length));
  } catch {
    return [];
  }
}

// A value of null is removed. Says whether the browser took the change.
function keep(store, key, value) {
  try {
    if (value === null) window[store].removeItem(STORAGE_PREFIX + key);
    else window[store].setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
