// Paints the foliage's texture: a wheel of leaves with clear gaps between them.
Shader "Bench/Leaves" {
    SubShader {
        Pass {
            Cull Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            v2f_img vert(appdata_img v) {
                v2f_img o = {float4(v.texcoord * 2 - 1, 0.5, 1), v.texcoord};
                return o;
            }

            float4 frag(v2f_img i) : SV_Target {
                float2 offset = i.uv * 2 - 1;
                float reach = length(offset);
                float offRib = abs(frac(atan2(offset.y, offset.x) / UNITY_TWO_PI * 9) * 2 - 1);
                float3 green = lerp(float3(0.15, 0.4, 0.1), float3(0.5, 0.75, 0.2), frac(reach * 9 - offRib));
                return float4(green, 1) * (offRib < 0.9 * sin(saturate(reach) * UNITY_PI));
            }
            ENDCG
        }
    }
}
