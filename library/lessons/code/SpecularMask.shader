// A mask says where a surface shines: here, which bricks are glazed.
Shader "Lessons/Specular Mask" {
    Properties {
        _MainTex ("Colour", 2D) = "white" {}
        [NoScaleOffset] _BumpMap ("Normals", 2D) = "bump" {}
        [NoScaleOffset] _Mask ("Glaze (R)", 2D) = "white" {}
        _Glaze ("Colour of the glaze", Color) = (0.05, 0.42, 0.5, 1)
        _Shine ("Strength of the highlight", Range(0, 4)) = 2
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        CGPROGRAM
        #pragma surface surf Masked

        sampler2D _MainTex, _BumpMap, _Mask;
        fixed4 _Glaze;
        half _Shine;

        struct Input { float2 uv_MainTex; };

        half4 LightingMasked(SurfaceOutput s, half3 lightDir, half3 viewDir, half atten) {
            half facing = saturate(dot(s.Normal, lightDir));
            half shine = pow(saturate(dot(s.Normal, normalize(lightDir + viewDir))), 50);
            return half4((s.Albedo + shine * s.Gloss) * _LightColor0.rgb * facing * atten, 1);
        }

        void surf(Input IN, inout SurfaceOutput o) {
            half mask = tex2D(_Mask, IN.uv_MainTex).r;
            o.Albedo = lerp(tex2D(_MainTex, IN.uv_MainTex).rgb, _Glaze.rgb, mask * _Glaze.a);
            o.Gloss = _Shine * mask;
            o.Normal = UnpackNormal(tex2D(_BumpMap, IN.uv_MainTex));
        }
        ENDCG
    }
    Fallback "Diffuse"
}
