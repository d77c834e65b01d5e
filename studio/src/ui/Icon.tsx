const drawings = {
  play: "M5 3v10l8-5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  back: "M4 4v8M12 4v8L6.5 8z",
  on: "M12 4v8M4 4v8l5.5-4z",
  restart: "M3 3v3.5h3.5M3.3 6.3A5 5 0 1 1 3.4 10",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  plus: "M8 3.5v9M3.5 8h9",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.5 3.5L13 4.5",
  warning: "M8 2.5L14 13H2zM8 7v2.5M8 11.3h.01",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  bin: "M3 4.5h10M6.5 4.5V3h3v1.5M4.5 4.5l.5 8.5h6l.5-8.5",
  fit: "M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3",
  layers: "M8 2.5L14 6 8 9.5 2 6zM2 9.5L8 13l6-3.5",
  pin: "M8 14S3.8 10 3.8 6.5a4.2 4.2 0 0 1 8.4 0C12.2 10 8 14 8 14zM8 6.5h.01",
  stop: "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  pencil: "M3 13l.7-3L11 2.7 13.3 5 6 12.3z",
  sequence: "M2.5 8h11M9.5 4l4 4-4 4",
  choice: "M2 8h3.5L9 4h5M5.5 8L9 12h5",
  parallel: "M2.5 5.5h11M2.5 10.5h11",
  rules: "M2.5 4h.01M2.5 8h.01M2.5 12h.01M6 4h7.5M6 8h7.5M6 12h7.5",
  rule: "M8 2.5L13.5 8 8 13.5 2.5 8z",
  machine: "M2 2.5h5v4H2zM9 9.5h5v4H9zM7 4.5h4.5v5M9 11.5H4.5v-5",
  plan: "M2 13.5h3.5V10H9V6.5h3.5V2l2 1.2-2 1.3",
  use: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  move: "M13 3L2.5 7.5l4.5 1.5 1.5 4.5z",
  wait: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM8 5v3l2 1.5",
  act: "M9 2L3.5 9H8l-1 5 5.5-7H8z",
};

export type IconName = keyof typeof drawings;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden>
      <path d={drawings[name]} />
    </svg>
  );
}

export function IconButton(props: { name: IconName; label: string; onClick: () => void; disabled?: boolean }) {
  const { name, label, ...rest } = props;
  return (
    <button className="plain" title={label} aria-label={label} {...rest}>
      <Icon name={name} />
    </button>
  );
}
