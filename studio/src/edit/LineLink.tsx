// A link to a line that the server has named, wherever edits have moved that line since.
import { session } from "../session/state";
import { useStore } from "../store";
import { editLine } from "./choosing";
import { useLineNow, type Origin } from "./origins";

interface Props {
  origin: Origin;
  file: string;
  line: number;
  /** Stands before the number. */
  prefix: string;
  /** The line is counted in a version of the file that the page no longer has. */
  isOutdated?: boolean;
}

export function LineLink({ origin, file, line, prefix, isOutdated = false }: Props) {
  const canEdit = useStore(session, ({ status }) => status?.files.some(({ name }) => name === file));
  const followed = useLineNow(origin, file, line);
  const now = isOutdated ? undefined : followed;
  const absence = isOutdated ? "as it was before it was last saved" : "before this line was deleted";
  return (
    <button
      className="link"
      title={now === undefined ? `${file}, ${absence}` : file}
      disabled={!canEdit || now === undefined}
      onClick={() => editLine(file, now ?? line)}
    >
      {prefix}
      {now ?? line}
    </button>
  );
}
