skybox: none
objects:
  - {name: teapot, mesh: cube, material: Toon.shader, position: [0, 1, 0], spin: [0, 90, 0]}
