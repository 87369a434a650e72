#pragma once

#include "frontend/workbench/editing/scene_text.h"
#include "frontend/workbench/wire/packet.h"

namespace shadekiln::workbench {

/// What a field or a drop leads to.
struct Reference {
    enum class Source : uint8_t { None, File, Named, BuiltIn, Sample };

    Source source = Source::None;
    std::string name;

    /// As the protocol has it.
    static Reference in(const Json& json);
    Json json() const;
    bool operator==(const Reference&) const = default;
};

/// What a reference may lead to. A Picture must be a file, and a Target a render texture.
enum class AssetKind : uint8_t {
    Material,
    Shader,
    Texture,
    Picture,
    Cube,
    Target,
    Mesh,
    Script,
    Node
};

/// As the protocol has it.
std::string_view nameOf(AssetKind kind);
/// What a texture slot takes.
AssetKind kindFor(const shaderlab::Property& property);

std::vector<Reference> choicesOf(AssetKind kind, const SceneText& text);

/// The file of a reference. A sample is first written beside the input.
Result<Path> fileOf(const Reference& reference, Folder& folder, const Path& input);
/// How the scene file spells it. A shader that is to be a material is made a new one.
Result<std::string> spell(const Reference& reference, AssetKind kind, SceneText& text);
Status putReference(SceneText& text, const YamlPath& place, const Reference& reference,
                    AssetKind kind);

/// What some text in the scene file leads to.
Reference referenceIn(const SceneText& text, const std::string& name, AssetKind kind);
Reference referenceTo(const scene::TexturePointer& texture, const Folder& folder);
Reference referenceTo(const shaderlab::Shader* shader, const Folder& folder);
Reference referenceTo(const scene::Mesh* mesh, const Folder& folder);
Reference referenceTo(scene::MaterialId material, const SceneText& text);

}  // namespace shadekiln::workbench
