// For Grading.cs.
Shader "Bench/Grading" {
    Properties { _MainTex ("The camera's picture", 2D) = "black" {} }
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always
        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            static const half MiddleGrey = 0.18;

            sampler2D _MainTex;
            half3 _Gain;
            half _Contrast, _Saturation, _Vignette;

            half4 frag(v2f_img i) : SV_Target {
                half4 source = tex2D(_MainTex, i.uv);
                float2 fromCentre = i.uv - 0.5;
                half3 color = source.rgb * _Gain * saturate(1 - 2 * _Vignette * dot(fromCentre, fromCentre));
                color = MiddleGrey * pow(max(color, 0) / MiddleGrey, _Contrast);
                color = max(lerp(Luminance(color), color, _Saturation), 0);
                return half4(color / (1 + color), source.a);
            }
            ENDCG
        }
    }
}
