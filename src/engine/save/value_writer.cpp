#include "engine/save/value_writer.h"

#include <cstring>

#include "base/text.h"
#include "scene/inspector.h"

namespace shadekiln::save {
namespace {

using shaderlab::PropertyKind;
using enum YamlText::Kind;

bool isVector(const shaderlab::Property& property) {
    return property.kind == PropertyKind::Color || property.kind == PropertyKind::Vector;
}

std::string listOf(const scene::KeywordSet& keywords) {
    std::vector<std::string> texts;
    for (const std::string& keyword : keywords) texts.push_back(yamlScalar(keyword));
    return '[' + join(texts, ", ") + ']';
}

}  // namespace

void ValueWriter::writeMaterial(const YamlPath& definition, scene::Material before,
                                const scene::Material& after) {
    if (!after.shader) return;
    // Setting one property can change another, so a second pass puts those right.
    for (int round = 0; round < 2; ++round)
        writeProperties(definition / "properties", before, after);
    writeUniforms(definition / "uniforms", before.uniforms, after.uniforms);
    writeKeywords(definition, before.keywords, after.keywords);
}

void ValueWriter::writeGlobals(const scene::Globals& before, const scene::Globals& after) {
    writeUniforms("globals", before.values, after.values);
    writeKeywords({}, before.keywords, after.keywords);
}

/// Applies each property to `read` as the reader will, so that what follows from it is not written.
void ValueWriter::writeProperties(const YamlPath& table, scene::Material& read,
                                  const scene::Material& after) {
    read.shader = after.shader;
    for (const shaderlab::Property& property : after.shader->properties) {
        if (after.shader->property(property.name) != &property) continue;
        const YamlPath path = table / property.name;
        if (property.isTexture()) {
            const scene::TextureSlot before = slotOf(read.properties, property.name);
            const scene::TextureSlot slot = slotOf(after.properties, property.name);
            if (slot == before) continue;
            writeSlot(path, before, slot, import::settingsFor(property));
            setProperty(read, property, slot);
            continue;
        }
        const Vec4 value = numbersOf(after, property);
        const int length = isVector(property) ? 4 : 1;
        // Bytes are compared, since a NaN that was read from a .mat file is no change.
        if (const Vec4 before = numbersOf(read, property);
            std::memcmp(&value, &before, length * sizeof(float)) == 0)
            continue;
        if (length == 1) {
            changes_.set(path, value.x);
        } else if (property.kind == PropertyKind::Color && value.a == 1 &&
                   yaml_.sizeAt(path) != 4) {
            changes_.set(path, numbersIn(Vec3(value)));
        } else {
            changes_.set(path, numbersIn(value));
        }
        setProperty(read, property, scene::Numbers{value});
    }
}

void ValueWriter::writeUniforms(const YamlPath& table, const scene::ShaderValues& before,
                                const scene::ShaderValues& after) {
    for (const auto& [name, value] : after) {
        if (before.contains(name) && before.at(name) == value) continue;
        const auto* numbers = std::get_if<scene::Numbers>(&value);
        if (numbers == nullptr) {
            if (!slotOf(before, name).texture) changes_.set(table / name, "none");
            writeSlot(table / name, slotOf(before, name), slotOf(after, name), {});
        } else if (numbers->size() == 1) {
            changes_.set(table / name, numbersIn(numbers->front()));
        } else {
            std::vector<std::string> elements;
            for (const Vec4 element : *numbers) elements.push_back(yamlList(numbersIn(element)));
            changes_.set(table / name, '[' + join(elements, ", ") + ']');
        }
    }
    for (const auto& [name, value] : before) {
        if (!after.contains(name)) changes_.erase(table / name);
    }
}

void ValueWriter::writeKeywords(const YamlPath& owner, const scene::KeywordSet& before,
                                const scene::KeywordSet& after) {
    const auto rewrite = [&](const char* key, bool listsEnabled) {
        const YamlPath list = owner / key;
        scene::KeywordSet listed;
        if (yaml_.is(list, Scalar)) listed.insert(yaml_.textAt(list));
        for (size_t i = 0; i < yaml_.sizeAt(list); ++i) listed.insert(yaml_.textAt(list / i));
        scene::KeywordSet wanted = listed;
        std::erase_if(
            wanted, [&](const std::string& name) { return after.contains(name) != listsEnabled; });
        for (const std::string& name : listsEnabled ? after : before) {
            if (!(listsEnabled ? before : after).contains(name)) wanted.insert(name);
        }
        if (wanted != listed) changes_.set(list, listOf(wanted));
    };
    rewrite("keywords", true);
    rewrite("disabledKeywords", false);
}

void ValueWriter::writeSlot(const YamlPath& path, const scene::TextureSlot& before,
                            const scene::TextureSlot& after,
                            const import::TextureSettings& settings) {
    const scene::TexturePointer& texture = after.texture;
    // As in Unity, the wrap and filter of a project's texture belong in its .meta file.
    const bool goesInMeta = texture && texture->original && texture->original == before.texture &&
                            texture->origin.isUnityAsset && texture->origin.definition.empty();
    if (goesInMeta) {
        if (const Status set = sideFiles_.setSampler(*texture, texture->origin.file); !set)
            yaml_.fail(set.error().message);
    }
    std::string reference = yaml_.is(path, Scalar) ? yamlScalar(yaml_.textAt(path)) : "";
    if (texture != before.texture && !goesInMeta) reference = referenceTo(texture, settings);

    const bool isMapping = yaml_.is(path, Mapping);
    if (!isMapping && !reference.empty() && after.tiling == Vec2(1) && after.offset == Vec2(0))
        return changes_.set(path, reference);
    if (reference.empty() && after.tiling == before.tiling && after.offset == before.offset) return;
    if (!isMapping) changes_.set(path, "{}");
    if (!reference.empty()) changes_.set(path / "texture", reference);
    if (after.tiling != Vec2(1) || yaml_.has(path / "tiling"))
        changes_.set(path / "tiling", numbersIn(after.tiling));
    if (after.offset != Vec2(0) || yaml_.has(path / "offset"))
        changes_.set(path / "offset", numbersIn(after.offset));
}

std::string ValueWriter::referenceTo(const scene::TexturePointer& texture,
                                     const import::TextureSettings& settings) {
    if (!texture) return "none";
    if (const auto known = references_.find(texture); known != references_.end())
        return known->second;
    const std::string& name = texture->origin.definition;
    if (name.empty()) return define(texture, settings);
    if (texture->original) {
        const YamlPath definition = YamlPath("textures") / name;
        if (yaml_.is(definition, Scalar))
            changes_.set(definition,
                         fmt::format("{{file: {}}}", yamlScalar(yaml_.textAt(definition))));
        writeSampler(definition, texture->original->sampler, texture->sampler);
    }
    return references_[texture] = yamlScalar(name);
}

std::string ValueWriter::define(const scene::TexturePointer& texture,
                                const import::TextureSettings& settings) {
    const scene::TextureOrigin& origin = texture->origin;
    const auto* target = std::get_if<scene::RenderTexture>(&texture->content);
    if (target != nullptr && !origin.file.empty()) return pathText(origin.file);
    const Result<Path> file = target ? Path() : sideFiles_.fileOf(texture);
    if (!file) {
        yaml_.fail(file.error().message);
        return "none";
    }
    const auto* texels = std::get_if<image::TextureData>(&texture->content);
    const bool isAsset = origin.isUnityAsset && !origin.file.empty();
    const bool lacksMipmaps = texels != nullptr && texels->levels.size() == 1 &&
                              std::max(texels->base().width(), texels->base().height()) > 1;
    const image::Sampler usual = import::effectiveSampler(settings.sampler);
    if (!target && !isAsset && origin.isSrgb && !lacksMipmaps && texture->sampler == usual &&
        texture->shape() == settings.shape &&
        texture->isNormalMap == (settings.type == import::TextureType::NormalMap)) {
        return pathText(*file);
    }

    const YamlPath definition = newDefinition(texture->name);
    if (target) {
        defineTarget(definition, *target);
        writeSampler(definition, image::Sampler::clamped(image::Filter::Bilinear),
                     texture->sampler);
    } else if (isAsset) {
        changes_.set(definition / "asset", pathText(*file));
        if (texture->original)
            writeSampler(definition, texture->original->sampler, texture->sampler);
    } else {
        changes_.set(definition / (texture->shape() == image::Shape::Cube ? "cube" : "file"),
                     pathText(*file));
        if (texture->isNormalMap) changes_.set(definition / "type", "normal");
        if (!origin.isSrgb) changes_.set(definition / "srgb", "false");
        if (lacksMipmaps) changes_.set(definition / "mipmaps", "false");
        writeSampler(definition, usual, texture->sampler);
    }
    return references_[texture] = yamlScalar(std::get<std::string>(definition.steps.back()));
}

void ValueWriter::defineTarget(const YamlPath& definition, const scene::RenderTexture& target) {
    if (target.shape == image::Shape::Cube) {
        changes_.set(definition / "renderCube", std::to_string(target.width));
    } else {
        changes_.set(definition / "renderTexture", numbersIn(Vec2(target.width, target.height)));
    }
    if (target.format != scene::RenderTexture().format)
        changes_.set(definition / "format", wordFor(target.format, import::kTargetFormats));
    if (target.mipmaps) changes_.set(definition / "mipmaps", "true");
    if (target.samples > 1)
        changes_.set(definition / "antiAliasing", std::to_string(target.samples));
}

void ValueWriter::writeSampler(const YamlPath& definition, const image::Sampler& before,
                               const image::Sampler& after) {
    if (after.wrap != before.wrap) {
        std::vector<std::string> axes;
        axes.reserve(after.wrap.size());
        for (const image::Wrap wrap : after.wrap) axes.emplace_back(wordFor(wrap, import::kWraps));
        const bool agree = std::ranges::count(axes, axes.front()) == std::ssize(axes);
        changes_.set(definition / "wrap", agree ? axes.front() : '[' + join(axes, ", ") + ']');
    }
    if (after.filter != before.filter)
        changes_.set(definition / "filter", wordFor(after.filter, import::kFilters));
}

YamlPath ValueWriter::newDefinition(const std::string& wish) {
    const YamlPath table("textures");
    const std::string name =
        freeNames_.next(wish.empty() ? "texture" : wish, [&](const std::string& each) {
            return yaml_.has(table / each) || newNames_.contains(each);
        });
    newNames_.insert(name);
    return table / name;
}

}  // namespace shadekiln::save
