#include "compiler/hlsl/check/advice.h"

#include <array>

#include "base/text.h"

namespace shadekiln::hlsl {
namespace {

constexpr auto kGlslFunctionsAndTypes = std::to_array<Counterpart>({
    {"mix", "lerp"},
    {"fract", "frac"},
    {"inversesqrt", "rsqrt"},
    {"dFdx", "ddx"},
    {"dFdy", "ddy"},
    {"roundEven", "round"},
    {"floatBitsToInt", "asint"},
    {"floatBitsToUint", "asuint"},
    {"intBitsToFloat uintBitsToFloat", "asfloat"},
    {"texture texture2D", "tex2D"},
    {"texture3D", "tex3D"},
    {"textureCube", "texCUBE"},
    {"textureProj texture2DProj", "tex2Dproj"},
    {"textureGrad", "tex2Dgrad"},
    {"vec2", "float2"},
    {"vec3", "float3"},
    {"vec4", "float4"},
    {"ivec2", "int2"},
    {"ivec3", "int3"},
    {"ivec4", "int4"},
    {"uvec2", "uint2"},
    {"uvec3", "uint3"},
    {"uvec4", "uint4"},
    {"bvec2", "bool2"},
    {"bvec3", "bool3"},
    {"bvec4", "bool4"},
    {"mod", "x - y * floor(x / y), since fmod differs below zero", false},
    {"textureLod texture2DLod", "tex2Dlod(texture, float4(uv, 0, level))", false},
    {"texelFetch", "the method Load of a Texture2D", false},
    {"textureSize", "the method GetDimensions of a Texture2D", false},
    {"lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual",
     "operators such as <, which compare vectors too", false},
    {"mat2", "float2x2, which is filled by rows and multiplied with mul", false},
    {"mat3", "float3x3, which is filled by rows and multiplied with mul", false},
    {"mat4", "float4x4, which is filled by rows and multiplied with mul", false},
    {"lowp mediump highp", "the types half and float", false},
    {"varying attribute", "members of a struct, each with a semantic", false},
});

constexpr auto kGlslVariables = std::to_array<Counterpart>({
    {"gl_Position", "an output with the semantic SV_POSITION", false},
    {"gl_FragCoord", "an input with the semantic SV_POSITION", false},
    {"gl_FragColor", "a result with the semantic SV_Target", false},
    {"gl_FragDepth", "an output with the semantic SV_Depth", false},
    {"gl_FrontFacing", "an input with the semantic SV_IsFrontFace", false},
    {"gl_VertexID", "an input with the semantic SV_VertexID", false},
    {"gl_Vertex", "an input with the semantic POSITION", false},
    {"gl_Normal", "an input with the semantic NORMAL", false},
});

}  // namespace

Advice adviceOnGlsl(std::string_view name, Location where, bool isVariable) {
    using Table = std::span<const Counterpart>;
    return suggestCounterpart(where, name,
                              isVariable ? Table(kGlslVariables) : Table(kGlslFunctionsAndTypes),
                              "that is GLSL, and HLSL has");
}

}  // namespace shadekiln::hlsl
