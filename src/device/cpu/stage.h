#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "base/result.h"
#include "device/cpu/invocation.h"
#include "device/cpu/jit/schedule.h"
#include "device/draw_state.h"
#include "ir/ir.h"

namespace shadekiln::cpu {

/// Quick code takes half the time to compile, runs a little slower, and gives the same bits.
enum class Tier : uint8_t { Quick, Optimized };

struct LoadedCode {
    StageFunction prologue = nullptr;
    StageFunction body = nullptr;
    std::shared_ptr<void> memory;  ///< Holds the code.
};

/// One stage of a program, as the kernels run it.
class Stage {
public:
    explicit Stage(const ir::Function& function);

    const ir::Function& function() const { return function_; }
    const Schedule& schedule() const { return schedule_; }

    /// A stage that only passes inputs on runs without any.
    bool needsCode() const { return needsCode_; }
    void setCode(LoadedCode code) { code_ = std::move(code); }

    /// How many vectors it has run on.
    uint64_t work() const { return work_; }
    void countWork(uint64_t vectors) const { work_ += vectors; }

    /// Fills Invocation::constants.
    void runPrologue(Invocation& invocation) const;
    /// Turns the input rows into the output rows.
    void run(Invocation& invocation) const;
    /// An error if a run has had to be cut short. Later ones repeat no loop, so the pass ends
    /// quickly.
    Status checkLoopsEnded() const;

private:
    const ir::Function& function_;
    Schedule schedule_;
    bool needsCode_;
    LoadedCode code_;
    mutable std::atomic<const ir::Instruction*> endlessLoop_ = nullptr;
    /// Threads write it, so it has a cache line to itself.
    alignas(64) mutable std::atomic<uint64_t> work_ = 0;
};

/// Up to four varyings that are interpolated alike, and fill four words of a vertex's record.
struct VaryingGroup {
    ir::Interpolation interpolation = ir::Interpolation::Perspective;
    bool centroid = false;
    uint32_t count = 0;
    std::array<uint32_t, 4> slots{};
    std::array<uint32_t, 4> vertexRows{};
    std::array<uint32_t, 4> fragmentRows{};
};

/// A fragment input that is no varying.
struct SystemInput {
    ir::PortKind kind{};
    uint8_t component = 0;
    uint32_t row = 0;
};

/// The stages of a program, and the rows through which they meet the fixed functions. A shaded
/// vertex is kept as a record: its clip position, and then its varying groups.
struct Pipeline {
    explicit Pipeline(const ir::Program& linked);

    /// Whether its triangles come from an Amplifier, and not straight from the mesh.
    bool amplifies() const { return domain || geometry; }
    Status checkLoopsEnded() const;

    const ir::Program& program;
    Stage vertex;
    Stage fragment;
    std::optional<Stage> hull;
    std::optional<Stage> domain;
    ir::Function bufferedGeometry;  ///< See ir::bufferEmits.
    std::optional<Stage> geometry;

    std::array<uint32_t, 4> positionRows{};
    std::vector<VaryingGroup> varyings;
    std::vector<SystemInput> systemInputs;
    std::array<std::optional<std::array<uint32_t, 4>>, device::kMaxColorTargets> colorRows;
    std::optional<uint32_t> depthRow;

    bool discards = false;
    bool usesQuads = false;
};

}  // namespace shadekiln::cpu
