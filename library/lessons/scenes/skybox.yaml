# A sky of six pictures, and the same sky from one cubemap.
colorSpace: linear
skybox: SixPictures
ambient: {sky: "#8098c0", equator: "#8c8894", ground: "#44505c"}
lights:
  - {name: Sun, rotation: [20, 125, 0], color: "#ffe6c4", intensity: 1.25}
cameras:
  - {name: Main Camera, position: [1.7, -0.2, -2.2], lookAt: [0, 0.2, 0], fieldOfView: 58}
textures:
  Lake: {cube: sky.jpg}
  PosX: {file: sky-posx.jpg, wrap: clamp}
  NegX: {file: sky-negx.jpg, wrap: clamp}
  PosY: {file: sky-posy.jpg, wrap: clamp}
  NegY: {file: sky-negy.jpg, wrap: clamp}
  PosZ: {file: sky-posz.jpg, wrap: clamp}
  NegZ: {file: sky-negz.jpg, wrap: clamp}
materials:
  SixPictures:
    shader: Skybox/6 Sided
    properties: {_LeftTex: PosX, _RightTex: NegX, _UpTex: PosY, _DownTex: NegY, _FrontTex: PosZ, _BackTex: NegZ}
  OneCubemap: {shader: CubeSky.shader, properties: {_Cube: Lake, _Tint: "#ffd0c0"}}
  Chrome: {shader: Reflection.shader, properties: {_Cube: Lake}}
objects:
  - {name: Ball, mesh: sphere, material: Chrome, position: [0.5, 0.1, 0.1], scale: 1.1}
