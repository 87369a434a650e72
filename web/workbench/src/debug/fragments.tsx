import type { JSX } from "preact";
import type { Fragment, PixelHistory, Value } from "../protocol/index.ts";
import { takeKey } from "../ui/keys.ts";
import { useWorkbench } from "../workbench.ts";
import { Fact, LabelFacts, nameOf } from "./facts.tsx";
import { briefly, Swatch } from "./note.tsx";
import { debuggerOf } from "./state.ts";
import { words } from "./words.ts";

function Details({ fragment, isLinear }: { fragment: Fragment; isLinear: boolean }): JSX.Element {
  const { before, output, after, samples, passedSamples, triangle } = fragment;
  const color = (name: string, value: Value | null): JSX.Element | null =>
    value && <Fact name={name}><Swatch value={value} isLinear={isLinear} /> <code data-tip={value.text}>{briefly(value)}</code></Fact>;
  return (
    <dl class="debug-facts">
      {color(words("before"), before)}
      {color(words("output"), output)}
      {color(words("after"), after)}
      {passedSamples > 0 && passedSamples < samples && <Fact name={words("samples")}>{words("someOf", passedSamples, samples)}</Fact>}
      <LabelFacts label={fragment} />
      <Fact name={words("triangle")}>{triangle}</Fact>
    </dl>
  );
}

/** The triangles that cover the pixel, in the order of drawing, and all about the chosen one. */
export function Fragments({ history: { fragments, isLinear, isCut } }: { history: PixelHistory }): JSX.Element {
  const debug = debuggerOf(useWorkbench());
  const chosen = debug.fragmentIndex.value;
  const go = (index: number) => () => {
    const fragment = fragments[index];
    if (fragment) debug.choose(fragment, index);
  };
  return (
    <div class="debug-fragments">
      <div role="listbox" tabIndex={0} aria-label={words("fragments")} aria-activedescendant={`fragment-${String(chosen)}`}
        onKeyDown={(event) => takeKey(event, { ArrowUp: go(chosen - 1), ArrowDown: go(chosen + 1), Home: go(0), End: go(fragments.length - 1) })}>
        {fragments.map((fragment, index) => (
          <div role="option" id={`fragment-${String(index)}`} aria-selected={index === chosen} data-outcome={fragment.outcome} onClick={go(index)}>
            <Swatch value={fragment.after} isLinear={isLinear} />
            <span class="clipped">{nameOf(fragment)} <span class="dim">{fragment.pass === "ForwardAdd" && `+ ${fragment.light}`}</span></span>
            <span class="debug-outcome">{words(fragment.outcome)}</span>
          </div>
        ))}
      </div>
      {isCut && <p class="debug-remark">{words("moreFragments")}</p>}
      {fragments[chosen] && <Details fragment={fragments[chosen]} isLinear={isLinear} />}
    </div>
  );
}
