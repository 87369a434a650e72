# The same smooth ball, without and with a normal map.
colorSpace: linear
skybox: none
ambient: {sky: "#606880", equator: "#585c6c", ground: "#40383a"}
fog: {color: "#232b38", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [35, 52, 0], intensity: 1.2, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.5, 0], fieldOfView: 28, background: "#232b38"}
materials:
  Flat: {shader: TangentSpace.shader, properties: {_MainTex: {texture: bricks.jpg, tiling: [3, 1.5]}}}
  Bumpy: {shader: TangentSpace.shader, properties: {_MainTex: {texture: bricks.jpg, tiling: [3, 1.5]}, _BumpMap: bricks-normal.png}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#4c5a70"}}
objects:
  - {name: Bumpy Ball, mesh: sphere, material: Bumpy, position: [0.2, 0.62, 0], scale: 1.24}
  - {name: Flat Ball, mesh: sphere, material: Flat, position: [-0.8, 0.3, -0.2], scale: 0.6}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
