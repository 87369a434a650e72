// A sky gives a colour to each direction.
Shader "Custom/@NAME@" {
    Properties {
        _Zenith ("Zenith", Color) = (0.16, 0.4, 0.75, 1)
        _Horizon ("Horizon", Color) = (1, 0.85, 0.7, 1)
        _Ground ("Ground", Color) = (0.3, 0.28, 0.3, 1)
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

            half3 _Zenith, _Horizon, _Ground;

            struct v2f {
                float4 pos : SV_POSITION;
                float3 direction : TEXCOORD0;
            };

            // The sky's mesh surrounds the camera, so a vertex's position is also its direction.
            v2f vert(float4 vertex : POSITION) {
                v2f o;
                o.pos = UnityObjectToClipPos(vertex);
                o.direction = vertex.xyz;
                return o;
            }

            half4 frag(v2f i) : SV_Target {
                float up = normalize(i.direction).y;
                half3 away = up > 0 ? _Zenith : _Ground;
                return half4(lerp(away, _Horizon, exp(-6 * abs(up))), 1);
            }
            ENDCG
        }
    }
}
