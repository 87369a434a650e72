# A chrome ball, whose camera redraws all six faces of a cubemap of 1024x1024 in every frame.
ambient: [0.3, 0.3, 0.35]
skybox: {shader: Skybox/Cubemap, properties: {_Tex: room}}
lights: [{type: directional}]

textures:
  room: {cube: generated/room.png}
  live: {renderCube: 1024}

materials:
  chrome: {shader: ../../examples/reflection/Reflection.shader, properties: {_Cube: live}}
  marble: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: generated/albedo.png, tiling: [4, 4]}}}
  red: {properties: {_Color: "#d8301e", _Glossiness: 0.8}}

objects:
  - {name: ball, mesh: sphere, material: chrome, position: [0, 0.9, 0], scale: 1.8, layer: 1, velocity: [0.1, 0, 0]}
  - {mesh: plane, material: marble}
  - {mesh: ../../examples/assets/knot.obj, material: red, position: [2, 0.6, 0], scale: 1.2}
  - {mesh: cube, material: red, position: [-2, 0.5, -0.5], rotation: [0, 30, 0]}
  - {mesh: capsule, material: marble, position: [0.8, 1, 2.5]}

cameras:
  - {target: live, parent: ball, cullingMask: [0], far: 100}
  - {position: [0, 1.6, -5.4], lookAt: [0, 0.85, 0], fieldOfView: 32}
