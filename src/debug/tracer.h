#pragma once

#include <vector>

#include "debug/loupe.h"
#include "debug/recorder.h"

namespace shadekiln::debug {

/// Traces the stages of one variant. It first finds a stage's inputs, for the four pixels of a quad
/// or the corners of a triangle. Then one draw runs the stage on them in each quad of a *bench*, a
/// small target in which every quad keeps another record.
class Tracer {
public:
    explicit Tracer(const Replay& replay);

    Trace traceFragment(const Replay& replay, Loupe& loupe, Loupe::Spot spot);
    std::vector<VertexTrace> traceVertices(const Replay& replay, uint32_t triangle);

private:
    struct Bench {
        ProgramPtr program;  ///< Null for a stage without code of the user's.
        std::vector<ir::Port> inputs;
    };

    Bench makeBench(const ir::Program& lowered, ir::Stage stage) const;
    /// `inputs` has four words for each of the bench's, one for each lane of a quad.
    std::vector<Trace> run(const Replay& replay, const Bench& bench,
                           std::span<const uint32_t> inputs, std::span<const int> lanes);

    Recorder recorder_;
    Bench vertex_;
    Bench fragment_;
    ProgramPtr capture_;
};

}  // namespace shadekiln::debug
