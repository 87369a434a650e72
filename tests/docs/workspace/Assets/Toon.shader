Shader "Toon" {
    Properties {
        _Color ("Colour", Color) = (1, 0.8, 0.3, 1)
        _Distortion ("Shift of the band", Range(0, 100)) = 0
    }
    SubShader {
        CGINCLUDE
        #include "UnityCG.cginc"
        fixed4 _Color;
        float _Distortion;

        float4 vert(appdata_base v, out float3 normal : TEXCOORD0) : SV_POSITION {
            normal = UnityObjectToWorldNormal(v.normal);
            return UnityObjectToClipPos(v.vertex);
        }
        fixed4 frag(float3 normal : TEXCOORD0) : SV_Target {
            return _Color * step(_Distortion / 100, dot(normal, _WorldSpaceLightPos0.xyz));
        }
        ENDCG
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            ENDCG
        }
        Pass {
            Tags { "LightMode" = "ForwardAdd" }
            Blend One One
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdadd
            ENDCG
        }
    }
}
