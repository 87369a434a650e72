import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Refusal } from "../engine.ts";
import { defineWords } from "../words.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

const words = defineWords({
  cancel: ["Cancel", "取消"],
  replaceTitle: ["Replace the file?", "要替换文件吗？"],
  replaceText: ["{0} is there already. What it holds now would be lost.", "{0} 已存在，替换后原有内容将丢失。"],
  replace: ["Replace", "替换"],
});

interface Question {
  title: string;
  text?: string;
  /** Form controls. Their values are the answer, by their names. */
  fields?: ComponentChildren;
  /** What the button says that goes ahead. */
  action: string;
}

const asked = signal<(Question & { answer: (values: Record<string, string> | null) => void }) | null>(null);

/** Null if the user cancels. */
export function ask(question: Question): Promise<Record<string, string> | null> {
  asked.value?.answer(null);
  return new Promise((answer) => { asked.value = { ...question, answer }; });
}

export async function mayReplace(path: string): Promise<boolean> {
  return await ask({ title: words("replaceTitle"), text: words("replaceText", path), action: words("replace") }) !== null;
}

/** Writes a file, and asks before that replaces one. Null if the user declines. */
export async function askingToReplace<Result>(path: string, write: (replaces: boolean) => Promise<Result>): Promise<Result | null> {
  try {
    return await write(false);
  } catch (failure) {
    if (!(failure instanceof Refusal && failure.code === "exists")) throw failure;
    return await mayReplace(path) ? write(true) : null;
  }
}

/** For a question's `fields`. Typing replaces the name, and keeps the folder and the extension. */
export function NameField({ label, name, value }: { label: string; name: string; value: string }): JSX.Element {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => { ref.current?.setSelectionRange(value.lastIndexOf("/") + 1, value.replace(/\.\w+$/, "").length); }, []);
  return (
    <label class="dialog-field">
      {label}
      <input ref={ref} class="input" name={name} defaultValue={value} required pattern=".*\S.*" spellcheck={false} autocomplete="off" />
    </label>
  );
}

/** Shows what `ask` asks. A page has one. */
export function Questions(): JSX.Element | null {
  const question = asked.value;
  if (!question) return null;
  const end = (values: Record<string, string> | null): void => {
    asked.value = null;
    question.answer(values);
  };
  const cancel = (): void => { end(null); };
  return (
    <Dialog key={question} title={question.title} onClose={cancel}
      onSubmit={(form) => { end(Object.fromEntries(new FormData(form)) as Record<string, string>); }}
      actions={<><Button onClick={cancel}>{words("cancel")}</Button><Button look="primary" type="submit">{question.action}</Button></>}>
      {question.text && <p class="dim">{question.text}</p>}
      {question.fields}
    </Dialog>
  );
}
