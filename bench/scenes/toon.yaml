# Five materials of one large toon shader, each with other features, under the sun and a lamp.
ambient: [0.25, 0.25, 0.3]
skybox: none
shadows: {distance: 12, cascades: 1}

textures:
  marble: {file: generated/albedo.png, filter: trilinear}
  leaves: generated/leaves.png
  room: {cube: generated/room.png, filter: trilinear}
  noise: ../../examples/assets/noise.png
  planet: ../../examples/assets/planet.png
  ramps: {file: ../../examples/assets/ramps.png, wrap: clamp, mipmaps: false}
  ripples: {file: ../../examples/assets/ripples-normal.png, type: normal}

materials:
  skin:
    shader: toon/Toon.shader
    properties:
      {_MainTex: marble, _Color: "#ffd9c4", _ShadeColor2: [0.6, 0.45, 0.55, 1],
       _BorderColor: [1, 0.4, 0.3, 0.3], _UseRim: 1, _UseBacklight: 1, _UseDecal1: 1,
       _Decal1: leaves, _Decal1Place: [0.25, 0.55, 0.2, 0.3], _Decal1Blend: 3, _OutlineTextured: 1}
  hair:
    shader: toon/Toon.shader
    properties:
      {_MainTex: marble, _Color: "#8fb0ff", _UseGrading: 1, _Hue: 0.1, _Saturation: 1.3,
       _SpecularMode: 3, _StrandMap: {texture: noise, tiling: [8, 0.2]}, _UseMatcap1: 1,
       _Matcap1: planet, _Matcap1Color: [1, 1, 1, 0.2], _UseRim: 1, _RimTowardsLight: 1}
  cloth:
    shader: toon/Toon.shader
    properties:
      {_MainTex: {texture: marble, tiling: [3, 3]}, _Color: "#e06080", _ShadeMode: 1, _Ramp: ramps,
       _UseBump: 1, _BumpMap: {texture: ripples, tiling: [4, 4]}, _UseEmission: 1,
       _EmissionMap: {texture: leaves, tiling: [4, 4]}, _EmissionColor: [0.2, 0.6, 1, 0.5],
       _EmissionScroll: [0, 0.1, 0, 0], _UseGlitter: 1, _GlitterDensity: 120}
  brass:
    shader: toon/Toon.shader
    properties:
      {_Color: "#ffc860", _SpecularMode: 2, _Smoothness: 0.75, _UseReflection: 1, _Cube: room,
       _Metallic: 0.6, _UseMatcap1: 1, _Matcap1: planet, _Matcap1Blend: 2,
       _Matcap1Color: [1, 1, 1, 0.3], _OutlineFixed: 1, _OutlineWidth: 0.004}
  floor:
    shader: toon/Toon.shader
    properties: {_MainTex: {texture: marble, tiling: [6, 6]}, _Color: "#b0c8b0", _OutlineWidth: 0}

objects:
  - {mesh: plane, material: floor, scale: 2}
  - {mesh: generated/sphere-49k.obj, material: skin, position: [0, 0.9, 0], scale: 1.8}
  - {mesh: capsule, material: hair, position: [-1.7, 1.1, 0.3], scale: [1.4, 1.1, 1.4]}
  - {mesh: sphere, material: cloth, position: [1.7, 0.8, 0.2], scale: 1.6}
  - {mesh: ../../examples/assets/knot.obj, material: brass, position: [0.7, 0.45, -1.2]}

lights:
  - {type: directional, rotation: [45, -40, 0], intensity: 0.7, shadows: hard}
  - {type: point, position: [-1.5, 1.8, -1.5], range: 4, color: "#ffb070", intensity: 0.6}

cameras:
  - {position: [0, 2.4, -3.3], lookAt: [0, 0.7, 0], fieldOfView: 40}
