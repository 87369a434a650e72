import { defineWords } from "../words.ts";

export const words = defineWords({
  untitled: ["Untitled", "未命名"],
  projectName: ["Name of the project", "项目名称"],
  projects: ["Your projects", "你的项目"],
  projectsNote: ["They are kept in this browser only.", "它们只保存在这个浏览器里。"],
  isOpen: ["Open now", "当前打开"],
  rename: ["Rename", "重命名"],
  remove: ["Delete", "删除"],
  removeNamed: ["Delete {0}", "删除 {0}"],
  removeText: ["Its files cannot be brought back.", "删除后文件无法恢复。"],
  openElsewhere: ["That project is open in another tab.", "该项目已在另一个标签页中打开。"],
  copyOf: ["{0} (copy)", "{0}（副本）"],
  openedCopy: ["The project is open in another tab, so this is a copy.", "该项目已在另一个标签页中打开，这里是它的副本。"],
  gone: ["That project is no longer stored in this browser.", "这个浏览器里已经没有该项目了。"],
  notStored: ["The browser cannot store your work ({0}). Download it to keep it.", "浏览器无法保存你的作品（{0}）。请下载以免丢失。"],
  wouldLose: ["This project could not be stored. Download it before you open another.", "当前项目未能保存。请先下载，再打开其他项目。"],

  download: ["Download", "下载"],
  downloadTip: ["All files, as a zip", "把所有文件打包为 zip"],
  downloaded: ["Unpack it, and the same picture comes from: shadekiln render {0}", "解压后，用这条命令可以画出同样的画面：shadekiln render {0}"],
  share: ["Share", "分享"],
  shareTip: ["A link that holds the whole project", "生成包含整个项目的链接"],
  shareText: [
    "The link itself holds the project, so nothing is uploaded. It has {0} of at most {1} characters.",
    "项目就包含在链接里，不会上传任何内容。链接有 {0} 个字符，上限是 {1} 个。",
  ],
  link: ["Link", "链接"],
  copy: ["Copy", "复制"],
  copied: ["The link has been copied.", "链接已复制。"],
  tooLargeToShare: [
    "The project does not fit in a link of {0} characters. Its largest file is {1}. Download it instead.",
    "项目太大，放不进 {0} 个字符的链接。最大的文件是 {1}。请改用下载。",
  ],
  badLink: ["The link is damaged or cut short. Ask for the whole of it.", "链接已损坏或不完整，请索取完整的链接。"],
  linkTooLarge: ["The link holds more than a shared project may.", "链接的内容超出了分享项目的上限。"],

  busy: ["The engine has been busy for a while. A loop may have no end.", "引擎已经忙了一段时间，可能遇到了死循环。"],
  stop: ["Stop", "停止"],
  held: ["This project stopped the engine, so it is not drawn. Your files are all here.", "这个项目曾让引擎停止，所以暂不绘制。文件都还在。"],
  drawAgain: ["Draw again", "重新绘制"],

  badZip: ["{0} is damaged, cut short, or not a zip that can be read.", "{0} 已损坏、不完整，或不是可读取的 zip 文件。"],
  leadsOut: ["Nothing was added, because this path leads out of the project: {0}", "没有添加任何文件，因为这个路径指向项目之外：{0}"],
  tooMuch: ["Nothing was added. At most {0} files and {1} MB can be added at once.", "没有添加任何文件。一次最多添加 {0} 个文件、{1} MB。"],
  nothingToAdd: ["There are no files to add in that.", "其中没有可以添加的文件。"],
});
