#include <algorithm>
#include <map>
#include <set>

#include "engine/debug/debugger.h"
#include "engine/debug/labels.h"
#include "render/pipeline/frame/frame.h"

namespace shadekiln::debug {
namespace {

using render::ObservedDraw;

void addName(std::vector<std::string>& names, const std::string& name) {
    if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
}

/// A target that has several samples is known by the one that it is resolved to.
std::vector<device::Surface> surfacesOf(const device::Pass& pass) {
    std::vector<device::Surface> surfaces;
    surfaces.reserve(pass.colors.size() + 1);
    for (const device::ColorAttachment& color : pass.colors)
        surfaces.push_back(color.resolve.value_or(color.surface));
    if (pass.depth) surfaces.push_back(pass.depth->surface);
    return surfaces;
}

DrawGroup::Role roleOf(const ObservedDraw& observed, render::Features features) {
    using enum DrawGroup::Role;
    if (features.has(render::Feature::LightVolume)) return Lights;
    if (observed.pass.colors.size() > 1) return GBuffer;
    return features.has(render::Feature::Blit) && !observed.pass.depth ? Effect : Objects;
}

/// All zero if the device has failed, which the frame reports when it ends.
image::Image pictureOf(device::Device& device, device::Surface surface, bool isTopRowFirst) {
    const device::TextureInfo& info = surface.texture->info();
    Result<image::Image> picture = device.read(surface);
    if (!picture) return {info.width, info.height, info.format};
    if (!isTopRowFirst && info.shape != image::Shape::Cube) image::flipVertically(*picture);
    return *std::move(picture);
}

/// `read` gives one layer.
image::Image wholePicture(image::Shape shape, const std::function<image::Image(int)>& read) {
    if (shape != image::Shape::Cube) return read(0);
    image::CubeFaces faces;
    for (int face = 0; face < image::kCubeFaceCount; ++face) faces[face] = read(face);
    return image::fromCubeFaces(faces, image::CubeLayout::Cross);
}

std::vector<image::Image> attachmentsOf(const ObservedDraw& observed, render::Canvas& canvas) {
    const render::SceneContext& context = *observed.inputs.context;
    const bool isTopRowFirst = observed.inputs.isTopRowFirst;
    std::vector<device::Surface> surfaces = surfacesOf(observed.pass);
    render::Target resolved;
    if (device::TextureInfo info = canvas.info(); std::exchange(info.samples, 1) > 1) {
        resolved = context.resources.borrowTarget(info);
        canvas.grab({resolved.get()});
        surfaces = {{resolved.get()}};
    }
    canvas.flush();
    std::vector<image::Image> pictures;
    pictures.reserve(surfaces.size());
    for (const device::Surface surface : surfaces)
        pictures.push_back(pictureOf(context.device(), surface, isTopRowFirst));
    return pictures;
}

class DrawLister final : public render::DrawListener {
public:
    DrawLister(const DrawQuery& query, bool keepsPictures)
        : query_(query), keepsPictures_(keepsPictures), list_(query.earlier) {}

    Result<DrawList> hear(render::Renderer& renderer, const std::function<Status()>& work) {
        const auto stop = [](render::Renderer* heard) { heard->setListener(nullptr); };
        const std::unique_ptr<render::Renderer, decltype(stop)> listening(&renderer);
        listening->setListener(this);
        const Status done = work();
        if (!done) return done.error();
        return std::move(list_);
    }

    void afterDraw(const ObservedDraw& observed, render::Canvas& canvas) override {
        beginFrameAt(observed.inputs.context->scene.clock().time);
        list_.isCut = list_.draws.size() == DrawList::kMaxDraws;
        if (list_.isCut) return;
        const render::PassOrigin& origin =
            observed.inputs.context->materials.originOf(observed.bound);
        ListedDraw& draw = list_.draws.emplace_back(ListedDraw{labelOf(observed)});
        draw.triangleCount = observed.draw.indexCount / 3;
        draw.state = commandsFor(observed.draw.state, observed.pass);
        for (size_t i = 0; i < origin.program->bindings.size(); ++i) {
            noteRead(*observed.inputs.context, origin.program->bindings[i].texture,
                     *observed.pass.bindings[observed.draw.firstBinding + i].texture, draw);
        }
        draw.group = groupOf(observed, roleOf(observed, origin.features), draw);
        for (const device::Surface surface : surfacesOf(observed.pass))
            noteWrite(*observed.inputs.context, *surface.texture, draw.group);
        if (query_.shownDraw == list_.draws.size() - 1) {
            list_.attachments = attachmentsOf(observed, canvas);
        } else if (keepsPictures_ && list_.draws.size() <= DrawList::kMaxKeptPictures) {
            draw.picture = query_.shrink(attachmentsOf(observed, canvas).front());
        }
    }

private:
    struct Contents {
        /// Keeps a borrowed target from being lent again, so that it stands for one thing.
        render::Target hold;
        std::optional<size_t> picture;
        std::set<size_t> writers;  ///< The groups that have drawn since it was last read.
    };

    void beginFrameAt(double time) {
        if (std::exchange(time_, time) == time) return;
        list_ = query_.earlier;
        lastKey_ = {};
        contents_.clear();
    }

    Contents& contentsOf(const render::SceneContext& context, const device::Texture& target) {
        Contents& contents = contents_[&target];
        if (!contents.hold && list_.targets.size() < DrawList::kMaxTargets)
            contents.hold = context.resources.findBorrowed(target);
        return contents;
    }

    void noteWrite(const render::SceneContext& context, const device::Texture& target,
                   size_t group) {
        Contents& contents = contentsOf(context, target);
        contents.picture.reset();
        contents.writers.insert(group);
    }

    size_t groupOf(const ObservedDraw& observed, DrawGroup::Role role, const ListedDraw& draw) {
        const render::DrawInputs& inputs = observed.inputs;
        const device::Surface surface = surfacesOf(observed.pass).front();
        const std::tuple key(surface.texture, surface.layer, role, inputs.camera, inputs.purpose);
        if (std::exchange(lastKey_, key) == key) return list_.groups.size() - 1;

        DrawGroup& group = list_.groups.emplace_back(DrawGroup{inputs.purpose, role});
        if (inputs.camera) group.camera = nameOfCamera(*inputs.camera, inputs.context->scene);
        if (inputs.purpose == render::Purpose::ShadowMap) group.light = draw.light;
        addName(group.names, nameOfTarget(*inputs.context, *surface.texture));
        group.info = surface.texture->info();
        group.info.samples = observed.pass.attachmentInfo().samples;
        group.face = surface.layer;
        return list_.groups.size() - 1;
    }

    /// Empty for one of the renderer's own, even if a script has been given it.
    static std::string nameOfTarget(const render::SceneContext& context,
                                    const device::Texture& target) {
        const scene::TexturePointer owner = context.textures.renderTextures.ownerOf(target);
        return owner && !context.resources.findBorrowed(target) ? owner->name : "";
    }

    void noteRead(const render::SceneContext& context, const std::string& name,
                  const device::Texture& texture, ListedDraw& draw) {
        const render::Target borrowed = context.resources.findBorrowed(texture);
        const scene::TexturePointer owner = context.textures.renderTextures.ownerOf(texture);
        if (!borrowed && !owner) return;
        Contents& contents = contentsOf(context, texture);
        for (const size_t group : std::exchange(contents.writers, {}))
            addName(list_.groups[group].names, name);
        if (!contents.picture) {
            if (list_.targets.size() == DrawList::kMaxTargets) return;
            device::Texture& target =
                borrowed ? *borrowed : context.textures.renderTextures.target(owner);
            const image::Image picture = wholePicture(texture.info().shape, [&](int layer) {
                return pictureOf(context.device(), {&target, layer}, false);
            });
            contents.picture = list_.targets.size();
            list_.targets.push_back({{}, texture.info(), query_.shrink(picture)});
            addName(list_.targets.back().names, nameOfTarget(context, texture));
        }
        addName(list_.targets[*contents.picture].names, name);
        if (std::ranges::count(draw.reads, name, &ListedDraw::Read::name) == 0)
            draw.reads.push_back({name, *contents.picture});
    }

    const DrawQuery& query_;
    bool keepsPictures_;
    DrawList list_;
    std::optional<double> time_;
    std::tuple<device::Texture*, int, DrawGroup::Role, const scene::Camera*, render::Purpose>
        lastKey_;
    std::map<const device::Texture*, Contents> contents_;
};

void addUnreadTargets(render::Renderer& renderer, const scene::Scene& scene, const DrawQuery& query,
                      std::vector<TargetPicture>& targets) {
    for (const scene::Camera& camera : scene.cameras()) {
        if (!camera.enabled || !camera.target) continue;
        const auto isIt = [&](const TargetPicture& target) {
            return target.names.front() == camera.target->name;
        };
        if (std::ranges::any_of(targets, isIt) || targets.size() == DrawList::kMaxTargets) continue;
        const auto& drawn = std::get<scene::RenderTexture>(camera.target->content);
        const image::Image picture = wholePicture(drawn.shape, [&](int face) {
            Result<image::Image> pixels = renderer.read(camera.target, face);
            return pixels ? *std::move(pixels) : image::Image(1, 1, drawn.format);
        });
        targets.push_back({{camera.target->name},
                           {drawn.shape, picture.format(), drawn.width, drawn.height},
                           query.shrink(picture)});
    }
}

}  // namespace

Result<DrawList> listDraws(const Subject& subject, const scene::Scene& scene,
                           const DrawQuery& query) {
    Result<DrawList> list =
        DrawLister(query, false).hear(subject.renderer, [&] { return subject.draw(nullptr); });
    if (list) addUnreadTargets(subject.renderer, scene, query, list->targets);
    return list;
}

Result<DrawList> listScriptDraws(render::Renderer& renderer, const std::function<Status()>& play,
                                 const DrawQuery& query) {
    return DrawLister(query, true).hear(renderer, play);
}

}  // namespace shadekiln::debug
