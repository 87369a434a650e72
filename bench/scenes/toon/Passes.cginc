// The vertex and fragment functions of the four passes.
#include "Lighting.cginc"
#include "AutoLight.cginc"
#include "Surface.cginc"
#include "Layers.cginc"

sampler2D _OutlineMask;
float4 _Sway, _OutlineColor;
float _UseSway, _Inflate, _Snap, _AddedLights;
float _OutlineWidth, _OutlineFixed, _UseOutlineMask, _OutlineTextured, _OutlineLit;

struct Varyings {
    float4 pos : SV_POSITION;
    float4 color : COLOR;
    float4 uv : TEXCOORD0;
    float3 local : TEXCOORD1;
    float3 world : TEXCOORD2;
    float3 normal : TEXCOORD3;
    float4 tangent : TEXCOORD4;
    float4 screen : TEXCOORD5;
    float3 ambient : TEXCOORD6;
    UNITY_SHADOW_COORDS(7)
    UNITY_FOG_COORDS(8)
};

void deform(inout appdata_full v) {
    v.vertex.xyz += v.normal * _Inflate;
    if (_UseSway) v.vertex.xyz += _Sway.xyz * sin(_Time.y * _Sway.w + v.vertex.y * 6) * v.color.r;
    if (_Snap > 0) v.vertex.xyz = round(v.vertex.xyz / _Snap) * _Snap;
}

Varyings project(appdata_full v) {
    Varyings o;
    UNITY_INITIALIZE_OUTPUT(Varyings, o);
    o.pos = UnityObjectToClipPos(v.vertex);
    o.color = v.color;
    o.uv = float4(v.texcoord.xy, v.texcoord1.xy);
    o.local = v.vertex.xyz;
    o.world = mul(unity_ObjectToWorld, v.vertex).xyz;
    o.normal = UnityObjectToWorldNormal(v.normal);
    o.tangent = float4(UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w);
    o.screen = ComputeScreenPos(o.pos);
    o.ambient = ShadeSH9(float4(0, 1, 0, 1));
    UNITY_TRANSFER_SHADOW(o, v.texcoord1.xy);
    UNITY_TRANSFER_FOG(o, o.pos);
    return o;
}

// The surface as far as every pass needs it.
Surface surfaceAt(Varyings i, float facing) {
    Surface s = (Surface)0;
    s.uv = i.uv.xy;
    s.secondUv = i.uv.zw;
    s.screen = i.screen.xy / i.screen.w;
    s.local = i.local;
    s.world = i.world;
    s.view = normalize(_WorldSpaceCameraPos - i.world);
    s.normal = normalize(i.normal) * (facing > 0 ? 1 : -1);
    s.frame = float3x3(i.tangent.xyz, cross(s.normal, i.tangent.xyz) * i.tangent.w, s.normal);
    if (_UseParallax) applyParallax(s);
    applyColor(s, i.color);
    applyHoles(s);
    return s;
}

Varyings litVertex(appdata_full v) {
    deform(v);
    return project(v);
}

float4 litFragment(Varyings i, float facing : VFACE) : SV_Target {
    Surface s = surfaceAt(i, facing);
    applyRelief(s);
    applyDecals(s);

    UNITY_LIGHT_ATTENUATION(attenuation, i, s.world);
    Light light;
    light.direction = normalize(UnityWorldSpaceLightDir(s.world));
#ifdef ADDED_LIGHT
    light.color = limitLight(_LightColor0.rgb * attenuation, 0) * _AddedLights;
    light.shadow = 1;
    float3 color = illuminate(s, light);
    if (_UseReflection) color *= 1 - _Metallic;
    if (_UseRim) color = withRim(color, s, light);
#else
    light.color = limitLight(_LightColor0.rgb + i.ambient, _LightMinimum);
    light.shadow = attenuation;
    float3 color = illuminate(s, light);
    if (_UseReflection) color = withReflection(color, s);
    color = withMatcaps(color, s, light);
    if (_UseRim) color = withRim(color, s, light);
    if (_UseEmission) color += emission(s, light);
    if (_UseGlitter) color += glitter(s);
    color += s.glow;
#endif
    if (_UseDistanceFade) color = withFade(color, s);
    UNITY_APPLY_FOG(i.fogCoord, color);
    return float4(color, s.alpha);
}

Varyings outlineVertex(appdata_full v) {
    deform(v);
    float width = _OutlineWidth;
    if (_UseOutlineMask) width *= tex2Dlod(_OutlineMask, float4(v.texcoord.xy, 0, 0)).r;
    if (_OutlineFixed) width *= length(ObjSpaceViewDir(v.vertex)) / 2;
    v.vertex.xyz += v.normal * width;
    return project(v);
}

float4 outlineFragment(Varyings i) : SV_Target {
    clip(_OutlineWidth - 1e-6);
    Surface s = surfaceAt(i, 1);
    float3 color = _OutlineColor.rgb * lerp(1, s.albedo, _OutlineTextured);
    color *= lerp(1, limitLight(_LightColor0.rgb + i.ambient, _LightMinimum), _OutlineLit);
    if (_UseDistanceFade) color = withFade(color, s);
    UNITY_APPLY_FOG(i.fogCoord, color);
    return float4(color + s.glow, 1);
}

Varyings shadowVertex(appdata_full v) {
    deform(v);
    Varyings o = project(v);
    o.pos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(v.vertex, v.normal));
    return o;
}

float4 shadowFragment(Varyings i) : SV_Target {
    surfaceAt(i, 1);
    return 0;
}
