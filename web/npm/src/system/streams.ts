// The standard streams, which only the main thread has.

let hasInputEnded = false;
let wake: (() => void) | undefined;

async function readInput(target: Uint8Array): Promise<number> {
  const input = process.stdin;
  if (!wake) {
    wake = () => undefined;
    const end = (): void => {
      hasInputEnded = true;
      wake?.();
    };
    input.on("readable", () => wake?.()).on("end", end).on("error", end);
  }
  for (;;) {
    const chunk = input.read(Math.min(target.length, input.readableLength)) as Buffer | null;
    if (chunk) return chunk.copy(target);
    if (hasInputEnded) return 0;
    await new Promise<void>((resolve) => (wake = resolve));
  }
}

/** A Windows console shows UTF-8 and escape sequences only when they come through Node's stream. */
function writeToTerminal(handle: number, bytes: Uint8Array): number {
  (handle === 1 ? process.stdout : process.stderr).write(bytes.slice());
  return bytes.length;
}

export const streamFunctions = { readInput, writeToTerminal };
