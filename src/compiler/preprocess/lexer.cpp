#include "compiler/preprocess/lexer.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "base/text_encoding.h"
#include "compiler/preprocess/name_table.h"

namespace shadekiln::preprocess {
namespace {

constexpr size_t kMaxSplicedToken = 256;

// What web pages and input methods leave in code: no-break, en, em, thin, zero-width, narrow and
// ideographic spaces, and a byte order mark.
constexpr std::array<std::string_view, 8> kWideSpaces = {"\u00A0", "\u2002", "\u2003", "\u2009",
                                                         "\u200B", "\u202F", "\u3000", "\uFEFF"};

constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

char at(std::string_view text, size_t position) {
    return position < text.size() ? text[position] : '\0';
}

template <typename Predicate>
size_t skipWhile(std::string_view text, size_t position, Predicate holds) {
    while (position < text.size() && holds(text[position])) ++position;
    return position;
}

/// In `1.xxx` the dot belongs to the swizzle, in `1.f` to the number.
bool startsSwizzle(std::string_view text) {
    const std::string_view word = text.substr(0, skipWhile(text, 0, isWordCharacter));
    return !word.empty() && word.find_first_not_of("xyzwrgba") == std::string_view::npos;
}

size_t numberLength(std::string_view text) {
    size_t end = skipWhile(text, 0, isDigit);
    if (at(text, end) == '.' && !startsSwizzle(text.substr(end + 1))) {
        end = skipWhile(text, end + 1, isDigit);
        if (text.substr(end).starts_with("#INF")) ++end;
    }
    const bool hasExponent = at(text, end) == 'e' || at(text, end) == 'E';
    const bool hasSign = at(text, end + 1) == '+' || at(text, end + 1) == '-';
    if (hasExponent && hasSign && isDigit(at(text, end + 2))) end += 2;
    return skipWhile(text, end, isWordCharacter);
}

/// 0 if the line ends first.
size_t stringLength(std::string_view text) {
    for (size_t i = 1; i < text.size() && !isLineEnd(text[i]); ++i) {
        if (text[i] == '"') return i + 1;
        if (text[i] == '\\') ++i;
    }
    return 0;
}

/// Of a character in single quotes, such as 'a' or '\n'; else 0.
size_t characterLength(std::string_view text) {
    const size_t last = at(text, 1) == '\\' ? 2 : 1;
    const bool isPrintable = at(text, last) >= ' ' && at(text, last) <= '~';
    return isPrintable && at(text, last + 1) == '\'' ? last + 2 : 0;
}

/// 0 if it is no operator.
size_t operatorLength(std::string_view text) {
    const bool isDoubled = at(text, 1) == text[0];
    const bool assigns = at(text, 1) == '=';
    switch (text[0]) {
        case '<':
        case '>':
            if (isDoubled && at(text, 2) == '=') return 3;
            [[fallthrough]];
        case '+':
        case '-':
        case '&':
        case '|': return isDoubled || assigns ? 2 : 1;
        case '*':
        case '/':
        case '%':
        case '^':
        case '!':
        case '=': return assigns ? 2 : 1;
        case ':':
        case '#': return isDoubled ? 2 : 1;
        case '.': return text.starts_with("...") ? 3 : 1;
        default: return std::string_view("()[]{},;?~").find(text[0]) != std::string::npos ? 1 : 0;
    }
}

/// One character, or for an unclosed string the rest of its line.
size_t strayLength(std::string_view text) {
    if (text[0] == '"') return skipWhile(text, 1, [](char c) { return !isLineEnd(c); });
    return isAscii(text[0]) ? 1 : skipWhile(text, 1, [](char c) { return !startsCharacter(c); });
}

/// Of a backslash that ends its line, with that line end; else 0.
size_t continuationLength(std::string_view text, size_t position) {
    if (at(text, position) != '\\') return 0;
    const size_t end = skipWhile(text, position + 1, [](char c) { return c == ' ' || c == '\t'; });
    if (!isLineEnd(at(text, end))) return 0;
    return end - position + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

/// Whether a comment ends in the middle of a character. In GBK, Big5 and Shift JIS, a character's
/// second byte can equal a backslash, which then does not continue the line.
bool awaitsSecondByte(std::string_view comment) {
    return !comment.empty() && !isAscii(comment.back()) && !isUtf8(comment);
}

class Lexer {
public:
    Lexer(std::string_view text, Location start, TextStore& store)
        : text_(text), start_(start), store_(store) {}

    std::vector<Lexeme> run() {
        std::vector<Lexeme> tokens;
        tokens.reserve(text_.size() / 6);
        while (position_ < text_.size()) {
            if (skipBlank()) continue;
            const auto offset = static_cast<uint32_t>(start_.offset + position_);
            Lexeme& token = tokens.emplace_back(take());
            token.location = {start_.file, offset};
            token.startsLine = std::exchange(startsLine_, false);
            token.followsSpace = std::exchange(followsSpace_, false);
        }
        return tokens;
    }

private:
    bool skipBlank() {
        const char c = text_[position_];
        size_t length = 0;
        if (c == '\\') {
            length = continuationLength(text_, position_);
            position_ += length;
            return length > 0;
        }
        if (c == ' ' || (c >= '\t' && c <= '\r')) {
            length = 1;
            startsLine_ |= isLineEnd(c);
        } else if (c == '/') {
            length = commentLength();
        } else if (!isAscii(c)) {
            length = wideSpaceLength(text_.substr(position_));
        }
        position_ += length;
        followsSpace_ |= length > 0;
        return length > 0;
    }

    size_t commentLength() const {
        size_t end = position_ + 2;
        if (at(text_, position_ + 1) == '*') {
            end = text_.find("*/", end);
            return end == std::string_view::npos ? 0 : end + 2 - position_;
        }
        if (at(text_, position_ + 1) != '/') return 0;
        for (size_t lineStart = end; end < text_.size() && !isLineEnd(text_[end]);) {
            const size_t continuation = continuationLength(text_, end);
            if (continuation == 0 || awaitsSecondByte(text_.substr(lineStart, end - lineStart))) {
                ++end;
            } else {
                lineStart = end += continuation;
            }
        }
        return end - position_;
    }

    Lexeme take() {
        const std::string_view rest = text_.substr(position_);
        Lexeme token = firstToken(rest);
        if (rest.starts_with("/*")) {
            token.text = rest;
            token.isStray = true;
        }
        if (continuationLength(rest, token.text.size()) > 0) return takeSpliced();
        position_ += token.text.size();
        return token;
    }

    /// A token that touches a line continuation may go on in the next line.
    Lexeme takeSpliced() {
        std::string& joined = store_.emplace_back();
        std::vector<size_t> ends;
        for (size_t i = position_; i < text_.size() && joined.size() < kMaxSplicedToken;) {
            if (const size_t length = continuationLength(text_, i); length > 0) {
                i += length;
            } else {
                joined += text_[i++];
                ends.push_back(i);
            }
        }
        const Lexeme token = firstToken(joined);
        position_ = ends[token.text.size() - 1];
        return token;
    }

    std::string_view text_;
    Location start_;
    TextStore& store_;
    size_t position_ = 0;
    bool startsLine_ = true;
    bool followsSpace_ = false;
};

}  // namespace

size_t wideSpaceLength(std::string_view text) {
    if (isAscii(at(text, 0))) return 0;
    for (const std::string_view space : kWideSpaces) {
        if (text.starts_with(space)) return space.size();
    }
    return 0;
}

Lexeme firstToken(std::string_view text) {
    Lexeme token;
    size_t length = 0;
    if (isDigit(text[0]) || (text[0] == '.' && isDigit(at(text, 1)))) {
        token.kind = TokenKind::Number;
        length = numberLength(text);
    } else if (isWordCharacter(text[0])) {
        token.kind = TokenKind::Identifier;
        while (isWordCharacter(at(text, length))) ++length;
        token.hash = HashedName(text.substr(0, length)).hash;
    } else if (text[0] == '"') {
        token.kind = TokenKind::String;
        length = stringLength(text);
    } else if (text[0] == '\'') {
        token.kind = TokenKind::Number;
        length = characterLength(text);
    } else {
        token.kind = TokenKind::Punctuation;
        length = operatorLength(text);
    }
    if (length == 0) {
        token.kind = TokenKind::Punctuation;
        token.isStray = true;
        length = strayLength(text);
    }
    token.text = text.substr(0, length);
    return token;
}

std::vector<Lexeme> lex(std::string_view text, Location start, TextStore& store) {
    return Lexer(text, start, store).run();
}

std::string spell(std::span<const Lexeme> tokens) {
    std::string text;
    for (const Lexeme& token : tokens) {
        if (token.followsSpace && !text.empty()) text += ' ';
        text += token.text;
    }
    return text;
}

}  // namespace shadekiln::preprocess
