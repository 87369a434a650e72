sampler2D flat; sampler3D volume; samplerCUBE cube; float4 u; float3x3 m; int4 k;
Texture2D<float4> image; Texture2DArray layers; SamplerState state; SamplerComparisonState compare;
struct Varyings { float4 p : SV_POSITION; centroid float3 t : TEXCOORD1; nointerpolation int i : INDEX; };
Varyings vert(float4 p : POSITION, float3 normal : NORMAL) {
    Varyings o = (Varyings)0;
    o.p = p + tex2Dlod(flat, p);
    o.t = refract(normalize(normal), cross(p.xyz, u.xyz), determinant(transpose(m)));
    o.i = countbits(k.x) + firstbithigh(k.y) + reversebits(k.z) + f32tof16(u.x);
    return o;
}
struct Targets { half4 a : SV_Target0; int2 b : SV_Target1; };
Targets frag(Varyings v) {
    float4 c = tex2D(flat, v.t.xy) + tex3D(volume, v.t) + texCUBEbias(cube, v.p);
    c += image.SampleGrad(state, v.t.xy, ddx(v.t.xy), ddy(v.t.xy)) + image.Load(k.xyz);
    c += layers.SampleLevel(state, v.t, 2, int2(1, 1)) + image.Gather(state, u.xy) + image[k.xy];
    c.x += image.SampleCmpLevelZero(compare, v.t.xy, v.t.z);
    uint width, height;
    image.GetDimensions(width, height);
    sincos(c.x, c.y, c.z);
    c = lerp(pow(c, 2.5), smoothstep(0, 1, fmod(c, u)), saturate(atan2(c, u)));
    c.w = modf(c.x, c.y) + frexp(c.z, c.x) + any(c) + isnan(c.y) + lit(c.x, c.y, width).z;
    clip(c - fwidth(c));
    Targets o = {exp2(log(abs(c))), v.i, min(height, 3)};
    return o;
}
