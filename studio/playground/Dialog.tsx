import { useEffect, useRef, type ReactNode } from "react";
import { IconButton } from "../src/ui/Icon";

/** Esc or a click beside it closes it, if it has `close`. */
export function Dialog(props: { title: string; isWide?: boolean; close?: () => void; children: ReactNode }) {
  const { title, isWide, close, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog
      ref={dialog}
      className={isWide ? "wide" : undefined}
      aria-label={title}
      onCancel={(event) => close ?? event.preventDefault()}
      onClose={close}
      onMouseDown={({ target }) => target === dialog.current && close?.()}
      // The studio behind it must not take the keys.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h1>{title}</h1>
        {close && <IconButton name="close" label="Close" onClick={close} />}
      </header>
      <div className="contents">{children}</div>
    </dialog>
  );
}
