// The player's files in IndexedDB. A file's key is [path, version], so the keys alone tell a tab
// what the others have changed. A version is the time of writing.

/** Replays stand apart, since they are many, never change, and are fetched only when wanted. */
export const stores = ["files", "replays"];

/** @param {string} path */
export const storeOf = (path) => (path.startsWith("replays/") ? "replays" : "files");

/** @param {string} path */
export const everyVersionOf = (path) => IDBKeyRange.bound([path], [path, Infinity]);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * All of what `write` asks for is stored, or none of it.
 * @param {IDBTransaction} transaction
 * @param {() => void} write
 */
export function commit(transaction, write) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      write();
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** @param {string} name */
export function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    for (const store of stores) request.result.createObjectStore(store);
  };
  return resultOf(request);
}
