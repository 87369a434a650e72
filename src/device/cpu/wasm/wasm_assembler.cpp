#include "device/cpu/wasm/wasm_assembler.h"

namespace shadekiln::cpu::wasm {

Register WasmAssembler::constant(ir::Value value, Width /*width*/) {
    return keep(constantVectors(value));
}

Register WasmAssembler::compute(ir::Op op, std::span<const Register> operands) {
    if (op == ir::Op::Select) {
        if (const std::optional<Vectors> extreme = asExtreme(operands)) return keep(*extreme);
    }
    std::array<Vectors, 3> values;
    for (size_t i = 0; i < operands.size(); ++i) values[i] = valueOf(operands[i]);
    const Register result = keep(arithmetic().emit(op, std::span(values).first(operands.size())));
    if (op == ir::Op::FLess) definitionOf(result).lessThan = {operands[0], operands[1]};
    return result;
}

Register WasmAssembler::shuffleQuads(Register value, std::array<uint8_t, 4> sources) {
    Lanes bytes{};
    for (size_t lane = 0; lane < bytes.size(); ++lane)
        bytes[lane] = 0x03020100U + sources[lane] * 0x04040404U;
    const Vectors& source = valueOf(value);
    return keep(arithmetic().build(source.type, source.isUniform, [&](int quad) {
        arithmetic().push(source, quad);
        arithmetic().push(source, quad).add(Simd::I8x16Shuffle).withLanes(bytes);
    }));
}

Register WasmAssembler::load(const Place& place, ir::Type type, Width /*width*/) {
    return keep(memory().load(place, indexOf(place), type));
}

void WasmAssembler::store(const Place& place, Register value) {
    memory().store(place, indexOf(place), valueOf(value));
}

Register WasmAssembler::loadSet(const Place& place) {
    return keep(
        arithmetic().build(ir::Type::Int, false, [&](int half) { memory().pushSet(place, half); }));
}

void WasmAssembler::storeSet(const Place& place, Register set) {
    memory().storeSet(place, valueOf(set));
}

Register WasmAssembler::hasLanes(Register set) {
    return keep(arithmetic().build(ir::Type::Bool, true, [&](int) {
        code().integer(0);
        arithmetic().push(valueOf(set), 0);
        arithmetic().push(valueOf(set), 1).add(Simd::Or).add(Simd::AnyTrue);
        code().add(Opcode::I32Sub).add(Simd::I32x4Splat);
    }));
}

void WasmAssembler::once(const std::function<void()>& emit) {
    const size_t outerRegisters = definitions_.size();
    open_.emplace_back();
    emit();
    const uint32_t function = finish();
    open_.pop_back();
    definitions_.resize(outerRegisters);
    code().get(FunctionWriter::kParameter).add(Opcode::Call).with(function);
}

void WasmAssembler::forEachSlice(const Place& active, bool /*isSerial*/,
                                 const std::function<void()>& emit) {
    once([&] {
        const Variable left = code().addPinned(ValueType::I32);
        pushOccupied(active, kSliceLanes).set(left);
        code().begin(Opcode::Loop).get(left).add(Opcode::I32Ctz);
        memory().enterSlice();
        emit();
        code().get(left).get(left).integer(1).add(Opcode::I32Sub).add(Opcode::I32And).set(left);
        code().get(left).add(Opcode::BrIf).with(0).add(Opcode::End);
    });
}

void WasmAssembler::sample(uint32_t fetch, const Place& active) {
    code().get(FunctionWriter::kParameter).integer(fetch);
    pushOccupied(active, kLanes).add(Opcode::Call).with(ModuleWriter::kSampleFunction);
}

void WasmAssembler::beginIf(Register condition) {
    arithmetic().pushLane(valueOf(condition), 0, 0).begin(Opcode::If);
}

void WasmAssembler::endIf() {
    code().add(Opcode::End);
}

void WasmAssembler::beginLoop() {
    code().begin(Opcode::Loop);
}

void WasmAssembler::endLoop(Register repeats) {
    arithmetic().pushLane(valueOf(repeats), 0, 0).add(Opcode::BrIf).with(0).add(Opcode::End);
}

Register WasmAssembler::keep(const Vectors& value) {
    definitions_.push_back({value});
    return static_cast<Register>(definitions_.size() - 1);
}

std::optional<Vectors> WasmAssembler::indexOf(const Place& place) {
    return place.index ? std::optional(valueOf(*place.index)) : std::nullopt;
}

std::optional<Vectors> WasmAssembler::asExtreme(std::span<const Register> operands) {
    const auto compared = definitionOf(operands[0]).lessThan;
    if (!compared) return std::nullopt;
    const Vectors& a = valueOf((*compared)[0]);
    const Vectors& b = valueOf((*compared)[1]);
    const Vectors& ifTrue = valueOf(operands[1]);
    const Vectors& ifFalse = valueOf(operands[2]);
    if (ifTrue == a && ifFalse == b) return arithmetic().apply(Simd::F32x4Pmin, {b, a});
    if (ifTrue == b && ifFalse == a) return arithmetic().apply(Simd::F32x4Pmax, {a, b});
    return std::nullopt;
}

FunctionWriter& WasmAssembler::pushOccupied(const Place& set, int lanes) {
    for (int half = 0; half < 2; ++half) {
        memory().pushSet(set, half).vector({});
        if (lanes == 8)
            code().add(Simd::I8x16Ne).add(Simd::I8x16Bitmask);
        else
            code().add(Simd::I16x8Ne).add(Simd::I16x8Bitmask);
    }
    return code().integer(1 << (kBatchLanes / 2 / lanes)).add(Opcode::I32Mul).add(Opcode::I32Add);
}

}  // namespace shadekiln::cpu::wasm
