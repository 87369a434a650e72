import type { IconName } from "./icon.tsx";

export interface TreeRow {
  /** Outlasts changes to the tree. */
  key: string;
  label: string;
  icon: IconName;
  /** Parents come before their children, which follow at once. */
  depth: number;
  isDim?: boolean;
}

export interface ShownRow<Row> {
  row: Row;
  depth: number;
  /** Absent without children. */
  isOpen?: boolean;
}

export function unfolded<Row extends TreeRow>(rows: Row[], isOpen: (row: Row) => boolean): ShownRow<Row>[] {
  const shown: ShownRow<Row>[] = [];
  let hiddenBelow = Infinity;
  rows.forEach((row, index) => {
    if (row.depth > hiddenBelow) return;
    const state = (rows[index + 1]?.depth ?? 0) > row.depth ? isOpen(row) : undefined;
    hiddenBelow = state === false ? row.depth : Infinity;
    shown.push({ row, depth: row.depth, isOpen: state });
  });
  return shown;
}

export function matching<Row extends TreeRow>(rows: Row[], query: string): ShownRow<Row>[] {
  const wanted = query.toLowerCase();
  return rows.filter((row) => row.label.toLowerCase().includes(wanted)).map((row) => ({ row, depth: 0 }));
}

/** The nearest first. */
export function ancestorsOf<Row extends TreeRow>(rows: Row[], key: string | null): Row[] {
  const index = rows.findIndex((row) => row.key === key);
  const ancestors: Row[] = [];
  let depth = rows[index]?.depth ?? 0;
  for (const row of rows.slice(0, Math.max(0, index)).reverse()) {
    if (row.depth >= depth) continue;
    ancestors.push(row);
    depth = row.depth;
  }
  return ancestors;
}
