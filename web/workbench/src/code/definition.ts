import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { OpenFile } from "./open_file.ts";
import { words } from "./words.ts";

async function jump({ workbench, client }: OpenFile, place: object): Promise<void> {
  const found = await client.ask("textDocument/definition", place);
  const path = found && client.pathOf(found.uri);
  if (found && path) workbench.showCode({ path, line: found.range.start.line + 1, column: found.range.start.character + 1 });
  else workbench.notice.value = { text: words("noDefinition"), isError: false };
}

export function goToDefinition(file: OpenFile): Extension {
  const goFrom = (offset: number | null): boolean => {
    if (offset !== null) file.workbench.run(jump(file, file.at(offset)));
    return offset !== null;
  };
  return [
    keymap.of([{ key: "F12", run: (view) => goFrom(view.state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown: (event, view) => event.button === 0 && (event.ctrlKey || event.metaKey) && goFrom(view.posAtCoords(event)),
    }),
  ];
}
