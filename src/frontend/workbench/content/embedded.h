#pragma once

#include <algorithm>
#include <optional>

#include "library/library.h"

namespace shadekiln::workbench {

/// Those that CMakeLists.txt lists, with their paths in the repository.
std::span<const library::File> embeddedFiles();

inline std::optional<std::string_view> embeddedFile(std::string_view path) {
    const std::span<const library::File> files = embeddedFiles();
    const auto found = std::ranges::find(files, path, &library::File::path);
    return found == files.end() ? std::nullopt : std::optional(found->text);
}

}  // namespace shadekiln::workbench
