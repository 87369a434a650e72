# A mirror: a second camera draws the room into a texture of 1024x1024 in every frame.
ambient: [0.3, 0.3, 0.35]
lights: [{type: directional}]

textures:
  view: {renderTexture: 1024}

materials:
  marble: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: generated/albedo.png, tiling: [4, 4]}}}
  red: {shader: Legacy Shaders/Specular, properties: {_Color: "#c8281e"}}
  mirror: {shader: ../../examples/mirror/Mirror.shader, properties: {_MainTex: view}}

objects:
  - {mesh: quad, material: mirror, position: [0, 1.2, 1], scale: 2.4, layer: 1}
  - {mesh: plane, material: marble, scale: 2}
  - {mesh: ../../examples/assets/arcade.obj, material: marble, rotation: [0, 225, 0]}
  - {mesh: ../../examples/assets/knot.obj, material: red, position: [-1.05, 0.55, -0.5], scale: 1.2}
  - {mesh: sphere, material: red, position: [1.05, 0.3, -0.4], scale: 0.6}

cameras:
  - {target: view, position: [0, 1.2, 6], rotation: [0, 180, 0], fieldOfView: 27, near: 5, cullingMask: [0]}
  - {position: [0, 1.2, -4], rotation: [3, 0, 0], fieldOfView: 36}
