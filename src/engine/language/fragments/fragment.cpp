#include "engine/language/fragments/fragment.h"

#include <algorithm>

#include "base/text.h"
#include "engine/language/fragments/page_marks.h"
#include "engine/language/fragments/shader_draft.h"

namespace shadekiln::language {
namespace {

using PieceKind = Piece::Kind;

PlacedFragment asWholeFile(const Piece& first, const Piece& last, std::string_view name) {
    const SourceRange range{first.range.file, first.comments, last.range.end};
    return {std::string(range.text()) + "\n", {{Placement::What::File, std::string(name)}}};
}

/// Whatever comes before and after it is the page's.
std::optional<PlacedFragment> findWholeShader(const SourceFile& pasted) {
    preprocess::TextStore store;
    const std::vector<preprocess::Lexeme> tokens =
        preprocess::lex(pasted.text, {&pasted, 0}, store);
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (!equalsIgnoringCase(tokens[i].text, "Shader") || !tokens[i + 2].is("{") ||
            tokens[i + 1].kind != preprocess::TokenKind::String)
            continue;
        const auto end = static_cast<uint32_t>(pasted.text.size());
        const Pieces rest({&pasted, i == 0 ? 0 : tokens[i].location.offset, end});
        const std::string_view name = tokens[i + 1].text;
        return asWholeFile(rest.all()[0], rest.all()[0], name.substr(1, name.size() - 2));
    }
    return std::nullopt;
}

/// Without any prose that follows the last brace.
std::span<const Piece> codeAmong(const Pieces& pieces) {
    const std::span<const Piece> all = pieces.all();
    const bool endsInProse = all.size() > 1 && all.back().kind == PieceKind::Unfinished &&
                             all[all.size() - 2].tokens.back().is("}") &&
                             !all.back().mentions("{") && all.back().tokens.back().is(".");
    return all.first(all.size() - (endsInProse ? 1 : 0));
}

bool isDeclaration(const Piece& piece) {
    if (piece.kind == PieceKind::Directive)
        return piece.tokens.size() > 2 && isAmong(piece.tokens[1].text, "pragma include define");
    if (piece.kind == PieceKind::Statement || piece.kind == PieceKind::Unfinished) return false;
    // These would end the block that the piece is put into.
    return piece.kind == PieceKind::Block || piece.kind == PieceKind::Code ||
           (piece.range.text().find("ENDCG") == std::string_view::npos &&
            piece.range.text().find("ENDHLSL") == std::string_view::npos);
}

/// Unity's properties start with an underscore, and other globals have a word that says so.
bool looksLocal(const Piece& piece) {
    return piece.kind == PieceKind::Variable && !piece.name().starts_with('_') &&
           !isAmong(piece.tokens[0].text, "static uniform") &&
           !piece.tokens[0].text.starts_with("sampler") &&
           !piece.tokens[0].text.starts_with("Texture");
}

bool areLocals(std::span<const Piece> code) {
    return std::ranges::all_of(code, isA(PieceKind::Variable)) &&
           std::ranges::any_of(code, looksLocal);
}

bool putIntoShader(Draft& draft, const Pieces& fragment, int line) {
    const std::span<const Piece> code = codeAmong(fragment);
    if (!std::ranges::all_of(code, isDeclaration)) return false;
    ShaderDraft shader(draft, line);
    const auto put = [&](const Piece& piece) { return shader.put(piece); };
    if (!(areLocals(code) ? shader.putLocals(fragment) : std::ranges::all_of(code, put)))
        return false;
    for (const Piece& piece : code) shader.declareTexturesOf(piece);
    return true;
}

bool putIntoInclude(Draft& draft, const Pieces& fragment) {
    const std::span<const Piece> code = codeAmong(fragment);
    const auto isHlsl = [](const Piece& piece) {
        return isDeclaration(piece) && piece.kind >= PieceKind::Directive;
    };
    if (!std::ranges::all_of(code, isHlsl)) return false;
    const auto whole = [&] { return SourceRange::whole(draft.file()); };
    if (areLocals(code)) return draft.putLocals(fragment, whole);
    for (const Piece& piece : code) draft.put(piece, whole);
    return true;
}

/// The body of the script's first class. A script that has none is all members.
SourceRange membersOf(SourceRange range) {
    const Pieces pieces(range);
    if (const Piece* space = pieces.first(isBlock("namespace"))) range = space->body();
    const Pieces inner(range);
    const Piece* type = inner.first(
        [](const Piece& each) { return each.kind == PieceKind::Type && each.mentions("class"); });
    return type != nullptr ? type->body() : range;
}

std::optional<PlacedFragment> placeInScript(Draft& draft, const Pieces& fragment) {
    const std::span<const Piece> code = codeAmong(fragment);
    const bool hasClass = std::ranges::any_of(code, isBlock("namespace")) ||
                          std::ranges::any_of(code, isA(PieceKind::Type));
    if (hasClass && code[0].startsWith("using")) return asWholeFile(code[0], code.back(), "");

    const auto isModified = [](const Piece& piece) {
        return isAmong(piece.tokens[0].text, "public private protected internal static [");
    };
    const auto isMember = [&](const Piece& piece) {
        return piece.kind == PieceKind::Function || piece.kind == PieceKind::Variable ||
               (piece.kind == PieceKind::Statement && isModified(piece));
    };
    const bool areMembers = std::ranges::any_of(code, isA(PieceKind::Function)) ||
                            std::ranges::any_of(code, isModified);
    if (!areMembers || !std::ranges::all_of(code, isMember)) return std::nullopt;
    for (const Piece& piece : code)
        draft.put(piece, [&] { return membersOf(SourceRange::whole(draft.file())); });
    return draft.finish();
}

}  // namespace

std::optional<PlacedFragment> placeFragment(const Path& file, std::string_view text,
                                            std::string_view pasted, int line) {
    if (pasted.size() > kMaxFragmentBytes) return std::nullopt;
    const SourceFile source{.text = withoutPageMarks(pasted)};
    const std::string extension = extensionOf(file);
    if (extension == ".shader") {
        if (std::optional<PlacedFragment> whole = findWholeShader(source)) return whole;
    }
    const Pieces fragment(SourceRange::whole(source));
    if (fragment.all().empty() || fragment.all().size() > kMaxFragmentPieces ||
        text.size() > kMaxFragmentBytes)
        return std::nullopt;

    Draft draft(text);
    if (extension == ".cs") return placeInScript(draft, fragment);
    // Statements that the file has already are being repeated, not revised.
    if (areLocals(fragment.all()) && text.find(trim(pasted)) != std::string_view::npos)
        return std::nullopt;
    const bool isPlaced = extension == ".shader" ? putIntoShader(draft, fragment, line)
                                                 : isAmong(extension, ".cginc .hlsl") &&
                                                       putIntoInclude(draft, fragment);
    return isPlaced ? std::optional(draft.finish()) : std::nullopt;
}

}  // namespace shadekiln::language
