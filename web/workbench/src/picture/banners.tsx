import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { nameOf } from "../files/kinds.ts";
import type { Message } from "../protocol/index.ts";
import { show } from "../shell/arrangement.ts";
import { MessagePlace } from "../shell/messages.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useWorkbench } from "../workbench.ts";
import { words } from "./words.ts";

const mostNames = 5;

function ChoiceBanner({ title, text, children }: { title: string; text?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="banner warning">
      <Icon name="warning" />
      <div>
        <strong>{title}</strong>
        {text && <p>{text}</p>}
        <footer>{children}</footer>
      </div>
    </div>
  );
}

/** Shows the first of some messages, and leads to the rest. */
function MessageBanner({ severity, title, messages, onDismiss }: { severity: "error" | "warning"; title: string; messages: Message[]; onDismiss?: () => void }): JSX.Element {
  const [first] = messages;
  return (
    <div class={`banner ${severity}`}>
      <Icon name={severity} />
      <div>
        <strong>{title}</strong>
        <p>{first?.text}</p>
        <footer>
          {first && <MessagePlace message={first} />}
          {messages.length > 1 && <button type="button" class="message-place" onClick={() => { show("messages"); }}>{words("more", messages.length - 1)}</button>}
        </footer>
      </div>
      {onDismiss && <IconButton icon="close" label={words("dismiss")} onClick={onDismiss} />}
    </div>
  );
}

/** Says where the picture is not what the files ask for. */
export function Banners(): JSX.Element {
  const workbench = useWorkbench();
  const { messages, isOutdated, files, leftWork } = workbench.engine.state;
  const dismissed = useSignal("");
  const errors = messages.value.filter((message) => message.severity === "error" && (isOutdated.value || !message.isOmission));
  const omissions = messages.value.filter((message) => message.isOmission && !errors.includes(message));
  const omitted = omissions.map((message) => message.text).join("\n");

  return (
    <div class="banners" role="status">
      {leftWork.value && (
        <ChoiceBanner title={words("leftWork")} text={leftWork.value.slice(0, mostNames).map(nameOf).join(", ") + (leftWork.value.length > mostNames ? "…" : "")}>
          <Button onClick={() => { workbench.send("restoreLeftWork", {}); }}>{words("restore")}</Button>
          <Button onClick={() => { workbench.send("dropLeftWork", {}); }}>{words("discard")}</Button>
        </ChoiceBanner>
      )}
      {files.value.filter((file) => file.isInConflict).map(({ path }) => (
        <ChoiceBanner key={path} title={words("conflict", nameOf(path))}>
          <Button onClick={() => { workbench.send("keepFile", { path }); }}>{words("keepMine")}</Button>
          <Button onClick={() => { workbench.send("revertFile", { path }); }}>{words("takeTheirs")}</Button>
        </ChoiceBanner>
      ))}
      {omitted !== "" && omitted !== dismissed.value && (
        <MessageBanner severity="warning" title={words("omitted")} messages={omissions} onDismiss={() => { dismissed.value = omitted; }} />
      )}
      {(isOutdated.value || errors.length > 0) && (
        <MessageBanner severity="error" title={words(isOutdated.value ? "outdated" : "hasErrors")} messages={errors} />
      )}
    </div>
  );
}
