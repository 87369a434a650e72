// A sky of six pictures, without tint or exposure. The renderer draws one face of a cube with each pass.
Shader "Mobile/Skybox" {
    Properties {
        _FrontTex ("Front, +Z", 2D) = "white" {}
        _BackTex ("Back, -Z", 2D) = "white" {}
        _LeftTex ("Left, +X", 2D) = "white" {}
        _RightTex ("Right, -X", 2D) = "white" {}
        _UpTex ("Up, +Y", 2D) = "white" {}
        _DownTex ("Down, -Y", 2D) = "white" {}
    }
    CGINCLUDE
    #pragma vertex vert_img
    #pragma fragment Shade
    #include "UnityCG.cginc"

    #define SKY_FACE(face) \
        sampler2D face; \
        float4 face##_ST; \
        half4 Shade(v2f_img pixel) : SV_Target { return tex2D(face, TRANSFORM_TEX(pixel.uv, face)); }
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
