#pragma once

#include <deque>
#include <vector>

#include "device/cpu/jit/assembler.h"
#include "device/cpu/wasm/memory_access.h"
#include "device/cpu/wasm/module_writer.h"

namespace shadekiln::cpu::wasm {

/// Adds a function to a module. Each piece of straight code becomes a function of its own, so none
/// grows with the shader, and the engine compiles and optimises only the pieces that need it.
class WasmAssembler final : public Assembler {
public:
    explicit WasmAssembler(ModuleWriter& module) : module_(module) { open_.emplace_back(); }

    /// Gives the function's index.
    uint32_t finish() { return module_.add(code()); }

    Register constant(ir::Value value, Width width) override;
    Register compute(ir::Op op, std::span<const Register> operands) override;
    Register shuffleQuads(Register value, std::array<uint8_t, 4> sources) override;
    Register load(const Place& place, ir::Type type, Width width) override;
    void store(const Place& place, Register value) override;
    Register loadSet(const Place& place) override;
    void storeSet(const Place& place, Register set) override;
    Register hasLanes(Register set) override;
    void once(const std::function<void()>& emit) override;
    void forEachSlice(const Place& active, bool isSerial,
                      const std::function<void()>& emit) override;
    void sample(uint32_t fetch, const Place& active) override;
    void beginIf(Register condition) override;
    void endIf() override;
    void beginLoop() override;
    void endLoop(Register repeats) override;

private:
    struct OpenFunction {
        FunctionWriter code;
        SimdArithmetic arithmetic{code};
        MemoryAccess memory{code};
    };

    struct Definition {
        Vectors value;
        std::optional<std::array<Register, 2>> lessThan;  ///< The operands, if it is an FLess.
    };

    FunctionWriter& code() { return open_.back().code; }
    SimdArithmetic& arithmetic() { return open_.back().arithmetic; }
    MemoryAccess& memory() { return open_.back().memory; }

    Register keep(const Vectors& value);
    Definition& definitionOf(Register value) { return definitions_[static_cast<size_t>(value)]; }
    const Vectors& valueOf(Register value) { return definitionOf(value).value; }
    std::optional<Vectors> indexOf(const Place& place);
    /// The minimum or maximum that a Select of its own condition's operands is.
    std::optional<Vectors> asExtreme(std::span<const Register> operands);
    /// One bit for each 8 or 16 lanes of which any is in the set.
    FunctionWriter& pushOccupied(const Place& set, int lanes);

    ModuleWriter& module_;
    std::deque<OpenFunction> open_;
    std::vector<Definition> definitions_;  ///< Of each Register.
};

}  // namespace shadekiln::cpu::wasm
