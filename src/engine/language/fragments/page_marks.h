#pragma once

#include <string>
#include <string_view>

namespace shadekiln::language {

/// Code without what was copied from a web page along with it: line numbers, Markdown's backticks,
/// wide spaces, and prose in a script other than Latin.
std::string withoutPageMarks(std::string_view pasted);

}  // namespace shadekiln::language
