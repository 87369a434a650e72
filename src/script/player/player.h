#pragma once

#include <limits>
#include <memory>

#include "compiler/shaderlab/compiler.h"
#include "render/pipeline/renderer.h"

/// Runs the C# scripts of a scene, as Unity's Play mode does.
namespace shadekiln::script {

struct World;

/// A key that is held between two times.
struct KeyPress {
    std::string key;  ///< The name of a KeyCode.
    double from = 0;
    double to = std::numeric_limits<double>::infinity();

    bool operator==(const KeyPress&) const = default;
};

/// What the front end wants of a frame.
struct FrameRequest {
    /// If its camera is set, that one gives the picture alone.
    render::DrawPicture picture;
    scene::CameraId mainCamera;  ///< Stands in for Camera.main if no camera has that tag.
    std::span<const render::Command> meshes;  ///< For every camera to draw.
    std::span<const KeyPress> presses;
};

bool hasScripts(const scene::Scene& scene);

/// The scripts change the scene through its setters. Their faults go to the diagnostics and end
/// only the callback that has them, so only a failure of the device comes back as an error.
class Player {
public:
    Player(scene::Scene& scene, render::Renderer& renderer, shaderlab::Compiler& compiler,
           const Files& files, Diagnostics& diagnostics);
    ~Player();

    /// Steps the scripts to the scene's time, from 0 or from the last time. They cannot go back.
    Status play(const FrameRequest& request);
    /// The same, and then draws the frame.
    Status draw(const FrameRequest& request);
    /// What the scripts have added to the frame for every camera, after the request's own.
    std::vector<render::Command> meshes() const;

    /// Whether a later frame may differ from this one because of the scripts.
    bool isRunning() const;
    /// Whether a script has been given this shader, and so may make materials of it.
    bool holds(const shaderlab::Shader& shader) const;

private:
    void take(const FrameRequest& request);
    /// `finish` goes on with the last frame, after its update.
    Status playUpToNow(const std::function<void()>& finish);
    void update(scene::Clock clock);
    void readKeys(double time);
    void runFixedSteps();
    void destroyDue();
    void finishFrame(bool draws);

    std::unique_ptr<World> world_;
    std::vector<KeyPress> presses_;
    std::optional<double> playedTime_;
};

}  // namespace shadekiln::script
