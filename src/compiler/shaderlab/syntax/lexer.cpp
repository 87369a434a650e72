#include "compiler/shaderlab/syntax/lexer.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "compiler/preprocess/lexer.h"
#include "compiler/shaderlab/names.h"

namespace shadekiln::shaderlab {
namespace {

using preprocess::isDigit;
using preprocess::isWordCharacter;

struct CodeBlock {
    std::string_view name;
    std::string_view closer;
    TokenKind kind;
    Language language;
};

constexpr auto kCodeBlocks = std::to_array<CodeBlock>({
    {"CGPROGRAM", "ENDCG", TokenKind::Program, Language::Cg},
    {"CGINCLUDE", "ENDCG", TokenKind::Include, Language::Cg},
    {"HLSLPROGRAM", "ENDHLSL", TokenKind::Program, Language::Hlsl},
    {"HLSLINCLUDE", "ENDHLSL", TokenKind::Include, Language::Hlsl},
    {"GLSLPROGRAM", "ENDGLSL", TokenKind::Program, Language::Glsl},
    {"GLSLINCLUDE", "ENDGLSL", TokenKind::Include, Language::Glsl},
});

/// Where a string, a comment or the "END" of a closer may start, or else the end of the text. Code
/// can be megabytes long, so there is only one branch for each byte, and it is seldom taken.
size_t nextStopInCode(std::string_view text, size_t offset) {
    const auto is = [&](size_t ahead, char lower) {
        return static_cast<int>((text[offset + ahead] | ' ') == lower);
    };
    for (; offset + 2 < text.size(); ++offset) {
        const int isMark =
            static_cast<int>(text[offset] == '"') | static_cast<int>(text[offset] == '/');
        if ((isMark | (is(0, 'e') & is(1, 'n') & is(2, 'd'))) != 0) return offset;
    }
    return text.size();
}

}  // namespace

template <typename Predicate>
std::string_view Lexer::takeWhile(Predicate predicate) {
    const size_t start = offset_;
    while (offset_ < text_.size() && predicate(text_[offset_])) ++offset_;
    return text_.substr(start, offset_ - start);
}

/// Skips a comment that has an end.
bool Lexer::skipComment() {
    if (lookingAt("//")) {
        takeWhile([](char c) { return c != '\n' && c != '\r'; });
        return true;
    }
    if (!lookingAt("/*")) return false;
    const size_t end = text_.find("*/", offset_ + 2);
    if (end == std::string_view::npos) return false;
    offset_ = end + 2;
    return true;
}

/// Unlike those within a program, ShaderLab's own block comments nest.
bool Lexer::skipNestedComment() {
    if (!commentsBalance_ || !lookingAt("/*")) return false;
    int depth = 0;
    for (size_t end = offset_; end + 1 < text_.size(); ++end) {
        const std::string_view pair = text_.substr(end, 2);
        if (pair != "/*" && pair != "*/") continue;
        depth += pair == "/*" ? 1 : -1;
        ++end;
        if (depth == 0) {
            offset_ = end + 1;
            return true;
        }
    }
    commentsBalance_ = false;
    return false;
}

void Lexer::skipSpace() {
    for (size_t start = std::string_view::npos; start != offset_;) {
        start = offset_;
        takeWhile([](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
        offset_ += preprocess::wideSpaceLength(text_.substr(offset_));
        if (lookingAt("#line")) takeWhile([](char c) { return c != '\n' && c != '\r'; });
        if (!skipNestedComment()) skipComment();
    }
}

void Lexer::skipNumber() {
    const auto isMantissa = [](char c) { return isDigit(c) || c == '.'; };
    if (takeWhile(isMantissa).empty() || !(lookingAt("e") || lookingAt("E"))) return;
    ++offset_;
    if (lookingAt("+") || lookingAt("-")) ++offset_;
    takeWhile(isDigit);
}

void Lexer::readWordOrNumber(Token& token) {
    const size_t start = offset_;
    skipNumber();
    const std::string_view number = text_.substr(start, offset_ - start);
    const std::string_view suffix = takeWhile(isWordCharacter);
    if (parseNumber(number) && (suffix.empty() || equalsIgnoringCase(suffix, "f"))) {
        token.kind = TokenKind::Number;
        token.text = number;
        return;
    }
    token.kind = TokenKind::Word;
    token.text = text_.substr(start, offset_ - start);
    if (const CodeBlock* block = findNamed(kCodeBlocks, token.text)) {
        token.kind = block->kind;
        token.language = block->language;
        readCode(token, block->closer);
    }
}

/// A ShaderLab string may span lines, but a string within a program may not.
void Lexer::readString(Token& token, std::string_view ends) {
    const size_t start = ++offset_;
    const size_t end = std::min(text_.find_first_of(ends, start), text_.size());
    if (text_.substr(end).starts_with('"')) {
        token.kind = TokenKind::String;
        token.text = text_.substr(start, end - start);
        offset_ = end + 1;
    } else {
        token.kind = TokenKind::Unclosed;
        token.text = "\"";
        takeWhile([](char c) { return c != '\n'; });
    }
}

void Lexer::readCode(Token& token, std::string_view closer) {
    const size_t start = offset_;
    while ((offset_ = nextStopInCode(text_, offset_)) < text_.size()) {
        const size_t end = offset_;
        if (isWordCharacter(text_[offset_])) {
            const bool startsWord = !isWordCharacter(text_[offset_ - 1]);
            if (!equalsIgnoringCase(takeWhile(isWordCharacter), closer) || !startsWord) continue;
            token.text = text_.substr(start, end - start);
            return;
        }
        if (text_[offset_] == '"') {
            Token ignored;
            readString(ignored, "\"\n");
        } else if (text_[offset_] != '/' || !skipComment()) {
            offset_ = lookingAt("/*") ? text_.size() : offset_ + 1;
        }
    }
    token.kind = TokenKind::Unclosed;
    token.text = closer;
}

Token Lexer::next() {
    const size_t previousEnd = offset_;
    skipSpace();
    const size_t start = offset_;
    const std::string_view space = text_.substr(previousEnd, start - previousEnd);
    Token token{.location = {&file_, static_cast<uint32_t>(start)},
                .startsLine = space.find_first_of("\r\n") != std::string_view::npos};
    if (start == text_.size()) return token;

    if (isWordCharacter(text_[start]) || lookingAt(".")) {
        readWordOrNumber(token);
    } else if (lookingAt("\"")) {
        readString(token, "\"");
    } else if (lookingAt("/*")) {
        offset_ = text_.size();
        token.kind = TokenKind::Unclosed;
        token.text = "*/";
    } else {
        ++offset_;
        takeWhile([](char c) { return !startsCharacter(c); });
        token.kind = TokenKind::Symbol;
        token.text = text_.substr(start, offset_ - start);
    }
    return token;
}

}  // namespace shadekiln::shaderlab
