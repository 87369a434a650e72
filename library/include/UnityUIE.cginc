// The shader of UI Elements. One batch mixes fills, text, images and gradients, and each vertex says which it belongs to.
#ifndef UNITY_UIE_INCLUDED
#define UNITY_UIE_INCLUDED

#include "UnityCG.cginc"

#define UIE_SHADER_INFO_IN_VS (SHADER_TARGET >= 30)
#ifndef UIE_SIMPLE_ATLAS
#define UIE_SIMPLE_ATLAS (SHADER_TARGET < 35)
#endif
#if !defined(UIE_COLORSPACE_GAMMA) && defined(UNITY_COLORSPACE_GAMMA)
#define UIE_COLORSPACE_GAMMA 1
#elif !defined(UIE_COLORSPACE_GAMMA)
#define UIE_COLORSPACE_GAMMA 0
#endif
#ifndef UIE_FRAG_T
#define UIE_FRAG_T half4
#endif
#ifndef UIE_V2F_COLOR_T
#define UIE_V2F_COLOR_T half4
#endif
#ifndef UIE_SKIN_ELEMS_COUNT_MAX_CONSTANTS
#define UIE_SKIN_ELEMS_COUNT_MAX_CONSTANTS 20
#endif

SamplerState uie_point_clamp_sampler, uie_linear_clamp_sampler;
#if UIE_SIMPLE_ATLAS
sampler2D _MainTex;
#define KILN_READ_ATLAS(filter, uv) tex2D(_MainTex, uv)
#else
Texture2D _MainTex;
#define KILN_READ_ATLAS(filter, uv) _MainTex.Sample(uie_##filter##_clamp_sampler, uv)
#endif
sampler2D _FontTex, _CustomTex, _GradientSettingsTex, _ShaderInfoTex;
float4 _MainTex_ST, _FontTex_ST, _CustomTex_ST, _GradientSettingsTex_ST;
float4 _MainTex_TexelSize, _CustomTex_TexelSize, _GradientSettingsTex_TexelSize, _ShaderInfoTex_TexelSize;
float4 _1PixelClipInvView;  // A pixel's size in clip space, and the pixels to a unit of view space.
float4 _PixelClipRect;
#if !UIE_SHADER_INFO_IN_VS
float4 _Transforms[3 * UIE_SKIN_ELEMS_COUNT_MAX_CONSTANTS], _ClipRects[UIE_SKIN_ELEMS_COUNT_MAX_CONSTANTS];
#endif

static const float kUIEMeshZ = 0.995, kUIEMaskZ = -0.995, kUIEVertexLastFlagValue = 10;
static float3x4 uie_toWorldMat;

// An element's transform, clip rectangle and opacity each have a page in _ShaderInfoTex and a number within it, all as bytes over 255.
struct appdata_t {
    float4 vertex : POSITION;
    float4 color : COLOR;
    float2 uv : TEXCOORD0;
    float4 xformClipPages : TEXCOORD1;
    float4 idsFlags : TEXCOORD2;
    float4 opacityPageSVGSettingIndex : TEXCOORD3;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct v2f {
    float4 vertex : SV_POSITION;
    UIE_V2F_COLOR_T color : COLOR;
    float4 uvXY : TEXCOORD0;
    nointerpolation fixed4 flags : TEXCOORD1;     // Text; atlas, negative if unfiltered; own texture; fill.
    nointerpolation fixed3 svgFlags : TEXCOORD2;  // Gradient in the atlas; in its own texture; its number.
    nointerpolation fixed4 clipRectOpacityUVs : TEXCOORD3;
#if UIE_SHADER_INFO_IN_VS
    nointerpolation fixed4 clipRect : TEXCOORD4;
#endif
    UNITY_VERTEX_OUTPUT_STEREO
};

// The vertex stage.
float2 uie_decode_shader_info_texel_pos(float2 page, float id) {
    float column = (255 * id) % 32;
    return 255 * page * float2(32, 8) + float2(column, (255 * id - column) / 32);
}
float2 KilnElementInfoUV(float2 texel) { return (texel + 0.5) * _ShaderInfoTex_TexelSize.xy; }
#define KILN_ELEMENT_INFO(uv) tex2Dlod(_ShaderInfoTex, float4(uv, 0, 0))

void uie_vert_load_payload(appdata_t v) {
    [unroll] for (int row = 0; row < 3; ++row) {
#if UIE_SHADER_INFO_IN_VS
        float2 first = uie_decode_shader_info_texel_pos(v.xformClipPages.xy, v.idsFlags.x) * float2(1, 3);
        uie_toWorldMat[row] = KILN_ELEMENT_INFO(KilnElementInfoUV(first + float2(0, row)));
#else
        uie_toWorldMat[row] = _Transforms[(int)(v.idsFlags.x * 255 * 3) + row];
#endif
    }
}

// How much further a border's vertex must move for the border to be whole pixels wide, and no thinner than `least`.
float2 uie_get_border_offset(float4 vertex, float2 border, float least, bool keepsX, bool keepsY) {
    float2 inView = mul((float2x2)uie_toWorldMat, border), pixels = abs(inView * _1PixelClipInvView.zw);
    float2 wanted = max(pixels, least), whole = max(round(wanted), bool2(keepsX, keepsY) ? wanted : 0);
    whole += whole <= least - 0.001;
    return inView * (clamp(whole / (pixels + 1e-6), 0.01, 100) - 1);
}

float2 uie_snap_to_integer_pos(float2 clipPos) { return trunc((clipPos + 1) / _1PixelClipInvView.xy + 0.51) * _1PixelClipInvView.xy - 1; }
float TestForValue(float value, inout float kind) { return kind == value; }

float4 uie_std_vert_shader_info(appdata_t v, out UIE_V2F_COLOR_T color) {
    color = UIE_V2F_COLOR_T(UIE_COLORSPACE_GAMMA ? v.color.rgb : GammaToLinearSpace(v.color.rgb), v.color.a);
    float2 opacityUV = KilnElementInfoUV(uie_decode_shader_info_texel_pos(v.opacityPageSVGSettingIndex.xy, v.idsFlags.z));
#if UIE_SHADER_INFO_IN_VS
    color.a *= KILN_ELEMENT_INFO(opacityUV).a;
    return float4(KilnElementInfoUV(uie_decode_shader_info_texel_pos(v.xformClipPages.zw, v.idsFlags.y)), opacityUV);
#else
    return float4(255 * v.idsFlags.y, 0, opacityUV);
#endif
}

v2f uie_std_vert(appdata_t v) {
    v2f result = (v2f)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(result);
    float kind = 255 * v.idsFlags.w;
    bool4 isImage = kind == float4(1, 2, 3, 4);  // Text, unfiltered atlas, filtered atlas, own texture.
    bool3 isBorder = kind == float3(5, 6, 7);    // Free to shrink, not in x, not in y.
    bool2 isGradient = kind == float2(8, 9);
    result.flags = fixed4(isImage.x, isImage.z + (UIE_SIMPLE_ATLAS ? 1 : -1) * isImage.y, isImage.w, !any(isImage) && !any(isGradient));
    result.svgFlags = fixed3(isGradient, dot(v.opacityPageSVGSettingIndex.zw, float2(255 * 255, 255)));

    uie_vert_load_payload(v);
    float3 pos = mul(uie_toWorldMat, v.vertex);
    if (any(isBorder)) pos.xy += uie_get_border_offset(v.vertex, v.uv, 1, isBorder.y, isBorder.z);
    result.vertex = UnityObjectToClipPos(pos);
#ifndef UIE_SDF_TEXT
    if (isImage.x) result.vertex.xy = uie_snap_to_integer_pos(result.vertex.xy);
#endif
    result.uvXY = float4(TRANSFORM_TEX(v.uv, _MainTex), pos.xy);
    if (any(isImage.yz)) result.uvXY.xy *= _MainTex_TexelSize.xy;
    result.clipRectOpacityUVs = uie_std_vert_shader_info(v, result.color);
#if UIE_SHADER_INFO_IN_VS
    result.clipRect = KILN_ELEMENT_INFO(result.clipRectOpacityUVs.xy);
#endif
    return result;
}

// Gradients.
float2 uie_ray_unit_circle_first_hit(float2 start, float2 direction) {
    float middle = -dot(start, direction), halfChord = sqrt(1 - (dot(start, start) - middle * middle));
    return start + direction * (middle < halfChord ? middle + halfChord : middle - halfChord);
}

// The share of the way from the focus to the rim.
float uie_radial_address(float2 uv, float2 focus) {
    float2 offset = 2 * uv - 1 - focus, toRim = uie_ray_unit_circle_first_hit(focus, normalize(offset)) - focus;
    return abs(toRim.x) > 1e-4 ? offset.x / toRim.x : abs(toRim.y) > 1e-4 ? offset.y / toRim.y : 0;
}

float2 uie_unpack_float2(fixed4 bytes) { return 255 * bytes.xz + bytes.yw; }

struct GradientLocation {
    float2 uv;
    float4 location;  // The corner and size of its colours, in texels.
};

// A gradient has a row of three texels: whether it is radial, how it wraps and its focus; then its corner; then its size.
GradientLocation uie_sample_gradient_location(float number, float2 uv, sampler2D settings, float2 texelSize) {
#define KILN_GRADIENT_TEXEL(column) tex2D(settings, (float2(column, number) + 0.5) * texelSize)
    fixed4 style = KILN_GRADIENT_TEXEL(0);
    if (style.x > 0) uv = float2(uie_radial_address(uv, 2 * style.zw - 1), 0);
    int wrap = 255 * style.y;
    float twoPeriods = uv.x % 2;
    if (wrap == 0) uv.x %= 1;
    if (wrap == 1) uv.x = saturate(uv.x);
    if (wrap == 2) uv.x = min(twoPeriods, 2 - twoPeriods);
    GradientLocation gradient = { uv, uie_unpack_float2(255 * KILN_GRADIENT_TEXEL(1)) + 0.5, uie_unpack_float2(255 * KILN_GRADIENT_TEXEL(2)) };
    return gradient;
}

// The fragment stage.
void uie_fragment_clip(v2f pixel) {
#if UIE_SHADER_INFO_IN_VS
    float4 area = pixel.clipRect;
#else
    float4 area = _ClipRects[pixel.clipRectOpacityUVs.x];
#endif
    float4 at = float4(pixel.uvXY.zw, pixel.vertex.xy);
    if (!all(at >= float4(area.xy, _PixelClipRect.xy) && at <= float4(area.zw, _PixelClipRect.zw))) discard;
}

float sdf(float field) { return smoothstep(0.5 - fwidth(field), 0.5 + fwidth(field), field); }

UIE_FRAG_T uie_std_frag(v2f pixel) {
    uie_fragment_clip(pixel);
    float2 uv = pixel.uvXY.xy;
    half ink = tex2D(_FontTex, uv).a;
#ifdef UIE_SDF_TEXT
    ink = sdf(ink);
#endif
    half4 paint = pixel.flags.x * half4(1, 1, 1, ink) + pixel.flags.z * tex2D(_CustomTex, uv) + pixel.flags.w +
                  saturate(pixel.flags.y) * KILN_READ_ATLAS(linear, uv) + saturate(-pixel.flags.y) * KILN_READ_ATLAS(point, uv);
    if (any(pixel.svgFlags.xy == 1)) {
        GradientLocation gradient = uie_sample_gradient_location(pixel.svgFlags.z, uv, _GradientSettingsTex, _GradientSettingsTex_TexelSize.xy);
        float2 texel = gradient.location.xy + gradient.uv * gradient.location.zw;
        paint += pixel.svgFlags.x * KILN_READ_ATLAS(linear, texel * _MainTex_TexelSize.xy) +
                 pixel.svgFlags.y * tex2D(_CustomTex, texel * _CustomTex_TexelSize.xy);
    }
#if !UIE_SHADER_INFO_IN_VS
    paint.a *= tex2D(_ShaderInfoTex, pixel.clipRectOpacityUVs.zw).a;
#endif
    return paint * pixel.color;
}

#ifndef UIE_CUSTOM_SHADER
v2f vert(appdata_t v) { return uie_std_vert(v); }
UIE_FRAG_T frag(v2f pixel) : SV_Target { return uie_std_frag(pixel); }
#endif

#endif
