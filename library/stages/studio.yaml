# The stage "studio". The object on show stands at the origin, within half a unit of it.
shadows: {distance: 9, cascades: 1}

# Light from the side and a dim ambient leave a dark side even on a shader that is far too bright.
ambient: {sky: [0.212, 0.227, 0.259], equator: [0.07, 0.075, 0.085], ground: [0.03, 0.028, 0.025]}
lights:
  - {name: sun, rotation: [38, -60, 0], color: [1, 0.957, 0.839], shadows: soft}

materials:
  floor:
    shader: Hidden/Kiln/Studio
    properties: {_Color: [0.60, 0.58, 0.55], _OtherColor: [0.40, 0.39, 0.38], _Squares: 2}
  red:
    shader: Hidden/Kiln/Studio
    properties: {_Color: [0.80, 0.24, 0.18], _OtherColor: [0.80, 0.24, 0.18]}
  blue:
    shader: Hidden/Kiln/Studio
    properties: {_Color: [0.16, 0.38, 0.78], _OtherColor: [0.16, 0.38, 0.78]}
  green:
    shader: Hidden/Kiln/Studio
    properties: {_Color: [0.22, 0.60, 0.30], _OtherColor: [0.22, 0.60, 0.30]}
  chequered:
    shader: Hidden/Kiln/Studio
    properties: {_Color: [0.85, 0.62, 0.12], _OtherColor: [0.85, 0.80, 0.68], _Squares: 4}

objects:
  - {name: floor, mesh: cylinder, material: floor, position: [0, -0.6, 0], scale: [14, 0.05, 14], castShadows: false}
  # Behind the object, to be seen through it. Their shadows fall elsewhere, because Unity shows those
  # through any shader that lacks a ShadowCaster pass.
  - {name: crate, mesh: cube, material: red, position: [-1.1, -0.2, 1.7], rotation: [0, 25, 0], scale: 0.7}
  - {name: pillar, mesh: cylinder, material: blue, position: [1.45, 0.15, 3.35], scale: [0.6, 0.7, 0.6]}
  - {name: wall, mesh: cube, material: chequered, position: [0, -0.05, 3.1], scale: [2.3, 1, 0.2]}
  # Beside the camera, to be reflected.
  - {name: ball, mesh: sphere, material: green, position: [2.1, 0, -1.5], scale: 1.1}
  - {name: tower, mesh: cube, material: chequered, position: [-2.1, 0.45, -0.9], scale: [0.75, 2, 0.75]}

cameras:
  - {name: main, position: [0, 0.62, -2.55], lookAt: [0, 0.05, 0], fieldOfView: 36, near: 1.2, far: 100}
