skybox: none
globals: {_F: [2, 3, 4, 5]}
objects: [{mesh: quad, material: a.shader, position: [0, 1, -9], rotation: [0, 60, 0], scale: 3}]

Shader "A" { SubShader { Pass { Cull Off
    CGPROGRAM
    #pragma vertex vert
    #pragma hull hull
    #pragma domain domain
    #pragma geometry geom
    #pragma fragment frag
    float4 _F;
    struct V { float4 p : SV_POSITION; float2 t : TEXCOORD0; };
    struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
    V vert(float4 p : POSITION) { V v = {UnityObjectToClipPos(p), p.xy}; return v; }
    Factors factors(InputPatch<V, 3> patch) { Factors f = {_F.xyz * 1, _F.w / 2}; return f; }
    [domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")]
    [patchconstantfunc("factors")] [outputcontrolpoints(3)] [maxtessfactor(9)]
    V hull(InputPatch<V, 3> patch, uint id : SV_OutputControlPointID) { return patch[id + 0]; }
    [domain("tri")]
    V domain(Factors f, OutputPatch<V, 3> patch, float3 at : SV_DomainLocation) {
        V v = {patch[0].p * at.x + patch[1].p * at.y + patch[2].p * at.z * 1, at.xy};
        return v;
    }
    [maxvertexcount(4)] [instance(2)]
    void geom(triangle V corners[3], uint id : SV_PrimitiveID, inout TriangleStream<V> stream) {
        for (uint i = 0; i < 3 + id % 2; ++i) stream.Append(corners[i]);
        stream.RestartStrip();
    }
    // LineStream PointStream integer fractional_even quad isoline
    float4 frag(V v, out float depth : SV_Depth) : SV_Target { depth = v.t.x / 2; return v.t.xyxy; }
    ENDCG
} } }
