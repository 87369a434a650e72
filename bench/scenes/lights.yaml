# Eight pixel lights, so that each object takes a base pass and up to seven added ones.
pixelLights: 8
ambient: [0.1, 0.1, 0.12]
skybox: none

materials:
  floor: {shader: Legacy Shaders/Specular, properties: {_MainTex: {texture: generated/albedo.png, tiling: [8, 8]}}}
  china: {properties: {_Glossiness: 0.7}}

objects:
  - {mesh: plane, material: floor, scale: 2}
  - {mesh: ../../examples/assets/knot.obj, material: china, position: [-1.6, 0.8, 0], scale: 1.7}
  - {mesh: sphere, material: china, position: [0.4, 0.6, -0.6], scale: 1.2}
  - {mesh: capsule, material: china, position: [2, 1, 0.6]}

lights:
  - {type: directional, intensity: 0.2}
  - {type: point, position: [-3, 1.5, -1], range: 7, color: "#ff4030"}
  - {type: point, position: [3, 1.5, -1], range: 7, color: "#30ff50"}
  - {type: point, position: [0, 1.5, 2], range: 7, color: "#4060ff"}
  - {type: point, position: [-2, 2, 3], range: 7, color: "#ffd040"}
  - {type: point, position: [2, 2, 3], range: 7, color: "#ff40d0"}
  - {type: spot, position: [-1, 5, -2], lookAt: [-1.5, 0, 0], spotAngle: 50, range: 12, intensity: 2}
  - {type: spot, position: [1, 5, -2], lookAt: [1.5, 0, 0], spotAngle: 50, range: 12, intensity: 2}

cameras:
  - {position: [0, 3.6, -4.2], lookAt: [0, 0.3, 0], fieldOfView: 45}
