#include "engine/language/fragments/splices.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

namespace shadekiln::language {
namespace {

/// Of the line that has the offset.
std::string indentationAt(const SourceFile& file, size_t offset) {
    const size_t begin = offset == 0 ? 0 : file.text.rfind('\n', offset - 1) + 1;
    const size_t end = std::min(file.text.find_first_not_of(" \t", begin), offset);
    return file.text.substr(begin, end - begin);
}

std::string spliced(const SourceFile& file, size_t begin, size_t end, std::string_view text) {
    return std::string(file.text).replace(begin, end - begin, text);
}

/// With a line break, if a directive or a comment at its end would swallow code after `end`.
std::string endingAt(const SourceFile& file, size_t end, const Piece& piece,
                     std::string_view indentation) {
    const size_t next = file.text.find_first_not_of(" \t\r", end);
    const bool isLineShared = next != std::string::npos && file.text[next] != '\n';
    const preprocess::Lexeme& last = piece.tokens.back();
    const bool takesLine = piece.kind == Piece::Kind::Directive ||
                           piece.kind == Piece::Kind::Property ||
                           last.location.offset + last.text.size() < piece.range.end;
    return piece.indented(indentation) + (isLineShared && takesLine ? "\n" : "");
}

/// Short things of one kind make a list, and all else stands apart.
std::string_view gapBetween(const Piece& a, const Piece& b) {
    using enum Piece::Kind;
    const bool isList = a.kind == Property || a.kind == Directive || a.kind == Variable;
    return isList && a.kind == b.kind ? "\n" : "\n\n";
}

}  // namespace

std::string withReplaced(const Piece& old, const Piece& piece) {
    const SourceFile& file = *old.range.file;
    const bool bringsComments = piece.comments < piece.range.begin;
    return spliced(file, bringsComments ? old.comments : old.range.begin, old.range.end,
                   endingAt(file, old.range.end, piece, indentationAt(file, old.range.begin)));
}

std::string withBefore(const Piece& next, const Piece& piece) {
    const SourceFile& file = *next.range.file;
    const std::string indentation = indentationAt(file, next.range.begin);
    return spliced(
        file, next.comments, next.comments,
        fmt::format("{}{}{}", piece.indented(indentation), gapBetween(piece, next), indentation));
}

std::string withAfter(const Piece& previous, const Piece& piece) {
    const SourceFile& file = *previous.range.file;
    const std::string indentation = indentationAt(file, previous.range.begin);
    const uint32_t end = previous.range.end;
    return spliced(file, end, end,
                   fmt::format("{}{}{}", gapBetween(previous, piece), indentation,
                               endingAt(file, end, piece, indentation)));
}

std::string withAppended(const Pieces& block, const Piece& piece) {
    const Piece* last = block.last(std::not_fn(isA(Piece::Kind::Directive)));
    if (last == nullptr && !block.all().empty()) last = &block.all().back();
    if (last != nullptr) return withAfter(*last, piece);

    const auto [file, begin, end] = block.range();
    const std::string outer = indentationAt(*file, begin);
    const std::string inner = begin == 0 ? "" : outer + "    ";
    const size_t used = block.range().text().find_last_not_of(" \t\r\n") + 1;
    return spliced(*file, begin + used, end,
                   fmt::format("\n{}{}\n{}", inner, piece.indented(inner), outer));
}

std::string withoutVariable(const Piece& declaration, std::string_view name) {
    const SourceFile& file = *declaration.range.file;
    const std::vector<size_t>& names = declaration.names;
    const auto offsetOf = [&](size_t token) { return declaration.tokens[token].location.offset; };
    if (names.size() == 1) {
        const size_t next = file.text.find_first_not_of(" \t\r\n", declaration.range.end);
        return spliced(file, declaration.range.begin, std::min(next, file.text.size()), "");
    }
    const auto place =
        std::ranges::find_if(names, [&](size_t i) { return declaration.tokens[i].is(name); });
    if (place + 1 != names.end()) return spliced(file, offsetOf(*place), offsetOf(place[1]), "");
    return spliced(file, offsetOf(*place - 1), offsetOf(declaration.tokens.size() - 1), "");
}

}  // namespace shadekiln::language
