#include "frontend/workbench/editing/asset_edits.h"

#include "base/text.h"
#include "engine/save/value_writer.h"
#include "frontend/workbench/editing/node_edits.h"
#include "frontend/workbench/files/file_kind.h"
#include "scene/inspector.h"

namespace shadekiln::workbench {
namespace {

const char* tableOf(NamedKind kind) {
    return kind == NamedKind::Material ? "materials" : "textures";
}

AssetKind kindOfAsset(const SceneText& text, const Reference& asset) {
    if (kindOfFile(asset.name) == AssetFile::Script) return AssetKind::Script;
    for (const AssetKind kind : {AssetKind::Mesh, AssetKind::Texture, AssetKind::Cube}) {
        if (std::ranges::count(choicesOf(kind, text), asset) > 0) return kind;
    }
    return AssetKind::Material;
}

/// A picture goes into a cube's slot if the shader has no other.
Status fillMainSlot(SceneText& text, scene::NodeId node, const Reference& texture, AssetKind kind) {
    const scene::Scene& scene = text.input().authored();
    const auto* object = scene.componentOn<scene::Object>(node);
    const scene::Material* material =
        object && !object->materials.empty() ? scene.find(object->materials.front()) : nullptr;
    if (material == nullptr || !material->shader)
        return makeError("wrong-type", "a texture goes on an object with a material");
    const auto rankOf = [&](const shaderlab::Property& property) {
        return std::tuple(property.isTexture(), kindFor(property) == kind,
                          property.name == "_MainTex");
    };
    const auto slot = std::ranges::max_element(material->shader->properties, {}, rankOf);
    if (slot == material->shader->properties.end() || !slot->isTexture()) {
        return makeError("wrong-type", fmt::format("the shader {} has no slot for a texture",
                                                   material->shader->name));
    }
    return setMaterialTexture(text, material->id, materialSlotOf(text, node, 0), *slot, texture);
}

Status applyToNode(SceneText& text, const Reference& asset, AssetKind kind, scene::NodeId node) {
    const std::string_view holder = kindOf(text.input(), node);
    if (kind == AssetKind::Mesh) return setMesh(text, node, asset);
    if (kind == AssetKind::Texture || kind == AssetKind::Cube) {
        if (holder != "camera") return fillMainSlot(text, node, asset, kind);
        return putReference(text, text.entryOf(node, EntryList::Cameras) / "target", asset, kind);
    }
    if (kind == AssetKind::Material && holder == "object")
        return putReference(text, text.entryOf(node, EntryList::Objects) / "material", asset, kind);
    if (kind == AssetKind::Material && holder != "camera")
        return makeError("wrong-type", "a material goes on an object with a mesh, or on a camera");
    const Result<std::string> item = spell(asset, kind, text);
    if (!item) return item.error();
    text.addItem(kind == AssetKind::Script ? text.entryOf(node) / "scripts"
                                           : text.entryOf(node, EntryList::Cameras) / "effects",
                 *item);
    return {};
}

/// It stands where a cube of one unit would. One that is too large or too small to see is scaled.
Status addModel(SceneText& text, const Reference& model, const std::string& name, Vec3 position) {
    const YamlPath entry =
        text.addEntry(EntryList::Objects, fmt::format("{{name: {}}}", save::yamlScalar(name)));
    if (Status put = putReference(text, entry / "mesh", model, AssetKind::Mesh); !put) return put;
    const Result<Path> file = fileOf(model, text.folder(), text.input().input());
    // The next load reports what is wrong with it.
    Diagnostics ignored;
    const auto mesh = import::loadMesh(text.input().session().host(),
                                       file ? file->string() : model.name, ignored);
    const scene::Bounds box = mesh ? mesh->bounds : scene::Bounds();
    const float size = 2 * std::max({box.extents.x, box.extents.y, box.extents.z});
    const float scale =
        size > 5 || (size > 0 && size < 0.2f) ? std::pow(10.0f, -std::round(std::log10(size))) : 1;
    position += (Vec3(0, box.extents.y, 0) - box.center) * scale - Vec3(0, 0.5f, 0);
    text.yaml().setNumbers(entry / "position", save::numbersIn(inThousandths(position)));
    if (scale != 1) text.yaml().setNumber(entry / "scale", scale);
    return {};
}

bool isForSky(SceneText& text, const Reference& asset) {
    std::shared_ptr<const shaderlab::Shader> shader;
    if (asset.source == Reference::Source::Named) {
        const auto named = namedMaterials(text.input());
        if (named.contains(asset.name))
            shader = text.input().authored()[named.at(asset.name)].shader;
    } else {
        const Result<Path> file = fileOf(asset, text.folder(), {});
        Diagnostics ignored;
        const auto material =
            text.input().session().loadMaterial(file ? *file : Path(asset.name), ignored);
        if (material) shader = material->shader;
    }
    constexpr int kLastBackgroundQueue = 1500;
    return shader && !shader->subShaders.empty() &&
           shader->subShaders.front().queue <= kLastBackgroundQueue;
}

}  // namespace

YamlPath materialSlotOf(SceneText& text, scene::NodeId node, size_t index) {
    const YamlPath list = text.entryOf(node, EntryList::Objects) / "material";
    const auto* object = text.input().authored().componentOn<scene::Object>(node);
    save::YamlText& yaml = text.yaml();
    const bool isList = yaml.is(list, save::YamlText::Kind::Sequence) && yaml.sizeAt(list) > 0;
    if (object == nullptr || object->materials.size() == 1) return isList ? list / index : list;
    // The last one serves the sub-meshes that follow it, and now each needs its own.
    text.makeList(list);
    for (size_t i = yaml.sizeAt(list); i < object->materials.size(); ++i) {
        const std::string* name =
            text.input().inheritedMaterials().uniqueNameOf(object->materials[i]);
        const std::string last = i > 0 ? yaml.flowTextAt(list / (i - 1)) : "{}";
        text.addItem(list, name ? save::yamlScalar(*name) : last);
    }
    return list / index;
}

Status setMaterialValue(SceneText& text, scene::MaterialId material, const YamlPath& use,
                        const Source::Target& target, const std::string& value) {
    LoadedInput& input = text.input();
    const YamlPath definition = text.definitionOf(material, use);
    const scene::Material before = input.authored()[material];
    if (const Status assigned = input.assign(material, target, value); !assigned) return assigned;

    const save::Request request{text.folder().files(), input.input()};
    save::SideFiles sideFiles(request);
    save::ChangeList changes;
    save::ValueWriter(text.yaml(), changes, input.input().parent_path(), sideFiles)
        .writeMaterial(definition, before, input.authored()[material]);
    text.yaml().apply(changes.all);
    return withoutValue(sideFiles.write());
}

Status setMaterialTexture(SceneText& text, scene::MaterialId material, const YamlPath& use,
                          const shaderlab::Property& property, const Reference& texture) {
    const YamlPath place = text.definitionOf(material, use) / "properties" / property.name;
    const scene::TextureSlot slot =
        slotOf(text.input().authored()[material].properties, property.name);
    save::YamlText& yaml = text.yaml();
    if (!yaml.is(place, save::YamlText::Kind::Mapping)) {
        if (slot.tiling == Vec2(1) && slot.offset == Vec2(0))
            return putReference(text, place, texture, kindFor(property));
        yaml.setNumbers(place / "tiling", save::numbersIn(slot.tiling));
        yaml.setNumbers(place / "offset", save::numbersIn(slot.offset));
    }
    return putReference(text, place / "texture", texture, kindFor(property));
}

Status setMesh(SceneText& text, scene::NodeId node, const Reference& mesh) {
    const YamlPath entry = text.entryOf(node, EntryList::Objects);
    if (mesh.source != Reference::Source::None)
        return putReference(text, entry / "mesh", mesh, AssetKind::Mesh);
    text.yaml().erase(entry / "mesh");
    text.yaml().erase(entry / "material");
    return {};
}

Result<std::string> addTexture(SceneText& text, std::string_view what) {
    std::string wish = "Render Texture";
    std::string definition = "{renderTexture: [512, 512]}";
    if (what == "renderCube") {
        wish = "Render Cube";
        definition = "{renderCube: 256}";
    } else if (what == "cube") {
        std::vector<std::string> faces;
        for (const char* face : {"posx", "negx", "posy", "negy", "posz", "negz"}) {
            const Result<std::string> file =
                spell({Reference::Source::Sample, fmt::format("sky-{}.jpg", face)},
                      AssetKind::Picture, text);
            if (!file) return file.error();
            faces.push_back(*file);
        }
        wish = "Cubemap";
        definition = fmt::format("{{cube: [{}]}}", join(faces, ", "));
    }
    std::string name = text.freeAssetName("textures", wish);
    text.yaml().set(YamlPath("textures") / name, definition);
    return name;
}

Status renameAsset(SceneText& text, NamedKind kind, const std::string& old,
                   const std::string& name) {
    if (name == old) return {};
    if (trim(name).empty() || text.freeAssetName(tableOf(kind), name) != name)
        return makeError("duplicate", fmt::format("the name \"{}\" is not free", name));
    replaceReferences(text.yaml(), kind, {old}, name);
    text.yaml().renameKey(YamlPath(tableOf(kind)) / old, name);
    return {};
}

Status removeAsset(SceneText& text, NamedKind kind, const std::string& name) {
    if (const size_t uses = countReferences(text.yaml(), kind, name); uses > 0)
        return makeError("conflict", fmt::format("{} is used in {}", name, counted(uses, "place")));
    const YamlPath definition = YamlPath(tableOf(kind)) / name;
    if (!text.yaml().has(definition))
        return makeError("unsupported", fmt::format("{} belongs to the Unity scene", name));
    text.yaml().erase(definition);
    return {};
}

Result<std::optional<NodeKey>> applyAsset(SceneText& text, const Reference& asset,
                                          scene::NodeId node, Vec3 position) {
    const AssetKind kind = kindOfAsset(text, asset);
    std::optional<NodeKey> key;
    Status applied = makeError("wrong-type", fmt::format("drop {} on an object", asset.name));
    if (kind == AssetKind::Material && isForSky(text, asset)) {
        applied = putReference(text, "skybox", asset, kind);
    } else if (node) {
        key = keyOf(text.input(), node);
        applied = applyToNode(text, asset, kind, node);
    } else if (kind == AssetKind::Mesh) {
        key = {text.freeNodeName(Path(asset.name).stem().string())};
        applied = addModel(text, asset, key->name, position);
    }
    if (!applied) return applied.error();
    return key;
}

}  // namespace shadekiln::workbench
