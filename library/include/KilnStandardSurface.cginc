// Part of UnityStandardCore.cginc: from the material to a surface point, and the light that reaches it.

// Directions are normalised once: per pixel from shader model 3 on, else per vertex.
#if SHADER_TARGET >= 30 && !UNITY_STANDARD_SIMPLE
half3 NormalizePerVertexNormal(float3 dir) { return dir; }
float3 NormalizePerPixelNormal(float3 dir) { return normalize(dir); }
#else
half3 NormalizePerVertexNormal(float3 dir) { return normalize(dir); }
float3 NormalizePerPixelNormal(float3 dir) { return dir; }
#endif

// A frame's rows are the tangent, the bitangent and the normal.
half3x3 ExtractTangentToWorldPerPixel(half4 frame[3]) {
#ifndef _TANGENT_TO_WORLD
    return (half3x3)0;
#elif UNITY_TANGENT_ORTHONORMALIZE
    half3 normal = NormalizePerPixelNormal(frame[2].xyz);
    half3 tangent = normalize(frame[0].xyz - dot(frame[0].xyz, normal) * normal), bitangent = cross(normal, tangent);
    return half3x3(tangent, sign(dot(frame[1].xyz, bitangent)) * bitangent, normal);
#else
    return half3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz);
#endif
}

half3 WorldNormal(half4 frame[3]) { return normalize(frame[2].xyz); }

float3 PerPixelWorldNormal(float4 uvs, float4 frame[3]) {
#ifdef _NORMALMAP
    return NormalizePerPixelNormal(mul(NormalInTangentSpace(uvs), ExtractTangentToWorldPerPixel(frame)));
#else
    return normalize(frame[2].xyz);
#endif
}

struct FragmentCommonData {
    half3 diffColor, specColor;
    half oneMinusReflectivity, smoothness;
    float3 normalWorld, eyeVec;
    half alpha;
    float3 posWorld;
#if UNITY_STANDARD_SIMPLE
    half3 reflUVW, tangentSpaceNormal;
#endif
};

// The three workflows, of which UNITY_SETUP_BRDF_INPUT names one.
#ifndef UNITY_SETUP_BRDF_INPUT
#define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif

FragmentCommonData SpecularSetup(float4 uvs) {
    half4 finish = SpecularGloss(uvs.xy);
    FragmentCommonData surface = (FragmentCommonData)0;
    surface.smoothness = finish.a;
    surface.specColor = finish.rgb;
    surface.diffColor = EnergyConservationBetweenDiffuseAndSpecular(Albedo(uvs), finish.rgb, surface.oneMinusReflectivity);
    return surface;
}

FragmentCommonData KilnMetallicSurface(float4 uvs, half2 finish) {
    FragmentCommonData surface = (FragmentCommonData)0;
    surface.smoothness = finish.y;
    surface.diffColor = DiffuseAndSpecularFromMetallic(Albedo(uvs), finish.x, surface.specColor, surface.oneMinusReflectivity);
    return surface;
}
FragmentCommonData MetallicSetup(float4 uvs) { return KilnMetallicSurface(uvs, MetallicGloss(uvs.xy)); }
FragmentCommonData RoughnessSetup(float4 uvs) { return KilnMetallicSurface(uvs, MetallicRough(uvs.xy)); }

// The material at a point, with its opacity applied.
FragmentCommonData KilnCoveredSurface(float4 uvs) {
    half opacity = Alpha(uvs.xy);
#ifdef _ALPHATEST_ON
    clip(opacity - _Cutoff);
#endif
    FragmentCommonData surface = UNITY_SETUP_BRDF_INPUT(uvs);
    surface.diffColor = PreMultiplyAlpha(surface.diffColor, opacity, surface.oneMinusReflectivity, surface.alpha);
#if UNITY_STANDARD_SIMPLE && defined(_NORMALMAP)
    surface.tangentSpaceNormal = NormalInTangentSpace(uvs);
#endif
    return surface;
}

FragmentCommonData FragmentSetup(inout float4 uvs, float3 fromEye, half3 tangentViewDir, float4 frame[3], float3 worldPos) {
    uvs = Parallax(uvs, tangentViewDir);
    FragmentCommonData surface = KilnCoveredSurface(uvs);
    surface.posWorld = worldPos;
    surface.eyeVec = NormalizePerPixelNormal(fromEye);
    surface.normalWorld = PerPixelWorldNormal(uvs, frame);
    return surface;
}

// Lights.
UnityLight KilnLight(half3 color, half3 toward) {
    UnityLight light = { color, toward, 0 };
    return light;
}
UnityLight MainLight() { return KilnLight(_LightColor0.rgb, _WorldSpaceLightPos0.xyz); }
UnityLight DummyLight() { return KilnLight(0, half3(0, 1, 0)); }
UnityLight AdditiveLight(half3 toward, half visible) {
#ifndef USING_DIRECTIONAL_LIGHT
    toward = NormalizePerPixelNormal(toward);
#endif
    return KilnLight(visible * _LightColor0.rgb, toward);
}
UnityIndirect ZeroIndirect() { return (UnityIndirect)0; }

UnityGIInput KilnStandardSite(float3 worldPos, half4 ambientOrUVs, half visible, half3 fromEye, UnityLight light) {
    UnityGIInput site = (UnityGIInput)0;
    site.worldPos = worldPos;
    site.worldViewDir = -fromEye;
    site.light = light;
    site.atten = visible;
#if defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON)
    site.lightmapUV = ambientOrUVs;
#else
    site.ambient = ambientOrUVs.rgb;
#endif
#define KILN_FROM_PROBES(member, suffix) site.member[0] = unity_SpecCube0_##suffix; site.member[1] = unity_SpecCube1_##suffix
    KILN_FROM_PROBES(probeHDR, HDR);
#if defined(UNITY_SPECCUBE_BOX_PROJECTION) || defined(UNITY_SPECCUBE_BLENDING)
    KILN_FROM_PROBES(boxMin, BoxMin);
#endif
#ifdef UNITY_SPECCUBE_BOX_PROJECTION
    KILN_FROM_PROBES(boxMax, BoxMax);
    KILN_FROM_PROBES(probePosition, ProbePosition);
#endif
    return site;
}

UnityGI FragmentGI(float3 worldPos, half occlusion, half4 ambientOrUVs, half visible, half gloss, half3 normal, half3 fromEye,
                   UnityLight light, bool withReflections = true) {
    return UnityGlobalIllumination(KilnStandardSite(worldPos, ambientOrUVs, visible, fromEye, light), occlusion, gloss, normal, withReflections);
}

UnityGI FragmentGI(FragmentCommonData surface, half occlusion, half4 ambientOrUVs, half visible, UnityLight light, bool withReflections = true) {
#if UNITY_STANDARD_SIMPLE
    Unity_GlossyEnvironmentData mirror = { 1 - surface.smoothness, surface.reflUVW };
    UnityGIInput site = KilnStandardSite(surface.posWorld, ambientOrUVs, visible, surface.eyeVec, light);
    if (withReflections) return UnityGlobalIllumination(site, occlusion, surface.normalWorld, mirror);
#endif
    return FragmentGI(surface.posWorld, occlusion, ambientOrUVs, visible, surface.smoothness, surface.normalWorld, surface.eyeVec,
                      light, withReflections);
}
