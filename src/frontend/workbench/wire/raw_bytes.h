#pragma once

#include <string>
#include <string_view>

namespace shadekiln::workbench {

/// The page's texts are Unicode, but comments come in all encodings. So that they outlast typing,
/// each byte that is no UTF-8 travels as one of the private characters U+EF80 to U+EFFF.
std::string escapeRawBytes(std::string_view bytes);
std::string unescapeRawBytes(std::string_view text);

}  // namespace shadekiln::workbench
