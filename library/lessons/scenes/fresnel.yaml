# Red lacquer, which mirrors the sky only at its edges.
colorSpace: linear
skybox: {shader: Skybox/Cubemap, properties: {_Tex: Lake}}
ambient: {sky: "#8098c0", equator: "#8c8894", ground: "#44505c"}
lights:
  - {name: Sun, rotation: [30, 60, 0], color: "#ffe6c4", intensity: 1.25}
cameras:
  - {name: Main Camera, position: [0, 0.25, -3], lookAt: [0, 0.05, 0], fieldOfView: 42}
textures:
  Lake: {cube: sky.jpg}
materials:
  Lacquer: {shader: Fresnel.shader, properties: {_Cube: Lake, _Color: "#8c0c10", _HeadOn: 0.04}}
objects:
  - {name: Teapot, mesh: teapot.obj, material: Lacquer, rotation: [0, -20, 0], scale: 1.7}
