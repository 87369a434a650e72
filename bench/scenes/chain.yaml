# Three scripts on the camera: fog from the depth texture, a bloom of six levels, and grading.
colorSpace: linear
ambient: [0.3, 0.3, 0.35]
skybox: none
lights: [{type: directional, intensity: 1.5}]

materials:
  marble: {shader: Legacy Shaders/Diffuse, properties: {_MainTex: {texture: generated/albedo.png, tiling: [4, 4]}}}
  lamp: {shader: Legacy Shaders/Diffuse, properties: {_Color: [2.2, 1.7, 1]}}

objects:
  - {mesh: plane, material: marble, scale: 4}
  - {mesh: ../../examples/assets/arcade.obj, material: marble}
  - {mesh: ../../examples/assets/knot.obj, material: lamp, position: [-1, 0.8, 0], scale: 1.7}
  - {mesh: sphere, material: marble, position: [1.2, 0.6, -0.6], scale: 1.2}

cameras:
  - position: [0, 2.2, -4.8]
    lookAt: [0, 0.9, 0]
    fieldOfView: 45
    scripts:
      - {file: scripted/HeightFog.cs, fields: {shader: scripted/HeightFog.shader}}
      - {file: scripted/Bloom.cs, fields: {shader: scripted/Bloom.shader}}
      - {file: scripted/Grading.cs, fields: {shader: scripted/Grading.shader}}
