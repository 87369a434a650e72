#pragma once

#include "base/path.h"

namespace shadekiln::workbench {

enum class AssetFile : uint8_t {
    Shader,
    Include,
    Script,
    Scene,
    Material,
    UnityScene,
    Picture,
    Model,
    Asset,  ///< One of Unity's textures.
    Other,
};

/// By the extension.
AssetFile kindOfFile(const Path& path);
/// As the protocol has it.
std::string_view nameOf(AssetFile kind);

}  // namespace shadekiln::workbench
