// One direction of a Gaussian blur, in five bilinear taps.
Shader "Bench/Blur" {
    Properties {
        _MainTex ("The camera's picture", 2D) = "white" {}
        _Direction ("Direction", Vector) = (1, 0, 0, 0)
    }
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always
        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_TexelSize;
            float2 _Direction;

            half4 pair(float2 uv, float texels) {
                float2 offset = _Direction * _MainTex_TexelSize.xy * texels;
                return tex2D(_MainTex, uv - offset) + tex2D(_MainTex, uv + offset);
            }

            half4 frag(v2f_img i) : SV_Target {
                return 0.227 * tex2D(_MainTex, i.uv) + 0.3162 * pair(i.uv, 1.385) + 0.0703 * pair(i.uv, 3.231);
            }
            ENDCG
        }
    }
}
