// The history, the replays and the notes, in IndexedDB. `src/storage/browser/database.rs` documents what is exported.

// This waits until the page before a reload has let go of its game.
import "./page.js";

const NAME = "minesweeper";
const TABLES = ["entries", "replays", "notes"];
// Some versions of Safari never answer a request to open a database.
const TIME_TO_OPEN = 10_000;

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Promise<IDBDatabase> | undefined} */
let opening;
/** The key of the last record of entries that the game has been given. */
let lastEntryKey = 0;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((done, fail) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      for (const table of TABLES) request.result.createObjectStore(table, { autoIncrement: table === "entries" });
    };
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = disconnect;
      done((database = request.result));
    };
    request.onerror = () => fail(request.error);
    setTimeout(() => fail(new DOMException("", "TimeoutError")), TIME_TO_OPEN);
  });
}

function disconnect() {
  database?.close();
  [database, lastEntryKey] = [undefined, 0];
}

/**
 * Runs one transaction. While the database is open it begins at once, so that it outlasts a page that is closing.
 * @param {IDBTransactionMode} mode
 * @param {string[]} tables
 * @param {(transaction: IDBTransaction) => void} makeRequests
 * @returns {Promise<void>}
 */
async function transact(mode, tables, makeRequests) {
  const connection = database ?? (await (opening ??= open().finally(() => (opening = undefined))));
  let transaction;
  try {
    transaction = connection.transaction(tables, mode, { durability: "strict" });
  } catch (error) {
    // The browser has closed the connection, so the next attempt makes a new one.
    disconnect();
    throw error;
  }
  const ended = new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });
  makeRequests(transaction);
  await ended;
}

/** Work that the game looks at in each update until it has ended. */
class DatabaseTask {
  hasEnded = false;
  /** @type {string | undefined} */
  failure;

  /**
   * @param {Promise<void>} work
   * @returns {Promise<void>}
   */
  async follow(work) {
    await work.catch(error => (this.failure = error?.name ?? "AbortError"));
    this.hasEnded = true;
  }
}

// Notes

/** What this tab knows of the notes, which the game needs without waiting. @type {Map<string, string>} */
let notes = new Map();
/** @type {Set<string>} */
const writtenElsewhere = new Set();
const otherTabs = new BroadcastChannel(NAME);

/** @typedef {{ removed: string[], written: [string, string][] }} NoteChanges */

/** @param {NoteChanges} changes */
function rememberNotes({ removed, written }) {
  for (const parent of removed) {
    for (const key of notes.keys()) if (key === parent || key.startsWith(`${parent}/`)) notes.delete(key);
  }
  for (const [key, note] of written) notes.set(key, note);
}

/** @returns {Promise<void>} */
function readNotes() {
  return transact("readonly", ["notes"], transaction => {
    const table = transaction.objectStore("notes");
    const [keys, values] = [table.getAllKeys(), table.getAll()];
    values.onsuccess = () => (notes = new Map(keys.result.map((key, place) => [String(key), values.result[place]])));
  }).catch(() => undefined);
}

otherTabs.onmessage = (/** @type {MessageEvent<NoteChanges>} */ { data }) => {
  rememberNotes(data);
  for (const key of [...data.removed, ...data.written.map(([key]) => key)]) writtenElsewhere.add(key);
};
// A page that was frozen has missed the messages of that time.
addEventListener("focus", readNotes);
addEventListener("pageshow", ({ persisted }) => persisted && readNotes());

/** @returns {string[]} */
export const noteKeys = () => [...notes.keys()];

/** @type {(key: string) => string} */
export const note = key => notes.get(key) ?? "";

/** @type {(key: string) => void} */
export const watchNote = key => void writtenElsewhere.delete(key);

/** @type {(key: string) => boolean} */
export const isNoteTakenOver = key => !navigator.locks && writtenElsewhere.has(key);

// Entries

class EntryReading extends DatabaseTask {
  /** Each record has some entries, one to a line. @type {string[]} */
  records = [];
  lastKey = 0;

  /**
   * @param {IDBTransaction} transaction
   * @param {number} after
   */
  readEntries(transaction, after) {
    const table = transaction.objectStore("entries");
    const [records, last] = [table.getAll(IDBKeyRange.lowerBound(after, true)), table.openKeyCursor(null, "prev")];
    last.onsuccess = () => ([this.records, this.lastKey] = [records.result, Number(last.result?.key ?? 0)]);
  }

  /** @returns {string} */
  takeEntries() {
    return this.records.splice(0).join("\n");
  }

  /** @returns {string} */
  takeNewEntries() {
    lastEntryKey = Math.max(lastEntryKey, this.lastKey);
    return this.takeEntries();
  }
}

/** @returns {EntryReading & { ended: Promise<void> }} */
export function readAllEntries() {
  const reading = new EntryReading();
  const ended = reading.follow(transact("readonly", ["entries"], transaction => reading.readEntries(transaction, 0)));
  return Object.assign(reading, { ended });
}

// Saving

export class Saving extends EntryReading {
  addedReplays = 0;
  /** @type {string[]} */
  #entries = [];
  /** @type {[string, Uint8Array | string][]} */
  #replays = [];
  /** @type {NoteChanges} */
  #notes = { removed: [], written: [] };

  /** @param {string} lines */
  addEntries(lines) {
    this.#entries.push(lines);
  }

  /**
   * @param {string} game
   * @param {Uint8Array | string} replay A log is a view of the game's memory, so it is copied.
   */
  addReplay(game, replay) {
    this.#replays.push([game, replay.slice()]);
  }

  /** @param {string} key */
  removeNotes(key) {
    this.#notes.removed.push(key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  writeNote(key, text) {
    this.#notes.written.push([key, text]);
  }

  commit() {
    this.#run(TABLES, transaction => {
      for (const lines of this.#entries.splice(0)) transaction.objectStore("entries").add(lines);
      for (const [game, replay] of this.#replays.splice(0)) {
        const adding = transaction.objectStore("replays").add(replay, game);
        adding.onsuccess = () => this.addedReplays++;
        // The store has that replay already, which is no reason to give up the rest.
        adding.onerror = event => adding.error?.name === "ConstraintError" && event.preventDefault();
      }
      this.readEntries(transaction, lastEntryKey);
    });
  }

  commitNotes() {
    this.#run(["notes"], () => undefined);
  }

  /**
   * @param {string[]} tables
   * @param {(transaction: IDBTransaction) => void} makeRequests
   */
  #run(tables, makeRequests) {
    const [changes, hasReplays] = [this.#notes, this.#replays.length > 0];
    rememberNotes(changes);
    const work = transact("readwrite", tables, transaction => {
      const table = transaction.objectStore("notes");
      for (const key of changes.removed) {
        table.delete(key);
        // The digit 0 is the character after the slash.
        table.delete(IDBKeyRange.bound(`${key}/`, `${key}0`, false, true));
      }
      for (const [key, text] of changes.written) table.put(text, key);
      makeRequests(transaction);
      // This saves without waiting for the page, but then a request that fails cannot be passed over.
      if (!hasReplays) transaction.commit();
    });
    const tellOtherTabs = () => {
      rememberNotes(changes);
      if (changes.removed.length + changes.written.length > 0) otherTabs.postMessage(changes);
    };
    this.follow(work.then(tellOtherTabs));
  }
}

// Replays

export class ReplayReading extends DatabaseTask {
  /** @type {string[]} */
  games = [];
  /** @type {(Uint8Array | string)[]} */
  #replays = [];

  /**
   * @param {string} game
   * @param {boolean} isAfter Whether to read the replays after this game's, in place of its own.
   * @param {number} count
   */
  constructor(game, isAfter, count) {
    super();
    this.follow(transact("readonly", ["replays"], transaction => {
      const table = transaction.objectStore("replays");
      const range = isAfter ? IDBKeyRange.lowerBound(game, true) : IDBKeyRange.only(game);
      const [games, replays] = [table.getAllKeys(range, count), table.getAll(range, count)];
      replays.onsuccess = () => ([this.games, this.#replays] = [games.result.map(String), replays.result]);
    }));
  }

  /** @type {(place: number) => Uint8Array | undefined} */
  log = place => {
    const replay = this.#replays[place];
    return typeof replay === "string" ? undefined : replay;
  };

  /** @type {(place: number) => string} */
  laterForm = place => String(this.#replays[place]);
}

// The game starts only after this, so that it has its history and its games in play from the first frame.
const atStart = readAllEntries();
await Promise.all([atStart.ended, readNotes()]);

/** @returns {string} */
export const takeEntriesAtStart = () => atStart.takeNewEntries();
