# protocol/lessons.ts in the workbench says what the keys mean. A lesson's scene is scenes/ID.yaml,
# and it gets the samples and the code whose file names that or its steps mention.
- id: lambert
  title: {en: Lambert's law, zh: 兰伯特漫反射}
  summary: {en: "The smallest surface shader, and why things have a dark side.", zh: 最简单的表面着色器，以及物体为什么有暗面。}
  steps:
    - en: A surface shader only describes the surface. `surf` runs for each pixel, and sets `Albedo`, the colour of the clay.
      zh: 表面着色器只负责描述表面。`surf` 对每个像素执行一次，给出 `Albedo`，也就是陶土本身的颜色。
      file: Lambert.shader
      line: o.Albedo =
      material: Clay
    - en: This line picks the lighting model. `Lambert` scales the light by the cosine of the angle at which it arrives.
      zh: 这一行选择光照模型。`Lambert` 按光线入射角的余弦来缩放光照。
      file: Lambert.shader
      line: "#pragma surface"
    - en: "`_Color` is declared twice: in `Properties` for the inspector, and in the code for the shader. Change it in the material."
      zh: "`_Color` 声明了两次：`Properties` 里的给检查器用，代码里的给着色器用。试着在材质里修改它。"
      material: Clay
    - en: Debug a pixel of the teapot to see each value beside the line that made it.
      zh: 调试茶壶上的一个像素，每个值都会显示在算出它的那一行旁边。
      debug: [0.5, 0.5]
  experiments:
    - en: Turn the sun. The shading follows it, but not the camera, for a matt surface looks alike from all sides.
      zh: 旋转太阳。明暗跟着光走，却与摄像机无关，因为粗糙表面从哪个方向看都一样。
      node: Sun
    - en: Paint stripes with `o.Albedo = _Color.rgb * (0.7 + 0.3 * sin(IN.worldPos.y * 40));`.
      zh: 用 `o.Albedo = _Color.rgb * (0.7 + 0.3 * sin(IN.worldPos.y * 40));` 画出条纹。
      file: Lambert.shader
      line: o.Albedo =

- id: lighting-model
  title: {en: Your own lighting model, zh: 自定义光照模型}
  summary: {en: "Write the function that turns light into colour, and add a glaze.", zh: 自己写出把光变成颜色的函数，再加上一层釉。}
  steps:
    - en: The name `Glaze` here selects the function `LightingGlaze`. It runs once for each light.
      zh: 这里的名字 `Glaze` 对应函数 `LightingGlaze`，每盏灯都会调用它一次。
      file: Glaze.shader
      line: "#pragma surface"
      material: Glaze
    - en: "`facing` is Lambert's law: the dot product of two unit vectors is the cosine between them."
      zh: "`facing` 就是兰伯特定律：两个单位向量的点积等于它们夹角的余弦。"
      file: Glaze.shader
      line: half facing
    - en: The glaze shines where the normal lies halfway between the light and the eye. A high power keeps that spot small.
      zh: 法线正好位于光线和视线中间时，釉面最亮。指数越大，高光越小。
      file: Glaze.shader
      line: half shine
    - en: Debug a pixel, and click `aligned` to paint it over the whole picture.
      zh: 调试一个像素，再点击 `aligned`，把它画到整个画面上。
      debug: [0.5, 0.45]
  experiments:
    - en: Lower the sharpness until the vase looks like plastic.
      zh: 调低高光的锐度，直到花瓶看起来像塑料。
      material: Glaze
    - en: Add `facing = ceil(facing * 3) / 3;` after this line for a cartoon look.
      zh: 在这一行后面加上 `facing = ceil(facing * 3) / 3;`，得到卡通效果。
      file: Glaze.shader
      line: half facing

- id: half-lambert
  title: {en: Half Lambert, zh: 半兰伯特}
  summary: {en: "Wrap the light around, so that shapes stay clear in the shade.", zh: 让光绕到背面，暗部也能看清形状。}
  steps:
    - en: The cosine goes from -1 to 1. Lambert's law, on the left, cuts off its negative half. The knot on the right squeezes all of it into 0 to 1.
      zh: 余弦的范围是 -1 到 1。左边的兰伯特模型丢掉了负的一半，右边则把整个范围压缩到 0 到 1。
      file: HalfLambert.shader
      line: half wrapped
      material: Wrapped
    - en: Squaring the result brings back some contrast. None of this is physics. It just looks good.
      zh: 把结果平方可以找回一些对比度。这没有物理依据，只是好看。
      file: HalfLambert.shader
      line: return half4
    - en: This knot receives no shadows, since they would darken its far side again.
      zh: 这个绳结不接受阴影，否则背光面又会变黑。
      node: Half Lambert
  experiments:
    - en: Turn the sun until it is behind the knots, and compare them.
      zh: 把太阳转到绳结背后，比较两者。
      node: Sun
    - en: Try `* 0.7 + 0.3` for less wrapping.
      zh: 改成 `* 0.7 + 0.3`，让光少绕一些。
      file: HalfLambert.shader
      line: half wrapped

- id: ramp
  title: {en: Ramp lighting, zh: 渐变纹理}
  summary: {en: "Paint light and shade in a strip, for cartoons, wax or skin.", zh: 把明暗画在一条色带上，做出卡通、蜡或皮肤的效果。}
  steps:
    - en: "`lit` is half Lambert: 0 where the surface faces away from the light, and 1 where it faces it."
      zh: "`lit` 就是半兰伯特：背对光源时为 0，正对光源时为 1。"
      file: Ramp.shader
      line: half lit
      material: Painted
    - en: It is not used as a brightness, but as a place in a texture. Whatever is painted there becomes the light.
      zh: 它不直接当作亮度，而是当作纹理坐标。纹理在那里画了什么，光就是什么颜色。
      file: Ramp.shader
      line: tex2D(_Ramp
    - en: A ramp must be clamped. If it repeats, its brightest end blends into its darkest.
      zh: 渐变纹理的贴图间拼接模式要设为钳制。如果重复，最亮的一端会混入最暗的一端。
      texture: Toon
  experiments:
    - en: Give the material the ramp `Wax` or `CoolToWarm`.
      zh: 把材质的渐变纹理换成 `Wax` 或 `CoolToWarm`。
      material: Painted
    - en: Debug a pixel, and follow `lit` into the texture.
      zh: 调试一个像素，看 `lit` 如何变成纹理里的颜色。
      debug: [0.5, 0.5]
