/** Keeps what arrives, in order, for one reader that may ask before or after. */
export class Inbox<Item extends object> {
  private readonly items: Item[] = [];
  private reader?: (item: Item) => void;

  put(item: Item): void {
    if (this.reader) this.reader(item);
    else this.items.push(item);
    this.reader = undefined;
  }

  take(): Promise<Item> {
    const item = this.items.shift();
    return item ? Promise.resolve(item) : new Promise((resolve) => (this.reader = resolve));
  }
}
