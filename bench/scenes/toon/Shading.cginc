// How one light shades the surface, and its highlights.
#ifndef TOON_SHADING
#define TOON_SHADING

#include "Common.cginc"

sampler2D _Ramp, _StrandMap;
float4 _StrandMap_ST;
float4 _ShadeColor1, _ShadeColor2, _BorderColor, _SpecularTint, _BacklightColor;
float _ShadeMode, _ShadeBorder1, _ShadeBlur1, _ShadeBorder2, _ShadeBlur2, _RampRow, _Wrap;
float _UseOcclusion, _OcclusionStrength, _ReceiveShadows, _LightMinimum, _LightMaximum, _LightGrey;
float _SpecularMode, _Smoothness, _SpecularBlur, _StrandShift;
float _UseBacklight, _BacklightPower, _BacklightBend;

struct Light {
    float3 direction;
    float3 color;
    float shadow;
};

float3 limitLight(float3 color, float least) {
    color = clamp(color, least, _LightMaximum);
    return lerp(color, Luminance(color), _LightGrey);
}

float3 shade(Surface s, Light light) {
    float facing = dot(s.normal, light.direction);
    float open = lerp(1, light.shadow, _ReceiveShadows);
    if (_UseOcclusion) open *= lerp(1, tex2D(_Masks, s.uv).b, _OcclusionStrength);
    float level = (facing * 0.5 + 0.5) * lerp(0.5, 1, open);

    if (_ShadeMode == 0) {
        float3 dark = _ShadeColor1.rgb;
        if (_ShadeColor2.a > 0) {
            float deep = 1 - toonStep(level, _ShadeBorder2, _ShadeBlur2);
            dark = lerp(dark, _ShadeColor2.rgb, deep * _ShadeColor2.a);
        }
        float lit = toonStep(level, _ShadeBorder1, _ShadeBlur1);
        return lerp(lerp(dark, 1, lit), _BorderColor.rgb, 4 * lit * (1 - lit) * _BorderColor.a);
    }
    if (_ShadeMode == 1) return tex2D(_Ramp, float2(level, _RampRow)).rgb;
    if (_ShadeMode == 2) {
        return lerp(_ShadeColor1.rgb, 1, saturate((facing + _Wrap) / (1 + _Wrap)) * open);
    }
    return lerp(_ShadeColor1.rgb, 1, open);
}

float highlight(Surface s, Light light) {
    float3 halfway = normalize(s.view + light.direction);
    float aligned = saturate(dot(s.normal, halfway));
    float facing = saturate(dot(s.normal, light.direction));
    float exponent = exp2(10 * _Smoothness + 1);
    if (_SpecularMode == 1) return toonStep(pow(aligned, exponent), 0.5, _SpecularBlur);
    if (_SpecularMode == 2) {
        float rough = max(pow(1 - _Smoothness, 4), 1e-4);
        float spread = aligned * aligned * (rough - 1) + 1;
        float edge = max(dot(light.direction, halfway), 0.3);
        return rough / (spread * spread * edge * edge * 4) * facing * 0.1;
    }
    float shift = (tex2D(_StrandMap, TRANSFORM_TEX(s.uv, _StrandMap)).r - 0.5) * _StrandShift;
    float along = dot(normalize(s.frame[1] + s.normal * shift), halfway);
    return toonStep(pow(saturate(1 - along * along), exponent), 0.5, _SpecularBlur) * facing;
}

float3 illuminate(Surface s, Light light) {
    float3 color = s.albedo * shade(s, light);
    if (_SpecularMode != 0) {
        color += _SpecularTint.rgb * _SpecularTint.a * highlight(s, light) * light.shadow;
    }
    if (_UseBacklight) {
        float3 through = normalize(light.direction + s.normal * _BacklightBend);
        float amount = pow(saturate(dot(s.view, -through)), _BacklightPower);
        color += s.albedo * _BacklightColor.rgb * amount;
    }
    return color * light.color;
}

#endif
