// The smallest sky: each pixel looks up a cubemap in the direction that it is seen in.
Shader "Lessons/Cube Sky" {
    Properties {
        [NoScaleOffset] _Cube ("Sky", Cube) = "grey" {}
        _Tint ("Tint", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            samplerCUBE _Cube;
            fixed4 _Tint;

            struct Varyings {
                float4 pos : SV_POSITION;
                float3 direction : TEXCOORD0;
            };

            Varyings vert(float4 vertex : POSITION) {
                Varyings o;
                o.pos = UnityObjectToClipPos(vertex);
                o.direction = vertex.xyz;
                return o;
            }

            half4 frag(Varyings i) : SV_Target {
                half3 sky = texCUBE(_Cube, i.direction).rgb;
                return half4(sky * _Tint.rgb, 1);
            }
            ENDCG
        }
    }
}
