# A teapot with a picture wrapped around it.
colorSpace: linear
skybox: none
ambient: {sky: "#98a0b8", equator: "#84808c", ground: "#705850"}
fog: {color: "#4a2c28", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [42, 48, 0], intensity: 1.1, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.5, 0], fieldOfView: 28, background: "#4a2c28"}
textures:
  Tiles: {file: tiles.png}
materials:
  China: {shader: Textured.shader, properties: {_MainTex: {texture: Tiles, tiling: [2, 2]}}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#a0604c"}}
objects:
  - {name: Teapot, mesh: teapot.obj, material: China, position: [0, 0.51, 0], rotation: [0, -20, 0], scale: 1.45}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
