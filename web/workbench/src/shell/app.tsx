import { render } from "preact";
import { CodePanel } from "../code/panel.tsx";
import "../ui/appearance.ts";
import "../ui/base.css";
import { Tooltips } from "../ui/tooltips.tsx";
import { WorkbenchContext, type Workbench } from "../workbench.ts";

export function mount(element: HTMLElement, workbench: Workbench): void {
  render(<WorkbenchContext.Provider value={workbench}><CodePanel /><Tooltips /></WorkbenchContext.Provider>, element);
}
