#include "import/unity/renderers.h"

#include <algorithm>

#include <glm/matrix.hpp>

#include "image/srgb.h"
#include "import/unity/sprite.h"

namespace shadekiln::import::unity {
namespace {

constexpr int kOrdersPerSortingLayer = 1 << 16;

using LodRanges = std::unordered_map<const Instance*, scene::LodRange>;

LodRanges readLodGroups(const Hierarchy& hierarchy) {
    LodRanges ranges;
    for (const Component& group : hierarchy.enabled(ClassId::LodGroup)) {
        scene::LodRange level{group.owner.node, group["m_LocalReferencePoint"].vector3(),
                              group["m_Size"].number(1)};
        for (const Field lod : group["m_LODs"].items()) {
            level.atLeast = lod["screenRelativeHeight"].number();
            for (const Field entry : lod["renderers"].items()) {
                // A renderer that serves several levels spans them all.
                const Instance* renderer = group.instance.resolve(entry["renderer"]);
                ranges.try_emplace(renderer, level).first->second.atLeast = level.atLeast;
            }
            level.below = level.atLeast;
        }
    }
    return ranges;
}

class RendererReader {
public:
    RendererReader(SceneContext& context, const BakedLighting& baked)
        : context_(context),
          libraries_(context.libraries),
          baked_(baked),
          lodRanges_(readLodGroups(context.hierarchy)) {}

    void readMeshRenderer(const Component& renderer) {
        const Instance* filter = renderer.owner.component(ClassId::MeshFilter);
        if (filter != nullptr) add(renderer, libraries_.meshes.load(filter->fields["m_Mesh"]));
    }

    void readSkinnedRenderer(const Component& renderer) {
        LoadedMesh loaded = libraries_.meshes.load(renderer["m_Mesh"]);
        if (loaded.deformers != nullptr && !loaded.deformers->empty()) {
            std::vector<float> weights;
            for (const Field weight : renderer["m_BlendShapeWeights"].items())
                weights.push_back(weight.number());
            loaded.mesh = std::make_shared<scene::Mesh>(
                scene::poseMesh(*loaded.mesh, *loaded.deformers, boneMatrices(renderer), weights));
        }
        add(renderer, loaded);
    }

    /// The sprite's picture must have been imported.
    void readSpriteRenderer(const Component& renderer, const TextureLibrary::Request& picture) {
        if (!picture.texture) return;
        const SpriteSheet& sheet =
            sheets_.try_emplace(&picture, picture.importer, picture.sourceSize).first->second;
        std::optional<Sprite> sprite = sheet.find(renderer["m_Sprite"].reference().id);
        if (!sprite) {
            context_.omit("sprites that no .meta file describes", renderer);
            return;
        }
        if (renderer["m_DrawMode"].flag()) {
            context_.omit("the slices and tiles of sprites", renderer);
            sprite->size = renderer["m_Size"].vector(Vec4(1));
        }
        Vec4 color = renderer["m_Color"].vector(Vec4(1));
        if (context_.scene.colorSpace == scene::ColorSpace::Linear) {
            for (int i = 0; i < 3; ++i) color[i] = image::srgbToLinear(color[i]);
        }
        const Vec2 flip(renderer["m_FlipX"].flag() ? -1 : 1, renderer["m_FlipY"].flag() ? -1 : 1);
        add(renderer, {std::make_shared<scene::Mesh>(spriteMesh(*sprite, flip, color))});
        for (MaterialPointer& material : context_.scene.objects.back().materials) {
            if (material) material = withSprite(*material, picture.texture);
        }
    }

    /// Where lightmaps fit few of the objects, the baked lights are better drawn in real time.
    void dropUnfitLightmaps() {
        std::vector<scene::Object>& objects = context_.scene.objects;
        const auto isMapped = [](const scene::Object& object) {
            return object.lightmap.has_value();
        };
        if (unmappedCount_ <= std::ranges::count_if(objects, isMapped)) return;
        for (scene::Object& object : objects) object.lightmap.reset();
        context_.scene.lightmaps.clear();
    }

private:
    /// They lead to the renderer's own space.
    std::vector<Mat4> boneMatrices(const Component& renderer) {
        if (poses_.empty()) poses_ = scene::posesAt(context_.scene, 0);
        const Mat4& own = poses_[renderer.owner.node].matrix;
        std::vector<Mat4> bones;
        if (glm::determinant(own) == 0) return bones;
        const Mat4 toOwn = glm::inverse(own);
        for (const Field reference : renderer["m_Bones"].items()) {
            const GameObject* bone =
                context_.hierarchy.ownerOf(renderer.instance.resolve(reference));
            bones.push_back(bone ? toOwn * poses_[bone->node].matrix : Mat4(1));
        }
        return bones;
    }

    /// The colour and the flip are in the vertices, as when Unity batches sprites.
    MaterialPointer withSprite(const scene::Material& material, const TexturePointer& texture) {
        MaterialPointer& known = spriteMaterials_[{&material, texture.get()}];
        if (known) return known;
        auto copy = std::make_shared<scene::Material>(material);
        copy->uniforms = {{"_MainTex", scene::TextureSlot{texture}},
                          {"_RendererColor", scene::Numbers{Vec4(1)}},
                          {"_Flip", scene::Numbers{Vec4(1)}}};
        return known = copy;
    }

    void add(const Component& renderer, const LoadedMesh& loaded) {
        using scene::ShadowCasting;
        if (!loaded.mesh || loaded.mesh->indices.empty()) return;
        scene::Object object{
            .node = renderer.owner.node, .mesh = loaded.mesh, .layer = renderer.owner.layer};
        for (const Field material : renderer["m_Materials"].items()) {
            object.materials.push_back(libraries_.materials.request(material));
        }
        // With no list at all, Unity draws the first sub-mesh in magenta.
        if (object.materials.empty()) object.materials.emplace_back();
        object.castShadows = renderer["m_CastShadows"].choice(
            std::array{ShadowCasting::Off, ShadowCasting::On, ShadowCasting::TwoSided,
                       ShadowCasting::ShadowsOnly},
            object.castShadows);
        object.receiveShadows = renderer["m_ReceiveShadows"].flag(true);
        object.useReflectionProbes = renderer["m_ReflectionProbeUsage"].flag(true);
        object.sortingOrder =
            renderer["m_SortingLayer"].clamped(0, -1000, 1000) * kOrdersPerSortingLayer +
            renderer["m_SortingOrder"].clamped(0, -32768, 32767);
        if (const auto lod = lodRanges_.find(&renderer.instance); lod != lodRanges_.end())
            object.lod = lod->second;
        if (const auto place = baked_.lightmapPlaces.find(&renderer.instance);
            place != baked_.lightmapPlaces.end()) {
            if (loaded.hasGeneratedLightmapUvs) {
                context_.omit("lightmaps on UVs that Unity generated", renderer);
                ++unmappedCount_;
            } else {
                object.lightmap = place->second;
            }
        }
        context_.scene.objects.push_back(std::move(object));
    }

    SceneContext& context_;
    Libraries& libraries_;
    const BakedLighting& baked_;
    LodRanges lodRanges_;
    int unmappedCount_ = 0;
    std::vector<scene::Pose> poses_;
    std::map<const TextureLibrary::Request*, SpriteSheet> sheets_;
    std::map<std::pair<const scene::Material*, const scene::Texture*>, MaterialPointer>
        spriteMaterials_;
};

}  // namespace

void readRenderers(SceneContext& context, const BakedLighting& baked) {
    RendererReader reader(context, baked);
    const Hierarchy& hierarchy = context.hierarchy;
    for (const Component& renderer : hierarchy.enabled(ClassId::MeshRenderer))
        reader.readMeshRenderer(renderer);
    for (const Component& renderer : hierarchy.enabled(ClassId::SkinnedMeshRenderer))
        reader.readSkinnedRenderer(renderer);

    // A sprite needs the size of its picture, and a copy of its finished material.
    const std::vector<Component> sprites = hierarchy.enabled(ClassId::SpriteRenderer);
    std::vector<const TextureLibrary::Request*> pictures;
    for (const Component& renderer : sprites) {
        pictures.push_back(&context.libraries.textures.request(renderer["m_Sprite"], "sprite"));
        for (const Field material : renderer["m_Materials"].items())
            context.libraries.materials.request(material);
    }
    context.libraries.materials.finish();
    for (size_t i = 0; i < sprites.size(); ++i) reader.readSpriteRenderer(sprites[i], *pictures[i]);
    reader.dropUnfitLightmaps();
}

}  // namespace shadekiln::import::unity
