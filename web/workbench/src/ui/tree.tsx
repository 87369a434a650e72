import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { defineWords } from "../words.ts";
import { Icon } from "./icon.tsx";
import { takeKey } from "./keys.ts";
import { keysOf, Menu, type MenuEntry } from "./menu.tsx";
import { clamp, pixels } from "./numbers.ts";
import type { Anchor } from "./popover.tsx";
import { ancestorsOf, matching, unfolded, type ShownRow, type TreeRow } from "./tree_rows.ts";
import { useWindowOfRows } from "./window_of_rows.ts";
import "./inputs.css";
import "./tree.css";

const words = defineWords({ search: ["Search", "搜索"], searchIn: ["Search in {0}", "搜索{0}"] });

const rowHeight = 24;
/** A longer tree has a search box, and begins folded. */
const manyRows = 40;

interface Props<Row> {
  label: string;
  rows: Row[];
  current: string | null;
  /** By the arrow keys or the pointer. */
  onCurrent: (row: Row) => void;
  /** By a click or Enter. */
  onChoose?: (row: Row) => void;
  onDoubleClick?: (row: Row) => void;
  /** The shortcuts of its items work while it is closed. */
  menuOf: (row: Row) => MenuEntry[];
  /** In place of the label. */
  contentOf: (row: Row) => ComponentChildren;
  attributesOf: (row: Row) => Pick<HTMLAttributes<HTMLDivElement>, "draggable" | "onDragStart" | "onDragOver" | "onDragLeave" | "onDrop">;
}

/** Renders only the rows that are in sight. The focus stays on the tree itself. */
export function Tree<Row extends TreeRow>({ label, rows, current, onCurrent, onChoose, onDoubleClick, menuOf, contentOf, attributesOf }: Props<Row>): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const currentId = useId();
  const [openness, setOpenness] = useState(new Map<string, boolean>());
  const [query, setQuery] = useState("");
  const [menu, setMenu] = useState<{ row: Row; anchor: Anchor } | null>(null);
  const isLong = rows.length > manyRows;
  const shown = useMemo(
    () => isLong && query ? matching(rows, query) : unfolded(rows, (row) => openness.get(row.key) ?? !isLong), [rows, openness, query]);
  const index = useMemo(() => shown.findIndex(({ row }) => row.key === current), [shown, current]);
  const [first, end] = useWindowOfRows(ref, rowHeight);

  const setOpen = (some: Row[], isOpen: boolean): void => {
    setOpenness((old) => new Map([...old, ...some.map((row) => [row.key, isOpen] as const)]));
  };
  const currentDepth = useMemo(() => rows.find((row) => row.key === current)?.depth, [rows, current]);
  useLayoutEffect(() => { setOpen(ancestorsOf(rows, current), true); }, [current, currentDepth]);
  useLayoutEffect(() => {
    const tree = ref.current;
    if (tree && index >= 0) tree.scrollTop = clamp(tree.scrollTop, (index + 1) * rowHeight - tree.clientHeight, index * rowHeight);
  }, [current, index < 0, end - first]);

  const goTo = (next: number) => () => {
    const row = shown[clamp(next, 0, shown.length - 1)]?.row;
    if (row) onCurrent(row);
  };
  const rowKeys = ({ row, depth, isOpen }: ShownRow<Row>): Partial<Record<string, () => void>> => {
    const openMenu = (): void => { setMenu({ row, anchor: document.getElementById(currentId)?.firstElementChild ?? { x: 0, y: 0 } }); };
    const toParent = goTo(depth > 0 ? shown.findLastIndex((other, place) => place < index && other.depth < depth) : index);
    return {
      ...keysOf(menuOf(row)),
      ArrowRight: isOpen === false ? () => { setOpen([row], true); } : goTo(isOpen ? index + 1 : index),
      ArrowLeft: isOpen ? () => { setOpen([row], false); } : toParent,
      Enter: () => { if (isOpen === undefined) onChoose?.(row); else setOpen([row], !isOpen); },
      ContextMenu: openMenu,
      "Shift+F10": openMenu,
    };
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== ref.current) return;
    const page = Math.floor((ref.current?.clientHeight ?? 0) / rowHeight);
    takeKey(event, {
      ArrowDown: goTo(index + 1), ArrowUp: goTo(index - 1), PageDown: goTo(index + page), PageUp: goTo(index - page),
      Home: goTo(0), End: goTo(Infinity), ...(shown[index] && rowKeys(shown[index])),
    });
  };

  const renderRow = ({ row, depth, isOpen }: ShownRow<Row>, place: number): JSX.Element => (
    <div key={row.key} id={place === index ? currentId : undefined} role="treeitem" class="tree-row" aria-label={row.label} aria-level={depth + 1}
      aria-selected={place === index} aria-expanded={isOpen} data-dim={row.isDim ? "" : undefined}
      style={{ top: pixels(place * rowHeight), "--depth": String(depth) }}
      onClick={() => { onCurrent(row); onChoose?.(row); }}
      onDblClick={() => { if (isOpen === undefined) onDoubleClick?.(row); else setOpen([row], !isOpen); }}
      onContextMenu={(event) => {
        event.preventDefault();
        onCurrent(row);
        if (menuOf(row).length > 0) setMenu({ row, anchor: { x: event.clientX, y: event.clientY } });
      }}
      {...attributesOf(row)}>
      <span class="tree-twisty" onDblClick={(event) => { event.stopPropagation(); }}
        onClick={isOpen === undefined ? undefined : (event) => { event.stopPropagation(); setOpen([row], !isOpen); }}>
        {isOpen !== undefined && <Icon name={isOpen ? "down" : "right"} size={12} />}
      </span>
      <Icon name={row.icon} size={15} />
      {contentOf(row)}
      {place === index && menuOf(row).length > 0 && (
        <span class="tree-more" onClick={(event) => { event.stopPropagation(); setMenu(menu ? null : { row, anchor: event.currentTarget }); }}>
          <Icon name="more" />
        </span>
      )}
    </div>
  );

  const inSight = shown.slice(first, end).map((row, offset) => renderRow(row, first + offset));
  if (shown[index] && (index < first || index >= end)) inSight.push(renderRow(shown[index], index));
  return (
    <>
      {isLong && (
        <input type="search" class="input tree-search" aria-label={words("searchIn", label)} placeholder={words("search")} value={query}
          onInput={(event) => { setQuery(event.currentTarget.value); }} />
      )}
      <div ref={ref} role="tree" class="tree" tabIndex={0} aria-label={label} aria-activedescendant={index < 0 ? undefined : currentId} onKeyDown={onKeyDown}>
        <div role="presentation" style={{ height: pixels(shown.length * rowHeight) }}>{inSight}</div>
      </div>
      {menu && <Menu anchor={menu.anchor} label={menu.row.label} entries={menuOf(menu.row)} onClose={() => { setMenu(null); }} />}
    </>
  );
}
