#pragma once

#include <map>
#include <tuple>

#include "import/assets/texture_import.h"
#include "import/scene_file/bake_target.h"
#include "import/scene_file/keys.h"
#include "import/scene_file/unity_projects.h"

namespace shadekiln::import {

constexpr std::array<Choice<TextureType>, 3> kTextureTypes{
    {{"default", TextureType::Default},
     {"normal", TextureType::NormalMap},
     {"cookie", TextureType::SingleChannel}}};
constexpr std::array<Choice<AlphaSource>, 4> kAlphaSources{{{"none", AlphaSource::None},
                                                            {"input", AlphaSource::Input},
                                                            {"fromGray", AlphaSource::Grey},
                                                            {"fromGrey", AlphaSource::Grey}}};
constexpr std::array<Choice<image::HeightFilter>, 3> kHeightFilters{
    {{"sharp", image::HeightFilter::Sharp},
     {"sobel", image::HeightFilter::Sobel},
     {"smooth", image::HeightFilter::Sobel}}};
constexpr std::array<Choice<image::CubeLayout>, 4> kCubeLayouts{
    {{"strip", image::CubeLayout::Strip},
     {"cross", image::CubeLayout::Cross},
     {"panorama", image::CubeLayout::Panorama},
     {"sphereMap", image::CubeLayout::SphereMap}}};

/// One word for all axes, or a list with one for each.
void readWrap(ValueReader& reader, const Value& value, std::array<image::Wrap, 3>& wrap);

/// A copy that remembers its original, so that a save can tell what has changed.
scene::TexturePointer withSampler(const scene::TexturePointer& texture,
                                  const image::Sampler& sampler);

/// The textures that a scene file defines or names. They are handed out empty, with only their
/// shapes, so that all their files can be decoded at once in the end.
class TextureTable {
public:
    /// `bakeTarget` may be null.
    TextureTable(ValueReader& reader, UnityProjects& projects, BakeTarget* bakeTarget)
        : reader_(reader), projects_(projects), bakeTarget_(bakeTarget) {}

    /// Reads the `textures` key.
    void define(const Value& definitions);

    /// A texture by name, a texture file of Unity's, or an image file, which is imported with
    /// `settings`. Null after a fault.
    std::shared_ptr<const scene::Texture> resolve(const Value& reference,
                                                  const TextureSettings& settings);
    /// The same, where the texture must have the shape of `settings`. `user` is for messages.
    std::shared_ptr<const scene::Texture> resolveFor(std::string_view user, const Value& reference,
                                                     const TextureSettings& settings);
    /// The same, where it cannot be a render texture either.
    std::shared_ptr<const scene::Texture> resolvePictures(std::string_view user,
                                                          const Value& reference,
                                                          const TextureSettings& settings);
    /// A render texture or cube by name.
    std::shared_ptr<const scene::Texture> resolveTarget(const Value& reference);

    /// Gives their texels to the textures that have none yet.
    void importAll(scene::ColorSpace colorSpace);

private:
    using TexturePointer = std::shared_ptr<scene::Texture>;
    struct Request {
        TexturePointer texture;
        Value origin;
    };

    TexturePointer readDefinition(const Value& definition);
    TexturePointer readPictures(Fields& fields, const Value& files, image::Shape shape);
    TexturePointer readTarget(Fields& fields, const Value& size, image::Shape shape);

    /// Nothing if the definition does not name one of Unity's texture files.
    std::optional<std::shared_ptr<const scene::Texture>> readAssetDefinition(
        std::string_view name, const Value& definition);
    std::shared_ptr<const scene::Texture> loadAsset(const Value& name);
    TexturePointer request(TextureSource source, const Value& origin);

    ValueReader& reader_;
    UnityProjects& projects_;
    BakeTarget* bakeTarget_;
    /// Null where the definition has a fault.
    std::map<std::string_view, std::shared_ptr<const scene::Texture>> named_;
    std::map<std::tuple<Path, TextureType, image::Shape, bool, image::Wrap>, TexturePointer>
        unnamed_;
    std::vector<TextureSource> sources_;
    std::vector<Request> requests_;  ///< One for each source.
};

}  // namespace shadekiln::import
