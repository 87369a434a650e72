#pragma once

#include <optional>

#include "base/path.h"

namespace shadekiln {

/// A file or a folder that came with the program, such as lib/shadekiln/assimp-helper.
std::optional<Path> findInstalled(const Path& belowPrefix);

}  // namespace shadekiln
