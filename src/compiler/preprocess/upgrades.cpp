#include "compiler/preprocess/upgrades.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace shadekiln::preprocess {
namespace {

/// Stands for any identifier in an old form, and for the same one in the new.
constexpr std::string_view kAnyName = "NAME";

constexpr auto kRewrites = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"_Object2World", "unity_ObjectToWorld"},
    {"_World2Object", "unity_WorldToObject"},
    {"_LightMatrix0", "unity_WorldToLight"},
    {"_World2Shadow", "unity_WorldToShadow[0]"},
    {"_World2Shadow1", "unity_WorldToShadow[1]"},
    {"_World2Shadow2", "unity_WorldToShadow[2]"},
    {"_World2Shadow3", "unity_WorldToShadow[3]"},
    {"unity_World2Shadow", "unity_WorldToShadow"},
    {"_WorldToCamera", "unity_WorldToCamera"},
    {"_CameraToWorld", "unity_CameraToWorld"},
    {"_Projector", "unity_Projector"},
    {"_ProjectorClip", "unity_ProjectorClip"},
    {"_ProjectorDistance", "unity_ProjectorDistance"},
    {"_GUIClipTextureMatrix", "unity_GUIClipTextureMatrix"},
    {"UNITY_INSTANCE_ID", "UNITY_VERTEX_INPUT_INSTANCE_ID"},
    {"UNITY_INSTANCING_CBUFFER_START(NAME)", "UNITY_INSTANCING_BUFFER_START(Props)"},
    {"UNITY_INSTANCING_CBUFFER_END", "UNITY_INSTANCING_BUFFER_END(Props)"},
    {"UNITY_ACCESS_INSTANCED_PROP(NAME)", "UNITY_ACCESS_INSTANCED_PROP(Props, NAME)"},
    {"glstate.matrix.mvp", "UNITY_MATRIX_MVP"},
    {"glstate.matrix.modelview[0]", "UNITY_MATRIX_MV"},
    {"glstate.matrix.projection", "UNITY_MATRIX_P"},
    {"glstate.matrix.transpose.modelview[0]", "UNITY_MATRIX_T_MV"},
    {"glstate.matrix.invtrans.modelview[0]", "UNITY_MATRIX_IT_MV"},
    {"glstate.matrix.texture[0]", "UNITY_MATRIX_TEXTURE0"},
    {"glstate.matrix.texture[1]", "UNITY_MATRIX_TEXTURE1"},
    {"glstate.lightmodel.ambient", "UNITY_LIGHTMODEL_AMBIENT"},
    {"unity_Scale.w", "1.0"},
    {"mul(UNITY_MATRIX_MVP,", "UnityObjectToClipPos("},
    {"tex2D(unity_Lightmap,", "UNITY_SAMPLE_TEX2D(unity_Lightmap,"},
    {"tex2D(unity_LightmapInd,", "UNITY_SAMPLE_TEX2D_SAMPLER(unity_LightmapInd, unity_Lightmap,"},
});

constexpr auto kOnceDeclaredByUsers = std::to_array<std::string_view>(
    {"_Object2World", "_World2Object", "_World2Shadow", "_World2Shadow1", "_World2Shadow2",
     "_World2Shadow3", "_CameraToWorld", "_WorldToCamera", "_WorldSpaceCameraPos", "unity_Lightmap",
     "unity_LightmapInd", "unity_LightmapST", "unity_DynamicLightmapST"});

struct Rewrite {
    std::vector<Lexeme> from;
    std::vector<Lexeme> to;

    bool matches(std::span<const Lexeme> tokens) const {
        return tokens[0].hash == from[0].hash && tokens.size() >= from.size() &&
               std::ranges::equal(
                   from, tokens.first(from.size()), [](const Lexeme& wanted, const Lexeme& token) {
                       return wanted.is(kAnyName) ? token.isIdentifier() : token.is(wanted.text);
                   });
    }
};

class Rewrites {
public:
    Rewrites() {
        TextStore unused;
        for (const auto& [from, to] : kRewrites) {
            all_.push_back({lex(from, {}, unused), lex(to, {}, unused)});
            mayStart_.set(all_.back().from[0].hash % mayStart_.size());
        }
    }

    /// The one that matches the first tokens, or null.
    const Rewrite* find(std::span<const Lexeme> tokens) const {
        if (!tokens[0].isIdentifier() || !mayStart_[tokens[0].hash % mayStart_.size()])
            return nullptr;
        const auto found =
            std::ranges::find_if(all_, [&](const Rewrite& each) { return each.matches(tokens); });
        return found == all_.end() ? nullptr : &*found;
    }

private:
    std::vector<Rewrite> all_;
    std::bitset<1024> mayStart_;  ///< By a token's hash.
};

/// Of `[uniform] TYPE NAME;` for a built-in NAME; else 0.
size_t redeclarationLength(std::span<const Lexeme> tokens) {
    const size_t type = tokens[0].is("uniform") ? 1 : 0;
    if (tokens.size() < type + 3 || !tokens[type].isIdentifier() || !tokens[type + 2].is(";")) {
        return 0;
    }
    return std::ranges::count(kOnceDeclaredByUsers, tokens[type + 1].text) > 0 ? type + 3 : 0;
}

void markRedeclarations(std::span<Lexeme> tokens) {
    int depth = 0;
    size_t end = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is("{")) ++depth;
        if (tokens[i].is("}")) --depth;
        if (depth == 0 && i >= end && (tokens[i].startsLine || tokens[i - 1].is(";")))
            end = i + redeclarationLength(tokens.subspan(i));
        tokens[i].redeclaresBuiltIn = i < end;
    }
}

/// Appends what the first of the tokens become.
void appendRewritten(const Rewrite& rewrite, std::span<const Lexeme> tokens,
                     std::vector<Lexeme>& result) {
    for (Lexeme token : rewrite.to) {
        if (token.is(kAnyName)) {
            token = tokens[std::ranges::find(rewrite.from, kAnyName, &Lexeme::text) -
                           rewrite.from.begin()];
        } else {
            token.location = tokens[0].location;
            if (token.startsLine) token.spaceLike(tokens[0]);
        }
        token.redeclaresBuiltIn = tokens[0].redeclaresBuiltIn;
        result.push_back(token);
    }
}

}  // namespace

std::vector<Lexeme> upgrade(std::vector<Lexeme> tokens) {
    static const Rewrites rewrites;
    markRedeclarations(tokens);
    std::vector<Lexeme> result;
    auto copied = tokens.begin();
    for (auto token = tokens.begin(); token != tokens.end();) {
        const Rewrite* rewrite = rewrites.find({token, tokens.end()});
        if (!rewrite) {
            ++token;
            continue;
        }
        result.insert(result.end(), copied, token);
        appendRewritten(*rewrite, {token, tokens.end()}, result);
        copied = token += std::ssize(rewrite->from);
    }
    if (result.empty()) return tokens;
    result.insert(result.end(), copied, tokens.end());
    return result;
}

bool refusesUpgrades(std::string_view text) {
    return text.find("UNITY_SHADER_NO_UPGRADE") != std::string_view::npos;
}

}  // namespace shadekiln::preprocess
