// A surface shader says what the surface is like. The passes that light it are generated.
Shader "Custom/@NAME@" {
    // The inspector shows these.
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        // The surface function, and then the lighting model.
        #pragma surface surf Lambert

        // A property reaches the code through a variable of the same name.
        fixed4 _Color;
        sampler2D _MainTex;

        struct Input {
            float2 uv_MainTex;
        };

        void surf(Input IN, inout SurfaceOutput o) {
            fixed4 color = tex2D(_MainTex, IN.uv_MainTex) * _Color;
            o.Albedo = color.rgb;
            o.Alpha = color.a;
        }
        ENDCG
    }
    Fallback "Diffuse"  // Lends the pass that casts shadows.
}
