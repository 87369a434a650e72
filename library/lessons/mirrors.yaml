- id: fresnel
  title: {en: Fresnel reflection, zh: 菲涅耳反射}
  summary: {en: Every smooth surface is a mirror at a grazing angle., zh: 从掠射角看去，任何光滑表面都是镜子。}
  steps:
    - en: "`grazing` is 0 where you look straight at the surface, and 1 at its edge. Schlick's formula turns it into the share of light that is mirrored."
      zh: "正对表面时 `grazing` 为 0，到边缘时为 1。Schlick 近似公式把它换算成被反射的光所占的比例。"
      file: Fresnel.shader
      line: Schlick
      material: Lacquer
    - en: Light that is mirrored never reaches the paint, so the two shares add up to 1.
      zh: 被反射的光到不了漆面，所以两部分加起来等于 1。
      file: Fresnel.shader
      line: o.Albedo =
    - en: Debug a pixel, and click `mirrored` to paint it. The lake behind does the same towards the horizon.
      zh: 调试一个像素，再点击 `mirrored` 把它画出来。后面的湖水越靠近地平线越亮，也是这个道理。
      debug: [0.5, 0.5]
  experiments:
    - en: Raise the head-on reflectance. Water has 0.02, glass 0.04, and metals more than 0.5.
      zh: 调高正面反射率。水是 0.02，玻璃是 0.04，金属在 0.5 以上。
      material: Lacquer
    - en: Turn on the empirical formula, and shape the rim with its scale and power.
      zh: 打开经验公式，用它的系数和指数调整边缘的反光。
      material: Lacquer

- id: mirror
  title: {en: A mirror, zh: 镜子}
  summary: {en: A second camera draws into a texture., zh: 让另一台摄像机把画面渲染到纹理里。}
  steps:
    - en: The mirror is a quad that shows a texture, with left and right exchanged.
      zh: 镜子只是一个显示纹理的四边形，并把左右对调。
      file: Mirror.shader
      line: 1 - i.uv.x
      material: Mirror
    - en: This camera stands behind the mirror, and has that texture as its target. It leaves out layer 1, which has the mirror and its frame.
      zh: 这台摄像机位于镜子背后，目标纹理就是那张纹理。它不渲染图层 1，镜子和镜框都在这一层。
      node: Mirror Camera
    - en: A render texture has a size of its own. A small one is quick and blurred.
      zh: 渲染纹理有自己的尺寸。尺寸小，速度快，但会模糊。
      texture: View
  experiments:
    - en: Move the teapot. Unlike a baked cubemap, the mirror follows.
      zh: 移动茶壶。与烘焙的立方体贴图不同，镜中的像会跟着动。
      node: Teapot
    - en: Add `i.uv.x += 0.02 * sin(i.uv.y * 20);` before this line for a fairground mirror.
      zh: 在这一行前面加上 `i.uv.x += 0.02 * sin(i.uv.y * 20);`，做一面哈哈镜。
      file: Mirror.shader
      line: 1 - i.uv.x

- id: glass
  title: {en: Glass, zh: 玻璃}
  summary: {en: "Grab the picture so far, and draw it again with ripples.", zh: 抓取已经画好的画面，加上波纹再画一遍。}
  steps:
    - en: "`GrabPass` copies all that has been drawn into a texture."
      zh: "`GrabPass` 把已经画好的内容复制到一张纹理里。"
      file: Glass.shader
      line: GrabPass {}
      material: Pane
    - en: The transparent queue makes the pane wait until the opaque things are there.
      zh: 透明队列让玻璃等到不透明物体都画完之后才渲染。
      file: Glass.shader
      line: '"Queue"'
    - en: The normal map bends the ray, and the copy is read where the ray ends.
      zh: 法线贴图使光线弯折，再到光线的终点处读取那份副本。
      file: Glass.shader
      line: half3 grabbed
    - en: Debug a pixel of the pane. The teapot is drawn there first, and then the glass.
      zh: 调试玻璃上的一个像素。那里先画茶壶，再画玻璃。
      debug: [0.5, 0.55]
  experiments:
    - en: Let the bent ray travel further, or choose `bricks-normal.png` for glass bricks.
      zh: 让弯折的光线走得更远，或者换上 `bricks-normal.png` 做出玻璃砖。
      material: Pane
    - en: Change the queue to `Background`, and there is nothing yet to grab.
      zh: 把队列改成 `Background`，就没有东西可抓了。
      file: Glass.shader
      line: '"Queue"'

- id: live-environment
  title: {en: A live environment map, zh: 实时环境贴图}
  summary: {en: A script redraws the reflection in every frame., zh: 用脚本在每一帧重画倒影。}
  steps:
    - en: At the start, the script makes a render texture in the shape of a cube, and gives it to the material.
      zh: 脚本在开始时创建一张立方体渲染纹理，并把它交给材质。
      file: LiveCubemap.cs
      line: new RenderTexture
      material: Chrome
    - en: In each frame a hidden camera goes to the teapot, and draws all six faces.
      zh: 每一帧，一台隐藏的摄像机都会移到茶壶的位置，画出全部六个面。
      file: LiveCubemap.cs
      line: RenderToCubemap
    - en: While the scene plays, click the picture and move the teapot with W, A, S and D.
      zh: 场景播放时，点击画面，用 W、A、S、D 移动茶壶。
      action: play
  experiments:
    - en: The scene is now drawn seven times in a frame. Change the script's size, and watch the frame time.
      zh: 现在每帧要把场景画七遍。修改脚本的 size，观察每帧的耗时。
      node: Teapot
    - en: Draw one face in each frame with `eye.RenderToCubemap(cube, 1 << (Time.frameCount % 6));`.
      zh: 用 `eye.RenderToCubemap(cube, 1 << (Time.frameCount % 6));` 让每帧只画一个面。
      file: LiveCubemap.cs
      line: RenderToCubemap
