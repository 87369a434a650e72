// A sky from one picture: a panorama, or six faces in a strip or a cross.
Shader "Skybox/Panoramic" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _MainTex ("Picture", 2D) = "grey" {}
        [KeywordEnum(6 Frames Layout, Latitude Longitude Layout)] _Mapping ("Layout", Float) = 1
        [Enum(360 Degrees, 0, 180 Degrees, 1)] _ImageType ("Width of the panorama", Float) = 0
        [Toggle] _MirrorOnBack ("Repeat a half panorama behind", Float) = 0
        [Enum(None, 0, Side by Side, 1, Over Under, 2)] _Layout ("Stereo pair", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Background" "Queue" = "Background" "PreviewType" = "Skybox" }
        ZWrite Off
        Cull Off
        Pass {
            CGPROGRAM
            #pragma vertex KilnSkyVertex
            #pragma fragment Shade
            #pragma target 2.0
            #pragma multi_compile_local _ _MAPPING_6_FRAMES_LAYOUT
            #include "KilnSkybox.cginc"

            sampler2D _MainTex;
            float4 _MainTex_TexelSize;
            half4 _MainTex_HDR;
            int _ImageType, _Layout;
            bool _MirrorOnBack;

            // The cube face (+X, -X, +Y, -Y, +Z, -Z) that `dir` meets, and where, from its centre.
            int FindFace(float3 dir, out float2 onFace) {
                float3 extent = abs(dir), side = dir > 0 ? 1 : -1;
                float major = max(extent.x, max(extent.y, extent.z));
                dir *= 0.5 / major;
                if (extent.x == major) {
                    onFace = float2(-dir.z * side.x, dir.y);
                    return side.x > 0 ? 0 : 1;
                }
                if (extent.y == major) {
                    onFace = float2(dir.x, -dir.z * side.y);
                    return side.y > 0 ? 2 : 3;
                }
                onFace = float2(dir.x * side.z, dir.y);
                return side.z > 0 ? 4 : 5;
            }

            // The layout is the one whose shape is nearest to the picture's.
            float2 FramesUV(float3 dir) {
                float2 onFace;
                int face = FindFace(dir, onFace);
                float aspect = _MainTex_TexelSize.z / _MainTex_TexelSize.w;
                float2 grid = float2(4, 3);
                float2 cell = float2(face == 0 ? 2 : face == 1 ? 0 : face == 5 ? 3 : 1, face == 2 ? 2 : face == 3 ? 0 : 1);
                if (aspect > (6 + 4 / 3.0) / 2) {
                    grid = float2(6, 1);
                    cell = float2(face, 0);
                } else if (aspect <= (1 / 6.0 + 3 / 4.0) / 2) {
                    grid = float2(1, 6);
                    cell = float2(0, 5 - face);
                } else if (aspect <= 1) {
                    // An upright cross has -Z at its foot, upside down.
                    grid = float2(3, 4);
                    cell = face == 5 ? float2(1, 0) : cell + float2(0, 1);
                    if (face == 5) onFace = -onFace;
                }
                float2 inset = 0.5 - 0.5 * grid * _MainTex_TexelSize.xy;
                return (cell + 0.5 + clamp(onFace, -inset, inset)) / grid;
            }

            half4 Shade(KilnSkyVaryings pixel) : SV_Target {
            #ifdef _MAPPING_6_FRAMES_LAYOUT
                return KilnSkyColor(tex2D(_MainTex, FramesUV(pixel.dir)), _MainTex_HDR);
            #else
                float3 dir = normalize(pixel.dir);
                float2 uv = float2(0.5 - atan2(dir.z, dir.x) * UNITY_INV_TWO_PI, 1 - acos(dir.y) * UNITY_INV_PI);
                bool isHalf = _ImageType != 0;
                bool isBlank = isHalf && !_MirrorOnBack && uv.x > 0.5;
                uv.x = fmod(isHalf ? 2 * uv.x : uv.x, 1);
                // Of a stereo pair, the left eye's picture is the left or the upper one.
                if (_Layout == 1) uv.x *= 0.5;
                else if (_Layout != 0) uv.y = 0.5 + 0.5 * uv.y;
                half4 color = KilnSkyColor(tex2D(_MainTex, uv), _MainTex_HDR);
                return isBlank ? half4(0, 0, 0, 1) : color;
            #endif
            }
            ENDCG
        }
    }
}
