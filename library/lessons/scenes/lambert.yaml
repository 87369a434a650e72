# A clay teapot under Lambert's law.
colorSpace: linear
skybox: none
ambient: {sky: "#48546c", equator: "#242836", ground: "#18161c"}
fog: {color: "#22343f", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [38, 58, 0], intensity: 1.3, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.5, 0], fieldOfView: 28, background: "#22343f"}
materials:
  Clay: {shader: Lambert.shader}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#41606e"}}
objects:
  - {name: Teapot, mesh: teapot.obj, material: Clay, position: [0, 0.51, 0], rotation: [0, -20, 0], scale: 1.45}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
