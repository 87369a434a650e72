# A vase with a lighting model of its own.
colorSpace: linear
skybox: none
ambient: {sky: "#6c6478", equator: "#3a3440", ground: "#282024"}
fog: {color: "#3a2530", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [32, 42, 0], intensity: 1.3, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.62, 0], fieldOfView: 28, background: "#3a2530"}
materials:
  Glaze: {shader: Glaze.shader, properties: {_Color: "#2aa79b", _Sharpness: 160}}
  Amber: {shader: Glaze.shader, properties: {_Color: "#f0a830"}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#7a4a55"}}
objects:
  - {name: Vase, mesh: vase.obj, material: Glaze, position: [0, 0.7, 0], scale: 1.4}
  - {name: Ball, mesh: sphere, material: Amber, position: [-0.75, 0.22, -0.3], scale: 0.44}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
