// Starts Python with the game importable, in the page or in a module Worker.

import contents from "./contents.js"; // written by tools/web.py
import {download, DownloadError, SITE} from "./downloads.js";

const ENVIRONMENT = {
  SDL_VIDEODRIVER: "dummy",
  SDL_AUDIODRIVER: "dummy",
  PYGAME_HIDE_SUPPORT_PROMPT: "1",
  PYTHONOPTIMIZE: "2", // tells the libraries that their docstrings are gone
  PYTHONDONTWRITEBYTECODE: "1",
};
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const TAR_BLOCK = 512;

export const licencesUrl = new URL("licences.txt", import.meta.url).href;

/** The address of a file that is in no pack, such as "sounds/keep.ogg". */
export function assetUrl(path) {
  const [folder, ...rest] = path.split("/");
  if (!(folder in contents.assets)) throw new Error(`${path} is not one of the site's plain files`);
  return new URL([contents.assets[folder], ...rest].join("/"), SITE).href;
}

/**
 * `onProgress` is given `{loaded, total}` in bytes. Without `drawing` there is no pygame, font or picture.
 * `addPack("tables")` adds all of assets/tables, and `addPack("tables/yamb")` those of one game.
 */
export async function startPython({onProgress, drawing = true} = {}) {
  const packs = [...packsUnder("core"), ...(drawing ? packsUnder("drawing") : [])];
  const total = [contents.wasm, ...packs].reduce((sum, pack) => sum + pack.size, 0);
  let loaded = 0;
  const fetchPack = (pack) => download(pack, (bytes) => onProgress?.({loaded: (loaded += bytes), total}));
  const [wasm, {loadPyodide}, {default: createPyodideModule}, ...archives] = await Promise.all([
    fetchPack(contents.wasm),
    importPyodide("pyodide.js"),
    importPyodide("pyodide.asm.js"),
    ...packs.map(fetchPack),
  ]);

  // Pyodide adds the file's name to indexURL, where it falls into the fragment. A blob has the right type on any host.
  const wasmUrl = URL.createObjectURL(new Blob([wasm], {type: "application/wasm"}));
  const py = await loadPyodide({
    indexURL: `${wasmUrl}#/`,
    stdLibURL: EMPTY_ZIP,
    lockFileContents: contents.lock,
    packageBaseUrl: SITE.href,
    createPyodideModule,
    env: {...ENVIRONMENT, PYTHONPATH: contents.standardLibrary},
    fsInit: async (FS) => archives.splice(0).forEach((archive) => unpack(FS, archive)),
  });
  URL.revokeObjectURL(wasmUrl);

  const added = new Map(packs.map((pack) => [pack, null]));
  function add(pack) {
    if (!added.has(pack)) {
      const adding = download(pack).then((archive) => unpack(py.FS, archive));
      added.set(pack, adding);
      adding.catch(() => added.delete(pack)); // so that it can be asked for again
    }
    return added.get(pack);
  }
  return {py, assetUrl, addPack: async (name) => void (await Promise.all(packsUnder(name).map(add)))};
}

function packsUnder(name) {
  const names = Object.keys(contents.packs).filter((each) => `${each}/`.startsWith(`${name}/`));
  if (!names.length) throw new Error(`There is no pack named ${name}`);
  return names.map((each) => contents.packs[each]);
}

function importPyodide(name) {
  return import(new URL(`${contents.pyodide}/${name}`, SITE).href).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(name, error) : error;
  });
}

/** Reads a ustar archive of plain files. Each stays a view of the archive, so nothing is copied. */
function unpack(FS, archive) {
  const decoder = new TextDecoder();
  const folders = new Set();
  for (let at = 0; archive[at]; ) {
    const field = (start, length) => decoder.decode(archive.subarray(at + start, at + start + length)).split("\0")[0];
    const path = `/${field(345, 155)}/${field(0, 100)}`;
    const size = parseInt(field(124, 12), 8);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    at += TAR_BLOCK;
    FS.writeFile(path, archive.subarray(at, at + size), {canOwn: true});
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}
