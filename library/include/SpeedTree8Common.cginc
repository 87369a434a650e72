// The vertex function, lighting and surface of SpeedTree 8 models, in which one material draws all parts.
#ifndef SPEEDTREE8_COMMON_INCLUDED
#define SPEEDTREE8_COMMON_INCLUDED

#include "UnityCG.cginc"
#include "UnityPBSLighting.cginc"
#include "KilnSpeedTree.cginc"

// The part that texcoord3.w names. The two above these are the second kind of leaf.
#define GEOM_TYPE_BRANCH 0
#define GEOM_TYPE_FROND 1
#define GEOM_TYPE_LEAF 2
#define GEOM_TYPE_FACINGLEAF 3

sampler2D _MainTex;
fixed4 _Color;
int _TwoSided;
#ifdef EFFECT_BILLBOARD
half _BillboardShadowFade;
#endif
#ifdef EFFECT_BUMP
sampler2D _BumpMap;
#endif
#ifdef EFFECT_EXTRA_TEX
sampler2D _ExtraTex;
#else
half _Glossiness, _Metallic;
#endif
#ifdef EFFECT_HUE_VARIATION
half4 _HueVariationColor;
#endif
#ifdef EFFECT_SUBSURFACE
sampler2D _SubsurfaceTex;
fixed4 _SubsurfaceColor;
half _SubsurfaceIndirect;
#endif

struct Input {
    half2 uv_MainTex : TEXCOORD0;
    fixed4 color : COLOR;  // Occlusion in r, the shift of hue in g, and opacity in a.
#ifdef EFFECT_BACKSIDE_NORMALS
    fixed facing : VFACE;
#endif
};

#if defined(ENABLE_WIND) && !defined(_WINDQUALITY_NONE)
#define SPEEDTREE_Y_UP
#include "SpeedTreeWind.cginc"
float _WindEnabled;
UNITY_INSTANCING_BUFFER_START(STWind)
UNITY_DEFINE_INSTANCED_PROP(float, _GlobalWindTime)
UNITY_INSTANCING_BUFFER_END(STWind)

float3 KilnBlowTreePart(inout appdata_full v, float3 wind) {
    float3 pos = v.vertex.xyz, motion = v.texcoord3.xyz;
    int part = v.texcoord3.w + 0.25;
    if (part >= GEOM_TYPE_LEAF) {
        float3 anchor = float3(v.texcoord1.zw, v.texcoord2.w), offset = pos - anchor;
        if (part == GEOM_TYPE_FACINGLEAF || part == GEOM_TYPE_FACINGLEAF + 2) offset = KilnFaceCamera(offset);
#if defined(_WINDQUALITY_BEST)
        offset = LeafWind(true, part > GEOM_TYPE_FACINGLEAF, offset, v.normal, motion.x, 0, motion.y, motion.z, anchor.x + anchor.y, wind);
#elif defined(_WINDQUALITY_FAST) || defined(_WINDQUALITY_BETTER)
        offset = LeafWind(false, part > GEOM_TYPE_FACINGLEAF, offset, v.normal, motion.x, 0, motion.y, motion.z, anchor.x + anchor.y, wind);
#endif
        pos = anchor + offset;
    }
#if defined(_WINDQUALITY_PALM)
    if (part == GEOM_TYPE_FROND) pos = RippleFrond(pos, v.normal, v.texcoord.x, v.texcoord.y, motion.x, motion.y, motion.z);
    pos = BranchWind(true, pos, KILN_TREE_ROOT, v.texcoord.zwzw, wind, KILN_BRANCH_ANCHOR);
#elif defined(_WINDQUALITY_BETTER) || defined(_WINDQUALITY_BEST)
    pos = BranchWind(false, pos, KILN_TREE_ROOT, v.texcoord.zwzw, wind, 0);
#endif
    return pos;
}

void KilnBlowTree(inout appdata_full v) {
    float3 wind = mul(_ST_WindVector.xyz, (float3x3)unity_ObjectToWorld), pos = v.vertex.xyz;
    if (_WindEnabled <= 0 || length(wind) < 1e-5) return;
    wind = normalize(wind);
    float time = _ST_WindGlobal.x;
#if !defined(EFFECT_BILLBOARD)
    pos = KilnBlowTreePart(v, wind);
#elif defined(UNITY_INSTANCING_ENABLED)
    time += UNITY_ACCESS_INSTANCED_PROP(STWind, _GlobalWindTime);
#endif
    v.vertex.xyz = GlobalWind(pos, KILN_TREE_ROOT, true, wind, time);
}
#else
void KilnBlowTree(inout appdata_full v) {}
#endif

void OffsetSpeedTreeVertex(inout appdata_full v, float fade) {
#if defined(LOD_FADE_PERCENTAGE) && !defined(EFFECT_BILLBOARD)
    v.vertex.xyz = lerp(v.vertex.xyz, v.texcoord2.xyz, fade);
#endif
    KilnBlowTree(v);
}

// A billboard is a ring of cards and a lid. Those that turn away from the camera fade, and then collapse.
void KilnFadeCard(inout appdata_full v) {
    bool isLid = v.texcoord.z > 0.5;
    float3 toCamera = normalize(mul((float3x3)unity_WorldToObject, _WorldSpaceCameraPos - KILN_TREE_ROOT));
    float opacity = Pow4(max(dot(v.normal, UNITY_MATRIX_IT_MV[2].xyz), dot(v.normal, toCamera))) + (isLid ? 0.38 : 0.18);
    v.color = fixed4(1, 1, 1, saturate(opacity));
    if (opacity < 0.3333) v.vertex.xyz = 0;
    float3 upright = v.tangent.w * cross(v.normal, v.tangent.xyz);
    v.normal = normalize(isLid ? v.normal + toCamera : cross(upright, cross(toCamera, upright)));
}

void SpeedTreeVert(inout appdata_full v) {
    OffsetSpeedTreeVertex(v, unity_LODFade.x);
#ifdef EFFECT_BILLBOARD
    KilnFadeCard(v);
#endif
#ifdef EFFECT_HUE_VARIATION
    v.color.g = saturate(_HueVariationColor.a * KilnTreeSeed(KILN_TREE_ROOT));
#endif
}

// Emission holds the colour of light that shines through a leaf, which the deferred path cannot show.
half4 LightingSpeedTreeSubsurface(inout SurfaceOutputStandard surface, half3 viewDir, UnityGI gi) {
#ifdef EFFECT_SUBSURFACE
    half through = GGXTerm(saturate(-dot(viewDir, gi.light.dir)), 0.7 - 0.5 * surface.Smoothness);
    surface.Emission *= through * gi.light.color + _SubsurfaceIndirect * gi.indirect.diffuse;
#endif
    return LightingStandard(surface, viewDir, gi);
}

void LightingSpeedTreeSubsurface_GI(inout SurfaceOutputStandard surface, UnityGIInput site, inout UnityGI gi) {
#ifdef EFFECT_BILLBOARD
    site.atten = lerp(site.atten, 1, _BillboardShadowFade);
#endif
    LightingStandard_GI(surface, site, gi);
}

half4 LightingSpeedTreeSubsurface_Deferred(SurfaceOutputStandard surface, half3 viewDir, UnityGI gi, out half4 diffuse, out half4 specular,
                                           out half4 normal) {
    surface.Emission = 0;
    return LightingStandard_Deferred(surface, viewDir, gi, diffuse, specular, normal);
}

void SpeedTreeSurf(Input pixel, inout SurfaceOutputStandard surface) {
    float2 uv = pixel.uv_MainTex;
    fixed4 base = _Color * tex2D(_MainTex, uv);
    surface.Alpha = pixel.color.a * base.a;
    clip(surface.Alpha - 0.3333);
#ifdef EFFECT_HUE_VARIATION
    base.rgb = KilnShiftHue(base.rgb, _HueVariationColor.rgb, pixel.color.g);
#endif
    surface.Albedo = base.rgb;
#ifdef EFFECT_SUBSURFACE
    surface.Emission = _SubsurfaceColor.rgb * tex2D(_SubsurfaceTex, uv).rgb;
#endif

#ifdef EFFECT_EXTRA_TEX
    half3 finish = tex2D(_ExtraTex, uv).rgb;
#else
    half3 finish = half3(_Glossiness, _Metallic, 1);
#endif
    surface.Smoothness = finish.r;
    surface.Metallic = finish.g;
    surface.Occlusion = finish.b * pixel.color.r;

#if defined(EFFECT_BUMP) || defined(EFFECT_BACKSIDE_NORMALS) || defined(EFFECT_BILLBOARD)
    half3 normal = half3(0, 0, 1);
#ifdef EFFECT_BUMP
    normal = UnpackNormal(tex2D(_BumpMap, uv));
#endif
#ifdef EFFECT_BACKSIDE_NORMALS
    normal.z *= pixel.facing < 0.5 ? -1 : 1;
#endif
#ifdef EFFECT_BILLBOARD
    normal = normalize(normal * half3(1, 1, 0.5));
#endif
    surface.Normal = normal;
#endif
}

#endif
