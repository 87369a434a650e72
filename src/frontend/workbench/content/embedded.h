#pragma once

#include <optional>
#include <string_view>

namespace shadekiln::workbench {

/// One of the files that CMakeLists.txt lists, by its path in the repository.
std::optional<std::string_view> embeddedFile(std::string_view path);

}  // namespace shadekiln::workbench
