#pragma once

#include "engine/language/fragments/pieces.h"

/// Each gives the whole text of a file with a piece from elsewhere in it, indented like its
/// neighbours.
namespace shadekiln::language {

std::string withReplaced(const Piece& old, const Piece& piece);
std::string withBefore(const Piece& next, const Piece& piece);
std::string withAfter(const Piece& previous, const Piece& piece);
/// Before any directives at the block's end, such as that of an include guard.
std::string withAppended(const Pieces& block, const Piece& piece);

/// Takes one variable out of its declaration, or the whole of that if it has no other.
std::string withoutVariable(const Piece& declaration, std::string_view name);

}  // namespace shadekiln::language
