#pragma once

#include "engine/language/fragments/pieces.h"

/// Where a piece belongs in a block of code, of properties or of a class's members.
namespace shadekiln::language {

/// What the piece would take the place of. Null if it is new.
const Piece* namesakeIn(const Pieces& block, const Piece& piece);

/// The whole text of the block's file, with the piece before its uses and after what it uses.
std::string withNew(const Pieces& block, const Piece& piece);

}  // namespace shadekiln::language
