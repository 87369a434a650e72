#include "device/cpu/wasm/memory_access.h"

namespace shadekiln::cpu::wasm {
namespace {

constexpr size_t kQuadBytes = sizeof(Lanes);

static_assert(kSliceLanes == 8, "a slice is one byte of a LaneSet");
static_assert(sizeof(LaneSet) == kSliceQuads * kQuadBytes, "a LaneSet is held as a slice is");

Vectors integerVectors(uint32_t value) {
    return constantVectors(ir::Value::integer(value));
}

}  // namespace

MemoryAccess::MemoryAccess(FunctionWriter& code) : code_(code), arithmetic_(code) {
    for (size_t i = 0; i < starts_.size(); ++i) {
        starts_[i] = code.addPinned(ValueType::I32);
        pushStart(Memory::Invocation).add(Opcode::I32Load).at(kMemoryPointers[i]).set(starts_[i]);
    }
}

void MemoryAccess::enterSlice() {
    slice_ = code_.pop(ValueType::I32);
    pushStart(Memory::Rows).get(slice_).integer(kSliceQuads * kQuadBytes).add(Opcode::I32Mul);
    rowsAtSlice_ = code_.add(Opcode::I32Add).pop(ValueType::I32);
}

Vectors MemoryAccess::load(const Place& place, const std::optional<Vectors>& index, ir::Type type) {
    if (place.kind == Place::Kind::LaneSet) return loadBits(place);
    const bool gathers = index && !index->isUniform;
    const bool isWhole = place.kind == Place::Kind::Row && !gathers;
    const Vectors words = arithmetic_.build(type, !gathers && !isWhole, [&](int quad) {
        const size_t offset = pushAddress(place, index, quad, 0);
        code_.add(isWhole ? Simd::Load : Simd::Load32Splat).at(offset);
        for (int lane = 1; gathers && lane < 4; ++lane) {
            const Variable earlier = code_.pop(ValueType::V128);
            const size_t ofLane = pushAddress(place, index, quad, lane);
            code_.get(earlier).add(Simd::Load32Lane).at(ofLane).with(lane);
        }
    });
    if (type != ir::Type::Bool) return words;
    return arithmetic_.apply(Simd::I32x4Ne, {words, integerVectors(0)});
}

void MemoryAccess::store(const Place& place, const std::optional<Vectors>& index,
                         const Vectors& value) {
    if (place.kind == Place::Kind::LaneSet) {
        const size_t offset = pushAddress(place, {}, 0, 0);
        pushBits(kSliceQuads, [&](int quad) { arithmetic_.push(value, quad); });
        code_.add(Opcode::I32Store8).at(offset);
        return;
    }
    const Vectors words = value.type == ir::Type::Bool
                              ? arithmetic_.apply(Simd::And, {value, integerVectors(1)})
                              : value;
    const auto storeLane = [&](int quad, int lane) {
        const size_t offset = pushAddress(place, index, quad, lane);
        arithmetic_.push(words, quad).add(Simd::Store32Lane).at(offset).with(lane);
    };
    if (place.kind == Place::Kind::Word) return storeLane(0, 0);
    for (int quad = 0; quad < kSliceQuads; ++quad) {
        if (index && !index->isUniform) {
            for (int lane = 0; lane < 4; ++lane) storeLane(quad, lane);
        } else {
            const size_t offset = pushAddress(place, index, quad, 0);
            arithmetic_.push(words, quad).add(Simd::Store).at(offset);
        }
    }
}

FunctionWriter& MemoryAccess::pushSet(const Place& place, int half) {
    if (place.kind == Place::Kind::LaneSet)
        return pushStart(place.memory).add(Simd::Load).at(place.offset + half * kQuadBytes);
    constexpr int kVectorQuads = kLanes / 4;
    constexpr int kHalfVectors = kBatchVectors / 2;
    code_.vector({});
    for (int vector = 0; vector < kHalfVectors; ++vector) {
        const int firstQuad = (half * kHalfVectors + vector) * kVectorQuads;
        pushBits(kVectorQuads, [&](int quad) {
            const size_t offset = place.offset + (firstQuad + quad) * kQuadBytes;
            pushStart(place.memory).add(Simd::Load).at(offset).vector({}).add(Simd::I32x4Ne);
        });
        code_.add(Simd::I16x8ReplaceLane).with(vector);
    }
    return code_;
}

void MemoryAccess::storeSet(const Place& place, const Vectors& set) {
    for (int half = 0; half < kSliceQuads; ++half) {
        pushStart(place.memory);
        arithmetic_.push(set, half).add(Simd::Store).at(place.offset + half * kQuadBytes);
    }
}

FunctionWriter& MemoryAccess::pushStart(Memory memory) {
    return code_.get(memory == Memory::Invocation ? FunctionWriter::kParameter
                                                  : starts_[static_cast<size_t>(memory)]);
}

size_t MemoryAccess::pushAddress(const Place& place, const std::optional<Vectors>& index, int quad,
                                 int lane) {
    const bool isRow = place.kind == Place::Kind::Row;
    if (isRow)
        code_.get(rowsAtSlice_);
    else
        pushStart(place.memory);
    if (place.kind == Place::Kind::LaneSet) code_.get(slice_).add(Opcode::I32Add);
    if (index) {
        arithmetic_.pushLane(*index, quad, lane).integer(isRow ? sizeof(Row) : sizeof(uint32_t));
        code_.add(Opcode::I32Mul).add(Opcode::I32Add);
    }
    return place.offset + (isRow ? quad * kQuadBytes + lane * sizeof(uint32_t) : 0);
}

Vectors MemoryAccess::loadBits(const Place& place) {
    const size_t offset = pushAddress(place, {}, 0, 0);
    const Variable bits = code_.add(Simd::Load8Splat).at(offset).pop(ValueType::V128);
    return arithmetic_.build(ir::Type::Bool, false, [&](int quad) {
        const uint32_t first = 1U << (4 * quad);
        const Lanes own{first, first << 1, first << 2, first << 3};
        code_.get(bits).vector(own).add(Simd::And).vector(own).add(Simd::I32x4Eq);
    });
}

void MemoryAccess::pushBits(int quads, const std::function<void(int)>& pushQuad) {
    for (int quad = 0; quad < quads; quad += 2) {
        pushQuad(quad);
        pushQuad(quad + 1);
        code_.add(Simd::I16x8NarrowI32x4S);
    }
    if (quads == 2)
        code_.add(Simd::I16x8Bitmask);
    else
        code_.add(Simd::I8x16NarrowI16x8S).add(Simd::I8x16Bitmask);
}

}  // namespace shadekiln::cpu::wasm
