// A sky from a cubemap.
Shader "Skybox/Cubemap" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _Tex ("Cubemap", Cube) = "grey" {}
    }
    SubShader {
        Tags { "RenderType" = "Background" "Queue" = "Background" "PreviewType" = "Skybox" }
        ZWrite Off
        Cull Off
        Pass {
            CGPROGRAM
            #pragma vertex KilnSkyVertex
            #pragma fragment Shade
            #pragma target 2.0
            #include "KilnSkybox.cginc"

            samplerCUBE _Tex;
            half4 _Tex_HDR;

            half4 Shade(KilnSkyVaryings pixel) : SV_Target { return KilnSkyColor(texCUBE(_Tex, pixel.dir), _Tex_HDR); }
            ENDCG
        }
    }
}
