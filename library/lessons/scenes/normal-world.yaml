# A brick vase in light that comes from all around.
colorSpace: linear
skybox: none
ambient: {sky: "#6f9ad8", equator: "#5a5c74", ground: "#b0603a"}
fog: {color: "#16303a", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [30, 62, 0], intensity: 1.15, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.62, 0], fieldOfView: 28, background: "#16303a"}
materials:
  Bricks: {shader: WorldSpace.shader, properties: {_MainTex: {texture: bricks.jpg, tiling: [1.5, 1.5]}, _BumpMap: bricks-normal.png}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#2f5a66"}}
objects:
  - {name: Vase, mesh: vase.obj, material: Bricks, position: [0, 0.7, 0], scale: 1.4}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
