#include "frontend/workbench/editing/references.h"

#include "frontend/workbench/content/samples.h"
#include "frontend/workbench/files/file_kind.h"
#include "scene/geometry/primitives.h"

namespace shadekiln::workbench {
namespace {

using Origin = Reference::Source;

constexpr std::array<std::string_view, 5> kOriginNames{"none", "file", "named", "builtIn",
                                                       "sample"};

bool takesFile(AssetKind kind, const Path& file) {
    const AssetFile given = kindOfFile(file);
    const bool isTarget = extensionOf(file) == ".rendertexture";
    const bool isCube = extensionOf(file) == ".cubemap";
    switch (kind) {
        case AssetKind::Material: return given == AssetFile::Shader || given == AssetFile::Material;
        case AssetKind::Shader: return given == AssetFile::Shader;
        case AssetKind::Texture: return given == AssetFile::Picture || isTarget;
        case AssetKind::Picture: return given == AssetFile::Picture;
        case AssetKind::Cube: return given == AssetFile::Picture || isCube || isTarget;
        case AssetKind::Target: return isTarget;
        case AssetKind::Mesh: return given == AssetFile::Model;
        case AssetKind::Script: return given == AssetFile::Script;
        case AssetKind::Node: return false;
    }
    return false;
}

bool takesSample(AssetKind kind, const Sample& sample) {
    if (sample.kind == Sample::Kind::Picture)
        return kind == AssetKind::Texture || kind == AssetKind::Picture;
    return kind == (sample.kind == Sample::Kind::Cube ? AssetKind::Cube : AssetKind::Mesh);
}

bool takesTexture(AssetKind kind, const save::YamlText& yaml, const YamlPath& definition) {
    const auto has = [&](const char* key) { return yaml.has(definition / key); };
    if (kind == AssetKind::Target) return has("renderTexture") || has("renderCube");
    return kind == (has("cube") || has("renderCube") ? AssetKind::Cube : AssetKind::Texture);
}

void addNamedChoices(std::vector<Reference>& all, AssetKind kind, const SceneText& text) {
    const LoadedInput& input = text.input();
    for (const std::string& name : text.yaml().keysAt("textures")) {
        if (takesTexture(kind, text.yaml(), YamlPath("textures") / name))
            all.push_back({Origin::Named, name});
    }
    if (kind == AssetKind::Material) {
        for (const auto& [name, id] : namedMaterials(input)) all.push_back({Origin::Named, name});
    }
    if (kind != AssetKind::Node) return;
    for (const scene::Node& node : input.authored().nodes())
        all.push_back({Origin::Named, labelOf(input, node.id)});
}

void addBuiltInChoices(std::vector<Reference>& all, AssetKind kind, LoadedInput& input) {
    if (kind == AssetKind::Mesh) {
        for (const std::string_view name : scene::primitiveNames())
            all.push_back({Origin::BuiltIn, std::string(name)});
    }
    if (kind != AssetKind::Shader && kind != AssetKind::Material) return;
    for (std::string& name : input.session().shaderNames()) {
        if (!name.starts_with("Hidden/")) all.push_back({Origin::BuiltIn, std::move(name)});
    }
}

/// For one who tries shader after shader: the textures stay, and no empty material is left behind.
void succeedMaterial(SceneText& text, const std::string& old, const std::string& successor) {
    save::YamlText& yaml = text.yaml();
    const YamlPath definition = YamlPath("materials") / old;
    const scene::Material* before = text.input().authored().find(namedMaterials(text.input())[old]);
    if (before == nullptr) return;
    for (const auto& [name, value] : before->properties) {
        const YamlPath slot = definition / "properties" / name;
        if (std::holds_alternative<scene::TextureSlot>(value) && yaml.has(slot))
            yaml.set(YamlPath("materials") / successor / "properties" / name,
                     yaml.flowTextAt(slot));
    }
    if (yaml.keysAt(definition) == std::vector<std::string>{"shader"} &&
        countReferences(yaml, NamedKind::Material, old) == 0)
        yaml.erase(definition);
}

}  // namespace

Reference Reference::in(const Json& json) {
    const auto origin = std::ranges::find(kOriginNames, json.at("source").get<std::string>());
    if (origin == kOriginNames.end()) return {};
    return {static_cast<Origin>(origin - kOriginNames.begin()), json.at("name")};
}

Json Reference::json() const {
    return {{"source", kOriginNames[static_cast<size_t>(source)]}, {"name", name}};
}

std::string_view nameOf(AssetKind kind) {
    constexpr std::array kNames{"material", "shader", "texture", "texture", "cube",
                                "target",   "mesh",   "script",  "node"};
    return kNames[static_cast<size_t>(kind)];
}

AssetKind kindFor(const shaderlab::Property& property) {
    return property.kind == shaderlab::PropertyKind::TextureCube ? AssetKind::Cube
                                                                 : AssetKind::Texture;
}

std::vector<Reference> choicesOf(AssetKind kind, const SceneText& text) {
    std::vector<Reference> all;
    const bool needsOne =
        kind == AssetKind::Shader || kind == AssetKind::Script || kind == AssetKind::Picture;
    if (!needsOne) all.emplace_back();
    addNamedChoices(all, kind, text);
    std::set<Path> names;
    for (const Path& file : text.folder().list()) {
        if (!takesFile(kind, file)) continue;
        all.push_back({Origin::File, text.folder().nameOf(file)});
        names.insert(file.filename());
    }
    for (const Sample& sample : samples()) {
        if (takesSample(kind, sample) && !names.contains(sample.name))
            all.push_back({Origin::Sample, std::string(sample.name)});
    }
    addBuiltInChoices(all, kind, text.input());
    return all;
}

Result<Path> fileOf(const Reference& reference, Folder& folder, const Path& input) {
    if (reference.source == Origin::File) return folder.toRead(reference.name);
    const Sample* sample =
        reference.source == Origin::Sample ? findSample(reference.name) : nullptr;
    if (sample == nullptr)
        return makeError("wrong-type", fmt::format("{} is no file", reference.name));
    const std::string bytes = bytesOf(*sample);
    Path file = (input.empty() ? folder.root() : input.parent_path()) / sample->name;
    if (const Result<std::string> there = folder.files().read(file); there && *there == bytes)
        return file;
    file = folder.freePath(file);
    const Status written = folder.files().write(file, bytes);
    return written ? Result<Path>(file) : written.error();
}

Result<std::string> spell(const Reference& reference, AssetKind kind, SceneText& text) {
    if (reference.source == Origin::None) return std::string("none");
    if (kind == AssetKind::Node) {
        const scene::NodeId node = nodeLabelled(text.input(), reference.name);
        if (!node) return makeError("unknown-name", "the object is no longer there");
        return save::yamlScalar(text.nameOf(node));
    }
    std::string spelling = save::yamlScalar(reference.name);
    if (reference.source == Origin::Named) return spelling;
    if (reference.source != Origin::BuiltIn) {
        const Result<Path> file = fileOf(reference, text.folder(), text.input().input());
        if (!file) return file.error();
        if (!takesFile(kind, *file)) {
            return makeError("wrong-type", fmt::format("{} cannot be used as a {}", reference.name,
                                                       nameOf(kind)));
        }
        spelling = save::yamlScalar(text.pathOf(*file));
    }
    if (kind != AssetKind::Material || extensionOf(reference.name) == ".mat") return spelling;
    return save::yamlScalar(text.addMaterial(Path(reference.name).stem().string(),
                                             fmt::format("{{shader: {}}}", spelling)));
}

Status putReference(SceneText& text, const YamlPath& place, const Reference& reference,
                    AssetKind kind) {
    const Result<std::string> spelling = spell(reference, kind, text);
    if (!spelling) return spelling.error();
    save::YamlText& yaml = text.yaml();
    const std::string old = yaml.textAt(place);
    yaml.set(place, *spelling);
    const bool isOfShader =
        reference.source != Origin::Named && extensionOf(reference.name) != ".mat";
    if (kind == AssetKind::Material && reference.source != Origin::None && isOfShader)
        succeedMaterial(text, old, yaml.textAt(place));
    return {};
}

Reference referenceIn(const SceneText& text, const std::string& name, AssetKind kind) {
    if (name.empty() || name == "none") return {};
    const bool isName =
        kind == AssetKind::Node || text.yaml().has(YamlPath("materials") / name) ||
        (kind != AssetKind::Picture && text.yaml().has(YamlPath("textures") / name));
    if (isName) return {Origin::Named, name};
    const Folder& folder = text.folder();
    const std::optional<Path> file = folder.files().find(text.input().input().parent_path(), name);
    return file ? Reference{Origin::File, folder.nameOf(*file)} : Reference{Origin::BuiltIn, name};
}

Reference referenceTo(const scene::TexturePointer& texture, const Folder& folder) {
    if (!texture) return {};
    const scene::TextureOrigin& origin = texture->origin;
    if (!origin.definition.empty()) return {Origin::Named, origin.definition};
    if (origin.file.empty()) return {Origin::BuiltIn, texture->name};
    return {Origin::File, folder.nameOf(origin.file)};
}

Reference referenceTo(const shaderlab::Shader* shader, const Folder& folder) {
    if (shader == nullptr) return {};
    if (!shader->location.isInUserFile()) return {Origin::BuiltIn, shader->name};
    return {Origin::File, folder.nameOf(shader->location.file->path)};
}

Reference referenceTo(const scene::Mesh* mesh, const Folder& folder) {
    if (mesh == nullptr) return {};
    if (mesh->source.empty()) return {Origin::BuiltIn, mesh->name};
    if (scene::primitive(mesh->source)) return {Origin::BuiltIn, mesh->source};
    return {Origin::File, folder.nameOf(mesh->source)};
}

Reference referenceTo(scene::MaterialId material, const SceneText& text) {
    const scene::Material* found = text.input().authored().find(material);
    if (found == nullptr) return {};
    for (const auto& [name, id] : namedMaterials(text.input())) {
        if (id == material) return {Origin::Named, name};
    }
    if (!found->file.empty()) return {Origin::File, text.folder().nameOf(found->file)};
    return referenceTo(found->shader.get(), text.folder());
}

}  // namespace shadekiln::workbench
