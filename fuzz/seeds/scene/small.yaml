skybox: none
materials: {m: &m {shader: a.shader, properties: {_Color: "#ff8000"}}}
objects:
  - {mesh: a.obj, material: {<<: *m}, scale: [1, 2, 3]} # note
