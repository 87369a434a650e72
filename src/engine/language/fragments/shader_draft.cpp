#include "engine/language/fragments/shader_draft.h"

#include <algorithm>

#include "base/text.h"
#include "compiler/shaderlab/engine_textures.h"
#include "engine/language/fragments/code_placement.h"
#include "engine/language/fragments/splices.h"
#include "engine/language/shader_file.h"

namespace shadekiln::language {
namespace {

/// A piece that the fragment needs and does not have.
struct MadePiece {
    explicit MadePiece(std::string text) : source{.text = std::move(text)} {}

    const Piece& operator*() const { return pieces.all()[0]; }

    SourceFile source;
    Pieces pieces{SourceRange::whole(source)};
};

/// Its name, else its LightMode, else nothing.
std::string identityOfPass(const Piece& pass) {
    for (const std::string_view key : {"name", "\"lightmode\""}) {
        for (size_t i = 0; i + 2 < pass.tokens.size(); ++i) {
            const preprocess::Lexeme& value = pass.tokens[i + (key == "name" ? 1 : 2)];
            if (equalsIgnoringCase(pass.tokens[i].text, key) && value.text.starts_with('"'))
                return std::string(value.text.substr(1, value.text.size() - 2));
        }
    }
    return {};
}

/// Whether anything may declare the variable: the code, Unity or an unknown include.
bool mayBeDeclared(const ShaderFile& shader, std::string_view name) {
    if (isAmong(name, "_LightTexture0 _LightTextureB0 _ShadowMapTexture") ||
        std::ranges::count(shaderlab::kEngineTextures, name) > 0)
        return true;
    const auto mayDeclare = [&](const Piece& piece) {
        if (piece.kind != Piece::Kind::Directive) return piece.declares(name);
        return piece.mentions("include") &&
               !isAmong(piece.tokens.back().text,
                        R"("UnityCG.cginc" "Lighting.cginc" "AutoLight.cginc")");
    };
    return std::ranges::any_of(shader.blocks, [&](const shaderlab::Code& code) {
        return Pieces(code.range).first(mayDeclare) != nullptr;
    });
}

}  // namespace

ShaderDraft::ShaderDraft(Draft& draft, int line) : draft_(draft) {
    const ShaderFile shader(draft.file());
    for (const shaderlab::Code& code : shader.blocks) {
        if (linePosition(code.location).line <= line) block_ = &code - shader.blocks.data();
    }
}

bool ShaderDraft::put(const Piece& piece) {
    switch (piece.kind) {
        case Piece::Kind::Block: return putBlock(piece);
        case Piece::Kind::Code: return putProgram(piece);
        case Piece::Kind::Property: return putProperty(piece);
        default: return putCode(piece);
    }
}

bool ShaderDraft::putLocals(const Pieces& locals) {
    const size_t count = ShaderFile(draft_.file()).blocks.size();
    for (size_t i = 0; i < count; ++i) {
        if (draft_.putLocals(locals, codeBlock((block_ + i) % count))) return true;
    }
    return false;
}

void ShaderDraft::declareTiling(const Piece& piece, size_t macro) {
    for (size_t i = macro; i + 2 < piece.tokens.size() && !piece.tokens[i].is(";"); ++i) {
        const std::string_view texture = piece.tokens[i + 1].text;
        if (!piece.tokens[i].is(",") || !texture.starts_with('_') || !piece.tokens[i + 2].is(")"))
            continue;
        const std::string name = fmt::format("{}_ST", texture);
        if (!mayBeDeclared(ShaderFile(draft_.file()), name))
            putCode(*MadePiece(fmt::format("float4 {};", name)));
        return;
    }
}

void ShaderDraft::declareTexturesOf(const Piece& piece) {
    if (piece.kind != Piece::Kind::Function && piece.kind != Piece::Kind::Variable) return;
    for (size_t i = 0; i + 2 < piece.tokens.size(); ++i) {
        if (piece.tokens[i].is("TRANSFORM_TEX")) declareTiling(piece, i);
        const bool isCube = piece.tokens[i].text.starts_with("texCUBE");
        const std::string_view name = piece.tokens[i + 2].text;
        if ((!isCube && !piece.tokens[i].text.starts_with("tex2D")) || !name.starts_with('_') ||
            mayBeDeclared(ShaderFile(draft_.file()), name))
            continue;
        const std::string_view lacking =
            i >= 2 && piece.tokens[i - 2].is("UnpackNormal") ? "bump" : "white";
        // A property or a GrabPass may have it already.
        if (std::ranges::count(ShaderFile(draft_.file()).tokens, name, &shaderlab::Token::text) ==
            0) {
            putProperty(*MadePiece(fmt::format(R"({} ("{}", {}) = "{}" {{}})", name, name.substr(1),
                                               isCube ? "Cube" : "2D", isCube ? "" : lacking)));
        }
        putCode(*MadePiece(fmt::format("sampler{} {};", isCube ? "CUBE" : "2D", name)));
    }
}

bool ShaderDraft::putBlock(const Piece& piece) {
    if (piece.startsWith("Pass")) return putPass(piece);
    if (piece.startsWith("Properties")) {
        const Pieces properties(piece.body());
        return properties.all().size() <= kMaxFragmentPieces &&
               std::ranges::all_of(properties.all(), [&](const Piece& property) {
                   return property.kind == Piece::Kind::Property && putProperty(property);
               });
    }
    if (!piece.startsWith("SubShader") || shaderBody().file == nullptr) return false;
    const Pieces shader(shaderBody());
    const Piece* old = shader.first(isBlock("SubShader"));
    draft_.rewrite(old != nullptr ? withReplaced(*old, piece) : withAppended(shader, piece),
                   {Placement::What::SubShader, "", old == nullptr});
    return true;
}

bool ShaderDraft::putProperty(const Piece& piece) {
    if (shaderBody().file == nullptr) return false;
    if (bodyOf("Properties").file == nullptr) {
        const Pieces shader(shaderBody());
        const MadePiece empty("Properties {\n}");
        draft_.rewrite(shader.all().empty() ? withAppended(shader, *empty)
                                            : withBefore(shader.all()[0], *empty));
    }
    if (bodyOf("Properties").file == nullptr) return false;
    draft_.put(piece, [&] { return bodyOf("Properties"); });
    return true;
}

bool ShaderDraft::putPass(const Piece& piece) {
    if (bodyOf("SubShader").file == nullptr) return false;
    const Pieces passes(bodyOf("SubShader"));
    const std::string identity = identityOfPass(piece);
    const Piece* old = passes.first([&](const Piece& each) {
        return isBlock("Pass")(each) && equalsIgnoringCase(identityOfPass(each), identity);
    });
    draft_.rewrite(old != nullptr ? withReplaced(*old, piece) : withAppended(passes, piece),
                   {Placement::What::Pass, identity, old == nullptr});
    return true;
}

bool ShaderDraft::putProgram(const Piece& piece) {
    const ShaderFile shader(draft_.file());
    if (block_ >= shader.blocks.size()) return false;
    const Pieces rest({&draft_.file(), shader.blocks[block_].location.offset,
                       static_cast<uint32_t>(draft_.file().text.size())});
    const Piece& old = rest.all()[0];
    if (old.kind != Piece::Kind::Code ||
        old.tokens[0].text.ends_with("PROGRAM") != piece.tokens[0].text.ends_with("PROGRAM"))
        return false;
    draft_.rewrite(withReplaced(old, piece), {Placement::What::Code});
    return true;
}

bool ShaderDraft::putCode(const Piece& piece) {
    const ShaderFile shader(draft_.file());
    const size_t count = shader.blocks.size();
    if (block_ >= count) return false;
    // Passes have their own variables and directives, but a function that this one lacks is meant
    // for the pass that has it.
    const bool followsNamesake =
        piece.kind == Piece::Kind::Function || piece.kind == Piece::Kind::Type;
    for (size_t i = 0; followsNamesake && i < count; ++i) {
        const size_t index = (block_ + i) % count;
        if (namesakeIn(Pieces(shader.blocks[index].range), piece) == nullptr) continue;
        block_ = index;
        break;
    }
    draft_.put(piece, codeBlock(block_));
    return true;
}

SourceRange ShaderDraft::shaderBody() const {
    const Pieces top(SourceRange::whole(draft_.file()));
    const Piece* shader = top.first(isBlock("Shader"));
    return shader != nullptr ? shader->body() : SourceRange();
}

SourceRange ShaderDraft::bodyOf(std::string_view word) const {
    if (shaderBody().file == nullptr) return {};
    const Pieces shader(shaderBody());
    const Piece* block = shader.first(isBlock(word));
    return block != nullptr ? block->body() : SourceRange();
}

Draft::BlockFinder ShaderDraft::codeBlock(size_t index) const {
    return [this, index] {
        // In a broken shader, an edit may join two blocks.
        const ShaderFile shader(draft_.file());
        return index < shader.blocks.size() ? shader.blocks[index].range
                                            : SourceRange::whole(draft_.file());
    };
}

}  // namespace shadekiln::language
