import { useEffect, type ReactNode } from "react";
import { EditButtons } from "./edit/EditButtons";
import { EditView } from "./edit/EditView";
import { Inspector } from "./inspect/Inspector";
import { MapView } from "./map/MapView";
import { openResult } from "./session/loop";
import { session, type View } from "./session/state";
import { useStore } from "./store";
import { Transport } from "./time/Transport";
import { TestRuns } from "./test_runs/TestRuns";

const viewNames: Record<View, string> = { play: "Play", edit: "Edit", test: "Test" };

/** What differs between the local studio and the playground. */
export interface Edition {
  name: string;
  /** Shown while the server does not answer. */
  whenDown: string;
  /** For the end of the top bar. */
  extras?: ReactNode;
}

function TopBar({ name, extras }: Edition) {
  const status = useStore(session, (state) => state.status);
  const view = useStore(session, (state) => state.view);
  const gameRuns = useStore(session, (state) => state.world?.game_runs);
  const title = status?.title ?? "";
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
  const hasScene = status !== null && status.files.length > 0;
  return (
    <header className="masthead">
      <svg className="logo" viewBox="0 0 16 16" aria-hidden>
        <path d="M4 8l9-6a11 11 0 0 1 0 12z" />
        <circle cx="4" cy="8" r="3" />
      </svg>
      <b>skulk</b>
      {hasScene && (
        <nav className="tabs">
          {(Object.keys(viewNames) as View[]).map((one) => (
            <button key={one} aria-pressed={one === view} onClick={() => session.set({ view: one })}>
              {viewNames[one]}
            </button>
          ))}
        </nav>
      )}
      <span className="dim clip">{title}</span>
      {status?.source === "recording" && <span className="pill">Recording</span>}
      {status?.warnings.map((warning) => (
        <span key={warning} className="pill alert clip" role="alert" title={warning}>
          {warning}
        </span>
      ))}
      {status?.source === "game" && !status.open_result && (
        <span className={gameRuns ? "pill live" : "pill"}>
          {gameRuns ? "The game is running" : "The game is still"}
        </span>
      )}
      {status?.open_result && (
        <>
          <span className="pill accent clip">{status.open_result}</span>
          <button onClick={() => openResult()}>Back to the scene</button>
        </>
      )}
      <span className="spring" />
      {hasScene && <EditButtons />}
      {extras}
    </header>
  );
}

const whenReplaced =
  "The studio was started again. Open the address that it printed, and your unsaved text will be there.";

function Messages({ whenDown }: Edition) {
  const connection = useStore(session, (state) => state.connection);
  const toast = useStore(session, (state) => state.toast);
  useEffect(() => {
    const timer = setTimeout(() => session.set({ toast: null }), 2000 + 50 * (toast?.text.length ?? 0));
    return () => clearTimeout(timer);
  }, [toast]);
  const shown = connection === "up" ? toast : { text: connection === "down" ? whenDown : whenReplaced, isFault: true };
  return (
    shown && (
      <div className={shown.isFault ? "toast fault" : "toast"} role={shown.isFault ? "alert" : "status"}>
        {shown.text}
      </div>
    )
  );
}

export function App(edition: Edition) {
  const view = useStore(session, (state) => state.view);
  return (
    <div className={`app ${view}-view`}>
      <TopBar {...edition} />
      {view === "test" && <TestRuns />}
      <MapView />
      {view === "edit" ? <EditView /> : <Inspector />}
      <Transport />
      <Messages {...edition} />
    </div>
  );
}
