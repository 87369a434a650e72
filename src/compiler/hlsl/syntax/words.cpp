#include "compiler/hlsl/syntax/words.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/text.h"
#include "compiler/hlsl/syntax/parser.h"

namespace shadekiln::hlsl::syntax {
namespace {

constexpr auto kStructuralWords = std::to_array<std::string_view>(
    {"break",  "case",   "cbuffer", "const", "continue", "default", "discard", "do",
     "else",   "false",  "for",     "if",    "in",       "inout",   "out",     "return",
     "static", "struct", "switch",  "true",  "typedef",  "uniform", "while"});

/// From the list of keywords in Microsoft's reference of HLSL. FXC knows some of those only from
/// their context, such as `sample`, and takes the words of C++ that the reference reserves.
constexpr auto kReservedWords = std::to_array<std::string_view>(
    {"Buffer",     "PixelShader", "SamplerState",    "Texture1D",
     "Texture2D",  "Texture3D",   "TextureCube",     "VertexShader",
     "asm",        "centroid",    "class",           "column_major",
     "compile",    "extern",      "groupshared",     "inline",
     "interface",  "line",        "lineadj",         "linear",
     "matrix",     "namespace",   "nointerpolation", "noperspective",
     "packoffset", "pass",        "point",           "register",
     "row_major",  "sampler",     "sampler1D",       "sampler2D",
     "sampler3D",  "samplerCUBE", "sampler_state",   "shared",
     "snorm",      "string",      "technique",       "texture",
     "texture1D",  "texture2D",   "texture3D",       "textureCUBE",
     "triangle",   "triangleadj", "unorm",           "unsigned",
     "vector",     "void",        "volatile"});

constexpr auto kExclusiveAttributes =
    std::to_array<std::string_view>({"branch flatten", "loop unroll", "fastopt unroll"});

constexpr uint32_t lengthBit(std::string_view text) {
    return uint32_t{1} << (text.size() % 32);
}

/// Most names are told from all the words by their first letter and their length.
template <const auto& kWords>
bool isOneOf(std::string_view name) {
    constexpr size_t kLetters = 64;
    static constexpr auto kLengthsByLetter = [] {
        std::array<uint32_t, kLetters> lengths{};
        for (const std::string_view word : kWords) lengths[word[0] % kLetters] |= lengthBit(word);
        return lengths;
    }();
    return !name.empty() && (kLengthsByLetter[name[0] % kLetters] & lengthBit(name)) != 0 &&
           std::ranges::any_of(kWords, [&](std::string_view own) { return isSameWord(own, name); });
}

}  // namespace

bool isStructuralWord(std::string_view word) {
    return isOneOf<kStructuralWords>(word);
}

std::span<const std::string_view> structuralWords() {
    return kStructuralWords;
}

bool isReservedWord(std::string_view word) {
    return isOneOf<kReservedWords>(word);
}

bool areExclusiveAttributes(std::string_view a, std::string_view b) {
    return a == b || std::ranges::any_of(kExclusiveAttributes, [&](std::string_view pair) {
               return isAmong(a, pair) && isAmong(b, pair);
           });
}

}  // namespace shadekiln::hlsl::syntax
