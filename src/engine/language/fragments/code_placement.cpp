#include "engine/language/fragments/code_placement.h"

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "engine/language/fragments/splices.h"

namespace shadekiln::language {
namespace {

/// What two directives share if a program needs only one of them.
std::string subjectOfDirective(const Piece& directive) {
    constexpr std::string_view kSinglePragmas =
        "surface vertex fragment geometry hull domain target";
    std::span<const preprocess::Lexeme> words = directive.tokens.subspan(1);
    if (words.size() > 2 && (words[0].is("define") || isAmong(words[1].text, kSinglePragmas)))
        words = words.first(2);
    return preprocess::spell(words);
}

/// Of the functions that a #pragma names.
const Piece* firstEntryPoint(const Pieces& block) {
    return block.first([&](const Piece& function) {
        return function.kind == Piece::Kind::Function && block.first([&](const Piece& pragma) {
            return pragma.kind == Piece::Kind::Directive && pragma.mentions(function.name());
        }) != nullptr;
    });
}

std::string withNewDirective(const Pieces& block, const Piece& piece) {
    const Piece* code = block.first(std::not_fn(isA(Piece::Kind::Directive)));
    const auto isAtHead = [&](const Piece& each) {
        return (code == nullptr || &each < code) && each.tokens.size() > 1 &&
               isAmong(each.tokens[1].text, "pragma include define");
    };
    if (const Piece* last = block.last(isAtHead)) return withAfter(*last, piece);
    return block.all().empty() ? withAppended(block, piece) : withBefore(block.all()[0], piece);
}

}  // namespace

const Piece* namesakeIn(const Pieces& block, const Piece& piece) {
    return block.first([&](const Piece& old) {
        if (old.kind != piece.kind) return false;
        if (piece.kind == Piece::Kind::Directive)
            return subjectOfDirective(old) == subjectOfDirective(piece);
        return old.declares(piece.name());
    });
}

std::string withNew(const Pieces& block, const Piece& piece) {
    using enum Piece::Kind;
    if (piece.kind == Directive) return withNewDirective(block, piece);
    if (piece.kind == Property) return withAppended(block, piece);

    const Piece* next = block.first([&](const Piece& each) {
        if (each.kind == Function && piece.kind != Function) return true;
        return each.kind != Directive && each.mentions(piece.name());
    });
    if (next == nullptr) next = firstEntryPoint(block);
    const Piece* previous = block.last([&](const Piece& each) {
        const bool isEarlier = next == nullptr || &each < next;
        if (piece.kind == Variable && each.kind == Variable && isEarlier) return true;
        const auto isUsed = [&](size_t name) { return piece.mentions(each.tokens[name].text); };
        return !each.declares(piece.name()) && std::ranges::any_of(each.names, isUsed) &&
               (isEarlier || !next->mentions(piece.name()));
    });
    if (previous != nullptr && (piece.kind == Variable || (next != nullptr && previous >= next)))
        return withAfter(*previous, piece);
    return next != nullptr ? withBefore(*next, piece) : withAppended(block, piece);
}

}  // namespace shadekiln::language
