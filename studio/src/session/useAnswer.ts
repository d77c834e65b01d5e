// Asks the server a question about the shown moment, again and again as that moves on.
import { useEffect, useRef, useState } from "react";
import { messageOf, session } from "./state";

export interface Answer<Reply> {
  reply?: Reply;
  error?: string;
}

/** Differs whenever the shown world does: while it runs, once in so many seconds. Empty if there is none. */
export function momentOf({ world, level, status }: typeof session.now, seconds: number): string {
  if (!world) return "";
  const time = world.playing ? Math.floor(world.tick / (level?.tick_rate ?? 60) / world.speed / seconds) : world.tick;
  return [status?.open_result, world.level_version, world.revision, world.playing, time].join();
}

const leastPause = 300;

/**
 * The answer to `question`, which must keep its identity for as long as it asks the same. It is asked again when
 * `moment` changes, one request at a time, and the last answer stays meanwhile. Nothing is asked while `moment` is empty.
 */
export function useAnswer<Reply>(question: () => Promise<Reply>, moment: string): Answer<Reply> {
  const [last, setLast] = useState<Answer<Reply> & { question?: unknown; moment?: string }>({});
  const [isAsking, setAsking] = useState(false);
  const askedAt = useRef(-Infinity);
  const isDue = moment !== "" && !isAsking && (last.question !== question || last.moment !== moment);
  const latest = useRef({ question, moment });
  useEffect(() => {
    latest.current = { question, moment };
  });
  useEffect(() => {
    if (!isDue) return;
    const send = async () => {
      const asked = latest.current;
      askedAt.current = performance.now();
      setAsking(true);
      const answer = await asked.question().then(
        (reply) => ({ reply }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      setLast({ ...answer, ...asked });
      setAsking(false);
    };
    const timer = setTimeout(() => void send(), Math.max(60, askedAt.current + leastPause - performance.now()));
    return () => clearTimeout(timer);
  }, [isDue, last]);
  return last.question === question ? last : {};
}
