// Paste a whole shader here, and it takes the place of this one.
Shader "Custom/@NAME@" {
    Properties {
    }
    SubShader {
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            #include "Lighting.cginc"

            float4 vert(float4 vertex : POSITION) : SV_POSITION {
                return UnityObjectToClipPos(vertex);
            }

            fixed4 frag() : SV_Target {
                return fixed4(1, 0.6, 0.3, 1);
            }
            ENDCG
        }
    }
}
