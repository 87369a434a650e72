#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "compiler/ir/ir.h"
#include "device/cpu/invocation.h"

namespace shadekiln::cpu {

/// A value in generated code. Each is written once, and only its Assembler knows what it is.
enum class Register : uint32_t {};

/// A slice is the neighbouring lanes of a batch that code works on at a time.
enum class Width : uint8_t { Scalar, Slice };

/// The Invocation itself, or what one of its members points to.
enum class Memory : uint8_t { Rows, Uniforms, Constants, Tables, Textures, Invocation };

/// Where the pointers to the memories before Memory::Invocation lie.
constexpr std::array kMemoryPointers{offsetof(Invocation, rows), offsetof(Invocation, uniforms),
                                     offsetof(Invocation, constants), offsetof(Invocation, tables),
                                     offsetof(Invocation, textures)};

/// Where a value lies. In a Word or a Row, a Bool is 0 or not.
struct Place {
    enum class Kind : uint8_t { Word, Row, LaneSet };

    Kind kind = Kind::Word;
    Memory memory = Memory::Invocation;
    size_t offset = 0;  ///< In bytes.
    /// Counts further Words or Rows. Unless it is a scalar, each lane has its own.
    std::optional<Register> index;
};

/// Writes one function of an Invocation. It selects the instructions of one kind of processor, and
/// knows nothing of schedules.
class Assembler {
public:
    virtual ~Assembler() = default;

    virtual Register constant(ir::Value value, Width width) = 0;
    /// A Pure operation other than Sin, Cos, Exp2 and Log2. And and Not also take LaneSets.
    virtual Register compute(ir::Op op, std::span<const Register> operands) = 0;
    /// Gives each lane of a quad the value of the lane that `sources` names for it.
    virtual Register shuffleQuads(Register value, std::array<uint8_t, 4> sources) = 0;

    /// Of a Row or LaneSet, these two reach the current slice's share.
    virtual Register load(const Place& place, ir::Type type, Width width) = 0;
    virtual void store(const Place& place, Register value) = 0;

    /// A whole LaneSet, or the lanes in which a Row is true.
    virtual Register loadSet(const Place& place) = 0;
    virtual void storeSet(const Place& place, Register set) = 0;
    virtual Register hasLanes(Register set) = 0;

    /// The code that `emit` adds runs once. It shares no register with other code.
    virtual void once(const std::function<void()>& emit) = 0;
    /// Likewise, but it runs for each slice that has a lane in `active`, which is not empty.
    /// See Step::isSerial.
    virtual void forEachSlice(const Place& active, bool isSerial,
                              const std::function<void()>& emit) = 0;
    /// Calls Invocation::sample for the vectors that have a lane in `active`.
    virtual void sample(uint32_t fetch, const Place& active) = 0;

    virtual void beginIf(Register condition) = 0;
    virtual void endIf() = 0;
    virtual void beginLoop() = 0;
    virtual void endLoop(Register repeats) = 0;
};

}  // namespace shadekiln::cpu
