export function clamp(value: number, least = -Infinity, most = Infinity): number {
  return Math.min(Math.max(value, least), most);
}

/** Without the noise of a 32-bit float. */
export function showNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
}

/** A decimal comma will do for the point. */
export function readNumber(text: string): number | null {
  const value = Number(text.replace(",", "."));
  return text.trim() !== "" && Number.isFinite(value) ? value : null;
}

export function pixels(length: number): string {
  return `${String(length)}px`;
}

export function percent(share: number): string {
  return `${String(share * 100)}%`;
}
