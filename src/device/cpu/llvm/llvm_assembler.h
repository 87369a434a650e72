#pragma once

#include <vector>

#include <llvm/IR/IRBuilder.h>

#include "device/cpu/jit/assembler.h"

namespace shadekiln::cpu {

/// How many lanes a slice has. Four registers' worth give the processor independent work to do
/// while it waits for a result. That pays only in a step that `isSerial`; others run out of
/// registers.
struct Widths {
    unsigned plain = kLanes;
    unsigned serial = kLanes;
};

/// Adds a function to an LLVM module.
class LlvmAssembler final : public Assembler {
public:
    LlvmAssembler(llvm::Module& module, llvm::StringRef name, Widths widths);

    llvm::Function& finish();

    Register constant(ir::Value value, Width width) override;
    Register compute(ir::Op op, std::span<const Register> operands) override;
    Register shuffleQuads(Register value, std::array<uint8_t, 4> sources) override;
    Register load(const Place& place, ir::Type type, Width width) override;
    void store(const Place& place, Register value) override;
    Register loadSet(const Place& place) override;
    void storeSet(const Place& place, Register set) override;
    Register hasLanes(Register set) override;
    void once(const std::function<void()>& emit) override { emit(); }
    void forEachSlice(const Place& active, bool isSerial,
                      const std::function<void()>& emit) override;
    void sample(uint32_t fetch, const Place& active) override;
    void beginIf(Register condition) override;
    void endIf() override;
    void beginLoop() override;
    void endLoop(Register repeats) override;

private:
    using Value = llvm::Value;

    Register keep(Value* value);
    Value* valueOf(Register value) const { return values_[static_cast<size_t>(value)]; }
    unsigned lanesOf(Width width) const { return width == Width::Scalar ? 1 : sliceLanes_; }

    Value* startOf(const Place& place);
    /// For the current slice. With a vector of addresses, each lane has its own.
    Value* addressOf(const Place& place);
    /// A LaneSet as a vector with an element for each slice of that many lanes.
    Value* loadSlices(const Place& set, unsigned lanes);
    /// One bit for each element that is not zero.
    Value* occupied(Value* slices);

    llvm::BasicBlock* addBlock() const;
    llvm::BasicBlock* fallInto(llvm::BasicBlock* block);
    void repeatIf(Value* condition, llvm::BasicBlock* start);

    llvm::IRBuilder<> builder_;
    llvm::Function* function_;
    Widths widths_;
    std::vector<Value*> memories_;  ///< Where each Memory starts.
    std::vector<Value*> values_;    ///< Of each Register.
    std::vector<llvm::BasicBlock*> ifEnds_;
    std::vector<llvm::BasicBlock*> loopStarts_;
    unsigned sliceLanes_ = 1;
    Value* slice_ = nullptr;  ///< Counts slices from the start of the batch.
};

}  // namespace shadekiln::cpu
