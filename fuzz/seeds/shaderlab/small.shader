Shader "Small" {
    Properties { [HDR] _C ("C", Color) = (1, .5, 0, 1) _T ("", 2D) = "white" {} }
    SubShader {
        Tags { "Queue" = "Geometry+1" } Blend One Zero Stencil { Ref 1 }
        Pass { SetTexture [_T] { constantColor [_C] combine texture * constant } }
    }
}
