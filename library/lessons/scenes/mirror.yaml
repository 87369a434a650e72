# A mirror, drawn by a camera that stands where the eye's image would.
colorSpace: linear
skybox: {shader: Skybox/Cubemap, properties: {_Tex: Lake}}
ambient: {sky: "#8098c0", equator: "#8c8894", ground: "#44505c"}
shadows: {distance: 16, cascades: 1}
lights:
  - {name: Sun, rotation: [38, 50, 0], color: "#ffe6c4", intensity: 1.25, shadows: soft}
cameras:
  # It is as far behind the mirror as the eye is in front. Its field of view just spans the mirror.
  - {name: Mirror Camera, target: View, position: [0, 1.1, 6], rotation: [0, 180, 0], fieldOfView: 22.62, near: 5, cullingMask: [0]}
  - {name: Main Camera, position: [0, 1.1, -4], rotation: [3, 0, 0], fieldOfView: 36}
textures:
  Lake: {cube: sky.jpg}
  View: {renderTexture: [600, 500], antiAliasing: 4}
  Tiles: {file: tiles.png, anisotropy: 4}
materials:
  Mirror: {shader: Mirror.shader, properties: {_MainTex: View}}
  Frame: {shader: Legacy Shaders/Specular, properties: {_Color: "#d8a040", _Shininess: 0.6}}
  Red: {shader: Legacy Shaders/Specular, properties: {_Color: "#d8301e", _Shininess: 0.6}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: Tiles, tiling: [7, 7]}, _Color: "#e0e0e0"}}
  Bricks: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: bricks.jpg, tiling: [0.7, 0.7]}}}
objects:
  - {name: Mirror, mesh: quad, material: Mirror, position: [0, 1.1, 1], scale: [2.4, 2, 1], layer: 1}
  - {name: Frame, mesh: cube, material: Frame, position: [0, 1.1, 1.06], scale: [2.56, 2.16, 0.1], layer: 1}
  - {name: Teapot, mesh: teapot.obj, material: Red, position: [-0.6, 0.35, -0.4], rotation: [0, 30, 0]}
  - {name: Arcade, mesh: arcade.obj, material: Bricks, rotation: [0, 225, 0]}
  - {name: Floor, mesh: plane, material: Floor, scale: 1.5}
