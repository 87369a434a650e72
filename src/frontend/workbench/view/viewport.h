#pragma once

#include "frontend/workbench/document/names.h"
#include "frontend/workbench/view/orbit.h"
#include "frontend/workbench/view/projection.h"

namespace shadekiln::workbench {

/// Where the user looks from. It outlasts loads, and is no edit until the user keeps it.
class Viewport {
public:
    /// Gives the load its camera, and puts that where the view is.
    void applyTo(LoadedInput& input) const;

    /// Null if scripts have removed it.
    static const scene::Camera* cameraOf(const LoadedInput& input);
    static std::optional<Projection> projectionOf(const LoadedInput& input);

    void useCamera(LoadedInput& input, scene::NodeId node);
    /// Starts at the camera's own place. Null if there is no camera.
    Orbit* orbit(const LoadedInput& input);
    void frame(const LoadedInput& input, scene::NodeId node);
    /// Nothing while the view is the camera's own.
    std::optional<Placement> placement() const;
    /// Goes back to the camera's place.
    void reset(LoadedInput* input);

    bool isTurning = false;

private:
    std::optional<NodeKey> camera_;  ///< By default, as `render` would choose.
    std::optional<Orbit> orbit_;
};

}  // namespace shadekiln::workbench
