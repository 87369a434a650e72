import type { JSX } from "preact";
import { nameOf } from "../files/kinds.ts";
import type { Message } from "../protocol/index.ts";
import { EmptyState } from "../ui/empty_state.tsx";
import { Icon } from "../ui/icon.tsx";
import { useWorkbench } from "../workbench.ts";
import { words } from "./words.ts";
import "./messages.css";

const severities = ["error", "warning", "note"] as const;
const mostShown = 500;

export function MessagePlace({ message: { file, line, column } }: { message: Message }): JSX.Element | null {
  const workbench = useWorkbench();
  if (file === undefined) return null;
  return (
    <button type="button" class="message-place" data-tip={file} onClick={() => { workbench.showCode({ path: file, line, column }); }}>
      {[nameOf(file), line].filter(Boolean).join(":")}
    </button>
  );
}

/** How many there are, in the colour of the worst. */
export function MessageCount(): JSX.Element | null {
  const messages = useWorkbench().engine.state.messages.value;
  const worst = severities.find((severity) => messages.some((message) => message.severity === severity));
  return worst ? <span class="message-count" data-severity={worst}>{messages.length}</span> : null;
}

export function MessageList(): JSX.Element {
  const messages = useWorkbench().engine.state.messages.value;
  if (messages.length === 0) return <EmptyState icon="check" text={words("noMessages")} />;
  return (
    <ul class="messages" aria-label={words("messages")} tabIndex={0}>
      {messages.slice(0, mostShown).map((message) => (
        <li data-severity={message.severity}>
          <span role="img" aria-label={words(message.severity)}><Icon name={message.severity} size={15} /></span>
          <p>{message.text} <small>{message.code}{message.isOmission && ` · ${words("leftOut")}`}</small></p>
          <MessagePlace message={message} />
        </li>
      ))}
      {messages.length > mostShown && <li class="dim">{words("moreMessages", messages.length - mostShown)}</li>}
    </ul>
  );
}
