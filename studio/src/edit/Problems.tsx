// The scene's mistakes and warnings, each a link to its line.
import { useStore } from "../store";
import { Prose } from "../ui/Prose";
import { editLine } from "./choosing";
import { editing } from "./state";

/** A problem in the file `shown` is listed without that name. */
export function Problems({ shown, onlyErrors = false }: { shown?: string; onlyErrors?: boolean }) {
  const problems = useStore(editing, (state) => state.problems);
  return (
    <div className="problems" role="group" aria-label="Problems">
      {problems
        .filter(({ is_error }) => is_error || !onlyErrors)
        .map(({ is_error, file, line, message }, index) => (
          <button key={index} className={is_error ? "error" : "warning"} onClick={() => editLine(file, line)}>
            <b>
              {file === shown ? "line " : `${file}:`}
              {line}
            </b>{" "}
            <Prose text={message} />
          </button>
        ))}
    </div>
  );
}
