// A vertex and a fragment function that work out the main light themselves.
Shader "Custom/@NAME@" {
    // The inspector shows these.
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        Pass {
            // Without this tag, the pass is told nothing about the light.
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            #include "Lighting.cginc"

            // A property reaches the code through a variable of the same name.
            fixed4 _Color;
            sampler2D _MainTex;
            float4 _MainTex_ST;

            struct a2v {
                float4 vertex : POSITION;
                float3 normal : NORMAL;
                float4 texcoord : TEXCOORD0;
            };

            struct v2f {
                float4 pos : SV_POSITION;
                float3 worldNormal : TEXCOORD0;
                float3 worldPos : TEXCOORD1;
                float2 uv : TEXCOORD2;
            };

            v2f vert(a2v v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.worldNormal = UnityObjectToWorldNormal(v.normal);
                o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
                float3 normal = normalize(i.worldNormal);
                float3 toLight = normalize(UnityWorldSpaceLightDir(i.worldPos));
                // The more squarely the surface faces the light, the more of it arrives.
                fixed3 direct = _LightColor0.rgb * saturate(dot(normal, toLight));
                fixed3 albedo = tex2D(_MainTex, i.uv).rgb * _Color.rgb;
                return fixed4(albedo * (UNITY_LIGHTMODEL_AMBIENT.rgb + direct), 1);
            }
            ENDCG
        }
    }
    Fallback "Diffuse"  // Lends the pass that casts shadows.
}
