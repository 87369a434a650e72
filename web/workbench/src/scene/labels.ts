// The scene file's keys and words, in the terms of Unity's inspector.
import { defineWords } from "../words.ts";

type Table = Record<string, readonly [en: string, zh: string]>;

/** A key may be qualified by what it stands in: a field by its group, and an option by its field. */
const labels: Table = {
  transform: ["Transform", "变换"], object: ["Mesh Renderer", "网格渲染器"], light: ["Light", "灯光"], camera: ["Camera", "摄像机"],
  probe: ["Reflection Probe", "反射探针"], material: ["Material", "材质"], script: ["Script", "脚本"], effect: ["Image Effect", "图像效果"],
  texture: ["Texture", "纹理"], sky: ["Sky", "天空"], ambient: ["Environment Lighting", "环境照明"], fog: ["Fog", "雾"],
  shadows: ["Shadows", "阴影"], quality: ["Quality", "质量"], add: ["Add Component", "添加组件"],
  motion: ["Motion", "运动"], addScript: ["Script", "脚本"], addEffect: ["Image Effect", "图像效果"],

  base: ["Base", "基于"], colorSpace: ["Color Space", "颜色空间"], gamma: ["Gamma", "伽马"], linear: ["Linear", "线性"],
  antiAliasing: ["Anti-aliasing", "抗锯齿"], supersampling: ["Supersampling", "超级采样"], drawInFloats: ["Draw in Floats", "以浮点绘制"],
  pixelLights: ["Pixel Light Count", "像素光源数量"], maximumLod: ["Maximum LOD", "最大 LOD"], lodBias: ["LOD Bias", "LOD 偏差"],
  skybox: ["Skybox", "天空盒"], "sky.skybox": ["Skybox Material", "天空盒材质"], sun: ["Sun Source", "太阳源"],
  reflection: ["Reflection", "环境反射"], reflectionIntensity: ["Reflection Intensity", "反射强度"],
  globals: ["Globals", "全局变量"], keywords: ["Keywords", "关键字"], disabledKeywords: ["Disabled Keywords", "禁用的关键字"],
  scripts: ["Run Scripts", "运行脚本"], stackCameras: ["Stack Cameras", "叠加摄像机"],
  mode: ["Mode", "模式"], "ambient.mode": ["Source", "源"], gradient: ["Gradient", "渐变"], flat: ["Color", "颜色"],
  "ambient.sky": ["Sky Color", "天空颜色"], equator: ["Equator Color", "赤道颜色"], ground: ["Ground Color", "地面颜色"],
  intensity: ["Intensity", "强度"], baked: ["Baked", "已烘焙"], color: ["Color", "颜色"], none: ["None", "无"],
  exponential: ["Exponential", "指数"], exponentialSquared: ["Exponential Squared", "指数平方"],
  density: ["Density", "密度"], start: ["Start", "起点"], end: ["End", "终点"],
  distance: ["Distance", "距离"], cascades: ["Cascades", "级联"], resolution: ["Resolution", "分辨率"],

  file: ["File", "文件"], asset: ["Asset", "资源"], cube: ["Cubemap", "立方体贴图"], array: ["2D Array", "2D 数组"], volume: ["3D Texture", "3D 纹理"],
  renderTexture: ["Render Texture", "渲染纹理"], renderCube: ["Render Cubemap", "渲染立方体贴图"],
  width: ["Width", "宽度"], height: ["Height", "高度"], size: ["Size", "大小"],
  "+X": ["Right (+X)", "右 (+X)"], "-X": ["Left (-X)", "左 (-X)"], "+Y": ["Top (+Y)", "上 (+Y)"],
  "-Y": ["Bottom (-Y)", "下 (-Y)"], "+Z": ["Front (+Z)", "前 (+Z)"], "-Z": ["Back (-Z)", "后 (-Z)"],
  wrap: ["Wrap Mode", "循环模式"], repeat: ["Repeat", "重复"], clamp: ["Clamp", "钳制"], mirror: ["Mirror", "镜像"], mirrorOnce: ["Mirror Once", "镜像一次"],
  filter: ["Filter Mode", "过滤模式"], "filter.point": ["Point (no filter)", "点（无过滤）"], bilinear: ["Bilinear", "双线性"], trilinear: ["Trilinear", "三线性"],
  anisotropy: ["Aniso Level", "各向异性级别"], mipmaps: ["Generate Mipmaps", "生成 Mipmap"], mipBias: ["Mip Bias", "Mip 偏差"],
  srgb: ["sRGB (Color)", "sRGB（颜色）"], hdrDecode: ["HDR Decode", "HDR 解码"],
  type: ["Type", "类型"], "texture.type": ["Texture Type", "纹理类型"], default: ["Default", "默认"], normal: ["Normal Map", "法线贴图"],
  fromHeight: ["Create from Grayscale", "从灰度创建"], heightFilter: ["Filtering", "过滤"], bumpiness: ["Bumpiness", "凹凸度"],
  sharp: ["Sharp", "锐利"], sobel: ["Smooth", "平滑"], smooth: ["Smooth", "平滑"],
  alpha: ["Alpha Source", "Alpha 源"], input: ["Input Texture Alpha", "输入纹理的 Alpha"],
  fromGrey: ["From Gray Scale", "从灰度"], fromGray: ["From Gray Scale", "从灰度"],
  layout: ["Mapping", "映射"], strip: ["6 Frames in a Row", "六面横排"], cross: ["6 Frames in a Cross", "六面十字"],
  panorama: ["Latitude-Longitude", "经纬度布局"], sphereMap: ["Mirrored Ball", "镜面球"],
  format: ["Color Format", "颜色格式"], rgba8: ["RGBA 8-bit", "RGBA 8 位"], half: ["RGBA Half", "RGBA 半精度"], float: ["RGBA Float", "RGBA 浮点"],
  depth: ["Depth", "深度"], fallback: ["Fallback", "备用纹理"],

  shader: ["Shader", "着色器"], properties: ["Properties", "属性"], uniforms: ["Uniforms", "Uniform 变量"], queue: ["Render Queue", "渲染队列"],
  tags: ["Tags", "标签"], tiling: ["Tiling", "平铺"], offset: ["Offset", "偏移"], pass: ["Pass", "Pass"],

  name: ["Name", "名称"], enabled: ["Enabled", "启用"], parent: ["Parent", "父对象"],
  position: ["Position", "位置"], rotation: ["Rotation", "旋转"], scale: ["Scale", "缩放"], quaternion: ["Quaternion", "四元数"],
  lookAt: ["Look At", "朝向"], velocity: ["Velocity", "速度"], spin: ["Spin", "自转"], control: ["Control", "操控"], wasd: ["WASD keys", "WASD 键"],

  mesh: ["Mesh", "网格"], sphere: ["Sphere", "球体"], "mesh.cube": ["Cube", "立方体"], capsule: ["Capsule", "胶囊体"], cylinder: ["Cylinder", "圆柱体"],
  plane: ["Plane", "平面"], quad: ["Quad", "四边形"], "preview-sphere": ["Preview Sphere", "预览球体"],
  layer: ["Layer", "图层"], castShadows: ["Cast Shadows", "投射阴影"], receiveShadows: ["Receive Shadows", "接受阴影"],
  true: ["On", "开启"], false: ["Off", "关闭"], on: ["On", "开启"], off: ["Off", "关闭"],
  twoSided: ["Two Sided", "双面"], shadowsOnly: ["Shadows Only", "仅阴影"],
  reflectionProbes: ["Reflection Probes", "反射探针"], sortingOrder: ["Order in Layer", "图层顺序"],
  lightmap: ["Lightmap", "光照贴图"], direction: ["Direction", "方向"], lod: ["LOD", "LOD"], group: ["Group", "组"], center: ["Center", "中心"],
  atLeast: ["At Least", "不小于"], below: ["Below", "小于"], useFileScale: ["Convert Units", "转换单位"],
  normals: ["Normals", "法线"], tangents: ["Tangents", "切线"], import: ["Import", "导入"], calculate: ["Calculate", "计算"], smoothingAngle: ["Smoothing Angle", "平滑角度"],

  directional: ["Directional", "平行光"], point: ["Point", "点光源"], spot: ["Spot", "聚光灯"], range: ["Range", "范围"], spotAngle: ["Spot Angle", "聚光灯角度"],
  cookie: ["Cookie", "剪影"], cookieSize: ["Cookie Size", "剪影大小"], "light.shadows": ["Shadow Type", "阴影类型"],
  "shadows.none": ["No Shadows", "无阴影"], hard: ["Hard Shadows", "硬阴影"], soft: ["Soft Shadows", "软阴影"],
  shadowStrength: ["Shadow Strength", "阴影强度"], bias: ["Bias", "偏差"], normalBias: ["Normal Bias", "法线偏差"], shadowNear: ["Near Plane", "近平面"],
  importance: ["Importance", "重要性"], "light.importance": ["Render Mode", "渲染模式"],
  auto: ["Auto", "自动"], important: ["Important", "重要"], notImportant: ["Not Important", "非重要"],
  cullingMask: ["Culling Mask", "剔除遮罩"], everything: ["Everything", "全部"], nothing: ["Nothing", "无"],

  fieldOfView: ["Field of View", "视野"], orthographic: ["Orthographic", "正交"], orthographicSize: ["Size", "大小"],
  near: ["Near Clip", "近裁剪面"], far: ["Far Clip", "远裁剪面"], clearFlags: ["Clear Flags", "清除标志"],
  "clearFlags.color": ["Solid Color", "纯色"], "clearFlags.depth": ["Depth Only", "仅深度"], "clearFlags.nothing": ["Don't Clear", "不清除"],
  background: ["Background", "背景"], viewport: ["Viewport Rect", "视口矩形"], renderingPath: ["Rendering Path", "渲染路径"],
  forward: ["Forward", "前向"], deferred: ["Deferred", "延迟"], prepass: ["Legacy Deferred", "旧版延迟"],
  hdr: ["HDR", "HDR"], msaa: ["MSAA", "MSAA"], effects: ["Image Effects", "图像效果"],
  replacement: ["Replacement Shader", "替换着色器"], replacementTag: ["Replacement Tag", "替换标签"], tag: ["Tag", "标签"],
  target: ["Target Texture", "目标纹理"], update: ["Refresh Mode", "刷新模式"], everyFrame: ["Every Frame", "每帧"], once: ["Once", "仅一次"],
  faceMask: ["Face Mask", "面遮罩"], facesPerFrame: ["Faces per Frame", "每帧面数"],
  boxSize: ["Box Size", "盒体大小"], boxOffset: ["Box Offset", "盒体偏移"], boxProjection: ["Box Projection", "盒投影"], blendDistance: ["Blend Distance", "混合距离"],
  fields: ["Fields", "字段"],
};

const tips: Table = {
  skybox: ["A material with a skybox shader, such as Skybox/6 Sided", "使用天空盒着色器（如 Skybox/6 Sided）的材质"],
  target: ["The camera draws into this render texture. Make one with + in the Hierarchy.", "摄像机会绘制到此渲染纹理。可用“层级”中的 + 创建。"],
  addScript: ["Attaches a C# script. Make one with New, or paste one.", "挂载一个 C# 脚本。可以“新建”，也可以直接粘贴。"],
  addEffect: ["A shader or material that is drawn over the camera's picture", "作用于摄像机画面的着色器或材质"],
  velocity: ["Units a second, while the scene plays", "播放时每秒移动的距离"],
  spin: ["Degrees a second, while the scene plays", "播放时每秒旋转的角度"],
  control: ["With WASD keys, click the picture and steer it. Q and E move it down and up.", "选择 WASD 键后，点击画面即可操控；Q 和 E 控制下降和上升。"],
  queue: ["Opaque is 2000, cutout 2450 and transparent 3000", "不透明为 2000，镂空为 2450，透明为 3000"],
  fromHeight: ["Makes a normal map from a picture of heights", "由高度图生成法线贴图"],
  wrap: ["Ramps usually need Clamp", "渐变纹理通常需要设为“钳制”"],
  cullingMask: ["The layers that it sees or lights", "它能看到或照亮的图层"],
  supersampling: ["Draws this many times as large, and then reduces", "先按此倍数放大绘制，再缩小"],
  drawInFloats: ["Clamps only at the end, not after each pass", "只在最后钳制颜色，而不是每个 Pass 之后"],
  faceMask: ["The sum of 1 for +X, 2 for -X, 4 for +Y, 8 for -Y, 16 for +Z and 32 for -Z", "+X 为 1，-X 为 2，+Y 为 4，-Y 为 8，+Z 为 16，-Z 为 32，取其和"],
};

const [label, tip] = [defineWords(labels), defineWords(tips)];

/** `fieldOfView` as `Field Of View`. */
function spelledOut(key: string): string {
  return key.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/^./, (first) => first.toUpperCase());
}

export function labelOfKey(key: string, within = ""): string {
  const known = [`${within}.${key}`, key].find((name) => Object.hasOwn(labels, name));
  return known ? label(known) : spelledOut(key);
}

export function tipOfKey(key: string): string | undefined {
  return Object.hasOwn(tips, key) ? tip(key) : undefined;
}
