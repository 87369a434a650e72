# Three pieces of glass, each of which takes its own copy of the picture with a GrabPass.
ambient: [0.3, 0.3, 0.35]
skybox: {shader: Skybox/Cubemap, properties: {_Tex: room}}
lights: [{type: directional}]

textures:
  room: {cube: generated/room.png}
  bumps: {file: generated/albedo.png, type: normal, fromHeight: {bumpiness: 0.02}}

materials:
  marble: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: generated/albedo.png, tiling: [4, 4]}}}
  glass: {shader: ../../examples/glass/Glass.shader, properties: {_Cube: room, _BumpMap: bumps, _Depth: 0.4}}

objects:
  - {mesh: plane, material: marble, scale: 2}
  - {mesh: ../../examples/assets/knot.obj, material: marble, position: [0, 0.8, 1.5], scale: 1.7}
  - {mesh: cube, material: glass, position: [-1.4, 0.9, -0.4], rotation: [0, 14, 0], scale: [1.8, 1.8, 0.1]}
  - {mesh: sphere, material: glass, position: [0.2, 0.6, -1], scale: 1.2}
  - {mesh: cube, material: glass, position: [1.6, 0.6, 0], rotation: [0, 40, 0], scale: 1.2}

cameras:
  - {position: [0, 1.4, -4.6], lookAt: [0, 0.75, 0], fieldOfView: 36}
