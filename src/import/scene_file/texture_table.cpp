#include "import/scene_file/texture_table.h"

#include <algorithm>

namespace shadekiln::import {
namespace {

using image::Shape;

constexpr Range kTextureSizes{1, image::kMaxSize};

/// A key that says where a texture comes from.
struct SourceKey {
    std::string_view name;
    Shape shape;
    bool isTarget;
};

constexpr std::array<SourceKey, 6> kSourceKeys{{{"file", Shape::Tex2D, false},
                                                {"cube", Shape::Cube, false},
                                                {"array", Shape::Array, false},
                                                {"volume", Shape::Volume, false},
                                                {"renderTexture", Shape::Tex2D, true},
                                                {"renderCube", Shape::Cube, true}}};

std::string_view shapeName(Shape shape) {
    constexpr std::array<std::string_view, 4> kNames{"a 2D texture", "a cube", "a texture array",
                                                     "a 3D texture"};
    return kNames[static_cast<size_t>(shape)];
}

void readSampler(ValueReader& reader, Fields& fields, image::Sampler& sampler) {
    if (const Value* wrap = fields.take("wrap")) readWrap(reader, *wrap, sampler.wrap);
    fields.choice("filter", sampler.filter, kFilters);
    fields.integer("anisotropy", sampler.anisotropy, {1, 16});
    fields.number("mipBias", sampler.levelBias, {-16, 16});
}

std::optional<image::HeightSettings> readHeightSettings(ValueReader& reader, const Value& value) {
    image::HeightSettings settings;
    if (value.isText()) {
        return reader.boolean(value).value_or(false) ? std::optional(settings) : std::nullopt;
    }
    Fields fields(reader, value);
    fields.number("bumpiness", settings.bumpiness);
    fields.choice("filter", settings.filter, kHeightFilters);
    fields.finish();
    return settings;
}

TextureSettings readTextureSettings(ValueReader& reader, Fields& fields, Shape shape) {
    TextureSettings settings{.shape = shape};
    const Value* height = fields.take("fromHeight");
    if (height) settings.fromHeight = readHeightSettings(reader, *height);
    if (settings.fromHeight) settings.type = TextureType::NormalMap;
    fields.choice("type", settings.type, kTextureTypes);
    if (settings.fromHeight && settings.type != TextureType::NormalMap) {
        reader.error(*height, "conflict", "fromHeight makes a normal map, but the type is another");
    }
    if (shape == Shape::Cube) fields.choice("layout", settings.layout, kCubeLayouts);
    fields.boolean("srgb", settings.srgb);
    fields.boolean("mipmaps", settings.mipmaps);
    fields.choice("alpha", settings.alpha, kAlphaSources);
    if (settings.type == TextureType::SingleChannel) settings.sampler.wrap.fill(image::Wrap::Clamp);
    readSampler(reader, fields, settings.sampler);
    return settings;
}

/// The names of a texture's files, if there are as many as its shape needs.
std::span<const Value> pictureNames(ValueReader& reader, const Value& files, Shape shape) {
    const bool isLayered = shape == Shape::Array || shape == Shape::Volume;
    const size_t count = files.items().size();
    if (isLayered && (count == 0 || count > kMaxTextureLayers)) {
        reader.wrongType(files, fmt::format("a list of 1 to {} image files", kMaxTextureLayers));
        return {};
    }
    if (shape == Shape::Cube && files.isSequence() && count != image::kCubeFaceCount) {
        reader.wrongType(files, "one image file, or six in the order +X, -X, +Y, -Y, +Z, -Z");
        return {};
    }
    return shape != Shape::Tex2D && files.isSequence() ? files.items() : std::span(&files, 1);
}

/// Null unless the names are those of the cubemap that is being baked.
std::shared_ptr<scene::Texture> bakeStandIn(BakeTarget* target, const ValueReader& reader,
                                            std::span<const Value> names) {
    if (target == nullptr) return nullptr;
    std::vector<Path> files;
    for (const Value& name : names) {
        std::string portable(name.text());
        std::ranges::replace(portable, '\\', '/');
        files.push_back(reader.host()
                            .files.find(reader.folder(), portable)
                            .value_or(reader.folder() / portable));
    }
    return target->standInFor(files);
}

}  // namespace

void readWrap(ValueReader& reader, const Value& value, std::array<image::Wrap, 3>& wrap) {
    const std::span<const Value> axes = value.items();
    if (axes.size() < 2 || axes.size() > wrap.size()) {
        wrap.fill(reader.choice(value, kWraps).value_or(wrap.front()));
        return;
    }
    for (size_t i = 0; i < axes.size(); ++i) {
        wrap[i] = reader.choice(axes[i], kWraps).value_or(wrap[i]);
    }
}

scene::TexturePointer withSampler(const scene::TexturePointer& texture,
                                  const image::Sampler& sampler) {
    auto copy = std::make_shared<scene::Texture>(*texture);
    copy->sampler = sampler;
    if (!copy->original) copy->original = texture;
    return copy;
}

void TextureTable::define(const Value& definitions) {
    std::vector<std::pair<TexturePointer, Value>> fallbacks;
    for (const auto& [name, definition] : reader_.entries(definitions)) {
        if (const auto asset = readAssetDefinition(name.text(), definition)) {
            named_[name.text()] = *asset;
            continue;
        }
        const TexturePointer texture = readDefinition(definition);
        named_[name.text()] = texture;
        if (!texture) continue;
        texture->name = texture->origin.definition = name.text();
        const Value* fallback = definition.find("fallback");
        if (fallback != nullptr && texture->isRenderTexture())
            fallbacks.emplace_back(texture, *fallback);
    }
    for (const auto& [texture, fallback] : fallbacks) {
        auto& target = std::get<scene::RenderTexture>(texture->content);
        target.fallback = resolvePictures("the fallback", fallback, {.shape = target.shape});
    }
}

TextureTable::TexturePointer TextureTable::readDefinition(const Value& definition) {
    if (definition.isText()) {
        const std::optional<Path> file = reader_.file(definition);
        return file ? request({{*file}}, definition) : nullptr;
    }
    Fields fields(reader_, definition);
    const SourceKey* chosen = nullptr;
    for (const SourceKey& key : kSourceKeys) {
        const Value* source = fields.take(key.name);
        if (source && chosen) {
            reader_.error(*source, "conflict", "a texture cannot have both {} and {}", chosen->name,
                          key.name);
        } else if (source) {
            chosen = &key;
        }
    }
    if (!chosen) {
        reader_.error(
            definition, "missing-key",
            "a texture needs file, asset, cube, array, volume, renderTexture or renderCube");
        // A misspelt key is the likely cause, so the others are checked too.
        readTextureSettings(reader_, fields, Shape::Cube);
        fields.finish();
        return nullptr;
    }

    const Value& source = *definition.find(chosen->name);
    TexturePointer texture = chosen->isTarget ? readTarget(fields, source, chosen->shape)
                                              : readPictures(fields, source, chosen->shape);
    Vec4 unused;
    fields.vector("hdrDecode", texture ? texture->hdrDecode : unused);
    fields.finish();
    return texture;
}

TextureTable::TexturePointer TextureTable::readPictures(Fields& fields, const Value& files,
                                                        Shape shape) {
    TextureSource source{.settings = readTextureSettings(reader_, fields, shape)};
    const std::span<const Value> names = pictureNames(reader_, files, shape);
    if (auto standIn = shape == Shape::Cube ? bakeStandIn(bakeTarget_, reader_, names) : nullptr)
        return standIn;
    for (const Value& name : names) {
        if (const std::optional<Path> file = reader_.file(name)) source.files.push_back(*file);
    }
    if (names.empty() || source.files.size() < names.size()) return nullptr;
    return request(std::move(source), files);
}

TextureTable::TexturePointer TextureTable::readTarget(Fields& fields, const Value& size,
                                                      Shape shape) {
    scene::RenderTexture target{.shape = shape};
    const bool isPair = shape == Shape::Tex2D && size.items().size() == 2;
    target.width = reader_.integer(isPair ? size.items()[0] : size, kTextureSizes).value_or(1);
    target.height =
        isPair ? reader_.integer(size.items()[1], kTextureSizes).value_or(1) : target.width;
    fields.choice("format", target.format, kTargetFormats);
    bool srgb = true;
    fields.boolean("srgb", srgb);
    if (!srgb && target.format == image::Format::Srgba8) target.format = image::Format::Rgba8;
    fields.boolean("mipmaps", target.mipmaps);
    fields.choice("antiAliasing", target.samples, kSampleCounts);
    fields.take("fallback");  // It is read once all names are known.
    image::Sampler sampler = image::Sampler::clamped(image::Filter::Bilinear);
    readSampler(reader_, fields, sampler);
    return std::make_shared<scene::Texture>(
        scene::Texture{.content = target, .sampler = effectiveSampler(sampler)});
}

std::optional<std::shared_ptr<const scene::Texture>> TextureTable::readAssetDefinition(
    std::string_view name, const Value& definition) {
    if (isTextureAsset(definition.text())) return loadAsset(definition);
    std::string_view key = definition.find("cube") ? "cube" : "file";
    if (definition.find("asset")) key = "asset";
    const Value* file = definition.find(key);
    if (file == nullptr || (key != "asset" && !isTextureAsset(file->text()))) return std::nullopt;

    if (auto standIn = bakeStandIn(bakeTarget_, reader_, {file, 1})) return standIn;
    auto loaded = loadAsset(*file);
    if (!loaded || definition.entries().size() == 1) return loaded;
    auto changed = std::make_shared<scene::Texture>(*loaded);
    changed->origin.definition = name;
    Fields fields(reader_, definition);
    fields.take(key);
    readSampler(reader_, fields, changed->sampler);
    changed->sampler = effectiveSampler(changed->sampler);
    fields.vector("hdrDecode", changed->hdrDecode);
    if (auto* texels = std::get_if<image::TextureData>(&changed->content)) {
        bool mipmaps = texels->levels.size() > 1;
        fields.boolean("mipmaps", mipmaps);
        if (!mipmaps) texels->levels.resize(1);
        if (mipmaps && texels->levels.size() == 1) image::buildMipmaps(*texels);
    }
    fields.finish();
    return changed;
}

std::shared_ptr<const scene::Texture> TextureTable::loadAsset(const Value& name) {
    if (auto standIn = bakeStandIn(bakeTarget_, reader_, {&name, 1})) return standIn;
    const std::optional<Path> file = reader_.file(name);
    if (!file) return nullptr;
    auto texture = projects_.projectOf(*file).loadTexture(*file);
    if (!texture) reader_.error(name, "bad-asset", "the texture {} cannot be used", name.text());
    return texture;
}

TextureTable::TexturePointer TextureTable::request(TextureSource source, const Value& origin) {
    auto texture = std::make_shared<scene::Texture>(scene::Texture{
        source.files.front().stem().string(), image::TextureData{source.settings.shape}});
    sources_.push_back(std::move(source));
    requests_.push_back({texture, origin});
    return texture;
}

std::shared_ptr<const scene::Texture> TextureTable::resolve(const Value& reference,
                                                            const TextureSettings& settings) {
    const std::string_view name = reference.text();
    if (const auto known = named_.find(name); known != named_.end()) return known->second;
    if (name.empty() || reference.number()) {
        reader_.wrongType(reference, "a texture's name or an image file");
        return nullptr;
    }
    if (!Path(name).has_extension()) {
        reader_.unknownName(reference, "texture", named_);
        return nullptr;
    }
    if (isTextureAsset(reference.text())) return loadAsset(reference);
    if (settings.shape == Shape::Cube) {
        if (auto standIn = bakeStandIn(bakeTarget_, reader_, {&reference, 1})) return standIn;
    }
    const std::optional<Path> file = reader_.file(reference);
    if (!file) return nullptr;
    TexturePointer& texture = unnamed_[{file->lexically_normal(), settings.type, settings.shape,
                                        settings.srgb, settings.sampler.wrap[0]}];
    if (!texture) texture = request({{*file}, settings}, reference);
    return texture;
}

std::shared_ptr<const scene::Texture> TextureTable::resolveFor(std::string_view user,
                                                               const Value& reference,
                                                               const TextureSettings& settings) {
    auto texture = resolve(reference, settings);
    if (!texture || texture->shape() == settings.shape) return texture;
    reader_.error(reference, "wrong-type", "{} must be {}, but {} is {}", user,
                  shapeName(settings.shape), reference.text(), shapeName(texture->shape()));
    return nullptr;
}

std::shared_ptr<const scene::Texture> TextureTable::resolvePictures(
    std::string_view user, const Value& reference, const TextureSettings& settings) {
    auto texture = resolveFor(user, reference, settings);
    if (!texture || !texture->isRenderTexture()) return texture;
    reader_.error(reference, "wrong-type", "{} cannot be a render texture", user);
    return nullptr;
}

std::shared_ptr<const scene::Texture> TextureTable::resolveTarget(const Value& reference) {
    if (reference.text() == "none" && !named_.contains("none")) return nullptr;
    auto texture = resolve(reference, {});
    if (!texture || texture->isRenderTexture()) return texture;
    reader_.error(reference, "wrong-type",
                  "a camera draws into a renderTexture or a renderCube, and {} is neither",
                  reference.text());
    return nullptr;
}

void TextureTable::importAll(scene::ColorSpace colorSpace) {
    std::vector<Result<scene::Texture>> imported =
        importTextures(reader_.host(), sources_, colorSpace);
    for (size_t i = 0; i < imported.size(); ++i) {
        if (imported[i]) {
            requests_[i].texture->content = std::move(imported[i]->content);
            requests_[i].texture->sampler = imported[i]->sampler;
            requests_[i].texture->origin.file = imported[i]->origin.file;
            requests_[i].texture->origin.isSrgb = imported[i]->origin.isSrgb;
            requests_[i].texture->isNormalMap = imported[i]->isNormalMap;
        } else {
            reader_.failedToRead(requests_[i].origin, imported[i].error());
        }
    }
    sources_.clear();
    requests_.clear();
}

}  // namespace shadekiln::import
