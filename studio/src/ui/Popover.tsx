import { useEffect, useRef, useState, type ReactNode } from "react";

/** A button that opens a panel, which Esc or a click elsewhere closes. */
export function Popover(props: { label: ReactNode; opens: "down" | "up"; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const close = (event: Event) => {
      if (!box.current?.contains(event.target as Node)) setOpen(false);
    };
    addEventListener("pointerdown", close, true);
    return () => removeEventListener("pointerdown", close, true);
  }, []);
  useEffect(() => {
    const close = (event: KeyboardEvent) => {
      if (!isOpen || event.key !== "Escape") return;
      event.preventDefault();
      setOpen(false);
    };
    addEventListener("keydown", close, true);
    return () => removeEventListener("keydown", close, true);
  }, [isOpen]);
  return (
    <div className="popover" ref={box}>
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {props.label}
      </button>
      {isOpen && <div className={`panel ${props.opens}`}>{props.children}</div>}
    </div>
  );
}
