// A Worker has no localStorage, so the scores go to IndexedDB.

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open('arcade-worker-example');
  request.onupgradeneeded = () => request.result.createObjectStore('values');
  return resultOf(request);
}

let database;

async function values(mode) {
  database ??= open();
  return (await database).transaction('values', mode).objectStore('values');
}

// If either fails, the game goes on and says that it is not saving.
export const store = {
  get: async (key) => resultOf((await values('readonly')).get(key)),
  set: async (key, text) => resultOf((await values('readwrite')).put(text, key)),
};
