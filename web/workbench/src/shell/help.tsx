import type { JSX } from "preact";
import { Dialog } from "../ui/dialog.tsx";
import { showShortcut } from "../ui/keys.ts";
import { defineWords } from "../words.ts";
import { useWorkbench } from "../workbench.ts";
import { isHelpOpen } from "./arrangement.ts";
import { commandOf, type CommandName } from "./commands.ts";
import { words as shellWords } from "./words.ts";
import "./help.css";

const words = defineWords({
  view: ["In the picture", "画面"],
  tools: ["Tools and time", "工具与时间"],
  scene: ["Hierarchy and inspector", "层级与检查器"],
  page: ["Files and panels", "文件与面板"],
  code: ["Code", "代码"],
  orbit: ["Orbit", "旋转视角"],
  pan: ["Pan", "平移"],
  zoom: ["Zoom", "缩放视角"],
  drag: ["drag", "拖动"],
  rightDrag: ["right drag", "右键拖动"],
  wheel: ["wheel", "滚轮"],
  click: ["click", "单击"],
  rightClick: ["right click", "右键单击"],
  pick: ["Select or inspect", "选择或调试"],
  snap: ["Snap a handle", "吸附手柄"],
  steer: ["Steer, if the scene takes keys", "操控（场景接收按键时）"],
  play: ["Play or pause", "播放或暂停"],
  rename: ["Rename", "重命名"],
  duplicate: ["Duplicate", "创建副本"],
  remove: ["Delete", "删除"],
  parent: ["Change the parent", "更改父对象"],
  menu: ["Open a row's menu", "打开所在行的菜单"],
  scrub: ["Change a number", "调整数值"],
  reset: ["Reset, on a field's label", "重置（在属性名上）"],
  draw: ["Draw a file", "绘制文件"],
  doubleClick: ["double click", "双击"],
  paste: ["Make a file of copied code", "把复制的代码存为文件"],
  complete: ["Complete", "补全"],
  fix: ["Fix the error", "修复错误"],
  explain: ["Explain what is at the cursor", "查看光标处的说明和数值"],
  definition: ["Go to the definition", "转到定义"],
  find: ["Find and replace", "查找和替换"],
  leave: ["Leave the editor", "离开编辑器"],
});

type Row = readonly [label: string, ...keys: string[]];

function Section({ title, rows }: { title: string; rows: Row[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.filter((row) => row.length > 1).map(([label, ...keys]) => (
          <div><dt>{label}</dt><dd>{keys.map((key) => <kbd>{showShortcut(key)}</kbd>)}</dd></div>
        ))}
      </dl>
    </section>
  );
}

export function Help(): JSX.Element | null {
  const workbench = useWorkbench();
  if (!isHelpOpen.value) return null;
  const rowsOf = (...names: CommandName[]): Row[] =>
    names.map((name) => commandOf(workbench, name)).map(({ label, keys = [] }) => [label, ...keys]);
  return (
    <Dialog title={shellWords("help")} class="help" onClose={() => { isHelpOpen.value = false; }}>
      <div class="help-columns">
        <Section title={words("view")} rows={[
          [words("orbit"), words("drag"), "←↑↓→"], [words("pan"), words("rightDrag"), "Shift+←↑↓→"], [words("zoom"), words("wheel"), "+", "−"],
          [words("pick"), words("click"), "Enter"], [words("snap"), `Ctrl+${words("drag")}`], [words("steer"), "WASD", "Q", "E"],
          ...rowsOf("frameSelection", "resetView", "turntable"),
        ]} />
        <Section title={words("tools")} rows={[
          ...rowsOf("select", "move", "turn", "scale", "inspect", "stopInspecting"), [words("play"), "Space"], ...rowsOf("step", "rewind"),
        ]} />
        <Section title={words("scene")} rows={[
          [words("rename"), "F2"], [words("duplicate"), "Ctrl+D"], [words("remove"), "Delete"], [words("parent"), words("drag"), "Alt+←→"],
          [words("menu"), "Shift+F10"], [words("scrub"), words("drag"), "↑↓"], [words("reset"), words("rightClick")], ...rowsOf("undo", "redo"),
        ]} />
        {workbench.host.kind !== "editor" && (
          <Section title={words("code")} rows={[
            [words("complete"), "Ctrl+Space"], [words("fix"), "Ctrl+."], [words("definition"), "F12"], [words("explain"), "Ctrl+I"],
            [words("find"), "Ctrl+F"], [words("leave"), "Esc, Tab"],
          ]} />
        )}
        <Section title={words("page")} rows={[
          [words("draw"), words("doubleClick"), "Ctrl+Enter"], [words("paste"), "Ctrl+V"],
          ...workbench.host.kind === "site" ? [] : rowsOf("save", "saveAs", "reload"),
          ...rowsOf("openFiles", "left", "code", "right", "dock", "nextPanel", "help"),
        ]} />
      </div>
    </Dialog>
  );
}
