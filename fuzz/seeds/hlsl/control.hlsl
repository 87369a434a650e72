static const int kSizes[] = {1, 2, 3};
typedef vector<float, 3> Direction;
struct Light { int3 a; float2x3 m[2]; bool on; };
cbuffer Scene : register(b0) { Light lights[2]; float4 u; uint n; row_major float4x4 matrices[3]; };
static float total = 1;
float step2(inout float2 v, int k = 1) {
    switch (k) {
        case 1: v.yx += mul(lights[k].m[0], Direction(v, 1));
        case 2: return v[k]++;
        default: break;
    }
    return total *= 2;
}
float4 vert(float4 p : POSITION, uint id : SV_VertexID, out float2 uv : TEXCOORD0) : SV_POSITION {
    uv = p.xy;
    matrices[1]._m00_m11 = uv;
    return mul(matrices[id % 3], p);
}
float4 frag(float2 uv : TEXCOORD0, float face : VFACE, out float depth : SV_Depth) : SV_Target {
    float values[kSizes[2]] = {1, uv};
    [loop] for (int i = 0; i < n; ++i) {
        if (step2(uv, i) > 1) continue;
        else if (face < 0 && lights[i].on) break;
        values[i] = ddx(uv.x) / (i >> 1 | 2);
        while (uv.y < u.x) { uv.y += 1; if (uv.x > 4) discard; }
    }
    [unroll] for (uint j = 0; j < 3; j++) total += values[j] * kSizes[n];
    do { total -= 1; } while (total > 0);
    depth = asfloat(asuint(total) ^ ~n);
    return float4(values[n], !face, -total, (int)u.w % 5);
}
