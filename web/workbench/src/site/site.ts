import { batch, effect, signal, type ReadonlySignal } from "@preact/signals";
import { Engine } from "../engine.ts";
import type { Transport } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import type { Bytes } from "./incoming.ts";
import type { Shared } from "./link.ts";
import { Mirror } from "./mirror.ts";
import { Project } from "./project.ts";
import { type Pace, watchPace } from "./watchdog.ts";
import { words } from "./words.ts";

export type StartEngine = () => Promise<Transport & { stop(): void }>;

/** Each tab has its own, and keeps it over a reload. */
const projectKey = "shadekiln.project";

/** One life of the engine. */
interface Run {
  workbench: Workbench;
  pace: ReadonlySignal<Pace>;
  stop: () => void;
}

async function startRun(startEngine: StartEngine, makeWorkbench: (engine: Engine) => Workbench): Promise<Run> {
  const transport = await startEngine();
  const engine = await Engine.connect(transport);
  return { workbench: makeWorkbench(engine), pace: watchPace(engine), stop: () => { transport.stop(); } };
}

/** Keeps one project in the engine, and replaces an engine that has hung or gone. */
export class Site {
  readonly project;
  readonly run;
  /** The project is in the engine but is not drawn, because it stopped an engine before. */
  readonly isHolding = signal(false);

  readonly #startRun: () => Promise<Run>;
  readonly #earlierId = sessionStorage.getItem(projectKey);
  #mirror: Mirror | null = null;
  #switching: Promise<unknown> = Promise.resolve();

  static async start(startEngine: StartEngine, makeWorkbench: (engine: Engine) => Workbench): Promise<Site> {
    const start = (): Promise<Run> => startRun(startEngine, makeWorkbench);
    return new Site(start, await start(), await Project.create());
  }

  private constructor(start: () => Promise<Run>, run: Run, project: Project) {
    this.#startRun = start;
    this.run = signal(run);
    this.project = signal(project);
    this.#mirror = new Mirror(this.#engine, project);
    effect(() => {
      const { pace, workbench: { engine } } = this.run.value;
      if (engine.state.workspace.value.input !== null && engine.ending.value === null) this.isHolding.value = false;
      this.project.value.update({ isHeld: this.isHolding.value || pace.value !== "fine" || engine.ending.value !== null });
    });
    effect(() => {
      const { record, files } = this.project.value;
      const { id } = record.value;
      if (files.size > 0) sessionStorage.setItem(projectKey, id);
    });
  }

  get #engine(): Engine {
    return this.run.peek().workbench.engine;
  }

  /** The one that this tab had before a reload, if it is still there. */
  async reopen(): Promise<void> {
    if (this.#earlierId !== null) await this.open(this.#earlierId, true);
  }

  get hasEarlierProject(): boolean {
    return this.#earlierId !== null;
  }

  async open(id: string, mayBeGone = false): Promise<void> {
    if (id === this.project.peek().record.peek().id) return;
    await this.#switchTo(async () => {
      const project = await Project.open(id);
      if (!project && !mayBeGone) throw new Error(words("gone"));
      return project ?? Project.create();
    });
    const { files, record } = this.project.peek();
    if (record.peek().id !== id && files.size > 0) this.run.peek().workbench.tell(words("openedCopy"));
  }

  /** `fill` gives the new project its files. */
  async begin(name: string, fill: () => Promise<unknown>): Promise<void> {
    await this.#switchTo(() => Project.create({ name }), async (project) => {
      await fill();
      await this.#mirror?.catchUp();
      project.update({ isUntouched: true });
    });
  }

  async openShared({ name, bookmark, files }: Shared): Promise<void> {
    await this.#switchTo(() => Project.create({ name }), async (project) => {
      await Promise.all([...files].map(([path, bytes]) =>
        bytes ? this.#engine.call("addFile", { path, replaces: true }, bytes) : this.#engine.call("addSample", { path })));
      // The files are safe before anything of a stranger's runs.
      await this.#mirror?.catchUp();
      project.update({ bookmark });
      await this.#engine.call("restore", { bookmark });
    });
  }

  async shared(): Promise<Shared> {
    const samples = await this.#engine.call("findSamples", {});
    const files = [...await this.files()].map(([path, bytes]) => [path, samples.includes(path) ? null : bytes] as const);
    return { ...this.project.peek().record.peek(), files: new Map(files) };
  }

  /** A busy engine is not waited for. */
  async files(): Promise<ReadonlyMap<string, Bytes>> {
    if (this.run.peek().pace.peek() === "fine") await this.#mirror?.catchUp();
    return this.project.peek().files;
  }

  /** Ends the engine, and gives a new one the files without drawing them. */
  async restart(): Promise<void> {
    this.#mirror?.end();
    this.run.peek().stop();
    this.isHolding.value = true;
    const run = await this.#startRun();
    await this.#load(run.workbench.engine, this.project.peek());
    this.run.value = run;
  }

  async drawAgain(): Promise<void> {
    await this.#engine.call("restore", { bookmark: this.project.peek().record.peek().bookmark });
    this.isHolding.value = false;
  }

  /** One after another, however fast the user clicks. */
  #switchTo(next: () => Promise<Project>, fill?: (project: Project) => Promise<void>): Promise<void> {
    const work = async (): Promise<void> => {
      const old = this.project.peek();
      await this.#mirror?.catchUp();
      if (await old.isAtRisk()) throw new Error(words("wouldLose"));
      const project = await next();
      const { isHeld } = project.record.peek();
      this.#mirror?.end();
      await this.#engine.call("clear", {});
      batch(() => {
        this.isHolding.value = isHeld;
        this.project.value = project;
      });
      this.run.peek().workbench.run(old.close());
      await this.#load(this.#engine, project);
      await fill?.(project);
    };
    const done = this.#switching.then(work);
    this.#switching = done.catch(() => null);
    return done;
  }

  /** Whatever the engine refuses, what comes after is mirrored. */
  async #load(engine: Engine, project: Project): Promise<void> {
    const { bookmark } = project.record.peek();
    try {
      await Promise.all([...project.files].map(([path, bytes]) => engine.call("addFile", { path, replaces: true }, bytes)));
      if (bookmark !== "" && !this.isHolding.peek()) await engine.call("restore", { bookmark });
    } finally {
      if (engine.ending.peek() === null) this.#mirror = new Mirror(engine, project);
    }
  }
}
