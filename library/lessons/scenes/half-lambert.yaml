# Lambert's law on the left, and half Lambert on the right.
colorSpace: linear
skybox: none
ambient: {sky: "#3c4458", equator: "#181c24", ground: "#101014"}
fog: {color: "#243528", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [30, 98, 0], intensity: 1.35, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.5, 0], fieldOfView: 28, background: "#243528"}
materials:
  Plain: {shader: Lambert.shader, properties: {_Color: "#f4cf7a"}}
  Wrapped: {shader: HalfLambert.shader, properties: {_Color: "#f4cf7a"}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#4c6b52"}}
objects:
  - {name: Lambert, mesh: knot.obj, material: Plain, position: [-0.58, 0.46, 0]}
  - {name: Half Lambert, mesh: knot.obj, material: Wrapped, position: [0.58, 0.46, 0], receiveShadows: false}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
