import assert from "node:assert/strict";
import type { TestContext } from "node:test";

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

/** Only a test that fails waits so long. */
export const patienceMilliseconds = 60_000;
/** The tests share one browser, which closes when none has wanted it for this long. */
const idleMilliseconds = 1000;

let browser: Promise<Browser> | undefined;
let closing: NodeJS.Timeout | undefined;
let users = 0;

function takeBrowser(): Promise<Browser> {
  clearTimeout(closing);
  ++users;
  return (browser ??= chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] }));
}

function leaveBrowser(): void {
  if (--users > 0) return;
  closing = setTimeout(() => {
    void browser?.then((open) => open.close());
    browser = undefined;
  }, idleMilliseconds);
}

/** A blank tab in a profile of its own. The test fails if any tab of that profile reports an error. */
export async function newTab(context: TestContext, options: BrowserContextOptions = {}): Promise<Page> {
  const profile = await (await takeBrowser()).newContext({ locale: "en-US", viewport: { width: 1280, height: 800 }, ...options });
  profile.setDefaultTimeout(patienceMilliseconds);
  const errors: string[] = [];
  profile.on("weberror", (failure) => errors.push(failure.error().stack ?? failure.error().message));
  profile.on("console", (message) => { if (message.type() === "error") errors.push(message.text()); });
  // Node 18 runs no hook after one that has failed, so this one must be the test's last.
  context.after(async () => {
    await profile.close();
    leaveBrowser();
    assert.deepEqual(errors, []);
  });
  return profile.newPage();
}
