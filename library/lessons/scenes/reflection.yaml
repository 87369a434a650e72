# A chrome teapot on a terrace.
colorSpace: linear
skybox: {shader: Skybox/Cubemap, properties: {_Tex: Lake}}
ambient: {sky: "#8098c0", equator: "#8c8894", ground: "#44505c"}
shadows: {distance: 16, cascades: 1}
lights:
  - {name: Sun, rotation: [38, 70, 0], color: "#ffe6c4", intensity: 1.25, shadows: soft}
cameras:
  - {name: Photographer, position: [0, 0.9, 0], target: Terrace, update: once, cullingMask: [0]}
  - {name: Main Camera, position: [0, 1.25, -3], lookAt: [0, 0.9, 0], fieldOfView: 42}
textures:
  Lake: {cube: sky.jpg}
  Terrace: {renderCube: 384, mipmaps: true}
materials:
  Chrome: {shader: Reflection.shader, properties: {_Cube: Terrace}}
  Floor: {shader: Hidden/Kiln/Studio, properties: {_Color: "#c8bca8", _OtherColor: "#28424c", _Squares: 1}}
  Bricks: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: bricks.jpg, tiling: [0.7, 0.7]}}}
objects:
  - {name: Teapot, mesh: teapot.obj, material: Chrome, position: [0, 0.9, 0], rotation: [0, -20, 0], scale: 1.8, layer: 1}
  - {name: Arcade, mesh: arcade.obj, material: Bricks, rotation: [0, 45, 0]}
  - {name: Floor, mesh: plane, material: Floor, scale: 1.5}
