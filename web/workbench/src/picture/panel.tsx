import type { JSX } from "preact";
import { Banners } from "./banners.tsx";
import { PlayBar, ToolBar } from "./bars.tsx";
import { Surface } from "./surface.tsx";
import { words } from "./words.ts";
import "./picture.css";

export function PicturePanel(): JSX.Element {
  return (
    <section class="panel" aria-label={words("picture")}>
      <ToolBar />
      <div class="picture-stage"><Surface /><Banners /></div>
      <PlayBar />
    </section>
  );
}
