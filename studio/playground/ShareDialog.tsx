import { useState } from "react";
import { messageOf } from "../src/session/state";
import { linkTo } from "./archive";
import { Dialog } from "./Dialog";
import { withUnsavedTexts } from "./keeping";
import type { Project } from "./project";
import { playground } from "./state";

function linkOrFault(project: Project): { link?: string; fault?: string } {
  try {
    return { link: location.origin + location.pathname + linkTo(withUnsavedTexts(project)) };
  } catch (error) {
    return { fault: `This scene is too large for a link: ${messageOf(error)}. Download it, and send the file.` };
  }
}

export function ShareDialog({ project }: { project: Project }) {
  const [{ link, fault }] = useState(() => linkOrFault(project));
  const [isCopied, setCopied] = useState(false);
  return (
    <Dialog title="Share" close={() => playground.set({ dialog: null })}>
      {link === undefined ? (
        <p className="fault" role="alert">
          {fault}
        </p>
      ) : (
        <>
          <p>The link holds the whole scene as it is now, with its level. Whoever opens it gets a copy of their own.</p>
          <div className="row">
            <input
              className="spring"
              aria-label="Link"
              readOnly
              data-focus
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            {isSecureContext && (
              <button
                className="primary"
                onClick={() => void navigator.clipboard.writeText(link).then(() => setCopied(true))}
              >
                {isCopied ? "Copied" : "Copy"}
              </button>
            )}
          </div>
          <p className="dim">
            It has {link.length.toLocaleString("en")} letters. Where a chat cuts it off, send the download in its place.
          </p>
        </>
      )}
    </Dialog>
  );
}
