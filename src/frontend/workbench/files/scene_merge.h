#pragma once

#include <optional>
#include <string>

namespace shadekiln::workbench {

/// The scene file `theirs`, with the values changed in which `mine` differs from `base`. Nothing if
/// both have changed one value, or if one of the texts is no YAML.
std::optional<std::string> mergeScenes(const std::string& base, const std::string& mine,
                                       const std::string& theirs);

}  // namespace shadekiln::workbench
