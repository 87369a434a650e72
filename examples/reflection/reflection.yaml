# Gold, chrome and copper reflect a baked cubemap, which is also the sky.
colorSpace: linear
skybox: {shader: Skybox/Cubemap, properties: {_Tex: terrace}}
lights:
  - {rotation: [27, 70, 0], color: "#ffe0b8", intensity: 1.3}
cameras:
  - {position: [0, 0.3, -3.3], lookAt: [0, 0, 0], fieldOfView: 46}

textures:
  terrace: {cube: ../assets/terrace.jpg}  # Baked from ../showcase.yaml by ../make-textures.
materials:
  gold: {shader: Reflection.shader, properties: {_Cube: terrace, _Color: "#ffd070"}}
  chrome: {shader: Reflection.shader, properties: {_Cube: terrace}}
  copper: {shader: Reflection.shader, properties: {_Cube: terrace, _Color: "#f8a488"}}
objects:
  - {mesh: ../assets/knot.obj, material: gold, position: [-1.6, 0, 0], rotation: [0, -25, 0], scale: 1.15}
  - {name: ball, mesh: sphere, material: chrome, scale: 1.7}
  - {mesh: capsule, material: copper, position: [1.55, 0, 0], rotation: [0, 0, -20], scale: 0.7}
