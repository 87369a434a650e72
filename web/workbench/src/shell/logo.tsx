import type { JSX } from "preact";

/** A kiln with a ball in its mouth. */
export function Logo({ size }: { size: number }): JSX.Element {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path d="M3 30V16a13 13 0 0 1 26 0v14z" fill="#d9571b" />
      <circle cx="16" cy="18" r="7.5" fill="#7a2a08" />
      <circle cx="14.9" cy="16.9" r="5.9" fill="#ffe9d2" />
    </svg>
  );
}
