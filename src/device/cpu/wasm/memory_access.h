#pragma once

#include <array>

#include "device/cpu/jit/assembler.h"
#include "device/cpu/wasm/simd_arithmetic.h"

namespace shadekiln::cpu::wasm {

constexpr int kSliceLanes = 4 * kSliceQuads;

/// Emits the loads and stores of one function, whose parameter is the address of an Invocation.
class MemoryAccess {
public:
    /// The function must still be empty.
    explicit MemoryAccess(FunctionWriter& code);

    /// Takes the number of a slice from the stack, and makes that the current one.
    void enterSlice();

    /// `index` stands for the place's own.
    Vectors load(const Place& place, const std::optional<Vectors>& index, ir::Type type);
    void store(const Place& place, const std::optional<Vectors>& index, const Vectors& value);

    /// A whole LaneSet is two v128s.
    FunctionWriter& pushSet(const Place& place, int half);
    void storeSet(const Place& place, const Vectors& set);

private:
    FunctionWriter& pushStart(Memory memory);
    /// Gives the offset that is still to be added.
    size_t pushAddress(const Place& place, const std::optional<Vectors>& index, int quad, int lane);
    Vectors loadBits(const Place& place);
    /// Turns the masks of two or four quads, from `pushQuad(quad)`, into one bit for each lane.
    void pushBits(int quads, const std::function<void(int)>& pushQuad);

    FunctionWriter& code_;
    SimdArithmetic arithmetic_;
    std::array<Variable, kMemoryPointers.size()> starts_{};
    Variable slice_{};
    Variable rowsAtSlice_{};
};

}  // namespace shadekiln::cpu::wasm
