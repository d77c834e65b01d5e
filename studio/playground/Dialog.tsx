import { useEffect, useRef, type ReactNode } from "react";
import { IconButton } from "../src/ui/Icon";

interface Props {
  title: string;
  isWide?: boolean;
  /** For Esc, or a click beside it. Without this, it stays. */
  close?: () => void;
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, isWide, close, footer, children }: Props) {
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
      // A browser heeds a second Esc in any case.
      onClose={close ?? (() => dialog.current?.showModal())}
      onMouseDown={({ target }) => target === dialog.current && close?.()}
      // The studio behind it must not take the keys.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h1>{title}</h1>
        {close && <IconButton name="close" label="Close" onClick={close} />}
      </header>
      <div className="contents">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
