// What is laid over the lit surface: reflections, matcaps, a rim, and light of its own.
#ifndef TOON_LAYERS
#define TOON_LAYERS

#include "Shading.cginc"

samplerCUBE _Cube;
float _UseReflection, _UseProbe, _Metallic, _Reflectance;

sampler2D _Matcap1, _Matcap2;
float4 _Matcap1Color, _Matcap2Color;
float _UseMatcap1, _Matcap1Blend, _Matcap1Bump, _Matcap1Lit;
float _UseMatcap2, _Matcap2Blend, _Matcap2Bump, _Matcap2Lit, _MatcapPerspective;

float4 _RimColor;
float _UseRim, _RimBorder, _RimBlur, _RimPower, _RimTowardsLight, _RimBlend;

sampler2D _EmissionMap;
float4 _EmissionMap_ST, _EmissionColor, _EmissionScroll, _EmissionBlink, _GlitterColor;
float _UseEmission, _EmissionUv, _EmissionHue, _EmissionInDark;
float _UseGlitter, _GlitterDensity, _GlitterSize, _GlitterSpeed;

float4 _FadeColor, _FadeRange;
float _UseDistanceFade;

float3 withReflection(float3 color, Surface s) {
    float4 ray = float4(reflect(-s.view, s.normal), (1 - _Smoothness) * 6);
    float3 seen;
    if (_UseProbe) {
        seen = DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, ray.xyz, ray.w),
                         unity_SpecCube0_HDR);
    } else {
        seen = texCUBElod(_Cube, ray).rgb;
    }
    float3 headOn = lerp(_Reflectance, s.albedo, _Metallic);
    float grazing = pow(1 - saturate(dot(s.normal, s.view)), 5) * _Smoothness;
    return color * (1 - _Metallic) + seen * lerp(headOn, 1, grazing);
}

float3 withMatcap(float3 color, Surface s, Light light, sampler2D picture, float4 tint,
                  float blendMode, float bump, float lit) {
    float3 normal = normalize(lerp(s.frame[2], s.normal, bump));
    float2 uv = mul((float3x3)UNITY_MATRIX_V, normal).xy;
    if (_MatcapPerspective) {
        float3 right = normalize(cross(s.view, UNITY_MATRIX_V[1].xyz));
        uv = float2(dot(right, normal), dot(cross(right, s.view), normal));
    }
    float4 cap = tex2D(picture, uv * 0.49 + 0.5) * tint;
    return blend(color, cap.rgb * lerp(1, light.color, lit), cap.a, blendMode);
}

float3 withMatcaps(float3 color, Surface s, Light light) {
    if (_UseMatcap1) {
        color = withMatcap(color, s, light, _Matcap1, _Matcap1Color, _Matcap1Blend, _Matcap1Bump,
                           _Matcap1Lit);
    }
    if (_UseMatcap2) {
        color = withMatcap(color, s, light, _Matcap2, _Matcap2Color, _Matcap2Blend, _Matcap2Bump,
                           _Matcap2Lit);
    }
    return color;
}

float3 withRim(float3 color, Surface s, Light light) {
    float rim = pow(saturate(1 - abs(dot(s.normal, s.view))), _RimPower);
    rim *= lerp(1, saturate(dot(s.normal, light.direction) + 0.5), _RimTowardsLight);
    float amount = toonStep(rim, _RimBorder, _RimBlur) * _RimColor.a;
    return blend(color, _RimColor.rgb * light.color, amount, _RimBlend);
}

float3 emission(Surface s, Light light) {
    float2 uv = moved(mapping(s, _EmissionUv), _EmissionMap_ST, _EmissionScroll);
    float4 glow = tex2D(_EmissionMap, uv) * _EmissionColor;
    if (_EmissionHue != 0) glow.rgb = shiftHue(glow.rgb, _EmissionHue * _Time.y);
    glow.a *= 1 - _EmissionBlink.x * (0.5 + 0.5 * sin(_EmissionBlink.y * _Time.y));
    if (_EmissionInDark) glow.a *= 1 - saturate(Luminance(light.color) * light.shadow);
    return glow.rgb * glow.a;
}

// Each cell of a grid has one flake, which may reach into the cells around it.
float3 glitter(Surface s) {
    float2 p = s.uv * _GlitterDensity;
    float nearest = 8;
    float3 flake = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float2 cell = floor(p) + float2(x, y);
            float3 chance = random3(cell);
            float away = distance(cell + chance.xy, p);
            if (away < nearest) {
                nearest = away;
                flake = chance;
            }
        }
    }
    float phase = dot(flake * 2 - 1, s.view) * 12 + _Time.y * _GlitterSpeed;
    return _GlitterColor.rgb * pow(saturate(sin(phase)), 8) * (nearest < _GlitterSize);
}

float3 withFade(float3 color, Surface s) {
    float away = distance(s.world, _WorldSpaceCameraPos);
    float amount = 1 - smoothstep(_FadeRange.x, _FadeRange.y, away);
    return lerp(color, _FadeColor.rgb, amount * _FadeColor.a);
}

#endif
