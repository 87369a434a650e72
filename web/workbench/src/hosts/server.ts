// The page as `shadekiln view` serves it.
import { Engine } from "../engine.ts";
import type { Transport } from "../protocol/index.ts";
import { mount } from "../shell/app.tsx";
import { Workbench } from "../workbench.ts";
import { reasonOfClosing } from "./endings.ts";
import { Splash } from "./splash.ts";

function openSocket(): Promise<Transport> {
  const socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/[^/]*$/, "socket")}`);
  socket.binaryType = "arraybuffer";
  return new Promise((resolve, reject) => {
    const transport: Transport = {
      send: (packet) => { socket.send(packet); },
      onPacket: () => undefined,
      onEnd: (reason) => { reject(new Error(reason)); },
    };
    socket.onopen = () => { resolve(transport); };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => { transport.onPacket(new Uint8Array(data)); };
    socket.onclose = ({ code }) => { transport.onEnd(reasonOfClosing(code)); };
  });
}

await new Splash().waitFor(async (element) => {
  mount(element, new Workbench(await Engine.connect(await openSocket()), { kind: "server" }));
});
