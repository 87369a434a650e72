Shader "Bench/Foliage" {
    Properties {
        _MainTex ("Leaves", 2D) = "white" {}
        _Cutoff ("Least alpha", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
        Cull Off

        CGPROGRAM
        #pragma surface surf Lambert alphatest:_Cutoff addshadow

        sampler2D _MainTex;

        struct Input {
            float2 uv_MainTex;
        };

        void surf(Input i, inout SurfaceOutput o) {
            float4 leaf = tex2D(_MainTex, i.uv_MainTex);
            o.Albedo = leaf.rgb;
            o.Alpha = leaf.a;
        }
        ENDCG
    }
}
