#pragma once

#include <vector>

#include "engine/debug/pixel_zoom.h"
#include "engine/debug/recorder.h"

namespace shadekiln::debug {

/// Traces the stages of one variant. It first finds a stage's inputs, for the four pixels of a quad
/// or the corners of a triangle. Then one draw runs the stage on them in each quad of a *bench*, a
/// small target in which every quad keeps another record.
class Tracer {
public:
    Tracer(const Replay& replay, const std::optional<Focus>& focus);

    /// Fills in the traces of the stages after the vertex stage.
    void traceSpot(const Replay& replay, PixelZoom& zoom, PixelZoom::Spot spot, Fragment& fragment);
    std::vector<VertexTrace> traceVertices(const Replay& replay, uint32_t triangle);

private:
    struct Bench {
        ProgramPtr program;
        std::vector<ir::Port> inputs;
        ProgramPtr capture;  ///< Null for the vertex stage, whose inputs are in the mesh.
    };

    static Bench makeBench(const ir::Program& lowered, ir::ShaderStage stage,
                           const Recorder::Registers& registers);
    /// `inputs` has four words for each of the bench's, one for each lane of a quad.
    std::vector<Trace> run(const Replay& replay, const Bench& bench,
                           std::span<const uint32_t> inputs, std::span<const int> lanes);

    Recorder recorder_;
    std::map<ir::ShaderStage, Bench> benches_;
};

}  // namespace shadekiln::debug
