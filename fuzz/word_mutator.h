#pragma once

#include <string>
#include <string_view>

namespace shadekiln::fuzz {

/// Changes a word, a number or a line of a text. Unlike changed bytes, that often leaves it valid,
/// and so reaches the code behind the parser.
std::string mutateWords(std::string_view text, unsigned seed);

}  // namespace shadekiln::fuzz
