# A teapot whose light and shade are painted in a strip.
colorSpace: linear
skybox: none
ambient: {sky: "#7884a0", equator: "#565a6c", ground: "#40383a"}
fog: {color: "#2c2740", start: 5, end: 11}
shadows: {distance: 9, cascades: 1}
lights:
  - {name: Sun, rotation: [40, 45, 0], intensity: 1.15, color: "#fff2e0", shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.35, -3.9], lookAt: [0, 0.5, 0], fieldOfView: 28, background: "#2c2740"}
textures:
  Toon: {file: ramp-toon.png, wrap: clamp, mipmaps: false}
  Wax: {file: ramp-wax.png, wrap: clamp, mipmaps: false}
  CoolToWarm: {file: ramp-cool-warm.png, wrap: clamp, mipmaps: false}
materials:
  Painted: {shader: Ramp.shader, properties: {_Ramp: Toon}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_Color: "#5a5078"}}
objects:
  - {name: Teapot, mesh: teapot.obj, material: Painted, position: [0, 0.51, 0], rotation: [0, -20, 0], scale: 1.45}
  - {name: Floor, mesh: plane, material: Floor, scale: 4}
