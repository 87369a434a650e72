// For HeightFog.cs.
Shader "Bench/HeightFog" {
    Properties {
        _MainTex ("The camera's picture", 2D) = "black" {}
        _Color ("Colour", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            sampler2D_float _CameraDepthTexture;
            half4 _Color;
            float3 _Forward, _Right, _Up;
            float _Density, _Thinning;

            struct v2f {
                float4 position : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 ray : TEXCOORD1;
            };

            v2f vert(appdata_img v) {
                v2f o;
                o.position = UnityObjectToClipPos(v.vertex);
                o.uv = v.texcoord;
                o.ray = _Forward + (2 * v.texcoord.x - 1) * _Right + (2 * v.texcoord.y - 1) * _Up;
                return o;
            }

            half4 frag(v2f i) : SV_Target {
                float3 way = i.ray * LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, i.uv));
                float density = _Density * exp(-_Thinning * max(_WorldSpaceCameraPos.y + way.y, 0));
                half4 color = tex2D(_MainTex, i.uv);
                color.rgb = lerp(_Color.rgb, color.rgb, exp(-density * length(way)));
                return color;
            }
            ENDCG
        }
    }
}
