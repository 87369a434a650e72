// The four steps of Bloom.cs.
Shader "Bench/Bloom" {
    Properties { _MainTex ("The level that is read", 2D) = "black" {} }

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    float4 _MainTex_TexelSize;
    sampler2D _Glow;
    float4 _Glow_TexelSize;
    half2 _Curve;
    half _Intensity;

    half3 corners(sampler2D level, float2 uv, float2 reach) {
        float4 offset = float4(reach, -reach);
        return 0.25 * (tex2D(level, uv + offset.xy).rgb + tex2D(level, uv + offset.zy).rgb +
                       tex2D(level, uv + offset.xw).rgb + tex2D(level, uv + offset.zw).rgb);
    }

    half4 selectBright(v2f_img i) : SV_Target {
        half3 color = corners(_MainTex, i.uv, _MainTex_TexelSize.xy);
        half brightness = max(color.r, max(color.g, color.b));
        half rounded = clamp(brightness - _Curve.x + _Curve.y, 0, 2 * _Curve.y);
        half excess = max(rounded * rounded / (4 * _Curve.y), brightness - _Curve.x);
        return half4(color * excess / max(brightness, 0.0001), 1);
    }

    half4 shrink(v2f_img i) : SV_Target {
        return half4(corners(_MainTex, i.uv, _MainTex_TexelSize.xy), 1);
    }

    half4 grow(v2f_img i) : SV_Target {
        return half4(corners(_MainTex, i.uv, 0.5 * _MainTex_TexelSize.xy), 0);
    }

    half4 combine(v2f_img i) : SV_Target {
        half4 color = tex2D(_MainTex, i.uv);
        color.rgb += _Intensity * corners(_Glow, i.uv, 0.5 * _Glow_TexelSize.xy);
        return color;
    }
    ENDCG

    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always
        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment selectBright
            ENDCG
        }
        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment shrink
            ENDCG
        }
        Pass {
            Blend One One
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment grow
            ENDCG
        }
        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment combine
            ENDCG
        }
    }
}
