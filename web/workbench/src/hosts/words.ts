import { defineWords } from "../words.ts";

export const say = defineWords({
  starting: ["Starting…", "正在启动…"],
  replaced: [
    "The workbench is now open in another tab. Reload this one to bring it back; your work is kept.",
    "工作台已在另一个标签页中打开。重新加载本页即可切换回来，你的修改不会丢失。",
  ],
  tooLarge: ["That was too large to send. Reload the page to go on.", "内容过大，无法发送。请重新加载页面以继续。"],
  serverEnded: ["The command “shadekiln view” has ended.", "“shadekiln view”命令已退出。"],
  crashed: ["The engine has crashed: {0}", "引擎崩溃了：{0}"],
  stopped: ["The engine was stopped.", "引擎已停止。"],
  downloading: ["Loading the engine: {0} of {1} MB", "正在加载引擎：{0} / {1} MB"],
  downloadFailed: ["The engine could not be loaded ({0}). Reload the page to try again.", "无法加载引擎（{0}）。请重新加载页面再试。"],
  noThreads: [
    "The workbench needs threads, and this window does not allow them. Open the page over HTTPS in a tab of its own, in a window that is not private, with site data allowed.",
    "工作台需要多线程，但当前窗口不允许使用。请在非无痕窗口的独立标签页中通过 HTTPS 打开本页，并允许网站保存数据。",
  ],
  oldBrowser: [
    "This browser lacks parts of WebAssembly that the engine needs, such as relaxed SIMD. A current Chrome, Edge or Firefox has them.",
    "此浏览器缺少引擎所需的 WebAssembly 功能（例如 Relaxed SIMD）。请使用新版 Chrome、Edge 或 Firefox。",
  ],
});
