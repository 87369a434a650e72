struct V { float4 p : POSITION; float2 t : TEXCOORD0; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
V vert(V v) { return v; }
Factors factors(InputPatch<V, 3> patch) { return (Factors)patch[0].t.x; }
[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")]
[patchconstantfunc("factors")] [outputcontrolpoints(3)] [maxtessfactor(9)]
V hull(InputPatch<V, 3> patch, uint id : SV_OutputControlPointID) { return patch[id]; }
[domain("tri")]
V domain(Factors f, OutputPatch<V, 3> patch, float3 at : SV_DomainLocation) {
    V v = patch[0];
    v.p = v.p * at.x + patch[1].p * f.inside;
    return v;
}
[maxvertexcount(4)] [instance(2)]
void geom(triangle V corners[3], uint id : SV_PrimitiveID, inout TriangleStream<V> stream) {
    for (uint i = 0; i < id; ++i) stream.Append(corners[i]);
    stream.RestartStrip();
}
float4 frag(V v, uint id : SV_PrimitiveID) : SV_Target { return v.t.xyxy + id; }
