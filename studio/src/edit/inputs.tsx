// The inputs that forms are made of.
import { useState, type FormEvent, type KeyboardEvent, type ReactNode } from "react";
import { inline } from "../yaml/render";

export const shown = (value: unknown): string =>
  value == null ? "" : typeof value === "string" ? value : inline(value);

/** Has the input that is being typed in report its text. */
export function finishTyping(unlessIn?: EventTarget | null): void {
  const input = document.activeElement;
  if (input instanceof HTMLElement && input !== unlessIn && "reportsOnBlur" in input.dataset) input.blur();
}

/** Reports its text when that is finished: on leaving it or, if it has one line, on Enter. */
export function TextInput(props: {
  value: string;
  onDone: (text: string) => void;
  rows?: number;
  id?: string;
  placeholder?: string;
  "aria-label"?: string;
}) {
  const { value, onDone, ...rest } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const Tag = rest.rows ? "textarea" : "input";
  return (
    <Tag
      {...rest}
      data-reports-on-blur
      spellCheck={false}
      autoComplete="off"
      value={typed ?? value}
      // Unlike React's onChange, this also hears of text that a script has put in.
      onInput={({ currentTarget }: FormEvent<HTMLInputElement | HTMLTextAreaElement>) => setTyped(currentTarget.value)}
      onBlur={() => {
        if (typed !== null && typed.trim() !== value.trim()) onDone(typed.trim());
        setTyped(null);
      }}
      onKeyDown={(event: KeyboardEvent<HTMLElement>) => {
        if (event.key === "Enter" && !rest.rows) event.currentTarget.blur();
        if (event.key === "Escape") setTyped(null);
        // These keys are for the text, and not for the game or the graph.
        if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
      }}
    />
  );
}

export function Choices(props: {
  label: string;
  options: string[];
  onChoose: (option: string) => void;
  children?: ReactNode;
}) {
  const { label, options, onChoose, children } = props;
  return (
    options.length > 0 && (
      <select
        className={children ? "" : "choices"}
        aria-label={label}
        title={label}
        value=""
        onChange={({ target }) => onChoose(target.value)}
      >
        <option hidden value="">
          {children}
        </option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    )
  );
}
