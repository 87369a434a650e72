import { Prec, StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";

/** A tooltip that the keyboard has asked for. Esc closes it, and so does leaving the editor. */
export class CursorTooltip {
  readonly extension: Extension;

  readonly #set = StateEffect.define<Tooltip | null>();
  readonly #field: StateField<Tooltip | null>;

  /** Unless it `outlastsMoves`, it also closes when the cursor moves. */
  constructor(outlastsMoves: boolean) {
    this.#field = StateField.define<Tooltip | null>({
      create: () => null,
      update: (tooltip, { effects, changes, selection }) => {
        for (const effect of effects) if (effect.is(this.#set)) return effect.value;
        if (!tooltip || (changes.empty && !selection)) return tooltip;
        return outlastsMoves ? { ...tooltip, pos: changes.mapPos(tooltip.pos) } : null;
      },
      provide: (field) => showTooltip.from(field),
    });
    const hide = (view: EditorView): boolean => {
      if (this.in(view.state)) view.dispatch({ effects: this.#set.of(null) });
      return false;
    };
    this.extension = [this.#field, EditorView.domEventHandlers({ blur: (_, view) => hide(view) }), Prec.high(keymap.of([{ key: "Escape", run: hide }]))];
  }

  in(state: EditorState): Tooltip | null {
    return state.field(this.#field);
  }

  /** It is dropped if the user has gone on by the time that it is made. */
  async show(view: EditorView, making: Promise<Tooltip | null>): Promise<void> {
    const { doc, selection } = view.state;
    const tooltip = await making;
    if (view.state.doc === doc && view.state.selection.eq(selection) && view.hasFocus) view.dispatch({ effects: this.#set.of(tooltip) });
  }
}
