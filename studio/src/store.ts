// A value that both React and plain code can follow.
import { useSyncExternalStore } from "react";

export class Store<T extends object> {
  private listeners = new Set<() => void>();

  constructor(public now: T) {}

  set(change: Partial<T>): void {
    const keys = Object.keys(change) as (keyof T)[];
    if (keys.every((key) => change[key] === this.now[key])) return;
    this.now = { ...this.now, ...change };
    for (const listener of [...this.listeners]) listener();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

/** `pick` must return something that the store holds, or a plain value. */
export function useStore<T extends object, Picked>(store: Store<T>, pick: (state: T) => Picked): Picked {
  return useSyncExternalStore(store.subscribe, () => pick(store.now));
}

/** The browser's local storage. If it is full or switched off, values are lost without an error. */
export const storage = {
  read(key: string): unknown {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },
  write(key: string, value: unknown): void {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The value is lost.
    }
  },
};
