Shader "Program" {
    SubShader {
        PackageRequirements { }
        Pass {
            AlphaToMask On Conservative False ZClip True
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma multi_compile_vertex __ A B
            #pragma skip_variants B
            #pragma exclude_renderers gles
            #pragma target 4.0 A
            #include_with_pragmas "a.cginc"
            float4 vert(float4 p : POSITION) : SV_POSITION { return p; }
            float4 frag() : SV_Target { return a; }
            ENDHLSL
        }
    }
}
