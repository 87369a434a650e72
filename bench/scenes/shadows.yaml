# Standard materials under the default sky, with the sun's soft shadows in four cascades.
colorSpace: linear
shadows: {distance: 40}
lights: [{rotation: [40, 110, 0], color: "#fff4d6", shadows: soft}]

textures:
  albedo: {file: generated/albedo.png}
  bumps: {file: generated/albedo.png, type: normal, fromHeight: {bumpiness: 0.05}}

materials:
  floor: {properties: {_MainTex: {texture: albedo, tiling: [8, 8]}, _BumpMap: bumps, _Glossiness: 0.3}}
  stone: {properties: {_MainTex: albedo, _Glossiness: 0.1}}
  gold: {properties: {_Color: "#ffc566", _Metallic: 1, _Glossiness: 0.7}}
  red: {properties: {_Color: "#c8281e", _Glossiness: 0.8}}

objects:
  - {mesh: plane, material: floor, scale: 4}
  - {mesh: ../../examples/assets/arcade.obj, material: stone}
  - {mesh: ../../examples/assets/knot.obj, material: red, position: [-1.6, 0.8, 0], scale: 1.7}
  - {mesh: sphere, material: gold, position: [0.4, 0.6, -0.6], scale: 1.2}
  - {mesh: capsule, material: red, position: [2, 1, 0.6]}
  - {mesh: cube, material: stone, position: [0, 0.5, 2], rotation: [0, 30, 0]}

cameras:
  - {position: [0, 2.2, -4.8], lookAt: [0, 0.7, 0], fieldOfView: 45}
