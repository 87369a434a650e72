# One mesh of 2 million triangles, most of them smaller than a pixel.
ambient: [0.2, 0.2, 0.25]
skybox: none
lights: [{type: directional}]

objects:
  - {mesh: {file: generated/sphere-2m.obj, tangents: none}, material: Lambert.shader, rotation: [30, 0, 20], scale: 3}

cameras:
  - {position: [0, 0, -4.6], fieldOfView: 40}
