#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <optional>
#include <utility>

#include "base/result.h"
#include "device/cpu/compiled_stage.h"
#include "device/cpu/instruction_set.h"
#include "device/cpu/jit/code_generator.h"
#include "host/host.h"
#include "host/task.h"

namespace shadekiln::cpu {

/// A stage is optimised after it has run on this many vectors. That takes about as long as
/// optimising does, whatever the length of the stage.
constexpr uint64_t kHotVectors = 100'000;

/// Gets the code of stages from the disk cache, or else compiles it.
class StageCompiler {
public:
    struct Built {
        LoadedCode code;
        Tier tier = Tier::Quick;
    };

    StageCompiler(const Host& host, std::unique_ptr<CodeGenerator> generator,
                  InstructionSet instructionSet, Tier firstTier)
        : generator_(std::move(generator)),
          instructionSet_(instructionSet),
          firstTier_(firstTier),
          cache_(host.cache),
          threads_(host.threads) {}

    Tier firstTier() const { return firstTier_; }
    const Threads& threads() const { return threads_; }

    /// Code of `tier`, or better if the cache has that. Safe on several threads.
    Result<Built> build(const ir::Program& program, const CompiledStage& stage, Tier tier);

    /// Builds optimised code on a thread of its own, unless the device has only one. The future is
    /// empty while half as many builds as threads are under way.
    std::future<Result<Built>> optimize(const ir::Program& program, const CompiledStage& stage);

private:
    Result<Built> load(const Result<ObjectCode>& object, Tier tier);

    std::unique_ptr<CodeGenerator> generator_;
    InstructionSet instructionSet_;
    Tier firstTier_;
    cache::Cache cache_;
    Threads threads_;
    std::atomic<int> optimizing_ = 0;
};

/// Gives one stage its first code, and better code once it is hot. Only the first is waited for.
class TieredCode {
public:
    TieredCode(StageCompiler& compiler, const ir::Program& program, CompiledStage& stage);

    const CompiledStage& stage() const { return stage_; }
    Status provide();

private:
    Status install(Result<StageCompiler::Built> built);

    StageCompiler& compiler_;
    const ir::Program& program_;
    CompiledStage& stage_;
    std::optional<Tier> tier_;
    std::optional<Result<StageCompiler::Built>> first_;
    Task firstBuild_;
    std::future<Result<StageCompiler::Built>> optimized_;
};

}  // namespace shadekiln::cpu
