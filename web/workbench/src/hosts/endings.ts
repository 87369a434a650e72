import { say } from "./words.ts";

/** Why `view` has closed its WebSocket; see src/frontend/view_server. */
export function reasonOfClosing(code: number): string {
  if (code === 4000) return say("replaced");
  return say(code === 1009 ? "tooLarge" : "serverEnded");
}
