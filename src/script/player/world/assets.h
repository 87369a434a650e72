#pragma once

#include <atomic>
#include <map>

#include "script/player/world/entities.h"

namespace shadekiln::script {

struct World;

/// The materials, shaders, textures and meshes that scripts have seen. Each has one object, which
/// lasts until it is destroyed, as in Unity. The functions that give one give null for null.
class Assets {
public:
    explicit Assets(World& world) : world_(world) {}

    Material* materialOf(scene::MaterialId id);
    /// `self` is the object whose constructor is running, if one is.
    Material* addMaterial(scene::Material material, csharp::Object* self = nullptr);
    Shader* shaderOf(const std::shared_ptr<const shaderlab::Shader>& shader);
    bool knows(const shaderlab::Shader& shader) const { return byContent_.contains(&shader); }
    TextAsset* textOf(const std::shared_ptr<const scene::TextAsset>& text);

    Texture* textureOf(const scene::TexturePointer& texture);
    Texture* addTexture(scene::Texture texture, csharp::Object* self = nullptr);
    /// Gives the texture new contents or settings, wherever it is used.
    void replace(Texture& texture, scene::Texture changed);
    void setSampler(Texture& texture, const image::Sampler& sampler);

    Mesh* meshOf(const std::shared_ptr<const scene::Mesh>& mesh);
    Mesh* addMesh(csharp::Object* self = nullptr);
    /// For changing it. The scene gets the result before the next draw.
    scene::Mesh& edit(Mesh& mesh);
    void replace(Mesh& mesh, scene::Mesh whole);
    /// The same for reading.
    static const scene::Mesh& read(Mesh& mesh);
    /// Counts what a mesh has grown to against the limit.
    void chargeDraft(Mesh& mesh);
    void publishMeshes();

    /// A block for the scene, which counts against the limit while it lasts. Null past the limit.
    std::shared_ptr<const scene::ShaderValues> hold(scene::ShaderValues values, size_t bytes);
    /// False, after passing the limit, if it may not grow so large.
    bool setBytes(Entity& asset, uint64_t bytes);
    void destroy(Entity& asset);
    /// Oldest first.
    std::vector<Entity*> all() const;

private:
    static void setDraft(Mesh& mesh, scene::Mesh whole);
    template <typename Kind>
    Kind* make(std::string_view className, csharp::Object* self = nullptr);
    Texture* wrap(const scene::TexturePointer& texture, csharp::Object* self);
    void publish(Mesh& mesh);

    World& world_;
    std::map<const Entity*, csharp::Root> roots_;
    std::map<scene::MaterialId, Material*> materials_;
    /// By the address of the shader, the texture, the mesh or the text that each stands for.
    std::map<const void*, Entity*> byContent_;
    std::vector<csharp::Root> changedMeshes_;
    /// Blocks in the scene share it, and may outlive the scripts.
    std::shared_ptr<std::atomic<uint64_t>> bytes_ = std::make_shared<std::atomic<uint64_t>>();
};

uint64_t bytesOf(const scene::Texture& texture);

}  // namespace shadekiln::script
