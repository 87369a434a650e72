import type { NodeId, Reference } from "../protocol/index.ts";
import { importDropped } from "../site/import.ts";
import type { Workbench } from "../workbench.ts";

/** What is dragged from one of the page's own lists. */
export interface Dragged {
  asset: Reference;
  node?: NodeId;
}

const ownType = "application/x-shadekiln";

// A drag's data cannot be read before the drop, so it is kept here.
let dragged: Dragged | null = null;

export function dragSource(what: Dragged): { draggable: true; onDragStart: (event: DragEvent) => void } {
  return {
    draggable: true,
    onDragStart: (event) => {
      dragged = what;
      event.dataTransfer?.setData(ownType, what.asset.name);
    },
  };
}

export interface DropRules {
  /** By default it takes all but nodes. Files from the desktop are always taken. */
  accepts?: (what: Dragged) => boolean;
  /** Files from the desktop have been imported by now. */
  onDrop: (items: Dragged[], event: DragEvent) => Promise<void> | void;
}

type DropHandlers = Record<"onDragOver" | "onDragLeave" | "onDrop", (event: DragEvent) => void>;

/** The handlers for an element that takes drops. It has `data-drop-target` while one hovers. */
export function dropTarget(workbench: Workbench, { accepts = (what) => what.node === undefined, onDrop }: DropRules): DropHandlers {
  const ownItem = ({ dataTransfer }: DragEvent): Dragged | null => dataTransfer?.types.includes(ownType) ? dragged : null;
  const mark = ({ currentTarget }: DragEvent, isOver: boolean): void => { (currentTarget as Element).toggleAttribute("data-drop-target", isOver); };
  const claim = (event: DragEvent): boolean => {
    const own = ownItem(event);
    const isTaken = !event.defaultPrevented && (own ? accepts(own) : event.dataTransfer?.types.includes("Files") === true);
    if (isTaken) event.preventDefault();
    return isTaken;
  };
  const itemsOf = async (event: DragEvent): Promise<Dragged[]> => {
    const own = ownItem(event);
    if (own) return [own];
    const paths = event.dataTransfer ? await importDropped(workbench, event.dataTransfer) : [];
    return paths.map((name) => ({ asset: { source: "file", name } }));
  };
  return {
    onDragOver: (event) => { mark(event, claim(event)); },
    onDragLeave: (event) => { mark(event, false); },
    onDrop: (event) => {
      mark(event, false);
      if (claim(event)) workbench.run(itemsOf(event).then((items) => onDrop(items, event)));
    },
  };
}

/** Lets the user choose files from the disk, and imports them. */
export async function importChosen(workbench: Workbench, what: "file" | "files" | "folder"): Promise<string[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: what === "files", webkitdirectory: what === "folder" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return input.files?.length ? importDropped(workbench, input.files) : [];
}
