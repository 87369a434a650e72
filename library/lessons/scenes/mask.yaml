# A ball of bricks, some of which are glazed.
colorSpace: linear
skybox: none
ambient: {sky: "#8088a0", equator: "#585c6c", ground: "#40383a"}
fog: {color: "#352b20", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [30, 32, 0], intensity: 1.15, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.6, 0], fieldOfView: 28, background: "#352b20"}
textures:
  Mask: {file: bricks-mask.png, srgb: false}
materials:
  Bricks:
    shader: SpecularMask.shader
    properties: {_MainTex: {texture: bricks.jpg, tiling: [3, 1.5]}, _BumpMap: bricks-normal.png, _Mask: Mask}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#77644a"}}
objects:
  - {name: Ball, mesh: sphere, material: Bricks, position: [0, 0.66, 0], scale: 1.32}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
