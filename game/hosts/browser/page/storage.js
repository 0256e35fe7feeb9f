// Keeps a folder of Python's in-memory file system in IndexedDB. Each copy is one transaction: all of it or none.

const STORE = "files";
const UNKEPT = /\.(lock|draft)$/;
const PRIVATE_QUOTA = 120e6; // bytes; a private window offers less, where the browser lets on at all

const finished = (request) =>
  new Promise((done, failed) => {
    request.onsuccess = request.oncomplete = () => done(request.result);
    request.onerror = request.onabort = (event) => failed(event.target.error ?? request.error);
  });

export class Storage {
  forgetful = false;
  persistent = false;
  #FS; #folder; #answer; #onFailure; #database = null;
  #kept = new Map(); // by path: the version that the database has
  #changes = 0;
  #hasAsked = false;
  #copying = Promise.resolve("");
  #next = null;

  constructor(FS, folder, answer, onFailure) {
    [this.#FS, this.#folder, this.#answer, this.#onFailure] = [FS, folder, answer, onFailure];
  }

  /** Fills the folder. False if there are files that could not be read: starting without them could overwrite them. */
  async open() {
    this.#FS.mkdirTree(this.#folder);
    try {
      this.#database = await this.#connect();
    } catch (error) {
      if (error?.name === "UnknownError") return false;
      this.forgetful = true;
      return true;
    }
    try {
      const files = await finished(this.#database.transaction(STORE).objectStore(STORE).getAll());
      files.forEach((file) => this.#restore(file));
    } catch {
      return false;
    }
    this.#watch();
    this.#kept = this.#versions();
    await this.#learnHowLong();
    return true;
  }

  /** Rises whenever a file is written. */
  changes() {
    return this.#changes;
  }

  /** Replies once all that was written is stored: with "", or the name of the error. */
  keep(number) {
    this.flush().then((failure) => this.#answer(number, failure));
  }

  flush() {
    this.#next ??= this.#copying.then(() => {
      this.#next = null;
      return (this.#copying = this.#copy());
    });
    return this.#next;
  }

  /** Browsers ask the user, or judge by use, so the request waits until there is something to keep. */
  async #askToPersist() {
    this.persistent ||= (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }

  async #connect() {
    const request = indexedDB.open(`dice-tray ${new URL(".", location.href).pathname}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, {keyPath: "path"});
    const database = await finished(request);
    database.onclose = () => (this.#kept = new Map()); // the user has cleared the site's data
    return database;
  }

  async #learnHowLong() {
    const {storage} = navigator;
    if (!storage) return;
    const [persistent, estimate, refusesFiles] = await Promise.all([
      storage.persisted?.().catch(() => false),
      storage.estimate?.().catch(() => null),
      storage.getDirectory?.().then(() => false, () => true), // as Safari and Firefox do in a private window
    ]);
    this.persistent = Boolean(persistent);
    this.forgetful = !persistent && Boolean(refusesFiles || (estimate?.quota < PRIVATE_QUOTA && !estimate.usage));
  }

  #restore({path, data, modified}) {
    const whole = `${this.#folder}/${path}`;
    this.#FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    this.#FS.writeFile(whole, data, {canOwn: true});
    this.#FS.utime(whole, modified, modified);
  }

  /** Times are too coarse to tell two writes apart, so each write stamps its file with a count. */
  #watch() {
    const FS = this.#FS;
    const around = (name, nodeOf) => {
      const original = FS[name];
      FS[name] = (...given) => {
        const node = nodeOf(...given);
        if (node && FS.getPath(node).startsWith(`${this.#folder}/`) && !UNKEPT.test(node.name)) this.#changes++;
        if (node) node.version = {};
        return original.apply(FS, given);
      };
    };
    const found = (path) => FS.analyzePath(path).object;
    around("write", (stream) => stream.node);
    around("doTruncate", (stream, node) => node);
    around("rename", (from, to) => (to.startsWith(`${this.#folder}/`) && this.#changes++, found(from)));
    around("unlink", found);
  }

  #versions(folder = this.#folder, versions = new Map()) {
    for (const name of this.#FS.readdir(folder).filter((each) => each !== "." && each !== ".." && !UNKEPT.test(each))) {
      const {node} = this.#FS.lookupPath(`${folder}/${name}`);
      if (this.#FS.isDir(node.mode)) this.#versions(`${folder}/${name}`, versions);
      else versions.set(`${folder}/${name}`.slice(this.#folder.length + 1), (node.version ??= {}));
    }
    return versions;
  }

  async #copy() {
    if (!this.#database) return "";
    try {
      await this.#write().catch(async (error) => {
        if (error?.name === "QuotaExceededError") throw error;
        this.#database = await this.#connect(); // Safari drops the connection of a tab that has slept
        await this.#write();
      });
      return "";
    } catch (error) {
      const failure = error?.name || "UnknownError";
      this.#onFailure(failure);
      return failure;
    }
  }

  async #write() {
    const versions = this.#versions();
    const changed = [...versions.keys()].filter((path) => versions.get(path) !== this.#kept.get(path));
    const gone = [...this.#kept.keys()].filter((path) => !versions.has(path));
    if (!changed.length && !gone.length) return;
    const transaction = this.#database.transaction(STORE, "readwrite", {durability: "strict"});
    const store = transaction.objectStore(STORE);
    try {
      for (const path of gone) store.delete(path);
      for (const path of changed) {
        const whole = `${this.#folder}/${path}`;
        store.put({path, data: this.#FS.readFile(whole), modified: this.#FS.stat(whole).mtime.getTime()});
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit?.();
    await finished(transaction);
    this.#kept = versions;
    if (!this.#hasAsked && changed.some((path) => path.endsWith(".sqlite3") || path.startsWith("games/"))) {
      this.#hasAsked = true;
      this.#askToPersist();
    }
  }
}
