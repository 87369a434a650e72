- id: texture
  title: {en: A texture, zh: 单张纹理}
  summary: {en: "Wrap a picture around a model, and light it step by step.", zh: 把图片贴到模型上，再一步步算出光照。}
  steps:
    - en: Each vertex has a UV, its place in the picture. `TRANSFORM_TEX` applies the material's tiling and offset to it.
      zh: 每个顶点都有 UV，即它在图片中的位置。`TRANSFORM_TEX` 把材质的平铺和偏移应用到 UV 上。
      file: Textured.shader
      line: TRANSFORM_TEX
      material: China
    - en: Between the vertices the UVs are blended, and `tex2D` reads the picture there.
      zh: UV 在顶点之间插值，`tex2D` 读取图片在该处的颜色。
      file: Textured.shader
      line: half3 albedo
    - en: The texture colours the scattered light. The highlight is added after it, and keeps the colour of the sun.
      zh: 纹理只给漫反射上色。高光最后才加上，保持太阳的颜色。
      file: Textured.shader
      line: return half4
  experiments:
    - en: Change the tiling and the offset, or drop a picture of your own on the teapot.
      zh: 修改平铺和偏移，或者把你自己的图片拖到茶壶上。
      material: China
    - en: Set the wrap mode to clamp or mirror. Set the filter to point, and zoom in.
      zh: 把拼接模式改为钳制或镜像。再把过滤模式改为点，然后拉近看。
      texture: Tiles
    - en: Debug a pixel, and click `i.uv` to see the UVs as colours.
      zh: 调试一个像素，再点击 `i.uv`，用颜色查看 UV。
      debug: [0.5, 0.5]

- id: normal-tangent
  title: {en: Normals in tangent space, zh: 切线空间的法线贴图}
  summary: {en: Give a smooth ball bumps without adding a triangle., zh: 不加一个三角形，就让光滑的球凹凸起来。}
  steps:
    - en: Both balls are smooth. The large one reads its normals from a texture, where z points out of the surface. That is why such maps look blue.
      zh: 两个球都是光滑的。大球从纹理里读取法线，其中 z 轴垂直于表面，所以法线贴图看起来偏蓝。
      file: TangentSpace.shader
      line: UnpackNormal(tex2D
      material: Bumpy
    - en: The light must be in the same space. The tangent, the bitangent and the normal make the matrix that turns it there.
      zh: 光照方向必须在同一个空间里。切线、副切线和法线组成了变换到切线空间的矩阵。
      file: TangentSpace.shader
      line: TANGENT_SPACE_ROTATION
    - en: Debug a pixel, and click `normal` to paint it. Notice that the ball's outline is still round.
      zh: 调试一个像素，再点击 `normal` 把它画出来。注意球的轮廓仍然是圆的。
      debug: [0.5, 0.45]
  experiments:
    - en: Turn the sun until it grazes the bricks.
      zh: 旋转太阳，让光线斜掠过砖面。
      node: Sun
    - en: Add `normal.xy *= -1;` after this line, and the joints stand out instead.
      zh: 在这一行后面加上 `normal.xy *= -1;`，砖缝就会凸出来。
      file: TangentSpace.shader
      line: UnpackNormal(tex2D

- id: normal-world
  title: {en: Normals in world space, zh: 世界空间的法线贴图}
  summary: {en: "The same bumps, lit by the sky and the ground as well.", zh: 同样的凹凸，还能被天空和地面照亮。}
  steps:
    - en: This time the vertex function hands on the three axes of tangent space, as they lie in the world.
      zh: 这一次，顶点函数把切线空间的三个轴变换到世界空间，再传给片元函数。
      file: WorldSpace.shader
      line: o.bitangent =
      material: Bricks
    - en: Each pixel adds up the axes, weighted by the map's normal. That costs a little more than in tangent space.
      zh: 每个像素按贴图里的法线对三个轴加权求和。这比在切线空间里计算稍贵一点。
      file: WorldSpace.shader
      line: float3 normal = normalize
    - en: In return, the normal can look up the surroundings. `ShadeSH9` gives blue from above and orange from below.
      zh: 好处是法线可以用来查询环境。`ShadeSH9` 给出来自上方的蓝光和来自下方的橙光。
      file: WorldSpace.shader
      line: ShadeSH9
  experiments:
    - en: Turn the sun off. The bumps still show.
      zh: 关掉太阳，凹凸依然可见。
      node: Sun
    - en: Debug a pixel, and paint `bump` and then `normal`.
      zh: 调试一个像素，先后画出 `bump` 和 `normal`。
      debug: [0.5, 0.45]

- id: mask
  title: {en: A mask, zh: 遮罩纹理}
  summary: {en: Let a texture say which bricks shine., zh: 用一张纹理决定哪些砖会反光。}
  steps:
    - en: A texture can hold any number, not only a colour. This one is 1 on a glazed brick, and near 0 elsewhere.
      zh: 纹理不只能存颜色，也能存任意数值。这张纹理在上釉的砖上是 1，其他地方接近 0。
      file: SpecularMask.shader
      line: half mask
      material: Bricks
    - en: Multiplying the highlight by it leaves the other bricks matt.
      zh: 用它乘以高光，其余的砖就保持哑光。
      file: SpecularMask.shader
      line: o.Gloss =
    - en: A mask is data, so sRGB is off for it. Otherwise its greys would be darkened.
      zh: 遮罩存的是数据，所以要关闭 sRGB，否则灰色会被压暗。
      texture: Mask
  experiments:
    - en: Choose the sample `noise.png` as the mask, for wet patches.
      zh: 把遮罩换成示例图片 `noise.png`，做出一块块水渍。
      material: Bricks
    - en: Debug a pixel, and click `mask` to paint it.
      zh: 调试一个像素，再点击 `mask` 把它画出来。
      debug: [0.5, 0.45]
