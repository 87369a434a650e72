#include "engine/save/mat_writer.h"

#include "base/text.h"
#include "scene/inspector.h"

namespace shadekiln::save {
namespace {

using shaderlab::PropertyKind;

constexpr std::string_view kNewMaterial = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 6
  m_ObjectHideFlags: 0
  m_Name: {}
  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}
  m_ShaderKeywords: ''
  m_CustomRenderQueue: -1
  stringTagMap: {{}}
  disabledShaderPasses: []
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs: []
    m_Floats: []
    m_Colors: []
)";

/// The settings under which Unity imports a picture as we did.
std::string textureImporter(const scene::Texture& texture, bool isCube) {
    constexpr std::string_view kImporter = R"(TextureImporter:
  serializedVersion: 11
  mipmaps:
    enableMipMap: 1
    sRGBTexture: {:d}
  generateCubemap: 6
  maxTextureSize: 8192
  textureSettings:
    serializedVersion: 2
    filterMode: {}
    aniso: 0
    wrapU: {}
    wrapV: {}
    wrapW: {}
  nPOTScale: 0
  textureType: {normal:d}
  textureShape: {shape}
  platformSettings:
  - buildTarget: DefaultTexturePlatform
    maxTextureSize: 8192
    textureFormat: -1
    textureCompression: 0
)";
    const auto& wrap = texture.sampler.wrap;
    return fmt::format(kImporter, texture.origin.isSrgb && !texture.isNormalMap,
                       static_cast<int>(texture.sampler.filter), static_cast<int>(wrap[0]),
                       static_cast<int>(wrap[1]), static_cast<int>(wrap[2]),
                       fmt::arg("normal", texture.isNormalMap), fmt::arg("shape", isCube ? 2 : 1));
}

/// The folder in which `render` will look for what a material refers to.
Path assetRoot(const Request& request) {
    if (request.project) return *request.project;
    return import::unity::findProjectRoot(request.files, request.target)
        .value_or(request.target.parent_path());
}

Result<std::string> reachableGuid(const Request& request, const Path& asset,
                                  std::string_view importer, SideFiles& sideFiles) {
    if (!pathFrom(request.files, assetRoot(request), asset).starts_with("../"))
        return sideFiles.guidOf(asset, importer);
    return fileError(
        request.target, "cannot-save",
        fmt::format("a .mat file here cannot refer to {}, which is outside its project "
                    "or folder; save a scene file instead",
                    asset.string()));
}

class MatWriter {
public:
    MatWriter(const Request& request, SideFiles& sideFiles, std::string object)
        : request_(request), sideFiles_(sideFiles), yaml_(request.target, std::move(object)) {}

    Result<std::string> write(const scene::Material& after) {
        if (!after.shader)
            return fileError(request_.target, "cannot-save",
                             "the material has no shader to save values for");
        const bool isNew = !after.asInFile;
        const scene::Material before = isNew ? scene::Material() : *after.asInFile;
        for (const shaderlab::Property& property : after.shader->properties) {
            if (property.isTexture()) {
                const Status status = writeSlot(property, slotOf(before.properties, property.name),
                                                slotOf(after.properties, property.name));
                if (!status) return status.error();
            } else if (isNew || numbersOf(after, property) != numbersOf(before, property)) {
                writeNumbers(property, numbersOf(after, property));
            }
        }
        if (after.uniforms != before.uniforms)
            yaml_.fail(
                "a .mat file holds only the shader's properties, not other uniforms; save a scene "
                "file instead");
        if (isNew || after.keywords != before.keywords) writeKeywords(after);
        if (isNew || after.queue != before.queue || after.tags != before.tags)
            writeQueueAndTag(after);
        return yaml_.finish();
    }

private:
    /// The place of a saved value, which is added as `initial` if it is missing. Unity has written
    /// these lists in three ways, and a new entry follows its neighbours.
    YamlPath savedValue(const char* listName, const std::string& name, const std::string& initial) {
        const YamlPath list = root_ / "m_SavedProperties" / listName;
        const size_t count = yaml_.sizeAt(list);
        for (size_t i = 0; i < count; ++i) {
            if (yaml_.has(list / i / name)) return list / i / name;
            if (yaml_.textAt(list / i / "first" / "name") == name) return list / i / "second";
        }
        const std::string value = initial.starts_with('\n') ? initial : ' ' + initial;
        if (!yaml_.has(list / size_t{0} / "first")) {
            yaml_.append(list, name + ':' + value);
            return list / count / name;
        }
        std::string pair = fmt::format("first:\n  name: {}\nsecond:{}", name, value);
        if (yaml_.is(list, YamlText::Kind::Mapping)) pair = "data:" + indented('\n' + pair);
        yaml_.append(list, pair);
        return list / count / "second";
    }

    void writeNumbers(const shaderlab::Property& property, Vec4 value) {
        if (property.kind == PropertyKind::Color || property.kind == PropertyKind::Vector) {
            const YamlPath path = savedValue("m_Colors", property.name, "{r: 0, g: 0, b: 0, a: 0}");
            for (int i = 0; i < 4; ++i) yaml_.setNumber(path / std::string(1, "rgba"[i]), value[i]);
        } else {
            const char* list = property.kind == PropertyKind::Integer ? "m_Ints" : "m_Floats";
            yaml_.setNumber(savedValue(list, property.name, "0"), value.x);
        }
    }

    Status writeSlot(const shaderlab::Property& property, const scene::TextureSlot& before,
                     const scene::TextureSlot& after) {
        const bool isResampled = after.texture && after.texture->original;
        const bool isReplaced =
            (isResampled ? after.texture->original : after.texture) != before.texture;
        if (isReplaced || after.tiling != before.tiling || after.offset != before.offset) {
            const YamlPath path = savedValue("m_TexEnvs", property.name,
                                             "\n  m_Texture: {fileID: 0}\n  m_Scale: {x: 1, y: 1}"
                                             "\n  m_Offset: {x: 0, y: 0}");
            for (int i = 0; i < 2; ++i) {
                yaml_.setNumber(path / "m_Scale" / std::string(1, "xy"[i]), after.tiling[i]);
                yaml_.setNumber(path / "m_Offset" / std::string(1, "xy"[i]), after.offset[i]);
            }
            // An entry that was just added must repeat the texture of the parent material.
            if (isReplaced || yaml_.textAt(path / "m_Texture" / "fileID") == "0") {
                const Result<std::string> text = reference(after.texture);
                if (!text) return text.error();
                yaml_.set(path / "m_Texture", *text);
            }
        }
        if (!isResampled) return {};
        const Result<Path> file = sideFiles_.fileOf(after.texture);
        return file ? sideFiles_.setSampler(*after.texture, *file) : file.error();
    }

    Result<std::string> reference(const scene::TexturePointer& texture) {
        if (!texture) return std::string("{fileID: 0}");
        const Result<Path> file = sideFiles_.fileOf(texture);
        if (!file) return file.error();
        const bool isCube = texture->shape() == image::Shape::Cube;
        const bool isAsset = extensionOf(*file) == ".cubemap";
        const Result<std::string> guid = reachableGuid(
            request_, *file, isAsset ? "" : textureImporter(*texture, isCube), sideFiles_);
        if (!guid) return guid.error();
        return fmt::format("{{fileID: {}, guid: {}, type: {}}}", isCube ? 8900000 : 2800000, *guid,
                           isAsset ? 2 : 3);
    }

    void writeKeywords(const scene::Material& material) {
        const YamlPath list = root_ / "m_ValidKeywords";
        if (!yaml_.has(list))
            return yaml_.set(root_ / "m_ShaderKeywords", yamlScalar(join(material.keywords, " ")));
        yaml_.set(list,
                  material.keywords.empty() ? "[]" : "\n- " + join(material.keywords, "\n- "));
    }

    void writeQueueAndTag(const scene::Material& material) {
        yaml_.setNumber(root_ / "m_CustomRenderQueue",
                        static_cast<float>(material.queue.value_or(-1)));
        const YamlPath tags = root_ / "stringTagMap";
        const bool isWritten = yaml_.has(tags / "RenderType");
        if (const auto tag = material.tags.find("rendertype"); tag != material.tags.end()) {
            yaml_.set(tags / "RenderType", yamlScalar(tag->second));
        } else if (isWritten && yaml_.sizeAt(tags) == 1) {
            yaml_.set(tags, "{}");
        } else if (isWritten) {
            yaml_.set(tags / "RenderType", "Opaque");
        }
    }

    const Request& request_;
    SideFiles& sideFiles_;
    YamlText yaml_;
    YamlPath root_ = "Material";
};

Result<std::string> startingText(const stage::Input& input, const Request& request,
                                 SideFiles& sideFiles) {
    const Path& target = request.target;
    if (stage::inputKindOf(input.path) == stage::InputKind::Shader) {
        const Result<std::string> guid = reachableGuid(request, input.path, "", sideFiles);
        if (!guid) return guid.error();
        return fmt::format(kNewMaterial, yamlScalar(target.stem().string()), *guid);
    }
    if (!pathFrom(request.files, assetRoot(request), input.path).starts_with("../"))
        return request.loadedBytes;
    return fileError(target, "cannot-save",
                     "a copy outside the material's project or folder would not find its shader; "
                     "save a scene file instead");
}

}  // namespace

Result<std::string> matText(const stage::Input& input, const Request& request,
                            SideFiles& sideFiles) {
    Result<std::string> text = startingText(input, request, sideFiles);
    if (!text) return text;
    // The lines between Unity's objects are not standard YAML, so only the material's is parsed.
    const size_t header = text->find("\n--- !u!21 ");
    if (header == std::string::npos) {
        return fileError(input.path, "cannot-save",
                         "a binary .mat file cannot be changed; save a scene file instead");
    }
    const size_t begin = text->find('\n', header + 1) + 1;
    const size_t length = std::min(text->find("\n--- ", begin), text->size()) - begin;
    const Result<std::string> object = MatWriter(request, sideFiles, text->substr(begin, length))
                                           .write(input.scene[input.subject]);
    if (!object) return object.error();
    return text->replace(begin, length, *object);
}

}  // namespace shadekiln::save
