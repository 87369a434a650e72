// What is known about a point of the surface, and the tools that all features share.
#ifndef TOON_COMMON
#define TOON_COMMON

#include "UnityCG.cginc"

sampler2D _Masks;

struct Surface {
    float2 uv;
    float2 secondUv;
    float2 screen;
    float3 local;
    float3 world;
    float3 view;
    float3x3 frame;  // The tangent, the bitangent and the normal of the mesh.
    float3 normal;
    float3 albedo;
    float alpha;
    float3 glow;
};

float2 turn(float2 p, float angle) {
    float s, c;
    sincos(angle, s, c);
    return float2(c * p.x - s * p.y, s * p.x + c * p.y);
}

float2 mapping(Surface s, float mode) {
    if (mode == 1) return s.secondUv;
    if (mode == 2) return s.world.xz;
    if (mode == 3) {
        float2 p = s.uv - 0.5;
        return float2(2 * length(p), atan2(p.y, p.x) / UNITY_TWO_PI);
    }
    if (mode == 4) return s.screen;
    return s.uv;
}

// `motion` has the speeds along u and v, an angle, and the speed of that.
float2 moved(float2 uv, float4 tiling, float4 motion) {
    uv = uv * tiling.xy + tiling.zw;
    if (motion.z != 0 || motion.w != 0) uv = turn(uv - 0.5, motion.z + motion.w * _Time.y) + 0.5;
    return uv + frac(motion.xy * _Time.y);
}

// The modes are replace, add, screen, multiply, overlay, lighten and subtract.
float3 blend(float3 under, float3 over, float amount, float mode) {
    float3 mixed = over;
    if (mode == 1) mixed = under + over;
    else if (mode == 2) mixed = under + over - under * over;
    else if (mode == 3) mixed = under * over;
    else if (mode == 4) mixed = under < 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
    else if (mode == 5) mixed = max(under, over);
    else if (mode == 6) mixed = max(under - over, 0);
    return lerp(under, mixed, amount);
}

// A step at `border`, which is never sharper than a pixel.
float toonStep(float value, float border, float blur) {
    return saturate((value - border + blur / 2) / (blur + fwidth(value) + 1e-4));
}

// Turns the colour about the axis of greys.
float3 shiftHue(float3 color, float turns) {
    const float3 axis = 0.57735;
    float s, c;
    sincos(turns * UNITY_TWO_PI, s, c);
    return color * c + cross(axis, color) * s + axis * dot(axis, color) * (1 - c);
}

float3 random3(float2 cell) {
    float3 p = frac(cell.xyx * float3(0.1371, 0.2113, 0.0917));
    p += dot(p, p.yzx + 27.19);
    return frac(p.xxy * p.yzz * 7.3);
}

#endif
