// Keeps unsaved text in the browser. Each tab has a draft of its own, and holds a lock of the same name while it is
// open. A new tab takes over a draft that nobody holds.
import { storage } from "../store";
import { isUnsaved, type Doc } from "./state";

type KeptText = Pick<Doc, "text" | "saved">;

interface KeptDraft {
  time: number;
  files: Record<string, KeptText | undefined>;
}

/** Milliseconds that a page which is being reloaded may take to let go of its lock. */
const reloadTime = 1500;

let ownKey = "";

const prefixOf = (scene: string) => `draft ${JSON.stringify(scene)} `;
const readDraft = (key: string) => storage.read(key) as KeptDraft | null;

/** A lock that it gets is held until the page closes. */
function hold(key: string, options: LockOptions): Promise<boolean> {
  return new Promise((resolve) => {
    const keep = (lock: Lock | null) => {
      resolve(lock !== null);
      return lock && new Promise(() => undefined);
    };
    navigator.locks.request(key, options, keep).catch(() => resolve(false));
  });
}

/** The latest first. */
function keysOfDrafts(prefix: string): string[] {
  const timeOf = (key: string) => readDraft(key)?.time ?? 0;
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort((a, b) => timeOf(b) - timeOf(a));
}

/** Takes the draft that this tab had before a reload, or else a closed tab's. Returns how many of those are left. */
export async function claimDraft(scene: string): Promise<number> {
  const prefix = prefixOf(scene);
  // A playground that is not served by HTTPS has no locks, and so its tabs share one draft.
  if (!isSecureContext) {
    ownKey = prefix;
    return 0;
  }
  try {
    const keys = keysOfDrafts(prefix);
    const previous = keys.find((key) => key === sessionStorage.getItem("draft"));
    if (previous && (await hold(previous, { signal: AbortSignal.timeout(reloadTime) }))) ownKey = previous;
    for (const key of [...keys, prefix + crypto.randomUUID()]) {
      if (!ownKey && (await hold(key, { ifAvailable: true }))) ownKey = key;
    }
    sessionStorage.setItem("draft", ownKey);
    const { held = [] } = await navigator.locks.query();
    return keys.filter((key) => !held.some(({ name }) => name === key)).length;
  } catch {
    // The browser's storage is switched off.
    return 0;
  }
}

export function forgetDrafts(scene: string): void {
  for (const key of keysOfDrafts(prefixOf(scene))) storage.write(key, null);
}

export const keptText = (file: string): KeptText | undefined => readDraft(ownKey)?.files[file];

export function storeDraft(file: string, doc: Doc): void {
  if (!ownKey) return;
  const files = {
    ...readDraft(ownKey)?.files,
    [file]: isUnsaved(doc) ? { text: doc.text, saved: doc.saved } : undefined,
  };
  storage.write(ownKey, Object.values(files).some(Boolean) ? { time: Date.now(), files } : null);
}
