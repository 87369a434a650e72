#pragma once

#include "engine/save/change_list.h"
#include "engine/save/side_files.h"
#include "import/assets/texture_import.h"

namespace shadekiln::save {

/// Writes the values that shaders get into a scene file, and defines the textures that they need.
class ValueWriter {
public:
    /// It only reads `yaml`, and reports a failure there.
    ValueWriter(YamlText& yaml, ChangeList& changes, Path folder, SideFiles& sideFiles)
        : yaml_(yaml), changes_(changes), folder_(std::move(folder)), sideFiles_(sideFiles) {}

    /// `before` is what the reader would make of the definition as it stands.
    void writeMaterial(const YamlPath& definition, scene::Material before,
                       const scene::Material& after);
    void writeGlobals(const scene::Globals& before, const scene::Globals& after);

    /// What names a texture in a slot that would import a bare picture with `settings`.
    std::string referenceTo(const scene::TexturePointer& texture,
                            const import::TextureSettings& settings = {});
    /// A path as the scene file gives it.
    std::string pathText(const Path& file) const {
        return yamlScalar(pathFrom(sideFiles_.files(), folder_, file));
    }

private:
    void writeProperties(const YamlPath& table, scene::Material& read,
                         const scene::Material& after);
    void writeUniforms(const YamlPath& table, const scene::ShaderValues& before,
                       const scene::ShaderValues& after);
    void writeKeywords(const YamlPath& owner, const scene::KeywordSet& before,
                       const scene::KeywordSet& after);
    void writeSlot(const YamlPath& path, const scene::TextureSlot& before,
                   const scene::TextureSlot& after, const import::TextureSettings& settings);
    std::string define(const scene::TexturePointer& texture,
                       const import::TextureSettings& settings);
    void defineTarget(const YamlPath& definition, const scene::RenderTexture& target);
    void writeSampler(const YamlPath& definition, const image::Sampler& before,
                      const image::Sampler& after);
    YamlPath newDefinition(const std::string& wish);

    YamlText& yaml_;
    ChangeList& changes_;
    Path folder_;
    SideFiles& sideFiles_;
    std::map<scene::TexturePointer, std::string> references_;
    std::set<std::string> newNames_;
    FreeNames freeNames_;
};

}  // namespace shadekiln::save
