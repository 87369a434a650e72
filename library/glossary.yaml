# What an editor shows about the words that the languages have built in. A key is a name, perhaps
# with its parameters. A section that is named after a tag has that tag's values.

intrinsics:
  abs(x): x without its sign.
  acos(x): The angle in radians, from 0 to pi, whose cosine is x. Outside -1 to 1 it is NaN.
  all(x): True if no component is zero.
  any(x): True if some component is not zero.
  asdouble(low, high): A double from its two halves.
  asfloat(bits): The same bits, read as a float.
  asin(x): The angle in radians, from -pi/2 to pi/2, whose sine is x. Outside -1 to 1 it is NaN.
  asint(x): The same bits, read as an int.
  asuint(x, low, high): The same bits, read as a uint.
  atan(x): The angle in radians, from -pi/2 to pi/2, of a line with the slope x.
  atan2(y, x): The angle in radians, from -pi to pi, between the x axis and the point (x, y). Mind that y comes first.
  ceil(x): Rounds up.
  clamp(x, least, most): Keeps x between two limits.
  clip(x): Drops the pixel if any component is below zero.
  cos(angle): The cosine of an angle in radians.
  cosh(x): The hyperbolic cosine.
  countbits(x): How many bits are 1.
  cross(a, b): A vector at right angles to both, as long as their parallelogram is large.
  D3DCOLORtoUBYTE4(color): A colour as four bytes, with red and blue swapped.
  ddx(x): How much x changes from this pixel to the next one in its row.
  ddx_coarse(x): Like ddx, with one result for each 2x2 pixels.
  ddx_fine(x): Like ddx, with a result for each row of the 2x2 pixels.
  ddy(x): How much x changes from this pixel to the next one in its column.
  ddy_coarse(x): Like ddy, with one result for each 2x2 pixels.
  ddy_fine(x): Like ddy, with a result for each column of the 2x2 pixels.
  degrees(radians): An angle in degrees.
  determinant(m): The factor by which the matrix scales volumes. It is negative if the matrix mirrors.
  distance(a, b): How far apart two points are.
  dot(a, b): The sum of the products of the components. For unit vectors, it is the cosine of the angle between them.
  dst(a, b): (1, a.y * b.y, a.z, b.w), which old lighting code uses for attenuation.
  exp(x): e to the power of x.
  exp2(x): 2 to the power of x.
  f16tof32(bits): The float for the 16-bit float in the low bits.
  f32tof16(x): The bits of x as a 16-bit float.
  faceforward(n, incident, reference): n if the incident direction runs against the reference normal, else -n.
  firstbithigh(x): The place of the highest bit that is 1, or for a negative int that is 0. Without one, -1.
  firstbitlow(x): The place of the lowest bit that is 1. Without one, -1.
  floor(x): Rounds down.
  fma(a, b, c): a * b + c, for doubles.
  fmod(x, y): What is left of x after taking away whole multiples of y. It has the sign of x, unlike GLSL's mod.
  frac(x): x - floor(x), which is never negative.
  frexp(x, exponent): Splits x into a mantissa, which it returns, and a power of 2.
  fwidth(x): abs(ddx(x)) + abs(ddy(x)), about how much x changes across one pixel.
  GetRenderTargetSampleCount(): How many samples each pixel of the target has.
  InterlockedAdd(target, value, before): Adds to a shared number in one step.
  InterlockedAnd(target, value, before): Clears bits of a shared number in one step.
  InterlockedCompareExchange(target, expected, value, before): Replaces a shared number if it is the expected one, and tells what it was.
  InterlockedCompareStore(target, expected, value): Replaces a shared number if it is the expected one.
  InterlockedExchange(target, value, before): Replaces a shared number, and tells what it was.
  InterlockedMax(target, value, before): Raises a shared number to a value in one step.
  InterlockedMin(target, value, before): Lowers a shared number to a value in one step.
  InterlockedOr(target, value, before): Sets bits of a shared number in one step.
  InterlockedXor(target, value, before): Flips bits of a shared number in one step.
  isfinite(x): False for an infinity and for NaN.
  isinf(x): True for either infinity.
  isnan(x): True for NaN, as 0/0 gives.
  ldexp(x, exponent): x times a power of 2.
  length(v): How long a vector is.
  lerp(a, b, t): a where t is 0, b where t is 1, and a straight line through both. t is not clamped.
  lit(nDotL, nDotH, shininess): (1, diffuse, specular, 1) for Blinn-Phong lighting.
  log(x): The logarithm to the base e.
  log10(x): The logarithm to the base 10.
  log2(x): The logarithm to the base 2.
  mad(a, b, c): a * b + c.
  max(a, b): The larger of the two, for each component.
  min(a, b): The smaller of the two, for each component.
  modf(x, whole): Splits x into its whole part and the fraction, which it returns. Both have its sign.
  mul(a, b): The matrix product. A vector is a column on the right and a row on the left. The operator * only multiplies component by component.
  normalize(v): The same direction with length 1. A zero vector gives NaN.
  pow(x, exponent): x to a power. A negative x gives NaN, so saturate it first.
  radians(degrees): An angle in radians.
  rcp(x): 1 / x.
  reflect(incident, normal): The direction of a ray after it bounces off a surface. The ray points at the surface, and the normal has length 1.
  refract(incident, normal, ratio): The direction of a ray after it enters a surface, or zero if it cannot. The ratio is the index of the medium that it leaves over that of the one it enters.
  reversebits(x): The bits in the opposite order.
  round(x): The nearest whole number. A half goes to the even one.
  rsqrt(x): 1 / sqrt(x).
  saturate(x): Keeps x between 0 and 1.
  sign(x): "-1, 0 or 1."
  sin(angle): The sine of an angle in radians.
  sincos(angle, sine, cosine): Both at once, for an angle in radians.
  sinh(x): The hyperbolic sine.
  smoothstep(from, to, x): 0 up to the first edge, 1 past the second, and an S-shaped curve between them.
  sqrt(x): The square root. A negative x gives NaN.
  step(edge, x): 0 below the edge, and 1 from there on.
  tan(angle): The tangent of an angle in radians.
  tanh(x): The hyperbolic tangent, an S-shaped curve from -1 to 1.
  transpose(m): The matrix with its rows as columns. For a pure rotation, that is its inverse.
  trunc(x): Rounds toward zero.

# "tex" stands for tex2D, texCUBE and the like.
methods:
  tex: Reads a texture, from the mip level that suits the pixel. In a vertex function, use the form that ends in lod.
  texbias: Reads a texture, w mip levels blurrier than usual.
  texgrad: Reads a texture, from the mip level that suits the given change of the coordinates per pixel.
  texlod: Reads a texture from the mip level w. It works in every stage, and in any loop.
  texproj: Reads a texture after dividing the coordinates by w, as a screen position needs.
  Sample: Reads the texture, from the mip level that suits the pixel. In a vertex function, use SampleLevel.
  SampleBias: Reads the texture, some mip levels blurrier than usual.
  SampleLevel: Reads the texture from a given mip level. It works in every stage, and in any loop.
  SampleGrad: Reads the texture, from the mip level that suits the given change of the coordinates per pixel.
  SampleCmp: Compares nearby texels with a depth, and gives the share that pass, as a shadow map needs.
  SampleCmpLevelZero: Like SampleCmp, always from the largest mip level.
  Load: Reads one element by its number, with no filter.
  Gather: The red of each of the four texels that a bilinear read would mix.
  GetDimensions: Gives the size.
  Append: Adds one element, such as the next vertex of a strip.
  RestartStrip: Ends the strip, so that the next vertex starts a new one.

semantics:
  POSITION: A vertex's position in object space.
  NORMAL: A vertex's normal in object space.
  TANGENT: A vertex's tangent in object space. Its w says which way the bitangent points.
  COLOR: A vertex's colour, or any value for the fragment function.
  TEXCOORD: A UV set of the mesh, or any value for the fragment function.
  SV_POSITION: From the vertex function, the position in clip space. In the fragment function, the position in pixels.
  SV_Target: The colour that goes into a render target.
  SV_Depth: A depth to test and store, in place of the triangle's own.
  SV_DepthGreaterEqual: Like SV_Depth, with the promise that it is not smaller than the triangle's.
  SV_DepthLessEqual: Like SV_Depth, with the promise that it is not larger than the triangle's.
  SV_VertexID: The number of the vertex within its mesh.
  SV_InstanceID: The number of the copy within an instanced draw.
  SV_PrimitiveID: The number of the triangle within its draw.
  SV_IsFrontFace: True on the side of a triangle that faces out.
  VFACE: Positive on the side of a triangle that faces out, and negative on the other.
  VPOS: The position in pixels. It cannot share a struct with SV_POSITION.
  SV_Coverage: A bit for each sample of the pixel.
  SV_RenderTargetArrayIndex: The layer of the target, such as an eye in stereo.
  SV_OutputControlPointID: The control point that this call of the hull function makes.
  SV_DomainLocation: Where a new vertex lies within its patch.
  SV_TessFactor: Into how many parts each edge of a patch is cut.
  SV_InsideTessFactor: How finely the inside of a patch is cut.
  SV_GSInstanceID: Which run of the geometry function this is, for one primitive.

pragmas:
  vertex: Names the function that places each vertex.
  fragment: Names the function that colours each pixel.
  geometry: Names the function that makes new primitives from each one of the mesh.
  hull: Names the function that prepares a patch for tessellation.
  domain: Names the function that places each vertex which tessellation makes.
  raytracing: Marks a ray tracing program, which is not supported here.
  surface: Names a function that describes the surface, and then a lighting model. The passes are generated from them.
  target: The shader model, which sets what the code may use and which devices run it.
  require: Features that a device must have to run the program.
  only_renderers: Builds the program only for these graphics APIs.
  exclude_renderers: Builds the program for all graphics APIs but these.
  instancing_options: Tunes instancing, as with procedural:setup.
  skip_variants: Leaves out the variants that have one of these keywords.
  multi_compile: Makes a variant for each keyword, and builds keep them all. _ stands for none.
  multi_compile_local: Like multi_compile, for keywords that only a material can set.
  shader_feature: Makes a variant for each keyword, and builds keep those that materials use.
  shader_feature_local: Like shader_feature, for keywords that only a material can set.
  dynamic_branch: Keywords that the code tests with a plain if, so that they make no variants.
  multi_compile_fwdbase: The variants of a ForwardBase pass, for shadows, lightmaps, probes and vertex lights.
  multi_compile_fwdbase_fullshadows: The same as multi_compile_fwdbase.
  multi_compile_fwdbasealpha: Like multi_compile_fwdbase, without shadows.
  multi_compile_fwdadd: The variants of a ForwardAdd pass, one for each kind of light, without shadows.
  multi_compile_fwdadd_fullshadows: Like multi_compile_fwdadd, with shadows.
  multi_compile_lightpass: The variants of a pass that draws deferred lights.
  multi_compile_prepassfinal: The variants of a Deferred or PrepassFinal pass.
  multi_compile_shadowcaster: The variants of a ShadowCaster pass.
  multi_compile_shadowcollector: The variants of the ShadowCollector pass of Unity 4.
  multi_compile_fog: A variant for each kind of fog, and one without.
  multi_compile_instancing: Adds the variant that draws many copies at once.
  multi_compile_particles: Adds the variant for soft particles.
  multi_compile_builtin: An old name for the variants of all lights, with shadows.
  multi_compile_builtin_noshadows: An old name for the variants of all lights, without shadows.

surface:
  vertex: Names a function that changes each vertex first.
  finalcolor: Names a function that changes the colour after lighting.
  tessellate: Names a function that says how finely to cut each triangle.
  alphatest: Names a property, and drops the pixels whose alpha is below it.
  alpha: Blends with what is behind, by the surface's alpha.
  decal: Blends over another surface in the same place.
  keepalpha: Writes the surface's alpha, where an opaque shader would write 1.
  addshadow: Generates a ShadowCaster pass, so that shadows follow moved vertices and dropped pixels.
  fullforwardshadows: Receives shadows from point and spot lights too.
  noshadow: Receives no shadows.
  noambient: Leaves out ambient light and light probes.
  novertexlights: Leaves out the lights that are not computed for each pixel.
  noforwardadd: Leaves out the pass for further lights, which then count only per vertex.
  nofog: Leaves out fog.
  nolightmap: Leaves out lightmaps.
  nometa: Leaves out the pass that baking reads.
  exclude_path: Generates no passes for this rendering path.

lighting:
  Standard: Physically based, with Metallic and Smoothness. The output is a SurfaceOutputStandard.
  StandardSpecular: Physically based, with a Specular colour. The output is a SurfaceOutputStandardSpecular.
  Lambert: Matte. The output is a SurfaceOutput.
  BlinnPhong: Matte with a highlight in _SpecColor. The output is a SurfaceOutput.

shaderlab:
  Shader: Starts the file, with the name that materials and scripts find it by.
  Properties: The values that each material keeps, and that the inspector shows.
  SubShader: One way to draw the shader. The first that the device can run is used.
  Category: Gives its commands to all the SubShaders within it.
  Pass: Draws the object once. Within Stencil, what happens to the stored value when both tests pass.
  GrabPass: Copies what has been drawn so far into a texture, _GrabTexture unless it is given a name.
  UsePass: Borrows a named pass of another shader, as in "Shader/NAME".
  Fallback: The shader to take when no SubShader runs. It also lends its ShadowCaster pass.
  CustomEditor: The class that draws the material's inspector.
  Tags: Tell Unity when and for what to draw this.
  Name: Lets UsePass and scripts find the pass.
  LOD: The SubShader is passed over while the maximum level of detail is below this.
  PackageRequirements: Packages without which this part is left out.
  CGPROGRAM: Starts a program, which gets Unity's variables without an include. ENDCG ends it.
  CGINCLUDE: Starts code that is put before each CGPROGRAM. ENDCG ends it.
  HLSLPROGRAM: Starts a program with nothing included. ENDHLSL ends it.
  Blend: Two factors, for the new colour and for the one in the target. The products are added.
  BlendOp: How blending joins its two products, if not by adding them.
  ColorMask: The channels that the pass writes, such as RGB, or 0 for none.
  Cull: The side of triangles that is not drawn. Back by default.
  ZWrite: Whether the pass stores its depth. Transparent passes mostly turn it off.
  ZTest: How a pixel's depth must compare with the stored one. LEqual by default.
  ZClip: Off clamps depth to the near and far planes, where triangles would be cut.
  Offset: Shifts the depth by a slope factor and a number of units. Negative values come nearer.
  AlphaToMask: With MSAA, turns alpha into the share of samples that are covered.
  Conservative: Draws every pixel that a triangle touches. It is not supported here.
  Stencil: Tests and changes a byte that each pixel keeps, to mask later draws.
  Ref: The number that the stencil test compares, and that Replace writes.
  ReadMask: The bits that the stencil test looks at.
  WriteMask: The bits of the stencil that may change.
  Comp: How Ref must compare with the stored value.
  Fail: What happens to the stored value when the stencil test fails.
  ZFail: What happens to the stored value when only the depth test fails.
  SrcAlpha: The new colour's alpha.
  OneMinusSrcAlpha: 1 minus the new colour's alpha.
  SrcColor: The new colour.
  DstColor: The colour in the target.
  DstAlpha: The alpha in the target.
  Float: A number.
  Int: A number, which reaches the code as a float.
  Integer: A whole number.
  Range: A number with a slider between two ends.
  Color: Four numbers with a colour picker. A linear project converts them from sRGB.
  Vector: Four numbers, which are never converted.
  2D: A texture, which the code declares as a sampler2D. Its tiling and offset are in NAME_ST.
  3D: A volume texture, which the code declares as a sampler3D.
  Cube: A cubemap, which the code declares as a samplerCUBE.

attributes:
  HDR: A colour that may be brighter than 1, or a texture that should be.
  Gamma: A number or vector that is converted from sRGB, as colours are.
  Normal: The texture should be imported as a normal map.
  NoScaleOffset: Hides the texture's tiling and offset.
  HideInInspector: Hides the property.
  PerRendererData: The value comes from each renderer, and not from the material.
  MainTexture: What scripts get as the material's mainTexture.
  MainColor: What scripts get as the material's color.
  Toggle(KEYWORD): A check box that turns a keyword on. By default that is the name in capitals and _ON.
  ToggleOff(KEYWORD): A check box that turns a keyword on while it is clear.
  KeywordEnum(A, B): A menu that turns on one of the keywords NAME_A, NAME_B and so on.
  Enum(A, 0, B, 1): A menu of numbers. It also takes the name of a C# enum.
  PowerSlider(exponent): A slider that is finer at one end.
  IntRange: A slider of whole numbers.
  Header(text): A heading above the property.
  Space(height): A gap above the property.

textures:
  white: (1, 1, 1, 1)
  black: (0, 0, 0, 0)
  gray: Half grey.
  bump: A flat normal map.
  red: Pure red.

tags:
  Queue: When the object is drawn, such as Transparent or Geometry+1. It belongs to the SubShader.
  RenderType: The kind of surface, by which replacement shaders choose their SubShader.
  LightMode: What the pass is for, and so which lighting values it gets. It belongs to the Pass.
  DisableBatching: True keeps objects from being merged, which would lose their object space.
  ForceNoShadowCasting: True keeps the object from casting shadows.
  IgnoreProjector: True keeps projectors from drawing on the object.
  CanUseSpriteAtlas: False warns that packing its sprites would break the shader.
  PreviewType: The shape that the inspector shows the material on.
  RenderPipeline: The scriptable pipeline that the SubShader is for. Leave it out for the Built-in one.
  PassFlags: OnlyDirectional gives a ForwardBase pass only the main light and ambient light.
  RequireOptions: SoftVegetation draws the pass only while that quality setting is on.

queue:
  Background: 1000, before all else.
  Geometry: 2000, the default, for opaque objects.
  AlphaTest: 2450, for objects with holes cut out.
  Transparent: 3000, after the sky, from back to front.
  Overlay: 4000, after all else.

lightmode:
  Always: Drawn in forward rendering, with no lighting values of its own.
  ForwardBase: Drawn once, with the main directional light, ambient light and lightmaps.
  ForwardAdd: Drawn once more for each further pixel light. It should blend with One One.
  ShadowCaster: Draws the object into shadow maps and the depth texture.
  Deferred: Fills the G-buffer.
  Meta: Tells baking the surface's colour and emission.
  MotionVectors: Draws how far each pixel has moved.
  Vertex: The old path, with all lights computed for each vertex.

rendertype:
  Opaque: Solid surfaces.
  Transparent: Blended surfaces.
  TransparentCutout: Surfaces with holes cut out.
  Background: Skies.
  Overlay: Flares and the like.

previewtype:
  Sphere: The default.
  Plane: A flat square.
  Skybox: A sky around the viewer.

# The keys of a scene file. With a dot, the text holds only within that key. In brackets are words
# that it takes beside other values.
scene:
  alpha: Where a picture's alpha comes from.
  ambient(skybox): The light from all around, as a colour, skybox, or keys.
  anisotropy: Keeps a texture sharp on slanted surfaces.
  antiAliasing: Samples for each pixel. Any count above 1 is drawn with 4.
  array: Pictures of one size, as the elements of a 2D array.
  asset: A picture of a Unity project, with the settings of its .meta file.
  atLeast: The object shows while its group has at least this share of the picture's height.
  background: The colour behind everything, in place of the sky.
  baked: The ambient light as nine spherical harmonics.
  base: A .mat file to start from. At the top level, a Unity scene or prefab.
  below: The object shows while its group has less than this share of the picture's height.
  bias: Moves shadow casters away from the light, against self-shadowing.
  blendDistance: How far beyond its box the reflection fades out, for a deferred camera.
  boxOffset: The middle of the probe's box.
  boxProjection: Reflections seem to lie on the walls of the box.
  boxSize: Objects within this box reflect the probe.
  bumpiness: How steep the slopes are.
  cameras: Those with a target draw first. The first enabled one without gives the picture.
  cascades: The number of shadow maps of a directional light.
  castShadows: Whether and how the object casts shadows.
  center: The middle of the group, in its own space.
  clearFlags: What the camera starts its picture with.
  color: A colour, as the inspector shows it.
  colorSpace: Whether light is computed on gamma-encoded or on linear values.
  control: With wasd, the keyboard moves it.
  cookie: A texture whose alpha masks the light.
  cookieSize: The width that the cookie of a directional light covers.
  cube: One picture that holds a whole cube, or six in the order +X, -X, +Y, -Y, +Z, -Z.
  cullingMask(everything): The layers that it acts on, as numbers from 0 to 31.
  density: How thick exponential fog is.
  direction: The texture with the main direction of the baked light.
  disabledKeywords: Shader keywords to turn off.
  distance: How far from the camera shadows reach.
  drawInFloats: An 8-bit picture is clamped only at the end, and not after each pass.
  effects: Image effects, in order. Each is a material, or a material and a pass.
  enabled: Whether it takes part. Its children do either way.
  end: The distance at which linear fog hides everything.
  equator: The ambient light from the sides.
  faceMask: The faces of a cube to draw. 1 is +X, 2 -X, 4 +Y, 8 -Y, 16 +Z and 32 -Z.
  facesPerFrame: With fewer than six, the faces of a cube take turns.
  fallback: A texture that shows while no camera draws into this one.
  far: The distance of the far clip plane.
  fieldOfView: The vertical angle of the view, in degrees.
  fields: Values for the script's public and serialized fields.
  file: A path, relative to the scene file.
  filter: How texels are mixed.
  fog(none, linear, exponential, exponentialSquared): A mode of fog, or keys.
  format: What each texel of a render texture holds.
  fromHeight: Makes a normal map from grey values.
  fromHeight.filter: How slopes are found.
  globals: Uniforms that every shader gets.
  ground: The ambient light from below.
  group: The name of the object whose size is measured.
  hdr(true, false): Whether the camera draws in floats.
  hdrDecode: What a shader gets as name_HDR.
  importance: Where probes overlap, the greater one wins.
  intensity: Scales the light.
  keywords: Shader keywords to turn on.
  layer: The layer that the object is on, for culling masks.
  layout: How the faces of a cube lie in one picture.
  lightmap: Baked light, on the second UV set.
  lights: Without this key the scene has a sun.
  lights.importance: Whether the light is always, never or perhaps computed for each pixel.
  lights.shadows: The kind of shadows that the light casts.
  lights.type: The shape of the light.
  lod: Shows the object only at some sizes.
  lodBias: Multiplies the height that a lod group seems to have.
  lookAt: The position that +Z points at, in place of a rotation.
  material: A name from materials, a .shader or .mat file, or a material's keys.
  materials: Materials by name.
  maximumLod: Subshaders with a greater LOD are passed over.
  mesh(sphere, cube, capsule, cylinder, plane, quad): A built-in mesh, a model file, or keys.
  mesh.scale: Multiplies the model's positions.
  mipBias: Is added to the mip level.
  mipmaps: Smaller copies of the texture, for distant surfaces.
  mode: The way in which it is computed.
  msaa: Allows anti-aliasing.
  name: Unique in the scene.
  near: The distance of the near clip plane.
  normalBias: Moves shadow casters inward, against self-shadowing.
  normals: Where the model's normals come from.
  objects: The meshes of the scene, and empty parents.
  objects.reflectionProbes: If false, the object reflects only the scene's own reflection.
  offset: Is added to the texture coordinates.
  orthographic: The view has no perspective.
  orthographicSize: Half the height of an orthographic view.
  parent(none): The name of an object, a light or a camera. Positions are in its space.
  pass: The one pass of the material to draw.
  pixelLights: How many lights of an object are computed for each pixel, besides the main one.
  position: In the parent's space. +X is right, +Y up and +Z forward.
  properties: Values for what the shader's Properties block declares.
  quaternion: x, y, z and w, in place of a rotation.
  queue: Takes the place of the shader's queue. A greater one is drawn later.
  range: How far a point or spot light reaches.
  receiveShadows: Whether shadows fall on the object.
  reflection: A cube that objects reflect in place of the sky.
  reflectionIntensity: Scales the scene's reflection.
  reflectionProbes: Objects within a probe's box reflect its cube in place of the sky.
  reflectionProbes.cube: A cube texture or a picture, in place of what the probe sees.
  renderCube: The side of a face of a cube that a camera draws into.
  renderTexture: The width and the height of a texture that a camera draws into.
  renderingPath: Forward, deferred shading, or the legacy light pre-pass.
  replacement: A shader that draws all objects, or a shader and a tag.
  resolution: The side of the map, or of a face, in texels.
  rotation: Euler angles in degrees, applied about Z, then X, then Y.
  scale: A number, or one for each axis.
  scripts: C# files, or entries with a file and fields. At the top level, false runs no script.
  shader: A .shader file, or the name of a shader.
  shadowNear: The near plane of the shadow map.
  shadowStrength: How dark the shadows are.
  shadows: How far shadows reach, and how fine they are.
  size: The height of the group, in its own space.
  sky: The ambient light from above.
  skybox(none): The material of the sky.
  smoothingAngle: Calculated normals are smooth across edges up to this angle.
  sortingOrder: A greater one is drawn later.
  spin: Euler degrees a second, about its own axes.
  spotAngle: The whole cone of a spot light, in degrees.
  srgb: If false, the texels are data that no colour space converts.
  stackCameras: All enabled cameras without a target draw into the picture, in order.
  start: The distance at which linear fog begins.
  sun: The name of the directional light that the procedural sky shows.
  supersampling: The picture is drawn this many times as large, and then reduced.
  tag: The tag by which each object's subshader is picked.
  tags: Take the place of the subshader's tags.
  tangents: Where the model's tangents come from.
  target(none): The render texture that the camera draws into, in place of the picture.
  texture: A name from textures, or a picture.
  textures: Textures by name.
  tiling: Multiplies the texture coordinates.
  type: What the picture is imported as.
  uniforms: Values for other variables of the shader, as a script would set them.
  update: Whether it is drawn once or in every frame.
  useFileScale: Converts the units of an FBX file to metres.
  velocity: Units a second.
  viewport: Left, bottom, width and height, as shares of the target.
  volume: Pictures of one size, as the slices of a 3D texture.
  wrap(repeat, clamp, mirror, mirrorOnce): What lies beyond the edges. One word, or one for each axis.
