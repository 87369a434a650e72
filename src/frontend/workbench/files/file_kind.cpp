#include "frontend/workbench/files/file_kind.h"

#include <array>

#include "base/text.h"
#include "host/bounds.h"
#include "import/scene_file/unity_projects.h"
#include "import/stage/input_reader.h"

namespace shadekiln::workbench {

AssetFile kindOfFile(const Path& path) {
    using enum AssetFile;
    if (const std::optional<stage::InputKind> input = stage::inputKindOf(path)) {
        switch (*input) {
            case stage::InputKind::Shader: return Shader;
            case stage::InputKind::Material: return Material;
            case stage::InputKind::SceneFile: return Scene;
            case stage::InputKind::UnityScene: return UnityScene;
        }
    }
    const std::string extension = extensionOf(path);
    if (isShaderCode(path)) return Include;
    if (extension == ".cs") return Script;
    if (isAmong(extension, ".png .jpg .jpeg .tga .tif .tiff .psd .exr .hdr .bmp .gif"))
        return Picture;
    if (isAmong(extension, ".obj .fbx .gltf .glb .dae")) return Model;
    return import::isTextureAsset(path) ? Asset : Other;
}

std::string_view nameOf(AssetFile kind) {
    constexpr std::array kNames{"shader",     "include", "script", "scene", "material",
                                "unityScene", "picture", "model",  "asset", "other"};
    return kNames[static_cast<size_t>(kind)];
}

}  // namespace shadekiln::workbench
