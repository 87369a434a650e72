# A rippled pane bends what has been drawn behind it.
colorSpace: linear
skybox: {shader: Skybox/Cubemap, properties: {_Tex: Lake}}
ambient: {sky: "#8098c0", equator: "#8c8894", ground: "#44505c"}
shadows: {distance: 16, cascades: 1}
lights:
  - {name: Sun, rotation: [38, 60, 0], color: "#ffe6c4", intensity: 1.25, shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.1, -4.4], lookAt: [0, 0.7, 0], fieldOfView: 32}
textures:
  Lake: {cube: sky.jpg}
  Tiles: {file: tiles.png, anisotropy: 4}
materials:
  Pane: {shader: Glass.shader, properties: {_Cube: Lake, _BumpMap: glass-normal.png, _Depth: 0.35}}
  Red: {shader: Legacy Shaders/Specular, properties: {_Color: "#d8301e", _Shininess: 0.6}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: Tiles, tiling: [7, 7]}, _Color: "#e0e0e0"}}
  Bricks: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: bricks.jpg, tiling: [0.7, 0.7]}}}
objects:
  - {name: Pane, mesh: cube, material: Pane, position: [-0.45, 0.75, -0.4], rotation: [0, 14, 0], scale: [1.3, 1.5, 0.08], castShadows: false}
  - {name: Teapot, mesh: teapot.obj, material: Red, position: [0.2, 0.53, 0.8], scale: 1.5}
  - {name: Arcade, mesh: arcade.obj, material: Bricks, rotation: [0, 45, 0]}
  - {name: Floor, mesh: plane, material: Floor, scale: 1.5}
