# A floor under the sun.
ambient: {intensity: 0.7}
shadows: {distance: 30, cascades: 2}
lights:
  - {name: Directional Light, rotation: [45, -40, 0], color: [1, 0.957, 0.839], intensity: 0.9, shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.4, -3.8], lookAt: [0, 0.6, 0], fieldOfView: 40}
materials:
  Floor:
    shader: Hidden/Kiln/Studio
    properties: {_Color: [0.50, 0.46, 0.41], _OtherColor: [0.33, 0.31, 0.29], _Squares: 1}
objects:
  - {name: Floor, mesh: plane, material: Floor}
