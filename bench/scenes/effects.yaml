# A picture in half floats, which goes through a blur in two directions and a tone curve.
colorSpace: linear
ambient: [0.3, 0.3, 0.35]
skybox: none
lights: [{type: directional, intensity: 2}]

materials:
  marble: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: generated/albedo.png, tiling: [4, 4]}}}
  lamp: {shader: Unlit/Color, properties: {_Color: [3, 2.2, 1.3]}}
  across: {shader: Blur.shader, properties: {_Direction: [1, 0]}}
  down: {shader: Blur.shader, properties: {_Direction: [0, 1]}}

objects:
  - {mesh: plane, material: marble, scale: 2}
  - {mesh: ../../examples/assets/knot.obj, material: lamp, position: [-1, 0.8, 0], scale: 1.7}
  - {mesh: sphere, material: marble, position: [1.2, 0.6, -0.6], scale: 1.2}

cameras:
  - {position: [0, 2.2, -4.4], lookAt: [0, 0.6, 0], fieldOfView: 40, effects: [across, down, ../../examples/image-effects/Film.shader]}
