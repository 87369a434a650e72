- id: skybox
  title: {en: A skybox, zh: 天空盒}
  summary: {en: Six pictures make a world with no edge., zh: 六张图片拼出没有边界的世界。}
  steps:
    - en: A sky gives a colour to each direction. A cubemap holds just that, so it is read with a vector in place of a UV.
      zh: 天空为每个方向给出一种颜色。立方体贴图存的正是这些，所以用向量而不是 UV 来采样。
      file: CubeSky.shader
      line: texCUBE
      material: SixPictures
    - en: The sky on show is the built-in `Skybox/6 Sided`, with a picture for each side. Drag the view to look around.
      zh: 当前的天空用的是内置的 `Skybox/6 Sided`，每个面一张图片。拖动画面可以环顾四周。
      material: SixPictures
    - en: Each picture is clamped. Set this one to repeat, and seams appear along its edges.
      zh: 每张图片都设为钳制。把这一张改成重复，它的边缘就会出现接缝。
      texture: PosZ
  experiments:
    - en: Make `OneCubemap` the scene's skybox. It uses the shader of this lesson.
      zh: 把场景的天空盒换成 `OneCubemap`，它用的就是本课的着色器。
      action: settings
    - en: Then return `half4(normalize(i.direction) * 0.5 + 0.5, 1)` to see the directions themselves.
      zh: 然后返回 `half4(normalize(i.direction) * 0.5 + 0.5, 1)`，直接查看方向。
      file: CubeSky.shader
      line: return half4

- id: baked-cubemap
  title: {en: Baking a cubemap, zh: 烘焙立方体贴图}
  summary: {en: "Photograph a scene in six directions, with an editor tool.", zh: 用编辑器工具朝六个方向拍下场景。}
  steps:
    - en: "`RenderToCubemap` points a camera along each axis in turn. This editor script saves the six pictures as a file."
      zh: "`RenderToCubemap` 让摄像机依次朝六个轴向拍摄。这个编辑器脚本把六张图存成一个文件。"
      file: CubemapBaker.cs
      line: RenderToCubemap
      material: Chrome
    - en: Run it. Choose `Ball` as the place, and press Bake.
      zh: 运行它。把位置选为 `Ball`，然后点击 Bake。
      tool: CubemapBaker.cs
    - en: Choose the new file `Surroundings.cubemap` as the ball's surroundings.
      zh: 把新文件 `Surroundings.cubemap` 设为球的环境贴图。
      material: Chrome
    - en: While the scene plays, the vase moves on and its reflection stays. A baked cubemap is cheap because it never changes.
      zh: 场景播放时，花瓶在动，倒影却不动。烘焙的立方体贴图开销很小，正是因为它从不更新。
      action: play
  experiments:
    - en: Bake from `Vase` instead, and see how wrong the reflection is.
      zh: 改从 `Vase` 的位置烘焙，看看倒影错得多厉害。
      tool: CubemapBaker.cs
    - en: Bake with a size of 16. A small cubemap makes metal look rough.
      zh: 用 16 的尺寸烘焙。很小的立方体贴图会让金属显得粗糙。
      tool: CubemapBaker.cs

- id: reflection
  title: {en: Reflection, zh: 反射}
  summary: {en: Bounce the view off a surface to make polished metal., zh: 让视线在表面反弹，做出抛光的金属。}
  steps:
    - en: Follow the light backwards. `ray` goes from the eye to the surface.
      zh: 沿着光路倒推。`ray` 从眼睛指向表面。
      file: Reflection.shader
      line: o.ray =
      material: Chrome
    - en: "`reflect` bounces it off the normal, as a ball bounces off a wall."
      zh: "`reflect` 让它按法线反弹，就像球撞到墙上一样。"
      file: Reflection.shader
      line: float3 bounce
    - en: The cubemap says what lies in that direction. This camera photographed it from the teapot's middle.
      zh: 立方体贴图记录了那个方向上有什么。它是这台摄像机在茶壶中心拍下的。
      node: Photographer
    - en: Debug a pixel, and click `bounce` to paint it.
      zh: 调试一个像素，再点击 `bounce` 把它画出来。
      debug: [0.5, 0.5]
  experiments:
    - en: A metal tints what it reflects. Try yellow for gold, or salmon for copper.
      zh: 金属会给倒影染色。试试用黄色做金，用橙粉色做铜。
      material: Chrome
    - en: Look for the spout's reflection in the pot. It is missing, for a cubemap cannot show the object itself.
      zh: 在壶身上找找壶嘴的倒影。找不到，因为立方体贴图里没有物体自己。

- id: refraction
  title: {en: Refraction, zh: 折射}
  summary: {en: "Bend the view as it enters water, glass or diamond.", zh: 让视线在进入水、玻璃或钻石时弯折。}
  steps:
    - en: "`refract` bends a ray by Snell's law. It needs unit vectors, and the index of the air divided by that of the glass."
      zh: "`refract` 按斯涅尔定律弯折光线。它需要单位向量，以及空气与玻璃的折射率之比。"
      file: Refraction.shader
      line: half3 through
      material: Glass
    - en: The ball is not transparent. It only looks up a cubemap along the bent ray.
      zh: 这个球其实并不透明，它只是沿着弯折后的方向查询立方体贴图。
      debug: [0.5, 0.45]
    - en: Real glass bends the ray again on the way out. Few people notice that this is left out.
      zh: 真实的玻璃在光线射出时还会再折射一次。省掉这一次，很少有人看得出来。
  experiments:
    - en: Slide the index from 1, which is air, past water at 1.33 to diamond at 2.42.
      zh: 把折射率从 1（空气）调到 1.33（水），再调到 2.42（钻石）。
      material: Glass
    - en: Give the ball the sample mesh `knot.obj`.
      zh: 把球的网格换成示例模型 `knot.obj`。
      node: Ball
