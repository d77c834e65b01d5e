// Says that the timeline has branched, and brings back what was set aside.
import type { BranchInfo, WorldFrame } from "../api/types";
import { controlTime } from "../session/loop";
import { secondsText } from "../session/state";

const causes: Record<BranchInfo["cause"], string> = {
  input: "You took over the player",
  save: "The scene was saved",
  restart: "The world was started again",
};

export function Branches({ world: { branch, undone_branch: undone } }: { world: WorldFrame }) {
  return (
    <>
      {branch && branch.cause !== "restart" && (
        <span className="pill branch" title={`${causes[branch.cause]} there, which has set the later run aside.`}>
          Branched at {secondsText(branch.from)} s
        </span>
      )}
      {branch && (
        <button
          className="small"
          title={`${causes[branch.cause]}. Bring back the run that went on to ${secondsText(branch.to)} s.`}
          onClick={() => controlTime({ undo_branch: true })}
        >
          {branch.cause === "restart" ? "Undo restart" : "Undo branch"}
        </button>
      )}
      {undone && (
        <button
          className="small"
          title={`Bring back the run from ${secondsText(undone.from)} s to ${secondsText(undone.to)} s`}
          onClick={() => controlTime({ redo_branch: true })}
        >
          {undone.cause === "restart" ? "Redo restart" : "Redo branch"}
        </button>
      )}
    </>
  );
}
