# A floor under the sun.
shadows: {distance: 30, cascades: 2}
lights:
  - {name: Directional Light, rotation: [45, -40, 0], color: [1, 0.957, 0.839], shadows: soft}
cameras:
  - {name: Main Camera, position: [0, 1.6, -4.5], lookAt: [0, 0.5, 0], fieldOfView: 40}
materials:
  Floor:
    shader: Hidden/Kiln/Studio
    properties: {_Color: [0.60, 0.58, 0.55], _OtherColor: [0.46, 0.45, 0.44], _Squares: 1}
objects:
  - {name: Floor, mesh: plane, material: Floor}
