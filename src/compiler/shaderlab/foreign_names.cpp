#include "compiler/shaderlab/foreign_names.h"

#include <array>

#include "base/text.h"

namespace shadekiln::shaderlab {
namespace {

constexpr auto kUrpNames = std::to_array<Counterpart>({
    {"TransformObjectToHClip", "UnityObjectToClipPos"},
    {"TransformWorldToHClip", "UnityWorldToClipPos"},
    {"TransformWorldToView", "UnityWorldToViewPos"},
    {"TransformObjectToWorldNormal", "UnityObjectToWorldNormal"},
    {"TransformObjectToWorldDir", "UnityObjectToWorldDir"},
    {"TransformWorldToObjectDir", "UnityWorldToObjectDir"},
    {"GetWorldSpaceViewDir", "UnityWorldSpaceViewDir"},
    {"UnpackNormalScale", "UnpackScaleNormal"},
    {"SafeNormalize", "Unity_SafeNormalize"},
    {"_MainLightColor", "_LightColor0"},
    {"_MainLightPosition", "_WorldSpaceLightPos0"},
    {"TransformObjectToWorld", "mul(unity_ObjectToWorld, float4(position, 1))", false},
    {"TransformWorldToObject", "mul(unity_WorldToObject, float4(position, 1))", false},
    {"GetObjectToWorldMatrix", "unity_ObjectToWorld", false},
    {"GetWorldToObjectMatrix", "unity_WorldToObject", false},
    {"GetCameraPositionWS", "_WorldSpaceCameraPos", false},
    {"GetWorldSpaceNormalizeViewDir", "normalize(UnityWorldSpaceViewDir(position))", false},
    {"GetVertexPositionInputs VertexPositionInputs", "UnityObjectToClipPos(position)", false},
    {"GetVertexNormalInputs VertexNormalInputs", "UnityObjectToWorldNormal(normal)", false},
    {"GetMainLight", "_WorldSpaceLightPos0 and _LightColor0", false},
    {"GetAdditionalLight GetAdditionalLightsCount", "a ForwardAdd pass for each further light",
     false},
    {"TransformWorldToShadowCoord MainLightRealtimeShadow",
     "TRANSFER_SHADOW and SHADOW_ATTENUATION", false},
    {"SampleSH", "ShadeSH9(float4(normal, 1))", false},
    {"SampleSceneDepth", "SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv)", false},
    {"SampleSceneColor _CameraOpaqueTexture", "GrabPass and _GrabTexture", false},
    {"ComputeFogFactor MixFog", "UNITY_TRANSFER_FOG and UNITY_APPLY_FOG", false},
    {"TEXTURE2D SAMPLER", "one sampler2D for a texture and its sampler", false},
    {"TEXTURECUBE", "one samplerCUBE for a texture and its sampler", false},
    {"SAMPLE_TEXTURE2D", "tex2D(texture, uv)", false},
    {"SAMPLE_TEXTURE2D_LOD", "tex2Dlod(texture, float4(uv, 0, level))", false},
    {"SAMPLE_TEXTURECUBE", "texCUBE(texture, direction)", false},
});

constexpr auto kShadertoyNames = std::to_array<Counterpart>({
    {"iTime iGlobalTime", "_Time.y"},
    {"iTimeDelta", "unity_DeltaTime.x"},
    {"iResolution", "_ScreenParams"},
    {"fragCoord", "the uv times _ScreenParams.xy", false},
    {"fragColor", "the result of the fragment function", false},
    {"iMouse iFrame iDate", "nothing like it, so make it a property that a script sets", false},
    {"iChannel0 iChannel1 iChannel2 iChannel3", "2D properties, each declared as a sampler2D",
     false},
});

constexpr auto kCommonNames = std::to_array<Counterpart>({
    {"PI M_PI", "UNITY_PI"},
    {"TWO_PI TAU", "UNITY_TWO_PI"},
    {"HALF_PI", "UNITY_HALF_PI"},
    {"time", "_Time.y"},
});

constexpr auto kScriptTypes = std::to_array<Counterpart>({
    {"Color Vector4", "float4"},
    {"Vector3", "float3"},
    {"Vector2", "float2"},
    {"Matrix4x4", "float4x4"},
    {"Range", "float"},
    {"Cube Cubemap", "samplerCUBE"},
});

struct Dialect {
    std::span<const Counterpart> names;
    std::string_view lead;
};

constexpr auto kDialects = std::to_array<Dialect>({
    {kUrpNames, "that is URP's, and the Built-in pipeline has"},
    {kShadertoyNames, "that is Shadertoy's, and Unity has"},
    {kScriptTypes, "that is a type of C# or of Properties, and the code has"},
    {kCommonNames, "Unity has"},
});

}  // namespace

Advice adviceOnForeignName(std::string_view name, Location where) {
    for (const Dialect& dialect : kDialects) {
        if (Advice advice = suggestCounterpart(where, name, dialect.names, dialect.lead))
            return advice;
    }
    return {};
}

}  // namespace shadekiln::shaderlab
