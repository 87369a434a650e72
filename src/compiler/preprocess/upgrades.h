#pragma once

#include <vector>

#include "compiler/preprocess/lexer.h"

namespace shadekiln::preprocess {

/// Rewrites old code as Unity does when it imports a shader: renames built-ins, turns
/// `mul(UNITY_MATRIX_MVP, x)` into a call, and marks declarations of what is now built in. The
/// rules come from Unity's upgrade guides, and from the "Upgrade NOTE" lines that it has left in
/// published shaders.
std::vector<Lexeme> upgrade(std::vector<Lexeme> tokens);

/// Whether a file's text asks to be left alone, which even a comment may do.
bool refusesUpgrades(std::string_view text);

}  // namespace shadekiln::preprocess
