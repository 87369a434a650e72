#include "engine/language/fragments/pieces.h"

#include <algorithm>

#include "base/text.h"
#include "compiler/shaderlab/library_index.h"

namespace shadekiln::language {
namespace {

using Lexemes = std::span<const preprocess::Lexeme>;

constexpr std::string_view kBlockWords =
    "shader properties category subshader pass grabpass tags stencil namespace";
constexpr std::string_view kStatementWords =
    "if else for foreach while do switch return using break continue discard";

int nestingOf(const preprocess::Lexeme& token) {
    return static_cast<int>(isAmong(token.text, "( [ {")) -
           static_cast<int>(isAmong(token.text, ") ] }"));
}

/// The place of the first token from `start` on that is outside all brackets and `ends`.
template <typename Predicate>
size_t findOutside(Lexemes tokens, size_t start, Predicate ends) {
    int depth = 0;
    for (size_t i = start; i < tokens.size(); ++i) {
        depth += nestingOf(tokens[i]);
        if (depth < 0) break;
        if (depth == 0 && ends(i)) return i;
    }
    return tokens.size();
}

size_t afterAttributes(Lexemes tokens) {
    size_t at = 0;
    while (at < tokens.size() && tokens[at].is("["))
        at = findOutside(tokens, at, [](size_t /*place*/) { return true; }) + 1;
    return std::min(at, tokens.size());
}

void classifyDeclaration(Piece& piece) {
    const Lexemes tokens = piece.tokens;
    piece.kind = Piece::Kind::Statement;
    if (isAmong(tokens[0].text, kStatementWords)) return;
    piece.names = shaderlab::globalsIn(tokens);
    if (piece.names.empty()) return;
    const size_t first = piece.names[0];
    const auto isInitialised = [&](size_t name) {
        return findOutside(tokens.first(name), 0, [&](size_t i) { return tokens[i].is("="); }) <
               name;
    };
    if (isInitialised(first)) return piece.names.clear();
    std::erase_if(piece.names, [&](size_t i) { return i != first && !tokens[i - 1].is(","); });
    if (isAmong(tokens[first - 1].text, "struct class enum interface cbuffer"))
        piece.kind = Piece::Kind::Type;
    else
        piece.kind = tokens[first + 1].is("(") ? Piece::Kind::Function : Piece::Kind::Variable;
}

/// The piece that the tokens start with, without its range.
Piece firstPieceOf(Lexemes tokens) {
    using enum Piece::Kind;
    const auto endsLine = [&](size_t i) {
        return i + 1 == tokens.size() || tokens[i + 1].startsLine;
    };
    const auto upTo = [&](size_t last, Piece::Kind kind) {
        return last < tokens.size() ? Piece{kind, tokens.first(last + 1)}
                                    : Piece{Unfinished, tokens};
    };
    if (tokens[0].is("#")) return upTo(findOutside(tokens, 0, endsLine), Directive);
    if (isAmong(tokens[0].text, "CGPROGRAM HLSLPROGRAM CGINCLUDE HLSLINCLUDE")) {
        const auto isEnd = [](const auto& token) { return isAmong(token.text, "ENDCG ENDHLSL"); };
        return upTo(std::ranges::find_if(tokens, isEnd) - tokens.begin(), Code);
    }
    const size_t name = afterAttributes(tokens);
    if (name + 4 < tokens.size() && tokens[name + 1].is("(") && tokens[name + 3].is(",") &&
        tokens[name + 2].kind == preprocess::TokenKind::String) {
        Piece piece = upTo(findOutside(tokens, name, endsLine), Property);
        piece.names = {name};
        if (piece.mentions("=")) return piece;
    }
    const size_t last = findOutside(tokens, 0, [&](size_t i) {
        const bool goesOn = i + 1 < tokens.size() && isAmong(tokens[i + 1].text, "; , = else");
        return tokens[i].is(";") || (tokens[i].is("}") && !goesOn);
    });
    Piece piece = upTo(last, Statement);
    if (piece.kind == Unfinished) return piece;
    const bool isBlock = isAmong(toLower(tokens[0].text), kBlockWords) && tokens[last].is("}") &&
                         (tokens[0].is("namespace") || !tokens[1].isIdentifier());
    if (isBlock)
        piece.kind = Block;
    else
        classifyDeclaration(piece);
    return piece;
}

/// ShaderLab's commands, such as `LOD 100`, end with their line.
size_t lengthOfCommand(Lexemes tokens) {
    constexpr std::string_view kCommands =
        "lod name cull zwrite ztest blend blendop colormask offset lighting usepass fallback "
        "alphatomask customeditor";
    if (!isAmong(toLower(tokens[0].text), kCommands)) return 0;
    size_t end = 1;
    for (; end < tokens.size() && !tokens[end].startsLine; ++end) {
        if (isAmong(tokens[end].text, "; = { ( .")) return 0;
    }
    return end;
}

size_t indentationOf(std::string_view line) {
    return std::min(line.find_first_not_of(' '), line.size());
}

}  // namespace

bool Piece::startsWith(std::string_view word) const {
    return equalsIgnoringCase(tokens[0].text, word);
}

bool Piece::declares(std::string_view name) const {
    return std::ranges::any_of(names, [&](size_t i) { return tokens[i].is(name); });
}

bool Piece::mentions(std::string_view word) const {
    return std::ranges::find(tokens, word, &preprocess::Lexeme::text) != tokens.end();
}

SourceRange Piece::body() const {
    const auto open = std::ranges::find(tokens, "{", &preprocess::Lexeme::text);
    const size_t close = findOutside(tokens, open - tokens.begin(), [](size_t) { return true; });
    if (close == tokens.size()) return {range.file, range.end, range.end};
    return {range.file, open->location.offset + 1, tokens[close].location.offset};
}

std::string Piece::indented(std::string_view indentation) const {
    std::vector<std::string> lines(1);
    for (const char character : SourceRange{range.file, comments, range.end}.text()) {
        if (character == '\n')
            lines.emplace_back();
        else
            lines.back().append(character == '\t' ? 4 : 1, character == '\t' ? ' ' : character);
    }
    // A page often loses the first line's indentation, so the others say how deep the code was.
    size_t depth = SIZE_MAX;
    for (const std::string& line : std::span(lines).subspan(1)) {
        if (!trim(line).empty()) depth = std::min(depth, indentationOf(line));
    }
    for (std::string& line : std::span(lines).subspan(1))
        line = trim(line).empty() ? "" : std::string(indentation) + line.substr(depth);
    return join(lines, "\n");
}

Pieces::Pieces(SourceRange range)
    : range_(range), tokens_(preprocess::lex(range.text(), {range.file, range.begin}, store_)) {
    const std::string_view text = std::string_view(range.file->text).substr(0, range.end);
    size_t done = range.begin;
    for (Lexemes rest = tokens_; !rest.empty();) {
        const size_t command = lengthOfCommand(rest);
        Piece piece =
            command > 0 ? Piece{Piece::Kind::Statement, rest.first(command)} : firstPieceOf(rest);
        rest = rest.subspan(piece.tokens.size());

        const size_t begin = piece.tokens[0].location.offset;
        const size_t gap = text.substr(done, begin - done).rfind("\n\n");
        piece.comments = static_cast<uint32_t>(
            text.find_first_not_of(" \t\r\n", gap == std::string_view::npos ? done : done + gap));
        done = piece.tokens.back().location.offset + piece.tokens.back().text.size();
        const std::string_view tail = text.substr(done, text.find_first_of("\r\n", done) - done);
        if (trim(tail).starts_with("//")) done += tail.size();
        piece.range = {range.file, static_cast<uint32_t>(begin), static_cast<uint32_t>(done)};
        pieces_.push_back(std::move(piece));
    }
}

}  // namespace shadekiln::language
