import { defineWords } from "../words.ts";

export const words = defineWords({
  menuItem: ["Menu item", "菜单项"],
  choose: ["Choose…", "请选择…"],
  none: ["None", "无"],
  run: ["Run", "运行"],
  running: ["Running…", "正在运行…"],
  wrote: ["It has written {0}.", "已写入 {0}。"],
  useIt: ["Choose it in a slot of a material.", "可以在材质的纹理槽里选用它。"],
  wroteNothing: ["It has written no file. Changes to the scene are not kept.", "没有写入任何文件。对场景的修改不会保留。"],
  unsupported: ["A field of this type cannot be filled in here.", "这里无法填写这种类型的字段。"],
  newCubemap: ["New cubemap", "新建立方体贴图"],
});
