# A chrome teapot whose script redraws its surroundings in every frame.
colorSpace: linear
skybox: {shader: Skybox/Cubemap, properties: {_Tex: Lake}}
ambient: {sky: "#8098c0", equator: "#8c8894", ground: "#44505c"}
lights:
  - {name: Sun, rotation: [38, 70, 0], color: "#ffe6c4", intensity: 1.25}
cameras:
  - {name: Main Camera, position: [0, 1.2, -4.4], lookAt: [0, 0.65, 0], fieldOfView: 34}
textures:
  Lake: {cube: sky.jpg}
materials:
  Chrome: {shader: Reflection.shader, properties: {_Cube: Lake}}
  Red: {shader: Legacy Shaders/Specular, properties: {_Color: "#18a098", _Shininess: 0.6}}
  Yellow: {shader: Legacy Shaders/Specular, properties: {_Color: "#ffb820", _Shininess: 0.6}}
  Floor: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: bricks.jpg, tiling: [2, 2]}}}
objects:
  - {name: Teapot, mesh: teapot.obj, material: Chrome, position: [0, 0.6, 0], scale: 1.7, layer: 1, scripts: [LiveCubemap.cs]}
  - {name: Carousel, position: [0, 0, 0], rotation: [0, -42, 0], spin: [0, 40, 0]}
  - {name: Vase, parent: Carousel, mesh: vase.obj, material: Red, position: [1.7, 0.5, 0]}
  - {name: Knot, parent: Carousel, mesh: knot.obj, material: Yellow, position: [-1.7, 0.4, 0], scale: 0.8}
  - {name: Floor, mesh: cylinder, material: Floor, position: [0, -0.1, 0], scale: [9, 0.1, 9]}
