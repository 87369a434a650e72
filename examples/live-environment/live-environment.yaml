# A chrome ball whose cubemap is redrawn in every frame. In the workbench, W, A, S and D move it.
colorSpace: linear
skybox: {shader: ../skybox/Sky.shader, properties: {_Noise: noise, _Wind: 0}}
ambient: {intensity: 0.7}
shadows: {distance: 18, cascades: 2}
lights:
  - {rotation: [48, 75, 0], color: "#ffe8c8", intensity: 1.2, shadows: soft}

textures:
  noise: {file: ../assets/noise.png, srgb: false, filter: trilinear}
  tiles: {file: ../assets/tiles.png, anisotropy: 8}
  terrace: {cube: ../assets/terrace.jpg}
  live: {renderCube: 256, mipmaps: true, fallback: terrace}  # Disable its camera to see the fallback.
materials:
  chrome: {shader: ../reflection/Reflection.shader, properties: {_Cube: live}}
  floor: {properties: {_MainTex: {texture: tiles, tiling: [8, 8]}, _Glossiness: 0.3}}
  sea: {properties: {_Color: "#0a5a70", _MainTex: {texture: none, tiling: [150, 150]}, _BumpMap: ../assets/ripples-normal.png, _BumpScale: 0.6, _Glossiness: 0.8}}
  red: {properties: {_Color: "#d8301e", _Glossiness: 0.8}}
  yellow: {properties: {_Color: "#ffb820", _Glossiness: 0.8}}
objects:
  # The ball has a layer of its own, or its camera would see only the inside of it.
  - {name: ball, mesh: sphere, material: chrome, position: [0, 0.9, 0], scale: 1.8, layer: 1, control: wasd}
  - {name: orbit, position: [0, 0.8, 0], rotation: [0, -25, 0], spin: [0, 90, 0]}
  - {parent: orbit, mesh: sphere, material: red, position: [0, -0.35, 1.6], scale: 0.55}
  - {parent: orbit, mesh: sphere, material: red, position: [0, -0.35, -1.6], scale: 0.55}
  - {parent: orbit, mesh: ../assets/knot.obj, material: yellow, position: [1.6, 0.1, 0], scale: 0.8}
  - {parent: orbit, mesh: ../assets/knot.obj, material: yellow, position: [-1.6, 0.1, 0], scale: 0.8}
  - {mesh: cylinder, material: floor, position: [0, -0.25, 0], scale: [10, 0.25, 10]}
  - {mesh: plane, material: sea, position: [0, -0.5, 0], scale: 100}

cameras:
  - {target: live, parent: ball, cullingMask: [0], far: 100}
  - {position: [0, 1.4, -5.4], lookAt: [0, 0.85, 0], fieldOfView: 30}
