// The colour, relief and holes of the surface, before any light falls on it.
#ifndef TOON_SURFACE
#define TOON_SURFACE

#include "Common.cginc"

sampler2D _MainTex, _BumpMap, _DetailBump, _DissolveNoise;
float4 _MainTex_ST, _BumpMap_ST, _DetailBump_ST, _DissolveNoise_ST;
float4 _Color, _MainScroll;
float _MainUv, _VertexColor, _UseGrading, _Hue, _Saturation, _Brightness, _Gamma;
float _UseCutout, _Dither, _Cutoff;
float _UseBump, _BumpScale, _UseDetail, _DetailScale, _UseParallax, _ParallaxDepth, _ParallaxSteps;
float _DissolveMode, _DissolveAmount, _DissolveEdge;
float4 _DissolvePlace, _DissolveColor;

sampler2D _Decal1, _Decal2;
float4 _Decal1Color, _Decal1Place, _Decal2Color, _Decal2Place;
float _UseDecal1, _Decal1Angle, _Decal1Uv, _Decal1Blend, _Decal1Tiled, _Decal1Glow;
float _UseDecal2, _Decal2Angle, _Decal2Uv, _Decal2Blend, _Decal2Tiled, _Decal2Glow;

void applyParallax(inout Surface s) {
    float3 view = mul(s.frame, s.view);
    float2 stride = view.xy / max(view.z, 0.2) * _ParallaxDepth / _ParallaxSteps;
    float2 across = ddx(s.uv), down = ddy(s.uv);
    [loop] for (int k = 0; k < _ParallaxSteps; k++) {
        if (tex2Dgrad(_Masks, s.uv, across, down).g >= 1 - k / _ParallaxSteps) break;
        s.uv -= stride;
    }
}

void applyColor(inout Surface s, float4 vertexColor) {
    float4 color = tex2D(_MainTex, moved(mapping(s, _MainUv), _MainTex_ST, _MainScroll));
    if (_UseGrading) {
        color.rgb = shiftHue(pow(abs(color.rgb), _Gamma), _Hue);
        color.rgb = saturate(lerp(Luminance(color.rgb), color.rgb, _Saturation) * _Brightness);
    }
    color *= _Color * lerp(1, vertexColor, _VertexColor);
    s.albedo = color.rgb;
    s.alpha = color.a;
}

void applyRelief(inout Surface s) {
    float3 bump = float3(0, 0, 1);
    if (_UseBump) {
        bump = UnpackNormal(tex2D(_BumpMap, TRANSFORM_TEX(s.uv, _BumpMap)));
        bump.xy *= _BumpScale;
    }
    if (_UseDetail) {
        float3 detail = UnpackNormal(tex2D(_DetailBump, TRANSFORM_TEX(s.uv, _DetailBump)));
        bump.xy += detail.xy * _DetailScale * tex2D(_Masks, s.uv).r;
    }
    s.normal = normalize(mul(bump, s.frame));
}

void applyDecal(inout Surface s, sampler2D picture, float4 tint, float4 place, float angle,
                float uvMode, float blendMode, float tiled, float glow) {
    float2 uv = turn(mapping(s, uvMode) - place.xy, radians(angle)) / place.zw + 0.5;
    float4 decal = tex2D(picture, uv) * tint;
    if (!tiled) decal.a *= all(uv == saturate(uv));
    s.albedo = blend(s.albedo, decal.rgb, decal.a, blendMode);
    s.glow += decal.rgb * decal.a * glow;
}

void applyDecals(inout Surface s) {
    if (_UseDecal1) {
        applyDecal(s, _Decal1, _Decal1Color, _Decal1Place, _Decal1Angle, _Decal1Uv, _Decal1Blend,
                   _Decal1Tiled, _Decal1Glow);
    }
    if (_UseDecal2) {
        applyDecal(s, _Decal2, _Decal2Color, _Decal2Place, _Decal2Angle, _Decal2Uv, _Decal2Blend,
                   _Decal2Tiled, _Decal2Glow);
    }
}

void applyHoles(inout Surface s) {
    if (_DissolveMode != 0) {
        float left = tex2D(_DissolveNoise, TRANSFORM_TEX(s.uv, _DissolveNoise)).r;
        if (_DissolveMode == 2) left = left * 0.2 + dot(s.local, normalize(_DissolvePlace.xyz));
        else if (_DissolveMode == 3) left = left * 0.2 + distance(s.local, _DissolvePlace.xyz);
        left -= _DissolveAmount;
        clip(left);
        s.glow += _DissolveColor.rgb * saturate(1 - left / _DissolveEdge);
    }
    if (_UseCutout) {
        float cutoff = _Cutoff;
        if (_Dither) cutoff = frac(dot(floor(s.screen * _ScreenParams.xy), float2(0.7549, 0.5698)));
        clip(s.alpha - cutoff);
    }
}

#endif
