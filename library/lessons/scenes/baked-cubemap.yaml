# A chrome ball whose surroundings were photographed once.
colorSpace: linear
skybox: {shader: Skybox/Cubemap, properties: {_Tex: Lake}}
ambient: {sky: "#8098c0", equator: "#8c8894", ground: "#44505c"}
shadows: {distance: 16, cascades: 1}
lights:
  - {name: Sun, rotation: [38, 70, 0], color: "#ffe6c4", intensity: 1.25, shadows: soft}
cameras:
  - {name: Photographer, position: [0, 0.8, 0], target: Photograph, update: once}
  - {name: Main Camera, position: [0, 1.2, -4.6], lookAt: [0, 0.75, 0], fieldOfView: 34}
textures:
  Lake: {cube: sky.jpg}
  Photograph: {renderCube: 256}
  Tiles: {file: tiles.png, anisotropy: 4}
materials:
  Chrome: {shader: Reflection.shader, properties: {_Cube: Photograph}}
  Red: {shader: Legacy Shaders/Specular, properties: {_Color: "#d8301e", _Shininess: 0.6}}
  Yellow: {shader: Legacy Shaders/Specular, properties: {_Color: "#ffb820", _Shininess: 0.6}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: Tiles, tiling: [7, 7]}, _Color: "#e0e0e0"}}
objects:
  - {name: Ball, mesh: sphere, material: Chrome, position: [0, 0.8, 0], scale: 1.6}
  - {name: Carousel, position: [0, 0, 0], rotation: [0, 28, 0], spin: [0, 40, 0]}
  - {name: Vase, parent: Carousel, mesh: vase.obj, material: Red, position: [1.5, 0.5, 0]}
  - {name: Knot, parent: Carousel, mesh: knot.obj, material: Yellow, position: [-1.1, 0.4, -1.1], scale: 0.8}
  - {name: Floor, mesh: cylinder, material: Floor, position: [0, -0.1, 0], scale: [9, 0.1, 9]}
