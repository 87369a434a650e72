// A sky of six pictures. The renderer draws one face of a cube with each pass.
Shader "Skybox/6 Sided" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _FrontTex ("Front, +Z", 2D) = "grey" {}
        [NoScaleOffset] _BackTex ("Back, -Z", 2D) = "grey" {}
        [NoScaleOffset] _LeftTex ("Left, +X", 2D) = "grey" {}
        [NoScaleOffset] _RightTex ("Right, -X", 2D) = "grey" {}
        [NoScaleOffset] _UpTex ("Up, +Y", 2D) = "grey" {}
        [NoScaleOffset] _DownTex ("Down, -Y", 2D) = "grey" {}
    }
    CGINCLUDE
    #pragma vertex KilnSkyVertex
    #pragma fragment Shade
    #pragma target 2.0
    #include "KilnSkybox.cginc"

    #define SKY_FACE(face) \
        sampler2D face; \
        half4 face##_HDR; \
        half4 Shade(KilnSkyVaryings pixel) : SV_Target { return KilnSkyColor(tex2D(face, pixel.uv), face##_HDR); }
    ENDCG
    SubShader {
        Tags { "RenderType" = "Background" "Queue" = "Background" "PreviewType" = "Skybox" }
        ZWrite Off
        Cull Off
        Pass {
            CGPROGRAM
            SKY_FACE(_FrontTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKY_FACE(_BackTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKY_FACE(_LeftTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKY_FACE(_RightTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKY_FACE(_UpTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            SKY_FACE(_DownTex)
            ENDCG
        }
    }
}
