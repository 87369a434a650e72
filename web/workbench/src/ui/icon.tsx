import type { JSX } from "preact";
import "./base.css";

const circle = (x: number, y: number, r: number): string => ["M", x - r, y, "a", r, r, 0, 1, 0, 2 * r, 0, r, r, 0, 1, 0, -2 * r, 0].join(" ");
const ring = circle(8, 8, 6);
const frame = "M3.5 2.5h9A1.5 1.5 0 0 1 14 4v8a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 2 12V4a1.5 1.5 0 0 1 1.5-1.5";
const sheet = "M9 2H4.5a1 1 0 0 0-1 1v10a1 1 0 0 0 1 1h7a1 1 0 0 0 1-1V5.5zv3.5h3.5";
const tray = "M2.5 10.5v2a1 1 0 0 0 1 1h9a1 1 0 0 0 1-1v-2";

/** Strokes on a grid of 16 by 16. */
const paths = {
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.2 3L13 4.5",
  left: "M10 4L6 8l4 4",
  right: "M6 4l4 4-4 4",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  more: circle(3, 8, 0.5) + circle(8, 8, 0.5) + circle(13, 8, 0.5),
  search: circle(7, 7, 4.5) + "M10.5 10.5L14 14",
  undo: "M5.5 3l-3 3 3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9",
  reload: "M13.2 9.5a5.4 5.4 0 1 1-.3-3.8M13.3 2.5v3.3H10",
  reset: "M2.8 9.5a5.4 5.4 0 1 0 .3-3.8M2.7 2.5v3.3H6",
  save: "M3.5 2.5H11L13.5 5v7.5a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1M5.5 2.5v3h4M5 13.5V9h6v4.5",
  download: tray + "M8 2.5V10M5 7l3 3 3-3",
  upload: tray + "M8 10V2.5M5 5.5l3-3 3 3",
  link: "M6 10l4-4M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",
  jump: "M5 11l6-6M6 5h5v5",
  copy: "M6.5 5.5h6a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-6a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1M2.5 10.5v-7a1 1 0 0 1 1-1h7",
  paste: "M5.5 3.5H4a1 1 0 0 0-1 1V13a1 1 0 0 0 1 1h8a1 1 0 0 0 1-1V4.5a1 1 0 0 0-1-1h-1.5M5.5 2h5v3h-5z",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9M6.7 7v4M9.3 7v4",
  pencil: "M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8zM9.5 4L12 6.5",
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M4 3h2.3v10H4zM9.7 3H12v10H9.7z",
  step: "M3.5 3.5v9L10 8zM12.5 3.5v9",
  rewind: "M12.5 3.5v9L6 8zM3.5 3.5v9",
  pointer: "M3.5 2.5l9.5 4.3-4.2 1.7L7 13z",
  move: "M8 1.5v13M1.5 8h13M6.2 3.3L8 1.5l1.8 1.8M6.2 12.7L8 14.5l1.8-1.8M3.3 6.2L1.5 8l1.8 1.8M12.7 6.2L14.5 8l-1.8 1.8",
  turn: "M2.6 7a5.5 5.5 0 0 1 10.2-1.7M13 2.5v3h-3M13.4 9a5.5 5.5 0 0 1-10.2 1.7M3 13.5v-3h3",
  scale: "M2.5 8.5h5v5h-5zM7.5 8.5l6-6M9.5 2.5h4v4",
  crosshair: circle(8, 8, 4.2) + "M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4",
  focus: "M2.5 5.5v-3h3M10.5 2.5h3v3M13.5 10.5v3h-3M5.5 13.5h-3v-3" + circle(8, 8, 1.8),
  turntable: "M11.5 11c1.8-.6 3-1.5 3-2.6 0-.7-.5-1.4-1.5-1.9M3 6.5c-1 .5-1.5 1.2-1.5 1.9 0 1.8 2.9 3.2 6.5 3.2M6.3 9.7l2 1.9-2 1.9" + circle(8, 5, 2.4),
  home: "M2.5 7.2L8 2.5l5.5 4.7v6.3H9.8V9.5H6.2v4H2.5z",
  pin: "M5.5 2h5M6.5 2v4L4 9.5h8L9.5 6V2M8 9.5V14",
  eye: "M1.5 8C3 5.2 5.2 3.7 8 3.7s5 1.5 6.5 4.3c-1.5 2.8-3.7 4.3-6.5 4.3S3 10.8 1.5 8z" + circle(8, 8, 1.9),
  screenshot: "M3 4.5h2l1-2h4l1 2h2a1 1 0 0 1 1 1V12a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1V5.5a1 1 0 0 1 1-1" + circle(8, 8.5, 2.2),
  empty: "M8 2v2.5M8 11.5V14M2 8h2.5M11.5 8H14" + circle(8, 8, 0.8),
  object: "M8 1.8l5.5 3v6.4l-5.5 3-5.5-3V4.8zM2.5 4.8l5.5 3 5.5-3M8 7.8v6.4",
  light: "M6 11.5c0-2-2-2.5-2-5.5a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5zM6.5 14h3",
  camera: "M2.5 4h7a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1M10.5 7l4-2v6l-4-2",
  probe: ring + "M2 8c3 2.6 9 2.6 12 0M8 2c-2.6 3-2.6 9 0 12",
  material: ring + "M4.7 7.3a3.5 3.5 0 0 1 2.6-2.6",
  picture: frame + "M2 11l3.5-3.5 5.5 6M9 11l2-2 3 3" + circle(10.5, 5.8, 0.6),
  shader: "M8 1.8c.5 3.7 2.5 5.7 6.2 6.2-3.7.5-5.7 2.5-6.2 6.2C7.5 10.5 5.5 8.5 1.8 8 5.5 7.5 7.5 5.5 8 1.8z",
  script: "M6 2.5c-3 0-.5 5-3.5 5.5 3 .5.5 5.5 3.5 5.5M10 2.5c3 0 .5 5 3.5 5.5-3 .5-.5 5.5-3.5 5.5",
  code: "M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9 3L7 13",
  layers: "M8 2l6 3.2-6 3.2-6-3.2zM2 8.2l6 3.2 6-3.2M2 11l6 3.2 6-3.2",
  file: sheet,
  folder: "M2 4a1 1 0 0 1 1-1h3l1.5 2H13a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z",
  settings: "M2 5h6.5M12 5h2M2 11h2M7.5 11H14" + circle(10.2, 5, 1.7) + circle(5.8, 11, 1.7),
  gallery: "M2.5 2.5H7V7H2.5zM9 2.5h4.5V7H9zM2.5 9H7v4.5H2.5zM9 9h4.5v4.5H9z",
  book: "M8 4.2C6.5 3 4.2 2.8 2 3.2v9c2.2-.4 4.5-.2 6 1 1.5-1.2 3.8-1.4 6-1v-9c-2.2-.4-4.5-.2-6 1v9",
  error: ring + "M6 6l4 4M10 6l-4 4",
  warning: "M8 2.2l6.3 11H1.7zM8 6.5v3M8 11.4v.1",
  note: ring + "M8 7.5V11M8 5.2v.1",
  help: ring + "M6.2 6.4a1.8 1.8 0 1 1 2.7 1.5C8.3 8.3 8 8.5 8 9.2M8 11.2v.1",
  keyboard: "M2.5 4h11a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-11a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1M4.5 6.7h.1M8 6.7h.1M11.4 6.7h.1M5.5 9.5h5",
  sun: circle(8, 8, 2.7) + "M8 1.5v1.3M8 13.2v1.3M1.5 8h1.3M13.2 8h1.3M3.4 3.4l.9.9M11.7 11.7l.9.9M3.4 12.6l.9-.9M11.7 4.3l.9-.9",
  moon: "M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a5 5 0 0 0 7 7z",
  panelLeft: frame + "M6 2.5v11",
  panelRight: frame + "M10 2.5v11",
  panelBottom: frame + "M2 9.5h12",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): JSX.Element {
  return <svg class="icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true"><path d={paths[name]} /></svg>;
}
