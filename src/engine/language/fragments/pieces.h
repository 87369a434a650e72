#pragma once

#include <span>
#include <string>
#include <vector>

#include "compiler/preprocess/lexer.h"

namespace shadekiln::language {

/// One of the things that follow each other in a block of ShaderLab, HLSL or C#.
struct Piece {
    enum class Kind : uint8_t {
        Block,  ///< Of ShaderLab, or a namespace. Its first word says which.
        Code,   ///< From CGPROGRAM to ENDCG.
        Property,
        Directive,
        Variable,
        Type,
        Function,
        Statement,
        Unfinished,  ///< All that is left.
    };

    Kind kind = Kind::Unfinished;
    std::span<const preprocess::Lexeme> tokens;
    /// Of the tokens, those that it declares. Only variables have several.
    std::vector<size_t> names;
    SourceRange range;      ///< With a comment at the end of its last line.
    uint32_t comments = 0;  ///< Where those above it begin, or else its own beginning.

    std::string_view name() const { return names.empty() ? "" : tokens[names[0]].text; }
    bool startsWith(std::string_view word) const;
    bool declares(std::string_view name) const;
    bool mentions(std::string_view word) const;
    /// What lies between its outermost braces. Empty if it has none.
    SourceRange body() const;
    /// With its comments, and with `indentation` before each line but the first.
    std::string indented(std::string_view indentation) const;
};

/// Splits code by its brackets, and needs to know none of its names.
class Pieces {
public:
    explicit Pieces(SourceRange range);
    Pieces(const Pieces&) = delete;
    Pieces& operator=(const Pieces&) = delete;

    SourceRange range() const { return range_; }
    std::span<const Piece> all() const { return pieces_; }

    /// These two give null if none fits.
    template <typename Predicate>
    const Piece* first(Predicate fits) const {
        for (const Piece& piece : pieces_) {
            if (fits(piece)) return &piece;
        }
        return nullptr;
    }
    template <typename Predicate>
    const Piece* last(Predicate fits) const {
        const Piece* found = nullptr;
        for (const Piece& piece : pieces_) {
            if (fits(piece)) found = &piece;
        }
        return found;
    }

private:
    SourceRange range_;
    preprocess::TextStore store_;
    std::vector<preprocess::Lexeme> tokens_;
    std::vector<Piece> pieces_;
};

inline auto isA(Piece::Kind kind) {
    return [kind](const Piece& piece) { return piece.kind == kind; };
}

inline auto isBlock(std::string_view word) {
    return [word](const Piece& piece) {
        return piece.kind == Piece::Kind::Block && piece.startsWith(word);
    };
}

}  // namespace shadekiln::language
