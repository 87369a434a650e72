#pragma once

#include <optional>

#include "engine/language/symbol.h"

/// What an editor is told in a scene file, which is all in its schema.
namespace shadekiln::language {

/// Keys or values that could begin there.
std::vector<Symbol> candidatesInScene(Location where);

/// Nothing unless the word is a key that the reader knows.
std::optional<Symbol> meaningInScene(SourceRange word);

}  // namespace shadekiln::language
