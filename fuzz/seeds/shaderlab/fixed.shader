Shader "Fixed" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        [Enum(Off, 0, Back, 2)] _Cull ("Cull", Float) = 2
        _Cut ("Cut", Range(0, 1)) = 0.5
        [NoScaleOffset] _Tex ("Texture", 2D) = "grey" { TexGen SphereMap }
        _Cube ("Cube", Cube) = "" { TexGen CubeReflect }
    }
    Category {
        Cull [_Cull] ZWrite On ZTest LEqual Offset -1, 1
        Fog { Mode Linear Color (0, 0, 0, 1) Range 1, 9 Density 0.1 }
        BindChannels { Bind "Vertex", vertex Bind "texcoord1", texcoord0 Bind "Color", color }
        SubShader {
            LOD 100
            Pass {
                Name "LIT"
                Tags { "LightMode" = "Vertex" }
                Lighting On SeparateSpecular On ColorMaterial AmbientAndDiffuse
                Material { Diffuse [_Color] Ambient (1, 1, 1) Shininess [_Cut] Emission [_Color] }
                AlphaTest Greater [_Cut]
                Blend 0 SrcAlpha OneMinusSrcAlpha, One One
                BlendOp Add, Max
                ColorMask RGB 0
                Stencil { Ref 2 ReadMask 3 Comp Equal Pass IncrSat ZFailBack Invert }
                SetTexture [_Tex] { matrix [_M] combine texture * primary DOUBLE, one - texture }
                SetTexture [_Cube] { combine texture lerp (constant) previous alpha }
                SetTexture [_Tex] { constantColor (1, 0, 0, [_Cut]) combine previous * texture + constant }
            }
            GrabPass { "_Grab" }
            UsePass "Legacy Shaders/VertexLit/SHADOWCASTER"
        }
    }
    Fallback "A"
    CustomEditor "Editor"
}
