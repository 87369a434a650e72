Shader "Surface" {
    Properties { _Tex ("", 2D) = "bump" {} _Cut ("", Float) = 0 }
    CGINCLUDE
    sampler2D _Tex;
    ENDCG
    SubShader {
        CGPROGRAM
        #pragma surface surf Own vertex:move finalcolor:tint alphatest:_Cut addshadow nolightmap
        #pragma target 3.0
        #pragma multi_compile _ ONE TWO
        #pragma shader_feature_local THREE
        struct Input {
            float2 uv_Tex;
            float3 viewDir;
            float4 screenPos;
            float3 worldRefl; INTERNAL_DATA
            half4 color : COLOR;
            float2 own;
        };
        void move(inout appdata_full v, out Input o) { o = (Input)0; o.own = v.vertex.xy; }
        void tint(Input i, SurfaceOutput o, inout fixed4 color) { color.xy *= i.own; }
        half4 LightingOwn(SurfaceOutput s, half3 lightDir, half3 viewDir, half atten) { return atten; }
        void surf(Input i, inout SurfaceOutput o) {
            o.Normal = tex2D(_Tex, i.uv_Tex).xyz;
            o.Albedo = WorldReflectionVector(i, o.Normal) * i.viewDir;
            o.Alpha = i.screenPos.x * i.color.a;
        }
        ENDCG
    }
    Fallback Off
}
