#include "import/unity/libraries/texture_library.h"

#include <algorithm>

#include "base/parallel.h"
#include "base/text.h"
#include "import/unity/built_in/built_in.h"
#include "import/unity/textures/picture_importer.h"
#include "import/unity/textures/texture_asset.h"

namespace shadekiln::import::unity {
namespace {

Link textureLink(const Field& reference, std::string noun) {
    static const std::string kExtensions =
        fmt::format("{} .cubemap .rendertexture", kPictureExtensions);
    return {reference, std::move(noun), kExtensions};
}

bool isPicture(const Path& path) {
    return isAmong(extensionOf(path), kPictureExtensions);
}

/// Of its first level, which is most of it.
size_t bytesOf(const TexturePointer& texture) {
    const auto* data = texture ? std::get_if<image::TextureData>(&texture->content) : nullptr;
    return data && !data->levels.empty() ? data->levels.front().size() * data->base().bytes().size()
                                         : 0;
}

}  // namespace

const TextureLibrary::Request& TextureLibrary::request(const Field& reference,
                                                       std::string_view role) {
    const Link link = textureLink(reference, std::string(role));
    if (reference.reference().isBuiltIn()) return requestBuiltIn(link);
    return requestAsset(assets_.follow(link), link, {.staysSharp = true});
}

const TextureLibrary::Request& TextureLibrary::request(const Field& reference,
                                                       const shaderlab::Property& property) {
    const Link link = textureLink(reference, "texture for " + property.name);
    if (reference.reference().isBuiltIn()) return requestBuiltIn(link);
    const std::string_view hint =
        std::string_view(property.name).substr(property.name.starts_with('_') ? 1 : 0);
    return requestAsset(assets_.followOrGuess(link, hint, property.name == "_MainTex"), link,
                        {settingsFor(property)});
}

const TextureLibrary::Request& TextureLibrary::request(const Path& path, Severity ifUnreadable,
                                                       const PictureUse& use) {
    return requestAsset(AssetId{path.lexically_normal()}, {.ifMissing = ifUnreadable}, use);
}

const TextureLibrary::Request& TextureLibrary::requestBuiltIn(const Link& link) {
    const int64_t id = link.reference.reference().id;
    Request& request = requests_[{AssetId{{}, id}, false}];
    if (!request.texture) request.texture = builtInTexture(id, settings_.ofScenes.colorSpace);
    if (!request.texture) assets_.reportUnknownBuiltIn(link);
    return request;
}

const TextureLibrary::Request& TextureLibrary::requestAsset(const std::optional<AssetId>& asset,
                                                            const Link& link,
                                                            const PictureUse& use) {
    if (!asset) return none_;
    // A picture has one texture, whichever of its sprites is named, and so has a file with a main
    // texture whether that is named by its path or its id.
    const bool isMain = isPicture(asset->path) || asset->id == 0 ||
                        std::ranges::any_of(kTextureClasses, [&](ClassId type) {
                            return asset->id == firstIdOf(type);
                        });
    const Field importer = isPicture(asset->path) ? assets_.importSettings(asset->path) : Field();
    const auto [known, isNew] =
        requests_.try_emplace({AssetId{asset->path, isMain ? 0 : asset->id},
                               use.staysSharp && importer["cubemapConvolution"].flag()});
    Request& request = known->second;
    request.lastRound = round_;
    if (!isNew) return request;

    if (isMain) request.file = asset->path;
    if (isPicture(asset->path)) {
        request.importer = importer;
        reportUnfollowed(assets_, importer, unfollowedPictureSettings());
        jobs_.push_back({&request, link, [this, importer, path = asset->path, use] {
                             return importPicture(assets_.host(), path, importer, use, settings_);
                         }});
        return request;
    }
    const Result<AssetObject> object = assets_.object(*asset, kTextureClasses);
    if (object) reportUnfollowed(assets_, object->fields, unfollowedTextureSettings(object->type));
    jobs_.push_back({&request, link, [this, object]() -> Result<ImportedTexture> {
                         if (!object) return object.error();
                         Result<scene::Texture> texture = readTextureAsset(*object, settings_);
                         if (!texture) return texture.error();
                         return ImportedTexture{*std::move(texture)};
                     }});
    return request;
}

void TextureLibrary::finish() {
    std::vector<Result<ImportedTexture>> results(jobs_.size(), ImportedTexture{});
    parallelFor(jobs_.size(), [&](size_t i) { results[i] = jobs_[i].run(); });
    for (size_t i = 0; i < jobs_.size(); ++i) {
        if (results[i]) {
            results[i]->texture.origin = {.file = jobs_[i].request->file, .isUnityAsset = true};
            jobs_[i].request->texture =
                std::make_shared<scene::Texture>(std::move(results[i]->texture));
            jobs_[i].request->sourceSize = results[i]->sourceSize;
        } else {
            assets_.reportUnreadable(jobs_[i].link, results[i].error());
        }
    }
    jobs_.clear();
}

void TextureLibrary::trim() {
    constexpr size_t kBudget = size_t{4} << 20;
    std::vector<decltype(requests_)::iterator> idle;
    for (auto entry = requests_.begin(); entry != requests_.end(); ++entry) {
        if (entry->second.lastRound != round_ && !entry->first.first.path.empty())
            idle.push_back(entry);
    }
    std::ranges::sort(idle, std::greater(), [](auto entry) { return entry->second.lastRound; });
    size_t total = 0;
    for (const auto entry : idle) {
        total += bytesOf(entry->second.texture);
        if (total > kBudget) requests_.erase(entry);
    }
    ++round_;
}

TexturePointer TextureLibrary::load(const Field& reference, std::string_view role) {
    if (!reference.reference()) return nullptr;
    const Request& requested = request(reference, role);
    finish();
    return requested.texture;
}

}  // namespace shadekiln::import::unity
