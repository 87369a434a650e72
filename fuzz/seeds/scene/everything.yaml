colorSpace: linear
antiAliasing: 2
pixelLights: 1
maximumLod: 300
lodBias: 1
skybox: a.shader
sun: Sun
reflection: room
ambient: {sky: [0.2, 0.3, 0.4], intensity: 1}
fog: {start: 1, end: 9, color: "#808080"}
shadows: {distance: 20, cascades: 2, resolution: 64}
globals: {_M: [[1, 0], [0, 2]], _A: [1, 2, 3, 4, 5], _T: a.png}
keywords: [A]
textures:
  ramp: {file: a.png, wrap: [clamp, mirror], filter: point, anisotropy: 2, mipBias: 1, alpha: fromGrey}
  relief: {file: a.png, fromHeight: {bumpiness: 0.1, filter: sobel}}
  room: {cube: a.png, layout: sphereMap}
  faces: {cube: [a.png, a.png, a.png, a.png, a.png, a.png]}
  fog: {volume: [a.png, a.png], srgb: false}
  mirror: {renderTexture: [16, 8], format: half, fallback: ramp}
  live: {renderCube: 16, fallback: room}
materials:
  one:
    shader: A
    queue: 3000
    tags: {RenderType: Transparent}
    uniforms: {_X: 0.5}
    properties: {_Gloss: true, _Mode: 1, _Vector: [1, 2], _MainTex: {texture: mirror, tiling: [2, 2]}}
objects:
  - {name: Floor, mesh: quad, material: [one, a.shader], rotation: [90, 0, 0], layer: 3, spin: [0, 9, 0]}
  - {parent: Floor, mesh: {file: a.obj, scale: 2, normals: calculate, smoothingAngle: 30}, material: one}
  - {mesh: cube, material: one, lod: {group: Floor, size: 2, atLeast: 0.1}, lightmap: {texture: ramp}}
lights:
  - {name: Sun, shadows: soft, bias: 0.1, cookie: a.png, cookieSize: 2}
  - {type: spot, spotAngle: 40, range: 5, lookAt: [0, 0, 0], cullingMask: [0, 3]}
cameras:
  - {target: live, faceMask: 3, facesPerFrame: 1, update: once}
  - {fieldOfView: 40, near: 0.1, far: 50, viewport: [0, 0, 1, 1], effects: [{material: one, pass: 0}]}
reflectionProbes:
  - {cube: faces, boxSize: [1, 2, 3], boxProjection: true, importance: 2}
