#pragma once

#include <atomic>
#include <memory>
#include <string_view>

#include "compiler/ir/passes/regions.h"
#include "device/cpu/llvm/llvm_generator.h"

namespace shadekiln::test {

/// Passes the work on to LLVM, and notes what it is asked for.
class CountingGenerator final : public cpu::CodeGenerator {
public:
    std::string_view name() const override { return "counting"; }

    Result<cpu::ObjectCode> compile(const ir::Program& program, const ir::Function& function,
                                    const cpu::Schedule& schedule, cpu::InstructionSet set,
                                    cpu::Tier tier) override {
        ++compiled;
        instructions += function.instructions.size();
        if (ir::contains(function, ir::Op::Sin)) sawSine = true;
        if (refuses) return makeError("jit", "this generator refuses");
        return llvm_->compile(program, function, schedule, set, tier);
    }

    Result<cpu::LoadedCode> load(const cpu::ObjectCode& code) override {
        ++loaded;
        return llvm_->load(code);
    }

    bool refuses = false;
    std::atomic<int> compiled = 0;
    std::atomic<size_t> instructions = 0;  ///< Of all that were compiled.
    std::atomic<int> loaded = 0;
    std::atomic<bool> sawSine = false;

private:
    std::unique_ptr<cpu::CodeGenerator> llvm_ = cpu::createLlvmGenerator();
};

}  // namespace shadekiln::test
