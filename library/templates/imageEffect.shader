// An image effect changes the whole picture. It belongs among a camera's effects.
Shader "Custom/@NAME@" {
    Properties {
        [HideInInspector] _MainTex ("The camera's picture", 2D) = "white" {}
        _Saturation ("Saturation", Range(0, 2)) = 0.3
        _Vignette ("Dark corners", Range(0, 2)) = 1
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
            half _Saturation, _Vignette;

            // i.uv goes from (0, 0) at the bottom left to (1, 1) at the top right.
            half4 frag(v2f_img i) : SV_Target {
                half3 color = tex2D(_MainTex, i.uv).rgb;
                color = lerp(Luminance(color), color, _Saturation);
                float2 fromMiddle = i.uv - 0.5;
                return half4(color * (1 - _Vignette * dot(fromMiddle, fromMiddle)), 1);
            }
            ENDCG
        }
    }
}
