#include "device/cpu/stage_compiler.h"

#include "device/cpu/jit/code_key.h"
#include "device/cpu/processor.h"

namespace shadekiln::cpu {

Result<StageCompiler::Built> StageCompiler::build(const ir::Program& program,
                                                  const CompiledStage& stage, Tier tier) {
    const auto compile = [&] {
        const FloatMode mode;
        return generator_->compile(program, stage.function(), stage.schedule(), instructionSet_,
                                   tier);
    };
    if (!generator_->makesMachineCode()) return load(compile(), Tier::Optimized);

    const cache::Key source = keyOf(program, stage.function());
    const auto keyFor = [&](Tier of) {
        return cache::Key(source).add(generator_->name(), instructionSet_, of);
    };
    if (tier != Tier::Optimized) {
        if (const auto better = cache_.find<ObjectCode>(keyFor(Tier::Optimized)))
            return load(*better, Tier::Optimized);
    }
    return load(cache_.remember<ObjectCode>(keyFor(tier), compile), tier);
}

Result<StageCompiler::Built> StageCompiler::load(const Result<ObjectCode>& object, Tier tier) {
    if (!object) return object.error();
    Result<LoadedCode> code = generator_->load(*object);
    if (!code) return code.error();
    return Built{*std::move(code), tier};
}

std::future<Result<StageCompiler::Built>> StageCompiler::optimize(const ir::Program& program,
                                                                  const CompiledStage& stage) {
    if (2 * optimizing_ >= threads_.count()) return {};
    ++optimizing_;
    const auto policy =
        threads_.count() > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    return std::async(policy, [this, &program, &stage] {
        Result<Built> built = build(program, stage, Tier::Optimized);
        --optimizing_;
        return built;
    });
}

TieredCode::TieredCode(StageCompiler& compiler, const ir::Program& program, CompiledStage& stage)
    : compiler_(compiler),
      program_(program),
      stage_(stage),
      firstBuild_(compiler.threads(),
                  [this] { first_ = compiler_.build(program_, stage_, compiler_.firstTier()); }) {}

Status TieredCode::provide() {
    if (!tier_) {
        firstBuild_.wait();
        return install(*std::move(first_));
    }
    if (tier_ == Tier::Optimized || stage_.work() < kHotVectors) return {};
    if (!optimized_.valid()) optimized_ = compiler_.optimize(program_, stage_);
    const bool isDue = optimized_.valid() &&
                       optimized_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
    return isDue ? install(optimized_.get()) : Status();
}

Status TieredCode::install(Result<StageCompiler::Built> built) {
    if (!built) return built.error();
    stage_.setCode(std::move(built->code));
    tier_ = built->tier;
    return {};
}

}  // namespace shadekiln::cpu
