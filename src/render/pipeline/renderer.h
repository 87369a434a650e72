#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/diagnostics.h"
#include "compiler/shaderlab/compiler.h"
#include "render/core/resources.h"
#include "render/pipeline/commands.h"

namespace shadekiln::render {

class DrawListener;

/// When the ambient light, the reflections and the targets that update once are made anew.
enum class Baking : uint8_t {
    /// As in a running game: lighting is rebaked only on Scene::requestBake, and those targets are
    /// not drawn again.
    OnRequest,
    Automatic,  ///< As in the editor: all of them after any change that could show in them.
};

/// Draws one scene as Unity's Built-in pipeline would. Faults in shaders go to `diagnostics` as
/// they are met, and draw magenta; only a failure of the device comes back as an error.
///
/// The scene may change in any way between calls. The renderer compares revisions, and redoes only
/// what depends on the change.
class Renderer {
public:
    Renderer(const scene::Scene& scene, shaderlab::Compiler& compiler, Resources& resources,
             Diagnostics& diagnostics, Baking baking = Baking::OnRequest);
    ~Renderer();

    /// Places the scene once, at its own time, runs the commands, and waits for the device.
    Status draw(std::span<const Command> commands);
    /// Makes one frame of all the calls of `draw` within `work`, which do not wait for the device.
    Status batch(const std::function<void()>& work);

    /// For the calls of `draw` that follow. Null ends that.
    void setListener(DrawListener* listener);

    /// These two are for the scripts of a camera; see Immediate.
    scene::TexturePointer grab();
    scene::TexturePointer cameraTexture(std::string_view name);

    /// That of the last DrawPicture, top row first.
    Result<image::Image> picture();
    /// What a render texture, or one face of it, holds, top row first.
    Result<image::Image> read(const scene::TexturePointer& renderTexture, int face = 0);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace shadekiln::render
