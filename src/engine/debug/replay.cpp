#include "engine/debug/replay.h"

#include <algorithm>
#include <cstring>

namespace shadekiln::debug {
namespace {

/// A triangle that covers clip space, and then a tiny one around each sample of a viewport of one
/// pixel.
const std::shared_ptr<const scene::Mesh>& coverMesh() {
    static const auto kMesh = [] {
        constexpr std::array<Vec2, 4> kSamplesInSixteenths{{{-2, 6}, {6, 2}, {-6, -2}, {2, -6}}};
        constexpr std::array<Vec2, 3> kCorners{{{-1, -1}, {3, -1}, {-1, 3}}};
        scene::Mesh mesh;
        for (const Vec2 corner : kCorners) mesh.positions.emplace_back(corner, 0);
        for (const Vec2 sample : kSamplesInSixteenths) {
            for (const Vec2 corner : kCorners)
                mesh.positions.emplace_back(sample / 8.0f + corner / 16.0f, 0);
        }
        for (uint32_t i = 0; i < mesh.positions.size(); ++i) mesh.indices.push_back(i);
        return std::make_shared<const scene::Mesh>(std::move(mesh));
    }();
    return kMesh;
}

}  // namespace

std::optional<ir::Program> Replay::lower(hlsl::Watcher& watcher) const {
    if (!origin_.pass->location.isInUserFile()) return std::nullopt;
    // The frame has reported all that is wrong with the shader.
    Diagnostics repeated;
    return frame_.materials.compiler().lower(*origin_.pass->program, origin_.variant, watcher,
                                             repeated);
}

device::Draw& Replay::add(device::Pass& pass, const ProgramPtr& program, const Controls& controls,
                          std::span<const uint32_t> extraWords) const {
    const render::MaterialValues values(*origin_.material, origin_.replacement,
                                        frame_.materials.scene());
    const render::BoundPass& bound =
        bound_
            .try_emplace(program, program, draw().state, values, frame_.textures, origin_.features)
            .first->second;
    device::Draw added = bound.bind(observed_.inputs, pass);
    added.geometry = draw().geometry;
    added.firstIndex = draw().firstIndex;
    added.indexCount = draw().indexCount;
    added.viewport = draw().viewport;

    const auto uniform =
        std::ranges::find(program->uniforms, Controls::kUniform, &ir::Uniform::name);
    if (uniform != program->uniforms.end()) {
        uint32_t* words = &pass.uniformWords[added.firstUniformWord + uniform->offset];
        std::memcpy(words, &controls, sizeof controls);
        std::ranges::copy(extraWords, words + sizeof controls / sizeof(uint32_t));
    }
    return pass.draws.emplace_back(added);
}

device::Draw coverDraw(render::Resources& resources, device::Viewport viewport) {
    return {.geometry = &resources.geometry(coverMesh()),
            .indexCount = 3,
            .state = {.cull = device::Cull::None},
            .viewport = viewport};
}

device::Draw sampleDraw(render::Resources& resources, glm::ivec2 pixel, int sample) {
    device::Draw draw = coverDraw(resources, {pixel.x, pixel.y, 1, 1});
    draw.firstIndex = 3 * (sample + 1);
    return draw;
}

image::Image readTarget(render::Resources& resources, device::Texture& target) {
    Result<image::Image> pixels = resources.device().read({&target});
    const device::TextureInfo& info = target.info();
    return pixels ? *std::move(pixels) : image::Image(info.width, info.height, info.format);
}

}  // namespace shadekiln::debug
