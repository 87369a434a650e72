import type { ComponentChildren, JSX } from "preact";
import type { DrawLabel } from "../protocol/index.ts";
import { useWorkbench } from "../workbench.ts";
import { builtInObjects, words } from "./words.ts";

export function nameOf({ object, isBuiltIn }: DrawLabel): string {
  return isBuiltIn ? builtInObjects(object as Parameters<typeof builtInObjects>[0]) : object;
}

export function Fact({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return <div><dt>{name}</dt><dd>{children}</dd></div>;
}

/** For a list of the class `debug-facts`. */
export function LabelFacts({ label }: { label: DrawLabel }): JSX.Element {
  const workbench = useWorkbench();
  const { node, material, shader, source, pass, light, keywords } = label;
  const select = (id: number): void => { workbench.send("select", { selection: { kind: "node", id } }); };
  return (
    <>
      <Fact name={words("object")}>
        {node === null ? nameOf(label) : <button type="button" class="debug-link" data-tip={words("selectObject")} onClick={() => { select(node); }}>{nameOf(label)}</button>}
      </Fact>
      {material && material !== shader && <Fact name={words("material")}>{material}</Fact>}
      <Fact name={words("shader")}>
        {source ? <button type="button" class="debug-link" data-tip={words("showCode")} onClick={() => { workbench.showCode({ ...source }); }}>{shader}</button> : shader}
      </Fact>
      <Fact name={words("pass")}>{pass}</Fact>
      {light && <Fact name={words("light")}>{light}</Fact>}
      {keywords.length > 0 && <Fact name={words("keywords")}><code>{keywords.join(" ")}</code></Fact>}
    </>
  );
}
