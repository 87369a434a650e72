#include "import/defaults.h"
#include "import/unity/built_in.h"
#include "import/unity/material_library.h"

/// The part of MaterialLibrary that decides which material a model's renderer gets.
namespace shadekiln::import::unity {
namespace {

constexpr int kMaxRemapDepth = 64;

/// The last part of a path from any system.
Path bareFileName(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace

Result<MaterialPointer> MaterialLibrary::readFromModel(const AssetId& asset) {
    const Result<std::shared_ptr<ModelAsset>> model = meshes_.model(asset.path);
    if (!model) return model.error();
    const Field importer = assets_.importSettings(asset.path);
    const Field settings = importer["materials"];
    if (!settings.any({"materialImportMode", "importMaterials"}).flag(true))
        return builtIn(kDefaultMaterialId);
    const ModelMaterial* source = (*model)->material(asset.id);
    if (source == nullptr) {
        return fileError(asset.path, "missing-asset",
                         fmt::format("the model has no material with the id {}", asset.id));
    }

    for (const auto& [key, replacement] : importer["externalObjects"].pairs()) {
        if (key["type"].text().ends_with("Material") && key["name"].text() == source->name &&
            replacement.reference()) {
            return followRemap(asset.path, replacement);
        }
    }
    if (!settings["materialLocation"].flag()) {
        if (const std::optional<Path> file = findExtracted(asset.path, *source, settings))
            return request(*file);
    }
    return makeEmbedded(asset.path, *source);
}

Result<MaterialPointer> MaterialLibrary::followRemap(const Path& model, const Field& replacement) {
    if (remapDepth_ == kMaxRemapDepth) {
        return fileError(model, "limit",
                         fmt::format("a material is remapped more than {} times", kMaxRemapDepth));
    }
    ++remapDepth_;
    MaterialPointer material = request(replacement);
    --remapDepth_;
    return material;
}

std::optional<Path> MaterialLibrary::findExtracted(const Path& model, const ModelMaterial& source,
                                                   const Field& settings) {
    enum class Naming : uint8_t { Texture, Material, ModelAndMaterial };
    enum class Search : uint8_t { Local, Upward, Everywhere };
    const auto naming = static_cast<Naming>(settings["materialName"].clamped(0, 0, 2));
    const auto search = static_cast<Search>(settings["materialSearch"].clamped(1, 0, 2));
    std::string name = source.name;
    if (naming == Naming::Texture && !source.texture.empty())
        name = bareFileName(source.texture).stem().string();
    if (naming == Naming::ModelAndMaterial)
        name = fmt::format("{}-{}", model.stem().string(), name);
    name = bareFileName(name).string() + ".mat";

    for (Path folder = model.parent_path();; folder = folder.parent_path()) {
        if (std::optional<Path> file = findFile(folder, "Materials/" + name)) return file;
        if (search == Search::Local || folder.filename() == "Assets" || !folder.has_relative_path())
            break;
    }
    return search == Search::Everywhere ? assets_.index().findByName(name) : std::nullopt;
}

MaterialPointer MaterialLibrary::makeEmbedded(const Path& model, const ModelMaterial& source) {
    const auto material =
        std::make_shared<scene::Material>(defaultMaterial(compiler_, assets_.diagnostics()));
    material->name = source.name;
    material->properties["_Color"] = scene::Numbers{source.color};
    const auto assign = [&](const std::string& property, std::string_view spelled) {
        if (spelled.empty()) return false;
        const Path name = bareFileName(spelled);
        std::optional<Path> file = findFile(model.parent_path(), name.string());
        if (!file) file = assets_.index().findByName(name);
        if (!file) return false;
        material->properties[property] = scene::TextureSlot{};
        pending_.push_back({material, property, &textures_.request(*file, Severity::Omission)});
        return true;
    };
    assign("_MainTex", source.texture);
    if (assign("_BumpMap", source.normalMap)) material->keywords.emplace("_NORMALMAP");
    return material;
}

}  // namespace shadekiln::import::unity
