#pragma once

#include <string_view>
#include <vector>

namespace shadekiln::language {

/// The keys of a YAML text that may be unfinished, and so is scanned and not parsed. Lists leave no
/// trace in a path.
struct SceneKeys {
    using KeyPath = std::vector<std::string_view>;

    std::vector<KeyPath> all;
    /// The keys around the place that was asked about. If it `isValue`, the last is its own.
    KeyPath around;
    bool isValue = false;
    bool isInComment = false;
};

SceneKeys scanSceneKeys(std::string_view text, size_t place);

}  // namespace shadekiln::language
