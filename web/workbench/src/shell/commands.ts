// What the buttons, the menus and the keys do.
import type { Signal } from "@preact/signals";
import { importChosen } from "../files/dropping.ts";
import { welcomeFiles } from "../files/opening.ts";
import { save, saveAs, saveScreenshot } from "../files/saving.tsx";
import { chooseTool, stopInspecting, tool, type Tool } from "../picture/tools.ts";
import type { Playback, Workspace } from "../protocol/index.ts";
import type { IconName } from "../ui/icon.tsx";
import type { Workbench } from "../workbench.ts";
import { isDockOpen, isHelpOpen, isOpen, isStacked } from "./arrangement.ts";
import { words } from "./words.ts";

export interface Command {
  label: string;
  icon: IconName;
  tip?: string;
  /** The first is the one that is shown. */
  keys?: string[];
  isDisabled?: boolean;
  /** For one that is on or off. */
  isOn?: boolean;
  run: () => void;
}

function focusPanel(step: number): void {
  const panels = [...document.querySelectorAll<HTMLElement>(".toolbar, .panel")].filter((panel) => panel.checkVisibility());
  const index = panels.findLastIndex((panel) => panel.contains(document.activeElement));
  const panel = panels.at((index + step) % panels.length);
  const firstOf = (selector: string): HTMLElement | undefined =>
    [...panel?.querySelectorAll<HTMLElement>(selector) ?? []].find((element) => !element.closest("[inert]") && element.checkVisibility());
  (firstOf("[role=tree], [role=application], [contenteditable=true]") ?? firstOf("button:enabled:not([tabindex='-1'])") ?? panel)?.focus();
}

function toggle(label: string, icon: IconName, state: Signal<boolean>, ...keys: string[]): Command {
  return { label, icon, keys, isOn: state.value, run: () => { state.value = !state.value; } };
}

function toolCommand(name: Tool, icon: IconName, ...keys: string[]): Command {
  return { label: words(name), icon, keys, isOn: tool.value === name, run: () => { chooseTool(name); } };
}

function importer(workbench: Workbench, what: "files" | "folder"): () => void {
  return () => { workbench.run(importChosen(workbench, what).then((paths) => welcomeFiles(workbench, paths))); };
}

const workspace = ({ engine }: Workbench): Workspace => engine.state.workspace.value;
const playback = ({ engine }: Workbench): Playback => engine.state.playback.value;

export const commands = {
  openFiles: (bench) => ({ label: words("openFiles"), icon: "file", keys: ["Ctrl+O"], run: importer(bench, "files") }),
  openFolder: (bench) => ({ label: words("openFolder"), icon: "folder", run: importer(bench, "folder") }),
  save: (bench) => ({ label: words("save"), icon: "save", keys: ["Ctrl+S"], run: () => { bench.run(save(bench)); } }),
  saveAs: (bench) => ({
    label: words("saveAs"), icon: "save", keys: ["Ctrl+Shift+S"], isDisabled: workspace(bench).input === null || bench.host.kind === "site",
    run: () => { bench.run(saveAs(bench)); },
  }),
  // Elsewhere F5 belongs to the browser or to VS Code.
  reload: (bench) => ({ label: words("reload"), icon: "reload", keys: bench.host.kind === "server" ? ["F5"] : [], run: () => { bench.send("reload", {}); } }),
  undo: (bench) => ({ label: words("undo"), icon: "undo", keys: ["Ctrl+Z"], isDisabled: !workspace(bench).canUndo, run: () => { bench.send("undo", {}); } }),
  redo: (bench) => ({
    label: words("redo"), icon: "redo", keys: ["Ctrl+Shift+Z", "Ctrl+Y"], isDisabled: !workspace(bench).canRedo, run: () => { bench.send("redo", {}); },
  }),
  screenshot: (bench) => ({ label: words("screenshot"), icon: "screenshot", run: () => { bench.run(saveScreenshot(bench)); } }),

  // The digits still work while the scene takes the letters.
  select: () => toolCommand("select", "pointer", "Q", "1"),
  move: () => toolCommand("move", "move", "W", "2"),
  turn: () => toolCommand("turn", "turn", "E", "3"),
  scale: () => toolCommand("scale", "scale", "R", "4"),
  inspect: () => toolCommand("inspect", "crosshair", "I", "5"),
  stopInspecting: (bench) => ({ label: words("stopInspecting"), icon: "close", keys: ["Escape"], run: () => { stopInspecting(bench); } }),

  play: (bench) => {
    const { isPlaying } = playback(bench);
    const name = isPlaying ? "pause" : "play";
    return { label: words(name), icon: name, keys: ["Space"], run: () => { bench.send("setPlaying", { isPlaying: !isPlaying }); } };
  },
  step: (bench) => ({ label: words("step"), icon: "step", keys: ["."], run: () => { bench.send("step", {}); } }),
  rewind: (bench) => ({ label: words("rewind"), icon: "rewind", keys: [","], run: () => { bench.send("setTime", { time: 0 }); } }),
  turntable: (bench) => ({
    label: words("turntable"), icon: "turntable", keys: ["T"], isOn: playback(bench).isTurning,
    run: () => { bench.send("setTurning", { isTurning: !playback(bench).isTurning }); },
  }),
  frameSelection: (bench) => ({ label: words("frameSelection"), icon: "focus", keys: ["F"], run: () => { bench.send("frameSelection", {}); } }),
  resetView: (bench) => ({
    label: words("resetView"), icon: "home", keys: ["Home"], isDisabled: !playback(bench).hasOwnView, run: () => { bench.send("resetView", {}); },
  }),
  keepView: (bench) => ({
    label: words("keepView"), tip: words("keepViewTip"), icon: "pin", isDisabled: !playback(bench).hasOwnView, run: () => { bench.send("keepView", {}); },
  }),

  left: () => toggle(words("left"), "panelLeft", isOpen.left, "Alt+1"),
  code: () => toggle(words("code"), "code", isOpen.code, "Alt+2"),
  right: () => toggle(words("right"), "panelRight", isOpen.right, "Alt+3"),
  dock: () => toggle(words("dock"), "panelBottom", isDockOpen(), "Alt+4"),
  stacked: () => toggle(words("stacked"), "panelBottom", isStacked),
  nextPanel: () => ({ label: words("nextPanel"), icon: "right", keys: ["F6"], run: () => { focusPanel(1); } }),
  previousPanel: () => ({ label: words("previousPanel"), icon: "left", keys: ["Shift+F6"], run: () => { focusPanel(-1); } }),
  help: () => ({ label: words("help"), icon: "keyboard", keys: ["?", "F1"], run: () => { isHelpOpen.value = true; } }),
} satisfies Record<string, (workbench: Workbench) => Command>;

export type CommandName = keyof typeof commands;

export function commandOf(workbench: Workbench, name: CommandName): Command {
  return commands[name](workbench);
}
